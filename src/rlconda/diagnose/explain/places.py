"""Which projects to ask about a class, a function or a word that a message names by itself."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rlconda.diagnose import providers
from rlconda.diagnose.explain.clues import Case
from rlconda.diagnose.explain.tracebacks import Frame
from rlconda.diagnose.releases import History, Name, shipped

_FEW_PROJECTS = 3


def homes_of(
    case: Case, frames: list[Frame], attribute: str, keyword: str, prefix: str
) -> Iterator[tuple[str, Name]]:
    """Where a class or function may be defined, likeliest first."""
    head = attribute.partition(".")[0]
    imported = re.search(rf"from ([\w.]+) import [\w, (]{{0,200}}?\b{head}\b", case.log.text)
    imported = imported or re.search(rf"to target '([\w.]+)\.{head}'", case.log.text)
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
        or is_rare(keyword or attribute.partition(".")[2])
    )
    yield from (home for home in homes if is_named(case, home[0]))
    if len(homes) == 1 and distinct and case.installed.may_have(homes[0][0]):
        yield homes[0]
    for frame in [frame for frame in reversed(frames) if frame.project][:2]:
        if frame.project and frame.module:
            yield frame.project, replace(name, module=frame.module)
    # A project's examples, run from its clone, are often newer than the installed release.
    yield from ((project, name) for project in _cloned(frames) if prefix != "self.")
    homes.sort(key=lambda home: _promise(shipped.history(*home)), reverse=True)
    yield from (home for home in homes if distinct and case.installed.may_have(home[0]))


def holders_of(case: Case, word: str, owner: str, *, rare: bool) -> Iterator[tuple[str, Name]]:
    """Where a keyword or member came or went, among the owners that fit this expression.

    Old Pythons name a method without its class, and a subclass hides its base. The word still
    tells the project, if the log names that project or few have so rare a word.
    """
    holders = [each for each in shipped.holders(word) if re.fullmatch(owner, each[1])]
    counts = Counter(project for project, _ in holders)
    rare = rare and len(counts) <= _FEW_PROJECTS
    # Of the projects in a traceback, the last is nearest to the call.
    place = {project: case.log.flat.rfind(f"/{project.replace('-', '_')}/") for project in counts}
    for project in sorted(counts, key=lambda each: (-place[each], -counts[each])):
        if is_named(case, project) or (rare and case.installed.may_have(project)):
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


def globals_of(frames: list[Frame], word: str) -> Iterator[tuple[str, Name]]:
    """A library lacks a global when a module that it star-imports has dropped it."""
    if frames and (project := frames[-1].project):
        holders = [each for each in shipped.holders(word) if each[1][-1] not in ".(<"]
        if len(word) > 6 and len({holder for holder, _ in holders}) == 1:
            yield holders[0][0], Name(holders[0][1], word)
        if frames[-1].module:
            yield project, Name(frames[-1].module, word)


def is_named(case: Case, project: str) -> bool:
    spelled = re.escape(project.removeprefix("dm-").removesuffix("-rl")).replace(r"\-", "[-_]")
    return bool(re.search(rf"(?<![\w-]){spelled}(?![\w-])", case.log.flat))


def is_rare(word: str) -> bool:
    return len(word) > 10 and "_" in word


def _cloned(frames: list[Frame]) -> list[str]:
    """The known projects whose folder holds the failing script."""
    folders = frames[-1].path.split("/")[:-1] if frames and not frames[-1].project else []
    names = (re.sub(r"-(?:master|main|v?\d[\d.]*)$", "", folder) for folder in folders)
    return [project for name in names if providers.is_known(project := providers.label(name))]


def _promise(shipped_history: History | None) -> int:
    """A project that is known to have had the name, then one that may have, then the rest."""
    return 1 if shipped_history is None else 2 * bool(shipped_history.spans)


def _project(case: Case, module: str) -> str | None:
    """The module's project, if it is a known one or the log shows it installed."""
    root, label = module.partition(".")[0].lower(), providers.label(module)
    shown = root and (case.installed.release(label) or f"-packages/{root}/" in case.log.flat)
    return providers.distribution(module) or (label if shown or providers.origin(module) else None)
