// The time from pressing Hint to its first words, and how many hints in a row place no digit.

import { VARIANTS } from "./lib/game.mjs";
import { playByHints } from "./lib/hinting.mjs";
import { withPage } from "./lib/page.mjs";
import { duration, levelName, median, printTable, sizeName } from "./lib/report.mjs";

const LEVELS = ["easy", "medium", "hard", "expert"];
const SEEDS = 5;
/** With this open, Hint stays disabled until the next puzzle comes. */
const SOLVED = "p=4123234112343412";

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
  for (const rules of VARIANTS) {
    await withPage(browser, SOLVED, 1, async (page) => {
      const row = [levelName(rules)];
      for (const level of LEVELS) {
        const runs = [];
        for (let seed = 1; seed <= SEEDS; seed++) {
          const address = `size=9&level=${level}&rules=${rules}&seed=${seed}`;
          await page.evaluate((address) => void (globalThis.location.hash = address), address);
          await page.waitForSelector("#hint:not([aria-disabled])", { timeout: 0 });
          runs.push((await page.evaluate(playByHints)).longestRun);
        }
        row.push(`${median(runs)} (${Math.max(...runs)})`);
      }
      rows.push(row);
    });
  }
  printTable("The longest run of hints that place no digit", ["Rules", ...LEVELS.map(levelName)], rows);
}
