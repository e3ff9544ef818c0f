"""Read the amounts in predicates' arguments."""

import re


def _amount(text: str, units: dict[str, float], example: str) -> float:
    found = re.fullmatch(r"\s*(\d+\.?\d*|\.\d+)\s*([a-z]*)\s*", text.lower())
    if not found or found[2] not in units or not float(found[1]):
        raise ValueError(f"expected a positive amount such as {example}, not {text!r}")
    return float(found[1]) * units[found[2]]


def seconds(text: str) -> float:
    return _amount(text, {"": 1, "s": 1, "ms": 0.001, "m": 60, "min": 60, "h": 3600}, "60 or 2m")


def size(text: str) -> int:
    units = {prefix + end: 1024.0**power for power, prefix in enumerate("kmgt", 1) for end in ("", "b", "ib")}
    return int(_amount(text, units, "500M or 2G"))


def count(text: str) -> int:
    """Read a whole number, or a size in bytes."""
    return int(text) if text.isdigit() else size(text)


def factor(text: str) -> float:
    return _amount(text, {"": 1, "x": 1}, "2 or 1.5")
