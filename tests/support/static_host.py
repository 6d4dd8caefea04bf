"""A plain static host on loopback, under a sub-path, that can be told to misbehave."""

import threading
from gzip import compress
from http.server import BaseHTTPRequestHandler
from urllib.parse import urlsplit

from twelve_chips.site.server import LOOPBACK, Server, content_type

COMPRESSED_TYPES = (".html", ".js", ".mjs", ".wasm", ".json", ".svg", ".css")


def read_site(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


class StaticHost:
    """Serves `files` by name. `faults` maps a name to missing, cut, short, altered or stalled."""

    def __init__(self, files, *, prefix="/games/12 chips/", headers=None, gzip=False):
        self.files = dict(files)
        self.prefix = prefix.replace(" ", "%20")
        self.headers = headers or {}
        self.packed = {
            name: compress(content)
            for name, content in self.files.items()
            if gzip and name.endswith(COMPRESSED_TYPES)
        }
        self.faults = {}
        self.redirects = False
        self.requests = []
        self.bytes_sent = {}
        self.port = 0
        self.start()

    @property
    def origin(self):
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def url(self):
        return self.origin + self.prefix

    def name_of(self, file):
        """The full name of the one file whose name ends like this."""
        [name] = [name for name in self.files if name.endswith(file)]
        return name

    def start(self):
        self.stopped = threading.Event()
        self._server = Server((LOOPBACK, self.port), _Handler)
        self._server.host = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        if not self.stopped.is_set():
            self.stopped.set()
            self._server.shutdown()
            self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        path = urlsplit(self.path).path
        if host.redirects and f"{path}/" == host.prefix:
            self.send_response(301)
            self.send_header("Location", host.prefix)
            self.send_header("Content-Length", "0")
            self.end_headers()
            return
        name = "" if f"{path}/" == host.prefix else path.removeprefix(host.prefix)
        name += "index.html" if not name or name.endswith("/") else ""
        host.requests.append(name)
        fault = host.faults.get(name)
        if fault == "missing":
            self.send_error(404)
            return
        # As GitHub Pages does.
        status, name = (200, name) if name in host.files else (404, "404.html")
        if name not in host.files:
            self.send_error(404)
            return
        body = host.packed.get(name, host.files[name])
        half = len(body) // 2
        if fault == "short":
            body = body[:half]
        if fault == "altered":
            body = body[:half] + bytes([body[half] ^ 1]) + body[half + 1 :]
        self.send_response(status)
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(body)))
        if name in host.packed:
            self.send_header("Content-Encoding", "br" if name.endswith(".br") else "gzip")
        for header, value in host.headers.items():
            self.send_header(header, value)
        self.end_headers()
        host.bytes_sent[name] = len(body)
        if self.command == "GET":
            self.wfile.write(body[:half] if fault in ("cut", "stalled") else body)
        if fault == "stalled":
            host.stopped.wait()

    def do_POST(self):
        """Sends the body back marked as Brotli, so that the browser's own decoder unpacks it."""
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.send_header("Content-Encoding", "br")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_HEAD = do_GET  # noqa: N815 - the base class asks for this name

    def log_message(self, *args):
        pass
