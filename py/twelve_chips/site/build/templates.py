"""Fills in the templates under assets/, and minifies styles."""

import json
import re
from functools import cache

from twelve_chips.site import paths
from twelve_chips.site.tools import esbuild


def asset(name: str) -> str:
    return (paths.ASSETS / name).read_text("utf-8")


def fill(template: str, **values: str) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], template)


def literal(value: object) -> str:
    """JSON that is safe inside a <script> element."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


@cache
def compact_css(css: str) -> str:
    # A browser would skip a faulty rule in silence.
    return esbuild.run("styles.css", {"styles.css": css}, "--log-override:css-syntax-error=error")
