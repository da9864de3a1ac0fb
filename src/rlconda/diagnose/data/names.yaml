# Names that modules lack. docs/explain.md describes the format.
version: 1

defaults:
  packages: ["{package}", "{importer}"]
  subject: "{package}"
  cause: "{user} uses {name}, which {package} {since} removed."
  fix: {pin: ["{package}<{since}"]}

# What the releases cannot tell: names made at run time, and cures other than a boundary.
# The first entry that holds the name wins. A name stands for everything below it too.
listed:
  # PyOpenGL always looks for it, and says so.
  - kind: missing-package
    level: symptom
    names: {"": OpenGL_accelerate}
    packages: [pyopengl-accelerate]
    cause: "{user} imports {name}, an optional part of PyOpenGL that is not installed."
    fix: {pin: [pyopengl-accelerate]}
  - {kind: numpy-scipy-removed-api, since: "1.24", names: {numpy: float int bool object str complex long unicode typeDict MachAr}}
  - {kind: numpy-scipy-removed-api, since: "1.23", names: {numpy: asscalar alen}}
  - {kind: numpy-scipy-removed-api, since: "1.24", names: {numpy: warnings}}
  - kind: numpy-scipy-removed-api
    since: "2"
    names:
      numpy: >-
        bool8 float_ complex_ string_ unicode_ int0 uint0 object0 str0 bytes0 void0 Inf Infinity
        infty NaN NINF PINF NZERO PZERO product cumproduct alltrue sometrue round_ asfarray mat
        msort cast source lookfor who issubsctype issubclass_ issctype obj2sctype sctypes
        sctype2char maximum_sctype find_common_type longfloat cfloat singlecomplex longcomplex
        clongfloat VisibleDeprecationWarning ComplexWarning AxisError RankWarning math
        safe_eval set_string_function byte_bounds deprecate lib.function_base lib.arraysetops
        lib.arraypad lib.index_tricks lib.shape_base lib.type_check lib.pad
  - {kind: numpy-scipy-removed-api, since: "2.4", names: {numpy: trapz in1d}}
  - kind: numpy-abi-mismatch
    names: {numpy: _core core._multiarray_umath}
    cause: A pickle or a compiled module made with NumPy 2 is loaded by NumPy 1.
    fix: {pin: [numpy>=2]}
  - {kind: numpy-scipy-removed-api, since: "1.13", names: {scipy.signal: gaussian hann hamming kaiser blackman tukey}}
  # The module stayed for a while as an empty shell.
  - {kind: jax-flax-removed-api, since: "0.4.25", names: {jax: config}, fix: {pin: [jax<0.4.25, jaxlib<0.4.25, numpy<2]}}

  - kind: protobuf-version-mismatch
    names: {google.protobuf: internal.builder descriptor._internal_create_key}
    cause: Some _pb2 code needs {name}, and the protobuf runtime is too old to have it.
    fix: {pin: [protobuf==3.20.3]}
  - kind: protobuf-version-mismatch
    names: {google.protobuf: runtime_version}
    cause: Some _pb2 code was generated for protobuf 5.27 or later, and the runtime is older.
    fix: {pin: [protobuf>=5.27]}

  - kind: tf-companion-mismatch
    importers: [tensorflow-probability, tf-agents, tensorflow-addons, tensorflow-estimator, tensorflow-hub, tensorflow-text, tf-keras]
    names: {tensorflow: contrib python __internal__ _api experimental types linalg compat.v1.__internal__}
    packages: ["{importer}", tensorflow]
    cause: "{importer} uses {name}, which the installed TensorFlow lacks: they were not made for each other."
    fix: &align [{align: "{importer}"}, {pin: [tensorflow==2.15.1, tensorflow-probability==0.23.0]}]
  - kind: keras3-incompatibility
    names: {"": tf_keras}
    packages: [tf-keras, keras, tensorflow, "{importer}"]
    cause: "{user} needs Keras 2, which TensorFlow 2.16 and later leave to the tf-keras package."
    fix: [{when: {tensorflow: ">=2.16"}, pin: ["tf-keras~={@tensorflow}", "tensorflow=={@tensorflow}"]}, {pin: [tensorflow<2.16, keras<3]}]
  - kind: tf1-code-on-tf2
    unless: {tensorflow: "<2"}
    names: {tensorflow: contrib examples models compat.v1.contrib, keras.backend: get_session set_session tensorflow_backend}
    cause: "{user} uses {name}: it was written for TensorFlow 1, and TensorFlow 2 is installed."
    packages: [tensorflow, "{importer}"]
    fix: &tf1_fix
      pin: [tensorflow==1.15.5, protobuf<3.21]
      conda: [python=3.7]
      say: conda create -n tf1 -c conda-forge python=3.7 pip && conda run -n tf1 python -m pip install tensorflow==1.15.5 'protobuf<3.21'
  - {kind: tf-companion-mismatch, since: "2.16", names: {tensorflow: estimator compat.v1.estimator}}

  - kind: atari-unavailable
    names: {"": ale_py atari_py gym.envs.atari gymnasium.envs.atari shimmy.atari_env}
    packages: [ale-py, atari-py, gym]
    cause: The Atari emulator's module {name} is missing.
    fix: [{when: {gymnasium: ""}, pin: [ale-py>=0.9]}, {pin: ["gym[atari]"]}]
  - kind: protobuf-version-mismatch
    importers: [protobuf]
    names: {collections: Mapping MutableMapping MutableSequence Sequence}
    packages: [protobuf, python]
    cause: This protobuf is too old for Python 3.10 and later.
    fix: {pin: [protobuf==3.20.3]}
  - kind: version-skew
    names: {distutils: version}
    packages: [setuptools, "{importer}"]
    cause: "{user} uses {name} without importing it, which worked up to setuptools 59.5."
    fix: {pin: [setuptools<59.6]}
  - &too_new
    kind: python-too-new
    since: "3.12"
    names: {"": distutils imp asyncore asynchat smtpd, pkgutil: ImpImporter ImpLoader, configparser: SafeConfigParser, ssl: wrap_socket, importlib: find_loader}
    packages: [python, "{importer}"]
    cause: "{user} uses {name}, which Python {since} removed."
    fix:
      - {if: {name: distutils}, pin: [setuptools]}
      - pin: [--upgrade, "{importer}"]
      - {conda: ["python<{since}"], say: "conda create -n older -c conda-forge 'python<{since}' pip"}
  - {<<: *too_new, since: "3.8", names: {time: clock, platform: linux_distribution dist, cgi: escape}}
  - {<<: *too_new, since: "3.9", names: {fractions: gcd, base64: encodestring decodestring}}
  - {<<: *too_new, since: "3.10", names: {collections: Mapping MutableMapping Iterable Iterator Sequence MutableSequence Callable Set MutableSet Sized Container Hashable}}
  - {<<: *too_new, since: "3.11", names: {inspect: getargspec formatargspec ArgSpec, asyncio: coroutine}}
  - {<<: *too_new, since: "3.13", names: {"": cgi imghdr pipes audioop telnetlib lib2to3 crypt nntplib}}
  - {<<: *too_new, since: "3.14", names: {ast: Num Str Bytes NameConstant Ellipsis, pkgutil: find_loader get_loader}}
  - kind: python-too-new
    names: {"": cPickle cStringIO StringIO Queue ConfigParser urllib2 urlparse Tkinter __builtin__, itertools: izip imap ifilter}
    packages: [python, "{importer}"]
    cause: "{user} uses {name}: it was written for Python 2."
    fix: Run it with Python 2.7, or port it to Python 3.
  - &too_old
    kind: python-too-old
    since: "3.7"
    names: {"": dataclasses contextvars importlib.resources, contextlib: nullcontext, time: time_ns, typing: OrderedDict}
    packages: [python, "{importer}"]
    cause: "{user} uses {name}, which came with Python {since}."
    fix: {conda: ["python>={since}"], say: "conda create -n newer -c conda-forge 'python>={since}' pip"}
  - {<<: *too_old, since: "3.8", names: {typing: Literal Protocol TypedDict Final final get_args get_origin runtime_checkable, functools: cached_property, math: prod comb, importlib: metadata, multiprocessing: shared_memory}}
  - {<<: *too_old, since: "3.9", names: {"": zoneinfo graphlib, typing: Annotated, functools: cache, argparse: BooleanOptionalAction, importlib.resources: files}}
  - {<<: *too_old, since: "3.10", names: {typing: TypeAlias ParamSpec TypeGuard Concatenate, itertools: pairwise, types: UnionType NoneType EllipsisType, dataclasses: KW_ONLY}}
  - {<<: *too_old, since: "3.11", names: {"": tomllib, typing: Self Never NotRequired Required Unpack TypeVarTuple assert_never dataclass_transform, enum: StrEnum, datetime: UTC}}
  - {<<: *too_old, since: "3.12", names: {typing: override TypeAliasType, itertools: batched}}

