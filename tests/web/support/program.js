// Runs the built gambol, and gives tests folders to run it in.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
const program = join(root, "build/gambol");

export const example = (name) => join(root, "examples", name);

/** An empty folder that is removed when the tests end. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "gambol-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a command in `folder` and returns what it printed. */
export function gambol(folder, ...words) {
  return execFileSync(program, words, {
    cwd: folder,
    encoding: "utf8",
    stdio: "pipe",
  });
}

/** Starts a serving command until `test` ends, and returns its address. */
export async function serve(test, folder, ...words) {
  const server = spawn(program, [...words, "--no-open"], { cwd: folder });
  const closed = once(server, "close");
  test.after(async () => {
    server.kill();
    await closed;
  });
  let complaint = "";
  server.stderr.on("data", (text) => (complaint += text));
  for await (const line of createInterface(server.stdout)) {
    server.stdout.resume();
    return line;
  }
  await closed;
  throw new Error(complaint);
}
