"""The exceptions in a log, and the frames that led to each."""

import re
import string
from dataclasses import dataclass
from functools import lru_cache

from rlconda.diagnose import providers
from rlconda.diagnose.explain.log import Log
from rlconda.diagnose.releases import Name, shipped

_TYPE_END = re.compile(
    r"(?:Error|Exception|error|NotFound|NotInstalled|UnregisteredEnv|DeprecatedEnv|ResetNeeded"
    r"|InvalidAction|StopIteration|KeyboardInterrupt|Violation|UnsupportedMode"
    r"|\.e(?:rrors?|xceptions?)\.[A-Z]\w{2,60}(?=:))"
    r"(?:\([\w.]{1,40}\))?(?::(?!:)|$|(?<=AssertionError)(?= (?!Traceback)))",
    re.MULTILINE,
)
_NAME_CHARACTERS = string.ascii_letters + string.digits + "_."
_MESSAGE_END = re.compile(
    r"Traceback \(most|During handling of|The above exception was|Exception ignored"
    r"|\d{4}-\d\d-\d\d \d\d:|\b[IWE]\d{4} \d\d:|Warning: |WARNING\b|ERROR: |\n\$ |>>> "
)
_LINK = re.compile(r"during handling of|the above exception was|original (?:error|exception)")
_FRAME = re.compile(
    r"\.pyx?(?:'?, line \d{1,6}|:\d{1,6}(?:[:,](?= in )|(?= ))|(?= in ))(?:,? in [\w<>]*)?"
    r"|<ipython-input|cell in ?\[|input in \[|<stdin>|<string>"
)
# Bug trackers swallow "<module>" as a tag, so that code follows "in"; IPython leaves both out.
# AutoGraph leaves out only the "in" before a function.
_AT_MODULE_LEVEL = re.compile(
    r"\.py(?::\d+ (?![a-z_<])"
    r"|(?:'?, line \d+|:\d+)?[:,]? in (?:<module>|from |import |file |class |@)"
    r"|'?, line \d+, in \w+(?:[(.]| = ))"
)
_INSTALLED = re.compile(r"(?:site|dist)-packages/(?:[^/]*\.egg/)?(google/\w+|\w+)")
_CHECKOUT = re.compile(r"(?i)(?<![^/])(\w{3,40})(?:-[\w.-]{1,20})?/(?:src/)?(?=\1/)")
_FRAMEWORK = re.compile(r"jax|org_tensorflow|external/xla|torch|tensorflow|keras|tf_agents")
_FRAMEWORKS = {"org_tensorflow": "jax", "external/xla": "jax", "jax": "jax", "torch": "torch"}
_BARE = {
    "AttributeError": r"(?:module |type object )?'[\w.]+' (?:object )?has no attribute '",
    "FileNotFoundError": r"(?:\[Errno 2\] )?No such file or directory",
    "ImportError": r"cannot import name '|No module named '",
    "TypeError": r"[\w.]+\(\) (?:got an unexpected keyword|missing \d+ required|takes \w+)",
}
_PROMPT = re.compile(r"(?:\S{1,200} ){0,3}\S{0,200}[$#%>]")
_MAX_MESSAGE = 900
_MAX_CRASHES = 40
_MAX_TRACEBACK = 6000
_WARNED = re.compile(r".{0,300}?\s+warnings\.warn\(")


@dataclass(frozen=True)
class Crash:
    name: str
    start: int
    end: int
    # Exceptions raised from one another share a number.
    chain: int


@dataclass(frozen=True)
class Frame:
    path: str
    # The installed distribution that holds the file; None for the user's own code.
    package: str | None
    importing: bool
    # The dotted module, for a file of an installed package or of a known project's checkout.
    module: str = ""

    @property
    def project(self) -> str | None:
        outside = providers.origin(self.module) and providers.label(self.module)
        return self.package or providers.distribution(self.module) or outside or None


