"""The Linux calls that Python's library lacks."""

import ctypes
import os

_libc = ctypes.CDLL(None)
_PR_SET_NAME, _PR_SET_CHILD_SUBREAPER, _PR_SET_PTRACER = 15, 36, 0x59616D61


def adopt_orphans() -> None:
    """Keep every process that a test starts a descendant, even one that leaves its group as GNU `timeout` does."""
    _libc.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def let_parent_trace() -> None:
    """Ubuntu lets only an ancestor read a stack, unless it is told otherwise, and the tool that does is a sibling."""
    _libc.prctl(_PR_SET_PTRACER, os.getppid(), 0, 0, 0)


def name_process(name: str) -> None:
    _libc.prctl(_PR_SET_NAME, name.encode(), 0, 0, 0)
