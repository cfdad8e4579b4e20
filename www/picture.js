// Starts the picture reader, a wasm module of its own. scripts/pack joins this file with start.js.
/* exported pictureReader */

/** A worker that runs out of memory may say nothing. */
const READER_PATIENCE_MILLIS = 60_000;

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
      const worker = new Worker(address);
      worker.postMessage({ module, file, corners });
      return await new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = reject;
        setTimeout(reject, READER_PATIENCE_MILLIS);
      }).finally(() => worker.terminate());
    } catch {
      // The network may be back by the next try.
      loading = undefined;
      return "no-reader";
    }
  };
}

/**
 * Runs in the worker, so it may use nothing else from this file.
 * @param {Bindings} bindings
 */
function servePicture(bindings) {
  onmessage = async ({ data: { module, file, corners } }) => {
    try {
      bindings.initSync({ module });
      postMessage(await bindings.read(file, corners));
    } catch (cause) {
      postMessage(String(cause));
    }
  };
}
