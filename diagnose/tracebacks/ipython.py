"""IPython, Jupyter and Colab, before and after IPython 8."""

import re
from collections.abc import Iterator

from diagnose.model import Frame
from diagnose.tracebacks.tokens import Kind, Token

_HEADER = r"(?<![\w.])([A-Z]\w{0,60}?)[ \t]*Traceback \(most recent call last\)(?!:)"
_FUNCTION = r"(?P<function><[^>\n]{1,40}>|[\w.<>]+)"
# Markdown takes `<module>` for a tag, and drops it.
_FRAMES = (
    r"(?P<file><ipython-input-[\w-]+>|<command-\d+>"
    r"|(?:^[/~A-Z][^\n()]{0,300}?|(?<!\S)[^\s()]{1,300})\.(?:py[cx]?|pxi))"
    rf" in(?:[ ]?(?:\(\))?$(?=\n *(?:-+> *)?\d+ )|(?: |\n {{0,8}}){_FUNCTION}(?=\(|[ \t]*$| +\d| +-+>))"
    rf"|File (?P<file2>[^\n\"]{{1,300}}?):(?P<line>\d{{1,7}})(?:, in (?P<function2>[\w.<>]+)|[ \t]*$| (?= *[-\d]))"
    r"|(?P<cell>(?:Cell|Input) In ?\[\d+\]|[^\s/\\]{1,100}\.ipynb Cell \d+)"
    r"(?:,? line (?P<cell_line>\d{1,7}))?(?:,? in (?P<function3><[^>\n]+>|[\w.]+))?"
    r"|^[ ]?in (?P<eaten>\w*)(?:\(.*\))?$(?=\n *(?:-+> *)?\d+ )"
)
# The rest of the frame's heading, then its numbered source lines.
_LISTING = r"(?:\(.{0,400}\))?[ \t]*(?:\n{1,2}[ \t]*(?:(?:-*> *)?\d{1,7}(?: .*)?|\(\.\.\.\).*)$){1,60}"
_ARROW = r"(?:->|^ {0,12}>) {0,12}(\d{1,7}) +(?! )(.{0,300}?)(?:$| {1,12}\d{1,7}  | \d{1,7} \d{1,7} )"


def tokens(text: str) -> Iterator[Token]:
    has_arrow = "->" in text and re.search(r"-> {0,12}\d{1,7} ", text)
    if not has_arrow and ".py in" not in text and "ipython-input" not in text and " In[" not in text:
        return
    for header in re.finditer(_HEADER, text):
        yield Token(*header.span(), Kind.HEADER, header[1])
    frames = list(re.finditer(_FRAMES, text, re.MULTILINE))
    listing_pattern, arrow_pattern = re.compile(_LISTING, re.MULTILINE), re.compile(_ARROW, re.MULTILINE)
    for found, limit in zip(frames, [*(frame.start() for frame in frames[1:]), len(text)], strict=False):
        listing = listing_pattern.match(text, found.end(), limit)
        arrow = arrow_pattern.search(text, found.end(), listing.end() if listing else min(limit, found.end() + 600))
        function = found["function"] or found["function2"] or found["function3"] or found["eaten"] or "<module>"
        if not arrow and not listing and text[found.end() : found.end() + 1] != "(" and not found["cell"]:
            continue
        line = arrow[1] if arrow else found["line"] or found["cell_line"]
        frame = Frame(
            file=found["file"] or found["file2"] or found["cell"] or "<ipython-input>",
            line=int(line) if line else None,
            function="<module>" if function.startswith("<cell line") else function.rpartition(".")[2],
            source=arrow[2].strip() if arrow else "",
        )
        yield Token(found.start(), (listing or found).end(), Kind.FRAME, "listed", frame)
