"""Proves that an environment is what its lock says, and that it works."""

import contextlib
import ctypes
import json
import os
import shlex
import signal
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal

from rlconda.base import interrupts, masking, units
from rlconda.diagnose.doctor import static_findings
from rlconda.diagnose.explain import explain
from rlconda.diagnose.findings import Finding
from rlconda.errors import RlcondaError
from rlconda.machine import cards, variables
from rlconda.native import elf
from rlconda.payload import activation
from rlconda.prefixes import bytecode, installed, receipts
from rlconda.prefixes.drift import Drift, State
from rlconda.stacks import lockfile, manifest, selection

Status = Literal["passed", "failed", "skipped"]

_ENDING_SECONDS = 15
_TIME_LIMIT = 1200
# TensorFlow warns that compiling its PTX can take half an hour or more.
_TIME_LIMIT_WITH_PTX = 7200
_COMPILING = ", perhaps because the driver is still compiling PTX for this card"
# They choose JAX's backends, precision and compiler, which the checks must have as they expect.
_OVERRIDES = ("JAX_", "XLA_", "TF_XLA_")
_PR_SET_PDEATHSIG = 1


@dataclass(frozen=True)
class Check:
    name: str
    status: Status
    detail: str


@dataclass
class Report:
    prefix: Path
    environment: str = ""
    checks: list[Check] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    # Where the environment could not even be examined, what to do about that.
    hint: str | None = None

    @property
    def failed(self) -> list[Check]:
        return [check for check in self.checks if check.status == "failed"]

    @property
    def ok(self) -> bool:
        return not self.failed

    def as_json(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "environment": self.environment,
            "prefix": str(self.prefix),
            "checks": [asdict(check) for check in self.checks],
            "findings": [finding.as_json() for finding in self.findings],
            "notices": self.notices,
        }

    def error(self) -> RlcondaError:
        names = [check.name for check in self.failed]
        hint = f"rlconda doctor {shlex.quote(str(self.prefix))}"
        if {"packages", "files"} & set(names):
            hint = manifest.repair_hint(self.prefix)
            if not installed.is_ours(self.prefix):
                hint = "install it again with the tool that made it, such as `pixi reinstall`"
        hint = self.hint if self.hint and installed.is_ours(self.prefix) else hint
        return RlcondaError(f"{self.environment or self.prefix} failed: {', '.join(names)}", hint)


def _drift_check(name: str, drifts: list[Drift], fine: str) -> Check:
    if not drifts:
        return Check(name, "passed", fine)
    return Check(name, "failed", "; ".join(map(str, drifts)))


def _static_checks(report: Report) -> Iterator[Check]:
    state = State(report.prefix, lockfile.read_installed(report.prefix))
    extras = f"; also installed: {units.some(state.extras())}" if state.extras() else ""
    matching = f"{len(state.lock.packages)} packages match the lock{extras}"
    yield _drift_check("packages", state.versions(), matching)
    count, drifts = state.files()
    yield _drift_check("files", drifts, f"{count} files match their recorded hashes")
    report.notices += map(str, state.overlaps())

    environ = activation.activated(report.prefix, os.environ)
    report.findings += static_findings(report.prefix, environ=environ)
    # Open files would make us a user of the prefix, and on NFS keep a rollback from deleting it.
    elf.release()
    errors = [finding.cause for finding in report.findings if finding.severity == "error"]
    if errors:
        yield Check("abi", "failed", " ".join(errors[:3]))
    else:
        warned = f"; doctor has {len(report.findings)} warning(s)" if report.findings else ""
        yield Check("abi", "passed", f"libraries and requirements fit together{warned}")


def _own_variables(report: Report) -> dict[str, str]:
    """The user's variables, less those that would keep the checks from judging the environment."""
    environ = variables.users_own(os.environ)
    usual = {each["name"]: each["value"] for each in manifest.read(report.prefix)["variables"]}
    aside = {name: environ.pop(name) for name in sorted(environ) if name.startswith(_OVERRIDES)}
    if named := [name for name, value in aside.items() if value != usual.get(name)]:
        report.notices.append(
            f"the checks ran without your {', '.join(named)}, which `rlconda run` passes on"
        )
    # This run leaves the bytecode that makes every later import fast.
    environ.pop("PYTHONDONTWRITEBYTECODE", None)
    return environ


