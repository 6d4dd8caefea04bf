"""Puts the static site together."""

from pathlib import Path

from twelve_chips.site import paths
from twelve_chips.site.build import bytecode, embedding, licenses, page, runtime_files, workshop
from twelve_chips.site.build.art import art_file
from twelve_chips.site.build.bundles import bundle_files
from twelve_chips.site.build.features import feature_values
from twelve_chips.site.build.linker import linked
from twelve_chips.site.build.payload import Payload, entry
from twelve_chips.site.errors import SiteError
from twelve_chips.site.runtime import stock
from twelve_chips.site.tools.cache import digest, write_atomically

KEPT_OFFLINE = ("manifest.webmanifest", "art/icon.svg", "art/icon-192.png")
FETCHED_WHEN_NEEDED = ("bots/model/*.bin", "features/*/*.txt")
# A browser keeps its own copy of an installed icon.
ONLINE_ONLY = ("art/preview.png", "art/icon-512.png", "art/icon-maskable.png")


def build(folder: Path) -> None:
    _write(folder, site_files(bytecode.game_sources()))


def site_files(sources: dict[str, str]) -> dict[str, bytes]:
    """Every file of the site by its path, for a game of these Python sources."""
    modules = bytecode.compile_all(sources)
    bundles = bundle_files(modules)
    needed = runtime_files.payloads(bundles.library)
    needed["game"] = Payload("twelve_chips.zip.gz", bundles.game)
    needed["art"] = Payload("art.json.gz", art_file())
    data = {
        path.name: Payload(f"{path.name}.gz", path.read_bytes())
        for pattern in FETCHED_WHEN_NEEDED
        for path in sorted(paths.PACKAGE.glob(pattern))
    }
    data |= {name: Payload(f"{name}.gz", content) for name, content in bundles.fetched.items()}
    payloads = [*needed.values(), *data.values()]
    kept = _copies(KEPT_OFFLINE) | runtime_files.stock_files()
    notices = licenses.files()
    settings: dict[str, object] = {
        "files": {role: payload.entry for role, payload in needed.items()},
        "data": {name: payload.entry for name, payload in data.items()},
        "bundles": bundles.needs,
        **runtime_files.settings(),
        "publishedAt": page.published_address(),
    }
    # The one file has no address to invite anyone to, so it is always without relays.
    served = settings | {"relays": feature_values().get("relays", ())}
    first = [each.entry for each in (needed["art"], *runtime_files.first_payloads().values())]
    release = digest([page.site_page(served, bundles.sheets, first).encode(), *kept.values()])
    offline = [each.entry for each in payloads] + [entry(url, kept[url]) for url in kept]
    texts = {
        "index.html": page.site_page(served | {"release": release}, bundles.sheets, first),
        "twelve-chips.html": page.one_file_page(
            settings, bundles.sheets, payloads, "\n\n".join(notices.values())
        ),
        "sw.js": linked("service-worker.js", RELEASE={"id": release, "files": offline}),
        "404.html": page.not_found_page(),
        ".nojekyll": "",
    }
    if stock.is_on():
        del texts["twelve-chips.html"]  # A stock runtime cannot start from inside a page.
    return (
        {url: file for each in payloads for url, file in each.files.items()}
        | kept
        | _copies(ONLINE_ONLY)
        | embedding.files()
        | workshop.files(modules, served, bundles.sheets, first, offline)
        | {name: text.encode() for name, text in (notices | texts).items()}
    )


def _copies(names: tuple[str, ...]) -> dict[str, bytes]:
    return {Path(name).name: (paths.ASSETS / name).read_bytes() for name in names}


def _write(folder: Path, files: dict[str, bytes]) -> None:
    """Replaces an earlier build, and leaves alone what else is in the folder (a CNAME, say)."""
    try:
        for name, content in files.items():
            write_atomically(folder / name, content)
        for old in (folder / "files").glob("[0-9a-f]" * 10):
            for file in old.iterdir():
                if f"files/{old.name}/{file.name}" not in files:
                    file.unlink()
            if not any(old.iterdir()):
                old.rmdir()
    except OSError as error:
        raise SiteError(f"Could not write the site to {folder}: {error}") from error
