"""Real failures of tiny packages, explained with an index on loopback."""

import json
import os
import socket
import subprocess
import sys
import zipfile
from dataclasses import replace
from datetime import date

import pytest
from support import indexes, packages

from rlconda.diagnose import providers
from rlconda.diagnose.explain import boundaries, diagnose, explain
from rlconda.diagnose.releases import History, Name, Releases, generate, shipped
from rlconda.diagnose.releases.index import Index

OLD = """
class Duel: ...
class Agent:
    def __init__(self, rate=1): ...
def train(agent=None, steps=1): ...
class Board:
    def __getattr__(self, name): raise AttributeError(f"'Board' object has no attribute {name!r}")
def load(settings): return settings["name"], settings.get("seats")
def seat(count):
    if count < 1: raise ValueError("A table needs a player, not %d" % count)
"""
NEW = """
NOTE = "Duel was removed"
class Melee: ...
class Agent:
    def __init__(self, lr=1): ...
    def rest(self): ...
def train(agent, *, steps=1): ...
class Board:
    def __getattr__(self, name): raise AttributeError(f"'Board' object has no attribute {name!r}")
def load(settings): return settings["name"], settings["seats"]
def find(name): return {}[name]
def seat(count):
    if count < 1: raise ValueError(f"A table needs a player, not {count}")
    if count > 4: raise ValueError("Large tables are made with hall()")
"""


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    folder = tmp_path_factory.mktemp("index")
    for version in ("1.0", "1.1", "1.2", "2.0", "2.1"):
        files = {"arena/__init__.py": OLD if version < "2" else NEW}
        files |= {"arena/maps.py": ""} if version < "2" else {}
        packages.wheel(folder, "arena", version, files=files)
    calls = {"0.19": "'Maze-v0'", "0.20": "id='Maze-v0'", "0.21": "'Maze-v0'", "0.23": "'Maze-v1'"}
    for version, call in calls.items():
        source = f"NOTE = 'Maze-v0'\nregister({call})\n"
        source += "register('Maze-v2')" * (version == "0.20")
        files = {"gym/__init__.py": "", "gym/envs/__init__.py": source}
        packages.wheel(folder, "gym", version, files=files)
    packages.wheel(folder, "ladder", "1.0")
    packages.wheel(folder, "mdp", "1.0", files={"mdp/__init__.py": "class Chain: ..."})
    packages.wheel(folder, "latecomer", "3.0")
    for minor in range(1, 7):
        packages.wheel(folder, "youngster", f"0.{minor}")
    with indexes.serving(folder) as server:
        server.folder = folder
        yield server


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RLCONDA_CACHE_DIR", str(tmp_path / "cache"))


@pytest.fixture
def fail(index, tmp_path):
    def fail(version, code):
        site = tmp_path / "site-packages"
        zipfile.ZipFile(index.folder / f"arena/arena-{version}-py3-none-any.whl").extractall(site)
        (tmp_path / "play.py").write_text(code)
        command, environ = [sys.executable, tmp_path / "play.py"], {"PYTHONPATH": site}
        return subprocess.run(command, env=environ, capture_output=True, text=True).stderr

    return fail


def online(index, log, versions=None):
    return diagnose(log, versions, Releases(indexes.sources(index.url)))[0]


@pytest.mark.parametrize(
    ("version", "code", "cure"),
    [
        ("2.1", "from arena import Duel", "arena<2"),
        ("2.1", "import arena\narena.Duel", "arena<2"),
        ("2.1", "import arena.maps", "arena<2"),
        ("2.1", "import arena\narena.Agent(rate=2)", "arena<2"),
        ("2.1", "import arena\narena.train()", "arena<2"),
        ("2.1", "import arena\narena.train(None, 5)", "arena<2"),
        ("2.1", "import arena\narena.load({'name': 1})", "arena<2.0"),
        ("1.1", "from arena import Melee", "arena>=2.0"),
        ("1.1", "import arena\narena.Agent(lr=2)", "arena>=2.0"),
    ],
)
def test_the_cure_is_the_boundary(index, fail, version, code, cure):
    finding = online(index, fail(version, code), {"arena": version})
    assert (finding.kind, finding.packages) == ("version-skew", ("arena",))
    assert finding.remedy.pip == (cure,)


