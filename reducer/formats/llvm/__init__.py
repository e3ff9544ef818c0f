"""LLVM IR as text, from LLVM 15 on, for any target."""
