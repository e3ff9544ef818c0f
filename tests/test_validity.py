"""Seeded property tests: whatever any pass proposes, the real verifier accepts."""

import re
import subprocess
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from compilers import INPUTS, complaint, output_of, sample, write
from mutations import CLEAN, PASSES, STYLES, candidates, projected

from reducer import Drop, Triton, parse
from reducer.execution.process import Limits
from reducer.formats.llvm.passes import drop_attributes
from reducer.passes import unwrap_regions
from reducer.passes.projection import Keep, candidates_to_keep
from reducer.passes.retype import retyping
from reducer.passes.type_classes import TypeClasses
from reducer.rewrite import Orphans, Style, rewrite
from samples.generators import c_programs, llvm_programs, mlir_programs


def check(text, suffix, rounds, verify=None, **sizes):
    """Give how many distinct candidates each pass made."""
    verify = verify or (lambda candidate: complaint(candidate, suffix))
    module, seen, made, problems = parse(text, suffix), {text}, Counter(), []
    for seed in range(rounds):
        for name, candidate in candidates(module, Random(seed), **sizes):
            made["projections"] += name == "project"
            if (printed := str(candidate)) not in seen:
                seen.add(printed)
                made[name] += 1
                if problem := verify(printed):
                    problems.append(f"seed {seed}, {name}:\n{problem}\n{printed[:6000]}")
    assert not problems, problems[0]
    assert made["projections"] == rounds
    return made


@pytest.mark.parametrize("seed", range(3))
def test_llvm_stress(seed):
    check(output_of("llvm-stress-22", f"-seed={seed}", "-size=150"), ".ll", 3, each=1)


@pytest.mark.parametrize("name", ["legalizer-hang", "scalarized-loads", "vgpr-regression", "block-merging"])
def test_samples(name):
    check(sample(name).read_text(), sample(name).suffix, 2, each=1)


def test_the_masked_filter():
    check(llvm_programs.masked_filter(240), ".ll", 2, each=1)


def test_every_pass_on_the_hard_cases():
    made = Counter()
    for path in (INPUTS / "exceptions.ll", INPUTS / "structured.mlir"):
        made += check(path.read_text(), path.suffix, 8, most=60, each=1)
    arm = "memref.store %c, %m[] : memref<i1>\n"
    arms = f"func.func @f(%c: i1, %m: memref<i1>) {{\nscf.if %c {{\n{arm}}} else {{\n{arm}}}\nreturn\n}}\n"
    made += check(arms, ".mlir", 4)
    made += check("define i8 @f(i8 %a, i8 %b) {\n  %c = mul i8 %a, 3\n  ret i8 %c\n}\n", ".ll", 1, style=Style())
    source = "int a_function_with_a_long_name(int a, int unused) { int b = a * a; return b / 3; }"
    made += check(c_programs.compiled(source, "-O1", "-g"), ".ll", 2, most=200, each=1, style=Style())
    made += check(llvm_programs.program(5, 2), ".ll", 2, most=300, each=1)
    made += check(llvm_programs.gain_ramp(2), ".ll", 2, most=600, each=1)
    made += check(mlir_programs.retry_counter(), ".mlir", 2, most=20, each=1)
    made += check(mlir_programs.program(6, 2), ".mlir", 2, most=100, each=1)
    assert made.keys() >= {reduction.name for reduction in PASSES if not reduction.guesses}


def test_generic_mlir():
    generic = output_of("mlir-opt-22", "--mlir-print-op-generic", text=(INPUTS / "structured.mlir").read_text())
    check(generic, ".mlir", 4, most=60, each=1)


@pytest.mark.parametrize(
    ("target", "flags"),
    [
        ("aarch64", "-global-isel -stop-after=irtranslator"),
        ("aarch64", "-stop-after=finalize-isel"),
        ("x86_64", "-stop-after=phi-node-elimination"),
        ("x86_64", "-stop-after=prologepilog"),
    ],
)
def test_machine_code(target, flags):
    triple = f"-mtriple={target}"
    text = output_of("llc-22", triple, *flags.split(), text=llvm_programs.program(7, 3))
    check(text, ".mir", 3, lambda candidate: complaint(candidate, ".mir", triple), most=60, each=1)


TABLE_AND_TAIL_CALL = """int other(int);
int pick(int x, int y, int *p) {
  switch (x) {
  case 1: return other(2);
  case 2: return *p * y;
  case 3: return 7;
  case 4: return other(x) + p[y];
  case 5: *p = y; return 11;
  default: return x * x;
  }
}
"""


