// Reads a link as records/link.py does, and throws where it is not whole.
import { FORMAT } from "build:values";
import { CHIPS_PER_SEAT, Round, box, ofColour, remove, times } from "./round.js";

const CHECK = 4;
const BREAK = 0xff;

function insist(isSound) {
  if (!isSound) throw new Error("not a whole link");
}

const inBase = (digits, base) => [...digits].reduce((all, digit) => all * base + BigInt(parseInt(digit, 36)), 0n);
const utf8 = (bytes) => new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(Uint8Array.from(bytes));

// A post on plain http has no digest. There, the body's own structure has to show the damage.
async function checkSum(text, check) {
  const digest = await crypto.subtle?.digest("SHA-256", new TextEncoder().encode(`link/${text}#1`));
  if (!digest) return;
  const rest = new Uint8Array(digest).reduce((all, byte) => (all * 256 + byte) % 36 ** CHECK, 0);
  insist(rest === parseInt(check, 36));
}

function readRecord(digits, version) {
  let number = inBase(digits, 36n);
  function take(bound) {
    const value = Number(number % BigInt(bound));
    number /= BigInt(bound);
    return value;
  }
  const isStudy = version > 3;
  const isQuick = isStudy ? take(2) : version > 2;
  const players = 2 + take(3);
  const scoring = ["bust", "halve"][take(2)];
  // Whether it was assisted, and the day of a daily deal.
  take(2);
  if (take(2)) take(1 << 22);
  const seats = times(players, () => {
    const [player, tokens, face] = [FORMAT.players[take(16)], take(3), isStudy && take(25)];
    insist(player && !(isQuick && tokens));
    return { player, tokens, face, name: player === "person" ? utf8(times(take(128), () => take(256)).reverse()) : "" };
  });
  const rounds = times(take(16), () => {
    const leader = take(players);
    const hands = times(players, () => times(CHIPS_PER_SEAT, () => take(13)));
    const [left, round] = [box(players), new Round(hands, leader)];
    insist(hands.every((hand) => ofColour(hand, true).length === 2 && hand.every((chip) => remove(left, chip))));
    const moves = times(take(128), () => {
      const legal = round.legalMoves;
      const chip = legal[take(legal.length)];
      round.apply(chip);
      return chip;
    });
    return { hands, leader, moves, isOver: round.isOver };
  });
  insist(!number && rounds.length);
  return { scoring, isQuick, seats, rounds };
}

// The small Russian letters and the control codes have traded places.
// eslint-disable-next-line no-control-regex
const swapped = (text) => text.replace(/[\0-\x1f\u0430-\u044f]/g, (letter) => {
  const code = letter.charCodeAt(0);
  return String.fromCharCode(code < 32 ? code + 0x430 : code - 0x430);
});

async function inflated(digits) {
  const bits = [...digits].map((digit) => parseInt(digit, 32).toString(2).padStart(5, "0")).join("");
  const packed = Uint8Array.from(bits.match(/.{8}/g), (byte) => parseInt(byte, 2));
  // The browser's inflater takes no dictionary, so ours goes in front, as a stored block.
  const likely = Uint8Array.from(atob(FORMAT.likely), (letter) => letter.charCodeAt(0));
  const { length } = likely;
  const stored = Uint8Array.of(0, length, length >> 8, ~length, ~length >> 8);
  const stream = new Blob([stored, likely, packed]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  const [reader, bytes] = [stream.getReader(), []];
  for (let part; !(part = await reader.read()).done; ) {
    insist(bytes.length + part.value.length <= length + FORMAT.mostBytes);
    for (const byte of part.value) bytes.push(byte);
  }
  return bytes.slice(length);
}

// The comments on answers are left unread: they are for after the reader's move.
async function readNotes(digits, version, rounds) {
  const parts = [[]];
  for (const byte of await inflated(digits)) byte === BREAK ? parts.push([]) : parts.at(-1).push(byte);
  const [[flags, ...numbers], ...texts] = parts;
  const nextText = () => swapped(utf8(texts.shift()));
  const start = flags & 1 ? numbers.splice(0, 2) : undefined;
  const comments = Object.fromEntries(times(numbers.shift(), () => [numbers.splice(0, 2), nextText()]));
  // Each question is its round, its move and its text.
  const [title, ...questions] = version > 3 ? JSON.parse(nextText()) : [""];
  if (flags & 2) questions.push([rounds.length - 1, rounds.at(-1).moves.length, nextText()]);
  return { start: start ?? questions[0], comments, seat: flags >> 3 ? (flags >> 3) - 1 : 0, title, questions };
}

// `fragment` may have been escaped, wrapped or upper-cased on its way.
export async function readLink(fragment) {
  insist(fragment.length <= FORMAT.mostLetters);
  const plain = decodeURIComponent(fragment).toLowerCase().split("#").pop();
  const [, kind, rest] = plain.match(/^\W*(?:([mp])\s*=)?(.*)/s);
  const code = rest.replace(/[^0-9a-z]/g, "");
  insist(/^[1-4]/.test(code));
  const start = code[0] === "1" ? 3 : 7;
  const middle = start + parseInt(code.slice(1, 3), 36);
  const end = middle + parseInt(`0${code.slice(3, start)}`, 36);
  insist(code.length >= end + CHECK);
  await checkSum(code.slice(0, end), code.slice(end, end + CHECK));
  const record = readRecord(code.slice(start, middle), code[0]);
  const notes = end > middle ? await readNotes(code.slice(middle, end), code[0], record.rounds) : undefined;
  const isAlone = record.seats.filter(({ player }) => player === "person").length === 1;
  const isAsking = notes?.questions.length;
  insist(isAsking || isAlone || kind !== "p");
  const isPosition = kind ? kind === "p" : isAlone && !notes && !record.rounds.at(-1).isOver;
  return { kind: isPosition && !isAsking ? "position" : notes ? "replay" : "review", record, notes };
}
