// Screen readers, keyboards, contrast and small screens.
import assert from "node:assert/strict";
import axe from "axe-core";
import { PHONE, SINGLE_FILE, SMALL, eventually, scenario } from "./harness.mjs";

const SCREENS = [
  [1280, 800],
  [390, 664],
  [667, 375],
  [320, 568],
].map(([width, height]) => ({ width, height }));
const OTHER_SCREENS = [
  [1366, 650],
  [1024, 768],
  [768, 1024],
  [660, 610],
  [375, 667],
  [375, 553],
  [390, 844],
].map(([width, height]) => ({ width, height }));
const DIALOGS = ["Daily", "My games", "Statistics", "Settings", "Import", "Share", "Print", "Menu", "How to play"];

async function openDialog(tab, name) {
  await ((await tab.button(name).isVisible()) ? tab.press(name) : tab.fromMenu(name));
}

async function violations(tab) {
  await tab.page.evaluate(`if (!window.axe) { ${axe.source} }`);
  const { violations } = await tab.page.evaluate("axe.run()");
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
}

for (const [colorScheme, viewport] of [
  ["light", SCREENS[0]],
  ["dark", SCREENS[0]],
  ["light", SCREENS[3]],
  ["dark", SCREENS[1]],
]) {
  scenario(
    `axe finds nothing in ${colorScheme} at ${viewport.width} pixels`,
    { colorScheme, viewport },
    async ({ open }) => {
      // axe fetches linked style sheets, which file:// forbids. The single file has them inline.
      const tab = await open(`p=${SMALL}`, SINGLE_FILE.href);
      for (const keys of [[], ["4", "m", "ArrowRight", "2"], ["h"], ["h", "h"], ["p"]]) {
        await tab.keys(...keys);
        assert.deepEqual(await violations(tab), [], `after ${keys}`);
      }
      await tab.keys("p");
      await tab.win();
      assert.deepEqual(await violations(tab), [], "won");
      for (const name of DIALOGS) {
        await openDialog(tab, name);
        if (name === "Import") await tab.paste(`${SMALL}\n1..1............`);
        if (name === "How to play") await tab.page.getByText("Techniques, easiest first").click();
        assert.deepEqual(await violations(tab), [], name);
        await tab.keys("Escape");
      }
    },
  );
}

scenario("the board is one tab stop that follows the grid pattern", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.button("Menu").focus();
  for (const [key, name] of [
    ["Tab", "Row 1, column 1, empty"],
    ["ArrowLeft", "Row 1, column 1, empty"],
    ["ArrowDown", "Row 2, column 1, empty"],
    ["End", "Row 2, column 4, 1, given"],
    ["Home", "Row 2, column 1, empty"],
    ["Control+End", "Row 4, column 4, empty"],
    ["ArrowUp", "Row 3, column 4, empty"],
    ["Tab", "Pause"],
    ["Shift+Tab", "Row 3, column 4, empty"],
    ["Control+Home", "Row 1, column 1, empty"],
  ]) {
    await tab.keys(key);
    assert.equal(await tab.focused(), name, key);
  }
  await tab.keys("4");
  assert.equal(await tab.text("#announcer"), "4 placed. Row 1, column 1.");
  assert.equal(await tab.page.locator("[role=status]").count(), 1);
});

scenario("a dialog holds the focus, returns it, and keeps keys from the board", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  for (const name of DIALOGS) {
    await openDialog(tab, name);
    for (const key of [...Array(14).fill("Tab"), ...Array(14).fill("Shift+Tab")]) {
      await tab.keys(key);
      assert.ok(await tab.page.evaluate(() => Boolean(document.activeElement.closest("dialog[open]"))), name);
    }
    await tab.button("Close").focus();
    await tab.keys("4", "m", "h", "Escape");
    assert.equal(await tab.focused(), ["My games", "Statistics", "Settings"].includes(name) ? "Menu" : name);
    assert.deepEqual([await tab.name(0), await tab.status()], ["Row 1, column 1, empty", ""]);
  }
});

const TINTS = ["", "peer", "match", "matching-note", "flagged", "area", "pattern", "selected", "cursor"];

