// A hosted first visit, between the board's showing and the arrival of rest.wasm.
import assert from "node:assert/strict";
import { Tab, eventually, scenario } from "./harness.mjs";
import { REST, holdRest, withHost } from "./host.mjs";

const WITHOUT_WORKER = { serviceWorkers: "block" };

async function firstBoard(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await page.locator("#board").waitFor();
  return new Tab(page);
}

/** Each empty cell and its digit, from a page by file://, whose script API is whole. */
async function rightMoves(open, tab) {
  const line = await tab.line();
  const solver = await open();
  const solution = await solver.api("solve", line);
  await solver.page.close();
  return [...line.matchAll(/\./g)].map(({ index }) => [index, solution[index]]);
}

scenario("the rest is not asked for until the board is there", WITHOUT_WORKER, ({ open, context }) =>
  withHost(async ({ address }) => {
    await context.addInitScript(() => {
      const original = fetch;
      globalThis.fetch = (url, options) => {
        if (String(url).includes("/rest.")) globalThis.hadBoard = Boolean(document.getElementById("board"));
        return original(url, options);
      };
    });
    const tab = await open("lang=ar", address);
    assert.equal(await tab.page.evaluate("hadBoard"), true);
  }),
);

scenario("with a slow host, plain play goes on, and other input waits its turn", WITHOUT_WORKER, ({ open, context }) =>
  withHost(async (host) => {
    const sendRest = holdRest(host);
    const tab = await firstBoard(context, host.address);
    const [[first, digit], [second, next]] = await rightMoves(open, tab);
    await tab.enter(second, "Shift+Digit3", "Delete", "ArrowDown", "Control+z", "Control+y");
    await tab.enter(first, digit);
    assert.equal((await tab.line())[first], digit);

    // The page answers none of these until it has the rest.
    await tab.click(tab.cell(second));
    const { x, y } = await tab.button("Hint").boundingBox();
    const clicked = tab.page.mouse.click(x + 5, y + 5);
    await tab.pause();
    const typed = tab.keys(next);
    assert.equal(await Promise.race([clicked.then(() => "answered"), tab.pause()]), undefined);
    sendRest();
    await Promise.all([clicked, typed, tab.ready()]);
    const line = await tab.line();
    assert.deepEqual([line[first], line[second]], [digit, next]);
    assert.equal(host.sent.filter(({ file }) => REST.test(file)).length, 1);
  }),
);

for (const [refusal, meddle] of [
  ["an error", (send) => send("", 503)],
  ["half the file", (send, file) => send(file.subarray(0, file.length / 2))],
]) {
  scenario(`with ${refusal} for the rest, the page says so and loses no move`, WITHOUT_WORKER, (scene) =>
    withHost(async (host) => {
      Object.assign(host, { caching: "no-store", meddlesWith: REST, meddle });
      const tab = await firstBoard(scene.context, host.address);
      await assert.rejects(tab.ready());
      const [[index, digit]] = await rightMoves(scene.open, tab);
      await tab.enter(index, digit);
      const line = await tab.line();

      await tab.press("Hint");
      assert.match(await tab.page.locator("body").innerText(), /^The rest of the game did not load/);
      await tab.keys("Control+z");
      assert.ok(scene.faults.splice(0).every((fault) => /integrity|SRI|503|CompileError/.test(fault)));

      host.meddle = undefined;
      await tab.reload();
      assert.equal(await tab.line(), line);
    }),
  );
}

scenario("a game that is won without the rest stays won", WITHOUT_WORKER, ({ open, context, faults }) =>
  withHost(async (host) => {
    Object.assign(host, { caching: "no-store", meddlesWith: REST, meddle: (send) => send("", 503) });
    const tab = await firstBoard(context, host.address);
    for (const [index, digit] of await rightMoves(open, tab)) {
      await tab.cell(index).focus();
      await tab.keys(digit);
    }
    faults.length = 0;
    host.meddle = undefined;
    await tab.reload();
    await eventually(async () => assert.match(await tab.status(), /brilliant/));
  }),
);
