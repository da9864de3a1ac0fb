import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import indexes, packages

from rlconda.errors import RlcondaError
from rlconda.scaffold import draft, frameworks, probing, starting
from rlconda.sources import Overrides, discover
from rlconda.stacks import stack


def read(folder, name, text, **options):
    (folder / name).write_text(text)
    return draft.read(folder / name, **options)


def settled(made, python="3.9"):
    made.settle(python)
    return [str(spec) for spec in made.conda.values() if str(spec) != "pip"], [
        str(spec) for spec in made.pip.values()
    ]


def said(made):
    return "\n".join([*made.notices, *(f"{k}: {why}" for k, why in made.left_out.items())])


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("torch==1.9.1+cu111", "torch==1.9.1"),
        ("six @ file:///tmp/build/80754af9/six_1607439979954/work", "six"),
        ("a @ file:///builds/dist/a-1.2-cp38-cp38-linux_x86_64.whl", "a==1.2"),
        ("https://example.org/whl/torch-1.4.0%2Bcpu-cp37-cp37m-linux_x86_64.whl", "torch==1.4.0"),
        ("sklearn==0.0", "scikit-learn"),
        ("tensorflow-macos==2.9.0", "tensorflow==2.9.0"),
        ("tensorflow-gpu", "tensorflow"),
        ("jax[cuda12_pip]>=0.4", "jax[cuda12]>=0.4"),
        ("jax[cuda]==0.3.25", "jax[cpu]==0.3.25"),
        *(("pywin32==228", None), ("appnope", None), ("pkg_resources==0.0.0", None)),
        *(("mkl-fft==1.2.0", None), ("random", None), ("-f https://example.org/w.html", None)),
        ("b @ file:///home/somebody/b", None),
        ("https://example.org/private-1.0-py3-none-any.whl", None),
    ],
)
def test_each_departure_from_a_freeze_is_said(tmp_path, line, kept):
    made = read(tmp_path, "r.txt", f"gym\n{line}\n")
    assert settled(made)[1] == ["gym", *filter(None, [kept])]
    assert line[:1] in said(made)


@pytest.mark.parametrize("line", ["tensorflow-gpu==1.15.0", "jax[cuda12]==0.4.30", "argparse"])
def test_what_can_be_met_stays_as_it_is(tmp_path, line):
    made = read(tmp_path, "r.txt", line)
    assert settled(made)[1] == [line] and not said(made)


@pytest.mark.parametrize(
    ("conda", "pip", "expected"),
    [
        ("imageio==2.22.0", "imageio==2.22.4", ([], ["imageio==2.22.4"])),
        ("numpy=1.23", "numpy==1.23.0", ([], ["numpy==1.23.0"])),
        ("numpy=1.23.3", "numpy==1.23.3", (["numpy 1.23.3.*"], [])),
        ("numpy=1.23.3", "numpy>=1.20", (["numpy 1.23.3.*"], [])),
        ("pytorch=1.12.1", "torch==1.13.0", ([], ["torch==1.13.0"])),
        ("gym=0.21.0", "gym[atari]", ([], ["gym[atari]==0.21.0"])),
        ("cudatoolkit=10.", "six", (["cudatoolkit 10.*"], ["six"])),
        ("setuptools=47.3.0", "setuptools==65.5.0", (["setuptools ==65.5.0"], [])),
    ],
)
def test_a_package_under_both_managers(tmp_path, conda, pip, expected):
    made = read(tmp_path, "e.yml", f"dependencies:\n- {conda}\n- pip:\n  - {pip}\n")
    assert settled(made) == expected


