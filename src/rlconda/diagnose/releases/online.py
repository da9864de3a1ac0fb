"""Questions about a project's releases, answered by the user's package index."""

import hashlib
import json
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from multiprocessing import TimeoutError as PoolTimeout
from multiprocessing.pool import ThreadPool

from rlconda.base import files
from rlconda.base.cache import Cache
from rlconda.diagnose.releases.archives import DAMAGE, Archive, open_archive
from rlconda.diagnose.releases.errors import OverBudget, Unreachable
from rlconda.diagnose.releases.index import Index, Release
from rlconda.diagnose.releases.lookup import Outcome, look_up
from rlconda.diagnose.releases.model import History, Name, Span
from rlconda.diagnose.releases.search import search
from rlconda.sources import Sources

_FORMAT = 4
_KEPT_SECONDS = 24 * 3600
_THREADS = 6
_LISTING_SECONDS = 4.0


class Reader:
    """All questions to one of these share its budget.

    They raise Unreachable or OverBudget. Only project names are sent.
    """

    def __init__(self, sources: Sources, seconds: float, size: int) -> None:
        self._index = Index(sources, seconds, size)
        self._places = (
            sources.index_urls,
            sources.extra_index_urls,
            sources.find_links,
            sources.no_index,
        )
        self._failure: Unreachable | None = None
        self._archives: dict[Release, Archive | None] = {}

    @property
    def received(self) -> int:
        return self._index.received

    def releases(self, project: str) -> list[Release]:
        """The project's releases, oldest first; none if the index does not know it."""
        if self._failure is None:
            index = self._index
            index.charge(0)
            try:
                # A thread, since no timeout covers the look-up of a host's name.
                with ThreadPool(1) as pool:
                    listing = pool.apply_async(index.releases, [project])
                    return listing.get(max(_LISTING_SECONDS, index.seconds_left / 2))
            except PoolTimeout:
                self._failure = Unreachable("it does not answer")
            except Unreachable as error:
                self._failure = error
        raise self._failure

    def provides(self, project: str, module: str, name: str = "") -> bool:
        """Whether the project's newest release holds this module, and may have the name in it."""
        outcomes = self._probe(Name(module, name), self.releases(project)[-1:]).values()
        return any(o and (o.found or (name and o.placed and not o.certain)) for o in outcomes)

    def history(self, project: str, name: Name) -> History | None:
        """Which releases have the name; None if the index has no release that can be read."""
        key = json.dumps([_FORMAT, self._places, project, asdict(name)])
        file = Cache().releases / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.json"
        with suppress(OSError, ValueError, KeyError, TypeError):
            if 0 <= time.time() - file.stat().st_mtime < _KEPT_SECONDS:
                stored = json.loads(file.read_bytes())
                spans = tuple(Span(**span) for span in stored["spans"])
                leads = tuple(Name(**lead) for lead in stored["leads"])
                return History(**{**stored, "name": name, "spans": spans, "leads": leads})
        history = search(project, name, self.releases(project), partial(self._probe, name))
        # A read-only cache only costs time.
        with suppress(OSError):
            if history and history.exact:
                files.write(file, json.dumps({**asdict(history), "name": None}))
        return history

    def _probe(self, name: Name, releases: Sequence[Release]) -> dict[Release, Outcome | None]:
        outcomes: dict[Release, Outcome | None] = {}

        def read(release: Release) -> None:
            try:
                if release not in self._archives:
                    self._archives[release] = open_archive(self._index, release)
                archive = self._archives[release]
                outcomes[release] = look_up(archive, name) if archive else None
            except OverBudget:
                pass
            except DAMAGE:
                outcomes[release] = None

        with suppress(PoolTimeout), ThreadPool(_THREADS) as pool:
            pool.map_async(read, releases, chunksize=1).get(max(self._index.seconds_left, 0))
        return dict(outcomes)
