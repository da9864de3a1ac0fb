"""Runs a stack's after-install steps. On other routes, an import starts the same hook."""

import subprocess
from pathlib import Path

from rlconda.errors import RlcondaError
from rlconda.payload.stack_package import StackPackage
from rlconda.stacks import manifest


class StepFailed(RlcondaError):
    pass


def run(stack: StackPackage, prefix: Path) -> None:
    """In the prefix and not its staging folder, since what a step makes may hold paths."""
    if not stack.manifest.get("steps"):
        return
    command: list[str | Path] = [
        prefix / "bin/python",
        "-I",
        prefix / manifest.SHARE / "hooks/steps.py",
    ]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, errors="replace", check=False)
    if done.returncode:
        raise StepFailed(
            done.stdout.strip() or f"an after-install step ended with status {done.returncode}",
            "mend the cause, or the script in the stack's shims folder, and run this again",
        )
