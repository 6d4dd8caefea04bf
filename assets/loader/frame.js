// What the game needs to know, and to say, when it runs in a frame of someone's page.
const SLOT_PREFIX = "twelve-chips:";
export const embedded = window.parent !== window;

function shortHash(text) {
  let hash = 0xcbf29ce484222325n;
  for (const letter of text) hash = BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0))) * 0x100000001b3n);
  return hash.toString(36);
}

// Even across origins, a frame may count which of its parent's frames it is.
function placeInPost(frame = window) {
  const { parent } = frame;
  if (parent === frame) return "";
  const index = Array.from({ length: parent.length }, (_, i) => parent[i]).indexOf(frame);
  return `${placeInPost(parent)}/${index}`;
}

// The <twelve-chips> element names its frame. A plain iframe is told apart by its name or place,
// and the answer is kept in window.name, which outlives a reload of the frame alone.
export function frameSlot() {
  if (!embedded) return "";
  if (window.name.startsWith(SLOT_PREFIX)) return shortHash(window.name);
  const post = document.referrer.split(/[?#]/)[0];
  const name = SLOT_PREFIX + [post, window.name || placeInPost(), location.search, location.hash];
  window.name ||= name;
  return shortHash(name);
}

export function matchEnded(json) {
  // The result names nobody, so any page that frames the game may hear it.
  if (embedded) parent.postMessage({ type: "twelve-chips:match-end", result: JSON.parse(json) }, "*");
}

export function puzzleEnded(json) {
  if (embedded) parent.postMessage({ type: "twelve-chips:puzzle-end", result: JSON.parse(json) }, "*");
}
