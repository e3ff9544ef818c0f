"""Sample the stack of a running compiler with elfutils, and say which pass and frames its time goes to."""

import os
import re
import subprocess
from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile
from math import isclose
from typing import NamedTuple

Stack = tuple[str, ...]  # the names of its functions, from the outermost in
_STEP = 2**0.25  # each sample is taken this much later than the one before
_HALF_A_RUN = 5  # samples in a row span that. Fewer could each meet another run of a pass that comes up often
_DEEPEST, _MOST_HOT = 4096, 6  # frames
_RUNS_A_PASS = re.compile(r"(\w+)::run(?:On(?:Operation|Module|Function|MachineFunction|Loop|SCC))?$")
_NO_PASS = re.compile(r"Adaptor|Manager|PassModel|Wrapper|Repeated|^(?:Machine)?FunctionPass$|Driver|Context")
_PLUMBING = re.compile(
    r"^(?:std::|__|_M_|_start$|main$|operator|llvm::function_ref)|::operator|::runImpl$|callback_fn|detail::walk$"
    r"|PassAdaptor::|PassManager(?:Impl)?::|::MachineFunctionPass::|MlirOptMain|splitAndProcessBuffer"
)
_FRAME = re.compile(r"(?m)^#\d+ +(0x\w+) ?(.*)(?:\n +\[(\w+)\]@0x\w+\+(0x\w+))?")
_names: dict[str, str] = {}  # of the functions at the places that this process has seen
_pass_depths: set[int] = set()  # at which it has seen a pass on a stack


class Sampling(NamedTuple):
    """A run is sampled as it nears its limit, and goes on past it until it has settled in one pass."""

    samples: int = _HALF_A_RUN  # in a row, that have to agree; on large shapes, a healthy pass can have a third
    longest: float = 0  # seconds; at this it is stopped anyway
    wanted: str = ""  # the pass, if only one will do
    only_the_pass: bool = False  # the frames inside it may be left out, which is far quicker

    def first_at(self, limit: float) -> float:
        return float(limit / _STEP ** (self.samples - 1))

    def next_at(self, last: float, limit: float, stacks: Sequence[Stack]) -> float | None:
        """Give the time of the next sample, or None if the run is to be stopped now."""
        end = max(limit, self.longest if stacks[-1] and not self._has_settled(stacks) else 0)
        return None if isclose(last, end) or last > end else min(end, _STEP * last)

    def _has_settled(self, stacks: Sequence[Stack]) -> bool:
        first, *others = map(_pass_of, stacks[-self.samples :])
        return others == [first] * (self.samples - 1) and (first == self.wanted if self.wanted else bool(first))


def sample(pid: int, only_the_pass: bool = False) -> Stack:
    """Give the stack of the thread that is in a pass, or else the deepest. It is empty if it cannot be had."""
    # To look up one name in a large compiler takes longer than to read the whole stack without names.
    stacks = [_known_part(frames) for frames in _threads(pid, "-q")] if only_the_pass else []
    if not any(map(_pass_of, stacks)) and not (stacks and all(stacks)):
        threads = _threads(pid)
        _names.update((place, _short_name(name)) for frames in threads for name, place in frames)
        stacks = [_named(place for _, place in frames) for frames in threads]
        _pass_depths.update(filter(None, map(_depth_of_the_pass, stacks)))
    return max(stacks, key=lambda stack: (bool(_pass_of(stack)), len(stack)), default=())


def _known_part(frames: list[tuple[str, str]]) -> Stack:
    """Give the outer frames whose names are known, if they go far enough in to tell what pass it is in, or none."""
    known = list(takewhile(_names.__contains__, (place for _, place in frames)))
    stack = _named(known)
    is_enough = len(known) == len(frames) or len(stack) > max(_pass_depths, default=_DEEPEST)
    return stack if is_enough or _pass_of(stack) else ()


def _threads(pid: int, *flags: str) -> list[list[tuple[str, str]]]:
    """Give the frames of each thread from the outermost in, as names and as places in a binary."""
    try:
        command = ["eu-stack", "-b", *flags, "-n", str(_DEEPEST), "-p", str(pid)]
        # With a server for debug information named, it would go to the network.
        done = subprocess.run(
            command, capture_output=True, text=True, errors="replace", env={"PATH": os.environ["PATH"]}
        )
    except OSError:
        return []
    found = (reversed(_FRAME.findall(each)) for each in done.stdout.split("\nTID "))
    return [[(name, build + offset or address) for address, name, build, offset in frames] for frames in found]


def _named(places: Iterable[str]) -> Stack:
    return tuple(filter(None, map(_names.get, places)))


def _short_name(frame: str) -> str:
    """Leave out the types, of arguments and of templates."""
    name, before = frame.replace("(anonymous namespace)::", ""), ""
    while name != before:
        name, before = re.sub(r"<[^<>]*>|\([^()]*\)|\{[^{}]*\}", "", name), name
    return re.sub(r"(?: const| &&?)+$|(?<=::)::", "", name).rpartition(" ")[2]


def _depth_of_the_pass(stack: Stack) -> int | None:
    found = (_RUNS_A_PASS.search(frame) for frame in stack)
    # The outermost, since a pass may run an analysis, or a driver of its own.
    return next((depth for depth, each in enumerate(found) if each and not _NO_PASS.search(each[1])), None)


def _pass_of(stack: Stack) -> str:
    depth = _depth_of_the_pass(stack)
    return "" if depth is None else stack[depth].split("::")[-2]


def _settled(stacks: Sequence[Stack]) -> list[Stack]:
    """Give the last samples in a row that are in one pass. They are all that there are, or span half a run."""
    stretches = [list(alike) for _, alike in groupby(stacks, _pass_of)]
    return next((each for each in reversed(stretches) if len(each) >= min(_HALF_A_RUN, len(stacks))), [])


def settled_pass(stacks: Sequence[Stack]) -> str:
    """Name the pass in which a run has last stayed, if there is one."""
    return next(map(_pass_of, _settled(stacks)), "")


def is_spread(stacks: Sequence[Stack]) -> bool:
    """Tell whether a run has gone from pass to pass, and stayed in none."""
    return not settled_pass(stacks) and len(set(filter(None, map(_pass_of, stacks)))) > 1


def hot_frames(stacks: Sequence[Stack]) -> list[str]:
    """Give the frames that its samples there share: from the pass inwards, or with no pass, the innermost."""
    levels = takewhile(lambda level: len(set(level)) == 1, zip(*_settled(stacks), strict=False))
    shared = tuple(level[0] for level in levels)
    depth = _depth_of_the_pass(shared)
    frames = [re.sub(r"^(?:llvm|mlir)::", "", each) for each in shared[depth:] if not _PLUMBING.search(each)]
    frames = list(dict.fromkeys(frames))
    return frames[-_MOST_HOT:] if depth is None else frames[:_MOST_HOT]
