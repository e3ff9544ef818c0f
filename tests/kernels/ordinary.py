"""Ordinary Triton kernels, each with a launch. This needs only Triton, of any release from 3.6 on.

`python ordinary.py TARGET FOLDER` writes each one's TTIR and launch there.
"""

import json
import sys
from pathlib import Path

import triton
import triton.language as tl
from triton.language.extra import libdevice

KERNELS = {}


def kernel(name, signature, grid, **constants):
    """The signature has `*TYPE:SIZE[:LOW:HIGH]` for a buffer, and a number for a scalar."""

    def register(function):
        KERNELS[name] = function, signature.split(), grid, constants
        return function

    return register


@triton.jit
def tile(rows, columns, stride):
    return rows[:, None] * stride + columns[None, :]


@kernel("add", "*fp32:300 *fp32:300 *fp32:300 300", [3])
@triton.jit
def add(x, y, out, n):
    at = tl.program_id(0) * 128 + tl.arange(0, 128)
    tl.store(out + at, tl.load(x + at, at < n) + tl.load(y + at, at < n), at < n)


@kernel("gelu", "*bf16:200 *bf16:200 200", [2])
@triton.jit
def gelu(x, out, n):
    at = tl.program_id(0) * 128 + tl.arange(0, 128)
    value = tl.load(x + at, at < n).to(tl.float32)
    tl.store(out + at, value * (1 + tl.erf(value * 0.70710678)) / 2, at < n)


@kernel("soft_cap", "*fp32:200 *fp32:200 200 2.0", [2])
@triton.jit
def soft_cap(x, out, n, cap):
    at = tl.program_id(0) * 128 + tl.arange(0, 128)
    value = tl.load(x + at, at < n, 0.0)
    tl.store(out + at, cap * libdevice.tanh(value / cap) + libdevice.log1p(value * value), at < n)


@kernel("swiglu", "*fp16:512 *fp16:256 64", [4])
@triton.jit
def swiglu(x, out, width):
    pairs = tl.load(x + tl.program_id(0) * 2 * width + tile(tl.arange(0, 64), tl.arange(0, 2), 2)).to(tl.float32)
    gate, up = tl.split(pairs)
    tl.store(out + tl.program_id(0) * width + tl.arange(0, 64), gate * tl.sigmoid(gate) * up)


@kernel("rotary", "*fp32:256 *fp32:256 64", [4])
@triton.jit
def rotary(x, out, width):
    row, half = tl.program_id(0), tl.arange(0, 32)
    angle = row * tl.exp2(half * -0.25)
    low, high = tl.load(x + row * width + half), tl.load(x + row * width + 32 + half)
    turned = tl.join(low * tl.cos(angle) - high * tl.sin(angle), low * tl.sin(angle) + high * tl.cos(angle))
    tl.store(out + row * width + tl.arange(0, 64), tl.reshape(turned, [64]))


@kernel("dropout", "*fp32:200 *fp32:200 200 7", [2])
@triton.jit
def dropout(x, out, n, seed):
    at = tl.program_id(0) * 128 + tl.arange(0, 128)
    tl.store(out + at, tl.where(tl.rand(seed, at) > 0.25, tl.load(x + at, at < n) / 0.75, 0.0), at < n)


@kernel("transpose", "*fp16:1920 *fp16:1920 40 48", [2, 2])
@triton.jit
def transpose(x, out, rows, columns):
    i, j = tl.program_id(0) * 32 + tl.arange(0, 32), tl.program_id(1) * 32 + tl.arange(0, 32)
    block = tl.load(x + tile(i, j, columns), (i[:, None] < rows) & (j[None, :] < columns))
    tl.store(out + tile(j, i, rows), tl.trans(block), (j[:, None] < columns) & (i[None, :] < rows))


@kernel("softmax", "*fp32:300 *fp32:300 100", [3])
@triton.jit
def softmax(x, out, width):
    at = tl.arange(0, 128)
    row = tl.load(x + tl.program_id(0) * width + at, at < width, float("-inf"))
    weights = tl.exp(row - tl.max(row, 0))
    tl.store(out + tl.program_id(0) * width + at, weights / tl.sum(weights, 0), at < width)


