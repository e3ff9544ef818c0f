"""Reading loses no byte, finds the right structure, and names what is wrong with a bad file."""

from random import Random

import pytest
from compilers import INPUTS, SAMPLES, complaint, output_of

from reducer import ParseError, parse
from reducer.rewrite import Style, rewrite

FILES = sorted([*INPUTS.iterdir(), *SAMPLES.glob("*/input.*"), *SAMPLES.glob("*/result.*")])


def types(text, suffix):
    return {value.name: value.type for op in parse(text, suffix).walk() for value in op.results}


@pytest.mark.parametrize(
    "path", [path for path in FILES if ".reduced" not in path.name and path.suffix != ".c"], ids=str
)
def test_untouched_text_is_printed_as_it_was(path):
    text = path.read_text()
    assert str(parse(text, path.suffix)) == text


@pytest.mark.parametrize("path", [*sorted(INPUTS.iterdir()), SAMPLES / "mir-hang" / "result.mir"], ids=str)
def test_windows_line_ends_change_nothing(path):
    text = path.read_text()
    module = parse(text.replace("\n", "\r\n"), path.suffix)
    assert str(module) == text.replace("\n", "\r\n")
    assert [op.name for op in module.walk()] == [op.name for op in parse(text, path.suffix).walk()]


def test_custom_syntax_gives_the_types_that_the_compiler_prints():
    text = (INPUTS / "structured.mlir").read_text()
    generic = output_of("mlir-opt-22", "--mlir-print-op-generic", text=text)
    ours, theirs = ([v.type for op in parse(each, ".mlir").walk() for v in op.results] for each in (text, generic))
    assert ours == theirs
    assert str(parse(generic, ".mlir")) == generic


def test_an_unknown_dialect_is_read_by_its_shape():
    text = """
    flux.circuit @top(%clock: !flux.clock) {
      %a, %b = flux.split %clock {ratio = [1, 2]} : (!flux.clock) -> (i1, !flux.wire<"x>">)
      flux.always(%tick = %a) when {
        flux.emit %tick, %b
           tagged "}"
      } otherwise {
        flux.halt
      }
    }"""
    module = parse(text, ".mlir")
    always, emit = (op for op in module.walk() if op.name in ("flux.always", "flux.emit"))
    assert [op.name for op in always.nested()] == ["argument", "flux.emit", "flux.halt"]
    assert [value.name for value in emit.operands] == ["%tick", "%b"]
    assert types(text, ".mlir")["%b"] == '!flux.wire<"x>">'


def test_types_that_custom_syntax_hides_come_from_the_compiler():
    text = "func.func @f(%z: complex<f32>) {\n  %r = complex.abs %z : complex<f32>\n  return\n}\n"
    module = parse(text, ".mlir")
    assert module.format.wants_types
    module.format.learn_types(module, output_of("mlir-opt-22", "--mlir-print-op-generic", text=text))
    assert next(op for op in module.walk() if op.name == "complex.abs").results[0].type == "f32"


def test_numbers_inside_types_are_kept():
    layout = "tensor<16xf32, #ttg.slice<{dim = 1, parent = #b}>>"
    assert types(f"%a = tt.splat %x : f32 -> {layout}", ".ttgir")["%a"] == layout


def test_phis_are_block_arguments_and_unnamed_values_are_counted():
    module = parse((INPUTS / "exceptions.ll").read_text(), ".ll")
    shared, guarded, _ = module.functions()
    assert [value.name for value in guarded.regions[0][0].edges[0].values] == ["%tries"]
    call, add = shared.regions[0][2].ops[:2]
    assert add.operands[0] is call.results[0]


@pytest.mark.parametrize(
    ("suffix", "text", "message"),
    [
        (".mlir", "func.func @f() {\n  return\n", "line 1: '{' is never closed"),
        (".mlir", 'func.func @f() {\n  "a.b"() {s = "x} : () -> ()\n}', "line 2: a string is never closed"),
        (".mlir", "func.func @f() {\n  cf.br ^gone\n}", "has no block \\^gone"),
        (".ll", "define void @f() {\n  br label %gone\n}", "@f has no block %gone"),
        (".ll", "define void @f() {\n  %a = add i8 1, 2\n", "@f is cut short"),
        (".ll", "\nentry:\n  ret void", "line 2: expected a definition"),
        (".mir", "hello", "expected a YAML document"),
    ],
)
def test_a_bad_file_is_reported_with_its_cause(suffix, text, message):
    with pytest.raises(ParseError, match=message):
        parse(text, suffix)


def test_a_subregister_index_is_no_register():
    text = "---\nname: f\nbody: |\n  bb.0:\n    %1:gr64 = SUBREG_TO_REG 0, $eax, %subreg.sub_32bit\n    RET 0\n"
    assert [value.name for value in parse(text, ".mir").ops("SUBREG_TO_REG")[0].operands] == ["$eax"]


