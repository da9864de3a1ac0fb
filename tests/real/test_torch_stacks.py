"""The stacks that extend `torch`."""

import json

import pytest

pytestmark = pytest.mark.stacks

STACKS = ["mujoco", "torchrl", "rllib", "tianshou", "d3rlpy", "trl"]
# Counts the requests that Ray would make; none is sent.
PROBE = """\
from unittest import mock
from ray._common.usage import usage_lib
with mock.patch.object(usage_lib.requests, "get") as get:
    usage_lib.get_cluster_config_to_report("/nowhere")
print(get.call_count)
"""
# PyTorch's lazy device needs no card, and is another device than the CPU all the same.
ON_ANOTHER_DEVICE = """\
import sys
sys.path.insert(0, sys.prefix + "/share/rlconda/workloads")
import devices, learner, torch._lazy.ts_backend
torch._lazy.ts_backend.init()
devices.choose = lambda cpu: ("lazy:0", None)
learner.Collector._get_sync_fn = lambda self, device: torch._lazy.mark_step
learner.EPOCHS = 1
agent = learner.Learner(0)
agent.learn(learner.BATCH)
print(agent.steps, next(agent.actor.parameters()).device)
"""


@pytest.mark.parametrize("name", [f"{stack}-cpu" for stack in STACKS])
def test_train_solves_its_task_and_doctor_is_silent(stack_env, tmp_path, name):
    environment = stack_env(name)
    assert environment.train(tmp_path, "--seed", 1)["solved"]
    report = json.loads(environment.rlconda("doctor", name, "--json").stdout)
    assert report["findings"] == []


@pytest.mark.parametrize("name", ["torchrl-cpu"])
def test_torchrl_learns_with_its_policy_off_the_cpu(stack_env, name):
    done = stack_env(name).run("--", "python", "-c", ON_ANOTHER_DEVICE)
    assert done.stdout.split()[-2:] == ["256", "lazy:0"]


@pytest.mark.parametrize("name", ["rllib-cpu"])
def test_ray_asks_for_its_cloud_only_if_it_may_report(stack_env, name):
    def requests(**env):
        return int(stack_env(name).run("--", "python", "-c", PROBE, env=env).stdout)

    assert requests() == 0
    assert requests(RAY_USAGE_STATS_ENABLED="1") > 0


@pytest.mark.parametrize("name", ["mujoco-cpu"])
def test_verify_fails_when_nothing_can_render(stack_env, name):
    checks = stack_env(name).verify(env={"__EGL_VENDOR_LIBRARY_FILENAMES": "/dev/null"}, code=1)
    assert "failed" in (checks["imports"]["status"], checks.get("robotics", {}).get("status"))
