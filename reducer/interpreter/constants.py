"""The values of constants, and the objects behind globals."""

import re

from reducer.formats.llvm import syntax, types
from reducer.formats.llvm.types import Type
from reducer.interpreter.data import POISON, Datum, Partial, Unknown, ones
from reducer.interpreter.decode import decode_nodes
from reducer.interpreter.float_types import named
from reducer.interpreter.instructions import Instructions
from reducer.interpreter.layout import Layouts
from reducer.interpreter.memory import MOST_MEMBERS, Memory
from reducer.interpreter.objects import NULL, Image, Object, Pointer
from reducer.interpreter.world import World
from reducer.ir import Op, Role
from reducer.syntax import trees
from reducer.syntax.trees import Nodes, Tree

STREAMS = {"@stdout": 1, "@stderr": 2}
_LARGE_GLOBAL = 16  # bytes; a larger one with no stated alignment gets this one


class Constants:
    def __init__(
        self, symbols: dict[str, Op], layouts: Layouts, memory: Memory, instructions: Instructions, world: World
    ) -> None:
        self._symbols, self._layouts, self._memory, self._instructions = symbols, layouts, memory, instructions
        self._world = world
        self.restart()

    def restart(self) -> None:
        self._globals: dict[str, Datum] = {}
        self.variables: dict[Object, Image] = {}  # those that other modules can see, and how they began

    def of(self, text: str, type_: Type) -> Datum:
        if type_.kind == "integer" and text.removeprefix("-").isdigit():
            return int(text) & ones(type_.bits)
        whole = syntax.tree(text)
        return self._of_nodes(whole, whole.nodes, type_)

    def _of_nodes(self, whole: Tree, nodes: Nodes, type_: Type) -> Datum:
        first, type_ = nodes[0], self._layouts.resolved(type_)
        if first.text in ("poison", "undef", "zeroinitializer", "null"):
            return self._filled(first.text, type_)
        if first.text in ("true", "false"):
            return int(first.text == "true")
        if first.kind == "NUMBER" and type_.kind == "float":
            return named(type_.text).literal(first.text)
        if first.kind == "NUMBER":
            return (int(first.text[1:], 16) if first.text[0] in "us" else int(first.text)) & ones(type_.bits)
        if first.kind == "STRING":
            return list(_string(first.text))
        if nodes[-1].kind == "GLOBAL":
            return self.global_(nodes[-1].text)
        if first.text == "splat":
            self._check_size(type_)
            return [self._of_nodes(whole, syntax.typed(nodes[1].children).rest, type_.scalar)] * type_.length
        if (members := syntax.members(nodes)) is not None:
            return [self._of_nodes(whole, rest, types.from_nodes(whole, each)) for _, each, rest in members]
        if first.text == "blockaddress" or nodes[-1].kind != "(":
            raise Unknown(f"it uses the constant {first.text}")
        return self._of_expression(whole, nodes)

    def _of_expression(self, whole: Tree, nodes: Nodes) -> Datum:
        if trees.holds(nodes[-1].children, "inrange"):
            raise Unknown("it has `inrange` on an index, whose promise is not known")
        expression = decode_nodes(whole, [node for node in nodes[:-1] if node.text != "inrange"], nodes[-1].children)
        operands = (self.of(each.text, each.type) for each in expression.operands if each.text)
        value = self._instructions.function(expression)(*operands)
        if (place := trees.find(nodes, "inrange")) is None or value is POISON:
            return value
        return value.confined(*(int(item[0].text) for item in trees.items(nodes[place + 1].children)))

    def _check_size(self, type_: Type) -> None:
        if self._layouts.of(type_).size > 8 * MOST_MEMBERS or type_.length > MOST_MEMBERS:
            raise Unknown("it has a value too large to be followed")

    def _filled(self, word: str, type_: Type) -> Datum:
        type_ = self._layouts.resolved(type_)
        if type_.kind == "struct":
            return [self._filled(word, member) for member in type_.members]
        if type_.kind in ("vector", "array"):
            self._check_size(type_)
            return [self._filled(word, type_.members[0])] * type_.length
        if word in ("poison", "undef"):
            return POISON if word == "poison" else Partial(0, ones(self._layouts.bits(type_)))
        return NULL if type_.kind == "pointer" else 0

    def global_(self, name: str) -> Datum:
        if name not in self._globals:
            self._make_global(name, self._symbols[name])
        return self._globals[name]

    def _make_global(self, name: str, op: Op) -> None:
        if op.name != "global":
            self._globals[name] = pointer = self._allocate(0, 1, "code", zeroed=True)
            assert pointer.target
            pointer.target.function = op
            pointer.target.name = name if _has_identity(syntax.signature(op.form).tree.nodes) else ""
            return
        parts = syntax.global_(op.form)
        assert parts
        whole, type_ = parts.tree, types.from_nodes(parts.tree, parts.type)
        if any(item[0].text == "!absolute_symbol" for item in parts.trailing):
            raise Unknown("it has `!absolute_symbol`, whose promise is not known")
        if parts.keyword.text == "ifunc":
            raise Unknown(f"it uses the ifunc {name}")
        if not op.role & Role.DATA:
            _, pointer_type, aliasee = syntax.typed(parts.trailing[0])
            self._globals[name] = self._of_nodes(whole, aliasee, types.from_nodes(whole, pointer_type))
            return
        is_opaque = self._layouts.resolved(type_).kind == "other"
        size, natural = (0, 1) if is_opaque else self._layouts.of(type_)[:2]
        stated = next((int(item[1].text) for item in parts.trailing if item[0].text == "align"), 0)
        align = stated or max(natural, _LARGE_GLOBAL if size > _LARGE_GLOBAL else 1)
        kind = "constant" if parts.keyword.text == "constant" else "global"
        if parts.initializer or name in STREAMS or name == "@__dso_handle":
            # Padding is zero in a program's image.
            self._globals[name] = pointer = self._allocate(size, align, kind, zeroed=True)
        else:
            self._globals[name] = pointer = self._world.variable(name, size, align, kind)
        target = pointer.target
        assert target
        is_shared = is_visible(parts.qualifiers) if kind == "global" else _has_identity(parts.qualifiers)
        target.name = name if is_shared else ""
        if name in STREAMS:
            self._memory.write(target, 0, type_, Pointer(None, STREAMS[name]))
        elif parts.initializer:
            self._initialize(target, whole, parts.initializer, type_)
            if target.name and kind == "global":
                self._world.change_variable(target)
        else:
            self._world.fill_variable(name, target)
        if target.name and kind == "global":
            self.variables[target] = target.image()

    def _allocate(self, size: int, align: int, kind: str, zeroed: bool) -> Pointer:
        """Globals are made on first use, but are older than any call."""
        pointer = self._memory.allocate(size, align, kind, zeroed)
        assert pointer.target
        pointer.target.serial = 0
        return pointer

    def _initialize(self, target: Object, whole: Tree, nodes: Nodes, type_: Type) -> None:
        if nodes[0].kind == "STRING":
            target.data[:] = _string(nodes[0].text)
        elif nodes[0].text != "zeroinitializer":
            self._memory.write(target, 0, type_, self._of_nodes(whole, nodes, type_))


def is_visible(qualifiers: Nodes) -> bool:
    return trees.find(qualifiers, "private", "internal") is None


def _has_identity(qualifiers: Nodes) -> bool:
    """Tell whether no optimizer may merge it with another, or rename it."""
    return is_visible(qualifiers) and trees.find(qualifiers, "unnamed_addr") is None


def _string(literal: str) -> bytes:
    data = literal[2:-1].encode(errors="surrogateescape")
    return re.sub(
        rb"\\(?:([0-9A-Fa-f]{2})|\\)", lambda code: bytes.fromhex(code[1].decode()) if code[1] else b"\\", data
    )
