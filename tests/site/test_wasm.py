"""Dropping exports and blanking data, on a module small enough to read."""

import pytest

from twelve_chips.site.errors import SiteError
from twelve_chips.site.runtime.wasm import blanked, with_only_exports

START = b"\0asm\1\0\0\0"
ONE, TWO = b"\3one\0\5", b"\3two\0\x85\1"


def section(kind, content):
    return bytes([kind, len(content)]) + content


def data(first, second):
    """Four bytes at address 2, and three at address 130."""
    return section(11, b"\2\0\x41\2\x0b\4" + first + b"\0\x41\x82\1\x0b\3" + second)


def test_only_the_named_exports_stay():
    module = START + section(7, b"\2" + ONE + TWO) + data(b"abcd", b"efg")
    wanted = START + section(7, b"\1" + TWO) + data(b"abcd", b"efg")
    assert with_only_exports(module, {"two"}) == wanted
    with pytest.raises(SiteError, match="does not export absent"):
        with_only_exports(module, {"two", "absent"})


def test_a_span_is_blanked_across_segments():
    module = START + data(b"abcd", b"efg")
    assert blanked(module, [(5, 131)]) == START + data(b"abc\0", b"\0fg")
    with pytest.raises(SiteError, match="no data from 131 to 134"):
        blanked(module, [(131, 134)])


def test_a_module_of_another_shape_fails_the_build():
    with pytest.raises(SiteError, match="no section 7"):
        with_only_exports(START + data(b"abcd", b"efg"), ())
    with pytest.raises(SiteError, match="no fixed address"):
        blanked(START + section(11, b"\1\1\1a"), [])
