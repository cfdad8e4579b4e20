// Dealing puzzles with extra rules, against Solo.

import { seeded, timeCalls, withGame } from "./lib/game.mjs";
import { solo, timePeer } from "./lib/peers.mjs";
import { duration, levelName, mean, printTable, ratio } from "./lib/report.mjs";

const SEEDS = 40;
const LEVELS = ["easy", "medium", "hard", "expert"];
/** Each variant's parameters in Solo, where it has them, and its levels here. */
const VARIANTS = [
  ["diagonal", "3x3x", [...LEVELS, "extreme"]],
  ["jigsaw", "9j", [...LEVELS, "extreme"]],
  ["killer", "3x3k", LEVELS],
  ["antiknight", undefined, LEVELS],
  ["thermo", undefined, LEVELS],
];
const SOLO_LEVELS = { medium: "di", hard: "da" };

export default ({ browser }) => withGame(browser, deal);

async function deal(page) {
  const rows = [];
  for (const [rules, preset, levels] of VARIANTS) {
    for (const level of levels) {
      const options = seeded(9, level, SEEDS).map((options) => ({ ...options, rules }));
      const times = (await timeCalls(page, "generate", options)).map((call) => call.milliseconds);
      const row = [`${levelName(rules)} ${levelName(level)}`, ...[mean(times), Math.max(...times)].map(duration)];
      const theirs = preset && SOLO_LEVELS[level] && timePeer(solo(preset + SOLO_LEVELS[level], SEEDS));
      rows.push([...row, ...(theirs ? [duration(theirs), ratio(theirs / mean(times))] : ["", ""])]);
    }
  }
  printTable("Dealing 9x9 variants", ["Puzzle", "Mean", "Worst", "Solo's mean", "Speed-up"], rows);
}
