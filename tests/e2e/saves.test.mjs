// Saves: reloads, tabs, damage, storage that fails, and backups.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { OTHER, PAGE, PHONE, SMALL, Tab, eventually, scenario } from "./harness.mjs";

const KEY = `sudoku-wasm:game:${SMALL}`;
const stored = (tab) => tab.page.evaluate(() => ({ ...localStorage }));
const shows = (tab, line) => eventually(async () => assert.equal(await tab.line(), line));

/** Gives `work` a way to start browsers of its own, which keep one profile on disk. */
async function withProfile(work) {
  const profile = mkdtempSync(join(tmpdir(), "sudoku-profile-"));
  const contexts = [];
  async function launch(fragment = "") {
    const context = await chromium.launchPersistentContext(profile, { executablePath: process.env.CHROMIUM });
    contexts.push(context);
    const page = await context.newPage();
    await page.goto(PAGE + fragment);
    async function kill() {
      const closed = new Promise((resolve) => context.once("close", resolve));
      const session = await context.browser().newBrowserCDPSession();
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      // Playwright starts a browser as the leader of a process group of its own.
      process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
      await closed;
    }
    return { tab: await new Tab(page).ready(), kill };
  }
  try {
    await work(launch);
  } finally {
    await Promise.all(contexts.map((context) => context.close()));
    rmSync(profile, { recursive: true, maxRetries: 5 });
  }
}

const hideIndexedDb = () => Object.defineProperty(window, "indexedDB", { value: undefined });

