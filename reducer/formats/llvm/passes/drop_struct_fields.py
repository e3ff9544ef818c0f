"""Drop the fields of a struct type that nothing selects, and number the others anew."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.formats import forms
from reducer.formats.llvm import syntax, types
from reducer.formats.llvm.types import Type
from reducer.ir import Module, Op, Value
from reducer.passes.text_edits import Substitute
from reducer.rewrite import Edit, Rewriter
from reducer.syntax import trees
from reducer.syntax.trees import Change, Node, Nodes, Tree


@dataclass(frozen=True)
class KeepFields:
    struct: str  # a named type, or a literal one
    kept: tuple[int, ...]

    def apply(self, rewriter: Rewriter) -> None:
        module = rewriter.module
        bodies = _bodies(module)
        body = bodies.get(self.struct) or types.parse(self.struct)
        if body.kind != "struct" or max(self.kept, default=0) >= len(body.members):
            return
        listed = f"{{ {forms.commas(body.members[i].text for i in self.kept)} }}" if self.kept else "{}"
        narrowed = f"<{listed}>" if body.packed else listed
        for op in module.walk():
            whole = syntax.tree(op.form)
            indices = (node for struct, node in _selections(op, bodies) if struct == self.struct)
            changes = [whole.replace([node], str(self.kept.index(int(node.text)))) for node in indices]
            changes += self._in_constants(whole, whole.nodes)
            op.form = f"{op.symbol} = type {narrowed}" if op.symbol == self.struct else whole.changed(changes)
            op.rename({value: self._literal(value) for value in op.inputs if value.literal and "{" in value.name})
        if self.struct not in bodies:
            Substitute(self.struct, narrowed).apply(rewriter)

    def _in_constants(self, whole: Tree, nodes: Nodes) -> Iterator[Change]:
        for level in trees.levels(nodes):
            for _, type_, rest in map(syntax.typed, trees.items(level)):
                members = syntax.members(rest[:1]) if whole.source(type_) == self.struct else None
                unwanted = (member for i, member in enumerate(members or ()) if i not in self.kept and member.type)
                yield from (whole.drop([*member.type, *member.rest]) for member in unwanted)

    def _literal(self, value: Value) -> Value:
        whole = syntax.tree(f"{value.type} {value.name}")
        name = whole.changed(self._in_constants(whole, whole.nodes)).removeprefix(f"{value.type} ")
        return value if name == value.name else Value(name, value.type, literal=True)


def _bodies(module: Module) -> dict[str, Type]:
    definitions = {op.symbol: syntax.tree(op.form) for op in module.body.ops if op.symbol and op.symbol[0] == "%"}
    return {name: types.from_nodes(whole, whole.nodes[3:]) for name, whole in definitions.items()}


def _selections(op: Op, bodies: dict[str, Type]) -> Iterator[tuple[str, Node]]:
    """Each struct that the instruction goes into, with the token that says which field."""
    if op.name not in ("getelementptr", "extractvalue", "insertvalue"):
        return
    whole, nodes = syntax.instruction(op.form)
    first, *rest = trees.items(nodes)
    type_ = types.from_nodes(whole, syntax.typed(first).type)
    for index in rest[{"extractvalue": 0, "insertvalue": 1}.get(op.name, 2) :]:
        body = bodies.get(type_.text, type_)
        if body.kind == "struct" and index[-1].text.isdigit():
            yield type_.text, index[-1]
            type_ = body.members[int(index[-1].text)]
        elif body.kind in ("array", "vector"):
            type_ = body.members[0]


def propose(module: Module) -> Iterator[Edit]:
    bodies = _bodies(module)
    literal = (types.parse(value.type) for value in module.index.definition)
    structs = {**{type_.text: type_ for type_ in literal}, **bodies}
    selected: dict[str, set[int]] = {name: set() for name, body in structs.items() if body.kind == "struct"}
    for op in module.index.ops.values():
        for struct, index in _selections(op, bodies):
            selected.get(struct, set()).add(int(index.text))
    for name, used in selected.items():
        every = range(len(structs[name].members))
        if len(kept := tuple(sorted(used or every[:1]))) < len(every):
            yield KeepFields(name, kept)
        if len(every) > 2:  # where the bug needs a field that nothing selects
            yield from (KeepFields(name, tuple(j for j in every if j != i)) for i in every if i not in used)
    # With the spelling of a struct of one field, that field's own name can go.
    for name, body in bodies.items():
        if body.kind == "struct" and len(body.members) <= 1 and name not in body.text:
            yield Inline(name, body.text)


@dataclass(frozen=True)
class Inline:
    name: str
    body: str

    def apply(self, rewriter: Rewriter) -> None:
        block = rewriter.module.body
        if (body := _bodies(rewriter.module).get(self.name)) and body.text == self.body:
            block.ops = [op for op in block.ops if op.symbol != self.name]
            Substitute(self.name, self.body).apply(rewriter)
