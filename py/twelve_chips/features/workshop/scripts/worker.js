// One bot's interpreter. The frame and its policy keep it in; this only keeps it within its limits.
import createPyodideModule from "./emscripten.js";
import lockFileContents from "./lock.json";
import { loadPyodide } from "./pyodide.js";

const PAGE_BYTES = 65536;
const SIGINT = 2;

// Python then raises MemoryError.
function limitMemory(bytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > bytes) throw new RangeError("over the limit");
    return grow.call(this, pages);
  };
}

// Files lie outside the interpreter's memory.
function limitFiles({ FS, ERRNO_CODES }, bytes) {
  const { MEMFS } = FS.filesystems;
  for (const name of ["expandFileStorage", "resizeFileStorage"]) {
    const resize = MEMFS[name];
    MEMFS[name] = (node, size) => {
      const growth = Math.max(0, size - node.usedBytes);
      if (growth > bytes) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
      bytes -= growth;
      resize(node, size);
    };
  }
}

// Python looks at this now and then, so a loop ends in an exception that knows its line.
function alarmFor(pyodide) {
  const alarm = {
    deadline: Infinity,
    get 0() {
      if (performance.now() < this.deadline) return 0;
      this.deadline = Infinity;
      return SIGINT;
    },
    set 0(cleared) {},
  };
  pyodide.setInterruptBuffer(alarm);
  return alarm;
}

async function start({ wasm, compiled, standard }) {
  // Not inside `instantiate`, whose failure Pyodide only logs.
  const module = await WebAssembly.compile(wasm);
  const pyodide = await loadPyodide({
    indexURL: "data:/",
    lockFileContents,
    createPyodideModule,
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
    stdout() {},
    stderr() {},
    // These two options are ours: see site/runtime/edits.py.
    library: Promise.resolve(compiled),
    instantiate: async (imports) => ({ module, instance: await WebAssembly.instantiate(module, imports) }),
  });
  pyodide.FS.writeFile("/lib/standard.zip", standard, { canOwn: true });
  const sandboxed = pyodide.pyimport("twelve_chips.features.workshop.sandboxed");
  for (const name of ["js", "pyodide_js"]) pyodide.unregisterJsModule(name);
  limitMemory(sandboxed.MEMORY_BYTES);
  limitFiles(pyodide, sandboxed.FILE_BYTES);
  return { answer: sandboxed.start(), alarm: alarmFor(pyodide) };
}

onmessage = async ({ data, ports: [port] }) => {
  onmessage = null;
  // The page takes anything but a string for the end of this worker.
  const { answer, alarm } = await start(data).catch((error) => (port.postMessage(null), Promise.reject(error)));
  // Each answer leaves by itself, so that the page knows which question hangs.
  port.onmessage = ({ data: batch }) => {
    for (const line of batch.split("\n")) {
      const seconds = parseFloat(line);
      alarm.deadline = performance.now() + seconds * 1000;
      try {
        port.postMessage(answer(seconds, line.slice(line.indexOf(" ") + 1)));
      } catch {
        port.postMessage(null);
      }
      alarm.deadline = Infinity;
    }
  };
  port.postMessage("[null, null, \"\"]");
};
