"""The libraries whose history is kept, and their releases."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec import Struct

from tools.history.archives import open_download
from tools.history.index import downloads, last_patches, version
from tools.history.outlines import Outline
from tools.history.releases import Release

History = dict[str, Release]
"""Minor version -> release, oldest first."""


class Library(Struct, frozen=True, forbid_unknown_fields=True):
    """An entry of libraries.yaml, which explains the fields."""

    top: str
    pkg: str
    twin: str | None = None
    since: str = "0.0"
    depth: int = 2
    skip: str = "(?!)"
    patched: str = "(?!)"
    legacy: str | None = None
    calls: str = "(?!)"
    extends: str | None = None
    more_calls: str = "(?!)"
    strict: str = "(?!)"
    classes: tuple[str, ...] = ()
    spelled: tuple[str, ...] = ()
    stubs: tuple[str, ...] = ()


def libraries() -> dict[str, Library]:
    entries = msgspec.yaml.decode(Path(__file__).with_suffix(".yaml").read_bytes())
    return {top: msgspec.convert({"top": top, "pkg": top} | entry, Library) for top, entry in entries.items()}


@contextmanager
def history_of(library: Library, cache: Path) -> Iterator[History]:
    """Open every minor release. What gets parsed meanwhile is kept in the folder `cache`."""
    store = cache / f"{library.top}.msgpack"
    parsed = msgspec.msgpack.decode(store.read_bytes(), type=dict[str, Outline]) if store.exists() else {}
    files = last_patches(file for package in (library.pkg, library.twin) if package for file in downloads(package))
    minors = [minor for minor in files if version(minor) >= version(library.since)]
    with ThreadPoolExecutor(4) as pool:
        releases = list(pool.map(lambda minor: Release(library.top, open_download(files[minor]), parsed), minors))
    try:
        yield {minor: release for minor, release in zip(minors, releases, strict=True) if release.modules}
    finally:
        cache.mkdir(parents=True, exist_ok=True)
        store.write_bytes(msgspec.msgpack.encode(parsed))
