"""Ranges, changes of shape and layout, and matrix products."""

from reducer.decompiler.expressions import Expression, call, dtype
from reducer.decompiler.writer import Writer, writes
from reducer.evaluator.code import Instruction

_PRECISIONS = ("tf32", "tf32x3", "ieee", "bf16x3", "bf16x6")
_SCALED_FORMATS = ("e4m3", "e5m2", "e2m3", "e3m2", "e2m1", "bf16", "fp16")


@writes("tt.get_program_id", "tt.get_num_programs")
def _of_the_grid(_: Writer, instruction: Instruction) -> str:
    return call(f"tl.{instruction.name.removeprefix('tt.get_')}", instruction.number("axis"))


@writes("tt.make_range")
def _range(writer: Writer, instruction: Instruction) -> str:
    layout = writer.layout(instruction.results[0])
    return call("tl.arange", instruction.number("start"), instruction.number("end"), layout=layout)


@writes("tt.splat", "tt.broadcast")
def _broadcast(_: Writer, instruction: Instruction, operand: Expression) -> Expression:
    return operand


@writes("tt.unsplat")
def _unsplat(writer: Writer, instruction: Instruction, _: object) -> Expression:
    return writer.operands(instruction)[0].then(".item()", instruction.type)


@writes("tt.expand_dims")
def _expand(_: Writer, instruction: Instruction, operand: Expression) -> Expression:
    if not (shape := operand.type.shape):
        return operand
    axis = instruction.number("axis")
    index = ", ".join("None" if each == axis else ":" for each in range(len(shape) + 1))
    return operand.then(f"[{index}]", operand.type._replace(shape=(*shape[:axis], 1, *shape[axis:])))


@writes("tt.reshape")
def _reshape(writer: Writer, instruction: Instruction, _: object) -> str:
    reorders = "allow_reorder" in instruction.op.form or None
    return call("tl.reshape", *writer.operands(instruction), instruction.type.shape, can_reorder=reorders)


@writes("tt.trans")
def _transpose(writer: Writer, instruction: Instruction, _: object) -> str:
    return call("tl.permute", *writer.operands(instruction), tuple(instruction.numbers("order") or ()))


@writes("tt.join", "tt.split")
def _join_or_split(writer: Writer, instruction: Instruction, *_: object) -> str:
    return call(instruction.name.replace("tt.", "tl."), *writer.operands(instruction))


@writes("tt.cat")
def _concatenate(writer: Writer, instruction: Instruction, *_: object) -> str:
    return call("tl.cat", *writer.operands(instruction), can_reorder=True)


@writes("tt.gather")
def _gather(writer: Writer, instruction: Instruction, *_: object) -> str:
    return call("tl.gather", *writer.operands(instruction), instruction.number("axis"))


@writes("tt.histogram")
def _histogram(writer: Writer, instruction: Instruction, *_: object) -> str:
    values, *mask = writer.operands(instruction)
    layout = writer.layout(instruction.results[0])
    return call("tl.histogram", values, instruction.type.shape[0], *mask, layout=layout)


@writes("ttg.convert_layout", "gluon.set_auto_layout")
def _convert_layout(writer: Writer, instruction: Instruction, _: object) -> str:
    function = "tl." + instruction.name.partition(".")[2]
    return call(function, *writer.operands(instruction), writer.layout(instruction.results[0]))


@writes("tt.dot")
def _dot(writer: Writer, dot: Instruction, left: Expression, _: object, total: Expression) -> str:
    operands, precision = writer.operands(dot), _PRECISIONS[dot.number("inputPrecision", 2)]
    if writer.is_gluon:
        return call("tl.nvidia.ampere.mma_v2", *operands)
    return call(
        "tl.dot",
        *operands[: 2 if total.number == 0 else 3],
        input_precision=f'"{precision}"' if left.type.element == "f32" else None,
        out_dtype=None if dot.type.element == "f32" else dtype(dot.type),
    )


@writes("tt.dot_scaled")
def _scaled_dot(writer: Writer, dot: Instruction, *_: object) -> str:
    operands = [each.unsigned() for each in writer.operands(dot)]
    left, right, total, left_scales, right_scales = dot.optional(operands, 5)
    left_format, right_format = (repr(_SCALED_FORMATS[dot.number(f"{side}_elem_type")]) for side in "ab")
    flags = {name: None if dot.number(name, 1) else False for name in ("lhs_k_pack", "rhs_k_pack")}
    arguments = left, left_scales, left_format, right, right_scales, right_format, total
    return call("tl.dot_scaled", *arguments, fast_math=bool(dot.number("fastMath", 0)) or None, **flags)


@writes("ttng.warp_group_dot")
def _warp_group_dot(writer: Writer, dot: Instruction, *_: object) -> str:
    left, right, total, *use = writer.operands(dot)
    return call("tl.nvidia.hopper.warpgroup_mma", left, right, total, use_acc=next(iter(use), None))
