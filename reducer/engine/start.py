"""Get the search under way: read the input, and go on from what is known to be smaller."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from reducer.errors import ParseError, ReduceError, TooLarge
from reducer.formats import PLAIN, parse
from reducer.input.job import Job
from reducer.input.source import Source
from reducer.ir.outline import Outline, Outlines
from reducer.oracle.candidate import Candidate
from reducer.oracle.oracle import Oracle, Outcome
from reducer.output.files import Output
from reducer.output.publisher import Publisher
from reducer.search.explicit import explicit_text
from reducer.search.runner import Runner
from reducer.search.search import LIKELY, Search
from reducer.toolchains import discovery

_RESUME = "resume"
_HUGE = 30 << 20  # characters, of which no second copy is made ahead of need
_LARGE = 100_000  # characters; less is read in a moment


def read_outline(source: Source, say: Callable[[str], None]) -> tuple[Candidate, Outline | None]:
    """With an outline, the candidate itself is read only if that turns out to be needed."""
    format_ = source.format()
    outline = format_.outline(source.text) if isinstance(format_, Outlines) and len(source.text) > _LARGE else None
    if source.removed:
        say(f"{source.path} is read without {' and '.join(source.removed)}")
    if not outline or not outline.functions:
        return read(source, say), None
    start = Candidate.unread(format_, source.text, outline.operations(outline.functions))
    start.tested = source.binary
    return start, outline


def read(source: Source, say: Callable[[str], None] = lambda _: None) -> Candidate:
    try:
        module = source.format().read(source.text)
    except TooLarge as error:
        raise TooLarge(f"{source.path}: {error}") from None
    except ParseError as error:
        say(f"{source.path} is not well formed ({error}), so it is cut by brackets, lines and tokens")
        module = parse(source.text, PLAIN)
    return Candidate(module, source.text, tested=source.binary)


def warm_up(start: Candidate, outline: Outline | None) -> None:
    """What the first candidates need can be made ready while the input is under test."""
    start.format.tree("")
    start.size, start.digest  # noqa: B018
    if outline and len(start.text) < _HUGE:
        outline.text(outline.functions)


def resume(job: Job, runner: Runner, output: Output, publisher: Publisher) -> None:
    """Settle where the result goes, and take up what an earlier run saved."""
    earlier = output.earlier(job.source, job.identities)
    found: dict[Path, Candidate] = {}
    for path in output.saved(earlier):
        assert earlier
        is_result, saved = path == earlier.path, _read_saved(job, runner.state.current, path)
        limit = runner.setting.oracle.full_limit if is_result else None
        if saved and runner.run(partial(_still_wins, saved=saved, limit=limit)):
            saved = runner.run(partial(Search.as_run, winner=saved))
            publisher.origins.restore(saved.module, earlier.state.origins)
            found[path] = saved
        elif is_result:
            runner.run(partial(Search.say, note=f"{path} no longer shows the bug, so the reduction starts over"))
            earlier = None
            break
    publisher.files = output.claim(job.source, job.identity, earlier)

    def go_on(search: Search) -> None:
        for path, saved in found.items():
            search.say(f"resuming from {path}; --fresh starts over")
            if len(found) == 1 or saved < search.current:
                search.accept(saved, _RESUME)

    runner.run(go_on)


def _still_wins(search: Search, saved: Candidate, limit: float | None) -> bool:
    return search.judge(_RESUME, lambda: saved, LIKELY, moves=False, limit=limit) is Outcome.WON


def _read_saved(job: Job, current: Candidate, path: Path) -> Candidate | None:
    try:
        source = Source.read(path, job.harness.workspace.script, job.source.text_format)
        # The first winner may have other names for its functions, to show that the predicate needs none of them.
        own_names = current.format.symbols.with_own_names
        if (text := own_names(source.text)) != source.text and own_names(job.source.text) == job.source.text:
            source = replace(source, text=text, binary=None)
        saved = read(source)
    except ReduceError:
        return None
    saved.invocation = current.invocation  # if its inputs no longer fit, the predicate looks for others
    return saved


def pick_part(search: Search, job: Job) -> None:
    """Of a file that the compiler splits, one module is usually enough."""
    search.first("pick a module", job.source.parts, lambda text: read(job.source.with_text(text, job.source.suffix)))


def learn_types(job: Job, oracle: Oracle, candidate: Candidate) -> None:
    """Custom syntax in an unknown dialect hides types that the compiler can spell out."""
    if candidate.format.wants_types:
        printers = discovery.printers(job.harness.verifiers, without_aliases=True)
        if text := next(filter(None, (explicit_text(oracle, candidate, printer) for printer, _ in printers)), None):
            candidate.format.learn_types(candidate.module, text)
