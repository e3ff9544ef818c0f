#!/bin/sh
# Triton 3.7.1 asserts when a sum carried by a loop is used twice after it.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.ttir --target cuda:80
