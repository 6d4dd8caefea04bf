// Shows what the game will open on while Python starts, and remembers a press on it.
// Python draws these pictures: see py/twelve_chips/app/prerender.py.
import { BUILD } from "build:values";
import { ownPrefix } from "./copies.js";
import { PREFIX, embedded, ourQuery } from "./frame.js";

// Not under PREFIX: it is no data of the player's, and other tabs need not hear of it.
// The key keeps its first name, so that a new picture replaces what an earlier release left.
const KEY = "twelve-chips-still";
const MARK = "early-";
const SHAPING = /^twelve-chips:(settings$|open$|at-table:$|match:)/;
// Loosely, since Python also reads addresses that were escaped on their way.
const ASKS_FOR_MORE = new RegExp(`${BUILD.matchParameters}|relays|#.`, "i");

const shapingKeys = (own = ownPrefix()) =>
  Object.keys(localStorage).filter((key) => key.startsWith(own) && SHAPING.test(key.slice(own.length)));

// All that decides what a visit opens on.
function circumstances() {
  const stored = shapingKeys().sort();
  return JSON.stringify([BUILD.release, ownPrefix(), ourQuery(), location.hash, stored.map((key) => localStorage.getItem(key))]);
}

function fittingMarkup() {
  const { lang } = document.documentElement;
  if (!shapingKeys().length) {
    return ASKS_FOR_MORE.test(location.search + location.hash) ? "" : BUILD.firstScreens[lang];
  }
  const kept = JSON.parse(localStorage.getItem(KEY));
  const isThisTabs = sessionStorage.getItem(`${ownPrefix()}${PREFIX}open`)?.includes(kept.entry) ?? true;
  return isThisTabs && kept.lang === lang && kept.circumstances === circumstances() ? kept.html : "";
}

let press = null;

function remember({ target, currentTarget: screen }) {
  const button = target.closest("button:not([aria-disabled])");
  if (!button) return;
  const marks = [...button.attributes].filter(({ name }) => name.startsWith(MARK));
  const named = Object.fromEntries(marks.map(({ name, value }) => [name.slice(MARK.length), value]));
  press = { marks: JSON.stringify(named), circumstances: circumstances() };
  screen.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
  screen.querySelector("[data-action]")?.removeAttribute("data-action");
  button.setAttribute("aria-busy", "true");
}

export function showPrerender() {
  try {
    const html = embedded || BUILD.page ? "" : fittingMarkup();
    if (!html) return;
    const screen = Object.assign(document.createElement("div"), { id: "prerender", className: "app", innerHTML: html });
    screen.addEventListener("click", remember);
    document.querySelector("#game .shell").prepend(screen);
  } catch {
    // There is none, or storage is denied: the loading page stays.
  }
}

// The marks of what was pressed, unless another tab has played on since.
export const earlyPress = () => (press && press.circumstances === circumstances() ? press.marks : "");

// True if there was one.
export function dropPrerender() {
  try {
    const wasKept = localStorage.getItem(KEY) !== null;
    localStorage.removeItem(KEY);
    return wasKept;
  } catch {
    return false;
  }
}

export function keepPrerender(html, lang, entry) {
  if (embedded || BUILD.oneFile || BUILD.page) return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ html, lang, entry, circumstances: circumstances() }));
  } catch {
    dropPrerender();
  }
}
