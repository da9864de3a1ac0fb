"""The loop: lock, install, run, and change what the failure asks for."""

import itertools
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rlconda.base import files, progress, units
from rlconda.errors import RlcondaError
from rlconda.install.steps import StepFailed
from rlconda.manage import projects
from rlconda.revive import card, later, outputs, proving, refusals
from rlconda.revive.failure import Failure
from rlconda.revive.planning import PinnedError, Plan, Planner
from rlconda.revive.repairs import MOST_GUESSES, Repairs
from rlconda.revive.rules import Step
from rlconda.solve.changes import Departure
from rlconda.stacks import lockfile, stack
from rlconda.stacks.identity import Identity
from rlconda.stacks.lockfile import Lock

MOST_ROUNDS = 10
# For the solver's refusals, in one round.
MOST_DEPARTURES = 20
MOST_FOLDERS = 5
# A pass that skipped its work is quick, and so is cheap to repeat.
QUICK_SECONDS = 60


@dataclass(frozen=True)
class Round:
    steps: tuple[Step, ...]
    plan: Plan
    lock: Lock
    # The solver's own, from this round and those before it.
    departures: tuple[Departure, ...]
    use: card.Use
    prefix: Path | None = None
    # The project's files as they were then.
    saved: tuple[tuple[Path, bytes], ...] = ()
    still_running: bool = False
    failure: Failure | None = None
    # What earlier rounds had written when its command started.
    leftovers: tuple[Path, ...] = ()


