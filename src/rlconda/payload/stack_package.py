"""`rlconda-stack`: a small conda package with a stack's fix-ups, guard, tasks and lock.

It is built on the spot and added to every rendered lock, so that rlconda, pixi and conda-lock
all give the same environment.
"""

import hashlib
import io
import json
import posixpath
import tarfile
import zlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from packaging.utils import canonicalize_name

from rlconda.base import paths
from rlconda.base.files import write
from rlconda.base.platform import TARGET
from rlconda.errors import RlcondaError
from rlconda.payload import activation, guard
from rlconda.stacks import card_use, fixups, lockfile, manifest
from rlconda.stacks.lockfile import Lock, Package
from rlconda.stacks.manifest import SHARE, Manifest
from rlconda.stacks.stack import Environment, source_files

NAME = "rlconda-stack"
VERSION = "1"
# Users may edit it to lift conda's guard, so it must not be a hard link into a cache.
PINNED = "conda-meta/pinned"
_MOST_IMPORTED = 30


@dataclass(frozen=True)
class Entry:
    content: bytes = b""
    executable: bool = False
    link: str = ""


@dataclass(frozen=True)
class StackPackage:
    archive: bytes
    lock: Lock
    manifest: Manifest
    build: str

    @cached_property
    def package(self) -> Package:
        return Package(
            name=NAME,
            version=VERSION,
            manager="conda",
            location=f"rlconda/{TARGET.subdir}/{NAME}-{VERSION}-{self.build}.tar.bz2",
            sha256=hashlib.sha256(self.archive).hexdigest(),
            md5=hashlib.md5(self.archive, usedforsecurity=False).hexdigest(),
            size=len(self.archive),
        )

    def write(self, channel: Path) -> Path:
        """Save it below a folder, laid out as conda clients expect of a package's address."""
        return write(channel / TARGET.subdir / self.package.filename, self.archive)


def _shim_path(shim: fixups.Shim | fixups.Step, environment: Environment) -> str:
    """Files of one name, from different folders, each get a place."""
    shims = (each for each in environment.fixups if isinstance(each, fixups.Shim | fixups.Step))
    twins = list(dict.fromkeys(each.file for each in shims if each.file.name == shim.file.name))
    return posixpath.join("shims", str(twins.index(shim.file) or ""), shim.file.name)


def _step_key(step: fixups.Step, lock: Lock) -> str:
    """Changes when the step must run again."""
    locked = {canonicalize_name(package.name): package.sha256 for package in lock.packages}
    wanted = set(map(canonicalize_name, step.packages))
    # A name that the lock lacks may be a misspelling of any other.
    names = {"python", *wanted} if wanted and wanted <= locked.keys() else locked
    files = " ".join(sha256 for name, sha256 in sorted(locked.items()) if name in names)
    return hashlib.sha256(step.file.read_bytes() + files.encode()).hexdigest()


def _own_packages(environment: Environment) -> list[str]:
    """What verify imports of a project's own list, unless that is a freeze or `imports` says."""
    stack = environment.stack
    entries = [each for each in environment.spec.entries if each.origin == stack.name]
    names = [each.name for each in entries if each.name not in ("python", "pip", "setuptools")]
    wanted = stack.identity.is_project and "imports" not in stack.root
    return names if wanted and len(names) <= _MOST_IMPORTED else []


