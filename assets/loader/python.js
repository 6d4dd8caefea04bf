// Starts PyScript on Pyodide from checked bytes. Neither of them gets to use the network.
import { BUILD } from "build:values";
import { findSnapshot, restoring, takeSnapshot } from "./snapshot.js";

const GAME_PATH = "/lib/twelve_chips.zip";
// All that touches no JavaScript, and so can be in a snapshot.
const PRELUDE = `import sys; sys.path.insert(0, "${GAME_PATH}"); import twelve_chips.app.session, twelve_chips.app.prerender`;
const ENTRY = "import gc; from twelve_chips.web.main import start; start(); gc.freeze(); gc.enable()";

export let isRestored = false;

const moduleUrl = (source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
const stockUrl = (name) => new URL(BUILD.stockRuntime + name, location.href).href;

export async function importModule(source) {
  const url = moduleUrl(await source);
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

async function addGame(pyodide, files) {
  pyodide.FS.writeFile(GAME_PATH, await files.game, { canOwn: true });
  window.twelveChipsHost.startWords = new TextDecoder().decode(await files.words);
}

async function loadInterpreter(files, compiler, onFailure) {
  const snapshot = findSnapshot();
  const compiled = files.wasm.then(compiler.finish);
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
    await addGame(pyodide, files);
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
  // A stock PyScript takes a blob: address for a version number, so that gets a file.
  const url = BUILD.stockRuntime ? stockUrl("hand-over.js") : moduleUrl(BUILD.handOver);
  (await import(url)).use(() => interpreter);
  return url;
}

// For debugging: both packages as published, fetching their own files, and with no snapshot.
function stockRuntime(files) {
  const load = async () => {
    const pyodide = await (await import(stockUrl("pyodide.mjs"))).loadPyodide({ indexURL: stockUrl("") });
    await addGame(pyodide, files);
    pyodide.runPython(PRELUDE);
    return pyodide;
  };
  return { interpreter: load(), importPyScript: () => import(stockUrl("core.js")) };
}

export async function runPython(files, compiler, onFailure) {
  const { interpreter, importPyScript } = BUILD.stockRuntime
    ? stockRuntime(files)
    : { interpreter: loadInterpreter(files, compiler, onFailure), importPyScript: () => importModule(files.pyscript) };
  interpreter.catch(onFailure);
  const script = document.createElement("script");
  script.type = "py";
  script.textContent = ENTRY;
  script.setAttribute("async", "false");
  script.setAttribute("config", JSON.stringify({ interpreter: await addressOf(interpreter) }));
  document.body.append(script);
  const { hooks } = await importPyScript();
  // PyScript prepares this hook for workers with `Function`, its one need for 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ io }) => {
    io.stderr = onFailure;
  });
}
