"""Narrow a stall whose cost is spread over code that repeats, where a bisection would only creep along the limit."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain

from reducer.ir import Module, Op
from reducer.ir.twins import longest_row
from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import sift
from reducer.passes.drop_operations import Drop
from reducer.passes.projection import Keep, candidates_to_keep
from reducer.passes.registry import CLEAN_UP, NARROW
from reducer.passes.strip import Strip
from reducer.rewrite import Edit, Orphans, Style
from reducer.search.enlarge import ENLARGE, with_more_rows
from reducer.search.journal import step
from reducer.search.parts import FEW, MANY, halves, quarters, sixteenths
from reducer.search.search import LARGE, Search

_COMMON = 0.05  # of the operations; to drop a rarer kind is not worth a dear test


def may_be_spread(search: Search) -> bool:
    """Tell whether a stall's cost may lie in much code that repeats. It does if neither half of the module will do."""
    if not search.oracle.short or search.state.guard or search.state.alike_units:
        return False
    most = FEW if search.setting.predicate.holds_its_pass else MANY
    return search.current.operations > most or search.once(lambda: bool(_main_row(search.current)))


def thin_out(search: Search) -> bool:
    """Tell whether anything has changed, so that narrowing is worth starting again."""
    return (
        _shortens_or_keeps_the_row(search) or trades_operations_for_rows(search, search.style) or _drops_a_kind(search)
    )


def _main_row(candidate: Candidate) -> list[list[Op]]:
    row = longest_row(candidate.module)
    return row if sum(map(len, row)) > candidate.operations / 4 else []


@step
def _shortens_or_keeps_the_row(search: Search) -> bool:
    """If it needs every quarter, keep its units alike from here on. Tell whether there is such a row.

    Edits of single units would each gain little, at the edge of the limit, and leave no row to lengthen.
    """
    row = search.once(lambda: _main_row(search.current))

    def without(units: Sequence[list[Op]]) -> Candidate | None:
        among = frozenset(op.id for op in candidates_to_keep(search.current.module))
        return search.smaller(NARROW, [Keep(among, among.difference(op.id for op in chain(*units)))])

    if not search.first(NARROW, [*halves(row)[:2], *quarters(row)], without):
        search.update(alike_units=len(row))
    return bool(row)


@step
def trades_operations_for_rows(search: Search, style: Style, edits: Sequence[Edit] = ()) -> bool:
    """Fewer operations on more elements cost no more to lower, so only a true blow-up gains by it."""
    if not search.setting.predicate.holds_its_pass:
        return False
    ops = search.once(lambda: [op.id for op in candidates_to_keep(search.current.module)])
    parts, factor = (sixteenths(ops), 4) if search.current.operations > LARGE else (halves(ops), 2)

    def enlarged(part: Sequence[int]) -> Candidate | None:
        kept = search.build(NARROW, [*edits, Keep(frozenset(ops), frozenset(part))], style)
        return with_more_rows(search, kept, factor) if kept and kept < search.current else None

    return bool(search.first(ENLARGE, parts, enlarged))


@step
def _drops_a_kind(search: Search) -> bool:
    """Where the units cannot be told apart, drop all the operations that have one opcode."""

    def commonest_kinds() -> list[Drop]:
        kinds = _by_opcode(search.current.module).values()
        common = (ops for ops in kinds if len(ops) > _COMMON * search.current.operations)
        return [Drop(frozenset(ops), Orphans.REMOVE) for ops in sorted(common, key=len, reverse=True)]

    return bool(search.first(NARROW, search.once(commonest_kinds), lambda drop: search.smaller(NARROW, [drop])))


def _by_opcode(module: Module) -> dict[str, list[int]]:
    kinds = defaultdict(list)
    for op in candidates_to_keep(module):
        kinds[op.name].append(op.id)
    return kinds


@step
def keep_opcodes_of(search: Search, guess: Candidate, position: int) -> bool:
    """A guess that was too quick has still shown which kinds of operation the time goes to.

    Keep all of those in the winner at this position, and tell whether the search goes on from there.
    """
    before = search.state
    search.step_back(position)

    def keeping(opcodes: Iterable[str]) -> Candidate | None:
        kinds = _by_opcode(search.current.module)
        kept = frozenset(op for opcode in opcodes for op in kinds.get(opcode, ()))
        strip = [Strip(everything=True)] if CLEAN_UP in search.passes else []
        return search.smaller(NARROW, [*strip, Keep(frozenset(chain(*kinds.values())), kept)])

    def halved(opcodes: Iterable[str]) -> Candidate | None:
        candidate = keeping(opcodes)
        return candidate if candidate and candidate.operations <= search.current.operations / 2 else None

    if NARROW in search.passes and guess.format.structured:
        opcodes = search.once(lambda: set(_by_opcode(guess.module)))
        if guess.operations > MANY:  # so it has nearly every kind, and the needless ones have yet to be found
            needless = sift(sorted(opcodes), lambda gone: search.holds(NARROW, partial(keeping, opcodes - {*gone})))
            opcodes = opcodes - {*needless}
        if search.moves_to(NARROW, partial(halved, opcodes)):
            return True
    search.state = before
    return False
