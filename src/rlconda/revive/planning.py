"""From what a repository declares and imports, and the steps taken so far, to a project's file."""

import contextlib
import json
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from rlconda.diagnose import known, providers
from rlconda.diagnose.releases import Releases
from rlconda.diagnose.releases.errors import Forbidden
from rlconda.revive import declared, rules, withdrawn
from rlconda.revive.reach import Reach
from rlconda.revive.rules import Step
from rlconda.scaffold import listings, probing, pythons, starting, writing
from rlconda.scaffold.contents import Draft, as_requirement
from rlconda.sources import Sources
from rlconda.stacks import specs
from rlconda.stacks.names import CONDA_ONLY, distribution
from rlconda.stacks.requirements import Wish

_LOOKUP_SECONDS = 60
_CODE = "the code"
_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


class PinnedError(Exception):
    """A step is against what the repository itself asks for, or against an earlier step."""


@dataclass
class Plan:
    made: Draft
    steps: Sequence[Step]
    # What it asks of the projects that have deleted releases.
    withdrawn: list[Requirement] = field(default_factory=list)
    # By distribution: what the repository asks for, and why something else may have been taken.
    asked: dict[str, str] = field(default_factory=dict)
    reasons: dict[str, str] = field(default_factory=dict)
    # The distributions that the code imports, and a module of each.
    imported: dict[str, str] = field(default_factory=dict)
    python: str = ""
    text: str = ""


