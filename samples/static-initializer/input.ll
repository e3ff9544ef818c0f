; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.probe = type { ptr, %struct.anon, ptr }
%struct.anon = type { ptr, i32 }

@.str = private unnamed_addr constant [8 x i8] c"packets\00", align 1
@packets = dso_local global i64 0, align 8
@.str.1 = private unnamed_addr constant [6 x i8] c"drops\00", align 1
@drops = dso_local global i64 0, align 8
@.str.2 = private unnamed_addr constant [8 x i8] c"wakeups\00", align 1
@wakeups = dso_local addrspace(257) global i64 0, align 8
@.str.3 = private unnamed_addr constant [9 x i8] c"bytes_in\00", align 1
@bytes_in = dso_local global i64 0, align 8
@.str.4 = private unnamed_addr constant [10 x i8] c"bytes_out\00", align 1
@bytes_out = dso_local global i64 0, align 8
@probes = dso_local local_unnamed_addr constant [6 x %struct.probe] [%struct.probe { ptr @.str, %struct.anon { ptr @packets, i32 8 }, ptr @plain }, %struct.probe { ptr @.str.1, %struct.anon { ptr @drops, i32 8 }, ptr @plain }, %struct.probe { ptr @.str.2, %struct.anon { ptr addrspacecast (ptr addrspace(257) @wakeups to ptr), i32 8 }, ptr @plain }, %struct.probe { ptr @.str.3, %struct.anon { ptr @bytes_in, i32 8 }, ptr @kilobytes }, %struct.probe { ptr @.str.4, %struct.anon { ptr @bytes_out, i32 8 }, ptr @kilobytes }, %struct.probe zeroinitializer], align 16

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define internal noundef i64 @plain(i64 noundef returned %0) #0 {
  ret i64 %0
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define internal noundef range(i64 0, 18014398509481984) i64 @kilobytes(i64 noundef %0) #0 {
  %2 = add i64 %0, 512
  %3 = lshr i64 %2, 10
  ret i64 %3
}

; Function Attrs: nounwind uwtable
define dso_local i64 @read_probe(ptr nocapture noundef readonly %0) local_unnamed_addr #1 {
  %2 = getelementptr i8, ptr %0, i64 7
  %3 = load i8, ptr %0, align 1, !tbaa !5
  %4 = icmp eq i8 %3, 112
  br i1 %4, label %5, label %31

5:                                                ; preds = %1
  %6 = getelementptr inbounds i8, ptr %0, i64 1
  %7 = load i8, ptr %6, align 1, !tbaa !5
  %8 = icmp eq i8 %7, 97
  br i1 %8, label %9, label %31

9:                                                ; preds = %5
  %10 = getelementptr inbounds i8, ptr %0, i64 2
  %11 = load i8, ptr %10, align 1, !tbaa !5
  %12 = icmp eq i8 %11, 99
  br i1 %12, label %13, label %31

13:                                               ; preds = %9
  %14 = getelementptr inbounds i8, ptr %0, i64 3
  %15 = load i8, ptr %14, align 1, !tbaa !5
  %16 = icmp eq i8 %15, 107
  br i1 %16, label %17, label %31

17:                                               ; preds = %13
  %18 = getelementptr inbounds i8, ptr %0, i64 4
  %19 = load i8, ptr %18, align 1, !tbaa !5
  %20 = icmp eq i8 %19, 101
  br i1 %20, label %21, label %31

21:                                               ; preds = %17
  %22 = getelementptr inbounds i8, ptr %0, i64 5
  %23 = load i8, ptr %22, align 1, !tbaa !5
  %24 = icmp eq i8 %23, 116
  br i1 %24, label %25, label %31

25:                                               ; preds = %21
  %26 = getelementptr inbounds i8, ptr %0, i64 6
  %27 = load i8, ptr %26, align 1, !tbaa !5
  %28 = icmp eq i8 %27, 115
  %29 = select i1 %28, ptr %2, ptr %26
  %30 = select i1 %28, i8 0, i8 115
  br label %31