# How to word a boundary that the releases show. `kind` is for a name that went and `kind_if_old`
# for one that has yet to come. `with` takes the same bound. `before` adds pins, or names an entry
# below, when the name went in that release or an earlier one.
projects:
  numpy: {kind: numpy-scipy-removed-api}
  scipy: {kind: numpy-scipy-removed-api}
  jax: {kind: jax-flax-removed-api, with: [jaxlib], before: {"0.4.24": [scipy<1.13], "0.4.26": [numpy<2]}}
  jaxlib: {kind: jax-flax-removed-api, with: [jax]}
  flax: {kind: jax-flax-removed-api}
  gym: {kind: gym-api-mismatch, kind_if_old: gym-api-mismatch, before: {"0.22": old_gym}}
  gymnasium: {kind: gym-api-mismatch, kind_if_old: gym-api-mismatch}
  protobuf: {kind: protobuf-version-mismatch, kind_if_old: protobuf-version-mismatch}
  keras: {kind: keras3-incompatibility, before: {"3": [tensorflow<2.16]}}
  tensorflow: {before: {"1.7": tf_early, "1.8": tf_hidden, "1.15": tf_early, "2.0": tf1}}
tf_early:
  kind: tf1-code-on-tf2
  fix:
    pin: ["tensorflow{bounds}"]
    conda: [python=3.6]
    say: conda create -n tf1 -c conda-forge python=3.6 pip && conda run -n tf1 python -m pip install 'tensorflow{bounds}'
