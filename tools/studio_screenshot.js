// Saves a picture of the studio, at the path given, for scripts/paint-studio.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { openPage } from "../tests/web/support/browser.js";
import { example, scratch, serve } from "../tests/web/support/program.js";

const endings = [];
const run = { after: (ending) => endings.unshift(ending) };
try {
  const folder = scratch();
  copyFileSync(example("keeper.png"), join(folder, "keeper.png"));
  const address = await serve(run, folder, "studio", "keeper.png");
  const { page } = await openPage(run, address, { deviceScaleFactor: 1.25 });
  await page.getByRole("button", { name: "near-leg knee" }).click();
  await page.waitForTimeout(3000);
  await page.screenshot({ path: process.argv[2], quality: 88 });
} finally {
  for (const ending of endings) await ending();
}
