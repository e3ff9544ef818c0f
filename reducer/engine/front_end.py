"""From C or C++ and a command of clang to the IR, and the plainest tool, that show the same bug."""

import shlex
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from reducer.engine.attempts import Attempts
from reducer.errors import NotInteresting, ReduceError
from reducer.formats import LLVM
from reducer.input.job import Job
from reducer.oracle.oracle import Oracle
from reducer.predicates.case import Invocation
from reducer.toolchains import clang, places
from reducer.toolchains.command import Command
from reducer.toolchains.failure import Failure


def to_ir(job: Job, oracle: Oracle, say: Callable[[str], None]) -> Job:
    source, predicate = job.source, job.harness.predicate
    attempts = Attempts(job, oracle, "leave the front end")
    cc1 = _clang_job(attempts)
    if not predicate.runs_program:  # a program can be judged only once it is IR
        attempts.job = replace(job, harness=replace(job.harness, invocation=Invocation(cc1.whole())))
        attempts.learn()
    raw = attempts.run(cc1.emitting_ir(optimized=False), "", source)
    if not raw.ok:
        raise NotInteresting(_front_end_advice(cc1, raw.stopped, Failure.of(raw)))
    named = replace(source, path=source.path.with_name(cc1.name), is_program=False)

    def attempt(text: str, compiler: Command | None) -> Job | None:
        if not compiler:
            return None
        good = _good_beside(job.harness.good, compiler)
        moved = Job.on(named.with_text(text, LLVM), predicate, compiler, good, job.verifier)
        return moved if attempts.resembles(moved) else None

    found = attempt(raw.stdout, cc1.opt())
    if not found and (optimized := attempts.run(cc1.emitting_ir(optimized=True), "", source)).ok:
        found = attempt(optimized.stdout, cc1.llc()) or attempt(optimized.stdout, cc1.llc(bare=True))
    if not (found := found or attempt(raw.stdout, cc1.on_ir())):
        raise NotInteresting(f"the IR of {source.path} does not show the bug, even under clang: {attempts.why_not}")
    say(f"the bug shows on the IR of {cc1.name}, under: {found.harness.compiler}")
    return found


def _clang_job(attempts: Attempts) -> clang.Job:
    source, compiler = attempts.job.source, attempts.job.harness.compiler
    if source.path.suffix == clang.REPRODUCER:
        return clang.from_reproducer(source.path, source.text)
    words = compiler.words() if isinstance(compiler, Command) else []
    if not words or not places.CLANG.fullmatch(Path(words[0]).name):
        raise ReduceError(
            f"{source.path} is a program's source: put one plain command of clang after --, with {{}} for it"
        )
    # By its own path, so that its includes are found.
    listed = attempts.run(Command([*(word.replace("{}", str(source.path.absolute())) for word in words), "-###"]), "")
    if not (job := clang.Job.in_lines(listed.stderr, words[0])):
        raise ReduceError(f"clang compiles nothing with this command (is there a {{}} for the file?): it {listed}")
    return job


def _good_beside(good: object, compiler: Command) -> Command | None:
    """The same tool and flags, from the good clang's release."""
    if not good:
        return None
    words = good.words() if isinstance(good, Command) else []
    if not words or not places.CLANG.fullmatch((program := Path(words[0])).name):
        raise ReduceError("for a program's source, --good is one plain command of another clang")
    tool, *rest = compiler.words()
    name = Path(tool).name.partition("-")[0] + program.name.removeprefix("clang").removeprefix("++")
    return Command([str(program.with_name(name)), *rest])


def _front_end_advice(cc1: clang.Job, hangs: bool, failure: Failure) -> str:
    if not hangs and not (failure.signal or failure.assertion or failure.frames):
        return f"clang cannot compile {cc1.name}: {failure.diagnostic}"
    name = Path(cc1.source).name
    line = shlex.join([*cc1.emitting_ir(optimized=False).words()[:-1], name])
    test = (
        f"timeout 10 {line} > /dev/null; test $? = 124" if hangs else f"{line} 2>&1 > /dev/null | grep -q 'Stack dump'"
    )
    return (
        f"the bug is in clang's front end, before there is any IR. Reduce a copy of the source with C-Vise:\n"
        f"  cvise --commands {shlex.quote(test)} {shlex.quote(name)}"
    )
