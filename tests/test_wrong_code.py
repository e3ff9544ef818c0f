"""Programs that are run: they stay runnable, and gain no undefined behaviour."""

import re

import pytest
from compilers import opcodes, result_of, sample, write

from benchmarks import wrong_code
from reducer import Notice, NotInteresting, Predicate, ReduceError, check, follow, parse, reduce
from samples.generators import c_programs, mlir_programs

INDVARS = "opt-19 -passes=indvars -S {}"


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
    events, text = [], "define i32 @main() {\n  %q = udiv i32 1, 0\n  ret i32 %q\n}\n"
    reduce(
        text,
        lambda case: case.run("lli-22") and "@main" in case.text and "i32 1, 0" in case.text,
        listener=events.append,
    )
    assert any("divides by zero" in event.message for event in events if isinstance(event, Notice))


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
