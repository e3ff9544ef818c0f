target datalayout = "n8:16:32:64"

@format = constant [4 x i8] c"%x\0A\00"

declare i32 @printf(ptr, ...)

define i32 @main() {
entry:
  br label %loop

loop:
  %phi = phi i8 [ %add2, %loop ], [ -7, %entry ]
  %add1 = add i8 %phi, %phi
  %zext = zext i8 %add1 to i32
  %add2 = add i8 %phi, 1
  br i1 false, label %loop, label %else

else:
  %call = call i32 (ptr, ...) @printf(ptr @format, i32 %zext)
  ret i32 0
}
