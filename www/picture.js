// Starts the picture reader, a wasm module of its own. scripts/pack joins this file with start.js.
/* exported pictureReader */

/** A worker that runs out of memory may say nothing. */
const READER_PATIENCE_MILLIS = 60_000;
/** A picture's width and height are within so many of its first bytes. */
const HEAD_BYTES = 1 << 20;

/**
 * Each picture gets a worker of its own, which gives all its memory back when it ends.
 * @param {OpenPart} openPart
 * @returns {(file: unknown, corners: number[]) => Promise<unknown>} Gives the answer that
 *   picture/worker/lib.rs describes, or the name of a cause. It never rejects.
 */
function pictureReader(openPart) {
  /** @type {Promise<[string, WebAssembly.Module]> | undefined} */
  let loading;

  async function script() {
    const glue = await (await openPart("picture.js")).text();
    return URL.createObjectURL(new Blob([glue, `;(${servePicture})(wasm_bindgen)`], { type: "text/javascript" }));
  }

  return async function readPicture(file, corners) {
    if (!(file instanceof Blob)) return "undecodable";
    try {
      loading ??= Promise.all([script(), WebAssembly.compileStreaming(openPart("picture.wasm"))]);
      const [address, module] = await loading;
      const start = file.slice(0, HEAD_BYTES).arrayBuffer();
      const head = new Uint8Array(await start.catch(() => new ArrayBuffer(0)));
      const worker = new Worker(address);
      return await readIn(worker, module, file, head, corners).finally(() => worker.terminate());
    } catch {
      // The network may be back by the next try.
      loading = undefined;
      return "no-reader";
    }
  };
}

/**
 * The page reads and decodes the file, because by file:// WebKit's workers can read no Blob.
 * @param {Worker} worker
 * @param {WebAssembly.Module} module
 * @param {Blob} file
 * @param {Uint8Array} head
 * @param {number[]} corners
 */
async function readIn(worker, module, file, head, corners) {
  /** @type {(question: unknown[], transfer?: Transferable[]) => Promise<unknown>} */
  const ask = (question, transfer = []) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
      setTimeout(reject, READER_PATIENCE_MILLIS);
      worker.postMessage([module, ...question], transfer);
    });
  const isTooLarge = await ask(["isTooLarge", file.size, head]);
  if (isTooLarge) return isTooLarge === true ? "too-large" : "no-reader";
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  return bitmap ? ask(["read", bitmap, corners], [bitmap]) : "undecodable";
}

/**
 * Runs in the worker, so it may use nothing else from this file.
 * @param {Bindings} bindings
 */
function servePicture(bindings) {
  onmessage = async ({ data: [module, name, ...values] }) => {
    try {
      bindings.initSync({ module });
      postMessage(await bindings[name](...values));
    } catch (cause) {
      postMessage(String(cause));
    }
  };
}
