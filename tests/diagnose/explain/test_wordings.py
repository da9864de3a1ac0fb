import re
import textwrap
from pathlib import Path

import pytest
import yaml

from rlconda.diagnose.explain import explain, reconcile
from rlconda.diagnose.findings import Finding, Fix

KINDS = yaml.safe_load((Path(__file__).parent / "wordings.yaml").read_bytes())["kinds"]


def frame(line):
    path = line[1] if line[1].startswith("./") else f"/venv/lib/python3.10/site-packages/{line[1]}"
    return f'Traceback (most recent call last):\n  File "{path}", line 7, in run\n    {line[2]}'


@pytest.mark.parametrize("kind", KINDS)
def test_a_fault_in_other_words_is_the_only_finding(kind):
    logs = [re.sub(r"(?m)^@ (\S+) \| (.*)", frame, text) for text in KINDS[kind]]
    assert [[finding.kind for finding in explain(log)] for log in logs] == [[kind]] * len(logs)


@pytest.mark.parametrize(
    ("first", "second", "clash"),
    [
        ("numpy<2", "numpy>=2", True),
        ("tensorflow==2.8.*", "tensorflow==2.15.1", True),
        ("tf_keras~=2.17.0", "tf-keras<2.17", True),
        ("numpy<2", "numpy<1.24", False),
        ("protobuf>3.20", "protobuf<3.21", False),
        ("tensorflow==2.15.*", "tensorflow<2.16", False),
        ("numpy<2", "scipy>=2", False),
    ],
)
def test_a_later_fix_stands_unless_it_undoes_an_earlier_one(first, second, clash):
    fixes = [Fix(pip=(pin,)) for pin in (first, second)]
    settled = reconcile([Finding("kind", "error", (), "cause", "seen", remedy=f) for f in fixes])
    assert [finding.remedy in fixes for finding in settled] == [True, not clash]


@pytest.mark.parametrize("slot", ["{}", "{name}", "%s"])
def test_the_code_that_words_a_message_is_not_the_message(slot):
    text = f"@ gym/envs/registration.py | raise Missing('No registered env with id: {slot}')\n"
    text += "gym.error.UnregisteredEnv: No registered env with id: maze-v1"
    assert "maze-v1" in explain(re.sub(r"@ (\S+) \| (.*)", frame, text))[0].cause


def test_a_warning_whose_class_is_called_an_error_does_not_come_before_the_crash():
    text = "/venv/glfw/__init__.py:9: GLFWError: X11: The DISPLAY environment variable is missing\n"
    text += "  warnings.warn(message, GLFWError)\nTraceback (most recent call last):\n"
    text += "AttributeError: module 'numpy' has no attribute 'bool8'"
    assert [(finding.kind, finding.severity) for finding in explain(text)] == [
        ("numpy-scipy-removed-api", "error"),
        ("headless-gl", "warning"),
    ]


@pytest.mark.parametrize(
    ("jaxlib", "pin"), [("0.4.20", "jax==0.4.20"), ("0.1.75", "jax==0.2.26"), ("0.1.60", "jax")]
)
def test_jax_takes_the_number_of_its_jaxlib_only_where_the_two_are_paired(jaxlib, pin):
    text = "@ jax/api.py | jax_jit.jit(fun)\nTypeError: jit(): incompatible function arguments"
    (finding,) = explain(re.sub(r"@ (\S+) \| (.*)", frame, text), {"jaxlib": jaxlib})
    assert finding.remedy.pip[0] == pin


@pytest.mark.parametrize("folder", ["/envs/jax", "/opt/tensorflow/.venv", "C:/envs/keras_gpu"])
def test_the_name_of_an_environment_is_no_evidence(folder):
    text = "@ torch/cuda/__init__.py | start()\nRuntimeError: CUDA error: out of memory"
    log = re.sub(r"@ (\S+) \| (.*)", frame, text)
    assert explain(log.replace("/venv", folder)) == explain(log)
    assert explain(log)[0].kind == "gpu-memory-taken"


def test_a_report_does_not_pin_numpy_both_ways():
    text = "AttributeError: module 'numpy' has no attribute 'bool8'\nlater\n"
    text += "Traceback (most recent call last):\nModuleNotFoundError: No module named 'numpy._core'"
    first, second = explain(text)
    assert "numpy<2" in first.fix
    assert "pip install" not in second.fix


def test_a_message_that_was_broken_at_a_space_is_read_whole():
    start = 'Traceback (most recent call last):\n  File "run.py", line 7, in run\n    play()\n'
    message = "TypeError: fetch_the_opening_position_of_a_game() missing 1 required \n"
    assert explain(f"{start}{message}positional argument: 'seed'")[0].kind == "unknown"


def test_a_library_that_cannot_be_loaded_is_the_one_that_the_failing_line_imports():
    text = "@ arena/spread.py | from mpi4py import MPI\nImportError: DLL load failed: not found"
    assert explain(re.sub(r"@ (\S+) \| (.*)", frame, text))[0].packages == ("mpi4py", "arena")


def test_a_last_message_that_belongs_to_a_warning_is_no_failure():
    findings = explain("Warning: Flow is left out.\nNo module named 'flow'")
    assert [finding.severity for finding in findings] == ["warning"]


@pytest.mark.parametrize("width", range(56, 100, 2))
def test_a_message_that_was_wrapped_by_words_is_read_whole(width):
    text = "@ sb3_contrib/trpo/trpo.py | reward = env.reward_helper.template_reward\n"
    text += "AttributeError: 'AnEnvironmentWithAnUncommonlyLongName' object has no attribute"
    log = re.sub(r"@ (\S+) \| (.*)", frame, text) + " 'reward_helper'\nada@box:~$"
    lines = (textwrap.fill(line, width, break_long_words=False) for line in log.splitlines())
    (finding,) = explain("\n".join(lines))
    assert finding.kind == "version-skew"
    assert finding.evidence.endswith("'reward_helper'")


@pytest.mark.parametrize("prompt", ["(rl) ada@box:~/maze$ ", r"PS C:\maze> ", "ada@mac maze % "])
def test_a_prompt_does_not_hide_a_last_message(prompt):
    log = "Loading the maze\n[Errno 2] No such file or directory: 'runs/best.pt'\n"
    assert explain(log + prompt) == explain(log) != []


def test_an_exception_without_a_message_ends_a_collapsed_paste():
    log = re.sub(r"@ (\S+) \| (.*)", frame, "@ pygame/font.py | raise EOFError\nEOFError")
    assert explain(" ".join(log.split()))[0].packages == explain(log)[0].packages == ("pygame",)


def test_a_child_that_lost_its_parent_is_no_damaged_file():
    text = 'File "C:/Python39/lib/multiprocessing/spawn.py", line 126, in _main\n'
    text += "    self = reduction.pickle.load(from_parent)\nEOFError: Ran out of input"
    assert explain(text)[0].kind == "unknown"
