"""Which releases of a project have a name: from the shipped index, else from the package index."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from packaging.version import Version

from rlconda.diagnose.releases import online, shipped
from rlconda.diagnose.releases.model import History, Name, Span
from rlconda.errors import RlcondaError

if TYPE_CHECKING:
    from rlconda.sources import Sources

__all__ = ["History", "Name", "Releases", "Span"]


class Releases:
    """Without `sources`, offline. All questions share one budget, which runs from the first.

    No method fails for want of a network: what could not be asked is noted in `unchecked`.
    """

    def __init__(
        self,
        sources: "Callable[[], Sources] | None" = None,
        seconds: float = 8.5,
        size: int = 19_000_000,
    ) -> None:
        self._sources, self._budget = sources, (seconds, size)
        #: Each question that got no answer, and why.
        self.unchecked: dict[str, str] = {}

    @cached_property
    def index(self) -> "online.Reader":
        """The package index itself, whose methods raise RlcondaError."""
        if self._sources is None:
            raise RlcondaError("offline")
        return online.Reader(self._sources(), *self._budget)

    def history(self, project: str, name: Name, installed: Version | None = None) -> History | None:
        """None if nothing is known. `installed` is a release that lacks the name."""
        if not re.fullmatch(r"[A-Za-z0-9](?:[\w.-]*[A-Za-z0-9])?", project, re.ASCII):
            return None
        stored = shipped.history(project, name)
        outdated = stored and installed and installed > Version(stored.newest)
        if stored and stored.spans and not (outdated and installed and stored.has(installed)):
            return stored
        try:
            return self.index.history(project, name) or stored
        except RlcondaError as error:
            self.unchecked[f"which releases of {project} have {name}"] = error.message
            return stored

    def provides(self, project: str, module: str, name: str = "") -> bool:
        """Whether the project's newest release was seen to hold this module, with that name."""
        try:
            return self.index.provides(project, module, name)
        except RlcondaError as error:
            self.unchecked[f"whether the project {project} supplies {module}"] = error.message
            return False