31:                                               ; preds = %25, %1, %5, %9, %13, %17, %21
  %32 = phi ptr [ %0, %1 ], [ %6, %5 ], [ %10, %9 ], [ %14, %13 ], [ %18, %17 ], [ %22, %21 ], [ %29, %25 ]
  %33 = phi i8 [ 112, %1 ], [ 97, %5 ], [ 99, %9 ], [ 107, %13 ], [ 101, %17 ], [ 116, %21 ], [ %30, %25 ]
  %34 = load i8, ptr %32, align 1, !tbaa !5
  %35 = icmp eq i8 %33, %34
  br i1 %35, label %36, label %44

36:                                               ; preds = %183, %140, %101, %66, %31
  %37 = phi ptr [ @probes, %31 ], [ getelementptr inbounds (i8, ptr @probes, i64 32), %66 ], [ getelementptr inbounds (i8, ptr @probes, i64 64), %101 ], [ getelementptr inbounds (i8, ptr @probes, i64 96), %140 ], [ getelementptr inbounds (i8, ptr @probes, i64 128), %183 ]
  %38 = getelementptr inbounds i8, ptr %37, i64 24
  %39 = load ptr, ptr %38, align 8, !tbaa !8
  %40 = getelementptr inbounds i8, ptr %37, i64 8
  %41 = load ptr, ptr %40, align 8, !tbaa !13
  %42 = load i64, ptr %41, align 8, !tbaa !14
  %43 = tail call i64 %39(i64 noundef %42) #3
  br label %188

44:                                               ; preds = %31
  %45 = getelementptr i8, ptr %0, i64 5
  %46 = load i8, ptr %0, align 1, !tbaa !5
  %47 = icmp eq i8 %46, 100
  br i1 %47, label %48, label %66

48:                                               ; preds = %44
  %49 = getelementptr inbounds i8, ptr %0, i64 1
  %50 = load i8, ptr %49, align 1, !tbaa !5
  %51 = icmp eq i8 %50, 114
  br i1 %51, label %52, label %66

52:                                               ; preds = %48
  %53 = getelementptr inbounds i8, ptr %0, i64 2
  %54 = load i8, ptr %53, align 1, !tbaa !5
  %55 = icmp eq i8 %54, 111
  br i1 %55, label %56, label %66

56:                                               ; preds = %52
  %57 = getelementptr inbounds i8, ptr %0, i64 3
  %58 = load i8, ptr %57, align 1, !tbaa !5
  %59 = icmp eq i8 %58, 112
  br i1 %59, label %60, label %66

60:                                               ; preds = %56
  %61 = getelementptr inbounds i8, ptr %0, i64 4
  %62 = load i8, ptr %61, align 1, !tbaa !5
  %63 = icmp eq i8 %62, 115
  %64 = select i1 %63, ptr %45, ptr %61
  %65 = select i1 %63, i8 0, i8 115
  br label %66

66:                                               ; preds = %60, %44, %48, %52, %56
  %67 = phi ptr [ %0, %44 ], [ %49, %48 ], [ %53, %52 ], [ %57, %56 ], [ %64, %60 ]
  %68 = phi i8 [ 100, %44 ], [ 114, %48 ], [ 111, %52 ], [ 112, %56 ], [ %65, %60 ]
  %69 = load i8, ptr %67, align 1, !tbaa !5
  %70 = icmp eq i8 %68, %69
  br i1 %70, label %36, label %71

71:                                               ; preds = %66
  %72 = getelementptr i8, ptr %0, i64 7
  %73 = load i8, ptr %0, align 1, !tbaa !5
  %74 = icmp eq i8 %73, 119
  br i1 %74, label %75, label %101

75:                                               ; preds = %71
  %76 = getelementptr inbounds i8, ptr %0, i64 1
  %77 = load i8, ptr %76, align 1, !tbaa !5
  %78 = icmp eq i8 %77, 97
  br i1 %78, label %79, label %101

79:                                               ; preds = %75
  %80 = getelementptr inbounds i8, ptr %0, i64 2
  %81 = load i8, ptr %80, align 1, !tbaa !5
  %82 = icmp eq i8 %81, 107
  br i1 %82, label %83, label %101

83:                                               ; preds = %79
  %84 = getelementptr inbounds i8, ptr %0, i64 3
  %85 = load i8, ptr %84, align 1, !tbaa !5
  %86 = icmp eq i8 %85, 101
  br i1 %86, label %87, label %101

