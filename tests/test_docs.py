"""The Python examples in the README and the docs.

A page's examples run in order, and share their names. Where a line is an expression and its comment
is a Python literal, the expression must equal it.
"""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
EXAMPLE = re.compile(r"^( *)```py(?:thon)?\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
PAGES = {
    path.relative_to(ROOT).as_posix(): text
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    if EXAMPLE.search(text := path.read_text("utf-8"))
}


def run_examples(page, text):
    names = {"__name__": "example"}
    for example in EXAMPLE.finditer(text):
        # Blank lines first, so that a traceback gives the line in the page.
        lines = [""] * text.count("\n", 0, example.start(2))
        lines += [line.removeprefix(example[1]) for line in example[2].splitlines()]
        for statement in ast.parse("\n".join(lines), page).body:
            if isinstance(statement, ast.Expr):
                value = eval(compile(ast.Expression(statement.value), page, "eval"), names)
                rest = lines[statement.end_lineno - 1].encode()[statement.end_col_offset :]
                check_claim(value, rest.decode(), f"{page}:{statement.lineno}")
            else:
                exec(compile(ast.Module([statement], []), page, "exec"), names)


def check_claim(value, comment, place):
    try:
        claimed = ast.literal_eval(comment.strip().removeprefix("#").strip())
    except (SyntaxError, ValueError):
        return
    assert value == claimed, place


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(page, PAGES[page])


def test_the_examples_are_found():
    assert sum(len(EXAMPLE.findall(text)) for text in PAGES.values()) >= 3


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("from twelve_chips import Nothing", ImportError),
        ("two +", SyntaxError),
        ("two, 'é'  # 3, 'é'", AssertionError),
    ],
)
def test_a_broken_example_fails(line, error):
    with pytest.raises(error):
        run_examples("page.md", f"```python\ntwo = 2\n```\n- Then:\n  ```python\n  {line}\n  ```\n")
