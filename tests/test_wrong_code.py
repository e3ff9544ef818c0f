"""Programs that are run: they stay runnable, and gain no undefined behaviour."""

import re

import pytest
from compilers import opcodes, output_of, result_of, sample, write

from benchmarks import real_programs, wrong_code
from reducer import NotInteresting, Predicate, ReduceError, check, follow, lowering_to_llvm, parse, reduce
from samples.generators import c_programs, mlir_programs

INDVARS = "opt-19 -passes=indvars -S {}"
RAW_CLANG = ["clang-22", "-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-x", "c", "-", "-o", "-"]


def undefined(body, before=""):
    behaviour = follow(parse(f"{before}define i32 @main() {{\n{body}\n}}\n", ".ll"))
    assert not behaviour.unknown
    return behaviour.undefined


def test_llvm_miscompile():
    result = reduce(sample("wrong-code"), "miscompile", compiler=INDVARS)
    assert len(opcodes(result.text, ".ll")) <= 10 and "define i32 @main()" in result.text
    assert check(result.text, "miscompile", compiler=INDVARS, good=INDVARS.replace("19", "22")).shows
    with pytest.raises(NotInteresting, match="both programs print the same"):
        reduce(sample("wrong-code"), "miscompile", compiler=INDVARS.replace("19", "22"))


def test_mlir_miscompile():
    result = reduce(mlir_programs.retry_counter(), "miscompile", compiler="mlir-opt-22 --canonicalize {}", max_calls=40)
    assert result.after.operations < 24 and "scf.while" in result.text
    assert check(result.text, "miscompile", compiler="mlir-opt-19 --canonicalize {}").shows is False


def test_machine_code_and_the_users_runner():
    built = "opt-{} -passes=indvars {{}} | llc-22 -relocation-model=pic"
    assert [check(result_of("wrong-code"), "miscompile", compiler=built.format(v)).shows for v in (19, 22)] == [
        True,
        False,
    ]
    assert check(result_of("wrong-code"), "miscompile:lli-22", compiler=INDVARS).shows
    assert check(result_of("wrong-code"), "miscompile:opt-22 --bad", compiler="opt-22 --worse").shows is None


def test_a_script_that_would_take_an_uninitialized_load_is_not_given_one():
    body = "  %p = alloca i32\n  store i32 6, ptr %p\n  %v = load volatile i32, ptr %p\n  ret i32 %v\n"
    write(
        "test.sh",
        "#!/bin/sh\nlli-22 $1\ngrep -q @main $1 && grep -q alloca $1 && "
        'grep -q "load vol" $1 && grep -q "ret i32 %" $1\n',
    )
    result = reduce(f"define i32 @main() {{\n{body}}}\n", "script:test.sh")
    assert opcodes(result.text, ".ll") == ["alloca", "store", "load", "ret"]


def test_undefined_behaviour_in_the_input_is_named():
    text = "define i32 @main() {\n  %q = udiv i32 1, 0\n  ret i32 %q\n}\n"
    with pytest.raises(ReduceError, match="undefined behaviour: line 2: it divides by zero"):
        reduce(text, lambda case: case.run("lli-22") and "@main" in case.text and "i32 1, 0" in case.text)


@pytest.mark.parametrize(
    ("body", "what"),
    [
        ("%a = add nsw i32 2147483647, 1\nret i32 %a", "returns from its entry point poison"),
        ("%a = add i32 2147483647, 1\nret i32 %a", ""),
        (
            "%a = shl i32 1, 32\n%c = icmp eq i32 %a, 0\nbr i1 %c, label %x, label %x\nx:\nret i32 0",
            "branches on poison",
        ),
        ("%a = shl i32 1, 32\n%b = select i1 false, i32 %a, i32 2\nret i32 %b", ""),
        ("%a = sdiv i32 -2147483648, -1\nret i32 0", "overflows"),
        (
            "%p = alloca [2 x i32]\n%q = getelementptr i32, ptr %p, i64 2\nstore i32 0, ptr %q\nret i32 0",
            "out of bounds",
        ),
        ("store i8 0, ptr @table\nret i32 0", "constant"),
        ("%v = load i32, ptr getelementptr (%pair, ptr @table, i64 0, i32 1)\n%q = udiv i32 1, %v\nret i32 %q", "zero"),
        ("%v = load i8, ptr @table\n%q = udiv i8 1, %v\nret i32 0", ""),
        ("switch i8 -1, label %x [ i8 255, label %y ]\nx:\nret i32 0\ny:\nunreachable", "unreachable"),
    ],
)
def test_the_interpreter_knows_what_is_undefined(body, what):
    found = undefined(body, "%pair = type { i8, i32 }\n@table = constant %pair { i8 3, i32 0 }\n")
    assert what in found and bool(found) == bool(what)


