"""Date keywords under the name that a TypeError prints, which is often only a method's, or `__init__`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from tools.history.classes import Class, class_in
from tools.history.index import version
from tools.history.keywords import matching, resolved, takes
from tools.history.libraries import History, Library
from tools.history.releases import Release
from tools.history.signatures import Signature
from tools.history.timelines import Row, lifetime

Found = tuple[tuple[str, ...], Signature]
"""The names that an error about it may print, and what it takes."""


def call_rows(
    library: Library, history: History, is_distinctive: Callable[[str], bool], inherited: frozenset[str] = frozenset()
) -> dict[str, Row]:
    """Return `name(keyword)`, and `__init__(keyword)` for the keywords of constructors that are distinctive."""
    claims = defaultdict(list)
    taken: dict[str, set[str]] = defaultdict(set)
    for dotted in matching(library, history, f"{library.calls}|{library.more_calls}"):
        found = {minor: _callable(library, release, dotted, inherited) for minor, release in history.items()}
        own = dotted.rpartition(".")[2]
        for minor, each in found.items() if own[0].isupper() else ():
            taken[minor].update(each[1].keywords if each else ())
        for keyword, row, names in _dated(found):
            for name in () if re.fullmatch(library.calls, dotted) else names:
                claims[f"{name}({keyword})"].append(row if name == own else row | {"of": own})
            if own[0].isupper() and is_distinctive(keyword):
                claims[f"__init__({keyword})"].append(row | {"of": own})
    for dotted in library.classes:
        classes = {minor: class_in(release, dotted) for minor, release in history.items()}
        is_strict = bool(re.fullmatch(library.strict, dotted))
        for method in sorted({name for each in classes.values() for name in each.methods if name[:2] != "__"}):
            found = {minor: _method(each, method, is_strict) for minor, each in classes.items()}
            for keyword, row, _ in _dated(found):
                claims[f"{method}({keyword})"].append(row | {"of": f"{dotted.rpartition('.')[2]}.{method}"})
    rows = {key: row for key, each in claims.items() if (row := _agreed(each))}
    return {key: {"pkg": library.pkg} | row for key, row in rows.items() if not _is_contradicted(key, row, taken)}


def _is_contradicted(key: str, row: Row, taken: Mapping[str, set[str]]) -> bool:
    """A row that names no class must hold for all of them: none takes the keyword outside its dates."""
    if not key.startswith("__init__("):
        return False
    keyword = key.removeprefix("__init__(")[:-1]
    start, end = version(row.get("added", "0")), version(row.get("removed", "9999"))
    return any(keyword in keywords and not start <= version(minor) < end for minor, keywords in taken.items())


def _dated(found: Mapping[str, Found | None]) -> Iterator[tuple[str, Row, set[str]]]:
    """Yield each keyword that came or went, its row, and the callable's names in the releases that refuse it."""
    existing = {minor: each for minor, each in found.items() if each}
    for keyword in {keyword for _, each in existing.values() for keyword in each.keywords}:
        present = {minor: takes(each[1], keyword) if each else False for minor, each in found.items()}
        owned = {minor: minor in existing and present[minor] is not None for minor in found}
        if not keyword.startswith("_") and keyword != "cls" and (row := lifetime(present, owned)):
            refusing = (names for minor, (names, _) in existing.items() if present[minor] is False)
            yield keyword, row, {name for names in refusing for name in names}


def _callable(library: Library, release: Release, dotted: str, inherited: frozenset[str]) -> Found | None:
    if release.has(dotted) is False:
        return None
    name = release.origin(dotted).rpartition(".")[2]
    if re.fullmatch(library.strict, dotted):
        constructor = _method(class_in(release, dotted), "__init__", is_strict=True)
        return (name,), constructor[1] if constructor else Signature(open=True)
    return (name,), resolved(release, dotted, inherited)


def _method(owner: Class, name: str, is_strict: bool) -> Found | None:
    """A strict class hands `**kwargs` to its bases, the last of which refuses what it does not know."""
    if owner.opaque:
        return (name,), Signature(open=True)
    if not (definitions := owner.methods.get(name)):
        return None
    if not is_strict:
        return (name,), definitions[0]
    reached = next((index for index, each in enumerate(definitions) if not each.open), len(definitions))
    chain = definitions[: reached + 1]
    keywords = tuple(keyword for each in chain for keyword in each.keywords)
    return (name,), Signature(keywords, doubtful=tuple(word for each in chain for word in each.doubtful))


def _agreed(rows: list[Row]) -> Row:
    """Namesakes share a row only if all gained the keyword, or all lost it. The first release to change dates it."""
    if len({("added" in row, "removed" in row) for row in rows}) > 1:
        return {}
    return min(rows, key=lambda row: (version(row.get("added") or row["removed"]), len(row.get("of", ""))))
