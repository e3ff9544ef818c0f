"""Count the tokens of IR text in any format, fast enough to do for every candidate."""

import string
from collections.abc import Iterator

_LONG = 24  # a name or a blob counts once more for each so many characters, since it is as much to read
_WORD, _SPACE, _MARK = b"w m"
_IN_WORDS = (string.ascii_letters + string.digits + '_.$-%@^#!"').encode() + bytes(range(128, 256))
_CLASSES = bytes(
    _WORD if byte in _IN_WORDS else _SPACE if chr(byte) in string.whitespace else _MARK for byte in range(256)
)
_SLICE = 1 << 22  # characters at a time, so that a large file is not copied whole


def encoded_pieces(text: str) -> Iterator[bytes]:
    return (text[start : start + _SLICE].encode(errors="surrogateescape") for start in range(0, len(text), _SLICE))


def count_tokens(text: str) -> int:
    """Each name, number and keyword is one, and so is each bracket, comma or other mark."""
    total = 0
    for piece in encoded_pieces(text):
        classes = b" " + piece.translate(_CLASSES)
        total += classes.count(b"m") + classes.count(b" w") + classes.count(b"mw") + classes.count(b"w" * _LONG)
    return total
