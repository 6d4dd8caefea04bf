"""Whole pages at a table with friends, with no browser."""

import json
import re
import zlib
from itertools import count, product

import pytest
from qrcodegen import QrCode, QrSegment

from fake_network import Device, World
from fake_page import FakePage, FakeStorage
from twelve_chips.features.friends.protocol import automatic_facts
from twelve_chips.features.friends.protocol.encoding import to_base64
from twelve_chips.features.friends.protocol.events import write_event
from twelve_chips.features.friends.protocol.log import Log, write_log
from twelve_chips.features.friends.protocol.match_state import Stage
from twelve_chips.features.friends.table.actions import React, ShowPlayers
from twelve_chips.features.friends.table.qr import qr_code
from twelve_chips.records.history_file import read_entry
from twelve_chips.records.link import read_code
from twelve_chips.ui.actions import AskHint, Chip, Close, Continue, TakeBack

DUO = "players=2&online=yes"


class Phone(FakePage):
    """Its timers run on the world's clock."""

    def __init__(self, world, query="", fragment="", storage=None, **options):
        self.world, self.device, self.relays = world, Device(world), world.urls
        self.missing_bundles = options.pop("missing_bundles", ())
        super().__init__(
            query if "speed=" in query else f"speed=instant&{query}", fragment, storage, **options
        )
        self.settle()

    def later(self, milliseconds, callback):
        self.device.later(milliseconds, lambda: (callback(), self.refresh()))

    @property
    def network(self):
        return self.device

    @property
    def loads(self):
        return self.bundles.count(("friends", "en"))

    def set_parameter(self, name, value):
        assert name == "#"
        self.fragment = value

    def settle(self, seconds=1.5):
        self.world.run(seconds)
        return self.refresh()

    def reloaded(self):
        self.device.switch_off()
        return Phone(self.world, self.query, self.fragment, self.storage, tab=self.tab_storage)

    @property
    def text(self):
        page = re.sub(r'<div class="unseen">.*', "", self.refresh().html)
        return " ".join(re.sub(r'<("[^"]*"|[^">])*>', " ", page).split())

    @property
    def chips(self):
        return [int(chip) for chip in re.findall(r'data-chip="(\d+)"', self.refresh().html)]

    @property
    def invitation(self):
        return "#" + re.search(r'data-invite="[^"#]+#([^"]+)"', self.refresh().html)[1]

    @property
    def room(self):
        return self.session.navigator.root.room

    @property
    def history(self):
        return [read_entry(text).code for text in self.storage.named("history:").values()]


def gather(world, query=DUO, names=("Ann", "Bob")):
    host = Phone(world, query).enter("name.0", names[0]).press("continue")
    link = host.invitation
    guests = [Phone(world, "", link).enter("name.0", name).press("continue") for name in names[1:]]
    return [each.refresh() for each in (host, *guests)]


def step(phones, goal="match-over"):
    for phone in phones:
        if phone.refresh().phase == "round-over" != goal:
            phone.send(Continue())
        elif chips := phone.chips:
            phone.send(Chip(chips[-1]))
    phones[0].world.run(0.3)


def play_until(phones, goal="match-over"):
    for _ in range(3000):
        if all(phone.refresh().phase == goal for phone in phones):
            return
        step(phones, goal)
    raise AssertionError([phone.text for phone in phones])


def bubbles(phone):
    """By seat."""
    seats = re.split(r'id="seat-(\d)"', phone.refresh().html)[1:]
    found = (re.search(r'class="bubble"[^>]*>([^<]+)', html) for html in seats[1::2])
    return {int(seat): said[1] for seat, said in zip(seats[::2], found, strict=True) if said}


def mover_first(phones):
    return sorted(phones, key=lambda phone: not phone.chips)


def test_a_solo_match_loads_nothing_and_the_lobby_contacts_nobody_before_the_press():
    world = World()
    assert Phone(world, "players=3").loads == Phone(world).loads == 0
    host = Phone(world, "players=3&bots=easy&online=yes").settle(60)
    assert host.phase == "lobby"
    assert "who can see your internet address" in host.text
    assert "it holds all the hands" in host.text
    assert not world.contacted
    link = host.press("continue").invitation
    host.device.switch_off()
    world.contacted.clear()
    guest = Phone(world, "", link).settle(60)
    assert guest.phase == "lobby"
    assert "who can see your internet address" in guest.text
    assert "it holds all the hands" in guest.text
    assert all(url in guest.press("show-relays").text for url in world.urls)
    assert not world.contacted


