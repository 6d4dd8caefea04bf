"""The words of a text record, as the game writes them and as people do, in either language.

They are not in the language files: a record must open whatever the page's language, and whatever
the page has since come to call things.
"""

import re
from enum import StrEnum

from twelve_chips.engine.record import PERSON
from twelve_chips.engine.rules import SCORINGS
from twelve_chips.records.validation import PLAYERS


class Label(StrEnum):
    FORMAT = "Twelve Chips record"
    TITLE = "Title"
    PLAYERS = "Players"
    SCORING = "Scoring"
    SEAT = "Seat"
    GOAL = "Tokens to win"
    TOKENS = "Tokens"
    DAILY = "Daily"
    ASSISTED = "Assisted"
    START = "Start"
    VIEW = "Point of view"
    ROUND = "Round"
    LEADER = "Leader"
    TRICK = "Trick"
    COMMENT = "Comment"
    QUESTION = "Question"
    ANSWER = "Answer"
    HANDS = "Hidden hands"
    END = "End"
    SUMS = "Sums"
    WINNER = "Winner"
    RESULT = "Result"
    NONE = ""


NOTES = (Label.COMMENT, Label.QUESTION, Label.ANSWER)
# Patterns, in which a space stands for any spacing.
LABELS = {
    Label.TITLE: "title|название",
    Label.PLAYERS: "players|number of players|(?:число |количество )?игроков|игроки",
    Label.SCORING: "scoring|rules|(?:под)?счет(?: очков)?|правила|режим",
    Label.SEAT: "seat|player|место|игрок",
    Label.GOAL: "tokens to win|жетонов (?:для|до) победы",
    Label.TOKENS: "tokens|жетоны(?: по)?",
    Label.DAILY: "daily|партия дня|раздача дня",
    Label.ASSISTED: "assisted|с помощью|с подсказками|подсказки",
    Label.START: "start|начало",
    Label.VIEW: "point of view|view|глазами|точка зрения",
    Label.ROUND: "round|deal|раунд|раздача|кон",
    Label.LEADER: "leader|leads?|first(?: player)?|стартовый(?: игрок)?|первый(?: игрок| ход)?"
    "|начинает|ходит|лидер",
    Label.TRICK: "trick|взятка",
    Label.COMMENT: "comment(?: on move)?|комментарий(?: к ходу)?",
    Label.QUESTION: "question(?: on move)?|вопрос(?: к ходу)?",
    Label.ANSWER: "answer|ответ",
    Label.HANDS: "hidden hands|чужие фишки",
    Label.END: "(?:the )?end|конец",
    Label.SUMS: "sums?|сумм[аы]",
    Label.WINNER: "winners?|победител[ьи]",
    Label.RESULT: "results?|scores?|totals?|итоги?|очки|результат",
}
# A scoring or a level that is not listed is known by its own name.
SCORING_WORDS = {name: name for name in SCORINGS} | {
    "bust": "bust(?: scoring)?|(?:игра )?(?:с )?перебор(?:ом)?|лопнуть",
    "halve": "hal(?:ve|f|ving)(?: scoring)?|(?:игра )?пополам",
}
PLAYER_WORDS = {name: name.replace("_", " ") for name in PLAYERS} | {
    PERSON: "person|human|человек",
    "random": "random|наугад",
    "gentle": "gentle|малыш",
    "easy": "easy|новичок|легкий",
    "medium": "medium|любитель|средний",
    "hard": "hard|знаток|сильный",
    "master": "master|мастер",
}
GOAL_WORDS = {"1": "1|one|один", "3": "3|three|три"}
YES_NO = {"yes": "yes|да", "no": "no|нет"}
KEPT, DEALT_AGAIN = "kept", "dealt again"
HANDS_WORDS = {KEPT: "kept|те же", DEALT_AGAIN: "dealt again|(?:раздать )?заново"}
BOT = "bot|бот"
MOVE = "move|ход"
# Between a line's chips, these say nothing that their order does not.
FILLERS = "play(?:s|ed)?|took|takes?|taken|and|then|сыграли|выложили|ходы|взяли|забрали|и|потом"


def spelled(pattern: str) -> str:
    """Also with "ё" for "е", and with the accents apart, as macOS stores them."""
    loose = pattern.replace("е", "(?:е\u0308?|ё)").replace("й", "(?:и\u0306|й)")
    return loose.replace(" ", r"\s*")


def meaning(text: str, words: dict[str, str]) -> str | None:
    bare = " ".join(re.sub(r"[^\w\u0306\u0308]|_", " ", text.lower()).split())
    return next((word for word, ways in words.items() if re.fullmatch(spelled(ways), bare)), None)
