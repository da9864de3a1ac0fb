"""Findings for libraries that are found but do not fit: symbols, versions and NumPy's ABI."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rlconda.diagnose.doctor.distributions import Distribution, required_name
from rlconda.diagnose.doctor.fixes import REINSTALL, Fixes
from rlconda.diagnose.doctor.overlaps import unshadow
from rlconda.diagnose.doctor.reading import is_within
from rlconda.diagnose.doctor.survey import Clash, Fault, Survey
from rlconda.diagnose.doctor.verdicts import Verdict, some, verdict
from rlconda.diagnose.findings import Fix
from rlconda.native.elf import ElfError, Section
from rlconda.native.files import Library
from rlconda.native.loader import Loaded, Problem, closure
from rlconda.native.nearmiss import NearMiss, nearest, readable

_RUNTIME_VERSION = re.compile(r"(GLIBC|GLIBCXX|CXXABI|GCC|GOMP|OMP)_")
_RUNTIME_LIBRARY = re.compile(r"(lib(c|m|dl|rt|util|pthread|gcc_s|stdc\+\+)\.so|ld-|libpython)")
_PYTHON_API = re.compile(r"_?Py[A-Z_]")
_MOST_PROVIDERS = 4


def explain_mismatches(faults: list[Fault], survey: Survey, fixes: Fixes) -> Iterator[Verdict]:
    """One verdict for each pair of packages, from one distribution's faults, worst first."""
    groups: dict[object, list[Fault]] = {}
    for fault in faults:
        suspects = _suspects(fault.problem, survey)
        owner = survey.inventory.owner(suspects[0].path) if suspects else None
        groups.setdefault(owner or (suspects[0].path if suspects else None), []).append(fault)
    for group in groups.values():
        problem = group[0].problem
        if problem.kind == "version" and _RUNTIME_VERSION.match(problem.names[0]):
            yield _old_runtime(group[0], survey, fixes)
        elif all(map(_PYTHON_API.match, problem.names)):
            yield _other_python(group[0], survey, fixes)
        else:
            yield _mismatch(group, survey, fixes)


def _suspects(problem: Problem, survey: Survey) -> list[Loaded]:
    """The libraries that should have supplied what is missing, likeliest first."""
    if problem.kind == "version":
        return list(problem.searched)
    requester, owner = problem.requester, survey.inventory.owner
    version = os.fsencode(problem.names[0].partition("@")[2])
    named = requester.dependencies.get(requester.library.symbols.version_sources.get(version, ""))
    if named:
        return [named]
    own, needed = owner(requester.path), set(closure(requester))
    references = set(requester.library.symbols.references)
    used = Counter(
        {
            item: len(item.library.symbols.provided(references))
            for item in problem.searched
            if item is not requester
            and (item in needed or item not in survey.start.global_scope)
            and not _RUNTIME_LIBRARY.match(os.path.basename(item.path))
        }
    )
    # A package's own libraries were built together, so another's are likelier to be at fault.
    return sorted(
        (item for item in used if item in needed or used[item] or owner(item.path) is not own),
        key=lambda item: (owner(item.path) is own, owner(item.path) is None, -used[item]),
    )


def _mismatch(group: list[Fault], survey: Survey, fixes: Fixes) -> Verdict:
    inventory, fault = survey.inventory, group[0]
    problem, short = fault.problem, survey.inventory.short
    requester = problem.requester.path
    consumer = inventory.owner(requester) or fault.dist
    suspects = _suspects(problem, survey)[:_MOST_PROVIDERS]
    missing = list(dict.fromkeys(n for one in group for n in one.problem.names))
    near = None
    if problem.kind == "symbols":
        near = nearest(problem.names, [item.library for item in suspects])
    source = next((one for one in suspects if near and one.library is near.provider), None)
    source = source or next(iter(suspects), None)
    provider = inventory.owner(source.path) if source else None
    conda = inventory.conda.owner(source.path) if source and not provider else None
    holder = None
    if not provider and not conda and problem.kind == "symbols":
        holder = _local_holder(problem, consumer, survey)
    if holder:
        provider = inventory.owner(holder)
        cause = (
            f"{consumer} uses symbols of {provider} without linking to it, and nothing loads "
            f"{short(holder)} with RTLD_GLOBAL first."
        )
    elif provider is consumer or source is None:
        cause = f"{consumer} uses symbols that none of the libraries loaded with it defines."
    else:
        name = provider.name if provider else conda.name if conda else os.path.basename(source.path)
        found = provider or (conda and f"{conda.name} {conda.version}") or source.path
        cause = f"{consumer} was built against another {name} than the installed {found}"
        cause += f", which has {near.difference}." if near and near.is_telling else "."
    evidence = _evidence(problem, source, near, survey)
    if len(missing) > 1:
        evidence.append(f"{len(missing)} are missing in all")
    pins = fixes.declared_pin(consumer, provider) if provider and provider is not consumer else []
    if pins and provider and (uses_numpy_1(consumer, survey) or uses_numpy_1(provider, survey)):
        pins.append("numpy<2")
    result = verdict(
        "native-abi-mismatch",
        [consumer.name, provider and provider.name, conda and conda.name, fault.dist.name],
        cause=cause
        + ("" if fault.is_opened else " Importing the package does not load that file."),
        evidence="\n".join(evidence),
        fix=(unshadow(provider, inventory) if provider else None)
        or (fixes.hold(pins) if pins else None)
        or (Fix(variables={"LD_PRELOAD": holder}) if holder else None)
        or _undeclared_fix(consumer, provider, source, survey, fixes),
        breaks=fault.breaks,
        accounts_for=fault.dist.name,
        # Between two packages it is a real mismatch, which a submodule will meet. A plain library
        # that links to no provider shows none: it may count on what its user links to.
        minor=not fault.is_opened
        and (provider in (None, consumer) or bool(holder and not survey.is_extension(requester))),
    )
    if pins and fault.is_opened and _breaks_own_requirement(consumer, provider, survey):
        # torchvision hides such a failure until its operators are used, but it is no option.
        return replace(result, finding=replace(result.finding, severity="error"))
    return result


