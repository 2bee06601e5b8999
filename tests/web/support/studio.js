// What the studio's tests share.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { example, gambol, scratch } from "./program.js";

export const readJson = (...path) =>
  JSON.parse(readFileSync(join(...path), "utf8"));

/** A hash of each frame in a loop folder. */
export function framesIn(...folder) {
  const cycle = join(...folder, "cycle");
  return readdirSync(cycle).map((name) =>
    createHash("sha256")
      .update(readFileSync(join(cycle, name)))
      .digest("hex"),
  );
}

/** Writes a clip of the knight walking on green: four cycles of 16 frames. */
export function filmWalk(path) {
  const made = scratch();
  gambol(
    made,
    "animate",
    example("knight.png"),
    "--state=walk",
    "--frames=16",
    "--body-height=120",
  );
  execFileSync("ffmpeg", [
    ...["-v", "error", "-f", "lavfi", "-i", "color=0x00ff00:160x160:r=24"],
    ...[
      "-loop",
      "1",
      "-framerate",
      "24",
      "-i",
      join(made, "out/walk/cycle/frame-%03d.png"),
    ],
    ...[
      "-filter_complex",
      "overlay=(W-w)/2:(H-h)/2",
      "-frames:v",
      "64",
      "-crf",
      "12",
      path,
    ],
  ]);
}
