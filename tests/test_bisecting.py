"""`check`, `bisect`, `capture` and `--isolate-pass`: from a bug to its commit, its IR and its pass."""

import re
from pathlib import Path

import pytest
from compilers import SAMPLES, irreduce, opcodes, result_of, sample, shell, write

from reducer import Notice, Triton, reduce
from samples.generators import llvm_programs

CRASH = result_of("mlir-crash")


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("-- mlir-opt-22 --canonicalize {}", 0),
        ("-- mlir-opt-19 --canonicalize {}", 1),
        ("-- mlir-opt-1 --canonicalize {}", 125),
        ("-- mlir-opt-19 --no-such-pass {}", 125),
        ("-- opt-22 {}", 125),
        ("-p crash:other -- mlir-opt-19 --canonicalize {}", 125),
        ("-p signature:SIGBUS -- mlir-opt-19 --canonicalize {}", 125),
        ("-p timeout:5 -- mlir-opt-22 --canonicalize {}", 0),
        ("-p crsh -- mlir-opt-19 {}", 128),
        ("--prediate crash -- mlir-opt-19 {}", 128),
        ("", 128),
    ],
)
def test_check_exits_as_git_bisect_expects(arguments, status):
    assert irreduce("check", CRASH, *arguments.split()).returncode == status


def test_a_typo_stops_a_bisection():
    assert irreduce("chek", CRASH).returncode == irreduce("check", "gone.mlir", "--", "true").returncode == 128


def test_a_script_cannot_judge_with_a_compiler_that_rejects_the_file():
    write("new.ll", "define i8 @f(i16 %a) {\n  %b = trunc nuw i16 %a to i8\n  ret i8 %b\n}\n")
    for version, status in ((16, 125), (22, 0)):
        write("test.sh", f"#!/bin/sh\nopt-{version} -S $1 | grep -q never\n")
        assert irreduce("check", "new.ll", "--test", "test.sh").returncode == status


def test_the_printed_check_holds_to_the_signature_across_releases():
    text = "declare void @llvm.{0}()\ndefine void @f() {{\n  call void @llvm.{0}()\n  ret void\n}}\n"
    write("in.ll", text.format("aarch64.clrex"))
    line = re.search("Check: +(.*)", irreduce("in.ll", "--", "llc-19", "-mtriple=x86_64", "{}").stdout)[1]
    assert [shell(line.replace("llc-19", tool)).returncode for tool in ("llc-19", "llc-22")] == [1, 1]
    assert shell(line.replace("x86_64", "aarch64")).returncode == 0
    write("in.reduced.ll", text.format("amdgcn.s.barrier"))
    assert shell(line).returncode == 125


@pytest.fixture
def repository():
    """A compiler whose fifth commit goes back to a release with the bug. The third does not build."""
    write("repo/build", "#!/bin/sh\nsh -n driver && cp driver compiler && chmod +x compiler\n")
    shell("git init -q repo && cd repo && git config user.name Tester && git config user.email test@example.invalid")
    for number in range(7):
        body = "if" if number == 3 else f'exec mlir-opt-{22 if number < 5 else 19} --canonicalize "$1"'
        write("repo/driver", f"#!/bin/sh\n# {number}\n{body}\n")
        assert not shell(f"git add . && git commit -qm 'change {number}' && git tag v{number}", cwd="repo").returncode
    return Path("repo")


def test_git_bisect_run_finds_the_commit(repository):
    step = f"rm -f compiler; ./build; exec irreduce check {CRASH} -- ./compiler {{}}"
    done = shell(f"git bisect start v6 v0 && git bisect run sh -c '{step}' && git bisect log", cwd=repository)
    assert re.search(r"# first bad commit: .* change 5", done.stdout) and re.search(r"# skip: .* change 3", done.stdout)


