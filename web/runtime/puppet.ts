import { Actor } from "./actor.js";
import { type Calls, check, type Point, readPoint } from "./calls.js";
import type { Heap } from "./heap.js";

export interface Move {
  readonly name: string;
  readonly seconds: number;
}

/** What all the figures of one kind share. Lengths are in its own pixels. */
export class Puppet {
  /** The name of the PNG beside the file. */
  readonly texture: string;
  /** x and y in texture pixels, for each vertex. */
  readonly texels: Float32Array;
  /** Three to a triangle, back to front. */
  readonly indices: Uint32Array;
  readonly moves: readonly Move[];
  /** On the ground between its feet, in its picture. */
  readonly anchor: Point;
  readonly width: number;
  readonly height: number;
  /** Pixels a second. */
  readonly walkSpeed: number;
  readonly runSpeed: number;
  readonly pixelArt: boolean;
  private address: number;

  /** @internal */
  constructor(
    private readonly heap: Heap<Calls>,
    bytes: Uint8Array,
  ) {
    const { calls } = heap;
    this.address = heap.lend(bytes, (copy) =>
      heap.lend(new Uint32Array(1), (result) => {
        check(heap, calls.gambol_puppet_load(copy, bytes.length, result));
        return heap.word(result);
      }),
    );
    const info = calls.gambol_puppet_describe(this.address);
    this.texture = heap.text(heap.word(info, 0));
    this.texels = heap
      .floats(heap.word(info, 1), 2 * heap.word(info, 2))
      .slice();
    this.indices = heap.words(heap.word(info, 3), heap.word(info, 4)).slice();
    this.moves = heap.list(info, 5, 2, (move) => ({
      name: heap.text(heap.word(move, 0)),
      seconds: heap.float(move, 1),
    }));
    this.anchor = readPoint(heap, info, 7);
    this.width = heap.float(info, 9);
    this.height = heap.float(info, 10);
    this.walkSpeed = heap.float(info, 11);
    this.runSpeed = heap.float(info, 12);
    this.pixelArt = heap.word(info, 13) !== 0;
  }

  /** A new figure at (0, 0). `scale` is world units for one pixel. */
  spawn(scale = 1): Actor {
    if (this.address === 0) throw new Error("this puppet has been freed");
    const actor = this.heap.calls.gambol_actor_new(this.address, scale);
    if (actor === 0) throw new Error("the scale must be a number above 0");
    return new Actor(this.heap, actor, this.texels.length / 2);
  }

  /** Its actors live on until each is freed. */
  free(): void {
    this.heap.calls.gambol_puppet_free(this.address);
    this.address = 0;
  }
}
