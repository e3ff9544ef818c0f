"""Put a function's body in a call's place."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Block, Edge, Module, Op, Role, Value
from reducer.ir.calls import call_sites
from reducer.ir.format import Unrepairable
from reducer.passes.contract import Together
from reducer.rewrite import Edit, Orphans, Rewriter


@dataclass(frozen=True)
class Inline:
    call: int
    callee: int

    def apply(self, rewriter: Rewriter) -> None:
        call, callee = rewriter.find(self.call), rewriter.find(self.callee)
        if not call or not callee or len(call.operands) != len(arguments := callee.regions[0][0].arguments):
            return
        body = rewriter.copy(callee.regions[0], dict(zip(arguments, call.operands, strict=True)))
        body[0].params = []
        exit_role = Role.RETURN if callee.role & Role.FUNCTION else Role.TERMINATOR
        exits = [block.ops[-1] for block in body if block.ops[-1].role & exit_role]
        if any(len(op.operands) != len(call.results) for op in exits):
            raise Unrepairable
        if len(body) == 1 and exits:
            for result, value in zip(call.results, exits[0].operands, strict=True):
                rewriter.replace(result, value)
            rewriter.swap(call, *body[0].ops[:-1])
        else:
            _splice(rewriter, call, body, exits)
        rewriter.drop([callee.id] if self._is_only_call(rewriter, callee) else [])
        rewriter.release([*call.operands, *(value for op in exits for value in op.operands)], Orphans.LEAVE)

    def _is_only_call(self, rewriter: Rewriter, callee: Op) -> bool:
        return not any(op.role & Role.CALL and op.symbol == callee.symbol for op in rewriter.module.walk())


def _splice(rewriter: Rewriter, call: Op, body: list[Block], exits: list[Op]) -> None:
    """Split the call's block round the callee's blocks."""
    block, owner = call.block, call.parent
    if not owner or not owner.role & Role.FUNCTION:
        raise Unrepairable
    position = block.ops.index(call)
    results = [Value("", value.type) for value in call.results]
    after = Block(
        Value("", "label", literal=True),
        "",
        list(map(rewriter.format.control.phi, results)),
        block.ops[position + 1 :],
    )
    del block.ops[position + 1 :]
    for old, new in zip(call.results, results, strict=True):
        rewriter.replace(old, new)
    rewriter.fold(call, Edge(body[0].label))
    for op in exits:
        rewriter.fold(op, Edge(after.label, op.operands))
    region = block.region
    place = region.index(block) + 1
    region[place:place] = [*body, after]
    owner.adopt(region)


def propose(module: Module) -> Iterator[Edit]:
    sites = call_sites(module)
    for callee in module.functions():
        arguments = [value.type for value in callee.regions[0][0].arguments]
        # A landing pad needs its function's personality.
        if not any(op.role & (Role.PINNED | Role.UNWINDS) for op in callee.nested()):
            edits = []
            for call in sites[callee.symbol]:
                fits = [value.type for value in call.operands] == arguments and not call.edges
                if fits and callee not in call.ancestors() and module.format.signatures.has_plain_arguments(call):
                    edits.append(Inline(call.id, callee.id))
            # A file shrinks only once the last call has gone, and the function with it.
            yield from [Together(tuple(edits))] if len(edits) > 1 else ()
            yield from edits
