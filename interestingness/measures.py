"""Measures of a compiler's work, for `growth`, `regression` and `exceeds`."""

import re
from dataclasses import dataclass, replace
from math import prod

from reducer import Case, Compiler, Module, ParseError, Run, Triton, parse

OF_CODE = ("operations", "blocks", "arguments", "op", "count")
OF_GPUS = ("shared", "tmem", "registers", "vgprs", "sgprs", "spills")
OF_RUNS = ("number", *OF_GPUS, "time", "memory")

# As Triton's driver, AMD's assembly and `ptxas -v` print them.
_PRINTED = {
    "shared": r"(?:^shared: |; LDSByteSize: |(?=\d+ bytes smem))(\d+)",
    "tmem": r"^tmem: (\d+)",
    "registers": r"(?:^registers: |; (?:Total)?NumVgprs: |Used (?=\d+ registers))(\d+)",
    "vgprs": r"; NumVgprs: (\d+)",
    "sgprs": r"; (?:Total)?NumSgprs: (\d+)",
}
_SPILL = re.compile(r"\d+-byte (?:Folded )?Spill|(?:\.[sv]gpr_spill_count: +|^spills: )(\d+)", re.M)
_TOLD = {"shared": "bytes of shared memory", "tmem": "columns of tensor memory"}
_ALLOCATIONS = {"shared": "ttg.local_alloc", "tmem": "ttng.tmem_alloc"}
_IN_PYTHON = {
    "shared": 'print("shared memory:", compiled.metadata.shared, "bytes")\n',
    "tmem": 'print("tensor memory:", compiled.metadata.tmem_size, "columns")\n',
}
_REGISTERS_IN_PYTHON = """compiled._init_handles()  # from here on it needs a GPU
print(compiled.n_regs, "registers,", compiled.n_spills, "spills")
"""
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
    def parse(cls, text: str, kinds: tuple[str, ...]) -> Measure:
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

    @property
    def told(self) -> str:
        return _TOLD.get(self.kind, str(self))

    @property
    def in_python(self) -> str:
        """Give the lines that print it for Triton's kernel in `compiled`."""
        return _IN_PYTHON.get(self.kind, _REGISTERS_IN_PYTHON * (self.kind in OF_GPUS))

    def run(self, case: Case, compiler: Compiler | None) -> Run:
        """Run a compiler so that it gives this measure. Triton knows its memory before it has made any assembly."""
        if isinstance(compiler, Triton) and self.kind in OF_GPUS:
            compiler = replace(compiler, prints="resources", stage="llir" if self.kind in _ALLOCATIONS else None)
        return case.run(compiler)

    def why_none(self, run: Run, who: str) -> str:
        """Say why this run has no such measure, if it has none."""
        if not run.ok:
            return f"{who} {run}"
        if self.kind in (*OF_CODE, "spills") and not run.output.strip():
            return f"{who} printed nothing"
        return f"{who} printed no {self}" if self.of_run(run) is None else ""

    def of_ttgir(self, text: str) -> float | None:
        """Give what Triton's IR shows of it between two passes: for memory, the bits of all allocations."""
        if self.kind not in _ALLOCATIONS:
            return self.of_code(text) if self.kind in OF_CODE else None
        allocations = re.findall(rf"{_ALLOCATIONS[self.kind]}\b.*-> \(?!ttg\.memdesc<((?:\d+x)*)\D+(\d+)", text)
        return sum(prod(map(int, shape.split("x")[:-1])) * int(bits) for shape, bits in allocations)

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
