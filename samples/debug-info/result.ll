define i1 @drain({ ptr } %x) personality ptr @f {
entry:
  br label %loop

loop:
  invoke void @flush()
          to label %loop unwind label %bb

bb:
  %pad = landingpad { ptr }
          cleanup
  resume { ptr } %x
}

declare i32 @f(...)
declare void @flush()
