"""Read the members of a static library. `ar x` would lose all but one of those that have the same name."""

from collections.abc import Iterator
from pathlib import Path

from reducer.errors import ReduceError

MAGIC = _WHOLE, _THIN = b"!<arch>\n", b"!<thin>\n"
_HEADER, _NAME, _SIZE = 60, slice(0, 16), slice(48, 58)
_TAR_MAGIC_AT = 257
_LONG_NAMES, _INDEXES = "//", ("/", "/SYM64/")
_NAME_FOLLOWS = "#1/"  # in BSD's format


def is_tar(start: bytes) -> bool:
    return start[_TAR_MAGIC_AT:].startswith(b"ustar")


def members(path: Path) -> Iterator[tuple[str, bytes]]:
    """Give the name and the contents of each."""
    try:
        yield from _members(path)
    except (ValueError, OSError) as error:
        raise ReduceError(f"cannot read the archive {path}: {error}") from None


def _members(path: Path) -> Iterator[tuple[str, bytes]]:
    with path.open("rb") as archive:
        is_thin, long_names = archive.read(len(_THIN)) == _THIN, b""
        while header := archive.read(_HEADER):
            name, size = header[_NAME].decode(errors="surrogateescape").rstrip(), int(header[_SIZE])
            data = b""
            if not is_thin or name in (_LONG_NAMES, *_INDEXES):
                data = archive.read(size + size % 2)[:size]
            if name == _LONG_NAMES:
                long_names = data
            elif name.startswith(_NAME_FOLLOWS):
                length = int(name.removeprefix(_NAME_FOLLOWS))
                if not data.startswith(b"__.SYMDEF"):
                    yield data[:length].rstrip(b"\0").decode(errors="surrogateescape"), data[length:]
            elif name not in _INDEXES:
                if name.startswith("/"):
                    start = int(name[1:].rstrip(" /"))
                    name = long_names[start : long_names.index(b"\n", start)].decode(errors="surrogateescape")
                name = name.removesuffix("/")
                yield Path(name).name, (path.parent / name).read_bytes() if is_thin else data
