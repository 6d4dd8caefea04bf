"""The workshop's page: the shelf and the editor, and where each action goes."""

import json

from twelve_chips.engine.match import fresh_seed
from twelve_chips.features.workshop import actions, bot_text, limits
from twelve_chips.features.workshop.page_script import PageScript
from twelve_chips.features.workshop.render import guide, ladder, outcome, standings, writing
from twelve_chips.features.workshop.results import Duel, League
from twelve_chips.features.workshop.runs import Runs
from twelve_chips.features.workshop.samples import sample_views
from twelve_chips.features.workshop.sandbox import SandboxedFile
from twelve_chips.features.workshop.share import BotLinkDialog
from twelve_chips.features.workshop.shelf import BotShelf
from twelve_chips.features.workshop.shelved_bot import LadderResult, ShelvedBot
from twelve_chips.features.workshop.steps import STEPS
from twelve_chips.features.workshop.table import CodeTable
from twelve_chips.i18n import Phrase, Words, phrase
from twelve_chips.match.scene import PagePhase
from twelve_chips.records.address import SEED_DIGITS
from twelve_chips.records.validation import InputError, excerpt, whole_number
from twelve_chips.screens.confirm.screen import YesNoDialog
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import ReviewRecord
from twelve_chips.screens.screen import Page
from twelve_chips.storage.store import fingerprint
from twelve_chips.ui.actions import AnyAction, GoToStep
from twelve_chips.ui.drawing import RenderedPage

# Short enough to type into the arena, and too long for a bot to guess in its time.
_SEEDS = 10**12


