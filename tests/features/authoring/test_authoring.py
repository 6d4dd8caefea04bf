"""An author's way through the editor, and a reader's through what comes of it."""

import json
from xml.etree import ElementTree

import pytest

from fake_page import SAMPLES, FakePage
from twelve_chips.app.session import Session
from twelve_chips.engine.match import Match
from twelve_chips.engine.memory import fitting_deal
from twelve_chips.features.authoring.drafts.draft import link_of
from twelve_chips.features.authoring.drafts.draft_format import read_draft, write_draft
from twelve_chips.features.authoring.drafts.shelf import Shelf
from twelve_chips.match.cast import cast_of
from twelve_chips.records.link_search import find_link
from twelve_chips.records.notes import NOTE_LIMIT, Moment
from twelve_chips.records.text.reader import read_transcript
from twelve_chips.records.validation import InputError
from twelve_chips.screens.requests import EditRecord
from twelve_chips.ui.actions import Chip, Close, StepBy

HANDS = ((1, 4, 5, 12), (2, 6, 7, 11), (3, 8, 9, 10))
TRICK = (12, 6, 8, 6, 8, 12)
LINK = "#" + (SAMPLES / "match-link-1.txt").read_text().strip().partition("#")[2]
MARKUP = '<b onclick="x">Ход & «мат»</b>'
ESCAPED = "&lt;b onclick=&quot;x&quot;>Ход &amp; «мат»&lt;/b>"


def dealt(page=None):
    page = page or FakePage().open("editor")
    for chip in (chip for hand in HANDS for chip in hand):
        page.act(Chip(chip))
    return page.press("continue")


def played(*moves):
    page = dealt()
    for chip in moves:
        page.act(Chip(chip))
    return page


def draft(page):
    return next(
        each for each in page.session.navigator.screens if each.kind == "draft"
    ).opened.draft


def shared(page):
    link = page.press("share").top.texts["link"].text
    page.act(Close())
    return link[link.index("#") :]


def ask(page, text, **answers):
    page.press("ask-here").enter("question", text)
    for chip, words in answers.items():
        page.enter(f"answer.{chip[1:]}", words)
    return page


def question(*, keeps_hands=False):
    page = ask(played(*TRICK), MARKUP, _4="Too small.").press("keep-hands", keeps_hands)
    return shared(page.act(Close()))


def shelf(page):
    return [each.draft for each in Shelf(page.session.context).drafts()]


def commenting(storage=None):
    """As the review's button does."""
    page = FakePage(storage=storage)
    page.session.navigator.send(EditRecord(find_link(LINK), 0))
    return page.refresh()


def second_tab(page):
    other = FakePage(storage=page.storage).open("editor")
    return other.press("edit-draft", page.top.opened.key)


def test_taps_deal_the_hands_in_turn_and_a_chip_can_be_given_back():
    page = FakePage().open("editor").enter("name.1", "Bo").press("pick-leader", 2)
    for chip in (4, 5, 6, 1):
        page.act(Chip(chip))
    assert draft(page).dealing[:2] == (((1, 4, 5), (6,), ()), 2)
    assert not draft(page.press("continue")).record.rounds
    page.press("give-back", "hand=0=4").press("deal-the-rest").press("continue")
    ((deal, moves),) = draft(page).record.rounds
    assert {1, 5} < set(deal.hands[0])
    assert (6 in deal.hands[1], deal.leader, moves) == (True, 2, ())
    assert draft(page).record.seats[1].name == "Bo"


def test_pressing_the_present_number_of_players_keeps_the_chips():
    page = FakePage().open("editor").press("set-players", 2).press("deal-the-rest")
    placed = draft(page)
    assert page.session.act(page.find("set-players", 2))
    assert placed.dealing.is_whole
    assert draft(page) == placed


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
    assert draft(page.reloaded()).record == record
    assert page.send(page.find("open", "review")).top.record == record
    assert record.rules.scoring == "halve"


