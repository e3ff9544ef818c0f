#!/bin/bash
# The optimizer turns a condition into an assumption, in a function that loads and divides.
! grep -q assume "$1" && grep -q udiv "$1" && grep -q load "$1" &&
  opt-22 -passes=simplifycfg -S <"$1" 2>/dev/null | grep -q 'call void @llvm.assume'
