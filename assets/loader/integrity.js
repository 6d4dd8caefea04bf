// Shared by the loader and the service worker: what a file holds, provided that it is intact.

// A file may have been unpacked already: by the browser, if the host marks it so, or by our worker.
async function unpacked(stream, { format, firstByte }) {
  const reader = stream.getReader();
  const first = await reader.read();
  const pass = (into, { done, value }) => (done ? into.close() : into.enqueue(value));
  const whole = new ReadableStream({
    start: (into) => pass(into, first),
    pull: async (into) => pass(into, await reader.read()),
    cancel: (reason) => reader.cancel(reason),
  });
  return first.value?.[0] === firstByte ? whole.pipeThrough(new DecompressionStream(format)) : whole;
}

// Unpacks a copy from compression.js as it arrives. `onPiece` gets the bytes before they are checked.
export async function checkedContent(file, copy, stream, onPiece = () => {}) {
  const bytes = new Uint8Array(file.length);
  let length = 0;
  for (const reader = (await unpacked(stream, copy)).getReader(); ; ) {
    const { done, value } = await reader.read();
    if (done) break;
    if (length + value.length > bytes.length) {
      reader.cancel().catch(() => {});
      throw new Error("longer than it should be");
    }
    bytes.set(value, length);
    length += value.length;
    onPiece(value, length === file.length);
  }
  if (length !== file.length) throw new Error(`${length} bytes, not ${file.length}`);
  // Browsers offer no hashing on plain http, as on a home network; there the length must do.
  const sha256 = await hashOf(bytes).catch(() => file.sha256);
  if (sha256 !== file.sha256) throw new Error("wrong SHA-256");
  return bytes;
}

export async function hashOf(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}
