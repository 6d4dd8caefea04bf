from twelve_chips.engine.record import Participant
from twelve_chips.features.authoring.drafts import edits
from twelve_chips.features.authoring.drafts.open_draft import OpenDraft
from twelve_chips.i18n import Words, phrase
from twelve_chips.records.notes import TITLE_LIMIT
from twelve_chips.records.validation import clean_name
from twelve_chips.screens.lineup.actions import PickFace, SetName, SetScoring
from twelve_chips.screens.lineup.faces import FacePicker
from twelve_chips.screens.lineup.render import name_box, scorings
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import CollectLockedFaces
from twelve_chips.screens.screen import Dialog
from twelve_chips.ui.actions import Action, AnyAction, Field
from twelve_chips.ui.art import face_of
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import dialog, tokens


class SetTitle(Action[str]): ...


class AddToken(Action[int]):
    """To those that this seat held before the first round; after the most comes none."""


class _DraftFaces(FacePicker):
    opened: OpenDraft

    @property
    def seats(self) -> tuple[Participant, ...]:
        return self.opened.draft.record.seats

    def keep(self, seats: tuple[Participant, ...]) -> None:
        self.opened.change(edits.seated(self.opened.draft, seats))


class Details(Dialog):
    kind = "details"

    def __init__(self, navigator: Navigator, opened: OpenDraft) -> None:
        self._navigator, self._opened = navigator, opened

    def resume(self) -> None:
        self._opened.catch_up()

    def _rescore(self, scoring: str, held: tuple[int, ...]) -> None:
        before = self._opened.draft
        self._opened.change(after := edits.rescored(before, scoring, held))
        if after.record.rounds != before.record.rounds:
            self._navigator.context.notify("news", phrase("editor.won-sooner"))
            # The notice, and Undo, are on the page below.
            self.is_done = True

    def _pick_face(self, seat: int, locked: dict[str, int]) -> None:
        picker = _DraftFaces(self._navigator, seat, locked)
        picker.opened = self._opened
        self._navigator.show(picker)

    def act(self, action: AnyAction) -> bool:
        opened, draft = self._opened, self._opened.draft
        rules, held = draft.record.rules, list(draft.record.head_start)
        match action:
            case SetTitle():
                notes = draft.notes._replace(title=clean_name(action.value)[:TITLE_LIMIT].rstrip())
                opened.change(draft._replace(notes=notes), typing_in="title")
            case SetName(value=(seat, name)):
                opened.change(edits.renamed(draft, seat, name), typing_in=seat)
            case SetScoring():
                self._rescore(action.value, tuple(held))
            case AddToken(value=seat):
                held[seat] = (held[seat] + 1) % rules.tokens_to_win
                self._rescore(rules.scoring, tuple(held))
            case PickFace():
                locked = CollectLockedFaces({})
                self._navigator.send(locked, lambda: self._pick_face(action.value, locked.stars))
            case _:
                return False
        return True

    def _chair(self, seat: int, words: Words) -> Node:
        record = self._opened.draft.record
        label = words("details.face", number=seat + 1)
        held = tokens(words, record.head_start[seat], record.rules.tokens_to_win)
        return h(
            "li.chair",
            h(
                "button.pick",
                face_of(record.seats, seat),
                type="button",
                aria_label=label,
                does=PickFace(seat),
            ),
            name_box(record.seats[seat], seat, words),
            None
            if record.rules.quick
            else h("button.button", held, type="button", does=AddToken(seat)),
        )

    def draw(self, words: Words) -> Node:
        (record, _, notes), edition = self._opened.draft, str(self._opened.edition)
        title = h(
            "input",
            type="text",
            value=notes.title,
            maxlength=TITLE_LIMIT,
            dir="auto",
            placeholder=words("details.title"),
            aria_label=words("details.title"),
            key=edition,
            does=Field("title", SetTitle),
        )
        chairs = (self._chair(seat, words) for seat in range(record.rules.players))
        return dialog(
            words,
            "details",
            words("details"),
            title,
            h("ul.chairs", chairs, key=edition),
            None if record.rules.quick else h("p.about", words("details.tokens")),
            scorings(record.rules.scoring, words),
        )
