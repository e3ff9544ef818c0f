import logging
import os
import sys
from pathlib import Path

import cloudpickle
import compilers
import pytest

cloudpickle.register_pickle_by_value(compilers)
os.environ["PATH"] = f"{compilers.TRITON_PYTHON.parent}:{Path(sys.executable).parent}:{os.environ['PATH']}"

# Tests run side by side, so each gets its share of the cores. Those about several workers ask for them.
if worker := os.environ.get("PYTEST_XDIST_WORKER"):
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[int(worker[2:]) % len(cores) :: int(os.environ["PYTEST_XDIST_WORKER_COUNT"])])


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
