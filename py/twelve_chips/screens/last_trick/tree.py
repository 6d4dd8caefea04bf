from twelve_chips.engine.tricks import last_trick
from twelve_chips.i18n import Words
from twelve_chips.play.scene import Scene
from twelve_chips.ui.nodes import Node, h, when
from twelve_chips.ui.parts import dialog, open_chip


def last_trick_dialog(scene: Scene, words: Words) -> Node:
    steps, players = last_trick(scene.view), len(scene.seats)
    taken = {step.seat: step.chip for step in steps[players:]}
    rows = []
    for seat, _, chip in steps[:players]:
        has_won = seat == steps[players].seat
        name = h("bdi", words.of(scene.names[seat]), translate="no")
        place = h("small", words("trick.to-bank" if has_won else "trick.to-hand"))
        rows.append(
            h(
                "tr" + when(has_won, "winner"),
                h("th", name, h("small", words("trick.winner")) if has_won else None, scope="row"),
                h("td", open_chip(words, chip)),
                h("td", h("span.taken", open_chip(words, taken[seat]), place)),
            )
        )
    heads = (h("th", words(f"trick.{head}"), scope="col") for head in ("who", "played", "took"))
    grid = h("table", h("thead", h("tr", heads)), h("tbody", rows))
    return dialog(
        words, "trick", words("last-trick"), grid if rows else h("p", words("trick.none"))
    )
