"""The attributes, flags and metadata in LLVM IR text that can go."""

import re
from collections.abc import Iterator

from reducer.formats.forms import REGION
from reducer.formats.llvm.reader import is_debug
from reducer.formats.llvm.scanner import NAME
from reducer.ir import Module, Op, Role
from reducer.ir.format import Simpler

_ARGUMENT = r"\((?:[^()]|\([^()]*\))*\)"
VALUE_ATTRIBUTES = (
    r"(?:noundef|nonnull|noalias|nocapture|readonly|readnone|writeonly|writable|zeroext|signext|inreg|returned"
    r"|nofree|nest|dead_on_unwind|dead_on_return|allocptr|allocalign|align \d+"
    rf"|(?:dereferenceable\w*|range|captures|nofpclass|initializes|sret|byval|byref){_ARGUMENT})"
)
LINKAGE = r"(?:private|internal|available_externally|linkonce(?:_odr)?|weak(?:_odr)?|common|appending|dllexport)"
_FLAGS = (
    r"(?:nsw|nuw|nusw|exact|inbounds|disjoint|nneg|samesign|fast|nnan|ninf|nsz|arcp|contract|afn|reassoc|volatile"
    r"|dso_local|hidden|protected|(?:local_)?unnamed_addr|externally_initialized|fastcc|coldcc|\w+_kernel"
    rf"|spir_func|sideeffect|#\d+|(?:syncscope|thread_local){_ARGUMENT}|thread_local)"
)
_PLACEMENT = rf'(?:comdat(?:{_ARGUMENT})?|(?:section|partition|gc|code_model) "[^"]*"|align \d+)'
_ATTACHMENT = r",?\s+![-\w.]+\s+!\d+"
_OPTIONAL = re.compile(
    rf"((?:,? {_PLACEMENT}| (?:{VALUE_ATTRIBUTES}|{_FLAGS}|{LINKAGE})|{_ATTACHMENT})(?![\w.(])"
    rf'|\b(?:no|must)?tail (?=call))|[%@]{NAME}|"[^"]*"'
)
_GROUP_ENTRY = re.compile(rf' (?:"[^"]*"(?:="[^"]*")?|\w+(?:{_ARGUMENT}|=\d+)?)')
_PERSONALITY = re.compile(rf"\s+personality .*?@{NAME}(?: to [^)]*\))?")
_DEBUG_ATTACHMENT = re.compile(r",?\s+!(?:dbg|DIAssignID|llvm\.loop|heapallocsite)\s+!\d+")


def strip(module: Module, everything: bool) -> None:
    attachment = re.compile(_ATTACHMENT) if everything else _DEBUG_ATTACHMENT
    named = "!" if everything else "!llvm.dbg"
    module.body.ops = [op for op in module.body.ops if not (op.role & Role.SETTING and op.form.startswith(named))]
    for symbol in module.body.ops:
        if symbol.role & Role.SYMBOL and " !" in symbol.form:
            header, brace, body = symbol.form.partition("{" + REGION)
            symbol.form = re.sub(rf'("[^"]*")|{attachment.pattern}', r"\1", header) + brace + body
        for block in symbol.regions[0] if symbol.regions else ():
            block.ops = [op for op in block.ops if not (op.role & Role.WEAK and is_debug(op))]
            for op in block.params + block.ops:
                op.tail = "" if everything or not op.tail else attachment.sub("", op.tail)


def simplifications(op: Op) -> Iterator[Simpler]:
    if op.role & Role.ALIAS:
        if op.form.startswith("attributes"):
            yield from map(Simpler, _GROUP_ENTRY.findall(op.form, op.form.index("{")))
        return
    if op.role & Role.SETTING:
        return
    needed = re.search(r"\batomic|cmpxchg", op.form)
    for text in filter(None, _OPTIONAL.findall(op.form + op.tail)):
        if not (needed and "align" in text):
            yield Simpler(text)
    handles = (inner.role & Role.PINNED or inner.name == "resume" for inner in op.nested())
    if op.role & Role.FUNCTION and (personality := _PERSONALITY.search(op.form)) and not any(handles):
        yield Simpler(personality[0])
    if op.name == "global" and (declared := re.search(r"= external .*?(?:global|constant) (.{4,})$", op.form)):
        yield Simpler(declared[1], "i8")
    elif op.name == "alloca" and (allocated := re.search(r"alloca ([%{][^,]*|\{.*\})(?=,|$)", op.form)):
        yield Simpler(allocated[1], "i64")
    elif op.name == "getelementptr" and (stride := re.search(rf" (%{NAME}|\[.*\]|<.*>), [^,]*,[^,]*$", op.form)):
        yield Simpler(stride[1] + ",", "i8,")
    elif op.name == "landingpad" and (clauses := re.search(r"\s+(?:cleanup|catch|filter).*", op.form, re.S)):
        yield Simpler(clauses[0], " cleanup")


def close_gaps(form: str) -> str:
    """An attribute group cannot be empty."""
    return re.sub(r"^(attributes #\d+ = \{)\s*\}", r"\1 nounwind }", form)
