"""Downloads pinned npm packages, checks their hashes and reads files from them."""

import base64
import hashlib
import http.client
import io
import tarfile
from pathlib import Path
from urllib.parse import urlsplit

from twelve_chips.site import paths
from twelve_chips.site.errors import SiteError
from twelve_chips.site.tools import npm_config
from twelve_chips.site.tools.cache import digest, write_atomically
from twelve_chips.site.tools.pins import Package

SILENCE_SECONDS = 60


def files_of(package: Package) -> dict[str, bytes]:
    """Every file of the package, by its path inside it."""
    files = {}
    with tarfile.open(fileobj=io.BytesIO(_tarball(package))) as archive:
        for member in archive:
            if member.isfile() and (stream := archive.extractfile(member)):
                files[member.name.partition("/")[2]] = stream.read()
    return files


def install(package: Package, folder: Path | None = None) -> Path:
    """Unpacks the package once, by default into the cache, and returns its folder."""
    folder = folder or paths.CACHE / "tools" / package.name / package.version
    receipt = folder / f".{digest([package.sha512.encode()])}"
    if not receipt.exists():
        for name, content in files_of(package).items():
            write_atomically(folder / name, content, mode=0o755)
        receipt.touch()
    return folder


def _tarball(package: Package) -> bytes:
    path = paths.CACHE / "downloads" / package.tarball
    if path.is_file() and _sha512(content := path.read_bytes()) == package.sha512:
        return content
    content = _download(package, path)
    write_atomically(path, content)
    return content


def _download(package: Package, destination: Path) -> bytes:
    settings = npm_config.read_settings()
    print(f"Downloading {package.name} {package.version}", flush=True)
    source = "the npm registry"
    try:
        request = npm_config.request_for(package.name, package.tarball, settings)
        source = request.full_url
        opener = npm_config.opener_for(urlsplit(source).hostname or "", settings)
        with opener.open(request, timeout=SILENCE_SECONDS) as response:
            content: bytes = response.read()
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise SiteError(
            f"Could not download {package.tarball} from {source}: {error}\n"
            "Check your connection and your npm registry, proxy and cafile settings (.npmrc, "
            "NPM_CONFIG_REGISTRY, HTTPS_PROXY), then run the command again.\n"
            f"Or fetch the file elsewhere and save it as {destination}"
        ) from error
    if (found := _sha512(content)) != package.sha512:
        raise SiteError(
            f"{package.tarball} from {source} failed its hash check, so it was not used.\n"
            f"  expected sha512-{package.sha512}\n  received sha512-{found}\n"
            "Run the command again. If it fails again, your registry or proxy alters the file: "
            f"set NPM_CONFIG_REGISTRY to another registry, or save a good copy as {destination}"
        )
    return content


def _sha512(content: bytes) -> str:
    return base64.b64encode(hashlib.sha512(content).digest()).decode()
