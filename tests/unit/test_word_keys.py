"""Every key that the code can ask for has words, and all words can be asked for.

A key is read from the source. One that is computed needs a line in `COMPUTED`, with all that it
can come to; a computed key without one fails the test.
"""

import ast
from pathlib import Path

import twelve_chips
from twelve_chips.bots.levels import LEVELS
from twelve_chips.coach.facts import Kind
from twelve_chips.coach.reasons import Motive
from twelve_chips.coach.sentences import wording_of
from twelve_chips.engine.record import PERSON
from twelve_chips.engine.rules import SCORINGS
from twelve_chips.engine.view import Phase
from twelve_chips.features.menu.render import SETTINGS
from twelve_chips.features.tutorial.lessons import LESSONS
from twelve_chips.i18n import language
from twelve_chips.storage.settings import CHOICES

SOURCE = Path(twelve_chips.__file__).parent
PREFIXES = {"phrase": "", "words": "", "Refusal": "refused."}
MOVES = (Phase.PLAY, Phase.TAKE)
COLOURS = ("red", "blue")


def calls():
    for file in SOURCE.rglob("*.py"):
        tree = ast.parse(file.read_text(encoding="utf-8"))
        for call in ast.walk(tree):
            if isinstance(call, ast.Call) and call.args:
                yield tree, ast.unparse(call.func).rpartition(".")[2], call.args


CALLS = list(calls())


def given_to(function, position=0):
    """The constants that the source passes to a function; a `ScreenKind` stands for its value."""
    passed = (args[position] for _, name, args in CALLS if name == function)
    return {
        leaf.value if isinstance(leaf, ast.Constant) else leaf.attr.lower().replace("_", "-")
        for each in passed
        for leaf in ([each.body, each.orelse] if isinstance(each, ast.IfExp) else [each])
    }


def lesson_moments():
    for lesson in LESSONS:
        yield f"{lesson.name}.done"
        round_ = twelve_chips.Round.from_deal(twelve_chips.Rules(3), *lesson.deal)
        for step, chip in enumerate([*lesson.before, *(right[0] for right in lesson.script)]):
            if step >= len(lesson.before) and round_.to_move == 0:
                yield f"{lesson.name}.{round_.phase}"
                if set(round_.legal_moves()) - set(lesson.script[step - len(lesson.before)]):
                    yield f"{lesson.name}.wrong"
            round_.apply(chip)


