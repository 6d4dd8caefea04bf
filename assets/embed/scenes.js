// What a poster shows, as plain data. A chip is its number, or just its colour if that is hidden.
import { FORMAT } from "build:values";
import { ofColour, played, sorted, times } from "./round.js";

const PERSON = "person";
const colourOf = (red) => (red ? "red" : "blue");
const sitter = (player) => ({ player, name: "", tokens: 0 });

// `round` knows the deals of the open seats alone, so no hidden number can get into a scene.
function seatsAt(round, sitters, openSeats, { remembers = false } = {}) {
  return sitters.map((each, seat) => {
    const isOpen = openSeats.includes(seat);
    const backs = (red) => {
      const seen = ofColour(round.hands[seat], red);
      const known = remembers ? sorted([...seen, ...round.deduced(seat, red)]) : [];
      return times(seen.length + round.unshown(seat, red), (index) => known[index] ?? colourOf(red));
    };
    return {
      ...each,
      animal: FORMAT.cast[each.face - 1] ?? FORMAT.animals[each.player][seat],
      isOpen,
      hasTurn: seat === round.toMove && !round.isOver,
      hand: isOpen ? sorted(round.hands[seat]) : [...backs(true), ...backs(false)],
      bank: round.banks[seat],
      played: round.centre.find((lying) => lying.seat === seat)?.chip,
    };
  });
}

export function linkScene({ kind, record: { scoring, isQuick, seats, rounds }, notes }) {
  const [index, count] = kind === "position" ? [rounds.length - 1, Infinity] : notes?.start ?? [0, 0];
  // Until the round's next question, the table is seen as its seat sees it.
  const [, asked, question] = notes?.questions.find(([round, moves]) => round === index && moves >= count) ?? [];
  if (question !== undefined) kind = "question";
  const isWatched = kind === "replay" || kind === "review";
  const until = (end) => ({ ...rounds[index], moves: rounds[index].moves.slice(0, end) });
  const shown = until(count);
  const ended = [...rounds.slice(0, index), shown].map(played).filter((round) => round.isOver);
  const won = ended.flatMap((round) => round.winners(scoring));
  const sitters = seats.map((each, seat) => ({ ...each, tokens: each.tokens + won.filter((by) => by === seat).length }));
  const person = Math.max(0, seats.findIndex(({ player }) => player === PERSON));
  const viewer = { question: played(until(asked)).toMove, replay: notes?.seat }[kind] ?? person;
  const open = isWatched ? [...seats.keys()] : [viewer];
  const round = played({ ...shown, hands: shown.hands.map((hand, seat) => (open.includes(seat) ? hand : [])) });
  return {
    kind,
    scoring,
    isQuick,
    viewer,
    seats: seatsAt(round, sitters, open, { remembers: kind === "question" }),
    opener: round.opener,
    isTaking: round.isTaking,
    text: [notes?.comments[[index, count]], asked === count && question].filter(Boolean).join("\n"),
    title: notes?.title,
  };
}

// `3b1-145c-7ac7`, as features/puzzles/book.py writes it.
export function puzzleScene(position) {
  const [[players, scoring, leader], ...chips] = position.split("-");
  const [dealt, moves] = chips.map((digits) => [...digits].map((digit) => parseInt(digit, 16)));
  const round = played({ hands: times(+players, (seat) => (seat ? [] : dealt)), leader: +leader, moves });
  const sitters = times(+players, (seat) => sitter(seat ? FORMAT.standIn : PERSON));
  return {
    kind: "puzzle",
    scoring: scoring === "h" ? "halve" : "bust",
    viewer: 0,
    seats: seatsAt(round, sitters, [0], { remembers: true }),
    opener: round.opener,
    isTaking: round.isTaking,
  };
}

// Before the deal, as records/address.py reads it. Nothing, if the game would not set this table.
export function tableScene(parameters) {
  const given = (name) => parameters.get(name)?.trim().toLowerCase();
  if (!["players", "scoring", "bots"].some((name) => parameters.has(name))) return;
  const named = given("bots")?.split(/[\s,]+/).filter(Boolean);
  const players = given("players") ?? Math.min(4, Math.max(3, named ? named.length + !named.includes(PERSON) : 0));
  const scoring = given("scoring") ?? "bust";
  if (!/^[234]$/.test(players) || !["bust", "halve"].includes(scoring)) return;
  const bots = named ?? FORMAT.defaultBots[players];
  if (bots.length > players || !bots.every((level) => Object.values(FORMAT.players).includes(level))) return;
  const sitters = [...times(players - bots.length, () => PERSON), ...bots].map(sitter);
  const round = played({ hands: sitters.map(() => []), moves: [], leader: 0 });
  const seats = seatsAt(round, sitters, []).map((seat) => ({ ...seat, hasTurn: false }));
  return { kind: "table", scoring, opener: 0, viewer: Math.max(0, sitters.findIndex(({ player }) => player === PERSON)), seats };
}
