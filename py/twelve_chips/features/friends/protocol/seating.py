"""Who sits where, by the host's log."""

from typing import NamedTuple

from twelve_chips.engine.record import FACES, PERSON, Handover, Participant
from twelve_chips.engine.rules import Rules
from twelve_chips.features.friends.protocol.match_logs import MatchLogs
from twelve_chips.features.friends.protocol.page import PAST, Facts
from twelve_chips.records.validation import clean_name

HOST = 0


class Place(NamedTuple):
    player: str = PERSON
    """`PERSON`, or the level of a bot that has sat here from the start."""
    key: str = ""
    handover: Handover | None = None

    @property
    def is_vacant(self) -> bool:
        return self.player == PERSON and not self.key

    def bot_at(self, round_index: int) -> str:
        """The level that plays this round, or "" if the person does."""
        if self.handover and round_index >= self.handover.round_index:
            return self.handover.level
        return "" if self.player == PERSON else self.player


class Seating(NamedTuple):
    rules: Rules
    places: tuple[Place, ...]
    is_resumed: bool = False
    """It goes on from the rounds on the host's page `past`."""

    @property
    def vacant(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place.is_vacant]

    @property
    def keys(self) -> list[str]:
        return [place.key for place in self.places if place.key]

    @property
    def handovers(self) -> tuple[Handover, ...]:
        return tuple(place.handover for place in self.places if place.handover)

    @property
    def bots(self) -> int:
        return sum(place.player != PERSON or bool(place.handover) for place in self.places)

    def seat_of(self, key: str) -> int | None:
        return next((seat for seat, place in enumerate(self.places) if place.key == key), None)

    def people_at(self, round_index: int) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if not place.bot_at(round_index)]

    def deal_name(self, round_index: int) -> str:
        """People only ever go, so their number tells a round's deals apart."""
        return f"{round_index}.{len(self.people_at(round_index))}"

    def participants(self, logs: MatchLogs) -> tuple[Participant, ...]:
        """A friend whose seat has gone to a bot keeps their name and their face."""
        return tuple(
            person_of(facts) if (facts := logs.facts(place.key)) else Participant(place.player)
            for place in self.places
        )

    def comers(self, logs: MatchLogs) -> dict[int, str]:
        """Who would get each vacant seat: first come, unless it was played in their name."""
        waiting = [key for key in logs.present if key not in self.keys]
        names, seats = logs.facts(self.keys[HOST], PAST), {}
        for seat in self.vacant:
            name = names.get(f"name.{seat}", "").casefold()
            for key in waiting:
                if name and logs.facts(key)["name"].casefold() == name:
                    seats[seat] = key
                    waiting.remove(key)
                    break
        free = [seat for seat in self.vacant if seat not in seats]
        return seats | dict(zip(free, waiting, strict=False))


def person_of(facts: Facts) -> Participant:
    face = int(facts["face"])
    return Participant(PERSON, clean_name(facts["name"]), face if face <= FACES else 0)


def table_fact(rules: Rules, players: list[str], *, is_resumed: bool = False) -> Facts:
    """`players` are those after the host."""
    length = "quick" if rules.quick else "resumed" if is_resumed else "full"
    return {"table": " ".join([rules.scoring, length, *players])}


def read_seating(host: str, logs: MatchLogs) -> Seating | None:
    facts = logs.facts(host)
    if "table" not in facts:
        return None
    scoring, length, *players = facts["table"].split()
    places = [Place(PERSON, host)]
    for seat, player in enumerate(players, start=1):
        taken = facts.get(f"seat.{seat}", PERSON) if player == PERSON else player
        place = Place(PERSON, taken) if len(taken) == len(host) else Place(taken)
        if place.key and (given := facts.get(f"bot.{seat}", "").split()):
            name = clean_name(logs.facts(place.key).get("name", ""))
            handover = Handover(seat, int(given[0]), given[1], name, given[2] == "again")
            place = place._replace(handover=handover)
        places.append(place)
    rules = Rules(len(places), scoring, length == "quick")
    return Seating(rules, tuple(places), length == "resumed")
