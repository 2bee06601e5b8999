import { svg } from "./dom.js";

// Strokes on a square of 20.
const paths = {
  undo: "M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9",
  redo: "m13 4 4 4-4 4m4-4H8a4 4 0 0 0 0 8h3",
  theme: "M16.5 11.5A7 7 0 1 1 8.5 3.5a5.5 5.5 0 0 0 8 8Z",
  keys: "M2.5 5.5h15v9h-15zM6 8.5h.01M10 8.5h.01M14 8.5h.01M7 12h6",
  joints: "m5 3 10 7-4.5 1L8 15.5Z",
  feet: "M6 3h5v7l5.5 3v3H6Z",
  limb: "M10 4v12M4 10h12",
  figure: "m17 3-8 8m0 0c-3-1-4 1-4 3 0 1-1 2-2 2 4 2 8 0 6-5Z",
  claim: "M3 3h14v14H3ZM3 13c6 0 6-6 14-6",
  decal: "M2 10c4-6 12-6 16 0-4 6-12 6-16 0Zm0 0h16",
  fit: "M3 7V3h4m6 0h4v4m0 6v4h-4m-6 0H3v-4",
  up: "m5 12 5-5 5 5",
  down: "m5 8 5 5 5-5",
  remove: "M4 6h12M8 6V3.5h4V6M5.5 6l1 10.5h7l1-10.5",
  play: "m6 4 10 6-10 6Z",
  pause: "M7 4v12m6-12v12",
  drop: "M10 13V3M6 7l4-4 4 4M3 13v4h14v-4",
};

export type IconName = keyof typeof paths;

export function icon(name: IconName | (() => IconName)): SVGElement {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 20 20", "aria-hidden": true },
    svg("path", { d: () => paths[typeof name === "string" ? name : name()] }),
  );
}
