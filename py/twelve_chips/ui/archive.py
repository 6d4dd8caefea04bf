"""History and statistics, and the dialog that opens a record, a link or a history file."""

from twelve_chips.app.archive import PAGE_SIZE, Archive, Importer
from twelve_chips.app.formats.checks import PLAYERS
from twelve_chips.app.history import own_victory
from twelve_chips.app.narration import names_of, victory
from twelve_chips.engine.match import match_winners
from twelve_chips.engine.record import Record
from twelve_chips.engine.rules import PLAYER_COUNTS, SCORINGS
from twelve_chips.i18n import Words
from twelve_chips.ui.art import face, icon
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.parts import button, dialog, progress


def _statistics(archive: Archive, words: Words) -> Child:
    if not archive.tallies:
        return None
    labels = {("all", ""): words("stats.all")}
    labels |= {("level", level): words(f"level.{level}") for level in PLAYERS[1:]}
    labels |= {("players", str(count)): words("players", n=count) for count in PLAYER_COUNTS}
    labels |= {("scoring", scoring): words(f"scoring.{scoring}.full") for scoring in SCORINGS}
    rows = (
        h(
            f"tr.{group[0]}",
            h("th", label, scope="row"),
            h("td", str(tally.played)),
            h("td", f"{tally.won} ({round(100 * tally.won / tally.played)}%)"),
            h("td", str(tally.assisted)),
        )
        for group, label in labels.items()
        if (tally := archive.tallies.get(group))
    )
    heads = ("group", "played", "won", "assisted")
    head = h("tr", (h("th", words(f"stats.{name}"), scope="col") for name in heads))
    return h("table.stats", h("thead", head), h("tbody", rows)), h("p.about", words("stats.about"))


def _match(
    words: Words, heading: Record, started: str, tokens: tuple[int, ...], title: str
) -> Child:
    facts = [started[:16].replace("T", " "), words(f"scoring.{heading.rules.scoring}.full")]
    facts += [words("daily")] * bool(heading.daily) + [words("assisted")] * heading.assisted
    seats = (
        h("span", face(seat.player, index), str(tokens[index]))
        for index, seat in enumerate(heading.seats)
    )
    return h("span.facts", h("b", title), h("small", " · ".join(facts))), h("span.tally", seats)


def _past(archive: Archive, words: Words) -> Child:
    first = archive.page * PAGE_SIZE
    rows = []
    for index, entry in enumerate(archive.entries[first : first + PAGE_SIZE], first):
        names = names_of(entry.heading.seats)
        title = words.of(victory("match", match_winners(entry.tokens), names))
        row = h(
            "button.past" + when(own_victory(entry), "won"),
            _match(words, entry.heading, entry.started, entry.tokens, title),
            type="button",
            data_action="review-past",
            data_value=index,
        )
        rows.append(h("li", row))
    is_last = first + PAGE_SIZE >= len(archive.entries)
    pages = h(
        "div.actions",
        button(
            words("history.newer"), "page", archive.page - 1, picture="previous", is_off=not first
        ),
        button(words("history.older"), "page", archive.page + 1, picture="next", is_off=is_last),
    )
    return (
        h("h3", words("history.past", n=len(archive.entries))),
        h("ul.matches", rows) if rows else h("p.about", words("history.empty")),
        pages if len(archive.entries) > PAGE_SIZE else None,
    )


def archive_dialog(archive: Archive, words: Words) -> Node:
    unfinished = [
        h(
            "li",
            h(
                "button.past",
                _match(
                    words,
                    game.record,
                    game.started,
                    game.tokens,
                    words("resume", number=len(game.record.rounds)),
                ),
                type="button",
                data_action="resume",
                data_value=slot,
            ),
        )
        for slot, game in archive.unfinished
    ]
    is_reading = archive.progress is not None
    return dialog(
        words,
        "history",
        words("history.title"),
        h("p.streak", icon("daily"), words("daily.streak", n=archive.streak)),
        h(
            "div.ways",
            button(words("history.export"), "export", picture="download", is_off=is_reading),
            button(words("history.import"), "open", "import", picture="import"),
            button(words("kept.download"), "download-kept") if archive.has_kept else None,
        ),
        h(
            "div.ledger",
            progress(words("history.reading"), archive.progress or 0) if is_reading else None,
            None if is_reading else _statistics(archive, words),
            (h("h3", words("history.unfinished")), h("ul.matches", unfinished))
            if unfinished
            else None,
            None if is_reading else _past(archive, words),
        ),
    )


def import_dialog(importer: Importer, words: Words) -> Node:
    message = importer.message
    is_good = message is not None and message.key == "import.merged"
    picker = h("input.unseen", type="file", id="import-file", data_file=True)
    return dialog(
        words,
        "import",
        words("import"),
        h("label.caption", words("import.label"), for_="import-text"),
        h(
            "textarea",
            id="import-text",
            rows=6,
            spellcheck="false",
            autocapitalize="off",
            data_focus=True,
        ),
        h(
            "p.message" + when(is_good, "good"),
            words.of(message) if message else None,
            role="status",
        ),
        None if importer.progress is None else progress(words("import.working"), importer.progress),
        h(
            "div.actions",
            h("label.button", picker, icon("import"), h("span.label", words("import.file"))),
            button(words("import.open"), "import-text", look="primary"),
        ),
        h("p.about", words("import.limits")),
    )
