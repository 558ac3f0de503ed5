"""Read a log of any size once, and keep only its start, its end and the text around each new kind of error."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING

from diagnose.logs.excerpts import AFTER, BEFORE, EDGE, Cutter, Excerpt, Shelf, merge

if TYPE_CHECKING:
    from diagnose.logs.searching import Block

Scan = tuple[list[Excerpt], dict[int, int]]
"""Separate excerpts, in order, and `Log.repeats`."""

COPIES = 2
"""How many times one kind of line gets a window."""
MAX_ECHOES = 4096
"""Further copies kept as single lines, so that ranks can be counted."""
_KINDS_PER_TYPE = 50
_MAX_KINDS = 50_000
_MAX_REPEATING = 32
_HISTORY = 16 << 20
_LINES_OF_A_RANK = 300
_MAX_RANKS_FOLLOWED = 100
_DIGITS = b"0123456789"
_RANK_TAG = rb"\[(?:rank|default)\d+\]:|\[\d+,\d+\]<std|\n *\d+: "


def scan(pieces: Iterable[bytes]) -> Scan:
    blocks = _coalesced(pieces)
    first, second = next(blocks, b""), next(blocks, None)
    if second is None and len(first) <= 2 * EDGE:
        return [Excerpt(0, 1, first)], {}
    scanner = Scanner()
    return scanner.run(scanner.searcher.in_stream(chain([first, second] if second else [first], blocks)))


def _coalesced(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Join short reads, so that a window never reaches past the neighbouring blocks."""
    held: list[bytes] = []
    size = 0
    for piece in pieces:
        held.append(piece)
        size += len(piece)
        if size > 2 * EDGE:
            yield b"".join(held)
            held, size = [], 0
    if held:
        yield b"".join(held)


