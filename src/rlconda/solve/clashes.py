"""Narrows a failed solve down to the requirements that clash, and finds a change that ends it."""

import re
import shlex
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from packaging.requirements import Requirement

from rlconda.base import units
from rlconda.clients.channel import Channel, Unsolvable
from rlconda.diagnose.findings import Finding
from rlconda.solve.asking import Asker, Question, Unresolvable, name_of
from rlconda.solve.refusals import Clash
from rlconda.stacks.lockfile import Lock
from rlconda.stacks.specs import CondaSpec, PipSpec
from rlconda.stacks.stack import Environment

T = TypeVar("T")


async def _core(
    everything: Sequence[T],
    named: list[T],
    account: str,
    fails: Callable[[list[T]], Awaitable[str]],
) -> tuple[list[T], str]:
    """A set that fails and has no member to spare. `named` are those in the solver's account."""
    core = named if (said := await fails(named)) else list(everything)
    account = said or account
    for member in list(core):
        if said := await fails(rest := [each for each in core if each is not member]):
            core, account = rest, said
    return core, account


def _parts(environment: Environment) -> list[CondaSpec | PipSpec]:
    spec = environment.spec
    entries = (*spec.entries, *spec.constraints, *spec.overrides)
    return [part for entry in entries for part in entry.parts or [entry]]


def _told(environment: Environment, line: str) -> str:
    """With who asks for it, and why."""
    entry = next((each for each in _parts(environment) if str(each) == line), None)
    inherited = entry and entry.origin not in ("", environment.stack.name)
    notes = [f"from {entry.origin}" * bool(inherited), entry.reason] if entry else []
    return f"`{line}`" + (f" ({': '.join(filter(None, notes))})" if any(notes) else "")


def _message(told: Sequence[str], account: str, python: str = "") -> str:
    if len(told) == 1:
        return f"{told[0]} cannot be had{python and f' for Python {python}'}:\n{account}"
    return f"{', '.join(told[:-1])} and {told[-1]} cannot hold together:\n{account}"


def hint(environment: Environment, cure: str) -> str:
    if environment.stack.identity.is_project:
        return f"rlconda add . --override {shlex.quote(cure)}"
    if environment.stack.parent:
        return f"write `overrides: [{cure}]` in {environment.stack.identity.file}"
    return f"ask for {cure} in {environment.spec_files[-1]}"


def _inherited_first(environment: Environment, lines: Iterable[str]) -> list[str]:
    """What was asked for last is what the user wants most."""
    own = {str(each) for each in _parts(environment) if each.origin == environment.stack.name}
    return sorted(lines, key=lambda line: line in own)


async def among_conda(
    channel: Channel, specs: Sequence[str], account: str
) -> tuple[list[str], str]:
    async def fails(some: list[str]) -> str:
        try:
            await channel.solution(some)
        except Unsolvable as error:
            return str(error)
        return ""

    words = set(re.findall(r"[\w.+-]+", account))
    return await _core(specs, [s for s in specs if s.split()[0] in words], account, fails)


async def of_conda(
    environment: Environment, channel: Channel, specs: Sequence[str], core: list[str], account: str
) -> Clash:
    lines = [f"  {line[:200]}" for line in account.strip().splitlines()]
    entries = {str(each): each for each in environment.spec.conda}
    parts = [str(p) for s in core for p in (s in entries and entries[s].parts) or [s]]
    told = [_told(environment, line) for line in parts]
    message = "on conda-forge, " + _message(
        told, "\n".join(lines[:14] + ["  ..."] * len(lines[14:15]))
    )
    named = [spec.split()[0] for spec in core]
    # Moving Python moves everything, so that comes last.
    for spec in sorted(_inherited_first(environment, core), key=lambda s: s.split()[0] == "python"):
        name, rest = spec.split()[0], [each for each in specs if each != spec]
        try:
            found = await channel.solution([*rest, name])
        except Unsolvable:
            continue
        version = next(package.version for package in found if package.name == name)
        cure = f"{name}=={version}"
        return Clash(message, hint(environment, cure), named, parts, cure)
    advice = f"check the names and versions in {environment.spec_files[-1]}, or take them from PyPI"
    return Clash(message, advice, named, parts)


