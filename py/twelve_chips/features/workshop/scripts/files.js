// Files that are picked, or dropped anywhere on the page. Python gets each one's name and bytes.
const MOST_FILES = 200;
const LARGEST_BYTES = 400_000;

// Null for a file that cannot be read, such as a folder. Of a huge one, the start is enough.
async function described(file) {
  try {
    const bytes = new Uint8Array(await file.slice(0, LARGEST_BYTES + 1).arrayBuffer());
    return [file.name, Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")];
  } catch {
    return [file.name, null];
  }
}

export function watchFiles(tell) {
  const open = async (files) => {
    if (files.length) tell("files", 0, JSON.stringify(await Promise.all(files.slice(0, MOST_FILES).map(described))));
  };
  document.addEventListener("change", ({ target }) => {
    if (target.id !== "bot-files") return;
    open([...target.files]);
    // Or picking the same file again would be no change.
    target.value = "";
  });
  for (const kind of ["dragover", "drop"]) {
    const takeFiles = (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      open([...event.dataTransfer.files]);
    };
    document.addEventListener(kind, takeFiles, { capture: true });
  }
}
