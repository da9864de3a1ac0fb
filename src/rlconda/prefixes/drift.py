"""How a prefix differs from its lock. Nothing of the environment is run."""

import os
import stat
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from packaging.utils import canonicalize_version

from rlconda.base import units
from rlconda.payload import stack_package
from rlconda.prefixes import executables, inventory, overlaps
from rlconda.prefixes.inventory import CondaRecord, Distribution, File
from rlconda.stacks.lockfile import Lock, Package


@dataclass(frozen=True)
class Drift:
    manager: str
    name: str
    problem: str

    def __str__(self) -> str:
        return f"{self.name} {self.problem}"


def _same(one: str, other: str) -> bool:
    return canonicalize_version(one) == canonicalize_version(other)


class State:
    """A prefix's records, read once, beside the lock that it should match."""

    def __init__(self, prefix: Path, lock: Lock) -> None:
        self.prefix, self.lock, self.site = prefix, lock, lock.site_packages
        self.conda = inventory.conda_records(prefix, self.site)
        self.owner: dict[str, CondaRecord] = {
            folder: record
            for record in self.conda.values()
            for folder in record.metadata_folders(self.site)
        }
        self.dists: dict[str, list[Distribution]] = defaultdict(list)
        for dist in inventory.distributions(prefix / self.site):
            self.dists[dist.name].append(dist)

    def wheels(self, name: str) -> list[Distribution]:
        """Installed copies of a distribution that no conda package owns."""
        return [dist for dist in self.dists.get(name, []) if dist.folder.name not in self.owner]

    def extras(self) -> list[str]:
        """What the user installed beside the lock."""
        known = {stack_package.NAME, *self.lock.distributions, *(p.name for p in self.lock.conda)}
        return sorted({*self.conda, *filter(self.wheels, self.dists)} - known)

    def _conda_problem(self, package: Package) -> str | None:
        record = self.conda.get(package.name)
        if record is None:
            return "is missing"
        if record.version != package.version:
            return f"is {record.version}, locked at {package.version}"
        if record.build != package.build or record.sha256 not in ("", package.sha256):
            return f"is not the locked file {package.filename}"
        for name, version in package.provides.items():
            for dist in self.wheels(name):
                return f"is overwritten by pip's {name} {dist.version}, locked at {version}"
        return None

    def _pip_problem(self, package: Package) -> str | None:
        found = self.dists.get(package.name, [])
        for dist in found:
            if owner := self.owner.get(dist.folder.name):
                return f"is overwritten by conda's {owner.name} {owner.version}"
            if not _same(dist.version, package.version):
                return f"is {dist.version}, locked at {package.version}"
        return None if found else "is missing"

    def versions(self) -> list[Drift]:
        problems = [(p, self._conda_problem(p)) for p in self.lock.conda]
        problems += [(p, self._pip_problem(p)) for p in self.lock.pip]
        return [Drift(p.manager, p.name, problem) for p, problem in problems if problem]

    @cached_property
    def _recorded(self) -> dict[tuple[str, str], list[File]]:
        names = [*(package.name for package in self.lock.conda), stack_package.NAME]
        recorded = {("conda", n): list(self.conda[n].files) for n in names if n in self.conda}
        for package in self.lock.pip:
            for dist in self.wheels(package.name):
                record = File(f"{self.site}/{dist.folder.name}/RECORD", None, None)
                listed = list(dist.files(self.site))
                # An empty RECORD hides every other change, so it must itself count as one.
                readable = listed or dist.folder.suffix == ".egg-info"
                recorded["pip", package.name] = (
                    listed if readable else [record._replace(sha256="?")]
                )
        return recorded

    def overlaps(self) -> list[overlaps.Overlap]:
        return overlaps.among({name: files for (_, name), files in self._recorded.items()})

    def _fault(
        self, path: str, hashes: set[str | None], program: bool, size: int | None, since: int
    ) -> str | None:
        full = os.path.join(self.prefix, path)
        try:
            status = os.lstat(full)
            if program and stat.S_ISREG(status.st_mode) and not status.st_mode & stat.S_IXUSR:
                return "not executable"
            if None in hashes or (status.st_mtime_ns < since and size in (None, status.st_size)):
                return None
            if inventory.sha256(full) not in hashes and not _only_stack_flag(full, hashes):
                return "changed"
        except (FileNotFoundError, NotADirectoryError):
            return "missing"
        except OSError:
            return "unreadable"
        return None

    def files(self, since: int = 0) -> tuple[int, list[Drift]]:
        """Hash every locked file. Gives how many there are, and the packages that differ.

        One that was last written before `since` (in ns) is read only if its size is wrong.
        """
        recorded = self._recorded
        # Packages may ship the same path, and then either's content is right.
        hashes: dict[str, set[str | None]] = defaultdict(set)
        for files in recorded.values():
            for file in files:
                if not inventory.is_bytecode(file.path) and file.path != stack_package.PINNED:
                    # Makers retag a wheel after its RECORD is written, as TensorFlow 0.12's did.
                    retagged = file.path.endswith(".dist-info/WHEEL")
                    hashes[file.path].add(None if retagged else file.sha256)
        paths = list(hashes)
        sizes = {file.path: file.size for files in recorded.values() for file in files}
        known = executables.read(self.prefix)
        programs = {
            path for manager, name in recorded for path in known.get(f"{manager}/{name}", ())
        }
        # conda's entry points, which are made at install time.
        programs |= {path for path in paths if path[:4] == "bin/" and None in hashes[path]}

        def check(batch: list[str]) -> dict[str, str | None]:
            return {
                path: self._fault(path, hashes[path], path in programs, sizes[path], since)
                for path in batch
            }

        faults: dict[str, str | None] = {}
        with ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as pool:
            for part in pool.map(check, (paths[i : i + 256] for i in range(0, len(paths), 256))):
                faults |= part
        drifts = []
        for (manager, name), files in recorded.items():
            if bad := [f"{f.path} ({faults[f.path]})" for f in files if faults.get(f.path)]:
                drifts.append(Drift(manager, name, f"differs in {units.some(bad, 2)}"))
        return len(paths), drifts


def _only_stack_flag(path: str, hashes: set[str | None]) -> bool:
    """Whether the file is the locked one but for the bit that the execstack fix-up clears."""
    try:
        offset = int(Path(f"{path}.execstack").read_text())
    except (OSError, ValueError):
        return False
    return 0 <= offset < 1 << 20 and inventory.sha256(path, set_bit_at=offset) in hashes
