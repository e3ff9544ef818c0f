"""The evaluator of Triton's IR: against NumPy, against planted faults, and on Triton's real wrong code."""

import json
import os
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import front_end
import numpy as np
import pytest
from compilers import irreduce, opcodes, result_of, sample, shell, write

from reducer import (
    Kernel,
    Launch,
    MadeUpLaunches,
    Predicate,
    ReduceError,
    Triton,
    Undefined,
    Workers,
    check,
    parse,
    reduce,
    snapshots_in,
    triage,
)
from reducer.passes.drop_operations import Drop
from reducer.rewrite import Style, rewrite

HOPPER = Triton("cuda:90")


@pytest.fixture(scope="module")
def stages(tmp_path_factory):
    """Give a kernel in generic syntax, before and after the passes for a target."""
    out = tmp_path_factory.mktemp("stages") / "printed"

    @cache
    def compiled(name, target):
        triton = Triton(
            target,
            snapshots=(),
            prints="generic",
            environment={"TRITON_HIP_USE_ASYNC_COPY": "1"} if "950" in target else {},
        )
        text = front_end.ttir_of(name, target) if name in front_end.KERNELS else name
        assert check(text, lambda case: out.write_text(case.run().stdout), compiler=triton, workers=workers).shows
        snapshots = snapshots_in(out.read_text())
        return snapshots["input"].text, snapshots["output"].text

    with Workers(1) as workers:
        yield compiled


def launch_of(name):
    return Launch.parse(json.dumps(front_end.launch_of(name)))


def softmax(x):
    weights = np.exp(x - x.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True)


def causal_attention(q, k, v, _):
    q, k, v = (each.reshape(128, 64) for each in (q, k, v))
    return softmax(np.where(np.tri(128, dtype=bool), q @ k.T / 8, -np.inf)) @ v


def layer_norm(x, gain, _):
    x = x.reshape(3, 200)
    return (x - x.mean(1, keepdims=True)) / np.sqrt(x.var(1, keepdims=True) + 1e-5) * gain


def scaled_matmul(a, a_scales, b, b_scales, _):
    nibbles = np.stack([a & 15, a >> 4 & 15], -1).reshape(128, 128)
    left = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6])[nibbles & 7] * np.where(nibbles & 8, -1, 1)
    scales = [np.repeat(2.0 ** (each.view(np.uint8) - 127.0).reshape(128, 4), 32, 1) for each in (a_scales, b_scales)]
    return (left * scales[0]) @ (b.reshape(128, 128) * scales[1].T)


FORMULAS = {  # of all the buffers, for the last one
    "add": lambda x, y, _: x + y,
    "softmax": lambda x, _: softmax(x.reshape(3, 100)),
    "layer_norm": layer_norm,
    "transpose": lambda x, _: x.reshape(40, 48).T,
    "arg_max": lambda x, _: x.reshape(4, 100).argmax(1),
    "cumulative_sum": lambda x, _: x.reshape(2, 300).cumsum(1),
    "sort": lambda x, _: np.sort(x.reshape(2, 32)),
    "histogram": lambda x, counts: counts + np.bincount(x, minlength=32),
    "permute": lambda x, order, _: x[order],
    "soft_cap": lambda x, _: 2 * np.tanh(x / 2) + np.log1p(x * x),
    "matmul_int8": lambda a, b, _: a.reshape(128, 160).astype(int) @ b.reshape(160, 64),
    "matmul_fp8": lambda a, b, _: a.reshape(128, 160) @ b.reshape(160, 64),
    "split_k": lambda a, b, c: c.reshape(64, 64) + a.reshape(64, 256) @ b.reshape(64, 256).T,
    "block_pointer_matmul": lambda a, b, _: a.reshape(48, 96) @ b.reshape(96, 64),
    "descriptor_matmul": lambda a, b, _: a.reshape(120, 256) @ b.reshape(128, 256).T,
    "scaled_matmul": scaled_matmul,
    "causal_attention": causal_attention,
    "convolution": lambda x, taps, _: np.convolve(x, taps)[:300],
}


@pytest.mark.parametrize("name", FORMULAS)
def test_the_evaluator_agrees_with_numpy(stages, name):
    buffers = Kernel(stages(name, "cuda:90")[0]).run(launch_of(name)).buffers()
    expected = FORMULAS[name](*(array for key, array in buffers.items() if key.startswith("before")))
    assert np.allclose(list(buffers.values())[-1], np.ravel(expected), rtol=4e-3, atol=4e-3)


