llvm.func @probe() -> i1
llvm.func @report(i32)
llvm.func @self_test(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i1) {
  llvm.cond_br %arg0, ^bb1, ^bb10
^bb1:
  llvm.cond_br %arg4, ^bb2, ^bb3
^bb2:
  llvm.call @report(%arg3) : (i32) -> ()
  llvm.br ^bb4
^bb3:
  llvm.call @report(%arg1) : (i32) -> ()
  llvm.br ^bb4
^bb4:
  %0 = llvm.call @probe() : () -> i1
  llvm.cond_br %0, ^bb5, ^bb6
^bb5:
  llvm.call @report(%arg1) : (i32) -> ()
  llvm.br ^bb7
^bb6:
  llvm.call @report(%arg2) : (i32) -> ()
  llvm.br ^bb7
^bb7:
  %1 = llvm.call @probe() : () -> i1
  llvm.cond_br %1, ^bb8, ^bb9
^bb8:
  llvm.call @report(%arg1) : (i32) -> ()
  llvm.br ^bb19
^bb9:
  llvm.call @report(%arg1) : (i32) -> ()
  llvm.br ^bb19
^bb10:
  llvm.cond_br %arg0, ^bb11, ^bb12
^bb11:
  llvm.call @report(%arg2) : (i32) -> ()
  llvm.br ^bb13
^bb12:
  llvm.call @report(%arg1) : (i32) -> ()
  llvm.br ^bb13
^bb13:
  %2 = llvm.call @probe() : () -> i1
  llvm.cond_br %2, ^bb14, ^bb15
^bb14:
  llvm.call @report(%arg2) : (i32) -> ()
  llvm.br ^bb16
^bb15:
  llvm.call @report(%arg1) : (i32) -> ()
  llvm.br ^bb16
^bb16:
  %3 = llvm.call @probe() : () -> i1
  llvm.cond_br %3, ^bb17, ^bb18
^bb17:
  llvm.call @report(%arg2) : (i32) -> ()
  llvm.br ^bb19
^bb18:
  llvm.call @report(%arg1) : (i32) -> ()
  llvm.br ^bb19
^bb19:
  llvm.return
}
