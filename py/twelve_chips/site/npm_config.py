"""The user's npm settings, read as npm reads them, on a machine that may have no npm."""

import base64
import os
import re
import ssl
import urllib.request
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

from twelve_chips.site import paths

DEFAULT_REGISTRY = "https://registry.npmjs.org/"


def read_settings() -> dict[str, str]:
    """The environment overrides the project's .npmrc, which overrides the user's."""
    environment = {
        name.lower().removeprefix("npm_config_").replace("_", "-"): value
        for name, value in os.environ.items()
        if name.lower().startswith("npm_config_") and value
    }
    user_file = Path(environment.get("userconfig") or Path.home() / ".npmrc")
    return _read_npmrc(user_file) | _read_npmrc(paths.ROOT / ".npmrc") | environment


def _read_npmrc(path: Path) -> dict[str, str]:
    settings = {}
    with suppress(OSError):
        for line in path.read_text("utf-8-sig", errors="replace").splitlines():
            name, equals, value = line.strip().partition("=")
            if equals and not name.startswith(("#", ";")):
                value = re.sub(r"\s[#;].*", "", value).strip().strip("\"'")
                settings[name.strip()] = re.sub(
                    r"\$\{(\w+)\}", lambda found: os.environ.get(found[1], ""), value
                )
    return settings


def request_for(package: str, tarball: str, settings: dict[str, str]) -> urllib.request.Request:
    """The request for a tarball. Its address holds no password, so it is safe to print."""
    scope = package.partition("/")[0]
    registry = settings.get(f"{scope}:registry") or settings.get("registry") or DEFAULT_REGISTRY
    address = urlsplit(registry)
    login, _, host = address.netloc.rpartition("@")
    place = f"//{host}{address.path.rstrip('/')}/"
    request = urllib.request.Request(f"{address.scheme}:{place}{package}/-/{tarball}")
    if login:
        authorization = f"Basic {base64.b64encode(unquote(login).encode()).decode()}"
    else:
        authorization = _saved_authorization(place, settings)
    if authorization:
        # A registry may redirect to a file store, which must not see the token.
        request.add_unredirected_header("Authorization", authorization)
    return request


def _saved_authorization(place: str, settings: dict[str, str]) -> str:
    while place.count("/") >= 3:
        for key, scheme in (("_authToken", "Bearer"), ("_auth", "Basic")):
            if secret := settings.get(f"{place}:{key}"):
                return f"{scheme} {secret}"
        place = place[: place.rindex("/", 0, -1) + 1]
    return ""


def opener_for(host: str, settings: dict[str, str]) -> urllib.request.OpenerDirector:
    proxies = urllib.request.getproxies()
    proxy = settings.get("https-proxy") or settings.get("proxy")
    if proxy and proxy not in ("null", "false"):
        proxies |= {"http": proxy, "https": proxy}
    direct = [name.strip().lstrip(".") for name in settings.get("noproxy", "").split(",")]
    if any(name and f".{host}".endswith(f".{name}") for name in direct):
        proxies = {}
    trust = ssl.create_default_context()
    if cafile := settings.get("cafile"):
        trust.load_verify_locations(Path(cafile).expanduser())
    return urllib.request.build_opener(
        urllib.request.ProxyHandler(proxies), urllib.request.HTTPSHandler(context=trust)
    )
