/** A creature's fringe is its own silhouette, shifted this many ways. */
export const fringeCopies = 6;

export const vertexShader = `#version 300 es
layout(location = 0) in vec2 at;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;
layout(location = 3) in float load;
uniform vec2 screen;
uniform float spread;
out vec2 vTexel;
out vec4 vColour;
out float vLoad;
void main() {
  float angle = 6.2832 * float(gl_InstanceID) / ${fringeCopies}.0;
  vec2 shifted = at + spread * vec2(cos(angle), sin(angle));
  gl_Position = vec4((shifted / screen * 2.0 - 1.0) * vec2(1, -1), 0, 1);
  vTexel = texel;
  vColour = colour;
  vLoad = load;
}`;

const preamble = `#version 300 es
precision highp float;
uniform sampler2D picture;
in vec2 vTexel;
in vec4 vColour;
in float vLoad;
out vec4 pixel;
vec4 at(vec2 texel) {
  return texture(picture, texel / vec2(textureSize(picture, 0)));
}`;

/** As src/world/brush.h defines it. */
export const paintShader = `${preamble}
void main() {
  float tone = (at(vTexel * 0.43).r - 0.5) * 0.13;
  float cover = clamp((vLoad * 1.25 - at(vTexel).g) * 4.0, 0.0, 1.0);
  vec3 paint = clamp(vColour.rgb + tone * (vColour.rgb + 0.25), 0.0, 1.0);
  pixel = vec4(paint, 1) * cover * vColour.a;
}`;

export const creatureShader = `${preamble}
uniform vec4 fringe;
void main() {
  vec4 paint = at(vTexel);
  pixel = fringe.a > 0.0 ? vec4(fringe.rgb, 1) * paint.a : paint;
}`;
