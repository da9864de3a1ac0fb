"""What a failed command's output shows."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from rlconda.diagnose.attempts import Attempt
from rlconda.diagnose.doctor.blame import FRAME, Blame
from rlconda.diagnose.doctor.inventory import Inventory
from rlconda.revive.planning import Planner
from rlconda.revive.rules import Rule, matching

_ABSENT = re.compile(r"No module named '?([A-Za-z_][\w.]*)|exec: ([\w-]+): not found")
_LINE_AND_CODE = re.compile(r'File "[^"\n]+", line (\d+).*\n(.*)')
# The last traceback, and those that led to it.
_TAIL = 12_000


class Failure:
    def __init__(self, attempt: Attempt, inventory: Inventory, planner: Planner) -> None:
        self.attempt, self.inventory, self.planner = attempt, inventory, planner
        self.tree, self.blame = planner.reach.tree, Blame(attempt.output, inventory)
        tail = attempt.output[-_TAIL:]
        # Libraries warn of optional modules long before anything fails.
        self._tail = tail[max(tail.find("Traceback (most recent"), 0) :]
        self.versions = {**inventory.versions, "python": inventory.target.version_text}
        absent = _ABSENT.findall(self._tail)
        self.absent = "".join(absent[-1]) if absent else ""
        # Before 3.9, Python names a script as the command did, from the folder that it runs in.
        homes = dict.fromkeys([planner.reach.cwd or self.tree.folder, self.tree.folder])
        homes |= dict.fromkeys(script.parent for script in planner.reach.scripts)
        named = ((home / name for home in homes) for name in FRAME.findall(self._tail))
        found = (next(filter(os.path.isfile, each), None) for each in named)
        files = (Path(os.path.normpath(file)) for file in found if file)
        tops = (self.tree.folder, *self.tree.others)
        # Outermost first.
        self.own_files = [
            file
            for file in files
            if any(map(file.is_relative_to, tops)) and not inventory.entry_of(str(file))
        ]

    @property
    def message(self) -> str:
        return self.blame.message

    @property
    def lines(self) -> list[tuple[str, str]]:
        """The number and the code of each frame's line."""
        return _LINE_AND_CODE.findall(self.blame.traceback)

    @property
    def stage(self) -> tuple[bool, int]:
        """How far the command came: past its imports, and to which line of its script."""
        line, code = next(iter(self.lines), ("0", ""))
        return not re.match(r"\s*(from|import) ", code), int(line)

    def rules(self, key: str) -> Iterator[Rule]:
        return matching(key, self._tail, self.planner.day, self.versions)

    @property
    def is_unknown_module(self) -> bool:
        top = self.absent.partition(".")[0]
        return bool(top) and top in self.message and not self.inventory.find(top)

    def lacks(self, module: str) -> bool:
        """Whether it failed because nothing here supplies this module's package."""
        top = self.absent.partition(".")[0]
        return self.is_unknown_module and module.partition(".")[0] == top
