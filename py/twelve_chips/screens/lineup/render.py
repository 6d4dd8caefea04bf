from twelve_chips.bots.levels import REGISTRY
from twelve_chips.engine.record import Participant
from twelve_chips.engine.rules import PLAYER_COUNTS, SCORINGS
from twelve_chips.i18n import Words
from twelve_chips.match.cast import habit_of
from twelve_chips.records.validation import NAME_LIMIT
from twelve_chips.screens.lineup.actions import SetLength, SetName, SetPlayers, SetScoring
from twelve_chips.ui.actions import Field
from twelve_chips.ui.nodes import Node, h
from twelve_chips.ui.parts import options


def levels_for(seat: Participant) -> list[str]:
    return [name for name, level in REGISTRY.items() if level.is_offered or name == seat.player]


def name_box(seat: Participant, index: int, words: Words) -> Node:
    return h(
        "input",
        type="text",
        name=f"name.{index}",
        value=seat.name,
        placeholder=words("lineup.name"),
        maxlength=NAME_LIMIT,
        autocomplete="off",
        dir="auto",
        aria_label=words("lineup.name-of", number=index + 1),
        does=Field(f"name.{index}", lambda text: SetName((index, text))),
    )


def player_counts(players: int, words: Words) -> Node:
    counts = ((str(count), SetPlayers(count), count == players) for count in PLAYER_COUNTS)
    return options(words("lineup.players"), "players", counts)


def scorings(chosen: str, words: Words) -> Node:
    choices = (
        (words(f"scoring.{scoring}"), SetScoring(scoring), scoring == chosen)
        for scoring in SCORINGS
    )
    return options(words("lineup.scoring"), "scoring", choices)


def character(bot: Participant, seat: int, animal: str, words: Words) -> str:
    habit = habit_of(bot, seat)
    return words(f"habit.{habit}" if habit else f"temper.{animal}")


def lengths(words: Words, *, is_quick: bool) -> Node:
    choices = (
        (words(f"length.{length}"), SetLength(length), (length == "quick") == is_quick)
        for length in ("full", "quick")
    )
    return options(words("lineup.length"), "length", choices)
