"""Names that a module lacks: not installed, not in this release, or mistyped in the code."""

import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import accumulate

from rlconda.diagnose import known, providers
from rlconda.diagnose.explain import boundaries, ownership
from rlconda.diagnose.explain.boundaries import Entry
from rlconda.diagnose.explain.clues import CODE_BUG, Case, Clue
from rlconda.diagnose.explain.pattern import pattern
from rlconda.diagnose.explain.tracebacks import (
    Crash,
    Frame,
    distribution,
    failing_span,
    frames_before,
)
from rlconda.diagnose.releases import Name, Releases, shipped

_PATTERNS = (
    "module '<name:module>' has no attribute '<name:name>",
    "cannot import name '<name:name>'(?: from (?:partially initialized module )?'<name:module>)?",
    r"error: '<name:module>\.<name:name>'(?:\(\))? (?:was|has been|is) removed ",
    "no module named '<name:module>",
    "'module' object has no attribute '<name:name>",
)
_COMPANION = re.compile(r"import (tensorflow_(?:addons|probability|hub|text)|tf_agents)\b")
_LOADING = re.compile(r"import_module\(\w|__import__\(\w|pickle\w*\.loads?\(|unpickler\.load")
_ERROR = re.compile(r"error\W{0,3}[:\]-]")
_ABBREVIATION = 4
_MAX_NAMES = 6


def anchors() -> list[str]:
    return [anchor for source in _PATTERNS for anchor in pattern(source).anchors]


def find_clues(case: Case) -> Iterator[Clue]:
    for source in _PATTERNS:
        found = {m[0]: m for m in pattern(source).matches(case.log.flat)}.values()
        matches = [match for match in found if _is_failure(case, match.start())]
        for match in matches[:_MAX_NAMES] + matches[_MAX_NAMES:][-_MAX_NAMES:]:
            yield from _read(case, match.span(), case.log.captures(match))
    script = case.crashes and ownership.self_import(case.log, case.crashes[-1].start)
    for crash in case.crashes[-_MAX_NAMES:]:
        line = case.log.text[crash.start : crash.end].partition("\n")[0]
        span = (crash.start, crash.start + len(line))
        if script and crash.chain == case.crashes[-1].chain:
            yield case.clue(known.table("names")["self_import"], span, {"name": script})
        elif parts := _refused(case, crash):
            yield from _read(case, span, parts)


def _refused(case: Case, crash: Crash) -> dict[str, str] | None:
    """The name that a module's `__getattr__` turns down, in words of its own."""
    message, above = case.log.text[crash.start : crash.end], case.log.before(crash.start, 3000)
    caller, hook, rest = above.rpartition("in __getattr__")
    if not hook or ".py" in rest or re.search("has no attribute|cannot import name", message):
        return None
    frames = frames_before(case.log, crash.start)
    if not (frames and frames[-1].project and frames[-1].path.endswith("/__init__")):
        return None
    end = crash.start - len(above) + len(caller)
    code = case.log.text[max(0, end - 600) : end]
    words = re.findall(r"\w+", message.partition(":")[2])
    used = (
        word for word in words if re.search(rf"(?:\.|import [\w, ]{{0,80}}?\b){word}\b(?!\.)", code)
    )
    name = next(used, None)
    return {"module": frames[-1].module, "name": name} if name else None


def _is_failure(case: Case, position: int) -> bool:
    # JAX tries every back end at start-up, and says which names it missed.
    probing = re.search(r"initialize backend '\w+': $", case.log.before(position, 60))
    return not (probing or case.log.is_source_line(position))