@pytest.mark.parametrize(
    ("body", "what"),
    [
        ("%p = call ptr @malloc(i64 4)\ncall void @free(ptr %p)\nstore i8 0, ptr %p", "freed"),
        ("%p = alloca i32\nstore i8 1, ptr %p\n%v = load i32, ptr %p\n%w = and i32 %v, 255\n%q = udiv i32 1, %w", ""),
        ("%p = alloca i32\nstore i8 0, ptr %p\n%v = load i32, ptr %p\n%q = udiv i32 1, %v", "uninitialized"),
        ("%p = alloca [3 x i8]\nstore i24 1, ptr %p, align 1", ""),
        (
            "%v = shl <2 x i8> <i8 1, i8 1>, <i8 1, i8 8>\n%l = extractelement <2 x i8> %v, i32 0\n%q = udiv i8 1, %l",
            "",
        ),
        ("%v = shl <2 x i8> <i8 1, i8 1>, <i8 1, i8 8>\n%q = udiv <2 x i8> %v, %v", "poison"),
        ("%i = fptosi double 1.0e20 to i32\n%q = sdiv i32 1, %i", "poison"),
        ("call void @takes(ptr null)", "promise"),
        ("call void @takes()", "call"),
        ("%r = call i32 (ptr, ...) @printf(ptr @long, i32 1)", "another type"),
        (
            "%a = ptrtoint ptr @long to i64\n%r = call i32 (ptr, ...) @printf(ptr @long, i64 %a)",
            "depends on an address",
        ),
    ],
)
def test_the_interpreter_follows_memory_vectors_and_calls(body, what):
    before = '@long = constant [4 x i8] c"%ld\\00"\ndeclare i32 @printf(ptr, ...)\n'
    before += "declare ptr @malloc(i64)\ndeclare void @free(ptr)\n"
    found = undefined(f"{body}\nret i32 0", before + "define void @takes(ptr noundef nonnull %p) {\nret void\n}\n")
    assert what in found and bool(found) == bool(what)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_the_interpreter_agrees_with_lli(level):
    programs = (c_programs.compiled(c_programs.mixed(seed), level) for seed in range(10))
    assert set(map(wrong_code.against_lli, programs)) == {"agrees"}


@pytest.mark.parametrize("fault", ["integer shift", "float subtraction", "vector shift", "narrow store"])
def test_a_planted_fault_is_in_the_result_and_nothing_else_is_wrong(fault):
    before, after, holds_it, is_good = wrong_code.reduce_planted(fault, functions=1, statements=4)
    assert after < before / 5 and holds_it and is_good


def test_mlir_is_kept_defined_after_lowering():
    text = """func.func @main() -> i32 {
  %five = arith.constant 5 : i32
  %cell = memref.alloca() : memref<i32>
  memref.store %five, %cell[] : memref<i32>
  %read = memref.load %cell[] : memref<i32>
  return %read : i32
}
"""
    wanted = r"(?s)@main\(.*memref.alloca.*(%\w+) = memref.load.*return \1"

    class Runs(Predicate):
        runs_program = True

        def __call__(self, case):
            return bool(re.search(wanted, case.text))

    assert "memref.store" in reduce(text, Runs()).text


def test_the_memrefs_that_mlir_copies_and_prints_are_followed():
    text = """func.func private @printMemrefI32(memref<*xi32>)
func.func @main() {
  %one = arith.constant 1 : i32
  %a = memref.alloc() : memref<2x3xi32>
  %b = memref.alloc() : memref<2x2xi32>
  linalg.fill ins(%one : i32) outs(%a : memref<2x3xi32>)
  %part = memref.subview %a[0, 1] [2, 2] [1, 1] : memref<2x3xi32> to memref<2x2xi32, strided<[3, 1], offset: 1>>
  memref.copy %part, %b : memref<2x2xi32, strided<[3, 1], offset: 1>> to memref<2x2xi32>
  %any = memref.cast %b : memref<2x2xi32> to memref<*xi32>
  call @printMemrefI32(%any) : (memref<*xi32>) -> ()
  return
}
"""
    lowering = str(lowering_to_llvm(text, "mlir-opt-22")).replace("{}", "-")
    assert follow(parse(output_of("sh", "-c", lowering, text=text), ".ll")).output == b"1\n" * 4
    write("test.sh", '#!/bin/sh\nmlir-opt-22 "$1" && grep -q "@main(" "$1" || mlir-runner-22 --bad\n')
    with pytest.raises(ReduceError, match="has undefined behaviour: it prints poison or an uninitialized value"):
        reduce(re.sub(r".*linalg.fill.*\n", "", text), "script:test.sh")


