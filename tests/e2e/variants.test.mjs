// Extra rules, as a player meets them.
import assert from "node:assert/strict";
import { PHONE, eventually, scenario } from "./harness.mjs";

const RULES = {
  diagonal: [/diagonal/, ".diagonals"],
  jigsaw: [/zone/, ".zoned"],
  antiknight: [/knight/, ".marking"],
  killer: [/cage/, ".cages"],
  thermo: [/thermometer/, ".bulb"],
};

const boxesOf = (locator) => locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

scenario("each variant is dealt from the Rules select, stated and drawn", async ({ open }) => {
  const tab = await open();
  assert.equal(await tab.page.locator("#rule").isVisible(), false);
  for (const [rules, [sentence, drawing]] of Object.entries(RULES)) {
    await tab.page.getByRole("combobox", { name: "Rules" }).selectOption(rules);
    await tab.newGame(9, "medium");
    await eventually(async () => assert.match(await tab.text("#rule"), sentence));
    assert.ok((await tab.page.locator(`#frame ${drawing}`).count()) > 0, rules);
  }
});

scenario("a killer survives a reload, and hints alone finish it", async ({ open }) => {
  const tab = await open("size=6&level=medium&rules=killer&seed=7");
  const solution = await tab.api(
    "solve",
    await tab.api("generate", { size: 6, level: "medium", rules: "killer", seed: 7 }),
  );
  const givens = await tab.line();
  const blank = givens.indexOf(".");
  await tab.enter(blank, solution[blank]);
  await tab.reload();
  assert.equal(await tab.line(), givens.replace(".", solution[blank]));
  assert.match(await tab.name(0), /cage of \d cells from row 1, column 1, sum \d+, \d+ left/);
  await tab.cell(1).click();
  for (let presses = 0; presses < 1000 && (await tab.line()) !== solution; presses++) await tab.keys("h");
  assert.equal(await tab.line(), solution);
});

scenario("on a phone, no note touches a cage's sum", PHONE, async ({ open }) => {
  const tab = await open("size=9&level=medium&rules=killer&seed=7");
  await tab.fromMenu("Fill in candidates");
  const [sums, notes] = await Promise.all(["#frame .sum", "#board .note"].map((it) => boxesOf(tab.page.locator(it))));
  assert.ok(sums.length > 20 && notes.length > 300);
  // A text's box has room above and below its figures.
  const inked = ({ left, right, top, bottom, height }) => ({
    left,
    right,
    top: top + height / 5,
    bottom: bottom - height / 5,
  });
  const touch = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  assert.deepEqual(
    sums.map(inked).filter((sum) => notes.map(inked).some((note) => touch(sum, note))),
    [],
  );
});

const FIRST_HINT_IN_THE_CORNER =
  "........51.85..6....74.........7.................5.........14....6..92.88........~killer-5_0009-15_0102" +
  "-14_03040C-9_0506-8_0708-18_0A0B14-16_0D0E-8_0F10-13_111A-7_1213-11_15161E-11_1720-13_181922-14_1B1C-3_1D26" +
  "-10_1F28-8_212A-13_232C-14_2425-11_2730-10_2932-10_2B34-10_2D2E-16_2F3839-13_313A-12_333C-5_353E-16_363F" +
  "-9_374041-15_3B444D-13_3D4546-9_424B-6_434C-9_4750-15_48494A-16_4E4F";

scenario(
  "in forced colours, no mark of a hint or the cursor covers a cage's sum",
  { ...PHONE, forcedColors: "active" },
  async ({ open }) => {
    const tab = await open(`p=${FIRST_HINT_IN_THE_CORNER}`);
    const [{ x, y, width, height }] = await boxesOf(tab.page.locator("#frame .sum"));
    // The middle of its box, which is within the figure in any font.
    const clip = { x: x + width / 4, y: y + height / 3, width: width / 2, height: height / 3 };
    const corner = () => tab.page.screenshot({ clip });
    await tab.click(tab.cell(80));
    const plain = await corner();
    await tab.click(tab.cell(8));
    assert.ok(plain.equals(await corner()), "the cursor's row");
    await tab.press("Hint");
    assert.match(await tab.cell(0).getAttribute("class"), /area/);
    assert.ok(plain.equals(await corner()), "the hint's area");
    await tab.click(tab.cell(0));
    await tab.press("Show why");
    assert.ok(plain.equals(await corner()), "the cursor's ring, and the digit to place");
  },
);

