// What a hosted first visit downloads before its board shows, and the size of the game in one file.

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
    const files = await weighFirstVisit(context, language);
    const weightOf = (names) => files.reduce((sum, { file, weight }) => sum + (names.test(file) ? weight : 0), 0);
    const [wasm, words, all] = [/\.wasm$/, /\.txt$/, /./].map(weightOf);
    rows.push([language, ...[wasm, words, all - wasm - words, all].map(kilobytes)]);
  }
  await context.close();
  printTable("A first visit", ["Language", "Wasm", "Catalogue", "Markup, styles and scripts", "In all"], rows);

  const page = readFileSync(projectPath("dist/sudoku.html"));
  const row = ["`dist/sudoku.html`", kilobytes(page.length), kilobytes(gzipSync(page).length)];
  printTable("The single file", ["File", "As stored", "Gzipped"], [row]);
}
