"""What a stack needs beyond packages, as data. `{site}` stands for its site-packages folder."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from rlconda.base import paths
from rlconda.base.schema import Table


@dataclass(frozen=True)
class Symlink:
    why: str
    path: str
    target: str

    def __str__(self) -> str:
        return f"symlink {self.path} -> {self.target}"


@dataclass(frozen=True)
class Variable:
    """Set on activation unless the user has set it. `{prefix}` stands for the environment."""

    why: str
    name: str
    value: str
    # For variables that hold several options: add ours unless this option is there already.
    option: str = ""

    def __str__(self) -> str:
        return f"variable {self.name}{'+' if self.option else ''}={self.value}"


@dataclass(frozen=True)
class Shim:
    """A script that runs before, after or instead of a module's import."""

    why: str
    file: Path
    module: str
    when: str
    mends: str = ""

    def __str__(self) -> str:
        return f"shim {self.file.name} ({self.when} {self.module})"


@dataclass(frozen=True)
class ClearExecStack:
    """Libraries whose request for an executable stack is dropped before `module` loads them."""

    why: str
    module: str
    libraries: tuple[str, ...]

    def __str__(self) -> str:
        return f"no executable stack for {', '.join(self.libraries)}"


@dataclass(frozen=True)
class Step:
    """A script that runs once after the install, and at the latest when `module` is imported."""

    why: str
    file: Path
    module: str
    makes: tuple[str, ...]
    # It runs again when one of these changes. Naming no packages names them all.
    reads: tuple[str, ...]
    packages: tuple[str, ...]

    def __str__(self) -> str:
        return f"step {self.file.name} (after the install)"


@dataclass(frozen=True)
class Program:
    """A console script of code that is imported from where it lies, and so was never installed."""

    why: str
    name: str
    calls: str

    def __str__(self) -> str:
        return f"program {self.name} ({self.calls})"


Fixup = Symlink | Variable | Shim | ClearExecStack | Step | Program

EVERY_STACK = (
    Variable("packages in ~/.local would shadow the locked ones", "PYTHONNOUSERSITE", "1"),
    Variable("TensorFlow would reserve the whole card", "TF_FORCE_GPU_ALLOW_GROWTH", "true"),
    Variable("JAX would reserve most of the card", "XLA_PYTHON_CLIENT_PREALLOCATE", "false"),
    Variable("TensorFlow would probe for a cloud metadata server", "NO_GCE_CHECK", "true"),
)
HIDING_CARDS = (
    Variable("TensorFlow would probe the card, and report errors", "CUDA_VISIBLE_DEVICES", "-1"),
    Variable("JAX would warn of a card that it cannot use", "JAX_PLATFORMS", "cpu"),
)
XLA_DATA_DIR = Variable(
    "XLA must take ptxas and libdevice from the environment",
    "XLA_FLAGS",
    '--xla_gpu_cuda_data_dir="{prefix}"',
    option="--xla_gpu_cuda_data_dir",
)

MODULE = r"[A-Za-z_]\w*(\.\w+)*"
PROGRAM = r"(?!python[\d.]*$)\w[\w.-]*"
FUNCTION = r"[A-Za-z_]\w*(\.[A-Za-z_]\w*)*:[A-Za-z_]\w*(\.[A-Za-z_]\w*)*"
_VARIABLE = "[A-Za-z_][A-Za-z0-9_]*"


def refused(fixups: Iterable[Fixup]) -> dict[str, str]:
    """NVIDIA's wheels whose folder is one of these links, and why they cannot be installed."""
    found: dict[str, str] = {}
    for link in (each for each in fixups if isinstance(each, Symlink)):
        if part := re.fullmatch(r"\{site\}/nvidia/(\w+)(/lib)?/?", link.path):
            why = f"it would write through the link nvidia/{part[1]}{part[2] or ''}, over the "
            why += f"locked files in {link.target}, which serve in its place"
            found |= {f"nvidia-{part[1].replace('_', '-')}-cu{major}": why for major in (11, 12)}
    return found


def inside(table: Table, key: str, path: str) -> str:
    if path.startswith("/") or ".." in PurePosixPath(path).parts:
        raise table.error(key, f"{path!r} must be a relative path without `..`")
    return path


def lent(folder: Path, kind: str, text: str) -> Path | None:
    """The file that `STACK/FILE` names, in a stack beside `folder` or else in a built-in one."""
    lender, _, name = text.partition("/")
    homes = (folder.parent, paths.builtin_stacks())
    return next(filter(Path.is_file, (home / lender / kind / name for home in homes)), None)


def _script(table: Table, key: str, folder: Path) -> Path:
    file = folder / "shims" / inside(table, key, table.text(key))
    if not file.is_file():
        file = lent(folder, "shims", table.text(key)) or file
    if not file.is_file():
        raise table.error(key, f"{file} does not exist")
    return file


def _step(table: Table, why: str, folder: Path) -> Step:
    table.only("why", "step", "module", "makes", "reads", "packages")
    for name in table.texts("reads"):
        if not re.fullmatch(_VARIABLE, name):
            raise table.error("reads", f"{name!r} is not a variable's name")
    return Step(
        why,
        _script(table, "step", folder),
        table.matching("module", MODULE, "a module's name"),
        tuple(inside(table, "makes", path) for path in table.texts("makes")),
        table.texts("reads"),
        table.texts("packages"),
    )


def parse(table: Table, folder: Path) -> Fixup:
    why = table.text("why")
    if "symlink" in table:
        table.only("why", "symlink", "to")
        path, target = (inside(table, key, table.text(key)) for key in ("symlink", "to"))
        return Symlink(why, path, target)
    if "variable" in table:
        table.only("why", "variable", "value")
        name = table.matching("variable", _VARIABLE, "a variable's name")
        if name == "LD_LIBRARY_PATH":
            raise table.error("variable", "it would break the host's programs", "use a symlink")
        return Variable(why, name, table.text("value", ""))
    if "shim" in table:
        table.only("why", "shim", "module", "when", "mends")
        file = _script(table, "shim", folder)
        module = table.matching("module", MODULE, "a module's name")
        when = table.choice("when", ("before", "after", "instead"))
        return Shim(why, file, module, when, table.text("mends", ""))
    if "execstack" in table:
        table.only("why", "execstack", "module")
        libraries = tuple(inside(table, "execstack", path) for path in table.texts("execstack"))
        return ClearExecStack(why, table.matching("module", MODULE, "a module's name"), libraries)
    if "step" in table:
        return _step(table, why, folder)
    if "program" in table:
        table.only("why", "program", "calls")
        name = table.matching("program", PROGRAM, "a program's name, other than Python's")
        return Program(why, name, table.matching("calls", FUNCTION, "MODULE:FUNCTION"))
    keys = "symlink, variable, shim, step, execstack or program"
    raise table.error("", f"needs one of the keys {keys}")
