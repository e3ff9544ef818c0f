"""From what was seen of a build to a job, or to the reason why there is none."""

from pathlib import Path

from reducer.capture.builds import BuildWatcher
from reducer.capture.watcher import End, Program, Sight
from reducer.errors import NotInteresting
from reducer.formats import PLAIN
from reducer.input.job import Choices, Job
from reducer.input.source import Source
from reducer.predicates.case import as_compiler
from reducer.predicates.predicate import Predicate
from reducer.toolchains.command import Command

_BUILD_TOOLS = ("make", "gmake", "ninja", "cmake", "meson", "cargo")
_NO_FILE = Path("build.txt")  # a job needs a file, though these commands name their own


def job_of_build(build: BuildWatcher, program: Program, end: End, test: Predicate, choices: Choices) -> Job | None:
    """Give None for a program that is no build. The commands are tried later, on the way to their IR."""
    if suspects := build.suspects():
        good, verifier = (
            as_compiler(each) if each else None for each in (choices.get("good"), choices.get("verifier"))
        )
        source = Source(_NO_FILE, PLAIN, str(program), None, is_program=True, commands=tuple(suspects))
        return Job.on(source, test, Command(program.command), good, verifier)
    if end.stopped is Sight.IDLE and build.unfinished:
        raise NotInteresting(
            f"{end.told(program)}. {build.unfinished[0]} was still at work: to reduce that, give -p timeout:60"
        )
    if build.gcc_is_at_fault:
        raise NotInteresting(f"{end.told(program)}. The compiler at fault is GCC, which has no LLVM IR to reduce")
    name = Path(program.command[0]).name
    if name.startswith("python") or not (build.has_seen_a_tool or name in _BUILD_TOOLS):
        return None
    if not build.is_traced:
        raise NotInteresting(
            "a build cannot be watched here, since ptrace is not allowed. Give irreduce its compile_commands.json, or "
            "the file and the command that fail"
        )
    advice = "" if end.status else ". What is up to date or in a cache is not compiled again"
    raise NotInteresting(f"{end.told(program)}, and no compiler or linker in it {_did(test)}{advice}")


def _did(test: Predicate) -> str:
    return "failed or passed the limit" if test.limit or test.memory else "failed"
