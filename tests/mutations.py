"""Random walks over what the passes propose, for checking every candidate against a real verifier."""

from reducer.ir.format import Unrepairable
from reducer.passes.contract import Ladder
from reducer.passes.projection import Keep, candidates_to_keep
from reducer.passes.registry import PASSES
from reducer.passes.strip import Strip
from reducer.rewrite import StandIn, Style, rewrite

CLEAN = Style(merge_blocks=True, prune_symbols=True, prune_arguments=True, rename=True)
STYLES = [CLEAN, CLEAN, Style(), Style(stand_in=StandIn.CONSTANT, merge_blocks=True, prune_arguments=True)]


def projection(module, random, most):
    ops = [op.id for op in candidates_to_keep(module)]
    start = random.randrange(len(ops) + 1)
    window = ops[max(0, start - most) : start + most]
    return Keep(frozenset(ops), frozenset(random.sample(window, min(len(window), random.randint(1, most)))))


def candidates(module, random, most=30, each=2):
    """Pairs of a pass's name and a module: a projection, and then a few edits of it by every pass."""
    style = random.choice(STYLES)
    try:
        module = rewrite(module, [Strip(everything=True)], style)
        yield "clean up", module
        module = rewrite(module, [projection(module, random, most)], style)
        yield "project", module
    except Unrepairable:
        pass
    for reduction in (*PASSES, *module.format.passes):
        edits = list(reduction.propose(module))
        for edit in random.sample(edits, min(each, len(edits))):
            try:
                chosen = random.choice(edit.rungs) if isinstance(edit, Ladder) else edit
                yield reduction.name, rewrite(module, [chosen], style)
            except Unrepairable:
                continue
