"""An embed's poster against Python's own reading of the same link. No game is started."""

import random
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from embeds import heaviest_poster
from fake_page import FakePage
from twelve_chips.bots.levels import LEVELS, REGISTRY
from twelve_chips.engine.deal import checked_deal
from twelve_chips.engine.match import Match
from twelve_chips.engine.memory import recall
from twelve_chips.engine.record import Participant, Record
from twelve_chips.engine.rules import SCORINGS, Rules
from twelve_chips.features.authoring.drafts.draft import Draft, link_of
from twelve_chips.features.authoring.replay.screen import Replay
from twelve_chips.features.puzzles.book import BOOK_FILE, Book
from twelve_chips.features.puzzles.schedule import daily_number
from twelve_chips.i18n import Words
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.match.cast import cast_of
from twelve_chips.match.cursor import Cursor
from twelve_chips.match.narration import names_of
from twelve_chips.match.new_match import STAND_IN, alone_at
from twelve_chips.match.scene import PagePhase, Scene
from twelve_chips.records.address import read_address
from twelve_chips.records.link import MATCH, POSITION, Link, write_fragment
from twelve_chips.records.link_search import find_link
from twelve_chips.records.notes import NO_NOTES, Moment, Notes, Question
from twelve_chips.site import paths
from twelve_chips.site.build.words import site_words
from twelve_chips.ui.board import board
from twelve_chips.ui.cast.drawing import drawn
from twelve_chips.ui.nodes import h, to_html

SAMPLES = Path(__file__).parents[1] / "data/formats"
BOOK = Book((paths.PACKAGE / "features/puzzles" / BOOK_FILE).read_text("utf-8"))
BUDGET = 15_000
TEXTS = (
    "Which chip do you play, and why?",
    "Какую фишку выложить?\nЁж думает: «наверняка 7».",
    '<img src=x onerror="alert(1)"> &amp; {number} $& 🎲\tשלום',
    "Ш" * 1000,
    "word " * 199 + "end",
)
NAMES = ("", "", "Аня", "<b>Bo</b> $&", "Ш" * 20, "🎲 Zoë")

SHOW = """async (all) => {
    document.body.replaceChildren(...all.map((attributes) => {
        const embed = document.createElement("twelve-chips");
        for (const name in attributes) embed.setAttribute(name, attributes[name]);
        return embed;
    }));
}"""
# The poster and the game's board name their parts alike, so this reads either.
READ = """(root) => {
    const chips = (place, part) => [...place.querySelectorAll(`${part} .chip`)].map((chip) =>
        `${chip.matches(".red") ? "red" : "blue"} ${chip.matches(".down")} ${chip.textContent}`);
    const [own, rivals] = [".own", ".rivals .seat"].map((seats) => root.querySelectorAll(seats));
    return {
        seats: [...own, ...rivals].map((seat) => ({
            name: seat.querySelector(".name").textContent,
            hasTurn: seat.matches(".turn"),
            tokens: seat.querySelectorAll(".won").length,
            hand: chips(seat, ".hand"),
            bank: chips(seat, ".tray"),
        })),
        centre: [...root.querySelectorAll(".spot")].map((spot) => chips(spot, "")),
    };
}"""
FAULTS = """(poster) => {
    const room = poster.getBoundingClientRect(), faults = [];
    const selector = ".heading, .caption, .seat, .spot > *, .play, .size, .fan, .title";
    const parts = [...poster.querySelectorAll(selector)]
        .map((node) => [node, node.getBoundingClientRect()]);
    for (const [index, [node, box]] of parts.entries()) {
        if (box.left < room.left || box.right > room.right || box.top < room.top
            || box.bottom > room.bottom) faults.push(`cut off: ${node.className}`);
        for (const [other, near] of parts.slice(index + 1)) {
            const touches = Math.min(box.right, near.right) - Math.max(box.left, near.left) > 1
                && Math.min(box.bottom, near.bottom) - Math.max(box.top, near.top) > 1;
            if (touches) faults.push(`overlap: ${node.className} / ${other.className}`);
        }
    }
    for (const chip of poster.querySelectorAll(".chip"))
        if (chip.offsetWidth < 24) faults.push(`a chip of ${chip.offsetWidth} px`);
    for (const place of poster.querySelectorAll(".party"))
        if (place.offsetHeight < 40) faults.push(`animals of ${place.offsetHeight} px`);
    return faults;
}"""


