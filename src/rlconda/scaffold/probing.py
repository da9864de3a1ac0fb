"""Asks the index and conda-forge what they have, to choose a Python and a home for each pin."""

import asyncio
import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from rlconda.base import progress, units
from rlconda.clients import conda
from rlconda.clients.conda import Build
from rlconda.errors import RlcondaError, UsageError
from rlconda.scaffold import conda_entries, listings, pythons
from rlconda.scaffold.contents import (
    Draft,
    as_requirement,
    exact,
    release,
)
from rlconda.scaffold.listings import File
from rlconda.scaffold.pythons import Fit
from rlconda.sources import Sources
from rlconda.stacks import requirements
from rlconda.stacks.names import CONDA_ONLY, distribution
from rlconda.stacks.requirements import Wish
from rlconda.stacks.specs import CHANNEL, CondaSpec

Files = Mapping[str, Sequence[File]]
Builds = Mapping[str, Sequence[Build]]
# When setuptools announced its removal, and its users began to move.
_PKG_RESOURCES_DOOMED = "2025-06-01"


def _releases(builds: Sequence[Build], python: str) -> Iterator[Version]:
    """Those that are built for this Python, if one is given."""
    tag = f"py{python.replace('.', '')}"
    for build in builds:
        if not (python and re.search(r"py\d\d", build.build)) or tag in build.build:
            with contextlib.suppress(InvalidVersion):
                yield Version(build.version)


def _has(builds: Sequence[Build], allowed: SpecifierSet, python: str = "") -> bool:
    return any(allowed.contains(each, prereleases=True) for each in _releases(builds, python))


def _candidates(draft: Draft) -> list[str]:
    stated = draft.conda.get("python", CondaSpec("python")).version
    ranges = [each for each in (*draft.pythons, stated) if each not in ("", "*")]
    if not (found := pythons.allowed(ranges)):
        problem = f"no Python from 3.6 on fits {' and '.join(ranges)}"
        raise UsageError(problem, "name one with --python")
    return found


def _choose_python(draft: Draft, files: Files, builds: Builds, as_of: str) -> str:
    pinned = [as_requirement(spec) for spec in draft.conda.values() if spec.name != "python"]
    pinned = [each for each in pinned if each.specifier]

    def wanted(python: str) -> list[Requirement]:
        found = draft.wanted(python)
        for name in found.keys() & draft.preferred.keys():
            if found[name].requirement.specifier.contains(draft.preferred[name], True):
                found[name].requirement.specifier = SpecifierSet(f"=={draft.preferred[name]}")
        return [*pinned, *(wish.requirement for wish in found.values())]

    candidates, there = _candidates(draft), builds.get("python", ())
    absent = [each for each in candidates if not _has(there, SpecifierSet(f"=={each}.*"))]
    choice = pythons.choose(wanted, files, candidates, as_of, absent)
    draft.conda["python"] = CondaSpec("python", f"{choice.python}.*", reason=choice.reason)
    reason = f" ({choice.reason})" if choice.reason else ""
    draft.notices.append(f"chose Python {choice.python}{reason}; --python names another")
    return choice.python


def _bound_by_date(draft: Draft, files: Files) -> None:
    """What conda built on some day was no newer than the index's newest release of that day."""
    bounded = []
    for position, wish in enumerate(draft.wishes.requirements):
        day = draft.built.get(wish.name, "")
        then = [f.version for f in files.get(wish.name, ()) if f.uploaded and f.uploaded <= day]
        if newest := max((each for each in then if not each.is_prerelease), default=None):
            bounded.append(Requirement(f"{wish.requirement.name}<={newest}"))
            why = f"conda built it on {day}"
            draft.wishes.requirements[position] = replace(
                wish, requirement=bounded[-1], comment=why
            )
    if bounded:
        names = units.some(list(map(str, bounded)))
        draft.notices.append(f"held to the releases of the days on which conda built them: {names}")


def _date_open_modules(draft: Draft, files: Files, builds: Builds, as_of: str) -> None:
    """conda-forge would give today's release of a Python package that has no pin."""
    for name, spec in list(draft.conda.items()):
        every, there = files.get(distribution(name), ()), builds[name]
        then = pythons.matching(
            as_requirement(spec), [f for f in every if "" < f.uploaded <= as_of]
        )
        # Without a release in common, PyPI's project of that name may be a stranger's.
        same = {str(file.version) for file in every} & {build.version for build in there}
        if release(spec) or name in CONDA_ONLY or not (then and same):
            continue
        newest = max(file.version for file in then)
        is_pure = not all(re.search(r"py\d\d", build.build) for build in there)
        platforms = {tag.platform for file in then if file.version == newest for tag in file.tags}
        if is_pure or any(each == "any" or "linux" in each for each in platforms):
            del draft.conda[name]
            why = "only PyPI's releases are dated"
            draft.wishes.requirements.append(Wish(as_requirement(spec), "the conda list", why))


