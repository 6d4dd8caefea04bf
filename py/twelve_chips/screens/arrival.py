"""Where a link leads: a position to play, a question, a replay with comments, or a review."""

from twelve_chips.formats.link import Link
from twelve_chips.formats.notes import NO_NOTES
from twelve_chips.screens.screen import Page
from twelve_chips.screens.visit import Visit


def page_for(link: Link, visit: Visit) -> Page | None:
    """None for a plain position, which is played as a match."""
    if link.notes.question:
        from twelve_chips.screens.question.screen import QuestionPage

        return QuestionPage(visit, link)
    if link.is_position:
        return None
    visit.matches.saw(link.record)
    if link.notes != NO_NOTES:
        from twelve_chips.screens.replay.screen import Replay

        return Replay(visit, link)
    from twelve_chips.screens.review.screen import Review

    return Review(visit, link.record, is_own=False)
