"""Each change that an author can make, as a function from a draft to a draft."""

from twelve_chips.engine.chance import Chance
from twelve_chips.engine.deal import Deal
from twelve_chips.engine.match import Match
from twelve_chips.engine.memory import fitting_deal
from twelve_chips.engine.record import Record, RoundRecord
from twelve_chips.engine.rules import CHIPS_PER_SEAT
from twelve_chips.features.authoring.editor.draft import Draft, has_room, undealt
from twelve_chips.records.link import POSITION, Link
from twelve_chips.records.notes import Moment, Notes, Question, checked_notes


def _with_hand(dealing: Deal, seat: int, hand: list[int]) -> Deal:
    hands = list(dealing.hands)
    hands[seat] = tuple(sorted(hand))
    return dealing._replace(hands=tuple(hands))


def taker_of(dealing: Deal, chip: int, first: int) -> int | None:
    """The seat with room for the chip, looking round the table from `first`."""
    seats = [(first + turn) % len(dealing.hands) for turn in range(len(dealing.hands))]
    return next((seat for seat in seats if has_room(dealing.hands[seat], chip)), None)


def given(dealing: Deal, seat: int, chip: int) -> Deal:
    return _with_hand(dealing, seat, [*dealing.hands[seat], chip])


def given_back(dealing: Deal, seat: int, chip: int) -> Deal:
    hand = list(dealing.hands[seat])
    hand.remove(chip)
    return _with_hand(dealing, seat, hand)


def filled(record: Record, dealing: Deal, chance: Chance) -> Deal:
    for chip in chance.shuffled(undealt(record.rules, dealing)):
        if (seat := taker_of(dealing, chip, 0)) is not None:
            dealing = given(dealing, seat, chip)
    return dealing


def is_full(dealing: Deal, seat: int) -> bool:
    return len(dealing.hands[seat]) == CHIPS_PER_SEAT


def is_whole(dealing: Deal) -> bool:
    return all(is_full(dealing, seat) for seat in range(len(dealing.hands)))


def dealt(draft: Draft, deal: Deal) -> Draft:
    rounds = (*draft.record.rounds, RoundRecord(deal))
    return draft._replace(record=draft.record._replace(rounds=rounds), dealing=None)


def dealing_next(draft: Draft) -> Draft:
    leader = Match.from_record(draft.record).next_leader
    return draft._replace(dealing=Deal(((),) * draft.record.rules.players, leader))


def moved(draft: Draft, at: Moment, chip: int) -> Draft:
    """The draft goes on from here with this move, without whatever followed before."""
    match, notes = Match.from_record(draft.record.until(*at)), draft.notes
    match.apply(chip)
    notes = notes._replace(
        comments={moment: text for moment, text in notes.comments.items() if moment <= at},
        start=notes.start if notes.start and notes.start <= at else None,
    )
    questions = {moment: each for moment, each in draft.questions.items() if moment <= at}
    # A changed game is no longer the daily deal that was played.
    return Draft(match.record._replace(daily=""), None, notes, questions)


def noted(draft: Draft, notes: Notes) -> Draft:
    """An InputError if they pass a limit."""
    return draft._replace(notes=checked_notes(notes, draft.record))


def asked(draft: Draft, at: Moment, question: Question) -> Draft:
    """An InputError if it passes a limit."""
    checked = checked_notes(Notes(question=question), draft.record.until(*at)).question
    return draft._replace(questions={**draft.questions, at: checked or question})


def question_link(draft: Draft, at: Moment) -> Link:
    """It holds this round so far, and the others' real chips only if the author keeps them."""
    match, question = (
        Match.from_record(draft.record.until(*at)),
        draft.questions.get(at, Question()),
    )
    view, real = match.view(match.round.to_move), match.record.rounds[-1]
    round_ = real if question.keeps_hands else real._replace(deal=fitting_deal(view))
    record = Record(view.rules, draft.record.seats, view.tokens, (round_,))
    return Link(POSITION, record, Notes(question=question))
