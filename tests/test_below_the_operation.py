"""Nothing is left inside an operation, a type or a constant that the predicate does not ask for."""

import re

import pytest
from compilers import complaint, output_of, sample

from reducer import reduce
from samples.generators import llvm_programs


def smallest(text, *patterns):
    result = reduce(text, lambda case: all(re.search(pattern, case.text) for pattern in patterns), jobs=1)
    assert not complaint(result.text, ".ll" if re.search("define|global", text) and "func" not in text else ".mlir")
    return result.text


def test_an_initializer_comes_down_to_one_pointer():
    assert reduce(sample("static-initializer"), compiler="llc-19 {}").text == (
        'target triple = "x86_64-pc-linux-gnu"\n\n'
        "@wakeups = external addrspace(257) global i64\n"
        "@probes = constant ptr addrspacecast (ptr addrspace(257) @wakeups to ptr)\n"
    )


def test_features_and_lines_of_assembly_go_one_by_one():
    text = 'define void @f() #0 {\n  call void asm "nop\\0Apause\\0Aint3", "~{cc},~{memory}"()\n  ret void\n}\n'
    reduced = smallest(text + 'attributes #0 = { cold "target-features"="+a,+b,+c,+d" }\n', "pause", r"\+b")
    assert 'asm "pause", ' in reduced and '{ "target-features"="+b" }' in reduced


def test_a_long_vector_becomes_a_splat():
    lanes = ", ".join(f"i8 {7 if i else 3}" for i in range(32))
    text = f"define <32 x i8> @f(<32 x i8> %a) {{\n  %b = mul <32 x i8> %a, <{lanes}>\n  ret <32 x i8> %b\n}}\n"
    assert "splat (i8 7)" in smallest(text, "mul <32", "i8 7")


def test_a_function_may_only_return():
    text = "define half @f(<2 x half> %v) {\n  %e = extractelement <2 x half> %v, i32 0\n  ret half %e\n}\n"
    assert (
        smallest(text, r"define.*<2 x half> %\w+\)")
        == "define <2 x half> @f(<2 x half> %v) {\n  ret <2 x half> %v\n}\n"
    )


def test_a_load_gives_way_to_what_was_stored():
    body = "%m = mul i8 %a, %a\n%p = alloca i8\nstore i8 %m, ptr %p\n%l = load i8, ptr %p\n%x = xor i8 %l, 1\nret i8 %x"
    text = f"define i8 @f(i8 %a) {{\n{body}\n}}\n"
    assert "alloca" not in reduce(text, "output:xor i8 %mul|xor i8 %m,", compiler="opt-22 -passes=mem2reg -S").text


def test_values_that_run_through_an_unknown_operation_go():
    kinds = ["i8", "i16", "f32", "f64"]
    types, names = ", ".join(kinds), ", ".join(f"%a{i}" for i in range(4))
    outer, inner = (", ".join(f"%{letter}{i}: {kind}" for i, kind in enumerate(kinds)) for letter in "ab")
    text = f"""func.func @f({outer}) -> f32 {{
  %r:4 = "q.loop"({names}) ({{
  ^bb0({inner}):
    %s = math.sin %b2 : f32
    "q.yield"(%b0, %b1, %s, %b3) : ({types}) -> ()
  }}) : ({types}) -> ({types})
  return %r#2 : f32
}}
"""
    assert not re.search("i8|i16|f64", smallest(text, r'"q.loop"\(%', r"(?s)\^bb0\([^\n]*(%\w+): f32.*sin \1"))


def test_nested_symbols_that_nothing_needs_go():
    kernels = "".join(f"gpu.module @m{i} {{\n gpu.func @k() kernel {{\n gpu.return\n }}\n}}\n" for i in range(6))
    sizes = "blocks in (%n, %n, %n) threads in (%n, %n, %n)"
    launches = "".join(f"gpu.launch_func @m{i}::@k {sizes}\n" for i in range(6))
    host = f"func.func @f(%n: index) {{\n{launches}return\n}}\n"
    text = f"module attributes {{gpu.container_module}} {{\n{kernels}{host}}}\n"
    assert smallest(text, r"(?s)launch_func.*launch_func").count("gpu.module") == 1


def test_attributes_and_a_dialects_own_types_shrink_as_trees():
    type_ = "!q.tensor<[8192,3072],f64>"
    attributes = "{tune = #q.tune<tiles = [4, 8], order = #q.order<first = true, last = false>>, note = [1, 2]}"
    text = f'func.func @f(%a: {type_}) {{\n  "q.use"(%a) {attributes} : ({type_}) -> ()\n  return\n}}\n'
    reduced = smallest(text, r'"q.use"\(%', r"q.tensor<\[", "first = true")
    assert "{tune = #q.tune<order = #q.order<first = true>>}" in reduced and not re.search("8192|3072|f64", reduced)


def test_a_loop_dimension_goes_with_its_maps():
    type_, same = "tensor<4x8x16xf32>", "affine_map<(d0, d1, d2) -> (d0, d1, d2)>"
    kinds = '["parallel", "parallel", "parallel"]'
    text = f"""func.func @f(%a: {type_}, %b: {type_}) -> {type_} {{
  %r = linalg.generic {{indexing_maps = [{same}, {same}], iterator_types = {kinds}}}
      ins(%a : {type_}) outs(%b : {type_}) {{
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }} -> {type_}
  return %r : {type_}
}}
"""
    assert 'iterator_types = ["parallel"]' in smallest(text, r'linalg.generic.*"parallel"')


@pytest.mark.parametrize(
    ("operation", "arguments", "result"),
    [
        (
            "tensor.concat dim(0) %a, %b : (tensor<6xf32>, tensor<10xf32>) ->",
            "%a: tensor<6xf32>, %b: tensor<10xf32>",
            "2",
        ),
        ("vector.shape_cast %a : vector<6x8xf32> to", "%a: vector<6x8xf32>", "1"),
    ],
)
def test_sizes_that_depend_on_each_other_shrink_together(operation, arguments, result):
    kind, name = operation.partition(".")[0], operation.split()[0]
    type_ = f"{kind}<{16 if kind == 'tensor' else 48}xf32>"
    text = f"func.func @f({arguments}) -> {type_} {{\n  %r = {operation} {type_}\n  return %r : {type_}\n}}\n"
    assert re.search(
        rf"return %0 : {kind}<({result}x)?f32>", smallest(text, name + (r" dim\S+ %\w+, %" * (kind == "tensor")))
    )


def test_a_cast_goes_and_single_elements_become_scalars():
    text = """func.func @f(%a: vector<4xf32>, %b: vector<4xf16>) -> vector<4xf16> {
  %s = math.sin %a : vector<4xf32>
  %t = arith.truncf %s : vector<4xf32> to vector<4xf16>
  %c = math.cos %t : vector<4xf16>
  return %c : vector<4xf16>
}
"""

    def cosine_of_sine(case):
        seen = [op for sine in case.module.ops("math.sin") for op in case.module.users(sine)]
        return any(op.name == "math.cos" for op in seen + [user for op in seen for user in case.module.users(op)])

    assert not re.search("vector|truncf", reduce(text, cosine_of_sine).text)


def test_machine_code_loses_its_header():
    text = output_of("llc-22", "-mtriple=aarch64", "-stop-after=finalize-isel", text=llvm_programs.program(7, 1))
    reduced = reduce(text, "output:EORWr", compiler="llc-22 -mtriple=aarch64 -x mir -run-pass=none").text
    assert set(re.findall(r"^(\w+):", reduced, re.M)) <= {"name", "body", "tracksRegLiveness"}
