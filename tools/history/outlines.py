"""What one source file binds at its top level, and how far that can be trusted."""

import ast
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct

from tools.history.signatures import Signature, signature

_WRITES_NAMESPACE = re.compile(
    rb"(?:globals|^ {0,8}locals|^ {0,8}vars)\(\)(?:\[[^\]\n]+\] *=[^=]|\.update|\.setdefault)"
    rb"|[(,=] ?globals\(\)[,)\n]|setattr\(\s*_?sys\.modules\[__name__|^ {0,4}exec\(",
    re.MULTILINE,
)
_REPLACES_ITSELF = re.compile(rb"sys\.modules\[[^\]\n]+\] *=[^=]")
_LAZY_LISTINGS = re.compile(r"_import_structure|_SUBMOD_ATTRS|__getattr__, ")
_PLAIN_ALL = re.compile(rb"^__all__ = \[[^\]]*\]$", re.MULTILINE)


class Outline(Struct, omit_defaults=True):
    defined: set[str] = set()
    imported: dict[str, str] = {}
    """Name -> what it is, as a dotted path that may start with dots. Empty where a lazy module only lists it."""
    stars: list[str] = []
    exports: list[str] | None = None
    """`__all__`, as far as it is written out. None where it is all public names."""
    exports_more: bool = False
    doubtful: set[str] = set()
    """Words that its `__getattr__` or its stand-in in `sys.modules` may answer to."""
    optional: set[str] = set()
    """Names that it binds only under a condition, such as another package being installed."""
    opaque: bool = False
    """It may hold any name at all."""
    gathers: bool = False
    """It exports the `__all__` of every file below it, as transformers' model folders do."""
    sealed: bool = False
    """It deletes its undocumented names, as TensorFlow did before its API was generated."""
    documented: set[str] = set()
    signatures: dict[str, Signature] = {}


def statements_of(source: bytes) -> list[ast.stmt] | None:
    """None if this Python cannot parse it."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError):
        return None


def outline(source: bytes) -> Outline:
    if (body := statements_of(source)) is None:
        return Outline(opaque=True)
    lazy = bool(re.search(rb"\n(?:def )?__getattr__\b", source) or _REPLACES_ITSELF.search(source))
    result = Outline(
        opaque=_may_hold_anything(source),
        gathers=b"define_import_structure(_file)" in source,
        sealed=b"\nremove_undocumented(" in source,
        documented={name.decode() for name in re.findall(rb"@@(\w+)", source)},
    )
    statements = list(_top_level(body, lazy))
    is_replaced = b"_import_structure" in source and _REPLACES_ITSELF.search(source)
    for statement in statements:
        # What such a module imports to build its stand-in is not in the stand-in.
        if not (is_replaced and isinstance(statement, ast.Import | ast.ImportFrom) and statement in body):
            _bind(statement, result)
    result.exports, result.exports_more = _exports(statements)
    if not lazy:
        result.optional = _optional(statements, body)
    if lazy or result.sealed or b"package_hook(" in source:
        result.doubtful = {word for text in _strings(statements) if " " not in text for word in text.split(".")}
    return result


def exports_only(source: bytes) -> Outline:
    """Like `outline`, but spare the rest of a file whose `__all__` is one plain list."""
    if b"__all__" not in source:
        return Outline()
    found = _PLAIN_ALL.match(source, source.find(b"__all__")) if source.count(b"__all__") == 1 else None
    return outline(found[0] if found else source)


def _may_hold_anything(source: bytes) -> bool:
    if b"_import_structure" in source:  # whatever such a module adds to its listing, it spells out
        return False
    # The plain searches spare most files the slow regex.
    words = (b"globals()", b"locals()", b"vars()", b"sys.modules", b"exec(")
    return any(word in source for word in words) and bool(_WRITES_NAMESPACE.search(source))


def _top_level(body: list[ast.stmt], lazy: bool) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.If):
            test = ast.unparse(node.test)
            # A lazy module spells out for type checkers what it serves at run time.
            runs = "__main__" not in test and (lazy or not re.fullmatch(r"[\w.]*TYPE_CHECKING", test))
            yield from _top_level(node.body * runs + node.orelse, lazy)
        elif isinstance(node, ast.Try):
            handled = [each for handler in node.handlers for each in handler.body]
            yield from _top_level(handled + node.body + node.orelse + node.finalbody, lazy)
        elif isinstance(node, ast.With | ast.For):
            yield from _top_level(node.body, lazy)
        else:
            yield node


def _bind(node: ast.stmt, result: Outline) -> None:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        result.defined.add(node.name)
        result.signatures[node.name] = signature(node)
        if node.name == "__getattr__" and not any(isinstance(part, ast.Raise) for part in ast.walk(node)):
            result.opaque = True  # it hands every name on
    elif isinstance(node, ast.Import):
        for alias in node.names:
            top = alias.name.partition(".")[0]
            result.imported[alias.asname or top] = alias.name if alias.asname else top
    elif isinstance(node, ast.ImportFrom):
        origin = "." * node.level + (node.module or "")
        for alias in node.names:
            if alias.name == "*":
                result.stars.append(origin)
            else:
                result.imported[alias.asname or alias.name] = origin + "." * bool(node.module) + alias.name
    elif isinstance(node, ast.Delete):
        for name in _names(node.targets):
            result.defined.discard(name)
            result.imported.pop(name, None)
    else:
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            result.defined.update(_names(_subjects(node)))
        if any(_LAZY_LISTINGS.search(ast.unparse(subject)) for subject in _subjects(node)):
            for name in _strings(part for part in ast.walk(node) if isinstance(part, ast.List)):
                result.imported.setdefault(name, "")


def _optional(statements: list[ast.stmt], body: list[ast.stmt]) -> set[str]:
    """A name that is bound twice has a fallback."""
    bindings: Counter[str] = Counter()
    for node in set(statements) - set(body):
        _bind(node, branch := Outline())
        bindings.update(branch.defined | branch.imported.keys())
    return {name for name, count in bindings.items() if count == 1}


def _subjects(node: ast.stmt) -> list[ast.expr]:
    """What a statement assigns to, or the function that it calls."""
    if isinstance(node, ast.Assign):
        return node.targets
    if isinstance(node, ast.AnnAssign | ast.AugAssign):
        return [node.target]
    return [node.value.func] if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) else []


def _exports(statements: list[ast.stmt]) -> tuple[list[str] | None, bool]:
    """Return the names written in `__all__`, and whether others are computed."""
    writes = [node for node in statements if "__all__" in _names(getattr(s, "value", s) for s in _subjects(node))]
    used = {part.id for node in writes for part in ast.walk(node) if isinstance(part, ast.Name)}
    if not writes or "dir" in used:
        return None, False
    names = _strings(node for node in writes if ".remove(" not in ast.unparse(node))
    return list(names), bool(used - {"__all__", "list", "str", "List"})


def _names(targets: Iterable[ast.expr]) -> Iterator[str]:
    for target in targets:
        if isinstance(target, ast.Name):
            yield target.id
        elif isinstance(target, ast.Tuple | ast.List):
            yield from _names(target.elts)


def _strings(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        yield from (p.value for p in ast.walk(node) if isinstance(p, ast.Constant) and isinstance(p.value, str))
