"""A place in a record, for stepping through it with all chips face up."""

from twelve_chips.engine.match import Match
from twelve_chips.engine.record import Record
from twelve_chips.engine.round import Round
from twelve_chips.engine.view import Phase
from twelve_chips.i18n import phrase
from twelve_chips.match import narration
from twelve_chips.match.scene import CursorState, Name, PagePhase, Scene
from twelve_chips.services.context import Cue


class Cursor:
    def __init__(self, record: Record, index: int = 0) -> None:
        self.record = record
        self.places = [
            (round_index, step)
            for round_index, each in enumerate(record.rounds)
            for step in range(len(each.moves) + 1)
        ]
        """Each is a round, and how many of its moves have been made."""
        self._starts: dict[int, Match] = {}
        self._whole_rounds: dict[int, Round] = {}
        self.go_to(index)

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.places) - 1))
        self.round_index, self.step = self.places[self.index]
        if self.round_index not in self._starts:
            self._starts[self.round_index] = Match.from_record(
                self.record.until(self.round_index, 0)
            )
        self.match = self._starts[self.round_index].__copy__()
        for chip in self.record.rounds[self.round_index].moves[: self.step]:
            self.match.apply(chip)

    def whole_round(self, index: int) -> Round:
        """As far as the record goes."""
        if index not in self._whole_rounds:
            deal, moves = self.record.rounds[index]
            self._whole_rounds[index] = round_ = Round(self.record.rules, deal)
            for chip in moves:
                round_.apply(chip)
        return self._whole_rounds[index]

    def can_step(self, by: int) -> bool:
        return 0 <= self.index + by < len(self.places)

    def step_by(self, by: int) -> list[Cue]:
        """Returns what is to be seen and heard of it."""
        cues = [Cue(self.match.round.phase)] if by == 1 and self.next_move else []
        self.go_to(self.index + by)
        return cues

    @property
    def next_move(self) -> int | None:
        moves = self.record.rounds[self.round_index].moves
        return moves[self.step] if self.step < len(moves) else None

    @property
    def is_round_over(self) -> bool:
        return self.match.round.phase == Phase.OVER

    def cursor_state(self) -> CursorState:
        round_ = self.whole_round(self.round_index)
        starts = [index for index, (_, step) in enumerate(self.places) if not step]
        can_step = {by: self.can_step(by) for by in (-1, 1)}
        return CursorState(round_.view(0).steps, self.step, starts, self.round_index, can_step)

    def scene(self, seat: int, names: list[Name]) -> Scene:
        """It describes the move just made, or the result."""
        view, round_ = self.match.view(seat), self.match.round
        news, remark = narration.trick_news(view, names), None
        if winners := self.match.winners:
            prompt = narration.victory("match", winners, names)
            news, remark = None, narration.why_won(view.rules.scoring, round_.result(), names)
        elif self.is_round_over:
            prompt = narration.victory("round", round_.result().winners, names)
            news, remark = None, narration.why_won(view.rules.scoring, round_.result(), names)
        elif view.steps:
            prompt = narration.last_move(view, names)
        else:
            prompt = phrase("did.deal", number=self.round_index + 1, who=names[view.leader])
        return Scene(
            phase=PagePhase.ROUND_OVER,
            view=view,
            seats=self.record.seats,
            names=names,
            open_hands={each: round_.view(each).hand for each in range(len(names))},
            prompt=prompt,
            remark=remark,
            news=news,
        )
