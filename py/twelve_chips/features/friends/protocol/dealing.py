"""Deals that nobody can steer: each is a hash of everyone's chance, committed before any is shown.

A guest has one share for the match, shown once every seat's commitment is fixed. The host has a
share for each round, shown at that round's reveal; each is the hash of the next.
"""

from collections.abc import Sequence
from typing import NamedTuple

from twelve_chips.engine.deal import Deal, Hands, seeded_hands, seeded_leader
from twelve_chips.engine.rules import CHIPS_PER_SEAT, DEALT_PER_COLOUR, Rules
from twelve_chips.features.friends.protocol.encoding import derive
from twelve_chips.features.friends.protocol.log import NONCE_BYTES
from twelve_chips.network import Crypto

MOST_ROUNDS = 9
"""Four seats with two tokens each, and one round more."""
_SALT_BYTES, _MARK_BYTES = 16, 20


def commitment(tag: str, author: str, share: bytes) -> str:
    return derive("commit", tag, author, share).hex()


def hashed(share: bytes, times: int) -> bytes:
    for _ in range(times):
        share = derive("chain", share)
    return share


def deal_of(
    rules: Rules, guest_shares: Sequence[bytes], host_share: bytes, round_index: int
) -> Deal:
    def seed(share: bytes) -> int:
        return int.from_bytes(derive("deal", share, *guest_shares), "big")

    first_leader = seeded_leader(rules, seed(hashed(host_share, round_index)))
    hands = seeded_hands(rules, seed(host_share), round_index)
    return Deal(hands, (first_leader + round_index) % rules.players)


def _salted(hands: Hands, host_share: bytes, seat: int) -> bytes:
    return bytes(hands[seat]) + derive("salt", host_share, seat)[:_SALT_BYTES]


def _mark(salted: bytes) -> bytes:
    return derive("hand", salted)[:_MARK_BYTES]


def is_hand_of(packet: str, hands: Hands, host_share: bytes, seat: int) -> bool:
    """At the reveal, anyone can tell whether a guest was handed the right chips."""
    return packet.startswith(_mark(_salted(hands, host_share, seat)).hex())


class Keys(NamedTuple):
    """One player's secrets for one match."""

    crypto: Crypto
    secret: bytes
    tag: str

    def share(self, round_index: int = 0) -> bytes:
        return hashed(derive("share", self.secret, self.tag), MOST_ROUNDS - round_index)

    def bot_seed(self, seat: int, round_index: int) -> int:
        return int.from_bytes(derive("bot", self.secret, self.tag, seat, round_index), "big")

    def _hand_key(self, other: str, mark: bytes) -> bytes:
        """Each seals one text only, so its nonce may be zero, and two tabs write the same bytes."""
        shared = self.crypto.shared_secret(self.secret, bytes.fromhex(other))
        return derive("hand-key", shared, self.tag, mark)

    def pack_hand(self, guest: str, hands: Hands, round_index: int, seat: int) -> str:
        salted = _salted(hands, self.share(round_index), seat)
        mark = _mark(salted)
        key = self._hand_key(guest, mark)
        return (mark + self.crypto.encrypt(key, bytes(NONCE_BYTES), salted, b"")).hex()

    def open_hand(self, host: str, packet: str, rules: Rules) -> tuple[int, ...] | None:
        """None if it holds no hand, or not the one that its mark will stand for at the reveal."""
        data = bytes.fromhex(packet)
        mark, sealed = data[:_MARK_BYTES], data[_MARK_BYTES:]
        salted = self.crypto.decrypt(self._hand_key(host, mark), bytes(NONCE_BYTES), sealed, b"")
        if salted is None or _mark(salted) != mark:
            return None
        hand = tuple(sorted(salted[:CHIPS_PER_SEAT]))
        is_hand = all(
            sum(min(hand.count(chip), colour.count(chip)) for chip in set(hand)) == DEALT_PER_COLOUR
            for colour in (rules.reds, rules.blues)
        )
        return hand if is_hand else None
