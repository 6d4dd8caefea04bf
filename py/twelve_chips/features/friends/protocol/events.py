"""Nostr's signed events (NIP-01), of the one shape that a table uses."""

from hashlib import sha256
from typing import NamedTuple

from twelve_chips.features.friends.protocol.encoding import is_hex
from twelve_chips.network import Crypto
from twelve_chips.records.validation import compact_json

KIND = 31221
"""Ours: no NIP assigns it. It is addressable, so a relay keeps the latest at each address."""
CONTENT_LIMIT = 1500
KEPT_DAYS = 30
_KEPT = KEPT_DAYS * 86400
_LATEST_TIME = 1 << 40

Address = tuple[str, str]


class Event(NamedTuple):
    author: str
    tag: str
    """The `d` tag. A relay keeps one event for each author and tag."""
    topic: str
    """The `t` tag, by which the others ask for it."""
    time: int
    content: str
    copied: tuple[str, ...] = ()
    """In a copy of another event: that one's author, tag, topic, time and signature."""
    signature: str = ""

    @property
    def address(self) -> Address:
        return self.author, self.tag

    @property
    def tags(self) -> list[list[str]]:
        tags = [["d", self.tag], ["t", self.topic], ["expiration", str(self.time + _KEPT)]]
        return [*tags, ["copy", *self.copied]] if self.copied else tags

    @property
    def digest(self) -> bytes:
        fields = [0, self.author, self.time, KIND, self.tags, self.content]
        return sha256(compact_json(fields).encode()).digest()

    def signed(self, crypto: Crypto, secret: bytes) -> "Event":
        return self._replace(signature=crypto.sign(secret, self.digest).hex())

    def is_genuine(self, crypto: Crypto) -> bool:
        return crypto.verify(bytes.fromhex(self.author), self.digest, bytes.fromhex(self.signature))

    def as_copy(self, publisher: str, tag: str, topic: str, time: int) -> "Event":
        """Still to be signed. Under a witness's address, its author cannot replace it."""
        source = (self.author, self.tag, self.topic, str(self.time), self.signature)
        return Event(publisher, tag, topic, time, self.content, source)

    def original(self) -> "Event":
        """What this is a copy of, or else itself. Raises ValueError."""
        if not self.copied:
            return self
        author, tag, topic, time, signature = self.copied
        return checked_event(Event(author, tag, topic, int(time), self.content, (), signature))


def write_event(event: Event) -> dict[str, object]:
    return {
        "id": event.digest.hex(),
        "pubkey": event.author,
        "created_at": event.time,
        "kind": KIND,
        "tags": event.tags,
        "content": event.content,
        "sig": event.signature,
    }


def checked_event(event: Event) -> Event:
    texts = (event.tag, event.topic, event.content, *event.copied)
    if not (
        is_hex(event.author, 64)
        and is_hex(event.signature, 128)
        and type(event.time) is int
        and 0 < event.time < _LATEST_TIME
        and all(isinstance(text, str) and text.isascii() for text in texts)
        and len(event.content) <= CONTENT_LIMIT
    ):
        raise ValueError("not an event of a table")
    return event


def read_event(data: object) -> Event:
    """Raises ValueError. The signature is not checked; it covers all that is ignored here."""
    match data:
        case {
            "pubkey": author,
            "created_at": time,
            "tags": [["d", tag], ["t", topic], _, *more],
            "content": content,
            "sig": signature,
        }:
            copied = tuple(more[0][1:]) if more and isinstance(more[0], list) else ()
            return checked_event(Event(author, tag, topic, time, content, copied, signature))
    raise ValueError("not an event")
