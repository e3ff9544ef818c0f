"""Test many files once each, and say which failure each one shows."""

import json
import time
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from reducer.engine.workers import Workers
from reducer.errors import BadCommand, MissingTool, NoCompiler, OutOfSpace, ReduceError
from reducer.events import Listener, Sorted
from reducer.execution.pool import Pool, Ticket
from reducer.input.job import Choices, Job
from reducer.input.source import Source
from reducer.output.files import write_atomically
from reducer.predicates.harness import Harness
from reducer.predicates.predicate import Predicate

_VERSION = 1
_STATE = ".irreduce-triage"
_BATCH = 16  # files in one task, so that a fork and a sandbox are not made for each
_SAVE_EVERY = 2  # seconds


class Finding(NamedTuple):
    outcome: str  # "fails", "passes", "unreadable" or "cut off"
    text: str = ""  # the signature, or why it is unreadable
    alternative: int = 0  # of the predicates


class TriageState:
    """What earlier runs of the same command found: for each file by its digest, and for each group."""

    def __init__(self, folder: Path, task: str, stamp: str) -> None:
        """What was found under another `stamp` of the compiler and its limit no longer counts."""
        self._path, self._task, self.stamp = folder / _STATE, task, stamp
        self._tasks: dict[str, Any] = {}
        with suppress(OSError, ValueError, LookupError, TypeError):
            if (stored := json.loads(self._path.read_bytes()))["version"] != _VERSION:
                raise ReduceError(f"{folder} was written by a later release of irreduce: give -o another folder")
            self._tasks = dict(stored["tasks"])
        own = self._tasks.get(task, {})
        findings = own.get("findings", {}) if own.get("stamp") == stamp else {}
        self.findings = {digest: Finding(*found) for digest, found in findings.items()}
        self.groups: dict[str, dict[str, Any]] = own.get("groups", {})

    def save(self) -> None:
        self._tasks[self._task] = {"findings": self.findings, "groups": self.groups, "stamp": self.stamp}
        write_atomically(self._path, json.dumps({"version": _VERSION, "tasks": self._tasks}).encode())


def classify(
    harness: Harness, alternatives: Sequence[Predicate], files: list[tuple[str, bytes | None]], limit: float
) -> list[Finding]:
    """In a worker."""
    return [_finding(harness, alternatives, text, data, limit) for text, data in files]


def _finding(
    harness: Harness, alternatives: Sequence[Predicate], text: str, data: bytes | None, limit: float
) -> Finding:
    may_hang = True
    for position, predicate in enumerate(alternatives):
        if predicate.limit and position and not may_hang:
            continue
        learned, verdict = replace(harness, predicate=predicate).learn(text, data, predicate.limit or limit)
        if verdict.interesting:
            return Finding("fails", learned.group(), position)
        if verdict.bad_command:
            raise BadCommand(verdict.detail)
        if verdict.unreadable:
            return Finding("unreadable", verdict.detail.partition("\n")[0])
        if verdict.cut_short and not any(each.limit for each in alternatives):
            return Finding("cut off", f"its test was still running after {limit:g} s: give a longer --timeout")
        may_hang = verdict.cut_short or verdict.limit < max(each.limit or 0 for each in alternatives)
    return Finding("passes")


class Sorter:
    def __init__(
        self, predicate: Predicate, choices: Choices, state: TriageState, limit: float, listener: Listener
    ) -> None:
        self._predicate, self._choices, self._state, self._limit, self._listener = (
            predicate,
            choices,
            state,
            limit,
            listener,
        )
        self.findings: dict[Path, Finding] = {}
        self.sizes: dict[Path, int] = {}  # as they were read, since a fuzzer may remove its files
        self._digests: dict[Path, str] = {}
        self._saved = time.monotonic()

    def sort(self, paths: Sequence[Path], workers: Workers) -> None:
        running: deque[tuple[Pool, Harness, list[Source], Ticket[list[Finding]]]] = deque()
        size = max(1, min(_BATCH, len(paths) // _BATCH))
        try:
            for harness, sources in self._batches(paths, size):
                pool = workers.pool_for(harness)
                running.append((pool, harness, sources, self._submit(pool, sources)))
                # Enough to keep every worker busy, and not so many that all the files are in memory.
                while sum(not ticket.done for *_, ticket in running) > 2 * pool.jobs:
                    pool.collect()
                    self._take_finished(running, len(paths))
            while running:
                running[0][0].collect()
                self._take_finished(running, len(paths))
        finally:
            self._state.save()

    def forget(self, path: Path) -> None:
        self._state.findings.pop(self._digests[path], None)

    def _submit(self, pool: Pool, sources: list[Source]) -> Ticket[list[Finding]]:
        alternatives = self._predicate.alternatives()
        files = [(source.text, source.binary) for source in sources]
        longest = sum(each.limit or self._limit for each in alternatives)
        return pool.submit(classify, alternatives, files, self._limit, deadline=3 * longest * len(files))

    def _batches(self, paths: Sequence[Path], size: int) -> Iterator[tuple[Harness, list[Source]]]:
        """Of the files that are not known yet. Those of one format and compiler share a harness."""
        harnesses: dict[tuple[str, str], Harness] = {}
        waiting: dict[tuple[str, str], list[Source]] = defaultdict(list)
        for path in paths:
            try:
                source, invocation = Job.read(path, self._predicate, **self._choices)
                self._digests[path] = digest = sha256(source.data).hexdigest()
            except ReduceError as error:
                self.findings[path] = Finding("unreadable", str(error))
                continue
            self.sizes[path] = len(source.data)
            source = replace(source, path=path)
            if known := self._state.findings.get(digest):
                self.findings[path] = known
                continue
            if (key := (source.suffix, ascii(invocation))) not in harnesses:
                unnamed = replace(source, path=Path("input" + source.suffix), file=None)
                harnesses[key] = Job.on(unnamed, self._predicate, invocation.compiler, invocation.good).harness
            waiting[key].append(source)
            if len(waiting[key]) >= size:
                yield harnesses[key], waiting.pop(key)
        yield from ((harnesses[key], sources) for key, sources in waiting.items())

    def _take_finished(
        self, running: deque[tuple[Pool, Harness, list[Source], Ticket[list[Finding]]]], files: int
    ) -> None:
        for entry in [entry for entry in running if entry[-1].done]:
            running.remove(entry)
            pool, harness, sources, ticket = entry
            if not isinstance(error := ticket.outcome, BaseException):
                self._record(sources, ticket.result())
            elif isinstance(error, BadCommand | OutOfSpace | MissingTool | NoCompiler):
                raise error
            elif len(sources) == 1:
                self.findings[sources[0].path] = Finding("unreadable", str(error).strip().splitlines()[-1])
            else:  # one of them is to blame
                pool.share(harness)
                running += [(pool, harness, [source], self._submit(pool, [source])) for source in sources]
        groups = {finding.text for finding in self.findings.values() if finding.outcome == "fails"}
        self._listener(Sorted(len(self.findings), files, len(groups)))
        if time.monotonic() - self._saved > _SAVE_EVERY:
            self._state.save()
            self._saved = time.monotonic()

    def _record(self, sources: list[Source], findings: list[Finding]) -> None:
        for source, finding in zip(sources, findings, strict=True):
            self.findings[source.path] = self._state.findings[self._digests[source.path]] = finding
