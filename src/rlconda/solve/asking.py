"""One question to uv, around the distributions that are already settled.

conda-lock's own PyPI solver looks conda's packages up on PyPI, where old ones are gone, and can
lock one distribution under both managers. Here each settled distribution is an empty local wheel.
"""

import contextlib
import hashlib
import io
import re
import tempfile
import zipfile
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import tomli_w
from packaging import tags
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename
from packaging.version import InvalidVersion, Version

from rlconda.base import files, progress
from rlconda.base.cache import Cache
from rlconda.base.platform import TARGET
from rlconda.clients import conda, uv
from rlconda.errors import NetworkFault, RlcondaError, network_fault, transfer_error
from rlconda.prefixes import inventory
from rlconda.solve import stated
from rlconda.sources import Sources
from rlconda.stacks.lockfile import Package

# uv would run each candidate's setup.py, with our Python and today's tools. This makes it stop.
_NO_BUILDS = 'import os, sys\nif sys.argv[:1] == ["-c"]:\n    os._exit(1)\n'
_UNREAD = re.compile(r"Failed to (?:download and )?build `([\w.-]+)==([^`]+)`")
# Such as pandas 0.19's `pytz>=2011k`. uv installs these, but does not solve with them.
_INVALID = re.compile(r"([\w.-]+)==([^\s`]+)`? has invalid metadata")
# Only its log tells of those that it passed over on its way to an older release.
_LOG = {"RUST_LOG": "uv_resolver=warn"}
_LOGGED = re.compile(r"(?m)^WARN .*\n?(?:.*\n *\^+\n?)?")
# pip takes a yanked release that any package pins, and uv only one that it is told to prefer.
_YANKED = re.compile(r"([\w.-]+)==([^\s,]+) was yanked")
_PIN = re.compile(r"[^<>!~=@]+===?[^,*]+")
_NOT_ASKED = ("could not be queried", "lack of valid authentication", "network was disabled")
MOST_SDISTS = 200
# In `Question.later`: any upload counts.
ANY_DAY = "any"


class Unresolvable(RlcondaError):
    def __init__(self, output: str) -> None:
        #: uv's whole account. It states the trouble first and sums up last, with much between.
        self.output = re.sub(r" (@ |\(from )?file://\S+-py3-none-any\.whl\)?", "", output)
        account = self.output.partition("cause: ")[2].partition("\nhint: ")[0] or self.output
        lines = [f"  {line.strip()[:400]}" for line in account.strip().splitlines()]
        self.excerpt = "\n".join([*lines[:4], "  ...", *lines[-6:]] if lines[11:] else lines)
        super().__init__(f"the PyPI requirements cannot be met:\n{self.excerpt}")

    @cached_property
    def words(self) -> set[str]:
        """Among them are the names of all the packages that take part."""
        return set(re.findall(r"[a-z0-9](?:[a-z0-9-]*[a-z0-9])?", self.output))


@cache
def name_of(line: str) -> str:
    return canonicalize_name(Requirement(line).name)


@dataclass(frozen=True)
class Question:
    roots: tuple[str, ...]
    # Distributions that are there already, with their versions.
    settled: Mapping[str, str] = field(default_factory=dict)
    limits: tuple[str, ...] = ()
    overrides: tuple[str, ...] = ()
    exclude: frozenset[str] = frozenset()
    # Versions to take wherever they fit.
    preferred: Mapping[str, str] = field(default_factory=dict)
    # The last day whose uploads count, and the packages that have a later one.
    as_of: str = ""
    later: Mapping[str, str] = field(default_factory=dict)
    # A name, or `:all:`.
    wheels_only: frozenset[str] = frozenset()
    sdists_only: frozenset[str] = frozenset()
    # Only the roots, each as if it required nothing.
    alone: bool = False

    def freeing(self, names: Collection[str]) -> "Question":
        settled = {name: v for name, v in self.settled.items() if name not in names}
        return replace(self, settled=settled, preferred={**self.settled, **self.preferred})


@dataclass(frozen=True)
class Pick:
    name: str
    version: str
    # The best file, as pylock.toml describes it.
    file: dict[str, Any]

    @property
    def filename(self) -> str:
        return uv.file_name(self.file)

    @property
    def is_sdist(self) -> bool:
        return not self.filename.endswith(".whl")

    @property
    def uploaded(self) -> str:
        return str(self.file.get("upload-time", ""))[:10]


Picks = dict[str, Pick]