def test_only_a_name_that_no_release_has_clears_the_environment(index, fail):
    log = fail("2.1", "from arena import Brawl")
    assert online(index, log).kind == "not-environment"
    assert [(f.kind, f.packages) for f in explain(log)] == [("unknown", ("arena",))]


@pytest.mark.parametrize(
    ("call", "kind"),
    [
        ("load({})", "not-environment"),
        ("find('maze')", "unknown"),
        ("Board().size", "unknown"),
        ("seat(0)", "not-environment"),
        ("seat(9)", "version-skew"),
    ],
)
def test_a_key_or_a_check_clears_the_environment_only_if_the_first_release_had_it(
    index, fail, call, kind
):
    log = fail("2.1", f"import arena\narena.{call}")
    assert (online(index, log).kind, explain(log)[0].kind) == (kind, "unknown")


@pytest.mark.parametrize(
    "message",
    [
        "Env Maze-v0 not found (valid versions include ['Maze-v1'])",
        "Environment version v0 for `Maze` is deprecated. Please use `Maze-v1` instead.",
    ],
)
def test_a_retired_environment_is_traced_to_the_release_that_dropped_it(index, message):
    log = f"gym.error.DeprecatedEnv: {message}"
    assert online(index, log).remedy.pip == ("gym<0.23",)
    assert (explain(log)[0].kind, explain(log)[0].remedy.pip) == ("gym-api-mismatch", ())


def test_an_environment_that_came_and_went_keeps_both_bounds(index):
    log = "gym.error.DeprecatedEnv: Env Maze-v2 not found (valid versions include ['Maze-v0'])"
    assert online(index, log).remedy.pip == ("gym<0.21,>=0.20",)


@pytest.mark.parametrize(
    ("message", "cure"),
    [
        ("PoolVecEnv with abstract methods env_is_wrapped", ("stable-baselines3<0.11.0",)),
        (
            "PoolVecEnv without an implementation for abstract methods 'act', 'env_is_wrapped'",
            ("stable-baselines3<0.11.0",),
        ),
        ("Pool with abstract method env_is_wrapped", ()),
        ("MyPolicy with abstract methods forward, learn", ()),
    ],
)
def test_an_abstract_method_is_traced_to_the_release_that_added_it_to_a_base(message, cure):
    log = 'Traceback (most recent call last):\n  File "run.py", line 3, in main\n    build()\n'
    log += f"TypeError: Can't instantiate abstract class {message}"
    assert explain(log)[0].remedy.pip == cure


@pytest.mark.parametrize(
    ("code", "cure"),
    [
        ("model.learn(eval_env=env)", ("stable-baselines3<1.7",)),
        # The user's own method is no library's, whatever its keywords are called.
        ("self.learn(eval_env=env)", ()),
    ],
)
def test_a_keyword_tells_the_project_of_a_method_without_a_class(code, cure):
    log = (
        f'File "train.py", line 2, in main\n    {code}\n'
        "TypeError: learn() got an unexpected keyword argument 'eval_env'"
    )
    assert explain(log)[0].remedy.pip == cure


@pytest.mark.parametrize(
    ("name", "pins", "stack"),
    [
        ("placeholder", ("tensorflow==1.15.5",), "atari-rl"),
        ("scalar_summary", ("tensorflow<1",), None),
        ("pack", (), None),
    ],
)
def test_the_last_tensorflow_1_is_advised_only_for_names_that_it_has(name, pins, stack):
    (finding,) = explain(f"AttributeError: module 'tensorflow' has no attribute '{name}'")
    assert (finding.remedy.pip[:1], finding.stack) == (pins, stack)


def test_a_member_that_a_base_class_lost_is_found_through_the_subclass():
    log = (
        "$ pip list\nstable-baselines3 2.3.2\n$ python train.py\n"
        "AttributeError: 'MazeAlgorithm' object has no attribute 'eval_env'"
    )
    assert explain(log)[0].remedy.pip == ("stable-baselines3<1.7",)


