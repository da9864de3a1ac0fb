"""jax.experimental.optix left jax, and went on as optax."""

import importlib
import sys

experimental = sys.modules["jax.experimental"]
_earlier = getattr(experimental, "__getattr__", None)


def _find(name):
    # Not sooner, since optax imports jax, which is still importing this module.
    if name == "optix":
        return importlib.import_module("optax")
    if _earlier:
        return _earlier(name)
    raise AttributeError(f"module 'jax.experimental' has no attribute {name!r}")


experimental.__getattr__ = _find
