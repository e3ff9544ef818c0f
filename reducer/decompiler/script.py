"""A whole script: the kernel, and the call that compiles it."""

import json
import re
from collections.abc import Mapping, Sequence

from reducer.decompiler import arithmetic, memory, tensors  # noqa: F401 (they fill the table)
from reducer.decompiler.control import write_body
from reducer.decompiler.expressions import Expression, NotWritable, call, dtype, in_a_signature
from reducer.decompiler.writer import Writer, type_of
from reducer.errors import ParseError
from reducer.evaluator.code import Instruction
from reducer.evaluator.launch import kernel_of
from reducer.evaluator.values import NotCovered, Type
from reducer.formats import MLIR, forms, parse
from reducer.ir import Value

_IMPORTS = {  # by a word that needs each
    "triton.": "import triton",
    "tl.": "import triton.language as tl",
    "GPUTarget(": "from triton.backends.compiler import GPUTarget",
    "(ASTSource(": "from triton.compiler import ASTSource",
    "gluon.": "from triton.experimental import gluon",
    "gl.": "from triton.experimental.gluon import language as gl",
    "GluonASTSource(": "from triton.experimental.gluon._runtime import GluonASTSource",
    "libdevice.": "from triton.language.extra import libdevice",
}
_STRING_OR_LANGUAGE = re.compile(r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|\btl\.""")


def write_script(generic_text: str, gpu: Sequence[object], options: Mapping[str, object]) -> str:
    """Give Python that compiles this kernel, and leaves it in `compiled`. Raises `NotWritable`."""
    try:
        writer = Writer(parse(generic_text, MLIR), generic_text)
        signature, hints = _write_kernel(writer)
    except (ParseError, NotCovered) as error:
        raise NotWritable(str(error)) from None
    except (LookupError, TypeError, ValueError) as error:
        raise NotWritable(f"an unknown form of an operation ({error!r})") from error
    layouts = "".join(f"{name} = tl.constexpr({python})\n" for python, name in writer.layouts.names.items())
    class_ = "GluonASTSource" if writer.is_gluon else "ASTSource"
    source = call(class_, "kernel", "signature", attrs=hints and "hints")
    target = call("GPUTarget", *(json.dumps(each) if isinstance(each, str) else each for each in gpu))
    compiling = f"signature = {json.dumps(signature)}\n" + f"hints = {hints}\n".replace("'", '"') * bool(hints)
    compiling += f"compiled = {call('triton.compile', source, target, options=dict(options) or None)}"
    body = "\n\n\n".join(filter(None, [layouts.strip(), *writer.definitions(), compiling]))
    if writer.is_gluon:
        body = _STRING_OR_LANGUAGE.sub(lambda found: found[1] or "gl.", body)
    return "".join(f"{line}\n" for word, line in _IMPORTS.items() if word in body) + f"\n\n{body}\n"


def _write_kernel(writer: Writer) -> tuple[dict[str, str], dict[tuple[int], list[list[object]]] | None]:
    """Give the signature and the hints. A tensor is loaded from a new buffer, and a result is stored in one."""
    if not (op := kernel_of(writer.module)):
        raise NotWritable("a file with no kernel")
    kernel, arguments = Instruction(op), op.regions[0][0].arguments
    stated = forms.split_commas(kernel.attributes.get("arg_attrs", "[]")[1:-1])
    hints: dict[tuple[int], list[list[object]]] = {}
    parameters: list[Expression] = []
    outputs: list[Expression] = []

    def store(values: Sequence[Value]) -> None:
        outputs.extend(writer.variable(_buffer_of(value), "out") for value in values[len(outputs) :])
        for output, value in zip(outputs, values, strict=True):
            stored = writer.whole(value)
            if stored.type.is_pointer:
                stored = stored.to(Type((), "i64", False))
            writer.say(call("tl.store", _addresses(writer, output, value), stored))
        writer.say("return")

    def write() -> list[Expression]:
        for argument, attributes in zip(arguments, stated or [""] * len(arguments), strict=True):
            found = [[name, int(number)] for name, number in re.findall(r"(tt\.\w+) = (\d+)", attributes)]
            if parameter := _parameter(writer, argument):
                hints.update({(len(parameters),): found} if found else {})
                parameters.append(parameter)
        writer.returning = store
        write_body(writer, kernel)
        return parameters + outputs

    writer.function("kernel", write)
    return {each.text: in_a_signature(each.type) for each in parameters + outputs}, hints or None


def _buffer_of(value: Value) -> Type:
    return Type((), "i64" if type_of(value).is_pointer else type_of(value).element, is_pointer=True)


def _addresses(writer: Writer, buffer: Expression, value: Value) -> str:
    return f"{buffer} + {writer.offsets(value)}" if type_of(value).shape else buffer.text


def _parameter(writer: Writer, argument: Value) -> Expression | None:
    type_ = type_of(argument)
    if not type_.shape:
        return writer.declare([argument])[0]
    if (argument.type or "").startswith("!ttg.memdesc"):
        allocation = call("tl.allocate_shared_memory", dtype(type_), type_.shape, writer.layout(argument))
        writer.say(f"{writer.declare([argument])[0]} = {allocation}")
        return None
    buffer = writer.variable(type_._replace(shape=(), is_pointer=True))
    if (argument.type or "").startswith("!tt.tensordesc"):
        shape = list(type_.shape)
        strides = [shape[-1]] * (len(shape) - 1) + [1]
        made = call("tl.make_tensor_descriptor", buffer, shape, strides, shape)
    else:
        addresses = _addresses(writer, buffer, argument)
        made = addresses if type_.is_pointer else call("tl.load", addresses)
    writer.say(f"{writer.declare([argument])[0]} = {made}")
    return buffer
