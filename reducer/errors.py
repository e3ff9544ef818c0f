"""The errors that reach a user as one message."""


class ReduceError(Exception):
    """The reduction cannot go on, for the reason in the message."""


class ParseError(ReduceError):
    """The text is not IR of the format that it was taken for."""


class TooLarge(ReduceError):
    """The input is past the limits of size or nesting."""


class NotInteresting(ReduceError):
    """The input itself does not show the bug."""


class AcceptsAnything(ReduceError):
    """The predicate holds whatever the file is."""


class Unreadable(NotInteresting):
    """The compiler cannot parse the input, which is then not the bug."""


class MissingTool(ReduceError):
    """A compiler cannot be started."""


class NoCompiler(ReduceError):
    """The predicate runs the user's compiler, and the user named none."""

    def __str__(self) -> str:
        return "this predicate needs a compiler: put its command after --, or give --run"


class PredicateError(ReduceError):
    """The predicate raised. The message has its traceback."""


class OutOfSpace(ReduceError):
    """The disk is full, so no verdict can be trusted."""

    def __str__(self) -> str:
        return "the disk for temporary files is full: free some space, or set TMPDIR"


class Unfinished(ReduceError):
    """A budget ran out, or the reduction was cancelled, before any file was confirmed."""

    def __str__(self) -> str:
        why = "was cancelled" if self.args[0] == "cancelled" else f"ran out of {self.args[0]}"
        return f"the reduction {why} before any file was confirmed"


class BadCommand(Unreadable):
    """The compiler would fail so whatever the file."""
