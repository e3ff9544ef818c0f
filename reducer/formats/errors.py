"""Say where in the text a reader gave up."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from reducer.errors import ParseError
from reducer.syntax.holes import SOFT_BREAK


def error_at(text: str, position: int, message: str) -> ParseError:
    before = text[: max(0, position)].replace("\r" + SOFT_BREAK, "\n").replace(SOFT_BREAK, "")
    return ParseError(f"line {before.count(chr(10)) + 1}: {message}")


@contextmanager
def located(text: str, position: Callable[[], int]) -> Iterator[None]:
    """The readers are tolerant, and take a statement's parts on trust. One that lacks a part ends up here."""
    try:
        yield
    except (LookupError, ValueError, StopIteration, RecursionError) as error:
        raise error_at(text, position(), "this statement lacks a part, or nests too deeply") from error
