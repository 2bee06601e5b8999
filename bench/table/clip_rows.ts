// Commands that make clips, cut them, or work on a loop.
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { withImageService } from "./image_service.js";
import { backdrop, cycleOf, type Inputs } from "./inputs.js";
import { timeProgram, type Word } from "./measure.js";
import { peer, type Row, type Yardstick } from "./row.js";
import { coding, type Source, timeFfmpeg } from "./yardsticks.js";

const figure: Source = (inputs) => inputs.figure();
const canvas: Source = (inputs) => inputs.canvas();
const keyed: Source = (inputs) => inputs.keyedFrames();
const walk: Source = (inputs) => inputs.walk();
const longerWalk: Source = (inputs) => inputs.walk(30);

function command(
  name: string,
  words: (inputs: Inputs, out: string) => Promise<Word[]> | Word[],
  beside: Yardstick,
): Row {
  const [verb = ""] = name.split(/[ ,]/);
  return {
    name,
    job: async (inputs, out) =>
      timeProgram(inputs.program, verb, ...(await words(inputs, out))),
    beside,
  };
}

/** For commands that change a loop in place. */
async function copyOf(loop: Promise<string>, copy: string): Promise<string> {
  await cp(await loop, copy, { recursive: true });
  return copy;
}

const chromakey = peer("ffmpeg chromakey", async (inputs, out) =>
  timeFfmpeg(
    ...["-i", await inputs.clip()],
    ...["-vf", `chromakey=${backdrop}:0.2:0.1,format=rgba`],
    join(out, "peer-%04d.png"),
  ),
);

export const clipRows: Row[] = [
  command(
    "animate, clip to a loop",
    async (inputs, out) => [
      await inputs.clip(),
      "--state=walk",
      "--out-dir",
      out,
    ],
    chromakey,
  ),
  command(
    "video-frames",
    async (inputs, out) => ["--clip", await inputs.clip(), "--out-dir", out],
    chromakey,
  ),
  command(
    "video-loop",
    async (inputs, out) => [
      ...["--frames-dir", await keyed(inputs), "--state=walk"],
      ...["--out-dir", out],
    ],
    coding(keyed),
  ),
  command(
    "video-loop --out-fps, 12 in-betweens",
    async (inputs, out) => [
      ...["--frames-dir", join(await inputs.walk(12), "cycle"), "--fps=12"],
      ...["--cycle=fixed", "--start=0", "--length=12", "--out-fps=24"],
      ...["--out-dir", out],
    ],
    peer("ffmpeg minterpolate", async (inputs, out) =>
      timeFfmpeg(
        ...["-framerate", 12, "-i", cycleOf(await inputs.walk(12))],
        ...["-vf", "minterpolate=24", join(out, "peer-%03d.png")],
      ),
    ),
  ),
  command(
    "video-cycle-align",
    async (inputs, out) => [
      ...["--loop-dir", await copyOf(walk(inputs), join(out, "a"))],
      ...["--loop-dir", await copyOf(longerWalk(inputs), join(out, "b"))],
      ...["--view=side@right", "--view=front_diagonal@right", "--length=24"],
    ],
    coding(walk, longerWalk),
  ),
  command(
    "video-set-sheet",
    async (inputs, out) => [
      ...["--loop-dir", await walk(inputs), "--view=side@right"],
      ...["--loop-dir", await copyOf(walk(inputs), `${out}-b`), "--view=front"],
      ...["--out-dir", out],
    ],
    coding(walk, walk),
  ),
  command(
    "video-stop",
    async (inputs, out) => [
      ...["--frames-dir", join(await inputs.filmedRun(), "keyed")],
      ...["--loop", join(await inputs.filmedRun(), "loop"), "--out-dir", out],
    ],
    coding(async (inputs) => join(await inputs.filmedRun(), "keyed")),
  ),
  command(
    "video-sway",
    async (inputs, out) => [
      ...["--loop-dir", await copyOf(walk(inputs), out), "--region=auto"],
    ],
    coding(walk),
  ),
  command(
    "video-sway-inspect",
    async (inputs, out) => [
      ...["--loop-dir", await walk(inputs), "--region=auto", "--out-dir", out],
    ],
    coding(walk),
  ),
  command(
    "breathe",
    async (inputs, out) => [
      await figure(inputs),
      join(out, "b"),
      "--mode=smooth",
    ],
    coding(figure),
  ),
  command(
    "handed-check",
    async (inputs) => [
      ...["--frames-dir", await inputs.jewelled(), "--direction=side"],
      ...["--facing=right", "--handed=the gem=right wrist", "--marker=#00ffff"],
    ],
    coding((inputs) => inputs.jewelled()),
  ),
  command(
    "video-canvas",
    async (inputs, out) => [
      ...["--still", await figure(inputs), "--out", join(out, "canvas.png")],
    ],
    coding(figure),
  ),
  command("video-prompt", () => ["--direction=side", "--state=walk"], coding()),
  command(
    "video, acted by a puppet",
    async (inputs, out) => [
      ...["--provider=puppet", "--image", await canvas(inputs), "--state=walk"],
      ...[...inputs.filming, "--out", join(out, "clip.mp4")],
    ],
    coding(canvas),
  ),
  command(
    "video-set, acted by a puppet",
    async (inputs, out) => [
      ...["--provider=puppet", "--base", `side=${await figure(inputs)}`],
      ...["--states=walk", ...inputs.filming, "--out-dir", out],
    ],
    coding(figure),
  ),
  {
    name: "gen, from a local service",
    job: async (inputs, out) =>
      withImageService(await inputs.picture(), async (settings) =>
        timeProgram(
          ...["env", ...settings, inputs.program, "gen", "--provider=openai"],
          ...["--ref", await figure(inputs), "--prompt=a knight"],
          ...["--out", join(out, "new.png")],
        ),
      ),
    beside: coding(figure, (inputs) => inputs.picture()),
  },
  command("manual", () => ["man"], coding()),
];
