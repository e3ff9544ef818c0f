"""Reduce the inputs that a module is run on."""

from reducer.predicates.case import Invocation
from reducer.search.journal import step
from reducer.search.search import Search


@step
def reduce_inputs(search: Search) -> None:
    def simpler() -> list[Invocation]:
        invocation = search.current.invocation
        if not invocation or not invocation.inputs:
            return []
        return [invocation._replace(inputs=each) for each in invocation.inputs.simpler()]

    last = None
    while search.state.best is not last:
        last = search.state.best
        search.first("simplify-inputs", search.once(simpler), last.with_invocation)
        search.return_to_best()
