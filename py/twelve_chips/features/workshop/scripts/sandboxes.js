// The page's side of the sandboxes. Each is a worker in one sandboxed frame, and answers once for
// each question. `answered(id, text)` gets a batch of lines: each an answer, "time" or "ended".
import { FRAME } from "build:values";

const START_SECONDS = 60;
// After its own alarm has failed to stop it.
const GRACE_SECONDS = 2;
const LONGEST_ANSWER = 200_000;
const FILES = { wasm: "sandbox.wasm", compiled: "sandbox-compiled.zip", standard: "sandbox-standard.zip" };

async function openFrame() {
  const { fetchData } = window.twelveChipsHost;
  const blobs = Object.entries(FILES).map(async ([role, name]) => [role, new Blob([await fetchData(name)])]);
  const [script, ...files] = await Promise.all([fetchData("sandbox-worker.js"), ...blobs]);
  const frame = Object.assign(document.createElement("iframe"), { id: "sandbox", sandbox: "allow-scripts", srcdoc: FRAME, inert: true });
  await new Promise((resolve) => document.body.append(Object.assign(frame, { onload: resolve })));
  const runtime = { files: Object.fromEntries(files) };
  frame.contentWindow.postMessage({ runtime, script: new TextDecoder().decode(script) }, "*");
  return frame;
}

export function sandboxes(answered) {
  const running = new Map();
  let frame;

  function stop(id) {
    const sandbox = running.get(id);
    if (!running.delete(id)) return;
    clearTimeout(sandbox.timer);
    sandbox.port.close();
    frame?.then(({ contentWindow }) => contentWindow?.postMessage({ id }, "*"), () => {});
  }

  // Each question that is still open gets an answer.
  function fail(id, cause) {
    const { limits: open = [], heard = [], hasStarted = true } = running.get(id) ?? {};
    stop(id);
    // The frame may have crashed, or its files may not have come. The next start opens another.
    if (!hasStarted && !running.size) frame = void frame?.then((old) => old.remove(), () => {});
    if (open.length) answered(id, [...heard, ...open.map(() => cause)].join("\n"));
  }

  // Only the oldest open question is being worked on.
  function watch(id, sandbox) {
    clearTimeout(sandbox.timer);
    const seconds = sandbox.limits[0]?.seconds;
    if (seconds) sandbox.timer = setTimeout(fail, (seconds + GRACE_SECONDS) * 1000, id, sandbox.hasStarted ? "time" : "ended");
  }

  function hear(id, text) {
    const sandbox = running.get(id);
    if (!sandbox?.limits.length || typeof text !== "string" || text.length > LONGEST_ANSWER || text.includes("\n")) return fail(id, "ended");
    const { endsBatch } = sandbox.limits.shift();
    sandbox.hasStarted = true;
    watch(id, sandbox);
    sandbox.heard.push(text);
    // A fault does not wait for the rest of its batch, each of which may use up its time too.
    if (endsBatch || !text.startsWith("[null")) answered(id, sandbox.heard.splice(0).join("\n"));
  }

  async function start(id) {
    const { port1: port, port2 } = new MessageChannel();
    const sandbox = { port, limits: [{ seconds: START_SECONDS, endsBatch: true }], heard: [] };
    running.set(id, sandbox);
    port.onmessage = ({ data }) => hear(id, data);
    try {
      const { contentWindow } = await (frame ??= openFrame());
      if (!running.has(id)) return;
      watch(id, sandbox);
      contentWindow.postMessage({ id }, "*", [port2]);
    } catch {
      frame = undefined;
      fail(id, "ended");
    }
  }

  // Each line is a limit in seconds, a space and a question.
  function ask(id, batch) {
    const sandbox = running.get(id);
    const limits = batch.split("\n").map((line, index, { length }) => ({ seconds: parseFloat(line), endsBatch: index === length - 1 }));
    if (!sandbox) return queueMicrotask(() => answered(id, limits.map(() => "ended").join("\n")));
    if (sandbox.limits.push(...limits) === limits.length) watch(id, sandbox);
    sandbox.port.postMessage(batch);
  }

  addEventListener("message", async ({ source, data }) => {
    if (source === (await frame?.catch(() => {}))?.contentWindow) fail(data, "ended");
  });
  return { start, ask, stop };
}
