"""Properties of the core: edits compose, repairs change nothing unasked, and a format needs little."""

import re
from itertools import combinations
from random import Random

import pytest
from compilers import INPUTS, PROGRAM, SAMPLES, complaint, multiplies, opcodes, output_of, sample, write
from mutations import CLEAN, passes_of

from reducer import Drop, Ladder, Notice, Orphans, Workers, parse, reduce
from reducer.formats import format_for
from reducer.ir.format import Unrepairable
from reducer.passes.projection import candidates_to_keep
from reducer.rewrite import StandIn, Style, rewrite
from reducer.search.parts import groups_of_functions
from samples.generators import c_programs, llvm_programs

FILES = sorted([*INPUTS.iterdir(), *SAMPLES.glob("*/input.*"), *SAMPLES.glob("*/result.*")])
IR_FILES = [path for path in FILES if ".reduced" not in path.name and path.suffix != ".c"]


def built(module, edits):
    try:
        return str(rewrite(module, edits, CLEAN))
    except Unrepairable:
        return None


@pytest.mark.parametrize("path", IR_FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_no_edit_gives_the_input_back(path):
    text = path.read_text()
    assert str(rewrite(parse(text, path.suffix), [], Style())) == text


@pytest.mark.parametrize("name", ["exceptions.ll", "structured.mlir"])
@pytest.mark.parametrize("seed", range(3))
def test_drops_compose_whatever_each_asks_of_the_repairs(name, seed):
    module, random = parse((INPUTS / name).read_text()), Random(seed)
    for _ in range(25):
        ops = random.sample(candidates_to_keep(module), 4)
        edits = [Drop(frozenset([op.id]), random.choice(list(Orphans)), random.choice(list(StandIn))) for op in ops]
        assert built(module, edits) == built(module, random.sample(edits, len(edits)))


@pytest.mark.parametrize("name", ["exceptions.ll", "structured.mlir"])
def test_the_edits_of_different_passes_compose(name):
    module, random, tried = parse((INPUTS / name).read_text()), Random(1), 0
    passes = [*passes_of(module), *module.format.passes]
    chosen = [each for each in passes if re.match("drop-(operations|attributes|symbols)|forward-op", each.name)]
    edits = [edit for each in chosen for edit in each.propose(module) if not isinstance(edit, Ladder)]

    def touched(edit):
        inner = (op for each in getattr(edit, "edits", ()) for op in touched(each))
        return {*getattr(edit, "ops", ()), getattr(edit, "op", None), *inner} - {None}

    independent = [pair for pair in combinations(edits, 2) if touched(pair[0]).isdisjoint(touched(pair[1]))]
    for first, second in random.sample(independent, 150):
        tried += bool(text := built(module, [first, second]))
        assert text == built(module, [second, first])
    assert tried > 100


@pytest.mark.parametrize("jobs", [1, 2, 8])
def test_any_number_of_workers_reaches_the_minimum_and_charges_each_pass(jobs):
    result = reduce(sample("mlir-crash"), compiler="mlir-opt-19 --canonicalize {}", jobs=jobs)
    assert opcodes(result.text, ".mlir") == ["affine.for", "affine.yield", "return"]
    assert sum(result.calls_by_pass.values()) == result.calls and {"narrow", "drop-operations"} <= {
        *result.calls_by_pass
    }


def test_one_set_of_workers_serves_many_reductions():
    def in_which_worker(case):
        import os

        raise ValueError(f"worker {os.getppid()}.")

    with Workers(1) as workers:
        said = set()
        for _ in range(2):
            assert reduce(PROGRAM, multiplies, workers=workers).after.operations == 2
            with pytest.raises(Exception, match="worker") as error:
                reduce(PROGRAM, in_which_worker, workers=workers)
            said.update(re.findall(r"worker \d+\.", str(error.value)))
    assert len(said) == 1


def test_an_outline_counts_and_prints_as_the_whole_file_does():
    text = sample("debug-info").read_text()
    outline, whole = format_for(".ll").outline(text), parse(text)
    assert str(outline.module) == text and outline.operations(outline.functions) == len(whole.ops())
    assert sum(map(outline.size, outline.module.body.ops)) == len(whole.walk())
    for seed in range(4):
        assert not complaint(outline.text(Random(seed).sample(outline.functions, 5)), ".ll")


def test_a_file_that_is_narrowed_unread_still_leads_back_to_its_lines_after_a_resume():
    options = {"compiler": "opt-22 -S {}", "explain": True, "output": "out.ll", "resume": True}
    text = sample("debug-info").read_text()
    first, second = (reduce(write("in.ll", text), "output:landingpad", **options) for _ in range(2))
    assert any("landingpad" in text.splitlines()[line - 1] for line in first.lines)
    assert first.locations and (second.lines, second.locations) == (first.lines, first.locations)


def test_a_bug_in_debug_information_survives_the_outline():
    text = c_programs.compiled(c_programs.mixed(2, 16), "-O1", "-g")
    assert format_for(".ll").outline(text) and len(text) > 100_000
    result = reduce(text, "output:#dbg_value", compiler="opt-22 -S {}")
    assert result.after.operations <= 2 and result.after.tokens < 160


def test_when_nothing_can_go_the_reason_is_given():
    events, whole = [], llvm_programs.chain(3)
    assert reduce(whole, lambda case: case.text == whole, listener=events.append).text == whole
    assert any("nothing could go. Of " in event.message for event in events if isinstance(event, Notice))


def test_many_needed_operations_cost_about_two_calls_each():
    text = llvm_programs.chain(300)
    write("test.sh", '#!/bin/sh\ntest $(grep -c "= xor" $1) = 300\n')
    assert reduce(text, "script:test.sh", verifier="true", jobs=1).calls <= 700


def test_machine_code_keeps_its_call_frames_on_a_target_that_opens_them_with_up():
    text = "declare void @g()\ndefine i32 @f(i32 %a) {\n  %b = mul i32 %a, %a\n  call void @g()\n  ret i32 %b\n}\n"
    target = ["-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx90a"]
    machine = output_of("llc-22", *target, "-stop-after=finalize-isel", text=text)
    result = reduce(machine, "output:ADJCALLSTACKUP", compiler=["llc-22", *target, "-x", "mir", "-run-pass=none"])
    assert "V_MUL" not in result.text and result.after.operations <= 4


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            "declare tailcc i8 @g(i8, i8)\ndefine tailcc i8 @f(i8 %a) {\n  %b = mul i8 %a, 3\n"
            "  %c = musttail call tailcc i8 @g(i8 %b, i8 %a)\n  ret i8 %c\n}\n",
            "musttail",
        ),
        (
            "define i8 @f(i8 %a) {\n  %b = mul i8 %a, 3\n  %c = xor i8 %a, %b\n  %d = sub i8 %c, %a\n  ret i8 %d\n"
            "  uselistorder i8 %a, { 1, 0, 2 }\n}\n",
            "uselistorder",
        ),
    ],
)
def test_no_repair_takes_away_what_the_bug_needs(text, wanted):
    result = reduce(text, lambda case: wanted in case.text)
    assert result.after.operations < result.before.operations and not complaint(result.text, ".ll")