@kernel("cross_entropy", "*fp16:600 *i32:3:0:199 *fp32:3 200", [3])
@triton.jit
def cross_entropy(logits, labels, loss, classes):
    row, top, total = tl.program_id(0), float("-inf"), 0.0
    for start in range(0, classes, 64):
        at = start + tl.arange(0, 64)
        piece = tl.load(logits + row * classes + at, at < classes, float("-inf")).to(tl.float32)
        new_top = tl.maximum(top, tl.max(piece, 0))
        total = total * tl.exp(top - new_top) + tl.sum(tl.exp(piece - new_top), 0)
        top = new_top
    tl.store(loss + row, top + tl.log(total) - tl.load(logits + row * classes + tl.load(labels + row)))


@kernel("layer_norm", "*fp16:600 *fp16:200 *fp16:600 200", [3])
@triton.jit
def layer_norm(x, gain, out, width):
    row, total, squares = tl.program_id(0) * width, tl.zeros([128], tl.float32), tl.zeros([128], tl.float32)
    for start in range(0, width, 128):
        at = start + tl.arange(0, 128)
        piece = tl.load(x + row + at, at < width, 0.0).to(tl.float32)
        total, squares = total + piece, squares + piece * piece
    mean = tl.sum(total, 0) / width
    scale = tl.rsqrt(tl.sum(squares, 0) / width - mean * mean + 1e-5)
    for start in range(0, width, 128):
        at = start + tl.arange(0, 128)
        normal = (tl.load(x + row + at, at < width).to(tl.float32) - mean) * scale
        tl.store(out + row + at, normal * tl.load(gain + at, at < width), at < width)


@kernel("rms_norm", "*bf16:800 *bf16:800 8 100", [2])
@triton.jit
def rms_norm(x, out, rows, width):
    i, j = tl.program_id(0) * 4 + tl.arange(0, 4), tl.arange(0, 128)
    inside = (i[:, None] < rows) & (j[None, :] < width)
    block = tl.load(x + tile(i, j, width), inside, 0.0).to(tl.float32)
    tl.store(out + tile(i, j, width), block / tl.sqrt(tl.sum(block * block, 1) / width + 1e-6)[:, None], inside)


@kernel("norm_backward", "*fp32:300 *fp32:300 *fp32:300 *fp32:100 100", [3])
@triton.jit
def norm_backward(x, dy, dx, dgain, width):
    at = tl.arange(0, 128)
    row = tl.program_id(0) * width + at
    value, slope = tl.load(x + row, at < width, 0.0), tl.load(dy + row, at < width, 0.0)
    scale = tl.rsqrt(tl.sum(value * value, 0) / width + 1e-6)
    tl.store(dx + row, scale * (slope - value * scale * scale * tl.sum(slope * value, 0) / width), at < width)
    tl.atomic_add(dgain + at, slope * value * scale, at < width)


@triton.jit
def pool_moments(mean, spread, count, other_mean, other_spread, other_count):
    gap, total = other_mean - mean, count + other_count
    return mean + gap * other_count / total, spread + other_spread + gap * gap * count * other_count / total, total


@kernel("welford", "*fp32:512 *fp32:8", [4])
@triton.jit
def welford(x, out):
    row = tl.load(x + tl.program_id(0) * 128 + tl.arange(0, 128))
    mean, spread, count = tl.reduce((row, tl.zeros_like(row), tl.full([128], 1.0, tl.float32)), 0, pool_moments)
    tl.store(out + 2 * tl.program_id(0), mean)
    tl.store(out + 2 * tl.program_id(0) + 1, spread / count)


@kernel("row_sums", "*fp32:4800 *fp32:16 300", [1])
@triton.jit
def row_sums(x, out, width):
    rows, total = tl.arange(0, 16), tl.zeros([16], tl.float32)
    for start in range(0, width, 128):
        at = start + tl.arange(0, 128)
        total += tl.sum(tl.load(x + tile(rows, at, width), at[None, :] < width, 0.0), 1)
    tl.store(out + rows, total)


@kernel("arg_max", "*fp32:400 *i32:4 100", [1])
@triton.jit
def arg_max(x, out, width):
    rows, at = tl.arange(0, 4), tl.arange(0, 128)
    tl.store(out + rows, tl.argmax(tl.load(x + tile(rows, at, width), at[None, :] < width, float("-inf")), 1))


@kernel("cumulative_sum", "*i32:600 *i32:600 300", [2])
@triton.jit
def cumulative_sum(x, out, width):
    carry = 0
    for start in range(0, width, 128):
        at = start + tl.arange(0, 128)
        piece = tl.load(x + tl.program_id(0) * width + at, at < width, 0)
        tl.store(out + tl.program_id(0) * width + at, carry + tl.cumsum(piece, 0), at < width)
        carry += tl.sum(piece, 0)


