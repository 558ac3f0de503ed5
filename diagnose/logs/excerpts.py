"""Pieces of a large log, kept within a fixed budget and joined again at the end."""

from collections import deque

from msgspec import Struct

EDGE = 96 << 10
"""Kept whole at each end: the start holds the command and the config."""
BEFORE, AFTER = 8 << 10, 12 << 10
"""The window around a line."""
BUDGET = 1 << 20
"""Bytes for the earliest excerpts, and again for the latest."""
_LONGEST_EDGE_LINE = 2000


class Excerpt(Struct, frozen=True, gc=False):
    offset: int
    line: int
    data: bytes

    @property
    def end(self) -> int:
        return self.offset + len(self.data)


class Cutter:
    """Cuts excerpts out of larger ones. Neighbouring cuts share the work of counting lines."""

    def __init__(self) -> None:
        import stringzilla

        self._count = stringzilla.count
        self._offset, self._line = 0, 1

    def cut(self, block: Excerpt, start: int, end: int) -> Excerpt:
        start = max(0, start)
        known = self._offset - block.offset
        if not 0 <= known <= len(block.data):
            known, self._line = 0, block.line
        if start != known:
            between = self._count(block.data, "\n", min(start, known), max(start, known))
            self._line += between if start > known else -between
        self._offset = block.offset + start
        return Excerpt(self._offset, self._line, block.data[start:end])

    def line_at(self, block: Excerpt, at: int) -> Excerpt:
        """With the newline on each side, which shows that the line is whole."""
        start = max(block.data.rfind(b"\n", max(0, at - 400), at), at - 400)
        end = block.data.find(b"\n", at, at + 600)
        return self.cut(block, start, end + 1 if end >= 0 else at + 600)


class Shelf:
    """Keeps the earliest excerpts and the latest, and forgets those in between."""

    def __init__(self) -> None:
        self._earliest: list[Excerpt] = []
        self._latest: deque[Excerpt] = deque()
        self._earliest_size = self._latest_size = 0

    def add(self, excerpt: Excerpt) -> None:
        if self._earliest_size < BUDGET:
            self._earliest.append(excerpt)
            self._earliest_size += len(excerpt.data)
            return
        self._latest.append(excerpt)
        self._latest_size += len(excerpt.data)
        while self._latest_size > BUDGET:
            self._latest_size -= len(self._latest.popleft().data)

    def excerpts(self) -> list[Excerpt]:
        return [*self._earliest, *self._latest]


def merge(excerpts: list[Excerpt], log_size: int) -> list[Excerpt]:
    """Join the excerpts that touch, and drop the broken lines at their cut edges."""
    runs: list[tuple[Excerpt, bytearray]] = []
    for excerpt in sorted(excerpts, key=lambda excerpt: excerpt.offset):
        overlap = runs[-1][0].offset + len(runs[-1][1]) - excerpt.offset if runs else -1
        if overlap >= 0:
            runs[-1][1].extend(excerpt.data[overlap:])
        else:
            runs.append((excerpt, bytearray(excerpt.data)))
    merged = []
    for first, data in runs:
        start = data.find(b"\n", 0, _LONGEST_EDGE_LINE) + 1 if first.offset else 0
        at_the_end = first.offset + len(data) >= log_size
        end = -1 if at_the_end else data.rfind(b"\n", max(start, len(data) - _LONGEST_EDGE_LINE))
        merged.append(
            Excerpt(first.offset + start, first.line + bool(start), bytes(data[start : end if end >= 0 else None]))
        )
    return merged
