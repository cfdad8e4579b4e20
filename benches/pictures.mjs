// Time and memory to read a 12-megapixel photo.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { withGame } from "./lib/game.mjs";
import { loadPeer } from "./lib/peers.mjs";
import { duration, median, printTable } from "./lib/report.mjs";

const PHOTOS = 10;

export default async function measure({ browser, folder }) {
  if (!folder || !existsSync(join(folder, "../photos"))) return;
  const unit = readFileSync(join(folder, "hardest.txt"), "utf8").match(/^\S+/gm);
  const labels = readFileSync(join(folder, "../photos/labels.txt"), "utf8").matchAll(/^(printed\S+) (\S+)/gm);
  const photos = [...labels].slice(0, PHOTOS).map(([, name, line]) => {
    return { base64: readFileSync(join(folder, "../photos", name), "base64"), line };
  });
  const work = async (page) => {
    await loadPeer(page);
    await page.evaluate(race, [photos[0], unit]);
    const rows = [];
    for (const [name, set] of Object.entries({ "A puzzle": photos, "Grain, and no grid": [{}, {}, {}] })) {
      const runs = [];
      for (const photo of set) runs.push(await page.evaluate(race, [photo, unit]));
      const all = (figure) => runs.map((run) => run[figure]);
      const times = ["whole", "decoding"].map((figure) => duration(median(all(figure))));
      const units = [median(all("units")), Math.max(...all("units"))].map((units) => units.toFixed(1));
      rows.push([name, ...times, ...units, `${(Math.max(...all("bytes")) / 1e6).toFixed(0)} MB`]);
    }
    const header = ["Picture", "In all", "Decoding", "Units after decoding", "At most", "Wasm memory"];
    printTable("Reading a 12-megapixel JPEG", header, rows);
  };
  await withGame(browser, work, watchWorkers);
}

/** Runs in the page before the game. A worker's script is made to send the size of its memory with its answer. */
function watchWorkers() {
  function tellMemory() {
    const [Instance, post] = [WebAssembly.Instance, postMessage];
    let memory;
    WebAssembly.Instance = function (...args) {
      const instance = new Instance(...args);
      memory = instance.exports.memory;
      return instance;
    };
    globalThis.postMessage = (answer) => post({ answer, bytes: memory.buffer.byteLength });
  }
  globalThis.Blob = new Proxy(Blob, {
    construct: (Blob, [parts, options]) => new Blob([`(${tellMemory})();`, ...parts], options),
  });
  globalThis.Worker = class extends Worker {
    set onmessage(listener) {
      this.addEventListener("message", ({ data: { answer, bytes } }) => {
        globalThis.workerBytes = bytes;
        listener({ data: answer });
      });
    }
  };
}

/** Runs in the page. The photo is enlarged, and given a sensor's grain. */
async function race([{ base64, line }, unit]) {
  const photo = base64 && (await createImageBitmap(await (await fetch(`data:image/jpeg;base64,${base64}`)).blob()));
  const [width, height] = photo?.height > photo?.width ? [3000, 4000] : [4000, 3000];
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.fillStyle = "#aaa";
  context.fillRect(0, 0, width, height);
  if (photo) context.drawImage(photo, 0, 0, width, height);
  const pixels = context.getImageData(0, 0, width, height);
  for (let index = 0; index < pixels.data.length; index++) {
    if (index % 4 < 3) pixels.data[index] += 24 * (Math.random() - 0.5);
  }
  context.putImageData(pixels, 0, 0);
  const file = await context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });

  async function time(work) {
    const start = performance.now();
    await work();
    return performance.now() - start;
  }
  const timeUnit = () => time(() => unit.forEach((line) => globalThis.Peer.countSolutions(line, 2)));
  const decoding = await time(async () => (await createImageBitmap(file)).close());
  const before = await timeUnit();
  let read;
  const whole = await time(async () => (read = await Sudoku.readPicture(file).catch((error) => error)));
  if (line ? read.line !== line : !/^No whole/.test(read.message)) throw new Error(`Misread: ${read.line ?? read}`);
  const units = (2 * (whole - decoding)) / (before + (await timeUnit()));
  return { whole, decoding, units, bytes: globalThis.workerBytes };
}
