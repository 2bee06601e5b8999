// Godot 3's headless build imports and plays the godot3 files. It draws nothing.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pixelKnight, sidecarOf } from "../support/exported.js";
import { gambol, root, scratch } from "../support/program.js";

const folder = scratch();

function godot(...words) {
  const { stdout, stderr, error } = spawnSync("godot3-server", words, {
    cwd: folder,
    env: { ...process.env, HOME: scratch() },
    encoding: "utf8",
    timeout: 600_000,
  });
  assert.ifError(error);
  assert.doesNotMatch(stderr, /SCRIPT ERROR|Parse Error|Failed loading/);
  return stdout;
}

test("Godot 3 plays a character and its demo", () => {
  const moves = ["--moves", "platformer", "--out-dir", "hero"];
  gambol(folder, "animate", pixelKnight(folder), ...moves);
  writeFileSync(join(folder, "hero/.gdignore"), "");
  const attack = sidecarOf(join(folder, "hero"), "attack");
  attack.durations_ms = Array(attack.cycle_frames).fill(50).fill(200, 0, 1);
  writeFileSync(
    join(folder, "hero/attack/attack.strip.json"),
    JSON.stringify(attack),
  );
  const flags = ["--to", "godot3", "--demo", "--name", "hero"];
  gambol(folder, "export", "hero", ...flags, "--out-dir", "game");
  writeFileSync(join(folder, "project.godot"), "config_version=4\n");
  const script = join(root, "tests/web/support/play_godot3.gd");
  copyFileSync(script, join(folder, "play.gd"));

  godot("--editor", "--quit");
  const printed = godot("--fixed-fps", "60", "--script", "play.gd");
  const seen = JSON.parse(printed.match(/^SEEN (.*)/m)[1]);

  const page = readFileSync(join(folder, "game/hero.godot3.png"));
  assert.equal(seen.page, page.readUInt32BE(16));
  assert.equal(seen.smooth, false);
  assert.deepEqual(seen.loops, [true, false]);
  assert.ok(Math.abs(seen.seconds - 0.05 * (attack.cycle_frames + 3)) < 1e-3);
  assert.deepEqual(
    seen.events,
    attack.events.map(({ name }) => name),
  );

  // The held first frame is four ticks. The sprite is flipped.
  const [x, y] = attack.anchor;
  assert.equal(seen.frames.at(-1).tick, attack.cycle_frames + 2);
  for (const { tick, paint, head, striking } of seen.frames.slice(1)) {
    const frame = Math.max(tick - 3, 0);
    const [headX, headY] = attack.sockets.head[frame];
    assert.ok(Math.hypot(head[0] + headX - x, head[1] - headY + y) < 0.1);
    const strikes = attack.hitboxes.some((box) => box.frame === frame);
    assert.equal(striking, strikes);
    const [left, top, width, height] = paint;
    assert.ok(left >= -x && left + width <= attack.w - x);
    assert.ok(top >= -y && Math.abs(top + height) < 0.05 * attack.body_h);
  }

  const speed = sidecarOf(join(folder, "hero"), "walk").ground_speed;
  assert.ok(Math.abs(seen.walked / speed - 1) < 0.03);
  assert.ok(Math.abs(seen.stands_at + 0.9) < 1e-3);
  assert.equal(seen.enemy_health, 2);
});
