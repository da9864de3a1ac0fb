"""Scripts as they might have been written years ago, with no list of what they need."""

import json
import os
import shutil

import pytest
from support.period import commit
from support.real import call
from support.world import RLCONDA

pytestmark = pytest.mark.stacks

REINFORCE = """\
import gym
import numpy as np
import tensorflow as tf

tf.set_random_seed(0)
env = gym.make("CartPole-v0")
env.seed(0)
seen, taken = tf.placeholder(tf.float32, [None, 4]), tf.placeholder(tf.int32, [None])
worth = tf.placeholder(tf.float32, [None])
logits = tf.contrib.layers.linear(seen, 2)
choice = tf.multinomial(logits, 1)[0, 0]
surprise = tf.nn.sparse_softmax_cross_entropy_with_logits(labels=taken, logits=logits)
update = tf.train.AdamOptimizer(0.03).minimize(tf.reduce_mean(surprise * worth))
lengths = []
with tf.Session() as session:
    session.run(tf.global_variables_initializer())
    for _ in range(200):
        states, actions, state, done = [], [], env.reset(), False
        while not done:
            states.append(state)
            actions.append(session.run(choice, {seen: [state]}))
            state, _, done, _ = env.step(actions[-1])
        left = np.arange(len(states), 0, -1.0)
        session.run(update, {seen: states, taken: actions, worth: left - left.mean()})
        lengths.append(len(states))
print(np.mean(lengths[:20]), np.mean(lengths[-20:]))
"""


def test_a_tensorflow_1_script_learns_again(tmp_path):
    paper = commit(tmp_path / "paper", "2018-10-01", {"train.py": REINFORCE})
    commit(paper, "2024-05-01", {"README.md": "Please cite us."})
    own = {"RLCONDA_HOME": str(tmp_path / "home"), "RLCONDA_CACHE_DIR": str(tmp_path / "cache")}
    options = {"cwd": paper, "env": own | dict(os.environ)}
    command = ("--", "python", "train.py")
    report = json.loads(call(*RLCONDA, "revive", ".", "--json", *command, **options).stdout)
    assert (report["outcome"], report["date"], report["python"][:3]) == (
        "passed",
        "2018-10-01",
        "3.6",
    )
    assert report["packages"]["tensorflow"].startswith("1.11.")
    first, last = map(float, call(*RLCONDA, "run", ".", *command, **options).stdout.split()[-2:])
    assert last > 2 * first
    call(*RLCONDA, "remove", ".", **options)
    shutil.rmtree(tmp_path)


@pytest.mark.parametrize(("day", "gym"), [("2019-03-01", "0.12."), ("2018-06-01", "0.10.5")])
def test_a_script_for_mujoco_py_gets_the_simulator(tmp_path, day, gym):
    code = (
        "import gym\nenv = gym.make('Hopper-v2')\nenv.reset()\nprint(env.step([0, 0, 1])[0].size)"
    )
    paper = commit(tmp_path / "paper", day, {"train.py": code})
    own = {"RLCONDA_HOME": str(tmp_path / "home"), "RLCONDA_CACHE_DIR": str(tmp_path / "cache")}
    options = {"cwd": paper, "env": own | dict(os.environ)}
    command = ("--", "python", "train.py")
    report = json.loads(call(*RLCONDA, "revive", ".", "--json", *command, **options).stdout)
    assert (report["outcome"], report["findings"]) == ("passed", [])
    assert report["packages"]["gym"].startswith(gym)
    call(*RLCONDA, "remove", ".", **options)
    options["cwd"] = shutil.copytree(paper, tmp_path / "colleague")
    call(*RLCONDA, "install", ".", **options)
    assert call(*RLCONDA, "run", ".", *command, **options).stdout.split()[-1] == "11"
    call(*RLCONDA, "remove", ".", **options)
    shutil.rmtree(tmp_path)


OLD_JAX = """\
import jax, jax.numpy as jnp
from jax.experimental import optimizers

steps = jax.ops.index_add(jax.ops.index_update(jnp.zeros(3), jax.ops.index[1:], 2.0), 0, 1.0)
start, update, read = optimizers.sgd(1.0)
state = update(0, jax.tree_multimap(jnp.add, [steps], [steps]), start([steps]))
assert read(state)[0].tolist() == [-1, -2, -2]
"""
FRAME = """\
import gym, os

env = gym.wrappers.Monitor(gym.make("CartPole-v0"), "videos", force=True)
env.reset()
frame = env.render("rgb_array")
env.close()
assert frame.shape == (400, 600, 3) and frame.std() > 10
assert os.path.getsize(env.videos[0][0]) > 1000
"""


@pytest.mark.parametrize(
    ("code", "day", "mended"), [(OLD_JAX, "2023-10-01", "jax"), (FRAME, "2018-10-01", "pyglet")]
)
def test_a_shim_gives_back_a_name_that_a_stand_in_lacks(tmp_path, code, day, mended):
    paper = commit(tmp_path / "paper", day, {"train.py": code})
    own = {"RLCONDA_HOME": str(tmp_path / "home"), "RLCONDA_CACHE_DIR": str(tmp_path / "cache")}
    options = {"cwd": paper, "env": own | dict(os.environ) | {"DISPLAY": ""}}
    done = call(*RLCONDA, "revive", ".", "--json", "--", "python", "train.py", **options)
    report = json.loads(done.stdout)
    assert report["outcome"] == "passed" and f"a shim for {mended}" in done.stderr
    assert mended in {each["package"] for each in report["departures"]}
    call(*RLCONDA, "remove", ".", **options)
    shutil.rmtree(tmp_path)
