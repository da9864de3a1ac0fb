import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rlconda.errors import UsageError
from rlconda.scaffold import draft, their_locks

TEXT = """
[[source]]
url = "https://example.org/simple"
[packages]
gym = {version = "==0.17.2", extras = ["atari"]}
numpy = "*"
tqdm = ">=4, <5"
maze = {git = "https://example.org/maze.git", ref = "v1", editable = true}
consoles = {version = "*", sys_platform = "== 'win32'"}
[dev-packages]
pytest = "*"
[requires]
python_version = "3.7"
"""


def read(folder, text):
    (folder / "Pipfile").write_text(text)
    return draft.read(*draft.find(folder))


def test_its_packages_and_its_python_are_read(tmp_path):
    made = read(tmp_path, TEXT)
    assert [str(wish.requirement) for wish in made.everything] == [
        *("gym[atari]==0.17.2", "numpy", "tqdm<5,>=4"),
        *("maze @ git+https://example.org/maze.git@v1", 'consoles; sys_platform == "win32"'),
    ]
    assert made.pythons == ["==3.7.*"] and list(made.left_out) == ["[dev-packages]"]


@pytest.mark.parametrize(
    ("lock", "preferred"),
    [
        (
            {"default": {"NumPy": {"version": "==1.18.5"}, "maze": {"git": "x"}}},
            {"numpy": "1.18.5"},
        ),
        ({"default": ["numpy"]}, {}),
    ],
)
def test_its_lock_gives_versions_or_is_said_to_be_left_out(tmp_path, lock, preferred):
    (tmp_path / "Pipfile.lock").write_text(json.dumps(lock))
    their_locks.take(made := read(tmp_path, TEXT))
    assert made.preferred == preferred and ("Pipfile.lock" in made.left_out) != bool(preferred)


VALUES = st.sampled_from(['"*"', '"==1"', '"~=1.2"', '"latest!"', '""', "1", "[]", '["a"]', "true"])
KEYS = st.sampled_from(["version", "extras", "git", "ref", "path", "file", "markers", "os_name"])
TABLES = st.dictionaries(KEYS, VALUES).map(lambda d: "{" + ",".join(map("=".join, d.items())) + "}")


@settings(derandomize=True, deadline=None, max_examples=200)
@given(entry=VALUES | TABLES, python=VALUES)
def test_any_entry_is_read_or_refused_with_a_hint(tmp_path_factory, entry, python):
    text = f"[packages]\nmaze = {entry}\n[requires]\npython_version = {python}"
    try:
        made = read(tmp_path_factory.mktemp("pipfile"), text)
    except UsageError as error:
        assert error.hint and "Pipfile" in error.message
    else:
        assert made.everything or made.left_out or made.wishes.folders or made.wishes.unlockable
