"""Stand-ins for NVIDIA's driver: an nvidia-smi and a compiled libcuda."""

import shlex
import subprocess

# Name, driver, memory, capability, free memory.
K80 = "Tesla K80, 550.54.14, 11441, 3.7, 11400"
A100 = "NVIDIA A100, 550.54.14, 40960, 8.0, 40000"
A10 = "NVIDIA A10, 550.54.14, 23028, 8.6, 23000"
H100 = "NVIDIA H100, 550.54.14, 81559, 9.0, 81000"
FULL = "NVIDIA A100, 550.54.14, 40960, 8.0, 210"
SLICE = "MIG-77aa0000-0000"


def uuid(number):
    return f"GPU-ab{number}0cdef-0000-0000-0000-000000000000"


def smi(folder, *cards, fields=6, code=0):
    """It knows the first `fields` fields, and logs its calls. The last card has a MIG slice."""
    rows = [[*card.split(", "), uuid(number)] for number, card in enumerate(cards)]
    known = ["name", "driver_version", "memory.total", "compute_cap", "memory.free", "uuid"]
    answers = {
        "--query-gpu=" + ",".join(known[:count]): [", ".join(row[:count]) for row in rows]
        for count in range(1, fields + 1)
    }
    answers["-L"] = [f"GPU {n}: {row[0]} (UUID: {row[5]})" for n, row in enumerate(rows)]
    answers["-L"].append(f"  MIG 1g.5gb Device 0: (UUID: {SLICE})")
    cases = "".join(
        f"{query}) printf '%s\\n' {shlex.join(lines)}; exit {code} ;;\n"
        for query, lines in answers.items()
    )
    folder.mkdir(exist_ok=True)
    (folder / "nvidia-smi").write_text(
        f'#!/bin/sh\necho "$1" >>"$0.log"\ncase $1 in\n{cases}esac\n'
        "echo Field is not a valid field to query.; exit 2\n"
    )
    (folder / "nvidia-smi").chmod(0o755)
    (folder / "nvidia-smi.log").write_text("")
    return folder


def calls(folder):
    return len((folder / "nvidia-smi.log").read_text().splitlines())


def libcuda(folder, body="return 34;"):
    """A folder for LD_LIBRARY_PATH. By default it holds a toolkit's stub."""
    folder.mkdir(exist_ok=True)
    source = f"int cuInit(unsigned flags) {{ {body} }}" if body else ""
    command = ["/usr/bin/cc", "-shared", "-fPIC", "-xc", "-", "-o", folder / "libcuda.so.1"]
    subprocess.run(command, input=source, text=True, check=True, env={"PATH": "/usr/bin"})
    return str(folder)
