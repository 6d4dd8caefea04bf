"""Whole pages at a table with friends, with no browser."""

import re
from itertools import count, product

import pytest
from qrcodegen import QrCode, QrSegment

from fake_network import World
from fake_page import FakePage, FakeStorage
from forgery import event_of, packed, publish
from phones import (
    DUO,
    QUICK,
    THREE,
    TRIO,
    Phone,
    bubbles,
    gather,
    leave,
    mover_first,
    play_until,
    step,
)
from twelve_chips.features.friends.protocol.automatic_facts import move_page
from twelve_chips.features.friends.protocol.match_state import Stage
from twelve_chips.features.friends.table.actions import React, ShowPlayers
from twelve_chips.features.friends.table.qr import qr_code
from twelve_chips.records.link import read_code
from twelve_chips.ui.actions import AskHint, Chip, Close, Continue, TakeBack


def test_a_solo_match_loads_nothing_and_the_lobby_contacts_nobody_before_the_press():
    world = World()
    assert Phone(world, "players=3").loads == Phone(world).loads == 0
    host = Phone(world, "players=3&bots=easy&online=yes").settle(60)
    assert host.phase == "lobby"
    assert "which see your internet address" in host.text
    assert "Your browser runs the bots and knows their chips" in host.text
    assert not world.contacted
    link = host.press("continue").invitation
    host.device.switch_off()
    world.contacted.clear()
    guest = Phone(world, "", link).settle(60)
    assert guest.phase == "lobby"
    assert "which see your internet address" in guest.text
    assert all(url in guest.press("show-relays").text for url in world.urls)
    assert not world.contacted


def test_invite_opens_a_table_of_people_only_and_leaves_the_usual_table_as_it_was():
    phone = Phone(World())
    usual = phone.session.navigator.lineup
    assert phone.press("open", "lobby").phase == "lobby"
    assert [seat.player for seat in phone.session.navigator.lineup.seats] == ["person"] * 2
    assert "knows their chips" not in phone.press("set-players", 3).press("show-options").text
    assert "knows their chips" in phone.enter("player.1", "easy").text
    assert "Leave a seat for a friend" in phone.enter("player.2", "easy").text
    assert phone.send(Continue()).session.page.kind == "lobby"
    assert phone.act(Close()).phase == "setup"
    assert phone.session.navigator.lineup == usual


def test_a_match_goes_into_each_history_with_its_review_and_a_rematch_is_one_tap():
    phones = host, guest = gather(
        World(1), "players=3&bots=hard&scoring=halve&online=yes&quick=yes"
    )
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
    play_until(phones)
    assert len(set(host.settle().history)) == len(guest.history) == 2
    assert host.press("open", "home").phase == "setup"
    assert "No rematch: Ann left the table" in guest.text
    assert guest.press("continue").settle(5).phase == "setup"
    assert not host.storage.named("table:") | guest.storage.named("table:")


def test_the_lobby_shows_who_has_come_even_while_the_host_is_away():
    world = World(2)
    host = Phone(world, "players=3&online=yes").enter("name.0", "Ann").press("continue")
    link = host.invitation
    host.device.switch_off()
    first = Phone(world, "", link).enter("name.0", "<b>Bob</b>").press("continue")
    assert "Ann has joined &lt;b>Bob&lt;/b> has joined Friend not here yet" in first.text
    assert "starts when every seat is filled" in first.text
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
    assert mover.device.is_guarded
    assert "No connection: not sent yet" in mover.settle(30).text
    assert f"{name} is playing" in other.text
    mover.device.regain_network()
    assert "Sent. Waiting for" in mover.settle(6).text
    assert not mover.device.is_guarded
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
    assert Phone(world, storage=guest.storage, day=26).loads == 0
    guest.press("open", "lobby").press("return", host.room.topic)
    assert guest.session.page.playing.scene() == scene
    guest.open("menu").press("open", "home").settle(1900)
    assert not any(line.is_open for line in guest.device.lines)


def test_the_address_that_opened_a_table_offers_it_again():
    world = World(16)
    host = Phone(world, DUO).press("continue")
    host.device.switch_off()
    again = Phone(world, DUO, storage=host.storage)
    assert (again.phase, again.device.lines) == ("lobby", [])
    assert again.press("continue").invitation == host.invitation