@pytest.fixture
def site(serve, site_files):
    return serve(site_files)


@pytest.fixture
def show(page, serve, site):
    """Puts an element for each dict of attributes in a post of another origin and encoding."""
    post = f"""<!doctype html><meta charset="windows-1251"><link rel="icon" href="data:,">
        <script src="{site.url}embed.js"></script><body style="margin:0">"""
    page.goto(serve({"index.html": post.encode()}).url)

    def posters(all_attributes, *, ready=".dish"):
        page.evaluate(SHOW, all_attributes)
        found = page.locator("twelve-chips button")
        expect(found.locator(ready)).to_have_count(len(all_attributes))
        return found

    return posters


def on_posters(posters):
    return posters.evaluate_all(f"(all) => all.map({READ})")


def on_boards(page, scenes, lang="en"):
    boards = [to_html(board(scene, Words(lang), None)) for scene in scenes]
    parse = "(html) => new DOMParser().parseFromString(html, 'text/html')"
    return page.evaluate(f"(all) => all.map({parse}).map({READ})", boards)


def seen_from(view, seats, memory=None):
    hands = {view.seat: view.hand}
    return Scene(PagePhase.WAIT, view, seats, names_of(seats), hands, None, memory=memory)


def opening_of(link):
    """The table that the game opens the link with, and the author's words beside it."""
    record, notes = link.record, link.notes
    if notes.questions:
        page = Replay(FakePage().session.navigator, link)
        return page.scene(), page.text
    if link.is_position:
        return seen_from(Match.from_record(record).view(record.people[0]), record.seats), ""
    cursor, start = Cursor(record), notes.start or Moment(0, 0)
    cursor.go_to(cursor.places.index(start))
    seat = next(iter(record.people), 0) if notes == NO_NOTES else notes.seat or 0
    return cursor.scene(seat, names_of(record.seats, own=False)), notes.comments.get(start, "")


def random_record(chance):
    rules = Rules(chance.choice((2, 3, 4)), chance.choice(SCORINGS), chance.random() < 0.2)
    seats = tuple(
        chance.choice((Participant(name=chance.choice(NAMES)), Participant(chance.choice(LEVELS))))
        for _ in range(rules.players)
    )
    tokens = tuple(chance.choice((0, 0, 0, 1, 2)) % rules.tokens_to_win for _ in seats)
    day = chance.choice(("", "", "2026-12-25"))
    first = Match(rules, seed=chance.getrandbits(32)).record.rounds
    match = Match.from_record(Record(rules, seats, tokens, first, chance.random() < 0.5, day), 1)
    for _ in range(chance.randrange(chance.choice((10, 60, 300)))):
        if match.winners:
            break
        if legal := match.round.legal_moves():
            match.apply(chance.choice(legal))
        else:
            match.next_round()
    return match.record


def random_link(chance):
    record = random_record(chance)
    legal, seat = Match.from_record(record).round.legal_moves(), chance.randrange(len(record.seats))
    places = [Moment(*place) for place in Cursor(record).places]
    start = chance.choice([None, chance.choice(places), chance.choice(places), places[-1]])
    comments = {place: chance.choice(TEXTS) for place in (start, chance.choice(places)) if place}
    kind = chance.choice(("question", "study", "study", "position", "replay", "replay", "review"))
    if kind == "question" and legal:
        asked = Question(chance.choice(("", *TEXTS)), {legal[0]: "SPOILER"}, chance.random() < 0.5)
        notes = Notes(comments, start, seat, {places[-1]: asked})
        return Link(chance.choice((MATCH, POSITION)), record, notes)
    if kind == "study":
        asked = chance.sample(places, min(3, len(places)))
        questions = {
            at: Question(chance.choice(TEXTS), {moves[0]: "SPOILER"})
            for at in asked
            if (moves := Match.from_record(record.until(*at)).round.legal_moves())
        }
        seats = tuple(each._replace(face=chance.randrange(25)) for each in record.seats)
        notes = Notes(comments, start, seat, questions, chance.choice(("", "Ш" * 60, "Who wins?")))
        return link_of(Draft(record._replace(seats=seats), None, notes))
    if kind == "position":
        return Link(POSITION, alone_at(record, seat))
    notes = Notes(comments, start, chance.choice((None, seat)))
    return Link(MATCH, record, notes if kind == "replay" else NO_NOTES)


