"""LLVM IR's answers to the questions that passes and repairs ask."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from reducer.formats import forms
from reducer.formats.errors import located
from reducer.formats.forms import LABEL, OPERAND, RESULT
from reducer.formats.llvm import attributes, printer, retyping, signatures, types
from reducer.formats.llvm.reader import Reader
from reducer.formats.llvm.scanner import NAME
from reducer.ir import Edge, Module, Op, Role, Value
from reducer.ir.format import Facet, Format, Rehearsal, Simpler
from reducer.rewrite.supply import Supply

REFERENCE = re.compile(rf"([@%$]{NAME}|[#!]\d+)")
_ALIAS = re.compile(r'[^"]*\b(?:alias|ifunc) ')
_MUST_BE_VOID = re.compile(r"_kernel\b|\bamdgpu_\w+|\bsret\(|_intrcc\b")
_TYPED_POINTER = re.compile(r"(?:\bi\d+|float|double|[\])}>])\*[ ,)*]")


def mentioning_texts(op: Op) -> Iterable[str]:
    texts = [op.form, op.tail]
    if op.role & Role.SYMBOL and "comdat" in op.form:
        texts.append("$" + (op.symbol or "")[1:])  # a bare `comdat` means the one of the same name
    return texts + [value.name for value in op.inputs if value.literal and value.type != "label"]


class Llvm(Format):
    name = "llvm"
    comment = ";"
    reference = REFERENCE
    broken = "\ndefine i8 @broken() {\n  %a = add i8 %a, 1\n  ret i8 %a\n}\n"
    undefined = re.compile(r"\b(?:poison|undef|null)\b")

    def __init__(self) -> None:
        self._keep_gaps = False

    def read(self, text: str) -> Module:
        reader = Reader(text)
        with located(text, lambda: reader.scanner.position):
            module = forms.with_header(Module(self, *reader.file()))
        self._keep_gaps = reader.has_gaps
        # With opaque pointers, nothing but a direct call cares for a function's type.
        self.typed_addresses = "ptr " not in text and bool(_TYPED_POINTER.search(text))
        for param in (param for function in module.functions() for param in function.regions[0][0].params):
            param.results[0].type = types.leading_type(param.form.strip())
        return module

    def write(self, module: Module) -> str:
        return printer.write(module, self._keep_gaps)

    def weight(self, op: Op) -> int:
        return not op.role & (Role.ALIAS | Role.SYMBOL | Role.SETTING | Role.CONSTANT) and op.name != "argument"

    def texts(self, op: Op) -> Iterable[str]:
        return mentioning_texts(op)

    def strip(self, module: Module, everything: bool) -> None:
        attributes.strip(module, everything)

    def simplifications(self, op: Op) -> Iterator[Simpler]:
        return attributes.simplifications(op)

    def close_gaps(self, form: str) -> str:
        return attributes.close_gaps(form)

    def can_rename(self, symbol: Op) -> bool:
        return not (symbol.symbol or "").startswith("@llvm.") and "comdat" not in symbol.form

    def substitutions(self, module: Module) -> Iterator[Simpler]:
        """Low numbers for metadata and attribute groups, and short arrays in memory, which no value has as its type."""
        text = "\n".join(op.form for op in module.walk() if not op.role & Role.SETTING)
        for sigil in "!#":
            numbers = [op.symbol for op in module.body.ops if op.symbol and op.symbol[0] == sigil]
            free = (name for i in range(len(numbers)) if (name := f"{sigil}{i}") not in numbers)
            yield from map(Simpler, (name for name in numbers if int(name[1:]) >= len(numbers)), free)
        for size in dict.fromkeys(re.findall(r"\[(\d\d+|[2-9]) x ", text)):
            if not re.search(rf'\[{size} x .*\] (?:\[|c"|{OPERAND})', text):
                yield Simpler(f"[{size} x", "[1 x")

    def location(self, module: Module, op: Op) -> str | None:
        nodes = {node.symbol: node.form for node in module.body.ops}
        attached = re.search(r"!dbg (!\d+)", op.tail)
        node = nodes.get(attached[1], "") if attached else ""
        line = re.search(r"\bline: (\d+)", node)
        for field in ("scope", "file"):
            node = nodes.get(link[1], "") if (link := re.search(rf"\b{field}: (!\d+)", node)) else ""
        file = re.search(r'filename: "([^"]*)"', node)
        return line and file and f"{file[1]}:{line[1]}"

    def rehearse(self, module: Module, most_steps: int) -> Rehearsal:
        from reducer.formats.llvm.interpreter import rehearse

        return rehearse(module, most_steps)

    def settle(self, module: Module) -> None:
        # Two intrinsics become one when their types do.
        unique = {op.symbol if op.name == "declare" else op: op for op in module.body.ops}
        module.body.ops = [op for op in unique.values() if op.name != "uselistorder"]
        declared = {op.symbol for op in module.body.ops if op.name == "declare" or "= external " in op.form[:200]}
        for op in module.body.ops:
            if op.regions:
                _settle_function(op)
            elif op.name == "global" and _ALIAS.match(op.form) and declared & set(REFERENCE.findall(op.form)):
                signatures.declare(op)  # it must point at a definition

    def replaceable(self, value: Value) -> bool:
        return value.type not in (None, "label", "token", "metadata", "x86_amx")

    def parameter(self, value: Value) -> Op:
        return Op("argument", f" {value.type} {RESULT}", Role.PARAMETER, (value,))

    def phi(self, value: Value) -> Op:
        return Op("phi", f"{RESULT} = phi {value.type} {forms.PARAMS}", Role.PARAMETER, (value,), lead="\n  ")

    def opaque(self, value: Value, supply: Supply) -> Value | None:
        return supply.argument(value.type)

    def constant(self, value: Value, number: int, supply: Supply) -> Value | None:
        type_ = value.type or ""
        if literal := types.number(type_, number):
            return Value(literal, type_, literal=True)
        if found := supply.argument(type_):
            return found
        if type_ == "ptr" and supply.function:
            supply.declare(Op("global", "@scratch = global [64 x i64] zeroinitializer", Role.SYMBOL, symbol="@scratch"))
            return Value("@scratch", type_, literal=True)
        return Value("poison", type_, literal=True)

    def sink(self, value: Value, supply: Supply) -> list[Op]:
        type_ = f"{value.type}*" if self.typed_addresses else "ptr"
        if not supply.open or not (pointer := supply.argument(type_)):
            return []
        return [Op("store", f"store {value.type} {OPERAND}, {type_} {OPERAND}", operands=(value, pointer))]

    def convert_value(self, value: Value, type_: str) -> list[Op] | None:
        if not types.is_integer(value.type or "") or not types.is_integer(type_):
            return None
        name = "zext" if types.element_bits(value.type or "") < types.element_bits(type_) else "trunc"
        form = f"{RESULT} = {name} {value.type} {OPERAND} to {type_}"
        return [Op(name, form, results=(Value("", type_),), operands=(value,))]

    def add(self, total: Value, value: Value) -> list[Op]:
        if not types.is_integer(value.type or ""):
            return []
        form = f"{RESULT} = add {value.type} {OPERAND}, {OPERAND}"
        return [Op("add", form, results=(Value("", value.type),), operands=(total, value))]

    def simpler_literal(self, value: Value) -> str | None:
        type_ = value.type or ""
        if re.fullmatch(r"-?[01](?:\.0*(?:e\+00)?)?|[a-z]+|@.*", value.name):
            return None
        return types.number(type_, int(types.element_of(type_) == type_))

    def optional_operands(self, op: Op) -> list[tuple[int, ...]]:
        bundled = signatures.bundle_operands(op) if op.role & Role.CALL and "[ " in op.form else ()
        return [bundled] if bundled else []

    def respell(self, op: Op) -> None:
        signatures.respell(op)

    def drop_operands(self, op: Op, positions: Collection[int]) -> None:
        if op.role & Role.CALL:
            signatures.edit_arguments(op, positions, ())
        else:
            super().drop_operands(op, positions)

    def add_operand(self, op: Op, value: Value) -> None:
        if op.role & Role.CALL:
            signatures.edit_arguments(op, (), [value])
        else:
            super().add_operand(op, value)

    def has_plain_arguments(self, call: Op) -> bool:
        return signatures.has_plain_arguments(call)

    def redeclare(self, declaration: Op, call: Op) -> None:
        signatures.redeclare(declaration, call)

    def can_return(self, function: Op, values: Sequence[Value]) -> bool:
        texts = [function.form, *(param.form for param in function.regions[0][0].params)]
        return len(values) == 1 and not _MUST_BE_VOID.search(" ".join(texts))

    def set_returned(self, function: Op, values: Sequence[Value]) -> None:
        signatures.set_returned(function, values)

    def declare(self, op: Op) -> bool:
        return signatures.declare(op)

    def jump(self, branch: Op, edge: Edge) -> Op:
        return Op("br", f"br label {LABEL}", Role.TERMINATOR | Role.JUMP, edges=(edge,))

    def can_fold(self, branch: Op, position: int) -> bool:
        """Only unwinding may enter a landing pad."""
        unwinds = branch.name in ("catchswitch", "cleanupret") or (branch.name == "invoke" and position == 1)
        return not unwinds

    def without_edges(self, branch: Op) -> Op | None:
        if branch.name != "invoke":
            return None
        form = re.sub(rf"\s+to\s+label {LABEL}.*", "", branch.form.replace("invoke", "call", 1), flags=re.S)
        return Op("call", form, Role.CALL, branch.results, branch.operands, lead=branch.lead, symbol=branch.symbol)

    def drop_case(self, op: Op, position: int) -> bool:
        if op.name != "switch" or not position:
            return False
        hole = forms.nth(op.form, LABEL, position)
        op.form = re.sub(r"\s*i\d+\s+\S+,\s*label\s*$", "", op.form[:hole]) + op.form[hole + 1 :]
        return True

    def facets(self, type_: str) -> Sequence[Facet]:
        return types.facets(type_)

    def simpler_elements(self, element: str) -> list[str]:
        if not types.is_integer(element):
            return [] if element == "float" else ["float"]
        return [f"i{bits}" for bits in (8, 16, 32, 64) if bits < int(element[1:])]

    def axes(self, op: Op) -> Sequence[str] | None:
        return ("a", "a", "r") if op.name == "shufflevector" else None

    def keeps_volume(self, op: Op) -> bool:
        return op.name == "bitcast"

    def retype(self, op: Op, changed: Mapping[Value, Value]) -> None:
        retyping.retype(op, changed)

    def convert(self, literal: Value, type_: str) -> Value | None:
        text = types.convert(literal.name, literal.type or "", type_)
        return Value(text, type_, literal=True) if text else None


def _settle_function(function: Op) -> None:
    for block in function.regions[0]:
        last = block.ops[-1]
        if "uselistorder" in last.tail:
            last.tail = last.tail.partition("uselistorder")[0].rstrip()
        for op in block.ops:
            # Its promise is about a signature and a return, either of which may have changed.
            if op.role & Role.CALL and "musttail " in op.form and not _can_tail_call(op, function):
                op.form = op.form.replace("musttail ", "tail ", 1)


def _can_tail_call(call: Op, function: Op) -> bool:
    *_, before, last = [call, *call.block.ops]
    passed, declared = ([v.type for v in values] for values in (call.operands, function.regions[0][0].arguments))
    return (
        before is call and last.name == "ret" and last.operands == call.results and passed[-len(declared) :] == declared
    )
