// The cursor and its tints are drawn apart from the cells, so these tests look at pixels.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { SMALL, scenario } from "./harness.mjs";

const FORCED = { forcedColors: "active" };

async function picture(tab, clip) {
  const png = await tab.page.screenshot({ clip });
  return createHash("sha256").update(png).digest("hex");
}

/** A pixel just inside the top of a cell. */
async function ring(tab, cell) {
  const { x, y, width } = await cell.boundingBox();
  return picture(tab, { x: x + width / 2, y: y + 1, width: 1, height: 1 });
}

for (const [colours, options] of Object.entries({ "its own colours": {}, "forced colours": FORCED })) {
  scenario(`in ${colours} the ring shows over a hint, and changes as the focus leaves`, options, async ({ open }) => {
    const tab = await open(`p=${SMALL}`);
    await tab.enter(6);
    const without = await ring(tab, tab.cell(5));
    await tab.keys("ArrowLeft");
    const focused = await ring(tab, tab.cell(5));
    await tab.keys("Tab");
    assert.equal(new Set([without, focused, await ring(tab, tab.cell(5))]).size, 3);
    await tab.keys("Shift+Tab", "h");
    for (const state of ["area", "pattern"]) {
      const covered = tab.page.locator(`#board .${state}`).first();
      await covered.click();
      assert.equal(await ring(tab, covered), focused, state);
      await tab.keys("h", "h");
    }
  });
}

for (const width of [320, 390, 1280]) {
  scenario(`at ${width} px the ring stays in its cell`, { viewport: { width, height: 800 } }, async ({ open }) => {
    const tab = await open("size=9&level=easy&seed=1");
    await tab.enter(40);
    const cell = await tab.cell(40).boundingBox();
    const clip = { x: cell.x - 4, y: cell.y - 4, width: cell.width + 8, height: cell.height + 8 };
    const around = () => tab.page.screenshot({ clip, mask: [tab.cell(40)] });
    const ringed = await around();
    await tab.page.locator("#tints .cursor").evaluate((cursor) => (cursor.style.stroke = "none"));
    assert.ok(ringed.equals(await around()));
  });
}

scenario("the win's wave does not cover the ring", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.enter(15);
  const focused = await ring(tab, tab.cell(15));
  await tab.win();
  await tab.page.addStyleTag({ content: "#board > * { background: white; }" });
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await ring(tab, tab.cell(15)), focused);
});

scenario("a plain cell keeps its style as the cursor and the focus come and go", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  const style = () => tab.cell(5).evaluate((cell) => [...cell.computedStyleMap()].map(String));
  await tab.enter(4);
  const plain = await style();
  for (const key of ["ArrowRight", "Tab"]) {
    await tab.keys(key);
    assert.deepEqual(await style(), plain, key);
  }
});

for (const size of [9, 16]) {
  const options = { ...FORCED, viewport: { width: 800, height: 600 } };
  scenario(`in forced colours a matching note stands out on ${size}x${size}`, options, async ({ open }) => {
    const tab = await open(`size=${size}&level=easy&seed=1`);
    assert.equal(await tab.cells.count(), size * size);
    await tab.enter((await tab.line()).indexOf("1"), "m");
    const board = await tab.page.locator("#board").boundingBox();
    const marked = await picture(tab, board);
    await tab.page.locator("#tints .matching-note").evaluate((tint) => tint.remove());
    assert.notEqual(await picture(tab, board), marked);
  });
}
