"""Respell the operations whose lists of operands, results or arguments an edit can change."""

import re
from collections.abc import Sequence

from reducer.formats import forms
from reducer.formats.forms import BOUND, LABEL, OPERAND, PARAMS, PASSED, REGION, RESULT, commas
from reducer.formats.mlir import dialects
from reducer.formats.mlir.printer import is_generic
from reducer.formats.mlir.reader import SYMBOL, type_at
from reducer.ir import Edge, Op, Role, Value
from reducer.ir.format import Lane, Unrepairable

_RESULTS = re.compile(rf"^{RESULT}[^=]*=\s*")
_ARROW = re.compile(r"\s*->\s*")
_ARGUMENT_ATTRIBUTES = re.compile(r"\b(?:arg|res)_attrs = (?=\[)")


def types_of(values: Sequence[Value]) -> str:
    if not all(value.type for value in values):
        raise Unrepairable
    return commas(value.type for value in values)


def _holes(hole: str, values: Sequence[object]) -> str:
    return ", ".join(hole * len(values))


def _result_list(values: Sequence[Value]) -> str:
    text = types_of(values)
    return text if len(values) == 1 and not text.startswith("(") else f"({text})"


def _function_type(operands: Sequence[Value], results: Sequence[Value]) -> str:
    return f"({types_of(operands)}) -> {_result_list(results)}"


def _replace_group(form: str, start: int, text: str) -> str:
    return form[:start] + text + form[forms.closing(form, start) :]


def _arrow_end(form: str, position: int) -> int:
    """The end of the `-> types` at this position, if there is one. A bare list ends before a `name =`."""
    if not (arrow := _ARROW.match(form, position)):
        return position
    if form[arrow.end()] == "(":
        return forms.closing(form, arrow.end())
    end = arrow.end() + len(type_at(":" + form[arrow.end() :], 0) or "")
    more = re.compile(r"\s*,\s*+(?![\w.]+\s*=)").match(form, end)
    return _arrow_end(form[: more.end() - 2] + "->" + form[more.end() :], more.end() - 2) if more else end


def _replace_function_type(form: str, text: str) -> str:
    """The operation's own function type is the last one outside all brackets."""
    start, position = None, 0
    while bracket := re.compile(rf"{forms.STRING}|[(\[{{<]").search(form, position):
        position = bracket.end() if bracket[0][0] == '"' else forms.closing(form, bracket.start())
        if bracket[0] == "(" and form[: bracket.start()].rstrip().endswith(":"):
            start, end = bracket.start(), _arrow_end(form, position)
    if start is None:
        raise Unrepairable
    return form[:start] + text + form[end:]


def respell(op: Op) -> None:
    if op.role & Role.FUNCTION:
        if is_generic(op):
            _set_generic_function_type(op, None)
        return
    if op.edges:
        op.form = _branch(op)
        return
    form = _RESULTS.sub("", op.form)
    if is_generic(op) or op.role & Role.CALL:
        callee = "" if is_generic(op) else SYMBOL
        if not (opening := re.search(rf"{callee}\s*\(", form)):
            raise Unrepairable
        form = _replace_group(form, opening.end() - 1, f"({_holes(OPERAND, op.operands)})")
        form = _replace_function_type(form, _function_type(op.operands, op.results))
        form = re.sub(r"(operandSegmentSizes = array<i32: )[\d, ]+", lambda m: _segments(op, m), form)
    elif op.role & Role.TERMINATOR:
        form = _terminator(op)
    elif op.name in dialects.REQUIRED_OPERANDS:
        form = re.sub(rf"{OPERAND}(?:\s*,\s*{OPERAND})*", _holes(OPERAND, op.operands), form, count=1)
    elif op.name in dialects.LOOPS | dialects.CHOICES | {"scf.while"}:
        form = _structured(op, form)
    op.form = _result_head(op) + form


def _segments(op: Op, match: re.Match[str]) -> str:
    sizes = [int(size) for size in match[0][len(match[1]) :].split(",")]
    excess = sum(sizes) - len(op.operands)
    if op.role & Role.CALL:
        sizes[0] -= excess
    else:
        for i in reversed(range(len(sizes))):
            cut = min(sizes[i], excess)
            sizes[i], excess = sizes[i] - cut, excess - cut
    return match[1] + commas(map(str, sizes))


def _result_head(op: Op) -> str:
    members = [value.name.partition("#")[2] for value in op.results]
    if len(members) > 1 and members == [str(i) for i in range(len(members))]:
        return f"{RESULT}:{len(members)} = "
    return f"{_holes(RESULT, op.results)} = " if op.results else ""


