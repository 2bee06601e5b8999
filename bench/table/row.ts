import type { Inputs } from "./inputs.js";
import type { Cost } from "./measure.js";

/** `out` is a folder that starts empty. */
export type Job = (inputs: Inputs, out: string) => Promise<Cost>;

/** What a job is held against. It runs in the folder as the job left it. */
export interface Yardstick {
  readonly name: string;
  /** The most that the job should take, in this one's times. */
  readonly goal: number;
  readonly job: Job;
}

export interface Row {
  readonly name: string;
  readonly job: Job;
  readonly beside: Yardstick;
}

/** Another tool that does the job, or the last part of it. */
export const peer = (name: string, job: Job): Yardstick => ({
  name,
  goal: 0.5,
  job,
});

/** Work that the job cannot avoid. */
export const floor = (name: string, job: Job): Yardstick => ({
  name,
  goal: 3,
  job,
});
