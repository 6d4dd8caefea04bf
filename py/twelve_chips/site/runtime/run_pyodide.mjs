// Runs job.py in the Pyodide beside it, with that folder's input.json; writes `output`.
import fs from "node:fs";
import { createRequire } from "node:module";

// Without a global `require`, Pyodide asks for a WebSocket package that it does not need here.
globalThis.require = createRequire(import.meta.url);
const { loadPyodide } = await import("./pyodide.mjs");
// The same bytecode on every run, with line numbers but without the far larger column tables.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL: "./", env });
try {
  pyodide.runPython(fs.readFileSync("job.py", "utf8"), { filename: "job.py" });
  const output = pyodide.globals.get("main")(fs.readFileSync("input.json", "utf8"));
  fs.writeFileSync("output", output);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