def test_a_position_is_placed_chip_by_chip_and_a_wrong_one_names_its_rule():
    page = FakePage().open("editor").press("set-stage", "position")
    spots = {
        "bank=0": [6],
        "hand=0": [1, 4],
        "centre=0": [5],
        "hand=1": [2, 7, 8, 11, 3, 9, 10, 12],
    }
    for spot, chips in spots.items():
        page.press("pick-spot", spot)
        for chip in chips:
            page.act(Chip(chip))
    assert draft(page.reloaded()) == draft(page)
    page.press("pick-leader", 2).send(page.find("continue"))
    assert "Looking for moves" in page.html
    assert "either Player 2 plays now, or Player 1 takes" in page.settle().html
    assert "either" not in page.press("pick-leader", 1).html
    assert "are made up" in page.press("continue").html
    view = page.scene.view
    assert (view.banks, view.centre, view.to_move) == (((6,), (), ()), (5,), 1)
    assert page.scene.open_hands == {0: (1, 4), 1: (2, 7, 8, 11), 2: (3, 9, 10, 12)}
    assert FakePage(fragment=shared(page)).scene.view == view
    deal = draft(page.press("undo").press("set-stage", "deal")).dealing
    assert deal == (((1, 4, 6), (2, 7, 8, 11), (3, 9, 10)), 1, (), ())


def test_names_faces_scoring_and_title_change_at_any_time_and_go_in_the_link():
    page = played(*TRICK).act(StepBy(-1)).press("show-details").enter("title", MARKUP)
    page.enter("name.2", "Вера").press("set-scoring", "halve").press("add-token", 1)
    page.press("pick-face", 0).press("set-face", 7).act(Close())
    assert page.top.cursor.step == 5
    reader = FakePage(fragment=shared(page))
    assert (reader.scene.seats[2].name, cast_of(reader.scene.seats)[0]) == ("Вера", "giraffe")
    assert (reader.scene.view.rules.scoring, reader.scene.view.tokens) == ("halve", (0, 1, 0))
    assert ESCAPED in reader.press("show-contents").html
    assert ESCAPED in page.act(Close()).html


def test_tokens_that_end_the_match_sooner_cut_it_and_can_be_undone():
    page = commenting().press("show-details")
    before = draft(page)
    assert "won sooner" in page.press("add-token", 1).html
    assert len(draft(page).record.rounds) == 2
    assert draft(page.press("undo")) == before


def test_another_move_cuts_what_followed_says_so_and_can_be_undone():
    page = played(*TRICK).enter("comment", "Late.")
    before = draft(page)
    page.press("go-to-step", 1).act(Chip(6))
    assert draft(page) == before
    page.act(StepBy(-1)).act(Chip(7))
    assert (draft(page).record.rounds[0].moves, draft(page).notes.comments) == ((12, 7), {})
    assert "Undo brings them back" in page.html
    assert draft(page.press("undo")) == before


def test_a_comment_past_the_limit_is_kept_and_warned_of_until_it_is_mended():
    long = "x" * (NOTE_LIMIT + 1)
    page = played(12).enter("comment", long).act(Chip(6)).reloaded()
    assert "cannot be shared until it is shorter" in page.html
    assert page.press("share").top.kind == "draft"
    assert draft(page).notes.comments == {Moment(0, 1): long}
    assert "Go there" in page.html
    assert "cannot be shared" not in page.press("go-to-step", 1).enter("comment", "Good.").html
    assert find_link(shared(page)).notes.comments == {Moment(0, 1): "Good."}


def test_a_link_too_long_for_a_chat_is_warned_of_whatever_is_pressed():
    noise = "".join(chr(0x4E00 + step * 7919 % 20_000) for step in range(NOTE_LIMIT))
    page = played(12).enter("comment", noise).press("share")
    assert "some chats cut" in page.press("copy", "link").press("show-more").html
    assert "some chats cut" not in page.act(Close()).enter("comment", "Hm.").press("share").html


def test_notes_stand_in_the_move_list_and_are_edited_and_removed_there():
    page = ask(played(12, 6).enter("comment", "A red one."), "And now?").act(Close()).act(Chip(8))
    listed = page.html.partition("move-list")[2]
    assert listed.index("A red one.") < listed.index("And now?")
    assert "the link holds them" in page.press("edit-question", 2).enter("question", "Now?").html
    assert "keep-hands" not in page.html
    assert draft(page.act(Close())).notes.texts == ["A red one.", "Now?"]
    assert draft(page.press("remove-comment", 2).press("remove-question", 2)).notes.texts == []
    assert draft(page.press("undo").press("undo")).notes.texts == ["A red one.", "Now?"]


