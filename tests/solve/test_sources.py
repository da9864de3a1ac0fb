"""Packages that come as source: sdists, git repositories and the user's own folder."""

import csv
import shutil
import subprocess
import sys
import zipfile

import pytest
from support import lab, packages
from support.solving import source_tree, versions
from support.upkeep import BACKEND

from rlconda.base.cache import Cache
from rlconda.clients import uv
from rlconda.clients.git import Unfetchable
from rlconda.install import built, mending
from rlconda.solve.refusals import Unbuildable
from rlconda.stacks.lockfile import Facts, Lock


def locked(solved, name):
    return next(package for package in solved.lock.pip if package.name == name)


def test_the_newest_release_is_taken_although_it_needs_an_sdist(desk):
    desk.wheel("hydra", "0.11")
    desk.wheel("hydra", "1.3", ["antlr==4.9"])
    desk.wheel("hydra", "1.4rc1")
    desk.sdist("antlr", "4.9", ["harmless (>=1.)"])
    solved = desk.solve(pip=["hydra"])
    assert versions(solved, "hydra", "antlr", "harmless") == ["1.3", "4.9", "1.0"]
    desk.world.install()
    added = desk.world.json("add", "tiny", "hydra", "--no-verify")["additions"]["packages"]
    assert added == {"antlr": "4.9", "harmless": "1.0", "hydra": "1.3"}


def test_build_tools_are_of_the_sdists_time_and_serve_a_rebuild(desk):
    desk.wheel("maker", "1.0", day="2019-01-01")
    desk.wheel("maker", "2.0", day="2099-01-01")
    code = "import maker, harmless\nassert maker.VERSION == '1.0'\n"
    desk.sdist("period", "1.0", tools=["maker"], code=code, day="2019-06-01")
    desk.dated = True
    solved = desk.solve(pip=["period", "harmless"])
    tools = {tool.name: tool.version for tool in locked(solved, "period").recipe.tools}
    assert tools == {"maker": "1.0", "harmless": "1.0"} and versions(solved, "maker") == [None]
    assert locked(desk.solve(pip=["period"]), "period") == locked(solved, "period")
    shutil.rmtree(Cache().built)
    assert desk.world.python("import period; print(period.VERSION)", ".") == "1.0"


def test_an_added_sdist_is_rebuilt_with_tools_that_the_environment_lacks(desk):
    desk.wheel("chisel", "1.0")
    desk.sdist("carved", "1.0", code="import chisel\n")
    world = desk.world
    world.install()
    world.run("add", "tiny", "chisel", "carved", "--no-verify")
    world.run("add", "tiny", "--drop", "chisel", "--no-verify")
    shutil.rmtree(Cache().built)
    next(world.prefix.glob("lib/*/site-packages/carved/__init__.py")).unlink()
    world.run("repair", "tiny")
    assert world.python("import carved; print(carved.VERSION)") == "1.0"


def test_a_release_that_does_not_build_gives_way_only_to_a_near_one(desk):
    desk.wheel("brittle", "0.1")
    desk.sdist("brittle", "2.1", code="raise SystemExit('no luck')\n")
    with pytest.raises(Unbuildable, match="no luck") as refusal:
        desk.solve(pip=["brittle"])
    assert (refusal.value.name, refusal.value.version) == ("brittle", "2.1")
    desk.sdist("brittle", "2.0")
    assert desk.solve(pip=["brittle"]).notices == ["brittle is 2.0, not 2.1: 2.1 does not build"]


@pytest.mark.parametrize("capped", ["numpy", "keystone"])
def test_only_numpy_goes_back_for_a_later_release_that_has_a_wheel(desk, capped):
    desk.wheel(capped, "1.24")
    desk.wheel(capped, "1.25")
    desk.sdist(jit := f"jit{capped}", "0.53", [capped], code="raise SystemExit('no luck')\n")
    desk.wheel(jit, "0.57", [f"{capped}<1.25"])
    if capped == "numpy":
        assert versions(desk.solve(pip=[capped, jit]), capped, jit) == ["1.24", "0.57"]
    else:
        with pytest.raises(Unbuildable, match="no luck"):
            desk.solve(pip=[capped, jit])


