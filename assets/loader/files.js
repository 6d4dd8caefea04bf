// Gets the site's files whole and checked, from the network or from inside the one-file edition.
import { BUILD } from "build:values";
import { bestCopy, inGzip } from "./compression.js";
import { checkedContent } from "./integrity.js";

const STALL_SECONDS = 15;

export const copyOf = BUILD.oneFile ? inGzip : bestCopy;

export class LoadError extends Error {
  constructor(kind, message, file) {
    super(file ? `${copyOf(file).url}: ${message}` : message);
    Object.assign(this, { kind, file });
  }
}

export const reasonOf = (error) => error?.message || String(error);

// One count for all downloads: a slow link may serve one file while the others wait their turn.
let chunksHeard = 0;

// Counts ticks, not time, so that a busy page or a sleeping laptop is not taken for a stall.
function watchForStall(onStall) {
  let heard = chunksHeard;
  let silence = 0;
  return setInterval(() => {
    silence = heard === chunksHeard ? silence + 1 : 0;
    heard = chunksHeard;
    if (silence >= STALL_SECONDS) onStall();
  }, 1000);
}

// early.js may have asked for it already.
function request(url, cache) {
  const { begun } = window.twelveChipsScreen;
  const early = begun[url];
  delete begun[url];
  if (early) return early;
  const abort = new AbortController();
  return { abort, response: fetch(url, { cache, signal: abort.signal }) };
}

async function download(file, cache, onProgress, compiler) {
  const copy = copyOf(file);
  const { abort, response: answer } = request(copy.url, cache);
  const watch = watchForStall(() => abort.abort());
  let kind = "missing";
  try {
    const response = await answer;
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    kind = "damaged";
    const onPiece = compiler?.watch(response);
    let received = 0;
    const transform = (chunk, into) => {
      chunksHeard++;
      onProgress(Math.min(1, (received += chunk.length) / copy.size));
      into.enqueue(chunk);
    };
    // Counted as it arrives, however far behind the unpacking is.
    const counting = new TransformStream({ transform }, {}, { highWaterMark: Infinity });
    return await checkedContent(file, copy, response.body.pipeThrough(counting), onPiece);
  } catch (error) {
    if (abort.signal.aborted) throw new LoadError("stalled", `no data for ${STALL_SECONDS} s`, file);
    throw new LoadError(kind, reasonOf(error), file);
  } finally {
    clearInterval(watch);
  }
}

function inlined(file) {
  const pieces = document.querySelectorAll(`script[data-file="${file.url}"]`);
  const binary = atob(Array.from(pieces, (piece) => piece.textContent).join(""));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export async function loadFile(file, { cache = "default", onProgress = () => {}, compiler } = {}) {
  if (!BUILD.oneFile) return download(file, cache, onProgress, compiler);
  try {
    const response = new Response(inlined(file));
    return await checkedContent(file, copyOf(file), response.body, compiler?.watch(response));
  } catch (error) {
    throw new LoadError("damaged", reasonOf(error), file);
  }
}

// After a failure the browser's cache may hold the bad copy, so the next try goes past it.
const failedData = new Set();

export async function fetchData(name) {
  const file = BUILD.data[name];
  if (!file) throw new LoadError("missing", `${name} is not a part of this release`);
  try {
    return await loadFile(file, { cache: failedData.has(name) ? "reload" : "default" });
  } catch (error) {
    failedData.add(name);
    if (error.kind !== "stalled" && (await isReplaced())) window.twelveChipsHost.isReplaced = true;
    throw error;
  }
}

// A deploy removes the last release's files at once.
async function isReplaced() {
  if (BUILD.oneFile) return false;
  const page = await fetch(`${BUILD.page ?? "index"}.html`, { cache: "no-store" }).then((answer) => answer.text()).catch(() => "");
  return page.includes('id="page-end"') && !page.includes(BUILD.release);
}

// The names of all that a bundle needs in a language.
export const filesOf = (bundle, lang) =>
  BUILD.bundles[bundle].flatMap((each) => [`${each}.zip`, `${each}.${lang}.json`]).filter((name) => name in BUILD.data);
