"""Why a look-up gave no answer."""

from rlconda.errors import RlcondaError


class Unreachable(RlcondaError):
    def __init__(self, problem: str) -> None:
        super().__init__(
            f"the package index cannot be reached ({problem})",
            "`rlconda host` shows which index is in force; --index-url names another",
        )


class Forbidden(Unreachable):
    """For want of a login, or because a mirror withholds this one project."""


class OverBudget(RlcondaError):
    def __init__(self) -> None:
        super().__init__("the limit on time or download was reached", "run it again")
