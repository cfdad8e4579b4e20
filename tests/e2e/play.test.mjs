// The rules, the win, addresses, notes, undo and the timer.
import assert from "node:assert/strict";
import { OTHER, PAGE, PHONE, SMALL, eventually, scenario } from "./harness.mjs";

const ink = (tab, index) =>
  tab.cell(index).evaluate((cell) => {
    const { color, fontWeight } = getComputedStyle(cell);
    const [red, green, blue] = color.match(/\d+/g).map(Number);
    const hue = red > green + 60 && red > blue + 60 ? "red" : blue > red + 60 ? "blue" : red < 60 ? "black" : "white";
    return fontWeight >= 700 ? `bold ${hue}` : hue;
  });

scenario("each refusal shows its message, marks the cell in the way and moves nothing", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  const places = () => Promise.all(["#board", "#keypad", "#tools"].map((part) => tab.page.locator(part).boundingBox()));
  const before = await places();
  for (const [index, key, message, blocker] of [
    [6, "2", "You cannot modify an initial value (in red)", "6"],
    [6, "Delete", "You cannot modify an initial value (in red)", "6"],
    [4, "4", "Sorry, it is already present in the row!", "6"],
    [0, "1", "Sorry, it is already present in the column!", "8"],
    [3, "4", "Sorry, it is already present in the 2x2 zone!", "6"],
  ]) {
    await tab.enter(index, key);
    assert.equal(await tab.text("[role=status] strong"), message);
    assert.equal(await tab.page.locator(".flagged").getAttribute("data-cell"), blocker);
    assert.equal(await tab.line(), SMALL);
    assert.deepEqual(await places(), before);
  }
});

scenario("the tints lie under the cursor, its peers, and the digits and notes that match it", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.enter(7, "m");
  const over = (tint, selector) =>
    tab.page.locator(`#tints .${tint}`).evaluate((path, selector) => {
      const isOver = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const centre = new DOMPoint(x + width / 2, y + height / 2);
        return path.isPointInFill(centre.matrixTransform(path.getScreenCTM().inverse()));
      };
      const found = [...document.querySelectorAll(selector)].filter(isOver);
      return found.map((element) => Number(element.closest("[data-cell]").dataset.cell));
    }, selector);
  assert.deepEqual(await over("cursor", "[data-cell]"), [7]);
  assert.deepEqual(await over("peer", "[data-cell]"), [2, 3, 4, 5, 6, 11, 15]);
  assert.deepEqual(await over("match", "[data-cell]"), [8]);
  assert.deepEqual(await over("matching-note", ".note"), [1, 14]);
});

for (const size of [4, 9]) {
  scenario(`a ${size}x${size} Classic game is won with clicks and keys`, async ({ open }) => {
    const tab = await open();
    await tab.newGame(size, "classic");
    await tab.win();
    assert.match(await tab.status(), /^You are brilliant! Solved in \d\d:\d\d with no hints\.$/);
  });
}

for (const size of [4, 6, 9, 12, 16]) {
  scenario(`${size}x${size} is won by keyboard alone`, async ({ open }) => {
    const tab = await open(`size=${size}&level=easy&seed=1`);
    const answers = await tab.answers();
    let cursor = answers[0][0];
    for (const [index, symbol] of answers) {
      while (Math.floor(cursor / size) < Math.floor(index / size)) {
        await tab.keys("ArrowDown", "Home");
        cursor += size - (cursor % size);
      }
      for (; cursor < index; cursor++) await tab.keys("ArrowRight");
      await tab.keys(index % 2 ? symbol : symbol.toLowerCase());
    }
    assert.match(await tab.status(), /brilliant/);
  });

  scenario(`${size}x${size} is won by touch alone`, PHONE, async ({ open }) => {
    const tab = await open(`size=${size}&level=easy&seed=2`);
    const centres = (selector) =>
      tab.page.$$eval(selector, (all) =>
        all.map((one) => one.getBoundingClientRect()).map((box) => [box.x + box.width / 2, box.y + box.height / 2]),
      );
    const [cells, keys] = [await centres("#board [role=gridcell]"), await centres("#keypad button")];
    assert.equal(keys.length, size);
    for (const [index, symbol] of await tab.answers()) {
      await tab.page.touchscreen.tap(...cells[index]);
      await tab.page.touchscreen.tap(...keys[parseInt(symbol, 17) - 1]);
    }
    await eventually(async () => assert.match(await tab.status(), /brilliant/));
  });
}

scenario("0, Delete, Backspace and Erase each clear an entry", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  for (const clear of ["0", "Delete", "Backspace", "Erase"]) {
    await tab.enter(0, "4");
    assert.equal(await tab.line(), "4.....4112......");
    await (clear === "Erase" ? tab.press(clear) : tab.keys(clear));
    assert.equal(await tab.line(), SMALL);
  }
});

scenario("givens are bold red and the last digit blue, in light and in dark", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.enter(0, "4");
  await tab.enter(1, "1");
  const inks = () => Promise.all([6, 1, 0].map((index) => ink(tab, index)));
  assert.deepEqual(await inks(), ["bold red", "blue", "black"]);
  await tab.page.emulateMedia({ colorScheme: "dark" });
  assert.deepEqual(await inks(), ["bold red", "blue", "white"]);

  await tab.fromMenu("Settings");
  await tab.page.getByLabel("Theme").selectOption("light");
  await tab.reload();
  assert.deepEqual(await inks(), ["bold red", "blue", "black"]);
});

