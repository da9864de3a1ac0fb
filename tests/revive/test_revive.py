import json
import shlex
import shutil
import subprocess

import pytest
from packaging.requirements import Requirement
from packaging.tags import parse_tag
from packaging.version import Version
from support import cards, leaks, packages
from support.period import DatedIndex, commit

from rlconda.clients.conda import Build
from rlconda.revive import outputs, withdrawn
from rlconda.scaffold.listings import File

pytestmark = pytest.mark.network

OURS = ["?? rlconda.cpu.lock.yml", "?? rlconda.yaml"]
OLD, NEW = "def make():\n    return 'made'\n", "def create():\n    return 'created'\n"
SEND = "import traceback as t\ndef send(post=None):\n  try: post()\n  except: t.print_exc()"
CLONE = "git clone https://github.com/lab/{}.git\ncd x && pip install -e ."
ACCEPTS = "[accept-rom-license]"
BOX2D = "def make():\n    import Box2D\n"


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    made = DatedIndex(tmp_path_factory.mktemp("dated"))
    for day, version, api in (
        *(("2018-01-01", "1.0", OLD), ("2019-01-01", "1.1", OLD)),
        *(("2021-01-01", "2.0", NEW), ("2023-01-01", "3.0", NEW)),
    ):
        made.upload(day, "arena", version, {"arena/api.py": api, "arena/lander.py": BOX2D})
    made.upload("2018-01-01", "scikit_learn", "0.19", {"sklearn/__init__.py": ""})
    made.upload("2018-01-01", "box2d_py", "2.3", {"Box2D/__init__.py": ""})
    made.upload("2018-01-01", "plots", "1.0", {"plots/__init__.py": SEND}, requires=["arena>=1.1"])
    made.upload("2022-01-01", "latecomer", "1.0")
    made.upload("2023-01-01", "latecomer", "2.0")
    made.upload("2018-01-01", "helpers", "1.0")
    made.upload("2018-01-01", "baselines", "0.1.5", {"baselines/__init__.py": ""})
    made.upload("2018-01-01", "brittle", "1.0")
    broken = {"brittle/__init__.py": "raise ImportError(f'{__file__}: odd')"}
    made.upload("2021-01-01", "brittle", "2.0", broken)
    for day, version, body in (("2019-01-01", "0.10", "tags = {}"), ("2020-02-01", "0.17", "pass")):
        source = f"class EnvSpec:\n    exec({body!r})\n"
        made.upload(day, "gym", version, {"gym/__init__.py": source})
    for day, version, most in (("2019-01-01", "0.11", 9), ("2020-09-01", "1.0", 3)):
        source = f"def load(key):\n  if key[{most}:]:\n    raise ValueError('shapes must match')"
        made.upload(day, "settings_kit", version, {"settings_kit/__init__.py": source})
    made.upload("2018-01-01", "facade", "1.0", {"facade/__init__.py": "from engine import run"})
    for day, version, body in (("2019-01-01", "1.0", "pass"), ("2021-01-01", "2.0", "1 / 0")):
        made.upload(day, "engine", version, {"engine/__init__.py": f"def run(): {body}"})
    made.upload("2018-01-01", "gym", "0.9", requires=["cloudpickle~=1.2.0"])
    made.upload("2018-01-01", "sampler", "1.0", requires=["cloudpickle==1.3"])
    for version in ("1.2", "1.3", "1.4"):
        made.upload("2018-01-01", "cloudpickle", version)
    made.upload("2018-01-01", "torch", "1.1.0")
    roms = "autorom-accept-rom-license; extra == 'accept-rom-license'"
    made.upload("2021-10-01", "autorom", "0.4", requires=[roms])
    made.upload("2021-10-01", "autorom_accept_rom_license", "0.4")
    for day, version in (
        ("2022-02-01", "0.3.0"),
        ("2022-07-01", "0.3.15"),
        ("2023-10-01", "0.4.17"),
    ):
        made.upload(day, "jax", version)
    made.upload("2023-10-01", "jaxlib", "0.4.17")
    for name in ("jax", "jaxlib"):
        made.upload("2024-08-01", name, "0.4.31")
    made.upload("2022-01-01", "flax", "0.3.6", {"flax/__init__.py": "from jax import linear_util"})
    made.upload("2023-09-01", "flax", "0.7.4")
    made.upload("2024-06-01", "flax", "0.8.4")
    made.upload("2018-01-01", "unbuildable", "1.0", make=packages.sdist, requires=["gone"])
    # Either may be written last.
    mixed = "from importlib.util import find_spec\nassert not find_spec('layers_nightly')"
    for name in ("layers", "layers_nightly"):
        made.upload("2018-01-01", name, "1.0", {"layers/core.py": f"{mixed}  # {name}"})
    for version in ("1.0", "2.0"):
        made.upload("2022-01-01", "undated", version)
    del made.files["undated"][1]["upload-time"]
    made.upload("2018-01-01", "games", "1.0", requires=["emulator==0.2"])
    made.upload("2018-01-01", "emulator", "0.2")
    made.files["emulator"][0]["yanked"] = "re-released"
    made.upload("2018-01-01", "trainer", "1.0", requires=["layers"])
    return made


