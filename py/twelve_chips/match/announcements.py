"""What is said and sounded as a round goes on, and what the host page hears at the end."""

from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record
from twelve_chips.engine.rules import LIMIT
from twelve_chips.engine.scoring import Result
from twelve_chips.engine.view import View
from twelve_chips.i18n import phrase
from twelve_chips.match import narration
from twelve_chips.match.scene import Name, Scene
from twelve_chips.records.validation import compact_json
from twelve_chips.services.context import Context, Cue


def announce_new_deal(context: Context, number: int, leader: Name) -> None:
    context.announcements.clear()
    context.cues.append(Cue.DEAL)
    context.announce(phrase("did.deal", number=number, who=leader))


def announce_move(context: Context, view: View, names: list[Name]) -> None:
    context.cues.append(Cue(view.steps[-1].phase))
    context.announce(narration.last_move(view, names))
    if len(view.centre) == view.rules.players and (won := narration.trick_news(view, names)):
        context.announce(won)


def announce_result(context: Context, scene: Scene, result: Result, people: list[int]) -> None:
    """`people` are those at this device."""
    names, winners = scene.names, list(scene.winners)
    for line in narration.result_lines(scene.view.rules.scoring, result, names):
        context.announce(line)
    if set(people) & set(winners or result.winners):
        context.cues.append(Cue.VICTORY if winners else Cue.TOKEN)
    else:
        is_bust = any(result.sums[seat] > LIMIT for seat in people)
        context.cues.append(Cue.BUST if is_bust else Cue.REVEAL)
    if winners:
        context.announce(narration.victory("match", winners, names))


def report_to_host(context: Context, record: Record) -> None:
    match = Match.from_record(record)
    summary = {
        "players": match.rules.players,
        "scoring": match.rules.scoring,
        "winners": match.winners,
        "tokens": match.tokens,
        "assisted": match.setup.assisted,
    }
    context.platform.match_ended(compact_json(summary))