@pytest.mark.parametrize("path", [*sorted(INPUTS.iterdir()), SAMPLES / "mir-hang" / "result.mir"], ids=str)
def test_damaged_text_gives_a_module_or_a_located_error(path):
    text, random, read = path.read_text(), Random(1), 0
    for _ in range(150):
        start, other = random.randrange(len(text)), random.randrange(len(text))
        damaged = text[:start] + text[other : other + random.randrange(12)] + text[start + random.randrange(12) :]
        try:
            module = parse(damaged, path.suffix)
        except ParseError as error:
            assert str(error).startswith("line ")
        else:
            read += 1
            assert module.walk() or not damaged.strip()
    assert read > 20


@pytest.mark.parametrize(
    ("body", "names"),
    [
        ("a.b %x\n  order = [0]\n  lanes(%x)\n  module(@m) : i8\n  a.c", ["a.b", "a.c"]),
        ("%r = a.b %x wait({devnum: %x: i8})\n  padded [7] : i8\n  a.c", ["a.b", "a.c"]),
        ("a.b(%x) first {\n  } second(%y: i8) {\n    a.c %y\n  } third(%y: i8) {\n  }", ["a.b", "a.c"]),
        ("a.b attributes { will_return }\n  \0 a.c", ["a.b", "a.c"]),
        ('a.b {\n  ^bb0(%y: i8, // %no: ")):\n    %z: i8):\n    a.c %z\n  }', ["a.b", "a.c"]),
    ],
)
def test_where_an_operation_ends(body, names):
    text = f"func.func @f(%x: i8, // one, (two\n    %w: i8) {{\n  {body}\n}}\n"
    module = parse(text)
    assert [op.name for op in module.ops()[1:]] == names and str(module) == text
    assert [value.name for value in module.functions()[0].regions[0][0].arguments] == ["%x", "%w"]


def test_a_named_type_in_a_constant_address_is_no_value():
    text = "%t = type { i8 }\ndefine i8 @f() {\n  %v = load i8, ptr getelementptr (%t, ptr @g, i64 1)\n  ret i8 %v\n}\n"
    assert [value.literal for value in parse(text).ops("load")[0].operands] == [True]


_SCOPE = "struct Lock { Lock(); ~Lock(); }; int get(int); void put(int);\n"
_CATCHING = (
    "int f(int a) { int b = a; try { Lock l; b = get(a); put(b); get(b); } catch (int e) { return b + e; } return 0; }"
)
_PARALLEL = "void f(float *a, int n) {\n#pragma omp parallel for\nfor (int i = 0; i < n; i++) a[i] *= 2; }"


@pytest.mark.parametrize(
    ("flags", "source"),
    [
        ("clang-22 -O2 --target=x86_64-pc-windows-msvc", _SCOPE + _CATCHING),
        ("clang-22 -O1 -g -fopenmp", _PARALLEL),
        ("clang-19 -O0 -g", _SCOPE + _CATCHING),
    ],
    ids=["funclets", "openmp", "unoptimized"],
)
def test_a_front_ends_output_is_read_whole(flags, source):
    text = output_of(*flags.split(), "-x", "c++", "-S", "-emit-llvm", "-", "-o", "-", text=source)
    module = parse(text, ".ll")
    assert not module.ops("unknown") and str(rewrite(module, [], Style())) == text
    assert not complaint(str(rewrite(module, [], Style(rename=True, merge_blocks=True))), ".ll")


@pytest.mark.parametrize(
    ("suffix", "text", "names"),
    [
        (".ll", "define i8 @f(i8 %a) { %b = mul i8 %a, 3 ret i8 %b }", ["mul", "ret"]),
        (".ll", "define i8 @f(i8 %a) {\r  %b = mul i8 %a, 3 ; thrice\r  ret i8 %b\r}\r", ["mul", "ret"]),
        (".ll", "define float @f() {\n  %b = fadd float f0x3F800000, -inf\n  ret float %b\n}\n", ["fadd", "ret"]),
        (".ll", "define i8* @f(i8* %p) {\n%q = getelementptr i8, i8* %p\nret i8* %q\n}", ["getelementptr", "ret"]),
        (".mlir", "func.func @f(%a: i8) { %b = arith.muli %a, %a : i8 return }", ["func.func", "arith.muli", "return"]),
        (".mlir", "util.func @f(%a: !q.t) -> %a {\n  util.return %a : !q.t\n}\n", ["util.func", "util.return"]),
        (
            ".mir",
            "---\nname: f\nbody: |\n  bb.0:\n    %0:_(i32) = G_CONSTANT i32 1\n    RET 0\n",
            ["G_CONSTANT", "RET"],
        ),
    ],
)
def test_valid_input_is_read_as_ir(suffix, text, names):
    module = parse(text, suffix)
    assert [op.name for op in module.ops()] == names and str(rewrite(module, [], Style())) == text
