define void @drain({ ptr } %x) personality ptr @f {
entry:
  br label %loop

loop:
  invoke void @unlock()
          to label %loop unwind label %bb

bb:
  %pad = landingpad { ptr }
          cleanup
  resume { ptr } %x
}

declare void @unlock()
declare i32 @f(...)
