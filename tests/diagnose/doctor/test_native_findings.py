"""Packages that no table knows, with the real import as the judge."""

import json
import shutil
from dataclasses import replace

import pytest
from support.lab import calls, defines, extension, library, rpath, runpath, wheel, write

from rlconda.diagnose.doctor import static_findings
from rlconda.native.elf import ElfFile
from rlconda.native.system import this_system

PRELOAD = (
    "import ctypes, os\nctypes.CDLL(os.path.join(os.path.dirname(__file__), 'libcore.so'){})\n"
)
IMPORT = "import engine\nfrom . import _native\n"
NEW_GLIBC = replace(this_system(), glibc=(2, 41))


def pair(env, built_with, installed, use, source=IMPORT, requires=(), language="c"):
    """`plugin`, built against one `engine` and installed beside another."""
    core = library(env.site / "engine/libcore.so", built_with, language=language)
    extension(env.site / "plugin", "_native", use, core, language=language)
    library(core, installed, language=language)
    env.package("engine", PRELOAD.format(""), version="2.0")
    env.package("plugin", source, requires=requires)


def abseil(release, body=";"):
    return f"namespace absl {{ inline namespace lts_{release} {{ int Cord(int){body} }} }}\n"


def test_another_abseil_release(env):
    use = abseil(20230125) + "int g() { return absl::Cord(1); }"
    old, new = abseil(20230125, "{return 0;}"), abseil(20230802, "{return 0;}")
    pair(env, old, new, use, language="c++")
    assert not env.imports("plugin")
    (error,) = env.errors()
    assert (error.kind, error.packages) == ("native-abi-mismatch", ("plugin", "engine"))
    assert "another abseil release (20230802, not 20230125)" in error.cause
    assert "absl::lts_20230125::Cord(int)" in error.evidence
    assert "absl::lts_20230802::Cord(int)" in error.evidence


@pytest.mark.parametrize("declaration", ["std::string name()", "int name(const std::string &)"])
def test_the_other_cxx_abi(env, declaration):
    def source(abi, body):
        head = f"#define _GLIBCXX_USE_CXX11_ABI {abi}\n#include <string>\n"
        return f"{head}namespace core {{ {declaration}{body} }}\n"

    use = source(0, ";") + "void *g() { return (void *)core::name; }"
    pair(env, "", source(1, "{ return {}; }"), use, language="c++")
    assert not env.imports("plugin")
    assert "the other C++ ABI" in env.errors()[0].cause


@pytest.mark.parametrize("requirement", ["engine~=1.4.0; extra == 'engine'", "engine>=1.4"])
def test_the_fix_mends_it_when_run_as_printed(env, tmp_path, requirement):
    pair(env, defines("f_v1"), defines("f_v2"), calls("f_v1"), requires=[requirement])
    library(tmp_path / "old/engine/libcore.so", defines("f_v1"))
    write(tmp_path / "old/engine/__init__.py", PRELOAD.format(""))
    wheel(tmp_path / "wheels", tmp_path / "old", "engine", "1.4.2")
    env.environ.update(UV_FIND_LINKS=str(tmp_path / "wheels"), UV_OFFLINE="1", UV_NO_CACHE="1")
    (error,) = env.errors()
    assert "has f_v2" in error.evidence
    assert not env.imports("plugin")
    assert env.imports("plugin", after=error.fix)
    assert env.findings() == []


LOAD = "from . import _native"


@pytest.mark.parametrize(
    "source",
    [
        LOAD,
        "from ._native import *",
        "import importlib\nimportlib.import_module('._native', __name__)",
        f"try:\n    {LOAD}\nexcept ImportError as error:\n    raise OSError from error",
        f"def start():\n    {LOAD}\nstart()",
        f"import os\nif os.getenv('X'):\n    {LOAD}\nelse:\n    {LOAD}",
        f"try:\n    {LOAD}\nexcept ImportError:\n    _native = None",
        f"import os\nif os.getenv('USE_PLUGIN'):\n    {LOAD}",
        f"import contextlib\nwith contextlib.suppress(ImportError):\n    {LOAD}",
        f"def later():\n    {LOAD}",
        f'"""\n{LOAD}\n"""',
        f"'''\n{LOAD}\n'''",
        f"'''Example:\n\n{LOAD}\n\nand so on.\n'''",
        f"import sys\nif sys.platform == 'win32':\n    {LOAD}",
        "",
    ],
)
def test_it_is_an_error_only_if_the_import_fails(env, source):
    pair(env, defines("f"), defines("g"), calls("f"), f"import engine\n{source}\n")
    (finding,) = env.findings()
    assert finding.packages == ("plugin", "engine")
    assert finding.severity == ("warning" if env.imports("plugin") else "error")


