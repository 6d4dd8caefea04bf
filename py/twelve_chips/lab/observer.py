"""What OpenSpiel sees of a round, as a string and as a tensor, for each kind of observation."""

from math import prod
from typing import TYPE_CHECKING, Any

import numpy as np
import pyspiel

from twelve_chips.engine.round import Round
from twelve_chips.engine.view import Phase

if TYPE_CHECKING:
    from twelve_chips.lab.openspiel import TwelveChipsState

_CHIPS = 12


class Observer:
    """Every move is public, so the chips dealt and the moves are all that there is to recall."""

    def __init__(self, kind: Any, players: int, most_moves: int) -> None:
        self._players, self._private = players, kind.private_info
        self._is_public, self._recalls = kind.public_info, kind.perfect_recall
        shapes: dict[str, tuple[int, ...]] = {"player": (players,)}
        if seen := len(self._seen_by(0)):
            shapes["hands"] = seen, _CHIPS
        if seen and self._recalls:
            shapes["dealt"] = seen, _CHIPS
        if self._is_public:
            shapes |= {"to_move": (players,), "leader": (players,), "taking": (1,)}
            shapes |= {"colours": (players, 2), "banks": (players, _CHIPS), "centre": (_CHIPS,)}
        if self._is_public and self._recalls:
            shapes["moves"] = most_moves, _CHIPS
        self.tensor = np.zeros(sum(map(prod, shapes.values())), np.float32)
        self.dict, start = {}, 0
        for name, shape in shapes.items():
            self.dict[name] = self.tensor[start : (start := start + prod(shape))].reshape(shape)

    def _seen_by(self, player: int) -> range:
        if self._private == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return range(self._players)
        is_own = self._private == pyspiel.PrivateInfoType.SINGLE_PLAYER
        return range(player, player + is_own)

    def set_from(self, state: "TwelveChipsState", player: int) -> None:
        """A set of chips is a count for each number."""
        progress, round_ = state.progress, state.progress.round
        self.tensor.fill(0)
        self.dict["player"][player] = 1
        for row, seat in enumerate(self._seen_by(player)):
            for chip in round_.view(seat).hand if round_ else progress.hand(seat):
                self.dict["hands"][row, chip - 1] += 1
            for chip in progress.hand(seat) if self._recalls else ():
                self.dict["dealt"][row, chip - 1] += 1
        if self._is_public and round_:
            self._set_public(round_)

    def _set_public(self, round_: Round) -> None:
        view, parts = round_.view(0), self.dict
        parts["to_move"][view.to_move] = view.phase != Phase.OVER
        parts["leader"][view.leader] = 1
        parts["taking"][0] = view.phase == Phase.TAKE
        parts["colours"][:] = view.colours
        for seat, bank in enumerate(view.banks):
            for chip in bank:
                parts["banks"][seat, chip - 1] += 1
        for chip in view.centre:
            parts["centre"][chip - 1] += 1
        for index, step in enumerate(view.steps if self._recalls else ()):
            parts["moves"][index, step.chip - 1] = 1

    def string_from(self, state: "TwelveChipsState", player: int) -> str:
        progress = state.progress
        own = "".join(f"seat {seat} dealt {progress.hand(seat)} " for seat in self._seen_by(player))
        return f"{own}moves{progress.moves}" if self._is_public else own
