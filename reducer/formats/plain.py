"""Text that is not well-formed IR: one operation that holds it all, and is as heavy as its lines."""

from reducer.ir import Block, Module, Op, Value
from reducer.ir.format import Format


class Plain(Format):
    name = "text"
    structured = False

    def read(self, text: str) -> Module:
        return Module(self, Block(Value(""), ops=[Op("text", text)]))

    def write(self, module: Module) -> str:
        return "".join(op.form for op in module.body.ops)

    def weight(self, op: Op) -> int:
        return sum(bool(line.strip()) for line in op.form.split("\n"))
