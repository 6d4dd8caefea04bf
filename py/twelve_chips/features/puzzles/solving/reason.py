"""Why a puzzle was won or lost: what its play has, and the play after another move has not."""

from twelve_chips.bots.bag import bag_of
from twelve_chips.bots.simple import rule_of_thumb
from twelve_chips.coach.analysis import WIN, Verdict
from twelve_chips.coach.facts import Playout
from twelve_chips.coach.outlook import Outlook
from twelve_chips.coach.sentences import Names, Writer
from twelve_chips.engine.view import View
from twelve_chips.features.puzzles.referee import Referee
from twelve_chips.i18n import Phrase
from twelve_chips.work import Work

_REFUTED = Verdict(0.0, None)


def reason_for(view: View, moves: tuple[int, ...], names: Names) -> Work[Phrase | None]:
    """`moves` end the round from the choice that decided it: the first, or the wrong one.

    After a wrong move only that move is spoken of, so that the answer is still there to find.
    """
    referee = Referee(view)
    played = referee.playout_of(moves)
    winning = yield from referee.winning_moves(referee.start)
    others = tuple(move for move in view.legal_moves() if move not in winning)
    is_won = moves[0] in winning
    if not (winning and others):
        return None
    other = rule_of_thumb(referee.start, bag_of(view.dealt), others) if is_won else winning[0]
    instead = yield from referee.playout(other)
    won, lost = (played, instead) if is_won else (instead, played)
    if view.seat not in won.winners or view.seat in lost.winners:
        return None
    writer = Writer(view, names, _side(view, WIN, won), _side(view, _REFUTED, lost))
    return writer.advice().sentence if is_won else writer.warning()


def _side(view: View, verdict: Verdict, line: Playout) -> tuple[Outlook, Playout]:
    return Outlook(view.seat, verdict, [(line, 1)], [(line, 1)]), line