/** Puts a cell in a state, without the moves that would lead to it. */
function dress(cell, state) {
  cell.className = state;
  const [left, top] = [(cell.dataset.cell % 4) * 240, Math.floor(cell.dataset.cell / 4) * 240];
  const corners = [left, top, left + 240, top, left + 240, top + 240, left, top + 240];
  for (const tint of document.querySelectorAll("#tints polygon")) {
    tint.setAttribute("points", cell.classList.contains(tint.classList[0]) ? corners.join(" ") : "");
  }
}

for (const colorScheme of ["light", "dark"]) {
  scenario(`every ink meets WCAG AA on every tint in ${colorScheme}`, { colorScheme }, async ({ open }) => {
    const tab = await open(`p=${SMALL}`);
    await tab.enter(15, "Shift+Digit2");
    const luminance = (colour) => {
      const [red, green, blue] = colour.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    for (const state of TINTS.flatMap((tint) => ["", "given", "last"].map((ink) => `${tint} ${ink}`))) {
      await tab.cell(15).evaluate(dress, state);
      const [paper, ...inks] = await tab
        .cell(15)
        .evaluate((cell) => [
          [
            getComputedStyle(cell).backgroundColor,
            ...[...document.querySelectorAll("#tints :not([points=''])")].map((tint) => getComputedStyle(tint).fill),
            getComputedStyle(document.querySelector("#tints")).backgroundColor,
          ].find((colour) => !colour.startsWith("rgba")),
          ...[cell, cell.firstChild].map((one) => getComputedStyle(one).color),
        ]);
      for (const ratio of inks.map((ink) => luminance(ink) / luminance(paper))) {
        assert.ok(Math.max(ratio, 1 / ratio) >= 4.5, `${state}: ${ratio}`);
      }
    }
  });
}

for (const [name, options] of Object.entries({
  greyscale: {},
  "dark greyscale": { colorScheme: "dark" },
  "forced colours": { forcedColors: "active" },
})) {
  scenario(`every state of a cell looks different in ${name}`, options, async ({ open }) => {
    const tab = await open(`p=${SMALL}`);
    const pictures = {};
    // A hint's area is never drawn beside the cursor's peers, so those two may look alike.
    for (const state of ["", "given", "last", "peer", "match", "selected", "cursor", "flagged", "pattern", "crossed"]) {
      await tab.cell(6).evaluate(dress, state);
      pictures[state] = (await tab.cell(6).screenshot()).toString("base64");
    }
    const alike = await tab.page.evaluate(async (pictures) => {
      const greys = {};
      for (const [state, picture] of Object.entries(pictures)) {
        const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.filter = "grayscale(1)";
        canvas.drawImage(image, 0, 0);
        greys[state] = canvas.getImageData(0, 0, image.width, image.height).data.filter((_, index) => index % 4 === 0);
      }
      const differ = (a, b) => a.filter((grey, index) => Math.abs(grey - b[index]) >= 10).length > a.length / 200;
      const states = Object.keys(greys);
      return states.flatMap((a, index) =>
        states
          .slice(0, index)
          .filter((b) => !differ(greys[a], greys[b]))
          .map((b) => [a, b]),
      );
    }, pictures);
    assert.deepEqual(alike, []);
  });
}

scenario("in forced colours a filled button's label can be read", { forcedColors: "active" }, async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.keys("p");
  const picture = () => tab.button("Resume").screenshot();
  const labelled = await picture();
  await tab.button("Resume").evaluate((button) => (button.style.color = getComputedStyle(button).backgroundColor));
  assert.equal(await tab.button("Resume").evaluate((button) => getComputedStyle(button).forcedColorAdjust), "none");
  assert.ok(!labelled.equals(await picture()));
});

scenario("at 400% zoom every part can be scrolled to", { viewport: { width: 320, height: 256 } }, async ({ open }) => {
  const tab = await open();
  for (const part of ["#board", "#menu", "#keypad", "#tools"]) {
    const { x, y, width } = await tab.page.locator(part).boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 320, part);
  }
});

