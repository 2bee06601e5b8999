// The studio's logic that needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./support/source.js";

const { Draft } = await importSource("studio/draft.ts");
const { Latest } = await importSource("studio/latest.ts");
const parts = await importSource("studio/picture/parts.ts");
const { readDoubt, readRefusal } = await importSource(
  "studio/picture/remarks.ts",
);

const snap = ([x, y]) => [Math.round(x), Math.round(y)];

function soldier() {
  const leg = () => [
    [50, 50, 5],
    [50, 70, 5],
    [50, 90, 5],
  ];
  return {
    parts: [
      {
        name: "prop",
        kind: "prop",
        parent: "near-arm",
        joints: [
          [80, 40, 2],
          [80, 0, 2],
        ],
      },
      {
        name: "near-arm",
        kind: "arm",
        side: "near",
        joints: [
          [50, 20, 4],
          [60, 40, 4],
          [80, 40, 4],
        ],
      },
      { name: "near-leg", kind: "leg", side: "near", joints: leg() },
      {
        name: "body",
        kind: "body",
        joints: [
          [50, 50, 12],
          [50, 20, 12],
        ],
      },
      {
        name: "far-leg",
        kind: "leg",
        side: "far",
        copy_of: "near-leg",
        joints: leg(),
      },
    ],
    strokes: [{ part: "near-leg", radius: 3, points: [[50, 80]] }],
  };
}

test("a drag is undone in one step, and redone", () => {
  const draft = new Draft({ x: 0 });
  for (const x of [1, 2, 3]) draft.adjust((copy) => (copy.x = x));
  draft.settle();
  draft.edit((copy) => (copy.x = 3));
  draft.edit((copy) => (copy.x = 9));
  draft.undo();
  assert.deepEqual([draft.value.x, draft.unsaved], [3, true]);
  draft.undo();
  assert.deepEqual(
    [draft.value.x, draft.unsaved, draft.canUndo],
    [0, false, false],
  );
  draft.redo();
  draft.edit((copy) => (copy.x = 4));
  assert.equal(draft.canRedo, false);
});

test("of the questions that wait, only the newest is asked", async () => {
  const latest = new Latest();
  const asked = [];
  for (const n of [1, 2, 3]) latest.request(async () => (asked.push(n), n));
  await new Promise(setImmediate);
  latest.request(() => Promise.reject(new Error("no")));
  await new Promise(setImmediate);
  assert.deepEqual(
    [asked, latest.answer.value, latest.refusal.value],
    [[1, 3], 3, "no"],
  );
});

test("a prop's grip follows the hand, and a copy follows its source", () => {
  const moved = (part) =>
    parts.withJointsMoved(soldier().parts, { part, joint: 2 }, [3, 0], snap);
  assert.deepEqual(moved("near-arm")[1].joints[2], [83, 40, 4]);
  assert.deepEqual(moved("near-arm")[0].joints, [
    [83, 40],
    [80, 0, 2],
  ]);
  assert.deepEqual(moved("near-leg")[4].joints[2], [53, 90, 5]);
  assert.deepEqual(moved("near-leg")[0], soldier().parts[0]);
});

test("no run of edits leaves a name dangling or a part misjointed", () => {
  const kinds = ["leg", "arm", "head", "tail", "prop"];
  const jointCounts = { leg: [3, 4], arm: [3], prop: [2] };
  let seed = 1;
  const pick = (items) =>
    items[(seed = (seed * 48271) % 2147483647) % items.length];
  for (let trial = 0; trial < 100; trial++) {
    const cut = soldier();
    for (let step = 0; step < 4; step++) {
      const part = pick(cut.parts.filter(({ kind }) => kind !== "body"));
      parts.addPart(
        cut,
        pick(kinds),
        [
          [10, 10],
          [10, 90],
        ],
        snap,
      );
      pick([
        () => parts.removePart(cut, part),
        () => parts.retypePart(cut, part, pick(kinds), snap),
        () => parts.reorderPart(cut, part, pick([-1, 2, 99])),
        () => (part.parent = pick(parts.possibleParents(cut.parts, part)).name),
      ])();
      const names = cut.parts.map(({ name }) => name);
      const referred = [...cut.parts, ...(cut.strokes ?? [])].map((each) => [
        each.parent,
        each.copy_of,
        each.part,
      ]);
      assert.equal(new Set(names).size, names.length);
      assert.ok(referred.flat().every((name) => !name || names.includes(name)));
      assert.ok(
        cut.parts.every(
          ({ kind, joints }) =>
            jointCounts[kind]?.includes(joints.length) ?? true,
        ),
      );
    }
  }
});

test("messages are pinned to a place or a part", () => {
  assert.deepEqual(
    readDoubt('what is at 12, 340 may not be a foot; list the "feet"'),
    {
      words: "what is at the ring may not be a foot",
      at: [12, 340],
    },
  );
  assert.deepEqual(
    readRefusal(
      "a.cut.json line 9: parts[2].joints[1] is where the last is; move it",
    ),
    {
      words: "joint 2 is where the last is; move it",
      part: 2,
    },
  );
});
