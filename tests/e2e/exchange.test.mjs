// Import and Share.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { OTHER, PHONE, SINGLE_FILE, SMALL, eventually, scenario } from "./harness.mjs";

const fixture = (name) => fileURLToPath(new URL(`../fixtures/imports/${name}`, import.meta.url));
const EXPECTED = JSON.parse(readFileSync(fixture("expected.json")));
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const verdict = (tab, pattern) => eventually(async () => assert.match(await tab.text("#import-verdict"), pattern));
const choose = (tab, file) => tab.page.getByLabel("Choose or drop a file").setInputFiles(file);

async function copied(tab, button) {
  await tab.press(button);
  await eventually(async () => assert.equal(await tab.text("#share-report"), "Copied."));
  return tab.page.evaluate(() => navigator.clipboard.readText());
}

scenario("every sample file is read or refused as it should be", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.press("Import");
  for (const [name, [first]] of Object.entries(EXPECTED.reads)) {
    await tab.press("Start empty");
    await choose(tab, fixture(name));
    await verdict(tab, /^One solution\. Level: /);
    assert.equal(await tab.line("#draft"), first.split("~")[0], name);
  }
  for (const [name, words] of Object.entries(EXPECTED.refuses)) {
    await tab.press("Start empty");
    await choose(tab, fixture(name));
    const message = await tab.page.locator("#import-verdict[data-tone=warning]").textContent();
    assert.deepEqual(
      words.filter((word) => !message.toLowerCase().includes(word)),
      [],
      message,
    );
  }
  await tab.keys("Escape");
  assert.equal(await tab.line(), SMALL);
});

scenario("a real paste anywhere shows the puzzle, and then it can be played", CLIPBOARD, async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    "\t1\t\t\r\n4\t\t\t2\r\n1\t\t\t4\r\n\t\t2\t\r\n",
  );
  await tab.enter(0, "4", "Control+v");
  await verdict(tab, /One solution/);
  await tab.press("Play");
  assert.equal(await tab.line(), OTHER);
  await tab.fromMenu("My games");
  await tab.press("Resume");
  assert.equal(await tab.line(), "4.....4112......");
});

scenario("a dropped collection is picked from", async ({ open }) => {
  const tab = await open();
  const dataTransfer = await tab.page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "three.sdm"));
      return transfer;
    },
    readFileSync(fixture("three.sdm"), "utf8"),
  );
  await tab.page.dispatchEvent("footer", "drop", { dataTransfer });
  await verdict(tab, /One solution/);
  await tab.page.getByLabel("Puzzle number").fill("3");
  await tab.press("Previous puzzle");
  await verdict(tab, /One solution/);
  await tab.press("Play");
  assert.equal(await tab.line(), EXPECTED.reads["three.sdm"][1]);
});

scenario("givens are typed on an empty board, with live word on the solution", PHONE, async ({ open }) => {
  const tab = await open();
  await tab.fromMenu("Import");
  await tab.page.getByLabel("Empty grid").selectOption("4");
  for (const [index, key, word] of [
    [6, "4", /several/],
    [7, "4", /present in the row/],
    [7, "1", /several/],
    [8, "1", /several/],
    [9, "2", /One solution/],
  ]) {
    await tab.page.locator(`#draft [data-cell="${index}"]`).tap();
    await (index % 2 ? tab.keys(key) : tab.page.getByRole("dialog").getByRole("button", { name: key }).tap());
    await verdict(tab, word);
  }
  await tab.press("Play");
  assert.equal(await tab.line(), SMALL);
});

scenario("typing starts as the dialog opens, and outlasts Escape, a stray paste and a reload", async ({ open }) => {
  const tab = await open();
  const typed = "53..7....6..1".padEnd(81, ".");
  await tab.press("Import");
  await tab.page.keyboard.type("53..7....6004");
  await tab.keys("Backspace", "1", "Escape");
  await tab.paste(SMALL);
  await verdict(tab, /One solution/);
  await tab.reload();
  await tab.press("Import");
  await tab.keys("Control+z");
  assert.equal(await tab.line("#draft"), typed);
});

scenario("a second paste into the text box replaces the first", CLIPBOARD, async ({ open }) => {
  const tab = await open();
  await tab.press("Import");
  for (const line of [SMALL, OTHER]) {
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), line);
    await tab.page.getByLabel("Paste a line").press("Control+v");
    await eventually(async () => assert.equal(await tab.line("#draft"), line));
    assert.equal(await tab.page.getByLabel("Paste a line").inputValue(), line);
  }
});

scenario("the browser decodes a file by its byte order mark", async ({ open }) => {
  const tab = await open();
  await tab.press("Import");
  const buffer = Buffer.from(`\ufeff${OTHER.replaceAll(".", "·")}`, "utf16le");
  await choose(tab, { name: "wide.txt", mimeType: "text/plain", buffer });
  await eventually(async () => assert.equal(await tab.line("#draft"), OTHER));
});

