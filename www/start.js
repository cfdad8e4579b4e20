// Starts the wasm. scripts/pack joins this file with parts.js, picture.js and wasm-bindgen's glue.
/* exported start */
/* global pictureReader */

/**
 * @typedef {((options: {module_or_path: WebAssembly.Module}) => Promise<WebAssembly.Exports>)
 *   & Record<string, (...args: unknown[]) => unknown>} Bindings
 * @typedef {(placeholder: object) => Bindings} Glue Makes wasm-bindgen's bindings. `placeholder` stands
 *   in for the functions of rest.wasm, each under its index in the table.
 */

/**
 * The wasm is in two modules, as "The build" in docs/architecture.md describes.
 * @param {Glue} glue
 * @param {OpenPart} openPart
 * @param {ReadAtOnce} [readRest]
 * @returns {Record<string, unknown>} The `Sudoku` global.
 */
function start(glue, openPart, readRest) {
  const bindings = glue(placeholders(callRest));
  const hasBoard = Boolean(globalThis.document?.querySelector("[data-sudoku-page]"));
  const isBoardFirst = hasBoard && readRest && isPlainFirstVisit();
  const stop = isBoardFirst ? stopper(document.getElementById("half-loaded")) : undefined;
  const readPicture = pictureReader(openPart);
  /** @type {WebAssembly.Exports} */
  let primary;
  /** @type {WebAssembly.Module | undefined} */
  let rest;
  let trouble = "not-loaded";

  async function load() {
    const names = isBoardFirst ? ["game.wasm"] : ["game.wasm", "rest.wasm"];
    const parts = await Promise.all(names.map(openPart));
    trouble = "no-wasm";
    const [game, others] = await Promise.all(parts.map((part) => WebAssembly.compileStreaming(part)));
    primary = await bindings({ module_or_path: game });
    if (others) await link(others);
    if (hasBoard) await startPage(game);
    // From here on, only a call that misses the rest is reason to stop the game.
    trouble = "";
    if (!rest) await link(await WebAssembly.compileStreaming(openPart("rest.wasm")));
  }

  /** @param {WebAssembly.Module} module */
  async function link(module) {
    await WebAssembly.instantiate(module, { primary });
    rest = module;
  }

  /** For a player who is quicker than the network. The browser holds their input meanwhile. */
  function restAtOnce() {
    if (rest || !readRest) return rest;
    try {
      const module = new WebAssembly.Module(readRest());
      new WebAssembly.Instance(module, { primary });
      return (rest = module);
    } catch (cause) {
      stop?.();
      throw cause;
    }
  }

  /** @type {CallByIndex} */
  function callRest(index, args) {
    restAtOnce();
    // wasm-split adds its own table last.
    const tables = Object.values(primary).filter((item) => item instanceof WebAssembly.Table);
    return tables[tables.length - 1].get(index)(...args);
  }

  /** @param {WebAssembly.Module} game */
  function startPage(game) {
    const readPart = async (/** @type {string} */ name) => (await openPart(name)).arrayBuffer();
    bindings.readPicturesWith(readPicture);
    return new Promise((shown) => bindings.startPage(() => spawnWorker(glue, game, restAtOnce()), readPart, shown));
  }

  const ready = load();
  if (hasBoard) ready.catch(() => document.getElementById(trouble)?.removeAttribute("hidden"));

  /** @type {Record<string, unknown>} */
  const api = { ready };
  const calls = ["generate", "daily", "countSolutions", "solve", "grade", "explain", "whyNot", "parse", "toFPuzzles"];
  for (const name of calls) {
    const call = bindings[name];
    api[name] = (/** @type {unknown[]} */ ...args) => {
      if (!rest) throw new Error(`Wait for Sudoku.ready before you call Sudoku.${name}.`);
      return call(...args);
    };
  }
  api.readPicture = async (/** @type {unknown} */ file) => {
    await ready;
    return bindings.pictureResult(await readPicture(file, []));
  };
  return Object.freeze(api);
}

/** An address that names a game may need the rest to open it, and a later visit has it at hand. */
function isPlainFirstVisit() {
  return /^(#lang=[\w-]*)?$/.test(location.hash) && !navigator.serviceWorker?.controller;
}

/**
 * @typedef {(index: number, args: unknown[]) => unknown} CallByIndex
 * @param {CallByIndex} call
 */
function placeholders(call) {
  const standIn =
    (/** @type {number} */ index) =>
    (/** @type {unknown[]} */ ...args) =>
      call(index, args);
  return new Proxy({}, { get: (_, name) => standIn(Number(name)) });
}

/**
 * Wasm that was cut off in the middle of a call must hear no more from the player. So this listens
 * before the game does.
 * @param {HTMLElement | null} message
 * @returns {() => void} Puts the message in the game's place.
 */
function stopper(message) {
  let isStopped = false;
  for (const type of ["keydown", "paste", "drop"]) {
    addEventListener(type, (event) => isStopped && event.stopImmediatePropagation(), { capture: true });
  }
  return () => {
    isStopped = true;
    message?.removeAttribute("hidden");
    document.body.replaceChildren(message ?? "");
  };
}

/**
 * A file:// page cannot start a worker from a file, so this one is made from source text.
 * @param {Glue} glue
 * @param {WebAssembly.Module} game
 * @param {WebAssembly.Module} [rest]
 */
function spawnWorker(glue, game, rest) {
  const source = new Blob([`(${serveJobs})((${glue})((${placeholders})()))`], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(source));
  worker.postMessage({ game, rest });
  return worker;
}

/**
 * Runs in the worker, so it may use nothing else from this file.
 * @param {Bindings} bindings
 */
function serveJobs(bindings) {
  onmessage = ({ data }) => {
    if (data instanceof Uint8Array) return postMessage(bindings.runJob(data));
    const primary = /** @type {WebAssembly.Exports} */ (bindings.initSync({ module: data.game }));
    new WebAssembly.Instance(data.rest, { primary });
  };
}
