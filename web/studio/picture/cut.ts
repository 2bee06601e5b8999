// The keys of a cut file that the studio edits; docs/rig.md describes them.
// Any others are kept as they are.
import type { Point } from "../geometry.js";

/** A joint with no radius is measured on the paint. */
export type Joint = [x: number, y: number, radius?: number];

export interface Part {
  name: string;
  kind: string;
  joints: Joint[];
  side?: string;
  parent?: string;
  copy_of?: string;
  hidden?: boolean;
  flip_bend?: boolean;
  outline?: Point[];
}

export interface Stroke {
  part?: string;
  erase?: boolean;
  radius: number;
  points: Point[];
}

/** A point, a circle or a polygon. */
export type Mark = Joint | Point[];
export type Decal = Mark | { at: Mark };

/** Its time, its ease and its event, and a number for any channel. */
export interface Key extends Record<string, number | string | undefined> {
  at: number;
  ease?: string;
  event?: string;
}

export interface Action {
  keys: Key[];
  loop?: boolean;
  over_walk?: boolean;
}

/** With a number for any of the gait's dials. */
export interface Motion extends Record<string, unknown> {
  style?: string;
  locomotion?: string;
  blinks?: boolean;
  actions?: Record<string, Key[] | Action>;
}

export interface Rig {
  facing: string;
  view: string;
  skin: string;
  parts: Part[];
}

export interface Cut extends Partial<Rig> {
  feet?: Point[];
  edits?: unknown;
  order?: unknown;
  strokes?: Stroke[];
  decals?: Decal[];
  motion?: Motion;
}

/** Sets a key, or leaves it out if the value is what would be taken anyway. */
export function setOrOmit<T extends object, K extends keyof T>(
  target: T,
  key: K,
  value: T[K],
  usual?: T[K],
): void {
  if (JSON.stringify(value) === JSON.stringify(usual))
    Reflect.deleteProperty(target, key);
  else target[key] = value;
}

/** Leaves no empty `motion` behind. */
export function changeMotion(cut: Cut, change: (motion: Motion) => void): void {
  const motion = cut.motion ?? {};
  change(motion);
  setOrOmit(cut, "motion", motion, {});
}
