// Play on a phone: fewer taps, double taps, small screens, and older browsers.
import assert from "node:assert/strict";
import { clippedTexts } from "./clipping.mjs";
import { readFileSync, readdirSync } from "node:fs";
import { PHONE, SMALL, eventually, scenario } from "./harness.mjs";

const BARS_SHOWING = { ...PHONE, viewport: { width: 390, height: 664 } };
/** What `#size=9&level=hard&seed=7` gave in the first release. */
const HARD = "..42...6.....19..8.5..6..396...92...27.....93...15...291..2..8.5..83.....2...13..";

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Both taps are stamped by the test, so a slow machine cannot pull them apart. */
async function doubleTap(tab, locator) {
  const [x, y] = await centreOf(locator);
  const session = await tab.page.context().newCDPSession(tab.page);
  const start = Date.now() / 1000;
  for (const [step, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [{ x, y }] : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step * 0.05 });
    await tab.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

async function hold(tab, locator) {
  const [x, y] = await centreOf(locator);
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await tab.page.waitForTimeout(800);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

scenario("a Hard 9x9 takes at most 130 taps, settings included", BARS_SHOWING, async ({ open, note }) => {
  const tab = await open(`p=${HARD}`);
  let [taps, latched] = [0, ""];
  const tap = async (locator) => {
    taps++;
    await tab.tap(locator);
  };
  for (const name of ["Menu", "Settings"]) await tap(tab.button(name));
  for (const name of ["Digit first", "Automatic candidates"]) await tap(tab.page.getByLabel(name));
  await tap(tab.button("Close"));
  // The player takes the steps of the hints, in their order, and strikes out all that each rules out.
  for (const { place, remove } of await tab.api("explain", HARD)) {
    if (await tab.button("Finish").isVisible()) break;
    for (const [cell, digit] of [...place, ...remove]) {
      const [key, wanted] = [tab.button(String(digit)), `${digit} ${place.length}`];
      if (latched !== wanted) await (place.length ? tap(key) : hold(tab, key).then(() => taps++));
      latched = wanted;
      await tap(tab.cell(cell));
    }
  }
  await tap(tab.button("Finish"));
  assert.match(await tab.status(), /brilliant.*no hints/);
  note(`${taps} taps`);
  assert.ok(taps <= 130, `${taps} taps`);
});

scenario("a long press, a right click or a Shift-click on a key makes a note", PHONE, async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await hold(tab, tab.button("2"));
  await tab.button("3").click({ button: "right" });
  await tab.button("4").click({ modifiers: ["Shift"] });
  assert.equal(await tab.name(0), "Row 1, column 1, empty, notes 2 3 4");
});

scenario("a double tap does not fall through, but repeats on Undo all count", BARS_SHOWING, async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.enter(0, "4", "ArrowRight", "1", "ArrowRight", "2");
  await doubleTap(tab, tab.button("Undo"));
  assert.equal(await tab.line(), "4.....4112......");

  await tab.keys("h");
  await doubleTap(tab, tab.button("Show why"));
  assert.equal(await tab.line(), "4.....4112......");
  await tab.pause();
  await doubleTap(tab, tab.button("Apply"));
  assert.match(await tab.text("#announcer"), /placed/);
  assert.equal(await tab.status(), "");
  const line = await tab.line();

  await doubleTap(tab, tab.button("Menu"));
  assert.ok(await tab.page.getByRole("dialog").isVisible());
  await tab.press("My games");
  await tab.pause();
  await doubleTap(tab, tab.button("Delete"));
  await tab.pause();
  await doubleTap(tab, tab.button("Bring back"));
  assert.equal(await tab.line(), line);
  const cursor = await tab.page.locator("#board [tabindex='0']").getAttribute("data-cell");
  await doubleTap(tab, tab.button("Close"));
  assert.equal(await tab.page.locator("#board [tabindex='0']").getAttribute("data-cell"), cursor);
  assert.equal(await tab.line(), line);
});

scenario("a tap outside a dialog closes it, and a drag out of it does not", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.press("Menu");
  await tab.page.getByRole("heading", { name: "Menu" }).hover();
  await tab.page.mouse.down();
  await tab.page.mouse.move(5, 5);
  await tab.page.mouse.up();
  assert.equal(await tab.page.getByRole("dialog").count(), 1);
  await tab.page.mouse.click(5, 400);
  assert.equal(await tab.page.getByRole("dialog").count(), 0);
});

