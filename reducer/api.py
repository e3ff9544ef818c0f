"""`reduce`: the whole tool as one function."""

import os
import tempfile
from pathlib import Path

import psutil

from reducer.bench import Bench
from reducer.case import CompilerLike, Test, as_compiler
from reducer.engine import Engine, Result
from reducer.errors import ReduceError
from reducer.events import Listener
from reducer.formats import format_for
from reducer.predicate import Predicate, as_predicate
from reducer.source import Output, Source
from reducer.toolchains import discovery
from reducer.toolchains.triton import Triton


def reduce(
    file: str | os.PathLike[str],
    predicate: Predicate | Test | str = "crash",
    *,
    compiler: CompilerLike | None = None,
    good: CompilerLike | None = None,
    verifier: CompilerLike | None = None,
    output: str | os.PathLike[str] | None = None,
    jobs: int | None = None,
    listener: Listener | None = None,
) -> Result:
    """Reduce a file for as long as the predicate holds. Nothing is written but `output`, if given.

    Raises `NotInteresting` if it does not hold for the input, and `ReduceError` for any other misuse.
    """
    path, test = Path(file), as_predicate(predicate)
    format_for(path.suffix)
    jobs = len(os.sched_getaffinity(0)) if jobs is None else jobs
    if jobs < 1:
        raise ReduceError("the number of jobs must be at least 1")
    if compiler is None and path.suffix in (".ttir", ".ttgir") and not test.script:
        compiler = Triton()
    tested, reference, checker = (None if each is None else as_compiler(each) for each in (compiler, good, verifier))
    script = "\n".join([test.script, *(str(each) for each in (tested, reference, checker) if each)])
    source = Source.read(path, script)
    bench = Bench(
        test,
        tested,
        reference,
        (checker,) if checker else tuple(discovery.verifiers(path.suffix, source.text, script, tested)),
        Path.cwd(),
        path.name,
        script,
        psutil.virtual_memory().available // (jobs + 1),
        source.assembler,
    )
    engine = Engine(source, bench, Output(Path(output), path) if output else None, listener or (lambda _: None))
    with tempfile.TemporaryDirectory(prefix="irreduce-", ignore_cleanup_errors=True) as folder:
        return engine.run(jobs, folder)
