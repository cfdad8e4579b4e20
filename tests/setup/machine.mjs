// Runs the real scripts on a made-up machine: a temporary folder, with only stand-in tools on PATH.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const COPIED = [".ci", "scripts", "www", "tests/e2e", "Cargo.toml", "Cargo.lock"];
/** The only real programs within reach. None can install anything. */
const UTILITIES = "bash cat cp dirname grep ls mkdir rm sed touch".split(" ");
const utilities = String(execFileSync("which", UTILITIES)).trim().split("\n");

export const BINDGEN = fs
  .readFileSync(join(PROJECT, "Cargo.lock"), "utf8")
  .match(/"wasm-bindgen"\nversion = "(.*)"/)[1];
/** In place of a version: the folder that shows that the `rustc` beside it has the wasm target. */
export const TARGET = Symbol("wasm32");

/** What each package brings, whichever installer is asked for it. */
const STORE = {
  rust: { rustc: "1.96.0", cargo: "1.96.0" },
  "rust-std-wasm32-unknown-unknown": { wasm32: TARGET },
  "wasm-pack": { "wasm-pack": "0.14.0" },
  "wasm-bindgen-cli": { "wasm-bindgen": BINDGEN },
  binaryen: { "wasm-opt": "version 121", "wasm-split": "version 121" },
  geckodriver: { geckodriver: "0.37.1" },
  nodejs: { node: "v22.22.3", npm: "10.9.0", npx: "10.9.0" },
  chromium: { chromium: "156.0.1.2" },
  "chromium-driver": { chromedriver: "156.0.1.2" },
  "fonts-liberation": {},
  "fonts-noto-core": {},
  "fonts-noto-cjk": { "fc-list": "2.14" },
  "firefox-esr": { "firefox-esr": "153.0esr" },
  "webkit2gtk-driver": { WebKitWebDriver: "2.50" },
  xvfb: { Xvfb: "21" },
  shellcheck: { shellcheck: "0.9.0" },
  "poppler-utils": { pdftotext: "22.12.0" },
};

/** The tools of these packages, to have on a machine from the start. */
export const packages = (...names) => Object.assign({}, ...names.map((name) => STORE[name]));
export const EVERY_PACKAGE = packages(...Object.keys(STORE));

class Machine {
  /**
   * `tools` maps a name in /usr/bin, or an absolute path, to its version. A null one is left out, and a
   * "broken" one always fails. `release` is the text of /etc/os-release.
   */
  constructor(context, { tools, release = "" }) {
    this.root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "sudoku setup ")));
    context.after(() => fs.rmSync(this.root, { recursive: true }));

    const filter = (source) => basename(source) !== "pkg";
    for (const name of COPIED) fs.cpSync(join(PROJECT, name), this.path("project", name), { recursive: true, filter });
    fs.writeFileSync(this.path("etc/os-release"), release);
    for (const utility of utilities) fs.symlinkSync(utility, this.path("usr/bin", basename(utility)));
    for (const [name, version] of Object.entries(tools)) {
      if (version) this.#add(this.path(name.startsWith("/") ? "" : "usr/bin", name), version);
    }
    for (const [name, contents] of Object.entries(STORE)) {
      fs.mkdirSync(this.path("store", name));
      for (const [tool, version] of Object.entries(contents)) this.#add(this.path("store", name, tool), version);
    }
  }

  /** A path on the machine, whose folder exists. */
  path(...parts) {
    const path = join(this.root, ...parts);
    fs.mkdirSync(dirname(path), { recursive: true });
    return path;
  }

  #add(path, version) {
    if (version === TARGET) return fs.mkdirSync(path);
    const body = join(PROJECT, "tests/setup/stand-in.sh");
    const script = `#!/bin/bash\nname='${basename(path)}' version='${version}'\n. "${body}"\n`;
    fs.writeFileSync(path, script, { mode: 0o755 });
  }

  /**
   * Gives the script's status, what it said, the list of skipped steps that it ended with, and a line for
   * each call of a tool. `folders` go last on PATH.
   */
  run(script, { folders = [], ...variables } = {}) {
    const PATH = ["usr/bin", ...folders].map((folder) => join(this.root, folder)).join(":");
    const env = { PATH, HOME: this.path("home"), MACHINE: this.root, SUDOKU_SYSROOT: this.root, ...variables };
    fs.writeFileSync(this.path("calls"), "");
    // On macOS this is bash 3.2, whatever else the user has.
    const { status, stderr } = spawnSync("/bin/bash", [this.path("project", script)], { env, encoding: "utf8" });
    const [said, calls] = [stderr, fs.readFileSync(this.path("calls"), "utf8")].map((text) =>
      text.replaceAll(this.root, ""),
    );
    const skipped = said.match(/==> Skipped on this machine:\n((?: .*\n)+)$/)?.[1] ?? "";
    return { status, said, calls, skipped };
  }
}

const COMMON = {
  cc: "12.2.0",
  ...packages("rust", "rust-std-wasm32-unknown-unknown", "wasm-pack", "wasm-bindgen-cli", "binaryen", "nodejs"),
};
const LINUX = { ...COMMON, uname: "Linux", id: "1000", "apt-get": "2.6", "apt-cache": "2.6", "dpkg-deb": "1.21" };

// A user who is not root, and has the tools to build with, but no browser.
export const mac = (context, tools) => new Machine(context, { tools: { ...COMMON, uname: "Darwin", ...tools } });
export const debian = (context, tools) => new Machine(context, { tools: { ...LINUX, ...tools }, release: "ID=debian" });
export const ubuntu = (context, tools) =>
  new Machine(context, { tools: { ...LINUX, ...tools }, release: "ID=ubuntu\nID_LIKE=debian" });
