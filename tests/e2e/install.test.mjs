// The hosted game: installing it, playing offline, and getting a new release.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { SINGLE_FILE, SMALL, eventually, scenario } from "./harness.mjs";
import { weighFirstVisit, withHost } from "./host.mjs";
import { LANGUAGES, wordsOf } from "./tour.mjs";

const MOST_BYTES = 520_000;
const WITHOUT_WORKER = { serviceWorkers: "block" };

/** The release that the markup, the styles and the script each come from. */
function releases(tab) {
  return tab.page.evaluate(() => [
    document.body.dataset.release,
    getComputedStyle(document.documentElement).getPropertyValue("--release").trim(),
    globalThis.release,
  ]);
}

const kept = (tab) => tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
const keptFiles = (tab) =>
  tab.page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.flat().map(({ url }) => url);
  });
const keptPictureReader = async (tab) => (await keptFiles(tab)).filter((url) => url.includes("/picture."));

async function chooseLanguage(tab, code) {
  await tab.fromMenu("Settings");
  await tab.page.getByRole("combobox", { name: "Language" }).selectOption(code);
}

const whole = (name) => [name, name, name];

/** A scenario that starts with one visit to release `one`, and a move. */
function installed(name, body) {
  scenario(name, (scene) =>
    withHost(async (host) => {
      const tab = await scene.open(`p=${SMALL}`, host.address);
      await tab.enter(0, "4");
      await kept(tab);
      await body({ ...scene, host, tab });
    }),
  );
}

test("Chromium finds the site fit to install, under any path", () =>
  withHost(async ({ address }) => {
    // A private profile, as the other tests have, may never install.
    const profile = mkdtempSync(join(tmpdir(), "sudoku-profile-"));
    const context = await chromium.launchPersistentContext(profile, { executablePath: process.env.CHROMIUM });
    try {
      const page = await context.newPage();
      await page.goto(address);
      const session = await context.newCDPSession(page);
      const { errors, manifest } = await session.send("Page.getAppManifest");
      assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], address, address]);
      assert.deepEqual(await session.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
    } finally {
      await context.close();
      rmSync(profile, { recursive: true, maxRetries: 5 });
    }
  }));

scenario(
  "a first visit shows its board after at most 520 kB gzipped, and has no language but its own",
  WITHOUT_WORKER,
  async ({ context, note }) => {
    const parts = (files) =>
      files.flatMap(({ file }) => file.match(/(?<=^pkg\/parts\/).*/)?.[0].replace(/\.\w+/, "") ?? []);
    const weight = (files) => files.reduce((sum, { weight }) => sum + weight, 0);
    for (const language of LANGUAGES) {
      const { before, after } = await weighFirstVisit(context, language);
      assert.deepEqual(parts(before), language === "en" ? ["game.wasm"] : ["game.wasm", `${language}.txt`]);
      assert.deepEqual(parts(after), ["rest.wasm"]);
      note(`${language}: ${weight(before)} bytes, and then ${weight(after)}`);
      assert.ok(weight(before) <= MOST_BYTES, `${language}: ${weight(before)} bytes`);
    }
  },
);

for (const caching of ["max-age=600", "no-cache"]) {
  scenario(`with ${caching}, a first visit fetches nothing twice, and the next asks only what is new`, ({ open }) =>
    withHost(async (host) => {
      host.caching = caching;
      const tab = await open("lang=fr", host.address);
      await kept(tab);
      const files = host.sent.splice(0).map(({ file }) => file);
      assert.deepEqual(files, [...new Set(files)]);

      async function nextVisit() {
        await tab.reload();
        await eventually(async () => assert.equal((await keptPictureReader(tab)).length, 2));
        const asked = host.sent.splice(0).map(({ file }) => file.replace(/\.[\da-f]{12}/, ""));
        // The browser checks these for itself.
        return asked.filter((file) => !/^(service-worker|manifest|icons)/.test(file)).sort();
      }
      assert.deepEqual(await nextVisit(), ["pkg/parts/picture.js", "pkg/parts/picture.wasm", "pkg/release.json"]);
      assert.deepEqual(await nextVisit(), ["pkg/release.json"]);
    }),
  );
}

scenario("the board waits for its language, and never shows in another", WITHOUT_WORKER, ({ context }) =>
  withHost(async (host) => {
    const asked = new Promise((resolve) => Object.assign(host, { meddlesWith: /\.txt$/, meddle: resolve }));
    const page = await context.newPage();
    await page.goto(`${host.address}#lang=de&learn=x-wing`);
    const send = await asked;
    assert.equal(await page.locator("#header").textContent(), "");
    send();
    await page.locator("#learn-dialog:focus-within").waitFor();
    assert.equal(await page.locator("#new-game").textContent(), wordsOf("de")("new-game"));
  }),
);

scenario("a part that does not come whole gets a message", WITHOUT_WORKER, ({ open, context, faults }) =>
  withHost(async (host) => {
    Object.assign(host, {
      caching: "no-store",
      meddlesWith: /\.txt$/,
      meddle: (send) => send("<html>Back soon</html>"),
    });
    const tab = await open(`p=${SMALL}&lang=de`, host.address);
    assert.match(await tab.status(), /Deutsch did not load/);
    assert.equal(await tab.page.getAttribute("html", "lang"), "en");

    host.meddlesWith = /\.wasm$/;
    await tab.page.reload();
    assert.match(await context.pages()[0].locator(".trouble:visible").innerText(), /did not load/);
    assert.ok(faults.splice(0).every((fault) => /integrity|SRI/.test(fault)));
  }),
);

