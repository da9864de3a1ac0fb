# What revive knows about old code. docs/revive.md describes the format.
version: 1

# Imports that diagnose/data/providers.yaml lacks, or that had another supplier then.
# The first that fits counts.
modules:
  - {name: Box2D, pip: [box2d-py]}
  - {name: gym.envs.box2d, pip: [gym, box2d-py]}
  - {name: gym.envs.atari, pip: ["gym[atari]"]}
  - {name: retro, before: 2023-06-01, pip: [gym-retro]}
  - {name: rl, pip: [keras-rl]}
  - {name: neptune, before: 2023-03-01, pip: [neptune-client]}
  - {name: ple, pip: []}
  - {name: tflearn, pip: [tflearn, tensorflow]}
  - {name: tensorlayer, pip: [tensorlayer, tensorflow]}
  - {name: sonnet, pip: [dm-sonnet, tensorflow]}
  - {name: stable_baselines, pip: [stable-baselines, tensorflow<2]}
  # These did not declare the half that computes.
  - {name: keras, pip: [keras, tensorflow]}
  - {name: jax, pip: [jax, jaxlib]}
  - {name: flax, pip: [flax, jaxlib]}
  - {name: haiku, pip: [dm-haiku, jax, jaxlib]}
  - {name: torch.utils.tensorboard, pip: [torch, tensorboard]}
  - {name: pkg_resources, pip: []}
  - {name: setuptools, pip: []}
  - {name: six.moves, pip: [six]}
  - {name: past, pip: [future]}
  - {name: mpl_toolkits, pip: [matplotlib]}
  - {name: pybulletgym, pip: []}

# Other distributions that supply the same modules, beside those of diagnose/data/packages.yaml.
builds:
  box2d-py: [box2d, box2d-kengz]
  keras-rl: [keras-rl2]
  gym-retro: [stable-retro]
  mujoco-py: [free-mujoco-py]
  pillow: [pillow-simd]
  tensorboard: [tb-nightly]
  tensorflow-probability: [tfp-nightly]

# Modules of Python 2, and of Python 3 up to the release that removed them.
once_standard: >-
  __builtin__ __main__ asynchat asyncore audioop BaseHTTPServer cgi chunk commands ConfigParser copy_reg
  cPickle crypt cStringIO distutils httplib imghdr imp lib2to3 parser pipes Queue sets
  SocketServer StringIO telnetlib thread Tkinter urllib2 urlparse UserDict

# What an install line may name, and a project's environment does not want.
not_wanted: pip setuptools wheel virtualenv pipenv poetry uv conda pre-commit python cudatoolkit

# Modules that are on no index, and install from their repository (diagnose/data/providers.yaml)
# with no compiler or simulator.
upstream: baselines dmc2gym mjrl multiagent pybulletgym rlkit safety_gym smac spinup

# These take minutes to compile, and have hardly changed. conda-forge's will do.
undated: mpi4py

# Bounds that a project set on these, though it trains with other releases too.
needless_caps:
  gym: [cloudpickle, pyglet, pillow, importlib-metadata]
  tensorflow: [setuptools]

# In a conda list: CUDA itself, and what conda built for it.
toolkit: cuda(?!-nvcc|-compiler).*|cudnn|nccl|cupti|magma.*|libcu(blas|fft|rand|solver|sparse|file).*
frameworks: pytorch(-gpu)?|torch(vision|audio)|tensorflow(-gpu)?|jax(lib)?|keras(-gpu)?
# Small, and the likeliest to have changed under a script.
environments: gym|pettingzoo|supersuit|minigrid|pyglet|pybullet
# Kinds of finding that say the code is for another release.
skews: version-skew|gym-api-mismatch|.*-removed-api
# Kinds of finding that no other release mends.
no_version_mends: not-environment|headless-gl|(gpu|cuda|cudnn|driver)-.*|cpu-no-avx|network-failure

# Projects that have deleted their old releases from PyPI, those that must have the same version,
# those that they need, and those that work only with a release of their own time.
withdrawn:
  jaxlib:
    paired: [jax]
    paired_since: "0.3"
    needs: [numpy, scipy]
    companions: [brax, chex, distrax, dm-haiku, equinox, flax, jmp, optax, rlax]
    # These serve another framework too, and so follow only if they fail.
    shared: [tensorflow-probability]

