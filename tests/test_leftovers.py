"""What only surrounds the guilty operation goes: wrappers, includes, casts and printed values."""

import re

from compilers import complaint, output_of

from reducer import parse, reduce
from reducer.formats.mlir.passes import drop_threaded_values


def smallest(text, suffix, *patterns):
    """The patterns see the text as the compiler prints it back."""
    tool = {".ll": "opt-22 -S", ".mlir": "mlir-opt-22 --allow-unregistered-dialect"}[suffix]

    def matches(case):
        printed = case.run(tool + " {}").stdout
        return all(re.search(pattern, printed) for pattern in patterns)

    reduced = reduce(text, matches, jobs=1).text
    assert not complaint(reduced, suffix)
    return reduced


def test_an_initializer_loses_its_casts_and_its_last_user():
    address = "ptr addrspacecast (ptr addrspace(1) @ring to ptr)"
    text = f'target triple = "nvptx64"\n@ring = addrspace(1) global ptr getelementptr (i32, {address}, i64 3)\n'
    text += "define i8 @f() {\n  %v = load i8, ptr addrspace(1) @ring\n  ret i8 %v\n}\n"
    reduced = reduce(text, compiler="llc-22 {}", jobs=1).text
    assert "@ring = addrspace(1) global ptr addrspace(1) @ring\n" in reduced and "load" not in reduced


def test_an_address_in_an_instruction_loses_its_offset():
    load = "%v = load i8, ptr getelementptr (i8, ptr @g, i64 5)"
    text = f"@g = external global [8 x i8]\ndefine i8 @f() {{\n  {load}\n  ret i8 %v\n}}\n"
    assert "load i8, ptr @g\n" in smallest(text, ".ll", "load.*@g")


def test_printed_values_go_with_their_conversions():
    text = """@line = constant [27 x i8] c"a=%d, 5%% b=%3ld, c=%d!\\0A\\0A\\0A\\00"
declare i32 @printf(ptr, ...)
define i32 @main() {
  %n = call i32 (ptr, ...) @printf(ptr @line, i32 11, i64 22, i32 33)
  ret i32 0
}
"""
    reduced = reduce(text, lambda case: "b= 22" in case.run("lli-22 {}").stdout, jobs=1).text
    assert "(ptr @line, i64 22)" in reduced
    assert output_of("lli-22", text=reduced) == "5% b= 22!\n\n\n"


def test_an_intrinsic_needs_no_declaration():
    text = "declare void @llvm.trap()\ndefine void @f() {\n  call void @llvm.trap()\n  ret void\n}\n"
    assert "declare" not in smallest(text, ".ll", "call void @llvm.trap")


def test_values_flow_through_the_body_of_an_unknown_loop():
    text = """func.func @f(%n: index, %a: f32) -> f32 {
  %s = math.sin %a : f32
  %r = "q.loop"(%n, %s) ({
  ^bb0(%i: index, %x: f32):
    %c = math.cos %x : f32
    "q.yield"(%c) : (f32) -> ()
  }) : (index, f32) -> f32
  %t = math.tan %r : f32
  return %t : f32
}
"""

    def sources(module, op):
        """What gives the operation its operands, seen through the loop."""
        for source in map(module.definition, op.operands):
            if source.name == "q.loop":
                yield from (each for end in module.ops("q.yield") for each in sources(module, end))
            elif source.parent.name == "q.loop" and source.name == "argument":
                yield from sources(module, source.parent)
            else:
                yield source

    def is_a_chain(case):
        ops = case.module.ops("math.tan")
        for name in ("math.cos", "math.sin"):
            ops = [each for op in ops for each in sources(case.module, op) if each.name == name]
        return bool(ops)

    assert "q.loop" not in reduce(text, is_a_chain, jobs=1).text


def test_a_loop_goes_together_with_its_wrapper():
    text = """func.func @f(%n: i32, %m: memref<i32>) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      memref.store %i, %m[] : memref<i32>
      omp.yield
    }
  }
  return
}
"""
    assert "omp." not in smallest(text, ".mlir", "memref.store")


