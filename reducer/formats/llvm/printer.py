"""Print LLVM IR as it was written or, for a neat module, with readable names and layout."""

import re

from reducer.formats import forms
from reducer.formats.forms import Names
from reducer.formats.llvm import summary
from reducer.formats.llvm.naming import name_readably, renumber
from reducer.formats.llvm.reader import USE_ORDER
from reducer.formats.llvm.scanner import NAME
from reducer.ir import Block, Flow, Module, Op
from reducer.syntax.holes import LABEL, PARAMS, REGION

_BLOCK_ADDRESS = re.compile(rf"blockaddress\((@{NAME}), (%{NAME})\)")
_NUMBERED = re.compile(r'"[^"]*"|[@!#]\d+\b(?![-$.])')


def write(module: Module, keep_gaps: bool) -> str:
    names = Names()
    text = []
    previous = None
    summarized = summary.names_in(module)
    for op in module.body.ops:
        lead = op.lead
        if module.neat:
            lead = "" if not previous else "\n" if previous == op.name != "define" else "\n\n"
        form = _function(op, names, module, keep_gaps) if op.regions else op.form
        text += [lead, summary.following(form, summarized) if summarized else form, op.tail]
        previous = op.name
    printed = "".join(text) + ("\n" if module.neat else module.trailer)
    if "blockaddress(" in printed:
        printed = _follow_block_addresses(module, names, printed)
    return _renumbered(module, printed, ("" if keep_gaps else "@") + ("!#" if module.neat else ""))


def _function(function: Op, names: Names, module: Module, keep_gaps: bool) -> str:
    neat = module.neat
    if neat and not module.keeps_names:
        name_readably(function, names)
    else:
        renumber(function, names, keep_gaps and not neat)
    (region,) = function.regions
    flow = Flow(region) if any(block.params for block in region[1:]) else None
    text, orders = list[str](), list[str]()
    for block in region:
        label = names[block.label][1:]
        if not neat:
            text.append(block.head.replace(LABEL, label))
        elif len(region) > 1:
            text.append(f"\n{label}:" if block.is_entry else f"\n\n{label}:")
        for position, phi in enumerate(block.params if flow and not block.is_entry else ()):
            assert flow
            text += [
                "\n  " if neat else phi.lead,
                _line(phi, names, _incoming(flow, block, position, names)),
                phi.tail,
            ]
        for op in block.ops:
            (orders if op.name == USE_ORDER else text).extend(["\n  " if neat else op.lead, _line(op, names), op.tail])
    declared = [_line(param, names) for param in region[0].params]
    params = forms.commas(declared) if neat else ",".join(declared)
    header, _, end = function.form.partition(REGION)
    header = re.sub(rf"{PARAMS}(,?)(\s*\.\.\.)?", lambda m: _with_varargs(params, m), header)
    return header + "".join(text + orders) + ("\n}" if neat else end)


def _with_varargs(params: str, match: re.Match[str]) -> str:
    return params + ("," if params and match[2] else "") + (match[2] or "")


def _line(op: Op, names: Names, incoming: str = "") -> str:
    text = forms.fill(op, names, [names[value] for value in op.results], params=incoming)
    return forms.as_written(op, text) if op.source else text


def _incoming(flow: Flow, block: Block, position: int, names: Names) -> str:
    order = {label: i for i, label in reversed(list(enumerate(block.params[position].operands)))}
    pairs = sorted(flow.incoming(block, position), key=lambda pair: order.get(pair[0].label, len(order)))
    return ", ".join(f"[ {names[value]}, {names[source.label]} ]" for source, value in pairs)


def _follow_block_addresses(module: Module, names: Names, text: str) -> str:
    labels = {
        (function.symbol, block.label.name): names[block.label]
        for function in module.functions()
        for block in function.regions[0][1:]
    }

    def address(match: re.Match[str]) -> str:
        label = labels.get((match[1], match[2]))
        return f"blockaddress({match[1]}, {label})" if label else "null"

    return _BLOCK_ADDRESS.sub(address, text)


def _renumbered(module: Module, text: str, sigils: str) -> str:
    """With the numbered globals, metadata or attribute groups counting up from 0."""
    numbered = [op.symbol for op in module.body.ops if op.symbol and op.symbol[1:].isdigit()]
    numbers = {
        old: new
        for sigil in sigils
        for i, old in enumerate(name for name in numbered if name[0] == sigil)
        if old != (new := f"{sigil}{i}")
    }
    return _NUMBERED.sub(lambda match: numbers.get(match[0], match[0]), text) if numbers else text
