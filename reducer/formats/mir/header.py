"""The YAML fields of a machine function, and its ties to the embedded IR."""

import re
from collections.abc import Iterator

from reducer.formats.llvm import metadata
from reducer.formats.llvm import syntax as ir_syntax
from reducer.formats.mir import syntax
from reducer.formats.mir.syntax import Field
from reducer.ir import Module, Op, Role
from reducer.syntax import trees
from reducer.syntax.holes import RESULT
from reducer.syntax.trees import Change, Tree

TABLES = {"registers": "%", "stack": "%stack.", "fixedStack": "%fixed-stack.", "constants": "%const."}
_DEFAULTS = ("false", "[]", "{}", "''")
_DEBUG_OPERANDS = ("debug-location", "debug-instr-number", "pcsections", "heap-alloc-marker", "mmra")
_NUMBERED = ("bb.", "%bb.", "%stack.")  # and then, perhaps, the name that it has in the IR
_TARGET = re.compile(r"%bb\.\d[-\w$.]*")
_STALE = ("callSites", "calledGlobals")  # they go by the positions of instructions


def detach(module: Module, everything: bool) -> None:
    """Drop debug information and, for `everything`, whatever names the IR's values, blocks and metadata."""
    for function in module.functions():
        for block in function.regions[0]:
            block.ops = [op for op in block.ops if not op.role & Role.WEAK]
            if everything:
                block.head = _detached(block.head)
                for op in block.params + block.ops:
                    op.form = _detached(op.form)
        if everything:
            function.form = _detached_fields(function)
    if everything:
        for op in (op for op in module.body.ops if op.name == "define"):
            header = ir_syntax.signature(op.form.partition("\n")[0] + "}")
            groups = "".join(f" {node.text}" for node in header.after if node.kind == "GROUP")
            op.form = f"define void {op.symbol}(){groups} {{\n  unreachable\n}}"
        metadata.strip(module, everything)


def _unnamed(word: str) -> str:
    return ".".join(word.split(".")[:2]) if word.startswith(_NUMBERED) else word


def _detached(text: str) -> str:
    if not any(sign in text for sign in ("%", "!", "bb.", "@", "`", "debug-")):
        return text  # as most are
    whole = syntax.tree(text)
    return whole.changed(_ties(whole))


def _ties(whole: Tree) -> Iterator[Change]:
    for level in trees.levels(whole.nodes):
        for i, node in enumerate(level):
            following = level[i + 1] if i + 1 < len(level) else node
            comma = i - (i > 0 and level[i - 1].text == ",")
            if node.text in ("from", "into", "on") and following.text.startswith(("%ir.", "@", "`")):
                has_offset = trees.holds(level[i + 2 : i + 3], "+", "-")
                yield whole.cut(level[i : i + 2 + 2 * has_offset])
            elif node.text in _DEBUG_OPERANDS or (node.kind == following.kind == "METADATA" and following is not node):
                yield whole.cut(level[comma : i + 2 + (following.text == "!DILocation")])
            elif node.kind == "(" and node.children and node.children[0].text.startswith("%ir-block."):
                yield whole.drop(node.children[:1]) if node.children[1:] else whole.cut([node])
            elif _unnamed(node.text) != node.text:
                yield whole.replace([node], _unnamed(node.text))


def _detached_fields(function: Op) -> str:
    needless = {"debugValueSubstitutions", *_STALE}
    if all(map(_states_its_classes, function.nested())):
        needless.add("registers")
    changes = []
    for field in syntax.fields(function.form):
        if field.key in needless or (
            not field.children and field.scalars.get(field.key, Change(0, 0, "")).text in _DEFAULTS
        ):
            changes.append(field.cut())
        for entry in field.children:
            for key, place in entry.scalars.items():
                is_tie = not entry.key and (key in ("name", "virtual-reg") or key.startswith("debug-info-"))
                plain = _unnamed(word := place.text.strip("'"))
                changes.append(place._replace(text="''" if is_tie else place.text.replace(word, plain)))
    return trees.apply(function.form, changes)


def _states_its_classes(op: Op) -> bool:
    """Each definition is followed by a colon, perhaps after a subregister."""
    return all(
        rest.lstrip("._abcdefghijklmnopqrstuvwxyz0123456789").startswith(":") for rest in op.form.split(RESULT)[1:]
    )


def prune_tables(function: Op) -> None:
    """Drop the registers, stack objects, constants and jump tables that the code no longer mentions."""
    ops, fields = function.nested(), syntax.fields(function.form)
    words = {value.name for op in ops for value in op.results + op.operands}
    forms = {op.form for op in ops if "%" in op.form or "$" in op.form}
    words |= {_unnamed(node.text) for form in forms for node in trees.descendants(syntax.tree(form).nodes)}
    entries = (entry for field in fields if field.key != "liveins" for entry in field.children)
    words |= {
        _unnamed(place.text.strip("'")) for entry in entries for place in entry.scalars.values() if "%" in place.text
    }
    has_jump_table = any(word.startswith("%jump-table.") for word in words)
    changes = []
    for field in fields:
        if field.key in _STALE or (field.key == "jumpTable" and not has_jump_table):
            changes.append(field.cut())
        elif field.key == "jumpTable":
            changes += _for_lost_targets(function, field)
        elif field.key in TABLES or field.key == "liveins":
            unused = [entry for entry in field.children if _name(field, entry) not in words]
            changes += [field.cut()] if unused and len(unused) == len(field.children) else map(Field.cut, unused)
            copies = (entry.scalars.get("virtual-reg") for entry in field.children)
            changes += [place._replace(text="''") for place in copies if place]
    function.form = trees.apply(function.form, changes)


def _for_lost_targets(function: Op, table: Field) -> Iterator[Change]:
    """A table may outlast its branch, since its address is still taken. It then has to name some block that is left."""
    left = [block.label.name for block in function.regions[0]]
    for target in _TARGET.finditer(function.form, table.start, table.end):
        if _unnamed(target[0]) not in left:
            yield Change(*target.span(), left[-1])


def _name(table: Field, entry: Field) -> str:
    return entry.value("reg") if table.key == "liveins" else TABLES[table.key] + entry.value("id")
