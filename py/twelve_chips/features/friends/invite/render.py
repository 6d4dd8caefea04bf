from twelve_chips.i18n import Words
from twelve_chips.ui.actions import Close, RetryData
from twelve_chips.ui.nodes import Child, Node, h
from twelve_chips.ui.parts import button


def _page(*content: Child) -> Node:
    return h("div.board.home", h("div.welcome", h("div.start", content)), key="invite")


def loading(words: Words) -> Node:
    return _page(h("div.hero", h("p", words("lobby.loading"), role="status")))


def message(text: str, words: Words, *, can_retry: bool) -> Node:
    return _page(
        h("div.hero", h("p", text, role="alert"), key="message"),
        button(words("retry"), RetryData(), look="primary") if can_retry else None,
        button(words("back"), Close()),
    )
