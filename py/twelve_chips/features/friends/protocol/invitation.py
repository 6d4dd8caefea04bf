"""The link that opens a table: its secret, its host's key and its relays, all in the fragment."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from twelve_chips.features.friends.protocol.encoding import VERSION, derive, from_base64, to_base64
from twelve_chips.records.validation import INVISIBLE, InputError, excerpt

SECRET_BYTES, _KEY_BYTES, _CHECK_BYTES = 16, 32, 3
RELAY_LIMIT = 12
ADDRESS_LIMIT = 100
LINK_LIMIT = 3000
_SECURE = "wss://"
_RELAY = r"wss?://([a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(:[0-9]{1,5})?(/[A-Za-z0-9._~/-]*)?"


class Invitation(NamedTuple):
    secret: bytes
    host: str
    """The host's public key, in hex."""
    relays: tuple[str, ...]

    @property
    def topic(self) -> str:
        """What relays know the table by."""
        return derive("topic", self.secret, self.host)[:12].hex()

    @property
    def key(self) -> bytes:
        return derive("key", self.secret, self.host)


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


def write_invitation(invitation: Invitation) -> str:
    relays = ",".join(relay.removeprefix(_SECURE) for relay in invitation.relays)
    body = invitation.secret + bytes.fromhex(invitation.host) + relays.encode()
    # In a link, "-" and "_" would be read by messengers as marks of style.
    return f"#join{VERSION}={_to_letters(body + _check_of(body))}"


def _to_letters(data: bytes) -> str:
    """Base64 in letters and digits alone: "Z" escapes itself, "+" and "/"."""
    return to_base64(data).rstrip("=").replace("Z", "Z0").replace("+", "Z1").replace("/", "Z2")


def _from_letters(text: str) -> bytes:
    return from_base64(text.replace("Z2", "/").replace("Z1", "+").replace("Z0", "Z"))


def read_invitation(link: str) -> Invitation:
    """From a link or its fragment, with whatever a chat has put after it."""
    text = unquote(link[:LINK_LIMIT]).translate(INVISIBLE)
    found = re.search(r"#join([0-9]{1,4})=([A-Za-z0-9]*)", text)
    if found and int(found[1]) > VERSION:
        raise InputError("newer", version=found[1])
    try:
        data = _from_letters(found[2]) if found else b""
    except ValueError:
        data = b""
    body, keys = data[:-_CHECK_BYTES], SECRET_BYTES + _KEY_BYTES
    is_whole = len(body) > keys and data[-_CHECK_BYTES:] == _check_of(body)
    if not is_whole or not (relays := read_relays(body[keys:].decode(errors="replace"))):
        raise InputError("online.invitation")
    return Invitation(body[:SECRET_BYTES], body[SECRET_BYTES:keys].hex(), relays)
