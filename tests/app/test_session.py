import json

import pytest

from fake_page import FakePage, FakeStorage
from twelve_chips import Match, Rules
from twelve_chips.app.routes import FEATURES
from twelve_chips.engine.memory import fitting_deal
from twelve_chips.engine.record import Participant, RoundRecord
from twelve_chips.engine.view import View
from twelve_chips.features.rules.screen import RulesDialog
from twelve_chips.match import seats as seats_module
from twelve_chips.match.new_match import new_match
from twelve_chips.records.lineup import Lineup
from twelve_chips.storage.save_format import write_save
from twelve_chips.ui.actions import Chip, Close, DownloadKept, Open, TakeBack

SOLO = "players=3&bots=easy,medium&seed=7"
PEOPLE_ONLY = "players=3&bots=&seed=7"


def moves(page):
    return [each.moves for each in page.match.record.rounds]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("scoring", ["bust", "halve"])
def test_a_seeded_page_plays_the_public_engines_match(players, scoring):
    page = FakePage(f"players={players}&scoring={scoring}&seed=7").play_until("match-over")
    match = Match(Rules(players, scoring), seed=7)
    for number, chips in enumerate(moves(page)):
        if number:
            match.next_round()
        for chip in chips:
            match.apply(chip)
    (summary,) = map(json.loads, page.ended)
    assert (summary["tokens"], summary["winners"]) == (match.tokens, match.winners)
    assert len(page.storage.named("history:")) == 1


@pytest.mark.parametrize("query", [SOLO, PEOPLE_ONLY, "players=4&bots=easy,easy&seed=3"])
def test_a_reload_at_every_step_resumes_exactly(query):
    straight = FakePage(query).play_until("match-over")
    page = FakePage(query)
    while page.phase != "match-over":
        before = page.match.record
        while page.match.record == before and page.phase != "match-over":
            page.push()
        record, page = page.match.record, page.reloaded()
        assert page.match.record == record
        if len(record.people) > 1:
            assert page.phase not in ("play", "take")
            assert page.scene.open_hands == {}
    assert page.match.record == straight.match.record


def test_a_move_during_an_animation_is_ignored():
    page, tried = FakePage(SOLO), 0
    while page.phase != "match-over":
        page.push()
        round_, before = page.match.round, moves(page)
        is_asked = round_.to_move == 0 and len(round_.legal_moves()) > 1
        if is_asked and not page.controller.pace.has_landed:
            assert moves(page.send(Chip(round_.legal_moves()[0]))) == before
            tried += 1
    assert tried > 5


def test_a_forced_move_is_made_slowly_and_explained():
    page, waits = FakePage(SOLO), []
    while page.phase != "round-over":
        round_ = page.match.round
        if round_.to_move == 0 and len(round_.legal_moves()) == 1:
            start, before, prompts = page.clock, moves(page), set()
            while moves(page) == before:
                assert page.phase == "wait"
                prompts.add(page.scene.prompt.key.partition("-")[0])
                page.tick()
            waits.append(page.clock - start)
            assert "prompt.forced" in prompts
        else:
            page.push()
    assert min(waits) >= 1000


@pytest.mark.parametrize(
    "query", [SOLO, PEOPLE_ONLY, "players=4&bots=easy&seed=2", "players=2&seed=1"]
)
def test_the_page_is_the_same_for_deals_the_viewer_cannot_tell_apart(query):
    page, differing = FakePage(query), 0
    page.set("memory", "on")
    while page.play_until("play", "take", "handover", "round-over").phase != "round-over":
        real, (deal, chips) = page.match, page.match.record.rounds[-1]
        # Under the cover nobody's chips may show, so another seat's knowledge stands in.
        viewer = (real.round.to_move + (page.phase == "handover")) % len(deal.hands)
        twin = RoundRecord(fitting_deal(real.view(viewer)), chips)
        differing += twin.deal != deal
        match = Match.from_record(real.record._replace(rounds=(twin,)))
        storage = FakeStorage(page.storage)
        (key,) = storage.named("match:")
        storage[key] = write_save(page.controller.source.save._replace(match=match))
        pair = [page.reloaded(), FakePage(query, storage=storage, tab=page.tab_storage)]
        if page.phase != "handover":
            pair = [each.play_until(page.phase) for each in pair]
        assert pair[1].match.record.rounds[0] == twin
        assert pair[0].html == pair[1].html
        page.push()
    assert differing


def test_the_cover_does_not_give_away_a_pair_of_equal_chips():
    pairs = 0
    for seed in range(12):
        page = FakePage(f"players=4&bots=&seed={seed}")
        while page.phase != "round-over":
            round_, before = page.match.round, moves(page)
            seat, is_play = round_.to_move, round_.phase == "play"
            hand, was_shown = round_.view(seat).hand, False
            while moves(page) == before and page.phase != "round-over":
                was_shown |= seat in page.scene.open_hands
                page.push()
            assert was_shown or not is_play or len(hand) == 1
            pairs += is_play and len(hand) == 2 and hand[0] == hand[1]
    assert pairs


