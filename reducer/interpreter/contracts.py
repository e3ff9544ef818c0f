"""What a call, or a function, promises of its arguments and of the memory that it touches."""

import re
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from reducer.formats.llvm.syntax import FAST_MATH, LINKAGES
from reducer.interpreter import promises
from reducer.interpreter.data import POISON, Choices, Datum, Undefined, Unknown, defined, is_defined
from reducer.interpreter.decode import Attributes, Operand
from reducer.interpreter.layout import Layouts
from reducer.interpreter.memory import Memory
from reducer.interpreter.objects import ANYTHING, READ, WRITE, Barrier, Object, Pointer, Promise
from reducer.syntax import trees

_ACCESSES = {"none": 0, "read": READ, "write": WRITE, "readwrite": ANYTHING}
_ONLY = {"readnone": 0, "readonly": READ, "writeonly": WRITE}
_OF_POINTERS = {*_ONLY, "noalias", "nocapture", "captures", "initializes", "nofree"}
_FOLLOWED = {
    *promises.OF_VALUES, *_OF_POINTERS, *FAST_MATH, "byval", "sret", "byref", "writable",
    "returned", "dead_on_return", "dead_on_unwind", "memory",
    "argmemonly", "inaccessiblememonly", "inaccessiblemem_or_argmemonly", "noreturn", "nounwind", "norecurse",
    "nofree", "willreturn", "speculatable", "tail", "musttail", "allockind", "allocsize", "allocalign", "allocptr",
}  # fmt: skip
# These promise nothing that one thread can break in a run that ends.
_HARMLESS = {
    *LINKAGES, "define", "declare", "call", "invoke", "notail", "external", "extern_weak", "default", "dllimport",
    "dso_preemptable", "unnamed_addr", "local_unnamed_addr", "comdat", "section", "partition", "addrspace", "cc",
    "zeroext", "signext", "noext", "inreg", "nest", "swiftself", "immarg", "elementtype",
    "alignstack", "alwaysinline", "builtin", "nobuiltin", "cold", "hot", "convergent", "inlinehint", "jumptable",
    "minsize", "mustprogress", "nocallback", "nocf_check", "noduplicate", "noimplicitfloat", "noinline", "nomerge",
    "nonlazybind", "noprofile", "noredzone", "nosync", "optdebug", "optforfuzzing", "optnone", "optsize", "safestack",
    "shadowcallstack", "skipprofile", "speculative_load_hardening", "ssp", "sspreq", "sspstrong", "uwtable",
    "vscale_range", "nocreateundeforpoison", "nodivergencesource", "nooutline", "fn_ret_thunk_extern",
    "disable_sanitizer_instrumentation",
}  # fmt: skip
_HARMLESS_FAMILY = re.compile(r'["!#].*|\w+cc|(?:no)?sanitize_\w+|\w+_kernel|spir_func|ptx_device|amdgpu_\w+')


class Effects(NamedTuple):
    """How a function may touch each kind of memory."""

    arguments: int
    inaccessible: int
    others: int

    @classmethod
    def of(cls, attributes: Attributes) -> Effects:
        if "memory" in attributes:
            items = trees.items(attributes["memory"])
            stated = {item[0].text if len(item) > 1 else "": _ACCESSES[item[-1].text] for item in items}
            others = stated.get("", 0)
            return cls(stated.get("argmem", others), stated.get("inaccessiblemem", others), others)
        whole = _allowed(attributes)
        if "inaccessiblemem_or_argmemonly" in attributes:
            return cls(whole, whole, 0)
        if "argmemonly" in attributes:
            return cls(whole, 0, 0)
        return cls(0, whole, 0) if "inaccessiblememonly" in attributes else cls(whole, whole, whole)

    def within(self, other: Effects) -> Effects:
        return Effects(*(ours & theirs for ours, theirs in zip(self, other, strict=True)))


_UNLIMITED = Effects(ANYTHING, ANYTHING, ANYTHING)


def _allowed(attributes: Attributes) -> int:
    allowed = ANYTHING
    for name in _ONLY.keys() & attributes.keys():
        allowed &= _ONLY[name]
    return allowed