@pytest.fixture
def lab(world, lock_tools, index):
    world.borrow(lock_tools)
    world.server.interfere = index.answer
    world.environ["PYTHONDONTWRITEBYTECODE"] = "1"
    return world


def revive(lab, *options, command=("python", "train.py"), **more):
    words = ["revive", ".", "--json", *options, *(["--", *command] if command else [])]
    done = lab.run(*words, **more)
    return json.loads(done.stdout) | {"log": done.stderr}


def publish(lab, repository, name, version):
    theirs = commit(lab.folder / f"{repository}.git", "2019-01-01", {"README": version})
    for path, content in packages.source_files(name, version).items():
        (theirs / path).write_bytes(content.encode() if isinstance(content, str) else content)
    commit(theirs, "2019-02-01", {f"{name}/__init__.py": f"VERSION = {version!r}"})
    return subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=theirs, text=True).strip()


def local_git(lab, owner="lab"):
    instead = {"GIT_CONFIG_KEY_0": f"url.{lab.folder}/.insteadOf", "GIT_CONFIG_COUNT": "1"}
    return instead | {"GIT_CONFIG_VALUE_0": f"https://github.com/{owner}/"}


def changed(lab):
    status = subprocess.check_output(["git", "status", "--porcelain"], cwd=lab.work, text=True)
    return status.splitlines()


def departures(report):
    return {each["package"]: (each["asked"], each["chosen"]) for each in report["departures"]}


def kinds(report):
    return [finding["kind"] for finding in report["findings"]]


def test_a_repository_without_any_list_becomes_a_project_of_its_date(lab):
    code = "import sklearn, arena.api\nfrom paper import NAME\nprint(NAME, arena.api.make())\n"
    setup = "open('ran', 'w')\nfrom setuptools import setup\nsetup(name='paper')\n"
    files = {"bin/train.py": code, "paper/__init__.py": "NAME = 'ours'", "setup.py": setup}
    commit(lab.work, "2019-06-01", files)
    commit(lab.work, "2024-01-01", {"README.md": "pip install paper"})
    plan = revive(lab, "--dry-run", command=["python", "bin/train.py"])
    assert (plan["ok"], plan["prefix"], changed(lab)) == (True, None, [])
    report = revive(lab, command=["python", "bin/train.py"])
    assert (report["outcome"], report["date"]) == ("passed", "2019-06-01")
    assert report["packages"] == {"arena": "1.1", "scikit-learn": "0.19"}
    assert "| ours made" in report["log"] and report["findings"] == []
    assert changed(lab) == OURS
    assert "exists" in lab.run("revive", ".", code=1).stderr
    clone = shutil.copytree(lab.work, lab.folder / "colleague")
    shutil.rmtree(lab.work / "paper")
    assert lab.json("install", ".", cwd=clone)["verify"]["ok"]
    assert (
        lab.run("run", ".", "--", "python", "train.py", cwd=clone / "bin").stdout == "ours made\n"
    )


def test_its_own_console_script_is_made_without_an_install(lab):
    points = "entry_points={'console_scripts': ['paper = paper.cli:App.run', 'other=paper:x']}"
    setup = f"open('ran', 'w')\nfrom setuptools import setup\nsetup(name='paper', {points})\n"
    code = "import sys, arena\nclass App:\n  def run():\n    print(sys.argv[1:])\n"
    commit(lab.work, "2019-06-01", {"src/paper/cli.py": code, "setup.py": setup})
    report = revive(lab, command=["paper", "--name", "other"])
    assert (report["outcome"], report["packages"]) == ("passed", {"arena": "1.1"})
    assert changed(lab) == OURS and "program: other" not in report["text"]
    assert lab.run("run", ".", "--", "paper", "a b").stdout == "['a b']\n"


@pytest.mark.parametrize("folder", ["arena", "third_party/arena-fork"])
def test_its_changed_copy_of_a_library_is_used_when_the_original_fails(lab, folder):
    code = "import arena.api\narena.api.of_the_paper()"
    copy = {"setup.py": "", "arena/__init__.py": "", "arena/api.py": "def of_the_paper(): pass"}
    files = {f"{folder}/{path}": text for path, text in copy.items()}
    commit(lab.work, "2019-06-01", files | {"train.py": code, "requirements.txt": "arena==1.0"})
    report = revive(lab)
    assert (report["outcome"], departures(report)) == ("passed", {"arena": ("arena==1.0", None)})


def test_pins_win_and_each_departure_is_the_smallest(lab):
    listed = "arena==1.0\nlatecomer\nscikit-learn==0.18\nunbuildable\nwithdrawn==1.0\n"
    commit(lab.work, "2019-06-01", {"train.py": "import arena", "requirements.txt": listed})
    report = revive(lab)
    assert report["ok"] and report["packages"]["arena"] == "1.0"
    assert departures(report) == {
        "latecomer": ("latecomer", "1.0"),
        "scikit-learn": ("scikit-learn==0.18", "0.19"),
        "unbuildable": ("unbuildable", None),
        "withdrawn": ("withdrawn==1.0", None),
    }
    assert all(each["why"] for each in report["departures"])


def test_a_deleted_jaxlib_gives_way_to_the_nearest_with_its_own_jax(lab):
    files = {"train.py": "import jax, arena", "requirements.txt": "jax==0.3.0\narena<2.0\n"}
    commit(lab.work, "2022-03-01", files)
    assert departures(revive(lab, "--dry-run")) == {
        "jax": ("jax==0.3.0", "0.4.17"),
        "jaxlib": (None, "0.4.17"),
    }


