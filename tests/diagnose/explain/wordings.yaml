# Invented one-fault logs, by kind. The first finding must have that kind. A line "@ PATH | CODE"
# stands for a traceback's frame: in an installed package, or in the user's project after "./".
version: 1
kinds:
  native-abi-mismatch:
    - |
      @ fastops/loader.py | torch.ops.load_library(file)
      OSError: [WinError 127] The specified procedure could not be found
    - "NameError: name 'MinSegmentTreeFp64' is not defined"
  libpython-not-found:
    - "ImportError: libpython3.9.so.1.0: Kann die Shared-Object-Datei nicht öffnen"
  c-runtime-too-old:
    - "ImportError: sim.so: symbol _ZNSt3fooEv, version CXXABI_1.3.13 not defined in file libstdc++.so.6"
  protobuf-version-mismatch:
    - |
      @ board/export.py | json_format.MessageToDict(row, float_digits=3)
      TypeError: MessageToDict() got an unexpected keyword argument 'float_digits'
  numpy-abi-mismatch:
    - "RuntimeError: Could not infer dtype of numpy.uint8"
  numpy-scipy-removed-api:
    - "OverflowError: Python integer 512 out of bounds for uint8"
    - "AttributeError: 'Rotation' object has no attribute 'from_dcm'"
    - |
      @ arena/physics.py | step = scipy.linalg.lstsq(a, b, oldstyle=True)
      TypeError: lstsq() got an unexpected keyword argument 'oldstyle'
  keras3-incompatibility:
    - |
      @ ray/rllib/learner.py | key = weight.ref()
      AttributeError: 'Variable' object has no attribute 'ref'
    - |
      @ keras/src/backend/common/variables.py | raise ValueError(
      ValueError: Argument `name` must be a string and cannot contain character `/`.
  tf-companion-mismatch:
    - |
      @ tensorflow_probability/python/util.py | eager = tf.contrib.eager
      AttributeError: module 'tensorflow' has no attribute 'contrib'
    - |
      @ tf_agents/utils/common.py | return tf.function(body, newer_option=True)
      TypeError: function() got an unexpected keyword argument 'newer_option'
  tf1-code-on-tf2:
    - "TypeError: reduce_max() got an unexpected keyword argument 'keep_dims'"
    - "AttributeError: module 'tensorboard.summary._tf.summary' has no attribute 'merge_all'"
  jax-jaxlib-mismatch:
    - |
      @ jax/_src/dispatch.py | return backend.compile(module, options)
      TypeError: compile(): incompatible function arguments.
    - "AttributeError: module 'jaxlib.xla_client' has no attribute 'newer_call'"
  jax-flax-removed-api:
    - |
      @ ./common.py | rest, weights = variables.pop('params')
      ValueError: too many values to unpack (expected 2)
    - "AttributeError: 'dict' object has no attribute 'unfreeze'"
    - |
      @ optax/_src/clipping.py | return jax.lax.clamp(low, x, high, older=True)
      TypeError: clamp() got an unexpected keyword argument 'older'
  cuda-library-missing:
    - "RuntimeError: the loader could not locate a usable cuSOLVER on this machine"
    - |
      W Could not load dynamic library 'libcudnn.so.8'; dlerror: libcudnn.so.8: cannot open shared object file
      XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed.
  cudnn-version-mismatch:
    - "XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed."
    - |
      E Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR
      E Memory usage: 23000000000 bytes free, 24000000000 bytes total.
  driver-too-old:
    - "RuntimeError: this CUDA feature needs the driver to be newer than 12.2"
  cuda-compiler-missing:
    - "FileNotFoundError: [Errno 2] No such file or directory: '/opt/cuda/bin/ptxas'"
  gpu-arch-unsupported:
    - |
      W Falling back to the CUDA driver for PTX compilation; ptxas does not support CC 12.0
      XlaRuntimeError: INTERNAL: Could not find the corresponding function
  gpu-hidden:
    - "RuntimeError: Unknown backend: 'gpu' requested, but no platforms that are instances of gpu are present."
    - "RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False."
  gpu-memory-taken:
    - "cupy.cuda.memory.OutOfMemoryError: Out of memory allocating 1,024 bytes (allocated so far: 0 bytes)."
    - |
      E0301 09:00:00.000001 77 platform_util.cc:1] Failed to create stream executor for device CUDA:0: CUDA_ERROR_OUT_OF_MEMORY
      @ jax/_src/xla_bridge.py | raise RuntimeError(message)
      RuntimeError: Unable to initialize backend 'cuda': INTERNAL: no supported devices found for platform CUDA
  gpu-memory-preallocation:
    - |
      E Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR
      E Memory usage: 9000000 bytes free, 24000000000 bytes total.
      XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed.
  legacy-gym-build:
    - "Cannot process installed package gym 0.21.0 in '/env' because it has an invalid requirement"
  gym-api-mismatch:
    - |
      @ ray/_private/serialization.py | obj = pickle.loads(data)
      TypeError: _generator_ctor() takes from 0 to 1 positional arguments but 2 were given
    - |
      @ ./agent.py | obs = obs.reshape(1, 8)
      ValueError: cannot reshape array of size 2 into shape (1,8)
    - |
      @ ./agent.py | best = Q[s].argmax()
      TypeError: unhashable type: 'dict'
    - |
      @ ./film.py | frame = env.render()[::2]
      TypeError: 'NoneType' object is not subscriptable
    - |
      @ ./run.py | env.seed(3)
      AttributeError: 'Maze' object has no attribute 'seed'
    - |
      @ ./run.py | first = self.env.reset("train")
      TypeError: reset() takes 1 positional argument but 2 were given
    - |
      @ ./maze_env.py | self.seed(3)
      AttributeError: 'Maze' object has no attribute 'seed'
  atari-unavailable:
    - "gym.error.UnregisteredEnv: No registered env with id: Enduro-v4"
    - "OSError: rom joust is not installed. Please install roms using AutoROM tool"
    - |
      @ ./play.py | spec = gym.envs.registry[name]
      KeyError: 'PongNoFrameskip-v4'
  headless-gl:
    - |
      @ matplotlib/pyplot.py | raise ImportError(text)
      ImportError: Cannot load backend 'QtAgg' which requires the 'qt' interactive framework, as 'headless' is currently running
    - "AttributeError: 'MjRenderContextOffscreen' object has no attribute 'con'"
    - "ImportError: cannot import name 'OSMesaCreateContextAttribs' from 'OpenGL.osmesa'"
    - "RuntimeError: vk::createInstanceUnique: ErrorIncompatibleDriver"
  environment-not-registered:
    - "gym.error.UnregisteredEnv: No registered env with id: Lighthouse-v0"
    - |
      @ arena/tasks.py | raise ValueError(text)
      ValueError: Task with name: hop was not registered
    - |
      @ ./play.py | spec = gym.envs.registry[name]
      KeyError: 'PandaFlip-v2'
    - |
      Environment Juggle not found. Make sure it is a registered environment among: Lift, Door
  system-library-missing:
    - "OSError: cannot load library /env/sim/libsim.so: libgthread-2.0.so.0: cannot open shared object file"
    - "ImportError: DLL load failed while importing _sim: The specified module could not be found."
    - |
      qt.qpa.plugin: Could not find the Qt platform plugin "xcb" in "/opt/sim"
  missing-package:
    - |
      @ ./main.py | from kit.devices import choose
      SyntaxError: unknown encoding: future_fstrings
    - |
      @ ./sources/pygame.py | import pygame
      ModuleNotFoundError: No module named 'pygame'
    - |
      File "/usr/lib/python3.9/subprocess.py", line 1821, in _execute_child
          raise child_exception_type(errno_num, err_msg, err_filename)
      FileNotFoundError: [Errno 2] No such file or directory: 'netconvert'
    - |
      @ traffic/start.py | raise RuntimeError(text)
      RuntimeError: please declare the environment variable TRAFFIC_HOME
    - |
      @ tuner/plots.py | raise ImportError(text)
      ImportError: Plots are not available without the drawing extra.
    - |
      @ arena/model.py | head = tfp.distributions.Normal(0, 1)
      AttributeError: 'NoneType' object has no attribute 'distributions'
    - |
      @ ./ppo.py | rank = MPI.COMM_WORLD.Get_rank()
      AttributeError: 'NoneType' object has no attribute 'COMM_WORLD'
    - |
      @ ./net.py | class Net(nn.Module):
      AttributeError: 'NoneType' object has no attribute 'Module'
    - |
      $ python play.py
      No module named 'pygame'
  python-too-new:
    - |
      File "play.py", line 9
          print env.reset()
      SyntaxError: invalid syntax
    - |
      @ ./maze.py | start = rooms.values()[0]
      TypeError: 'dict_values' object is not subscriptable
    - |
      @ ./maze.py | for row in range(height / 2):
      TypeError: 'float' object cannot be interpreted as an integer
  import-failure:
    - |
      $ python -c "import arena"
      Segmentation fault (core dumped)
  python-too-old:
    - |
      File "<fstring>", line 1
          (reward=)
                 ^
      SyntaxError: invalid syntax
    - |
      File "/usr/lib/python3.5/runpy.py", line 85, in _run_code
      File "./agent.py", line 4
          **options,
      SyntaxError: invalid syntax
    - |
      @ ./specs.py | reward: Any
      ^
      SyntaxError: invalid syntax
    - |
      @ ./run.py | Console.print('bye')
      SyntaxError: invalid syntax
    - |
      @ ./log.py | def say(*words, level=1):
      SyntaxError: invalid syntax
  version-skew:
    - "RuntimeError: rpc::rpc_error during call in function get_episode_info"
    - "TypeError: TyroArgumentParser._parse_known_args() takes 3 positional arguments but 4 were given"
    - "F0301 09:00:00.000001 77 parse_flags_from_env.cc:1] Unknown flag in XLA_FLAGS: --xla_gpu_of_old=true"
    - |
      @ ./make.py | **settings)
      TypeError: __init__() got an unexpected keyword argument 'create_eval_env'
    - |
      @ ./load.py | memory = ReplayBuffer.from_data(
      TypeError: ReplayBuffer.from_data() got an unexpected keyword argument 'truncated'
    - |
      @ ./nets.py | joined = merge([left, right], mode='concat')
      TypeError: 'module' object is not callable
    - |
      @ ./plot.py | plot(result.history['val_acc'])
      KeyError: 'val_acc'
    - |
      @ ./train.py | main()
      omegaconf.errors.ConfigKeyError: Key 'name' not in 'HydraConf'
    - |
      Executor start aborting (you can ignore this message): INVALID_ARGUMENT: You must feed a value for placeholder tensor 'x'
      @ ./train.py | saver.save(folder)
      TypeError: this __dict__ descriptor does not support '_DictWrapper' objects
    - |
      @ ./see.py | picture, shapes, tree = cv2.findContours(mask, 1, 2)
      ValueError: not enough values to unpack (expected 3, got 2)
    - |
      $ python -m minigrid.manual_control
      AttributeError: 'Door' object has no attribute 'hinge'
    - |
      @ ray/rllib/env/teams.py | return set(self._members)
      AttributeError: 'env' object has no attribute '_members'
    - "RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [64, 1]], which is output 0 of AsStridedBackward0, is at version 2"
    - |
      @ ./RLBench/rlbench/modes.py | self.arm.act(scene, action, careful)
      TypeError: act() takes 3 positional arguments but 4 were given
    - |
      @ bridge/link.py | raise BridgeError(text)
      bridge.BridgeError: The protocol version of the simulator is not compatible with this client.
    - |
      @ runners/loop.py | if agent.takes_raw:
      AttributeError: 'GreedyPlayer' object has no attribute 'takes_raw'
    - |
      ValueError: This file is from an older version of Minari. Downgrade to read it.
  source-build-prerequisite:
    - "error: command 'bazel' failed: No such file or directory"
    - "CMake Error: Could NOT find BISON (missing: BISON_EXECUTABLE)"
  no-wheel-for-platform:
    - |
      ERROR: Cannot install arena because these package versions have conflicting dependencies.
      Additionally, some packages in these conflicts have no matching distributions available for your environment:
          envpool
  cpu-no-avx:
    - |
      @ tensorflow/python/pywrap_tensorflow.py | from ._internal import *
      ImportError: DLL load failed with error code -1073741795
  dependency-conflict:
    - "There are incompatible versions in the resolved dependencies:"
  # These look like known faults and are not; nor does anything in them prove a bug.
  unknown:
    - |
      $ python train.py --env Maze-v2
      @ ./train.py | spec = specs.get_all(table[args.env])
      KeyError: 'Maze-v2'
    - |
      $ python train.py --preset tiny
      @ ./train.py | options.update(presets[args.preset])
      KeyError: 'small'
    - |
      @ arena/seeding.py | seed = rng.randint(0, 2**32 - 1)
        File "mtrand.pyx", line 779, in numpy.random.mtrand.RandomState.randint
      ValueError: high is out of bounds for int32
    - |
      @ arena/deck.py | card = rng.choice(deck)
        File "numpy/random/mtrand.pyx", line 9, in numpy.random.mtrand.RandomState.choice
      ValueError: 'a' cannot be empty unless no samples are taken
    - "F0301 09:00:00.000001 77 table.cc:1] the table has no owner"
    - "2024-03-01 09:00:00.000001: F kernels/table.cc:1] the table has no owner"
    - "cupy.cuda.memory.OutOfMemoryError: Out of memory allocating 9,000,000,000 bytes (allocated so far: 0 bytes)."
    - |
      @ ./make.py | discrete_action=discrete)
      TypeError: __init__() got an unexpected keyword argument 'discrete_action'
    - |
      @ jax/linear_util.py | ans = self.f(*args, **kwargs)
      TypeError: my_loss() takes 3 positional arguments but 4 were given
    - |
      >>> import arena
      >>> arena.play()
      Segmentation fault (core dumped)
    - |
      @ ./plot.py | best = trial.last_result['reward_mean']
      KeyError: 'reward_mean'
    - |
      @ ./main.py | settings.merge_with_cli()
      omegaconf.errors.ConfigAttributeError: Missing key merge_with_cli
    - |
      @ ./maze.py | for row in range(height):
      TypeError: 'float' object cannot be interpreted as an integer
    - |
      $ python -m minigrid.manual_control --seed none
      AttributeError: 'str' object has no attribute 'hinge'
    - |
      @ ./toolkit/toolkit/tables.py | assert set(row) == set(columns)
      AssertionError
    - |
      @ ./run.py | for result in results:
      TypeError: 'NoneType' object is not iterable
    - |
      @ replay/buffer.py | self.flags[at] = np.array([info.get("cut") for info in infos])
      ValueError: could not broadcast input array from shape (0,) into shape (1,)
    - |
      @ physics/compat.py | return np.asarray(x)
      jax.errors.TracerArrayConversionError: The conversion method __array__() was called on a traced array
    - |
      @ ./envs/run.py | loss, q, v, kl = agent.train_step(batch)
      ValueError: too many values to unpack (expected 4)
    - |
      @ ./envs/run.py | for s, a, r, t in batch:
      ValueError: too many values to unpack (expected 4)
    - |
      @ ./gym_maze/net.py | size = hidden_state.shape
      AttributeError: 'tuple' object has no attribute 'shape'
    - |
      @ ./run.py | returns.append(1)
      AttributeError: 'jaxlib.xla_extension.ArrayImpl' object has no attribute 'append'
    - |
      @ ./run.py | jax.vmap(step, in_axis=0)
      TypeError: vmap() got an unexpected keyword argument 'in_axis'
    - "AssertionError: action space does not inherit from `gymnasium.spaces.Space`, actual type: <class 'list'>"
    - |
      @ runners/loop.py | self.emulator.restore()
      AttributeError: 'GreedyWorld' object has no attribute 'emulator'
    - |
      @ ./run.py | for trial in outcome:
      TypeError: 'SearchReport' object is not iterable
    - |
      @ ./run.py | world.advance(0.1)
      RuntimeError: solver is stale
    - |
      @ arena/policy.py | x = obs[group]
      IndexError: too many indices for tensor of dimension 2
    - |
      @ ./run.py | name = wandb.run.name
      AttributeError: 'NoneType' object has no attribute 'name'
    - |
      $ python play.py
      'Walker' object has no attribute 'stride'
    - |
      Error locating target 'agents.walk.Walker'
  not-environment:
    - "ModuleNotFoundError: No module named 'Utils.replay'"
    - "OSError: No file or directory found at runs/best"
    - "Resource not found: maze_world\nROS path [0]=/opt/ros/melodic/share/ros"
    - "RLException: [maze.launch] is neither a launch file in package [maze] nor a launch file name"
    - |
      @ ./replay.py | steps = pickle.load(file)
      EOFError: Ran out of input
    - |
      @ ./replay.py | best = max(left, right)
      ValueError: The truth value of an array with more than one element is ambiguous. Use a.any()
    - |
      $ python train.py --preset tiny --seed 1
      @ ./train.py | options.update(presets[args.preset])
      KeyError: 'tiny'
    - |
      @ ./agent.py | mask = mask.expand_as(logits)
      RuntimeError: the number of sizes provided (1) must be at least the number of dimensions (2)
    - |
      @ wandb/sdk/wandb_login.py | raise UsageError(message)
      wandb.errors.UsageError: api_key not configured (no-tty). call wandb.login(key=[your_api_key])
      Retrying after connection broken: Failed to resolve 'sentry.example.org' (Temporary failure in name resolution)
    - |
      @ ./search.py | moves, counts = zip(*visited)
      ValueError: not enough values to unpack (expected 2, got 0)
    - |
      @ ./train.py | folder = os.path.join(args.out, name)
      TypeError: expected str, bytes or os.PathLike object, not NoneType
    - |
      @ ./plot.py | best = self.scores['best']
      KeyError: 'best'
    - |
      @ ./main.py | rate = settings.learning_rte
      omegaconf.errors.ConfigAttributeError: Missing key learning_rte
    - "AttributeError: 'Box' object has no attribute 'n'"
    - "gym.error.Error: Attempted to look up malformed environment ID: b'Maze'."
    - "RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [8]], which is output 0 of ReluBackward0, is at version 1"
    - |
      @ ./run.py | folder = settings.folder
      omegaconf.errors.MissingMandatoryValue: Missing mandatory value: folder
    - "MemoryError: Unable to allocate 52.6 GiB for an array with shape (2000000, 84, 84, 4)"
    - "ImportError: cannot import name 'Brain' from 'brains' (/home/ada/maze/brains.py)"
    - |
      @ ./run.py | size = returns.mean()
      AttributeError: 'list' object has no attribute 'mean'
    - |
      @ flax/linen/kw_only_dataclasses.py | dataclass_init(self, *args, **kwargs)
      TypeError: Dense.__init__() got an unexpected keyword argument 'featurs'
    - |
      XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 99000000000 bytes.
      preallocated temp allocation: 92.20GiB
    - |
      Unable to initialize backend 'tpu': module 'jaxlib.xla_extension' has no attribute 'get_tpu_client'
      @ ./run.py | rate = config["rate"]
      KeyError: 'rate'
    - |
      @ ./replay.py | self.frames = np.zeros(shape)
      MemoryError
    - |
      OSError: Unable to open file (truncated file: eof = 96)
    - |
      _pickle.UnpicklingError: invalid load key, 'v'.
    - |
      python: Error while finding module specification for 'go.py' (AttributeError: module 'go' has no attribute '__path__')
    - |
      Could not override 'agent.lr'.
      To append to your config use +agent.lr=1
    - |
      @ arena/vector.py | self.envs = [fn() for fn in env_fns]
      TypeError: 'TimeLimit' object is not callable
    - |
      @ ./agent.py | state = state.to(device)
      AttributeError: 'numpy.ndarray' object has no attribute 'to'
    - |
      @ ./arena/arena/run.py | return total
      UnboundLocalError: local variable 'total' referenced before assignment
    - |
      @ ./run.py | Namespace(**first, **second)
      TypeError: Namespace() got multiple values for keyword argument 'seed'
    - |
      @ ./algos/ppo/ppo.py | a, b, c, d, e, f = sample
      ValueError: too many values to unpack (expected 6)
  broken-install:
    - |
      @ ./arena/play.py | from arena.rules_pb2 import Move
      ModuleNotFoundError: No module named 'arena.rules_pb2'
    - |
      @ ./arena/__init__.py | from arena.engine import Board
      ModuleNotFoundError: No module named 'arena.engine'
    - |
      @ arena/maps.py | open(path)
      FileNotFoundError: [Errno 2] No such file or directory: '/v/site-packages/arena/data/maze.txt'
    - |
      @ ./arena/play.py | arena.train()
      AttributeError: module 'arena' has no attribute 'train'
