"""Name the root cause in a pasted log."""

import re
from collections.abc import Mapping
from dataclasses import replace

from packaging.specifiers import SpecifierSet

from rlconda.diagnose import known
from rlconda.diagnose.explain import calls, environments, keys, names, signatures
from rlconda.diagnose.explain.clues import CODE_BUG, UNKNOWN, Case, Clue
from rlconda.diagnose.explain.log import Log
from rlconda.diagnose.explain.tracebacks import find_crashes
from rlconda.diagnose.explain.verdict import weigh
from rlconda.diagnose.explain.versions import listed_versions
from rlconda.diagnose.findings import Finding, Fix
from rlconda.diagnose.releases import Releases

# When a long log is condensed, these keep its list of packages and failures of any kind.
_LISTINGS = ("numpy==", "numpy 1.", "numpy 2.", "tensorflow==", "torch==")
_FAILURES = ("traceback (most recent", "error: ", "exception: ", "core dumped", "check failed")
# No release of TensorFlow 2 uses these.
_OLD_CUDA = re.compile(r"libcudnn\.so\.[56]\b|libcu\w+\.so\.[89]\.\d")
_OURS = re.compile(r"/rlconda/envs/([a-z0-9][a-z0-9._-]{0,60})/")


def explain(text: str, versions: Mapping[str, str] | None = None) -> list[Finding]:
    """The faults that the log shows, root cause first; none if it shows no failure.

    `versions` (distribution name to version) adds to what the log itself lists. Nothing is
    looked up on the network.
    """
    return diagnose(text, versions, Releases())


def diagnose(text: str, versions: Mapping[str, str] | None, releases: Releases) -> list[Finding]:
    """As `explain`, asking `releases` about the names that the log misses."""
    log = Log(text, (*signatures.anchors(), *names.anchors(), *_LISTINGS, *_FAILURES))
    listed = listed_versions(log)
    installed = known.Installed({**listed, **(versions or {})})
    case = Case(log, find_crashes(log), installed, releases)
    clues = list(signatures.find_clues(case))
    clues += [
        *names.find_clues(case),
        *calls.find_clues(case, clues),
        *environments.find_clues(case),
    ]
    clues += keys.find_clues(case, list(clues))
    findings = [
        Finding(
            kind=clue.kind,
            severity=severity,
            packages=clue.packages,
            cause=clue.cause,
            evidence=log.quote(clue.start, clue.end),
            fix=clue.wording,
            remedy=clue.fix,
            stack=_stack(clue),
        )
        for clue, severity in weigh(case, clues)
    ]
    if ours := _OURS.search(log.text):
        findings = [_with_locked_cuda(finding, ours[1]) for finding in findings]
    return reconcile(_with_pairs(findings, known.bad_pairs(listed) if listed else []))


def reconcile(findings: list[Finding]) -> list[Finding]:
    """Where two fixes pin a package to releases that exclude each other, the earlier one stands."""
    held: dict[str, SpecifierSet] = {}
    settled = []
    for finding in findings:
        pins = {name: spec & held.get(name, "") for name, spec in finding.remedy.bounds().items()}
        if clash := [name for name in pins if name in held and pins[name].is_unsatisfiable()]:
            advice = f"Apply the fix above that pins {clash[0]} and run again; this may go with it."
            finding, pins = finding.with_remedy(Fix(advice=advice)), {}
        held.update(pins)
        settled.append(finding)
    return settled


def _with_locked_cuda(finding: Finding, environment: str) -> Finding:
    """Our environments take CUDA from their lock, and another copy would overwrite that."""
    if not re.search("cuda|cudnn", " ".join(finding.remedy.pip + finding.remedy.conda)):
        return finding
    stack = environment.removesuffix("-cpu")
    command = f"repair {stack}" if stack == environment else f"install {stack}-gpu"
    return finding.with_remedy(Fix(advice=f"rlconda {command}"))


def _stack(clue: Clue) -> str | None:
    # No stack has a TensorFlow before the last of series 1.
    if "tensorflow<1" in f"{clue.fix.pip} {clue.fix.advice}":
        return None
    old = clue.kind == "tf1-code-on-tf2" or _OLD_CUDA.search(clue.cause)
    return known.stack_for(
        "tensorflow-1" if old and p == "tensorflow" else p for p in clue.packages
    )


def _with_pairs(findings: list[Finding], pairs: list[Finding]) -> list[Finding]:
    """Add what the pasted versions say, without blaming them for a failure of another kind."""
    kinds = {finding.kind for finding in findings}
    pairs = [pair for pair in pairs if pair.kind not in kinds]
    if all(finding.severity == "warning" or finding.kind == UNKNOWN for finding in findings):
        certain = [pair for pair in pairs if pair.severity == "error"]
        return certain + findings + pairs[len(certain) :]
    if CODE_BUG in kinds:
        pairs = [pair for pair in pairs if pair.severity == "error"]
    return findings + [replace(pair, severity="warning") for pair in pairs]