class Scanner:
    def __init__(self) -> None:
        from diagnose.logs.searching import Searcher

        self.searcher = Searcher()
        self._first_error, self._first_landmark = self.searcher.first_error, self.searcher.first_landmark
        self._rank_tag = re.compile(_RANK_TAG).search
        self._cutter, self._shelf = Cutter(), Shelf()
        self._history: deque[Block] = deque()
        self._seen: dict[bytes, int] = {}
        self._kinds_of_type: Counter[bytes] = Counter()
        self._echoes: list[Excerpt] = []
        self._last_copies: dict[bytes, tuple[Excerpt, int]] = {}
        self._landmark: Excerpt | None = None
        self._has_ranks = False
        self._ranks_followed = 0

    def run(self, blocks: Iterator["Block"]) -> Scan:
        for block in blocks:
            view = block.view
            if not view.offset:
                self._shelf.add(Excerpt(0, 1, view.data[:EDGE]))
            self._scan_block(block)
            self._history.append(block)
            while view.offset - self._history[0].view.offset > _HISTORY * self._has_ranks:
                self._history.popleft()
        cut = self._cutter.cut
        tail = cut(view, block.end - EDGE, block.end)
        copies = self._last_copies.items()
        last_copies = [cut(view, at - BEFORE, at + BEFORE // 2) for _, (view, at) in copies]
        repeats = {cut(view, at, at).line: self._seen.get(kind, 1) for kind, (view, at) in copies}
        landmarks = [self._landmark] if self._landmark else []
        return merge([*self._shelf.excerpts(), *self._echoes, *last_copies, *landmarks, tail], tail.end), repeats

    def _scan_block(self, block: "Block") -> None:
        view = block.view
        landmarks = [block.start + start for trigger, start, _ in block.hits if trigger >= self._first_landmark]
        if new := self._sift(view, block.hits, block.start):
            self._note_landmark(view, [at for at in landmarks if at < new[0]])
            self._keep_windows(view, new)
        self._note_landmark(view, landmarks)

    def _sift(self, view: Excerpt, hits: list[tuple[int, int, int]], shift: int) -> list[int]:
        """Return where lines of a new kind are, and keep track of the repeats."""
        data, seen = view.data, self._seen
        new: list[int] = []
        repeating: dict[bytes, int] = {}
        line_end = 0
        for trigger, start, end in hits:
            start += shift
            if start < line_end or trigger >= self._first_landmark:
                continue
            line_end = data.find(b"\n", start, start + 200)
            if line_end < 0:
                line_end = start + 200
            if is_error := trigger >= self._first_error:
                kind = (
                    data[max(0, start - 120) : min(line_end, end + shift + 48)]
                    .rpartition(b"\n")[2]
                    .translate(None, _DIGITS)
                )
            else:
                kind = data[start:line_end]  # a frame's line number is part of what it is
            copies = seen[kind] = seen.get(kind, 0) + 1
            if copies <= COPIES and (not is_error or self._within_quota(data[max(0, start - 16) : end + shift])):
                tag = self._followed_tag(view, start)
                self._has_ranks |= bool(tag)
                if tag and is_error:
                    self._keep_lines_of_rank(view, start, tag)
                if is_error or not tag:
                    new.append(start)
            elif is_error:
                repeating[kind if copies > COPIES else b"past the quota"] = start
                if len(self._echoes) < MAX_ECHOES and self._has_ranks:
                    self._echoes.append(self._cutter.line_at(view, start))
        self._note_last_copies(view, repeating)
        if len(seen) > _MAX_KINDS:
            seen.clear()
        return new

    def _within_quota(self, error_type: bytes) -> bool:
        """One type of error may name a different sample each time, and must not crowd out the rest."""
        if len(self._kinds_of_type) > _MAX_KINDS:
            self._kinds_of_type.clear()
        key = error_type.rpartition(b"\n")[2].translate(None, _DIGITS)
        self._kinds_of_type[key] += 1
        return self._kinds_of_type[key] <= _KINDS_PER_TYPE

    def _followed_tag(self, view: Excerpt, start: int) -> bytes | None:
        """Return the rank's tag on this line, while there is room to follow another rank."""
        tag = self._rank_tag(b"\n" + view.data[max(0, start - 120) : start].rpartition(b"\n")[2])
        return tag[0] if tag and self._ranks_followed < _MAX_RANKS_FOLLOWED else None

    def _keep_lines_of_rank(self, view: Excerpt, start: int, tag: bytes) -> None:
        """Among many ranks, one's traceback is spread far beyond a window, so it is gathered from its error line."""
        self._ranks_followed += 1
        wanted = _LINES_OF_A_RANK
        for past, at in chain([(view, start)], ((block.view, block.end) for block in reversed(self._history))):
            while wanted and (at := past.data.rfind(tag, 0, at)) >= 0:
                line = self._cutter.line_at(past, at + 1)
                self._shelf.add(line)
                wanted -= 1

    def _keep_windows(self, view: Excerpt, starts: list[int]) -> None:
        spans: list[list[int]] = []
        for start in starts:
            if spans and start - BEFORE <= spans[-1][1]:
                spans[-1][1] = start + AFTER
            else:
                spans.append([start - BEFORE, start + AFTER])
        if self._landmark:
            self._shelf.add(self._landmark)
        for start, end in spans:
            self._shelf.add(self._cutter.cut(view, start, end))

    def _note_landmark(self, view: Excerpt, starts: list[int]) -> None:
        if starts:
            self._landmark = self._cutter.line_at(view, starts[-1])

    def _note_last_copies(self, view: Excerpt, repeating: dict[bytes, int]) -> None:
        """The last copy of an error decides whether training outlived it, and which run was the latest."""
        for kind, start in list(repeating.items())[-_MAX_REPEATING:]:
            self._last_copies.pop(kind, None)
            self._last_copies[kind] = view, start
            if len(self._last_copies) > _MAX_REPEATING:
                del self._last_copies[next(iter(self._last_copies))]