scenario("single keys act only in the game, and Space after New Game deals nothing", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  for (const name of ["How to play", "Menu"]) {
    await tab.button(name).focus();
    await tab.keys("h", "m", "4");
    assert.deepEqual([await tab.status(), await tab.name(0)], ["", "Row 1, column 1, empty"]);
  }
  await tab.enter(1, "PageDown");
  assert.match(await tab.focused(), /^Row 4, column 2/);
  await tab.keys("PageUp");
  assert.match(await tab.focused(), /^Row 1, column 2/);

  await tab.press("New Game");
  const line = await tab.line();
  await tab.keys("Space");
  assert.equal(await tab.line(), line);
});

scenario("the expert's keys cycle the mode and select all, and each colour looks different", async ({ open }) => {
  const tab = await open("size=9&level=easy&seed=1");
  await tab.fromMenu("Settings");
  await tab.page.getByLabel("Expert tools").check();
  await tab.press("Close");
  await tab.enter(0, "Space", "Space", "Space", "Control+a");
  assert.equal(await tab.button("Colour").getAttribute("aria-pressed"), "true");
  assert.equal(await tab.page.locator("[aria-selected=true]").count(), 81);

  // With one hue for all, only the patterns are left to tell them apart.
  await tab.page.addStyleTag({ content: "[data-colour] { --hue: 0 0% !important; }" });
  const pictures = new Set();
  for (let colour = 1; colour <= 9; colour++) {
    await tab.keys(String(colour));
    pictures.add((await tab.cell(40).screenshot()).toString("base64"));
  }
  assert.equal(pictures.size, 9);
});

scenario("a lesson and the win leave the board whole, and a lesson the keypad", BARS_SHOWING, async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  const box = (selector) => tab.page.locator(selector).boundingBox();
  const board = await box("#board");
  assert.ok(board.width >= 360);
  await tab.keys("h", "h", "h");
  const [message, keypad] = [await box("#message"), await box("#keypad")];
  assert.ok(message.y >= board.y + board.height && message.y + message.height <= keypad.y + 1);
  assert.ok(await tab.button("4").isVisible());

  await tab.keys("Escape");
  await tab.win();
  assert.deepEqual(await box("#board"), board);
  assert.equal(await tab.button("4").count(), 0);
  await eventually(async () => assert.match(await tab.text("#victory"), /Hardest step: Hidden single/));
});

const SCREENS = [
  [390, 664],
  [375, 553],
  [320, 568],
  [667, 375],
  [1280, 800],
].map(([width, height]) => ({ width, height }));

async function switchOn(tab, setting) {
  await tab.fromMenu("Settings");
  await tab.page.getByLabel(setting).check();
  await tab.press("Close");
  await tab.pause();
}

/** The parts on show that are covered, off the screen, or too small for their words. */
function spoilt(tab, selector) {
  return tab.page.$$eval(selector, (all) =>
    all
      .filter((one) => {
        const { left, top, bottom, width, height } = one.getBoundingClientRect();
        const isOnTop = (y) => one.contains(document.elementFromPoint(left + width / 2, y));
        const isCut = one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1;
        const isHidden = getComputedStyle(one).visibility === "hidden";
        return height > 0 && (isHidden || isCut || !isOnTop(top + 2) || !isOnTop(bottom - 2));
      })
      .map((one) => one.id || one.textContent),
  );
}

for (const viewport of SCREENS) {
  const name = `at ${viewport.width}x${viewport.height}`;
  scenario(`${name} a message is whole, and covers and moves no control`, { ...PHONE, viewport }, async ({ open }) => {
    const parts = "header button, #info button, #clock, #aside, #sums, #modes, #tools, #keypad, #status";
    for (const setting of [null, "Expert tools"]) {
      for (const rules of ["standard", "killer"]) {
        const tab = await open(`rules=${rules}&level=hard&seed=3`);
        if (setting && rules === "standard") await switchOn(tab, setting);
        const places = () => Promise.all(["#board", "#keypad"].map((it) => tab.page.locator(it).boundingBox()));
        const before = await places();
        const blank = (await tab.line()).indexOf("..");
        const digit = (await tab.api("solve", await tab.api("generate", { size: 9, level: "hard", rules, seed: 3 })))[
          blank
        ];
        await tab.enter(blank, "Escape");
        for (const keys of [[], [digit, "ArrowRight", digit], ["Escape", "Control+z", "Control+z", "h"]]) {
          await tab.keys(...keys);
          await eventually(async () => assert.notEqual(await tab.status(), "Thinking…"));
          assert.equal(Boolean(await tab.status()), keys.length > 0);
          assert.deepEqual(await spoilt(tab, parts), [], `${rules} ${setting}: ${await tab.status()}`);
          assert.deepEqual(await places(), before);
        }
        for (const stage of ["name", "proof"]) {
          await tab.keys("h");
          assert.deepEqual(await spoilt(tab, "#status, #keypad"), [], `${stage}: ${await tab.status()}`);
        }
        await tab.press("Dismiss");
        if (rules === "killer") {
          await tab.enter(28);
          await tab.press("Sums");
          assert.deepEqual(await spoilt(tab, parts), [], await tab.text("#rule"));
        }
        await tab.page.close();
      }
    }
  });

  scenario(`${name} the header holds long words uncut`, { viewport }, async ({ open }) => {
    const tab = await open("size=16&level=easy&seed=1");
    const board = await tab.page.locator("#board").boundingBox();
    const words = {
      "#rules :checked": "Anti-Springer",
      "#level :checked": "Intermédiaire",
      "#new-game": "Neues Spiel",
    };
    for (const [part, text] of Object.entries(words))
      await tab.page.$eval(part, (it, text) => (it.textContent = text), text);
    // Safari and Firefox make a select as wide as its longest option.
    for (const sizing of ["content", "fixed"]) {
      await tab.page.addStyleTag({ content: `header select { field-sizing: ${sizing}; }` });
      const cut = await tab.page.$$eval("header select", (all) =>
        all
          .filter((select) => {
            const { font, paddingLeft, paddingRight } = getComputedStyle(select);
            const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
            const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
            return pen.measureText(select.selectedOptions[0].text).width > room + 1;
          })
          .map((select) => select.id),
      );
      assert.deepEqual([cut, await spoilt(tab, "header select, header button")], [[], []]);
      assert.deepEqual(await tab.page.locator("#board").boundingBox(), board);
    }
  });
}