87:                                               ; preds = %83
  %88 = getelementptr inbounds i8, ptr %0, i64 4
  %89 = load i8, ptr %88, align 1, !tbaa !5
  %90 = icmp eq i8 %89, 117
  br i1 %90, label %91, label %101

91:                                               ; preds = %87
  %92 = getelementptr inbounds i8, ptr %0, i64 5
  %93 = load i8, ptr %92, align 1, !tbaa !5
  %94 = icmp eq i8 %93, 112
  br i1 %94, label %95, label %101

95:                                               ; preds = %91
  %96 = getelementptr inbounds i8, ptr %0, i64 6
  %97 = load i8, ptr %96, align 1, !tbaa !5
  %98 = icmp eq i8 %97, 115
  %99 = select i1 %98, ptr %72, ptr %96
  %100 = select i1 %98, i8 0, i8 115
  br label %101

101:                                              ; preds = %95, %71, %75, %79, %83, %87, %91
  %102 = phi ptr [ %0, %71 ], [ %76, %75 ], [ %80, %79 ], [ %84, %83 ], [ %88, %87 ], [ %92, %91 ], [ %99, %95 ]
  %103 = phi i8 [ 119, %71 ], [ 97, %75 ], [ 107, %79 ], [ 101, %83 ], [ 117, %87 ], [ 112, %91 ], [ %100, %95 ]
  %104 = load i8, ptr %102, align 1, !tbaa !5
  %105 = icmp eq i8 %103, %104
  br i1 %105, label %36, label %106

106:                                              ; preds = %101
  %107 = getelementptr i8, ptr %0, i64 8
  %108 = load i8, ptr %0, align 1, !tbaa !5
  %109 = icmp eq i8 %108, 98
  br i1 %109, label %110, label %140

110:                                              ; preds = %106
  %111 = getelementptr inbounds i8, ptr %0, i64 1
  %112 = load i8, ptr %111, align 1, !tbaa !5
  %113 = icmp eq i8 %112, 121
  br i1 %113, label %114, label %140

114:                                              ; preds = %110
  %115 = getelementptr inbounds i8, ptr %0, i64 2
  %116 = load i8, ptr %115, align 1, !tbaa !5
  %117 = icmp eq i8 %116, 116
  br i1 %117, label %118, label %140

118:                                              ; preds = %114
  %119 = getelementptr inbounds i8, ptr %0, i64 3
  %120 = load i8, ptr %119, align 1, !tbaa !5
  %121 = icmp eq i8 %120, 101
  br i1 %121, label %122, label %140

122:                                              ; preds = %118
  %123 = getelementptr inbounds i8, ptr %0, i64 4
  %124 = load i8, ptr %123, align 1, !tbaa !5
  %125 = icmp eq i8 %124, 115
  br i1 %125, label %126, label %140

126:                                              ; preds = %122
  %127 = getelementptr inbounds i8, ptr %0, i64 5
  %128 = load i8, ptr %127, align 1, !tbaa !5
  %129 = icmp eq i8 %128, 95
  br i1 %129, label %130, label %140

130:                                              ; preds = %126
  %131 = getelementptr inbounds i8, ptr %0, i64 6
  %132 = load i8, ptr %131, align 1, !tbaa !5
  %133 = icmp eq i8 %132, 105
  br i1 %133, label %134, label %140

134:                                              ; preds = %130
  %135 = getelementptr inbounds i8, ptr %0, i64 7
  %136 = load i8, ptr %135, align 1, !tbaa !5
  %137 = icmp eq i8 %136, 110
  %138 = select i1 %137, ptr %107, ptr %135
  %139 = select i1 %137, i8 0, i8 110
  br label %140

140:                                              ; preds = %134, %106, %110, %114, %118, %122, %126, %130
  %141 = phi ptr [ %0, %106 ], [ %111, %110 ], [ %115, %114 ], [ %119, %118 ], [ %123, %122 ], [ %127, %126 ], [ %131, %130 ], [ %138, %134 ]
  %142 = phi i8 [ 98, %106 ], [ 121, %110 ], [ 116, %114 ], [ 101, %118 ], [ 115, %122 ], [ 95, %126 ], [ 105, %130 ], [ %139, %134 ]
  %143 = load i8, ptr %141, align 1, !tbaa !5
  %144 = icmp eq i8 %142, %143
  br i1 %144, label %36, label %145

