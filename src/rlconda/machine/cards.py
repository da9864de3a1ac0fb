"""Which cards can a process use? Every command, and every environment, asks here."""

import os
import re
from typing import Dict, List, Mapping, NamedTuple, Optional, Sequence, Tuple

from . import cuda, libcuda, nvidia

VISIBLE, ORDER, JIT_CACHE = "CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER", "CUDA_CACHE_MAXSIZE"
# `off` keeps rlconda from hiding any card.
SWITCH = "RLCONDA_CARDS"
# The usual ways to ask for no card; the last is Slurm's.
NONE = ("", "-1", "NoDevFiles")
_UUID = ("GPU-", "MIG-")
# A context, with cuBLAS and cuDNN loaded, takes most of this before any tensor.
_ROOM_MIB = 1024
# The driver's limit. Its default is too small for a framework, which would compile at every start.
_JIT_CACHE_BYTES = 2**32


class Device(NamedTuple):
    """A card that CUDA_VISIBLE_DEVICES leaves visible, or a MIG slice of one."""

    # As nvidia-smi counts.
    number: int
    # What names it in CUDA_VISIBLE_DEVICES, in the order of the PCI bus.
    name: str
    card: nvidia.Card
    supported: bool = True
    # Why it is not supported; or else a caveat.
    remark: str = ""
    ptx: bool = False

    @property
    def full(self) -> bool:
        free, total = self.card.free_mib, self.card.memory_mib
        # The figures are the whole card's, and say nothing of a slice.
        if free is None or total is None or self.name.startswith("MIG-"):
            return False
        return free < min(_ROOM_MIB, total // 2)


class Access(NamedTuple):
    """`obstacle` is empty when a card can be used now. Otherwise it is the first of:

    `absent`, `broken` (the driver), `hidden`, `stub`, `unsupported` (by the build) and `full`.
    """

    gpu: nvidia.Gpu
    obstacle: str
    reason: str
    visible: Tuple[Device, ...] = ()
    notices: Tuple[str, ...] = ()
    # To set, so that CUDA sees only supported cards. Empty when it does already.
    variables: Mapping[str, str] = {}
    # The libcuda at fault.
    library: str = ""

    @property
    def capable(self) -> bool:
        """Whether a card can be used, now or once other jobs have freed its memory."""
        return self.obstacle in ("", "full")

    @property
    def usable(self) -> List[Device]:
        return [each for each in self.visible if each.supported and not each.full]


def exposing(devices: Sequence[Device]) -> Dict[str, str]:
    """The variables with which CUDA sees just these."""
    if not devices:
        return {VISIBLE: "-1"}
    return {ORDER: "PCI_BUS_ID", VISIBLE: ",".join(each.name for each in devices)}


def _spelled(variables: Mapping[str, str]) -> str:
    return " ".join(f"{name}={value}" for name, value in variables.items())


def _digits(name: str) -> str:
    """All that CUDA reads of a UUID."""
    return name[4:].replace("-", "").lower()[:32]


def _by_uuid(name: str, uuids: Mapping[str, int]) -> Optional[int]:
    # Before driver 470 a slice was MIG-GPU-UUID/INSTANCE/INSTANCE.
    start = _digits(re.sub(r"^MIG-(GPU-[^/]+)/\d+/\d+$", r"\1", name))
    found = [number for uuid, number in uuids.items() if _digits(uuid).startswith(start)]
    return found[0] if start and len(found) == 1 else None


def _visible(gpu: nvidia.Gpu, environ: Mapping[str, str]) -> List[Device]:
    """Reads CUDA_VISIBLE_DEVICES as CUDA does."""
    numbers = list(range(len(gpu.cards)))
    if VISIBLE not in environ:
        return [Device(number, str(number), gpu.cards[number]) for number in numbers]
    if environ.get(ORDER) == "FASTEST_FIRST":
        # CUDA's measure of speed is not published. The newest card is the best guess.
        numbers.sort(key=lambda number: gpu.cards[number].capability or (), reverse=True)
    uuids = {card.uuid: number for number, card in enumerate(gpu.cards) if card.uuid}
    if "MIG-" in environ[VISIBLE] or ("GPU-" in environ[VISIBLE] and not uuids):
        uuids.update(nvidia.listed_uuids())
    devices: List[Device] = []
    # The first entry decides whether the list is of UUIDs or of indexes.
    named = environ[VISIBLE].startswith(_UUID)
    for name in map(str.strip, environ[VISIBLE].split(",")):
        index, number = re.match(r"(?:\+|-(?=0+\b))?0*([0-9]{1,9})", name), None
        if named and name.startswith(_UUID):
            number = _by_uuid(name, uuids)
        elif not named and index and int(index[1]) < len(numbers):
            number = numbers[int(index[1])]
            name = str(number)
        if number is None or number >= len(numbers):
            break  # An invalid entry ends the list.
        if not name.startswith("MIG-") and number in (each.number for each in devices):
            return []  # And a repeated one voids it.
        devices.append(Device(number, name, gpu.cards[number]))
    return devices


def _judged(device: Device, driver: str, build: cuda.Build) -> Device:
    verdict = build.judge(driver, device.card)
    ptx = verdict.usable and build.fit(device.card.capability or ()) == "ptx"
    return device._replace(supported=verdict.usable, remark=verdict.remark, ptx=ptx)


def _variables(
    gpu: nvidia.Gpu, visible: Sequence[Device], build: cuda.Build, environ: Mapping[str, str]
) -> Dict[str, str]:
    supported = [each for each in visible if each.supported]
    # In CUDA's own order, an index that nvidia-smi gives a good card may mean a bad one.
    by_index = environ.get(ORDER) != "PCI_BUS_ID" and any(d.name.isdigit() for d in visible)
    risky = by_index and not all(build.judge(gpu.driver, card).usable for card in gpu.cards)
    variables = exposing(supported) if risky or len(supported) < len(visible) else {}
    if JIT_CACHE not in environ and any(each.ptx for each in supported):
        variables[JIT_CACHE] = str(_JIT_CACHE_BYTES)
    return variables


def fullness(devices: Sequence[Device]) -> List[str]:
    """A line for each supported card that has no room."""
    return [
        f"GPU {each.number} ({each.card.name}) is full for now: other processes leave "
        f"{each.card.free_mib} of its {each.card.memory_mib} MiB free"
        for each in devices
        if each.supported and each.full
    ]


def _among(
    gpu: nvidia.Gpu,
    visible: Sequence[Device],
    build: Optional[cuda.Build],
    environ: Mapping[str, str],
) -> Access:
    variables: Dict[str, str] = {}
    if build:
        visible = [_judged(each, gpu.driver, build) for each in visible]
        variables = _variables(gpu, visible, build, environ)
    access = Access(gpu, "", "", tuple(visible), variables=variables)
    supported = [each for each in visible if each.supported]
    notices = list(dict.fromkeys(each.remark for each in visible if each.remark))
    if not supported:
        return access._replace(obstacle="unsupported", reason="; ".join(notices))
    notices += [gpu.detail] if gpu.detail else []
    if len(supported) < len(visible):
        notices.append(f"the environment uses the other cards: {_spelled(exposing(supported))}")
    elif VISIBLE not in variables and _ambiguous(gpu, visible, environ):
        notices.append(f"CUDA may number these cards otherwise; set {ORDER}=PCI_BUS_ID")
    full = "; ".join(fullness(visible))
    if not access.usable:
        return access._replace(obstacle="full", reason=full, notices=tuple(notices))
    if full:
        notices.append(f"{full}; to avoid it, set {_spelled(exposing(access.usable))}")
    return access._replace(reason=fitness(access, build), notices=tuple(notices))


def _ambiguous(gpu: nvidia.Gpu, visible: Sequence[Device], environ: Mapping[str, str]) -> bool:
    mixed = len({card.name for card in gpu.cards}) > 1 and len(visible) < len(gpu.cards)
    return mixed and ORDER not in environ and any(each.name.isdigit() for each in visible)


def fitness(access: Access, build: Optional[cuda.Build]) -> str:
    """What the supported cards can do."""
    names = ", ".join(dict.fromkeys(str(each.card) for each in access.visible if each.supported))
    ability = f"can run CUDA {build.release}" if build else "can be used"
    return f"{names} with driver {access.gpu.driver} {ability}"


def find(
    build: Optional[cuda.Build] = None,
    environ: Mapping[str, str] = os.environ,
    gpu: Optional[nvidia.Gpu] = None,
    quick: bool = False,
) -> Access:
    """The answer for a process with these variables, and with `build`'s kernels if it is given.

    Starting the driver can take seconds, so `quick` tries only a libcuda that a variable offers.
    """
    gpu = gpu or nvidia.detect()
    if gpu.state == "broken":
        return Access(gpu, "broken", f"the NVIDIA driver is broken: {gpu.detail}")
    if gpu.state == "absent":
        return Access(gpu, "absent", f"no NVIDIA GPU was found ({gpu.detail})")
    visible = _visible(gpu, environ)
    if not visible:
        listed = f"names none of the {len(gpu.cards)} that nvidia-smi lists"
        effect = "hides every card" if environ[VISIBLE] in NONE else listed
        return Access(gpu, "hidden", f"{VISIBLE}={environ[VISIBLE] or repr('')} {effect}")
    fault = libcuda.fault(environ) if not quick or libcuda.offered_by_variable(environ) else None
    if fault:
        obstacle = "stub" if fault.stub else "broken"
        return Access(gpu, obstacle, fault.detail, library=fault.path)
    return _among(gpu, visible, None if environ.get(SWITCH) == "off" else build, environ)
