"""One stack or project: its file, what it inherits, and the environments (variants) it defines."""

from __future__ import annotations

import contextlib
import hashlib
import json
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rlconda import __version__
from rlconda.base import paths, progress, schema, textfile
from rlconda.base.platform import TARGET
from rlconda.base.schema import Table
from rlconda.errors import did_you_mean
from rlconda.stacks import buildfiles, fixups, inheritance, specs, workloads
from rlconda.stacks import identity as identities
from rlconda.stacks.identity import VARIANTS, Identity
from rlconda.stacks.workloads import NAME, Task, source_files

__all__ = ["NAME", "VARIANTS", "Cuda", "Environment", "Stack", "Task", "load", "source_files"]

FORMAT = 2
# All that goes into the stack's own package, which is built in memory.
_CARRIED_MIB = 256
_DOTTED = r"[0-9]+\.[0-9]+"
_KEYS = (
    *("format", "summary", "use", "base", "serves", "notes", "host", "imports", "private_network"),
    *("roms", "sdists", "borrows", "tasks", "fixups", "variants", "extends", "as_of"),
)
_SPEC_KEYS = ("conda", "pip", "constraints", "overrides", "exclude")


@dataclass(frozen=True)
class Cuda:
    version: str
    # The import that brings CUDA in.
    module: str
    # The framework's libraries (globs), and the CUDA libraries that each opens.
    opens: dict[str, tuple[str, ...]]
    # Libraries (globs) that must all hold kernels for a card.
    kernels: tuple[str, ...]
    xla: bool


@dataclass(frozen=True)
class Stack:
    identity: Identity
    # Its file, as text and as read.
    text: str
    root: Table
    parent: Stack | None
    # Set when the parent is the copy in this stack's lock.
    kept: inheritance.Inherited | None
    summary: str
    # The heading that `list` shows it under. A base is there to be extended, and is not listed.
    use: str
    base: bool
    serves: tuple[str, ...]
    notes: tuple[str, ...]
    glibc: str
    avx: bool
    imports: tuple[str, ...]
    # A project's folders that its Python imports from, relative to its own.
    paths: tuple[str, ...]
    private_network: bool
    # Its packages hold game ROMs, which may not be passed on.
    roms: bool
    sdists: tuple[str, ...]
    # Files of other stacks' workloads, which are installed beside this one's.
    borrowed: tuple[Path, ...]
    # All its workloads, inherited ones too, by their paths in the environment.
    workloads: dict[str, Path]
    # The modules among them that hold CHECKS, the oldest ancestor's first.
    checks: tuple[str, ...]
    tasks: dict[str, Task]
    variants: dict[str, tuple[tuple[fixups.Fixup, ...], Cuda | None]]

    @property
    def name(self) -> str:
        return self.identity.name

    @property
    def folder(self) -> Path:
        return self.identity.folder

    @cached_property
    def environments(self) -> dict[str, Environment]:
        return {name: Environment(self, name, *parts) for name, parts in self.variants.items()}

    def sources(self) -> dict[str, Path]:
        """The files that define it, but not its locks, by their paths from the stacks' folder."""
        homes = [self.folder.parent, paths.builtin_stacks()]
        found = [self.identity.file, *self.workloads.values()]
        for each in self.environments.values():
            found += [*each.spec_files, *(f.file for f in each.fixups if hasattr(f, "file"))]
        return (self.parent.sources() if self.parent else {}) | {
            str(file.relative_to(home)): file
            for file in found
            for home in homes
            if file.is_relative_to(home)
        }

    @cached_property
    def inherited(self) -> inheritance.Inherited | None:
        """What its locks carry of its parent. The catalog's own stacks travel together."""
        if self.kept or not self.parent or self.identity.is_builtin:
            return self.kept
        locks = [each.lock_file for each in self.parent.environments.values()]
        extends = self.root.text("extends")
        return inheritance.of(extends, self.parent.name, self.parent.sources(), locks)

    def updated(self) -> Stack:
        """On its parent as that is today."""
        return load(self.identity, update=True) if self.kept else self


