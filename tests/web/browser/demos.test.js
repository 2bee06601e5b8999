// Plays the demos by their keys. The test keeps the game's clock, so that a slow
// machine changes nothing.
import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { openPage } from "../support/browser.js";
import { serveGame, sidecarOf } from "../support/exported.js";
import { example, gambol, scratch } from "../support/program.js";

const folder = scratch();
const small = ["--body-height", "128"];
const animate = (name, ...words) =>
  gambol(folder, "animate", "--out-dir", name, ...small, ...words);

/** Opens a demo, and returns a function that plays it for a time. */
async function start(page, address) {
  await page.goto(`${address}.demo.html`);
  await page.evaluate(async (script) => {
    const demo = await import(script);
    const drawn = () => new Promise(requestAnimationFrame);
    while (!(demo.scene ?? demo).rules) await drawn();
    const { rules, sprites } = demo.scene ?? demo;
    const update = rules.update.bind(rules);
    rules.update = () => {};
    globalThis.play = async (seconds, until) => {
      const states = new Set();
      const { hero, enemy, unit } = rules;
      const done = new Function("hero", "enemy", "unit", `return ${until}`);
      for (let i = 0; i < 120 * seconds && !done(hero, enemy, unit); ++i) {
        update(1 / 120);
        states.add(hero.state);
      }
      await drawn();
      await drawn();
      const { x, y, frame, texture } = sprites.get(hero);
      const shown = frame?.name ?? texture.label;
      return { x, y, shown, unit, states: [...states], enemy: enemy.health };
    };
  }, `${address}.demo.js`);
  return async (keys, seconds, until = "false") => {
    for (const key of keys) await page.keyboard.down(key);
    const seen = await page.evaluate(
      (args) => globalThis.play(...args),
      [seconds, until],
    );
    for (const key of keys) await page.keyboard.up(key);
    return seen;
  };
}

function assertNear(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual}, ${expected}`);
}

test("the demos can be played", async (t) => {
  const site = await serveGame(t, folder);
  const { page, faults } = await openPage(t, `${site}/blank.html`);
  animate("hero", example("keeper.png"), "--moves", "platformer");
  animate("fox", example("fox.png"), "--moves", "platformer");

  for (const target of ["phaser", "pixi"]) {
    await t.test(`${target}: run, jump to a platform, land, hit`, async () => {
      const demo = ["--demo", "--enemy", "fox", "--out-dir", "."];
      gambol(folder, "export", "hero", "--to", target, ...demo);
      const play = await start(page, `${site}/keeper.${target}`);
      const { x, unit } = await play([], 0.1);

      const ran = await play(["Shift", "ArrowRight"], 1);
      const speed = sidecarOf(join(folder, "hero"), "run").ground_speed;
      assertNear(ran.x - x, speed, speed / 100);
      assert.match(ran.shown, /^keeper\/run\/\d+$/);

      await play(["ArrowRight"], 9, "hero.x > 3.3 * unit");
      const rose = await play(["Space"], 0.3);
      const landed = await play([], 1.5);
      assert.deepEqual(
        [...rose.states, ...landed.states.slice(1)],
        ["jump_start", "jump_rise", "jump_fall", "land", "idle"],
      );
      assertNear(landed.y, -0.9 * unit, 0.01);

      const met = await play(["ArrowRight"], 9, "enemy.x-hero.x < 0.7 * unit");
      assert.equal(met.enemy, 3);
      const struck = await play(["KeyX"], 0.6, "enemy.state === 'hurt'");
      assert.equal(struck.enemy, 2);
      assert.match(struck.shown, /^keeper\/attack\/\d+$/);
    });
  }

  await t.test("phaser: three pictures walk in eight directions", async () => {
    const bases = ["front", "side", "back"].flatMap((view) => [
      "--base",
      `${view}=${example(view === "side" ? "beetle.png" : "crab.png")}`,
    ]);
    animate("rover", ...bases, "--state", "walk");
    gambol(
      folder,
      "export",
      "rover",
      "--to",
      "phaser",
      "--demo",
      "--out-dir=.",
    );
    const play = await start(page, `${site}/rover.phaser`);
    const speed = sidecarOf(join(folder, "rover"), "walk-e").ground_speed;
    const keys = { n: "Up", e: "Right", s: "Down", w: "Left" };
    let from = await play(["ArrowUp"], 1);
    for (const way of ["n", "ne", "e", "se", "s", "sw", "w", "nw"]) {
      const held = [...way].map((point) => `Arrow${keys[point]}`);
      const to = await play(held, 0.5);
      const [x, y] = sidecarOf(join(folder, "rover"), `walk-${way}`).heading;
      assertNear(to.x - from.x, (x * speed) / 2, speed / 100);
      assertNear(to.y - from.y, (y * speed) / 2, speed / 100);
      assert.match(to.shown, new RegExp(`^rover/walk-${way}/\\d+$`));
      from = to;
    }
  });
  assert.deepEqual(faults, []);
});
