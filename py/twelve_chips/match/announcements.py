"""What is said and sounded as a round goes on, and what the host page hears at the end."""

from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record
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


def report_to_host(context: Context, record: Record) -> None:
    match = Match.from_record(record)
    summary = {
        "players": match.rules.players,
        "scoring": match.rules.scoring,
        "winners": match.winners,
        "tokens": match.tokens,
        "assisted": match.setup.assisted,
    }
    if match.rules.quick:
        summary["quick"] = True
    context.platform.match_ended(compact_json(summary))


def announce_result(context: Context, scene: Scene, result: Result, winners: list[int]) -> None:
    """At once, for someone who cannot watch the counting. `winners` are the match's."""
    context.announce(narration.why_round_ended(scene.view, scene.names))
    for line in narration.result_lines(scene.view.rules.scoring, result, scene.names):
        context.announce(line)
    if winners:
        context.announce(narration.victory("match", winners, scene.names))