def test_invite_from_the_first_screen_leaves_the_usual_table_as_it_was():
    phone = Phone(World())
    usual = phone.session.navigator.lineup
    assert phone.press("open", "lobby").phase == "lobby"
    assert [seat.player for seat in phone.session.navigator.lineup.seats] == ["person"] * 2 + [
        "medium"
    ]
    assert "Leave a seat for a friend" in phone.enter("player.1", "easy").text
    assert phone.send(Continue()).session.page.kind == "lobby"
    assert phone.act(Close()).phase == "setup"
    assert phone.session.navigator.lineup == usual


def test_a_match_goes_into_each_history_with_its_review_and_a_rematch_is_one_tap():
    phones = host, guest = gather(World(1), "players=3&bots=hard&scoring=halve&online=yes")
    play_until(phones)
    assert host.settle().history == guest.history
    assert len(guest.reloaded().history) == len(host.ended) == 1
    phones[1] = guest = guest.reloaded()
    assert guest.press("open", "review").top.seat == 1
    assert guest.press("continue").open("history").press("review-past", 0).top.seat == 1
    guest.press("continue").act(Close()).press("continue")
    assert "Waiting for Ann" in guest.text
    assert "Ready for a rematch: Bob" in host.text
    host.press("continue")
    assert host.room.state.rounds[0].deal != host.room.last_state.rounds[0].deal
    play_until(phones)
    assert len(set(host.settle().history)) == len(guest.history) == 2
    assert host.press("open", "home").phase == "setup"
    assert "Ann has left the table" in guest.text
    assert guest.press("continue").phase == "setup"
    assert not host.storage.named("table:") | guest.storage.named("table:")


def test_a_pasted_invitation_leads_to_its_table():
    host = Phone(World(), DUO).press("continue").settle()
    link = re.search(r'data-invite="([^"]+)', host.html)[1]
    guest = Phone(host.world).open("import").enter("import-text", f"Join me: {link}")
    assert guest.phase == "lobby"
    assert guest.press("continue").settle(5).phase in ("play", "wait")


def test_the_lobby_shows_who_has_come_even_while_the_host_is_away():
    world = World(2)
    host = Phone(world, "players=3&online=yes").enter("name.0", "Ann").press("continue")
    link = host.invitation
    host.device.switch_off()
    first = Phone(world, "", link).enter("name.0", "<b>Bob</b>").press("continue")
    assert "Ann has joined &lt;b>Bob&lt;/b> has joined Friend not here yet" in first.text
    second = Phone(world, "", link).press("continue")
    assert "Waiting for Ann" in second.text
    host = host.reloaded()
    assert {each.refresh().phase for each in (host, first, second)} == {"play", "wait"}
    assert "<b>Bob" not in host.html


def test_each_is_told_whose_turn_it_is_and_whether_their_move_has_gone():
    mover, other = mover_first(gather(World(3)))
    name = "Ann" if mover.room.is_host else "Bob"
    assert mover.session.title.startswith("● Your turn · Twelve Chips")
    assert other.session.title.startswith(f"Waiting for {name} · ")
    mover.device.lose_network()
    assert "Not sent yet" in mover.act(Chip(mover.chips[0])).text
    assert "No connection: not sent yet" in mover.settle(20).text
    assert f"{name} is playing" in other.text
    mover.device.regain_network()
    assert "Sent. Waiting for" in mover.settle(10).text
    assert other.chips


def test_a_reload_at_every_step_shows_the_same_table():
    phones = gather(World(4), "players=3&bots=easy&online=yes")
    while phones[0].room.saved.shown_round < 1:
        step(phones)
        for index, phone in enumerate(phones):
            before = phone.settle().session.page.playing.scene()
            phones[index] = phone.reloaded()
            assert phones[index].session.page.playing.scene() == before


def test_tomorrow_the_bare_address_leads_back_and_so_does_the_lobby_after_another_match():
    world = World(5)
    host, guest = gather(world)
    scene = guest.session.page.playing.scene()
    guest.device.switch_off()
    guest = Phone(world, storage=guest.storage, day=26)
    assert guest.session.page.playing.scene() == scene
    assert "is kept" in guest.open("menu").press("open", "home").text
    assert not any(line.is_open for line in guest.device.lines)
    assert Phone(world, storage=guest.storage, day=26).loads == 0
    guest.press("open", "lobby").press("return", host.room.saved.invitation.topic)
    assert guest.session.page.playing.scene() == scene


