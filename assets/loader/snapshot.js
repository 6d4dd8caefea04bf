// A copy of the interpreter's memory with the game imported, taken at one start to spare the next.
// It rests on Pyodide's private API, so whatever goes wrong here ends in a plain start.
import { BUILD } from "build:values";
import { embedded } from "./frame.js";
import { hashOf } from "./integrity.js";

// Pyodide expects a seventh, from the package installer that we leave out.
const BUILT_IN_REFERENCES = 6;
const PIECE = 1 << 20;

// In the release's own cache, which the service worker makes, and drops with the release.
function place() {
  const folder = new URL(BUILD.page ?? ".", location.href).href;
  return { cacheName: `twelve-chips:${folder}:${BUILD.release}`, url: `${folder}snapshot` };
}

// The stack lies between the static data and the heap, and is empty between calls.
function spansOf(module) {
  const heapEnd = module.HEAPU32[module._emscripten_get_sbrk_ptr() / 4];
  return [[0, module.___stack_low], [module.___stack_high, heapEnd]];
}

// Pointers to functions differ between browsers, and on iOS.
const fitOf = (module) => [navigator.userAgent, module.wasmTable.length, module.HEAPU8.length].join();

let taken = null;

export function takeSnapshot({ _module: module, _api: api }) {
  const expected = api.getExpectedKeys;
  try {
    if (embedded || BUILD.oneFile || !navigator.serviceWorker) return;
    api.getExpectedKeys = () => expected().slice(0, BUILT_IN_REFERENCES);
    const spans = spansOf(module);
    const about = { spans, fit: fitOf(module), references: api.serializeHiwireState() };
    const [data, heap] = spans.map((span) => module.HEAPU8.subarray(...span));
    const memory = new Uint8Array(data.length + heap.length);
    memory.set(data);
    memory.set(heap, data.length);
    taken = { about: JSON.stringify(about), memory };
  } catch (error) {
    console.warn("The next start will be a plain one:", error);
  } finally {
    api.getExpectedKeys = expected;
  }
}

// Hashed and copied a piece at a time, so that no task is long while the player plays.
function* piecesOf(bytes) {
  for (let at = 0; at < bytes.length; at += PIECE) yield bytes.subarray(at, at + PIECE);
}

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

async function sealOf(about, memory, pause = () => {}) {
  let hashes = about;
  for (const piece of piecesOf(memory)) {
    hashes += await hashOf(piece);
    await pause();
  }
  return hashOf(new TextEncoder().encode(hashes));
}

// A line of JSON, then the memory.
async function store({ about, memory }) {
  const { cacheName, url } = place();
  const headers = { Seal: await sealOf(about, memory, nextTask) };
  const parts = [about, "\n"];
  for (const piece of piecesOf(memory)) {
    parts.push(new Blob([piece]));
    await nextTask();
  }
  await (await caches.open(cacheName)).put(url, new Response(new Blob(parts), { headers }));
}

let storing;

// Once the service worker has this release: without one, nothing would ever drop the snapshot.
export function keepSnapshot() {
  if (taken) storing = store(taken).catch(() => {});
  taken = null;
  return storing;
}

export async function findSnapshot() {
  try {
    const { cacheName, url } = place();
    const response = await caches.match(url, { cacheName });
    const bytes = new Uint8Array(await response.arrayBuffer());
    const lineEnd = bytes.indexOf(10);
    const about = new TextDecoder().decode(bytes.subarray(0, lineEnd));
    const memory = bytes.subarray(lineEnd + 1);
    return (await sealOf(about, memory)) === response.headers.get("Seal") ? { ...JSON.parse(about), memory } : null;
  } catch {
    return null;
  }
}

// True if there was one.
export async function dropSnapshot() {
  try {
    const { cacheName, url } = place();
    return await (await caches.open(cacheName)).delete(url);
  } catch {
    return false;
  }
}

// Options for `loadPyodide`. Its own format holds all of the memory, three times as much.
export function restoring({ spans, fit, references, memory }, createModule) {
  return {
    _loadSnapshot: memory,
    async createPyodideModule(settings) {
      const module = await createModule(settings);
      if (fitOf(module) !== fit) throw new Error("the snapshot is another browser's");
      const { API: api } = module;
      const expected = api.getExpectedKeys;
      api.getExpectedKeys = () => expected().slice(0, BUILT_IN_REFERENCES);
      api.restoreSnapshot = () => {
        let at = 0;
        for (const [start, end] of spans) module.HEAPU8.set(memory.subarray(at, (at += end - start)), start);
        return references;
      };
      return module;
    },
  };
}
