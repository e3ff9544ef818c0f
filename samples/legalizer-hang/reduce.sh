#!/bin/sh
# LLVM 19's AArch64 legalizer never finishes with a saturating conversion of three floats.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.ll --predicate timeout:10,in=legalizer -- llc-19 -O0 -global-isel {}
