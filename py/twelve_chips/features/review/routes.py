from twelve_chips.features.review.screen import Review
from twelve_chips.match.local import LocalSource
from twelve_chips.match.source import MatchSource
from twelve_chips.records.history_file import entry_of
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import Restore, ReviewRecord
from twelve_chips.storage.history import key_of
from twelve_chips.ui.actions import Open


def _history_key(source: MatchSource) -> str:
    if not isinstance(source, LocalSource) or not source.winners or source.save.is_practice:
        return ""
    return key_of(entry_of(source.save.match, source.save.started))


def handle(message: object, navigator: Navigator) -> None:
    review, controller = None, navigator.page.controller
    match message:
        case ReviewRecord():
            review = Review(
                navigator, message.record, is_own=message.is_own, key=message.history_key
            )
            if message.seat is not None:
                review.seat = message.seat
            if message.at is not None:
                review.cursor.go_to(message.at)
        case Restore():
            review = Review.restored(navigator, message.bookmark)
        case Open() if controller and controller.phase.shows_all_chips:
            source = controller.source
            review = Review(navigator, source.record, key=_history_key(source))
            review.seat = next(iter(source.people), 0)
    if review:
        navigator.show(review)
