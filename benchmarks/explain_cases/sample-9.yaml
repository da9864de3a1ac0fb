# Forty public reports, rewritten: the error message is the report's, the frames are shortened.
# Model-labelled before the first run, whose score docs/explain.md gives.
version: 1
cases:
  - id: SMPLOlympics/SMPLOlympics#5
    packages: [rl-games]
    down: [rl-games]
    log: |
      @ phc/run_hydra.py main | runner = build_alg_runner(algo_observer)
      @ phc/run_hydra.py build_alg_runner | runner.model_builder.model_factory.register_builder('amp', build)
      AttributeError: 'Runner' object has no attribute 'model_builder'
  - id: AndrejGobeX/TrackMania_AI#15
    packages: []
    log: |
      Wrapping the env in a DummyVecEnv.
      @ D:\game\RL_Driver.py <module> | obs, _ = env.reset()
      @ D:\game\TrackmaniaEnv.py reset | self.respawn()
      @ D:\game\TrackVisualizer.py lidar_13 | index = armin(np.all(img[axis_x, axis_y] < self.limit, axis=1))
      IndexError: index 100 is out of bounds for axis 0 with size 88
  - id: lixado/PyBoy-RL#3
    packages: [gym]
    down: [gym]
    log: |
      @ main.py <module> | env.reset()
      @ $LIB/gym/wrappers/frame_stack.py reset | obs, info = self.env.reset(**kwargs)
      @ $LIB/gym/core.py reset | obs, info = self.env.reset(**kwargs)
      ValueError: too many values to unpack (expected 2)
      Error in sys.excepthook:
  - id: Eclectic-Sheep/sheeprl#218
    packages: [crafter, ruamel-yaml, sheeprl]
    log: |
      $ python sheeprl.py exp=dreamer_v3_XL_crafter fabric.accelerator=cuda
      Seed set to 5
      Error executing job with overrides: ['exp=dreamer_v3_XL_crafter']
      Error locating target 'sheeprl.envs.crafter.CrafterWrapper', set env var HYDRA_FULL_ERROR=1 to see chained exception.

      Set the environment variable HYDRA_FULL_ERROR=1 for a complete stack trace.
  - id: Eclectic-Sheep/sheeprl#270
    packages: [sheeprl]
    or_code: true
    log: |
      @ sheeprl/sheeprl/algos/dreamer_v3/agent.py forward | mask["destroy"][t, b] = mask["destroy"].expand_as(logits)
      RuntimeError: expand(torch.FloatTensor{[4, 392]}, size=[392]): the number of sizes provided (1) must be greater or equal to the number of dimensions in the tensor (2)
  - id: sail-sg/envpool#287
    packages: [envpool]
    or_code: true
    log: |
      >>> env = envpool.make("Pong-v5", env_type="gym", num_envs=2)
      @ /app/envpool/registration.py make | assert task_id in self.specs, \
      AssertionError: Pong-v5 is not supported, `envpool.list_all_envs()` may help.
  - id: ermongroup/multiagent-gail#3
    packages: [multiagent]
    or_code: true
    log: |
      $ python -m sandbox.mack.run_simple
      ModuleNotFoundError: No module named 'make_env'
  - id: philtabor/Multi-Agent-Deep-Deterministic-Policy-Gradients#12
    packages: [multiagent]
    or_code: true
    log: |
      @ F:\project\maddpg-master\main.py <module> | from make_env import make_env
      ModuleNotFoundError: No module named 'make_env'
  - id: DLR-RM/stable-baselines3#1678
    packages: [stable-baselines3]
    up: [stable-baselines3]
    log: |
      @ C:\work\main.py <module> | env=make_vec_env(MyWrapper, n_envs=16),
      @ D:\Python\lib\site-packages\stable_baselines3\common\env_util.py make_vec_env | vec_env.seed(seed)
      @ D:\Python\lib\site-packages\stable_baselines3\common\vec_env\base_vec_env.py seed | seed = np.random.randint(0, 2**32 - 1)
      @ mtrand.pyx numpy.random.mtrand.RandomState.randint
      @ _bounded_integers.pyx numpy.random._bounded_integers._rand_int32
      ValueError: high is out of bounds for int32
  - id: henrycharlesworth/multi_action_head_PPO#2
    packages: [stable-baselines3]
    down: [stable-baselines3]
    log: |
      @ main.py main | envs = make_vec_envs(args.env_name, args.seed, args.num_processes,
      @ /home/ada/ppo/core/envs.py make_vec_envs | envs = SubprocVecEnv(envs)
      TypeError: Can't instantiate abstract class SubprocVecEnv with abstract methods env_is_wrapped
  - id: DLR-RM/stable-baselines3#960
    packages: []
    log: |
      @ /home/ada/code/env_stocktrading.py get_sb_env | obs = e.reset()
      @ $LIB/stable_baselines3/common/vec_env/dummy_vec_env.py reset | self._save_obs(env_idx, obs)
      @ $LIB/stable_baselines3/common/vec_env/dummy_vec_env.py _save_obs | self.buf_obs[key][env_idx] = obs
      ValueError: could not broadcast input array from shape (7860,) into shape (291,)
  - id: ray-project/ray#1985
    packages: [ray]
    up: [ray]
    log: |
      $ python python/ray/rllib/train.py --run DQN --env CartPole-v0
      @ python/ray/rllib/train.py <module> | queue_trials=args.queue_trials)
      TypeError: run_experiments() got an unexpected keyword argument 'queue_trials'
  - id: salesforce/ai-economist#78
    packages: [ray]
    down: [ray]
    log: |
      $ python3 training_script.py --run-dir phase1
      from ray.rllib.models.tf.recurrent_tf_modelv2 import (
      ModuleNotFoundError: No module named 'ray.rllib.models.tf.recurrent_tf_modelv2'
  - id: ray-project/ray#31321
    packages: [numpy, gym]
    down: [numpy]
    log: |
      @ $LIB/ray/_private/serialization.py _deserialize_msgpack_data | python_objects = self._deserialize_pickle5_data(pickle5_data)
      @ $LIB/ray/_private/serialization.py _deserialize_pickle5_data | obj = pickle.loads(in_band, buffers=buffers)
      TypeError: _generator_ctor() takes from 0 to 1 positional arguments but 2 were given
      TuneError: ('Trials did not complete', [APPO_CartPole-v0_5cb96_00000])
  - id: leggedrobotics/rsl_rl#62
    packages: [rsl-rl-lib]
    log: |
      @ /home/ada/Genesis/examples/locomotion/go2_train.py main | runner = OnPolicyRunner(env, train_cfg, log_dir, device="cpu")
      @ $LIB/rsl_rl/runners/on_policy_runner.py __init__
      ValueError: too many values to unpack (expected 2)
  - id: RoboCubPilot/g1_deploy_mujoco#6
    packages: [rsl-rl-lib]
    down: [rsl-rl-lib]
    log: |
      @ /home/ada/g1/scripts/batch_processing.py main | runner = OnPolicyRunner(env, cfg, log_dir=None, device=args.device)
      @ $LIB/rsl_rl/runners/on_policy_runner.py __init__ | self.cfg["obs_groups"] = resolve_obs_groups(obs, self.cfg["obs_groups"], default_sets)
      KeyError: 'obs_groups'
  - id: louislelay/kinova_isaaclab_sim2real#6
    packages: [rsl-rl-lib]
    up: [rsl-rl-lib]
    log: |
      Error executing job with overrides: []
      @ /home/ada/kinova/scripts/rsl_rl/train.py main | runner = OnPolicyRunner(env, agent_cfg.to_dict(), log_dir=log_dir)
      @ $LIB/rsl_rl/runners/on_policy_runner.py __init__ | obs, extras = self.env.get_observations()
      ValueError: too many values to unpack (expected 2)
  - id: rosewang2008/gym-cooking#7
    packages: []
    log: |
      $ python main.py --num-agents 3 --level full-divider_tl --model1 up --model2 dc --model3 bd
      AttributeError: 'OvercookedEnvironment' object has no attribute 'game'
  - id: danijar/dreamerv2#31
    packages: []
    log: |
      $ python3 dreamerv2/train.py --configs dmc --task dmc_walker_walk
      @ dreamerv2/train.py <module> | main()
      @ dreamerv2/train.py main | config = config.update(configs[name])
      KeyError: 'dmc'
  - id: thu-ml/tianshou#326
    packages: [tianshou]
    or_code: true
    log: |
      @ D:\Anaconda3\lib\site-packages\tianshou\trainer\offpolicy.py offpolicy_trainer | best_reward, best_reward_std = test_result["rew"], test_result["rew_std"]
      KeyError: 'rew'
  - id: thu-ml/tianshou#930
    packages: [tianshou]
    down: [tianshou]
    log: |
      result = ts.trainer.offpolicy_trainer(
      AttributeError: module 'tianshou.trainer' has no attribute 'offpolicy_trainer'
  - id: tensorflow/agents#916
    packages: [tensorflow, tf-agents]
    down: [tensorflow]
    log: |
      from tf_agents.environments import py_environment
      ModuleNotFoundError: No module named 'tensorflow.python.training.tracking'
  - id: nico-bohlinger/one_policy_to_run_them_all#13
    packages: [jax]
    up: [jax]
    log: |
      @ /home/ada/one_policy/experiments/experiment.py <module> | runner = Runner(implementation_package_names=names)
      @ /home/ada/RL-X/rl_x/runner/runner.py __init__ | jax.config.update("jax_exec_time_optimization_effort", 1.0)
      @ $LIB/jax/_src/config.py update | raise AttributeError(f"Unrecognized config option: {name}")
      AttributeError: Unrecognized config option: jax_exec_time_optimization_effort
  - id: google-deepmind/meltingpot#269
    packages: [pettingzoo, supersuit]
    up: [pettingzoo]
    down: [supersuit]
    log: |
      @ examples/pettingzoo/sb3_train.py <module> | import supersuit as ss
      @ $LIB/supersuit/generic_wrappers/utils/shared_wrapper_util.py <module> | from pettingzoo.utils import BaseParallelWrapper
      ImportError: cannot import name 'BaseParallelWrapper' from 'pettingzoo.utils' ($LIB/pettingzoo/utils/__init__.py)
  - id: tanhuajie/Reason-RFT#36
    packages: [trl]
    up: [trl]
    log: |
      $ bash scripts/train/stage_rl/resume_finetune.sh
      AttributeError: module trl has no attribute GRPOConfig. Did you mean: 'ORPOConfig'?
  - id: modelscope/ms-swift#3268
    packages: [trl, python]
    up: [trl, python]
    log: |
      @ /home/ada/.local/swift/trainers/rlhf_arguments.py <module> | from trl import GRPOConfig as HfGRPOConfig
      ImportError: cannot import name 'GRPOConfig' from 'trl' (/home/ada/.local/trl/__init__.py)
  - id: huggingface/trl#1716
    packages: [trl]
    or_code: true
    log: |
      $ trl sft --config examples/cli_configs/example_config.yaml
      /usr/bin/python3: can't open file '/home/ada/build/trl/trl/commands/scripts/sft.py': [Errno 2] No such file or directory
  - id: srivatsankrishnan/oss-arch-gym#26
    packages: [dm-acme]
    log: |
      @ /home/ada/gym/sims/DRAM/train_randomwalker.py <module> | from arch_gym.envs import dramsys_wrapper
      @ /home/ada/gym/arch_gym/envs/dramsys_wrapper.py <module> | from acme import specs
      ImportError: cannot import name 'specs' from 'acme' (unknown location)
  - id: p-christ/Deep-Reinforcement-Learning-Algorithms-with-PyTorch#18
    packages: [gym]
    down: [gym]
    log: |
      @ agents/BaseAgent.py get_trials
      AttributeError: 'EnvSpec' object has no attribute 'trials'
  - id: takuseno/d3rlpy#169
    packages: [onnxruntime]
    log: |
      ERROR: tests.dynamics.test_ensemble (unittest.loader._FailedTest)
      ImportError: Failed to import test module: tests.dynamics.test_ensemble
      @ /home/ada/venv/lib/python3.7/unittest/loader.py _get_module_from_name | __import__(name)
      @ /home/ada/d3rlpy/tests/algos/algo_test.py <module> | import onnxruntime as ort
      ModuleNotFoundError: No module named 'onnxruntime'
  - id: ray-project/ray#16720
    packages: [ray]
    or_code: true
    log: |
      $ rllib train -f rllib/tuned_examples/cql/halfcheetah-cql.yaml
      gym.error.Error: Attempted to look up malformed environment ID: b'7/site-packages/ray/rllib/d4rl'. (Currently all IDs must be of the form ^(?:[\w:-]+\/)?([\w:.-]+)-v(\d+)$.)
  - id: conglu1997/v-d4rl#2
    packages: []
    log: |
      Error executing job with overrides: ['task_name=offline_walker_walk_random', 'nstep=3']
      @ drqbc/train.py train_offline | metrics = self.agent.update(self.replay_buffer, self.global_step)
      @ /home/ada/v-d4rl/drqbc/numpy_replay_buffer.py __next__ | indices = np.random.choice(self.valid.nonzero()[0], size=self.batch_size)
      AttributeError: 'EfficientReplayBuffer' object has no attribute 'valid'
  - id: llSourcell/Landing-a-SpaceX-Falcon-Heavy-Rocket#2
    packages: [gym]
    log: |
      $ python ppo.py
      gym.error.UnregisteredEnv: No registered env with id: RocketLander-v0
      Error in atexit._run_exitfuncs:
      @ /home/ada/rocket/agents/environment.py close | self.env.close()
      AttributeError: 'GymEnvironment' object has no attribute 'env'
  - id: jakegrigsby/AdvancedPacmanDQNs#1
    packages: [keras-rl]
    log: |
      callbacks += [TrainEpisodeLogger(log_filename)]
      TypeError: __init__() takes 1 positional argument but 2 were given
  - id: farizrahman4u/qlearning4k#27
    packages: [keras]
    down: [keras]
    log: |
      @ test_catch.py <module> | agent.train(catch, batch_size=10, nb_epoch=1000, epsilon=.1)
      @ $LIB/qlearning4k-0.0.1-py3.5.egg/qlearning4k/agent.py train
      @ $LIB/qlearning4k-0.0.1-py3.5.egg/qlearning4k/agent.py check_game_compatibility
      AttributeError: 'Sequential' object has no attribute 'input_layers_node_indices'
  - id: btx0424/OmniDrones#28
    packages: [torchrl]
    up: [torchrl]
    log: |
      $ python train.py
      ImportError: cannot import name '_replace_last' from 'torchrl.envs.utils'
  - id: google/brax#650
    packages: [brax]
    up: [brax]
    log: |
      TypeError                                 Traceback (most recent call last)
      Cell In[1], line 286
          283     times.append(datetime.now())
      --> 286 make_inference_fn, params, _= train_fn(environment=env, progress_fn=progress)

      TypeError: train() got an unexpected keyword argument 'vf_loss_coefficient'
  - id: Farama-Foundation/Gymnasium#1234
    packages: [mujoco, gymnasium]
    log: |
      from gymnasium.envs.mujoco import mujoco_env
      ModuleNotFoundError: No module named 'mujoco'
  - id: Silvicek/distributional-dqn#5
    packages: [baselines]
    down: [baselines]
    log: |
      @ train_cartpole.py <module> | main()
      @ C:\dqn\distdeepq\simple.py make_obs_ph | return U.BatchInput(env.observation_space.shape, name=name)
      AttributeError: module 'baselines.common.tf_util' has no attribute 'BatchInput'
  - id: openai/baselines#68
    packages: [baselines]
    or_code: true
    log: |
      @ run_atari.py <module> | from baselines import bench
      ImportError: cannot import name
