"""The real tools that the tests run, and the files that they run them on."""

import subprocess
import sys
from pathlib import Path

from reducer import parse
from samples.generators import llvm_programs

SAMPLES = Path(__file__).parent.parent / "samples"
INPUTS = Path(__file__).parent / "inputs"
PROGRAM = llvm_programs.program(5, 2)
DIVISION = """define <64 x i8> @f(<64 x i8> %a) {
  %b = add <64 x i8> %a, %a
  %c = sdiv <64 x i8> %a, %b
  ret <64 x i8> %c
}
"""

VERIFIERS = {
    ".ll": ["opt-22", "-disable-output"],
    ".mlir": ["mlir-opt-22", "--allow-unregistered-dialect", "-o", "/dev/null"],
    ".mir": ["llc-22", "-x", "mir", "-run-pass=none", "-verify-machineinstrs", "-o", "/dev/null"],
}


def output_of(*command, text=""):
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def complaint(text, suffix, *flags):
    """What the verifier says against the text; nothing if it is valid."""
    done = subprocess.run([*VERIFIERS[suffix], *flags], input=text, capture_output=True, text=True)
    return (done.stderr[:2000] or f"exit status {done.returncode}") if done.returncode else ""


def sample(name):
    return next(path for path in (SAMPLES / name).iterdir() if path.stem == "input")


def write(name, text):
    """A file in the test's directory, executable if it is a script."""
    path = Path(name)
    path.parent.mkdir(exist_ok=True, parents=True)
    path.write_text(text)
    if text.startswith("#!"):
        path.chmod(0o755)
    return path


TRITON_PYTHON = SAMPLES.parent / ".venv-compilers" / "bin" / "python3"
IRREDUCE = [sys.executable, "-m", "reducer"]


def irreduce(*arguments, **options):
    done = subprocess.run([*IRREDUCE, *map(str, arguments)], capture_output=True, text=True, **options)
    assert "that edit was skipped" not in done.stderr, done.stderr
    return done


def shell(line, **options):
    return subprocess.run(["bash", "-c", line], capture_output=True, text=True, **options)


def result_of(name):
    return next((SAMPLES / name).glob("result.*"))


def multiplies(case):
    return " mul " in case.text


def opcodes(text, suffix):
    module = parse(text, suffix)
    return [op.name for function in module.functions() for op in function.nested() if module.format.weight(op)]