@pytest.mark.parametrize(
    "source",
    [IMPORT, "from . import _native\nimport engine\n", "from . import helper, _native\n"],
)
def test_what_is_imported_first_supplies_a_library(env, source):
    write(env.site / "plugin/helper.py", "import engine\n")
    pair(env, defines("f"), defines("f"), calls("f"), source, requires=["engine"])
    errors = env.errors()
    assert bool(errors) != env.imports("plugin")
    for error in errors:
        assert error.packages == ("plugin", "engine")
        assert env.imports("plugin", after=error.fix)


def test_a_helper_in_another_module_may_load_it(env):
    helper = "def prepare():\n    import engine\n"
    write(env.site / "plugin/helper.py", helper)
    source = "from .helper import prepare\nprepare()\nfrom . import _native\n"
    pair(env, defines("f"), defines("f"), calls("f"), source)
    assert env.imports("plugin") and env.findings() == []


@pytest.mark.parametrize("mode", ["", ", mode=ctypes.RTLD_GLOBAL", ", os.RTLD_LOCAL", ", 0x100"])
def test_an_unlinked_extension_needs_rtld_global(env, mode):
    library(env.site / "engine/libcore.so", defines("f"))
    extension(env.site / "plugin", "_native", calls("f"))
    env.package("engine", PRELOAD.format(mode))
    env.package("plugin", IMPORT, requires=["engine"])
    expected = [] if env.imports("plugin") else [("plugin", "engine")]
    assert [error.packages for error in env.errors()] == expected


@pytest.mark.parametrize("importable", [True, False])
def test_an_unopened_file_that_borrows_symbols_matters_if_it_can_be_imported(env, importable):
    library(env.site / "engine/libcore.so", defines("f"))
    if importable:
        extension(env.site / "plugin", "_later", calls("f"))
    else:
        other = library(env.site / "engine/libstdc++.so.99", defines("h"))
        library(env.site / "plugin/libhelpers.so", calls("f"), other, runpath("$ORIGIN/../engine"))
    env.package("engine", PRELOAD.format(""))
    env.package("plugin", "", requires=["engine"])
    said = [one.packages for one in static_findings(env.prefix, environ={})]
    assert said == [("plugin", "engine")] * importable


def test_an_unlinked_extension_against_a_global_library_that_changed(env):
    library(env.site / "engine/libcore.so", defines("f_v2"))
    extension(env.site / "plugin", "_native", calls("f_v1"))
    env.package("engine", PRELOAD.format(", mode=ctypes.RTLD_GLOBAL"))
    env.package("plugin", IMPORT)
    assert not env.imports("plugin")
    assert [error.packages for error in env.errors()] == [("plugin", "engine")]


@pytest.mark.parametrize("flags", ["os.RTLD_NOW | os.RTLD_GLOBAL", "os.RTLD_NOW", "os.RTLD_LAZY"])
def test_setdlopenflags(env, flags):
    extension(env.site / "plugin", "_first", defines("f"))
    extension(env.site / "plugin", "_second", calls("f"), "-Wl,-z,lazy")
    env.package(
        "plugin", f"import os, sys\nsys.setdlopenflags({flags})\nfrom . import _first, _second"
    )
    assert bool(env.errors()) != env.imports("plugin")


def test_a_namesake_loaded_first_breaks_a_library_that_is_fine_alone(env):
    library(env.site / "engine/libcore.so", defines("g"))
    own = library(env.site / "plugin/libs/libcore.so", defines("f"))
    extension(env.site / "plugin", "_native", calls("f"), own, runpath("$ORIGIN/libs"))
    env.package("engine", PRELOAD.format(""))
    env.package("plugin", IMPORT)
    assert not env.imports("plugin")
    assert [finding.packages for finding in env.findings()] == [("plugin", "engine")]
    assert env.errors()

    env.package("plugin", "from . import _native")
    assert env.imports("plugin, engine") and not env.imports("engine, plugin")
    (warning,) = env.findings()
    assert (warning.kind, warning.severity) == ("library-clash", "warning")


