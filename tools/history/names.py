"""Choose the modules and names that are worth a row, and date them."""

import re
from collections import Counter
from collections.abc import Iterator

from tools.history.homes import Homes
from tools.history.libraries import History, Library
from tools.history.releases import Release
from tools.history.timelines import Row, lifetime

_INTERNAL = re.compile(r"\._|\.(?:tests?|testing_utils|setup|conftest|version|externals|libs?)\b|\.test_|_test\b|_pb2")
_CLUTTER = re.compile(r"\.(?:log|logger|[A-Z]|T_\w+|\w+_DOCSTRING|\w+_t)$")


def name_rows(library: Library, history: History, wanted: set[str], kept: set[str]) -> dict[str, Row]:
    """Date the public names, those in `kept`, and those that projects use (`wanted`) with the rest of their modules."""
    # `paddle.paddle.nn` happens to work, and would repeat every row.
    own = re.compile(rf"{library.top}\.(?!{library.top}\b)")
    wanted = {path for name in wanted if own.match(name) for path in _with_parents(name)}
    used = {name.rpartition(".")[0] for name in wanted}
    skip = re.compile(library.skip)

    def is_public(dotted: str) -> bool:
        return not (_INTERNAL.search(dotted) or skip.search(dotted))

    names, modules = wanted | kept, set[str]()
    for release in history.values():
        modules |= release.modules
        names.update(m for m in release.modules if m.count(".") <= library.depth and is_public(m))
        for module in used | set(filter(is_public, _packages(release, library.top, library.depth))):
            offered = (f"{module}.{name}" for name in _offered(release, module))
            names.update(name for name in offered if is_public(name) and not _CLUTTER.search(name))
    homes = Homes(library, history, lambda module: module in used or is_public(module))
    rows = {}
    for name in sorted(names - {library.top}):
        row = _dated(history, name, is_module=name in modules)
        if "removed" in row:
            if not re.search(library.patched, name):
                rows[name] = {"pkg": library.pkg} | row | homes.after_removal(name, row["removed"])
        elif row:
            rows[name] = {"pkg": library.pkg} | row
    return rows


def spelling_rows(library: Library, history: History) -> dict[str, Row]:
    """Map the `spelled` modules' classes, in lower case, to their spelling in the last release."""
    last = list(history.values())[-1]
    classes = [(module, name) for module in library.spelled for name in _offered(last, module) if name[0].isupper()]
    counts = Counter(f"{module}.{name.lower()}" for module, name in classes)
    rows = {f"{module}.{name.lower()}": {"pkg": library.pkg, "spelled": name} for module, name in classes}
    return {key: row for key, row in rows.items() if counts[key] == 1}


def _dated(history: History, dotted: str, is_module: bool) -> Row:
    parent, _, name = dotted.rpartition(".")
    look = Release.has_module if is_module else Release.has
    present = {minor: look(release, dotted) for minor, release in history.items()}
    row = lifetime(present, {minor: bool(release.locate(parent)) for minor, release in history.items()})
    if not row:
        return row
    last = history[[minor for minor in present if present[minor]][-1]]
    owner = last.locate(parent) or parent
    if is_module:
        # As an attribute, it may only not be imported yet, or be a function of the same name in other releases.
        is_loaded = name in last.namespace(owner).names or "added" not in row
        has_namesake = any(release.has(dotted) for minor, release in history.items() if not present[minor])
        return row if is_loaded and not has_namesake else row | {"only": "import"}
    # What depends on another package is missing for that reason more often than for being new.
    return {} if "removed" not in row and name in last.outline(owner).optional else row


def _with_parents(dotted: str) -> Iterator[str]:
    while "." in dotted:
        yield dotted
        dotted = dotted.rpartition(".")[0]


def _packages(release: Release, dotted: str, depth: int) -> Iterator[str]:
    """Yield `dotted` and the packages below it, by the paths that users write."""
    yield dotted
    if depth > 1 and (module := release.locate(dotted)):
        below = {each.rpartition(".")[2] for each in release.packages if each.rpartition(".")[0] == module}
        for name in below | release.namespace(module).names.keys():
            found = release.locate(f"{dotted}.{name}")
            # A package that is only imported for use here is listed under its own path.
            if found in release.packages and name != release.top and (name in below or "._api." in found):
                yield from _packages(release, f"{dotted}.{name}", depth - 1)


def _offered(release: Release, dotted: str) -> set[str]:
    """The names that a module means to be imported from it, unlike those that it only imports for its own use."""
    if not (module := release.locate(dotted)):
        return set()
    own = release.outline(module)
    offered = own.signatures.keys() | set(own.exports or ())
    if module in release.packages or module != dotted:
        names = release.namespace(module).names
        offered |= {name for name, origin in names.items() if origin.startswith(f"{release.top}.")}
    return offered
