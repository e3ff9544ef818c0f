"""Respell the operations whose lists of operands, results or arguments an edit can change."""

from collections.abc import Collection, Sequence
from itertools import accumulate

from reducer.formats.forms import commas
from reducer.formats.mlir import dialects, syntax
from reducer.formats.mlir.dialects.records import Structure
from reducer.ir import Edge, Op, Role, Value
from reducer.ir.format import Signatures, Unrepairable
from reducer.syntax import trees
from reducer.syntax.holes import BOUND, LABEL, OPERAND, PARAMS, PASSED, RESULT
from reducer.syntax.trees import Change, Nodes, Tree


class MlirSignatures(Signatures):
    exist = True

    def parameter(self, value: Value) -> Op:
        return Op("argument", f" {RESULT}: {value.type}", Role.PARAMETER, (value,))

    def optional_operands(self, op: Op) -> list[tuple[int, ...]]:
        required = dialects.known(op.name).required_operands or len(op.operands)
        return [tuple(range(first, len(op.operands))) for first in range(required, len(op.operands))]

    def drop_operands(self, op: Op, positions: Collection[int]) -> None:
        _resize_segments(op, dropped=positions)
        super().drop_operands(op, positions)

    def add_operand(self, op: Op, value: Value) -> None:
        _resize_segments(op, added=1)
        super().add_operand(op, value)

    def respell(self, op: Op) -> None:
        if op.role & Role.FUNCTION:
            if syntax.is_generic(op):
                _set_generic_function_type(op, None)
        elif op.edges:
            op.form = _branch(op)
        elif op.role & Role.TERMINATOR and not syntax.is_generic(op):
            op.form = _terminator(op)
        else:
            whole, nodes = syntax.statement(op.form)
            op.form = whole.changed([Change(0, nodes[0].start, _result_head(op)), *_lists(op, whole, nodes)])

    def has_plain_arguments(self, call: Op) -> bool:
        """Not where the types are tied to operands, or have dynamic sizes of their own."""
        written = syntax.function_type(syntax.statement(call.form)[1])
        return bool(written) and not trees.holds(written, OPERAND)

    def redeclare(self, declaration: Op, call: Op) -> None:
        whole, nodes = syntax.statement(declaration.form)
        name = next((i for i, node in enumerate(nodes) if node.kind == "SYMBOL"), None)
        if name is None or trees.holds(nodes, "..."):
            raise Unrepairable
        results = f" -> {_result_list(call.results)}" if call.results else ""
        declaration.form = f"{whole.source(nodes[: name + 1])}({_types_of(call.operands)}){results}"

    def can_return(self, function: Op, values: Sequence[Value]) -> bool:
        return len(values) <= dialects.of(function.name).most_results

    def set_returned(self, function: Op, values: Sequence[Value]) -> None:
        if syntax.is_generic(function):
            _set_generic_function_type(function, values)
            return
        whole, nodes = syntax.statement(function.form)
        params = next(i for i, node in enumerate(nodes) if trees.holds(node.children, PARAMS))
        end = [nodes[params], *syntax.results_after(nodes, params + 1)][-1].end
        function.form = whole.changed([Change(nodes[params].end, end, f" -> {_result_list(values)}" if values else "")])
        function.operands = ()  # those that its old results were tied to


def _types_of(values: Sequence[Value]) -> str:
    if not all(value.type for value in values):
        raise Unrepairable
    return commas(value.type for value in values)


def _holes(hole: str, values: Sequence[object]) -> str:
    return commas([hole] * len(values))


def _result_list(values: Sequence[Value]) -> str:
    text = _types_of(values)
    return text if len(values) == 1 and not text.startswith("(") else f"({text})"


def _function_type(op: Op) -> str:
    return f"({_types_of(op.operands)}) -> {_result_list(op.results)}"


def _result_head(op: Op) -> str:
    members = [value.name.partition("#")[2] for value in op.results]
    if len(members) > 1 and members == [str(i) for i in range(len(members))]:
        return f"{RESULT}:{len(members)} = "
    return f"{_holes(RESULT, op.results)} = " if op.results else ""


def _resize_segments(op: Op, dropped: Collection[int] = (), added: int = 0) -> None:
    """New operands go into the first group, which holds a call's arguments."""
    if not (segments := syntax.segment_sizes(op.form)):
        return
    whole, changes = syntax.tree(op.form), []
    for node, end in zip(segments, accumulate(int(node.text) for node in segments), strict=True):
        size = int(node.text) - sum(end - int(node.text) <= position < end for position in dropped)
        changes.append(whole.replace([node], str(size + (added if node is segments[0] else 0))))
    op.form = whole.changed(changes)


