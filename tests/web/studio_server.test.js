// `gambol studio` as its page uses it, and its guards.
import assert from "node:assert/strict";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { example, gambol, scratch, serve } from "./support/program.js";
import { filmWalk, framesIn, readJson } from "./support/studio.js";

/** A studio on `folder`, which holds knight.png and lies beside `outside`. */
async function start(t) {
  const top = scratch();
  const [folder, outside] = ["opened", "outside"].map((name) =>
    join(top, name),
  );
  for (const place of [folder, outside]) {
    mkdirSync(place);
    copyFileSync(example("knight.png"), join(place, "knight.png"));
  }
  const address = await serve(t, folder, "studio");
  const ask = (route, query = {}, body, headers = {}) =>
    new Promise((resolve, reject) => {
      const url = new URL(`${route}?${new URLSearchParams(query)}`, address);
      request(url, { method: body ? "POST" : "GET", headers }, async (reply) =>
        resolve({ status: reply.statusCode, ...JSON.parse(await text(reply)) }),
      )
        .on("error", reject)
        .end(body && (Buffer.isBuffer(body) ? body : JSON.stringify(body)));
    });
  return { folder, outside, address, ask };
}

const name = "knight.png";

test("it answers only its own address, Host and Origin", async (t) => {
  const { address, ask } = await start(t);
  const { port } = new URL(address);
  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  assert.deepEqual((await ask("desk")).files, [name]);
  assert.equal((await ask("/desk")).status, 403);
  for (const headers of [
    { Host: `other.test:${port}` },
    { Origin: "http://other.test" },
  ]) {
    assert.equal((await ask("desk", {}, undefined, headers)).status, 403);
  }
});

test("it reads nothing outside its folder", async (t) => {
  const { folder, outside, ask } = await start(t);
  symlinkSync(join(outside, name), join(folder, "link.png"));
  writeFileSync(
    join(folder, "a.cut.json"),
    '{"picture": "../outside/knight.png"}',
  );
  writeFileSync(join(folder, "link.cut.json"), "{}");
  for (const asked of ["../outside/knight.png", join(outside, name)]) {
    assert.match(
      (await ask("open", { name: asked })).error,
      /cannot name a file/,
    );
  }
  for (const asked of ["link.png", "a.cut.json", "link.cut.json"]) {
    assert.match(
      (await ask("open", { name: asked })).error,
      /leads outside/,
      asked,
    );
  }
  const { error } = await ask(
    "puppet",
    { name },
    { materials: "../outside/a.palette.json" },
  );
  assert.match(error, /leads outside/);
});

test("it writes nothing outside its folder", async (t) => {
  const { folder, outside, ask } = await start(t);
  const picture = readFileSync(example("slime.png"));
  assert.equal(
    (await ask("upload", { name: "../outside/new.png" }, picture)).status,
    422,
  );
  symlinkSync(join(outside, "new.png"), join(folder, "new.png"));
  assert.equal(
    (await ask("upload", { name: "new.png" }, picture)).name,
    "new-2.png",
  );
  symlinkSync(outside, join(folder, "exported"));
  assert.match(
    (await ask("export", { name }, { targets: [], moves: "basic" })).error,
    /leads outside/,
  );
  symlinkSync(join(outside, "new.json"), join(folder, "knight.cut.json"));
  assert.match((await ask("save", { name }, {})).error, /leads outside/);
  assert.deepEqual(readdirSync(outside), [name]);
});

test("an upload replaces nothing, and is kept only within the limits", async (t) => {
  const { folder, ask } = await start(t);
  const slime = readFileSync(example("slime.png"));
  assert.equal(
    (await ask("upload", { name }, readFileSync(example(name)))).name,
    name,
  );
  assert.equal((await ask("upload", { name }, slime)).name, "knight-2.png");

  const wide = Buffer.from(slime);
  wide.writeUInt32BE(40_000, wide.indexOf("IHDR") + 4);
  assert.match(
    (await ask("upload", { name: "wide.png" }, wide)).error,
    /32,?768/,
  );
  assert.equal(
    (await ask("upload", { name: "a.png" }, Buffer.from("words"))).status,
    422,
  );
  const { maxUpload } = await ask("desk");
  const tooLong = { "Content-Length": maxUpload + 1 };
  assert.equal(
    (await ask("upload", { name: "b.png" }, Buffer.alloc(0), tooLong)).status,
    413,
  );
  assert.deepEqual(readdirSync(folder), ["knight-2.png", name]);
});

test("Save writes only the decisions, and notices a change on disk", async (t) => {
  const { folder, ask } = await start(t);
  const file = join(folder, "knight.cut.json");
  gambol(folder, "rig", name, "--out", "found.json");
  const { facing, view, parts } = readJson(folder, "found.json");
  const leg = parts.find(({ kind }) => kind === "leg");
  leg.joints[1][1] += 3;

  const { stamp } = await ask(
    "save",
    { name, stamp: "" },
    { facing, view, parts },
  );
  const saved = readJson(file);
  assert.deepEqual(Object.keys(saved), ["version", "picture", "size", "edits"]);
  assert.deepEqual(saved.edits, { [leg.name]: { joints: leg.joints } });

  const byHand = '\ufeff{"skin": "Paper" // mine\r\n}';
  writeFileSync(file, byHand);
  assert.equal((await ask("save", { name, stamp }, {})).status, 409);
  const opened = await ask("open", { name });
  assert.deepEqual(opened.choices, { skin: "paper" });
  assert.match(
    (await ask("save", { name, stamp: opened.stamp }, { skin: "fur" })).error,
    /skin cannot be/,
  );
  assert.equal(readFileSync(file, "utf8"), byHand);
});

test("a clip's saved choices equal the command shown, and yield to flags", async (t) => {
  const { folder, ask } = await start(t);
  const clip = { name: "take.mp4" };
  filmWalk(join(folder, clip.name));
  const { candidates } = await ask("search", clip, { state: "walk" });
  assert.equal(candidates[0].length, 16);

  const choices = { state: "walk", start: 5, length: 11, any_seam: true };
  const { command, seam } = await ask(
    "verdict",
    { ...clip, ...choices },
    choices,
  );
  assert.ok(seam > candidates[0].seam);
  await ask("save", clip, choices);
  gambol(folder, "animate", clip.name, "--out-dir=saved");
  gambol(folder, "animate", clip.name, "--out-dir=flagged", "--cycle=periodic");
  rmSync(join(folder, "take.clip.json"));
  gambol(folder, ...command.split(" ").slice(1));
  assert.equal(framesIn(folder, "saved/walk").length, 11);
  assert.deepEqual(
    framesIn(folder, "saved/walk"),
    framesIn(folder, "out/walk"),
  );
  assert.equal(framesIn(folder, "flagged/walk").length, 16);
  assert.equal(existsSync(join(folder, "saved/loop")), false);
});

test("an export holds no move that is left from an earlier one", async (t) => {
  const { folder, ask } = await start(t);
  const clip = { name: "take.mp4" };
  filmWalk(join(folder, clip.name));
  await ask("export", clip, { targets: [], moves: "basic" });
  assert.ok(existsSync(join(folder, "exported/take/loop")));
  await ask("save", clip, { state: "walk" });
  await ask("export", clip, { targets: ["grid"], moves: "basic" });
  const made = readdirSync(join(folder, "exported/take"));
  assert.deepEqual(
    made.filter((each) => !each.includes(".")),
    ["export", "walk"],
  );
});
