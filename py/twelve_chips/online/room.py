"""One player's place at a table: what they have said, what they have heard, and what it means."""

from collections.abc import Callable
from enum import StrEnum

from twelve_chips.engine.record import PERSON, Sitter
from twelve_chips.formats.settings import Lineup
from twelve_chips.network import Network
from twelve_chips.online import dealing, duties
from twelve_chips.online.books import Books
from twelve_chips.online.dealing import Keys
from twelve_chips.online.invitation import SECRET_BYTES, Invitation
from twelve_chips.online.log import REACTIONS, Facts, Log
from twelve_chips.online.pool import Outbox, Pool
from twelve_chips.online.saved import Saved, SavedTables
from twelve_chips.online.seating import HOST, person_of, read_seating, table_fact
from twelve_chips.online.story import Stage, Story
from twelve_chips.play.openings import STAND_IN

_KEY_BYTES = 32
# Seconds for which the host's log waits for a bot that is thinking: after a person's move, and
# after a bot's.
_PERSON_WAIT, _BOT_WAIT = 0.15, 1.0


class Standing(StrEnum):
    PROBING = "probing"
    NO_RELAY = "no-relay"
    LOOKING = "looking"
    """For the host's log."""
    JOINED = "joined"
    FULL = "full"
    FINISHED = "finished"
    ABANDONED = "abandoned"
    """The host left before this player had a seat."""


def new_table(network: Network, relays: tuple[str, ...], now: str) -> Saved:
    secret = network.random(_KEY_BYTES)
    host = network.crypto.public_key(secret).hex()
    return Saved(Invitation(network.random(SECRET_BYTES), host, relays), secret, now)


def new_guest(network: Network, invitation: Invitation, now: str) -> Saved:
    return Saved(invitation, network.random(_KEY_BYTES), now)