def test_any_number_of_drafts_are_kept_and_a_deleted_one_comes_back():
    page = FakePage().open("editor")
    assert not page.asked_to_persist
    first = draft(dealt(page).enter("comment", "First."))
    assert page.asked_to_persist
    key = page.top.opened.key
    page.day += 1
    second = draft(ask(dealt(page.act(Close()).press("new-draft")), "Second?").act(Close()))
    assert shelf(page.open("menu").open("editor")) == [second, first]
    assert len(page.session.navigator.screens) == 1
    assert page.html.count("thumbnail") == 2
    page = page.press("delete-draft", key).reloaded()
    assert (shelf(page), "Deleted: First." in page.html) == ([second], True)
    assert shelf(page.press("bring-back", "deleted-draft:000000000")) == [second, first]


@pytest.mark.parametrize(
    ("scope", "expires", "said"),
    [("", False, "this browser only"), ("", True, "seven days"), ("post", False, "inside a post")],
)
def test_the_shelf_says_how_long_drafts_last(scope, expires, said):
    page = FakePage(scope=scope)
    page.storage_expires = expires
    assert said in page.open("editor").act(Close()).html


def test_two_tabs_on_one_draft_take_each_other_s_words():
    one = played(12).enter("comment", "One.")
    two = second_tab(one).act(Chip(6)).enter("comment", "Two.")
    one.session.context.changed()
    one.refresh().press("undo").act(Chip(8)).enter("comment", "Three.")
    assert [each.notes.texts for each in shelf(two)] == [["One.", "Two.", "Three."]]


@pytest.mark.parametrize("is_full", [False, True])
def test_a_tab_that_has_not_seen_the_other_s_words_keeps_both(is_full):
    one = played(12)
    two = second_tab(one)
    if is_full:
        one.storage.is_full = True
        one.enter("comment", "One.").storage.is_full = False
    two.enter("comment", "Two.")
    if is_full:
        one.session.navigator.slots.catch_up()
    else:
        one.enter("comment", "One.")
    assert "Both versions" in one.refresh().html
    assert sorted(each.notes.texts for each in shelf(two)) == [["One."], ["Two."]]


def test_a_question_that_another_tab_removes_closes_its_form():
    one = ask(played(12), "Which?")
    two = FakePage(storage=one.storage).open("editor")
    two.press("edit-draft", Shelf(two.session.context).drafts()[0].key).press("remove-question", 1)
    one.session.context.changed()
    assert one.refresh().settle().top.kind == "draft"


def test_commenting_a_record_never_shows_or_replaces_another_s_notes():
    mine = draft(page := played(12).enter("comment", "Mine."))
    for notes in [], ["Theirs."]:
        page = commenting(page.storage)
        assert draft(page).notes.texts == notes
        page.enter("comment", "Theirs.")
    assert (len(shelf(page)), mine in shelf(page)) == (2, True)


def test_drafts_travel_in_the_history_file_once():
    here = ask(played(12).enter("comment", "Я" * (NOTE_LIMIT + 1)), "Which?")
    (file,) = here.open("history").press("export").downloads.values()
    there = played(1).open("import")
    for added in 1, 0:
        assert f"Drafts added: {added}." in there.enter("import-text", file).html
    assert (len(shelf(there)), draft(here) in shelf(there)) == (2, True)
    full = FakePage().open("import")
    full.storage.room = 0
    assert "no room to save the drafts" in full.enter("import-text", file).html
    assert "damaged" in there.enter("import-text", file.replace('"tokens"', '"t"')).html


def test_a_replay_opens_where_and_as_its_author_chose_and_plays_itself():
    page = played(12, 6).enter("comment", MARKUP).press("start-here").enter("view-from", 1)
    fragment = shared(page.act(Chip(8)).act(Chip(6)))
    reader = FakePage(fragment=fragment).settle()
    assert (reader.scene.view.seat, len(reader.scene.view.steps)) == (1, 2)
    assert f"{ESCAPED}</blockquote>" in reader.html
    assert reader.press("set-autoplay", True).top.cursor.step == 4
    assert "<blockquote" not in reader.html
    assert reader.press("show-contents").press("go-to-step", 2).top.text == MARKUP
    assert draft(reader.press("edit-copy")).notes == find_link(fragment).notes


