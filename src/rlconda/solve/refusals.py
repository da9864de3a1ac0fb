"""The ways in which a solve is refused. Each names its packages, for a caller to loosen."""

from collections.abc import Iterable

from rlconda.errors import NetworkFault, RlcondaError
from rlconda.install.sdists import Unbuildable

__all__ = ["Clash", "NetworkFault", "Unbuildable", "Undated", "Unsettled"]


class Clash(RlcondaError):
    """Requirements that cannot hold together, or a single one that nothing meets."""

    def __init__(
        self,
        message: str,
        hint: str,
        names: Iterable[str],
        requirements: Iterable[str] = (),
        cure: str = "",
    ) -> None:
        super().__init__(message, hint)
        self.names = tuple(dict.fromkeys(names))
        self.requirements = tuple(requirements)
        #: A requirement that ends the clash when it takes the place of those on its package.
        self.cure = cure


class Unsettled(RlcondaError):
    """So many conda packages must move for PyPI's that the solver gives up."""


class Undated(RlcondaError):
    def __init__(self, as_of: str) -> None:
        super().__init__(
            f"the package index states no upload times, so nothing can be solved as of {as_of}",
            "name an index that does with --index-url, or leave the date out",
        )
