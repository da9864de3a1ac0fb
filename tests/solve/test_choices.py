"""Which releases a solve takes, and what it says when there are none."""

import asyncio
from dataclasses import replace

import pytest
from support import packages
from support.solving import versions

from rlconda.clients import conda
from rlconda.scaffold import starting
from rlconda.solve import locking
from rlconda.solve.refusals import Clash, NetworkFault, Unbuildable, Undated
from rlconda.sources import discover
from rlconda.stacks import stack


def test_what_need_not_move_stays_and_each_move_has_its_reason(desk):
    desk.wheel("steady", "1.0")
    assert list(map(str, desk.solve(pip=["steady"]).changes)) == ["Added steady 1.0 (asked for)"]
    desk.wheel("steady", "2.0")
    desk.wheel("steady", "3.0")
    desk.wheel("pushy", "1.0", ["steady>=2,<3"])
    assert versions(desk.solve(pip=["steady", "harmless"]), "steady") == ["1.0"]
    assert list(map(str, desk.solve(pip=["steady", "pushy"]).changes)) == [
        "Removed harmless 1.0 (nothing needs it now)",
        "Added pushy 1.0 (asked for)",
        "Changed steady from 1.0 to 2.0 (pushy 1.0 needs <3,>=2)",
    ]
    assert versions(desk.solve(pip=["steady"], update=True), "steady") == ["3.0"]
    assert not [path for path in desk.world.server.requests if "repodata" in path]


def test_an_older_release_or_a_pre_release_is_never_taken_in_silence(desk):
    desk.wheel("early", "1.0rc1")
    solved = desk.solve(pip=["plugin", "early"])
    assert {(d.package, d.asked, d.chosen) for d in solved.departures} == {
        ("plugin", "the newest, 2.0", "1.0"),
        ("early", "a final release", "1.0rc1"),
    }
    assert not desk.solve(pip=["plugin", "early"]).notices


def test_a_wheel_whose_requirements_uv_cannot_read(desk):
    desk.wheel("frames", "0.19", ["harmless (>=2011k)"])
    assert versions(desk.solve(pip=["frames==0.19"]), "frames", "harmless") == ["0.19", "1.0"]
    assert desk.world.python("import frames; print(frames.VERSION)", ".") == "0.19"


def test_such_a_wheel_is_not_passed_over_for_an_older_one(desk):
    desk.wheel("tables", "0.13")
    for version in ("0.19", "0.22"):
        desk.wheel("tables", version, ["harmless (>=2011k)"])
    assert versions(desk.solve(pip=["tables"]), "tables", "harmless") == ["0.22", "1.0"]


def test_overrides_exclusions_and_constraints(desk):
    for version in ("1.0", "2.0", "3.0"):
        desk.wheel("part", version, ['harmless; extra == "more"'])
    desk.wheel("whole", "1.0", ["part>=2", "plugin"])
    solved = desk.solve(pip=["whole"], constraints=["part<3", "unused<1"], exclude=["plugin"])
    assert versions(solved, "part", "plugin", "unused") == ["2.0", None, None]
    solved = desk.solve(pip=["whole", "part[more]"], overrides=["part==1.0"])
    assert versions(solved, "part", "plugin", "harmless") == ["1.0", "1.0", "1.0"]


def test_an_extra_of_a_package_that_stays_is_followed(desk):
    desk.sdist("optional", "1.0", ['harmless; extra == "more"'])
    assert versions(desk.solve(pip=["optional"]), "harmless") == [None]
    solved = desk.solve(pip=["optional[more]"])
    assert versions(solved, "harmless") == ["1.0"]
    assert versions(desk.solve(pip=["optional"]), "harmless") == [None]


def test_a_clash_names_its_two_requirements_and_its_cure_works(desk):
    for version in ("1.0", "2.0"):
        desk.wheel("shared", version)
        desk.wheel("left", version, [f"shared=={version}"])
    desk.wheel("right", "1.0", ["shared<2"])
    wanted = ["harmless", "left==2.0", "shared", "right==1.0"]
    with pytest.raises(Clash, match=r"^`left==2.0` and `right==1.0` cannot hold") as refusal:
        desk.solve(pip=wanted)
    assert refusal.value.names == ("left", "right")
    assert refusal.value.hint == "rlconda add . --override left==1.0"
    assert versions(desk.solve(pip=wanted, overrides=[refusal.value.cure]), "left") == ["1.0"]