@pytest.mark.parametrize("stage", ["finalize-isel", "virtregrewriter"])
@pytest.mark.parametrize("target", ["riscv64", "thumbv7m", "s390x", "loongarch64", "amdgcn-amd-amdhsa -mcpu=gfx90a"])
def test_a_jump_table_and_a_tail_call_on_other_targets(target, stage):
    source = c_programs.compiled(TABLE_AND_TAIL_CALL, "-O2", *f"--target={target}".split(), "-nogpulib")
    text = output_of("llc-22", f"-stop-after={stage}", text=source)
    # YAML has two kinds of quotes.
    module = parse(re.sub(r"'(%bb\.\d+)'", r'"\1"', text) if stage == "finalize-isel" else text, ".mir")
    for seed in range(10):
        assert not complaint(str(projected(module, Random(seed), 12, STYLES[seed % len(STYLES)])), ".mir"), seed


@pytest.mark.parametrize(
    ("line", "defined", "used"),
    [
        ("ADD32mi %stack.0, 1, $noreg, 0, $noreg, 4, implicit-def $eflags", ["$eflags"], ["$noreg", "$noreg"]),
        ("undef %0.sub1:vreg_64 = COPY $vgpr6", ["%0"], ["$vgpr6"]),
    ],
)
def test_a_machine_instruction_defines_and_uses_the_right_registers(line, defined, used):
    op = parse(f"---\nname: f\nbody: |\n  bb.0:\n    {line}\n...\n", ".mir").functions()[0].nested()[0]
    assert ([value.name for value in op.results], [value.name for value in op.operands]) == (defined, used)


@pytest.mark.parametrize(("name", "target"), [("triton-crash", "cuda:80"), ("triton-stall", None)])
def test_triton(name, target):
    triton, file = Triton(target, verify_only=True), Path(sample(name).name).resolve()

    def verify(candidate):
        file.write_text(candidate)
        return triton.run(file, Limits()).stderr

    check(sample(name).read_text(), file.suffix, 6, verify, most=60)


LAYOUTS = """#blocked = #ttg.blocked<{sizePerThread = [4], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "cuda:90"} {
"""
BUFFER = "!ttg.memdesc<512xf16, #shared, #smem, mutable>"


def test_a_type_that_is_written_without_its_name_changes_too():
    pointers = "tensor<512x!tt.ptr<f16>, #blocked>"
    module = parse(f"""{LAYOUTS}  tt.func @f(%p: {pointers}, %b: {BUFFER}) {{
    %0 = ttg.async_copy_global_to_local %p, %b : {pointers} -> <512xf16, #shared, #smem, mutable>
    tt.return
  }}
}}
""")
    (values,) = TypeClasses(module, of_sizes=True).members()
    smaller = str(rewrite(module, [retyping(module, True, dict.fromkeys(values, "128"))], Style()))
    assert "-> <128xf16," in smaller
    assert Triton(verify_only=True).run(write("smaller.ttgir", smaller).resolve(), Limits()).ok


def test_stand_ins_in_a_specialized_kernel_can_be_lowered():
    read = f"ttg.local_load %b : {BUFFER} -> tensor<512xf16, #blocked>"
    module = parse(f"""{LAYOUTS}  tt.func @f(%n: i32) {{
    ttg.warp_specialize(%n)
    default {{
      %m = arith.addi %n, %n : i32
      %k = arith.muli %m, %m : i32
      ttg.warp_yield
    }}
    partition0(%a: i32) num_warps(4) {{
      %b = ttg.local_alloc : () -> {BUFFER}
      %v = {read}
      ttg.warp_return
    }} : (i32) -> ()
    tt.return
  }}
}}
""")
    dropped = Drop(frozenset(op.id for op in module.ops("arith.addi", "ttg.local_alloc")))
    edited = rewrite(module, [dropped], Style(orphans=Orphans.LEAVE))
    assert edited.ops("arith.muli")[0].operands[0] in edited.functions()[0].regions[0][0].arguments
    run = Triton(stage="llir").run(write("edited.ttgir", str(edited)).resolve(), Limits())
    assert run.ok, run.stderr


def irees_complaint(text):
    return subprocess.run(["iree-opt", "-o", "/dev/null"], input=text, capture_output=True, text=True).stderr


def test_stablehlo():
    text = (INPUTS / "stablehlo.mlir").read_text()
    assert str(parse(text)) == text
    assert check(text, ".mlir", 5, irees_complaint, most=40, each=1).keys() >= {
        "unwrap-regions",
        "inline-calls",
        "reuse-values",
    }


