"""Keywords, members and globals that are missing. The message names no module, so find it."""

import builtins
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rlconda.diagnose import known, providers
from rlconda.diagnose.explain import boundaries
from rlconda.diagnose.explain.clues import Case, Clue
from rlconda.diagnose.explain.tracebacks import Crash, Frame, failing_span, frames_before
from rlconda.diagnose.releases import History, Name, shipped

_CALLEE = r"(?P<callee>[\w.<>]{1,120})\(\) "
_KEYWORD = re.compile(_CALLEE + r"got (?:an )?unexpected keyword arguments?:? '(?P<word>\w+)'")
_REQUIRED = re.compile(_CALLEE + r"missing \d+ required \S+ arguments?: '(?P<word>\w+)'")
_COUNT = re.compile(
    _CALLEE + r"takes [\w ]{1,30} arguments? (?:but |\()(?P<word>\d{1,2}) (?:w|given|positional)"
)
_MEMBER = re.compile(r"'(?:[\w.]+\.)?(?P<callee>\w+)' (?:object )?has no attribute '(?P<word>\w+)'")
_GLOBAL = re.compile(r"NameError: (?:global )?name '(?P<word>\w+)' is not defined")
_ABSTRACT = re.compile(
    r"abstract class (?P<callee>\w+) with(?:out an implementation for)? abstract methods? "
    r"(?P<words>'?\w+'?(?:, '?\w+'?){0,9})"
)
_NO_CLASS = {*vars(builtins), "NoneType", "function", "module", "method", "Namespace"}
# Their members are compiled, so no release shows them.
_NO_CLASS |= {"ndarray", "Tensor", "EagerTensor", "ArrayImpl", "DeviceArray"}
_MAX_CRASHES, _MAX_ASKED, _FEW_PROJECTS = 3, 3, 3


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
        asked = [*_globals(frames, word)]
    elif match.re is _MEMBER:
        if match["callee"] in _NO_CLASS or "module '" in match.string[: match.start() + 1]:
            return None
        # A class of the user's own may share its name with a library's.
        own = f"self.{word}" in code and not (frames and frames[-1].project)
        asked = [*_places(case, frames, f"{match['callee']}.{word}", "", "self." * own)]
        # A subclass is mostly called after its base, as MazeEnv is.
        family = re.findall("[A-Z][a-z]+$", match["callee"])
        asked += _holders(case, word, rf"\w*{family[0]}\.", rare=False) if family else ()
    else:
        callee, prefix = _callee(match["callee"], code)
        keyword = f"-{word}" if match.re is _REQUIRED else word
        asked = [*_places(case, frames, callee, keyword, prefix)] if callee else []
        if not callee:
            # Where frames show no trace of a project, two words are too little to tell it by.
            rare = _is_rare(word) and (not frames or word.count("_") > 1)
            asked += _holders(case, keyword, r"\w+\(", rare=rare)
        elif "." in callee:
            # A class, its method and a keyword seldom all agree by chance.
            projects = [p for p, owner in shipped.holders(word) if owner == f"{callee}("]
            asked[:0] = [(p, Name("", callee, keyword, anywhere=True)) for p in projects]
        elif callee.islower():
            method = rf"\w+\.{re.escape(callee)}\("
            asked[:0] = _holders(case, keyword, method, rare="_" in word and prefix != "self.")
    unsettled = []
    for project, name in list(dict.fromkeys(asked))[:_MAX_ASKED]:
        history = boundaries.ask(case, project, name)
        called = not name.anywhere or (frames and frames[-1].project == project)
        # A library that passes arguments on calls whatever function it was given.
        called = called and not (match.re is _COUNT and "*" in code)
        if name.keyword and called and not (history and history.spans):
            unsettled.append(project)
        entry = boundaries.moved(case, history)
        # Another project's function of the same name proves nothing.
        if not entry and name.keyword and (not name.anywhere or _is_named(case, project)):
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
        entry, project = known.table("names")["refused"], unsettled[0]
    # A decorator or a factory of the callee's own package only passes the call on.
    caller = next((frame for frame in reversed(frames) if frame.package != project), None)
    importer = caller.package if caller else None
    fields = {"package": project, "importer": importer, "name": word}
    if word.isdigit():
        fields["name"] = "the number of its arguments"
    fields["user"] = importer or "The code"
    span = (crash.start + match.start(), crash.start + match.end())
    return case.clue({**known.table("names")["defaults"], **entry}, span, fields)


def _new_method(case: Case, crash: Crash, match: re.Match[str]) -> Clue | None:
    """A subclass is mostly called after its base, which has since gained an abstract method."""
    bases = "|".join(re.findall(r"(?=([A-Z]\w+))", match["callee"][-40:]))
    for word in re.findall(r"\w+", match["words"]):
        for project, name in _holders(case, word, rf"(?:{bases})\.", rare=_is_rare(word)):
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


