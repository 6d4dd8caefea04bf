"""The notices of all the software that the site holds."""

import json
import re
import zipfile
from pathlib import Path

from twelve_chips.site import paths
from twelve_chips.site.build.templates import asset, fill
from twelve_chips.site.errors import SiteError
from twelve_chips.site.runtime import vendor
from twelve_chips.site.tools import npm, pins
from twelve_chips.site.tools.codemirror import CODEMIRROR

# The Mozilla licence asks for the source of what we change.
_CHANGES = ("edits.py", "trims.py", "slimming.py", "wasm.py", "jobs/find_codec_tables.py")


def files() -> dict[str, str]:
    """Each text by its path in the site, with the index first."""
    wheels = sorted((paths.ASSETS / "vendor").glob("*.whl"))
    from_wheels = {f"{wheel.name.partition('-')[0]}.txt": _notice_in(wheel) for wheel in wheels}
    stored = sorted((paths.ASSETS / "licenses").glob("*.txt"))
    texts = {path.name: path.read_text("utf-8") for path in stored} | from_wheels
    index = fill(
        texts.pop("README.txt"),
        pyodide=pins.PYODIDE.version,
        pyscript=pins.PYSCRIPT.version,
        python=json.loads(vendor.pyodide_files()["pyodide-lock.json"])["info"]["python"],
        wheels="".join(
            f"{wheel.stem}, compiled to bytecode    {name}\n\n"
            for wheel, name in zip(wheels, from_wheels, strict=True)
        ),
    )
    noble = map(_notice_of, pins.NOBLE)
    qr_notice = asset("vendor/qrcodegen.py").partition("\n\n")[0]
    texts = {
        "README.txt": index,
        "Twelve-Chips.txt": (paths.ROOT / "LICENSE").read_text("utf-8"),
        "PyScript.txt": vendor.pyscript_files()["LICENSE"].decode(),
        "noble.txt": "\n\n".join(noble),
        "CodeMirror.txt": "\n\n".join(map(_notice_of, CODEMIRROR)),
        "QR-Code-generator.txt": re.sub(r"(?m)^# ?", "", qr_notice).strip() + "\n",
        **texts,
    }
    for name in _CHANGES:
        source = paths.PACKAGE / "site/runtime" / name
        texts[f"changes/{source.name}.txt"] = source.read_text("utf-8")
    return {f"licenses/{name}": text for name, text in texts.items()}


def _notice_of(package: pins.Package) -> str:
    texts = (text for name, text in npm.files_of(package).items() if name.startswith("LICENSE"))
    return f"{package.name}\n\n{next(texts).decode()}"


def _notice_in(wheel: Path) -> str:
    with zipfile.ZipFile(wheel) as archive:
        pattern = r"\.dist-info/(.*/)?(LICEN[CS]E|COPYING|NOTICE)[^/]*$"
        texts = [archive.read(name) for name in archive.namelist() if re.search(pattern, name)]
    if not texts:
        raise SiteError(f"{wheel} holds no licence, so the site may not ship it.")
    return b"\n\n".join(texts).decode()
