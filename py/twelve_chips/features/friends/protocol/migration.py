"""Reads a table that was stored under protocol 1, whose host dealt, into a record."""

import json
import zlib
from typing import Any, NamedTuple

from twelve_chips.engine.deal import Deal, seeded_hands, seeded_leader
from twelve_chips.engine.match import Match
from twelve_chips.engine.record import PERSON, Handover, Participant, Record
from twelve_chips.engine.rules import IllegalMove, Rules
from twelve_chips.engine.view import Phase
from twelve_chips.features.friends.protocol.encoding import derive
from twelve_chips.features.friends.protocol.invitation import (
    Invitation,
    OldInvitationError,
    read_table_link,
)
from twelve_chips.features.friends.protocol.page import MOST_ROUNDS, Facts, unseal
from twelve_chips.features.friends.protocol.round_verifier import RoundVerifier
from twelve_chips.features.friends.protocol.seating import HOST, person_of
from twelve_chips.network import Crypto


class OldTable(NamedTuple):
    invitation: Invitation
    link: str
    started: str
    record: Record
    """The rounds that were shown; for the host, who knew the hands, also the one in play."""
    own_seat: int
    is_over: bool
    is_cut_short: bool
    """A round was in play whose hands this browser did not know."""


def _logs(data: dict[str, Any], invitation: Invitation, tag: str, crypto: Crypto) -> dict[str, Any]:
    logs: dict[str, Facts] = {}
    for event in data["events"]:
        author = event["pubkey"]
        packed = unseal(crypto, invitation.key, (author, tag), event["content"])
        if packed and author not in logs:
            log, step = json.loads(zlib.decompress(packed)), 0
            logs[author] = facts = log["facts"]
            for at in range(0, len(log["moves"]), 6):
                move = log["moves"][at : at + 6]
                step += int(move[:2], 16)
                facts[f"{step}.{move[2:5]}"] = str(int(move[5], 16))
    return logs


def _hashed(share: bytes, times: int) -> bytes:
    for _ in range(times):
        share = derive("chain", share)
    return share


def _deal(rules: Rules, guest_shares: list[bytes], share: bytes, index: int) -> Deal:
    def seed(host_share: bytes) -> int:
        return int.from_bytes(derive("deal", host_share, *guest_shares))

    leader = (seeded_leader(rules, seed(_hashed(share, index))) + index) % rules.players
    return Deal(seeded_hands(rules, seed(share), index), leader)


def _replayed(setup: Record, logs: list[Facts], tag: str, host_secret: bytes) -> Record:
    """`logs` are by seat."""
    host, match, step = logs[HOST], Match.from_record(setup), 0
    dealt_to = [seat for seat, each in enumerate(host.get("deal.0", "").split()) if each != "-"]
    shares = [bytes.fromhex(logs[seat].get("share", "")) for seat in dealt_to if seat != HOST]
    given = {seat: host.get(f"bot.{seat}", "").split() for seat in range(len(logs))}
    handovers: dict[int, Handover] = {}
    for index in range(MOST_ROUNDS):
        share = bytes.fromhex(host.get(f"show.{index}", "").partition(" ")[2])
        if host_secret:
            share = _hashed(derive("share", host_secret, tag), MOST_ROUNDS - index)
        if f"deal.{index}" not in host or not share or not all(shares):
            break
        deal = _deal(setup.rules, shares, share, index)
        match.begin_round(deal)
        verifier = RoundVerifier(setup.rules, deal.leader, {}, deal)
        while verifier.round.phase is not Phase.OVER:
            seat = verifier.round.to_move
            if given[seat] and step >= int(given[seat][0]):
                handover = Handover(seat, index, given[seat][1], setup.seats[seat].name)
                handovers.setdefault(seat, handover)
            log = logs[seat] if setup.seats[seat].is_person and seat not in handovers else host
            key = f"{step}.{derive('move', tag, bytes(verifier.moves)).hex()[:3]}"
            try:
                verifier.apply(chip := verifier.forced or int(log[key]))
            except (IllegalMove, KeyError):
                return match.record._replace(handovers=tuple(handovers.values()))
            match.apply(chip)
            step += 1
    return match.record._replace(handovers=tuple(handovers.values()))


def _invitation_in(link: str) -> Invitation:
    try:
        return read_table_link(link)[0]
    except OldInvitationError as error:
        return error.invitation


def read_old_table(data: dict[str, Any], crypto: Crypto) -> OldTable:
    """For anything else, it raises one of the errors that `read_saved` takes for damage."""
    invitation, secret = _invitation_in(data["invitation"]), bytes.fromhex(data["secret"])
    own, game = crypto.public_key(secret).hex(), int(data["game"])
    tag = f"{invitation.topic}.{game}"
    logs = _logs(data, invitation, tag, crypto)
    # Until a rematch was dealt, its seats were those of the match before.
    before = _logs(data, invitation, f"{invitation.topic}.{game - 1}", crypto)
    host = logs.get(invitation.host, {})
    seated = host if "deal.0" in host else before.get(invitation.host, host)
    scoring, *players = seated["table"].split()
    sitters = [invitation.host] + [
        seated.get(f"seat.{seat}", PERSON).split()[0] if player == PERSON else player
        for seat, player in enumerate(players, start=1)
    ]
    if own not in sitters:
        sitters[sitters.index(PERSON)] = own
    people = before | logs
    seats = tuple(
        person_of(people[each])
        if each in people
        else Participant(PERSON if len(each) == len(own) else each)
        for each in sitters
    )
    setup = Record(Rules(len(seats), scoring, "quick" in seated), seats, (0,) * len(seats))
    by_seat = [logs.get(each, {}) for each in sitters]
    record = _replayed(setup, by_seat, tag, secret if own == invitation.host else b"")
    is_over = bool(record.rounds and Match.from_record(record).winners)
    is_cut_short, link = f"deal.{len(record.rounds)}" in host, data["invitation"]
    return OldTable(
        invitation, link, data["started"], record, sitters.index(own), is_over, is_cut_short
    )
