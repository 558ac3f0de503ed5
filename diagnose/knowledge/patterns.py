"""Regular expressions from rules and tables: compiled only when they could match, and bounded in time."""

import time
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TypeVar

import regex
from msgspec import Struct

T = TypeVar("T")

TIMEOUT_SECONDS = 0.25


class Pattern(Struct, frozen=True, array_like=True):
    """A case-insensitive, multi-line regex. Tables write one as `!re '...'`."""

    source: str
    literals: tuple[str, ...] = ()
    """Lower-case strings, one of which is in any text that matches. Empty if none is known."""
    fixed_length: int = 0
    """How many fixed characters a match holds at least: a measure of how specific it is."""
    alternatives: "tuple[Pattern, ...]" = ()
    """The top-level branches of a long pattern. Only those that could match are compiled, to shorten a cold start."""

    def search(self, text: str) -> regex.Match[str] | None:
        """Raises TimeoutError if the pattern backtracks without end."""
        compiled = self._compiled_for(text)
        return bounded(lambda limit: compiled.search(text, timeout=limit)) if compiled else None

    def fullmatch(self, text: str) -> regex.Match[str] | None:
        compiled = self._compiled_for(text)
        return bounded(lambda limit: compiled.fullmatch(text, timeout=limit)) if compiled else None

    def finditer(self, text: str) -> Iterator[regex.Match[str]]:
        if compiled := self._compiled_for(text):
            # An honest scan takes time in proportion to the text.
            seconds = TIMEOUT_SECONDS + len(text) * 1e-5
            yield from bounded(lambda limit: list(compiled.finditer(text, timeout=limit)), seconds)

    def could_match(self, text: str) -> bool:
        if not self.literals:
            return True
        lowered = _lowered(text)
        for literal in self.literals:  # noqa: SIM110 - a hot path, where `any` is slower
            if literal in lowered:
                return True
        return False

    def _compiled_for(self, text: str) -> regex.Pattern[str] | None:
        if not self.could_match(text):
            return None
        if not self.alternatives:
            return compile_pattern(self.source)
        live = [branch.source for branch in self.alternatives if branch.could_match(text)]
        return compile_pattern("|".join(live)) if live else None


def bounded(search: Callable[[float], T], seconds: float = TIMEOUT_SECONDS) -> T:
    """Run a search, and let it time out only once it has really used the processor for about that long.

    `regex` times by the wall clock, which also runs while a busy machine keeps this process waiting.
    """
    started = None
    while True:
        try:
            return search(seconds)
        except TimeoutError:
            if started is None:  # reading this clock costs more than most searches
                started = time.thread_time()
            elif time.thread_time() - started >= seconds / 2:
                raise


@lru_cache(maxsize=8192)
def compile_pattern(source: str) -> regex.Pattern[str]:
    return regex.compile(source, regex.IGNORECASE | regex.MULTILINE, cache_pattern=False)


# Many patterns are tried on one text in a row.
_lowered = lru_cache(maxsize=4)(str.lower)