def test_a_function_needs_no_main():
    result = reduce(sample("no-main"), "miscompile", compiler=INDVARS)
    assert (
        re.fullmatch(r"`@ramp\(.*\)` returns \d+, and \d+ after `indvars`", result.bug) and "@main" not in result.text
    )
    assert result.after.operations <= 8
    assert check(result.text, "miscompile", compiler=INDVARS.replace("19", "22")).shows is False


@pytest.mark.parametrize(
    ("text", "faulty", "said"),
    [
        (
            "define void @f(ptr %p, i8 %x) {\n  %y = ashr i8 %x, 1\n  store i8 %y, ptr %p\n  ret void\n}\n",
            "sed s/ashr/lshr/ {} | opt-22 -S",
            "leaves",
        ),
        (
            "func.func @f(%a: i8, %b: i8) -> i8 {\n  %c = arith.divsi %a, %b : i8\n  return %c : i8\n}\n",
            "sed s/divsi/divui/ {} | mlir-opt-22",
            "returns",
        ),
        ("define i8 @f(i8 %x) {\n  %y = sdiv i8 %x, 3\n  ret i8 %y\n}\n", "sed s/sdiv/udiv/ {} | llc-22", "returns"),
    ],
    ids=["a buffer", "mlir", "a back end"],
)
def test_inputs_are_found_for_a_function(text, faulty, said):
    verdict = check(text, "miscompile", compiler=faulty)
    assert verdict.shows and said in verdict.reason
    assert check(text, "miscompile", compiler=re.sub(r"sed \S+", "cat", faulty)).shows is False


def test_a_function_that_a_script_calls_keeps_its_signature():
    write("driver.ll", "declare i8 @f(i8, i8)\ndefine i8 @main() {\n  %r = call i8 @f(i8 6, i8 7)\n  ret i8 %r\n}\n")
    write("test.sh", '#!/bin/sh\nlli-22 --extra-module="$1" driver.ll 2>/dev/null\ntest $? = 36\n')
    text = "define i8 @f(i8 %a, i8 %b) {\n  %c = add i8 %a, 0\n  %d = mul i8 %c, %a\n  ret i8 %d\n}\n"
    assert re.search(r"define i8 @f\(i8 %\w+, i8 %\w+\)", reduce(text, "script:test.sh").text)


def test_a_high_exit_code_and_a_programs_own_error_line_are_only_values():
    source = '#include <stdio.h>\nint main(void) { fputs("error: no input\\n", stderr); return 200; }\n'
    assert check(c_programs.compiled(source), "miscompile", compiler="opt-22 -O2 -S {}").shows is False


def test_a_reference_that_disagrees_with_itself_shows_nothing():
    text = "declare i32 @getpid()\ndefine i32 @main() {\n  %p = call i32 @getpid()\n  ret i32 %p\n}\n"
    with pytest.raises(NotInteresting, match="another result each time"):
        reduce(text, "miscompile", compiler="opt-22 -S {}")


def test_a_launch_is_only_for_triton():
    with pytest.raises(ReduceError, match="a launch is for a Triton kernel"):
        reduce(sample("no-main"), 'miscompile:launch={"grid": [1], "args": []}', compiler="opt-22 -S {}")


def test_a_promise_that_is_broken_is_undefined_behaviour():
    setter = "define void @set(ptr {} %p) {} {{\nstore i32 9, ptr %p\nret void\n}}\n"
    call = "%a = alloca i32\n{}call void @set(ptr %a) {}\nret i32 0"
    assert not undefined(call.format("", ""), setter.format("", ""))
    assert "`tail`" in undefined(call.format("tail ", ""), setter.format("", ""))
    assert "promise about an argument" in undefined(call.format("", "memory(none)"), setter.format("", ""))
    assert "promise about an argument" in undefined(call.format("", ""), setter.format("readonly", ""))
    assert "initialize" in undefined(call.format("", ""), setter.format("initializes((0, 8))", ""))