scenario("the win is animated, unless motion is reduced", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  const animation = () =>
    tab.page
      .locator("#board > *")
      .first()
      .evaluate((row) => getComputedStyle(row).animationName);
  await tab.win();
  assert.equal(await animation(), "wave");
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await animation(), "none");
});

for (const viewport of [...SCREENS, ...OTHER_SCREENS]) {
  scenario(
    `every size fits ${viewport.width}x${viewport.height}, and notes stay in their cells`,
    { viewport },
    async ({ open }) => {
      const tab = await open();
      await tab.page
        .locator("#team")
        .evaluate((team) => (team.textContent = "Team Sudoku and Team Sudoku"));
      for (const size of [4, 6, 9, 12, 16]) {
        await tab.newGame(size, "easy");
        await tab.keys("m");
        const faults = await tab.page.evaluate(() => {
          const box = (element) => element.getBoundingClientRect();
          const spills = (inner, outer) =>
            inner.left < outer.left - 0.5 ||
            inner.top < outer.top - 0.5 ||
            inner.right > outer.right + 0.5 ||
            inner.bottom > outer.bottom + 0.5;
          const overlap = (a, b) =>
            Math.min(a.right, b.right) > Math.max(a.left, b.left) + 1 &&
            Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top) + 1;
          const parts = [
            ...document.querySelectorAll(
              "#rules, #size, #level, #new-game, #menu, #board, #info, #keypad, #tools, #how-to, #team",
            ),
          ];
          const { scrollWidth, scrollHeight } = document.documentElement;
          return [
            ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : []),
            ...parts
              .filter((part) => spills(box(part), new DOMRect(0, 0, innerWidth, innerHeight)))
              .map((part) => `${part.id} is off screen`),
            ...parts
              .filter((a) => parts.some((b) => a !== b && overlap(box(a), box(b))))
              .map((part) => `${part.id} overlaps`),
            ...[...document.querySelectorAll(".note")]
              .filter((note) => spills(box(note), box(note.parentNode)))
              .map(() => "a note spills"),
          ];
        });
        assert.deepEqual([...new Set(faults)], [], `${size}x${size}`);
      }
    },
  );
}

scenario("a note keeps its place as others come and go", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  const place = () => tab.cell(0).getByText("4").boundingBox();
  await tab.enter(0, "Shift+Digit4");
  const alone = await place();
  await tab.keys("Shift+Digit2", "Shift+Digit3");
  assert.deepEqual(await place(), alone);
});

scenario(
  "quick taps do not zoom, a pinch does, and no text field takes the focus",
  PHONE,
  async ({ open, context }) => {
    const tab = await open(`p=${SMALL}`);
    const session = await context.newCDPSession(tab.page);
    const scale = () => tab.page.evaluate(() => visualViewport.scale);
    for (const target of [tab.cell(0), tab.button("4")]) {
      const { x, y } = await target.boundingBox();
      await session.send("Input.synthesizeTapGesture", {
        x: x + 20,
        y: y + 20,
        tapCount: 2,
        gestureSourceType: "touch",
      });
      assert.equal(await scale(), 1);
      assert.equal(
        await tab.page.evaluate(() => document.activeElement.matches("input, textarea, [contenteditable]")),
        false,
      );
    }
    const fingers = (gap) => [
      { x: 200 - gap, y: 300, id: 0 },
      { x: 200 + gap, y: 300, id: 1 },
    ];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
    for (let gap = 30; gap <= 150; gap += 10) {
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(gap) });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await eventually(async () => assert.ok((await scale()) > 1.5));
  },
);

scenario(
  "the focus is lost neither under a lesson nor with a dialog that an address opened",
  PHONE,
  async ({ open }) => {
    const tab = await open(`p=${SMALL}`);
    await tab.button("Hint").focus();
    await tab.keys("Enter", "Enter", "Enter", "Enter");
    assert.match(await tab.text("#announcer"), /placed/);

    const pupil = await open("learn=x-wing");
    await pupil.keys("Escape");
    await eventually(async () => assert.equal(await pupil.page.locator("#board :focus").count(), 1));
  },
);
