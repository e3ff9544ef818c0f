#!/bin/bash
# The program prints one number as it stands, and another after LLVM 19's indvars.
opt-19 -disable-output "$1" 2>/dev/null && right=$(timeout 1 lli-22 -O0 "$1" 2>/dev/null) || exit 1
wrong=$(opt-19 -passes=indvars "$1" | timeout 1 lli-22 -O0 2>/dev/null) && [[ $right && $wrong != "$right" ]]
