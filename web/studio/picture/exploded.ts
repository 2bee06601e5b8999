import { boundsOf, middleOf, type Rectangle } from "../geometry.js";
import type { Model } from "./model.js";

export interface Exploded {
  vertices: Float32Array;
  boxes: Map<string, Rectangle>;
}

// Of the figure's size: the gap left round each part, with room for its name.
const gapShare = 0.07;
// Rounds of pushing apart; a few dozen clear any figure.
const mostRounds = 200;

function verticesByPart({ stamps, puppet }: Model): Map<string, Set<number>> {
  const parts = new Map<string, Set<number>>();
  for (const { part, first, count } of stamps) {
    const own = parts.get(part) ?? new Set();
    for (const index of puppet.indices.subarray(first, first + count))
      own.add(index);
    parts.set(part, own);
  }
  return parts;
}

/** Moves two boxes apart by the shorter way. Returns whether they had to be. */
function separate(a: Rectangle, b: Rectangle, gap: number): boolean {
  const [[ax, ay], [bx, by]] = [middleOf(a), middleOf(b)];
  const across = (a.width + b.width) / 2 + gap - Math.abs(bx - ax);
  const down = (a.height + b.height) / 2 + gap - Math.abs(by - ay);
  if (Math.min(across, down) < gap / 10) return false;
  const axis = across < down ? "x" : "y";
  const push =
    (Math.min(across, down) / 2) *
    ((axis === "x" ? bx < ax : by < ay) ? -1 : 1);
  a[axis] -= push;
  b[axis] += push;
  return true;
}

/** The rest pose with its parts drawn apart until none overlaps another. */
export function explode(model: Model): Exploded {
  const { rest, puppet } = model;
  const pieces = [...verticesByPart(model)].map(([name, own]) => {
    const home = boundsOf(
      Float32Array.from(
        [...own].flatMap((i) => [...rest.subarray(2 * i, 2 * i + 2)]),
      ),
    );
    return { name, own, home, box: { ...home } };
  });
  const gap = gapShare * Math.max(puppet.width, puppet.height);
  for (let round = 0; round < mostRounds; round++) {
    const moved = pieces.flatMap((a, i) =>
      pieces.slice(i + 1).filter((b) => separate(a.box, b.box, gap)),
    );
    if (moved.length === 0) break;
  }
  const vertices = rest.slice();
  for (const { own, home, box } of pieces) {
    for (const i of own) {
      const [x = 0, y = 0] = rest.subarray(2 * i);
      vertices.set([x + box.x - home.x, y + box.y - home.y], 2 * i);
    }
  }
  return {
    vertices,
    boxes: new Map(pieces.map(({ name, box }) => [name, box])),
  };
}
