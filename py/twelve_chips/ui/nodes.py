"""A tree of elements. Text is only ever escaped or set as text, so a name cannot be markup."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, TypeAlias

from twelve_chips.ui.actions import AnyAction, Field

MARKS = ("data-action", "data-value", "data-chip", "data-barred", "data-input")
_VOID = ("input", "br", "hr")


class Node(NamedTuple):
    """Holds text or elements, never both: page translators rewrap text nodes."""

    tag: str
    attrs: dict[str, str]
    text: str
    children: tuple["Node", ...]
    key: str
    """Among siblings, an element lives on for as long as its key does."""
    does: AnyAction | Field | None = None


Child: TypeAlias = "Node | str | Iterable[Child] | None"


def _flatten(children: Iterable[Child], into: list[Node | str]) -> list[Node | str]:
    for child in children:
        if not child:
            continue
        if isinstance(child, (Node, str)):
            into.append(child)
        else:
            _flatten(child, into)
    return into


@cache
def _parsed(selector: str) -> tuple[str, str, str]:
    """The tag, the class attribute, and the first class."""
    tag, *classes = selector.split(".")
    return tag, " ".join(filter(None, classes)), classes[0] if classes else ""


@cache
def _attribute(name: str) -> str:
    return name.rstrip("_").replace("_", "-")


def h(
    selector: str,
    *children: Child,
    key: str = "",
    does: AnyAction | Field | None = None,
    **attributes: str | float | None,
) -> Node:
    """`h("p.big.red", "text", data_chip=7)`. True is a bare attribute; False and None, none."""
    tag, classes, first_class = _parsed(selector)
    attrs = {"class": classes} if classes else {}
    for name, value in attributes.items():
        if value is not None and value is not False:
            attrs[_attribute(name)] = "" if value is True else str(value)
    if does is not None:
        attrs |= does.marks
    key = f"{tag} {key or attrs.get('id') or first_class}"
    parts = _flatten(children, [])
    if len(parts) == 1 and isinstance(parts[0], str):
        return Node(tag, attrs, parts[0], (), key, does)
    nodes = [Node("span", {}, part, (), "") if isinstance(part, str) else part for part in parts]
    return Node(tag, attrs, "", tuple(nodes), key, does)


def meaning(node: Node, marks: dict[str, str]) -> AnyAction | Field | None:
    """What the element with these `MARKS` does, in this tree."""
    if node.does is not None and node.does.marks == marks:
        return node.does
    return next(filter(None, (meaning(child, marks) for child in node.children)), None)


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")


def to_html(node: Node) -> str:
    attrs = "".join([f' {name}="{_escaped(value)}"' for name, value in node.attrs.items()])
    if node.tag in _VOID:
        return f"<{node.tag}{attrs}>"
    inside = _escaped(node.text) or "".join(map(to_html, node.children))
    return f"<{node.tag}{attrs}>{inside}</{node.tag}>"


def when(condition: object, name: str) -> str:
    """A class for a selector, if the condition holds."""
    return f".{name}" if condition else ""
