// The page in each of its languages.
import assert from "node:assert/strict";
import { clippedTexts } from "./clipping.mjs";
import { OTHER, PHONE, SMALL, eventually, scenario } from "./harness.mjs";
import { LANGUAGES, tour, wordsOf } from "./tour.mjs";

const SMALLEST = { ...PHONE, viewport: { width: 320, height: 568 } };
const root = (tab) => tab.page.evaluate(() => [document.documentElement.lang, document.dir]);

for (const code of LANGUAGES) {
  scenario(`nothing is clipped at 320x568 in ${code}`, { ...SMALLEST, locale: code }, async ({ open }) => {
    const tab = await open();
    assert.deepEqual(await root(tab), [code, code === "ar" ? "rtl" : "ltr"]);
    const clipped = [];
    await tour(tab, code, async (screen) => {
      clipped.push(...(await tab.page.evaluate(clippedTexts)).map((text) => `${screen}: ${text}`));
    });
    assert.deepEqual(clipped, []);
  });
}

scenario("a label that outgrows its button, or an option its select, counts as clipped", SMALLEST, async ({ open }) => {
  const tab = await open();
  await tab.page.addStyleTag({ content: "#hint span { padding-inline-start: 90px } #level { max-width: 40px }" });
  assert.deepEqual(await tab.page.evaluate(clippedTexts), ['"Hint" in hint', '"Easy" in level']);
});

scenario("changing the language rewords what is on the screen, as if it had opened so", async ({ open }) => {
  const words = (tab) =>
    tab.page.evaluate(() => [
      document.title,
      ...[...document.querySelectorAll("header, #board, #message, #tools, footer, #paper")].map((part) => [
        part.textContent,
        ...[...part.querySelectorAll("[aria-label]")].map((element) => element.ariaLabel),
      ]),
    ]);
  const hinted = async (code) => {
    const tab = await open(`p=${SMALL}&lang=${code}`);
    await tab.press(wordsOf(code)("hint"));
    await tab.press(wordsOf(code)("hint-show-why"));
    return tab;
  };
  const expected = await words(await hinted("ja"));
  const tab = await hinted("en");
  assert.notDeepEqual(await words(tab), expected);
  await tab.fromMenu("Settings");
  await tab.page.getByRole("combobox", { name: "Language" }).selectOption({ label: "日本語" });
  await tab.page.locator("html[lang=ja]").waitFor();
  await tab.click(tab.page.locator("#close"));
  assert.deepEqual(await words(tab), expected);

  await tab.reload();
  assert.deepEqual(await root(tab), ["ja", "ltr"]);
});

scenario("the address's language outlasts New Game and a reload, and reaches no other tab", async ({ open }) => {
  const tab = await open(`p=${SMALL}&lang=fr`);
  await tab.press(wordsOf("fr")("new-game"));
  await eventually(() => assert.match(tab.page.url(), /#lang=fr$/));
  await tab.reload();
  assert.deepEqual([await root(tab), await root(await open())].flat(), ["fr", "ltr", "en", "ltr"]);
});

scenario("the script API stays English", { locale: "de-DE" }, async ({ open }) => {
  const tab = await open();
  assert.match((await tab.api("explain", SMALL))[0].text, /goes in row \d, column \d/);
  await assert.rejects(tab.api("solve", "123"), /this one has 3/);
});

for (const screen of [{}, SMALLEST]) {
  const at = screen.viewport ? "on a phone" : "on a desktop";
  scenario(`Arabic mirrors the page but not the board ${at}`, screen, async ({ open }) => {
    const tab = await open(`p=${SMALL}&lang=ar`);
    const box = (selector) => tab.page.locator(selector).first().boundingBox();
    assert.ok((await box("#menu")).x < (await box("#new-game")).x);
    await tab.enter(0, "ArrowRight");
    const [first, second] = [await tab.cell(0).boundingBox(), await box("#board [aria-selected=true]")];
    assert.ok(Math.abs(second.x - (first.x + first.width)) < 2);
    const cursor = await box("#tints .cursor");
    assert.ok(Math.abs(cursor.x + cursor.width / 2 - (second.x + second.width / 2)) < 2);
  });
}

scenario("in Arabic the chart of times runs from right to left, as its legend does", async ({ open }) => {
  const tab = await open();
  for (const puzzle of [SMALL, OTHER]) await (await open(`p=${puzzle}`)).win();
  await tab.page.bringToFront();
  await tab.reload();
  await tab.fromMenu("Statistics");
  const isLatestOnTheLeft = () =>
    tab.page.$$eval(".chart rect", ([first, last]) => last.getBoundingClientRect().x < first.getBoundingClientRect().x);
  assert.equal(await isLatestOnTheLeft(), false);
  await tab.page.evaluate(() => (location.hash = "lang=ar"));
  await tab.page.locator("html[dir=rtl]").waitFor();
  assert.equal(await isLatestOnTheLeft(), true);
});

for (const viewport of [
  { width: 1366, height: 650 },
  { width: 1280, height: 720 },
]) {
  scenario(
    `in French, hints and the header fit a laptop ${viewport.height} px high`,
    { viewport },
    async ({ open }) => {
      for (const puzzle of ["rules=jigsaw&level=medium&seed=3", "rules=killer&level=medium&seed=3"]) {
        const tab = await open(`${puzzle}&lang=fr`);
        await tab.page.locator("#waiting").waitFor({ state: "hidden" });
        for (const button of ["hint", "hint-show-why"]) await tab.press(wordsOf("fr")(button));
        assert.deepEqual(await tab.page.evaluate(clippedTexts), []);
        const [rules, level] = await Promise.all(["#rules", "#level"].map((it) => tab.page.locator(it).boundingBox()));
        assert.equal(rules.y, level.y);
      }
    },
  );
}
