"""The kernels of `kernels/ordinary.py`, as the front end of the Triton under test makes them."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from compilers import TRITON_PYTHON, output_of


@cache
def _files(target):
    with TemporaryDirectory() as folder:
        output_of(TRITON_PYTHON, Path(__file__).parent / "kernels" / "ordinary.py", target, folder)
        return {path.name: path.read_text() for path in Path(folder).iterdir()}


def ttir_of(name, target):
    return _files(target)[f"{name}.ttir"]


def launch_of(name):
    return json.loads(_files("cuda:90")[f"{name}.json"])


KERNELS = sorted({Path(name).stem for name in _files("cuda:90")})
