// Photographs every screen at a phone's two sizes and a laptop's, by day and by night.
// PICTURES names the folder, and LOCALE the language.

import { join } from "node:path";
import { test } from "node:test";
import { tour } from "../support/tour.js";

const SIZES = [[640, 360], [1280, 720], [360, 640]];

test("every screen", async (t) => {
  await tour(t, process.env.LOCALE ?? "en", async (screen, { page }) => {
    for (const [width = 0, height = 0] of SIZES) {
      await page.setViewportSize({ width, height });
      for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: join(process.env.PICTURES ?? "pictures", `${screen}-${width}-${colorScheme}.png`) });
      }
    }
  });
});