def test_type_based_aliasing_is_followed():
    source = "int main(void) {{ int n = 1; return *({} *)&n != 0; }}"
    outcomes = [
        follow(parse(output_of(*RAW_CLANG, text=source.format(type_)), ".ll"))
        for type_ in ("float", "unsigned", "char")
    ]
    assert ["!tbaa" in each.undefined for each in outcomes] == [True, False, False] and outcomes[2].status == 1


def test_the_fields_of_a_copied_struct_have_types():
    source = """struct pair {{ int a, b; }};
int main(void) {{ struct pair p = {{1, 2}}, q; q = p; return *({} *)&q != 0; }}"""
    outcomes = [follow(parse(output_of(*RAW_CLANG, text=source.format(each)), ".ll")) for each in ("float", "int")]
    assert "!tbaa" in outcomes[0].undefined and outcomes[1].status == 1


def test_a_loop_that_asks_for_vectors_may_add_in_any_order():
    source = """float sum(float *a) {
  float total = 0;
#pragma clang loop vectorize(enable)
  for (int i = 0; i < 64; i++) total += a[i];
  return total;
}"""
    verdict = check(output_of(*RAW_CLANG, text=source), "miscompile", compiler="opt-22 -O2 -S {}")
    assert verdict.shows is None and "hints of its loops" in verdict.reason


def test_varargs_callbacks_wide_floats_and_formats_agree_with_lli():
    source = """#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
static double sum(int n, ...) {
  va_list list; va_start(list, n);
  double total = 0;
  while (n--) total += va_arg(list, int) * va_arg(list, double);
  va_end(list);
  return total;
}
static int order(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
int main(int argc, char **argv) {
  int numbers[] = {5, -2, 9};
  qsort(numbers, 3, sizeof(int), order);
  long double third = argc / 3.0L;
  printf("%#o %+.3d %a %g %d\\n", 493, numbers[0], 0.1, sum(2, 3, 0.5, 4, 0.25), third != (double)third);
}
"""
    assert wrong_code.against_lli(output_of(*RAW_CLANG, text=source)) == "agrees"


@pytest.mark.parametrize(
    ("flags", "right", "wrong"),
    [("-mtriple=aarch64 -mattr=+sve", "sdiv", "udiv"), ("-mtriple=riscv64 -mattr=+m", "divw", "divuw")],
)
def test_another_targets_code_is_run_on_an_emulator(flags, right, wrong):
    text = "declare void @note(i32)\ndefine void @f(i32 %a, i32 %b) {\n  %q = sdiv i32 %a, %b\n"
    text += "  call void @note(i32 %q)\n  ret void\n}\n"
    assert check(text, "miscompile", compiler=f"llc-22 {flags} {{}}".split()).shows is False
    verdict = check(text, "miscompile", compiler=f"llc-22 {flags} {{}} -o - | sed s/{right}/{wrong}/")
    assert verdict.shows and "as argument 1 of @note" in verdict.reason


def test_a_target_that_cannot_be_run_is_judged_only_as_ir():
    text = 'target triple = "nvptx64"\ndefine i32 @f(i32 %a) {\n  %q = ashr i32 %a, 3\n  ret i32 %q\n}\n'
    assert check(text, "miscompile", compiler="opt-22 -O2 -S {} | sed s/ashr/lshr/").shows
    verdict = check(text, "miscompile", compiler="llc-22 {} -o -")
    assert verdict.shows is None and "cannot be run here" in verdict.reason


def test_wide_vectors_are_passed_as_the_function_takes_them():
    text = "define <8 x i32> @f(<8 x i32> %a) {\n  %r = mul <8 x i32> %a, %a\n  ret <8 x i32> %r\n}\n"
    assert check(text, "miscompile", compiler="llc-22 -mattr=+avx2 {} -o -").shows is False


def test_an_instruction_that_this_machine_lacks_is_emulated():
    text = "define i64 @f(i64 %a) {\n  %r = add i64 %a, 1\n  ret i64 %r\n}\n"
    # No processor that is still made has 3DNow!, and qemu does.
    compiler = "llc-22 {} -o - | sed 's/retq/pfadd %mm0, %mm1; emms; retq/'"
    assert check(
        "define i32 @main() {\n  ret i32 7\n}\n", "miscompile", compiler=compiler + " | sed s/.7,/\\$8,/"
    ).shows
    assert "returns 1, and 2" in check(text, "miscompile", compiler=compiler + " | sed s/1.%rdi/2\\(%rdi/").reason