def test_the_address_that_opened_a_table_offers_it_again():
    world = World(16)
    host = Phone(world, DUO).press("continue")
    host.device.switch_off()
    again = Phone(world, DUO, storage=host.storage)
    assert (again.phase, again.device.lines) == ("lobby", [])
    assert again.press("continue").invitation == host.invitation


def test_the_qr_code_draws_the_link_s_modules():
    link = "https://games.example/chips/#join1=" + "Ab9" * 70
    code = QrCode.encode_segments([QrSegment.make_bytes(link.encode())], QrCode.Ecc.LOW, mask=2)
    runs = re.findall(r"M(\d+) (\d+)h(\d+)", qr_code(link, "").children[0].attrs["d"])
    drawn = {(int(x) + n, int(y)) for x, y, length in runs for n in range(int(length))}
    assert drawn == {
        each for each in product(range(code.get_size()), repeat=2) if code.get_module(*each)
    }


def test_there_are_no_hints_take_backs_or_position_links():
    mover, _ = mover_first(gather(World(6)))
    assert not mover.session.act(AskHint())
    assert not mover.session.act(TakeBack())
    assert not re.search(
        "ask-hint|take-back|position", mover.open("menu").html + mover.open("more").html
    )


def test_a_reaction_is_shown_to_all_for_a_while_and_not_again_after_a_reload():
    host, guest = gather(World(7))
    guest.press("show-players").press("react", "wow")
    assert bubbles(host) == bubbles(guest) == {1: "Wow!"}
    assert "Wow!" not in host.settle(4).text
    assert "Wow!" not in host.reloaded().text


def test_friends_who_speak_at_once_are_heard_in_turn():
    host, *guests = gather(World(7), "players=3&online=yes", ("Ann", "Bob", "Cat"))
    for guest, reaction in zip(guests, ("wow", "oops"), strict=True):
        guest.press("show-players").send(React(reaction))
    heard = [bubbles(host.settle(seconds)) for seconds in (1.5, 3, 3)]
    assert sorted(list(each.values()) for each in heard) == [[], ["Oops!"], ["Wow!"]]


def test_every_device_shows_the_same_animals_and_the_host_keeps_the_usual_one():
    for seed in range(6):
        phones = gather(World(seed), "players=4&bots=easy&online=yes", ("Ann", "", "Cat"))
        seat_and_animal = r'id="seat-(\d)".*?href="#([a-z]+)-'
        (cast,) = {tuple(sorted(re.findall(seat_and_animal, each.html))) for each in phones}
        assert cast[0] == ("0", "bunny")
        assert len({animal for _, animal in cast}) == 4


@pytest.mark.parametrize("goal", ["round-over", "match-over"])
def test_a_slow_reveal_is_shown_whole_and_holds_nobody_up(goal):
    world = World(3)
    host = Phone(world, DUO).press("continue")
    guest = Phone(world, "speed=slow", host.invitation).press("continue")
    counted, turns = [], count()
    while guest.refresh().phase != goal:
        assert next(turns) < 5000
        scene = guest.session.page.playing.scene()
        if not scene.result:
            counted.clear()
        elif scene.counted not in (None, *counted):
            counted.append(scene.counted)
        if host.refresh().phase == "match-over":
            host.send(Continue())
        step([host])
        if guest.refresh().phase != goal:
            step([guest], goal)
    assert counted[:2] == [0, 1]
    if goal == "round-over":
        assert host.session.page.playing.controller.source.round_number == 2
    else:
        assert "Ready for a rematch" in guest.text
        assert "trophy" in guest.html


def test_the_host_gives_a_seat_to_a_bot_and_its_player_is_told():
    world = World(8)
    host, guest = gather(world)
    guest.device.switch_off()
    host.press("show-players").press("give-to-bot", 1)
    assert "Bob will not be able to come back" in host.text
    host.press("agree")
    play_until([host])
    guest = guest.reloaded()
    assert "given your seat to a bot" in guest.text
    assert (len(host.history), guest.history) == (1, [])


def test_when_the_host_has_gone_a_guest_keeps_the_rounds_played():
    phones = host, guest = gather(World(9))
    play_until(phones, "round-over")
    played = guest.room.state.record.rounds
    host.press("continue").press("show-players").press("ask-to-leave").press("leave", "home")
    assert "cannot go on without its host" in guest.text
    guest.press("leave", "bots")
    assert guest.phase == "round-over"
    assert guest.reloaded().match.record.rounds == played
    assert [seat[:2] for seat in guest.match.record.seats] == [("medium", ""), ("person", "Bob")]


