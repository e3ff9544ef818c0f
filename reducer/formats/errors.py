"""Say where in the text a reader gave up."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from reducer.errors import ParseError


def error_at(text: str, position: int, message: str) -> ParseError:
    return ParseError(f"line {text.count(chr(10), 0, max(0, position)) + 1}: {message}")


@contextmanager
def located(text: str, position: Callable[[], int]) -> Iterator[None]:
    """The readers are tolerant, and take a statement's parts on trust. One that lacks a part ends up here."""
    try:
        yield
    except (LookupError, ValueError, StopIteration, RecursionError) as error:
        raise error_at(text, position(), "this statement lacks a part, or nests too deeply") from error
