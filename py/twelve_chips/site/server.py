"""A static server for this machine alone."""

import errno
import socketserver
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from os import PathLike
from pathlib import Path
from typing import Any

from twelve_chips.site.errors import SiteError

LOOPBACK = "127.0.0.1"
# Not from `mimetypes`: on Windows that reads the registry, which may call a script plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
}


def content_type(path: str | PathLike[str]) -> str:
    return TYPES.get(Path(path).suffix, "application/octet-stream")


class Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: str | PathLike[str]) -> str:
        return content_type(path)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        self.send_header("Access-Control-Allow-Origin", "*")  # For sandboxed frames, as Pages does.
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    # On Windows, address reuse would let two servers share a port in silence.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def server_bind(self) -> None:
        # HTTPServer also looks up the machine's name, which can take many seconds.
        socketserver.TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is not an error.
            super().handle_error(request, client_address)


def open_server(folder: Path, port: int) -> Server:
    try:
        return Server((LOOPBACK, port), partial(Handler, directory=str(folder)))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SiteError(
                f"Port {port} is already in use. If the game is running there, open "
                f"http://{LOOPBACK}:{port}/ in your browser; or choose another port with --port N."
            ) from error
        raise SiteError(
            f"Could not listen on port {port}: {error.strerror}. Choose another with --port N."
        ) from error
