"""The whole page from the session. Screens off the start path are imported when first shown."""

from typing import TYPE_CHECKING, NamedTuple, cast

from twelve_chips.app.scene import Scene
from twelve_chips.app.screens import Confirmation, Screen
from twelve_chips.app.session import Session
from twelve_chips.i18n import LANGUAGES, Words
from twelve_chips.i18n.index import NAMES
from twelve_chips.ui import play
from twelve_chips.ui.nodes import Child, Node, h, when
from twelve_chips.ui.parts import button, dialog

if TYPE_CHECKING:
    from twelve_chips.app.archive import Archive, Importer
    from twelve_chips.app.review import Review
    from twelve_chips.app.sharing import Sheet


class Page(NamedTuple):
    phase: str
    tree: Node


def _subtitle(session: Session, words: Words) -> str:
    table, page = session.table, session.page
    if table and table.mode == "match":
        record = table.game.record
        number = words("round", number=len(record.rounds))
        # "Bust" up there would read as news of the round, so only the other scoring is named.
        kind = "daily" if record.daily else "scoring.halve" * (record.rules.scoring == "halve")
        return f"{number} · {words(kind)}" if kind else number
    if table:
        return words(f"mode.{table.mode}")
    return words(page.kind) if page and page.kind != "home" else words("title")


def _bar(session: Session, words: Words) -> Node:
    context, page = session.context, session.page
    other = next(lang for lang in LANGUAGES if lang != words.lang)
    language = h(
        "button.button.round.language",
        other.upper(),
        type="button",
        lang=other,
        translate="no",
        aria_label=f"{other.upper()}: {NAMES[other]}",
        data_action="set",
        data_value=f"lang={other}",
    )
    is_loud = context.setting("sound") == "on"
    sound = button(
        words("sound.mute" if is_loud else "sound.unmute"),
        "set",
        f"sound={'off' if is_loud else 'on'}",
        look="round.speaker",
        picture="sound" if is_loud else "mute",
    )._replace(key="sound")
    leave = None
    if page and page.kind in ("review", "table"):
        action = "continue" if page.kind == "review" else "close"
        leave = button(words("back"), action, look="round", picture="previous")
    ready = h("small", words("offline-ready"), data_notice="offline-ready")
    return h(
        "header.bar",
        leave,
        h(
            "div.heading",
            h("h1", _subtitle(session, words)),
            ready if context.platform.offline_ready else None,
        ),
        sound,
        language,
        button(words("rules"), "open", "rules", look="round", picture="rules"),
        button(words("menu"), "open", "menu", look="round", picture="menu"),
    )


def _notices(session: Session, phase: str, words: Words) -> Node:
    def notice(kind: str, text: str, *buttons: Child) -> Node:
        return h("div.notice", h("p", text), buttons, key=kind, data_notice=kind)

    shown = [
        notice(
            kind,
            words.of(message),
            button(words("sheet.download"), "download-kept") if kind.startswith("kept") else None,
            button(words("close"), "dismiss", kind, look="round", picture="close"),
        )
        for kind, message in session.context.notices.items()
    ]
    if session.table and session.table.lacks_data:
        retry = button(words("retry"), "retry-data")
        lower = button(words("notice.lower-level"), "lower-level")
        text = words(
            "notice.no-data-daily" if session.table.game.record.daily else "notice.no-data"
        )
        shown.append(notice("no-data", text, retry, lower))
    if (
        session.context.platform.update_ready
        and phase in ("setup", "match-over")
        and not session.dialog
    ):
        update = button(words("update.apply"), "apply-update")
        shown.append(notice("update", words("update.ready"), update))
    return h("div.notices", shown, role="alert")


def _dialog(session: Session, screen: Screen, scene: Scene | None, words: Words) -> Node:
    if screen.kind == "rules":
        from twelve_chips.ui.rules import rules_text

        return dialog(words, "reading", words("rules"), rules_text(words))
    if screen.kind == "last-trick" and scene:
        return play.last_trick_dialog(scene, words)
    if screen.kind == "sheet":
        from twelve_chips.ui.sheet import sheet_dialog

        return sheet_dialog(cast("Sheet", screen), words)
    if screen.kind in ("history", "import"):
        from twelve_chips.ui.archive import archive_dialog, import_dialog

        if screen.kind == "history":
            return archive_dialog(cast("Archive", screen), words)
        return import_dialog(cast("Importer", screen), words)
    from twelve_chips.ui.menu import confirmation, menu

    if isinstance(screen, Confirmation):
        return confirmation(screen.unfinished, words)
    return menu(session)


def _speech(session: Session, scene: Scene | None, words: Words) -> Node:
    """Events go to the log, once each. What is asked of the player now is a status."""
    is_lesson = session.table is not None and session.table.mode == "lesson"
    asked = ""
    if scene and scene.phase != "wait" and (is_lesson or not scene.result):
        asked = " ".join(words.of(part) for part in (scene.prompt, scene.remark) if part)
    told = (h("p", text, key=str(serial)) for serial, text in session.context.announcements)
    log = h("div.log", told, id="announcements", role="log", aria_relevant="additions")
    return h("div.unseen", log, h("p", asked, id="asked", role="status"))


def draw(session: Session) -> Page:
    words, page, table = session.context.words, session.page, session.table
    scene = tools = None
    if table:
        scene = table.scene()
        phase, content = scene.phase, play.table_page(table, scene, session.context)
        tools = None if table.mode == "lesson" or scene.result else play.tools(table, scene, words)
    elif page and page.kind == "review":
        from twelve_chips.ui.review import review_page

        review = cast("Review", page)
        scene = review.scene()
        phase = "match-over" if review.is_whole else "round-over"
        content = review_page(review, scene, words)
    else:
        from twelve_chips.ui.setup import home, lineup_page

        is_home = page is None or page.kind == "home"
        phase, content = "setup", home(session) if is_home else lineup_page(session.lineup, words)
    over = session.dialog
    frame = h(
        "div.frame" + when(table and table.mode == "lesson", "lesson"),
        _bar(session, words),
        h("main.stage", _notices(session, phase, words), content, tools, id="stage", tabindex=-1),
        inert=over is not None,
    )
    top = _dialog(session, over, scene, words) if over else None
    return Page(phase, h("div.app", frame, top, _speech(session, scene, words)))
