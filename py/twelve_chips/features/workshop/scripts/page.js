// What the workshop needs outside Python. page_script.py is the other end: each message is a kind,
// a number and a text.
import { editor } from "./editor.js";
import { watchFiles } from "./files.js";
import { sandboxes } from "./sandboxes.js";

window.twelveChipsConnect = (listener) => {
  const tell = (kind, number = 0, text = "") => listener(`${kind} ${number} ${text}`);
  const { start, ask, stop } = sandboxes((id, text) => tell("answer", id, text));
  const orders = {
    ...editor(tell),
    start,
    stop,
    ask,
    state: (_, name) => void (document.getElementById("workshop").dataset.state = name),
    top: () => scrollTo(0, 0),
    reveal: (_, id) => requestAnimationFrame(() => document.getElementById(id)?.scrollIntoView({ block: "nearest" })),
  };
  watchFiles(tell);
  return (kind, number, text) => void orders[kind](number, text);
};
