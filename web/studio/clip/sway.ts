// Soft parts that lag behind the body: drawing them, and their panel.
import { clamp, type Point } from "../geometry.js";
import {
  button,
  fault,
  hint,
  iconButton,
  section,
  slider,
} from "../ui/controls.js";
import { box, drag, html, rebuilt, svg } from "../ui/dom.js";
import { shortcut } from "../ui/shortcuts.js";
import { Signal } from "../ui/signal.js";
import type { Viewport } from "../ui/viewport.js";
import type { ClipWork, Region } from "./clip_work.js";

const usualGain = 2.5;
const leastRadius = 4; // CSS pixels; anything smaller was a click.

const regionsOf = (work: ClipWork) => work.draft.value.sway?.regions ?? [];

/** The cut is fixed too, since the regions are placed on its first frame. */
function setRegions(work: ClipWork, regions: Region[]): void {
  work.draft.settle();
  work.choose(work.span);
  work.draft.adjust((choices) => {
    choices.sway =
      regions.length > 0
        ? { on_fold: "lower", ...choices.sway, regions }
        : undefined;
  });
  work.draft.settle();
}

function regionBetween(
  work: ClipWork,
  [x, y]: Point,
  [toX, toY]: Point,
): Region {
  const [width, height] = work.opened.size;
  return [
    Math.round(clamp((x + toX) / 2, 0, width)),
    Math.round(clamp((y + toY) / 2, 0, height)),
    Math.ceil(Math.abs(toX - x) / 2),
    Math.ceil(Math.abs(toY - y) / 2),
  ];
}

export function swayOverlay(work: ClipWork, viewport: Viewport): SVGElement {
  const drawn = new Signal<Region[]>([]);
  const onFirstFrame = () =>
    !work.playing.value && Math.floor(work.playhead.value) === work.span.start;
  const overlay = svg(
    "svg",
    {
      class: "overlay",
      "data-tool": () => (work.drawing.value ? "region" : "joints"),
    },
    rebuilt(
      svg("g", { transform: () => viewport.matrix.toString() }),
      () => [...(onFirstFrame() ? regionsOf(work) : []), ...drawn.value],
      (regions) =>
        regions.map(([cx, cy, rx, ry]) =>
          svg("ellipse", { class: "region", cx, cy, rx, ry }),
        ),
    ),
  );
  const finish = () => {
    const [region] = drawn.value;
    drawn.value = [];
    if (
      !region ||
      Math.min(region[2], region[3]) * viewport.scale < leastRadius
    )
      return;
    setRegions(work, [...regionsOf(work), region]);
    work.drawing.value = false;
    work.playing.value = true;
  };
  overlay.addEventListener("pointerdown", (press) => {
    if (!work.drawing.value || press.button !== 0) return;
    work.pauseAt(work.span.start);
    const corner = viewport.under(press);
    drag(
      press,
      (event) =>
        (drawn.value = [regionBetween(work, corner, viewport.under(event))]),
      finish,
    );
  });
  return overlay;
}

export function swayPanel(work: ClipWork): HTMLElement {
  const { draft } = work;
  const showRegions = () => work.pauseAt(work.span.start);
  const toggleDrawing = () => {
    work.drawing.value = !work.drawing.value;
    showRegions();
  };
  shortcut("R", "Draw a sway region", toggleDrawing);
  const row = (index: number) =>
    html(
      "li",
      {},
      box(
        "row",
        button(`Region ${index + 1}`, showRegions, { class: "quiet name" }),
        iconButton("remove", `Remove region ${index + 1}`, () =>
          setRegions(work, regionsOf(work).toSpliced(index, 1)),
        ),
      ),
    );
  const gain = () =>
    slider(
      "Strength",
      { min: 0, max: 8, step: 0.1 },
      {
        get: () => draft.value.sway?.gain ?? usualGain,
        set: (value) => draft.adjust(({ sway }) => sway && (sway.gain = value)),
      },
      draft.settle,
    );
  return section(
    "Sway",
    rebuilt(
      box("contents"),
      () => regionsOf(work).length,
      (count) =>
        count === 0
          ? [hint("Hair, a tail or a belly can lag behind the body.")]
          : [
              html(
                "ul",
                { class: "list regions" },
                ...Array.from({ length: count }, (_, index) => row(index)),
              ),
              gain(),
            ],
    ),
    fault(() => work.swayed.refusal.value),
    button(
      () =>
        work.drawing.value ? "Drag across the soft part" : "Draw a region",
      toggleDrawing,
      {
        class: () => (work.drawing.value ? "primary" : ""),
        disabled: () => !work.loops,
      },
    ),
  );
}
