"""A key that a library asks for, or a check that it fails: since when has it done so?"""

import re
from collections.abc import Iterator

from rlconda.diagnose import known, providers
from rlconda.diagnose.explain.clues import Case, Clue
from rlconda.diagnose.explain.signatures import suspect
from rlconda.diagnose.explain.tracebacks import failing_code, frames_before
from rlconda.diagnose.releases import Name

_KEY = re.compile(r"KeyError: '(\w[\w./-]{1,60})'")
_REFUSAL = re.compile(r"[\w.]+: (.{12,300})")
# What an environment returns, and what a machine has, differ whoever asks for them.
_FROM_OUTSIDE = re.compile(
    r"\b(?:infos?|metadata|obs\w*|envs?|environments?|episode|spaces?|gpu|cuda|device)\b"
    r"|render|timelimit|final_|gym|install|version|found|find|fail|unable|could|connect|tuple"
)


def find_clues(case: Case, settled: list[Clue]) -> Iterator[Clue]:
    """Of the last crash, unless `settled` accounts for it."""
    crash = case.crashes[-1] if case.crashes else None
    if crash is None or any(case.crash_at(clue.start) == crash for clue in settled):
        return
    frames, code = frames_before(case.log, crash.start), failing_code(case.log, crash.start)
    module, project = (frames[-1].module, frames[-1].project) if frames else ("", None)
    # A `__getattr__` words Python's own complaint, about a class that may be anyone's.
    if not (module and project) or providers.origin(module) or crash.name == "AttributeError":
        return
    if match := _KEY.match(case.log.text, crash.start):
        # Where the line is shown and does not spell the key out, the key is the caller's own.
        if re.search(r"\w\[", code) and match[1].lower() not in code:
            return
        name, subject = Name(module, key=match[1]), "key"
    elif (match := _REFUSAL.match(case.log.text, crash.start)) and (
        re.search(r"\braise \w", code) or crash.name == "AssertionError"
    ):
        if suspect(case, crash, match.span()) or "pip install" in match[1]:
            return
        name, subject = Name(module, message=match[1]), "check"
    else:
        return
    asked = case.releases.history(project, name)
    file = asked and asked.spans and asked.exact and case.releases.history(project, Name(module))
    if not (asked and file and file.spans):
        return
    first, table = asked.spans[0], known.table("names")
    alone = {frame.project for frame in frames} == {None, project}
    always = not (first.came or (name.message and first.went))
    if first.came and first.came != file.spans[0].came:
        entry = table[f"new_{subject}"]
    elif always and alone and not _FROM_OUTSIDE.search(f"{match[1].lower()} {code}"):
        entry = table[f"old_{subject}"]
    else:
        return
    caller = next((frame for frame in reversed(frames) if frame.project != project), None)
    importer = caller.package if caller else None
    fields = {"package": project, "importer": importer, "name": name.key, "since": first.came}
    yield case.clue({**table["defaults"], **entry}, match.span(), fields)