def find_crashes(log: Log) -> list[Crash]:
    ends = list(_TYPE_END.finditer(log.text))
    if len(ends) > 10 * _MAX_CRASHES:
        ends = ends[: 5 * _MAX_CRASHES] + ends[-5 * _MAX_CRASHES :]
    heads = [head for match in ends if (head := _head(log, match))]
    heads = heads or _bare_message(log)
    if len(heads) > _MAX_CRASHES:
        heads = heads[: _MAX_CRASHES // 2] + heads[-_MAX_CRASHES // 2 :]
    crashes: list[Crash] = []
    for index, (name, start) in enumerate(heads):
        limit = heads[index + 1][1] if index + 1 < len(heads) else len(log.text)
        limit = min(limit, start + _MAX_MESSAGE)
        stop = _MESSAGE_END.search(log.text, start + len(name), limit)
        chain = crashes[-1].chain + (not _follows(log, crashes[-1], start)) if crashes else 0
        crashes.append(Crash(name, start, stop.start() if stop else limit, chain))
    return crashes


def frames_before(log: Log, position: int) -> list[Frame]:
    """The frames of the traceback that ends here, outermost first, less the standard library's."""
    text = log.before(position, _MAX_TRACEBACK).rpartition("traceback (most recent call")[2]
    frames = []
    for match in _FRAME.finditer(text):
        is_file = match[0].startswith(".")
        before = text[max(0, match.start() - 250) : match.start()] if is_file else ""
        path = before.rpartition(" ")[2].lstrip("'[")
        importing = bool(_AT_MODULE_LEVEL.match(text, match.start()))
        end = position - len(text) + match.start()
        spelled = log.text[end - len(path) : end].replace("\\", "/").removesuffix("/__init__")
        if installed := _INSTALLED.search(path):
            module = spelled[installed.start(1) :].replace("/", ".")
            frames.append(Frame(path, distribution(installed[1]), importing, module))
        elif match[0].startswith(".pyx") and not path.startswith("/"):
            # A compiled module shows the path that it was built from, whoever installed it.
            continue
        elif not re.search(r"lib(?:64)?/python\d|/lib/(?:\w+/)?\w+$", path):
            module = _checked_out(spelled, is_package=path.endswith("/__init__"))
            frames.append(Frame(path, None, importing, module))
    return frames


@lru_cache(maxsize=256)
def _checked_out(path: str, *, is_package: bool) -> str:
    """The module, for a file in a project's checkout, or one whose folder the paste cut off."""
    if checkout := _CHECKOUT.search(path + "/" * is_package):
        return path[checkout.end() :].replace("/", ".")
    parts = path.split("/")
    for module in (".".join(parts[at:]) for at in range(len(parts) - 2)):
        project = providers.distribution(module)
        history = project and shipped.history(project, Name(module))
        if history and history.spans:
            return module
    return ""


def failing_code(log: Log, position: int) -> str:
    return log.flat[slice(*failing_span(log, position))]


def failing_span(log: Log, position: int) -> tuple[int, int]:
    """The line of code that raised here; failing that, whatever comes just before."""
    text = log.before(position, 1200)
    offset = position - len(text)
    arrows = list(re.finditer(r"-> \[?\d+ ", text))
    frames = list(_FRAME.finditer(text))
    if arrows and (not frames or arrows[-1].start() > frames[-1].start()):
        start = offset + arrows[-1].end()
        return start, start + len(log.text[start : start + 200].partition("\n")[0])
    # Without a line of code, the frame's file and function still say something.
    return offset + max(0, frames[-1].start() - 30 if frames else len(text) - 300), position


def owner(path: str) -> str | None:
    """The distribution that holds this file, if the path shows one."""
    installed = _INSTALLED.search(path)
    return distribution(installed[1]) if installed else None


def distribution(module: str) -> str:
    return providers.label(module.replace("/", "."))


def framework_at(log: Log, start: int, end: int) -> str | None:
    """The framework that is named last before the end of this span, else first after it."""
    names = _FRAMEWORK.findall(log.before(end, _MAX_TRACEBACK).replace("org_tensorflow/ten", "jax"))
    names = names[-1:] or _FRAMEWORK.findall(log.flat, start, end + _MAX_TRACEBACK)[:1]
    return _FRAMEWORKS.get(names[0], "tensorflow") if names else None


def _head(log: Log, match: re.Match[str]) -> tuple[str, int] | None:
    lead = log.text[max(0, match.start() - 100) : match.start()]
    prefix = lead[len(lead.rstrip(_NAME_CHARACTERS)) :]
    dotted = prefix + match[0].partition("(")[0].rstrip(":")
    start = match.start() - len(prefix)
    name = dotted.rpartition(".")[2]
    # A lone "Error:" is a log level; "pygame.error:" and "gym.error.Error:" are exceptions.
    if name.lower() == "error" and dotted == name:
        return None
    if name != "error" and (not name[0].isupper() or name.endswith("error")):
        return None
    opens_line = log.text[start - 1 : start] in ("", "\n") or lead.endswith(f"occurred: {prefix}")
    # In a paste that lost its line breaks, only the last word is sure to have had its own.
    closes = match.end() == len(log.text) and "\n" not in log.text and "File " in log.text
    if not (match[0].endswith(":") or opens_line or closes or name == "AssertionError"):
        return None
    if re.search(r"(?:except|raise|class|warning:) \(?$", log.before(start, 10)):
        return None
    # A warning, although its class is called an error, as glfw's is.
    if re.search(r"\.py:\d+: $", lead.removesuffix(prefix)) and _WARNED.match(log.text, start):
        return None
    # Python goes on after these, and they mostly come from shutting down after the real fault.
    earlier = log.before(start, _MAX_TRACEBACK)
    for marker in ("exception ignored ", "error in atexit"):
        since = earlier.rpartition(marker)
        if since[1] and since[2].count("traceback (most") == 1:
            return None
    return None if log.is_source_line(start) else (name, start)


def _bare_message(log: Log) -> list[tuple[str, int]]:
    """A program that catches its last exception prints only the message."""
    start = log.text.rfind("\n") + 1
    if start and _PROMPT.fullmatch(log.text, start):
        start = log.text.rfind("\n", 0, start - 1) + 1
    if "warning" in log.before(start, 400):
        return []
    return [(name, start) for name, words in _BARE.items() if re.match(words, log.text[start:])]


def _follows(log: Log, previous: Crash, start: int) -> bool:
    between = log.flat[previous.start : min(start, previous.start + 20 * _MAX_TRACEBACK)]
    return bool(_LINK.search(between)) or (previous.end == start and not _FRAME.search(between))
