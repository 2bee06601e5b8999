import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { example, gambol, root, scratch } from "./support/program.js";
import { importSource } from "./support/source.js";

const wasm = readFileSync(join(root, "build/gambol.wasm"));
const { loadRuntime } = await importSource("runtime/index.ts");
const runtime = await loadRuntime(wasm);

const folder = scratch();
function bake(name) {
  gambol(
    folder,
    "animate",
    example(`${name}.png`),
    "--out-dir",
    name,
    "--state",
    "idle",
    "--frames",
    "4",
    "--body-height",
    "300",
  );
  return join(folder, name, `${name}.puppet`);
}
const files = ["keeper", "fox", "slime"].map(bake);

test("the module is under 200 kB and imports nothing", () => {
  assert.ok(wasm.length < 200_000, `${wasm.length} bytes`);
  assert.deepEqual(
    WebAssembly.Module.imports(new WebAssembly.Module(wasm)),
    [],
  );
});

test("WebAssembly and native code take the same walk", () => {
  for (const file of files) {
    const bytes = readFileSync(file);
    const native = JSON.parse(
      execFileSync(join(root, "build/tests/print_walk"), {
        input: bytes,
        maxBuffer: 1 << 26,
      }),
    );
    const actor = runtime.readPuppet(bytes).spawn(0.5);
    actor.ground = [0, 0, 300, -60, 500, -60, 500, -45];
    actor.lookAt({ x: 400, y: -400 });
    const ours = [];
    for (let second = 0; second < 10; second++) {
      actor.velocity = second < 6 ? 110 : -250;
      if (second === 3) actor.play("attack");
      for (let i = 0; i < 59; i++) actor.step(1 / 60);
      ours.push(...actor.step(1 / 60).vertices);
    }
    assert.equal(ours.length, native.length);
    const worst = ours.reduce(
      (most, at, i) => Math.max(most, Math.abs(at - native[i])),
      0,
    );
    assert.ok(worst < 0.01, `${file} differs by ${worst}`);
  }
});

test("a frame tells of feet, moves and events", () => {
  const puppet = runtime.readPuppet(readFileSync(files[1]));
  assert.equal(puppet.texture, "fox.puppet.png");
  assert.ok(
    puppet.moves.some(({ name, seconds }) => name === "jump" && seconds > 0),
  );
  assert.ok(puppet.walkSpeed < puppet.runSpeed && !puppet.pixelArt);
  const actor = puppet.spawn();
  puppet.free();
  actor.place(50, 70);
  actor.velocity = -puppet.walkSpeed;
  actor.step(1);
  const walking = actor.step(1);
  assert.equal(walking.facing, -1);
  assert.ok(
    walking.x < 50 - puppet.walkSpeed && Math.abs(walking.y - 70) < 0.01,
  );
  assert.equal(walking.feet.length, 4);
  assert.equal(new Set(walking.events.map(({ limb }) => limb)).size, 4);
  actor.play("jump");
  assert.equal(actor.step(0.1).move, "jump");
  actor.stop();
  assert.equal(actor.step(0.1).move, undefined);
});

test("mistakes are thrown in words", () => {
  const bytes = readFileSync(files[0]);
  assert.throws(() => runtime.readPuppet(bytes.subarray(0, 999)), /damaged/);
  assert.throws(() => runtime.readPuppet(wasm), /not a puppet/);
  const puppet = runtime.readPuppet(bytes);
  assert.throws(() => puppet.spawn(-1), /above 0/);
  const actor = puppet.spawn();
  assert.throws(() => actor.play("juggle"), /no move/);
  assert.throws(() => (actor.ground = [9, 0, 1, 0]), /left to right/);
  actor.free();
  assert.throws(() => actor.step(1), /freed/);
});

test("the C example reaches the foot of its stairs", () => {
  const drawing = execFileSync(join(root, "build/tests/stairs"), [files[1]], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  const prints = [...drawing.matchAll(/cx='([\d.]+)' cy='([\d.]+)'/g)];
  const [, x, y] = prints.at(-1).map(Number);
  assert.ok(x > 1160 && Math.abs(y - 380) < 15, `${x}, ${y}`);
  assert.ok(prints.some((print) => print[2] < 300));
});
