// The whole clip, with the cut's two ends to drag.
import { box, drag, html, svg } from "../ui/dom.js";
import { playButton } from "../ui/play_button.js";
import type { ClipWork } from "./clip_work.js";
import { areaPlot } from "./plot.js";

export function cutTrack(work: ClipWork): HTMLElement {
  const { frames, steps, fps } = work.opened;
  const track = svg("svg", {
    class: "track cut-track",
    role: "group",
    "aria-label": "The clip",
  });
  const xOf = (frame: number) => `${(100 * frame) / frames}%`;
  const frameAt = (event: PointerEvent) => {
    const { left, width } = track.getBoundingClientRect();
    return ((event.clientX - left) / width) * frames;
  };
  const shown = () => Math.floor(work.playhead.value);

  const end = (
    label: string,
    at: () => number,
    moveTo: (frame: number) => void,
  ) => {
    const handle = svg("rect", {
      class: "end",
      x: -5,
      width: 10,
      height: "100%",
      rx: 4,
      role: "slider",
      tabindex: 0,
      "aria-label": label,
      "aria-valuemin": 0,
      "aria-valuemax": frames,
      "aria-valuenow": at,
    });
    handle.addEventListener("pointerdown", (press) =>
      drag(press, (event) => moveTo(frameAt(event)), work.draft.settle),
    );
    handle.addEventListener("keyup", work.draft.settle);
    handle.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!by) return;
      event.preventDefault();
      moveTo(at() + by);
    });
    return svg("svg", { x: () => xOf(at()) }, handle);
  };

  const chosen = svg("rect", {
    class: "chosen",
    x: () => xOf(work.span.start),
    width: () => xOf(work.span.length),
    y: "30%",
    height: "70%",
  });
  chosen.addEventListener("pointerdown", (press) => {
    const { start, length } = work.span;
    drag(
      press,
      (event) =>
        work.choose({ start: start + frameAt(event) - frameAt(press), length }),
      work.draft.settle,
    );
  });
  const playhead = () => xOf(shown() + 0.5);
  track.append(
    svg("rect", { class: "lane", width: "100%", height: "100%", rx: 4 }),
    svg("svg", { y: "30%", height: "70%" }, areaPlot(steps, frames)),
    chosen,
    svg("line", { class: "playhead", x1: playhead, x2: playhead, y2: "100%" }),
    end(
      "Start of the cut",
      () => work.span.start,
      (frame) => work.moveStart(frame),
    ),
    end(
      "End of the cut",
      () => work.span.start + work.span.length,
      (frame) => work.moveEnd(frame),
    ),
  );
  track.addEventListener("pointerdown", (press) => {
    const scrub = (event: PointerEvent) => work.pauseAt(frameAt(event));
    scrub(press);
    drag(press, scrub);
  });

  const play = playButton(work.playing, (frames) =>
    work.pauseAt(shown() + frames),
  );
  const summary = () => {
    const { start, length } = work.span;
    return `Cut: frames ${start} to ${start + length - 1}, ${(length / fps).toFixed(2)} s`;
  };
  return box(
    "timeline",
    box(
      "row",
      play,
      html("span", { class: "hint counter" }, () => `Frame ${shown()}`),
      html("span", { class: "hint" }, summary),
    ),
    track,
  );
}