def test_bots_get_a_view_and_a_seed_that_owes_nothing_to_the_deal(monkeypatch):
    given, make_bot = [], seats_module.make_bot

    class Spy:
        def __init__(self, level, seed):
            self.bot, self.seed = make_bot(level, seed), seed

        def think(self, view):
            assert type(view) is View
            assert view.seat == view.to_move
            given[-1].add(self.seed)
            return self.bot.think(view)

    monkeypatch.setattr(seats_module, "make_bot", Spy)
    for seed in (1, 2):
        given.append(set())
        FakePage(f"players=3&seed={seed}").play_until("round-over")
    assert given[0] == given[1] != set()
    save = new_match(Lineup(), "2026-12-25T10:00:00")
    assert min(save.match.seed, save.bot_seed, abs(save.match.seed - save.bot_seed)) > 2**64


def test_another_address_starts_at_once_and_drops_nothing():
    first = FakePage(SOLO).play_until("take")
    other = FakePage("players=2", storage=first.storage).play_until("play")
    assert other.match.record.rules.players == 2
    assert first.reloaded().match.record == first.match.record
    assert len(other.open("history").top.unfinished) == 2


def test_a_finished_match_is_shown_on_a_reload_but_not_on_a_new_visit():
    page = FakePage(SOLO).play_until("match-over")
    assert page.reloaded().phase == "match-over"
    assert moves(FakePage(SOLO, storage=page.storage)) == [()]
    assert len(page.storage.named("match:")) == len(page.storage.named("history:")) == 1


def test_a_rematch_keeps_the_table_and_deals_anew():
    page = FakePage(SOLO).play_until("match-over")
    seats = page.match.record.seats
    page.press("continue")
    assert (page.match.record.seats, page.match.tokens) == (seats, [0, 0, 0])
    assert page.match.seed != 7
    assert page.reloaded().match.record == page.match.record


def test_a_bad_parameter_opens_set_up_and_keeps_the_saved_match():
    saved = FakePage().press("continue").play_until("take")
    page = FakePage("players=9&bots=wizard&lang=xx", storage=saved.storage)
    assert page.phase == "setup"
    assert "players=9" in page.html
    assert "bots=wizard" in page.html
    assert page.press("continue").match.record == saved.match.record
    assert page.reloaded().phase == "take"


def test_a_tab_that_is_behind_follows_and_never_undoes():
    ahead = FakePage(SOLO).play_until("play")
    behind = ahead.reloaded().settle()
    ahead.play_until("round-over")
    behind.act(Chip(behind.match.round.legal_moves()[0]))
    assert behind.match.record == ahead.match.record == ahead.reloaded().match.record


def test_each_tab_reloads_into_its_own_match():
    one = FakePage().press("continue").play_until("take")
    two = FakePage(storage=one.storage).act(Open("daily")).press("confirm", "keep")
    assert one.reloaded().match.record == one.match.record != two.reloaded().match.record


def test_a_finished_match_keeps_its_slot_until_the_history_has_room_for_it():
    page = FakePage(SOLO).play_until("round-over")
    page.storage.is_full = True
    page.play_until("match-over").open("home")
    assert len(page.storage.named("match:")) == 1


def test_the_addresses_seed_deals_one_match_only():
    page = FakePage(SOLO).play_until("match-over").open("home").press("continue")
    assert page.match.seed != 7


def test_the_host_hears_of_the_end_before_a_reload_can_lose_it():
    page = FakePage(SOLO)
    while not page.match.winners:
        page.push()
    assert (len(page.ended), page.reloaded().settle().ended) == (1, [])


def test_a_late_write_from_a_slower_tab_is_mended():
    page = FakePage(SOLO).play_until("play")
    stale = dict(page.storage)
    record = page.play_until("round-over").match.record
    page.storage.update(stale)
    page.slots.catch_up()
    assert page.match.record == page.reloaded().match.record == record


def test_two_tabs_keep_each_others_history_and_settings():
    storage = FakeStorage()
    one, two = FakePage(SOLO, storage=storage), FakePage("players=2", storage=storage)
    one.set("theme", "dark").play_until("match-over")
    two.set("speed", "fast").play_until("match-over")
    context = FakePage(storage=storage).session.context
    assert (context.setting("theme"), context.setting("speed")) == ("dark", "fast")
    assert len(storage.named("history:")) == 2


@pytest.mark.parametrize("fault", ["is_denied", "is_full"])
def test_without_storage_play_goes_on_and_says_so_once(fault):
    storage = FakeStorage()
    setattr(storage, fault, True)
    page = FakePage(SOLO, storage=storage)
    assert page.html.count('data-notice="cannot-save"') == 1
    page.press("dismiss", "cannot-save").play_until("match-over")
    assert "cannot-save" not in page.html
    assert len(page.open("history").top.entries) == 1


