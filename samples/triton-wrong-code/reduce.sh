#!/bin/sh
# For Hopper, Triton 3.7.1 splits a product between two groups of warps, and one stores its half in the wrong place.
cd "$(dirname "$0")" || exit
exec irreduce "$@" input.ttir -p miscompile --target cuda:90