SHEET_TOPICS = ("embed", "no-embed", "daily", "challenge", "match", "position", "question")
LESSON_MOMENTS = set(lesson_moments())
# By the key as the source writes it: what its holes, taken together, can be.
COMPUTED = {
    "about.{seat.player}": LEVELS,
    "chip.{colour_of(chip)}": COLOURS,
    "chip.{phase}": MOVES,
    "chip.hidden-{colour}": COLOURS,
    "chip.sure-{proof}": ("win", "loss"),
    "did.{kind}": (*MOVES, "bank"),
    "fate.{scoring}": SCORINGS,
    "field.{field.name}": given_to("Copyable"),
    "illegal-{round_.phase}": Phase,
    "lesson.{name}": [lesson.name for lesson in LESSONS],
    "lesson.{name}.{moment}": [key for key in LESSON_MOMENTS if not key.endswith(".wrong")],
    "lesson.{self._lesson.name}.wrong": [
        key.removesuffix(".wrong") for key in LESSON_MOMENTS if key.endswith(".wrong")
    ],
    "level.{level}": LEVELS,
    "level.{player}": (PERSON, *LEVELS),
    "level.{seat.player}": LEVELS,
    "motive.{motive}": Motive,
    "notice.{kind}": ("cannot-save", "kept-damaged", "kept-newer"),
    "prompt.forced-{rule}": (*MOVES, "red"),
    "prompt.wait-{view.phase}": MOVES,
    "refused.{key}": (),  # `InputError` itself: its callers are read instead.
    "rules.{name}": given_to("section"),
    "rules.{name}.text": given_to("section"),
    "scoring.{heading.rules.scoring}.full": SCORINGS,
    "scoring.{lineup.scoring}.about": SCORINGS,
    "scoring.{scoring}": SCORINGS,
    "scoring.{scoring}.full": SCORINGS,
    "scoring.{view.rules.scoring}.full": SCORINGS,
    "setting.{name}": SETTINGS,
    "shared.{stage}": ("round", "match"),
    "sheet.{topic}": SHEET_TOPICS,
    "sheet.{topic}.about": SHEET_TOPICS,
    "stats.{name}": ("group", "played", "won", "assisted"),
    "sum.{standing}": ("under", "exact", "full", "over"),
    "switch.{value}": ("off", "on"),
    "why.all.{standing}": ("win", "loss", "close"),
    "why.fact.{wording}": {wording_of(kind, scoring) for kind in Kind for scoring in SCORINGS},
    "why.two.{standing}": ("win", "loss", "close"),
    "why.{frame}": ("win", "loss", "better", "worse"),
    "why.{frame}.{claim.certainty}": [
        *(f"win.{each}" for each in ("always", "if-kept", "likely", "likelier", "possible")),
        *(f"loss.{each}" for each in ("always", "likely", "likelier", "possible")),
        *(f"with.{each}" for each in ("always", "likely")),
        *(f"{frame}.{each}" for frame in ("better", "worse") for each in ("likelier", "possible")),
    ],
    "won.{stage}": ("round", "match"),
    "{name}.about": ("memory", "keys"),
    "{kind}": given_to("way"),
    "{name}.{value}": [
        f"{name}.{value}"
        for name, values in SETTINGS.items()
        for value in CHOICES[name]
        if "on" not in values
    ],
    "bot.{seat.player}.{twin_at(index)}": [
        f"{level}.{twin}" for level in LEVELS for twin in range(4)
    ],
    "trick.{what}": ("played", "took", "banked"),
    "editor.{view.phase}": MOVES,
    "offer.{each}": ("match", "daily", "challenge"),
    "strategy.{topic}": ("dodge-red", "force-red", "big-chip", "finish", "all-over", "big-half"),
    "strategy.{topic}.idea": (
        "dodge-red",
        "force-red",
        "big-chip",
        "finish",
        "all-over",
        "big-half",
    ),
    "strategy.{errand.topic}.ask": (
        "dodge-red",
        "force-red",
        "big-chip",
        "finish",
        "all-over",
        "big-half",
    ),
    "puzzle.rule.{scene.view.rules.scoring}": SCORINGS,
    "puzzle.fact.{kind}": (Kind.MUST_BANK, Kind.STUCK, Kind.OVER, Kind.LOW_ON),
    "online.line.{state}": ("connecting", "sending", "offline", "unsent"),
    "online.end.{standing}": ("no-relay", "full", "finished", "abandoned"),
    "online.fault.{story.fault.offence}": ("deal", "move", "two-stories"),
    "online.chair.{chair.state}": ("here", "awaited", "gone"),
    "online.react.{reaction}": ("hello", "nice", "wow", "oops", "wait"),
}
# Named by `Words` itself.
GRAMMAR = {"and", "decimal-mark"}


def keys_of(key, module, used):
    if isinstance(key, ast.Constant):
        return {key.value}
    if isinstance(key, ast.IfExp):
        return keys_of(key.body, module, used) | keys_of(key.orelse, module, used)
    if isinstance(key, ast.Name):
        values = [
            node.value
            for node in ast.walk(module)
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == key.id
        ]
        if values:
            return set().union(*(keys_of(value, module, used) for value in values))
    pieces = key.values if isinstance(key, ast.JoinedStr) else [ast.FormattedValue(key, -1)]
    template = "".join(
        piece.value if isinstance(piece, ast.Constant) else f"{{{ast.unparse(piece.value)}}}"
        for piece in pieces
    )
    used.add(template)
    assert template in COMPUTED, f"say in COMPUTED what {template} can be"
    start, end = template[: template.index("{")], template[template.rindex("}") + 1 :]
    return {f"{start}{filling}{end}" for filling in COMPUTED[template]}


def test_the_code_and_the_words_name_the_same_keys():
    used = set()
    asked = {
        PREFIXES[name] + key
        for module, name, args in CALLS
        if name in PREFIXES
        for key in keys_of(args[0], module, used)
    }
    words = language("en").WORDS.keys()
    assert asked - words == set()
    second_person = {f"{key}.you" for key in asked}
    assert words - asked - second_person - GRAMMAR == set()
    assert COMPUTED.keys() - used == set()
