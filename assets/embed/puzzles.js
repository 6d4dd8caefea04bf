// Which puzzle a poster shows, and its position.
import { PUZZLES } from "build:values";
import { fetched } from "./fetched.js";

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

export async function fetchPosition(number) {
  return (await fetched(Math.floor((number - 1) / PUZZLES.perFile)))[(number - 1) % PUZZLES.perFile];
}
