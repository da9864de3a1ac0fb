# What it takes to build sdists. docs/locking.md describes the format.
version: 1

# By the year in which an sdist came out: the newest entry that is not later. GCC 14 made errors of
# what old C relies on, and CMake 4 dropped old build files.
compilers:
  0: [gxx_linux-64 11.*, sysroot_linux-64 2.17.*]
  2023: [gxx_linux-64 13.*, sysroot_linux-64 2.17.*]
  2025: [gxx_linux-64 13.*, "sysroot_linux-64 <={glibc}"]

# An sdist that has such a file, and whose build files have such words, needs these conda packages.
signs:
  - {file: '\.(c|cc|cpp|cxx|pyx)$', words: 'Extension|ext_modules|cythonize|\bc?make\b|meson|scikit.build', conda: [compilers]}
  - {file: '\.i$', words: '(?i)swig', conda: [swig]}
  - {file: 'CMakeLists\.txt$', words: '(?i)cmake|scikit.build', conda: [cmake <4, make]}
  - {file: '[Mm]akefile$', words: '["'']make["'']', conda: [make]}

# What a failed build's log asks for.
logs:
  - {says: "(gcc|g\\+\\+|cc|c\\+\\+|clang)'?(:| failed:)? (No such file|not found|command not found)|Unknown compiler|No CMAKE_C(XX)?_COMPILER", conda: [compilers]}
  - {says: "'?swig'?(:| failed:)? (No such file|not found|command not found)", conda: [swig]}
  - {says: "(?i)(No such file or directory: '?cmake|cmake: (command )?not found|cmake must be installed)", conda: [cmake <4, make]}
  - {says: "No such file or directory: '?make|\\bmake: (command )?not found", conda: [make]}
  - {says: "(?i)pkg-config.{0,40}(not found|no such file)|no such file.{0,20}pkg-config", conda: [pkg-config]}
  - {says: "(?i)no fortran compiler|gfortran.{0,40}(not found|no such file)", conda: [gfortran_linux-64]}
  - {says: "\\bzlib\\.h: No such|cannot find -lz\\b", conda: [zlib]}
  - {says: "\\bcrypt\\.h: No such", conda: [libxcrypt]}
  - {says: "\\bffi\\.h: No such", conda: [libffi]}
  - {says: "\\bmpi\\.h: No such|Cannot compile MPI programs", conda: [mpich]}
  - {says: "\\bhdf5\\.h: No such|libhdf5\\.so: cannot open", conda: [hdf5]}
  - {says: "\\bjpeglib\\.h: No such|could not be found for jpeg", conda: [libjpeg-turbo]}
  - {says: "\\bpng\\.h: No such", conda: [libpng]}
  - {says: "\\bft2build\\.h: No such", conda: [freetype, pkg-config]}
  - {says: "\\bportaudio\\.h: No such", conda: [portaudio]}
  - {says: "\\blzo1x?\\.h: No such", conda: [lzo]}
  - {says: "\\bbzlib\\.h: No such", conda: [bzip2]}
  - {says: "\\bopenssl/\\w+\\.h: No such", conda: [openssl]}
  - {says: "\\bboost/\\S+: No such|Could NOT find Boost", conda: [libboost-devel]}
  - {says: "\\bEigen/\\w+: No such", conda: [eigen]}
  - {says: "\\bSDL2?/SDL\\.h: No such|Could NOT find SDL2", conda: [sdl2]}
  - {says: "\\bGL/osmesa\\.h: No such", conda: [mesalib <25.1]}
  - {says: "\\bGL/glew\\.h: No such", conda: [glew]}
  - {says: "\\bGL/gl\\.h: No such", conda: [libgl-devel]}
  - {says: "\\bX11/Xlib\\.h: No such", conda: [xorg-libx11, xorg-xorgproto]}
  - {says: "\\bnumpy/\\w+\\.h: No such", tools: [numpy]}
  - {says: "invalid command 'bdist_wheel'", tools: [wheel]}
  - {says: "use_2to3 is invalid", tools: [setuptools<58]}
  - {says: "'build_ext' object has no attribute 'cython_sources'|AttributeError: cython_sources", tools: [cython<3]}
  - {says: "(?i)cython (is required|must be installed|not found)", tools: [cython]}

# Modules that a build may import without declaring them. Any other must be a locked package's.
modules: {Cython: cython, numpy: numpy, pybind11: pybind11, pip: pip, wheel: wheel, cffi: cffi,
  six: six, packaging: packaging, skbuild: scikit-build, setuptools_scm: setuptools-scm,
  pkg_resources: setuptools<81, setuptools: setuptools, yaml: pyyaml}

# A build that imports one of these links to it, so it runs among the environment's own packages.
frameworks: [torch, tensorflow, jax, jaxlib]

packages:
  gym:
    versions: ">=0.18,<0.22"
    not_from_conda: its build there states a requirement that stops pip and uv
    edits:
      - {file: setup.py, old: 'opencv-python>=3\.(?=["''])', new: opencv-python>=3}
  box2d-py: {conda: [compilers, swig <4.1]}
  box2d: {conda: [compilers, swig <4.1]}
  box2d-kengz: {conda: [compilers, swig <4.1]}
  atari-py: {conda: [compilers, cmake <4, make, zlib]}
  # Its build imports it, which needs MuJoCo's own binaries. The first real import compiles it too.
  mujoco-py:
    edits:
      - {file: setup.py, old: '\bimport mujoco_py\b', new: pass}
  # Its build insists on an installed TensorFlow, which it does not use.
  baselines:
    edits:
      - {file: setup.py, old: '(?m)^assert (tf_pkg |LooseVersion).*', new: pass}
  # With an MPICH that it does not know, it compiles a test for each of MPI's functions.
  mpi4py: {versions: "<3.1", conda: [compilers, mpich <4]}
  pillow: {conda: [compilers, libjpeg-turbo, zlib]}
  h5py: {conda: [compilers, hdf5]}
  pybullet: {conda: [compilers], tools: [numpy]}
  pyyaml: {versions: ">=5.4,<6.0.1", tools: [cython<3]}
