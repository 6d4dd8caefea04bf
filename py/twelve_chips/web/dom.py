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


class Mounted:
    """An element and the node that it shows. Children are looked up when first patched."""

    def __init__(self, element: Any, node: Node) -> None:
        self.element = element
        self.node = node
        self._children: list[Mounted] | None = None

    def patch(self, node: Node) -> None:
        old = self.node
        if node == old:
            return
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
        if self._children is None:
            self._children = list(map(Mounted, self.element.children, self.node.children))
        places = {key: index for index, key in enumerate(_keys(nodes))}
        kept: dict[int, Mounted] = {}
        last = -1
        for key, child in zip(_keys(self.node.children), self._children, strict=False):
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
                before.insertAdjacentHTML("afterend", to_html(node))
                self._children.append(Mounted(before.nextElementSibling, node))
            else:
                self.element.insertAdjacentHTML("afterbegin", to_html(node))
                self._children.append(Mounted(self.element.firstElementChild, node))


def mount(parent: Any, node: Node) -> Mounted:
    parent.innerHTML = to_html(node)
    return Mounted(parent.firstElementChild, node)
