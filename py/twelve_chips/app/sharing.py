"""Things to copy: links, records, embed snippets and the day's result."""

from typing import NamedTuple

from twelve_chips.app.context import Context
from twelve_chips.app.formats.address import parameters, query_of
from twelve_chips.app.formats.link import MATCH, POSITION, Link, write_fragment
from twelve_chips.app.formats.settings import Lineup
from twelve_chips.app.formats.text import write_text
from twelve_chips.app.game import alone_at
from twelve_chips.app.screens import Screen
from twelve_chips.coach.memory import fitting_deal
from twelve_chips.engine.record import Record, Replay, RoundRecord, Seat
from twelve_chips.engine.view import View
from twelve_chips.i18n import Phrase, phrase


class Field(NamedTuple):
    name: str
    text: str
    file_name: str = ""


class Sheet(Screen):
    def __init__(self, context: Context, topic: str, fields: list[Field]) -> None:
        super().__init__("sheet")
        self.topic = topic
        self.fields = fields
        self.copied: dict[str, Phrase] = {}
        self._context = context

    def act(self, action: str, value: str) -> bool:
        field = next((field for field in self.fields if field.name == value), None)

        def done(worked: bool) -> None:
            self.copied = {value: phrase("sheet.copied" if worked else "sheet.copy-by-hand")}
            self._context.changed()

        if field and action == "copy":
            self._context.platform.copy(field.text, done)
        elif field and action == "download":
            self._context.platform.download(field.file_name, field.text)
        else:
            return False
        return True


def _snippets(context: Context, table: dict[str, str], fragment: str = "") -> list[Field]:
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
    return [Field("element", element), Field("iframe", frame)]


def _link_field(context: Context, fragment: str) -> Field:
    site = context.platform.site_url
    return Field("link" if site else "code", site + fragment)


def embed_sheet(context: Context, lineup: Lineup, seed: int | None) -> Sheet:
    fields = _snippets(context, parameters(lineup, seed))
    return Sheet(context, "embed" if fields else "no-embed", fields)


def daily_line(context: Context, replay: Replay) -> str:
    """Rounds won and lost, and nothing of the chips."""
    own = replay.record.people[0]
    rounds = "".join("🟡" if own in winners else "⚫" for winners in replay.round_winners)
    outcome = phrase("daily.won" if own in replay.winners else "daily.lost")
    if replay.record.assisted:
        outcome = phrase("clauses", first=outcome, second=phrase("assisted"))
    line = context.words("daily.line", date=replay.record.daily, rounds=rounds, outcome=outcome)
    return f"{line} {context.platform.site_url}".rstrip()


def daily_sheet(context: Context, replay: Replay) -> Sheet:
    return Sheet(context, "daily", [Field("result", daily_line(context, replay))])


def record_sheet(context: Context, record: Record) -> Sheet:
    fragment = write_fragment(Link(MATCH, record))
    text = Field("record", write_text(record), "twelve-chips-match.txt")
    fields = [_link_field(context, fragment), text, *_snippets(context, {}, fragment)]
    return Sheet(context, "match", fields)


def position_record(view: View, seats: tuple[Seat, ...]) -> Record:
    """Built from the view alone: the chips that the seat has not seen are dealt again."""
    moves = tuple(step.chip for step in view.steps)
    record = Record(view.rules, seats, view.tokens, (RoundRecord(fitting_deal(view), moves),))
    return alone_at(record, view.seat)


def position_sheet(context: Context, view: View, seats: tuple[Seat, ...]) -> Sheet:
    fragment = write_fragment(Link(POSITION, position_record(view, seats)))
    fields = [_link_field(context, fragment), *_snippets(context, {}, fragment)]
    return Sheet(context, "position", fields)