def test_an_sdist_makes_way_together_with_the_one_that_it_needs(desk):
    listed = {"looper.egg-info/requires.txt": "numpy\nlowering<2\n"}
    for version in ("1.24", "1.25"):
        desk.wheel("numpy", version)
    desk.sdist("lowering", "1.0", code="raise SystemExit('no luck')\n")
    desk.wheel("lowering", "2.0")
    desk.sdist("looper", "0.47", ["lowering"], more={"looper.egg-info/requires.txt": "lowering"})
    desk.sdist("looper", "0.53", ["numpy", "lowering<2"], more=listed)
    desk.wheel("looper", "0.57", ["numpy<1.25", "lowering>=2"])
    desk.wheel("checks", "1.0")
    desk.wheel("checks", "1.1", ["numpy>=1.25"])
    solved = desk.solve(pip=["numpy", "checks", "looper"])
    assert versions(solved, "numpy", "looper", "checks") == ["1.24", "0.57", "1.0"]


def test_a_setup_py_that_fails_on_the_hosts_headers_is_built_without_them(desk):
    said = "/usr/include/limits.h:26:10: fatal error: bits/start.h: No such file or directory"
    check = f"""
give = build_wheel
def build_wheel(*arguments, **keywords):
    if "/usr/include" in open("setup.py").read():
        raise SystemExit({said!r})
    assert "prefix + '/include'" in open("setup.py").read()
    return give(*arguments, **keywords)
"""
    backend = source_tree("imaging", "7.2")["backend.py"] + check
    script = "add('/usr/include', prefix + '/include')"
    desk.sdist("imaging", "7.2", more={"setup.py": script, "backend.py": backend})
    assert versions(desk.solve(pip=["imaging"]), "imaging") == ["7.2"]
    shutil.rmtree(Cache().built)
    assert desk.world.python("import imaging; print(imaging.VERSION)", ".") == "7.2"


def test_nothing_is_compiled_that_a_quick_build_rules_out(desk):
    desk.sdist("atari", "2.0", more={"Makefile": "", "setup.py": "call(['make'])"})
    desk.wheel("atari", "1.0")
    silent = {"PKG-INFO": "Metadata-Version: 1.1\nName: zoo\nVersion: 1.0\n"}
    desk.sdist("zoo", "1.0", ["atari<2"], more=silent)
    solved = desk.solve(pip=["atari", "zoo"])
    assert solved.notices == ["atari is 1.0, not the newest, 2.0: zoo 1.0 needs <2"]


@pytest.mark.parametrize(
    "url", ["git+git://example.org/a/kit.git", "https://example.org/tarball/1"]
)
def test_an_address_of_old_in_an_unused_extra_does_not_stop_the_install(desk, url):
    desk.sdist(name := f"aged{len(url)}", "1.0", [f"kit @ {url} ; extra == 'envs'"])
    desk.world.install()
    desk.world.run("add", "tiny", name, "--no-verify")
    assert desk.world.python(f"import {name}; print({name}.VERSION)") == "1.0"


def test_a_marker_that_uv_cannot_read_stops_neither_the_solve_nor_the_install(desk):
    desk.sdist("wire", "1.0", ["absent; implementation_name === 'pypy'", "harmless"])
    desk.world.install()
    desk.world.run("add", "tiny", "wire", "--no-verify")
    assert desk.world.python("import wire, harmless; print(wire.VERSION)") == "1.0"


def test_backtracking_through_sdists_runs_only_the_one_that_is_taken(desk):
    for minor in (1, 2, 3):
        needs, code = [f"core=={min(minor, 2)}.0"], "raise SystemExit(1)\n" * (minor > 1)
        listed = {"old.egg-info/requires.txt": f"{needs[0]}\n\n[all]\nabsent\n"}
        desk.sdist("old", f"0.{minor}", needs, code=code, more=listed)
    solved = desk.solve(pip=["old"])
    assert versions(solved, "old") == ["0.1"] and "does not fit" in solved.notices[0]


