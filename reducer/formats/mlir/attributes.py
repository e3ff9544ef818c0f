"""The attributes, locations, constants and layouts in MLIR text that can go or be simpler."""

import re
from collections.abc import Iterator

from reducer.formats import forms
from reducer.formats.forms import REGION, STRING
from reducer.formats.mlir import dialects, types
from reducer.formats.mlir.reader import SYMBOL
from reducer.ir import Module, Op, Role
from reducer.ir.format import Simpler

_LOCATION = re.compile(rf"{STRING}|\s*\bloc(?=\()")
_OPENING = re.compile(rf"{STRING}|(?:\s*attributes)?\s*(\{{)(?![{REGION}}}])|(?<=\w)<|<(?=\{{)")
_KEY = re.compile(r'\s*"?([\w$.-]+)')
_LITERAL = re.compile(r"(?:dense(?:_resource)?(?=<)|(?<![\w.#<-])-?\d[\w.+-]*(?= : ))")
_LONGEST_CHAIN, _LONGEST_LOCATION = 12, 10_000
_BLOCKED = re.compile(r"\b(sizePerThread) = \[[\d, ]+\]")


def strip_locations(module: Module) -> None:
    for op in module.walk():
        op.tail = ""
        if "//" in op.form:
            op.form = re.sub(r"[ \t]+(?=\n)|\n\s*(?=\n)", "", forms.blank_comments(op.form))
        if not op.role & Role.ALIAS and "loc(" in op.form:
            op.form = _without_locations(op.form)


def location(module: Module, op: Op) -> str | None:
    """For an inlined call, the innermost place that is not in Triton's own library."""
    aliases = {alias.symbol: alias.form.partition("=")[2] for alias in module.body.ops if alias.role & Role.ALIAS}
    text = op.tail
    for _ in range(_LONGEST_CHAIN):
        text = re.sub(r"#[\w$.]+", lambda alias: aliases.get(alias[0], ""), text)[:_LONGEST_LOCATION]
    places = [f"{file}:{line}" for file, line in re.findall(r'"([^"]+)":(\d+)', text)]
    return min(places, key=lambda place: "triton/language/" in place, default=None)


def _without_locations(form: str) -> str:
    position = 0
    while found := _LOCATION.search(form, position):
        position = found.end()
        if not found[0].startswith('"') and not form[: found.start()].endswith("="):
            form, position = form[: found.start()] + form[forms.closing(form, position) :], found.start()
    return form


def simplifications(op: Op) -> Iterator[Simpler]:
    if op.role & (Role.ALIAS | Role.SETTING):
        return
    if op.tail:
        yield Simpler(op.tail)
    yield from map(Simpler, dialects.OPTIONAL_CLAUSES.findall(op.form))
    yield from _dictionary_entries(op.form)
    if op.role & Role.CONSTANT and op.results and op.results[0].type:
        yield from _constants(op.form, types.element_of(op.results[0].type))


def _dictionary_entries(form: str) -> Iterator[Simpler]:
    position = 0
    while found := _OPENING.search(form, position):
        position = found.end() if found[0][0] == '"' else forms.closing(form, found.end() - 1)
        for entry in forms.split_commas(form[found.end() : position - 1]) if found[1] else ():
            key = _KEY.match(entry)
            if key and re.sub(r"^(?:ttg|triton_gpu)\.", "", key[1]) not in dialects.REQUIRED_ATTRIBUTES:
                yield Simpler(entry.strip())


def close_gaps(form: str) -> str:
    """Mend the dictionaries that entries were cut from."""
    form = re.sub(rf"{STRING}|(?<=\{{)(?:\s*,)+\s*|(?:,\s*)+(?=\}})|,\s*(?=,)", _only_strings, form)
    return re.sub(rf"{STRING}|(?:\s+attributes)?\s+\{{\}}", _only_strings, form)


def _only_strings(match: re.Match[str]) -> str:
    return match[0] if match[0].startswith('"') else ""


def _constants(form: str, element: str) -> Iterator[Simpler]:
    element = "index" if element.startswith("!tosa.shape") else element
    if not types.is_numeric(element) or not (found := _LITERAL.search(form)):
        return
    dense = found[0].startswith("dense")
    old = form[found.start() : forms.closing(form, found.end())] if dense else found[0]
    if element != "i1":
        zero = re.search(r"(?<![\w.+-])0(?:\.0*(?:e\+00)?)?(?![\w.])", old)
        new = ("0" if zero else "1") + (".0" if types.FLOAT.fullmatch(element) else "")
        yield Simpler(old + " :", (f"dense<{new}>" if dense else new) + " :")


def substitutions(module: Module) -> Iterator[Simpler]:
    """Shorter symbols, fewer and plainer layouts."""
    layouts: dict[tuple[str, int], str] = {}
    for op in module.body.ops:
        if op.role & Role.ALIAS and op.symbol and (order := re.search(r"= (#[\w.]+)<.*\border = (\[.*?\])", op.form)):
            first = layouts.setdefault((order[1], order[2].count(",")), op.symbol)
            if first != op.symbol:
                yield Simpler(op.symbol, first)
            if found := _BLOCKED.search(op.form):
                yield Simpler(found[0], re.sub(r"\d+", "1", found[0]))
    for type_ in dict.fromkeys(value.type for op in module.walk() for value in op.results):
        parts = types.shaped(type_ or "")
        if (
            type_
            and parts
            and parts.layout
            and not re.search(r"[#!](?:ttg|triton_gpu|blocked|mma|shared|linear)", type_)
        ):
            yield Simpler(type_, str(parts._replace(layout="")))


def declare(op: Op) -> bool:
    """Cut a function's body off, if its dialect has declarations."""
    if not op.role & Role.FUNCTION or op.name not in ("func.func", "llvm.func", "tt.func", "util.func"):
        return False
    params = forms.commas(value.type for value in op.regions[0][0].arguments)
    form = op.form
    if f'"{op.name}"' in form:
        form = re.sub(r', sym_visibility = "\w+"', "", re.sub(rf"{REGION}\s*", "", form))
        op.form = form if op.name == "llvm.func" else form.replace("sym_name", 'sym_visibility = "private", sym_name')
    else:
        form = form[: form.rindex("{", 0, form.index(REGION))].rstrip().replace(forms.PARAMS, params)
        visibility = " " if op.name == "llvm.func" else " private "
        op.form = re.sub(rf"\s+(?:\w+\s+)*(?={SYMBOL})", visibility, form, count=1)
    op.regions, op.role = (), Role.SYMBOL
    return True
