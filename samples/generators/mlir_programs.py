"""MLIR: ordinary-looking code, with a few lines in it that a compiler cannot take."""

from itertools import count
from random import Random
from textwrap import indent

_ARITHMETIC = ("addf", "subf", "mulf", "maximumf")
_TILE = "vector<4x8xf32>"


class _Writer:
    def __init__(self, seed: int) -> None:
        self.random, self.numbers = Random(seed), count()

    def name(self) -> str:
        return f"%t{next(self.numbers)}"

    def body(self, values: list[str], depth: int) -> tuple[str, str]:
        """Some operations, and the last value that they define."""
        lines, values = [], list(values)
        for _ in range(self.random.randint(3, 6)):
            result, (left, right) = self.name(), self.random.choices(values[-5:], k=2)
            kind = self.random.randrange(8 if depth else 5)
            if kind < 4:
                lines.append(f"{result} = arith.{_ARITHMETIC[kind]} {left}, {right} : {_TILE}")
            elif kind == 4:
                lines.append(f"{result} = arith.constant dense<{self.random.randint(2, 99)}.5> : {_TILE}")
            elif kind == 5:
                arms = [self.region(values, depth, "scf.yield") for _ in range(2)]
                lines.append(f"{result} = scf.if %flag -> ({_TILE}) {{\n{arms[0]}}} else {{\n{arms[1]}}}")
            else:
                carried = self.name()
                head = f"scf.for {self.name()} = %zero to %size step %one iter_args({carried} = {left}) -> ({_TILE})"
                lines.append(f"{result} = {head} {{\n{self.region([*values, carried], depth, 'scf.yield')}}}")
            values.append(result)
        return "\n".join(lines) + "\n", values[-1]

    def region(self, values: list[str], depth: int, terminator: str) -> str:
        text, last = self.body(values, depth - 1)
        return indent(f"{text}{terminator} {last} : {_TILE}\n", "  ")


def program(seed: int, functions: int, trigger: str = "") -> str:
    """The trigger's lines go at the end of the function two thirds of the way down."""
    writer, text = _Writer(seed), []
    for number in range(functions):
        lines, last = writer.body(["%tile"], 3)
        if number:
            callee = f"@layer{writer.random.randrange(number)}({last}, %out, %size, %flag)"
            lines += f"%called = call {callee} : ({_TILE}, memref<?xindex>, index, i1) -> {_TILE}\n"
            last = "%called"
        lines += trigger if number == 2 * functions // 3 else ""
        constants = "%zero = arith.constant 0 : index\n%one = arith.constant 1 : index\n"
        head = f"func.func @layer{number}(%tile: {_TILE}, %out: memref<?xindex>, %size: index, %flag: i1) -> {_TILE}"
        body = indent(f"{constants}{lines}return {last} : {_TILE}\n", "  ")
        text.append(f"{head} {{\n{body}}}\n")
    return "\n".join(text)


def last_index() -> str:
    """A loop that only remembers where it got to."""
    trigger = """%reached = affine.for %row = 0 to 12 iter_args(%previous = %zero) -> (index) {
  affine.yield %row : index
}
%after = arith.addi %reached, %one : index
memref.store %after, %out[%zero] : memref<?xindex>
"""
    return program(3, 40, trigger)


def idle_loop() -> str:
    """A wait for an interrupt, in two blocks."""
    trigger = """cf.cond_br %flag, ^park, ^resume
^park:
cf.br ^doze
^doze:
cf.br ^wake
^wake:
cf.br ^doze
^resume:
"""
    return program(4, 12, trigger)


def twin_ladders(rungs: int = 5) -> str:
    """Two chains of decisions that differ only in the codes that they report."""
    codes = range(4 * rungs)
    lines = [f"  %code{code} = llvm.mlir.constant({100 + code} : i32) : i32" for code in codes]
    lines.append("  llvm.cond_br %verbose, ^left0, ^right0")
    for side, first in (("left", 0), ("right", 2 * rungs)):
        for rung in range(rungs):
            onward = f"^{side}{rung + 1}" if rung + 1 < rungs else "^done"
            lines += [f"^{side}{rung}:", f"  %{side}{rung} = llvm.call @probe() : () -> i1"]
            lines.append(f"  llvm.cond_br %{side}{rung}, ^{side}{rung}_pass, ^{side}{rung}_fail")
            for offset, outcome in enumerate(("pass", "fail")):
                report = f"  llvm.call @report(%code{first + 2 * rung + offset}) : (i32) -> ()"
                lines += [f"^{side}{rung}_{outcome}:", report, f"  llvm.br {onward}"]
    head = ["llvm.func @probe() -> i1", "llvm.func @report(i32)", "llvm.func @self_test(%verbose: i1) {"]
    return "\n".join([*head, *lines, "^done:", "  llvm.return", "}\n"])


def retry_counter() -> str:
    """A whole program, whose loop hands one value on twice."""
    steps = "".join(f"  %s{i + 1} = arith.{('addi', 'xori', 'muli')[i % 3]} %s{i}, %odd : i64\n" for i in range(12))
    return f"""func.func @main() -> i64 {{
  %none = arith.constant 0 : i64
  %once = arith.constant 1 : i64
  %odd = arith.constant 37 : i64
  %s0 = arith.constant 5 : i64
{steps}  %tries, %wait, %spare, %total = scf.while (%try = %none, %sum = %s12) : (i64, i64) -> (i64, i64, i64, i64) {{
    %again = arith.cmpi ult, %try, %s0 : i64
    %delay = scf.if %again -> (i64) {{
      %longer = arith.muli %try, %odd : i64
      scf.yield %longer : i64
    }} else {{
      scf.yield %once : i64
    }}
    scf.condition(%again) %try, %delay, %delay, %sum : i64, i64, i64, i64
  }} do {{
  ^bb0(%done: i64, %first: i64, %second: i64, %before: i64):
    %next = arith.addi %done, %once : i64
    %after = arith.addi %before, %second : i64
    scf.yield %next, %after : i64, i64
  }}
  %result = arith.muli %total, %odd : i64
  return %result : i64
}}
"""


def weights(megabytes: int) -> str:
    """Functions that each return a megabyte of text's worth of constants."""
    random, type_ = Random(5), "tensor<131072xi32>"
    return "".join(
        f"func.func @weights{i}() -> {type_} {{\n"
        f'  %0 = arith.constant dense<"0x{random.randbytes(1 << 19).hex()}"> : {type_}\n  return %0 : {type_}\n}}\n'
        for i in range(megabytes)
    )
