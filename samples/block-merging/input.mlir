llvm.func @probe() -> i1
llvm.func @report(i32)
llvm.func @self_test(%verbose: i1) {
  %code0 = llvm.mlir.constant(100 : i32) : i32
  %code1 = llvm.mlir.constant(101 : i32) : i32
  %code2 = llvm.mlir.constant(102 : i32) : i32
  %code3 = llvm.mlir.constant(103 : i32) : i32
  %code4 = llvm.mlir.constant(104 : i32) : i32
  %code5 = llvm.mlir.constant(105 : i32) : i32
  %code6 = llvm.mlir.constant(106 : i32) : i32
  %code7 = llvm.mlir.constant(107 : i32) : i32
  %code8 = llvm.mlir.constant(108 : i32) : i32
  %code9 = llvm.mlir.constant(109 : i32) : i32
  %code10 = llvm.mlir.constant(110 : i32) : i32
  %code11 = llvm.mlir.constant(111 : i32) : i32
  %code12 = llvm.mlir.constant(112 : i32) : i32
  %code13 = llvm.mlir.constant(113 : i32) : i32
  %code14 = llvm.mlir.constant(114 : i32) : i32
  %code15 = llvm.mlir.constant(115 : i32) : i32
  %code16 = llvm.mlir.constant(116 : i32) : i32
  %code17 = llvm.mlir.constant(117 : i32) : i32
  %code18 = llvm.mlir.constant(118 : i32) : i32
  %code19 = llvm.mlir.constant(119 : i32) : i32
  llvm.cond_br %verbose, ^left0, ^right0
^left0:
  %left0 = llvm.call @probe() : () -> i1
  llvm.cond_br %left0, ^left0_pass, ^left0_fail
^left0_pass:
  llvm.call @report(%code0) : (i32) -> ()
  llvm.br ^left1
^left0_fail:
  llvm.call @report(%code1) : (i32) -> ()
  llvm.br ^left1
^left1:
  %left1 = llvm.call @probe() : () -> i1
  llvm.cond_br %left1, ^left1_pass, ^left1_fail
^left1_pass:
  llvm.call @report(%code2) : (i32) -> ()
  llvm.br ^left2
^left1_fail:
  llvm.call @report(%code3) : (i32) -> ()
  llvm.br ^left2
^left2:
  %left2 = llvm.call @probe() : () -> i1
  llvm.cond_br %left2, ^left2_pass, ^left2_fail
^left2_pass:
  llvm.call @report(%code4) : (i32) -> ()
  llvm.br ^left3
^left2_fail:
  llvm.call @report(%code5) : (i32) -> ()
  llvm.br ^left3
^left3:
  %left3 = llvm.call @probe() : () -> i1
  llvm.cond_br %left3, ^left3_pass, ^left3_fail
^left3_pass:
  llvm.call @report(%code6) : (i32) -> ()
  llvm.br ^left4
^left3_fail:
  llvm.call @report(%code7) : (i32) -> ()
  llvm.br ^left4
^left4:
  %left4 = llvm.call @probe() : () -> i1
  llvm.cond_br %left4, ^left4_pass, ^left4_fail
^left4_pass:
  llvm.call @report(%code8) : (i32) -> ()
  llvm.br ^done
^left4_fail:
  llvm.call @report(%code9) : (i32) -> ()
  llvm.br ^done
^right0:
  %right0 = llvm.call @probe() : () -> i1
  llvm.cond_br %right0, ^right0_pass, ^right0_fail
^right0_pass:
  llvm.call @report(%code10) : (i32) -> ()
  llvm.br ^right1
^right0_fail:
  llvm.call @report(%code11) : (i32) -> ()
  llvm.br ^right1
^right1:
  %right1 = llvm.call @probe() : () -> i1
  llvm.cond_br %right1, ^right1_pass, ^right1_fail
^right1_pass:
  llvm.call @report(%code12) : (i32) -> ()
  llvm.br ^right2
^right1_fail:
  llvm.call @report(%code13) : (i32) -> ()
  llvm.br ^right2
^right2:
  %right2 = llvm.call @probe() : () -> i1
  llvm.cond_br %right2, ^right2_pass, ^right2_fail
^right2_pass:
  llvm.call @report(%code14) : (i32) -> ()
  llvm.br ^right3
^right2_fail:
  llvm.call @report(%code15) : (i32) -> ()
  llvm.br ^right3
^right3:
  %right3 = llvm.call @probe() : () -> i1
  llvm.cond_br %right3, ^right3_pass, ^right3_fail
^right3_pass:
  llvm.call @report(%code16) : (i32) -> ()
  llvm.br ^right4
^right3_fail:
  llvm.call @report(%code17) : (i32) -> ()
  llvm.br ^right4
^right4:
  %right4 = llvm.call @probe() : () -> i1
  llvm.cond_br %right4, ^right4_pass, ^right4_fail
^right4_pass:
  llvm.call @report(%code18) : (i32) -> ()
  llvm.br ^done
^right4_fail:
  llvm.call @report(%code19) : (i32) -> ()
  llvm.br ^done
^done:
  llvm.return
}
