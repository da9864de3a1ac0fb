"""Everything that is installed where a Python would look: distributions, modules, libraries."""

import os
import re
from dataclasses import dataclass
from functools import cached_property

from rlconda.diagnose.doctor.conda import CondaRecords
from rlconda.diagnose.doctor.distributions import Distribution, read_distribution, required_name
from rlconda.diagnose.doctor.reading import Reader, is_within
from rlconda.diagnose.doctor.target import PathEntry, Target, search_path

_LIBRARY = re.compile(r"[^/]+\.so(?:\.\d+)*")
_EXTENSION = re.compile(r"(\w+)(?:\.abi3|\.cpython-(\d+t?)[dmu]*-[\w-]+)?\.so")
_NO_LIBRARIES = frozenset({"__pycache__", "include", "node_modules", ".git"})
# What careless wheels install at the top level, and nobody imports.
_NOT_A_PRODUCT = re.compile(
    r"(tests?|testing|docs?|examples?|samples?|benchmarks?|scripts?|tools?|bin|build|setup"
    r"|conftest|third_party|(site|user)customize|.+_tests?|test_.+)"
)
_NAMESPACE_DEPTH = 3


@dataclass(frozen=True)
class Module:
    name: str
    # A .py file or an extension; empty for a namespace package.
    file: str
    # Where its submodules are; empty unless it is a package.
    folders: tuple[str, ...] = ()

    @property
    def is_extension(self) -> bool:
        return self.file.endswith(".so")


