import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "./program.js";

/** Imports a TypeScript module by its path from web/. */
export function importSource(path) {
  const { outputFiles } = buildSync({
    entryPoints: [join(root, "web", path)],
    bundle: true,
    format: "esm",
    write: false,
  });
  const code = Buffer.from(outputFiles[0].contents).toString("base64");
  return import(`data:text/javascript;base64,${code}`);
}
