"""Stand-ins for frameworks whose releases of the day PyPI has deleted, as it has old jaxlib's."""

import asyncio
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from packaging.requirements import Requirement
from packaging.version import InvalidVersion, Version

from rlconda.clients import conda
from rlconda.diagnose.findings import Fix
from rlconda.revive import rules
from rlconda.revive.rules import Step
from rlconda.scaffold import listings, pythons
from rlconda.scaffold.contents import exact
from rlconda.scaffold.listings import File
from rlconda.sources import Sources


@dataclass(frozen=True)
class Offer:
    version: Version
    day: str
    python: str
    by_conda: bool


def among(requirements: Iterable[Requirement]) -> list[Requirement]:
    """One requirement for each such project. Without a bound, it has its partner's pin."""
    found: dict[str, Requirement] = {}
    pins: dict[str, str] = {}
    for each in requirements:
        pins[each.name] = (exact(each) and _pin(each)) or pins.get(each.name, "")
        if each.name in rules.table()["withdrawn"]:
            found.setdefault(each.name, Requirement(each.name)).specifier &= each.specifier
    for name, asked in found.items():
        rule = rules.table()["withdrawn"][name]
        pin = pins.get(rule["paired"][0])
        if pin and not asked.specifier and Version(pin) >= Version(rule["paired_since"]):
            asked.specifier &= f"=={pin}"
    return list(found.values())


def _of_conda(builds: Sequence[conda.Build], allowed: Sequence[str]) -> list[Offer]:
    found = []
    for build in builds:
        made_for = re.search(r"py3(\d+)", build.build)
        fitting = [p for p in allowed if not made_for or p == f"3.{made_for[1]}"]
        try:
            found += [Offer(Version(build.version), build.day, p, True) for p in fitting]
        except InvalidVersion:
            continue
    return found


def _pin(asked: Requirement) -> str:
    pins = (each.version for each in asked.specifier if each.operator == "==")
    return next(pins, "").removesuffix(".*")


def _nearest(offers: Sequence[Offer], asked: Requirement, day: str) -> Version:
    """To the pin if there is one, and else to the day."""
    if pin := _pin(asked):
        later = [each.version for each in offers if each.version >= Version(pin)]
        return min(later, default=max(each.version for each in offers))
    offers = [each for each in offers if each.version in asked.specifier] or offers
    # A file without a day would pass for the nearest of all.
    offers = [each for each in offers if each.day] or offers
    then = date.fromisoformat(day)
    return min(offers, key=lambda each: abs(date.fromisoformat(each.day or day) - then)).version


def _offers(asked: Requirement, day: str, allowed: Sequence[str], sources: Sources) -> list[Offer]:
    """Of the nearest release. None if the index has what is asked, or nobody has anything."""
    name = asked.name
    files = [f for f in listings.files([name], sources)[name] if not f.version.is_prerelease]
    had = files if _pin(asked) else [f for f in listings.dated(files) if f.uploaded <= day]
    if pythons.matching(asked, had):
        return []
    offers = _of_conda(asyncio.run(conda.builds([name], sources))[name], allowed)
    offers += [
        Offer(file.version, file.uploaded, python, False)
        for file in files
        for python in allowed
        if not file.yanked and pythons.installs(file, python)
    ]
    version = offers and _nearest(offers, asked, day)
    offers = sorted((each for each in offers if each.version == version), key=lambda o: o.day)
    return [each for each in offers if not each.by_conda] or offers


def _pythons(offers: Iterable[Offer]) -> str:
    return "|".join(sorted({f"{each.python}.*" for each in offers}))


def _newest(files: Iterable[File], day: str) -> Version | None:
    had = (f.version for f in files if "" < f.uploaded <= day and not f.yanked)
    return max((version for version in had if not version.is_prerelease), default=None)


def stand_in(asked: Requirement, day: str, allowed: Sequence[str], sources: Sources) -> Step | None:
    if not (offers := _offers(asked, day, allowed, sources)):
        return None
    name, first = asked.name, offers[0]
    why = f"PyPI has deleted the {name} of that time, and {first.version} is the nearest to be had"
    rule, pin = rules.table()["withdrawn"][name], (f"{name}=={first.version}",)
    paired: dict[str, Version | None] = dict.fromkeys(rule["paired"], first.version)
    if first.version < Version(rule["paired_since"]):
        paired = {n: _newest(f, first.day) for n, f in listings.files(paired, sources).items()}
    fix = Fix(conda=pin) if first.by_conda else Fix(pip=pin)
    bounds = tuple(f"{each}=={version}" for each, version in paired.items() if version)
    # conda-forge would bring today's releases of these.
    brought = listings.files(rule["needs"] if first.by_conda else [], sources)
    newest = {each: _newest(files, max(day, first.day)) for each, files in brought.items()}
    ceilings = tuple(f"{each}<={version}" for each, version in newest.items() if version)
    return Step(why, fix, bounds, ceilings, loosened=(name,), python=_pythons(offers))


def nearer(
    involved: set[str],
    versions: Mapping[str, str],
    stood_in: set[str],
    sources: Sources,
    day: str,
    digits: int,
) -> Iterator[Step]:
    """Another Python may have a stand-in that is nearer to that day, in the last of `digits`."""
    for name in stood_in & versions.keys():
        rule = rules.table()["withdrawn"][name]
        if not involved.intersection([name, *rule["paired"], *rule["companions"]]):
            continue
        offers = _offers(Requirement(name), day, list(pythons.PYTHONS), sources)
        held = Version(versions[name]).release
        if offers and held[: digits - 1] <= offers[0].version.release[:digits] < held[:digits]:
            why = f"{name} {offers[0].version} is nearer to that time, and needs this Python"
            yield Step(why, python=_pythons(offers), is_guess=True)


def for_companions(
    involved: set[str], versions: Mapping[str, str], stood_in: set[str], sources: Sources
) -> Iterator[Step]:
    """A stand-in is later than the libraries built on it. If one fails, they all follow it."""
    for rule in map(rules.table()["withdrawn"].get, stood_in):
        leader = rule["paired"][0]
        followers = [*rule["companions"], *involved.intersection(rule["shared"])]
        present = [name for name in followers if name in versions]
        if leader not in versions or not involved.intersection(present):
            continue
        files = listings.files([leader, *present], sources)
        own = (f.uploaded for f in files[leader] if f.version == Version(versions[leader]))
        then, moves = min(own, default=""), {}
        for name in present:
            if (newest := _newest(files[name], then)) and newest > Version(versions[name]):
                moves[name] = f"{name}=={newest}"
        why = f"{leader} {versions[leader]} stands in for a deleted one, and this goes with it"
        # One of them may refuse the leader of its own day, and so each that failed is tried alone.
        alone = [(name,) for name in moves if name in involved]
        for names in filter(None, dict.fromkeys([tuple(moves), *alone])):
            yield Step(why, bounds=tuple(moves[name] for name in names), loosened=names)
