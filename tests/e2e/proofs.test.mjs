// What-if steps in the script API and on the board, and Why not?
import assert from "node:assert/strict";
import { PHONE, SMALL, eventually, scenario } from "./harness.mjs";

/** Arto Inkala's puzzle of 2012. */
const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

const boxOf = (cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
const CELLS = [...Array(81).keys()];
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const HOUSES = [(cell) => Math.floor(cell / 9), (cell) => cell % 9, boxOf].flatMap((indexOf) =>
  DIGITS.map((digit) => CELLS.filter((cell) => indexOf(cell) === digit - 1)),
);

/** A board is each cell's digits. A filled cell has just its own. */
function place(board, [cell, digit]) {
  const peers = HOUSES.filter((house) => house.includes(cell)).flat();
  const without = (digits) => digits.filter((other) => other !== digit);
  return board.map((digits, at) => (at === cell ? [digit] : peers.includes(at) ? without(digits) : digits));
}

const placesOf = (board, house, digit) => house.filter((cell) => board[cell].includes(digit));

/** Takes a step, and replays any proof in it from nothing but its published fields. */
function take(board, step) {
  if (step.suppose) {
    assert.deepEqual(step.remove, [step.suppose]);
    const end = step.then.reduce(take, place(board, step.suppose));
    const lacksADigit = (house) => DIGITS.some((digit) => placesOf(end, house, digit).length === 0);
    assert.ok(end.some((digits) => digits.length === 0) || HOUSES.some(lacksADigit), step.text);
  }
  for (const [cell, digit] of step.technique.endsWith("single") ? step.place : []) {
    const isLastPlace = (house) => String(placesOf(board, house, digit)) === String(cell);
    assert.ok(String(board[cell]) === String(digit) || HOUSES.some(isLastPlace), step.text);
  }
  const isKept = (cell) => (digit) => !step.remove.some((pair) => pair[0] === cell && pair[1] === digit);
  return step.place.reduce(place, board).map((digits, cell) => digits.filter(isKept(cell)));
}

const start = (line) =>
  [...line].reduce(
    (board, symbol, cell) => (symbol === "." ? board : place(board, [cell, Number(symbol)])),
    CELLS.map(() => DIGITS),
  );

scenario("explain finishes a famous puzzle with proofs that a script can replay", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  const steps = await tab.api("explain", INKALA);
  assert.ok(steps.some((step) => step.then?.some((inner) => inner.suppose)));
  assert.equal(steps.reduce(take, start(INKALA)).join(""), await tab.api("solve", INKALA));
});

scenario("whyNot gives a step against a wrong digit, and refuses anything else", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  const step = await tab.api("whyNot", INKALA, 1, 2);
  assert.deepEqual(step.suppose, [1, 2]);
  take(start(INKALA), step);
  assert.deepEqual((await tab.api("whyNot", INKALA, 1, 8)).remove, [[1, 8]]);
  await assert.rejects(tab.api("whyNot", INKALA, 1, 1), /1 is the right digit for row 1, column 2/);
  await assert.rejects(tab.api("whyNot", INKALA, 81, 1), /cell must be a whole number from 0 to 80/);
  await assert.rejects(tab.api("whyNot", INKALA, 1, "2"), /digit must be a whole number from 1 to 9/);
});

for (const viewport of [PHONE.viewport, { width: 320, height: 568 }]) {
  scenario(`Why not? plays a nested proof ${viewport.width} px wide`, { ...PHONE, viewport }, async ({ open }) => {
    const tab = await open(`p=${INKALA}`);
    await tab.enter(1, "w", "2");
    await eventually(async () => assert.match(await tab.status(), /Suppose that row 1, column 2 is 2/));
    const isClipped = () => tab.page.locator("#status").evaluate((text) => text.scrollHeight > text.clientHeight + 1);
    while (!(await tab.button("Show steps").count())) await tab.keys("h");
    await tab.press("Show steps");
    assert.equal(await tab.page.locator("#board .supposed").count(), 2);
    assert.equal(await isClipped(), false);
    await tab.keys("Shift+H");
    assert.equal(await tab.page.locator("#board .supposed").count(), 1);
    assert.equal(await tab.line(), INKALA);
    await tab.keys("Escape");
    assert.equal(await tab.page.locator(".imagined").count(), 0);
  });
}
