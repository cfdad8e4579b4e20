// The time from pressing Hint to its first words, and how many hints in a row place no digit.

import { playByHints } from "./lib/hinting.mjs";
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
        times.push(...(await page.evaluate(playByHints)).times);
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
  await measureRuns(browser);
}

async function measureRuns(browser) {
  const rows = [];
  for (const rules of ["standard", "killer", "thermo"]) {
    for (const level of ["medium", "hard"]) {
      const runs = [];
      for (let seed = 1; seed <= 9; seed++) {
        await withPage(browser, `size=9&level=${level}&rules=${rules}&seed=${seed}`, 1, async (page) => {
          await page.waitForSelector("#game-progress");
          runs.push((await page.evaluate(playByHints)).longestRun);
        });
      }
      rows.push([`${rules} ${levelName(level)}`, median(runs), Math.max(...runs)]);
    }
  }
  printTable("The longest run of hints that place no digit", ["Puzzle", "Median", "Worst"], rows);
}
