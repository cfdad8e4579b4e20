// Starts the wasm. scripts/pack joins this file with parts.js, picture.js and wasm-bindgen's glue.
/* exported start */
/* global pictureReader */

/**
 * @typedef {((options: {module_or_path: WebAssembly.Module}) => Promise<unknown>)
 *   & Record<string, (...args: unknown[]) => unknown>} Bindings
 */

/**
 * @param {() => Bindings} glue Makes wasm-bindgen's bindings.
 * @param {OpenPart} openPart
 * @returns {Record<string, unknown>} The `Sudoku` global.
 */
function start(glue, openPart) {
  const bindings = glue();
  const hasBoard = Boolean(globalThis.document?.querySelector("[data-sudoku-page]"));
  const readPicture = pictureReader(openPart);
  let loaded = false;
  let trouble = "not-loaded";

  async function load() {
    const wasm = await openPart("game.wasm");
    trouble = "no-wasm";
    const module = await WebAssembly.compileStreaming(wasm);
    await bindings({ module_or_path: module });
    loaded = true;
    if (hasBoard) await startPage(module);
  }

  /** @param {WebAssembly.Module} module */
  function startPage(module) {
    const readPart = async (/** @type {string} */ name) => (await openPart(name)).arrayBuffer();
    bindings.readPicturesWith(readPicture);
    return new Promise((shown) => bindings.startPage(() => spawnWorker(glue, module), readPart, shown));
  }

  const ready = load();
  if (hasBoard) ready.catch(() => document.getElementById(trouble)?.removeAttribute("hidden"));

  /** @type {Record<string, unknown>} */
  const api = { ready };
  for (const name of ["generate", "daily", "countSolutions", "solve", "grade", "explain", "parse"]) {
    const call = bindings[name];
    api[name] = (/** @type {unknown} */ first, /** @type {unknown} */ second) => {
      if (!loaded) throw new Error(`Wait for Sudoku.ready before you call Sudoku.${name}.`);
      return call(first, second);
    };
  }
  api.readPicture = async (/** @type {unknown} */ file) => {
    await ready;
    return bindings.pictureResult(await readPicture(file, []));
  };
  return Object.freeze(api);
}

/**
 * A file:// page cannot start a worker from a file, so this one is made from source text.
 * @param {() => Bindings} glue
 * @param {WebAssembly.Module} module
 */
function spawnWorker(glue, module) {
  const source = new Blob([`(${serveJobs})((${glue})())`], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(source));
  worker.postMessage(module);
  return worker;
}

/**
 * Runs in the worker, so it may use nothing else from this file.
 * @param {Bindings} bindings
 */
function serveJobs(bindings) {
  onmessage = ({ data }) => {
    if (data instanceof Uint8Array) postMessage(bindings.runJob(data));
    else bindings.initSync({ module: data });
  };
}
