"""A bisector: reduce a crash once, then find the first release of MLIR that does not have it."""

import sys
from bisect import bisect_left
from pathlib import Path

from reducer import check, reduce


def first_fixed(file: Path, releases: list[str]) -> str:
    def compiler(release: str) -> list[str]:
        return [f"mlir-opt-{release}", "--canonicalize", "{}"]

    result = reduce(file, "crash", compiler=compiler(releases[0]), good=compiler(releases[-1]))

    def is_fixed(release: str) -> bool:
        return check(result.text, result.predicates, compiler=compiler(release)).shows is False

    return releases[bisect_left(releases, True, key=is_fixed)]


if __name__ == "__main__":
    print("fixed in", first_fixed(Path(sys.argv[1]), sys.argv[2:]))
