"""Makes a lock: the conda half, the PyPI half around it, and whatever it takes to fit the two."""

import asyncio
import contextlib
import tempfile
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from rlconda.base import progress
from rlconda.base.cache import Cache
from rlconda.clients import channel
from rlconda.errors import RlcondaError
from rlconda.payload import guard, stack_package
from rlconda.solve import changes, clashes, dating, measuring, overwriting, own_code, pairs
from rlconda.solve.asking import ANY_DAY, Asker, Question, Unresolvable, name_of
from rlconda.solve.changes import Change, Departure
from rlconda.solve.holding import CondaHalf, as_requirement
from rlconda.solve.own_code import OwnCode
from rlconda.solve.pypi_half import Answer, PypiHalf
from rlconda.solve.refusals import Clash, Unsettled
from rlconda.sources import Sources
from rlconda.stacks import fixups, lockfile, names, requirements
from rlconda.stacks.lockfile import Lock, Package
from rlconda.stacks.specs import CondaSpec, PipSpec
from rlconda.stacks.stack import Environment

_ROUNDS = 40


@dataclass(frozen=True)
class Solved:
    lock: Lock
    # Against the environment's earlier lock, or else against the one that it started from.
    changes: list[Change]
    # Sentences for the user, among them the departures.
    notices: list[str]
    departures: list[Departure]


def _admits(specifier: SpecifierSet, version: str) -> bool:
    try:
        return specifier.contains(Version(version), prereleases=True)
    except InvalidVersion:
        return not specifier


