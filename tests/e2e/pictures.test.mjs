// Playing the puzzle in a picture. How well pictures are read is tested in picture/tests.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import AxeSource from "axe-core";
import { PHONE, SINGLE_FILE, SMALL, eventually, scenario } from "./harness.mjs";
import { withHost } from "./host.mjs";

const SOLO = "25........6..15.3..3.76.....86...2......4......7...69.....21.7..1.53..4........59";
const SOLO_4 = "..34........24..";

const path = (name) => fileURLToPath(new URL(`../../picture/tests/fixtures/${name}.png`, import.meta.url));
const bytes = (name) => [...readFileSync(path(name))];
const says = (tab, words) => eventually(async () => assert.match(await tab.text("#import-verdict"), words));
const givensOf = (cells) => cells.map((cell) => (cell.matches(".given") ? cell.dataset.value : ".")).join("");
const drafts = (tab, line) =>
  eventually(async () => assert.equal(await tab.page.$$eval("#draft [role=gridcell]", givensOf), line));

/** Gives `readPicture`'s result, or its message. */
function readPicture(tab, bytes) {
  return tab.page.evaluate(
    (bytes) => Sudoku.readPicture(new Blob([Uint8Array.from(bytes)])).catch(({ message }) => message),
    bytes,
  );
}

/** Pastes or drops a file of these bytes, or of so many, with any text that comes beside it. */
function hand(tab, how, bytes, text = "") {
  const fire = ([how, bytes, text]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
    data.setData("text/plain", text);
    const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
    document.activeElement.dispatchEvent(new (how === "paste" ? ClipboardEvent : DragEvent)(how, options));
  };
  return tab.page.evaluate(fire, [how, bytes, text]);
}

async function assertAccessible(tab) {
  await tab.page.evaluate(AxeSource.source);
  const { violations } = await tab.page.evaluate(() => globalThis.axe.run("dialog", { preload: false }));
  assert.deepEqual(violations, []);
}

scenario("Photo reads a screenshot, and its entries become progress", PHONE, async ({ open }) => {
  const tab = await open();
  await tab.fromMenu("Import");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Photo")]);
  assert.equal(await chooser.element().getAttribute("accept"), "image/*");
  await chooser.setFiles(path("solo-9"));
  await drafts(tab, SOLO);
  await says(tab, /entries in the picture come along/);
  assert.match(await tab.line("#draft"), /^259/);
  await eventually(async () => assert.equal(await tab.page.$eval("#photo img", (img) => img.naturalWidth), 576));
  await assertAccessible(tab);
  await tab.press("Play");
  // The third entry is a 1 beside a given 1.
  assert.equal(await tab.line(), `259${SOLO.slice(3, 11)}4${SOLO.slice(12)}`);
  assert.equal(await tab.cell(2).getAttribute("aria-readonly"), null);
  assert.doesNotMatch(await tab.page.evaluate(() => JSON.stringify(localStorage)), /blob:|image\//);
});

scenario("a picture can be pasted or dropped on the game in one file", async ({ open }) => {
  const tab = await open("", SINGLE_FILE.href);
  await hand(tab, "paste", bytes("solo-4"));
  await drafts(tab, SOLO_4);
  await hand(tab, "drop", bytes("solo-9"), "file:///home/me/shot.png");
  await drafts(tab, SOLO);
  // A spreadsheet copies a picture of its cells beside their text.
  await hand(tab, "paste", bytes("solo-4"), SMALL);
  await drafts(tab, SMALL);
});

scenario("each refusal names its cause, and the draft stays", async ({ open }) => {
  const tab = await open();
  await tab.paste(SMALL);
  await drafts(tab, SMALL);
  const vast = readFileSync(path("solo-4"));
  for (const place of [16, 20]) vast.writeUInt32BE(30_000, place);
  for (const [buffer, cause] of [
    [readFileSync(path("solo-killer")), /cages/],
    [vast, /too large/],
    [Buffer.from("not a picture"), /cannot open/],
    [readFileSync(path("solo-12")), /No whole 9×9, 6×6 or 4×4 grid/],
  ]) {
    await tab.page.locator("input[type=file]").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
    await says(tab, cause);
    await says(tab, /The grid is as it was/);
    assert.equal(await tab.line("#draft"), SMALL);
  }
  await hand(tab, "drop", 40_000_001);
  await says(tab, /too large/);
});

scenario("a grid with no lines is read once its corners are dragged", async ({ open }) => {
  const tab = await open();
  const unruled = await tab.page.evaluate(async (line) => {
    const context = new OffscreenCanvas(400, 400).getContext("2d");
    Object.assign(context, { font: "22px sans-serif", textAlign: "center", textBaseline: "middle" });
    for (const { 0: digit, index } of line.matchAll(/\d/g)) {
      context.fillText(digit, 40 + (index % 9) * 40, 41 + Math.floor(index / 9) * 40);
    }
    return [...new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer())];
  }, SOLO);
  await hand(tab, "drop", unruled);
  await says(tab, /No whole/);
  await eventually(async () => assert.equal(await tab.page.$eval("#framing img", (img) => img.naturalWidth), 400));
  await assertAccessible(tab);

  await tab.keys(...Array(10).fill("ArrowUp"), ...Array(10).fill("ArrowLeft"));
  const { x, y, width, height } = await tab.page.locator("#framing img").boundingBox();
  for (const [corner, [across, down]] of Object.entries({ 2: [0.95, 0.05], 3: [0.95, 0.95], 4: [0.05, 0.95] })) {
    await tab.button(`Corner ${corner}`).hover();
    await tab.page.mouse.down();
    await tab.page.mouse.move(x + across * width, y + down * height);
    await tab.page.mouse.up();
  }
  await tab.press("Read the grid");
  await drafts(tab, SOLO);
});