def _stand_in(name: str, version: str, requires: Iterable[str]) -> Path:
    """Its place depends on its content alone, so that uv's cache knows it the next time."""
    stem = f"{name.replace('-', '_')}-{Version(version)}"
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    metadata += "".join(f"Requires-Dist: {line}\n" for line in requires)
    folder = Cache().repodata / "stand-ins" / hashlib.sha256(metadata.encode()).hexdigest()[:16]
    if not (wheel := folder / f"{stem}-py3-none-any.whl").exists():
        with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
            archive.writestr(f"{stem}.dist-info/METADATA", metadata)
            archive.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
            archive.writestr(f"{stem}.dist-info/RECORD", "")
        files.write(wheel, content.getvalue())
    return wheel


def _end_of(day: str) -> str:
    return "false" if day == ANY_DAY else f"{day}T23:59:59.999Z"


class Asker:
    """For one Python and glibc. It remembers what it has learned about sdists."""

    def __init__(self, python: str, glibc: str, scratch: Path, sources: Sources) -> None:
        self.python, self.glibc, self.scratch, self.sources = python, glibc, scratch, sources
        #: What sdists require, by name and version, and what settled distributions do, by name.
        self.stated: dict[tuple[str, str], Sequence[str]] = {}
        self.requires: dict[str, Sequence[str]] = {}
        self._ahead: set[str] = set()
        self._asked = 0
        self._yanked: dict[str, str] = {}
        files.write(scratch / "no-builds/sitecustomize.py", _NO_BUILDS)

    @cached_property
    def _ranks(self) -> dict[tags.Tag, int]:
        release = tuple(map(int, self.python.split(".")[:2]))
        aliases = {17: "manylinux2014", 12: "manylinux2010", 5: "manylinux1"}
        platforms = [
            f"{name}_{TARGET.machine}"
            for minor in range(int(self.glibc.split(".")[1]), 4, -1)
            for name in (f"manylinux_2_{minor}", aliases.get(minor))
            if name
        ] + [f"linux_{TARGET.machine}"]
        interpreter = "cp{}{}".format(*release)
        abi = interpreter + ("m" if release < (3, 8) else "")
        ordered = [
            *tags.cpython_tags(release, [abi], platforms),
            *tags.compatible_tags(release, interpreter, platforms),
        ]
        return {tag: len(ordered) - rank for rank, tag in enumerate(ordered)}

    def rank(self, wheel: str) -> int:
        """0 for one that does not fit."""
        return max(self._ranks.get(tag, 0) for tag in parse_wheel_filename(wheel)[3])

    def _pick(self, entry: dict[str, Any]) -> Pick:
        def merit(file: dict[str, Any]) -> tuple[int, Any]:
            return self.rank(uv.file_name(file)), parse_wheel_filename(uv.file_name(file))[2]

        wheels = [file for file in entry.get("wheels", []) if merit(file)[0]]
        if not (best := max(wheels, key=merit, default=entry.get("sdist"))):
            raise RlcondaError(f"{entry['name']} has no file on an index", "pin a released version")
        return Pick(entry["name"], entry["version"], best)

    def _lists(self, question: Question) -> dict[str, list[str]]:
        addresses = {}
        for name, version in question.settled.items():
            try:
                addresses[name] = _stand_in(name, version, self.requires.get(name, ())).as_uri()
            except InvalidVersion:
                continue
        overrides, with_extras = [], [line for line in question.roots if "[" in line]
        for override in map(Requirement, question.overrides):
            name = canonicalize_name(override.name)
            # uv replaces the whole of a requirement, extras and all.
            for root in (Requirement(line) for line in with_extras if name_of(line) == name):
                override.extras |= root.extras
            overrides.append(str(override))
        return {
            "constraints": [*question.limits, *(f"{n} @ {url}" for n, url in addresses.items())],
            "overrides": overrides,
            "excludes": sorted(question.exclude | (question.settled.keys() - addresses.keys())),
        }

    async def _once(self, question: Question, unread: Collection[str] = ()) -> Picks:
        """The metadata of `unread` is not looked at."""
        self._asked += 1
        progress.if_quiet(f"  still solving, at question {self._asked} to the index")
        known = [
            {"name": name, "version": version, "requires-dist": list(lines)}
            for (name, version), lines in self.stated.items()
            if name not in unread
        ]
        options: list[str | Path] = [*uv.target(self.python, self.glibc), "--no-build-isolation"]
        options += [f"--only-binary={name}" for name in sorted(question.wheels_only)]
        options += [f"--no-binary={name}" for name in sorted(question.sdists_only)]
        options += ["--no-deps"] * question.alone
        if question.as_of:
            options += [f"--exclude-newer={_end_of(question.as_of)}"]
            options += [
                f"--exclude-newer-package={n}={_end_of(d)}" for n, d in question.later.items()
            ]
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            config = {"dependency-metadata": [*known, *({"name": name} for name in unread)]}
            options += [
                "--config-file",
                files.write(Path(folder, "uv.toml"), tomli_w.dumps(config)),
            ]
            for flag, lines in self._lists(question).items():
                file = files.write(Path(folder, f"{flag}.txt"), "\n".join(lines))
                options += [f"--{flag}", file.as_uri()] if lines else []
            result, entries = await uv.compile_lock(
                question.roots,
                options,
                self.sources,
                preferred={**question.preferred, **self._yanked},
                variables={"PYTHONPATH": str(self.scratch / "no-builds"), **_LOG},
            )
        for passed_over in _INVALID.finditer(result.output):
            if passed_over.groups() not in self.stated:
                raise Unresolvable(passed_over[0])
        result = replace(result, output=_LOGGED.sub("", result.output))
        if not result.code:
            return {e["name"]: self._pick(e) for e in entries if e["name"] not in question.settled}
        ours = "No solution found" in result.output or _UNREAD.search(result.output)
        if any(sign in result.output for sign in _NOT_ASKED) or (
            not ours and re.search("Failed to (fetch|download|read)|[Rr]equest", result.output)
        ):
            what = "the package index could not be read, which is no fault of the requirements"
            raise network_fault(what, f"\n{result.tail()}")
        if not ours and "TOML parse error" in result.output:
            # Every question would fail alike, and each requirement in turn would get the blame.
            problem = f"uv cannot read what an sdist requires:\n{result.tail()}"
            raise RlcondaError(problem, "ask for another release of the package that states this")
        raise Unresolvable(result.output)

    async def _read_ahead(self, question: Question) -> None:
        """All the sdists among the pins. Meeting each in turn would cost a whole solve apiece."""
        lines = (*question.overrides, *question.roots)
        pins = {name_of(line): line for line in reversed(lines) if _PIN.fullmatch(line)}
        done = {*question.settled, *question.exclude, *self._ahead}
        if len(pins := {name: line for name, line in pins.items() if name not in done}) < 2:
            return
        self._ahead |= pins.keys()
        alone = Question(tuple(pins.values()), sdists_only=question.sdists_only, alone=True)
        with contextlib.suppress(Unresolvable):
            for pick in (await self._once(alone, unread=pins)).values():
                if pick.is_sdist and (key := (pick.name, pick.version)) not in self.stated:
                    self.stated[key] = stated.in_file(await self.fetch(pick))

    def _allow_yanked(self, account: str) -> bool:
        pinned = {
            name: version
            for name, version in _YANKED.findall(account)
            if name not in self._yanked
            and re.search(rf"depends? on {re.escape(f'{name}=={version}')}(?!\.?\w)", account)
        }
        self._yanked |= pinned
        return bool(pinned)

    async def ask(self, question: Question) -> Picks:
        """What an sdist requires is read from its files; only building it tells for sure."""
        for _ in range(MOST_SDISTS if question.roots else 0):
            try:
                return await self._once(question)
            except Unresolvable as error:
                if self._allow_yanked(" ".join(error.output.split())):
                    continue
                unread = _UNREAD.search(error.output) or _INVALID.search(error.output)
                if not unread or (unread[1], unread[2]) in self.stated:
                    raise
            name, version = unread.groups()
            await self._read_ahead(question)
            if (name, version) not in self.stated:
                sdist = frozenset([name] if unread.re is _UNREAD else [])
                only = Question((f"{name}==={version}",), sdists_only=sdist)
                found = await self._once(only, unread=[name])
                self.stated[name, version] = stated.in_file(await self.fetch(found[name]))
        if question.roots:
            problem = f"the solver gave up after trying {MOST_SDISTS} releases that have no wheel"
            raise RlcondaError(problem, f"give {name} a version")
        return {}

    async def meets(self, question: Question) -> Picks | None:
        try:
            return await self.ask(question)
        except Unresolvable:
            return None

    async def fetch(self, pick: Pick) -> Path:
        if not (file := self.scratch / "files" / pick.filename).exists():
            try:
                with files.replacing(file) as partial:
                    await conda.download(
                        uv.file_url(pick.file), partial, self.sources, lambda _: None
                    )
                    wanted = pick.file.get("hashes", {}).get("sha256")
                    if wanted and wanted != inventory.sha256(partial):
                        raise transfer_error(
                            f"{file.name} is not the listed file", "sha256 mismatch"
                        )
            except RlcondaError as error:
                raise NetworkFault(error.message, error.hint) from None
        return file

    async def package(self, pick: Pick) -> Package:
        sha256, size = pick.file.get("hashes", {}).get("sha256"), pick.file.get("size")
        if not (sha256 and size):  # Plain mirrors state neither.
            file = await self.fetch(pick)
            sha256, size = inventory.sha256(file), file.stat().st_size
        return Package(
            pick.name, pick.version, "pip", f"pypi/{pick.name}/{pick.filename}", sha256, size
        )