class Inventory:
    def __init__(self, target: Target) -> None:
        self.target = target
        self.reader = Reader()
        self.path = search_path(target, self.reader)
        self.conda = CondaRecords(target.base_prefix, self.reader)
        self._listings: dict[str, dict[str, list[str]]] = {}
        self._modules: dict[str, Module | None] = {}
        self._claims: dict[tuple[str, str], list[Distribution]] = {}
        self.all_distributions: list[Distribution] = []
        for entry in self.path:
            if entry.source != "stdlib":
                self._read_metadata(entry)
        # By name, the ones that Python would find first.
        self.distributions = {dist.name: dist for dist in reversed(self.all_distributions)}

    @property
    def versions(self) -> dict[str, str]:
        return {name: dist.version for name, dist in self.distributions.items()}

    @cached_property
    def dependents(self) -> dict[str, dict[Distribution, None]]:
        """A distribution's name to those that mention it, in extras too."""
        found: dict[str, dict[Distribution, None]] = {}
        for dist in self.distributions.values():
            for line in dist.requires:
                found.setdefault(required_name(line), {})[dist] = None
        return found

    def find(self, name: str) -> Module | None:
        """The module that `import name` would find."""
        if name not in self._modules:
            parent_name, _, last = name.rpartition(".")
            parent = self.find(parent_name) if parent_name else None
            folders = parent.folders if parent else ()
            if not parent_name:
                folders = tuple(entry.folder for entry in self.path)
            self._modules[name] = self.find_in(folders, name, last)
        return self._modules[name]

    def find_in(self, folders: tuple[str, ...], name: str, last: str) -> Module | None:
        namespace = []
        for folder in folders:
            files = self.listing(folder).get(last, [])
            if last in files and os.path.isdir(inner := f"{folder}/{last}"):
                if initial := self._module_file(self.listing(inner).get("__init__", [])):
                    return Module(name, f"{inner}/{initial}", (inner,))
                namespace.append(inner)
            if file := self._module_file(files):
                return Module(name, f"{folder}/{file}")
        return Module(name, "", tuple(namespace)) if namespace else None

    def listing(self, folder: str) -> dict[str, list[str]]:
        """A folder's names, grouped by what comes before their first dot."""
        if folder not in self._listings:
            groups = self._listings[folder] = {}
            for entry in self.reader.entries(folder):
                groups.setdefault(entry.name.partition(".")[0], []).append(entry.name)
        return self._listings[folder]

    def is_for_another_python(self, file_name: str) -> bool:
        match = _EXTENSION.fullmatch(file_name)
        own = self.target.library_name.removeprefix("python").replace(".", "")
        return bool(match and match[2] and match[2] != own)

    def entry_of(self, path: str) -> PathEntry | None:
        holders = [entry for entry in self.path if is_within(path, entry.folder)]
        return max(holders, key=lambda entry: len(entry.folder), default=None)

    def short(self, path: str) -> str:
        """`path` as short as it can be shown without doubt."""
        entry = self.entry_of(path)
        return path[len(entry.folder) + 1 :] if entry and entry.source == "site" else path

    def owner(self, path: str) -> Distribution | None:
        """The distribution that installed `path`; None for the system's and Python's own files."""
        return next(iter(self.owners(path)), None)

    def owners(self, path: str) -> list[Distribution]:
        """More than one where they have written over each other."""
        entry = self.entry_of(path)
        if entry is None or entry.source == "stdlib" or path == entry.folder:
            return []
        relative = path[len(entry.folder) + 1 :]
        # auditwheel puts a wheel's libraries in NAME.libs, beside its package.
        top = relative.partition("/")[0]
        key = (entry.folder, top if top.endswith(".libs") else top.partition(".")[0])
        if key not in self._claims:
            self._claims[key] = self._claimants(entry, top)
        claims = self._claims[key]
        listing = [dist for dist in claims if f"\n{relative}" in dist.record] if claims[1:] else []
        return listing or claims[:1]

    def import_names(self, dist: Distribution) -> list[str]:
        """The modules that a user of `dist` would import."""
        modules = [
            module
            for top in sorted(dist.top_levels)
            if top.isidentifier() and (found := self.find(top))
            for module in self._regular(found, dist, _NAMESPACE_DEPTH)
        ]
        own_name = dist.name.replace("-", "_")
        products = [
            module
            for module in modules
            if module.name == own_name or not _NOT_A_PRODUCT.fullmatch(module.name)
        ]
        # A private module or a bare extension is imported by the package beside it.
        public = [module for module in products if not module.name.startswith("_")]
        packages = [m for m in public if m.folders or not m.is_extension or m.name == own_name]
        return [module.name for module in packages or public or products]

    @cached_property
    def libraries(self) -> dict[Distribution, list[str]]:
        """Every shared library under sys.path that is meant for this Python, by owner."""
        found: dict[Distribution, list[str]] = {}
        for entry in self.path:
            for path in sorted(self._walk(entry)) if entry.source != "stdlib" else ():
                if owner := self.owner(path):
                    found.setdefault(owner, []).append(path)
        return found

    def _walk(self, entry: PathEntry) -> list[str]:
        libraries, folders = [], [entry.folder]
        others = {other.folder for other in self.path}
        while folders:
            folder = folders.pop()
            for item in self.reader.entries(folder):
                name = item.name
                if ".so" in name and _LIBRARY.fullmatch(name) and not os.path.isdir(item.path):
                    libraries.append(item.path)
                elif name in _NO_LIBRARIES:
                    continue
                elif folder == entry.folder:
                    # PYTHONPATH may name a whole home folder; only its packages matter.
                    wanted = entry.source in ("site", "user") and not name.endswith("-info")
                    wanted = wanted or os.path.exists(f"{item.path}/__init__.py")
                    if wanted and item.path not in others and self._is_folder(item):
                        folders.append(item.path)
                elif item.is_dir(follow_symlinks=False):
                    folders.append(item.path)
        return libraries

    def _is_folder(self, item: os.DirEntry[str]) -> bool:
        try:
            return item.is_dir()
        except OSError as error:
            self.reader.troubles[item.path] = error.strerror or "it cannot be read"
            return False

    def _regular(self, module: Module, dist: Distribution, depth: int) -> list[Module]:
        """`module`, or for a namespace such as `google`, the packages that `dist` puts in it."""
        if module.file:
            return [module] if self.owner(module.file) is dist else []
        names = {name for folder in module.folders for name in self.listing(folder)}
        public = sorted(name for name in names if name.isidentifier() and name[0] != "_")
        if not depth or module.name.startswith("_") or _NOT_A_PRODUCT.fullmatch(module.name):
            return []
        children = filter(None, (self.find(f"{module.name}.{name}") for name in public))
        packages = (child for child in children if child.folders)
        return [found for child in packages for found in self._regular(child, dist, depth - 1)]

    def _module_file(self, names: list[str]) -> str | None:
        for name in sorted(names, key=len, reverse=True):
            if _EXTENSION.fullmatch(name) and not self.is_for_another_python(name):
                return name
        return next((name for name in names if name.partition(".")[2] in ("py", "pyc")), None)

    def _read_metadata(self, entry: PathEntry) -> None:
        names = (name for group in self.listing(entry.folder).values() for name in group)
        for name in sorted(name for name in names if name.endswith((".dist-info", ".egg-info"))):
            if dist := read_distribution(entry, name, self.reader):
                self.all_distributions.append(dist)
                bundled = re.findall(r"\n([\w.-]+\.libs)/", dist.record)
                for top in {*dist.top_levels, *bundled}:
                    self._claims.setdefault((entry.folder, top), []).append(dist)

    def _claimants(self, entry: PathEntry, top: str) -> list[Distribution]:
        """For a name that no RECORD beside it lists: an editable install's, or nobody's."""
        module = top.partition(".")[0]
        name = module.strip("_").lower().replace("_", "-") or top
        known = self.distributions.get(name)
        if known and (entry.source == "pth" or known.entry == entry):
            return [known]
        editable = (self._claims.get((site.folder, module), []) for site in self.path)
        if entry.source == "pth" and (claims := next(filter(None, editable), None)):
            return claims
        return [Distribution(name, "", entry, top_levels=frozenset([module]))]
