"""The committed stacks, and how mistakes in a stack's files are reported."""

import re
import struct
from pathlib import Path

import pytest
import rattler
from hypothesis import given, settings
from hypothesis import strategies as st

from rlconda.base import paths
from rlconda.errors import RlcondaError
from rlconda.export import workspace
from rlconda.native import fatbin
from rlconda.payload import stack_package
from rlconda.stacks import catalog, lockfile, specs, stack

ENVIRONMENTS = catalog.Catalog([paths.builtin_stacks()]).environments()
seeded = settings(derandomize=True, deadline=None, max_examples=150)


@pytest.mark.parametrize("environment", ENVIRONMENTS, ids=lambda each: each.name)
def test_committed_lock(environment):
    lock = lockfile.read_current(environment)
    assert "://" not in environment.lock_file.read_text()
    assert lockfile.dumps(lock) == environment.lock_file.read_text()
    from_conda = {name for package in lock.conda for name in package.provides}
    assert not from_conda & {package.name for package in lock.pip}
    assert {p.name for p in lock.pip if p.is_sdist and not p.recipe} <= set(
        environment.stack.sdists
    )
    assert all(entry.reason for entry in environment.spec.pip)
    assert bool(lock.facts.kernels) == (environment.variant == "gpu")
    assert environment.stack.base or "train" in environment.stack.tasks


def test_pixi_workspace_is_in_step_with_the_specs():
    assert list(workspace.outdated_files()) == []


def test_ble_gpu_takes_its_whole_gpu_stack_from_conda_forge():
    locked = {package.name for package in lockfile.read(catalog.load().find("ble-gpu")).conda}
    assert {"cuda-cudart", "cudnn", "protobuf", "tensorflow", "jax", "jaxlib", "flax"} <= locked


def test_stack_package_is_reproducible():
    environment = ENVIRONMENTS[0]
    first, second = (stack_package.build(environment, lockfile.read(environment)) for _ in "12")
    assert first.archive == second.archive


@pytest.mark.parametrize(("typed", "meant"), [("tf-agent", "tf-agents"), ("BLE_gpu", "ble-gpu")])
def test_mistyped_name_gets_a_suggestion(world, typed, meant):
    assert f"did you mean `{meant}`" in world.run("install", typed, code=2).stderr


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("stack.yaml", "imports", "improts", "improts: unknown key"),
        ("stack.yaml", "format: 1", "format: 3", "format: written for a newer"),
        ("stack.yaml", "[legacy]", "legacy", "sdists: expected a list"),
        ("stack.yaml", "train.py", "../x.py", "tasks.train.script"),
        ("stack.yaml", "[legacy]", "[legacy", "line 5: not valid YAML"),
        ("stack.yaml", "sdists", "fixups: [{why: x}]\nsdists", "fixups[0]: needs one of"),
        ("environment.yml", "data=1.0", "data=>1.0", "dependencies[2]"),
        ("environment.yml", "core==1.0", "core=1.0", "dependencies[4].pip[0]"),
        ("environment.yml", "legacy", "base", "dependencies: base is under both"),
        ("environment.yml", "dependencies", "channels: [bioconda]\ndependencies", "channels"),
        ("cpu.lock.yml", "url: pypi/", "url: file:///", "package[4].url"),
    ],
)
def test_wrong_file_names_its_file_and_key(world, file, old, new, said):
    path = world.stacks / "tiny" / file
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(RlcondaError, match=re.escape(f"{path}: {said}")):
        lockfile.read_current(stack.load(path.parent).environments["cpu"])


def test_a_list_that_format_1_ignores_is_said_and_the_lock_stays_current(world, capsys):
    path = world.stacks / "tiny/stack.yaml"
    path.write_text(path.read_text() + "variants: {cpu: {pip: [extra]}}\n")
    assert lockfile.read_current(stack.load(path.parent).environments["cpu"])
    assert "variants.cpu.pip counts only with `format: 2`" in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_read_the_same(world, encoding):
    folder = world.stacks / "tiny"
    clean = stack.load(folder).environments["cpu"]
    expected = clean.spec, lockfile.read_current(clean)
    for path in folder.glob("*.y*ml"):
        path.write_text(path.read_text(), encoding=encoding, newline="\r\n")
    saved = stack.load(folder).environments["cpu"]
    assert (saved.spec, lockfile.read_current(saved)) == expected
    assert saved.spec.pip[0].reason == "the only one that works"


@pytest.mark.parametrize(
    "text",
    [
        "a",
        "a=1.2",
        "a==1.2",
        "a 1.2",
        "a=1.2.*",
        "a >= 1.1 , <1.3",
        "a=1.2=x*",
        "a 1.2.* x0",
        "a~=1.2",
    ],
)
def test_specs_mean_what_they_mean_to_conda(text):
    theirs, ours = rattler.MatchSpec(text), rattler.MatchSpec(str(specs.parse_conda(text)))
    for version in ("1.1", "1.2", "1.2.5", "1.20", "2.0"):
        for build in ("x0", "y0"):
            record = rattler.PackageRecord("a", version, rattler.BuildString(build), 0, "linux-64")
            assert ours.matches(record) == theirs.matches(record), (version, build)


@seeded
@given(st.text("ab12.*=<>,| !~", max_size=12))
def test_spec_parsing_is_stable_or_refuses(text):
    try:
        spec = specs.parse_conda(f"a{text}")
    except ValueError:
        return
    assert specs.parse_conda(str(spec)) == spec


@seeded
@given(st.data())
def test_damaged_stack_file_is_an_error_not_a_crash(tmp_path_factory, data):
    source = paths.builtin_stacks() / "tf-agents"
    folder = tmp_path_factory.mktemp("stack")
    (folder / "workloads").symlink_to(source / "workloads")
    lines = (source / "stack.yaml").read_text().splitlines()
    index = data.draw(st.integers(0, len(lines) - 1))
    value = data.draw(st.sampled_from(["", " []", " {a: b}", " [[1]]", " '", " *x", " 1.5"]))
    lines[index] = lines[index].partition(":")[0] + ":" + value
    (folder / "stack.yaml").write_text("\n".join(lines))
    try:
        assert stack.load(folder).summary
    except RlcondaError as error:
        assert "stack.yaml" in error.message and error.hint


def fat_binary(entries):
    body = b"".join(
        struct.pack("<HHIQ12xI8xQ16x", kind, 0x101, 64, 8, arch, 0x11) + bytes(8)
        for kind, arch in entries
    )
    return struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(body)) + body


@seeded
@given(
    st.lists(st.tuples(st.sampled_from([1, 2]), st.sampled_from([35, 75, 86, 120])), max_size=4),
    st.binary(max_size=40),
    st.integers(0, 400),
)
def test_kernel_targets_are_read_even_from_a_cut_file(tmp_path_factory, entries, noise, cut):
    file = Path(tmp_path_factory.getbasetemp(), "library.so")
    expected = {f"{('compute', 'sm')[kind - 1]}_{arch}" for kind, arch in entries}
    file.write_bytes(noise + fat_binary(entries) + noise)
    assert set(fatbin.targets(file)) == expected
    file.write_bytes(file.read_bytes()[:cut])
    assert set(fatbin.targets(file)) <= expected
