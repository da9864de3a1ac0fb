"""Runs a command in an environment, and turns its failure into changes of requirements."""

import contextlib
import math
import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rlconda.base import textfile
from rlconda.diagnose import doctor, explain
from rlconda.diagnose.cures import Cure, find_cures
from rlconda.diagnose.doctor import moved
from rlconda.diagnose.doctor.blame import Blame
from rlconda.diagnose.doctor.fixes import Fixes
from rlconda.diagnose.doctor.imports import kill_group
from rlconda.diagnose.doctor.inventory import Inventory
from rlconda.diagnose.findings import Finding, Fix
from rlconda.diagnose.releases import Releases
from rlconda.errors import UsageError
from rlconda.sources import Sources

_OUTPUT_KEPT = 4 << 20
# Longer than `explain` waits: a look-up is cheaper than the trials that it spares.
_LOOKUP_SECONDS = 30
_AT_SHUTDOWN = re.compile(
    r"(?m)^(?:Exception ignored |Error in atexit).*\nTraceback \(most.*\n(?: .*\n)*.*\n?"
)
_PIPE_CLOSED = re.compile(
    r"(?m)^Traceback \(most.*\n(?: .*\n)*(?:EOF|ConnectionReset|BrokenPipe)Error\b.*\n?"
)
# Python, Hydra and Typer then print every frame, and plainly.
_PLAIN_ERRORS = {
    "PYTHON_COLORS": "0",
    "PYTHONFAULTHANDLER": "1",
    "HYDRA_FULL_ERROR": "1",
    "TYPER_STANDARD_TRACEBACK": "1",
    "_TYPER_STANDARD_TRACEBACK": "1",
}


@dataclass(frozen=True)
class Attempt:
    # The exit status, negative for a signal; None if the time ran out.
    status: int | None
    # The end of both streams.
    output: str = field(default="", repr=False)
    findings: list[Finding] = field(default_factory=list)
    # Those with evidence first. None for a bug in the code.
    cures: list[Cure] = field(default_factory=list)
    # Equal for two attempts that failed alike, wherever their environments lie.
    symptom: str = ""
    # The failure in one line.
    message: str = ""

    @property
    def ok(self) -> bool:
        return self.status == 0


def _wait(
    child: subprocess.Popen[bytes], timeout: float | None, output: int, echo: Callable[[str], None]
) -> int | None:
    deadline, shown = time.monotonic() + (timeout or math.inf), 0
    while True:
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.wait(min(0.2, deadline - time.monotonic()))
        over = child.returncode is not None or time.monotonic() >= deadline
        new = os.pread(output, _OUTPUT_KEPT, shown)
        if not over and len(new) < _OUTPUT_KEPT:
            new = new[: max(new.rfind(b"\n"), new.rfind(b"\r")) + 1]
        shown += len(new)
        if new:
            echo(textfile.decode(new))
        if over:
            return child.returncode


def run(
    command: Sequence[str],
    environ: Mapping[str, str],
    cwd: Path | None,
    timeout: float | None,
    echo: Callable[[str], None] = lambda _: None,
) -> tuple[int | None, str]:
    """`echo` gets the lines as they come. Nothing that the command started outlives it."""
    # A file, not a pipe: a daemon that the command started would hold a pipe open for ever.
    with tempfile.TemporaryFile("a+b") as output:
        try:
            child = subprocess.Popen(
                command,
                env={**environ, **_PLAIN_ERRORS},
                cwd=cwd,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        except OSError as error:
            hint = "give a program and its arguments, such as `-- python train.py`"
            raise UsageError(f"{command[0]} cannot be run: {error.strerror}", hint) from None
        try:
            status = _wait(child, timeout, output.fileno(), echo)
        finally:
            kill_group(child.pid)
            child.wait()
        output.seek(max(0, os.fstat(output.fileno()).st_size - _OUTPUT_KEPT))
        return status, textfile.decode(output.read(_OUTPUT_KEPT))


def attempt(
    command: Sequence[str],
    inventory: Inventory,
    sources: Sources,
    *,
    cwd: Path | None = None,
    timeout: float | None = None,
) -> Attempt:
    """Runs `command` with the variables of `inventory.target`, whose PATH finds its program."""
    status, output = run(command, inventory.target.environ, cwd, timeout)
    return judge(status, output, inventory, sources)


def _without_aftermath(output: str) -> str:
    """Python's shutdown, and a pipe to a dead worker, fail after the fault and would hide it."""
    real = _PIPE_CLOSED.sub(
        lambda found: "" if "multiprocessing/connection.py" in found[0] else found[0],
        _AT_SHUTDOWN.sub("", output),
    )
    return real if "Traceback (most" in real else output


def judge(status: int | None, output: str, inventory: Inventory, sources: Sources) -> Attempt:
    """For a command that has been run already."""
    if status in (0, None):
        return Attempt(status, output)
    output = _without_aftermath(output)
    if status and status < 0:
        output += f"\n{signal.strsignal(-status)}"
    blame, said = Blame(output, inventory), _explained(output, inventory, sources)
    said = list(map(Fixes(inventory).worded, said))
    involved = {dist.name for dist in (*blame.owners, blame.provider) if dist}
    involved.update(said[0].packages if said else ())
    read = [one for one in _examined(inventory, None).findings if involved & set(one.packages)]
    # The files know better than the message which binaries do not fit.
    findings = sorted([*read, *said], key=lambda one: one.severity != "error")
    if said and said[0].kind == "not-environment":
        return Attempt(status, output, said, [], _symptom(blame, inventory), blame.message)
    if not any(finding.severity == "error" for finding in findings):
        cause = f"The command ended with status {status}, and its output names no fault."
        advice = Fix(advice="Give a command that prints its error.")
        findings.insert(0, Finding("unknown", "error", (), cause, blame.message, remedy=advice))
    cures = find_cures(findings, blame, inventory, sources)
    return Attempt(status, output, findings, cures, _symptom(blame, inventory), blame.message)


def import_everything(inventory: Inventory, sources: Sources, timeout: float) -> Attempt:
    """doctor in place of a command: it passes when doctor finds no error."""
    report = _examined(inventory, timeout)
    errors = [finding for finding in report.findings if finding.severity == "error"]
    if not errors:
        return Attempt(0, "", report.findings)
    # One fault at a time: the others show again in the next attempt.
    first = errors[0]
    blames = [Blame(outcome.output, inventory) for outcome in report.failures]
    blame = next((one for one in blames if one.message in first.evidence), Blame("", inventory))
    said = _explained(blame.output, inventory, sources)
    cures = find_cures([first, *said], blame, inventory, sources)
    symptom = f"{first.kind} {first.packages} {_symptom(blame, inventory)}"
    return Attempt(1, blame.output, report.findings, cures, symptom, first.cause)


def _examined(inventory: Inventory, timeout: float | None) -> doctor.Report:
    report = doctor.examine(inventory, import_timeout=timeout, card=False)
    # A scratch copy looks moved, and no package cures that.
    report.findings = [finding for finding in report.findings if finding.kind != moved.KIND]
    return report


def _explained(output: str, inventory: Inventory, sources: Sources) -> list[Finding]:
    versions = {**inventory.versions, "python": inventory.target.version_text}
    return explain.diagnose(output, versions, Releases(lambda: sources, _LOOKUP_SECONDS))


def _symptom(blame: Blame, inventory: Inventory) -> str:
    place = inventory.short(blame.files[-1]) if blame.files else ""
    # Paths, versions, addresses and times change while the fault stays.
    return place + ": " + re.sub(r"/\S+|0x\w+|\b\d[\w.]*", "", blame.message)
