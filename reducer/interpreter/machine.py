"""Run functions, block by block. Each instruction is made into a closure when its block is first reached."""

from collections.abc import Callable
from typing import NamedTuple

from reducer.formats.llvm import syntax, types
from reducer.formats.llvm.syntax import FAST_MATH
from reducer.formats.llvm.types import Type
from reducer.interpreter import aliasing, promises
from reducer.interpreter.call_sites import CallSites, function_at
from reducer.interpreter.constants import Constants
from reducer.interpreter.contracts import Contract
from reducer.interpreter.data import Choices, Datum, Halt, Thrown, Undefined, Unknown, defined
from reducer.interpreter.decode import (
    Attributes,
    Operand,
    Signature,
    attributes_of,
    bind,
    decode,
    decode_signature,
    parameters_of,
)
from reducer.interpreter.frames import Frame, Step, applying
from reducer.interpreter.instructions import Instructions
from reducer.interpreter.layout import Layouts
from reducer.interpreter.library import Library
from reducer.interpreter.objects import Pointer
from reducer.interpreter.unwinding import Unwinder
from reducer.interpreter.varargs import VariableArguments
from reducer.interpreter.world import World
from reducer.ir import Block, Edge, Module, Op, Role, Value
from reducer.syntax import trees
from reducer.syntax.holes import LABEL

_DEEPEST_CALL = 150  # each takes a few of Python's own frames
_INDEX = types.parse("i32")
_NO_OPERAND = Operand(types.parse(""), "", {})
TOO_LONG = "it runs for too long to be followed"
# With these, a function's arithmetic is not that of IEEE 754, whatever its instructions say.
_OTHER_ARITHMETIC = (
    "denormal-fp-math", "unsafe-fp-math", "no-nans-fp-math", "no-infs-fp-math", "no-signed-zeros-fp",
    "approx-func-fp-math", "less-precise-fpmad",
)  # fmt: skip
_OF_EVERY_CALL = {"speculatable", "nocreateundeforpoison"}  # promises about calls that are not made, too
_COMPUTING_WITH_FLOATS = {"fadd", "fsub", "fmul", "fdiv", "frem", "fcmp", "fpext", "fptrunc", "call"}


_Code = list[tuple[Op, Value | None, Step]]


class _Body(NamedTuple):
    blocks: dict[Value, Block]
    has_other_arithmetic: bool


