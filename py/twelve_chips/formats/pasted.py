"""Whatever a player pastes or picks: a record, a link or a history file."""

# Imported by name so that the cut standard library keeps them.
from encodings import cp1251, utf_16

from twelve_chips.formats.backup import read_backup
from twelve_chips.formats.link import MATCH, Link, find_link
from twelve_chips.formats.reading import Refusal
from twelve_chips.formats.text import read_text

RECORD_LIMIT = 100_000
FILE_LIMIT = 20_000_000


def check_size(size: int) -> None:
    if size > FILE_LIMIT:
        raise Refusal("file-too-big", megabytes=FILE_LIMIT // 1_000_000)


def decode_file(data: bytes) -> str:
    """UTF-8, or what Windows Notepad also writes: UTF-16 and the Russian code page."""
    check_size(len(data))
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return utf_16.decode(data, "replace")[0]
    try:
        return data.decode()
    except UnicodeDecodeError:
        return cp1251.Codec().decode(data, "replace")[0]


def read_pasted(text: str) -> Link | list[object]:
    """A record as a link to it, or the matches of a history file."""
    check_size(len(text))
    bare = text.replace("\ufeff", "").strip()
    if not bare:
        raise Refusal("empty")
    # Chats put code between fences.
    unfenced = bare.strip("`").removeprefix("json").strip()
    if unfenced.startswith("{"):
        return read_backup(unfenced)
    if len(text) > RECORD_LIMIT:
        raise Refusal("text-too-long", limit=RECORD_LIMIT)
    try:
        return Link(MATCH, read_text(text))
    except Refusal as refusal:
        if refusal.phrase.key == "refused.not-a-record" and (link := find_link(bare)):
            return link
        raise
