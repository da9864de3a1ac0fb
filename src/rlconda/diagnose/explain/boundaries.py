"""Turn what the releases say of a name into a verdict (data/names.yaml)."""

import json
from datetime import date, timedelta
from difflib import get_close_matches
from typing import Any

from packaging.version import Version

from rlconda.diagnose import known, providers
from rlconda.diagnose.explain.clues import Case
from rlconda.diagnose.releases import History, Name

Entry = dict[str, Any]

# This long after its last release, a project has names, and then whole modules, that only its
# repository holds.
_NEW_NAMES, _NEW_MODULES = timedelta(365), timedelta(4 * 365)
_FEW_RELEASES = 5
_MAX_LEADS = 2


def ask(case: Case, project: str, name: Name) -> History | None:
    """The name's history in this project, or in the one that the project takes it from."""
    if providers.origin(name.module):
        return None
    history = case.releases.history(project, name, case.installed.release(project))
    # Behind a prefix such as `jp.`, what a caller imports today counts for more than its past.
    borrowed = "." in name.attribute and name.attribute[0].islower()
    for lead in history.leads[:_MAX_LEADS] if history and (borrowed or not history.spans) else ():
        other = providers.distribution(lead.module) or project
        found = case.releases.history(other, lead, case.installed.release(other))
        if found and found.spans:
            return found
    return history


def moved(case: Case, history: History | None) -> Entry | None:
    """The verdict, if another release than the installed one has the name."""
    if history is None or not history.lacking:
        return None
    project, table = history.project, known.table("names")
    installed = case.installed.release(project)
    span, requirement = history.nearest(installed), history.requirement(installed)
    if span is None or requirement is None:
        return None
    if not history.exact:
        change = f"only some releases of {project} have; not all could be read"
    elif span.went and ">" in requirement:
        change = f"{project} added in {span.came} and removed in {span.went}"
    elif span.went:
        verb = "has refused since" if history.name.keyword[:1] == "-" else "removed in"
        change = f"{project} {verb} {span.went}"
    else:
        change = f"{project} added in {span.came}"
    rules = table["projects"].get(project, {})
    bounds = requirement.removeprefix(project)
    pins = [requirement, *(twin + bounds for twin in rules.get("with", ()))]
    entry = {
        "kind": rules.get("kind" if span.went else "kind_if_old", "version-skew"),
        "cause": f"{{user}} uses {history.name}, which {change}."
        + (f" {installed} is installed." if installed else ""),
    }
    for limit, extra in rules.get("before", {}).items():
        if span.went and Version(span.went) <= Version(limit):
            if isinstance(extra, str):
                return entry | dict(
                    json.loads(json.dumps(table[extra]).replace("{bounds}", bounds))
                )
            pins += extra
    return {**entry, "fix": {"pin": pins}}


def never(history: History | None, *, by_library: bool) -> Entry | None:
    """The verdict, if it is certain that no release has the name."""
    if history is None or history.spans or not (history.certain and history.placed):
        return None
    since = date.today() - (_NEW_NAMES if history.name.attribute else _NEW_MODULES)
    dormant = "" < history.uploaded < since.isoformat()
    # One that came to the index late in its life had others before.
    late = history.read < _FEW_RELEASES or Version(history.oldest).major > 1
    # And before 1.0, names come and go between two releases.
    young = Version(history.newest).major == 0
    unsure = dormant or late or young or by_library
    entry: Entry = known.table("names")["unreleased" if unsure else "mistyped"]
    seen = (
        f"{{user}} uses {history.name}, which no release of {history.project} has"
        f" ({history.read} were read, from {history.oldest} to {history.newest}). "
    )
    return {**entry, "cause": seen + entry["conclusion"]}


def is_slip(word: str, known_names: list[str]) -> bool:
    # A name that extends another, or counts on from it, is likelier its sibling in some release.
    near = [name for name in known_names if abs(len(name) - len(word)) < 2]
    return not (word in near or word[-1:].isdigit()) and bool(
        get_close_matches(word, near, 1, 0.85)
    )
