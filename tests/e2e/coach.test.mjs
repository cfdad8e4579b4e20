// What the coach and the tools for enthusiasts and children need a real page to show.
import assert from "node:assert/strict";
import { SMALL, scenario } from "./harness.mjs";

const SHORT_PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };

const styleOf = (locator, name) => locator.evaluate((element, name) => getComputedStyle(element)[name], name);

async function switchOn(tab, setting) {
  await tab.fromMenu("Settings");
  await tab.page.getByLabel(setting).check();
  await tab.press("Close");
}

scenario("after a hint, a win on a phone leads to practice and on to a whole puzzle", SHORT_PHONE, async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.keys("h", "Escape");
  await tab.win();
  await tab.button("Hardest step: Hidden single").waitFor();
  assert.equal(await tab.page.evaluate(() => document.documentElement.scrollHeight), 664);
  await tab.tap(tab.button("You needed help with “Hidden single”. Practise it"));
  await tab.tap(tab.button("A puzzle to learn from"));
  await tab.page.waitForSelector('[data-size="9"]');
  assert.equal(await tab.status(), "The hardest step of this puzzle: Hidden single.");
});

scenario("a held colour goes on notes, each in a shape of its own, and lasts a reload", async ({ open }) => {
  const tab = await open("size=9&level=easy&seed=1");
  await switchOn(tab, "Expert tools");
  const [[blank]] = await tab.answers();
  await tab.enter(blank, "Shift+Digit5");
  await tab.press("Colour");
  const [keys, note] = [tab.page.locator("#keypad button"), tab.cell(blank).locator(".note")];
  const shapes = new Set();
  for (let colour = 1; colour <= 9; colour++) {
    await keys.nth(colour - 1).click({ button: "right" });
    await tab.keys("5");
    shapes.add(await styleOf(note, "borderRadius"));
  }
  assert.equal(shapes.size, 9);
  await tab.reload();
  assert.match(await tab.name(blank), /notes 5, 5 in grey$/);
  await tab.press("Undo");
  assert.equal(await note.getAttribute("data-shade"), "8");
});

scenario("on a tablet a child's hint is large, and only its cells are coloured", TABLET, async ({ open }) => {
  const tab = await open("size=4&level=starter&seed=1");
  await switchOn(tab, "Shapes in place of digits");
  await tab.tap(tab.button("Hint"));
  assert.ok(parseFloat(await styleOf(tab.page.locator("#status strong"), "fontSize")) >= 24);
  assert.equal(await styleOf(tab.page.locator("#tints .cursor"), "fill"), "none");
  await tab.tap(tab.button("Show why"));
  assert.match(await tab.status(), /^The coloured cells need [●▲■★]\./);
  assert.doesNotMatch((await tab.text("#board")) + (await tab.text("#keypad")), /\d/);
});
