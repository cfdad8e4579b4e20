// Opens a part: a file that loads when it is needed, such as a wasm module or a language.
/* exported partOpener, blockingReader */

/**
 * A part is in this very script, deflated and then in base64, or else in a file beside it.
 * @typedef {{packed: string} | {file: string, integrity: string}} Whereabouts
 * @typedef {(name: string) => Promise<Response>} OpenPart Rejects if the part cannot be had whole.
 * @typedef {() => BufferSource} ReadAtOnce Holds up the page until the host has answered.
 */

/**
 * @param {Record<string, Whereabouts>} table
 * @returns {OpenPart}
 */
function partOpener(table) {
  const script = /** @type {HTMLScriptElement | undefined} */ (globalThis.document?.currentScript);

  /** @param {Whereabouts} part */
  async function bytesOf(part) {
    if ("packed" in part) return unpack(part.packed);
    const address = new URL(part.file, script?.src);
    if (address.protocol === "file:") return unpack(await carriedBy(`${address}.js`));
    return (await fetch(address, { integrity: part.integrity })).body;
  }

  return async (name) => {
    // Wasm compiles from a stream only with this type, which not every host gives.
    const headers = new Headers(name.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {});
    return new Response(await bytesOf(table[name]), { headers });
  };
}

/**
 * @param {Whereabouts} part
 * @returns {ReadAtOnce | undefined} Nothing unless the part comes from a host.
 */
function blockingReader(part) {
  if ("packed" in part) return;
  const address = new URL(part.file, /** @type {HTMLScriptElement} */ (document.currentScript).src);
  if (address.protocol === "file:") return;
  return () => {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    // Such a request gives only text. In this encoding, each character ends in one byte of the file.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
  };
}

/**
 * A page opened by file:// cannot fetch, but it can run a script, which leaves the part on its element.
 * @param {string} src
 * @returns {Promise<string>}
 */
function carriedBy(src) {
  const script = Object.assign(document.createElement("script"), { src });
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(script.dataset.packed ?? "");
    script.onerror = () => reject(new Error(`${src} did not load.`));
    document.head.append(script);
  }).finally(() => script.remove());
}

/** @param {string} base64 */
function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  // A Blob's stream would go by way of the browser's own process, which takes longer.
  return new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
}
