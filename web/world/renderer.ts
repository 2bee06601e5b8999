// Draws the plain's draw lists with WebGL 2.
import {
  creatureShader,
  fringeCopies,
  paintShader,
  vertexShader,
} from "./shaders.js";
import { brushSide, cornerBytes, type Frame, nobody } from "./world.js";

// Device pixels for a CSS pixel. More would only cost: the paint has no more.
const sharpest = 2;

type Gl = WebGL2RenderingContext;

function link(gl: Gl, fragmentShader: string) {
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, vertexShader],
    [gl.FRAGMENT_SHADER, fragmentShader],
  ] as const) {
    const shader = gl.createShader(kind);
    if (!shader) throw new Error("WebGL has stopped; reload the page");
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  const uniform = (name: string) => gl.getUniformLocation(program, name);
  return {
    program,
    screen: uniform("screen"),
    spread: uniform("spread"),
    fringe: uniform("fringe"),
  };
}

function newTexture(gl: Gl, wrap: number): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap);
  return texture;
}

export class Renderer {
  private readonly gl: Gl;
  private readonly paint;
  private readonly creature;
  private readonly brush: WebGLTexture;
  private readonly textures: WebGLTexture[];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    brush: Uint8Array,
    pictures: ImageBitmap[],
  ) {
    const gl = canvas.getContext("webgl2", { alpha: false, depth: false });
    if (!gl) throw new Error("this browser has no WebGL 2; try another");
    this.gl = gl;
    this.paint = link(gl, paintShader);
    this.creature = link(gl, creatureShader);

    const { TEXTURE_2D, RG, RG8, RGBA, UNSIGNED_BYTE } = gl;
    this.brush = newTexture(gl, gl.REPEAT);
    gl.texImage2D(
      TEXTURE_2D,
      0,
      RG8,
      brushSide,
      brushSide,
      0,
      RG,
      UNSIGNED_BYTE,
      brush,
    );
    this.textures = pictures.map((picture) => {
      const texture = newTexture(gl, gl.CLAMP_TO_EDGE);
      gl.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, picture);
      return texture;
    });

    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, cornerBytes, 0);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, cornerBytes, 8);
    gl.vertexAttribPointer(2, 4, UNSIGNED_BYTE, true, cornerBytes, 16);
    gl.vertexAttribPointer(3, 1, gl.FLOAT, false, cornerBytes, 20);
    for (const attribute of [0, 1, 2, 3]) gl.enableVertexAttribArray(attribute);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  resize(width: number, height: number): void {
    const { gl, canvas } = this;
    const sharpness = Math.min(devicePixelRatio, sharpest);
    canvas.width = Math.round(width * sharpness);
    canvas.height = Math.round(height * sharpness);
    gl.viewport(0, 0, canvas.width, canvas.height);
    for (const { program, screen } of [this.paint, this.creature]) {
      gl.useProgram(program);
      gl.uniform2f(screen, width, height);
    }
  }

  draw(frame: Frame): void {
    const { gl, creature } = this;
    gl.bufferData(gl.ARRAY_BUFFER, frame.corners, gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, frame.indices, gl.STREAM_DRAW);
    for (const { figurine, firstIndex, indexCount, fringe } of frame.batches) {
      const lay = (copies: number) =>
        gl.drawElementsInstanced(
          gl.TRIANGLES,
          indexCount,
          gl.UNSIGNED_INT,
          4 * firstIndex,
          copies,
        );
      gl.useProgram((figurine === nobody ? this.paint : creature).program);
      gl.bindTexture(gl.TEXTURE_2D, this.textures[figurine] ?? this.brush);
      if (figurine !== nobody) {
        const channel = (index: number) =>
          ((fringe >>> (8 * index)) & 255) / 255;
        gl.uniform1f(creature.spread, frame.fringeWidth);
        gl.uniform4f(creature.fringe, channel(0), channel(1), channel(2), 1);
        lay(fringeCopies);
        gl.uniform1f(creature.spread, 0);
        gl.uniform4f(creature.fringe, 0, 0, 0, 0);
      }
      lay(1);
    }
  }
}