scenario("the way to the gallery leaves the select on its rules, and a tap there deals", async ({ open }) => {
  const tab = await open("size=6&level=easy&rules=thermo&seed=7");
  await tab.page.selectOption("#rules", "gallery");
  const card = tab.page.locator(".gallery button", { hasText: "Kropki" });
  assert.ok((await card.locator(".thumbnail > svg").boundingBox()).width > 100);
  assert.equal(await tab.page.inputValue("#rules"), "thermo");
  await card.click();
  await eventually(async () => assert.match(await tab.page.textContent("#standing"), /Kropki/));
});

scenario("Sums looks different when it is on", async ({ open }) => {
  const tab = await open("size=6&level=easy&rules=killer&seed=7");
  const shade = () => tab.button("Sums").evaluate((button) => getComputedStyle(button).backgroundColor);
  await tab.button("Sums").hover();
  const off = await shade();
  await tab.press("Sums");
  assert.notEqual(await shade(), off);
});

scenario("a refusal's ring stops short of a cage's sum", async ({ open }) => {
  const tab = await open("p=...4.4.2....4..3~killer-3_0001-5_0809~thermo-000104");
  await tab.enter(8, "2");
  await tab.enter(9, "1");
  const { x, y, width, height } = await tab.page.locator("#frame .sum").last().boundingBox();
  const corner = () => tab.page.screenshot({ clip: { x, y, width, height: height * 0.8 } });
  const [ringed, whole] = [await corner(), await tab.cell(8).screenshot()];
  await tab.page.addStyleTag({ content: ".flagged::after { content: none }" });
  assert.ok(ringed.equals(await corner()));
  assert.ok(!whole.equals(await tab.cell(8).screenshot()));
});

scenario("a hint's crosses take the place of notes", async ({ open }) => {
  const tab = await open("size=9&level=easy&seed=7");
  await tab.keys("m", "h", "h", "h");
  assert.ok((await tab.page.locator("#board .crossed").count()) > 0);
  assert.equal(await tab.page.locator("#board .crossed .note").count(), 0);
});

// The answer key has no sums. It does have quadruples, which nobody has to read there.
for (const [rules, texts, fewest] of [
  ["killer", ".sum", 20],
  ["quadruple", "> :first-child .circled text", 3],
]) {
  scenario(`a ${rules} clue is at least 7 pt on the most crowded worksheet`, async ({ open }) => {
    const tab = await open(`size=9&level=easy&rules=${rules}&seed=7`);
    await tab.page.evaluate(() => void (window.print = () => {}));
    await tab.press("Print");
    await tab.page.getByLabel("Puzzles (1 to 200)").fill("1");
    await tab.page.getByLabel("On each page").selectOption("6");
    await tab.press("Make worksheets");
    await tab.button("Print worksheets").waitFor();
    await tab.page.emulateMedia({ media: "print" });
    const points = await tab.page.$$eval(`#paper ${texts}`, (sums) =>
      sums.map((sum) => parseFloat(getComputedStyle(sum).fontSize) * sum.getScreenCTM().a * 0.75),
    );
    assert.ok(points.length > fewest && Math.min(...points) >= 7, String(points));
  });
}

