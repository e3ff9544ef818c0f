"""The holes in an operation's form, one kind for each thing that edits replace."""

# Lone high surrogates, which no decoded file can hold.
RESULT, OPERAND, LABEL, PASSED, BOUND, REGION, PARAMS = HOLES = tuple(map(chr, range(0xD800, 0xD807)))

# Readers go by lines. This is put between statements that share one, and is taken out again in printing.
SOFT_BREAK = "\f\v\n"
