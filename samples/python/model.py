"""A program with a Triton kernel that does not compile."""

import triton
import triton.language as tl


class Tensor:
    """All that a launch asks of one, so that this runs without PyTorch."""

    dtype = tl.float32

    def data_ptr(self) -> int:
        return 0


@triton.jit  # type: ignore[untyped-decorator]
def balance(rows: tl.tensor, out: tl.tensor, length: tl.tensor) -> None:
    row = tl.arange(0, 32)
    total = tl.zeros([32], tl.float32)
    for start in range(0, length, 256):
        total += tl.sum(tl.load(rows + row[:, None] * length + start + tl.arange(0, 256)[None, :]), 1)
    tl.store(out + row, tl.sqrt(total * total + 1.0) - total)


balance[(1,)](Tensor(), Tensor(), 1001)
