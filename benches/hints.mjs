// The time from pressing Hint to its first words.

import { timeHints } from "./lib/hinting.mjs";
import { withPage } from "./lib/page.mjs";
import { duration, levelName, median, printTable, sizeName } from "./lib/report.mjs";

export default async function measure({ browser }) {
  const rows = [];
  for (const [size, level] of [
    [9, "easy"],
    [9, "hard"],
    [9, "expert"],
    [9, "extreme"],
    [16, "expert"],
  ]) {
    const times = [];
    for (let seed = 1; seed <= 3; seed++) {
      await withPage(browser, `size=${size}&level=${level}&seed=${seed}`, 1, async (page) => {
        await page.waitForSelector(`[data-size="${size}"]`);
        times.push(...(await page.evaluate(timeHints)));
      });
    }
    rows.push([
      `${sizeName(size)} ${levelName(level)}`,
      times.length,
      duration(median(times)),
      duration(Math.max(...times)),
    ]);
  }
  printTable("Finding a hint", ["Puzzle", "Hints", "Median", "Worst"], rows);
}