scenario("with the expert tools a lesson and the win do not shrink the board", BARS_SHOWING, async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await switchOn(tab, "Expert tools");
  const board = () => tab.page.locator("#board").boundingBox();
  const before = await board();
  await tab.keys("Escape");
  await tab.enter(0, "h", "h", "h");
  assert.deepEqual(await board(), before);
  await tab.win();
  assert.deepEqual(await board(), before);
});

scenario("Space does not repeat a click, but presses a button that was tabbed to", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.enter(0, "4", "ArrowRight", "1", "ArrowRight", "2");
  await tab.press("Undo");
  await tab.keys("Space");
  assert.equal(await tab.line(), "41....4112......");
  await tab.keys("Tab", "Shift+Tab", "Space");
  assert.equal(await tab.line(), "4.....4112......");

  await switchOn(tab, "Expert tools");
  for (const [clicked, mode] of [
    ["2", "Corner"],
    ["Corner", "Notes"],
  ]) {
    await tab.press(clicked);
    await tab.keys("Space");
    assert.equal(await tab.text("#modes [aria-pressed=true]"), mode);
  }
  assert.equal(await tab.line(), "4.2...4112......");
});

scenario("a double tap on New Game deals once", BARS_SHOWING, async ({ open }) => {
  const tab = await open("size=9&level=easy&seed=1");
  await tab.keys("m");
  await doubleTap(tab, tab.button("New Game"));
  assert.equal(await tab.status(), "Your last game is in Menu, My games.");
});

scenario("a double tap neither takes a hint's remedy nor answers the next question", BARS_SHOWING, async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.enter(0, "3");
  await doubleTap(tab, tab.button("Hint"));
  assert.match(await tab.status(), /is wrong/);

  const pupil = await open("learn=first-moves");
  const blanks = async () => (await pupil.line("#learn-board")).split(".").length - 1;
  const before = await blanks();
  await doubleTap(pupil, pupil.page.locator(".learn-keys").getByRole("button", { name: "3" }));
  assert.equal(await blanks(), before - 1);
  assert.doesNotMatch(await pupil.text("#learn-caption"), /Try again/);
});

scenario("a double tap on the digit that Why not? asks about does not enter it", BARS_SHOWING, async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.enter(0, "w");
  await doubleTap(tab, tab.page.locator("#keypad").getByRole("button", { name: "3" }));
  await eventually(async () => assert.match(await tab.status(), /^Why not 3\?/));
  assert.equal(await tab.line(), SMALL);
});

scenario("a magnified board pans to a hint, and keeps its numbers in view", BARS_SHOWING, async ({ open }) => {
  const tab = await open("size=16&level=easy&seed=1");
  await tab.press("Magnify the board");
  for (const corner of ["Control+End", "Control+Home", "End", "PageDown"]) {
    await tab.keys(corner, "h", "h", "h");
    const [view, cell] = await Promise.all(
      ["#window", "#board .placed"].map((it) => tab.page.locator(it).boundingBox()),
    );
    const isInView = ({ x, y, width, height }) =>
      x >= view.x - 1 &&
      y >= view.y - 1 &&
      x + width <= view.x + view.width + 1 &&
      y + height <= view.y + view.height + 1;
    const index = await tab.page.$eval("#board .placed", (note) => Number(note.parentNode.dataset.cell));
    const number = (side, at) => tab.page.locator(`#frame .${side}-numbers span`).nth(at).boundingBox();
    const numbers = [await number("row", Math.floor(index / 16)), await number("column", index % 16)];
    assert.deepEqual([cell, ...numbers].map(isInView), [true, true, true], corner);
    await tab.keys("h");
  }
});

