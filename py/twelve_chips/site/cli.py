"""The command lines: `build.py` and the installed `twelve-chips`."""

import argparse
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path

from twelve_chips.site import paths, testing
from twelve_chips.site.build.builder import build
from twelve_chips.site.errors import SiteError
from twelve_chips.site.relays import check_relays
from twelve_chips.site.runtime import stock
from twelve_chips.site.server import LOOPBACK, open_server

# Saved matches belong to an address, so the port does not change by itself.
DEFAULT_PORT = 8012


def build_command() -> None:
    parser = argparse.ArgumentParser(prog="build.py", description="Build Twelve Chips.")
    commands = parser.add_subparsers(dest="command")
    write = commands.add_parser("build", help="write the site to dist/ (the default)")
    write.add_argument("--to", type=Path, metavar="FOLDER", help="write it there instead")
    play = commands.add_parser("play", help="build, serve and open the game")
    _add_play_options(play)
    for each in (parser, write, play):
        each.add_argument(
            "--stock-runtime",
            action="store_true",
            default=argparse.SUPPRESS,
            help="for debugging: use Pyodide and PyScript as published, with none of our changes",
        )
    test = commands.add_parser("test", help="run every check, in a virtual environment of its own")
    test.add_argument(
        "--quick",
        action="store_true",
        help="only the static checks and the tests that need no browser",
    )
    test.add_argument(
        "--with-deps",
        action="store_true",
        help="if a browser is downloaded, also install its system libraries (this uses sudo)",
    )
    relays = commands.add_parser(
        "relays", help="play a scripted match on each relay, and print those that carried it"
    )
    relays.add_argument("urls", nargs="*", metavar="URL", help="default: those of the site")
    options = parser.parse_args()
    if "stock_runtime" in options:
        os.environ[stock.VARIABLE] = "1"
    if options.command == "play":
        _run(lambda: _play(paths.DIST, options))
    elif options.command == "relays":
        _run(lambda: check_relays(options.urls))
    elif options.command == "test":
        _run(lambda: testing.run_checks(quick=options.quick, with_deps=options.with_deps))
    else:
        _run(lambda: _build(getattr(options, "to", None) or paths.DIST))


def play_command() -> None:
    parser = argparse.ArgumentParser(prog="twelve-chips", description="Play Twelve Chips.")
    _add_play_options(parser)
    options = parser.parse_args()
    # An editable install has no packaged site, but it has the checkout.
    site = paths.PACKAGED_SITE if paths.PACKAGED_SITE.is_dir() else paths.DIST
    _run(lambda: _play(site, options))


def _add_play_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, metavar="N", help="default: %(default)s"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number up to 65535")
    return int(text)


def _run(command: Callable[[], None]) -> None:
    try:
        command()
    except (SiteError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _build(folder: Path) -> None:
    if not paths.CACHE.exists():
        print("The first build takes about two minutes; later ones, a few seconds.", flush=True)
    build(folder)
    print(f"Wrote {folder}", flush=True)


def _play(site: Path, options: argparse.Namespace) -> None:
    with open_server(site, options.port) as server:
        if site == paths.DIST:
            _build(site)
        address = f"http://{LOOPBACK}:{server.server_port}/"
        print(f"Twelve Chips is at {address} (Ctrl+C stops it)", flush=True)
        if not options.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()
