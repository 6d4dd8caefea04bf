"""The shipped puzzles, each proved anew, and the command that mines them."""

import gzip
from collections import Counter
from copy import copy
from datetime import date, timedelta
from hashlib import sha256
from itertools import combinations, product

import pytest

import brute_force
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.memory import fitting_deal
from twelve_chips.engine.round import Round
from twelve_chips.features.puzzles.book import HEADER, Book, read_position, write_position
from twelve_chips.features.puzzles.puzzle import MOTIVES, moves_in, view_after
from twelve_chips.features.puzzles.referee import Referee
from twelve_chips.features.puzzles.schedule import DAILY_POOL, daily_cycle, daily_number
from twelve_chips.features.puzzles.solving.scenes import with_all_that_is_known
from twelve_chips.lab import mine
from twelve_chips.lab.candidates import position_key
from twelve_chips.lab.starters import starter_difficulty
from twelve_chips.match.scene import Scene
from twelve_chips.records.validation import InputError
from twelve_chips.work import finish

TEXT = mine.SHIPPED.read_text("utf-8")
BOOK = Book(TEXT)
# After adding puzzles, add a pair here. Never change one: links and logs name puzzles by number.
RELEASED = {1200: "c95510b3a8cfd966", 1440: "ca7f3330871ac407"}
REGULAR, STARTERS = BOOK.listings[:1200], BOOK.listings[1200:1440]


def test_a_number_always_means_the_same_puzzle():
    positions = [line.split()[0] for line in TEXT.splitlines()[1:]]
    assert len(positions) == max(RELEASED)
    for count, digest in RELEASED.items():
        assert sha256(" ".join(positions[:count]).encode()).hexdigest()[:16] == digest


def test_the_book_is_small_and_has_every_table_motive_and_no_position_twice():
    views = [BOOK.position(each.number) for each in BOOK.listings]
    assert len(gzip.compress(TEXT.encode())) <= 60_000
    assert len(set(map(position_key, views))) == len(views) >= 1000
    tables = Counter(view.rules for view in views)
    assert min(tables[rules] for rules in mine.TABLES) >= 150
    motives = Counter(each.motive for each in BOOK.listings)
    assert motives.keys() == set(MOTIVES)
    assert min(motives.values()) >= 20


def beginners_move(view):
    moves = view.legal_moves()
    if view.phase == "take":
        return max([chip for chip in moves if view.total + chip <= 21] or moves[:1])
    return moves[-1] if view.total > 21 else moves[0]


def worlds_on_screen(view):
    """All that the chips drawn, and the line that lists the hidden ones, leave possible."""
    scene = with_all_that_is_known(Scene("play", view, (), [], {}, None))
    listed = list(map(int, scene.remark.args["chips"].split(", "))) if scene.remark else []

    def hands(seat):
        if seat in scene.open_hands:
            return [(scene.open_hands[seat], ())]
        known = scene.memory.known[seat]
        return [
            (hand, more)
            for more in combinations(listed, sum(view.colours[seat]) - len(known))
            for hand in [tuple(sorted([*known, *more]))]
            if sum(chip in brute_force.REDS for chip in hand) == view.colours[seat].red
        ]

    return {
        tuple(hand for hand, _ in choice)
        for choice in product(*map(hands, range(view.rules.players)))
        if Counter(chip for _, more in choice for chip in more) <= Counter(listed)
    }


def test_each_has_one_winning_move_that_is_not_the_beginners_and_all_is_on_the_screen():
    for number, _, _ in REGULAR:
        view = BOOK.position(number)
        winning = brute_force.winning_moves(view)
        assert len(winning) == 1, number
        assert winning != [beginners_move(view)], number
        assert worlds_on_screen(view) == brute_force.worlds_by_history(view), number


def lines_from(round_):
    """Each way in which it can end, as the finished round."""
    if round_.phase == "over":
        yield round_
    for chip in round_.legal_moves():
        after = copy(round_)
        after.apply(chip)
        yield from lines_from(after)


def test_a_starter_is_one_choice_in_the_last_two_tricks_with_nothing_to_deduce():
    surprises = 0
    for number, _, difficulty in STARTERS:
        view = BOOK.position(number)
        (right,) = brute_force.winning_moves(view)
        surprises += right != beginners_move(view)
        assert len(view.legal_moves()) > 1, number
        assert len(worlds_on_screen(view)) == 1, number
        assert worlds_on_screen(view) == brute_force.worlds_by_history(view), number
        round_, trick = Round.from_deal(view.rules, *fitting_deal(view)), 2 * view.rules.players
        for chip in (*moves_in(view), right):
            round_.apply(chip)
        for end in lines_from(round_):
            assert 0 in end.result().winners, number
            assert len(end.view(0).steps) // trick - len(view.steps) // trick <= 2, number
        assert difficulty == starter_difficulty(view), number
    assert max(each.difficulty for each in STARTERS) < min(each.difficulty for each in REGULAR)
    assert (len(STARTERS), surprises) == (240, 84)


