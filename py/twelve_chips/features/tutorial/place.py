"""The tutorial's place: the name of the lesson to go on with."""

from twelve_chips.records.validation import InputError, compact_json, versioned_json

VERSION = 1


def write_place(lesson: str) -> str:
    return compact_json({"version": VERSION, "lesson": lesson})


def read_place(text: str) -> str:
    lesson = versioned_json(text, VERSION).get("lesson")
    if not isinstance(lesson, str):
        raise InputError("damaged")
    return lesson
