"""The built site, hosts for it, and a watch on every page for errors and foreign requests."""

import os
import shutil
from itertools import count
from urllib.parse import urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from luck import seeding_script
from relays import ONLY_LOOPBACK, is_loopback
from static_host import StaticHost, read_site
from twelve_chips.site.build import builder
from twelve_chips.site.testing import system_chromium
from twelve_chips.site.tools import npm, pins

# Python takes a while to start on a busy machine, and a passing check does not wait this long.
expect.set_options(timeout=30_000)
# Painting the garden without a graphics card would take a third of the tests' time. A transparent
# page is still styled, laid out and pressed. The checks of looks and the site's tests do paint.
UNPAINTED = """{
  window.unpainted = new CSSStyleSheet();
  unpainted.replaceSync(":root { opacity: 0 }");
  document.adoptedStyleSheets.push(unpainted);
}"""


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder = shared / "site"
    with FileLock(shared / "site.lock"):
        if not folder.exists():
            builder.build(folder)
    return folder


@pytest.fixture(scope="session")
def site_files(site_folder):
    return read_site(site_folder)


@pytest.fixture(scope="session")
def site_url(site_files):
    # As GitHub Pages does; it spares the service worker a second download.
    host = StaticHost(site_files, headers={"Cache-Control": "max-age=600"})
    yield host.url
    host.stop()


@pytest.fixture
def own_origins(request):
    if "site_url" not in request.fixturenames:
        return set()
    return {urlsplit(request.getfixturevalue("site_url")).netloc}


@pytest.fixture
def serve(own_origins):
    """Starts a StaticHost, on an origin of its own, for this test alone."""
    hosts = []

    def start(files, **options):
        hosts.append(StaticHost(files, **options))
        own_origins.add(urlsplit(hosts[-1].url).netloc)
        return hosts[-1]

    yield start
    for host in hosts:
        host.stop()


@pytest.fixture(scope="session")
def axe_source():
    return npm.files_of(pins.AXE)["axe.min.js"].decode()


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # The shell draws no browser round the page, and a test ends before optimised code pays off.
    return browser_type_launch_args | {
        "executable_path": shutil.which("chromium-headless-shell") or system_chromium(),
        "args": [ONLY_LOOPBACK, "--js-flags=--liftoff-only"],
    }


@pytest.fixture
def whole_browser(browser_type_launch_args):
    """Launch arguments for what the shell lacks, such as installing."""
    return browser_type_launch_args | {"executable_path": system_chromium(), "channel": "chromium"}


@pytest.fixture
def new_context(new_context, request, own_origins, serve):
    # It asks for `serve` so that the hosts outlive the watch: their end would log errors.
    errors, addresses, sockets = [], [], []
    is_of_the_site, numbers = request.path.parent.name == "site", count()

    def watched(**options):
        if not is_of_the_site and "site_url" in request.fixturenames:
            # That host never stops, and filling the offline copy costs as much as the start.
            options.setdefault("service_workers", "block")
        context = new_context(**options)
        if not is_of_the_site:
            context.add_init_script(UNPAINTED)
        if not request.node.get_closest_marker("unseeded"):
            luck = request.config.getoption("luck")
            context.add_init_script(seeding_script(luck, request.node.nodeid, next(numbers)))
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        context.on("weberror", lambda event: errors.append(event.error.stack or str(event.error)))
        context.on("request", lambda sent: addresses.append(urlsplit(sent.url)))
        context.on("page", lambda page: page.on("websocket", lambda line: sockets.append(line.url)))
        return context

    yield watched
    foreign = [each.geturl() for each in addresses if each.netloc not in {"", *own_origins}]
    assert not foreign, f"requests to another origin: {foreign}"
    may_connect = request.node.get_closest_marker("uses_relays")
    assert all(may_connect and is_loopback(url) for url in sockets), f"sockets to {sockets}"
    if not request.node.get_closest_marker("expects_errors"):
        assert not errors, "errors in the page:\n" + "\n".join(errors)
