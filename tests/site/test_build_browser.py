"""What the build writes, and the cut library that it gives the page."""

import gzip
import html
import json
import re
import shutil
import struct
import zipfile

import pytest
from playwright.sync_api import expect

from player import play_until
from site_helpers import QUICK_MATCH, probe_site
from twelve_chips.site import paths
from twelve_chips.site.build import builder, bytecode, licenses, packing
from twelve_chips.site.build.page import site_page
from twelve_chips.site.errors import SiteError
from twelve_chips.site.runtime import sandbox, stock, vendor


def test_the_site_carries_its_licences(site_files):
    for name, words in {
        "Pyodide": b"Mozilla Public License",
        "PyScript": b"Apache License",
        "CPython": b"PYTHON SOFTWARE FOUNDATION LICENSE",
        "Nunito": b"SIL OPEN FONT LICENSE",
        "Twelve-Chips": b"MIT License",
    }.items():
        assert words in site_files[f"licenses/{name}.txt"]
        assert words in site_files["twelve-chips.html"]


def test_the_index_of_licences_names_each_text_and_the_one_file_holds_them_all(site_files):
    texts = {name: file.decode() for name, file in site_files.items() if name[:9] == "licenses/"}
    named = set(re.findall(r"[\w.-]+\.txt", texts["licenses/README.txt"]))
    assert named | {"README.txt"} == {name.rpartition("/")[2] for name in texts}
    one_file = html.unescape(site_files["twelve-chips.html"].decode())
    assert [name for name, text in texts.items() if text not in one_file] == []


def test_each_package_inside_pyscript_has_its_notice(site_files):
    [source_map] = [
        file for name, file in vendor.pyscript_files().items() if re.search(r"core-.*\.map", name)
    ]
    sources = " ".join(json.loads(source_map)["sources"])
    packages = set(re.findall(r"node_modules/((?:@[\w-]+/)?[\w-]+)", sources))
    notices = site_files["licenses/PyScript-dependencies.txt"].decode()
    assert "polyscript" in packages
    assert packages <= set(re.findall(r"(?m)^== (\S+)", notices))


def test_a_vendored_wheel_brings_its_licence_or_fails_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "ASSETS", shutil.copytree(paths.ASSETS, tmp_path / "assets"))
    wheel = paths.ASSETS / "vendor/toy-1.0-py3-none-any.whl"
    zipfile.ZipFile(wheel, "w").close()
    with pytest.raises(SiteError, match="holds no licence"):
        licenses.files()
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("toy-1.0.dist-info/licenses/LICENSE", "Play with it.")
    files = licenses.files()
    assert files["licenses/toy.txt"] == "Play with it."
    assert "toy.txt" in files["licenses/README.txt"]


def test_the_game_plays_on_the_stock_runtime(page, serve, monkeypatch):
    monkeypatch.setenv(stock.VARIABLE, "1")
    monkeypatch.setattr("twelve_chips.site.runtime.edits.edited", None)
    host = serve(builder.site_files(bytecode.game_sources()))
    page.goto(host.url + QUICK_MATCH)
    play_until(page, "round-over")
    for name, published in vendor.pyodide_files().items():
        assert host.name_of(f"/{name}") in host.requests
        assert host.files[host.name_of(f"/{name}")] == published


def test_pages_will_serve_every_file_under_a_sub_path(site_files):
    assert ".nojekyll" in site_files
    assert not [name for name in site_files if re.search(r"(^|/)_", name)]
    addresses = re.findall(r'<link [^>]*href="([^"]*)"', site_files["index.html"].decode())
    manifest = json.loads(site_files["manifest.webmanifest"])
    addresses += [icon["src"] for icon in manifest["icons"]]
    assert len(addresses) == 6
    assert set(addresses) <= site_files.keys()


def test_the_link_preview_has_a_whole_address_once_the_site_has_one(site_files, monkeypatch):
    monkeypatch.setenv("TWELVE_CHIPS_URL", "https://me.example/chips/")
    assert 'og:image" content="https://me.example/chips/preview.png"' in site_page({}, [])
    assert struct.unpack(">II", site_files["preview.png"][16:24]) == (1200, 630)


