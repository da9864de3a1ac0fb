"""Makes an old repository run again, as of its own date. The result is an ordinary project."""

import math
import os
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rlconda.base import paths, progress, units
from rlconda.diagnose import verify
from rlconda.diagnose.findings import Finding, Fix
from rlconda.errors import UsageError
from rlconda.revive import history, refusals, stopping
from rlconda.revive.planning import Planner
from rlconda.revive.reach import Reach, Tree
from rlconda.revive.report import Report
from rlconda.revive.rounds import MOST_ROUNDS, Round, Rounds
from rlconda.scaffold import starting
from rlconda.sources import Sources

__all__ = ["Report", "Request", "revive"]


@dataclass(frozen=True)
class Request:
    folder: Path
    command: Sequence[str] = ()
    date: str | None = None
    python: str | None = None
    # Local checkouts that it depends on.
    others: Sequence[Path] = ()
    seconds: float | None = None
    dry_run: bool = False


def _folder(path: Path) -> Path:
    if not os.path.isdir(real := paths.real(path)):
        raise UsageError(f"{path} is not a folder", "clone the repository, and name its folder")
    return real


def _planner(request: Request, sources: Sources) -> Planner:
    folder = _folder(request.folder)
    tree = Tree(folder, tuple(dict.fromkeys(map(_folder, request.others))))
    if request.seconds is not None and not (request.command and 0 < request.seconds < math.inf):
        problem = "--seconds takes a number above 0, and a command to stop"
        raise UsageError(problem, "rlconda revive . --seconds 60 -- python train.py")
    starting.require_none(folder)
    tree.require_script(request.command)
    given = request.date is not None and (history.parse(request.date), "you gave --date")
    day, how = given or history.find(folder)
    progress.note(f"As of {day}: {how}")
    reach = Reach(tree)
    if request.command:
        reach.of_command(request.command)
    else:
        reach.of_everything()
    if not (reach.texts or request.command):
        raise UsageError(f"{folder} holds no Python code", "name the repository's folder")
    named = re.fullmatch(r"python(3\.\d+)", "".join(request.command[:1]))
    return Planner(reach, day, request.python or (named[1] if named else None), sources)


def _warning(kind: str, cause: str, advice: str, evidence: str = "") -> Finding:
    return Finding(kind, "warning", (), cause, evidence, remedy=Fix(advice=advice))


def _conclude(report: Report, best: Round, request: Request) -> None:
    run = shlex.join(["rlconda", "run", str(request.folder), "--", *request.command])
    if best.failure and best.failure.attempt.status == 0:
        cause = "The command exited with 0, but it or one of its threads or processes had failed."
        advice = "Check that it did its work."
        report.findings.append(_warning("worker-failed", cause, advice, best.failure.message))
    elif best.failure:
        report.findings += stopping.findings(best.failure)
        if report.rounds == MOST_ROUNDS:
            cause = f"It still fails after {MOST_ROUNDS} rounds, which is the limit."
            report.findings.append(_warning("rounds-used", cause, "Go on with `rlconda fix`."))
        return
    report.outcome = "passed"
    if best.still_running:
        report.outcome = "still-running"
        cause = f"The command was still running after {request.seconds:g} s, and was stopped."
        report.findings.append(_warning("still-running", cause, f"To see it end: {run}"))
    elif not request.command:
        report.outcome = "imported"
        cause = "Only the imports were shown to work. None of the repository's code was run."
        report.findings.append(_warning("imports-only", cause, f"Try it: {run} python SCRIPT"))
    elif best.leftovers:
        names = units.some([entry.name for entry in best.leftovers])
        cause = f"A failed round made {names}. A program that resumes may have skipped its work."
        report.findings.append(_warning("leftovers", cause, f"Move that away, and run: {run}"))
    assert best.prefix
    # The command has shown the imports. A colleague's install makes these checks too.
    for check in verify.verify(best.prefix, quick=True).checks:
        if check.status == "failed":
            cause = f"`rlconda verify` fails its check `{check.name}` here."
            advice = "Install it elsewhere with --no-verify; `rlconda doctor` says more."
            report.findings.append(_warning("unverified", cause, advice, check.detail))


def revive(request: Request, sources: Sources) -> Report:
    planner = _planner(request, sources)
    rounds, report = Rounds(planner, request.command, request.seconds), Report(planner.day)
    try:
        best = rounds.lock((), dry_run=True) if request.dry_run else rounds.run()
    except refusals.KINDS as error:
        report.findings.append(refusals.finding(error))
        return report
    assert best
    report.describe(best.plan, best.lock, best.departures)
    report.prefix, report.rounds = best.prefix, rounds.count
    report.gpu = {"usable": best.use.usable, "reason": best.use.reason}
    report.findings += [stopping.unobtainable(m, f"import {m}", planner) for m in rounds.lacking]
    if made := [os.path.relpath(each, planner.reach.tree.folder) for each in rounds.folders]:
        cause = f"The command writes into {', '.join(made)}, which the repository lacks."
        advice = f"It is made here. In another clone, run: mkdir -p -- {shlex.join(made)}"
        report.findings.append(_warning("folder-made", cause, advice))
    if best.use.step and best.use.step.hides_cards:
        cause = f"It is the cpu variant, with the cards hidden: {best.use.reason}."
        report.findings.append(_warning("gpu-unusable", cause, "Use an older card for this code."))
    if request.dry_run:
        report.outcome = "planned"
    else:
        _conclude(report, best, request)
    return report