@pytest.mark.parametrize("is_full", [False, True])
@pytest.mark.parametrize("prefix", ["match:", "settings", "open"])
@pytest.mark.parametrize(("bad", "notice"), [('{"vers', "damaged"), ('{"version":9}', "newer")])
def test_unreadable_data_is_kept_and_can_be_downloaded(bad, notice, prefix, is_full):
    first = FakePage(SOLO).set("speed", "fast").play_until("take")
    (key,) = first.storage.named(prefix)
    first.storage[key], first.storage.is_full = bad, is_full
    page = first.reloaded()
    assert f'data-notice="kept-{notice}"' in page.html
    page.storage.is_full = False
    page.set("theme", "dark").play_until("match-over").act(DownloadKept())
    assert bad in page.storage.values()
    assert page.downloads == {"twelve-chips-kept.txt": bad}


def test_embeds_keep_their_own_matches_and_are_silent():
    main = FakePage(SOLO).play_until("take")
    one = FakePage(SOLO, storage=main.storage, scope="a").play_until("round-over")
    two = FakePage(SOLO, storage=main.storage, scope="b")
    for page in (main, one, two):
        assert page.reloaded().match.record == page.match.record
    assert [page.session.context.setting("sound") for page in (main, one)] == ["on", "off"]


@pytest.mark.usefixtures("data_to_fetch")
@pytest.mark.parametrize(("way", "level"), [("retry-data", "hard"), ("lower-level", "medium")])
def test_missing_bot_data_is_said_and_the_level_is_never_swapped_silently(way, level):
    page = FakePage("players=3&bots=hard,hard&seed=7")
    page.has_network = False
    assert 'data-notice="no-data"' in page.settle().html
    assert moves(page) == [()]
    page.has_network = way == "retry-data"
    page.press(way).play_until("round-over")
    assert page.match.record.seats[1:] == (Participant(level),) * 2
    assert "no-data" not in page.html


def test_take_back_returns_to_the_last_real_choice_and_marks_the_match():
    page = FakePage(SOLO).play_until("play")
    assert page.controller.source.step_to_take_back(page.controller.view) is None
    choices = []
    for _ in range(4):
        choices.append(moves(page))
        page.push()
        page.play_until("play", "take")
    for earlier in reversed(choices):
        assert moves(page.act(TakeBack())) == earlier
    assert page.reloaded().match.record.assisted


@pytest.mark.parametrize(("query", "phase"), [(PEOPLE_ONLY, "take"), (SOLO, "round-over")])
def test_no_take_back_between_people_or_after_the_reveal(query, phase):
    page = FakePage(query).play_until(phase)
    before = page.match.record
    assert page.act(TakeBack()).match.record == before


def test_each_move_is_announced_once_and_in_order():
    page, heard = FakePage(SOLO), {}
    while page.phase != "round-over":
        page.push()
        heard |= dict(page.session.context.announcements)
    told = [text for text in heard.values() if any(w in text for w in (" play", " take", " bank"))]
    assert told.pop().endswith("so the round is over.")
    numbers = [int(next(w for w in text.rstrip(".").split() if w.isdigit())) for text in told]
    assert [tuple(numbers)] == moves(page)
    assert sum("the round!" in text for text in heard.values()) == 1


def test_bots_wait_while_a_dialog_is_open():
    page = FakePage(SOLO).open("rules")
    assert moves(page) == [()]
    assert moves(page.act(Close())) != [()]


def test_a_table_of_bots_plays_itself_with_every_hand_hidden():
    page = FakePage("players=2&bots=easy,random")
    assert page.scene.view.hand == ()
    assert page.play_until("match-over").match.winners


SCREENS = {kind for feature in FEATURES.values() for kind in feature.screens}
SCREENS -= {"journey", "journey-stop", "journey-table"}  # It opens on a card over its map.
SCREENS -= {"editor", "draft"}  # With no drafts yet, a new one opens over the shelf.


# The first two take the table's place, a puzzle needs its number, and the lobby needs relays.
@pytest.mark.parametrize("kind", sorted(SCREENS - {"home", "daily", "puzzle", "lobby"}))
def test_every_screen_opens_and_closes(kind):
    page = FakePage(SOLO).play_until("play" if kind == "position" else "match-over")
    assert page.open(kind).top.kind == kind
    assert not page.act(Close()).session.navigator.screens


def test_a_screen_with_a_bookmark_outlives_a_reload_of_its_own_tab(monkeypatch):
    asked = []
    monkeypatch.setattr(RulesDialog, "bookmark", "page 2")

    def handle(message, navigator):
        asked.append(message)
        navigator.show(RulesDialog())

    monkeypatch.setattr("twelve_chips.features.rules.routes.handle", handle)
    page = FakePage(SOLO).open("rules").reloaded().reloaded()
    assert (page.top.kind, asked[1:]) == ("rules", [("rules", "page 2")] * 2)
    assert not FakePage(SOLO, storage=page.storage).session.dialog
    assert not FakePage(PEOPLE_ONLY, storage=page.storage, tab=page.tab_storage).session.dialog
    assert not page.act(Close()).reloaded().session.dialog