@dataclass(frozen=True)
class Planner:
    reach: Reach
    day: str
    python: str | None
    sources: Sources
    _supplied: dict[str, list[str]] = field(default_factory=dict)
    # What the repository asks for by an address.
    linked: set[str] = field(default_factory=set)
    # The git dependencies that were left out. Nobody knows which modules they hold.
    lost: set[str] = field(default_factory=set)
    # The projects for whose deleted release another one stands in.
    stood_in: set[str] = field(default_factory=set)
    # What the repository itself asks of those that it pins or bounds.
    pinned: dict[str, SpecifierSet] = field(default_factory=dict)

    def supplier(self, module: str) -> list[str]:
        """What to install for an import. A namesake counts if it held the module by that day."""
        top = module.partition(".")[0]
        if (listed := rules.requirements(module, self.day)) is not None:
            return listed
        if self.lost:
            return []
        if module not in self._supplied:
            name, common = canonicalize_name(top), known.table("names")["own_modules"].split()
            plain = re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name) and top not in common
            there = []
            with contextlib.suppress(Forbidden):
                there = listings.files([name], self.sources)[name] if plain else []
            existed = any(file.uploaded <= self.day for file in there) and not providers.origin(top)
            # Python names only the first part that is missing.
            inner = next((m for m in self.reach.outside if m.startswith(f"{module}.")), module)
            holds = existed and Releases(lambda: self.sources, _LOOKUP_SECONDS).provides(
                name, inner
            )
            self._supplied[module] = [name] if holds else []
        return self._supplied[module]

    def plan(self, steps: Sequence[Step]) -> Plan:
        first = self._plan(steps)
        # The other requirements may have no wheels for a later Python than theirs.
        needed = (s.python for s in steps if first.python in pythons.allowed([s.python or ">=3"]))
        allowed = pythons.allowed(
            [f"{self.python}.*" if self.python else f"<={first.python}.99", *filter(None, needed)]
        )
        found = (
            withdrawn.stand_in(asked, self.day, allowed, self.sources) for asked in first.withdrawn
        )
        if not (more := list(filter(None, found))):
            return first
        self.stood_in.update(name for step in more for name in step.loosened)
        # A Python that is chosen anyway is no departure.
        free = self._plan([*steps, *(replace(step, python="") for step in more)])
        fits = free.python in pythons.allowed(step.python for step in more)
        return free if fits else self._plan([*steps, *more])

    def _plan(self, steps: Sequence[Step]) -> Plan:
        said = declared.read(self.reach, self.day)
        made = said.made
        plan = Plan(made, steps)
        self._add_imports(plan)
        _take_stated(made, said.stated)
        self.pinned.update((w.name, s) for w in made.everything if (s := w.requirement.specifier))
        # The earliest form of each, before any departure.
        own = (wish.requirement for wish in made.everything if wish.where != _CODE)
        for each in (*(was for was, _ in made.departed), *own):
            plan.asked.setdefault(canonicalize_name(each.name), str(each))
        plan.asked |= {distribution(name): writing.spelled(s) for name, s in made.conda.items()}
        for step in self._signs(made):
            try:
                _apply(plan, step)
            except PinnedError:
                continue
        _without_cuda(made)
        _defer(plan, self.day)
        self.linked.update(wish.name for wish in made.everything if wish.requirement.url)
        # First, so that what the other steps ask for stays.
        for step in sorted(steps, key=lambda step: not step.trims):
            self.lost.update(self.linked.intersection(step.fix.remove))
            _apply(plan, step)
        _without_compiling(made)
        plan.withdrawn = withdrawn.among(wish.requirement for wish in made.everything)
        self._narrow_python(plan, said.python, steps)
        before = dict(made.conda)
        # As for a freeze: a pin that cannot be had moves to its nearest release.
        made.frozen = True
        plan.python = probing.complete(made, self.sources, self.day)
        made.settle(plan.python)
        plan.reasons |= _conda_reasons(before, made)
        plan.reasons = {canonicalize_name(r.name): why for r, why in made.departed} | plan.reasons
        folders = [*said.paths, *self.reach.paths, *(p for step in steps for p in step.paths)]
        plan.text = self._text(plan, folders, steps)
        return plan

    def _add_imports(self, plan: Plan) -> None:
        made = plan.made
        for module in self.reach.outside:
            top = module.partition(".")[0]
            # With a dependency file, an unknown name most likely comes with something listed.
            lines = rules.requirements(module, self.day) if made.files else self.supplier(module)
            for wanted in map(Requirement, lines or ()):
                if not declared.in_use(made, name := canonicalize_name(wanted.name)):
                    made.wishes.requirements.append(Wish(wanted, _CODE, f"the code imports {top}"))
                plan.imported[declared.in_use(made, name)] = top
            if listed := declared.in_use(made, canonicalize_name(top)):
                plan.imported[listed] = top

    def _signs(self, made: Draft) -> Iterable[Step]:
        code = "\n".join(self.reach.texts.values())
        for rule in rules.matching("signs", code, self.day):
            if all(declared.in_use(made, Requirement(line).name) for line in rule["bounds"]):
                yield replace(rules.step(rule), is_guess=True)

    def _narrow_python(self, plan: Plan, told: str, steps: Sequence[Step]) -> None:
        """The user's word comes first, then the latest failure's, then the repository's."""
        made = plan.made
        stated = made.conda.pop("python", specs.CondaSpec("python")).version
        theirs = [each for each in (stated, *made.pythons, told and f"{told}.*") if each.strip("*")]
        made.pythons, why = [], "an environment has Python 3.6 or later"
        if self.python:
            made.use_python(self.python)
            made.pythons, why = [f"{made.python}.*"], "the command line names it"
        for step in (step for step in reversed(steps) if step.python and not self.python):
            if pythons.allowed([*made.pythons, step.python]):
                made.pythons.append(step.python)
                why = plan.reasons.setdefault("python", step.why)
        for text in theirs:
            if pythons.allowed([*made.pythons, text]):
                made.pythons.append(text)
            else:
                plan.asked["python"], plan.reasons["python"] = f"python {text}", why

    def _text(self, plan: Plan, folders: list[Path], steps: Sequence[Step]) -> str:
        made, top = plan.made, self.reach.tree.folder
        more: dict[str, object] = {"paths": list({os.path.relpath(f, top): 0 for f in folders})}
        gone = {top for name, top in plan.imported.items() if not declared.in_use(made, name)}
        supplied = (top for top in plan.imported.values() if top not in gone)
        # verify imports what the code does: the files may list packages that never worked.
        more["imports"] = list(dict.fromkeys(supplied)) or ["os"]
        variables = {k: (v, step.why) for step in steps for k, v in step.fix.variables.items()}
        own = [{"variable": k, "value": v, "why": why} for k, (v, why) in variables.items()]
        lent = json.dumps([{**each, "why": step.why} for step in steps for each in step.fixups])
        abi = plan.python + "m" * (plan.python in ("3.6", "3.7"))
        lent = lent.replace("{libpython}", f"libpython{abi}.so.1.0")
        own += json.loads(lent.replace("{python}", plan.python.replace(".", "")))
        why = "an install of the repository would have made it"
        own += ({"program": k, "calls": v, "why": why} for k, v in self.reach.programs.items())
        more["fixups"] = writing.fixups(made) + own
        if any(step.hides_cards for step in steps):
            more["variants"] = {"cpu": {}, "gpu": False}
        return starting.text(made, top, "", max(self.day, *(s.as_of for s in steps), ""), **more)


