// The peers and floors that commands are held against.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { type Inputs, quietly } from "./inputs.js";
import {
  type Cost,
  onOneCore,
  run,
  sum,
  timeProgram,
  type Word,
} from "./measure.js";
import { floor, type Yardstick } from "./row.js";

export type Source = (inputs: Inputs) => Promise<string>;

export function timeFfmpeg(...words: Word[]): Promise<Cost> {
  return timeProgram("ffmpeg", ...quietly, ...words);
}

/**
 * Decoding the pictures at `read` and encoding those at `written`, by gambol's
 * own codecs, shared evenly among the cores. Apart from that, the cost of loading
 * libav if any is a clip.
 */
export async function codingCost(
  read: readonly string[],
  written: readonly string[],
): Promise<Cost & { loading: Cost }> {
  const program = join("build", "bench", "coding_cost");
  const { stdout } = await run(program, ...read, "--", ...written);
  const [processorSeconds = NaN, loading = NaN] = stdout.split(" ").map(Number);
  return {
    seconds: processorSeconds / availableParallelism(),
    processorSeconds,
    loading: onOneCore(loading),
  };
}

/** Starting, decoding the sources, and encoding all that the job wrote. */
export function coding(...sources: Source[]): Yardstick {
  return floor("coding", async (inputs, out) => {
    const read: string[] = [];
    for (const source of sources) read.push(await source(inputs));
    const start = await timeProgram(inputs.program, "--version");
    const codecs = await codingCost(read, [out]);
    return sum([start, codecs.loading, codecs]);
  });
}
