"""Presses whatever is on the page, preferring what has been pressed least."""

import random
from collections import Counter

from fake_page import FakePage
from twelve_chips.ui.actions import Action, Close

# These lead nowhere new, and some would need a network.
_SKIPPED = ("set", "download-one-file", "apply-update")


def offered(node):
    if "inert" not in node.attrs:
        if isinstance(node.does, Action) and "aria-disabled" not in node.attrs:
            yield node.does
        for child in node.children:
            yield from offered(child)


def screens(page):
    return [page.session.navigator.root, *page.session.navigator.screens]


def walk(page: FakePage, presses, seed=0):
    """Returns the kinds of screen seen. Fails for a button that leads nowhere."""
    chance, pressed, seen = random.Random(seed), Counter(), set()
    for _ in range(presses):
        top = screens(page)[-1]
        seen.add(top.kind)
        choices = [each for each in offered(page.tree) if each.name not in _SKIPPED] or [Close()]
        if top.kind == "table" and choices == [Close()] and page.timers:
            page.tick()
            continue

        def label(action, kind=top.kind):
            return (action.value,) if action.name == "open" else (kind, action.name)

        action = min(choices, key=lambda each: (pressed[label(each)], chance.random()))
        pressed[label(action)] += 1
        before = screens(page)
        assert page.session.act(action), f"nothing on {top.kind} takes {action}"
        if action.name == "open" and action.value not in [each.kind for each in before]:
            assert screens(page)[-1] not in before, f"{action} opens nothing"
        page.refresh()
        for _ in range(20):
            if page.timers:
                page.tick()
    return seen