class Room:
    def __init__(self, network: Network, tables: SavedTables, saved: Saved) -> None:
        """Nothing is contacted until `host`, `join` or `reopen`."""
        self.saved = saved
        self.story: Story | None = None
        self.changed: Callable[[], None] = lambda: None
        self.network = network
        self.books = Books(network, saved.invitation, saved.secret)
        self.pool = Pool(network, saved.invitation.relays, self.books, self._refresh)
        self._tables = tables
        self._last: Story | None = None
        """The match that this one is a rematch of."""
        self._newcomer: Sitter | None = None
        self._awaits_probe = self._is_closed = False
        self._stored = tables.text(saved.invitation)
        self._told_news = -1
        self._outlook: object = None
        self.books.lag = saved.lag
        self._merge(saved)

    @property
    def is_host(self) -> bool:
        return self.books.own == self.saved.invitation.host

    @property
    def keys(self) -> Keys:
        return Keys(self.network.crypto, self.saved.secret, self.books.shelf(self.books.game))

    @property
    def logs(self) -> dict[str, Facts]:
        return self.books.ledger(self.books.game).facts

    @property
    def standing(self) -> Standing:
        story = self.story
        if self._awaits_probe:
            return Standing.NO_RELAY if self.pool.is_closed else Standing.PROBING
        if story and story.own_seat is not None:
            return Standing.JOINED
        if story and story.winners:
            return Standing.FINISHED
        if self.has_left(self.saved.invitation.host):
            return Standing.ABANDONED
        if story and not story.seating.vacant:
            return Standing.FULL
        return Standing.JOINED if self.books.own in self.logs else Standing.LOOKING

    @property
    def is_turned_away(self) -> bool:
        return self.standing in (Standing.FULL, Standing.FINISHED, Standing.ABANDONED)

    @property
    def last_story(self) -> Story | None:
        return self._last

    @property
    def ready_for_rematch(self) -> list[str]:
        return list(self.books.ledger(self.books.game + 1).entries)

    @property
    def can_rematch(self) -> bool:
        story = self.story
        if not story or not story.winners or story.own_seat is None:
            return False
        players = [PERSON, *self._next_players(story)]
        is_hosted = not self.has_left(self.saved.invitation.host)
        return is_hosted and players[story.own_seat] == PERSON and players.count(PERSON) > 1

    def has_left(self, key: str) -> bool:
        games = range(max(0, self.books.game - 1), self.books.game + 1)
        entries = (self.books.ledger(game).entries.get(key) for game in games)
        return any(entry and "left" in entry.log.facts for entry in entries)

    def host(self, lineup: Lineup) -> None:
        """The first seat is the host's, and each other person's is for a friend."""
        own, *others = lineup.seats
        self._awaits_probe = self.pool.is_probing = True
        self._write(self._opening(own) | table_fact(lineup.scoring, [s.player for s in others]))
        self.pool.start(probes=True)

    def join(self, own: Sitter) -> None:
        """Nothing is written until the host's log shows a free seat."""
        self._newcomer = own
        self.pool.start()

    def reopen(self) -> None:
        self.pool.start()

    def close(self) -> None:
        """The place is kept."""
        self._is_closed = True
        self.changed = lambda: None
        self.pool.close()

    def leave(self) -> None:
        """For good, and the others are told."""
        if self.standing is Standing.JOINED:
            self._say({"left": "yes"})
        self._tables.drop(self.saved.invitation)
        self.close()

    def move(self, key: str, chip: int) -> bool:
        """For the turn of this name, if it still stands and is this device's to make."""
        self._catch_up()
        story = self.story
        if not story or not story.turn or story.turn.key != key:
            return False
        if story.awaited != [story.own_seat] or chip not in story.turn.view.legal_moves():
            return False
        self._say({key: str(chip)}, _BOT_WAIT if story.turn.bot else _PERSON_WAIT)
        return True

    def give_to_bot(self, seat: int, level: str = STAND_IN.player) -> None:
        self._catch_up()
        story = self.story
        if self.is_host and story and story.stage not in (Stage.OVER, Stage.BROKEN):
            if seat in story.seating.vacant:
                self._say({f"seat.{seat}": level})
            elif seat in story.guests_at(story.step):
                self._say({f"bot.{seat}": f"{story.step} {level}"})

    def react(self, name: str) -> None:
        self._catch_up()
        if own := self.books.own_entry(self.books.game):
            turns = own.log.reaction // len(REACTIONS) + 1
            self._write({}, turns * len(REACTIONS) + REACTIONS.index(name))
            self._refresh()

    def rematch(self, now: str) -> None:
        self._catch_up()
        story = self.story
        if story and self.can_rematch:
            own = person_of(self.logs[self.books.own])
            table = table_fact(story.seating.rules.scoring, self._next_players(story))
            self._merge(self.saved._replace(game=self.books.game + 1, shown_round=0, started=now))
            self._say(self._opening(own) | (table if self.is_host else {}))

    def show_round(self, index: int) -> None:
        self._catch_up()
        self.saved = self.saved._replace(shown_round=index)
        self._keep()

    def _next_players(self, story: Story) -> list[str]:
        return [
            place.bot_at(story.step) or (STAND_IN.player if self.has_left(place.key) else PERSON)
            for place in story.seating.places[1:]
        ]

    def _opening(self, own: Sitter) -> Facts:
        commitment = dealing.commitment(self.keys.shelf, self.books.own, self.keys.share())
        return {"name": own.name, "face": str(own.face), "commit": commitment}

    def _write(self, facts: Facts, reaction: int = 0) -> None:
        own = self.books.own_entry(self.books.game)
        log = own.log if own else Log({})
        # What has been said stays said.
        self.books.write(Log(facts | log.facts, self.pool.hears, reaction or log.reaction))

    def _say(self, facts: Facts, wait: float = 0) -> None:
        self._catch_up()
        self._write(facts)
        self._refresh(wait)

    def _catch_up(self) -> None:
        """With another tab, before anything is said: two tabs must not tell two stories."""
        text = self._tables.text(self.saved.invitation)
        if text != self._stored:
            self._stored = text
            saved = self._tables.load(self.saved.invitation)
            if saved and saved.secret == self.saved.secret:
                self._merge(saved)

    def _merge(self, saved: Saved) -> None:
        books = self.books
        if saved.game > books.game:
            books.turn_to(saved.game)
            self.saved, self.story, self._last = saved, None, None
        for shelf, time in saved.accepted:
            books.accepted[shelf] = max(time, books.accepted.get(shelf, 0))
        for event in saved.events:
            if not books.knows(event):
                books.take(event, is_trusted=True)
        self._tell()

    def _story_of(self, game: int, earlier: Story | None) -> Story | None:
        ledger, host = self.books.ledger(game), self.saved.invitation.host
        seating = read_seating(host, ledger.facts.get(host, {}))
        keys = self.keys._replace(shelf=self.books.shelf(game))
        return Story(seating, ledger, keys, self.books.own, earlier) if seating else None

    def _tell(self) -> None:
        books = self.books
        self.story = story = self._story_of(books.game, self.story)
        if books.game and self._last is None:
            self._last = self._story_of(books.game - 1, None)
        if closed := self._last or (story if story and not story.seating.vacant else None):
            books.members = closed.seating.keys
        books.seated = story.seating.keys if story else []

    def _owed(self) -> Facts:
        story, own = self.story, self.logs.get(self.books.own)
        if story is None or (own and "left" in own):
            return {}
        if own is None:
            may_come = self._newcomer and self.standing is Standing.LOOKING
            return self._opening(self._newcomer) if self._newcomer and may_come else {}
        owed = duties.owed(story, self.keys, self.logs, self._last)
        return {key: text for key, text in owed.items() if key not in own}

    def _refresh(self, wait: float = _BOT_WAIT) -> None:
        """After anything at all: does what is owed, saves, sends, and tells the page."""
        books = self.books
        if self._is_closed:
            return
        if self._awaits_probe and not self.pool.is_probing and not self.pool.is_closed:
            working = tuple(relay.url for relay in self.pool.relays)
            self.saved = self.saved._replace(
                invitation=self.saved.invitation._replace(relays=working)
            )
            self._awaits_probe, self._told_news = False, -1
        if self._told_news != books.news:
            self._catch_up()
            self._tell()
            while owed := self._owed():
                self._write(owed)
                self._tell()
            books.bear_witness()
            self._told_news = books.news
            self._keep()
            is_bot_next = self.is_host and self.story and self.story.turn and self.story.turn.bot
            self.pool.post(self._outbox(), wait if is_bot_next else 0)
        elif self.saved.accepted != tuple(books.accepted.items()):
            self._catch_up()
            self._keep()
        pool = self.pool
        line = (pool.is_connected, pool.is_unreachable, pool.is_delivered)
        if self._outlook != (outlook := (books.news, self.standing, line)):
            self._outlook = outlook
            self.changed()

    def _outbox(self) -> Outbox:
        books, story = self.books, self.story
        if self.is_turned_away:
            return Outbox([], [], [])
        is_gathering = books.game and (story is None or story.stage is Stage.SEATING)
        ledgers = [
            books.ledger(game) for game in range(books.game - bool(is_gathering), books.game + 1)
        ]
        entries = [entry for ledger in ledgers for entry in ledger.entries.values()]
        seated = story.seating.keys if story else []
        own = [entry.event for entry in entries if entry.event.author == books.own]
        others = [entry for entry in entries if entry.event.author in {*seated} - {books.own}]
        playing = [HOST, *story.guests_at(story.step)] if story else []
        keys = [story.seating.places[seat].key for seat in playing] if story else []
        return Outbox(
            [*own, *books.copies.values()],
            [entry.event for entry in others],
            [entry.log.hears for entry in others if entry.event.author in keys],
        )

    def _keep(self) -> None:
        books, story, logs = self.books, self.story, self.logs
        self.saved = self.saved._replace(
            lag=books.lag,
            accepted=tuple(books.accepted.items()),
            events=tuple(books.events),
            friends=tuple(
                person_of(logs[key]).name
                for key in books.seated
                if key != books.own and key in logs
            ),
            is_over=bool(story and story.winners),
        )
        if self.standing is Standing.JOINED and not self.has_left(books.own):
            self._tables.keep(self.saved)
        elif self.is_turned_away and self._stored:
            self._tables.drop(self.saved.invitation)
        self._stored = self._tables.text(self.saved.invitation)