def test_the_qr_code_draws_the_link_s_modules():
    link = "https://games.example/chips/#join2=" + "Ab9" * 70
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
    for seed in range(3):
        phones = gather(World(seed), "players=4&bots=easy&online=yes", ("Ann", "", "Cat"))
        seat_and_animal = r'id="seat-(\d)".*?href="#([a-z]+)-'
        (cast,) = {tuple(sorted(re.findall(seat_and_animal, each.html))) for each in phones}
        assert cast[0] == ("0", "bunny")
        assert len({animal for _, animal in cast}) == 4


@pytest.mark.parametrize("goal", ["round-over", "match-over"])
def test_a_slow_reveal_is_shown_whole_and_holds_nobody_up(goal):
    world = World(3)
    host = Phone(world, QUICK if goal == "match-over" else DUO).press("continue")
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


def test_a_seat_given_to_a_bot_keeps_its_name_in_the_record_and_its_player_is_told():
    host, guest = gather(World(8), QUICK)
    guest.device.switch_off()
    host.press("show-players").press("give-to-bot", 1)
    assert "Bob will not be able to come back" in host.text
    host.press("agree")
    play_until([host])
    assert [seat.name for seat in read_code(*host.settle().history).seats] == ["Ann", "Bob"]
    listed = host.open("history").text
    assert "a bot played for Bob from round 1, which was dealt again" in listed
    guest = guest.reloaded()
    assert "given your seat to a bot" in guest.text


@pytest.mark.parametrize("rounds", [0, 1])
def test_when_the_host_has_gone_the_main_button_finishes_with_bots(rounds):
    phones = host, guest = gather(World(9))
    if rounds:
        play_until(phones, "round-over")
    played = guest.room.state.record.rounds
    leave(host)
    assert "cannot go on without its host" in guest.text
    assert re.search(r'primary[^>]*data-value="bots"', guest.html)
    record = guest.press("leave", "bots").reloaded().match.record
    assert record.rounds[:rounds] == played
    assert [seat[:2] for seat in record.seats] == [("medium", ""), ("person", "Bob")]
    assert [each.name for each in record.handovers] == ["Ann"]


def test_a_guest_who_leaves_is_reported_and_the_bot_comes_with_its_warning_for_all():
    host, leaver, other = gather(World(15), TRIO, THREE)
    assert "knows their chips" not in other.text
    leave(leaver)
    assert "Bob has left the table" in other.text
    assert ">has left<" in other.press("show-players").html
    host.refresh().press("give-to-bot", 1)
    assert "Bob" not in other.act(Close()).text
    assert "Ann runs the bots, so that browser knows their chips" in other.text
    assert "Your browser runs the bots" in host.text
    assert "knows their chips" not in other.reloaded().text


def test_a_latecomer_and_one_who_has_left_are_each_told_their_own_reason():
    world = World(10)
    host, guest = gather(world)
    link = host.fragment
    late = Phone(world, "", link).press("continue")
    assert "began without you" in late.text
    assert late.press("leave", "home").phase == "setup"
    leave(guest)
    again = Phone(world, "", link, guest.storage)
    assert "You have left this table" in again.text
    assert again.press("continue").phase == "setup"


def test_whoever_leaves_the_lobby_frees_the_seat_and_may_come_again():
    world = World(10)
    host, guest = gather(world, TRIO)
    link = host.invitation
    guest.press("ask-to-leave")
    assert "Bob" not in host.text
    Phone(world, "", link, guest.storage).press("continue")
    assert "Bob has joined" in host.text


def test_the_note_on_a_rematch_follows_who_is_ready_and_who_has_left():
    phones = host, bob, cat = gather(World(15), TRIO, THREE)
    play_until(phones)
    assert "All sent." in host.settle().act(ShowPlayers()).text
    bob.press("continue")
    assert "Ready for a rematch: Bob" in host.act(Close()).text
    bob.press("ask-to-leave")
    assert "Bob left the table, so a rematch will have a bot instead" in host.text
    for phone in (host, cat):
        phone.refresh().press("continue")
    assert [seat.player for seat in cat.room.state.participants].count("medium") == 1
    assert all("Quick game" in phone.settle().text for phone in (host, cat))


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
    world.contacted.clear()
    Phone(world, f"{DUO}&relays={world.urls[0]},{world.urls[1]}").press("continue")
    assert set(world.contacted) == set(world.urls[:2])