@pytest.mark.parametrize("how", [["--", "{each}/compiler", "{}"], ["--test", "./test.sh {each}"]])
def test_bisect_builds_in_clones_and_leaves_the_checkout_alone(repository, how):
    write("test.sh", '#!/bin/sh\n"$1/compiler" "$2" >/dev/null 2>&1\ntest $? = 139\n')
    write("repo/driver", "not committed")
    state = "git status --short; git rev-parse HEAD; git worktree list; cat driver; ls -A . .git"
    before = shell(state, cwd=repository).stdout
    options = ["--repo", repository, "--commits", "v0..v6", "--build", "./build", "-o", "out.mlir"]
    done = irreduce("bisect", sample("mlir-crash"), *options, *how)
    assert re.fullmatch(r"Last good: \w+ change 4\nFirst bad: \w+ change 5\n", done.stdout), done.stderr
    assert "change 3: skipped" in done.stderr and "change 5 on the original input: bad" in done.stderr
    assert shell(state, cwd=repository).stdout == before


def test_bisect_over_releases():
    write("in.ll", llvm_programs.masked_filter(120))
    done = irreduce("bisect", "in.ll", "--among", "16,19,22", "-p", "masked-division", "--", "opt-{each}", "-O3", "-S")
    assert done.stdout == "Last good: 19\nFirst bad: 22\n", done.stderr


def test_a_release_that_lacks_the_flag_is_not_the_bad_one():
    done = irreduce("bisect", CRASH, "--among", "22,19,16", "--", "mlir-opt-{each}", "--remove-dead-values", "{}")
    assert done.returncode == 1 and "the last compiler has to be bad, and 16 is not" in done.stderr


def test_an_old_release_need_read_only_the_result():
    write("in.ll", llvm_programs.masked_filter(120).replace("getelementptr", "getelementptr nuw"))
    done = irreduce("bisect", "in.ll", "--among", "16,19,22", "-p", "masked-division", "--", "opt-{each}", "-O3", "-S")
    assert done.stdout == "Last good: 19\nFirst bad: 22\n", done.stderr


def test_the_original_input_has_the_last_word(program):
    """The reduced file keeps only the later of two bugs."""
    write(
        "cc",
        '#!/bin/sh\ncase $1 in 1) ;; 2|3) bugs=switch ;; *) bugs="xor|switch" ;; esac\n'
        'grep -qE "${bugs:-nothing}" "$2" && kill -SEGV $$\ntrue\n',
    )
    write("in.ll", "define i8 @f(i8 %a) {\n  %b = xor i8 %a, 1\n  ret i8 %b\n}\n" + program.read_text())
    done = irreduce("bisect", "in.ll", "--among", "1,2,3,4,5", "--", "./cc", "{each}", "{}")
    assert done.stdout == "Last good: 1\nFirst bad: 2\n" and "bisecting again" in done.stderr


def test_capture_prints_the_command_that_reduces_the_crash():
    done = irreduce("capture", "--target", "cuda:80", "--", "python3", SAMPLES / "python" / "model.py")
    assert done.stdout.startswith("irreduce balance.ttir --target cuda:80 --stage ttgir"), done.stderr
    assert shell(done.stdout).returncode == 0
    assert len(opcodes(Path("balance.reduced.ttir").read_text(), ".ttir")) <= 15


def test_capture_stops_a_stall():
    program = f"""import sys; sys.path.append({str(SAMPLES.parent)!r})
import triton, samples.generators.kernels as k
types = dict(zip(k.split_pool.arg_names, "*fp16 *fp16 *fp32 *fp32 i32 i32 i32".split()))
target = triton.backends.compiler.GPUTarget("hip", "gfx1151", 32)
triton.compile(triton.compiler.ASTSource(k.split_pool, types), target, {{"num_warps": 1}})"""
    done = irreduce("capture", "--timeout", "2", "--", "python3", "-c", program)
    assert done.stdout.startswith("irreduce split_pool.ttgir -p timeout:2,in=llir --target hip:gfx1151"), done.stderr
    assert shell(done.stdout.replace("irreduce", "irreduce check")).returncode == 1


