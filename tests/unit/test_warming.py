"""Imports that are broken off and taken up again leave the modules whole."""

import subprocess
import sys

# In a new interpreter, where the modules have not been imported yet.
WARM_AND_PLAY = """
import sys
from unittest.mock import MagicMock

sys.path[:] = {path!r}
sys.modules["pyscript"] = sys.modules["pyscript.ffi"] = sys.modules["pyodide.ffi"] = MagicMock()
from fake_page import FakePage
from twelve_chips.play.scene import PagePhase
from twelve_chips.web import warming

page = FakePage("players=2&bots=easy&seed=7").play_until("play")
warming.SLICE_SECONDS = 0
warming.Warming(page).shown(PagePhase.PLAY)
slices = 0
while page.timers:
    page.tick()
    slices += 1
modules = set(sys.modules)
page.press("ask-hint").press("show-me").press("continue").play_until("round-over")
print(slices, *(name for name in sys.modules.keys() - modules if "twelve_chips" in name))
"""


def test_slices_import_all_that_a_hint_and_a_result_need():
    script = WARM_AND_PLAY.format(path=sys.path)
    printed = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=120)
    slices, *imported_late = printed.split()
    assert int(slices) > 10
    assert imported_late == []