def _lists(op: Op, whole: Tree, nodes: Nodes) -> list[Change]:
    known = dialects.known(op.name)
    if syntax.is_generic(op) or op.role & Role.CALL:
        operands, written = trees.find(nodes, "("), syntax.function_type(nodes)
        if operands is None or not written or trees.holds(written, OPERAND):
            raise Unrepairable
        listed = f"({_holes(OPERAND, op.operands)})"
        return [whole.replace([nodes[operands]], listed), whole.replace(written, _function_type(op))]
    if known.required_operands:
        holes = [node for node in nodes if node.text == OPERAND]
        return [whole.replace(holes, _holes(OPERAND, op.operands))]
    if known.structure and known.structure is not Structure.PARALLEL:
        head = nodes[: next(i for i, node in enumerate(nodes) if syntax.is_region(node))]
        return _structured(op, known.structure, whole, head)
    return []


def _structured(op: Op, structure: Structure, whole: Tree, head: Nodes) -> list[Change]:
    initial = f"({_holes(f'{BOUND} = {OPERAND}', op.operands)})"
    if structure is Structure.WHILE:
        start = f"{op.name} {initial}" if op.operands else op.name
        return [whole.replace(head, f"{start} : {_function_type(op)}")]
    if structure is Structure.TESTED_LOOP:
        typed = f" : {_types_of(op.operands)}" if op.operands else ""
        return [whole.replace(head[: trees.find(head, "attributes") or -1], f"{op.name}{initial}{typed}")]
    changes = []
    if (arrow := trees.find(head, "->")) is not None:
        old, listed = syntax.results_after(head, arrow), _types_of(op.results)
        new = f"-> {listed}" if structure is Structure.CASES else f"-> ({listed})"
        changes.append(whole.replace(old, new) if listed else whole.cut(old))
    if (carried := trees.find(head, "iter_args")) is not None:
        old, bindings = head[carried : carried + 2], _holes(f"{BOUND} = {OPERAND}", op.results)
        changes.append(whole.replace(old, f"iter_args({bindings})") if bindings else whole.cut(old))
    return changes


def _terminator(op: Op) -> str:
    """With nothing to return, SPIR-V's `ReturnValue` is a `Return`."""
    head, values = op.name, op.operands
    if dialects.known(op.name).condition:
        head, values = f"{head}({OPERAND})", values[1:]
    return f"{head} {_holes(OPERAND, values)} : {_types_of(values)}" if values else head.removesuffix("Value")


def successor(edge: Edge) -> str:
    return f"{LABEL}({_holes(PASSED, edge.values)} : {_types_of(edge.values)})" if edge.values else LABEL


def successors(whole: Tree) -> list[Nodes]:
    """Each label, with the values that it is passed."""
    found = [
        level[i : i + 1 + (i + 1 < len(level) and level[i + 1].kind == "(")]
        for level in trees.levels(whole.nodes)
        for i, node in enumerate(level)
        if node.text == LABEL
    ]
    return sorted(found, key=lambda nodes: nodes[0].start)


def _branch(op: Op) -> str:
    if not syntax.is_generic(op):
        whole = syntax.tree(op.form)
        pairs = zip(successors(whole), op.edges, strict=True)
        return whole.changed(whole.replace(nodes, successor(edge)) for nodes, edge in pairs)
    if op.role & Role.RIGID:
        return op.form
    return f"{op.name} {commas([OPERAND] * len(op.operands) + [successor(edge) for edge in op.edges])}"


def _set_generic_function_type(function: Op, results: Sequence[Value] | None) -> None:
    """With no results given, they stay."""
    whole, found = syntax.tree(function.form), syntax.attributes(function.form)
    if "function_type" not in found:
        raise Unrepairable
    old, arguments = found["function_type"].value, _types_of(function.regions[0][0].arguments)
    if old[0].kind == "(":
        new = f"({arguments}) -> {whole.source(old[2:]) if results is None else _result_list(results)}"
    else:  # as in `!llvm.func<void (i32)>`
        returned = whole.source(old[1].children[:-1]) if results is None else _types_of(results) or "void"
        new = f"{old[0].text}<{returned} ({arguments})>"
    stale = [whole.drop(found[key].item) for key in ("arg_attrs", "res_attrs") if key in found]
    function.form = whole.changed([whole.replace(old, new), *stale])
