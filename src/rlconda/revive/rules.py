"""What data/rules.yaml knows about old code, and the step that each rule gives."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from rlconda.base import schema
from rlconda.diagnose import known, providers
from rlconda.diagnose.findings import Fix

Rule = Mapping[str, Any]


@dataclass(frozen=True)
class Step:
    """One change to what the repository asks for."""

    why: str
    # Its requirements are installed; `bounds` hold only for what is installed anyway.
    fix: Fix = field(default_factory=Fix)
    bounds: tuple[str, ...] = ()
    # Like `bounds`, but a pin within them may still be given up.
    ceilings: tuple[str, ...] = ()
    # Requirements that beat every package's own.
    overrides: tuple[str, ...] = ()
    # Distributions whose pins are given up.
    loosened: tuple[str, ...] = ()
    # Distributions that are no longer asked for. Another package, or a failure, may bring them.
    dropped: tuple[str, ...] = ()
    # Deferred distributions that are no longer left out.
    restores: tuple[str, ...] = ()
    # Leaves out every listed package that the code is not seen to import.
    trims: bool = False
    # The step that follows from the host's card, which is judged anew in each round.
    for_card: bool = False
    hides_cards: bool = False
    # A range, such as <3.7.
    python: str = ""
    # A later day for what the releases of the repository's own day cannot serve.
    as_of: str = ""
    paths: tuple[Path, ...] = ()
    # As a project's file has them, less `why`. `{python}` stands for digits such as 310, and
    # `{libpython}` for that library's file name.
    fixups: tuple[Rule, ...] = ()
    # A guess gives way to the repository's own pins.
    is_guess: bool = False

    @property
    def changes_only_packages(self) -> bool:
        return not (self.paths or self.fixups or self.fix.variables)

    def __str__(self) -> str:
        fix = self.fix
        parts = [*fix.pip, *self.bounds, *self.overrides, *(f"{c} (conda)" for c in fix.conda)]
        replaced = {line.partition(" @ ")[0] for line in fix.pip}
        parts += [f"no {name}" for name in (*fix.remove, *self.dropped) if name not in replaced]
        parts += [*(f"any {n}" for n in self.loosened), *self.restores]
        parts += ["only what the code imports"] * self.trims
        parts += ["the cards hidden"] * self.hides_cards
        parts += [f"{name}={value}" for name, value in fix.variables.items()]
        parts += [f"a link at {each['symlink']}" for each in self.fixups if "symlink" in each]
        shims = (each for each in self.fixups if "shim" in each)
        parts += dict.fromkeys(f"a shim for {each['module']}" for each in shims)
        parts += [f"python{self.python}"] * bool(self.python)
        return ", ".join([*parts, *(f"imports from {path}" for path in self.paths)])


@cache
def table() -> dict[str, Any]:
    return dict(yaml.load((Path(__file__).parent / "data/rules.yaml").read_bytes(), schema.LOADER))


@cache
def words(key: str) -> frozenset[str]:
    return frozenset(table()[key].split())


def _applies(rule: Rule, day: str, installed: known.Installed) -> bool:
    versions = rule.get("when", {}).items()
    in_time = rule.get("since", "") <= day < rule.get("before", "9999")
    spared = any(installed.has(*pair) for pair in rule.get("never", {}).items())
    return bool(in_time) and not spared and all(installed.has(*pair) for pair in versions)


def matching(key: str, text: str, day: str, versions: Mapping[str, str] = {}) -> Iterator[Rule]:
    installed = known.Installed(versions)
    for rule in table()[key]:
        spared = "unless" in rule and re.search(rule["unless"], text)
        if _applies(rule, day, installed) and re.search(rule["says"], text) and not spared:
            yield rule


def step(rule: Rule, versions: Mapping[str, str] = {}) -> Step:
    def listed(key: str) -> tuple[Any, ...]:
        return tuple(rule.get(key, ()))

    kept = (f"{name}=={versions[name]}" for name in listed("keeps") if name in versions)
    return Step(
        rule["why"],
        Fix(listed("pip"), listed("conda"), listed("remove"), variables=rule.get("variables", {})),
        bounds=listed("bounds"),
        overrides=(*listed("overrides"), *kept),
        restores=listed("restores"),
        python=rule.get("python", ""),
        fixups=listed("fixups"),
        is_guess=rule.get("guess") == "true",
    )


def guesses(why: str, bounds: Sequence[str]) -> Iterator[Step]:
    """First only the bounds of the environments, and then all."""
    small = [line for line in bounds if re.match(table()["environments"], line)]
    for each in filter(None, dict.fromkeys(map(tuple, (small, bounds)))):
        yield Step(why, bounds=each, is_guess=True)


def requirements(module: str, day: str) -> list[str] | None:
    """What supplied this import on that day; None if that is not known."""
    for rule in table()["modules"]:
        if f"{module}.".startswith(f"{rule['name']}.") and _applies(rule, day, known.Installed({})):
            return list(rule["pip"])
    found = providers.distribution(module)
    return [found] if found else None
