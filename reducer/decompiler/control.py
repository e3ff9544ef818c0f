"""Loops, conditions, branches, calls, and the regions that become functions of their own."""

from collections.abc import Sequence

from reducer.decompiler.expressions import Expression, NotWritable, call, listed
from reducer.decompiler.writer import Writer, type_of, writes
from reducer.evaluator.code import Body, Instruction
from reducer.ir import Block, Flow, Value
from reducer.ir.model import Edge

_LOOP_NUMBERS = ("num_stages", "loop_unroll_factor")
_LOOP_FLAGS = {
    "tt.flatten": "flatten", "tt.warp_specialize": "warp_specialize", "llvm.loop_annotation": "disable_licm",
    "tt.disallow_acc_multi_buffer": "disallow_acc_multi_buffer",
}  # fmt: skip
_REDUCTIONS = {
    ("tt.reduce", "addf"): "sum", ("tt.reduce", "addi"): "sum", ("tt.reduce", "maxnumf"): "max",
    ("tt.reduce", "maxsi"): "max", ("tt.reduce", "minnumf"): "min", ("tt.reduce", "minsi"): "min",
    ("tt.scan", "addf"): "cumsum", ("tt.scan", "addi"): "cumsum",
}  # fmt: skip


@writes("scf.for")
def _for(writer: Writer, loop: Instruction, start: Expression, end: Expression, step: Expression, *_: object) -> None:
    body = loop.regions[0][0]
    carried = writer.declare(body.arguments[1:], "carried")
    writer.assign(carried, loop.operands[3:])
    options = {name: next(iter(loop.numbers(f"tt.{name}") or ()), None) for name in _LOOP_NUMBERS}
    options |= {name: True for attribute, name in _LOOP_FLAGS.items() if attribute in loop.op.form}
    bounds = [start, end.typed(), *[step] * (step.number != 1)]
    over = call("tl.range" if any(each is not None for each in options.values()) else "range", *bounds, **options)
    with writer.under(f"for {writer.declare(body.arguments[:1], 'counter')[0]} in {over}:"):
        writer.assign(carried, writer.statements(body).operands)
    writer.values.update(zip(loop.results, carried, strict=True))


@writes("scf.while")
def _while(writer: Writer, loop: Instruction, *_: object) -> None:
    """Python's condition is one expression, so any statements that it needs come before the loop and at its end."""
    test, body = loop.regions[0][0], loop.regions[1][0]
    carried = writer.declare(test.arguments, "carried")
    writer.assign(carried, loop.operands)
    written = len(writer.lines)
    tested = writer.statements(test).operands
    is_plain = len(writer.lines) == written
    condition, *passed = map(writer.whole, tested) if is_plain else [writer.variable(type_of(each)) for each in tested]
    if not is_plain:
        writer.assign([condition, *passed], tested)
    writer.values.update(zip(body.arguments, passed, strict=True))
    with writer.under(f"while {condition}:"):
        writer.assign(carried, writer.statements(body).operands)
        if not is_plain:
            writer.assign([condition, *passed], writer.statements(test).operands)
    writer.values.update(zip(loop.results, passed, strict=True))


@writes("scf.if")
def _if(writer: Writer, instruction: Instruction, condition: Expression) -> None:
    results = writer.declare(instruction.results)
    for header, region in zip((f"if {condition.tensor()}:", "else:"), instruction.regions, strict=False):
        with writer.under(header):
            for body in region:
                writer.assign(results, writer.statements(body).operands)


