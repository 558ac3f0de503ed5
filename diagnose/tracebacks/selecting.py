"""Gather every dialect's tokens, and drop those that are only words in a message or a line of source."""

import re
from itertools import chain

from diagnose.tracebacks import cpython, events, exceptions, frameworks, ipython, rich_box
from diagnose.tracebacks.stacks import is_source
from diagnose.tracebacks.tokens import ERRORS, EVENTS, GAP, NEW_WRITER, REACH, Kind, Page, Token

# Where two tokens start together, the earlier dialect's wins.
_DIALECTS = (rich_box, ipython, frameworks, cpython, exceptions, events)
_BREAKS = re.compile(f"[{NEW_WRITER}{GAP}]")
_USUAL_NAMES = ("Error", "Exception", "StopIteration", "KeyboardInterrupt", "SystemExit")
_OFTEN_WORDLESS = ("MemoryError", "AssertionError", "KeyboardInterrupt")
_SOURCE_LINES = 16


def select_tokens(page: Page) -> list[Token]:
    breaks = (Token(*mark.span(), Kind.BREAK, mark[0]) for mark in _BREAKS.finditer(page.text))
    found = sorted(chain(breaks, *(dialect.tokens(page.text) for dialect in _DIALECTS)), key=lambda token: token.start)
    kept = found[:1]  # a page begins with a break
    for index, token in enumerate(found[1:], 1):
        if token.start < kept[-1].end:
            continue
        if token.kind not in ERRORS + EVENTS or _is_real(page, token, kept[-1], found[index + 1 : index + 4]):
            kept.append(token)
    return kept


def _is_real(page: Page, token: Token, previous: Token, following: list[Token]) -> bool:
    far = token.start - previous.end >= REACH
    between = None if far else page.text[previous.end : token.start]
    if between is not None and previous.kind in ERRORS + EVENTS and "\n" not in between:
        # Words of that error's message, unless the whole log was joined into one line.
        return token.kind is Kind.EVENT and len(between) > 40 and '", line ' in page.before(previous.start)
    before = page.before(token.start)
    if between is not None and previous.kind is Kind.FRAME and _is_in_source(between):
        return False
    if token.kind is not Kind.MAYBE_ERROR:
        return True
    if previous.kind is Kind.SUMMARY:
        return between is not None and not between.strip() and page.text[token.end - 1] == ":"
    usual = token.name.endswith(_USUAL_NAMES)
    source_lines = sum(map(is_source, between.split("\n")[1:-1])) if between is not None else _SOURCE_LINES
    room = {Kind.FRAME: 6 if usual else 1, Kind.HEADER: 6 if usual else 0}.get(previous.kind, -1)
    if source_lines > room:
        return not before.strip() and token.name.endswith(_OFTEN_WORDLESS)
    if usual and not before.strip():
        return True
    if token.wordless and not usual and "." not in page.text[token.start : token.end]:
        return False  # more likely a word of source, or a name that the paste cut short
    is_the_source_line = before.startswith("    ") and not source_lines
    return not is_the_source_line and not _stack_goes_on(page, token, following)


def _is_in_source(since_frame: str) -> bool:
    """Whether this text, between a frame and a name, leaves a string or a call open."""
    line = since_frame.rpartition("\n")[2]
    if since_frame.count("\n") >= _SOURCE_LINES:
        return False
    # On a joined line the exception follows its source after a space, and an apostrophe proves nothing.
    joined = "\n" not in since_frame and line.endswith(" ")
    return bool(line.count('"') % 2) or (not joined and (bool(line.count("'") % 2) or line.endswith("(")))


def _stack_goes_on(page: Page, token: Token, following: list[Token]) -> bool:
    for successor in following:
        if successor.start >= token.end and successor.kind is not Kind.MAYBE_ERROR:
            near = successor.start - token.end < 400 and page.text.count("\n", token.end, successor.start) <= 2
            return near and successor.kind in (Kind.FRAME, Kind.ERROR)
    return False
