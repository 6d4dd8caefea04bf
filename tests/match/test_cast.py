"""The animals: who sits where, and that what they show and say is public and true."""

import random
from itertools import product

import pytest

from fake_page import FakePage
from twelve_chips.bots.levels import LEVELS
from twelve_chips.engine.record import FACES, PERSON, Participant
from twelve_chips.engine.rules import CHIPS_PER_SEAT, LIMIT
from twelve_chips.i18n import Words
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.match.cast import CAST, cast_of
from twelve_chips.match.reactions import mood_of, speech_of


def scenes(query):
    page = FakePage(query)
    while page.phase != "match-over":
        yield page.scene
        page.push()


def test_no_animal_sits_at_a_table_twice():
    chance = random.Random(1)
    for _ in range(500):
        players = chance.choices([PERSON] * 5 + list(LEVELS), k=chance.randint(2, 4))
        faces = [chance.choice([0, 1, 9, 10]) * (each == PERSON) for each in players]
        seats = tuple(Participant(each, face=at) for each, at in zip(players, faces, strict=True))
        assert len(set(cast_of(seats))) == len(seats)


def test_a_person_gets_the_animal_picked_even_if_a_bot_would_have_had_it():
    assert len(set(CAST)) == FACES
    for number, animal in enumerate(CAST, start=1):
        seats = (*map(Participant, ("easy", "medium", "master")), Participant(face=number))
        assert cast_of(seats)[-1] == animal


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_animal_has_a_name_of_its_own(lang):
    assert len({Words(lang)(f"animal.{animal}") for animal in CAST}) == FACES


@pytest.mark.parametrize("players", [2, 3, 4])
def test_moods_and_remarks_are_the_same_whatever_the_viewer_holds(players):
    for scene in scenes(f"players={players}&seed=3"):
        view = scene.view._replace(hand=(), dealt=())
        public = scene._replace(view=view, open_hands={})
        assert speech_of(public) == scene.speech
        assert all(mood_of(public, seat) == mood_of(scene, seat) for seat in range(players))


def test_what_a_bot_says_is_true_and_it_is_often_quiet():
    topics, spoken, count = set(), 0, 0
    for query in ("players=3&seed=1", "players=4&seed=2", "players=2&seed=3&scoring=halve"):
        for scene in scenes(query):
            count += 1
            if not scene.speech:
                continue
            (seat, said), view, result = scene.speech, scene.view, scene.result
            topic, is_bust = said.key.rpartition(".")[2], view.rules.scoring == "bust"
            assert not scene.seats[seat].is_person
            assert {
                "greeting": not view.steps,
                "big-chip": max(view.centre, default=0) >= 10,
                "trick": view.leader == seat,
                "over": is_bust and sum(view.banks[seat]) > LIMIT,
                "last-place": len(view.banks[seat]) == CHIPS_PER_SEAT - 1,
                "popped": result and is_bust and result.sums[seat] > LIMIT,
                "won": result and seat in result.winners,
            }[topic]
            topics.add(topic)
            spoken += 1
    assert len(topics) == 7
    assert spoken < count / 3


def test_every_level_has_a_short_line_for_every_remark():
    remarks = {each.speech[1].key: each for each in scenes("players=4&seed=2") if each.speech}
    remarks |= {each.speech[1].key: each for each in scenes("players=3&seed=1") if each.speech}
    topics = set()
    for level, lang, scene in product(LEVELS, LANGUAGES, remarks.values()):
        seats = (Participant(), *[Participant(level)] * (len(scene.seats) - 1))
        _, said = speech_of(scene._replace(seats=seats))
        assert 0 < len(Words(lang).of(said)) < 45
        topics.add((level, said.key.rpartition(".")[2]))
    assert {topic for level, topic in topics if level == "master"} == {
        *("greeting", "big-chip", "trick", "over", "last-place", "popped", "won")
    }
