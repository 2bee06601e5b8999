// The functions of src/capi/gambol.h. Every pointer is a number.
import type { Heap } from "./heap.js";

export interface Calls {
  gambol_status_text(status: number): number;
  gambol_puppet_load(bytes: number, size: number, puppet: number): number;
  gambol_puppet_free(puppet: number): void;
  gambol_puppet_describe(puppet: number): number;
  gambol_actor_new(puppet: number, scale: number): number;
  gambol_actor_free(actor: number): void;
  gambol_actor_place(actor: number, x: number, y: number): number;
  gambol_actor_set_velocity(actor: number, velocity: number): number;
  gambol_actor_set_ground(actor: number, points: number, count: number): number;
  gambol_actor_look_at(actor: number, target: number): number;
  gambol_actor_play(actor: number, move: number): number;
  gambol_actor_hold(actor: number, held: number): void;
  gambol_actor_step(actor: number, seconds: number): number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function readPoint(
  heap: Heap<Calls>,
  address: number,
  field = 0,
): Point {
  return { x: heap.float(address, field), y: heap.float(address, field + 1) };
}

/** Throws the words that go with a status, unless it is success. */
export function check(heap: Heap<Calls>, status: number): void {
  if (status !== 0) {
    throw new Error(heap.text(heap.calls.gambol_status_text(status)));
  }
}
