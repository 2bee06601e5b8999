// What the jobs work on, made from the examples when first asked for.
import { existsSync } from "node:fs";
import { copyFile, mkdir, readdir, rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { run, type Word } from "./measure.js";

export interface Size {
  readonly name: string;
  /** Times the usual pixels, frames or characters. */
  readonly amount: number;
}

export const sizes: readonly Size[] = [
  { name: "small", amount: 0.1 },
  { name: "usual", amount: 1 },
  { name: "ten times", amount: 10 },
];

export const backdrop = "0x10b030";
export const quietly = ["-v", "error", "-y"];

/** How ffmpeg names the frames of a loop folder. */
export const cycleOf = (loop: string) => join(loop, "cycle", "frame-%03d.png");

/** The files or folders in `folder`, by name. */
export async function within(folder: string): Promise<string[]> {
  return (await readdir(folder)).sort().map((name) => join(folder, name));
}

/** The loop folders among what `animate` wrote. */
export async function loopsIn(folder: string): Promise<string[]> {
  return (await within(folder)).filter((path) =>
    existsSync(join(path, "cycle")),
  );
}

export class Inputs {
  constructor(
    readonly program: string,
    readonly size: Size,
    private readonly folder: string,
  ) {}

  /** An even length, such that areas go by the size's amount. */
  side(usual: number): number {
    return 2 * Math.round((usual * Math.sqrt(this.size.amount)) / 2);
  }

  get bodyHeight(): number {
    return this.side(320);
  }

  /** The knight on transparency. */
  figure(): Promise<string> {
    return this.made("knight.png", (path) =>
      ffmpeg(
        ...["-i", "examples/knight.png"],
        ...["-vf", `scale=-2:${this.side(640)}:flags=lanczos`, path],
      ),
    );
  }

  /** The same, on the backdrop. */
  picture(): Promise<string> {
    return this.made("on-green.png", async (path) =>
      ffmpeg(
        ...["-i", await this.figure(), "-filter_complex"],
        `color=${backdrop}:s=${this.side(640)}x${this.side(720)},format=rgb24[b];` +
          "[b][0]overlay=(W-w)/2:(H-h)/2:format=rgb",
        ...["-frames:v", 1, path],
      ),
    );
  }

  /** His six moves and his puppet. */
  moves(): Promise<string> {
    return this.made("moves", async (path) =>
      this.gambol(
        ...["animate", await this.figure(), "--out-dir", path],
        ...["--body-height", this.bodyHeight],
      ),
    );
  }

  /** A loop folder of his walk, at 24 frames a second. */
  async walk(frames = 24): Promise<string> {
    const folder = await this.made(`walk-${frames}`, async (path) =>
      this.gambol(
        ...["animate", await this.figure(), "--out-dir", path, "--state=walk"],
        ...["--frames", frames, "--fps=24", "--body-height", this.bodyHeight],
      ),
    );
    return join(folder, "walk");
  }

  /** The frames of his walk, with a cyan gem at his middle. */
  jewelled(): Promise<string> {
    return this.made("jewelled", async (path) => {
      await mkdir(path);
      await ffmpeg(
        ...["-i", cycleOf(await this.walk()), "-filter_complex"],
        `color=cyan:s=${this.side(16)}x${this.side(16)}[gem];` +
          "[0][gem]overlay=W/2:H/2:shortest=1:format=auto",
        join(path, "%03d.png"),
      );
    });
  }

  canvas(): Promise<string> {
    return this.made("canvas.png", async (path) =>
      this.gambol(
        ...["video-canvas", "--still", await this.figure()],
        ...["--state=walk", "--out", path],
      ),
    );
  }

  /** A small clip has fewer pixels, but a large one more frames. */
  get clipSide(): number {
    return Math.min(this.side(640), 640);
  }

  /** He walks on the spot, as a video model might film him. */
  clip(): Promise<string> {
    const side = this.clipSide;
    return this.made("walk.mp4", async (path) =>
      ffmpeg(
        ...["-framerate", 24, "-loop", 1, "-i", cycleOf(await this.walk())],
        "-filter_complex",
        `color=${backdrop}:s=${side}x${side}:r=24[b];` +
          `[0]scale=-2:${0.8 * side},loop=-1:24[f];[b][f]overlay=(W-w)/2:(H-h)/2`,
        ...["-frames:v", 72 * Math.max(this.size.amount, 1)],
        ...["-preset", "veryfast", "-pix_fmt", "yuv420p", path],
      ),
    );
  }

  async keyedFrames(): Promise<string> {
    const folder = await this.made("frames", async (path) =>
      this.gambol(
        ...["video-frames", "--clip", await this.clip(), "--out-dir", path],
      ),
    );
    return join(folder, "keyed");
  }

  /** A run that sets out from standing: its keyed/ frames and its loop/. */
  filmedRun(): Promise<string> {
    return this.made("run", async (path) => {
      const clip = join(path, "run.mp4");
      await this.gambol(
        ...["video", "--provider=puppet", "--image", await this.canvas()],
        ...["--state=run", ...this.filming, "--out", clip],
      );
      await this.gambol("video-frames", "--clip", clip, "--out-dir", path);
      await this.gambol(
        ...["video-loop", "--frames-dir", join(path, "keyed"), "--state=run"],
        ...["--out-dir", join(path, "loop")],
      );
    });
  }

  /** Providers have few sizes; the small clip is only a little smaller. */
  get filming(): string[] {
    const { amount } = this.size;
    if (amount < 1) return ["--resolution=480p", "--duration=2"];
    return amount > 1
      ? ["--resolution=1080p", "--duration=6"]
      : ["--resolution=480p", "--duration=3"];
  }

  /** A folder of 1, 3 or 30 small pictures. */
  cast(): Promise<string> {
    return this.made("cast", async (path) => {
      const pictures = (await within("examples/cast")).filter((file) =>
        file.endsWith(".png"),
      );
      const cast = [...pictures, ...pictures].slice(0, this.count(3));
      await mkdir(path);
      for (const [index, file] of cast.entries()) {
        await copyFile(file, join(path, `${index}-${basename(file)}`));
      }
    });
  }

  count(usual: number): number {
    return Math.ceil(usual * this.size.amount);
  }

  gambol(...words: Word[]): Promise<unknown> {
    return run(this.program, ...words);
  }

  private async made(
    name: string,
    make: (path: string) => Promise<unknown>,
  ): Promise<string> {
    const path = join(this.folder, name);
    if (existsSync(path)) return path;
    // An input that was interrupted must not pass for a whole one.
    const draft = join(this.folder, "drafts", name);
    await rm(draft, { recursive: true, force: true });
    await mkdir(join(this.folder, "drafts"), { recursive: true });
    await make(draft);
    await rename(draft, path);
    return path;
  }
}

function ffmpeg(...words: Word[]): Promise<unknown> {
  return run("ffmpeg", ...quietly, ...words);
}
