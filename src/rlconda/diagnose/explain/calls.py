"""Keywords, members and globals that are missing. The message names no module, so find it."""

import builtins
import re
from collections.abc import Iterator

from rlconda.diagnose import known
from rlconda.diagnose.explain import boundaries
from rlconda.diagnose.explain.clues import Case, Clue
from rlconda.diagnose.explain.places import globals_of, holders_of, homes_of, is_named, is_rare
from rlconda.diagnose.explain.tracebacks import Crash, Frame, failing_span, frames_before
from rlconda.diagnose.releases import Name, shipped

_CALLEE = r"(?P<callee>[\w.<>]{1,120})\(\) "
_KEYWORD = re.compile(_CALLEE + r"got (?:an )?unexpected keyword arguments?:? '(?P<word>\w+)'")
_REQUIRED = re.compile(_CALLEE + r"missing \d+ required \S+ arguments?: '(?P<word>\w+)'")
_COUNT = re.compile(
    _CALLEE + r"takes [\w ]{1,30} arguments? (?:but |\()(?P<word>\d{1,2}) (?:w|given|positional)"
)
_MEMBER = re.compile(
    r"'(?P<module>[\w.]+\.)?(?P<callee>\w+)' (?:object )?has no attribute '(?P<word>\w+)'"
)
_GLOBAL = re.compile(r"NameError: (?:global )?name '(?P<word>\w+)' is not defined")
_ABSTRACT = re.compile(
    r"abstract class (?P<callee>\w+) with(?:out an implementation for)? abstract methods? "
    r"(?P<words>'?\w+'?(?:, '?\w+'?){0,9})"
)
_NO_CLASS = {*vars(builtins), "NoneType", "function", "module", "method", "Namespace"}
# Their members are compiled, so no release shows them.
_NO_CLASS |= {"ndarray", "Tensor", "EagerTensor", "ArrayImpl", "DeviceArray"}
_MAX_CRASHES, _MAX_ASKED = 3, 3
_Questions = list[tuple[str, Name]]


def find_clues(case: Case, settled: list[Clue]) -> Iterator[Clue]:
    """`settled` names causes already, so their crashes need no look-up."""
    done = {case.crash_at(clue.start) for clue in settled if clue.level == "cause"}
    crashes = {_message(case, c)[:120]: c for c in reversed(case.crashes) if c not in done}
    relevant = [
        (crash, match)
        for crash in reversed(crashes.values())
        for form in (_KEYWORD, _REQUIRED, _COUNT, _MEMBER, _GLOBAL, _ABSTRACT)
        if (match := form.search(_message(case, crash)[:300]))
    ]
    for crash, match in relevant[:_MAX_CRASHES]:
        if clue := (_new_method if match.re is _ABSTRACT else _read)(case, crash, match):
            yield clue


def _message(case: Case, crash: Crash) -> str:
    return case.log.text[crash.start : crash.end].replace("\n", " ")


def _read(case: Case, crash: Crash, match: re.Match[str]) -> Clue | None:
    frames = frames_before(case.log, crash.start)
    code = case.log.text[slice(*failing_span(case.log, crash.start))]
    word, entry, project = match["word"], None, None
    if match.re is _GLOBAL:
        asked = [*globals_of(frames, word)]
    else:
        asked = (_of_member if match.re is _MEMBER else _of_call)(case, match, frames, code)
    unsettled = []
    for project, name in list(dict.fromkeys(asked))[:_MAX_ASKED]:
        history = boundaries.ask(case, project, name)
        called = not name.anywhere or (frames and frames[-1].project == project)
        # A library that passes arguments on calls whatever function it was given.
        called = called and not (match.re is _COUNT and "*" in code)
        shown = match.re is _MEMBER and f"{name.module}." == match["module"]
        if (name.keyword or shown) and called and not (history and history.spans):
            unsettled.append(project)
        entry = boundaries.moved(case, history)
        # Another project's function of the same name proves nothing.
        near = not frames or frames[-1].project in (None, project)
        if not entry and name.keyword and (not name.anywhere or (near and is_named(case, project))):
            entry = boundaries.never(history, by_library=not frames or bool(frames[-1].project))
        if not entry and history and not history.spans and _is_slip(name):
            entry = known.table("names")["mistyped"]
        if entry:
            project = history.project if history else project
            break
    else:
        # The callee is that project's, and no release shows its arguments: compiled, or a fork.
        if not unsettled or case.releases.unchecked:
            return None
        entry = known.table("names")["lacking" if match.re is _MEMBER else "refused"]
        project = unsettled[0]
    # A decorator or a factory of the callee's own package only passes the call on.
    caller = next((frame for frame in reversed(frames) if frame.package != project), None)
    importer = caller.package if caller else None
    fields = {"package": project, "importer": importer, "name": word}
    if word.isdigit():
        fields["name"] = "the number of its arguments"
    fields["user"] = importer or "The code"
    span = (crash.start + match.start(), crash.start + match.end())
    return case.clue({**known.table("names")["defaults"], **entry}, span, fields)


