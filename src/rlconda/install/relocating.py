"""A build links to libraries by their place in its own prefix, which is gone afterwards."""

import os
import tempfile
import zipfile
from pathlib import Path

from rlconda.native.elf import ElfError, ElfFile

# lib/pythonX.Y/site-packages
_SITE_DEPTH = 3


def _from_origin(content: bytes, search: bytes, prefix: bytes, depth: int) -> bytes:
    """Of the same length, so that nothing else in the file moves."""
    up = b"/.." * depth
    relative = b"$ORIGIN".ljust(len(prefix) - len(up), b"/") + up
    if len(relative) > len(prefix):
        return content
    return content.replace(search + b"\0", search.replace(prefix + b"/", relative + b"/") + b"\0")


def relocated(wheel: Path, prefix: Path) -> dict[str, bytes]:
    """The compiled files that name `prefix`, made to look in whichever one they are installed."""
    found, start = {}, os.fsencode(prefix)
    with zipfile.ZipFile(wheel) as archive, tempfile.TemporaryDirectory(dir=wheel.parent) as folder:
        for name in archive.namelist():
            # What lies under .data is installed elsewhere than its name says.
            if name.partition("/")[0].endswith(".data"):
                continue
            with archive.open(name) as member:
                if member.read(4) != b"\x7fELF":
                    continue
            try:
                elf = ElfFile(archive.extract(name, folder))
            except ElfError:
                continue
            search = os.fsencode(elf.runpath or elf.rpath or "")
            if start in search:
                depth = _SITE_DEPTH + name.count("/")
                found[name] = _from_origin(archive.read(name), search, start, depth)
    return found