def _read(case: Case, span: tuple[int, int], parts: dict[str, str]) -> Iterator[Clue]:
    log, table, (start, end) = case.log, known.table("names"), span
    said = log.flat[start:end]
    code = log.text[slice(*failing_span(log, start))]
    # Python 3.6 does not say where it looked, and Python 2 names only the last part.
    if "module" not in parts:
        used = rf"([\w.]{{1,120}})\.{parts['name']}\b"
        sources = re.findall(r"from ([\w.]{1,120}) import" if "import" in said else used, code)
        # Without the line of code, a long name that only one project has still tells its module.
        homes = shipped.homes(parts["name"]) if not sources and len(parts["name"]) > 10 else []
        sources = sources or [module for _, module in homes if module and len(homes) == 1]
        if not sources:
            return
        parts["module"] = _absolute(sources[-1], frames_before(log, start))
        if not parts["module"]:
            return
    elif "name" not in parts and "'" not in said:
        whole = re.search(
            rf"(?:from|import) (\w[\w.]{{0,80}}\.{re.escape(parts['module'])})\b", code
        )
        parts["module"] = whole[1] if whole else parts["module"]
    written = name = ".".join(filter(None, (parts["module"], parts.get("name"))))
    name = providers.canonical(name) if "." in providers.canonical(name) else name
    package = distribution(name)
    frames = frames_before(log, start)
    caller = next((frame for frame in reversed(frames) if frame.package != package), None)
    # A loader imports whatever it is told to.
    importer = caller.package if caller and not _LOADING.search(code) else None
    asking = [] if _LOADING.search(code) else frames
    if not frames:
        # The traceback was left out; the import that set it off may still be there.
        named = _COMPANION.findall(log.before(start, 1500))
        importer = distribution(named[-1]) if named else None
    message = log.text[start : end + 300].partition("Traceback")[0]

    # Libraries report a missing optional module and go on.
    passing = case.crash_at(start) is None and not _ERROR.search(log.before(start, 60))
    if passing:
        case = replace(case, releases=Releases())
    module, _, attribute = name.rpartition(".") if "name" in parts else (name, "", "")
    own = not _family(name) and ownership.is_own(log, name, asking)

    if ownership.is_shadowed(name, message, frames):
        entry = table["shadowed"]
    elif listed := _listed(case, name, importer):
        entry = listed
    elif package in ("jax", "jaxlib") and _is_between_jax_and_jaxlib(package, frames):
        entry = table["jaxlib"]
    elif "." not in name or (not attribute and _is_own_project(name)):
        entry = _absence(case, name, asking, code, own=own)
    else:
        entry = _unlisted(case, Name(module, attribute), message, frames, own=own)
    entry = {**table["defaults"], **entry}
    if passing:
        harmless = entry.get("level") == "symptom" and "to import" not in log.before(start, 400)
        entry["level"] = "noise" if harmless else "notice"
    fields = {
        "name": written,
        "package": package,
        "importer": importer,
        "user": importer or "The code",
        "since": entry.get("since"),
        "project": providers.distribution(name),
        "version": str(case.installed.release(package) or ""),
        "origin": providers.origin(name),
    }
    yield case.clue(entry, span, fields)


def _absolute(module: str, frames: list[Frame]) -> str:
    """What the last frame means by a relative import; empty if its package is not known."""
    level = len(module) - len(below := module.lstrip("."))
    if not level:
        return module
    own = frames[-1].module.split(".") if frames else []
    above = own[: len(own) - level + (bool(frames) and frames[-1].path.endswith("/__init__"))]
    return ".".join(filter(None, [*above, below])) if any(above) else ""


def _is_between_jax_and_jaxlib(package: str, frames: list[Frame]) -> bool:
    if not frames:
        return package == "jaxlib"
    last = frames[-1]
    return "/jax/_src/lib/" in last.path or (package == "jaxlib" and last.package == "jax")


def _listed(case: Case, name: str, importer: str | None) -> Entry | None:
    lineage = set(accumulate(name.split("."), "{}.{}".format))
    for entry in known.table("names")["listed"]:
        if "importers" in entry and importer not in entry["importers"]:
            continue
        if any(case.installed.has(*cure) for cure in entry.get("unless", {}).items()):
            continue
        for module, names in entry["names"].items():
            if lineage.intersection(f"{module}.{each}".lstrip(".") for each in names.split()):
                return dict(entry)
    return None


def _is_own_project(module: str) -> bool:
    """Whether a dotted module is a distribution by itself, as google.protobuf is."""
    return providers.distribution(module) not in (
        None,
        providers.distribution(module.rpartition(".")[0]),
    )


