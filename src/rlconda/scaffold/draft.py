"""The one reader of users' dependency files, whatever their form."""

import contextlib
import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from packaging.utils import canonicalize_name

from rlconda.base import paths, schema, textfile
from rlconda.errors import RlcondaError, UsageError
from rlconda.scaffold import conda_entries, pip_entries, pipfile, their_locks
from rlconda.scaffold.contents import Draft
from rlconda.sources import redact
from rlconda.stacks import buildfiles, specs
from rlconda.stacks.buildfiles import Declared
from rlconda.stacks.requirements import Folder, Wish, Wishes

_KNOWN_KEYS = ("name", "prefix", "channels", "dependencies", "variables", "platforms", "category")
_ENVIRONMENT = re.compile(r"^\s{0,8}dependencies *:", re.M)
_BUILD_FILES = (".toml", ".py", ".cfg")
# Where `find` looks, best first. A file for conda or pip holds the versions that were really used.
_USUAL = (
    *("environment.y*ml", "*env*.y*ml", "conda*.y*ml", "requirements.txt", *buildfiles.NAMES),
    *("requirements.in", "requirements/requirements.txt", "requirements/base.txt"),
    *("[Rr]equirement*.txt", "*/environment.y*ml", pipfile.NAME, "[Rr]equir*.txt"),
)


def _read_environment(draft: Draft, text: str, file: Path) -> None:
    # Editors indent with tabs, and web pages with no-break spaces; YAML takes neither.
    text = text.replace("\xa0", " ").expandtabs(4)
    root, draft.wishes.base = schema.parse(text, file), file.parent
    for key in root.data:
        if key not in _KNOWN_KEYS:
            draft.left_out[f"{key}:"] = "conda does not read this key either"
    if not root.items("dependencies"):
        raise root.error("dependencies", "missing")
    if len(root.items("dependencies")) > specs.MOST_ENTRIES:
        raise root.error("dependencies", f"more than {specs.MOST_ENTRIES} entries")
    comments, lines = specs.comments(text), {}
    for index, entry in enumerate(root.items("dependencies")):
        if isinstance(entry, str):
            lines[entry] = redact(comments.get(entry, ""))
            continue
        table = schema.Table(entry, file, f"dependencies[{index}]")
        for key in table.data:
            if key in ("sel(linux)", "sel(unix)"):
                lines[table.text(key)] = ""
            elif key.startswith("sel("):
                draft.left_out[table.text(key)] = "for another system"
            else:
                for line in table.only("pip").texts("pip"):
                    commented = f"{line}  # {comments.get(line, '')}"
                    draft.wishes.read_line(commented, str(file), file.parent)
    lines.pop("", None)
    conda_entries.add(draft, lines, list(root.texts("channels")), file)
    for name, value in root.mapping("variables").items():
        if name == "LD_LIBRARY_PATH":
            draft.left_out[name] = "set for a whole shell, it breaks the host's programs"
        elif re.search("(?i)key|token|secret|passw", name) or redact(value) != value:
            draft.left_out[name] = "it may be a secret, and a stack's files travel in exports"
        else:
            draft.variables[name] = value.replace("${CONDA_PREFIX}", "$CONDA_PREFIX").replace(
                "$CONDA_PREFIX", "{prefix}"
            )


def _take(draft: Draft, wishes: Wishes, into: list[Wish]) -> None:
    into += wishes.requirements
    draft.wishes.folders += wishes.folders
    draft.wishes.constraints += wishes.constraints
    draft.wishes.unlockable += wishes.unlockable
    draft.wishes.notices += wishes.notices


def _read_project(draft: Draft, file: Path, extras: Sequence[str], groups: Sequence[str]) -> None:
    declared = buildfiles.read(file)
    if not (declared.name or declared.lines or declared.groups or declared.file.suffix == ".py"):
        return
    whole, own = declared.wishes(extras, groups), declared.wishes(extras)
    why = declared.no_package
    if file.name not in buildfiles.NAMES or not buildfiles.is_project(file.parent):
        why = "pip installs only a folder with a pyproject.toml or setup.py"
    if why:
        draft.notices.append(f"the project's own code is not installed: {why}")
        draft.pythons.append(declared.python)
    else:
        # The folder brings its own requirements, so only those of the groups are listed.
        whole.requirements = [each for each in whole.requirements if each not in own.requirements]
        whole.unlockable = [each for each in whole.unlockable if each not in own.unlockable]
        whole.folders.insert(0, Folder(paths.real(file.parent), tuple(extras)))
    _take(draft, whole, draft.wishes.requirements)
    overrides = Wishes(file.parent)
    for line in declared.overrides:
        overrides.read_line(line, str(file), file.parent)
    draft.overrides += overrides.requirements
    _tell_of_the_rest(draft, declared, bool(extras), bool(groups))


def _tell_of_the_rest(draft: Draft, declared: Declared, extras: bool, groups: bool) -> None:
    if declared.extras and not extras:
        draft.left_out[f"the extras {', '.join(declared.extras)}"] = "`init --extra` takes one"
    if (filled := [name for name, lines in declared.groups.items() if lines]) and not groups:
        draft.left_out[f"the groups {', '.join(filled)}"] = "`init --group` takes one"
    _tell_of_locks(draft, declared.file)