def _evidence(
    problem: Problem, source: Loaded | None, near: NearMiss | None, survey: Survey
) -> list[str]:
    short = survey.inventory.short
    requester = short(problem.requester.path)
    if problem.kind == "version" and source:
        has = [os.fsdecode(name) for name in source.library.symbols.versions.values()]
        return [
            f"{requester} needs version {some(problem.names)}",
            f"{short(source.path)} defines {some(reversed(has))}",
        ]
    symbol = near.wanted if near else problem.names[0]
    lines = [f"{requester} needs {readable(symbol)}"]
    if readable(symbol) != symbol:
        lines.append(f"  (undefined symbol: {symbol})")
    if source:
        offer = f"has {readable(near.offered)}" if near else "does not define it"
        lines.append(f"{short(source.path)} {offer}")
    return lines


def _local_holder(problem: Problem, consumer: Distribution, survey: Survey) -> str | None:
    """A library of the consumer or its requirements that has the symbol and is out of scope."""
    required = map(survey.inventory.distributions.get, map(required_name, consumer.requires))
    for dist in dict.fromkeys([consumer, *filter(None, required)]):
        for path in survey.libraries(dist):
            if survey.library(path).symbols.defines(os.fsencode(problem.names[0])):
                return path
    return None


def _breaks_own_requirement(
    consumer: Distribution, provider: Distribution | None, survey: Survey
) -> bool:
    return provider is not None and any(
        required_name(requirement.name) == provider.name and not provider.satisfies(requirement)
        for requirement in consumer.hard_requirements(survey.inventory.target)
    )


def _undeclared_fix(
    consumer: Distribution,
    provider: Distribution | None,
    source: Loaded | None,
    survey: Survey,
    fixes: Fixes,
) -> Fix:
    target = survey.inventory.target
    if provider is consumer or source is None:
        return fixes.reinstall(consumer)
    if provider is None:
        listed = target.environ.get("LD_LIBRARY_PATH", "").split(":")
        if os.path.dirname(source.path) in map(os.path.abspath, filter(None, listed)):
            return Fix(variables={"LD_LIBRARY_PATH": None})
        return fixes.reinstall(consumer, from_source=not fixes.conda_package(consumer))
    if fixes.conda_package(provider) and not fixes.conda_package(consumer):
        # A wheel is built against the provider's wheel, whose ABI conda's build need not share.
        return Fix(pip=(str(provider).replace(" ", "=="),), options=REINSTALL)
    for requirement in consumer.requirement_on(provider.name, target):
        for floor in (bound.version for bound in requirement.specifier if bound.operator == ">="):
            series = ".".join([*floor.split("."), "0"][:2])
            if provider.release and not provider.version.startswith(f"{series}."):
                # The oldest release that it accepts is the best sign of what it was built with.
                return fixes.install([f"{provider.name}>={floor},=={series}.*"])
    return fixes.install([consumer.name, provider.name], upgrade=True)


