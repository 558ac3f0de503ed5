"""Keep secrets out of every report, and user names out of those that get posted."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from diagnose.knowledge.patterns import Pattern
from diagnose.knowledge.store import table
from diagnose.model import Edit

T = TypeVar("T")

MASK = "***"
USER = "USER"
_UNMISTAKABLE_LENGTH = 8
_MAX_ECHOED = 100


class _Table(Struct, frozen=True):
    secrets: list[Pattern]
    user_names: list[Pattern]


def without_secrets(value: T) -> T:
    """Mask a text, or every text in a report. Patches stay whole, since they are written back to the files."""
    whole = "\n".join(_texts(value))
    patterns = [pattern for pattern in table("secrets", _Table).secrets if pattern.could_match(whole)]
    found = {whole[start:end] for start, end in _spans(whole, patterns)}
    if not found:
        return value
    # A rule may quote a secret without the name that gave it away.
    echoed = [secret for secret in found if len(secret) >= _UNMISTAKABLE_LENGTH and not secret.isalpha()]
    echoed = sorted(echoed, key=lambda secret: (-len(secret), secret))[:_MAX_ECHOED]

    def mask(text: str) -> str:
        text = _masked(text, patterns, MASK)
        for secret in echoed:
            text = text.replace(secret, MASK)
        return text

    masked: T = _mapped(value, mask)
    return masked


def for_posting(value: T) -> T:
    """Mask secrets, and the user names in home folders."""
    patterns = table("secrets", _Table).user_names
    masked: T = _mapped(without_secrets(value), lambda text: _masked(text, patterns, USER))
    return masked


def _spans(text: str, patterns: Sequence[Pattern]) -> Iterator[tuple[int, int]]:
    for pattern in patterns:
        for found in pattern.finditer(text):
            yield found.span("secret" if "secret" in found.re.groupindex else 0)


def _masked(text: str, patterns: Sequence[Pattern], mask: str) -> str:
    pieces, done = [], 0
    for start, end in sorted(_spans(text, patterns)):
        if start >= done:
            pieces += [text[done:start], mask]
        done = max(done, end)
    return "".join(pieces) + text[done:]


def _texts(value: Any) -> Iterator[str]:
    pending = [value]
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            yield item
        elif isinstance(item, tuple):
            pending += reversed(item)
        elif isinstance(item, Struct):
            if isinstance(item, Edit):
                yield from (f"{item.key}={setting}" for setting in (item.old, item.new) if setting)
            pending.append(astuple(item))


def _mapped(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return change(value)
    if isinstance(value, tuple):
        return tuple(_mapped(item, change) for item in value)
    if not isinstance(value, Struct):
        return value
    fields = {name: _mapped(getattr(value, name), change) for name in value.__struct_fields__}
    if isinstance(value, Edit):
        # Only the key may tell that the value is a secret.
        name = f"{value.key}="
        for field, setting in (("old", value.old), ("new", value.new)):
            fields[field] = setting and change(name + setting).removeprefix(change(name))
    return replace(value, **fields)