for (const viewport of [
  { width: 390, height: 664 },
  { width: 360, height: 560 },
]) {
  scenario(`every key is in sight as Import opens at ${viewport.width}`, { ...PHONE, viewport }, async ({ open }) => {
    const tab = await open();
    await tab.fromMenu("Import");
    const onTop = await tab.page.$$eval(".draft-keys button", (keys) =>
      keys.map((key) => {
        const { x, y, width, height } = key.getBoundingClientRect();
        return key.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
    );
    assert.deepEqual(onTop, Array(11).fill(true));
  });
}

scenario(
  "what was skipped and the collection's name are in sight on a phone",
  { ...PHONE, viewport: { width: 390, height: 664 } },
  async ({ open }) => {
    const tab = await open();
    await tab.paste(`${SMALL}\n${OTHER}\n${OTHER.slice(1)}`);
    await verdict(tab, /One solution.*skipped/);
    const onTop = await tab.page.$$eval("#import-skipped li, #import-name, #import-play", (parts) =>
      parts.map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
    );
    assert.deepEqual(onTop, [true, true, true]);
  },
);

scenario("a file in Windows-1252 is read if its cells are ASCII, or else says how to save it", async ({ open }) => {
  const tab = await open();
  const file = (text) => ({ name: "old.txt", mimeType: "text/plain", buffer: Buffer.from(text, "latin1") });
  await tab.press("Import");
  await choose(tab, file(OTHER.replaceAll(".", "·")));
  await verdict(tab, /UTF-8/);
  await choose(tab, file(`Größe 4\n${OTHER}`));
  await eventually(async () => assert.equal(await tab.line("#draft"), OTHER));
});

scenario("clashing givens are marked, and can be fixed on the spot", async ({ open }) => {
  const tab = await open();
  await tab.press("Import");
  await tab.page.getByLabel("Paste a line").fill(readFileSync(fixture("bad-duplicate.txt"), "utf8"));
  await verdict(tab, /row 2, column 1 and the 3 at row 2, column 3/);
  assert.equal(await tab.page.locator("#draft .flagged").count(), 2);
  await tab.page.locator("#draft .flagged").last().click();
  await tab.keys("Delete");
  await verdict(tab, /One solution/);
});

scenario("50,000 puzzles are read in a worker, and over 16 MB is refused", async ({ open }) => {
  const tab = await open();
  const file = (text) => ({ name: "many.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await tab.press("Import");
  // Each puzzle has its own number for its last givens.
  const [first] = EXPECTED.reads["line-dots.txt"];
  const lines = Array.from({ length: 50_000 }, (_, index) => first.slice(0, -5) + String(index).padStart(5, "0"));
  await choose(tab, file(lines.join("\n")));
  await verdict(tab, /One solution/);
  assert.equal(await tab.text("#import-count"), "of 50000");
  assert.equal(tab.page.workers().length, 1);

  await choose(tab, file("1".repeat(2 ** 24 + 1)));
  await verdict(tab, /16 MB/);
});

scenario("from file://, Share copies a line and a grid, and offers no link", CLIPBOARD, async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.press("Share");
  assert.equal(await copied(tab, "Copy as a line"), SMALL);
  assert.deepEqual(await tab.api("parse", await copied(tab, "Copy as a grid")), [SMALL]);
  assert.equal(await tab.page.getByRole("button", { name: "link" }).count(), 0);
  assert.match(await tab.text("#share-dialog"), /opened from a file/);
});

scenario("the system's share sheet gets the text on show", async ({ open, context }) => {
  await context.addInitScript(() => (navigator.share = async (data) => void (globalThis.shared = data)));
  const tab = await open(`p=${SMALL}`);
  await tab.press("Share");
  await tab.press("Send with another app…");
  assert.deepEqual(await tab.page.evaluate("globalThis.shared"), { text: SMALL });
});

scenario("when hosted, Share copies links, with and without progress", CLIPBOARD, async ({ open }) => {
  const server = createServer((_, response) => response.end(readFileSync(SINGLE_FILE))).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    const site = `http://127.0.0.1:${server.address().port}/`;
    const tab = await open(`p=${SMALL}`, site);
    await tab.enter(0, "4");
    await tab.press("Share");
    assert.equal(await copied(tab, "Copy link"), `${site}#v=2&p=${SMALL.replaceAll(".", "0")}&end`);
    const link = await copied(tab, "Copy link with progress");
    // A file:// page has storage of its own, like another person's browser.
    assert.equal(await (await open(link.split("#")[1])).line(), "4.....4112......");
  } finally {
    server.close();
    server.closeAllConnections();
  }
});
