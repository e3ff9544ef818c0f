target triple = "amdgcn-amd-amdhsa"

define i64 @step0(i64 %x1, i64 %x2) {
entry:
  %and = and i64 %x2, 1
  switch i64 %and, label %bb1 [
    i64 1, label %bb2
    i64 2, label %join
  ]

bb1:
  br label %join

bb2:
  br label %join

join:
  %phi = phi i64 [ %x1, %bb1 ], [ %x1, %bb2 ], [ %and, %entry ]
  ret i64 %phi
}
