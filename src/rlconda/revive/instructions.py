"""What a README, a Dockerfile or an install script says to install."""

import contextlib
import re
import shlex
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from packaging.utils import canonicalize_name

from rlconda.base import textfile
from rlconda.errors import UsageError
from rlconda.revive import history
from rlconda.scaffold.contents import as_requirement
from rlconda.stacks import specs
from rlconda.stacks.requirements import Wish, Wishes

_PATTERNS = (
    *("[Dd]ockerfile", "docker/[Dd]ockerfile", "[Rr][Ee][Aa][Dd][Mm][Ee]*", "INSTALL*"),
    *("install*.sh", "setup*.sh", ".python-version", "runtime.txt"),
)
_STALE_DAYS = 365
_INSTALL = re.compile(r"\b(pip[\d.]{0,4}|conda|mamba) +(?:install|create) +([^\n`]{1,2000})")
_END = re.compile(r"&&|[;|]| #|(?<=\w)[.,] |</| [<>] | \(")
_WITH_VALUE = re.compile(
    r"-[rcfiptn]|--(requirement|constraint|find-links|(extra-)?index-url|channel|name|prefix|file"
    r"|target|no-binary|only-binary|trusted-host|upgrade-strategy|(default-)?timeout)"
)
# Where a sentence goes on after the command.
_PROSE = re.compile("and|or|to|the|if|in|for|with|then|from|on|is|as|should|will|command|it|a")
_PYTHON = re.compile(
    r"(?m)^FROM +python:(\d\.\d+)"
    r"|\b(?:conda|mamba) (?:create|install)\b.{0,200}\bpython ?==? ?(\d\.\d+)"
    r"|\A(?:python-)?(\d\.\d+)[\d.]*\s*\Z"
)
_IMAGE = re.compile(r"(?m)^FROM +(?:tensorflow/(tensorflow)|pytorch/py(torch)):(\d+\.\d+\.\d+)")
_LISTS = re.compile(r"(?<![\w./:-])(?:[\w.-]{1,60}/){0,3}[\w-]{0,60}requirements[\w-]{0,60}\.txt")
_CLONE = re.compile(
    r"\bgit clone (?:--\w+ )?(https?://[\w.:-]{1,99}/[\w./-]{0,200}?([\w.-]{1,99}))(?![\w./@-])"
)
_LINK = re.compile(r"\bhttps?://(?:www\.)?(git(?:hu|la)b\.com/[\w.-]{1,99}/([\w.-]{0,98}\w))")
# From the end of an address: within it, in its sentence, or in the commands that follow it.
_COMMIT = re.compile(
    r"(?:/(?:tree|commit)/|(?:(?!://).){0,60}?\b(?:commit|hash|revision)\W{1,4}"
    r"|(?s:(?!://).){0,120}?\bgit (?:checkout|reset --hard) )(?=[a-f]*\d)([0-9a-f]{7,40})\b"
)
_MARKUP = re.compile(r"\]\([^()\s]{0,300}\)|[\[`*]")
_MENTIONED = re.compile(
    r"(?i)(?<![\w./-])([a-z][\w-]{0,60})[ ,:(|]{1,4}(?:version[ :=]{1,3}|v|>= ?)?"
    r"(\d+(?:\.\d+)+)(?![\d%+])"
)
_STATED = re.compile(
    r"(?<![\w.-])([A-Za-z][\w.-]{0,60})[`*]{0,2} ?(?:==?|\(==?) ?v?(\d+(?:\.\d+)+)\b"
)


