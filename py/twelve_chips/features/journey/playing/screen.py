from twelve_chips.engine.match import fresh_seed
from twelve_chips.features.journey.actions import NewDeal, SameDeal
from twelve_chips.features.journey.player import player_in
from twelve_chips.features.journey.playing.guide import guided, with_missed_takes
from twelve_chips.features.journey.playing.render import TryResult, result_page
from twelve_chips.features.journey.render import title_of
from twelve_chips.features.journey.stops import next_table, stars_won
from twelve_chips.features.journey.store import JourneyStore
from twelve_chips.features.journey.table import Guidance, JourneyTable
from twelve_chips.features.journey.tips import advice_of
from twelve_chips.features.journey.turning import turning_point
from twelve_chips.i18n import Words, phrase
from twelve_chips.match.controller import MatchController
from twelve_chips.match.local import LocalSource
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.match.seats import BotSeat, PersonSeat, SeatConfig
from twelve_chips.match.table import Seat
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import Restore
from twelve_chips.screens.screen import Page
from twelve_chips.screens.table import render
from twelve_chips.screens.table.controls import TableControls
from twelve_chips.services.context import Cue
from twelve_chips.storage.save_format import Save
from twelve_chips.ui.actions import AnyAction, Chip, Close, Continue, RetryData
from twelve_chips.ui.drawing import RenderedPage
from twelve_chips.ui.parts import button, go_on, notice


def new_try(navigator: Navigator, table: JourneyTable, other_than: int | None = None) -> Save:
    seed = fresh_seed()
    if deals := [each for each in table.deals if each != other_than] or [*table.deals]:
        seed = deals[seed % len(deals)]
    match = table.begin(seed, player_in(navigator.lineup))
    return Save(match, fresh_seed(), navigator.context.platform.now())


class TryPage(Page):
    kind = "journey-table"
    controller: MatchController[LocalSource]

    def __init__(self, navigator: Navigator, table: JourneyTable, save: Save) -> None:
        self.table = table
        self._navigator, self._context = navigator, navigator.context
        self._store = JourneyStore(navigator.context)
        self._context.choose("big-button", "journey")
        self._begin(save)

    @property
    def bookmark(self) -> str:
        return self.table.name

    def _begin(self, save: Save) -> None:
        source = LocalSource(self._context, self._keep(save), self._keep, self._make_seat)
        self.controller = MatchController(self._context, source)
        self.result: TryResult | None = None
        self._controls = TableControls(self._context, self.controller)
        self._corrected: tuple[int, int] | None = None
        """The position, and the chip that was tried in it."""
        self._context.announcements.clear()
        self._context.cues.append(Cue.DEAL)

    def _keep(self, save: Save) -> Save:
        if self.table.is_over(save.match):
            self._stars_before = stars_won(self._store.progress)
        self._store.keep(self.table, save)
        return save

    def _make_seat(self, config: SeatConfig) -> Seat:
        if config.participant.is_person:
            is_guided = self.table.guidance != Guidance.TIPS
            return PersonSeat(config.pace, config.cover, config.dealt, makes_forced_moves=is_guided)
        return BotSeat(config)

    def resume(self) -> None:
        self.controller.resume()

    def pause(self) -> None:
        self.controller.pause()

    def act(self, action: AnyAction) -> bool:
        save, phase = self.controller.source.save, self.controller.phase
        match action:
            case Continue() if self.result and self.result.earned[0]:
                self._go_on()
            case Continue() | SameDeal() if self.result:
                match = self.table.begin(save.match.seed, player_in(self._navigator.lineup))
                # A rival's lucky guess would otherwise beat the tips at every try.
                self._begin_again(save._replace(match=match, bot_seed=fresh_seed()))
            case NewDeal():
                self._begin_again(new_try(self._navigator, self.table, save.match.seed))
            case Continue() if phase.shows_all_chips and self.table.is_over(save.match):
                self._show_result()
            case Chip() if self._corrects(action.value):
                pass
            case RetryData():
                self.controller.source.bot_data.retry()
            case _:
                return self._controls.act(action)
        return True

    def _begin_again(self, save: Save) -> None:
        self.pause()
        self._begin(save)

    def _corrects(self, chip: int) -> bool:
        controller, guidance = self.controller, self.table.guidance
        view, tried = controller.view, (controller.position, chip)
        if guidance == Guidance.TIPS or not controller.phase.asks_for_a_chip:
            return False
        was_told = tried == self._corrected and guidance != Guidance.STRICT
        advice, self._corrected = advice_of(self.table.told, view), None
        if was_told or not advice or chip in advice.chips or chip not in view.legal_moves():
            return False
        self._corrected = tried
        self._controls.refuse(phrase("correction", fact=advice.fact(chip)))
        return True

    def _show_result(self) -> None:
        table, match = self.table, self.controller.source.save.match
        earned, now = table.earned(match), stars_won(self._store.progress)
        turn = None if earned[0] else turning_point(table, match)
        self.result = TryResult(earned, turn, self._stars_before, now)
        if earned[0] and not table.is_match:
            self._context.cues.append(Cue.VICTORY)

    def _go_on(self) -> None:
        self.is_done = True
        if table := next_table(self._store.progress):
            self._navigator.send(Restore("journey-stop", table.name))

    def scene(self) -> Scene:
        scene = self._controls.scene(guided(self.controller.scene(), self.table))
        missed = self.table.deals.get(self.controller.source.save.match.seed, 0)
        scene = with_missed_takes(scene, missed)
        if self._corrected and self._corrected[0] == self.controller.position:
            is_strict = self.table.guidance == Guidance.STRICT
            onward = phrase("correction.other" if is_strict else "correction.again")
            scene = scene._replace(remark=onward)
        # The journey's own result takes the trophy's place.
        return scene._replace(has_previews=not scene.is_correction, winners=())

    def draw(self, words: Words) -> RenderedPage:
        source, table, scene = self.controller.source, self.table, self.scene()
        title = title_of(table, words)
        if self.result:
            content, told = result_page(table, scene.seats, self.result, words)
            return RenderedPage(PagePhase.MATCH_OVER, title, content, Close(), asked=told)
        if table.is_match:
            title = render.match_title(source.setup, source.round_number, words)
        onward = go_on(words("journey.next" if table.is_over(source.save.match) else "next-round"))
        retry = button(words("retry"), RetryData())
        return RenderedPage(
            PagePhase.ROUND_OVER if scene.phase.shows_all_chips else scene.phase,
            title,
            render.table_page(scene, words, "", onward),
            Close(),
            notice("no-data", words("journey.no-data"), retry) if source.lacks_data else None,
            asked="" if scene.result else render.asked(scene, words),
            look="" if table.is_match else "single-round",
        )
