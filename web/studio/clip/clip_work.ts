import type { Opened } from "../desk.js";
import { Draft } from "../draft.js";
import { clamp } from "../geometry.js";
import { Latest } from "../latest.js";
import { askJson, askParcel } from "../server.js";
import { onChange, Signal } from "../ui/signal.js";
import { FrameCache } from "./frame_cache.js";

/** An ellipse, in the clip's pixels, on the first frame of the cut. */
export type Region = [cx: number, cy: number, rx: number, ry: number];

/** NAME.clip.json, which docs/studio.md describes. */
export interface Choices {
  state?: string;
  start?: number;
  length?: number;
  once?: boolean;
  any_seam?: boolean;
  sway?: { regions: Region[]; gain?: number; on_fold?: string };
}

export interface OpenedClip extends Opened<Choices> {
  kind: "clip";
  frames: number;
  fps: number;
  /** How much the picture changes from each frame to the next. */
  steps: number[];
}

export interface Span {
  start: number;
  length: number;
}

export interface Candidate extends Span {
  loops: boolean;
  /** The step at the wrap, over the mean step. */
  seam: number;
}

interface Search {
  /** The mean distance between frames, by how far apart they are. */
  profile: number[];
  /** Best first. */
  candidates: Candidate[];
  /** Why there are none. */
  refusal: string;
}

interface Verdict {
  seam: number;
  passes: boolean;
  /** Why gambol would not take this cut. */
  refusal: string;
  command: string;
}

// Frames, as in src/motion/seam.h.
const shortestCut = 6;

/** What every view of an opened clip shares. */
export class ClipWork {
  readonly draft: Draft<Choices>;
  readonly frames: FrameCache;
  readonly search = new Latest<Search>();
  readonly verdict = new Latest<Verdict>();
  /** The cut's frames with its sway; none if it has no sway. */
  readonly swayed = new Latest<Span & { cells: ImageBitmap[] }>();
  /** Whether a drag on the frame draws a region. */
  readonly drawing = new Signal(false);
  /** In frames, with a fraction while it plays. */
  readonly playhead = new Signal(0);
  readonly playing = new Signal(true);

  constructor(readonly opened: OpenedClip) {
    const { name } = opened;
    this.draft = new Draft(opened.choices);
    this.frames = new FrameCache(name);
    onChange(
      () => this.draft.value.state,
      () =>
        this.search.request(() =>
          askJson("search", { name }, this.draft.value),
        ),
    );
    onChange(
      () => [this.span, this.draft.value] as const,
      ([span, choices]) =>
        this.verdict.request(() =>
          askJson("verdict", { name, ...span }, choices),
        ),
    );
    onChange(
      () => [this.span, this.draft.value.sway] as const,
      ([span, sway]) =>
        this.swayed.request(async () => {
          const pictures = sway
            ? await askParcel("sway", { name, ...span }, { sway })
            : [];
          return {
            ...span,
            cells: await Promise.all(
              pictures.map((png) => createImageBitmap(new Blob([png]))),
            ),
          };
        }),
    );
  }

  /** Swayed if it can be. Undefined until it has come. */
  pictureAt(frame: number): ImageBitmap | undefined {
    const swayed = this.swayed.refusal.value
      ? undefined
      : this.swayed.answer.value;
    const cell =
      swayed?.cells[
        Math.floor(
          ((frame - swayed.start) * swayed.cells.length) / swayed.length,
        )
      ];
    return cell ?? this.frames.at(frame);
  }

  get chosenByHand(): boolean {
    return this.draft.value.start !== undefined;
  }

  /** The frames chosen, or else those that gambol would choose. */
  get span(): Span {
    const { start, length } = this.chosenByHand
      ? this.draft.value
      : (this.search.answer.value?.candidates[0] ?? {});
    return { start: start ?? 0, length: length ?? this.opened.frames };
  }

  get loops(): boolean {
    return this.chosenByHand
      ? !this.draft.value.once
      : (this.search.answer.value?.candidates[0]?.loops ?? true);
  }

  /** As `Draft.adjust`. The span is kept inside the clip. */
  choose(span: Span, loops = this.loops): void {
    const { frames } = this.opened;
    const length = Math.min(
      Math.max(Math.round(span.length), shortestCut),
      frames,
    );
    this.draft.adjust((choices) => {
      choices.start = clamp(Math.round(span.start), 0, frames - length);
      choices.length = length;
      choices.once = loops ? undefined : true;
    });
  }

  moveStart(to: number): void {
    const end = this.span.start + this.span.length;
    const start = clamp(Math.round(to), 0, end - shortestCut);
    this.choose({ start, length: end - start });
  }

  moveEnd(to: number): void {
    const { start } = this.span;
    this.choose({ start, length: Math.min(to, this.opened.frames) - start });
  }

  pauseAt(frame: number): void {
    this.playing.value = false;
    this.playhead.value = clamp(Math.floor(frame), 0, this.opened.frames - 1);
  }
}
