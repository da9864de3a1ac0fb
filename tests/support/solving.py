"""Solves a project on the tiny stack in this process, against an index that can state dates."""

import json
import os
import re
import subprocess

from support import packages

from rlconda.solve import locking
from rlconda.sources import discover
from rlconda.stacks import stack

# It gives the wheel that its sdist carries, once the code above it has run.
_BACKEND = """
import glob, os, shutil
def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    return os.path.basename(shutil.copy(glob.glob("*.whl")[0], wheel_directory))
"""


def source_tree(name, version, requires=(), tools=(), code="", files=None):
    filename, data = packages._wheel_bytes(name, version, requires, files or {})
    system = f'requires = {json.dumps(tools)}\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    return {
        filename: data,
        "backend.py": code + _BACKEND,
        "pyproject.toml": f"[build-system]\n{system}",
    }


class Desk:
    def __init__(self, world, monkeypatch):
        self.world, self.index, self.days = world, world.registry.index, {}
        for name in [name for name in os.environ if name.startswith(("PIP_", "UV_", "RLCONDA_"))]:
            monkeypatch.delenv(name)
        for name, value in world.environ.items():
            monkeypatch.setenv(name, value)
        monkeypatch.chdir(world.work)
        self.dated = False
        self._serve()

    def wheel(self, name, version, requires=(), day="", files=None):
        self.days[packages.wheel(self.index, name, version, requires, files).filename] = day

    def sdist(self, name, version, requires=(), day="", more=None, **options):
        """Its PKG-INFO is silent about requirements, as old ones are."""
        files = source_tree(name, version, requires, **options) | (more or {})
        files["PKG-INFO"] = f"Metadata-Version: 1.1\nName: {name}\nVersion: {version}\n"
        archive = packages._tar(
            {f"{name}-{version}/{p}": each for p, each in files.items()}, "w:gz"
        )
        filename = f"{name}-{version}.tar.gz"
        self.days[filename] = day
        return packages._publish(self.index, name, version, filename, archive, ())

    def _serve(self):
        """Pages that uv may not cache, since the tests publish between solves."""

        def answer(handler):
            page = self.index.parent / handler.path.strip("/") / "index.html"
            if not page.is_file():
                return False
            files = [
                {"filename": name, "url": name, "hashes": {"sha256": sha256}}
                | (
                    {"upload-time": f"{self.days.get(name) or '2015-01-01'}T12:00:00Z"}
                    if self.dated
                    else {}
                )
                for name, sha256 in re.findall(r'href="(.*?)#sha256=(\w+)', page.read_text())
            ]
            body = json.dumps({"meta": {"api-version": "1.1"}, "files": files}).encode()
            handler.send_response(200)
            handler.send_header("Content-Type", "application/vnd.pypi.simple.v1+json")
            handler.send_header("Content-Length", str(len(body)))
            handler.send_header("Cache-Control", "no-store")
            handler.end_headers()
            return handler.wfile.write(body)

        self.world.server.interfere = answer

    def solve(self, update=False, exempt=(), **keys):
        """Write the project's file with these keys, and lock it."""
        lines = [f"{key}: {json.dumps(value)}\n" for key, value in keys.items()]
        (self.world.work / "rlconda.yaml").write_text("format: 2\nextends: tiny\n" + "".join(lines))
        environment = stack.load(self.world.work).environments["cpu"]
        return locking.relock(environment, discover(), update, exempt)

    def commit(self, folder, files, day="2020-01-01"):
        """Gives the hash of a commit with just these files."""
        folder.mkdir(exist_ok=True)
        for old in folder.glob("*.whl"):
            old.unlink()
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(packages._bytes(content))
        environ = os.environ | {"GIT_COMMITTER_DATE": f"{day}T12:00:00Z"}
        git = ["git", "-C", folder, "-c", "user.name=a", "-c", "user.email=a@example.org"]
        for words in (
            ["init", "-q"],
            ["symbolic-ref", "HEAD", "refs/heads/main"],
            ["add", "-A"],
            ["commit", "-qm", "A change"],
        ):
            subprocess.run([*git, *words], env=environ, check=True)
        return subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()


def versions(solved, *names):
    return [solved.lock.distributions.get(name) for name in names]
