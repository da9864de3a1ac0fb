"""Solves as of a date. Where nothing of that date will do, packages get the first later day."""

import datetime
import re
from dataclasses import replace

from packaging.requirements import Requirement

from rlconda.solve.asking import ANY_DAY, Asker, Picks, Question, Unresolvable, name_of
from rlconda.solve.refusals import Undated

_BLAMED = re.compile(r"`([\w.-]+)` was filtered by")


def _day(text: str) -> int:
    return datetime.date.fromisoformat(text).toordinal()


async def _earliest(
    asker: Asker, question: Question, name: str, picks: Picks
) -> tuple[Question, Picks]:
    """`picks` answer `question`, in which any upload of `name` counts."""
    others = {other: day for other, day in question.later.items() if other != name}
    if (found := await asker.meets(trial := replace(question, later=others))) is not None:
        return trial, found
    if name in picks and not picks[name].uploaded:
        # A mirror may state no time for its latest files, and then any day leaves them out.
        trial = replace(question, later=others | {name: datetime.date.today().isoformat()})
        if (found := await asker.meets(trial)) is not None:
            question, picks = trial, found
    failing = _day(question.as_of)
    while name in picks and picks[name].uploaded:
        works = _day(picks[name].uploaded)
        question = replace(question, later=others | {name: picks[name].uploaded})
        if works - failing <= 1:
            break
        middle = datetime.date.fromordinal((failing + works) // 2)
        trial = replace(question, later=others | {name: middle.isoformat()})
        if (found := await asker.meets(trial)) is None:
            failing = middle.toordinal()
        elif name in found and not "" < found[name].uploaded <= middle.isoformat():
            break
        else:
            question, picks = trial, found
    return question, picks


def _pins_of_any_day(question: Question) -> Question:
    """To do without a pin that is too late, uv would take its users back to their first days."""
    pinned = {
        name_of(line): ANY_DAY
        for line in (*question.overrides, *question.limits)
        if any(c.operator == "==" and "*" not in c.version for c in Requirement(line).specifier)
    }
    return replace(question, later={**question.later, **pinned}) if question.as_of else question


async def ask(asker: Asker, question: Question) -> tuple[Question, Picks]:
    """Also gives the question that was answered, whose `later` has the days that it took."""
    question = _pins_of_any_day(question)
    try:
        return question, await asker.ask(question)
    except Unresolvable as error:
        if not question.as_of:
            raise
        failure = error
    # A clash that no date would mend is reported as one.
    undated = await asker.ask(replace(question, as_of=""))
    if not any(pick.uploaded for pick in undated.values()):
        raise Undated(question.as_of)
    lifted: list[str] = []
    while True:
        free = {name for name, day in question.later.items() if day == ANY_DAY}
        blamed = set(_BLAMED.findall(failure.output)) - free
        names = blamed or (failure.words & undated.keys()) - free or undated.keys() - free
        if not names:
            raise failure
        lifted += sorted(names)
        question = replace(question, later={**question.later, **dict.fromkeys(names, ANY_DAY)})
        try:
            picks = await asker.ask(question)
            break
        except Unresolvable as error:
            failure = error
    # In the order found: once a package is as early as it can be, what it needs may fit the date.
    for name in lifted:
        question, picks = await _earliest(asker, question, name, picks)
    return question, picks
