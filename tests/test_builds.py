"""From a failing build, or a command of rustc or of clang for a GPU, to its IR."""

import json
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import psutil
import pytest
from compilers import IRREDUCE, SAMPLES, irreduce, write

from reducer import Notice, NotInteresting, Program, ReduceError, reduce
from reducer.capture.builds import BuildWatcher
from reducer.capture.watcher import watch
from reducer.toolchains.demangling import with_rust_names

CHECKED = "Checked: reproduce.sh and test.ll fail on this compiler."
CUDA = "clang++-22 -O2 -nocudainc -nocudalib --cuda-gpu-arch=sm_80 -c {}"
CANNOT_SELECT = 'void clear(void) __asm__("llvm.aarch64.clrex");\nvoid f(void) { clear(); }\n'


def project(name):
    return shutil.copytree(SAMPLES / "builds" / name, name)


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def notes_of(*arguments, **options):
    events = []
    result = reduce(*arguments, listener=events.append, jobs=1, **options)
    return result, "\n".join(event.message for event in events if isinstance(event, Notice))


@pytest.fixture(autouse=True)
def own_temporary_folder(tmp_path, monkeypatch):
    """clang leaves its reproducers there."""
    monkeypatch.setenv("CLANG_CRASH_DIAGNOSTICS_DIR", str(tmp_path))
    monkeypatch.setenv("CCACHE_DIR", str(tmp_path / "ccache"))


def test_make_runs_once_and_leaves_its_folder_as_it_would_alone():
    alone = shutil.move(project("scheduler"), "alone")
    subprocess.run(["make", "-C", alone, "-k"], capture_output=True)
    done = irreduce("--report", "report", "--", "sh", "-c", f"echo >> runs; make -C {project('scheduler')} -k -j2")
    assert "Run:    llc-19 counters.reduced.ll\n" in done.stdout and CHECKED in done.stdout, done.stderr
    assert "-c src/counters.c" in Path("report/issue.md").read_text()
    assert Path("runs").read_text() == "\n" and files_in("scheduler") == files_in(alone)


def test_cmake_with_ninja_ccache_and_response_files_and_then_its_compilation_database(monkeypatch):
    monkeypatch.setenv("CMAKE_NINJA_FORCE_RESPONSE_FILE", "1")
    settings = [
        "-DCMAKE_C_COMPILER=clang-19",
        "-DCMAKE_C_COMPILER_LAUNCHER=ccache",
        "-DCMAKE_EXPORT_COMPILE_COMMANDS=1",
    ]
    configure = ["cmake", "-S", project("scheduler"), "-B", "out", "-G", "Ninja", *settings]
    subprocess.run(configure, check=True, capture_output=True)
    result = reduce(Program(["cmake", "--build", "out"]), report="report")
    assert (str(result.compiler), result.report_check) == ("llc-19 {}", CHECKED) and "addrspacecast" in result.text
    built = files_in("out")
    done = irreduce("out/compile_commands.json", "scheduler/src/counters.c")
    assert Path("counters.reduced.ll").read_text() == result.text and files_in("out") == built, done.stderr
    with pytest.raises(NotInteresting, match="finished without error"):
        reduce(["out/compile_commands.json", "scheduler/src/queue.c"])


def test_a_compile_gets_only_the_variables_that_the_build_has_set(tmp_path):
    build = BuildWatcher(tmp_path, None, None)
    crash = f"OWN=1 llc-19 {SAMPLES / 'clang-crash' / 'result.ll'} -o /dev/null"
    watch(Program(["sh", "-c", crash]), [build], launching=build.launching)
    (command,) = build.suspects()
    assert command.environment.keys() == {"OWN", "LLVM_DISABLE_SYMBOLIZATION", *build.environment}


def test_a_source_and_a_response_file_that_the_build_deletes_are_still_found():
    write("include/clear.h", CANNOT_SELECT)
    recipe = "echo '#include <clear.h>' > made.c; echo '-c -Iinclude made.c' > flags"
    write("Makefile", f"all:\n\t{recipe}; $(CC) @flags; status=$$?; rm made.c flags; exit $$status\n")
    Path("cc").symlink_to(shutil.which("clang-22"))
    result = reduce(Program(["make", "CC=./cc"]))
    assert str(result.compiler) == "llc-22 {}" and "clrex" in result.text


def test_an_ordinary_error_gets_one_message_and_a_probe_that_fails_is_not_taken_for_it():
    write("probe.c", "#include <no_such_header.h>\n")
    write("typo.c", "int x = ;\n")
    write("Makefile", "all:\n\tclang-22 -c probe.c || true\n\tclang-22 -c typo.c\n")
    done = irreduce("--", "make")
    said = done.stderr.partition("irreduce: ")[2]
    assert done.returncode == 1 and said.startswith("the build fails on an ordinary error") and "typo.c:1:9" in said
    write("Makefile", "all:\n\tclang-22 -c probe.c || true\n\tfalse\n")
    with pytest.raises(NotInteresting, match="no compiler or linker in it failed"):
        reduce(Program(["make"]))
    with pytest.raises(NotInteresting, match="GCC"):
        reduce(Program(["make", "typo.o", "CC=gcc"]))


