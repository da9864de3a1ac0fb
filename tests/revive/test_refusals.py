from types import SimpleNamespace

import pytest
from packaging.tags import parse_tag
from packaging.version import Version

from rlconda.clients.children import Result
from rlconda.clients.git import Unfetchable
from rlconda.diagnose.findings import Fix
from rlconda.revive import planning, refusals
from rlconda.revive.reach import Reach, Tree
from rlconda.revive.rules import Step
from rlconda.scaffold.listings import File
from rlconda.solve.refusals import Clash, Unbuildable, Unsettled
from rlconda.stacks.lockfile import Package

EXPORT = "dependencies: [python=3.8, numpy=1.19, lzo=2.10, {pip: [gym==0.17.2, jedi==0.16.0]}]"


@pytest.fixture
def planner(tmp_path, monkeypatch):
    def make(listed, code="import gym, numpy"):
        name = "environment.yml" if "dependencies" in listed else "requirements.txt"
        (tmp_path / name).write_text(listed)
        (tmp_path / "train.py").write_text(code)
        reach = Reach(Tree(tmp_path))
        reach.of_command(["python", "train.py"])
        return planning.Planner(reach, "2020-08-08", None, None)

    tags = frozenset(parse_tag("cp37-cp37m-manylinux1_x86_64"))
    windows = frozenset(parse_tag("cp37-cp37m-win_amd64"))
    wheels = [File("pillow", Version("7.2.0"), tags), File("pillow", Version("7.1.0"), windows)]
    listings = SimpleNamespace(files=lambda names, _: dict.fromkeys(names, wheels))
    monkeypatch.setattr(planning, "probing", SimpleNamespace(complete=lambda *_: "3.8"))
    monkeypatch.setattr(refusals, "listings", listings)
    return make


def unbuildable(name, version):
    return Unbuildable(Package(name, version, "pip", f"pypi/{name}.tar.gz", "", 0), Result(1, "no"))


def test_of_two_pins_that_the_code_does_not_import_the_dependencys_is_given_up(planner):
    plan = planner("grids==2.3\ntyping-extensions==4.2").plan([])
    said = "they clash:\n  Because grids==2.3 depends on typing-extensions>=4.3 and"
    step = refusals.way_round(Clash(said, "", ["grids", "typing-extensions"]), plan, None)
    assert step.loosened == ("typing-extensions",)


def test_a_git_dependency_that_a_failure_needs_is_tried_on_a_few_earlier_pythons(planner):
    plan, clash = planner("gym").plan, Clash("`maze` cannot be had for Python 3.8", "", ["maze"])
    needed = Step("it fails", Fix(("maze @ git+https://example.org/maze",)))
    step = refusals.way_round(clash, plan([needed]), None)
    assert step.python == "<3.8"
    assert refusals.way_round(clash, plan([needed, step, step, step]), None) is None
    assert refusals.way_round(clash, plan([Step("it fails", Fix(("maze",)))]), None) is None


def test_a_kept_release_is_not_asked_of_condas_native_namesake(planner):
    kept = Step("it stays", overrides=("glfw==2.5.3",))
    made = planner("dependencies: [python=3.8, glfw]").plan([kept]).made
    assert "glfw" in made.pip and "glfw" not in made.conda


def test_an_export_that_the_solver_gives_up_on_is_trimmed(planner):
    plan = planner(EXPORT).plan
    step = refusals.way_round(Unsettled("they did not settle", ""), plan([]), None)
    assert list(plan([step]).made.pip) == ["gym"]


def test_where_no_one_pin_is_to_blame_only_what_the_code_imports_stays(planner):
    plan, needed = planner(EXPORT).plan, Step("", Fix(("six",)))
    clash = Clash("six cannot be had", "", ["six"])
    trimmed = plan([needed, refusals.way_round(clash, plan([needed]), None)])
    assert {*trimmed.made.conda, *trimmed.made.pip} - {"python", "pip"} == {"numpy", "gym", "six"}
    assert {"lzo", "jedi"} <= trimmed.reasons.keys()
    assert refusals.way_round(clash, trimmed, None) is None


