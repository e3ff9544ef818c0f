"""Take a program apart by its functions: into two halves that link again, or down to one function and what it needs."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence

from reducer.formats import LLVM, parse
from reducer.formats.llvm import syntax
from reducer.formats.llvm.scanner import NAME
from reducer.formats.llvm.symbols import is_declaration
from reducer.ir import Block, Module, Op, Role, Value
from reducer.syntax.holes import OPERAND

_LINKAGE = re.compile(rf"\A(define|@{NAME}\s*=)((?:\s+(?:{'|'.join(syntax.LINKAGES)}|dso_preemptable|default)\b)*)")
_COMDAT = re.compile(rf",?\s+comdat\b(?:\s*\(\${NAME}\))?(?=[^\"]*(?:\"[^\"]*\"[^\"]*)*\Z)")
_ALIAS = re.compile(rf"^(@{NAME}) = [\w ]*\balias .*, ptr (@{NAME})\n", re.M)
_MENTION = re.compile(rf'@{NAME}|"[^"]*"')
_AGAINST_OPTNONE = re.compile(r"(?<= )(?:alwaysinline|optsize|minsize|optdebug)(?= |$)")
_BEFORE_ATTRIBUTES = re.compile(r"(?:\s+(?:local_)?unnamed_addr|\s+addrspace\(\d+\))*")
_LOCAL, _REPLACEABLE = {"private", "internal"}, {"weak", "linkonce", "common"}


def without_aliases(text: str) -> Module:
    """Read a program, with each function under one name and with no debug information."""
    if aliases := dict(_ALIAS.findall(text)):
        text = _MENTION.sub(lambda found: aliases.get(found[0], found[0]), _ALIAS.sub("", text))
    module = parse(text, LLVM)
    if "!dbg" in text:
        module.format.strip(module, False)
    return module


def loose_name(function: Op) -> str:
    """A file with a `main` would be taken for a program again."""
    return "@program" if function.symbol == "@main" else function.symbol or ""


def _linkage(op: Op) -> set[str]:
    found = _LINKAGE.match(op.form)
    return set(found[2].split()) if found else set()


def _link(op: Op, linkage: str) -> None:
    op.form = _COMDAT.sub("", _LINKAGE.sub(lambda found: f"{found[1]} {linkage}".rstrip(), op.form))


def _is_constant(op: Op) -> bool:
    parts = syntax.global_(op.form, whole=False)
    return bool(parts and parts.keyword.text == "constant")


def _declare(module: Module, op: Op) -> None:
    _link(op, "")
    align = re.search(r", align \d+", op.form[-200:]) if op.name == "global" else None
    module.format.symbols.declare(op)
    op.form += align[0] if align else ""


class Program:
    def __init__(self, module: Module) -> None:
        self.module = module
        self._symbols = {op.symbol.replace('"', ""): op for op in module.body.ops if op.symbol}
        self._movable = list(filter(_is_movable, module.body.ops))
        self._mentions: dict[int, list[Op]] = {}

    def _mentioned_by(self, op: Op) -> list[Op]:
        if op.id not in self._mentions:
            names = self.module.format.symbols.mentions([op, *op.nested()]) & self._symbols.keys()
            self._mentions[op.id] = [self._symbols[name] for name in sorted(names)]
        return self._mentions[op.id]

    def callees_first(self) -> list[Op]:
        """Give its functions, each after those that it calls unless they call it too."""
        done: dict[Op, None] = {}
        entered: set[Op] = set()
        pending = [(op, False) for op in reversed(self.module.functions())]
        while pending:
            op, is_leaving = pending.pop()
            if is_leaving:
                done[op] = None
            elif op not in entered:
                entered.add(op)
                pending += [(op, True), *((each, False) for each in self._mentioned_by(op) if each.regions)]
        return list(done)

    def needed_by(self, roots: Iterable[Op], depth: float) -> list[Op]:
        """Give these, with the constants and the functions that they lead to in so many steps."""
        steps = dict.fromkeys(roots, 0)
        found = list(steps)
        for op in found:
            for each in self._mentioned_by(op):
                is_fixed = (each.regions or (each.role & Role.DATA and _is_constant(each))) and not _linkage(
                    each
                ) & _REPLACEABLE
                if is_fixed and each not in steps and (not each.regions or steps[op] < depth):
                    steps[each] = steps[op] + bool(each.regions)
                    found.append(each)
        return found

    def _extract(self, roots: Collection[Op], depth: float, linkage: str) -> Module:
        """What the roots need gets this linkage, and all else is at most declared."""
        needed, root_ids = {op.id for op in self.needed_by(roots, depth)}, {op.id for op in roots}

        def copy(old: Op) -> Op:
            op = old.clone()
            if not op.role & Role.SYMBOL or is_declaration(op):
                return op
            if op.id not in needed:
                _declare(self.module, op)
            elif op.id in root_ids:
                _link(op, "weak" if _linkage(op) & _REPLACEABLE else "")  # or it might now be inlined
            elif op.regions or not _linkage(op) & _LOCAL:
                _link(op, linkage)
            return op

        return _pruned(self.module, self._movable, root_ids, copy)

    def cut_loose(self, functions: Collection[Op], depth: float) -> Module:
        """Their callees come along down to this depth. The variables become inputs."""
        module = self._extract(functions, depth, "internal")
        for op in module.functions():
            op.form, op.symbol = op.form.replace(f"{op.symbol}(", f"{loose_name(op)}(", 1), loose_name(op)
        return module

    def overriding(self, functions: Collection[Op]) -> Module:
        """Give the half that defines only these. An optimizer still sees the bodies of their callees."""
        return self._extract(functions, float("inf"), "available_externally")

    def unoptimized(self, functions: Collection[Op]) -> Module:
        """Give the whole program, with `optnone` on these. That works whatever runs the compiler."""
        module, chosen = self.module.clone(), {op.id for op in functions}
        for op in module.body.ops:
            if op.regions or op.form.startswith("attributes "):
                op.form = _AGAINST_OPTNONE.sub("nomerge", op.form)
            if op.id in chosen:
                place = _BEFORE_ATTRIBUTES.match(op.form, syntax.signature(op.form).group.end)
                assert place
                op.form = f"{op.form[: place.end()]} noinline optnone{op.form[place.end() :]}"
        return module

    def overridable(self) -> Module:
        """Give the whole program, such that another object file may take the place of any of its functions."""
        module = self.module.clone()
        module.body.ops = [op for op in module.body.ops if (op.symbol or " ")[0] != "$"]
        for op in module.body.ops:
            if not op.role & Role.SYMBOL or op.role & Role.INTRINSIC or is_declaration(op):
                continue
            linkage = _linkage(op)
            if "available_externally" in linkage and not op.regions:
                _declare(module, op)
            elif linkage & _LOCAL and not op.regions and _is_constant(op):
                _link(op, "private")  # each half has its own copy
            else:
                _link(op, "weak hidden" if linkage & {*_LOCAL, "available_externally", "hidden"} else "weak")
        return module


def _is_movable(op: Op) -> bool:
    return (op.symbol or " ")[0] != "$" and "appending" not in _linkage(op) and not op.form.startswith("module asm")


def _pruned(module: Module, ops: Sequence[Op], roots: Collection[int], copy: Callable[[Op], Op]) -> Module:
    """Make a module of the copies of the roots, and of what those mention. Nothing else is copied, as that is slow."""
    named = {op.symbol.replace('"', ""): op for op in ops if op.symbol}
    copies = {op: copy(op) for op in ops if op.id in roots or not op.symbol}
    found = list(copies.values())
    for op in found:
        for name in module.format.symbols.mentions([op, *op.nested()]) & named.keys():
            if named[name] not in copies:
                copies[named[name]] = copy(named[name])
                found.append(copies[named[name]])
    return Module(module.format, Block(Value(""), ops=[copies[op] for op in ops if op in copies]), "\n")


def blocks_alone(module: Module, blocks: Iterable[Block]) -> Module:
    """Make a function of each block's arithmetic, and one of the whole block. What it uses comes as arguments."""
    # Few made-up calls would keep to an assumption.
    left_out = Role.TERMINATOR | Role.PINNED | Role.WEAK
    wholes = [[op for op in block.ops if not op.role & left_out and op.symbol != "@llvm.assume"] for block in blocks]
    parts = [*([op for op in ops if _is_arithmetic(op)] for ops in wholes), *wholes]
    distinct = dict.fromkeys(tuple(ops) for ops in parts if ops)
    functions = [_as_function(module, ops, f"@block{number}") for number, ops in enumerate(distinct)]
    ops = [op.clone() for op in module.body.ops if (op.symbol or " ")[0] != "$"]
    for op in (op for op in ops if op.regions):
        _declare(module, op)
    return parse(str(_pruned(module, [*ops, *functions], {op.id for op in functions}, lambda op: op)), LLVM)


