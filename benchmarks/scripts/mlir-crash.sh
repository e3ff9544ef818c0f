#!/bin/bash
# The file is valid, and canonicalizing it ends in a segmentation fault.
export LLVM_DISABLE_SYMBOLIZATION=1
mlir-opt-19 "$1" -o /dev/null 2>/dev/null && { mlir-opt-19 --canonicalize "$1" >/dev/null 2>&1; (($? == 139)); } 2>/dev/null
