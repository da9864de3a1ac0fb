# What logs say about GPUs. docs/explain.md describes the format.
version: 1
kinds:
  cuda-library-missing:
    leads_to: &gpu cuda(?![:.])|cudnn|cublas|gpu|dnn|convolution|blas |ptx|jit compilation|native tensorflow runtime|nhwc
    leads_to_logic: &no_device no (?:cuda|gpu|visible gpu)|(?:cuda|gpus?).{0,30}not (?:available|found)|no opkernel was registered|only supports (?:the )?nhwc|cannot assign a device
    yields_to: [cudnn-version-mismatch, driver-too-old, driver-broken, gpu-hidden]
    packages: ["{component}", cuda, cudatoolkit, "{framework}"]
    cause: ["{library} cannot be loaded, so the GPU cannot be used.", "The CUDA libraries cannot be loaded, so the GPU cannot be used."]
    fix:
      # Wheels of CUDA would hide or overwrite conda's.
      - {when: {cuda-cudart: ""}, conda: [cuda-libraries, cudnn]}
      - {if: {framework: jax}, pin: ["jax[cuda12]=={@jax}"]}
      - {if: {framework: jax}, pin: [--upgrade, "jax[cuda12]"]}
      - {if: {framework: tensorflow}, when: {tensorflow: ">=2.14"}, pin: ["tensorflow[and-cuda]=={@tensorflow}"]}
      - {if: {cuda: "12"}, conda: [cuda-libraries, cuda-version=12]}
      - {if: {cudnn: "5"}, run: "Install cuDNN 5.1 for CUDA 8.0 from NVIDIA's archive, and put its folder on LD_LIBRARY_PATH."}
      - {if: {cudnn: "6"}, run: "Install cuDNN 6 for CUDA 8.0 from NVIDIA's archive, and put its folder on LD_LIBRARY_PATH."}
      - {if: {cuda: "8.0"}, run: &archive "Install CUDA {cuda} from NVIDIA's archive, and put its lib64 folder on LD_LIBRARY_PATH."}
      - {if: {cuda: "9.0"}, run: *archive}
      - {conda: ["cudnn={cudnn}"]}
      - {conda: ["cudatoolkit={cuda}"]}
      - {if: {framework: tensorflow}, pin: ["tensorflow[and-cuda]"]}
      - {if: {framework: torch}, pin: [--force-reinstall, "torch=={@torch}"]}
      - {if: {framework: torch}, pin: [--force-reinstall, torch]}
      - {conda: [cuda-libraries, cudnn]}
    signatures:
      - match:
          - could not (?:load library|locate|find) '<cudalib:library>
          - (?:error|libraries):? <cudalib:library>:? cannot open shared object
          - unable to load any of \{<cudalib:library>
          - <cudalib:library>(?:\S{0,9})? (?:is )?not found (?:in the system path|or cannot be loaded)
          - library not loaded:? \S{0,80}?<cudalib:library>
          - error loading '\S{0,200}?<cudalib:library>
          - failed to (?:load|open|dlopen) (?:library )?'<cudalib:library>
        not_beside: dlerror
      - match: ["unable to load <cudalib:library>\\. is it installed", "the <cudalib:library> library was not found", "failed: <cudalib:library> not found", "cannot load symbol (?P<library>cudnn|cublas)", "dll load failed ... <cudalib:library>", "couldn't find <cudalib:library>\\.(?:dll|so)"]
      - match: &dlopen
          - could not (?:load dynamic|dlopen) library '<cudalib:library>
          - couldn't open cuda library <cudalib:library>
          - <cudalib:library>:? cannot open shared object
        level: notice
        not_near: &no_gpu ignore above cudart dlerror|could not find cuda drivers|kernel driver does not appear|no nvidia gpu
      - match: *dlopen
        level: notice
        beside: library 'libcudnn|library 'cudnn|libcusolver|cusolver64|libcublas|cublas64
      - match: ["outdated <cudalib:library> installation found", "found <cudalib:library> version \\d+, but jax was built against", "found cuda version \\d+, but jax was built against"]
        not_beside: cudnn
        level: notice
        cause: An older CUDA library was loaded than the one that JAX was built with.
        fix: {set: {LD_LIBRARY_PATH: null}, pin: [--upgrade, "jax[cuda12]"]}
      - match: ["torch not compiled with cuda enabled"]
        packages: [torch, cuda]
        cause: This is a CPU build of PyTorch, and the code asks for a GPU.
        fix: {pin: [--force-reinstall, torch]}
      - match: ["error: libcuda\\.so(?:\\.1)?: cannot open shared object", "found no nvidia driver on your system"]
        # TensorFlow and torch 1.7 say so at every start on a host without a card, and go on.
        not_beside: dlerror
        not_warned: true
        packages: [nvidia-driver, cuda, "{framework}"]
        cause: &no_driver The NVIDIA driver's library is missing; a container gets it only when started with --gpus.
        fix: sudo ubuntu-drivers install
      - match: ["warning: cuda initialization: found no nvidia driver"]
        level: notice
        packages: [nvidia-driver, cuda, torch]
        cause: *no_driver
        fix: sudo ubuntu-drivers install
      - match: ["a cuda-enabled jaxlib is not installed"]
        level: notice
        packages: [jax, cuda]
        cause: JAX runs on the CPU, since it has no CUDA plug-in. If that is meant, JAX_PLATFORMS=cpu silences this.
      - match: ["cannot dlopen some gpu libraries", "unable to load cudnn dso", "cudnn library not found", "could not open libcuda\\.so", "cudnn_status_sublibrary_loading_failed", "initialize: unable to load cu(?:da|dnn|blas|fft|pti|solver|sparse)", "failed to preload cuda libs", "error loading cuda libraries"]
        level: notice
      - match: *dlopen
        level: noise
        cause: "{library} cannot be loaded. That is harmless unless this machine has a GPU to use."
      - match: ["could not find cuda drivers on your machine"]
        level: noise
        cause: TensorFlow finds no CUDA runtime. That is harmless unless this machine has a GPU to use.
      - match: ["undefined symbol:? '(?P<symbol>(?:__nvjitlink|cuda|cublas|cusparse|nccl)\\w{1,80})", "symbol (?P<symbol>(?:cuda|cublas)\\w{1,80}),? version \\S+ not defined"]
        packages: [cuda, nvjitlink, "{framework}"]
        cause: An older CUDA library, without {symbol}, was loaded in place of the one that the framework came with.
        fix: {set: {LD_LIBRARY_PATH: null}}
    suspects:
      - {message: "^(?:import|os|runtime|value|filenotfound)error.*(?:(?:cudart|cudnn|cublas|cusolver|cusparse|cufft|curand|cupti|nvrtc|nccl)\\S* .{0,40}(?:not found|not be (?:found|loaded)|missing)|(?:find|load|locate|open)\\w* .{0,20}(?:cudart|cudnn|cublas|cusolver|cusparse|cufft|curand|cupti|nvrtc|nccl))"}

  cudnn-version-mismatch:
    leads_to: *gpu
    packages: [cudnn, "{framework}"]
    cause: ["cuDNN {have} was loaded, and the framework was built with {want}.", The cuDNN that was loaded is not the one that the framework was built with.]
    fix:
      - {if: {want_major: "9"}, pin: ["nvidia-cudnn-cu12>={want_series},<10"]}
      - {conda: ["cudnn>={want_series},<{want_next}"]}
      - {set: {LD_LIBRARY_PATH: null}}
    signatures:
      - match:
          - "loaded runtime cudnn library: (?=\\d+\\.)<version:have> ... compiled with:? <version:want>"
          - loaded runtime cudnn library
          - cudnn version (?:incompatibility|mismatch)
          - found cudnn version \d+, but jax was built against
          - outdated cudnn installation found
          - libcudnn\w*\.so\S* undefined symbol
          - (?:incompatible|unsupported|mismatched) cudnn version
          - undefined symbol:? '(?:_zn5)?cudnn
          - cudnn_status_(?:sublibrary_)?version_mismatch
          - cudnn library ... (?:needs|has) to have matching major version
      - match: ["dnn library initialization failed", "ret_check failure ... dnn\\w* != nullptr"]
        level: symptom
        not_near: memory|status_internal_error|alloc
      - match: ["could not create cudnn handle ... memory usage: (?:[4-9]\\d{9}|\\d{11,}) bytes free"]
        level: symptom
        cause: cuDNN failed to start with gigabytes of memory free. Probably it is not the release that the framework was built with.
    suspects:
      - {message: "cudnn.{0,80}(?:version|too old|older|mismatch|incompatible)"}

  driver-too-old:
    leads_to: cuda(?![:.])|gpu|ptx|driver
    leads_to_logic: *no_device
    packages: [nvidia-driver, cuda, "{framework}"]
    cause: ["The NVIDIA driver supports CUDA up to {driver_cuda}, and the framework needs a later one. Reboot after the fix.", The NVIDIA driver is older than the framework's CUDA needs. Reboot after the fix.]
    fix: sudo ubuntu-drivers install
    signatures:
      - match:
          - 'nvidia driver on your system is too old(?: \(found version <number:driver>)?'
          - driver version is insufficient for cuda runtime
          - cuda_?error_?insufficient_?driver
          - ptx was compiled with an unsupported toolchain
          - cuda_?error_?unsupported_?ptx_?version
          - "unsatisfied condition: cuda>="
          - requires? a newer (?:cuda |nvidia )?driver
          - '(?:cuda|nvidia|gpu) driver(?: version)? is (?:too old|older than|insufficient)'
          - forward compatibility was attempted on non supported hw
          - insufficient (?:cuda )?driver
          - caused by stale driver version
          - (?:requires?|needs?) (?:at least |an? )?(?:nvidia |cuda )?driver (?:version )?(?:>=|\d{2,3}\b)
          - (?:update|upgrade) (?:your|the) (?:nvidia|gpu|cuda|graphics) drivers? to
          - (?:cuda_error_compat_not_supported_on_device|cudaerrorcallrequiresnewerdriver)
          - api call is not supported in the installed cuda driver
          - unsupported \.version [\d.]+; current version is
          - "minimum required (?:nvidia )?driver"
          - (?:current|installed) driver only supports
          - (?:nvidia|cuda|graphics) driver ... (?:is unsupported|is not supported|out of date|outdated)
          - ptx (?:isa )?version ... (?:not supported|unsupported) by ... driver
          - "cuda error:? (?:35|222|804)\\b"
        level: notice
        # Warp says this of drivers that are too new for it.
        not_beside: cudevicegetuuid
      - match: ["kernel version <version:have> does not match dso version <version:want>"]
        level: notice
        cause: The running driver is {have}, and CUDA's library belongs to driver {want}. If the driver was just upgraded, a reboot is enough.
      - match: ["driver's cuda version is <version:have> which is older than the (?:ptxas|ptx compiler)"]
        level: noise
        cause: The driver (CUDA {have}) is older than ptxas, so XLA compiles more slowly; results are not affected.
    suspects:
      - {message: "\\bdrivers?\\b.{0,80}(?:too old|older|insufficient|newer|at least|upgrad|updat)|(?:newer|upgrade|update).{0,40}\\bdrivers?\\b", near: cuda|nvidia}

  driver-broken:
    leads_to: cuda|gpu|driver|nvml
    packages: [nvidia-driver]
    cause: The NVIDIA kernel module and its libraries are of different versions, as after an upgrade.
    fix: Reboot the machine.
    signatures:
      - match: ["driver/library version mismatch", "system has unsupported display driver", "cuda_error_system_driver_mismatch"]
        level: notice
      - match: ["driver is a stub library", "cuda_?error_?stub_?library", "failed call to cuinit: unknown error \\(34\\)", "cuda error:? 34\\b"]
        level: notice
        packages: [nvidia-driver, cuda]
        cause: The CUDA toolkit's stub of libcuda was loaded in place of the driver's, from a stubs folder on LD_LIBRARY_PATH.
        fix: {set: {LD_LIBRARY_PATH: null}}

  gpu-hidden:
    leads_to: cuda|gpu
    leads_to_logic: *no_device
    yields_to: [driver-broken, driver-too-old]
    packages: [nvidia-driver, cuda]
    cause: The CUDA libraries load, but see no card. CUDA_VISIBLE_DEVICES hides it, or the job or container was given none.
    fix: echo "CUDA_VISIBLE_DEVICES=${CUDA_VISIBLE_DEVICES-(unset)}"; nvidia-smi -L
    signatures:
      - match: ["no cuda gpus are available", "no visible gpu devices", "cuda_error_no_device", "no cuda-capable device is detected"]
        level: notice
        not_beside: failed call to cuinit
      - match: ["unknown backend:? '(?:gpu|cuda)' requested", "on a cuda device but torch\\.cuda\\.is_available\\(\\) is false"]
        level: symptom
        packages: ["{framework}", cuda]
        cause: A GPU is asked for, and the framework has none. It is a CPU build, or the card is absent, hidden or unusable.
        fix: rlconda doctor
      - match: ["failed call to cuinit: (?:internal: cuda error: failed call to cuinit: )?cuda_error_no_device"]
        level: noise
      - match: ["cuda_visible_devices is set to (?:an empty string|-1)", "cuda_visible_devices='(?:-1)?'"]
        level: noise

  gpu-memory-taken:
    leads_to: memory|cublas|cudnn|blas |backend|resource_?exhausted|cusolver
    yields_to: [gpu-memory-preallocation]
    packages: [gpu]
    cause: The card's memory was gone before this program had used much of it, so another process holds it.
    fix: nvidia-smi --query-compute-apps=pid,name,used_memory --format=csv
    signatures:
      - match: ["cuda(?: error:)? out of memory"]
        needs: [starved]
      - match: ["cuda error:? out of memory"]
        not_near: jax|tensorflow|xla|keras
      - match:
          - (?:busy or unavailable|cuda_error_device_unavailable)
          - (?:cudeviceprimaryctxretain|unable to create streamexecutor|failed to create stream executor|cudasetdevice\(\) on gpu) ... out.of.memory
          - "out of memory allocating [\\d,]{1,10} bytes \\(allocated so far: (?=[\\d,]{1,10} )"

  cuda-compiler-missing:
    leads_to: ptx|libdevice|jit compilation|xlaruntimeerror|graph execution error|nvlink
    yields_to: [gpu-arch-unsupported]
    packages: [cuda-nvcc, ptxas, libdevice, "{framework}"]
    cause: XLA compiles GPU kernels at run time, and finds no usable ptxas or libdevice.
    fix: {conda: [cuda-nvcc], run: "export XLA_FLAGS=\"--xla_gpu_cuda_data_dir=$CONDA_PREFIX\""}
    signatures:
      - match:
          - libdevice(?:\S{0,20})? (?:is )?not found
          - libdevice is required by this hlo module
          - (?:ptxas|nvlink)(?:\.exe)?'? (?:was |is )?not found
          - (?:failed to launch|couldn't find a suitable version of|could not find|cannot find|unable to find) (?:executable )?'(?:ptxas|nvlink)
          - no ptx compilation provider is available
          - no such file or directory:? '\S*(?:ptxas|nvlink|libdevice)
          - (?:ptxas|nvlink):? (?:command not found|no such file)
        not_beside: relying on driver
      - match: ["(?:ptxas|nvlink) exited with non-zero error code", "cubin' newer than toolkit"]
        level: symptom
      - match: ["can't find libdevice directory", "t (?:invoke ptxas|invoke nvlink|get ptxas version)", "failed to launch ptxas", "relying on driver to perform ptx compilation", "you are using ptxas ... which is older than"]
        level: notice
    suspects:
      - {message: "ptxas|libdevice|nvlink\\b"}
      - {code: cuda_nvcc, in: /jax/}

  gpu-arch-unsupported:
    leads_to: cuda(?![:.])|cudnn|cublas|gpu|blas |ptx|kernel image|xlaruntimeerror|jaxruntimeerror|nvrtc|cufft
    packages: ["{framework}", cuda]
    cause: ["This build has no kernels for the GPU's architecture ({arch}).", This build has no kernels for the GPU's architecture.]
    fix:
      - {if: {old_gpu: "yes"}, run: "Install a build for this GPU's generation: one for CUDA 12.6 serves sm_50 and later."}
      - {if: {framework: torch}, pin: [--upgrade, torch>=2.8]}
      - {if: {framework: jax}, pin: [--upgrade, "jax[cuda12]"]}
      - {if: {framework: tensorflow}, pin: [--upgrade, "tensorflow[and-cuda]"]}
      - Install a build of the framework whose CUDA release knows this GPU.
    signatures:
      - match: ["cuda capability (?P<arch>sm_\\d+) is not compatible", "was not built with cuda kernel binaries compatible with compute capability", "no longer supports this gpu", "minimum (?:required )?cuda capability (?:is|supported)", "which is of (?:cuda|compute) capability", "ptxas does not support cc"]
        level: notice
      - match:
          - no kernel image is available
          - cuda_error_no_binary_for_gpu
          - cudaerrornokernelimagefordevice
          - (?:value )?'(?P<arch>sm_\d+a?)' is not (?:defined for option|a recognized processor)
          - invalid value for --gpu-architecture
          - unsupported gpu architecture
          - unknown cuda arch
          - (?:unknown|unsupported|unrecognized) (?:cuda |gpu )?compute capability
          - cu(?:blas|dnn)_status_arch_mismatch
          - ptxas too old
          - (?:gpu|device) (?:architecture|with compute capability) \S+ is not supported
          - sm_\d+a?'? is not (?:yet )?supported
          - does not support (?:your|this) gpu(?:'s)? (?:architecture|compute capability)
      - match: ["invalid device function", "cuda_error_invalid_ptx", "device kernel image is invalid", "failed to get ptx kernel ... not_found", "not supported on \\.target 'sm_", "ptx \\.version [\\d.]+ does not support \\.target"]
        level: symptom
      - match: ["blas [sx]?gemm\\w* launch failed", "cu(?:blas|dnn)_status_(?:execution_failed|mapping_error)"]
        # A card of Ampere or later, under CUDA 10 or earlier.
        near: ^(?=.*(?:rtx ?[345]0\d0|a100|a[456]000|h100|a30\b|a40\b|major:? (?:8|9|12)|compute capability:? (?:8|9|12)\.))(?=.*(?:cu(?:dart|blas)(?:\.so\.|64_)(?:9|10)|cuda\w* ?=? ?(?:9|10)\.|cu(?:9\d|10\d)\b|tensorflow(?:-gpu)?[ =]+1\.|tensorflow_core/))

  gpu-memory-preallocation:
    leads_to: memory|cublas|cudnn|blas |convolution|dnn|resource_?exhausted|cusolver
    yields_to: [cudnn-version-mismatch, gpu-arch-unsupported, driver-too-old]
    packages: ["{framework}", tensorflow, jax]
    cause: The GPU ran out of memory on a small request. Either another process holds it, which nvidia-smi shows, or TensorFlow or JAX reserved most of it at start-up, as both do by default.
    fix: {set: {TF_FORCE_GPU_ALLOW_GROWTH: "true", XLA_PYTHON_CLIENT_PREALLOCATE: "false"}}
    signatures:
      - match: ["cuda(?: error:)? out of memory"]
        needs: [starved]
        near: jax|xla|keras|created (?:tensorflow )?device|import tensorflow|packages/tensorflow
        cause: PyTorch ran out of memory while it held little of the card. Probably TensorFlow or JAX had reserved the rest.
      - match: ["cuda(?: error:)? out of memory", "cublas_status_not_initialized", "resource_?exhausted(?:error)?:? ... (?:out of memory|failed to allocate|oom when)"]
        # Two frameworks in one log, or a card that was already taken when this one started.
        near: ^(?=.*(?:jax|xlaruntime|[ /]torch[/.]))(?=.*(?:[ ]tensorflow/(?:core|stream|compiler)|packages/tensorflow|import tensorflow))|^(?=.*jax)(?=.*[ /]torch[/.])|preallocat(?!ed temp)|cuda_error_out_of_memory|with \d{1,3} mb memory
        not_near: cudeviceprimaryctxretain|to create stream ?executor
        not_beside: (?:(?:trying|tried) to allocate|request for) (?:\d{11}|\d{2,}\.\d+ ?gib|[\d.]+ ?tib)
      - match: ["out of memory while trying to allocate (?:\\d{1,8} bytes|[\\d.]+ ?(?:b|kib)\\b|\\d\\d?\\.\\d+mib)", "failed to allocate request for (?:[\\d.]+(?:b|kib)|\\d\\d?\\.\\d+mib)"]
      - match:
          - "operation \\w+\\(.{0,60}\\) failed: (?:out of memory|cusolver internal error|cublas|the resource allocation)"
          - (?:cuda_error_out_of_memory|cusolver internal error|cudaerrormemoryallocation)
          - "runtimeerror: (?:unknown|internal): cu(?:dnn|blas)_status_(?:execution_failed|internal_error)"
          - (?:failed to|could not) create (?:cublas|cudnn|cusolver\w*) (?:handle|instance)
          - (?:initialization|initialization on gpu:\d) failed\. status:? out of memory
          - dnn library (?:initialization failed|is not found)
          - (?:failed to|could not|unable to) (?:initialize|create) (?:cublas|cusolver|cufft|the blas|cublaslt)\b
          - failed to (?:get|determine best cudnn) convolution algorithm
          - attempting to perform blas operation using streamexecutor without blas
          - blas [sx]?gem[mv]\w* launch failed
          - (?:failed to initialize blas support|no blas support for stream|getblasgemmalgorithms)
          - (?:cusolver|cublas) has not been initialized
          - may have preallocated more than its fair share
        level: symptom
      - match: ["cu(?:blas|dnn|solver)_status_alloc_failed", "(?:cuda error|failed):? out of memory"]
        near: jax|tensorflow|xla|keras
        level: symptom
