import logging
import os
import sys
from pathlib import Path

import cloudpickle
import compilers
import pytest

cloudpickle.register_pickle_by_value(compilers)
os.environ["PATH"] = f"{compilers.TRITON_PYTHON.parent}:{Path(sys.executable).parent}:{os.environ['PATH']}"


@pytest.fixture(autouse=True)
def own_directory(tmp_path, monkeypatch):
    (work := tmp_path / "work").mkdir()
    monkeypatch.chdir(work)


@pytest.fixture(autouse=True)
def no_pass_raises(request, caplog):
    """The search skips an edit that raises, and so would hide the mistake."""
    caplog.set_level(logging.INFO, logger="reducer.search.search")
    yield
    raised = [record.exc_info for record in caplog.get_records("call") if record.name == "reducer.search.search"]
    assert bool(raised) == ("a_pass_that_raises" in request.node.name), raised


@pytest.fixture
def program(own_directory):
    """`in.ll`: a few hundred instructions, with multiplications among them."""
    return compilers.write("in.ll", compilers.PROGRAM)