@pytest.mark.parametrize("target", ["cuda:90", "cuda:100", "hip:gfx950"])
def test_ordinary_kernels_raise_no_false_alarm(stages, target):
    wrong = []
    for name in front_end.KERNELS:
        before, after = map(Kernel, stages(name, target))
        wrong += [name] * bool(before.differences(before.run(launch_of(name)), after, finds_sizes=False))
    assert wrong == (["specialized_matmul"] if target == "cuda:90" else [])  # the sample's real bug


def dropping(name):
    return rf'(?m)^ *"{name}".*\n', ""


FAULTS = {
    "arithmetic": ("add", "cuda:80", "arith.addf", "arith.subf"),
    "math": ("softmax", "cuda:80", "math.exp", "math.exp2"),
    "libdevice": ("soft_cap", "cuda:80", "tanhf", "sinhf"),
    "conversion": ("int4_matmul", "cuda:80", "arith.sitofp", "arith.uitofp"),
    "mask": ("add", "cuda:80", "predicate = 2", "predicate = 3"),
    "loop": ("binary_search", "cuda:80", "predicate = 2", "predicate = 5"),
    "shape": ("rotary", "cuda:80", r'("tt.join"\()(%\w+), (%\w+)', r"\1\3, \2"),
    "reduction": ("softmax", "cuda:80", "arith.addf", "arith.maxnumf"),
    "scan": ("recurrence", "cuda:80", "reverse = false", "reverse = true"),
    "atomic": ("histogram", "cuda:80", "atomic_rmw_op = 4", "atomic_rmw_op = 6"),
    "scaled dot": ("scaled_matmul", "cuda:80", "value = dense<7>", "value = dense<6>"),
    "buffer contiguity": ("transpose", "hip:gfx942", r"contiguity = \d+", "contiguity = 64"),
    "shared memory": ("matmul", "hip:gfx942", *dropping("ttg.local_store")),
    "wait for a copy": ("matmul", "cuda:80", "num = 2", "num = 4"),
    "wait for AMD's copy": ("matmul", "hip:gfx950", r'"ttg.async_wait"', '"ttg.async_commit_group"'),
    "wait for wgmma": ("matmul", "cuda:90", r"pendings = \d", "pendings = 9"),
    "wait for tensor cores": ("matmul", "cuda:100", *dropping("ttng.wait_barrier")),
    "wait for TMA": ("descriptor_matmul", "cuda:90", *dropping("ttng.wait_barrier")),
    "bytes of TMA": ("descriptor_matmul", "cuda:90", r"size = \d+", "size = 16"),
    "specialized warps": ("specialized_matmul", "cuda:100", *dropping("ttng.tc_gen5_commit")),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_caught(stages, fault):
    name, target, old, new = FAULTS[fault]
    before, after = stages(name, target)
    broken, count = re.subn(old, new, after)
    right = (kernel := Kernel(before)).run(launch_of(name))
    assert count and not kernel.differences(right, Kernel(after), False)
    assert kernel.differences(right, Kernel(broken), False)


def scalar_kernel(body):
    return f"tt.func public @k(%p: !tt.ptr<i32>, %n: i32) {{\n{body}\ntt.return\n}}\n"


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("%q = tt.addptr %p, %n : !tt.ptr<i32>, i32\ntt.store %q, %n : !tt.ptr<i32>", "out of bounds"),
        ("%i = tt.get_program_id x : i32\ntt.store %p, %i : !tt.ptr<i32>", "races"),
        ("%i = tt.get_program_id x : i32\n%q = arith.divsi %n, %i : i32", "divides by zero"),
        ("%v = arith.shli %n, %n : i32\ntt.store %p, %v : !tt.ptr<i32>", "undefined value"),
        (
            "%no = arith.constant false\n%v = tt.load %p, %no : !tt.ptr<i32>\ntt.store %p, %v : !tt.ptr<i32>",
            "undefined",
        ),
        ("%no = arith.cmpi slt, %n, %n : i32\nllvm.intr.assume %no : i1", "assumption"),
        ("%v = arith.addi %n, %n {tt.divisibility = 64 : i32} : i32", "hint is false"),
    ],
)
def test_an_input_that_is_not_defined_is_not_judged(body, kind):
    verdict = check(scalar_kernel(body), 'miscompile:launch={"grid": [2], "args": [{"size": 4}, 40]}', compiler=HOPPER)
    assert verdict.shows is None and kind in verdict.reason


