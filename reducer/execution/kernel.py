"""The Linux calls that Python's library lacks: namespaces, mounts, Landlock and subreapers."""

import ctypes
import os
import struct
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_libc = ctypes.CDLL(None, use_errno=True)

# From the kernel's headers. These system calls have the same numbers on every architecture.
_OPEN_TREE, _MOVE_MOUNT, _MOUNT_SETATTR = 428, 429, 442
_LANDLOCK_CREATE_RULESET, _LANDLOCK_ADD_RULE, _LANDLOCK_RESTRICT_SELF = 444, 445, 446
_CLONE_NEWNS, _CLONE_NEWUSER = 0x20000, 0x10000000
_MS_BIND, _MS_REC, _MS_SLAVE = 0x1000, 0x4000, 0x80000
_MNT_DETACH = 2
_AT_FDCWD, _AT_EMPTY_PATH, _AT_RECURSIVE = -100, 0x1000, 0x8000
_OPEN_TREE_CLONE, _MOUNT_ATTR_RDONLY, _MOVE_MOUNT_F_EMPTY_PATH = 1, 1, 4
_PR_SET_NAME, _PR_SET_CHILD_SUBREAPER, _PR_SET_NO_NEW_PRIVS = 15, 36, 38
_LANDLOCK_RULE_PATH_BENEATH = 1
_WRITE_AND_TRUNCATE = 1 << 1 | 1 << 14
_REMOVE_MAKE_AND_REFER = 0b11_1111_1111 << 4


def _checked(result: int) -> int:
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, os.strerror(number))
    return result


def _syscall(*arguments: int | bytes) -> int:
    words = (ctypes.c_long(each) if isinstance(each, int) else each for each in arguments)
    return _checked(_libc.syscall(*words))


def adopt_orphans() -> None:
    """Then even a process that leaves its group, as GNU `timeout` does, stays our descendant."""
    _libc.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def name_process(name: str) -> None:
    _libc.prctl(_PR_SET_NAME, name.encode(), 0, 0, 0)


def unshare_mounts() -> None:
    """From now on, only this process and its children see what it mounts."""
    user, group = os.geteuid(), os.getegid()
    if _libc.unshare(_CLONE_NEWNS) < 0:  # only root may, without a user namespace
        _checked(_libc.unshare(_CLONE_NEWUSER | _CLONE_NEWNS))
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
        Path("/proc/self/gid_map").write_text(f"{group} {group} 1")
    _checked(_libc.mount(None, b"/", None, _MS_REC | _MS_SLAVE, None))


def mount(kind: str, target: Path, options: str = "") -> None:
    _checked(_libc.mount(kind.encode(), bytes(target), kind.encode(), 0, os.fsencode(options)))


def unmount(target: Path) -> None:
    _checked(_libc.umount2(bytes(target), _MNT_DETACH))


def bind(source: Path, target: Path) -> None:
    _checked(_libc.mount(bytes(source), bytes(target), None, _MS_BIND, None))


def bind_root_read_only(target: Path) -> None:
    """The copy is attached only once it is read-only, so no failure leaves a writable one behind."""
    tree = _syscall(_OPEN_TREE, _AT_FDCWD, b"/", _OPEN_TREE_CLONE | _AT_RECURSIVE | os.O_CLOEXEC)
    try:
        attributes = struct.pack("4Q", _MOUNT_ATTR_RDONLY, 0, 0, 0)
        _syscall(_MOUNT_SETATTR, tree, b"", _AT_EMPTY_PATH | _AT_RECURSIVE, attributes, len(attributes))
        _syscall(_MOVE_MOUNT, tree, b"", _AT_FDCWD, bytes(target), _MOVE_MOUNT_F_EMPTY_PATH)
    finally:
        os.close(tree)


def _landlock_ruleset() -> int:
    handled = struct.pack("Q", _WRITE_AND_TRUNCATE | _REMOVE_MAKE_AND_REFER)
    return _syscall(_LANDLOCK_CREATE_RULESET, handled, len(handled), 0)


def has_landlock() -> bool:
    with suppress(OSError):
        os.close(_landlock_ruleset())
        return True
    return False


def allow_writes_only_in(paths: Iterable[Path]) -> None:
    """For this process and its children."""
    ruleset = _landlock_ruleset()
    for path in paths:
        with suppress(OSError):  # it has gone, or is out of reach anyway
            descriptor = os.open(path, os.O_PATH | os.O_NOFOLLOW)
            rights = _WRITE_AND_TRUNCATE | (_REMOVE_MAKE_AND_REFER if path.is_dir() else 0)
            try:
                rule = struct.pack("=Qi", rights, descriptor)
                _syscall(_LANDLOCK_ADD_RULE, ruleset, _LANDLOCK_RULE_PATH_BENEATH, rule, 0)
            finally:
                os.close(descriptor)
    _libc.prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _syscall(_LANDLOCK_RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
