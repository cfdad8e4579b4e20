// The built page in Firefox and WebKit. It does without harness.mjs, which needs Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { REST, withHost } from "./host.mjs";
import { inEachEngine } from "./webdriver.mjs";

const PAGE = new URL("../../www/index.html", import.meta.url).href;
const [PUZZLE, SOLUTION] = ["......4112......", "4123234112343412"];

inEachEngine("a game is won, comes back after a reload, and a worker makes the next", async (page) => {
  await page.visit(`${PAGE}#p=${PUZZLE}`);
  await page.shows("game-level", "Easy");
  for (const { index } of PUZZLE.matchAll(/\./g)) {
    await page.click(`#board [data-cell="${index}"]`);
    await page.press(SOLUTION[index]);
  }
  await page.shows("status", "brilliant");
  await page.reload();
  await page.shows("status", "brilliant");

  // A worker may be there already, from finding the win's hardest step.
  await page.run(`const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
      this.addEventListener("message", () => (document.title = "answered"));
      post.call(this, job);
    }`);
  for (const selector of ['#size [value="9"]', '#level [value="hard"]', "#new-game"]) await page.click(selector);
  await page.shows("game-level", "Hard");
  assert.equal(await page.run("return document.title"), "answered");
});

inEachEngine("a picture is read in a worker", async (page) => {
  const picture = readFileSync(new URL("../../picture/tests/fixtures/solo-4.png", import.meta.url));
  await page.visit(PAGE);
  const { line } = await page.run(`return Sudoku.readPicture(new Blob([Uint8Array.of(${[...picture]})]))`);
  assert.equal(line, "..34........24..");
});

inEachEngine("a hosted game fetches the rest at once when the player needs it", (page) =>
  withHost(async (host) => {
    // The fetch in the background fails, so only the other way is left.
    host.meddlesWith = REST;
    host.meddle = (send) => {
      host.meddle = undefined;
      send("", 503);
    };
    host.caching = "no-store";
    await page.visit(host.address);
    assert.equal(await page.run("return Sudoku.ready.then(() => 'whole', () => 'in part')"), "in part");
    for (const selector of ['#level [value="hard"]', "#new-game"]) await page.click(selector);
    await page.shows("game-level", "Hard");
  }),
);