@triton.jit
def compose(decay, value, next_decay, next_value):
    return decay * next_decay, value * next_decay + next_value


@kernel("recurrence", "*fp32:256 *fp32:256 *fp32:256", [1], BACKWARDS=False)
@kernel("recurrence_backward", "*fp32:256 *fp32:256 *fp32:256", [1], BACKWARDS=True)
@triton.jit
def recurrence(gates, x, out, BACKWARDS: tl.constexpr):
    at = tile(tl.arange(0, 4), tl.arange(0, 64), 64)
    _, state = tl.associative_scan((tl.sigmoid(tl.load(gates + at)), tl.load(x + at)), 1, compose, reverse=BACKWARDS)
    tl.store(out + at, state)


@kernel("sort", "*fp32:64 *fp32:64", [2])
@triton.jit
def sort(x, out):
    at = tl.program_id(0) * 32 + tl.arange(0, 32)
    tl.store(out + at, tl.sort(tl.load(x + at)))


@kernel("histogram", "*i32:256:0:31 *i32:32", [2])
@triton.jit
def histogram(x, counts):
    tl.atomic_add(counts + tl.arange(0, 32), tl.histogram(tl.load(x + tl.program_id(0) * 128 + tl.arange(0, 128)), 32))


@kernel("embedding", "*i64:16:0:9 *fp16:640 *fp16:1024 64", [2])
@triton.jit
def embedding(tokens, table, out, width):
    rows, at = tl.program_id(0) * 8 + tl.arange(0, 8), tl.arange(0, 64)
    tl.store(out + tile(rows, at, width), tl.load(table + tile(tl.load(tokens + rows), at, width)))


@kernel("permute", "*fp32:64 *i32:64:0:63 *fp32:64", [1])
@triton.jit
def permute(x, order, out):
    at = tl.arange(0, 64)
    tl.store(out + at, tl.gather(tl.load(x + at), tl.load(order + at), 0))


@kernel("claim", "*i32:4:0:1 *i32:4", [4])
@triton.jit
def claim(slots, out):
    tl.store(out + tl.program_id(0), tl.atomic_cas(slots + tl.program_id(0), 0, 9))


@kernel("binary_search", "*i32:64:0:99 *i32:3 64 50", [3])
@triton.jit
def binary_search(keys, out, n, wanted):
    low, high = 0, n
    while low < high:
        middle = (low + high) // 2
        if tl.load(keys + middle) < wanted + tl.program_id(0):
            low = middle + 1
        else:
            high = middle
    tl.store(out + tl.program_id(0), low)


@kernel("matmul", "*fp16:20480 *fp16:10240 *fp32:8192 128 64 160", [2], SUM=tl.float32)
@kernel("matmul_tf32", "*fp32:20480 *fp32:10240 *fp32:8192 128 64 160", [2], SUM=tl.float32)
@kernel("matmul_int8", "*i8:20480:-128:127 *i8:10240:-128:127 *i32:8192 128 64 160", [2], SUM=tl.int32)
@kernel("matmul_fp8", "*fp8e5:20480 *fp8e5:10240 *fp32:8192 128 64 160", [2], SUM=tl.float32)
@triton.jit
def matmul(a, b, c, m, n, k, SUM: tl.constexpr):
    i, j, total = tl.program_id(0) * 64 + tl.arange(0, 64), tl.arange(0, 64), tl.zeros([64, 64], SUM)
    for start in range(0, k, 32):
        at = start + tl.arange(0, 32)
        left = tl.load(a + tile(i, at, k), (i[:, None] < m) & (at[None, :] < k), 0.0)
        right = tl.load(b + tile(at, j, n), (at[:, None] < k) & (j[None, :] < n), 0.0)
        total = tl.dot(left, right, total, out_dtype=SUM)
    tl.store(c + tile(i, j, n), total, (i[:, None] < m) & (j[None, :] < n))


@kernel("split_k", "*bf16:16384 *bf16:16384 *fp32:4096 256", [2])
@triton.jit
def split_k(a, b, c, k):
    i, total = tl.arange(0, 64), tl.zeros([64, 64], tl.float32)
    for start in range(tl.program_id(0) * 32, k, 32 * tl.num_programs(0)):
        at = start + tl.arange(0, 32)
        total += tl.dot(tl.load(a + tile(i, at, k)), tl.trans(tl.load(b + tile(i, at, k))))
    tl.atomic_add(c + tile(i, i, 64), total)


