"""The holes in an operation's form, one kind for each thing that edits replace."""

# Control characters, with which a form still takes one byte for each of its own: it may hold megabytes of constants.
RESULT, OPERAND, LABEL, PASSED, BOUND, REGION, PARAMS = HOLES = tuple(map(chr, range(1, 8)))
# Where the input has the same, these stand in for them: lone high surrogates, which no decoded file can hold.
_MASKS = tuple(chr(0xD800 + ord(hole)) for hole in HOLES)

# Readers go by lines. This is put between statements that share one, and is taken out again in printing.
SOFT_BREAK = "\f\v\n"


def masked(text: str) -> str:
    """For a reader."""
    for hole, mask in zip(HOLES, _MASKS, strict=True):
        text = text.replace(hole, mask) if hole in text else text
    return text


def unmasked(text: str) -> str:
    """What a printer has made, with nothing left in it of the reader's own."""
    for hole, mask in zip(HOLES, _MASKS, strict=True):
        text = text.replace(mask, hole)
    return text.replace(SOFT_BREAK, "") if SOFT_BREAK[0] in text else text
