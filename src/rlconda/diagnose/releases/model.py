"""A name to look for, and the releases that have it."""

from dataclasses import dataclass

from packaging.version import Version


@dataclass(frozen=True)
class Name:
    """A module, something in it (`attribute` may be dotted), or a keyword of that.

    A keyword with "-" in front asks that the call works without that argument, and a number that
    it takes so many positional arguments, `self` among them.

    With `anywhere`, the attribute is a class or function that any module may define, and `module`
    is only the first place to look. With `key`, the module looks that string up in some mapping.
    With `message`, it raises an exception in those words. With `environment`, it registers that id.
    """

    module: str
    attribute: str = ""
    keyword: str = ""
    anywhere: bool = False
    key: str = ""
    message: str = ""
    environment: str = ""

    @property
    def is_text(self) -> bool:
        """Whether it is a string in the module's code, and no name that the module binds."""
        return bool(self.key or self.message or self.environment)

    def __str__(self) -> str:
        if self.environment:
            return f"the environment {self.environment}"
        if self.message:
            return f"this check in {self.module}"
        if self.key:
            return f"the key {self.key} in {self.module}"
        dotted = ".".join(filter(None, ("" if self.anywhere else self.module, self.attribute)))
        if self.keyword.isdigit():
            return f"{dotted}() with {self.keyword} positional arguments"
        if self.keyword.startswith("-"):
            return f"{dotted}() without {self.keyword[1:]}"
        return f"{dotted}({self.keyword}=)" if self.keyword else dotted


@dataclass(frozen=True)
class Span:
    """The releases from `came` up to, and without, `went`. None is an open end."""

    came: str | None
    went: str | None

    def holds(self, version: Version) -> bool:
        return (self.came is None or Version(self.came) <= version) and (
            self.went is None or version < Version(self.went)
        )


@dataclass(frozen=True)
class History:
    project: str
    name: Name
    # Oldest first; empty if no release that was read has the name.
    spans: tuple[Span, ...]
    oldest: str
    newest: str
    read: int
    # Whether a release that seems to lack the name surely does: nothing compiled could hide it.
    certain: bool = False
    # Whether any release has the module, class or function that should hold the name.
    placed: bool = True
    # Whether a release has that class or function, and yet lacks the name.
    lacking: bool = True
    # Names of other projects through which it may come: a base class, a star import.
    leads: tuple[Name, ...] = ()
    # False if the search was cut short: the spans then hold the name, but may end too early.
    exact: bool = True
    # When the newest release came out (ISO 8601), where the index tells it.
    uploaded: str = ""

    def has(self, version: Version) -> bool:
        return any(span.holds(version) for span in self.spans)

    def nearest(self, installed: Version | None = None) -> Span | None:
        """The span to move to: the next one up from what is installed, else the last."""
        later = (s for s in self.spans if installed and s.came and Version(s.came) > installed)
        return next(later, self.spans[-1] if self.spans else None)

    def requirement(self, installed: Version | None = None) -> str | None:
        """What to install to get the name; None if no change of version would bring it."""
        span = self.nearest(installed)
        if span is None or (installed and self.has(installed)):
            return None
        too_new = installed and span.went and installed >= Version(span.went)
        bounds = [f"<{_short(span.went)}"] if span.went else []
        bounds += [f">={span.came}"] if span.came and not too_new else []
        return self.project + ",".join(bounds) if bounds else None


def _short(version: str) -> str:
    while version.endswith(".0"):
        version = version[:-2]
    return version