# Code that shows which releases it was written for, where its date would give later ones.
signs:
  - says: \btf\.(placeholder|Session|InteractiveSession|variable_scope|get_variable|contrib|set_random_seed|train\.\w+Optimizer)\b|(?m:^(from|import) tensorflow\.contrib)
    unless: compat\.v1 as tf|tf ?= ?tf\.compat\.v1|tf\.__version__
    since: 2019-09-30
    bounds: [tensorflow<2]
    why: the code calls what TensorFlow 2 removed
  - says: \b(import|from) (tensorflow|keras)\b
    since: 2018-07-11
    before: 2018-11-06
    bounds: [tensorflow>=1.9]
    overrides: [setuptools]
    why: the TensorFlow of that date asks for an older setuptools than conda-forge has, and runs with this one
  - says: (?m)^[ \t]*[\w.]+(?:, ?[\w.]+){3} ?= ?[\w.]*env\.step\(
    unless: truncated|gymnasium|gym\.__version__|\(gym\.Env\)
    since: 2022-09-06
    bounds: [gym<0.26]
    why: the code takes four values from step(), and gym 0.26 gives five

# What these requirements bring, and what is left out until a failure `restores` it.
deferred:
  - says: (?i)accept.rom.license|stable.baselines3\[[^]]*\bextra\b
    since: 2021-09-15
    remove: [autorom-accept-rom-license]
    why: its build downloads the Atari ROMs, and is left until the command needs one

# What a failure asks for. These come before diagnosis, whose cures are for today's releases.
failures:
  - says: (?i)No module named '_?Box2D|box2d is not installed|gym\.envs\.box2d' has no attribute
    pip: [box2d-py]
    why: the environment is one of Box2D's
  - says: No module named 'baselines'
    when: {python: "<3.8"}
    pip: [baselines==0.1.5, tensorflow<2]
    remove: [mujoco-py, zmq]
    conda: [mpi4py]
    why: the last baselines on PyPI, of February 2018, without the MuJoCo that it asks for
  - says: (cannot import name|'scipy\.misc' has no attribute) '(im(read|resize|rotate|save|show|filter)|toimage|fromimage)'
    when: {scipy: "<1.3"}
    pip: [pillow]
    why: scipy.misc has its image functions only beside Pillow
  # conda-forge's setuptools is today's, whatever the date.
  - says: No module named 'pkg_resources'
    conda: [setuptools<81]
    why: later releases of setuptools lack pkg_resources
  - says: cannot import name 'packaging' from 'pkg_resources'|No module named 'pkg_resources\.extern
    conda: [setuptools<70]
    why: later releases of setuptools lack this part of pkg_resources
  - says: Cannot find MuJoCo library|libmujoco\w*\.so.*(cannot open|not found)|'Mj\w+' object has no attribute
    when: {dm-control: "<1.0.3"}
    bounds: [dm-control>=1.0.3]
    python: ">=3.7"
    why: the first dm-control whose MuJoCo is on PyPI
  - says: from tensorboard import SummaryWriter
    remove: [tensorboard]
    pip: [tensorboard-pytorch<0.7]
    why: in 2017 the module tensorboard was this project's, which became tensorboardX
  - says: No module named 'pygame|pygame is not installed
    pip: [pygame]
    why: the environment draws with pygame
  - says: &atari No module named '(atari_py|ale_py|gym\.envs\.atari)|install Atari dependencies|moved out of Gym to the package .ale-py|Namespace '?ALE'? not found|(Environment '?`?|No registered env with id. )\w+(NoFrameskip|Deterministic)|(Environment '?`?|No registered env with id. )(Pong|Breakout|SpaceInvaders|Seaquest|MsPacman)
    when: {gym: "<0.20"}
    pip: ["gym[atari]", atari-py<=0.2.6]
    why: the environment is an Atari game, and 0.2.6 is the last atari-py that holds the games
  - says: *atari
    when: {gym: ">=0.20"}
    pip: ["gym[atari]"]
    why: the environment is an Atari game
  - says: *atari
    when: {gymnasium: ">=1"}
    pip: [ale-py>=0.9]
    why: the environment is an Atari game
  - says: *atari
    when: {gymnasium: "<1"}
    pip: ["gymnasium[atari]"]
    why: the environment is an Atari game
  - says: ROM is missing for
    pip: [atari-py<=0.2.6]
    why: 0.2.6 is the last atari-py that holds the games
  - says: &roms Unable to find (the )?game|no longer distributes ROMs
    when: {autorom: ""}
    restores: [autorom-accept-rom-license]
    why: the command needs a ROM, so they are downloaded if the repository accepts their licence
  - says: *roms
    when: {gym: "<0.22"}
    bounds: [gym<0.20]
    pip: [atari-py<=0.2.6]
    why: the emulator of gym 0.20 comes without the games, and the one before holds them
  - says: *roms
    when: {gym: ">=0.22,<0.26"}
    bounds: [gym<0.20]
    pip: [atari-py<=0.2.6]
    guess: true
    why: the emulator of this gym comes without the games, and that of gym 0.19 holds them
  - says: No module named 'mujoco'|MuJoCo is not installed
    when: {gymnasium: ""}
    pip: ["gymnasium[mujoco]"]
    why: the environment is one of MuJoCo's
  - says: No module named 'mujoco'|(?s:gym/envs/mujoco/.*)No module named '(glfw|imageio)'
    when: {gym: ">=0.24"}
    pip: ["gym[mujoco]"]
    why: the environment is one of MuJoCo's
  # The recipe of the d4rl stack. Before that day, gym's tasks were for MuJoCo 1.31.
  - says: &mujoco (?i)mjkey\.txt|missing a License Key|MUJOCO_PY_MJKEY_PATH|missing MuJoCo|No module named 'mujoco_py|mujoco_py/builder\.py.*in load_cython_ext
    since: 2018-01-25
    never: {gym: "<0.9.5", free-mujoco-py: ""}
    remove: [mujoco-py]
    pip: [free-mujoco-py==2.1.6]
    # It asks for the releases of late 2021, and runs with earlier ones.
    keeps: [numpy, cffi, fasteners, glfw, imageio]
    conda: [gcc_linux-64<13, sysroot_linux-64<2.18, libxcrypt, "mesalib>=24,<25.1", libgl-devel]
    python: ">=3.7,<3.11"
    variables: {MUJOCO_PY_FORCE_CPU: "1"}
    fixups:
      - step: d4rl/build_mujoco_py.py
        module: mujoco_py
        makes: ["{site}/mujoco_py/generated/cymj_2.0.2.13_{python}_linuxcpuextensionbuilder_{python}.so"]
        reads: [MUJOCO_PY_MUJOCO_PATH]
        packages: [free-mujoco-py, numpy, mesalib]
      - {shim: d4rl/before_mujoco_py.py, module: mujoco_py, when: before}
      - {shim: d4rl/after_mujoco_py.py, module: mujoco_py, when: after}
    why: mujoco-py needs MuJoCo's binaries, and free-mujoco-py, a third party's repackaging, holds 2.1.0
  - says: lib(GL|gthread-2\.0|glib-2\.0|SM|Xrender|Xext)\.so\.\d. cannot open shared object
    when: {opencv-python: ""}
    remove: [opencv-python]
    pip: [opencv-python-headless]
    why: this host lacks the desktop libraries that opencv-python links to
  - says: &libpython libpython3[\w.]+\.so[.\d]*. cannot open shared object
    when: {dm-launchpad: ""}
    fixups: [{symlink: "{site}/courier/{libpython}", to: "lib/{libpython}"}]
    why: courier links to libpython, and does not look in the environment's lib folder
  - says: *libpython
    when: {dm-reverb: ""}
    fixups: [{symlink: "{site}/reverb/{libpython}", to: "lib/{libpython}"}]
    why: Reverb links to libpython, and does not look in the environment's lib folder
  - says: (?s)matplotlib.*(no display name and no \$DISPLAY|couldn't connect to display|'headless' is currently running)
    variables: {MPLBACKEND: Agg}
    why: matplotlib would open a window, and there is no display
  - says: NoSuchDisplayException|Library "GLU?" not found|Error occurr?ed while running `from pyglet\.gl import
    when: {pyglet: "<2"}
    overrides: [pyglet==1.5.27]
    conda: [mesa-llvmpipe, libegl-devel, libgl-devel, libglu]
    variables:
      PYGLET_HEADLESS: "1"
      # conda-forge's libEGL does not look where its Mesa registers.
      __EGL_VENDOR_LIBRARY_FILENAMES: &mesa "{prefix}/share/glvnd/egl_vendor.d/50_mesa.json"
    why: the code opens a window, and there is no display, so it draws off screen
  - says: "'ImageData' object has no attribute 'data'"
    when: {pyglet: "==1.5.27"}
    fixups: [{shim: _revive/pyglet_image_data.py, module: pyglet.image, when: after}]
    why: this gym reads frames by a name that the pyglet for off screen lacks
  - says: module 'jax(\.tree_util)?' has no attribute '(tree_multimap|partial)'|'jax\.ops' has no attribute 'index(_(update|add|mul|min|max))?'|cannot import name '(tree_multimap|partial|index(_(update|add|mul|min|max))?|stax|optimizers)' from 'jax(\.(tree_util|ops|experimental))?'|No module named 'jax\.experimental\.(stax|optimizers)'
    when: {jax: ">=0.2.21"}
    fixups: [{shim: _revive/jax_old_names.py, module: jax, when: after}]
    why: the jaxlib for this name is deleted from PyPI, and a later name does the same
  - says: cannot import name 'optix' from 'jax\.experimental'
    pip: [optax]
    fixups: [{shim: _revive/jax_optix.py, module: jax.experimental, when: after}]
    why: the jaxlib for optix is deleted from PyPI, and optax is the same library
  - says: (?i)api[_ ]key (is )?not configured|No API key configured
    when: {wandb: ">=0.10"}
    variables: {WANDB_MODE: offline}
    why: nobody is logged in to Weights & Biases here, so its records stay on disk
  - says: (?s)osmesa\w*\.py.*('NoneType' object has no attribute 'glGetError'|Unable to load OpenGL library)
    conda: ["mesalib>=24,<25.1"]
    why: the code renders with OSMesa, which this host lacks
  - says: gladLoadGL error|Failed to load GLFW3 shared|OpenGL platform library has not been loaded|GLFWError|Cannot initialize a headless EGL|No OpenGL rendering backend|'NoneType' object has no attribute '(glGetError|eglQueryString)|Unable to load (EGL|OpenGL) library
    when: {mujoco: ""}
    conda: [mesa-llvmpipe, libegl-devel, libopengl-devel]
    variables: {MUJOCO_GL: egl, __EGL_VENDOR_LIBRARY_FILENAMES: *mesa}
    why: MuJoCo renders, and there is no display, so it draws off screen
  - says: EGL_BAD_ACCESS
    when: {dm-control: ""}
    conda: ["mesalib>=24,<25.1"]
    variables: {MUJOCO_GL: osmesa}
    why: dm_control renders from several threads, which only its OSMesa back end allows
  - says: "Found neither the ffmpeg nor avconv|No such file or directory: 'ffmpeg'"
    when: {python: "<3.8"}
    pip: [imageio-ffmpeg==0.4.2]
    fixups: [{symlink: bin/ffmpeg, to: "{site}/imageio_ffmpeg/binaries/ffmpeg-linux64-v4.2.2"}]
    why: the code starts ffmpeg, and conda-forge's may not fit the libraries of so old a Python
  - says: Couldn't find the FluidSynth library
    conda: [fluidsynth]
    why: pyfluidsynth loads this library, which no wheel holds
  - says: No available video device
    variables: {SDL_VIDEODRIVER: dummy}
    why: pygame would open a window, and there is no display
  - says: (?m)\b(async|await)\b.*\n.*\^.*\nSyntaxError
    when: {python: ">=3.7"}
    python: <3.7
    why: the code uses a name that Python 3.7 reserved
  - says: "'GFile' object has no attribute 'seekable'"
    when: {python: ">=3.7", tensorflow: "<2.2"}
    python: <3.7
    why: from Python 3.7 on, zipfile cannot read through this TensorFlow's files
  - says: generator raised StopIteration
    when: {python: ">=3.7"}
    python: <3.7
    why: the code ends a generator in a way that Python 3.7 refuses
  - says: module 'time' has no attribute 'clock'|Deque mutated|'Thread' object has no attribute 'isAlive'
    when: {python: ">=3.8"}
    python: <3.8
    why: the code calls what later Pythons removed
  - says: cannot import name '\w+' from 'collections'|module 'collections' has no attribute
    when: {python: ">=3.10"}
    python: <3.10
    why: the code uses a name that Python 3.10 removed from collections
  - says: mutable default <class '(?!list'|dict'|set')|Population must be a sequence|module 'inspect' has no attribute '(getargspec|formatargspec)
    when: {python: ">=3.11"}
    python: <3.11
    why: the code does what Python 3.11 no longer takes
  - says: No module named '(imp|distutils|asyncore|asynchat)'
    when: {python: ">=3.12"}
    python: <3.12
    why: the code imports a module that Python 3.12 removed
  - says: No module named 'dataclasses'|future feature annotations is not defined
    when: {python: "<3.7"}
    python: ">=3.7"
    why: the code uses what came with Python 3.7
  - says: "'str' object has no attribute 'decode'"
    when: {h5py: ">=3"}
    bounds: [h5py<3]
    why: this Keras expects the bytes that h5py gave before 3.0
  - says: __dict__ descriptor does not support '_\w+Wrapper
    variables: {WRAPT_DISABLE_EXTENSIONS: "true"}
    why: this TensorFlow's tracked containers fail with wrapt's compiled part
  - says: modified by an inplace operation
    when: {torch: ">=1.5"}
    before: 2021-06-01
    bounds: [torch<1.5]
    guess: true
    why: the code steps an optimizer between two backward passes, which torch refuses from 1.5 on
  - says: Cannot convert a symbolic Tensor
    when: {numpy: ">=1.20", tensorflow: "<2.5"}
    bounds: [numpy<1.20]
    why: this TensorFlow fails with NumPy 1.20
  - says: Keras requires TensorFlow 2\.2|module 'tensorflow' has no attribute 'get_default_graph'
    when: {tensorflow: "<2.2", keras: ">=2.4"}
    bounds: [keras<2.4]
    why: Keras 2.4 needs TensorFlow 2.2

# What no package mends.
stops:
  - says: *mujoco
    packages: [mujoco-py]
    why: MuJoCo 2.1.0 does not fit here, and the earlier ones are on no index and need a licence key.
    advice: Choose an environment that does not need MuJoCo, or build on the stack that holds it, with `rlconda init d4rl`.
  - says: *roms
    packages: [ale-py]
    why: This emulator comes without the Atari ROMs, which have their own licence.
    advice: If you accept that licence, run `rlconda add . autorom && rlconda run . -- AutoROM`.
  - says: (?im)^AssertionError.*(no gpu|(gpu|cuda) (is )?(required|needed|not found|not available))|^RuntimeError.*(CUDA driver version is insufficient|Found no NVIDIA driver)
    packages: []
    why: The code insists on a GPU, and this environment can use none.
    advice: Run it on a host with a card and a driver that its framework knows, or take that line out.
  - says: Insufficient cluster resources to launch trial
    packages: []
    why: The command asks Ray for more processors or cards than this environment can use.
    advice: Ask for fewer workers or GPUs in its arguments or settings, or use a larger host.
  - says: Missing parentheses in call to '(print|exec)'|\n\s*(print [\w'"]|except [\w.]+, \w+:).*\n.*\^.*\nSyntaxError|No module named '(cPickle|Queue|ConfigParser|Tkinter|urllib2|c?StringIO)'|name '(xrange|unicode|raw_input|basestring)' is not defined
    packages: [python]
    why: The code is for Python 2, and an environment has Python 3.6 or later.
    advice: Port it to Python 3 first.

# The CUDA release that each framework's wheels were built for, from that version on, and what they
# need beside them to use a card.
cuda:
  torch:
    "0": {release: "9.0"}
    "1.2": {release: "10.0"}
    "1.3": {release: "10.1"}
    "1.5": {release: "10.2"}
    "1.13": {release: "11.7"}
    "2.1": {release: "12.1"}
    "2.5": {release: "12.4"}
    "2.7": {release: "12.6"}
    "2.8": {release: "12.8"}
    "2.11": {release: "13.0"}
  tensorflow:
    "0": {release: "8.0", lacking: conda-forge has no CUDA 8}
    "1.5": {release: "9.0", lacking: conda-forge has no CUDA 9.0}
    "1.13": {release: "10.0", conda: [cudatoolkit=10.0, cudnn=7], instead: tensorflow-gpu}
    "2.1": {release: "10.1", conda: [cudatoolkit=10.1, cudnn=7]}
    "2.4": {release: "11.0", conda: [cudatoolkit=11.0, cudnn=8]}
    "2.5": {release: "11.2", conda: [cudatoolkit=11.2, cudnn=8]}
    "2.12": {release: "11.8", conda: [cudatoolkit=11.8, cudnn=8]}
    "2.15": {release: "12.2", pip: ["tensorflow[and-cuda]"]}
  jaxlib:
    "0": {release: "11.1", lacking: PyPI has no CUDA build of it}
    "0.4.24": {release: "12.3", pip: ["jax[cuda12]"]}
    "0.5.1": {release: "12.8", pip: ["jax[cuda12]"]}
