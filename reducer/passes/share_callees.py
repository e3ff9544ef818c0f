"""Call fewer different functions, among those that are only declared."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Op, Role
from reducer.ir.calls import call_sites
from reducer.rewrite import Edit, Orphans, Rewriter


@dataclass(frozen=True)
class CallLike:
    """Spell these calls as another one, which takes their first operands."""

    calls: tuple[int, ...]
    model: int

    def apply(self, rewriter: Rewriter) -> None:
        model = rewriter.find(self.model)
        for call in filter(None, map(rewriter.find, self.calls)):
            if model and _can_follow(call, model):
                rewriter.release(call.operands[len(model.operands) :], Orphans.REMOVE)
                call.form, call.symbol, call.role = model.form, model.symbol, model.role
                call.operands, call.source = call.operands[: len(model.operands)], None


def _can_follow(call: Op, model: Op) -> bool:
    pairs = (call.results, model.results), (call.operands[: len(model.operands)], model.operands)
    fits = all([value.type for value in ours] == [value.type for value in theirs] for ours, theirs in pairs)
    is_alike = call.role & Role.INTRINSIC == model.role & Role.INTRINSIC
    return fits and is_alike and not call.edges and not model.edges and not (call.role | model.role) & Role.FIXED


def propose(module: Module) -> Iterator[Edit]:
    """Each callee is tried with one other, which has the fewest operands."""
    defined = {function.symbol for function in module.functions()}
    groups = [calls for symbol, calls in call_sites(module).items() if symbol not in defined]
    groups.sort(key=lambda calls: len(calls[0].operands))
    for position, calls in enumerate(groups):
        models = (other[0] for other in groups[:position])
        if model := next((each for each in models if all(_can_follow(call, each) for call in calls)), None):
            yield CallLike(tuple(call.id for call in calls), model.id)
