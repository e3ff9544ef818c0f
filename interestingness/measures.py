"""Measures of a compiler's work, for `growth` and `regression`."""

import re
from dataclasses import dataclass

from reducer import Module, ParseError, Run, parse

OF_CODE = ("operations", "blocks", "arguments", "op", "count")
OF_RUNS = ("number", "vgprs", "sgprs", "spills", "time", "memory")

_PRINTED = {"vgprs": r"; NumVgprs: (\d+)", "sgprs": r"; (?:Total)?NumSgprs: (\d+)"}
_SPILL = re.compile(r"\d+-byte (?:Folded )?Spill|\.[sv]gpr_spill_count: +(\d+)")
_ASSEMBLY_INSTRUCTION = re.compile(r"^\t([a-zA-Z][\w.]*+)(?!:)", re.M)
_ASSEMBLY_BLOCK = re.compile(r"^(?:\.?LBB\w+|[;#/@]+ %bb\.\d+):", re.M)


def _read_ir(text: str) -> Module | None:
    """None for assembly."""
    try:
        return parse(text)
    except ParseError:
        return None


@dataclass(frozen=True)
class Measure:
    """`operations`, say, or `op=NAME`, `count=REGEX` or `number=REGEX`."""

    kind: str
    argument: str = ""

    @classmethod
    def parse(cls, text: str, kinds: tuple[str, ...]) -> "Measure":
        kind, _, argument = text.partition("=")
        if kind not in kinds:
            raise ValueError(f"the measure must be one of {', '.join(kinds)}, not {text!r}")
        if bool(argument) != (kind in ("op", "count", "number")):
            raise ValueError(
                f"the measure {kind} takes {'no value' if argument else 'a value, as in ' + kind + '=...'}"
            )
        if kind != "op" and re.compile(argument).groups < (kind == "number"):
            raise ValueError("the pattern needs a group round the number")
        return cls(kind, argument)

    def __str__(self) -> str:
        return f"{self.kind}={self.argument}" if self.argument else self.kind

    @property
    def pattern(self) -> str:
        """Of the line in which the compiler prints it, if it does."""
        return _PRINTED.get(self.kind, self.argument if self.kind == "number" else "")

    def of_code(self, text: str) -> float:
        if self.kind == "count":
            return len(re.findall(self.argument, text, re.M))
        if not (module := _read_ir(text)):
            opcodes, blocks, arguments = (
                _ASSEMBLY_INSTRUCTION.findall(text),
                len(_ASSEMBLY_BLOCK.findall(text)),
                0,
            )
        else:
            held = module.blocks()
            opcodes = [op.name for block in held for op in block.params + block.ops if module.format.weight(op)]
            blocks = len(held)
            arguments = max((len(block.params) for block in held if not block.is_entry), default=0)
        counts = {"operations": len(opcodes), "blocks": blocks, "arguments": arguments}
        return counts[self.kind] if self.kind in counts else opcodes.count(self.argument)

    def of_run(self, run: Run) -> float | None:
        """None where the compiler printed no such number."""
        if self.kind in OF_CODE:
            return self.of_code(run.output)
        if self.kind in ("time", "memory"):
            return run.seconds if self.kind == "time" else run.memory / 2**20
        if self.kind == "spills":
            spills = _SPILL.findall(run.output)
            return sum(map(int, filter(None, spills))) or spills.count("")
        printed = re.finditer(self.pattern, f"{run.output}\n{run.stderr}", re.M)
        return max((float(number[1].replace(",", "")) for number in printed), default=None)
