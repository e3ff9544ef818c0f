"""Random walks over what the passes propose, for checking every candidate against a real verifier."""

from dataclasses import replace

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


def passes_of(module):
    """But for those that guess, whose candidates a verifier sees before the predicate does."""
    return [each for each in (*PASSES, *module.format.passes) if not each.guesses]


def projected(module, random, most, style):
    """Only a stand-in that the format cannot spell may stop a projection, and never one that keeps all inputs."""
    keep = projection(module, random, most)
    try:
        return rewrite(module, [keep], style)
    except Unrepairable:
        return rewrite(module, [replace(keep, slice=True)], style)


def candidates(module, random, most=30, each=2, style=None):
    """Pairs of a pass's name and a module: a projection, and then a few edits of it by every pass."""
    style = style or random.choice(STYLES)
    # Where the bug needs them, metadata and unused arguments stay.
    yield "clean up", (module := rewrite(module, [Strip(everything=True)] * style.rename, style))
    yield "project", (module := projected(module, random, most, style))
    for reduction in passes_of(module):
        edits = list(reduction.propose(module))
        for edit in random.sample(edits, min(each, len(edits))):
            try:
                chosen = random.choice(edit.rungs) if isinstance(edit, Ladder) and edit.rungs else edit
                yield reduction.name, rewrite(module, [chosen], style)
            except Unrepairable:
                continue
