"""Date the members of a library's best-known classes, and the functions that it has from C."""

import re

from tools.history.classes import class_in
from tools.history.libraries import History, Library
from tools.history.outlines import Outline
from tools.history.releases import Release
from tools.history.timelines import Row, lifetime

_DOCUMENTED = re.compile(rb"""^add_docstr(?:\(\s*\w+\.(\w+),|_all\(\s*['"](\w+))""", re.MULTILINE)
_STUB_LINE = re.compile(rb"^(?:class _?(\w+?)(?:Base)?\b|( {4})?(?:def (\w+)|(\w+): ))", re.MULTILINE)


def member_rows(library: Library, history: History) -> dict[str, Row]:
    rows = {}
    for dotted in library.classes:
        name = dotted.rpartition(".")[2]
        classes = {minor: class_in(release, dotted) for minor, release in history.items()}
        owned = {minor: bool(each.names) for minor, each in classes.items()}
        compiled = _documented(library, history, name)
        for member in compiled.union(*(each.members for each in classes.values())):
            present = {minor: each.has(member) for minor, each in classes.items()}
            if compiled:
                present = {m: present[m] or _lists(library, history[m], f"{name}.{member}") for m in history}
            if re.fullmatch(r"[A-Za-z]\w*", member) and (row := lifetime(present, owned)):
                rows[f"{name}.{member}"] = {"pkg": library.pkg} | row
    return rows


def compiled_rows(library: Library, history: History) -> dict[str, Row]:
    """Date the top package's functions from C. Its source cannot rule one out, but its stubs list them all."""
    rows = {}
    for name in _documented(library, history, ""):
        dotted = f"{library.top}.{name}"
        present = {minor: release.has(dotted) or _lists(library, release, name) for minor, release in history.items()}
        if row := lifetime(present, dict.fromkeys(history, True)):
            rows[dotted] = {"pkg": library.pkg} | row
    return rows


def compiled_names(source: bytes) -> Outline:
    """Read a stub or a file of docstrings, both too large to parse, as `name` and `Class.name`."""
    if found := _DOCUMENTED.findall(source):
        return Outline(documented={(function or b"Tensor." + method).decode() for function, method in found})
    names, owner = set(), b""
    for opened, indent, function, value in _STUB_LINE.findall(source):
        owner = opened or (owner if indent else b"")
        if not opened and bool(owner) == bool(indent):
            names.add((owner + b"." * bool(owner) + (function or value)).decode())
    return Outline(defined=names)


def _documented(library: Library, history: History, owner: str) -> set[str]:
    """Only these get rows: a stub is often years late with the others."""
    files = (release.parsed(path, compiled_names) for release in history.values() for path in library.stubs)
    names = (name.rpartition(".") for file in files for name in file.documented)
    return {name for holder, _, name in names if holder == owner}


def _lists(library: Library, release: Release, name: str) -> bool | None:
    files = [release.parsed(path, compiled_names) for path in library.stubs]
    if any(name in file.documented or name in file.defined for file in files):
        return True
    return False if any(file.defined for file in files) else None
