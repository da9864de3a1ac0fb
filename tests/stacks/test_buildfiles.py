import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packaging.specifiers import SpecifierSet

from rlconda.errors import UsageError
from rlconda.stacks import buildfiles
from rlconda.stacks.buildfiles import poetry

QUICK = settings(derandomize=True, max_examples=200, deadline=None)


def project(folder, files, **options):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, **options)
    return folder


def needs(declared, *extras, groups=()):
    return [str(wish.requirement) for wish in declared.needs(extras, groups)]


def script(folder, code, python="3.11"):
    files = {
        "setup.py": f"import os, sys, setuptools\nfrom setuptools import setup\n{code}\n",
        "needs.txt": "# Ours\ngym==0.21.0  # old\n\nnumpy\n",
        "mine/__init__.py": "import torch\nNEEDS = ['gym==0.21.0', 'numpy']\n",
    }
    return buildfiles.read(project(folder, files), python)


@pytest.mark.parametrize(
    "code",
    [
        "setup(install_requires=('gym==0.21.0', 'numpy'))",
        "V = '0.21.0'; A = [f'gym=={V}']; setuptools.setup(install_requires=A + ['numpy'])",
        "A = ['gym==%s' % '0.21.0']\nA += ['{}'.format('numpy')]\n"
        "setup(**dict(install_requires=A))",
        "setup(install_requires=open('needs.txt').read().splitlines())",
        "with open(os.path.join(os.path.dirname(__file__), 'needs.txt')) as f:\n"
        "    A = [l.strip() for l in f if l.strip() and not l.startswith('#')]\n"
        "setup(install_requires=A, version=computed())",
        "from pathlib import Path\n"
        "setup(install_requires=(Path(__file__).parent / 'needs.txt').read_text(encoding='utf8'))",
        "def read(name, skip='#'):\n    found = []\n    for line in open(name).readlines():\n"
        "        if line.startswith(skip):\n            continue\n        found.append(line)\n"
        "    return found\n"
        "if __name__ == '__main__':\n    setup(install_requires=read('needs.txt'))",
        "from mine import NEEDS\nsetup(install_requires=NEEDS)",
        "about = {}\nexec(open('mine/__init__.py').read(), about)\n"
        "setup(install_requires=about['NEEDS'])",
        "A = ['gym==0.21.0']\nif sys.version_info < (3, 7): A.append('dataclasses')\n"
        "if sys.platform != 'win32' and not os.environ.get('LITE'): A.extend(['numpy'])\n"
        "setup(install_requires=A)",
        "A = ['gym==0.21.0']\ntry:\n    import numpy\nexcept ImportError:\n    A.append('numpy')\n"
        "setup(install_requires=A)",
        "import pkg_resources as p\n"
        "setup(install_requires=list(map(str, p.parse_requirements(open('needs.txt')))))",
    ],
)
def test_the_usual_scripts_are_read(tmp_path, code):
    assert needs(script(tmp_path, code)) == ["gym==0.21.0", "numpy"]


@pytest.mark.parametrize(
    "code",
    [
        "setup(install_requires=computed())",
        "setup(install_requires=['gym==' + computed()])",
        "setup(install_requires=[f'gym=={os.nowhere}'])",
        "setup(**computed())",
        "A = ['gym']\nif computed(): A.append('numpy')\nsetup(install_requires=A)",
        "A = ['gym']\nif os.nowhere: A = []\nsetup(install_requires=A)",
        "A = ['gym']\nA.extend(computed())\nsetup(install_requires=A)",
        "A = ['gym']\nimport helper\nhelper.add_to(A)\nsetup(install_requires=A)",
        "A = ['gym']\ndef more(): A.append('numpy')\nif computed(): more()\n"
        "setup(install_requires=A)",
        "A = []\nfor n in 'ab':\n    if computed(): continue\n    A.append(n)\n"
        "setup(install_requires=A)",
        "def f():\n    if computed(): return ['a']\n    return ['b']\nsetup(install_requires=f())",
        "A = ['gym']\nwhile computed(): A.pop()\nsetup(install_requires=A)",
        "setup(install_requires=open('absent.txt').readlines())",
        "def f(): return f() + f()\nsetup(install_requires=f())",
        "print 'Python 2'",
        "pass",
    ],
)
def test_what_only_running_would_tell_is_never_guessed(tmp_path, code):
    with pytest.raises(buildfiles.Unreadable, match=r"setup\.py") as caught:
        script(tmp_path, code)
    assert "requirements.txt" in caught.value.hint


