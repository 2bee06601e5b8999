import assert from "node:assert/strict";
import {
  copyFileSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { example, gambol, scratch, serve } from "../support/program.js";
import { filmWalk, framesIn, readJson } from "../support/studio.js";

async function openStudio(t, folder, ...input) {
  const { page, faults } = await openPage(
    t,
    await serve(t, folder, "studio", ...input),
    {
      viewport: { width: 1000, height: 700 },
    },
  );
  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    page,
    faults,
    button,
    async drag([x, y], [dx, dy]) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + dx, y + dy, { steps: 3 });
      await page.mouse.up();
    },
    async save() {
      await button("Save").click();
      await page.getByText("Saved", { exact: true }).waitFor();
    },
    async exportTo(target) {
      await button("Export").click();
      await page.getByLabel(target, { exact: true }).check();
      await button("Save and export").click();
      await page.getByText("Written to").waitFor();
    },
  };
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

const placeOf = async (joint) => [
  Number(await joint.getAttribute("cx")),
  Number(await joint.getAttribute("cy")),
];

function folderWith(name, as = name) {
  const folder = scratch();
  copyFileSync(example(name), join(folder, as));
  return folder;
}

test("a picture is dropped, mended, saved, reopened and exported", async (t) => {
  const folder = scratch();
  const { page, faults, button, drag, save, exportTo } = await openStudio(
    t,
    folder,
  );
  await page.getByText("Drop a picture").waitFor();
  const dataTransfer = await page.evaluateHandle(
    (base64) => {
      const transfer = new DataTransfer();
      transfer.items.add(
        new File(
          [Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))],
          "hero.png",
        ),
      );
      return transfer;
    },
    readFileSync(example("knight.png"), "base64"),
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });

  const toe = page.getByRole("button", { name: /^near-leg (toe|foot)$/ });
  const found = await placeOf(toe);
  await drag(await middleOf(toe), [0, -12]);
  const dragged = await placeOf(toe);
  assert.ok(dragged[1] < found[1] && dragged[0] === found[0]);

  await button("Add a part").click();
  await drag(await middleOf(button("body pelvis")), [0, 120]);
  await button("near-leg-2 knee").waitFor();
  await page.keyboard.press("Control+z");
  await button("near-leg-2").waitFor({ state: "detached" });
  await save();
  assert.deepEqual(Object.keys(readJson(folder, "hero.cut.json").edits), [
    "near-leg",
  ]);

  await page.reload();
  assert.deepEqual(await placeOf(toe), dragged);
  await exportTo("PixiJS");
  assert.ok(
    readdirSync(join(folder, "exported/hero/export")).some((file) =>
      file.startsWith("hero.pixi"),
    ),
  );
  gambol(folder, "animate", "hero.cut.json", "--out-dir=again");
  gambol(
    folder,
    "animate",
    example("knight.png"),
    "--out-dir=unmended",
    "--state=walk",
  );
  for (const state of ["idle", "walk", "run", "jump", "attack", "death"]) {
    assert.deepEqual(
      framesIn(folder, "again", state),
      framesIn(folder, "exported/hero", state),
    );
  }
  assert.notDeepEqual(
    framesIn(folder, "again/walk"),
    framesIn(folder, "unmended/walk"),
  );
  assert.deepEqual(faults, []);
});

test("brushes, decals, the gait and a new move reach the file", async (t) => {
  const folder = folderWith("knight.png");
  const { page, faults, button, drag, save } = await openStudio(
    t,
    folder,
    "knight.png",
  );
  const [chest, crown] = [
    await middleOf(button("body chest")),
    await middleOf(button("head crown")),
  ];
  await page.keyboard.press("m");
  await button("Erase").click();
  const found = page.waitForResponse(/puppet\?/);
  await drag(chest, [0, 0]);
  await found;
  await page.locator("[aria-busy=false]").waitFor();
  await button("Paint").click();
  await button("near-leg").click();
  await page.getByLabel("Flip the knee's bend").check();
  await page.keyboard.press("b");
  await drag(chest, [20, 20]);
  await page.keyboard.press("d");
  await drag(crown, [16, 0]);
  await page.keyboard.press("2");
  await page.getByLabel("Bounce").fill("2");
  await page.keyboard.press("3");
  await page.getByLabel("New move").fill("bow");
  await page.keyboard.press("Enter");
  await page.getByLabel("Lean").fill("40");
  await button("Key 2").press("ArrowRight");
  await save();

  const { edits, strokes, decals, motion } = readJson(
    folder,
    "knight.cut.json",
  );
  assert.deepEqual(edits, { "near-leg": { flip_bend: true } });
  assert.deepEqual(
    strokes.map(({ part, erase }) => [part, erase]),
    [
      [undefined, true],
      ["near-leg", undefined],
    ],
  );
  assert.deepEqual(
    [decals[0].length, motion.bounce, motion.actions.bow[0].lean],
    [3, 2, 40],
  );
  gambol(folder, "animate", "knight.png", "--state=bow");
  assert.equal(framesIn(folder, "out/bow").length, 20);
  assert.deepEqual(faults, []);
});

