func.func @layer26(%arg0: index) -> index {
  %0 = affine.for %arg1 = 0 to 12 iter_args(%arg2 = %arg0) -> (index) {
    affine.yield %arg1 : index
  }
  return %0 : index
}
