"""LLVM IR: ordinary-looking code, with a few lines in it that a compiler cannot take."""

from itertools import count
from random import Random

_ARITHMETIC = ("add nsw", "sub", "mul", "and", "or", "xor", "shl")


class _Function:
    def __init__(self, random: Random, name: str) -> None:
        self.random, self.numbers = random, count()
        self.lines = [f"define i32 @{name}(ptr %data, i32 %seed, i32 %limit) {{", "entry:"]
        self.block, self.values = "entry", ["%seed", "%limit"]

    def emit(self, text: str) -> str:
        self.lines.append(f"  {(name := f'%t{next(self.numbers)}')} = {text}")
        return name

    def value(self) -> str:
        return self.random.choice(self.values[-6:])

    def enter(self, block: str) -> None:
        self.lines.append(f"{block}:")
        self.block = block

    def straight(self) -> None:
        for _ in range(self.random.randint(2, 5)):
            opcode = self.random.choice(_ARITHMETIC)
            right = self.random.randint(1, 30) if opcode == "shl" or self.random.random() < 0.3 else self.value()
            self.values.append(self.emit(f"{opcode} i32 {self.value()}, {right}"))
        slot = self.emit(f"getelementptr inbounds i32, ptr %data, i32 {self.random.randint(0, 63)}")
        if self.random.random() < 0.5:
            self.lines.append(f"  store i32 {self.values[-1]}, ptr {slot}, align 4")
        else:
            self.values.append(self.emit(f"load i32, ptr {slot}, align 4"))

    def choice(self, arms: int) -> None:
        tag, outer, incoming = next(self.numbers), list(self.values), []
        if arms == 2:
            condition = self.emit(f"icmp slt i32 {self.value()}, %limit")
            self.lines.append(f"  br i1 {condition}, label %arm{tag}.0, label %arm{tag}.1")
        else:
            cases = "".join(f"    i32 {i}, label %arm{tag}.{i}\n" for i in range(1, arms))
            self.lines.append(f"  switch i32 {self.value()}, label %arm{tag}.0 [\n{cases}  ]")
        for arm in range(arms):
            self.enter(f"arm{tag}.{arm}")
            self.straight()
            incoming.append(f"[ {self.values[-1]}, %{self.block} ]")
            self.lines.append(f"  br label %merge{tag}")
            self.values = list(outer)
        self.enter(f"merge{tag}")
        self.values.append(self.emit(f"phi i32 {', '.join(incoming)}"))

    def loop(self) -> None:
        tag, before = next(self.numbers), self.block
        self.lines.append(f"  br label %head{tag}")
        self.enter(f"head{tag}")
        counter = self.emit(f"phi i32 [ 0, %{before} ], [ %next{tag}, %body{tag} ]")
        self.lines.append(f"  br i1 {self.emit(f'icmp ult i32 {counter}, %limit')}, label %body{tag}, label %done{tag}")
        self.values.append(counter)
        outer = list(self.values)
        self.enter(f"body{tag}")
        self.straight()
        self.lines += [f"  %next{tag} = add nuw i32 {counter}, 1", f"  br label %head{tag}"]
        self.enter(f"done{tag}")
        self.values = outer


def program(seed: int, functions: int, trigger: str = "", declarations: str = "") -> str:
    """The trigger's lines go into the function two thirds of the way down; they take and give `%in` and `%out`."""
    random, text = Random(seed), []
    for number in range(functions):
        function = _Function(random, f"step{number}")
        for part in range(12):
            kind = random.randrange(3)
            if kind == 2:
                function.choice(random.randint(2, 3))
            else:
                (function.straight, function.loop)[kind]()
            if number and part == 3:
                callee = f"@step{random.randrange(number)}"
                function.values.append(function.emit(f"call i32 {callee}(ptr %data, i32 {function.value()}, i32 8)"))
            if trigger and number == 2 * functions // 3 and part == 7:
                function.lines += [f"  {line}" for line in trigger.replace("%in", function.value()).splitlines()]
                function.values.append("%out")
                function.lines.append("  store i32 %out, ptr %data, align 4")
        text.append("\n".join([*function.lines, f"  ret i32 {function.values[-1]}", "}\n"]))
    return "\n".join([*text, declarations])


