"""The PyPI half: uv's answer, made into locked packages whose sdists are known to build."""

import re
import tempfile
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from rlconda.base import progress
from rlconda.base.cache import Cache
from rlconda.clients import git
from rlconda.errors import RlcondaError
from rlconda.install import knowledge, mending, sdists, seals
from rlconda.install.sdists import Unbuildable
from rlconda.install.wheels import Batch
from rlconda.prefixes import inventory
from rlconda.solve import dating, recipes, stated
from rlconda.solve.asking import Asker, Pick, Picks, Question, Unresolvable, name_of
from rlconda.solve.bench import Bench
from rlconda.solve.changes import Departure, admits
from rlconda.stacks import repositories
from rlconda.stacks.lockfile import Package

_OTHER_RELEASES = 2


def _without_address(line: str) -> str:
    plain = Requirement(line)
    plain.url = None
    return str(plain)


@dataclass(frozen=True)
class Answer:
    # As it was answered in the end.
    question: Question
    picks: Picks
    packages: list[Package]


class PypiHalf:
    """`earlier` packages keep their files and recipes, as long as their versions stay."""

    def __init__(
        self, asker: Asker, bench: Bench, earlier: Iterable[Package], listed: Collection[str] = ()
    ) -> None:
        self.asker, self.bench, self._listed = asker, bench, listed
        fitting = (p for p in earlier if p.is_sdist or asker.rank(p.filename))
        self._known = {(package.name, package.version): package for package in fitting}
        self._commits = {p.git._replace(commit=""): p for p in self._known.values() if p.git}
        # What a git dependency's build may lean on.
        self._around = [package for package in self._known.values() if not package.git]
        # By sha256. A lock has only the requirements that applied, so those are not `_whole`.
        self._requires = {p.sha256: list(p.requires_dist) for p in self._known.values()}
        self._whole: set[str] = set()
        self._unbuildable: dict[tuple[str, str], Unbuildable] = {}
        # By sha256: whether its build needs conda's tools.
        self._compiled: dict[str, bool] = {}
        asker.stated |= {
            key: list(map(_without_address, package.requires_dist))
            for key, package in self._known.items()
            if package.is_sdist and not package.git
        }
        self.departures: dict[str, Departure] = {}
        #: Unpacked, by sha256, of the wheels that were looked into.
        self.sizes: dict[str, int] = {}
        self._files: dict[str, list[inventory.File]] = {}

    def _learn(self, package: Package, lines: list[str]) -> None:
        self._known[package.name, package.version] = package
        self._requires[package.sha256] = lines
        self._whole.add(package.sha256)

    async def _build(
        self, package: Package, archive: Path, day: str, as_of: str, around: Iterable[Package]
    ) -> Package:
        others = [each for each in around if each.name != package.name]
        builder = recipes.Builder(self.asker, self.bench, as_of, others)
        inside = package.name in self._listed and not package.git
        inside = inside and "edits" not in knowledge.about(package.name, package.version)
        wheel = package.recipe and await builder.again(package)
        if not wheel:
            day = day or sdists.day_of(archive)
            package, wheel = await builder.build(
                replace(package, recipe=None), archive, day, inside
            )
        self._learn(package, stated.in_metadata(mending.metadata(wheel)[1]))
        self.sizes[package.sha256] = mending.unpacked_size(wheel)
        self._files[package.sha256] = mending.listing(wheel)
        return package

    async def _commit(self, wanted: Requirement, as_of: str, look: bool = False) -> Package:
        """An earlier commit stays while the requirement names the same branch."""
        name, parsed = canonicalize_name(wanted.name), repositories.parse(_bare(wanted))
        if not (parsed and parsed[0].url):
            problem = f"{name} is required by an address that is no git repository"
            raise RlcondaError(problem, f"rlconda add . --override {name}")
        place = asked = git.parse(parsed[0].url)
        if (kept := self._commits.get(asked)) and kept.git:
            if not look:
                return kept
            place = kept.git
        archive = self.asker.scratch / f"{name}.tar"
        progress.note(f"Fetching {name} from {place.url}")
        place, version, day = await git.archive(name, place, archive, self.asker.sources, as_of)
        bare = Package(name, "", "pip", "", inventory.sha256(archive), archive.stat().st_size)
        package = (
            kept
            if kept and kept.git == place
            else sdists.of_commit(replace(bare, git=place), version)
        )
        self._commits[asked] = await self._build(package, archive, day, as_of, self._around)
        return self._commits[asked]

    async def _with_commits(self, question: Question) -> tuple[Question, list[Package]]:
        """Each git dependency, and each that those have in turn, stands in like a conda package."""
        found: dict[str, Package] = {}
        queue = list(map(Requirement, (*question.overrides, *question.roots)))
        beaten = question.exclude | {
            name_of(o) for o in question.overrides if not Requirement(o).url
        }
        for wanted in queue:
            name = canonicalize_name(wanted.name)
            if wanted.url and name not in found and name not in beaten:
                package = await self._commit(wanted, question.as_of)
                if not all(self._knows(package, extra) for extra in wanted.extras):
                    package = await self._commit(wanted, question.as_of, look=True)
                found[name], lines = package, self._requires[package.sha256]
                self.asker.requires[package.name] = list(map(_without_address, lines))
                if package.name != name:
                    # A line without a name is called after its repository.
                    self.asker.requires[name] = [package.name, *self.asker.requires[package.name]]
                reached = stated.walk([str(wanted)], {name: lines}, self.asker.python)
                queue += [each for group in reached.values() for each in group]
        plain = replace(
            question,
            roots=tuple(map(_without_address, question.roots)),
            overrides=tuple(map(_without_address, question.overrides)),
            settled={
                **question.settled,
                **{n: p.version for name, p in found.items() for n in (name, p.name)},
            },
        )
        return plain, list({package.name: package for package in found.values()}.values())

    def _knows(self, package: Package, extra: str) -> bool:
        lines = self._requires.get(package.sha256)
        whole = package.sha256 in self._whole
        return lines is not None and (
            whole or not extra or stated.mentions(lines, canonicalize_name(extra))
        )

    async def _look_into(self, wheels: Sequence[Package]) -> None:
        """Unpacking them now also fills the cache for the install that follows."""
        with tempfile.TemporaryDirectory(dir=self.asker.scratch) as scratch:
            batch = Batch(wheels, {}, Path(scratch, "wheels"), self.bench.lock.python_full)
            size = sum(package.size for package in seals.missing(Cache(), wheels))
            with progress.bar("PyPI wheels", size) as advance:
                await batch.unpack(Cache(), self.asker.sources, advance)
            for dist in inventory.distributions(next(batch.folder.glob("lib/*/site-packages"))):
                package = batch.packages[dist.name]
                self._learn(package, stated.in_metadata((dist.folder / "METADATA").read_bytes()))
                self._files[package.sha256] = listed = list(dist.files(""))
                self.sizes[package.sha256] = sum(file.size or 0 for file in listed)

    async def files(self, packages: Iterable[Package]) -> dict[str, list[inventory.File]]:
        """By sha256, and from the root of site-packages, for those that need no download."""
        unread = [p for p in packages if not (p.is_sdist or p.sha256 in self._files)]
        if held := [package for package in unread if seals.holds(Cache(), package)]:
            await self._look_into(held)
        return self._files

    async def _instead(
        self, picks: Picks, pick: Pick, trial: Question, why: str
    ) -> Question | None:
        """The trial, unless it drags another package back or reaches for an ancient release."""
        try:
            trial, found = await dating.ask(self.asker, trial)
        except Unresolvable:
            return None
        if not (other := found.get(pick.name)):
            return None
        others = (picks.keys() & found.keys()) - {pick.name}
        back = {n for n in others if Version(found[n].version) < Version(picks[n].version)}
        if Version(other.version) > Version(pick.version):
            # To keep the newest NumPy, uv takes a numba from before it stated any bound on that,
            # and to be rid of that one's llvmlite, a still older one.
            if aged := {n for n in back if picks[n].is_sdist} - trial.sdists_only:
                wider = replace(trial, wheels_only=trial.wheels_only | aged)
                return await self._instead(picks, pick, wider, why) if wider != trial else None
            back = set() if "numpy" in back else back
        if back:
            return None
        # A compiled wheel for this Python is never much older than this Python.
        near = Version(other.version).major >= Version(pick.version).major
        if not (near or (not other.is_sdist and "-none-any" not in other.filename)):
            return None
        asked = self.departures[pick.name].asked if pick.name in self.departures else pick.version
        self.departures[pick.name] = Departure(pick.name, asked, other.version, why)
        return trial

    async def _compiles(self, pick: Pick, package: Package) -> bool:
        if package.sha256 not in self._compiled:
            archive = await self.asker.fetch(pick)
            with sdists.workshop() as folder:
                needs = recipes.foreseen(package, sdists.unpack(package, archive, Path(folder)))
            self._compiled[package.sha256] = bool(needs.conda)
        return self._compiled[package.sha256]

    async def _sdist(
        self, question: Question, picks: Picks, package: Package, around: list[Package]
    ) -> Question | None:
        """Build it. Gives another question if another release is to take its place."""
        pick, key = picks[package.name], (package.name, package.version)
        archive = await self.asker.fetch(pick)
        wheels = replace(question, wheels_only=question.wheels_only | {pick.name})
        free = pick.name not in question.sdists_only and package.sha256 not in self._requires
        slow = free and key not in self._unbuildable and await self._compiles(pick, package)
        if slow and (found := await self.asker.meets(wheels)):
            native = pick.name in found and "-none-any" not in found[pick.name].filename
            why = f"{pick.version} has no wheel for Python {self.bench.lock.python} here"
            if native and (other := await self._instead(picks, pick, wheels, why)):
                return other
        try:
            if key not in self._unbuildable:
                await self._build(package, archive, pick.uploaded, question.as_of, around)
                return None
        except Unbuildable as error:
            self._unbuildable[key] = error
        trials = [wheels] if free else []
        if sum(name == pick.name for name, _ in self._unbuildable) <= _OTHER_RELEASES:
            trials += [replace(question, limits=(*question.limits, f"{pick.name}!={pick.version}"))]
        for trial in trials:
            why = f"{pick.version} does not build"
            if other := await self._instead(picks, pick, trial, why):
                return other
        raise next(error for (name, _), error in self._unbuildable.items() if name == pick.name)

    async def _packages(self, picks: Picks) -> list[Package]:
        async def package(pick: Pick) -> Package:
            known = self._known.get((pick.name, pick.version))
            if known and not known.git and known.is_sdist == pick.is_sdist:
                return known
            return await self.asker.package(pick)

        return [await package(pick) for pick in picks.values()]

    async def _of_settled(self, question: Question, lines: Iterable[Requirement]) -> bool:
        """Learn what the extras of settled distributions require. Says whether any was new."""
        names = {canonicalize_name(each.name) for each in lines if each.extras}
        names = names & question.settled.keys() - self.asker.requires.keys()
        for name in names:
            stated_lines = map(Requirement, await self.bench.requires(name))
            extras = (r for r in stated_lines if "extra" in str(r.marker) and not r.url)
            self.asker.requires[name] = list(map(str, extras))
        return any(self.asker.requires[name] for name in names)

    async def plain(self, question: Question) -> Question:
        """As uv is asked it."""
        return (await self._with_commits(question))[0]

    async def answer(self, question: Question) -> Answer:
        try:
            await self._with_commits(question)
        except Unbuildable:
            # Its setup.py may import one of the other packages, which are not known yet.
            released = tuple(line for line in question.roots if not Requirement(line).url)
            overrides = tuple(line for line in question.overrides if not Requirement(line).url)
            rest = await self._answer(replace(question, roots=released, overrides=overrides))
            if {p.sha256 for p in rest.packages} <= {p.sha256 for p in self._around}:
                raise
            self._around = rest.packages
        return await self._answer(question)

    async def _answer(self, given: Question) -> Answer:
        """Asks again whenever looking into a package has shown something new."""
        changed = given
        await self._of_settled(given, map(Requirement, given.roots))
        while True:
            question, commits = await self._with_commits(changed)
            question, picks = await dating.ask(self.asker, question)
            changed = replace(changed, later=question.later)
            packages = await self._packages(picks)
            reached = self._walk(question, [*packages, *commits])
            unknown = self._unknown(packages, reached)
            if wheels := [package for package in unknown if not package.is_sdist]:
                await self._look_into(wheels)
            again = False
            unbuilt = [package for package in unknown if package.is_sdist]
            slow = {p.name for p in unbuilt if await self._compiles(picks[p.name], p)}
            for package in sorted(unbuilt, key=lambda package: package.name in slow):
                # What the quick builds require may rule out this release, or a wheel in its place.
                if again and package.name in slow:
                    break
                if other := await self._sdist(question, picks, package, packages):
                    changed = replace(
                        changed,
                        limits=other.limits,
                        wheels_only=other.wheels_only,
                        later=other.later,
                    )
                    again = True
                    break
                key, lines = (package.name, package.version), self._requires[package.sha256]
                again |= self.asker.stated.get(key) != (lines := list(map(_without_address, lines)))
                self.asker.stated[key] = lines
            if again:
                continue
            packages = [*await self._packages(picks), *commits]
            reached = self._walk(question, packages)
            fresh = {package.name for package in packages if package.sha256 in self._whole}
            needs = [
                each for (name, _), group in reached.items() if name in fresh for each in group
            ]
            if await self._of_settled(question, needs):
                continue
            if self._unknown(packages, reached):
                continue
            packages.sort(key=lambda package: package.name)
            return Answer(question, picks, [stated.described(p, reached) for p in packages])

    def _unknown(
        self, packages: Iterable[Package], reached: Iterable[tuple[str, str]]
    ) -> list[Package]:
        named = {package.name: package for package in packages if not package.git}
        asked = [*((name, "") for name in named), *reached]
        return list(
            {n: named[n] for n, e in asked if n in named and not self._knows(named[n], e)}.values()
        )

    def _walk(
        self, question: Question, packages: Iterable[Package]
    ) -> dict[tuple[str, str], list[Requirement]]:
        known = {p.name: self._requires.get(p.sha256, ()) for p in packages}
        settled = {n: lines for n, lines in self.asker.requires.items() if n in question.settled}
        return stated.walk([*question.roots], settled | known, self.asker.python)

    async def surprises(
        self, answer: Answer, before: Collection[tuple[str, str]]
    ) -> list[Departure]:
        """Of the versions that are not in `before`: those behind the newest, and pre-releases."""
        question = answer.question
        new = {n: pick for n, pick in answer.picks.items() if (n, pick.version) not in before}
        found = {
            n: each
            for n, each in self.departures.items()
            if n in new and new[n].version == each.chosen
        }
        lines = [*question.roots, *question.overrides]
        loose = [line for line in question.roots if name_of(line) in new.keys() - found.keys()]
        loose = [line for line in loose if not re.search(r"==[^*]*$", line)]
        bare = replace(question, roots=tuple(loose), preferred={}, settled={}, alone=True)
        newest = await self.asker.meets(bare) or {}
        for name, pick in new.items():
            version = Version(pick.version)
            users = [
                line for p in answer.packages for line in p.requires_dist if name_of(line) == name
            ]
            asked = (
                Requirement(line).specifier for line in (*lines, *users) if name_of(line) == name
            )
            if name in question.later and not "" < pick.uploaded <= question.as_of:
                why = found[name].why if name in found else "nothing of that day fits"
                found[name] = Departure(
                    name,
                    f"as of {question.as_of}",
                    pick.version,
                    f"{why}; this is of {pick.uploaded or 'an unknown day'}",
                )
            elif version.is_prerelease and not any(each.prereleases for each in asked):
                found[name] = Departure(name, "a final release", pick.version, "none fits")
            elif name in newest and version < Version(best := newest[name].version):
                bounds = ((p, p.dependencies.get(name, "*")) for p in answer.packages)
                held = [
                    f"{p.name} {p.version} needs {b}" for p, b in bounds if not admits(p, b, best)
                ]
                why = f"that does not fit the other packages; asking for {name}=={best} shows why"
                why = held[0] if held else why
                found[name] = Departure(name, f"the newest, {best}", pick.version, why)
        return list(found.values())


def _bare(wanted: Requirement) -> str:
    return f"{wanted.name} @ {wanted.url}"
