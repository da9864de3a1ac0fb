"""Score `rlconda explain` on labelled logs.

    python benchmarks/explain_accuracy.py [--offline] [--verbose] [FILE | FOLDER]...

Without a path, it scores the last sample in benchmarks/explain_cases. A file is YAML with `cases`.
A folder holds ID.log files and a cases.json. A case has an `id`, the `packages` to blame (none for
a bug in the code), and may say which way each has to move: `up` or `down`. `or_code` marks a
mistake in a package's own code or examples, where blaming the code is right too.

An answer is right when its first finding blames one of the packages, or the code if there are none.
`unknown` is never right, even where it names a right package.
"""

import argparse
import json
import re
import time
from collections import Counter
from pathlib import Path

import yaml

from rlconda.base.textfile import read_text
from rlconda.diagnose.explain import diagnose
from rlconda.diagnose.findings import Finding
from rlconda.diagnose.releases import Releases
from rlconda.sources import discover

LIB = "/home/ada/venv/lib/python3.10/site-packages"
FRAMES = re.compile(r"(?m)(?:^@ .*\n)+")


def traceback(frames: re.Match[str]) -> str:
    """Spells out a file's lines of the form `@ PATH FUNCTION | CODE`."""
    text = "Traceback (most recent call last):\n"
    for line in frames[0].splitlines():
        place, _, code = line.partition(" | ")
        _, path, function = place.split()
        text += f'  File "{path}", line 42, in {function}\n' + (f"    {code}\n" if code else "")
    return text


def load(path: Path) -> list[dict]:
    if path.is_file():
        cases = yaml.safe_load(read_text(path))["cases"]
        return [
            {**case, "log": FRAMES.sub(traceback, case["log"]).replace("$LIB", LIB)}
            for case in cases
        ]
    cases = json.loads(read_text(path / "cases.json"))
    return [{**case, "log": read_text(path / f"{case['id']}.log")} for case in cases]


def judge(case: dict, finding: Finding | None) -> str:
    kind = finding.kind if finding else "unknown"
    if not case["packages"] or case.get("kind") == "not-environment":
        return {"not-environment": "right", "unknown": "unknown"}.get(
            kind, "bug blamed on a package"
        )
    if kind == "not-environment":
        return "right" if case.get("or_code") else "environment cleared"
    named = bool(finding and set(finding.packages) & set(case["packages"]))
    if kind == "unknown":
        return "unknown, naming a right package" if named else "unknown"
    return "right" if named else "wrong package"


def points_the_wrong_way(case: dict, finding: Finding) -> bool:
    for name, bounds in finding.remedy.bounds().items():
        signs = {clause.operator[0] for clause in bounds}
        signs |= {">"} if "--upgrade" in finding.remedy.options and "<" not in signs else set()
        if (name in case.get("down", ()) and signs == {">"}) or (
            name in case.get("up", ()) and signs == {"<"}
        ):
            return True
    return False


def score(path: Path, offline: bool, verbose: bool) -> None:
    cases, outcomes, backwards, costs = load(path), Counter(), 0, []
    for case in cases:
        releases, start = Releases(None if offline else discover), time.monotonic()
        findings = diagnose(case["log"], None, releases)
        if "index" in vars(releases):
            costs.append((time.monotonic() - start, releases.index.received / 1e6))
        first = findings[0] if findings else None
        outcome, wrong_way = judge(case, first), bool(first and points_the_wrong_way(case, first))
        outcomes[outcome] += 1
        backwards += wrong_way
        if verbose or wrong_way or outcome != "right":
            answer = first and f"{first.kind} {first.packages}: {first.cause} -> {first.fix}"
            print(f"{case['id']}: {outcome}{', fix points the wrong way' * wrong_way}: {answer}")
    counts = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common())
    print(f"{path.name}: of {len(cases)}, {counts}; {backwards} fixes point the wrong way")
    if costs:
        seconds, megabytes = map(sorted, zip(*costs, strict=True))
        middle = len(costs) // 2
        print(
            f"{len(costs)} asked the index: median {seconds[middle]:.1f} s and"
            f" {megabytes[middle]:.1f} MB, at most {seconds[-1]:.1f} s and {megabytes[-1]:.1f} MB"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("paths", nargs="*", type=Path)
    parser.add_argument("--offline", action="store_true")
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    samples = Path(__file__).with_name("explain_cases").glob("*")
    for each in options.paths or [max(samples, key=lambda path: (len(path.name), path.name))]:
        score(each, options.offline, options.verbose)
