"""Fetches sdists and builds them, with the tools that the lock records and no network."""

import datetime
import os
import re
import tarfile
import tempfile
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from uv import find_uv_bin

from rlconda.base import progress
from rlconda.base.cache import Cache
from rlconda.base.platform import TARGET
from rlconda.clients import children, conda, git, uv
from rlconda.errors import RlcondaError, transfer_error
from rlconda.install import built, knowledge, mending
from rlconda.install.wheels import Batch
from rlconda.prefixes import inventory
from rlconda.sources import Sources
from rlconda.stacks import manifest
from rlconda.stacks.lockfile import Lock, Package

_UV = ("--no-config", "--no-cache", "--offline", "--color", "never")
# conda-forge's compilers bring their own C library, and fail where a setup.py names the host's.
_HOSTS_HEADERS = re.compile(r"(?m)^\s*/usr/include/\S+ (?:fatal )?error: ")
_HOSTS_FOLDERS = re.compile(
    rb"""(?<=["'IL])(?<!\+.)(?<!\+ .)/(?:usr/(?:local/)?)?(?:include|lib(?:64)?)\b"""
)


class Unbuildable(RlcondaError):
    def __init__(self, package: Package, result: children.Result) -> None:
        self.name, self.version, self.output = package.name, package.version, result.output
        hint = "choose a release with a wheel, or list what the log lacks under `conda`"
        source = package.git.url if package.git else package.filename
        super().__init__(f"{source} could not be built:\n{result.tail(30)}", hint)


async def fetch(package: Package, url: str, file: Path, sources: Sources) -> None:
    """A git dependency needs no `url`."""
    if package.git:
        await git.archive(package.name, package.git, file, sources)
    else:
        await conda.download(url, file, sources, lambda _: None)
    if inventory.sha256(file) != package.sha256:
        raise transfer_error(f"{package.filename} is not the locked file", "sha256 mismatch")


async def download(packages: Sequence[Package], lock: Lock, into: Path, sources: Sources) -> None:
    urls = await uv.locate([p for p in packages if not p.git], lock.python_full, sources)
    for package in packages:
        await fetch(package, urls.get(package.name, ""), into / package.filename, sources)


def of_commit(package: Package, version: str) -> Package:
    file = f"{package.name.replace('-', '_')}-{version}.tar"
    return replace(package, version=version, location=f"pypi/{package.name}/{file}")


def day_of(archive: Path) -> str:
    """Of its newest file, for an index that states no upload time."""
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive) as zipped:
            day = datetime.date(*max(each.date_time for each in zipped.infolist())[:3])
    else:
        with tarfile.open(archive) as tar:
            day = datetime.date.fromtimestamp(max(member.mtime for member in tar))
    # Reproducible builds write a day long past.
    return str(day if day.year > 2005 else datetime.date.today())


def unpack(package: Package, archive: Path, into: Path) -> Path:
    """Gives the folder with the build files."""
    try:
        if zipfile.is_zipfile(archive) and archive.suffix == ".zip":
            with zipfile.ZipFile(archive) as zipped:
                zipped.extractall(into)
        else:
            with tarfile.open(archive) as tar:
                tar.extraction_filter = getattr(tarfile, "tar_filter", None)
                tar.extractall(into)
    except (tarfile.TarError, zipfile.BadZipFile, EOFError) as error:
        raise Unbuildable(package, children.Result(1, f"it is no archive: {error}")) from None
    tops = [each for each in into.iterdir() if each.is_dir()]
    source = tops[0] if len(tops) == 1 and not (into / "setup.py").exists() else into
    source = source / package.git.subdirectory if package.git else source
    if not any((source / name).is_file() for name in ("pyproject.toml", "setup.py")):
        raise Unbuildable(package, children.Result(1, "it has no pyproject.toml or setup.py"))
    for edit in knowledge.about(package.name, package.version).get("edits", ()):
        if (file := source / edit["file"]).is_file():
            file.write_bytes(re.sub(edit["old"].encode(), edit["new"].encode(), file.read_bytes()))
    return source


