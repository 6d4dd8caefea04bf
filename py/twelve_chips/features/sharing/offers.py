"""What each sheet holds."""

from collections.abc import Callable

from twelve_chips.engine.memory import fitting_deal, recall
from twelve_chips.engine.record import Participant, Record, RoundRecord
from twelve_chips.engine.view import View
from twelve_chips.features.sharing.render import Copyable, Offer
from twelve_chips.features.sharing.screen import ShareDialog
from twelve_chips.features.sharing.snippets import snippets
from twelve_chips.i18n import phrase
from twelve_chips.match import narration
from twelve_chips.match.new_match import alone_at
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.records.address import parameters
from twelve_chips.records.lineup import Lineup
from twelve_chips.records.link import MATCH, POSITION, Link, write_fragment
from twelve_chips.records.text.writer import write_text
from twelve_chips.screens.requests import ShareLink
from twelve_chips.services.context import Context
from twelve_chips.ui.picture import picture


def _link_offer(context: Context, link: Link) -> Offer:
    site, fragment = context.platform.site_url, write_fragment(link)
    topic = "question" if link.notes.questions else "position" if link.is_position else "match"
    text = Copyable("record", write_text(link.record, link.notes), "twelve-chips-match.txt")
    records = () if topic == "position" else (text,)
    first = Copyable("link" if site else "code", site + fragment)
    return Offer(topic, (first,), (*records, *snippets(context, {}, fragment)) or (text,))


def _pictured(context: Context, scene: Scene, caption: str) -> Callable[[], str]:
    def draw() -> str:
        words, art = context.words, context.platform.art_styles()
        return picture(scene, caption or words.of(scene.prompt), words, art)

    return draw


def link_sheet(context: Context, shared: ShareLink) -> ShareDialog:
    picture = _pictured(context, shared.pictured, shared.caption) if shared.pictured else None
    return ShareDialog(context, [_link_offer(context, shared.link)], picture, shared.preview)


def files_sheet(context: Context, texts: list[str]) -> ShareDialog:
    fields = tuple(Copyable(f"file.{number}", text) for number, text in enumerate(texts))
    return ShareDialog(context, [Offer("files", fields)])


def embed_sheet(context: Context, lineup: Lineup, seed: int | None) -> ShareDialog:
    fields = snippets(context, parameters(lineup, seed))
    return ShareDialog(context, [Offer("embed" if fields else "no-embed", fields)])


def result_sheet(context: Context, record: Record, lines: dict[str, str]) -> ShareDialog:
    """`lines` are other features'. A day's result goes before the match itself."""
    offers = [Offer(topic, (Copyable(topic, text),)) for topic, text in lines.items()]
    offers.insert(len(offers) if record.daily else 0, _link_offer(context, Link(MATCH, record)))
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
    return link_sheet(context, ShareLink(Link(POSITION, record), scene))
