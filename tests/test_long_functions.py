"""A function that is too long to read is narrowed as text first."""

from pathlib import Path
from random import Random

import pytest
from compilers import complaint, opcodes, write

from reducer import Unfinished, reduce
from reducer.formats import format_for
from reducer.formats.llvm import excerpt
from reducer.formats.llvm.reader import Reader
from samples.generators import c_programs, llvm_programs

PROGRAMS = {
    "filter": lambda: llvm_programs.masked_filter(600),
    "switch": lambda: llvm_programs.wide_switch(100),
    "unoptimized C": lambda: c_programs.compiled(c_programs.mixed(1, 8), "-O0", "-g"),
    "optimized C": lambda: c_programs.compiled(c_programs.mixed(2, 8), "-O2", "-g"),
    "exceptions": lambda: c_programs.compiled(c_programs.locked_batches(), "-O2", "-g", "-fexceptions"),
}


def longest_function(text):
    outline = format_for(".ll").outline(text)
    function = max(outline.functions, key=lambda op: len(op.form))
    return outline, function, outline.pieces(function)


@pytest.mark.parametrize("name", PROGRAMS)
def test_excerpts_are_valid_and_lose_nothing_of_the_outline(name, monkeypatch):
    monkeypatch.setattr(excerpt, "_PIECE", 400)
    text, random = PROGRAMS[name](), Random(1)
    for _ in range(6):
        outline, function, count = longest_function(text)
        pieces = range(*sorted(random.sample(range(count + 1), 2)))
        size = sum(map(outline.size, outline.module.body.ops))
        assert not complaint(outline.excerpt(function, pieces)[0], ".ll")
        assert not complaint(str(outline.open_excerpt(function, pieces)), ".ll")
        assert str(outline.module) == text and sum(map(outline.size, outline.module.body.ops)) == size


def test_a_result_from_an_excerpt_knows_its_lines_and_resumes_with_them():
    path = write("in.ll", llvm_programs.masked_filter(12_000))
    line = next(i for i, each in enumerate(path.read_text().splitlines(), 1) if "udiv" in each)
    options = {"compiler": "opt-22 -S {}", "output": "out.ll", "resume": True, "explain": True}
    result = reduce(path, "output:udiv", **options)
    assert opcodes(result.text, ".ll") == ["udiv", "ret"] and result.lines == [1, line]
    assert reduce(path, "output:udiv", **options).lines == [1, line]


def test_a_reduction_that_resumes_from_its_first_winner_has_the_names_of_the_input():
    path = write("in.ll", llvm_programs.masked_filter(12_000))
    may_run_it = "command -v lli-22 >&2 && opt-22 -S {}"
    options = {"compiler": may_run_it, "output": "out.ll", "resume": True, "jobs": 1}
    first = reduce(path, r"output:\budiv", max_calls=4, **options)
    assert first.after.operations < 7000 and "@filter(" not in first.text and r"'\budiv'" in first.bug
    with pytest.raises(Unfinished):
        reduce(path, r"output:\budiv", max_calls=1, **options)
    assert Path("out.ll").read_text() == first.text
    assert "@filter(" in reduce(path, r"output:\budiv", **options).text


def test_a_wide_phi_is_read_once_for_all_its_values(monkeypatch):
    read, types_in = [], Reader.types_in
    monkeypatch.setattr(Reader, "types_in", lambda reader, line: read.append(line) or types_in(reader, line))
    outline, function, count = longest_function(llvm_programs.wide_switch(2000))
    outline.excerpt(function, range(count // 2, count))
    assert sum(" = phi " in line for line in read) == 1
