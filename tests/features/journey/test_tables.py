"""The tables as data, and the truth of all that they say."""

from copy import copy

import pytest

from twelve_chips.bots.habits import HABITS
from twelve_chips.engine.match import Match, views_of
from twelve_chips.engine.record import Participant
from twelve_chips.features.journey import prizes
from twelve_chips.features.journey.lessons import LESSONS
from twelve_chips.features.journey.stops import ALL_STARS, STOPS
from twelve_chips.features.journey.tables import TABLES
from twelve_chips.features.journey.tips import advice_of
from twelve_chips.features.journey.turning import turning_point
from twelve_chips.i18n import Words
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.lab import journey, journey_deals
from twelve_chips.lab.journey_players import follower, tried
from twelve_chips.match.cast import CAST

TEACHING = [table for table in TABLES if table.tips]


def each(tables):
    return pytest.mark.parametrize("table", tables, ids=lambda table: table.name)


def say(phrase):
    assert all(Words(lang).of(phrase) for lang in LANGUAGES)


def test_every_stop_has_a_name_of_its_own_and_every_prize_can_be_reached():
    assert len(STOPS) == len(TABLES) + len(LESSONS)
    assert {*prizes.PRIZE_FACES} == {*CAST[12:]}
    assert max((prizes.PRIZE_FACES | prizes.CLOTHS).values()) <= ALL_STARS


@each(TEACHING)
def test_its_idea_wins_at_least_twice_as_often_as_ignoring_it(table):
    def passes(tips):
        tries = (tried(table, follower(tips, seed), seed) for seed in range(500, 620))
        return sum(table.earned(match)[0] for match in tries)

    assert passes(table.all_tips) >= max(84, 2 * passes(table.basics))


def test_every_line_at_the_first_table_wins_within_fifteen_taps():
    assert journey.taps_to_first_win() <= 15


def after_plays(table, match, chip):
    """The view once the trick's last chip is down, if the rivals keep to their habits."""
    round_ = copy(match.round)
    round_.apply(chip)
    while round_.phase == "play":
        round_.apply(HABITS[table.habits[round_.to_move]](round_.view(round_.to_move)))
    return round_


def check_fact(table, match, fact):
    view, kind, said = match.view(0), fact.key.removeprefix("fact."), fact.args
    chip, best, bank = said["chip"], said.get("best"), sum(view.banks[0])
    if kind in ("sum", "bank"):
        before = view.total if kind == "sum" else bank
        assert (said["total"], said["other"]) == (before + chip, before + best)
        assert view.phase == "take"
        assert kind == "sum" or (view.leader == 0 and best < chip)
    elif kind in ("stronger", "sheds", "keeps"):
        assert (best > chip) == (kind != "keeps")
    elif kind == "loses":
        assert chip <= said["top"] == max(view.centre)
    elif kind == "big-red":
        assert chip > max(view.centre, default=0)
        assert said["red"] == min(each for each in (*view.centre, chip) if 4 <= each <= 9)
        assert 7 <= said["red"] <= 9
    elif kind == "feed":
        round_ = after_plays(table, match, best)
        assert round_.to_move != 0
        assert best in round_.legal_moves()
    else:
        assert after_plays(table, match, best).to_move == 0
        assert {
            "enough": chip > best,
            "colours": chip <= max((9, *view.centre)),
            "memory": after_plays(table, match, chip).to_move != 0 if kind == "memory" else None,
        }[kind]


@each(TEACHING)
def test_what_it_says_of_every_other_chip_is_true(table):
    checked = 0
    for seed in range(40):
        record = tried(table, follower(table.tips * (seed % 2), seed), seed).record
        for step, view in enumerate(views_of(record, 0, 0)):
            if advice := advice_of(table.tips, view):
                say(advice.tip)
                for chip in {*view.legal_moves()} - {*advice.chips}:
                    say(fact := advice.fact(chip))
                    check_fact(table, Match.from_record(record.until(0, step)), fact)
                    checked += 1
    assert checked > 20


def test_the_sentence_on_a_loss_is_true_of_the_players_own_move_in_that_trick():
    kinds = set()
    for table in (*TEACHING, *(each._replace(tips=(), basics=()) for each in TEACHING), TABLES[13]):
        for seed in range(12):
            match = tried(table, follower((), seed), seed)
            if table.earned(match)[0]:
                continue
            say(turn := turning_point(table, match))
            index, fact = turn.args.get("round", 1) - 1, turn.args["fact"]
            assert 0 not in match.round_winners[index]
            assert turn.args["trick"] > table.deals.get(match.seed, 0)
            views, length = views_of(match.record, index, 0), 2 * table.rules.players
            end = turn.args["trick"] * length
            played, taken = (s.chip for s in views[end].steps[end - length :] if s.seat == 0)
            kinds.add(kind := fact.key.removeprefix("fact."))
            if kind == "ended":
                assert (views[end].phase, views[end].total) == ("over", fact.args["total"])
            elif kind == "locked":
                assert views[end].banks[0][-1] == taken == fact.args["chip"]
                assert sum(views[end].banks[0]) == fact.args["total"] > 21
            elif kind == "went-over":
                assert (taken, views[end].total) == (fact.args["chip"], fact.args["total"])
                assert all(view.total > 21 for view in views[end::length])
            else:
                assert fact.args["chip"] in (played, taken)
    assert kinds >= {"ended", "locked", "went-over", "sum"}


@each(TEACHING)
def test_the_rivals_keep_their_habits_when_the_player_has_one_of_their_faces(table):
    face = CAST.index(table.rivals[0].animal) + 1
    plain, worn = (table.begin(min(table.deals), Participant(face=each)) for each in (0, face))
    assert (plain.moves, plain.setup.seats[1:]) == (worn.moves, worn.setup.seats[1:])
    assert not table.is_over(plain)


def test_the_benchmark_and_the_search_for_deals_run(capsys):
    journey.main(["--tries", "6", "--only", "gentle", "halve"])
    printed = capsys.readouterr().out
    assert "easy against two gentle bots wins" in printed
    assert printed.splitlines()[-1].startswith("| halve | ")
    journey_deals.main(["halve", "--count", "2"])
    assert capsys.readouterr().out == "halve: deals={0: 0, 2: 0}\n"
