"""CPython's own format, which loguru, Hydra, faulthandler and VS Code vary."""

import re
from collections.abc import Iterator

from diagnose.model import Frame
from diagnose.tracebacks.tokens import Kind, Token

# Where Markdown has dropped `<module>`, the source may follow at once.
_FUNCTION = r"(?P<function><[^>\n]{1,60}>|(?!(?:from|import|raise|assert|with|for|if) )[\w.]+(?![^\s`])(?! ?=))"
_POSITION = r"\s*line\s+(?P<line>\d{1,7})(?:,?\s+in(?:(?:[ \t]+|\n(?=[\w<>]+\n))" + _FUNCTION + ")?)?"
_FRAME = re.compile(r"""File\s+["“](?P<file>[^"”\n]{1,500}(?:\n[^"”\n]{0,300}){0,2})["”],?""" + _POSITION)
_CUT_FRAME = r"""(?m)^(?P<file>[^\s"]{0,300}",)?""" + _POSITION.replace(r"\s*", " ?", 1)
# Each is compiled and run only if the text holds the word before it.
_MARKERS = (
    ("Traceback", r"Traceback\s+\((?:most\s+recent\s+call\s+last|innermost last)\):?", Kind.HEADER, ""),
    (
        "The above",
        r"The above exception was the direct\s+cause\s+of\s+the\s+following\s+exception:?",
        Kind.CHAIN,
        "",
    ),
    (
        "During han",
        r"During handling of the above\s+exception,\s+another\s+exception\s+occurred:?",
        Kind.CHAIN,
        "",
    ),
    ("hread 0x", r"Current thread 0x\w+ (?:\[.{0,40}\] )?\(most recent call first\):", Kind.SITE, "reversed"),
    ("hread 0x", r"Thread 0x\w+ (?:\[.{0,40}\] )?\(most recent call first\):", Kind.BYSTANDER, ""),
    ("Stack (most", r"Stack \(most recent call last\):", Kind.BYSTANDER, ""),
    ("Call stack:", r"Call stack:", Kind.BYSTANDER, ""),
)
_VS_CODE = r"Exception has occurred: ([\w.]+)(?:\s+\(note: full exception trace[^)]{0,200}\))?"
_EATEN_UNDERSCORES = {"init", "getitem", "next", "iter", "getattr", "setattr", "enter", "len", "new"}


def tokens(text: str) -> Iterator[Token]:
    for word, pattern, kind, name in _MARKERS:
        if word in text:
            yield from (Token(*found.span(), kind, name) for found in re.finditer(pattern, text))
    if "Exception has occurred" in text:  # the error, then its frames from the inside out
        for found in re.finditer(_VS_CODE, text):
            yield Token(*found.span(), Kind.ERROR, found[1].rpartition(".")[2])
            if inner := _FRAME.search(text, found.end(), found.end() + 4000):
                yield Token(inner.start(), inner.start(), Kind.SITE, "reversed")
    first = len(text)
    for found in _FRAME.finditer(text):
        first = min(first, found.start())
        file = found["file"].replace("\n", "")
        if file.endswith(("/init.py", "\\init.py")):
            file = file.removesuffix("init.py") + "__init__.py"
        yield Token(*found.span(), Kind.FRAME, frame=Frame(file, int(found["line"]), _function(found)))
    if ", in " in text[: min(first, 4000)]:
        for found in re.finditer(_CUT_FRAME, text[: min(first, 4000)]):
            if found["function"]:
                frame = Frame(
                    (found["file"] or "").removesuffix('",'), int(found["line"]), _function(found), origin="unknown"
                )
                yield Token(*found.span(), Kind.FRAME, frame=frame)


def _function(found: re.Match[str]) -> str:
    """Markdown shows `__init__` as a bold "init", and takes `<module>` for a tag."""
    name = found["function"]
    if name is None:
        return "<module>" if found[0].endswith("in") else ""
    unindented = found.string[found.start() - 1] == "\n"
    return f"__{name}__" if unindented and name in _EATEN_UNDERSCORES else name
