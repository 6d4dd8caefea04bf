// In the sandboxed frame, which has no origin. It only starts and ends workers.
const workers = new Map();
let runtime;

onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  if (data.runtime) {
    runtime = { ...data.runtime, url: `data:text/javascript;base64,${btoa(data.script)}` };
  } else if (ports.length) {
    const worker = new Worker(runtime.url, { type: "module" });
    worker.onerror = () => parent.postMessage(data.id, "*");
    worker.postMessage(runtime.files, ports);
    workers.set(data.id, worker);
  } else {
    workers.get(data.id)?.terminate();
    workers.delete(data.id);
  }
};
