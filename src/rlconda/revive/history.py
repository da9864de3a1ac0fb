"""When a repository's code was last changed."""

import os
import re
import subprocess
from collections.abc import Sequence
from datetime import date, datetime, timezone
from pathlib import Path

from rlconda.errors import UsageError

_CODE = (
    *("*.py", "*.pyx", "*.ipynb", "*.c", "*.cc", "*.cpp", "*.cu", "*.h", "*.gin"),
    *("*requirement*.txt", "*requirement*.in", "*env*.yml", "*env*.yaml", "*conda*.yml"),
    *("*conda*.yaml", "*pyproject.toml", "*setup.cfg", "*Pipfile*", "*poetry.lock", "*uv.lock"),
)
# They hold Python files and requirements too, but not the project's.
_NOT_CODE = (".*/**", "doc/**", "docs/**", "ci/**", "**/*doc*requirement*", "**/*requirement*doc*")
_ASK = "give the day on which the code last worked, such as --date 2019-06-30"


def parse(text: str) -> str:
    """A day, or the last day of a month or a year."""
    match = re.fullmatch(
        r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?(?:[T ][\d:.]+\S*)?", text.strip()
    )
    try:
        if not match:
            raise ValueError
        year, month = int(match[1]), int(match[2] or 12)
        day = date(year, month, int(match[3] or 1))
        if not match[3]:
            day = date.fromordinal(date(year + month // 12, month % 12 + 1, 1).toordinal() - 1)
    except ValueError:
        raise UsageError(f"{text!r} is not a date", _ASK) from None
    return min(day, date.today()).isoformat()


def _git(folder: Path, *words: str) -> str:
    # Inside one of git's hooks, these point at another repository.
    environ = {k: v for k, v in os.environ.items() if k not in ("GIT_DIR", "GIT_WORK_TREE")}
    try:
        done = subprocess.run(
            ["git", *words], cwd=folder, env=environ, capture_output=True, errors="replace"
        )
    except FileNotFoundError:
        raise UsageError(f"git is not installed, so {folder} has no known date", _ASK) from None
    if "dubious ownership" in done.stderr:
        raise UsageError(f"git does not read {folder}, which another user owns", _ASK)
    return "" if done.returncode else done.stdout.strip()


def days_between(earlier: str, later: str) -> int:
    return (date.fromisoformat(later) - date.fromisoformat(earlier)).days


def last_change(folder: Path, patterns: Sequence[str]) -> tuple[str, str] | None:
    """The day and the commit. `rev-list` starts none of the programs that a repository names."""
    found = _git(folder, "rev-list", "-1", "--timestamp", "HEAD", "--", *patterns).split()
    if not found:
        return None
    return datetime.fromtimestamp(int(found[0]), timezone.utc).date().isoformat(), found[1]


def find(folder: Path) -> tuple[str, str]:
    """The repository's date, and how it is known."""
    patterns = [f":(icase){each}" for each in _CODE]
    found = last_change(folder, patterns + [f":(exclude,glob,icase){each}" for each in _NOT_CODE])
    if not found:
        raise UsageError(f"{folder} has no git history of its code", _ASK)
    day, commit = found
    shallow = _git(folder, "rev-parse", "--is-shallow-repository") == "true"
    if shallow and not _git(folder, "rev-parse", "-q", "--verify", f"{commit}^"):
        return day, f"this shallow clone begins at {commit[:7]}; the code may be older"
    return day, f"commit {commit[:7]} last changed code or dependencies"
