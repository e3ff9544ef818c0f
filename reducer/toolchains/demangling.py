"""Turn the symbols of C++ and Rust back into the names that their authors wrote."""

import re
import subprocess
from functools import lru_cache

from reducer.toolchains.command import find_program
from reducer.toolchains.discovery import installed

# The older scheme is that of C++, with a hash as the last name.
_RUST_SYMBOL = re.compile(r"\b(?:_ZN\d[\w$.]*17h[0-9a-f]{16}E|_R[CINMXY]\w*?Cs\w+)")
_HASH = re.compile(r"::h[0-9a-f]{16}$|\[[0-9a-f]{8,16}\]")


@lru_cache(maxsize=64)
def demangled(symbols: tuple[str, ...]) -> list[str]:
    """Give the symbols themselves where no tool is installed. Only GNU's knows all of Rust's escapes."""
    if symbols and (tool := find_program("c++filt") or next(installed("llvm-cxxfilt"), None)):
        said = subprocess.run([tool], input="\n".join(symbols), capture_output=True, text=True).stdout.splitlines()
        if len(said) == len(symbols):
            return [_HASH.sub("", name) for name in said]
    return list(symbols)


def with_rust_names(text: str) -> str:
    symbols = tuple(dict.fromkeys(_RUST_SYMBOL.findall(text)))
    names = dict(zip(symbols, demangled(symbols), strict=True))
    return _RUST_SYMBOL.sub(lambda symbol: names[symbol[0]], text)