@dataclass(frozen=True)
class Environment:
    stack: Stack
    variant: str
    fixups: tuple[fixups.Fixup, ...]
    cuda: Cuda | None

    @property
    def name(self) -> str:
        return f"{self.stack.name}-{self.variant}"

    @property
    def argument(self) -> str:
        return self.stack.identity.argument(self.variant)

    @property
    def lock_file(self) -> Path:
        return self.stack.identity.lock_file(self.variant)

    @property
    def parent(self) -> Environment | None:
        """A gpu variant that the parent lacks builds on its cpu one."""
        theirs = self.stack.parent.environments if self.stack.parent else {}
        return theirs.get(self.variant) or next(iter(theirs.values()), None)

    @property
    def spec_files(self) -> list[Path]:
        """The last is the one to edit."""
        stack = self.stack
        if stack.identity.is_project:
            return [stack.folder / identities.PROJECT_FILE]
        files = [stack.folder / "environment.yml", stack.folder / f"{self.variant}.yml"]
        first = [] if stack.root.number("format") > 1 else files[:1]
        return first + [f for f in files[len(first) :] if f.exists()] or [stack.identity.file]

    @cached_property
    def spec(self) -> specs.Spec:
        stack, root = self.stack, self.stack.root
        files = [file for file in self.spec_files if file.suffix == ".yml"]
        if root.number("format") == 1 and not stack.identity.is_project:
            # Not an error, since such files have always opened.
            for key in (k for k in _SPEC_KEYS if k in root.table("variants").table(self.variant)):
                where = f"{stack.identity.file}: variants.{self.variant}.{key}"
                progress.note(f"warning: {where} counts only with `format: 2` at the top")
            return specs.read(files, stack.name)
        inline = [
            specs.inline(table, stack.text, stack.name)
            for table in (root, root.table("variants").table(self.variant))
        ]
        listed = specs.read(files, stack.name, whole=False)
        return specs.extend(self.parent.spec if self.parent else None, [listed, *inline])

    def _declared(self, editable: specs.Editable) -> list[str]:
        """An editable, with what its build files require."""
        folder, needs = self.stack.folder / editable.path, []
        if buildfiles.is_project(folder):
            with contextlib.suppress(buildfiles.Unreadable):
                needs = buildfiles.read(folder).needs(editable.extras)
        return [str(editable), *sorted(str(wish.requirement) for wish in needs)]

    def input_hash(self) -> str:
        """Covers all that a lock is solved from. Comments and order do not count."""
        spec = self.spec
        inputs: list[object] = [
            sorted(map(str, spec.conda)),
            sorted(map(str, spec.pip)),
            sorted(self.stack.sdists),
            self.stack.glibc,
            self.cuda and [self.cuda.version, sorted(self.cuda.kernels)],
        ]
        more = [sorted(map(str, part)) for part in (spec.constraints, spec.overrides, spec.exclude)]
        more += [*sorted(map(self._declared, spec.editables)), spec.as_of.split()]
        # Only where used, so that the hash of a format 1 stack stays what it was.
        return hashlib.sha256(json.dumps(inputs + more * any(more)).encode()).hexdigest()

    def fingerprint(self) -> str:
        """Covers all that an install is made from, without parsing any of it."""
        stack = self.stack
        files = [stack.identity.file, self.lock_file, *stack.workloads.values()]
        files += [each.file for each in self.fixups if hasattr(each, "file")]
        files += [file for file in self.spec_files if file.suffix == ".yml"]
        files += stack.parent.sources().values() if stack.parent else ()
        files += [*source_files(paths.shared_runtime()), *source_files(paths.payload_code())]
        files += paths.carried_code()
        digest = hashlib.sha256(f"{__version__} {self.name}".encode())
        files = list(filter(Path.exists, files))
        hint = "keep data outside the stack, and let a task read it from there"
        textfile.require_total(files, _CARRIED_MIB, f"the files of {stack.name}", hint)
        for file in files:
            digest.update(file.name.encode() + hashlib.sha256(file.read_bytes()).digest())
        return digest.hexdigest()


def _cuda(table: Table) -> Cuda:
    table.only("version", "module", "opens", "kernels", "xla")
    opens = table.table("opens")
    for key in ("opens", "kernels"):
        if not table.data.get(key):
            raise table.error(key, "missing")
    return Cuda(
        version=table.matching("version", _DOTTED, "a CUDA release such as 12.4"),
        module=table.matching("module", fixups.MODULE, "a module's name"),
        opens={pattern: opens.texts(pattern) for pattern in opens.data},
        kernels=table.texts("kernels"),
        xla=table.flag("xla"),
    )


def _variants(
    root: Table, folder: Path, parent: Stack | None
) -> dict[str, tuple[tuple[fixups.Fixup, ...], Cuda | None]]:
    common = [fixups.parse(table, folder) for table in root.tables("fixups")]
    declared, variants = root.table("variants").only(*VARIANTS), {}
    theirs = parent.variants if parent else {}
    names = sorted({*declared.data, *theirs} or {"cpu"})
    for name in (each for each in names if str(declared.data.get(each)).lower() != "false"):
        variant = declared.table(name).only("fixups", *_SPEC_KEYS, *["cuda"] * (name == "gpu"))
        inherited, cuda = theirs.get(name) or next(
            iter(theirs.values()), (fixups.EVERY_STACK, None)
        )
        if name == "cpu" or "cuda" in variant or not cuda:
            cuda = _cuda(variant.table("cuda")) if name == "gpu" else None
        own = [fixups.parse(table, folder) for table in variant.tables("fixups")]
        xla = [fixups.XLA_DATA_DIR] if cuda and cuda.xla else []
        variants[name] = (tuple(dict.fromkeys([*inherited, *xla, *common, *own])), cuda)
    if not variants:
        raise root.error("variants", "every variant is turned off")
    return variants


