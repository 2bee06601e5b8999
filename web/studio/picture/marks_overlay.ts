// Doubts, marked feet and decals, and whatever a tool is drawing.
import type { Point } from "../geometry.js";
import { rebuilt, svg } from "../ui/dom.js";
import type { Signal } from "../ui/signal.js";
import type { Viewport } from "../ui/viewport.js";
import { colourOf } from "./part_colours.js";
import type { PictureWork } from "./picture_work.js";
import { readDoubt } from "./remarks.js";
import { placeOf, type Tools } from "./tools.js";

/** `radius` is in CSS pixels. */
function circles(
  viewport: Viewport,
  className: string,
  radius: number,
  places: () => Point[],
): SVGElement {
  return rebuilt(svg("g", { class: className }), places, (points) =>
    points.map(([cx, cy]) =>
      svg("circle", { cx, cy, r: () => radius / viewport.scale }),
    ),
  );
}

export function marksOverlay(
  work: PictureWork,
  viewport: Viewport,
  tools: Tools,
  pointer: Signal<Point | undefined>,
): SVGElement {
  const doubted = () =>
    (work.model.answer.value?.doubts ?? [])
      .map(readDoubt)
      .flatMap(({ at }) => (at ? [at] : []));
  return svg(
    "g",
    { class: "marks" },
    circles(viewport, "doubt", 16, doubted),
    circles(
      viewport,
      "mark",
      10,
      () => (tools.tool.value === "feet" && work.draft.value.feet) || [],
    ),
    circles(
      viewport,
      "mark",
      7,
      () => work.draft.value.decals?.map(placeOf) ?? [],
    ),
    circles(
      viewport,
      "mark faulty",
      7,
      () =>
        work.draft.value.decals
          ?.filter((_, index) => index === work.complaint.decal)
          .map(placeOf) ?? [],
    ),
    svg("path", {
      class: "trail",
      // The closing move of no length makes a single point show.
      d: () =>
        tools.trail.value.length > 0
          ? `M${tools.trail.value.join("L")}h0`
          : undefined,
      stroke: () =>
        tools.tool.value === "claim"
          ? colourOf(work.selectedPart)
          : "currentColor",
      "stroke-width": () =>
        tools.brushing ? 2 * tools.brushRadius : 5 / viewport.scale,
    }),
    svg("circle", {
      class: "ring",
      cx: () => pointer.value?.[0],
      cy: () => pointer.value?.[1],
      r: () => (tools.brushing && pointer.value ? tools.brushRadius : 0),
    }),
  );
}
