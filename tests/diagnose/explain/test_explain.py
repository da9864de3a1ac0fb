import re
import shlex
import shutil
import subprocess
import sys
import textwrap
from functools import partial
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rlconda.base.textfile import decode
from rlconda.diagnose.explain import explain, signatures
from rlconda.diagnose.explain.log import Log
from rlconda.diagnose.explain.versions import listed_versions

LIB = "/home/ada/venv/lib/python3.10/site-packages"
LOGS = yaml.safe_load((Path(__file__).parent / "logs.yaml").read_text().replace("$LIB", LIB))[
    "logs"
]
NOISE = f"""\
2025-03-01 09:00:00.1: W tensorflow/dso_loader.cc:64] Could not load dynamic library \
'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file: No such file
2025-03-01 09:00:00.2: I tensorflow/cudart_stub.cc:29] Ignore above cudart dlerror if you do not \
have a GPU set up on your machine.
2025-03-01 09:00:00.3: E cuda_dnn.cc:90] Unable to register cuDNN factory: Attempting to register \
factory for plugin cuDNN when one has already been registered
2025-03-01 09:00:00.4: E cuda_driver.cc:20] failed call to cuInit: UNKNOWN ERROR (303)
{LIB}/gym/core.py:20: DeprecationWarning: `np.bool8` is a deprecated alias for `np.bool_`.
WARNING:tensorflow:The name tf.Session is deprecated. Please use tf.compat.v1.Session instead.
"""
PROGRESS = "".join(f"step {n}: loss {n % 97}.25, no error so far\n" for n in range(6000))


def each_line(template):
    return lambda text: "".join(template.format(line) + "\n" for line in text.splitlines())


def fold(text, width):
    return re.sub(rf"(.{{{width}}})(?=.)", "\\1\n", text)


SHAPES = {
    "collapsed": lambda text: " ".join(text.split()),
    "collapsed by a tracker": lambda text: " ".join(text.replace("<module>", "").split()),
    "coloured": lambda text: text.replace(": ", "\x1b[0m: \x1b[1;31m"),
    "escape lost": lambda text: text.replace(": ", "[0m: [1;31m"),
    "ci timestamps": each_line("2025-03-01T09:00:01.1234567Z {}"),
    "ray worker": each_line("(Worker pid=77) {}"),
    "quoted": each_line("> {}"),
    **{f"folded at {width}": partial(fold, width=width) for width in (60, 80, 100)},
    "wrapped by words": lambda text: "\n".join(textwrap.fill(x, 72) for x in text.split("\n")),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "utf-16": lambda text: decode(text.encode("utf-16")),
    "buried": lambda text: PROGRESS + text + PROGRESS,
}


def summary(findings):
    return [finding.kind + "?" * (finding.severity == "warning") for finding in findings]


def name(log):
    return "+".join(log["want"]) or "nothing"


@pytest.mark.parametrize("log", LOGS, ids=name)
def test_log(log):
    findings = explain(log["text"])
    assert summary(findings) == log["want"]
    if "blames" in log:
        assert log["blames"] in findings[0].packages
    if "fix" in log:
        assert log["fix"] in findings[0].fix
    assert all(finding.cause and finding.evidence and finding.fix for finding in findings)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_shape_of_a_paste_changes_nothing(shape):
    logs = LOGS[::4] if shape == "buried" else LOGS
    # Progress after a notice shows that the program lived through it.
    marks = "?" if shape == "buried" else ""

    def same(log):
        got = summary(explain(SHAPES[shape](log["text"])))
        return [each.strip(marks) for each in got] == [each.strip(marks) for each in log["want"]]

    wrong = [log for log in logs if not same(log)]
    assert [SHAPES[shape](log["text"])[-400:] for log in wrong] == []


def test_noise_never_displaces_the_fault():
    logs = [log for log in LOGS if log["want"]]
    got = [summary(explain(NOISE + log["text"]))[0] for log in logs]
    assert got == [log["want"][0] for log in logs]


