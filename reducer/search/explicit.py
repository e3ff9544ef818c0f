"""Search in the explicit syntax that the user's own tool prints, where custom syntax hides an operation's lists."""

from contextlib import suppress
from difflib import SequenceMatcher
from typing import NamedTuple

from reducer.errors import ReduceError
from reducer.execution.pool import Lost
from reducer.ir import Module, Role
from reducer.oracle.candidate import Candidate
from reducer.passes.contract import Pass
from reducer.predicates.harness import Screen
from reducer.search.polish import Polisher
from reducer.search.state import Search
from reducer.toolchains.command import Compiler

_LARGEST = 2000  # operations; each candidate is printed by the tool


class Printers(NamedTuple):
    explicit: Compiler
    usual: Compiler


def explicit_text(search: Search, printers: list[Printers]) -> str | None:
    """Printers that cannot read the module are taken off the list."""
    while printers:
        with suppress(Lost, ReduceError):
            if (run := search.oracle.run(search.current.text, printers[0].explicit)).ok:
                return run.stdout
        del printers[0]
    return None


def polish_explicitly(search: Search, passes: list[Pass], printers: list[Printers]) -> None:
    """The predicate gets each candidate as the tool prints it back, and so does the rest of the search."""
    start = search.current
    if not passes or start.operations > _LARGEST:
        return
    # What is in explicit syntax already needs no tool.
    if not (text := explicit_text(search, printers)):
        Polisher(search).run(passes)
        return
    search.current = first = _read_like(start, text)
    search.screen = Screen(printers[0].usual, reprints=True)
    try:
        Polisher(search).run(passes)
    finally:
        search.screen, last, search.current = None, search.current, start
    if last is not first:
        reprinted = _read_like(last, last.data.decode(errors="surrogateescape"))
        if reprinted.module.format.wants_types:
            reprinted.module.format.learn_types(reprinted.module, last.text)
        search.oracle.verdicts[reprinted.digest] = search.oracle.verdicts[last.digest]._replace(data=None)
        search.accept(reprinted, passes[0].name)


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
