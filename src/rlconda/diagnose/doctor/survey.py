"""Decides which libraries cannot load, and whether importing their package needs them.

Each library is first loaded alone, which clears nearly all of them cheaply. Only for the rest is
the package's import followed through its source.
"""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from rlconda.diagnose.doctor.distributions import Distribution, required_name
from rlconda.diagnose.doctor.inventory import Inventory
from rlconda.diagnose.doctor.tracing import Sources, Trace
from rlconda.native.files import Files, Library
from rlconda.native.loader import Guesses, Loaded, Problem, Process, closure
from rlconda.native.system import System

# How many of a package's own modules are followed: a few first, more while a question is open.
_BUDGETS = (24, 120, 1200)
_MOST_NAMESAKES = 4


@dataclass(frozen=True)
class Fault:
    dist: Distribution
    problem: Problem
    # The import that it surely breaks, if any.
    breaks: str | None
    # Whether importing the package opens the library at all, under a guard or not.
    is_opened: bool


@dataclass(frozen=True)
class Clash:
    requester: str
    wanted: str
    rival: str
    # A library whose loading brings the rival in.
    rival_loader: str
    symbol: str


class Survey:
    def __init__(self, inventory: Inventory, system: System) -> None:
        self.inventory = inventory
        self.files = Files(system)
        self.start = Process(self.files, inventory.target.python, inventory.target.environ)
        self._traces: dict[tuple[Distribution, int], list[Trace]] = {}
        # Each library's closure when it is loaded alone, and which of them failed so.
        self.closures: dict[str, list[Loaded]] = {}
        self._failed_alone: set[str] = set()
        self._clashes: dict[Library, Clash | None] = {}
        by_name: dict[str, dict[str, list[str]]] = {}
        # libfoo, whatever release follows its ".so", to each distribution's copy.
        self.by_stem: dict[str, dict[Distribution, str]] = {}
        usable: dict[str, Library] = {}
        for dist, path in ((d, p) for d, paths in inventory.libraries.items() for p in paths):
            name, library = os.path.basename(path), self.files.open(path)
            if library is None and not os.path.exists(path):
                inventory.reader.troubles[path] = "it is a link that leads to no file"
            elif library and not inventory.is_for_another_python(name):
                usable[path] = library
                for known_as in {name, library.elf.soname or name}:
                    by_name.setdefault(known_as, {}).setdefault(dist.name, []).append(path)
                self.by_stem.setdefault(name.partition(".so")[0], {}).setdefault(dist, path)
        self._extensions = {path for path, one in usable.items() if _is_extension(path, one)}
        # A library that loads for an extension is cleared: alone, it may lack an inherited RPATH.
        for path in sorted(usable, key=lambda path: path not in self._extensions):
            if path not in self.closures or path in self._extensions:
                self._load_alone(path, usable)
        self._sources = Sources(inventory, by_name)

    def _load_alone(self, path: str, usable: dict[str, Library]) -> None:
        self.closures[path], problems = self.start.fork().dlopen(path)
        if problems:
            self._failed_alone.add(path)
        elif path in self._extensions:
            for loaded in self.closures[path]:
                if loaded.path in usable and loaded.path not in self.closures:
                    self.closures[loaded.path] = closure(loaded)

    def libraries(self, dist: Distribution) -> list[str]:
        return [path for path in self.inventory.libraries.get(dist, []) if path in self.closures]

    def library(self, path: str) -> Library:
        return self.closures[path][0].library

    def is_extension(self, path: str) -> bool:
        return path in self._extensions

    def traces(self, dist: Distribution, budget: int = _BUDGETS[1]) -> list[Trace]:
        if (dist, budget) not in self._traces:
            self._traces[dist, budget] = [
                Trace(self._sources, self.start.fork(), dist, name, budget)
                for name in self.inventory.import_names(dist)
            ]
        return self._traces[dist, budget]

    def import_that_needs(self, dist: Distribution, paths: set[str]) -> tuple[str, str] | None:
        """An import of `dist` that surely opens one of `paths`, and that path."""
        for budget in _BUDGETS:
            traces = self.traces(dist, budget)
            for trace in traces:
                for step in trace.steps:
                    for loaded in step.loaded if step.certain else ():
                        if loaded.path in paths:
                            return trace.name, loaded.path
            if not any(trace.is_cut_short for trace in traces):
                break
        return None

    def faults(self) -> list[Fault]:
        found = []
        for dist in self.inventory.libraries:
            paths = self.libraries(dist)
            suspects = [path for path in paths if path in self._failed_alone or self.clash(path)]
            if suspects:
                found += self._judge(dist, suspects)
        return found

    def _judge(self, dist: Distribution, suspects: list[str]) -> list[Fault]:
        for budget in _BUDGETS:
            traces = self.traces(dist, budget)
            # Beside its namesake module, the others are internals, such as torch's nvfuser.
            main = [t for t in traces if required_name(t.name.partition(".")[0]) == dist.name]
            traces = main or traces
            faults = [
                Fault(dist, problem, trace.name if step.certain else None, True)
                for trace in traces
                for step in trace.steps
                if self.inventory.owner(step.path) is dist
                for problem in step.problems
            ]
            opened = {item.path for trace in traces for s in trace.steps for item in s.loaded}
            unopened = {p: self._load_later(p, traces) for p in suspects if p not in opened}
            if any(fault.breaks for fault in faults):
                break
            if not any(trace.is_cut_short for trace in traces):
                break
            # Plugins and namesakes are common, and tracing a framework to its end is slow.
            failing = {path for path, problems in unopened.items() if problems}
            if not failing or (budget > _BUDGETS[0] and self._extensions.isdisjoint(failing)):
                break
        return faults + list(self._latent(dist, unopened, traces))

    def _load_later(self, path: str, traces: list[Trace]) -> list[Problem]:
        """What stops `path` once its package is imported, if anything does."""
        problems: list[Problem] = []
        for process in [trace.process for trace in traces] or [self.start]:
            guesses = next((t.guesses for t in traces if t.process is process), Guesses())
            _, problems = process.fork().dlopen(path, guesses=guesses)
            if not problems:
                break
        return problems

    def _latent(
        self, dist: Distribution, unopened: dict[str, list[Problem]], traces: list[Trace]
    ) -> Iterator[Fault]:
        """Faults of libraries that the import does not open, given every benefit of the doubt."""
        own = self.libraries(dist)
        generous = Guesses(library=lambda name: self.namesake(name, dist), global_paths=lambda: own)
        process = traces[0].process if traces else self.start
        for path in (path for path, problems in unopened.items() if problems):
            loaded, problems = process.fork().dlopen(path, guesses=generous)
            owners = {self.inventory.owner(item.path) for item in loaded}
            for problem in problems:
                # A plain library may be a plugin for a host that is not installed, or a leftover.
                crosses = problem.kind != "library" and bool(owners - {dist, None})
                if crosses or path in self._extensions:
                    yield Fault(dist, problem, None, False)

    def namesake(self, name: str, near: Distribution | None = None) -> str | None:
        """Any library under sys.path with this name, `near`'s own for choice."""
        return next(iter(self._sources.named(name, near)), None)

    def libpython(self, name: str) -> str | None:
        base = self.inventory.target.base_prefix
        paths = (f"{base}/{lib}/{name}" for lib in ("lib", "lib64", self.files.system.lib))
        return next(filter(self.files.open, paths), None)

    @cached_property
    def _namesakes(self) -> dict[str, dict[Library, tuple[str, str]]]:
        """SONAMEs that lead to several files: each file's path, and a library that loads it."""
        found: dict[str, dict[Library, tuple[str, str]]] = {}
        for path, order in self.closures.items():
            for loaded in order:
                if soname := loaded.library.elf.soname:
                    found.setdefault(soname, {}).setdefault(loaded.library, (loaded.path, path))
        return {soname: files for soname, files in found.items() if len(files) > 1}

    def clash(self, path: str) -> Clash | None:
        """How a namesake of one of its dependencies, if loaded first, would break `path`."""
        for loaded in self.closures[path] if self._namesakes else ():
            if loaded.library not in self._clashes:
                self._clashes[loaded.library] = next(self._find_clashes(loaded), None)
            if found := self._clashes[loaded.library]:
                return found
        return None

    def _find_clashes(self, loaded: Loaded) -> Iterator[Clash]:
        for name, dependency in loaded.dependencies.items():
            if name in self._namesakes and dependency not in self.start.global_scope:
                used = dependency.library.symbols.provided(set(loaded.library.symbols.references))
                for rival, paths in islice(self._namesakes[name].items(), _MOST_NAMESAKES):
                    if lacking := used - rival.symbols.provided(used):
                        yield Clash(loaded.path, dependency.path, *paths, os.fsdecode(min(lacking)))


def _is_extension(path: str, library: Library) -> bool:
    module = os.path.basename(path).partition(".")[0]
    return library.symbols.defines(b"PyInit_" + os.fsencode(module))