def test_a_reduction_that_depends_on_order_is_undefined(stages):
    generic = stages("row_sums", "cuda:90")[0].replace("arith.addf", "arith.subf")
    with pytest.raises(Undefined, match="undefined value"):
        Kernel(generic).run(launch_of("row_sums"))


def test_what_is_not_covered_is_named_and_no_difference_says_how_far_it_looked():
    assembly = '%v = tt.elementwise_inline_asm "mov.b32 $0, $1;" {constraints = "=r,r", packed_element = 1 : i32, '
    assembly += "pure = true} %n : i32 -> i32\ntt.store %p, %v : !tt.ptr<i32>"
    verdict = check(scalar_kernel(assembly), "miscompile", compiler=HOPPER)
    assert verdict.shows is None and "does not cover inline assembly" in verdict.reason
    verdict = check(front_end.ttir_of("add", "cuda:90"), "miscompile", compiler=HOPPER)
    assert verdict.shows is False and re.match(r"no difference on \d+ launches\. .* not the lowering", verdict.reason)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{", "not JSON"),
        ("[]", 'has a "grid"'),
        ('{"grid": [0], "args": []}', "positive integers"),
        ('{"grid": [1], "args": [{"size": -1}, 1]}', "argument 0"),
        ('{"grid": [1], "args": [{"size": 1}, "x"]}', "argument 1"),
        ('{"grid": [1], "args": [{"size": 10000000000}, 1]}', "give less"),
        ('{"grid": [1], "args": [1]}', "has 1 arguments, and the kernel 2"),
        ('{"grid": [1], "args": [1, 1]}', "argument 0 of the kernel is a buffer"),
    ],
)
def test_a_bad_launch_gets_one_message(text, message):
    with pytest.raises(ReduceError, match=message):
        check(scalar_kernel(""), f"miscompile:launch={write('launch.json', text)}", compiler=HOPPER)


def test_a_launch_that_would_never_end_is_refused():
    loop = "%one = arith.constant 1 : i32\nscf.for %i = %one to %n step %one : i32 {\ntt.store %p, %i : !tt.ptr<i32>\n}"
    launch = '{"grid": [1], "args": [{"size": 1}, 2000000000]}'
    assert "too long" in check(scalar_kernel(loop), f"miscompile:launch={launch}", compiler=HOPPER).reason


EMPTY_RANGE = """tt.func public @count(%out: !tt.ptr<i32>, %from: i32, %to: i32, %scale: i32) {
  %two = arith.constant 2 : i32
  %wide = arith.muli %scale, %two : i32
  scf.for %i = %from to %to step %two : i32 {
    %v = arith.addi %i, %wide : i32
    tt.store %out, %v : !tt.ptr<i32>
  } {tt.loop_unroll_factor = 4 : i32}
  tt.return
}
"""


def test_wrong_code_is_found_reduced_blamed_and_reported():
    done = irreduce(write("k.ttir", EMPTY_RANGE), "-p", "miscompile", "--target", "cuda:90", "--report", "bug")
    assert "after loop_unroll (triton-loop-unroll)" in done.stdout and "Checked: " in done.stdout, done.stderr
    assert opcodes(Path("k.reduced.ttir").read_text(), ".ttir").count("arith.muli") == 0
    assert "loop_unroll_factor" in Path("bug/before.ttir").read_text() and shell("bug/reproduce.sh").returncode == 1
    compile(Path("bug/launch.py").read_text(), "launch.py", "exec")
    assert shell(re.search(r"Check: +(.*)", done.stdout)[1]).returncode == 1


def test_the_guilty_pass_can_be_isolated_and_groups_the_files():
    result = reduce(EMPTY_RANGE, "miscompile", compiler=HOPPER, isolate_pass=True)
    assert result.compiler == replace(HOPPER, stage="ttir", only_pass="loop_unroll") and result.after.operations <= 7
    files = [write("a.ttir", EMPTY_RANGE), write("b.ttir", EMPTY_RANGE.replace("muli", "xori"))]
    (group,) = triage(files, "miscompile", compiler=HOPPER, reduces=False).groups
    assert group.signature.endswith("after loop_unroll") and len(group.files) == 2


