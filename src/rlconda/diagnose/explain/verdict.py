"""Weigh the clues against the crashes: what stopped the program, and what merely stood by."""

import re
from collections.abc import Iterator
from itertools import groupby

from rlconda.diagnose import known, providers
from rlconda.diagnose.explain.clues import CODE_BUG, UNKNOWN, Case, Clue
from rlconda.diagnose.explain.pattern import expression
from rlconda.diagnose.explain.signatures import kinds
from rlconda.diagnose.explain.tracebacks import Crash, frames_before
from rlconda.diagnose.explain.unexplained import judge
from rlconda.diagnose.findings import Severity

_QUIET = ("notice", "noise")
_MAX_PER_KIND = 3


def weigh(case: Case, clues: list[Clue]) -> list[tuple[Clue, Severity]]:
    """One clue for each fault, the likeliest root cause first."""
    bugs = [clue for clue in clues if clue.kind == CODE_BUG and clue.level not in _QUIET]
    # Where two tables read one message, a weak reading gives way to a named bug.
    faults = [
        clue
        for clue in clues
        if clue.kind not in (CODE_BUG, UNKNOWN)
        and not (clue.level == "symptom" and any(_same_message(case, clue, bug) for bug in bugs))
    ]
    doubts = [clue for clue in clues if clue.kind == UNKNOWN and clue.level not in _QUIET]
    for _, group in groupby(case.crashes, key=lambda crash: crash.chain):
        chain = list(group)
        own = [bug for bug in bugs if case.crash_at(bug.start) in chain]
        if any(_explains(case, clue, chain, has_bug=bool(own)) for clue in faults):
            bugs = [bug for bug in bugs if bug not in own]
        elif any(case.crash_at(doubt.start) in chain for doubt in doubts):
            continue
        elif not own and (guess := judge(case, chain, alone=not (faults or bugs))):
            # A package that trips after an unexplained failure is likelier its victim.
            after_doubt = any(doubt.start < guess.start for doubt in doubts)
            if not (after_doubt and guess.kind == "version-skew"):
                {CODE_BUG: bugs, UNKNOWN: doubts}.get(guess.kind, faults).append(guess)

    live = [clue for clue in faults if _is_live(case, clue, faults, bugs)]
    live = [clue for clue in live if not any(_gives_way(case, clue, other) for other in live)]
    quiet = [
        clue for clue in faults if clue not in live and not _gives_way_to_any(case, clue, live)
    ]
    ranked: list[tuple[Clue, Severity]] = [(clue, "error") for clue in _one_each(live)]
    doubts.sort(key=lambda clue: (not clue.packages, clue.start))
    # A failure inside a package, above a bug, may be what led to it.
    above = [d for d in doubts if bugs and d.packages and d.start < min(b.start for b in bugs)]
    ranked += [(clue, "error") for clue in ([] if live else above[:1]) + _one_each(bugs)[:1]]
    if not ranked:
        # With nothing better to show, a notice is what the log was pasted for.
        notices = [clue for clue in quiet if clue.level != "noise"]
        notices = [clue for clue in notices if not _gives_way_to_any(case, clue, notices)]
        quiet = [clue for clue in quiet if not _gives_way_to_any(case, clue, notices)]
        failure = doubts[:1] or ([] if notices else list(_other_failure(case)))
        ranked += [(clue, "error") for clue in failure]
        ranked += [
            (clue, "warning" if failure or _went_on(case, clue) else "error")
            for clue in _one_each(notices)
        ]
    if ranked:
        quiet = [clue for clue in quiet if clue.level in ("cause", "notice")]
    reported = {clue.kind for clue, _ in ranked}
    return ranked + [(clue, "warning") for clue in _one_each(quiet) if clue.kind not in reported]


def _same_message(case: Case, clue: Clue, other: Clue) -> bool:
    crash = case.crash_at(clue.start)
    overlap = clue.start < other.end and other.start < clue.end
    return overlap or (crash is not None and crash == case.crash_at(other.start))


def _leads_to(clue: Clue, text: str) -> bool:
    # A KeyError that mentions a GPU is still a bug, so such exceptions need a closer match.
    is_logic = re.match(known.table("logs-code")["unexplained"]["logic"], text)
    consequences = kinds().get(clue.kind, {}).get("leads_to_logic" if is_logic else "leads_to")
    return bool(consequences and expression(consequences).search(text))


