"""Fills in the templates under assets/, and drops the comments and indents that only we read."""

import json
import re

from twelve_chips.site import paths


def asset(name: str) -> str:
    return (paths.ASSETS / name).read_text("utf-8")


def fill(template: str, **values: str) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], template)


def literal(value: object) -> str:
    """JSON that is safe inside a <script> element."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def compact_script(code: str) -> str:
    lines = (line.strip() for line in code.splitlines())
    return "\n".join(line for line in lines if line and not line.startswith("//"))


def compact_css(css: str) -> str:
    quoted = r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
    css = re.sub(rf"{quoted}|/\*.*?\*/", lambda found: found[1] or "", css, flags=re.DOTALL)
    # The space in `--name: ;` is the value, which older browsers do not let be empty.
    needless_space = rf"{quoted}|\s*(: ;|[{{}};,>])\s*|(:)\s+|\s+"
    return re.sub(
        needless_space, lambda found: found[1] or found[2] or found[3] or " ", css
    ).strip()
