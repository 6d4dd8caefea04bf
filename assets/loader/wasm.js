// Compiles the interpreter as it arrives. Nothing of it runs until the whole file has been checked.
const WASM = "application/wasm";

export function streamingCompiler() {
  let streamed;
  const compile = (response) => void (streamed = WebAssembly.compileStreaming(response).catch(() => null));
  return {
    // Gives the function that takes the file's unpacked pieces, if it needs them.
    watch(response) {
      // The offline copy is unpacked. Given that very response, a browser keeps its machine code.
      if (response.headers.get("Content-Type") === WASM) return compile(response.clone());
      let pieces;
      const stream = new ReadableStream({ start: (controller) => void (pieces = controller) });
      compile(new Response(stream, { headers: { "Content-Type": WASM } }));
      return (piece, isLast) => {
        try {
          pieces.enqueue(piece);
          if (isLast) pieces.close();
        } catch {
          // The compiler has given up, and `finish` tries again on the whole file.
        }
      };
    },
    finish: async (checkedBytes) => (await streamed) ?? WebAssembly.compile(checkedBytes),
  };
}
