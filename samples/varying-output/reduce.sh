#!/bin/sh
# LLVM 22 vectorizes this loop in some runs, and not in others.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.c -p varies --isolate-pass -- clang-22 -O2 -mavx2 -S {}
