"""Keeps the releases that are known to break together out of a lock."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from rlconda.diagnose import known
from rlconda.diagnose.findings import Finding
from rlconda.solve.asking import Question, name_of

_OPPOSITE = {">=": "<", ">": "<=", "<": ">=", "<=": ">"}


def found(
    versions: Mapping[str, str], before: Mapping[str, str], mended: Collection[str]
) -> list[Finding]:
    """A warning about versions that were locked together before is no reason to move them."""
    return [
        finding
        for finding in known.bad_pairs(versions, mended=mended)
        if finding.severity == "error"
        or any(before.get(name) != versions[name] for name in finding.packages)
    ]


def ways_out(finding: Finding, versions: Mapping[str, str]) -> Iterator[tuple[str, ...]]:
    """The table's own fix, then each bound that takes one package out of the bad range."""
    if finding.remedy.pip:
        yield finding.remedy.pip
    installed = known.Installed(versions)
    for pair in known.table("pairs")["pairs"]:
        when = pair["when"]
        if {*map(installed.name, when)} == {*finding.packages} and all(
            installed.has(*need) for need in when.items()
        ):
            if "newer" in pair:
                ahead, behind = map(installed.name, pair["newer"])
                yield (f"{ahead}<={versions[behind]}",)
            for package, bounds in when.items():
                for sign, version in re.findall(r"([<>]=?)([\d.]+)", bounds):
                    yield (f"{installed.name(package)}{_OPPOSITE[sign]}{version}",)


def applied(question: Question, lines: Collection[str], versions: Mapping[str, str]) -> Question:
    """A package that the fix adds is asked for; any other is only bounded."""
    added = [line for line in lines if name_of(line) not in versions]
    return replace(question, roots=(*question.roots, *added), limits=(*question.limits, *lines))
