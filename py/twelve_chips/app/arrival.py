"""Where a link leads: a position to play, a question, a replay with comments, or a review."""

from twelve_chips.records.link import Link
from twelve_chips.records.notes import NO_NOTES
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.screen import Page


def page_for(link: Link, navigator: Navigator) -> Page | None:
    """None for a plain position, which is played as a match."""
    if link.notes.question:
        from twelve_chips.features.authoring.question.screen import QuestionPage

        return QuestionPage(navigator, link)
    if link.is_position:
        return None
    navigator.slots.saw(link.record)
    if link.notes != NO_NOTES:
        from twelve_chips.features.authoring.replay.screen import Replay

        return Replay(navigator, link)
    from twelve_chips.features.review.screen import Review

    return Review(navigator, link.record, is_own=False)
