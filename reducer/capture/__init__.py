"""Catch the IR of a Triton compile that crashes or stalls inside a Python program."""
