"""Compiles sources to bytecode, and lists what each one imports."""

import _imp
import ast
import binascii
import importlib.util
import json
import marshal
from collections.abc import Iterator

# The header of a .pyc that is never compared with a source.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
NEVER_TRUE = ("__name__ == '__main__'", "TYPE_CHECKING", "typing.TYPE_CHECKING")


def imports_in(node: ast.AST, package: str) -> Iterator[tuple[str, str]]:
    """(module, name) for `from module import name`, and (module, "") for `import module`."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, "") for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from ((module, alias.name) for alias in node.names)
    elif not isinstance(node, ast.expr):
        dead = isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE
        for child in getattr(node, "orelse", []) if dead else ast.iter_child_nodes(node):
            yield from imports_in(child, package)


def drop_signature_types(tree: ast.AST) -> None:
    """Each annotated function would carry a second function, which builds its annotations."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None


def main(argument: str) -> str:
    modules = {}
    for path, source in json.loads(argument).items():
        name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        tree = ast.parse(source, path)
        if "singledispatch" not in source:  # The one decorator that reads them.
            drop_signature_types(tree)
        code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
        modules[name] = {
            "path": f"{path}c",
            # A frozen module is already inside the interpreter.
            "code": ""
            if _imp.is_frozen(name)
            else binascii.b2a_base64(HEADER + marshal.dumps(code), newline=False).decode(),
            "imports": sorted(set(imports_in(tree, path.rpartition("/")[0].replace("/", ".")))),
        }
    return json.dumps(modules)
