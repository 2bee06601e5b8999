// Commands that start from a picture, and the exports of what they make.
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { backdrop, cycleOf, loopsIn, within } from "./inputs.js";
import { inTurn, timeProgram, type Word } from "./measure.js";
import { floor, type Job, peer, type Row, type Yardstick } from "./row.js";
import { coding, type Source, timeFfmpeg } from "./yardsticks.js";

const figure: Source = (inputs) => inputs.figure();
const moves: Source = (inputs) => inputs.moves();
const cast: Source = (inputs) => inputs.cast();
const gif = "split[a][b];[a]palettegen[p];[b][p]paletteuse";

/** A command that takes the figure and writes one file. */
function onFigure(command: string, file: string, ...flags: string[]): Row {
  return {
    name: [command, ...flags].join(" "),
    job: async (inputs, out) =>
      timeProgram(
        ...[inputs.program, command],
        ...[await inputs.figure(), ...flags, "--out", join(out, file)],
      ),
    beside: coding(figure),
  };
}

function exported(target: string, beside: Yardstick): Row {
  return {
    name: `export --to ${target}`,
    job: async (inputs, out) =>
      timeProgram(
        inputs.program,
        ...["export", await inputs.moves(), "--out-dir", out],
        ...["--to", ...target.split(" ")],
      ),
    beside,
  };
}

/** Has ffmpeg make `file` of each move's frames. */
function encodeMoves(file: string, ...words: Word[]): Job {
  return async (inputs, out) =>
    inTurn(await loopsIn(await inputs.moves()), (loop) =>
      timeFfmpeg("-i", cycleOf(loop), ...words, join(out, file)),
    );
}

const evenSides = ["-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2"];

/** Builds the cast `earlier` times, and times the next. */
function build(earlier: number): Job {
  return async (inputs, out) => {
    await cp(await inputs.cast(), out, { recursive: true });
    await inputs.gambol("init", out);
    for (let i = 0; i < earlier; ++i) await inputs.gambol("build", out);
    return timeProgram(inputs.program, "build", out);
  };
}

export const pictureRows: Row[] = [
  {
    name: "animate, picture to six moves",
    job: async (inputs, out) =>
      timeProgram(
        inputs.program,
        ...["animate", await inputs.figure(), "--out-dir", out],
        ...["--body-height", inputs.bodyHeight],
      ),
    beside: peer(
      "ffmpeg, GIFs only",
      encodeMoves("peer.gif", "-filter_complex", gif),
    ),
  },
  {
    name: "animate, frames to a loop folder",
    job: async (inputs, out) =>
      timeProgram(
        inputs.program,
        ...["animate", join(await inputs.walk(), "cycle"), "--state=walk"],
        ...[
          "--cycle=fixed",
          "--start=0",
          "--length=24",
          "--allow-edge-contact",
        ],
        ...["--out-dir", out],
      ),
    beside: peer("img2webp -m 0, WebP only", async (inputs, out) =>
      timeProgram(
        ...["img2webp", "-m", 0],
        ...(await within(join(await inputs.walk(), "cycle"))),
        ...["-o", join(out, "peer.webp")],
      ),
    ),
  },
  {
    name: "cutout",
    job: async (inputs, out) =>
      timeProgram(
        inputs.program,
        ...["cutout", await inputs.picture(), "--out", join(out, "cut.png")],
      ),
    beside: peer("ffmpeg colorkey", async (inputs, out) =>
      timeFfmpeg(
        ...["-i", await inputs.picture()],
        ...["-vf", `colorkey=${backdrop}:0.2:0.1`, join(out, "peer.png")],
      ),
    ),
  },
  onFigure("rig", "knight.cut.json"),
  onFigure("proof", "proof.png", "--explode"),
  onFigure("proof", "proof.png", "--gait"),
  onFigure("palette", "knight.palette.json"),
  onFigure("trace", "knight.svg"),
  exported("godot", coding(moves)),
  exported("gltf", coding()),
  exported(
    // At full size, the largest moves would not fit a page.
    "grid --scale=0.8",
    peer(
      "ffmpeg tile",
      encodeMoves("peer.png", "-vf", "tile=8x5", "-update", 1),
    ),
  ),
  exported("apng", peer("ffmpeg", encodeMoves("peer.apng"))),
  exported(
    "mp4",
    floor(
      "ffmpeg, same encoder",
      encodeMoves(
        ...["peer.mp4", ...evenSides, "-pix_fmt", "yuv420p"],
        ...["-preset", "superfast", "-crf", 16],
      ),
    ),
  ),
  exported(
    "webm",
    floor(
      "ffmpeg, same encoder",
      encodeMoves(
        ...["peer.webm", ...evenSides, "-pix_fmt", "yuva420p", "-b:v", 0],
        ...["-deadline", "realtime", "-cpu-used", 8, "-crf", 16],
      ),
    ),
  ),
  {
    name: "init",
    job: async (inputs, out) => {
      await cp(await inputs.cast(), out, { recursive: true });
      return timeProgram(inputs.program, "init", out);
    },
    beside: coding(cast),
  },
  { name: "build", job: build(0), beside: coding(cast) },
  {
    name: "world --record",
    job: (inputs, out) =>
      timeProgram(
        inputs.program,
        ...["world", "--record", join(out, "plain.mp4")],
        ...["--seconds", inputs.size.amount / 2],
      ),
    beside: coding(() => Promise.resolve("examples/cast")),
  },
];
