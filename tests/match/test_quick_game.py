"""A game to one token: its rules, its bots, its formats and what the screens say of it."""

import json
import re

import pytest

from fake_page import FakePage
from stored import export_of, sample
from twelve_chips import IllegalMove, Match, Rules
from twelve_chips.bots import make_bot
from twelve_chips.coach import analyse
from twelve_chips.features.importer.pasted import read_import
from twelve_chips.records.link import write_code
from twelve_chips.records.notes import Moment, Notes
from twelve_chips.records.text.writer import write_text
from twelve_chips.records.validation import InputError
from twelve_chips.storage.save_format import read_save, write_save
from twelve_chips.ui.actions import Close

QUICK = "players=3&bots=easy,medium&seed=7&quick=yes"
TEXT, LINK, SAVE = map(sample, ("record-3.txt", "match-link-3.txt", "save-2.json"))


def found_in(text):
    return read_import(text).found


def test_it_ends_with_its_first_round():
    match = Match(Rules(3, quick=True), seed=1)
    while not match.winners:
        match.apply(match.round.legal_moves()[0])
    assert (match.round_number, match.winners) == (1, match.round.result().winners)
    with pytest.raises(IllegalMove, match="has a token"):
        match.next_round()
    with pytest.raises(ValueError, match="True or False"):
        Rules(quick="no")


def test_the_bots_and_the_coach_take_it_for_a_deciding_round():
    match, differs = Match(Rules(2, quick=True), seed=5), False
    for _ in range(6):
        view = match.view(match.round.to_move)
        opening = view._replace(rules=Rules(2))
        deciding = opening._replace(tokens=(2, 2))
        move = make_bot("master", 1).choose(view)
        assert move == make_bot("master", 1).choose(deciding)
        assert analyse(view) == analyse(deciding)
        differs |= analyse(view) != analyse(opening)
        match.apply(move)
    assert differs
    with pytest.raises(ValueError, match="has 0 tokens"):
        analyse(match.view(match.round.to_move)._replace(tokens=(1, 0)))


def test_the_samples_open_whole_and_are_written_the_same():
    save = read_save(SAVE)
    record = save.match.record
    assert (record.rules, bool(save.match.winners)) == (Rules(3, quick=True), True)
    assert found_in(TEXT).record == found_in(LINK).record == record
    assert (write_text(record), write_save(save)) == (TEXT, SAVE.strip())
    assert LINK.strip().endswith(f"#m={write_code(record)}")


def test_notes_go_with_it_and_a_bare_code_is_found():
    record, notes = found_in(TEXT).record, Notes({Moment(0, 1): "Bold."})
    for text in (write_text(record, notes), f"look {write_code(record, notes)}"):
        assert found_in(text)[1:] == (record, notes)


@pytest.mark.parametrize("line", ["tokens to win 1", "Жетонов для победы: 1"])
def test_its_line_may_be_typed_by_hand(line):
    assert found_in(TEXT.replace("Tokens to win: 1", line)).record.rules.quick


@pytest.mark.parametrize(
    ("line", "cause"),
    [("Tokens to win: 2", "1, 3"), ("Tokens to win: 1\nTokens: 1 0 0", "starts with 0")],
)
def test_a_goal_that_cannot_be_is_named(line, cause):
    with pytest.raises(InputError, match=cause):
        found_in(TEXT.replace("Tokens to win: 1", line))


def test_a_save_or_a_link_that_is_won_before_it_begins_is_refused():
    with pytest.raises(InputError):
        read_save(json.dumps(json.loads(SAVE) | {"head_start": [1, 0, 0]}))
    with pytest.raises(InputError):
        found_in("#m=" + write_code(found_in(TEXT).record._replace(head_start=(1, 0, 0))))


def test_set_up_chooses_it_and_remembers():
    page = FakePage().open("lineup").press("set-length", "quick").press("continue")
    assert page.reloaded().match.rules.quick
    assert page.reloaded().session.context.settings.lineup.quick
    page.play_until("match-over").open("lineup").press("set-length", "full").press("continue")
    assert not page.match.rules.quick
    assert "quick" not in "".join(page.storage.named("settings").values())


def test_the_table_shows_one_token_a_seat_and_a_rematch_is_quick_too():
    page = FakePage(QUICK).play_until("play")
    assert "Quick game" in page.html
    assert len(re.findall(r'class="token[ "]', page.html)) == 3
    assert page.play_until("round-over", "match-over").phase == "match-over"
    assert "One token wins a quick game." in page.html
    assert len(re.findall(r'class="token[ "]', page.html)) == 3
    assert json.loads(page.ended[0])["quick"]
    assert "challenge" not in page.open("share").top.texts
    assert page.act(Close()).press("continue").match.rules.quick


def test_its_address_keeps_a_match_of_its_own_and_its_positions_stay_quick():
    page = FakePage(QUICK).play_until("play")
    assert not FakePage(QUICK.replace("yes", "no"), storage=page.storage).match.rules.quick
    assert 'quick="yes"' in page.open("embed").top.texts["element"].text
    link = page.act(Close()).open("position").top.texts["link"].text
    assert FakePage(fragment=link[link.index("#") :]).match.rules.quick


def test_the_history_names_it_and_counts_it_apart():
    played = FakePage(QUICK).play_until("match-over")
    has_won = 0 in played.match.winners
    page = FakePage().open("import").enter("import-text", export_of(played)).act(Close())
    assert page.open("history").top.tallies == {("quick", ""): (1, has_won, 0)}
    assert "Quick game ·" in page.html
    assert len(re.findall(r'class="token[ "]', page.html)) == 3
    assert "Quick games" in page.press("show-tab", "progress").html
    page.press("show-tab", "matches").press("review-past", 0).press("go-to-step", 0)
    assert len(re.findall(r'class="token[ "]', page.html)) == 3