scenario("addresses open puzzles, and Back returns to the one before", async ({ open }) => {
  const tab = await open("size=9&level=hard&seed=7");
  const seeded = await tab.api("generate", { size: 9, level: "hard", seed: 7 });
  assert.equal(await tab.line(), seeded);

  await tab.page.goto(`${PAGE}#p=${OTHER}`);
  await eventually(async () => assert.equal(await tab.line(), OTHER));
  await tab.page.goto(`${PAGE}#p=12..............`);
  await eventually(async () => assert.match(await tab.status(), /several solutions/));
  await tab.enter(0, "2");
  assert.equal(await tab.line(), "21..4..21..4..2.");

  await tab.page.evaluate(() => history.go(-2));
  await eventually(async () => assert.equal(await tab.line(), seeded));
});

scenario("notes go in by mode, by Shift, and into several cells by drag or Shift+arrows", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.enter(0, "n", "2", "n", "Shift+Digit4");
  assert.equal(await tab.name(0), "Row 1, column 1, empty, notes 2 4");

  await tab.enter(12, "Shift+ArrowRight", "3");
  await tab.cell(2).hover();
  await tab.page.mouse.down();
  await tab.cell(3).hover();
  await tab.page.mouse.up();
  await tab.press("3");
  for (const index of [2, 3, 12, 13]) assert.match(await tab.name(index), /empty, notes 3$/);

  await tab.fromMenu("Fill in candidates");
  assert.equal(await tab.name(1), "Row 1, column 2, empty, notes 1 3 4");
  await tab.keys("Control+z");
  assert.equal(await tab.name(1), "Row 1, column 2, empty");
  await tab.keys("Control+y");
  assert.match(await tab.name(1), /notes 1 3 4/);
});

scenario("a finger drags a selection, and a fast one skips no cell", PHONE, async ({ open, context }) => {
  const tab = await open(`p=${SMALL}`);
  const session = await context.newCDPSession(tab.page);
  for (const [type, index] of [
    ["touchStart", 0],
    ["touchMove", 2],
  ]) {
    const { x, y, width } = await tab.cell(index).boundingBox();
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + width / 2, y: y + width / 2 }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await eventually(async () => assert.equal(await tab.page.locator("[aria-selected=true]").count(), 3));
});

scenario("the timer pauses by button and by a hidden tab, and can be switched off", async ({ open, context }) => {
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(1000);
  const tab = await open(`p=${SMALL}`);
  const hide = (hidden) =>
    tab.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const after = async (seconds) => {
    await context.clock.runFor(seconds * 1000);
    return [await tab.text("#clock"), await tab.cell(6).isVisible()];
  };
  assert.deepEqual(await after(5), ["00:05", true]);
  await hide(true);
  assert.deepEqual(await after(5), ["00:05", false]);
  await hide(false);
  assert.deepEqual(await after(5), ["00:10", true]);

  await tab.press("Pause");
  await hide(true);
  await hide(false);
  assert.deepEqual(await after(5), ["00:10", false]);
  await tab.press("Resume");
  await tab.win();
  assert.deepEqual(await after(5), ["00:10", true]);

  await tab.fromMenu("Settings");
  await tab.page.getByLabel("Show the timer").uncheck();
  assert.equal(await tab.page.locator("#clock").isVisible(), false);
});

scenario("digits work on other keyboards", async ({ open, context }) => {
  const tab = await open(`p=${SMALL}`);
  const session = await context.newCDPSession(tab.page);
  const [CONTROL, SHIFT] = [2, 8];
  const key = (key, code, modifiers = 0, type = "keyDown") =>
    session.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
  await tab.enter(0);
  for (const [typed, code, modifiers, name] of [
    ["۴", "Digit4", 0, "4"],
    ["３", "Digit3", 0, "3"],
    ["2", "Digit2", SHIFT, "2"],
    ["'", "Digit4", 0, "4"],
    ["3", "Numpad3", 0, "3"],
    ["2", "Digit2", CONTROL, "3"],
    ["z", "KeyY", CONTROL, "4"],
    ["0", "Numpad0", 0, "empty"],
  ]) {
    await key(typed, code, modifiers);
    assert.equal(await tab.name(0), `Row 1, column 1, ${name}`, `${typed} on ${code}`);
  }
  await Promise.all([key("Shift", "ShiftLeft", 0, "keyUp"), key("ArrowLeft", "Numpad4")]);
  assert.equal(await tab.name(0), "Row 1, column 1, empty, notes 4");
});

scenario("shortcuts work after a click in the header, and not after Tab has gone there", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  const isNoting = async () => (await tab.button("Notes").getAttribute("aria-pressed")) === "true";
  await tab.click(tab.page.locator("h1"));
  await tab.keys("n");
  assert.equal(await isNoting(), true);
  await tab.press("Daily");
  await tab.keys("Escape", "n");
  assert.equal(await isNoting(), false);
  await tab.keys("Tab", "n");
  assert.equal(await isNoting(), false);
});