# Until 1.8 its source holds names that it deletes as it starts, so the boundary read from there is wrong.
tf_hidden:
  kind: tf1-code-on-tf2
  cause: "{user} uses {name}, which only the earliest releases of TensorFlow had."
  fix: Under Python 3.6, install the TensorFlow of the code's day. For most such names that is tensorflow<1.
tf1: {kind: tf1-code-on-tf2, fix: *tf1_fix}
old_gym:
  fix:
    pin: ["gym{bounds}"]
    say: python -m pip install 'pip<24.1' setuptools==65.5.0 'wheel<0.40' && python -m pip install --no-build-isolation 'gym{bounds}'

# Names under these modules, where the releases give no answer and a library asks for them.
# `changes_often` extends that to the user's own code.
families:
  - {modules: [numpy], kind: numpy-scipy-removed-api, fix: [{when: {numpy: ">=2"}, pin: [numpy<2]}, &undirected "Install the {package} that was current when this code was written."]}
  - {modules: [scipy], kind: numpy-scipy-removed-api, changes_often: true}
  - kind: protobuf-version-mismatch
    modules: [google.protobuf, google._upb, "*_pb2", "*.proto"]
    changes_often: true
    packages: [protobuf, "{package}", "{importer}"]
    cause: "{name} is missing: the protobuf runtime does not fit the _pb2 code that it loads."
    fix: [{pin: [--upgrade, "{importer}", protobuf]}, {pin: [protobuf==3.20.3]}]
  - kind: keras3-incompatibility
    modules: [keras, tensorflow.python.keras]
    changes_often: true
    packages: [keras, tf-keras, tensorflow, "{importer}"]
    cause: "{user} uses {name}, which the installed Keras lacks. Keras 3 moved or removed much of Keras 2."
    fix: [{when: {keras: "<3"}, run: *undirected}, {when: {tensorflow: "<2.16"}, run: *undirected}, {pin: [tensorflow<2.16, keras<3]}]
  - {modules: [tensorflow_probability, tf_agents, tensorflow_estimator], kind: tf-companion-mismatch, changes_often: true, packages: ["{package}", tensorflow, "{importer}"], fix: [{align: "{package}"}, *undirected]}
  - {modules: [tensorflow.python, tensorflow.__internal__], kind: tf-companion-mismatch, changes_often: true, fix: [{align: "{importer}"}, *undirected]}
  - {modules: [tensorflow], kind: tf-companion-mismatch, fix: [{align: "{importer}"}, *undirected]}
  - {modules: [jax, jaxlib, flax, optax, chex, haiku, orbax, distrax, rlax], kind: jax-flax-removed-api, changes_often: true, packages: ["{package}", jax, "{importer}"]}
  - {modules: [gym.envs, gym.wrappers, gym.spaces, gym.monitoring, gym.utils, gym.vector, gym.logger, gym.error, gym.core, gymnasium.envs, gymnasium.logger, gymnasium.wrappers, gymnasium.vector, gymnasium.utils, gymnasium.experimental], kind: gym-api-mismatch, packages: ["{package}", gym, gymnasium, "{importer}"], changes_often: true}
  - {modules: [gym, gymnasium], kind: gym-api-mismatch, packages: [gym, gymnasium, "{importer}"]}
  - kind: headless-gl
    modules: [OpenGL, mujoco.egl, mujoco.osmesa]
    packages: [pyopengl, opengl, egl, osmesa, "{importer}"]
    cause: "{name} is missing: PyOpenGL is too old for this back end, or loaded another one."
    changes_often: true
    unreadable: true
    fix: {pin: [--upgrade, pyopengl], set: {MUJOCO_GL: egl, PYOPENGL_PLATFORM: egl}}
  - {modules: [ale_py, atari_py], kind: atari-unavailable, packages: [ale-py, gym, gymnasium]}

