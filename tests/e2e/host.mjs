// A static host on the loopback address, which can change its release, misbehave or go away.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const BASE = "/games/my%20sudoku/";
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

const project = (path) => new URL(`../../${path}`, import.meta.url);
const edit = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));

/** Puts a release's name in markup, styles and script. */
function marked(text, name) {
  return text
    .replace("<body>", `<body data-release="${name}">`)
    .replace(/:root ?\{/, `:root { --release: ${name};`)
    .replace("globalThis.Sudoku =", `globalThis.release = "${name}"; globalThis.Sudoku =`);
}

function copyOfSite() {
  const folder = mkdtempSync(join(tmpdir(), "sudoku-site-"));
  cpSync(project("www"), folder, { recursive: true });
  return folder;
}

/** The built site as if its markup, its styles, its script and its Japanese had changed. */
function release(name) {
  const folder = copyOfSite();
  const japanese = readdirSync(join(folder, "pkg/parts")).find((file) => /^ja\.\w+\.txt$/.test(file));
  const renamed = (text) => text.replace(japanese, `ja.${name}.txt`);
  renameSync(join(folder, "pkg/parts", japanese), join(folder, "pkg/parts", renamed(japanese)));
  const changed = ["index.html", "pkg/page.css", "pkg/page.js"];
  for (const file of changed) edit(join(folder, file), (text) => renamed(marked(text, name)));

  edit(join(folder, "pkg/release.json"), (text) => {
    const list = JSON.parse(renamed(text));
    for (const file of list.files) {
      const [path] = file.url.split("?");
      if (!changed.includes(path)) continue;
      const hash = createHash("sha256").update(readFileSync(join(folder, path)));
      list.page = list.page.replace(file.url, `${path}?${name}`);
      Object.assign(file, { url: `${path}?${name}`, integrity: `sha256-${hash.digest("base64")}` });
    }
    return JSON.stringify({ ...list, page: marked(list.page, name) });
  });
  return folder;
}

/** A site with the service worker of the releases that were kept as one file. */
function oneFileRelease(name) {
  const folder = copyOfSite();
  const single = marked(readFileSync(project("dist/sudoku.html"), "utf8"), name);
  const page = single.replace("</body>", `<script>navigator.serviceWorker.register("service-worker.js")</script>`);
  for (const file of ["index.html", "pkg/game.html"]) writeFileSync(join(folder, file), page);
  cpSync(project("tests/fixtures/hosting/one-file-service-worker.txt"), join(folder, "service-worker.js"));
  return folder;
}

/** Runs `body` with a host that serves release `one`, under a path. */
export async function withHost(body) {
  const releases = {};
  const server = createServer((request, response) => {
    const file = request.url.split("?")[0].replace(BASE, "") || "index.html";
    releases[host.release] ??= (host.release === "one-file" ? oneFileRelease : release)(host.release);
    const path = join(releases[host.release], file);
    if (!request.url.startsWith(BASE) || !existsSync(path)) return response.writeHead(404).end();
    const headers = {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      "Cache-Control": host.caching,
    };
    const send = (bytes = readFileSync(path), status = 200) => {
      host.sent.push({ file, bytes });
      response.writeHead(status, headers).end(bytes);
    };
    if (host.meddle && host.meddlesWith.test(file)) host.meddle(send, readFileSync(path));
    else send();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host = {
    address: `http://127.0.0.1:${server.address().port}${BASE}`,
    release: "one",
    /** As on most hosts, the browser's own cache may hold on to old files. */
    caching: "max-age=600",
    /** If set, it answers for the files whose names match `meddlesWith`. */
    meddle: undefined,
    meddlesWith: /\.html$/,
    sent: [],
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  try {
    return await body(host);
  } finally {
    host.stop();
    for (const folder of Object.values(releases)) rmSync(folder, { recursive: true });
  }
}

export const REST = /\/rest\.\w+\.wasm$/;

/** Has a host keep back `rest.wasm`. It gives a function that lets it go. */
export function holdRest(host) {
  const held = [];
  Object.assign(host, { meddlesWith: REST, meddle: (send) => held.push(send) });
  return () => {
    host.meddle = undefined;
    held.forEach((send) => send());
  };
}

/**
 * The files that a first visit fetches `before` its board shows and `after`, each with its size gzipped.
 * The context must block service workers, which go on to fetch the other languages.
 */
export function weighFirstVisit(context, language) {
  return withHost(async (host) => {
    const weighed = () => host.sent.splice(0).map(({ file, bytes }) => ({ file, weight: gzipSync(bytes).length }));
    const sendRest = holdRest(host);
    const page = await context.newPage();
    await page.goto(`${host.address}#lang=${language}`);
    await page.locator("#board").waitFor();
    const before = weighed();
    sendRest();
    await page.evaluate(() => Sudoku.ready);
    await page.close();
    return { before, after: weighed() };
  });
}