@pytest.mark.parametrize(
    ("stage", "wanted"), [("stream", "stream.tensor.import"), ("executable-targets", "spirv.mlir.loop")]
)
def test_projections_of_what_iree_compiles(stage, wanted):
    source = """func.func @f(%a: tensor<4x6xf32>, %b: tensor<6x8xf32>) -> tensor<4x8xf32> {
  %0 = stablehlo.dot %a, %b : (tensor<4x6xf32>, tensor<6x8xf32>) -> tensor<4x8xf32>
  %1 = stablehlo.tanh %0 : tensor<4x8xf32>
  return %1 : tensor<4x8xf32>
}
"""
    text = output_of("iree-compile", "-", "--iree-hal-target-device=vulkan", f"--compile-to={stage}", text=source)
    module = parse(text, ".mlir")
    module.format.learn_types(module, output_of("iree-opt", "--mlir-print-op-generic", text=text))
    assert module.ops(wanted)
    for seed in range(12):
        assert not irees_complaint(str(projected(module, Random(seed), 40, CLEAN))), seed


def test_spirv_with_an_early_return_of_a_value():
    text = """spirv.func @f(%c: i1, %a: i32) -> i32 "None" {
  %0 = spirv.IMul %a, %a : i32
  spirv.mlir.selection {
    spirv.BranchConditional %c, ^then, ^merge
  ^then:
    spirv.ReturnValue %a : i32
  ^merge:
    spirv.mlir.merge
  }
  spirv.ReturnValue %0 : i32
}
"""
    check(text, ".mlir", 6, style=Style())
    check(text.replace("    spirv.ReturnValue %a : i32", "    spirv.Branch ^merge"), ".mlir", 6, style=CLEAN)


def test_no_region_of_a_symbol_sees_outside():
    module = parse(
        """omp.declare_reduction @sum : !llvm.ptr alloc {
  %one = llvm.mlir.constant(1 : i32) : i32
  %cell = llvm.alloca %one x f32 : (i32) -> !llvm.ptr
  omp.yield(%cell : !llvm.ptr)
} init {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%b : !llvm.ptr)
} combiner {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%a : !llvm.ptr)
}
""",
        ".mlir",
    )
    assert [region[0].sees_outside for region in module.body.ops[0].regions] == [False] * 3


def test_a_body_comes_out_of_spirv_s_structured_control_flow():
    text = """spirv.func @f(%c: i1, %a: i32) "None" {
  spirv.mlir.selection {
    spirv.BranchConditional %c, ^then, ^merge
  ^then:
    %0 = spirv.IMul %a, %a : i32
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}
"""
    module = parse(text, ".mlir")
    unwrapped = rewrite(module, list(unwrap_regions.propose(module)), Style(orphans=Orphans.LEAVE))
    assert [op.name for op in unwrapped.ops()] == ["spirv.func", "spirv.IMul", "spirv.Return"]
    assert not complaint(str(unwrapped), ".mlir")


@pytest.mark.parametrize(
    ("literal", "old", "new", "wanted"),
    [("3", "i32", "f32", "1.0"), ("0.0", "f32", "i32", "0"), ("false", "i1", "f16", "0.0"), ("7", "i64", "i32", "7")],
)
def test_a_constant_is_spelled_for_its_new_element(literal, old, new, wanted):
    text = f"""func.func @f() -> tensor<2x{old}> {{
  %0 = arith.constant dense<{literal}> : tensor<2x{old}>
  return %0 : tensor<2x{old}>
}}
"""
    module = parse(text)
    retyped = str(
        rewrite(module, [retyping(module, False, {(module.ops("arith.constant")[0].results[0], 0): new})], Style())
    )
    assert f"dense<{wanted}> : tensor<2x{new}>" in retyped and not complaint(retyped, ".mlir")


def test_a_trip_count_keeps_its_spelling_in_a_narrower_type():
    module = parse("define i32 @f(i32 %a) {\n  %b = add i32 %a, 40000\n  %c = add i32 %b, 100000\n  ret i32 %c\n}\n")
    (values,) = TypeClasses(module, of_sizes=False).members()
    narrowed = str(rewrite(module, [retyping(module, False, dict.fromkeys(values, "i16"))], Style()))
    assert "i16 %a, 40000" in narrowed and "i16 %b, -31072" in narrowed and not complaint(narrowed, ".ll")


def test_a_condition_that_is_kept_alive_can_be_lowered():
    module = parse(sample("triton-stall").read_text(), ".ttgir")
    ops = candidates_to_keep(module)
    comparisons = frozenset(op.id for op in ops if op.name == "arith.cmpi")
    kept = rewrite(module, [Keep(frozenset(op.id for op in ops), comparisons)], Style(prune_arguments=True))
    run = Triton(stage="llir").run(write("kept.ttgir", str(kept)).resolve(), Limits())
    assert run.ok and "icmp" in run.stdout, run.stderr


def test_a_call_that_has_lost_its_musttail_is_still_a_call():
    text = "declare i8 @g(i8)\ndefine i8 @f(i8 %a) {\n  %c = musttail call i8 @g(i8 %a)\n  ret i8 %c\n}\n"
    module = parse(text, ".ll")
    assert "%c = call i8 @g" in str(rewrite(module, list(drop_attributes.propose(module)), Style()))
