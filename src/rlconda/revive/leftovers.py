"""Many scripts refuse to start if their output folder exists, as it does after a failed round."""

import itertools
import os
import re
from collections.abc import Iterable
from pathlib import Path

from rlconda.base import progress


def _is_new(folder: Path, since: float) -> bool:
    walk = os.walk(folder)
    inside = (Path(home, name) for home, _, names in walk for name in (".", *names))
    return all(path.lstat().st_mtime >= since for path in inside)


def move_aside(message: str, homes: Iterable[Path], top: Path, since: float) -> bool:
    """Renames the folder under `top` that the message names, if all of it was made `since`."""
    words = re.findall(r"""[^\s'"`]+""", message) if re.search(r"(?i)\bexists\b", message) else []
    for home, word in itertools.product(homes, words):
        folder = Path(os.path.realpath(home / word.replace("\0", "")))
        if top in folder.parents and os.path.isdir(folder) and _is_new(folder, since):
            names = (Path(f"{folder}.failed-{count}") for count in itertools.count(1))
            folder.rename(free := next(name for name in names if not os.path.lexists(name)))
            progress.note(f"An earlier round made {folder}; it is now {free.name}")
            return True
    return False
