"""Every line of a record is read, refused or listed as left out, and what it says is checked."""

import random
from contextlib import suppress

import pytest

from fake_page import SAMPLES
from stored import sample
from twelve_chips import Match, Rules
from twelve_chips.features.importer.pasted import read_import
from twelve_chips.features.importer.quick_replay import final_tokens
from twelve_chips.i18n import Words
from twelve_chips.records import link as links
from twelve_chips.records import notes
from twelve_chips.records.validation import InputError


def brought(name):
    return (SAMPLES.parent / "brought" / name).read_bytes()


def link_in(source):
    found, _, left_out = read_import(source)
    assert left_out == []
    return found


TEXT, RESULT = sample("record-1.txt"), brought("written-result.txt").decode()


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        (
            "wrapped-end",
            [
                "Which chip do you lead, if you want the round to end?",
                "It cannot win the trick.",
                "It may.",
            ],
        ),
        ("wrapped-total", ["Banking the four leaves me with a nice total: just over the line."]),
        ("question-after-end", ["Which chip do you lead?", "It cannot win the trick."]),
    ],
)
def test_notes_come_whole(name, texts):
    assert link_in(brought(f"{name}.txt")).notes.texts == texts


@pytest.mark.parametrize(
    "rest", ["end", "end.", "winner: me", "score: 21", "round 2", "first move", "Anna: 4"]
)
def test_a_note_wrapped_before_a_word_of_the_format_goes_on(rest):
    text = brought("wrapped-end.txt").decode().replace("end?", rest)
    assert link_in(text).notes.texts[0].endswith(f"round to {rest}")


def test_the_heading_may_come_in_any_order():
    record = link_in(brought("heading-first.txt")).record
    assert (record.daily, record.assisted) == ("2026-12-25", True)


@pytest.mark.parametrize(
    ("name", "moves"),
    [("colons", (4, 1, 4, 1, 10, 12, 12, 10)), ("took-in-brackets", (4, 1, 4, 1))],
)
def test_chips_are_read_through_any_punctuation(name, moves):
    assert link_in(brought(f"{name}.txt")).record.rounds[0].moves == moves


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (f"Look!\n{TEXT}Question: fun?", [(1, "Look!"), (43, "Question: fun?")]),
        (TEXT.replace("\nRound 2", "Mum 10:32\nRound 2"), [(16, "Mum 10:32")]),
        (TEXT.replace("\nRound 2", "Sums: lots\nRound 2"), [(16, "Sums: lots")]),
        (TEXT.replace("Seat 1", "Date: 25.12.26\nSeat 1"), [(4, "Date: 25.12.26")]),
        (TEXT.replace("12 1 10\n", "12 1 10 (Bo won) 10:12\n"), [(10, "(Bo won)"), (10, "10:12")]),
        (TEXT.replace("Seat 1", "Start: 10 am\nSeat 1"), [(4, "Start: 10 am")]),
        (TEXT.replace("Leader: 3", "Title: ours\nLeader: 3"), [(9, "Title: ours")]),
        (TEXT.replace("End", "End. Bo won!"), [(41, "End. Bo won!")]),
        (TEXT + "Round 4: 1 2 3", [(42, "Round 4: 1 2 3")]),
    ],
    ids=range(9),
)
def test_what_is_not_understood_is_listed(text, left_out):
    assert read_import(text) == (link_in(TEXT), [], left_out)


@pytest.mark.parametrize(
    "lines",
    [
        "Sums: 13 31 34\nWinner: Vera",
        "Победитель: 3",
        "Score: 13, 15.5, 17",
        "Tokens: 0 0 1",
        "Sums: Vera 34, Anna 13, Boris 31\nСчёт: 0:0:1",
    ],
)
def test_what_is_written_after_a_round_settles_the_scoring(lines):
    found, (notice,), left_out = read_import(RESULT.replace("Sums: 13 31 34\nWinner: Vera", lines))
    assert (Match.from_record(found.record).tokens, left_out) == ([0, 0, 1], [])
    assert "fits only this one: Halve" in Words("en").of(notice)


@pytest.mark.parametrize(
    ("before", "after", "message"),
    [
        ("13 31 34", "13 30 35", "Line 10 says “Sums: 13 30 35”, but the moves give 13, 31, 34"),
        ("Winner: Vera", "Winner: Boris", "Line 11 says “Winner: Boris”"),
        (
            "Round 1",
            "Scoring: bust\nRound 1",
            "Line 12 says “Winner: Vera”, but the moves give Anna",
        ),
        ("/ 12 1 3", "/ 12 3 1", "Line 10 says"),
        ("End", "End\nTokens: 1 0 0", "Line 13 says"),
    ],
)
def test_a_line_that_the_moves_do_not_bear_out_is_named(before, after, message):
    with pytest.raises(InputError, match=message):
        read_import(RESULT.replace(before, after))


def test_a_mail_in_another_encoding_is_refused_with_what_to_do():
    mail = brought("mail-koi8.eml")
    plain = b"Content-Type: text/plain; charset=koi8-r\n\n" + TEXT.encode("koi8-r")
    for data in mail, mail.replace(b"MIME-Version: 1.0\n", b""), plain:
        with pytest.raises(InputError, match="copy its text and paste it"):
            read_import(data)
    utf_8 = mail.replace(b"=EE=C1=D4=C1=DB=C1", b"=D0=AF").replace(b"=E7=D2=C9=C7=CF=D2=C9=CA", b"")
    assert read_import(utf_8).found.record.seats[0].name == "Я"


def test_each_line_of_a_note_is_cleaned_a_fixed_number_of_times(monkeypatch):
    cleaned, clean = [], notes.checked_note
    monkeypatch.setattr(
        notes, "checked_note", lambda text: cleaned.append(len(text)) or clean(text)
    )
    assert link_in(TEXT.replace("End", "Comment:\n" * 4000 + "End")) == link_in(TEXT)
    assert 3999 <= sum(cleaned) <= 8000


def test_a_title_past_its_limit_is_refused():
    with pytest.raises(InputError, match="at most 60"):
        read_import(TEXT.replace("Players", f"Title: {'я' * 61}\nPlayers"))


def test_the_quick_replay_takes_exactly_what_the_engine_does():
    chance, taken = random.Random(1), 0
    for seed in range(60):
        match = Match(Rules(2 + seed % 3, ("bust", "halve")[seed % 2], seed % 5 == 0), seed)
        while not match.winners:
            legal = match.round.legal_moves()
            match.apply(chance.choice(legal)) if legal else match.next_round()
        setup, number = links.read_packed(links.write_code(match.record))
        changes = (
            chance.choice((1, -1)) << chance.randrange(number.bit_length()) for _ in range(30)
        )
        for changed in number, *(number + change for change in changes):
            tokens = None
            with suppress(LookupError, ValueError, ZeroDivisionError):
                played = links._take_rounds(links._Packed(changed), setup)
                tokens = tuple(played.tokens) if played.winners else None
            assert final_tokens(changed, setup.rules, setup.head_start) == tokens
            taken += bool(tokens)
    assert 60 <= taken < 900
