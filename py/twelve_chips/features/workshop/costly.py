"""A run's costliest decisions. The coach works in a sandbox of its own, off the page's thread."""

import json

from twelve_chips.contests.messages import view_fields
from twelve_chips.engine.record import Participant
from twelve_chips.features.workshop.jobs import Job
from twelve_chips.features.workshop.results import CostlyMove, Duel
from twelve_chips.features.workshop.sandbox import Sandbox

_SHOWN = 3
_LEAST_COST = 0.05
_COACH_SECONDS = 60


def costliest_moves(duel: Duel, sandbox: Sandbox) -> Job[list[CostlyMove] | None]:
    """At most one from a round. None if the coach failed."""
    found: dict[int, CostlyMove] = {}
    try:
        for round_, move in duel.losing_moves:
            request = json.dumps(["analyse", view_fields(move.view)])
            fault, answer, _ = yield from sandbox.ask(request, _COACH_SECONDS)
            if fault:
                return None
            chances = dict(answer)
            best = max(sorted(chances), key=chances.__getitem__)
            seats = [Participant(duel.level)] * move.view.rules.players
            seats[move.view.seat] = Participant(name=duel.name)
            record = round_.record(tuple(seats))
            costly = CostlyMove(move, best, chances[move.chip], chances[best], record)
            earlier = found.get(move.round_number)
            if costly.cost > (earlier.cost if earlier else _LEAST_COST):
                found[move.round_number] = costly
    finally:
        sandbox.stop()
    return sorted(found.values(), key=lambda each: -each.cost)[:_SHOWN]