jaxlib:
  kind: jax-jaxlib-mismatch
  packages: [jaxlib, jax]
  cause: "{name} is missing: jax and jaxlib come from releases that do not fit together."
  fix: [{pin: ["jax=={@jax}", "jaxlib<={@jax}"]}, {pin: [--upgrade, jax, jaxlib]}]
skew:
  kind: version-skew
  level: symptom
  cause: "{user} uses {name}, which the installed {package} lacks: they were made at different times."
  fix: [*undirected, Install the release that the code was written for.]
refused:
  kind: version-skew
  level: symptom
  cause: "A call to or from the installed {package} is refused over {name}. Its releases do not show whether one fitted, so the code may be meant for a fork or another commit."
  fix: *undirected
lacking:
  kind: version-skew
  level: symptom
  cause: "{user} uses {name}, which this class of the installed {package} lacks. Its releases do not show whether one had it."
  fix: *undirected
unreleased:
  kind: version-skew
  level: symptom
  cause: "{user} uses {name}, which the installed {package} lacks."
  conclusion: It was probably written for a fork, or for unreleased code in the project's repository.
  fix: ["Install {package} from its repository, at the commit that the code was written for.", Install the package from its repository.]
damaged:
  kind: broken-install
  level: symptom
  cause: "{name} should be part of the installed {package}: its files are incomplete, mixed from two installs or hidden by a folder of that name, or it lacks an optional dependency."
  fix: [{pin: [--force-reinstall, --no-deps, "{project}=={version}"]}, {pin: [--force-reinstall, --no-deps, "{project}"]}, Remove the package and install it again.]
new_key:
  kind: version-skew
  level: symptom
  cause: "{package} has asked for the key {name} since {since}. What it was given lacks the key, as if written for an earlier release."
  fix: {pin: ["{package}<{since}"]}
new_method:
  kind: version-skew
  cause: "{package} added {name} in {since}. A class that was written for an earlier release lacks it."
  fix: {pin: ["{package}<{since}"]}
