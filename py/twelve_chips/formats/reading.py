"""What all the readers share: the error, and the checks on names, numbers and dates."""

import json
from typing import Any

from twelve_chips.bots.levels import LEVELS
from twelve_chips.engine.record import PERSON
from twelve_chips.i18n import FALLBACK, Words, phrase

NAME_LIMIT = 20
PLAYERS = (PERSON, *LEVELS)
# Mail programs and chats slip these in where a line may break.
INVISIBLE = dict.fromkeys([0xAD, 0x200B, 0x2060, 0xFEFF])
_UNPRINTABLE = dict.fromkeys(
    [*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)], " "
)


class Refusal(ValueError):  # noqa: N818 - it is an answer to the user more than an error
    """Input that cannot be read. `phrase` says why, in any language."""

    def __init__(self, key: str, /, **args: object) -> None:
        self.phrase = phrase(f"refused.{key}", **args)
        super().__init__(key)

    def __str__(self) -> str:
        return Words(FALLBACK).of(self.phrase)


def clean_name(name: str) -> str:
    """One line, without the control characters that would act on the text around it."""
    whole = name.encode(errors="ignore").decode()
    return " ".join(whole.translate(INVISIBLE).translate(_UNPRINTABLE).split())


def excerpt(text: str) -> str:
    text = clean_name(text[:200])
    return text if len(text) <= 30 else text[:30] + "…"


def whole_number(text: str, digits: int = 4) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) <= digits else None


def is_date(text: str) -> bool:
    from datetime import date

    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def versioned_json(text: str, newest: int) -> dict[str, Any]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise Refusal("json", line=error.lineno) from None
    except (ValueError, RecursionError):
        raise Refusal("damaged") from None
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise Refusal("damaged")
    if version > newest:
        raise Refusal("newer", version=excerpt(str(version)))
    return dict(data)


def compact_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
