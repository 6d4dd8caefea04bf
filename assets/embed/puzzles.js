// A puzzle's position comes in a small script, which needs no CORS and no more of a post's policy.
import { PUZZLES } from "build:values";

const UNIX_EPOCH_ORDINAL = 719163;

export function dailyNumber(now = new Date()) {
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 864e5 + UNIX_EPOCH_ORDINAL;
  return ((day * PUZZLES.dailyStride) % PUZZLES.dailyPool) + 1;
}

export const isInBook = (number) => number >= 1 && number <= PUZZLES.count;

export function fetchPosition(site, number) {
  const script = document.createElement("script");
  return new Promise((resolve, reject) => {
    script.addEventListener("positions", ({ detail }) => resolve(detail[(number - 1) % PUZZLES.perFile]));
    script.onload = script.onerror = reject;
    script.src = new URL(`posters/${Math.floor((number - 1) / PUZZLES.perFile)}.js`, site);
    document.head.append(script);
  }).finally(() => script.remove());
}
