"""The trained networks of the top levels: one file for each table size."""

from twelve_chips.engine.rules import Rules

LEVELS_WITH_DATA = ("hard", "master")
_MAGIC = b"12chips1"
_installed: dict[int, bytes] = {}


def file_for(rules: Rules) -> str:
    return f"players{rules.players}.bin"


def is_installed(rules: Rules) -> bool:
    if rules.players not in _installed:
        try:
            with open(f"{__file__[:-7]}model/{file_for(rules)}", "rb") as file:  # noqa: PTH123
                install(rules, file.read())
        except OSError:
            return False
    return True


def install(rules: Rules, blob: bytes) -> None:
    if not blob.startswith(_MAGIC):
        raise ValueError(f"{file_for(rules)} is damaged")
    _installed[rules.players] = blob