@pytest.mark.parametrize("pin", ["0.3.15", "0.4.17"])
def test_a_pinned_jax_decides_the_jaxlib_that_has_no_pin(lab, pin):
    commit(lab.work, "2024-09-01", {"train.py": "import jax", "requirements.txt": f"jax=={pin}"})
    assert revive(lab, "--dry-run")["packages"] == {"jax": "0.4.17", "jaxlib": "0.4.17"}


@pytest.mark.parametrize("day", ["2022-03-01", "2024-07-01"])
def test_a_library_that_fails_on_the_stand_in_follows_it_to_its_day(lab, day):
    pins = "jax==0.3.0\njaxlib==0.3.0\nflax==0.3.6\n"
    commit(lab.work, day, {"train.py": "import flax", "requirements.txt": pins})
    report = revive(lab)
    assert (report["outcome"], report["rounds"]) == ("passed", 2)
    assert departures(report)["flax"] == ("flax==0.3.6", "0.7.4")


@pytest.mark.parametrize(
    ("asked", "day"), [("jaxlib", "2022-03-01"), ("jaxlib==0.3.0", "2023-09-01")]
)
def test_conda_forge_may_have_a_nearer_one(monkeypatch, asked, day):
    async def builds(*_):
        old = Build("0.1.75", "py39h1_0", frozenset(), "2021-01-01")
        return {"jaxlib": [old, Build("0.3.15", "cpu_py310h1_0", frozenset(), "2022-07-20")]}

    wheel = File("jaxlib", Version("0.4.17"), frozenset(), uploaded="2023-10-01")
    undated = File("jaxlib", Version("0.10.2"), frozenset(parse_tag("py3-none-any")))
    monkeypatch.setattr(withdrawn.conda, "builds", builds)
    listed = {"jaxlib": [wheel, undated], "numpy": [], "scipy": []}
    monkeypatch.setattr(withdrawn.listings, "files", lambda names, _: {n: listed[n] for n in names})
    step = withdrawn.stand_in(Requirement(asked), day, ["3.9", "3.10"], None)
    assert (step.fix.conda, step.bounds) == (("jaxlib==0.3.15",), ("jax==0.3.15",))
    assert step.python == "3.10.*"
    assert withdrawn.stand_in(Requirement("jaxlib"), "2023-10-01", ["3.10"], None) is None


@pytest.fixture
def old_jaxlibs(monkeypatch):
    async def builds(*_):
        old = Build("0.1.75", "py39h1_0", frozenset(), "2021-12-10")
        return {"jaxlib": [old, Build("0.3.22", "cpu_py37h1_0", frozenset(), "2022-10-12")]}

    days = {"0.2.9": "2021-01-27", "0.2.26": "2021-12-08", "0.3.0": "2022-02-10"}
    jax = [File("jax", Version(v), frozenset(), uploaded=day) for v, day in days.items()]
    monkeypatch.setattr(withdrawn.conda, "builds", builds)
    days = {"1.7.3": "2021-11-24", "1.8.0": "2022-02-05"}
    scipy = [File("scipy", Version(v), frozenset(), uploaded=day) for v, day in days.items()]
    listed = {"jaxlib": [], "jax": jax, "numpy": [], "scipy": scipy}
    monkeypatch.setattr(withdrawn.listings, "files", lambda names, _: {n: listed[n] for n in names})


def test_a_jaxlib_from_before_their_numbers_agreed_gets_the_jax_and_scipy_of_its_day(old_jaxlibs):
    step = withdrawn.stand_in(Requirement("jaxlib"), "2021-02-01", ["3.9"], None)
    assert (step.fix.conda, step.bounds) == (("jaxlib==0.1.75",), ("jax==0.2.26",))
    assert step.ceilings == ("scipy<=1.7.3",)


@pytest.mark.parametrize(
    ("failing", "held", "pythons"),
    [("flax", "0.3.22", ["3.9.*"]), ("gym", "0.3.22", []), ("jax", "0.1.75", [])],
)
def test_a_later_python_is_tried_for_a_nearer_jaxlib(old_jaxlibs, failing, held, pythons):
    steps = withdrawn.nearer({failing}, {"jaxlib": held}, {"jaxlib"}, None, "2021-02-01", 2)
    assert [step.python for step in steps] == pythons
    for day, patches in (("2021-02-01", []), ("2022-10-01", ["3.7.*"])):
        steps = withdrawn.nearer({"jax"}, {"jaxlib": "0.3.25"}, {"jaxlib"}, None, day, 3)
        assert [step.python for step in steps] == patches


def test_the_versions_of_its_own_lock_come_before_the_newest_of_the_day(lab):
    listed = '[project]\nname = "paper"\nversion = "1"\ndependencies = ["arena"]\n'
    locked = '[[package]]\nname = "arena"\nversion = "1.0"\n'
    files = {"train.py": "import arena", "pyproject.toml": listed, "poetry.lock": locked}
    commit(lab.work, "2019-06-01", files)
    assert revive(lab, "--dry-run")["packages"] == {"arena": "1.0"}