@kernel("persistent_matmul", "*fp16:18432 *fp16:6144 *fp16:12288 3 96", [2])
@triton.jit
def persistent_matmul(a, b, c, tiles, k):
    tl.assume(k > 0)
    j = tl.arange(0, 64)
    for block in tl.range(tl.program_id(0), tiles, tl.num_programs(0), flatten=True):
        i, total = block * 64 + j, tl.zeros([64, 64], tl.float32)
        for step in range(tl.cdiv(k, 32)):
            at = step * 32 + tl.arange(0, 32)
            total = tl.dot(tl.load(a + tile(i, at, k)), tl.load(b + tile(at, j, 64)), total)
        tl.store(c + tile(i, j, 64), tl.maximum(total, 0.0))


@kernel("batched_matmul", "*fp16:2048 *fp16:2048 *fp32:2048", [1])
@triton.jit
def batched_matmul(a, b, c):
    at = tl.arange(0, 2)[:, None, None] * 1024 + tile(tl.arange(0, 32), tl.arange(0, 32), 32)[None]
    tl.store(c + at, tl.dot(tl.load(a + at), tl.load(b + at)))


@kernel("block_pointer_matmul", "*fp16:4608 *fp16:6144 *fp16:3072 48 96", [1])
@triton.jit
def block_pointer_matmul(a, b, c, m, k):
    left = tl.make_block_ptr(a, (m, k), (k, 1), (0, 0), (64, 32), (1, 0))
    right = tl.make_block_ptr(b, (k, 64), (64, 1), (0, 0), (32, 64), (1, 0))
    total = tl.zeros([64, 64], tl.float32)
    for _ in range(0, k, 32):
        block = tl.load(left, boundary_check=(0, 1), padding_option="zero")
        total = tl.dot(block, tl.load(right, boundary_check=(0,), padding_option="zero"), total)
        left, right = tl.advance(left, (0, 32)), tl.advance(right, (32, 0))
    result = tl.make_block_ptr(c, (m, 64), (64, 1), (0, 0), (64, 64), (1, 0))
    tl.store(result, total.to(tl.float16), boundary_check=(0,))


@kernel("descriptor_matmul", "*fp16:30720 *fp16:32768 *fp16:15360 120 256", [1], SPECIALIZED=False)
@kernel("specialized_matmul", "*fp16:30720 *fp16:32768 *fp16:15360 120 256", [1], SPECIALIZED=True)
@triton.jit
def descriptor_matmul(a, b, c, m, k, SPECIALIZED: tl.constexpr):
    left = tl.make_tensor_descriptor(a, [m, k], [k, 1], [128, 64])
    right = tl.make_tensor_descriptor(b, [128, k], [k, 1], [128, 64])
    total = tl.zeros([128, 128], tl.float32)
    for step in tl.range(tl.cdiv(k, 64), warp_specialize=SPECIALIZED):
        total = tl.dot(left.load([0, step * 64]), right.load([0, step * 64]).T, total)
    tl.make_tensor_descriptor(c, [m, 128], [128, 1], [128, 128]).store([0, 0], total.to(tl.float16))


@kernel("scaled_matmul", "*u8:8192:0:255 *u8:512:125:129 *fp8e5:16384 *u8:512:125:129 *fp32:16384", [1])
@triton.jit
def scaled_matmul(a, a_scales, b, b_scales, c):
    i, scales = tl.arange(0, 128), tile(tl.arange(0, 128), tl.arange(0, 4), 4)
    left, right = tl.load(a + tile(i, tl.arange(0, 64), 64)), tl.load(b + tile(i, i, 128))
    product = tl.dot_scaled(left, tl.load(a_scales + scales), "e2m1", right, tl.load(b_scales + scales), "e5m2")
    tl.store(c + tile(i, i, 128), product)