145:                                              ; preds = %140
  %146 = getelementptr i8, ptr %0, i64 9
  %147 = load i8, ptr %0, align 1, !tbaa !5
  %148 = icmp eq i8 %147, 98
  br i1 %148, label %149, label %183

149:                                              ; preds = %145
  %150 = getelementptr inbounds i8, ptr %0, i64 1
  %151 = load i8, ptr %150, align 1, !tbaa !5
  %152 = icmp eq i8 %151, 121
  br i1 %152, label %153, label %183

153:                                              ; preds = %149
  %154 = getelementptr inbounds i8, ptr %0, i64 2
  %155 = load i8, ptr %154, align 1, !tbaa !5
  %156 = icmp eq i8 %155, 116
  br i1 %156, label %157, label %183

157:                                              ; preds = %153
  %158 = getelementptr inbounds i8, ptr %0, i64 3
  %159 = load i8, ptr %158, align 1, !tbaa !5
  %160 = icmp eq i8 %159, 101
  br i1 %160, label %161, label %183

161:                                              ; preds = %157
  %162 = getelementptr inbounds i8, ptr %0, i64 4
  %163 = load i8, ptr %162, align 1, !tbaa !5
  %164 = icmp eq i8 %163, 115
  br i1 %164, label %165, label %183

165:                                              ; preds = %161
  %166 = getelementptr inbounds i8, ptr %0, i64 5
  %167 = load i8, ptr %166, align 1, !tbaa !5
  %168 = icmp eq i8 %167, 95
  br i1 %168, label %169, label %183

169:                                              ; preds = %165
  %170 = getelementptr inbounds i8, ptr %0, i64 6
  %171 = load i8, ptr %170, align 1, !tbaa !5
  %172 = icmp eq i8 %171, 111
  br i1 %172, label %173, label %183

173:                                              ; preds = %169
  %174 = getelementptr inbounds i8, ptr %0, i64 7
  %175 = load i8, ptr %174, align 1, !tbaa !5
  %176 = icmp eq i8 %175, 117
  br i1 %176, label %177, label %183

177:                                              ; preds = %173
  %178 = getelementptr inbounds i8, ptr %0, i64 8
  %179 = load i8, ptr %178, align 1, !tbaa !5
  %180 = icmp eq i8 %179, 116
  %181 = select i1 %180, ptr %146, ptr %178
  %182 = select i1 %180, i8 0, i8 116
  br label %183

183:                                              ; preds = %177, %145, %149, %153, %157, %161, %165, %169, %173
  %184 = phi ptr [ %0, %145 ], [ %150, %149 ], [ %154, %153 ], [ %158, %157 ], [ %162, %161 ], [ %166, %165 ], [ %170, %169 ], [ %174, %173 ], [ %181, %177 ]
  %185 = phi i8 [ 98, %145 ], [ 121, %149 ], [ 116, %153 ], [ 101, %157 ], [ 115, %161 ], [ 95, %165 ], [ 111, %169 ], [ 117, %173 ], [ %182, %177 ]
  %186 = load i8, ptr %184, align 1, !tbaa !5
  %187 = icmp eq i8 %185, %186
  br i1 %187, label %36, label %188

188:                                              ; preds = %183, %36
  %189 = phi i64 [ %43, %36 ], [ 0, %183 ]
  ret i64 %189
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none) uwtable
define dso_local void @reset_probes() local_unnamed_addr #2 {
  store i64 0, ptr @packets, align 8
  store i64 0, ptr @drops, align 8
  store i64 0, ptr addrspace(257) @wakeups, align 8
  store i64 0, ptr @bytes_in, align 8
  store i64 0, ptr @bytes_out, align 8
  ret void
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = !{!9, !10, i64 24}
!9 = !{!"probe", !10, i64 0, !11, i64 8, !10, i64 24}
!10 = !{!"any pointer", !6, i64 0}
!11 = !{!"", !10, i64 0, !12, i64 8}
!12 = !{!"int", !6, i64 0}
!13 = !{!9, !10, i64 8}
!14 = !{!15, !15, i64 0}
!15 = !{!"long", !6, i64 0}
