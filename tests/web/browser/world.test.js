import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { openPage } from "../support/browser.js";
import { example, gambol, scratch, serve } from "../support/program.js";

const folder = scratch();

// Frames are given by hand, so that the test runs in the plain's own time.
async function holdFrames(page) {
  await page.addInitScript(() => {
    let now = 0;
    window.requestAnimationFrame = (show) => (window.show = show);
    window.pass = (count) => {
      for (let i = 0; i < count; i++) window.show((now += 250));
    };
  });
  await page.reload();
  await page.waitForFunction(() => "show" in window, null, { polling: 100 });
}

test("a creature is driven across a border, and let go there", async (t) => {
  const address = await serve(
    t,
    folder,
    "world",
    example("fox.png"),
    "--alone",
  );
  const { page, faults } = await openPage(t, address, {
    viewport: { width: 320, height: 200 },
  });
  await holdFrames(page);
  const pass = (count) => page.evaluate((count) => window.pass(count), count);
  const country = () => page.textContent("#country");
  await pass(1);
  assert.equal(await country(), "The Long Acre");

  await page.selectOption("#take", { label: "fox" }, { force: true });
  await pass(1);
  await page.keyboard.down("Shift");
  await page.keyboard.down("ArrowRight");
  for (let i = 0; i < 20 && (await country()) === "The Long Acre"; i++) {
    await pass(4);
  }
  await pass(4);
  assert.equal(await country(), "The Margins");
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("Escape");
  await pass(12);
  assert.equal(await page.inputValue("#take"), "-1");
  assert.equal(await country(), "The Margins");
  assert.deepEqual(faults, []);
});

test("the site is under 1 MB, runs from a folder and honours reduced motion", async (t) => {
  gambol(folder, "world", "--out-dir", "site");
  const site = join(folder, "site");
  const bytes = readdirSync(site)
    .map((name) => gzipSync(readFileSync(join(site, name))).length)
    .reduce((sum, size) => sum + size);
  assert.ok(bytes < 1_000_000, `${bytes} bytes`);

  const { page, faults } = await openPage(
    t,
    pathToFileURL(join(site, "index.html")).href,
    {
      viewport: { width: 200, height: 400 },
      reducedMotion: "reduce",
    },
  );
  await holdFrames(page);
  const after = (count) =>
    page.evaluate((count) => {
      window.pass(count);
      return document.querySelector("canvas").toDataURL();
    }, count);
  const still = await after(1);
  assert.ok(still.length > 50_000, "the canvas is blank");
  assert.ok((await after(3)) === still, "it moved unasked");
  await page.keyboard.press("p");
  assert.ok((await after(3)) !== still, "it never moved");
  assert.deepEqual(faults, []);
});