@pytest.mark.parametrize(
    ("wanted", "names", "said"),
    [
        ("absent", ("absent",), "`absent` cannot be had"),
        ("harmless==9", ("harmless",), "--override harmless==1.0"),
        ("plugin==2.0", ("core", "plugin"), "(from tiny: the only one that works)"),
        ("base==2.0", ("base",), "(from tiny: core needs base 1)"),
    ],
)
def test_other_refusals_name_their_packages(desk, wanted, names, said):
    with pytest.raises(Clash) as refusal:
        desk.solve(pip=[wanted])
    assert refusal.value.names == names
    assert said in f"{refusal.value.message} {refusal.value.hint}"


@pytest.mark.parametrize(("status", "keys"), [(500, "pip"), (401, "pip"), (500, "conda")])
def test_an_outage_is_not_blamed_on_the_requirements(desk, monkeypatch, status, keys):
    monkeypatch.setenv("UV_HTTP_RETRIES", "0")
    desk.world.server.interfere = lambda handler: handler.send_error(status) or True
    with pytest.raises(NetworkFault, match="no fault of the requirements") as fault:
        desk.solve(**{keys: ["tool"]})
    assert "mirror" in fault.value.hint


def test_known_bad_pairs_are_avoided_or_refused(desk):
    for version in ("3.20.3", "4.25.0"):
        desk.wheel("protobuf", version)
    for version in ("2.1", "2.6"):
        desk.wheel("tensorboardx", version, ["protobuf"])
    solved = desk.solve(pip=["tensorboardx==2.1"])
    assert versions(solved, "protobuf") == ["3.20.3"] and "protobuf<3.21" in solved.notices[0]
    solved = desk.solve(pip=["tensorboardx", "protobuf>=4"])
    assert versions(solved, "tensorboardx", "protobuf") == ["2.6", "4.25.0"]
    with pytest.raises(Clash, match="known not to work together") as refusal:
        desk.solve(pip=["tensorboardx==2.1", "protobuf>=4"])
    solved = desk.solve(pip=["tensorboardx==2.1", "protobuf>=4"], overrides=[refusal.value.cure])
    assert versions(solved, "protobuf") == ["3.20.3"]


def test_a_date_binds_all_but_what_cannot_be_had_then(desk):
    for year in range(2018, 2025):
        desk.wheel("yearly", f"{year}", day=f"{year}-03-01")
        desk.wheel("needed", f"{year}", day=f"{year}-02-01")
        desk.wheel("late", f"{year}", ["yearly", f"needed>={year - 1}"], f"{year}-04-01")
    with pytest.raises(Undated):
        desk.solve(pip=["yearly"], as_of="2019-06-30")
    desk.dated = True
    assert versions(desk.solve(pip=["yearly"], as_of="2019-03-01"), "yearly") == ["2019"]
    keys = {"pip": ["late>=2022"], "as_of": "2019-06-30"}
    solved = desk.solve(**keys)
    assert versions(solved, "late", "needed", "yearly") == ["2022", "2021", "2019"]
    assert solved.lock.facts.later == {"late": "2022-04-01", "needed": "2021-02-01"}
    assert [each.package for each in solved.departures] == ["late", "needed"]
    assert desk.solve(**keys).lock == solved.lock
    assert versions(desk.solve(update=True, exempt=["yearly"], **keys), "yearly") == ["2024"]


@pytest.mark.parametrize("key", ["overrides", "constraints"])
def test_a_pin_after_the_date_does_not_drive_its_user_back(desk, key):
    desk.dated = True
    desk.wheel("arena", "0.1", day="2016-01-01")
    desk.wheel("arena", "0.17", ["window"], "2020-01-01")
    desk.wheel("window", "1.0", day="2019-01-01")
    desk.wheel("window", "1.5", day="2022-01-01")
    solved = desk.solve(pip=["arena"], as_of="2020-06-30", **{key: ["window==1.5"]})
    assert versions(solved, "arena", "window") == ["0.17", "1.5"]
    assert solved.lock.facts.later == {"window": "2022-01-01"}


def test_an_index_with_only_another_pythons_wheel_hides_nothing(desk, tmp_path, monkeypatch):
    desk.wheel("emulator", "1.0")
    desk.sdist("arcade", "1.0")
    packages._publish(
        tmp_path / "site", "emulator", "1.0", "emulator-1.0-cp27-cp27m-any.whl", b"", ()
    )
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", desk.world.environ["PIP_INDEX_URL"])
    monkeypatch.setenv("PIP_INDEX_URL", str(tmp_path / "site"))
    solved = desk.solve(pip=["emulator==1.0", "arcade"])
    assert versions(solved, "emulator", "arcade") == ["1.0", "1.0"]


