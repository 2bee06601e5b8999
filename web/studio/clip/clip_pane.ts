import { bound, fault, segments } from "../ui/controls.js";
import { box, html } from "../ui/dom.js";
import { Signal, watch } from "../ui/signal.js";
import { everyFrame, Surface } from "../ui/surface.js";
import { Viewport } from "../ui/viewport.js";
import type { ClipWork } from "./clip_work.js";
import { swayOverlay } from "./sway.js";

const backdrops = ["checker", "black", "white"] as const;
// Frames that are fetched before they are due.
const lookAhead = 3;

/** Plays the cut round and round, waiting for any frame that has not come. */
function play(work: ClipWork, seconds: number): void {
  const { start, length } = work.span;
  const wrapped = (frame: number) =>
    frame < start || frame >= start + 2 * length
      ? start
      : start + ((frame - start) % length);
  const next = wrapped(work.playhead.value + seconds * work.opened.fps);
  if (work.pictureAt(Math.floor(next))) work.playhead.value = next;
  for (let ahead = 1; ahead <= lookAhead; ahead++)
    work.pictureAt(wrapped(Math.floor(next) + ahead));
}

export function clipPane(work: ClipWork): HTMLElement {
  const surface = new Surface("The keyed frame");
  const { x, y, width, height } = work.opened.bounds;
  const viewport = new Viewport(surface, () => work.opened.bounds);
  const backdrop = new Signal<(typeof backdrops)[number]>("checker");
  const shown = new Signal<ImageBitmap | undefined>(undefined);
  watch(() => {
    const frame = work.pictureAt(Math.floor(work.playhead.value));
    if (frame) shown.value = frame;
  });
  everyFrame((seconds) => {
    if (work.playing.value) play(work, seconds);
  });
  surface.show((pen) => {
    viewport.apply(pen);
    if (shown.value) pen.drawImage(shown.value, x, y, width, height);
  });

  const pane = html(
    "div",
    { class: () => `pane on-${backdrop.value}` },
    surface.canvas,
    swayOverlay(work, viewport),
    box("float bottom", segments("Backdrop", backdrops, bound(backdrop))),
    box(
      "float message",
      fault(() => work.frames.refusal.value),
    ),
  );
  viewport.steerFrom(pane);
  return pane;
}
