# Changes between releases that no missing name shows. docs/explain.md describes the format.
version: 1
kinds:
  version-skew:
    leads_to: importerror|namenotfound|unregisteredenv
    signatures:
      - match: ["weights only load failed", "weightsunpickler error"]
        packages: [torch, "{importer}"]
        cause: From torch 2.6 on, load() refuses a file that holds more than tensors, unless it is passed weights_only=False.
        fix: {pin: [torch<2.6]}
      - match: ["unknown flags? in (?:tf_)?xla_flags"]
        packages: ["{framework}", xla]
        cause: XLA stops at a flag that it does not know. The flag belongs to another release, or is mistyped.
        fix: Take the flag out of the variable that the message names, in your shell or in the script.
      - match: ["invalid index of a 0-dim tensor", "multinomial\\(\\) missing 1 required", "integer division of tensors using div", "the '-' operator, with a bool tensor is not supported", "masked_fill_? only supports boolean masks", "legacy autograd function with non-static forward"]
        packages: [torch, "{importer}"]
        cause: The code was written for a PyTorch of 2020 or earlier.
        fix: Change the line as the message says, or install the torch that the project names.
      - match: ["modified by an inplace operation.{0,120}output 0 of (?:t|asstrided)backward"]
        level: symptom
        packages: [torch, "{importer}"]
        cause: An optimizer changed weights that a later backward() still needs. PyTorch let this pass until 1.5, with wrong gradients.
        fix: Compute each loss after the step before it. To repeat an old result as it was, install torch<1.5.
      - match: ["version_ <= kmaxsupportedfileformatversion", "is a zip archive \\(did you mean to use torch\\.jit\\.load"]
        packages: [torch]
        cause: The file was saved by a later PyTorch than the one that reads it.
        fix: {pin: [torch>=1.6]}
      - match: ["value argument (?:to log_prob )?must be (?:within the support|a tensor)", "right-most size of value must match event_shape"]
        level: symptom
        packages: [torch, "{importer}"]
        cause: PyTorch checks the values that a distribution is given only from 1.8 on.
        fix: Correct the value, or pass validate_args=False as older code assumes.
      - match:
          - expected int32, got list containing tensors
          - input 'split_dim' of 'split' op has type float
          - only call '\w+_cross_entropy_with_logits' with named arguments
        packages: [tensorflow, "{importer}"]
        cause: TensorFlow 1.0 changed the order of this function's arguments, and the code is older.
        fix: Pass the arguments by name, or install tensorflow<1 under Python 3.6.
      - match: ["keyerror: '_?_?flags'?(?!\\w)", "attributeerror: (?:__flags|_parse_flags)\\b"]
        code: flags
        packages: [tensorflow, "{importer}"]
        cause: From TensorFlow 1.5 on, its flags are absl's, which keep their values elsewhere.
        fix: Read FLAGS.flag_values_dict(), or install tensorflow<1.5 under Python 3.6.
      - match: ["cannot convert a symbolic tensor \\(\\S*strided_slice"]
        packages: [numpy, tensorflow]
        cause: TensorFlow before 2.5 hands NumPy a symbolic shape, which fails from NumPy 1.20 on.
        fix: {pin: [numpy<1.20]}
      - match: ["inputs to eager execution function cannot be keras symbolic", "you are passing kerastensor\\(", "cannot convert a symbolic keras input/output", "'updates' argument is not supported during eager"]
        level: symptom
        packages: [tensorflow, keras, "{importer}"]
        cause: The code builds a graph from Keras's tensors, as TensorFlow 1 did, and TensorFlow 2 runs eagerly.
        fix: Call tf.compat.v1.disable_eager_execution() first, or install the TensorFlow that the project names.
      - match: ["get_updates\\(\\) (?:takes|missing|got)"]
        packages: [keras, tensorflow, "{importer}"]
        cause: Keras changed the arguments of get_updates() in 2.0.7, and took both forms until 2.3.
        fix: {pin: ["keras>=2.0.7,<2.4"]}
      - match: ["'module' object is not callable"]
        code: \bmerge\(|\b(?:output_shape|concat_axis) ?=|\bmode ?= ?'(?:sum|concat|mul|dot)
        packages: [keras, "{importer}"]
        cause: Keras 2.2 removed the function merge(), and a module of that name is imported in its place.
        fix: {pin: [keras<2.2]}
      - match: ["keyerror: '(?:val_)?acc(?:uracy)?\\b"]
        code: histor|\blogs\b
        level: symptom
        packages: [keras, tensorflow]
        cause: Keras reports accuracy as acc before 2.3, and since then under the name that compile() was given.
        fix: Use the key that history.history holds.
      - match: ["the optimizer cannot recognize variable"]
        packages: [keras, tensorflow]
        cause: From Keras 2.11 on, an optimizer serves only the variables that it was first given.
        fix: Use keras.optimizers.legacy, or one optimizer for each model.
      - match: ["missing key pretty", "pretty' is not in struct", "using config_path to specify the config name is not"]
        packages: [hydra-core, omegaconf, "{importer}"]
        cause: The code was written for Hydra before 1.1.
        fix: {pin: [hydra-core<1.1]}
      # The key is missing from Hydra's own schema, and not from the program's.
      - match: ["key 'name' not in 'hydraconf'"]
        packages: [hydra-core, omegaconf]
        cause: The configuration was written for Hydra before 1.0.
        fix: {pin: [hydra-core<1]}
      - match: ["(?:too many|not enough) values to unpack"]
        code: findcontours\(
        packages: [opencv-python, "{importer}"]
        cause: findContours() returns three values in OpenCV 3, and two in the others.
        fix: Take the last two values, with findContours(...)[-2:].
      - match: ["using a non-tuple sequence for multidimensional indexing is not allowed"]
        level: symptom
        packages: [jax, "{importer}"]
        cause: Early releases of jax took a list for an index, and later ones refuse it.
        fix: Index with jnp.array(...) or a tuple.
      - match: ["graph' object has no attribute '(?:node|edge|(?:nodes|edges|neighbors|degree)_iter|selfloop_edges|add_path|add_cycle)\\b"]
        not_near: tensorflow|\btf\.
        level: symptom
        packages: [networkx, "{importer}"]
        cause: The code was written for NetworkX 1, whose names were gone by 2.4.
        fix: Port the line, or install the networkx that the project names.
      - match: ["cannot be (?:safely )?interpreted as an integer"]
        code: linspace|operator\.index\(num
        packages: [numpy, "{importer}"]
        cause: From NumPy 1.18 on, linspace() takes no float for its count.
        fix: Pass int(...) for the count, or install numpy<1.18.
      - match: ["object arrays cannot be loaded when allow_pickle"]
        packages: [numpy, "{importer}"]
        cause: From NumPy 1.16.3 on, load() refuses pickled objects.
        fix: Pass allow_pickle=True to load(), if you trust the file.
      - match: ["the detected shape was \\((?!(?:\\d+, )?2,?\\))[\\d, ]+\\) \\+ inhomogeneous part"]
        level: symptom
        packages: [numpy, "{importer}"]
        cause: The rows differ in shape. NumPy made an array of objects of such rows until 1.24, and refuses them since.
        fix: {pin: [numpy<1.24]}
      - match: ["str' object has no attribute 'decode"]
        code: attrs\[|_config\.decode
        packages: [h5py, "{importer}"]
        cause: h5py 3 returns text where the caller expects bytes.
        fix: {pin: [h5py<3]}
      - match: ["__dict__ descriptor does not support '_\\w+wrapper"]
        packages: [wrapt, tensorflow, typing-extensions]
        cause: TensorFlow's tracked containers fail with wrapt's compiled part, under later releases of wrapt or typing-extensions.
        fix: {set: {WRAPT_DISABLE_EXTENSIONS: "true"}}
      - match: ["too many values to unpack \\(expected 3"]
        code: = option_tuple
        near: tyro/
        <<: &tyro
          packages: [tyro]
          cause: tyro before 0.8.3 relies on inner parts of argparse, which patch releases of Python have since changed.
          fix: {pin: [tyro>=0.8.3]}
      - {<<: *tyro, match: ["tyroargumentparser\\._\\w+\\(\\) (?:takes|missing|got)"]}
      - match: ["must be real number, not nonetype"]
        near: moviepy
        packages: [moviepy, decorator]
        cause: moviepy 1 loses its fps argument with decorator 5.
        fix: {pin: [decorator<5]}
      - match: ["unknown config parameter '"]
        near: rllib|ray/
        level: symptom
        packages: [ray, "{importer}"]
        cause: The installed RLlib does not have this setting. Its settings change between most releases.
        fix: Install the ray that the project names, or correct the setting's name.
      - match: ["requires? '<name:module>' ?(?:version )?(?:>= ?v?|at least v?)<version:want>", "requires? '<name:named>' version v?<version:want> or (?:above|higher|later|newer)", "upgrade '<name:module>' to (?:version |at least |>= ?)*v?<version:want>"]
        beside: "error: "
        not_warned: true
        not_beside: but you|depends on|which requires
        needs: [package]
        level: symptom
        packages: ["{package}", "{importer}"]
        cause: The message asks for {package} {want} or later.
        fix: {pin: ["{package}>={want}"]}
      - match: ["(?:older|newer|different) version of <name:named>.{0,350}\\b(?:downgrade|upgrade)\\b"]
        beside: "error: "
        not_warned: true
        needs: [package]
        level: symptom
        packages: ["{package}"]
        cause: The message says that what is loaded was made for another release of {package}.
        fix: Install the {package} that the message names.
      - match: ["rpc_error during call in function"]
        level: symptom
        packages: [carla]
        cause: The CARLA server refused a call of its Python client, as it does when the two are of different releases.
        fix: Use the carla package that came with this simulator; get_client_version() and get_server_version() must agree.
      - match: ["'mj(?:model|data|option|v[a-z]+|rcontext)' object has no attribute", "schema violation:? unrecognized", "mj[a-z]?_\\w+\\(\\): incompatible function arguments"]
        level: symptom
        packages: [mujoco, "{importer}", mujoco-py]
        cause: The code or the model was written for another release of MuJoCo than the installed one.
        fix: Install the mujoco that the project names.
    suspects:
      - in: -packages/
        message: (?:has|have|was|were) (?:been )?(?:removed|renamed|moved|deprecated)|no longer (?:supported|available|exists|accept)|(?:is|are) (?:now )?deprecated|api has changed
        packages: ["{innermost}", "{importer}"]
        cause: "{innermost} says that it has dropped what the code uses."
        fix: "Install an older {innermost}, or change the code as the message says."
      - in: -packages/
        message: ^nameerror
        packages: ["{innermost}"]
        cause: "{innermost} uses a name that it has not defined: a mistake in this release, or an optional package that it failed to import."
        fix: "Install the extras of {innermost}, or another release of it."
      - in: -packages/
        message: (?:version|installation) .{0,40}(?:out of date|outdated|too old)|(?:please|try|consider|need to) up(?:grad|dat)(?:e|ing)\b|requires? a (?:newer|more recent|later) version
        packages: ["{innermost}", "{importer}"]
        cause: "{innermost} says that a release is too old."
        fix: Upgrade the package that the message names.
      - in: -packages/
        message: \bversions?\b.{0,80}(?:mismatch|incompatible|not (?:compatible|supported|match))|(?:incompatible|not compatible|unsupported|mismatch).{0,80}\bversions?\b
        packages: ["{innermost}", "{importer}"]
        cause: "{innermost} says that two versions do not fit."
        fix: Install the versions that the message names.
