"""Have a program print the values that one function really gets: its arguments, what it loads, and what calls give."""

from collections import Counter, defaultdict
from collections.abc import Collection

from reducer.interpreter.exploring import Trace
from reducer.ir import Block, Module, Op, Role, Value
from reducer.syntax.holes import OPERAND

DESCRIPTOR = 9  # that the trace is written to
_PER_CALL, _IN_ALL = 20_000, 400_000  # values
_MOST_TRACES = 300
_WIDENING = {
    **{f"i{bits}": f"%wide = zext i{bits} %value to i64" for bits in (1, 8, 16, 32)},
    "i64": "%wide = add i64 %value, 0",
    "ptr": "%wide = ptrtoint ptr %value to i64",
    "float": "%bits = bitcast float %value to i32\n  %wide = zext i32 %bits to i64",
    "double": "%wide = bitcast double %value to i64",
}
_START = 0  # in the place of an operation's identity
_RUNTIME = f"""
@trace.line = private constant [11 x i8] c"%lld %llx\\0A\\00"
@trace.left = internal global i64 0
@trace.total = internal global i64 0

define internal void @trace.note(i64 %key, i64 %value) {{
entry:
  %left = load i64, ptr @trace.left
  %total = load i64, ptr @trace.total
  %is_on = icmp sgt i64 %left, 0
  %has_room = icmp slt i64 %total, {_IN_ALL}
  %prints = and i1 %is_on, %has_room
  br i1 %prints, label %print, label %done
print:
  %fewer = sub i64 %left, 1
  store i64 %fewer, ptr @trace.left
  %more = add i64 %total, 1
  store i64 %more, ptr @trace.total
  call i32 (i32, ptr, ...) @dprintf(i32 {DESCRIPTOR}, ptr @trace.line, i64 %key, i64 %value)
  br label %done
done:
  ret void
}}
""" + "".join(
    f"""
define internal void @trace.{type_}(i64 %key, {type_} %value) {{
  {widening}
  call void @trace.note(i64 %key, i64 %wide)
  ret void
}}
"""
    for type_, widening in _WIDENING.items()
)


def traced(program: Module, root: Op, functions: Collection[Op]) -> str:
    """Give the program, with these functions traced for as long as the root runs."""
    module, wanted = program.clone(), {op.id for op in functions}
    for function in (op for op in module.functions() if op.id in wanted):
        (blocks,) = function.regions
        arrivals = Counter(edge.label for block in blocks for edge in block.edges)
        by_label = {block.label: block for block in blocks}
        for block in blocks:
            for op in list(block.ops):
                if op.name == "invoke" and arrivals[op.edges[0].label] == 1:
                    _insert(by_label[op.edges[0].label], 0, _note(op))
                elif op.name in ("load", "call") and not op.role & (Role.INTRINSIC | Role.FIXED):
                    _insert(block, block.ops.index(op) + 1, _note(op))
                elif op.name == "ret" and function.id == root.id and not op.role & Role.FIXED:
                    _insert(block, len(block.ops) - 1, [Op("store", "store i64 0, ptr @trace.left")])
        if function.id == root.id:
            start = [f"store i64 {_PER_CALL}, ptr @trace.left", f"call void @trace.note(i64 {_START}, i64 0)"]
            params = (note for param in blocks[0].params for note in _note(param))
            _insert(blocks[0], 0, [*(Op("call", line) for line in start), *params])
    text = str(module)
    return text + _RUNTIME + ("" if "@dprintf(" in text else "declare i32 @dprintf(i32, ptr, ...)\n")


def _note(op: Op) -> list[Op]:
    values: list[Value] = [value for value in op.results if value.type in _WIDENING]
    return [
        Op("call", f"call void @trace.{value.type}(i64 {op.id + 1}, {value.type} {OPERAND})", operands=(value,))
        for value in values
    ]


def _insert(block: Block, position: int, ops: list[Op]) -> None:
    block.insert_like(block.ops[-1], position, ops)


def traces(printed: str) -> list[Trace]:
    """Give one for each call of the root. Those that are the first to take their path come first."""
    calls: list[dict[int, list[int]]] = []
    for key, value in (words for line in printed.splitlines() if len(words := line.split()) == 2):
        if int(key) == _START:
            calls.append(defaultdict(list))
        elif calls:
            calls[-1][int(key) - 1].append(int(value, 16))
    distinct = list({str(each): dict(each) for each in calls}.values())
    firsts = list({frozenset(each): each for each in reversed(distinct)}.values())[::-1]
    rest = [each for each in distinct if not any(each is first for first in firsts[:_MOST_TRACES])]
    chosen: list[Trace] = [*firsts, *rest[:: len(rest) // _MOST_TRACES + 1]]
    return chosen[:_MOST_TRACES]
