"""Drop module flags, metadata operands and the fields of debug information, and merge equal nodes."""

from collections.abc import Iterator
from itertools import islice, pairwise

from reducer.formats.llvm import metadata, syntax
from reducer.ir import Module, Op, Role
from reducer.passes.text_edits import Simpler, Substitute, dropped, replaced, simplify_each
from reducer.rewrite import Edit
from reducer.syntax import trees
from reducer.syntax.trees import Nodes, Tree

_NEAREST = 200  # nodes at a time: most of the others go when these let go of them
# What LLVM's parser or verifier demands, and what debug information means nothing without.
_REQUIRED = {
    "!DICompileUnit": ("language", "sourceLanguageName", "file", "emissionKind"),
    "!DIFile": ("filename", "directory"),
    "!DISubprogram": ("unit",),
    "!DILocation": ("scope",),
    "!DILocalVariable": ("scope",),
    "!DIGlobalVariable": ("name", "type"),
    "!DIGlobalVariableExpression": ("var", "expr"),
    "!DIDerivedType": ("tag", "baseType"),
    "!DICompositeType": ("tag",),
    "!DISubroutineType": ("types",),
    "!DILexicalBlock": ("scope",),
    "!DILexicalBlockFile": ("scope", "discriminator"),
    "!DIEnumerator": ("name", "value"),
    "!DINamespace": ("scope",),
    "!DITemplateTypeParameter": ("type",),
    "!DITemplateValueParameter": ("value",),
    "!DIImportedEntity": ("tag", "scope"),
    "!DILabel": ("scope", "name", "file", "line"),
    "!DIModule": ("scope", "name"),
}
_SHORTER = {"filename": '"a"', "directory": '""', "baseType": "null"}


def propose(module: Module) -> Iterator[Edit]:
    nodes = metadata.nodes_by_name(module)
    holders = [op for op in module.index.ops.values() if _is_named(op) or op.role & Role.WEAK]
    nearest = list(islice(_nearest_first(module, nodes), _NEAREST))
    flags = module.format.symbols.mentions(op for op in holders if op.form.startswith("!llvm.module.flags"))
    yield from simplify_each([*holders, *nearest], lambda op: () if op.symbol in flags else _simpler(op, nodes))
    first_with: dict[str, str] = {}
    for node in nearest:
        whole, name = syntax.tree(node.form), node.symbol or ""
        if (
            not trees.holds(whole.nodes, "distinct")
            and first_with.setdefault(whole.source(whole.nodes[2:]), name) != name
        ):
            yield Substitute(name, first_with[whole.source(whole.nodes[2:])], kind="equal")


def _is_named(op: Op) -> bool:
    return bool(op.role & Role.SETTING) and op.form[0] == "!"


def _nearest_first(module: Module, nodes: dict[str, Op]) -> Iterator[Op]:
    seen: set[str] = set()
    layer = [op for op in module.index.ops.values() if op.symbol not in nodes]
    while layer:
        names = sorted((module.format.symbols.mentions(layer) & nodes.keys()) - seen, key=lambda name: int(name[1:]))
        seen.update(names)
        yield from (layer := [nodes[name] for name in names])


def _simpler(op: Op, nodes: dict[str, Op]) -> Iterator[Simpler]:
    whole = syntax.tree(op.form)
    for level in trees.levels(whole.nodes):
        for name, group in pairwise(level):
            if name.text == "!" and group.kind == "{":
                listed = (item for item in trees.items(group.children) if item[0].text != op.symbol)
                yield from (dropped(whole, item, kind=("item", op.id)) for item in listed)
            elif name.text == "!DIExpression" and group.children:
                yield replaced(whole, [group], "()", kind=name.text)
            elif name.kind == "METADATA" and group.kind == "(":
                yield from _of_fields(whole, name.text, syntax.fields([group]), nodes)


def _of_fields(whole: Tree, kind: str, fields: dict[str, Nodes], nodes: dict[str, Op]) -> Iterator[Simpler]:
    for key, item in fields.items():
        value = item[2:]
        # With no flags, a subprogram is a definition.
        makes_declaration = key in ("spFlags", "isDefinition") and "unit" not in fields and kind == "!DISubprogram"
        if key == "file" and "line" in fields and key not in _REQUIRED.get(kind, ()):
            continue  # a line needs its file
        if key not in _REQUIRED.get(kind, ()) and not makes_declaration:
            yield dropped(whole, item, kind=(kind, key))
        elif key in _SHORTER and whole.source(value) != _SHORTER[key]:
            yield replaced(whole, value, _SHORTER[key], kind=(kind, key))
        elif key == "scope" and _is_block(scope := nodes.get(value[0].text)):
            yield replaced(whole, value, metadata.field(scope, "scope"), kind="outer scope")


def _is_block(scope: Op | None) -> bool:
    return bool(scope and trees.holds(syntax.tree(scope.form).nodes, "!DILexicalBlock", "!DILexicalBlockFile"))
