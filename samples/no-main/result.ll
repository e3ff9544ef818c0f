target datalayout = "n8:16:32:64"

define i16 @ramp() {
entry:
  br label %loop

loop:
  %phi = phi i8 [ -7, %entry ], [ %add2, %loop ]
  %add1 = add i8 %phi, %phi
  %zext = zext i8 %add1 to i16
  %add2 = add i8 %phi, 1
  br i1 false, label %loop, label %else

else:
  ret i16 %zext
}
