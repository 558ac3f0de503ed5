"""Regenerate `rules/tables/history/` from the libraries' published releases."""

import argparse
import gc
from pathlib import Path

from diagnose.knowledge.store import HISTORY_DIR, table
from tools.history.calls import call_rows
from tools.history.keywords import ever_taken, keyword_rows
from tools.history.libraries import Library, history_of, libraries
from tools.history.members import compiled_rows, member_rows
from tools.history.names import name_rows, spelling_rows
from tools.history.projects import everyday_keywords, used_below
from tools.history.tables import qualified, read_table, unqualified, write_table
from tools.history.timelines import Row

KEYWORDS = HISTORY_DIR / "keywords.yaml"
CALLS = HISTORY_DIR / "calls.yaml"
MEMBERS = HISTORY_DIR / "members.yaml"
SPELLINGS = HISTORY_DIR / "spellings.yaml"


def main() -> None:
    known = libraries()
    parser = argparse.ArgumentParser(prog="python -m tools.history", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="LIBRARY", help="import names from libraries.yaml; default: all")
    parser.add_argument("--projects", type=Path, help="a folder of training projects, whose imports get rows too")
    parser.add_argument("--cache", type=Path, default=Path("build/history"), help="delete it after editing the parser")
    options = parser.parse_args()
    if unknown := set(options.names) - known.keys():
        parser.error(f"not in tools/history/libraries.yaml: {', '.join(sorted(unknown))}")
    if options.projects and not options.projects.is_dir():
        parser.error(f"{options.projects}: no such folder")
    used = used_below(options.projects) if options.projects else set()
    everyday = everyday_keywords(options.projects) if options.projects else None
    gc.disable()  # its passes over millions of syntax nodes cost more than the parsing
    for name in options.names or known:
        regenerate(known[name], used, everyday, options.cache)
        gc.collect()


def regenerate(library: Library, used: set[str], everyday: set[str] | None, cache: Path) -> None:
    path = HISTORY_DIR / f"{library.top}.yaml"
    inherited: frozenset[str] = frozenset()
    if library.extends:
        with history_of(libraries()[library.extends], cache) as history:
            inherited = ever_taken(libraries()[library.extends], history)
    earlier = unqualified(read_table(CALLS), library.pkg)

    # A name or a keyword that has a row keeps it, so the projects that showed it to deserve one are not needed again.
    def is_distinctive(keyword: str) -> bool:
        if everyday is None:
            return f"__init__({keyword})" in earlier
        return "_" in keyword and keyword not in everyday

    with history_of(library, cache) as history:
        names = compiled_rows(library, history) | name_rows(library, history, used, kept=set(read_table(path)))
        keywords = keyword_rows(library, history, inherited)
        calls = call_rows(library, history, is_distinctive, inherited)
        members = member_rows(library, history)
        spellings = spelling_rows(library, history)
    curated = table("api-changes", dict[str, object])
    names, keywords = ({key: row for key, row in rows.items() if key not in curated} for rows in (names, keywords))
    versions = list(history)
    write_table(path, names, f"{library.pkg} {versions[0]} to {versions[-1]}")
    _replace(KEYWORDS, library, keywords, "`calls`")
    _replace(CALLS, library, calls, "`more_calls` and `classes`")
    _replace(MEMBERS, library, members, "`classes`")
    _replace(SPELLINGS, library, spellings, "`spelled`")
    counts = f"{len(names)} names, {len(keywords) + len(calls)} keywords, {len(members)} members"
    print(f"{library.top}: {len(versions)} releases, {counts}", flush=True)


def _replace(path: Path, library: Library, rows: dict[str, Row], fields: str) -> None:
    """Renew one library's rows in a table that all of them share."""
    earlier = read_table(path)
    by_library = {top: unqualified(earlier, each.pkg) for top, each in libraries().items()}
    write_table(path, qualified(by_library | {library.top: rows}), f"the {fields} of tools/history/libraries.yaml")


if __name__ == "__main__":
    main()