def test_a_dropped_connection_to_the_index_is_tried_again(lab, index):
    dropped = []

    def drop_the_first(handler):
        if handler.path.startswith("/simple/arena") and not dropped:
            dropped.append(handler.path)
            handler.close_connection = True
            return True
        return index.answer(handler)

    lab.server.interfere = drop_the_first
    commit(lab.work, "2019-06-01", {"train.py": "import arena", "requirements.txt": "arena"})
    assert revive(lab, "--dry-run")["packages"] == {"arena": "1.1"} and dropped


@pytest.mark.parametrize(("withheld", "code"), [("/simple/helpers/", 0), ("/simple/", 1)])
def test_a_project_that_a_mirror_withholds_is_left_out(lab, index, withheld, code):
    def refuse(handler):
        if handler.path.startswith(withheld):
            handler.send_error(403)
            return True
        return index.answer(handler)

    lab.server.interfere = refuse
    files = {"train.py": "import arena", "requirements.txt": "arena\nhelpers==1.0"}
    commit(lab.work, "2019-06-01", files)
    said = lab.run("revive", ".", "--dry-run", code=code).stderr
    assert "HTTP 403" in said and ("left out helpers" in said) == (not code)


def test_of_lists_for_several_experiments_the_one_for_this_code_is_read(lab):
    files = {"train.py": "import gym", "README.md": "pip install -r atari_requirements.txt"}
    files |= {"atari_requirements.txt": "arena==1.0", "control_requirements.txt": "gym==0.10"}
    commit(lab.work, "2020-06-01", files)
    assert revive(lab, "--dry-run")["packages"] == {"gym": "0.10"}


def test_a_nearer_file_that_cannot_be_read_gives_way_to_the_one_above(lab):
    computed = "from setuptools import setup\nsetup(name='kit', install_requires=find())"
    files = {"kit/train.py": "import arena", "kit/setup.py": computed}
    commit(lab.work, "2019-06-01", files | {"requirements.txt": "arena==1.0"})
    report = revive(lab, "--dry-run", command=["python", "kit/train.py"])
    assert report["packages"] == {"arena": "1.0"}


def test_a_leftover_that_writes_over_another_package_goes(lab):
    files = {"train.py": "import layers.core", "requirements.txt": "trainer\nlayers-nightly"}
    commit(lab.work, "2019-06-01", files)
    report = revive(lab)
    assert (report["rounds"], departures(report)) == (
        2,
        {"layers-nightly": ("layers-nightly", None)},
    )


def test_of_two_pins_that_clash_one_is_loosened(lab):
    files = {"train.py": "import plots", "Dockerfile": "RUN pip install arena==1.0 plots==1.0"}
    commit(lab.work, "2019-06-01", files)
    assert departures(revive(lab)) == {"arena": ("arena==1.0", "1.1")}


@pytest.mark.parametrize("other", ["cloudpickle==1.3", "sampler==1.0"])
def test_gym_keeps_its_pin_beside_a_cloudpickle_that_it_does_not_admit(lab, other):
    files = {"train.py": "import gym, sampler", "requirements.txt": f"gym==0.9\n{other}\nsampler"}
    commit(lab.work, "2019-06-01", files)
    assert revive(lab)["packages"]["gym"] == "0.9"
    assert lab.python("import cloudpickle; print(cloudpickle.VERSION)", ".") == "1.3"


def test_failures_bring_an_extra_and_then_an_older_release(lab):
    code = "import arena.lander\narena.lander.make()\nfrom arena.api import make\n"
    commit(lab.work, "2023-06-01", {"train.py": code})
    report = revive(lab)
    assert (report["outcome"], report["rounds"]) == ("passed", 3)
    assert departures(report) == {"arena": (None, "1.1"), "box2d-py": (None, "2.3")}


def test_an_old_script_in_a_live_repository_gets_the_releases_of_its_own_day(lab):
    code = "import arena\nif arena.VERSION >= '2':\n    raise OSError('odd shape')\n"
    commit(lab.work, "2019-06-01", {"train.py": code})
    commit(lab.work, "2023-06-01", {"other.py": ""})
    assert departures(revive(lab)) == {"arena": (None, "1.1")}


@pytest.mark.parametrize("raised", ["engine==2.0", "engine>=2"])
def test_a_raised_pin_gives_way_although_only_a_library_imports_it(lab, raised):
    files = {"train.py": "import facade\nfacade.run()"}
    commit(lab.work, "2019-06-01", files | {"requirements.txt": "facade\nengine==1.0"})
    commit(lab.work, "2021-06-01", {"requirements.txt": f"facade\n{raised}"})
    assert departures(revive(lab)) == {"engine": (raised, "1.0")}


def test_a_pin_that_was_raised_after_the_script_was_written_gives_way_last(lab):
    files = {"train.py": "import arena\nassert arena.VERSION < '2', 'odd'"}
    commit(lab.work, "2019-06-01", files | {"requirements.txt": "arena==1.1"})
    commit(lab.work, "2021-06-01", {"requirements.txt": "arena==2.0"})
    report = revive(lab)
    assert departures(report) == {"arena": ("arena==2.0", "1.1")}
    assert "the repository's own pin stands" in report["log"]
    assert report["log"].count("Round ") == report["rounds"]