@pytest.mark.parametrize(
    ("step", "names"),
    [
        (Step("", bounds=("six<1",), is_guess=True), ["six", "jedi"]),
        (Step("", bounds=("six<1", "etils<1")), ["six", "etils"]),
    ],
)
def test_nothing_is_given_up_for_a_guess_or_in_vain(planner, step, names):
    assert refusals.way_round(Clash("", "", names), planner(EXPORT).plan([step]), None) is None


def test_a_pin_under_a_ceiling_may_be_given_up_and_the_ceiling_stays(planner):
    plan = planner("gym\nnumpy==1.19.5").plan
    ceiling = Step("", bounds=("jax==0.3.22",), ceilings=("numpy<=1.23.4",))
    step = refusals.way_round(Clash("", "", ["jax", "numpy"]), plan([ceiling]), None)
    assert str(plan([step, ceiling]).made.pip["numpy"]) == "numpy<=1.23.4"


def test_a_pin_is_given_up_only_once_and_then_the_next(planner):
    plan = planner("tensorflow==2.5.0\nnumpy==1.21.0", "import tensorflow, numpy").plan
    ceiling, clash = Step("", ceilings=("numpy<=1.23.4",)), Clash("", "", ["tensorflow", "numpy"])
    first = refusals.way_round(clash, plan([ceiling]), None)
    second = refusals.way_round(clash, plan([first, ceiling]), None)
    assert (first.loosened, second.loosened) == (("numpy",), ("tensorflow",))


def test_a_known_git_dependency_that_is_gone_comes_from_the_index_once_it_is_needed(planner):
    plan = planner("gym\ndm_control @ git+https://example.org/dm_control").plan
    gone = refusals.way_round(Unfetchable("dm-control", "not fetched", ""), plan([]), None)
    assert "dm-control" not in plan([gone]).made.pip
    assert str(plan([gone, Step("", Fix(("dm-control",)))]).made.pip["dm-control"]) == "dm-control"


@pytest.mark.parametrize(("listed", "python"), [("gym", "<3.8"), (EXPORT, ""), ("pillow", "")])
def test_a_dependency_that_does_not_build_may_bring_the_python_before(planner, listed, python):
    step = refusals.way_round(unbuildable("pillow", "7.2.0"), planner(listed).plan([]), None)
    assert (step.python, bool(step.fix.remove)) == (python, not python)


def test_a_wheel_for_another_system_is_no_reason_for_the_python_before(planner):
    step = refusals.way_round(unbuildable("pillow", "7.1.0"), planner("gym").plan([]), None)
    assert (step.python, step.fix.remove) == ("", ("pillow",))


def test_a_pinned_tensorflow_stays_though_it_asks_for_an_older_setuptools(planner):
    said = "they clash:\n  Because tensorflow==1.9.0 depends on setuptools<=39.1.0 and"
    clash = Clash(said, "", ["tensorflow", "setuptools"])
    step = refusals.way_round(clash, planner("tensorflow==1.9.0").plan([]), None)
    assert (step.overrides, step.loosened) == (("setuptools",), ())


def test_gym_stays_beside_a_conda_lists_pyglet_that_it_does_not_admit(planner):
    said = "they clash:\n  Because gym==0.18.0 depends on pyglet>=1.4.0,<=1.5.0, we can"
    plan = planner("dependencies: [gym==0.18.0, pyglet==1.5.16]").plan([])
    step = refusals.way_round(Clash(said, "", ["gym", "pyglet"]), plan, None)
    assert (step.overrides, step.loosened) == (("pyglet==1.5.16",), ())


def test_a_pin_that_does_not_build_gives_way_to_other_releases_once_it_is_needed(planner):
    plan = planner("gym==0.17.2\npybullet==3.1.0").plan
    steps = [refusals.way_round(unbuildable("pybullet", "3.1.0"), plan([]), None)]
    assert "pybullet" not in plan(steps).made.pip
    assert str(plan([*steps, Step("", Fix(("pybullet",)))]).made.pip["pybullet"]) == "pybullet"
    assert refusals.way_round(unbuildable("gym", "0.17.2"), plan([]), None).loosened == ("gym",)