@pytest.mark.parametrize("kind", [rpath, runpath])
def test_runpath_is_not_inherited_within_a_package(env, kind):
    deep = library(env.site / "plugin/libs/libdeep.so", defines("f"))
    middle = library(env.site / "plugin/libs/libmiddle.so", calls("f"), deep)
    extension(env.site / "plugin", "_native", "", middle, kind("$ORIGIN/libs"))
    env.package("plugin", "from . import _native")
    errors = env.errors()
    assert bool(errors) != env.imports("plugin")
    assert all(env.imports("plugin", after=error.fix) for error in errors)


def test_a_library_opened_by_ctypes(env):
    core = library(env.site / "engine/libcore.so", defines("f"))
    library(env.site / "plugin/lib/libops.so", calls("f"), core, runpath("$ORIGIN/../../engine"))
    library(core, defines("g"))
    env.package("engine")
    source = (
        "import ctypes, pathlib\n_DIR = pathlib.Path(__file__).parent / 'lib'\n"
        "def _open(name):\n    path = _DIR / f'{name}.so'\n    ctypes.CDLL(str(path))\n"
        "_open('libops')\n"
    )
    env.package("plugin", source)
    assert not env.imports("plugin")
    assert [error.packages for error in env.errors()] == [("plugin", "engine")]


def test_another_soname_and_another_version_name_both_packages(env):
    pair(env, defines("f"), defines("f"), calls("f"))
    core = library(env.site / "engine/libcore.so", defines("f"), versions="CORE_2 { f; };")
    extension(env.site / "plugin", "_native", calls("f"), core)
    library(core, defines("f"), versions="CORE_1 { f; };")
    (error,) = env.errors()
    assert error.packages == ("plugin", "engine") and "CORE_2" in error.evidence
    core.unlink()
    library(core.with_name("libcore.so.2"), defines("f"))
    (error,) = env.errors()
    assert not env.imports("plugin")
    assert (error.kind, error.packages) == ("native-abi-mismatch", ("plugin", "engine"))


def needs(env, tmp_path, soname, source="from . import _native", versions=None):
    symbol = "Py_IsInitialized" if "python" in soname else "f"
    absent = library(tmp_path / "build" / soname, defines(symbol), versions=versions)
    extension(env.site / "plugin", "_native", calls(symbol), absent, runpath("$ORIGIN"))
    env.package("plugin", source)
    return absent


@pytest.mark.parametrize(
    ("soname", "kind", "severity"),
    [
        ("libnowhere.so.3", "library-not-found", "error"),
        ("libpython2.5.so.1.0", "libpython-not-found", "error"),
        ("libcudnn.so.5", "cuda-library-missing", "error"),
        ("libOSMesa.so.1", "headless-gl", "error"),
        ("libnvidia-ml.so.77", "cuda-library-missing", "warning"),
    ],
)
def test_missing_libraries(env, tmp_path, soname, kind, severity):
    needs(env, tmp_path, soname)
    (finding,) = env.findings()
    assert (finding.kind, finding.severity) == (kind, severity)
    assert soname in finding.evidence


def test_a_broken_module_beside_the_namesake_is_no_error(env, tmp_path):
    needs(env, tmp_path, "libnowhere.so.3")
    shutil.rmtree(env.site / "plugin-1.0.dist-info")
    env.package("framework", tops=["framework", "plugin"])
    assert env.imports("framework") and not env.imports("plugin")
    assert env.errors() == []
    env.package("framework", "import plugin", tops=["framework", "plugin"])
    assert [error.kind for error in env.errors()] == ["library-not-found"]


def test_an_unloaded_gpu_plugin_is_not_mentioned(env, tmp_path):
    needs(env, tmp_path, "libnvinfer.so.77", source="")
    assert env.findings() == []


def test_cuda_from_outside(env, tmp_path):
    outside = needs(env, tmp_path, "libcudart.so.12")
    env.environ["LD_LIBRARY_PATH"] = str(outside.parent)
    (finding,) = env.findings()
    assert (finding.kind, finding.severity) == ("cuda-library-outside", "warning")
    assert finding.evidence == str(outside)
    assert finding.fix.endswith("nvidia-cuda-runtime-cu12")


