"""Runs the user's command in a revived project, or else imports what its code imports."""

import os
import re
import tempfile
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from rlconda.base import masking, progress
from rlconda.diagnose import attempts, doctor, providers
from rlconda.revive.failure import Failure
from rlconda.revive.planning import Planner
from rlconda.stacks import manifest

_IMPORT_SECONDS = 600
# A program exits with 0 although its workers, or the programs that it started, have died;
# or it catches every error, and prints it as its last words.
_WORKER_DIED = re.compile(
    r"(?m)^(Exception in thread .*|Process \S+):\r?\nTraceback \(most"
    r"|^Traceback \(most.*\n  File .*, in (<module>|_run_module_as_main)\r?$"
    r"|^No module named '[\w.]+'\s*\Z"
)
_RAISED = re.compile(r"(?m)^ +File .*\n(?: {4}.*\n){0,4}([\w.]+(?:Error|Exception)\b.{0,60}).*\n?")
_REPEATS = 3


def _echo(text: str) -> None:
    # First, since the margin would hide a key of several lines from the mask.
    progress.note(textwrap.indent(masking.mask(text).rstrip("\n"), "  | ", lambda _: True))


def _run(
    command: Sequence[str], prefix: Path, project: Path, cwd: Path, seconds: float | None
) -> tuple[int | None, str]:
    environ = {**os.environ, "RLCONDA_PROJECT": str(project), "PYTHONUNBUFFERED": "1"}
    return attempts.run(
        [str(prefix / manifest.RUNNER), "--", *command], environ, cwd, seconds, _echo
    )


def _failure(status: int | None, output: str, prefix: Path, planner: Planner) -> Failure:
    inventory = doctor.open_environment(str(prefix), os.environ)
    attempt = attempts.judge(status or 1, output, inventory, planner.sources)
    return Failure(replace(attempt, status=status), inventory, planner)


def of_imports(prefix: Path, planner: Planner, skipped: Sequence[str] = ()) -> Failure | None:
    """No code of the repository runs: these are the modules that it takes from elsewhere."""
    lines = [
        f"from {module} import {', '.join(sorted(names))}" if names else f"import {module}"
        for module, names in planner.reach.outside.items()
        if module not in skipped
    ]
    # A framework's libraries must be loaded before those of its extensions.
    lines.sort(key=lambda line: providers.label(line.split()[1]) not in ("tensorflow", "torch"))
    with tempfile.TemporaryDirectory(prefix="rlconda-") as scratch:
        script = Path(scratch, "imports_of_the_code.py")
        script.write_text("\n".join([*lines, ""]), encoding="utf-8")
        project = planner.reach.tree.folder
        status, output = _run(
            ["python", str(script)], prefix, project, Path(scratch), _IMPORT_SECONDS
        )
    return None if status == 0 else _failure(status, output, prefix, planner)


def _keeps_failing(output: str) -> int | None:
    """Where its last traceback ends, if that keeps coming, as when a trial is restarted."""
    raised = [*_RAISED.finditer(output)]
    ends = [each.end() for each in raised if each[1] == raised[-1][1]]
    if len(ends) < _REPEATS:
        return None
    # Otherwise it has got over the trouble.
    longest = max(later - earlier for earlier, later in pairwise(ends))
    return ends[-1] if len(output) - ends[-1] <= longest else None


def of_command(
    command: Sequence[str], seconds: float | None, prefix: Path, planner: Planner
) -> tuple[bool, Failure | None]:
    """Whether it was still running when its time was up, and its failure if it failed."""
    folder = planner.reach.tree.folder
    status, output = _run(command, prefix, folder, folder, seconds)
    lines = output.splitlines(keepends=True)
    died = _WORKER_DIED.search("".join(lines[-200:]))
    if status is not None:
        return False, _failure(status, output, prefix, planner) if status or died else None
    # A program whose worker has died may wait for it for ever.
    if (end := _keeps_failing(output)) or "Traceback (most recent" in "".join(lines[-60:]):
        failure = _failure(status, output[:end], prefix, planner)
        # A library may log an error that it has handled, as visdom does without its server.
        if died or failure.own_files:
            return True, failure
    # On a slow disk it may not have come past its imports.
    return True, None if output.count("\n") > 200 else of_imports(prefix, planner)
