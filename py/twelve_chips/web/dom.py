"""Brings the DOM in line with a tree of nodes, changing only what differs."""

from typing import Any

from twelve_chips.ui.nodes import Node, to_html


def _keys(nodes: tuple[Node, ...]) -> list[tuple[str, int]]:
    seen: dict[str, int] = {}
    keys = []
    for node in nodes:
        seen[node.key] = seen.get(node.key, 0) + 1
        keys.append((node.key, seen[node.key]))
    return keys


def _size(node: Node) -> int:
    return 1 + sum(map(_size, node.children))


class DisturbedError(Exception):
    """Something else has taken one of our elements out of the page."""


class Mounted:
    """An element and the node that it shows.

    Extensions and translators insert elements, so none is found by its place among its siblings.
    Those inside are listed the moment that they are made, and wrapped when first patched.
    """

    def __init__(self, element: Any, node: Node, inside: Any = None, first: int = 0) -> None:
        self.element = element
        self.node = node
        if inside is None and node.children:
            inside = element.querySelectorAll("*")
        self._inside, self._first = inside, first
        self._children: list[Mounted] | None = None

    def _own_children(self) -> list["Mounted"]:
        if self._children is None:
            self._children, at = [], self._first
            for node in self.node.children:
                self._children.append(Mounted(self._inside.item(at), node, self._inside, at + 1))
                at += _size(node)
            self._inside = None
        return self._children

    def patch(self, node: Node) -> None:
        old = self.node
        if node == old:
            return
        if not self.element.isConnected:
            raise DisturbedError
        if node.attrs != old.attrs:
            self._patch_attributes(old.attrs, node.attrs)
        if node.text != old.text:
            self.element.textContent = node.text
            self._children = []
        if node.children != old.children and not node.text:
            self._patch_children(node.children)
        self.node = node

    def _patch_attributes(self, old: dict[str, str], new: dict[str, str]) -> None:
        element = self.element
        for name in old.keys() - new.keys():
            element.removeAttribute(name)
        for name, value in new.items():
            if old.get(name) != value:
                element.setAttribute(name, value)
                # Once touched, a control shows its property and not its attribute.
                if name == "selected":
                    element.selected = True
                elif name == "value" and new.get("type") == "range":
                    element.value = value

    def _patch_children(self, nodes: tuple[Node, ...]) -> None:
        places = {key: index for index, key in enumerate(_keys(nodes))}
        kept: dict[int, Mounted] = {}
        last = -1
        for key, child in zip(_keys(self.node.children), self._own_children(), strict=False):
            if places.get(key, -1) > last:
                last = places[key]
                kept[last] = child
            else:
                child.element.remove()
        self._children = []
        for index, node in enumerate(nodes):
            if index in kept:
                kept[index].patch(node)
                self._children.append(kept[index])
            elif index:
                before = self._children[-1].element
                if not before.isConnected:
                    raise DisturbedError
                before.insertAdjacentHTML("afterend", to_html(node))
                self._children.append(Mounted(before.nextElementSibling, node))
            else:
                self.element.insertAdjacentHTML("afterbegin", to_html(node))
                self._children.append(Mounted(self.element.firstElementChild, node))


def mount(parent: Any, node: Node) -> Mounted:
    parent.innerHTML = to_html(node)
    return Mounted(parent.firstElementChild, node)
