"""What was read from a text record, shown before it is opened."""

from collections.abc import Callable

from twelve_chips.engine.match import Match
from twelve_chips.features.importer.actions import AddToHistory, ChangeText, OpenRead
from twelve_chips.features.importer.pasted import Imported
from twelve_chips.i18n import Words
from twelve_chips.match.narration import names_of, victory
from twelve_chips.records.history_file import entry_of
from twelve_chips.records.link import Link
from twelve_chips.services.context import Context
from twelve_chips.storage.history import Texts
from twelve_chips.storage.store import fingerprint
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import button, dialog

_LINES_SHOWN, _LETTERS_SHOWN = 50, 120


class ReadRecord:
    def __init__(self, context: Context, link: Link, imported: Imported) -> None:
        self.link = link
        self._context, self._imported = context, imported
        self._match = Match.from_record(link.record)
        self._history = "apart" if self._match.winners else "unfinished"

    def add_to_history(self, added: Callable[[], None]) -> None:
        """Unless it is there already, under another time."""
        context = self._context
        entry = entry_of(self._match, context.platform.now())

        def add(known: Texts, _is_whole: bool) -> None:
            mark = f"/{fingerprint(entry.code)}/"
            self._history = "known" if any(mark in key for key in known) else "added"
            if self._history == "added":
                context.history.add(entry)
                added()
            context.changed()

        context.history.matches(add)

    def _facts(self, words: Words) -> dict[str, str]:
        (_, record, notes), match = self.link, self._match
        names, whole = names_of(record.seats, own=False), 2 * record.rules.players
        tricks = [str(-(-len(each.moves) // whole)) for each in record.rounds]
        marks = ["quick"] * record.rules.quick + ["daily"] * bool(record.daily)
        marks += ["assisted"] * record.assisted
        winners = match.winners or next(reversed(match.round_winners), [])
        is_over = not match.round.legal_moves()
        return {
            "players": words.of(names),
            "rules": ", ".join(map(words, [f"scoring.{record.rules.scoring}.full", *marks])),
            "rounds": str(len(tricks)),
            "tricks": " + ".join(tricks),
            "result": words.of(victory("match" if match.winners else "round", winners, names))
            if is_over
            else "",
            "comments": str(len(notes.comments)),
            "questions": str(len(notes.questions)),
        }

    def _left_out(self, words: Words) -> Node:
        lines = self._imported.left_out or []
        if not lines:
            return h("p", words("read.whole"))
        rows = (
            h("li", h("b", str(number)), h("bdi", text[:_LETTERS_SHOWN], translate="no"))
            for number, text in lines[:_LINES_SHOWN]
        )
        rest = h("li", "…") if lines[_LINES_SHOWN:] else None
        said = h("p", words("read.left-out", count=len(lines)))
        return h("div.caution", said, h("ul.left-out", rows, rest))

    def draw(self, words: Words) -> Node:
        facts = (
            h("tr", h("th", words(f"read.{name}"), scope="row"), h("td", value))
            for name, value in self._facts(words).items()
            if value
        )
        return dialog(
            words,
            "read",
            words("read"),
            h("table", h("tbody", facts)),
            (h("p.caution", words.of(notice)) for notice in self._imported.notices),
            self._left_out(words),
            h("p.about", words(f"read.{self._history}"), role="status"),
            h(
                "div.actions",
                button(words("back"), ChangeText()),
                button(words("read.add"), AddToHistory()) if self._history == "apart" else None,
                button(words("import.open"), OpenRead(), look="primary", has_focus=True),
            ),
        )
