"""What is chosen before any solve, from listings alone."""

import pytest
from packaging.tags import parse_tag
from packaging.version import Version

from rlconda.clients import conda
from rlconda.clients.conda import Build
from rlconda.revive import later, planning, rules
from rlconda.revive.reach import Reach, Tree
from rlconda.revive.rules import Step
from rlconda.scaffold import listings
from rlconda.scaffold.listings import File

MODULE = frozenset(["python"])
CONDA = {
    "python": [Build(f"3.{minor}.1", "0", frozenset(), "") for minor in (6, 7, 8, 9)],
    "absl-py": [Build("0.9.0", "py37_0", MODULE, ""), Build("2.0.0", "pyh_0", MODULE, "")],
    "namesake": [Build("7.0", "pyh_0", MODULE, "")],
    "native": [Build("1.0", "py37h_0", MODULE, "")],
    "mpi4py": [Build("3.0.3", "py37h_0", MODULE, "")],
    "gxx_linux-64": [Build(version, "h_0", frozenset(), "") for version in ("11.4.0", "15.2.0")],
    "setuptools": [
        Build(version, build, MODULE, "")
        for version, build in (("49.6.0", "py36_0"), ("57.4.0", "py37_0"), ("80.9.0", "pyh_0"))
    ],
    "jaxlib": [Build("0.3.22", "cpu_py37h_0", MODULE, "2022-10-12")],
}
PYPI = [
    ("absl-py", "0.9.0", "", "2019-12-01"),
    ("namesake", "1.0", "py3-none-any", "2019-01-01"),
    ("native", "1.0", "", "2019-01-01"),
    ("mpi4py", "3.0.3", "", "2019-11-01"),
    ("mpi4py", "3.0.3", "cp37-cp37m-win_amd64", "2019-11-01"),
    ("tables", "1.1", "", "2019-09-01"),
    ("tables", "1.1", "cp37-cp37m-manylinux1_x86_64", "2019-09-01"),
    ("jax", "0.3.10", "", "2022-05-05"),
    ("jax", "0.3.22", "", "2022-10-11"),
]


@pytest.fixture
def plan(tmp_path, monkeypatch):
    async def builds(names, _):
        return {name: CONDA.get(name, []) for name in names}

    def files(names, _):
        every = [File(n, Version(v), parse_tag(t) if t else (), "", d) for n, v, t, d in PYPI]
        return {name: [file for file in every if file.name == name] for name in names}

    def make(name, listed, day="2020-01-01", steps=()):
        (tmp_path / name).write_text(listed)
        return planning.Planner(Reach(Tree(tmp_path)), day, None, None).plan(steps)

    monkeypatch.setattr(conda, "builds", builds)
    monkeypatch.setattr(listings, "files", files)
    return make


def test_an_open_entry_of_a_conda_list_is_dated_where_pypi_can_supply_it(plan):
    made = plan("environment.yml", "dependencies: [absl-py, namesake, native]").made
    assert (list(made.pip), made.conda.keys() - {"python", "pip"}) == (
        ["absl-py"],
        {"namesake", "native"},
    )


@pytest.mark.parametrize("pin", ["", "==3.0.3", "<4,>=3"])
def test_what_is_slow_to_compile_comes_from_conda_with_its_pin(plan, pin):
    made = plan("requirements.txt", f"mpi4py{pin}").made
    assert made.conda["mpi4py"].version == (pin or "*") and "mpi4py" not in made.pip


@pytest.mark.parametrize(("pin", "taken"), [("49.6.0", "<58"), ("60.1.0", "<61")])
@pytest.mark.parametrize(
    ("name", "form"), [("requirements.txt", "{}"), ("environment.yml", "dependencies: [{}]")]
)
def test_a_setuptools_that_conda_lacks_gives_way_to_a_near_one(plan, name, form, pin, taken):
    assert f"setuptools{taken} " in plan(name, form.format(f"setuptools=={pin}")).text


def test_an_old_compiler_of_an_export_stays_old(plan):
    export = "channels: [defaults]\ndependencies: [gxx_linux-64=7.3.0]"
    assert plan("environment.yml", export).made.conda["gxx_linux-64"].version == "<12"


def test_a_stand_in_keeps_the_python_that_it_was_built_for(plan):
    made = plan("requirements.txt", "jax==0.3.10\njaxlib==0.3.10", "2022-05-17")
    assert (made.python, made.made.conda["jaxlib"].version) == ("3.7", "==0.3.22")


def test_a_stand_in_does_not_undo_the_python_that_a_failure_asked_for(plan):
    later = Step("the code needs it", python=">=3.8")
    assert plan("requirements.txt", "jaxlib==0.3.10", "2022-05-17", [later]).python != "3.7"


@pytest.mark.parametrize(("python", "abi"), [("3.7", "3.7m"), ("3.8", "3.8")])
def test_reverb_gets_a_link_to_this_pythons_library(plan, python, abi):
    said = f"ImportError: libpython{abi}.so.1.0: cannot open shared object file"
    (rule,) = rules.matching("failures", said, "2021-01-01", {"dm-reverb": "0.3.1"})
    steps = [rules.step(rule), Step("", python=f"{python}.*")]
    assert f"lib/libpython{abi}.so.1.0" in plan("requirements.txt", "absl-py", steps=steps).text


def test_a_version_that_the_readme_states_for_the_gpu_build_bounds_the_plain_one(plan, tmp_path):
    (tmp_path / "README.md").write_text("Tested with:\n- absl-py-gpu==0.9.0\n")
    assert str(plan("requirements.txt", "absl-py").made.pip["absl-py"]) == "absl-py==0.9.0"


@pytest.mark.parametrize(("before", "loosened"), [("3.7", ("tables",)), ("3.9", None)])
def test_only_a_move_to_a_later_python_frees_the_pins_that_lack_its_wheels(plan, before, loosened):
    steps = [Step("a failure", python="3.9.*")]
    made = plan("requirements.txt", "tables==1.1\nabsl-py==0.9.0\nnamesake==1.0", steps=steps)
    step = later.without_wheels(made, before, None)
    assert (step and step.loosened) == loosened
