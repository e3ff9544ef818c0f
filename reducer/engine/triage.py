"""`triage`: sort a pile of files into groups by their failure, and reduce one file of each."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any, Unpack

from reducer.engine.api import reduce
from reducer.engine.sorting import Finding, Sorter, TriageState
from reducer.engine.workers import Workers
from reducer.errors import MissingTool, OutOfSpace, ReduceError
from reducer.events import Listener, Notice
from reducer.input.job import Choices, Predicates, combined, script_of
from reducer.output.files import Output
from reducer.predicates.predicate import Predicate
from reducer.report.folder import is_report
from reducer.toolchains.failure import Failure

JSON_VERSION = 1
_LONGEST_NAME = 60  # characters


@dataclass(frozen=True)
class Group:
    signature: str
    files: list[Path]  # the smallest first
    result: Path | None  # None if it was not reduced
    report: Path | None = None
    merged: tuple[str, ...] = ()  # the signatures of other groups, whose results agree with this one's


@dataclass(frozen=True)
class Triage:
    groups: list[Group]  # the largest first
    passing: list[Path]
    unreadable: dict[Path, str]  # with the reason

    def summary(self) -> dict[str, Any]:
        """As JSON."""
        groups = [
            {
                "signature": each.signature,
                "files": list(map(str, each.files)),
                "result": each.result and str(each.result),
            }
            for each in self.groups
        ]
        return {
            "version": JSON_VERSION,
            "groups": groups,
            "passing": list(map(str, self.passing)),
            "unreadable": list(map(str, self.unreadable)),
        }


def triage(
    files: Iterable[str | os.PathLike[str]] | str | os.PathLike[str],
    predicate: Predicates = "crash",
    *,
    output: str | os.PathLike[str] = "triage",
    timeout: float = 30,
    jobs: int | None = None,
    scheduler: str | None = None,
    reduces: bool = True,
    isolate_pass: bool = False,
    report: bool = False,
    listener: Listener | None = None,
    **choices: Unpack[Choices],
) -> Triage:
    """Test these files, and those in these folders. A compile that takes over `timeout` CPU seconds is a hang.

    The results go into `output`, with what a later call needs to do only the new work.
    """
    folder, tell = Path(output), listener or (lambda _: None)
    paths = list(dict.fromkeys(_files_in([files] if isinstance(files, str | os.PathLike) else files, folder)))
    if not paths:
        raise ReduceError("there are no files to triage")
    test = combined(predicate)
    if not test.limit and not test.is_script:
        test |= f"timeout:{timeout:g}"
    folder.mkdir(parents=True, exist_ok=True)
    task = (
        [each.specs() or str(each) for each in test.alternatives()],
        script_of(test),
        sorted(map(str, choices.items())),
    )
    state = TriageState(folder, sha256(ascii(task).encode()).hexdigest())
    with Workers(jobs, scheduler) as workers:
        (sorter := Sorter(test, choices, state, timeout, tell)).sort(paths, workers)
        failing: dict[Finding, list[Path]] = {}
        for path in sorted((path for path in paths if sorter.findings[path].outcome == "fails"), key=_size):
            failing.setdefault(sorter.findings[path], []).append(path)
        reducer = _Reducer(folder, state, tell, {"workers": workers, "isolate_pass": isolate_pass, **choices}, report)
        groups = []
        for number, (finding, members) in enumerate(
            sorted(failing.items(), key=lambda item: (-len(item[1]), item[0])), 1
        ):
            tell(Notice(f"group {number} of {len(failing)}, with {len(members)} of the files: {finding.text}"))
            alternative = test.alternatives()[finding.alternative]
            groups.append(
                reducer.group(finding.text, members, alternative) if reduces else Group(finding.text, members, None)
            )
    found = [(path, sorter.findings[path]) for path in paths]
    unreadable = {path: finding.text for path, finding in found if finding.outcome == "unreadable"}
    return Triage(_merged(groups), [path for path, finding in found if finding.outcome == "passes"], unreadable)


def _size(path: Path) -> tuple[int, Path]:
    return path.stat().st_size, path


def _files_in(given: Iterable[str | os.PathLike[str]], output: Path) -> Iterator[Path]:
    """Hidden files, and the results themselves, are no inputs."""
    for path in map(Path, given):
        if not path.is_dir():
            yield path
            continue
        for folder, folders, names in os.walk(path):
            inner = (Path(folder, name) for name in sorted(folders) if name[0] != ".")
            folders[:] = [each.name for each in inner if each.resolve() != output.resolve() and not is_report(each)]
            found = (Path(folder, name) for name in sorted(names) if name[0] != "." and ".reduced." not in name)
            yield from filter(Path.is_file, found)


class _Reducer:
    def __init__(
        self, folder: Path, state: TriageState, tell: Listener, options: dict[str, Any], reports: bool
    ) -> None:
        self._folder, self._state, self._tell, self._options, self._reports = folder, state, tell, options, reports

    def group(self, signature: str, files: list[Path], predicate: Predicate) -> Group:
        """A group keeps its name, and the file that its reduction began with."""
        record = self._state.groups.setdefault(signature, {})
        source = Path(record["source"]) if Path(record.get("source", "")) in files else files[0]
        name = record.get("name") or self._free_name(signature)
        record |= {"name": name, "source": str(source)}
        self._state.save()
        report = self._folder / name if self._reports else None
        isolates, path = self._options["isolate_pass"], Path(record.get("result", ""))
        is_intact = path.is_file() and _digest(path) == record.get("digest")
        if is_intact and record["isolated"] == isolates and (record["reported"] or not report):
            return Group(signature, files, path, report)
        if path.is_file() and not is_intact:  # the user has edited it
            record["name"] = name = self._free_name(signature)
            report = self._folder / name if self._reports else None
        path = self._folder / f"{name}.reduced{source.suffix}"
        record.pop("result", None)  # while it is being written, so that an interruption is not taken for an edit
        self._state.save()
        try:
            saved = Output(path, resume=True, follows_format=True)
            reduced = reduce(source, predicate, output=saved, listener=self._tell, report=report, **self._options)
        except (OutOfSpace, MissingTool):
            raise
        except ReduceError as reason:
            self._tell(Notice(f"that group is not reduced: {reason}"))
            return Group(signature, files, None)
        assert reduced.path
        record |= {"result": str(reduced.path), "digest": _digest(reduced.path)}
        record |= {"isolated": isolates, "reported": bool(report)}
        self._state.save()
        return Group(signature, files, reduced.path, report)

    def _free_name(self, signature: str) -> str:
        words = re.findall(r"\w+", _headline(signature).lower())
        stem = "-".join(word for word in words if word.strip("_"))[:_LONGEST_NAME].strip("-") or "failure"
        taken = {record.get("name") for record in self._state.groups.values()}
        taken |= {path.name.partition(".")[0] for path in self._folder.iterdir()}
        return next(name for i in count(1) if (name := stem if i == 1 else f"{stem}-{i}") not in taken)


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()


def _failure(signature: str) -> Failure | None:
    try:
        return Failure.parse(signature)
    except ValueError:
        return None


def _headline(signature: str) -> str:
    failure = _failure(signature)
    return failure.headline() if failure else signature


def _with_plain_names(result: Path) -> str:
    """Values, and functions with bodies, are numbered as they come. What is only declared keeps its name."""
    text = result.read_text(errors="replace")
    defined = set(re.findall(r"^\s*(?:define|\S+\.func)\b[^@\n]*(@[-\w$.]+)[^\n]*\{$", text, re.M))
    numbers: dict[str, int] = {}

    def plain(name: re.Match[str]) -> str:
        is_local = name[0][0] == "%" or name[0] in defined
        return f"%{numbers.setdefault(name[0], len(numbers))}" if is_local else name[0]

    return " ".join(re.sub(r"[@%][-\w$.]+", plain, text).split())


def _merged(groups: list[Group]) -> list[Group]:
    """Two results that differ only in their own names are one bug, however differently the files first failed."""
    by_result: dict[str, Group] = {}
    for group in groups:
        key = _with_plain_names(group.result) if group.result else group.signature
        if earlier := by_result.get(key):
            files = sorted(earlier.files + group.files, key=_size)
            group = replace(earlier, files=files, merged=(*earlier.merged, group.signature))
        by_result[key] = group
    return sorted(by_result.values(), key=lambda group: -len(group.files))