class Machine:
    """It keeps what it has compiled from one run to the next."""

    def __init__(self, module: Module, world: World, is_suspect: bool = False) -> None:
        self.world, self.choices = world, Choices(is_suspect)
        self.layouts = Layouts(module, self.choices)
        self.memory = world.memory(self.layouts, self.choices)
        self.symbols = {op.symbol: op for op in module.body.ops if op.symbol}
        self.varargs = VariableArguments(self.memory, self.layouts)
        self.library = Library(self.memory, self.layouts, self.choices, self.varargs, self.call_pointer)
        self.instructions = Instructions(self.layouts, self.memory, self.choices)
        self._call_sites = CallSites(self)
        self._unwinder = Unwinder()
        self.metadata = aliasing.Metadata(self.symbols)
        self.constants = Constants(self.symbols, self.layouts, self.memory, self.instructions, world)
        self._contracts: dict[Op, Contract] = {}
        self._bodies: dict[Op, _Body] = {}
        self._code: dict[Block, _Code] = {}
        self._marked: set[Value] = set()  # variables that are dead until their lifetime starts
        self.restart(0, 0)

    def restart(self, most_steps: int, variant: int) -> None:
        """Get ready for another run. The variant says which of its choices that makes."""
        self.choices.restart(variant)
        for part in (self.memory, self.library, self.constants, self._unwinder):
            part.restart()
        self.layouts.restart()
        if self.layouts.is_open:
            self._code.clear()
        self._literals: dict[Value, Datum] = {}
        self.steps, self._most_steps = 0, most_steps
        self.reached: set[Block] = set()
        self.frames: list[Frame] = []  # of every call so far
        self._stack: list[Op] = []

    def attributes(self, signature: Signature) -> Attributes:
        found = dict(signature.attributes)
        for name in signature.attributes.keys() & self.symbols.keys():
            found.update(attributes_of(syntax.tree(self.symbols[name].form).nodes[-1].children))
        return found

    def contract(self, signature: Signature, params: tuple[Operand, ...]) -> Contract:
        attributes = self.attributes(signature)
        return Contract(params, signature.returns, attributes, self.memory, self.layouts, self.choices)

    def contract_of(self, function: Op) -> Contract:
        if function not in self._contracts:
            self._contracts[function] = self.contract(decode_signature(function.form), parameters_of(function))
        return self._contracts[function]

    def _body(self, function: Op) -> _Body:
        if function not in self._bodies:
            (region,), attributes = function.regions, self.contract_of(function).attributes
            if (
                "available_externally" in decode_signature(function.form).returns.attributes
                and not self.world.is_made_up
            ):
                raise Unknown(f"it calls {function.symbol}, whose real body is elsewhere")
            if promised := _OF_EVERY_CALL & attributes.keys():
                raise Unknown(f"it has the attribute `{min(promised)}`, whose promise cannot be checked")
            modes = (value[-1].text for name, value in attributes.items() if name[1:].startswith(_OTHER_ARITHMETIC))
            is_other = any(mode not in ('"false"', '"ieee"', '"ieee,ieee"') for mode in modes)
            is_other |= not self.choices.is_suspect and self.metadata.forces_vectors(function)
            self._bodies[function] = _Body({block.label: block for block in region}, is_other)
            starts = (op for block in region for op in block.ops if "llvm.lifetime.start" in (op.symbol or ""))
            self._marked.update(op.operands[-1] for op in starts if op.operands)
        return self._bodies[function]

    def call(self, function: Op, arguments: list[Datum], rest: Datum = None, is_from_outside: bool = False) -> Datum:
        if len(self._stack) >= _DEEPEST_CALL:
            raise Unknown("its calls nest too deeply to be followed")
        contract, body, frame = self.contract_of(function), self._body(function), Frame(self._literals, self.constants)
        if "norecurse" in contract.attributes and function in self._stack:
            raise Undefined("a `norecurse` function calls itself")
        running, frame.rest = contract.enter(arguments, is_site=is_from_outside), rest
        if self.world.is_made_up:
            self.frames.append(frame)
        self._stack.append(function)
        try:
            result = self._run(function.regions[0][0], body.blocks, arguments, frame)
        except Thrown:
            self._pop(frame)
            contract.unwind(running)
            raise
        self._pop(frame)
        return contract.leave(running, result)

    def _pop(self, frame: Frame) -> None:
        self._stack.pop()
        for variable in frame.variables:
            variable.alive, variable.kind = False, "gone"

    def call_pointer(self, pointer: Datum, arguments: list[Datum]) -> Datum:
        """Make a call for the C library, as of a constructor or of a comparison."""
        if not (function := function_at(pointer)) or not function.regions:
            raise Unknown("the C library calls a function that is defined elsewhere")
        if len(arguments) < len(function.regions[0][0].params):
            raise Undefined("it calls a function with another type or convention than that has")
        return self.call(function, arguments)

    def _run(self, block: Block, blocks: dict[Value, Block], arguments: list[Datum], frame: Frame) -> Datum:
        op = None
        try:
            while True:
                for param, value in zip(block.params, arguments, strict=False):
                    frame[param.results[0]] = value
                code = self._code.get(block) or self._code.setdefault(block, self._compile_block(block))
                self.reached.add(block)
                self.steps += len(code)
                if self.steps > self._most_steps:
                    raise Unknown(TOO_LONG)
                for op, result, step in code:  # noqa: B007 (an error is placed at it)
                    frame[result] = outcome = step(frame)
                if type(outcome) is not Edge:
                    return outcome
                block, arguments = blocks[outcome.label], [frame[value] for value in outcome.values]
        except Halt as halt:
            halt.at = halt.at or op
            raise

    def _compile_block(self, block: Block) -> _Code:
        flagged = [] if block.is_entry else [op for op in block.params if not FAST_MATH.isdisjoint(op.form.split())]
        code: _Code = [(op, op.results[0], self._deferring(self._compile_phi, op)) for op in flagged]
        for op in block.ops:
            if op.role & Role.TERMINATOR:
                code.append((op, None, self._deferring(self._compile_end, op)))
            elif not (op.role & Role.WEAK and op.role & Role.CONSTANT):
                code.append((op, op.results[0] if op.results else None, self._deferring(self._compile, op)))
        return code

    @staticmethod
    def _deferring(compile_: Callable[[Op], Step], op: Op) -> Step:
        """What cannot be followed, or has no meaning, counts only once it is reached."""
        try:
            return compile_(op)
        except Halt as halt:
            kind, message = type(halt), str(halt)

        def fail(_: Frame) -> Datum:
            raise kind(message)

        return fail

    def _compile_phi(self, op: Op) -> Step:
        (value,) = op.results
        flagged = self.instructions.passing(frozenset(op.form.split()), types.parse(value.type))
        assert flagged
        return lambda frame: flagged(frame[value])

    def _compile_end(self, op: Op) -> Step:
        edges = op.edges
        if op.role & Role.JUMP:
            return lambda _: edges[0]
        if op.name == "invoke":
            return self._compile_invoke(op)
        if op.name == "unreachable":
            raise Undefined("it reaches `unreachable`")
        if op.name not in ("ret", "br", "switch", "resume"):
            raise Unknown(f"it has a `{op.name}`")
        whole, nodes = syntax.instruction(op.form)
        _, type_, written = syntax.typed(trees.items(nodes)[0])
        if not written:
            return lambda _: None
        value = op.operands[0] if op.operands else Value(whole.source(written), whole.source(type_), literal=True)
        if op.name == "ret":
            return lambda frame: frame[value]
        if op.name == "resume":
            return lambda frame: self._unwinder.resume(frame[value])
        cases = {0: edges[1]} if op.name == "br" else {}
        if op.name == "switch":
            numbers = [
                node for node in nodes[-1].children if node.text not in (",", "label", LABEL) and node.kind != "SCALAR"
            ]
            keys = (self.constants.of(node.text, types.from_nodes(whole, type_)) for node in numbers)
            cases = dict(zip(keys, edges[1:], strict=True))

        def branch(frame: Frame) -> Edge:
            condition = frame[value]
            return cases.get(condition if type(condition) is int else defined(condition, "branches on"), edges[0])

        return branch

    def _compile_invoke(self, op: Op) -> Step:
        call, result = self._compile(op), op.results[0] if op.results else None

        def invoke(frame: Frame) -> Edge:
            try:
                frame[result] = call(frame)
            except Thrown as thrown:
                self._unwinder.in_flight = thrown
                return op.edges[1]
            return op.edges[0]

        return invoke

    def _compile(self, op: Op) -> Step:
        if op.name == "landingpad":
            land = self._unwinder.landing_pad(op)
            return lambda _: land()
        stated = self.metadata.of(op.tail) if op.tail else {}
        if op.role & Role.CALL:
            step, type_ = self._call_sites.compile(op), decode_signature(op.form).returns.type
        else:
            step, type_ = self._compile_instruction(op), next(iter(decode(op.form).operands), _NO_OPERAND).type
        assert op.parent
        if (
            op.name in _COMPUTING_WITH_FLOATS
            and type_.scalar.kind == "float"
            and self._body(op.parent).has_other_arithmetic
        ):
            raise Unknown("its attributes or the hints of its loops change how floats are computed")
        # The suspect's promises about aliasing may hold only where checks at run time have passed.
        if aliasing.is_about_accesses(stated) and not self.choices.is_suspect:
            step = self.metadata.watched(step, stated, self.memory)
        check = promises.of_value(type_, stated, self.memory, self.choices) if stated else None
        if op.name == "load" or op.role & Role.CALL:
            step = self.world.watching(op, step, check)
        return (lambda frame: check(step(frame))) if check else step

    def _compile_instruction(self, op: Op) -> Step:
        it = decode(op.form)
        if op.name in ("extractvalue", "insertvalue"):
            plain = (
                each._replace(type=_INDEX) if i > (op.name == "insertvalue") else each
                for i, each in enumerate(it.operands)
            )
            it = it._replace(operands=tuple(plain))
        values = bind(op, tuple(each for each in it.operands if each.text)) if op.name != "fence" else []
        if op.name == "alloca":
            return self._compile_alloca(op, it.operands[0].type, it.align, values)
        if op.name == "va_arg":
            return lambda frame: self.varargs.take(frame[values[0]], it.operands[1].type)
        return applying(self.instructions.function(it), values)

    def _compile_alloca(self, op: Op, type_: Type, align: int, count: list[Value]) -> Step:
        layout, is_alive = self.layouts.of(type_), op.results[0] not in self._marked

        def allocate(frame: Frame) -> Pointer:
            size = layout.size * (defined(frame[count[0]], "allocates as much as") if count else 1)
            pointer = self.memory.allocate(size, align or layout.align, "stack")
            assert pointer.target
            pointer.target.alive = is_alive
            frame.variables.append(pointer.target)
            return pointer

        return allocate