class Workshop(Page):
    kind = "home"

    def __init__(self, navigator: Navigator, fragment: str) -> None:
        self._navigator, self._context = navigator, navigator.context
        self._script = script = PageScript(self._context.platform)
        self.shelf, self.runs = BotShelf(self._context.store), Runs(self._context, script)
        self.league: League | None = None
        self._level, self._step = "easy", 1
        self._seed = self._new_seed()
        """The same for a whole visit, so that two runs differ only by the code."""
        self._league_seed = ""
        self._samples = sample_views()
        self._sample = next(self._samples)
        script.listeners["edited", 0] = self._edited
        script.listeners["files", 0] = self._open_files
        script.listeners["run", 0] = lambda _: self._run()
        script.listeners["too-long", 0] = lambda _: self._tell(
            InputError("bot-too-long", limit=limits.CODE_CHARACTERS).phrase
        )
        self._has_link = fragment.startswith(bot_text.FRAGMENT)
        if self._has_link:
            self._open_link(fragment)
        self._show_bot()

    def reopened(self, _: Navigator) -> Page:
        self.is_done = False
        return self

    def _new_seed(self) -> int:
        given = self._navigator.address.seed
        return fresh_seed() % _SEEDS if given is None else given

    def _tell(self, message: Phrase) -> None:
        self._navigator.notify(message, "workshop")

    def _named(self, name: str) -> str:
        return name or self._context.words("workshop.my-bot")

    def _open_link(self, fragment: str) -> None:
        try:
            name, code = bot_text.read_fragment(fragment)
        except InputError as error:
            self._tell(error.phrase)
        else:
            self.shelf.add(self._named(name), code)
            self._tell(phrase("workshop.shared"))

    def _forget_link(self) -> None:
        """Or a reload would open it again, in place of what has been written since."""
        if self._has_link:
            self._has_link = False
            self._context.platform.remove_parameters(["#"])

    def _show_bot(self) -> None:
        if not self.shelf.bots:
            self.shelf.add(self._named(""), STEPS[0])
        self._script.send("show", limits.CODE_CHARACTERS, self.shelf.bot.code)
        self._context.changed()

    def _switched(self) -> None:
        self._forget_link()
        self.runs.forget_duel()
        self._context.dismiss("workshop")
        self._show_bot()

    def _change(self, bot: ShelvedBot) -> None:
        self._forget_link()
        self._context.platform.ask_to_persist()
        if not self.shelf.change(bot):
            self._tell(phrase("workshop.other-tab"))

    def _edited(self, code: str) -> None:
        """The editor draws itself; the rest needs drawing only if results go out of date."""
        if self.shelf.bot.results:
            self._context.changed()
        self._change(self.shelf.bot._replace(code=code))

    def _open_files(self, message: str) -> None:
        files, codes, refusals = json.loads(message), {}, []
        if len(files) > limits.LEAGUE_FILES:
            self._tell(phrase("workshop.too-many", limit=limits.LEAGUE_FILES))
            return
        for name, content in files:
            try:
                raw = None if content is None else content.encode("latin-1")
                codes[name] = bot_text.read_file(name, raw)
            except InputError as error:
                refusals.append(phrase("workshop.of", name=excerpt(name), what=error.phrase))
        if codes and len(files) > 1:
            self._gather_league(codes)
        elif codes:
            ((name, code),) = codes.items()
            self.shelf.add(self._named(bot_text.bot_name(name[: -len(".py")])), code)
            self._switched()
        if refusals:
            said = " ".join(map(self._context.words.of, refusals))
            self._tell(phrase("workshop.not-opened", causes=said))

    def _gather_league(self, codes: dict[str, str]) -> None:
        """As in the arena, a file that starts with an underscore does not play."""
        self.runs.stop()
        entered = {name: code for name, code in codes.items() if not name.startswith("_")}
        self.league = League(entered, self._new_seed())
        self._league_seed = str(self.league.seed)
        self._script.send("reveal", text="league")
        self._context.changed()

    def _run(self) -> None:
        bot = self.shelf.bot
        duel = Duel(self._level, self._seed, self._named(bot.name), bot.code)
        self._script.send("mark", 0)
        self.runs.start_duel(duel, self._finished)
        self._context.changed()

    def _finished(self, duel: Duel) -> None:
        bot = self.shelf.bot
        if duel.share:
            result = LadderResult(*duel.share, fingerprint(duel.code))
            self._change(bot._replace(results=bot.results | {duel.level: result}))
        if duel.fault and duel.code == bot.code:
            self._script.send("mark", duel.fault.line)
        if duel.faulty_move:
            self._sample = duel.faulty_move.view
        self._script.send("reveal", text="outcome")
        if duel.share:
            self._context.announce(outcome.won_phrase(duel.share, self._context.words))

    def act(self, action: AnyAction) -> bool:
        match action:
            case actions.Run():
                self._run()
            case actions.Stop():
                self.runs.stop()
            case actions.PickLevel():
                self._level = action.value
            case actions.PlayAgainst():
                self.runs.stop()
                file = SandboxedFile(self.runs.supply, self.shelf.bot.code)
                name = self._named(self.shelf.bot.name)
                self._navigator.show(CodeTable(self._navigator, name, file))
            case actions.ShowStep():
                self._step = action.value
            case actions.NextSample():
                self._sample = next(self._samples)
            case actions.ReviewMove() if self.runs.costly:
                costly = self.runs.costly[action.value]
                self._navigator.send(
                    ReviewRecord(costly.record, seat=costly.move.view.seat),
                    lambda: self._go_to(len(costly.move.view.steps)),
                )
            case _:
                return self._act_on_shelf(action) or self._act_on_league(action)
        return True

    def _go_to(self, step: int) -> None:
        self._navigator.page.act(GoToStep(step))
        self._script.send("top")

    def _act_on_shelf(self, action: AnyAction) -> bool:
        shelf, context = self.shelf, self._context
        match action:
            case actions.OpenBot():
                shelf.open(action.value)
                self._switched()
            case actions.NewBot():
                shelf.add_copy(ShelvedBot(self._named(""), STEPS[0], {}))
                self._switched()
            case actions.TryStep():
                shelf.add(context.words("workshop.step", number=self._step), STEPS[self._step - 1])
                self._switched()
            case actions.RenameBot():
                self._change(shelf.bot._replace(name=bot_text.bot_name(action.value)))
            case actions.SaveBot():
                if not context.platform.download(
                    bot_text.file_name(shelf.bot.name), shelf.bot.code
                ):
                    self._tell(phrase("notice.no-download"))
            case actions.ShareBot():
                self._navigator.show(BotLinkDialog(context, shelf.bot))
            case actions.DeleteBot():
                text = phrase("workshop.delete.text", name=self._named(shelf.bot.name))
                title, yes = phrase("workshop.delete.title"), phrase("workshop.delete")
                self._navigator.show(YesNoDialog(title, text, yes, self._delete))
            case _:
                return False
        return True

    def _delete(self) -> None:
        self.shelf.remove()
        self._switched()

    def _act_on_league(self, action: AnyAction) -> bool:
        if not (league := self.league):
            return False
        match action:
            case actions.SetLeagueSeed():
                self._league_seed = action.value.strip()
            case actions.SetLeagueDeals():
                league.deals = action.value
                league.clear()
            case actions.PlayLeague():
                if (seed := whole_number(self._league_seed, SEED_DIGITS)) is None:
                    self._tell(phrase("workshop.league.bad-seed", limit=SEED_DIGITS))
                else:
                    league.seed = seed
                    self.runs.start_league(league)
            case actions.CloseLeague():
                self.runs.stop()
                self.league = None
            case _:
                return False
        return True

    def draw(self, words: Words) -> RenderedPage:
        runs, bot = self.runs, self.shelf.bot
        is_duelling = isinstance(runs.running, Duel)
        code = fingerprint(bot.code) if bot.results else ""
        league = result = None
        if self.league:
            is_playing = runs.running is self.league
            league = standings.league_card(
                self.league, self._league_seed, words, is_running=is_playing
            )
        if runs.duel:
            result = outcome.outcome_card(
                runs.duel, runs.costly, words, is_running=is_duelling, is_coaching=runs.is_coaching
            )
        content = writing.workshop_page(
            league,
            writing.editor_card(self.shelf.bots, self.shelf.key, words),
            ladder.ladder_card(bot.results, code, self._level, words, is_running=is_duelling),
            result,
            guide.steps_card(self._step, words),
            guide.view_card(self._sample, words),
        )
        return RenderedPage(PagePhase.SETUP, words("workshop"), content, news=words("workshop"))
