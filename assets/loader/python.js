// Starts PyScript on Pyodide from checked bytes. Neither of them gets to use the network.
import { BUILD } from "build:values";
import { findSnapshot, restoring, takeSnapshot } from "./snapshot.js";

const GAME_PATH = "/lib/twelve_chips.zip";
// All that touches no JavaScript, and so can be in a snapshot.
const PRELUDE = `import sys; sys.path.insert(0, "${GAME_PATH}"); import twelve_chips.app.session, twelve_chips.app.prerender`;
const ENTRY = "import gc; from twelve_chips.web.main import start; start(); gc.freeze(); gc.enable()";

export let isRestored = false;

const moduleUrl = (source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

export async function importModule(source) {
  const url = moduleUrl(await source);
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

let compiledAhead;

// Takes the interpreter as it arrives. Nothing of it runs until the whole file has been checked.
export function compileAhead() {
  let pieces;
  const stream = new ReadableStream({ start: (controller) => void (pieces = controller) });
  const response = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
  compiledAhead = WebAssembly.compileStreaming(response).catch(() => (pieces = null));
  return (piece, isLast) => {
    try {
      pieces.enqueue(piece);
      if (isLast) pieces.close();
    } catch {
      // The compiler has given up, and is tried again on the whole file.
    }
  };
}

async function loadInterpreter(files, onFailure) {
  const snapshot = findSnapshot();
  const compiled = files.wasm.then(async (bytes) => (await compiledAhead) ?? WebAssembly.compile(bytes));
  const emscripten = importModule(files.emscripten);
  compiled.catch(onFailure);
  emscripten.catch(onFailure);
  const instantiate = async (imports) => {
    try {
      const module = await compiled;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      onFailure(error); // Pyodide only logs it, and then waits for ever.
      throw error;
    }
  };
  const { loadPyodide } = await importModule(files.pyodide);
  const { default: createPyodideModule } = await emscripten;
  const load = async (options) => {
    const pyodide = await loadPyodide({
      indexURL: "./",
      lockFileContents: BUILD.lock,
      // These two options are ours: see py/twelve_chips/site/runtime/edits.py.
      library: files.library,
      instantiate,
      ...options,
    });
    pyodide.FS.writeFile(GAME_PATH, await files.game, { canOwn: true });
    window.twelveChipsHost.startWords = new TextDecoder().decode(await files.words);
    return pyodide;
  };
  const found = await snapshot;
  const restored = found && (await load(restoring(found, createPyodideModule)).catch(console.warn));
  isRestored = Boolean(restored);
  if (restored) return restored;
  const pyodide = await load({ createPyodideModule });
  pyodide.runPython(PRELUDE);
  takeSnapshot(pyodide);
  return pyodide;
}

// PyScript takes an interpreter only as the address of a module that exports `loadPyodide`.
async function addressOf(interpreter) {
  const url = moduleUrl("export let loadPyodide; export const use = (load) => { loadPyodide = load; };");
  (await import(url)).use(() => interpreter);
  return url;
}

export async function runPython(files, onFailure) {
  const interpreter = loadInterpreter(files, onFailure);
  interpreter.catch(onFailure);
  const script = document.createElement("script");
  script.type = "py";
  script.textContent = ENTRY;
  script.setAttribute("async", "false");
  script.setAttribute("config", JSON.stringify({ interpreter: await addressOf(interpreter) }));
  document.body.append(script);
  const { hooks } = await importModule(files.pyscript);
  // PyScript prepares this hook for workers with `Function`, its one need for 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ io }) => {
    io.stderr = onFailure;
  });
}
