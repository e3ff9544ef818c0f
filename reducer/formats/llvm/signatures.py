"""Respell LLVM calls, returns and function headers."""

from collections.abc import Collection, Sequence

from reducer.formats import forms
from reducer.formats.llvm import syntax
from reducer.ir import Op, Role, Value
from reducer.ir.format import Signatures
from reducer.syntax import trees
from reducer.syntax.holes import OPERAND, RESULT
from reducer.syntax.trees import Change

_OF_RESULTS = {
    "noundef", "nonnull", "noalias", "zeroext", "signext", "noext", "inreg", "align", "dereferenceable",
    "dereferenceable_or_null", "range", "nofpclass",
}  # fmt: skip


class LlvmSignatures(Signatures):
    exist = are_lowered = True

    def __init__(self, typed_pointers: bool = False) -> None:
        self.typed_addresses = typed_pointers  # with opaque ones, only a direct call cares for a function's type

    def parameter(self, value: Value) -> Op:
        return Op("argument", f" {value.type} {RESULT}", Role.PARAMETER, (value,))

    def respell(self, op: Op) -> None:
        if op.name == "ret":
            op.form = f"ret {op.operands[0].type} {OPERAND}" if op.operands else "ret void"
        elif op.role & Role.CALL and not op.results and op.form.startswith(RESULT):
            call = syntax.signature(op.form)
            op.form, op.tail = call.tree.changed([Change(0, call.before[0].start, ""), *_returning(call, ())]), ""

    def optional_operands(self, op: Op) -> list[tuple[int, ...]]:
        """Those of a call's operand bundles, or all that is passed through a pointer."""
        if _is_plain_indirect_call(op) and not self.typed_addresses:
            return [tuple(range(1, len(op.operands)))]
        if not op.role & Role.CALL or not (bundles := _bundles(syntax.signature(op.form))):
            return []
        count = sum(node.text == OPERAND for node in trees.descendants(bundles))
        return [tuple(range(len(op.operands) - count, len(op.operands)))] if count else []

    def drop_operands(self, op: Op, positions: Collection[int]) -> None:
        if op.role & Role.CALL:
            call = syntax.signature(op.form)
            if _is_plain_indirect_call(op):
                changes = [call.tree.drop(item) for i, item in enumerate(call.arguments, 1) if i in positions]
            elif any(set(positions) & set(bundled) for bundled in self.optional_operands(op)):
                changes = [call.tree.cut(_bundles(call))]
            else:
                changes = [call.tree.drop(item) for i, item in enumerate(call.arguments) if i in positions]
            op.form = call.tree.changed(changes)
        super().drop_operands(op, positions)

    def add_operand(self, op: Op, value: Value) -> None:
        if op.role & Role.CALL:
            call = syntax.signature(op.form)
            arguments = [*map(call.tree.source, call.arguments), f"{value.type} {OPERAND}"]
            op.form = call.tree.changed([call.with_arguments(arguments)])
        super().add_operand(op, value)

    def has_plain_arguments(self, call: Op) -> bool:
        parts = syntax.signature(call.form)
        if parts.spelled or parts.before[0].text == "musttail" or len(parts.arguments) != len(call.operands):
            return False
        return all(item[-1].text == OPERAND for item in parts.arguments)

    def redeclare(self, declaration: Op, call: Op) -> None:
        parts = syntax.signature(call.form)
        arguments = forms.commas(parts.tree.source(syntax.typed(item).type) for item in parts.arguments)
        declaration.symbol = call.symbol
        declaration.form = f"declare {parts.tree.source(parts.type)} {call.symbol}({arguments})"

    def can_return(self, function: Op, values: Sequence[Value]) -> bool:
        if len(values) != 1:
            return False
        conventions = (node.text for node in syntax.signature(function.form).before)
        is_kernel = any(word.endswith(("_kernel", "_intrcc")) or word.startswith("amdgpu_") for word in conventions)
        first_two = function.regions[0][0].params[:2]  # no other can be `sret`
        returns_in_memory = any(trees.holds(syntax.tree(each.form).nodes, "sret") for each in first_two)
        return not is_kernel and not returns_in_memory

    def set_returned(self, function: Op, values: Sequence[Value]) -> None:
        header = syntax.signature(function.form)
        function.form = header.tree.changed(_returning(header, values))
        for param in function.regions[0][0].params:
            whole = syntax.tree(param.form)
            param.form = whole.changed(whole.cut([node]) for node in whole.nodes if node.text == "returned")


def _is_plain_indirect_call(op: Op) -> bool:
    """Its first operand is the callee, and each other one an argument."""
    if not op.role & Role.CALL or op.symbol or len(op.operands) < 2:
        return False
    call = syntax.signature(op.form)
    is_free = not call.spelled and call.before[0].text != "musttail" and not _bundles(call)
    return is_free and [item[-1].text for item in call.arguments] == [OPERAND] * (len(op.operands) - 1)


def _bundles(call: syntax.Signature) -> trees.Nodes:
    """A `callbr` lists its labels in brackets too, but after `to`."""
    return [node for node in call.after[: trees.find(call.after, "to")] if node.kind == "["]


def _returning(signature: syntax.Signature, values: Sequence[Value]) -> list[Change]:
    """Another result type, without the attributes of the old one."""
    unfit = _OF_RESULTS if values else _OF_RESULTS | syntax.FAST_MATH
    changes = [signature.tree.cut(run) for run in syntax.attribute_runs(signature.before) if run[0].text in unfit]
    return [*changes, signature.tree.replace(signature.type, (values[0].type or "") if values else "void")]