def random_fragments(count, seed):
    chance = random.Random(seed)
    return [write_fragment(random_link(chance)) for _ in range(count)]


def sample_links():
    return [path.read_text("utf-8").strip() for path in sorted(SAMPLES.glob("*-link-*.txt"))]


@pytest.mark.parametrize(("seed", "lang"), list(enumerate(LANGUAGES)))
def test_a_poster_shows_the_table_that_the_game_opens_with(page, show, seed, lang):
    links = [*sample_links(), *random_fragments(100, seed)]
    # A bare code, and what a mail or an editor makes of a link.
    links += [link.partition("=")[2] for link in links[:24]]
    links += [links[1].upper(), links[3].replace("#p=", "%23p%3D"), f"{links[3]}). See?"]
    links += [f"{links[1][:70]}\n  {links[1][70:]}"]
    posters = show([{"link": link, "lang": lang} for link in links])
    scenes, texts = zip(*(opening_of(find_link(link)) for link in links), strict=True)
    assert on_posters(posters) == on_boards(page, scenes, lang)
    said = "(all) => all.map((poster) => poster.querySelector('.authors')?.textContent ?? '')"
    assert posters.evaluate_all(said) == list(texts)
    rules = [site_words(lang, "poster")[scene.view.rules.scoring] for scene in scenes]
    assert posters.locator(".rule").all_text_contents() == rules
    assert posters.locator(":not(span, .place *)").count() == 0
    assert "SPOILER" not in str(posters.all_text_contents())


def test_hidden_hands_leave_no_trace_in_a_poster(show):
    def question(*others):
        match = Match.from_record(Record(Rules(3), (Participant(),) * 3, (0, 0, 0)))
        match.begin_round(checked_deal(match.rules, [[1, 4, 5, 12], *others], 2))
        match.apply(10)
        asked = Notes(questions={Moment(0, 1): Question("Well?", keeps_hands=True)})
        return {"link": write_fragment(Link(POSITION, match.record, asked))}

    twins = [question([2, 6, 7, 11], [3, 8, 9, 10]), question([3, 8, 9, 11], [2, 6, 7, 10])]
    posters = show(twins)
    expect(posters.locator("svg")).to_have_count(4)
    first, second = posters.evaluate_all("(all) => all.map((poster) => poster.outerHTML)")
    assert first == second


def test_a_link_that_is_not_whole_gets_the_plain_poster(show):
    code = sample_links()[3].partition("=")[2]
    changed = (code[:at] + "01"[code[at] == "0"] + code[at + 1 :] for at in range(len(code)))
    broken = [*changed, *(code[:end] for end in range(0, len(code), 9)), "%", "z" * 200_000]
    posters = show([{"link": f"p={each}"} for each in broken], ready=".logo")
    expect(posters.locator(".dish")).to_have_count(0)


def test_a_post_on_plain_http_has_posters_too(page, show):
    page.evaluate("Object.defineProperty(crypto, 'subtle', { value: undefined })")
    links = sample_links()
    scenes = [opening_of(find_link(link))[0] for link in links]
    assert on_posters(show([{"link": link} for link in links])) == on_boards(page, scenes)


def test_a_table_shows_its_seats(show):
    tables = [
        {"players": "2"},
        {"players": "3", "bots": ""},
        {"players": "4", "scoring": "Halve"},
        {"players": "3", "bots": "easy,person,medium"},
        {"players": "4", "bots": "hard, MASTER", "speed": "slow"},
        {"players": "2", "bots": "random,easy"},
        {"bots": "easy,easy,hard"},
        {"scoring": "halve"},
    ]
    for table, poster in zip(tables, on_posters(show(tables)), strict=True):
        lineup = read_address("&".join(map("=".join, table.items()))).lineup
        names, players = names_of(lineup.seats), len(lineup.seats)
        own = next((seat for seat, each in enumerate(lineup.seats) if each.is_person), 0)
        seated = poster["seats"]
        assert [seat["name"] for seat in seated] == [
            Words("en").of(names[(own + turn) % players]) for turn in range(players)
        ]
        assert all(seat["hand"] == ["red true "] * 2 + ["blue true "] * 2 for seat in seated)