def _terminator(op: Op) -> str:
    head, values = op.name, op.operands
    if op.name == "scf.condition":
        head, values = f"{head}({OPERAND})", values[1:]
    return f"{head} {_holes(OPERAND, values)} : {types_of(values)}" if values else head


def _structured(op: Op, form: str) -> str:
    body = form.rindex("{", 0, form.index(REGION))
    head, rest = form[:body], form[body:]
    if op.name == "scf.while":
        bindings = ", ".join([f"{BOUND} = {OPERAND}"] * len(op.operands))
        return f"scf.while {f'({bindings}) ' if bindings else ''}: {_function_type(op.operands, op.results)} {rest}"
    if arrow := _ARROW.search(head, head.rfind(OPERAND) + 1):
        listed = types_of(op.results)
        arrow_text = f" -> {listed}" if op.name == "scf.index_switch" else f" -> ({listed})"
        head = head[: arrow.start()] + (arrow_text if listed else "") + head[_arrow_end(head, arrow.start()) :]
    if carried := re.search(r"\s*iter_args\s*\(", head):
        bindings = ", ".join([f"{BOUND} = {OPERAND}"] * len(op.results))
        after = head[forms.closing(head, carried.end() - 1) :]
        head = head[: carried.start()] + (f" iter_args({bindings})" if bindings else "") + after
    return head + rest


def successor(edge: Edge) -> str:
    return f"{LABEL}({_holes(PASSED, edge.values)} : {types_of(edge.values)})" if edge.values else LABEL


def _branch(op: Op) -> str:
    if is_generic(op):
        if op.role & Role.RIGID:
            return op.form
        return f"{op.name} {commas([OPERAND] * len(op.operands) + [successor(edge) for edge in op.edges])}"
    head, *rests = op.form.split(LABEL)
    for edge, rest in zip(op.edges, rests, strict=True):
        head += successor(edge) + (rest[forms.closing(rest, 0) :] if rest.startswith("(") else rest)
    return head


def set_returned(function: Op, values: Sequence[Value]) -> None:
    if is_generic(function):
        _set_generic_function_type(function, values)
        return
    form = function.form
    end = form.index(")", form.index(PARAMS)) + 1
    function.form = form[:end] + (f" -> {_result_list(values)}" if values else "") + form[_arrow_end(form, end) :]


def redeclare(declaration: Op, call: Op) -> None:
    if (
        is_generic(declaration)
        or "..." in declaration.form
        or not (head := re.match(rf".*?{SYMBOL}", declaration.form))
    ):
        raise Unrepairable
    results = f" -> {_result_list(call.results)}" if call.results else ""
    declaration.form = f"{head[0]}({types_of(call.operands)}){results}"


def _set_generic_function_type(function: Op, results: Sequence[Value] | None) -> None:
    form, arguments = function.form, types_of(function.regions[0][0].arguments)
    if not (found := re.search(r"function_type = (!llvm\.func)?", form)):
        raise Unrepairable
    end = forms.closing(form, found.end())
    if found[1]:
        returned = type_at(":" + form[found.end() + 1 :], 0) if results is None else types_of(results) or "void"
        text = f"<{returned} ({arguments})>"
    else:
        returned = form[end : _arrow_end(form, end)] if results is None else f" -> {_result_list(results)}"
        text, end = f"({arguments}){returned}", _arrow_end(form, end)
    form = form[: found.end()] + text + form[end:]
    while found := _ARGUMENT_ATTRIBUTES.search(form):
        form = form[: found.start()] + form[forms.closing(form, found.end()) :].removeprefix(", ")
    function.form = form


def lanes(op: Op) -> list[Lane]:
    if op.name not in dialects.LOOPS | dialects.CHOICES | {"scf.while"} or not op.regions[0]:
        return []
    ends = [block.ops[-1] for region in op.regions for block in region if block.terminator and not block.edges]
    if op.name == "scf.while":
        if len(ends) != 2:
            return []
        before, after = (region[0].params for region in op.regions)
        return [Lane(i, (param,), ((ends[1], i),), None) for i, param in enumerate(before)] + [
            Lane(None, (param,), ((ends[0], i + 1),), op.results[i]) for i, param in enumerate(after)
        ]
    if any(len(end.operands) != len(op.results) for end in ends):
        return []
    if op.name in dialects.LOOPS and len(op.regions[0][0].params) != 1 + len(op.results):
        return []
    first = len(op.operands) - len(op.results)
    return [
        Lane(first + i, (op.regions[0][0].params[i + 1],), ((ends[0], i),), result)
        if op.name in dialects.LOOPS
        else Lane(None, (), tuple((end, i) for end in ends), result)
        for i, result in enumerate(op.results)
    ]
