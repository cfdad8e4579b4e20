// Keeps the game for when the network is gone.
//
// pkg/release.json holds the page and lists its files, each at an address that changes with its
// content. So two releases cannot mix. Each visit asks the host for that list first.
/// <reference lib="webworker" />

/**
 * @typedef {{url: string, integrity: string, later?: boolean}} Listed
 * @typedef {{page: string, files: Listed[]}} Release
 * @typedef {{release: Release, fetched: [string, Response][]}} Download
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** One host may have the game under several paths. */
const CACHE = `sudoku-wasm ${worker.registration.scope}`;
const RELEASE = "pkg/release.json";
/** After this long the kept release opens, and the download goes on for the next visit. */
const PATIENCE_MILLIS = 3000;
/**
 * A picture that was shared to the game, until a page asks for it. It is never stored.
 * @type {FormDataEntryValue | null}
 */
let shared = null;

worker.addEventListener("install", (event) => {
  const installed = download(({ later }) => !later).then(keep);
  event.waitUntil(installed.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  // A game installed as one file left it here.
  event.waitUntil(caches.open("sudoku-wasm").then((cache) => cache.delete("pkg/game.html")));
  // The page of the first visit may yet ask for a part.
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(worker.registration.scope, "");
  if (event.request.method === "GET") {
    event.respondWith(["", "index.html"].includes(path) ? newestPage(event) : file(event));
  } else if (path === "share") {
    event.respondWith(receive(event.request));
  }
});

worker.addEventListener("message", (event) => {
  if (event.data === "installed") return event.waitUntil(update().catch(() => {}));
  if (shared) event.source?.postMessage(shared);
  shared = null;
});

/** @param {Request} request */
async function receive(request) {
  shared = (await request.formData()).get("picture");
  return Response.redirect(worker.registration.scope, 303);
}

/** @param {FetchEvent} event */
async function newestPage(event) {
  const fresh = update().catch(() => undefined);
  event.waitUntil(fresh);
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS));
  const release = (await Promise.race([fresh, patience])) ?? (await keptRelease());
  return release ? new Response(release.page, { headers: { "Content-Type": "text/html" } }) : fetch(event.request);
}

/** @param {FetchEvent} event */
async function file(event) {
  const { request } = event;
  // The manifest and the icons are asked for with no version, so the kept ones are a last resort.
  const anyVersion = async () => (await kept(request, { ignoreSearch: true })) ?? Response.error();
  const copy = await kept(request);
  // A part that was left for later is now in use.
  if (!copy && request.url.includes("/pkg/parts/")) event.waitUntil(update().catch(() => {}));
  return copy ?? fetch(request).catch(anyVersion);
}

/**
 * @param {RequestInfo} request
 * @param {CacheQueryOptions} [options]
 */
function kept(request, options) {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true, ...options });
}

/** @returns {Promise<Release | undefined>} */
async function keptRelease() {
  return (await kept(RELEASE))?.json();
}

async function update() {
  const downloaded = await download(() => true);
  // With no room to keep it, the new release still opens.
  await keep(downloaded).catch(() => {});
  return downloaded.release;
}

/**
 * The host's release, and those of its files that are not kept yet. Fails unless all are whole.
 * @param {(listed: Listed) => boolean} isWanted
 * @returns {Promise<Download>}
 */
async function download(isWanted) {
  const list = await fetch(RELEASE, { cache: "no-cache" });
  if (!list.ok) throw new Error(`The host answered with ${list.status}.`);
  /** @type {Release} */
  const release = await list.json();
  const copies = await Promise.all(release.files.map(({ url }) => kept(url)));
  const missing = release.files.filter((listed, index) => !copies[index] && isWanted(listed));
  return { release, fetched: await Promise.all(missing.map(fetchListed)) };
}

/**
 * What the page has just fetched is in the browser's own cache, and its hash shows whether it will do.
 * @param {Listed} listed
 * @returns {Promise<[string, Response]>}
 */
async function fetchListed({ url, integrity }) {
  const [path] = url.split("?");
  const afresh = () => fetch(url, { integrity, cache: "reload" });
  return [url, await fetch(path, { integrity, cache: "force-cache" }).catch(afresh)];
}

/**
 * The list goes in after its files. Those of the release before stay, for a page that is still open.
 * @param {Download} downloaded
 */
async function keep({ release, fetched }) {
  const [cache, before] = [await caches.open(CACHE), await keptRelease()];
  await Promise.all(fetched.map(([url, response]) => cache.put(url, response)));
  const list = JSON.stringify(release);
  if (list === JSON.stringify(before)) return;
  await cache.put(RELEASE, new Response(list));

  const urls = [RELEASE, ...[...release.files, ...(before?.files ?? [])].map(({ url }) => url)];
  const wanted = urls.map((url) => new Request(url).url);
  const unwanted = (await cache.keys()).filter(({ url }) => !wanted.includes(url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
}
