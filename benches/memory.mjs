// How much wasm memory the game holds, and whether that grows from game to game.

import { GRADED_LEVELS, withGame } from "./lib/game.mjs";
import { withPage } from "./lib/page.mjs";
import { printTable, sizeName } from "./lib/report.mjs";

const GAMES = 1000;
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

export default async function measure({ browser }) {
  const rows = [];
  for (const size of [9, 16]) {
    const work = (page) => page.evaluate(play, [size, GRADED_LEVELS.get(size), GAMES]);
    rows.push([`${sizeName(size)}, script`, ...(await withGame(browser, work, watchMemory)).map(megabytes)]);
    const onBoard = await withPage(browser, `size=${size}`, 1, (page) => dealGames(page, size), watchMemory);
    rows.push([`${sizeName(size)}, page`, ...onBoard.map(megabytes)]);
  }
  for (const rules of ["killer", "thermo"]) {
    const work = (page) => page.evaluate(play, [9, ["easy", "medium", "hard", "expert"], GAMES, rules]);
    rows.push([`9x9 ${rules}, script`, ...(await withGame(browser, work, watchMemory)).map(megabytes)]);
  }
  const header = ["Size", "Start", "After a game of each level", `After ${GAMES} more at Easy`];
  printTable("Wasm memory", header, rows);
}

async function dealGames(page, size) {
  const held = () => page.evaluate(() => globalThis.wasmMemory.buffer.byteLength);
  const bytes = [await held()];
  for (const level of [...GRADED_LEVELS.get(size), "easy"]) {
    await page.selectOption("#level", level);
    await page.click("#new-game");
    await page.waitForSelector("#waiting", { state: "hidden" });
  }
  bytes.push(await held());
  await page.$eval("#new-game", (button, games) => Array.from({ length: games }, () => button.click()), GAMES);
  return [...bytes, await held()];
}

/** Runs in the page before the game, which keeps its memory to itself. */
function watchMemory() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    // The second module shares the memory of the first.
    globalThis.wasmMemory ??= (result.instance ?? result).exports.memory;
    return result;
  };
}

/** Runs in the page. A game is generated, checked, and solved step by step. */
function play([size, levels, games, rules]) {
  const { Sudoku, wasmMemory } = globalThis;
  function playOne(level, seed) {
    const line = Sudoku.generate({ size, level, rules, seed });
    if (Sudoku.countSolutions(line, 2) !== 1) throw new Error(`${line} is not a proper puzzle.`);
    Sudoku.explain(line);
  }

  const bytes = [wasmMemory.buffer.byteLength];
  levels.forEach(playOne);
  bytes.push(wasmMemory.buffer.byteLength);
  for (let seed = 1; seed <= games; seed++) playOne("easy", seed);
  return [...bytes, wasmMemory.buffer.byteLength];
}
