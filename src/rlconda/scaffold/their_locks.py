"""The versions that Poetry, uv, PDM or Pipenv locked beside its file: those that were used."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from rlconda.base import textfile, units
from rlconda.errors import UsageError
from rlconda.scaffold.contents import Draft
from rlconda.stacks.buildfiles import pyproject

# Each with the file that it locks.
NAMES = dict.fromkeys(("uv.lock", "poetry.lock", "pdm.lock"), "pyproject.toml")
NAMES["Pipfile.lock"] = "Pipfile"


def beside(file: Path) -> list[Path]:
    names = (name for name, of in NAMES.items() if (of == "Pipfile") == (file.name == "Pipfile"))
    return [lock for lock in map(file.with_name, names) if lock.is_file()]


def _entries(lock: Path) -> Any:
    if NAMES[lock.name] != "Pipfile":
        return pyproject.load(lock).get("package")
    try:
        held = json.loads(textfile.read_text(lock))["default"].items()
        return [{**e, "name": n, "version": e.get("version", "").lstrip("=")} for n, e in held]
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError):
        raise UsageError(f"{lock} is not a lock of Pipenv's", "run `pipenv lock`") from None


def _release(entry: Any) -> tuple[str, Version] | None:
    """None for a folder or a commit, whose version says nothing about the index's releases."""
    try:
        source = entry.get("source", {"registry": ""})
        on_index = "registry" in source or source.get("type") == "legacy"
        if on_index and not entry.keys() & {"git", "path", "url"}:
            return canonicalize_name(entry["name"]), Version(Version(entry["version"]).public)
    except (AttributeError, KeyError, TypeError, InvalidVersion):
        pass
    return None


def take(draft: Draft) -> None:
    """Fill `preferred`. Of releases that are locked for several Pythons, the highest counts."""
    locked = (file for file in draft.files if file.suffix == ".toml" or file.name == "Pipfile")
    found = [lock for file in locked for lock in beside(file)]
    for lock in found[:1]:
        try:
            entries = _entries(lock)
        except UsageError as error:
            draft.left_out[lock.name] = error.message
            continue
        releases = filter(None, map(_release, entries if isinstance(entries, list) else ()))
        draft.preferred = {name: str(version) for name, version in sorted(releases)}
        if draft.preferred:
            draft.left_out.pop(lock.name, None)
            draft.notices.append(f"the versions of {lock} are kept wherever they fit")


def missed(draft: Draft, locked: Mapping[str, str]) -> str:
    """A notice, unless every package that both locks hold has the same version in them."""
    moved = [
        f"{name} {locked[name]} (not {version})"
        for name, version in draft.preferred.items()
        if locked.get(name, version) != version
    ]
    return f"the project's earlier lock does not fit for {units.some(moved, 20)}" if moved else ""
