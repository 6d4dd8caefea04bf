from twelve_chips.features.journey import prizes, render
from twelve_chips.features.journey.lessons import LESSONS
from twelve_chips.features.journey.map.cards import card_for
from twelve_chips.features.journey.map.prizes_dialog import PrizesDialog
from twelve_chips.features.journey.map.screen import MapPage
from twelve_chips.features.journey.playing.screen import TryPage
from twelve_chips.features.journey.stops import STOPS, is_finished, stars_won
from twelve_chips.features.journey.store import JourneyStore
from twelve_chips.features.journey.table import JourneyTable
from twelve_chips.features.journey.tables import TABLES
from twelve_chips.i18n import phrase
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import (
    BackupPart,
    CollectBackups,
    CollectLockedFaces,
    CollectProgress,
    PractiseMotive,
    ProgressPart,
    Restore,
    StudyMotive,
)
from twelve_chips.ui.actions import Open


def _show_map(navigator: Navigator) -> None:
    """If it is open already, what lies over it closes."""
    screens = navigator.screens
    at = next((at for at, each in enumerate(screens) if isinstance(each, MapPage)), None)
    if at is None:
        navigator.show(MapPage(navigator))
        return
    for screen in screens[at + 1 :]:
        screen.is_done = True


def _study(motive: str, navigator: Navigator, store: JourneyStore) -> None:
    lessons = [each for each in LESSONS if motive in ("", each.name)]
    if not lessons:
        navigator.send(PractiseMotive(motive))
        return
    _show_map(navigator)
    navigator.show(
        card_for(navigator, min(lessons, key=lambda it: is_finished(it, store.progress)))
    )


def handle(message: object, navigator: Navigator) -> None:
    store = JourneyStore(navigator.context)
    match message:
        case Open(value="prizes") | Restore(screen="prizes"):
            navigator.show(PrizesDialog(navigator))
        case Open():
            _show_map(navigator)
            if not any(store.progress):
                navigator.show(card_for(navigator, TABLES[0]))
        case Restore(screen="journey"):
            _show_map(navigator)
        case Restore(screen="journey-stop") if message.bookmark in STOPS:
            navigator.show(card_for(navigator, STOPS[message.bookmark]))
        case Restore():
            table = STOPS.get(message.bookmark)
            if isinstance(table, JourneyTable) and (save := store.unfinished(table)):
                navigator.show(TryPage(navigator, table, save))
        case StudyMotive():
            _study(message.motive, navigator, store)
        case CollectBackups():
            message.parts["journey"] = BackupPart(store.export, store.check_import)
        case CollectProgress():
            part = ProgressPart(
                phrase("journey"), lambda words: render.summary(store.progress, words)
            )
            message.parts.insert(0, part)
        case CollectLockedFaces():
            message.stars.update(prizes.locked(prizes.PRIZE_FACES, stars_won(store.progress)))