def test_the_bundle_is_bytecode_without_the_tools(site_files):
    [game] = [file for name, file in site_files.items() if name.endswith("twelve_chips.zip.gz")]
    names = packing.unpack(gzip.decompress(game))
    assert "twelve_chips/web/main.pyc" in names
    assert all(name.endswith(".pyc") for name in names)
    assert not {name.split("/")[1] for name in names} & {"site", "lab"}


def test_a_rebuild_drops_old_files_and_keeps_the_owner_s(tmp_path, site_files):
    old = tmp_path / "files" / "0123456789" / "old.js"
    old.parent.mkdir(parents=True)
    old.touch()
    (tmp_path / "CNAME").touch()
    builder.build(tmp_path)
    assert not old.exists()
    assert (tmp_path / "CNAME").exists()
    assert (tmp_path / "sw.js").read_bytes() == site_files["sw.js"]


def test_the_compiler_needs_no_node_and_gives_the_same_bytes_each_time(monkeypatch, site_files):
    """Otherwise each release would have players fetch the unchanged library again."""
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(sandbox, "remembered", lambda _step, _inputs, make: make())
    [library] = [file for name, file in site_files.items() if name.endswith("stdlib.zip.gz")]
    library = gzip.decompress(library)
    sources = {"a.py": "def f(x): return x in {'one', 'two', 'three', 'four', 'five'}"}
    first, second = (sandbox.run_job("compile_modules", sources, library) for _ in range(2))
    assert first["a"]["code"]
    assert first == second


def test_an_import_that_a_player_would_lack_fails_the_build(site_files):
    missing = ["import tempfile", "import numpy", "import twelve_chips.lab", "import pyscript.web"]
    missing += ["from asyncio import open_connection", "from pyscript import display"]
    source = "def rarely():\n    " + "\n    ".join([*missing, "import colorsys"])
    with pytest.raises(SiteError) as failure:
        bytecode.compile_all({"twelve_chips/__init__.py": source})
    assert sorted(re.findall(r"twelve_chips: `(.*?)`", str(failure.value))) == sorted(missing)


def test_the_trimmed_library_still_waits_and_reports_errors(page, serve):
    """Each of these makes the library import something that no start does."""
    files = probe_site("""
import asyncio, copy, datetime, js, pyscript, traceback, warnings
from pyodide.ffi import jsnull
async def check():
    await asyncio.sleep(0.01)
    seen = [await js.Promise.resolve("awaited"), pyscript.document.querySelector("x") is jsnull]
    try:
        copy.deepcoppy
    except AttributeError:
        seen.append("Did you mean: 'deepcopy'" in traceback.format_exc())
    with warnings.catch_warnings(record=True) as caught:
        warnings.warn("careful")
    seen += [len(caught), datetime.date.fromisoformat("2026-01-07").day]
    seen += [copy.copy(ValueError("<é>"))]
    seen += [bytes([239, 187, 191, 208, 185]).decode("utf-8-sig")]
    pyscript.document.getElementById("game").textContent = " ".join(map(str, seen))
js.twelveChipsHost.ready()
asyncio.ensure_future(check()).add_done_callback(lambda done: done.result())
""")
    page.goto(serve(files).url)
    expect(page.locator("#game")).to_have_text("awaited True True 1 7 <é> й")


def test_addresses_and_dates_are_read_without_the_heavy_modules(page, serve):
    files = probe_site("""
import datetime, js, sys, urllib.parse
seen = [urllib.parse.urlsplit("ws://[::1]:80/").hostname, datetime.date(2026, 1, 7).isoformat()]
try:
    urllib.parse.urlsplit("ws://[1.2.3.4]/")
except ValueError:
    seen.append("refused")
js.document.getElementById("game").textContent = " ".join(seen)
js.twelveChipsHost.ready()
""")
    page.goto(serve(files).url)
    expect(page.locator("#game")).to_have_text("::1 2026-01-07 refused")
    [library] = [file for name, file in files.items() if name.endswith("stdlib.zip.gz")]
    assert not {"ipaddress.pyc", "_strptime.pyc"} & packing.unpack(gzip.decompress(library)).keys()
