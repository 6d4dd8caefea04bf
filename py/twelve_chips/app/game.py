"""A match being played: its record, and the seeds of what is still to come."""

from twelve_chips.app.formats.settings import Lineup
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.deal import Deal, seeded_hands
from twelve_chips.engine.match import fresh_seed, seeded_deal
from twelve_chips.engine.record import Record, Replay, RoundRecord, Seat, views_of

DAILY_LINEUP = Lineup((Seat(), Seat("medium"), Seat("hard")), "bust")
STAND_IN = Seat("medium")


class Game(Replay):
    def __init__(
        self, record: Record, seed: int, bot_seed: int, started: str, given: int | None = None
    ) -> None:
        super().__init__(record)
        self.seed = seed
        self.bot_seed = bot_seed
        """Never made from `seed`, so that a bot is given nothing that leads to the deal."""
        self.started = started
        self.given = given
        """For a game begun at a position, how many moves led to it."""
        self.revision = 0
        """Grows with each save: of two tabs, the higher one is ahead."""

    @property
    def practice(self) -> bool:
        """Begun at a position, so kept out of the history."""
        return self.given is not None

    @property
    def first_own_step(self) -> int:
        """The index in this round before which no move can be taken back."""
        earlier = sum(len(each.moves) for each in self.record.rounds[:-1])
        return max(0, (self.given or 0) - earlier)

    @property
    def lineup(self) -> Lineup:
        return Lineup(self.record.seats, self.record.rules.scoring)

    def next_round(self) -> None:
        hands = seeded_hands(self.record.rules, self.seed, len(self.record.rounds))
        self.deal(Deal(hands, self.next_leader))

    def mark_assisted(self) -> None:
        self.record = self.record._replace(assisted=True)

    def last_choice(self, seat: int) -> int | None:
        """The index in this round of the seat's latest move that was not forced."""
        last = self.record._replace(rounds=self.record.rounds[-1:])
        views = views_of(last, 0, seat)[self.first_own_step : -1]
        return max((len(view.steps) for view in views if view.legal_moves()[1:]), default=None)

    def rewound(self, moves: int) -> "Game":
        record = self.record.until(len(self.record.rounds) - 1, moves)._replace(assisted=True)
        game = Game(record, self.seed, self.bot_seed, self.started, self.given)
        game.revision = self.revision
        return game


def new_game(lineup: Lineup, now: str, seed: int | None = None, daily: str = "") -> Game:
    """With a seed, the bots too repeat themselves."""
    bot_seed = fresh_seed() if seed is None else 0
    seed = fresh_seed() if seed is None else seed
    first = RoundRecord(seeded_deal(lineup.rules, seed, 0))
    record = Record(lineup.rules, lineup.seats, (0,) * len(lineup.seats), (first,), daily=daily)
    return Game(record, seed, bot_seed, now)


def daily_game(now: str) -> Game:
    today = now[:10]
    return new_game(DAILY_LINEUP, now, Chance("daily", today).below(1 << 128), today)


def alone_at(record: Record, own: int) -> Record:
    """The record with a person in this seat and a bot in every other."""
    seats = [STAND_IN if seat.is_person else seat for seat in record.seats]
    seats[own] = Seat()
    return record._replace(seats=tuple(seats), daily="")


def practice_game(record: Record, now: str) -> Game:
    given = sum(len(each.moves) for each in record.rounds)
    return Game(record, fresh_seed(), fresh_seed(), now, given)