def _tell_of_locks(draft: Draft, file: Path) -> None:
    for lock in their_locks.beside(file):
        why = "not read; to hold its versions, export it as a requirements file and name that"
        draft.left_out[lock.name] = why


def _moved(folder: Folder, base: Path) -> Folder | None:
    """A freeze names a folder by its path on the writer's machine, whose end may lie below ours."""
    parts, here = folder.path.parts[1:], paths.real(base)
    places = [here.joinpath(*parts[start:]) for start in range(len(parts) - 1)]
    places += [here / folder.path.name] + [here] * (folder.path.name == here.name)
    found = next(filter(buildfiles.is_project, places), None)
    return Folder(found, folder.extras) if found else None


def _read_folders(draft: Draft) -> None:
    """Fill `implied`, and keep only the folders that can be installed."""
    kept: dict[Path, Folder] = {}
    seen, names = set(), set()
    for folder in draft.wishes.folders:  # It grows, where a project requires another folder.
        if folder in seen:
            continue
        seen.add(folder)
        if not os.path.exists(folder.path):
            if moved := _moved(folder, draft.wishes.base):
                draft.notices.append(f"{moved} in place of {folder}, which does not exist here")
                draft.wishes.folders.append(moved)
            else:
                draft.left_out[f"-e {folder.path.name}"] = "its folder does not exist here"
            continue
        try:
            declared = buildfiles.read(folder.path)
        except UsageError as error:
            draft.left_out[f"-e {folder}"] = error.message
            continue
        wishes = declared.wishes(folder.extras)
        wishes.constraints = []
        _take(draft, wishes, draft.implied)
        draft.pythons.append(declared.python)
        names.add(canonicalize_name(declared.name))
        earlier = kept.get(folder.path, folder).extras
        kept[folder.path] = Folder(folder.path, tuple(dict.fromkeys(earlier + folder.extras)))
    draft.wishes.folders = list(kept.values())
    draft.implied = [wish for wish in draft.implied if wish.name not in names]
    for wish in [wish for wish in draft.wishes.requirements if wish.name in names]:
        draft.depart(wish, None, "its own folder is installed")


def _read_one(draft: Draft, file: Path) -> None:
    text, suffix = textfile.read_text(file), file.suffix.lower()
    if suffix == ".lock" or re.search(r"^(@EXPLICIT|package:)", text, re.M):
        hint = "write one with `conda env export --from-history` or `pip freeze`"
        if beside := their_locks.NAMES.get(file.name):
            hint = f"name the {beside} beside it"
        raise UsageError(f"{file} is neither an environment.yml nor a requirements.txt", hint)
    if suffix in (".yml", ".yaml") or _ENVIRONMENT.search(text):
        _read_environment(draft, text, file)
    elif "conda create --name <env> --file" in text[:300]:
        listed = (line.strip() for line in text.splitlines())
        lines = {line: "" for line in listed if line[:1] not in ("", "#")}
        conda_entries.add(draft, lines, [], file)
    else:
        draft.wishes.read_file(file, text=text)


def read(
    *files: Path,
    extras: Sequence[str] = (),
    groups: Sequence[str] = (),
    base: Path | None = None,
    follow: bool = True,
) -> Draft:
    """The files as one list. `follow` also reads the build files of the folders that they name.

    A requirements file's `-e` paths start from `base`, else from its own folder.
    """
    draft = Draft(Wishes(Path()), list(files))
    if (extras or groups) and not any(file.suffix.lower() in _BUILD_FILES for file in files):
        problem = "--extra and --group apply to a pyproject.toml, setup.py or setup.cfg"
        raise UsageError(problem, "name one with --from, or leave them out")
    for file in files:
        draft.wishes.base = base or file.parent
        if file.suffix.lower() in _BUILD_FILES:
            _read_project(draft, file, extras, groups)
        elif file.name == pipfile.NAME:
            pipfile.read(draft, file)
            _tell_of_locks(draft, file)
        else:
            _read_one(draft, file)
        pip_entries.recover(draft)
    if follow:
        _read_folders(draft)
        pip_entries.recover(draft)
    pip_entries.mend(draft)
    draft.notices += dict.fromkeys(draft.wishes.notices)
    return draft


def require_some(draft: Draft) -> None:
    if draft.files and not (
        draft.conda or draft.everything or draft.wishes.folders or draft.left_out
    ):
        file = draft.files[0]
        hint = f"list some in {shlex.quote(str(file))}, or leave --from out for an empty stack"
        raise UsageError(f"{file} names no package", hint)


def _lists_packages(file: Path) -> bool:
    with contextlib.suppress(RlcondaError):
        if file.suffix in _BUILD_FILES:
            declared = buildfiles.read(file)
            return declared.file == file and bool(declared.name or declared.lines)
        plain = file.suffix in (".txt", ".in") or file.name == pipfile.NAME
        return plain or bool(_ENVIRONMENT.search(textfile.read_text(file)))
    # The reader will say what is wrong with it.
    return file.suffix in _BUILD_FILES


def find(folder: Path) -> list[Path]:
    """The dependency files of a project's folder, best first."""
    found = (file for pattern in _USUAL for file in sorted(folder.glob(pattern)) if file.is_file())
    return list(filter(_lists_packages, dict.fromkeys(found)))
