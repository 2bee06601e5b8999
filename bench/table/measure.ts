// Runs programs and says what they cost.
import { execFile } from "node:child_process";
import { promisify } from "node:util";

export interface Cost {
  /** Wall time. */
  readonly seconds: number;
  /** User and system time; wall time again, unless the job is a process. */
  readonly processorSeconds: number;
  readonly peakMegabytes?: number;
}

export type Word = string | number;

// A job is run again while it has taken less than this, in seconds.
const repeatWithin = 0.6;
const mostRuns = 5;
// Seconds, on average: `time` rounds each of its two figures down to 0.01.
const roundedAway = 0.01;

export function run(
  program: string,
  ...words: Word[]
): Promise<{ stdout: string; stderr: string }> {
  return promisify(execFile)(program, words.map(String), {
    maxBuffer: Infinity,
  });
}

export const onOneCore = (seconds: number): Cost => ({
  seconds,
  processorSeconds: seconds,
});

export const sum = (costs: readonly Cost[]): Cost =>
  costs.reduce((a, b) => ({
    seconds: a.seconds + b.seconds,
    processorSeconds: a.processorSeconds + b.processorSeconds,
  }));

export async function timeCall(call: () => unknown): Promise<Cost> {
  const start = performance.now();
  await call();
  return onOneCore((performance.now() - start) / 1000);
}

/** Throws if the program fails. */
export async function timeProgram(
  program: string,
  ...words: Word[]
): Promise<Cost> {
  let usage = "";
  const { seconds } = await timeCall(async () => {
    const { stderr } = await run("time", "-f", "\n%U %S %M", program, ...words);
    usage = stderr.trimEnd().split("\n").at(-1) ?? "";
  });
  const [user = NaN, system = NaN, kilobytes = NaN] = usage
    .split(" ")
    .map(Number);
  return {
    seconds,
    processorSeconds: user + system + roundedAway,
    peakMegabytes: kilobytes / 1024,
  };
}

/** The quickest of a few runs, or the only run of a long job. */
export async function quickest(job: () => Promise<Cost>): Promise<Cost> {
  const start = performance.now();
  let best = await job();
  for (let runs = 1; runs < mostRuns; ++runs) {
    if (performance.now() - start > 1000 * repeatWithin) break;
    const cost = await job();
    if (cost.seconds < best.seconds) best = cost;
  }
  return best;
}

/** Of jobs run one after another. */
export async function inTurn<Item>(
  items: readonly Item[],
  job: (item: Item) => Promise<Cost>,
): Promise<Cost> {
  const costs: Cost[] = [];
  for (const item of items) costs.push(await job(item));
  return sum(costs);
}
