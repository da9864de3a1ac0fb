import json
import random

import pytest

from rlconda.errors import UsageError
from rlconda.revive import reach

CODE = {
    "train.py": "import os, cv2\nfrom agents.dqn import Net\nimport wandb\n"
    "try:\n    import mpi4py\nexcept ImportError:\n    pass\n"
    "def plot():\n    import seaborn\n"
    'if __name__ == "__main__":\n    from sklearn.svm import SVC\n    async = 1\nimport yaml\n',
    "agents/__init__.py": "from . import tools\n",
    "agents/tools.py": "import cPickle, scipy.signal\nif __name__=='__main__':\n    import h5py\n",
    "agents/dqn.py": "from .tools import *\nimport torch\n",
    "agents/__main__.py": "import tqdm\n",
    "agents/gym.py": "import gym\n",
    "wandb/run-1/log.txt": "",
    "examples/demo.py": "import agents.gym, helper\n",
    "examples/helper.py": "print 'old'\nimport Box2D\n",
    "tests/test_it.py": "import pytest\n",
    "venv/pyvenv.cfg": "",
    "venv/lib/x.py": "import pandas\n",
    "run.sh": "cd examples && python3 demo.py --seed $1\n",
    "book.ipynb": json.dumps(
        {"cells": [{"cell_type": "code", "source": ["import jax\n", "%time"]}]}
    ),
}


def reached(folder, *command, code=CODE, others=()):
    for path, text in code.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    found = reach.Reach(reach.Tree(folder, others))
    found.of_command(command) if command else found.of_everything()
    return found


@pytest.mark.parametrize(
    ("command", "modules"),
    [
        ("python train.py --env x", "cv2 scipy sklearn torch wandb yaml"),
        ("xvfb-run -a python -u ./train.py", "cv2 scipy sklearn torch wandb yaml"),
        ("python -m agents", "scipy tqdm"),
        ("python -m agents.tools", "h5py scipy"),
        ("python examples/demo.py", "Box2D gym scipy"),
        ("bash run.sh 3", "Box2D gym scipy"),
        ("pytest tests/test_it.py", "pytest"),
        ("jupyter execute book.ipynb", "jax"),
        ("", "Box2D cv2 gym h5py scipy sklearn torch tqdm wandb yaml"),
    ],
)
def test_only_what_the_command_surely_imports(tmp_path, command, modules):
    code = CODE | {"train.py": CODE["train.py"].replace("    async = 1\n", "")}
    assert sorted(reached(tmp_path, *command.split(), code=code).tops) == modules.split()


def test_a_statement_that_today_is_no_python_costs_only_itself(tmp_path):
    assert {"cv2", "yaml", "torch"} <= set(reached(tmp_path, "python", "train.py").tops)


@pytest.mark.parametrize(("folder", "module"), [("a", "gym"), ("b", "cv2"), ("..", "gym")])
def test_a_shell_that_changes_its_folder_is_followed(tmp_path, folder, module):
    code = {"a/main.py": "import gym", "b/main.py": "import cv2"}
    found = reached(tmp_path, "sh", "-c", f"cd {folder} && python main.py", code=code)
    assert found.tops == [module]


def test_own_packages_that_python_would_not_find_become_paths(tmp_path):
    assert reached(tmp_path, "python", "train.py").paths == []
    assert reached(tmp_path, "sh", "-c", "python examples/demo.py | tee log").paths == [tmp_path]
    other = tmp_path / "elsewhere"
    code = {"a/run.py": "import lib, envs", "a/src/lib/__init__.py": "", "elsewhere/envs.py": ""}
    reached(tmp_path, code=code)
    found = reached(tmp_path / "a", "python", "run.py", code={}, others=(other,))
    assert (found.paths, found.tops) == ([tmp_path / "a/src", other], [])


def test_too_many_files_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(reach, "MOST_FILES", 3)
    with pytest.raises(UsageError, match="more than 3"):
        reached(tmp_path)


def test_damaged_code_and_odd_commands_never_crash_it(tmp_path):
    chance, whole = random.Random(0), "".join(CODE.values()) + "from ........ import x\n\0"
    words = ["python", "-m", "-c", "a.py", "..", "/", "", "import .", "x" * 300 + ".py", "b.ipynb"]
    for _ in range(200):
        cuts = sorted(chance.sample(range(len(whole)), 4))
        text = whole[cuts[0] : cuts[1]] + whole[cuts[2] :]
        command = chance.choices(words, k=chance.randint(1, 4))
        found = reached(tmp_path, *command, code={"a.py": text, "b.ipynb": text})
        assert all(top.isidentifier() for top in found.tops)


@pytest.mark.parametrize("name", ["mazes", "gym"])
def test_a_project_within_the_repository_supplies_its_package(tmp_path, name):
    (tmp_path / name / name).mkdir(parents=True)
    for path in (f"{name}/setup.py", f"{name}/{name}/__init__.py"):
        (tmp_path / path).write_text("import numpy")
    (tmp_path / "train.py").write_text(f"import {name}")
    found = reach.Reach(reach.Tree(tmp_path))
    found.of_command(["python", "train.py"])
    assert (found.paths, found.tops) == ([tmp_path / name], ["numpy"])
