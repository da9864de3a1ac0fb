# Bugs in code, above all those that mention a GPU or a library. docs/explain.md describes the format.
version: 1
kinds:
  not-environment:
    packages: []
    fix: &read Mend the code or its arguments at the last frame that is yours; no package needs to change.
    signatures:
      - match:
          - expected all tensors to be on the same device
          - can't convert cuda:\d device type tensor to numpy
          - input type \(\S+\) and weight type
          - device-side assert triggered
          - "\\] assertion ... (?:srcselectdimsize|index out of bounds|n_classes|>= zero|input_val)"
          - expected (?:object of )?(?:device type|backend) \w+ but got
          - cannot re-initialize cuda in forked subprocess
          - cudnn rnn backward can only be called in training mode
          - modified by an inplace operation(?!.{0,120}output 0 of (?:t|asstrided)backward)
          - expected (?:object of )?scalar type \w+ but
          - if you passed in a non-contiguous input
          - tensor for ... is on cpu, but expected
          - indices should be either on cpu or on the same device
        cause: The code misuses a tensor or a device. This is a bug in the code, not in the environment.
      - match: ["invalid device ordinal", "attempting to deserialize object on cuda device \\d+ but torch\\.cuda\\.device_count"]
        cause: The code or a checkpoint names a card by a number that this process does not have. No package is at fault.
        fix: Give the job that many cards, or name a lower number. Those in CUDA_VISIBLE_DEVICES count from 0.
      - match: ["shapes cannot be multiplied", "size mismatch(?: for|, m1)", "must match the size of tensor", "incompatible shapes", "could not broadcast input array", "to satisfy the constraint", "cannot reshape (?:array|tensor|a tensor)"]
        # What step() returns has changed its form between releases.
        not_beside: \binfos?\b|array of size 2 into
        cause: An array has the wrong shape or values. This is a bug in the code or its data, not in the environment.
      - match:
          - index -?\d+ is out of bounds for (?:axis|dimension)
          - too many indices for (?:array|tensor)
          - "dimension out of range \\(expected"
          - shape '\[[-\d, ]+\]' is invalid for input
          - sizes of tensors must match
          - (?:tensors|input arrays) must have (?:the )?same (?:number of dimensions|shape)
          - stack expects each tensor to be equal size
          - could not be broadcast together
          - to have \d+ channels, but got
          - -dimensional input for \d-dimensional weight
          - expected \dd \(unbatched\) or
          - kernel size can't be greater than actual input size
          - negative dimension size caused by
          - dimensions must be equal, but are
          - mat1 and mat2 must have the same dtype
          - found dtype \w+ but expected
          - probabilities (?:contain nan|do not sum to 1)
          - probability tensor contains either
          - does not require grad and does not have a grad_fn
          - backward through the graph a second time
          - on (?:a )?tensor that requires grad
          - requires contracting dimensions to have the same shape
          - cannot feed value of shape
          # TensorFlow 2.12 logs this in healthy runs too, after a note that says so.
          - '(?<!this message\): invalid_argument: )you must feed a value for placeholder'
          - sample larger than population
          - cannot choose from an empty sequence
          - negative dimensions are not allowed
          - requires arguments to have the same dtypes
          - elements cannot be converted to scalar
          - only one element tensors can be converted
          - expect(?:s|ed) a non-empty (?:tensorlist|list of tensors)
        # Taking reset()'s pair for the observation gives such shapes too.
        not_near: env\.reset\(\)|inhomogeneous
        # So does an array, where another release gives a dictionary of observations.
        not_beside: \bobs\w*\[(?:'\w+|\w*(?:key|name|group))'\]
        cause: An array has the wrong shape, type or values. This is a bug in the code or its data, not in the environment.
      - match:
          - before the current process has finished its bootstrapping phase
          - can't (?:pickle|get) local object
          - cannot call '?env\.step\(\)'? before calling
          - tried to step environment that needs reset
          - (?:you must|have to) (?:call )?reset (?:the )?environment
          - (?:observation|action) spaces? do(?:es)? not match
          - unexpected observation shape
          - you must use 'multiinputpolicy
          - you should use naturecnn only with images
          - as action spaces but (?:box|discrete|multidiscrete|multibinary|dict|tuple)\(
          - returned by (?:the )?'(?:reset|step)\(\)' (?:method )?(?:must be|should be) (?:an? )?(?:numpy array|int|float|boolean|python dict)
          - when an agent is (?:dead|done), the only valid action is none
          - you must pass only one environment
        level: symptom
        not_beside: tuple'|gymnasium\.spaces.*gym\.spaces
        cause: The library refuses how the code uses it, for the reason that it gives. No package is at fault.
      - match: ["'box' object has no attribute 'n'", "'discrete' object has no attribute '(?:high|low)'", "'(?:box|discrete)' object is not subscriptable", "'multidiscrete' object has no attribute 'n'"]
        level: symptom
        cause: The code is for another kind of space than this environment has, such as discrete actions for continuous ones.
        fix: Choose an environment of the kind that the algorithm is for.
      - match: ["numpy\\.ndarray' object has no attribute '(?:to|cuda|cpu|detach|new|dim|unsqueeze|float|long|numpy|permute|clone|pow|clamp|gather|backward)\\b", "'tensor' object has no attribute '(?:astype|copy)\\b"]
        not_near: -packages/(?!torch/|absl|hydra)
        level: symptom
        cause: The code takes a NumPy array for a tensor, or the reverse. This is a bug in the code, not in the environment.
      - match: ["look up malformed environment id"]
        cause: The environment's name is not of the form Name-v0.
        fix: Give the whole name, with its version.
      - match: ["environment '<name:asked>' doesn't exist(?: in namespace \\S+)?\\. did you mean: '<name:meant>"]
        needs: [slip]
        cause: "{asked} is one slip away from the registered environment {meant}."
      - match: ["cuda out of memory", "oom when allocating tensor", "out of memory while trying to allocate", "failed to allocate request for"]
        cause: The workload needs more memory than the GPU has. No package is at fault.
        fix: Lower the batch size or the number of environments, and look for other processes with nvidia-smi.
      - match: ["memoryerror: unable to allocate", "detected \\d+ oom.kill", "out of memory: kill", "due to the node running low on memory", "defaultcpuallocator: (?:can't allocate|not enough) memory"]
        cause: The workload needs more memory than the machine or the job has. No package is at fault.
        fix: Shrink the replay buffer or the number of workers, or ask for more memory.
      - match: ["(?<!\\w)memoryerror(?!:)"]
        code: \bnp\.(?:zeros|empty|ones|full|array|stack|concatenate)\(
        cause: The workload needs more memory than the machine or the job has. No package is at fault.
        fix: Shrink the replay buffer or the number of workers, or ask for more memory.
      - match: ["open file \\((?:file signature not found|truncated file)", "pickle data was truncated", "invalid load key, '[v<](?![\\w/])", "failed finding central directory"]
        cause: A file of data or weights is cut short, or is a Git LFS pointer or a web page. No package is at fault.
        fix: Delete the file and download it again; in a clone, run git lfs pull.
      - match: ["eoferror: ran out of input"]
        # A child process that lost its parent says so too.
        code: \.load\((?!from_parent)
        not_near: multiprocessing
        cause: A pickled file is empty or cut short. No package is at fault.
        fix: Make or download the file again.
      - match: ["resource not found: \\w.{0,80}ros path", "is neither a launch file in package"]
        cause: ROS does not see this package. Its workspace is not built, or not sourced in this shell.
        fix: Build the workspace, and source its devel/setup.bash before the command.
      - match: ["finding module specification for '[\\w./-]+\\.py\\b"]
        cause: python -m takes the name of a module, and was given a file.
        fix: Leave out either -m or .py.
      - match: ["to append to your config use \\+"]
        cause: The command overrides a key that the chosen Hydra configuration does not have.
        fix: Correct the key, or put + before it to add it.
      - match: ["(?:env|wrapper|monitor|timelimit|orderenforcing)' object is not callable"]
        code: env_id\(|env_fn|\bfn\(\)|creator\(
        cause: The library wants a function that makes an environment, and was given the environment.
        fix: Pass a function, such as `lambda:` before the environment.
      - match: ["error: unrecognized arguments", "error: the following arguments are required", "error: argument \\S+ invalid", "fatal flags parsing error"]
        cause: The program was called with arguments that it does not take.
        fix: Run the program with --help, and mend the call.
      - match: ["api_key not configured", "no api key configured"]
        near: wandb
        cause: Weights & Biases wants a login, and cannot ask for one here. No package is at fault.
        fix: Run `wandb login`, or set WANDB_MODE=offline.
      - match: ["python[\\w.]*: can't open file '"]
        not_beside: -packages/\S+ \[errno
        cause: The script is not where the command looks for it.
        fix: Start the command from the folder that the project names, or correct the path.
      - match: ["can't load save_path when it is none", "save_path is not a valid checkpoint", "failed to find any matching files for", "no file or directory found at", "savedmodel file does not exist at"]
        cause: The checkpoint is not where the code looks for it.
        fix: Train or download the model first, or correct the path.
      - match: ["expected str, bytes or os\\.pathlike object, not nonetype"]
        near: (?:path|join|open|dirname)\((?:self\.)?(?:cfg|args|config|flags|opt)\.\w+[,)]
        not_near: -packages/(?!hydra|absl)
        level: symptom
        cause: A setting that names a file or a folder was not given.
        fix: Give the setting that the last frame of yours reads.
      - match: ["attempted relative import (?:with no known parent|beyond top-level)"]
        cause: A module of a package was started as a script.
        fix: Start it with python -m PACKAGE.MODULE from the project's top folder.
      - match: ["scopeparam(?:shape|notfound)error", "jax arrays are immutable", "the two structures don't have the same", "does not match (?:the shape of )?the given observation space", "outside given space"]
        cause: The code hands a library values that it cannot take. This is a bug in the code, not in the environment.
      - match: ["tracer(?:bool|array|integer)conversionerror", "concretizationtypeerror", "unexpectedtracererror"]
        # In a library's own lines, it may have been written for another jax.
        near: \.py\b|<ipython|cell in
        not_near: -packages/(?!jax|flax|numpy|absl|ipy)
        cause: The code uses a traced value where JAX needs a concrete one. This is a bug in the code, not in the environment.
      - match: ["(?:missing|unexpected) key\\(s\\) in state_dict"]
        not_near: -packages/(?!torch/)|position_ids
        level: symptom
        cause: The checkpoint was saved from another model than the one that the code builds.

# What to make of a crash that no signature explains. These are plain regular expressions.
unexplained:
  # Another process or an earlier fault brought it on.
  aftermath: ^[\w.]*(?:eoferror|brokenpipeerror|connectionreseterror|calledprocesserror|childfailederror|rayactorerror|actordiederror|tuneerror|keyboardinterrupt|brokenprocesspool|processexitedexception)
  doubtful: ^[\w.]*(?:importerror|modulenotfounderror|systemerror|memoryerror|permissionerror|connectionerror|urlerror|httperror|sslerror|timeouterror|notinstalled|internalerror|compileerror)|^(?!(?:key|name|attribute|unboundlocal|filenotfound|index|type)error).*(?:\b(?:cuda(?![:'.])|cudnn|cublas|nccl|ptxas|nvlink|driver|install(?:ed)?|dll|upgrade|downgrade|vulkan|no space left)(?:\b|_)|\.so\b)|^[\w.]*(?:xla|jax)runtimeerror:[ ](?:internal|unknown|unimplemented|failed_precondition)|^[\w.]*runtimeerror:.{0,40}\b(?:failed|unable) to (?:load|acquire|initiali[sz]e|create|start|open)
  # Exceptions that mistakes in code raise.
  logic: ^[\w.]*(?:key|name|index|unboundlocal|zerodivision|syntax|filenotfound|attribute|type|value|invalidargument)error
  installing: subprocess-exited-with-error|setup\.py egg_info|failed building wheel
  failure: (?:\bf\d{4} [\d:.]+ \d+|\d:\sf) \S+:\d+\]|segmentation fault|core dumped|hydra_full_error=1 for|error locating target|std::exception|traceback \(most recent|check failed|\b(?:fatal|killed|aborted)\b|\berror:(?! failed call to cuinit)|(?<!\b0 )\bfailed\b(?! call to cuinit)
  progress: \b(?:steps?|timesteps|episodes?|epochs?|iterations?|iter|rewards?|returns?|loss|score|fps|updates?)\W{1,4}\d|\b(?:passed|solved|finished|succeeded|successfully(?! installed| opened)|completed?|done|saved|ok)\b|\dit/s|100%
  launchers: absl-py click typer fire hydra-core ipython ipykernel tqdm pytest pluggy gin-config sacred six decorator wrapt debugpy
  # A package makes a call that its callee does not take.
  mismatch: ^typeerror:.*(?:unexpected keyword|is an invalid keyword|positional arguments? but|takes (?:exactly|at most|at least|no) |missing \d+ required|multiple values for|can't instantiate abstract|incompatible (?:function|constructor) arguments)
  # No argument of a command brings these about.
  tripped: ^(?:name|unboundlocal)error|^attributeerror:(?! '(?:nonetype|str|int|float|list|dict|tuple)')
  # A package unpacks what a call returns.
  result: \w, ?\w+ = [\w.]+(?<!size)(?<!split)(?<!zip)(?<!shape)(?<!map)\(
  # Positive evidence of a bug. `where: own` asks that the user's own code raised it, and `unless`
  # is what, in the message or the failing line, a change of releases could also bring about.
  signs:
    - {message: "^(?:zerodivision|recursion)error", where: own}
    - {message: "^(?:name|indentation|tab)error", code: "^(?!.*\\.py)"}
    - {message: "^(?:name|unboundlocal|indentation|tab)error", where: clone}
    - {message: "^typeerror: .*multiple values for keyword", where: own, code: "\\*\\*.*\\*\\*"}
    - {message: ^syntaxerror, unless: "-packages|\\bf'|:=|print |\\basync\\b|\\bmatch |->|\\w: [\\w.]+(?:\\[| =|,|\\))|\\*|@|future feature|non-ascii"}
    - {message: "^attributeerror: 'namespace' object has no attribute", where: own}
    - {message: "^attributeerror: '(?:list|float|bool|set)' object has no attribute", where: own, unless: "\\benvs?\\b|space|infos?\\b|obs|done|reward|batch|ray\\."}
    - {message: "^valueerror: (?:too many|not enough) values to unpack \\(expected (?:[6-9]|\\d\\d)", where: own, code: "= \\w+ [~^ ]*$"}
    - {message: "^typeerror: '(?:module|int|float|list|dict|str)' object is not callable", where: own}
    - {message: "^valueerror: the truth value of an array", where: own, unless: "==|!=|\\bin\\b|done|obs|infos?\\b|\\benvs?\\b"}
    # Nothing was collected.
    - {message: "^valueerror: (?:(?:max|min)\\(\\) (?:arg is an empty|iterable argument is empty)|not enough values to unpack \\(expected \\d+, got 0)", where: own, unless: "version|gpu|device|\\benvs?\\b|infos?\\b"}
    - {message: "^(?:indexerror: (?:list|tuple|string) (?:assignment )?index out of range|indexerror: pop from)", where: own, unless: "version|gpu|devices"}
    - {message: "^(?:filenotfounderror|isadirectoryerror|fileexistserror|(?:io|os)error: \\[errno (?:2|17|21)\\]).*: '[^']*[./]", unless: "-packages|\\.(?:so|dll|dylib|exe)\\b|/bin/|/usr/|/dev/|/proc/|mujoco|/roms?/|cuda|/tmp/ray"}
    - message: ^(?:(?:key|index|assertion|value|type|attribute|runtime|notimplemented)error|exception)
      where: own
      # A call in the line may go to compiled code, which leaves no frame of its own.
      code: "raise |assert |^(?!.*\\w\\.\\w+\\()"
      # An object of some class may be what another release returns.
      # So may a table that is a member of one, and a float or an iterator may be what Python 3 made.
      unless: "'(?!(?:int|float|str|list|bool|set|function|method)')[\\w.]+' object|(?<![\\w.])(?!self\\.\\w+\\[)\\w+(?:\\.\\w+)+\\['|as an integer|'(?:range|map|zip|filter)'|argument|has no attribute|unpack|abstract|nonetype|\\buse |instead|deprecat|tuple|dict'|version|install|cuda|gpu|import |\\benvs?\\b|gym|space|infos?\\b|obs|\\b(?:np|numpy|tf|torch|jax|jnp|nn|plt|pd)\\."
    # Values that do not have the shape, type or range that their receiver states.
    - message: ^[\w.]*(?:value|runtime|type|assertion|invalidargument|index)error(?=.*\b(?:shapes?|dimensions?|dims?|ndim|rank|sizes?|dtypes?|specs?|axis|batch\w*|bounds?)\b).*(?:match|compatible|expected|must|should|cannot|invalid|out of)
      unless: keyword|positional|attribute|\binfos?\b|inhomogeneous|sequence|tuple|object|\((?:1, 2|2,)\)|version|gym|keras|cudnn|binary|state_dict|for u?int\d
    - message: ^[\w.]*(?:config\w+error|missingmandatoryvalue|missingconfigexception|overrideparseexception|scannererror|illegalflagvalueerror|unrecognizedflagerror)|no configurable matching
      # A method that a configuration has lost looks like a missing key.
      unless: \.(\w+)\(.*key '?\1\b
    - {message: "^valueerror: (?:too many|not enough) values to unpack", where: own, code: "= self\\.\\w+ $"}
  bug:
    kind: not-environment
    packages: []
    cause: This {exception} comes from the program's own code or data, and involves no package.
    fix: *read
  argument:
    kind: not-environment
    packages: []
    cause: The command gives a name that the program's own table lacks.
    fix: Give one of the names that the last frame of yours looks up.
  import:
    kind: import-failure
    level: symptom
    cause: "{packages} fails with {exception} while it is being imported, so it does not fit this environment."
    fix: rlconda doctor
  skew:
    kind: version-skew
    level: symptom
    cause: A call in {packages} does not fit what it calls. Probably the two were written for different releases.
    fix: Install the releases that the code was written for.
  program:
    kind: version-skew
    level: symptom
    cause: "A program of {packages} fails with {exception}, and no code of yours is in it. This release is faulty, or does not fit those beside it."
    fix: Run the same command under `rlconda fix --`, which tries other releases.
  # Nothing but an import was asked for, and the process died.
  died: (?:-c '?|>>> )import (?P<module>\w+)[\w.]*'? (?:(?!>>>|\$ ).){0,400}(?:segmentation fault|core dumped|bus error)
  deadly_import:
    kind: import-failure
    cause: Python dies while it imports {packages}, so its compiled code does not fit this environment.
    fix: rlconda doctor
  advised:
    kind: missing-package
    level: symptom
    packages: ["{extra}", "{name}"]
    cause: The message asks for {name}, or an optional part of it, to be installed.
  unknown:
    kind: unknown
    cause:
      - "rlconda does not know what caused this {exception}. It involves {packages}."
      - "rlconda does not know what caused this {exception}."
      - rlconda does not know what caused this failure.
    fix: rlconda doctor
