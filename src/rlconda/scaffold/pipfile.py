"""Pipenv's file, whose entries are Poetry's but for the names of some keys."""

from pathlib import Path
from typing import Any

from rlconda.errors import UsageError
from rlconda.scaffold.contents import Draft
from rlconda.stacks.buildfiles import poetry, pyproject
from rlconda.stacks.buildfiles.declared import with_marker

NAME = "Pipfile"
_KEYS = {"ref": "rev", "file": "url"}
_MARKERS = ("sys_platform", "os_name", "platform_system", "platform_machine", "python_version")


def _line(name: str, stated: Any) -> str:
    stated = {"version": stated} if isinstance(stated, str) else stated
    line = poetry.line(name, {_KEYS.get(key, key): value for key, value in stated.items()})
    for key in (key for key in _MARKERS if key in stated):
        line = with_marker(line, f"{key} {stated[key]}")
    return line


def read(draft: Draft, file: Path) -> None:
    root = pyproject.load(file)
    try:
        lines = [_line(*entry) for entry in root.get("packages", {}).items()]
        requires = root.get("requires", {})
        if python := requires.get("python_version") or requires.get("python_full_version"):
            draft.pythons.append(poetry.specifier(".".join(str(python).split(".")[:2]) + ".*"))
    except (AttributeError, TypeError, ValueError) as error:
        hint = 'write entries as pipenv does, such as gym = "==0.21.0"'
        raise UsageError(f"{file} is not a valid Pipfile: {error}", hint) from None
    for line in lines:
        draft.wishes.read_line(line, str(file), file.parent)
    if root.get("dev-packages"):
        draft.left_out["[dev-packages]"] = "`rlconda add .` takes those that you need"