class Rounds:
    def __init__(self, planner: Planner, command: Sequence[str], seconds: float | None) -> None:
        self._planner, self._command, self._seconds = planner, command, seconds
        self._project = Identity.of_project(planner.reach.tree.folder)
        self._said: set[str] = set()
        # The project's files that were tried, and the failures that were met.
        self._tried: set[str] = set()
        self._symptoms: set[str] = set()
        self._departures: list[Departure] = []
        # Of the best round so far, which a trial starts from.
        self._base: Lock | None = None
        self.count, self._start = 0, time.time()
        # Imports that nothing supplies. Without a command, the others are still worth showing.
        self.lacking: list[str] = []
        # The output folders that were made for the command.
        self.folders: list[Path] = []
        self._homes = {self._project.folder, planner.reach.cwd or self._project.folder}
        # What the command's runs have made there, and what of it the last run found.
        self._written, self._left = set[Path](), set[Path]()

    def _say(self, plan: Plan, heading: str) -> None:
        if heading:
            progress.note(heading)
        made = plan.made
        gone: dict[str, list[str]] = {}
        for what, why in made.left_out.items():
            gone.setdefault(why, []).append(what)
        lines = [*made.notices, *(f"left out {units.some(w)}: {why}" for why, w in gone.items())]
        for line in (line for line in lines if line not in self._said):
            progress.note(f"  {line}")
            self._said.add(line)

    def _plan(self, steps: tuple[Step, ...]) -> tuple[tuple[Step, ...], Plan]:
        plan, base = self._planner.plan(steps), self._base
        if not base:
            return steps, plan
        day = later.step(plan.python, base.python, base.facts.as_of)
        if day and day not in steps:
            progress.note(f"  {day.why}")
            return self._plan((*steps, day))
        pins = later.without_wheels(plan, base.python, self._planner.sources)
        return self._plan((*steps, pins)) if pins and pins not in steps else (steps, plan)

    def lock(
        self, steps: tuple[Step, ...], dry_run: bool = False, heading: str = ""
    ) -> Round | None:
        """Locks and installs, departing where the solver refuses. None if that was tried before."""
        folder, sources = self._project.folder, self._planner.sources
        for departures in itertools.count():
            steps, plan = self._plan(steps)
            # A later day is for the packages that need it.
            kept = self._base.pip if self._base and any(s.as_of for s in steps) else ()
            if plan.text in self._tried:
                return None
            self._say(plan, heading if not departures else "")
            try:
                done = projects.change(
                    folder,
                    plan.text,
                    sources,
                    install=lambda _: None,
                    dry_run=dry_run,
                    preferred={**{p.name: p.version for p in kept}, **plan.made.preferred},
                )
                break
            except RlcondaError as error:
                step = refusals.way_round(error, plan, sources)
                if not step or step in steps or departures == MOST_DEPARTURES:
                    raise
                progress.note(f"  {step.why}; taking {step}")
                steps += (step,)
        self._tried.add(plan.text)
        # A change that moves no package is not solved again.
        solved = done.solved.get("cpu")
        lock = solved.lock if solved else lockfile.read(stack.load(folder).environments["cpu"])
        self._departures += later.departures(self._base, lock) if self._base else ()
        self._departures += solved.departures if solved else ()
        use = card.judge(lock.distributions)
        if use.step != next((step for step in steps if step.for_card), None):
            others = tuple(step for step in steps if not step.for_card)
            if moved := self.lock((*others, *filter(None, [use.step])), dry_run):
                return moved
        written = [] if dry_run else [self._project.lock_file("cpu"), self._project.file]
        saved = tuple((file, file.read_bytes()) for file in written)
        return Round(steps, plan, lock, tuple(self._departures), use, done.prefix, saved)

    def _run(self, prefix: Path) -> tuple[bool, Failure | None]:
        reach, top = self._planner.reach, self._project.folder

        def run() -> tuple[bool, Failure | None]:
            before = outputs.entries(self._homes)
            made = {up for each in self.folders for up in (each, *each.parents)}
            self._left = self._written & before - made
            ended = proving.of_command(self._command, self._seconds, prefix, self._planner)
            self._written |= outputs.entries(self._homes) - before
            return ended

        start = time.monotonic()
        running, failure = run()
        stale = []
        if failure and self.count > 1:
            homes = [top, *(script.parent for script in reach.scripts)]
            stale = outputs.in_the_way(failure.message, homes, top)
        elif not (failure or running) and time.monotonic() - start < QUICK_SECONDS:
            stale = sorted(self._left)
        if sum(outputs.move_aside(folder, self._start) for folder in stale):
            running, failure = run()
        while failure and len(self.folders) < MOST_FOLDERS:
            if not (made := outputs.make(failure.message, reach.cwd or top, top)):
                break
            running, failure = run()
            if failure and not outputs.keep(made):
                break
            self.folders.append(made[-1])
        return running, failure

    def _prove(self, made: Round) -> Round:
        assert made.prefix
        planner = self._planner
        if self._command:
            progress.note(f"Running the command with Python {made.lock.python}")
            running, failure = self._run(made.prefix)
            left = tuple(sorted(self._left))
            return replace(made, still_running=running, failure=failure, leftovers=left)
        progress.note("Importing what the code imports")
        while failure := proving.of_imports(made.prefix, planner, self.lacking):
            lacking = [m for m in planner.reach.outside if failure.lacks(m)]
            if not lacking or next(Repairs(failure).steps(), None):
                break
            self.lacking += lacking
        return replace(made, failure=failure)

    def _restore(self, best: Round) -> None:
        for file, content in best.saved:
            files.write(file, content)

    def _trials(self, best: Round, failure: Failure) -> Iterator[Round]:
        guesses, self._base = 0, best.lock
        self._planner.reach.read(failure.own_files)
        for step in Repairs(failure).steps():
            if self.count == MOST_ROUNDS or (step.is_guess and guesses == MOST_GUESSES):
                return
            heading = f"Round {self.count + 1} of at most {MOST_ROUNDS}: {step} ({step.why})"
            try:
                made = self.lock((*best.steps, step), heading=heading)
            except PinnedError as error:
                progress.note(f"  not trying {step}: {error}")
                continue
            except refusals.KINDS as error:
                # Of a failed step, only the log tells anything.
                lines = error.message.splitlines()[: None if isinstance(error, StepFailed) else 1]
                progress.note("  that cannot be had: " + "\n  ".join(lines).rstrip(":"))
                continue
            if made and made.lock.packages == best.lock.packages and step.changes_only_packages:
                progress.note("  that changes nothing")
                self._restore(best)
            elif made:
                self.count, guesses = self.count + 1, guesses + step.is_guess
                yield self._prove(made)

    def _is_progress(self, trial: Round, best: Round) -> bool:
        if not (trial.failure and best.failure):
            return True
        if best.failure.attempt.status == 0 and trial.failure.attempt.status:
            return False
        # A guess may break what worked, and so bring a new failure too.
        guessed = any(step.is_guess for step in trial.steps[len(best.steps) :])
        behind = guessed and trial.failure.stage < best.failure.stage
        return trial.failure.attempt.symptom not in self._symptoms and not behind

    def run(self) -> Round:
        """The best round, whose files and environment are the project's afterwards."""
        progress.note(f"Round 1 of at most {MOST_ROUNDS}: the releases of that date")
        first = self.lock(())
        assert first
        self.count, best, undone = 1, self._prove(first), False
        while best.failure:
            progress.note(f"It fails: {best.failure.message}")
            self._symptoms.add(best.failure.attempt.symptom)
            for trial in self._trials(best, best.failure):
                if not (undone := not self._is_progress(trial, best)):
                    best = trial
                    break
                progress.note("  that did not help, and is undone")
                self._restore(best)
            else:
                break
        if best.failure or undone:
            projects.change(
                self._project.folder, None, self._planner.sources, install=lambda _: None
            )
        return best
