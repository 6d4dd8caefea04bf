"""What each sheet holds."""

from collections.abc import Callable

from twelve_chips.engine.match import Match
from twelve_chips.engine.memory import fitting_deal, recall
from twelve_chips.engine.record import Participant, Record, RoundRecord
from twelve_chips.engine.view import View
from twelve_chips.features.challenges.store import challenge_from
from twelve_chips.features.sharing.render import Copyable, Offer
from twelve_chips.features.sharing.screen import ShareDialog
from twelve_chips.features.sharing.snippets import snippets
from twelve_chips.i18n import phrase
from twelve_chips.match import narration
from twelve_chips.match.controller import MatchController
from twelve_chips.match.new_match import alone_at
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.records.address import parameters
from twelve_chips.records.challenge import TOP_SCORE, Challenge, score_in, write_challenge
from twelve_chips.records.link import MATCH, POSITION, Link, write_fragment
from twelve_chips.records.text.writer import write_text
from twelve_chips.screens.navigator import Navigator
from twelve_chips.services.context import Context
from twelve_chips.storage.save_format import Save
from twelve_chips.storage.settings import Lineup
from twelve_chips.ui.actions import ScreenKind


def _link_offer(context: Context, link: Link) -> Offer:
    site, fragment = context.platform.site_url, write_fragment(link)
    topic = "question" if link.notes.question else "position" if link.is_position else "match"
    text = Copyable("record", write_text(link.record, link.notes), "twelve-chips-match.txt")
    records = () if topic == "position" else (text,)
    first = Copyable("link" if site else "code", site + fragment)
    return Offer(topic, (first,), (*records, *snippets(context, {}, fragment)) or (text,))


def _pictured(context: Context, scene: Scene, caption: str) -> Callable[[], str]:
    def draw() -> str:
        from twelve_chips.ui.picture import picture

        return picture(scene, caption or context.words.of(scene.prompt), context.words)

    return draw


def link_sheet(context: Context, link: Link, pictured: Scene | None = None) -> ShareDialog:
    caption = link.notes.question.text if link.notes.question else ""
    picture = _pictured(context, pictured, caption) if pictured else None
    return ShareDialog(context, [_link_offer(context, link)], picture)


def embed_sheet(context: Context, lineup: Lineup, seed: int | None) -> ShareDialog:
    fields = snippets(context, parameters(lineup, seed))
    return ShareDialog(context, [Offer("embed" if fields else "no-embed", fields)])


def daily_line(context: Context, match: Match) -> str:
    """Rounds won and lost and the score, and nothing of the chips."""
    score, day, site = score_in(match), match.setup.daily, context.platform.site_url
    rounds = "".join("🟡" if won else "⚫" for won in score.rounds)
    outcome = phrase("score", score=score.score, top=TOP_SCORE)
    if score.assisted:
        outcome = phrase("clauses", first=outcome, second=phrase("assisted"))
    line = context.words("daily.line", date=day, rounds=rounds, outcome=outcome)
    return f"{line} {site}?daily={day}" if site else line


def _challenge_offer(context: Context, challenge: Challenge, match: Match) -> Offer:
    dare = context.words("challenge.line", score=score_in(match).score, top=TOP_SCORE)
    line = f"{dare} {context.platform.site_url}?beat={write_challenge(challenge)}"
    return Offer("challenge", (Copyable("challenge", line),))


def result_sheet(context: Context, save: Save) -> ShareDialog:
    match = save.match
    offers = [_link_offer(context, Link(MATCH, match.record))]
    if match.setup.daily and match.winners:
        offers.insert(0, Offer("daily", (Copyable("result", daily_line(context, match)),)))
    elif context.platform.site_url and (challenge := challenge_from(save)):
        offers.append(_challenge_offer(context, challenge, match))
    return ShareDialog(context, offers)


def position_record(view: View, seats: tuple[Participant, ...]) -> Record:
    """Built from the view alone: the chips that the seat has not seen are dealt again."""
    moves = tuple(step.chip for step in view.steps)
    record = Record(view.rules, seats, view.tokens, (RoundRecord(fitting_deal(view), moves),))
    return alone_at(record, view.seat)


def position_sheet(context: Context, view: View, seats: tuple[Participant, ...]) -> ShareDialog:
    record = position_record(view, seats)
    names, asks = narration.names_of(record.seats), phrase("sheet.position")
    hands = {view.seat: view.hand}
    scene = Scene(PagePhase.WAIT, view, record.seats, names, hands, asks, memory=recall(view))
    return link_sheet(context, Link(POSITION, record), scene)


def sheet_for(
    kind: ScreenKind, navigator: Navigator, controller: MatchController | None
) -> ShareDialog | None:
    """Of the table on show, if it has such a thing to give."""
    context = navigator.context
    if controller is None:
        is_embed = kind == ScreenKind.EMBED
        return (
            embed_sheet(context, navigator.lineup, navigator.public_seed(None))
            if is_embed
            else None
        )
    setup, save = controller.setup, controller.source.save
    if kind == ScreenKind.EMBED:
        lineup = Lineup(setup.seats, setup.rules.scoring)
        return embed_sheet(context, lineup, navigator.public_seed(save))
    if kind == ScreenKind.POSITION and controller.phase.asks_for_a_chip:
        return position_sheet(context, controller.view, setup.seats)
    if kind == ScreenKind.SHARE and controller.phase.shows_all_chips:
        return result_sheet(context, save)
    return None
