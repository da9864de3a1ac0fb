import re
import subprocess
import sys
from datetime import date

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from rlconda.base import paths
from rlconda.revive import later, rules
from rlconda.scaffold import pythons
from rlconda.stacks import specs

DM_CONTROL = "dm-control>=1.0.3, python>=3.7"
OSMESA = "mesalib>=24,<25.1 (conda), MUJOCO_GL=osmesa"
WHEN = {"since", "before", "when", "never"}
STEP = {"pip", "conda", "remove", "bounds", "overrides", "keeps"}
STEP |= {"variables", "fixups", "python", "guess", "restores"}
KEYS = {
    "modules": ({"name", "pip"}, WHEN),
    "signs": ({"says", "why", "bounds"}, {"unless", "overrides", *WHEN}),
    "deferred": ({"says", "why", "remove"}, WHEN),
    "failures": ({"says", "why"}, WHEN | STEP),
    "stops": ({"says", "why", "packages", "advice"}, WHEN),
}


@pytest.mark.parametrize("key", KEYS)
def test_every_rule_has_the_form_of_its_table(key):
    required, optional = KEYS[key]
    for rule in rules.table()[key]:
        assert required <= rule.keys() <= required | optional, rule
        assert key != "failures" or str(rules.step(rule))
        assert "guess" not in rule or rules.step(rule).is_guess is True
        assert pythons.allowed([rule.get("python", ">=3")])
        re.compile(rule.get("says", "") + rule.get("unless", ""))
        list(map(Requirement, [*rule.get("pip", ()), *rule.get("bounds", ())]))
        list(map(Requirement, rule.get("overrides", ())))
        list(map(specs.parse_conda, rule.get("conda", ())))
        list(map(SpecifierSet, (rule.get("when", {}) | rule.get("never", {})).values()))
        list(map(date.fromisoformat, filter(None, map(rule.get, ("since", "before")))))


def test_every_framework_has_a_row_for_every_release():
    for rows in rules.table()["cuda"].values():
        assert min(map(Version, rows)) == Version("0")
        for row in rows.values():
            assert {"release"} <= row.keys() <= {"release", "lacking", "conda", "pip", "instead"}
            list(map(specs.parse_conda, row.get("conda", ())))


@pytest.mark.parametrize(
    ("module", "day", "lines"),
    [
        ("sklearn.svm", "2019-01-01", ["scikit-learn"]),
        ("retro", "2019-01-01", ["gym-retro"]),
        ("retro", "2024-01-01", ["stable-retro"]),
        ("torch.utils.tensorboard", "2020-01-01", ["torch", "tensorboard"]),
        ("rlbench", "2020-01-01", None),
    ],
)
def test_an_import_has_the_supplier_of_its_day(module, day, lines):
    assert rules.requirements(module, day) == lines


@pytest.mark.parametrize(
    ("code", "bounds"),
    [
        ("x = tf.placeholder(tf.float32)", ["tensorflow<2"]),
        ("import tensorflow.compat.v1 as tf\nx = tf.placeholder(tf.float32)", []),
        ("    s, r, done, _ = self.env.step(a)", ["gym<0.26"]),
        ("    s, r, done, cut, _ = env.step(a)", []),
    ],
)
def test_code_shows_its_releases(code, bounds):
    found = rules.matching("signs", code, "2023-06-01")
    assert [line for rule in found for line in rule["bounds"]] == bounds


@pytest.mark.parametrize(
    ("output", "versions", "steps"),
    [
        ("ImportError: cannot import name 'imresize'", {"scipy": "1.1.0"}, ["pillow"]),
        ("ImportError: cannot import name 'imresize'", {"scipy": "1.3.0"}, []),
        ("No module named 'pkg_resources'", {}, ["setuptools<81 (conda)"]),
        ("Cannot find MuJoCo library at /m", {"dm-control": "0.0.4"}, [DM_CONTROL]),
        ("'MjData' object has no attribute 'a'", {"dm-control": "1.0.2"}, [DM_CONTROL]),
        ("err = EGL_BAD_ACCESS,", {"dm-control": "1.0.8"}, [OSMESA]),
        (
            "osmesa_renderer.py\n'NoneType' object has no attribute 'glGetError'",
            {"dm-control": "0.0.4"},
            ["mesalib>=24,<25.1 (conda)"],
        ),
        ("ImportError: Couldn't find the FluidSynth library.", {}, ["fluidsynth (conda)"]),
        ("Found neither the ffmpeg nor avconv executables", {"python": "3.9.1"}, []),
        ("module 'jax.ops' has no attribute 'index'", {"jax": "0.4.3"}, ["a shim for jax"]),
        ("cannot import name 'stax' from 'jax.experimental'", {"jax": "0.4"}, ["a shim for jax"]),
        ("module 'jax.ops' has no attribute 'index_sum'", {"jax": "0.4.3"}, []),
        ("UsageError: api_key not configured", {"wandb": "0.15.0"}, ["WANDB_MODE=offline"]),
        ("UsageError: api_key not configured", {}, []),
        ("set the MUJOCO_PY_MJKEY_PATH", {"free-mujoco-py": "2.1.6"}, []),
        ("Cannot find MuJoCo library at /m", {"dm-control": "1.0.8"}, []),
        ("gym/envs/mujoco/a.py\nNo module named 'glfw'", {"gym": "0.25.2"}, ["gym[mujoco]"]),
        ("train.py\nNo module named 'glfw'", {"gym": "0.25.2"}, []),
    ],
)
def test_a_failure_asks_for_a_step_only_where_that_helps(output, versions, steps):
    found = rules.matching("failures", output, "2022-01-01", versions)
    assert [str(rules.step(rule)) for rule in found] == steps


