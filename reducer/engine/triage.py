"""`triage`: sort a pile of files into groups by their failure, and reduce one file of each."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any, Unpack

from reducer.engine.api import check, reduce
from reducer.engine.sorting import Finding, Sorter, TriageState
from reducer.engine.workers import Workers
from reducer.errors import MissingTool, OutOfSpace, ReduceError
from reducer.events import Listener, Notice
from reducer.execution.workspace import Workspace
from reducer.input.job import Choices, Predicates, combined, script_of
from reducer.output.files import Output
from reducer.output.resume import ResumeState
from reducer.predicates.case import as_compiler
from reducer.predicates.predicate import Predicate
from reducer.report.folder import is_report
from reducer.toolchains.failure import Failure
from reducer.toolchains.stamps import stamp
from reducer.toolchains.triton import Triton

JSON_VERSION = 1
_LONGEST_NAME = 60  # characters
_MOST_SOURCES = 5  # files of a group that are tried, where the first ones no longer fail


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
    cut_off: list[Path] = field(default_factory=list)  # their script was still running at the time limit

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
            "cut_off": list(map(str, self.cut_off)),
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
    state = TriageState(folder, sha256(ascii(task).encode()).hexdigest(), f"{_stamp(test, choices)} {timeout:g}")
    with Workers(jobs, scheduler) as workers:
        (sorter := Sorter(test, choices, state, timeout, tell)).sort(paths, workers)
        failing: dict[Finding, list[Path]] = {}
        by_size = sorted(sorter.sizes, key=lambda path: (sorter.sizes[path], path))
        for path in (path for path in by_size if sorter.findings[path].outcome == "fails"):
            failing.setdefault(sorter.findings[path], []).append(path)
        options = {"workers": workers, **choices}
        reducer = _Reducer(folder, state, tell, options, report, isolate_pass, sorter.forget)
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
    passing, cut_off = ([path for path, each in found if each.outcome == kind] for kind in ("passes", "cut off"))
    return Triage(_merged(groups, sorter.sizes), passing, unreadable, cut_off)


def _stamp(test: Predicate, choices: Choices) -> str:
    compilers = [as_compiler(each) for each in (choices.get("compiler"), choices.get("good")) if each]
    workspace = Workspace(Path.cwd(), "", "", script_of(test, *compilers), dict(os.environ))
    return stamp(workspace, compilers or ([] if test.is_script else [Triton()]))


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


@dataclass
class _Reducer:
    _folder: Path
    _state: TriageState
    _tell: Listener
    _options: dict[str, Any]
    _reports: bool
    _isolates: bool
    _forget: Callable[[Path], None]  # what was found for a file

    def group(self, signature: str, files: list[Path], predicate: Predicate) -> Group:
        """A group keeps its name, and the file that its reduction began with."""
        record = self._state.groups.setdefault(signature, {})
        record["name"] = record.get("name") or self._free_name(signature)
        if self._is_edited(record):
            record["name"] = self._free_name(signature)
        elif self._is_up_to_date(record, predicate):
            return Group(signature, files, self._result(record), self._report(record))
        first = Path(record.get("source", "")).resolve()
        for source in sorted(files, key=lambda file: file.resolve() != first)[:_MOST_SOURCES]:
            try:
                return Group(signature, files, self._reduce(source, record, predicate), self._report(record))
            except OutOfSpace, MissingTool:
                raise
            except ReduceError as reason:
                self._tell(Notice(f"that group is not reduced from {source}: {reason}"))
                self._forget(source)
                self._state.save()
        return Group(signature, files, None)

    def _result(self, record: dict[str, Any]) -> Path:
        """The stored path may be relative to another folder than today's."""
        return self._folder / Path(record.get("result", "")).name

    def _report(self, record: dict[str, Any]) -> Path | None:
        return self._folder / str(record["name"]) if self._reports else None

    def _is_edited(self, record: dict[str, Any]) -> bool:
        results = self._folder.glob(f"{record['name']}.reduced.*")
        written = (path for path in results if ".unconfirmed" not in path.suffixes)
        return any(_digest(path) != record.get("digest") and not ResumeState(path).matches() for path in written)

    def _is_up_to_date(self, record: dict[str, Any], predicate: Predicate) -> bool:
        path = self._result(record)
        if not path.is_file() or record["isolated"] != self._isolates or (self._reports and not record["reported"]):
            return False
        if record.get("stamp") != self._state.stamp and check(path, predicate, **self._options).shows:
            record["stamp"] = self._state.stamp
            self._state.save()
        return record.get("stamp") == self._state.stamp

    def _reduce(self, source: Path, record: dict[str, Any], predicate: Predicate) -> Path:
        record["source"] = str(source.resolve())
        record.pop("result", None)  # until the reduction has ended
        self._state.save()
        saved = Output(self._folder / f"{record['name']}.reduced{source.suffix}", resume=True, follows_format=True)
        options: dict[str, Any] = self._options | {"listener": self._tell, "report": self._report(record)}
        path = reduce(source, predicate, output=saved, isolate_pass=self._isolates, **options).path
        assert path
        record |= {"result": str(path), "digest": _digest(path), "stamp": self._state.stamp}
        record |= {"isolated": self._isolates, "reported": self._reports}
        self._state.save()
        return path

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


def _merged(groups: list[Group], sizes: dict[Path, int]) -> list[Group]:
    """Two results that differ only in their own names are one bug, however differently the files first failed."""
    by_result: dict[str, Group] = {}
    for group in groups:
        key = _with_plain_names(group.result) if group.result else group.signature
        if earlier := by_result.get(key):
            files = sorted(earlier.files + group.files, key=lambda path: (sizes[path], path))
            group = replace(earlier, files=files, merged=(*earlier.merged, group.signature))
        by_result[key] = group
    return sorted(by_result.values(), key=lambda group: -len(group.files))