def describe(environment: Environment, lock: Lock) -> Manifest:
    def placed(path: str) -> str:
        return path.replace("{site}", lock.site_packages)

    stack, cuda = environment.stack, environment.cuda
    shims = [each for each in environment.fixups if isinstance(each, fixups.Shim)]
    variables = {f.name: f for f in environment.fixups if isinstance(f, fixups.Variable)}
    execstack: dict[str, list[str]] = {}
    for each in environment.fixups:
        if isinstance(each, fixups.ClearExecStack):
            execstack.setdefault(each.module, []).extend(map(placed, each.libraries))
    reasons = {entry.name: entry.reason for entry in environment.spec.entries if entry.reason}
    for package in lock.conda:
        if package.name in reasons:
            reasons.update(dict.fromkeys(package.provides, reasons[package.name]))
    return {
        "format": manifest.FORMAT,
        "environment": environment.name,
        "stack": stack.name,
        "variant": environment.variant,
        "glibc": stack.glibc,
        "tasks": {name: task.help for name, task in stack.tasks.items()},
        "imports": list(stack.imports),
        "checks": list(stack.checks),
        "own_packages": _own_packages(environment),
        "paths": list(stack.paths),
        "private_network": stack.private_network,
        "cuda": {
            "version": cuda.version,
            "module": cuda.module,
            "opens": {placed(pattern): list(names) for pattern, names in cuda.opens.items()},
            "xla": cuda.xla,
            "kernels": lock.facts.kernels,
        }
        if cuda
        else None,
        "cards": card_use.of(environment, lock.packages),
        "excluded": list(environment.spec.exclude),
        "only_variant": len(stack.variants) == 1,
        "variables": [
            {"name": v.name, "value": placed(v.value), "option": v.option}
            for v in variables.values()
        ],
        "shims": [
            {"module": s.module, "when": s.when, "file": _shim_path(s, environment)} for s in shims
        ],
        "steps": [
            {
                "why": step.why,
                "file": _shim_path(step, environment),
                "module": step.module,
                "makes": list(map(placed, step.makes)),
                "reads": list(step.reads),
                "key": _step_key(step, lock),
            }
            for step in environment.fixups
            if isinstance(step, fixups.Step)
        ],
        "execstack": execstack,
        "mended": [shim.mends for shim in shims if shim.mends],
        "held": lock.distributions,
        "reasons": reasons,
        "refused": fixups.refused(environment.fixups),
    }


def entries(environment: Environment, lock: Lock, stack: Manifest) -> dict[str, Entry]:
    shared, site = paths.shared_runtime(), lock.site_packages
    commands = {
        name: list(task.command)
        or ["{prefix}/bin/python", f"{{prefix}}/{SHARE}/workloads/{task.script}"]
        for name, task in environment.stack.tasks.items()
    }
    at_home = [name for name, task in environment.stack.tasks.items() if task.in_project]
    runner = activation.runner_script(commands, at_home)
    texts = {
        manifest.FILE: json.dumps(stack, indent=1),
        manifest.LOCK: lockfile.to_json(lock),
        f"{SHARE}/constraints.txt": guard.constraints(lock, stack["refused"]),
        PINNED: guard.conda_pins(lock, environment.spec),
        **activation.files(stack, site),
    }
    result = {path: Entry(text.encode()) for path, text in texts.items()}
    result[manifest.RUNNER] = Entry(runner.encode(), executable=True)
    result[f"{SHARE}/bin/uv"] = Entry((shared / "uv").read_bytes(), executable=True)
    for name in ("activate.sh", "bashrc"):
        result[f"{SHARE}/{name}"] = Entry((shared / name).read_bytes())
    for file in paths.carried_code():
        result[f"{site}/rlconda_machine/{file.name}"] = Entry(file.read_bytes())
    folders = (shared / "hooks", shared / "workloads")
    code = [(file.relative_to(shared), file) for folder in folders for file in source_files(folder)]
    code += [(Path("workloads", name), file) for name, file in environment.stack.workloads.items()]
    for inside, file in code:
        path = f"{SHARE}/{inside}"
        if path in result:
            raise RlcondaError(f"{file} has the name of one of rlconda's own", "rename it")
        result[path] = Entry(file.read_bytes())
    for each in environment.fixups:
        if isinstance(each, fixups.Shim | fixups.Step):
            result[f"{SHARE}/{_shim_path(each, environment)}"] = Entry(each.file.read_bytes())
        elif isinstance(each, fixups.Symlink):
            path, target = (p.replace("{site}", site) for p in (each.path, each.target))
            result[path] = Entry(link=posixpath.relpath(f"/{target}", f"/{path}/.."))
        elif isinstance(each, fixups.Program):
            result[f"bin/{each.name}"] = Entry(activation.program(each).encode(), executable=True)
    return dict(sorted(result.items()))