@pytest.mark.parametrize(
    ("notice", "bug"),
    [
        ("W gpu_device.cc:9] Cannot dlopen some GPU libraries.", "KeyError: 'num_gpus'"),
        ("X11: The DISPLAY environment variable is missing", "NameError: name 'render' is unset"),
        ("A module that was compiled using NumPy 1.x", "TypeError: 'numpy.int64' is not iterable"),
        ("The NVIDIA driver on your system is too old", "RuntimeError: got torch.cuda.IntTensor"),
    ],
)
def test_a_notice_is_not_blamed_for_a_bug_that_shares_its_words(notice, bug):
    text = f'{notice}\nTraceback (most recent call last):\n File "a.py", line 1, in f\n{bug}\n'
    findings = explain(text)
    assert findings[0].kind in ("not-environment", "unknown")
    assert [finding.severity for finding in findings] == ["error", "warning"]


def test_noise_alone_is_no_error():
    assert summary(explain(NOISE)) == ["cuda-library-missing?"]


def test_code_that_a_notebook_shows_around_a_frame_is_not_a_message():
    text = f"""\
KeyError                                  Traceback (most recent call last)
{LIB}/arena/games.py in path(name)
---> 18     file = FILES[name]
     19     if not file.exists():
     20         raise Exception('ROM is missing for pong')

KeyError: 'pnog'
"""
    assert summary(explain(text)) == ["unknown"]


def test_given_versions_sharpen_the_fix():
    text = "ModuleNotFoundError: No module named 'tf_keras'"
    assert "tensorflow<2.16" in explain(text)[0].fix
    assert "tensorflow-cpu==2.18.0" in explain(text, {"tensorflow-cpu": "2.18.0"})[0].fix


def test_a_list_of_packages_alone_shows_its_bad_pairs():
    assert summary(explain("jax==0.4.30\njaxlib==0.4.33\n")) == ["jax-jaxlib-mismatch"]


def test_a_finding_names_the_stack_that_serves():
    assert explain(LOGS[0]["text"])[0].stack == "tf-agents"


@pytest.mark.parametrize(
    "text",
    [
        "Package  Version\n-------  -------\njax      0.4.1\nnumpy    1.26.4\ntf_keras 2.15.0\n",
        "jax==0.4.1\nnumpy==1.26.4\ntf_keras==2.15.0\n",
        "jax 0.4.1 py_0 conda-forge numpy 1.26.4 py310_0 conda-forge tf_keras 2.15.0 pypi_0",
        "dependencies:\n  - jax=0.4.1=py_0\n  - numpy=1.26.4\n  - pip:\n    - tf_keras==2.15.0\n",
        "Successfully installed jax-0.4.1 numpy-1.26.4 tf_keras-2.15.0\n",
    ],
)
def test_versions_are_read_from_listings(text):
    wanted = {"jax": "0.4.1", "numpy": "1.26.4", "tf-keras": "2.15.0"}
    assert listed_versions(Log(text)) == wanted


def test_a_version_that_is_asked_for_is_not_installed():
    text = "Collecting jax==0.4.1\narena 1.0 depends on numpy==1.20 and removed in scipy 1.13\n"
    assert listed_versions(Log(text)) == {}


def stderr_of(folder, code):
    run = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    return run.stderr


@pytest.mark.parametrize(
    "code",
    ["[][3]", "int('x')", "def f(:", "import json; json.lods", "open('model.ckpt')", "assert 0"],
)
def test_real_bugs_are_not_blamed_on_the_environment(tmp_path, code):
    assert summary(explain(NOISE + stderr_of(tmp_path, code))) == ["not-environment"]


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_a_real_undefined_symbol(tmp_path):
    package = tmp_path / "site-packages" / "fastops"
    package.mkdir(parents=True)
    source = "void _ZN10tensorflow6StatusC1Ev(void); void f(void) { _ZN10tensorflow6StatusC1Ev(); }"
    command = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", package / "ops.so"]
    subprocess.run(command, input=source, text=True, check=True)
    [finding] = explain(stderr_of(package.parent, "import fastops.ops"))
    assert (finding.kind, finding.packages) == ("native-abi-mismatch", ("fastops", "tensorflow"))
    assert "tensorflow::Status::Status()" in finding.cause


