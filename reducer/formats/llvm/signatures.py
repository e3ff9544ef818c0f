"""Respell LLVM calls, returns and function headers, and turn definitions into declarations."""

import re
from collections.abc import Collection, Sequence

from reducer.formats import forms
from reducer.formats.forms import OPERAND, PARAMS, REGION, RESULT
from reducer.formats.llvm.attributes import LINKAGE, VALUE_ATTRIBUTES
from reducer.formats.llvm.reader import parameter_list
from reducer.formats.llvm.scanner import NAME
from reducer.formats.llvm.types import FLOAT_BITS, leading_type
from reducer.ir import Op, Role, Value

_TYPE_START = re.compile(
    rf"\w+\((?:[^()]|\([^()]*\))*\)|(?<= )((?:i\d+|ptr|void|target|{'|'.join(FLOAT_BITS)})\b|[%<\[{{])"
)


def _returning(head: str, values: Sequence[Value]) -> str:
    """Replace the type, and its attributes, in the text before a function's name."""
    start = next(found.start() for found in _TYPE_START.finditer(head) if found[1])
    type_ = values[0].type if values else "void"
    before = re.sub(rf" {VALUE_ATTRIBUTES}(?= )", "", head[:start])
    if not values:
        before = re.sub(r" (?:fast|nnan|ninf|nsz|arcp|contract|afn|reassoc)\b", "", before)
    return f"{before}{type_} "


def set_returned(function: Op, values: Sequence[Value]) -> None:
    name = function.form.index(function.symbol or "@")
    function.form = _returning(function.form[:name], values) + function.form[name:]
    for param in function.regions[0][0].params:
        param.form = re.sub(r" returned\b", "", param.form)


def _arguments(call: Op) -> tuple[int, int]:
    callee = re.search(rf'(?:@{NAME}|{OPERAND}|")\s*\(', call.form)
    assert callee
    return callee.end(), forms.closing(call.form, callee.end() - 1) - 1


def argument_texts(call: Op) -> list[str]:
    start, end = _arguments(call)
    return forms.split_commas(call.form[start:end])


def has_plain_arguments(call: Op) -> bool:
    """Whether the operands are the arguments, and no function type is spelled out."""
    start, _ = _arguments(call)
    spelled = re.search(rf"\)\s+@{NAME}\s*\($", re.sub(r"addrspace\(\d+\)", "", call.form[:start]))
    arguments = argument_texts(call)
    return not spelled and len(arguments) == len(call.operands) and all(OPERAND in text for text in arguments)


def bundle_operands(call: Op) -> tuple[int, ...]:
    _, end = _arguments(call)
    return tuple(range(call.form.count(OPERAND, 0, end), len(call.operands)))


def edit_arguments(call: Op, dropped: Collection[int], added: Sequence[Value]) -> None:
    start, end = _arguments(call)
    arguments = [text for i, text in enumerate(argument_texts(call)) if i not in dropped]
    rest = call.form[end:]
    if set(dropped) & set(bundle_operands(call)):
        arguments, bundles = argument_texts(call), rest.index("[")
        rest = rest[:bundles].rstrip() + rest[forms.closing(rest, bundles) :]
    call.form = call.form[:start] + forms.commas(arguments + [f"{v.type} {OPERAND}" for v in added]) + rest
    call.operands = (*(value for i, value in enumerate(call.operands) if i not in dropped), *added)


def respell(op: Op) -> None:
    if op.name == "ret":
        op.form = f"ret {op.operands[0].type} {OPERAND}" if op.operands else "ret void"
    elif op.role & Role.CALL and op.symbol and not op.results and RESULT in op.form:
        name = op.form.index(op.symbol)
        head = _returning(op.form[:name].partition("=")[2], ())
        op.form, op.tail = head.lstrip() + op.form[name:], ""


def redeclare(declaration: Op, call: Op) -> None:
    arguments = forms.commas(leading_type(text.strip()) for text in argument_texts(call))
    declaration.symbol = call.symbol
    declaration.form = f"declare {call.results[0].type if call.results else 'void'} {call.symbol}({arguments})"


def declare(op: Op) -> bool:
    if op.name == "define":
        _declare_function(op)
        return True
    found = re.match(rf"(@{NAME})\s*=\s*(.*?)\b(global|constant|alias|ifunc)\s+", op.form)
    if op.name != "global" or not found or re.search(r"\bextern(?:al|_weak)\b", found[2]):
        return False
    qualifiers = re.sub(rf"{LINKAGE} |dso_local |hidden |protected ", "", found[2])
    type_ = leading_type(op.form[found.end() :])
    kind = found[3] if found[3] in ("global", "constant") else "global"
    op.form = f"{found[1]} = external {qualifiers}{kind} {'i8' if type_.endswith(')') else type_}"
    return True


def _declare_function(op: Op) -> None:
    form = op.form.partition(REGION)[0]
    if op.regions:
        params = forms.commas(param.form.replace(RESULT, "") for param in op.regions[0][0].params)
        form = re.sub(rf"{PARAMS},?\s*(\.\.\.)?", lambda m: forms.commas(filter(None, [params, m[1]])), form)
    _, end = parameter_list(form)
    head = re.sub(rf"^define(?: (?:{LINKAGE}|hidden|protected|dso_local))*", "declare", form[: end + 1])
    rest = re.match(r"(?: \w*unnamed_addr)?((?: addrspace\(\d+\))?(?: #\d+)?)", form[end + 1 :])
    op.name, op.form, op.role, op.regions = "declare", head + (rest[1] if rest else ""), Role.SYMBOL, ()
