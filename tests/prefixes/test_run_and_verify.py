import json
import os
import pty
import shutil
import signal
import struct
import subprocess

import pytest
from support.packages import SITE
from support.world import Server, World, statuses

from rlconda.diagnose.verify import verify

EXTRA = """\
private_network: true
variants:
  cpu:
  gpu:
    cuda:
      version: 12.4
      module: core
      xla: true
      opens: {"{site}/libframework.so": [libcudart.so.12]}
      kernels: [lib/libcudart.so.12]
fixups:
  - {variable: DATA, value: "{prefix}/it's $here", why: x}
  - {symlink: "{site}/linked", to: share/data, why: x}
  - {shim: gone.py, module: core.gone, when: instead, why: x}
  - {shim: patch.py, module: legacy, when: after, why: x}
  - {execstack: [lib/libstack.so], module: base, why: x}
"""
SHIMS = {"shims/gone.py": "BACK = True\n", "shims/patch.py": "module.PATCHED = module.VERSION\n"}


def write_stack(world):
    world.write_stack(extra=EXTRA, files=SHIMS, kernels={"libcudart.so.12": ("sm_80",)})


@pytest.fixture(scope="module")
def ready(tmp_path_factory, registry):
    """One installed environment, for the tests that change nothing."""
    server = Server(registry.folder)
    world = World(tmp_path_factory.mktemp("ready"), registry, server)
    write_stack(world)
    world.run("install", "tiny-cpu", "--no-verify")
    yield world
    server.close()


def compile_library(path, *options):
    path.parent.mkdir(parents=True, exist_ok=True)
    command = ["cc", "-shared", "-xc", "/dev/null", f"-Wl,-soname,{path.name}", *options]
    subprocess.run([*command, "-o", path], check=True)


def test_arguments_arrive_unchanged(ready):
    words = ["two words", "$HOME", "'\"", "", "--help", "--prefix", "*", "--"]
    assert json.loads(ready.run("run", "tiny", "train", *words).stdout) == words
    done = ready.run("run", "--prefix", ready.prefix, "--", "printf", "%s|", *words)
    assert done.stdout == "|".join(words) + "|"


def test_exit_codes_and_signals_pass_through(ready):
    ready.run("run", "tiny", "--", "sh", "-c", "exit 7", code=7)
    ready.run("run", "tiny", "--", "no-such-program", code=127)
    ready.run("run", "tiny", "--", "sh", "-c", "kill -PIPE $$", code=-signal.SIGPIPE)
    child = ready.start("run", "tiny", "--", "sh", "-c", "echo $$; exec sleep 60")
    assert int(child.stdout.readline()) == child.pid
    child.terminate()
    assert child.wait(10) == -signal.SIGTERM


def test_wrong_task_gets_a_hint_that_runs(ready):
    assert "hint: rlconda run tiny train" in ready.run("run", "tiny", "trian", code=2).stderr
    said = ready.run("run", "tiny", "python", "a b.py", code=2).stderr
    assert "hint: rlconda run tiny -- python 'a b.py'" in said


def test_activation_sets_only_what_the_user_has_not(ready):
    own = {"XLA_PYTHON_CLIENT_PREALLOCATE": "true"}
    found = json.loads(ready.python("import json, os; print(json.dumps({**os.environ}))", env=own))
    assert found["XLA_PYTHON_CLIENT_PREALLOCATE"] == "true"
    assert (found["TF_FORCE_GPU_ALLOW_GROWTH"], found["PYTHONNOUSERSITE"]) == ("true", "1")
    assert found["DATA"] == f"{ready.prefix}/it's $here"
    assert "LD_LIBRARY_PATH" not in found


def test_python_by_its_path_tells_xla_where_libdevice_is(world):
    write_stack(world)
    prefix = world.json("install", "tiny-gpu", "--no-verify")["prefix"]
    command = [f"{prefix}/bin/python", "-c", "import os; print(os.environ['XLA_FLAGS'], end='')"]

    def seen(**own):
        return subprocess.check_output(command, env={"PATH": "/usr/bin:/bin", **own}, text=True)

    ours, theirs = f'--xla_gpu_cuda_data_dir="{prefix}"', "--xla_gpu_cuda_data_dir=/opt/cuda"
    assert seen() == ours
    assert seen(XLA_FLAGS="--xla_dump_to=x") == f"--xla_dump_to=x {ours}"
    assert seen(XLA_FLAGS=theirs) == theirs