def test_capture_says_when_nothing_failed():
    done = irreduce("capture", "--", "python3", "-c", "import triton")
    assert done.returncode == 1 and "no Triton stage failed" in done.stderr


@pytest.mark.parametrize(
    ("text", "predicate", "compiler", "alone"),
    [
        (llvm_programs.masked_filter(240), "masked-division", "opt-22 -O3 -S {}", "opt-22 -passes=simplifycfg -S {}"),
        (CRASH, "crash", "mlir-opt-19 --cse --inline --symbol-dce {}", "mlir-opt-19 --inline {}"),
        (
            CRASH,
            "crash",
            "mlir-opt-19 -p 'builtin.module(func.func(cse,canonicalize),cse)'",
            "mlir-opt-19 --canonicalize",
        ),
        (
            result_of("legalizer-hang"),
            "timeout:0.5",
            "llc-19 -mtriple=aarch64 -O0 -global-isel {}",
            "llc-19 {} -run-pass=legalizer",
        ),
        (
            result_of("triton-crash"),
            "crash",
            Triton("cuda:80"),
            "Triton --target cuda:80 --stage ttgir --only-pass optimize_thread_locality",
        ),
    ],
    ids=["opt", "mlir flags", "mlir pipeline", "llc", "triton"],
)
def test_the_guilty_pass_is_isolated(text, predicate, compiler, alone):
    assert str(reduce(text, predicate, compiler=compiler, isolate_pass=True, passes=["clean-up"]).compiler) == alone


def test_the_whole_command_stays_where_no_pass_shows_the_bug_alone(program):
    events, compiler = [], "llc-22 -mtriple=x86_64 {} -o -"
    result = reduce(program, r"output:\timull", compiler=compiler, isolate_pass=True, listener=events.append)
    assert str(result.compiler) == "llc-22 -mtriple=x86_64 {}" and opcodes(result.text, ".ll") == ["mul", "ret"]
    assert any("the whole command stays" in event.message for event in events if isinstance(event, Notice))


def test_each_stands_for_the_compiler_in_a_predicate_too():
    write("test.sh", '#!/bin/sh\nmlir-opt-$1 --canonicalize "$2" >/dev/null 2>&1\ntest $? = 139\n')
    done = irreduce("bisect", CRASH, "--among", "22,19", "-p", "script:./test.sh {each}", "-o", "out.mlir")
    assert done.stdout == "Last good: 22\nFirst bad: 19\n", done.stderr


def test_a_good_commit_on_another_branch_blames_no_innocent_one(repository):
    shell("git checkout -qb fixed v5 && git checkout v0 driver && git commit -qm fix && git tag good", cwd=repository)
    options = ["--repo", repository, "--commits", "good..v6", "--build", "./build", "-o", "out.mlir"]
    done = irreduce("bisect", CRASH, *options, "--", "{each}/compiler", "{}")
    assert done.returncode and "merge base" in done.stderr and "First bad" not in done.stdout


def test_capture_serves_a_program_that_asks_for_the_device_and_a_gluon_kernel():
    program = """import sys, types, triton
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

@gluon.jit
def spin(n):
    rows = gl.arange(0, 4096, layout=gl.BlockedLayout([1], [32], [4], [0]))
    gl.inline_asm_elementwise("no.such.thing $0, $1;", "=r,r", [rows + n], gl.int32, False, 1)

sys.modules["torch"] = types.SimpleNamespace(device=str)  # PyTorch is too large to install for this
assert triton.runtime.driver.active.get_active_torch_device() == "cpu"
del sys.modules["torch"]
spin[(1,)](5)
"""
    done = irreduce("capture", "--target", "cuda:90", "--", "python3", write("model.py", program))
    assert (line := done.stdout.splitlines()[-1]).startswith("irreduce spin.ttgir"), done.stderr
    assert shell(line.replace("irreduce", "irreduce check")).returncode == 1
