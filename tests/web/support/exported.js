// Exports as a game's web server would offer them, and what they should show.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { example, gambol, root } from "./program.js";

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

const imports = {
  phaser: "/node_modules/phaser/dist/phaser.esm.js",
  "pixi.js": "/node_modules/pixi.js/dist/pixi.mjs",
  three: "/node_modules/three/build/three.module.js",
  "three/addons/": "/node_modules/three/examples/jsm/",
};

export const readJson = (...path) => JSON.parse(readFileSync(join(...path)));

export const sidecarOf = (folder, move) =>
  readJson(folder, move, `${move.split("-")[0]}.strip.json`);

export const framePath = (folder, move, frame) =>
  join(folder, move, "cycle", `frame-${String(frame).padStart(3, "0")}.png`);

/** Makes the example knight into pixel art, three screen pixels to one. */
export function pixelKnight(folder) {
  gambol(folder, "cutout", example("knight.png"), "--out", "smooth.png");
  const steps = ["r", "g", "b"].map((name) => `${name}=bitand(val\\,192)`);
  const filters = [
    "scale=-1:64:flags=neighbor",
    `lutrgb=${steps.join(":")}:a=255*gte(val\\,128)`,
    "scale=3*iw:3*ih:flags=neighbor",
  ];
  const words = ["-v", "error", "-i", "smooth.png", "-vf", filters.join()];
  execFileSync("ffmpeg", [...words, "knight.png"], { cwd: folder });
  return join(folder, "knight.png");
}

/**
 * Serves `folder`, with the engines installed in it and a blank.html that can
 * import them, until `test` ends. Returns the address.
 */
export async function serveGame(test, folder) {
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));
  writeFileSync(
    join(folder, "blank.html"),
    `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>`,
  );
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    readFile(join(folder, pathname)).then(
      (bytes) => {
        const type = types[extname(pathname)] ?? "application/octet-stream";
        response.writeHead(200, { "content-type": type }).end(bytes);
      },
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * For page.addInitScript. `differences(canvas, shot, origin)` gives, for each
 * pixel, how far a canvas is from one of animate's own frames on grey, with its
 * anchor at `origin`.
 */
export function defineDifferences() {
  const pixelsOf = ({ width, height }, draw) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    draw(context);
    return context.getImageData(0, 0, width, height).data;
  };
  globalThis.differences = async (canvas, shot, origin) => {
    const drawn = pixelsOf(canvas, (onto) => onto.drawImage(canvas, 0, 0));
    const frame = await createImageBitmap(await (await fetch(shot.url)).blob());
    const meant = pixelsOf(canvas, (onto) => {
      onto.fillStyle = "#808080";
      onto.fillRect(0, 0, canvas.width, canvas.height);
      onto.setTransform(shot.flipped ? -1 : 1, 0, 0, 1, origin.x, origin.y);
      onto.drawImage(frame, -shot.anchor[0], -shot.anchor[1]);
    });
    const apart = (i) => Math.abs(drawn[i] - meant[i]);
    return new Uint8Array(drawn.length / 4).map((_, pixel) =>
      Math.max(apart(4 * pixel), apart(4 * pixel + 1), apart(4 * pixel + 2)),
    );
  };
}
