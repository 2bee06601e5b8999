export type Point = [x: number, y: number];
/** A point, perhaps with more numbers after it, as a joint has. */
export type Place = readonly [x: number, y: number, ...rest: unknown[]];

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

export const distance = (a: Place, b: Place) =>
  Math.hypot(a[0] - b[0], a[1] - b[1]);

export const between = (a: Place, b: Place, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** The box round x, y, x, y... */
export function boundsOf(points: Float32Array): Rectangle {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < points.length; i += 2) {
    const x = points[i] ?? 0;
    const y = points[i + 1] ?? 0;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export const middleOf = (box: Rectangle): Point => [
  box.x + box.width / 2,
  box.y + box.height / 2,
];