class _Branches:
    """It writes blocks as nested `if`s. A block that two paths reach without meeting first is written twice."""

    def __init__(self, writer: Writer, function: Instruction) -> None:
        self._writer, self._flow = writer, Flow(function.op.regions[0])
        self._bodies = {body.label: body for body in function.regions[0]}
        self._reached: dict[Block, set[Block]] = {}
        for block in reversed(self._flow.order):
            if any(after not in self._reached for after in self._flow.successors[block]):
                raise NotWritable("a loop that is made of branches")
            self._reached[block] = {block}.union(*(self._reached[after] for after in self._flow.successors[block]))
        for block in self._flow.order[1:]:
            writer.declare(block.arguments)

    def write(self, block: Block, stop: Block | None = None) -> None:
        if block is stop:
            return
        writer = self._writer
        last = writer.statements(self._bodies[block.label])
        if not (edges := last.op.edges):
            writer.returning(last.operands)
        elif last.name == "cf.br":
            self._follow(edges[0], stop)
        elif last.name == "cf.cond_br":
            self._fork(block, last, stop)
        else:
            raise NotWritable(last.name)

    def _follow(self, edge: Edge, stop: Block | None) -> None:
        block = self._flow.blocks[edge.label]
        self._writer.assign([self._writer.values[each] for each in block.arguments], edge.values)
        self.write(block, stop)

    def _fork(self, block: Block, branch: Instruction, stop: Block | None) -> None:
        writer, (then, otherwise) = self._writer, self._flow.successors[block]
        join = min(self._reached[then] & self._reached[otherwise], key=self._flow.rank.__getitem__, default=stop)
        if stop and join and self._flow.rank[join] > self._flow.rank[stop]:
            join = stop
        first = len(writer.lines)
        for header, edge in zip(
            (f"if {writer.values[branch.operands[0]].tensor()}:", "else:"), branch.op.edges, strict=True
        ):
            with writer.under(header):
                self._follow(edge, join)
        if not any(line.lstrip().startswith("return") for line in writer.lines[first:]):
            writer.lines.insert(first + 1, "    if False: return  # with a return in it, an `if` becomes branches")
        if join:
            self.write(join, stop)


def write_body(writer: Writer, function: Instruction) -> None:
    _Branches(writer, function).write(function.op.regions[0][0])


@writes("tt.call")
def _call(writer: Writer, instruction: Instruction, *_: object) -> str:
    symbol = instruction.attributes["callee"].strip('@"')
    if symbol not in writer.callees:
        callee = next((op for op in writer.module.functions() if (op.symbol or "").strip('@"') == symbol), None)
        if not callee:
            raise NotWritable("a call of a function that has no body")

        def write() -> list[Expression]:
            parameters = writer.declare(callee.regions[0][0].arguments)
            write_body(writer, Instruction(callee))
            return parameters

        writer.callees[symbol] = writer.function("helper", write, noinline="noinline = true" in callee.form)
    return call(writer.callees[symbol], *writer.operands(instruction))


def _outlined(writer: Writer, stem: str, body: Body, captured: Sequence[Value] = ()) -> str:
    """Write a region as a function that is also given some values from outside it, and give its name."""
    outside = {value: writer.values[value] for value in captured}

    def write() -> list[Expression]:
        parameters = writer.declare([*body.arguments, *captured])
        results = writer.statements(body).operands
        if stem == "worker" and not writer.lines:
            writer.say("tl.barrier()  # or it would be deleted")
        writer.returning(results)
        return parameters

    name = writer.function(stem, write)
    writer.values |= outside
    return name


@writes("tt.reduce", "tt.scan")
def _reduce(writer: Writer, instruction: Instruction, *_: object) -> str:
    body, axis, operands = instruction.regions[0][0], instruction.number("axis"), writer.operands(instruction)
    reverse = instruction.number("reverse", 0) == 1 or None
    known = _REDUCTIONS.get((instruction.name, instruction.sole_combiner))
    if known and instruction.type.element in ("i32", "i64", "f32", "f64"):  # they widen the others
        return call(f"tl.{known}", *operands, axis, reverse=reverse)
    tensors = operands[0] if len(operands) == 1 else call("", *operands)
    function = "tl.reduce" if instruction.name == "tt.reduce" else "tl.associative_scan"
    return call(function, tensors, axis, _outlined(writer, "combine", body), reverse=reverse)


@writes("ttg.warp_specialize")
def _warp_specialize(writer: Writer, instruction: Instruction, *_: object) -> str:
    default, holder = instruction.regions[0][0], instruction.regions[1][0].instructions[0]
    used = (value for op in instruction.op.regions[0][0].ops for each in [op, *op.nested()] for value in each.inputs)
    captured = [value for value in dict.fromkeys(used) if value in writer.values]
    # Releases differ in which of the two operations holds what the workers are given.
    shared = [*instruction.operands, *holder.operands]

    def partition(name: str, values: Sequence[Value]) -> str:
        return f"({name}, ({''.join(f'{writer.whole(value).tensor()}, ' for value in values).rstrip()}))"

    partitions = [partition(_outlined(writer, "default", default, captured), captured)]
    partitions += [partition(_outlined(writer, "worker", region[0]), shared) for region in holder.regions]
    registers = instruction.numbers("requestedRegisters")
    warps = instruction.numbers("partitionNumWarps")
    return call("tl.warp_specialize", listed(partitions), warps, *[registers] * bool(registers))
