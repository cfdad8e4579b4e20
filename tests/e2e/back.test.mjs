// The browser's Back closes what lies over the game, a layer at a time.
import assert from "node:assert/strict";
import { OTHER, PAGE, SMALL, eventually, scenario } from "./harness.mjs";

const back = (tab) => tab.page.evaluate(() => history.back());
const shows = (tab, line) => eventually(async () => assert.equal(await tab.line(), line));
const headed = (tab, ...headings) =>
  eventually(async () => assert.deepEqual(await tab.page.locator("dialog[open] h2").allTextContents(), headings));

/** A tab that came to `SMALL` by a link, from `OTHER`. */
async function linked(open) {
  const tab = await open(`p=${OTHER}`);
  await tab.page.goto(`${PAGE}#p=${SMALL}`);
  await shows(tab, SMALL);
  return tab;
}

scenario("Back closes the walk-through, then Learn, and only then leaves the game", async ({ open }) => {
  const tab = await linked(open);
  await tab.press("Learn");
  await tab.press("Walk through my puzzle");
  await back(tab);
  await headed(tab, "Learn");
  await back(tab);
  await headed(tab);
  assert.equal(await tab.line(), SMALL);
  await back(tab);
  await shows(tab, OTHER);
});

scenario("dialogs that were closed otherwise, or by a reload, cost no Back", async ({ open }) => {
  const tab = await linked(open);
  for (const close of [() => tab.press("Close"), () => tab.keys("Escape"), () => tab.reload()]) {
    await tab.press("Import");
    await close();
    await headed(tab);
  }
  assert.equal(await tab.line(), SMALL);
  await back(tab);
  await shows(tab, OTHER);
});

scenario("Back out of a dialog stays on a game that was dealt since the last one", async ({ open }) => {
  const tab = await linked(open);
  await tab.press("Import");
  await tab.press("Close");
  await tab.press("New Game");
  const dealt = await tab.line();
  await tab.press("Import");
  await back(tab);
  await headed(tab);
  await tab.reload();
  assert.deepEqual([await tab.line(), tab.page.url()], [dealt, PAGE]);
});
