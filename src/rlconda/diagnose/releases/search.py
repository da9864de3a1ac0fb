"""Bisect a project's releases for where a name came and went."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from rlconda.diagnose.releases.errors import OverBudget
from rlconda.diagnose.releases.index import Release
from rlconda.diagnose.releases.lookup import Outcome
from rlconda.diagnose.releases.model import History, Name, Span

# Reads several releases at once. None stands for one that cannot be read; those that the budget
# did not reach are left out.
Probe = Callable[[Sequence[Release]], dict[Release, Outcome | None]]

# How many releases to read, evenly spread, before each next try at finding the name at all.
_SPREADS = (3, 7, 13, 25)


def search(project: str, name: Name, releases: list[Release], probe: Probe) -> History | None:
    """None if no release can be read."""
    seen: dict[Release, Outcome | None] = {}

    def read(wanted: Iterable[Release]) -> bool:
        fresh = [release for release in dict.fromkeys(wanted) if release not in seen]
        seen.update(probe(fresh))
        return all(release in seen for release in fresh)

    complete = True
    for count in _SPREADS if releases else ():
        last = len(releases) - 1
        complete = read(releases[last - step * last // (count - 1)] for step in range(count))
        outcomes = list(filter(None, seen.values()))
        if not complete or any(outcome.found for outcome in outcomes):
            break
        if count > _SPREADS[0] and outcomes and not any(each.placed for each in outcomes):
            break
    while complete and (middles := _middles(releases, seen)):
        complete = read(middles)

    known = [(release, outcome) for release in releases if (outcome := seen.get(release))]
    if not complete and not any(outcome.found for _, outcome in known):
        raise OverBudget
    if not known:
        return None
    # Nothing says that the name is still there in the newest releases, if they cannot be read.
    readable = [r for r in releases if seen.get(r, True) or r.version > known[-1][0].version]
    return History(
        project,
        name,
        _spans(readable, known),
        oldest=str(known[0][0].version),
        newest=str(known[-1][0].version),
        read=len(known),
        certain=complete and known[-1][0] == releases[-1] and all(o.certain for _, o in known),
        placed=any(outcome.placed for _, outcome in known),
        lacking=any(outcome.placed and not outcome.found for _, outcome in known),
        leads=tuple(dict.fromkeys(lead for _, o in reversed(known) for lead in o.leads)),
        exact=complete and not _borders_the_unread(releases, known),
        uploaded=releases[-1].uploaded,
    )


def _borders_the_unread(releases: list[Release], known: list[tuple[Release, Outcome]]) -> bool:
    """Whether a span ends only because the next release is compiled, or the last cannot be read."""
    pairs = pairwise(outcome for _, outcome in known)
    compiled = any((a.found and b.hidden) or (a.hidden and b.found) for a, b in pairs)
    return compiled or (known[-1][1].found and known[-1][0] != releases[-1])


def _middles(releases: list[Release], seen: dict[Release, Outcome | None]) -> list[Release]:
    """Between each two neighbours that differ, the release to read next."""
    readable = [release for release in releases if seen.get(release, True)]
    known = [(at, o.found) for at, release in enumerate(readable) if (o := seen.get(release))]
    # The newest one that can be read says whether the name is still there.
    newest = [release for release in readable[-1:] if known and release not in seen]
    return newest + [
        readable[(low + high) // 2]
        for (low, before), (high, after) in pairwise(known)
        if before != after and high - low > 1
    ]


def _spans(releases: list[Release], known: list[tuple[Release, Outcome]]) -> tuple[Span, ...]:
    """A search that was cut short gives narrower spans, which still hold the name."""
    spans, came = [], None
    for (low, before), (high, after) in pairwise(known):
        if after.found and not before.found:
            came = str(high.version)
        elif before.found and not after.found:
            spans.append(Span(came, str(releases[releases.index(low) + 1].version)))
    unread = releases[releases.index(known[-1][0]) + 1 :]
    last = Span(came, str(unread[0].version) if unread else None)
    return (*spans, last) if known[-1][1].found else tuple(spans)