def test_a_script_in_a_projects_folder_asks_that_project(index, monkeypatch):
    monkeypatch.setattr(providers, "is_known", "arena".__eq__)
    log = (
        'File "/home/ada/arena-main/examples/play.py", line 2, in <module>\n    Agent(lr=2)\n'
        "TypeError: __init__() got an unexpected keyword argument 'lr'"
    )
    assert online(index, log).remedy.pip == ("arena>=2.0",)


def test_a_name_that_a_quiet_project_never_released_clears_nothing():
    history = History("arena", Name("arena", "Brawl"), (), "1.0", "2.1", 9, certain=True)
    fresh, quiet = (replace(history, uploaded=day) for day in (str(date.today()), "2020-01-01"))
    kinds = [boundaries.never(each, by_library=False)["kind"] for each in (fresh, quiet)]
    assert kinds == ["not-environment", "version-skew"]


@pytest.mark.parametrize("project", ["latecomer", "youngster"])
def test_a_project_that_lives_mostly_in_its_repository_clears_nothing(index, project):
    log = f"ModuleNotFoundError: No module named '{project}.tasks'"
    finding = online(index, log, {project: "9"})
    assert (finding.kind, finding.packages) == ("version-skew", (project,))
    # Nothing shows that the index's project is the one that was imported.
    assert online(index, log).kind == "unknown"


def test_a_name_that_a_project_before_its_first_stable_release_never_had_clears_nothing(index):
    log = "ImportError: cannot import name 'tasks' from 'youngster' (/v/site-packages/youngster)"
    assert online(index, log).kind == "version-skew"


@pytest.mark.parametrize(
    ("project", "kind", "fix"),
    [("ladder", "missing-package", "install -e ."), ("stairs", "not-environment", "PYTHONPATH")],
)
def test_a_script_in_a_clone_of_a_published_project_lacks_that_project(index, project, kind, fix):
    log = f'File "/home/ada/{project}/scripts/go.py", line 1, in <module>\n    import {project}\n'
    finding = online(index, f"{log}ModuleNotFoundError: No module named '{project}'")
    assert finding.kind == kind
    assert fix in finding.fix


@pytest.mark.parametrize(
    ("code", "advised"), [("", False), ("import mdp", False), ("from mdp import Chain", True)]
)
def test_an_abbreviation_alone_is_no_reason_to_install_its_namesake(index, code, advised):
    finding = online(index, f"{code}\nModuleNotFoundError: No module named 'mdp'")
    assert ("pip install mdp" in finding.fix) == advised


def test_a_script_that_imports_itself_is_to_blame_for_whatever_follows(tmp_path):
    (tmp_path / "numpy.py").write_text("import numpy\nnumpy.float")
    done = subprocess.run([sys.executable, tmp_path / "numpy.py"], capture_output=True, text=True)
    log = done.stderr.rpartition("AttributeError")[0]
    log += "gym.error.UnregisteredEnv: No registered env with id: Maze-v0"
    assert explain(log)[0].fix == "Rename the script."
    assert explain(log.replace("import numpy", "main()"))[0].kind == "environment-not-registered"


@pytest.mark.parametrize(
    ("log", "cure"),
    [
        (
            "Error in call to target 'arena.Agent':\n"
            "TypeError(\"Agent.__init__() got an unexpected keyword argument 'rate'\")\n"
            "full_key: a",
            "arena<2",
        ),
        ("from arena import Duel\ncannot import name 'Duel'", "arena<2"),
        ("AttributeError: 'arena.Agent' object has no attribute 'rest'", "arena>=2.0"),
    ],
)
def test_other_forms_of_a_missing_name_reach_the_releases(index, log, cure):
    assert online(index, log, {"arena": "2.1" if "<" in cure else "1.1"}).remedy.pip == (cure,)


def test_a_relative_import_is_read_from_the_package_that_makes_it():
    log = 'File "/v/site-packages/arena/maps/a.py", line 1, in <module>\n'
    (finding,) = explain(f"{log}from ..rules import Duel\nImportError: cannot import name 'Duel'")
    assert (finding.kind, finding.packages) == ("broken-install", ("arena",))
    assert "arena.rules.Duel" in finding.cause