@pytest.mark.parametrize("make", [llvm_programs.wide_switch, llvm_programs.early_exits])
def test_wide_joins_reduce(make):
    assert opcodes(reduce(make(400), lambda case: "= urem" in case.text).text, ".ll") == ["urem", "ret"]


def test_a_large_file_with_one_malformed_function_is_cut_as_text():
    text = llvm_programs.program(4, 30) + "define void @broken() {\n  br label %nowhere\n}\n"
    assert format_for(".ll").outline(text) and len(text) > 100_000
    assert reduce(text, "crash:undefined value '%nowhere'", compiler="opt-22 {}").after.tokens < 20


@pytest.mark.parametrize(
    "path", [INPUTS / "exceptions.ll", INPUTS / "structured.mlir", sample("mir-hang")], ids=lambda path: path.name
)
def test_control_characters_in_the_input_are_no_holes(path):
    comment = "//" if path.suffix == ".mlir" else ";"
    text = re.sub(r"(?m)^ +%.*[^{]$", lambda line: f"{line[0]} {comment} \x01\x02\x06\x07", path.read_text(), count=3)
    assert "\x02" in text and str(rewrite(parse(text, path.suffix), [], Style())) == text


@pytest.mark.parametrize("jobs", [2, 8])
def test_wins_that_spoil_each_other_are_not_merged(jobs):
    """Any one of the stores can go, but three have to stay."""
    text = "define void @f(ptr %p) {\n" + "".join(f"  store i8 {i}, ptr %p\n" for i in range(12)) + "  ret void\n}\n"
    result = reduce(text, lambda case: case.text.count("store") >= 3, jobs=jobs, skip_passes=["narrow"])
    assert opcodes(result.text, ".ll") == ["store"] * 3 + ["ret"]


@pytest.mark.parametrize("seed", range(20))
def test_each_function_is_in_a_group_that_is_smaller_than_the_whole(seed):
    random = Random(seed)
    sizes = [int(random.paretovariate(0.7)) for _ in range(random.randint(2, 60))]
    groups = groups_of_functions(range(len(sizes)), sizes.__getitem__)
    assert {i for group in groups for i in group} == set(range(len(sizes)))
    assert all(0 < len(group) < len(sizes) for group in groups)
