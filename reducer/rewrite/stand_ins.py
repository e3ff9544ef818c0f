"""Supply stand-ins to one isolated scope, which is usually a function."""

from reducer.ir import Block, Op, Role, Value
from reducer.ir.format import Unrepairable
from reducer.rewrite.rewriter import Rewriter, StandIn
from reducer.rewrite.symbols import Calls

_DISTINCT_CONSTANTS = 7  # small enough to be a shift amount for any integer of a byte or more


def scope_of(op: Op) -> Block:
    """The entry block of the innermost region that cannot see outside itself."""
    block = op.block
    while block.owner and block.sees_outside:
        block = block.owner.block
    return block.region[0] if block.region else block


class StandIns:
    """The `Scope` that formats are given."""

    def __init__(self, rewriter: Rewriter, entry: Block, calls: Calls) -> None:
        self.rewriter, self.entry, self.calls = rewriter, entry, calls
        owner = entry.owner
        self.function = owner if owner and owner.role & Role.FUNCTION else None
        self.added: list[Value] = []  # new parameters, which the calls have yet to pass
        self.open = self.function is not None and calls.can_change(self.function)
        self.is_launched = rewriter.style.launched
        self._stand_ins: dict[Value, Value] = {}
        self._constants: dict[tuple[str | None, int], Value] = {}
        self._placed = 0

    def stand_in(self, value: Value) -> Value:
        if value not in self._stand_ins:
            format_, earlier = self.rewriter.format, len(self.added)
            if not format_.values.replaceable(value):
                raise Unrepairable
            found, wish = None, self.rewriter.stand_ins.get(value, self.rewriter.style.stand_in)
            if wish is StandIn.ARGUMENT and not self.is_launched:  # a launch cannot pass every type
                found = self.argument(value.type)
            if not found and wish is not StandIn.CONSTANT:
                found = format_.values.opaque(value, self)
            # Distinct and not zero, which would fold away too much.
            if not found:
                key = value.type, 1 + len(self._stand_ins) % _DISTINCT_CONSTANTS
                found = self._constants.get(key) or format_.values.constant(value, key[1], self)
                if found and not found.literal:
                    self._constants[key] = found
            if not (found := found or self.argument(value.type)):
                raise Unrepairable
            self._stand_ins[value] = found
            self.rewriter.module.stands_for.update(dict.fromkeys(self.added[earlier:], value))
        return self._stand_ins[value]

    def argument(self, type_: str | None) -> Value | None:
        if not self.open or (self.rewriter.style.shares_arguments and self.existing(type_)):
            return self.existing(type_)
        self.added.append(value := Value("", type_))
        self.entry.params.append(param := self.rewriter.format.signatures.parameter(value))
        param.block = self.entry
        return value

    def existing(self, type_: str | None) -> Value | None:
        return next((value for value in self.entry.arguments if value.type == type_), None)

    def place(self, op: Op) -> Value:
        op.role |= Role.FILLER
        op.lead = self.entry.ops[0].lead if self.entry.ops else "\n"
        self.entry.insert(self._placed, op)
        self._placed += 1
        return op.results[0]

    def declare(self, op: Op) -> bool:
        assert self.function
        block = self.function.block
        if namesake := next((other for other in block.ops if other.symbol == op.symbol), None):
            return namesake.form == op.form
        op.role |= Role.FILLER
        op.lead = self.function.lead or "\n"
        block.insert(block.ops.index(self.function) + 1, op)
        return True
