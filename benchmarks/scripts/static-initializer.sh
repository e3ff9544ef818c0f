# The back end cannot emit an initializer.
LLVM_DISABLE_SYMBOLIZATION=1 llc-19 <"$1" 2>&1 >/dev/null | grep -q 'Unsupported expression in static initializer'