new_check:
  kind: version-skew
  level: symptom
  cause: "{package} has made this check since {since}. Either the code was written for an earlier release, or the call is wrong as the message says."
  fix: Change the call as the message says; for a project older than {package} {since}, install the release that it names.
optional:
  kind: missing-package
  cause: "{name} is missing because an optional part of {package} cannot be imported."

absent:
  kind: missing-package
  level: symptom
  cause: "{user} imports {name}, which is not installed for this Python."
other_python:
  kind: missing-package
  level: symptom
  packages: ["{package}", python]
  cause: "pip has {package} for one Python, and the program runs under another, which lacks it."
  fix: [{pin: ["{project}"]}, Install it with the same `python -m pip` that runs the program.]
elsewhere:
  kind: missing-package
  level: symptom
  cause: "{user} imports {name}, which is not installed for this Python. It comes from {origin}."
  fix: Install it from there, and not from the package index.
standard:
  kind: missing-package
  level: symptom
  packages: [python]
  cause: "{name} belongs to the standard library, and this build of Python lacks it."
  fix: Install the rest of this Python (such as Ubuntu's python3-tk), or use conda-forge's.
# Advice, so that no program installs what may be a stranger's package of the same name.
namesake:
  kind: missing-package
  level: symptom
  cause: "{user} imports {name}, which is not installed. The project {package} supplies a module of that name; check that it is the one meant."
  fix: python -m pip install {package}
uninstalled:
  kind: missing-package
  level: symptom
  cause: "The script lies in a clone of {package}, which is not installed for this Python."
  fix: In the clone's top folder, run python -m pip install -e .
unbuilt:
  kind: broken-install
  cause: "Python found a clone of {package} that lacks {name}. Its build writes such modules, or a submodule holds them."
  fix: Build the clone as its instructions say; to use an installed {package}, start the program outside the clone.
unplaced_by_library:
  kind: missing-package
  level: symptom
  packages: ["{importer}", "{package}"]
  cause: "{user} imports {name}, which is not installed. rlconda does not know which distribution supplies it."
  fix: ["Install the extra of {importer} that this feature needs.", Install the distribution that supplies this module.]
unplaced:
  kind: missing-package
  level: symptom
  cause: "{name} is neither installed for this Python nor on sys.path. rlconda knows no distribution that supplies it; it may be the project's own."
  fix: Install the project's requirements and the project itself, or start the program from its top folder.
undecided:
  kind: unknown
  cause: "{name} is missing. rlconda could not tell whether another release of {package} has it."
  fix: rlconda doctor

own_module:
  kind: not-environment
  packages: []
  cause: "{name} looks like a module of the project itself, and the folder that holds it is not on sys.path."
  fix: export PYTHONPATH="$PWD"
own_name:
  kind: not-environment
  packages: []
  cause: "{name} belongs to the project itself, which does not define it."
  fix: &check Check the name against the module; no package needs to change.
old_key:
  kind: not-environment
  packages: []
  cause: "{package} has asked for the key {name} since its first release, and what the code gives it lacks the key."
  fix: Check the settings and the callbacks that the code passes to {package}.
old_check:
  kind: not-environment
  packages: []
  cause: "{package} refuses this call in its oldest release as in its newest, for the reason that it gives."
  fix: Change the call as the message says; no package needs to change.
shadowed:
  kind: not-environment
  packages: []
  cause: A file of the project hides the module that holds {name}, or two of its modules import each other.
  fix: Rename the file that has the module's name, or break the circular import.
self_import:
  kind: not-environment
  packages: []
  cause: "The script is called {name}.py, so it imports itself in place of {name}."
  fix: Rename the script.
unloaded:
  kind: not-environment
  packages: []
  cause: "{name} is a module that importing its package does not load."
  fix: ["Add `import {name}`.", Import the module itself.]
mistyped:
  kind: not-environment
  packages: []
  cause: "The code asks for {name}, which is one slip away from a name that exists there."
  conclusion: The name is mistyped, or defined elsewhere.
  fix: *check
own_modules: data src utils util lib common config configs env envs models model agents agent core scripts tools tests helpers networks algorithms algos examples example experiments wrappers tasks training trainers modules
