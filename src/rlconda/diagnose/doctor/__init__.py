"""Diagnoses any Python environment, from its files and by importing its packages."""

import contextlib
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from rlconda.diagnose import known
from rlconda.diagnose.doctor import failures, guarded, imports, static, uses
from rlconda.diagnose.doctor.card import CardCheck
from rlconda.diagnose.doctor.fixes import Fixes
from rlconda.diagnose.doctor.imports import Job, Outcome
from rlconda.diagnose.doctor.inventory import Inventory
from rlconda.diagnose.doctor.target import choose, locate
from rlconda.diagnose.doctor.verdicts import Verdict
from rlconda.diagnose.findings import Finding
from rlconda.errors import RlcondaError
from rlconda.native.system import System, this_system
from rlconda.payload.activation import activated


@dataclass
class Report:
    # Likeliest root cause first.
    findings: list[Finding] = field(default_factory=list)
    # Warnings that ask nothing of the user.
    minor: list[Finding] = field(default_factory=list)
    # What each import or use that failed printed.
    failures: list[Outcome] = field(default_factory=list)
    # What became of the card's check; empty without a CUDA build.
    card: str = ""


def static_findings(
    prefix: Path, *, environ: Mapping[str, str], known_pairs: bool = True
) -> list[Finding]:
    """What is wrong with `prefix`, likeliest root cause first. Runs none of its code."""
    return examine(Inventory(locate(prefix, environ)), known_pairs, card=False).findings


def open_environment(argument: str | None, environ: Mapping[str, str]) -> Inventory:
    """The environment that the command line names; one of ours is taken as activated."""
    target = locate(choose(argument, environ), environ)
    if os.path.isfile(f"{target.prefix}/{static.STACK_FILE}"):
        # If the file is damaged, the static pass says so.
        with contextlib.suppress(RlcondaError):
            target = replace(target, environ=activated(Path(target.prefix), environ))
    return Inventory(target)


def diagnose(
    inventory: Inventory,
    *,
    known_pairs: bool = True,
    import_timeout: float | None = None,
    progress: Callable[[str], None] = lambda message: None,
    system: System | None = None,
) -> list[Finding]:
    """Every finding, the minor ones last."""
    report = examine(inventory, known_pairs, import_timeout, progress, system)
    return report.findings + report.minor


def examine(
    inventory: Inventory,
    known_pairs: bool = True,
    import_timeout: float | None = None,
    progress: Callable[[str], None] = lambda message: None,
    system: System | None = None,
    card: bool = True,
) -> Report:
    """The static findings and, given `import_timeout`, those of importing every package."""

    def read() -> list[Verdict]:
        return static.examine(inventory, system or this_system(), known_pairs=known_pairs)

    report, fixes = Report(), Fixes(inventory)
    check = CardCheck(inventory) if card else None
    if import_timeout is None:
        verdicts = read()
    else:
        with imports.importer(inventory, import_timeout, progress) as importer:
            jobs = list(check.jobs if check else ())
            # JAX and TensorFlow do not share a card well, so each gets its own process.
            kernels = {job: importer.together([job]) for job in jobs}
            verdicts, report.failures = _run(inventory, importer, read, import_timeout)
            if check:
                failed = importer.alone([job for job in jobs if not kernels[job].result()])
                failed = [outcome for outcome in failed if outcome.status != 0]
                broken = {one.module for one in report.failures if not one.job.code}
                verdicts = check.weigh(verdicts, failed, broken)
    verdicts = [replace(one, finding=_finished(one.finding, fixes)) for one in verdicts]
    if check:
        # No stack is offered for these, since it would meet the same driver.
        verdicts += [replace(one, finding=fixes.worded(one.finding)) for one in check.obstacles()]
        report.card = check.summary
    verdicts.sort(key=lambda one: one.finding.severity != "error")
    for one in guarded.under_the_guard(verdicts, inventory):
        is_minor = one.minor and one.finding.severity != "error"
        (report.minor if is_minor else report.findings).append(one.finding)
    return report


def _run(
    inventory: Inventory,
    importer: imports.Importer,
    read: Callable[[], list[Verdict]],
    timeout: float,
) -> tuple[list[Verdict], list[Outcome]]:
    (start,) = importer.alone([Job("sys")], at_least=5)
    if start.status != 0:
        verdicts = read()
        if all(one.finding.kind != "interpreter-broken" for one in verdicts):
            verdicts.insert(0, Verdict(failures.startup_failure(inventory, start)))
        return verdicts, []
    modules = failures.top_level_modules(inventory)
    plain, used = list(map(Job, modules)), uses.ordinary_uses(modules)
    # The files are read while the child imports.
    together = importer.together(plain + used)
    verdicts = read()
    # In company, a package may work on what another has loaded.
    passed = together.result() - {Job(one.breaks) for one in verdicts if one.breaks}
    outcomes = importer.alone([job for job in plain if job not in passed])
    broken = {outcome.module for outcome in outcomes if outcome.status != 0}
    outcomes += importer.alone([j for j in used if j not in passed and j.module not in broken])
    orders = {one.order for one in verdicts if one.order}
    jobs = {Job(first, f"import {then}"): (first, then) for first, then in orders}
    harmless = {jobs[one.job] for one in importer.alone(list(jobs)) if one.status == 0}
    verdicts = [replace(one, minor=True) if one.order in harmless else one for one in verdicts]
    verdicts = failures.Judge(inventory, modules, timeout).weigh(verdicts, outcomes)
    return verdicts, [outcome for outcome in outcomes if outcome.status != 0]


def _finished(finding: Finding, fixes: Fixes) -> Finding:
    stack = known.stack_for(finding.packages) if finding.severity == "error" else None
    return replace(fixes.worded(finding), stack=finding.stack or stack)