def test_deactivation_restores_the_shell(ready):
    scripts = [f'. "$CONDA_PREFIX/etc/conda/{each}activate.d/zz-rlconda.sh"' for each in ("", "de")]
    environ = ready.environ | {"CONDA_PREFIX": str(ready.prefix), "DATA": "mine"}
    before, after = (
        subprocess.check_output(["sh", "-euc", "; ".join([*steps, "env | sort"])], env=environ)
        for steps in ([], scripts)
    )
    assert before == after


def test_shell_wins_over_the_users_start_up_file(ready):
    (ready.folder / "user/.bashrc").write_text("PATH=/usr/bin:/bin\n")
    ours, theirs = pty.openpty()
    terminal = {"stdin": theirs, "stderr": theirs, "start_new_session": True}
    child = ready.start("shell", "tiny", env={"SHELL": "/bin/bash"}, **terminal)
    os.write(ours, b"command -v python; exit 4\n")
    assert child.communicate(timeout=60)[0] == f"{ready.prefix}/bin/python\n"
    assert child.returncode == 4 and b"(tiny-cpu) " in os.read(ours, 4096)


def test_fixups_need_no_activation(ready):
    code = "import legacy; from core import gone; print(legacy.PATCHED, gone.BACK)"
    assert subprocess.check_output([ready.prefix / "bin/python", "-c", code]) == b"0.1 True\n"
    assert (ready.prefix / SITE / "linked/blob").exists()
    assert len(ready.json("info", "tiny-cpu")["fixups"]) == 9


def test_workloads_see_only_loopback(ready):
    code = (
        "import private_network, socket; entered = private_network.try_to_enter();"
        "server = socket.create_server(('', 0));"
        "socket.create_connection(('127.0.0.1', server.getsockname()[1]));"
        "print(entered and socket.if_nameindex())"
    )
    allowed = subprocess.run(["unshare", "-rn", "true"], capture_output=True).returncode == 0
    if not allowed:
        pytest.skip("this kernel allows no private network namespace")
    assert ready.python(code, cwd=ready.prefix / "share/rlconda/workloads") == "[(1, 'lo')]"


def test_a_wheel_that_its_maker_retagged_is_no_drift(world):
    world.install()
    tags = world.prefix / SITE / "legacy-0.1.dist-info/WHEEL"
    text = tags.read_text()
    tags.unlink()
    assert "WHEEL (missing)" in world.run("verify", "tiny", "--quick", code=1).stdout
    tags.write_text(text.replace("py3-none-any", "py3-none-linux_x86_64"))
    assert world.json("verify", "tiny", "--quick")["ok"]


def test_quick_verify_names_drift_and_runs_nothing(world):
    world.install()
    (world.prefix / "share/data/blob").unlink()
    module = world.prefix / SITE / "core/__init__.py"
    module.unlink()
    module.write_text(f"open({str(world.work / 'ran')!r}, 'w')")
    shutil.rmtree(world.prefix / SITE / "legacy-0.1.dist-info")
    done = world.run("verify", "tiny", "--quick", code=1)
    for said in ("legacy is missing", "blob (missing)", "core/__init__.py (changed)"):
        assert said in done.stdout
    assert "hint: rlconda repair" in done.stderr and not (world.work / "ran").exists()


@pytest.mark.parametrize(
    ("body", "said"),
    [("checks.require(1 > 2, 'wrong value')", "wrong value"), ("os.abort()", "killed by a signal")],
)
def test_failing_workload_fails_the_install(world, body, said):
    source = f"import checks, os\nCHECKS = {{'sums': lambda: {body}}}\n"
    world.write_stack(files={"workloads/verify.py": source})
    last = world.json("install", "tiny", code=1)["verify"]["checks"][-1]
    assert (last["name"], last["status"]) == ("sums", "failed") and said in last["detail"]


