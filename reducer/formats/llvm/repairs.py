"""LLVM's own invariants. Each repair leaves alone what no edit has touched."""

from collections import Counter

from reducer.formats import forms
from reducer.formats.llvm import symbols, syntax
from reducer.formats.llvm.reader import USE_ORDER
from reducer.ir import Module, Op, Role, Value
from reducer.syntax import trees
from reducer.syntax.holes import OPERAND

_ANY_PROTOTYPE = ("tailcc", "swifttailcc")  # under these conventions, a `musttail` call's arguments need not match


def declarations(module: Module, source: Module) -> None:
    """Two intrinsics become one when their types do, and an alias must point at a definition."""
    unique = {op.symbol if op.name == "declare" else op: op for op in module.body.ops}
    module.body.ops = list(unique.values())
    if aliases := [op for op in module.body.ops if op.name == "global" and not op.role & Role.DATA]:
        named = {op.symbol.replace('"', ""): op for op in module.body.ops if op.role & Role.SYMBOL and op.symbol}
        for alias in aliases:
            targets = (named.get(name) for name in module.format.symbols.mentions([alias]))
            if any(target and target is not alias and symbols.is_declaration(target) for target in targets):
                module.format.symbols.declare(alias)


def musttail(module: Module, source: Module) -> None:
    """Its promise is about a signature and a return, either of which may have changed."""
    for function in module.functions():
        calls = [
            op for block in function.regions[0] for op in block.ops if op.role & Role.CALL and op.role & Role.FIXED
        ]
        for call in calls:
            before = source.index.ops.get(call.id)
            if not (before and _promise(before) == _promise(call)) and not _can_tail_call(call):
                parts = syntax.signature(call.form)
                promises = (node for node in parts.before if node.text == "musttail")  # an edit may have dropped it
                call.form = parts.tree.changed(parts.tree.replace([node], "tail") for node in promises)
                call.role &= ~Role.FIXED
        function.role &= ~Role.FIXED
        function.role |= Role.FIXED if any(map(fixes_signature, calls)) else 0


def fixes_signature(call: Op) -> bool:
    before = syntax.signature(call.form).before
    return before[0].text == "musttail" and trees.find(before, *_ANY_PROTOTYPE) is None


def _promise(call: Op) -> object:
    """All that the verifier looks at."""
    assert call.parent
    following = [(op.name, op.operands) for op in call.block.ops[call.block.ops.index(call) + 1 :]]
    return call.form, following, call.parent.form, [param.form for param in call.parent.regions[0][0].params]


def _can_tail_call(call: Op) -> bool:
    assert call.parent
    *_, before, last = [call, *call.block.ops]
    parts, header = syntax.signature(call.form), syntax.signature(call.parent.form)
    if before is not call or last.name != "ret" or last.operands != call.results or parts.before[0].text != "musttail":
        return False
    conventions = [{node.text for node in each.before if node.text.endswith("cc")} for each in (parts, header)]
    passed = [parts.tree.source(syntax.typed(item).type) for item in parts.arguments]
    declared = [value.type for value in call.parent.regions[0][0].arguments]
    return conventions[0] == conventions[1] and (not fixes_signature(call) or passed == declared)


def use_list_orders(module: Module, source: Module) -> None:
    """An order has one index for each use, so it follows their number."""
    in_functions = (op for function in module.functions() for op in function.regions[0][0].ops)
    if not (orders := [op for op in (*module.body.ops, *in_functions) if op.name == USE_ORDER]):
        return
    now, before = _uses(module), _uses(source)
    for order in orders:
        whole = syntax.tree(order.form)
        indexes = [int(item[0].text) for item in trees.items(whole.nodes[-1].children)]
        subject = _subject(order)
        original = source.index.ops.get(order.id)
        count = len(indexes) + now[subject] - before[subject] if original and _subject(original) == subject else 0
        if whole.nodes[0].text == "uselistorder_bb" and (module.neat or now != before):
            count = 0  # it names a block of another function, which may be gone or have another name
        fitted = [index for index in indexes if index < count] + list(range(len(indexes), count))
        if fitted == sorted(fitted):
            order.block.ops.remove(order)
        elif fitted != indexes:
            order.form = whole.changed([whole.replace(whole.nodes[-1:], f"{{ {forms.commas(map(str, fitted))} }}")])


def _subject(order: Op) -> Value | str:
    if order.operands and (not order.operands[0].literal or order.operands[0].type == "label"):
        return order.operands[0]
    whole = syntax.tree(order.form)
    subject = whole.source(syntax.typed(trees.items(whole.nodes)[0]).rest)
    return order.operands[0].name if subject == OPERAND else subject


def _uses(module: Module) -> Counter[Value | str]:
    """Of values and blocks and, by their text, of constants and globals."""
    uses = Counter[Value | str]()
    for op in module.walk():
        if op.name != USE_ORDER and not op.role & Role.PARAMETER:
            uses.update(value.name if value.literal else value for value in op.inputs)
            uses.update(edge.label for edge in op.edges)
            uses.update(node.text for node in trees.descendants(syntax.tree(op.form).nodes) if node.kind == "GLOBAL")
    return uses
