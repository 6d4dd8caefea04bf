"""How the build shares modules, words and styles out among bundles."""

import ast
import base64
import json

import pytest

from twelve_chips.screens.feature import Feature
from twelve_chips.site import paths
from twelve_chips.site.build import bundles, bytecode, packing
from twelve_chips.site.build.bytecode import Module

IMPORTS = {
    "": [],
    "web": [],
    "web.main": ["ui.button"],
    "ui": [],
    "ui.button": [],
    "ui.graph": [],
    "ui.unused": [],
    "screens": [],
    "screens.form": [],
    "features": [],
    "features.home": [],
    "features.home.routes": [],
    "features.one": [],
    "features.one.routes": ["ui.button", "ui.graph", "screens.form", "features.one.page"],
    "features.one.page": ["/own_library", "/common_library"],
    "features.two": [],
    "features.two.routes": ["ui.graph", "screens.form", "/common_library"],
    "/own_library": [],
    "/common_library": [],
}
FILES = {
    "ui/styles/chips.css": ".second{top:0}",
    "ui/styles/controls.css": ".first{top:0}",
    "features/home/styles.css": ".home{top:0}",
    "features/one/styles.css": ".one{top:0}",
    "features/unlisted/styles.css": ".unlisted{top:0}",
    "screens/form/styles.css": ".form{top:0}",
}


def full(name):
    return name[1:] if name.startswith("/") else f"twelve_chips.{name}".rstrip(".")


@pytest.fixture
def shared_out(tmp_path, monkeypatch):
    features = {"home": Feature(at_start=True), "one": Feature(), "two": Feature()}
    for module in (bundles, bytecode):
        monkeypatch.setattr(module, "FEATURES", features)
    monkeypatch.setattr(bundles, "REGISTRY", {})
    monkeypatch.setattr(paths, "PACKAGE", tmp_path)
    monkeypatch.setattr(bundles, "compact_css", str)
    monkeypatch.setattr(
        bundles,
        "word_files",
        lambda lang: {
            tmp_path / "ui": {"yes": lang},
            tmp_path / "screens/form": {"name": lang},
            tmp_path / "features/one": {"page": lang, "start": {"button": lang}},
        },
    )
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    code = base64.b64encode(b"code").decode()
    return bundles.bundle_files(
        {
            full(name): Module(full(name), code, [(full(each), "") for each in imported])
            for name, imported in IMPORTS.items()
        }
    )


def modules_in(archive):
    return packing.unpack(archive).keys() - {"bundle.json"}


def contents(shared_out, bundle):
    return json.loads(packing.unpack(shared_out.fetched[f"{bundle}.zip"])["bundle.json"])


def test_each_module_that_is_used_is_in_one_bundle_chosen_by_its_users(shared_out):
    found = {name: modules_in(file) for name, file in shared_out.fetched.items() if ".zip" in name}
    wanted = {
        "one.zip": ["features.one.routes", "features.one.page", "/own_library"],
        "two.zip": ["features.two.routes"],
        "shared-ui.zip": ["ui.graph"],
        "shared-form.zip": ["screens.form"],
        "shared-libraries.zip": ["/common_library"],
        "shared-screens.zip": ["screens"],
    }
    assert found == {bundle: set(map(full, names)) for bundle, names in wanted.items()}
    elsewhere = set().union(*found.values(), [full("ui.unused")])
    assert modules_in(shared_out.game) == set(map(full, IMPORTS)) - elsewhere


def test_a_feature_needs_the_shared_bundles_that_it_imports_from_and_no_other_feature(shared_out):
    shared = {"shared-ui", "shared-screens", "shared-form", "shared-libraries"}
    assert set(shared_out.needs["two"]) == {"two", *shared}
    assert shared_out.needs["start"] == ["start"]
    assert "home" not in shared_out.needs


def test_a_package_learns_of_its_other_archives_before_their_modules_are_imported(shared_out):
    steps = dict(contents(shared_out, "one")["imports"])
    assert (steps[full("ui")], steps[full("features.one")]) == (["shared-ui"], ["one"])
    order = ["ui", "ui.graph", "features.one.page", "features.one.routes"]
    assert [name for name in steps if name in map(full, order)] == [*map(full, order)]


def test_words_go_with_their_folder_a_language_apart_and_the_start_table_with_the_start(shared_out):
    words = {name: json.loads(file) for name, file in shared_out.fetched.items() if ".ru." in name}
    assert words == {
        "start.ru.json": {"yes": "ru", "button": "ru"},
        "shared-form.ru.json": {"name": "ru"},
        "one.ru.json": {"page": "ru"},
    }


def test_styles_go_with_their_folder_and_the_shared_ones_come_first(shared_out):
    at_start = "".join(sheet.read_text() for sheet in shared_out.sheets)
    assert at_start == ".first{top:0}.second{top:0}.home{top:0}"
    styles = [contents(shared_out, name)["styles"] for name in ("one", "two", "shared-form")]
    assert styles == [".one{top:0}", "", ".form{top:0}"]


def keys_named_in(source):
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return {
        node.value
        for call in calls
        if call.args and ast.unparse(call.func).split(".")[-1] in ("words", "phrase")
        for node in ast.walk(call.args[0])
        if isinstance(node, ast.Constant)
    }


def test_every_word_that_a_fetched_module_names_comes_with_each_feature_that_imports_it():
    sources = bytecode.game_sources()
    built = bundles.bundle_files(bytecode.compile_all(sources))
    words = {
        name.removesuffix(".en.json"): json.loads(file).keys()
        for name, file in built.fetched.items()
        if name.endswith(".en.json")
    }
    named = {
        name.removesuffix(".zip"): {
            key
            for path in modules_in(file)
            for key in keys_named_in(sources.get(path.removesuffix("c"), ""))
        }
        for name, file in built.fetched.items()
        if name.endswith(".zip")
    }
    assert "review.moves" in named["review"]
    lacking = {}
    for feature, needs in built.needs.items():
        absent = set().union(*(words[each] for each in words if each not in ("start", *needs)))
        if keys := absent & set().union(*(named.get(each, ()) for each in needs)):
            lacking[feature] = keys
    assert not lacking
