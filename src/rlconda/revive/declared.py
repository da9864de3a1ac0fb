"""What a repository says that it needs: its dependency files, and its instructions."""

import contextlib
import os
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from rlconda.diagnose import known
from rlconda.errors import RlcondaError
from rlconda.revive import instructions, rules
from rlconda.revive.reach import Reach
from rlconda.scaffold import draft, pip_entries, their_locks
from rlconda.scaffold.contents import Draft
from rlconda.stacks import buildfiles
from rlconda.stacks.names import distribution
from rlconda.stacks.requirements import Wish


@dataclass(frozen=True)
class Declared:
    made: Draft
    # Folders of code that an install would have made importable.
    paths: list[Path]
    # Versions that it gives for packages which it does not require.
    stated: dict[str, Wish]
    # As its instructions name it.
    python: str


def in_use(made: Draft, name: str) -> str:
    """The listed distribution that supplies what this one does, or else "" if there is none."""
    listed = {*(wish.name for wish in made.everything), *map(distribution, made.conda)}
    builds = {**known.table("packages")["builds"], **rules.table()["builds"]}
    family = next(([first, *rest] for first, rest in builds.items() if name in (first, *rest)), [])
    return next((each for each in (name, *family) if each in listed), "")


def _readable(files: list[Path], top: Path, notices: list[str]) -> list[Path]:
    found = []
    for file in files:
        try:
            draft.read(file, base=top)
            found.append(file)
        except RlcondaError as error:
            notices.append(f"only the versions in {file.name} are taken: {error.message}")
    return found


def _for_the_code(files: list[Path], reach: Reach, day: str) -> list[Path]:
    """Of files for several experiments, first the one that lists most of what this one imports."""
    lines = (line for module in reach.outside for line in rules.requirements(module, day) or ())
    needed = {canonicalize_name(Requirement(line).name) for line in lines}

    def lacking(file: Path) -> int:
        made = draft.read(file, base=reach.tree.folder)
        return sum(not in_use(made, name) for name in needed)

    return sorted(files, key=lacking)


def _chosen(files: list[Path]) -> list[Path]:
    """A requirements file often lists only what the build file does not."""
    built = [file for file in files[1:] if file.name in buildfiles.NAMES][:1]
    return files[:1] + (built if files and files[0].suffix in (".txt", ".in") else [])


def _without_installing(made: Draft) -> list[Path]:
    """An install of the repository's own folders would run its setup.py."""
    folders = [folder.path for folder in made.wishes.folders]
    made.wishes.requirements += made.implied
    made.wishes.folders, made.implied = [], []
    return [root for top in folders for root in (top, top / "src") if root.is_dir()]


def _add_checkout(made: Draft, checkout: Path, paths: list[Path]) -> None:
    files = _chosen(_readable(draft.find(checkout), checkout, made.notices))
    other = draft.read(*files)
    paths += [*_without_installing(other), checkout]
    made.wishes.requirements += other.wishes.requirements
    made.departed += other.departed
    made.notices += other.notices


def _of_extras(folder: Path) -> dict[str, Wish]:
    with contextlib.suppress(RlcondaError):
        if buildfiles.is_project(folder):
            build = buildfiles.read(folder)
            listed = build.wishes(list(build.extras)).requirements
            return {wish.name: wish for wish in reversed(listed) if not wish.requirement.marker}
    return {}


def _own_names(reach: Reach) -> set[str]:
    tree, names = reach.tree, set[str]()
    for top in (tree.folder, *tree.others):
        names.add(top.name)
        with contextlib.suppress(RlcondaError):
            names.update([buildfiles.read(top).name] if buildfiles.is_project(top) else [])
    names.update(f.parent.name for root in tree.roots for f in root.glob("*/__init__.py"))
    return set(map(canonicalize_name, names))


def read(reach: Reach, day: str) -> Declared:
    top, folders, notices = reach.tree.folder, reach.nearest_first, list[str]()
    found, files = list[Path](), list[Path]()
    for there in map(draft.find, folders):
        found += there
        if files := _chosen(_readable(there, top, notices)):
            break
    else:
        named = [top / each for each in instructions.read(folders).listed]
        named += (file for each in folders for file in sorted(each.glob("*requirements.txt")))
        unusual = [
            file for file in dict.fromkeys(named) if file not in found and os.path.isfile(file)
        ]
        files = _chosen(_for_the_code(_readable(unusual, top, notices), reach, day))
    made = draft.read(*files, base=top)
    made.notices[:0] = [*(f"reading {os.path.relpath(file, top)}" for file in files), *notices]
    their_locks.take(made)
    paths = _without_installing(made)
    for checkout in reach.tree.others:
        _add_checkout(made, checkout, paths)
    told = instructions.read(folders, [f for f in found if f not in files], files)
    own = _own_names(reach)
    given = {canonicalize_name(each.name) for each in reach.tree.others}
    for wish in [w for w in made.everything if w.name in (own if w.requirement.url else given)]:
        made.depart(wish, None, "its checkout is used")
    imported = set(map(canonicalize_name, reach.tops))
    for name, wish in told.wishes.items():
        unwanted = name in own or name in rules.words("not_wanted") or in_use(made, name)
        # A README also tells how to get what only some experiments need.
        if not (unwanted or (wish.requirement.url and name not in imported)):
            made.wishes.requirements.append(wish)
    pip_entries.mend(made)
    return Declared(made, paths, told.stated | told.wishes | _of_extras(top), told.python)
