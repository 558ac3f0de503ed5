"""Date the keywords of a library's best-known classes and functions."""

import re
from collections.abc import Iterable

from tools.history.libraries import History, Library
from tools.history.releases import Release
from tools.history.signatures import Signature
from tools.history.timelines import Row, lifetime

_TAKES_NOTHING = re.compile(r"(?:^|\.)(?:object|ABC|Generic\[.*|PushToHubMixin)$")


def keyword_rows(library: Library, history: History, inherited: frozenset[str] = frozenset()) -> dict[str, Row]:
    """`inherited` holds the keywords that a base class in another library may take."""
    rows = {}
    for call in matching(library, history, library.calls):
        signatures = {minor: resolved(release, call, inherited) for minor, release in history.items()}
        owned = {minor: release.has(call) is not False for minor, release in history.items()}
        for keyword in {keyword for each in signatures.values() for keyword in each.keywords}:
            present = {minor: owned[minor] and takes(each, keyword) for minor, each in signatures.items()}
            if not keyword.startswith("_") and (row := lifetime(present, owned)):
                rows[f"{call.rpartition('.')[2]}({keyword})"] = {"pkg": library.pkg} | row
    return rows


def ever_taken(library: Library, history: History) -> frozenset[str]:
    signatures = (
        resolved(release, call) for release in history.values() for call in _calls(library, release, library.calls)
    )
    return frozenset(keyword for each in signatures for keyword in each.keywords)


def resolved(release: Release, dotted: str, inherited: frozenset[str] = frozenset()) -> Signature:
    """Return the signature of `dotted`, with what it inherits."""
    origin = release.origin(dotted)
    if not origin.startswith(f"{release.top}."):
        return Signature(open=not inherited, doubtful=tuple(inherited))
    module, _, name = origin.rpartition(".")
    own = release.outline(module).signatures.get(name, Signature(open=True))
    bases = [base for base in own.bases if base != name and not _TAKES_NOTHING.search(base)]
    parts = [own, *(resolved(release, f"{module}.{base}", inherited) for base in bases)]
    return Signature(
        keywords=tuple(keyword for part in parts for keyword in part.keywords),
        open=any(part.open for part in parts),
        doubtful=tuple(word for part in parts for word in part.doubtful),
    )


def takes(signature: Signature, keyword: str) -> bool | None:
    if keyword in signature.keywords:
        return True
    return None if signature.open or keyword in signature.doubtful else False


def matching(library: Library, history: History, pattern: str) -> list[str]:
    """Return the dotted names that match in any release."""
    return sorted({call for release in history.values() for call in _calls(library, release, pattern)})


def _calls(library: Library, release: Release, pattern: str) -> Iterable[str]:
    packages = (each for each in release.packages if each.count(".") <= library.depth and "._" not in each)
    words = set(re.findall(r"\w+", pattern))
    # A generated API has its packages under other paths than those that users write.
    aliases = (f"{release.top}.{name}" for name in release.namespace(release.top).names if name in words)
    modules = {*packages, *aliases, *(module for module in release.modules if module.rpartition(".")[2] in words)}
    spaces = {module: release.namespace(found) for module in modules if (found := release.locate(module))}
    return filter(re.compile(pattern).fullmatch, (f"{path}.{name}" for path in spaces for name in spaces[path].names))
