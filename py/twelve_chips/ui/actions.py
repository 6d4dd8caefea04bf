"""What a player can do, as types. These are shared; a screen's own lie in its folder."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from twelve_chips.storage.settings import Setting

T = TypeVar("T")


class Action(Generic[T]):
    name: ClassVar[str]
    """The class's name in the page: `TakeBack` is `take-back`."""
    is_once_only = False
    """The second click of a double click lands on whatever the first one put there."""

    def __init_subclass__(cls) -> None:
        cls.name = "".join(f"-{c.lower()}" if c.isupper() else c for c in cls.__name__)[1:]

    def __init__(self, value: T) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), self.value))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.value!r})"

    @property
    def marks(self) -> dict[str, str]:
        """The attributes by which an element is known to stand for this action."""
        if self.value is None:
            return {"data-action": self.name}
        parts = self.value if isinstance(self.value, tuple) else (self.value,)
        return {"data-action": self.name, "data-value": "=".join(map(str, parts))}


AnyAction = Action[Any]


class Command(Action[None]):
    def __init__(self) -> None:
        super().__init__(None)


class Field(NamedTuple):
    """Makes an action of the text that a control holds, or None of text that it cannot hold."""

    name: str
    parse: Callable[[str], AnyAction | None]
    source: str = ""
    """For a button: the id of the control that it sends."""

    @property
    def marks(self) -> dict[str, str]:
        return {"data-action" if self.source else "data-input": self.name}


class Continue(Command):
    is_once_only = True


class Close(Command):
    is_once_only = True


class Open(Action[str]):
    """The screen of this name. app/routes.py leads to the feature that has it."""

    is_once_only = True


class Chip(Action[int]):
    is_once_only = True

    @property
    def marks(self) -> dict[str, str]:
        return {"data-chip": str(self.value)}


class BarredChip(Chip):
    """A press on it is answered with the rule."""

    @property
    def marks(self) -> dict[str, str]:
        return {"data-barred": str(self.value)}


class StepBy(Action[int]):
    """Forward or back, on a screen that steps through moves."""


class GoToStep(Action[int]):
    """Counted through the whole record."""


class Set(Action[tuple[Setting, str]]): ...


class Resume(Action[str]):
    """The match in this slot."""


class Restart(Command):
    """The position that this match began at."""


class ReopenLink(Command):
    """The question or replay that the address opened."""


class Dismiss(Action[str]):
    """A notice."""


class DownloadKept(Command): ...


class ApplyUpdate(Command): ...


class RetryData(Command): ...


class File(NamedTuple):
    size: int
    read: Callable[[int, Callable[[bytes | None], None]], None]
    """That many bytes from its start."""


class OpenFile(Action[File]): ...


class AskHint(Command): ...


class ShowMe(Command):
    is_once_only = True


class TakeBack(Command):
    is_once_only = True


class Share(Command): ...


class RetryLoad(Command):
    """Of a feature that could not be fetched."""


class SkipReveal(Command):
    is_once_only = True
