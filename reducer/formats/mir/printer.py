"""Print MIR as it was written or, for a neat module, renumbered."""

import re
from textwrap import indent

from reducer.formats import forms
from reducer.formats.forms import Names
from reducer.formats.mir.reader import MACHINE_FUNCTION
from reducer.ir import Block, Flow, Module, Op, Role
from reducer.syntax.holes import REGION

_STUB = re.compile(r"define void @[-\w$.]+\(\) \{\s*unreachable\s*\}")


def write(module: Module, embedded: tuple[str, str]) -> str:
    functions = [op for op in module.body.ops if op.name == MACHINE_FUNCTION]
    code = [op for op in module.body.ops if op.name != MACHINE_FUNCTION]
    text = "".join(("" if module.neat else op.lead) + _function(op, module.neat) for op in functions)
    written, printed = embedded
    if printed == "".join(op.lead + op.form for op in code):
        return written + text + module.trailer
    # The parser makes such stubs by itself, but only in time for a function's own name.
    if all(_STUB.fullmatch(op.form) for op in code) and "@" not in text:
        return text
    return "--- |\n" + indent("\n".join(op.form for op in code), "  ") + "\n...\n" + text


def _function(function: Op, neat: bool) -> str:
    if not function.regions:
        return function.form
    (region,) = function.regions
    header, _, rest = function.form.partition(REGION)
    names = _names(region, header + rest, neat)
    flow = Flow(region)
    numbers = {block.label.name[1:]: names[block.label][1:] for block in region}
    text = []
    for block in region:
        text.append(re.sub(r"(?<![\w.])bb\.\d+", lambda match: numbers.get(match[0], match[0]), block.head))
        for position, phi in enumerate(block.params):
            text += [
                "\n    " if neat else phi.lead,
                _line(phi, names, _incoming(flow, block, position, names)),
            ]
        for op in block.ops[:-1]:
            text += ["\n    " if neat or op.role & Role.FILLER else op.lead, _line(op, names)]
        text.append(_line(block.ops[-1], names))
    return header + "".join(text) + ("\n" + rest.lstrip() if neat else rest)


def _names(region: list[Block], header: str, neat: bool) -> Names:
    """Numbers that the YAML mentions have to stay."""
    names = Names()
    values = dict.fromkeys(v for block in region for op in block.params + block.ops for v in op.results)
    virtual = [value for value in values if not value.name.startswith("$")]
    if neat and not re.search(r"%\d|^registers:\s+-", header, re.M):
        names.update((value, f"%{i}") for i, value in enumerate(virtual))
    else:
        taken = [int(number) for number in re.findall(r"(?:%|id: *)(\d+)", header + " ".join(v.name for v in virtual))]
        new = (value for value in virtual if not value.name)
        names.update((value, f"%{i}") for i, value in enumerate(new, max(taken, default=0) + 1))
    if neat and not re.search(r"\bbb[.:]", header):
        names.update((block.label, f"%bb.{i}") for i, block in enumerate(region))
    return names


def _line(op: Op, names: Names, incoming: str = "") -> str:
    return forms.as_written(op, forms.fill(op, names, [names[value] for value in op.results], params=incoming))


def _incoming(flow: Flow, block: Block, position: int, names: Names) -> str:
    order = {label: i for i, label in enumerate(block.params[position].operands)}
    pairs = sorted(dict(flow.incoming(block, position)).items(), key=lambda p: order.get(p[0].label, len(order)))
    return ", ".join(f"{names[value]}, {names[source.label]}" for source, value in pairs)
