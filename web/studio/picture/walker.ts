import type { Actor, Frame } from "../../runtime/index.js";
import { boundsOf, middleOf } from "../geometry.js";
import { figureSize } from "./ground.js";
import type { Model } from "./model.js";

export const paces = ["stand", "walk", "run"] as const;
export type Pace = (typeof paces)[number];

// A new actor is stepped this many times, this many seconds each, to get into
// its stride.
const warmUp = { steps: 30, seconds: 1 / 30 };

/** One figure that keeps walking while its puppet is cut again and again. */
export class Walker {
  pace: Pace = "walk";
  /** 1 to the right, -1 to the left. */
  direction = 1;
  /** Its width, and how far its middle is ahead of its feet. */
  body = { width: 0, offset: 0 };
  private actor: Actor | undefined;
  private speeds = { stand: 0, walk: 0, run: 0 };
  private last = { x: 0, phase: 0 };

  /** Carries on from the same place and the same point in the stride. */
  become({ puppet, rest, rig }: Model, ground: number[]): void {
    const scale = figureSize / Math.max(puppet.height, puppet.width / 1.5);
    this.speeds = {
      stand: 0,
      walk: puppet.walkSpeed * scale,
      run: puppet.runSpeed * scale,
    };
    const offset = (middleOf(boundsOf(rest))[0] - puppet.anchor.x) * scale;
    this.body = {
      width: puppet.width * scale,
      offset: rig.facing === "left" ? -offset : offset,
    };
    this.free();
    // A trial shows how far back it must start.
    const trial = puppet.spawn(scale);
    const runUp = this.getGoing(trial).x;
    trial.free();
    this.actor = puppet.spawn(scale);
    this.actor.ground = ground;
    this.actor.place(this.last.x - runUp);
    this.getGoing(this.actor);
  }

  private getGoing(actor: Actor): Frame {
    actor.velocity = this.direction * this.speeds[this.pace];
    let frame = actor.step(0);
    let turn = 0;
    for (let step = 0; step < warmUp.steps; step++) {
      const before = frame.phase;
      frame = actor.step(warmUp.seconds);
      turn = (frame.phase - before + 1) % 1;
    }
    if (this.pace === "stand" || turn === 0) return frame;
    const seconds =
      (((this.last.phase - frame.phase + 1) % 1) / turn) * warmUp.seconds;
    return actor.step(Math.min(seconds, 1));
  }

  step(seconds: number): Frame | undefined {
    if (!this.actor) return undefined;
    this.actor.velocity = this.direction * this.speeds[this.pace];
    return (this.last = this.actor.step(seconds));
  }

  play(move: string): void {
    this.actor?.play(move);
  }

  free(): void {
    this.actor?.free();
    this.actor = undefined;
  }
}
