"""Solves the conda half with conda-lock."""

import contextlib
import hashlib
import json
import os
import re
import shutil
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from urllib.parse import unquote

from rlconda.base import files, paths, progress, schema
from rlconda.base.cache import Cache
from rlconda.base.platform import TARGET
from rlconda.clients import children, conda, entries, uv
from rlconda.errors import RlcondaError, network_fault, transfer_error
from rlconda.sources import Sources
from rlconda.stacks import lockfile
from rlconda.stacks.lockfile import Package
from rlconda.stacks.specs import CondaSpec, parse_conda
from rlconda.stacks.stack import Environment

_NOT_READ = re.compile(r"Download error \(\d+\)|Subdir \S+ not loaded")
CONDA_LOCK = "conda-lock==4.0.3"


async def conda_lock_program(sources: Sources) -> Path:
    """In an environment of its own: it has many dependencies, and installing needs none of them."""
    folder = Cache().tools / CONDA_LOCK.replace("==", "-")
    async with entries.making([folder.name]):
        if not ((folder / "complete").exists() and (folder / "bin/python").exists()):
            steps: list[list[str | Path]] = [
                ["venv", "--clear", "--python", sys.executable, folder],
                ["pip", "install", "--python", folder, CONDA_LOCK, *sources.uv_arguments()],
            ]
            for step in steps:
                if (result := await uv.run(step, sources)).code:
                    raise transfer_error("conda-lock could not be installed", f"\n{result.tail()}")
            (folder / "complete").touch()
    return folder / "bin/conda-lock"


async def micromamba_program(sources: Sources) -> Path:
    """conda-lock needs a solver, and would otherwise fetch one from a host of its own choice."""
    if found := shutil.which("micromamba"):
        return Path(found)
    folder = Cache().tools / "micromamba"
    async with entries.making([folder.name]):
        if not any(folder.glob("conda-meta/micromamba-*.json")):
            await conda.install_tool("micromamba", folder, sources)
    return folder / "bin/micromamba"


def virtual_packages(environment: Environment) -> dict[str, str]:
    """Of the oldest host that it is for."""
    virtual = {"__glibc": environment.stack.glibc, "__unix": "0", "__linux": "5.4"}
    return virtual | ({"__cuda": environment.cuda.version} if environment.cuda else {})


def _inputs(environment: Environment, specs: Iterable[str], channel: str) -> dict[str, str]:
    virtual, merged = virtual_packages(environment), dict[str, CondaSpec]()
    # Of two entries for one package, conda-lock would take only the last.
    for entry in map(parse_conda, specs):
        merged[entry.name] = merged[entry.name] & entry if entry.name in merged else entry
    spec = {
        "channels": [channel, "nodefaults"],
        "platforms": [TARGET.subdir],
        "dependencies": list(map(str, merged.values())),
    }
    names = json.loads((paths.builtin_stacks() / "name-map.json").read_text())
    lookup = {pypi: {"conda_name": name, "pypi_name": pypi} for name, pypi in names.items()}
    return {
        "environment.yml": lockfile.dump_yaml(spec),
        "virtual.yml": lockfile.dump_yaml({"subdirs": {TARGET.subdir: {"packages": virtual}}}),
        "names.json": json.dumps(lookup),
    }


def _child_environ(sources: Sources) -> dict[str, str]:
    # We have read the user's conda settings already; channels or pins must not come in twice.
    ours = ("CONDA_", "MAMBA_", "CONDARC", "MAMBARC")
    environ = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    environ |= sources.network_environ() | {
        "MAMBA_NO_RC": "true",
        "MAMBA_ROOT_PREFIX": str(Cache().repodata / "mamba"),
        "CONDA_PKGS_DIRS": str(Cache().repodata / "mamba/pkgs"),
    }
    if not sources.verify_tls:
        environ["MAMBA_SSL_VERIFY"] = "<false>"
    return environ


def _explanation(result: children.Result) -> str:
    """The solver's own account, which conda-lock passes on inside a dump of JSON."""
    logged = re.findall(r'^ *"message": (".*"),?$', result.output, re.M)
    text = max(map(json.loads, logged), key=len, default="")
    text = text or result.output.partition("Traceback (most")[0].strip() or result.output
    return children.Result(result.code, text).tail(40)


async def _by_conda_lock(
    environment: Environment, specs: Iterable[str], scratch: Path, sources: Sources
) -> list[Package]:
    channel = sources.authenticated(conda.channel_urls(sources)[0])
    for name, text in _inputs(environment, specs, channel).items():
        (scratch / name).write_text(text)
    output = scratch / "solved.yml"
    output.unlink(missing_ok=True)
    command: list[str | Path] = [await conda_lock_program(sources), "lock", "--micromamba"]
    command += ["--conda", await micromamba_program(sources), "--file", "environment.yml"]
    command += ["--virtual-package-spec", "virtual.yml", "--lockfile", output.name]
    command += ["--pypi_to_conda_lookup_file", f"file://{scratch}/names.json"]
    # micromamba itself does not try again after a failed look-up of the host's name.
    for _ in range(2):
        result = await children.run(command, _child_environ(sources), cwd=scratch)
        if not (result.code and _NOT_READ.search(result.output)):
            break
    else:
        what = "conda-forge could not be read, which is no fault of the requirements"
        raise network_fault(what, f"\n{_explanation(result)}")
    if result.code:
        raise RlcondaError(
            f"the conda packages of {environment.name} cannot be solved:\n{_explanation(result)}",
            f"loosen the versions in {environment.spec_files[-1]}",
        )
    packages = [
        Package(
            name=entry.text("name"),
            version=entry.text("version"),
            manager="conda",
            # Solvers escape the `!` of an epoch and the `+` of a local version.
            location="/".join(["conda-forge", *map(unquote, entry.text("url").split("/")[-2:])]),
            sha256="",
            size=0,
            dependencies=entry.mapping("dependencies"),
        )
        for entry in schema.parse(output.read_text(), output).tables("package")
    ]
    return await conda.complete(packages, sources)


async def solve(
    environment: Environment,
    specs: Sequence[str],
    foreseen: Iterable[Package],
    scratch: Path,
    sources: Sources,
) -> list[Package]:
    """`foreseen` is rattler's answer. While that and the specs stay, so does conda-lock's."""
    files_of = sorted(package.sha256 for package in foreseen)
    about = repr((CONDA_LOCK, sorted(specs), virtual_packages(environment), files_of))
    note = Cache().repodata / "solved" / f"{hashlib.sha256(about.encode()).hexdigest()[:32]}.json"
    with contextlib.suppress(OSError, ValueError, RlcondaError):
        return lockfile.packages_from_json(note)
    progress.note("Solving the conda packages")
    packages = await _by_conda_lock(environment, specs, scratch, sources)
    # Of any other file, the next answer from rattler would not show that the channel still has it.
    if {package.sha256 for package in packages} <= {*files_of}:
        files.write(note, lockfile.packages_to_json(packages))
    return packages