def test_a_script_is_never_run(tmp_path):
    mark = tmp_path / "ran"
    code = f"open({str(mark)!r}, 'w').write('x')\nos.system('touch {mark}')\n"
    code += f"import pathlib\npathlib.Path({str(mark)!r}).touch()\nsetup(install_requires=['a'])"
    assert needs(script(tmp_path, code)) == ["a"] and not mark.exists()


def test_extras_may_be_computed_from_others_or_be_unreadable(tmp_path):
    declared = script(
        tmp_path,
        "E = {'A_b': ['a'], 'c:python_version<\"3.8\"': 'c', ':os_name==\"nt\"': ['w']}\n"
        "E['all'] = sorted(set(sum([E['A_b'], ['d']], [])))\nE['odd'] = computed()\n"
        "setup(name='mine', extras_require=E, python_requires='>=3.6.*', readme=open('README'))",
    )
    assert (declared.name, declared.python) == ("mine", ">=3.6")
    assert needs(declared, "c") == ['w; os_name == "nt"', 'c; python_version < "3.8"']
    assert needs(declared, "all")[1:] == ["a", "d"] and "README" in declared.no_package
    with pytest.raises(buildfiles.Unreadable):
        declared.needs(["odd"])
    with pytest.raises(UsageError, match="no extra named x") as caught:
        declared.needs(["x"])
    assert "a-b, all, c" in caught.value.hint


def test_setup_cfg_is_read_with_its_script(tmp_path):
    cfg = "[metadata]\nname = mine\n[options]\npython_requires = >=3.8\ninstall_requires =\n"
    cfg += "  # Ours\n  gym>=0.21 # old\n  a; os_name=='posix'\n[options.extras_require]\n"
    cfg += "two = b; c\ndev = file: needs.txt\n"
    declared = script(project(tmp_path, {"setup.cfg": cfg}), "setup()")
    assert needs(declared, "two") == ["gym>=0.21", 'a; os_name == "posix"', "b", "c"]
    assert needs(declared, "dev")[2:] == ["gym==0.21.0", "numpy"]
    assert (declared.name, declared.file.name) == ("mine", "setup.cfg")


STANDARD = """\
[project]
name = "My.Agent"  # é
requires-python = ">= 3.9"
dependencies = ["numpy >=1.18", "envs[a]"]
[project.optional-dependencies]
atari = ["ale-py"]
all = ["my-agent[atari,all]", "mujoco"]
[dependency-groups]
Test = ["pytest", {include-group = "dev"}]
dev = ["ruff", {include-group = "test"}]
[tool.uv.sources]
envs = {git = "https://example.org/envs", tag = "v1"}
"""


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_standard_tables(tmp_path, encoding):
    files = {"pyproject.toml": STANDARD, "setup.py": "computed()", "src/my_agent.py": ""}
    declared = buildfiles.read(project(tmp_path, files, encoding=encoding, newline="\r\n"))
    assert needs(declared)[0] == "numpy>=1.18" and not declared.no_package
    assert declared.needs()[1].requirement.url == "git+https://example.org/envs@v1"
    assert needs(declared, "all", groups=["dev"])[2:] == ["ruff", "pytest", "mujoco", "ale-py"]


def test_a_pasted_fence_is_named(tmp_path):
    (tmp_path / "pyproject.toml").write_text('```toml\n[project]\nname = "mine"\n```\n')
    with pytest.raises(UsageError, match="Markdown fence"):
        buildfiles.read(tmp_path)


def test_dynamic_dependencies_come_from_their_file_or_are_refused(tmp_path):
    text = '[project]\nname = "a"\ndynamic = ["dependencies"]\n'
    with pytest.raises(buildfiles.Unreadable):
        buildfiles.read(project(tmp_path, {"pyproject.toml": text}))
    text += '[tool.setuptools.dynamic]\ndependencies = {file = ["r.txt"]}\n'
    files = {"pyproject.toml": text, "r.txt": "gym\n"}
    assert needs(buildfiles.read(project(tmp_path, files))) == ["gym"]


POETRY = """\
[tool.poetry]
name = "study"
[tool.poetry.dependencies]
python = "^3.8"
gym = {version = "^0.21.0", extras = ["atari"]}
numpy = [{version = "1.21.6", python = "<3.10"}, {version = "*", python = ">=3.10"}]
pywin32 = {version = "*", platform = "win32"}
PyBullet = {version = "~3.1", optional = true}
[tool.poetry.extras]
bullet = ["pybullet"]
[tool.poetry.dev-dependencies]
pytest = "6.x"
[tool.poetry.group.docs.dependencies]
mkdocs = ">= 1.2 < 2"
"""