def test_so_does_one_whose_settings_a_later_library_refuses(lab):
    commit(lab.work, "2019-06-01", {"train.py": "import settings_kit\nsettings_kit.load('name')"})
    commit(lab.work, "2023-06-01", {"other.py": ""})
    assert departures(revive(lab)) == {"settings-kit": (None, "0.11")}


def test_a_package_that_is_named_without_a_release_goes_back_a_year(lab):
    commit(lab.work, "2020-05-01", {"train.py": "import gym\ngym.EnvSpec().tags"})
    report = revive(lab)
    assert (report["outcome"], report["packages"]) == ("passed", {"gym": "0.10"})


def test_the_reason_for_a_guess_holds_no_path_of_this_machine(lab):
    commit(lab.work, "2021-06-01", {"train.py": "import brittle", "requirements.txt": "brittle"})
    text = revive(lab)["text"]
    assert "brittle/__init__.py: odd" in text and str(lab.folder) not in text


def test_code_for_a_deleted_jaxlib_is_told_so(lab):
    commit(lab.work, "2022-03-01", {"train.py": "import jax\njax.custom_transforms"})
    (finding,) = revive(lab, code=1)["findings"]
    assert finding["fix"].startswith("PyPI has deleted the jaxlib that this needs.")


@pytest.mark.parametrize(("make", "rounds"), [("os.mkdir('runs')", 3), ("open('runs', 'w')", 2)])
def test_a_pass_does_not_silently_rest_on_a_failed_rounds_output(lab, make, rounds):
    work = "__import__('sklearn'), __import__('arena')"
    code = f"import os\nif not os.path.exists('runs'):\n    {make}\n    {work}"
    commit(lab.work, "2019-06-01", {"train.py": code, "data/rows": ""})
    report = revive(lab)
    assert (report["outcome"], report["rounds"]) == ("passed", rounds)
    # A folder is moved aside and the command runs again. A file only brings a warning.
    assert ("arena" in report["packages"], kinds(report) == ["leftovers"]) == (
        rounds == 3,
        rounds == 2,
    )
    assert (lab.work / "data/rows").exists()


def test_a_file_without_a_time_is_not_taken_for_the_first_later_one(lab):
    commit(lab.work, "2019-06-01", {"train.py": "", "requirements.txt": "undated\narena"})
    assert departures(revive(lab, "--dry-run")) == {"undated": ("undated", "1.0")}


def test_a_module_that_the_failing_file_does_without_is_tried(lab):
    code = "try:\n    import sklearn\nexcept ImportError:\n    sklearn = None\nlen(vars(sklearn))"
    commit(lab.work, "2019-06-01", {"train.py": code})
    assert departures(revive(lab)) == {"scikit-learn": (None, "0.19")}


def test_an_empty_submodule_is_no_bug_in_the_source(lab):
    files = {"train.py": "from kit import log\nlog.start()", "kit/__init__.py": ""}
    commit(lab.work, "2019-06-01", files | {".gitmodules": "[submodule 'log']\n path = kit/log"})
    (lab.work / "kit/log").mkdir()
    (finding,) = revive(lab, code=1)["findings"]
    assert finding["fix"].startswith("Run `git submodule update")


def test_a_yanked_release_is_taken_if_another_package_pins_it(lab):
    commit(lab.work, "2019-06-01", {"train.py": "import emulator", "requirements.txt": "games"})
    assert revive(lab)["rounds"] == 1


def test_a_bug_in_the_source_stops_it_and_the_best_environment_stays(lab):
    code = "import arena.lander\narena.lander.make()\ndef f():\n    if 0: g = 1\n    g\nf()\n"
    commit(lab.work, "2019-06-01", {"train.py": code})
    report = revive(lab, code=1)
    assert (report["ok"], report["rounds"], kinds(report)) == (False, 2, ["not-environment"])
    assert lab.python("import Box2D; print('there')", ".") == "there"


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ("import mpi_tools\nmpi_tools.set_up()", "not-environment"),
        ("def score(env, key): pass\nscore(1)", "not-environment"),
        # How many values there are to unpack may be a library's doing.
        ("def score(env, key): pass\nscore(*[1])", "unknown"),
    ],
)
def test_what_its_own_module_or_function_does_not_take_is_a_bug_in_the_source(lab, code, kind):
    commit(lab.work, "2019-06-01", {"train.py": code, "mpi_tools.py": "import arena"})
    (finding,) = revive(lab, code=1)["findings"]
    assert (finding["kind"], finding["packages"]) == (kind, [])


@pytest.mark.parametrize(
    ("work", "rounds", "found"), [("import sklearn", 2, []), ("1 / 0", 1, ["worker-failed"])]
)
def test_a_worker_that_dies_is_mended_or_reported_although_the_exit_is_0(lab, work, rounds, found):
    code = f"import threading\ndef work():\n    {work}\nthreading.Thread(target=work).start()"
    commit(lab.work, "2019-06-01", {"train.py": code})
    report = revive(lab)
    assert (report["outcome"], report["rounds"], kinds(report)) == ("passed", rounds, found)


@pytest.mark.parametrize(("call", "code"), [("plots.send()", 0), ("plots.send(lambda: 1 / 0)", 1)])
def test_an_error_that_a_library_alone_has_met_and_handled_is_no_failure(lab, call, code):
    commit(lab.work, "2019-06-01", {"train.py": f"import plots, time\n{call}\ntime.sleep(60)"})
    report = revive(lab, "--seconds", "3", code=code)
    assert "Traceback" in report["log"]
    assert report["outcome"] == ("failed" if code else "still-running")


