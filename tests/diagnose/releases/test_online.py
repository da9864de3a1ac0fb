import base64
import io
import random
import socket
import tarfile

import pytest
from packaging.version import Version
from support import indexes, packages

from rlconda.diagnose.releases import Name, Releases, Span

DUEL = Name("arena", "Duel")


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RLCONDA_CACHE_DIR", str(tmp_path / "cache"))


def publish(folder, count=30, having=range(11, 23), padding=0):
    for minor in range(count):
        source = "class Duel: ..." if minor in having else "NOTE = 'Duel is gone'"
        files = {"arena/__init__.py": source, "arena/data": random.Random(0).randbytes(padding)}
        packages.wheel(folder, "arena", f"1.{minor}", files=files)
    return folder


def ask(url, name=DUEL, **budget):
    releases = Releases(indexes.sources(url), **budget)
    return releases.history("arena", name), releases.unchecked


@pytest.mark.parametrize("ranges", [True, False])
def test_both_boundaries_are_found_without_reading_every_release(tmp_path, ranges):
    with indexes.serving(publish(tmp_path), ranges=ranges) as server:
        history, _ = ask(server.url)
    assert history.spans == (Span("1.11", "1.23"),)
    assert history.read < 15
    assert history.requirement() == "arena<1.23,>=1.11"
    assert history.requirement(Version("1.29")) == "arena<1.23"
    assert history.requirement(Version("1.12")) is None


def test_of_a_large_wheel_only_parts_are_fetched(tmp_path):
    with indexes.serving(publish(tmp_path, 4, [0, 1], padding=2_000_000)) as server:
        assert ask(server.url)[0].spans == (Span(None, "1.2"),)
    assert server.sent < 500_000


def test_without_ranges_the_budget_holds(tmp_path):
    with indexes.serving(publish(tmp_path, 4, [], padding=1_000_000), ranges=False) as server:
        releases = Releases(indexes.sources(server.url), size=1_500_000)
        assert releases.history("arena", DUEL) is None
    assert releases.index.received <= 1_500_000
    assert "limit" in releases.unchecked["which releases of arena have arena.Duel"]


def test_a_name_that_no_release_has(tmp_path):
    history, _ = ask(publish(tmp_path, having=[]).as_uri())
    assert (history.spans, history.certain, history.requirement()) == ((), True, None)


def test_only_the_project_name_is_sent_and_the_answer_is_kept(tmp_path):
    with indexes.serving(publish(tmp_path)) as server:
        first = ask(server.url)
        assert not any("Duel" in path for path in server.requests)
        server.requests.clear()
        assert ask(server.url) == first
        assert server.requests == []


def test_an_sdist_is_read_and_not_run(tmp_path):
    publish(tmp_path, 2, [])
    code = f"open({str(tmp_path / 'ran')!r}, 'w')\nclass Duel: ...".encode()
    with tarfile.open(tmp_path / "arena/arena-0.9.tar.gz", "w:gz") as archive:
        for path in ("setup.py", "src/arena/__init__.py"):
            member = tarfile.TarInfo(f"arena-0.9/{path}")
            member.size = len(code)
            archive.addfile(member, io.BytesIO(code))
    with (tmp_path / "arena/index.html").open("a") as page:
        page.write('<a href="arena-0.9.tar.gz">x</a>')
    with indexes.serving(tmp_path) as server:
        assert ask(server.url)[0].spans == (Span(None, "1.0"),)
    assert not (tmp_path / "ran").exists()


def test_damaged_and_missing_files_are_passed_over(tmp_path):
    publish(tmp_path, 5, [0, 1, 2])
    (tmp_path / "arena/arena-1.2-py3-none-any.whl").write_bytes(b"not a wheel")
    (tmp_path / "arena/arena-1.4-py3-none-any.whl").unlink()
    with indexes.serving(tmp_path) as server:
        assert ask(server.url)[0].spans == (Span(None, "1.3"),)


def test_a_name_is_not_promised_of_later_releases_that_cannot_be_read(tmp_path):
    publish(tmp_path, 5, [2, 3, 4])
    (tmp_path / "arena/arena-1.4-py3-none-any.whl").write_bytes(b"not a wheel")
    history, _ = ask(tmp_path.as_uri())
    assert (history.requirement(), history.exact) == ("arena<1.4,>=1.2", False)


def test_the_release_that_first_shows_a_compiled_name_is_no_exact_boundary(tmp_path):
    files = {"arena/__init__.py": "", "arena/core.so": ""}
    packages.wheel(tmp_path, "arena", "1.0", files=files)
    packages.wheel(tmp_path, "arena", "1.1", files=files | {"arena/core.pyi": "class Duel: ..."})
    history, _ = ask(tmp_path.as_uri(), Name("arena.core", "Duel"))
    assert (history.requirement(), history.exact) == ("arena>=1.1", False)


def test_a_login_is_used_and_never_shown(tmp_path):
    login = "Basic " + base64.b64encode(b"ada:sesame").decode()
    with indexes.serving(publish(tmp_path), authorization=login) as server:
        history, unchecked = ask(server.url.replace("//", "//ada:wrong@"))
        assert history is None
        assert "401" in str(unchecked) and "wrong" not in str(unchecked)
        assert ask(server.url.replace("//", "//ada:sesame@"))[0].spans


def test_a_server_that_never_answers_is_asked_once():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        releases = Releases(indexes.sources(f"http://127.0.0.1:{silent.getsockname()[1]}"), 0.3)
        assert releases.history("arena", DUEL) is None
        assert not releases.provides("other", "other")
    assert ["cannot be reached" in why for why in releases.unchecked.values()] == [True, True]


def test_provides_looks_inside(tmp_path):
    releases = Releases(indexes.sources(publish(tmp_path, 1).as_uri()))
    asked = [("arena", "arena"), ("arena", "duel"), ("absent", "absent")]
    assert [releases.provides(*each) for each in asked] == [True, False, False]


@pytest.mark.parametrize(
    ("project", "name", "requirement"),
    [
        ("gymnasium", Name("gymnasium.wrappers", "FrameStack"), "gymnasium<1"),
        ("stable-baselines", Name("stable_baselines", "HER"), "stable-baselines>=2.6.0"),
        ("stable-baselines3", Name("", "SAC", "replay_buffer_class"), "stable-baselines3>=1.1.0"),
    ],
)
def test_the_shipped_index_answers_offline(project, name, requirement):
    releases = Releases()
    assert releases.history(project, name).requirement() == requirement
    assert releases.unchecked == {}
