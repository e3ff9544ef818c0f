llvm.func @report(i32)
llvm.func @self_test(%arg0: i1, %arg1: i1, %arg2: i32, %arg3: i32) {
  llvm.cond_br %arg0, ^bb1, ^bb5
^bb1:
  llvm.cond_br %arg1, ^bb2, ^bb2
^bb2:
  llvm.cond_br %arg0, ^bb3, ^bb3
^bb3:
  llvm.cond_br %arg0, ^bb4, ^bb9
^bb4:
  llvm.call @report(%arg3) : (i32) -> ()
  llvm.br ^bb9
^bb5:
  llvm.cond_br %arg0, ^bb6, ^bb6
^bb6:
  llvm.cond_br %arg1, ^bb7, ^bb7
^bb7:
  llvm.cond_br %arg1, ^bb8, ^bb9
^bb8:
  llvm.call @report(%arg2) : (i32) -> ()
  llvm.br ^bb9
^bb9:
  llvm.return
}
