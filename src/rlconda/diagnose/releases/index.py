"""The user's package indexes: a project's releases, and downloads within a budget."""

import asyncio
import json
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import requests
from packaging.utils import canonicalize_name, parse_sdist_filename, parse_wheel_filename
from packaging.version import Version

from rlconda.clients import uv
from rlconda.diagnose.releases.errors import Forbidden, OverBudget, Unreachable
from rlconda.sources import Sources, trust
from rlconda.sources.urls import local_path

_ACCEPT = "application/vnd.pypi.simple.v1+json, text/html;q=0.1"
_CONNECT_SECONDS, _PATIENT_SECONDS, _RETRIES = 2.0, 15.0, 2


@dataclass(frozen=True)
class Release:
    """A version, and the one file of it that is best to read."""

    version: Version
    filename: str
    url: str
    size: int | None = None
    # ISO 8601, where the index tells it.
    uploaded: str = ""


class Index(requests.Session):
    """Every request goes out with the user's logins, proxies and certificates, and is counted."""

    def __init__(self, sources: Sources, seconds: float, size: int, patient: bool = False) -> None:
        """A diagnosis does without an index that is slow to answer; a lock is `patient`."""
        super().__init__()
        self._connect_seconds = _PATIENT_SECONDS if patient else _CONNECT_SECONDS
        for scheme in ("http://", "https://") if patient else ():
            self.mount(scheme, requests.adapters.HTTPAdapter(max_retries=_RETRIES))
        self.trust_env = False
        self.received = 0
        self._sources, self._settings = sources, sources.uv_environ()
        self._deadline, self._size = time.monotonic() + seconds, size
        self._listed: dict[str, list[Release]] = {}

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    @cached_property
    def urls(self) -> tuple[str, ...]:
        sources = self._sources
        if sources.no_index:
            return ()
        return sources.index_urls or (asyncio.run(uv.default_index()), *sources.extra_index_urls)

    def charge(self, size: int) -> None:
        if self.received + size > self._size or self.seconds_left <= 0:
            raise OverBudget
        self.received += size

    def request(self, method: Any, url: Any, *_: Any, **options: Any) -> requests.Response:
        self.charge(0)
        settings = self._settings
        direct = requests.utils.should_bypass_proxies(url, settings.get("no_proxy") or None)
        parts, insecure = urlsplit(url), settings.get("UV_INSECURE_HOST", "").split()
        authorities = settings.get("SSL_CERT_FILE") or trust.bundle([], os.environ) or True
        wait = max(self.seconds_left, 0.1)
        try:
            response = super().request(
                method,
                self._sources.authenticated(url),
                headers={**options.get("headers", {}), **self._sources.auth_headers(url)},
                proxies={}
                if direct
                else {s: settings.get(f"{s}_proxy", "") for s in ("http", "https")},
                verify=False if {parts.netloc, parts.hostname} & set(insecure) else authorities,
                cert=settings.get("SSL_CLIENT_CERT"),
                timeout=(min(self._connect_seconds, wait), wait),
                stream=True,
            )
        except (OSError, ValueError) as error:
            # The error's own text would show the address with its password.
            raise Unreachable(f"{parts.hostname}: {type(error).__name__}") from None
        if response.status_code == requests.codes.partial_content:
            self.charge(int(response.headers.get("Content-Length", 0)))
        return response

    def download(self, url: str, limit: int) -> bytes | None:
        """A whole file; None if it is larger than the limit."""
        with self.get(url) as response:
            if not response.ok or int(response.headers.get("Content-Length", 0)) > limit:
                return None
            return self._body(response, limit)

    def _body(self, response: requests.Response, limit: int) -> bytes | None:
        body, counted = bytearray(), 0
        try:
            for chunk in response.iter_content(1 << 16):
                body += chunk
                # What came over the wire, which a compressed page keeps far below its size.
                arrived = response.raw.tell() or len(body)
                self.charge(arrived - counted)
                counted = arrived
                if len(body) > limit:
                    return None
        except OSError as error:
            raise Unreachable(f"a download broke off: {type(error).__name__}") from None
        return bytes(body)

    def pages(self, project: str) -> list[str]:
        return [*(f"{url.rstrip('/')}/{project}/" for url in self.urls), *self._sources.find_links]

    def releases(self, project: str) -> list[Release]:
        """Oldest first, without yanked ones, and without pre-releases if there are others."""
        project = canonicalize_name(project, validate=True)
        if project not in self._listed:
            files = [file for page in self.pages(project) for file in self._files(page, project)]
            best = {file.version: file for file in sorted(files, key=_merit)}
            finals = [version for version in best if not version.is_prerelease]
            self._listed[project] = [best[version] for version in sorted(finals or best)]
        return self._listed[project]

    def _files(self, page: str, project: str) -> Iterator[Release]:
        base, entries = self.entries(page)
        for entry in entries:
            with suppress(ValueError, KeyError, TypeError, AttributeError):
                link = entry["url"]
                filename = entry.get("filename") or unquote(urlsplit(link).path.rpartition("/")[2])
                parse = parse_wheel_filename if filename.endswith(".whl") else parse_sdist_filename
                name, version = parse(filename)[:2]
                if name != project or entry.get("yanked") or version.local:
                    continue
                url = urldefrag(urljoin(base, link)).url
                # A server has no business pointing at this machine's files.
                if url.startswith("http") or base.startswith("file:"):
                    size, uploaded = entry.get("size"), entry.get("upload-time") or ""
                    yield Release(version, filename, url, size and int(size), str(uploaded))

    def entries(self, page: str) -> tuple[str, list[dict[str, Any]]]:
        if path := local_path(page):
            folder = Path(path)
            listing = folder if folder.is_file() else folder / "index.html"
            if listing.is_file():
                return listing.as_uri(), _Links.of(listing.read_bytes())
            return page, [{"url": file.as_uri()} for file in folder.glob("*")]
        with self.get(page, headers={"Accept": _ACCEPT}) as response:
            if response.status_code == requests.codes.not_found:
                return page, []
            if not response.ok:
                kind = (
                    Forbidden if response.status_code == requests.codes.forbidden else Unreachable
                )
                raise kind(f"{urlsplit(page).hostname}: HTTP {response.status_code}")
            body = self._body(response, 64 << 20) or b""
        base = response.url if response.history else page
        if "json" not in response.headers.get("Content-Type", ""):
            return base, _Links.of(body)
        try:
            return base, list(json.loads(body)["files"])
        except (ValueError, KeyError, TypeError):
            raise Unreachable(f"{urlsplit(page).hostname}: not a package index") from None


def _merit(release: Release) -> tuple[bool, ...]:
    name = release.filename
    return (
        name.endswith(".whl"),
        "-any." in name,
        "linux" in name,
        "x86_64" in name,
        "-py2-" not in name,
    )


class _Links(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.entries: list[dict[str, Any]] = []

    @classmethod
    def of(cls, page: bytes) -> list[dict[str, Any]]:
        parser = cls()
        parser.feed(page.decode(errors="replace"))
        return parser.entries

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = dict(attrs)
        if tag == "a":
            entry = {"url": values.get("href"), "yanked": "data-yanked" in values}
            self.entries.append(entry | {"requires-python": values.get("data-requires-python")})
