#!/bin/sh
# The back end of clang 19 cannot emit the address of a variable in another segment.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.c -- clang-19 -O2 -c {}
