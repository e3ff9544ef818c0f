"""MLIR, Triton's dialects included, in custom and generic syntax."""