class Solving:
    def __init__(
        self, environment: Environment, start: Lock | None, scratch: Path, sources: Sources
    ) -> None:
        self.environment, self.spec, self.start = environment, environment.spec, start
        self.scratch, self.sources = scratch, sources
        self.conda = CondaHalf(environment, start, scratch, sources)
        self.why: dict[str, str] = {}
        self.notices = list(self.spec.replaced)
        self.departures: list[Departure] = []
        # What conda's packages ask of those that PyPI gives to make room.
        self._asked_by_conda: list[str] = []
        self._halves: dict[str, PypiHalf] = {}
        self._same_day = bool(start and start.facts.as_of == self.spec.as_of)

    @property
    def pypi(self) -> PypiHalf:
        lock, stack, start = self.conda.lock, self.environment.stack, self.start
        if lock.python_full not in self._halves:
            asker = Asker(lock.python_full, stack.glibc, self.scratch, self.sources)
            earlier = start.pip if start and start.python == lock.python else []
            earlier = [package for package in earlier if self._same_day or not package.git]
            self._halves[lock.python_full] = PypiHalf(asker, self.conda, earlier, stack.sdists)
        return self._halves[lock.python_full]

    def _lines(self, entries: Iterable[PipSpec | str]) -> tuple[str, ...]:
        parts = (p for each in entries for p in getattr(each, "parts", ()) or [each])
        python = self.conda.lock.python_full
        applying = (requirements.applying(Requirement(str(part)), python) for part in parts)
        return tuple(dict.fromkeys(str(each) for each in applying if each))

    def carry_over(self) -> None:
        """What PyPI gave in conda's place stays so, while that release is still wanted."""
        start = self.start
        if not start:
            return
        self.conda.expect(spec for p in start.pip if p.recipe for spec in p.recipe.conda)
        wheels = {package.name: package.version for package in start.pip}
        for package, name in start.facts.left_out.items():
            entry = self.conda.specs.get(package)
            line = as_requirement(entry, name) if entry else name
            asked = any(each.name == name for each in (*self.spec.pip, *self.spec.overrides))
            fits = line and name in wheels and _admits(Requirement(line).specifier, wheels[name])
            if name in self.spec.exclude or (name in wheels and (fits or asked)):
                self.conda.leave_out(package, name)

    def around_conda(self, question: Question) -> Question:
        """With what conda gives today, and with what it was to give and does not."""
        lock, own, roots = self.conda.lock, {*map(name_of, question.roots)}, []
        for package, name in self.conda.left_out.items():
            entry = self.conda.specs.get(package)
            if entry and name not in own:
                roots.append(as_requirement(entry, name) or name)
            elif any(package in each.dependencies for each in lock.conda):
                roots.append(name)
        roots = [*question.roots, *roots]
        limits = (*question.limits, *self._asked_by_conda)
        return replace(question, roots=tuple(roots), limits=limits, settled=lock.distributions)

    def _bounds_on(self, name: str, package: Package) -> list[str]:
        """As the conda packages that need it state them."""
        stated = (each.dependencies.get(package.name, "*") for each in self.conda.lock.conda)
        lines = (as_requirement(CondaSpec(name, each.split()[0]), name) for each in stated if each)
        return [line for line in dict.fromkeys(lines) if line and line != name]

    def _pinned(self, package: Package) -> bool:
        entry = self.conda.specs.get(package.name)
        return bool(entry and (entry.version != "*" or entry.build))

    async def _replace(self, package: Package, name: str, why: str) -> None:
        self.conda.leave_out(package.name, name, why)
        await self.conda.settle()

    async def _honour_pins(self, question: Question) -> bool:
        """Move one conda package that is not what the spec asks of its distribution."""
        own = self.environment.stack.name
        overridden = set(map(name_of, question.overrides))
        for name in question.exclude:
            package = self.conda.provider(name)
            package = package or next((p for p in self.conda.lock.conda if p.name == name), None)
            if package and package.name != "python":
                await self._replace(package, name, "")
                return True
        for line in (*question.overrides, *question.roots, *question.limits):
            wanted, name = Requirement(line), name_of(line)
            package = self.conda.provider(name)
            beaten = name in overridden and line not in question.overrides
            if not package or beaten:
                continue
            if not wanted.url and _admits(wanted.specifier, package.provides[name]):
                continue
            entry, asked = self.conda.specs.get(package.name), line in question.roots
            forced = name in overridden or (asked and (not entry or entry.origin == own))
            self.why.setdefault(name, f"`{line}` is asked for")
            if not (wanted.url or self._pinned(package)):
                if await self.conda.bound(package, str(wanted.specifier).replace("===", "==")):
                    return True
                forced = forced or (asked and not entry)
            if (forced or (asked and not self._pinned(package))) and name not in names.CONDA_ONLY:
                why = f"`{line}` beats conda's {package.provides[name]}"
                await self._replace(package, name, why)
                return True
        return False

    def _movable(self, question: Question) -> dict[str, Package]:
        providers = {name: self.conda.provider(name) for name in question.settled}
        return {n: p for n, p in providers.items() if p and not self._pinned(p)}

    async def _make_room(self, question: Question, error: Unresolvable, bounded: bool) -> bool:
        """Move one conda package whose version nobody pinned, if that is what PyPI needs.

        With `bounded`, only to a release that its users on conda-forge allow as they are.
        """
        free, asker = self._movable(question), self.pypi.asker
        if bounded:
            lines = (line for name, each in free.items() for line in self._bounds_on(name, each))
            question = replace(question, limits=(*question.limits, *lines))
        for some in (error.words & free.keys(), free.keys()):
            with contextlib.suppress(Unresolvable):
                picks = (
                    await dating.ask(
                        asker,
                        replace(
                            question.freeing(some),
                            later={**question.later, **dict.fromkeys(some, ANY_DAY)},
                        ),
                    )
                )[1]
                break
        else:
            return False
        for name in sorted(picks.keys() & free.keys()):
            package, held, version = free[name], question.settled[name], picks[name].version
            if Version(version) == Version(held):
                continue
            self.why.setdefault(name, f"the PyPI packages do not fit {held}")
            lower = Version(version) < Version(held)
            if await self.conda.bound(package, f"<={version}" if lower else f">{package.version}"):
                return True
            bounds = [p.dependencies.get(package.name, "*") for p in self.conda.lock.conda]
            if name not in names.CONDA_ONLY and all(channel.admits(b, version) for b in bounds):
                self._asked_by_conda += self._bounds_on(name, package)
                await self._replace(
                    package, name, f"conda-forge has none that fits, like {version}"
                )
                return True
        return False

    async def _fitted(self, question: Question) -> Answer:
        for _ in range(_ROUNDS):
            if await self._honour_pins(question):
                continue
            around = self.around_conda(question)
            try:
                answer = await self.pypi.answer(around)
            except Unresolvable as error:
                plain = await self.pypi.plain(around)
                lock, asker = self.conda.lock, self.pypi.asker
                # Each try at making room costs several solves, and none can beat the freest.
                freest = replace(plain.freeing(self._movable(plain)), as_of="")
                if await asker.meets(freest) is not None and (
                    await self._make_room(plain, error, bounded=False)
                    or await self._make_room(plain, error, bounded=True)
                ):
                    continue
                raise await clashes.of_pypi(self.environment, asker, plain, lock, error) from None
            # A build's conda packages may have brought distributions along.
            if self.conda.lock.distributions == around.settled:
                return answer
        hint = f"pin the versions that matter in {self.environment.spec_files[-1]}"
        raise Unsettled(f"the conda and PyPI halves did not settle in {_ROUNDS} rounds", hint)

    async def _without_bad_pairs(self, question: Question) -> Answer:
        answer, left = await self._fitted(question), set[str]()
        mended = [f.mends for f in self.environment.fixups if isinstance(f, fixups.Shim)]
        before = self.start.distributions if self.start else {}
        for _ in range(_ROUNDS):
            versions = self.conda.lock.distributions | {p.name: p.version for p in answer.packages}
            found = pairs.found(versions, before, mended)
            if not (finding := next((each for each in found if each.cause not in left), None)):
                break
            for lines in pairs.ways_out(finding, versions):
                if set(lines) <= set(question.limits):
                    continue
                trial = pairs.applied(question, lines, versions)
                with contextlib.suppress(Clash), self.conda.trying():
                    answer, question = await self._fitted(trial), trial
                    self.why |= dict.fromkeys(map(name_of, lines), finding.cause)
                    self.notices.append(f"held to {', '.join(lines)}: {finding.cause}")
                    break
            else:
                on_purpose = {*finding.packages} & {*map(name_of, question.overrides)}
                if finding.severity == "error" and not on_purpose:
                    raise clashes.of_pair(self.environment, finding, versions)
                left.add(finding.cause)
                self.notices.append(f"no other versions fit, although: {finding.cause}")
        return answer

    def question(self, own: OwnCode, exempt: Collection[str] = ()) -> Question:
        spec, start = self.spec, self.start if self._same_day else None
        return Question(
            roots=self._lines([*spec.pip, *own.requires]),
            limits=self._lines(spec.constraints),
            overrides=self._lines(each for each in spec.overrides if each.name != "python"),
            exclude=frozenset([*spec.exclude, *own.names.values()]),
            preferred=start.distributions if start else {},
            as_of=spec.as_of,
            later=(start.facts.later if start else {}) | dict.fromkeys(exempt, ANY_DAY),
            sdists_only=frozenset(self.environment.stack.sdists),
        )

    async def run(self, exempt: Collection[str], preferred: Mapping[str, str]) -> Lock:
        spec, start = self.spec, self.start
        self.carry_over()
        await self.conda.settle()
        own = await own_code.read(self.environment, self.conda, self.sources)
        question = self.question(own, exempt)
        question = replace(question, preferred={**preferred, **question.preferred})
        answer = await self._without_bad_pairs(question)
        before = [(package.name, package.version) for package in start.pip] if start else []
        before += preferred.items()
        self.departures = [*self.conda.departures, *await self.pypi.surprises(answer, before)]
        self.conda.shed([spec for p in answer.packages if p.recipe for spec in p.recipe.conda])
        lock = replace(self.conda.lock, packages=(*self.conda.lock.conda, *answer.packages))
        guard.require_none_refused(lock, stack_package.describe(self.environment, lock))
        self.notices += await overwriting.notices(lock, start, self.pypi)
        needed = {*self.conda.specs, *(name for p in lock.conda for name in p.dependencies)}
        facts = replace(
            lock.facts,
            input_hash=self.environment.input_hash(),
            left_out={name: each for name, each in self.conda.left_out.items() if name in needed},
            as_of=spec.as_of,
            later={
                name: pick.uploaded or ANY_DAY
                for name, pick in answer.picks.items()
                if spec.as_of
                and name in answer.question.later
                and not "" < pick.uploaded <= spec.as_of
            },
            editables=own.names,
        )
        return await measuring.measured(
            replace(lock, facts=facts), start, self.conda, self.pypi.sizes
        )


