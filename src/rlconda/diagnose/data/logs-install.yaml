# What installers say. docs/explain.md describes the format.
version: 1
kinds:
  legacy-gym-build:
    leads_to: &install metadata|subprocess|no module named|calledprocesserror|invalidrequirement|parsersyntaxerror
    packages: [gym, setuptools, wheel, pip]
    cause: gym 0.21 and earlier declare a malformed requirement, which current setuptools, wheel and pip reject.
    fix: {pin: [pip<24.1, setuptools==65.5.0, wheel<0.40], run: python -m pip install --no-build-isolation gym==0.21.0}
    signatures:
      - match:
          - error in gym setup command
          - ignoring version 0\.(?:19|2[01])\.\d of gym since it has invalid metadata
          - requested gym\S* (?:from ... )?has invalid metadata
          - installed package gym 0\.(?:19|2[01]) ... invalid requirement
      - match: ["opencv-python ?\\(?>= ?3\\.(?!\\d)"]
        beside: expected|invalid|parse|error|non-standard
        not_beside: "deprecation: "
      - match: ["extras_require' must be a dictionary", "expected end or semicolon \\(after version specifier", "expected matching right_parenthesis"]
        near: gym[-=]+0\.(?:19|2[01])|for gym\b
      - match: ["failed (?:building wheel for|to build) 'gym(?![\\w-])", "collecting gym[<=]=0\\.(?:19|2[01])(?:(?!collecting|\\.whl|done).){0,300}(?:did not run successfully|exited-with-error)", "gym-0\\.(?:19|2[01])\\.\\d\\.tar\\.gz(?:(?!collecting|\\.tar\\.gz).){0,300}(?:did not run successfully|exited-with-error)", "(?:while installing|installing|failed to (?:download and )?build) 'gym(?: \\(|==)0\\.(?:19|2[01])[^ ]* ?(?:failed|chefbuilderror|.{0,40}build backend)"]

  source-build-prerequisite:
    leads_to: metadata|subprocess|no module named|calledprocesserror|compileerror|linkerror|execerror|failed with exit|command '
    yields_to: [legacy-gym-build]
    signatures:
      - match: ["command '\\S*swig(?:\\.exe)?' failed", "unable to execute 'swig", "swig(?:\\.exe)?'?: (?:command )?not found", "no such file or directory: 'swig", "no module named 'swig", "swig(?:\\.exe)?' is not recognized"]
        packages: [swig, box2d-py, "{building}"]
        cause: A package is built from source and needs swig, which is not installed.
        fix: sudo apt-get install -y swig build-essential
      - match: ["(?:gl/osmesa|gl/glew|gl/glu?|egl/egl|x11/xlib|glfw/glfw3)\\.h':? (?:no such file|file not found)", "error: '(?:gl/osmesa|gl/glew|gl/glu?)\\.h", "cannot find -l(?:gl|osmesa|glew|egl)\\b"]
        packages: [osmesa, libosmesa6-dev, glew, mujoco-py, "{building}"]
        cause: A package is built from source and needs the OpenGL and OSMesa headers.
        fix: sudo apt-get install -y libosmesa6-dev libgl1-mesa-dev libglew-dev libglfw3-dev patchelf
      - match: ["exception values are incompatible", "cython\\.compiler\\.errors\\.compileerror", "cython_sources", "error compiling cython file", "suggest adding 'noexcept"]
        packages: [cython, "{building}", "{importer}"]
        cause: A package is built from source and was written for Cython 0.29; Cython 3 rejects it.
        fix: {pin: [cython<3]}
      - match: ["python\\.h':? (?:no such file|file not found)"]
        packages: [python3-dev, "{building}"]
        cause: A package is built from source and needs Python's headers.
        fix: sudo apt-get install -y python3-dev build-essential
      - match: ["mpi\\.h':? (?:no such file|file not found)", "command '\\S*mpicc' failed", "cannot link mpi programs", "cannot compile mpi programs"]
        packages: [mpi4py, libopenmpi-dev, mpi]
        cause: mpi4py is built from source and needs an MPI implementation.
        fix: sudo apt-get install -y libopenmpi-dev
      - match: ["zlib\\.h':? (?:no such file|file not found)", "could not find zlib"]
        packages: [zlib, zlib1g-dev, "{building}"]
        cause: A package is built from source and needs zlib's headers.
        fix: sudo apt-get install -y zlib1g-dev
      - match: ["sdl2?-config: (?:command )?not found", "unable to run 'sdl2?-config", "fatal error:? 'sdl\\w*\\.h"]
        packages: [sdl2, libsdl2-dev, pygame, "{building}"]
        cause: A package is built from source and needs SDL's headers.
        fix: sudo apt-get install -y libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev
      - match: ["command '\\S*bazel' failed", "bazel: (?:command )?not found", "no such file or directory: 'bazel"]
        packages: [bazel, "{building}"]
        cause: A package is built from source and needs Bazel.
        fix: {conda: [bazel]}
      - match: ["could not find (?P<tool>boost|bison|flex|opengl|mpi|bzip2|sdl2|swig|pythonlibs|x11|eigen3)\\b", "could not find a package configuration file provided by '<name:tool>"]
        near: "cmake|missing: "
        packages: ["{tool}", "{building}"]
        cause: A package is built from source, and CMake does not find {tool}.
        fix: apt-cache search --names-only {tool}
      - match: ["compatibility with cmake < 3\\.5 has been removed"]
        packages: [cmake, "{building}"]
        cause: A package is built from source, and CMake 4 rejects its build files.
        fix: {set: {CMAKE_POLICY_VERSION_MINIMUM: "3.5"}}
      - match:
          - (?:no such file or directory:|unable to execute) '(?:\S*-)?(?P<tool>patchelf|cmake|make|gcc|g\+\+|ninja|pkg-config)(?![\w./])
          - command '(?:\S*[-/])?(?P<tool>patchelf|cmake|make|gcc|g\+\+)' failed:? no such file
          - "(?P<tool>patchelf|cmake|make|gcc|g\\+\\+|pkg-config): (?:command )?not found"
          - (?P<tool>cmake) must be installed
          - (?P<tool>ninja) is required to load
        packages: ["{tool}", "{building}", "{importer}"]
        cause: A package is built from source and needs {tool}, which is not installed.
        fix: [{if: {tool: ninja}, pin: [ninja]}, "sudo apt-get install -y build-essential {tool}"]
      - match: ["(?:cannot execute|error trying to exec|cannot find) '(?P<tool>as|ld)'", "failed to find c compiler", "no working c\\+\\+ compiler found"]
        beside: gcc|cc1|collect2|execvp|posix_spawn|compiler
        packages: [binutils, gcc, "{importer}"]
        cause: Code is compiled at run time, and the C compiler, or its assembler or linker, is not on PATH.
        fix: sudo apt-get install -y build-essential
      - match: ["microsoft visual c\\+\\+ [\\d.]+ (?:or greater )?is required"]
        packages: [msvc, "{building}"]
        cause: A package is built from source and needs a C++ compiler.
        fix: winget install Microsoft.VisualStudio.2022.BuildTools --override "--add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"
      - match: ["you appear to be missing mujoco", "missing path to your environment variable", "please add following line to \\.bashrc", "could not open activation key", "(?:invalid activation key|expired activation key)", "you need a license key to use mujoco"]
        packages: [mujoco-py, mujoco]
        cause: mujoco-py builds against the MuJoCo 2.1 binaries, and does not find them.
        fix: Unpack MuJoCo 2.1.0 into ~/.mujoco/mujoco210, and put its bin folder on LD_LIBRARY_PATH.
      - match: ["no module named '<name:module>"]
        beside: end of output|setup\.py
        near: &installing subprocess-exited-with-error|did not run successfully|command errored out|egg_info|failed to build
        not_beside: named 'distutils
        packages: ["{package}", "{building}"]
        cause: A package is built from source, and its build needs {module}.
        fix: [{pin: ["{package}"], run: "python -m pip install --no-build-isolation {building}"}, {pin: ["{package}"]}, Install this module before the build.]
      - match: ["fatal error:? '(?P<file>[\\w/.-]{1,80}\\.h(?:pp)?)'(?::| file not found)", "cannot open include file: '(?P<file>[\\w/.-]{1,80})"]
        packages: ["{building}", "{importer}"]
        cause: A package is built from source and needs the header {file}.
        fix: ["apt-file search {file}", Install the development package that holds this header.]
      - match: ["unsupported gnu version", "unable to find vcvarsall", "could not find gcc (?:\\d|exec)", "are you sure 'c?make' is installed", "can't find rust compiler", "cuda_home environment variable is not set", "no cmake_c(?:xx)?_compiler could be found", "(?:cannot execute|error trying to exec) 'cc1plus", "invalid active developer path", "ld: cannot find -l\\w"]
        packages: ["{building}", "{importer}"]
        cause: A package is built from source, and a tool that it needs is not installed.
        fix: Install the tool that the message names.
      - match: ["failed building wheel for <name:building>", "building wheel for <name:building> \\S+ finished with status 'error", "failed to build '(?!installable)<name:building>", "could not build wheels for <name:building>", "(?:egg_info|build wheel|\\(pyproject\\.toml\\)) did not run successfully", "error: command '\\S+' failed with exit", "error building extension '", "error: command errored out with exit status", "error: legacy-install-failure", "error: metadata-generation-failed", "failed to build installable wheels", "the build backend returned an error", "chefbuilderror"]
        level: symptom
        packages: ["{building}", "{importer}"]
        cause: ["{building} has no wheel for this Python, and its build from source failed. The reason stands further up, in the build's own output.", A build from source failed.]
        fix: sudo apt-get install -y build-essential cmake python3-dev
    suspects:
      - message: ^[\w.]*(?:compile|link|distutilsexec|distutilsplatform)error
        packages: ["{building}", "{importer}", gcc]
        cause: A package is built from source, and the compiler failed.
        fix: sudo apt-get install -y build-essential python3-dev

  no-wheel-for-platform:
    leads_to: *install
    yields_to: [legacy-gym-build, network-failure]
    packages: ["{package}", "{importer}", python]
    cause: ["No release of {package}{spec} exists for this Python version and platform.", "No release of {package} exists for this Python version and platform.", The package has no release for this Python version and platform.]
    fix:
      - {if: {tf1: "yes"}, pin: ["{package}==1.15.5", protobuf<3.21], conda: [python=3.7], say: "conda create -n tf1 -c conda-forge python=3.7 pip && conda run -n tf1 python -m pip install {package}==1.15.5 'protobuf<3.21'"}
      - {if: {package: dm-reverb}, run: &linux "Use x86-64 Linux with Python 3.9 to 3.11 (Python 3.10 at most for dm-launchpad); on Windows or macOS, WSL2 or a container."}
      - {if: {package: dm-launchpad}, run: *linux}
      - pin: ["{package}=={offer}"]
      - conda create -n py310 -c conda-forge python=3.10 pip && conda run -n py310 python -m pip install {package}
      - Use a Python version and platform that the package has a wheel for.
    signatures:
      - match:
          - could not find a version that satisfies the requirement <name:package>(?:\[[\w,-]+\])?<spec:spec>
          - no matching distribution found for <name:package>(?:\[[\w,-]+\])?<spec:spec>
          - (?P<package>(?<![\w.])[a-z]\w+)-\d\S+ is not a supported wheel on this platform
          - is not a supported wheel on this platform
          - package '<name:package>' requires a different python
          - (?:distribution|package) '<name:package>\S* ... (?:doesn't|does not) have a source distribution or wheel for the current platform
          - <name:package><spec:spec> (?:has|have) no wheels with a matching
          - no wheels with a matching
          - found for the active version of python
          - there (?:is no version|are no versions) of <name:package>
          - <name:package>(?:==|@)\S+ ... (?:can't|cannot) be installed because it
          - nothing provides requested (?:[\w-]{1,40}::)?<name:package>
          - unable to find installation candidates for <name:package>
          - "packages are not available from current channels: - <name:package>"
          - "resolvepackagenotfound: - <name:package>"
          - '<name:package>(?: \S+){0,3} does not exist \(perhaps a typo or a missing channel'
          - no candidates were found for <name:package>
          - "no matching distributions available for your environment: <name:package>"
          - <name:package> requires python '[<>=~]\S+ but the running python
          - <name:package>\S* was not found in the package registry
          - (?:current|currently activated) python version \S+ is not (?:supported|allowed) by the project
          - package '<name:package>' ... only has wheels for
      - match: ["has no attribute 'impimporter", "no module named 'distutils", "has no attribute 'safeconfigparser"]
        near: *installing
        packages: ["{building}", python]
        cause: This release has no wheel for this Python, and is too old to be built on it.
        fix: {conda: [python=3.10], say: conda create -n py310 -c conda-forge python=3.10 pip}

  python-too-new:
    yields_to: [no-wheel-for-platform]
    packages: [python, "{importer}"]
    signatures:
      - match: ["mutable default <class '[\\w.]+'> for field"]
        not_beside: class '(?:list|dict|set)'
        cause: Python 3.11 refuses a dataclass default that earlier versions took.
        fix: [{pin: [--upgrade, "{importer}"]}, {conda: [python<3.11], say: "conda create -n older -c conda-forge 'python<3.11' pip"}]
      - match: ["nameerror: name '(?:xrange|unicode|basestring|raw_input|long|reload|execfile|unichr)' is not", "missing parentheses in call to '(?:print|exec)", "dict' object has no attribute '(?:iteritems|itervalues|iterkeys|has_key)"]
        cause: The code was written for Python 2.
        fix: Run it with Python 2.7, or port it to Python 3.
      # These give a list in Python 2.
      - match:
          - "'o?dict_(?:keys|values|items)' object (?:is not subscriptable|does not support indexing|has no attribute '(?:sort|index|append|remove))"
          - "'(?:map|zip|filter)' object is not subscriptable"
          - object of type '(?:map|zip|filter)' has no len
          - "'range' object (?:does not support item|has no attribute '(?:append|remove|pop|extend))"
          - "unsupported operand type\\(s\\) for \\+: '(?:range|dict_keys|dict_values|dict_items|map)\\b"
          - can only concatenate list \(not '(?:range|dict_keys|dict_values|map)\b
        level: symptom
        cause: The code takes for a list what was one in Python 2.
        fix: Wrap it in list(...), or run the code with Python 2.7.
      - match: ["'float' object cannot be interpreted as an integer", "slice indices must be integers", "indices must be integers or slices, not float"]
        code: (?:range|zeros|ones|reshape|\[)[^=]*[\w)] ?/ ?[\w(]
        level: symptom
        cause: The line divides with /, which gave a whole number in Python 2.
        fix: Divide with //, or run the code with Python 2.7.
      - match: ["'ascii' codec can't decode byte"]
        code: pickle\.load|unpickler|torch\.load
        cause: The file was pickled by Python 2.
        fix: Pass encoding="latin1" to load().
      - match: ["population must be a sequence\\. for dicts or sets"]
        cause: Python 3.11 no longer samples from a set or a dict's keys.
        fix: Pass list(...) to random.sample(), or use Python 3.10.
      - match: ["an integer is required \\(got type bytes", "code\\(\\) takes at (?:least|most) \\d+ arguments", "code expected at least \\d+ arguments", "code\\(\\) argument \\d+ must be"]
        packages: [cloudpickle, python, "{importer}"]
        cause: A function was pickled under another version of Python, or cloudpickle is too old for this one.
        fix: Use the version of Python that the file or the package was made with.

  python-too-old:
    packages: [python, "{importer}"]
    cause: The code uses syntax that this version of Python does not have yet.
    fix: {conda: [python>=3.10], say: "conda create -n newer -c conda-forge 'python>=3.10' pip"}
    signatures:
      - match:
          - "typeerror: '(?:type|abcmeta)' object is not subscriptable"
          - unsupported operand type\(s\) for \|:? '(?:type|_?genericalias|types\.genericalias|abcmeta|\w+meta)\b
          - future feature annotations is not defined
          - unsupported pickle protocol
          - dataclass\(\) got an unexpected keyword argument '(?:slots|kw_only)
          - str' object has no attribute 'remove(?:prefix|suffix)
          - zip\(\) takes no keyword arguments
    suspects:
      - {message: "^syntaxerror", code: "line \\d+ (?:print [\\w\\x27]|except [\\w.]+, \\w+:)", kind: python-too-new, cause: The code was written for Python 2., fix: "Run it with Python 2.7, or port it to Python 3."}
      - {message: "^syntaxerror: invalid syntax", code: "\\bf\\x27|def .*\\*\\w*, ?\\w|:=|\\bmatch \\S+:|\\) ->|\\w: [\\w.]+(?:\\[| =|,|\\)| \\^)|\\.print\\(|print\\(.*\\b(?:file|end|flush|sep)=|\\{\\*\\*|\\b(?:nonlocal|yield from|async def) |metaclass="}
      # Only Pythons before 3.9 name this file, and 3.8 brought f"{x=}".
      - {message: "^syntaxerror: invalid syntax", near: "<fstring>.{0,200}=\\) "}
      - {message: "^syntaxerror: invalid syntax", code: "\\*\\w*,|\\w @ \\w", near: "python(?:2\\.7|3\\.[2-5])[/\\\\]"}
      - {message: "^syntaxerror: invalid syntax", in: "-packages/", code: "\\basync\\b(?! def)", kind: python-too-new, cause: "The package uses `async` as a name, which Python 3.7 made a keyword.", fix: {pin: [--upgrade, "{importer}"]}}
      - {message: "^syntaxerror: invalid syntax", code: "\\basync ?=", kind: python-too-new, packages: [python, torch], cause: "The code uses `async` as a name, which Python 3.7 made a keyword.", fix: "Rename it (PyTorch calls it non_blocking), or use Python 3.6."}
      - {message: "^syntaxerror", in: "-packages/", cause: "{importer} was written for another version of Python.", fix: Use a version of Python that the package names.}

  broken-install:
    signatures:
      - match: ["no such file or directory:? '(?P<path>[^ \\x27]{0,200}-packages/\\w+/[^ \\x27]{1,200})"]
        beside: "(?:filenotfound|io|os)error: "
        not_beside: \.(?:so|dll|dylib|pyc?)\b'?(?:$| (?!line|in ))|/roms?/|_roms/|\.dist-info|lock
        needs: [package]
        level: symptom
        packages: ["{package}"]
        cause: "The installed {package} lacks the file {file}. Its wheel leaves it out, it is a separate download, or the name is wrong."
        fix: Fetch the data that the instructions of {package} name, or install it from its repository.

  missing-package:
    leads_to: doesn't exist|no registered env|namenotfound|namespacenotfound|unregisteredenv|notinstalled|importerror
    leads_to_logic: "nameerror|nonetype' object"
    signatures:
      - match:
          - no such file or directory:? '(?P<tool>ffmpeg|ffprobe|git|java|mpirun|mpiexec|unrar|xvfb-run)'(?![\w./-])
          - found neither the (?P<tool>ffmpeg) nor avconv
          - no (?P<tool>ffmpeg) exe could be found
          - moviewriter \(?(?P<tool>ffmpeg)\)? (?:is )?(?:un|not )available
        packages: ["{tool}"]
        cause: The program {tool} is not installed.
        fix: [{if: {tool: ffmpeg}, conda: [ffmpeg]}, "apt-file search bin/{tool}"]
      - match: ["(?:unknown encoding|encoding problem): future.fstrings"]
        packages: [future-fstrings]
        cause: The file's first line names a source encoding that the package future-fstrings supplies.
        fix: {pin: [future-fstrings]}
      - match: ["no such file or directory:? '(?P<tool>[a-z][\\w-]{1,30})'?(?![\\w./-])"]
        code: _execute_child
        level: symptom
        packages: ["{tool}"]
        cause: The code starts the program {tool}, which is not on PATH.
        fix: Install {tool}, or add its folder to PATH.
      - match: ["(?P<module>(?<![\\w.-])[a-z]\\w{2,30})(?:-[a-z-]{2,20})?: command not found", "(?:exec|: \\d{1,5}): (?P<module>[a-z]\\w{2,30}): not found", "command not found: (?P<module>[a-z]\\w{2,30})", "(?P<module>(?<![\\w.-])[a-z]\\w{2,30})(?:-[a-z-]{2,20})?' is not recognized as"]
        needs: [package]
        not_beside: \b(?:git|docker|ninja|pip)\b
        level: symptom
        packages: ["{package}"]
        cause: "{package} is not installed, or its environment's programs are not on PATH."
        fix: {pin: ["{package}"]}
      # A script goes on past a missing program, so these count only as its last words.
      - match:
          - "(?:sh|exec|: \\d{1,5}|line \\d{1,5}): <name:tool>: (?:command )?not found ?$"
          - "zsh:(?:\\d{1,5}:)? command not found: <name:tool> ?$"
        level: symptom
        packages: ["{tool}"]
        cause: The shell finds no program {tool}.
        fix: Install {tool}, or add its folder to PATH.
      - match: ["the '<name:package>' distribution was not found", "(?:no package metadata was found for|packagenotfounderror:(?! no package)) '<name:package>"]
        level: symptom
        packages: ["{package}", "{importer}"]
        cause: "{package} is not installed for this Python. A folder on sys.path does not count: its metadata is needed."
        fix: Install {package}; in a clone of it, with python -m pip install -e .
      - match: ["error (?:loading module|locating target) '<name:module>"]
        needs: [package]
        level: symptom
        packages: ["{package}"]
        cause: Hydra cannot import {module}, and hides the reason.
        fix: {set: {HYDRA_FULL_ERROR: "1"}}
      # A library sets the name to None where its import fails.
      - match: ["(?<![\\w.])(?P<alias>tf|tf1|tfp|torch|jax|jnp|flax|cv2|wandb|mujoco|pygame|mpi)\\.(?P<member>\\w+)\\b.{0,250}'nonetype' object has no attribute '(?P=member)\\b"]
        needs: [package]
        packages: ["{package}", "{importer}"]
        cause: "The code treats {package} as optional, failed to import it, and uses it all the same."
        fix: {pin: ["{package}"]}
      - match: ["'nonetype' object has no attribute 'module\\b"]
        code: \(.*\bnn\.module\b
        packages: [torch, "{importer}"]
        cause: The code treats torch as optional, failed to import it, and uses it all the same.
        fix: {pin: [torch]}
      - match: ["rebuild the library with windows, gtk"]
        packages: [opencv-python-headless, opencv-python]
        cause: The installed OpenCV is a headless build, and the code opens a window.
        fix: python -m pip uninstall opencv-python-headless && python -m pip install --force-reinstall --no-deps opencv-python
      - match: ["(?:requires|please install) (?:the )?'(?P<module>[a-z]\\w{2,40})' (?:library|package|module|to be installed)", "(?P<module>(?<![\\w.-])[a-z]\\w{2,40})'? is not installed"]
        beside: \w(?:error|notinstalled|exception):[ ].{0,150}(?:library|package|module|installed)
        not_warned: true
        not_beside: pip install \S+\[
        needs: [package]
        level: symptom
        packages: ["{package}"]
        cause: "{package} is not installed."
        fix: {pin: ["{package}"]}
      - match: ["need to install '(?P<module>[a-z]\\w{2,40})"]
        beside: "(?:error|notinstalled): "
        needs: [package]
        level: symptom
        packages: ["{package}", "{importer}"]
        cause: "{package} is not installed, or fails to load."
        fix: {pin: ["{package}"]}
    suspects:
      - in: -packages/
        message: ^[\w.]*(?:importerror|notinstalled|notavailable)(?!.*(?:pip3? install|version|dll load|\.so\b|\.dylib|cannot import name))
        packages: ["{innermost}"]
        cause: "{innermost} lacks an optional dependency."
        fix: Install what the message names.
      - in: -packages/
        message: (?:find|locate|launch|no) .{0,40}\b(?:executable|binary|installation)\b|\b(?:executable|binary) .{0,40}not (?:be )?found|(?:set|declare|define) .{0,30}environment variable|is it installed
        packages: ["{innermost}"]
        cause: "{innermost} drives a program that is installed apart from it, and does not find that."
        fix: Install the program that the message names, and tell {innermost} where it is.

  dependency-conflict:
    leads_to: resolution|conflict|unsatisfiable|distributionnotfound
    yields_to: [legacy-gym-build, no-wheel-for-platform]
    packages: ["{package}", "{needer}", "{rival}"]
    cause: ["{needer} needs {package}{spec}, and another requirement rules that out.", "The requirements on {package} cannot all hold.", The requirements cannot all hold together.]
    fix: [{pin: [$requirement]}, "Loosen your own pin on {package}, or leave it out.", Loosen the pins that the message names.]
    signatures:
      - match:
          - have conflicting dependencies
          - resolutionimpossible
          - the conflict is caused by
          - (?:requirements are unsatisfiable|cannot solve the request because of)
          - no solution found when resolving
          - version solving failed
          - unsatisfiableerror
          - could not solve for environment specs
          - encountered problems while solving
          - specifications were found to be (?:incompatible|in conflict)
          - "versionconflict: \\(<name:package>"
          - <name:package> \S+ is installed but \S+ is required by
          - double requirement given:? <name:package>
          - resolution-too-deep
          - failed to resolve dependencies for
          - "distributionnotfound: the '<name:package>(?:==|<|>)"
          - your dependencies could not be resolved
          - incompatible versions in the resolved dependencies
          - (?:solverproblemerror|unable to find a resolution for|failed to solve the (?:conda|pypi) requirements)
          - found conflicts! looking for incompatible packages
          - requirements contain conflicting urls for package '<name:package>
          - <name:package><spec:spec> is required for a normal functioning of this module, but found
      - match: ["<name:needer> \\d\\S* (?:requires|has requirement) <name:package>(?:\\[[\\w,-]+\\])?<spec:spec>[^,]{0,100}, but (?:you(?:'ll)? have|\\S+ is installed)"]
        level: notice
        cause: "{needer} needs {package}{spec}, and another release is installed."

  network-failure:
    leads_to: connection|http|ssl|timeout
    packages: []
    cause: The installer could not reach its package index.
    fix: python -m pip config debug
    signatures:
      - match: ["tlsv1_alert_protocol_version", "ssl module (?:in python )?is not available"]
        packages: [pip, python, openssl]
        cause: This Python or its pip cannot speak the TLS that the package index requires.
        fix: Use a Python that was built with a current OpenSSL, such as conda-forge's.
      - match: ["certificate_verify_failed", "temporary failure in name resolution", "name or service not known", "getaddrinfo failed", "http error (?:40[34]|410|5\\d\\d)", "max retries exceeded with url"]
        level: symptom
        packages: ["{importer}"]
        not_near: "from versions:|condahttperror"
        # A dashboard that is not running, such as Visdom's; or a library's report of the crash.
        not_beside: host='(?:localhost|127\.0\.0\.1)'|\bsentry\b
        cause: A download failed, for the network, a proxy or a certificate, or because the file has moved.
        fix: Open the address with curl, and check https_proxy and SSL_CERT_FILE.
      - match: ["retrying \\(retry\\(total=0", "condahttperror", "could not fetch url"]
        near: "from versions: (?:none|\\))|condahttperror"
