# Forty public reports, rewritten: the error message is the report's, the frames are shortened.
# Model-labelled before the first run, whose score docs/explain.md gives.
version: 1
cases:
  - id: nkrgit/Fleet-Scheduling-using-MADDPG-Multi-Agent-RL#1
    packages: []
    why: "The script still uses a class that its author had removed."
    log: |
      $py Fleet_Scheduling_Report_MADDPG.py
      $LIB/google/colab/data_table.py:30: UserWarning: IPython.utils.traitlets has moved to a top-level traitlets package.
        from IPython.utils import traitlets as _traitlets
      WARN: gym.spaces.Box autodetected dtype as <class 'numpy.float32'>. Please provide explicit dtype.
      @ Fleet_Scheduling_Report_MADDPG.py <module> | q_learning()
      @ Fleet_Scheduling_Report_MADDPG.py q_learning | agent = RandomAgent(env)#creating a random agent to explore the given environments
      NameError: name 'RandomAgent' is not defined
  - id: alex-petrenko/sample-factory#130
    packages: []
    why: "The README's placeholders were passed literally, so no saved experiment was found."
    log: |
      $ python -m swarm_rl.enjoy --algo=APPO --env=quadrotor_multi --replay_buffer_sample_prob=0 --continuous_actions_sample=False --quads_use_numba=False --train_dir=PATH_TO_PROJECT/swarm_rl/train_dir --experiments_root=EXPERIMENT_ROOT --experiment=EXPERIMENT_NAME
      @ $LIB/sample_factory/algorithms/utils/arguments.py load_from_checkpoint | raise Exception(f'Could not load saved parameters for experiment {cfg.experiment}')
      Exception: Could not load saved parameters for experiment EXPERIMENT_NAME
  - id: alex-petrenko/sample-factory#131
    packages: []
    why: "The training directory is still a placeholder, so no saved experiment was found (a near duplicate of the previous report)."
    log: |
      $ python -m swarm_rl.enjoy --algo=APPO --env=quadrotor_multi --replay_buffer_sample_prob=0 --continuous_actions_sample=False --quads_use_numba=False --train_dir=PATH_TO_PROJECT/swarm_rl/train_dir --experiments_root=paper_quads_multi_mix_baseline_8a_attn_v116/quad_mix_baseline-8_mixed_attn_ --experiment=00_quad_mix_baseline-8_mixed_attn_q.n.e.typ_attention_see_0
      @ $LIB/sample_factory/algorithms/utils/arguments.py load_from_checkpoint | raise Exception(f'Could not load saved parameters for experiment {cfg.experiment}')
      Exception: Could not load saved parameters for experiment EXPERIMENT_NAME
  - id: Curt-Park/rainbow-is-all-you-need#45
    packages: []
    why: "The user's own copy of the segment tree is given arrays where it needs scalar priorities."
    log: |
      @ D:\Paper\double_tf\segment_tree.py __setitem__ | self.tree[idx] = self.operation(self.tree[2 * idx], self.tree[2 * idx + 1])
      ValueError: The truth value of an array with more than one element is ambiguous. Use a.any() or a.all()
      Error: tcpip::Socket::recvAndCheck @ recv: peer shutdown
      Quitting (on error).
  - id: RITCHIEHuang/DeepRL_Algorithms#11
    packages: []
    why: "The repository merged one of its modules into another and left a stale import in the DDPG code."
    log: |
      $ python DeepRL_Algorithms-master/Algorithms/pytorch/DDPG/main.py
      No module named 'Common.fixed_size_replay_memory'
  - id: betray12138/UNICORN#2
    packages: []
    why: "The env-type value reached none of the branches of the script's own if/elif chain, which ends in a raise."
    log: |
      $ python train_offline_FOCAL.py --env-type ant_dir
      @ train_offline_FOCAL.py <module> | main()
      @ train_offline_FOCAL.py main | raise NotImplementedError
      NotImplementedError
      : not foundrun.sh:
  - id: Vincentzyx/DouZero_For_HLDDZ_FullAuto#10
    packages: []
    why: "The repository's own code steps its game while no acting player is set."
    log: |
      @ C:\Gametools\DouZero_For_HLDDZ_FullAuto-main\main.py init_cards | self.start()
      @ C:\Gametools\DouZero_For_HLDDZ_FullAuto-main\main.py start | self.handle_others(self.RPlayedCardsPos, self.RPlayedCard, "下家")
      @ C:\Gametools\DouZero_For_HLDDZ_FullAuto-main\main.py handle_others | self.env.step(self.user_position, self.other_played_cards_env)
      @ C:\Gametools\DouZero_For_HLDDZ_FullAuto-main\douzero\env\game.py step | self.played_cards[self.acting_player_position] += action
      KeyError: None
  - id: Vincentzyx/DouZero_For_HLDDZ_FullAuto#11
    packages: []
    why: "The repository's code was given an impossible set of cards, five of one rank, which its lookup table lacks."
    log: |
      @ C:\Gametools\DouZero_For_HLDDZ_FullAuto-main\main.py game_loop | self.before_start()
      @ C:\Gametools\DouZero_For_HLDDZ_FullAuto-main\main.py before_start | win_rate = LandlordModel.predict_by_model(cards_str, llcards)
      @ C:\Gametools\DouZero_For_HLDDZ_FullAuto-main\LandlordModel.py predict_by_model | action_message, show_action_list = pre_env.step("landlord")
      @ C:\Gametools\DouZero_For_HLDDZ_FullAuto-main\douzero\env\game.py step | action, actions_confidence, action_list = self.players[1].act(self.game_infoset)
      @ C:\Gametools\DouZero_For_HLDDZ_FullAuto-main\douzero\evaluation\deep_agent.py act | obs = get_obs(infoset, model_type=self.model_type)
      @ C:\Gametools\DouZero_For_HLDDZ_FullAuto-main\douzero\env\env.py get_obs | return _get_obs_resnet(infoset, infoset.player_position)
      @ C:\Gametools\DouZero_For_HLDDZ_FullAuto-main\douzero\env\env.py _get_obs_resnet | three_landlord_cards = _cards2array(infoset.three_landlord_cards)
      @ C:\Gametools\DouZero_For_HLDDZ_FullAuto-main\douzero\env\env.py _cards2array | matrix[:, Card2Column[card]] = NumOnes2Array[num_times]
      KeyError: 5
  - id: kwai/DouZero#70
    packages: []
    why: "The evaluation data file was empty or incomplete, and generating it again cured it."
    log: |
      python3 evaluate.py --landlord /baselines/sl/landlord.ckpt  --landlord_up /baselines/sl/landlord_up.ckpt --landlord_down /baselines/sl/landlord_down.ckpt --eval_data eval_data.pkl --num_workers 30 --gpu_device 0
      @ /content/drive/MyDrive/DouZero/evaluate.py <module> | evaluate(args.landlord,
      @ /content/drive/MyDrive/DouZero/douzero/evaluation/simulation.py evaluate | card_play_data_list = pickle.load(f)
      EOFError: Ran out of input
  - id: notadamking/RLTrader#8
    packages: []
    why: "The user ran train.py before optimize.py had created the study that it loads."
    log: |
      @ /Users/ada/Downloads/Bitcoin-Trader-RL-master/train.py <module> | storage='sqlite:///params.db')
      @ /Library/Frameworks/Python.framework/Versions/3.7/lib/python3.7/site-packages/optuna/study.py load_study | return Study(study_name=study_name, storage=storage, sampler=sampler, pruner=pruner)
      @ /Library/Frameworks/Python.framework/Versions/3.7/lib/python3.7/site-packages/optuna/study.py __init__ | self.study_id = self.storage.get_study_id_from_name(study_name)
      @ /Library/Frameworks/Python.framework/Versions/3.7/lib/python3.7/site-packages/optuna/storages/rdb/storage.py get_study_id_from_name | study = models.StudyModel.find_or_raise_by_name(study_name, session)
      @ /Library/Frameworks/Python.framework/Versions/3.7/lib/python3.7/site-packages/optuna/storages/rdb/models.py find_or_raise_by_name | raise ValueError(NOT_FOUND_MSG)
      ValueError: Record does not exist.
  - id: robfiras/loco-mujoco#24
    packages: []
    why: "The example was run from the clone of another repository, which does not hold that file."
    log: |
      $ python examples/simple_mushroom_env/example_unitree_a1.py
      python: can't open file '/Users/ada/Desktop/ai-recitations-and-applications/loco-mujoco/ls-iq/examples/simple_mushroom_env/example_unitree_a1.py': [Errno 2] No such file or directory
  - id: Ericonaldo/ILSwiss#19
    packages: []
    why: "The configuration points at an expert policy that the user has to train first."
    log: |
      @ run_scripts/gen_expert_demos.py <module> | experiment(exp_specs)
      @ run_scripts/gen_expert_demos.py experiment | policy = joblib.load(specs["expert_path"])["policy"]
      @ $LIB/joblib/numpy_pickle.py load | with open(filename, 'rb') as f:
      FileNotFoundError: [Errno 2] No such file or directory: './logs/test-gen-hopper-demos/test_gen_hopper_demos_2023_04_13_09_54_46_0000--s-0/params.pkl'
  - id: diditforlulz273/PokerRL-Omaha#6
    packages: []
    why: "The repository's best-response evaluation hands its own strategy code observations of the wrong shape, whatever the package releases."
    log: |
      @ /PokerRL-Omaha-master/DeepCFR/IterationStrategy.py get_a_probs_for_each_hand_in_list | assert len(pub_obs.shape) == 2, "all hands have the same public obs"
      AssertionError: all hands have the same public obs
  - id: roboterax/humanoid-gym#40
    packages: []
    why: "The option is called --run_name, not --name."
    log: |
      $ python humanoid/scripts/train.py --task=humanoid_ppo --load_run log_file_path --name run_name
      train.py: error: unrecognized arguments: --name run_name
  - id: Total-RD/pymgrid#61
    packages: [pymgrid]
    or_code: true
    why: "The example notebook called a pymgrid benchmark routine that still treated the status history, now a list, as a pandas object."
    log: |
      Microgrid 0 :
      In Progress 0%
      @ <ipython-input-7-c98b9321e4b7> <module> | env.microgrids[i].compute_benchmark("rule_based")
      @ $LIB/pymgrid/Microgrid.py _run_priority_based | status['battery_soc'].iloc[-1] *
      AttributeError: 'list' object has no attribute 'bloc'
  - id: oxwhirl/smac#107
    packages: [smac]
    why: "The repository was copied but smac was never installed."
    log: |
      python run_qmix.py
      from smac.examples.rllib.env import RLlibStarCraft2Env
      ModuleNotFoundError: No module named 'smac'
  - id: facebookresearch/mbrl-lib#185
    packages: [mbrl]
    or_code: true
    why: "The library's own cartpole environment reads a render_fps entry that its metadata does not define."
    log: |
      @ In[2] <module> | env.reset(seed)
      @ ~/code/research/mbrl-lib/mbrl/env/cartpole_continuous.py reset | self.render()
      @ ~/code/research/mbrl-lib/mbrl/env/cartpole_continuous.py render | self.clock.tick(self.metadata["render_fps"])
      KeyError: 'render_fps'
  - id: DanielTakeshi/softgym_tfn#3
    packages: []
    why: "A ROS installation changed the shell's path settings, so the repository's own source folder was no longer importable."
    log: |
      $ python3 examples/random_env.py
      @ examples/random_env.py <module> | from softgym.registered_env import env_arg_dict, SOFTGYM_ENVS
      ModuleNotFoundError: No module named 'softgym'
  - id: MarkFzp/Deep-Whole-Body-Control#12
    packages: []
    why: "The configuration asks to resume training, but there is no checkpoint yet."
    log: |
      $ python train.py
      @ legged_gym/utils/helpers.py ? | model=models[-1]
      indexerror:list index out of range
  - id: reiniscimurs/DRL-robot-navigation#152
    packages: []
    why: "The repository's catkin workspace was not sourced, so ROS could not see its package."
    log: |
      $ python3 train_velodyne_td3.py
      Roscore launched!
      ros_comm version 1.16.0
      PARAMETERS
       * /rosdistro: noetic
       * /rosversion: 1.16.0
      auto-starting new master
      process[master]: started with pid [18080]
      Gazebo launched!
      process[rosout-1]: started with pid [18093]
      started core service [/rosout]
      Resource not found: multi_robot_scenario
      ROS path [0]=/opt/ros/noetic/share/ros
      ROS path [1]=/opt/ros/noetic/share
      The traceback for the exception was written to the log file
  - id: CPS-TUWien/racing_dreamer#2
    packages: [racecar-gym]
    or_code: true
    why: "On import racecar_gym loads every scenario it ships, and the installed copy lacks the track files for one of them."
    log: |
      $ python dreamer/dream.py --track columbia --obs_type lidar
      @ dreamer/dream.py <module> | import wrappers as wrappers
      @ /home/ada/PycharmProjects/racing_dreamer/dreamer/wrappers.py <module> | from racecar_gym.envs.multi_agent_race import MultiAgentScenario, MultiAgentRaceEnv
      @ /home/ada/PycharmProjects/racing_dreamer/dreamer/src/racecar-gym/racecar_gym/__init__.py <module> | _register_multi_agent(name=f'MultiAgent{name}-v0', file=scenario_file, rendering=False)
      @ /home/ada/PycharmProjects/racing_dreamer/dreamer/src/racecar-gym/racecar_gym/__init__.py _register_multi_agent | scenario = MultiAgentScenario.from_spec(path=f'{base_path}/../scenarios/{file}', rendering=rendering)
      @ /home/ada/PycharmProjects/racing_dreamer/dreamer/src/racecar-gym/racecar_gym/envs/scenarios.py from_spec | return MultiAgentScenario(world=load_world(spec.world, agents=list(agents.values())), agents=agents)
      @ /home/ada/PycharmProjects/racing_dreamer/dreamer/src/racecar-gym/racecar_gym/bullet/providers.py load_world | raise NotImplementedError(f'No scene with name {spec.name} implemented.')
      NotImplementedError: No scene with name plechaty implemented.
  - id: learnsyslab/safe-control-gym#207
    packages: []
    why: "The repository's GP-MPC code calls a method that its own LinearMPC class does not have."
    log: |
      @ ...\testing\paper-reproduction\safe-control-gym\examples\mpc\mpc_experiment.py <module> | run()
      @ ...\testing\paper-reproduction\safe-control-gym\examples\mpc\mpc_experiment.py run | experiment.launch_training()
      @ ...\testing\paper-reproduction\safe-control-gym\safe_control_gym\experiments\base_experiment.py launch_training | self.ctrl.learn(env=self.train_env, **kwargs)
      @ ...\testing\paper-reproduction\safe-control-gym\safe_control_gym\controllers\mpc\gp_mpc.py learn | run_results = self.prior_ctrl.run(env=train_envs[0],
      AttributeError: 'LinearMPC' object has no attribute 'run'
  - id: pat-coady/trpo#32
    packages: []
    why: "A discrete-action environment was given to code that handles only continuous actions."
    log: |
      @ train.py <module> | main(**vars(args))
      @ train.py main | env, obs_dim, act_dim = init_gym(env_name)
      @ train.py init_gym | act_dim = env.action_space.shape[0]
      IndexError: tuple index out of range
  - id: hiyouga/ChatGLM-Efficient-Tuning#153
    packages: [accelerate]
    up: [accelerate]
    or_code: true
    why: "accelerate 0.20.0 set an attribute on everything given to prepare, even trl's None reference model, and a patch release mended it."
    log: |
      @ /mnt/task_runtime/ChatGLM-Efficient-Tuning/src/train_ppo.py <module> | main()
      @ /mnt/task_runtime/ChatGLM-Efficient-Tuning/src/train_ppo.py main | ppo_trainer = PPOTrainerForChatGLM(
      @ /mnt/task_runtime/ChatGLM-Efficient-Tuning/src/utils/ppo.py __init__ | PPOTrainer.__init__(self, **kwargs)
      @ $LIB/trl/trainer/ppo_trainer.py __init__ | self.ref_model = self.accelerator.prepare(self.ref_model)
      @ $LIB/accelerate/accelerator.py prepare | setattr(item, "_is_accelerate_prepared", True)
      AttributeError: 'NoneType' object has no attribute '_is_accelerate_prepared'
  - id: facebookresearch/CompilerGym#76
    packages: [compiler-gym]
    why: "An unbuilt source checkout, which lacks the generated version module, was imported in place of the installed wheel."
    log: |
      $ python -m compiler_gym.bin.random_search
      @ /Users/ada/.conda/envs/CompilerGym/lib/python3.8/runpy.py _run_module_as_main | mod_name, mod_spec, code = _get_module_details(mod_name, _Error)
      @ /Users/ada/.conda/envs/CompilerGym/lib/python3.8/runpy.py _get_module_details | __import__(pkg_name)
      @ /Users/ada/CompilerGym/compiler_gym/__init__.py <module> | from compiler_gym.util.version import __version__  # isort:skip
      ModuleNotFoundError: No module named 'compiler_gym.util.version'
  - id: facebookresearch/CompilerGym#787
    packages: [compiler-gym]
    why: "The service binary in the wheel needs a system library (libtinfo5) that Ubuntu 22.04 does not install, so the loader exits with 127."
    log: |
      >>> env = gym.make("llvm-autophase-ic-v0")
      compiler_gym.errors.service_errors.ServiceError: Failed to create connection to compiler_gym-llvm-service after 0.5 seconds (5 attempts made)
      Last error (ServiceError): Service terminated with returncode: 127
  - id: jr-robotics/robo-gym-robot-servers#14
    packages: []
    why: "The documentation's placeholder was used as the environment's name."
    log: |
      @ /home/ada/Desktop/start.py <module> | env = gym.make('EnvironmentNameRob-v0', rs_address='HOST:50051')
      @ $LIB/gym/envs/registration.py make | _check_version_exists(ns, name, version)
      @ $LIB/gym/envs/registration.py _check_version_exists | _check_name_exists(ns, name)
      @ $LIB/gym/envs/registration.py _check_name_exists | raise error.NameNotFound(
      gym.error.NameNotFound: Environment EnvironmentNameRob doesn't exist. Did you mean: `EmptyEnvironmentURRob`?
  - id: openai/atari-reset#2
    packages: []
    why: "The repository's Pong demonstration file holds unequal numbers of rewards and actions, while another game's file loads."
    log: |
      $ python3 train_atari.py --game=Pong
      @ /usr/lib/python3.6/multiprocessing/process.py _bootstrap | self.run()
      @ /usr/lib/python3.6/multiprocessing/process.py run | self._target(*self._args, **self._kwargs)
      @ /home/ada/ML/atari-reset/atari_reset/wrappers.py worker | env = env_fn_wrapper.x()
      @ train_atari.py env_fn | env = ReplayResetEnv(env, demo_file_name='demos/'+game_name+'.demo', seed=rank, workers_per_sp=workers_per_sp)
      @ /home/ada/ML/atari-reset/atari_reset/wrappers.py __init__ | assert len(rewards) == len(self.actions)
      AssertionError
  - id: pskrunner14/trading-bot#23
    packages: []
    why: "The evaluation script was pointed at a model that had not been trained and saved."
    log: |
      $ python3 eval.py data/GOOG_2019.csv --model-name model_GOOG_50 --debug
      No file or directory found at models/model
  - id: cjy1992/gym-carla#14
    packages: [carla]
    why: "A 0.9 CARLA client was talking to a CARLA 0.8.4 server."
    log: |
      $ python test.py
      pygame 1.9.6
      connecting to Carla server...
      @ test.py <module> | main()
      @ test.py main | env = gym.make('carla-v0', params=params)
      @ $LIB/gym/envs/registration.py make | return registry.make(id, **kwargs)
      @ $LIB/gym/envs/registration.py make | env = spec.make(**kwargs)
      @ $LIB/gym/envs/registration.py make | env = cls(**_kwargs)
      @ /home/ada/gym-carla/gym_carla/envs/carla_env.py __init__ | self.world = client.load_world(params['town'])
      RuntimeError: rpc::rpc_error during call in function version
  - id: kkuette/TradzQAI#23
    packages: []
    why: "The repository's own function leaves idx unassigned near the end of the user's data set."
    log: |
      agent not loaded
      Exception in thread Thread-3:
      @ /usr/lib/python3.6/threading.py _bootstrap_inner | self.run()
      @ /usr/lib/python3.6/threading.py run | self._target(*self._args, **self._kwargs)
      @ /home/ada/Desktop/TradzQAI/TradzQAI/core/worker/local_worker.py run | self.step()
      @ /home/ada/Desktop/TradzQAI/TradzQAI/core/worker/local_worker.py step | state, terminal, reward = self.env.execute(action)
      @ /home/ada/Desktop/TradzQAI/TradzQAI/core/environnement/local_env.py execute | self.check_time_before_closing()
      @ /home/ada/Desktop/TradzQAI/TradzQAI/core/environnement/base/base_env.py check_time_before_closing | self.step_left = idx - self.current_step['step'] + 1
      UnboundLocalError: local variable 'idx' referenced before assignment
  - id: juliusfrost/dreamer-pytorch#52
    packages: [torch]
    down: [torch]
    why: "torch 1.5 began to detect an optimizer step made between backward passes over one graph, which the code relied on."
    log: |2
                  tensors, grad_tensors, retain_graph, create_graph,
      >           allow_unreachable=True)  # allow_unreachable flag
      E       RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [300, 1]], which is output 0 of TBackward, is at version 2; expected version 1 instead. Hint: the backtrace further above shows the operation that failed to compute its gradient. The variable in question was changed in there or anywhere later. Good luck!

      /Users/ada/hostedtoolcache/Python/3.7.6/x64/lib/python3.7/site-packages/torch/autograd/__init__.py:100: RuntimeError
      ----------------------------- Captured stdout call -----------------------------
      2020-04-22 21:21:33.965571  | dreamer_pong_0 Runner  master CPU affinity: UNAVAILABLE MacOS.
      2020-04-22 21:21:33.965814  | dreamer_pong_0 Runner  master Torch threads: 1.
      using seed 3925
  - id: hongzimao/pensieve#43
    packages: []
    why: "The repository's dp.py unpacks two values from its own load_trace, which returns more."
    log: |
      @ dp.py <module> | main()
      @ dp.py main | all_cooked_time, all_cooked_bw = load_trace.load_trace()
      ValueError: too many values to unpack
  - id: xingdi-eric-yuan/GATA-public#5
    packages: [textworld]
    down: [textworld]
    why: "A TextWorld release that came out just after this code removed make_batch."
    log: |
      @ train_rl.py <module> | train()
      @ train_rl.py train | agent.batch_size)
      @ /home/ada/Documentos/TextWorld/git/GATA-public/reinforcement_learning_dataset.py get_training_game_env | env_id = textworld.gym.make_batch(env_id, batch_size=batch_size, parallel=True)
      AttributeError: module 'textworld.gym' has no attribute 'make_batch'
  - id: nolanwagener/safe_rl#3
    packages: []
    why: "The user went through the repository's leftover run.py launcher, which does not know this algorithm, instead of calling its script."
    log: |
      $ python -m safe_rl.run cppo
      AttributeError: module 'safe_rl' has no attribute 'cppo_pytorch'
  - id: tonyxu99/String_fighter_AI#5
    packages: []
    why: "The saved state that the user named is not in the game's data folder, so its path resolves to None."
    log: |
      Process SpawnProcess-15:
      @ D:\Anaconda3\envs\StreetFighterAI\lib\multiprocessing\process.py _bootstrap | self.run()
      @ D:\Anaconda3\envs\StreetFighterAI\lib\multiprocessing\process.py run | self._target(*self._args, **self._kwargs)
      @ D:\Anaconda3\envs\StreetFighterAI\lib\site-packages\stable_baselines3\common\vec_env\subproc_vec_env.py _worker | env = env_fn_wrapper.var()
      @ D:\AI\0417trending\street-fighter-ai-master\street-fighter-ai-master\String_fighter_AI\main\train.py _init | env = retro.make(
      @ D:\Anaconda3\envs\StreetFighterAI\lib\site-packages\retro\__init__.py make | return RetroEnv(game, state, inttype=inttype, **kwargs)
      @ D:\Anaconda3\envs\StreetFighterAI\lib\site-packages\retro\retro_env.py __init__ | self.load_state(self.statename, inttype)
      @ D:\Anaconda3\envs\StreetFighterAI\lib\site-packages\retro\retro_env.py load_state | with gzip.open(retro.data.get_file_path(self.gamename, statename, inttype), 'rb') as fh:
      @ D:\Anaconda3\envs\StreetFighterAI\lib\gzip.py open | raise TypeError("filename must be a str or bytes object, or a file")
      TypeError: filename must be a str or bytes object, or a file
  - id: njustesen/botbowl#197
    packages: []
    why: "The branch's example used f-string syntax from Python 3.8 on an older interpreter, and editing the example cured it."
    log: |
      @ /Users/ada/git/tmp/botbowl/examples/a2c/a2c_example.py <module> | from a2c_agent import A2CAgent, CNNPolicy
        File "<fstring>", line 1
          (spatial_input.dtype=)
                              ^
      SyntaxError: invalid syntax
  - id: thu-uav/SimpleFlight#2
    packages: [gym]
    why: "An Isaac Sim extension imports gym, which the conda environment does not have."
    log: |
      2025-04-24 06:13:46 [919ms] [Error] [omni.ext._impl.custom_importer] Failed to import python module gym. Error: No module named 'gym'. Traceback:
      @ /media/ada/isaac_disk/isaac_sim-2022.2.0/kit/kernel/py/omni/ext/_impl/custom_importer.py import_module | return importlib.import_module(name)
      @ /home/ada/anaconda3/envs/sim/lib/python3.7/importlib/__init__.py import_module | return _bootstrap._gcd_import(name[level:], package, level)
      ModuleNotFoundError: No module named 'gym'

      2025-04-24 06:13:46 [919ms] [Error] [carb.scripting-python.plugin] Exception: Extension python module: 'gym' in '/media/ada/isaac_disk/isaac_sim-2022.2.0/exts/omni.isaac.ml_archive/pip_prebundle' failed to load.
  - id: shikharbahl/neural-dynamic-policies#2
    packages: []
    why: "The policy put out very large actions that blew up the simulation, and clamping them cured it."
    log: |
      $ python ./main_rl.py --env-name "throw"  --type "dmp" --seed 0 --expID 1 --reward-delay 5 --T 5 --N 5 --a_z 5
      mujoco_py.builder.MujocoException: Got MuJoCo Warning: Nan, Inf or huge value in QPOS at DOF 0. The simulation is unstable. Time = 2321.0500.
  - id: facebookresearch/minihack#62
    packages: [minihack, nle]
    why: "nle built from a commit after 0.8.1 had renamed an attribute that minihack 0.1.2 used."
    log: |
      python -m minihack.scripts.play --env MiniHack-River-v0  --mode random
      AttributeError: 'MiniHackRiver' object has no attribute 'env'
