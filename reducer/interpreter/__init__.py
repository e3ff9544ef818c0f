"""An interpreter for LLVM IR, which finds the undefined behaviour that a compiled program would not show."""
