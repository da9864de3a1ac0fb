"""What old projects get wrong: requirements such as `opencv-python>=3.`, and unlisted files."""

import contextlib
import csv
import hashlib
import io
import re
import zipfile
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement

from rlconda.base import files
from rlconda.install import relocating
from rlconda.prefixes import inventory

_NOT_SHIPPED = ("doc", "docs", "example", "examples", "scripts", "test", "tests")
_READABLE = re.compile(
    r"git\+(https?|ssh|file):|file:|http[^#]*\.(whl|zip|tgz|tar(\.\w+)?)([#?]|$)"
)


def requirement(line: str) -> Requirement | None:
    """The nearest valid one; without its bounds if those make no sense."""
    stated, _, marker = line.partition(";")
    # uv knows no such operator in a marker.
    marker = f" ;{marker.replace('===', '==')}" if marker else ""
    line = stated + marker if "===" in line else line
    stated = re.sub(r"((?:[<>]=?|~=)\s*[\d.]*\d)\.\*", r"\1", stated)
    stated = re.sub(r"(?<=\d)\.(?=[\s,)]|$)", "", stated)
    stated = re.sub(r"([<>=]\s*[\d.*]+)\s*(?=[<>!])", r"\1,", stated)
    name = re.match(r"\s*[\w.-]*(\[[^]]*\])?", stated)
    for text in (line, stated + marker, (name[0] if name else "") + marker):
        try:
            return Requirement(text)
        except InvalidRequirement:
            continue
    return None


def _line(found: re.Match[bytes]) -> bytes:
    text = found[1].decode(errors="replace")
    mended = requirement(text)
    # uv refuses the whole wheel for such an address, even in an extra that nobody asked for.
    if mended and mended.url and not _READABLE.match(mended.url):
        is_git = mended.url.startswith("git+git://")
        mended.url = mended.url.replace("git://", "https://", 1) if is_git else None
    with contextlib.suppress(InvalidRequirement):
        if Requirement(text) == mended:
            return found[0]
    return f"Requires-Dist: {mended}\n".encode() if mended else b""


def metadata(wheel: Path) -> tuple[str, bytes]:
    with zipfile.ZipFile(wheel) as archive:
        name = next(n for n in archive.namelist() if re.fullmatch(r"[^/]+-info/METADATA", n))
        return name, archive.read(name)


def _left_behind(wheel: Path, checkout: Path) -> dict[str, bytes]:
    """Research code is installed as editable, so its setup.py may never have listed its files."""
    with zipfile.ZipFile(wheel) as archive:
        held = set(archive.namelist())
    tops = {name.partition("/")[0] for name in held if name.endswith(".py")}
    found = {}
    for start in (*checkout.glob("*/__init__.py"), *checkout.glob("src/*/__init__.py")):
        top = start.parent
        if top.name in tops or not (tops or top.name in _NOT_SHIPPED):
            for file in sorted(top.rglob("*")):
                name = file.relative_to(top.parent).as_posix()
                if name not in held and file.is_file() and not file.is_symlink():
                    found[name] = file.read_bytes()
    return found


def mend(wheel: Path, prefix: Path, checkout: Path | None = None) -> None:
    """Make a wheel that was built in `prefix` valid and whole, and fit for any other prefix."""
    name, before = metadata(wheel)
    after = re.sub(rb"(?m)^Requires-Dist: *(.*?)\r?\n", _line, before)
    is_pure = wheel.name.endswith("-none-any.whl")
    changed = _left_behind(wheel, checkout) if checkout and is_pure else {}
    changed |= relocating.relocated(wheel, prefix)
    changed |= {name: after} if after != before else {}
    if not changed:
        return
    record, rows = name.replace("METADATA", "RECORD"), io.StringIO()
    table = csv.writer(rows, lineterminator="\n")
    with (
        files.replacing(wheel) as partial,
        zipfile.ZipFile(wheel) as old,
        zipfile.ZipFile(partial, "w") as new,
    ):
        members = {each: zipfile.ZipInfo(each) for each in changed}
        for member in members.values():
            member.external_attr = 0o100644 << 16
        members |= {each.filename: each for each in old.infolist()}
        last = members.pop(record)
        for path, member in members.items():
            content = changed[path] if path in changed else old.read(member)
            new.writestr(member, content)
            if not member.is_dir():
                table.writerow([path, inventory.record_digest(content), len(content)])
        new.writestr(last, f"{rows.getvalue()}{record},,\n")


def unpacked_size(wheel: Path) -> int:
    with zipfile.ZipFile(wheel) as archive:
        return sum(member.file_size for member in archive.infolist())


def listing(wheel: Path) -> list[inventory.File]:
    """From the root of site-packages, as an installed distribution gives them."""
    with zipfile.ZipFile(wheel) as archive:
        return [
            inventory.File(
                f"/{each.filename}", hashlib.sha256(archive.read(each)).hexdigest(), each.file_size
            )
            for each in archive.infolist()
            if not each.is_dir()
        ]
