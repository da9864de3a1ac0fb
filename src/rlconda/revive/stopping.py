"""Why a command still fails, when no step has helped."""

import re

from rlconda.diagnose import providers
from rlconda.diagnose.doctor.distributions import required_name
from rlconda.diagnose.explain.clues import CODE_BUG
from rlconda.diagnose.findings import Finding, Fix
from rlconda.revive.failure import Failure
from rlconda.revive.planning import Planner
from rlconda.revive.reach import is_standard

UNOBTAINABLE = "unobtainable"
_LACKS = re.compile(r"module '([\w.]+)' has no attribute|cannot import name '\w+' from '([\w.]+)'")
_ARGUMENTS = re.compile(r"TypeError: (\w+)\(\) (?:missing \d|takes |got an unexpected keyword)")
_MEND = Fix(advice="Mend the source, or try another commit; no package needs to change.")
_SUBMODULES = "Run `git submodule update --init`, delete rlconda.yaml and its lock, and revive."


def _miscalled(failure: Failure) -> str:
    """A plain function that the failing file both defines and calls, with nothing unpacked."""
    if not ((said := _ARGUMENTS.match(failure.message)) and failure.own_files):
        return ""
    file, name = failure.own_files[-1], said[1]
    lines = [code for _, code in failure.lines[-1:]]
    called = any(re.search(rf"(?<![\w.]){name}\([^*]*\)$", line) for line in lines)
    text = failure.planner.reach.texts.get(file, "")
    plain = re.search(rf"(?m)^def {name}\(", text) and not re.search(rf"@.*\ndef {name}\(", text)
    return name if called and plain and failure.blame.files[-1].endswith(file.name) else ""


def findings(failure: Failure) -> list[Finding]:
    for rule in failure.rules("stops"):
        packages, fix = tuple(rule["packages"]), Fix(advice=rule["advice"])
        return [Finding(UNOBTAINABLE, "error", packages, rule["why"], failure.message, remedy=fix)]
    if failure.is_unknown_module and not is_standard(failure.absent):
        return [unobtainable(failure.absent, failure.message, failure.planner)]
    module = "".join(lacks.groups("")) if (lacks := _LACKS.search(failure.message)) else ""
    path = "/" + module.replace(".", "/")
    for empty in (each for each in failure.tree.empty_submodules if f"/{each}".endswith(path)):
        cause, fix = f"The git submodule {empty} is not checked out.", Fix(advice=_SUBMODULES)
        return [Finding(UNOBTAINABLE, "error", (module,), cause, failure.message, remedy=fix)]
    if module and failure.tree.home_of(module) and not failure.inventory.find(module.split(".")[0]):
        cause = f"{module} is the repository's own module, and lacks what the code asks of it."
        return [Finding(CODE_BUG, "error", (), cause, failure.message, remedy=_MEND)]
    if name := _miscalled(failure):
        cause = f"{name} is the repository's own function, and is called with other arguments."
        return [Finding(CODE_BUG, "error", (), cause, failure.message, remedy=_MEND)]
    return [_for_a_project(each, failure.planner.stood_in) for each in failure.attempt.findings]


def unobtainable(module: str, evidence: str, planner: Planner) -> Finding:
    top = module.partition(".")[0]
    origin = providers.origin(module)
    cause = f"The index has no release of {top} that will do: it comes from {origin}."
    cause = cause if origin else f"No release that could be installed is known to supply {top}."
    advice = f"Get {top}, delete rlconda.yaml and its lock, and revive with `--with FOLDER`."
    if planner.lost:
        cause += f" It may come with what was left out: {', '.join(sorted(planner.lost))}."
    if empty := planner.reach.tree.empty_submodules:
        cause += f" It may be in a git submodule that is not checked out: {', '.join(empty)}."
        advice = _SUBMODULES
    return Finding(UNOBTAINABLE, "error", (top,), cause, evidence, remedy=Fix(advice=advice))


def _for_a_project(finding: Finding, stood_in: set[str]) -> Finding:
    """pip would be stopped by the guard."""
    if not (finding.remedy.pip or finding.remedy.conda):
        return finding
    advice = "This release's cure was tried, and did not help."
    for name in stood_in.intersection(map(required_name, finding.remedy.pip)):
        advice = f"PyPI has deleted the {name} that this needs. Port the code to the installed one."
    return finding.with_remedy(Fix(advice=advice))
