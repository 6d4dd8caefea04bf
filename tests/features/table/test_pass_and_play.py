"""What people at one screen are shown and told."""

import re
from collections import Counter

import pytest

from fake_page import FakePage
from twelve_chips.engine.record import Participant
from twelve_chips.engine.rules import Rules
from twelve_chips.engine.scoring import result_of
from twelve_chips.i18n import YOU, Words
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.match import narration
from twelve_chips.ui.actions import Chip, Close

ENGLISH = Words("en")
LISTED = r'aria-label="(played|took|won the trick and banked) \w+ (\d+)"'


def listed(page):
    return sorted(int(chip) for _, chip in re.findall(LISTED, page.html))


@pytest.mark.parametrize("query", ["players=3&bots=", "players=4&bots=easy", "players=2&bots="])
@pytest.mark.parametrize("seed", range(4))
def test_the_cover_shows_the_public_table_and_every_move_since_the_phone_was_held(query, seed):
    page, last_held, covers = FakePage(f"{query}&seed={seed}"), {}, 0
    while page.phase != "round-over":
        moves, seat = page.match.moves, page.match.round.to_move
        if page.phase == "handover":
            shown = listed(page)
            assert shown == sorted(moves[len(moves) - len(shown) :])
            assert len(moves) - len(shown) <= last_held.get(seat, 0)
            assert page.html.count('id="seat-') == page.match.rules.players
            assert page.scene.open_hands == {}
            covers += 1
        elif seat in page.scene.open_hands:
            last_held[seat] = len(moves) + 1
        page.push()
    assert covers > 3


def test_twenty_moves_of_waiting_are_all_on_the_cover():
    page = FakePage("players=3&scoring=halve&bots=&seed=1")
    last_held = 0
    for chip in (1, 7, 10, 1, 9, 8, 2, 9, 12, 8, 2, 12, 4, 11, 4, 5, 12, 6, 3, 2):
        if page.play_until("play", "take").match.round.to_move == 0:
            last_held = len(page.match.moves) + 1
        page.send(Chip(chip))
    while page.play_until("handover").match.round.to_move != 0:
        page.push()
    assert len(listed(page)) >= len(page.match.moves) - last_held >= 19


@pytest.mark.parametrize("query", ["players=3&bots=", "players=4&bots=easy", "players=2&bots="])
@pytest.mark.parametrize("seed", range(3))
def test_everyone_who_shares_the_screen_sees_every_move_of_every_round(query, seed):
    page, seen = FakePage(f"{query}&seed={seed}&speed=instant"), {}
    while True:
        moves, seat = page.match.moves, page.match.round.to_move
        if page.phase in ("play", "take"):
            seen[seat] = len(moves) + 1
        elif page.phase in ("round-over", "match-over"):
            missed = moves[min(seen.get(each, 0) for each in page.scene.sharers) :]
            assert not Counter(missed) - Counter(listed(page))
            if page.phase == "match-over":
                break
            seen = {}
        page.push()


def test_the_round_so_far_includes_the_trick_in_progress():
    page = FakePage("players=3&bots=easy,easy&seed=7")
    while page.play_until("play", "take", "round-over").phase != "round-over":
        assert listed(page.open("last-trick")) == sorted(page.match.moves)
        page.act(Close()).push()


def test_a_move_made_for_another_person_never_reads_as_pass_the_phone():
    page, seen = FakePage("players=3&bots=&seed=2"), 0
    while page.phase != "round-over":
        scene = page.scene
        is_another_s_turn = scene.open_hands and scene.view.to_move not in scene.open_hands
        if is_another_s_turn and page.controller.pace.has_landed and not scene.result:
            assert ENGLISH.of(scene.prompt).startswith("Keep the device")
            assert ", to move" not in page.html
            seen += 1
        page.push()
    assert seen


@pytest.mark.parametrize("players", [2, 3, 4])
def test_who_won_a_trick_is_said_until_the_next_one_is_won(players):
    page, lines = FakePage(f"players={players}&seed=7"), 0
    while page.phase != "round-over":
        view = page.match.view(0)
        if len(view.steps) >= players and not page.scene.result:
            winner = ENGLISH.of(page.scene.names[view.leader])
            assert re.search(f'class="news">{winner} (wins? the|won the last) trick', page.html)
            lines += 1
        page.push()
    assert lines > 20


def test_a_bank_is_a_tray_of_four_places_with_its_total():
    page = FakePage("players=3&seed=7")
    while not page.scene.result:
        own, *others = page.scene.view.banks
        totals = [str(sum(bank)) for bank in (*others, own)]
        assert page.html.count("vacant") == 12 - sum(map(len, page.scene.view.banks))
        assert re.findall(r'"Bank: (\d+)"', page.html) == totals
        page.push()


def test_under_halving_the_sum_shows_the_score():
    page, over = FakePage("players=3&scoring=halve&seed=7"), 0
    while not page.scene.result:
        total = page.scene.view.total
        assert (f">½ {total / 2:g}<" in page.html) == (total > 21)
        over += total > 21
        page.push()
    assert over


@pytest.mark.parametrize(
    ("scoring", "sums", "told"),
    [
        ("bust", (25, 21, 3), "Ann has 21: nothing beats it."),
        ("bust", (20, 20, 22), "You and Ann tie on 20: the highest sum that is not over 21."),
        ("bust", (30, 22, 23), "You have 30: everyone is bust, so the highest sum wins."),
        ("halve", (10, 15, 43), "Bo has 21.5: half of 43, and the highest score."),
        (
            "halve",
            (10, 19, 38),
            "Ann and Bo tie on 19: the highest score, as sums over 21 count half.",
        ),
    ],
)
def test_a_result_says_whose_sum_it_means(scoring, sums, told):
    result = result_of(scoring, tuple((total,) for total in sums))
    assert ENGLISH.of(narration.why_won(scoring, result, [YOU, "Ann", "Bo"])) == told


def test_victory_speaks_of_the_three_tokens_and_of_a_tie():
    assert "first to 3 tokens" in FakePage("players=2&seed=7").play_until("match-over").html
    assert ENGLISH.of(narration.why_match_won(Rules(2), [0, 1], ["A", "B"])).startswith(
        "A tie: 3 tokens each"
    )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_bot_keeps_its_name_whoever_else_sits_down(lang):
    def names(*players):
        return list(map(Words(lang).of, narration.names_of(tuple(map(Participant, players)))))

    assert len(set(names("easy", "easy", "easy", "easy"))) == 4
    assert names("person", "easy", "easy")[2] == names("easy", "hard", "easy")[2]
