"""The index of boundaries that ships with rlconda (data/releases.zip, written by generate.py).

The archive's comment gives the format. It has a file for each project, since most questions need
only one. Each line is `project, owner, spans, names`, apart by tabs. The owner is a module,
`Class.` (members), `callable(` (keywords), `Class<` (bases) or `module:` (the classes that some
release has there); `@` gives the oldest and newest release read, and their number. Among a
module's names, `.` is the module itself, `!` says that its names were read, and `?` that it may
have more.
"""

import zipfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from packaging.version import Version

from rlconda.diagnose.releases.model import History, Name, Span

FILE = Path(__file__).parents[1] / "data" / "releases.zip"
FORMAT = b"rlconda releases 1"


def history(project: str, name: Name) -> History | None:
    """None if the index does not cover the place of this name. No spans: no release has it."""
    covered = not (name.is_text or name.keyword.isdigit())
    if not (about := covered and next(iter(_rows("@", project)), None)):
        return None
    oldest, newest, read = about[2]
    head, _, member = name.attribute.partition(".")
    certain, lacking = False, True
    if not name.attribute:
        if not _spans(project, name.module.partition(".")[0], "."):
            return None
        spans = _spans(project, name.module, ".")
    elif member or name.keyword:
        owner = _spans(project, f"{head}.", ".") + _spans(project, f"{head}(", ".")
        if not owner:
            return None
        suffix = "." if not name.keyword else f".{member}(" if member else "("
        lineage = _lineage(project, head)
        word = name.keyword.lstrip("-") or member
        spans = [span for each in lineage for span in _spans(project, each + suffix, word)]
        if name.keyword.startswith("-"):
            spans = [Span(None, span.came) for span in _united(spans)[:1] if span.came]
        if member and name.keyword:
            owner = [span for each in lineage for span in _spans(project, f"{each}.", member)]
        # A base class may have had the name before this class came, or after it went.
        spans = [both for span in spans for other in owner if (both := _overlap(span, other))]
        lacking = _united(spans) != _united(owner)
    elif _spans(project, name.module, "!"):
        spans = _spans(project, name.module, head) + _spans(project, f"{name.module}.{head}", ".")
        certain = not _spans(project, name.module, "?")
    else:
        return None
    return History(
        project, name, _united(spans), oldest, newest, int(read), certain, lacking=lacking
    )


def names_in(module: str) -> list[str]:
    """Every name that some release has in this module, or class if it ends with a dot."""
    return [name for _, _, names in _rows(module) for name in names if name.isidentifier()]


def homes(name: str) -> list[tuple[str, str]]:
    """Each project that has a class or function of this name, with a module that offers it."""
    found = {row[0]: "" for owner in ".(" for row in _rows(name + owner)}
    offering = [(project, owner) for project, owner, _ in _mentions(name) if owner[-1] not in ".(<"]
    for project, owner in sorted(offering, key=lambda each: -len(each[1])):
        found[project] = owner.rstrip(":")
    return list(found.items())


def holders(word: str) -> list[tuple[str, str]]:
    """Each project and owner that has this name or keyword, if it came or went there."""
    return [(project, owner) for project, owner, spans in _mentions(word) if spans != "~"]


def _mentions(word: str) -> Iterator[list[str]]:
    data = _data("")
    for start in _positions(data, f" {word} ".encode()):
        yield data[data.rfind(b"\n", 0, start) + 1 : start].decode().split("\t")[:3]


def _overlap(one: Span, other: Span) -> Span | None:
    came = max(filter(None, (one.came, other.came)), key=Version, default=None)
    went = min(filter(None, (one.went, other.went)), key=Version, default=None)
    return None if came and went and Version(came) >= Version(went) else Span(came, went)


def _lineage(project: str, name: str) -> list[str]:
    classes = [name]
    for each in classes:
        bases = (base for row in _rows(f"{each}<", project) for base in row[2])
        classes += [base for base in dict.fromkeys(bases) if base not in classes]
    return classes


def _spans(project: str, owner: str, name: str) -> list[Span]:
    rows = (row for row in _rows(owner, project) if name in row[2])
    ends = (span.split("~") for row in rows for span in row[1].split(","))
    return [Span(came or None, went or None) for came, went in ends]


def _united(spans: list[Span]) -> tuple[Span, ...]:
    united: list[Span] = []
    for span in sorted(spans, key=lambda span: Version(span.came or "0")):
        last = united[-1] if united else None
        if last is None or (last.went and Version(last.went) < Version(span.came or "0")):
            united.append(span)
        elif last.went and (span.went is None or Version(span.went) > Version(last.went)):
            united[-1] = Span(last.came, span.went)
    return tuple(united)


@cache
def _rows(owner: str, project: str = "") -> list[tuple[str, str, list[str]]]:
    data, rows = _data(project), []
    for at in _positions(data, f"\t{owner}\t".encode()):
        line = data[data.rfind(b"\n", 0, at) + 1 : data.find(b"\n", at)].decode().split("\t")
        rows.append((line[0], line[2], line[3].split()))
    return rows


def _positions(data: bytes, needle: bytes) -> Iterator[int]:
    at = -1
    while (at := data.find(needle, at + 1)) >= 0:
        yield at


@cache
def _data(project: str) -> bytes:
    """One project's lines, or all. Parsing them would take longer than the rest of a diagnosis."""
    with zipfile.ZipFile(FILE) as archive:
        return b"".join(archive.read(n) for n in archive.namelist() if project in ("", n))
