// A setter's puzzle in the script API and on a phone.
import assert from "node:assert/strict";
import { OTHER, PHONE, eventually, scenario } from "./harness.mjs";

const AS_DRAWN = "2...............~odd-01~answer-bbffhhgiikmooqpp";

scenario("toFPuzzles gives what parse reads back, and a puzzle as drawn has its answer", async ({ open }) => {
  const tab = await open();
  for (const line of [`${OTHER}~arrow-1_050607~renban-0001`, AS_DRAWN]) {
    assert.deepEqual(await tab.api("parse", JSON.stringify(await tab.api("toFPuzzles", line))), [line]);
  }
  assert.equal(await tab.api("solve", AS_DRAWN), "2143431212343421");
  assert.equal(await tab.api("countSolutions", AS_DRAWN, 2), 1);
  await assert.rejects(tab.api("grade", AS_DRAWN), /no level/);
});

scenario("long rules stay text, and leave the board its width on a phone", PHONE, async ({ open }) => {
  const tab = await open();
  const ruleset = "<img src=x> is no picture. ".repeat(200).trim();
  const json = { ...(await tab.api("toFPuzzles", AS_DRAWN)), title: "Lonely", ruleset };
  await tab.fromMenu("Import");
  await tab.page.locator("dialog textarea").fill(JSON.stringify(json));
  await eventually(async () => assert.match(await tab.text("#import-verdict"), /opens as drawn/));
  await tab.press("Play");
  await tab.reload();
  assert.ok((await tab.page.locator("#board").boundingBox()).width > 340);
  await tab.press("Lonely");
  assert.equal(await tab.text("dialog .prose"), ruleset);
});
