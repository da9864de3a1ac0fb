"""The code that a command reaches, and what that imports from elsewhere. Nothing is run."""

import contextlib
import json
import os
import re
import shlex
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from rlconda.base import textfile
from rlconda.diagnose import providers
from rlconda.diagnose.doctor.source import Import, summarise
from rlconda.errors import RlcondaError, UsageError
from rlconda.revive import rules
from rlconda.stacks import buildfiles

MOST_FILES = 20_000
_MAIN = re.compile(r"""(?m)^if\s*\(?\s*__name__\s*==\s*['"]__main__['"]\s*\)?\s*:""")
_MOVES_PATH = re.compile(r"sys\.path\s*(\.\s*(append|insert|extend)|\+?=)")
_WORD = re.compile(r"[^\s;&|()<>'\"`=]+")
_NOT_SOURCE = re.compile(r"\..*|__pycache__|node_modules|site-packages|.*\.egg-info")
_NOT_THE_PROGRAM = re.compile(
    r"(^|/)(docs?/|tests?/|setup\.py$|conftest\.py$|test_[^/]*$|.*_test\.py$)"
)
_PYTHON = re.compile(r"python[\d.]*")
_OWN_PROGRAMS = ("pip", "python", "wheel")


def is_standard(module: str) -> bool:
    """In any Python since 2.7."""
    top = module.partition(".")[0]
    return top in sys.stdlib_module_names or top in rules.words("once_standard")


