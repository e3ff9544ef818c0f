"""Search in the explicit syntax that the user's own tool prints, where custom syntax hides an operation's lists."""

from contextlib import suppress
from difflib import SequenceMatcher
from functools import partial
from math import inf

from reducer.errors import ReduceError
from reducer.execution.pool import Lost
from reducer.ir import Module, Role
from reducer.oracle.candidate import Candidate
from reducer.oracle.oracle import Oracle
from reducer.passes.contract import Pass
from reducer.predicates.harness import Screen
from reducer.search.journal import step
from reducer.search.parts import EFFORT
from reducer.search.polish import run_passes
from reducer.search.search import LARGE, Search
from reducer.search.state import Respelling
from reducer.toolchains.command import Compiler


def explicit_text(oracle: Oracle, candidate: Candidate, printer: Compiler) -> str | None:
    with suppress(Lost, ReduceError):
        if (run := oracle.run(candidate.text, printer)).ok:
            return run.stdout
    return None


@step
def polish_explicitly(search: Search, passes: list[Pass]) -> bool:
    """Tell whether anything went. The predicate gets each candidate as the tool prints it back."""
    start, best = search.current, search.state.best
    if not passes or start.operations > 2 * LARGE:
        return False
    for explicit, usual in search.setting.printers:
        if text := search.for_certain(partial(explicit_text, search.oracle, start, explicit)):
            respelling = Respelling(Screen(usual, reprints=True), partial(_as_tested, search.oracle))
            search.update(current=search.once(partial(_read_like, start, text)), respelling=respelling)
            break
    run_passes(search, passes, inf, EFFORT)  # what is in explicit syntax already needs no tool
    search.update(current=search.state.best, respelling=None)
    return search.current is not best


def _as_tested(oracle: Oracle, winner: Candidate) -> Candidate:
    verdict = oracle.verdict_on(winner)
    assert verdict
    reprinted = _read_like(winner, winner.data.decode(errors="surrogateescape"))
    if reprinted.format.wants_types:
        reprinted.format.learn_types(reprinted.module, winner.text)
    oracle.remember(reprinted, verdict._replace(data=None))
    return reprinted


def _read_like(model: Candidate, text: str) -> Candidate:
    module = type(model.module.format)().read(text)
    module.neat = model.module.neat
    _inherit(module, model.module)
    return Candidate(module, text, model.invocation)


def _inherit(module: Module, model: Module) -> None:
    """Each operation takes over what is known of the one that it is another spelling of."""
    ours, theirs = (
        [op for op in each.walk() if not op.role & (Role.PARAMETER | Role.ALIAS)] for each in (module, model)
    )
    new, old_names = ([op.name.rpartition(".")[2] for op in ops] for ops in (ours, theirs))
    for i, j, length in SequenceMatcher(None, new, old_names, autojunk=False).get_matching_blocks():
        for op, old in zip(ours[i : i + length], theirs[j : j + length], strict=True):
            op.origin = old.id if old.origin is None else old.origin
            op.role |= old.role & (Role.FILLER | Role.FIXED | Role.ENTRY)
