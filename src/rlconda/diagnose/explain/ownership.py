"""Whether a module that a log names is the project's own, or is hidden by one that is."""

import re

from rlconda.diagnose import known, providers
from rlconda.diagnose.explain.log import Log
from rlconda.diagnose.explain.tracebacks import Frame

_SELF_IMPORT = re.compile(
    r"[/'](?P<name>\w{1,60})\.py', line \d+, in <module> (?:import|from) (?P=name) "
    r"[^']{0,200}file '(?![^']*-packages)(?:[^']{0,250}/)?(?P=name)\.py', line \d+, in <module>"
)
_GENERATED = re.compile(r"version|_\w+|\w+_(?:pb2\w*|cpp|cy|cuda|ext)")
_SCRIPT = re.compile(r"python[\d.]{0,5} ([\w/.-]{1,200})/\w{1,60}\.py")


def is_own(log: Log, name: str, frames: list[Frame]) -> bool:
    """Whether no project is known to supply it, and it has a usual name or a folder's."""
    root = name.partition(".")[0]
    if (frames and frames[-1].package) or providers.distribution(name) or providers.origin(name):
        return False
    paths = [*_SCRIPT.findall(log.flat), *(frame.path for frame in frames[-1:])]
    return is_usual(root) or any(root.lower() in path.split("/") for path in paths)


def is_usual(module: str) -> bool:
    return module.lower() in known.table("names")["own_modules"].split()


def is_unbuilt(module: str, frames: list[Frame]) -> bool:
    """Whether a clone lacks a module that its build writes, or that its own __init__ imports."""
    root, last = module.lower().partition(".")[0], module.rpartition(".")[2]
    inside = bool(frames) and frames[-1].path.endswith(f"/{root}/__init__")
    return not is_usual(root) and (inside or bool(_GENERATED.fullmatch(last)))


def is_loose_file(module: str, message: str) -> bool:
    """Whether the message shows the module as one file outside any Python's library."""
    shown = re.search(rf"\(([^()]*)[/\\]{re.escape(module)}\.py\)", message)
    return bool(shown and not re.search(r"(?i)python|[/\\]lib\b", shown[1]))


def is_bare_folder(module: str, message: str, frames: list[Frame]) -> bool:
    """A clone's top folder is imported as an empty package, in place of the one inside it."""
    beside = bool(frames) and frames[-1].path.split("/")[-2:-1] == [module.lower()]
    return beside and "has no attribute" in message and not is_usual(module)


def self_import(log: Log, position: int) -> str | None:
    """The module after which the script is named, if it imports itself before this."""
    match = _SELF_IMPORT.search(log.before(position, 3000))
    return match["name"] if match else None


def is_shadowed(name: str, message: str, frames: list[Frame]) -> bool:
    root = name.partition(".")[0].lower()
    own = [frame for frame in frames if not frame.package]
    # A file that hid the module would have been found in its place.
    if re.search(rf"(?i)no module named '?{re.escape(root)}(?![\w.])", message):
        return False
    return (
        any(frame.path.rpartition("/")[2] == root and not frame.module for frame in own)
        or "consider renaming" in message
        or bool(re.search(rf"[ ']{re.escape(root)}'? is not a package", message))
        or (
            "circular import" in message
            and 0 < len(own) == len(frames)
            and "-packages" not in message
        )
    )