scenario("the cursor's tint and a refusal follow the knight's move", async ({ open }) => {
  const tab = await open(
    "p=1.......6....63...6597.8.43...2...7.2.......5.6...7...39.8.5461...63....5.......7~antiknight",
  );
  const line = await tab.line();
  // One row down and two columns across, in another box, and with no twin in the cell's own houses.
  const shareAHouse = (a, b) =>
    [(it) => Math.floor(it / 9), (it) => it % 9, (it) => `${Math.floor(it / 27)} ${Math.floor((it % 9) / 3)}`].some(
      (house) => house(a) === house(b),
    );
  const isFree = (cell, digit) => ![...line].some((other, at) => other === digit && shareAHouse(at, cell));
  const cell = [...line].findIndex(
    (digit, at) => digit === "." && at % 9 < 7 && /\d/.test(line[at + 11] ?? "") && isFree(at, line[at + 11]),
  );
  await tab.cell(cell).click();
  const isTinted = await tab.page.locator("#frame .peer").evaluate((tint, at) => {
    const width = tint.ownerSVGElement.viewBox.baseVal.width / 9;
    return tint.isPointInFill({ x: ((at % 9) + 0.5) * width, y: (Math.floor(at / 9) + 0.5) * width });
  }, cell + 11);
  assert.ok(isTinted);
  await tab.keys(line[cell + 11]);
  assert.match(await tab.status(), /Sorry, it is already present a knight's move away!/);
});

scenario("a link that is slow to check is checked by a worker", async ({ open }) => {
  const tab = await open();
  assert.equal(tab.page.workers().length, 0);
  const worker = tab.page.waitForEvent("worker");
  // These rules have so few solutions that the first takes more than a moment to find.
  await tab.page.evaluate(() => (location.hash = `p=${".".repeat(81)}~antiknight~diagonal`));
  await worker;
  await eventually(async () => assert.match(await tab.status(), /several solutions/));
});

scenario("the script API takes and gives lines with rules", async ({ open }) => {
  const tab = await open();
  const line = await tab.api("generate", { size: 9, level: "hard", rules: "thermo", seed: 1 });
  assert.match(line, /^[.\d]{81}~thermo(-[\dA-F]+)+$/);
  assert.match(await tab.api("solve", line), /^\d{81}$/);
  assert.equal((await tab.api("grade", line)).level, "hard");
  assert.equal(await tab.api("countSolutions", line.slice(0, 81), 2), 2);
  assert.ok((await tab.api("explain", line)).some((step) => step.technique === "Thermometer range"));
  await assert.rejects(tab.api("generate", { size: 9, level: "easy", rules: "samurai" }), /samurai/);
  await assert.rejects(tab.api("generate", { size: 4, level: "easy", rules: "killer" }), /Killer has no 4x4/);
  await assert.rejects(tab.api("solve", `${".".repeat(16)}~killer-9_0001`), /row 1, column 1/);
});

/** A 4x4 with a dot, a letter and a quadruple, and with outside clues on the left and above. */
const DRAWN = "p=......4112......~difference-3_0001~quadruple-3_4_0A0B0E0F~sandwich-0_00010203-2_0004080C~xv-5_0405";

scenario("outside clues stand by their rows, and the board still fits and takes taps", PHONE, async ({ open }) => {
  const tab = await open(DRAWN);
  const [[first], clues, [number]] = await Promise.all(
    [tab.cell(0), tab.page.locator("#frame .outside"), tab.page.locator("#frame .row-numbers span")].map(boxesOf),
  );
  const [left, above] = clues;
  assert.ok(left.right < first.left && left.top > first.top && left.bottom < first.bottom);
  assert.ok(above.bottom < first.top && above.left > first.left && above.right < first.right);
  assert.ok(number.left >= 0 && number.right <= left.left);
  const [frame, room] = await Promise.all(["#frame", "#window"].map((it) => tab.page.locator(it).boundingBox()));
  assert.ok(frame.x + frame.width <= room.x + room.width && frame.y + frame.height <= room.y + room.height);

  await tab.tap(tab.cell(2));
  assert.equal(await tab.text("#rule"), "Row 1: The digits between the 1 and the 4 add up to 0.");
  await tab.tap(tab.cell(0));
  assert.deepEqual(await tab.page.locator("#frame").boundingBox(), frame);
  await tab.press("All rules");
  assert.match(await tab.text("#rules-here"), /differ by 3\. Row 1: .* Column 1: /);
});

scenario("no dot, letter or quadruple covers a note", { viewport: { width: 360, height: 640 } }, async ({ open }) => {
  const answer = "acegikmoqmoqsuwprtyacvxzbdfcegikmoqjoqsuwprtvacvxzbdfhegikmoqjlqsuwprtvxcvxzbdfhj";
  const tab = await open(`p=${".".repeat(81)}~difference-1_0001~quadruple-1_28293132~xv-5_1617~answer-${answer}`);
  await tab.fromMenu("Fill in candidates");
  const [marks, notes] = await Promise.all(
    ["#frame .marking circle", "#board .note"].map((it) => boxesOf(tab.page.locator(it))),
  );
  assert.ok(marks.length === 3 && notes.length > 700);
  // A figure is about half as wide as its note's square, and three quarters as high.
  const covers = (mark, note) => {
    const across = Math.abs(mark.x + mark.width / 2 - note.x - note.width / 2) - note.width / 4;
    const down = Math.abs(mark.y + mark.height / 2 - note.y - note.height / 2) - (note.height * 3) / 8;
    return Math.hypot(Math.max(across, 0), Math.max(down, 0)) < mark.width / 2;
  };
  assert.deepEqual(
    notes.filter((note) => marks.some((mark) => covers(mark, note))),
    [],
  );
});
