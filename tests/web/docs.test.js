import assert from "node:assert/strict";

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { gambol, root } from "./support/program.js";

const pages = [".", "docs", "docs/engines"].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(root, folder, name)),
);
const read = (page) => readFileSync(page, "utf8");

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
    const text = read(page).replaceAll("\\\n", "");
    for (const [, command, rest] of text.matchAll(
      /^ *(?:gambol|scripts\/run) ([a-z-]+) ([^#&\n]*--[^#&\n]*)/gm,
    )) {
      for (const flag of rest.match(/--[a-z-]+/g)) {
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
