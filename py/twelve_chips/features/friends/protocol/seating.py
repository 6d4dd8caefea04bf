"""Who sits where, by the host's log."""

from typing import NamedTuple

from twelve_chips.engine.record import FACES, PERSON, Participant
from twelve_chips.engine.rules import Rules
from twelve_chips.features.friends.protocol.log import Facts
from twelve_chips.records.validation import clean_name

HOST = 0


class Place(NamedTuple):
    player: str = PERSON
    """`PERSON`, or the level of a bot that has sat here from the start."""
    key: str = ""
    commitment: str = ""
    given_at: int | None = None
    """The step from which `stand_in`, a bot's level, plays for the person."""
    stand_in: str = ""

    @property
    def is_vacant(self) -> bool:
        return self.player == PERSON and not self.key

    def bot_at(self, step: int) -> str:
        """The level that makes this step, or "" if the person does."""
        if self.given_at is not None and step >= self.given_at:
            return self.stand_in
        return "" if self.player == PERSON else self.player


class Seating(NamedTuple):
    rules: Rules
    places: tuple[Place, ...]

    @property
    def vacant(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place.is_vacant]

    @property
    def keys(self) -> list[str]:
        return [place.key for place in self.places if place.key]

    def seat_of(self, key: str) -> int | None:
        return next((seat for seat, place in enumerate(self.places) if place.key == key), None)

    def participants(self, logs: dict[str, Facts]) -> tuple[Participant, ...]:
        def participant(place: Place) -> Participant:
            if place.stand_in or place.key not in logs:
                return Participant(place.stand_in or place.player)
            return person_of(logs[place.key])

        return tuple(map(participant, self.places))


def person_of(facts: Facts) -> Participant:
    face = int(facts["face"])
    return Participant(PERSON, clean_name(facts["name"]), face if face <= FACES else 0)


def table_fact(rules: Rules, players: list[str]) -> Facts:
    """`players` are those after the host."""
    return {"table": " ".join([rules.scoring, *players])} | (
        {"quick": "yes"} if rules.quick else {}
    )


def read_seating(host: str, facts: Facts) -> Seating | None:
    if "table" not in facts:
        return None
    scoring, *players = facts["table"].split()
    places = [Place(PERSON, host, facts["commit"])]
    for seat, player in enumerate(players, start=1):
        taken = facts.get(f"seat.{seat}", PERSON) if player == PERSON else player
        key, _, commitment = taken.partition(" ")
        place = Place(PERSON, key, commitment) if commitment else Place(taken)
        if place.key and (handover := facts.get(f"bot.{seat}", "").split()):
            place = place._replace(given_at=int(handover[0]), stand_in=handover[1])
        places.append(place)
    return Seating(Rules(len(places), scoring, "quick" in facts), tuple(places))
