"""Say what the bug needs: the single changes to the result that are valid, and lose it.

That it needs each of its operations goes without saying.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from reducer.ir import Module
from reducer.oracle.oracle import Outcome
from reducer.passes import fold_branches, unwrap_regions
from reducer.passes.contract import Ladder, Stage, Telling, code
from reducer.rewrite import Edit
from reducer.search.parts import EFFORT, MANY
from reducer.search.search import UNLIKELY, Search

Claim = tuple[str, list[Edit]]  # what to say if all the edits lose the bug
_STEP = "explain"


def find_needs(search: Search) -> list[str]:
    result, module = search.current, search.current.module
    # With no clean-up, so that a candidate differs from the result by its one change.
    style = replace(search.style, merge_blocks=False, prune_symbols=False, prune_arguments=False)

    def loses(edit: Edit) -> bool:
        candidate = search.once(partial(search.build, _STEP, [edit], style))
        if not candidate or candidate.text == result.text:
            return False
        outcome = search.judge(_STEP, lambda: candidate, UNLIKELY, moves=False, guesses=True)
        return outcome is Outcome.LOST and search.is_valid(candidate)

    if result.operations > MANY or not module.format.structured:
        return []
    if not search.holds(_STEP, partial(search.build, _STEP, [], style)):
        return []
    claims = search.once(lambda: list(islice(_claims(search), EFFORT)))
    return list(dict.fromkeys(sentence for sentence, edits in claims if all(map(loses, edits))))


def _of_control(module: Module) -> Iterator[Claim]:
    ways: dict[int, list[Edit]] = defaultdict(list)
    for edit in (*unwrap_regions.propose(module), *fold_branches.propose(module)):
        if isinstance(edit, unwrap_regions.Unwrap | fold_branches.Fold):
            ways[edit.op if isinstance(edit, unwrap_regions.Unwrap) else edit.branch].append(edit)
    for identity, edits in ways.items():
        op = module.index.ops[identity]
        if op.edges:
            yield f"needs the {code(op.name)} to be conditional: it goes away if that always goes one way", edits
        else:
            yield f"needs the {code(op.name)}: it goes away if the body is put in its place", edits


def _claims(search: Search) -> Iterator[Claim]:
    module = search.current.module
    yield from _of_control(module)
    for each in search.passes.of(module.format, *Stage, every=True):
        if each.explicit:
            continue
        for edit in search.propose(each):
            mildest = edit.rungs[-1] if isinstance(edit, Ladder) and edit.rungs else edit
            if isinstance(mildest, Telling) and (sentence := mildest.need(module)):
                yield sentence, [mildest]