@pytest.mark.parametrize(("after", "code"), [(70, 1), (900, 0)])
def test_a_trial_that_is_restarted_and_fails_each_time_is_not_running(lab, after, code):
    script = f"""\
import time, traceback
for lines in (300, 300, {after}):
    try:
        1 / 0
    except Exception:
        traceback.print_exc()
    print("status\\n" * lines)
time.sleep(60)
"""
    commit(lab.work, "2019-06-01", {"train.py": script})
    report = revive(lab, "--seconds", "3", code=code)
    assert report["outcome"] == ("failed" if code else "still-running")


def test_the_pipe_to_a_dead_worker_does_not_hide_its_faults(lab):
    code = """\
import multiprocessing as mp
ours, theirs = mp.Pipe()
mp.Process(target=exec, args=["import sk" + "learn, Box" + "2D; theirs.send(1)", globals()]).start()
theirs.close()
ours.recv()
"""
    commit(lab.work, "2019-06-01", {"train.py": code})
    assert revive(lab)["packages"] == {"scikit-learn": "0.19", "box2d-py": "2.3"}


def test_a_script_that_runs_in_its_own_folder_finds_a_module_elsewhere_in_the_repository(lab):
    code = "import sys\nsys.path.append('../nowhere')\nimport mazes"
    commit(lab.work, "2019-06-01", {"alg/train.py": code, "env/kit/mazes/__init__.py": ""})
    # The traceback then names it without its folder, as Python did before 3.9.
    run = "cd alg && python -c \"import runpy; runpy.run_path('train.py')\""
    report = revive(lab, command=["sh", "-c", run])
    assert (report["outcome"], report["rounds"]) == ("passed", 2)


def test_what_fails_at_shutdown_does_not_hide_the_fault(lab):
    code = "import atexit\natexit.register(exec, 'import gone')\nexec('import sk' + 'learn')"
    commit(lab.work, "2019-06-01", {"train.py": code})
    assert revive(lab)["packages"] == {"scikit-learn": "0.19"}


def test_a_program_that_prints_a_missing_module_and_exits_with_0_is_no_pass(lab):
    code = "try:\n    exec('import sk' + 'learn')\nexcept Exception as error:\n    print(error)"
    commit(lab.work, "2019-06-01", {"train.py": code})
    assert revive(lab)["packages"] == {"scikit-learn": "0.19"}


def test_a_launcher_that_hides_its_programs_exit_is_no_pass(lab):
    launcher = "import os\nos.system('python r' + 'un.py')\nprint('done')"
    commit(lab.work, "2019-06-01", {"train.py": launcher, "run.py": "import sklearn"})
    report = revive(lab)
    assert (report["rounds"], report["packages"]) == (2, {"scikit-learn": "0.19"})


@pytest.mark.parametrize(("mine", "code"), [({}, 0), ({"out/a/mine.txt": ""}, 1)])
def test_the_output_folder_of_a_failed_round_is_moved_aside_and_no_other(lab, mine, code):
    script = "import os\ntry:\n    os.makedirs('out/a')\nfinally:\n    exec('import sk' + 'learn')"
    commit(lab.work, "2019-06-01", {"train.py": script, **mine})
    assert revive(lab, code=code)["rounds"] == 2
    left = sorted(each.name for each in (lab.work / "out").iterdir())
    assert left == (["a"] if mine else ["a", "a.failed-1"])


@pytest.mark.parametrize(
    ("script", "left"),
    [
        ("open('logs/a b/x', 'w'); open('./models/x', 'w')", ["logs", "models"]),
        ("open('data/expert/x')", []),
        ("open('../beside/x', 'w')", []),
        ("open('train.py/a/x', 'w')", []),
    ],
)
def test_a_missing_folder_is_made_only_for_output_within_the_repository(lab, script, left):
    commit(lab.work, "2019-06-01", {"train.py": script})
    report = revive(lab, code=0 if left else 1)
    assert sorted(each.name for each in lab.work.glob("[!.]*") if each.is_dir()) == left
    assert not (lab.work.parent / "beside").exists()
    assert ("mkdir -p -- 'logs/a b' models" in str(report["findings"])) == bool(left)


@pytest.mark.parametrize(
    "message",
    [
        "OSError: Unable to create file (unable to open file: name = 'out/a.h5', errno = 2, error",
        "RuntimeError: Parent directory ./out does not exist.",
        "ValueError: Parent directory of out/model.ckpt doesn't exist, can't save.",
        "OSError: Cannot save file into a non-existent directory: 'out'",
    ],
)
def test_each_library_has_its_words_for_a_missing_folder(tmp_path, message):
    assert outputs.make(message, tmp_path, tmp_path) == [tmp_path / "out"]
    assert (tmp_path / "out").is_dir()