@pytest.mark.parametrize(
    "own",
    [
        "vc=14.2=h21ff451_1 vs2015_runtime=14.27=h5e_2 pywin32=228=py38h_1 icc_rt=2019.0.0=h0c_1",
        "libcxx=10.0.0=1 appnope=0.1.0=py38_1001 libgfortran=3.0.1=h93_2 llvm-openmp=10.0.0=h28_0",
        "_libgcc_mutex=0.1=main mkl_fft=1.1.0=py38h_0 numpy-base=1.19.2=py38h_0 blas=1.0=mkl",
    ],
    ids=["windows", "macos", "linux"],
)
def test_an_export_keeps_the_exact_pins_of_python_packages(tmp_path, own):
    common = (
        "python=3.8.5=h5f_1 numpy=1.19.2=py38h_0 six=1.15.0=py_0 hdf5=1.10.4=hb_0 tk=8.6.10=h_0"
    )
    entries = "".join(f"- {each}\n" for each in f"{own} {common}".split())
    made = read(tmp_path, "e.yml", f"channels: [defaults]\ndependencies:\n{entries}")
    assert settled(made)[0] == ["python 3.8.*", "numpy ==1.19.2", "six ==1.15.0", "hdf5"]
    for each in (*own.split(), "python", "hdf5", "tk"):
        assert each.partition("=")[0] in said(made)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "dependencies: [a]\nname: x\ndependencies: [b]\n",
            "line 3.*`dependencies` is there twice",
        ),
        ("```yaml\ndependencies: [a]\n```\n", "line 1.*Markdown fence"),
    ],
)
def test_a_slip_in_yaml_is_named(tmp_path, text, cause):
    with pytest.raises(RlcondaError, match=cause):
        read(tmp_path, "e.yml", text)


SETUP = """from setuptools import setup
setup(name="mine", python_requires="<3.10", extras_require={"x": ["tqdm"]},
      install_requires=["torch==1.9.1+cu111", "sklearn", "gym"])
"""


def test_a_project_departs_from_its_own_requirements_by_override_and_exclusion(tmp_path):
    made = read(tmp_path, "setup.py", SETUP, extras=["x"])
    made.settle("3.9", implied=False)
    (tmp_path / "rlconda.yaml").write_text(starting.text(made, tmp_path))
    spec = stack.load(tmp_path).environments["cpu"].spec
    assert list(map(str, (*spec.editables, *spec.pip))) == ["-e .[x]", "scikit-learn"]
    assert (list(map(str, spec.overrides)), spec.exclude) == (["torch==1.9.1"], ("sklearn",))
    assert "+cu111" in spec.overrides[0].reason and "<3.10" in made.pythons


def test_a_freeze_that_lists_the_project_itself(tmp_path):
    (tmp_path / "setup.py").write_text(SETUP)
    made = read(tmp_path, "r.txt", "Mine==0.1\n.[x]\n")
    assert settled(made)[1] == ["scikit-learn", "torch==1.9.1", "gym", "tqdm"]


