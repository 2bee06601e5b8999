import { type Calls, check, type Point, readPoint } from "./calls.js";
import type { Heap } from "./heap.js";

export interface Foot extends Point {
  readonly planted: boolean;
}

export interface ActorEvent extends Point {
  /** "footfall", or one of a move's own, such as "hit". */
  readonly name: string;
  /** The leg that landed; otherwise empty. */
  readonly limb: string;
}

/** An actor at one moment. Every point is in the world; x and y are its feet. */
export interface Frame extends Point {
  /** 1 to the right, -1 to the left. */
  readonly facing: number;
  readonly move: string | undefined;
  /** x and y for each vertex. */
  readonly vertices: Float32Array;
  /** x and y of the pivot, then of the tip, for each bone. */
  readonly bones: Float32Array;
  readonly feet: readonly Foot[];
  /** Since the step before. */
  readonly events: readonly ActorEvent[];
  /** From 0 to 1 over a stride. */
  readonly phase: number;
}

/** One live figure, made by `Puppet.spawn`. The world's y points down. */
export class Actor {
  private wanted = 0;

  /** @internal */
  constructor(
    private readonly heap: Heap<Calls>,
    private address: number,
    private readonly vertexCount: number,
  ) {}

  private get live(): number {
    if (this.address === 0) throw new Error("this actor has been freed");
    return this.address;
  }

  /** Units a second, to the right. It eases to this, turning if it must. */
  get velocity(): number {
    return this.wanted;
  }

  set velocity(velocity: number) {
    const { heap } = this;
    check(heap, heap.calls.gambol_actor_set_velocity(this.live, velocity));
    this.wanted = velocity;
  }

  /** x, y, x, y... from left to right; two points with one x make a stair. */
  set ground(line: ArrayLike<number>) {
    const { heap } = this;
    const status = heap.lend(Float32Array.from(line), (points) =>
      heap.calls.gambol_actor_set_ground(this.live, points, line.length >> 1),
    );
    check(heap, status);
  }

  /** Moves it at once. With a ground set, it lands on that. */
  place(x: number, y = 0): void {
    check(this.heap, this.heap.calls.gambol_actor_place(this.live, x, y));
  }

  /** Turns the head towards a point, or with none, back again. */
  lookAt(target?: Point): void {
    const look = (point: number) =>
      this.heap.calls.gambol_actor_look_at(this.live, point);
    check(
      this.heap,
      target
        ? this.heap.lend(Float32Array.of(target.x, target.y), look)
        : look(0),
    );
  }

  /** Blends into one of the puppet's moves. */
  play(move: string): void {
    const status = this.heap.lend(move, (name) =>
      this.heap.calls.gambol_actor_play(this.live, name),
    );
    check(this.heap, status);
  }

  /** Blends out of the move being played. */
  stop(): void {
    this.heap.calls.gambol_actor_play(this.live, 0);
  }

  /** While held, a move waits at its "hold" event, as a crouch does. */
  hold(held: boolean): void {
    this.heap.calls.gambol_actor_hold(this.live, Number(held));
  }

  /** Lets time pass, up to a second. The frame is yours to keep. */
  step(seconds: number): Frame {
    const { heap } = this;
    const frame = heap.calls.gambol_actor_step(this.live, seconds);
    const move = heap.word(frame, 3);
    return {
      ...readPoint(heap, frame),
      facing: heap.float(frame, 2),
      move: move === 0 ? undefined : heap.text(move),
      vertices: heap.floats(heap.word(frame, 4), 2 * this.vertexCount).slice(),
      bones: heap.floats(heap.word(frame, 5), 4 * heap.word(frame, 6)).slice(),
      feet: heap.list(frame, 7, 3, (foot) => ({
        ...readPoint(heap, foot),
        planted: heap.word(foot, 2) !== 0,
      })),
      events: heap.list(frame, 9, 4, (event) => ({
        name: heap.text(heap.word(event, 0)),
        limb: heap.text(heap.word(event, 1)),
        ...readPoint(heap, event, 2),
      })),
      phase: heap.float(frame, 11),
    };
  }

  free(): void {
    this.heap.calls.gambol_actor_free(this.address);
    this.address = 0;
  }
}