def _message(case: Case, crash: Crash) -> str:
    return case.log.flat[crash.start : min(crash.end, crash.start + 400)]


def _explains(case: Case, clue: Clue, chain: list[Crash], *, has_bug: bool = False) -> bool:
    if clue.level == "noise":
        return False
    if any(crash.start <= clue.start < crash.end for crash in chain):
        return True
    return not has_bug and any(_leads_to(clue, _message(case, crash)) for crash in chain)


def _is_live(case: Case, clue: Clue, faults: list[Clue], bugs: list[Clue]) -> bool:
    """Whether the clue marks a failure, and not a complaint that the program lived through."""
    if clue.level == "noise":
        return False
    crash = case.crash_at(clue.start)
    outlived = any(bug.start > clue.start for bug in bugs)
    if clue.level != "notice":
        return not outlived or (crash is not None and bool(frames_before(case.log, crash.start)))
    if outlived:
        return False
    if crash is not None:
        # JAX prints the traceback of a back end that it then does without.
        return not ("falling back" in case.log.flat[clue.end :][:1500] and _went_on(case, clue))
    symptoms = [_text(case, other) for other in faults if other.level == "symptom"]
    unexplained = [
        _message(case, crash)
        for crash in case.crashes
        if not any(case.crash_at(other.start) == crash for other in (*faults, *bugs))
    ]
    return any(_leads_to(clue, text) for text in symptoms + unexplained) or any(
        other.kind == clue.kind and other.level not in _QUIET for other in faults
    )


def _text(case: Case, clue: Clue) -> str:
    return case.log.flat[clue.start : clue.end]


def _gives_way(case: Case, clue: Clue, other: Clue) -> bool:
    if other.kind == clue.kind:
        return False
    if other.kind in kinds().get(clue.kind, {}).get("yields_to", ()):
        # A guess does not displace what the log states.
        return other.level != "symptom" or clue.level == "symptom"
    return (
        clue.level == "symptom"
        and other.level != "symptom"
        and (_leads_to(other, _text(case, clue)) or _same_message(case, clue, other))
    )


def _gives_way_to_any(case: Case, clue: Clue, others: list[Clue]) -> bool:
    return any(_gives_way(case, clue, other) for other in others)


def _one_each(clues: list[Clue]) -> list[Clue]:
    """Of each fault the clue that the tables list first; faults in the order of the log."""
    faults: dict[tuple[str, str], list[Clue]] = {}
    for clue in clues:
        faults.setdefault((clue.kind, clue.subject), []).append(clue)
    named = {kind for kind, subject in faults if subject}
    groups = [group for (kind, subject), group in faults.items() if subject or kind not in named]
    groups.sort(key=lambda g: (all(c.level == "symptom" for c in g), min(c.start for c in g)))
    chosen: list[Clue] = []
    for group in groups:
        best = min(group, key=lambda clue: (clue.level == "noise", clue.level == "symptom"))
        same_kind = [clue for clue in chosen if clue.kind == best.kind]
        if len(same_kind) < _MAX_PER_KIND and all(clue.fix != best.fix for clue in same_kind):
            chosen.append(best)
    return chosen


def _went_on(case: Case, clue: Clue) -> bool:
    """Whether the program reported progress after this, and then no failure."""
    rules = known.table("logs-code")["unexplained"]
    crash = case.crash_at(clue.start)
    rest = case.log.flat[clue.end :]
    later = any(each.start > clue.start and each != crash for each in case.crashes)
    progress = re.search(rules["progress"], rest)
    return bool(progress and not later and not re.search(rules["failure"], rest[progress.end() :]))


def _other_failure(case: Case) -> Iterator[Clue]:
    rules = known.table("logs-code")["unexplained"]
    if match := re.search(rules["died"], case.log.flat):
        package = providers.label(match["module"])
        entry = {"packages": [package], **rules["deadly_import"]}
        yield case.clue(entry, match.span(), {"packages": package})
    elif match := re.search(rules["failure"], case.log.flat):
        yield case.clue(rules["unknown"], match.span(), {})