@kernel("int4_matmul", "*fp16:8192 *u8:4096:0:255 *fp16:64 *fp32:4096 128", [1])
@triton.jit
def int4_matmul(a, packed, scales, c, k):
    i, total = tl.arange(0, 64), tl.zeros([64, 64], tl.float32)
    for start in range(0, k, 32):
        at = start + tl.arange(0, 32)
        nibbles = (tl.load(packed + tile(at // 2, i, 64)) >> (at % 2 * 4)[:, None]) & 15
        total += tl.dot(tl.load(a + tile(i, at, k)), (nibbles - 8).to(tl.float16) * tl.load(scales + i)[None, :])
    tl.store(c + tile(i, i, 64), total)


@kernel("quantize", "*fp32:300 *i8:300 *fp32:3 100", [3], WHOLE=True)
@kernel("quantize_fp8", "*fp32:300 *fp8e5:300 *fp32:3 100", [3], WHOLE=False)
@triton.jit
def quantize(x, out, scales, width, WHOLE: tl.constexpr):
    at = tl.arange(0, 128)
    row = tl.load(x + tl.program_id(0) * width + at, at < width, 0.0)
    scale = tl.maximum(tl.max(tl.abs(row), 0), 1e-6) / 127
    scaled = tl.clamp(tl.floor(row / scale + 0.5), -127.0, 127.0) if WHOLE else row / scale
    tl.store(out + tl.program_id(0) * width + at, scaled.to(out.dtype.element_ty), at < width)
    tl.store(scales + tl.program_id(0), scale)


@kernel("attention", "*fp16:8192 *fp16:8192 *fp16:8192 *fp16:8192 128 0.125", [2], CAUSAL=False)
@kernel("causal_attention", "*fp16:8192 *fp16:8192 *fp16:8192 *fp16:8192 128 0.125", [2], CAUSAL=True)
@triton.jit
def attention(q, k, v, out, length, scale, CAUSAL: tl.constexpr):
    rows, d = tl.program_id(0) * 64 + tl.arange(0, 64), tl.arange(0, 64)
    queries, mixed = tl.load(q + tile(rows, d, 64)), tl.zeros([64, 64], tl.float32)
    top, total = tl.full([64], float("-inf"), tl.float32), tl.zeros([64], tl.float32)
    for start in range(0, (tl.program_id(0) + 1) * 64 if CAUSAL else length, 32):
        keys = start + tl.arange(0, 32)
        scores = tl.dot(queries, tl.trans(tl.load(k + tile(keys, d, 64)))) * scale
        if CAUSAL:
            scores = tl.where(rows[:, None] >= keys[None, :], scores, float("-inf"))
        new_top = tl.maximum(top, tl.max(scores, 1))
        weights, shrink = tl.exp(scores - new_top[:, None]), tl.exp(top - new_top)
        mixed = tl.dot(weights.to(tl.float16), tl.load(v + tile(keys, d, 64)), mixed * shrink[:, None])
        top, total = new_top, total * shrink + tl.sum(weights, 1)
    tl.store(out + tile(rows, d, 64), mixed / total[:, None])


@kernel(
    "attention_backward", "*fp16:8192 *fp16:4096 *fp16:4096 *fp16:8192 *fp32:128:8:9 *fp32:4096 *fp32:4096 128", [1]
)
@triton.jit
def attention_backward(q, k, v, dout, log_totals, dk, dv, length):
    d = tl.arange(0, 64)
    keys, values = tl.load(k + tile(d, d, 64)), tl.load(v + tile(d, d, 64))
    key_slopes, value_slopes = tl.zeros([64, 64], tl.float32), tl.zeros([64, 64], tl.float32)
    for start in range(0, length, 32):
        rows = start + tl.arange(0, 32)
        queries, slopes = tl.load(q + tile(rows, d, 64)), tl.load(dout + tile(rows, d, 64))
        weights = tl.exp(tl.dot(keys, tl.trans(queries)) / 16 - tl.load(log_totals + rows)[None, :])
        value_slopes += tl.dot(weights.to(tl.float16), slopes)
        key_slopes += tl.dot((weights * tl.dot(values, tl.trans(slopes))).to(tl.float16), queries)
    tl.store(dk + tile(d, d, 64), key_slopes)
    tl.store(dv + tile(d, d, 64), value_slopes)


@kernel("paged_decoding", "*fp16:64 *fp16:5120 *i32:8:0:4 *i32:2:20:100 *fp32:64", [2])
@triton.jit
def paged_decoding(q, cache, pages, lengths, out):
    sequence, d, mixed, total = tl.program_id(0), tl.arange(0, 32), tl.zeros([32], tl.float32), 1e-6
    query, length = tl.load(q + sequence * 32 + d).to(tl.float32), tl.load(lengths + sequence)
    for page in range(tl.cdiv(length, 32)):
        live = page * 32 + d < length
        block = tl.load(cache + tl.load(pages + sequence * 4 + page) * 1024 + tile(d, d, 32), live[:, None], 0.0)
        weights = tl.where(live, tl.exp(tl.sum(block * query[None, :], 1) / 32), 0.0)
        mixed, total = mixed + tl.sum(weights[:, None] * block, 0), total + tl.sum(weights, 0)
    tl.store(out + sequence * 32 + d, mixed / total)


@kernel("expert_matmul", "*fp16:2560 *fp16:12288 *i32:96:0:47 *i32:3:-1:2 *fp32:6144 40 64", [3])
@triton.jit
def expert_matmul(x, weights, tokens, experts, out, count, k):
    expert = tl.load(experts + tl.program_id(0))
    if expert < 0:
        return
    slots, j, total = tl.program_id(0) * 32 + tl.arange(0, 32), tl.arange(0, 64), tl.zeros([32, 64], tl.float32)
    rows = tl.load(tokens + slots)
    for start in range(0, k, 32):
        at = start + tl.arange(0, 32)
        left = tl.load(x + tile(rows, at, k), rows[:, None] < count, 0.0)
        total += tl.dot(left, tl.load(weights + expert * k * 64 + tile(at, j, 64)))
    tl.store(out + tile(slots, j, 64), total)


@kernel("top_two_routing", "*fp32:256 *i32:32 *fp32:16", [1])
@triton.jit
def top_two_routing(logits, chosen, shares):
    rows, experts = tl.arange(0, 16), tl.arange(0, 16)
    scores = tl.load(logits + tile(rows, experts, 16))
    best, first = tl.max(scores, 1, return_indices=True)
    runner_up, second = tl.max(tl.where(experts[None, :] == first[:, None], -1e9, scores), 1, return_indices=True)
    tl.store(chosen + tile(rows, tl.arange(0, 2), 2), tl.join(first, second))
    tl.store(shares + rows, tl.sigmoid(best - runner_up))


@kernel("convolution", "*fp32:300 *fp32:5 *fp32:300 300 5", [3])
@triton.jit
def convolution(x, taps, out, n, count):
    at, total = tl.program_id(0) * 128 + tl.arange(0, 128), tl.zeros([128], tl.float32)
    for tap in tl.range(count, num_stages=3):
        total += tl.load(taps + tap) * tl.load(x + at - tap, (at >= tap) & (at < n), 0.0)
    tl.store(out + at, total, at < n)


def launch_of(name):
    _, signature, grid, _ = KERNELS[name]
    arguments = []
    for word in signature:
        size, *bounds = map(int, word.split(":")[1:]) if word[0] == "*" else [None]
        arguments.append({"size": size, **({"range": bounds} if bounds else {})} if size else json.loads(word))
    return {"grid": grid, "args": arguments}


def ttir_of(name, target):
    """As the front end makes it for this launch, with the hints that it takes from the arguments."""
    from triton._C.libtriton import ir
    from triton.backends.compiler import GPUTarget
    from triton.compiler import ASTSource, make_backend

    function, signature, _, constants = KERNELS[name]
    vendor, arch = target.split(":")
    backend = make_backend(GPUTarget(vendor, int(arch) if arch.isdigit() else arch, 64 if "gfx9" in arch else 32))
    options, context = backend.parse_options({}), ir.context()
    ir.load_dialects(context)
    backend.load_dialects(context)
    types, hints = dict.fromkeys(function.arg_names, "constexpr"), {}
    for position, word in enumerate(signature):
        types[function.arg_names[position]] = word.split(":")[0] if word[0] == "*" else "fp32" if "." in word else "i32"
        if word[0] == "*" or (word.isdigit() and int(word) % 16 == 0):
            is_small_buffer = word[0] == "*" and vendor == "hip"
            hints[position,] = [["tt.divisibility", 16], *[["tt.pointer_range", 32]] * is_small_buffer]
    source = ASTSource(function, types, constants, hints)
    codegen = backend.get_codegen_implementation(options)
    return source.make_ir(backend.target, options, codegen, backend.get_module_map(), context).str_nodebug()


if __name__ == "__main__":
    (folder := Path(sys.argv[2])).mkdir(parents=True, exist_ok=True)
    for each in KERNELS:
        try:
            (folder / f"{each}.ttir").write_text(ttir_of(each, sys.argv[1]))
            (folder / f"{each}.json").write_text(json.dumps(launch_of(each)))
        except triton.CompilationError as error:
            print(f"{each}: this front end refuses it: {str(error.__cause__ or error).splitlines()[-1]}")
