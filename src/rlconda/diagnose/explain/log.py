"""A pasted log, freed of what terminals, notebooks and CI systems add to it."""

import re
from collections.abc import Iterable
from functools import cached_property

from rlconda.diagnose.explain.condense import condense
from rlconda.diagnose.explain.wrapping import unwrap

# The escape byte is often lost, or spelled out, on the way into a bug tracker.
_ESCAPES = ("\x1b", "\\x1b", "\\u001b", "\\033", "^[", "\u241b", "\ufffd", "\u2190")
_COLOUR = re.compile(r"\[(?:\d[\d;]{0,24}[mKAGJ]|\?\d{1,4}[hl]|[mK](?![a-z]))")
_ESCAPED_NEWLINE = re.compile(r"\\n(?=[ A-Z\\\"'])")
_REPLACEMENTS = (
    *((blank, " ") for blank in "\t\x00\xa0\u2502\u2503\u2551"),
    *((quote, "'") for quote in ("\u2018", "\u2019", "\\'", "&#39;", "&#x27;")),
    *((quote, '"') for quote in ("\u201c", "\u201d", '\\"', "&quot;")),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("\u200b", ""),
    ("\u2771", "->"),
    ("\r", "\n"),
)
_LINE_PREFIX = re.compile(
    r"\n(?:(?:\[?\d{4}-\d\d-\d\dT[\d:.]{8,20}Z\]?"  # CI timestamp
    r"|#\d{1,3} \d{1,5}\.\d{1,3}"  # docker build
    r"|\[rank\d{1,4}\]:"
    r"|\([\w.]{0,40} ?pid=\d{1,8}[^)\n]{0,40}\)"  # Ray
    r"|[\w.-]{1,40}[_-]\d{1,3} \|"  # docker compose
    r"|>|\||E(?= [A-Za-z])"  # Markdown quote, exception group, pytest
    r") ){1,3}"
)
# Colab and VS Code turn each path and line number of a traceback into a link.
_LINK_TARGET = re.compile(r"\]\((?:https?|vscode)[^)\s]{0,400}\)")
# People name an environment after a framework, which is no sign that the framework ran.
_NAMESAKE = re.compile(
    r"(?:torch|jax|xla|tensorflow|keras)(?=[^ ':]{0,80}?/lib/(?:python\d|site-packages))"
)
_FLAT = bytes.maketrans(b'\n"`\\', b" ''/")
# Hydra shows the exception that it caught as its repr.
_REPR = re.compile(r"\n(\w{1,60}Error)\([\"'](.{1,2000})[\"']\)(?=\n|$)")
_MAX_EVIDENCE = 400


class Log:
    """`text` is for people and `flat` for patterns; a position means the same in both."""

    def __init__(self, raw: str, anchors: Iterable[str] = ()) -> None:
        anchors = list(anchors)
        text = _plain(unwrap(raw, anchors))
        text = _squeeze(condense(text, _flatten, anchors))
        text = _LINE_PREFIX.sub("\n", "\n" + _LINK_TARGET.sub("", text))
        self.text = _squeeze(_REPR.sub(r"\n\1: \2", text)).strip()
        self.flat = _NAMESAKE.sub(lambda name: "_" * len(name[0]), _flatten(self.text).decode())

    def before(self, position: int, size: int) -> str:
        return self.flat[max(0, position - size) : position]

    def around(self, start: int, end: int, size: int) -> str:
        return self.flat[max(0, start - size) : end + size]

    def captures(self, match: re.Match[str]) -> dict[str, str]:
        """A match's named groups, as the log spells them."""
        names = (name for name, value in match.groupdict().items() if value)
        return {name: self.text[slice(*match.span(name))].replace("\n", " ") for name in names}

    def quote(self, start: int, end: int) -> str:
        """The span with as much of its lines as is readable, cut only between words."""
        left, right = max(0, start - 120), min(len(self.text), end + 120)
        head, tail = self.text[left:start], self.text[end:right]
        # Half a word might be half a credential, which masking would no longer recognise.
        if "\n" in head:
            head = head.rpartition("\n")[2]
        elif left:
            head = head.partition(" ")[2]
        if "\n" in tail:
            tail = tail.partition("\n")[0]
        elif right < len(self.text):
            tail = tail.rpartition(" ")[0]
        quoted = (head + self.text[start:end] + tail).replace("\n", " ").strip()
        if len(quoted) > _MAX_EVIDENCE:
            return quoted[:_MAX_EVIDENCE].rpartition(" ")[0] + " ..."
        return quoted

    def is_source_line(self, position: int) -> bool:
        """Whether this is code that a notebook shows around a frame, and not a message."""
        line = self.text[max(0, position - 160) : position].rpartition("\n")
        return self._is_notebook and bool(line[1] and re.match(r"\[?\d{1,5} (?!frames)", line[2]))

    @cached_property
    def _is_notebook(self) -> bool:
        return bool(re.search(r"-> \[?\d", self.text))


def _plain(text: str) -> str:
    # Looking for one character is many times faster than replacing what is not there.
    for escape in _ESCAPES:
        if escape[0] in text:
            text = text.replace(escape + "[", "[")
    text = _ESCAPED_NEWLINE.sub("\n", _COLOUR.sub("", text))
    for old, new in _REPLACEMENTS:
        if old[0] in text:
            text = text.replace(old, new)
    return text


def _squeeze(text: str) -> str:
    # Faster than a regular expression when there are millions of runs.
    for run, one in (("  ", " "), ("\n ", "\n"), (" \n", "\n"), ("\n\n", "\n")):
        while run in text:
            text = text.replace(run, one)
    return text


def _flatten(text: str) -> bytes:
    return text.encode("ascii", "replace").lower().translate(_FLAT)