class _Workload:
    """The checks that run inside the environment, in one child process."""

    def __init__(self, report: Report, scratch: Path, ending: contextlib.ExitStack) -> None:
        prefix, self._limit, self._card = report.prefix, _TIME_LIMIT, ""
        self._results, self._log = scratch / "results", scratch / "log"
        self._results.touch()
        script = prefix / manifest.SHARE / "workloads/run_checks.py"
        command: list[str | Path] = [prefix / manifest.RUNNER, "--", prefix / "bin/python"]
        command += [script, self._results]
        environ = _own_variables(report) | {"TMPDIR": str(scratch)}
        if build := selection.installed_cuda_build(prefix):
            access = cards.find(build, activation.activated(prefix, environ))
            report.notices += access.notices
            # A full card too: running out of memory would say nothing about the environment.
            hindered = access.obstacle or len(access.usable) < len(access.visible)
            environ |= {**access.variables, **(cards.exposing(access.usable) if hindered else {})}
            if access.obstacle:
                command.append(access.reason)
            else:
                self._card = f", on GPU {access.usable[0].number} ({access.usable[0].card.name})"
            if any(each.ptx for each in access.usable):
                self._limit = _TIME_LIMIT_WITH_PTX
        # It must end before a rollback: its next import would make the prefix's folders again.
        with self._log.open("wb") as log, interrupts.deferred():
            self.child = subprocess.Popen(
                command,
                env=environ,
                cwd=scratch,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                # If we are killed, it must not linger as a job that runs from the prefix.
                preexec_fn=partial(ctypes.CDLL(None).prctl, _PR_SET_PDEATHSIG, int(signal.SIGKILL)),
            )
            ending.callback(self.child.wait)
            ending.callback(self.child.kill)
        bytecode.compile_ahead(prefix, self.child.pid)
        self.evidence = ""

    def _lines(self) -> Iterator[str]:
        with self._results.open() as results:
            for _ in range(self._limit * 5):
                try:
                    self.child.wait(0.2)
                    yield from results
                    return
                except subprocess.TimeoutExpired:
                    yield from results.readlines()

    def _let_helpers_end(self) -> None:
        """Killed now, it would not stop them, and Ray's hold on to the prefix for a minute."""
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            lists = Path(f"/proc/{self.child.pid}/task").glob("*/children")
            if any(each.read_bytes() for each in lists):
                self.child.wait(_ENDING_SECONDS)

    def checks(self) -> Iterator[Check]:
        running = "imports"
        for line in self._lines():
            entry = json.loads(line)
            if entry["status"] == "done":
                self._let_helpers_end()
                return
            running = entry["name"]
            if entry["status"] != "running":
                self.evidence += entry["log"]
                where = self._card if (running, entry["status"]) == ("gpu", "passed") else ""
                yield Check(running, entry["status"], entry["detail"] + where)
        code, log = self.child.poll(), self._log.read_text(errors="replace")
        if code is None:
            ending = f"did not finish in {self._limit} s"
            ending += _COMPILING if self._limit == _TIME_LIMIT_WITH_PTX else ""
        elif code < 0:
            ending = f"was killed by a signal ({signal.strsignal(-code)})"
        else:
            ending = f"exited with {code}"
        self.evidence += f"{log[-100_000:]}\n{signal.strsignal(-code) if code and code < 0 else ''}"
        last = masking.clipped("".join(log.strip().splitlines()[-1:]), 300)
        yield Check(running, "failed", f"Python {ending}: {last}".rstrip(": "))


def _checks(report: Report, quick: bool) -> Iterator[Check]:
    if quick:
        yield from _static_checks(report)
        return
    with (
        tempfile.TemporaryDirectory(prefix="rlconda-", ignore_cleanup_errors=True) as scratch,
        contextlib.ExitStack() as ending,
    ):
        try:
            workload = _Workload(report, Path(scratch), ending)
        except OSError as error:
            yield from _static_checks(report)
            yield Check("imports", "failed", f"{error.filename}: {error.strerror}")
            return
        # Meanwhile, since the imports keep only one core busy.
        yield from _static_checks(report)
        yield from workload.checks()
    if workload.evidence:
        known = {finding.kind for finding in report.findings}
        explained = explain(workload.evidence, manifest.read(report.prefix)["held"])
        report.findings += [finding for finding in explained if finding.kind not in known]


def verify(
    prefix: Path, quick: bool = False, on_check: Callable[[Check], None] = lambda _: None
) -> Report:
    """With `quick`, nothing of the stack is run."""
    report = Report(prefix)

    def add(check: Check) -> None:
        report.checks.append(check)
        on_check(check)

    try:
        report.environment = manifest.read(prefix)["environment"]
        lockfile.read_installed(prefix)
        if installed.is_ours(prefix):
            receipts.require_unmoved(receipts.read(prefix), prefix)
    except RlcondaError as error:
        report.hint = error.hint
        add(Check("files", "failed", error.message))
        return report
    for check in _checks(report, quick):
        add(check)
    return report