def _source(file: Path) -> str:
    """Empty for a file that is too large or is no text: the command will tell if that matters."""
    with contextlib.suppress(UsageError, ValueError, LookupError, TypeError, RecursionError):
        text = textfile.read_text(file)
        if file.suffix != ".ipynb":
            return text
        cells = (cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code")
        return re.sub(r"(?m)^[%!].*", "", "\n".join("".join(cell["source"]) for cell in cells))
    return ""


@dataclass(frozen=True)
class Tree:
    """The repository, and the checkouts that it depends on."""

    folder: Path
    others: tuple[Path, ...] = ()

    @cached_property
    def files(self) -> list[Path]:
        found: list[Path] = []
        for root in (self.folder, *self.others):
            for home, folders, names in os.walk(root):
                if "pyvenv.cfg" in names or "conda-meta" in folders:
                    folders.clear()
                    continue
                folders[:] = sorted(name for name in folders if not _NOT_SOURCE.fullmatch(name))
                found += (Path(home, name) for name in sorted(names) if name.endswith(".py"))
                if len(found) > MOST_FILES:
                    problem = f"{root} holds more than {MOST_FILES} Python files"
                    raise UsageError(problem, "name the folder of one project")
        return found

    @cached_property
    def homes(self) -> dict[str, list[Path]]:
        """For each name of a module or a package, the folders that hold one; the highest first."""
        found: dict[str, dict[Path, None]] = {}
        roots = {self.folder, *self.others}
        for file in sorted(self.files, key=lambda file: len(file.parts)):
            found.setdefault(file.stem, {})[file.parent] = None
            for package in file.parents:
                found.setdefault(package.name, {})[package.parent] = None
                if package in roots:
                    break
        return {name: list(folders) for name, folders in found.items()}

    @cached_property
    def roots(self) -> list[Path]:
        """Where an install of each checkout would have Python look."""
        tops = (self.folder, *self.others)
        sources = (top / "src" for top in tops if not (top / "src/__init__.py").exists())
        return [*tops, *filter(Path.is_dir, sources)]

    @cached_property
    def empty_submodules(self) -> list[str]:
        """A plain `git clone` leaves them so."""
        listed = re.findall(r"(?m)^\s*path\s*=\s*(.*\S)", _source(self.folder / ".gitmodules"))
        return [path for path in listed if not next((self.folder / path).glob("*"), None)]

    @cached_property
    def programs(self) -> dict[str, str]:
        """The console scripts that an install of each checkout would have made."""
        found: dict[str, str] = {}
        for top in filter(buildfiles.is_project, (*self.others, self.folder)):
            with contextlib.suppress(RlcondaError):
                found |= buildfiles.read(top).programs
        return found

    @cached_property
    def copies(self) -> dict[str, Path]:
        """The packages that stand beside a setup.py, each with that folder; the highest one."""
        setups = self.homes.get("setup", ())
        found = (file for home in reversed(setups) for file in home.glob("*/__init__.py"))
        return {file.parent.name: file.parents[1] for file in found}

    def require_script(self, command: Sequence[str]) -> None:
        """A wrong path would otherwise show only after the install, in a project that stays."""
        words = [word for word in command if word != "-u"]
        if not (
            words[1:] and _PYTHON.fullmatch(words[0]) and re.fullmatch(r"[^-].*\.py", words[1])
        ):
            return
        if os.path.exists(self.folder / (script := words[1])):
            return
        hint = "correct the path; the command runs in that folder"
        for file in (file for file in self.files if str(file).endswith(f"/{script}")):
            home = os.path.relpath(str(file).removesuffix(script), self.folder)
            line = f"cd {shlex.quote('./' + home)} && {shlex.join(command)}"
            hint = f"the command runs there; to run it in {home}, give: sh -c {shlex.quote(line)}"
            break
        raise UsageError(f"there is no {script} in {self.folder}", hint)

    def home_of(self, module: str) -> Path | None:
        """A folder from which this module of the checkouts can be imported."""
        parts = module.split(".")
        homes = self.homes.get(parts[0], ())
        # A package's inner modules are imported through it, so their names may be anyone's too.
        outer = sorted(homes, key=lambda home: (home / "__init__.py").exists())
        return next((home for home in outer if _files(home, parts)[1]), None)


def _files(root: Path, parts: Sequence[str]) -> tuple[list[Path], bool]:
    """What importing a dotted name from `root` runs, and whether the module is there."""
    found = []
    for position, part in enumerate(parts):
        root /= part
        if os.path.isfile(package := root / "__init__.py"):
            found.append(package)
        elif os.path.isfile(file := f"{root}.py"):
            return [*found, Path(file)], position == len(parts) - 1 or bool(found)
        elif not os.path.isdir(root):
            return found, bool(found)
    return found, True


@dataclass
class Reach:
    tree: Tree
    # The files that were read, and the command's own scripts among them.
    texts: dict[Path, str] = field(default_factory=dict)
    scripts: list[Path] = field(default_factory=list)
    # Modules from elsewhere that are surely imported, with the names that are taken from each.
    outside: dict[str, set[str]] = field(default_factory=dict)
    # Folders that the code imports from, and that Python would not look in by itself.
    paths: list[Path] = field(default_factory=list)
    # Where the command's script runs, if the command goes elsewhere first.
    cwd: Path | None = None
    # Those of the tree's console scripts that the command names.
    programs: dict[str, str] = field(default_factory=dict)
    _starts: list[Path] = field(default_factory=list)
    _moves_path: bool = False

    @property
    def tops(self) -> list[str]:
        return list(dict.fromkeys(module.partition(".")[0] for module in self.outside))

    @property
    def nearest_first(self) -> list[Path]:
        """A repository of many examples may keep its files beside each."""
        top = self.tree.folder
        above = (folder for script in self.scripts[:1] for folder in script.parents)
        return list(dict.fromkeys([*(each for each in above if each.is_relative_to(top)), top]))

    def of_command(self, command: Sequence[str]) -> None:
        folder, words = self.tree.folder, list(command)
        own = (*_OWN_PROGRAMS, *self.tree.programs)
        if providers.distribution(words[0]) and words[0] not in own:
            self.outside[words[0]] = set()
        for word in command:
            words += _WORD.findall(word) if " " in word else []
            if word.endswith(".sh") and os.path.isfile(folder / word):
                words += _WORD.findall(_source(folder / word))
        for before, word in zip(["", *words], words, strict=False):
            if before == "cd" and os.path.isdir(inner := os.path.normpath(folder / word)):
                folder = Path(inner) if Path(inner).is_relative_to(self.tree.folder) else folder
                self.cwd = folder
            elif before == "-m" and re.fullmatch(r"[A-Za-z_][\w.]*", word):
                self._starts.append(folder)
                found = list(self._follow(Import(word, 0, ("__main__",)), folder / "__main__.py"))
                self.outside.get(word, set()).discard("__main__")
                self._start(found[-1:])
                self.read(found)
            elif before == "-c" and "import" in word:
                self._starts.append(folder)
                self.read(self._imports(word, folder / "-c"))
            elif word.endswith((".py", ".ipynb")):
                # A shell script may have found its folder in a way that we cannot follow.
                namesakes = (file for file in self.tree.files if file.name == word)
                self._start([*filter(os.path.isfile, [folder / word]), *namesakes][:1])
            elif (calls := self.tree.programs.get(word)) and not re.match(r"--\w", before):
                self.programs[word] = calls
                self.read(self._imports(f"import {calls.partition(':')[0]}", folder / word))
        if not (self.texts or self.outside):
            self.of_everything()

    def of_everything(self) -> None:
        folder = self.tree.folder
        own = [file for file in self.tree.files if file.is_relative_to(folder)]
        program = [f for f in own if not _NOT_THE_PROGRAM.search(str(f.relative_to(folder)))]
        self._starts.append(folder)
        # Any of them may be a script, which finds what lies beside it.
        self._moves_path = True
        self.read(program or own or sorted(folder.glob("*.ipynb")), as_scripts=True)

    def _start(self, scripts: Sequence[Path]) -> None:
        scripts = [Path(os.path.normpath(script)) for script in scripts]
        self.scripts += scripts
        self._starts += (script.parent for script in scripts if script.name != "__main__.py")
        self.read(scripts, as_scripts=True)

    def read(self, files: Iterable[Path], as_scripts: bool = False) -> None:
        """These files, and all of the checkouts' that they surely import."""
        queue = [(file, as_scripts) for file in files]
        for file, is_script in queue:
            if file not in self.texts:
                text = self.texts[file] = _source(file)
                self._moves_path |= bool(_MOVES_PATH.search(text))
                text = _MAIN.sub("if True:", text) if is_script else text
                queue += ((each, False) for each in self._imports(text, file))

    def optional(self, file: Path) -> list[str]:
        """The top-level modules that a file which was read may do without."""
        events = summarise(self.texts.get(file, "")).events
        unsure = (e for e in events if isinstance(e, Import) and not (e.certain or e.level))
        return [*dict.fromkeys(e.module.split(".")[0] for e in unsure if not is_standard(e.module))]

    def _imports(self, text: str, file: Path) -> list[Path]:
        events = summarise(text).events
        sure = (event for event in events if isinstance(event, Import) and event.certain)
        return [found for event in sure for found in self._follow(event, file)]

    def _follow(self, event: Import, file: Path) -> Iterator[Path]:
        parts = event.module.split(".") if event.module else []
        if event.level:
            root = file.parents[min(event.level, len(file.parents)) - 1]
        elif not (root := self._root(event.module, file)):  # type: ignore[assignment]
            if not is_standard(event.module):
                self.outside.setdefault(event.module, set()).update(set(event.names) - {"*"})
            return
        for name in event.names or [""]:
            yield from _files(root, [*parts, name] if name else parts)[0]

    def _root(self, module: str, file: Path) -> Path | None:
        """The folder of the checkouts that supplies this module."""
        parts = module.split(".")
        theirs = is_standard(module) or providers.distribution(module)

        def holds(root: Path) -> bool:
            found, there = _files(root, parts)
            # A plain folder, such as `wandb` for its logs, gives way to an installed package.
            return bool(found) or (there and not (theirs or is_checkout(root / parts[0])))

        def is_checkout(folder: Path) -> bool:
            """Of a project within the repository, named after its package."""
            inner = (folder / "setup.py", folder / parts[0] / "__init__.py")
            return all(map(os.path.isfile, inner))

        if root := next(filter(holds, self._starts), None):
            return root
        nested = filter(is_checkout, (top / parts[0] for top in self.tree.roots))
        root = next(filter(holds, [*self.tree.roots, *nested]), None)
        if not (root or theirs):
            if self._moves_path and holds(file.parent):
                return file.parent
            root = self.tree.home_of(module)
            if self._moves_path:
                return root
        if root and root not in self.paths:
            self.paths.append(root)
        return root
