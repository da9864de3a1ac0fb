# Forty public reports, rewritten: the error message is the report's, the frames are shortened.
# Model-labelled before the first run, whose score docs/explain.md gives.
version: 1
cases:
  - id: facebookresearch/minihack#64
    packages: [minihack, nle]
    down: [nle]
    why: "nle 0.9.0 renamed an attribute that minihack used; nle 0.8.1 works."
    log: |
      @ $LIB/minihack/base.py _patch_nhdat | fpath = os.path.join(self.env._vardir, "mylevel.des")
      AttributeError: 'MiniHackRiver' object has no attribute 'env'
  - id: MolecularAI/REINVENT4#107
    packages: [reinvent]
    why: "The user replaced single files by hand and reinstalled, which left an install mixing two revisions of reinvent."
    log: |
      @ /home/ada/anaconda3/envs/reinvent4/bin/reinvent <module> | from reinvent.Reinvent import main
      @ $LIB/reinvent/Reinvent.py <module> | from reinvent import version, runmodes, config_parse, setup_logger
      @ $LIB/reinvent/runmodes/__init__.py <module> | from reinvent.runmodes.RL.run_staged_learning import run_staged_learning
      @ $LIB/reinvent/runmodes/RL/__init__.py <module> | from .learning import *
      @ $LIB/reinvent/runmodes/RL/learning.py <module> | from .reports import RLTBReporter, RLCSVReporter, RLRemoteReporter, RLReportData
      ImportError: cannot import name 'RLTBReporter' from 'reinvent.runmodes.RL.reports' ($LIB/reinvent/runmodes/RL/reports/__init__.py)
  - id: Farama-Foundation/MicroRTS-Py#12
    packages: [gym-microrts]
    why: "A source install on Windows lacked usable Java classes, while the PyPI build worked."
    log: |
      from rts.units import UnitTypeTable
      ImportError: cannot import name 'UnitTypeTable' from 'rts.units' (unknown location)
  - id: Farama-Foundation/MicroRTS-Py#9
    packages: [gym-microrts]
    why: "The gym-microrts install could not find its Java classes; installing again by the newer instructions cured it."
    log: |
      python3 hello_world.py
      ModuleNotFoundError: No module named 'rts'

      During handling of the above exception, another exception occurred:

      @ hello_world.py <module> | print(e.stacktrace())
      AttributeError: 'ModuleNotFoundError' object has no attribute 'stacktrace'
  - id: Nambi-Srivatsav/Sparse-Latent-Policy-Search#4
    packages: []
    why: "The repository's bare except swallows a failed exchange with the robot's server and then uses a variable that was never set."
    log: |
      $ python main.py
      @ /Users/ada/code/Sparse-Latent-Policy-Search/main.py <module> | M, W, tau, alpha, reward_over_time = GrouPS()
      @ /Users/ada/code/Sparse-Latent-Policy-Search/main.py GrouPS | get_samples(
      @ /Users/ada/code/Sparse-Latent-Policy-Search/get_samples.py get_samples | expected_position = [0, 142, 450]
      UnboundLocalError: local variable 'y_received' referenced before assignment
  - id: heleidsn/UAV_Navigation_DRL_AirSim#35
    packages: [gym]
    down: [gym]
    why: "Newer gym checks the spaces inside make, while this environment sets them only later, as older gym allowed."
    log: |
      $ python scripts/start_train_with_plot.py
      @ scripts/start_train_with_plot.py main | training_thread = TrainingThread(config_file)
      @ /home/ada/UAV/UAV_Navigation_DRL_AirSim/scripts/utils/thread_train.py __init__ | self.env = gym.make('airsim-env-v0')
      @ $LIB/gym/envs/registration.py make | env = PassiveEnvChecker(env)
      @ $LIB/gym/wrappers/env_checker.py __init__ | assert hasattr(
      AssertionError: The environment must specify an action space.
  - id: heleidsn/UAV_Navigation_DRL_AirSim#73
    packages: []
    why: "With the chosen configuration, the repository's environment calls a method that its own dynamics class does not define."
    log: |
      @ scripts/start_train_with_plot.py <module> | main()
      @ scripts/start_train_with_plot.py main | training_thread = TrainingThread(config_file)
      @ E:\Airsim\UAV_Navigation_DRL_AirSim\scripts\utils\thread_train.py __init__ | self.env.set_config(self.cfg)
      @ f:\code\uav_navigation_drl_airsim\gym_env\gym_env\envs\airsim_env.py set_config | self.dynamic_model._set_goal_pose_single(goal_position)
      AttributeError: 'MultirotorDynamicsSimple' object has no attribute '_set_goal_pose_single'
  - id: ugr-sail/sinergym#201
    packages: []
    why: "The user's own building file holds an object type from older EnergyPlus schemas that the schema in use no longer has."
    log: |
      $ try_env.py
      AttributeError: No table with reference 'Construction_InternalSource'
  - id: ugr-sail/sinergym#271
    packages: []
    why: "An observation variable in the user's custom environment broke the simulation, so the simulator's first message was garbage."
    log: |
      @ sinergym/sinergym/simulators/eplus.py <unknown> | version = int(rcv[0])
      ValueError: invalid literal for int() with base 10: 'Ç|2'
  - id: AI4Finance-Foundation/FinRL-Meta#35
    packages: []
    why: "The repository imported its own sibling module func by a bare name instead of through its package."
    log: |
      @ <ipython-input-4-b9bd2499eed2> <module> | from finrl_meta.data_processor import DataProcessor
      @ /FinRL-Meta/finrl_meta/data_processor.py <module> | from finrl_meta.data_processors.processor_alpaca import AlpacaProcessor as Alpaca
      @ /FinRL-Meta/finrl_meta/data_processors/processor_alpaca.py <module> | from func import calc_time_zone
      ModuleNotFoundError: No module named 'func'
  - id: mfranzs/meta-learning-curiosity-algorithms#2
    packages: []
    why: "The authors left a class out of their own helper module when they published the code."
    log: |
      @ /home/ada/ZYH/mlca/run_agent.py evaluate_program_in_environment
      AttributeError: module 'mlca.helpers.debug' has no attribute 'Profiler'
  - id: gemcollector/RL-ViGen#28
    packages: [carla]
    down: [carla]
    why: "The carla client is newer than the simulator and calls an RPC that the server lacks."
    log: |
      $ bash scripts/carlatrain.sh
      @ carlatrain.py main | workspace = W(cfg)
      @ /mnt/Data_1/ada/ada/RL/carlatrain.py __init__ | self.setup()
      @ /mnt/Data_1/ada/ada/RL/carlatrain.py setup | self.train_env = carla_make(action_repeat=self.cfg.action_repeat)
      @ /mnt/Data_1/ada/ada/RL/wrappers/carla_wrapper.py carla_make | env = make_env_10(action_repeat)
      @ /mnt/Data_1/ada/ada/RL/./wrappers/carlaenv/utils.py make_env_10 | env = CarlaEnv10(cfg_dict)
      @ /mnt/Data_1/ada/ada/RL/./wrappers/carlaenv/carla_env_10.py __init__ | self.world = self.client.load_world(cfg_dict['map'])  # change map here
      RuntimeError: rpc::rpc_error during call in function get_sensor_token

      Set the environment variable HYDRA_FULL_ERROR=1 for a complete stack trace.
  - id: uber-research/go-explore#15
    packages: []
    why: "The script is started from inside the repository's own package, whose parent folder is not on the import path."
    log: |
      $ ./phase1_downscaled.sh breakout . 500
      @ goexplore_py/main.py <module> | from goexplore_py.randselectors import *
      ModuleNotFoundError: No module named 'goexplore_py'
  - id: facebookresearch/ReAgent#124
    packages: []
    why: "The step before used the wrong path to spark-submit, so its output files were never written."
    log: |
      $ head -n1 cartpole_discrete_training/part*
      head: cannot open 'cartpole_discrete_training/part*' for reading: No such file or directory
  - id: facebookresearch/ReAgent#461
    packages: []
    why: "The quickstart command names a function that the checked-out repository no longer has."
    log: |
      $ export CONFIG=reagent/gym/tests/configs/cartpole/discrete_dqn_cartpole_online.yaml
      $ ./reagent/workflow/cli.py run reagent.gym.tests.test_gym.run_test $CONFIG
      AttributeError: module 'reagent.gym.tests.test_gym' has no attribute 'run_test'
  - id: tkn-tub/ns3-gym#92
    packages: [ns3gym]
    why: "This ns3gym looks for the ns3 launcher of ns-3.36 and later, but the simulator installed is the waf-based ns-3.29."
    log: |
      $ python contrib/opengym/examples/opengym/simple_test.py
      Got new port for ns3gm interface:  7656
      ns3 file not found. Quitting...
  - id: AurelianTactics/dqfd-with-keras#1
    packages: []
    why: "The user skipped the expert-training step that writes the transitions file."
    log: |
      $ py keras_dqfd.py --game=SonicTheHedgehog-Genesis --demodir=retro-movies/human/SonicTheHedgehog-Genesis/contest
      Using TensorFlow backend.
      Training DQfD model
      @ keras_dqfd.py <module> | expert_buffer.load_samples(args.ebuff_load_name)
      @ /home/ada/dqfd-with-keras/per_replay.py load_samples | temp_trans = pickle.load(open("{}.p".format(file_name), "rb"))
      FileNotFoundError: [Errno 2] No such file or directory: 'expert_transitions.p'
  - id: yanxue7/E3T-Overcooked#1
    packages: []
    why: "The authors had not uploaded their edited module, which defines the imported function."
    log: |
      @ experiments/encoder_ppo_sp_experiments_lstm.py <module> | from human_aware_rl.imitation.behavioural_cloning import get_bc_agent_from_saved,get_bc_agent_from_saved_added
      ImportError: cannot import name 'get_bc_agent_from_saved_added' from 'human_aware_rl.imitation.behavioural_cloning'
  - id: wouterkool/attention-learn-to-route#27
    packages: [python]
    up: [python]
    why: "Before Python 3.8 a named tuple's fields are read through __getitem__, which this class overrides to refuse integers."
    log: |
      [*] Loading model from pretrained/tsp_50/epoch-99.pt
      @ <ipython-input-17-63c01c19f2e5> <module> | p = oracle(tour)
      @ <ipython-input-17-63c01c19f2e5> oracle | query = fixed.context_node_projected + model.project_step_context(step_context[None, None, :])
      @ /content/drive/My_Drive/attention-learn-to-route/nets/attention_model.py __getitem__ | assert torch.is_tensor(key) or isinstance(key, slice)
      AssertionError:
  - id: DKuan/MADDPG_torch#1
    packages: []
    why: "The script makes a folder inside a models folder that does not exist."
    log: |
      python main_openai.py --scenario_name simple_tag
      =start training ...
      @ main_openai.py <module> | train(arglist)
      @ main_openai.py train | actors_cur, actors_tar, critics_cur, critics_tar, optimizers_a, optimizers_c)
      @ main_openai.py agents_train | os.mkdir(model_file_dir)
      FileNotFoundError: [WinError 3] 系统找不到指定的路径。: 'models\\simple_tag_1912_032119_130000'
  - id: livey/scalable_maddpg#4
    packages: []
    why: "A stray env.py in the repository hides its env folder."
    log: |
      @ /home/ada/桌面/scalable_maddpg-master/main.py <module> | from env import envs
      ImportError: cannot import name 'envs'
  - id: huggingface/open-r1#216
    packages: [trl]
    up: [trl]
    or_code: true
    why: "Early GRPOTrainer had no prediction_step of its own, so evaluation handed its list batches to the one in transformers, which expects a dict."
    log: |
      @ $LIB/transformers/trainer.py <genexpr> | has_labels = False if len(self.label_names) == 0 else all(inputs.get(k) is not None for k in self.label_names)
      [rank0]: AttributeError: 'list' object has no attribute 'get'
  - id: linyiLYi/street-fighter-ai#23
    packages: []
    why: "The game's stock variable definitions were in use rather than the project's own data file, so the key has another name."
    log: |
      Wrapping the env with a `Monitor` wrapper
      Wrapping the env in a DummyVecEnv.
      Wrapping the env in a VecTransposeImage.

      Fighting Begins!

      @ test.py <module> | obs, reward, done, info = env.step(action)
      @ D:\Last\street-fighter-ai\main\street_fighter_custom_wrapper.py step | curr_player_health = info['agent_hp']
      KeyError: 'agent_hp'
  - id: praveen-palanisamy/macad-agents#1
    packages: [macad-gym]
    why: "The agent script was written for a macad-gym with a different module layout from the installed release."
    log: |
      $ python -m macad_agents.rllib.impala_multiagent_shared_weights.py
      @ /opt/conda/lib/python3.6/runpy.py _run_module_as_main | mod_name, mod_spec, code = _get_module_details(mod_name, _Error)
      @ /opt/conda/lib/python3.6/runpy.py _get_module_details | __import__(pkg_name)
      @ /macad-agents/src/macad_agents/rllib/impala_multiagent_shared_weights.py <module> | from macad_gym.envs.intersection.stop_sign_urban_intersection_3c import \
      ModuleNotFoundError: No module named 'macad_gym.envs.intersection.stop_sign_urban_intersection_3c'
      Killing live carla processes set()
  - id: uzh-rpg/flightmare#158
    packages: [flightgym]
    why: "The compiled flightgym binding was not built and installed for this interpreter."
    log: |
      @ run_drone_control.py <module> | from flightgym import QuadrotorEnv_v1
      ModuleNotFoundError: No module named 'flightgym'
  - id: jkulhanek/robot-visual-navigation#28
    packages: []
    why: "The train command was run without its required positional argument."
    log: |
      usage: train [-h] [--no-wandb] trainer
      train: error: the following arguments are required: trainer
  - id: hojae-io/LearningHumanoidArmMotion-RAL2025-Code#1
    packages: []
    why: "A generated library that must be compiled inside the repository's own cusadi folder had not been built."
    log: |
      $ python scripts/train_modular.py --task=humanoid_full_modular --headless --max_iterations=2000
      2025-09-21 03:38:24 [23,964ms] [Error] [__main__] /workspace/LearningHumanoidArmMotion-RAL2025-Code/cusadi/build/libCMM_humanoid_full_sf.so: cannot open shared object file: No such file or directory
      @ /workspace/LearningHumanoidArmMotion-RAL2025-Code/scripts/train.py <module> | main()
      @ /workspace/LearningHumanoidArmMotion-RAL2025-Code/scripts/train.py main | env = gym.make(args_cli.task, cfg=env_cfg, render_mode="rgb_array" if args_cli.video else None)
      @ $LIB/gymnasium/envs/registration.py make | env = env_creator(**env_spec_kwargs)
      @ /workspace/LearningHumanoidArmMotion-RAL2025-Code/extensions/humanoid/task/humanoid_vanilla.py __init__ | super().__init__(cfg, render_mode, **kwargs)
      @ /workspace/LearningHumanoidArmMotion-RAL2025-Code/IsaacLab/source/isaaclab/isaaclab/envs/manager_based_rl_env.py __init__ | super().__init__(cfg=cfg)
  - id: stepjam/RLBench#155
    packages: [rlbench]
    or_code: true
    why: "After a restructuring, the installed rlbench lacked a subpackage that its own code imports."
    log: |
      ImportError: cannot import name 'InvalidActionError from 'rlbench.task_environment (python3.8/site-packages/rlbench/task_environment.py)
      @ $LIB/rlbench/environment.py <module> | from rlbench.action_modes.action_mode import ActionMode
      ModuleNotFoundError: No module named 'rlbench.action_modes'
  - id: joonaspu/video-game-behavioural-cloning#1
    packages: []
    why: "The data loader found no trajectories in the user's data, so its first look-up fails."
    log: |
      @ C:\video-game-behavioural-cloning-master\train.py <module> | gen = Multi process Atari Data Loader(dataloader_args, args.workers)
      @ C:\video-game-behavioural-cloning-master\utils\atari_dataloader.py __init__ | self.shape = loader._get_image(0, 0).shape
      @ C:\video-game-behavioural-cloning-master\utils\atari_dataloader.py _get_image | traj_name = self.all_trajs[traj]
      IndexError: list index out of range
  - id: joonaspu/video-game-behavioural-cloning#2
    packages: []
    why: "The user's edited data loader passes an integer where a list of samples is expected."
    log: |
      @ c:\Users\ada\Documents\Python_Projects\!_Behavioral_Cloning_from_Video_(of_Gameplay)\train.py <module> | gen = MultiprocessAtariDataLoader(dataloader_args, workers)
      @ c:\Users\ada\Documents\Python_Projects\!_Behavioral_Cloning_from_Video_(of_Gameplay)\utils\atari_dataloader.py __init__ | loader = AtariDataLoader(**dataloader_args)
      @ c:\Users\ada\Documents\Python_Projects\!_Behavioral_Cloning_from_Video_(of_Gameplay)\utils\atari_dataloader.py __init__ | data = self.get_batch(batch)
      @ c:\Users\ada\Documents\Python_Projects\!_Behavioral_Cloning_from_Video_(of_Gameplay)\utils\atari_dataloader.py get_batch | for sample in samples:
      TypeError: 'int' object is not iterable
  - id: sibyjackgrove/gym-SolarPVDER-environment#1
    packages: [pvder, gym-pvder]
    why: "The pvder simulator's initialize_logger had gained a required argument that the gym environment built on it did not yet pass."
    log: |
      @ /content/gym-SolarPVDER-environment/gym_PVDER/envs/PVDER_env.py __init__ | self.initialize_logger()
      TypeError: initialize_logger() missing 1 required positional argument: 'logging_level'
  - id: Kautenja/playing-mario-with-deep-reinforcement-learning#35
    packages: [gym-super-mario-bros, nes-py]
    up: [gym-super-mario-bros]
    why: "nes-py changed a callback's signature and gym-super-mario-bros 3.0.5 did not match it; 3.0.8 cured it."
    log: |
      _self._did_step(done)
      TypeError: _did_step() takes 1 positional argument but 2 were given.
  - id: koulanurag/ma-gym#12
    packages: [ma-gym]
    or_code: true
    why: "ma-gym shipped an unfinished environment that never fills in its agents' positions."
    log: |
      @ traffic_junction/traffic_junction.py get_agent_obs | pos = self.agent_pos[agent_i]
      KeyError: 0
  - id: koulanurag/ma-gym#48
    packages: [gym, ma-gym]
    down: [gym]
    why: "ma-gym reads a private EnvSpec attribute that newer gym releases dropped; gym 0.19 cured it."
    log: |
      @ /content/ma-gym/ma_gym/__init__.py <module> | kwargs={'name': spec.id, **spec._kwargs}
      AttributeError: 'EnvSpec' object has no attribute '_kwargs'
  - id: SaminYeasar/Off_Policy_Adversarial_Inverse_Reinforcement_Learning#4
    packages: []
    why: "The repository's expert trajectories for this task lack fields that the code expects, so the expert action tensor is empty."
    log: |
      $ python Train.py --seed 1 --env_name PointMazeLeft-v0 --policy_name SAC
      @ Train.py <module> | main()
      @ Train.py main | expert_state, expert_action)
      @ ~/Off_Policy_Adversarial_Inverse_Reinforcement_Learning/Policies/Policy.py compute_pdf | lprob = dist.log_prob(action).sum(-1, keepdim=True)
      @ $LIB/torch/distributions/normal.py log_prob | return -((value - self.loc) ** 2) / (2 * var) - log_scale - math.log(math.sqrt(2 * math.pi))
      RuntimeError: The size of tensor a (0) must match the size of tensor b (2) at non-singleton dimension 1
  - id: david-abel/rl_abstraction#1
    packages: [simple-rl]
    down: [simple-rl]
    why: "Later simple_rl releases also pass the next state to reward functions, which this repository's MDP classes do not accept."
    log: |
      $ run_icml_learning_experiments.py
      TypeError: _reward_func() takes exactly 3 arguments (4 given)
  - id: Gor-Ren/gym-jsbsim#15
    packages: [jsbsim]
    down: [jsbsim]
    why: "jsbsim 1.2 changed load_ic's signature, so the old keyword is no longer accepted."
    log: |
      self.jsbsim.load_ic(ic_path, useStoredPath=False)
      @ _jsbsim.pyx jsbsim._jsbsim.FGFDMExec.load_ic
      TypeError: load_ic() takes exactly 2 positional arguments (1 given)
  - id: rlcode/reinforcement-learning#98
    packages: []
    why: "The user's adaptation of the Breakout script stores a tuple in the replay memory where an array of frames belongs."
    log: |
      @ ddqn_spaceinvaders.py <module> | agent.train_replay(step)
      @ ddqn_spaceinvaders.py train_replay | history[i] = np.float32(mini_batch[i][0] / 255.)
      TypeError: unsupported operand type(s) for /: 'tuple' and 'float'
  - id: Duncanswilson/q-routing-protocol#3
    packages: [gym]
    down: [gym]
    why: "The environment defines _reset and _step, which gym stopped calling in 0.9.6, so the base class's reset ran."
    log: |
      @ <unknown> reset | raise NotImplementedError
      NotImplementedError
  - id: LinZichuan/emdqn#2
    packages: []
    why: "The repository added an input to its training function for Atari and never updated the CartPole path."
    log: |
      @ train_cartpole.py <module> | main()
      @ train_cartpole.py main | callback=callback
      @ c:\emdqn-master\baselines\deepq\simple.py learn | td_errors = train(obses_t, actions, rewards, obses_tp1, dones, weights)
      @ c:\emdqn-master\baselines\common\tf_util.py __call__ | assert inpt in self.givens, "Missing argument " + inpt_name
      AssertionError: Missing argument qec