def _loosened(spec: CondaSpec, there: Sequence[Build], python: str) -> CondaSpec:
    """To its minor release, else to below the next major one, else altogether."""
    series, major = conda_entries.series(spec), re.findall(r"\d+", release(spec))[0]
    for looser in (series, replace(series, version=f"<{int(major) + 1}")):
        if spec.name == "python" or _has(there, as_requirement(looser).specifier, python):
            return looser
    # Old code pins setuptools to keep a later one out, so today's is the worst stand-in.
    first = spec.name in CONDA_ONLY and min(_releases(there, python), default=None)
    return replace(series, version=f"<{first.major + 1}" if first else "*")


def _free_native(draft: Draft, builds: Builds) -> None:
    """In an export without builds, only conda-forge can tell which entries are native."""
    freed = []
    for name, spec in draft.conda.items():
        native = builds[name] and not any("python" in build.needs for build in builds[name])
        if native and release(spec) and not conda_entries.HELD_TO_SERIES.match(name):
            # This compiler would build the file's old sdists, which later ones refuse.
            is_compiler = re.fullmatch(r"g(cc|xx|fortran)_linux-64", name)
            old = is_compiler and int(re.findall(r"\d+", release(spec))[0]) < 12
            draft.conda[name] = replace(spec, version="<12" if old else "*")
            freed.append(f"{name} {release(spec)}")
    if freed:
        why = f"{CHANNEL} has its own native libraries"
        draft.notices.append(f"not held, since {why}: {', '.join(freed)}")


def _place_conda(draft: Draft, spec: CondaSpec, files: Files, builds: Builds, python: str) -> None:
    """The solver finds the wheel of a release that conda-forge lacks; these are the other cases."""
    there, asked = builds[spec.name], as_requirement(spec)
    is_python_package = any("python" in build.needs for build in there) or not there
    if there and (not release(spec) or _has(there, asked.specifier, python)):
        return
    on_index = pythons.fit(asked, files.get(distribution(spec.name), ()), python) < Fit.NONE
    # With no version to match, PyPI's project of that name may be a stranger's.
    if is_python_package and on_index and asked.specifier and spec.name not in CONDA_ONLY:
        if not there:
            del draft.conda[spec.name]
            draft.wishes.requirements.append(Wish(asked, str(draft.files[0]), f"not on {CHANNEL}"))
            draft.notices.append(f"{asked} comes from PyPI, since {CHANNEL} lacks {spec.name}")
    elif not there and (draft.foreign or draft.frozen):
        rest = "if PyPI's is the same, list it under pip" if on_index else "so does PyPI"
        draft.left_out[str(draft.conda.pop(spec.name))] = f"{CHANNEL} lacks it; {rest}"
    elif there and (draft.foreign or draft.frozen or spec.name in ("python", *CONDA_ONLY)):
        looser = _loosened(spec, there, python)
        if looser.version != spec.version:
            why = f"{CHANNEL} has no {spec.name} {release(spec)} for Python {python}"
            why = why.partition(" for ")[0] if spec.name == "python" else why
            draft.conda[spec.name] = replace(looser, reason=why)
            draft.notices.append(f"{looser} in place of {spec}: {why}")


def _place_pip(
    draft: Draft, wish: Wish, files: Sequence[File], builds: Builds, python: str
) -> None:
    """For a requirement of which the index has no file for this Python."""
    asked = wish.requirement
    why = f"the index has no file of it for Python {python}" if files else "no index has it"
    loose = Requirement(str(asked))
    loose.specifier = SpecifierSet()
    usable = {f.version for f in pythons.matching(loose, files) if pythons.installs(f, python)}
    # A pin above the index's releases may be a slip of the pen. One below them all was deleted.
    before_all = usable and exact(asked) and not pythons.matching(asked, files)
    deleted = before_all and Version(exact(asked)) < min(usable)
    if _has(builds.get(wish.name, ()), asked.specifier, python):
        draft.add_conda(CondaSpec(wish.name, str(asked.specifier) or "*", reason=why))
        draft.notices.append(f"{asked} comes from {CHANNEL}: {why}")
    elif deleted and exact(asked) == "0.0.0":
        draft.depart(wish, loose, "0.0.0 is what a tool writes when it finds no version")
    elif not (deleted or (draft.frozen and exact(asked))):
        draft.notices.append(f"the index has no file for Python {python} of {asked}")
    elif not usable:
        draft.depart(wish, None, why)
    else:
        pin = Version(exact(asked))
        # The file's other entries were chosen to fit its conda list's release.
        twins = map(as_requirement, filter(release, draft.displaced))
        listed = [v for t in twins if t.name == wish.name for v in t.specifier.filter(usable)]
        earlier = listed or [v for v in usable if v < pin and v.release[:2] == pin.release[:2]]
        nearest = max(earlier, default=None) or min((v for v in usable if v > pin), default=None)
        loose.specifier = SpecifierSet(f"=={nearest or max(usable)}")
        draft.depart(wish, loose, f"the index has no file of {pin} for Python {python}")


