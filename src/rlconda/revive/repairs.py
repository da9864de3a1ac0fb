"""The steps that a failed command asks for, the likeliest first; or why there are none."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from rlconda.diagnose import providers
from rlconda.diagnose.attempts import Attempt
from rlconda.diagnose.doctor.blame import FRAME, Blame
from rlconda.diagnose.doctor.distributions import required_name
from rlconda.diagnose.doctor.inventory import Inventory
from rlconda.diagnose.explain.clues import CODE_BUG
from rlconda.diagnose.findings import Finding, Fix
from rlconda.revive import history, rules, withdrawn
from rlconda.revive.planning import Planner
from rlconda.revive.reach import is_standard
from rlconda.revive.rules import Step
from rlconda.revive.told import Told
from rlconda.scaffold import listings, pythons
from rlconda.stacks import specs

UNOBTAINABLE = "unobtainable"
MOST_GUESSES = 3
_ABSENT = re.compile(r"No module named '?([A-Za-z_][\w.]*)|exec: ([\w-]+): not found")
_LACKS = re.compile(r"module '([\w.]+)' has no attribute|cannot import name '\w+' from '([\w.]+)'")
_HINT = re.compile(r"""pip3? install (?:-U |--upgrade )?['"`]?([A-Za-z][\w.-]*(?:\[[\w,-]+\])?)""")
_ARGUMENTS = re.compile(r"TypeError: (\w+)\(\) (?:missing \d|takes |got an unexpected keyword)")
_LINE_AND_CODE = re.compile(r'File "[^"\n]+", line (\d+).*\n(.*)')
_MEND = Fix(advice="Mend the source, or try another commit; no package needs to change.")
_SUBMODULES = "Run `git submodule update --init`, delete rlconda.yaml and its lock, and revive."
# The last traceback, and those that led to it.
_TAIL = 12_000
_DAYS_APART = 60


class Failure:
    def __init__(self, attempt: Attempt, inventory: Inventory, planner: Planner) -> None:
        self.attempt, self._inventory, self._planner = attempt, inventory, planner
        self._tree, self._blame = planner.reach.tree, Blame(attempt.output, inventory)
        tail = attempt.output[-_TAIL:]
        # Libraries warn of optional modules long before anything fails.
        self._tail = tail[max(tail.find("Traceback (most recent"), 0) :]
        self._versions = {**inventory.versions, "python": inventory.target.version_text}
        absent = _ABSENT.findall(self._tail)
        self._absent = "".join(absent[-1]) if absent else ""
        # Before 3.9, Python names a script as the command did, from the folder that it runs in.
        homes = dict.fromkeys([planner.reach.cwd or self._tree.folder, self._tree.folder])
        homes |= dict.fromkeys(script.parent for script in planner.reach.scripts)
        named = ((home / name for home in homes) for name in FRAME.findall(self._tail))
        found = (next(filter(os.path.isfile, each), None) for each in named)
        files = (Path(os.path.normpath(file)) for file in found if file)
        tops = (self._tree.folder, *self._tree.others)
        # Outermost first.
        self.own_files = [
            file
            for file in files
            if any(map(file.is_relative_to, tops)) and not inventory.entry_of(str(file))
        ]

    @property
    def message(self) -> str:
        return self._blame.message

    @property
    def stage(self) -> tuple[bool, int]:
        """How far the command came: past its imports, and to which line of its script."""
        frames = _LINE_AND_CODE.findall(self._blame.traceback)
        line, code = frames[0] if frames else ("0", "")
        return not re.match(r"\s*(from|import) ", code), int(line)

    def _rules(self, key: str) -> Iterator[rules.Rule]:
        return rules.matching(key, self._tail, self._planner.day, self._versions)

    def steps(self) -> Iterator[Step]:
        told, top = Told(self._planner, self._versions), self._absent.partition(".")[0]
        unknown = self._is_unknown_module() and not (is_standard(top) or self._tree.home_of(top))
        if unknown:
            yield from told.namesakes(top)
        yield from (rules.step(rule, self._versions) for rule in self._rules("failures"))
        if next(self._rules("stops"), None):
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
        yield from self._own_copies()
        kind = self.attempt.findings[0].kind if self.attempt.findings else ""
        if kind == CODE_BUG and any(map(self._inventory.owner, self._blame.files[-1:])):
            # A library refuses what the code gives it, and an earlier release may have taken that.
            yield from self._as_of_the_file()
        if re.fullmatch(rules.table()["no_version_mends"], kind) or self._is_unknown_module():
            return
        cured = [self._of_cure(c.fix, c.why, c.is_guess) for c in self.attempt.cures]
        yield from (step for step in cured if not step.is_guess)
        yield from withdrawn.nearer(involved | lacking, *state, self._planner.day, digits=3)
        yield from self._for_optional_imports()
        yield from told.forks()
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

    def _is_unknown_module(self) -> bool:
        top = self._absent.partition(".")[0]
        return bool(top) and top in self.message and not self._inventory.find(top)

    def lacks(self, module: str) -> bool:
        """Whether it failed because nothing here supplies this module's package."""
        top = self._absent.partition(".")[0]
        return self._is_unknown_module() and module.partition(".")[0] == top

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
        module = self._absent
        if not module or is_standard(module):
            return
        why = f"the command needs {module}"
        by_library = not self.own_files or str(self.own_files[-1].name) not in self._blame.files[-1]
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
        tops = self._planner.reach.optional(self.own_files[-1]) if self.own_files else []
        for top in (t for t in tops if not (self._inventory.find(t) or self._tree.home_of(t))):
            known = rules.matching("failures", f"No module named '{top}'", day, self._versions)
            if rule := next(known, None):
                yield rules.step(rule, self._versions)
            else:
                lines += rules.requirements(top, day) or ()
        if lines:
            yield Step(f"{self.own_files[-1].name} tries to import this", Fix(tuple(lines)))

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
        own = [f":(literal){file}" for file in self.own_files[-1:] if file.is_relative_to(folder)]
        then = (own and history.last_change(folder, own)) or (day,)
        if history.days_between(then[0], day) < _DAYS_APART:
            return
        files = filter(None, map(self._file_of, self._planner.reach.tops))
        owners = filter(None, map(self._inventory.owner, files))
        bounds = self._bounds_of(then[0], [*(dist.name for dist in owners), *more])
        why = f"{self.own_files[-1].name} fails with later releases, and dates from {then[0]}"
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
        for finding in self.attempt.findings[:1]:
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

    def _miscalled(self) -> str:
        """A plain function that the failing file both defines and calls, with nothing unpacked."""
        if not ((said := _ARGUMENTS.match(self.message)) and self.own_files):
            return ""
        file, name = self.own_files[-1], said[1]
        lines = [code for _, code in _LINE_AND_CODE.findall(self._blame.traceback)[-1:]]
        called = any(re.search(rf"(?<![\w.]){name}\([^*]*\)$", line) for line in lines)
        text = self._planner.reach.texts.get(file, "")
        plain = re.search(rf"(?m)^def {name}\(", text) and not re.search(
            rf"@.*\ndef {name}\(", text
        )
        return name if called and plain and self._blame.files[-1].endswith(file.name) else ""

    def findings(self) -> list[Finding]:
        """Why it stops here."""
        for rule in self._rules("stops"):
            packages, fix = tuple(rule["packages"]), Fix(advice=rule["advice"])
            return [Finding(UNOBTAINABLE, "error", packages, rule["why"], self.message, remedy=fix)]
        if self._is_unknown_module() and not is_standard(self._absent):
            return [unobtainable(self._absent, self.message, self._planner)]
        module = "".join(lacks.groups("")) if (lacks := _LACKS.search(self.message)) else ""
        path = "/" + module.replace(".", "/")
        for empty in (each for each in self._tree.empty_submodules if f"/{each}".endswith(path)):
            cause, fix = f"The git submodule {empty} is not checked out.", Fix(advice=_SUBMODULES)
            return [Finding(UNOBTAINABLE, "error", (module,), cause, self.message, remedy=fix)]
        if module and self._tree.home_of(module) and not self._inventory.find(module.split(".")[0]):
            cause = f"{module} is the repository's own module, and lacks what the code asks of it."
            return [Finding(CODE_BUG, "error", (), cause, self.message, remedy=_MEND)]
        if name := self._miscalled():
            cause = f"{name} is the repository's own function, and is called with other arguments."
            return [Finding(CODE_BUG, "error", (), cause, self.message, remedy=_MEND)]
        return [_for_a_project(each, self._planner.stood_in) for each in self.attempt.findings]


def unobtainable(module: str, evidence: str, planner: Planner) -> Finding:
    top = module.partition(".")[0]
    origin = providers.origin(module)
    cause = f"The index has no release of {top} that will do: it comes from {origin}."
    cause = cause if origin else f"No release that could be installed is known to supply {top}."
    advice = f"Get {top}, delete rlconda.yaml and its lock, and revive with `--with FOLDER`."
    if planner.lost:
        cause += f" It may come with what was left out: {', '.join(sorted(planner.lost))}."
    if empty := planner.reach.tree.empty_submodules:
        cause += f" It may be in a git submodule that is not checked out: {', '.join(empty)}."
        advice = _SUBMODULES
    return Finding(UNOBTAINABLE, "error", (top,), cause, evidence, remedy=Fix(advice=advice))


def _for_a_project(finding: Finding, stood_in: set[str]) -> Finding:
    """pip would be stopped by the guard."""
    if not (finding.remedy.pip or finding.remedy.conda):
        return finding
    advice = "This release's cure was tried, and did not help."
    for name in stood_in.intersection(map(required_name, finding.remedy.pip)):
        advice = f"PyPI has deleted the {name} that this needs. Port the code to the installed one."
    return finding.with_remedy(Fix(advice=advice))
