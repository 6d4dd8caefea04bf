// Shows the progress of the start, and gives Python its host.
import { BUILD } from "build:values";
import { addresses } from "./address.js";
import { showArt } from "./art.js";
import { choosePrefix, ownPrefix } from "./copies.js";
import { LoadError, copyOf, fetchData, filesOf, loadFile, reasonOf } from "./files.js";
import { isInFolder } from "./folder.js";
import { embedded, frameSlot, matchEnded, puzzleEnded } from "./frame.js";
import { isKept, keepOffline, reloadOnNewestRelease } from "./offline.js";
import { dropPrerender, earlyPress, keepPrerender, showPrerender } from "./prerender.js";
import { importModule, isRestored, runPython } from "./python.js";
import { dropSnapshot } from "./snapshot.js";
import { streamingCompiler } from "./wasm.js";

const START_PATIENCE_MS = 60000;
// The service worker's downloads wait for this long, so that the first screen is drawn first.
const FIRST_FRAME_MS = 200;
// Each change of the progress is a frame, which takes time from the start.
const PROGRESS_MS = 150;
const FOLLOWS = { library: "wasm", game: "library" };
const NEARLY = 0.9;
// From early.js, which is a script of its own.
const screen = window.twelveChipsScreen;
let started = false;
let failed = false;

const host = (window.twelveChipsHost = {
  embedded,
  slot: frameSlot(),
  page: BUILD.page ?? "",
  ownPrefix,
  ...addresses(),
  relays: BUILD.relays?.join(" ") ?? "",
  offlineReady: false,
  updateReady: false,
  applyUpdate: () => void reloadOnNewestRelease(),
  isReplaced: false,
  startLang: document.documentElement.lang,
  artStyles: "",
  fetchData,
  filesOf,
  runModule: async (source) => void (await importModule(source)),
  matchEnded,
  puzzleEnded,
  earlyPress,
  keepPrerender,
  dropPrerender,
  ready() {
    if (started) return;
    started = true;
    try {
      performance.mark("twelve-chips:ready", { detail: { isRestored } });
    } catch {
      // Only tests and benchmarks read it.
    }
    const warn = (error) => console.warn("Offline play is not available:", error);
    setTimeout(() => keepOffline(report).catch(warn), FIRST_FRAME_MS);
  },
});

function report(state) {
  if (Object.keys(state).every((key) => host[key] === state[key])) return;
  Object.assign(host, state);
  dispatchEvent(new Event("twelve-chips-host"));
}

async function fail(error) {
  if (started) return console.error(error);
  if (failed) return;
  failed = true;
  if (isRestored && !(error instanceof LoadError) && (await dropSnapshot())) return location.reload();
  // Every file was checked, so one that does not parse is too new for this browser.
  const unreadable = ["SyntaxError", "CompileError"].includes(error?.name);
  const kind = error instanceof LoadError ? error.kind : unreadable ? "too-old" : "crashed";
  screen.fail(kind, reasonOf(error), async ({ target }) => {
    target.disabled = true;
    // Replace the bad copy that a cache may be holding.
    if (kind !== "stalled" && error?.file) await loadFile(error.file, { cache: "reload" }).catch(() => {});
    reloadOnNewestRelease();
  });
}

function progressMeter(files) {
  const bar = document.getElementById("load-progress");
  const status = document.getElementById("load-status");
  const received = new Map();
  const total = files.reduce((sum, file) => sum + copyOf(file).size, 0);
  const megabytes = (bytes) => Math.round(bytes / 1e6);
  let timer = null;
  const show = () => {
    timer = null;
    if (failed) return;
    const done = [...received.values()].reduce((sum, bytes) => sum + bytes, 0);
    bar.value = done / total;
    // Whole megabytes, so that a screen reader is not flooded.
    const line = screen.text(done < total ? "downloading" : "starting")
      .replace("{done}", megabytes(done)).replace("{total}", megabytes(total));
    if (status.textContent !== line) status.textContent = line;
  };
  show();
  return (file, share) => {
    received.set(file, share * copyOf(file).size);
    // Python's start leaves no gap for a timer.
    if (files.every((each) => received.get(each) === copyOf(each).size)) show();
    else timer ??= setTimeout(show, PROGRESS_MS);
  };
}

// These come with Safari 16.4 and Firefox 121. Chrome has them all before it can run the game.
const isRecent = () =>
  window.WebAssembly?.Tag && window.DecompressionStream && CSS.supports("selector(:has(a))") &&
  !(/Chrome\/(\d+)/.exec(navigator.userAgent)?.[1] < 112);

async function findFolder() {
  if (BUILD.oneFile || isInFolder()) return;
  try {
    await loadFile(BUILD.files.pyodide ?? BUILD.files.game);
  } catch {
    history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
    for (const link of document.querySelectorAll("link[href]")) link.href = link.getAttribute("href");
    Object.assign(host, addresses());
  }
}

// On a slow link the interpreter comes first, and starts while the rest arrives.
function loadFiles(compiler) {
  const needed = { ...BUILD.files, words: BUILD.data[`start.${host.startLang}.json`] };
  const show = progressMeter(Object.values(needed));
  const files = {};
  const nearlyIn = {};
  for (const [role, file] of Object.entries(needed)) {
    nearlyIn[role] = new Promise((letNextGo) => {
      const onProgress = (share) => (show(file, share), share > NEARLY && letNextGo());
      const options = { onProgress, compiler: role === "wasm" ? compiler : undefined };
      files[role] = Promise.resolve(!isKept() && nearlyIn[FOLLOWS[role]]).then(() => loadFile(file, options));
      files[role].then(() => onProgress(1), fail);
    });
  }
  return files;
}

async function start() {
  if (!isRecent()) throw new LoadError("too-old", "");
  if (location.protocol === "file:" && !BUILD.oneFile) throw new LoadError("not-served", "");
  const choosing = choosePrefix(embedded);
  if (choosing) await choosing;
  showPrerender();
  await findFolder();
  const compiler = streamingCompiler();
  const files = loadFiles(compiler);
  const art = files.art.then((bytes) => showArt(bytes, screen.text("retry")));
  await Promise.all([runPython(files, compiler, fail), art, ...Object.values(files)]);
  const late = new Error(`Python did not start in ${START_PATIENCE_MS / 1000} s`);
  setTimeout(() => started || fail(late), START_PATIENCE_MS);
}

// The runtime drops some failures of its own. Those of browser extensions are not ours to show.
addEventListener("unhandledrejection", ({ reason }) => {
  if (!started && reason?.stack?.includes("blob:")) fail(reason);
});

start().catch(fail);
