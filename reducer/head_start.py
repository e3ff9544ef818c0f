"""Get the search under way: read the input, and go on from what is known to be smaller."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from reducer.bench import Bench
from reducer.errors import ParseError, ReduceError, TooLarge
from reducer.formats import PLAIN, parse
from reducer.job import Job
from reducer.output import Output
from reducer.publisher import Publisher
from reducer.running.pool import Lost
from reducer.search.candidate import Candidate
from reducer.search.state import Search
from reducer.source import Source
from reducer.toolchains import discovery

Say = Callable[[str], None]


def read(source: Source, say: Say = lambda _: None) -> Candidate:
    try:
        module = parse(source.text, source.suffix)
    except TooLarge as error:
        raise TooLarge(f"{source.path}: {error}") from None
    except ParseError as error:
        say(f"{source.path} is not well formed ({error}), so it is cut by brackets, lines and tokens")
        module = parse(source.text, PLAIN)
    return Candidate(module, source.text, source.data if source.assembler else None)


def resume(job: Job, search: Search, output: Output, publisher: Publisher, say: Say) -> None:
    """Settle where the result goes, and take up what an earlier run saved."""
    oracle, earlier = search.oracle, output.earlier(job.source, job.identity)
    oracle.activity = "resume"
    found: dict[Path, Candidate] = {}
    for path in output.saved(earlier):
        assert earlier
        is_result = path == earlier.path
        if saved := _still_interesting(job, search, path, oracle.limit if is_result else oracle.short_limit):
            publisher.origins.restore(saved.module, earlier.note.origins)
            found[path] = saved
        elif is_result:
            say(f"{path} no longer shows the bug, so the reduction starts over")
            earlier = None
            break
    publisher.slot = output.claim(job.source, job.identity, earlier)
    for path, saved in found.items():
        say(f"resuming from {path}; --fresh starts over")
        search.accept(saved)


def _still_interesting(job: Job, search: Search, path: Path, limit: float | None) -> Candidate | None:
    try:
        saved = read(Source.read(path, job.bench.setting.script, job.source.text_format))
    except ReduceError:
        return None
    search.oracle.verdict(saved, search.oracle.submit(saved, limit))
    return saved if search.oracle.admitted(saved) else None


def pick_part(job: Job, search: Search) -> None:
    """Of a file that the compiler splits, one module is usually enough."""
    search.first((True, read(job.source.with_text(text, job.source.suffix))) for text in job.source.parts)


def learn_types(job: Job, search: Search) -> None:
    """Custom syntax in an unknown dialect hides types that the compiler can spell out."""
    module, pool = search.current.module, search.oracle.pool
    for printer in discovery.generic_printers(job.bench.setting.script) if module.format.wants_types else ():
        with suppress(Lost, ReduceError):
            if (run := pool.result(pool.submit(Bench.run, search.current.text, printer, deadline=60))).ok:
                module.format.learn_types(module, run.stdout)
                return
