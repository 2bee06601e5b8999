import type { Part } from "./cut.js";
import type { Tint } from "./mesh_painter.js";

type Levels = [red: number, green: number, blue: number];

// By kind, and for limbs that pair, near and then far.
const colours: Record<string, Levels[]> = {
  body: [[240, 178, 50]],
  head: [[232, 104, 160]],
  leg: [
    [47, 134, 246],
    [20, 190, 180],
  ],
  arm: [
    [239, 92, 60],
    [150, 100, 235],
  ],
  wing: [
    [130, 195, 40],
    [40, 150, 90],
  ],
  tail: [[190, 120, 70]],
  loose: [[110, 190, 235]],
  prop: [[60, 180, 90]],
};

function levelsOf(part: Part | undefined): Levels {
  return (
    colours[part?.kind ?? ""]?.at(part?.side === "far" ? -1 : 0) ?? [
      128, 128, 128,
    ]
  );
}

export const colourOf = (part: Part | undefined) =>
  `rgb(${levelsOf(part).join(" ")})`;

export function tintOf(part: Part | undefined): Tint {
  const [red, green, blue] = levelsOf(part);
  return [red / 255, green / 255, blue / 255, 1];
}