def test_a_table_that_the_game_would_refuse_is_not_shown(show):
    wrong = [{"players": "5"}, {"bots": "toString"}, {"players": "2", "bots": "easy,easy,easy"}]
    show([{}, *wrong, {"puzzle": "0"}, {"puzzle": "999999", "players": "3"}], ready=".logo")


def puzzle_scenes(numbers):
    for view in map(BOOK.position, numbers):
        seats = (Participant(), *[STAND_IN] * (view.rules.players - 1))
        yield seen_from(view, seats, recall(view))


def test_a_puzzle_shows_its_number_and_position(page, show):
    numbers = [1, 30, 31, 1200, *random.Random(3).sample(range(1, 1201), 40)]
    posters = show([{"puzzle": str(number), "lang": "en"} for number in numbers])
    assert posters.locator(".brand").all_text_contents() == [f"Puzzle {n}" for n in numbers]
    assert on_posters(posters) == on_boards(page, puzzle_scenes(numbers))


@pytest.mark.browser_context_args(timezone_id="Pacific/Auckland")
def test_the_daily_puzzle_is_that_of_the_readers_own_date(page, show):
    page.clock.set_fixed_time(datetime(2026, 12, 31, 20, tzinfo=UTC))
    posters = show([{"puzzle": "daily"}])
    assert on_posters(posters) == on_boards(page, puzzle_scenes([daily_number(BOOK, "2027-01-01")]))


@pytest.mark.expects_errors
def test_a_puzzle_whose_position_does_not_come_is_still_named(show, site):
    site.faults["posters/0.js"] = "missing"
    expect(show([{"puzzle": "17", "lang": "ru"}], ready=".logo")).to_contain_text("Задача 17")


def test_a_poster_comes_to_under_15_kb(show, site):
    expect(show([{"puzzle": "17"}] * 2).locator("svg")).to_have_count(4)
    animals = ["posters/cat.js", "posters/panda.js"]
    assert sorted(site.requests) == ["embed.js", "posters/0.js", *animals]
    assert heaviest_poster(site.files) <= BUDGET


def test_the_rivals_on_a_poster_are_the_animals_of_the_game(show):
    tables = [f"person,{level},{level},{level}" for level in REGISTRY] + ["hard,person,person"]
    posters = show([{"bots": table} for table in tables])
    for table, poster in zip(tables, posters.all(), strict=True):
        seats = read_address(f"bots={table}").lineup.seats
        own, cast = table.split(",").index("person"), cast_of(seats)
        rivals = [*cast[own + 1 :], *cast[:own]]
        expect(poster.locator("svg")).to_have_count(len(rivals))
        shown = poster.locator("path").evaluate_all("(all) => all.map((p) => p.getAttribute('d'))")
        drawings = to_html(h("g", (drawn(animal, "idle") for animal in rivals)))
        assert shown == re.findall(' d="([^"]*)"', drawings)


@pytest.mark.expects_errors
def test_a_poster_serves_without_an_animal_that_does_not_come(show, site):
    site.faults["posters/puppy.js"] = "missing"
    poster = show([{"players": "3", "lang": "en"}])
    expect(poster.locator("svg")).to_have_count(1)
    expect(poster.locator(".name")).to_have_text(["Biscuit", "Bamboo", "You"])


@pytest.mark.parametrize("width", [288, 499, 500, 1200])
def test_nothing_on_a_poster_overlaps_or_is_cut_off(page, show, width):
    page.set_viewport_size({"width": width, "height": 800})
    embeds = [{"link": link} for link in random_fragments(30, seed=2)] + [{"players": "4"}, {}]
    posters = show([each | {"lang": lang} for each in embeds for lang in LANGUAGES], ready=".play")
    assert set(posters.evaluate_all(f"(all) => all.flatMap({FAULTS})")) == set()
