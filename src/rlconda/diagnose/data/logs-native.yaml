# What logs say when compiled code does not fit. docs/explain.md describes the format.
version: 1
kinds:
  native-abi-mismatch:
    leads_to: importerror|notfounderror|dynamic library|custom c\+\+ ops
    leads_to_logic: _c' is not defined|_opnamespace|segmenttree
    yields_to: [libpython-not-found]
    packages: ["{package}", "{framework}", "{importer}"]
    cause:
      - "{package} was built against another build of {framework}: the installed one lacks {symbol}."
      - "{file} was built against another build of a library that it loads, which lacks {symbol}."
      - A compiled extension was built against another build of {framework} than the installed one.
      - A compiled extension was built against another build of a library than the installed one.
    fix:
      - align: "{package}"
      # The releases fit, so this is another build of TensorFlow than the wheel.
      - {if: {framework: tensorflow, package: dm-reverb}, pin: [--force-reinstall, --no-deps, "tensorflow=={@tensorflow}"]}
      - {pin: [--force-reinstall, --no-deps, --no-cache-dir, --no-build-isolation, "{package}"]}
      - Rebuild the extension against the installed {framework}, or install the release that it was built for.
      - Rebuild the extension in this environment; `rlconda doctor` names the library that it needs.
    signatures:
      - match: ["<word:path>:? undefined symbol:? '<word:symbol>", "(?:dlopen\\(<word:path> \\w{1,8}\\): )?symbol not found(?: in flat namespace|:) \\(?'<word:symbol>"]
        not_beside: &other_symbols "symbol:? '(?:_?py[a-z]*_|__nvjitlink|cu(?:da|blas|dnn|sparse)|nccl|_zn5cudnn|egl|gl[a-z]|osmesa|__glew|_glapi|ffi_|ijit_|_zn?k?st|_zt[tv]n?st|__cxa)"
        subject: "{file}"
      - match: ["undefined symbol:? '<word:symbol>"]
        not_beside: *other_symbols
      - match: ["<word:path>:? undefined symbol:? '(?P<symbol>_?py[a-z]*_\\w{1,60})"]
        packages: ["{package}", python]
        cause: "{file} was built for another version of Python: this one lacks {symbol}."
      - match: ["undefined symbol:? ijit_notifyevent"]
        packages: [torch, mkl]
        cause: This PyTorch build needs a function that MKL 2024.1 no longer exports.
        fix: {conda: [mkl<2024.1]}
      - match: ["could not find the required symbols inside of tensorflow"]
        packages: [dm-reverb, tensorflow]
        cause: dm-reverb was built against another TensorFlow than the installed one.
        fix: [{align: dm-reverb}, {pin: [dm-reverb==0.14.0, tensorflow==2.15.1]}]
      - match:
          - operator torchvision::\w+ does not exist
          - 'no such operator torchvision::'
          - couldn't load custom c\+\+ ops
          - pytorch and torchvision were compiled with different
          - module 'torchvision' has no attribute 'extension
        packages: [torchvision, torch]
        cause: torchvision was built against another build of torch than the installed one.
        fix: [{align: torchvision}, {pin: [--force-reinstall, torch, torchvision]}]
      - match: ["failed to load image python extension", "unable to load libtensorflow_io_plugins", "an issue occurred while importing 'torch", "xformers can't load c\\+\\+/cuda extensions"]
        level: noise
      - match: ["libtensorflow_framework\\.(?:so|\\d)[\\w.]*: cannot open shared object", "lib(?:torch\\w*|c10\\w*|caffe2\\w*)\\.so[.\\d]*: cannot open shared object", "library not loaded: \\S*(?:libtorch|libc10\\.dylib|libtensorflow_)"]
        packages: ["{importer}", "{framework}"]
        fix: [{align: "{importer}"}, Rebuild the extension against the installed framework and import the framework before it.]
      - match: ["the procedure entry point ... could not be located", "dll load failed ... the specified procedure could not be found"]
        level: symptom
        packages: ["{importer}", "{framework}"]
      - match: ["(?:built|compiled) (?:against|with|for) a different (?:version of )?(?:pytorch|torch|tensorflow)", "compiled with different cuda versions", "was not compatible with (?:your|the installed) (?:tensorflow|pytorch)"]
        level: notice
        packages: ["{importer}", "{framework}"]
      - match: ["failed to import torchrl c\\+\\+ binaries", "name '(?:sum|min)segmenttree\\w+' is not defined"]
        level: notice
        packages: [torchrl, torch]
        fix: {pin: [--upgrade, torchrl, tensordict, torch]}
      - match: ["winerror 127\\b", "could not load this library: ", "'_opnamespace' '\\w+' object has no attribute", "operator \\w+::\\w+ does not exist", "no such operator \\w+::"]
        level: symptom
        near: torch
        packages: ["{importer}", torch]
      - match: ["op type not registered '(?:reverb|addons|sentencepiece)"]
        level: symptom
        packages: ["{importer}", tensorflow]

  libpython-not-found:
    packages: [libpython, python, "{importer}"]
    cause: An extension links to {file}, which is not on the loader's path.
    fix:
      - export LD_LIBRARY_PATH="$(python -c 'import sysconfig; print(sysconfig.get_config_var("LIBDIR"))')${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
    signatures:
      - match:
          - (?P<file>libpython\d[\w.]{0,20})':? cannot open shared object
          - (?:not loaded:|could not (?:load|find|open)|failed to load|unable to (?:load|find)|error loading)[^:]{0,60}?(?P<file>libpython\d[\w.]{0,20})
          - '(?P<file>libpython\d[\w.]{0,20})(?: =>)? not found'
      - match: ["error: (?P<file>libpython\\d[\\w.]{0,20}): ", "python (?:shared )?library not found: (?P<file>libpython\\d[\\w.]{0,20})", "(?P<file>libpython\\d[\\w.]{0,20})':? no such file"]
        not_beside: undefined symbol|glibc

  c-runtime-too-old:
    signatures:
      - match: ["version '(?P<symbols>(?:glibcxx|cxxabi|gcc|gomp)_[\\d.]{1,12})' not found(?: \\(required by <word:path>)?", "(?P<symbols>(?:glibcxx_|cxxabi_)[\\d.]{1,12})' not (?:found|defined)"]
        packages: [libstdc++, libstdcxx-ng, libgcc, "{package}"]
        cause: The C++ runtime that was loaded lacks {symbols}, which a binary needs.
        fix: conda install -c conda-forge libstdcxx-ng libgcc-ng --update-specs && export LD_PRELOAD="$CONDA_PREFIX/lib/libstdc++.so.6"
      - match: ["glibc_<version:want>' not found(?: \\(required by <word:path>)?", "version glibc_<version:want> not defined in file", "(?:requires glibc|needs glibc|at least glibc) (?:version )?(?:>= ?)?<version:want>"]
        packages: [glibc, "{package}"]
        cause: A binary needs glibc {want}, and this system's is older.
        fix:
          - {conda: ["{package}"]}
          - Rebuild the binary on this system, or run it on one (or in a container) with glibc {want} or later.
      - match: ["undefined symbol:? '(?P<symbol>(?:_zn?k?st|_zt[tv]n?st|__cxa)\\w{1,200})"]
        packages: [libstdc++, libstdcxx-ng, "{importer}"]
        cause: The C++ runtime that was loaded lacks {symbol}.
        fix: conda install -c conda-forge libstdcxx-ng libgcc-ng --update-specs && export LD_PRELOAD="$CONDA_PREFIX/lib/libstdc++.so.6"

  executable-stack:
    packages: ["{package}", "{importer}", glibc]
    cause: A library asks for an executable stack, which glibc 2.41 and later refuse.
    fix: [{pin: [--upgrade, "{package}"]}, {set: {GLIBC_TUNABLES: "glibc.rtld.execstack=2"}}]
    signatures:
      - match: ["(?:<word:path>:? )?cannot enable executable stack"]

  cpu-no-avx:
    packages: ["{framework}", "{importer}", avx]
    cause: The binary uses instructions (AVX) that this CPU, virtual machine or emulator lacks.
    fix:
      - {conda: ["{framework}"]}
      - Check with `grep -c avx /proc/cpuinfo`; pass the host's CPU to the virtual machine, or use a Python and packages built for this CPU.
    signatures:
      - match: ["was built using avx instructions"]
        packages: [jaxlib, avx]
        fix: Use a Python built for this CPU (arm64 on Apple silicon), or pass the host's CPU to the virtual machine; else build jaxlib from source.
      - match:
          - was compiled to use (?:avx|sse|fma)[\w.]* instructions, but these aren't available
          - '(?:cpu|processor) does(?: not|n''t) support avx'
          - requires? (?:a (?:cpu|processor) with )?avx
          - missing required cpu features
          - (?:compiled|built) (?:with|for|to use|using) avx\S* ... (?:not|n't) (?:available|support)
          - avx\w* (?:instructions? )?(?:is|are) not (?:available|supported)
          - x86\S* (?:build|version) of python ... (?:rosetta|apple silicon|arm)
        not_beside: to enable
      - match: ["illegal (?:hardware )?instruction", "(?:signal sigill|signals\\.sigill|killed by sigill|4: sigill|\\(sigill\\))", "(?:exit code|exited with code|exit status):? 132\\b", "bucket_limits_\\[i - 1\\] \\(0 vs", "0xc000001d", "uncaught target signal 4\\b", "exit(?:ed with)? code:? -1073741795", "trap invalid opcode", "exc_bad_instruction"]
        not_beside: "cuda.error|an illegal instruction was encountered"
        level: symptom
      - match: ["\\(dll\\) initialization routine failed", "error code (?:-1073741795|3221225501)"]
        near: pywrap_tensorflow|native tensorflow runtime
        level: symptom

  numpy-abi-mismatch:
    leads_to: numpy|_array_api|_ufunc_api|unable to convert function return value|initialization (?:of \S+ )?(?:failed|raised)|importerror|systemerror
    leads_to_logic: _array_api|_ufunc_api|unable to convert function return|numpy\.dtype|\(got numpy\.ndarray
    packages: [numpy, "{importer}"]
    cause: A compiled module was built for NumPy 1.x, and NumPy 2 is installed.
    fix: {pin: [numpy<2]}
    signatures:
      - match: ["that was compiled using numpy 1\\.x", "_array_api not found"]
        level: notice
      - match: ["compiled against (?:numpy c-)?api version 0x\\w+", "module was compiled against numpy c-api", "numpy\\.ndarray size changed, may indicate", "numpy\\.ufunc size changed, may indicate binary incompatibility\\. expected 2"]
        not_beside: "runtimewarning: numpy"
        cause: A compiled module was built for a newer NumPy than the installed one.
        fix: [{when: {numpy: ">=1.26"}, pin: [--upgrade, numpy]}, {pin: [--upgrade, numpy<2]}]
      - match: ["error: numpy\\.\\w+ (?:size changed|has the wrong size)"]
        cause: A compiled module and the installed NumPy are on opposite sides of the 1.x/2.x ABI.
        fix:
          - {when: {numpy: "<2"}, pin: [--force-reinstall, --no-deps, --no-cache-dir, "{importer}", "numpy=={@numpy}"]}
          - pin: [--force-reinstall, numpy<2]
      - match: ["compiled against abi version 0x"]
        cause: A compiled module and the installed NumPy are on opposite sides of the 1.x/2.x ABI.
      - match: ["numpy\\._?core\\.\\w+ failed to import", "error: numpy is not available", "failed to initialize numpy", "the signature was \\(\\) -> handle", "could not infer dtype of numpy\\.(?:float|int|uint8|bool)", "expected np\\.ndarray \\(got numpy\\.ndarray", "all ufuncs must have type 'numpy\\.ufunc", "initialization of _pywrap\\w+ raised unreported", "_ufunc_api not found", "cannot convert numpy\\.ndarray to numpy\\.ndarray", "_multiarray_umath failed to import"]
        level: symptom
      - match: ["numpy\\.random\\.\\w+\\.\\w+'>? is not a known bitgenerator", "__randomstate_ctor\\(\\) takes", "__generator_ctor\\(\\) takes"]
        cause: A pickle made with one NumPy release is loaded by an older one.
        fix: {pin: [--upgrade, numpy]}
    suspects:
      - {message: "numpy.{0,80}(?:binary incompat|\\babi\\b|c-api|c-extensions|recompil)"}

  system-library-missing:
    yields_to: [libpython-not-found, cuda-library-missing, headless-gl, native-abi-mismatch]
    packages: ["{importer}", "{stem}"]
    cause: The loader cannot find {file}.
    fix: apt-file search {file}
    not_beside: dlerror
    signatures:
      - match: ["(?P<file>libg(?:thread|lib)-2\\.0\\.so[.\\d]{0,8}): cannot open shared object"]
        packages: ["{importer}", libglib]
        cause: The loader cannot find {file}, which is part of GLib.
        fix: sudo apt-get install -y libglib2.0-0
      - match: ["(?:error|libraries): (?P<file>lib[\\w.+-]{1,60}): cannot open shared object"]
        level: symptom
        fix: ["apt-file search {file}", Install the package that supplies this library.]
      - match: ["dll load failed(?: while importing <name:module>)?", "winerror (?:126|193)\\b", "library not loaded: ", "but is an incompatible architecture", "wrong elf class"]
        not_beside: need to install|error code (?:-1073741795|3221225501)|initialization routine failed
        level: symptom
        packages: ["{imported}", "{innermost}", "{importer}", "{package}"]
        cause: A compiled module cannot be loaded. A library that it needs is missing, or was built for another platform.
        fix: rlconda doctor
      - match: ["could not find the qt platform plugin"]
        packages: [qt, opencv-python, "{importer}"]
        cause: Qt looks for its plugins in a folder that lacks them. OpenCV, PyQt and some simulators each bring a Qt, and point the others at it.
        fix: Unset QT_QPA_PLATFORM_PLUGIN_PATH or correct it, and put opencv-python-headless in the place of opencv-python.
