"""A quick game against the open bot. In the record it is a named player, so it needs no code."""

from collections.abc import Callable

from twelve_chips.contests.messages import BotError, only_bot
from twelve_chips.engine.record import Participant
from twelve_chips.engine.tricks import with_hand
from twelve_chips.engine.view import View
from twelve_chips.features.workshop.faults import fault_phrase
from twelve_chips.features.workshop.jobs import Job, JobRunner
from twelve_chips.features.workshop.sandbox import NoSandboxError, SandboxedFile
from twelve_chips.i18n import YOU, Phrase, Words, phrase
from twelve_chips.match.controller import MatchController
from twelve_chips.match.local import LocalSource
from twelve_chips.match.new_match import new_match
from twelve_chips.match.pace import BOT_PAUSE
from twelve_chips.match.scene import Name, PagePhase
from twelve_chips.match.seats import PacedSeat, SeatConfig, usual_seat
from twelve_chips.match.table import Answer, Move, Seat
from twelve_chips.records.history_file import entry_of
from twelve_chips.records.lineup import Lineup
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.table.page import TablePage
from twelve_chips.storage.save_format import Save
from twelve_chips.ui.actions import AnyAction, Close, Continue
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.parts import button, go_on, notice, way

_PRINT_CHARACTERS = 120
Decide = Callable[[View, int, Callable[[int], None]], None]


class CodeSeat(PacedSeat):
    def __init__(self, config: SeatConfig, decide: Decide) -> None:
        super().__init__(config.pace)
        self._config, self._decide = config, decide

    def ask(self, public: View, answer: Answer) -> None:
        view = with_hand(public, self._config.dealt)
        chips: list[int] = []

        def decided(chip: int) -> None:
            chips.append(chip)
            move()

        move = self._tasks.unless_cancelled(
            lambda: self._answer_after(BOT_PAUSE, Move(view.seat, len(view.steps), *chips), answer)
        )
        self._decide(view, self._config.bot_seed, decided)


class CodeSource(LocalSource):
    @property
    def people(self) -> list[int]:
        return [0]

    @property
    def names(self) -> list[Name]:
        return [YOU, self.setup.seats[1].name]


class CodeTable(TablePage):
    holds_input = True

    def __init__(self, navigator: Navigator, name: str, file: SandboxedFile) -> None:
        self._navigator, self._context = navigator, navigator.context
        self._name, self._file = name, file
        self._jobs = JobRunner(self._context)
        self._begin()

    def _begin(self) -> None:
        self._is_seated = False
        self._news: Phrase | None = None
        self._decided: dict[View, int] = {}
        lineup = Lineup((Participant(), Participant(name=self._name)), quick=True)
        save = new_match(lineup, self._context.platform.now())
        source = CodeSource(self._context, save, self._keep, self._seat)
        super().__init__(self._navigator, MatchController(self._context, source))

    def _seat(self, config: SeatConfig) -> Seat:
        return CodeSeat(config, self._decide) if config.participant.name else usual_seat(config)

    def _keep(self, save: Save) -> Save:
        if save.match.winners:
            self._context.history.add(entry_of(save.match, save.started))
        return save

    def _decide(self, view: View, seed: int, decided: Callable[[int], None]) -> None:
        """A menu that opens and closes asks again, but the bot is asked only once."""

        def job() -> Job[None]:
            if view not in self._decided:
                self._decided[view] = yield from self._choose(view, seed)
            decided(self._decided[view])

        self._jobs.start(job())

    def _choose(self, view: View, seed: int) -> Job[int]:
        """A fault costs it the choice: its lowest legal chip is moved for it."""
        lowest, *others = view.legal_moves()
        if not others:
            return lowest
        try:
            name = only_bot((yield from self._file.load()))
            chip = yield from self._file.choose(name, None if self._is_seated else seed, view)
        except (BotError, NoSandboxError) as error:
            is_bots = isinstance(error, BotError)
            cause = fault_phrase(error.args[0]) if is_bots else phrase("workshop.no-sandbox")
            self._is_seated = False
            self._news = phrase("workshop.moved-for", cause=cause, chip=lowest)
            return lowest
        self._is_seated, text = True, self._file.output.strip()
        text = text[:_PRINT_CHARACTERS] + "…" * (len(text) > _PRINT_CHARACTERS)
        self._news = phrase("workshop.printed", chip=chip, text=text) if text else None
        return chip

    def act(self, action: AnyAction) -> bool:
        if action == Continue() and self.controller.phase == PagePhase.MATCH_OVER:
            self.pause()
            self._begin()
            return True
        return super().act(action)

    def pause(self) -> None:
        super().pause()
        if self.is_done:
            self._jobs.stop()
            self._file.stop()

    def draw(self, words: Words) -> RenderedPage:
        back = button(words("workshop.back"), Close(), picture="editor")
        ending = go_on(words("rematch")), way("review", words), back
        page = self.draw_table(words("quick"), words, "", ending)
        news = notice("bot", words.of(self._news)) if self._news else None
        return page._replace(leave=Close(), notice=news)
