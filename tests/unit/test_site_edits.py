import pytest

from twelve_chips.site.errors import SiteError
from twelve_chips.site.runtime import vendor
from twelve_chips.site.runtime.edits import WHOLE_FILE, Edit, edited


def test_edits_change_their_own_files_only():
    files = {"a.js": "one two", "b.py": "one", "c.py": "one"}
    edits = [Edit("a.js", "", {"one": "1", "two": "2"}), Edit("b.py", "", {WHOLE_FILE: "pass"})]
    assert edited(files, edits) == {"a.js": "1 2", "b.py": "pass", "c.py": "one"}
    assert files["a.js"] == "one two"


def test_every_edit_that_does_not_fit_exactly_once_is_reported_with_its_reason():
    edits = [
        Edit("core.js", "First reason.", {"absent": ""}),
        Edit("core.js", "It fits.", {"once": ""}),
        Edit("core.js", "Second reason.", {"twice": ""}),
        Edit("moved.py", "Third reason.", {WHOLE_FILE: ""}),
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


@pytest.mark.parametrize("script", vendor.PYODIDE_SCRIPTS)
def test_the_runtime_keeps_its_guards_for_ios(script):
    assert b"/iPad|iPhone|iPod/" in vendor.scripts()[script]
