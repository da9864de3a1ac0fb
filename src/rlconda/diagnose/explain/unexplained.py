"""A crash that no table names. Only positive evidence clears the environment."""

import builtins
import re

from rlconda.diagnose import known, providers
from rlconda.diagnose.explain.clues import Case, Clue
from rlconda.diagnose.explain.signatures import suspect
from rlconda.diagnose.explain.tracebacks import Crash, Frame, failing_code, frames_before
from rlconda.diagnose.releases import shipped

_MAX_PACKAGES = 3
_MEMBER = re.compile(r"'(?P<owner>\w+)' object has no attribute '(?P<word>\w+)'")
# A class whose name is one word may be anyone's.
_OBJECT = re.compile(r"'(?P<owner>[A-Z]\w*[A-Z]\w*)' object")
# Wrong values have these types too.
_ANYONES = {*vars(builtins), "NoneType", "Namespace", "Tensor", "function", "module"} - {"super"}
_STARTED = re.compile(r"python[\d.]* (?:-u?m |-c '?import )([\w.]+)")
_ADVICE = re.compile(
    r"pip3? install (?:-u |--upgrade )?'?(?P<name>[a-z][\w-]*)(?:\[(?P<extra>[\w-]{1,40})\])?"
)


def judge(case: Case, chain: list[Crash], *, alone: bool) -> Clue | None:
    """None for the mere aftermath of another fault, unless the log holds nothing else."""
    rules = known.table("logs-code")["unexplained"]
    own = [crash for crash in chain if not re.search(rules["aftermath"], _text(case, crash))]
    if not own and not alone:
        return None
    for crash in own:
        if clue := suspect(case, crash, _span(case, crash)) or _advised(case, crash):
            return clue
    # `raise ... from` only rewords its cause, while a handler may fail for reasons of its own.
    reworded = "was the direct cause" in case.log.flat[chain[0].start : chain[-1].start]
    crash = (own or chain)[0 if reworded else -1]
    frames = frames_before(case.log, crash.start)
    building = re.search(rules["installing"], case.log.around(crash.start, crash.end, 3000))
    verdict = _verdict(case, crash, frames) if own and not building else "unknown"
    if verdict == "bug" and any(re.search(rules["doubtful"], _line(case, each)) for each in own):
        verdict = "unknown"
    packages = failing_packages(frames) or _mentioned(case, crash)
    if verdict == "unknown" and own and (maker := _maker(case, crash, frames)):
        verdict, packages = "skew", list(dict.fromkeys([maker, *packages]))
    if verdict == "unknown" and own and (program := _own_program(case, crash, frames)):
        verdict, packages = "program", list(dict.fromkeys([program, *packages]))
    entry = {"packages": packages, **rules[verdict]}
    fields = {"exception": crash.name, "packages": ", ".join(packages)}
    return case.clue(entry, _span(case, crash), fields)


def failing_packages(frames: list[Frame]) -> list[str]:
    """Innermost first, without those that only start a program."""
    launchers = known.table("logs-code")["unexplained"]["launchers"].split()
    projects = [frame.project for frame in reversed(frames) if frame.project]
    return list(dict.fromkeys(p for p in projects if p not in launchers))[:_MAX_PACKAGES]


def _mentioned(case: Case, crash: Crash) -> list[str]:
    """Without a frame of any package: whose exception it is, whose class, and what was started."""
    named = _OBJECT.search(case.log.text, *_span(case, crash))
    makers = [maker for maker, _ in shipped.homes(named["owner"])] if named else []
    raised = case.log.text[crash.start : crash.end].partition(":")[0].rpartition(".")[0]
    projects = [providers.distribution(raised), _started(case, crash), *makers[: len(makers) == 1]]
    return list(dict.fromkeys(filter(None, projects)))


def _started(case: Case, crash: Crash) -> str | None:
    modules = _STARTED.findall(case.log.before(crash.start, 6000))
    return providers.distribution(modules[-1]) if modules else None


def _own_program(case: Case, crash: Crash, frames: list[Frame]) -> str | None:
    """A package that was run by itself, and tripped over its own code: nobody else wrote any."""
    rules, project = known.table("logs-code")["unexplained"], _started(case, crash)
    tripped = re.search(rules["tripped"], _line(case, crash))
    alone = all(frame.project for frame in frames) and project not in rules["launchers"].split()
    return project if tripped and alone else None