def test_a_guest_who_leaves_is_reported_and_one_press_seats_a_bot():
    host, leaver, other = gather(World(15), "players=3&online=yes", ("Ann", "Bob", "Cat"))
    leaver.press("show-players").press("ask-to-leave").press("leave", "home")
    assert "Bob has left the table" in other.text
    host.refresh().press("give-to-bot", 1)
    assert "Bob" not in other.text
    play_until([host, other], "round-over")


def test_a_latecomer_is_told():
    world = World(10)
    phones = gather(world)
    late = Phone(world, "", phones[0].fragment).press("continue")
    assert "This table is full" in late.text
    play_until(phones)
    assert "is finished" in Phone(world, "", phones[0].fragment).press("continue").text
    assert late.press("leave", "home").phase == "setup"


def test_with_no_relay_the_page_says_so_and_offers_pass_and_play():
    world = World(11)
    for relay in world.relays.values():
        relay.stop()
    host = Phone(world, DUO).press("continue")
    assert "No relay works" in host.press("retry-relays").text
    assert "data-invite" not in host.html
    assert host.press("pass-and-play").phase == "handover"


def test_a_player_can_name_a_relay_and_it_is_remembered():
    world = World(12, relays=3)
    host = Phone(world, DUO).press("show-relays")
    assert "not a relay’s address" in host.enter("relays", "http://no").text
    host.enter("relays", world.urls[2]).press("close").press("continue")
    Phone(world, DUO, storage=host.storage).press("new-table").press("continue")
    assert set(world.contacted) == {world.urls[2]}
    Phone(world, f"{DUO}&relays={world.urls[0]},{world.urls[1]}").press("continue")
    assert world.contacted[2:] == list(world.urls[:2])


@pytest.mark.parametrize(
    ("fragment", "said"), [("#join1=abc", "cut short"), ("#join7=abc", "newer version")]
)
def test_a_bad_invitation_is_named(fragment, said):
    phone = Phone(World(), "", fragment)
    assert phone.phase == "setup"
    assert said in phone.text


def test_a_copy_without_the_feature_and_a_failed_load_both_say_so():
    assert "cannot connect to friends" in FakePage(DUO).html
    assert 'data-value="lobby"' not in FakePage().html
    phone = Phone(World(), DUO, missing_bundles=["friends"])
    assert "could not be loaded" in phone.text
    phone.missing_bundles = ()
    assert phone.press("retry-load").phase == "lobby"


def test_a_seat_that_breaks_the_rules_is_named_on_every_screen():
    world = World(13)
    phones = host, cheat, honest = gather(world, "players=3&online=yes", ("Ann", "Bob", "Cat"))
    honest.set("memory", "on")
    while not cheat.chips:
        step([host, honest])
    event_store, key = cheat.room.event_store, cheat.room.state.turn.key
    false = honest.room.state.rounds[0].dealt[2][0]
    event_store.write(Log(cheat.room.logs[event_store.own] | {key: str(false)}))
    world.run(3)
    assert all("broke the rules: Bob" in phone.text for phone in phones)


def test_a_match_is_played_where_nothing_can_be_stored():
    world, denied = World(14), FakeStorage()
    denied.is_denied = True
    host = Phone(world, DUO, storage=denied).press("continue")
    play_until([host, Phone(world, "", host.invitation).press("continue")])


def leave(phone):
    return phone.press("show-players").press("ask-to-leave").press("leave", "home")


def test_an_invitation_that_no_friend_can_open_says_so():
    host = Phone(World(), DUO)
    host.site_url = "http://localhost:8000/"
    assert "opens only on this computer" in host.press("continue").text


def test_a_guest_is_told_of_a_table_that_the_relays_lack_or_that_has_closed():
    world = World(16)
    host = Phone(world, DUO).press("continue")
    link = host.invitation
    assert "do not have this table" in Phone(World(), "", link).press("continue").text
    host.press("ask-to-leave").press("leave", "home")
    assert "has closed this table" in Phone(world, "", link).press("continue").text


def test_a_second_tab_learns_that_its_player_has_left():
    world = World(17)
    _, guest = gather(world)
    second = Phone(world, "", guest.fragment, guest.storage)
    leave(guest)
    assert "You have left this table" in second.text


