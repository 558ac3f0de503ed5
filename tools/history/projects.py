"""What training projects use and define, which tells which internals are worth a row and which keywords are not."""

import ast
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tools.history.signatures import signature

_SEVERAL = 3


def used_below(folder: Path) -> set[str]:
    return _gather(folder, used_names)


def everyday_keywords(folder: Path) -> set[str]:
    """Return those that constructors take in several of the projects, each of which is one entry of `folder`."""
    counts = Counter(keyword for project in folder.iterdir() for keyword in _gather(project, _constructor_keywords))
    return {keyword for keyword, count in counts.items() if count >= _SEVERAL}


def _gather(place: Path, read: Callable[[bytes], set[str]]) -> set[str]:
    names: set[str] = set()
    for path in place.rglob("*.py") if place.is_dir() else [place]:
        with suppress(SyntaxError, ValueError, OSError):
            names |= read(path.read_bytes())
    return names


def _constructor_keywords(source: bytes) -> set[str]:
    functions = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef))
    return {keyword for node in functions if node.name == "__init__" for keyword in signature(node).keywords}


def used_names(source: bytes) -> set[str]:
    """Return what is imported, and what is read from it: `tf.nn.relu` gives `tensorflow.nn.relu`."""
    nodes = list(ast.walk(ast.parse(source)))
    names: set[str] = set()
    aliases = {}
    for node in nodes:
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
            for alias in node.names:
                top = alias.name.partition(".")[0]
                aliases[alias.asname or top] = alias.name if alias.asname else top
        elif isinstance(node, ast.ImportFrom) and not node.level:
            imported = {alias.asname or alias.name: f"{node.module}.{alias.name}" for alias in node.names}
            names.update(name.removesuffix(".*") for name in imported.values())
            aliases.update(imported)
    for node in nodes:
        if isinstance(node, ast.Attribute):
            first, *rest = ast.unparse(node).split(".")
            if first in aliases and all(part.isidentifier() for part in rest):
                names.add(".".join([aliases[first], *rest]))
    return names
