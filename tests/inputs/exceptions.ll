; Most of what an edit can break in LLVM IR, in one module.
source_filename = "exceptions.cpp"
target triple = "x86_64-unknown-linux-gnu"

%pair = type { i32, ptr }
%0 = type { i8, i8 }

$shared = comdat any

@0 = private constant [3 x i8] c"a;\00"
@1 = internal global %pair { i32 7, ptr @0 }, align 8
@table = global [2 x ptr] [ptr blockaddress(@dispatch, %first), ptr blockaddress(@dispatch, %second)]
@other_name = alias i32 (i32), ptr @shared

declare i32 @personality(...)
declare i32 @may_throw(ptr noundef, i32)
declare i32 @log(ptr, ...)
declare void @llvm.assume(i1)
declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>)

define linkonce_odr i32 @shared(i32 noundef %0) #0 comdat {
  %2 = icmp sgt i32 %0, 3
  br i1 %2, label %3, label %5

3:                                                ; preds = %1
  %4 = mul nsw i32 %0, %0
  ret i32 %4

5:
  call i32 (ptr, ...) @log(ptr @0, i32 %0)
  %7 = add i32 %6, 1
  ret i32 %7
}

define i32 @guarded(ptr %object, i32 %tries) personality ptr @personality {
entry:
  %slot = alloca %0, align 1
  call void @llvm.assume(i1 true) [ "align"(ptr %object, i64 16) ]
  br label %retry

retry:
  %left = phi i32 [%tries, %entry], [%fewer, %caught]
  %answer = invoke i32 @may_throw(ptr noundef %object, i32 %left)
          to label %fine unwind label %caught

caught:
  %thrown = landingpad { ptr, i32 }
          catch ptr null
  %fewer = sub i32 %left, 1
  switch i32 %fewer, label %retry [
    i32 0, label %give_up
    i32 9, label %give_up
    i32 5, label %fine
  ]

give_up:
  %why = phi i32 [ %left, %caught ], [ %left, %caught ]
  store i32 %why, ptr @1, align 8, !note !0
  resume { ptr, i32 } %thrown

fine:
  %got = phi i32 [ %answer, %retry ], [ undef, %caught ]
  %field = getelementptr inbounds %0, ptr %slot, i32 0, i32 1
  store volatile i8 1, ptr %field
  %"odd name" = tail call i32 @shared(i32 %got)
  ret i32 %"odd name"
}

define i64 @dispatch(ptr %where, <4 x i32> %lanes) {
start:
  %moved = callbr i32 asm "", "=r,!i"() to label %ask [label %second]

ask:
  %largest = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %lanes, <4 x i32> <i32 1, i32 200, i32 3, i32 4>)
  %mixed = shufflevector <4 x i32> %largest, <4 x i32> poison, <2 x i32> <i32 3, i32 0>
  %packed = bitcast <2 x i32> %mixed to i64
  indirectbr ptr %where, [label %first, label %second]

first:
  %wide = zext i32 %moved to i64
  %sum = add i64 %packed, %wide
  ret i64 %sum

second:
  ret i64 ptrtoint (ptr @table to i64)
}

attributes #0 = { nounwind "frame-pointer"="all" }

!llvm.ident = !{!0}
!0 = !{!"written for these tests"}
