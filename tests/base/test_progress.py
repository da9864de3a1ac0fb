from types import SimpleNamespace

from rlconda.base import progress


def test_long_work_speaks_only_after_a_silence(monkeypatch, capsys):
    clock = SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr(progress, "time", clock)
    monkeypatch.setattr(progress, "_noted", 0)
    for now in (10, 31, 40, 62):
        progress.if_quiet(str(now))
    assert capsys.readouterr().err.split() == ["31", "62"]
