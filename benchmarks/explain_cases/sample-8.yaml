# Forty public reports, rewritten: the error message is the report's, the frames are shortened.
# Model-labelled before the first run, whose score docs/explain.md gives.
version: 1
cases:
  - id: isaac-sim/IsaacGymEnvs#192
    packages: [isaacgymenvs]
    or_code: true
    log: |
      Error executing job with overrides: ['task=Ant']
      @ ./isaacgymenvs/train.py <module> | launch()
      @ $LIB/hydra/_internal/utils.py _run_hydra | overrides=overrides,
      @ ./isaacgymenvs/train.py launch | from isaacgymenvs.utils.reformat import print_dict
      ModuleNotFoundError: No module named 'isaacgymenvs'
  - id: openai/baselines#3
    packages: [python]
    up: [python]
    log: |
      $ python -m baselines.deepq.experiments.train_cartpole
      @ /usr/lib/python2.7/pkgutil.py iter_importers | __import__(pkg)
      @ build/bdist.linux-x86_64/egg/baselines/deepq/simple.py <module>
        File "/usr/local/lib/python2.7/dist-packages/baselines-0.1.0-py2.7.egg/baselines/logger.py", line 139
          def log(*args, level=INFO):
                             ^
      SyntaxError: invalid syntax
  - id: yenchenlin/DeepLearningFlappyBird#82
    packages: [tensorflow]
    down: [tensorflow]
    log: |
      W dso_loader.cc:64] Could not load dynamic library 'cudart64_110.dll'; dlerror: cudart64_110.dll not found
      @ D:\work\bird\deep_q_network.py playGame | sess = tf.InteractiveSession()
      AttributeError: module 'tensorflow' has no attribute 'InteractiveSession'
      libpng warning: iCCP: known incorrect sRGB profile
  - id: yenchenlin/DeepLearningFlappyBird#14
    packages: [python]
    up: [python]
    or_code: true
    log: |
      @ deep_q_network.py trainNetwork | minibatch = random.sample(D, BATCH)
      @ /home/ada/venv/lib/python3.4/random.py sample | raise TypeError(text)
      TypeError: Population must be a sequence or set.  For dicts, use list(d).
  - id: PacktPublishing/Practical-Reinforcement-Learning#1
    packages: []
    log: |
      @ example3.py <module> | chosen = np.argmax(var_Probabilities_Actions)
      NameError: name 'var_Probabilities_Actions' is not defined
  - id: rail-berkeley/softlearning#31
    packages: [python]
    up: [python]
    log: |
      @ /home/ada/venv/lib/python3.5/runpy.py _run_code | exec(code, run_globals)
      @ /home/ada/softlearning/softlearning/algorithms/__init__.py <module> | from .sac import SAC
        File "/home/ada/softlearning/softlearning/algorithms/sac.py", line 47
          **kwargs,
                  ^
      SyntaxError: invalid syntax
  - id: fshamshirdar/pytorch-rdpg#1
    packages: [python]
    or_code: true
    log: |
      @ C:\Git\pytorch-rdpg\rdpg.py update_policy | experiences = self.memory.sample(self.batch_size)
      @ C:\Git\pytorch-rdpg\memory.py sample_trajectory | if maxlen > 0 and T > maxlen + 1:
      TypeError: unorderable types: NoneType() > int()
  - id: opendilab/DI-engine-docs#205
    packages: [gym]
    down: [gym]
    log: |
      @ test_mario.py <module> | state, reward, done, info = env.step(env.action_space.sample())
      @ $LIB/nes_py/wrappers/joypad_space.py step | return self.env.step(self._action_map[action])
      @ $LIB/gym/wrappers/time_limit.py step | observation, reward, terminated, truncated, info = self.env.step(action)
      ValueError: not enough values to unpack (expected 5, got 4)
  - id: Kautenja/gym-super-mario-bros#130
    packages: [gym-super-mario-bros]
    or_code: true
    log: |
      @ $LIB/gym_super_mario_bros/_app/cli.py main | env = gym.make(args.env, stages=args.stages)
      @ $LIB/gym/envs/registration.py make | env = env_creator(**_kwargs)
      TypeError: SuperMarioBrosEnv.__init__() got an unexpected keyword argument 'stages'
  - id: Kautenja/gym-super-mario-bros#135
    packages: [numpy]
    down: [numpy]
    log: |
      @ /home/ada/main.py main | env = gym_super_mario_bros.make('SuperMarioBros-v0')
      @ $LIB/gym_super_mario_bros/smb_env.py __init__ | super(SuperMarioBrosEnv, self).__init__(rom)
      OverflowError: Python integer 1024 out of bounds for uint8
  - id: RoboVerseOrg/RoboVerse#228
    packages: [isaacgym]
    or_code: true
    log: |
      @ roboverse_learn/humanoidbench_rl/train_sb3.py main | settings.physx.solver_type = gymapi.SOLVER_TYPE_TGS
      AttributeError: module 'isaacgym.gymapi' has no attribute 'SOLVER_TYPE_TGS'
  - id: agi-brain/xuance#13
    packages: [xuance]
    up: [xuance]
    log: |
      @ qmix_sc2.py __init__ | self.envs = make_envs(args)
      @ $LIB/xuance/environment/__init__.py make_envs | raise NotImplementedError
      NotImplementedError
  - id: AnujMahajanOxf/MAVEN#8
    packages: []
    log: |
      @ /home/ada/maven/maven_code/src/runners/parallel_runner.py env_worker | env.reset()
      @ /home/ada/maven/maven_code/src/envs/starcraft2/starcraft2.py get_state | ally_state[al_id, 1] = al_unit.weapon_cooldown / max_cd
      TypeError: unsupported operand type(s) for /: 'float' and 'NoneType'
  - id: yanpanlau/DDPG-Keras-Torcs#42
    packages: [gym]
    log: |
      @ /home/ada/gym_torcs/gym_torcs.py <module> | import gym
      ImportError: No module named 'gym'
  - id: yanpanlau/DDPG-Keras-Torcs#17
    packages: [keras]
    down: [keras]
    log: |
      @ /home/ada/gym_torcs/ActorNetwork.py create_actor_network | steering = Dense(1, init=lambda shape, name: normal(shape, name=name))(h1)
      @ $LIB/keras/engine/topology.py add_weight | weight = K.variable(initializer(shape), dtype=K.floatx(), name=name)
      TypeError: <lambda>() missing 1 required positional argument: 'name'
  - id: yanpanlau/DDPG-Keras-Torcs#23
    packages: [keras]
    down: [keras]
    log: |
      @ ddpg.py <module> | from keras.engine.training import collect_trainable_weights
      ImportError: cannot import name 'collect_trainable_weights'
  - id: Phoenix-Shen/ReinforcementLearning#3
    packages: [gym]
    down: [gym]
    log: |
      @ model.py act | state = t.from_numpy(state).to(self.device)
      TypeError: expected np.ndarray (got tuple)
  - id: sweetice/Deep-reinforcement-learning-with-pytorch#6
    packages: []
    log: |
      @ E:/work/PPO_demo.py main | next_state, reward, done, info = env.step(action)
      @ $LIB/gym/envs/classic_control/pendulum.py step | u = np.clip(u, -self.max_torque, self.max_torque)[0]
      IndexError: invalid index to scalar variable.
  - id: thu-ml/tianshou#766
    packages: [tianshou]
    or_code: true
    log: |
      @ examples/offline/utils.py load_buffer_d4rl | replay_buffer = ReplayBuffer.from_data(
      TypeError: ReplayBuffer.from_data() missing 2 required positional arguments: 'terminated' and 'truncated'
  - id: mazpie/genrl#5
    packages: []
    log: |
      @ genrl/train.py __init__ | replay_dir = Path(cfg.replay_load_dir)
      @ genrl/lib/python3.10/pathlib.py _parse_args | a = os.fspath(a)
      TypeError: expected str, bytes or os.PathLike object, not NoneType
  - id: takuseno/d3rlpy#30
    packages: [d3rlpy]
    log: |
      @ train-offline.py <module> | from d3rlpy.algos import BCQ
      @ $LIB/d3rlpy/base.py <module> | from .iterators import RoundIterator
      ModuleNotFoundError: No module named 'd3rlpy.iterators'
  - id: anniesch/single-life-rl#1
    packages: []
    log: |
      @ /home/ada/single-life-rl/simple_replay_buffer.py load_buffer | self._index = np.load(f'{folder}/index.npy').tolist()
      @ $LIB/numpy/lib/npyio.py load | fid = stack.enter_context(open(os_fspath(file), "rb"))
      FileNotFoundError: [Errno 2] No such file or directory: '/home/ada/single-life-rl/data/offline/pointmass_buffer///index.npy'
  - id: sixftninja/RL_trading_bot#2
    packages: []
    log: |
      @ $LIB/stable_baselines/ddpg/ddpg.py learn
      @ $LIB/stable_baselines/common/base_class.py _setup_learn | raise ValueError("Error: cannot train the model without a valid environment, please set an environment with"
      ValueError: Error: cannot train the model without a valid environment, please set an environment withset_env(self, env) method.
  - id: junxiaosong/AlphaZero_Gomoku#114
    packages: []
    log: |
      @ C:\work\uGo\mcts_alphaZero.py get_action | acts, probs = self.mcts.get_move_probs(board, temp)
      @ C:\work\uGo\mcts_alphaZero.py get_move_probs | acts, visits = zip(*act_visits)
      ValueError: not enough values to unpack (expected 2, got 0)
  - id: kevaday/alphazero-general#31
    packages: []
    log: |
      Exception ignored in: 'alphazero.MCTS.MCTS.update_root'
      @ /home/ada/venv/lib/python3.9/multiprocessing/process.py _bootstrap | self.run()
      ValueError: Invalid action encountered while updating root: 155
      ValueError: Invalid action encountered while updating root: 91
  - id: Zeta36/chess-alpha-zero#4
    packages: []
    log: |
      @ src/chess_zero/play_game/game_model.py move_by_ai | self.last_evaluation = self.last_history.values[self.last_history.action]
      AttributeError: 'NoneType' object has no attribute 'values'
  - id: rohanNkhaire/RL_SB3_carla#1
    packages: []
    log: |
      @ /home/ada/RL_SB3_carla-master/agent/env.py reset | self.generate_route()
      @ /home/ada/RL_SB3_carla-master/agent/env.py generate_route | self.vehicle.set_simulate_physics(False)
      AttributeError: 'CarlaEnv' object has no attribute 'vehicle'
  - id: Sentdex/Carla-RL#4
    packages: [carla]
    log: |
      @ D:\carla\PythonAPI\examples\sources\carla.py <module> | import carla
      ModuleNotFoundError: No module named 'carla'
  - id: zhejz/carla-roach#9
    packages: []
    log: |
      @ /home/ada/carla-roach-main/agents/rl_birdview/rl_birdview_agent.py setup | f = max(all_ckpts, key=lambda x: int(x.name.split('_')[1]))
      ValueError: max() arg is an empty sequence
  - id: andrewliao11/gail-tf#1
    packages: [baselines]
    or_code: true
    log: |
      @ run_mujoco.py train | task_name=task_name
      TypeError: learn() got an unexpected keyword argument 'ckpt_dir'
  - id: andrewliao11/gail-tf#2
    packages: [baselines]
    or_code: true
    log: |
      @ run_mujoco.py train | ckpt_dir=args.checkpoint_dir, task=args.task)
      TypeError: learn() got an unexpected keyword argument 'sample_stochastic'
  - id: keiohta/tf2rl#36
    packages: []
    log: |
      $ python examples/run_airl_sac.py --env-name HalfCheetah-v2 --gpu -1
      run_gaifo_ddpg.py: error: unrecognized arguments: --gpu -1
  - id: shariqiqbal2810/maddpg-pytorch#15
    packages: [multiagent]
    log: |
      @ main.py init_env | env = make_env(env_id, discrete_action=discrete_action)
      @ /home/ada/maddpg-pytorch-master/utils/make_env.py make_env | discrete_action=discrete_action)
      TypeError: __init__() got an unexpected keyword argument 'discrete_action'
  - id: Git-123-Hub/maddpg-pettingzoo-pytorch#5
    packages: []
    log: |
      usage: main.py [-h] [--episode_num EPISODE_NUM] {simple_adversary_v2,simple_spread_v2,simple_tag_v2}
      main.py: error: the following arguments are required: env_name
  - id: shariqiqbal2810/MAAC#7
    packages: [gym]
    down: [gym]
    log: |
      @ /home/ada/multiagent-particle-envs-master/bin/interactive.py <module> | env.render()
      @ $LIB/gym/core.py render | raise NotImplementedError
      NotImplementedError
  - id: Alescontrela/AMP_for_hardware#22
    packages: []
    log: |
      except robot_config.SafetyError as e:
      AttributeError: module 'legged_gym.envs.go2_robot.robot_config' has no attribute 'SafetyError'
  - id: xukechun/Vision-Language-Grasping#24
    packages: [env]
    or_code: true
    log: |
      @ scripts/train.py <module> | import utils
      @ /home/ada/VisionGrasping/scripts/utils.py <module> | from env.constants import PIXEL_SIZE
      ModuleNotFoundError: No module named 'env'
  - id: Ilhem23/change_lane_DQN#5
    packages: [gym]
    down: [gym]
    log: |
      @ /home/ada/change_lane_DQN/test.py <module> | env = gym.make('gym_sumo-v0')
      @ $LIB/gym/wrappers/env_checker.py __init__ | ), "The environment must specify an action space."
      AssertionError: The environment must specify an action space.
  - id: cts198859/deeprl_signal_control#20
    packages: [sumo, sumod]
    or_code: true
    log: |
      @ /home/ada/deeprl_signal_control-master/envs/env.py _init_sim | subprocess.Popen(command)
      @ /home/ada/venv/lib/python3.6/subprocess.py _execute_child | raise child_exception_type(errno_num, err_msg, err_filename)
      FileNotFoundError: [Errno 2] No such file or directory: 'sumoD': 'sumoD'
  - id: henry-prior/jax-rl#12
    packages: []
    log: |
      TypeError                                 Traceback (most recent call last)
      /tmp/ipykernel_65/1425453587.py in train(self, replay_buffer, batch_size)
      --> 200             get_td_target(next(self.rng), *buffer_out, *self.target_params)
          [... skipping hidden 13 frame]
      $LIB/jax/linear_util.py in call_wrapped(self, *args, **kwargs)
      --> 166       ans = self.f(*args, **dict(self.params, **kwargs))
      TypeError: get_td_target() takes 11 positional arguments but 12 were given
