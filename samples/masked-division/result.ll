define i8 @filter(ptr %p, i1 %c, i8 %x) {
entry:
  br i1 %c, label %then, label %join

then:
  %load = load i8, ptr %p
  br label %join

join:
  %phi = phi i8 [ %load, %then ], [ 0, %entry ]
  %udiv = udiv i8 %x, %phi
  ret i8 %udiv
}