@dataclass
class Instructions:
    # The first mention of each package.
    wishes: dict[str, Wish] = field(default_factory=dict)
    # Versions in running text, such as `gym = 0.15.4`. They bound only what is needed anyway.
    stated: dict[str, Wish] = field(default_factory=dict)
    # The same in looser words, such as `Gym, version 0.9.4`, which may well mean something else.
    mentioned: dict[str, Wish] = field(default_factory=dict)
    # The requirements files that it names.
    listed: list[str] = field(default_factory=list)
    # The repositories that it says to clone, by their names; with `@COMMIT` if it gives one.
    clones: dict[str, str] = field(default_factory=dict)
    # Those that it only links to.
    links: dict[str, str] = field(default_factory=dict)
    python: str = ""

    def read(self, text: str, where: str) -> None:
        text = text.replace("\xa0", " ").translate(
            str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
        )
        text = re.sub(r"\\ *\n", " ", text)
        if not self.python and (python := _PYTHON.search(text)):
            self.python = python[python.lastindex or 0]
        for first, second, version in _IMAGE.findall(text):
            _add(self.wishes, f"{first or second}=={version}", where)
        for program, rest in _INSTALL.findall(re.sub(r"&&|;", "\n", text)):
            for word in self._packages(_END.split(rest)[0]):
                if program.startswith("pip"):
                    _add(self.wishes, word, where)
                else:
                    # Only the code tells which of conda's packages are Python's, and needed.
                    _add(self.stated, _from_conda(word), where)
        self.listed += [name for name in _LISTS.findall(text) if name not in self.listed]
        for into, pattern, scheme in ((self.clones, _CLONE, ""), (self.links, _LINK, "https://")):
            for found in pattern.finditer(text):
                commit = _COMMIT.match(text, found.end())
                address = scheme + found[1] + (f"@{commit[1]}" if commit else "")
                into.setdefault(canonicalize_name(found[2].removesuffix(".git")), address)
        for name, version in _STATED.findall(text):
            _add(self.stated, _from_conda(f"{name.lower()}={version}"), where)
        for name, version in _MENTIONED.findall(_MARKUP.sub("", text)):
            _add(self.mentioned, _from_conda(f"{name.lower()}={version}"), where)

    def _packages(self, arguments: str) -> Iterator[str]:
        try:
            words = iter(shlex.split(arguments))
        except ValueError:
            words = iter(arguments.replace('"', " ").replace("'", " ").split())
        for word in words:
            if _PROSE.fullmatch(word):
                return
            if _WITH_VALUE.fullmatch(word):
                value = next(words, "")
                self.listed += [value] if word in ("-r", "--requirement") else []
            elif word in ("-e", "--editable"):
                # A folder's name may be a stranger's on the index.
                yield from (value for value in [next(words, "")] if "://" in value)
            elif word[:1].isalpha() and not word.endswith(".txt"):
                yield word.rstrip(".,:")


def _from_conda(word: str) -> str:
    try:
        return str(as_requirement(specs.parse_conda(word.rpartition("::")[2])))
    except ValueError:
        return ""


def _add(found: dict[str, Wish], line: str, where: str) -> None:
    wishes = Wishes(Path())
    # Instructions hold placeholders, such as `gym[ENV]` or `<package>`.
    with contextlib.suppress(UsageError):
        wishes.read_line(f"{line}  # {where} says so", where, Path())
    for wish in wishes.requirements:
        found.setdefault(wish.name, wish)


def _is_stale(file: Path, listed: Sequence[Path]) -> bool:
    """A Dockerfile or a script is often left behind while the dependency file moves on."""
    if not (listed and (file.name.lower() == "dockerfile" or file.suffix == ".sh")):
        return False
    own, theirs = (history.last_change(f.parent, [f":(literal){f}"]) for f in (file, listed[0]))
    return bool(own and theirs and history.days_between(own[0], theirs[0]) > _STALE_DAYS)


def read(
    folders: Iterable[Path], more: Iterable[Path] = (), listed: Sequence[Path] = ()
) -> Instructions:
    """The nearest folder comes first. `listed` are the dependency files that were read, and `more`
    those that no tool would read.
    """
    found = Instructions()
    every = (file for folder in folders for each in _PATTERNS for file in sorted(folder.glob(each)))
    usual = (file for file in every if not _is_stale(file, listed))
    for file in filter(Path.is_file, [*more, *usual]):
        with contextlib.suppress(UsageError):
            found.read(textfile.read_text(file), file.name)
    return found
