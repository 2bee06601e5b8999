// The runtime in a game, and the studio's round trips.
import { spawn } from "node:child_process";
import { copyFile, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { loadRuntime } from "../../web/runtime/index.js";
import type { Inputs } from "./inputs.js";
import { onOneCore, run, timeCall } from "./measure.js";
import { floor, type Job, type Row } from "./row.js";
import { codingCost, type Source } from "./yardsticks.js";

// A crowd walks for a second. walk_crowd.cpp does the same natively.
const ticks = 60;
const crowd = (inputs: Inputs) => inputs.count(100);
const puppetOf = async (inputs: Inputs) =>
  join(await inputs.moves(), "knight.puppet");

const walkInC: Job = async (inputs) => {
  const program = join("build", "bench", "walk_crowd");
  const puppet = await puppetOf(inputs);
  const { stdout } = await run(program, puppet, crowd(inputs), ticks);
  return onOneCore(Number(stdout));
};

const walkInWasm: Job = async (inputs) => {
  const runtime = await loadRuntime(
    new Uint8Array(await readFile("build/gambol.wasm")),
  );
  const bytes = await readFile(await puppetOf(inputs));
  return timeCall(() => {
    const puppet = runtime.readPuppet(bytes);
    const actors = Array.from({ length: crowd(inputs) }, () => puppet.spawn());
    for (const actor of actors) actor.velocity = puppet.walkSpeed;
    for (let tick = 0; tick < ticks; ++tick) {
      for (const actor of actors) actor.step(1 / ticks);
    }
  });
};

async function firstLine(output: Readable): Promise<string> {
  for await (const line of createInterface(output)) return line;
  throw new Error("the studio did not start; build it with GAMBOL_PAGES");
}

type Ask = (route: string, query?: string, choices?: object) => Promise<Blob>;

/** Times `timed` in a new studio on `source`, after `before`. */
function studio(
  source: Source,
  timed: (ask: Ask) => Promise<unknown>,
  before?: (ask: Ask) => Promise<unknown>,
): Job {
  return async (inputs, out) => {
    const name = basename(await source(inputs));
    await copyFile(await source(inputs), join(out, name));
    const server = spawn(inputs.program, ["studio", out, "--no-open"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    try {
      const address = await firstLine(server.stdout);
      const ask: Ask = async (route, query = "", choices) => {
        const reply = await fetch(
          `${address}${route}?name=${name}&${query}`,
          choices && { method: "POST", body: JSON.stringify(choices) },
        );
        if (!reply.ok) throw new Error(await reply.text());
        return reply.blob();
      };
      await ask("desk");
      await before?.(ask);
      return await timeCall(() => timed(ask));
    } finally {
      server.kill();
    }
  };
}

/** Decoding `source`, and encoding it again if it is sent back. */
function coded(source: Source, sentBack: boolean) {
  return floor("coding", async (inputs) => {
    const paths = [await source(inputs)];
    return codingCost(paths, sentBack ? paths : []);
  });
}

const figure: Source = (inputs) => inputs.figure();
const clip: Source = (inputs) => inputs.clip();

async function openPicture(ask: Ask): Promise<Blob> {
  await ask("open");
  await ask("picture");
  return ask("puppet", "state=walk", {});
}

async function openClip(ask: Ask): Promise<void> {
  await ask("open");
  await ask("search", "", { state: "walk" });
}

const turnRound = (ask: Ask) => ask("puppet", "state=walk", { facing: "left" });

/** The page sends all the parts that were found, with one joint moved. */
const dragJoint: Job = (inputs, out) => {
  let cut: { parts?: { joints: number[][] }[] } = {};
  return studio(
    figure,
    (ask) => ask("puppet", "state=walk&quick=1", cut),
    async (ask) => {
      const parcel = Buffer.from(await (await openPicture(ask)).arrayBuffer());
      const description = parcel.toString("utf8", 4, 4 + parcel.readUInt32LE());
      ({ rig: cut } = JSON.parse(description) as { rig: typeof cut });
      const joint = cut.parts?.[0]?.joints[1];
      if (joint?.[0] === undefined) throw new Error("no joint was found");
      joint[0] += 2;
    },
  )(inputs, out);
};

export const liveRows: Row[] = [
  {
    name: "C interface, a crowd walks for a second",
    job: walkInC,
    beside: floor("decoding a sprite walk each", async (inputs) => {
      const { processorSeconds } = await codingCost([await inputs.walk()], []);
      return onOneCore(crowd(inputs) * processorSeconds);
    }),
  },
  {
    name: "WebAssembly, the same",
    job: walkInWasm,
    beside: floor("the C interface", walkInC),
  },
  {
    name: "studio, opening a picture",
    job: studio(figure, openPicture),
    beside: coded(figure, true),
  },
  {
    name: "studio, a recut while dragging",
    job: dragJoint,
    beside: coded(figure, true),
  },
  {
    name: "studio, a full recut",
    job: studio(figure, turnRound, openPicture),
    beside: coded(figure, true),
  },
  {
    name: "studio, opening a clip",
    job: studio(clip, openClip),
    beside: coded(clip, false),
  },
  {
    name: "studio, judging a cut",
    job: studio(
      clip,
      (ask) => ask("verdict", "start=3&length=24", { state: "walk" }),
      openClip,
    ),
    beside: coded(clip, false),
  },
];