def test_a_good_compiler_that_is_wrong_too_is_no_reference():
    assert "good compiler is wrong too" in check(EMPTY_RANGE, "miscompile", compiler=HOPPER, good=HOPPER).reason


def test_the_samples_result_still_shows_its_bug():
    for file in (sample("triton-wrong-code"), result_of("triton-wrong-code")):
        assert "nvgpu-warp-specialization" in check(file, "miscompile", compiler=HOPPER).reason


def test_a_users_test_gets_the_launch_and_only_defined_kernels():
    def has_a_maximum(case):
        buffers, launch = np.load(os.environ["IRREDUCE_BUFFERS"]), Path(os.environ["IRREDUCE_LAUNCH"]).read_text()
        return "maxnumf" in case.text and "grid" in launch and any(name.startswith("after") for name in buffers)

    predicate = Predicate.of(f"defined:launch={launch_of('softmax')}") & has_a_maximum
    result = reduce(front_end.ttir_of("softmax", "cuda:90"), predicate, compiler=HOPPER)
    assert result.after.operations <= 6 and check(result.text, f"defined:launch={result.inputs}", compiler=HOPPER).shows


def test_bisecting_checks_the_input_on_a_launch_of_its_own():
    """The good Python's Triton is the same, but for a pass that does nothing."""
    patch = "from triton._C.libtriton import passes\npasses.ttir.add_loop_unroll = passes.common.add_cse\n"
    write("patched/sitecustomize.py", patch)
    good = write("good", f'#!/bin/sh\nPYTHONPATH={Path("patched").resolve()} exec python "$@"\n').resolve()
    options = ["-p", "miscompile", "--target", "cuda:90", "--among", f"{good},{good},python", "--python", "{each}"]
    assert "First bad: python" in irreduce("bisect", write("k.ttir", EMPTY_RANGE), *options).stdout


def test_a_kernel_s_helpers_are_inlined_before_it_is_narrowed():
    text = """tt.func public @k(%p: !tt.ptr<i32>, %n: i32) {
  %0 = tt.call @outer(%n) : (i32) -> i32
  tt.store %p, %0 : !tt.ptr<i32>
  tt.return
}
tt.func private @inner(%n: i32) -> i32 {
  %0 = arith.muli %n, %n : i32
  tt.return %0 : i32
}
tt.func private @outer(%n: i32) -> i32 {
  %0 = tt.call @inner(%n) : (i32) -> i32
  %1 = arith.addi %0, %n : i32
  tt.return %1 : i32
}
"""
    predicate = Predicate.of("defined") & (lambda case: "muli" in case.text)
    result = reduce(write("k.ttir", text), predicate, compiler=HOPPER)
    assert opcodes(result.text, ".ttir") == ["arith.muli", "tt.store", "tt.return"]
    assert "inline-calls" not in result.calls_by_pass


def test_a_stand_in_gets_the_number_that_it_replaces_though_its_user_changes_too():
    before = parse(
        """tt.func @k(%p: !tt.ptr<i32>, %n: i32) {
  %step = arith.addi %n, %n : i32
  %sum = scf.for %i = %n to %n step %step iter_args(%a = %n) -> (i32) : i32 {
    tt.store %p, %i : !tt.ptr<i32>
    %b = arith.muli %a, %a : i32
    scf.yield %b : i32
  }
  tt.return
}
""",
        ".ttir",
    )
    launch = replace(Launch.parse('{"grid": [1], "args": [{"size": 1}, 3]}'), seen=(6, 0, 0))
    dropped = Drop(frozenset(op.id for op in before.ops("arith.addi", "arith.muli")))
    after = rewrite(before, [dropped], Style(prune_arguments=True, launched=True))
    assert "iter_args" not in str(after) and launch.following(before, after).arguments[1:] == (3, 6)


def test_a_float_that_stands_in_is_varied_until_the_bug_shows():
    kernel = Kernel(
        '"tt.func"() <{function_type = (f32) -> (), sym_name = "k"}> ({\n'
        '^bb0(%x: f32):\n  "tt.return"() : () -> ()\n}) : () -> ()\n'
    )
    tried = [outcome.launch.arguments for outcome in MadeUpLaunches(kernel).near(Launch((1,), (1.0,), guessed=(0,)))]
    assert tried[0] == (1.0,) and len(tried) > 1
