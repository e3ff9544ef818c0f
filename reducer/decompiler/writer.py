"""Write functions, statement by statement. What each operation is in Python comes from the table `PYTHON`."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from math import prod
from typing import Any

from reducer.decompiler.expressions import Expression, NotWritable, call, dtype
from reducer.decompiler.layouts import Layouts
from reducer.evaluator.code import Body, Instruction
from reducer.evaluator.values import Type, parse_type
from reducer.ir import Module, Value

# Given the writer, the instruction and its operands, it gives the results: as text if they have the IR's shapes.
Spelling = Callable[..., Any]
PYTHON: dict[str, Spelling] = {}
_HAS_EFFECTS = re.compile(r"load|atomic|call|asm|alloc|warp_")  # so its place among the statements matters
_LONGEST_INLINED = 50  # characters
_NAMES = {"pointer": "p q r", "int": "n m k", "float": "x y z", "i1": "c d", "counter": "i j", "carried": "acc"}
_HINTS = {"tt.divisibility": "multiple_of", "tt.contiguity": "max_contiguous", "tt.constancy": "max_constancy"}


def writes[S: Spelling](*names: str) -> Callable[[S], S]:
    def register(spelling: S) -> S:
        PYTHON.update(dict.fromkeys(names, spelling))
        return spelling

    return register


def type_of(value: Value) -> Type:
    return parse_type(value.type or "")


class Writer:
    """Everything is written with `tl.`, which a script for Gluon replaces."""

    def __init__(self, module: Module, text: str) -> None:
        self.module, self.layouts, self.is_gluon = module, Layouts(text), "ttg.num-warps" in text
        self.callees: dict[str, str] = {}  # the Python name for each symbol that has been written
        self.values: dict[Value, Expression] = {}
        self.lines: list[str] = []
        self.returning: Callable[[Sequence[Value]], None] = self._return
        self._taken: set[str] = set()
        self._functions: dict[tuple[str, str], str] = {}  # by decorator and text, so that twins are written once

    def say(self, line: str) -> None:
        self.lines.append(line)

    @contextmanager
    def under(self, header: str) -> Iterator[None]:
        """Indent what is written within. An `else` with nothing in it is left out."""
        outer, self.lines = self.lines, []
        yield
        if self.lines or header != "else:":
            outer += [header, *("    " + line for line in self.lines or ["pass"])]
        self.lines = outer

    def variable(self, type_: Type, kind: str = "") -> Expression:
        """Make up a name that says what it holds."""
        by_type = "pointer" if type_.is_pointer else "float" if type_.is_float else "int"
        stems = _NAMES.get(kind or ("i1" if type_.element == "i1" and not type_.is_pointer else by_type), kind).split()
        names = (f"{stem}{number if number > 1 else ''}" for number in count(1) for stem in stems)
        self._taken.add(name := next(name for name in names if name not in self._taken))
        return Expression(name, type_)

    def declare(self, values: Sequence[Value], kind: str = "") -> list[Expression]:
        self.values |= {value: self.variable(type_of(value), kind) for value in values}
        return [self.values[value] for value in values]

    def layout(self, value: Value) -> str | None:
        return self.layouts.of(value.type or "", type_of(value).shape)

    def filled(self, like: Value, scalar: object, element: str) -> str:
        shape, layout = type_of(like).shape, self.layout(like)
        is_zero = str(scalar) in ("0", "0.0")
        return call("tl.zeros" if is_zero else "tl.full", shape, *[scalar] * (not is_zero), element, layout=layout)

    def offsets(self, like: Value) -> str:
        """Give an offset for each element of a tensor that has to come from memory, or go there."""
        shape = type_of(like).shape
        if self.is_gluon:
            return self.filled(like, 0, "tl.int32")
        return f"tl.arange(0, {prod(shape)})" + f".reshape{shape}" * (len(shape) > 1)

    def whole(self, value: Value) -> Expression:
        """Give a value with the very shape and type that it has in the IR."""
        expression, type_ = self.values[value], type_of(value)
        if expression.type.shape == type_.shape:
            return expression.typed()
        if not expression.type.shape and not type_.is_pointer:
            return Expression(self.filled(value, expression, dtype(type_)), type_)
        if self.is_gluon:
            return Expression(f"tl.broadcast({expression}, {self.filled(value, 0, 'tl.int32')})[0]", type_)
        return Expression(call("tl.broadcast_to", expression, type_.shape), type_)

    def operands(self, instruction: Instruction) -> list[Expression]:
        return list(map(self.whole, instruction.operands))

    def assign(self, targets: Sequence[Expression], values: Sequence[Value]) -> None:
        """Assign them all at once, as a branch or the end of a loop's body does."""
        pairs = [(a.text, b) for a, b in zip(targets, map(self.whole, values), strict=True) if a.text != b.text]
        names = [name for name, _ in pairs]
        if any(set(re.findall(r"\w+", new.text)) & set(names[:position]) for position, (_, new) in enumerate(pairs)):
            self.say(f"{', '.join(names)} = {', '.join(new.text for _, new in pairs)}")
        else:
            self.lines += [f"{name} = {new}" for name, new in pairs]

    def statements(self, body: Body) -> Instruction:
        """Write all but the terminator, and give that."""
        *instructions, terminator = body.instructions
        for instruction in instructions:
            if instruction.name not in PYTHON:
                raise NotWritable(instruction.name)
            operands = (self.values[each] for each in instruction.operands)
            self._bind(instruction, PYTHON[instruction.name](self, instruction, *operands))
        return terminator

    def _bind(self, instruction: Instruction, written: str | Expression | None) -> None:
        """An operation that gives nothing has written its own lines."""
        results = instruction.results
        if written is None:
            return
        if len(results) != 1:
            self.say(f"{', '.join(map(str, self.declare(results)))} = {written}" if results else str(written))
            return
        expression = Expression(written, instruction.type) if isinstance(written, str) else written
        self.values[results[0]] = expression
        for hint, function in _HINTS.items() if instruction.has_hints else ():
            if numbers := instruction.numbers(hint):
                numbers *= max(1, len(instruction.type.shape) // len(numbers))
                hinted = call(f"tl.{function}", self.whole(results[0]).tensor(), numbers)
                self.values[results[0]] = expression = Expression(hinted, instruction.type)
        users = list(self.module.users(results[0]))
        is_used_here = len(users) == 1 and users[0].block is instruction.op.block
        is_inlined = is_used_here and users[0].inputs.count(results[0]) == 1 and len(expression.text) < _LONGEST_INLINED
        if not expression.is_free and (not is_inlined or _HAS_EFFECTS.search(instruction.name)):
            self.values[results[0]] = self.variable(expression.type)
            self.say(f"{self.values[results[0]]} = {expression}")

    def function(self, stem: str, write: Callable[[], list[Expression]], noinline: bool = False) -> str:
        """Give the name of a function, whose body `write` writes. That gives its parameters."""
        outer = self.lines, self._taken, self.returning
        self.lines, self._taken, self.returning = [], set(), self._return
        parameters = write()
        body = self.lines[:-1] if self.lines[-1:] == ["return"] else self.lines
        self.lines, self._taken, self.returning = outer
        decorator = ("@gluon.jit" if self.is_gluon else "@triton.jit") + "(noinline=True)" * noinline
        rest = "\n    ".join([f"{call('', *parameters)}:", *(body or ["pass"])])
        namesakes = sum(name.startswith(stem) for name in self._functions.values())
        return self._functions.setdefault((decorator, rest), stem + str(namesakes + 1) * bool(namesakes))

    def definitions(self) -> list[str]:
        """Give the functions, each after those that it calls."""
        return [f"{decorator}\ndef {name}{rest}" for (decorator, rest), name in self._functions.items()]

    def _return(self, values: Sequence[Value]) -> None:
        self.say(f"return {', '.join(self.whole(value).text for value in values)}".strip())
