"""Activation: the scripts that an environment carries, and their effect on variables."""

import os
import shlex
from collections.abc import Collection, Mapping
from pathlib import Path

from rlconda.base import paths
from rlconda.machine import cards, nvidia, variables
from rlconda.stacks import fixups, manifest
from rlconda.stacks.manifest import Manifest

_UV_FOLDER = f"$CONDA_PREFIX/{manifest.SHARE}/bin"
_EXPOSE = "hooks/expose_cards.py"


def _expanded(value: str) -> str:
    return '"$CONDA_PREFIX"'.join(map(shlex.quote, value.split("{prefix}")))


def _undo(name: str) -> str:
    """Put a variable back, unless the user has changed it since we set it."""
    new, old = variables.NEW + name, variables.OLD + name
    return f"""\
if [ -n "${{{new}+x}}" ] && [ "${{{name}-}}" = "${new}" ]; then
  if [ -n "${{{old}+x}}" ]; then export {name}="${old}"; else unset {name}; fi
fi
unset {new} {old}
"""


def _set(name: str, value: str, option: str) -> str:
    export = f'export {name} _RLCONDA_NEW_{name}="${name}"'
    if not option:
        return f'if [ -z "${{{name}+x}}" ]; then {name}={_expanded(value)}; {export}; fi\n'
    return f"""\
case "${{{name}-}}" in *{shlex.quote(option)}*) ;; *)
  if [ -n "${{{name}+x}}" ]; then export _RLCONDA_OLD_{name}="${name}"; fi
  {name}="${{{name}:+${name} }}"{_expanded(value)}; {export} ;;
esac
"""


def _hiding_cards(stack: Manifest) -> list[dict[str, str]]:
    own = {each["name"] for each in stack["variables"]}
    wanted = fixups.HIDING_CARDS if stack.get("cards") == "none" else ()
    return [{"name": v.name, "value": v.value, "option": ""} for v in wanted if v.name not in own]


def _undo_all(stack: Manifest) -> str:
    """With those for the cards, which another environment may have set."""
    names = [each["name"] for each in stack["variables"]]
    names += [cards.ORDER, cards.JIT_CACHE, *(each.name for each in fixups.HIDING_CARDS)]
    marks = f"unset {variables.JUDGED} {variables.UNSAID}\n"
    return marks + "".join(map(_undo, dict.fromkeys(names)))


def _for_cards(stack: Manifest) -> str:
    if stack["cuda"]:
        hook = f'"$CONDA_PREFIX/bin/python" -I "$CONDA_PREFIX/{manifest.SHARE}/{_EXPOSE}"'
        present = f"command -v nvidia-smi >/dev/null 2>&1 || [ -x {nvidia.WSL_SMI} ]"
        return f'if {present}; then eval "$({hook} </dev/null)"; fi\n'
    hiding = "".join(_set(**each) for each in _hiding_cards(stack))
    return hiding and f'if [ "${{{cards.SWITCH}-}}" != off ]; then\n{hiding}fi\n'


def _activate_script(stack: Manifest) -> str:
    """For activate.d. It undoes first, since another environment may be active already."""
    name = shlex.quote(stack["environment"])
    return "".join(
        [
            _undo_all(stack),
            f'export RLCONDA_ENVIRONMENT={name} {variables.ACTIVE}="$CONDA_PREFIX"\n',
            *(_set(**each) for each in stack["variables"]),
            _for_cards(stack),
            f'if command -v uv >/dev/null 2>&1; then export PATH="{_UV_FOLDER}:$PATH"; fi\n',
        ]
    )


def _deactivate_script(stack: Manifest) -> str:
    return "".join(
        [
            f"unset RLCONDA_ENVIRONMENT {variables.ACTIVE}\n",
            _undo_all(stack),
            f'case ":$PATH" in *":{_UV_FOLDER}:"*)\n',
            f'  PATH=${{PATH%%"{_UV_FOLDER}:"*}}${{PATH#*"{_UV_FOLDER}:"}} ;;\nesac\n',
        ]
    )


def _startup(stack: Manifest) -> str:
    watched = {"pip._internal", *stack["execstack"], *(shim["module"] for shim in stack["shims"])}
    watched |= {step["module"] for step in stack.get("steps", ())}
    watched |= {module.partition(".")[0] for module in stack["imports"]}
    if stack["cuda"]:
        watched.add(stack["cuda"]["module"])
    source = (paths.shared_runtime() / "startup.py").read_text()
    source = source.replace("WATCHED = frozenset()", f"WATCHED = frozenset({sorted(watched)!r})")
    source = source.replace("PATHS = []", f"PATHS = {stack.get('paths', [])!a}")
    listed = f"{stack['variables']!a}, {_hiding_cards(stack)!a}"
    return source.replace("HIDING_CARDS = [], []", f"HIDING_CARDS = {listed}")


def files(stack: Manifest, site: str) -> dict[str, str]:
    """What activates an environment: from a shell, and from within its Python."""
    return {
        "etc/conda/activate.d/zz-rlconda.sh": _activate_script(stack),
        "etc/conda/deactivate.d/zz-rlconda.sh": _deactivate_script(stack),
        f"{site}/rlconda_startup.py": _startup(stack),
        f"{site}/rlconda-startup.pth": "import rlconda_startup\n",
    }


def runner_script(commands: Mapping[str, list[str]], at_home: Collection[str] = ()) -> str:
    """`rlconda-run`: a task or any command, activated. It works where rlconda is absent."""
    go = dict.fromkeys(at_home, 'cd -- "${RLCONDA_PROJECT:-.}" && ')
    cases = "".join(
        f"  {shlex.quote(name)}) {go.get(name, '')}"
        f'exec {" ".join(map(_expanded, words))} "${{@:2}}" ;;\n'
        for name, words in commands.items()
    )
    usage = f"usage: rlconda-run {{{'|'.join([*commands, '-- COMMAND'])}}} [ARGUMENT...]"
    return f"""\
#!/usr/bin/env bash
if [[ -e ${{BASH_SOURCE[0]%/*}}/../.rlconda/unverified && -z ${{_RLCONDA_CHECKING-}} ]]; then
  echo 'error: a change to this environment has not been verified' >&2
  echo 'hint: `rlconda run` waits for it, or undoes it if it was cut short' >&2
  exit 1
fi
. "${{BASH_SOURCE[0]%/*}}/../{manifest.SHARE}/activate.sh"
case ${{1-}} in
  --) exec -- "${{@:2}}" ;;
{cases}esac
echo {shlex.quote(usage)} >&2
exit 2
"""


def program(wanted: fixups.Program) -> str:
    """Both sh and Python read it, so that it holds no path of the environment."""
    module, _, function = wanted.calls.partition(":")
    return f"""\
#!/bin/sh
'''exec' "$(dirname -- "$(readlink -f -- "$0")")/python" "$0" "$@"
' '''
from {module} import {function.partition(".")[0]}

if __name__ == "__main__":
    raise SystemExit({function}())
"""


def activated(prefix: Path, environ: Mapping[str, str]) -> dict[str, str]:
    """The variables that our own activation would give, before it judges the cards."""
    stack = manifest.read(prefix)
    result = {k: v for k, v in environ.items() if k not in ("PYTHONHOME", "VIRTUAL_ENV")}
    hiding = [] if environ.get(cards.SWITCH) == "off" else _hiding_cards(stack)
    variables.apply(result, stack["variables"] + hiding, str(prefix))
    result["CONDA_PREFIX"] = str(prefix)
    result["PATH"] = os.pathsep.join([str(prefix / "bin"), result.get("PATH", os.defpath)])
    return result