def _verdict(case: Case, crash: Crash, frames: list[Frame]) -> str:
    rules = known.table("logs-code")["unexplained"]
    line, code = _line(case, crash), failing_code(case.log, crash.start)
    bare = re.sub(r".*\.py\S* line \d+(?:, in \S+)?", "", code)
    frame = case.log.before(crash.start, 1200).rpartition("file '")[2]
    in_library = bool(frames and frames[-1].project)
    if in_library and any(frame.package and frame.importing for frame in frames[1:][-3:] or frames):
        return "import"
    if in_library and _is_mismatch(case, crash, line, code):
        return "skew"
    # A clone of a package is no more the user's than its wheel.
    # The frames leave the standard library out, and its messages change with Python.
    clone = bool(frames) and not (frames[-1].package or re.search(r"lib/python\d\S*\.py", frame))
    raised = {"clone": clone, "own": clone and not frames[-1].module, None: True}
    if raised["own"] and _is_argument(case, crash, line, code):
        return "argument"
    for sign in rules["signs"]:
        if (
            re.search(sign["message"], line)
            and raised[sign.get("where")]
            and re.search(sign.get("code", ""), code)
            and not ("unless" in sign and re.search(sign["unless"], f"{bare} {line}"))
        ):
            return "bug"
    return "unknown"


def _is_argument(case: Case, crash: Crash, line: str, code: str) -> bool:
    """Whether a plain table lacks a key that the command gave. Environments' ids come and go."""
    key = re.match(r"keyerror: '([\w.-]+)'", line)
    if not key or re.search(r"-v\d+$", key[1]) or not re.search(r"(?<![\w.])\w+\[[\w.]+\]", code):
        return False
    given = rf"(?:python[\d.]* |overrides: )[^$]{{0,400}}?(?:--[\w.-]+ |\w=){re.escape(key[1])}[ ']"
    return bool(re.search(given, case.log.before(crash.start, 6000)))


def _is_mismatch(case: Case, crash: Crash, line: str, code: str) -> bool:
    """Whether a package makes a call, or expects a result, that the other side does not know."""
    rules = known.table("logs-code")["unexplained"]
    if "values to unpack" in line:
        return bool(re.search(rules["result"], code))
    if not re.search(rules["mismatch"], line):
        return False
    # A package that only passes arguments on says nothing of them, unless a package wrote them.
    keyword = re.search(r"keyword argument '(\w+)|'(\w+)' is an invalid keyword", line)
    inside = case.log.before(crash.start, 6000).rpartition("traceback (most")[2]
    spelled = keyword and f"{keyword[1] or keyword[2]}=" in inside.partition("-packages/")[2]
    return "*" not in code or bool(spelled)


def _maker(case: Case, crash: Crash, frames: list[Frame]) -> str | None:
    """Where a package asks for a member that a class lacks: the class's project, else its own."""
    member = _MEMBER.search(case.log.text, *_span(case, crash))
    if not (member and frames and (project := frames[-1].project)):
        return None
    # A wrapper's __getattr__ only passes its caller's question on.
    code = failing_code(case.log, crash.start)
    if "getattr" in code or f".{member['word'].lower()}" not in code:
        return None
    if member["owner"] in _ANYONES:
        return None
    makers = [maker for maker, _ in shipped.homes(member["owner"])]
    # An object that lacks its own public state was likelier used too early, or too late.
    if f"self.{member['word'].lower()}" in code and member["word"][0] != "_":
        return None
    # A clone is as likely to have a class of that name itself.
    return makers[0] if len(makers) == 1 and frames[-1].package else project


def _advised(case: Case, crash: Crash) -> Clue | None:
    """A library that says what to install is believed if the project is a known one."""
    match = _ADVICE.search(_text(case, crash))
    if match is None or not providers.is_known(match["name"]):
        return None
    entry = known.table("logs-code")["unexplained"]["advised"]
    extra = f"[{match['extra']}]" if match["extra"] else ""
    pin = {
        "pin": ["--upgrade"] * ("-u" in match[0].partition(match["name"])[0])
        + [match["name"] + extra]
    }
    return case.clue({**entry, "fix": pin}, _span(case, crash), match.groupdict())


def _text(case: Case, crash: Crash) -> str:
    return case.log.flat[crash.start : crash.end]


def _span(case: Case, crash: Crash) -> tuple[int, int]:
    # Some messages begin on the line after the exception's name.
    line = case.log.text[crash.start : crash.end].replace(":\n", ": ", 1).partition("\n")[0]
    return crash.start, crash.start + len(line)


def _line(case: Case, crash: Crash) -> str:
    return case.log.flat[slice(*_span(case, crash))]
