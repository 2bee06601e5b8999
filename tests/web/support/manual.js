// The pages of the manual, and the commands that they show.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./program.js";

export const pages = [".", "docs", "docs/engines"].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(root, folder, name)),
);

export const read = (page) => readFileSync(page, "utf8");

/** Each fenced or indented shell block, as its commands without comments. */
export function blocksOf(page) {
  const blocks = read(page).matchAll(
    /^```(\w*)\n([^]*?)^```$|\n\n((?: {4}.*\n)+)/gm,
  );
  return [...blocks]
    .filter(([, language, , indented]) => language === "sh" || indented)
    .map(([, , fenced, indented]) =>
      (fenced ?? indented)
        .replaceAll("\\\n", "")
        .replaceAll(/ # .*/g, "")
        .split(/\n|&&/)
        .map((command) => command.trim().replace(/^scripts\/run /, "gambol "))
        .filter(Boolean),
    );
}
