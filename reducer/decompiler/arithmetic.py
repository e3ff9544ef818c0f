"""Constants, operations on each element, and conversions."""

import re
from functools import partial

from reducer.decompiler.expressions import (
    Binding,
    Expression,
    NotWritable,
    broadcast,
    call,
    dtype,
    listed,
    operator,
    string,
)
from reducer.decompiler.writer import PYTHON, Writer, type_of, writes
from reducer.evaluator.arithmetic import constant
from reducer.evaluator.code import Instruction

_OPERATORS = {
    "addi": "+", "addf": "+", "subi": "-", "subf": "-", "muli": "*", "mulf": "*", "divsi": "//", "divui": "//",
    "divf": "/", "remsi": "%", "remui": "%", "remf": "%", "andi": "&", "ori": "|", "xori": "^", "shli": "<<",
    "shrsi": ">>", "shrui": ">>",
}  # fmt: skip
_FUNCTIONS = {
    **{f"math.{name}": name for name in ("exp", "exp2", "log", "log2", "sin", "cos", "sqrt", "rsqrt", "erf", "fma")},
    **{f"arith.{end}{kind}": f"{end}imum" for end in ("min", "max") for kind in ("si", "ui", "numf", "imumf")},
    "math.floor": "floor", "math.ceil": "ceil", "math.absf": "abs", "math.absi": "abs", "arith.select": "where",
    "tt.precise_sqrt": "sqrt_rn", "tt.precise_divf": "div_rn", "tt.mulhiui": "umulhi", "tt.clampf": "clamp",
}  # fmt: skip
_OF_INTEGERS = ("==", "!=", "<", "<=", ">", ">=", "<", "<=", ">", ">=")  # by the number of the predicate
_FIRST_UNSIGNED = 6
_OF_FLOATS = {1: "==", 2: ">", 3: ">=", 4: "<", 5: "<=", 13: "!="}
_LIBDEVICE = re.compile(r"__nv_(\w+?)|__(?:ocml|triton_hip)_(\w+?)(?:_f\d\d)?")


@writes("arith.constant")
def _constant(_: Writer, instruction: Instruction) -> Expression:
    data = constant(instruction)
    if any(data.strides):
        raise NotWritable("a constant whose elements differ")
    number = data.flat[0].item()
    if instruction.type.element == "f32":  # in the fewest digits that give it back
        number = float(str(instruction.type.stored.type(number)))
    return Expression.literal(number, instruction.type)


@writes("ub.poison")
def _poison(_: Writer, instruction: Instruction) -> Expression:
    return Expression.literal(0.0 if instruction.type.is_float else 0, instruction.type)


def _as_unsigned(*operands: Expression) -> list[Expression]:
    first, *rest = operands
    return [first.tensor().unsigned(), *(each.unsigned() for each in rest)]


def _binary(sign: str, _: Writer, instruction: Instruction, left: Expression, right: Expression) -> Expression:
    if instruction.name.endswith("ui"):
        left, right = _as_unsigned(left, right)
        return operator(left, sign, right, instruction.type).to(instruction.type)
    return operator(left, sign, right, instruction.type)


def _function(name: str, _: Writer, instruction: Instruction, *operands: Expression) -> Expression:
    is_unsigned = instruction.name.endswith("ui")
    arguments = [each.tensor().unsigned() if is_unsigned else each.typed() for each in operands]
    keeps_nan = instruction.name.endswith("imumf") or instruction.number("propagateNan", 0)
    text = call(f"tl.{name}", *arguments, propagate_nan="tl.PropagateNan.ALL" if keeps_nan else None)
    result = Expression(text, broadcast(instruction.type, *operands))
    return result.to(instruction.type) if is_unsigned else result


PYTHON.update({f"arith.{name}": partial(_binary, sign) for name, sign in _OPERATORS.items()})
PYTHON.update({name: partial(_function, function) for name, function in _FUNCTIONS.items()})
PYTHON["tt.addptr"] = partial(_binary, "+")


@writes("arith.negf")
def _negate(_: Writer, instruction: Instruction, operand: Expression) -> Expression:
    return Expression(f"-{operand.within(Binding.ATOM)}", operand.type, Binding.SIGN)


@writes("arith.cmpi")
def _compare_integers(_: Writer, instruction: Instruction, left: Expression, right: Expression) -> Expression:
    if (predicate := instruction.number("predicate")) >= _FIRST_UNSIGNED:
        left, right = _as_unsigned(left, right)
    return operator(left, _OF_INTEGERS[predicate], right, instruction.type)


@writes("arith.cmpf")
def _compare_floats(_: Writer, instruction: Instruction, left: Expression, right: Expression) -> Expression:
    if not (sign := _OF_FLOATS.get(instruction.number("predicate"))):
        raise NotWritable("a comparison that treats NaN otherwise than Python's do")
    return operator(left, sign, right, instruction.type)


@writes("arith.extf", "arith.truncf", "arith.sitofp", "arith.fptosi", "arith.extsi", "arith.trunci", "tt.ptr_to_int")
def _convert(_: Writer, instruction: Instruction, operand: Expression) -> Expression:
    if instruction.type.element == "i1":  # Python's `to` would compare with zero
        odd = operator(operand, "&", Expression.literal(1, operand.type), operand.type)
        return odd.to(instruction.type)
    converted = operand.to(instruction.type)
    return _negate(_, instruction, converted) if operand.type.element == "i1" else converted


@writes("arith.extui", "arith.uitofp")
def _convert_unsigned(_: Writer, instruction: Instruction, operand: Expression) -> Expression:
    return operand.unsigned().to(instruction.type)


@writes("arith.fptoui")
def _to_unsigned(_: Writer, instruction: Instruction, operand: Expression) -> Expression:
    return operand.then(f".to({dtype(instruction.type, unsigned=True)})").to(instruction.type)


@writes("tt.bitcast", "arith.bitcast", "tt.int_to_ptr")
def _bitcast(_: Writer, instruction: Instruction, operand: Expression) -> Expression:
    if operand.type.element == instruction.type.element and operand.type.is_pointer == instruction.type.is_pointer:
        return operand
    return operand.to(instruction.type, "" if instruction.type.is_pointer else ", bitcast=True")


@writes("tt.fp_to_fp")
def _round(_: Writer, instruction: Instruction, operand: Expression) -> Expression:
    return operand.to(instruction.type, ', fp_downcast_rounding="rtz"' * (instruction.number("rounding", 1) == 0))


@writes("tt.extern_elementwise")
def _libdevice(writer: Writer, instruction: Instruction, *_: object) -> str:
    if not (found := _LIBDEVICE.fullmatch(symbol := string(instruction.attributes["symbol"]))):
        raise NotWritable(f"the library function {symbol}")
    is_single = found[1] and instruction.operand_type(0).element == "f32" and found[1] != "erf"
    name = re.sub("f$", "", found[1]) if is_single else found[1] or found[2]
    return call(f"libdevice.{name}", *writer.operands(instruction))


@writes("tt.elementwise_inline_asm")
def _inline_assembly(writer: Writer, instruction: Instruction, *_: object) -> str:
    texts = (repr(string(instruction.attributes[key])) for key in ("asm_string", "constraints"))
    types = [dtype(type_of(result)) for result in instruction.results]
    return call(
        "tl.inline_asm_elementwise",
        *texts,
        listed(writer.operands(instruction)),
        types[0] if len(types) == 1 else call("", *types),
        is_pure=bool(instruction.number("pure")),
        pack=instruction.number("packed_element"),
    )
