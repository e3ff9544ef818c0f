"""The input: its format, and the one module in it to reduce."""

import codecs
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path

from xopen import xopen

from reducer import plugins
from reducer.errors import ReduceError, TooLarge
from reducer.formats import FAMILIES, LLVM, MLIR, PLAIN, format_for, recognize, triton_suffix
from reducer.input import dumps, paste
from reducer.ir import Format
from reducer.toolchains import binary, clang

Input = str | bytes | os.PathLike[str]
FormatLike = str | type[Format]
LARGEST, _PIECE = 1 << 30, 1 << 24  # bytes
_COMPRESSED = (".gz", ".xz", ".bz2", ".zst")
_SYNONYMS = {"llvm": LLVM, "text": PLAIN}


@dataclass(frozen=True)
class Source:
    path: Path  # for text that came from no file, only a name
    suffix: str  # of its true format
    text: str
    file: Path | None  # that the user gave
    binary: bytes | None = None  # bitcode or bytecode, of which the text is the disassembly
    assembler: tuple[str, ...] = ()  # for those
    parts: tuple[str, ...] = ()  # its modules, where the compiler splits it itself
    removed: tuple[str, ...] = ()  # what was pasted along with the IR
    is_program: bool = False  # C or C++, or clang's script for compiling it
    own_format: type[Format] | None = None

    @property
    def format(self) -> Callable[[], Format]:
        return self.own_format or partial(format_for, self.suffix)

    @property
    def data(self) -> bytes:
        return self.binary or self.text.encode(errors="surrogateescape")

    @property
    def name(self) -> str:
        """For the candidates. Compilers go by the suffix, and not every script quotes its argument."""
        return re.sub(r"[^\w.+-]", "_", self.path.name if self.suffix == PLAIN else self.path.stem + self.suffix)

    @property
    def text_format(self) -> FormatLike | None:
        """For reading another file like this one. Bitcode and bytecode are known by their first bytes."""
        return None if self.assembler else self.own_format or self.suffix

    def with_text(self, text: str, suffix: str) -> "Source":
        path = self.path if suffix == self.suffix else self.path.with_suffix(suffix)
        return Source(path, suffix, text, self.file)

    @classmethod
    def read(cls, given: Input, script: str, format_: FormatLike | None = None, module: int | None = None) -> "Source":
        """`script` is the text of the user's commands, which name the tools to use."""
        file, data = _fetch(given)
        path = file.with_suffix("") if file and file.suffix in _COMPRESSED else file
        if suffix := binary.MAGIC.get(data[:4]):
            text, assembler = binary.disassemble(data, suffix, script)
            return cls(path or Path("input" + suffix), suffix, text, file, data, assembler)
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or (not format_ and data.count(0, 0, 64) > 1):
            raise ReduceError(
                f"{file or 'the input'} is not UTF-8 text. If it is UTF-16, which PowerShell writes, "
                "convert it with: iconv -f UTF-16 -t UTF-8"
            )
        text = data.decode("utf-8-sig", errors="surrogateescape")
        if path and not format_ and path.suffix in (*clang.SOURCES, clang.REPRODUCER) and not recognize(text):
            return cls(path, PLAIN, text, file, is_program=True)
        if own := format_ if isinstance(format_, type) else _registered(format_, path):
            suffix = path.suffix if path and path.suffix in own.suffixes else next(iter(own.suffixes), PLAIN)
            return cls(path or Path("input" + suffix), suffix, text, file, own_format=own)
        assert not isinstance(format_, type)
        text, removed = (text, []) if format_ in ("text", PLAIN) else paste.cleaned(text, recognize)
        suffix = _suffix(path, text, format_)
        source = cls(path or Path("input" + suffix), suffix, text, file, removed=tuple(removed))
        return source._pick(module, script)

    def _pick(self, number: int | None, script: str) -> "Source":
        logged = dumps.split_log(self.text)
        parts = logged or dumps.split_tests(self.text)
        if number is None and len(parts) > 1:
            if not logged and "split-input-file" in script:
                return replace(self, parts=tuple(part.text for part in parts))
            last = f"; the last is {parts[-1].title!r}" if logged else ""
            raise ReduceError(
                f"{self.path} holds {len(parts)} modules{last}: give --module N (1 is the first, -1 the last)"
            )
        if number is not None and not 1 <= abs(number) <= len(parts):
            raise ReduceError(f"there is no module {number}: {self.path} holds {len(parts)}, counted from 1")
        if not logged and len(parts) < 2:
            return self
        return self.with_text(parts[(number - (number > 0)) if number else 0].text, self.suffix)


def _registered(name: str | None, path: Path | None) -> type[Format] | None:
    """Give the format of another package that has this name, or else this file's suffix."""
    for registered, entry in plugins.registered(plugins.FORMATS).items():
        if name == registered or (not name and path and path.suffix in entry.load().suffixes):
            found: type[Format] = entry.load()
            return found
    return None


def _fetch(given: Input) -> tuple[Path | None, bytes]:
    is_text = isinstance(given, str) and ("\n" in given or (recognize(given) and not os.path.exists(given)))
    if isinstance(given, str) and is_text:
        given = given.encode(errors="surrogateescape")
    path = None if isinstance(given, bytes) else Path(given)
    too_large = TooLarge(f"{path or 'the input'} is larger than 1 GiB, which is the limit")
    if path and os.path.isfile(path) and path.stat().st_size > LARGEST:
        raise too_large
    try:
        with xopen(BytesIO(given) if isinstance(given, bytes) else given, "rb", threads=0) as opened:
            data = b"".join(islice(iter(partial(opened.read, _PIECE), b""), LARGEST // _PIECE + 1))
    except Exception as error:  # each kind of compression has errors of its own
        raise ReduceError(f"cannot read {path or 'the input'}: {getattr(error, 'strerror', None) or error}") from None
    if len(data) > LARGEST:
        raise too_large
    if not data:
        raise ReduceError(f"{path or 'the input'} is empty")
    return path, data


def _suffix(path: Path | None, text: str, stated: str | None) -> str:
    if stated:
        suffix = _SYNONYMS.get(stated, "." + stated.lstrip("."))
        if suffix not in (*FAMILIES, PLAIN) or suffix in binary.MAGIC.values():
            raise ReduceError(f"there is no format {stated!r}: use mlir, ttir, ttgir, ll, mir or text")
        return suffix
    named, shown = path.suffix if path else "", recognize(text)
    if named in FAMILIES and named not in binary.MAGIC.values() and shown in (None, FAMILIES[named]):
        return named
    if not shown:
        raise ReduceError(f"cannot tell the format of {path or 'the input'}: give --format mlir, ll, mir or text")
    if shown == MLIR and "tt.func" in text:
        return triton_suffix(text)
    return shown
