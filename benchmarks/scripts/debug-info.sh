# A loop pass crashes.
LLVM_DISABLE_SYMBOLIZATION=1 timeout 10 opt-22 -passes=unify-loop-exits -disable-output <"$1" 2>&1 | grep -q SplitCallBrEdge
