"""The flow of play: whose turn it is, the pace, the cover between people, the bots' moves."""

from collections.abc import Callable

from twelve_chips.app import narration
from twelve_chips.app.context import Context
from twelve_chips.app.formats.checks import compact_json
from twelve_chips.app.game import STAND_IN, Game
from twelve_chips.app.scene import Scene
from twelve_chips.app.tasks import Tasks
from twelve_chips.bots import make_bot
from twelve_chips.bots.levels import LEVELS_WITH_DATA
from twelve_chips.coach.memory import recall
from twelve_chips.engine.rules import LIMIT, is_red
from twelve_chips.engine.view import View
from twelve_chips.i18n import Phrase, phrase

# Pauses after the last chip has landed, as shares of its time in the air.
BOT_PAUSE, FORCED_PAUSE, TRICK_PAUSE, REVEAL_PAUSE = 0.6, 1.8, 1.4, 1.2
# A tab that follows another leaves the bots' moves to it for this many milliseconds.
FOLLOWER_LAG = 2000


class Table:
    mode = "match"
    """Or "retry" or "lesson": a single round that is never saved."""

    def __init__(self, context: Context, game: Game, keep: Callable[[Game], Game]) -> None:
        """`keep` saves the game and gives it back, or gives the one that another tab got to."""
        self.context = context
        self.game = game
        self.lacks_data = False
        self._keep = keep
        self._tasks = Tasks(context)
        self._is_running = False
        self._has_landed = self._is_rested = False
        self._planned: int | None = None
        self._is_result_due = False
        self._holder: int | None = None
        """The person whose chips are face up."""
        self._cover()
        self._forget_turn()

    def _cover(self) -> None:
        people = self.game.record.people
        self._holder = people[0] if len(people) == 1 else None

    def _forget_turn(self) -> None:
        self._message: tuple[Phrase, Phrase | None] | None = None
        self._chances: dict[int, float] | None = None

    @property
    def names(self) -> list[narration.Name]:
        return narration.names_of(self.game.record.seats)

    @property
    def phase(self) -> str:
        round_ = self.game.round
        if not self._has_landed or self._moves_by_itself():
            return "wait"
        if round_.phase == "over":
            return "match-over" if self.game.winners and self.mode == "match" else "round-over"
        return round_.phase if self._holder == round_.to_move else "handover"

    def _moves_by_itself(self) -> bool:
        round_, seat = self.game.round, self.game.round.to_move
        if round_.phase == "over" or not self.game.record.seats[seat].is_person:
            return round_.phase != "over"
        if len(round_.legal_moves()) > 1:
            return False
        # Skipping the cover for a pair of equal chips would tell the others that it is a pair.
        return round_.phase == "take" or seat == self._holder or len(round_.view(seat).hand) == 1

    def pause(self) -> None:
        self._is_running = False
        self._tasks.cancel()
        if self._message and self._message[0].key == "hint.working":
            self._message = None

    def resume(self) -> None:
        if not self._is_running:
            self._is_running = True
            self._begin_turn(after_move=False)

    def adopt(self, game: Game) -> None:
        if game is not self.game:
            self.game = game
            self._is_result_due = False
            self._cover()
            self._forget_turn()
            self._begin_turn(after_move=False, lag=FOLLOWER_LAG)

    def _commit(self, *, after_move: bool) -> bool:
        kept = self._keep(self.game)
        if kept is not self.game:
            self.adopt(kept)
            return False
        self._forget_turn()
        self._begin_turn(after_move=after_move)
        return True

    def _begin_turn(self, *, after_move: bool, lag: int = 0) -> None:
        self._tasks.cancel()
        self.context.changed()
        self._has_landed, self._is_rested, self._planned = not after_move, False, None
        if not self._is_running:
            return
        round_, glide = self.game.round, self.context.glide
        if after_move:
            share = 1 + REVEAL_PAUSE if round_.phase == "over" else 1
            self._tasks.after(round(glide * share), self._land)
        else:
            self._land()
        if self._moves_by_itself():
            is_person = self.game.record.seats[round_.to_move].is_person
            share = after_move + (FORCED_PAUSE if is_person else BOT_PAUSE)
            if len(self.game.view(0).centre) == len(self.game.record.seats):
                share += TRICK_PAUSE
            self._tasks.after(round(glide * share) + lag, self._rest)
        self._tasks.after(0, self._prepare)

    def _land(self) -> None:
        self._has_landed = True
        self.context.changed()
        if self._is_result_due:
            self._is_result_due = False
            self._tell_result()

    def _rest(self) -> None:
        self._is_rested = True
        self._move_if_ready()

    def _prepare(self) -> None:
        """Fetches what the bots need as soon as the table is up, and thinks while chips fly."""
        record, round_ = self.game.record, self.game.round
        level = record.seats[round_.to_move].player
        plan = self._tasks.unless_cancelled(self._plan)
        waits = level in LEVELS_WITH_DATA

        def fetched(is_there: bool) -> None:
            needed = any(seat.player in LEVELS_WITH_DATA for seat in self.game.record.seats)
            self.lacks_data = needed and not is_there
            if is_there and waits:
                plan()

        if not waits:
            plan()
        if not self.lacks_data and any(seat.player in LEVELS_WITH_DATA for seat in record.seats):
            self.context.with_bot_data(record.rules, fetched)

    def _plan(self) -> None:
        if not self._moves_by_itself():
            return
        game, seat = self.game, self.game.round.to_move
        legal = game.round.legal_moves()
        if len(legal) == 1:
            self._decided(legal[0])
        else:
            seed = game.bot_seed + len(game.record.rounds) * len(game.record.seats) + seat
            bot = make_bot(game.record.seats[seat].player, seed=seed)
            self._tasks.run(bot.think(game.view(seat)), self._decided)

    def _decided(self, chip: int) -> None:
        self._planned = chip
        self._move_if_ready()

    def _move_if_ready(self) -> None:
        if self._is_rested and self._planned is not None:
            self._move(self._planned)

    def _move(self, chip: int) -> None:
        kind = self.game.round.phase
        self.game.apply(chip)
        self._is_result_due = self.game.round.phase == "over"
        if self._commit(after_move=True):
            view = self.game.view(0)
            self.context.cues.append(kind)
            self.context.announce(narration.last_move(view, self.names))
            if won := narration.trick_won(view, self.names):
                self.context.announce(won)
            if self.game.winners and self.mode == "match":
                self._tell_host()

    def _tell_result(self) -> None:
        game, result = self.game, self.game.round.result()
        rules, people = game.record.rules, game.record.people
        for line in narration.result_told(rules.scoring, result, self.names):
            self.context.announce(line)
        if set(people) & set(game.winners or result.winners):
            self.context.cues.append("victory" if game.winners else "token")
        else:
            is_bust = any(result.sums[seat] > LIMIT for seat in people)
            self.context.cues.append("bust" if is_bust else "reveal")
        if game.winners and self.mode == "match":
            self.context.announce(narration.victory("match", game.winners, self.names))

    def _tell_host(self) -> None:
        game, rules = self.game, self.game.record.rules
        summary = {
            "players": rules.players,
            "scoring": rules.scoring,
            "winners": game.winners,
            "tokens": game.tokens,
            "assisted": game.record.assisted,
        }
        self.context.platform.match_ended(compact_json(summary))

    def act(self, action: str, value: str) -> bool:
        """False if the action is not the table's."""
        if action == "chip":
            self.choose(int(value))
        elif action == "continue":
            self.go_on()
        elif action == "hint":
            self.hint()
        elif action == "take-back":
            self.take_back()
        elif action == "retry-data":
            self.retry_data()
        elif action == "lower-level":
            self.lower_level()
        else:
            return False
        return True

    def choose(self, chip: int) -> None:
        if self.phase not in ("play", "take"):
            return
        if chip in self.game.round.legal_moves():
            self.context.announcements.clear()
            self._move(chip)
        elif self.phase == "take" and chip in self.game.view(0).centre:
            self._message = phrase("refusal.red-first", chip=chip), None
            self.context.cues.append("refusal")

    def go_on(self) -> None:
        if self.phase == "handover":
            self._holder = self.game.round.to_move
            self._begin_turn(after_move=False)
        elif self.phase == "round-over":
            self.game.next_round()
            self._cover()
            if self._commit(after_move=False):
                self.announce_deal()

    def announce_deal(self) -> None:
        self.context.announcements.clear()
        self.context.cues.append("deal")
        leader = self.names[self.game.record.rounds[-1].deal.leader]
        self.context.announce(phrase("did.deal", number=len(self.game.record.rounds), who=leader))

    def retry_data(self) -> None:
        self.lacks_data = False
        self._begin_turn(after_move=False)

    def lower_level(self) -> None:
        record = self.game.record
        seats = (STAND_IN if seat.player in LEVELS_WITH_DATA else seat for seat in record.seats)
        # With other bots it is no longer the deal that everyone else plays.
        self.game.record = record._replace(seats=tuple(seats), daily="")
        self.lacks_data = False
        self._commit(after_move=False)

    @property
    def can_take_back(self) -> bool:
        """Against bots, and never once the round's chips are on show."""
        people = self.game.record.people
        if len(people) != 1 or self.game.round.phase == "over":
            return False
        steps = self.game.view(people[0]).steps[self.game.first_own_step :]
        return any(step.seat == people[0] for step in steps)

    def take_back(self) -> None:
        if self.can_take_back and (step := self.game.last_choice(self._bottom_seat())) is not None:
            self.game = self.game.rewound(step)
            if self._commit(after_move=False):
                self.context.announce(phrase("did.take-back"))

    def hint(self) -> None:
        if self.phase not in ("play", "take"):
            return
        from twelve_chips.coach import advice, chances

        view = self.game.view(self.game.round.to_move)

        def show(odds: dict[int, float]) -> None:
            self.game.mark_assisted()
            if self._commit(after_move=False):
                self._chances = odds
                level = phrase(f"level.{chances.ASSUMED_LEVEL}")
                self._message = advice.advise(view, odds), phrase("hint.assumes", level=level)

        def fail() -> None:
            self._message = phrase("hint.no-data"), None

        self._message = phrase("hint.working"), None
        start = self._tasks.unless_cancelled(lambda: self._tasks.run(chances.chances(view), show))
        failed = self._tasks.unless_cancelled(fail)
        self.context.with_bot_data(view.rules, lambda is_there: start() if is_there else failed())

    def _bottom_seat(self) -> int:
        if self.phase == "handover":
            return self.game.round.to_move
        return next(iter(self.game.record.people), 0) if self._holder is None else self._holder

    def _prompt(self, view: View) -> Phrase:
        phase, mover = self.phase, self.names[view.to_move]
        if phase == "handover":
            return phrase("prompt.handover", who=mover)
        if phase == "play":
            return phrase("prompt.play" if view.centre else "prompt.lead")
        if phase == "take":
            is_mixed = len(set(map(is_red, view.centre))) == 2
            what = phrase("prompt.red-chip" if is_mixed else "prompt.any-chip")
            return phrase("prompt.bank" if view.leader == view.seat else "prompt.take", what=what)
        if view.steps and (not self._has_landed or view.phase == "over"):
            return narration.last_move(view, self.names)
        if len(legal := view.legal_moves()) == 1:
            is_red_rule = view.phase == "take" and len(set(view.centre)) > 1
            rule = "red" if is_red_rule else view.phase
            return phrase(f"prompt.forced-{rule}", chip=legal[0])
        won = narration.trick_won(view, self.names)
        return won or phrase(f"prompt.wait-{view.phase}", who=mover)

    def scene(self) -> Scene:
        phase, seat = self.phase, self._bottom_seat()
        view, is_open = self.game.view(seat), seat == self._holder
        if not is_open:
            view = view._replace(hand=(), dealt=())
        prompt, remark = self._message or (self._prompt(view), None)
        return Scene(
            phase=phase,
            view=view,
            seats=self.game.record.seats,
            names=self.names,
            open_hands={seat: view.hand} if is_open else {},
            prompt=prompt,
            remark=remark,
            chances=self._chances,
            memory=recall(view) if is_open and self.context.setting("memory") == "on" else None,
            is_thinking=phase == "wait" and self._has_landed and self._planned is None,
            result=self.game.round.result() if phase != "wait" and view.phase == "over" else None,
            winners=tuple(self.game.winners) if phase == "match-over" else (),
        )
