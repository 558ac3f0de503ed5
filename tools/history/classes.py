"""What a class holds in one release, with what it inherits from the library's other classes."""

import ast
import re
from collections.abc import Iterator

from msgspec import Struct, structs

from tools.history.outlines import Outline, statements_of
from tools.history.releases import Release
from tools.history.signatures import Signature, signature


class Class(Struct, frozen=True):
    names: tuple[str, ...] = ()
    """Its own name, then those of its bases."""
    members: frozenset[str] = frozenset()
    assigned: frozenset[str] = frozenset()
    """What its methods set on `self`, which an object may or may not have yet."""
    methods: dict[str, list[Signature]] = {}
    """Name -> each definition, nearest first."""
    opaque: bool = False
    """The release has the class, but not as a class statement of its own."""

    def has(self, name: str) -> bool | None:
        return True if name in self.members else None if self.opaque or name in self.assigned else False


def class_in(release: Release, dotted: str) -> Class:
    names, members, assigned = [], set[str](), set[str]()
    methods: dict[str, list[Signature]] = {}
    for name, bodies in _lineage(release, dotted, set()):
        names.append(name)
        members.update(bodies[name].keywords)
        assigned.update(bodies[name].doubtful)
        for member in bodies[name].keywords:
            if method := bodies.get(f"{name}.{member}"):
                methods.setdefault(member, []).append(method)
    opaque = not names and release.has(dotted) is not False
    return Class(tuple(names), frozenset(members), frozenset(assigned), methods, opaque)


def class_bodies(source: bytes) -> Outline:
    """Under `Class`, its members as keywords and what it sets on `self` as doubtful. Under `Class.method`, that one."""
    if (body := statements_of(source)) is None:
        return Outline(opaque=True)
    lines = source.splitlines()
    signatures = {}
    for node in (each for each in body if isinstance(each, ast.ClassDef)):
        members = []
        for part in node.body:
            if isinstance(part, ast.FunctionDef):
                members.append(part.name)
                own = signature(part)
                # A keyword that `**kwargs` takes is fetched by its quoted name.
                quoted = _words(rb"""['"](\w+)['"]""", lines, part) if own.open else ()
                signatures[f"{node.name}.{part.name}"] = structs.replace(own, doubtful=own.doubtful + quoted)
            elif isinstance(part, ast.Assign | ast.AnnAssign):
                members += map(ast.unparse, part.targets if isinstance(part, ast.Assign) else [part.target])
        assigned = _words(rb"\bself\.(\w+)(?::[^=\n]+)? ?=[^=]", lines, node)
        signatures[node.name] = Signature(tuple(members), doubtful=assigned, bases=tuple(map(ast.unparse, node.bases)))
    return Outline(signatures=signatures)


def _words(pattern: bytes, lines: list[bytes], node: ast.stmt) -> tuple[str, ...]:
    text = b"\n".join(lines[node.lineno - 1 : node.end_lineno])
    return tuple(sorted({word.decode() for word in re.findall(pattern, text)}))


def _lineage(release: Release, dotted: str, seen: set[str]) -> Iterator[tuple[str, dict[str, Signature]]]:
    origin = release.origin(dotted)
    module, _, name = origin.rpartition(".")
    if origin in seen or name not in (bodies := release.outline(module, class_bodies).signatures):
        return
    seen.add(origin)
    yield name, bodies
    for base in bodies[name].bases:
        first, dot, rest = base.partition(".")
        if imported := release.namespace(module).names.get(first):
            yield from _lineage(release, imported + dot + rest, seen)
