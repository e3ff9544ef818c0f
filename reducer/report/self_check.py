"""Run a report's tests before they are handed over: they fail on the bad compiler, and pass on the good one."""

import os
import re
import shlex
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from reducer.execution import process
from reducer.execution.process import Limits, Run
from reducer.oracle.oracle import Oracle
from reducer.predicates.harness import Harness
from reducer.report.folder import put
from reducer.toolchains import discovery
from reducer.toolchains.failure import Failure

REPRODUCE = "reproduce.sh"
_STEP = "check the report"


class Trial(NamedTuple):
    test: str  # the name of `reproduce.sh` or of a lit test
    under_good: bool
    files: dict[str, bytes]
    tools: dict[str, str]  # the programs for the names that a lit test has


def self_check(trials: list[Trial], signature: Failure | None, oracle: Oracle) -> str:
    """What came of it, for the user to read."""
    lit = next(discovery.installed("lit"), None)
    runnable = [trial for trial in trials if lit or trial.test == REPRODUCE]
    tickets = [oracle.call(_STEP, oracle.limit, _run, trial, lit) for trial in runnable]
    problems = []
    for trial, ticket in zip(runnable, tickets, strict=True):
        if not isinstance(run := oracle.wait(ticket).outcome, Run):
            problems.append(f"{trial.test} could not be run: it {run}")
        elif problem := _problem(trial, run, signature):
            problems.append(problem)
    if problems:
        return "The report's own check FAILED: " + "\n".join(problems)
    bad, good = ([trial.test for trial in runnable if trial.under_good == side] for side in (False, True))
    said = f"Checked: {_listed(bad, 'fail')} on this compiler"
    said += f", and {'pass' if good == bad and len(bad) > 1 else _listed(good, 'pass')} on the good one" if good else ""
    return said + ("." if len(runnable) == len(trials) else ". The lit test was not run, as lit is not installed.")


def _listed(tests: list[str], verb: str) -> str:
    ending = "" if len(tests) > 1 else "es" if verb.endswith("s") else "s"
    return f"{' and '.join(filter(None, [', '.join(tests[:-1]), tests[-1]]))} {verb}{ending}"


def _problem(trial: Trial, run: Run, signature: Failure | None) -> str:
    compiler = "the good compiler" if trial.under_good else "this compiler"
    if trial.test == REPRODUCE:
        has_run = run.status in (0, 1)
    else:
        has_run = bool(re.search("^(PASS|FAIL): ", run.stdout, re.M)) and "command not found" not in run.stdout
    if not has_run:
        return f"{trial.test} cannot judge {compiler}: it {run.ending}"
    message = signature and (signature.assertion or signature.diagnostic)
    if trial.test == REPRODUCE and not trial.under_good and not run.ok and signature and message:
        printed = Failure.of(replace(run, status=0))
        if (printed.assertion or printed.diagnostic) != message:
            return f"{trial.test} fails in another way: it {run.ending}"
    if run.ok == trial.under_good:
        return ""
    return f"{trial.test} {'passes' if run.ok else 'fails'} on {compiler}: it {run.ending}"


def _run(_: Harness, trial: Trial, lit: str | None) -> Run:
    """In a worker, on a copy of the report."""
    folder, tools = Path(tempfile.mkdtemp()), Path(tempfile.mkdtemp())
    put(trial.files, folder)
    wrappers = {name: f'#!/bin/sh\nexec {shlex.quote(program)} "$@"\n' for name, program in trial.tools.items()}
    put({name: text.encode(errors="surrogateescape") for name, text in wrappers.items()}, tools)
    environment = {
        **os.environ,
        "PATH": f"{tools}:{os.environ['PATH']}:{Path(sys.executable).parent}",
        "LLVM_DISABLE_SYMBOLIZATION": "1",
    }
    command = [str(folder / trial.test)]
    if lit and trial.test != REPRODUCE:
        command = [lit, "-v", *command]
    return process.run(command, folder, Path(os.devnull), environment, Limits())
