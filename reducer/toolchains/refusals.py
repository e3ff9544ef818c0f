"""Tell a compiler that refuses its command line or its input from one that has a bug."""

import re

from reducer.execution.process import Run

_BAD_COMMAND = re.compile(
    r".*(?:Unknown command line argument|Too many positional|unknown (?:\w+ )?pass|not refer to a registered pass"
    r"|unknown argument|unrecognized (?:command.line )?(?:option|argument)).*"
)
_CANNOT_PARSE = re.compile(
    r".*(?:input module (?:is broken|cannot be verified)|Invalid (?:bitcode|record)|Unknown attribute kind"
    r"|\(Producer: |custom op '\S+' is unknown|Dialect `\w+' not found|unregistered (?:dialect|operation)"
    r"|use of undeclared SSA value|undefined symbol alias|expected operation name in quotes|unexpected character"
    r"|expected top-level entity|bytecode version \d+ is newer|error: expected (?:'.{1,3}'|SSA|non-function type)).*"
)
# LLVM's passes place their errors in the program's source, so only its parsers give a line of the IR.
_LLVM_PARSER = re.compile(r".*(?:(?:\.ll|<stdin>):\d+:\d+: error: (?!')|error: \S*(?:\.mir|<stdin>):\d+:\d+: ).*")


def bad_command(run: Run) -> str:
    """The line in which the compiler rejects a flag, if it does."""
    found = _BAD_COMMAND.search(run.stderr) if run.status > 0 else None
    return found[0].strip() if found else ""


def parse_error(run: Run, is_llvm: bool) -> str:
    """The first error, if its words are those of a parser."""
    if run.status < 0 or "Stack dump" in run.stderr:
        return ""
    first = next((line for line in run.stderr.splitlines() if re.search(r"\berror\b", line)), "")
    is_parsers = _CANNOT_PARSE.match(first) or (is_llvm and _LLVM_PARSER.match(first))
    return first.strip() if is_parsers else ""
