"""From a command of clang to the job in it that shows the bug, and on to that job's IR."""

import shlex
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from reducer.engine.descent import Descent, Innocent, OrdinaryError
from reducer.engine.from_link import from_link
from reducer.errors import MissingTool, NotInteresting, ReduceError
from reducer.execution.process import Run
from reducer.input.job import Job
from reducer.toolchains import clang, places
from reducer.toolchains.command import Command
from reducer.toolchains.failure import Failure, first_error


def from_clang(descent: Descent, command: Command) -> Job:
    """A command for a GPU is a job for each device and one for the host, and each may need what the last has made."""
    jobs, driver = _jobs(descent, command), command.words()[0]
    compiles = [job for job in jobs if clang.is_compile(job)]
    links = not compiles or any(word.startswith(("-flto", "-emit-llvm")) for job in compiles for word in job)
    if compiles and (descent.learned.runs_program or len(jobs) == 1 or (len(compiles) == 1 and not links)):
        return from_cc1(descent, clang.Job.of(compiles[-1], driver, command))
    reason = Innocent("clang compiles and links nothing")
    for job in jobs:
        if clang.is_compile(job):
            cc1 = clang.Job.of(job, driver, command)
            try:
                descent.learn_from(cc1.whole(descent.scratch, descent.learned.reads_output))
            except OrdinaryError:
                raise
            except Innocent as innocent:
                reason = innocent
                continue
            found = _to_ir(descent, cc1)
            if len(compiles) > 1:
                descent.say(f"of clang's {len(compiles)} compiles, the bug shows in that of {cc1.title}")
            return found
        if links and places.LINKER.fullmatch(Path(job[0]).name):  # for AMD's GPUs, it generates the code
            try:
                return from_link(descent, replace(command, line=job))
            except Innocent as innocent:
                reason = innocent
        if clang.writes_only_in(job, descent.scratch):
            _run_other_tool(descent, replace(command, line=job))
    raise reason


def _jobs(descent: Descent, command: Command) -> list[list[str]]:
    if clang.is_compile(words := command.words()):
        return [words]
    listed = descent.run(clang.listing(command, descent.scratch), "")
    if not (jobs := clang.jobs_in(listed.stderr)) or not clang.is_its_listing(listed.stderr):
        if not descent.source.commands:
            raise ReduceError(f"{words[0]} is not clang, rustc or a linker, or has nothing to do: it {listed}")
        raise OrdinaryError(first_error(listed.stderr)) if not listed.ok else Innocent(f"{words[0]} is not clang")
    clang.make_folders(jobs, descent.scratch)
    return jobs


def _run_other_tool(descent: Descent, command: Command) -> None:
    """Later jobs can do without what it makes, as they have to where it is not installed."""
    with suppress(MissingTool):
        if not (run := descent.run(command, "")).ok and Failure.of(run).is_fatal(run.stderr):
            raise NotInteresting(
                f"the job that crashes is one of {Path(command.words()[0]).name}, which takes no IR: it {run}\n"
                "If it runs a linker, give irreduce no file, and the whole command after --"
            )


def from_cc1(descent: Descent, cc1: clang.Job) -> Job:
    if not descent.learned.runs_program:  # a program can be judged only once it is IR
        descent.learn_from(cc1.whole(descent.scratch, descent.learned.reads_output), is_the_only_one=True)
    return _to_ir(descent, cc1)


def _to_ir(descent: Descent, cc1: clang.Job) -> Job:
    raw = descent.run(cc1.emitting_ir(optimized=False), "", descent.source)
    if not raw.ok:
        raise NotInteresting(_front_end_advice(cc1, raw))
    backend = cc1.backend()
    found = descent.first_to_show(cc1.name, raw.stdout, [backend.optimizing()])
    if not found and (optimized := descent.run(cc1.emitting_ir(optimized=True), "", descent.source)).ok:
        found = descent.first_to_show(cc1.name, optimized.stdout, backend.commands([]))
    if not (found := found or descent.first_to_show(cc1.name, raw.stdout, [cc1.on_ir()])):
        raise NotInteresting(f"the IR of {cc1.name} does not show the bug, even under clang: {descent.why_not}")
    return found


def _front_end_advice(cc1: clang.Job, run: Run) -> str:
    failure = Failure.of(run)
    if not run.stopped and not (failure.signal or failure.assertion or failure.frames):
        return f"clang cannot compile {cc1.name}: {first_error(run.stderr)}"
    name, preprocess = Path(cc1.source).name, ""
    if folder := cc1.origin.folder:  # its headers are to be found only from there
        name = f"preprocessed-{name}"
        preprocess = f"  (cd {shlex.quote(str(folder))} && {cc1.preprocessing()}) > {shlex.quote(name)}\n"
        cc1 = cc1.on_preprocessed()
    line = shlex.join([*cc1.emitting_ir(optimized=False).words()[:-1], name])
    test = f"{line} 2>&1 > /dev/null | grep -q 'Stack dump'"
    if run.stopped:
        test = f"timeout 10 {line} > /dev/null; test $? = 124"
    return (
        f"the bug is in clang's front end, before there is any IR. Reduce a copy of the source with C-Vise:\n"
        f"{preprocess}  cvise --commands {shlex.quote(test)} {shlex.quote(name)}"
    )
