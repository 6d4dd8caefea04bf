"""The linking of the loader's modules."""

import pytest

from twelve_chips.site.build.linker import link, linked
from twelve_chips.site.errors import SiteError

OTHER = "const secret = 'other'; export const tell = () => secret;"


def test_each_module_keeps_its_own_names(page):
    main = """
        import { tell } from "../other.js";
        import "./third.js";
        const secret = "main";
        window.seen = [secret, tell(), typeof unexported];
    """
    modules = {"a/main.js": main, "other.js": OTHER, "a/third.js": "const unexported = 1;"}
    page.add_script_tag(content=link("a/main.js", modules))
    assert page.evaluate("[...seen, typeof tell]") == ["main", "other", "undefined", "undefined"]


@pytest.mark.parametrize(
    ("main", "message"),
    [
        ('import { secret } from "./other.js"; secret;', 'No matching export.*"secret"'),
        ('import "./lost.js";', 'Could not resolve "./lost.js"'),
        ("const = 1;", "const = 1;"),
    ],
)
def test_a_faulty_module_fails_the_build(main, message):
    with pytest.raises(SiteError, match=message):
        link("main.js", {"main.js": main, "other.js": OTHER})


def test_a_value_that_the_build_does_not_give_fails_the_build():
    with pytest.raises(SiteError, match=r'No matching export.*"RELEASE"'):
        linked("service-worker.js", BUILD={})


def test_the_early_script_must_be_es5():
    with pytest.raises(SiteError, match="es5"):
        link("loader/early.js", {"loader/early.js": "window.a = class {};"})


def test_the_embed_script_is_ascii(site_files):
    assert site_files["embed.js"].isascii()
    with pytest.raises(SiteError, match="must be ASCII"):
        link("embed/element.js", {"embed/element.js": "window.a = /я/;"})


def test_a_linked_script_is_strict_and_cannot_close_its_element():
    code = link("main.js", {"main.js": "window.a = '</script>';"})
    assert code.startswith('"use strict"')
    assert "</script" not in code
