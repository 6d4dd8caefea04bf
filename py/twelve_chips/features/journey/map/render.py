from twelve_chips.bots.habits import GENTLE
from twelve_chips.engine.record import Participant
from twelve_chips.features.journey import prizes
from twelve_chips.features.journey.actions import NewDeal, OpenStop, WearFace
from twelve_chips.features.journey.lessons import LESSON_STEPS, Lesson
from twelve_chips.features.journey.map import drawing
from twelve_chips.features.journey.progress import JourneyProgress
from twelve_chips.features.journey.render import conditions, star, stars, title_of
from twelve_chips.features.journey.stops import ALL_STARS, Stop, is_finished, next_table, number_of
from twelve_chips.features.journey.table import JourneyTable, Rival
from twelve_chips.i18n import Words
from twelve_chips.match.cast import CAST, HABIT_OF, cast_of
from twelve_chips.ui.actions import AnyAction, Open, Set
from twelve_chips.ui.art import face, figure, icon
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.parts import button, dialog, go_on


def _table_stop(table: JourneyTable, won: int, player: Participant, words: Words) -> Child:
    rival = cast_of(table.seats(player))[1]
    return (
        h("span.medal", face(rival, "cheering" if won else "idle"), h("b", str(number_of(table)))),
        h("span.sign", h("span", title_of(table, words)), stars(won, words)),
    )


def _lesson_stop(lesson: Lesson, steps: int, words: Words) -> Child:
    status = words("strategy.part", step=steps, count=LESSON_STEPS)
    return (
        h("span.medal", icon("done" if steps == LESSON_STEPS else "rules")),
        h(
            "span.sign",
            h("span", words(f"strategy.{lesson.name}.short")),
            h("small", status if 0 < steps < LESSON_STEPS else words("strategy.example")),
            h("span.unseen", words("strategy.done")) if steps == LESSON_STEPS else None,
        ),
    )


def _stop(stop: Stop, progress: JourneyProgress, player: Participant, words: Words) -> Node:
    is_next, is_lesson = stop is next_table(progress), isinstance(stop, Lesson)
    return h(
        "button.stop" + when(is_lesson, "aside") + when(is_finished(stop, progress), "done"),
        _lesson_stop(stop, progress.lessons.get(stop.name, 0), words)
        if isinstance(stop, Lesson)
        else _table_stop(stop, progress.stars.get(stop.name, 0), player, words),
        h("span.pawn", figure(*cast_of((player,)), "playing")) if is_next else None,
        type="button",
        aria_current="step" if is_next else None,
        does=OpenStop(stop.name),
        data_focus=is_next,
        data_in_view=is_next,
    )


def garden(stops: list[Stop], progress: JourneyProgress, player: Participant, words: Words) -> Node:
    here = next_table(progress)
    reached = stops.index(here) + 1 if here else len(stops) + 1
    paths = (drawing.path(columns, len(stops) + 1, reached) for columns in drawing.COLUMNS)
    items = (
        h("li", drawing.plant(index), _stop(stop, progress, player, words), key=stop.name)
        for index, stop in enumerate(stops)
    )
    finish = h("li.finish" + when(not here, "won"), h("div.cup"), aria_hidden="true")
    skyline = h("div.skyline", h("h2", words("journey")))
    lawn = h("div.lawn", h("div.trail", paths, h("ol.stops", items, finish)))
    return h("div.board", h("div.journey-map", skyline, lawn), key="journey")


def prizes_button(won: int, words: Words) -> Node:
    return h(
        "button.button.star-count",
        h("span", words("prizes")),
        star(),
        h("b", str(won)),
        type="button",
        does=Open("prizes"),
    )


def _host(rival: Rival, animal: str, words: Words) -> Node:
    if rival.level == GENTLE:
        said = words(f"habit.{HABIT_OF[rival.animal]}")
    else:
        said = words(f"rival.{rival.level}")
    return h("li", figure(animal), h("p", h("b", words(f"animal.{animal}")), h("span", said)))


def table_card(table: JourneyTable, player: Participant, words: Words, *, is_begun: bool) -> Node:
    _, *animals = cast_of(table.seats(player))
    hosts = (_host(*each, words) for each in zip(table.rivals, animals, strict=True))
    return dialog(
        words,
        "stop-card",
        f"{number_of(table)}. {title_of(table, words)}",
        h("p.lead", words(f"table.{table.name}.idea")),
        h("ul.hosts", hosts),
        conditions(table, None, words),
        h(
            "div.actions",
            go_on(words("journey.go-on" if is_begun else "play")),
            button(words("journey.anew"), NewDeal()) if is_begun else None,
        ),
    )


def lesson_card(lesson: Lesson, done: int, words: Words) -> Node:
    onward = "finish-lesson" if done == LESSON_STEPS else "next" if done else "try"
    status = words("strategy.part", step=done, count=LESSON_STEPS)
    marks = (
        h("i" + when(step < done, "done"), icon("done" if step < done else "puzzles"))
        for step in range(LESSON_STEPS)
    )
    return dialog(
        words,
        "stop-card",
        title_of(lesson, words),
        h("p.lead", words(f"strategy.{lesson.name}.idea")),
        h("div.lesson-steps", marks, role="img", aria_label=status),
        h("p.lead", words("strategy.done"), key="done") if done == LESSON_STEPS else None,
        h("div.actions", go_on(words(f"strategy.{onward}"))),
    )


def _prize(
    name: str, picture: Node, action: AnyAction, needs: int, words: Words, *, is_chosen: bool
) -> Node:
    """What is in use stays open, whatever the stars."""
    is_locked = bool(needs) and not is_chosen
    return h(
        "button.prize",
        picture,
        h("span.price", star(), h("b", str(needs))) if is_locked else None,
        type="button",
        key=name,
        aria_label=words("prizes.locked", name=name, n=needs) if is_locked else name,
        aria_pressed=str(is_chosen).lower(),
        aria_disabled="true" if is_locked else None,
        does=None if is_locked else action,
    )


def prizes_dialog(won: int, locks: dict[str, int], worn: str, laid: str, words: Words) -> Node:
    cloths = (
        _prize(
            words(f"cloth.{cloth}"),
            h("span.swatch", data_cloth=cloth),
            Set(("cloth", cloth)),
            locks.get(cloth, 0),
            words,
            is_chosen=cloth == laid,
        )
        for cloth in prizes.CLOTHS
    )
    faces = (
        _prize(
            words(f"animal.{animal}"),
            face(animal),
            WearFace(animal),
            locks.get(animal, 0),
            words,
            is_chosen=animal == worn,
        )
        for animal in sorted(CAST, key=lambda animal: prizes.PRIZE_FACES.get(animal, 0))
    )
    return dialog(
        words,
        "prizes",
        words("prizes"),
        h("p.lead", star(), h("span", words("journey.count-stars", done=won, count=ALL_STARS))),
        h("h3", words("prizes.cloths"), key="cloths"),
        h("div.shelf", cloths, key="cloths"),
        h("h3", words("prizes.faces"), key="faces"),
        h("div.shelf", faces, key="faces"),
    )
