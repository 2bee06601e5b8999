import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { blocksOf, pages, read } from "./support/manual.js";
import { gambol, root } from "./support/program.js";

function anchorsOf(page) {
  return [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("every link in the docs leads to a file and a heading", () => {
  const broken = [];
  for (const page of pages) {
    for (const [link, path, anchor] of read(page).matchAll(
      /\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g,
    )) {
      const target = path ? join(dirname(page), path) : page;
      if (
        !existsSync(target) ||
        (anchor && !anchorsOf(target).includes(anchor))
      ) {
        broken.push(`${page}: ${link}`);
      }
    }
  }
  assert.deepEqual(broken, []);
});

test("every command line in the docs has only flags that its command has", () => {
  const helps = new Map();
  const helpOf = (command) => {
    if (!helps.has(command)) {
      helps.set(command, gambol(root, command, "--help"));
    }
    return helps.get(command);
  };
  const unknown = [];
  let tried = 0;
  for (const page of pages) {
    for (const line of blocksOf(page).flat()) {
      const [program, command] = line.split(" ");
      if (program !== "gambol") continue;
      for (const flag of line.match(/--[a-z-]+/g) ?? []) {
        tried += 1;
        if (!new RegExp(`${flag}(?![a-z-])`).test(helpOf(command))) {
          unknown.push(`${page}: ${command} ${flag}`);
        }
      }
    }
  }
  assert.deepEqual(unknown, []);
  assert.ok(tried > 50);
});