def _places(
    case: Case, frames: list[Frame], attribute: str, keyword: str, prefix: str
) -> Iterator[tuple[str, Name]]:
    """Where a class or function may be defined, likeliest first."""
    head = attribute.partition(".")[0]
    imported = re.search(rf"from ([\w.]+) import [\w, (]{{0,200}}?\b{head}\b", case.log.text)
    for source in (providers.canonical(prefix).rstrip("."), imported[1] if imported else ""):
        if project := _project(case, source):
            yield project, Name(source, attribute, keyword)
            return
    if prefix and not prefix.startswith("self.") and frames and (project := frames[-1].project):
        # The caller's own imports say what the prefix stands for.
        yield project, Name(frames[-1].module, prefix + attribute, keyword)
    name = Name("", attribute, keyword, anywhere=True)
    homes = [(p, replace(name, module=m)) for p, m in shipped.homes(head)]
    # Unless the log names the project, a common name is as likely the user's own.
    distinct = (head[0].isupper() and prefix != "self.") and (
        len(homes) <= 2
        or len(head) > 12
        or re.search(r"[A-Z]{2}[a-z]", head)
        or _is_rare(keyword or attribute.partition(".")[2])
    )
    yield from (home for home in homes if _is_named(case, home[0]))
    if len(homes) == 1 and distinct and case.installed.may_have(homes[0][0]):
        yield homes[0]
    for frame in [frame for frame in reversed(frames) if frame.project][:2]:
        if frame.project and frame.module:
            yield frame.project, replace(name, module=frame.module)
    # A project's examples, run from its clone, are often newer than the installed release.
    yield from ((project, name) for project in _cloned(frames) if prefix != "self.")
    homes.sort(key=lambda home: _promise(shipped.history(*home)), reverse=True)
    yield from (home for home in homes if distinct and case.installed.may_have(home[0]))


def _cloned(frames: list[Frame]) -> list[str]:
    """The known projects whose folder holds the failing script."""
    folders = frames[-1].path.split("/")[:-1] if frames and not frames[-1].project else []
    names = (re.sub(r"-(?:master|main|v?\d[\d.]*)$", "", folder) for folder in folders)
    return [project for name in names if providers.is_known(project := providers.label(name))]


def _promise(shipped_history: History | None) -> int:
    """A project that is known to have had the name, then one that may have, then the rest."""
    return 1 if shipped_history is None else 2 * bool(shipped_history.spans)


def _is_rare(word: str) -> bool:
    return len(word) > 10 and "_" in word


def _holders(case: Case, word: str, owner: str, *, rare: bool) -> Iterator[tuple[str, Name]]:
    """Where a keyword or member came or went, among the owners that fit this expression.

    Old Pythons name a method without its class, and a subclass hides its base. The word still
    tells the project, if the log names that project or few have so rare a word.
    """
    holders = [each for each in shipped.holders(word) if re.fullmatch(owner, each[1])]
    counts = Counter(project for project, _ in holders)
    rare = rare and len(counts) <= _FEW_PROJECTS
    for project, _ in counts.most_common():
        if _is_named(case, project) or (rare and case.installed.may_have(project)):
            places = (
                (o[:-1], word) if o[-1] == "(" else (o + word, "")
                for p, o in holders
                if p == project
            )
            names = (Name("", *place, anywhere=True) for place in places)
            histories = [h for name in names if (h := shipped.history(project, name)) and h.lacking]
            usual = Counter(history.spans for history in histories)
            if histories:
                yield (
                    project,
                    max(
                        histories,
                        key=lambda h: (
                            h.name.attribute.partition(".")[0] in case.log.text,
                            usual[h.spans],
                        ),
                    ).name,
                )


def _globals(frames: list[Frame], word: str) -> Iterator[tuple[str, Name]]:
    """A library lacks a global when a module that it star-imports has dropped it."""
    if frames and (project := frames[-1].project):
        holders = [each for each in shipped.holders(word) if each[1][-1] not in ".(<"]
        if len(word) > 6 and len({holder for holder, _ in holders}) == 1:
            yield holders[0][0], Name(holders[0][1], word)
        if frames[-1].module:
            yield project, Name(frames[-1].module, word)


def _project(case: Case, module: str) -> str | None:
    """The module's project, if it is a known one or the log shows it installed."""
    root, label = module.partition(".")[0].lower(), providers.label(module)
    shown = root and (case.installed.release(label) or f"-packages/{root}/" in case.log.flat)
    return providers.distribution(module) or (label if shown else None)


def _is_named(case: Case, project: str) -> bool:
    spelled = re.escape(project.removeprefix("dm-").removesuffix("-rl")).replace(r"\-", "[-_]")
    return bool(re.search(rf"(?<![\w-]){spelled}(?![\w-])", case.log.flat))
