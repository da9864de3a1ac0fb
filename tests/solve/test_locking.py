import shlex

import pytest
from support import packages
from support.solving import versions

from rlconda.solve.refusals import Clash
from rlconda.stacks import lockfile, stack

pytestmark = pytest.mark.network


def test_a_stack_is_solved_from_nothing_and_installs(world, lock_tools):
    world.cache.mkdir()
    (world.cache / "tools").symlink_to(lock_tools)
    # Addresses escape the `!` and the `+` of this version.
    packages.conda_package(world.registry.channel, "codec", "1!164+x", {"etc/codec": "here"})
    for tool in ("setuptools", "wheel"):
        packages.conda_package(world.registry.channel, tool, "1.0", {f"etc/{tool}": ""})
    environment = stack.load(world.stacks / "tiny").environments["cpu"]
    environment.lock_file.unlink()
    with environment.spec_files[0].open("a") as spec:
        spec.write("  - codec\n")

    world.run("lock", "tiny")

    lock = lockfile.read(environment)
    assert "127.0.0.1" not in environment.lock_file.read_text()
    assert {p.filename for p in lock.packages} >= {"codec-1!164+x-0.tar.bz2", "legacy-0.1.tar.gz"}
    assert {p.name: p.dependencies for p in lock.pip} == {"core": {"base": "*"}, "legacy": {}}
    assert lock.distributions["base"] == "1.0"
    assert world.json("install", "tiny")["verify"]["ok"]
    assert (world.prefix / "etc/codec").read_text() == "here"

    # conda-lock is asked again only when the channel has something new.
    assert "Solving the conda" not in world.run("lock", "tiny", "--update").stderr
    assert lockfile.read(environment).packages == lock.packages
    packages.conda_package(world.registry.channel, "codec", "2!1", {"etc/codec": "newer"})
    world.run("lock", "tiny", "--update")
    assert "codec-2!1-0.tar.bz2" in {p.filename for p in lockfile.read(environment).packages}


def test_an_outage_while_conda_lock_solves_is_not_blamed_on_the_versions(world, lock_tools):
    world.borrow(lock_tools)
    for tool in ("setuptools", "wheel"):
        packages.conda_package(world.registry.channel, tool, "1.0", {f"etc/{tool}": ""})
    stack.load(world.stacks / "tiny").environments["cpu"].lock_file.unlink()
    world.server.interfere = lambda handler: (
        "mamba" in handler.headers["User-Agent"] and not handler.send_error(404)
    )
    said = world.run("lock", "tiny", code=1).stderr
    assert "no fault of the requirements" in said and "loosen" not in said


def test_the_conda_half_moves_only_as_far_as_it_must(desk, lock_tools):
    world, channel = desk.world, desk.world.registry.channel
    world.cache.mkdir(exist_ok=True)
    (world.cache / "tools").symlink_to(lock_tools)
    for tool in ("setuptools", "wheel"):
        packages.conda_package(channel, tool, "1.0", {f"etc/{tool}": ""})
    packages.conda_package(channel, "swig", "4.0", {"bin/swig": "#!/bin/sh\n"})
    packages.conda_package(channel, "user", "1.0", {"etc/user": ""}, ["loose", "beaten"])
    for name in ("loose", "beaten", "scarce"):
        for version in ("1.0", "2.0"):
            packages.conda_module(channel, name, version)
        desk.wheel(name, "1.5")
    desk.wheel("picky", "1.0", ["loose<2"])
    code = "import subprocess\nsubprocess.check_call('swig')\n"
    desk.sdist("wrapped", "1.0", code=code, more={"wrapped.i": "", "setup.py": "swig"})
    keys = {"conda": ["user", "scarce==1.5"], "pip": ["picky", "beaten==1.5", "wrapped"]}

    solved = desk.solve(**keys)

    conda = {package.name: package.version for package in solved.lock.conda}
    assert [conda.get(name) for name in ("loose", "beaten", "scarce", "swig")] == [
        "1.0",
        None,
        None,
        "4.0",
    ]
    assert versions(solved, "beaten", "scarce", "base") == ["1.5", "1.5", "1.0"]
    assert {each.package for each in solved.departures} == {"beaten", "scarce"}
    world.server.requests.clear()
    assert desk.solve(**keys).lock == solved.lock
    assert not [path for path in world.server.requests if "conda-forge" in path]
    assert world.json("install", ".")["verify"]["ok"]
    assert "swig" not in {package.name for package in desk.solve().lock.conda}


def test_a_clash_on_conda_forge_names_both_sides(desk):
    packages.conda_package(desk.world.registry.channel, "needy", "1.0", {"n": ""}, ["data 2.0"])
    with pytest.raises(Clash) as refusal:
        desk.solve(conda=["tool", "needy"])
    assert refusal.value.names == ("data", "needy")
    assert refusal.value.hint == "rlconda add . --override data==2.0"


def test_outdated_dry_run_and_update_agree_and_a_refusals_hint_works(desk):
    world, lock = desk.world, desk.world.work / "rlconda.cpu.lock.yml"
    desk.wheel("aging", "1.0")
    desk.solve(pip=["aging"])
    assert world.run("lock", ".", "--outdated").stdout == "Nothing newer fits\n"
    desk.wheel("aging", "2.0")
    before, (move,) = (
        lock.read_text(),
        world.json("lock", ".", "--outdated")["outdated"]["work-cpu"],
    )
    assert (move["name"], move["before"], move["after"]) == ("aging", "1.0", "2.0")
    assert "aging from 1.0 to 2.0" in world.run("lock", ".", "--update", "--dry-run").stdout
    assert lock.read_text() == before
    hint = world.run("add", ".", "plugin==2.0", code=1).stderr.partition("hint: rlconda ")[2]
    changes = world.json(*shlex.split(hint), "--dry-run")["changes"]["cpu"]
    assert {each["name"]: each["after"] for each in changes} == {"core": "2.0", "plugin": "2.0"}


def test_an_outage_during_an_update_is_not_blamed_on_the_additions(desk):
    world = desk.world
    world.install()
    world.run("add", "tiny", "harmless", "--no-verify")
    world.write_stack(core="2.0")
    world.server.interfere = lambda handler: handler.send_error(500) or True
    said = world.install(code=1, env={"UV_HTTP_RETRIES": "0"}).stderr
    assert "no fault of the requirements" in said and "--drop" not in said
