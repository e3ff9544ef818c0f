"""The functions that allocate and free memory."""

from reducer.interpreter.c_names import Entry, each_of
from reducer.interpreter.data import Datum, Function, Unknown, defined
from reducer.interpreter.memory import Memory
from reducer.interpreter.objects import NULL, Pointer
from reducer.interpreter.world import Callee

_HEAP_ALIGNMENT = 16


class Heap:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self.is_out_of_memory = False  # as it may be at any time
        self.is_portable = True  # a driver's allocator would do the same

    def allocate(self, size: int, align: int = _HEAP_ALIGNMENT, zeroed: bool = False) -> Pointer:
        if align & (align - 1) or not 0 < align <= 1 << 20:
            raise Unknown("it allocates with an alignment that is none")
        if self.is_out_of_memory:
            return NULL
        return self._memory.allocate(size, max(align, _HEAP_ALIGNMENT), "heap", zeroed)

    def _reallocate(self, old: Datum, size: int, align: int = _HEAP_ALIGNMENT) -> Pointer:
        if not size:
            raise Unknown("it reallocates to no bytes")
        if (new := self.allocate(size, align)) == NULL:
            return NULL
        if old.target:
            self._memory.copy(new, old, min(size, len(old.target.data)))
        self._free_as_c_does(old)
        return new

    def _free(self, pointer: Datum, *_: Datum) -> None:
        self._memory.free(pointer)

    def _free_as_c_does(self, pointer: Datum) -> None:
        self.is_portable &= not pointer.target or pointer.target.kind == "heap"
        self._memory.free(pointer)

    def by_attributes(self, callee: Callee) -> Function:
        """Its attributes say what it does, as those of Rust's allocator do."""
        attributes = {name: value for each in callee.contracts for name, value in each.attributes.items()}
        kind = attributes["allockind"][0].text.strip('"').split(",")
        factors = [int(node.text) for node in attributes.get("allocsize", ()) if node.kind == "NUMBER"]

        def run(*values: Datum) -> Datum:
            defined(list(values), "passes a library function")
            old, align = (
                [value for i, value in enumerate(values) if callee.argument_has(i, name)]
                for name in ("allocptr", "allocalign")
            )
            self.is_portable &= max(align, default=1) <= _HEAP_ALIGNMENT
            if "free" in kind and old:
                return self._free(*old)
            if not factors or "free" in kind or not {"zeroed", "uninitialized", "realloc"} & set(kind):
                raise Unknown(f"it calls {callee.name}, which is defined elsewhere")
            size = values[factors[0]] * (values[factors[1]] if factors[1:] else 1)
            if "realloc" in kind:
                return self._reallocate(old[0], size, *align)
            return self.allocate(size, next(iter(align), _HEAP_ALIGNMENT), "zeroed" in kind)

        return run

    def functions(self) -> dict[str, Entry]:
        allocate = self.allocate
        return {
            **each_of(("malloc", "_Znwm", "_Znam"), ("p", "n", allocate)),
            "calloc": ("p", "nn", lambda count, size: allocate(count * size, zeroed=True)),
            "aligned_alloc": ("p", "nn", lambda align, size: allocate(size, align)),
            "realloc": ("p", "pn", self._reallocate),
            "free": ("v", "p", self._free_as_c_does),
            **each_of(("_ZdlPv", "_ZdaPv"), ("v", "p", self._free)),
            **each_of(("_ZdlPvm", "_ZdaPvm"), ("v", "pn", self._free)),
        }
