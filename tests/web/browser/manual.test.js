// Runs the manual's commands as they are printed, a page at a time.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, relative } from "node:path";
import test from "node:test";
import { promisify } from "node:util";
import { blocksOf, pages } from "../support/manual.js";
import { root, scratch, serve } from "../support/program.js";
import { makeReadersFiles } from "../support/readers_files.js";

// These build or install gambol, or start someone else's program.
const leftOut =
  /^(scripts\/|build\/|export |sudo |cmake |ninja |cp src\/|mv |npm |python3 )/;
const serves = /^gambol (studio|world)(?!.* --(out-dir|record|init))/;

const desk = scratch();
const files = join(desk, "files");
makeReadersFiles(files);

/** Stands in for the paid services, and returns the variables that say so. */
async function mockServices(test) {
  const server = createServer((request, response) => {
    const file = (name) => readFileSync(join(files, name));
    const replies = {
      "/videos/generations": { request_id: "r1" },
      "/videos/r1": { status: "done", video: { url: `${address}/clip` } },
      "/images/edits": {
        data: [{ b64_json: file("canvas.png").toString("base64") }],
      },
    };
    request.resume().on("end", () => {
      const reply = JSON.stringify(replies[request.url]);
      response.end(request.url === "/clip" ? file("walk.mp4") : reply);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close());
  const address = `http://127.0.0.1:${server.address().port}`;
  return {
    ...{ XAI_BASE_URL: address, XAI_API_KEY: "made-up" },
    ...{ FAL_BASE_URL: address, FAL_KEY: "made-up" },
    ...{ OPENAI_BASE_URL: address, OPENAI_API_KEY: "made-up" },
  };
}

for (const page of pages) {
  const blocks = blocksOf(page)
    .map((block) => block.filter((command) => !leftOut.test(command)))
    .filter((block) => block.length > 0);
  if (blocks.length === 0) continue;
  test(`the commands of ${relative(root, page)} run`, async (t) => {
    const PATH = `${join(root, "build")}:${process.env.PATH}`;
    const env = { PATH, ...(await mockServices(t)) };
    const folder = join(desk, relative(root, page));
    cpSync(files, folder, { recursive: true });
    for (const block of blocks) {
      let cwd = folder;
      for (const command of block) {
        const [first, ...words] = command.split(/ +/);
        if (first === "cd") {
          cwd = join(cwd, words[0]);
        } else if (serves.test(command)) {
          await t.test(command, async (visit) => {
            const reply = await fetch(await serve(visit, cwd, ...words));
            assert.match(await reply.text(), /<!doctype html>/i);
          });
        } else {
          await promisify(execFile)("bash", ["-c", command], { cwd, env });
        }
        t.diagnostic(command);
      }
    }
  });
}
