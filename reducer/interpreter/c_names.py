"""Which names belong to C's library, and how the functions that stand for them are listed."""

import ctypes
import re
from functools import cache

from reducer.interpreter.data import Function

# An optimizer may fold, rewrite or delete calls of these, so nothing can be made up about them.
_KNOWN_TO_LLVM = re.compile(
    r"_*(?:st[rp]|mem|wcs|wmem|ato[fil]|ffs|fls|bc|bz|isdigit|isascii|toascii|getenv|hton|ntoh|[vp]alloc|realloc).*"
    r"|.*printf|.*_chk|f(?:put[cs]|write)_unlocked|posix_memalign|_Z[nd][wal].*|_*(?:sig)?(?:set|long)jmp|v?fork"
    r"|__(?:atomic|sync)_.*"
)
# A prototype's letters: `i` is an int, `n` a size, `p` a pointer, `f` a float, `d` a double, and `v` no result.
Entry = tuple[str, str, Function]


@cache
def is_standard(name: str) -> bool:
    """Tell whether C's library has this function. An optimizer then knows more of it than its declaration says."""
    return name.startswith(("@__cxa_", "@_Unwind_")) or _is_exported("libc.so.6", name)


def is_linked(name: str) -> bool:
    """Tell whether any program in C has this function."""
    return name == "@atexit" or _is_exported("libc.so.6", name) or is_mathematical(name)


def is_mathematical(name: str) -> bool:
    return _is_exported("libm.so.6", name)


def is_known_to_llvm(name: str) -> bool:
    if is_mathematical(name) and not is_standard(name):
        return True
    return (is_standard(name) or name.startswith("@_")) and bool(_KNOWN_TO_LLVM.fullmatch(name[1:]))


@cache
def _is_exported(library: str, name: str) -> bool:
    try:
        return name[1:].isidentifier() and hasattr(ctypes.CDLL(library), name[1:])
    except OSError:
        return False


def each_of(names: tuple[str, ...], entry: Entry) -> dict[str, Entry]:
    return dict.fromkeys(names, entry)
