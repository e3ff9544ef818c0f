"""A real Dask scheduler and workers, on loopback."""

import os
import signal
from pathlib import Path

import pytest
from compilers import PROGRAM, irreduce, multiplies, opcodes, write
from distributed import Client, LocalCluster

from reducer import Improved, ReduceError, reduce


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as started:
        yield started


def test_a_lost_worker_costs_only_its_own_tests(cluster):
    with Client(cluster, set_as_default=False) as client:
        doomed = list(client.run(os.getpid).values())[:1]

        def kill_one(event):
            if isinstance(event, Improved) and doomed:
                os.kill(doomed.pop(), signal.SIGKILL)

        result = reduce(PROGRAM, multiplies, scheduler=client, listener=kill_one)
        assert opcodes(result.text, ".ll") == ["mul", "ret"] and not doomed and not result.faults
        assert client.status == "running"


def test_workers_need_none_of_the_users_files(cluster):
    """The files are gone by the time that any candidate is tested."""
    write("words/wanted", "mul\n")
    write("test.sh", '#!/bin/sh\ngrep -qf words/wanted "$1"\n')

    def remove_them(event):
        if isinstance(event, Improved):
            for name in ("words/wanted", "test.sh"):
                Path(name).unlink(missing_ok=True)

    result = reduce(PROGRAM, "script:test.sh", scheduler=cluster.scheduler_address, listener=remove_them, max_calls=16)
    assert result.after.operations < 30 and not result.faults


def test_the_command_line_takes_an_address(cluster, program):
    done = irreduce(
        program, "-p", "output:mul", "--scheduler", cluster.scheduler_address, "--max-calls", "6", "--", "opt-22", "-S"
    )
    assert done.returncode == 0 and "mul" in Path("in.reduced.ll").read_text(), done.stderr


def test_a_lost_scheduler_is_no_rejection():
    def close_it(event):
        if isinstance(event, Improved):
            doomed.close()

    doomed = LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with doomed, pytest.raises(ReduceError, match="scheduler has gone"):
        reduce(PROGRAM, multiplies, scheduler=doomed.scheduler_address, listener=close_it)
