#!/bin/sh
# LLVM 22's AArch64 legalizer never finishes counting the leading zeros of four nibbles.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.mir --predicate timeout:2,in=legalizer -- llc-22 -mtriple=aarch64 -run-pass=legalizer {}