def test_poetry(tmp_path):
    declared = buildfiles.read(project(tmp_path, {"pyproject.toml": POETRY}))
    assert needs(declared, "bullet", groups=["dev", "docs"]) == [
        "gym[atari]<0.22,>=0.21.0",
        'numpy==1.21.6; python_version < "3.10"',
        'numpy; python_version >= "3.10"',
        'pywin32; sys_platform == "win32"',
        "pytest==6.*",
        "mkdocs<2,>=1.2",
        "PyBullet<3.2,>=3.1",
    ]
    assert declared.python == "<4,>=3.8" and declared.no_package


@pytest.mark.parametrize(
    ("stated", "meant"),
    [
        *(("^1.2.3", ">=1.2.3,<2"), ("^0.2.3", ">=0.2.3,<0.3"), ("^0.0.3", ">=0.0.3,<0.0.4")),
        *(("^0.0", ">=0.0,<0.1"), ("^0", ">=0,<1"), ("~1.2.3", ">=1.2.3,<1.3"), ("~1", ">=1,<2")),
        *(("~=1.2", "~=1.2"), ("1.2", "==1.2"), ("*", ""), ("~2.7 || ^3.6", ">=3.6,<4")),
    ],
)
def test_poetrys_ranges(stated, meant):
    assert SpecifierSet(poetry.specifier(stated)) == SpecifierSet(meant)


@QUICK
@given(*[st.tuples(*[st.integers(0, 3)] * 3)] * 2)
def test_a_caret_keeps_the_first_part_that_is_not_zero(floor, other):
    kept = next((index for index, part in enumerate(floor) if part), 2) + 1
    allowed = SpecifierSet(poetry.specifier("^{}.{}.{}".format(*floor)))
    assert ("{}.{}.{}".format(*other) in allowed) == (
        other >= floor and other[:kept] == floor[:kept]
    )


PIECES = {
    "setup.py": [
        *("A = ['a']", "A += A", "A = {A: A}", "A.append(A)", "A = A[0]", "A, B = A", "del A[0]"),
        *("def f(*a): return A", "A = f(A)", "for A in A: break", "A = '%s' % A", "return", "\0"),
        *("exec(A)", "from . import *", "setup(install_requires=A)", "setup(extras_require=A)"),
    ],
    "setup.cfg": ["[options]", "install_requires =", "  a>1", "  %(a)s", "x", "python_requires=x"],
    "pyproject.toml": [
        *("[project]", "[tool.poetry.dependencies]", "[dependency-groups]", "[tool]", "project=1"),
        *("dependencies=1", 'dependencies=["a b"]', 'a="^x"', "a=[{}]", "poetry=1", "python=3"),
        *("name=1", "a={git=1}", "[tool.poetry]", "uv=1", "hatch=[]"),
    ],
}


@pytest.mark.parametrize("name", PIECES)
@QUICK
@given(data=st.data())
def test_any_build_file_is_read_or_refused(tmp_path_factory, name, data):
    lines = data.draw(st.lists(st.sampled_from(PIECES[name]), max_size=6))
    file = tmp_path_factory.getbasetemp() / f"any-{name}"
    file.write_text("\n".join(lines))
    with contextlib.suppress(UsageError):
        assert isinstance(buildfiles.read(file).needs(), list)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("setup.py", "setup(entry_points={'console_scripts': ('go=a.b:c [x]', 'python=a:b')})"),
        ("setup.py", "setup(entry_points='[x]\\nno=a:b\\n [console_scripts]\\n go = a.b:c\\n')"),
        ("setup.cfg", "[options.entry_points]\nconsole_scripts =\n  go = a.b:c\n  ../up = a:b"),
        ("pyproject.toml", "[project.scripts]\ngo = 'a.b:c'\nbad = 'a:b();import os'"),
        ("pyproject.toml", "[tool.poetry.scripts]\ngo = 'a.b:c'\nfile = {reference = 'x.sh'}"),
    ],
)
def test_console_scripts_are_read_and_those_that_no_build_takes_are_not(tmp_path, name, text):
    start = "from setuptools import setup\n" * name.endswith(".py")
    assert buildfiles.read(project(tmp_path, {name: start + text})).programs == {"go": "a.b:c"}