def test_a_workload_gets_the_time_to_stop_its_helpers(world):
    stopped = world.work / "stopped"
    source = f"""
import atexit, subprocess, time
def serve():
    helper = subprocess.Popen(["sleep", "20"])
    atexit.register(lambda: (time.sleep(1), helper.kill(), open({str(stopped)!r}, "w").close()))
CHECKS = {{"serves": serve}}
"""
    world.write_stack(files={"workloads/verify.py": source})
    world.run("install", "tiny")
    assert stopped.exists()


def test_gpu_checks(world):
    write_stack(world)
    result = world.json("install", "tiny-gpu", "--no-verify")
    prefix, other = world.prefix.with_name("tiny-gpu"), world.work / "host-cuda"
    assert result["prefix"] == str(prefix)
    compile_library(
        prefix / SITE / "libframework.so", "-Wl,--enable-new-dtags,-rpath,$ORIGIN/../.."
    )
    compile_library(other / "libcudart.so.12")
    (other / "ptxas").write_text("#!/bin/sh\necho release 12.4\n")
    (other / "ptxas").chmod(0o755)
    host = {"LD_LIBRARY_PATH": str(other), "PATH": f"{other}:{os.environ['PATH']}"}
    host["CUDA_VISIBLE_DEVICES"] = ""

    checks = {c["name"]: c for c in world.json("verify", "tiny", env=host, code=1)["checks"]}
    assert "libcudart.so.12 comes from outside" in checks["cuda-libraries"]["detail"]
    assert "ptxas comes from outside" in checks["cuda-compiler"]["detail"]

    # Its own dependency must not come from the other CUDA either.
    for folder in (other, prefix / "lib"):
        compile_library(folder / "libnvJitLink.so.12")
    linked = ["-Wl,--no-as-needed,--enable-new-dtags,-rpath,$ORIGIN", f"-L{other}"]
    compile_library(prefix / "lib/libcudart.so.12", *linked, "-l:libnvJitLink.so.12")
    shutil.copy(other / "ptxas", prefix / "bin")
    (prefix / "nvvm/libdevice").mkdir(parents=True)
    (prefix / "nvvm/libdevice/libdevice.10.bc").touch()
    found = statuses(world.json("verify", "tiny", env=host | {"XLA_FLAGS": "--xla_dump_to=x"}))
    assert [found[n] for n in ("cuda-libraries", "cuda-compiler", "gpu")] == [
        *("passed", "passed", "skipped")
    ]


def test_executable_stack_is_cleared_in_a_copy(ready):
    def stack_flags(path):
        data = path.read_bytes()
        return data[data.index(struct.pack("<I", 0x6474E551)) + 4]

    cached, library = ready.work / "libstack.so", ready.prefix / "lib/libstack.so"
    compile_library(cached, "-Wl,-z,execstack")
    os.link(cached, library)
    ready.python("import base")
    assert (stack_flags(cached), stack_flags(library)) == (7, 6)


def test_doctor_suggests_what_the_guard_allows(world):
    world.install()
    pip = ("run", "tiny", "--", "pip", "install", "--no-deps")
    world.run(*pip, "plugin==2.0")
    (finding,) = world.json("doctor", world.prefix, "--static", code=None)["findings"]
    assert finding["fix"] == "rlconda add tiny-cpu plugin"
    world.run(*finding["fix"].split()[1:])
    assert world.json("doctor", world.prefix, "--static")["findings"] == []
    world.run(*pip, "core==2.0", env={"RLCONDA_GUARD": "off"})
    (finding,) = world.json("doctor", world.prefix, "--static", code=None)["findings"]
    assert finding["fix"] == "rlconda repair tiny-cpu"


def test_a_verify_interrupted_as_its_child_starts_ends_that_child(ready, monkeypatch):
    """Before the caller rolls back: a child's import would make the prefix's folders again."""
    started, popen = [], subprocess.Popen

    def start(command, **options):
        child = popen(command, **options)
        if "run_checks.py" in str(command):
            started.append(child)
            signal.raise_signal(signal.SIGINT)
        return child

    monkeypatch.setattr(subprocess, "Popen", start)
    with pytest.raises(KeyboardInterrupt):
        verify(ready.prefix)
    assert [child.returncode is None for child in started] == [False]
