import { svg } from "../ui/dom.js";

/** The area under `values`, stretched to fill its parent; value i is at x = i. */
export function areaPlot(values: number[], span: number): SVGElement {
  const top = 1.1 * Math.max(...values) || 1;
  const line = values.map((value, x) => `${x},${1 - value / top}`).join("L");
  return svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${span} 1`, preserveAspectRatio: "none" },
    svg("path", { d: `M0,1L${line}V1` }),
  );
}