def test_a_freezes_sdists_are_read_together(desk, monkeypatch):
    names, asked = [f"frozen{number}" for number in range(5)], []
    for name in names:
        desk.sdist(name, "1.0")
    compile_lock = uv.compile_lock
    monkeypatch.setattr(
        uv, "compile_lock", lambda *a, **k: asked.append(a) or compile_lock(*a, **k)
    )
    solved = desk.solve(pip=[f"{name}==1.0" for name in names])
    assert versions(solved, *names) == ["1.0"] * 5 and len(asked) < len(names)


def test_a_git_dependency_is_locked_by_commit(desk):
    inner, outer = desk.world.folder / "inner", desk.world.folder / "outer-repo"
    desk.commit(inner, source_tree("inner", "0.5", ["harmless"]))
    first = desk.commit(outer, source_tree("outer", "1.0", [f"inner @ git+{inner.as_uri()}"]))
    line = f"outer-repo @ git+{outer.as_uri()}@main"
    solved = desk.solve(pip=[line])
    assert versions(solved, "outer", "inner", "harmless") == ["1.0", "0.5", "1.0"]
    second = desk.commit(outer, source_tree("outer", "2.0"), "2022-01-01")
    assert locked(desk.solve(pip=[line, "plugin"]), "outer").git.commit == first
    shutil.rmtree(Cache().built)
    assert desk.world.python("import outer, inner; print(outer.VERSION)", ".") == "1.0"
    assert locked(desk.solve(pip=[line], update=True), "outer").git.commit == second
    desk.dated = True
    assert locked(desk.solve(pip=[line], as_of="2021-01-01"), "outer").git.commit == first
    with pytest.raises(Unfetchable, match="has no other") as refusal:
        desk.solve(pip=[f"outer @ git+{outer.as_uri()}@other"])
    assert refusal.value.name == "outer"


def test_a_git_dependency_brings_the_files_that_its_build_does_not_list(desk):
    home = desk.world.folder / "mazes"
    own = {"mazes/__init__.py": "", "mazes/envs/__init__.py": "", "mazes/envs/a, b.txt": "walls"}
    desk.commit(home, source_tree("mazes", "1.0") | own | {"tools/__init__.py": ""})
    desk.solve(pip=[f"mazes @ git+{home.as_uri()}"])
    code = "import mazes.envs as e, mazes; print(open(e.__path__[0] + '/a, b.txt').read())"
    assert desk.world.python(f"{code}; mazes.VERSION", ".") == "walls"
    (wheel,) = Cache().built.glob("mazes-*/*.whl")
    assert not [each for each in mending.listing(wheel) if "tools" in each.path]
    with zipfile.ZipFile(wheel) as archive:
        rows = csv.reader(archive.read("mazes-1.0.dist-info/RECORD").decode().splitlines())
        assert [row[0] for row in rows] == archive.namelist()


def test_a_wheel_without_any_code_gets_the_checkouts_packages(tmp_path):
    with zipfile.ZipFile(wheel := tmp_path / "a-1-py3-none-any.whl", "w") as archive:
        archive.writestr("a-1.dist-info/METADATA", "Name: a\n")
        archive.writestr("a-1.dist-info/RECORD", "")
    for name in ("gym_maze", "tests"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "__init__.py").touch()
    mending.mend(wheel, tmp_path, tmp_path)
    code = [each.path for each in mending.listing(wheel) if each.path.endswith(".py")]
    assert code == ["/gym_maze/__init__.py"]


