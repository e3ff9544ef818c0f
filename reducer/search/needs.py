"""Say what the bug needs: the edits of the result that are valid, and lose it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from reducer.ir import Module, Op, Role
from reducer.passes import attributes, branches, literals, operands, regions, shapes
from reducer.passes.contract import Ladder
from reducer.passes.operations import Drop, droppable
from reducer.rewrite import Edit, Orphans
from reducer.search.state import Search
from reducer.search.validity import Validity

Question = tuple[str, list[Edit]]  # what to say if all the edits lose the bug
_MOST_QUESTIONS = 40


def find_needs(search: Search, validity: Validity) -> list[str]:
    oracle, module = search.oracle, search.current.module
    oracle.activity = "explain"

    def loses(edit: Edit) -> bool:
        candidate = search.build([edit])
        if not candidate or candidate.text == search.current.text or oracle.wins(candidate):
            return False
        return not oracle.verdicts[candidate.digest].faulty and validity.holds(candidate)

    if not module.format.structured:
        return []
    needs = [sentence for sentence, edits in islice(_questions(module), _MOST_QUESTIONS) if all(map(loses, edits))]
    plain = (
        op for op in module.ops() if droppable(op) and not op.regions and not op.role & (Role.FILLER | Role.CONSTANT)
    )
    needed = [op.name for op in islice(plain, _MOST_QUESTIONS) if loses(Drop(frozenset([op.id]), Orphans.KEEP_ALIVE))]
    if needed:
        listed = ", ".join(map(_code, dict.fromkeys(needed)))
        needs.append(
            f"goes away without {'the' if len(needed) == 1 else f'any one of {len(needed)} operations:'} {listed}"
        )
    return list(dict.fromkeys(needs))


def _code(text: str) -> str:
    printable = "".join(letter if letter.isprintable() and letter != "`" else " " for letter in text)
    return f"`{' '.join(printable.strip(', :').split())[:120]}`"


def _by_op(module: Module, pairs: Iterable[tuple[int, Edit]]) -> Iterator[tuple[Op, list[Edit]]]:
    grouped: dict[int, list[Edit]] = defaultdict(list)
    for identity, edit in pairs:
        grouped[identity].append(edit)
    return ((module.index.ops[identity], edits) for identity, edits in grouped.items())


def _questions(module: Module) -> Iterator[Question]:
    unwraps = ((edit.op, edit) for edit in regions.unwrap(module) if isinstance(edit, regions.Unwrap))
    for op, edits in _by_op(module, unwraps):
        arms = len(edits) == 2 and op.name.endswith(".if")
        yield f"needs {'both arms of ' * arms}the {_code(op.name)}: goes away with a region in its place", edits
    folds = ((edit.branch, edit) for edit in branches.fold(module) if isinstance(edit, branches.Fold))
    for op, edits in _by_op(module, folds):
        yield f"needs {'both arms of ' * (len(edits) == 2)}the {_code(op.name)}: goes away with one edge alone", edits
    for edit in operands.drop_optional(module):
        if isinstance(edit, operands.DropOperands):
            op = module.index.ops[edit.op]
            yield f"goes away with only {edit.positions[0]} of the operands of {_code(op.name)}", [edit]
    for edit in attributes.drop(module):
        assert isinstance(edit, attributes.Simplify)
        old, new = edit.change
        yield f"goes away with {_code(new)} for {_code(old)}" if new else f"goes away without {_code(old)}", [edit]
    for edit in literals.simplify(module):
        assert isinstance(edit, literals.ReplaceLiteral)
        yield f"goes away with {_code(edit.new or '')} for {_code(edit.old.name)}", [edit]
    for op in module.body.ops:
        if op.role & Role.SETTING and not op.regions:
            yield f"goes away without {_code(op.form)}", [Drop(frozenset([op.id]))]
    for ladder in (*shapes.shrink(module), *shapes.simplify_elements(module)):
        assert isinstance(ladder, Ladder)
        if isinstance(mildest := ladder.rungs[-1], shapes.Retype):
            identity, result, position, new = mildest.facets[0]
            type_ = module.index.ops[identity].results[result].type or ""
            kind, start, end = module.format.facets(type_)[position]
            if kind == "size":
                yield f"needs {type_[start:end]} elements in {_code(type_)}: goes away with {new}", [mildest]
            else:
                yield f"needs {_code(type_[start:end])}: goes away with {_code(new)}", [mildest]
