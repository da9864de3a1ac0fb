"""The steps that a failed command asks for, the likeliest first."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, timedelta

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from rlconda.diagnose import providers
from rlconda.diagnose.explain.clues import CODE_BUG
from rlconda.diagnose.findings import Fix
from rlconda.revive import history, rules, withdrawn
from rlconda.revive.failure import Failure
from rlconda.revive.reach import is_standard
from rlconda.revive.rules import Step
from rlconda.revive.told import Told
from rlconda.scaffold import listings, pythons
from rlconda.stacks import specs

MOST_GUESSES = 3
_HINT = re.compile(r"""pip3? install (?:-U |--upgrade )?['"`]?([A-Za-z][\w.-]*(?:\[[\w,-]+\])?)""")
_DAYS_APART = 60


class Repairs:
    def __init__(self, failure: Failure) -> None:
        self._failure, self._planner, self._tree = failure, failure.planner, failure.tree
        self._inventory, self._versions = failure.inventory, failure.versions
        self._blame, self._own_files = failure.blame, failure.own_files

    def steps(self) -> Iterator[Step]:
        told, top = Told(self._planner, self._versions), self._failure.absent.partition(".")[0]
        unknown = self._failure.is_unknown_module and not (
            is_standard(top) or self._tree.home_of(top)
        )
        if unknown:
            yield from told.namesakes(top)
        yield from (rules.step(rule, self._versions) for rule in self._failure.rules("failures"))
        if next(self._failure.rules("stops"), None):
            return
        yield from self._for_overwriting()
        involved = {dist.name for dist in self._blame.owners}
        # A package that lacks a name leaves no frame.
        lacking = {self._blame.provider.name} if self._blame.provider else set()
        state = self._versions, self._planner.stood_in, self._planner.sources
        yield from withdrawn.nearer(involved | lacking, *state, self._planner.day, digits=2)
        yield from withdrawn.for_companions(involved, *state)
        yield from self._for_absence()
        yield from self._from_hint()
        if unknown:
            yield from told.holders(top)
            yield from told.upstream(top)
        yield from self._own_copies()
        kind = self._failure.attempt.findings[0].kind if self._failure.attempt.findings else ""
        if kind == CODE_BUG and any(map(self._inventory.owner, self._blame.files[-1:])):
            # A library refuses what the code gives it, and an earlier release may have taken that.
            yield from self._as_of_the_file()
        if re.fullmatch(rules.table()["no_version_mends"], kind) or self._failure.is_unknown_module:
            return
        cured = [self._of_cure(c.fix, c.why, c.is_guess) for c in self._failure.attempt.cures]
        yield from (step for step in cured if not step.is_guess)
        yield from withdrawn.nearer(involved | lacking, *state, self._planner.day, digits=3)
        yield from self._for_optional_imports()
        yield from told.forks()
        # The index's last release may be years behind.
        for name in sorted(involved | lacking):
            yield from told.upstream(name)
        yield from told.versions()
        yield from self._as_of_the_file()
        yield from (step for step in cured if step.is_guess)
        yield from self._as_of_earlier_years()
        yield from self._before_the_pins()

    def _of_cure(self, fix: Fix, why: str, is_guess: bool) -> Step:
        there = [line for line in fix.pip if "[" not in line and self._is_installed(line)]
        new = tuple(line for line in fix.pip if line not in there)
        named = {line: specs.parse_conda(line) for line in fix.conda}
        python = next((spec.version for spec in named.values() if spec.name == "python"), "")
        now, fitting = Version(self._versions["python"]), pythons.allowed([python or ">=3"])
        if fitting and (nearest := min(map(Version, fitting))) > now:
            # The repository's pins are the less likely to work, the later the Python.
            python = f"{nearest}.*"
        conda = tuple(line for line, spec in named.items() if spec.name != "python")
        fix = Fix(new, conda, fix.remove)
        return Step(why, fix, tuple(there), python=python, is_guess=is_guess)

    def _is_installed(self, line: str) -> bool:
        return canonicalize_name(Requirement(line).name) in self._versions

    def _for_overwriting(self) -> Iterator[Step]:
        """A freeze may list a leftover, such as keras-nightly, beside the package that is used."""
        for both in map(self._inventory.owners, self._blame.files[-1:]):
            why = f"{' and '.join(dist.name for dist in both)} write the same files"
            spare = (
                d.name for d in both if both[1:] and not self._inventory.dependents.get(d.name)
            )
            yield from (Step(why, Fix(remove=(name,))) for name in spare)

    def _own_copies(self) -> Iterator[Step]:
        """Authors change a library in place, and their list still names the original."""
        reach = self._planner.reach
        for name, home in self._tree.copies.items():
            used = name in reach.tops or home / name / "__init__.py" in reach.texts
            if used and (file := self._file_of(name)):
                for dist in self._inventory.owners(file):
                    why = f"the repository holds its own copy of {name}"
                    yield Step(why, Fix(remove=(dist.name,)), paths=(home,), is_guess=True)

    def _file_of(self, module: str) -> str:
        found = self._inventory.find(module)
        return (found and found.file) or ""

    def _for_absence(self) -> Iterator[Step]:
        module = self._failure.absent
        if not module or is_standard(module):
            return
        why = f"the command needs {module}"
        by_library = (
            not self._own_files or str(self._own_files[-1].name) not in self._blame.files[-1]
        )
        home = None if by_library else self._tree.home_of(module)
        lines = (
            [] if home and not providers.distribution(module) else self._planner.supplier(module)
        )
        if lines and not all(map(self._is_installed, lines)):
            yield Step(why, Fix(tuple(lines)))
        if home:
            yield Step(why, paths=(home,))

    def _for_optional_imports(self) -> Iterator[Step]:
        """The failing file may have gone on without a module, and with a dummy in its place."""
        day, lines = self._planner.day, list[str]()
        tops = self._planner.reach.optional(self._own_files[-1]) if self._own_files else []
        for top in (t for t in tops if not (self._inventory.find(t) or self._tree.home_of(t))):
            known = rules.matching("failures", f"No module named '{top}'", day, self._versions)
            if rule := next(known, None):
                yield rules.step(rule, self._versions)
            else:
                lines += rules.requirements(top, day) or ()
        if lines:
            yield Step(f"{self._own_files[-1].name} tries to import this", Fix(tuple(lines)))

    def _from_hint(self) -> Iterator[Step]:
        """A library's own advice, for an extra of its own or for a project that we know."""
        for line in _HINT.findall(self._blame.traceback)[-1:]:
            try:
                wanted = Requirement(line.rstrip("."))
            except InvalidRequirement:
                continue
            there = self._is_installed(wanted.name)
            if (there and wanted.extras) or (not there and providers.is_known(wanted.name)):
                yield Step(f"the failure asks for {wanted}", Fix((str(wanted),)))

    def _as_of_the_file(self, more: Iterable[str] = ()) -> Iterator[Step]:
        """A script that has long been left alone was written for the releases of its own day."""
        folder, day = self._tree.folder, self._planner.day
        own = [f":(literal){file}" for file in self._own_files[-1:] if file.is_relative_to(folder)]
        then = (own and history.last_change(folder, own)) or (day,)
        if history.days_between(then[0], day) < _DAYS_APART:
            return
        files = filter(None, map(self._file_of, self._planner.reach.tops))
        owners = filter(None, map(self._inventory.owner, files))
        bounds = self._bounds_of(then[0], [*(dist.name for dist in owners), *more])
        why = f"{self._own_files[-1].name} fails with later releases, and dates from {then[0]}"
        yield from rules.guesses(why, bounds)

    def _before_the_pins(self) -> Iterator[Step]:
        """A pin of a release that came after the file, as a bot makes, was never run with it."""
        # The one that fails may lie under what the code imports, as TensorFlow does under Keras.
        pinned = self._planner.pinned
        failing = (dist.name for dist in self._blame.owners if dist.name in pinned)
        for step in [*self._as_of_the_file(failing)][-1:]:
            bounds = (each for each in map(Requirement, step.bounds) if each.name in pinned)
            against = [b.name for b in bounds if (pinned[b.name] & b.specifier).is_unsatisfiable()]
            if against:
                yield replace(step, loosened=tuple(against))

    def _as_of_earlier_years(self) -> Iterator[Step]:
        """Diagnosis names a package but no release. Authors keep theirs while later ones come."""
        for finding in self._failure.attempt.findings[:1]:
            names = [name for name in finding.packages if name in self._inventory.versions]
            if finding.remedy.pip or not re.fullmatch(rules.table()["skews"], finding.kind):
                return
            for years in (1, 2):
                then = date.fromisoformat(self._planner.day) - timedelta(365 * years)
                if bounds := self._bounds_of(then.isoformat(), names[:1]):
                    why = f"the code is for another {names[0]}, and this one is of {then.year}"
                    yield Step(why, bounds=tuple(bounds), is_guess=True)

    def _bounds_of(self, day: str, names: list[str]) -> list[str]:
        """For those of the installed packages that were at an earlier release on that day."""
        bounds = []
        for name, files in listings.files([*dict.fromkeys(names)], self._planner.sources).items():
            old = [f.version for f in files if "" < f.uploaded <= day and not f.version.pre]
            held = self._inventory.distributions[name].release
            if old and held and max(old) < held:
                bounds.append(f"{name}<={max(old)}")
        return bounds
