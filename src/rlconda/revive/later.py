"""What moves along, once a failure has asked for a Python that came after the repository."""

from collections.abc import Iterator
from datetime import date, timedelta

from packaging.version import Version

from rlconda.revive.planning import Plan
from rlconda.revive.rules import Step
from rlconda.scaffold import listings, pythons
from rlconda.scaffold.contents import exact
from rlconda.solve.changes import Departure
from rlconda.sources import Sources
from rlconda.stacks.lockfile import Lock

# TensorFlow, the slowest, has had wheels for each Python by then.
_WHEELS_AFTER = timedelta(days=250)


def step(python: str, before: str, as_of: str) -> Step | None:
    """`before` and `as_of` are the Python and the day of the round that failed.

    Lifting the date for each compiled package in turn would take hundreds of questions.
    """
    day = (date.fromisoformat(pythons.PYTHONS[python]) + _WHEELS_AFTER).isoformat()
    if Version(python) <= Version(before) or day <= as_of:
        return None
    return Step(f"releases up to {day} count, as earlier ones lack Python {python}", as_of=day)


def without_wheels(plan: Plan, before: str, sources: Sources) -> Step | None:
    """A pin from before this Python would compile for minutes, and most often in vain."""
    if Version(plan.python) <= Version(before):
        return None
    pins = {wish.name: wish.requirement for wish in plan.made.everything if exact(wish.requirement)}
    names = [
        name
        for name, files in listings.files([*pins], sources).items()
        if pythons.fit(pins[name], files, plan.python) == pythons.Fit.COMPILED
    ]
    why = f"the pinned release has no wheel for Python {plan.python}"
    return Step(why, loosened=tuple(names)) if names else None


def departures(before: Lock, lock: Lock) -> Iterator[Departure]:
    """Within the later day, the solver itself has nothing to report."""
    held, why = before.distributions, f"it moved with Python, to a release by {lock.facts.as_of}"
    for each in lock.pip if lock.facts.as_of != before.facts.as_of else ():
        if held.get(each.name, each.version) != each.version:
            yield Departure(each.name, held[each.name], each.version, why)
