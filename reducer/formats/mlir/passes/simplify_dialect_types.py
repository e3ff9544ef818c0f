"""Drop layouts, and the fields and layers of a dialect's own types."""

from collections.abc import Iterator

from reducer.formats.mlir import dialects, syntax, types
from reducer.ir import Module, Role
from reducer.passes.text_edits import Substitute
from reducer.rewrite import Edit
from reducer.syntax import trees
from reducer.syntax.tokens import count_tokens
from reducer.syntax.trees import Nodes, Tree

_LONG_TYPE = 8  # tokens; a shorter one is no trouble to read


def propose(module: Module) -> Iterator[Edit]:
    texts = {value.type for value in module.index.definition if value.type}
    texts |= {op.form for op in module.body.ops if op.role & Role.ALIAS and op.form[0] == "!"}
    edits: dict[Edit, None] = {}
    for text in sorted(texts, key=lambda text: (-len(text), text)):
        whole, parts = syntax.tree(text), types.shaped(text)
        if parts and parts.layout and not _is_laid_out_by_need(module):
            edits[Substitute(text, str(parts._replace(layout="")))] = None
        for level in trees.levels(whole.nodes):
            for i in range(len(level) - 1):
                if (
                    level[i].text[0] == "!"
                    and level[i + 1].kind == "<"
                    and not dialects.of(level[i].text).simpler_attribute
                ):
                    edits.update(dict.fromkeys(_simpler(whole, level[i : i + 2])))
    return iter(edits)


def _is_laid_out_by_need(module: Module) -> bool:
    """A dialect that brings its own simplifications of layouts cannot do without them."""
    return any(dialects.of(function.name).simpler_attribute for function in module.functions())


def _simpler(whole: Tree, type_: Nodes) -> Iterator[Edit]:
    old = whole.source(type_)
    if count_tokens(old) < _LONG_TYPE:
        return
    yield Substitute(old, "i32")
    own = syntax.tree(old)
    inside = own.nodes[1].children
    lists = [inside, *(node.children for node in inside if node.kind in ("{", "("))]
    for item in (item for level in lists if len(listed := trees.items(level)) > 1 for item in listed):
        yield Substitute(old, own.changed([own.drop(item)]))
    yield from (Substitute(old, own.source(child)) for child in syntax.written_types(inside) if len(child) > 1)
