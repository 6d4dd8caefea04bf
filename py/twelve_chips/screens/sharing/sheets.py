"""What each sheet holds."""

from collections.abc import Callable

from twelve_chips.coach.memory import fitting_deal, recall
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record, RoundRecord, Sitter
from twelve_chips.engine.view import View
from twelve_chips.formats.address import parameters
from twelve_chips.formats.challenge import TOP_SCORE, Challenge, showing_in, write_challenge
from twelve_chips.formats.link import MATCH, POSITION, Link, write_fragment
from twelve_chips.formats.save import Save
from twelve_chips.formats.settings import Lineup
from twelve_chips.formats.text import write_text
from twelve_chips.i18n import phrase
from twelve_chips.play import narration
from twelve_chips.play.challenges import challenge_from
from twelve_chips.play.context import Context
from twelve_chips.play.openings import alone_at
from twelve_chips.play.scene import PagePhase, Scene
from twelve_chips.play.sitting import Sitting
from twelve_chips.screens.sharing.screen import Sheet
from twelve_chips.screens.sharing.snippets import snippets
from twelve_chips.screens.sharing.tree import Copyable, Offer
from twelve_chips.screens.visit import Visit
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
        from twelve_chips.screens.sharing.picture import picture

        return picture(scene, caption or context.words.of(scene.prompt), context.words)

    return draw


def link_sheet(context: Context, link: Link, pictured: Scene | None = None) -> Sheet:
    caption = link.notes.question.text if link.notes.question else ""
    picture = _pictured(context, pictured, caption) if pictured else None
    return Sheet(context, [_link_offer(context, link)], picture)


def embed_sheet(context: Context, lineup: Lineup, seed: int | None) -> Sheet:
    fields = snippets(context, parameters(lineup, seed))
    return Sheet(context, [Offer("embed" if fields else "no-embed", fields)])


def daily_line(context: Context, match: Match) -> str:
    """Rounds won and lost and the score, and nothing of the chips."""
    showing, day, site = showing_in(match), match.heading.daily, context.platform.site_url
    rounds = "".join("🟡" if won else "⚫" for won in showing.rounds)
    outcome = phrase("score", score=showing.score, top=TOP_SCORE)
    if showing.assisted:
        outcome = phrase("clauses", first=outcome, second=phrase("assisted"))
    line = context.words("daily.line", date=day, rounds=rounds, outcome=outcome)
    return f"{line} {site}?daily={day}" if site else line


def _challenge_offer(context: Context, challenge: Challenge, match: Match) -> Offer:
    dare = context.words("challenge.line", score=showing_in(match).score, top=TOP_SCORE)
    line = f"{dare} {context.platform.site_url}?beat={write_challenge(challenge)}"
    return Offer("challenge", (Copyable("challenge", line),))


def result_sheet(context: Context, save: Save) -> Sheet:
    match = save.match
    offers = [_link_offer(context, Link(MATCH, match.record))]
    if match.heading.daily and match.winners:
        offers.insert(0, Offer("daily", (Copyable("result", daily_line(context, match)),)))
    elif context.platform.site_url and (challenge := challenge_from(save)):
        offers.append(_challenge_offer(context, challenge, match))
    return Sheet(context, offers)


def position_record(view: View, seats: tuple[Sitter, ...]) -> Record:
    """Built from the view alone: the chips that the seat has not seen are dealt again."""
    moves = tuple(step.chip for step in view.steps)
    record = Record(view.rules, seats, view.tokens, (RoundRecord(fitting_deal(view), moves),))
    return alone_at(record, view.seat)


def position_sheet(context: Context, view: View, seats: tuple[Sitter, ...]) -> Sheet:
    record = position_record(view, seats)
    names, asks = narration.names_of(record.seats), phrase("sheet.position")
    hands = {view.seat: view.hand}
    scene = Scene(PagePhase.WAIT, view, record.seats, names, hands, asks, memory=recall(view))
    return link_sheet(context, Link(POSITION, record), scene)


def sheet_for(kind: ScreenKind, visit: Visit, sitting: Sitting | None) -> Sheet | None:
    """Of the table on show, if it has such a thing to give."""
    context = visit.context
    if sitting is None:
        is_embed = kind == ScreenKind.EMBED
        return embed_sheet(context, visit.lineup, visit.public_seed(None)) if is_embed else None
    heading, save = sitting.heading, sitting.dealer.save
    if kind == ScreenKind.EMBED:
        lineup = Lineup(heading.seats, heading.rules.scoring)
        return embed_sheet(context, lineup, visit.public_seed(save))
    if kind == ScreenKind.POSITION and sitting.phase.asks_for_a_chip:
        return position_sheet(context, sitting.view, heading.seats)
    if kind == ScreenKind.SHARE and sitting.phase.shows_all_chips:
        return result_sheet(context, save)
    return None
