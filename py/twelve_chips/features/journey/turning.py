"""One sentence on where a lost try turned, from what the player's seat had seen."""

from collections.abc import Iterator

from twelve_chips.engine.match import Match, views_of
from twelve_chips.engine.rules import LIMIT
from twelve_chips.engine.scoring import Result, scores_of
from twelve_chips.engine.view import Phase, View
from twelve_chips.features.journey.feats import PLAYER
from twelve_chips.features.journey.table import JourneyTable
from twelve_chips.features.journey.tips import advice_of
from twelve_chips.i18n import Phrase, phrase

OwnMove = tuple[View, int]


def _facts(
    table: JourneyTable, moves: list[OwnMove], result: Result
) -> Iterator[tuple[View, Phrase]]:
    """The one that the player can best act on comes first."""
    for view, chip in moves:
        if (advice := advice_of(table.all_tips, view)) and chip not in advice.chips:
            yield view, advice.fact(chip)
    takes = [(view, chip) for view, chip in moves if view.phase == Phase.TAKE]
    last, taken = takes[-1]
    total, others = last.total + taken, result.sums[PLAYER + 1 :]

    def score(chip: int) -> float:
        return scores_of(table.scoring, [last.total + chip, *others])[PLAYER]

    if score(best := max(last.legal_moves(), key=score)) > score(taken):
        yield last, phrase("fact.sum", chip=taken, total=total, best=best, other=last.total + best)
    if not result.scores[PLAYER]:
        for view, chip in takes:
            if view.leader == PLAYER and (bank := sum(view.banks[PLAYER]) + chip) > LIMIT:
                yield view, phrase("fact.locked", chip=chip, total=bank)
        safe = [at for at, (view, chip) in enumerate(takes) if view.total + chip <= LIMIT]
        if safe:
            view, chip = takes[safe[-1] + 1]
            yield view, phrase("fact.went-over", chip=chip, total=view.total + chip)
    yield last, phrase("fact.ended", total=total, best=result.sums[result.winners[0]])


def turning_point(table: JourneyTable, match: Match) -> Phrase:
    """Of a match, it looks at the last round that the player did not win."""
    record, trick_length = match.record, 2 * table.rules.players
    index = max(at for at, winners in enumerate(match.round_winners) if PLAYER not in winners)
    chips = record.rounds[index].moves
    played = list(zip(views_of(record, index, PLAYER), chips, strict=False))
    first = trick_length * table.deals.get(match.seed, 0)
    own = [each for each in played[first:] if each[0].legal_moves()]
    result = Match.from_record(record.until(index, len(chips))).round.result()
    view, fact = next(_facts(table, own, result))
    trick = len(view.steps) // trick_length + 1
    if table.is_match:
        return phrase("turn.match", round=index + 1, trick=trick, fact=fact)
    return phrase("turn.round", trick=trick, fact=fact)
