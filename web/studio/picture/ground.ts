// The ground that the puppet is tried on. A figure is 100 units tall.

export const figureSize = 100;
export const grounds = ["flat", "slopes", "stairs"] as const;
export type GroundName = (typeof grounds)[number];

/** The ground reaches this far each way, and a walk turns round before then. */
export const groundReach = 12_000;

type Move = [across: number, down: number];

const flight = (down: number) =>
  Array.from({ length: 5 }, (): Move[] => [
    [0, down],
    [30, 0],
  ]).flat();

// Each ends at the height where it began, and is repeated.
const patterns: Record<GroundName, Move[]> = {
  flat: [[groundReach, 0]],
  slopes: [
    [40, 0],
    [130, -34],
    [40, 0],
    [90, 34],
  ],
  stairs: [[40, 0], ...flight(-7), [60, 0], ...flight(7)],
};

/** x, y, x, y... from left to right. */
export function groundLine(name: GroundName): number[] {
  let [x, y] = [-groundReach, 0];
  const line = [x, y];
  while (x < groundReach) {
    for (const [across, down] of patterns[name])
      line.push((x += across), (y += down));
  }
  return line;
}
