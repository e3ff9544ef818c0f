"""The errors that reach a user as one message."""


class ReduceError(Exception):
    """The reduction cannot go on, for the reason in the message."""


class ParseError(ReduceError):
    """The input is not IR of the format that its name claims."""


class NotInteresting(ReduceError):
    """The input itself does not show the bug."""
