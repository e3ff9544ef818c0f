"""The YAML fields of a machine function, and its ties to the embedded IR."""

import re
from collections.abc import Iterator

from reducer.formats.forms import REGION, RESULT
from reducer.formats.llvm import attributes
from reducer.formats.mir.reader import BLOCK_NAME, MACHINE_FUNCTION
from reducer.ir import Module, Op, Role
from reducer.ir.format import Simpler

_FIELD = re.compile(r"^(\w+):.*\n(?:[ \t].*\n)*", re.M)
_ENTRY = re.compile(r"^ *- \{ *id: *(\d+)[^{}]*\}\n|^ *- id: *(\d+).*\n(?: {4,}.*\n)*", re.M)
_TABLES = {"registers": "%", "stack": "%stack.", "fixedStack": "%fixed-stack.", "constants": "%const."}
_DEFAULT = re.compile(r"\w+:\s*(?:false|\[\s*\]|\{\s*\}|'')\s*")
_IR_NAME = r'(?:[-\w$.]+|"[^"]*")'
_IR_TIES = re.compile(
    rf" (?:from|into|on) (?:%ir\.{_IR_NAME}|@{_IR_NAME}|`[^`]*`)(?: [+-] \d+)?"
    r"|, ![\w.]+ !\d+|,? (?:debug-location|pcsections|heap-alloc-marker|mmra) !(?:\d+|DILocation\([^()]*\))"
    r"|,? debug-instr-number \d+"
)


def detach(module: Module, everything: bool) -> None:
    """Drop debug information and, for `everything`, whatever names the IR's values, blocks and metadata."""
    for function in module.functions():
        for block in function.regions[0]:
            block.ops = [op for op in block.ops if not op.role & Role.WEAK]
            if everything:
                block.head = re.sub(rf"(bb\.\d+){BLOCK_NAME}", r"\1", block.head)
                block.head = re.sub(r" \(%ir-block\.[^,()]*\)|%ir-block\.[^,()]*, ", "", block.head)
                for op in block.params + block.ops:
                    op.form = _IR_TIES.sub("", re.sub(rf"(%stack\.\d+)\.{_IR_NAME}", r"\1", op.form))
        if everything:
            function.form = _detached_fields(function)
    if everything:
        attributes.strip(module, everything)
        for op in module.body.ops:
            if op.name == "define":
                groups = re.findall(r" #\d+", op.form.partition("\n")[0])
                op.form = f"define void {op.symbol}(){''.join(groups)} {{\n  unreachable\n}}"


def _detached_fields(function: Op) -> str:
    form = re.sub(r"\b(name|debug-info-\w+): *(?:'[^']*'|[^,}\s]+)(?=,| \})", r"\1: ''", function.form)
    form = re.sub(r"(%(?:stack|bb)\.\d+)\.[-\w$.]+", r"\1", form)
    needless = ["debugValueSubstitutions", "callSites"]
    if not any(re.search(rf"{RESULT}(?![\w.]*:)", op.form) for op in function.nested()):
        needless.append("registers")  # each definition gives its own class
    return _FIELD.sub(lambda field: "" if field[1] in needless or _DEFAULT.fullmatch(field[0]) else field[0], form)


def simplifications(op: Op) -> Iterator[Simpler]:
    if op.name == MACHINE_FUNCTION:
        for field in _FIELD.finditer(op.form.partition(REGION)[0]):
            if field[1] not in ("name", "body", "jumpTable", *_TABLES):
                yield Simpler(field[0])
    elif op.role & (Role.SYMBOL | Role.ALIAS):
        yield from attributes.simplifications(op)
    else:
        flags = r"\b(?:nsw|nuw|exact|disjoint|nneg|nusw|inbounds|nofpexcept|frame-setup|frame-destroy|renamable) "
        yield from map(Simpler, re.findall(rf"{flags}|\b(?:dereferenceable|invariant|volatile) ", op.form))


def prune_tables(function: Op, code: str) -> None:
    """Drop the registers, stack objects, constants and jump tables that the code no longer mentions."""

    def pruned(field: re.Match[str]) -> str:
        if field[1] in ("callSites", "calledGlobals") or (field[1] == "jumpTable" and "%jump-table." not in code):
            return ""
        if field[1] == "liveins":
            text = re.sub(r"^ *- \{ *reg: *'(\$\w+)'.*\n", lambda m: m[0] if m[1] in code else "", field[0], flags=re.M)
            text = re.sub(r"virtual-reg: *'%\d+'", "virtual-reg: ''", text)
        elif field[1] in _TABLES:
            mentioned = set(re.findall(rf"{re.escape(_TABLES[field[1]])}(\d+)", code + function.form))
            text = _ENTRY.sub(lambda m: m[0] if (m[1] or m[2]) in mentioned else "", field[0])
        else:
            return field[0]
        return "" if text.strip() == field[1] + ":" else text

    function.form = _FIELD.sub(pruned, function.form)
