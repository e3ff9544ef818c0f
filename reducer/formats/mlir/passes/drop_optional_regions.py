"""Empty a region, or take one out of a list of them."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.formats.mlir import dialects, syntax
from reducer.ir import Module, Role, Value
from reducer.rewrite import Edit, Orphans, Rewriter
from reducer.syntax import trees


@dataclass(frozen=True)
class DropOptionalRegion:
    op: int
    entry: Value  # the label of its first block
    is_removed: bool  # or left empty

    def apply(self, rewriter: Rewriter) -> None:
        op = rewriter.find(self.op)
        regions = list(op.regions) if op else []
        position = next((i for i, region in enumerate(regions) if region and region[0].label is self.entry), None)
        if not op or position is None:
            return
        rewriter.release_inputs((inner for block in regions[position] for inner in block.ops), Orphans.REMOVE)
        regions[position : position + 1] = [] if self.is_removed else [[]]
        if self.is_removed:
            whole = syntax.tree(op.form)
            written = [node for node in trees.descendants(whole.nodes) if syntax.is_region(node)]
            changes = [whole.drop([written[position]])]
            # The regions that can come and go are the last ones, and an array may have an item for each of them.
            for entry in syntax.attributes(op.form).values():
                listed, from_end = syntax.listed(entry.value) or [], len(written) - position
                changes += (
                    [whole.drop(listed[-from_end])]
                    if 1 < len(listed) in (len(written), len(written) - 1) and from_end <= len(listed)
                    else []
                )
            op.form = whole.changed(changes)
        op.adopt(*regions)


def propose(module: Module) -> Iterator[Edit]:
    for op in module.index.ops.values():
        is_plain = dialects.known(op.name).structure or op.role & (Role.FUNCTION | Role.CONTAINER | Role.SETTING)
        if op.regions and not is_plain and syntax.is_generic(op):
            for region in filter(None, reversed(op.regions)):
                yield DropOptionalRegion(op.id, region[0].label, is_removed=False)
                if len(op.regions) > 1:
                    yield DropOptionalRegion(op.id, region[0].label, is_removed=True)