def _of_member(case: Case, match: re.Match[str], frames: list[Frame], code: str) -> _Questions:
    owner, word = match["callee"], match["word"]
    if "module '" in match.string[: match.start() + 1]:
        return []
    # A `__getattr__` that passed the question on belongs to the class that was first asked.
    passer = frames[-1].project if frames and "in __getattr__" in code else None
    holders = holders_of(case, word, r"\w+\.", rare=False) if passer else ()
    passed = [each for each in holders if each[0] == passer]
    if owner in _NO_CLASS:
        return passed if is_rare(word) else []
    # A class of the user's own may share its name with a library's.
    own = f"self.{word}" in code and not (frames and frames[-1].project)
    homes = homes_of(case, frames, f"{owner}.{word}", "", match["module"] or "self." * own)
    # A subclass is mostly called after its base, as MazeEnv is.
    family = re.findall("[A-Z][a-z]+$", owner)
    bases = holders_of(case, word, rf"\w*{family[0]}\.", rare=False) if family else ()
    return [*homes, *passed, *bases]


def _of_call(case: Case, match: re.Match[str], frames: list[Frame], code: str) -> _Questions:
    word, (callee, prefix) = match["word"], _callee(match["callee"], code)
    keyword = f"-{word}" if match.re is _REQUIRED else word
    if not callee:
        # Where frames show no trace of a project, two words are too little to tell it by.
        rare = is_rare(word) and (not frames or word.count("_") > 1)
        return [*holders_of(case, keyword, r"\w+\(", rare=rare)]
    asked = [*homes_of(case, frames, callee, keyword, prefix)]
    if "." in callee:
        # A class, its method and a keyword seldom all agree by chance.
        projects = [p for p, owner in shipped.holders(word) if owner == f"{callee}("]
        asked[:0] = [(p, Name("", callee, keyword, anywhere=True)) for p in projects]
    elif callee.islower():
        method = rf"\w+\.{re.escape(callee)}\("
        asked[:0] = holders_of(case, keyword, method, rare="_" in word and prefix != "self.")
    return asked


def _new_method(case: Case, crash: Crash, match: re.Match[str]) -> Clue | None:
    """A subclass is mostly called after its base, which has since gained an abstract method."""
    bases = "|".join(re.findall(r"(?=([A-Z]\w+))", match["callee"][-40:]))
    for word in re.findall(r"\w+", match["words"]):
        for project, name in holders_of(case, word, rf"(?:{bases})\.", rare=is_rare(word)):
            history = shipped.history(project, name)
            if history and (since := history.spans[-1].came):
                table, fields = known.table("names"), {"package": project, "since": since}
                span = (crash.start + match.start(), crash.start + match.end())
                entry = {**table["defaults"], **table["new_method"]}
                return case.clue(entry, span, {**fields, "name": str(name)})
    return None


def _is_slip(name: Name) -> bool:
    head, _, member = name.attribute.partition(".")
    owner = f"{name.attribute}(" if name.keyword else f"{head}."
    return boundaries.is_slip(name.keyword or member, shipped.names_in(owner))


def _callee(reported: str, code: str) -> tuple[str, str]:
    """What was called, and what the line of code takes it from."""
    if "<" in reported:
        return "", ""
    callee = re.sub(r"\.?__(?:init|new)__$", "", reported)
    for prefix, name in re.findall(r"(?<![\w.)\]])((?:\w+\.)*)(\w+)\(", code):
        if name == callee or (not callee and name[0].isupper()):
            return name, prefix
    return callee, ""
