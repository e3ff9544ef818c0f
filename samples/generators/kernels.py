"""Triton kernels, and their IR."""

import runpy
from pathlib import Path
from typing import Any

import triton
import triton.language as tl
from triton._C.libtriton import ir
from triton.compiler import ASTSource

# This Python may be too old to import irreduce, but not to run its driver.
DRIVER = runpy.run_path(str(Path(__file__).parents[2] / "reducer" / "toolchains" / "triton_driver.py"))


@triton.jit  # type: ignore[untyped-decorator]
def row_energy(
    signal: tl.tensor, gain: tl.tensor, energy: tl.tensor, peak: tl.tensor, rows: tl.tensor, length: tl.tensor
) -> None:
    """Each row's sum of squares, as a level and as a share of a budget."""
    row = tl.program_id(0) * 32 + tl.arange(0, 32)
    total = tl.zeros([32], tl.float32)
    loudest = tl.zeros([32, 256], tl.float32)
    for start in range(0, length, 256):
        column = start + tl.arange(0, 256)
        inside = (row[:, None] < rows) & (column[None, :] < length)
        tile = tl.load(signal + row[:, None] * length + column[None, :], inside, 0.0)
        total += tl.sum(tile, 1)
        loudest = tl.maximum(loudest, tl.abs(tile) * tl.load(gain + column, column < length, 1.0)[None, :])
    tl.store(energy + row, tl.log2(total * total + 1.0) - total / length, row < rows)
    tl.store(peak + row, tl.max(loudest, 1), row < rows)


@triton.jit  # type: ignore[untyped-decorator]
def pool_rows(source: tl.tensor, pooled: tl.tensor, block: tl.tensor, rows: tl.tensor, stride: tl.tensor) -> None:
    row = block * 32 + tl.arange(0, 32)[:, None]
    tile = tl.load(source + row * stride + tl.arange(0, 128)[None, :], row < rows, 0.0)
    tl.store(pooled + row, tl.max(tile.to(tl.float32), 1, keep_dims=True), row < rows)


@triton.jit  # type: ignore[untyped-decorator]
def split_pool(
    left: tl.tensor,
    right: tl.tensor,
    left_pooled: tl.tensor,
    right_pooled: tl.tensor,
    left_pages: tl.tensor,
    right_rows: tl.tensor,
    stride: tl.tensor,
) -> None:
    """The maximum of each row of two ragged matrices, in one launch. The left one comes in pages of 16 rows."""
    block, left_rows = tl.program_id(0), left_pages * 16
    if block * 32 < left_rows:
        pool_rows(left, left_pooled, block, left_rows, stride)
    else:
        pool_rows(right, right_pooled, block - tl.cdiv(left_rows, 32), right_rows, stride)


@triton.jit  # type: ignore[untyped-decorator]
def blend_rows(source: tl.tensor, blended: tl.tensor, block: tl.tensor, rows: tl.tensor, stride: tl.tensor) -> None:
    row, column = block * 32 + tl.arange(0, 32)[:, None], tl.arange(0, 32)[None, :]
    total = tl.zeros([32, 32], tl.float32)
    for layer in tl.static_range(3):
        total += tl.load(source + (row * 4 + layer) * stride + column, row < rows, 0.0).to(tl.float32) * (layer + 1)
    tl.store(blended + row, tl.max(total, 1, keep_dims=True), row < rows)


@triton.jit  # type: ignore[untyped-decorator]
def split_blend(
    left: tl.tensor,
    right: tl.tensor,
    left_blended: tl.tensor,
    right_blended: tl.tensor,
    left_pages: tl.tensor,
    right_rows: tl.tensor,
    stride: tl.tensor,
) -> None:
    """Like `split_pool`, with several smaller loads in each arm. Each of them makes the stall longer."""
    block, left_rows = tl.program_id(0), left_pages * 16
    if block * 32 < left_rows:
        blend_rows(left, left_blended, block, left_rows, stride)
    else:
        blend_rows(right, right_blended, block - tl.cdiv(left_rows, 32), right_rows, stride)


@triton.jit  # type: ignore[untyped-decorator]
def gram(left: tl.tensor, right: tl.tensor, product: tl.tensor, rows: tl.tensor, depth: tl.tensor) -> None:
    """One tile of a product, clamped, with its loads left to warps of their own."""
    lefts = tl.make_tensor_descriptor(left, [rows, depth], [depth, 1], [128, 64])
    rights = tl.make_tensor_descriptor(right, [128, depth], [depth, 1], [128, 64])
    total = tl.zeros([128, 128], tl.float32)
    for step in tl.range(tl.cdiv(depth, 64), warp_specialize=True):
        total = tl.dot(lefts.load([0, step * 64]), rights.load([0, step * 64]).T, total)
    products = tl.make_tensor_descriptor(product, [rows, 128], [128, 1], [128, 128])
    products.store([0, 0], tl.clamp(total, -1000.0, 1000.0).to(tl.float16))


def lower(kernel: Any, types: str, target: str, last_stage: str, **settings: int) -> str:
    vendor, arch = target.split(":")
    backend = DRIVER["backend_for"]((vendor, int(arch) if arch.isdigit() else arch, 32))
    options = backend.parse_options(settings)
    context = ir.context()
    ir.load_dialects(context)
    backend.load_dialects(context)
    source = ASTSource(kernel, dict(zip(kernel.arg_names, types.split(), strict=True)))
    module = source.make_ir(
        backend.target,
        options,
        backend.get_codegen_implementation(options),
        backend.get_module_map(),
        context,
    )
    for name, stage in DRIVER["stages_of"](backend, options).items():
        module = stage(module, dict(vars(options), target=backend.target))
        if name == last_stage:
            break
    text = str(module).replace(str(Path(__file__).parent) + "/", "")
    return text.replace(str(Path(triton.__file__).parent.parent) + "/", "")


def crash() -> str:
    return lower(row_energy, "*fp32 *fp32 *fp32 *fp32 i32 i32", "cuda:80", "ttir")


def wrong_code() -> str:
    return lower(gram, "*fp16 *fp16 *fp16 i32 i32", "cuda:90", "ttir")


def stall() -> str:
    return lower(split_pool, "*fp16 *fp16 *fp32 *fp32 i32 i32 i32", "hip:gfx1151", "ttgir", num_warps=1)


def steep_stall() -> str:
    return lower(split_blend, "*fp16 *fp16 *fp32 *fp32 i32 i32 i32", "hip:gfx1151", "ttgir", num_warps=1)