def _held(name: str, lock: Lock, environment: Environment) -> str:
    package = next((each for each in lock.conda if name in each.provides), None)
    entry = next((e for e in environment.spec.conda if package and e.name == package.name), None)
    if not package or (entry and entry.version != "*"):
        return _told(environment, str(entry)) if entry else f"`{name}` from git"
    users = [each.name for each in lock.conda if package.name in each.dependencies]
    return f"conda's {name} {package.version}" + (f" (for {units.some(users, 3)})" if users else "")


def _unbounded(question: Question, name: str) -> Question:
    def bare(line: str) -> str:
        extras = ",".join(sorted(Requirement(line).extras))
        return f"{name}[{extras}]" if name_of(line) == name else line

    return replace(
        question.freeing([name]),
        roots=tuple(map(bare, question.roots)),
        limits=tuple(line for line in question.limits if name_of(line) != name),
        overrides=tuple(line for line in question.overrides if name_of(line) != name),
    )


async def of_pypi(
    environment: Environment, asker: Asker, question: Question, lock: Lock, error: Unresolvable
) -> Clash:
    question = replace(question, as_of="")
    members = [("root", line) for line in question.roots]
    members += [("limit", line) for line in question.limits]
    accounts = {error.excerpt: error.words}

    async def fails(some: list[tuple[str, str]]) -> str:
        roots, limits = (tuple(line for k, line in some if k == kind) for kind in ("root", "limit"))
        free = [name for kind, name in members if kind == "settled" and (kind, name) not in some]
        free = [name for name in free if name in lock.distributions]
        try:
            await asker.ask(replace(question.freeing(free), roots=roots, limits=limits))
        except Unresolvable as error:
            accounts[error.excerpt] = error.words
            return error.excerpt
        return ""

    core, account = None, error.excerpt
    while True:
        # Behind one of conda's packages that is in the way, there may be another.
        settled = (("settled", name) for name in question.settled if name in accounts[account])
        if not (more := [each for each in settled if each not in members]) and core is not None:
            break
        members += more
        named = [member for member in members if name_of(member[1]) in accounts[account]]
        core, account = await _core(members, named, account, fails)
    lines = [line for kind, line in core if kind != "settled"]
    held = [name for kind, name in core if kind == "settled"]
    told = [*(_told(environment, s) for s in lines), *(_held(n, lock, environment) for n in held)]
    message, names = _message(told, account, lock.python), [*map(name_of, lines), *held]
    pinned = [line for line in lines if Requirement(line).specifier]
    for name in dict.fromkeys([*held, *map(name_of, _inherited_first(environment, pinned))]):
        if name in (found := await asker.meets(_unbounded(question, name)) or {}):
            cure = f"{name}=={found[name].version}"
            return Clash(message, hint(environment, cure), names, lines, cure)
    if len(core) == 1:
        advice = f"check the name, and that it has a release for Python {lock.python}"
        return Clash(
            message, f"{advice}; `rlconda host` shows which index is in force", names, lines
        )
    return Clash(message, f"take one of them out of {environment.spec_files[-1]}", names, lines)


def of_pair(environment: Environment, finding: Finding, versions: Mapping[str, str]) -> Clash:
    held = [f"{name}=={versions[name]}" for name in finding.packages]
    message = f"{' and '.join(held)} are known not to work together, and nothing else fits:"
    cure = next(iter(finding.remedy.pip), "")
    advice = hint(environment, cure) if cure else finding.remedy.advice
    return Clash(f"{message}\n  {finding.cause}", advice, finding.packages, held, cure)