def _take_stated(made: Draft, stated: dict[str, Wish]) -> None:
    for position, wish in enumerate(made.wishes.requirements):
        told = stated.get(wish.name) or stated.get(f"{wish.name}-gpu")
        if (
            told
            and told.requirement.specifier
            and not (wish.requirement.specifier or wish.requirement.url)
        ):
            bounded = Requirement(str(wish.requirement))
            bounded.specifier = told.requirement.specifier
            made.wishes.requirements[position] = replace(told, requirement=bounded)


def _from_pypi(made: Draft, name: str) -> None:
    """Only PyPI's releases are dated, and its list is the one that steps change."""
    for spec in [spec for key, spec in made.conda.items() if distribution(key) == name]:
        del made.conda[spec.name]
        made.wishes.requirements.append(Wish(as_requirement(spec), "the conda list", spec.reason))


def _without_cuda(made: Draft) -> None:
    """The step for a usable card puts back what it needs."""
    for name in [name for name in made.conda if re.fullmatch(rules.table()["toolkit"], name)]:
        made.left_out[str(made.conda.pop(name))] = "CUDA is added only for a card that can use it"
    if made.cuda:
        for name in [n for n in made.conda if re.fullmatch(rules.table()["frameworks"], n)]:
            _from_pypi(made, distribution(name))
    for wish in made.everything:
        plain = Requirement(str(wish.requirement))
        plain.name = "tensorflow" if wish.name == "tensorflow-gpu" else plain.name
        plain.extras = {extra for extra in plain.extras if "cuda" not in extra}
        if plain != wish.requirement:
            made.depart(wish, plain, "CUDA is added only for a card that can use it")


def _without_compiling(made: Draft) -> None:
    for name in rules.words("undated"):
        own = [wish for wish in made.wishes.requirements if wish.name == name]
        if own and not any(wish.requirement.url for wish in own):
            made.wishes.requirements = [w for w in made.wishes.requirements if w not in own]
            version = ",".join(sorted({str(s) for wish in own for s in wish.requirement.specifier}))
            why = "PyPI's takes minutes to compile"
            made.conda[name] = specs.CondaSpec(name, version or "*", reason=why)


def _defer(plan: Plan, day: str) -> None:
    listed = "\n".join(str(wish.requirement) for wish in plan.made.everything)
    restored = {name for step in plan.steps for name in step.restores}
    for rule in rules.matching("deferred", listed, day):
        if restored.isdisjoint(rule["remove"]):
            _apply(plan, rules.step(rule))