async def run(
    package: Package, command: Sequence[str | Path], prefix: Path, folder: Path
) -> children.Result:
    """One step of a build, in the activated `prefix`."""
    # The user's settings have no say in a build that fetches nothing.
    environ = {k: v for k, v in os.environ.items() if not k.startswith(("PIP_", "UV_", "PYTHON"))}
    environ |= {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    # A setup.py that asks git for its version must not find a repository above the cache.
    environ["GIT_CEILING_DIRECTORIES"] = str(Cache().root)
    environ.setdefault("MAKEFLAGS", f"-j{len(os.sched_getaffinity(0))}")
    # Old Pythons link against the host's C library unless told, and gcc 13 no longer tells them.
    settings = f"_sysconfigdata_{TARGET.machine}_conda_linux_gnu"
    if any(prefix.glob("bin/*-conda-linux-gnu-gcc")) and any(
        prefix.glob(f"lib/python3.[678]/{settings}.py")
    ):
        environ["_CONDA_PYTHON_SYSCONFIGDATA_NAME"] = settings
    if package.git:
        names = ("SETUPTOOLS_SCM_PRETEND_VERSION", "PBR_VERSION", "PDM_BUILD_SCM_VERSION")
        environ |= dict.fromkeys(names, package.version)
    result = await children.run([prefix / manifest.RUNNER, "--", *command], environ, cwd=folder)
    if result.code:
        raise Unbuildable(package, result)
    return result


async def interpreter(
    package: Package, prefix: Path, folder: Path, lock: Lock, sources: Sources
) -> Path:
    """The Python to build with. For a recipe, one in `folder` that sees only its tools."""
    python = prefix / "bin/python"
    if not package.recipe:
        return python
    command = [find_uv_bin(), "venv", *_UV, "--no-project", "--python", str(python), str(folder)]
    await run(package, command, prefix, folder.parent)
    batch = Batch(package.recipe.tools, {}, folder / "unpacked", lock.python_full)
    await batch.unpack(Cache(), sources, lambda _: None)
    batch.move_into(folder, folder, lock.site_packages)
    return folder / "bin/python"


async def wheel_of(package: Package, source: Path, python: Path, prefix: Path, into: Path) -> Path:
    # pip has no bytecode yet in a new environment, and takes three times as long.
    command: list[str | Path] = [find_uv_bin(), "build", *_UV, "--no-sources", "--wheel"]
    command += ["--no-build-isolation", "--python", python, "--out-dir", into, source]
    try:
        result = await run(package, command, prefix, source)
    except Unbuildable as error:
        script = source / "setup.py"
        if not (_HOSTS_HEADERS.search(error.output) and script.is_file()):
            raise
        script.write_bytes(_HOSTS_FOLDERS.sub(b"/nonexistent", script.read_bytes()))
        result = await run(package, command, prefix, source)
    if len(wheels := list(into.glob("*.whl"))) != 1:
        raise Unbuildable(package, result)
    mending.mend(wheels[0], prefix, source if package.git else None)
    return wheels[0]


def workshop() -> tempfile.TemporaryDirectory[str]:
    """Beside the cache of wheels, so that one moves there in a single step."""
    Cache().built.mkdir(parents=True, exist_ok=True)
    return tempfile.TemporaryDirectory(dir=Cache().built)


async def build(
    package: Package, archive: Path, staging: Path, lock: Lock, cache: Cache, sources: Sources
) -> Path:
    progress.note(f"Building {package.name} {package.version} from source (only this once)")
    with workshop() as folder:
        source = unpack(package, archive, Path(folder, "source"))
        python = await interpreter(package, staging, Path(folder, "tools"), lock, sources)
        wheel = await wheel_of(package, source, python, staging, Path(folder, "wheel"))
        return built.keep(wheel, package, lock, cache, staging)
