"""What a project's build files declare, whichever of them it is written in."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from packaging.utils import canonicalize_name

from rlconda.errors import UsageError
from rlconda.stacks import fixups
from rlconda.stacks.requirements import Wish, Wishes


class Unreadable(UsageError):
    """Only running the project's build would tell what it requires."""

    def __init__(self, where: str, problem: str) -> None:
        super().__init__(
            f"{where}: {problem}, and rlconda reads build files without running them",
            "list the project's requirements in a requirements.txt, and name that file",
        )


@dataclass
class Declared:
    # The file that lists the requirements.
    file: Path
    # Each is "" where it is not stated, or only the build would tell.
    name: str = ""
    version: str = ""
    python: str = ""
    # Lines as in a requirements file, by extra; "" holds those that always apply.
    lines: dict[str, list[str]] = field(default_factory=dict)
    groups: dict[str, list[str]] = field(default_factory=dict)
    build_requires: list[str] = field(default_factory=list)
    # Why an extra cannot be read. That is an error only once it is asked for.
    unread: dict[str, Unreadable] = field(default_factory=dict)
    # Lines that the project's own installer applies, but that are not in its built metadata.
    constraints: list[str] = field(default_factory=list)
    overrides: list[str] = field(default_factory=list)
    # Why the folder itself cannot be installed, where that shows without building it.
    no_package: str = ""
    # Its console scripts, each with the MODULE:FUNCTION that it calls.
    programs: dict[str, str] = field(default_factory=dict)

    @property
    def extras(self) -> list[str]:
        return sorted({*self.lines, *self.unread} - {"", "*"})

    def add(self, extra: str, lines: Iterable[str]) -> None:
        """`extra` may end in `:MARKER`, as setuptools allows."""
        name, _, marker = extra.partition(":")
        own = self.lines.setdefault(canonicalize_name(name.strip()), [])
        own += (with_marker(line, marker) for line in lines)

    def add_programs(self, lines: Iterable[str]) -> None:
        """Each is `NAME = MODULE:FUNCTION [EXTRAS]`. A build would refuse any other."""
        for line in lines:
            name, _, calls = "".join(line.partition("[")[0].split()).partition("=")
            if re.fullmatch(fixups.PROGRAM, name) and re.fullmatch(fixups.FUNCTION, calls):
                self.programs[name] = calls

    def _extra(self, name: str) -> list[str]:
        if error := self.unread.get(name) or (name not in self.lines and self.unread.get("*")):
            raise error
        return self._among(self.lines, name, "extra")

    def _among(self, table: dict[str, list[str]], name: str, kind: str) -> list[str]:
        if name not in table:
            hint = f"it has {', '.join(sorted(table.keys() - {''})) or 'none'}"
            raise UsageError(f"{self.file} has no {kind} named {name}", hint)
        return table[name]

    def wishes(self, extras: Iterable[str] = (), groups: Iterable[str] = ()) -> Wishes:
        """With these extras and groups, and the extras that they ask of the project itself."""
        folder = self.file.parent
        wishes, queue = Wishes(folder), list(dict.fromkeys(map(canonicalize_name, extras)))
        kept: list[Wish] = []

        def take(lines: Iterable[str]) -> None:
            for line in lines:
                wishes.read_line(line, str(self.file), folder)
            for wish in wishes.requirements:
                if wish.name == canonicalize_name(self.name):
                    asked = map(canonicalize_name, sorted(wish.requirement.extras))
                    queue.extend(each for each in asked if each not in queue)
                else:
                    kept.append(wish)
            wishes.requirements = []

        take(self.lines.get("", ()))
        for group in map(canonicalize_name, groups):
            take(self._among(self.groups, group, "dependency group"))
        for extra in queue:
            take(self._extra(extra))
        wishes.requirements = kept
        for line in self.constraints:
            wishes.read_line(line, str(self.file), folder, constraint=True)
        return wishes

    def needs(self, extras: Iterable[str] = (), groups: Iterable[str] = ()) -> list[Wish]:
        return self.wishes(extras, groups).requirements


def with_marker(line: str, marker: str) -> str:
    if not marker.strip():
        return line
    stated, _, own = line.partition(";")
    return f"{stated.strip()} ; " + (f"({own.strip()}) and ({marker})" if own else marker)


def split(text: str) -> list[str]:
    """The lines of a list that is written as one text."""
    lines = (line.partition(" #")[0].strip() for line in text.splitlines())
    return [line for line in lines if line and not line.startswith("#")]
