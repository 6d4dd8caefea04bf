"""The wheel: built here, installed where there is no checkout, no Node and no registry."""

import os
import re
import subprocess
import sys
import venv

from site_helpers import QUICK_MATCH, expect_playable
from twelve_chips.site import paths


def test_the_installed_command_serves_the_whole_game(page, own_origins, site_files, tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    build = ["wheel", "--no-build-isolation", "--no-index", "--wheel-dir", tmp_path, paths.ROOT]
    subprocess.run([*pip, *build], check=True)
    [wheel] = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env")
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    bare = {name: os.environ[name] for name in ["SYSTEMROOT"] if name in os.environ}
    install = ["--python", tmp_path / "env", "install", "--no-index", wheel]
    subprocess.run([*pip, *install], check=True, env=bare)

    bot = (
        "from twelve_chips import *; from twelve_chips.bots import make_bot; m = Match(Rules(), 1)"
    )
    bot += "; m.apply(make_bot('master').choose(m.view(m.round.to_move)))"
    subprocess.run([programs / "python", "-c", bot], check=True, cwd=tmp_path, env=bare)

    command = [programs / "twelve-chips", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, env=bare, stdout=subprocess.PIPE) as server:
        try:
            address = re.search(r"http://(\S+)/", server.stdout.readline().decode())
            own_origins.add(address[1])
            page.goto(address[0] + QUICK_MATCH)
            expect_playable(page)
            for name, content in site_files.items():
                assert page.request.get(address[0] + name).body() == content, name
            page.goto("about:blank")
        finally:
            server.terminate()
