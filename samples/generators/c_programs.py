"""C programs, and what clang makes of them."""

import subprocess
from random import Random

_HEAD = """int printf(const char *, ...);
typedef unsigned U4 __attribute__((vector_size(16)));
typedef int I4 __attribute__((vector_size(16)));
typedef float F4 __attribute__((vector_size(16)));
struct record {{ unsigned char tag; unsigned count : 11; short level; double mean; }};
unsigned a = {a}u, b = {b}u, table[8] = {{3, 1, 4, 1, 5, 9, 2, 6}};
unsigned long long wide = 88172645463325252ull;
int s = -{a};
float f = 1.5f;
double d = -0.375;
U4 u = {{1, 20, 300, 4000}};
I4 n = {{-7, 8, -900, 10}};
F4 v = {{0.5f, -2.25f, 3, 8}};
struct record first = {{1, 2, -3, 4.5}}, second;
static double bounded(double x) {{ return x > 1e4 || x < -1e4 ? 1.25 : x; }}
"""
# Each is defined for any values of the variables. K is a small number, and I and J are lanes.
_STATEMENTS = (
    "a = a * {K}u + b;",
    "b ^= a >> {K};",
    "a += b / (a | 1u);",
    "b = b - a % ({K}u + 1);",
    "s = (s >> {I}) - (int)(a & 1023);",
    "s = s / {K} + (signed char)b;",
    "wide = wide << {K} | wide >> (64 - {K});",
    "a ^= (unsigned)(wide >> 17) + __builtin_popcount(b);",
    "b += s < (int)(a & 255) ? a : {K};",
    "f = (float)bounded(f * 1.25f + (a & 15));",
    "d = bounded(d / {K} - f);",
    "d = bounded(__builtin_fabs(d) + (double)s / 4096);",
    "b += (unsigned)(int)(d * 8);",
    "u = u * {K} + a;",
    "u ^= __builtin_shufflevector(u, u, {I}, {J}, 0, 2) >> {K};",
    "n = (n >> {I}) - (I4)(u & 255);",
    "v = v * 0.5f + __builtin_convertvector(n & 63, F4);",
    "u += (U4)(v > f);",
    "a += u[{I}] + (unsigned)n[{J}];",
    "table[a & 7] += table[b & 7] ^ {K};",
    "for (unsigned i = 0; i < 8; i++) table[i] = table[i] * 3 + (i ^ a);",
    "first.count += b; first.level = (short)a; first.mean = d;",
    "second = first; b += second.count + (unsigned)second.level;",
    "__builtin_memmove(table + {I}, table + {J}, 12);",
    "switch (a & 3) {{ case 0: b++; case 1: a ^= b; break; default: s = s / 2; }}",
)
_TAIL = """  printf("%u %u %d %llx %a %.9g\\n", a, b, s, wide, d, f);
  for (int i = 0; i < 4; i++) printf("%u %d %g %u\\n", u[i], n[i], v[i], table[i] ^ table[i + 4]);
  return second.count & 63;
}
"""


def mixed(seed: int, functions: int = 4, statements: int = 10) -> str:
    """A defined program over integers, floats, vectors and memory, which prints its state."""
    random = Random(seed)
    parts = [_HEAD.format(a=random.randrange(1 << 20), b=random.randrange(1 << 30))]
    for number in range(functions):
        chosen = random.sample(_STATEMENTS, statements)
        lines = (each.format(K=random.randint(1, 19), I=random.randrange(4), J=random.randrange(4)) for each in chosen)
        parts.append(f"void step{number}(void) {{\n  " + "\n  ".join(lines) + "\n}\n")
    calls = " ".join(f"step{number}();" for number in range(functions))
    return "".join([*parts, f"int main(void) {{\n  for (int round = 0; round < 3; round++) {{ {calls} }}\n", _TAIL])


def locked_batches(functions: int = 60) -> str:
    """Many functions, one of which holds locks in a loop, and gives them back if a call unwinds."""
    steps = mixed(3, functions).partition("int main")[0]
    return f"""{steps}
int lock(int), fetch(int);
void unlock(int *), flush(int);
void drain(int queues) {{
  int outer __attribute__((cleanup(unlock))) = lock(0);
  for (int i = 1; i < queues; i++) {{
    int inner __attribute__((cleanup(unlock))) = lock(i);
    flush(fetch(inner));
    step0();
  }}
}}
"""


def compiled(source: str, *flags: str, clang: str = "clang-22") -> str:
    command = [clang, "-x", "c", "-S", "-emit-llvm", "-w", "-fdebug-compilation-dir=.", *flags, "-", "-o", "-"]
    return subprocess.run(command, input=source, capture_output=True, text=True, check=True).stdout
