from typing import NamedTuple, get_args

from twelve_chips.bots.levels import LEVELS
from twelve_chips.engine.match import match_winners
from twelve_chips.engine.record import Handover, Record
from twelve_chips.engine.rules import PLAYER_COUNTS, SCORINGS
from twelve_chips.features.history.matches.actions import (
    DeleteAll,
    DeletePast,
    DeleteUnfinished,
    Export,
    ReviewPast,
    ShowTab,
    Tab,
    TurnPage,
)
from twelve_chips.features.history.matches.statistics import Tally, own_victory
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.match.narration import names_of, victory
from twelve_chips.records.history_file import Entry
from twelve_chips.ui.actions import AnyAction, DownloadKept, Open, Resume
from twelve_chips.ui.art import face_of, figure, icon
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.parts import button, dialog, options, progress, tokens

PAGE_SIZE = 20


class Unfinished(NamedTuple):
    slot: str
    started: str
    setup: Record
    round_number: int
    tokens: list[int]


class MatchRow(NamedTuple):
    place: int
    entry: Entry
    is_replay: bool


class HistoryListing(NamedTuple):
    unfinished: list[Unfinished]
    rows: list[MatchRow]
    total: int
    unreadable: int
    tallies: dict[tuple[str, str], Tally]
    streak: int
    page: int
    has_kept: bool
    is_whole: bool
    expires: bool
    is_embedded: bool
    message: Phrase | None
    progress: float | None


def moment(started: str) -> str:
    return started[:16].replace("T", " ")


def _delete_button(words: Words, started: str, action: AnyAction) -> Node:
    label = words("delete.one", time=moment(started))
    return h(
        "button.button.round",
        icon("delete"),
        type="button",
        aria_label=label,
        title=label,
        does=action,
    )


def statistics(listing: HistoryListing, words: Words) -> Child:
    if listing.progress is not None or not listing.tallies:
        return None
    labels = {("all", ""): words("stats.all")}
    labels |= {("level", level): words(f"level.{level}") for level in LEVELS}
    labels |= {("players", str(count)): words("players", n=count) for count in PLAYER_COUNTS}
    labels |= {("scoring", scoring): words(f"scoring.{scoring}.full") for scoring in SCORINGS}
    labels["quick", ""] = words("stats.quick")
    rows = (
        h(
            f"tr.{group[0]}",
            h("th", label, scope="row"),
            h("td", str(tally.played)),
            h("td", f"{tally.won} ({round(100 * tally.won / tally.played)}%)"),
            h("td", str(tally.assisted)),
        )
        for group, label in labels.items()
        if (tally := listing.tallies.get(group))
    )
    heads = ("group", "played", "won", "assisted")
    head = h("tr", (h("th", words(f"stats.{name}"), scope="col") for name in heads))
    return h(
        "section.card",
        h("p.streak", icon("daily"), words("daily.streak", n=listing.streak))
        if listing.streak
        else None,
        h("table.stats", h("thead", head), h("tbody", rows)),
        h("p.about", words("stats.about")),
        key="statistics",
    )


def _handover_note(handover: Handover) -> Phrase:
    name = handover.name or phrase("player", number=handover.seat + 1)
    key = "history.dealt-again" if handover.is_dealt_again else "history.handover"
    return phrase(key, name=name, number=handover.round_index + 1)


def _match(
    words: Words,
    setup: Record,
    started: str,
    won: tuple[int, ...],
    title: str,
    *,
    is_replay: bool = False,
) -> Child:
    facts = [moment(started), *[words("quick")] * setup.rules.quick]
    facts += [words(f"scoring.{setup.rules.scoring}.full")]
    facts += [words("daily")] * bool(setup.daily) + [words("assisted")] * setup.assisted
    facts += [words("history.replay")] * is_replay
    facts += [words.of(_handover_note(each)) for each in setup.handovers]
    seats = (
        h(
            "span.sat",
            face_of(setup.seats, seat),
            h("bdi", words.of(name), translate="no"),
            tokens(words, won[seat], setup.rules.tokens_to_win),
        )
        for seat, name in enumerate(names_of(setup.seats))
    )
    return h("span.facts", h("b", title), h("small", " · ".join(facts))), h("span.company", seats)


def _past(listing: HistoryListing, words: Words) -> Child:
    first, is_counted = listing.page * PAGE_SIZE, listing.progress is None
    rows = []
    for index, entry, is_replay in listing.rows:
        names = names_of(entry.setup.seats)
        title = words.of(victory("match", match_winners(entry.setup.rules, entry.tokens), names))
        row = h(
            "button.past" + when(own_victory(entry), "won"),
            _match(words, entry.setup, entry.started, entry.tokens, title, is_replay=is_replay),
            type="button",
            does=ReviewPast(index),
        )
        rows.append(h("li", row, _delete_button(words, entry.started, DeletePast(index))))
    is_last = first + PAGE_SIZE >= listing.total
    pages = h(
        "div.actions",
        button(
            words("history.newer"), TurnPage(listing.page - 1), picture="previous", is_off=not first
        ),
        button(words("history.older"), TurnPage(listing.page + 1), picture="next", is_off=is_last),
    )
    if not is_counted:
        return h("ul.matches", rows, key="past") if rows else None
    if not rows:
        return h("div.nothing-yet", figure("koala"), h("p", words("history.empty")))
    return (
        h("h3", words("history.past", n=listing.total), key="past"),
        h("ul.matches", rows, key="past"),
        pages if listing.total > PAGE_SIZE else None,
    )


def _cautions(listing: HistoryListing, words: Words) -> Child:
    texts = (
        listing.expires and words("history.in-post" if listing.is_embedded else "history.expires"),
        not listing.is_whole and words("history.partial"),
        listing.unreadable and words("history.unreadable", n=listing.unreadable),
    )
    return (h("p.caution", text) for text in texts if isinstance(text, str))


def matches(listing: HistoryListing, words: Words) -> Child:
    unfinished = [
        h(
            "li",
            h(
                "button.past",
                _match(
                    words,
                    each.setup,
                    each.started,
                    tuple(each.tokens),
                    words("resume", number=each.round_number),
                ),
                type="button",
                does=Resume(each.slot),
            ),
            _delete_button(words, each.started, DeleteUnfinished(each.slot)),
        )
        for each in listing.unfinished
    ]
    is_reading = listing.progress is not None
    message = listing.message and words.of(listing.message)
    can_delete = listing.rows and not is_reading
    return (
        h("p.caution", message, role="alert", key="message") if message else None,
        _cautions(listing, words),
        h(
            "div.ledger",
            progress(words("history.reading"), listing.progress or 0) if is_reading else None,
            (h("h3", words("history.unfinished")), h("ul.matches", unfinished))
            if unfinished
            else None,
            _past(listing, words),
        ),
        h(
            "div.actions.keeping",
            button(words("history.export"), Export(), picture="download", is_off=is_reading),
            button(words("history.import"), Open("import"), picture="import")
            if "import" in words
            else None,
            button(words("kept.download"), DownloadKept()) if listing.has_kept else None,
            button(words("delete.all"), DeleteAll(), picture="delete") if can_delete else None,
            key="keeping",
        ),
    )


def history_dialog(tab: Tab, content: Child, words: Words) -> Node:
    tabs = ((words(f"history.{each}"), ShowTab(each), each == tab) for each in get_args(Tab))
    return dialog(
        words, "history", words("history"), options(words("history"), "tab", tabs), content
    )
