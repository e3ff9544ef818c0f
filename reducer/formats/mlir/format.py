"""MLIR's answers to the questions that passes and repairs ask."""

import re
from collections.abc import Iterator, Mapping, Sequence

from reducer.formats import forms
from reducer.formats.errors import located
from reducer.formats.forms import LABEL, REGION, RESULT
from reducer.formats.mlir import attributes, dialects, fillers, hazards, printer, retyping, signatures, types
from reducer.formats.mlir.reader import SYMBOL, Reader, borrow_types
from reducer.ir import Edge, Module, Op, Role, Value
from reducer.ir.format import Facet, Format, Lane, Rehearsal, Simpler
from reducer.rewrite.supply import Supply


class Mlir(Format):
    name = "mlir"
    reference = re.compile(rf"({SYMBOL}|[#!][\w$.-]+|(?<=dense_resource<)[^>]+)")
    broken = '\n"builtin.module"() : () -> ()\n'
    undefined = re.compile(r"\.(?:poison|undef)\b|unrealized_conversion_cast to")

    def __init__(self) -> None:
        self._guessed: set[Value] = set()

    def read(self, text: str) -> Module:
        reader = Reader(text)
        with located(text, lambda: reader.position):
            module = forms.with_header(Module(self, *reader.file()))
        self._guessed = reader.guessed | {v for op in module.walk() for v in op.results if not v.type}
        return module

    @property
    def wants_types(self) -> bool:
        return bool(self._guessed)

    def learn_types(self, module: Module, generic: str) -> None:
        borrow_types(module.body, self._guessed, Reader(generic).file()[0])

    def write(self, module: Module) -> str:
        return printer.write(module)

    def weight(self, op: Op) -> int:
        return not op.role & (Role.ALIAS | Role.PARAMETER | Role.SETTING) and op.name != "module"

    def strip(self, module: Module, everything: bool) -> None:
        attributes.strip_locations(module)

    def simplifications(self, op: Op) -> Iterator[Simpler]:
        return attributes.simplifications(op)

    def close_gaps(self, form: str) -> str:
        return attributes.close_gaps(form)

    def substitutions(self, module: Module) -> Iterator[Simpler]:
        return attributes.substitutions(module)

    def location(self, module: Module, op: Op) -> str | None:
        return attributes.location(module, op)

    def rehearse(self, module: Module, most_steps: int) -> Rehearsal:
        return Rehearsal(suspects=hazards.count(module))

    def settle(self, module: Module) -> None:
        ops = module.walk()
        retyping.trim_resources(ops)
        renamed: dict[Value, Value] = {}
        for op in ops:
            if op.results and not op.form.startswith(RESULT + ":") and op.form.count(RESULT) == len(op.results):
                # What is left of a group such as %0:3 needs names of its own.
                renamed |= {value: Value("", value.type) for value in op.results if "#" in value.name}
            if op.name == "return" and not op.role & Role.RETURN:
                op.name, op.form = "func.return", "func." + op.form
            elif op.name == "call" and op.parent and not op.parent.role & Role.FUNCTION:
                op.name, op.form = "func.call", op.form.replace("call", "func.call", 1)
            elif op.form in ("scf.yield", "affine.yield") and op.parent and _implies_yield(op.parent):
                op.block.ops.pop()
        for op in ops if renamed else ():
            op.rename(renamed)

    def replaceable(self, value: Value) -> bool:
        return bool(value.type and value.type != "label" and not dialects.IRREPLACEABLE.search(value.type))

    def parameter(self, value: Value) -> Op:
        return Op("argument", f" {RESULT}: {value.type}", Role.PARAMETER, (value,))

    def opaque(self, value: Value, supply: Supply) -> Value | None:
        return fillers.opaque(value.type or "", supply)

    def constant(self, value: Value, number: int, supply: Supply) -> Value | None:
        return fillers.constant(value.type or "", number, supply)

    def sink(self, value: Value, supply: Supply) -> list[Op]:
        return fillers.sink(value, supply)

    def add(self, total: Value, value: Value) -> list[Op]:
        return fillers.add(total, value)

    def optional_operands(self, op: Op) -> list[tuple[int, ...]]:
        required = dialects.REQUIRED_OPERANDS.get(op.name, len(op.operands))
        return [tuple(range(first, len(op.operands))) for first in range(required, len(op.operands))]

    def respell(self, op: Op) -> None:
        signatures.respell(op)

    def can_return(self, function: Op, values: Sequence[Value]) -> bool:
        return function.name in ("func.func", "util.func") or (function.name == "llvm.func" and len(values) == 1)

    def set_returned(self, function: Op, values: Sequence[Value]) -> None:
        signatures.set_returned(function, values)

    def redeclare(self, declaration: Op, call: Op) -> None:
        signatures.redeclare(declaration, call)

    def declare(self, op: Op) -> bool:
        return attributes.declare(op)

    def jump(self, branch: Op, edge: Edge) -> Op:
        name = {"llvm": "llvm.br", "spirv": "spirv.Branch"}.get(branch.name.partition(".")[0], "cf.br")
        return Op(name, f"{name} {signatures.successor(edge)}", Role.TERMINATOR | Role.JUMP, edges=(edge,))

    def drop_case(self, op: Op, position: int) -> bool:
        if not op.name.endswith(".switch") or op.role & Role.RIGID or not position:
            return False
        form, start = op.form, forms.nth(op.form, LABEL, position)
        end = forms.closing(form, start + 1) if form[start + 1] == "(" else start + 1
        form = re.sub(r"-?\w+\s*:\s*$", "", form[:start]) + form[end:]
        op.form = re.sub(r"(?<=\[)\s*,|,\s*(?=,)|,(?=\s*\])", "", form)
        return True

    def lanes(self, op: Op) -> list[Lane]:
        return signatures.lanes(op)

    def inlinable_regions(self, op: Op) -> list[tuple[int, ...]]:
        if op.name == "scf.while":
            return [(0,), (0, 1)]
        return [(i,) for i, region in enumerate(op.regions) if len(region) == 1 and not op.role & Role.SYMBOL]

    def drop_region(self, op: Op, position: int) -> bool:
        generic = printer.is_generic(op)
        if op.name in dialects.CONDITIONALS and position == 1 and not op.results:
            if generic:
                op.adopt(op.regions[0], [])
                return True
            pattern = rf"\s*else\s*\{{{REGION}[^}}]*\}}"
        elif op.name == "scf.index_switch" and not generic and position < len(op.regions) - 1:
            pattern = rf"\s*case\s+-?\d+\s*\{{{REGION}[^}}]*\}}"
        else:
            return False
        hole = forms.nth(op.form, REGION, position)
        op.form = re.sub(pattern, lambda m: "" if m.start() < hole < m.end() else m[0], op.form)
        op.adopt(*op.regions[:position], *op.regions[position + 1 :])
        return True

    def facets(self, type_: str) -> Sequence[Facet]:
        return types.facets(type_)

    def simpler_elements(self, element: str) -> list[str]:
        return [] if element in ("i1", "i32", "f32") else ["i32" if element[0] == "i" else "f32"]

    def axes(self, op: Op) -> Sequence[str] | None:
        return dialects.AXES.get(op.name)

    def keeps_volume(self, op: Op) -> bool:
        return op.name in dialects.RESHAPES

    def retype(self, op: Op, changed: Mapping[Value, Value]) -> None:
        retyping.retype(op, changed)


def _implies_yield(op: Op) -> bool:
    return op.name in dialects.LOOPS | dialects.CONDITIONALS and not printer.is_generic(op)