test("a clip is recut while it plays, and swayed", async (t) => {
  const folder = scratch();
  filmWalk(join(folder, "take.mp4"));
  const { page, faults, button, drag, exportTo } = await openStudio(
    t,
    folder,
    "take.mp4",
  );
  await page.getByLabel("Move", { exact: true }).fill("walk");
  await page.keyboard.press("Enter");
  await page.getByText("--state walk").waitFor();
  await page
    .getByRole("button", { name: /^Frames / })
    .first()
    .waitFor();

  const track = await page.getByLabel("The clip").boundingBox();
  for (const [end, frame] of [
    ["Start", 0],
    ["End", 35],
    ["Start", 2],
  ]) {
    const [x, y] = await middleOf(page.getByLabel(`${end} of the cut`));
    await drag([x, y], [track.x + (track.width * frame) / 64 - x, 0]);
  }
  await page.keyboard.press("ArrowRight");
  await page
    .getByText(
      "gambol animate take.mp4 --state walk --cycle fixed --start 3 --length 32",
    )
    .waitFor();
  await button("Black").click();
  await button("Draw a region").click();
  const [x, y] = await middleOf(page.getByLabel("The keyed frame"));
  const swayed = page.waitForResponse(/sway\?/);
  await drag([x - 60, y - 60], [120, 120]);
  assert.ok((await swayed).ok());
  await exportTo("Sprite sheet");

  gambol(folder, "animate", "take.mp4", "--out-dir=again");
  const sidecar = readJson(folder, "again/walk/walk.strip.json");
  assert.deepEqual(
    [sidecar.source_cut.start, sidecar.source_cut.length],
    [3, 32],
  );
  const strip = (name) => readFileSync(join(folder, "again/walk", name));
  assert.notDeepEqual(strip("walk.strip.png"), strip("sway.source.png"));
  assert.deepEqual(
    framesIn(folder, "again/walk"),
    framesIn(folder, "exported/take/walk"),
  );
  assert.deepEqual(faults, []);
});

test("names stay text, and neither version of the work is lost unasked", async (t) => {
  const markup = "<img src=x id=made>";
  const folder = folderWith("slime.png", `${markup}.png`);
  const file = join(folder, `${markup}.cut.json`);
  const tail = {
    kind: "tail",
    joints: [
      [150, 200],
      [100, 200],
    ],
  };
  writeFileSync(file, JSON.stringify({ edits: { [markup]: tail } }));
  const { page, faults, button } = await openStudio(t, folder);
  await page.getByRole("link", { name: `${markup}.png` }).click();
  await button(`${markup} tip`).press("ArrowUp");
  await page.getByRole("heading", { name: markup, exact: true }).waitFor();
  assert.equal(await page.locator("#made").count(), 0);

  const warned = page.waitForEvent("dialog").then(async (dialog) => {
    await dialog.dismiss();
    return dialog.type();
  });
  await page.getByRole("link", { name: "gambol" }).click({ noWaitAfter: true });
  assert.equal(await warned, "beforeunload");

  writeFileSync(file, "{}");
  await button("Save").click();
  await page.getByText("has changed on disk").waitFor();
  assert.deepEqual(readJson(file), {});
  await button("Replace it with mine").click();
  await page.getByText("Saved", { exact: true }).waitFor();
  assert.ok(readJson(file).edits[markup].joints[1][1] < 200);
  assert.deepEqual(faults, []);
});
