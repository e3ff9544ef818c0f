"""The input: its format, and the one module in it to reduce."""

import codecs
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path

from xopen import xopen

from reducer import plugins
from reducer.errors import ReduceError, TooLarge
from reducer.formats import FAMILIES, LLVM, MLIR, PLAIN, format_for, recognize, triton_suffix
from reducer.input import compile_database, dumps, paste
from reducer.ir import Format
from reducer.toolchains import archives, binary, clang, rustc
from reducer.toolchains.command import Command
lazy from reducer.formats.llvm.several import SeveralModules, holds_several

OneInput = str | bytes | os.PathLike[str]
Input = OneInput | list[Path] | list[str]  # the files of a link, or a compilation database and the sources to try
FormatLike = str | type[Format]
LARGEST, _PIECE = 1 << 30, 1 << 24  # bytes
_COMPRESSED = (".gz", ".xz", ".bz2", ".zst")
_TAR_HEADER = 512  # bytes
_PROGRAMS = (*clang.SOURCES, clang.REPRODUCER, rustc.SOURCE)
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
    is_program: bool = False  # its IR has yet to be found: it is source, a reproducer, objects or a build
    own_format: type[Format] | None = None
    files: tuple[Path, ...] = ()  # that the user gave, where they are several or hold several
    is_tar: bool = False
    commands: tuple[Command, ...] = ()  # of a build, which name their own files; the likeliest to be at fault first
    made_from: str = ""  # the source or object that the IR was got from
    made_by: str = ""  # and the command that a build has for that
    module_id: str = ""  # the first line of what a front end printed, which the text lacks
    is_linked: bool = False  # only a linker shows its bug

    @property
    def format(self) -> Callable[[], Format]:
        return self.own_format or partial(format_for, self.suffix)

    @property
    def data(self) -> bytes:
        if self.files:
            raise ReduceError(f"{self.files[0]} is not one module, so only a reduction can start from it")
        return self.binary or self.text.encode(errors="surrogateescape")

    @property
    def name(self) -> str:
        """For the candidates. Compilers go by the suffix, and not every script quotes its argument."""
        return re.sub(r"[^\w.+-]", "_", self.path.name if self.suffix == PLAIN else self.path.stem + self.suffix)

    @property
    def text_format(self) -> FormatLike | None:
        """For reading another file like this one. Bitcode and bytecode are known by their first bytes."""
        return None if self.assembler else self.own_format or self.suffix

    def with_text(self, text: str, suffix: str) -> Source:
        path = self.path if suffix == self.suffix else self.path.with_suffix(suffix)
        return Source.of_ir(path, text, self.file, suffix)

    @classmethod
    def of_ir(cls, path: Path, text: str, file: Path | None, suffix: str | None = None) -> Source:
        suffix = suffix or path.suffix
        if suffix != LLVM or ";--- " not in text:
            return cls(path, suffix, text, file)
        return cls(path, suffix, text, file, own_format=SeveralModules if holds_several(text) else None)

    @classmethod
    def read(cls, given: Input, script: str, format_: FormatLike | None = None, module: int | None = None) -> Source:
        """`script` is the text of the user's commands, which name the tools to use."""
        if isinstance(given, list):
            return cls._of_several(list(map(Path, given)), script, format_, module)
        if not format_ and ((start := _start_of(given)).startswith(archives.MAGIC) or archives.is_tar(start)):
            assert not isinstance(given, bytes)
            return replace(cls._of_files([Path(given)]), is_tar=archives.is_tar(start))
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
        if path and not format_ and path.suffix == compile_database.SUFFIX and not _registered(None, path):
            return cls._of_database(path, text, [], module)
        if path and not format_ and path.suffix in _PROGRAMS and not recognize(text):
            return cls(path, PLAIN, text, file, is_program=True)
        if own := format_ if isinstance(format_, type) else _registered(format_, path):
            suffix = path.suffix if path and path.suffix in own.suffixes else next(iter(own.suffixes), PLAIN)
            return cls(path or Path("input" + suffix), suffix, text, file, own_format=own)
        assert not isinstance(format_, type)
        text, removed = (text, []) if format_ in ("text", PLAIN) else paste.cleaned(text, recognize)
        suffix = _suffix(path, text, format_)
        source = replace(cls.of_ir(path or Path("input" + suffix), text, file, suffix), removed=tuple(removed))
        return source._pick(module, script)

    @classmethod
    def _of_several(cls, files: list[Path], script: str, format_: FormatLike | None, module: int | None) -> Source:
        if not files:
            raise ReduceError("the list of files is empty")
        if len(files) == 1:
            return cls.read(files[0], script, format_, module)
        if missing := next((file for file in files if not file.is_file()), None):
            raise ReduceError(f"cannot read {missing}: it is no file")
        if files[0].suffix == compile_database.SUFFIX:
            return cls._of_database(files[0], _fetch(files[0])[1].decode(errors="surrogateescape"), files[1:], module)
        return cls._of_files(files)

    @classmethod
    def _of_files(cls, files: list[Path]) -> Source:
        """Commands find these by their own paths, so the text is only a stand-in."""
        return cls(files[0], PLAIN, files[0].name, None, is_program=True, files=tuple(files))

    @classmethod
    def _of_database(cls, path: Path, text: str, sources: list[Path], number: int | None) -> Source:
        """The result goes to the current folder, and not among the build's own files."""
        commands = compile_database.commands(path, text, sources, number)
        return replace(cls._of_files([path, *sources]), path=Path(path.name), commands=commands)

    def _pick(self, number: int | None, script: str) -> Source:
        logged = dumps.split_log(self.text) or (dumps.split_reproducers(self.text) if number else [])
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


def _start_of(given: OneInput) -> bytes:
    """An archive may be far too large to read whole."""
    if not isinstance(given, bytes) and os.path.isfile(given):
        with suppress(Exception), xopen(given, "rb", threads=0) as opened:  # `_fetch` says what is wrong with it
            return bytes(opened.read(_TAR_HEADER))
    return b""


def _fetch(given: OneInput) -> tuple[Path | None, bytes]:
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
    if not shown and named == ".py":
        raise ReduceError(f"cannot tell the format of {path}. If it is your program, run: irreduce -- python {path}")
    if not shown:
        raise ReduceError(f"cannot tell the format of {path or 'the input'}: give --format mlir, ll, mir or text")
    if shown == MLIR and "tt.func" in text:
        return triton_suffix(text)
    return shown
