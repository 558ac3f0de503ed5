"""Find the trigger strings in a log's blocks, and count their lines."""

import mmap
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, compress, repeat
from operator import itemgetter

import stringzilla
from ahocorasick_rs import BytesAhoCorasick, MatchKind
from msgspec import Struct

from diagnose.knowledge.store import table
from diagnose.logs.excerpts import AFTER, BEFORE, EDGE, Excerpt
from diagnose.logs.forks import map_in_forks
from diagnose.logs.sources import BLOCK_SIZE, PlainFile

Hit = tuple[int, int, int]
"""A trigger's index, and where it starts and ends in its block."""
Searched = tuple[list[Hit], int]
"""A block's hits, and its number of lines."""

_SEAM = 128
"""How far a trigger that starts in one block, and the number that makes it a metric, may reach into the next."""
_STRIPE = 8 * BLOCK_SIZE
_NEWLINES_AS_ONES = bytes(byte == ord("\n") for byte in range(256))
# "MeanSquaredError: 0.31" is a metric. This starts where a trigger ends, with a shortcut for the usual form.
_NOT_A_METRIC = re.compile(
    rb"(?![:=]? ?\d{1,3}\.\d{1,20}[,\s])"
    rb"(?!\w{0,40}[\"']?[ :=]{0,4}[-+]?(?:\d{0,20}\.\d{1,20}(?![.:]?\d)|\d{1,9}(?:[,%]| \|)))"
).match


class Block(Struct, frozen=True, gc=False):
    view: Excerpt
    """With the text on each side, so that a window can be cut from it."""
    start: int
    end: int
    hits: list[Hit]


class _Triggers(Struct, frozen=True):
    stacks: list[str]
    errors: list[str]
    landmarks: list[str]


class Searcher:
    """Gives a log's first block, each that has hits, and the last, whose view holds the log's last `EDGE` bytes."""

    def __init__(self) -> None:
        triggers = table("triggers", _Triggers)
        literals = [literal.encode() for literal in (*triggers.stacks, *triggers.errors, *triggers.landmarks)]
        self.first_error, self.first_landmark = len(triggers.stacks), len(literals) - len(triggers.landmarks)
        # Only the leftmost match kinds use SIMD.
        self._find = BytesAhoCorasick(literals, matchkind=MatchKind.LeftmostFirst).find_matches_as_indexes
        # Once it has freed this much at once, glibc stops handing blocks back to the kernel, which doubles the time.
        bytes(16 << 20)

    def in_stream(self, blocks: Iterator[bytes]) -> Iterator[Block]:
        offset, line, previous, data = 0, 1, b"", next(blocks)
        for following in chain(blocks, [b""]):
            before = previous[-(BEFORE if len(data) >= EDGE else EDGE) :]
            view = b"".join((before, data, following[:AFTER]))
            hits, lines = self._search(memoryview(view)[len(before) :], len(data))
            if hits or not offset or not following:
                yield _block(view, offset, line, len(before), len(data), hits)
            offset, line, previous, data = offset + len(data), line + lines, data, following

    @contextmanager
    def in_file(self, file: PlainFile) -> Iterator[Iterator[Block]]:
        """Workers map the file, so that it is not copied. If it shrinks under them, only they get the SIGBUS."""
        with map_in_forks(partial(self._search_stripe, file), range(0, file.size, _STRIPE)) as searched:
            yield self._read_again(file, searched)

    def _read_again(self, file: PlainFile, searched: Iterator[Searched]) -> Iterator[Block]:
        """Of a run of blocks that hold only landmarks, just the latest matters."""
        line = 1
        latest: list[tuple[int, int, list[Hit]]] = []
        for offset, (hits, lines) in zip(range(0, file.size, BLOCK_SIZE), searched, strict=True):
            size = min(BLOCK_SIZE, file.size - offset)
            is_last = not file.advance(size) or offset + size == file.size
            if is_last or not offset or any(trigger < self.first_landmark for trigger, _, _ in hits):
                yield from (_read(file, *place) for place in latest)
                yield _read(file, offset, line, hits, is_last)
                latest = []
            elif hits:
                latest = [(offset, line, hits)]
            if is_last:
                return
            line += lines

    def _search_stripe(self, file: PlainFile, offset: int) -> Iterator[Searched]:
        size = min(_STRIPE + _SEAM, file.size - offset)
        data = memoryview(mmap.mmap(file.descriptor, size, access=mmap.ACCESS_READ, offset=offset))
        return (self._search(data[start:], BLOCK_SIZE) for start in range(0, min(size, _STRIPE), BLOCK_SIZE))

    def _search(self, data: memoryview, size: int) -> Searched:
        hits = self._find(data[: size + _SEAM])
        while hits and hits[-1][1] >= size:
            hits.pop()
        errors = compress(hits, map(_NOT_A_METRIC, repeat(data), map(itemgetter(2), hits)))
        return list(errors), _count_lines(data[:size])


def _read(file: PlainFile, offset: int, line: int, hits: list[Hit], is_last: bool = False) -> Block:
    before, size = min(offset, EDGE if is_last else BEFORE), min(BLOCK_SIZE, file.size - offset)
    view = os.pread(file.descriptor, before + size + AFTER * (not is_last), offset - before)
    if len(view) < before + size:
        raise OSError("the file shrank")
    return _block(view, offset, line, before, size, hits)


def _block(view: bytes, offset: int, line: int, before: int, size: int, hits: list[Hit]) -> Block:
    return Block(Excerpt(offset - before, line - view.count(b"\n", 0, before), view), before, before + size, hits)


def _count_lines(data: memoryview) -> int:
    """With AVX-512's byte lookup, a sum takes half the time of a count. Without, it takes three times as long."""
    if "icelake" in stringzilla.__capabilities__:
        return int(stringzilla.bytesum(stringzilla.translate(data, _NEWLINES_AS_ONES)))
    return int(stringzilla.count(data, "\n"))
