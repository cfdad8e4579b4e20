// Choosing a variant, and learning its first ideas.
import assert from "node:assert/strict";
import { eventually, scenario } from "./harness.mjs";

const SMALL_PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

scenario("arrow keys go through Rules and never open the gallery, but its open list does", async ({ open }) => {
  const tab = await open("size=6&level=easy&rules=quadruple&seed=7");
  await tab.page.focus("#rules");
  await tab.keys("ArrowDown", "ArrowDown", "ArrowDown", "End");
  assert.equal(await tab.page.inputValue("#rules"), "mix");
  assert.equal(await tab.page.getByRole("dialog").count(), 0);

  await tab.page.selectOption("#rules", "gallery");
  await tab.page.getByRole("dialog", { name: "Kinds of Sudoku" }).waitFor();
  await tab.keys("Escape");
  assert.equal(await tab.focused(), "Rules");
});

scenario("a hint names an idea, whose page has practice in it", SMALL_PHONE, async ({ open }) => {
  const tab = await open("size=9&level=medium&rules=whispers&seed=7");
  const idea = /No middle digit|Low and high by turns|Only one partner/;
  for (let presses = 0; presses < 200 && !idea.test(await tab.status()); presses++) await tab.keys("h");
  const [name] = (await tab.status()).match(idea);
  await tab.keys("h");
  await tab.press(name);
  assert.equal(await tab.text("#dialog-heading"), "Whispers");

  await tab.press("Practise: No middle digit");
  const five = tab.page.locator('#learn-board [aria-label*="whisper" i][aria-label*="candidates"]', { hasText: "5" });
  await tab.tap(five.first());
  await tab.tap(tab.page.locator(".learn-keys button", { hasText: "5" }));
  assert.match(await tab.text("#learn-caption"), /rules out .*5/);
  await tab.press("Next lesson");
  await eventually(async () => assert.equal(await tab.text("#dialog-heading"), "Low and high by turns"));
  await tab.page.goBack();
  await eventually(async () => assert.equal(await tab.text("#dialog-heading"), "Whispers"));
});

scenario("a worker deals practice on clues, and each position is new", async ({ open }) => {
  const tab = await open("learn=unique-sum");
  const seen = new Set([await tab.text("#learn-frame")]);
  for (const button of ["Practise", "Another", "Another"]) {
    await tab.press(button);
    await eventually(async () => assert.ok(!seen.has(await tab.text("#learn-frame"))));
    seen.add(await tab.text("#learn-frame"));
  }
  assert.ok(tab.page.workers().length > 0);
});
