// Starts PyScript on Pyodide from checked bytes. Neither of them gets to use the network.
import { BUILD } from "build:values";

const ENTRY = "from twelve_chips.web.main import start; start()";
const GAME_PATH = "/lib/twelve_chips.zip";

const scopes = (window[Symbol.for("twelve-chips.scopes")] = []);

// The address of a module in which the names of `scope` hide the browser's own globals.
function moduleUrl(source, scope = {}) {
  const index = scopes.push(scope) - 1;
  const prelude = `const {${Object.keys(scope)}} = window[Symbol.for("twelve-chips.scopes")][${index}];`;
  return URL.createObjectURL(new Blob([prelude, source], { type: "text/javascript" }));
}

async function importModule(source, scope) {
  const url = moduleUrl(await source, scope);
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

// PyScript keeps installed packages in IndexedDB, and does not start where that is denied.
// The game installs none, so PyScript gets a database that is always empty.
function emptyDatabase() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  return { open: () => answer({ transaction: () => ({ objectStore: () => store }), close() {} }) };
}

async function loadInterpreter(files, onFailure) {
  const compiled = files.wasm.then((bytes) => WebAssembly.compile(bytes));
  const emscripten = importModule(files.emscripten);
  // Pyodide only logs these failures, and then waits for ever.
  compiled.catch(onFailure);
  emscripten.catch(onFailure);
  const instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const { loadPyodide } = await importModule(files.pyodide, {
    fetch: async () => ({ ok: true, arrayBuffer: () => files.library }),
    WebAssembly: Object.assign(Object.create(WebAssembly), {
      instantiateStreaming: (...args) => instantiateStreaming(...args).catch((error) => {
        onFailure(error);
        throw error;
      }),
    }),
  });
  return loadPyodide({
    indexURL: "./",
    lockFileContents: BUILD.lock,
    createPyodideModule: (await emscripten).default,
    env: { PYTHONPATH: GAME_PATH },
    fsInit: async (FS) => FS.writeFile(GAME_PATH, await files.game),
  });
}

export async function runPython(files, onFailure) {
  const interpreter = loadInterpreter(files, onFailure);
  interpreter.catch(onFailure);
  const script = document.createElement("script");
  script.type = "py";
  script.textContent = ENTRY;
  script.setAttribute("async", "false");
  script.setAttribute("config", JSON.stringify({
    interpreter: moduleUrl("export { loadPyodide };", { loadPyodide: () => interpreter }),
  }));
  document.body.append(script);
  const { hooks } = await importModule(files.pyscript, { indexedDB: emptyDatabase() });
  // PyScript prepares this hook for workers with `Function`, its one need for 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ io }) => {
    io.stderr = onFailure;
  });
}
