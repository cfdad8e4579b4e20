// Hints, and the work that runs in the background.
import assert from "node:assert/strict";
import { PHONE, SMALL, eventually, scenario } from "./harness.mjs";

/** Presses Hint until `stop` matches an element with these `words`, and gives the lessons seen on the way. */
function followHints(tab, stop, words = "") {
  return tab.page.evaluate(
    async ([stop, words]) => {
      const hasArrived = () => document.querySelector(stop)?.textContent.match(words);
      const [hint, status] = [document.getElementById("hint"), document.getElementById("status")];
      const lessons = [];
      for (let presses = 0; !hasArrived(); presses++) {
        if (presses > 3000) throw new Error(`Hint never led to ${stop}`);
        hint.click();
        while (status.textContent === "Thinking…") await new Promise((resolve) => setTimeout(resolve));
        if (document.getElementById("hint-technique")) {
          if (hasArrived()) break;
          const next = document.getElementById("hint-next");
          while (next && !next.ariaDisabled) next.click();
          const drawn = [...document.querySelectorAll(".removed, .placed")];
          const marks = drawn.map((mark) => `${mark.className} ${mark.parentNode.dataset.cell} ${mark.textContent}`);
          // A proof ends on a picture of its contradiction, and has its conclusion in words.
          lessons.push(marks.join() || status.textContent.match(/supposition was wrong: .*/)[0]);
        }
      }
      return lessons;
    },
    [stop, words],
  );
}

for (const [size, level] of [
  ...["classic", "easy", "medium", "hard", "expert", "extreme"].map((level) => [9, level]),
  [4, "classic"],
  [6, "hard"],
  [12, "expert"],
  [16, "expert"],
]) {
  scenario(`hints alone finish ${size}x${size} ${level}, and never repeat`, async ({ open }) => {
    const tab = await open(`size=${size}&level=${level}&seed=5`);
    await eventually(async () => assert.equal((await tab.line()).length, size * size));
    const lessons = await followHints(tab, "[data-solved]");
    assert.equal(new Set(lessons).size, lessons.length);
    assert.match(await tab.status(), new RegExp(`brilliant.* with ${lessons.length} hints`));
  });
}

scenario("a wrong entry is shown first, and the game can go back to before it", async ({ open }) => {
  const tab = await open(`p=${SMALL}`);
  await tab.enter(15, "2");
  await tab.enter(0, "3");
  await tab.press("Hint");
  assert.match(await tab.status(), /row 1, column 1 is wrong/);
  assert.equal(await tab.page.locator(".flagged").getAttribute("data-cell"), "0");
  await tab.press("Go back");
  assert.equal(await tab.line(), "......4112.....2");
  assert.match(await tab.focused(), /^Row 1, column 1/);
});

scenario("a chain is drawn as arrows between candidates, with no notes kept", async ({ open }) => {
  const tab = await open("size=9&level=expert&seed=5");
  await followHints(tab, "#arrows .strong");
  await tab.keys("h", "h");
  assert.ok((await tab.page.locator("#arrows path").count()) >= 3);
  assert.ok((await tab.page.locator(".note.on, .note.off").count()) >= 4);
  await tab.keys("Escape");
  assert.equal(await tab.page.locator("#arrows path, .note.on, .note.off").count(), 0);
});

for (const viewport of [
  [390, 844],
  [320, 568],
  [667, 375],
  [1366, 650],
  [1280, 800],
].map(([width, height]) => ({ width, height }))) {
  scenario(
    `a forcing chain is stepped through beside the board at ${viewport.width}x${viewport.height}`,
    { ...PHONE, viewport },
    async ({ open }) => {
      const tab = await open("size=9&level=extreme&seed=5");
      await followHints(tab, "#hint-technique", "forcing|Nishio");
      const next = await tab.button("Next step").boundingBox();
      const steps = Number((await tab.status()).match(/1 of (\d+)/)[1]);
      for (let step = 1; step <= steps; step++) {
        assert.match(await tab.status(), new RegExp(`${step} of ${steps}`));
        const { board, text, clipped } = await tab.page.evaluate(() => {
          const [board, text] = ["board", "status"].map((id) => document.getElementById(id));
          return {
            board: board.getBoundingClientRect(),
            text: text.getBoundingClientRect(),
            clipped: text.scrollHeight > text.clientHeight + 1,
          };
        });
        assert.ok(text.top >= board.bottom || text.left >= board.right);
        assert.ok(board.top >= 0 && text.bottom <= viewport.height && !clipped, await tab.status());
        assert.deepEqual(await tab.button("Next step").boundingBox(), next);
        if (step < steps) await tab.press("Next step");
      }
      await tab.press("Previous step");
      assert.match(await tab.status(), new RegExp(`${steps - 1} of ${steps}`));
    },
  );
}

scenario("help describes each technique that a hint can name", async ({ open }) => {
  const tab = await open("size=9&level=extreme&seed=5");
  const steps = await tab.api("explain", await tab.line());
  await tab.keys("?");
  const described = await tab.page.locator("#techniques dt").allTextContents();
  assert.deepEqual(
    steps.filter((step) => !described.includes(step.technique)),
    [],
  );
});

/** Makes workers hold their answers until `release()` is called in the page. */
function holdWorkers() {
  const held = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    held.push(() => postMessage.call(this, message));
  };
  globalThis.release = () => {
    Worker.prototype.postMessage = postMessage;
    held.forEach((post) => post());
  };
}

scenario("a wait shows progress, leaves the game playable, and can be cancelled", async ({ open, context }) => {
  await context.addInitScript(holdWorkers);
  const tab = await open(`p=${SMALL}`);
  await tab.newGame(16, "expert");
  assert.ok(await tab.page.getByRole("progressbar").isVisible());
  await tab.enter(0, "4");
  await tab.press("Cancel");
  await tab.page.evaluate("release()");
  assert.equal(await tab.page.getByRole("progressbar").count(), 0);
  assert.equal(await tab.line(), "4.....4112......");

  await tab.press("New Game");
  await eventually(async () => assert.equal((await tab.line()).length, 256));
  assert.equal((await tab.api("grade", await tab.line())).level, "expert");
});

scenario("the next puzzle is made ahead, so New Game deals within the click", async ({ open, context }) => {
  await context.addInitScript(() => {
    globalThis.Worker = class extends Worker {
      constructor(source) {
        super(source);
        this.addEventListener("message", () => (globalThis.answered = true));
      }
    };
  });
  const tab = await open("size=9&level=extreme&seed=1");
  await tab.page.waitForFunction("globalThis.answered");
  const changed = await tab.page.evaluate(() => {
    const board = document.getElementById("board");
    const before = board.innerHTML;
    document.getElementById("new-game").click();
    return board.innerHTML !== before;
  });
  assert.ok(changed);
});

for (const [how, block] of Object.entries({
  "are refused": () =>
    (globalThis.Worker = class {
      constructor() {
        throw new Error("blocked");
      }
    }),
  "fail to load": () =>
    (globalThis.Worker = class extends Worker {
      constructor() {
        super("data:text/javascript,throw 1");
      }
    }),
})) {
  scenario(`where workers ${how}, the page does the work itself`, async ({ open, context, faults }) => {
    await context.addInitScript(block);
    const tab = await open();
    await tab.newGame(12, "hard");
    await eventually(async () => assert.equal((await tab.line()).length, 144));
    assert.equal((await tab.api("grade", await tab.line())).level, "hard");
    assert.ok(faults.splice(0).every((fault) => /\b1$/.test(fault)));
  });
}
