"""The lines of the program's source that a result came from."""

import linecache
from pathlib import Path

from reducer.output.result import SourceLine

_LARGEST_SOURCE = 16 << 20  # bytes
# A location is the input's own word, so only a file that looks like a program is quoted from.
_SOURCES = {
    ".py", ".c", ".h", ".cc", ".cpp", ".cxx", ".hpp", ".hh", ".inc", ".cu", ".cuh", ".hip", ".cl", ".m", ".mm", ".rs",
    ".f", ".f90", ".f95", ".f03", ".f08", ".swift", ".zig", ".jl", ".go", ".mojo", ".sv", ".v", ".scala", ".mlir",
}  # fmt: skip


def source_lines(locations: list[tuple[str, str]], folder: Path) -> list[SourceLine]:
    """A file that is not where the input says is looked for beside the input, and then in the current folder."""
    names: dict[str, list[str]] = {}
    for place, name in locations:
        names.setdefault(place, []).append(name)
    lines = []
    for place in sorted(names, key=lambda place: (place.rpartition(":")[0], int(place.rpartition(":")[2]))):
        file, _, number = place.rpartition(":")
        paths = Path(file), folder / file, folder / Path(file).name, Path(Path(file).name)
        path = next((path for path in paths if _is_source(path)), None)
        linecache.checkcache(str(path))
        text = linecache.getline(str(path), int(number)).strip() if path else ""
        lines.append(SourceLine(place, text, names[place]))
    return lines


def _is_source(path: Path) -> bool:
    try:
        return path.suffix.lower() in _SOURCES and path.is_file() and path.stat().st_size <= _LARGEST_SOURCE
    except OSError, ValueError:
        return False
