import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  mkdirSync,
  readFile,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { openPage } from "../support/browser.js";
import { example, gambol, root, scratch } from "../support/program.js";

const game = `
import { Application } from "pixi.js";
import { PuppetView } from "gambol/pixi";

const app = new Application();
await app.init({ width: 400, height: 200, backgroundAlpha: 0, autoStart: false });
const fox = await PuppetView.load("fox.puppet", { scale: 0.25 });
app.stage.addChild(fox);
fox.actor.place(100, 150);
fox.actor.velocity = 60;
for (let half = 0; half < 5; half++) fox.update(0.5);
// At a trot no near foot need be down, so several moments are laid together.
const painted = [];
for (let moment = 0; moment < 4; moment++) {
  fox.update(0.125);
  const { pixels } = app.renderer.extract.pixels({ target: app.stage, frame: app.screen });
  for (let i = 0; i < pixels.length / 4; i++) {
    if (pixels[4 * i + 3] > 128) painted.push([i % 400, Math.floor(i / 400)]);
  }
}
const result = { painted, x: fox.x, height: fox.puppet.height / 4 };
fox.destroy();
window.result = result;
`;

async function host(t, site) {
  const server = createServer(({ url }, reply) => {
    readFile(join(site, basename(url)), (missing, bytes) => {
      if (url.endsWith(".js"))
        reply.setHeader("content-type", "text/javascript");
      reply.writeHead(missing ? 404 : 200).end(bytes);
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

test("the packed package walks a puppet in PixiJS", async (t) => {
  const folder = scratch();
  const installed = join(folder, "node_modules/gambol");
  mkdirSync(installed, { recursive: true });
  const tarball = execFileSync(join(root, "scripts/pack-runtime"), {
    encoding: "utf8",
  }).trim();
  execFileSync("tar", ["xf", tarball, "-C", installed, "--strip-components=1"]);
  symlinkSync(
    join(root, "node_modules/pixi.js"),
    join(folder, "node_modules/pixi.js"),
  );
  gambol(
    folder,
    "animate",
    example("fox.png"),
    "--out-dir",
    "site",
    "--state",
    "idle",
    "--frames",
    "4",
  );
  const site = join(folder, "site");
  buildSync({
    stdin: { contents: game, resolveDir: folder },
    bundle: true,
    format: "esm",
    outfile: join(site, "game.js"),
  });
  copyFileSync(join(installed, "gambol.wasm"), join(site, "gambol.wasm"));
  writeFileSync(
    join(site, "game.html"),
    '<!doctype html><script type="module" src="game.js"></script>',
  );

  const { page, faults } = await openPage(t, `${await host(t, site)}game.html`);
  const result = await page.waitForFunction(() => window.result);
  const { painted, x, height } = await result.jsonValue();
  assert.deepEqual(faults, []);
  assert.ok(x > 250 && x <= 280, `it walked to ${x}`);
  const span = (axis) => {
    const values = painted.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  };
  const [[left, right], [top, bottom]] = [span(0), span(1)];
  assert.ok(left < x && x < right);
  assert.ok(Math.abs(bottom - 150) <= 2, `its feet are at ${bottom}`);
  assert.ok(Math.abs(bottom - top - height) < 0.1 * height);
});
