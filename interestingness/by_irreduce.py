"""A report's test for a bug that only irreduce itself can judge."""

import shlex
from dataclasses import replace

from reducer import Triton


def check_line(spec: str, compiler: object, line: str) -> str:
    """Give the `irreduce check` that passes once the bug is fixed. `line` is how the report runs the compiler."""
    if isinstance(compiler, Triton):
        words = replace(compiler, python=compiler.python and shlex.split(line)[0]).arguments()
    else:
        words = ["--run", line.replace("%s", "{}")]
    return f"irreduce check %s -p {spec} {shlex.join(words)}"
