// Learn: its pages, practice, and the walk-through.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { PHONE, SINGLE_FILE, SMALL, eventually, scenario } from "./harness.mjs";

const BANK = readFileSync(new URL("../../src/core/practice/bank.txt", import.meta.url), "utf8");
const SCREENS = [{ viewport: { width: 1280, height: 800 } }, { ...PHONE, viewport: { width: 390, height: 664 } }];

const caption = (tab) => tab.text("#learn-caption");
const lessonCell = (tab, index) => tab.page.locator(`#learn-board [data-cell="${index}"]`);

async function assertInView(tab, selector) {
  const { x, y, width, height } = await tab.page.locator(selector).boundingBox();
  const screen = tab.page.viewportSize();
  assert.ok(x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height, selector);
}

for (const screen of SCREENS) {
  const at = `at ${screen.viewport.width}x${screen.viewport.height}`;

  scenario(`the walk-through's list follows its step, and the board stays ${at}`, screen, async ({ open }) => {
    const tab = await open("size=9&level=easy&seed=1");
    await (screen.isMobile ? tab.fromMenu("Learn") : tab.press("Learn"));
    await tab.press("Walk through my puzzle");
    const box = (selector) => tab.page.locator(selector).boundingBox();
    const board = await box("#learn-board");
    await tab.keys(...Array(30).fill("h"));
    const [list, step] = [await box("#learn-steps"), await box("#learn-steps [aria-current]")];
    assert.ok(step.y >= list.y && step.y + step.height <= list.y + list.height);
    assert.deepEqual(await box("#learn-board"), board);
  });

  scenario(`three taps teach the rules, and lead to a Starter puzzle ${at}`, screen, async ({ open }) => {
    const tab = await open("learn=first-moves");
    for (const digit of "312") {
      for (const part of ["#learn-board", "#learn-caption", ".learn-keys"]) await assertInView(tab, part);
      await tab.page.getByRole("dialog").getByRole("button", { name: digit, exact: true }).click();
    }
    assert.match(await caption(tab), /You did it/);
    await tab.press("Play a puzzle");
    await eventually(async () => assert.equal((await tab.line()).length, 16));
    assert.ok((await tab.answers()).length <= 6);
  });

  scenario(`Next stays under the pointer through a whole proof ${at}`, screen, async ({ open }) => {
    const tab = await open("learn=dynamic-forcing-chain-with-patterns");
    const next = tab.button("Next step");
    await next.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await next.boundingBox();
    const frames = Number((await caption(tab)).match(/1 of (\d+)/)[1]);
    for (let frame = 2; frame <= frames + 2; frame++) {
      await tab.page.mouse.click(x + width / 2, y + height / 2);
      assert.match(await caption(tab), new RegExp(` ${Math.min(frame, frames)} of ${frames}`));
    }
  });

  scenario(`a practice position is answered with board, keys and words in view ${at}`, screen, async ({ open }) => {
    const tab = await open("learn=hidden-single");
    await tab.press("Practise");
    for (const part of ["#learn-board", "#learn-caption", ".learn-keys"]) await assertInView(tab, part);
    const [{ place }] = await tab.api("explain", await tab.line("#learn-board"));
    const [[index, value]] = place;
    await lessonCell(tab, index).click();
    await tab.keys(String((value % 9) + 1));
    assert.match(await caption(tab), /^Not that one\..*row \d, column \d/i);
    await tab.keys(String(value));
    assert.match(await caption(tab), /^Right!/);
    assert.equal(await tab.focused(), "Another");
  });
}

scenario("on a phone, every frame of every example has its words on the screen", SCREENS[1], async ({ open }) => {
  const tab = await open("learn=last-cell");
  const ids = new Set(BANK.match(/^[a-z][\w-]+/gm));
  assert.ok(ids.size > 50);
  for (const id of ids) {
    await tab.page.evaluate((id) => (location.hash = `learn=${id}`), id);
    await tab.page.getByRole("heading", { name: new RegExp(`^${id.replaceAll("-", ".")}$`, "i") }).waitFor();
    const frames = Number((await caption(tab)).match(/^An example 1 of (\d+)/)?.[1] ?? 1);
    await assertInView(tab, "#learn-board");
    for (let frame = 1; frame <= frames; frame++) {
      await assertInView(tab, "#learn-caption");
      await tab.keys("h");
    }
  }
});

for (const [id, width, rows] of [
  ["direct-claiming", 390, [12]],
  ["direct-claiming", 1280, [6, 6]],
  ["hidden-single", 320, [9]],
]) {
  const screen = { viewport: { width, height: 664 } };
  scenario(`the keys of ${id} fill their rows at a width of ${width}`, screen, async ({ open }) => {
    const tab = await open(`learn=${id}`);
    await tab.press("Practise");
    const tops = await tab.page.$$eval(".learn-keys button", (keys) => keys.map((key) => key.offsetTop));
    assert.deepEqual(
      [...new Set(tops)].map((top) => tops.filter((it) => it === top).length),
      rows,
    );
    await assertInView(tab, ".learn-keys button:last-child");
  });
}

scenario("keys in a lesson never reach the game, and progress outlasts a reload", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.enter(0, "4");
  await tab.page.evaluate("location.hash = 'learn=first-moves'");
  await tab.page.getByRole("dialog").waitFor();
  await tab.keys("Control+z", "m", "3", "1", "2", "Escape");
  assert.equal(await tab.line(), "4.....4112......");
  await tab.reload();
  assert.equal(await tab.line(), "4.....4112......");
  await tab.page.evaluate("location.hash = 'learn='");
  await tab.button("Next: Last cell").waitFor();
});

scenario("a group is tied by a band, and the old arrows of a chain fade", async ({ open }) => {
  const tab = await open("learn=empty-rectangle");
  await tab.keys("h", "h");
  assert.ok((await tab.page.locator("#learn-arrows .group").count()) > 0);
  const opacities = await tab.page.$$eval("#learn-arrows path", (paths) =>
    paths.map((path) => Number(getComputedStyle(path).opacity)),
  );
  assert.ok(opacities[0] < opacities[1] && opacities[1] < opacities[2] && opacities[2] === 1);
});

scenario("a walk-through lists what the script API explains, and shows any step", async ({ open }) => {
  const tab = await open("size=9&level=expert&seed=5");
  await eventually(async () => assert.equal((await tab.api("grade", await tab.line())).level, "expert"));
  const line = await tab.line();
  const steps = await tab.api("explain", line);
  await tab.press("Learn");
  await tab.press("Walk through my puzzle");
  const listed = tab.page.locator("#learn-steps strong");
  await listed.last().click();
  assert.deepEqual(
    await listed.allTextContents(),
    steps.map((step) => step.technique),
  );
  assert.ok((await caption(tab)).endsWith(steps.at(-1).text));
  assert.equal(await tab.line(), line);
});

for (const colorScheme of ["light", "dark"]) {
  scenario(`axe finds nothing in the pages of Learn in ${colorScheme}`, { colorScheme }, async ({ open }) => {
    const tab = await open("learn=", SINGLE_FILE.href);
    await tab.page.evaluate(axe.source);
    for (const name of [
      "Next: First moves",
      "All lessons",
      "Skyscraper",
      "Practise",
      "All lessons",
      "Walk through my puzzle",
    ]) {
      if (name === "Skyscraper") await tab.page.getByText("Patterns of one digit").click();
      await tab.press(name);
      await tab.page.locator("#learn-wait").waitFor({ state: "detached" });
      const { violations } = await tab.page.evaluate("axe.run()");
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
        name,
      );
    }
  });
}