class _PointerTerms(NamedTuple):
    allows: int
    is_exclusive: bool
    captured: frozenset[str]
    returned: frozenset[str]  # what the result may capture
    initialized: list[range]
    frees: bool

    @classmethod
    def of(cls, attributes: Attributes, allows: int) -> _PointerTerms:
        whole = frozenset(() if "nocapture" in attributes else ("address", "provenance"))
        words = [node.text for node in attributes.get("captures", ())]
        split = words.index("ret") if "ret" in words else len(words)
        captured = frozenset(words[:split]) if words else whole
        spans = [trees.items(item[0].children) for item in trees.items(attributes.get("initializes", ()))]
        initialized = [range(int(low[0].text), int(high[0].text)) for low, high in spans]
        returned = frozenset(words[split:]) or captured
        frees = "nofree" not in attributes
        return cls(allows & _allowed(attributes), "noalias" in attributes, captured, returned, initialized, frees)


def _later(captured: frozenset[str]) -> int:
    return ANYTHING if "provenance" in captured else READ if "read_provenance" in captured else 0


class Running(NamedTuple):
    """One call under a contract."""

    arguments: list[Datum]
    promised: list[tuple[Object, Promise, _PointerTerms]]
    copies: list[Object]
    barriers: int
    serial: int  # of the last object that is older than the call


