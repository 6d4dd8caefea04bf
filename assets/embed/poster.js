// Draws a scene on the button that starts the game. Every string goes in as text.
import { FORMAT } from "build:values";
import { fetched } from "./fetched.js";
import { CHIPS_PER_SEAT, isRed, sum, times } from "./round.js";

const TOKENS_TO_WIN = 3;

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

// As at the table, the second person of one name is numbered.
function typedNames(seats) {
  const taken = new Set();
  return seats.map(({ name }) => {
    let free = name;
    for (let number = 2; name && taken.has(free.toLowerCase()); number++) free = `${name} (${number})`;
    taken.add(free.toLowerCase());
    return free;
  });
}

function nameOf({ kind, seats, viewer }, seat, words) {
  const { player, animal } = seats[seat];
  const name = typedNames(seats)[seat];
  const isAlone = seats.filter((each) => each.player === "person").length === 1;
  if (kind === "question" && seat === viewer) return words.you;
  if (player !== "person") {
    const own = words[`animal.${animal}`];
    const isTaken = seats.some((each) => each.name.toLowerCase() === own.toLowerCase());
    return isTaken ? words["namesake-bot"].replace("{name}", own) : own;
  }
  const isReader = isAlone && kind !== "question" && kind !== "replay" && kind !== "review";
  return name || (isReader ? words.you : words.player.replace("{number}", seat + 1));
}

function shape([tag, attributes, ...children]) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) node.setAttribute(name, attributes[name]);
  node.append(...children.map(shape));
  return node;
}

// Each has its place before it comes, and the poster serves without it.
function garden(heading, look, animals) {
  const places = animals.map((animal) => {
    const place = part("place");
    fetched(animal).then((drawing) => place.append(shape(drawing)), () => {});
    return place;
  });
  return part("garden", heading, Object.assign(part(`party ${look}`, places), { ariaHidden: true }));
}

const group = (node, ariaLabel) => Object.assign(node, { role: "group", ariaLabel });

function seatPart(scene, seat, words) {
  const { player, tokens, hand, bank, isOpen, hasTurn } = scene.seats[seat];
  const tray = part("tray", times(CHIPS_PER_SEAT, (index) => (bank[index] ? chip(bank[index], words) : part("vacant"))));
  const standing = scene.kind === "table"
    ? player !== "person" && part("level", words[`level.${player}`])
    : part("tokens", times(scene.isQuick ? 1 : TOKENS_TO_WIN, (index) => part(index < tokens ? "token won" : "token")));
  return part(
    `seat${seat === scene.viewer ? " own" : ""}${hasTurn ? " turn" : ""}`,
    part("who", part("name", nameOf(scene, seat, words)), standing),
    group(tray, words.bank.replace("{total}", sum(bank))),
    part("hand", hand.map((value) => chip(value, words, isOpen ? "" : "down"))),
  );
}

const clockwise = ({ seats }, first) => times(seats.length, (turn) => (first + turn) % seats.length);

function dish(scene, words) {
  const lying = clockwise(scene, scene.opener).map((seat) => scene.seats[seat].played);
  return group(part("dish", lying.map((value) => part("spot", value ? chip(value, words) : part("vacant")))), words.centre);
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
    const fan = Object.assign(part("fan", [1, 6, 12, 9, 3].map((value) => chip(value, words))), { ariaHidden: true });
    const line = topic ? part("caption", topic) : caption(scene, words);
    // A puzzle brings its own animals, and both sets would weigh too much.
    const hosts = topic ? [] : FORMAT.hosts;
    return [garden(part("title", words.title), "logo", hosts), fan, " ", line, " ", part("wood", start)];
  }
  const heading = part("heading", part("brand", topic || scene.title || words.title), " ", part("rule", words[scene.scoring]));
  const [own, ...rivals] = clockwise(scene, scene.viewer);
  const size = `for-${scene.seats.length}`;
  return [
    garden(heading, size, rivals.map((seat) => scene.seats[seat].animal)),
    part(`rivals ${size}`, rivals.map((seat) => seatPart(scene, seat, words))),
    dish(scene, words),
    caption(scene, words),
    part("wood", seatPart(scene, own, words), start),
  ];
}
