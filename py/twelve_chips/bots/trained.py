"""The levels that play by the trained network."""

from twelve_chips.bots.bag import bag_of
from twelve_chips.bots.instinct import Instinct
from twelve_chips.bots.odds import drawn
from twelve_chips.bots.table import table_of
from twelve_chips.bots.thought import Thought
from twelve_chips.engine.chance import Chance
from twelve_chips.engine.view import View

HARD = 30


def hard(view: View, chance: Chance) -> Thought[int]:
    instinct = Instinct(view.rules, view.tokens)
    yield
    glance = instinct.glance(table_of(view), bag_of(view.dealt))
    return glance.moves[drawn(glance.policy(HARD), chance)]


def master(view: View, chance: Chance) -> Thought[int]:
    instinct = Instinct(view.rules, view.tokens)
    yield
    glance = instinct.glance(table_of(view), bag_of(view.dealt))
    return glance.moves[drawn(glance.policy(200), chance)]
