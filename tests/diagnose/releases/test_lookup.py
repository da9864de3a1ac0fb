"""What the syntax trees say is compared with what Python does."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rlconda.diagnose.releases import Name
from rlconda.diagnose.releases.archives import Archive
from rlconda.diagnose.releases.lookup import look_up
from rlconda.diagnose.releases.outline import registers

FILES = {
    "arena/__init__.py": """
from typing import TYPE_CHECKING
from arena.core import Agent as Player, play
from .shapes import *
from . import lazy, tables, hooks
if TYPE_CHECKING:
    from .core import Hidden
try:
    from .core import Base
except ImportError:
    Base = None
spare = 1
del spare
Old = Player
NOTE = "Mentioned is gone"
""",
    "arena/core.py": """
from dataclasses import dataclass
class Hidden: ...
class Base:
    def __init__(self, seed=0):
        self.rng = seed
    def reset(self, options=None): ...
class Agent(Base):
    def __init__(self, rate=1, **rest):
        super().__init__(**rest)
class Strict(Base):
    def __init__(self, rate=1): ...
@dataclass
class Config:
    steps: int = 1
@dataclass
class Tuned(Config):
    decay: float = 0
def play(agent=None, *, episodes=1): ...
""",
    "arena/shapes.py": "__all__ = ['Box']\n__all__ += ['Ball']\nBox = Ball = Cone = 1",
    "arena/lazy.py": """
_served = {"Fast": "core"}
_renamed = {"Slow": "Fast"}
def __getattr__(name):
    if name in _renamed:
        raise AttributeError(f"Slow is now {_renamed[name]}")
    elif name in _served:
        return 1
    raise AttributeError(name)
""",
    "arena/tables.py": """
from arena.hooks import deprecating
_deprecations = {"fading": ("use another", len), "faded": ("was removed", None)}
__getattr__ = deprecating(_deprecations)
""",
    "arena/hooks.py": """
def deprecating(table):
    def hook(name):
        if table.get(name, (0, None))[1] is None:
            raise AttributeError(name)
        return table[name][1]
    return hook
""",
}
ASKED = """
Player play Agent Box Ball Cone Hidden Base spare Old Mentioned lazy.Fast lazy.Slow tables.fading
tables.faded Player().rng Player().reset Player().step Player(rate=1) Old(seed=1) Player(size=1)
core.Strict(seed=1) core.Tuned(steps=1) core.Tuned(decay=1) core.Tuned(rate=1) play(episodes=1)
play(steps=1) Player().reset(options=1) Player().reset(seed=1)
"""


def archive(files):
    return Archive(files, lambda path: files[path].encode(), sdist=False, at_hand=True)


def test_the_trees_agree_with_python(tmp_path):
    (tmp_path / "arena").mkdir()
    for path, text in FILES.items():
        (tmp_path / path).write_text(text)
    script = """
import arena, sys
for each in sys.argv[1:]:
    try: eval("arena." + each); print(each)
    except (AttributeError, TypeError): pass
"""
    command = [sys.executable, "-c", script, *ASKED.split()]
    real = subprocess.check_output(command, cwd=tmp_path, text=True).split()

    def found(expression):
        attribute, _, keyword = expression.replace("()", "").removesuffix("=1)").partition("(")
        return look_up(archive(FILES), Name("arena", attribute, keyword)).found

    assert 10 < len(real) < len(ASKED.split())
    assert list(filter(found, ASKED.split())) == real


def test_a_class_is_found_by_its_bare_name():
    assert look_up(archive(FILES), Name("arena", "Tuned", "decay", anywhere=True)).found
    assert not look_up(archive(FILES), Name("arena", "Nobody", "decay", anywhere=True)).placed


@pytest.mark.parametrize(
    "files",
    [
        {"a/__init__.py": "from ._c import *", "a/_c.cpython-311-x86_64-linux-gnu.so": ""},
        {"a/__init__.py": "globals().update(x=1)"},
        {"a/__init__.py": "print 'old'"},
        {"a/__init__.py": "def __getattr__(name):\n return other(name)"},
    ],
)
def test_what_the_tree_cannot_show_is_not_called_absent(files):
    outcome = look_up(archive(files), Name("a", "x"))
    assert (outcome.found, outcome.certain) == (False, False)


def test_a_star_import_from_another_project_is_a_lead():
    outcome = look_up(archive({"a.py": "from pyglet.gl import *"}), Name("a", "glEnd"))
    assert outcome.leads == (Name("pyglet.gl", "glEnd"),)


LINES = [line for text in FILES.values() for line in text.splitlines() if not line.endswith(":")]
LINES += ["from arena import *", "from .... import x", "a = b", "b = a.b", "class a(a): ..."]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(LINES), max_size=8), st.sampled_from(["a", "a.b", "Box", "Old.x"]))
def test_any_module_gets_an_answer(lines, attribute):
    files = {**FILES, "arena/__init__.py": "\n".join(line.strip() for line in lines)}
    assert look_up(archive(files), Name("arena", attribute)).placed


@pytest.mark.parametrize(
    ("spelled", "found"),
    [
        ("'Push{}-v0'.format(kind)", True),
        ("f'Push{kind}-v0'", True),
        ("'Push%s-v0' % kind", True),
        ("'Push{}-v1'.format(kind)", False),
        # This would stand for every environment.
        ("'{}-v0'.format(game)", False),
        ("name", False),
    ],
)
def test_an_environments_id_may_be_filled_in(spelled, found):
    source = f"register(id={spelled})".encode()
    assert [registers(source, name) for name in ("Push-v0", "PushDense-v0")] == [found, found]