def test_a_back_end_is_not_its_own_reference():
    text = "declare i32 @getpid()\ndefine i32 @main() {\n  %p = call i32 @getpid()\n  ret i32 0\n}\n"
    verdict = check(text, "miscompile", compiler="llc-22 {} -o -")
    assert verdict.shows is None and "own back end" in verdict.reason


@pytest.mark.parametrize("name", ["scheduler.cpp", "sensors.rs", "checksum.c"])
def test_a_fault_in_a_real_program_becomes_a_small_defined_program(name):
    result, *verdicts = real_programs.reduce_planted(name, jobs=1)
    assert verdicts == [True, True, True] and result.after.operations <= 10 < result.before.operations


def test_a_difference_that_the_programs_own_fault_explains_gives_no_result():
    source = """#include <stdio.h>
#include <unistd.h>
__attribute__((noinline)) int grows(int n) { return n + 1 > n; }
int main(void) { printf("%d\\n", grows(getpid() > 0 ? 2147483647 : 0)); }
"""
    with pytest.raises(NotInteresting, match=r"once @grows is compiled, from the pass \S+ on.*no defined call"):
        reduce(output_of(*RAW_CLANG, text=source), "miscompile", compiler="opt-22 -O2 -S {}")


def test_a_script_gets_no_result_from_a_program_that_cannot_be_followed():
    text = "declare i32 @getpid()\ndefine i32 @main() {\n  %p = call i32 @getpid()\n  ret i32 0\n}\n"
    write("test.sh", '#!/bin/sh\nlli-22 "$1" && grep -q "call i32 @getpid" "$1"\n')
    with pytest.raises(ReduceError, match="cannot be shown to be defined: line 3: it calls @getpid"):
        reduce(text, "script:test.sh")


NOISY = """#include <stdio.h>
#include <unistd.h>
__attribute__((noinline)) int third(int n) { return n / 3; }
__attribute__((noinline)) int twice(int n) { return 2 * n; }
int main(void) { volatile int n = 9; getppid(); printf("%d\\n", twice(third(n))); }
"""
# The fault is in what only an optimizer makes.
FAULTY = "opt-22 -O2 -S {} | sed 's/= shl nsw/= lshr/'"
COMPARING = f'#!/bin/sh\na=$(lli-22 "$1") && b=$({FAULTY.format("$1")} | lli-22) && test "$a" != "$b"\n'


def test_a_script_gets_a_result_where_the_bug_does_not_need_what_cannot_be_followed():
    write("test.sh", COMPARING)
    result = reduce(output_of(*RAW_CLANG, text=NOISY), "script:test.sh", max_calls=10)
    assert follow(parse(result.text, ".ll")).is_defined


def test_a_script_that_gets_no_result_is_told_the_guilty_function():
    write("test.sh", COMPARING.replace("a=", 'grep -q "call.*@getppid" "$1" && a=', 1))
    with pytest.raises(ReduceError, match=r"no result\. The bug shows once @twice is optimized"):
        reduce(output_of(*RAW_CLANG, text=NOISY), "script:test.sh")


def test_a_combination_of_predicates_is_cut_loose_too():
    text = output_of(*RAW_CLANG, text=NOISY)
    result = reduce(text, "miscompile & output:lshr", compiler=FAULTY, max_calls=3)
    assert "@twice" in result.text and "@getppid" not in result.text
    with pytest.raises(NotInteresting, match="does not hold for the guilty function by itself"):
        reduce(text, "miscompile & output:getppid", compiler=FAULTY)


def test_a_candidate_that_outlasts_the_predicates_own_limit_is_tested_once():
    def is_quick(case):
        return "udiv" in case.text or case.run("while :; do :; done", seconds=0.02).ok

    text = "define i8 @f(i8 %a) {\n  %b = udiv i8 %a, 3\n  %c = add i8 %b, 1\n  ret i8 %c\n}\n"
    assert reduce(text, is_quick, max_calls=60).stopped == "finished"


def test_what_a_va_list_holds_is_the_back_ends_business():
    source = """#include <stdarg.h>
void take(va_list);
static void hand_on(int n, ...) { va_list list; va_start(list, n); take(list); va_end(list); }
void f(int n) { hand_on(1, n); }
"""
    assert check(output_of(*RAW_CLANG, text=source), "miscompile", compiler="llc-22 {} -o -").shows is False
