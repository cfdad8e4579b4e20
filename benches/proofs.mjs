// Hints on puzzles that need suppositions: how long they take, and how long their proofs are. The
// variants are read from a folder of that name, beside that of the puzzle sets.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { withGame } from "./lib/game.mjs";
import { playByHints } from "./lib/hinting.mjs";
import { withPage } from "./lib/page.mjs";
import { loadPeer } from "./lib/peers.mjs";
import { duration, mean, median, printTable } from "./lib/report.mjs";

/** Each set, and the stride of its sample. The whole sets would take half an hour. */
const SETS = [
  ["hardest.txt", 120],
  ["../variants/killer-hard.txt", 7],
  ["../variants/setters.txt", 4],
  ["../variants/setters.jsonl", 4],
  ["../variants/links.jsonl", 1],
];

export default async function measure({ browser, folder }) {
  if (!folder || !existsSync(join(folder, "../variants"))) return;
  const textsOf = (path) => readFileSync(join(folder, path), "utf8").trim().split("\n").map(puzzleIn);
  const rows = [];
  await withGame(browser, async (page) => {
    await loadPeer(page);
    const unit = await page.evaluate(timeUnit, textsOf("hardest.txt"));
    for (const [path, stride] of SETS) {
      const runs = [];
      for (const text of textsOf(path).filter((_, index) => index % stride === 0)) {
        const run = await page.evaluate(explain, text);
        runs.push({ ...run, hints: await hintsOn(browser, run.line) });
      }
      const [hints, proofs] = ["hints", "proofs"].map((key) => runs.flatMap((run) => run[key]));
      const units = runs.map((run) => run.milliseconds / unit);
      rows.push([
        path.replace(/.*\//, ""),
        `${runs.filter((run) => run.isFinished).length} of ${runs.length}`,
        ...[median(hints), Math.max(...hints)].map(duration),
        ...[median(proofs), Math.max(...proofs)],
        ...[mean(units), Math.max(...units)].map((value) => value.toFixed(1)),
      ]);
    }
  });
  const header = ["Hint, median", "Hint, worst", "Proof, median", "Proof, longest", "Units, mean", "Units, worst"];
  printTable("Hints that suppose", ["Set", "Finished", ...header], rows);
}

function puzzleIn(row) {
  if (!row.startsWith("{")) return row.split(" ")[0];
  const { link, fpuzzles } = JSON.parse(row);
  return link ?? JSON.stringify(fpuzzles);
}

/** Runs in the page. A unit is one pass of the crate `sudoku` over hardest.txt, counting to 2. */
function timeUnit(lines) {
  const times = Array.from({ length: 3 }, () => {
    const start = performance.now();
    lines.forEach((line) => globalThis.Peer.countSolutions(line, 2));
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** Runs in the page. A proof's length counts the steps inside its inner suppositions too. */
function explain(text) {
  const [line] = globalThis.Sudoku.parse(text);
  const start = performance.now();
  const steps = globalThis.Sudoku.explain(line);
  const milliseconds = performance.now() - start;
  const length = (step) => (step.then ?? []).reduce((total, inner) => total + 1 + length(inner), 0);
  const blanks = line.split("~")[0].replace(/[^.]/g, "").length;
  const isFinished = steps.flatMap((step) => step.place).length === blanks;
  return { line, milliseconds, isFinished, proofs: steps.filter((step) => step.suppose).map(length) };
}

function hintsOn(browser, line) {
  const showsGivens = (givens) => {
    const cells = [...document.querySelectorAll("#board [role=gridcell]")];
    return cells.map((cell) => (cell.dataset.value ? "x" : ".")).join("") === givens.replace(/[^.]/g, "x");
  };
  return withPage(browser, `p=${encodeURIComponent(line)}`, 1, async (page) => {
    await page.waitForFunction(showsGivens, line.split("~")[0]);
    await page.waitForSelector("#hint:not([aria-disabled])");
    return (await page.evaluate(playByHints)).times;
  });
}