@pytest.mark.parametrize("tags", ["enable", "disable"])
def test_a_built_wheel_finds_the_libraries_of_whichever_prefix_it_is_in(tmp_path, tags):
    old, new = tmp_path / "building", tmp_path / "installed"
    lab.library(old / "lib/libwire.so", "int wire(void) { return 7; }")
    flags = [f"-L{old}/lib", "-lwire", f"-Wl,-rpath,/nowhere:{old}/lib,--{tags}-new-dtags"]
    code = "int wire(void); int call(void) { return wire(); }"
    lab.library(tmp_path / "ext.so", code, "-Wl,--no-as-needed", *flags)
    with zipfile.ZipFile(wheel := tmp_path / "a-1-cp311-cp311-linux_x86_64.whl", "w") as archive:
        archive.writestr("a-1.dist-info/METADATA", "Name: a\n")
        archive.writestr("a-1.dist-info/RECORD", "")
        archive.write(tmp_path / "ext.so", "a/inner/ext.so")
    mending.mend(wheel, old)
    old.rename(new)
    with zipfile.ZipFile(wheel) as archive:
        file = archive.extract("a/inner/ext.so", new / "lib/python3.11/site-packages")
    load = "import ctypes, sys; print(ctypes.CDLL(sys.argv[1]).call())"
    assert subprocess.check_output([sys.executable, "-c", load, file]) == b"7\n"


def test_own_code_is_editable_in_each_clone(desk):
    world = desk.world
    (world.work / "src").mkdir()
    (world.work / "src/mine.py").write_text("")
    (world.work / "backend.py").write_text(BACKEND)
    (world.work / "METADATA").write_text("Metadata-Version: 2.1\nName: mine\nVersion: 1\n")
    system = source_tree("mine", "1")["pyproject.toml"]
    project = '[project]\nname = "mine"\nversion = "1"\ndependencies = ["harmless"]\n'
    (world.work / "pyproject.toml").write_text(system + project)
    assert versions(desk.solve(pip=["-e ."]), "harmless", "mine") == ["1.0", None]
    assert str(world.folder) not in (world.work / "rlconda.cpu.lock.yml").read_text()
    clone = shutil.copytree(world.work, world.folder / "clone")
    where = "import importlib.util as u; print(getattr(u.find_spec('mine'), 'origin', None))"
    assert world.python(where, ".", cwd=clone) == str(clone / "src/mine.py")
    world.run("add", ".", "--drop", ".", "--no-verify", cwd=clone)
    assert world.python(where, ".", cwd=clone) == "None"


def test_a_built_wheel_serves_only_while_what_it_links_to_is_locked(desk, tmp_path):
    def compiled(name, *options):
        command = ["gcc", "-shared", "-xc", "-", "-xnone", "-o", tmp_path / name, *options]
        subprocess.run(command, input=b"int f(void) { return 1; }", check=True)
        return (tmp_path / name).read_bytes()

    registry = desk.world.registry
    library = {"lib/libdata.so.1": compiled("libdata.so.1", "-Wl,-soname,libdata.so.1")}
    registry.packages["data-1.1"] = packages.conda_package(registry.channel, "data", "1.1", library)
    desk.world.write_stack(data="1.1")
    desk.world.install()
    module = compiled("fast.so", "-Wl,--no-as-needed", tmp_path / "libdata.so.1")
    name, content = packages._wheel_bytes("fast", "1.0", (), {"fast.so": module})
    (tmp_path / name).write_bytes(content)
    source = desk.sdist("fast", "1.0")

    def lock(*names):
        return Lock(Facts("", 0, 0), (), tuple(registry.packages[n] for n in ("python", *names)))

    kept = built.keep(
        tmp_path / name, source, lock("data-1.1", "base-1.0"), Cache(), desk.world.prefix
    )
    assert built.cached(source, lock("data-1.1", "base-2.0"), Cache()) == kept
    assert built.cached(source, lock("data-2.0", "base-1.0"), Cache()) is None


@pytest.mark.parametrize(
    ("line", "mended"),
    [
        ("opencv-python>=3.", "opencv-python>=3"),
        ("pyglet (>=1.4.*) ; extra == 'a'", 'pyglet>=1.4; extra == "a"'),
        ("numpy>=1.10<2", "numpy<2,>=1.10"),
        ("pytz>dev", "pytz"),
    ],
)
def test_requirements_that_only_old_tools_took_are_mended(line, mended):
    assert str(mending.requirement(line)) == mended
