// Dealing puzzles with extra rules, against Solo.

import { seeded, timeCalls, withGame } from "./lib/game.mjs";
import { solo, timePeer } from "./lib/peers.mjs";
import { duration, levelName, mean, printTable, ratio } from "./lib/report.mjs";

const SEEDS = 40;
const SOLO_LEVELS = { easy: "db", medium: "di", hard: "da", expert: "de", extreme: "du" };
const TO_EXTREME = Object.keys(SOLO_LEVELS);
const TO_EXPERT = TO_EXTREME.slice(0, -1);
const SOLOS_KILLER = "3x3k";
/** The variants that Solo has too, with its parameters and the levels here. */
const SHARED = [
  ["diagonal", "3x3x", TO_EXTREME],
  ["jigsaw", "9j", TO_EXTREME],
  ["killer", SOLOS_KILLER, TO_EXPERT],
];
const ALL = `diagonal jigsaw killer antiknight thermo arrow kropki xv whispers renban palindrome between quadruple
  oddeven sandwich littlekiller windoku antiking nonconsecutive mix`.split(/\s+/);

export default ({ browser }) => withGame(browser, deal);

async function deal(page) {
  const measured = {};
  /** The mean of a variant's deals, and how many times that the slowest took. */
  async function ours(rules, level) {
    const options = seeded(9, level, SEEDS).map((options) => ({ ...options, rules }));
    const calls = await (measured[rules + level] ??= timeCalls(page, "generate", options));
    const times = calls.map((call) => call.milliseconds);
    return { time: mean(times), worst: Math.max(...times) / mean(times) };
  }
  const theirs = (preset, level) => (measured[preset + level] ??= timePeer(solo(preset + SOLO_LEVELS[level], SEEDS)));

  const alike = [];
  for (const [rules, preset, levels] of SHARED) {
    for (const level of levels) {
      const [{ time }, solos] = [await ours(rules, level), theirs(preset, level)];
      alike.push([`${levelName(rules)} ${levelName(level)}`, duration(time), duration(solos), ratio(solos / time)]);
    }
  }
  printTable("Dealing 9x9 variants", ["Puzzle", "Mean", "Solo's mean", "Speed-up"], alike);

  const rows = [["Solo's killer", ...TO_EXPERT.map((level) => duration(theirs(SOLOS_KILLER, level))), ""]];
  for (const rules of ALL) {
    const [cells, worsts] = [[], []];
    for (const level of TO_EXPERT) {
      const { time, worst } = await ours(rules, level);
      cells.push(`${duration(time)}, ${ratio(theirs(SOLOS_KILLER, level) / time)}`);
      worsts.push(worst);
    }
    rows.push([levelName(rules), ...cells, ratio(Math.max(...worsts))]);
  }
  printTable("Every kind beside Solo's killer", ["Kind", ...TO_EXPERT.map(levelName), "Worst over mean"], rows);
}
