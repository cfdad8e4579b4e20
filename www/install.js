// Lets a hosted game be installed and played offline. By file:// either would be an error.
if (location.protocol.startsWith("http")) {
  for (const [rel, href] of [
    ["manifest", "manifest.webmanifest"],
    ["apple-touch-icon", "icons/192.png"],
  ]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // The first board does not wait for the copy. Plain HTTP has no service workers, and a browser
  // may forbid them; the game then plays as before, online.
  const game = /** @type {{Sudoku?: {ready: Promise<void>}}} */ (globalThis).Sudoku;
  game?.ready.then(() => navigator.serviceWorker?.register("service-worker.js")).catch(() => {});

  // An installed game may first be opened with no network, so nothing is left for later.
  addEventListener("appinstalled", async () =>
    (await navigator.serviceWorker?.ready)?.active?.postMessage("installed"),
  );

  // The service worker holds a picture that was shared to the game. The page takes it as if it were dropped.
  game?.ready.then(() => navigator.serviceWorker?.controller?.postMessage("any picture?")).catch(() => {});
  navigator.serviceWorker?.addEventListener("message", ({ data }) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(data);
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
}