scenario("a magnified hint shows all of its proof, and the magnifier", BARS_SHOWING, async ({ open }) => {
  const tab = await open("size=16&level=easy&seed=1");
  const isWhole = () => tab.page.$eval("#window", (view) => !view.dataset.magnified);
  await tab.press("Magnify the board");
  await tab.keys("h", "h", "h");
  assert.equal(await isWhole(), true);
  await tab.press("Magnify the board");
  assert.equal(await isWhole(), false);
  assert.equal(await tab.button("Apply").isVisible(), true);
});

scenario("a short phone gives the board its width", { viewport: { width: 375, height: 553 } }, async ({ open }) => {
  const tab = await open();
  assert.ok((await tab.page.locator("#board").boundingBox()).width >= 330);
});

scenario("on 16x16 few notes are large, and the board magnifies above the keypad", BARS_SHOWING, async ({ open }) => {
  const tab = await open("size=16&level=easy&seed=1");
  await tab.keys("Shift+Digit1", "Shift+Digit9");
  const type = () => tab.page.$eval(".note", (note) => parseFloat(getComputedStyle(note).fontSize));
  assert.ok((await type()) >= 9);
  const [board, keypad] = await Promise.all(["#board", "#keypad"].map((it) => tab.page.locator(it).boundingBox()));

  await tab.press("Magnify the board");
  await tab.keys("Control+End");
  assert.ok((await tab.page.locator("#board").boundingBox()).width >= 2 * board.width);
  assert.deepEqual(await tab.page.locator("#keypad").boundingBox(), keypad);
  const last = await tab.cell(255).boundingBox();
  assert.ok(last.x + last.width <= 390 && last.y + last.height <= keypad.y);
  await tab.cell(238).tap();
  assert.match(await tab.focused(), /^Row 15, column 15/);
});

scenario("at 200% zoom on a phone nothing is cut", { viewport: { width: 195, height: 332 } }, async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  const cut = () =>
    tab.page.$$eval("select, button, #board, #standing, #standing *, #status, #victory p", (all) =>
      all
        .filter((one) => {
          const { left, right, width } = one.getBoundingClientRect();
          const isSqueezed = one.scrollWidth > one.clientWidth + 1 || (one.matches("select") && width < 45);
          return width > 0 && (left < 0 || right > innerWidth || isSqueezed);
        })
        .map((one) => one.id || one.textContent),
    );
  assert.deepEqual(await cut(), []);
  await tab.win();
  assert.deepEqual(await cut(), []);
});

scenario("the style sheets need nothing that Safari 16.4 or Firefox 115 lacks", async ({ open }) => {
  const folder = new URL("../../www/css/", import.meta.url);
  for (const name of readdirSync(folder)) {
    const rules = readFileSync(new URL(name, folder), "utf8").replace(/\/\*.*?\*\/|@supports.*?\n}/gs, "");
    assert.doesNotMatch(rules, /light-dark\(|[ (]round\(|overflow-clip-margin|:has\(|color-mix\(|underline \d/, name);
  }
  const tab = await open();
  await tab.page.addStyleTag({ content: ".frame { --cell: calc((var(--board) - 2px) / var(--side)) !important; }" });
  assert.ok((await tab.page.locator("#board").boundingBox()).width > 600);
});

scenario("a digit still goes on the board after a dialog was opened and closed by pointer", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.enter(0);
  await tab.fromMenu("Settings");
  await tab.press("Close");
  await tab.keys("4", "0");
  assert.equal(await tab.line(), SMALL);
  await tab.keys("4", "h");
  assert.deepEqual([await tab.line(), await tab.status()], [`4${SMALL.slice(1)}`, "Look at the top-left box."]);

  await tab.keys("Shift+Tab", "Tab", "0");
  assert.equal(await tab.line(), `4${SMALL.slice(1)}`);
});

scenario("on a phone a long warning is all there", BARS_SHOWING, async ({ open }) => {
  const tab = await open("rules=thermo&seed=1");
  await tab.page.locator("#waiting").waitFor({ state: "hidden" });
  await tab.page.evaluate(() => (location.hash = "p=1234"));
  await eventually(async () => assert.match(await tab.status(), /cut short/));
  assert.deepEqual(await tab.page.evaluate(clippedTexts), []);
});
