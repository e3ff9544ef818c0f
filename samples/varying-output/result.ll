target triple = "x86_64-pc-linux-gnu"

define i1 @f(ptr %p1, ptr %p2, i8 %x1, i8 %x2) #0 {
entry:
  %alloca = alloca float, i8 %x2
  br label %loop

then:
  ret i1 %cmp

loop:
  %phi = phi i8 [ %add, %loop ], [ 0, %entry ]
  %gep1 = getelementptr ptr, ptr %p2, i8 %phi
  %load1 = load ptr, ptr %gep1
  %load2 = load i8, ptr %load1
  %gep2 = getelementptr float, ptr %p1, i8 %load2
  %load3 = load float, ptr %gep2
  %gep3 = getelementptr float, ptr %alloca, i8 %phi
  store float %load3, ptr %gep3
  %gep4 = getelementptr ptr, ptr %p1, i8 %phi
  %load4 = load ptr, ptr %gep4
  %load5 = load i8, ptr %load4
  %gep5 = getelementptr float, ptr %p1, i8 %load5
  %load6 = load float, ptr %gep5
  %add = add i8 %phi, 1
  %cmp = icmp eq i8 %add, %x1
  br i1 %cmp, label %then, label %loop
}

attributes #0 = { "target-features"="+avx2" }
