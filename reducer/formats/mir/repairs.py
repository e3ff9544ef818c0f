"""MIR's own invariants: call frames, branches, kill flags, live-ins and tables.

No target is known here, so these rewrite more than they must. They leave alone a function that no edit has touched.
"""

from collections.abc import Iterator

from reducer.formats.llvm.symbols import LlvmSymbols
from reducer.formats.mir import header, syntax
from reducer.formats.mir.reader import MACHINE_FUNCTION
from reducer.formats.mir.target import Target
from reducer.ir import Block, Flow, Module, Op, Role, Value
from reducer.ir.format import Unrepairable
from reducer.syntax import trees
from reducer.syntax.holes import LABEL, OPERAND, RESULT


def implicit_def(value: Value) -> Op:
    name = "G_IMPLICIT_DEF" if "(" in (value.type or "") else "IMPLICIT_DEF"
    return Op(name, f"{RESULT}:{value.type} = {name}", Role.CONSTANT | Role.FILLER, (value,))


def _edited(module: Module, source: Module) -> Iterator[Op]:
    def code(function: Op) -> object:
        return [(op.id, op.operands, op.edges) for op in function.nested()]

    for function in module.functions():
        before = source.index.ops.get(function.id)
        if not before or code(before) != code(function):
            yield function


def functions(module: Module, source: Module) -> None:
    """A machine function that has gone leaves its IR function as a declaration."""
    gone = {op.symbol for op in module.body.ops if op.name == MACHINE_FUNCTION and not op.form}
    module.body.ops = [op for op in module.body.ops if op.name != MACHINE_FUNCTION or op.form]
    for op in module.body.ops:
        if op.name == "define" and op.symbol in gone:
            LlvmSymbols().declare(op)


def call_frames(module: Module, source: Module) -> None:
    """The two ends of a frame stay or go together. Targets differ in which name opens it, so only the order counts."""
    for function in module.functions():
        before = source.index.ops.get(function.id)
        ends = [op.id for op in before.nested() if op.name.startswith("ADJCALLSTACK")] if before else []
        left = {op.id for op in function.nested()} if ends else set()
        broken = {end for pair in zip(ends[::2], ends[1::2], strict=False) if not left.issuperset(pair) for end in pair}
        for block in function.regions[0] if broken else ():
            block.ops = [op for op in block.ops if op.id not in broken]


def branches(target: Target, module: Module, source: Module) -> None:
    """A block that fell through needs a branch once the next one is another."""
    for function in _edited(module, source):
        (region,) = function.regions
        for block, following in zip(region, [*region[1:], None], strict=True):
            end = block.ops[-1]
            falls_to = [edge.label for edge in end.edges[end.form.count(LABEL) :]]
            if falls_to and not (following and following.label in falls_to) and not end.role & Role.RIGID:
                if not target.jump:
                    raise Unrepairable
                end.form += f"\n    {target.jump}"
            _write_head(block, _live_ins(block))


def register_classes(module: Module, source: Module) -> None:
    """A phi takes registers of any class, and so what replaces it may not suit its users."""
    for op in (op for function in _edited(module, source) for op in function.nested()):
        before = source.index.ops.get(op.id)
        if before and len(before.operands) == len(op.operands) and not op.role & Role.PARAMETER:
            for old, new in dict(zip(before.operands, op.operands, strict=True)).items():
                if old.type and new.type and old.type != new.type and not (old.literal or new.literal):
                    copy = Value("", old.type)
                    form = f"{RESULT}:{old.type} = COPY {OPERAND}"
                    op.block.insert_like(op, op.block.ops.index(op), [Op("COPY", form, Role.FILLER, (copy,), (new,))])
                    op.operands = tuple(
                        copy if was is old else now for was, now in zip(before.operands, op.operands, strict=True)
                    )


def kill_flags(module: Module, source: Module) -> None:
    """A later use may now be fed from here."""
    for op in (op for function in _edited(module, source) for op in function.nested()):
        if "killed " in op.form or "dead " in op.form:
            whole = syntax.tree(op.form)
            op.form = whole.changed(whole.cut([node]) for node in whole.nodes if node.text in ("killed", "dead"))


def early_definitions(target: Target, module: Module, source: Module) -> None:
    """Out of SSA a register has several definitions, and the one that went may have been the first."""
    for function in () if target.is_ssa else _edited(module, source):
        flow = Flow(function.regions[0])
        defined: dict[Value, list[Block]] = {}
        undefined: dict[Value, None] = {}
        for block in flow.order:
            for op in block.params + block.ops:
                for value in op.operands:
                    virtual = not value.literal and not value.name.startswith("$")
                    if virtual and not any(flow.dominates(home, block) for home in defined.get(value, ())):
                        undefined[value] = None
                for value in op.results:
                    defined.setdefault(value, []).append(block)
        flow.region[0].insert(0, *map(implicit_def, undefined))


def live_ins(target: Target, module: Module, source: Module) -> None:
    for function in list(_edited(module, source)):
        virtual = any(not value.name.startswith("$") for op in function.nested() for value in op.results)
        tracked = any(field.value("tracksRegLiveness") == "true" for field in syntax.fields(function.form))
        (region,) = function.regions
        live = target.registers.mend(region, anywhere=not (virtual and target.is_ssa)) if tracked else {}
        for block in region:
            _write_head(block, list(live.get(block, ())))


def tables(module: Module, source: Module) -> None:
    for function in _edited(module, source):
        header.prune_tables(function)


def _live_ins(block: Block) -> list[str]:
    whole = syntax.tree(block.head)
    return list(map(whole.source, trees.items(trees.after(whole.nodes, "liveins")[1:])))


def _write_head(block: Block, live: list[str]) -> None:
    whole = syntax.tree(block.head)
    title = whole.source(whole.nodes[: (trees.find(whole.nodes, ":") or 0) + 1])
    block.head = ("\n" if block.is_entry else "\n\n") + "  " + title
    successors = list(dict.fromkeys(edge.label.name for edge in block.edges))
    # With no list, the parser takes a block that does not end in a barrier to fall through.
    if successors or (not block.ops[-1].form and block is not block.region[-1]):
        block.head += f"\n    successors: {', '.join(successors)}".rstrip()
    if live:
        block.head += f"\n    liveins: {', '.join(live)}"
