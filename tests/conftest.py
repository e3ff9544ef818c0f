import os
import sys
from pathlib import Path

import cloudpickle
import compilers
import pytest

cloudpickle.register_pickle_by_value(compilers)


@pytest.fixture(autouse=True)
def own_directory(tmp_path, monkeypatch):
    (work := tmp_path / "work").mkdir()
    monkeypatch.chdir(work)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}:{os.environ['PATH']}")


@pytest.fixture
def program(own_directory):
    """`in.ll`: a few hundred instructions, with multiplications among them."""
    return compilers.write("in.ll", compilers.PROGRAM)
