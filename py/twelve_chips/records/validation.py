"""What all the readers share: the error, and the checks on names, numbers and dates."""

import json
from datetime import date
from itertools import accumulate
from typing import Any
from unicodedata import category

from twelve_chips.bots.levels import LEVELS
from twelve_chips.engine.record import PERSON
from twelve_chips.i18n import FALLBACK, Words, phrase

NAME_LIMIT = 20
NESTING_LIMIT = 20
PLAYERS = (PERSON, *LEVELS)
# Mail programs and chats slip these in, to mark where a line may break and which way it runs.
INVISIBLE = dict.fromkeys([0xAD, 0x61C, 0x200B, 0x200E, 0x200F, *range(0x2060, 0x2065), 0xFEFF])
# Letters and symbols by Unicode's account, but blank on a screen.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_ZEROS = str.maketrans("123456789", "0" * 9)
_COMPACT = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))
_NESTS = {"[": 1, "{": 1, "]": -1, "}": -1}
_UNPRINTABLE = dict.fromkeys(
    [*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)], " "
)


class InputError(ValueError):
    """Input that cannot be read. `phrase` says why, in any language."""

    def __init__(self, key: str, /, **args: object) -> None:
        self.phrase = phrase(f"refused.{key}", **args)
        super().__init__(key)

    def __str__(self) -> str:
        return Words(FALLBACK).of(self.phrase)


def clean_name(name: str) -> str:
    """One line, without the control characters that would act on the text around it."""
    whole = name.encode(errors="ignore").decode()
    name = " ".join(whole.translate(INVISIBLE).translate(_UNPRINTABLE).split())
    return name if name.isascii() or any(map(_shows, name)) else ""


def _shows(sign: str) -> bool:
    return category(sign) not in ("Cf", "Mn", "Me", "Zs") and sign not in _BLANKS


def excerpt(text: str) -> str:
    text = clean_name(text[:200])
    return text if len(text) <= 30 else text[:30] + "…"


def whole_number(text: str, digits: int = 4) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) <= digits else None


def is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def check_nesting(text: str) -> None:
    """In a browser, deep JSON kills the interpreter before it can raise `RecursionError`."""
    if text.count("[") + text.count("{") <= NESTING_LIMIT:
        return
    unquoted = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depths = accumulate(filter(None, map(_NESTS.get, unquoted)))
    if any(map(NESTING_LIMIT.__lt__, depths)):
        raise InputError("too-deep", limit=NESTING_LIMIT)


def versioned_json(text: str, newest: int) -> dict[str, Any]:
    check_nesting(text)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError("json", line=error.lineno) from None
    except ValueError:
        raise InputError("damaged") from None
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise InputError("no-version")
    if version > newest:
        raise InputError("newer", version=excerpt(str(version)))
    return dict(data)


def compact_json(data: object) -> str:
    return _COMPACT.encode(data)


def is_timestamp(text: object) -> bool:
    return isinstance(text, str) and text[:20].translate(_ZEROS) == "0000-00-00T00:00:00"
