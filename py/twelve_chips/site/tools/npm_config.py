"""The user's npm settings, read as npm reads them, on a machine that may have no npm."""

import base64
import os
import re
import shutil
import ssl
import urllib.request
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

from twelve_chips.site import paths
from twelve_chips.site.errors import SiteError

DEFAULT_REGISTRY = "https://registry.npmjs.org/"


def _setting_name(variable: str) -> str:
    """As in npm, a registry's own key keeps its case, and a leading underscore stays."""
    name = variable[len("npm_config_") :]
    return name if name.startswith("//") else (name[:1] + name[1:].replace("_", "-")).lower()


def _global_file(settings: dict[str, str]) -> Path | None:
    """Under npm's prefix, which is by default where Node.js is installed."""
    if named := settings.get("globalconfig"):
        return Path(named).expanduser()
    prefix = settings.get("prefix") or os.environ.get("PREFIX")
    if not prefix and (node := shutil.which("node")):
        prefix = str(Path(node).resolve().parents[0 if os.name == "nt" else 1])
    return Path(prefix).expanduser() / "etc" / "npmrc" if prefix else None


def read_settings() -> dict[str, str]:
    """Each overrides the last: the global npmrc, the user's, the project's, the environment."""
    environment = {
        _setting_name(name): value
        for name, value in os.environ.items()
        if name.lower().startswith("npm_config_") and value
    }
    near = _read_npmrc(paths.ROOT / ".npmrc") | environment
    near = _read_npmrc(Path(near.get("userconfig") or "~/.npmrc").expanduser()) | near
    global_file = _global_file(near)
    return (_read_npmrc(global_file) if global_file else {}) | near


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
        user, password = (settings.get(f"{place}:{key}") for key in ("username", "_password"))
        if user and password:
            return f"Basic {base64.b64encode(user.encode() + b':' + _decoded(password)).decode()}"
        place = place[: place.rindex("/", 0, -1) + 1]
    return ""


def _decoded(password: str) -> bytes:
    try:
        return base64.b64decode(password + "==")
    except ValueError:
        raise SiteError("npm's `_password` setting must be in base64.") from None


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
    if settings.get("strict-ssl") == "false":
        # Each download is still checked against its pinned hash.
        trust.check_hostname, trust.verify_mode = False, ssl.CERT_NONE
    return urllib.request.build_opener(
        urllib.request.ProxyHandler(proxies), urllib.request.HTTPSHandler(context=trust)
    )