@pytest.mark.parametrize(
    ("repository", "name", "code", "readme"),
    [
        *((repository, "mazes", "", CLONE) for repository in ("mazes", "maz-es", "mazes-envs")),
        ("arena", "arena", "assert arena.VERSION == '0.1'", CLONE),
        ("lab-games", "mazes", "", CLONE),
        ("gym-games", "gym_pygame", "", "See https://github.com/lab/{}."),
        ("mazes", "mazes", "", "Get [the tasks](http://www.github.com/lab/{}/tree/main#install)."),
    ],
)
def test_a_module_whose_repository_the_readme_names_comes_from_there(
    lab, repository, name, code, readme
):
    publish(lab, repository, name, "0.1")
    readme = readme.format(repository)
    commit(lab.work, "2019-06-01", {"train.py": f"import {name}\n{code}", "README.md": readme})
    assert revive(lab, env=local_git(lab))["rounds"] == 2
    assert lab.python(f"import {name}; print({name}.VERSION)", ".") == "0.1"


def test_a_linked_repository_that_lacks_the_module_is_not_built(lab):
    publish(lab, "gym-games", "others", "0.1")
    readme = "See https://github.com/lab/gym-games and https://github.com/lab/gym-gone"
    commit(lab.work, "2019-06-01", {"train.py": "import gym_pygame", "README.md": readme})
    report = revive(lab, env=local_git(lab), code=1)
    assert (kinds(report), report["rounds"]) == (["unobtainable"], 1)
    assert report["log"].count("looking for gym_pygame") == 2 and "Building" not in report["log"]


def test_the_commit_that_the_readme_names_beats_the_release_that_fails(lab):
    named = publish(lab, "arena", "arena", "0.1")
    publish(lab, "arena", "arena", "0.2")
    readme = f"* [The arena](https://github.com/lab/arena), commit hash: {named}"
    files = {"train.py": "import arena\nassert arena.VERSION == '0.1'", "README.md": readme}
    commit(lab.work, "2019-06-01", files)
    assert revive(lab, env=local_git(lab))["packages"] == {"arena": "0.1"}


@pytest.mark.parametrize(("code", "chosen"), [("", "1.1"), ("assert arena.VERSION < '1.1'", "1.0")])
def test_a_version_in_the_readmes_prose_is_taken_only_after_a_failure(lab, code, chosen):
    readme = "* [Arena](https://example.org), version: 1.0"
    commit(lab.work, "2019-06-01", {"train.py": f"import arena\n{code}", "README.md": readme})
    assert revive(lab)["packages"] == {"arena": chosen}


@pytest.mark.parametrize(
    ("listed", "needs", "code", "there"),
    [(ACCEPTS, False, 0, False), (ACCEPTS, True, 0, True), ("", True, 1, False)],
)
def test_roms_come_only_if_they_are_needed_and_their_licence_is_accepted(
    lab, listed, needs, code, there
):
    script = "import importlib.util as u\nif not u.find_spec('autorom_accept_rom_license'):\n"
    script += "  raise OSError('Unable to find the game')" if needs else "  pass"
    commit(lab.work, "2022-01-01", {"train.py": script, "requirements.txt": f"autorom{listed}"})
    revive(lab, code=code)
    locked = (lab.work / "rlconda.cpu.lock.yml").read_text()
    assert ("name: autorom-accept-rom-license" in locked) == there


def test_a_namesake_must_hold_the_very_module(lab):
    commit(lab.work, "2019-06-01", {"train.py": "import plots.envs"})
    report = revive(lab, code=1)
    assert (kinds(report), report["packages"]) == (["unobtainable"], {})


def test_a_guess_that_does_not_help_is_undone(lab):
    commit(lab.work, "2019-06-01", {"train.py": "import arena\nraise OSError('no data')"})
    commit(lab.work, "2023-06-01", {"other.py": ""})
    report = revive(lab, code=1)
    assert "undone" in report["log"] and report["departures"] == []
    assert subprocess.check_output([f"{report['prefix']}/bin/arena"]) == b"arena 3.0\n"


@pytest.mark.parametrize("published", [True, False])
def test_a_module_that_is_on_no_index_comes_from_its_authors_repository(lab, published):
    if published:
        publish(lab, "pybullet-gym", "pybulletgym", "0.1")
    commit(lab.work, "2019-06-01", {"train.py": "import arena, pybulletgym"})
    report = revive(lab, code=int(not published), env=local_git(lab, "benelot"))
    assert ("pybulletgym" in report["packages"]) == published
    assert [each["kind"] for each in report["findings"]] == ["unobtainable"] * (not published)


def test_the_original_does_not_replace_a_fork_that_the_readme_names(lab):
    publish(lab, "baselines", "baselines", "0.2")
    files = {"train.py": "from baselines import lacking", "README.md": CLONE.format("baselines")}
    commit(lab.work, "2019-06-01", files)
    report = revive(lab, code=1, env=local_git(lab))
    assert report["packages"] == {"baselines": "0.2"} and "openai" not in report["log"]


def test_the_repository_replaces_an_outdated_release_that_fails(lab):
    publish(lab, "baselines", "baselines", "0.1.6")
    code = "from baselines import VERSION"
    commit(lab.work, "2019-06-01", {"train.py": code, "requirements.txt": "baselines"})
    assert revive(lab, env=local_git(lab, "openai"))["packages"] == {"baselines": "0.1.6"}


