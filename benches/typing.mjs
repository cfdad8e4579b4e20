// The time from a key to its paint, beside that of a bare grid and of a text box.

import { showBareGrid } from "./lib/bare-grid.mjs";
import { SLOWDOWN, withPage, withProfile } from "./lib/page.mjs";
import { duration, median, printTable, ratio, sizeName } from "./lib/report.mjs";

const BLANK = new URL("lib/blank.html", import.meta.url).href;
const KEYS = 80;
const ROUNDS = 3;
/** As long as a finger holds a key. Its release, and the asking for the time, then follow the paint. */
const HOLD_MILLIS = 70;

export default async function measure({ browser }) {
  const subject = (name, type, peer) => ({ name, type, peer, full: [], slowed: [] });
  const subjects = [subject("A text box", (slowdown) => withProfile(browser, slowdown, typeInTextBox))];
  for (const size of [9, 16]) {
    const address = `size=${size}&level=easy&seed=1`;
    const play = (notes) => (slowdown) => withPage(browser, address, slowdown, (page) => typeAnswers(page, notes));
    const type = (slowdown) => withProfile(browser, slowdown, (page) => typeInBareGrid(page, size));
    const name = sizeName(size);
    const peer = subject(`A bare ${name} grid`, type);
    subjects.push(peer, subject(name, play(false), peer), subject(`${name}, all notes`, play(true), peer));
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { type, full, slowed } of subjects) {
      full.push(...(await type(1)));
      slowed.push(...(await type(SLOWDOWN)));
    }
  }
  printKeys("an arrow key", subjects, (key) => key.length > 1);
  printKeys("a digit key", subjects, (key) => key.length === 1);
}

function printKeys(kind, subjects, isOfKind) {
  const times = (presses) => presses.filter(({ key }) => isOfKind(key)).map(({ time }) => time);
  const slowest = (times) => times.sort((a, b) => a - b)[Math.floor(times.length * 0.95)];
  const rows = subjects.map(({ name, peer, full, slowed }) => [
    name,
    duration(median(times(full))),
    duration(median(times(slowed))),
    duration(slowest(times(slowed))),
    peer ? ratio(median(times(slowed)) / median(times(peer.slowed))) : "",
  ]);
  const header = ["Page", "Full speed", `Slowed ${SLOWDOWN}x`, "Slowed, 95th percentile", "Against the bare grid"];
  printTable(`From ${kind} to paint`, header, rows);
}

async function typeInTextBox(page) {
  await page.goto(BLANK);
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  return timeKeys(page, alternateDigitsWith("ArrowLeft"));
}

async function typeInBareGrid(page, size) {
  await page.goto(BLANK);
  await page.evaluate(showBareGrid, size);
  return timeKeys(page, alternateDigitsWith("ArrowRight"));
}

function alternateDigitsWith(arrow) {
  return Array.from({ length: KEYS }, (_, index) => (index % 2 ? arrow : String((index % 9) + 1)));
}

/** Walks the board, and types the answer in each blank. */
async function typeAnswers(page, notes) {
  const line = await page.$$eval("[role=gridcell]", (cells) =>
    cells.map((cell) => Number(cell.dataset.value).toString(17)).join(""),
  );
  const solution = await page.evaluate((line) => Sudoku.solve(line), line);
  const side = Math.sqrt(line.length);
  const keys = [...line].flatMap((symbol, cell) => [
    ...(symbol === "0" ? [solution[cell]] : []),
    ...((cell + 1) % side ? ["ArrowRight"] : ["ArrowDown", "Home"]),
  ]);
  if (notes) await page.keyboard.press("m");
  await page.keyboard.press("Control+Home");
  return timeKeys(page, keys.slice(0, KEYS));
}

async function timeKeys(page, keys) {
  const presses = [];
  for (const key of keys) {
    await page.keyboard.press(key, { delay: HOLD_MILLIS });
    presses.push({ key, time: await page.evaluate(() => globalThis.painted) });
  }
  return presses;
}
