// Which puzzle a poster shows, and its position.
import { PUZZLES } from "build:values";
import { fetched } from "./fetched.js";

const UNIX_EPOCH_ORDINAL = 719163;

export function dailyNumber(now = new Date()) {
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 864e5 + UNIX_EPOCH_ORDINAL;
  return ((day * PUZZLES.dailyStride) % PUZZLES.dailyPool) + 1;
}

export const isInBook = (number) => number >= 1 && number <= PUZZLES.count;

export async function fetchPosition(number) {
  return (await fetched(Math.floor((number - 1) / PUZZLES.perFile)))[(number - 1) % PUZZLES.perFile];
}
