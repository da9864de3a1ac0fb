"""Steps from what a README only mentions, or takes as known: repositories and versions."""

import asyncio
import difflib
import re
import tarfile
import tempfile
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from packaging.utils import canonicalize_name

from rlconda.base import progress
from rlconda.clients import git
from rlconda.diagnose import providers
from rlconda.diagnose.findings import Fix
from rlconda.revive import instructions, rules
from rlconda.revive.planning import Planner
from rlconda.revive.rules import Step

# A README may link to a hundred repositories, and each look is a clone.
MOST_LOOKS = 3
_ALIKE = 0.4


class Told:
    def __init__(self, planner: Planner, versions: Mapping[str, str]) -> None:
        self._planner, self._versions = planner, versions

    @cached_property
    def _said(self) -> instructions.Instructions:
        return instructions.read(self._planner.reach.nearest_first)

    @property
    def _places(self) -> dict[str, str]:
        return self._said.links | self._said.clones

    def _step(self, name: str) -> Step:
        how = "says to clone" if name in self._said.clones else "links to"
        return Step(f"the README {how} {name}", Fix((f"{name} @ git+{self._places[name]}",)))

    def namesakes(self, module: str) -> Iterator[Step]:
        """Of a module that the index is known to supply, only a named commit counts."""
        for name, address in self._places.items():
            if _is_namesake(name, module) and (
                "@" in address or not providers.distribution(module)
            ):
                yield self._step(name)

    def holders(self, module: str) -> Iterator[Step]:
        """Under another name, a repository counts only if it is seen to hold the module."""
        if providers.distribution(module):
            return
        own = canonicalize_name(self._planner.reach.tree.folder.name)
        names = (n for n in self._places if n != own and not _is_namesake(n, module))
        unknown = [name for name in names if not providers.is_known(name)]
        alike = difflib.get_close_matches(canonicalize_name(module), unknown, MOST_LOOKS, _ALIKE)
        cloned = [name for name in unknown if name in self._said.clones]
        for name in [*dict.fromkeys([*alike, *cloned])][:MOST_LOOKS]:
            if self._holds(name, module):
                yield self._step(name)

    def _holds(self, name: str, module: str) -> bool:
        place, planner = git.parse(self._places[name]), self._planner
        progress.note(f"  looking for {module} in {place.url}")
        with tempfile.TemporaryDirectory(prefix="rlconda-") as scratch:
            file = Path(scratch, "source.tar")
            try:
                asyncio.run(git.archive(name, place, file, planner.sources, planner.day))
            except git.Unfetchable:
                return False
            with tarfile.open(file) as archive:
                held = re.compile(rf"source/(src/)?{module}(/__init__)?\.py")
                return any(map(held.fullmatch, archive.getnames()))

    def forks(self) -> Iterator[Step]:
        """The index's release is tried first, though the README may mean a changed copy."""
        imported = set(map(canonicalize_name, self._planner.reach.tops)) - self._planner.lost
        for name, address in self._places.items():
            meant = name in self._said.clones or "@" in address
            if meant and name in imported and name in self._versions:
                step = self._step(name)
                yield Step(f"{step.why}, and the index's release fails", step.fix, dropped=(name,))

    def upstream(self, module: str) -> Iterator[Step]:
        """What everyone had from its authors' repository, so that READMEs do not say where."""
        name, planner = canonicalize_name(module), self._planner
        # Each of these may be a changed copy, which the original must not replace.
        named = name in planner.linked or any(_is_namesake(each, module) for each in self._places)
        if module in rules.words("upstream") and not (named or planner.reach.tree.empty_submodules):
            origin = providers.origin(module)
            why, line = f"{module} comes from {origin}", f"{name} @ git+https://{origin}"
            yield Step(why, Fix((line,)), dropped=(name,) * (name in self._versions))

    def versions(self) -> Iterator[Step]:
        modules = self._planner.reach.outside
        imported = {providers.distribution(each) or canonicalize_name(each) for each in modules}
        bounds = [
            str(wish.requirement)
            for name, wish in self._said.mentioned.items()
            if name in imported & self._versions.keys()
            and not wish.requirement.specifier.contains(self._versions[name], prereleases=True)
        ]
        yield from rules.guesses("the README names this release", bounds)


def _is_namesake(name: str, module: str) -> bool:
    """As multiagent-particle-envs holds multiagent, and pybullet-gym pybulletgym."""
    letters = canonicalize_name(module).replace("-", "")
    return letters in (name.replace("-", ""), name.partition("-")[0])
