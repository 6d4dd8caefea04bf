"""The page's layout, and the card with the shelf and the editor."""

from functools import cache

from twelve_chips.features.workshop import actions
from twelve_chips.features.workshop.shelved_bot import ShelvedBot
from twelve_chips.i18n import Words
from twelve_chips.records.validation import NAME_LIMIT
from twelve_chips.ui.actions import Field
from twelve_chips.ui.art import figure, icon
from twelve_chips.ui.garden_page import garden_page
from twelve_chips.ui.nodes import Child, Node, h
from twelve_chips.ui.parts import button, select

_RENAME = Field("bot-name", actions.RenameBot)


def workshop_page(
    league: Child, editor: Node, ladder: Node, outcome: Child, steps: Node, view: Node
) -> Node:
    party = figure("mouse", "thinking"), figure("owl")
    columns = h("div.ws-main", editor, ladder, outcome), h("div.ws-side", steps, view)
    return garden_page("ws", "", party, league, columns)


@cache
def _tools(words: Words) -> Node:
    picker = h("input.unseen", type="file", id="bot-files", accept=".py", multiple=True)
    return h(
        "div.ws-tools",
        button(words("workshop.new"), actions.NewBot(), look="tool", picture="add"),
        h("label.button.tool", icon("import"), h("span.label", words("workshop.open")), picker),
        button(words("workshop.save"), actions.SaveBot(), look="tool", picture="download"),
        button(words("workshop.link"), actions.ShareBot(), look="tool", picture="share"),
        button(words("workshop.delete"), actions.DeleteBot(), look="tool", picture="delete"),
    )


def editor_card(bots: dict[str, ShelvedBot], key: str, words: Words) -> Node:
    names = {each: bot.name or words("workshop.my-bot") for each, bot in bots.items()}
    names = dict(sorted(names.items(), key=lambda pair: pair[1].casefold()))
    name = h(
        "input",
        type="text",
        key=key,
        value=bots[key].name,
        maxlength=NAME_LIMIT,
        autocomplete="off",
        aria_label=words("workshop.name"),
        does=_RENAME,
    )
    shelf = select(words("workshop.shelf"), "bot", key, names, actions.OpenBot)
    return h(
        "section.card.ws-editor",
        h("div.ws-shelf", name, shelf if len(bots) > 1 else None),
        _tools(words),
        h("code-editor", data_label=words("workshop.code"), translate="no"),
        key="editor",
    )
