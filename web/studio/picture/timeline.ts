import { bound, button, tick } from "../ui/controls.js";
import { box, drag, html, rebuilt, svg } from "../ui/dom.js";
import { playButton } from "../ui/play_button.js";
import { shortcut } from "../ui/shortcuts.js";
import { Signal } from "../ui/signal.js";
import { keyRate, type MoveWork } from "./move_work.js";

// The track shows this many times the move's length, so that it can be drawn out.
const roomToGrow = 1.15;

class Track {
  readonly element = svg("svg", {
    class: "track",
    role: "group",
    "aria-label": "Timeline",
  });
  /** The seconds shown while a key is held, so that the scale stays put. */
  readonly heldSpan = new Signal<number | undefined>(undefined);

  constructor(private readonly move: MoveWork) {}

  get span(): number {
    return (
      this.heldSpan.value ??
      this.move.duration * (this.move.action ? roomToGrow : 1)
    );
  }

  xOf(seconds: number): string {
    return `${(100 * seconds) / this.span}%`;
  }

  secondsAt(event: PointerEvent): number {
    const { left, width } = this.element.getBoundingClientRect();
    return ((event.clientX - left) / width) * this.span;
  }
}

function keyHandle(move: MoveWork, track: Track, index: number): SVGElement {
  const key = () => move.action?.keys[index];
  const diamond = svg("path", {
    class: "key",
    d: "M0-8 8 0 0 8-8 0Z",
    role: "button",
    tabindex: 0,
    "aria-label": `Key ${index + 1}`,
    "aria-pressed": () => move.keyIndex.value === index,
  });
  diamond.addEventListener("focus", () => move.selectKey(index));
  diamond.addEventListener("pointerdown", (press) => {
    move.selectKey(index);
    track.heldSpan.value = track.span;
    const grip = track.secondsAt(press) - (key()?.at ?? 0);
    drag(
      press,
      (event) => move.retime(track.secondsAt(event) - grip),
      () => {
        track.heldSpan.value = undefined;
        move.work.draft.settle();
      },
    );
  });
  diamond.addEventListener("keydown", (event) => {
    const frames = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!frames) return;
    event.preventDefault();
    move.retime((key()?.at ?? 0) + frames / keyRate);
    move.work.draft.settle();
  });
  return svg(
    "svg",
    { x: () => track.xOf(key()?.at ?? 0), y: 34 },
    diamond,
    svg("text", { y: 23 }, () => key()?.event ?? ""),
  );
}

export function timeline(
  move: MoveWork,
  onionSkin: Signal<boolean>,
): HTMLElement {
  const track = new Track(move);
  const timeOf = (frame: number) => frame / (move.take?.fps ?? keyRate);
  const line = (className: string, x: () => string, y2: number) =>
    svg("line", { class: className, x1: x, x2: x, y2 });
  const numbers = (count: number) => [...Array(count).keys()];
  track.element.append(
    svg("rect", {
      class: "lane",
      y: 22,
      height: 24,
      rx: 4,
      width: () => track.xOf(move.duration),
    }),
    rebuilt(
      svg("g"),
      () => move.take?.frames.length ?? 0,
      (count) =>
        numbers(count).map((frame) =>
          line(
            "notch",
            () => track.xOf(timeOf(frame)),
            frame % 6 === 0 ? 14 : 7,
          ),
        ),
    ),
    line("playhead", () => track.xOf(timeOf(move.frame)), 46),
    rebuilt(
      svg("g"),
      () => move.action?.keys.length ?? 0,
      (count) => numbers(count).map((index) => keyHandle(move, track, index)),
    ),
  );
  track.element.addEventListener("pointerdown", (press) => {
    const scrub = (event: PointerEvent) => move.pauseAt(track.secondsAt(event));
    scrub(press);
    drag(press, scrub);
  });

  const play = playButton(move.playing, (frames) =>
    move.pauseAt(timeOf(move.frame + frames)),
  );
  shortcut("K", "Add a key", () => move.addKey());
  shortcut("Delete", "Remove the key", () => move.removeKey());
  return box(
    "timeline",
    box(
      "row",
      play,
      html(
        "span",
        { class: "hint counter" },
        () => `Frame ${move.frame + 1} of ${move.take?.frames.length ?? 1}`,
      ),
      tick("Onion skin", bound(onionSkin)),
      button("Add key", () => move.addKey(), { disabled: () => !move.action }),
      button("Remove key", () => move.removeKey(), {
        disabled: () => !move.canRemoveKey,
      }),
    ),
    track.element,
  );
}
