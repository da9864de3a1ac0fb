"""setup.cfg and setup.py. Where both state a key, setup.py's holds."""

import configparser
import contextlib
import os
import re
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from rlconda.base import masking, textfile
from rlconda.errors import UsageError
from rlconda.stacks.buildfiles import script, values
from rlconda.stacks.buildfiles.declared import Declared, Unreadable, split


def listed_in(folder: Path, names: list[str]) -> list[str]:
    return [line for name in names for line in split(textfile.read_text(folder / name.strip()))]


def _cfg_list(text: str, folder: Path) -> list[str]:
    if text.strip().startswith("file:"):
        return listed_in(folder, text.strip().removeprefix("file:").split(","))
    # On a single line, semicolons part the entries, unless one starts a marker.
    return split(text if "\n" in text or set(text) & set("\"'") else text.replace(";", "\n"))


def read_cfg(file: Path, declared: Declared) -> None:
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        parser.read_string(textfile.read_text(file), file.name)
    except configparser.Error as error:
        problem = masking.clipped(" ".join(str(error).split()), 300)
        raise UsageError(f"{file} is not valid: {problem}", f"edit {file}") from None

    def section(name: str) -> dict[str, str]:
        return {k.replace("-", "_"): v for k, v in parser.items(name)} if name in parser else {}

    metadata, options = section("metadata"), section("options")
    declared.name = metadata.get("name", "")
    declared.version = "" if ":" in metadata.get("version", "") else metadata.get("version", "")
    declared.python = options.get("python_requires", "")
    declared.build_requires += _cfg_list(options.get("setup_requires", ""), file.parent)
    if "install_requires" in options:
        declared.file = file
        declared.add("", _cfg_list(options["install_requires"], file.parent))
    declared.add_programs(split(section("options.entry_points").get("console_scripts", "")))
    for extra, text in section("options.extras_require").items():
        declared.add(extra, _cfg_list(text, file.parent))


def _lines(value: Any, file: Path, key: str) -> list[str]:
    if isinstance(value, str):
        return split(value)
    if value is None:
        return []
    if isinstance(value, values.Unknown | values.Name | dict) or not hasattr(value, "__iter__"):
        line = f":{value.line}" if isinstance(value, values.Unknown) else ""
        raise Unreadable(f"{file}{line}", f"`{key}` is computed")
    lines = [line for each in value for line in _lines(each, file, key)]
    return sorted(lines) if isinstance(value, set) else lines


def _extras(stated: Any, file: Path, declared: Declared) -> None:
    for key, value in stated.items() if isinstance(stated, dict) else [(values.MORE, stated)]:
        if not isinstance(key, str):
            declared.unread["*"] = Unreadable(str(file), "`extras_require` is computed")
            continue
        try:
            declared.add(key, _lines(value, file, f"extras_require[{key}]"))
        except Unreadable as error:
            if key.startswith(":"):
                raise
            declared.unread[canonicalize_name(key.partition(":")[0])] = error


def read_script(file: Path, declared: Declared, python: str) -> None:
    try:
        stated, missing = script.arguments(file.absolute(), textfile.read_text(file), python)
        if missing:
            lacking = os.path.relpath(missing[0], file.parent)
            declared.no_package = f"its build reads {lacking}, which is not there"
        if stated is None:
            raise Unreadable(str(file), "no call of `setup()` is reached")
        if values.MORE in stated and "install_requires" not in stated:
            raise Unreadable(str(file), "the arguments of `setup()` are computed")
        if "install_requires" in stated:
            declared.file = file
            declared.lines.pop("", None)
            declared.add("", _lines(stated["install_requires"], file, "install_requires"))
        elif stated.get("pbr") is True and (file.parent / "requirements.txt").is_file():
            declared.add("", listed_in(file.parent, ["requirements.txt"]))
        _extras(stated.get("extras_require", {}), file, declared)
    except Unreadable as error:
        error.message += f"; {declared.no_package}" if declared.no_package else ""
        raise
    except (SyntaxError, ValueError) as error:
        where = f"{file}:{getattr(error, 'lineno', None) or 1}"
        raise Unreadable(where, f"this is not Python 3 ({getattr(error, 'msg', error)})") from None
    except (script.TooLong, RecursionError, MemoryError, values.NotKnown):
        raise Unreadable(str(file), "it computes too much to follow") from None
    for key, name in (("name", "name"), ("version", "version"), ("python_requires", "python")):
        if isinstance(stated.get(key), str):
            setattr(declared, name, stated[key].strip())
    # The build will find these out itself.
    with contextlib.suppress(Unreadable):
        declared.build_requires += _lines(stated.get("setup_requires"), file, "setup_requires")
    with contextlib.suppress(Unreadable):
        points = stated.get("entry_points")
        if isinstance(points, str):
            points = dict(re.findall(r"(?m)^[ \t]*\[(\w+)\]((?:\n(?![ \t]*\[).*)*)", points))
        if isinstance(points, dict):
            declared.add_programs(_lines(points.get("console_scripts"), file, "entry_points"))
