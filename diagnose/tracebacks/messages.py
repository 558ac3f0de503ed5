"""Where an exception's message ends, and which part of it is the point."""

import re

from msgspec import Struct

from diagnose.knowledge.patterns import Pattern
from diagnose.knowledge.store import table
from diagnose.tracebacks.failure import UNTYPED
from diagnose.tracebacks.tokens import Page

MAX_LENGTH = 6000
_MAX_LINES = 40
_OTHER_OUTPUT = re.compile(
    r"\s*```|\s*[`\"]+$|.{0,80}\d%\|"  # a fence, a closing quote, a progress bar
    r"|(?:\(\S+\) )?(?:\S+@\S+.{0,120}[$#>]|PS \w:|\w:\\\S*>|\$ )"  # a prompt
    r"|(?:[Ee]poch|[Ss]tep|[Ii]ter\w*)\W{0,3}\d|wandb: |Exception (?:in|ignored|raised from) |frame #\d"
    r"|Process [\w-]+:$"
    r"|\S+:\d+: \w*Warning|Process finished"
    r"|Set the environment variable HYDRA|=== Source Location|[=*─-]{10}|[╭┌]"
)
_PLAIN_CALLS = {"assert", "len", "isinstance", "exists", "isfile", "isdir", "size", "dim", "format"}
_NESTED_TYPE = re.compile(r"(?:\w+\.)*([A-Z]\w*(?:Error|Exception))(?::\s*(?=\S)|\((?=[\"']))")


class _Messages(Struct, frozen=True):
    wrappers: list[Pattern]
    preambles: list[Pattern]
    long: list[Pattern]
    single_line: Pattern
    implied_types: dict[str, Pattern]
    remark_line: Pattern
    remark_end: Pattern


def read_message(page: Page, start: int, limit: int) -> str:
    """Return the message that starts at `start`: its first paragraph, and any that clearly belongs to it."""
    rows = page.text[start : min(limit, start + MAX_LENGTH)].split("\n")[:_MAX_LINES]
    first = page.index_at(start)
    opening = page.before(start)
    taken = [rows[0].removeprefix("`").strip()]
    known = table("messages", _Messages)
    if not taken[0].isascii() and (remark := known.remark_end.search(taken[0])):
        return taken[0][: remark.start()]
    if opening.count("`") % 2 and "```" not in opening and taken[0].count("`") % 2:
        return taken[0].rpartition("`")[0].strip()
    for quote, closing in ("“”", "「」"):
        if quote in opening and closing not in opening and closing in taken[0]:
            return taken[0].partition(closing)[0]
    if '", line ' in opening or not "".join(rows[1:]).strip() or known.single_line.search(taken[0]):
        rows = rows[:1]
    for row, line in zip(rows[1:], page.lines[first + 1 : first + len(rows)], strict=False):
        if "```" in taken[-1] or line.level or _OTHER_OUTPUT.match(row, 0, 300) or known.remark_line.search(row[:300]):
            break
        if row.strip() and not taken[-1] and not _continues("\n".join(taken).strip(), row):
            break
        taken.append(row.rstrip())
    message = "\n".join(taken).partition("```")[0].strip()
    return message.removesuffix("`").rstrip() if message.count("`") % 2 else message


def _continues(so_far: str, paragraph: str) -> bool:
    if not so_far or so_far.endswith(":") or paragraph.startswith(("\t", "  ", "[[", "[Hint", "[operator")):
        return True
    return any(pattern.search(so_far) for pattern in table("messages", _Messages).long)


def implied_type(message: str) -> str:
    """Return the type of a message that was printed without one."""
    types = table("messages", _Messages).implied_types
    return next((name for name, pattern in types.items() if pattern.search(message[:200])), UNTYPED)


def quoted_error(source: str) -> tuple[str, str] | None:
    """Return the type and the start of the message in a `raise`, or an `assert` that no frame is likely to follow."""
    if re.match(r"assert\b", source):
        if said := re.search(r""", \(?f?(["'])((?:(?!\1).){12,})\1?\)?$""", source):
            return "AssertionError", said[2].strip()
        return ("AssertionError", "") if _PLAIN_CALLS.issuperset(re.findall(r"(\w+)\(", source)) else None
    found = re.match(r"""raise (?:\w+\.)*(\w+)(?:\(\s*f?(["'])((?:(?!\2).){12,})|(?<=Error)(?:\(\))?$)""", source)
    return (found[1], (found[3] or "").strip()) if found else None


def without_repr_quotes(message: str) -> str:
    """`'text')`, the rest of an exception's `repr`, as `text`."""
    return re.sub(r"""\A(["'])(.*?)\1,?\)""", r"\2", message)


def is_wrapper(type_name: str, message: str) -> bool:
    """Whether the stack or the exception that follows this message is part of it."""
    text = f"{type_name}: {message}"
    return any(pattern.search(text) for pattern in table("messages", _Messages).wrappers)


def unwrap(type_name: str, message: str) -> tuple[str, str]:
    """Move the frameworks' preambles behind the real message, and take the type of an error quoted inside it."""
    preambles = []
    for _ in range(8):
        nested = _NESTED_TYPE.match(message)
        found = nested or next(
            (
                found
                for pattern in table("messages", _Messages).preambles
                if (found := pattern.search(message)) and not found.start()
            ),
            None,
        )
        if not found or not message[found.end() :].strip():
            break
        if nested:
            type_name = nested[1]
        else:
            preambles.append(found[0].strip())
        message = message[found.end() :].lstrip()
        if found[0].endswith("("):
            message = without_repr_quotes(message)
    return implied_type(message) if type_name == UNTYPED else type_name, "\n".join([message, *preambles])
