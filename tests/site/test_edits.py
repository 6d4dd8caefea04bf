import pytest

from twelve_chips.site.errors import SiteError
from twelve_chips.site.runtime import slimming, trims, vendor
from twelve_chips.site.runtime.edits import Edit, Replacement, edited, fingerprint

ONE = fingerprint("one")


def test_edits_change_their_own_files_only():
    files = {"a.js": "one two", "b.py": "one", "c.py": "one"}
    edits = [Edit("a.js", "", {"one": "1", "two": "2"}), Replacement("b.py", "", ONE, "pass")]
    assert edited(files, edits) == {"a.js": "1 2", "b.py": "pass", "c.py": "one"}
    assert files["a.js"] == "one two"


def test_every_edit_that_does_not_fit_exactly_once_is_reported_with_its_reason():
    edits = [
        Edit("core.js", "First reason.", {"absent": ""}),
        Edit("core.js", "It fits.", {"once": ""}),
        Edit("core.js", "Second reason.", {"twice": ""}),
        Edit("moved.py", "Third reason.", {"a": ""}),
    ]
    with pytest.raises(SiteError) as failure:
        edited({"core.js": "once twice twice"}, edits)
    assert [line.strip() for line in str(failure.value).splitlines()[1:-1]] == [
        "core.js has 'absent' 0 times, not once.",
        "First reason.",
        "core.js has 'twice' 2 times, not once.",
        "Second reason.",
        "moved.py is gone.",
        "Third reason.",
    ]


@pytest.mark.parametrize(
    ("files", "expected"), [({"a.py": "two"}, ONE), ({}, ONE), ({"a.py": "one"}, None)]
)
def test_a_whole_file_is_replaced_or_added_only_over_what_was_expected(files, expected):
    with pytest.raises(SiteError, match=r"a\.py has the fingerprint"):
        edited(files, [Replacement("a.py", "", expected, "pass")])


def test_a_trim_of_a_module_that_is_gone_fails_the_build():
    with pytest.raises(SiteError, match="no longer has argparse,"):
        trims.check(vendor.library_sources().keys() - {"argparse.py"})


def test_slimming_fails_if_an_export_that_the_loader_uses_is_gone():
    script = vendor.scripts()["pyodide.asm.mjs"].decode().replace("___stack_low", "___bottom")
    with pytest.raises(SiteError, match="no longer assigns ___stack_low"):
        slimming.without_unused_exports(script, "")


@pytest.mark.parametrize("script", vendor.PYODIDE_SCRIPTS)
def test_the_runtime_keeps_its_guards_for_ios(script):
    assert b"/iPad|iPhone|iPod/" in vendor.scripts()[script]
