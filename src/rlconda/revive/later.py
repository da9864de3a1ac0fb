"""A later day to solve by, once a failure has asked for a Python that came after the repository.

Lifting the date for each compiled package in turn would take hundreds of questions.
"""

from collections.abc import Iterator
from datetime import date, timedelta

from packaging.version import Version

from rlconda.revive.rules import Step
from rlconda.scaffold import pythons
from rlconda.solve.changes import Departure
from rlconda.stacks.lockfile import Lock

# TensorFlow, the slowest, has had wheels for each Python by then.
_WHEELS_AFTER = timedelta(days=250)


def step(python: str, before: str, as_of: str) -> Step | None:
    """`before` and `as_of` are the Python and the day of the round that failed."""
    day = (date.fromisoformat(pythons.PYTHONS[python]) + _WHEELS_AFTER).isoformat()
    if Version(python) <= Version(before) or day <= as_of:
        return None
    return Step(f"releases up to {day} count, as earlier ones lack Python {python}", as_of=day)


def departures(before: Lock, lock: Lock) -> Iterator[Departure]:
    """Within the later day, the solver itself has nothing to report."""
    held, why = before.distributions, f"it moved with Python, to a release by {lock.facts.as_of}"
    for each in lock.pip if lock.facts.as_of != before.facts.as_of else ():
        if held.get(each.name, each.version) != each.version:
            yield Departure(each.name, held[each.name], each.version, why)
