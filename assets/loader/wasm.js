// Compiles the interpreter as it arrives. Nothing of it runs until the whole file has been checked.
export function streamingCompiler() {
  let pieces;
  const stream = new ReadableStream({ start: (controller) => void (pieces = controller) });
  const response = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
  const streamed = WebAssembly.compileStreaming(response).catch(() => null);
  return {
    take(piece, isLast) {
      try {
        pieces.enqueue(piece);
        if (isLast) pieces.close();
      } catch {
        // The compiler has given up, and `finish` tries again on the whole file.
      }
    },
    finish: async (checkedBytes) => (await streamed) ?? WebAssembly.compile(checkedBytes),
  };
}