def solve(
    environment: Environment,
    sources: Sources,
    start: Lock | None,
    exempt: Collection[str] = (),
    preferred: Mapping[str, str] = {},
) -> Solved:
    """Writes nothing. All that `start` holds stays unless it has to move.

    `exempt` names the packages that the spec's `as_of` does not bind. Packages that are new
    get their `preferred` versions wherever those fit.
    """
    cache, earlier = Cache(), start
    with contextlib.suppress(RlcondaError):
        earlier = lockfile.read(environment)
    progress.note(f"Solving {environment.name}")
    # In the cache's folder, so that what is installed on trial is made of hard links.
    with cache.locked(), tempfile.TemporaryDirectory(prefix="solve-", dir=cache.root) as scratch:
        solving = Solving(environment, start, Path(scratch), sources)
        lock = asyncio.run(solving.run(exempt, preferred))
    departures = solving.departures
    why = solving.why | {each.package: each.why for each in departures}
    parent = environment.stack.parent
    update = f"{parent.name} has it so" if start and parent else "it is the newest that fits"
    moved = changes.between(earlier, lock, environment.spec, why, update * (earlier != start))
    return Solved(lock, moved, [*solving.notices, *map(str, departures)], departures)


def anew(
    environment: Environment,
    sources: Sources,
    update: bool,
    exempt: Collection[str] = (),
    preferred: Mapping[str, str] = {},
) -> Solved:
    """From the earlier lock; with `update`, from the parent's alone. Says its notices."""
    start = lockfile.parents(environment) if update else lockfile.starting_point(environment)
    solved = solve(environment, sources, start, exempt, preferred)
    for notice in solved.notices:
        progress.note(f"notice: {notice}")
    return solved


def relock(
    environment: Environment,
    sources: Sources,
    update: bool = False,
    exempt: Collection[str] = (),
    preferred: Mapping[str, str] = {},
) -> Solved:
    """A failure leaves the earlier lock as it was."""
    solved = anew(environment, sources, update, exempt, preferred)
    lockfile.write(environment, solved.lock)
    return solved