@pytest.mark.parametrize("first", ["import engine", ""])
def test_the_hosts_cuda_is_one_finding_and_only_where_it_is_loaded(env, tmp_path, first):
    hosts = library(tmp_path / "toolkit/libcudart.so.12", defines("f"))
    library(env.site / "engine/libcudart.so.12", defines("f"))
    env.package("engine", PRELOAD.format("").replace("libcore.so", hosts.name))
    for name in ("audio", "vision"):
        extension(env.site / name, "_native", calls("f"), hosts, runpath(str(hosts.parent)))
        env.package(name, f"{first}\nfrom . import _native")
    found = [(one.kind, one.packages) for one in static_findings(env.prefix, environ={})]
    outside = [packages for kind, packages in found if kind == "cuda-library-outside"]
    assert outside == ([] if first else [("audio", "vision")])


def test_cuda_that_tensorflow_opens_at_run_time(env):
    framework = env.site / "tensorflow/libtensorflow_framework.so.2"
    library(framework, "", runpath("$ORIGIN"))
    info = "build_info = dict([('cuda_version', '12.2'), ('cudnn_version', '8')])"
    write(env.site / "tensorflow/python/platform/build_info.py", info)
    env.package("tensorflow")
    library(env.prefix / "lib/libcudart.so.12")
    finding = next(one for one in env.findings() if one.kind == "cuda-library-missing")
    assert finding.severity == "warning" and "libcu" in finding.evidence


def test_a_c_runtime_that_is_too_old(env, tmp_path):
    needs(env, tmp_path, "libstdc++.so.6", versions="GLIBCXX_3.4.99 { f; };")
    assert not env.imports("plugin")
    (error,) = env.errors()
    assert error.kind == "c-runtime-too-old" and "GLIBCXX_3.4.99" in error.evidence


@pytest.mark.parametrize(
    "options", [{"source": calls("PyGone_Call")}, {"suffix": ".cpython-35m-x86_64-linux-gnu.so"}]
)
def test_built_for_another_python(env, options):
    extension(env.site / "plugin", "_native", **options)
    env.package("plugin", "from . import _native")
    assert not env.imports("plugin")
    assert [error.kind for error in env.errors()] == ["python-abi-mismatch"]


@pytest.mark.parametrize(
    ("module", "numpy", "broken"),
    [
        ("numpy.core._multiarray_umath", "2.1.0", True),
        ("numpy.core.multiarray", "2.1.0", True),
        ("numpy.core._multiarray_umath", "1.26.4", False),
        ("numpy._core._multiarray_umath", "2.1.0", False),
        # As Rust lays out the pieces from which it chooses.
        ("numpy.corenumpy._core", "2.1.0", False),
    ],
)
def test_numpy_1_binaries(env, module, numpy, broken):
    texts = f'"module compiled against ABI version 0x%x", "{module}"'
    source = calls("PyCapsule_GetPointer") + f"const char *texts[] = {{{texts}}};"
    extension(env.site / "plugin", "_native", source)
    env.package("plugin", "from . import _native")
    env.package("numpy", version=numpy)
    assert [(one.kind, one.packages) for one in env.errors()] == [
        ("numpy-abi-mismatch", ("plugin", "numpy"))
    ] * broken


def test_executable_stack(env, tmp_path):
    file = extension(env.site / "plugin", "_native", "", "-Wl,-z,execstack")
    cached = tmp_path / "cached.so"
    cached.hardlink_to(file)
    env.package("plugin", "from . import _native")
    (warning,) = env.findings(system=replace(NEW_GLIBC, glibc=(2, 39)))
    (error,) = env.errors(system=NEW_GLIBC)
    assert (warning.kind, warning.severity) == (error.kind, "warning")

    stack = {"execstack": {"plugin": [str(file.relative_to(env.prefix))]}}
    manifest = write(env.prefix / "share/rlconda/stack.json", json.dumps(stack))
    assert env.findings(system=NEW_GLIBC) == static_findings(env.prefix, environ={}) == []
    manifest.unlink()

    assert env.imports("plugin", after=error.fix)
    assert env.findings(system=NEW_GLIBC) == []
    assert ElfFile(cached).executable_stack


def test_a_missing_libpython_does_not_hide_a_mismatch(env, tmp_path):
    pair(env, defines("f"), defines("g"), calls("f"))
    needed = [library(tmp_path / "libpython2.5.so.1.0"), env.site / "engine/libcore.so"]
    extension(env.site / "plugin", "_native", calls("f"), *needed)
    assert {error.kind for error in env.errors()} == {"libpython-not-found", "native-abi-mismatch"}