def saturating_pixels() -> str:
    trigger = """%rgb = load <3 x float>, ptr %data, align 16
%bytes = call <3 x i8> @llvm.fptosi.sat.v3i8.v3f32(<3 x float> %rgb)
%channel = extractelement <3 x i8> %bytes, i32 %in
%out = sext i8 %channel to i32"""
    declaration = "declare <3 x i8> @llvm.fptosi.sat.v3i8.v3f32(<3 x float>)\n"
    return 'target triple = "aarch64-linux-gnu"\n\n' + program(1, 20, trigger, declaration)


def nibble_counts() -> str:
    trigger = """%half = trunc i32 %in to i16
%nibbles = bitcast i16 %half to <4 x i4>
%zeros = call <4 x i4> @llvm.ctlz.v4i4(<4 x i4> %nibbles, i1 false)
%wide = zext <4 x i4> %zeros to <4 x i32>
%out = extractelement <4 x i32> %wide, i64 1"""
    return 'target triple = "aarch64-linux-gnu"\n\n' + program(2, 6, trigger)


def masked_filter(instructions: int = 30_000) -> str:
    """An unrolled, bounds-checked filter. One of its taps divides by a weight where the others multiply."""
    lines = [
        "define void @filter(ptr %samples, ptr %weights, ptr %result, i64 %first, i64 %count) {",
        "tap0:",
    ]
    taps, total = instructions // 12, "0"
    for i in range(taps):
        weigh = "udiv" if i == 3 * taps // 5 else "mul"
        lines.append(f"""\
  %at{i} = add i64 %first, {i}
  %inside{i} = icmp ult i64 %at{i}, %count
  br i1 %inside{i}, label %fetch{i}, label %tap{i + 1}
fetch{i}:
  %weight.at{i} = getelementptr i16, ptr %weights, i64 %at{i}
  %fetched{i} = load i16, ptr %weight.at{i}, align 2
  br label %tap{i + 1}
tap{i + 1}:
  %weight{i} = phi i16 [ %fetched{i}, %fetch{i} ], [ 0, %tap{i} ]
  %sample.at{i} = getelementptr i16, ptr %samples, i64 {i}
  %sample{i} = load i16, ptr %sample.at{i}, align 2
  %term{i} = {weigh} i16 %sample{i}, %weight{i}
  %total{i} = add i16 {total}, %term{i}
  store i16 %total{i}, ptr %result, align 2""")
        total = f"%total{i}"
    return "\n".join([*lines, "  ret void", "}\n"])


def wide_switch(cases: int) -> str:
    """Every case meets in one phi. One of them takes a remainder."""
    table = "".join(f"    i32 {i}, label %case{i}\n" for i in range(cases))
    arms = "".join(f"case{i}:\n{_one_remainder(i, cases)}  br label %end\n" for i in range(cases))
    return f"define i32 @f(i32 %key) {{\nentry:\n  switch i32 %key, label %case0 [\n{table}  ]\n{arms}{_meeting(cases)}"


def early_exits(blocks: int) -> str:
    """A chain of blocks, each of which can leave for the one exit."""
    steps = "".join(
        f"case{i}:\n{_one_remainder(i, blocks)}  %found{i} = icmp eq i32 %value{i}, 7\n"
        f"  br i1 %found{i}, label %end, label %case{min(i + 1, blocks - 1)}\n"
        for i in range(blocks)
    )
    return f"define i32 @f(i32 %key) {{\nentry:\n  br label %case0\n{steps}{_meeting(blocks)}"


def _one_remainder(number: int, count: int) -> str:
    return f"  %value{number} = {'urem' if number == count // 3 else 'add'} i32 %key, {number + 3}\n"


