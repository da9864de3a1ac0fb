"""A version of an environment that gym or Gymnasium has retired: which release still had it?"""

import re
from collections.abc import Iterator

from rlconda.diagnose import known
from rlconda.diagnose.explain import boundaries
from rlconda.diagnose.explain.clues import Case, Clue
from rlconda.diagnose.releases import Name

_RETIRED = re.compile(
    r"(?P<project>gym|gymnasium)\.error\.DeprecatedEnv: (?:Env (?P<whole>[\w-]+) not found"
    r"|Environment version (?P<version>v\d+) for [`']?(?P<name>[\w-]+)[`']? is deprecated)"
)


def find_clues(case: Case) -> Iterator[Clue]:
    for crash in case.crashes[-1:]:
        if not (match := _RETIRED.match(case.log.text, crash.start)):
            return
        project, asked = match["project"], match["whole"] or f"{match['name']}-{match['version']}"
        history = boundaries.ask(case, project, Name(f"{project}.envs", environment=asked))
        if entry := boundaries.moved(case, history):
            entry["cause"] += " The version that the message names needs no other release."
            fields = {"package": project, "user": "The code"}
            yield case.clue({**known.table("names")["defaults"], **entry}, match.span(), fields)
