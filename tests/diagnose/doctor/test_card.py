"""The card's check, with a stand-in nvidia-smi, a compiled libcuda and a stand-in torch."""

import json
import subprocess

import pytest
from support import cards
from support.lab import library, rlconda, write

# As real torch does, it starts the driver at the first tensor on the card.
TORCH = """
import ctypes, os
class Tensor:
    def __add__(self, other): return self
    def sum(self): return 4
def ones(size, device):
    assert os.environ["CUDA_VISIBLE_DEVICES"] == os.environ.get("EXPECTED", "0")
    if ctypes.CDLL("libcuda.so.1").cuInit(0) or os.environ.get("FAILURE"):
        raise RuntimeError(os.environ.get("FAILURE", "no driver"))
    return Tensor()
"""


@pytest.fixture
def doctor(env, tmp_path):
    library(env.site / "torch/lib/libtorch_cuda.so")
    env.package("torch", TORCH)
    env.driver = cards.libcuda(tmp_path / "driver", "return 0;")

    def run(*options, host=(cards.A100,), **variables):
        path = f"{cards.smi(tmp_path / 'bin', *host)}:" * bool(host) + "/usr/bin:/bin"
        environ = {**env.environ, "PATH": path, "LD_LIBRARY_PATH": env.driver, **variables}
        done = rlconda("doctor", env.prefix, "--json", *options, environ=environ)
        report = json.loads(done.stdout)
        assert done.returncode == (0 if report["ok"] else 1)
        return report["findings"], report["facts"].get("card", "")

    return run


def test_passed_only_when_a_kernel_ran(doctor):
    assert doctor() == ([], "passed: a kernel each of torch")
    assert doctor("--static")[1].endswith("no kernel was run")
    findings, card = doctor(host=())
    assert findings == [] and card.startswith("skipped")


@pytest.mark.parametrize("options", [(), ("--static",)])
def test_a_stub_is_an_error_and_the_fix_keeps_the_other_folders(doctor, env, tmp_path, options):
    path = f"{cards.libcuda(tmp_path / 'stubs')}:{env.driver}"
    (finding,), card = doctor(*options, LD_LIBRARY_PATH=path)
    assert (finding["kind"], finding["severity"]) == ("gpu-unusable", "error")
    assert "stub" in finding["evidence"] and card.startswith("skipped")
    assert finding["stack"] is None
    shell = ["/bin/sh", "-c", f'{finding["fix"]}; printf %s "$LD_LIBRARY_PATH"']
    assert subprocess.check_output(shell, env={"LD_LIBRARY_PATH": path}, text=True) == env.driver


def test_a_hidden_or_full_card_is_a_warning(doctor):
    (hidden,), _ = doctor(CUDA_VISIBLE_DEVICES="-1")
    assert (hidden["severity"], hidden["fix"]) == ("warning", "unset CUDA_VISIBLE_DEVICES")
    (full,), _ = doctor(host=[cards.FULL])
    assert full["severity"] == "warning" and "is full" in full["evidence"]


def test_the_kernel_goes_to_a_card_with_room(doctor):
    assert doctor(host=[cards.FULL, cards.A100], EXPECTED="1")[1].startswith("passed")


@pytest.mark.parametrize(
    ("failure", "kind"),
    [
        ("CUDA error: no kernel image is available for execution", "gpu-arch-unsupported"),
        ("something new", "gpu-unusable"),
    ],
)
def test_a_kernel_that_fails_is_an_error(doctor, failure, kind):
    (finding,), card = doctor(FAILURE=failure)
    assert (finding["kind"], finding["severity"]) == (kind, "error") and card.startswith("failed")


def test_a_cpu_build_does_not_ask(doctor, env, tmp_path):
    (env.site / "torch/lib/libtorch_cuda.so").unlink()
    write(env.site / "torch/__init__.py")
    assert doctor(LD_LIBRARY_PATH=cards.libcuda(tmp_path / "stubs")) == ([], "")
    assert cards.calls(tmp_path / "bin") == 0
