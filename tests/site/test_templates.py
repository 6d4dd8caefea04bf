import json

import pytest

from twelve_chips.site.build.templates import compact_css, fill, literal
from twelve_chips.site.errors import SiteError


def test_compact_css_keeps_strings_and_the_spaces_that_mean_something():
    css = """/* it's a note */ a :hover > b , i {
        content: "a,  b /* c */" ; width: calc(1px + 2%);
    }"""
    assert compact_css(css) == 'a :hover>b,i{content:"a,  b /* c */";width:calc(1px + 2%)}'


def test_compact_css_keeps_a_space_that_is_a_whole_value():
    assert compact_css("a { --off: ; top: 0 }") == "a{--off: ;top:0}"


def test_compact_css_writes_what_the_oldest_browsers_read():
    assert compact_css("a { b { top: 0 } }") == "a b{top:0}"
    assert "-webkit-backdrop-filter" in compact_css("a { backdrop-filter: blur(1px) }")


def test_a_faulty_style_fails_the_build():
    with pytest.raises(SiteError, match="Expected"):
        compact_css("a { top: 0")


def test_a_filled_value_is_not_filled_again():
    assert fill("{{a}}{{b}}", a="{{b}}", b=r"\1") == r"{{b}}\1"


def test_a_literal_cannot_close_its_script():
    assert "</" not in literal("</script>")
    assert json.loads(literal("</script>")) == "</script>"
