"""Notes and progress bars on stderr. Off a terminal there are notes only."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from rlconda.base.masking import mask

if TYPE_CHECKING:
    from rich.progress import Progress

Advance = Callable[[int], None]

_display: "Progress | None" = None
_noted = time.monotonic()
_QUIET_SECONDS = 30


def note(text: str) -> None:
    global _noted
    _noted = time.monotonic()
    # Masked here too: while a bar is shown, rich folds long lines before they reach stderr.
    masked = mask(text)
    # A closed terminal must not stop a rollback that has something to say.
    with suppress(OSError):
        print(masked, file=sys.stderr, flush=True)


def if_quiet(text: str) -> None:
    """For long work that would otherwise look like a hang."""
    if time.monotonic() - _noted > _QUIET_SECONDS:
        note(text)


def print_verbatim(text: str) -> None:
    """To stdout, past its mask: for reports whose parts were masked before they were escaped."""
    if sys.stdout:
        sys.stdout.flush()
        sys.stdout.buffer.write(f"{text}\n".encode(sys.stdout.encoding, "replace"))
        sys.stdout.buffer.flush()


@contextmanager
def bar(label: str, total_bytes: int) -> Iterator[Advance]:
    """Gives a function to call with each count of bytes done. Bars may be open side by side."""
    global _display
    if not (total_bytes and sys.stderr.isatty()):
        yield lambda _: None
        return
    if _display is None:
        from rich import console, progress

        _display = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.DownloadColumn(),
            progress.TimeElapsedColumn(),
            console=console.Console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        _display.start()
    display = _display
    task = display.add_task(label, total=total_bytes)
    try:
        yield lambda count: display.advance(task, count)
    finally:
        display.remove_task(task)
        if not display.tasks:
            display.stop()
            _display = None
