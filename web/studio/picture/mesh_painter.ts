// Draws puppets into ordinary canvases, through one WebGL context.
import { boundsOf } from "../geometry.js";
import type { Pen } from "../ui/surface.js";
import type { Model } from "./model.js";

const vertexShader = `#version 300 es
layout(location = 0) in vec2 place;
layout(location = 1) in vec2 texel;
uniform vec4 toScreen;
out vec2 at;
void main() {
  at = texel;
  gl_Position = vec4(place * toScreen.xy + toScreen.zw, 0, 1);
}`;

const fragmentShader = `#version 300 es
precision highp float;
uniform sampler2D paint;
uniform vec4 tint;
in vec2 at;
out vec4 colour;
void main() {
  vec4 own = texture(paint, at / vec2(textureSize(paint, 0)));
  colour = vec4(mix(own.rgb, tint.rgb * own.a, tint.a), own.a);
}`;

/** Red, green and blue from 0 to 1, then how much of the paint they replace. */
export type Tint = [number, number, number, number];
/** A part with no tint is not drawn, but still hides what is behind it. */
export type Tinting = (part: string) => Tint | undefined;

class MeshPainter {
  private readonly canvas = document.createElement("canvas");
  private readonly gl: WebGL2RenderingContext;
  private readonly program: WebGLProgram;
  private readonly places: WebGLBuffer;
  private readonly texels: WebGLBuffer;
  private loaded: Model | undefined;

  constructor() {
    const gl = this.canvas.getContext("webgl2", {
      antialias: false,
      depth: false,
    });
    if (!gl)
      throw new Error(
        "the studio needs WebGL 2; turn it on, or use another browser",
      );
    this.gl = gl;
    this.program = gl.createProgram();
    this.attach(gl.VERTEX_SHADER, vertexShader);
    this.attach(gl.FRAGMENT_SHADER, fragmentShader);
    gl.linkProgram(this.program);
    gl.useProgram(this.program);
    this.places = this.attribute(0);
    this.texels = this.attribute(1);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.enable(gl.BLEND);
  }

  private attach(kind: GLenum, source: string): void {
    const shader = this.gl.createShader(kind);
    if (!shader) return;
    this.gl.shaderSource(shader, source);
    this.gl.compileShader(shader);
    this.gl.attachShader(this.program, shader);
  }

  private attribute(location: number): WebGLBuffer {
    const { gl } = this;
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, 2, gl.FLOAT, false, 0, 0);
    return buffer;
  }

  private load(model: Model): void {
    const { gl } = this;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.texels);
    gl.bufferData(gl.ARRAY_BUFFER, model.puppet.texels, gl.STATIC_DRAW);
    gl.bufferData(
      gl.ELEMENT_ARRAY_BUFFER,
      model.puppet.indices,
      gl.STATIC_DRAW,
    );
    gl.texImage2D(
      gl.TEXTURE_2D,
      0,
      gl.RGBA,
      ...model.textureSize,
      0,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      model.texture,
    );
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
      gl.texParameteri(
        gl.TEXTURE_2D,
        filter,
        model.puppet.pixelArt ? gl.NEAREST : gl.LINEAR,
      );
    }
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) {
      gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
    }
    this.loaded = model;
  }

  /** Draws at the top left of its own canvas, which only ever grows. */
  private render(
    model: Model,
    vertices: Float32Array,
    tinting: Tinting,
    toPixels: DOMMatrix,
  ): void {
    const { gl, canvas, program } = this;
    if (model !== this.loaded) this.load(model);
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    const { a, d, e, f } = new DOMMatrix([
      2 / canvas.width,
      0,
      0,
      -2 / canvas.height,
      -1,
      1,
    ]).multiply(toPixels);
    gl.uniform4f(gl.getUniformLocation(program, "toScreen"), a, d, e, f);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.places);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.DYNAMIC_DRAW);
    for (const { part, first, count } of model.stamps) {
      const tint = tinting(part);
      gl.blendFunc(tint ? gl.ONE : gl.ZERO, gl.ONE_MINUS_SRC_ALPHA);
      gl.uniform4fv(
        gl.getUniformLocation(program, "tint"),
        tint ?? [0, 0, 0, 0],
      );
      gl.drawElements(
        gl.TRIANGLES,
        count,
        gl.UNSIGNED_INT,
        first * Uint32Array.BYTES_PER_ELEMENT,
      );
    }
  }

  paint(
    pen: Pen,
    model: Model,
    vertices: Float32Array,
    tinting: Tinting,
  ): void {
    const matrix = pen.getTransform();
    const bounds = boundsOf(vertices);
    const low = matrix.transformPoint({ x: bounds.x, y: bounds.y });
    const high = matrix.transformPoint({
      x: bounds.x + bounds.width,
      y: bounds.y + bounds.height,
    });
    const left = Math.max(Math.floor(low.x), 0);
    const top = Math.max(Math.floor(low.y), 0);
    const width = Math.min(Math.ceil(high.x), pen.canvas.width) - left;
    const height = Math.min(Math.ceil(high.y), pen.canvas.height) - top;
    if (!(width > 0 && height > 0)) return;
    if (width > this.canvas.width) this.canvas.width = width;
    if (height > this.canvas.height) this.canvas.height = height;
    this.render(
      model,
      vertices,
      tinting,
      new DOMMatrix().translate(-left, -top).multiply(matrix),
    );
    pen.save();
    pen.resetTransform();
    pen.drawImage(this.canvas, 0, 0, width, height, left, top, width, height);
    pen.restore();
  }
}

let painter: MeshPainter | undefined;

/** Throws if the browser has no WebGL. */
export const requirePainter = () => (painter ??= new MeshPainter());

/** The pen may be scaled and moved, but not turned or mirrored. */
export function paintMesh(
  pen: Pen,
  model: Model,
  vertices: Float32Array,
  tinting: Tinting = () => [0, 0, 0, 0],
): void {
  requirePainter().paint(pen, model, vertices, tinting);
}
