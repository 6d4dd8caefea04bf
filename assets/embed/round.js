// As much of the rules as a poster needs. tests/site/test_poster_browser.py holds it equal to the engine.
const LIMIT = 21;
const DEALT_PER_COLOUR = 2;
export const CHIPS_PER_SEAT = 4;

export const isRed = (chip) => chip >= 4 && chip <= 9;
export const sorted = (chips) => [...chips].sort((a, b) => a - b);
export const sum = (chips) => chips.reduce((total, chip) => total + chip, 0);
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const ofColour = (chips, red) => chips.filter((chip) => isRed(chip) === red);
export const box = (players) => [...times(12, (index) => index + 1), ...(players === 4 ? [3, 4, 9, 10] : [])];

export function remove(chips, chip) {
  return chips.includes(chip) && Boolean(chips.splice(chips.indexOf(chip), 1));
}

export class Round {
  // Each is { seat, chip }, in the order played.
  centre = [];
  isTaking = false;

  // A hand may be empty, for a seat whose deal is not known: its plays then tell what it was dealt.
  constructor(hands, leader) {
    this.dealt = hands.map(sorted);
    this.hands = hands.map(sorted);
    this.banks = hands.map(() => []);
    this.opener = this.leader = this.toMove = leader;
  }

  get isOver() {
    return !this.isTaking && this.banks[this.leader].length === CHIPS_PER_SEAT;
  }

  get legalMoves() {
    if (this.isOver) return [];
    const chips = this.isTaking ? this.centre.map(({ chip }) => chip) : this.hands[this.toMove];
    return sorted(new Set(this.isTaking && chips.some(isRed) ? chips.filter(isRed) : chips));
  }

  apply(chip) {
    const { centre, toMove: seat } = this;
    this.toMove = (seat + 1) % this.hands.length;
    if (this.isTaking) {
      centre.splice(centre.findIndex((lying) => lying.chip === chip), 1);
      (seat === this.leader ? this.banks : this.hands)[seat].push(chip);
      this.isTaking = centre.length > 0;
      if (!this.isTaking) this.opener = this.leader;
      return;
    }
    if (!remove(this.hands[seat], chip)) this.dealt[seat].push(chip);
    if (centre.push({ seat, chip }) === this.hands.length) {
      this.leader = this.toMove = centre.reduce((best, next) => (next.chip > best.chip ? next : best)).seat;
      this.isTaking = true;
    }
  }

  // How many chips of this colour the seat was dealt and has not yet shown.
  unshown(seat, red) {
    return DEALT_PER_COLOUR - ofColour(this.dealt[seat], red).length;
  }

  // The chips that a seat has not shown, but that can be nowhere else.
  deduced(seat, red) {
    const pool = ofColour(box(this.hands.length), red);
    for (const chip of this.dealt.flat()) remove(pool, chip);
    const elsewhere = pool.length - this.unshown(seat, red);
    return sorted(pool).filter((chip, index, all) => all[index + elsewhere] === chip);
  }

  winners(scoring) {
    const sums = this.hands.map((hand, seat) => sum(hand) + sum(this.banks[seat]));
    const share = scoring === "halve" ? 0.5 : Number(Math.min(...sums) > LIMIT);
    const scores = sums.map((total) => (total > LIMIT ? total * share : total));
    return scores.flatMap((score, seat) => (score === Math.max(...scores) ? [seat] : []));
  }
}

export function played({ hands, leader, moves }) {
  const round = new Round(hands, leader);
  for (const chip of moves) round.apply(chip);
  return round;
}
