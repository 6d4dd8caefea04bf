"""The league's card: who is in it, its progress, and its table."""

from twelve_chips.contests.league import Standings
from twelve_chips.features.workshop import actions, limits
from twelve_chips.features.workshop.faults import fault_phrase
from twelve_chips.features.workshop.render.outcome import percent
from twelve_chips.features.workshop.results import DEAL_COUNTS, League
from twelve_chips.i18n import Words
from twelve_chips.ui.actions import Field
from twelve_chips.ui.nodes import Child, Node, h
from twelve_chips.ui.parts import button, options, progress

_SEED = Field("league-seed", actions.SetLeagueSeed)
_COMMAND = "python -m twelve_chips.lab.arena --round-robin class/ --seed {} --deals {}"


def _terms(league: League, seed: str, words: Words) -> Node:
    counts = ((str(n), actions.SetLeagueDeals(n), n == league.deals) for n in DEAL_COUNTS)
    field = h(
        "input", type="text", inputmode="numeric", value=seed, key=str(id(league)), does=_SEED
    )
    return h(
        "div.ws-terms",
        options(words("workshop.league.deals"), "deals", counts),
        h("label.field", h("span.caption", words("workshop.league.seed")), field),
        button(words("workshop.league.play"), actions.PlayLeague(), look="primary"),
    )


def _progress(league: League, words: Words) -> Node:
    key, done, count = "workshop.progress", league.rounds, league.all_rounds
    if not count:
        key, done, count = "workshop.league.loading", league.loaded, max(1, len(league.codes))
    stop = button(words("workshop.stop"), actions.Stop(), picture="pause")
    return h("div.ws-playing", progress(words(key, done=done, all=count), done / count), stop)


def _table(league: League, standings: Standings, words: Words) -> Child:
    if not standings:
        return h("p.message", words("workshop.league.too-few"), role="alert")
    heads = ("place", "bot", "lead", "forfeits")
    rows = (
        h(
            "tr",
            h("td", str(place)),
            h("th", name, scope="row", translate="no"),
            h("td", f"{percent(lead.mean, words)} ± {percent(lead.margin, words)}"),
            h("td", str(league.forfeits[name])),
        )
        for place, (name, lead) in enumerate(standings.items(), 1)
    )
    head = h("tr", (h("th", words(f"workshop.league.{name}"), scope="col") for name in heads))
    return (
        h("table", h("thead", head), h("tbody", rows)),
        h("p.about", words("workshop.league.about"), key="about"),
        h("pre", _COMMAND.format(league.seed, league.deals), translate="no"),
    )


def _troubles(league: League, words: Words) -> Child:
    lines = [
        words(key, name=name, what=fault_phrase(fault))
        for key, faults in (
            ("workshop.league.left-out", league.left_out),
            ("workshop.of", league.first_faults),
        )
        for name, fault in faults.items()
    ]
    count = limits.LEAGUE_OVERRUNS
    lines += (words("workshop.league.given-up", name=name, count=count) for name in league.given_up)
    return h("ul.caution", (h("li", line) for line in lines)) if lines else None


def league_card(league: League, seed: str, words: Words, *, is_running: bool) -> Node:
    close = button(words("close"), actions.CloseLeague(), look="round", picture="close")
    names = h("p.about", ", ".join(league.codes), translate="no", key="names")
    return h(
        "section.card.ws-league",
        h("div.ws-title", h("h2", words("workshop.league", n=len(league.codes))), close),
        _progress(league, words) if is_running else _terms(league, seed, words),
        names if league.standings is None else _table(league, league.standings, words),
        _troubles(league, words),
        id="league",
    )