installed("installing the game keeps the picture reader too", async ({ tab }) => {
  assert.deepEqual(await keptPictureReader(tab), []);
  await tab.page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await eventually(async () => assert.equal((await keptPictureReader(tab)).length, 2));
});

installed("after one visit it has every language with the host gone", async ({ open, host, tab }) => {
  host.stop();
  for (const code of LANGUAGES) {
    assert.equal(await (await open(`lang=${code}`, host.address)).text("#new-game"), wordsOf(code)("new-game"));
  }
  await chooseLanguage(tab, "ar");
  await tab.page.locator("html[lang=ar][dir=rtl]").waitFor();
});

installed("after one visit it plays with the host gone, workers and all", async ({ open, host }) => {
  host.stop();
  for (const address of [host.address, `${host.address}index.html?from=home`]) {
    assert.equal(await (await open("", address)).line(), `4${SMALL.slice(1)}`);
  }
  const tab = await open("size=9&level=hard&seed=1", host.address);
  await tab.newGame(9, "expert");
  await eventually(async () => assert.equal(await tab.text("#game-level"), "Expert"));
  assert.ok(tab.page.workers().length > 0);
});

installed("a new release comes whole on the next visit, and leaves an open game alone", async ({ open, host, tab }) => {
  host.release = "two";
  const next = await open("", host.address);
  assert.deepEqual([await releases(next), await next.line()], [whole("two"), `4${SMALL.slice(1)}`]);

  await tab.page.bringToFront();
  await tab.win();
  assert.match(await tab.status(), /brilliant/);
  assert.deepEqual(await releases(tab), whole("one"));
  // The host no longer has this release's Japanese.
  await chooseLanguage(tab, "ja");
  await tab.page.locator("html[lang=ja]").waitFor();

  host.stop();
  assert.deepEqual(await releases(await open("", host.address)), whole("two"));
});

installed("only the newest release and the one before it take up room", async ({ open, host, tab }) => {
  for (host.release of ["two", "three"]) await open("", host.address);
  const scripts = (await keptFiles(tab)).filter((url) => url.includes("page.js"));
  assert.deepEqual(scripts.map((url) => url.split("?")[1]).sort(), ["three", "two"]);
});

scenario("a game that was installed as one file updates, and keeps its moves", ({ open }) =>
  withHost(async (host) => {
    host.release = "one-file";
    const tab = await open(`p=${SMALL}`, host.address);
    await tab.enter(0, "4");
    await kept(tab);

    host.release = "two";
    await tab.reload();
    assert.deepEqual(await releases(tab), whole("one-file"));
    await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await eventually(async () => assert.ok((await keptFiles(tab)).every((url) => !url.endsWith("game.html"))));
    host.stop();
    const next = await open("lang=ja", host.address);
    assert.deepEqual([await releases(next), await next.line()], [whole("two"), `4${SMALL.slice(1)}`]);
    assert.equal(await next.text("#new-game"), wordsOf("ja")("new-game"));
  }),
);

installed("a host in trouble leaves the player with the release that they had", async ({ open, host }) => {
  host.release = "two";
  for (host.meddlesWith of [/release\.json$/, /page\.js$/]) {
    for (host.meddle of [
      (send, file) => send(file.subarray(0, file.length - 200)),
      (send) => send("", 503),
      (send) => send("<html>Back soon</html>"),
    ]) {
      assert.deepEqual(await releases(await open("", host.address)), whole("one"));
    }
  }
  host.meddle = undefined;
  assert.deepEqual(await releases(await open("", host.address)), whole("two"));
});

installed("a slow host does not hold up the game, and its release comes the time after", async ({ open, host }) => {
  host.release = "two";
  const held = [];
  Object.assign(host, { meddlesWith: /release\.json$/, meddle: (send) => held.push(send) });
  const tab = await open("", host.address);
  assert.deepEqual(await releases(tab), whole("one"));

  held.forEach((send) => send());
  const list = () => tab.page.evaluate(() => caches.match("pkg/release.json").then((list) => list.json()));
  await eventually(async () => assert.ok((await list()).page.includes('data-release="two"')));
  host.stop();
  assert.deepEqual(await releases(await open("", host.address)), whole("two"));
});

scenario("a shared link leaves out the query that the player came with", ({ open }) =>
  withHost(async ({ address }) => {
    const tab = await open(`p=${SMALL}`, `${address}?visitor=abc`);
    await tab.press("Share");
    await tab.press("Copy link");
    assert.equal((await tab.page.locator("#share-text").inputValue()).split("#")[0], address);
  }),
);

scenario("the single file, when hosted alone, asks for no other", ({ open, context }) =>
  withHost(async (host) => {
    host.meddle = (send) => send(readFileSync(SINGLE_FILE));
    const asked = [];
    context.on("request", (request) => request.url().startsWith("http") && asked.push(request.url()));
    await (await open(`p=${SMALL}`, host.address)).win();
    assert.deepEqual([asked, context.serviceWorkers()], [[host.address], []]);
  }),
);