def test_a_script_loses_its_includes_and_loops():
    handle = "!transform.any_op"
    text = f"""module attributes {{transform.with_named_sequence}} {{
  transform.named_sequence @show(%root: {handle} {{transform.readonly}}) {{
    %a, %b = transform.split_handle %root {{fail_on_payload_too_small = false}} : ({handle}) -> ({handle}, {handle})
    transform.foreach %a : {handle} {{
    ^bb0(%each: {handle}):
      transform.debug.emit_remark_at %each, "here" : {handle}
    }}
    transform.yield
  }}
  transform.named_sequence @__transform_main(%root: {handle} {{transform.readonly}}) {{
    transform.include @show failures(propagate) (%root) : ({handle}) -> ()
    transform.yield
  }}
}}
"""
    reduced = reduce(
        text, lambda case: "remark: here" in case.run("mlir-opt-22 --transform-interpreter {}").stderr
    ).text
    assert re.findall(r"^ *transform\.([\w.]+)", reduced, re.M) == ["named_sequence", "debug.emit_remark_at", "yield"]
    assert "split_handle" not in reduced


def test_an_operation_on_handles_keeps_its_target():
    text = '"transform.print"(%a) : (!transform.any_op) -> ()'
    module = parse(
        f'"q.script"() ({{\n^bb0(%a: !transform.any_op):\n{text}\n"q.end"() : () -> ()\n}}) : () -> ()', ".mlir"
    )
    (printing,) = module.ops("transform.print")
    assert not any((printing.id, 0) in edit.places for edit in drop_threaded_values.propose(module))


def test_a_named_type_before_a_value_is_no_operand():
    body = "%v = load %Pair, ptr %p\n  %m = mul i8 %a, %a\n  store %Pair %v, ptr %p\n  ret i8 %m"
    text = f"%Pair = type {{ i8, i8 }}\ndefine i8 @f(ptr %p, i8 %a) {{\n  {body}\n}}\n"
    assert "  store %Pair %x, ptr %p\n  ret void\n" in smallest(text, ".ll", "store %Pair")


def test_unused_ports_go_with_their_names_and_locations():
    text = """"q.part"() ({
^bb0(%a: i8, %b: i16):
  %n = "q.not"(%a) : (i8) -> i8
  "q.output"(%n, %b) : (i8, i16) -> ()
}) {ports = !q.ports<input a : i8, input b : i16, output c : i8, output d : i16>, sym_name = "part",
    places = [loc("a":1:1), loc("b":1:1), loc("c":1:1), loc("d":1:1)],
    argNames = ["a", "b"], resultNames = ["c", "d"], result_tags = ["c", "d"]} : () -> ()
"""

    def is_consistent(case):
        """It checks what the dialect's verifier would."""
        printed = case.run("mlir-opt-22 --allow-unregistered-dialect --mlir-print-local-scope {}").stdout
        if not (end := re.search(r'(?s)"q.not"\(%.*"q.output"\((.+?)\)', printed)):
            return False
        inputs, outputs = ("".join(re.findall(rf"{side} (\w) :", printed)) for side in ("input", "output"))
        arrays = {key: "".join(re.findall(r'"(\w)"', items)) for key, items in re.findall(r"(\w+) = \[(.*?)]", printed)}
        expected = {"places": inputs + outputs, "argNames": inputs, "resultNames": outputs, "result_tags": outputs}
        return arrays == expected and (len(inputs), len(outputs)) == (printed.count("%arg1:") + 1, end[1].count("%"))

    assert re.search(
        r"q.ports<input a : i8, output \w : i\d+>",
        reduce(text, is_consistent, format="mlir", passes=["drop-threaded-values"], jobs=1).text,
    )


def test_needs_name_what_a_reader_can_find():
    call = "call void @g(ptr nonnull %p), !tag !0"
    text = f"declare void @g(ptr)\ndefine void @f(ptr noalias %p) #0 {{\n  {call}\n  ret void\n}}\n"
    text += "attributes #0 = { cold }\n!0 = !{}\n"

    def matches(case):
        printed = case.run("opt-22 -S {}").stdout
        return all(word in printed for word in ("noalias %", "nonnull %", "cold", "!tag"))

    assert sorted(reduce(text, matches, explain=True, jobs=1).needs) == [
        "needs `!tag` on the call of `@g`",
        "needs `cold` on `@f`",
        "needs `noalias` on argument 1 of `@f`",
        "needs `nonnull` on the call of `@g`",
    ]


def test_two_calls_share_the_simpler_callee():
    body = "call void @short(i8 %a)\n  call void @long(i8 %a, i8 %a)\n  ret void"
    text = f"declare void @short(i8)\ndeclare void @long(i8, i8)\ndefine void @f(i8 %a) {{\n  {body}\n}}\n"
    assert smallest(text, ".ll", r"(?s)call void @\w+\(i8.*call void @\w+\(i8").count("declare") == 1
