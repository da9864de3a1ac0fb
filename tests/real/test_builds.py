import os

import pytest
from support.real import call
from support.world import RLCONDA

pytestmark = pytest.mark.stacks


def test_a_recent_sdist_compiles_for_an_old_python(tmp_path):
    (tmp_path / "requirements.txt").write_text("mpi4py==3.1.5\n")
    own = {"RLCONDA_HOME": str(tmp_path / ".home"), "RLCONDA_CACHE_DIR": str(tmp_path / ".cache")}
    options = {"cwd": tmp_path, "env": own | dict(os.environ)}
    call(*RLCONDA, "init", "--from", "requirements.txt", "--python", "3.7", **options)
    call(*RLCONDA, "install", ".", **options)
    code = "import mpi4py as m; m.rc.initialize = False; import mpi4py.MPI; print(m.__version__)"
    done = call(*RLCONDA, "run", ".", "--", "python", "-c", code, **options)
    assert done.stdout.split() == ["3.1.5"]
    call(*RLCONDA, "remove", ".", **options)
