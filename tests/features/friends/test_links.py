"""Invitations as they really arrive, and the tables that protocol 1 has left in storage."""

import json
import quopri
import textwrap
from types import SimpleNamespace
from urllib.parse import quote

import pytest

from fake_network import World
from fake_page import SAMPLES, FakeStorage
from phones import DUO, Phone, play_until
from twelve_chips.engine.match import Match
from twelve_chips.features.friends.protocol.saved_table import read_saved
from twelve_chips.records.link import read_code
from twelve_chips.ui.actions import OpenFile

SENT = {
    "in a message": lambda link: f"Join me: {link}",
    "in a long message": lambda link: "Hello!\n" * 9 + f"Round 1 is at six: {link}\nSee you\n",
    "wrapped": lambda link: textwrap.fill(link, 40, initial_indent="> ", subsequent_indent="> "),
    "with a zero-width space": lambda link: "\u200b".join(link),
    "with an escaped sign": lambda link: link.replace("#", "%23"),
    "in a mail filter": lambda link: f"https://safe.example/?url={quote(link, '')}&data=05%7C",
    "quoted-printable": lambda link: quopri.encodestring(link.encode()).decode(),
    "under its caption": lambda link: f'<a href="{link}">{link[:50]}…</a>',
    "from the address bar": lambda link: link.replace("#", f"?{DUO}#"),
}


@pytest.mark.parametrize("way", [*SENT, "in a file"])
def test_an_invitation_opens_however_it_was_sent(way):
    host = Phone(World(), DUO).press("continue")
    link, guest = host.site_url + host.invitation, Phone(host.world).open("import")
    if way in SENT:
        guest.enter("import-text", SENT[way](link))
    else:
        data = link.encode("utf-16")
        guest.act(
            OpenFile(SimpleNamespace(size=len(data), read=lambda most, done: done(data[:most])))
        )
    assert "You are invited" in guest.text
    assert guest.press("continue").phase in ("play", "wait")


@pytest.mark.parametrize(("query", "seats"), [("online=yes", 2), ("players=4&online=yes", 4)])
def test_a_pasted_address_of_a_lobby_opens_the_lobby(query, seats):
    world = World()
    phone = Phone(world).open("import")
    phone.enter("import-text", f"{phone.site_url}?{query}&relays={world.urls[1]}")
    assert phone.phase == "lobby"
    assert len(phone.press("continue").room.state.seating.vacant) == seats - 1
    assert set(world.contacted) == {world.urls[1]}


def old_phone(name, world):
    sample = json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))
    phone = Phone(world, "", sample["link"], FakeStorage(sample["storage"]))
    return phone, read_saved(*sample["storage"].values(), phone.device.crypto)


@pytest.mark.parametrize("name", ["online-1-host", "online-1-quick"])
def test_a_table_of_protocol_1_is_listed_and_can_be_finished_against_bots(name):
    phone, old = old_phone(name, World())
    assert "You can go on from its score" in phone.text
    assert not phone.world.contacted
    phone.press("close").open("history").press("resume", old.invitation.topic)
    record = phone.press("leave", "bots").reloaded().match.record
    assert [each.deal for each in record.rounds] == [each.deal for each in old.record.rounds]
    assert (record.rules, record.people) == (old.record.rules, [0])
    assert not phone.storage.named("table:")
    assert "a bot played for" in phone.open("history").text


def test_inviting_again_goes_on_from_the_score_with_each_friend_in_their_old_seat():
    world = World(1)
    host, old = old_phone("online-1-host", world)
    link = host.press("invite-again").invitation
    assert len(host.storage.named("table:")) == 1
    names = ("Guest 3", "Guest 1", "Guest 2")
    guests = [Phone(world, "", link).enter("name.0", name).press("continue") for name in names]
    for phone in (host, *guests):
        record = phone.room.state.record
        assert record.rounds == old.record.rounds[:2]
        assert [seat.name for seat in record.seats] == [seat.name for seat in old.record.seats]
        assert "Round 3" in phone.text


def test_a_guest_who_invites_again_keeps_their_tokens_and_the_match_ends_with_all_its_rounds():
    sample = json.loads((SAMPLES / "online-1-guest.json").read_text("utf-8"))
    world = World(2)
    host, old = old_phone("online-1-guest", world)
    tokens = Match.from_record(old.record).tokens
    guest = Phone(world, "", host.press("invite-again").invitation).press("continue")
    assert old.own_seat == 1
    assert list(guest.room.state.tokens) == tokens[::-1]
    play_until([host, guest])
    assert len(read_code(*guest.settle().history).rounds) > sample["record"].count("Round") > 0


def test_a_finished_table_of_protocol_1_can_be_reviewed():
    phone, _ = old_phone("online-1", World())
    assert "its match is finished" in phone.text
    assert phone.send(phone.find("open", "review")).top.seat == 1
