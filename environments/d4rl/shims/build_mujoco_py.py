"""Compiles mujoco-py's extension, which it would otherwise do at its first import.

Its own build writes absolute paths into the result, and needs patchelf and LD_LIBRARY_PATH.
Revived projects borrow this script, from Python 3.7 on.
"""

import os
import runpy
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import numpy

prefix = Path(sys.prefix)
package = Path(sysconfig.get_path("platlib"), "mujoco_py")
version = runpy.run_path(str(package / "version.py"))["__version__"]
python = sysconfig.get_config_var("py_version_nodot")
result = package / f"generated/cymj_{version}_{python}_linuxcpuextensionbuilder_{python}.so"

own = os.environ.get("MUJOCO_PY_MUJOCO_PATH")
mujoco = Path(own).expanduser().absolute() if own else package / "binaries/linux/mujoco210"
if not (mujoco / "bin/libmujoco210.so").exists():
    sys.exit(f"{mujoco} has no bin/libmujoco210.so; correct MUJOCO_PY_MUJOCO_PATH, or unset it")


def _search_entry(folder):
    inside = prefix in folder.parents
    return f"$ORIGIN/{os.path.relpath(folder, result.parent)}" if inside else folder


with tempfile.TemporaryDirectory(dir=result.parent) as scratch:
    source, built = Path(scratch, "cymj.c"), Path(scratch, "cymj.so")
    cython = [sys.executable, "-m", "cython", "-2", package / "cymj.pyx", "-o", source]
    subprocess.run(cython, check=True)
    # The time goes into MuJoCo, not into this glue, and -O2 compiles three times as long.
    command = [os.environ["CC"], "-shared", "-fPIC", "-fopenmp", "-w", "-Og", "-o", built]
    command += [source, package / "gl/osmesashim.c"]
    for folder in (package, mujoco / "include", prefix / "include", numpy.get_include()):
        command += ["-I", folder]
    command += ["-I", sysconfig.get_path("include")]
    for folder in (mujoco / "bin", prefix / "lib"):
        command += ["-L", folder, "-Xlinker", f"-rpath={_search_entry(folder)}"]
    # MuJoCo calls GLEW and GLEW calls Mesa, though neither names the other.
    command += ["-Wl,--disable-new-dtags,--no-as-needed", "-lmujoco210", "-lglewosmesa", "-lOSMesa"]
    subprocess.run(command, check=True)
    built.replace(result)
