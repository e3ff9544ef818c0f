"""What a compiler may make of a function, and what it may not: each pair is an input and an output."""

import pytest
from compilers import complaint, write

from reducer import Workers, check

DECLARATIONS = """
@g = external global i32
@counter = global i32 0
@table = constant [4 x i8] c"abcd"
declare void @use(ptr)
declare void @note(i32)
declare i32 @next()
declare i32 @pure(i32) memory(none) nounwind willreturn
declare ptr @malloc(i64)
declare ptr @reserve(i64, i64 allocalign) allocsize(0)
declare i32 @settled() nocreateundeforpoison
declare void @free(ptr)
declare i32 @personality(...)
"""


def module(function):
    """A function is written as its header, and then its lines, with `|` between them."""
    header, *lines = function.split(" | ")
    return DECLARATIONS + f"define {header} {{\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


@pytest.fixture(scope="module")
def workers():
    with Workers(1) as started:
        yield started


def verdict_on(before, after, workers):
    header = before.partition(" | ")[0]
    before, after = module(before), module(after if "@f(" in after else f"{header} | {after}")
    assert not complaint(before, ".ll") and not complaint(after, ".ll")
    return check(before, "miscompile", compiler=f"cat {write('after.ll', after).resolve()}", workers=workers)


INVOKE = "invoke void @note(i32 1) to label %done unwind label %pad | done: | ret void | pad:"
CLEAN_UP = f"{INVOKE} | %e = landingpad {{ptr, i32}} cleanup | store i32 {{}}, ptr @g | resume {{ptr, i32}} %e"
WRONG = {
    "new nsw": (
        "i8 @f(i8 %a) | %r = add i8 %a, 1 | ret i8 %r",
        "%r = add nsw i8 %a, 1 | ret i8 %r",
        "poison (from `%r",
    ),
    "select to and": (
        "i1 @f(i1 %a, i1 %b) | %r = select i1 %a, i1 %b, i1 false | ret i1 %r",
        "%r = and i1 %a, %b | ret i1 %r",
        "poison",
    ),
    "undef used twice": ("i8 @f(i8 %a) | %r = mul i8 %a, 2 | ret i8 %r", "%r = add i8 %a, %a | ret i8 %r", "i8 undef"),
    "dropped freeze": ("i8 @f(i8 %a) | %r = freeze i8 %a | ret i8 %r", "ret i8 %a", "frozen"),
    "speculated division": ("i8 @f(i8 %a) | ret i8 0", "%q = udiv i8 1, %a | ret i8 0", "divides by zero"),
    "sign of zero": ("float @f(float %a) | %r = fadd float %a, 0.0 | ret float %r", "ret float %a", "-0"),
    "sign of a NaN": (
        "float @f(float %a) | %c = fcmp uno float %a, 0.0 | %r = select i1 %c, float %a, float 0.0 | ret float %r",
        "%c = fcmp uno float %a, 0.0 | %r = select i1 %c, float 0x7FF8000000000000, float 0.0 | ret float %r",
        "-nan",
    ),
    "new ninf": ("half @f(half %a) | %r = fneg half %a | ret half %r", "%r = fneg ninf half %a | ret half %r", "inf"),
    "wide floats": (
        "fp128 @f(fp128 %a, fp128 %b) | %r = fsub fp128 %a, %b | ret fp128 %r",
        "%r = fsub fp128 %b, %a | ret fp128 %r",
        "returns",
    ),
    "wider load": (
        "i8 @f(ptr %p) | %r = load i8, ptr %p | ret i8 %r",
        "%w = load i16, ptr %p, align 1 | %r = trunc i16 %w to i8 | ret i8 %r",
        "out of bounds",
    ),
    "better alignment": (
        "void @f(ptr %p) | store i32 1, ptr %p, align 4 | ret void",
        "store i32 1, ptr %p, align 8 | ret void",
        "alignment",
    ),
    "aliasing": (
        "i32 @f(ptr %p, ptr %q) | store i32 1, ptr %p | store i32 2, ptr %q | %r = load i32, ptr %p | ret i32 %r",
        "store i32 1, ptr %p | store i32 2, ptr %q | ret i32 1",
        "&argument1",
    ),
    "pointer in memory": (
        "i8 @f(ptr %p) | %q = load ptr, ptr %p | %r = load i8, ptr %q | ret i8 %r",
        "%r = load i8, ptr %p | ret i8 %r",
        "returns",
    ),
    "dropped call": ("void @f() | call void @note(i32 1) | ret void", "ret void", "calls @note"),
    "other argument": (
        "void @f() | call void @note(i32 1) | ret void",
        "call void @note(i32 2) | ret void",
        "passes 1",
    ),
    "store that a callee reads": (
        "void @f() | %p = alloca i32 | store i32 1, ptr %p | call void @use(ptr %p) | ret void",
        "%p = alloca i32 | call void @use(ptr %p) | ret void",
        "undef",
    ),
    "global that a callee writes": (
        "i32 @f() | store i32 1, ptr @g | call void @note(i32 0) | %r = load i32, ptr @g | ret i32 %r",
        "store i32 1, ptr @g | call void @note(i32 0) | ret i32 1",
        "returns",
    ),
    "external global": ("i32 @f() | %r = load i32, ptr @g | ret i32 %r", "ret i32 0", "@g holds"),
    "rare case": (
        "i8 @f(i32 %a) | switch i32 %a, label %x [ i32 71993, label %y ] | x: | ret i8 0 | y: | ret i8 1",
        "ret i8 0",
        "71993",
    ),
    "clean-up": (
        "void @f() personality ptr @personality | " + CLEAN_UP.replace("{}", "1"),
        CLEAN_UP.replace("{}", "2"),
        "throws",
    ),
    "new captures": ("ptr @f(ptr %p) | ret ptr %p", "ptr @f(ptr captures(none) %p) | ret ptr %p", "captured"),
    "new memory": (
        "void @f() | store i32 1, ptr @g | ret void",
        "void @f() memory(read) | store i32 1, ptr @g | ret void",
        "`memory`",
    ),
    "new range": ("i8 @f(i8 %a) | ret i8 %a", "range(i8 0, 100) i8 @f(i8 %a) | ret i8 %a", "poison"),
    "new bundle": (
        "void @f(ptr %p) | ret void",
        'call void @llvm.assume(i1 true) ["nonnull"(ptr %p)] | ret void',
        "assumes",
    ),
    "initial value": ("i32 @f() | %r = load i32, ptr @counter | ret i32 %r", "ret i32 0", "@counter holds"),
    "undef in memory": (
        "i8 @f(ptr %p) | %r = load i8, ptr %p | ret i8 %r",
        "%r = load i8, ptr %p, !noundef !{} | ret i8 %r",
        "holds undef",
    ),
    "call with no effect, of another number": (
        "i32 @f(i32 %a) | %r = call i32 @pure(i32 %a) | ret i32 %r",
        "%r = call i32 @pure(i32 0) | ret i32 %r",
        "returns",
    ),
    "new readonly": (
        "void @f(ptr %p) | call void @use(ptr %p) | ret void",
        "call void @use(ptr readonly %p) | ret void",
        "may write through argument 1",
    ),
    "new willreturn": (
        "void @f() | call void @note(i32 1) | ret void",
        "call void @note(i32 1) willreturn | ret void",
        "may never return",
    ),
}
RIGHT = {
    "speculated call": (
        "i32 @f(i1 %c, i32 noundef %a) | br i1 %c, label %x, label %y | x: | %v = call i32 @pure(i32 %a) | "
        "ret i32 %v | y: | ret i32 0",
        "%v = call i32 @pure(i32 %a) | %r = select i1 %c, i32 %v, i32 0 | ret i32 %r",
    ),
    "neighbours": (
        "i1 @f() | %a = alloca i8 | %b = alloca i8 | %end = getelementptr i8, ptr %a, i64 1 | "
        "%r = icmp eq ptr %end, %b | ret i1 %r",
        "ret i1 true",
    ),
    "padding of a copy": (
        "void @f(ptr noalias %p, ptr %q) | call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 2, i1 false), "
        "!tbaa.struct !{i64 0, i64 1, null} | ret void",
        "%v = load i8, ptr %q | store i8 %v, ptr %p | ret void",
    ),
    "inrange": (
        "i8 @f(i1 %c) | %i = zext i1 %c to i64 | "
        "%p = getelementptr i8, ptr getelementptr inrange(0, 1) (i8, ptr @table, i64 1), i64 %i | "
        "%r = load i8, ptr %p | ret i8 %r",
        "ret i8 98",
    ),
    "allocsize": (
        "i8 @f(i1 %c) | %p = call ptr @reserve(i64 1, i64 1) | %i = zext i1 %c to i64 | "
        "%q = getelementptr i8, ptr %p, i64 %i | %r = load i8, ptr %q | ret i8 %r",
        "%p = call ptr @reserve(i64 1, i64 1) | %r = load i8, ptr %p | ret i8 %r",
    ),
    "allocalign": (
        "i8 @f() | %p = call ptr @reserve(i64 1, i64 16) | %r = load i8, ptr %p | ret i8 %r",
        "%p = call align 16 ptr @reserve(i64 1, i64 16) | %r = load i8, ptr %p | ret i8 %r",
    ),
    "alignment of a masked store": (
        "void @f(ptr %p) | call void @llvm.masked.store.v1i8.p0(<1 x i8> <i8 1>, ptr %p, i32 8, <1 x i1> <i1 1>) | "
        "ret void",
        "store i8 1, ptr %p, align 8 | ret void",
    ),
    "callee that makes no poison": (
        "i32 @f() | %v = call i32 @settled() | %r = freeze i32 %v | ret i32 %r",
        "%v = call i32 @settled() | ret i32 %v",
    ),
    "less poison": ("i8 @f(i8 %a) | %r = add nsw i8 %a, 1 | ret i8 %r", "%r = add i8 %a, 1 | ret i8 %r"),
    "undef times zero": ("i8 @f() | ret i8 0", "%r = mul i8 undef, 0 | ret i8 %r"),
    "frozen value": ("i8 @f() | %r = freeze i8 poison | ret i8 %r", "ret i8 37"),
    "payload of a NaN": ("float @f(float %a) | %r = fmul float %a, 1.0 | ret float %r", "ret float %a"),
    "nsz": ("float @f(float %a) | %r = fadd nsz float %a, 0.0 | ret float %r", "ret float %a"),
    "reciprocal": (
        "float @f(float %a) | %r = fdiv arcp float %a, 3.0 | ret float %r",
        "%r = fmul float %a, 0x3FD5555560000000 | ret float %r",
    ),
    "last bit of a sine": (
        "double @f() | %r = call double @llvm.sin.f64(double 1.0) | ret double %r",
        "ret double 0x3FEAED548F090CEF",
    ),
    "x86_fp80": (
        "x86_fp80 @f(x86_fp80 %a) | %r = fadd x86_fp80 %a, %a | ret x86_fp80 %r",
        "%r = fmul x86_fp80 %a, 0xK40008000000000000000 | ret x86_fp80 %r",
    ),
    "noalias": (
        "i32 @f(ptr noalias %p, ptr %q) | store i32 1, ptr %p | store i32 2, ptr %q | "
        "%r = load i32, ptr %p | ret i32 %r",
        "store i32 2, ptr %q | store i32 1, ptr %p | ret i32 1",
    ),
    "calls with no effect": (
        "i32 @f(i32 %a) | %x = call i32 @pure(i32 %a) | %y = call i32 @pure(i32 %a) | %r = xor i32 %x, %y | ret i32 %r",
        "ret i32 0",
    ),
    "unused allocation": (
        "i8 @f() | %p = call ptr @malloc(i64 1) | store i8 3, ptr %p | %r = load i8, ptr %p | "
        "call void @free(ptr %p) | ret i8 %r",
        "ret i8 3",
    ),
    "early load from sret": (
        "void @f(ptr sret([2 x i32]) align 4 %p) | store i32 1, ptr %p | ret void",
        "%q = getelementptr i32, ptr %p, i64 1 | %v = load i32, ptr %q | store i32 1, ptr %p | ret void",
    ),
    "failed allocation": ("ptr @f() | %p = call ptr @malloc(i64 8) | ret ptr %p", "ret ptr null"),
    "store past a call": (
        "void @f(ptr noalias %p) | store i32 1, ptr %p | call void @note(i32 0) nounwind willreturn | ret void",
        "call void @note(i32 0) | store i32 1, ptr %p | ret void",
    ),
    "pointer copied as a number": (
        "void @f(ptr noalias %p, ptr %q) | %v = load ptr, ptr %q | store ptr %v, ptr %p | ret void",
        "%v = load i64, ptr %q | store i64 %v, ptr %p | ret void",
    ),
}


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_output_is_seen(name, workers):
    before, after, said = WRONG[name]
    verdict = verdict_on(before, after, workers)
    assert verdict.shows and said in verdict.reason, verdict


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_output_is_not_blamed(name, workers):
    verdict = verdict_on(*RIGHT[name], workers)
    assert verdict.shows is False, verdict


@pytest.mark.parametrize(
    ("function", "said"),
    [
        ('void @f() | call void @note(i32 0) ["deopt"()] | ret void', "bundle `deopt`"),
        ("i8 @f(ptr %p) | %r = load i8, ptr %p, !invariant.group !{} | ret i8 %r", "!invariant.group"),
        ("void @f() speculatable | ret void", "`speculatable`"),
        ("void @f(ptr nofree nonnull %p) | call void @free(ptr %p) | ret void", "`nofree`"),
        (
            "void @f() | %s = call ptr @llvm.stacksave.p0() | %p = alloca i8 | "
            "call void @llvm.stackrestore.p0(ptr %s) | store i8 0, ptr %p | ret void",
            "outside its lifetime",
        ),
        ("void @f() returns_twice | ret void", "`returns_twice`"),
        ("i8 @f() | %r = extractvalue [68719476736 x i8] zeroinitializer, 1 | ret i8 %r", "too large"),
    ],
)
def test_what_is_not_known_is_not_judged(function, said, workers):
    verdict = verdict_on(function, function, workers)
    assert verdict.shows is None and said in verdict.reason, verdict
