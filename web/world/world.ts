// The plain of src/capi/gambol_world.h. All that lives in it is C++.
import { Heap } from "../runtime/heap.js";

interface Calls {
  gambol_world_load(bytes: number, size: number): number;
  gambol_world_brush(world: number): number;
  gambol_world_resize(world: number, width: number, height: number): void;
  gambol_world_set_flags(world: number, flags: number): void;
  gambol_world_pan(world: number, pixels: number): void;
  gambol_world_visit(world: number, country: number): void;
  gambol_world_creature_at(world: number, x: number, y: number): number;
  gambol_world_take(world: number, creature: number): void;
  gambol_world_steer(world: number, along: number, across: number): void;
  gambol_world_leap(world: number): void;
  gambol_world_step(world: number, seconds: number): number;
}

export const nobody = -1;
export const brushSide = 512;
export const cornerBytes = 24;
export const flagBits = { paused: 1, calm: 2, bones: 4, feet: 8, exploded: 16 };

export interface Happening {
  deed: number;
  who: number;
  whom: number;
  detail: number;
  x: number;
}

export interface Batch {
  /** Or `nobody`, for brushed paint. */
  figurine: number;
  firstIndex: number;
  indexCount: number;
  /** Red in the lowest byte. */
  fringe: number;
}

/** Its arrays last until the next step. */
export interface Frame {
  corners: Uint32Array;
  indices: Uint32Array;
  batches: Batch[];
  happenings: Happening[];
  fringeWidth: number;
  x: number;
  halfWidth: number;
  country: number;
  taken: number;
}

/** Points and sizes are in CSS pixels. */
export class World {
  private constructor(
    private readonly heap: Heap<Calls>,
    private readonly address: number,
  ) {}

  static async load(module: BufferSource, plan: ArrayBuffer): Promise<World> {
    const heap = await Heap.load<Calls>(module);
    const address = heap.lend(new Uint8Array(plan), (bytes) =>
      heap.calls.gambol_world_load(bytes, plan.byteLength),
    );
    if (address === 0) throw new Error("world.js is damaged; publish it again");
    return new World(heap, address);
  }

  get brush(): Uint8Array {
    const { calls } = this.heap;
    const first = calls.gambol_world_brush(this.address);
    return new Uint8Array(calls.memory.buffer, first, 2 * brushSide ** 2);
  }

  resize(width: number, height: number): void {
    this.heap.calls.gambol_world_resize(this.address, width, height);
  }

  setFlags(flags: number): void {
    this.heap.calls.gambol_world_set_flags(this.address, flags);
  }

  pan(pixels: number): void {
    this.heap.calls.gambol_world_pan(this.address, pixels);
  }

  visit(country: number): void {
    this.heap.calls.gambol_world_visit(this.address, country);
  }

  creatureAt(x: number, y: number): number {
    return this.heap.calls.gambol_world_creature_at(this.address, x, y);
  }

  take(creature: number): void {
    this.heap.calls.gambol_world_take(this.address, creature);
  }

  steer(along: number, across: number): void {
    this.heap.calls.gambol_world_steer(this.address, along, across);
  }

  leap(): void {
    this.heap.calls.gambol_world_leap(this.address);
  }

  step(seconds: number): Frame {
    const { heap } = this;
    const frame = heap.calls.gambol_world_step(this.address, seconds);
    const signed = (address: number, field: number) =>
      heap.word(address, field) | 0;
    return {
      corners: heap.words(
        heap.word(frame, 0),
        (heap.word(frame, 1) * cornerBytes) / 4,
      ),
      indices: heap.words(heap.word(frame, 2), heap.word(frame, 3)),
      batches: heap.list(frame, 4, 4, (batch) => ({
        figurine: signed(batch, 0),
        firstIndex: heap.word(batch, 1),
        indexCount: heap.word(batch, 2),
        fringe: heap.word(batch, 3),
      })),
      happenings: heap.list(frame, 6, 5, (happening) => ({
        deed: signed(happening, 0),
        who: signed(happening, 1),
        whom: signed(happening, 2),
        detail: signed(happening, 3),
        x: heap.float(happening, 4),
      })),
      fringeWidth: heap.float(frame, 8),
      x: heap.float(frame, 9),
      halfWidth: heap.float(frame, 10),
      country: signed(frame, 11),
      taken: signed(frame, 12),
    };
  }
}
