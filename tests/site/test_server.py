import mimetypes
import subprocess
import sys
import threading
from urllib.request import ProxyHandler, build_opener

import pytest

from twelve_chips.site import paths
from twelve_chips.site.server import open_server


def build_py(*arguments):
    command = [sys.executable, paths.ROOT / "build.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("name", "expected"),
    [("a.js", "text/javascript"), ("a.mjs", "text/javascript"), ("a.wasm", "application/wasm")],
)
def test_types_do_not_come_from_the_system(tmp_path, monkeypatch, name, expected):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    (tmp_path / name).touch()
    with open_server(tmp_path, 0) as server:
        threading.Thread(target=server.handle_request).start()
        address = f"http://127.0.0.1:{server.server_port}/{name}"
        with build_opener(ProxyHandler({})).open(address) as response:
            assert response.headers["Content-Type"] == expected


def test_it_binds_to_loopback_and_says_when_the_port_is_taken(tmp_path):
    with open_server(tmp_path, 0) as server:
        host, port = server.socket.getsockname()
        done = build_py("play", "--no-browser", "--port", str(port))
    assert host == "127.0.0.1"
    assert done.returncode == 1
    assert done.stderr.startswith(f"Port {port} is already in use")


@pytest.mark.parametrize("port", ["70000", "eighty", "-1"])
def test_a_bad_port_is_named(port):
    done = build_py("play", f"--port={port}")
    assert done.returncode == 2
    assert f"'{port}' is not a port" in done.stderr
