"""One release of a library: which modules it has, and which names each of them holds."""

import re
from collections.abc import Callable, Mapping
from importlib.util import resolve_name

from msgspec import Struct

from tools.history.archives import Member
from tools.history.outlines import Outline, exports_only, outline

_MODULE_FILE = re.compile(r"((?:\w+/)+\w+)(?:\.py|\.pyx|(?:\.[\w-]+)?\.(?:so|pyd))")


class Namespace(Struct):
    names: dict[str, str] = {}
    """Name -> the dotted path that it was imported from, or its own."""
    doubtful: set[str] = set()
    documented: set[str] = set()
    opaque: bool = False


class Release:
    def __init__(self, top: str, members: Mapping[str, Member], parsed: dict[str, Outline]) -> None:
        """`parsed` is shared between releases, so that an unchanged file is parsed once."""
        self.top = top
        self._parsed = parsed
        self._namespaces: dict[str, Namespace] = {}
        self._members = dict(members)
        # TensorFlow 1.15 to 2.1 keep everything in `tensorflow_core`, behind a package that forwards to it.
        for path, member in members.items():
            if path.startswith(f"{top}_core/"):
                self._members[path.replace("_core", "", 1)] = member
        self._paths: dict[str, str] = {}
        self.packages: set[str] = set()
        for path in sorted(self._members, key=lambda path: path.endswith("/__init__.py")):
            if path.startswith(f"{top}/") and (found := _MODULE_FILE.fullmatch(path)):
                parts = found[1].split("/")
                self._paths[".".join(parts).removesuffix(".__init__")] = path
                self.packages.update(".".join(parts[:end]) for end in range(1, len(parts)))
        self.modules = self.packages | self._paths.keys()

    def has(self, dotted: str) -> bool | None:
        """Whether `dotted` is a module or a name in one. None where the source cannot tell."""
        if dotted in self.modules:
            return True
        parent, _, name = dotted.rpartition(".")
        if not parent:
            return False
        if not (module := self.locate(parent)):
            return False if self.has_module(parent) is False else None
        space = self.namespace(module)
        if name in space.names or f"{module}.{name}" in self.modules:
            return True
        return None if space.opaque or name in space.doubtful else False

    def has_module(self, dotted: str) -> bool | None:
        """Like `has`, for what is a module in some release: files decide that, whatever else its parent may hold."""
        if self.locate(dotted):
            return True
        parent, _, name = dotted.rpartition(".")
        if not (module := self.locate(parent)):
            return None if parent and self.has_module(parent) is None else False
        space = self.namespace(module)
        return None if name in space.names or name in space.doubtful else False

    def locate(self, dotted: str, hops: int = 8) -> str | None:
        """Return the module that `dotted` stands for, as `tensorflow.nn` does for `tensorflow._api.v2.nn`."""
        if (generated := self._in_generated_api(dotted)) in self.modules:
            return generated
        if dotted in self.modules:
            return dotted
        parent, _, name = dotted.rpartition(".")
        module = self.locate(parent, hops) if parent and hops else None
        if module is None or module not in self.packages:
            return None
        target = self.namespace(module).names.get(name, f"{module}.{name}")
        return None if target == dotted else self.locate(target, hops - 1)

    def origin(self, dotted: str, hops: int = 8) -> str:
        """Follow re-exports to the path under which a name is defined."""
        parent, _, name = dotted.rpartition(".")
        module = self.locate(parent)
        target = self.namespace(module).names.get(name, dotted) if module else dotted
        return self.origin(target, hops - 1) if hops and target != dotted else target

    def namespace(self, module: str) -> Namespace:
        if module not in self._namespaces:
            # Registered before it is filled, which ends a circle of star imports.
            self._namespaces[module] = Namespace()
            self._fill(self._namespaces[module], module)
        return self._namespaces[module]

    def outline(self, module: str, parse: Callable[[bytes], Outline] = outline) -> Outline:
        path = self._paths.get(module)
        if path is None or not path.endswith(".py"):
            return Outline(opaque=module not in self.packages)
        # lazy_loader serves what the stub imports.
        is_stubbed = f"{path}i" in self._members and b"attach_stub" in self._members[path].read()
        return self.parsed(f"{path}i" if is_stubbed else path, parse)

    def parsed(self, path: str, parse: Callable[[bytes], Outline]) -> Outline:
        if not (member := self._members.get(path)):
            return Outline()
        key = f"{parse.__name__}-{member.fingerprint}"
        if key not in self._parsed:
            self._parsed[key] = parse(member.read())
        return self._parsed[key]

    def _in_generated_api(self, dotted: str) -> str:
        """TensorFlow and Keras put their generated tree first on `__path__`, hiding folders of the same name."""
        top, *parts = dotted.split(".")
        target = self.namespace(top).names.get(parts[0], "") if parts and top == self.top else ""
        return ".".join([target, *parts[1:]]) if target.startswith((f"{top}._api.", f"{top}.api.")) else ""

    def _fill(self, space: Namespace, module: str) -> None:
        own = self.outline(module)
        space.opaque = own.opaque
        space.doubtful = own.doubtful | set(own.exports or ())
        space.documented = set(own.documented)
        imported = {name: self._absolute(origin, module) for name, origin in own.imported.items() if origin}
        written = imported | {
            name: f"{module}.{name}" for name in (own.defined | own.imported.keys()) - imported.keys()
        }
        space.names.update(written)
        if own.gathers:
            for below in sorted(each for each in self._paths if each.startswith(f"{module}.")):
                if ".modular_" not in below:
                    space.names.update({n: f"{below}.{n}" for n in self.outline(below, exports_only).exports or ()})
        else:
            for star in own.stars:
                self._import_all(space, self._absolute(star, module))
        space.names.update(written)
        if own.sealed:
            hidden = space.names.keys() - space.documented - own.doubtful
            space.doubtful |= hidden
            space.names = {name: origin for name, origin in space.names.items() if name not in hidden}

    def _import_all(self, space: Namespace, origin: str) -> None:
        if not (module := self.locate(origin)):
            # Lazy modules keep stale imports for type checkers, of files that are gone.
            space.opaque |= not origin.startswith(f"{self.top}.") or self.has_module(origin) is None
            return
        source, own = self.namespace(module), self.outline(module)
        space.documented |= source.documented
        if own.exports is None:
            space.names.update({name: path for name, path in source.names.items() if not name.startswith("_")})
            space.doubtful |= source.doubtful
            space.opaque |= source.opaque
            # A package also hands on whichever of its modules have been imported by then.
            below = self.modules if module in self.packages else ()
            space.doubtful.update(each.rpartition(".")[2] for each in below if each.rpartition(".")[0] == module)
        else:
            space.names.update({name: source.names.get(name, f"{module}.{name}") for name in own.exports})
            if own.exports_more:
                space.doubtful |= source.doubtful | source.names.keys()
                space.opaque |= source.opaque

    def _absolute(self, origin: str, module: str) -> str:
        try:
            dotted = resolve_name(origin, module if module in self.packages else module.rpartition(".")[0])
        except ImportError:
            return origin
        return dotted.replace(f"{self.top}_core.", f"{self.top}.")
