// Dealing puzzles with extra rules, against Solo.

import { seeded, timeCalls, withGame } from "./lib/game.mjs";
import { solo, timePeer } from "./lib/peers.mjs";
import { duration, levelName, mean, printTable, ratio } from "./lib/report.mjs";

const SEEDS = 40;
const LEVELS = ["easy", "medium", "hard", "expert"];
/** Solo lacks these, so they are set beside its killer. */
const OTHERS = `antiknight thermo arrow kropki xv whispers renban palindrome between quadruple oddeven sandwich
  littlekiller windoku antiking nonconsecutive mix`.split(/\s+/);
/** Each variant's parameters in Solo, and its levels here. */
const VARIANTS = [
  ["diagonal", "3x3x", [...LEVELS, "extreme"]],
  ["jigsaw", "9j", [...LEVELS, "extreme"]],
  ...["killer", ...OTHERS].map((rules) => [rules, "3x3k", LEVELS]),
];
const SOLO_LEVELS = { easy: "db", medium: "di", hard: "da", expert: "de" };

export default ({ browser }) => withGame(browser, deal);

async function deal(page) {
  const rows = [];
  const solosMeans = {};
  for (const [rules, preset, levels] of VARIANTS) {
    for (const level of levels) {
      const options = seeded(9, level, SEEDS).map((options) => ({ ...options, rules }));
      const times = (await timeCalls(page, "generate", options)).map((call) => call.milliseconds);
      const row = [`${levelName(rules)} ${levelName(level)}`, ...[mean(times), Math.max(...times)].map(duration)];
      const like = SOLO_LEVELS[level] && preset + SOLO_LEVELS[level];
      const theirs = like && (solosMeans[like] ??= timePeer(solo(like, SEEDS)));
      rows.push([...row, ...(theirs ? [duration(theirs), ratio(theirs / mean(times))] : ["", ""])]);
    }
  }
  printTable("Dealing 9x9 variants", ["Puzzle", "Mean", "Worst", "Solo's mean", "Speed-up"], rows);
}
