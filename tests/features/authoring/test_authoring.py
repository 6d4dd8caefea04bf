"""An author's way through the editor, and a reader's through what comes of it."""

import json
from xml.etree import ElementTree

import pytest

from fake_page import SAMPLES, FakePage
from twelve_chips.engine.match import Match
from twelve_chips.engine.memory import fitting_deal
from twelve_chips.features.authoring.editor.draft import read_draft, write_draft
from twelve_chips.records.link_search import find_link
from twelve_chips.records.notes import NOTE_LIMIT, Moment
from twelve_chips.records.validation import InputError
from twelve_chips.ui.actions import Chip, Close, StepBy

HANDS = ((1, 4, 5, 12), (2, 6, 7, 11), (3, 8, 9, 10))
TRICK = (12, 6, 8, 6, 8, 12)
MARKUP = '<b onclick="x">Ход & «мат»</b>'
ESCAPED = "&lt;b onclick=&quot;x&quot;>Ход &amp; «мат»&lt;/b>"


def dealt():
    page = FakePage().open("editor")
    for chip in (chip for hand in HANDS for chip in hand):
        page.act(Chip(chip))
    return page.press("continue")


def played(*moves):
    page = dealt()
    for chip in moves:
        page.act(Chip(chip))
    return page


def draft(page):
    return page.session.navigator.screens[0].drafts.draft


def shared(page):
    link = page.press("share").top.texts["link"].text
    page.act(Close())
    return link[link.index("#") :]


def question(*, keeps_hands=False):
    page = played(*TRICK).press("ask-here").enter("question", MARKUP)
    return shared(page.enter("answer.4", "Too small.").press("keep-hands", keeps_hands))


def test_taps_deal_the_hands_in_turn_and_a_chip_can_be_given_back():
    page = FakePage().open("editor").enter("name.1", "Bo").press("pick-leader", 2)
    for chip in (4, 5, 6, 1):
        page.act(Chip(chip))
    assert draft(page).dealing == (((1, 4, 5), (6,), ()), 2)
    assert not page.press("continue").top.drafts.draft.record.rounds
    page.press("give-back", "0=4").press("deal-the-rest").press("continue")
    ((deal, moves),) = draft(page).record.rounds
    assert {1, 5} < set(deal.hands[0])
    assert (6 in deal.hands[1], deal.leader, moves) == (True, 2, ())
    assert draft(page).record.seats[1].name == "Bo"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_whole_game_is_entered_and_reviewed(players):
    page = FakePage().open("editor").press("set-players", players).press("set-scoring", "halve")
    while True:
        page.press("deal-the-rest").press("continue")
        while legal := page.top.cursor.match.round.legal_moves():
            page.send(Chip(legal[0]))
        if page.top.cursor.match.winners:
            break
        page.press("deal-next")
    assert "deal-next" not in page.html
    record = draft(page).record
    assert page.reloaded().top.drafts.draft.record == record
    assert page.send(page.find("open", "review")).top.record == record
    assert record.rules.scoring == "halve"


def test_another_move_cuts_what_followed_says_so_and_can_be_undone():
    page = played(*TRICK).enter("comment", "Late.")
    before = draft(page)
    page.press("go-to-step", 1).act(Chip(6))
    assert draft(page) == before
    page.act(StepBy(-1)).act(Chip(7))
    assert (draft(page).record.rounds[0].moves, draft(page).notes.comments) == ((12, 7), {})
    assert "Undo brings them back" in page.html
    assert draft(page.press("undo")) == before
    assert draft(page.press("start-over").press("undo")) == before


def test_a_comment_past_the_limit_is_refused_and_the_last_good_one_stays():
    page = played(12).enter("comment", "Good.").enter("comment", "x" * (NOTE_LIMIT + 1))
    assert "it will not be kept" in page.html
    assert draft(page).notes.comments == {Moment(0, 1): "Good."}