class Contract:
    """A call is under two of them: that of the instruction, and that of the function."""

    def __init__(
        self,
        params: Sequence[Operand],
        returns: Operand,
        attributes: Attributes,
        memory: Memory,
        layouts: Layouts,
        choices: Choices,
    ) -> None:
        self.params, self.returns, self.attributes = params, returns, attributes
        self._memory, self._layouts = memory, layouts
        for name in (name for each in (*params, returns) for name in (*each.attributes, *attributes)):
            if name not in _FOLLOWED and name not in _HARMLESS and not _HARMLESS_FAMILY.fullmatch(name):
                raise Unknown(f"it has the attribute `{name}`, whose promise is not known")
        checks = (promises.of_value(each.type, each.attributes, memory, choices) for each in params)
        self.checks = {i: check for i, check in enumerate(checks) if check}
        self.check_result = promises.of_value(returns.type, returns.attributes, memory, choices)
        self.effects = Effects.of(attributes)
        self.terms = {
            i: _PointerTerms.of(each.attributes, ANYTHING if each.copied else self.effects.arguments)
            for i, each in enumerate(params)
            if each.type.scalar.kind == "pointer"
            and (self.effects != _UNLIMITED or not _OF_POINTERS.isdisjoint(each.attributes))
        }
        self._returned = next((i for i, each in enumerate(params) if "returned" in each.attributes), None)
        self._by_value = [(i, each) for i, each in enumerate(params) if each.copied]
        self._sizes = [(i, layouts.of(each.pointee).size) for i, each in enumerate(params) if each.pointee]
        self._writable = [i for i, each in enumerate(params) if "writable" in each.attributes]
        self._gives_new_memory = "noalias" in returns.attributes and not choices.is_suspect
        self._factors = [int(node.text) for node in attributes.get("allocsize", ()) if node.kind == "NUMBER"]
        self._alignments = [i for i, each in enumerate(params) if "allocalign" in each.attributes]
        self._allocates = bool(self._factors or self._alignments)
        self._dead = [i for i, each in enumerate(params) if "dead_on_return" in each.attributes]
        self.is_tail = not {"tail", "musttail"}.isdisjoint(returns.attributes)
        self._has_barrier = self.effects != _UNLIMITED or not {"nofree", "willreturn"}.isdisjoint(attributes)

    def enter(self, arguments: list[Datum], is_site: bool, callers_own: Sequence[Object] = ()) -> Running:
        """The list of arguments is changed in place."""
        memory = self._memory
        for i, check in self.checks.items():
            arguments[i] = check(arguments[i])
        for i, size in self._sizes:
            memory.holding(arguments[i], size)
        for i in self._writable:
            if type(pointer := arguments[i]) is Pointer and pointer.target and pointer.target.kind == "constant":
                raise Undefined("it calls a constant `writable`")
        running = Running(arguments, [], [], len(memory.barriers), memory.serial)
        for i, param in self._by_value if is_site else ():
            if param.copied:
                layout = self._layouts.of(param.copied)
                copy = memory.allocate(layout.size, promises.number(param.attributes, "align") or layout.align, "copy")
                memory.copy(copy, arguments[i], layout.size)
                assert copy.target
                running.copies.append(copy.target)
                arguments[i] = copy
        for i, terms in self.terms.items():
            arguments[i] = self._promising(arguments[i], terms, running)
        if self._has_barrier or (self.is_tail and callers_own):
            barrier = Barrier(
                memory.serial,
                self.effects.others,
                tuple(promise for _, promise, _ in running.promised),
                has_effects=bool(self.effects.inaccessible & WRITE),
                frees="nofree" not in self.attributes,
                returns_surely="willreturn" in self.attributes,
                callers_own=tuple(callers_own) if self.is_tail else (),
            )
            memory.barriers.append(barrier)
        return running

    def _promising(self, pointer: Datum, terms: _PointerTerms, running: Running) -> Datum:
        if type(pointer) is list:
            return [self._promising(each, terms, running) for each in pointer]
        if type(pointer) is not Pointer or not pointer.target:
            return pointer
        unwritten = {pointer.offset + i for span in terms.initialized for i in span}
        promise = Promise(terms.allows, _later(terms.captured), "address" not in terms.captured, unwritten)
        promise.frees = terms.frees
        if terms.is_exclusive:
            pointer.target.exclusive.append(promise)
        running.promised.append((pointer.target, promise, terms))
        binding = (each for each in pointer.promises if not each.is_over or each.allows_later != ANYTHING)
        return Pointer(pointer.target, pointer.offset, (*binding, promise))

    def unwind(self, running: Running) -> None:
        self._end(running)
        if "nounwind" in self.attributes:
            raise Undefined("an exception leaves a `nounwind` function")
        self._kill(running, [i for i, each in enumerate(self.params) if "dead_on_unwind" in each.attributes])

    def _end(self, running: Running) -> None:
        del self._memory.barriers[running.barriers :]
        for target, promise, terms in running.promised:
            promise.is_over = True
            if terms.is_exclusive:
                target.exclusive.remove(promise)
        for copy in running.copies:
            copy.alive = False

    def _kill(self, running: Running, positions: list[int]) -> None:
        for pointer in (running.arguments[i] for i in positions):
            if type(pointer) is Pointer and pointer.target:
                self._memory.discard(pointer)

    def leave(self, running: Running, result: Datum) -> Datum:
        self._end(running)
        if "noreturn" in self.attributes:
            raise Undefined("a `noreturn` function returns")
        for _, promise, terms in running.promised:
            if promise.unwritten:
                raise Undefined("it does not write what it has promised to initialize")
            if terms.returned != terms.captured:
                result = _released(result, promise, Promise(allows_later=_later(terms.returned), is_over=True))
        target = result.target if self._gives_new_memory and type(result) is Pointer else None
        if target and target.serial <= running.serial:
            raise Unknown("it returns as `noalias` memory that is not new")
        if self._dead:
            self._kill(running, self._dead)
        if type(result) is Pointer and result.target and self._allocates:
            result = self._as_allocated(result, running.arguments)
        if self._returned is not None:
            result = _as_argument(result, running.arguments[self._returned])
        return self.check_result(result) if self.check_result else result

    def _as_allocated(self, result: Pointer, arguments: list[Datum]) -> Pointer:
        """Check the promises of `allocalign` and `allocsize`."""
        for align in (defined(arguments[i], "aligns to") for i in self._alignments):
            if align.bit_count() != 1 or not self._memory.is_aligned(result, align):
                raise Undefined("it breaks an `allocalign` promise")
        if not self._factors:
            return result
        size = prod(defined(arguments[i], "allocates as much as") for i in self._factors)
        return result if len(self._memory.holding(result, size).data) == size else result.confined(0, size)


def _released(value: Datum, old: Promise, new: Promise) -> Datum:
    if type(value) is list:
        return [_released(each, old, new) for each in value]
    if type(value) is Pointer:
        return value._replace(promises=tuple(new if each is old else each for each in value.promises))
    return value


def _as_argument(result: Datum, argument: Datum) -> Datum:
    """Check a `returned` promise."""
    if result is POISON or not is_defined(result) or not is_defined(argument):
        return result
    if type(result) is type(argument) is Pointer:
        is_same = result.address == argument.address
    else:
        is_same = type(result) is not int or type(argument) is not int or result == argument
    if not is_same:
        raise Undefined("it breaks a `returned` promise")
    return result