def test_a_lost_connection_is_said_until_it_is_back():
    world = World(18)
    host, _ = gather(world)
    for relay in world.relays.values():
        relay.stop()
    assert "No connection" in host.settle(10).text
    for relay in world.relays.values():
        relay.start(empty=True)
    assert "No connection" not in host.settle(20).text


@pytest.mark.usefixtures("data_to_fetch")
def test_a_host_without_the_bots_data_is_told_and_the_guest_knows_whom_to_wait_for(monkeypatch):
    monkeypatch.setattr(Phone, "fetch_data", lambda self, name, done: done(None))
    phones = host, guest = gather(World(19), "players=3&bots=hard&online=yes")
    for _ in range(20):
        step(phones)
    assert "data did not load, so they cannot move" in host.text
    assert "Waiting for Ann, who runs the bots" in guest.text


def test_a_guest_knows_when_only_the_hosts_reveal_is_missing(monkeypatch):
    monkeypatch.setattr(automatic_facts, "_show", lambda state, keys: {})
    phones = _, guest = gather(World(20))
    for _ in range(300):
        if guest.room.state.stage is not Stage.SHOWING:
            step(phones)
    assert "Waiting for Ann to show the chips" in guest.settle().text


def test_a_host_who_reveals_another_share_is_named(monkeypatch):
    monkeypatch.setattr(
        automatic_facts, "_show", lambda state, keys: {"show.0": f"{state.step} {'0' * 64}"}
    )
    phones = _, guest = gather(World(20))
    for _ in range(300):
        if not guest.room.state.fault:
            step(phones)
    assert "did not keep to the fair deal: Ann" in guest.text


def send_log(phone, **fields):
    """Signs a changed copy of this player's log, which their own page knows nothing of."""
    room = phone.room
    event, log = room.event_store.own_entry(0)
    packed = zlib.compress(
        json.dumps(json.loads(zlib.decompress(write_log(log))) | fields).encode()
    )
    bound_to = f"{event.author}/{event.tag}".encode()
    sealed = bytes(12) + phone.device.crypto.encrypt(
        room.saved.invitation.key, bytes(12), packed, bound_to
    )
    event = event._replace(content=to_base64(sealed), time=event.time + 1)
    phone.device.switch_off()
    for relay in phone.world.relays.values():
        relay.put(write_event(event.signed(phone.device.crypto, room.saved.secret)))
    phone.world.run(1)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"version": 3}, "Bob has a newer version of the game"),
        ({"moves": 5}, "cannot be read was passed over. It came from: Bob"),
        ({"facts": {"name": "Bob", "face": "1", "commit": "0" * 64}}, "different stories: Bob"),
    ],
)
def test_a_log_that_cannot_be_used_is_put_down_to_its_author(fields, said):
    host, guest = gather(World(21))
    send_log(guest, **fields)
    assert said in host.text


def test_a_newer_host_is_someone_to_a_guest_who_cannot_read_the_name():
    world = World(22)
    host = Phone(world, DUO).press("continue")
    link = host.invitation
    send_log(host, version=3)
    assert "Someone has a newer version" in Phone(world, "", link).press("continue").text


def test_the_list_of_players_shows_who_has_left():
    host, leaver, _ = gather(World(15), "players=3&online=yes", ("Ann", "Bob", "Cat"))
    leave(leaver)
    assert ">has left<" in host.refresh().press("show-players").html


@pytest.mark.parametrize(("length", "version"), [("full", 1), ("quick", 2)])
def test_only_a_quick_game_has_the_hosts_log_in_a_newer_version(length, version):
    host = Phone(World(), DUO).press("set-length", length).press("continue")
    written = write_log(Log(host.room.logs[host.room.event_store.own]))
    assert json.loads(zlib.decompress(written))["version"] == version


def test_a_quick_game_is_one_round_for_both_and_so_is_its_rematch():
    phones = gather(World(3), f"{DUO}&quick=yes")
    play_until(phones)
    (code,) = {code for phone in phones for code in phone.settle().history}
    record = read_code(code)
    assert (record.rules.quick, len(record.rounds)) == (True, 1)
    for phone in phones:
        phone.press("continue")
    assert all("Quick game" in phone.settle().text for phone in phones)
    assert all(phone.phase != "match-over" for phone in phones)


def test_when_nobody_is_awaited_the_players_dialog_says_that_all_is_sent():
    host, _ = phones = gather(World(), DUO + "&quick=yes")
    play_until(phones)
    assert "All sent." in host.settle().act(ShowPlayers()).text
