"""Whether one release has a name, following its imports, star imports and base classes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rlconda.diagnose import providers
from rlconda.diagnose.releases.archives import Archive
from rlconda.diagnose.releases.model import Name
from rlconda.diagnose.releases.outline import (
    Alias,
    Class,
    Function,
    Outline,
    Synonym,
    demands,
    outline,
    raises,
    registers,
)

# Releases share most of their files.
_outline = lru_cache(maxsize=4096)(outline)
_MAX_READS, _MAX_DEPTH, _MAX_HOMES = 40, 30, 4


@dataclass(frozen=True)
class Outcome:
    found: bool
    certain: bool = True
    placed: bool = True
    leads: tuple[Name, ...] = ()
    # Whether the search ended in compiled code.
    hidden: bool = False


def look_up(archive: Archive, name: Name) -> Outcome:
    if name.is_text:
        placed = name.module in archive.modules
        source = (archive.source(name.module) if placed else None) or b""
        holds = demands if name.key else raises if name.message else registers
        return Outcome(holds(source, name.key or name.message or name.environment), placed=placed)
    return Lookup(archive, name.keyword).outcome(name)


def read_outline(archive: Archive, module: str) -> Outline:
    source = archive.source(module)
    return Outline(opaque=True) if source is None else _outline(source, archive.package_of(module))


class Lookup:
    def __init__(self, archive: Archive, keyword: str) -> None:
        self._archive, self._keyword = archive, keyword
        self._outlines: dict[str, Outline] = {}
        self._seen: set[tuple[str, ...]] = set()
        self._certain, self._placed = True, False
        self._leads: list[Name] = []

    def outcome(self, name: Name) -> Outcome:
        modules = self._archive.modules
        path = tuple(filter(None, name.attribute.split(".")))
        root, *below = name.module.split(".")
        if name.anywhere:
            found = any(self._in_module(home, path) for home in self._homes(name.module, path[0]))
            self._certain &= self._placed
        elif not path:
            found, self._placed = name.module in modules, root in modules
            parent = name.module.rpartition(".")[0]
            if not found and parent in modules:
                # A package can register a module that is no file.
                held = self._read(parent)
                self._certain = not (held.opaque and below[-1] in held.names)
        elif name.module in modules:
            found = self._in_module(name.module, path)
        else:
            found = root in modules and self._in_module(root, (*below, *path))
        placed = self._placed or found or (not name.anywhere and root in modules)
        hidden = not found and name.module in modules and self._is_compiled(name.module)
        return Outcome(found, self._certain, placed, tuple(dict.fromkeys(self._leads)), hidden)

    def _is_compiled(self, module: str) -> bool:
        return self._archive.modules[module].endswith((".so", ".pyd"))

    def _homes(self, hint: str, head: str) -> Iterator[str]:
        """The modules that may define a class or function."""
        archive = self._archive
        # Without a hint, the release's top-level packages.
        yield from () if hint else (m for m in archive.modules if "." not in m and "test" not in m)
        yield from {hint, hint.partition(".")[0]} & archive.modules.keys()
        if self._placed:
            return
        modules = sorted((m for m in archive.modules if "test" not in m), key=len)
        if archive.at_hand:
            # The text only picks files to parse.
            defines = re.compile(rb"^(?:class|def) %b\b" % re.escape(head.encode()), re.MULTILINE)
            likely = [m for m in modules if defines.search(archive.source(m) or b"")]
        else:
            likely = [m for m in modules if _resembles(m, head)]
            likely.sort(key=lambda module: -len(module.rpartition(".")[2]))
        yield from likely[:_MAX_HOMES]

    def _read(self, module: str) -> Outline:
        if module not in self._outlines:
            if len(self._outlines) >= _MAX_READS:
                return Outline(opaque=True)
            self._outlines[module] = read_outline(self._archive, module)
        return self._outlines[module]

    def _in_module(self, module: str, path: tuple[str, ...], depth: int = 0) -> bool:
        modules = self._archive.modules
        if module not in modules:
            return self._elsewhere(module, path)
        if not path:
            return not self._keyword
        head, rest = path[0], path[1:]
        submodule = f"{module}.{head}"
        if (module, *path) in self._seen or depth > _MAX_DEPTH:
            return (
                submodule in modules
                and depth <= _MAX_DEPTH
                and self._in_module(submodule, rest, depth + 1)
            )
        self._seen.add((module, *path))
        held = self._read(module)
        if head in held.refused:
            return False
        if head in held.names and not (rest or self._keyword):
            return True
        binding = held.names.get(head)
        if isinstance(binding, Alias):
            return self._in_module(
                binding.module, (*filter(None, [binding.name]), *rest), depth + 1
            )
        if isinstance(binding, Synonym):
            return self._in_module(module, (*binding.target.split("."), *rest), depth + 1)
        if isinstance(binding, Class):
            return self._in_class(module, binding, rest, depth)
        if isinstance(binding, Function):
            self._placed = True
            return not rest and self._takes(binding)
        if submodule in modules:
            return self._in_module(submodule, rest, depth + 1)
        for star in sorted(held.stars, key=lambda star: not _resembles(star, head)):
            exported = self._read(star).exported if star in modules else None
            offered = head[0] != "_" if exported is None else head in exported
            if offered and self._in_module(star, path, depth + 1):
                return True
        self._certain &= not held.opaque and head not in held.names
        return False

    def _elsewhere(self, module: str, path: tuple[str, ...]) -> bool:
        root = module.partition(".")[0]
        if root not in ("abc", "typing", "typing_extensions"):
            self._certain = False
        if path and providers.distribution(module) and root not in self._archive.modules:
            self._leads.append(Name(module, ".".join(path), self._keyword))
        return False

    def _in_class(self, module: str, held: Class, path: tuple[str, ...], depth: int) -> bool:
        self._placed = True
        member = path[0] if path else "__init__"
        if member in held.members:
            function = held.members[member]
            if not self._keyword:
                self._certain &= len(path) < 2
                return len(path) < 2
            if (
                function is None
                or self._takes(function)
                or not function.takes_any
                or not self._keyword.isidentifier()
            ):
                self._certain &= function is not None
                return function is not None and function.accepts(self._keyword)
        elif member == "__init__" and self._keyword in held.fields:
            return True
        self._certain &= bool(self._keyword) or "__getattr__" not in held.members
        bases = (base.split(".") for base in held.bases if base not in ("", "object"))
        return any(self._in_module(module, (*base, *path), depth + 1) for base in bases)

    def _takes(self, function: Function) -> bool:
        self._certain &= not function.takes_any or not self._keyword.isidentifier()
        return function.accepts(self._keyword)


def _resembles(module: str, name: str) -> bool:
    last = module.rpartition(".")[2].replace("_", "")
    return len(last) > 2 and last in name.lower().replace("_", "")