@pytest.mark.parametrize("module", ["isaacgym", "helpers", "latecomer"])
def test_what_cannot_be_had_is_said_and_no_strangers_namesake_is_taken(lab, module):
    commit(lab.work, "2019-06-01", {"train.py": f"import {module}\nimport arena"})
    report = revive(lab, code=1, command=["python", "train.py"] * (module != "helpers"))
    assert report["findings"][0]["kind"] == "unobtainable"
    assert report["findings"][0]["packages"] == [module] and list(report["packages"]) == ["arena"]


def test_no_namesake_stands_in_for_a_module_of_a_lost_git_dependency(lab):
    listed = f"arena\nworlds @ git+{lab.server.url}/gone.git\n"
    commit(lab.work, "2019-06-01", {"train.py": "import plots", "requirements.txt": listed})
    report = revive(lab, code=1)
    assert list(report["packages"]) == ["arena"] and "worlds" in report["findings"][0]["cause"]


def test_a_submodule_that_is_not_checked_out_is_named(lab):
    listed = '[submodule "trees"]\n\tpath = third party/trees\n\turl = ../trees\n'
    commit(lab.work, "2019-06-01", {"train.py": "import helpers", ".gitmodules": listed})
    (finding,) = revive(lab, code=1)["findings"]
    assert "third party/trees" in finding["cause"] and "git submodule update" in finding["fix"]


def test_a_checkout_beside_it_and_a_command_that_goes_on(lab):
    commit(lab.folder / "envs", "2018-01-01", {"maze.py": "import sklearn"})
    code = "import maze, sys, time\nprint(sys.argv[1])\ntime.sleep(600)"
    (lab.work / "train.py").write_text(code)
    assert "--date" in lab.run("revive", ".", code=2).stderr
    options = ["--date", "2019-06", "--with", "../envs", "--seconds", "3"]
    report = revive(lab, *options, command=["python", "train.py", "$(id) 'a b'"])
    assert (report["ok"], kinds(report)) == (True, ["still-running"])
    assert "| $(id) 'a b'" in report["log"]
    assert bytes(lab.folder) not in (lab.work / "rlconda.yaml").read_bytes()


def test_without_a_command_only_imports_are_shown_and_a_card_too_new_is_hidden(lab):
    commit(lab.work, "2019-06-01", {"train.py": "import torch\nopen('ran', 'w')"})
    path = f"{cards.smi(lab.folder / 'bin', cards.H100)}:{lab.environ['PATH']}"
    driver = {"PATH": path, "LD_LIBRARY_PATH": cards.libcuda(lab.folder / "lib", "return 0;")}
    report = revive(lab, command=(), env=driver)
    assert report["ok"] and kinds(report) == ["gpu-unusable", "imports-only"]
    assert "CUDA 9.0" in report["gpu"]["reason"] and changed(lab) == OURS
    assert lab.python("import os; print(os.environ['CUDA_VISIBLE_DEVICES'])", ".") == "-1"


def test_an_index_without_upload_times_is_refused(lab):
    commit(lab.work, "2019-06-01", {"requirements.txt": "harmless", "train.py": ""})
    assert "upload times" in lab.run("revive", ".", "--", "true", code=1).stderr
    assert changed(lab) == []


def test_a_script_in_another_folder_is_refused_at_once_with_a_command_that_works(lab):
    commit(lab.work, "2019-06-01", {"my code/train.py": "import arena, sys; assert sys.argv[1:]"})
    said = lab.run("revive", ".", "--", "python", "-u", "train.py", "a b", code=2).stderr
    assert changed(lab) == [] and "Round" not in said
    assert revive(lab, command=shlex.split(said.partition("give: ")[2]))["outcome"] == "passed"


def test_no_secret_of_the_repository_or_the_command_is_shown_or_written(lab):
    secret = "s3cret8c1d07"
    login = f"https://me:{secret}@127.0.0.1:9"
    key = f"-----BEGIN PRIVATE KEY-----\\n{secret}\\n-----END PRIVATE KEY-----"
    files = {
        "requirements.txt": f"-i {login}/simple\narena  # or {login}/a\nb @ {login}/b.zip\n",
        "train.py": f"import arena\nprint('{key}')\nraise OSError('{login}/runs')\n",
    }
    commit(lab.work, "2019-06-01", files)
    report = revive(lab, command=["python", "train.py", "--api-key", secret], code=1)
    assert "| OSError: https://***@" in report["log"] and secret not in json.dumps(report)
    assert sorted(leaks.find(lab.folder, secret)) == [str(lab.work / name) for name in files]


@pytest.mark.parametrize(
    ("failing", "steps"),
    [
        ({"optax"}, ["distrax==2, optax==2", "optax==2"]),
        ({"tensorflow-probability"}, ["distrax==2, optax==2, {0}==2", "{0}==2"]),
        ({"gym"}, []),
    ],
)
def test_libraries_follow_a_later_jax_together_and_then_alone(monkeypatch, failing, steps):
    def files(names, _):
        days = {"1": "2021-01-01", "2": "2021-12-01", "3": "2022-06-01"}.items()
        return {n: [File(n, Version(v), frozenset(), uploaded=d) for v, d in days] for n in names}

    monkeypatch.setattr(withdrawn.listings, "files", files)
    held = dict.fromkeys(["distrax", "optax", "tensorflow-probability"], "1") | {"jax": "2"}
    found = withdrawn.for_companions(failing, held, {"jaxlib"}, None)
    assert [", ".join(step.bounds) for step in found] == [s.format(*failing) for s in steps]
