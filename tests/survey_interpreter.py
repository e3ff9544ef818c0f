"""Compare the evaluator with Triton's own interpreter: `python tests/survey_interpreter.py PYTHON_WITH_TORCH`."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

if os.environ.get("TRITON_INTERPRET"):
    import torch
    from kernels import ordinary

    types = {"fp32": "float32", "fp16": "float16", "bf16": "bfloat16", "fp8e5": "float8_e5m2", "u8": "uint8"}
    for name, (function, signature, grid, constants) in ordinary.KERNELS.items():
        buffers, arguments = np.load(f"{sys.argv[1]}/{name}.npz"), ordinary.launch_of(name)["args"]
        tensors = {}
        for i, word in enumerate(signature):
            if word[0] == "*":
                element = word[1:].split(":")[0]
                dtype = getattr(torch, types.get(element) or f"int{element[1:]}")
                tensors[i] = arguments[i] = torch.tensor(buffers[f"before{i}"]).to(dtype)
        try:
            function[tuple(grid)](*arguments, **constants)
        except Exception as error:
            print(f"{name}: the interpreter fails: {str(error).splitlines()[-1][:80]}")
            continue
        pairs = [
            (tensor.double(), torch.tensor(buffers[f"after{i}"]).to(tensor.dtype).double())
            for i, tensor in tensors.items()
        ]
        print(f"{name}: {'agrees' if all(torch.allclose(*pair, 2e-2, 2e-2) for pair in pairs) else 'DIFFERS'}")
else:
    import front_end

    from reducer import Kernel, Launch, Triton, Workers, check

    with tempfile.TemporaryDirectory() as folder, Workers(1) as workers:
        generic, printer = Path(folder, "generic"), Triton("cuda:90", verify_only=True, prints="generic")
        for name in front_end.KERNELS:
            text = front_end.ttir_of(name, "cuda:90")
            check(text, lambda case: generic.write_text(case.run().stdout), compiler=printer, workers=workers)
            outcome = Kernel(generic.read_text()).run(Launch.parse(json.dumps(front_end.launch_of(name))))
            np.savez(Path(folder, name), **outcome.buffers())
        subprocess.run([sys.argv[1], "-W", "ignore", __file__, folder], env=os.environ | {"TRITON_INTERPRET": "1"})
