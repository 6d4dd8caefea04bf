"""The link that opens a table: its secret, its host's key and its relays, all in the fragment."""

import re
from typing import NamedTuple

from twelve_chips.features.friends.protocol.encoding import VERSION, derive, from_base64, to_base64
from twelve_chips.records.link_search import find_invitation
from twelve_chips.records.validation import INVISIBLE, InputError, excerpt

SECRET_BYTES, KEY_BYTES, _CHECK_BYTES = 16, 32, 3
_TABLE_BYTES = SECRET_BYTES + KEY_BYTES
RELAY_LIMIT = 12
ADDRESS_LIMIT = 100
_SECURE = "wss://"
_RELAY = r"wss?://([a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(:[0-9]{1,5})?(/[A-Za-z0-9._~/-]*)?"


class Invitation(NamedTuple):
    secret: bytes
    host: str
    """The host's public key, in hex."""
    relays: tuple[str, ...]

    @property
    def topic(self) -> str:
        """Names the table in storage, and is the root of the names that relays know it by."""
        return derive("topic", self.secret, self.host)[:12].hex()

    @property
    def key(self) -> bytes:
        return derive("key", self.secret, self.host)


class SeatPass(NamedTuple):
    """What a link adds to an invitation to take a seat to another device."""

    secret: bytes
    game: int
    progress: int
    """How far the match had come. The other device makes no move until it has seen as much."""
    spares: tuple[str, ...]


class OldInvitationError(InputError):
    def __init__(self, invitation: Invitation) -> None:
        """It is of protocol 1. `invitation` serves only to find a table that is stored here."""
        super().__init__("online.old-invitation")
        self.invitation = invitation


def _relay_address(given: str) -> str:
    scheme, _, rest = given.rpartition("://")
    place, slash, path = rest.partition("/")
    address = f"{scheme.lower() or 'wss'}://{place.lower()}{slash}{path}".rstrip("/")
    if len(address) > ADDRESS_LIMIT or not re.fullmatch(_RELAY, address):
        raise InputError("online.relay", value=excerpt(given))
    return address


def read_relays(text: str) -> tuple[str, ...]:
    """Addresses between commas or spaces. A bare name is taken for a `wss://` one."""
    given = text.translate(INVISIBLE).replace(",", " ").split()
    if len(given) > RELAY_LIMIT:
        raise InputError("online.too-many-relays", limit=RELAY_LIMIT)
    return tuple(dict.fromkeys(map(_relay_address, given)))


def _check_of(body: bytes) -> bytes:
    return derive("invitation", body)[:_CHECK_BYTES]


def write_invitation(invitation: Invitation, seat: SeatPass | None = None) -> str:
    def listed(relays: tuple[str, ...]) -> str:
        return ",".join(relay.removeprefix(_SECURE) for relay in relays)

    body, text = invitation.secret + bytes.fromhex(invitation.host), listed(invitation.relays)
    if seat:
        body += seat.secret
        text += f";{listed(seat.spares)};{seat.game};{seat.progress}"
    body += text.encode()
    # The length says where the code ends, among the words that follow it in a message.
    data = (2 * len(body) + bool(seat)).to_bytes(2) + body
    data += _check_of(data)
    return f"#join{VERSION}={_to_letters(data + bytes(-len(data) % 3))}"


def _to_letters(data: bytes) -> str:
    """Base64 with "Z" escaping itself, "+" and "/": messengers take signs for marks of style."""
    return to_base64(data).replace("Z", "Z0").replace("+", "Z1").replace("/", "Z2")


def _from_letters(text: str) -> bytes:
    digits = text.replace("Z2", "/").replace("Z1", "+").replace("Z0", "Z")
    return from_base64(digits[: len(digits) // 4 * 4])


def _table_of(body: bytes, relays: tuple[str, ...]) -> Invitation:
    return Invitation(body[:SECRET_BYTES], body[SECRET_BYTES:_TABLE_BYTES].hex(), relays)


def is_secret_key(secret: bytes) -> bool:
    return len(secret) == KEY_BYTES and any(secret) and secret < b"\xff" * 15


def read_table_link(text: str) -> tuple[Invitation, SeatPass | None]:
    """From a link or its fragment, with whatever a chat or a mail program has done to it."""
    version, _, letters = find_invitation(text).removeprefix("#join").partition("=")
    if version and int(version) > VERSION:
        raise InputError("online.newer")
    data = _from_letters(letters)
    if version and int(version) < VERSION:
        raise OldInvitationError(_table_of(data, ()))
    length, has_seat = divmod(int.from_bytes(data[:2]), 2)
    body, check = data[2 : 2 + length], data[2 + length : 2 + length + _CHECK_BYTES]
    keys = _TABLE_BYTES + has_seat * KEY_BYTES
    relays, *more = body[keys:].decode(errors="replace").split(";")
    if check != _check_of(data[: 2 + length]) or not read_relays(relays):
        raise InputError("online.invitation")
    invitation, secret = _table_of(body, read_relays(relays)), body[_TABLE_BYTES:keys]
    match more:
        case [] if not has_seat:
            return invitation, None
        case [spares, game, progress] if is_secret_key(secret) and re.fullmatch(
            "[0-9]{1,6};[0-9]{1,6}", f"{game};{progress}"
        ):
            return invitation, SeatPass(secret, int(game), int(progress), read_relays(spares))
    raise InputError("online.invitation")