@pytest.mark.parametrize("said", ["CUDA driver version is insufficient", "Found no NVIDIA driver"])
def test_a_call_into_cuda_without_a_driver_stops_it(said):
    (rule,) = rules.matching("stops", f"RuntimeError: {said}", "2020-06-01")
    assert "insists on a GPU" in rule["why"]


def test_a_trial_that_does_not_fit_the_host_stops_it():
    said = "TuneError: Insufficient cluster resources to launch trial: trial requested 9 CPUs"
    (rule,) = rules.matching("stops", said, "2020-06-01")
    assert "fewer workers" in rule["advice"]


@pytest.mark.parametrize(("day", "steps"), [("2020-09-01", ["torch<1.5"]), ("2023-01-01", [])])
def test_an_optimizer_between_backward_passes_gets_the_torch_that_took_it(day, steps):
    said = "RuntimeError: a variable has been modified by an inplace operation"
    found = rules.matching("failures", said, day, {"torch": "1.6.0"})
    assert [str(rules.step(rule)) for rule in found] == steps


def test_no_rule_excludes_what_it_installs():
    for step in map(rules.step, rules.table()["failures"]):
        installs = {re.split(r"[^\w.-]", line)[0] for line in (*step.fix.pip, *step.fix.conda)}
        assert installs.isdisjoint(step.fix.remove), step.why


def test_a_gym_whose_tasks_are_for_the_first_mujoco_gets_no_later_one():
    state = "No module named 'mujoco_py'", "2018-04-23", {"gym": "0.9.3"}
    assert not list(rules.matching("failures", *state)) and list(rules.matching("stops", *state))


def test_mujoco_py_comes_with_its_binaries_and_moves_nothing_that_is_installed():
    output, versions = "No module named 'mujoco_py'", {"numpy": "1.15.4", "gym": "0.10.9"}
    (rule,) = rules.matching("failures", output, "2018-11-01", versions)
    step = rules.step(rule, versions)
    assert (step.fix.remove, step.overrides) == (("mujoco-py",), ("numpy==1.15.4",))
    assert not [*rules.matching("failures", output, "2017-06-01", versions)]
    assert [*rules.matching("stops", output, "2017-06-01", versions)]


@pytest.mark.parametrize(("line", "stops"), [("print env.reset()", 1), ("print(1 2)", 0)])
def test_a_statement_of_python_2_stops_it(line, stops):
    output = f'  File "a.py", line 9\n    {line}\n        ^\nSyntaxError: invalid syntax\n'
    assert len([*rules.matching("stops", output, "2017-01-01")]) == stops


@pytest.mark.parametrize(
    ("python", "as_of", "day"),
    [("3.7", "2018-06-01", "2019-03-04"), ("3.7", "2019-06-01", None), ("3.6", "2017-01-01", None)],
)
def test_only_a_move_to_a_python_without_wheels_moves_the_day(python, as_of, day):
    step = later.step(python, "3.6", as_of)
    assert (step and step.as_of) == day


def test_the_shim_for_optix_imports_optax_only_when_it_is_asked_for(tmp_path):
    (tmp_path / "jax/experimental").mkdir(parents=True)
    (tmp_path / "optax.py").write_text("adam = 'found'")
    shim = paths.builtin_stacks() / "_revive/shims/jax_optix.py"
    code = f"""import jax.experimental, runpy, sys
runpy.run_path({str(shim)!r})
print("optax" in sys.modules, hasattr(jax.experimental, "other"))
from jax.experimental import optix
print(optix.adam)"""
    said = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert said.split() == ["False", "False", "found"]
