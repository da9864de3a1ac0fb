"""Faults that a log states in so many words, or by where it crashed (data/logs-*.yaml)."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from rlconda.diagnose import known
from rlconda.diagnose.explain.clues import Case, Clue
from rlconda.diagnose.explain.fields import derive
from rlconda.diagnose.explain.pattern import expression, pattern
from rlconda.diagnose.explain.tracebacks import Crash, failing_code, frames_before

_AREAS = ("native", "frameworks", "gpu", "rl", "install", "skew", "code")
_NEAR = 1500
_BESIDE = 200
# Of a message that is repeated, a few say all: the first, the last, and those that were raised.
_ENDS = 3
_TESTS = ("message", "in", "via", "code", "calls", "near")
_PLACEHOLDER = re.compile(r"\{[\w.!]*\}|%[srd]")
_REFUSED = re.compile(r"unexpected keyword argument '(\w+)")


@cache
def kinds() -> dict[str, Any]:
    tables = (known.table(f"logs-{area}") for area in _AREAS)
    return {name: kind for table in tables for name, kind in table["kinds"].items()}


@cache
def entries(section: str) -> list[dict[str, Any]]:
    """Every kind's signatures or suspects, with what they leave out taken from the kind."""
    return [
        {"kind": name, **kind, **entry}
        for name, kind in kinds().items()
        for entry in kind.get(section, ())
    ]


def anchors() -> list[str]:
    sources = (source for entry in entries("signatures") for source in entry["match"])
    return [anchor for source in sources for anchor in pattern(source).anchors]


def find_clues(case: Case) -> Iterator[Clue]:
    log = case.log
    for signature in entries("signatures"):
        for source in signature["match"]:
            found = [m for m in pattern(source).matches(log.flat) if _fits(signature, m, case)]
            raised = [m for m in found[_ENDS:-_ENDS] if case.crash_at(m.end() - 1)]
            for match in found[:_ENDS] + raised[:_ENDS] + found[_ENDS:][-_ENDS:]:
                start, end = match.span()
                # A match may begin in the line of code that spells the message out.
                crash = case.crash_at(end - 1)
                span = (max(start, crash.start) if crash else start, end)
                fields = derive(case, signature["kind"], span, log.captures(match))
                if all(fields.get(field) for field in signature.get("needs", ())):
                    yield case.clue(signature, span, fields)


def suspect(case: Case, crash: Crash, span: tuple[int, int]) -> Clue | None:
    """A fault of the environment for a crash in unknown words, judged by where it happened."""
    frames = frames_before(case.log, crash.start)
    importing = any(frame.package and frame.importing for frame in frames[1:][-3:] or frames)
    paths = [frame.path for frame in frames if frame.package][-3:]
    # An error raised in the user's own file is the user's, whatever called it.
    innermost = frames[-1].path if frames and frames[-1].package else ""
    code = failing_code(case.log, crash.start)
    texts = {
        "message": case.log.flat[slice(*span)],
        "in": innermost,
        "via": " ".join(paths),
        "code": code,
        "near": case.log.around(*span, _NEAR),
    }
    # A library that spells out a keyword which its callee refuses was made for another release.
    keyword = _REFUSED.search(texts["message"])
    if innermost and keyword and re.search(rf"\b{keyword[1]} ?=", code):
        texts["calls"] = code
    for entry in entries("suspects"):
        if (
            all(expression(entry[key]).search(texts.get(key, "")) for key in _TESTS if key in entry)
            and (importing or not entry.get("importing"))
            and _versions_fit(entry, case)
        ):
            fields = {**derive(case, entry["kind"], span, {}), "exception": crash.name}
            return case.clue({**entry, "level": "symptom"}, span, fields)
    return None


def _fits(signature: Mapping[str, Any], match: re.Match[str], case: Case) -> bool:
    log = case.log
    for key, reach in (("near", _NEAR), ("beside", _BESIDE)):
        for name, wanted in ((key, True), (f"not_{key}", False)):
            if name in signature:
                found = expression(signature[name]).search(log.around(*match.span(), reach))
                if bool(found) != wanted:
                    return False
    # That is the code which words the message, and not the message.
    if any(_PLACEHOLDER.fullmatch(value or "") for value in match.groupdict().values()):
        return False
    if signature.get("not_warned") and _is_warning(case, match):
        return False
    if "code" in signature and not expression(signature["code"]).search(
        failing_code(log, match.start())
    ):
        return False
    return _versions_fit(signature, case) and not log.is_source_line(match.start())


def _is_warning(case: Case, match: re.Match[str]) -> bool:
    crash = case.crash_at(match.end() - 1)
    # An exception that begins its own line is no part of the warnings around it.
    if crash and case.log.text[crash.start - 1 : crash.start] in ("", "\n"):
        return "warning" in case.log.flat[crash.start : crash.end]
    return "warning" in case.log.around(*match.span(), _BESIDE)


def _versions_fit(entry: Mapping[str, Any], case: Case) -> bool:
    cured, rival = (
        any(case.installed.has(*pair) for pair in entry.get(key, {}).items())
        for key in ("unless", "despite")
    )
    return rival or not cured