def _info(files: dict[str, Entry], name: str) -> tuple[str, dict[str, Entry]]:
    listed = [
        {
            "_path": path,
            "path_type": "softlink" if entry.link else "hardlink",
            "sha256": hashlib.sha256(entry.content).hexdigest(),
            "size_in_bytes": len(entry.content),
            **({"no_link": True} if path == PINNED else {}),
        }
        for path, entry in files.items()
    ]
    # Clients cache by file name, so the name must change with the content.
    identity = json.dumps([listed, [entry.link for entry in files.values()]])
    build = f"{name.replace('-', '_')}_{hashlib.sha256(identity.encode()).hexdigest()[:12]}"
    index = {"name": NAME, "version": VERSION, "build": build, "build_number": 0}
    texts = {
        "info/index.json": json.dumps(index | {"depends": [], "subdir": TARGET.subdir}),
        "info/paths.json": json.dumps({"paths": listed, "paths_version": 1}),
        "info/files": "".join(f"{path}\n" for path in files),
    }
    return build, {path: Entry(text.encode()) for path, text in texts.items()}


def build(environment: Environment, lock: Lock) -> StackPackage:
    stack = describe(environment, lock)
    return assemble(entries(environment, lock, stack), lock, stack)


def assemble(files: dict[str, Entry], lock: Lock, stack: Manifest) -> StackPackage:
    guard.require_none_refused(lock, stack)
    build_string, info = _info(files, stack["environment"])
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:bz2", compresslevel=1) as tar:
        for path, entry in (info | files).items():
            member = tarfile.TarInfo(path)
            member.size, member.mode = len(entry.content), 0o755 if entry.executable else 0o644
            # Python trusts bytecode while a source's size and time stay, so the time must not.
            member.mtime = 1_000_000_000 + zlib.crc32(entry.content) // 8
            if entry.link:
                member.type, member.linkname = tarfile.SYMTYPE, entry.link
            tar.addfile(member, io.BytesIO(entry.content))
    return StackPackage(buffer.getvalue(), lock, stack, build_string)


def contents(stack: StackPackage) -> dict[str, Entry]:
    """The files that it installs, as `assemble` takes them."""
    return dict(_unpacked(stack.archive))


@lru_cache(maxsize=2)  # A change asks about the old package and the new, several times each.
def _unpacked(archive: bytes) -> dict[str, Entry]:
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {
            member.name: Entry(link=member.linkname)
            if member.issym()
            else Entry((tar.extractfile(member) or io.BytesIO()).read(), member.mode == 0o755)
            for member in tar
            if not member.name.startswith("info/")
        }


def load(file: Path, archive: bytes = b"") -> StackPackage:
    """Read one back, such as the copy that an installed environment keeps for repairs."""
    try:
        archive = archive or file.read_bytes()
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            index, lock, stack = (
                (tar.extractfile(name) or io.BytesIO()).read()
                for name in ("info/index.json", manifest.LOCK, manifest.FILE)
            )
        return StackPackage(
            archive, lockfile.from_json(lock, file), json.loads(stack), json.loads(index)["build"]
        )
    except (OSError, EOFError, tarfile.TarError, KeyError, ValueError) as error:
        raise RlcondaError(f"{file} is damaged: {error}", "install the stack again") from None


def unpack(environment: Environment, lock: Lock, prefix: Path) -> None:
    """Write the files straight into a prefix that pixi solved by itself, without our lock."""
    for path, entry in entries(environment, lock, describe(environment, lock)).items():
        file = prefix / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.unlink(missing_ok=True)
        if entry.link:
            file.symlink_to(entry.link)
        else:
            file.write_bytes(entry.content)
            file.chmod(0o755 if entry.executable else 0o644)
