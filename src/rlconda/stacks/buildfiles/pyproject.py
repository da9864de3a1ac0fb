"""pyproject.toml: the standard tables, and those of Poetry, setuptools, Hatch, PDM, Flit and uv."""

import re
import sys
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from rlconda.base import textfile, units
from rlconda.errors import UsageError
from rlconda.stacks.buildfiles import poetry, setuptools
from rlconda.stacks.buildfiles.declared import Declared, Unreadable, with_marker

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_NO_CODE = re.compile(
    r"_|(ci|bin|docs?|documentation|(unit_?)?tests?|examples?|scripts|tools|utils?|python|build"
    r"|dist|v?env|requirements|tasks|benchmarks?|conftest|noxfile|manage)$"
)
_KINDS: dict[type, str] = {dict: "a table", list: "a list", str: "text"}


def load(file: Path) -> dict[str, Any]:
    text = textfile.read_text(file).replace("\xa0", " ")
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        problem = "a Markdown fence is left over" if text.startswith("```") else error
        raise UsageError(f"{file} is not valid TOML: {problem}", f"edit {file}") from None


def _at(document: dict[str, Any], path: str, kind: type) -> Any:
    value: Any = document
    for key in path.split("."):
        if not isinstance(value, dict):
            raise ValueError(f"what holds `{key}` must be a table")
        if key not in value:
            return kind()
        value = value[key]
    if not isinstance(value, kind):
        raise ValueError(f"`{path}` must be {_KINDS[kind]}")
    return value


def _texts(value: Any, what: str) -> list[str]:
    if not (isinstance(value, list) and all(isinstance(each, str) for each in value)):
        raise ValueError(f"`{what}` must be a list of requirements in quotes")
    return list(value)


def _groups(table: dict[str, Any]) -> dict[str, list[str]]:
    stated: dict[str, Any] = {canonicalize_name(name): each for name, each in table.items()}
    groups = {}
    for name in stated:
        queue, lines = [name], []
        for group in queue:
            if not isinstance(stated.get(group), list):
                raise ValueError(f"the dependency group `{group}` must be a list")
            for entry in stated[group]:
                if not isinstance(entry, dict):
                    lines.append(entry)
                elif (included := canonicalize_name(entry["include-group"])) not in queue:
                    queue.append(included)
        groups[name] = _texts(lines, f"dependency-groups.{name}")
    return groups


def _dynamic(document: dict[str, Any], folder: Path) -> dict[str, list[str]]:
    """The lists that a build backend takes from requirements files, by extra."""
    files: dict[str, Any] = {}
    for path, key in (
        ("tool.setuptools.dynamic", "file"),
        ("tool.hatch.metadata.hooks.requirements_txt", "files"),
    ):
        table = _at(document, path, dict)
        if key in (main := table.get("dependencies", table)):
            files[""] = main[key]
        for extra, each in table.get("optional-dependencies", {}).items():
            files[extra] = each[key] if isinstance(each, dict) else each
    return {
        extra: setuptools.listed_in(folder, [names] if isinstance(names, str) else names)
        for extra, names in files.items()
    }


def _from_sources(line: str, sources: dict[str, Any]) -> str:
    """uv and Poetry keep a dependency's repository or folder apart from its name."""
    stated = re.match(r"\s*([\w.-]+)\s*(\[[^\]]*\])?[^;@]*(?:;(.*))?$", line)
    source = stated and sources.get(canonicalize_name(stated[1]))
    if not (stated and isinstance(source, dict) and source.keys() & {"git", "path", "url"}):
        return line
    extras = {"extras": re.findall(r"[\w.-]+", stated[2] or "")}
    found = poetry.line(stated[1], source | extras)
    return found if "path" in source else with_marker(found, stated[3] or "")


def _ambiguity(folder: Path) -> str:
    """setuptools finds the code by itself only where there is one package, or one module."""
    entries = [e for e in folder.iterdir() if e.stem.isidentifier() and not _NO_CODE.match(e.stem)]
    found = [e for e in entries if e.is_dir()] or [e for e in entries if e.suffix == ".py"]
    names = units.some(sorted(each.name for each in found))
    return f"its pyproject.toml does not say which of {names} to install" if found[1:] else ""