def test_one_link_has_every_comment_and_question_and_gives_no_answer_away():
    page = played(12).enter("comment", "High.").act(Chip(6))
    ask(page, "First?", _8="Yes.").act(Close()).act(Chip(8)).enter("comment", "Later.")
    ask(page, "Second?").act(Close()).act(Chip(6))
    assert 'class="phone"' in page.press("share").html
    assert page.html.count('id="board"') == 1
    assert "High." in page.html.partition('class="phone"')[2]
    reader = FakePage(fragment=shared(page.act(Close())), scope="post").settle()
    assert (reader.top.text, list(reader.scene.open_hands)) == ("High.", [2])
    assert reader.press("set-autoplay", True).act(StepBy(1)).top.text == "First?"
    assert "Later." not in reader.html
    assert reader.act(Chip(8)).top.text == "Yes."
    assert reader.press("continue").top.text == "Later.\nSecond?"
    assert list(reader.scene.open_hands) == [0]
    assert len(reader.act(Chip(8)).press("continue").scene.open_hands) == 3
    assert len(reader.ended) == 2


def test_a_reload_keeps_the_reader_s_place_even_when_the_whole_post_is_loaded_again():
    reader = FakePage(fragment=question(), scope="post").settle().act(Chip(4))
    again = FakePage(fragment=reader.fragment, scope="post")
    again.tab_storage.update(reader.tab_storage)
    again.session = Session(again, "", reader.fragment)
    assert (again.refresh().settle().top.text, again.ended) == ("Too small.", [])
    reader = FakePage(fragment=shared(played(*TRICK))).act(StepBy(1)).act(StepBy(1))
    assert reader.reloaded().top.cursor.step == 2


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


def test_an_author_tries_a_question_and_the_post_hears_nothing():
    page = ask(played(*TRICK), "Which?", _4="Too small.").press("preview").act(Chip(4))
    assert (page.top.text, page.ended) == ("Too small.", [])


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


def pictured(page):
    svg = page.press("share").press("show-more").press("save-picture").downloads["twelve-chips.png"]
    return [each.text for each in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_the_picture_is_well_formed_keeps_text_as_text_and_hides_the_hidden():
    texts = pictured(ask(played(*TRICK), MARKUP).act(Close()))
    assert MARKUP in texts
    assert sorted(int(text) for text in texts if text.isdigit()) == [1, 4, 5, 6, 8, 12]


def test_the_picture_carries_the_whole_comment_and_any_name():
    comment = "Ш" * 100 + " word" * 50
    page = dealt(FakePage().open("editor").enter("name.1", "a]]>\uffffb")).enter("comment", comment)
    texts = pictured(page)
    assert "a]]>b" in texts
    assert comment.replace(" ", "") in "".join(texts).replace(" ", "")


def test_the_released_draft_is_the_first_on_the_shelf():
    page = played(1)
    page.storage["twelve-chips:draft"] = (SAMPLES / "draft-1.json").read_text("utf-8")
    kept = shelf(page)[0]
    assert kept.record.rounds[0].moves == TRICK
    assert (len(kept.notes.comments), kept.notes.questions[0, 6].answers) == (1, {4: "Too small."})
    assert draft(page.act(Close()).press("edit-draft", "draft")) == kept
    assert read_draft(write_draft(kept, "now")) == (kept, "now")


def test_the_samples_of_a_study_open_whole():
    kept, _ = read_draft((SAMPLES / "draft-2.json").read_text("utf-8"))
    link = find_link((SAMPLES / "study-link-4.txt").read_text("utf-8"))
    assert link == link_of(kept)
    assert (link.notes.title, link.record.seats[0].face) == ("Первая взятка", 7)
    assert link.notes.texts == ["High.", "First?", "Yes.", "Second?"]
    assert read_transcript((SAMPLES / "record-4.txt").read_text("utf-8")).link.notes == link.notes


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
