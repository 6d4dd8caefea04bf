"""Whose chips are face up, when people share one screen."""


class Cover:
    def __init__(self, people: list[int]) -> None:
        self.holder = people[0] if len(people) == 1 else None
        """Nobody, until one of several people has asked to see their chips."""

    def lift(self, seat: int) -> None:
        self.holder = seat
