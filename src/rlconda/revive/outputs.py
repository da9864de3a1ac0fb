"""A script's output folders: those that a failed round left, and those that git did not keep."""

import contextlib
import itertools
import os
import re
from collections.abc import Iterable
from pathlib import Path

from rlconda.base import progress

# As Python, h5py, torch, TensorFlow and pandas say it.
_NO_FOLDER = re.compile(
    r"(?:No such file or directory: b?'|unable to open file: name = '|Parent directory of )"
    r"(?P<file>[^'\n\0]{1,500}?)(?:'| doesn't exist)"
    r"|(?:Parent directory |non-existent directory: ')(?P<folder>[^'\n\0]{1,500}?)(?:'| does not)"
)
_NOT_OUTPUT = re.compile(r"__pycache__|rlconda\..*|.*\.failed-\d+")


def _is_new(folder: Path, since: float) -> bool:
    walk = os.walk(folder)
    inside = (Path(home, name) for home, _, names in walk for name in (".", *names))
    return all(path.lstat().st_mtime >= since for path in inside)


def move_aside(folder: Path, since: float) -> bool:
    """Renames a folder, if all of it was made `since`."""
    if folder.is_symlink() or not (os.path.isdir(folder) and _is_new(folder, since)):
        return False
    names = (Path(f"{folder}.failed-{count}") for count in itertools.count(1))
    folder.rename(free := next(name for name in names if not os.path.lexists(name)))
    progress.note(f"An earlier round made {folder}; it is now {free.name}")
    return True


def in_the_way(message: str, homes: Iterable[Path], top: Path) -> list[Path]:
    """What the message may mean under `top`, if it says that something exists."""
    words = re.findall(r"""[^\s'"`]+""", message) if re.search(r"(?i)\bexists\b", message) else []
    named = (home / word.replace("\0", "") for home, word in itertools.product(homes, words))
    return [each for each in map(Path, map(os.path.realpath, named)) if top in each.parents]


def entries(homes: Iterable[Path]) -> set[Path]:
    """What lies directly in these, less what Python and `revive` put there."""
    every = (entry for home in homes for entry in home.glob("*"))
    return {entry for entry in every if not _NOT_OUTPUT.fullmatch(entry.name)}


def make(message: str, cwd: Path, top: Path) -> list[Path]:
    """Makes the folder under `top` that the message misses. Gives what it made, outermost first."""
    if not (said := _NO_FOLDER.search(message)):
        return []
    folder = Path(os.path.realpath(cwd / (said["folder"] or os.path.dirname(said["file"]))))
    made = [each for each in (*reversed(folder.parents), folder) if not os.path.lexists(each)]
    if not (made and top in folder.parents):
        return []
    progress.note(f"Making the folder {folder}, in case the command writes there")
    # A file may be in the way. The command then fails as before.
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True)
    return made


def keep(made: list[Path]) -> bool:
    """Whether anything was written there. If not, the command wanted to read, and they go again."""
    for folder in reversed(made):
        with contextlib.suppress(OSError):
            folder.rmdir()
    return os.path.isdir(made[-1])