def test_a_replay_opens_where_and_as_its_author_chose_and_plays_itself():
    page = played(12, 6).enter("comment", MARKUP).press("start-here").enter("view-from", 1)
    fragment = shared(page.act(Chip(8)).act(Chip(6)))
    reader = FakePage(fragment=fragment).settle()
    assert (reader.scene.view.seat, len(reader.scene.view.steps)) == (1, 2)
    assert ESCAPED in reader.html
    assert reader.press("set-autoplay", True).top.cursor.step == 4
    assert ESCAPED not in reader.html
    assert ESCAPED in reader.press("go-to-step", 2).html
    assert reader.press("open", "editor").top.drafts.draft.notes == find_link(fragment).notes


@pytest.mark.parametrize("keeps_hands", [False, True])
def test_the_author_chooses_whether_the_hidden_hands_are_kept(keeps_hands):
    record = find_link(question(keeps_hands=keeps_hands)).record
    guess = fitting_deal(Match.from_record(record).view(0)).hands
    assert guess != HANDS
    assert record.rounds[0].deal.hands == (HANDS if keeps_hands else guess)


def test_a_reader_answers_learns_why_tries_again_and_plays_on():
    reader = FakePage(fragment=question(), scope="post").settle()
    assert (reader.phase, list(reader.scene.open_hands)) == ("play", [0])
    assert ESCAPED in reader.html
    assert reader.scene.badges is None
    reader.act(Chip(4))
    assert reader.phase in ("solved", "failed")
    assert "Too small." in reader.html
    assert sorted(reader.scene.badges) == [1, 4, 5]
    assert reader.scene.remark.key.startswith("why.")
    result = {"puzzle": None, "solved": reader.phase == "solved", "assisted": False}
    assert list(map(json.loads, reader.ended)) == [result]
    reader.press("show-me").press("continue").press("answer-again").act(Chip(5))
    assert [json.loads(each)["assisted"] for each in reader.ended] == [False, True]
    assert reader.press("continue").match.moves[:7] == (*TRICK, 5)

    later = FakePage(fragment=reader.fragment, storage=reader.storage, scope="post")
    assert later.match.record == reader.match.record
    assert ESCAPED in later.press("reopen-link").html


def test_a_position_in_a_post_is_resumed_and_can_be_started_again():
    fragment = "#p=10n9mt9881neyud1bhz4ajfnk13n1a"
    first = FakePage(fragment=fragment, scope="post").settle()
    opening = first.match.record.rounds
    first.play_until("round-over").press("continue")
    again = FakePage(fragment=fragment, storage=first.storage, scope="post")
    assert again.match.record == first.match.record
    assert again.press("restart").match.record.rounds == opening
    assert len(again.storage.named("embed[post]:match:")) == 1


def test_a_replay_in_a_post_can_be_got_back_to():
    page = FakePage(fragment=shared(played(12).enter("comment", "Hm.")), scope="post")
    assert page.press("continue").phase == "setup"
    assert page.press("reopen-link").top.kind == "replay"


def test_the_picture_is_well_formed_keeps_text_as_text_and_hides_the_hidden():
    page = played(*TRICK).press("ask-here").enter("question", MARKUP).press("share")
    svg = page.press("show-more").press("save-picture").downloads["twelve-chips.png"]
    texts = [each.text for each in ElementTree.fromstring(svg).findall(".//{*}text")]
    assert MARKUP in texts
    assert sorted(int(text) for text in texts if text.isdigit()) == [1, 4, 5, 6, 8, 12]


def test_the_stored_draft_of_version_1_opens():
    text = (SAMPLES / "draft-1.json").read_text("utf-8").strip()
    kept = read_draft(text)
    assert kept.record.rounds[0].moves == TRICK
    assert kept.questions[Moment(0, 6)].answers == {4: "Too small."}
    assert read_draft(write_draft(kept)) == kept


@pytest.mark.parametrize(
    "change",
    [
        {"names": ["a"]},
        {"dealing": [[[4, 4], [], []], 0]},
        {"dealing": [[[4, 5, 6], [], []], 0]},
        {"questions": [[0, 99, "", {}, False]]},
        {"questions": [[0, 6, 7, {}, False]]},
        {"code": "1zz"},
    ],
)
def test_a_damaged_draft_is_refused(change):
    data = json.loads((SAMPLES / "draft-1.json").read_text("utf-8"))
    with pytest.raises(InputError):
        read_draft(json.dumps(data | change))