def test_the_referee_agrees_with_brute_force_and_lets_no_wrong_move_through():
    """Along random lines, so also where the solver has more than one way to keep the win."""
    chance, with_two_ways = Chance("lines"), 0
    for number in range(1, len(BOOK), 20):
        view, known = BOOK.position(number), {}
        referee = Referee(view)
        situation = referee.start
        for wrong in set(view.legal_moves()) - set(brute_force.winning_moves(view, known)):
            assert 0 not in finish(referee.playout(wrong)).winners, number
        while not situation.is_over:
            moves = referee.moves(situation)
            if situation.to_move == 0:
                moves = finish(referee.winning_moves(situation))
                assert moves == brute_force.winning_moves(view, known), number
                with_two_ways += len(moves) > 1
            chip = moves[chance.below(len(moves))]
            situation, view = situation.after(chip), view_after(view, chip)
    assert with_two_ways > 5


def test_the_rivals_choose_a_reply_that_leaves_room_to_go_wrong():
    def has_a_trap(referee, situation):
        if situation.is_over:
            return False
        moves = referee.moves(situation)
        if situation.to_move == 0 and len(finish(referee.winning_moves(situation))) < len(moves):
            return True
        return any(has_a_trap(referee, situation.after(move)) for move in moves)

    mattered = 0
    for number in range(1, len(BOOK), 10):
        referee = Referee(BOOK.position(number))
        situation = referee.start.after(*finish(referee.winning_moves(referee.start)))
        while situation.to_move and not situation.is_over:
            traps = {m: has_a_trap(referee, situation.after(m)) for m in referee.moves(situation)}
            reply = finish(referee.move(situation))
            assert traps[reply] == any(traps.values()), number
            mattered += len(set(traps.values())) == 2
            situation = situation.after(reply)
    assert mattered > 10


def test_the_daily_puzzle_has_the_default_scoring_and_grows_harder_from_monday_to_sunday():
    monday = date(2026, 12, 28)
    assert monday.isoweekday() == 1
    numbers = [daily_number(BOOK, str(monday + timedelta(count))) for count in range(714)]
    assert len(set(numbers)) == 714
    assert {BOOK.position(number).rules.scoring for number in numbers} == {"bust"}
    for start in range(0, 714, 7):
        week = [BOOK.listing(number).difficulty for number in numbers[start : start + 7]]
        assert week == sorted(set(week))


def test_more_puzzles_change_no_days():
    assert len(BOOK) >= DAILY_POOL
    assert daily_cycle(Book(TEXT + "3b0-145c-467 finish 400\n" * 20)) == daily_cycle(BOOK)


def test_a_position_is_written_from_the_solvers_seat():
    view = BOOK.position(1)
    turned = view_after(view, seat=1)
    assert (turned.seat, turned.to_move, turned.hand) == (1, 1, view.hand)
    assert read_position(write_position(turned)) == view


@pytest.mark.parametrize(
    "code",
    [
        "",
        "3b0-145c",
        "5b0-145c-",
        "3x0-145c-",
        "3b7-145c-",
        "3b0-1455-",
        "3b0-145c-2",
        "3b0-145c-11",
        "3b0-145c-4679",
        "3b0-145c-4z",
    ],
)
def test_a_position_that_no_deal_gives_is_refused(code):
    assert read_position("3b0-145c-467").centre == (4, 6, 7)
    with pytest.raises(InputError):
        read_position(code)


def test_mining_repeats_itself_and_only_adds_to_the_end(tmp_path, monkeypatch):
    monkeypatch.setattr(mine, "TABLES", mine.TABLES[:2])
    file = tmp_path / "book.txt"
    command = [str(file), "--each", "2", "--rounds", "30", "--journal", str(tmp_path / "journal")]
    mine.main(command)
    first = file.read_text()
    assert first == mine.extend_book(f"{HEADER}\n", more=2, rounds=30, seed=1)
    mine.main(command)
    assert file.read_text().startswith(first)
    book = Book(file.read_text())
    views = [book.position(each.number) for each in book.listings]
    assert len(set(map(position_key, views))) == 8
    assert all(len(brute_force.winning_moves(view)) == 1 for view in views)
    with pytest.raises(SystemExit):
        mine.main([*command, "--each", "100"])
    assert len(Book(file.read_text())) == 8


def test_starters_are_mined_on_request(tmp_path, monkeypatch):
    monkeypatch.setattr(mine, "TABLES", mine.TABLES[:1])
    mine.main([str(file := tmp_path / "book.txt"), "--starters", "--each", "6", "--rounds", "40"])
    book = Book(file.read_text())
    views = [book.position(each.number) for each in book.listings]
    right = [brute_force.winning_moves(view) for view in views]
    assert all(len(moves) == 1 for moves in right)
    assert sum(moves == [beginners_move(v)] for moves, v in zip(right, views, strict=True)) == 4
    assert max(each.difficulty for each in book.listings) < 780
