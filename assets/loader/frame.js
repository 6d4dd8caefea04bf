// What the game needs to know, and to say, when it runs in a frame of someone's page.
import { BUILD } from "build:values";
import { postQuery } from "../embed/post.js";

export const PREFIX = "twelve-chips:";
const OUR_PARAMETER = new RegExp(`^(amp;)*(${BUILD.matchParameters}|lang|speed)=`, "i");
const SCROLLS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], " ": [0, 1] };
export const embedded = window.parent !== window;

// A portal or a social site adds parameters of its own, new on each visit.
export const ourQuery = () => location.search.slice(1).split("&").filter((pair) => OUR_PARAMETER.test(pair)).join("&");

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

// This embed's name, then those that the first release may have given it.
// The <twelve-chips> element names its frame. A plain iframe is told apart by its name or place,
// and the answer is kept in window.name, which outlives a reload of the frame alone.
function names() {
  if (window.name.startsWith(PREFIX)) return [window.name, window.name.split("\n")[0]];
  const { search, hash } = location;
  const post = document.referrer.split(/[?#]/)[0];
  const place = window.name || placeInPost();
  const name = PREFIX + [post, postQuery(document.referrer), place, ourQuery(), hash.match(/^#[mp]=\w+/i)];
  window.name ||= name;
  // A snippet with no referrerpolicy was told only the post's site.
  const site = post.match(/^.*?\/\/.*?\/|/)[0];
  return [name, ...[post, site].map((told) => PREFIX + [told, place, search, hash])];
}

// Several posts could share one slot of the first release. The first to be opened inherits it.
function inherited(slot, oldSlots) {
  const keyOf = (owner) => `${PREFIX}embed[${owner}]:inherits`;
  const textOf = (old) => JSON.stringify({ version: 1, slot: old });
  const isUsed = (each) => localStorage.getItem(`${PREFIX}embed[${each}]:open`) !== null;
  const noted = localStorage.getItem(keyOf(slot));
  if (noted) return JSON.parse(noted).slot;
  const isTaken = (old) => Object.keys(localStorage).some((key) => localStorage.getItem(key) === textOf(old));
  const old = isUsed(slot) ? undefined : oldSlots.find((each) => isUsed(each) && !isTaken(each));
  try {
    if (old) localStorage.setItem(keyOf(slot), textOf(old));
  } catch {
    // Storage is full, and the match is still there to be read.
  }
  return old;
}

export function frameSlot() {
  if (!embedded) return "";
  const [name, ...oldNames] = names();
  const slot = shortHash(`2 ${name}`);
  try {
    return inherited(slot, oldNames.map(shortHash)) ?? slot;
  } catch {
    // Storage is denied, which the game will say.
    return slot;
  }
}

function tellPost(event, json) {
  // A result names nobody, so any page that frames the game may hear it.
  if (embedded) parent.postMessage({ type: PREFIX + event, result: JSON.parse(json) }, "*");
}

export const matchEnded = (json) => tellPost("match-end", json);
export const puzzleEnded = (json) => tellPost("puzzle-end", json);

function canScroll(node, [across, down]) {
  const { overflowX, overflowY } = getComputedStyle(node);
  if (node !== document.documentElement && !/auto|scroll/.test(down ? overflowY : overflowX)) return false;
  const [at, end] = down
    ? [node.scrollTop, node.scrollHeight - node.clientHeight]
    : [node.scrollLeft, node.scrollWidth - node.clientWidth];
  return across + down < 0 ? at >= 1 : end - at > 1;
}

// A scroll that the frame has no room for would pass to the post, and carry the table off the screen.
function keepKeysFromPost() {
  let pressed = null;
  addEventListener("pointerdown", ({ target }) => (pressed = target));
  // On the window, so after the game has had the key.
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!Object.hasOwn(SCROLLS, key) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (target.closest?.(key === " " ? "input, select, textarea, button, summary" : "input, select, textarea")) return;
    // With nothing in focus, the browser scrolls what was last pressed.
    let node = pressed?.isConnected && target.contains(pressed) ? pressed : target;
    while (node && !canScroll(node, SCROLLS[key])) node = node.parentElement;
    if (!node) event.preventDefault();
  });
}

if (embedded) keepKeysFromPost();
