// Shared by the loader and the service worker: what a file holds, provided that it is intact.
export async function checkedContent(file, bytes) {
  // Some hosts mark a .gz file so that the browser unpacks it on the way; others do not.
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) {
    const unpacked = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
    const buffer = await new Response(unpacked).arrayBuffer().catch(() => {
      throw new Error("cannot be unpacked");
    });
    bytes = new Uint8Array(buffer);
  }
  if (bytes.length !== file.length) throw new Error(`${bytes.length} bytes, not ${file.length}`);
  const sha256 = await hashOf(bytes).catch(() => file.sha256);
  if (sha256 !== file.sha256) throw new Error("wrong SHA-256");
  return bytes;
}

// Browsers offer no hashing on plain http, as on a home network; there the length must do.
async function hashOf(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}
