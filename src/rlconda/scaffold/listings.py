"""The files that the package indexes in force hold for each project."""

from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote, urlsplit

from packaging.tags import Tag
from packaging.utils import parse_sdist_filename, parse_wheel_filename
from packaging.version import Version

from rlconda.base import progress
from rlconda.clients import children
from rlconda.diagnose.releases.errors import Forbidden
from rlconda.diagnose.releases.index import Index
from rlconda.sources import Sources

# The longest listings, such as grpcio's, have 10 MB.
_MOST_BYTES_EACH = 64 << 20


@dataclass(frozen=True)
class File:
    name: str
    version: Version
    # Empty for an sdist.
    tags: frozenset[Tag]
    requires_python: str = ""
    # Such as 2020-03-01, or "" where the index does not say.
    uploaded: str = ""
    yanked: bool = False


def _file(entry: dict[str, Any]) -> File | None:
    tags = frozenset[Tag]()
    try:
        filename = entry.get("filename") or unquote(urlsplit(entry["url"]).path.split("/")[-1])
        if filename.endswith(".whl"):
            name, version, _, tags = parse_wheel_filename(filename)
        else:
            name, version = parse_sdist_filename(filename.replace(".tar.bz2", ".tar.gz"))
    except (ValueError, KeyError, TypeError, AttributeError):
        return None
    python, day = str(entry.get("requires-python") or ""), str(entry.get("upload-time") or "")
    return File(name, version, tags, python, day[:10], bool(entry.get("yanked")))


def dated(files: Sequence[File]) -> Sequence[File]:
    """Less a wheel folder's, whose files have no day and would pass for the oldest of all."""
    return [file for file in files if file.uploaded] or files


def files(names: Collection[str], sources: Sources) -> dict[str, list[File]]:
    """By canonical name; a project that no index knows, or that a mirror withholds, has none."""
    refused: dict[str, Forbidden] = {}
    found: dict[str, list[File]] = {name: [] for name in names}
    seconds = children.stall_limit() + len(found)
    with Index(sources, seconds, _MOST_BYTES_EACH * len(found), patient=True) as index:

        def listed(page: str) -> list[File]:
            try:
                return [f for f in map(_file, index.entries(page)[1]) if f and f.name in found]
            except Forbidden as error:
                refused[page] = error
                return []

        pages = dict.fromkeys(page for name in found for page in index.pages(name))
        pool = ThreadPoolExecutor(8)
        try:
            for file in (file for listing in pool.map(listed, pages) for file in listing):
                found[file.name].append(file)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
    answering = {page.rsplit("/", 2)[0] for page in pages if page not in refused}
    for page, error in sorted(refused.items()):
        base, name, _ = page.rsplit("/", 2)
        # An index that refuses everything wants a login.
        if base not in answering:
            raise error
        progress.note(f"  the index withholds {name} (HTTP 403), so it counts as absent")
    return found