def _place_tools(draft: Draft, builds: Builds, python: str) -> None:
    """pip and its two companions can only come from conda-forge."""
    for wish in draft.everything:
        pin, there = exact(wish.requirement), builds.get(wish.name, ())
        if wish.name not in CONDA_ONLY or not (pin and there):
            continue
        if not _has(there, wish.requirement.specifier, python):
            instead = as_requirement(_loosened(CondaSpec(wish.name, f"=={pin}"), there, python))
            draft.depart(wish, instead, f"it comes from {CHANNEL}, which lacks that release")


def _allow_for_age(draft: Draft, files: Files, python: str, as_of: str) -> None:
    """What has no pin beside old pins gets releases that the file's writer never saw."""
    pins = [w.requirement for w in draft.everything if exact(w.requirement)]
    pins += filter(exact, map(as_requirement, draft.conda.values()))
    released = (pythons.matching(pin, files.get(canonicalize_name(pin.name), ())) for pin in pins)
    days = [min(days) for each in released if (days := [f.uploaded for f in each if f.uploaded])]
    # The conda half is not dated, so its setuptools is today's.
    days += [as_of] if as_of else []
    if not days or min(days) >= _PKG_RESOURCES_DOOMED:
        return
    named = {*draft.conda, *(wish.name for wish in (*draft.everything, *draft.wishes.constraints))}
    if "setuptools" not in named and Version(python) >= Version("3.9"):
        why = "releases as old as these may import pkg_resources, which 82 removed"
        draft.wishes.constraints.append(Wish(Requirement("setuptools<82"), "its age", why))
        draft.notices.append(f"held to setuptools<82: {why}")
    loose = [name for name, wish in draft.wanted(python).items() if not wish.requirement.specifier]
    if loose and not as_of and max(days) < _PKG_RESOURCES_DOOMED:
        draft.notices.append(
            f"no pin holds {units.some(loose)}, and the newest pin is of {max(days)}; if later "
            "releases fail beside it, start again with --as-of and the file's day"
        )


@cache
def _announce() -> None:
    """Once, though `revive` asks again for each departure."""
    progress.note("Asking the index and conda-forge what they have")


def complete(
    draft: Draft, sources: Sources, as_of: str = "", python: str = "", project: bool = True
) -> str:
    """Settle the draft's Python and return it. `python` is that of a stack which it extends."""
    _announce()
    names = [wish.name for wish in draft.everything if not wish.requirement.url]
    builds = asyncio.run(conda.builds({"python", *draft.conda, *CONDA_ONLY}, sources))
    # A native package may share its name with an unrelated project on PyPI.
    for name, spec in draft.conda.items():
        is_module = any("python" in build.needs for build in builds[name])
        if name != "python" and (
            not builds[name] or (is_module and (as_of or spec.version != "*"))
        ):
            names.append(distribution(name))
    files = listings.files(names, sources)
    _bound_by_date(draft, files)
    if as_of and draft.frozen:
        _date_open_modules(draft, files, builds, as_of)
    if not python:
        python = draft.python or _choose_python(draft, files, builds, as_of)
        if project:  # A stack's spec has no constraints.
            _allow_for_age(draft, files, python, as_of)
    if draft.frozen and draft.foreign:
        _free_native(draft, builds)
    for spec in list(draft.conda.values()):
        _place_conda(draft, spec, files, builds, python)
    _place_tools(draft, builds, python)
    draft.displace_twins(python)
    held = set(map(distribution, draft.conda))
    lacking = [
        wish
        for wish in draft.everything
        if not (wish.requirement.url or wish.name in held or wish.name in CONDA_ONLY)
        and requirements.applying(wish.requirement, python)
        and pythons.fit(wish.requirement, files[wish.name], python) == Fit.NONE
    ]
    builds = asyncio.run(conda.builds({wish.name for wish in lacking}, sources)) if lacking else {}
    for wish in lacking:
        _place_pip(draft, wish, files[wish.name], builds, python)
    return python


def complete_or_guess(draft: Draft, sources: Sources) -> str:
    """For `new`, which needs no network: with none in reach, the lock will tell."""
    try:
        if draft.files:
            return complete(draft, sources, project=False)
    except UsageError:
        raise
    except RlcondaError as error:
        draft.notices.append(f"the index was not asked what it has: {error.message[:200]}")
    return draft.python or _choose_python(draft, {}, {}, "")