@pytest.mark.parametrize("word", ["a;touch${IFS}x", "$(id)", "`id`", "a|id", "--target=x", "a&&b"])
def test_text_from_a_log_is_never_shell_syntax_in_a_fix(word):
    text = f"""\
ImportError: {LIB}/{word}/{word}.so: undefined symbol: {word}
ModuleNotFoundError: No module named '{word}'
ERROR: No matching distribution found for {word}==1.0
arena 1.0 requires {word}<2, but you have it
ERROR: Failed building wheel for {word}
"""
    findings = explain(text)
    assert findings
    assert not any(word in finding.fix for finding in findings)


def test_a_requirement_from_a_log_is_one_argument():
    [finding] = explain("arena 1.0 requires numpy<2,>=1.2, but you have numpy 2.1.0")
    assert finding.fix == shlex.join(["python", "-m", "pip", "install", "numpy<2,>=1.2"])


WORDS = sorted({word for log in LOGS for word in log["text"].split()})
PIECES = st.sampled_from(WORDS) | st.sampled_from(signatures.anchors()) | st.text(max_size=4)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(LOGS), st.integers(0, 400), st.integers(0, 30), st.lists(PIECES, max_size=6))
def test_a_damaged_log_never_crashes(log, position, lost, pieces):
    text = log["text"][:position] + " ".join(pieces) + log["text"][position + lost :]
    assert all(finding.cause and finding.fix for finding in explain(text))


_OPENING = "W tensorflow/stream_executor/dso_loader.cc:64] Could not load dynamic library"


@pytest.mark.parametrize(
    ("log", "stack"),
    [
        ("AttributeError: module 'tensorflow' has no attribute 'Session'", "atari-rl"),
        (f"{_OPENING} 'libcublas.so.9.0'; dlerror: no such file", "atari-rl"),
        (f"{_OPENING} 'libcudnn.so.8'; dlerror: no such file", "tf-agents"),
    ],
)
def test_the_suggested_stack_has_the_same_generation_of_tensorflow(log, stack):
    assert explain(log)[0].stack == stack


@pytest.mark.parametrize(
    ("listed", "blamed"),
    [("gym==0.17.3", False), ("gym==0.26.2", True), ("gym==0.17.3\ngymnasium==1.0.0", True)],
)
def test_a_missing_seed_is_no_fault_of_a_gym_that_has_it(listed, blamed):
    log = f"""\
Traceback (most recent call last):
  File "train.py", line 10, in <module>
    env.seed(1)
AttributeError: 'MazeWrapper' object has no attribute 'seed'
numpy==1.23.5
{listed}
"""
    assert (explain(log)[0].kind == "gym-api-mismatch") == blamed


def test_pyopengls_optional_part_counts_only_where_its_absence_is_a_crash():
    absent = "No module named 'OpenGL_accelerate'"
    log = f"INFO:OpenGL:No module loaded: {absent}\nModuleNotFoundError: No module named 'gym'"
    assert [finding.packages for finding in explain(log)] == [("gym",)]
    assert explain(f"ModuleNotFoundError: {absent}")[0].packages == ("pyopengl-accelerate",)


def test_a_frame_of_autograph_is_not_taken_for_an_import():
    log = f"""Traceback (most recent call last):
  File "train.py", line 9, in <module>
    model.predict(state)
ValueError: in user code:

    {LIB}/tensorflow/python/keras/engine/training.py:1462 predict_function  *
        return step_function(self, iterator)
    {LIB}/tensorflow/python/keras/engine/base_layer.py:980 __call__
        with ops.name_scope_v2(name_scope):

    ValueError: 'my model/' is not a valid scope name
"""
    assert explain(log)[0].kind == "unknown"


def test_a_module_that_tyro_does_without_is_not_blamed_for_its_clash_with_argparse():
    log = f"""Traceback (most recent call last):
  File "{LIB}/tyro/_argparse_formatter.py", line 208, in ansi_context
    import colorama
ModuleNotFoundError: No module named 'colorama'

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "{LIB}/tyro/_argparse_formatter.py", line 359, in consume_optional
    action, option_string, explicit_arg = option_tuple
ValueError: too many values to unpack (expected 3)
"""
    assert explain(log)[0].remedy.pip == ("tyro>=0.8.3",)