function fillStorage() {
  for (let size = 1 << 20, count = 0; size >= 1;) {
    try {
      localStorage.setItem(`filler${count++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

scenario("closing the tab with no warning loses neither moves nor history", async ({ open }) => {
  const first = await open(`p=${SMALL}`);
  await first.enter(0, "4");
  await first.enter(1, "Shift+Digit3", "1", "Control+z");
  await first.page.close({ runBeforeUnload: false });

  const tab = await open();
  assert.equal(await tab.name(1), "Row 1, column 2, empty, notes 3");
  await tab.press("Redo");
  assert.equal(await tab.line(), "41....4112......");
});

scenario("New Game keeps the open game, and My games resumes and deletes it", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.enter(0, "4");
  await tab.newGame(6, "easy");
  await tab.press("New Game");
  const dealt = await tab.line();
  await tab.reload();
  assert.equal(await tab.line(), dealt);

  await tab.fromMenu("My games");
  assert.equal(await tab.page.getByRole("listitem").count(), 1);
  await tab.press("Resume");
  assert.equal(await tab.line(), "4.....4112......");

  await tab.fromMenu("My games");
  await tab.press("Delete");
  assert.equal(await tab.focused(), "Bring back");
  await tab.reload();
  assert.equal(await tab.line(), SMALL);
  await tab.fromMenu("My games");
  assert.equal(await tab.page.getByRole("listitem").count(), 0);
});

scenario("two tabs on one puzzle stay in step", async ({ open }) => {
  const tabs = [await open(`p=${SMALL}`), await open(`p=${SMALL}`)];
  for (const [turn, [index, symbol]] of (await tabs[0].answers()).entries()) {
    await tabs[turn % 2].enter(index, symbol);
  }
  for (const tab of tabs) await shows(tab, "4123234112343412");
  await tabs[0].fromMenu("Statistics");
  await eventually(async () => assert.equal(await tabs[0].text("#scores td:nth-child(2)"), "1"));
});

scenario("two tabs on different puzzles keep their own, even through a reload", async ({ open }) => {
  const [one, two] = [await open(), await open(`p=${OTHER}`)];
  await one.enter(...(await one.answers())[0]);
  const line = await one.line();
  await two.enter(0, "2");
  await one.reload();
  await two.reload();
  assert.deepEqual([await one.line(), await two.line()], [line, "21..4..21..4..2."]);
});

scenario("a damaged save is set aside, the player is told, and other games open", async ({ open }) => {
  const first = await open(`p=${OTHER}`);
  await first.enter(0, "2");
  await first.page.evaluate((key) => localStorage.setItem(key, "v=1&givens=...."), KEY);

  const tab = await open(`p=${SMALL}`);
  assert.match(await tab.status(), /could not be opened.*cut short.*set aside/);
  await tab.enter(0, "4");
  assert.ok(Object.values(await stored(tab)).includes("v=1&givens=...."));
  assert.equal(await (await open(`p=${OTHER}`)).line(), "21..4..21..4..2.");
});

scenario("a damaged save is not overwritten even when there is no room to set it aside", async ({ open }) => {
  const damaged = `v=2&${"x".repeat(500)}`;
  const first = await open();
  await first.page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, damaged]);
  await first.page.evaluate(fillStorage);

  const tab = await open(`p=${SMALL}`);
  await tab.enter(0, "4");
  assert.equal((await stored(tab))[KEY], damaged);
  assert.equal(await tab.line(), "4.....4112......");
});

scenario("with storage blocked the game plays on and says so", async ({ open, context }) => {
  await context.addInitScript(hideIndexedDb);
  await context.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("No", "SecurityError");
      },
    }),
  );
  const tab = await open(`p=${SMALL}`);
  await tab.enter(0, "4");
  assert.match(await tab.status(), /cannot be saved.*blocks storage/);
  await tab.press("New Game");
  await tab.fromMenu("My games");
  await tab.press("Resume");
  assert.equal(await tab.line(), "4.....4112......");
});

scenario("with storage full the game says so, and catches up once there is room", async ({ open, context }) => {
  await context.addInitScript(hideIndexedDb);
  const tab = await open(`p=${SMALL}`);
  await tab.page.evaluate(fillStorage);
  await tab.enter(0, "4");
  assert.match(await tab.status(), /cannot be saved.*full/);
  await tab.page.evaluate(() => localStorage.removeItem("filler0"));
  await tab.enter(1, "1");
  assert.equal(await tab.status(), "");
  await tab.reload();
  assert.equal(await tab.line(), "41....4112......");
});

scenario("with storage full, the moves of two tabs are kept in IndexedDB", async ({ open }) => {
  const tabs = [await open(`p=${SMALL}`), await open(`p=${SMALL}`)];
  await tabs[0].page.evaluate(fillStorage);
  await eventually(async () => assert.ok((await tabs[1].page.evaluate(() => localStorage.length)) > 5));
  await tabs[0].enter(0, "4");
  await tabs[1].enter(1, "1");
  for (const tab of tabs) {
    await eventually(async () => assert.match(await tab.status(), /Your moves are kept.*full/));
    await tab.page.close();
  }
  const tab = await open();
  await shows(tab, "41....4112......");
  await tab.enter(2, "2");
  await tab.reload();
  await shows(tab, "412...4112......");
});

scenario("a connection to IndexedDB that closes is opened again", async ({ open, context }) => {
  await context.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      globalThis.connection = this;
      return transaction.apply(this, args);
    };
  });
  const tab = await open(`p=${SMALL}`);
  await tab.page.waitForFunction("globalThis.connection");
  await tab.page.evaluate(fillStorage);
  await tab.page.evaluate("globalThis.closedOne = connection; connection.close()");
  await tab.enter(0, "4");
  await tab.page.waitForFunction("connection !== closedOne");
  await tab.reload();
  await shows(tab, "4.....4112......");
});

scenario("a backup file brings games back in another browser", async ({ open }) => {
  const first = await open(`p=${SMALL}`);
  await first.enter(0, "4");
  await first.fromMenu("My games");
  const [download] = await Promise.all([first.page.waitForEvent("download"), first.press("Back up to a file")]);

  await withProfile(async (launch) => {
    const { tab } = await launch();
    await tab.fromMenu("My games");
    await tab.page.getByLabel("Restore from a file").setInputFiles(await download.path());
    await eventually(async () => assert.equal(await tab.text("#games-report"), "Restored 1 game."));
    await tab.press("Resume");
    assert.equal(await tab.line(), "4.....4112......");
  });
});

scenario("storage that another tab clears is written again", async ({ open, context }) => {
  await context.addInitScript(hideIndexedDb);
  const tab = await open(`p=${SMALL}`);
  await tab.enter(0, "4");
  const other = await context.newPage();
  await other.goto(new URL("../../benches/lib/blank.html", import.meta.url).href);
  await other.evaluate(() => localStorage.clear());
  await eventually(async () => assert.match(await other.evaluate((key) => localStorage[key], KEY), /moves=d004/));
  await tab.reload();
  assert.equal(await tab.line(), "4.....4112......");
});

test("a browser that is killed loses no move that is two seconds old", () =>
  withProfile(async (launch) => {
    const { tab, kill } = await launch(`#p=${SMALL}`);
    // Chromium puts the first writes on disk soon, and then ever more seldom.
    for (const [index, symbol] of (await tab.answers()).slice(0, 8)) {
      await tab.enter(index, symbol);
      await tab.page.waitForTimeout(1000);
    }
    const line = await tab.line();
    await tab.page.waitForTimeout(1000);
    await kill();
    await shows((await launch()).tab, line);
  }));

scenario("on a phone, Back up, Restore and their message stay in view under a long list", PHONE, async ({ open }) => {
  const tab = await open("size=4");
  for (let game = 0; game < 15; game++) {
    await tab.keys("m");
    await tab.press("New Game");
  }
  await tab.fromMenu("My games");
  await tab.button("Delete").first().click();
  for (const part of [tab.button("Back up to a file"), tab.page.locator("#games-report")]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
  }
  assert.ok(await tab.page.$eval("#games-report", (it) => it.scrollHeight <= it.clientHeight));
  assert.equal(await tab.page.locator("#games .thumbnail svg").count(), 15);
});

scenario("a worker that dies in silence is replaced", async ({ open, context }) => {
  await context.addInitScript(() => {
    let isFirst = true;
    globalThis.Worker = class extends Worker {
      constructor(source) {
        super(source);
        if (isFirst) this.terminate();
        isFirst = false;
      }
    };
  });
  const tab = await open(`p=${SMALL}`);
  assert.equal(await tab.text("#game-level"), "Grading…");
  await eventually(async () => assert.equal(await tab.text("#game-level"), "Easy"));
});

scenario("a move makes the same storage calls with 1,000 stored games as with one", async ({ open, context }) => {
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(1000);
  const callsOfAMove = async (tab, key) => {
    await tab.enter(0);
    await tab.page.evaluate(() => {
      globalThis.calls = [];
      for (const name of ["getItem", "setItem", "key"]) {
        const real = Storage.prototype[name];
        Storage.prototype[name] = function (...args) {
          globalThis.calls.push(`${name} ${args[0]}`);
          return real.apply(this, args);
        };
      }
    });
    await tab.keys(key);
    return tab.page.evaluate("calls");
  };
  const tab = await open(`p=${SMALL}`);
  await eventually(async () => assert.equal(await tab.text("#game-level"), "Easy"));
  const alone = await callsOfAMove(tab, "Shift+Digit2");
  await tab.page.evaluate(
    ([key, small]) => {
      for (let seed = 0; seed < 1000; seed++) {
        const line = Sudoku.generate({ size: 9, level: "easy", seed });
        const save = localStorage
          .getItem(key)
          .replace(small, line)
          .replace(/moves=\w+/, "moves=f");
        localStorage.setItem(key.replace(small, line), save);
      }
    },
    [KEY, SMALL],
  );
  await tab.reload();
  assert.ok(alone.includes(`setItem ${KEY}`));
  assert.deepEqual(await callsOfAMove(tab, "Shift+Digit3"), alone);

  await tab.fromMenu("My games");
  await tab.press("Show more");
  assert.equal(await tab.page.getByRole("listitem").count(), 40);
});
