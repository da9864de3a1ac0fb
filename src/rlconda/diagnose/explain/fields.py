"""The values that a table's causes and fixes can use: a pattern's captures, and what follows."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher

from packaging.utils import canonicalize_name

from rlconda.diagnose import known, providers
from rlconda.diagnose.explain import installers
from rlconda.diagnose.explain.clues import Case
from rlconda.diagnose.explain.installers import Fields
from rlconda.diagnose.explain.tracebacks import failing_code, frames_before, framework_at, owner
from rlconda.native.demangle import demangle

_FRAMEWORKS = ("tensorflow", "keras", "torch", "jax", "jaxlib", "numpy", "protobuf")
_TF1 = re.compile(r"[=~]=1\.|<2(?:\.0)*(?![.\d])|<=?1\.")
_SIZE = r"(\d{1,6}\.\d{1,3}) ([gm])ib"
_CAPACITY = re.compile(rf"{_SIZE} total capacity|total capac\w+ of {_SIZE}")
_TORCH_SHARE = re.compile(rf"{_SIZE} (?:reserved in total|is allocated by pytorch)")


def derive(case: Case, kind: str, span: tuple[int, int], captured: Mapping[str, str]) -> Fields:
    log, (start, end) = case.log, span
    fields: Fields = dict(captured)
    frames = frames_before(log, start)
    libraries = [frame.package for frame in frames if frame.package not in (None, *_FRAMEWORKS)]
    fields["importer"] = libraries[-1] if libraries else None
    fields["innermost"] = frames[-1].project if frames else None
    imported = re.search(r"\b(?:from|import) (\w[\w.]*)", failing_code(log, start))
    fields["imported"] = providers.distribution(imported[1]) if imported else None
    fields["own_frame"] = "yes" if frames and not frames[-1].project else None
    fields["framework"] = _provider(captured) or framework_at(log, start, end)
    if release := case.installed.release(fields["framework"] or ""):
        fields["framework_version"] = str(release)
    if package := captured.get("package"):
        fields["package"] = canonicalize_name(package)
    if building := captured.get("building"):
        fields["building"] = canonicalize_name(building)
    if (file := captured.get("file", "")).startswith("lib"):
        fields["stem"] = re.split(r"[._]", file)[0]
    if tool := captured.get("tool"):
        fields["tool"] = tool.lower()
    # In a sentence, a project has its capitals: TensorBoard.
    if module := captured.get("module") or captured.get("named", "").lower():
        fields["package"] = providers.distribution(module)
    if alias := captured.get("alias"):
        fields["package"] = providers.distribution(providers.canonical(f"{alias}."))
    if environment := captured.get("environment"):
        registrars = known.table("packages")["environments"].items()
        fields["package"] = next(
            (p for start, p in registrars if re.match(start, environment, re.I)), None
        )
    if path := captured.get("path"):
        path = path.replace("\\", "/").rstrip(":,)")
        fields["file"] = path.rpartition("/")[2]
        fields["package"] = owner(path.lower())
    if symbol := captured.get("symbol"):
        # macOS puts a further underscore in front.
        fields["symbol"] = demangle(symbol[symbol.startswith("__Z") :].rstrip(",)"))[:200]
    if library := captured.get("library"):
        fields.update(_cuda_library(library.lower()))
    if driver := captured.get("driver"):
        # CUDA writes 11.4 as 11040.
        fields["driver_cuda"] = f"{int(driver) // 1000}.{int(driver) % 1000 // 10}"
    if (
        "meant" in captured
        and SequenceMatcher(None, captured["asked"], captured["meant"]).ratio() > 0.85
    ):
        fields["slip"] = "yes"
    if want := captured.get("want"):
        major, *rest = want.split(".")
        fields.update(want_major=major, want_next=str(int(major) + 1))
        fields["want_series"] = ".".join([major, *rest[:1]])
    return {**_of_kind(case, kind, span, fields), **{k: v for k, v in fields.items() if v}}


def _of_kind(case: Case, kind: str, span: tuple[int, int], fields: Fields) -> Fields:
    log, start = case.log, span[0]
    if kind == "source-build-prerequisite":
        return installers.building(log, start)
    if kind == "dependency-conflict":
        return {} if fields.get("package") else installers.conflict(log, start)
    if kind == "no-wheel-for-platform":
        spec = fields.get("spec")
        tf1 = (fields.get("package") or "").startswith("tensorflow") and _TF1.search(spec or "")
        offer = {"tf1": "yes"} if tf1 else installers.offer(log, start, spec)
        return {**installers.building(log, start), **offer}
    if kind == "gpu-arch-unsupported":
        old = re.search(r"capability (?:sm_[3-7]\d\b|[3-7]\.)", log.around(*span, 300))
        return {"old_gpu": "yes" if old else None}
    if kind.startswith("gpu-memory-"):
        return {"starved": "yes" if _is_starved(log.flat[start : start + 600]) else None}
    return {}


def _provider(captured: Mapping[str, str]) -> str | None:
    """The framework that a C++ symbol belongs to."""
    symbol = captured.get("symbol", "")
    if re.search(r"3c10|2at\d|5torch|6caffe2|^_?THP", symbol):
        return "torch"
    return "tensorflow" if re.search(r"tensorflow|3tsl|4absl|8protobuf|^TF_", symbol) else None


def _is_starved(message: str) -> bool:
    """Whether PyTorch ran out of memory while it held only a small part of the card."""
    sizes = []
    for found in (_CAPACITY.search(message), _TORCH_SHARE.search(message)):
        if found is None:
            return False
        number, unit = filter(None, found.groups())
        sizes.append(float(number) * (1024 if unit == "g" else 1))
    return sizes[1] < 0.25 * sizes[0]


def _cuda_library(file: str) -> Fields:
    """The library's name, and the CUDA or cuDNN release that its file name asks for."""
    stem = re.split(r"[^a-z]", file.removeprefix("lib"))[0]
    number = re.search(r"(?:\.so\.|64_)(\d{1,3}(?:\.\d)?)", file)
    release = number[1] if number else None
    if stem == "cudnn":
        return {"component": stem, "cudnn": release}
    sonames = known.table("packages")["cuda_sonames"]
    return {"component": stem, "cuda": sonames.get(f"{stem}.{release}") or sonames.get(release)}
