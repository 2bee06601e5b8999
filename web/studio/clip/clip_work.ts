import type { Opened } from "../desk.js";
import { Draft } from "../draft.js";
import { clamp } from "../geometry.js";
import { Latest } from "../latest.js";
import { askJson } from "../server.js";
import { onChange, Signal } from "../ui/signal.js";
import { FrameCache } from "./frame_cache.js";

/** NAME.clip.json, which docs/studio.md describes. */
export interface Choices {
  state?: string;
  start?: number;
  length?: number;
  once?: boolean;
  any_seam?: boolean;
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
