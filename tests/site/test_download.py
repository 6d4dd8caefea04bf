"""Fetching the pinned packages, from a registry and a proxy that the test runs itself."""

import base64
import hashlib
import io
import os
import ssl
import tarfile

import pytest

from static_host import StaticHost
from twelve_chips.site import paths
from twelve_chips.site.errors import SiteError
from twelve_chips.site.tools import cache, javascript, npm, npm_config, pins

NAME = "@toy/box/-/box-1.0.0.tgz"


def make_tarball():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        member = tarfile.TarInfo("package/hello.txt")
        member.size = 5
        archive.addfile(member, io.BytesIO(b"hello"))
    return buffer.getvalue()


TARBALL = make_tarball()
BOX = pins.Package("@toy/box", "1.0.0", base64.b64encode(hashlib.sha512(TARBALL).digest()).decode())


@pytest.fixture
def npmrc(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.lower().startswith("npm_config_") or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setattr(paths, "ROOT", tmp_path / "project")
    monkeypatch.setattr(paths, "CACHE", tmp_path / "cache")
    monkeypatch.setenv("NPM_CONFIG_USERCONFIG", str(tmp_path / "npmrc"))
    monkeypatch.setenv("PREFIX", str(tmp_path))
    return tmp_path / "npmrc"


@pytest.fixture
def registry(npmrc):
    host = StaticHost({NAME: TARBALL}, prefix="/npm/")
    npmrc.write_text(f"; a mirror\r\nregistry = {host.url.rstrip('/')} # ours\r\n")
    yield host
    host.stop()


def test_a_package_is_downloaded_once(registry):
    assert npm.files_of(BOX) == npm.files_of(BOX) == {"hello.txt": b"hello"}
    assert registry.requests == [NAME]


def test_a_damaged_cached_copy_is_downloaded_again(registry):
    npm.files_of(BOX)
    (paths.CACHE / "downloads" / BOX.tarball).write_bytes(TARBALL[:-9])
    assert npm.files_of(BOX) == {"hello.txt": b"hello"}


@pytest.mark.parametrize(
    ("fault", "cause"), [("missing", "404"), ("cut", "Could not download"), ("altered", "hash")]
)
def test_a_failure_names_the_file_and_what_to_do(registry, fault, cause):
    registry.faults[NAME] = fault
    with pytest.raises(SiteError) as failure:
        npm.files_of(BOX)
    for words in (cause, registry.url + NAME, "NPM_CONFIG_REGISTRY", str(paths.CACHE)):
        assert words in str(failure.value)
    assert not paths.CACHE.exists()


@pytest.mark.parametrize("variable", ["npm_config_proxy", "http_proxy"])
def test_a_proxy_is_used(registry, monkeypatch, variable):
    proxy = StaticHost(registry.files, prefix="/npm/")
    monkeypatch.setenv(variable, proxy.origin)
    npm.files_of(BOX)
    proxy.stop()
    assert (proxy.requests, registry.requests) == ([NAME], [])


def test_noproxy_goes_direct(registry, monkeypatch):
    proxy = StaticHost({})
    monkeypatch.setenv("npm_config_proxy", proxy.origin)
    monkeypatch.setenv("npm_config_noproxy", "example.org, 127.0.0.1")
    npm.files_of(BOX)
    proxy.stop()
    assert (proxy.requests, registry.requests) == ([], [NAME])


def request_for_box():
    return npm_config.request_for(BOX.name, BOX.tarball, npm_config.read_settings())


def test_the_environment_beats_the_file_and_a_scope_beats_both(npmrc, monkeypatch):
    assert request_for_box().full_url == npm_config.DEFAULT_REGISTRY + NAME
    npmrc.write_text("registry=https://file.example/")
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", "https://environment.example")
    assert request_for_box().host == "environment.example"
    npmrc.write_text("@toy:registry=https://scope.example/")
    assert request_for_box().host == "scope.example"


def test_a_token_goes_only_to_its_own_registry(npmrc, monkeypatch):
    monkeypatch.setenv("TOKEN", "made-up")
    npmrc.write_text("registry=https://a.example/npm/all/\n//a.example/npm/:_authToken=${TOKEN}")
    assert request_for_box().unredirected_hdrs == {"Authorization": "Bearer made-up"}
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", "https://b.example/npm/")
    assert not request_for_box().has_header("Authorization")


def test_a_password_is_kept_out_of_the_printed_address(npmrc):
    npmrc.write_text("registry=https://me:made-up@a.example/")
    assert request_for_box().full_url == f"https://a.example/{NAME}"
    assert request_for_box().get_header("Authorization") == "Basic bWU6bWFkZS11cA=="


def test_a_username_goes_with_its_password(npmrc):
    place = "//a.example/"
    npmrc.write_text(f"registry=https:{place}\n{place}:username=me\n{place}:_password=bWFkZS11cA")
    assert request_for_box().get_header("Authorization") == "Basic bWU6bWFkZS11cA=="


def test_a_token_in_the_environment_keeps_its_spelling(npmrc, monkeypatch):
    npmrc.write_text("registry=https://a.example/my_Mirror/")
    monkeypatch.setenv("npm_config_//a.example/my_Mirror/:_authToken", "made-up")
    assert request_for_box().get_header("Authorization") == "Bearer made-up"


def test_the_global_file_is_read_and_gives_way_to_the_users(npmrc):
    (npmrc.parent / "etc").mkdir()
    (npmrc.parent / "etc/npmrc").write_text("registry=https://global.example/")
    assert request_for_box().host == "global.example"
    npmrc.write_text("registry=https://user.example/")
    assert request_for_box().host == "user.example"


@pytest.mark.parametrize(
    ("strict", "mode"), [("true", ssl.CERT_REQUIRED), ("false", ssl.CERT_NONE)]
)
def test_strict_ssl_is_followed(strict, mode):
    handlers = npm_config.opener_for("a.example", {"strict-ssl": strict}).handlers
    assert [each._context.verify_mode for each in handlers if hasattr(each, "_context")] == [mode]


def test_a_damaged_step_result_is_made_again(npmrc):
    assert cache.remembered("step", [b"in"], lambda: b"first") == b"first"
    assert cache.remembered("step", [b"in"], lambda: b"second") == b"first"
    [stored] = (paths.CACHE / "steps" / "step").iterdir()
    stored.write_bytes(stored.read_bytes()[:-1])
    assert cache.remembered("step", [b"in"], lambda: b"third") == b"third"


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
@pytest.mark.parametrize("machine", ["x86_64", "AMD64", "aarch64", "ARM64"])
def test_every_common_machine_has_a_pinned_compiler(monkeypatch, system, machine):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", system)
        patch.setattr("platform.machine", lambda: machine)
        patch.setattr("platform.libc_ver", lambda: ("glibc", "2.36"))
        package = pins.DENO[javascript.deno_platform()]
        minifier = pins.ESBUILD[javascript.npm_platform()]
    assert len(base64.b64decode(package.sha512)) == len(base64.b64decode(minifier.sha512)) == 64
