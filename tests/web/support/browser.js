// Drives the system's Chromium.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// Milliseconds. WebGL is drawn in software here, perhaps on a busy machine.
const patience = 180_000;

function launchBrowser() {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  assert.ok(executablePath, "chromium is not on the PATH; install it");
  return chromium.launch({
    executablePath,
    args: ["--enable-unsafe-swiftshader", "--disable-quic"],
    timeout: patience,
  });
}

/**
 * Opens `address` in a new browser until `test` ends. `faults` collects what a
 * page must never do: throw, or ask another origin for anything. `options` are
 * those of Playwright's newPage.
 */
export async function openPage(test, address, options = {}) {
  const browser = await launchBrowser();
  test.after(() => browser.close());
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    ...options,
  });
  page.setDefaultTimeout(patience);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol.startsWith("http") && origin !== new URL(address).origin) {
      faults.push(`fetched ${request.url()}`);
    }
  });
  await page.goto(address);
  return { page, faults };
}
