"""The smallest departure from a repository's requirements that gets past the solver's refusal."""

import re
from collections.abc import Sequence

from rlconda.clients.git import Unfetchable
from rlconda.diagnose import providers
from rlconda.diagnose.findings import Finding, Fix
from rlconda.errors import RlcondaError
from rlconda.revive import repairs, rules
from rlconda.revive.planning import Plan
from rlconda.revive.rules import Step
from rlconda.solve.refusals import Clash, Unbuildable
from rlconda.stacks.names import distribution

KINDS = (Clash, Unbuildable, Unfetchable)


def _needed(steps: Sequence[Step]) -> set[str]:
    """What failures asked for. To give that up would bring them back."""
    lines = (line for step in steps for line in (*step.fix.pip, *step.fix.conda, *step.bounds))
    return {distribution(re.split(r"[^\w.-]", line)[0]) for line in lines}


def _of_clash(clash: Clash, plan: Plan) -> Step | None:
    made, why = plan.made, clash.message.partition(":\n")[0].replace("`", "")
    pinned = {
        w.name for w in (*made.everything, *made.wishes.constraints) if w.requirement.specifier
    }
    pinned |= {distribution(name) for name, spec in made.conda.items() if spec.version != "*"}
    listed = {*made.pip, *map(distribution, made.conda)}
    names = {distribution(name) for name in clash.names} - _needed(plan.steps) - {"python"}
    # A framework decides the most about how the code behaves, and what it never imports the least.
    ranked = sorted(names, key=lambda n: (n in rules.table()["cuda"], n in plan.imported, n))
    if name := next((each for each in ranked if each in pinned), None):
        return Step(why, loosened=(name,))
    alone = len(clash.names) == 1
    if name := next((n for n in ranked if n in listed and (alone or n not in plan.imported)), None):
        return Step(why, Fix(remove=(name,)))
    # In the export of a whole machine, any entry may be in the way of what is needed.
    spare = listed - {*plan.imported, *_needed(plan.steps), "python", "pip"}
    return Step(why, trims=True) if spare and not any(s.trims for s in plan.steps) else None


def way_round(error: RlcondaError, plan: Plan) -> Step | None:
    """Without a package that it cannot have, the command shows whether it needs that one."""
    if isinstance(error, Clash):
        return _of_clash(error, plan)
    if not isinstance(error, Unbuildable | Unfetchable) or error.name in _needed(plan.steps):
        return None
    why = error.message.partition(":\n")[0]
    if (
        isinstance(error, Unfetchable)
        and error.name in plan.imported
        and providers.is_known(error.name)
    ):
        return Step(f"{why}, so the index's release stands in", loosened=(error.name,))
    return Step(why, Fix(remove=(error.name,)))


def finding(error: RlcondaError) -> Finding:
    names = error.names if isinstance(error, Clash) else (getattr(error, "name", ""),)
    cause, _, evidence = error.message.partition(":\n")
    advice = Fix(advice="Try another --date or --python, or give a checkout of it with --with.")
    return Finding(repairs.UNOBTAINABLE, "error", names, f"{cause}.", evidence, remedy=advice)
