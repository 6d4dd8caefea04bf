// A puzzle's position comes in a small script, which needs no CORS and no more of a post's policy.
import { PUZZLES } from "build:values";

const UNIX_EPOCH_ORDINAL = 719163;

// The files list the book, and after it the daily puzzles in the order in which they come round.
function dailyPlace(now = new Date()) {
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 864e5 + UNIX_EPOCH_ORDINAL;
  return PUZZLES.days && PUZZLES.count + ((day - 1) % PUZZLES.days) + 1;
}

// Its place in the files, from 1, or 0 if there is no such puzzle.
export function numberOf(name) {
  if (name === "daily") return dailyPlace();
  return /^\d+$/.test(name) && name <= PUZZLES.count ? Number(name) : 0;
}

export function fetchPosition(site, number) {
  const script = document.createElement("script");
  return new Promise((resolve, reject) => {
    script.addEventListener("positions", ({ detail }) => resolve(detail[(number - 1) % PUZZLES.perFile]));
    script.onload = script.onerror = reject;
    script.src = new URL(`posters/${Math.floor((number - 1) / PUZZLES.perFile)}.js`, site);
    document.head.append(script);
  }).finally(() => script.remove());
}