def _meeting(count: int) -> str:
    incoming = ", ".join(f"[ %value{i}, %case{i} ]" for i in range(count))
    return f"end:\n  %result = phi i32 {incoming}\n  ret i32 %result\n}}\n"


def chain(length: int) -> str:
    steps = "".join(f"  %v{i + 1} = xor i32 %v{i}, {i + 2}\n" for i in range(length))
    return f"define i32 @f(i32 %v0) {{\n{steps}  ret i32 %v{length}\n}}\n"


def fan_out(levels: int = 17) -> str:
    """Each function calls the next one twice, so that inlining doubles the code at each level."""
    functions = ["declare void @tick(i32)\n", "define internal void @level0(i32 %n) {\n  ret void\n}\n"]
    for level in range(1, levels):
        call = f"  call void @level{level - 1}(i32 %n)\n"
        body = f"{call}  %m = add i32 %n, 1\n{call}" if level > 1 else "  call void @tick(i32 %n)\n"
        functions.append(f"define internal void @level{level}(i32 %n) alwaysinline {{\n{body}  ret void\n}}\n")
    return "\n".join([*functions, f"define void @top() {{\n  call void @level{levels - 1}(i32 0)\n  ret void\n}}\n"])


def packed_records() -> str:
    """Copy fields between records. Those in the packed part are not aligned."""
    lines = ["define void @repack(ptr addrspace(1) %from, ptr addrspace(1) %to) {"]
    for i in range(24):
        type_, align = ("<16 x i64>", 1) if i % 8 == 5 else ("<2 x i32>", 8)
        lines.append(f"""\
  %source{i} = getelementptr i8, ptr addrspace(1) %from, i64 {128 * i}
  %target{i} = getelementptr i8, ptr addrspace(1) %to, i64 {128 * i}
  %field{i} = load {type_}, ptr addrspace(1) %source{i}, align {align}
  store {type_} %field{i}, ptr addrspace(1) %target{i}, align {align}""")
    return 'target triple = "amdgcn-amd-amdhsa"\n\n' + "\n".join([*lines, "  ret void", "}\n"])


def wide_steps() -> str:
    return 'target triple = "amdgcn-amd-amdhsa"\n\n' + program(3, 1).replace("i32", "i64")


_RAMP = """define i32 @ramp(i32 %base) {
entry:
  br label %step
step:
  %gain = phi i8 [ -7, %entry ], [ %louder, %step ]
  %wide = sext i8 %gain to i16
  %stereo = add i16 %wide, %wide
  %level = zext i16 %stereo to i32
  %louder = add i8 %gain, 1
  br i1 false, label %step, label %done
done:
  %mixed = xor i32 %level, %base
  ret i32 %mixed
}
"""


def gain_library() -> str:
    """Plain functions, with no `main`. One has a ramp that a macro has cut to one step."""
    return "\n".join(['target datalayout = "n8:16:32:64"\n', program(9, 3), _RAMP])


def gain_ramp(functions: int = 8) -> str:
    """The same ramp in a whole program, which prints a checksum."""
    lines = ["define i32 @main() {", "  %sum0 = add i32 0, 17"]
    for i in range(functions):
        callee = f"@ramp(i32 %sum{i})" if i == functions // 2 else f"@step{i}(ptr @samples, i32 %sum{i}, i32 3)"
        lines += [f"  %part{i} = call i32 {callee}", f"  %spread{i} = mul i32 %sum{i}, 31"]
        lines.append(f"  %sum{i + 1} = add i32 %spread{i}, %part{i}")
    lines += [f"  %printed = call i32 (ptr, ...) @printf(ptr @format, i32 %sum{functions})", "  ret i32 0", "}\n"]
    head = 'target datalayout = "n8:16:32:64"\n\n@samples = global [64 x i32] zeroinitializer\n'
    head += '@format = constant [4 x i8] c"%x\\0A\\00"\n\ndeclare i32 @printf(ptr, ...)\n'
    return "\n".join([head, program(9, functions).replace("add nsw", "add"), _RAMP, *lines])
