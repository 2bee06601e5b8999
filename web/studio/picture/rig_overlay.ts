// The bones and joints over the picture, which are dragged or moved by keys.
import { distance, type Point } from "../geometry.js";
import { drag, rebuilt, svg } from "../ui/dom.js";
import { describeKeys } from "../ui/shortcuts.js";
import type { Viewport } from "../ui/viewport.js";
import type { Joint, Part } from "./cut.js";
import { colourOf } from "./part_colours.js";
import { jointName, withJointsMoved } from "./parts.js";
import type { PictureWork } from "./picture_work.js";

// CSS pixels.
const jointRadius = 5.5;
const clickSlack = 3;
const nudge = { usual: 2, shifted: 12 };

const arrows: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Moves what is selected from where it is in `parts`. */
function shift(work: PictureWork, parts: Part[], by: Point): void {
  const chosen = work.selected.value;
  if (!chosen) return;
  work.adjustParts(
    (cut) => (cut.parts = withJointsMoved(parts, chosen, by, work.snap)),
  );
}

/** A drag that is one step to undo. A mere click changes nothing. */
function dragging(
  work: PictureWork,
  viewport: Viewport,
  press: PointerEvent,
  move: (from: Point, to: Point) => void,
): void {
  if (press.button !== 0) return;
  const from = viewport.under(press);
  work.draft.settle();
  drag(
    press,
    (event) => {
      const to = viewport.under(event);
      work.hurried.value ||= distance(from, to) * viewport.scale > clickSlack;
      if (work.hurried.value) move(from, to);
    },
    () => {
      work.hurried.value = false;
      work.draft.settle();
    },
  );
}

/** A joint of the selected part is taken even from under another's. */
function grab(
  work: PictureWork,
  viewport: Viewport,
  press: PointerEvent,
  name: string,
  index?: number,
): void {
  if (press.button !== 0) return;
  const { parts } = work.rig;
  const held = work.selectedPart;
  const beneath = held?.joints.findIndex(
    (joint) =>
      distance(joint, viewport.under(press)) * viewport.scale < 2 * jointRadius,
  );
  if (held && held.name !== name && beneath !== -1) {
    press.preventDefault();
    work.selected.value = { part: held.name, joint: beneath };
  } else {
    work.selected.value = { part: name, joint: index };
  }
  dragging(work, viewport, press, (from, to) =>
    shift(work, parts, [to[0] - from[0], to[1] - from[1]]),
  );
}

function handle(
  work: PictureWork,
  viewport: Viewport,
  name: string,
  index: number,
  label: string,
): SVGElement {
  const joints = () => work.partNamed(name)?.joints ?? [];
  const dot = svg(
    "circle",
    {
      class: "joint",
      role: "button",
      tabindex: 0,
      "aria-label": label,
      cx: () => joints()[index]?.[0],
      cy: () => joints()[index]?.[1],
      r: () => jointRadius / viewport.scale,
    },
    svg("title", {}, label),
  );
  dot.addEventListener("pointerdown", (press) =>
    grab(work, viewport, press, name, index),
  );
  dot.addEventListener(
    "focus",
    () => (work.selected.value = { part: name, joint: index }),
  );
  dot.addEventListener("keyup", work.draft.settle);
  dot.addEventListener("keydown", (event) => {
    const [x, y] = arrows[event.key] ?? [];
    if (x === undefined || y === undefined) return;
    event.preventDefault();
    const step = Math.max(
      (event.shiftKey ? nudge.shifted : nudge.usual) / viewport.scale,
      work.grain,
    );
    work.selected.value = { part: name, joint: index };
    shift(work, work.rig.parts, [x * step, y * step]);
  });
  return dot;
}

function limb(
  work: PictureWork,
  viewport: Viewport,
  name: string,
  labels: string[],
): SVGElement {
  const part = () => work.partNamed(name);
  const points = () =>
    part()
      ?.joints.map(([x, y]) => `${x},${y}`)
      .join(" ");
  const grip = svg("polyline", { class: "grip", points });
  grip.addEventListener("pointerdown", (press) =>
    grab(work, viewport, press, name),
  );
  return svg(
    "g",
    {
      color: () => colourOf(part()),
      "data-selected": () => work.selected.value?.part === name,
      "data-unseen": () => Boolean(part()?.hidden ?? part()?.copy_of),
      "data-faulty": () =>
        work.rig.parts[work.complaint.part ?? -1]?.name === name,
    },
    grip,
    svg("polyline", { class: "bone-edge", points }),
    svg("polyline", { class: "bone", points }),
    ...labels.map((label, index) => handle(work, viewport, name, index, label)),
  );
}

/** The limb's width at the selected joint, whose rim is dragged to change it. */
function widthRing(
  work: PictureWork,
  viewport: Viewport,
  name: string,
  index: number,
): SVGElement {
  const joint = () => work.partNamed(name)?.joints[index] ?? ([0, 0] as Joint);
  const circle = {
    cx: () => joint()[0],
    cy: () => joint()[1],
    r: () => work.radiusOf(name, index),
  };
  const grip = svg("circle", { class: "grip rim", ...circle });
  grip.addEventListener("pointerdown", (press) =>
    dragging(work, viewport, press, (_, to) =>
      work.adjustRadius(name, index, distance(joint(), to)),
    ),
  );
  return svg("g", {}, grip, svg("circle", { class: "ring", ...circle }));
}

export function rigOverlay(work: PictureWork, viewport: Viewport): SVGElement {
  describeKeys("Tab, then arrows", "Move a joint; Shift for more");
  const chosen = () => (work.selectedPart ? work.selected.value : undefined);
  const outline = () =>
    work.rig.parts.map((part) => ({
      name: part.name,
      labels: part.joints.map(
        (_, index) => `${part.name} ${jointName(part, index)}`,
      ),
    }));
  return svg(
    "g",
    { class: "rig" },
    rebuilt(svg("g"), chosen, (at) => [
      at?.joint !== undefined && widthRing(work, viewport, at.part, at.joint),
    ]),
    rebuilt(svg("g"), outline, (parts) =>
      parts
        .map(({ name, labels }) => limb(work, viewport, name, labels))
        .reverse(),
    ),
  );
}