def _parent(
    root: Table, identity: Identity, update: bool, below: tuple[Path, ...]
) -> tuple[Stack | None, inheritance.Inherited | None]:
    if not (name := root.text("extends", "")):
        return None, None
    below = (*below, identity.folder)
    if not (update or identity.is_builtin):
        copies = filter(None, (inheritance.read(identity.lock_file(each)) for each in VARIANTS))
        if kept := next((copy for copy in copies if copy.extends == name), None):
            return load(Identity(kept.folder, kept.unpack()), below=below), kept
    # Those beside it first: in a lock's copy, that is where the grandparent lies.
    beside = [] if identity.is_project else identities.homes(name, [identity.folder.parent])
    homes = [home for home in (*beside, *identities.homes(name)) if home not in below]
    if not (re.fullmatch(NAME, name) and homes):
        close = did_you_mean(name, [each.name for each in paths.builtin_stacks().glob("[a-z]*/")])
        hint = f"did you mean `{close}`?" if close else "`rlconda list` shows them all"
        circle = re.fullmatch(NAME, name) and identities.homes(name, [p.parent for p in below])
        problem = f"{name} extends this stack in turn" if circle else f"no stack is named {name!r}"
        raise root.error("extends", problem, None if circle else hint)
    return load(Identity(name, homes[0]), below=below), None


def _workloads(own: dict[str, Path], parent: Stack | None) -> tuple[dict[str, Path], list[str]]:
    """With the modules that hold checks. A parent's verify.py is renamed, so that both run."""
    files, checks = (dict(parent.workloads), list(parent.checks)) if parent else ({}, [])
    if workloads.CHECKS in own:
        if checks:
            checks[-1] = f"verify_inherited_{len(checks)}"
            files[f"{checks[-1]}.py"] = files[workloads.CHECKS]
        checks.append("verify")
    return files | own, checks


def load(where: Path | Identity, update: bool = False, below: tuple[Path, ...] = ()) -> Stack:
    """With `update`, the parent is today's, and not the one that the lock was made on."""
    if isinstance(where, Path):
        where = identities.at(where) or Identity(where.name, where)
    identity, folder, project = where, where.folder, where.is_project
    text = textfile.read_text(identity.file)
    # Editors indent with tabs, and web pages with no-break spaces; YAML takes neither.
    text = text.replace("\xa0", " ").expandtabs(4) if project else text
    # Errors name the user's file, also while a draft of it is read.
    root = schema.parse(text, folder / identity.file.name)
    root.require_format("format", FORMAT)
    root.only(*_KEYS, *_SPEC_KEYS, *["checks", "paths"] * project)
    if root.number("format") == 1 and not project:
        for key in {"extends", "as_of", *_SPEC_KEYS} & root.data.keys():
            raise root.error(key, "format 1 has no such key", "write `format: 2` at the top")
    if not re.fullmatch(NAME, identity.name):
        hint = "rename the folder, using lower-case letters, digits and dashes"
        raise root.error("", f"{folder.name!r} cannot be a stack's name", hint)
    host = root.table("host").only("glibc", "avx")
    parent, kept = _parent(root, identity, update, below)
    borrowed = workloads.borrowed(root, folder)
    own = workloads.own(root, identity) | {file.name: file for file in borrowed}
    files, checks = _workloads(own, parent)

    def joined(key: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*getattr(parent, key, ()), *root.texts(key)]))

    untitled = f"The project in {folder.name}" + (f", on {parent.name}" if parent else "")
    glibc = parent.glibc if parent else TARGET.glibc
    return Stack(
        identity=identity,
        text=text,
        root=root,
        parent=parent,
        kept=kept,
        summary=root.text("summary", untitled if project else None),
        use=root.text("use", ""),
        base=root.flag("base"),
        serves=root.texts("serves"),
        notes=joined("notes"),
        glibc=host.matching("glibc", _DOTTED, "a version such as 2.28", glibc),
        avx=host.flag("avx") or bool(parent and parent.avx),
        imports=joined("imports"),
        paths=root.texts("paths"),
        private_network=root.flag("private_network") or bool(parent and parent.private_network),
        roms=root.flag("roms") or bool(parent and parent.roms),
        sdists=joined("sdists"),
        borrowed=borrowed,
        workloads=files,
        checks=tuple(checks),
        tasks=(parent.tasks if parent else {}) | workloads.tasks(root, identity, files),
        variants=_variants(root, folder, parent),
    )
