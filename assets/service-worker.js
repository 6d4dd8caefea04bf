// Keeps one whole release for offline play. A release has a cache of its own, and takes over only
// when all its files are in it, so a page never meets the files of two releases.
import { RELEASE } from "build:values";
import { bestCopy, inBrotli, inGzip } from "./loader/compression.js";
import { checkedContent } from "./loader/integrity.js";

const SCOPE = self.registration.scope;
// One origin may hold other apps, and other copies of this one.
const PREFIX = `twelve-chips:${SCOPE}:`;
const CACHE = PREFIX + RELEASE.id;
const FILES = new Map(RELEASE.files.map((file) => [new URL(file.url, SCOPE).href, file]));
const PAGE = new URL(RELEASE.page ?? "index.html", SCOPE).href;

// The response, once it is known to be this release's and whole. `copyOf` tells how it is packed.
async function checked(url, response, copyOf = inGzip) {
  if (!response?.ok) throw new Error(`${url}: HTTP ${response?.status}`);
  // It is kept unpacked, which spares every later start the unpacking.
  const file = FILES.get(url);
  const bytes = await (file ? checkedContent(file, copyOf(file), response.body) : response.arrayBuffer());
  if (url === PAGE) {
    // Not by hash: some hosts add to each page that they serve.
    const text = new TextDecoder().decode(bytes);
    if (!text.includes(RELEASE.id) || !text.includes('id="page-end"')) throw new Error("wrong page");
  }
  const type = url.endsWith(".wasm.gz") ? "application/wasm" : response.headers.get("Content-Type");
  return new Response(bytes, { headers: { "Content-Type": type } });
}

async function keep(cache, url) {
  const source = FILES.has(url) ? bestCopy(FILES.get(url)).url : url;
  const download = async (mode) => checked(url, await fetch(source, { cache: mode }), bestCopy);
  // An earlier release, or else the browser's own cache, often has the very same file.
  const response = await checked(url, await caches.match(url))
    .catch(() => download("force-cache"))
    .catch(() => download("reload"));
  await cache.put(url, response);
}

async function lacking(cache) {
  const kept = new Set((await cache.keys()).map((request) => request.url));
  return [PAGE, ...FILES.keys()].filter((url) => !kept.has(url));
}

async function fillCache() {
  const cache = await caches.open(CACHE);
  await Promise.all((await lacking(cache)).map((url) => keep(cache, url)));
  return (await lacking(cache)).length === 0;
}

async function keepAll() {
  if (await fillCache()) return;
  // Once WebKit has emptied a private window's cache, that cache takes files but keeps none.
  await caches.delete(CACHE);
  if (!(await fillCache())) throw new Error("the browser keeps no files");
}

// A browser short of room, or in a private window, may empty the cache and leave the worker.
async function answerStatus(port) {
  const isWhole = await keepAll().then(() => true, () => false);
  port.postMessage({ release: RELEASE.id, isWhole });
}

// A tab that is still on an older release keeps its files until it closes.
async function dropOtherReleases() {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const names = await caches.keys();
  const { installing, waiting } = self.registration;
  if (installing || waiting || tabs.filter((tab) => tab.url.startsWith(SCOPE)).length > 1) return;
  const others = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function respond(event, url) {
  // The loader asks for "reload" after it was given a bad copy.
  const distrusted = url !== PAGE && event.request.cache === "reload";
  const kept = !distrusted && (await caches.match(url, { cacheName: CACHE }));
  if (kept) return kept;
  const response = await fetch(event.request);
  const mend = async (good) => (await caches.open(CACHE)).put(url, good);
  const copyOf = event.request.url.endsWith(".br") ? inBrotli : inGzip;
  event.waitUntil(checked(url, response.clone(), copyOf).then(mend).catch(() => {}));
  return response;
}

// The address without its last slash lies outside any scope that the worker may have. But a host
// redirects it for good, and a browser that has once been told so follows that with no network.
async function rememberRedirect() {
  const bare = SCOPE.slice(0, -1);
  if (SCOPE.endsWith("/") && bare !== location.origin) await fetch(bare, { redirect: "manual" }).catch(() => {});
}

self.addEventListener("install", (event) => event.waitUntil(Promise.all([keepAll(), rememberRedirect()])));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take-over") self.skipWaiting();
  if (event.data === "status") event.waitUntil(answerStatus(event.ports[0]));
  if (event.data === "tidy") event.waitUntil(dropOtherReleases());
});

// A player's turn at a table with friends.
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const ours = (tabs) => tabs.find((tab) => tab.url.startsWith(SCOPE));
  event.waitUntil(self.clients.matchAll().then((tabs) => ours(tabs)?.focus() ?? self.clients.openWindow(SCOPE)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  // Both copies of a file are kept as one, under the address of the gzip.
  const url = address === SCOPE ? PAGE : address.replace(/\.br$/, ".gz");
  if (request.method !== "GET") return;
  if (url === PAGE || FILES.has(url)) {
    event.respondWith(respond(event, url));
  } else if (url.startsWith(`${SCOPE}files/`)) {
    // For a tab on an older release. These names carry their content's hash.
    event.respondWith(caches.match(url).then((kept) => kept ?? fetch(request)));
  }
});