def _hold(plan: Plan, line: str, step: Step, install: bool) -> None:
    made, new = plan.made, Requirement(line)
    name = new.name = declared.in_use(made, canonicalize_name(new.name)) or new.name
    if install and canonicalize_name(name) in made.exclude:
        raise PinnedError(f"{name} was left out: {made.exclude[canonicalize_name(name)]}")
    _from_pypi(made, name)
    listed = [wish for wish in made.everything if wish.name == canonicalize_name(name)]
    held = [wish for wish in made.wishes.constraints if wish.name == canonicalize_name(name)]
    if step.is_guess and any(_is_against(wish.requirement, new) for wish in listed + held):
        raise PinnedError("the repository's own pin stands")
    changed = not listed
    for wish in listed + held:
        both = Requirement(str(wish.requirement if not wish.requirement.url else new))
        both.extras |= new.extras
        both.specifier = new.specifier & ("" if _is_against(both, new) else both.specifier)
        # An exact pin within the bound needs no second clause.
        if both.extras != wish.requirement.extras or not _is_within(wish.requirement, new):
            made.depart(wish, both, step.why)
            changed = True
    if not listed:
        into = made.wishes.requirements if install else made.wishes.constraints
        into.append(Wish(new, "a failure", step.why))
    if changed:
        plan.reasons[canonicalize_name(name)] = step.why


def _is_against(own: Requirement, new: Requirement) -> bool:
    return bool(own.url and new.specifier) or (own.specifier & new.specifier).is_unsatisfiable()


def _is_within(own: Requirement, new: Requirement) -> bool:
    pins = [each.version.removesuffix(".*") for each in own.specifier if each.operator == "=="]
    beyond = (f"{_OPPOSITE[each.operator]}{each.version}" for each in new.specifier)
    capped = all(each.operator in _OPPOSITE for each in new.specifier) and all(
        (own.specifier & clause).is_unsatisfiable() for clause in beyond
    )
    return capped or any(new.specifier.contains(pin, True) for pin in pins)


def _trim(plan: Plan, why: str) -> None:
    """What is needed of these comes back as a dependency, or from a failure."""
    made, kept = plan.made, {*plan.imported, "python", "pip"}
    for name in [name for name in made.conda if distribution(name) not in kept]:
        made.left_out[str(made.conda.pop(name))] = plan.reasons[distribution(name)] = why
    for wish in [wish for wish in made.wishes.requirements if wish.name not in kept]:
        made.depart(wish, None, why)


def _apply(plan: Plan, step: Step) -> None:
    made = plan.made
    if step.trims:
        _trim(plan, f"the code does not import it, and {step.why}")
    for name in (*step.fix.remove, *step.loosened, *step.dropped):
        _from_pypi(made, name)
        for wish in [w for w in (*made.everything, *made.wishes.constraints) if w.name == name]:
            loose = Requirement(wish.requirement.name)
            loose.extras = wish.requirement.extras
            made.depart(wish, loose if name in step.loosened else None, step.why)
        plan.reasons[name] = step.why
    made.exclude |= dict.fromkeys(step.fix.remove, step.why)
    for line in (*step.fix.pip, *step.bounds, *step.ceilings):
        _hold(plan, line, step, install=line in step.fix.pip)
    for wanted in map(Requirement, step.overrides):
        name = canonicalize_name(wanted.name)
        # Without a pin, conda's namesake may be a native library, as glfw is.
        if name in made.conda and made.conda[name].version == "*" and name not in CONDA_ONLY:
            _from_pypi(made, name)
        made.overrides = [wish for wish in made.overrides if wish.name != name]
        made.overrides.append(Wish(wanted, "a refusal", step.why))
        plan.reasons[name] = step.why
    for shim in (each for each in step.fixups if "shim" in each):
        plan.reasons.setdefault(providers.label(shim["module"]), f"it has a shim: {step.why}")
    for line in step.fix.conda:
        spec = specs.parse_conda(line, step.why)
        made.conda[spec.name] = spec
        plan.reasons[spec.name] = step.why


def _conda_reasons(before: dict[str, specs.CondaSpec], made: Draft) -> dict[str, str]:
    found = {}
    for name, spec in before.items():
        now = made.conda.get(name)
        why = made.left_out.get(str(spec)) or (now and now.version != spec.version and now.reason)
        if why and name != "python":
            found[distribution(name)] = why
    return found
