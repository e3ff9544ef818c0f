"""The cores and memory that this process may use, within its container's limits."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

_CGROUPS, _MEMBERSHIP = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")


def _groups(controller: str, root: Path, membership: Path) -> Iterator[Path]:
    """The process's control group and those above it, in version 2 or version 1."""
    with suppress(OSError):
        for line in membership.read_text().splitlines():
            _, controllers, group = line.split(":", 2)
            if not controllers or controller in controllers.split(","):
                top = root / controller if controllers else root
                yield from (top / path.relative_to("/") for path in (Path(group), *Path(group).parents))


def _numbers(*files: Path) -> list[int]:
    """None where a file is missing or says "max"."""
    with suppress(OSError, ValueError):
        return [int(word) for file in files for word in file.read_text().split()]
    return []


def cores(root: Path = _CGROUPS, membership: Path = _MEMBERSHIP) -> int:
    limits = [len(os.sched_getaffinity(0))]
    for group in _groups("cpu", root, membership):
        share = _numbers(group / "cpu.max") or _numbers(group / "cpu.cfs_quota_us", group / "cpu.cfs_period_us")
        if share and share[0] > 0:
            quota, period = share
            limits.append(math.ceil(quota / period))
    return min(limits)


def free_memory(root: Path = _CGROUPS, membership: Path = _MEMBERSHIP) -> int:
    limits = [psutil.virtual_memory().available]
    for group in _groups("memory", root, membership):
        for limit in _numbers(group / "memory.max") or _numbers(group / "memory.limit_in_bytes"):
            limits.append(limit - _held(group))
    return max(0, min(limits))


def _held(group: Path) -> int:
    """Without the page cache, which gives way."""
    with suppress(OSError):
        counts = dict(line.split() for line in (group / "memory.stat").read_text().splitlines())
        return int(counts.get("anon") or counts.get("total_rss") or 0)
    return 0
