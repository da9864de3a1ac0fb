# Releases that break together although their metadata allows them.
#
# error: the import certainly fails. warning: some uses fail.
# benchmarks/explain_pairs.py installs each `example`, sees its `probe` fail, runs the fix and sees
# the probe pass. An `override` replaces a requirement there. docs/explain.md describes the format.
version: 1
pairs:
  - id: jaxlib-newer-than-jax
    kind: jax-jaxlib-mismatch
    severity: error
    when: {jax: ">=0.3.15", jaxlib: ""}
    newer: [jaxlib, jax]
    cause: jax {jax} refuses to start with a jaxlib newer than itself.
    pin: ["jax=={jaxlib}"]
    source: check_jaxlib_version in jax/_src/lib/__init__.py
    example: jax==0.4.26 jaxlib==0.4.28 numpy<2
    probe: import jax

  - id: jaxlib-older-than-jax
    kind: jax-jaxlib-mismatch
    severity: error
    # From 0.4.30 jax declares its jaxlib.
    when: {jax: "<0.4.30", jaxlib: ""}
    floors: {"0.3.15": "0.3.14", "0.3.25": "0.3.22", "0.4.6": "0.4.4", "0.4.13": "0.4.11",
      "0.4.16": "0.4.14", "0.4.23": "0.4.19", "0.4.25": "0.4.20", "0.4.27": "0.4.23",
      "0.4.28": "0.4.27"}
    cause: jax {jax} refuses to start with a jaxlib before {floor}.
    pin: ["jaxlib>={floor},<={jax}"]
    source: _minimum_jaxlib_version in jax/version.py
    example: jax==0.4.28 jaxlib==0.4.23 numpy<2
    probe: import jax

  - id: jax-etils-epath
    kind: version-skew
    severity: warning
    when: {jax: ">=0.3.14,<0.3.24", etils: "<0.2"}
    cause: jax {jax} imports etils.epath, which etils {etils} lacks.
    pin: [etils>=0.6]
    source: jax/_src/dispatch.py

  - id: jax-scipy-tril
    kind: numpy-scipy-removed-api
    severity: warning
    when: {jax: ">=0.3.15,<0.4.24", scipy: ">=1.13"}
    cause: Importing jax.scipy.linalg reads scipy.linalg.tril, which SciPy 1.13 removed.
    pin: [scipy<1.13]
    source: jax/_src/scipy/linalg.py
    example: jax==0.4.23 jaxlib==0.4.23 numpy<2 scipy==1.13.1
    probe: import jax.scipy.linalg

  - id: flax-jax-config
    kind: jax-flax-removed-api
    severity: error
    when: {flax: ">=0.6.11,<0.8", jax: ">=0.4.25"}
    cause: flax {flax} calls jax.config.define_bool_state, which jax {jax} no longer has.
    pin: ["flax>=0.8", "jax=={jax}"]
    source: gdsfactory/sax#32
    example: flax==0.7.5 jax==0.4.28 jaxlib==0.4.28 numpy<2
    probe: import flax

  - id: flax-jax-linear-util
    kind: jax-flax-removed-api
    severity: error
    when: {flax: ">=0.5.3,<0.6.11", jax: ">=0.4.24"}
    cause: flax {flax} imports jax.linear_util, which jax 0.4.24 removed.
    pin: ["flax>=0.8", "jax=={jax}"]
    source: flax/core/axes_scan.py
    example: flax==0.6.0 jax==0.4.28 jaxlib==0.4.28 numpy<2
    probe: import flax

  - &haiku
    id: haiku-jax-linear-util
    kind: jax-flax-removed-api
    severity: error
    when: {dm-haiku: ">=0.0.8,<0.0.11", jax: ">=0.4.24,<0.4.36"}
    cause: dm-haiku {dm-haiku} uses jax.linear_util, which jax 0.4.24 removed.
    pin: [dm-haiku==0.0.13]
    source: haiku/_src/dot.py
    example: dm-haiku==0.0.10 jax==0.4.28 jaxlib==0.4.28 numpy<2 typing-extensions
    probe: import haiku
  - <<: *haiku
    id: haiku-newer-jax
    when: {dm-haiku: ">=0.0.8,<0.0.11", jax: ">=0.4.36"}
    pin: ["dm-haiku>=0.0.14"]
    example: dm-haiku==0.0.10 jax==0.6.2 typing-extensions

  - id: chex-jax-key-array
    kind: jax-flax-removed-api
    severity: error
    when: {chex: ">=0.1.5,<=0.1.81", jax: ">=0.4.24"}
    cause: chex {chex} reads jax.random.KeyArray, which jax 0.4.24 removed.
    pin: ["chex>=0.1.85", "jax=={jax}"]
    source: chex/_src/pytypes.py
    example: chex==0.1.7 jax==0.4.28 jaxlib==0.4.28 numpy<2
    probe: import chex

  - id: ble-flax-optim
    kind: jax-flax-removed-api
    severity: warning
    when: {balloon-learning-environment: "<=1.0.1", flax: ">=0.6"}
    cause: The Balloon Learning Environment's agents import flax.optim, which flax 0.6 removed.
    fix: rlconda install ble
    source: balloon_learning_environment/agents/mlp_agent.py

  - id: gin-tf-estimator
    kind: tf-companion-mismatch
    severity: warning
    when: {gin-config: "<=0.5.0", tensorflow: ">=2.16"}
    cause: gin.tf reads tf.estimator, which TensorFlow 2.16 removed. The rest of gin works.
    pin: [tensorflow<2.16]
    source: gin/tf/utils.py
    example: gin-config==0.5.0 tensorflow-cpu==2.16.2
    probe: import gin.tf

  - id: tfp-newer-than-tensorflow
    kind: tf-companion-mismatch
    severity: error
    # Its JAX substrate works with any TensorFlow.
    spared_by: [jax]
    when: {tensorflow-probability: "", tensorflow: ""}
    floors: {"0.15": "2.7", "0.16": "2.8", "0.17": "2.9", "0.18": "2.10", "0.19": "2.11",
      "0.20": "2.12", "0.21": "2.13", "0.22": "2.14", "0.23": "2.15", "0.24": "2.16",
      "0.25": "2.18"}
    cause: tensorflow-probability {tensorflow-probability} refuses a TensorFlow before {floor}.
    align: tensorflow-probability
    source: _validate_tf_environment in tensorflow_probability/python/__init__.py
    example: tensorflow-probability==0.24.0 tensorflow-cpu==2.15.1 setuptools
    probe: import tensorflow, tensorflow_probability

  - id: tfp-without-tf-keras
    kind: keras3-incompatibility
    severity: error
    spared_by: [jax]
    when: {tensorflow-probability: ">=0.24,<0.26", tensorflow: ">=2.16"}
    unless: {tf-keras: ""}
    cause: tensorflow-probability {tensorflow-probability} needs Keras 2, from the tf-keras package.
    pin: ["tf-keras=={tensorflow_series}.*"]
    source: _validate_tf_environment in tensorflow_probability/python/__init__.py
    example: tensorflow-probability==0.24.0 tensorflow==2.16.2 setuptools
    probe: import tensorflow, tensorflow_probability

  - id: tfp-keras-3
    kind: keras3-incompatibility
    severity: error
    spared_by: [jax, tf-keras]
    when: {tensorflow-probability: ">=0.22,<0.24", tensorflow: ">=2.16"}
    cause: tensorflow-probability {tensorflow-probability} was written for Keras 2, and TensorFlow {tensorflow} brings Keras 3.
    pin: ["tensorflow==2.15.*"]
    source: tensorflow_probability/python/layers/distribution_layer.py
    example: tensorflow-probability==0.23.0 tensorflow-cpu==2.16.2 setuptools
    probe: import tensorflow, tensorflow_probability

  - id: tf-agents-keras-3
    kind: keras3-incompatibility
    severity: warning
    when: {tf-agents: "<0.20", tensorflow: ">=2.16"}
    cause: tf-agents {tf-agents} was written for Keras 2, and TensorFlow {tensorflow} brings Keras 3.
    pin: ["tensorflow==2.15.*", "tf-agents==0.19.*"]
    source: the README and the reverb extra of tf-agents 0.19

  - id: reverb-tensorflow
    kind: native-abi-mismatch
    severity: error
    when: {dm-reverb: "<0.15", tensorflow: ">=2.16"}
    cause: dm-reverb {dm-reverb} links to symbols that TensorFlow 2.16 and later lack.
    align: dm-reverb
    source: the symbols of reverb/libpybind.so
    example: dm-reverb==0.14.0 tensorflow-cpu==2.16.2
    probe: import reverb

  - id: keras-rl2-gym
    kind: gym-api-mismatch
    severity: warning
    when: {keras-rl2: "<=1.0.5", gym: ">=0.26"}
    cause: keras-rl2 unpacks four values from step(), and gym 0.26 gives five.
    pin: [gym<0.26]
    source: rl/core.py

  - id: highway-env-goal-env
    kind: gym-api-mismatch
    severity: error
    when: {highway-env: ">=1.2,<1.5", gym: ">=0.22"}
    cause: highway-env {highway-env} imports gym.GoalEnv, which gym 0.22 removed.
    pin: ["highway-env==1.5"]
    source: highway_env/envs/parking_env.py
    example: highway-env==1.4 gym==0.23.1 numpy<1.24 scipy
    probe: import highway_env

  - id: gym-numpy-bool8
    kind: numpy-scipy-removed-api
    severity: warning
    when: {gym: ">=0.25", numpy: ">=2"}
    cause: gym {gym} reads numpy.bool8 at the first step(), and NumPy 2 removed it.
    pin: [numpy<2]
    source: gym/utils/passive_env_checker.py
    example: gym==0.26.2 numpy==2.0.2
    probe: import gym; env = gym.make("CartPole-v1"); env.reset(); env.step(0)

  - id: tensorflow-protobuf-4
    kind: protobuf-version-mismatch
    severity: error
    when: {tensorflow: "<2.9", protobuf: ">=4"}
    cause: TensorFlow {tensorflow} holds _pb2 code that protobuf 4 and later refuse.
    pin: [protobuf<3.21]
    source: tensorflow/core/framework/*_pb2.py
    example: tensorflow-cpu==2.8.0 protobuf==4.25.3 numpy<1.24
    python: "3.10"
    probe: import tensorflow

  - id: tensorboardx-protobuf-4
    kind: protobuf-version-mismatch
    severity: error
    when: {tensorboardx: "<=2.5", protobuf: ">=4"}
    cause: tensorboardX {tensorboardx} holds _pb2 code that protobuf 4 and later refuse.
    pin: [protobuf<3.21]
    source: tensorboardX/proto/*_pb2.py
    example: tensorboardx==2.5 protobuf==4.25.3 numpy<2
    probe: import tensorboardX

  - id: tensorboard-logger-protobuf-4
    kind: protobuf-version-mismatch
    severity: error
    when: {tensorboard-logger: "<=0.1.0", protobuf: ">=4"}
    cause: tensorboard_logger {tensorboard-logger} holds _pb2 code that protobuf 4 and later refuse.
    pin: [protobuf<3.21]
    source: tensorboard_logger/tf_protobuf/*_pb2.py
    example: tensorboard-logger==0.1.0 protobuf==4.25.3
    probe: import tensorboard_logger

  - &numpy2
    id: tensorflow-numpy-2
    kind: numpy-abi-mismatch
    severity: error
    when: {tensorflow: "<2.15", numpy: ">=2"}
    cause: The compiled modules of this release were built for NumPy 1.x, and NumPy {numpy} is installed.
    pin: [numpy<2]
    source: importing the last release before NumPy 2 support
    example: tensorflow-cpu==2.14.0 numpy==2.0.2
    probe: import tensorflow
  - <<: *numpy2
    id: jaxlib-numpy-2
    when: {jaxlib: "<0.4.26", numpy: ">=2"}
    example: jax==0.4.25 jaxlib==0.4.25 numpy==2.0.2 scipy==1.13.1
    probe: import jax
  - <<: *numpy2
    id: opencv-numpy-2
    # conda-forge's builds have three-part versions, and declare their NumPy.
    when: {opencv-python: "<4.10,!=4.9.0", numpy: ">=2"}
    example: opencv-python-headless==4.9.0.80 numpy==2.0.2
    probe: import cv2
  - <<: *numpy2
    id: pandas-numpy-2
    when: {pandas: "<2.1.2", numpy: ">=2"}
    example: pandas==2.1.1 numpy==2.0.2
    probe: import pandas
  - <<: *numpy2
    id: scikit-learn-numpy-2
    kind: numpy-scipy-removed-api
    cause: scikit-learn {scikit-learn} imports names that NumPy 2 removed.
    when: {scikit-learn: "<1.3.1", numpy: ">=2"}
    example: scikit-learn==1.3.0 numpy==2.0.2 scipy==1.13.1
    probe: import sklearn
  - <<: *numpy2
    id: h5py-numpy-2
    when: {h5py: "<3.11", numpy: ">=2"}
    example: h5py==3.10.0 numpy==2.0.2
    probe: import h5py

  - id: sb3-numpy-typing
    kind: version-skew
    severity: error
    # From 2.0 it declares its NumPy.
    when: {stable-baselines3: ">=1.8,<2", numpy: "<1.20"}
    cause: stable-baselines3 {stable-baselines3} imports numpy.typing, which came with NumPy 1.20.
    pin: [stable-baselines3<1.8]
    source: stable_baselines3/common/noise.py
    python: "3.8"
    example: stable-baselines3==1.8.0 numpy==1.19.5 torch==1.11.0
    override: gym==0.22.0  # uv cannot install gym 0.21
    probe: import stable_baselines3

  - id: tensorflow-27-old-numpy
    kind: numpy-abi-mismatch
    severity: error
    # It asks for 1.14.5; the releases on either side ask for what they were built with.
    when: {tensorflow: "==2.7.*", numpy: "<1.16"}
    cause: tensorflow {tensorflow} was built for the C interface that came with NumPy 1.16.
    pin: [tensorflow<2]
    source: tensorflow/tools/pip_package/setup.py of 2.7
    python: "3.7"
    example: tensorflow==2.7.4 numpy==1.15.2
    probe: import tensorflow
