"""A PyTorch program whose second kernel gives wrong numbers: a window that ends before it begins is not empty."""

import torch
import triton
import triton.language as tl


@triton.jit  # type: ignore[untyped-decorator]
def center(signal: tl.tensor, mean: tl.tensor, length: tl.tensor) -> None:
    at = tl.program_id(0) * 256 + tl.arange(0, 256)
    tl.store(signal + at, tl.load(signal + at, at < length) - mean, at < length)


@triton.jit  # type: ignore[untyped-decorator]
def window_energy(signal: tl.tensor, energy: tl.tensor, start: tl.tensor, end: tl.tensor, rows: tl.tensor) -> None:
    lanes = tl.arange(0, 32)
    for row in tl.range(tl.program_id(0), rows, tl.num_programs(0), flatten=True):
        total = tl.zeros([32], tl.float32)
        for at in range(start, end, 32):
            samples = tl.load(signal + row * 1024 + at + lanes)
            total += samples * samples
        tl.store(energy + row, tl.sum(total))


device = "cuda" if torch.cuda.is_available() else "cpu"
signal, energy = torch.randn(64, 1024, device=device), torch.empty(64, device=device)
center[(256,)](signal, 0.25, signal.numel())
window_energy[(16,)](signal, energy, 640, 512, 64)
print("The energy of an empty window:", energy[0].item())
