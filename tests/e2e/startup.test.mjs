// The ways the page can be opened, and the script API.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import ts from "typescript";
import { PAGE, SINGLE_FILE, SMALL, eventually, scenario } from "./harness.mjs";
import { LANGUAGES, wordsOf } from "./tour.mjs";

const folder = mkdtempSync(join(tmpdir(), "sudoku #1 "));
after(() => rmSync(folder, { recursive: true }));

function alone(name, text) {
  writeFileSync(join(folder, name), text);
  return pathToFileURL(join(folder, name)).href;
}

const trouble = (page) => page.locator(".trouble:visible").innerText();

scenario("the single file plays when copied elsewhere, workers and all", async ({ open }) => {
  copyFileSync(SINGLE_FILE, join(folder, "game.html"));
  const tab = await open(`p=${SMALL}`, pathToFileURL(join(folder, "game.html")).href);
  await tab.win();
  assert.match(await tab.status(), /brilliant/);
  await tab.newGame(9, "hard");
  await eventually(async () => assert.equal(await tab.text("#game-level"), "Hard"));
  assert.ok(tab.page.workers().length > 0);
});

scenario("the single file has every language", async ({ open }) => {
  const address = alone("languages.html", readFileSync(SINGLE_FILE));
  for (const code of LANGUAGES) {
    assert.equal(await (await open(`lang=${code}`, address)).text("#new-game"), wordsOf(code)("new-game"));
  }
});

test("the minified script means what its sources do", () => {
  /** The kind of each node of a script's syntax tree, and the value of each leaf. */
  const syntax = (path) => {
    const nodes = [];
    const visit = (node) => {
      nodes.push(`${node.kind} ${node.text ?? node.operator ?? ""}`);
      ts.forEachChild(node, visit);
    };
    const text = readFileSync(new URL(path, PAGE), "utf8");
    ts.createSourceFile(path, text, ts.ScriptTarget.Latest).statements.forEach(visit);
    return nodes.join("\n");
  };
  const minified = syntax("pkg/page.js");
  for (const source of ["parts.js", "start.js", "../target/bindings/sudoku_wasm.js"]) {
    assert.ok(minified.includes(syntax(source)), source);
  }
});

scenario("the joined style sheet means what its sources do", async ({ context }) => {
  const read = (path) => readFileSync(new URL(path, PAGE), "utf8");
  const imported = read("css/page.css").match(/(?<=@import ").*(?=")/g);
  assert.deepEqual([...imported, "page.css"].sort(), readdirSync(new URL("css", PAGE)).sort());
  const page = await context.newPage();
  const understood = (text) =>
    page.evaluate((text) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      // A value with a variable in it is given back as it was written.
      const tidy = (rule) => rule.cssText.replace(/\s+/g, " ").replace(/(?<=[(,:]) | (?=\))/g, "");
      return [...sheet.cssRules].map(tidy);
    }, text);
  const sources = imported.map((name) => read(`css/${name}`)).join("");
  assert.deepEqual(await understood(read("pkg/page.css")), await understood(sources));
});

scenario("before it is built, the page says what to run", async ({ context, faults }) => {
  const page = await context.newPage();
  await page.goto(alone("unbuilt.html", readFileSync(new URL(PAGE))));
  assert.match(await trouble(page), /scripts\/play/);
  assert.ok(faults.splice(0).every((fault) => fault.includes("ERR_FILE_NOT_FOUND")));
});

scenario("without JavaScript, the page says so", { javaScriptEnabled: false }, async ({ context }) => {
  const page = await context.newPage();
  await page.goto(PAGE);
  assert.match(await trouble(page), /needs JavaScript/);
});

scenario("without WebAssembly, the page says so", async ({ context }) => {
  await context.addInitScript(() => delete globalThis.WebAssembly);
  const page = await context.newPage();
  await page.goto(PAGE);
  assert.match(await trouble(page), /needs WebAssembly/);
});

scenario("the script defines one global, and works by itself with no board", async ({ open }) => {
  const markup = `<script>const before = Object.keys(window)</script><script src="sudoku.js"></script>`;
  copyFileSync(new URL("pkg/sudoku.js", PAGE), join(folder, "sudoku.js"));
  const tab = await open("", alone("bare.html", markup));
  const added = "Object.keys(window).filter((name) => !before.includes(name))";
  assert.deepEqual(await tab.page.evaluate(added), ["Sudoku"]);
  assert.equal(await tab.page.evaluate("typeof wasm_bindgen + typeof start"), "undefinedundefined");

  assert.equal(await tab.api("solve", SMALL), "4123234112343412");
  assert.equal(await tab.api("solve", "11.............."), null);
  assert.equal(await tab.api("countSolutions", ".".repeat(16), 1000), 288);
  assert.equal(await tab.api("countSolutions", "11..............", 2), 0);
  assert.equal(await tab.api("countSolutions", ".".repeat(256), 2), 2);
  assert.deepEqual(await tab.api("parse", "Day 1\n,,,\n,,4,1\n1,2,,\n,,,\n"), [SMALL]);

  const line = await tab.api("generate", { size: 9, level: "expert", seed: 4294967295 });
  const [grade, steps] = [await tab.api("grade", line), await tab.api("explain", line)];
  assert.equal(grade.level, "expert");
  assert.equal(grade.rating, Math.max(...steps.map((step) => step.rating)));
  assert.ok(steps.some((step) => step.technique === grade.technique && step.text.length > 20));
  const cells = [...line];
  for (const [cell, digit] of steps.flatMap((step) => step.place)) cells[cell] = digit;
  assert.equal(cells.join(""), await tab.api("solve", line));
  assert.ok(steps.flatMap((step) => step.remove).every(([cell, digit]) => Number(cells[cell]) !== digit));
});

scenario("a bad argument throws an Error that names the cause, and later calls work", async ({ open }) => {
  const tab = await open();
  for (const [name, args, cause] of [
    ["generate", [], /object/],
    ["generate", [{ size: 5, level: "easy" }], /size/],
    ["generate", [{ size: 9 }], /level/],
    ["generate", [{ size: 4, level: "hard" }], /4x4 has no Hard/],
    ["generate", [{ size: 9, level: "easy", seed: -1 }], /seed/],
    ["generate", [{ size: 9, level: "easy", seed: 0.5 }], /seed/],
    ["solve", [42], /string/],
    ["solve", ["123"], /has 3/],
    ["solve", [`😀${".".repeat(15)}`], /Cell 1/],
    ["countSolutions", [SMALL], /limit/],
    ["countSolutions", [".".repeat(256), 4e9], /undecided/],
    ["grade", [".".repeat(81)], /several solutions/],
    ["explain", ["12.....3...4...."], /no solution/],
    ["parse", [null], /string/],
    ["parse", ["Remember to buy milk."], /puzzle/],
  ]) {
    await assert.rejects(tab.api(name, ...args), new RegExp(`Error: .*${cause.source}`));
    assert.equal(await tab.api("countSolutions", SMALL, 2), 1);
  }
});
