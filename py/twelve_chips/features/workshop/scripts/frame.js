// In the sandboxed frame, which has no origin. It only starts and ends workers.
const workers = new Map();
let runtime;

// Here, since in WebKit a worker with no origin cannot read a blob.
async function read(blobs) {
  const pairs = Object.entries(blobs).map(async ([role, blob]) => [role, new Uint8Array(await blob.arrayBuffer())]);
  return Object.fromEntries(await Promise.all(pairs));
}

onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  if (data.runtime) {
    runtime = { files: read(data.runtime.files), url: `data:text/javascript;base64,${btoa(data.script)}` };
  } else if (ports.length) {
    const worker = new Worker(runtime.url, { type: "module" });
    worker.onerror = () => parent.postMessage(data.id, "*");
    runtime.files.then((files) => worker.postMessage(files, ports), worker.onerror);
    workers.set(data.id, worker);
  } else {
    workers.get(data.id)?.terminate();
    workers.delete(data.id);
  }
};
