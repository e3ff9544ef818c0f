"""Make a step of a call instruction: find its callee, and hold both sides to what they promise."""

from typing import TYPE_CHECKING

from reducer.formats.llvm import syntax, types
from reducer.interpreter.contracts import Contract
from reducer.interpreter.data import Datum, Function, Thrown, Undefined, Unknown, defined
from reducer.interpreter.decode import Operand, Signature, bind, decode_signature
from reducer.interpreter.frames import Frame, Step, applying
from reducer.interpreter.intrinsics import Intrinsics
from reducer.interpreter.objects import Pointer
from reducer.interpreter.unwinding import type_id
from reducer.interpreter.world import Callee
from reducer.ir import Op, Role

if TYPE_CHECKING:
    from reducer.interpreter.machine import Machine

_POINTER = types.parse("ptr")


class CallSites:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._intrinsics = Intrinsics(machine.layouts, machine.memory, machine.choices)

    def compile(self, op: Op) -> Step:
        call = decode_signature(op.form)
        if call.callee.startswith("asm"):
            return _compile_assembly(call)
        if step := self._compile_frame_intrinsic(op, call):
            return step
        operands = tuple(each for each in call.operands if each.type.text != "metadata")
        bundled = tuple(each for _, bundle in call.bundles for each in bundle)
        target, *values = bind(op, (Operand(_POINTER, call.callee, {}), *operands, *bundled))
        values, assumed = values[: len(operands)], values[len(operands) :]
        site, assume = self._machine.contract(call, operands), self._intrinsics.assumptions(call)
        known: dict[Op | str, Function] = {}
        direct = self._intrinsics.function(call) if op.role & Role.INTRINSIC else None
        flags = frozenset(call.returns.attributes if call.returns.type.scalar.kind == "float" else ())
        flagged = self._machine.instructions.passing(flags, call.returns.type)
        is_marker = bool(op.role & Role.WEAK)

        def run(frame: Frame) -> Datum:
            if assume:
                assume([frame[value] for value in assumed])
            if not (function := direct):
                callee = function_at(pointer := frame[target]) or pointer.target.name
                function = known.get(callee) or known.setdefault(callee, self._linked(call, site, callee))
            arguments = [frame[value] for value in values]
            if is_marker:
                return function(*arguments)
            running = site.enter(arguments, True, frame.variables)
            try:
                outcome = function(*arguments)
            except Thrown:
                site.unwind(running)
                raise
            return site.leave(running, flagged(outcome) if flagged and not direct else outcome)

        return run

    def _compile_frame_intrinsic(self, op: Op, call: Signature) -> Step | None:
        """These are about the function that calls them."""
        name = call.callee.removeprefix("@llvm.") if op.role & Role.INTRINSIC else ""
        if name.startswith("experimental.noalias.scope.decl"):
            scopes = call.operands[0].text
            return lambda frame: self._machine.metadata.declare_scopes(scopes, frame.scopes)
        if name.startswith("eh.typeid.for"):
            (type_,) = bind(op, call.operands)
            return lambda _: type_id(type_.name)
        if name.startswith("stacksave"):
            return lambda frame: Pointer(None, 1 + len(frame.variables))
        if name.startswith("stackrestore"):
            (saved,) = bind(op, call.operands)
            return lambda frame: self._restore_stack(frame, frame[saved])
        if name.startswith("va_start"):
            (list_,) = bind(op, call.operands)
            return lambda frame: self._machine.varargs.start(frame[list_], frame.rest)
        if name.startswith("va_copy"):
            return applying(self._machine.varargs.copy, bind(op, call.operands))
        return None

    def _restore_stack(self, frame: Frame, saved: Datum) -> None:
        # An optimizer takes a variable of a fixed size in the entry block to outlive this.
        if not self._machine.choices.is_suspect:
            for variable in frame.variables[defined(saved, "restores the stack to").offset - 1 :]:
                variable.alive = False

    def _linked(self, call: Signature, site: Contract, function: Op | str) -> Function:
        if isinstance(function, str):  # a pointer that came from outside
            return lambda *arguments: self._machine.world.call(Callee(function, (site,)), list(arguments))
        machine = self._machine
        header, contract = decode_signature(function.form), machine.contract_of(function)
        passed = list(call.fixed) if call.fixed is not None else [each.type for each in call.operands]
        shapes = [(each.returns.type, each.fixed is None, _convention(each)) for each in (call, header)]
        if passed != [each.type for each in contract.params] or shapes[0] != shapes[1]:
            if not function.regions and header.fixed == ():  # as C declares a function with no prototype
                raise Unknown(f"it calls {function.symbol}, whose type it does not state")
            raise Undefined("it calls a function with another type or convention than that has")
        count = len(passed)
        if function.regions and call.fixed is not None:
            on_stack, rest = machine.varargs.pass_on_stack, call.operands[count:]
            return lambda *arguments: machine.call(function, list(arguments[:count]), on_stack(rest, arguments[count:]))
        if function.regions:
            return lambda *arguments: machine.call(function, list(arguments))
        callee = Callee(function.symbol or "", (site, contract))
        known = machine.library.function(callee, call, machine.world.is_made_up)

        def run(*values: Datum) -> Datum:
            running = contract.enter(arguments := list(values), is_site=False)
            try:
                outcome = known(*arguments) if known else machine.world.call(callee, arguments)
            except Thrown:
                contract.unwind(running)
                raise
            return contract.leave(running, outcome)

        return run


def _compile_assembly(call: Signature) -> Step:
    """An empty statement only keeps an optimizer from knowing things, as Rust's `black_box` does."""
    template = next(node.text for node in syntax.tree(call.callee).nodes if node.kind == "STRING")
    if template != '""' or call.returns.type.text != "void":
        raise Unknown("it has inline assembly")
    return lambda _: None


def function_at(pointer: Datum) -> Op | None:
    """Give nothing for a pointer that was made up, which may be to any function."""
    target = defined(pointer, "calls").target if type(pointer) is not int else None
    if not target or pointer.offset or not (target.function or (target.kind == "input" and target.name)):
        raise Undefined("it calls something that is no function")
    function: Op | None = target.function
    return function


def _convention(signature: Signature) -> set[str]:
    return {word for word in signature.returns.attributes if word.endswith("cc") and word != "ccc"}