def test_the_file_that_is_found_first_holds_the_versions_that_were_used(tmp_path):
    files = {
        "conda_env.yml": "dependencies: [python]",
        "envs.yaml": "names: [Pong]",
        "requirements.txt": "gym",
        "pyproject.toml": "[tool.black]",
        "setup.cfg": "[flake8]",
        "setup.py": SETUP,
        "requirments.txt": "gym",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert [f.name for f in draft.find(tmp_path)] == [
        "conda_env.yml",
        "requirements.txt",
        "setup.py",
        "requirments.txt",
    ]


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("places")
    channel, index = folder / "conda-forge", folder / "simple"
    for name, version, needs in [
        *(("python", "3.9.7", []), ("swig", "4.0.2", []), ("gone", "0.1", ["python"])),
        *(("pytorch", "1.12.1", ["python"]), ("lightning", "1.0", ["python", "pytorch >=1"])),
    ]:
        packages.conda_package(channel, name, version, {"etc/x": ""}, needs)
    for name, version in [("only", "1.0"), ("gone", "2.0"), ("nightly", "2.3"), ("nightly", "3.0")]:
        packages.wheel(index, name, version)
    with indexes.serving(folder) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("RLCONDA_CACHE_DIR", str(folder / "cache"))
        yield discover(Overrides(channel.as_uri(), f"{server.url}/simple"), {})


def test_each_pin_goes_where_it_can_be_met(tmp_path, sources):
    text = "channels: [defaults]\ndependencies:\n- python=3.9.2\n- swig=4.0.1\n- only=1.0\n"
    made = read(tmp_path, "e.yml", f"{text}- private\n- pip:\n  - gone==0.1\n  - typo==1\n")
    assert probing.complete(made, sources) == "3.9"
    assert settled(made) == (
        ["python 3.9.*", "swig 4.0.*", "gone ==0.1"],
        ["typo==1", "only==1.0.*"],
    )
    assert all(name in said(made) for name in ("3.9.2", "swig", "only", "private", "gone", "typo"))


def test_an_export_without_builds_holds_only_python_packages(tmp_path, sources):
    text = "dependencies: [_libgcc_mutex=0.1, python=3.9.7, swig=4.0.2, pyqt=5.9.2, pytorch=1.12.1]"
    made = read(tmp_path, "e.yml", text)
    probing.complete(made, sources)
    assert settled(made)[0] == ["python 3.9.*", "swig", "pytorch ==1.12.1"]


def test_only_a_freeze_loses_a_pin_that_no_index_has(tmp_path, sources):
    made = read(tmp_path, "r.txt", "only @ file:///b/only_1/work\nnightly==2.3a1\nprivate==0.1\n")
    assert probing.complete(made, sources) == "3.9"
    assert settled(made)[1] == ["nightly==2.3", "only"]
    assert "nightly==2.3a1" in said(made) and "private==0.1: no index has it" in said(made)


@pytest.mark.parametrize(("extra", "wheels"), [("cudatoolkit=11.3", True), ("cpuonly", False)])
def test_cuda_builds_become_wheels_that_can_use_a_card(tmp_path, sources, extra, wheels):
    text = f"channels: [pytorch]\ndependencies:\n- pytorch=1.12.1\n- lightning\n- swig\n- {extra}\n"
    made = read(tmp_path, "e.yml", text)
    frameworks.take_wheels(made, sources)
    on_pypi = (["swig"], ["torch==1.12.1", "lightning"])
    assert settled(made) == (on_pypi if wheels else (["pytorch 1.12.1.*", "lightning", "swig"], []))


ENTRIES = [
    *("- a", "- a=1=b", "- a>1|<0", "- _", "- x::", "- python=2", "- [a]", "- {sel(win): a}"),
    *("- pip:", "  - a==1+b", "  - -e .", "  - a @ file:x", "  - a @ git+https://h/a", "  - pip"),
    *("  - ~a", "  - setuptools===x", "  - python==x", "variables:", "  A: b", "channels: a"),
]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(ENTRIES), max_size=6))
def test_any_environment_file_becomes_a_valid_project_or_is_refused(tmp_path_factory, lines):
    folder = tmp_path_factory.getbasetemp() / "any"
    folder.mkdir(exist_ok=True)
    text = ""
    with contextlib.suppress(RlcondaError):
        made = read(folder, "e.yml", "\n".join(["dependencies:", *lines]))
        made.settle("3.9", implied=False)
        text = starting.text(made, folder)
    if text:
        (folder / "rlconda.yaml").write_text(text)
        assert stack.load(folder).environments["cpu"].input_hash()


def test_a_folder_of_another_machine_is_found_below_the_file_or_left_out(tmp_path):
    (tmp_path / "libs/mine").mkdir(parents=True)
    (tmp_path / "libs/mine/setup.py").write_text(SETUP)
    lines = "-e file:///C:/Users/ada/paper/libs/mine\n-e /home/ada/elsewhere\n"
    made = read(tmp_path, "requirements.txt", lines)
    assert [folder.path for folder in made.wishes.folders] == [tmp_path / "libs/mine"]
    assert list(made.left_out) == ["-e elsewhere"] and "gym" in made.wanted("3.9")
