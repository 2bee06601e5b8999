// The files that the manual takes its reader to have, as small as they can be.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { example, gambol, root } from "./program.js";

/** Little-endian whole numbers, each `[bytes, value]`, or bytes of zero. */
const packed = (...fields) =>
  Buffer.concat(
    fields.map((field) => {
      if (!Array.isArray(field)) return Buffer.alloc(field);
      const bytes = Buffer.alloc(field[0]);
      bytes.writeUIntLE(field[1], 0, field[0]);
      return bytes;
    }),
  );

/** Aseprite's files, frames and chunks all begin with their length. */
function sized(...parts) {
  const body = Buffer.concat(parts);
  return Buffer.concat([packed([4, body.length + 4]), body]);
}

/** Two frames of a square that hops, with no tags. */
function asepriteFile() {
  const layer = sized(packed([2, 0x2004], [2, 1], 10, [1, 255], 5));
  const cel = (y) =>
    sized(
      packed([2, 0x2005], 2, [2, 4], [2, y], [1, 255], 9, [2, 8], [2, 8]),
      Buffer.alloc(8 * 8 * 4, 255),
    );
  const frame = (...chunks) =>
    sized(packed([2, 0xf1fa], [2, chunks.length], [2, 100], 6), ...chunks);
  return sized(
    packed([2, 0xa5e0], [2, 2], [2, 16], [2, 16], [2, 32], [4, 1], 110),
    frame(layer, cel(8)),
    frame(cel(4)),
  );
}

const parts = {
  head: "circle 40,20 40,6",
  body: "roundrectangle 26,32 54,80 9,9",
  "near leg": "roundrectangle 27,70 38,124 5,5",
  "far leg": "roundrectangle 43,70 54,124 5,5",
};

function paintPictures(folder) {
  const convert = (...words) => execFileSync("convert", words, { cwd: folder });
  const copy = (from, to) => cpSync(join(folder, from), join(folder, to));
  const small = ["-trim", "+repage", "-resize", "x120"];
  const margin = ["-bordercolor", "none", "-border", "4"];
  convert(example("knight.png"), "-flop", ...small, ...margin, "hero.png");
  convert(example("fox.png"), ...small, ...margin, "dog.png");
  convert("hero.png", "-flatten", "drawing.jpg");
  for (const name of ["hero.png", "dog.png"]) {
    for (const cast of ["art", "elves"]) copy(name, join(cast, name));
  }

  const blank = ["-size", "80x128", "xc:none", "-fill", "#b0502a"];
  mkdirSync(join(folder, "parts"));
  for (const [name, shape] of Object.entries(parts)) {
    convert(...blank, "-draw", shape, `parts/${name}.png`);
  }
  const whole = [...blank, "-draw", Object.values(parts).join(" ")];
  const watch = ["-fill", "#00E5FF", "-draw", "circle 49,62 49,59"];
  convert(...whole, "hero-back.png");
  convert(...whole, ...watch, "hero-front.png");

  const cell = ["hero-back.png", "-resize", "48x64!"];
  convert(...cell, "-duplicate", "3", "+append", "walk.png");
  convert("walk.png", "walk.png", "-append", "sheet.png");
  cpSync(join(root, "tests/media/layered/krita.psd"), join(folder, "hero.psd"));
  writeFileSync(join(folder, "hero.aseprite"), asepriteFile());
}

function makeMoves(folder) {
  const run = (line) => gambol(folder, ...line.split(" "));
  const copy = (from, to) =>
    cpSync(join(folder, from), join(folder, to), { recursive: true });
  run("animate hero.png --state walk");
  run("animate hero-front.png --state walk --travel toward --out-dir watched");
  copy("out/walk", "side");
  copy("watched/walk", "front");
  for (const name of ["walk.strip.png", "walk.strip.json"]) {
    copy(join("front", name), name);
  }
  run("video-canvas --still hero.png --state run --view side --out canvas.png");
  for (const gait of ["walk", "run"]) {
    const flags = `--state ${gait} --resolution 480p --out ${gait}.mp4`;
    run(`video --image canvas.png ${flags}`);
  }
  run("video-frames --clip run.mp4 --out-dir frames");
  run("video-loop --frames-dir frames/keyed --state run --out-dir run");
  const prompt = run("video-prompt --direction side --state walk");
  writeFileSync(join(folder, "prompt.txt"), prompt);
}

export function makeReadersFiles(folder) {
  cpSync(example(""), join(folder, "examples"), { recursive: true });
  paintPictures(folder);
  makeMoves(folder);
}
