from types import SimpleNamespace

from rlconda.diagnose.findings import Fix
from rlconda.revive import planning, refusals
from rlconda.revive.reach import Reach, Tree
from rlconda.revive.rules import Step
from rlconda.solve.refusals import Clash


def test_where_no_one_pin_is_to_blame_only_what_the_code_imports_stays(tmp_path, monkeypatch):
    export = "dependencies: [python=3.8, numpy=1.19, lzo=2.10, {pip: [gym==0.17.2, jedi==0.16.0]}]"
    (tmp_path / "environment.yml").write_text(export)
    (tmp_path / "train.py").write_text("import gym, numpy")
    monkeypatch.setattr(planning, "probing", SimpleNamespace(complete=lambda *_: "3.8"))
    reach = Reach(Tree(tmp_path))
    reach.of_command(["python", "train.py"])
    planner, needed = planning.Planner(reach, "2020-08-08", None, None), Step("", Fix(("six",)))
    clash = Clash("six cannot be had", "", ["six"])
    step = refusals.way_round(clash, planner.plan([needed]))
    trimmed = planner.plan([needed, step])
    assert {*trimmed.made.conda, *trimmed.made.pip} - {"python", "pip"} == {"numpy", "gym", "six"}
    assert {"lzo", "jedi"} <= trimmed.reasons.keys()
    assert refusals.way_round(clash, trimmed) is None