def test_a_member_that_a_getattr_passed_on_is_looked_for_in_its_project():
    log = (
        'File "/v/site-packages/flax/nnx/variablelib.py", line 2, in __getattr__\n'
        "    return getattr(self.raw_value, name)\n"
        "AttributeError: 'ArrayImpl' object has no attribute 'get_raw_value'"
    )
    assert explain(log)[0].remedy.pip == ("flax>=0.12.1",)
    assert explain(log.replace("flax/nnx", "arena"))[0].kind == "unknown"


@pytest.mark.parametrize(
    ("path", "packages"),
    [(".../gymnasium/envs/registration", ("gymnasium",)), ("/home/ada/gymnasium/envs/maze", ())],
)
def test_a_folder_is_a_projects_only_if_some_release_has_that_file(path, packages):
    log = f'File "{path}.py", line 2, in make\n    env.start()\nOSError: no luck'
    assert explain(log)[0].packages == packages


def test_a_name_that_the_installed_release_should_have_means_damage(index, fail):
    finding = online(index, fail("2.1", "from arena import Duel"), {"arena": "1.1"})
    assert finding.kind == "broken-install"


@pytest.mark.parametrize(
    ("code", "fix"),
    [
        ("import ladder", "python -m pip install ladder"),
        ("from ladder import VERSION", "python -m pip install ladder"),
        ("from ladder import climb", "Install the project's requirements"),
        ("import ladder.rungs", "Install the project's requirements"),
        ("import stairs", "Install the project's requirements"),
    ],
)
def test_a_distribution_is_named_only_if_it_has_what_is_imported(index, fail, code, fix):
    finding = online(index, fail("2.1", code))
    assert (finding.kind, finding.remedy.pip) == ("missing-package", ())
    assert finding.fix.startswith(fix)


def test_a_generated_index_answers_as_the_releases_do(index, monkeypatch, request, tmp_path):
    session = Index(indexes.sources(index.url)(), 60, 1 << 30)
    monkeypatch.setattr(generate.providers, "distribution", lambda _: "arena")
    lines = generate.lines(session, "arena", whole=True)
    lines += generate.class_lines(session, "arena", ("arena",))
    monkeypatch.setattr(shipped, "FILE", tmp_path / "releases.zip")
    shipped.FILE.write_bytes(generate.packed({"arena": "".join(lines).encode()}))
    for cached in (shipped._rows, shipped._data):
        cached.cache_clear()
        request.addfinalizer(cached.cache_clear)
    for name in (Name("arena", "Duel"), Name("arena.maps"), Name("arena", "Agent", "rate")):
        assert shipped.history("arena", name).requirement() == "arena<2"
    assert "arena\tarena:\t~\t Agent Board Duel Melee \n" in lines
    assert shipped.homes("Melee") == [("arena", "arena")]


def test_a_folder_name_is_no_reason_to_install():
    log = "ImportError: /env/site-packages/fastops/_c.so: cannot enable executable stack"
    assert "pip install" not in explain(log)[0].fix


def test_the_function_explain_opens_no_socket(fail, monkeypatch):
    log = fail("2.1", "from arena import Duel")
    monkeypatch.setattr(socket, "socket", lambda *_: pytest.fail("a socket was opened"))
    assert explain(log)[0].kind == "unknown"


def command(log, *options):
    words = [sys.executable, "-m", "rlconda", "explain", "--json", "-", *options]
    environ = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
    done = subprocess.run(words, input=log, capture_output=True, text=True, env=environ)
    assert (done.returncode, done.stderr) == (1, "")
    return json.loads(done.stdout)


def test_the_command_asks_unless_it_is_offline(index, fail):
    log = fail("2.1", "from arena import Duel")
    index.requests.clear()
    report = command(log, "--index-url", index.url, "--offline")
    assert report["facts"] == {"not checked": "which releases of arena have arena.Duel: offline"}
    assert index.requests == []
    report = command(log, "--index-url", index.url)
    assert "arena removed in 2.0" in report["findings"][0]["cause"]
    assert all(path.startswith("/arena/") for path in index.requests)


def test_without_a_network_the_command_says_what_it_could_not_check(fail):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        report = command(fail("2.1", "from arena import Duel"), "--index-url", url)
    assert report["findings"][0]["kind"] == "unknown"
    assert "cannot be reached" in report["facts"]["not checked"]