def _old_runtime(fault: Fault, survey: Survey, fixes: Fixes) -> Verdict:
    problem, target = fault.problem, survey.inventory.target
    runtime = problem.searched[0]
    name = runtime.library.elf.soname or os.path.basename(runtime.path)
    own_copy = f"{target.base_prefix}/lib/{name}"
    other = survey.files.open(own_copy)
    package = survey.inventory.conda.owner(runtime.path)
    if other and set(map(os.fsencode, problem.names)) <= set(other.symbols.versions.values()):
        fix = Fix(variables={"LD_PRELOAD": own_copy})
    elif package and is_within(runtime.path, target.base_prefix):
        fix = Fix(conda=(package.name,), options=("--upgrade",))
    else:
        fix = fixes.reinstall(fault.dist, from_source=True)
    return verdict(
        "c-runtime-too-old",
        [fault.dist.name, package and package.name],
        cause=f"{fault.dist} needs a newer {name} than the one that loads.",
        evidence="\n".join(_evidence(problem, runtime, None, survey)),
        fix=fix,
        breaks=fault.breaks,
        accounts_for=fault.dist.name,
        minor=not fault.is_opened,
    )


def _other_python(fault: Fault, survey: Survey, fixes: Fixes) -> Verdict:
    python = survey.inventory.target.version_text
    return verdict(
        "python-abi-mismatch",
        [fault.dist.name, "python"],
        cause=f"{fault.dist} was built for another Python than this one, {python}.",
        evidence="\n".join(_evidence(fault.problem, None, None, survey)),
        fix=fixes.reinstall(fault.dist),
        breaks=fault.breaks,
        accounts_for=fault.dist.name,
        minor=not fault.is_opened,
    )


def import_order_hazards(survey: Survey, settled: set[str]) -> Iterator[Verdict]:
    """Packages that load alone, but not after another has brought in a library's namesake."""
    inventory = survey.inventory
    # The start-up hook of our own environments loads this one before any of the stack.
    hook = inventory.find("rlconda_startup")
    preloaded = hook and f"{inventory.target.prefix}/lib/libstdc++.so.6"
    groups: dict[str, dict[Distribution, Clash]] = {}
    for dist in inventory.libraries:
        for clash in filter(None, map(survey.clash, survey.libraries(dist))):
            if os.path.normpath(clash.wanted) == preloaded:
                continue
            if dist.name not in settled and inventory.owner(clash.rival_loader) is not dist:
                groups.setdefault(clash.rival, {}).setdefault(dist, clash)
    for victims in groups.values():
        dist, clash = next(iter(victims.items()))
        first, name = inventory.owner(clash.rival_loader), os.path.basename(clash.wanted)
        found = verdict(
            "library-clash",
            [dist.name, first and first.name],
            cause=f"{first} loads another {name} than {some(one.name for one in victims)} can use. "
            "A process keeps the first, so the order of imports decides whether they work.",
            evidence=f"{inventory.short(clash.requester)} needs {readable(clash.symbol)}\n"
            f"{inventory.short(clash.wanted)} has it; {inventory.short(clash.rival)} does not",
            fix=Fix(variables={"LD_PRELOAD": clash.wanted}),
        )
        before, after = inventory.import_names(first or dist), inventory.import_names(dist)
        yield replace(found, order=(before[0], after[0]) if before and after else None)


def numpy_mismatches(survey: Survey, fixes: Fixes) -> Iterator[Verdict]:
    numpy = survey.inventory.distributions.get("numpy")
    for dist in survey.inventory.libraries:
        paths = uses_numpy_1(dist, survey)
        if numpy and paths:
            breaks, path = survey.import_that_needs(dist, set(paths)) or (None, paths[0])
            yield verdict(
                "numpy-abi-mismatch",
                [dist.name, "numpy"],
                cause=f"{dist} was compiled against NumPy 1, and {numpy} refuses such modules.",
                evidence=f"{survey.inventory.short(path)} asks for NumPy 1's C API only",
                fix=unshadow(numpy, survey.inventory) or fixes.hold(["numpy<2"]),
                breaks=breaks,
                accounts_for=dist.name,
            )


def uses_numpy_1(dist: Distribution, survey: Survey) -> list[str]:
    """`dist`'s libraries that the installed NumPy would refuse."""
    numpy = survey.inventory.distributions.get("numpy")
    if not numpy or not numpy.release or numpy.release.major < 2 or dist is numpy:
        return []
    return [path for path in survey.libraries(dist) if _numpy_1(survey.library(path))]


def _numpy_1(library: Library) -> bool:
    """NumPy's import_array() is compiled into its callers, and names the module that it opens."""
    if b"PyCapsule_GetPointer" not in library.symbols.references:
        return False
    try:
        data = library.elf.data
        start, size = library.elf.section(".rodata") or Section(0, len(data))
    except ElfError:
        return False

    def holds(text: bytes) -> bool:
        return data.find(text, start, start + size) >= 0

    # Rust's bindings hold the same message, and put the module's name together at run time.
    named = holds(b"numpy.core._multiarray_umath") or holds(b"numpy.core.multiarray")
    return named and holds(b"module compiled against ABI version") and not holds(b"numpy._core.")
