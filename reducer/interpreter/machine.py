"""Run functions, block by block. Each instruction is made into a closure when it is first reached."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from reducer.formats.llvm import metadata, syntax, types
from reducer.formats.llvm.symbols import is_declaration
from reducer.formats.llvm.types import Type
from reducer.interpreter import intrinsics, promises
from reducer.interpreter.constants import Constants
from reducer.interpreter.data import Choices, Datum, Halt, Undefined, Unknown, defined
from reducer.interpreter.decode import (
    Attributes,
    Operand,
    Signature,
    attributes_of,
    bind,
    decode,
    decode_parameter,
    decode_signature,
)
from reducer.interpreter.instructions import Function, Instructions
from reducer.interpreter.layout import Layouts
from reducer.interpreter.library import Library
from reducer.interpreter.memory import Barrier, Memory, Object, Pointer, Promise
from reducer.ir import Block, Edge, Module, Op, Role, Value
from reducer.syntax import trees
from reducer.syntax.holes import LABEL, OPERAND

_DEEPEST_CALL = 150  # each takes a few of Python's own frames
_INDEX = types.parse("i32")
TOO_LONG = "it runs for too long to be followed"


class Frame(dict[Value | None, Datum]):
    """A literal is worked out when it is first looked up."""

    def __init__(self, machine: "Machine") -> None:
        self._machine = machine
        self.variables: list[Object] = []

    def __missing__(self, value: Value) -> Datum:
        known = self._machine.literals
        if value not in known:
            if not value.literal:
                raise Unknown("it uses a value before its definition")
            known[value] = self._machine.constants.of(value.name, types.parse(value.type))
        self[value] = known[value]
        return known[value]


Step = Callable[[Frame], Datum]


class _Callee(NamedTuple):
    header: Signature
    params: list[Operand]
    checks: list[promises.Check | None]
    result: promises.Check | None
    attributes: Attributes
    blocks: dict[Value, Block]


class Machine:
    def __init__(self, modules: Sequence[Module], most_steps: int, second: bool) -> None:
        """The modules are linked by name. The first has the data layout and the named types."""
        self.choices = Choices(second)
        self.layouts = Layouts(modules[0], self.choices)
        self.memory = Memory(self.layouts, self.choices, second)
        self.library = Library(self.memory, self.layouts.pointer_bits, self.choices)
        # A definition hides a declaration.
        named = (op for module in modules for op in module.body.ops if op.symbol)
        self.symbols = {
            op.symbol or "": op for op in sorted(named, key=lambda op: len(modules) > 1 and not is_declaration(op))
        }
        self._instructions = Instructions(self.layouts, self.memory, self.choices)
        self.constants = Constants(self.symbols, self.layouts, self.memory, self._instructions)
        self.literals: dict[Value, Datum] = {}
        self.steps, self._most_steps, self._depth = 0, most_steps, 0
        self._callees: dict[Op, _Callee] = {}
        self._code: dict[Block, list[tuple[Op, Value | None, Step]]] = {}
        self._marked: set[Value] = set()  # variables that are dead until their lifetime starts

    def _attributes(self, signature: Signature) -> Attributes:
        groups = (syntax.tree(self.symbols[name].form) for name in signature.attributes if name in self.symbols)
        return {
            **signature.attributes,
            **{k: v for group in groups for k, v in attributes_of(group.nodes[-1].children).items()},
        }

    def _callee(self, function: Op) -> _Callee:
        if function not in self._callees:
            header, (region,) = decode_signature(function.form), function.regions
            params = [decode_parameter(param.form) for param in region[0].params]
            checks = [promises.of_value(each.type, each.attributes) for each in params]
            result = promises.of_value(header.returns.type, header.returns.attributes)
            blocks = {block.label: block for block in region}
            self._callees[function] = _Callee(header, params, checks, result, self._attributes(header), blocks)
            markers = (op for block in region for op in block.ops if op.role & Role.WEAK and op.symbol)
            self._marked.update(
                op.operands[-1] for op in markers if "lifetime.start" in (op.symbol or "") and op.operands
            )
        return self._callees[function]

    def call(self, function: Op, arguments: list[Datum]) -> Datum:
        if self._depth >= _DEEPEST_CALL:
            raise Unknown("its calls nest too deeply to be followed")
        callee, frame, memory = self._callee(function), Frame(self), self.memory
        barriers = len(memory.no_reads), len(memory.no_writes)
        arguments = [check(value) if check else value for check, value in zip(callee.checks, arguments, strict=False)]
        promised = self._enter(callee, arguments, frame)
        self._depth += 1
        result = self._run(function.regions[0][0], callee.blocks, arguments, frame)
        self._depth -= 1
        del memory.no_reads[barriers[0] :], memory.no_writes[barriers[1] :]
        for target, promise in promised:
            target.promises.remove(promise)
        for variable in frame.variables:
            variable.alive, variable.kind = False, "gone"
        if "noreturn" in callee.attributes:
            raise Undefined("a `noreturn` function returns")
        return callee.result(result) if callee.result else result

    def _enter(self, callee: _Callee, arguments: list[Datum], frame: Frame) -> list[tuple[Object, Promise]]:
        """Copy what is passed by value, and start to watch what the function promises."""
        memory, promised = self.memory, []
        of_arguments, of_others = promises.memory_effects(callee.attributes)
        serial = memory.serial
        for i, (_, _, stated) in enumerate(callee.params):
            if type(pointer := arguments[i]) is not Pointer or not pointer.target:
                continue
            if "byval" in stated:
                layout = self.layouts.of(
                    types.from_nodes(syntax.tree(self._parameter_form(callee, i)), stated["byval"])
                )
                arguments[i] = self._variable(
                    frame, layout.size, max(layout.align, int(stated["align"][0].text) if "align" in stated else 1)
                )
                memory.copy(arguments[i], pointer, layout.size)
                continue
            no_reads = "readnone" in stated or of_arguments == "none"
            no_writes = no_reads or "readonly" in stated or of_arguments == "read"
            if no_writes or "noalias" in stated:
                pointer.target.promises.append(promise := Promise("noalias" in stated, no_writes, no_reads))
                arguments[i] = pointer._replace(promises=(*pointer.promises, promise))
                promised.append((pointer.target, promise))
        if of_others in ("none", "read"):
            flat = (each for value in arguments for each in (value if type(value) is list else [value]))
            barrier = Barrier(serial, tuple(each.target for each in flat if type(each) is Pointer))
            memory.no_writes.append(barrier)
            memory.no_reads += [barrier] if of_others == "none" else []
        return promised

    @staticmethod
    def _parameter_form(callee: _Callee, position: int) -> str:
        return next(iter(callee.blocks.values())).params[position].form

    def _variable(self, frame: Frame, size: int, align: int) -> Pointer:
        pointer = self.memory.allocate(size, align, "stack")
        assert pointer.target
        frame.variables.append(pointer.target)
        return pointer

    def _run(self, block: Block, blocks: dict[Value, Block], arguments: list[Datum], frame: Frame) -> Datum:
        op = None
        try:
            while True:
                for param, value in zip(block.params, arguments, strict=False):
                    frame[param.results[0]] = value
                code = self._code.get(block) or self._code.setdefault(block, self._compile_block(block))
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

    def _compile_block(self, block: Block) -> list[tuple[Op, Value | None, Step]]:
        code: list[tuple[Op, Value | None, Step]] = []
        for op in block.ops:
            if op.role & Role.WEAK and op.role & Role.CONSTANT:
                continue
            if not op.role & Role.TERMINATOR or op.name == "invoke":
                code.append((op, op.results[0] if op.results else None, self._deferring(self._compile, op)))
            if op.role & Role.TERMINATOR:
                code.append((op, None, self._deferring(self._compile_end, op)))
        return code

    @staticmethod
    def _deferring(compile_: Callable[[Op], Step], op: Op) -> Step:
        """What cannot be followed, or has no meaning, counts only once it is reached."""
        try:
            return compile_(op)
        except Halt as halt:
            error = halt

        def fail(_: Frame) -> Datum:
            raise error

        return fail

    def _compile_end(self, op: Op) -> Step:
        edges = op.edges
        if op.role & Role.JUMP or op.name == "invoke":
            return lambda _: edges[0]
        if op.name == "unreachable":
            raise Undefined("it reaches `unreachable`")
        if op.name not in ("ret", "br", "switch"):
            raise Unknown(f"it has a `{op.name}`")
        whole, nodes = syntax.instruction(op.form)
        _, type_, written = syntax.typed(trees.items(nodes)[0])
        if not written:
            return lambda _: None
        value = op.operands[0] if op.operands else Value(whole.source(written), whole.source(type_), literal=True)
        if op.name == "ret":
            return lambda frame: frame[value]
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

    def _compile(self, op: Op) -> Step:
        if op.role & Role.CALL:
            return self._compile_call(op)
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
        step = _applying(self._instructions.function(it), values)
        check = self._check_of_load(op, it.operands[0].type) if op.name == "load" and op.tail else None
        return (lambda frame: check(step(frame))) if check else step

    def _check_of_load(self, op: Op, type_: Type) -> promises.Check | None:
        stated = {}
        for *_, kind, name in metadata.attachments(syntax.tree(op.tail).nodes):
            if kind.text in ("!noundef", "!nonnull", "!range") and name.text in self.symbols:
                stated[kind.text[1:]] = syntax.tree(self.symbols[name.text].form).nodes[-1].children
        return promises.of_value(type_, stated)

    def _compile_alloca(self, op: Op, type_: Type, align: int, count: list[Value]) -> Step:
        layout, is_alive = self.layouts.of(type_), op.results[0] not in self._marked

        def allocate(frame: Frame) -> Pointer:
            size = layout.size * (defined(frame[count[0]], "allocates as much as") if count else 1)
            pointer = self._variable(frame, size, align or layout.align)
            frame.variables[-1].alive = is_alive
            return pointer

        return allocate

    def _compile_call(self, op: Op) -> Step:
        call = decode_signature(op.form)
        if call.callee.startswith("asm"):
            raise Unknown("it has inline assembly")
        operands = tuple(each for each in call.operands if each.type.text != "metadata")
        *values, target = bind(op, (*operands, Operand(types.parse("ptr"), call.callee, {})))
        if call.callee == OPERAND:  # the reader puts the callee first, as the text does
            target, *values = bind(op, (Operand(types.parse("ptr"), OPERAND, {}), *operands))
        checks = [
            (i, check) for i, each in enumerate(operands) if (check := promises.of_value(each.type, each.attributes))
        ]
        result = promises.of_value(call.returns.type, call.returns.attributes)
        known: dict[Op, Function] = {}
        direct = intrinsics.function(call, self.memory, self.choices) if op.role & Role.INTRINSIC else None

        def run(frame: Frame) -> Datum:
            arguments = [frame[value] for value in values]
            for i, check in checks:
                arguments[i] = check(arguments[i])
            if not (function := direct):
                callee = _function_at(frame[target])
                function = known.get(callee) or known.setdefault(callee, self._linked(call, callee))
            outcome = function(*arguments)
            return result(outcome) if result else outcome

        return run

    def _linked(self, call: Signature, function: Op) -> Function:
        header = decode_signature(function.form)
        declared = [each.type for each in (self._callee(function).params if function.regions else header.operands)]
        passed = list(call.fixed) if call.fixed is not None else [each.type for each in call.operands]
        shapes = [(each.returns.type, each.fixed is None, _convention(each)) for each in (call, header)]
        if passed != declared or shapes[0] != shapes[1]:
            raise Undefined("it calls a function with another type or convention than that has")
        if function.regions:
            return lambda *arguments: self.call(function, list(arguments))
        run = self.library.function(call._replace(callee=function.symbol or ""))
        return lambda *arguments: run(*defined(list(arguments), "passes a library function"))

    def call_pointer(self, pointer: Datum, arguments: list[Datum]) -> None:
        """For a constructor or a destructor."""
        if not (function := _function_at(pointer)).regions:
            raise Unknown(f"it calls {function.symbol}, which is defined elsewhere")
        self.call(function, arguments)


def _function_at(pointer: Datum) -> Op:
    if type(pointer) is not Pointer or not pointer.target or not pointer.target.function or pointer.offset:
        raise Undefined("it calls something that is no function")
    return pointer.target.function


def _convention(signature: Signature) -> set[str]:
    return {word for word in signature.returns.attributes if word.endswith("cc") and word != "ccc"}


def _applying(function: Function, values: list[Value]) -> Step:
    """Spelled out for the usual counts, since this is where the time goes."""
    if len(values) == 1:
        (a,) = values
        return lambda frame: function(frame[a])
    if len(values) == 2:
        a, b = values
        return lambda frame: function(frame[a], frame[b])
    return lambda frame: function(*[frame[value] for value in values])
