// Prints to PDF, and reads the pages back with poppler.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { SMALL, eventually, scenario } from "./harness.mjs";

const poppler = (tool, args, input) => execFileSync(tool, args, { input, maxBuffer: 1 << 28 });

/** The words of each page, with their boxes in points. */
function pagesOf(pdf) {
  const pages = poppler("pdftotext", ["-bbox", "-", "-"], pdf).toString().split("<page ").slice(1);
  return pages.map((page) =>
    [...page.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)].map(
      ([, left, top, right, bottom, text]) => ({
        left: Number(left),
        top: Number(top),
        right: Number(right),
        bottom: Number(bottom),
        text,
      }),
    ),
  );
}

/** Each grid on a page, by its caption: the digits are found by where they were printed. */
function gridsOf(words, side, millimetres) {
  const [width, captionHeight] = [millimetres, 6].map((length) => (length * 72) / 25.4);
  return words.flatMap((caption, index) => {
    if (!/^(Puzzle|Answer)$/.test(caption.text)) return [];
    const cells = Array(side * side).fill(".");
    for (const word of words) {
      const row = Math.floor((((word.top + word.bottom) / 2 - caption.top - captionHeight) / width) * side);
      const column = Math.floor((((word.left + word.right) / 2 - caption.left) / width) * side);
      if (row >= 0 && row < side && column >= 0 && column < side) cells[row * side + column] = word.text;
    }
    return [[`${caption.text} ${words[index + 1].text}`, cells.join("")]];
  });
}

/** The first page as red, green and blue bytes. */
function pixelsOf(pdf) {
  const image = poppler("pdftoppm", ["-r", "40", "-l", "1", "-"], pdf);
  return image.subarray(image.indexOf("255\n") + 4);
}

/** Notes the type of the event in which `print()` is called. Safari allows it in a click. */
const watchPrinting = (tab) => tab.page.evaluate(() => void (window.print = () => (globalThis.printed = event?.type)));

async function printWorksheets(tab) {
  await tab.page.evaluate(() => delete globalThis.printed);
  await tab.press("Print worksheets");
  assert.equal(await tab.page.evaluate("globalThis.printed"), "click");
}

async function makeWorksheets(tab, { size, level = "easy", count, perPage, title = "" }) {
  await watchPrinting(tab);
  await tab.press("Print");
  await tab.page.getByRole("combobox", { name: "Grid" }).selectOption(String(size));
  await tab.page.getByLabel("Difficulty").selectOption(level);
  await tab.page.getByLabel("Puzzles (1 to 200)").fill(String(count));
  await tab.page.getByLabel("On each page").selectOption(String(perPage));
  await tab.page.getByLabel("Title").fill(title);
  await tab.page.getByLabel("A line for the name").check();
  await tab.press("Make worksheets");
}

for (const format of ["A4", "Letter"]) {
  for (const [perPage, millimetres, answersPerPage, size, count] of [
    [1, 180, 4, 16, 2],
    [2, 106, 4, 12, 3],
    [4, 87, 9, 6, 10],
    [6, 67, 12, 9, 13],
  ]) {
    scenario(
      `${count} ${size}x${size} puzzles, ${perPage} a page, print whole on ${format} with their answers`,
      async ({ open }) => {
        const tab = await open();
        await makeWorksheets(tab, { size, count, perPage, title: "<b>Class</b> 4 & friends ".repeat(4) });
        await printWorksheets(tab);
        const pages = pagesOf(await tab.page.pdf({ format }));
        const sheets = Math.ceil(count / perPage);
        assert.equal(pages.length, sheets + Math.ceil(count / answersPerPage));
        assert.equal(pages[0][0].text, "&lt;b&gt;Class&lt;/b&gt;");
        assert.ok(pages[0].some((word) => word.text === "Name"));

        await tab.page.emulateMedia({ media: "print" });
        const widths = await tab.page.$$eval("figure > svg", (all) =>
          all.map((grid) => (grid.getBoundingClientRect().width * 25.4) / 96),
        );
        assert.ok(widths[0] >= millimetres, `${widths[0]} mm`);
        const grids = (pages, width) => Object.fromEntries(pages.flatMap((page) => gridsOf(page, size, width)));
        const puzzles = grids(pages.slice(0, sheets), widths[0]);
        const answers = grids(pages.slice(sheets), widths.at(-1));
        assert.equal(new Set(Object.values(puzzles)).size, count);
        for (let number = 1; number <= count; number++) {
          assert.equal(await tab.api("countSolutions", puzzles[`Puzzle ${number}`], 2), 1);
          assert.equal(answers[`Answer ${number}`], await tab.api("solve", puzzles[`Puzzle ${number}`]));
        }
      },
    );
  }
}

scenario("200 puzzles show progress, can be cancelled, and then fill 34 pages", async ({ open }) => {
  const tab = await open();
  await makeWorksheets(tab, { size: 9, level: "extreme", count: 200, perPage: 6 });
  await eventually(async () => assert.ok(await tab.page.getByRole("progressbar").evaluate((bar) => bar.value > 0)));
  await tab.press("Cancel");
  assert.equal(await tab.page.evaluate("globalThis.printed"), undefined);

  await tab.page.getByLabel("Difficulty").selectOption("easy");
  await tab.page.getByLabel("Answer key").uncheck();
  await tab.press("Make worksheets");
  await printWorksheets(tab);
  assert.equal(pagesOf(await tab.page.pdf({ format: "Letter" })).length, 34);

  await tab.press("Close");
  assert.equal(pagesOf(await tab.page.pdf({ format: "Letter" })).length, 1);
});

scenario("a button prints the puzzle in play, and a paste or a drop leaves the dialog open", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await watchPrinting(tab);
  await tab.press("Print");
  await tab.paste(SMALL);
  const dataTransfer = await tab.page.evaluateHandle(() => new DataTransfer());
  await tab.page.dispatchEvent("#print-go", "drop", { dataTransfer });
  await tab.press("Print this puzzle");
  assert.equal(await tab.page.evaluate("globalThis.printed"), "click");
  assert.equal(pagesOf(await tab.page.pdf({ format: "A4" })).length, 1);
});

for (const colorScheme of ["light", "dark"]) {
  scenario(
    `the browser's own Print gives the puzzle, black on white, from ${colorScheme}`,
    { colorScheme },
    async ({ open }) => {
      const tab = await open(`p=${SMALL}`);
      await tab.enter(0, "4", "m", "h", "h", "h", "?");
      await eventually(async () => assert.equal(await tab.text("#game-level"), "Easy"));
      const pdf = await tab.page.pdf({ format: "A4", printBackground: false });
      assert.deepEqual(
        pagesOf(pdf).map((page) =>
          page
            .map((word) => word.text)
            .sort()
            .join(" "),
        ),
        ["1 1 2 4 4 4 Easy Sudoku ×"],
      );

      const pixels = pixelsOf(pdf);
      const share = (test) => pixels.filter(test).length / pixels.length;
      assert.ok(share((value) => value === 255) > 0.9);
      assert.ok(share((value) => value < 30) > 0.005);
      assert.equal(
        share((value, index) => index % 3 > 0 && value !== pixels[index - 1]),
        0,
      );
    },
  );
}
