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
        ('import { secret } from "./other.js"; secret;', '"secret" is not exported by "other.js"'),
        ('import "./lost.js";', "main.js imports ./lost.js, which does not exist"),
        ('import "./back.js";', "Circular dependency"),
        ("const = 1;", "const = 1;"),
    ],
)
def test_a_faulty_module_fails_the_build(main, message):
    with pytest.raises(SiteError, match=message):
        link("main.js", {"main.js": main, "other.js": OTHER, "back.js": 'import "./main.js";'})


def test_a_value_that_the_build_does_not_give_fails_the_build():
    with pytest.raises(SiteError, match='"RELEASE" is not exported by "build:values"'):
        linked("service-worker.js", BUILD={})
