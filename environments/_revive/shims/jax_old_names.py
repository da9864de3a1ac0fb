"""Gives back names that jax dropped in 0.2 and 0.3, where a later name does the same."""

import functools
import importlib.util
import sys

import numpy

jax = sys.modules["jax"]


def _offer(owner, name, value):
    if not hasattr(owner, name):
        setattr(owner, name, value)


def _at(method):
    def update(array, index, values, **options):
        return getattr(jax.numpy.asarray(array).at[index], method)(values, **options)

    return update


_offer(jax, "partial", functools.partial)
for each in (jax, jax.tree_util):
    _offer(each, "tree_multimap", jax.tree_util.tree_map)

_offer(jax.ops, "index", numpy.s_)
_offer(jax.ops, "index_update", _at("set"))
for each in ("add", "mul", "min", "max"):
    _offer(jax.ops, "index_" + each, _at("multiply" if each == "mul" else each))

for each in ("optimizers", "stax"):
    if not importlib.util.find_spec("jax.experimental." + each):
        moved = importlib.import_module("jax.example_libraries." + each)
        sys.modules["jax.experimental." + each] = moved
        setattr(jax.experimental, each, moved)
