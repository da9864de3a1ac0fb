"""The smallest departure from a repository's requirements that gets past the solver's refusal."""

import re
from collections.abc import Sequence

from packaging.requirements import Requirement

from rlconda.clients.git import Unfetchable
from rlconda.diagnose import providers
from rlconda.diagnose.findings import Finding, Fix
from rlconda.errors import RlcondaError
from rlconda.install.steps import StepFailed
from rlconda.revive import rules, stopping
from rlconda.revive.planning import Plan
from rlconda.revive.rules import Step
from rlconda.scaffold import listings, pythons
from rlconda.scaffold.contents import as_requirement, exact
from rlconda.solve.refusals import Clash, Unbuildable, Unsettled
from rlconda.sources import Sources
from rlconda.stacks.names import CONDA_ONLY, distribution

KINDS = (Clash, Unbuildable, Unfetchable, Unsettled, StepFailed)
_NEEDS = re.compile(r"([a-z][\w-]*)(?:[<>=!~]\S*)? depends? on ([a-z][\w-]*)([<>=!~]\S*\d)")
_NO_PROJECT = re.compile(r"(\S+) was not found in the package registry")
_EARLIER = "has requirements that need an earlier Python"
_MOST_PYTHONS = 3


def _needed(steps: Sequence[Step]) -> set[str]:
    """What failures asked for. To give that up would bring them back."""
    lines = (line for step in steps for line in (*step.fix.pip, *step.fix.conda, *step.bounds))
    return {distribution(re.split(r"[^\w.-]", line)[0]) for line in lines}


def _needless_cap(clash: Clash, plan: Plan) -> Step | None:
    """Until 2020 pip installed past such a clash, so that is what the authors ran."""
    needs = _NEEDS.findall(" ".join(clash.message.split()))
    overridden = {wish.name for wish in plan.made.overrides}
    for user, name, _ in needs:
        if name in rules.table()["needless_caps"].get(user, ()) and name not in overridden:
            own = [str(w.requirement.specifier) for w in plan.made.everything if w.name == name]
            if name in plan.made.conda and name not in CONDA_ONLY:
                own.append(str(as_requirement(plan.made.conda[name]).specifier))
            others = (bound for who, what, bound in needs if what == name and who != user)
            if (bound := next(filter(None, (*own, *others)), "")) or name in CONDA_ONLY:
                why = f"{user} asks for another {name} than the rest, and runs with this one"
                return Step(why, overrides=(name + bound,))
    return None


def _of_clash(clash: Clash, plan: Plan) -> Step | None:
    """Nothing is given up for a guess."""
    made, why = plan.made, clash.message.partition(":\n")[0].replace("`", "")
    if _needed([s for s in plan.steps if s.is_guess]).intersection(map(distribution, clash.names)):
        return None
    pinned = {
        w.name for w in (*made.everything, *made.wishes.constraints) if w.requirement.specifier
    }
    pinned |= {distribution(name) for name, spec in made.conda.items() if spec.version != "*"}
    # What still bounds one that was given up is a stand-in's ceiling.
    pinned -= {name for step in plan.steps for name in step.loosened}
    listed = {*made.pip, *map(distribution, made.conda)}
    names = {distribution(name) for name in clash.names} - _needed(plan.steps) - {"python"}
    # A framework decides the most about how the code behaves, and what it never imports the least.
    # Of the rest, a user's pin says more than that of its dependency.
    users = {user for user, _, _ in _NEEDS.findall(" ".join(clash.message.split()))}
    ranked = sorted(
        names, key=lambda n: (n in rules.table()["cuda"], n in plan.imported, n in users, n)
    )
    absent = _NO_PROJECT.findall(" ".join(clash.message.split()))
    if name := next((each for each in ranked if each in pinned and each not in absent), None):
        return Step(why, loosened=(name,))
    alone = len(clash.names) == 1
    if name := next((n for n in ranked if n in listed and (alone or n not in plan.imported)), None):
        return Step(why, Fix(remove=(name,)))
    # In the export of a whole machine, any entry may be in the way of what is needed.
    spare = listed - {*plan.imported, *_needed(plan.steps), "python", "pip"}
    helps = spare and (alone or names) and not any(step.trims for step in plan.steps)
    return Step(why, trims=True) if helps else None


def _python_before(plan: Plan) -> str:
    earlier = f"3.{int(plan.python.split('.')[1]) - 1}"
    return earlier if earlier in pythons.allowed(plan.made.pythons) else ""


def _earlier_python(error: Unbuildable, plan: Plan, sources: Sources) -> Step | None:
    """The choice of Python weighs only what is listed, and not what that requires in turn."""
    if error.name in plan.made.pip or not (earlier := _python_before(plan)):
        return None
    asked = Requirement(f"{error.name}==={error.version}")
    files = pythons.matching(asked, listings.files([error.name], sources)[error.name])
    tags = (tag for file in files if pythons.installs(file, earlier) for tag in file.tags)
    if any(tag.interpreter == f"cp{earlier.replace('.', '')}" for tag in tags):
        why = f"{error.name} {error.version} does not build, and has wheels for Python {earlier}"
        return Step(why, python=f"<{plan.python}")
    return None


def _python_of_a_link(clash: Clash, plan: Plan) -> Step | None:
    """No index lists what a git dependency requires, so the choice of Python did not weigh it."""
    linked = {wish.name for wish in plan.made.everything if wish.requirement.url}
    tried = sum(step.why.endswith(_EARLIER) for step in plan.steps)
    names = linked & _needed(plan.steps) if len(clash.names) == 1 else set()
    if names & {*clash.names} and tried < _MOST_PYTHONS and _python_before(plan):
        return Step(f"{min(clash.names)} {_EARLIER}", python=f"<{plan.python}")
    return None


def way_round(error: RlcondaError, plan: Plan, sources: Sources) -> Step | None:
    """Without a package that it cannot have, the command shows whether it needs that one."""
    if isinstance(error, Clash):
        return (
            _needless_cap(error, plan) or _python_of_a_link(error, plan) or _of_clash(error, plan)
        )
    if isinstance(error, Unsettled):
        return Step(error.message, trims=True)
    if isinstance(error, Unbuildable) and (step := _earlier_python(error, plan, sources)):
        return step
    if not isinstance(error, Unbuildable | Unfetchable) or error.name in _needed(plan.steps):
        return None
    why = error.message.partition(":\n")[0]
    if isinstance(error, Unfetchable) and providers.is_known(error.name):
        if error.name in plan.imported:
            return Step(f"{why}, so the index's release stands in", loosened=(error.name,))
        if error.name in plan.made.pip:
            return Step(why, dropped=(error.name,))
    if any(wish.name == error.name and exact(wish.requirement) for wish in plan.made.everything):
        # Other releases may build, and are worth the time only if it is needed.
        needed = error.name in plan.imported
        return Step(why, loosened=(error.name,)) if needed else Step(why, dropped=(error.name,))
    return Step(why, Fix(remove=(error.name,)))


def finding(error: RlcondaError) -> Finding:
    names = error.names if isinstance(error, Clash) else (getattr(error, "name", ""),)
    cause, _, evidence = error.message.partition(":\n")
    advice = Fix(advice="Try another --date or --python, or give a checkout of it with --with.")
    return Finding(stopping.UNOBTAINABLE, "error", names, f"{cause}.", evidence, remedy=advice)