@pytest.mark.network
def test_a_package_that_two_conda_pins_rule_out_is_not_blamed_alone(desk, lock_tools):
    desk.world.borrow(lock_tools)
    for name in ("pictures", "screens"):
        packages.conda_module(desk.world.registry.channel, name, "2.0")
        desk.wheel(name, "1.0")
    desk.wheel("playground", "1.0", ["pictures<2", "screens<2"])
    with pytest.raises(Clash, match="cannot hold together") as refusal:
        desk.solve(conda=["pictures=2.0", "screens=2.0"], pip=["playground"])
    assert {*refusal.value.names} in ({"playground", "pictures"}, {"playground", "screens"})


@pytest.mark.network
def test_room_is_made_within_what_conda_packages_allow(desk, lock_tools):
    """With `paths` held, PyPI's answer is a `venvs` that is too old for conda's `hooks`."""
    desk.world.borrow(lock_tools)
    channel = desk.world.registry.channel
    packages.conda_module(channel, "venvs", "3.0")
    packages.conda_module(channel, "paths", "4.0")
    packages.conda_package(channel, "hooks", "1.0", {"etc/hooks": ""}, ["venvs >=2", "paths"])
    desk.wheel("paths", "3.0")
    desk.wheel("venvs", "1.0")
    desk.wheel("venvs", "2.0", ["paths<4"])
    desk.wheel("cluster", "1.0", ["venvs<3"])
    solved = desk.solve(conda=["hooks"], pip=["cluster"])
    assert versions(solved, "venvs", "paths") == ["2.0", "3.0"]


@pytest.mark.parametrize(("day", "held"), [("2023-10-01", True), ("2026-03-01", False)])
def test_an_old_pin_or_date_keeps_a_setuptools_with_pkg_resources(desk, day, held):
    desk.dated = True
    desk.wheel("cluster2", "1.0", day=day)
    (desk.world.work / "requirements.txt").write_text("cluster2==1.0\nharmless\n")
    plan = starting.plan(starting.Request(desk.world.work, python=packages.PYTHON), discover())
    assert ("setuptools<82" in plan.text) == held
    assert ("no pin holds harmless" in "".join(plan.draft.notices)) == held
    (desk.world.work / "requirements.txt").write_text("cluster2\n")
    dated = starting.Request(desk.world.work, python=packages.PYTHON, as_of=day)
    assert ("setuptools<82" in starting.plan(dated, discover()).text) == held


@pytest.mark.parametrize("contradicts", [False, True])
def test_a_freezes_pin_that_does_not_build_gets_a_wheel(desk, lock_tools, contradicts):
    desk.world.borrow(lock_tools)
    # The index outlives a test, so each case publishes under names of its own.
    codec, strict, pad = (f"{name}{contradicts:d}" for name in ("codec", "strict", "pad"))
    desk.sdist(codec, "2.0", code="raise SystemExit('no header')")
    for version in ("1.0", "3.0", "4.0"):
        desk.wheel(codec, version)
    desk.wheel(strict, "1.0", [f"{pad}0>1"])
    desk.wheel(f"{pad}0", "2.0")
    lines = [f"{codec}==2.0", *[f"{strict}==1.0"] * contradicts]
    for number in range(30):
        desk.wheel(f"{pad}{number}", "1.0")
        lines.append(f"{pad}{number}==1.0")
    file, request = desk.world.work / "requirements.txt", starting.Request(desk.world.work)
    request = replace(request, python=packages.PYTHON)

    def init(lines):
        file.write_text("\n".join(lines))
        return starting.lock(request, starting.plan(request, discover()), discover())

    with pytest.raises(Unbuildable):
        init(lines[:1])
    plan, changed = init(lines)
    assert versions(changed.solved["cpu"], codec, f"{pad}0") == ["3.0", "1.0"]
    assert f"{codec}==3.0 in place of {codec}==2.0" in "".join(plan.draft.notices)


def test_python_is_never_pypy(desk, lock_tools):
    desk.world.borrow(lock_tools)
    channel = desk.world.registry.channel
    packages.conda_package(channel, "pypy3.9", "7.3", {"etc/pypy": ""})
    packages.conda_package(channel, "python", "3.99", {"bin/python": ""}, ["pypy3.9"])
    abi = ["python_abi 3.9 *_pypy39_pp73"]
    packages.conda_package(channel, "tool", "0.5", {"etc/tool": ""}, abi)
    (desk.world.work / "rlconda.yaml").write_text("format: 2\nconda: [python, pip]\n")
    environment = stack.load(desk.world.work).environments["cpu"]
    lock = locking.relock(environment, discover()).lock
    assert lock.python_full == desk.world.registry.packages["python"].version
    offered = asyncio.run(conda.builds(["tool"], discover()))
    assert [build.version for build in offered["tool"]] == ["1.0"]
