// Times whole jobs beside their peers or floors, and prints a Markdown table.
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { clipRows } from "./clip_rows.js";
import { Inputs, sizes } from "./inputs.js";
import { liveRows } from "./live_rows.js";
import { type Cost, quickest } from "./measure.js";
import { pictureRows } from "./picture_rows.js";
import type { Row, Yardstick } from "./row.js";

const { values: options, positionals: patterns } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", multiple: true },
    processor: { type: "boolean", default: false },
    program: { type: "string", default: "build/gambol" },
    inputs: { type: "string" },
  },
});

const secondsOf = (cost: Cost) =>
  options.processor ? cost.processorSeconds : cost.seconds;

const roughly = (value: number) => Number(value.toPrecision(2)).toString();

function describe(cost: Cost, beside: Cost, goal: number): string {
  const seconds = secondsOf(cost);
  const time =
    seconds < 1 ? `${roughly(1000 * seconds)} ms` : `${roughly(seconds)} s`;
  const ratio = seconds / secondsOf(beside);
  const mark = ratio > goal ? "**" : "";
  return `${time}, ${mark}${roughly(ratio)}×${mark}`;
}

const print = (cells: string[]) => console.log(`| ${cells.join(" | ")} |`);

// Rows that share a yardstick of another tool's need it timed only once.
const known = new Map<Inputs, Map<Yardstick, Cost>>();

async function timeYardstick(row: Row, inputs: Inputs, out: string) {
  const costs = known.get(inputs) ?? new Map<Yardstick, Cost>();
  known.set(inputs, costs);
  const cost =
    costs.get(row.beside) ??
    (await quickest(() => row.beside.job(inputs, out)));
  costs.set(row.beside, cost);
  return cost;
}

async function timeRow(row: Row, all: Inputs[], work: string): Promise<void> {
  const out = join(work, "run", "out");
  const cells: string[] = [];
  const peaks: number[] = [];
  for (const inputs of all) {
    const cost = await quickest(async () => {
      await rm(join(work, "run"), { recursive: true, force: true });
      await mkdir(out, { recursive: true });
      return row.job(inputs, out);
    });
    const beside = await timeYardstick(row, inputs, out);
    cells.push(describe(cost, beside, row.beside.goal));
    if (cost.peakMegabytes) peaks.push(Math.round(cost.peakMegabytes));
  }
  print([row.name, row.beside.name, ...cells, peaks.join(", ")]);
}

const rows = [...pictureRows, ...clipRows, ...liveRows].filter(({ name }) =>
  new RegExp(patterns.join("|")).test(name),
);
const chosen = sizes.filter(({ name }) => options.size?.includes(name) ?? true);
if (rows.length === 0 || chosen.length === 0) {
  throw new Error("no such row or size; docs/figures.md lists them");
}

const work = await mkdtemp(join(tmpdir(), "gambol-bench-"));
try {
  const all = chosen.map((size) => {
    const folder = resolve(options.inputs ?? work, size.name);
    return new Inputs(options.program, size, folder);
  });
  const heads = ["Job", "Beside", ...chosen.map(({ name }) => name), "Peak MB"];
  print(heads);
  print(heads.map(() => "---"));
  for (const row of rows) {
    await timeRow(row, all, work).catch((error: unknown) => {
      console.error(`${row.name}: ${String(error)}`);
      process.exitCode = 1;
    });
  }
} finally {
  await rm(work, { recursive: true, force: true });
}
