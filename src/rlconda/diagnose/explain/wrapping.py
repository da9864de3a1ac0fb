"""Join the lines that a terminal or a mail program broke at a fixed width."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

_SAMPLE = 100_000
_WIDTHS = range(40, 301)
_USUAL = (60, 64, 70, 72, 76, 78, 79, 80, 100, 120, 132)
# A line may end at the very margin, so these still begin one of their own.
_OPENING = re.compile(
    r" *(?:File \"|Traceback \(|During handling|[\w.]*[a-z]Error:|(?:ERROR|WARNING|error)\b"
    r"|\d{4}-\d\d-\d\d[ T]|\$ |-+> \d|[~^]+$|\r?$)"
)
_FRAME = re.compile(r", line \d+, in (?:<\w+>|\w+)$")
_HALF_FRAME = re.compile(r' *File "(?!.*, line \d+(?:, in \S|\s*$))')
_MESSAGE = re.compile(
    rf"(?m)^[\w.]{{0,100}}(?:Error|Exception|error\.\w+): .*(?:\n(?!{_OPENING.pattern}).+){{1,12}}"
)
# Another program's line, or a prompt.
_FOREIGN = re.compile(r"\S*[@$>]|\(\S+\) \S*[@:\\]|\[|[A-Z]|wandb: ")
_WORD = re.compile(r"[a-z]+")


def unwrap(text: str, phrases: Iterable[str]) -> str:
    sample = text if len(text) < 2 * _SAMPLE else text[:_SAMPLE] + "\n" + text[-_SAMPLE:]
    lines = sample.split("\n")
    width = _width(lines)
    # A word that is longer than the width, such as a path, stands out on a line of its own.
    longest = max((_columns(line) for line in lines if " " in line), default=0)
    if longest in _WIDTHS and (longest <= _USUAL[-1] or " \n" in sample):
        # Known phrases are found across breaks anyway; only the last crashes are judged by a line.
        end = _MESSAGE.sub(lambda message: _whole(message[0], longest, width), text[-2 * _SAMPLE :])
        text = text[: -2 * _SAMPLE] + end
    if width and len(_joined(lines, width, set())) < len(lines):
        inner = (word for line in lines for word in _WORD.findall(line.lower())[1:-1])
        words = {*inner, *_WORD.findall(" ".join(phrases))}
        text = "\n".join("".join(parts) for parts in _joined(text.split("\n"), width, words))
    # Wrapping by words also breaks after a hyphen, and this one says whose file it is.
    return text.replace("-\npackages", "-packages")


def _whole(message: str, longest: int, width: int | None) -> str:
    """Joins a message's lines for as long as the next word would not have fitted."""
    lines = message.split("\n")
    parts = lines[:1]
    for previous, line in pairwise(lines):
        word = line.partition(" ")[0]
        # `fold -s` leaves the space at the break, which proves it.
        spaced = previous.endswith(" ")
        full = 0 < len(word) < longest <= len(previous) + len(word) and len(previous) != width
        if not full or (not spaced and _FOREIGN.match(line)):
            break
        parts.append(line if spaced else f" {line}")
    return "\n".join(["".join(parts), *lines[len(parts) :]])


def _width(lines: list[str]) -> int | None:
    """The length that lines reach, and hardly any passes."""
    counts = Counter(map(_columns, lines))
    # One line is proof enough if it is a frame that stops halfway.
    halfway = {_columns(line) for line in lines if _HALF_FRAME.match(line)}
    longer = 0
    for width in sorted(counts, reverse=True):
        if width in _WIDTHS and counts[width] >= max(
            2 - (width in {*_USUAL, *halfway}), 4 * longer
        ):
            return width
        longer += counts[width]
    return None


def _columns(line: str) -> int:
    # `fold` counts bytes and a terminal characters, which differ only in rare lines.
    return len(line.rstrip("\r").expandtabs().encode(errors="replace"))


def _joined(lines: list[str], width: int, words: set[str]) -> list[list[str]]:
    joined, previous = [[lines[0]]], lines[0]
    for line in lines[1:]:
        parts = joined[-1]
        full = len(previous) > width // 4 and width in (len(previous), _columns(previous))
        if full and not _begins(parts, line):
            parts[-1] = previous.rstrip("\r")
            parts += [" " * _is_between_words(parts[-1], line, words), line]
        else:
            joined.append([line])
        previous = line
    return joined


def _begins(parts: list[str], line: str) -> bool:
    return bool(
        line[:4] == parts[0][:4] != "    "
        or _OPENING.match(line)
        or (line.startswith("  ") and _FRAME.search("".join(parts[-3:]).rstrip()))
    )


def _is_between_words(before: str, after: str, words: set[str]) -> bool:
    """Wrapping by words drops the space at the break."""
    tail, head = before.rpartition(" ")[2].lower().lstrip("("), after.partition(" ")[0].lower()
    if tail + head in words or not (tail and head):
        return False
    if tail == "line" and head[0].isdigit():
        return True
    if tail.isalpha() and head[0] in "'\"":
        return tail in words and len(head) > 2 and head[1] != ","
    if re.search(r"""(?:[a-z]{2}|['"])[:,]$""", tail):
        return head[0].isalpha() or head[0] in "_'\""
    return (tail in words or tail.endswith("n't")) and head.rstrip(".,:") in words
