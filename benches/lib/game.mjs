// The built game, loaded without its board.

import { fileURLToPath } from "node:url";

/** The levels that each size offers, apart from Classic. */
export const GRADED_LEVELS = new Map([
  [4, ["easy"]],
  [6, ["easy", "medium", "hard"]],
  [9, ["easy", "medium", "hard", "expert", "extreme"]],
  [12, ["easy", "medium", "hard", "expert"]],
  [16, ["easy", "medium", "hard", "expert"]],
]);

/** All the rules that are dealt. */
export const VARIANTS = `standard diagonal jigsaw killer antiknight thermo arrow kropki xv whispers renban palindrome
  between quadruple oddeven sandwich littlekiller windoku antiking nonconsecutive mix`.split(/\s+/);

export const projectPath = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/**
 * Gives `work` a blank page in which `Sudoku` is ready, and closes the page afterwards.
 * `prepare` runs in the page before the game's script does.
 */
export async function withGame(browser, work, prepare = () => {}) {
  const page = await browser.newPage();
  try {
    await page.goto(new URL("blank.html", import.meta.url).href);
    await page.evaluate(prepare);
    await page.addScriptTag({ path: projectPath("www/pkg/sudoku.js") });
    await page.evaluate(() => globalThis.Sudoku.ready);
    return await work(page);
  } finally {
    await page.close();
  }
}

/** The options of `Sudoku.generate` for the seeds from 1 to `count`. */
export const seeded = (size, level, count) =>
  Array.from({ length: count }, (_, index) => ({ size, level, seed: index + 1 }));

export function generate(page, size, level, count) {
  const generateAll = (all) => all.map((options) => globalThis.Sudoku.generate(options));
  return page.evaluate(generateAll, seeded(size, level, count));
}

/**
 * Calls a function of `Sudoku` on each input, and gives each call's {milliseconds, result}.
 * The page's clock ticks every 0.1 ms, so a quick call is repeated for 2 ms and averaged.
 */
export function timeCalls(page, name, inputs) {
  return page.evaluate(
    ([name, inputs]) => {
      function time(input, atLeast) {
        const start = performance.now();
        for (let calls = 1; ; calls++) {
          const result = globalThis.Sudoku[name](input);
          const elapsed = performance.now() - start;
          if (elapsed >= atLeast) return { milliseconds: elapsed / calls, result };
        }
      }
      // The browser optimises wasm only once it has run for a while.
      const warm = performance.now() + 200;
      for (let index = 0; performance.now() < warm; index++) time(inputs[index % inputs.length], 0);
      return inputs.map((input) => time(input, 2));
    },
    [name, inputs],
  );
}
