"""CUDA libraries that a framework opens at run time, and ones that come from outside."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

from rlconda.diagnose.doctor.distributions import Distribution
from rlconda.diagnose.doctor.fixes import library_path_fix
from rlconda.diagnose.doctor.reading import is_within
from rlconda.diagnose.doctor.survey import Survey
from rlconda.diagnose.doctor.verdicts import Verdict, some, verdict
from rlconda.diagnose.findings import Fix

# Library to the wheel and the conda package that hold it.
_TOOLKIT = {
    "cudart": ("cuda-runtime", "cuda-cudart"),
    "cublas": ("cublas", "libcublas"),
    "cublasLt": ("cublas", "libcublas"),
    "cufft": ("cufft", "libcufft"),
    "curand": ("curand", "libcurand"),
    "cusolver": ("cusolver", "libcusolver"),
    "cusparse": ("cusparse", "libcusparse"),
    "cusparseLt": ("cusparselt", "cusparselt"),
    "cufile": ("cufile", "libcufile"),
    "cupti": ("cuda-cupti", "cuda-cupti"),
    "cudnn": ("cudnn", "cudnn"),
    "nccl": ("nccl", "nccl"),
    "nvrtc": ("cuda-nvrtc", "cuda-nvrtc"),
    "nvJitLink": ("nvjitlink", "libnvjitlink"),
    "nvToolsExt": ("nvtx", "cuda-nvtx"),
}
_STEM = re.compile(r"lib([A-Za-z]+)(?:_\w+)?\.so(?:\.(\d+))?")
_DRIVER = re.compile(r"lib(cuda|nvidia-[\w-]+|nvcuvid)\.so")
_TENSORRT = re.compile(r"libnv(infer|onnxparser|parsers)\w*\.so")
_DRIVER_SIGNS = ("/proc/driver/nvidia/version", "/dev/dxg")
# TensorFlow and JAX open these with dlopen, so no NEEDED entry names them.
_OPENED = {
    "11": ("cudart.so.11.0", "cublas.so.11", "cufft.so.10", "cusparse.so.11"),
    "12": ("cudart.so.12", "cublas.so.12", "cufft.so.11", "cusolver.so.11", "cusparse.so.12"),
}


def family(name: str) -> Literal["driver", "tensorrt", "toolkit"] | None:
    if _DRIVER.match(name):
        return "driver"
    if _TENSORRT.match(name):
        return "tensorrt"
    stem = _STEM.match(name)
    return "toolkit" if stem and stem[1] in _TOOLKIT else None


def install_fix(names: Iterable[str], survey: Survey, major: str = "") -> Fix:
    names = list(names)
    stems = {m[1]: m[2] for m in map(_STEM.match, names) if m and m[1] in _TOOLKIT}
    major = major or stems.get("cudart") or stems.get("cublas") or ""
    cudnn = f"=={stems['cudnn']}.*" if stems.get("cudnn") else ""
    if survey.inventory.target.kind in ("conda", "pixi") and major:
        split = [_TOOLKIT[stem][1] for stem in stems if stem != "cudnn"]
        packages = (
            [f"cuda-version={major}", *split] if int(major) > 11 else [f"cudatoolkit={major}"]
        )
        return Fix(conda=tuple(dict.fromkeys(packages + [f"cudnn{cudnn}"] * bool(cudnn))))
    if major not in _OPENED or not stems:
        advice = f"Install the CUDA libraries that provide {some(names)}, or use a CPU build."
        return Fix(advice=advice)
    wheels = (f"nvidia-{_TOOLKIT[s][0]}-cu{major}{cudnn if s == 'cudnn' else ''}" for s in stems)
    return Fix(pip=tuple(dict.fromkeys(wheels)))


def cuda_verdicts(survey: Survey) -> Iterator[Verdict]:
    inventory, target = survey.inventory, survey.inventory.target
    has_driver = any(map(os.path.exists, _DRIVER_SIGNS))
    has_driver = has_driver or bool(survey.start.locate("libcuda.so.1", None))
    by_fix: dict[tuple[str, bool], list[Verdict]] = {}
    for dist in inventory.libraries:
        landed: dict[str, str | None] = {
            name: dependency.path
            for path in survey.libraries(dist)
            for name, dependency in survey.closures[path][0].dependencies.items()
            if family(name) == "toolkit"
        }
        requester, major, opened = _opened_at_run_time(dist, survey)
        # The usual TensorFlow wheel is a CUDA build, so alone it shows no wish for a GPU.
        if opened and (has_driver or any(_in_environment(name, survey) for name in opened)):
            loaded = survey.closures[requester][0]
            landed.update((name, survey.start.locate(name, loaded)) for name in opened)
        missing = [name for name, path in landed.items() if path is None]
        if missing:
            yield _missing(dist, requester, major, missing, survey)
        outside = [
            path
            for path in landed.values()
            if path and not inventory.entry_of(path) and not is_within(path, target.prefix)
        ]
        if outside:
            is_used = any(landed.get(name) in outside for name in opened)
            found = _outside(dist, outside, major, is_used, survey)
            # One folder of the host reaches many packages, and one command mends them all.
            by_fix.setdefault((repr(found.finding.remedy), found.minor), []).append(found)
    yield from map(_together, by_fix.values())


def _together(verdicts: list[Verdict]) -> Verdict:
    first, *others = verdicts
    if not others:
        return first
    names = tuple(name for one in verdicts for name in one.finding.packages)
    cause = f"{first.finding.cause} The same goes for {some(names[1:])}."
    return replace(first, finding=replace(first.finding, packages=names, cause=cause))


def _in_environment(name: str, survey: Survey) -> str | None:
    path = f"{survey.inventory.target.prefix}/lib/{name}"
    return survey.namesake(name) or (path if os.path.exists(path) else None)


def _opened_at_run_time(dist: Distribution, survey: Survey) -> tuple[str, str, list[str]]:
    """The library that calls dlopen, its CUDA release, and the names that it asks for."""
    for path in survey.libraries(dist):
        name, major, cudnn = os.path.basename(path), "", None
        if name.startswith("libtensorflow_framework.so"):
            file = f"{os.path.dirname(path)}/python/platform/build_info.py"
            text = survey.inventory.reader.text(file)
            found = re.search(r"""cuda_version['"][,:] ['"](\d+)""", text)
            cudnn = re.search(r"""cudnn_version['"][,:] ['"](\d+)""", text)
            major = found[1] if found else ""
        elif name == "xla_cuda_plugin.so" and (found := re.search(r"cuda(\d+)", dist.name)):
            major = found[1]
        if major in _OPENED:
            names = [*_OPENED[major], *([f"cudnn.so.{cudnn[1]}"] if cudnn else [])]
            return path, major, [f"lib{one}" for one in names]
    return "", "", []