@pytest.mark.parametrize(
    ("fragment", "said"),
    [("#join2=abc", "cut short"), ("#join1=abc", "send a new one"), ("#join7=abc", "Reload")],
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
    ((name, facts),) = move_page(cheat.room.turn, 13, cheat.room.own_log).items()
    publish(world, event_of(cheat.room, name, packed(facts)))
    assert all("broke the rules: Bob" in phone.text for phone in phones)


def test_a_match_is_played_where_nothing_can_be_stored_and_is_not_said_to_be_kept():
    world, denied = World(14), FakeStorage()
    denied.is_denied = True
    host = Phone(world, QUICK, storage=denied).press("continue")
    guest, topic = Phone(world, "", host.invitation).press("continue"), host.room.topic
    assert "could not save your table" in host.open("menu").press("open", "home").text
    play_until([host.press("open", "lobby").press("return", topic), guest])


def test_an_invitation_that_no_friend_can_open_says_so():
    host = Phone(World(), DUO)
    host.site_url = "http://localhost:8000/"
    assert "opens only on this computer" in host.press("continue").text


def test_a_guest_is_told_of_a_table_that_the_relays_lack_or_that_has_closed():
    world = World(16)
    host = Phone(world, DUO).press("continue")
    link = host.invitation
    assert "do not have this table" in Phone(World(), "", link).press("continue").text
    cut_off = Phone(world, "", link)
    cut_off.device.is_online = False
    assert "None of this table’s relays answers" in cut_off.press("continue").text
    host.press("ask-to-leave").press("leave", "home")
    cut_off.device.is_online = True
    assert "has closed this table" in cut_off.press("retry-relays").text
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


def until_one_must_show(phones):
    """The one who waits, and the one whose page has not heard of the round's end."""
    world = phones[0].world
    for _ in range(300):
        mover = mover_first(phones)[0]
        if chips := mover.chips:
            mover.send(Chip(chips[-1]))
        if world.run(0.3, lambda: any(each.room.state.stage is Stage.SHOWING for each in phones)):
            return sorted(phones, key=lambda each: each.room.state.stage is not Stage.SHOWING)
    raise AssertionError("the round never ended")


def test_a_player_knows_when_only_a_reveal_is_missing_and_a_false_one_is_named():
    first, second = until_one_must_show(gather(World(20)))
    second.device.switch_off()
    name, page = "Ann" if second.room.is_host else "Bob", "0.2.play"
    assert f"Waiting for {name} to show the chips" in first.settle().text
    false = second.room.own_log[page] | {"seed": "0" * 32}
    publish(first.world, event_of(second.room, page, packed(false)))
    assert f"did not keep to the fair deal: {name}" in first.text


def test_a_last_reveal_that_a_relay_refuses_still_goes_out_after_home():
    world = World(20, relays=1)
    (relay,) = world.relays.values()
    first, second = until_one_must_show(gather(world, QUICK))
    limited = second.room.event_store.own
    relay.faults.refusal = lambda event, now: "rate-limited: no" * (event["pubkey"] == limited)
    assert "the relays are refusing it" in second.settle().text
    assert second.phase == "match-over"
    assert second.press("open", "home").device.is_guarded
    assert first.settle(30).phase != "match-over"
    limited = None
    assert first.settle(90).phase == "match-over"
    assert not second.device.is_guarded


@pytest.mark.parametrize("reloads", [False, True])
def test_leaving_with_no_connection_is_told_once_the_network_is_back(reloads):
    host, guest = gather(World(21))
    guest.device.lose_network()
    assert leave(guest).settle(120).phase == "setup"
    assert "has left" not in host.text
    if reloads:
        guest = guest.reloaded()
    else:
        guest.device.regain_network()
    assert "Bob has left the table" in host.settle(15).text
    assert not guest.storage.named("table:") | guest.storage.named("unsent")
    assert not any(line.is_open for line in guest.device.lines)


def test_the_bots_play_on_and_the_host_is_called_back_from_another_screen():
    host, guest = gather(World(22), "players=3&bots=easy&online=yes")
    host.device.may_notify = False
    assert "does not allow" in host.press("show-players").press("set-notifying").text
    host.device.may_notify = True
    assert 'aria-checked="true"' in host.press("show-players").press("set-notifying").html
    room = host.act(Close()).room
    while not host.chips:
        step([guest])
    host.send(Chip(host.chips[0])).open("menu").press("open", "home")
    before = guest.room.state.progress
    while not room.turn:
        step([guest])
    assert guest.settle().room.state.progress >= before
    assert host.device.notifications == ["Twelve Chips: it is your turn"]


def test_a_table_says_when_the_awaited_player_was_last_seen_whatever_their_clock():
    world = World(23)
    host = Phone(world, DUO).enter("name.0", "Ann").press("continue")
    guest = Phone(world, "", host.invitation)
    guest.device.skew = -3600
    guest.press("continue")
    while not host.chips:
        step([guest])
    assert "Last seen less than a minute ago" in guest.settle(20).text
    assert "Last seen 5" not in guest.settle(300).text
    host.device.switch_off()
    assert re.search(r"Waiting for Ann. Last seen 1[0-2] minutes ago", guest.settle(600).text)
    assert "Ann has been away for a while. Finish with bots" in guest.text
    guest.device.switch_off()
    for seconds, told in ((7200, "2 hours ago"), (2 * 86400, "2 days ago")):
        world.now += seconds
        guest = guest.reloaded()
        guest.device.skew = -3600
        assert f"last seen {told}" in guest.press("show-players").text


def test_a_deal_says_whom_it_waits_for():
    world = World(24)
    host = Phone(world, DUO).enter("name.0", "Ann").press("continue")
    guest = Phone(world, "", host.invitation).send(Continue())
    assert world.run(2, lambda: "Shuffling the chips" in host.text)
    world.run(2, lambda: guest.room.state.stage is Stage.SHUFFLING)
    host.device.switch_off()
    assert "Waiting for Ann to shuffle" in guest.settle().text


def test_a_seat_goes_to_another_browser_by_its_link_and_can_be_taken_back():
    world = World(25)
    host, guest = gather(world, QUICK)
    step([host, guest])
    scene = guest.settle().session.page.playing.scene()
    html = guest.press("show-players").press("show-seat-link").html
    link = re.search(r'data-seat-link="[^"#]+(#[^"]+)', html)[1]
    assert "Give it to nobody" in guest.text
    assert "another seat at this table" in Phone(world, "", link, FakeStorage(host.storage)).text
    usual = Phone(world, "", link)
    assert (usual.phase, usual.device.lines) == ("lobby", [])
    assert usual.press("continue").session.page.playing.scene() == scene
    assert usual.fragment == host.fragment
    assert "Your seat is now on another device" in guest.text
    assert guest.session.dialog is None
    guest.press("take-seat")
    assert "Your seat is now on another device" in usual.text
    assert "has left" not in host.text + usual.press("leave", "home").text
    play_until([host, guest])


def test_an_unfinished_table_is_in_the_history_to_go_back_to_or_to_leave():
    host, guest = gather(World(26))
    topic, scene = guest.room.topic, guest.session.page.playing.scene()
    guest.open("menu").press("open", "home")
    assert "Ann" in guest.open("history").text
    assert guest.press("resume", topic).session.page.playing.scene() == scene
    guest.open("menu").press("open", "home").open("history")
    assert "Ann" not in guest.press("delete-unfinished", topic).press("agree").text
    assert "Bob has left the table" in host.text


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"\x03", "Bob has a newer version of the game"),
        (packed({}), "cannot be read was passed over. It came from: Bob"),
        (packed({"name": "Bob", "face": "1", "commit": "0" * 32}), "different stories: Bob"),
    ],
)
def test_a_page_that_cannot_be_used_is_put_down_to_its_author(content, said):
    host, guest = gather(World(21))
    publish(host.world, event_of(guest.room, "seat", content))
    assert said in host.text


def test_a_newer_host_is_someone_to_a_guest_who_cannot_read_the_name():
    world = World(22)
    host = Phone(world, DUO).press("continue")
    host.device.switch_off()
    publish(world, event_of(host.room, "seat", b"\x03"))
    assert "Someone has a newer version" in Phone(world, "", host.invitation).press("continue").text


def test_a_quick_game_is_one_round_for_both():
    phones = gather(World(3), QUICK)
    play_until(phones)
    (code,) = {code for phone in phones for code in phone.settle().history}
    record = read_code(code)
    assert (record.rules.quick, len(record.rounds)) == (True, 1)
