// What a hosted first visit downloads before its board shows and after, and the size of the game in one file.

import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { weighFirstVisit } from "../tests/e2e/host.mjs";
import { projectPath } from "./lib/game.mjs";
import { printTable } from "./lib/report.mjs";

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

export default async function measure({ browser }) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const rows = [];
  for (const language of readdirSync(projectPath("locales"))) {
    const { before, after } = await weighFirstVisit(context, language);
    const weightOf = (files, names) =>
      files.reduce((sum, { file, weight }) => sum + (names.test(file) ? weight : 0), 0);
    const [wasm, words, all] = [/\.wasm$/, /\.txt$/, /./].map((names) => weightOf(before, names));
    const rest = weightOf(after, /\.wasm$/);
    rows.push([language, ...[wasm, words, all - wasm - words, all, rest, all + rest].map(kilobytes)]);
  }
  await context.close();
  const first = ["`game.wasm`", "Catalogue", "Markup, styles and scripts"];
  printTable("A first visit", ["Language", ...first, "Before the board", "`rest.wasm`", "In all"], rows);

  const page = readFileSync(projectPath("dist/sudoku.html"));
  const row = ["`dist/sudoku.html`", kilobytes(page.length), kilobytes(gzipSync(page).length)];
  printTable("The single file", ["File", "As stored", "Gzipped"], [row]);
}
