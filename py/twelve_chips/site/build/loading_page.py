"""What the page shows before Python: the table, the progress and the rules, in each language."""

from twelve_chips.features.home.render import hero
from twelve_chips.features.rules.render import rules_text
from twelve_chips.i18n import Words
from twelve_chips.i18n.languages import LANGUAGES
from twelve_chips.site import paths
from twelve_chips.site.build.words import site_words
from twelve_chips.ui.nodes import Node, h, to_html

_SHARED = ("base", "controls", "chips", "welcome", "loading", "motion")
LOADING_SHEETS = [
    *(paths.PACKAGE / f"ui/styles/{name}.css" for name in _SHARED),
    *(paths.PACKAGE / f"features/{name}/styles.css" for name in ("home", "rules")),
]


def _in(lang: str, *content: Node) -> Node:
    return h("div", content, lang=lang, data_lang=lang)


def noscript_html() -> str:
    return "".join(
        to_html(h("p", site_words(lang, "loader")["no-script"], lang=lang)) for lang in LANGUAGES
    )


def shell_html() -> str:
    every = [Words(lang) for lang in LANGUAGES]
    loading = h(
        "div.loading",
        (_in(words.lang, h("h1.unseen", words("title")), hero(words)) for words in every),
        h("progress", id="load-progress", max=1, aria_labelledby="load-status"),
        h("p", id="load-status", role="status"),
        h(
            "div",
            (_in(lang, h("p", site_words(lang, "loader")["blocked"])) for lang in LANGUAGES),
            id="load-blocked",
        ),
        h("pre", id="load-details", hidden=True, tabindex=0),
        h("button.button.primary", id="load-retry", type="button", hidden=True),
    )
    rules = (_in(words.lang, h("h2", words("rules")), rules_text(words)) for words in every)
    return to_html(h("main.shell", h("div.felt", loading), h("div.reading", rules)))
