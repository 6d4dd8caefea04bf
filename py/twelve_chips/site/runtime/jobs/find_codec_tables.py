"""Lists where in memory the tables of the Chinese, Japanese and Korean codecs lie."""

import ctypes
import importlib
import json
from collections.abc import Iterator

MODULES = ("_codecs_cn", "_codecs_hk", "_codecs_jp", "_codecs_kr", "_codecs_tw")
ROWS = 256


class Row(ctypes.Structure):
    """`dbcs_index` and `unim_index` in CPython's cjkcodecs.h."""

    _fields_ = (("cells", ctypes.c_void_p), ("first", ctypes.c_ubyte), ("last", ctypes.c_ubyte))


class Map(ctypes.Structure):
    """`dbcs_map`, there too."""

    _fields_ = (
        ("charset", ctypes.c_char_p),
        ("encoding", ctypes.POINTER(Row)),
        ("decoding", ctypes.POINTER(Row)),
    )


def spans_of(capsule: object, charset: str) -> Iterator[tuple[int, int]]:
    pointer = ctypes.pythonapi.PyCapsule_GetPointer
    pointer.argtypes, pointer.restype = (ctypes.py_object, ctypes.c_char_p), ctypes.POINTER(Map)
    table = pointer(capsule, b"multibytecodec.map").contents
    if table.charset.decode() != charset:
        raise LookupError(f"the map of {charset} is not laid out as it was")
    for rows in (table.encoding, table.decoding):
        for row in rows[:ROWS] if rows else ():
            if row.cells:
                yield row.cells, row.cells + 2 * (row.last - row.first + 1)


def main(_: str) -> str:
    spans: list[tuple[int, int]] = []
    for module in map(importlib.import_module, MODULES):
        found = [
            span
            for name, capsule in vars(module).items()
            # A table of pairs has another layout, and is tiny.
            if name.startswith("__map_") and not name.endswith("_pair")
            for span in spans_of(capsule, name.removeprefix("__map_"))
        ]
        if not found:
            raise LookupError(f"{module.__name__} no longer has its tables as `__map_` capsules")
        spans += found
    return json.dumps(spans)
