"""Just enough of WebAssembly's binary format to drop exports and to blank data."""

from collections.abc import Collection, Iterable, Iterator

from twelve_chips.site.errors import SiteError

_PREAMBLE = 8
_EXPORTS, _DATA = 7, 11
_AT_A_CONSTANT = b"\x00\x41"
"""How a segment begins that is copied to a fixed address: active, then `i32.const`."""


def _number(code: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128, and where it ends."""
    value = shift = 0
    while True:
        value |= (code[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
        if code[at - 1] < 0x80:
            return value, at


def _encoded(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _encoded(value >> 7)


def _section(module: bytes, kind: int) -> tuple[int, int, int]:
    """Where its header begins, its content begins, and it ends."""
    at = _PREAMBLE
    while at < len(module):
        size, start = _number(module, at + 1)
        if module[at] == kind:
            return at, start, start + size
        at = start + size
    raise SiteError(f"Pyodide's .wasm has no section {kind}. See docs/upgrading.md.")


def with_only_exports(module: bytes, names: Collection[str]) -> bytes:
    header, start, end = _section(module, _EXPORTS)
    kept, at = {}, _number(module, start)[1]
    while at < end:
        length, name_at = _number(module, at)
        _, following = _number(module, name_at + length + 1)
        if (name := module[name_at : name_at + length].decode()) in names:
            kept[name] = module[at:following]
        at = following
    if lacking := sorted(set(names) - kept.keys()):
        raise SiteError(f"Pyodide does not export {', '.join(lacking)}. See docs/upgrading.md.")
    content = _encoded(len(kept)) + b"".join(kept.values())
    return module[: header + 1] + _encoded(len(content)) + content + module[end:]


def _segments(module: bytes) -> Iterator[tuple[int, int, int]]:
    """Each one's address in memory, its place in the module, and its length."""
    _, start, end = _section(module, _DATA)
    at = _number(module, start)[1]
    while at < end:
        if not module.startswith(_AT_A_CONSTANT, at):
            raise SiteError("Pyodide's data has no fixed address. See docs/upgrading.md.")
        address, at = _number(module, at + len(_AT_A_CONSTANT))
        length, at = _number(module, at + 1)
        yield address, at, length
        at += length


def blanked(module: bytes, spans: Iterable[tuple[int, int]]) -> bytes:
    """The memory that it starts with has zeros from each span's start up to its end."""
    segments = list(_segments(module))
    memory = bytearray(max(address + length for address, _, length in segments))
    for address, at, length in segments:
        memory[address : address + length] = module[at : at + length]
    for start, end in spans:
        if not 0 <= start < end <= len(memory):
            raise SiteError(f"Pyodide has no data from {start} to {end}. See docs/upgrading.md.")
        memory[start:end] = bytes(end - start)
    changed = bytearray(module)
    for address, at, length in segments:
        changed[at : at + length] = memory[address : address + length]
    return bytes(changed)
