// What the picture reader adds to a visit that uses it.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

test("the picture reader is at most 150 kB gzipped", (report) => {
  const parts = new URL("../../www/pkg/parts/", import.meta.url);
  const files = readdirSync(parts).filter((name) => /^picture\.\w+\.(js|wasm)$/.test(name));
  const weight = files.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, parts))).length, 0);
  report.diagnostic(`${weight} bytes`);
  assert.ok(files.length === 2 && weight <= 150_000, `${files}: ${weight} bytes`);
});