def _missing(
    dist: Distribution, requester: str, major: str, names: list[str], survey: Survey
) -> Verdict:
    found = {name: path for name in names if (path := _in_environment(name, survey))}
    if len(found) == len(names):
        cause = f"{dist} will not find the CUDA libraries that this environment has"
        fix = library_path_fix(found.values())
    else:
        cause = f"{dist} needs CUDA {major} libraries that are not installed"
        fix = install_fix(names, survey, major)
        if any("and-cuda" in line for line in dist.requires):
            fix = Fix(pip=(f"{dist.name}[and-cuda]=={dist.version}",))
    return verdict(
        "cuda-library-missing",
        [dist.name],
        cause=f"{cause}, so it will use no GPU.",
        evidence=f"{survey.inventory.short(requester)} opens {some(names)}",
        fix=fix,
    )


def _outside(
    dist: Distribution, paths: list[str], major: str, is_used: bool, survey: Survey
) -> Verdict:
    names = [os.path.basename(path) for path in paths]
    listed = survey.inventory.target.environ.get("LD_LIBRARY_PATH", "").split(":")
    by_variable = os.path.dirname(paths[0]) in map(os.path.abspath, filter(None, listed))
    own = [path for name in names if (path := _in_environment(name, survey))]
    if len(own) < len(names):
        fix = install_fix(names, survey, major)
    elif by_variable:
        fix = Fix(variables={"LD_LIBRARY_PATH": None})
    else:
        fix = library_path_fix(own)
    # Alone, a library may reach the host's copy, though its package loads its own copy first.
    hides = own and (by_variable or is_used or survey.import_that_needs(dist, set(paths)))
    return verdict(
        "cuda-library-outside",
        [dist.name],
        cause=f"{dist} gets CUDA libraries from outside the environment"
        + (", through LD_LIBRARY_PATH" if by_variable else "")
        + ", so it depends on what this host has.",
        evidence=some(paths),
        fix=fix,
        # The host's copies work; the harm is done when they hide the environment's own.
        minor=not hides,
    )