def _absence(case: Case, name: str, frames: list[Frame], code: str, *, own: bool) -> Entry:
    table = known.table("names")
    satisfied = rf"already satisfied: {re.escape(distribution(name))}\b(?![.-])"
    if re.search(satisfied, case.log.flat):
        return dict(table["other_python"])
    if needs := providers.requirements(name):
        return {**table["absent"], "fix": {"pin": needs}}
    if providers.origin(name):
        return dict(table["elsewhere"])
    if own and ownership.is_usual(name):
        return dict(table["own_module"])
    if name.lstrip("_") in sys.stdlib_module_names and not own:
        return dict(table["standard"])
    # A stranger's project of the same name seldom has all that the line takes from it.
    line = re.search(rf"(?:from|import) ({re.escape(name)}\b[\w.]*)(?: import \(?(\w+))?", code)
    wanted = line.groups("") if line else (name,)
    plain = re.fullmatch(r"[A-Za-z]\w*[A-Za-z0-9]", name, re.ASCII)
    # An abbreviation is anyone's, so the name alone shows nothing.
    telling = own or len(name) > _ABBREVIATION or "".join(wanted) != name
    if plain and telling and case.releases.provides(distribution(name), *wanted):
        return dict(table["uninstalled" if own else "namesake"])
    if own:
        return dict(table["own_module"])
    by_library = bool(frames and frames[-1].package)
    return dict(table["unplaced_by_library" if by_library else "unplaced"])


def _unlisted(case: Case, name: Name, message: str, frames: list[Frame], *, own: bool) -> Entry:
    table, dotted = known.table("names"), str(name)
    package, family = distribution(dotted), _family(dotted) or {}
    installed = "-packages" in message or any(frame.package == package for frame in frames)
    if ownership.is_bare_folder(name.module, message, frames) and not installed:
        return dict(table["damaged"])
    if own and not name.attribute and ownership.is_unbuilt(name.module, frames):
        return dict(table["unbuilt"])
    if (own or ownership.is_loose_file(name.module, message)) and not installed:
        return dict(table["own_name" if name.attribute else "own_module"])
    by_library = bool(frames and frames[-1].package)
    # A library that trips over its own insides was not asked to by the user.
    inside = by_library and frames[-1].package == package and frames[-1].importing
    if inside and not family.get("changes_often"):
        return dict(table["damaged"])
    # A folder without __init__.py stands where the package should be.
    if "(unknown location)" in message and "." not in name.module:
        return dict(table["damaged"])
    if (needs := providers.extras(name.module)) and name.attribute[:1].isupper():
        return {
            **table["optional"],
            "packages": [*(re.sub(r".*\[|]", "", n) for n in needs), package],
            "fix": {"pin": needs},
        }
    standard = dotted.partition(".")[0] in sys.stdlib_module_names
    asked = not (inside or standard or providers.origin(dotted) or family.get("unreadable"))
    history = boundaries.ask(case, package, name) if asked else None
    if verdict := boundaries.moved(case, history):
        return verdict
    if history and history.spans:
        imported = name.attribute and shipped.history(package, Name(dotted))
        unloaded = (
            imported
            and imported.spans
            and imported.spans == history.spans
            and "has no attribute" in message
            and not by_library
        )
        return dict(table["unloaded" if unloaded else "damaged"])
    if not by_library and _is_slip(name, message):
        return dict(table["mistyped"])
    # The index's project of that name may be a stranger's, and the module the user's own.
    meant = installed or providers.is_known(package) or case.installed.release(package)
    verdict = boundaries.never(history, by_library=by_library)
    if verdict and (meant or verdict["kind"] == CODE_BUG):
        return verdict
    if providers.origin(dotted):
        return dict(table["unreleased"])
    # The index answered, yet no release settles it: compiled, never published, or a fork.
    unsettled = asked and meant and not case.releases.unchecked
    if by_library or family.get("changes_often") or unsettled:
        return {**table["skew"], **family}
    return {**table["undecided"], "packages": ["python" if standard else package]}


def _is_slip(name: Name, message: str) -> bool:
    last = str(name).rpartition(".")[2]
    spellings = shipped.names_in(name.module) if name.attribute else []
    if name.module in sys.stdlib_module_names:
        spellings = re.findall(r"Did you mean:? '(\w+)", message)
    return boundaries.is_slip(last, spellings)


def _family(name: str) -> Entry | None:
    for family in known.table("names")["families"]:
        if any(fnmatchcase(name, f"{m}.*") or name == m for m in family["modules"]):
            return dict(family)
    return None
