"""Loads, stores, atomics, descriptors, shared memory, and the other operations that have effects."""

from reducer.decompiler.expressions import Expression, call, dtype, listed, string
from reducer.decompiler.writer import Writer, writes
from reducer.evaluator.code import Instruction

# Each of these is by the number in the attribute. The default is left out.
_CACHES = {2: '".ca"', 3: '".cg"', 4: '".wb"', 5: '".cs"', 6: '".wt"', 7: '".cv"'}
_EVICTIONS = {2: '"evict_first"', 3: '"evict_last"'}
_ORDERS = {1: '"relaxed"', 2: '"acquire"', 3: '"release"'}
_SCOPES = {2: '"cta"', 3: '"sys"'}
_ATOMICS = (None, "and", "or", "xor", "add", "add", "max", "min", "max", "min", "xchg")
_UNSIGNED_ATOMICS = (8, 9)


def _caching(instruction: Instruction) -> dict[str, str | None]:
    cache, eviction = _CACHES.get(instruction.number("cache", 1)), _EVICTIONS.get(instruction.number("evict", 1))
    return {"cache_modifier": cache, "eviction_policy": eviction}


def _ordering(instruction: Instruction) -> dict[str, str | None]:
    return {"sem": _ORDERS.get(instruction.number("sem")), "scope": _SCOPES.get(instruction.number("scope"))}


@writes("tt.load")
def _load(writer: Writer, load: Instruction, _: object, *mask_and_other: Expression) -> str:
    volatile = bool(load.number("isVolatile", 0)) or None
    return call("tl.load", writer.whole(load.operands[0]), *mask_and_other, **_caching(load), volatile=volatile)


@writes("tt.store")
def _store(writer: Writer, store: Instruction, _: object, *value_and_mask: Expression) -> str:
    return call("tl.store", writer.whole(store.operands[0]), *value_and_mask, **_caching(store))


@writes("tt.atomic_rmw")
def _atomic(writer: Writer, atomic: Instruction, _: object, value: Expression, *mask: Expression) -> Expression:
    pointer, number = writer.whole(atomic.operands[0]), atomic.number("atomic_rmw_op")
    if is_unsigned := number in _UNSIGNED_ATOMICS:
        pointer = pointer.unsigned()
    masks = [each for each in mask if not each.number]
    result = Expression(call(f"tl.atomic_{_ATOMICS[number]}", pointer, value, *masks, **_ordering(atomic)), atomic.type)
    return result.to(atomic.type) if is_unsigned else result


@writes("tt.atomic_cas")
def _compare_and_swap(writer: Writer, atomic: Instruction, *_: object) -> str:
    return call("tl.atomic_cas", *writer.operands(atomic), **_ordering(atomic))


@writes("tt.make_tensor_descriptor")
def _descriptor(_: Writer, instruction: Instruction, base: Expression, *sizes: Expression) -> str:
    shape, strides = list(sizes[: len(sizes) // 2]), list(sizes[len(sizes) // 2 :])
    return call("tl.make_tensor_descriptor", base, listed(shape), listed(strides), list(instruction.type.shape))


@writes("tt.descriptor_load")
def _descriptor_load(_: Writer, instruction: Instruction, descriptor: Expression, *offsets: Expression) -> str:
    return call(f"{descriptor}.load", listed(list(offsets)))


@writes("tt.descriptor_store")
def _descriptor_store(writer: Writer, instruction: Instruction, *_: object) -> str:
    descriptor, value, *offsets = writer.operands(instruction)
    return call(f"{descriptor}.store", listed(offsets), value)


@writes("ttg.local_alloc")
def _allocate(writer: Writer, instruction: Instruction, *_: object) -> str:
    type_, layout = instruction.type, writer.layout(instruction.results[0])
    return call("tl.allocate_shared_memory", dtype(type_), type_.shape, layout, *writer.operands(instruction))


@writes("ttg.local_load")
def _load_shared(writer: Writer, instruction: Instruction, memory: Expression) -> str:
    return call(f"{memory}.load", writer.layout(instruction.results[0]))


@writes("ttg.local_store")
def _store_shared(writer: Writer, instruction: Instruction, _: object, memory: Expression) -> str:
    return call(f"{memory}.store", writer.whole(instruction.operands[0]))


@writes("ttg.memdesc_index")
def _index_shared(_: Writer, instruction: Instruction, memory: Expression, index: Expression) -> str:
    return call(f"{memory}.index", index)


@writes("ttng.init_barrier")
def _init_barrier(_: Writer, instruction: Instruction, barrier: Expression) -> str:
    return call("tl.nvidia.hopper.mbarrier.init", barrier, instruction.number("count"))


@writes("ttng.wait_barrier")
def _wait_for_barrier(_: Writer, instruction: Instruction, *operands: Expression) -> str:
    return call("tl.nvidia.hopper.mbarrier.wait", *operands[:2])


@writes("ttng.arrive_barrier")
def _arrive_at_barrier(_: Writer, instruction: Instruction, barrier: Expression, *rest: object) -> str:
    return call("tl.nvidia.hopper.mbarrier.arrive", barrier, count=instruction.number("count"))


@writes("gpu.barrier", "ttg.barrier")
def _barrier(writer: Writer, _: Instruction) -> str:
    return "tl.barrier()" if writer.is_gluon else "tl.debug_barrier()"


@writes("llvm.intr.assume")
def _assume(_: Writer, instruction: Instruction, condition: Expression) -> str:
    return call("tl.assume", condition)


@writes("tt.assert")
def _assert(writer: Writer, instruction: Instruction, _: object) -> str:
    return call("tl.device_assert", *writer.operands(instruction), repr(string(instruction.attributes["message"])))


@writes("tt.print")
def _print(writer: Writer, instruction: Instruction, *_: object) -> str:
    prefix = string(instruction.attributes["prefix"]).strip(" :")
    return call("tl.device_print", repr(prefix), *writer.operands(instruction))
