from twelve_chips.i18n import Words
from twelve_chips.ui.art import icon
from twelve_chips.ui.nodes import Child, Node, h
from twelve_chips.ui.parts import hidden_chip, open_chip, tokens


def rules_text(words: Words) -> Node:
    def chips(*values: int) -> Node:
        return h("span.row", (open_chip(words, value) for value in values))

    def marked(value: int, look: str) -> Node:
        return h(
            f"span.slot.{look}", open_chip(words, value), icon("lock") if look == "banked" else None
        )

    def section(name: str, *picture: Child) -> Node:
        return h(
            "div.rule",
            h("h3", words(f"rules.{name}")),
            h("div.picture", picture) if picture else None,
            (h("p", paragraph) for paragraph in words(f"rules.{name}.text").split("\n")),
        )

    backs = (hidden_chip(words, colour) for colour in ("red", "red", "blue", "blue"))
    return h(
        "div.rules",
        section("goal", chips(1, 5, 6, 9), h("b", "= 21")),
        section("deal", chips(4, 5, 6, 7, 8, 9), chips(1, 2, 3, 10, 11, 12), h("span.row", backs)),
        section("play", marked(11, "winning"), chips(5, 2)),
        section("take", chips(11, 5, 2), icon("next"), marked(5, "banked")),
        section("end", chips(2, 4, 7, 12), h("b.over", "= 25")),
        section("match", tokens(words, 3)),
        section("house"),
        h("p.credit", words("credit")),
    )
