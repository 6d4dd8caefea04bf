from twelve_chips.records.link import Link
from twelve_chips.records.link_search import RECORD_LIMIT, find_link
from twelve_chips.records.notes import NO_NOTES
from twelve_chips.records.validation import InputError
from twelve_chips.screens.confirm.screen import ask_first
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import OpenLink, RecordShown, ReviewRecord, ShowNotes
from twelve_chips.services.context import Context


def _link_in(fragment: str, context: Context) -> Link | None:
    try:
        if len(fragment) > RECORD_LIMIT:
            raise InputError("text-too-long", limit=RECORD_LIMIT)
        return find_link(fragment)
    except InputError as error:
        context.notify("bad-link", error.phrase)
        return None


def _follow(link: Link, navigator: Navigator, *, is_address: bool = False) -> None:
    if link.is_position and not link.notes.questions:
        ask_first(navigator, lambda: navigator.slots.play_on(link.record), keeps_address=is_address)
        return
    # A lone question in a lone round shows one hand, like any position.
    if not link.is_position or len(link.record.rounds) + len(link.notes.questions) > 2:
        navigator.publish(RecordShown(link.record))
    navigator.send(ReviewRecord(link.record) if link.notes == NO_NOTES else ShowNotes(link))


def handle(message: object, navigator: Navigator) -> None:
    assert isinstance(message, OpenLink)
    slots, link = navigator.slots, message.link
    if isinstance(link, Link):
        _follow(link, navigator)
    elif found := _link_in(link, navigator.context):
        navigator.link, position = found, found.record if found.is_position else None
        slots.arrive(navigator.address, position)
        if not position or not slots.controller:
            _follow(found, navigator, is_address=True)
