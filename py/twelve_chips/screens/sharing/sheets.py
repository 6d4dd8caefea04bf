"""What each sheet holds."""

from twelve_chips.coach.memory import fitting_deal
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record, RoundRecord, Sitter
from twelve_chips.engine.view import View
from twelve_chips.formats.address import parameters, query_of
from twelve_chips.formats.link import MATCH, POSITION, Link, write_fragment
from twelve_chips.formats.settings import Lineup
from twelve_chips.formats.text import write_text
from twelve_chips.i18n import phrase
from twelve_chips.play.context import Context
from twelve_chips.play.openings import alone_at
from twelve_chips.play.sitting import Sitting
from twelve_chips.screens.sharing.screen import Sheet
from twelve_chips.screens.sharing.tree import Copyable
from twelve_chips.screens.visit import Visit
from twelve_chips.ui.actions import ScreenKind


def _snippets(context: Context, table: dict[str, str], fragment: str = "") -> list[Copyable]:
    site = context.platform.site_url.replace("&", "&amp;").replace('"', "%22")
    if not site:
        return []
    values = table | {"lang": context.words.lang}
    if context.setting("speed") != "normal":
        values["speed"] = context.setting("speed")
    attributes = values | {"link": fragment[1:]} if fragment else values
    written = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    element = (
        f'<script src="{site}embed.js" async></script>\n<twelve-chips {written}></twelve-chips>'
    )
    frame = (
        f'<iframe src="{site}?{query_of(values).replace("&", "&amp;")}{fragment}" '
        f'title="{context.words("title")}" width="600" height="560" loading="lazy" '
        'allow="clipboard-write" style="border:0;max-width:100%"></iframe>'
    )
    return [Copyable("element", element), Copyable("iframe", frame)]


def _link_field(context: Context, fragment: str) -> Copyable:
    site = context.platform.site_url
    return Copyable("link" if site else "code", site + fragment)


def embed_sheet(context: Context, lineup: Lineup, seed: int | None) -> Sheet:
    fields = _snippets(context, parameters(lineup, seed))
    return Sheet(context, "embed" if fields else "no-embed", fields)


def daily_line(context: Context, match: Match) -> str:
    """Rounds won and lost, and nothing of the chips."""
    own = match.heading.people[0]
    rounds = "".join("🟡" if own in winners else "⚫" for winners in match.round_winners)
    outcome = phrase("daily.won" if own in match.winners else "daily.lost")
    if match.heading.assisted:
        outcome = phrase("clauses", first=outcome, second=phrase("assisted"))
    line = context.words("daily.line", date=match.heading.daily, rounds=rounds, outcome=outcome)
    return f"{line} {context.platform.site_url}".rstrip()


def daily_sheet(context: Context, match: Match) -> Sheet:
    return Sheet(context, "daily", [Copyable("result", daily_line(context, match))])


def record_sheet(context: Context, record: Record) -> Sheet:
    fragment = write_fragment(Link(MATCH, record))
    text = Copyable("record", write_text(record), "twelve-chips-match.txt")
    fields = [_link_field(context, fragment), text, *_snippets(context, {}, fragment)]
    return Sheet(context, "match", fields)


def position_record(view: View, seats: tuple[Sitter, ...]) -> Record:
    """Built from the view alone: the chips that the seat has not seen are dealt again."""
    moves = tuple(step.chip for step in view.steps)
    record = Record(view.rules, seats, view.tokens, (RoundRecord(fitting_deal(view), moves),))
    return alone_at(record, view.seat)


def position_sheet(context: Context, view: View, seats: tuple[Sitter, ...]) -> Sheet:
    fragment = write_fragment(Link(POSITION, position_record(view, seats)))
    fields = [_link_field(context, fragment), *_snippets(context, {}, fragment)]
    return Sheet(context, "position", fields)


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
        if heading.daily and save.match.winners:
            return daily_sheet(context, save.match)
        return record_sheet(context, save.match.record)
    return None
