// What set-up does about build tools that are missing or too old.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BINDGEN, EVERY_PACKAGE, TARGET, debian, mac, ubuntu } from "./machine.mjs";

const INSTALLS = /^(micromamba|apt-get|cargo install|rustup (target add|toolchain install))/m;
const BUILDS = /^wasm-pack .* build /m;

test("tools that are just new enough are used as they are", (t) => {
  const tools = {
    rustc: "1.95.0",
    "wasm-pack": "0.13.0",
    "wasm-opt": "version 117",
    micromamba: "2.9",
    rustup: "1.29",
  };
  const { status, said, calls } = debian(t, tools).run("scripts/build");
  assert.equal(status, 0, said);
  assert.match(calls, BUILDS);
  assert.doesNotMatch(calls, INSTALLS);
});

test("versions are compared as numbers", (t) => {
  assert.equal(debian(t, { rustc: "1.100.0-nightly", "wasm-pack": "1.0.0" }).run("scripts/build").status, 0);
  assert.equal(debian(t, { rustc: "1.96.0", "wasm-opt": "version 99" }).run("scripts/build", { CI: "true" }).status, 1);
});

test("an old Rust that cannot be replaced is refused before anything is built", (t) => {
  const { status, said, calls } = debian(t, { rustc: "1.85.0" }).run("scripts/build");
  assert.equal(status, 1);
  assert.match(said, /Rust 1\.95 or later is needed.* rustc is 1\.85\.0.*rustup/);
  assert.doesNotMatch(calls, BUILDS);
});

for (const [rust, tools] of [
  ["an old Rust", { rustc: "1.85.0" }],
  ["a Rust from Homebrew", { wasm32: null }],
]) {
  test(`${rust} gives way to a pinned one from rustup, which is fetched once and not made the default`, (t) => {
    const machine = mac(t, { ...tools, rustup: "1.29" });
    const [first, second] = [machine.run("scripts/build"), machine.run("scripts/build")];
    assert.deepEqual([first.status, second.status], [0, 0], first.said);
    assert.match(first.calls, /^rustup toolchain install .*1\.96\.0$/m);
    assert.doesNotMatch(first.calls, /^rustup (default|update|override)/m);
    assert.doesNotMatch(second.calls, INSTALLS);
  });
}

test("rustup's own Rust only gains the wasm target", (t) => {
  const tools = { rustc: null, rustup: "1.29", "/rustup/toolchains/stable/bin/rustc": "1.97.0" };
  const { status, said, calls } = ubuntu(t, tools).run("scripts/build", { folders: ["rustup/toolchains/stable/bin"] });
  assert.equal(status, 0, said);
  assert.match(calls, /^rustup target add wasm32-unknown-unknown$/m);
  assert.doesNotMatch(calls, /^rustup toolchain install/m);
});

test("micromamba replaces each old tool with a pinned one, once, and rustup is left alone", (t) => {
  const old = { rustc: "1.85.0", "wasm-pack": "0.12.1", "wasm-opt": "version 108", node: "v18.19.0" };
  const machine = debian(t, { ...EVERY_PACKAGE, ...old, geckodriver: "0.33.0", micromamba: "2.9", rustup: "1.29" });
  const { status, said, calls, skipped } = machine.run("scripts/test");
  assert.deepEqual([status, skipped], [0, ""], said);
  assert.deepEqual(calls.match(/(?<=conda-forge ).*/g), [
    "rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0",
    "wasm-pack=0.14.0",
    "binaryen=121",
    "nodejs=22.22.3",
    "geckodriver=0.37.1",
  ]);
  assert.doesNotMatch(calls, /^rustup/m);
});

test("a Rust in the cache that has grown old is replaced", (t) => {
  const cache = "/home/.cache/sudoku-wasm/rust/bin";
  const tools = { [`${cache}/rustc`]: "1.90.0", [`${cache}/wasm32`]: TARGET, micromamba: "2.9" };
  const { status, calls } = debian(t, tools).run("scripts/build");
  assert.equal(status, 0);
  assert.match(calls, /conda-forge rust=1\.96\.0/);
});

test("without micromamba, pinned tools are built from their crates", (t) => {
  const { status, calls } = mac(t, { "wasm-pack": null, "wasm-bindgen": "0.2.99" }).run("scripts/build");
  assert.equal(status, 0);
  assert.deepEqual(calls.match(/(?<=^cargo install .*\/cargo ).*/gm), [
    "wasm-pack --version 0.14.0",
    `wasm-bindgen-cli --version ${BINDGEN}`,
  ]);
});

test("an old wasm-opt is never run: the game is built without it, and the user is told", (t) => {
  const { status, calls, skipped } = debian(t, { "wasm-opt": "version 108" }).run("scripts/build");
  assert.equal(status, 0);
  assert.match(calls, /^wasm-pack .* build .*--no-opt/m);
  assert.match(skipped, /Shrinking the wasm, as wasm-opt is 108.*\n.*binaryen 117 or later/);
});

test("a missing wasm-opt is left for wasm-pack to fetch", (t) => {
  const { status, calls, skipped } = mac(t, { "wasm-opt": null, "wasm-split": null }).run("scripts/build");
  assert.equal(status, 0);
  assert.match(skipped, /^ {2}Splitting the wasm, as wasm-split is missing.*\n.*binaryen 121 on PATH.\n$/);
  assert.doesNotMatch(calls, /--no-opt|--package split/);
});

test("only the pinned wasm-split is run, and it is installed where it can be", (t) => {
  const build = (tools) => debian(t, { "wasm-split": "version 123", ...tools }).run("scripts/build").calls;
  assert.doesNotMatch(build({}), /--package split/);
  assert.match(build({ micromamba: "2.9" }), /conda-forge binaryen=121\n.*--package split/s);
});

test("the benchmark does not run on unshrunk wasm", (t) => {
  const { status, said, calls } = debian(t, { ...EVERY_PACKAGE, "wasm-opt": "version 108" }).run("scripts/bench");
  assert.equal(status, 1);
  assert.match(said, /may not be skipped, but wasm-opt is 108/);
  assert.doesNotMatch(calls, BUILDS);
});

test("with an old Node, the tests in Rust still run", (t) => {
  const { status, calls, skipped } = debian(t, { ...EVERY_PACKAGE, node: "v18.19.0" }).run("scripts/test");
  assert.equal(status, 0);
  assert.match(calls, /^cargo test[^]*^wasm-pack test .*--chrome/m);
  assert.doesNotMatch(calls, /^(npm|npx|node --test)/m);
  assert.match(skipped, /Node 20 or later is needed.* node is 18\.19\.0.*\n.*nodejs\.org/);
});

test("a machine with no linker is told how to get one", (t) => {
  assert.match(ubuntu(t, { cc: null }).run("scripts/build").said, /^error: .*sudo apt-get install build-essential/);
  assert.match(mac(t, { cc: "broken" }).run("scripts/build").said, /^error: .*xcode-select --install/);
});
