// Proving setters' puzzles and hard killers unique, against Interactive Sudoku Solver (ISS). The sets are read from
// a folder named variants, beside that of the puzzle sets.
//
// ISS is in no package registry, so its times are stated in units: passes of the crate `sudoku` over hardest.txt,
// counting to 2. The two were measured in one run.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { withGame } from "./lib/game.mjs";
import { loadPeer } from "./lib/peers.mjs";
import { duration, mean, median, printTable, ratio, sum } from "./lib/report.mjs";

const KILLERS = [
  { name: "killer-hard", units: 4.5, rounds: 5 },
  { name: "killer-hardest", units: 268, rounds: 1 },
];
const SETTERS_ROUNDS = 5;

export default async function measure({ browser, folder }) {
  if (!folder || !existsSync(join(folder, "../variants"))) return;
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const linesOf = (path) => read(path).match(/^\S+/gm);
  await withGame(browser, async (page) => {
    await loadPeer(page);
    const prove = (lines, rounds) => page.evaluate(race, [lines, linesOf("hardest.txt"), rounds]);
    const rows = [];
    for (const { name, units, rounds } of KILLERS) {
      const passes = await prove(linesOf(`../variants/${name}.txt`), rounds);
      const ours = median(passes.map((pass) => sum(pass.units)));
      rows.push([name, duration(mean(passes.at(-1).milliseconds)), ours.toFixed(1), units, ratio(units / ours)]);
    }
    printTable("Proving killers unique", ["Set", "A puzzle", "Units", "ISS's units", "Speed-up"], rows);

    const setters = read("../variants/setters.jsonl").trim().split("\n").map(JSON.parse);
    const texts = setters.map(({ fpuzzles }) => JSON.stringify(fpuzzles));
    const lines = await page.evaluate((texts) => texts.map((text) => globalThis.Sudoku.parse(text)[0]), texts);
    const passes = await prove(lines, SETTERS_ROUNDS);
    reportSetters(
      setters.map(({ name, iss }, at) => [name, iss / mean(passes.slice(1).map(({ units }) => units[at]))]),
    );
  });
}

function reportSetters(speedUps) {
  const overall = Math.exp(mean(speedUps.map(([, speedUp]) => Math.log(speedUp))));
  const slower = speedUps.filter(([, speedUp]) => speedUp < 1).map(([name, speedUp]) => [name, ratio(speedUp)]);
  const rows = [[`All ${speedUps.length}, by geometric mean`, ratio(overall)], ...slower];
  printTable("Proving setters' puzzles unique", ["Puzzles, and each that is slower than ISS", "Speed-up"], rows);
}

/** Runs in the page. A unit is timed before and after each pass over the puzzles. */
function race([lines, unit, rounds]) {
  /** The page's clock is coarse, so quick work is done again until it shows. */
  function time(work) {
    const [start, leastMilliseconds] = [performance.now(), 10];
    for (let times = 1; ; times++) {
      work();
      const spent = performance.now() - start;
      if (spent >= leastMilliseconds) return spent / times;
    }
  }
  const timeUnit = () => time(() => unit.forEach((line) => globalThis.Peer.countSolutions(line, 2)));
  function prove(line) {
    if (globalThis.Sudoku.countSolutions(line, 2) !== 1) throw new Error(`Not found to have one solution: ${line}`);
  }

  timeUnit();
  return Array.from({ length: rounds }, () => {
    const before = timeUnit();
    const milliseconds = lines.map((line) => time(() => prove(line)));
    const length = (before + timeUnit()) / 2;
    return { milliseconds, units: milliseconds.map((time) => time / length) };
  });
}
