"""Notes as the few bytes that a link carries. Released links rely on every constant here."""

import json
import zlib
from itertools import islice

from twelve_chips.records.notes import COUNT_LIMIT, TOTAL_LIMIT, Moment, Notes, Question
from twelve_chips.records.validation import check_nesting, compact_json

_RAW_DEFLATE = -15
# UTF-8 never has this byte.
_BREAK = b"\xff"
_MOST_BYTES = 4 * TOTAL_LIMIT + 30 * COUNT_LIMIT
# The small Russian letters trade places with the control codes, and so take one byte, not two.
_SWAP = {code: ord("а") + code for code in range(32)} | {
    ord("а") + code: code for code in range(32)
}
# A comment is too short to repeat itself, so deflate is given words that it is likely to hold.
_LIKELY = (
    "потому что, поэтому, чтобы, если, когда, только, теперь, сейчас, здесь, тогда, уже, ещё "
    "можно нужно нельзя придётся будет может есть остаётся останется наверняка всегда никогда "
    "Почему Какую фишку Что Как Это Если Теперь Здесь Верно! Правильно. Нет, Да, Ошибка: "
    "лучший ход лучше хуже слишком больше меньше самая старшую младшую последняя первый второй "
    "соперник соперника игрок игрока партия партии раунд раунда жетон сумма сумму очков шанс "
    "перебор лопнет лопнуть пополам в руке в руку в центре на столе ровно 21. у вас вы ваш "
    "выиграть выигрывает победа проиграть сыграть выложить забрать взять берёт взятка взятку "
    "красная красную красные красных синяя синюю синие синих фишка фишки фишек, но не и на "
    "because, so that would could should must cannot only already still always never nothing "
    "Why Which chip do you play? What should you take? This The Now Here Right! Yes. No, If "
    "best move is better worse mistake too high highest lowest first second last next other "
    "opponent player rival match round token score points chance safe risk keep leave gives "
    "goes bust over 21, exactly 21. in your hand in the centre with from there they have "
    "leads plays takes banks loses wins the trick and the sum of a blue chip, a red chip, but "
)


def _in_bytes(text: str) -> bytes:
    return text.translate(_SWAP).encode()


def pack_notes(notes: Notes, *, is_study: bool) -> bytes:
    """A study's title and questions follow its comments as JSON. Otherwise there is one at most."""
    question = None if is_study else next(iter(notes.questions.values()), None)
    flags = (
        bool(notes.start)
        | bool(question) << 1
        | bool(question and question.keeps_hands) << 2
        | (0 if notes.seat is None else notes.seat + 1) << 3
    )
    numbers = [flags, *(notes.start or ()), len(notes.comments)]
    numbers += [number for moment in notes.comments for number in moment]
    numbers += question.answers if question else ()
    asked = [
        [*at, *each._replace(answers=dict(each.answers))] for at, each in notes.questions.items()
    ]
    texts = (
        [*notes.comments.values(), compact_json([notes.title, *asked])] if is_study else notes.texts
    )
    plain = _BREAK.join([bytes(numbers), *map(_in_bytes, texts)])
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_in_bytes(_LIKELY))
    return packer.compress(plain) + packer.flush()


def _with_study(notes: Notes, text: str) -> Notes:
    check_nesting(text)
    title, *asked = json.loads(text)
    questions = {
        Moment(int(index), int(moves)): Question(
            str(words), {int(chip): str(answers[chip]) for chip in answers}, bool(keeps_hands)
        )
        for index, moves, words, answers, keeps_hands in asked
    }
    return notes._replace(questions=questions, title=str(title))


def unpack_notes(packed: bytes, end: Moment, *, is_study: bool) -> Notes:
    """Still to be checked against their record. A ValueError if the bytes are not notes."""
    unpacker = zlib.decompressobj(_RAW_DEFLATE, _in_bytes(_LIKELY))
    try:
        head, *parts = unpacker.decompress(packed, _MOST_BYTES).split(_BREAK)
        if not unpacker.eof:
            raise ValueError("the notes are cut off, or past their limit")
        numbers, texts = iter(head), (part.decode().translate(_SWAP) for part in parts)
        flags = next(numbers)
        start = Moment(next(numbers), next(numbers)) if flags & 1 else None
        moments = [Moment(next(numbers), next(numbers)) for _ in range(next(numbers))]
        comments = dict(zip(moments, islice(texts, len(moments)), strict=True))
        notes = Notes(comments, start, (flags >> 3) - 1 if flags >> 3 else None)
        if is_study:
            return _with_study(notes, next(texts))
        asked = next(texts) if flags & 2 else None
    except (StopIteration, zlib.error, TypeError, LookupError, OverflowError) as error:
        raise ValueError("these are not notes") from error
    answers = dict(zip(numbers, texts, strict=True))
    if asked is None:
        return notes
    return notes._replace(questions={end: Question(asked, answers, bool(flags & 4))})
