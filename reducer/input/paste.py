"""Undo what a web page, a chat or a terminal adds to IR that is copied from it."""

import re
from collections.abc import Callable

_FENCED = re.compile(r"^ {0,3}(`{3,}|~{3,})[^\n`]*\n(.*?)(?:^ {0,3}\1[ \t\r]*$|\Z)", re.M | re.S)
# A prompt, as in `$ opt` or `me@host:~/llvm$ opt`. LLVM's own `$name = comdat` has no space after the sign.
_PROMPT = r"(?:\(\S+\) )?(?:\S+@\S+(?: \S+)? ?[$#%]|[$%>\u276f\u279c])(?: (?:.*\\\r?\n)*.*)?"
_PROMPT_BEFORE = re.compile(rf"\A(?:\s*{_PROMPT}\n)+")
_PROMPT_AFTER = re.compile(r"\n(?:\(\S+\) )?(?:\S+@\S+(?: \S+)? ?[$#%]|\$)\s*\Z")
# What a launcher or a CI job puts before each line of a log, such as a rank or the time.
_PREFIX = re.compile(r"^(\S.{0,200}?) ?\{-#\r?$", re.M)
_SPACES, _INVISIBLE = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", "\u200b\u200c\u200d\u2060\ufeff"
_QUOTES, _DASHES = "\u201c\u201d\u201e", "\u2010\u2011\u2013\u2212"
_PLAIN = str.maketrans(
    dict.fromkeys(_SPACES, " ")
    | dict.fromkeys(_INVISIBLE, "")
    | dict.fromkeys(_QUOTES, '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys(_DASHES, "-")
)
_TYPOGRAPHY = "[" + "".join(map(chr, _PLAIN)) + "]"
_STRING_OR_COMMENT = r'"(?:[^"\\\n]|\\.)*"|(?://|;)[^\n]*'
_LAST_LINES = 400  # characters


def cleaned(text: str, is_ir: Callable[[str], object]) -> tuple[str, list[str]]:
    """The IR alone, and what was taken out. Strings and comments stay as they are."""
    removed = []
    if "```" in text or "~~~" in text:
        blocks = [found[2] for found in _FENCED.finditer(text)]
        if blocks:
            text = next(filter(is_ir, blocks), blocks[0])
            removed.append("the code fence")
    if "mlir_reproducer" in text and (prefix := _PREFIX.search(text)):
        text = re.sub("(?m)^" + re.sub(r"\d", r"\\d", re.escape(prefix[1])) + " ?", "", text)
        removed.append("the prefix of each line")
    if before := _PROMPT_BEFORE.match(text):
        text = text[before.end() :]
        removed.append("the shell line")
    if after := _PROMPT_AFTER.search(text, max(0, len(text) - _LAST_LINES)):
        text = text[: after.start() + 1]
        removed.append("the prompt")
    if not text.isascii() and re.search(_TYPOGRAPHY, text):
        plain = re.sub(f"{_STRING_OR_COMMENT}|({_TYPOGRAPHY})", _plain_outside_strings, text)
        removed += ["typographic spaces and quotes"] if plain != text else []
        text = plain
    return text, removed


def _plain_outside_strings(found: re.Match[str]) -> str:
    return found[0].translate(_PLAIN) if found[1] else found[0]