def _no_package(document: dict[str, Any], folder: Path, name: str) -> str:
    tool, project = _at(document, "tool", dict), _at(document, "project", dict)
    own = _at(document, "tool.poetry", dict)
    if own.get("package-mode") is False or tool.get("uv", {}).get("package") is False:
        return "its pyproject.toml says that it is no package"
    readme = project.get("readme", own.get("readme"))
    if isinstance(readme, str) and not (folder / readme).exists():
        return f"its build reads {readme}, which is not there"
    if (folder / "setup.py").is_file() or (not project and not own):
        return ""
    backend = _at(document, "build-system.build-backend", str)
    if not (project or backend):
        return "its pyproject.toml names no build backend"
    if not re.match(r"$|setuptools|poetry|hatchling|flit", backend):
        return ""
    told = own.get("packages") or tool.get("hatch", {}).get("build")
    told = told or tool.get("flit", {}).get("module") or (folder / "setup.cfg").is_file()
    if told or tool.get("setuptools", {}).keys() & {"packages", "py-modules", "package-dir"}:
        return ""
    if not backend or backend.startswith("setuptools"):
        return "" if (folder / "src").is_dir() else _ambiguity(folder)
    # The others look for the code under the project's name.
    module = canonicalize_name(name).replace("-", "_")
    found = {each.stem.lower() for each in (*folder.glob("*"), *folder.glob("src/*"))}
    return "" if module in found else f"it has no package named {module}"


def _read(document: dict[str, Any], file: Path, declared: Declared, scripted: bool) -> None:
    project, dynamic = _at(document, "project", dict), _at(document, "project.dynamic", list)
    declared.name = _at(document, "project.name", str) or declared.name
    declared.version = _at(document, "project.version", str) or declared.version
    declared.python = _at(document, "project.requires-python", str) or declared.python
    declared.build_requires += _texts(_at(document, "build-system.requires", list), "requires")
    stated = _dynamic(document, file.parent) | _at(document, "project.optional-dependencies", dict)
    if "dependencies" in project:
        stated[""] = project["dependencies"]
    if flit := _at(document, "tool.flit.metadata", dict):
        declared.name = flit.get("dist-name", flit.get("module", ""))
        declared.python = flit.get("requires-python", "")
        stated |= {"": flit.get("requires", [])} | flit.get("requires-extra", {})
    if "" in stated:
        declared.file = file
    for extra, lines in stated.items():
        declared.lines.pop(canonicalize_name(extra), None)
        declared.add(extra, _texts(lines, extra or "dependencies"))
    declared.groups = _groups(
        _at(document, "tool.pdm.dev-dependencies", dict) | _at(document, "dependency-groups", dict)
    )
    if lines := _texts(_at(document, "tool.uv.dev-dependencies", list), "dev-dependencies"):
        declared.groups.setdefault("dev", []).extend(lines)
    sources = _at(document, "tool.uv.sources", dict)
    if tool := _at(document, "tool.poetry", dict):
        main = "" not in stated and "dependencies" in tool
        poetry.read(tool, declared, main)
        declared.file = file if main else declared.file
        sources = sources if main else tool.get("dependencies", {}) | sources
    elif "dependencies" in dynamic and "" not in stated and not scripted:
        raise Unreadable(str(file), "its build backend computes `dependencies`")
    sources = {canonicalize_name(name): each for name, each in sources.items()}
    for lines in (*declared.lines.values(), *declared.groups.values()):
        lines[:] = (_from_sources(line, sources) for line in lines)
    for key in ("constraint", "override"):
        lines = _texts(_at(document, f"tool.uv.{key}-dependencies", list), f"{key}-dependencies")
        getattr(declared, f"{key}s").extend(lines)
    for path in ("tool.poetry.scripts", "tool.flit.scripts", "project.scripts"):
        declared.add_programs(f"{name}={to}" for name, to in _at(document, path, dict).items())
    declared.no_package = declared.no_package or _no_package(document, file.parent, declared.name)


def is_whole(document: dict[str, Any]) -> bool:
    """Whether it leaves no requirement to a setup.py or setup.cfg."""
    project, tool = document.get("project"), document.get("tool")
    if isinstance(project, dict):
        left = str(project.get("dynamic"))
        return "dependencies" in project and "optional-dependencies" not in left
    own = tool.get("poetry") if isinstance(tool, dict) else None
    return isinstance(own, dict) and "dependencies" in own


def read(document: dict[str, Any], file: Path, declared: Declared, scripted: bool) -> None:
    """`scripted` says that a setup.py or setup.cfg has been read into `declared`."""
    try:
        _read(document, file, declared, scripted)
    except ValueError as error:
        raise UsageError(f"{file}: {error}", f"edit {file}") from None
    except (TypeError, KeyError, AttributeError):
        problem = "a table of dependencies does not have the form that its tool documents"
        raise UsageError(f"{file}: {problem}", f"edit {file}") from None