def _is_arithmetic(op: Op) -> bool:
    has_pointers = any("ptr" in (value.type or "") for value in (*op.operands, *op.results))
    return bool(op.results) and not has_pointers and (not op.role & Role.CALL or bool(op.role & Role.INTRINSIC))


def _as_function(module: Module, ops: Sequence[Op], name: str) -> Op:
    """What these operations define for others is stored."""
    owner = ops[0].parent
    assert owner
    own = {value for op in ops for value in op.results}
    used = [
        value for value in dict.fromkeys(v for op in ops for v in op.operands) if not value.literal and value not in own
    ]
    escaping = [value for op in ops for value in op.results if any(user not in ops for user in module.users(value))]
    params = [f"{value.type} %in.{i}" for i, value in enumerate(used)]
    params += [f"ptr %out.{i}" for i in range(len(escaping))]
    groups = " ".join(re.findall(r"(?<= )#\d+", owner.form)[:1])
    (function,) = parse(f"define void {name}({', '.join(params)}) {groups} {{\n  ret void\n}}\n", LLVM).functions()
    entry, copies = function.regions[0][0], [op.clone() for op in ops]
    for op in copies:
        op.rename(dict(zip(used, entry.arguments, strict=False)))
    for value, pointer in zip(escaping, entry.arguments[len(used) :], strict=True):
        copies.append(Op("store", f"store {value.type} {OPERAND}, ptr {OPERAND}", operands=(value, pointer)))
    entry.insert_like(entry.ops[0], 0, copies)
    function.lead = "\n\n"
    return function


def with_driver(module: Module, driver: str) -> str:
    """Give both in one file. The module's functions become weak, so that no argument is folded into them."""
    merged, added = module.clone(), parse(driver, LLVM)
    own = {op.symbol: op for op in merged.body.ops if op.symbol}
    new = [
        op
        for op in added.body.ops
        if op.symbol and (op.symbol not in own or (op.role & Role.SYMBOL and not is_declaration(op)))
    ]
    for op in merged.functions():
        if not _linkage(op) & _LOCAL:
            _link(op, "weak")
    replaced = {op.symbol for op in new}
    for op in new:
        op.lead = "\n\n" if op.regions else "\n"
    merged.body.ops = [op for op in merged.body.ops if op.symbol not in replaced] + new
    return str(merged)
