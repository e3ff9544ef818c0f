"""Families of files: each member is valid, and has as many units as were asked for."""

import sys
from random import Random

import pytest
from compilers import complaint, output_of, result_of

from reducer import parse
from reducer.ir.calls import in_call_order
from reducer.report.scaling import Point, Scaling
from reducer.syntax.families import by_number
from reducer.syntax.repeats import by_count
from samples.generators import llvm_programs


def arms(cases):
    names = [f"arm{case}" for case in cases]
    lines = [f"define i32 @f(i32 %x, {', '.join(f'ptr %{name}.p' for name in names)}) {{", "entry:"]
    lines += ["  switch i32 %x, label %end [", *(f"    i32 {case}, label %arm{case}" for case in cases), "  ]"]
    for name in names:
        lines += [f"{name}:", f"  %{name}.v = load i32, ptr %{name}.p", "  br label %end"]
    incoming = ", ".join(f"[ %{name}.v, %{name} ]" for name in names)
    return "\n".join([*lines, "end:", f"  %r = phi i32 [ 0, %entry ], {incoming}", "  ret i32 %r", "}\n"])


@pytest.mark.parametrize("seed", range(4))
def test_a_switch_its_arms_and_their_phi_grow_together(seed):
    random = Random(seed)
    cases, size = sorted(random.sample(range(100), random.randint(4, 9))), random.randint(3, 30)
    family = next(by_count(arms(cases)))
    text = family.text(size)
    assert (family.what, family.size) == ("the number of blocks", len(cases))
    assert text.count("= load") == size and not complaint(text, ".ll")


def test_two_ladders_grow_together():
    family = next(by_count(result_of("block-merging").read_text()))
    small, large = family.text(3), family.text(10)
    assert large.count("cond_br") - small.count("cond_br") == 2 * 7 and not complaint(large, ".mlir")


def test_a_chain_of_calls_is_found_in_any_order():
    head, *functions = llvm_programs.fan_out(9).split("\ndefine")
    Random(0).shuffle(functions)
    family = next(by_count(str(in_call_order(parse("\ndefine".join([head, *functions]))))))
    inlined = output_of("opt-22", "-passes=always-inline", "-S", text=family.text(5))
    assert family.what == "the number of functions" and inlined.count("call void @tick") == 2**5


def test_a_chain_of_values_keeps_its_ends():
    body = "".join(f"  %s{i + 1} = mul i32 %s{i}, %k\n" for i in range(4))
    family = next(by_count(f"define i32 @f(i32 %s0, i32 %k) {{\n{body}  ret i32 %s4\n}}\n"))
    alive = output_of("opt-22", "-passes=dce", "-S", text=family.text(11))
    assert family.what == "the number of `mul`" and alive.count("= mul") == 11


def test_the_script_writes_the_users_text_as_text():
    text = """@s = constant [16 x i8] c"'''{1/0}\\22\\0Aü\"\n; '"""
    family = next(by_number(text))
    script = "\n".join(["n = 32", *Scaling(family, [], "seconds", 0).statements()])
    assert output_of(sys.executable, "-c", script) == family.text(32) == text.replace("16", "32")


@pytest.mark.parametrize(
    ("cost", "law"),
    [
        (lambda size: 3 * size, "about linear"),
        (lambda size: 90 * size**1.4, "between linear and quadratic"),
        (lambda size: size**2, "about quadratic"),
        (lambda size: size**3, "about cubic"),
        (lambda size: 2**size, "about exponential in the number of blocks (2.0 times"),
    ],
)
def test_the_law_is_that_of_the_cost_above_an_empty_file_s(cost, law):
    points = [Point(size, 60 + cost(size), None) for size in (2, 6, 10, 14, 18)]
    assert Scaling(next(by_count(arms(range(5)))), points, "megabytes", 60).law.startswith(law)


@pytest.mark.parametrize("text", ["", "a number\na 2\na 3\n", f"x {'9' * 5000}\nx 1\nx 2\n", "\n\n\n\n\n"])
def test_any_text_has_families_or_none(text):
    assert all(
        family.text(family.size).count("\n") == text.count("\n") for family in (*by_count(text), *by_number(text))
    )
