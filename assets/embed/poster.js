// Draws a scene on the button that starts the game. Every string goes in as text.
import { CHIPS_PER_SEAT, isRed, sum, times } from "./round.js";

const TOKENS_TO_WIN = 3;
// Clockwise from the reader's seat.
const PLACES = { 2: ["bottom", "top"], 3: ["bottom", "left", "right"], 4: ["bottom", "left", "top", "right"] };

function part(look, ...children) {
  const node = document.createElement("span");
  node.className = look;
  node.append(...children.flat().filter(Boolean));
  return node;
}

function chip(value, words, look = "") {
  const isKnown = typeof value === "number";
  const colour = isKnown ? (isRed(value) ? "red" : "blue") : value;
  const face = isKnown ? part(value === 6 || value === 9 ? "number underlined" : "number", `${value}`) : part("emblem");
  const node = part(`chip ${colour} ${look}`, face);
  node.role = "img";
  node.ariaLabel = isKnown ? words[`chip.${colour}`].replace("{chip}", value) : words[`chip.hidden-${colour}`];
  return node;
}

function nameOf({ kind, seats, viewer }, seat, words) {
  const { player, name } = seats[seat];
  const isAlone = seats.filter((each) => each.player === "person").length === 1;
  if (kind === "question" && seat === viewer) return words.you;
  if (player !== "person") return words.bots[player][(seat + 3) % 4];
  const isReader = isAlone && kind !== "question" && kind !== "replay" && kind !== "review";
  return name || (isReader ? words.you : words.player.replace("{number}", seat + 1));
}

function seatPart(scene, seat, place, words) {
  const { player, tokens, hand, bank, isOpen, hasTurn } = scene.seats[seat];
  const held = hand.map((value) => chip(value, words, isOpen ? "" : "down"));
  const banked = part("bank", bank.map((value) => chip(value, words)));
  banked.role = "group";
  banked.ariaLabel = words.bank.replace("{total}", sum(bank));
  banked.dataset.total = sum(bank);
  const standing = scene.kind === "table"
    ? player !== "person" && part("level", words[`level.${player}`])
    : part("tokens", times(scene.isQuick ? 1 : TOKENS_TO_WIN, (index) => part(index < tokens ? "token won" : "token")));
  return part(
    `seat ${place}${hasTurn ? " turn" : ""}`,
    part(scene.kind === "table" ? "who waiting" : "who", part("name", nameOf(scene, seat, words)), standing),
    part(
      "chips",
      bank.length && banked,
      part("hand", held, times(CHIPS_PER_SEAT - bank.length - hand.length, () => part("vacant"))),
    ),
  );
}

function table(scene, words) {
  const players = scene.seats.length;
  const places = PLACES[players].map((place, turn) => [(scene.viewer + turn) % players, place]);
  const spots = places.map(([seat, place]) => {
    const { played } = scene.seats[seat];
    return part(`spot ${place}`, played ? chip(played, words) : part("vacant"));
  });
  const centre = part("centre", spots);
  centre.role = "group";
  centre.ariaLabel = words.centre;
  return part(`table for-${players}`, places.map(([seat, place]) => seatPart(scene, seat, place, words)), centre);
}

function caption(scene, words) {
  if (scene?.text) return Object.assign(part("caption authors", scene.text), { dir: "auto", lang: "" });
  if (scene?.kind === "puzzle") return part("caption", words.solve);
  if (scene?.kind === "replay" || scene?.kind === "review") return part("caption", words.recorded);
  const isAsked = scene?.seats[scene.viewer].hasTurn;
  return part("caption", isAsked ? words[scene.isTaking ? "which-take" : "which-play"] : words.tagline);
}

// With no scene, it is the game's own poster. `topic` says which puzzle it is.
export function poster(scene, topic, words) {
  const verb = { question: words.answer, replay: words.watch, review: words.watch }[scene?.kind] ?? words.play;
  const start = part("start", part("play", verb), " ", part("size", words.size));
  if (!scene) {
    const logo = part("logo", [5, 12, 7].map((value) => chip(value, words)));
    logo.ariaHidden = true;
    return [logo, part("title", words.title), " ", topic ? part("caption", topic) : caption(scene, words), " ", start];
  }
  const heading = part("heading", part("brand", topic || words.title), " ", part("rule", words[scene.scoring]));
  return [heading, " ", caption(scene, words), part("board", table(scene, words)), start];
}
