# Invented logs. `want` is each finding as "kind", or "kind?" for a warning, in order. The first
# finding must blame `blames`, and its fix must hold `fix`. $LIB stands for a site-packages folder.
version: 1
logs:
  - want: [native-abi-mismatch]
    blames: dm-reverb
    fix: tensorflow==2.15.*
    text: |
      Traceback (most recent call last):
        File "$LIB/reverb/pybind.py", line 4, in <module>
          from .libpybind import *
      ImportError: $LIB/reverb/libpybind.so: undefined symbol: _ZN4absl12lts_202301255MutexD1Ev
      dm-reverb   0.14.0
      numpy       1.26.4
      tensorflow  2.18.0
  - want: [native-abi-mismatch]
    blames: torch
    text: |
      OSError: $LIB/fastbuffer/_ops.so: undefined symbol: _ZN3c106detail14torchCheckFailEPKcS2_jS2_
  - want: [not-environment]
    text: |
      W dso_loader.cc:64] Could not load dynamic library 'libcuda.so.1'; dlerror: libcuda.so.1: cannot open shared object file: No such file or directory
      I cuda_diagnostics.cc:156] kernel driver does not appear to be running on this host
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
          mean = total / 0
      ZeroDivisionError: division by zero
  - want: [not-environment, "cuda-library-missing?"]
    text: |
      $LIB/torch/cuda/__init__.py:52: UserWarning: CUDA initialization: Found no NVIDIA driver on your system.
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
          mean = total / 0
      ZeroDivisionError: division by zero
  - want: [unknown]
    text: |
      RuntimeError: Expected one of cpu, cuda, opengl, hip device type at start of device string: cpx
  - want: [unknown]
    text: |
      ConnectionError: HTTPConnectionPool(host='localhost', port=8097): Max retries exceeded with url: /events
  - want: [libpython-not-found]
    blames: dm-launchpad
    text: |
      Traceback (most recent call last):
        File "$LIB/courier/python/client.py", line 9, in <module>
          from courier.python import py_client
      ImportError: libpython3.10.so.1.0: cannot open shared object file: No such file or directory
  - want: [c-runtime-too-old]
    blames: libstdc++
    text: |
      ImportError: /usr/lib/libstdc++.so.6: version `GLIBCXX_3.4.31' not found (required by $LIB/gridsim/_core.so)
  - want: [c-runtime-too-old]
    blames: glibc
    text: |
      OSError: /lib/libc.so.6: version `GLIBC_2.34' not found (required by $LIB/gridsim/libsim.so)
  - want: [executable-stack]
    blames: jaxlib
    text: |
      ImportError: $LIB/jaxlib/xla_extension.so: cannot enable executable stack as shared object requires: Invalid argument
  - want: [protobuf-version-mismatch]
    blames: protobuf
    fix: protobuf<3.21
    text: |
      Traceback (most recent call last):
        File "$LIB/arena/proto/state_pb2.py", line 30, in <module>
          _descriptor.FieldDescriptor(
      TypeError: Descriptors cannot be created directly.
  - want: [protobuf-version-mismatch]
    blames: protobuf
    text: |
      Traceback (most recent call last):
        File "play.py", line 1, in <module>
          import arena
        File "$LIB/arena/proto/state_pb2.py", line 12, in <module>
          _STATE = DESCRIPTOR.enum_types_by_name["Phase"]
      AttributeError: 'NoneType' object has no attribute 'enum_types_by_name'
  - want: [numpy-abi-mismatch]
    blames: numpy
    fix: numpy<2
    text: |
      A module that was compiled using NumPy 1.x cannot be run in
      NumPy 2.1.3 as it may crash.
      Traceback (most recent call last):
        File "play.py", line 40, in act
          return logits.numpy()
      RuntimeError: Numpy is not available
  - want: [numpy-scipy-removed-api]
    blames: numpy
    fix: numpy<2
    text: |
      Traceback (most recent call last):
        File "$LIB/gym/utils/passive_env_checker.py", line 200, in check
          if not isinstance(done, (bool, np.bool8)):
      AttributeError: module 'numpy' has no attribute 'bool8'. Did you mean: 'bool'?
  - want: [numpy-scipy-removed-api]
    blames: scipy
    fix: scipy<1.14
    text: |
      ImportError: cannot import name 'simps' from 'scipy.integrate' ($LIB/scipy/integrate/__init__.py)
  - want: [keras3-incompatibility]
    blames: tf-keras
    fix: tf-keras~=2.17.0
    text: |
      ModuleNotFoundError: No module named 'tf_keras'
      numpy==1.26.4
      scipy==1.12.0
      tensorflow==2.17.0
  - want: [keras3-incompatibility]
    blames: keras
    text: |
      AttributeError: module 'keras._tf_keras.keras.backend' has no attribute 'set_learning_phase'
  - want: [tf-companion-mismatch]
    blames: tensorflow-probability
    fix: tensorflow-probability==0.20.*
    text: |
      ImportError: This version of TensorFlow Probability requires TensorFlow version >= 2.15; Detected an installation of version 2.12.1.
  - want: [tf-companion-mismatch]
    blames: tf-agents
    text: |
      Traceback (most recent call last):
        File "play.py", line 2, in <module>
          import tf_agents
        File "$LIB/tf_agents/specs/tensor_spec.py", line 31, in <module>
          register(BoundedSpec, legacy=True)
      TypeError: register() got an unexpected keyword argument 'legacy'
  - want: [tf1-code-on-tf2]
    blames: tensorflow
    text: |
      Traceback (most recent call last):
        File "agent.py", line 8, in build
          step = tf.train.RMSPropOptimizer(0.01)
      AttributeError: module 'tensorflow._api.v2.train' has no attribute 'RMSPropOptimizer'
  - want: [version-skew]
    blames: tensorboard
    fix: tensorboard>=2.3
    text: |
      ImportError: The dashboard writer requires TensorBoard version 2.3 or above
  - want: [jax-jaxlib-mismatch]
    blames: jaxlib
    fix: jaxlib==0.4.27
    text: |
      RuntimeError: jaxlib is version 0.4.20, but this version of jax requires version >= 0.4.27.
  - want: [jax-flax-removed-api]
    blames: jax
    fix: jax<0.4.24
    text: |
      AttributeError: module 'jax.random' has no attribute 'KeyArray'
  - want: [cuda-library-missing]
    blames: cudnn
    fix: cudnn=8
    text: |
      2025-02-01 08:00:00.1: W tensorflow/dso_loader.cc:64] Could not load dynamic library 'libcudnn.so.8'; dlerror: libcudnn.so.8: cannot open shared object file
      Traceback (most recent call last):
        File "play.py", line 9, in <module>
          model(frames)
      tensorflow.python.framework.errors_impl.UnknownError: Failed to get convolution algorithm.
  - want: [cudnn-version-mismatch]
    blames: cudnn
    fix: cudnn>=8.9,<9
    text: |
      E cuda_dnn.cc:400] Loaded runtime CuDNN library: 8.2.1 but source was compiled with: 8.9.4.
      Traceback (most recent call last):
        File "$LIB/jax/_src/dispatch.py", line 80, in apply
          return compiled(*args)
      jaxlib.xla_extension.XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed.
  - want: [driver-too-old]
    blames: nvidia-driver
    text: |
      $LIB/torch/cuda/__init__.py:100: UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 11040).
      Traceback (most recent call last):
        File "play.py", line 3, in <module>
          assert torch.cuda.is_available(), "no CUDA device"
      AssertionError: no CUDA device
  - want: [cuda-compiler-missing]
    blames: cuda-nvcc
    text: |
      jaxlib.xla_extension.XlaRuntimeError: INTERNAL: libdevice not found at ./libdevice.10.bc
  - want: [gpu-arch-unsupported]
    blames: torch
    text: |
      Traceback (most recent call last):
        File "$LIB/torch/nn/modules/linear.py", line 90, in forward
          return F.linear(input, self.weight)
      RuntimeError: CUDA error: no kernel image is available for execution on the device
  - want: [gpu-memory-preallocation]
    fix: XLA_PYTHON_CLIENT_PREALLOCATE=false
    text: |
      I tensorflow/core/gpu_device.cc:19] Created device GPU:0 with 22000 MB memory
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 23.60 GiB total capacity; 1.10 GiB already allocated; 9.00 MiB free; 1.20 GiB reserved in total by PyTorch)
  - want: [legacy-gym-build]
    blames: gym
    fix: setuptools==65.5.0
    text: |
      Collecting gym==0.20.0
        Downloading gym-0.20.0.tar.gz (1.6 MB)
        error: subprocess-exited-with-error
        python setup.py egg_info did not run successfully.
  - want: [gym-api-mismatch]
    blames: gym
    fix: gym<0.26
    text: |
      Traceback (most recent call last):
        File "play.py", line 20, in episode
          view, gain, over, notes = world.step(move)
      ValueError: too many values to unpack (expected 4)
  - want: [gym-api-mismatch]
    blames: gymnasium
    text: |
      AssertionError: The algorithm only supports (<class 'gymnasium.spaces.discrete.Discrete'>,) as action spaces but Discrete(7) was provided
  - want: [atari-unavailable]
    blames: ale-py
    text: |
      gymnasium.error.NameNotFound: Environment `SeaquestNoFrameskip` doesn't exist.
  - want: [headless-gl]
    blames: opencv-python
    fix: libgl1
    text: |
      Traceback (most recent call last):
        File "$LIB/cv2/__init__.py", line 8, in <module>
          from .cv2 import *
      ImportError: libGL.so.1: cannot open shared object file: No such file or directory
  - want: [source-build-prerequisite]
    blames: cython
    fix: cython<3
    text: |
      Error compiling Cython file:
      sim/core.pyx:40:12: Cannot assign type 'void (int) except *' to 'void (*)(int) noexcept'
      ERROR: Failed building wheel for gridsim
  - want: [no-wheel-for-platform]
    blames: jaxlib
    fix: jaxlib==0.4.17
    text: |
      ERROR: Could not find a version that satisfies the requirement jaxlib==0.3.2 (from versions: 0.4.17, 0.4.18)
      ERROR: No matching distribution found for jaxlib==0.3.2
  - want: [network-failure]
    text: |
      WARNING: Retrying (Retry(total=0, connect=None)) after connection broken by 'NewConnectionError': /simple/rlax/
      ERROR: Could not find a version that satisfies the requirement rlax (from versions: none)
  - want: [cpu-no-avx]
    blames: avx
    text: |
      $ python -c "import tensorflow"
      Illegal instruction (core dumped)
  - want: [dependency-conflict]
    blames: numpy
    fix: numpy>=1.25
    text: |
      The conflict is caused by:
          The user requested numpy==1.22.0
          gridsim 2.0 depends on numpy>=1.20
          chex 0.1.90 depends on numpy>=1.25
      ERROR: ResolutionImpossible
  - want: [dependency-conflict]
    blames: tensorflow
    text: |
      ERROR: gridsim 1.0 has requirement tensorflow==2.0.0-rc1, but you'll have tensorflow 2.1.0 which is incompatible.
  - want: [missing-package]
    fix: pip install dm-tree
    text: |
      ModuleNotFoundError: No module named 'tree'

  - want: [gpu-memory-taken]
    fix: nvidia-smi
    text: |
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 79.10 GiB of which 90.00 MiB is free. Process 41 has 78.00 GiB memory in use. Of the allocated memory 0.00 MiB is allocated by PyTorch
  - want: [gpu-hidden]
    fix: CUDA_VISIBLE_DEVICES
    text: |
      RuntimeError: No CUDA GPUs are available
  - want: [gpu-hidden]
    text: |
      Traceback (most recent call last):
        File "$LIB/jax_plugins/xla_cuda12/__init__.py", line 200, in check
          count = versions.cuda_device_count()
      RuntimeError: jaxlib/cuda/versions_helpers.cc:100: operation cuInit(0) failed: CUDA_ERROR_NO_DEVICE
      An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back to cpu.
  - want: [driver-broken]
    fix: unset LD_LIBRARY_PATH
    text: |
      RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 34: CUDA driver is a stub library
  - want: [source-build-prerequisite]
    blames: binutils
    text: |
      gcc: fatal error: cannot execute 'as': execvp: No such file or directory
      Traceback (most recent call last):
        File "$LIB/triton/runtime/build.py", line 50, in _build
          subprocess.check_call(command)
      subprocess.CalledProcessError: Command '['/usr/bin/gcc', 'main.c']' returned non-zero exit status 1.
  - want: ["cuda-library-missing?"]
    text: |
      W gpu_device.cc:2000] Cannot dlopen some GPU libraries. Skipping registering GPU devices...
      episode 10, return 200.0
  - want: ["cuda-library-missing?"]
    fix: jax[cuda12]
    text: |
      An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back to cpu.
      step 5000: reward 499.0
  - want: ["cuda-library-missing?"]
    fix: rlconda install tf-agents-gpu
    text: |
      /home/ada/.local/share/rlconda/envs/tf-agents-cpu/lib/python3.11/site-packages/gym/core.py:9: UserWarning: old
      W gpu_device.cc:2000] Cannot dlopen some GPU libraries. Skipping registering tensorflow GPU devices...
      episode 10, return 200.0
  - want: [cuda-library-missing]
    fix: rlconda repair tf-agents-gpu
    text: |
      Traceback (most recent call last):
        File "/home/ada/.local/share/rlconda/envs/tf-agents-gpu/lib/python3.11/site-packages/tensorflow/load.py", line 5, in load
          start()
      ImportError: libcudart.so.12: cannot open shared object file: No such file or directory
  - want: [cuda-library-missing]
    fix: conda install
    text: |
      W gpu_device.cc:2000] Cannot dlopen some GPU libraries. Skipping registering tensorflow GPU devices...
      cuda-cudart 12.2.140 h0 conda-forge
      numpy 1.26.4 h0 conda-forge
      tensorflow 2.15.1 pypi_0 pypi
  - want: [gpu-memory-taken]
    text: |
      E cuda_driver.cc:1000] failed call to cuDevicePrimaryCtxRetain: CUDA_ERROR_OUT_OF_MEMORY: out of memory
      RuntimeError: Unable to initialize backend 'cuda': INTERNAL: no supported devices found for platform CUDA

  # One package expects of another what it no longer gives.
  - want: [version-skew]
    blames: runners
    text: |
      Traceback (most recent call last):
        File "$LIB/runners/loop.py", line 29, in start
          frames, extras = self.world.observe()
      ValueError: too many values to unpack (expected 2)
  - want: [version-skew]
    blames: learner
    text: |
      Traceback (most recent call last):
        File "$LIB/learner/files.py", line 9, in read
          return store.load(path, lazily=True)
        File "$LIB/store/io.py", line 90, in load
          return Reader(path, **options)
      TypeError: 'lazily' is an invalid keyword argument for Reader()
  - want: [version-skew]
    blames: pymunk
    text: |
      Traceback (most recent call last):
        File "$LIB/pusher/world.py", line 9, in build
          self.handler = self.space.on_touch(0, 0)
      AttributeError: 'PivotJoint' object has no attribute 'on_touch'
  - want: [missing-package]
    fix: pip install tensorboard
    text: |
      bash: tensorboard: command not found
  - want: [missing-package]
    fix: pip install tensorboard
    text: |
      sh: 1: tensorboard: not found
  - want: [missing-package]
    blames: mpirun
    text: |
      Starting 4 workers
      run.sh: line 7: mpirun: command not found
  - want: [source-build-prerequisite]
    text: |
      /bin/sh: 1: cmake: not found
  - want: []
    text: |
      job.sh: line 2: module: command not found
      Episode 100: return 195
  - want: [gym-api-mismatch]
    fix: gym>=0.26
    text: |
      TypeError: 'EnvRegistry' object is not iterable

  - want: [missing-package]
    blames: arena
    text: |
      pkg_resources.DistributionNotFound: The 'arena' distribution was not found and is required by the application
  - want: [unknown]
    blames: runners
    text: |
      Traceback (most recent call last):
        File "$LIB/runners/loop.py", line 12, in setup
          raise NotImplementedError(kind)
      NotImplementedError: maze
      Traceback (most recent call last):
        File "$LIB/runners/loop.py", line 80, in report
          return self._address
      AttributeError: 'Runner' object has no attribute '_address'

  # Names that the shipped index knows.
  - want: [version-skew]
    fix: sb3-contrib>=1.6.0
    text: |
      ImportError: cannot import name 'RecurrentPPO'
  - want: [gym-api-mismatch]
    fix: gymnasium<1
    text: |
      Traceback (most recent call last):
        File "play.py", line 3, in <module>
          env = gym.wrappers.FrameStack(env, 4)
        File "$LIB/gymnasium/wrappers/__init__.py", line 169, in __getattr__
          raise AttributeError(
      AttributeError: 'FrameStack' has been renamed with `wrappers.FrameStackObservation`
  - want: [gym-api-mismatch]
    blames: gymnasium
    fix: gymnasium<1
    text: |
      AttributeError: module 'gymnasium.wrappers' has no attribute 'FrameStack'
  - want: [version-skew]
    blames: trl
    fix: trl<0.15
    text: |
      Traceback (most recent call last):
        File "tune.py", line 30, in <module>
          tuner = PPOTrainer(config=settings)
      TypeError: PPOTrainer.__init__() got an unexpected keyword argument 'config'
  - want: [version-skew]
    blames: stable-baselines3
    fix: stable-baselines3>=1.7.0
    text: |
      Traceback (most recent call last):
        File "$LIB/stable_baselines3/common/base_class.py", line 300, in _setup_model
          self.policy = self.policy_class(**self.policy_kwargs)
      TypeError: ActorCriticPolicy.__init__() got an unexpected keyword argument 'share_features_extractor'
  - want: [version-skew]
    blames: pyglet
    fix: pyglet<2
    text: |
      Traceback (most recent call last):
        File "$LIB/arena/viewer.py", line 80, in draw
          glLoadIdentity()
      NameError: name 'glLoadIdentity' is not defined
  - want: [python-too-old]
    fix: python>=3.11
    text: |
      ImportError: cannot import name 'Self' from 'typing' (/usr/lib/python3.10/typing.py)
  - want: [missing-package]
    fix: gymnasium[mujoco]
    text: |
      gymnasium.error.DependencyNotInstalled: MuJoCo is not installed, run `pip install "gymnasium[mujoco]"`
  - want: [environment-not-registered]
    blames: minigrid
    text: |
      gymnasium.error.NameNotFound: Environment `MiniGrid-Empty-5x5` doesn't exist.
  - want: [gym-api-mismatch]
    fix: gym>=0.26
    text: |
      Traceback (most recent call last):
        File "play.py", line 20, in episode
          view, gain, over, cut, notes = env.step(move)
      ValueError: not enough values to unpack (expected 5, got 4)
  - want: [import-failure]
    blames: arena
    text: |
      Traceback (most recent call last):
        File "play.py", line 1, in <module>
          import arena
        File "$LIB/arena/__init__.py", line 3, in <module>
          KINDS = load()["kinds"]
      KeyError: 'kinds'

  - want: [missing-package]
    blames: python
    fix: python -m pip install gym
    text: |
      ImportError: No module named gym
      Requirement already satisfied: gym in $LIB (0.17.3)
  - want: [unknown]
    blames: vizdoom
    text: |
      vizdoom.vizdoom.StoppedException: The game is not ready.

  # Several faults.
  - want: [missing-package]
    blames: mujoco-py
    text: |
      Warning: the MuJoCo tasks failed to import.
      No module named 'mujoco_py'
      Traceback (most recent call last):
        File "$LIB/gym/envs/registration.py", line 200, in check
          raise error.NameNotFound(message)
      gym.error.NameNotFound: Environment `hopper-medium` doesn't exist.
  - want: [native-abi-mismatch, gpu-memory-preallocation]
    blames: tensorflow
    fix: tensorflow==2.8.*
    text: |
      ImportError: $LIB/courier/python/router.so: undefined symbol: _ZN6google8protobuf7MessageD2Ev
      Traceback (most recent call last):
        File "$LIB/jax/_src/random.py", line 100, in split
          return run(key)
      XlaRuntimeError: INTERNAL: operation gpuGetLastError() failed: out of memory
  - want: [not-environment, "cuda-library-missing?"]
    text: |
      I tensorflow/dso_loader.cc:120] Couldn't open CUDA library libcudnn.so.6. LD_LIBRARY_PATH:
      Traceback (most recent call last):
        File "nets.py", line 70, in losses
          return total
      UnboundLocalError: local variable 'total' referenced before assignment

  # Bugs in code that look like faults of the environment.
  - want: [not-environment]
    text: |
      Traceback (most recent call last):
        File "$LIB/gym/wrappers/time_limit.py", line 50, in step
          result = self.env.step(action)
        File "/srv/app/envs/cart_env.py", line 31, in step
          x, y, dx, dy = self.state
      ValueError: too many values to unpack (expected 4)
  - want: [not-environment]
    text: |
      AssertionError: The algorithm only supports (<class 'gymnasium.spaces.discrete.Discrete'>,) as action spaces but Box(-1.0, 1.0, (2,), float32) was provided
  - want: [not-environment]
    text: |
      Traceback (most recent call last):
        File "play.py", line 4, in <module>
          loss = tf.reduce_meen(errors)
      AttributeError: module 'tensorflow' has no attribute 'reduce_meen'
  - want: [not-environment]
    text: |
      Traceback (most recent call last):
        File "play.py", line 4, in <module>
          table = jnp.zeross(4)
      AttributeError: module 'jax.numpy' has no attribute 'zeross'
  - want: [not-environment]
    text: |
      Traceback (most recent call last):
        File "/srv/app/jax.py", line 1, in <module>
          import jax.numpy
      ModuleNotFoundError: No module named 'jax.numpy'; 'jax' is not a package
  - want: [not-environment]
    text: |
      RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!
  - want: [not-environment]
    text: |
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.00 GiB (GPU 0; 23.60 GiB total capacity; 20.10 GiB already allocated; 2.00 GiB free; 21.00 GiB reserved in total by PyTorch)
  - want: [not-environment]
    text: |
      gymnasium.error.NameNotFound: Environment `CartPoll` doesn't exist. Did you mean: `CartPole`?
  - want: [unknown]
    text: |
      Traceback (most recent call last):
        File "play.py", line 14, in <module>
          print(optimizer.lr)
      AttributeError: 'Adam' object has no attribute 'lr'
  - want: [not-environment, "dependency-conflict?"]
    text: |
      ERROR: pip's dependency resolver does not currently take into account all the packages that are installed.
      gridsim 2.0 requires rich<13, but you have rich 14.0.0 which is incompatible.
      Traceback (most recent call last):
        File "play.py", line 7, in <module>
          rate = settings["rate"]
      KeyError: 'rate'
  - want: [not-environment]
    text: |
      Traceback (most recent call last):
        File "worker.py", line 30, in run
          mean = total / count
      ZeroDivisionError: division by zero
      Traceback (most recent call last):
        File "$LIB/pool/vec_env.py", line 80, in wait
          results = [pipe.recv() for pipe in self.pipes]
      EOFError

  - want: [not-environment]
    text: |
      Traceback (most recent call last):
        File "play.py", line 2, in <module>
          from lib.frames import stack
      ImportError: No module named frames

  # Neither.
  - want: [unknown]
    blames: arena
    text: |
      Traceback (most recent call last):
        File "$LIB/arena/runner.py", line 80, in report
          best = scores["mean"]
      KeyError: 'mean'
  - want: [missing-package]
    fix: Install the project's requirements
    text: |
      Traceback (most recent call last):
        File "play.py", line 2, in <module>
          import replay_store
      ModuleNotFoundError: No module named 'replay_store'
  - want: [unknown]
    text: |
      Segmentation fault (core dumped)
  - want: [unknown]
    text: |
      RuntimeError: NCCL communicator was aborted on rank 3.
  - want: []
    text: |
      episode 10, return 200.0
  - want: [environment-not-registered]
    blames: gym
    fix: gym>=0.10,<0.10.5
    text: "gym.error.UnregisteredEnv: No registered env with id: FetchPush-v0"
  - want: [environment-not-registered]
    blames: gym
    fix: gym<0.22
    text: "gym.error.NameNotFound: Environment FetchReach doesn't exist."
  - want: [environment-not-registered]
    blames: gymnasium-robotics
    text: "gymnasium.error.NameNotFound: Environment `FetchReach` doesn't exist."
  - want: [atari-unavailable]
    fix: gym[atari]
    text: |
      Traceback (most recent call last):
        File "$LIB/gym/envs/registration.py", line 179, in _check_namespace_exists
          raise error.NamespaceNotFound(f"Namespace {ns} not found. {suggestion_msg}")
      gym.error.NamespaceNotFound: Namespace ALE not found.
  - want: [atari-unavailable]
    fix: AutoROM
    text: 'gym.error.Error: Unable to find the game "Pong".'
  - want: [gym-api-mismatch]
    fix: the gym release that the project names
    text: |
      Traceback (most recent call last):
        File "$LIB/gym/core.py", line 71, in reset
          raise NotImplementedError
      NotImplementedError: reset
