"""Programs that are run: they stay runnable, and gain no undefined behaviour."""

import pytest
from compilers import opcodes, result_of, sample, write

from reducer import Notice, NotInteresting, check, parse, reduce
from samples.generators import mlir_programs

INDVARS = "opt-19 -passes=indvars -S {}"


def undefined(body, before=""):
    module = parse(f"{before}define i32 @main() {{\n{body}\n}}\n", ".ll")
    rehearsal = module.format.rehearse(module, 10_000)
    assert rehearsal.steps is not None
    return rehearsal.undefined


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
        '#!/bin/sh\ngrep -q @main $1 && grep -q alloca $1 && grep -q "load vol" $1 && grep -q "ret i32 %" $1\n',
    )
    result = reduce(f"define i32 @main() {{\n{body}}}\n", "script:test.sh")
    assert opcodes(result.text, ".ll") == ["alloca", "store", "load", "ret"]


def test_undefined_behaviour_in_the_input_is_named():
    events, text = [], "define i32 @main() {\n  %q = udiv i32 1, 0\n  ret i32 %q\n}\n"
    reduce(text, lambda case: "@main" in case.text and "i32 1, 0" in case.text, listener=events.append)
    assert any("divides by zero" in event.message for event in events if isinstance(event, Notice))


@pytest.mark.parametrize(
    ("body", "what"),
    [
        ("%a = add nsw i32 2147483647, 1\nret i32 %a", "returns poison"),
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


@pytest.mark.parametrize(("divisor", "suspects"), [("%two", 0), ("%odd", 0), ("%zero", 1), ("%x", 1)])
def test_mlir_divisors_must_be_safe_by_a_constant(divisor, suspects):
    module = parse(f"""func.func @main(%x: i32) {{
      %zero = arith.constant 0 : i32
      %two = arith.constant 2 : i32
      %odd = arith.ori %x, %two : i32
      %q = arith.divui %x, {divisor} : i32
      return
    }}""")
    assert module.format.rehearse(module, 0).suspects == suspects
