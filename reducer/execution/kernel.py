"""The two Linux calls that Python's library lacks."""

import ctypes

_libc = ctypes.CDLL(None)
_PR_SET_NAME, _PR_SET_CHILD_SUBREAPER = 15, 36


def adopt_orphans() -> None:
    """Keep every process that a test starts a descendant, even one that leaves its group as GNU `timeout` does."""
    _libc.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def name_process(name: str) -> None:
    _libc.prctl(_PR_SET_NAME, name.encode(), 0, 0, 0)