scenario("readPicture gives a line and its doubts, or rejects with the cause", async ({ open }) => {
  const tab = await open();
  assert.deepEqual(await readPicture(tab, bytes("solo-4")), { line: SOLO_4, unsure: [] });
  assert.match(await readPicture(tab, bytes("solo-12")), /^No whole/);
  assert.match(await readPicture(tab, []), /cannot open/);
  await assert.rejects(tab.api("readPicture", null), /cannot open/);
});

scenario("a first visit does not fetch the reader, and once used it works offline", ({ open }) =>
  withHost(async (host) => {
    const tab = await open("", host.address);
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
    assert.ok(!host.sent.some(({ file }) => file.includes("picture")));
    assert.equal((await readPicture(tab, bytes("solo-4"))).line, SOLO_4);
    const keptParts = async () => {
      const requests = await (await caches.open((await caches.keys()).find((name) => name.includes("/")))).keys();
      return requests.filter(({ url }) => url.includes("picture")).length;
    };
    await eventually(async () => assert.equal(await tab.page.evaluate(keptParts), 2));
    host.stop();
    await tab.reload();
    assert.equal((await readPicture(tab, bytes("solo-4"))).line, SOLO_4);
  }),
);

scenario("a picture that is shared to the installed game opens in Import", ({ open }) =>
  withHost(async (host) => {
    const tab = await open("", host.address);
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
    const share = async (bytes) => {
      const { action, method, enctype, params } = (await (await fetch("manifest.webmanifest")).json()).share_target;
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(bytes)], "shot.png", { type: "image/png" }));
      const form = Object.assign(document.createElement("form"), { action, method, enctype });
      const name = params.files[0].name;
      form.append(Object.assign(document.createElement("input"), { type: "file", name }));
      form[name].files = data.files;
      document.body.appendChild(form).submit();
    };
    await tab.page.evaluate(share, bytes("solo-4"));
    await drafts(tab, SOLO_4);
    assert.ok(!host.sent.some(({ file }) => file === "share"));
  }),
);