def test_a_build_is_stopped_in_the_tool_that_stalls():
    shutil.copy(SAMPLES / "legalizer-hang" / "result.ll", "stuck.ll")
    write("Makefile", "all:\n\tllc-19 -mtriple=aarch64 -O0 -global-isel stuck.ll -o stuck.s\n\ttouch finished\n")
    result, notes = notes_of(Program(["make"]), "timeout:0.5", passes=["drop-symbols"])
    assert "was stopped" in notes and "Legalizer" in result.bug and not Path("finished").exists()


def test_a_build_is_stopped_in_the_compile_that_passes_the_memory_limit():
    levels = (f"static inline __attribute__((always_inline)) void f{n + 1}() {{ f{n}(); f{n}(); }}" for n in range(24))
    write("doubling.c", "\n".join(["void f0(void);", *levels, "void top(void) { f24(); }"]))
    build = Program(["make", "doubling.o", "CC=clang-22"])
    result, notes = notes_of(build, "memory:120M", passes=["drop-debug-records"])
    assert "was stopped" in notes and str(result.compiler).startswith("opt-22") and "@top" in result.text


def test_an_interrupted_build_cleans_up_and_leaves_no_process():
    write("Makefile", "half:\n\ttouch half; sleep 60\n")
    process = psutil.Popen([*IRREDUCE, "--", "make"], stderr=subprocess.DEVNULL)
    while not Path("half").exists():
        time.sleep(0.05)
    below = process.children(recursive=True)
    process.send_signal(signal.SIGTERM)
    process.wait(20)
    assert not Path("half").exists()
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in psutil.wait_procs(below, timeout=5)[1])


def test_a_watched_program_has_its_own_signals_and_exit():
    script = "yes | head -1 > /dev/null; echo ${PIPESTATUS[0]} > status; kill -USR1 $$"
    with pytest.raises(NotInteresting, match=f"died of signal {signal.SIGUSR1:d}"):
        reduce(Program(["bash", "-c", script]))
    assert Path("status").read_text() == f"{128 + signal.SIGPIPE}\n"


def test_cargo_leads_to_the_guilty_codegen_unit():
    os.chdir(project("camera"))
    result = reduce(Program(["cargo", "build", "--offline"]), report="../report", jobs=1, max_calls=8)
    assert Path(result.compiler.words()[0]).name.startswith("llc") and result.report_check == CHECKED
    assert "ReplaceAllUsesWith" in result.bug and "palette" not in result.text and "76800" in result.text
    assert not list(Path().rglob("*.bc"))


def test_rustc_says_what_is_no_bug_of_llvm(monkeypatch):
    write("lib.rs", 'pub fn f() -> u8 { "" }\n')
    with pytest.raises(NotInteresting, match=r"rustc cannot compile lib.rs: error\[E0308\]"):
        reduce("lib.rs", compiler="rustc --crate-type lib {}")
    monkeypatch.setenv("RUSTC_BOOTSTRAP", "1")
    with pytest.raises(NotInteresting, match=r"(?s)rustc's front end.*cvise"):
        reduce("lib.rs", compiler="rustc -Ztreat-err-as-bug --crate-type lib {}")
    assert os.listdir() == ["lib.rs"]


def test_the_names_of_rust_are_demangled_and_those_of_cxx_stay():
    older, newer = "_ZN6camera6sensor7hottest17h76fb071862b2fc83E", "_RNvNtCs59TyybOfEHA_6camera6sensor7hottest"
    assert with_rust_names(f"'@{older}' {newer} _Z1fv") == "'@camera::sensor::hottest' camera::sensor::hottest _Z1fv"


def test_the_device_job_of_a_cuda_build_is_found():
    os.chdir(project("particles"))
    write("Makefile", f"all:\n\t{CUDA.format('cells.cu')}\n")
    result, notes = notes_of(Program(["make"]), report="../report")
    assert "cells.cu for sm_80" in notes and (str(result.compiler), result.report_check) == ("llc-22 {}", CHECKED)


@pytest.mark.parametrize(
    ("name", "flags", "text", "target"),
    [
        ("a.hip", "--offload-arch=gfx90a --offload-arch=gfx1100", "#ifdef __gfx90a__\nDEVICE\n#endif\n", "gfx90a"),
        ("a.hip", "--offload-arch=gfx90a", "HOST", "x86-64"),
        (
            "a.c",
            "-fopenmp --offload-arch=sm_80",
            "#pragma omp declare target\nRING\n#pragma omp end declare target\n",
            "sm_80",
        ),
    ],
)
def test_of_a_command_s_jobs_the_one_that_fails_is_found(name, flags, text, target):
    device = CANNOT_SELECT.replace("void clear", "__attribute__((device)) void clear")
    device = device.replace("void f", "__attribute__((device, used)) void f")
    text = text.replace("DEVICE", device).replace("HOST", CANNOT_SELECT).replace("RING", "void *ring = &ring;")
    result, notes = notes_of(write(name, text), compiler=f"clang-22 -O1 -nogpuinc -nogpulib {flags} -c {{}}")
    assert f"{name} for {target}" in notes and result.compiler.words()[0] == "llc-22" and os.listdir() == [name]


@pytest.mark.parametrize(
    "text", ["[", "[1]", '[{"file": "a.c"}]', "[]", json.dumps({"directory": "/gone", "file": "a", "command": "cc"})]
)
def test_a_bad_compilation_database_gets_a_message(text):
    with pytest.raises(ReduceError, match=r"compile_commands\.json"):
        reduce(write("compile_commands.json", text))
