"""What a program does when it is followed step by step."""

from typing import NamedTuple

from reducer.ir.model import Op

MOST_STEPS = 3_000_000  # a few seconds


class Behaviour(NamedTuple):
    undefined: str = ""  # the kind of thing that it does which has no meaning
    unknown: str = ""  # why it could not be followed to its end
    at: Op | None = None  # where either happened
    steps: int = 0
    output: bytes = b""
    status: int = 0  # its exit code, or minus the signal that it raises

    @property
    def is_defined(self) -> bool:
        return not self.undefined and not self.unknown
