; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.record = type <{ i8, i16, i8, i16, [2 x i8], double }>

@a = dso_local local_unnamed_addr global i32 499047, align 4, !dbg !0
@b = dso_local local_unnamed_addr global i32 280080820, align 4, !dbg !19
@table = dso_local local_unnamed_addr global [8 x i32] [i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6], align 16, !dbg !21
@wide = dso_local local_unnamed_addr global i64 88172645463325252, align 8, !dbg !26
@s = dso_local local_unnamed_addr global i32 -499047, align 4, !dbg !29
@f = dso_local local_unnamed_addr global float 1.500000e+00, align 4, !dbg !31
@d = dso_local local_unnamed_addr global double -3.750000e-01, align 8, !dbg !33
@u = dso_local local_unnamed_addr global <4 x i32> <i32 1, i32 20, i32 300, i32 4000>, align 16, !dbg !35
@n = dso_local local_unnamed_addr global <4 x i32> <i32 -7, i32 8, i32 -900, i32 10>, align 16, !dbg !37
@v = dso_local local_unnamed_addr global <4 x float> <float 5.000000e-01, float -2.250000e+00, float 3.000000e+00, float 8.000000e+00>, align 16, !dbg !39
@first = dso_local local_unnamed_addr global { i8, i8, i8, i8, i16, [2 x i8], double } { i8 1, i8 2, i8 0, i8 0, i16 -3, [2 x i8] zeroinitializer, double 4.500000e+00 }, align 8, !dbg !43
@second = dso_local local_unnamed_addr global %struct.record zeroinitializer, align 8, !dbg !52

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step0() local_unnamed_addr #0 !dbg !66 {
  %1 = load double, ptr @d, align 8, !dbg !72, !tbaa !73
  %2 = tail call double @llvm.fabs.f64(double %1), !dbg !75
  %3 = load i32, ptr @s, align 4, !dbg !76, !tbaa !62
  %4 = sitofp i32 %3 to double, !dbg !77
  %5 = fmul double %4, 0x3F30000000000000, !dbg !78
  %6 = fadd double %2, %5, !dbg !79
    #dbg_value(double %6, !80, !DIExpression(), !85)
  %7 = tail call double @llvm.fabs.f64(double %6), !dbg !87
  %8 = fcmp ogt double %7, 1.000000e+04, !dbg !87
  %9 = select i1 %8, double 1.250000e+00, double %6, !dbg !87
  store double %9, ptr @d, align 8, !dbg !88, !tbaa !73
  %10 = load i32, ptr @b, align 4, !dbg !89, !tbaa !62
  %11 = and i32 %10, 7, !dbg !90
  %12 = zext nneg i32 %11 to i64, !dbg !91
  %13 = getelementptr inbounds nuw i32, ptr @table, i64 %12, !dbg !91
  %14 = load i32, ptr %13, align 4, !dbg !91, !tbaa !62
  %15 = xor i32 %14, 13, !dbg !92
  %16 = load <4 x i32>, ptr @n, align 16, !dbg !93, !tbaa !94
  %17 = ashr <4 x i32> %16, splat (i32 3), !dbg !95
  %18 = load <4 x i32>, ptr @u, align 16, !dbg !96, !tbaa !94
  %19 = and <4 x i32> %18, splat (i32 255), !dbg !97
  %20 = sub nsw <4 x i32> %17, %19, !dbg !98
  store <4 x i32> %20, ptr @n, align 16, !dbg !99, !tbaa !94
  %21 = load i32, ptr @a, align 4, !dbg !100, !tbaa !62
  %22 = and i32 %21, 7, !dbg !101
  %23 = zext nneg i32 %22 to i64, !dbg !102
  %24 = getelementptr inbounds nuw i32, ptr @table, i64 %23, !dbg !102
  %25 = load i32, ptr %24, align 4, !dbg !103, !tbaa !62
  %26 = add i32 %25, %15, !dbg !104
  store i32 %26, ptr %24, align 4, !dbg !105, !tbaa !62
    #dbg_value(i32 0, !70, !DIExpression(), !106)
    #dbg_value(i64 0, !70, !DIExpression(), !106)
    #dbg_value(i64 1, !70, !DIExpression(), !106)
    #dbg_value(i64 2, !70, !DIExpression(), !106)
    #dbg_value(i64 3, !70, !DIExpression(), !106)
  %27 = load <4 x i32>, ptr @table, align 16, !dbg !107, !tbaa !62
  %28 = mul <4 x i32> %27, splat (i32 3), !dbg !109
  %29 = insertelement <4 x i32> poison, i32 %21, i64 0, !dbg !110
  %30 = shufflevector <4 x i32> %29, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !110
  %31 = xor <4 x i32> %30, <i32 0, i32 1, i32 2, i32 3>, !dbg !110
  %32 = add <4 x i32> %28, %31, !dbg !111
  store <4 x i32> %32, ptr @table, align 16, !dbg !112, !tbaa !62
    #dbg_value(i64 4, !70, !DIExpression(), !106)
    #dbg_value(i64 5, !70, !DIExpression(), !106)
    #dbg_value(i64 6, !70, !DIExpression(), !106)
    #dbg_value(i64 7, !70, !DIExpression(), !106)
  %33 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !107, !tbaa !62
  %34 = mul <4 x i32> %33, splat (i32 3), !dbg !109
  %35 = xor <4 x i32> %30, <i32 4, i32 5, i32 6, i32 7>, !dbg !110
  %36 = add <4 x i32> %34, %35, !dbg !113
  store <4 x i32> %36, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !114, !tbaa !62
    #dbg_value(i64 8, !70, !DIExpression(), !106)
  %37 = extractelement <4 x i32> %18, i64 0, !dbg !115
  %38 = extractelement <4 x i32> %20, i64 2, !dbg !116
  %39 = add i32 %37, %21, !dbg !117
  %40 = add i32 %39, %38, !dbg !118
  %41 = or i32 %40, 1, !dbg !119
  %42 = udiv i32 %10, %41, !dbg !120
  %43 = add i32 %42, %40, !dbg !121
  %44 = mul i32 %43, 13, !dbg !122
  %45 = add i32 %44, %10, !dbg !123
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !124, !tbaa.struct !125
  %46 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !128
  %47 = and i16 %46, 2047, !dbg !128
  %48 = zext nneg i16 %47 to i32, !dbg !128
  %49 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !129, !tbaa !130
  %50 = sext i16 %49 to i32, !dbg !132
  %51 = and i32 %45, 255, !dbg !133
  %52 = icmp slt i32 %3, %51, !dbg !134
  %53 = select i1 %52, i32 %45, i32 5, !dbg !135
  %54 = add i32 %10, %50, !dbg !136
  %55 = add i32 %54, %48, !dbg !137
  %56 = add i32 %55, %53, !dbg !138
  store i32 %56, ptr @b, align 4, !dbg !139, !tbaa !62
  %57 = load i64, ptr @wide, align 8, !dbg !140, !tbaa !141
  %58 = lshr i64 %57, 17, !dbg !143
  %59 = trunc i64 %58 to i32, !dbg !144
  %60 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %56), !dbg !145
  %61 = add i32 %60, %59, !dbg !146
  %62 = xor i32 %61, %45, !dbg !147
  store i32 %62, ptr @a, align 4, !dbg !148, !tbaa !62
  ret void, !dbg !149
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step1() local_unnamed_addr #0 !dbg !150 {
  %1 = load <4 x i32>, ptr @u, align 16, !dbg !151, !tbaa !94
  %2 = load i32, ptr @a, align 4, !dbg !152, !tbaa !62
  %3 = insertelement <4 x i32> poison, i32 %2, i64 0, !dbg !152
  %4 = shufflevector <4 x i32> %3, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !152
  %5 = add <4 x i32> %4, %1, !dbg !153
  %6 = load <4 x float>, ptr @v, align 16, !dbg !154, !tbaa !94
  %7 = load <4 x i32>, ptr @n, align 16, !dbg !155, !tbaa !94
  %8 = and <4 x i32> %7, splat (i32 63), !dbg !156
  %9 = uitofp nneg <4 x i32> %8 to <4 x float>, !dbg !157
  %10 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %6, <4 x float> splat (float 5.000000e-01), <4 x float> %9), !dbg !158
  store <4 x float> %10, ptr @v, align 16, !dbg !159, !tbaa !94
  %11 = load double, ptr @d, align 8, !dbg !160, !tbaa !73
  %12 = fmul double %11, 8.000000e+00, !dbg !161
  %13 = fptosi double %12 to i32, !dbg !162
  %14 = load i32, ptr @b, align 4, !dbg !163, !tbaa !62
  %15 = add i32 %14, %13, !dbg !164
  store i32 %15, ptr @b, align 4, !dbg !165, !tbaa !62
  %16 = extractelement <4 x i32> %5, i64 0, !dbg !166
  %17 = extractelement <4 x i32> %7, i64 3, !dbg !167
  %18 = add i32 %17, %2, !dbg !168
  %19 = add i32 %18, %16, !dbg !169
  %20 = tail call double @llvm.fabs.f64(double %11), !dbg !170
  %21 = load i32, ptr @s, align 4, !dbg !171, !tbaa !62
  %22 = sitofp i32 %21 to double, !dbg !172
  %23 = fmul double %22, 0x3F30000000000000, !dbg !173
  %24 = fadd double %20, %23, !dbg !174
    #dbg_value(double %24, !80, !DIExpression(), !175)
  %25 = tail call double @llvm.fabs.f64(double %24), !dbg !177
  %26 = fcmp ogt double %25, 1.000000e+04, !dbg !177
  %27 = select i1 %26, double 1.250000e+00, double %24, !dbg !177
  %28 = load float, ptr @f, align 4, !dbg !178, !tbaa !179
  %29 = insertelement <4 x float> poison, float %28, i64 0, !dbg !178
  %30 = shufflevector <4 x float> %29, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !178
  %31 = fcmp ogt <4 x float> %10, %30, !dbg !181
  %32 = sext <4 x i1> %31 to <4 x i32>, !dbg !181
  %33 = add <4 x i32> %5, %32, !dbg !182
  store <4 x i32> %33, ptr @u, align 16, !dbg !183, !tbaa !94
  %34 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !184
  %35 = trunc i32 %15 to i16, !dbg !184
  %36 = add i16 %34, %35, !dbg !184
  %37 = and i16 %36, 2047, !dbg !184
  %38 = and i16 %34, -2048, !dbg !184
  %39 = or disjoint i16 %37, %38, !dbg !185
  store i16 %39, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !186
  %40 = trunc i32 %19 to i16, !dbg !187
  store i16 %40, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !188, !tbaa !130
  store double %27, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !189, !tbaa !190
  %41 = and i32 %19, 3, !dbg !191
  switch i32 %41, label %47 [
    i32 0, label %42
    i32 1, label %44
  ], !dbg !192

42:                                               ; preds = %0
  %43 = add i32 %15, 1, !dbg !193
  store i32 %43, ptr @b, align 4, !dbg !195, !tbaa !62
  br label %44, !dbg !196

44:                                               ; preds = %0, %42
  %45 = phi i32 [ %15, %0 ], [ %43, %42 ], !dbg !197
  %46 = xor i32 %45, %19, !dbg !198
  br label %49, !dbg !199

47:                                               ; preds = %0
  %48 = sdiv i32 %21, 2, !dbg !200
  store i32 %48, ptr @s, align 4, !dbg !201, !tbaa !62
  br label %49, !dbg !202

49:                                               ; preds = %47, %44
  %50 = phi i32 [ %19, %47 ], [ %46, %44 ], !dbg !203
  %51 = phi i32 [ %15, %47 ], [ %45, %44 ], !dbg !204
  %52 = load i64, ptr @wide, align 8, !dbg !205, !tbaa !141
  %53 = lshr i64 %52, 17, !dbg !206
  %54 = trunc i64 %53 to i32, !dbg !207
  %55 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %51), !dbg !208
  %56 = add i32 %55, %54, !dbg !209
  %57 = xor i32 %56, %50, !dbg !210
  store i32 %57, ptr @a, align 4, !dbg !211, !tbaa !62
  %58 = fdiv double %27, 1.800000e+01, !dbg !212
  %59 = fpext float %28 to double, !dbg !213
  %60 = fsub double %58, %59, !dbg !214
    #dbg_value(double %60, !80, !DIExpression(), !215)
  %61 = tail call double @llvm.fabs.f64(double %60), !dbg !217
  %62 = fcmp ogt double %61, 1.000000e+04, !dbg !217
  %63 = select i1 %62, double 1.250000e+00, double %60, !dbg !217
  store double %63, ptr @d, align 8, !dbg !218, !tbaa !73
  ret void, !dbg !219
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step2() local_unnamed_addr #0 !dbg !220 {
  %1 = load i32, ptr @a, align 4, !dbg !221, !tbaa !62
  %2 = lshr i32 %1, 10, !dbg !222
  %3 = load i32, ptr @b, align 4, !dbg !223, !tbaa !62
  %4 = xor i32 %3, %2, !dbg !224
  %5 = load float, ptr @f, align 4, !dbg !225, !tbaa !179
  %6 = and i32 %1, 15, !dbg !226
  %7 = uitofp nneg i32 %6 to float, !dbg !227
  %8 = tail call float @llvm.fmuladd.f32(float %5, float 1.250000e+00, float %7), !dbg !228
    #dbg_value(double poison, !80, !DIExpression(), !229)
  %9 = tail call float @llvm.fabs.f32(float %8), !dbg !231
  %10 = fcmp ogt float %9, 1.000000e+04, !dbg !231
  %11 = select i1 %10, float 1.250000e+00, float %8, !dbg !232
  store float %11, ptr @f, align 4, !dbg !233, !tbaa !179
  %12 = mul i32 %1, 12, !dbg !234
  %13 = add i32 %4, %12, !dbg !235
  %14 = or i32 %13, 1, !dbg !236
  %15 = udiv i32 %4, %14, !dbg !237
  %16 = add i32 %15, %13, !dbg !238
  store i32 %16, ptr @a, align 4, !dbg !239, !tbaa !62
  %17 = urem i32 %16, 19, !dbg !240
  %18 = sub i32 %4, %17, !dbg !241
  store i32 %18, ptr @b, align 4, !dbg !242, !tbaa !62
  %19 = and i32 %18, 7, !dbg !243
  %20 = zext nneg i32 %19 to i64, !dbg !244
  %21 = getelementptr inbounds nuw i32, ptr @table, i64 %20, !dbg !244
  %22 = load i32, ptr %21, align 4, !dbg !244, !tbaa !62
  %23 = xor i32 %22, 14, !dbg !245
  %24 = and i32 %16, 7, !dbg !246
  %25 = zext nneg i32 %24 to i64, !dbg !247
  %26 = getelementptr inbounds nuw i32, ptr @table, i64 %25, !dbg !247
  %27 = load i32, ptr %26, align 4, !dbg !248, !tbaa !62
  %28 = add i32 %27, %23, !dbg !249
  store i32 %28, ptr %26, align 4, !dbg !250, !tbaa !62
  %29 = load <4 x float>, ptr @v, align 16, !dbg !251, !tbaa !94
  %30 = load <4 x i32>, ptr @u, align 16, !dbg !252, !tbaa !94
  %31 = and i32 %16, 3, !dbg !253
  switch i32 %31, label %37 [
    i32 0, label %32
    i32 1, label %34
  ], !dbg !254

32:                                               ; preds = %0
  %33 = add i32 %18, 1, !dbg !255
  store i32 %33, ptr @b, align 4, !dbg !257, !tbaa !62
  br label %34, !dbg !258

34:                                               ; preds = %0, %32
  %35 = phi i32 [ %18, %0 ], [ %33, %32 ], !dbg !259
  %36 = xor i32 %35, %16, !dbg !260
  store i32 %36, ptr @a, align 4, !dbg !261, !tbaa !62
  br label %40, !dbg !262

37:                                               ; preds = %0
  %38 = load i32, ptr @s, align 4, !dbg !263, !tbaa !62
  %39 = sdiv i32 %38, 2, !dbg !264
  store i32 %39, ptr @s, align 4, !dbg !265, !tbaa !62
  br label %40, !dbg !266

40:                                               ; preds = %37, %34
  %41 = phi i32 [ %16, %37 ], [ %36, %34 ], !dbg !267
  %42 = insertelement <4 x float> poison, float %11, i64 0, !dbg !268
  %43 = shufflevector <4 x float> %42, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !268
  %44 = fcmp ogt <4 x float> %29, %43, !dbg !269
  %45 = sext <4 x i1> %44 to <4 x i32>, !dbg !269
  %46 = add <4 x i32> %30, %45, !dbg !270
  %47 = load i64, ptr @wide, align 8, !dbg !271, !tbaa !141
  %48 = tail call i64 @llvm.fshl.i64(i64 %47, i64 %47, i64 14), !dbg !272
  store i64 %48, ptr @wide, align 8, !dbg !273, !tbaa !141
  %49 = mul <4 x i32> %46, splat (i32 13), !dbg !274
  %50 = insertelement <4 x i32> poison, i32 %41, i64 0, !dbg !267
  %51 = shufflevector <4 x i32> %50, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !267
  %52 = add <4 x i32> %51, %49, !dbg !275
  store <4 x i32> %52, ptr @u, align 16, !dbg !276, !tbaa !94
  ret void, !dbg !277
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step3() local_unnamed_addr #0 !dbg !278 {
    #dbg_value(i32 0, !280, !DIExpression(), !282)
  %1 = load i32, ptr @a, align 4, !tbaa !62
    #dbg_value(i32 0, !280, !DIExpression(), !282)
    #dbg_value(i64 0, !280, !DIExpression(), !282)
    #dbg_value(i64 1, !280, !DIExpression(), !282)
    #dbg_value(i64 2, !280, !DIExpression(), !282)
    #dbg_value(i64 3, !280, !DIExpression(), !282)
  %2 = load <4 x i32>, ptr @table, align 16, !dbg !283, !tbaa !62
  %3 = mul <4 x i32> %2, splat (i32 3), !dbg !285
  %4 = insertelement <4 x i32> poison, i32 %1, i64 0, !dbg !286
  %5 = shufflevector <4 x i32> %4, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !286
  %6 = xor <4 x i32> %5, <i32 0, i32 1, i32 2, i32 3>, !dbg !286
  %7 = add <4 x i32> %6, %3, !dbg !287
  store <4 x i32> %7, ptr @table, align 16, !dbg !288, !tbaa !62
    #dbg_value(i64 4, !280, !DIExpression(), !282)
    #dbg_value(i64 5, !280, !DIExpression(), !282)
    #dbg_value(i64 6, !280, !DIExpression(), !282)
    #dbg_value(i64 7, !280, !DIExpression(), !282)
  %8 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !283, !tbaa !62
  %9 = mul <4 x i32> %8, splat (i32 3), !dbg !285
  %10 = xor <4 x i32> %5, <i32 4, i32 5, i32 6, i32 7>, !dbg !286
  %11 = add <4 x i32> %10, %9, !dbg !289
  store <4 x i32> %11, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !290, !tbaa !62
    #dbg_value(i64 8, !280, !DIExpression(), !282)
  %12 = and i32 %1, 3, !dbg !291
  switch i32 %12, label %22 [
    i32 0, label %15
    i32 1, label %13
  ], !dbg !292

13:                                               ; preds = %0
  %14 = load i32, ptr @b, align 4, !dbg !293, !tbaa !62
  br label %18, !dbg !292

15:                                               ; preds = %0
  %16 = load i32, ptr @b, align 4, !dbg !295, !tbaa !62
  %17 = add i32 %16, 1, !dbg !296
  br label %18, !dbg !297

18:                                               ; preds = %13, %15
  %19 = phi i32 [ %14, %13 ], [ %17, %15 ], !dbg !293
  %20 = xor i32 %19, %1, !dbg !298
  %21 = load i32, ptr @s, align 4, !dbg !299, !tbaa !62
  br label %26, !dbg !300

22:                                               ; preds = %0
  %23 = load i32, ptr @s, align 4, !dbg !301, !tbaa !62
  %24 = sdiv i32 %23, 2, !dbg !302
  store i32 %24, ptr @s, align 4, !dbg !303, !tbaa !62
  %25 = load i32, ptr @b, align 4, !dbg !304, !tbaa !62
  br label %26, !dbg !305

26:                                               ; preds = %22, %18
  %27 = phi i32 [ %25, %22 ], [ %19, %18 ], !dbg !304
  %28 = phi i32 [ %1, %22 ], [ %20, %18 ], !dbg !306
  %29 = phi i32 [ %24, %22 ], [ %21, %18 ], !dbg !299
  %30 = load double, ptr @d, align 8, !dbg !307, !tbaa !73
  %31 = fdiv double %30, 6.000000e+00, !dbg !308
  %32 = load float, ptr @f, align 4, !dbg !309, !tbaa !179
  %33 = fpext float %32 to double, !dbg !309
  %34 = fsub double %31, %33, !dbg !310
    #dbg_value(double %34, !80, !DIExpression(), !311)
  %35 = tail call double @llvm.fabs.f64(double %34), !dbg !313
  %36 = fcmp ogt double %35, 1.000000e+04, !dbg !313
  %37 = load <4 x i32>, ptr @u, align 16, !dbg !314, !tbaa !94
  %38 = lshr <4 x i32> %37, <i32 11, i32 poison, i32 11, i32 poison>, !dbg !315
  %39 = shufflevector <4 x i32> %38, <4 x i32> poison, <4 x i32> <i32 2, i32 2, i32 0, i32 2>, !dbg !315
  %40 = xor <4 x i32> %39, %37, !dbg !316
  store <4 x i32> %40, ptr @u, align 16, !dbg !317, !tbaa !94
  %41 = tail call double @llvm.fabs.f64(double %34), !dbg !318
  %42 = select i1 %36, double 1.250000e+00, double %41, !dbg !318
  %43 = sitofp i32 %29 to double, !dbg !319
  %44 = fmul double %43, 0x3F30000000000000, !dbg !320
  %45 = fadd double %42, %44, !dbg !321
    #dbg_value(double %45, !80, !DIExpression(), !322)
  %46 = tail call double @llvm.fabs.f64(double %45), !dbg !324
  %47 = fcmp ogt double %46, 1.000000e+04, !dbg !324
  %48 = select i1 %47, double 1.250000e+00, double %45, !dbg !324
  store double %48, ptr @d, align 8, !dbg !325, !tbaa !73
  tail call void @llvm.memmove.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 4), ptr noundef nonnull align 8 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 8), i64 12, i1 false), !dbg !326
  %49 = and i32 %28, 255, !dbg !327
  %50 = icmp slt i32 %29, %49, !dbg !328
  %51 = select i1 %50, i32 %28, i32 17, !dbg !329
  %52 = add i32 %51, %27, !dbg !330
  %53 = load <4 x i32>, ptr @n, align 16, !dbg !331, !tbaa !94
  %54 = ashr <4 x i32> %53, splat (i32 2), !dbg !332
  %55 = and <4 x i32> %40, splat (i32 255), !dbg !333
  %56 = sub nsw <4 x i32> %54, %55, !dbg !334
  store <4 x i32> %56, ptr @n, align 16, !dbg !335, !tbaa !94
  %57 = mul i32 %28, 14, !dbg !336
  %58 = add i32 %52, %57, !dbg !337
  store i32 %58, ptr @a, align 4, !dbg !338, !tbaa !62
  %59 = lshr i32 %58, 11, !dbg !339
  %60 = xor i32 %59, %52, !dbg !340
  store i32 %60, ptr @b, align 4, !dbg !341, !tbaa !62
  ret void, !dbg !342
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #3

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step4() local_unnamed_addr #0 !dbg !343 {
  %1 = load <4 x i32>, ptr @u, align 16, !dbg !347, !tbaa !94
  %2 = lshr <4 x i32> %1, <i32 4, i32 4, i32 4, i32 poison>, !dbg !348
  %3 = shufflevector <4 x i32> %2, <4 x i32> poison, <4 x i32> <i32 0, i32 1, i32 0, i32 2>, !dbg !348
  %4 = xor <4 x i32> %3, %1, !dbg !349
  store <4 x i32> %4, ptr @u, align 16, !dbg !350, !tbaa !94
  %5 = load i32, ptr @s, align 4, !dbg !351, !tbaa !62
  %6 = sdiv i32 %5, 11, !dbg !352
  %7 = load i32, ptr @b, align 4, !dbg !353, !tbaa !62
  %8 = shl i32 %7, 24, !dbg !354
  %9 = ashr exact i32 %8, 24, !dbg !354
  %10 = add nsw i32 %9, %6, !dbg !355
  store i32 %10, ptr @s, align 4, !dbg !356, !tbaa !62
  %11 = load i32, ptr @a, align 4, !dbg !357, !tbaa !62
  %12 = or i32 %11, 1, !dbg !358
  %13 = udiv i32 %7, %12, !dbg !359
  %14 = add i32 %13, %11, !dbg !360
  %15 = load double, ptr @d, align 8, !dbg !361, !tbaa !73
  %16 = fdiv double %15, 1.900000e+01, !dbg !362
  %17 = load float, ptr @f, align 4, !dbg !363, !tbaa !179
  %18 = fpext float %17 to double, !dbg !363
  %19 = fsub double %16, %18, !dbg !364
    #dbg_value(double %19, !80, !DIExpression(), !365)
  %20 = tail call double @llvm.fabs.f64(double %19), !dbg !367
  %21 = fcmp ogt double %20, 1.000000e+04, !dbg !367
  %22 = select i1 %21, double 1.250000e+00, double %19, !dbg !367
  store double %22, ptr @d, align 8, !dbg !368, !tbaa !73
    #dbg_value(i32 0, !345, !DIExpression(), !369)
    #dbg_value(i64 0, !345, !DIExpression(), !369)
  %23 = load i32, ptr @table, align 16, !dbg !370, !tbaa !62
  %24 = mul i32 %23, 3, !dbg !372
  %25 = add i32 %24, %14, !dbg !373
  store i32 %25, ptr @table, align 16, !dbg !374, !tbaa !62
    #dbg_value(i64 1, !345, !DIExpression(), !369)
    #dbg_value(i64 2, !345, !DIExpression(), !369)
    #dbg_value(i64 3, !345, !DIExpression(), !369)
    #dbg_value(i64 4, !345, !DIExpression(), !369)
  %26 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !370, !tbaa !62
  %27 = mul <4 x i32> %26, splat (i32 3), !dbg !372
  %28 = insertelement <4 x i32> poison, i32 %14, i64 0, !dbg !375
  %29 = shufflevector <4 x i32> %28, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !375
  %30 = xor <4 x i32> %29, <i32 1, i32 2, i32 3, i32 4>, !dbg !375
  %31 = add <4 x i32> %27, %30, !dbg !376
  store <4 x i32> %31, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !377, !tbaa !62
    #dbg_value(i64 5, !345, !DIExpression(), !369)
  %32 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !370, !tbaa !62
  %33 = mul i32 %32, 3, !dbg !372
  %34 = xor i32 %14, 5, !dbg !375
  %35 = add i32 %33, %34, !dbg !378
  store i32 %35, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !379, !tbaa !62
    #dbg_value(i64 6, !345, !DIExpression(), !369)
  %36 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !370, !tbaa !62
  %37 = mul i32 %36, 3, !dbg !372
  %38 = xor i32 %14, 6, !dbg !375
  %39 = add i32 %37, %38, !dbg !380
  store i32 %39, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !381, !tbaa !62
    #dbg_value(i64 7, !345, !DIExpression(), !369)
  %40 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !370, !tbaa !62
  %41 = mul i32 %40, 3, !dbg !372
  %42 = xor i32 %14, 7, !dbg !375
  %43 = add i32 %41, %42, !dbg !382
  store i32 %43, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !383, !tbaa !62
    #dbg_value(i64 8, !345, !DIExpression(), !369)
  %44 = load i64, ptr @wide, align 8, !dbg !384, !tbaa !141
  %45 = tail call i64 @llvm.fshl.i64(i64 %44, i64 %44, i64 12), !dbg !385
  store i64 %45, ptr @wide, align 8, !dbg !386, !tbaa !141
  %46 = extractelement <4 x i32> %4, i64 3, !dbg !387
  %47 = load i32, ptr @n, align 16, !dbg !388, !tbaa !94
  %48 = add i32 %14, %46, !dbg !389
  %49 = add i32 %48, %47, !dbg !390
  %50 = and i32 %49, 3, !dbg !391
  switch i32 %50, label %56 [
    i32 0, label %51
    i32 1, label %53
  ], !dbg !392

51:                                               ; preds = %0
  %52 = add i32 %7, 1, !dbg !393
  store i32 %52, ptr @b, align 4, !dbg !395, !tbaa !62
  br label %53, !dbg !396

53:                                               ; preds = %0, %51
  %54 = phi i32 [ %7, %0 ], [ %52, %51 ], !dbg !397
  %55 = xor i32 %54, %49, !dbg !398
  br label %58, !dbg !399

56:                                               ; preds = %0
  %57 = sdiv i32 %10, 2, !dbg !400
  store i32 %57, ptr @s, align 4, !dbg !401, !tbaa !62
  br label %58, !dbg !402

58:                                               ; preds = %56, %53
  %59 = phi i32 [ %7, %56 ], [ %54, %53 ], !dbg !403
  %60 = phi i32 [ %49, %56 ], [ %55, %53 ], !dbg !404
  %61 = phi i32 [ %57, %56 ], [ %10, %53 ], !dbg !405
  %62 = and i32 %60, 255, !dbg !406
  %63 = icmp slt i32 %61, %62, !dbg !407
  %64 = select i1 %63, i32 %60, i32 1, !dbg !408
  %65 = add i32 %64, %59, !dbg !409
  store i32 %65, ptr @b, align 4, !dbg !410, !tbaa !62
  %66 = lshr i64 %45, 17, !dbg !411
  %67 = trunc i64 %66 to i32, !dbg !412
  %68 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %65), !dbg !413
  %69 = add i32 %68, %67, !dbg !414
  %70 = xor i32 %69, %60, !dbg !415
  store i32 %70, ptr @a, align 4, !dbg !416, !tbaa !62
  ret void, !dbg !417
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step5() local_unnamed_addr #0 !dbg !418 {
  tail call void @llvm.memmove.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 4), ptr noundef nonnull align 16 dereferenceable(12) @table, i64 12, i1 false), !dbg !422
  %1 = load <4 x i32>, ptr @u, align 16, !dbg !423, !tbaa !94
  %2 = lshr <4 x i32> %1, splat (i32 2), !dbg !424
  %3 = shufflevector <4 x i32> %2, <4 x i32> poison, <4 x i32> <i32 1, i32 3, i32 0, i32 2>, !dbg !424
  %4 = xor <4 x i32> %3, %1, !dbg !425
  %5 = load i32, ptr @b, align 4, !dbg !426, !tbaa !62
  %6 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !427
  %7 = trunc i32 %5 to i16, !dbg !427
  %8 = add i16 %6, %7, !dbg !427
  %9 = and i16 %8, 2047, !dbg !427
  %10 = and i16 %6, -2048, !dbg !427
  %11 = or disjoint i16 %9, %10, !dbg !428
  store i16 %11, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !429
  %12 = load i32, ptr @a, align 4, !dbg !430, !tbaa !62
  %13 = trunc i32 %12 to i16, !dbg !431
  store i16 %13, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !432, !tbaa !130
  %14 = load double, ptr @d, align 8, !dbg !433, !tbaa !73
  store double %14, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !434, !tbaa !190
  %15 = load <4 x float>, ptr @v, align 16, !dbg !435, !tbaa !94
  %16 = load <4 x i32>, ptr @n, align 16, !dbg !436, !tbaa !94
  %17 = and <4 x i32> %16, splat (i32 63), !dbg !437
  %18 = uitofp nneg <4 x i32> %17 to <4 x float>, !dbg !438
  %19 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %15, <4 x float> splat (float 5.000000e-01), <4 x float> %18), !dbg !439
  store <4 x float> %19, ptr @v, align 16, !dbg !440, !tbaa !94
  %20 = load float, ptr @f, align 4, !dbg !441, !tbaa !179
  %21 = and i32 %12, 15, !dbg !442
  %22 = uitofp nneg i32 %21 to float, !dbg !443
  %23 = tail call float @llvm.fmuladd.f32(float %20, float 1.250000e+00, float %22), !dbg !444
    #dbg_value(double poison, !80, !DIExpression(), !445)
  %24 = tail call float @llvm.fabs.f32(float %23), !dbg !447
  %25 = fcmp ogt float %24, 1.000000e+04, !dbg !447
  %26 = select i1 %25, float 1.250000e+00, float %23, !dbg !448
  store float %26, ptr @f, align 4, !dbg !449, !tbaa !179
  %27 = insertelement <4 x float> poison, float %26, i64 0, !dbg !450
  %28 = shufflevector <4 x float> %27, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !450
  %29 = fcmp ogt <4 x float> %19, %28, !dbg !451
  %30 = sext <4 x i1> %29 to <4 x i32>, !dbg !451
  %31 = add <4 x i32> %4, %30, !dbg !452
  store <4 x i32> %31, ptr @u, align 16, !dbg !453, !tbaa !94
  %32 = fmul double %14, 2.500000e-01, !dbg !454
  %33 = fpext float %26 to double, !dbg !455
  %34 = fsub double %32, %33, !dbg !456
    #dbg_value(double %34, !80, !DIExpression(), !457)
  %35 = tail call double @llvm.fabs.f64(double %34), !dbg !459
  %36 = fcmp ogt double %35, 1.000000e+04, !dbg !459
  %37 = select i1 %36, double 1.250000e+00, double %34, !dbg !459
  store double %37, ptr @d, align 8, !dbg !460, !tbaa !73
  %38 = load i64, ptr @wide, align 8, !dbg !461, !tbaa !141
  %39 = lshr i64 %38, 17, !dbg !462
  %40 = trunc i64 %39 to i32, !dbg !463
  %41 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %5), !dbg !464
  %42 = add i32 %41, %40, !dbg !465
  %43 = xor i32 %42, %12, !dbg !466
  %44 = or i32 %43, 1, !dbg !467
  %45 = udiv i32 %5, %44, !dbg !468
  %46 = add i32 %43, %45, !dbg !469
  store i32 %46, ptr @a, align 4, !dbg !470, !tbaa !62
    #dbg_value(i32 0, !420, !DIExpression(), !471)
    #dbg_value(i64 0, !420, !DIExpression(), !471)
  %47 = load i32, ptr @table, align 16, !dbg !472, !tbaa !62
  %48 = mul i32 %47, 3, !dbg !474
  %49 = add i32 %48, %46, !dbg !475
  store i32 %49, ptr @table, align 16, !dbg !476, !tbaa !62
    #dbg_value(i64 1, !420, !DIExpression(), !471)
    #dbg_value(i64 2, !420, !DIExpression(), !471)
    #dbg_value(i64 3, !420, !DIExpression(), !471)
    #dbg_value(i64 4, !420, !DIExpression(), !471)
  %50 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !472, !tbaa !62
  %51 = mul <4 x i32> %50, splat (i32 3), !dbg !474
  %52 = insertelement <4 x i32> poison, i32 %46, i64 0, !dbg !477
  %53 = shufflevector <4 x i32> %52, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !477
  %54 = xor <4 x i32> %53, <i32 1, i32 2, i32 3, i32 4>, !dbg !477
  %55 = add <4 x i32> %51, %54, !dbg !478
  store <4 x i32> %55, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !479, !tbaa !62
    #dbg_value(i64 5, !420, !DIExpression(), !471)
  %56 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !472, !tbaa !62
  %57 = mul i32 %56, 3, !dbg !474
  %58 = xor i32 %46, 5, !dbg !477
  %59 = add i32 %57, %58, !dbg !480
  store i32 %59, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !481, !tbaa !62
    #dbg_value(i64 6, !420, !DIExpression(), !471)
  %60 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !472, !tbaa !62
  %61 = mul i32 %60, 3, !dbg !474
  %62 = xor i32 %46, 6, !dbg !477
  %63 = add i32 %61, %62, !dbg !482
  store i32 %63, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !483, !tbaa !62
    #dbg_value(i64 7, !420, !DIExpression(), !471)
  %64 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !472, !tbaa !62
  %65 = mul i32 %64, 3, !dbg !474
  %66 = xor i32 %46, 7, !dbg !477
  %67 = add i32 %65, %66, !dbg !484
  store i32 %67, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !485, !tbaa !62
    #dbg_value(i64 8, !420, !DIExpression(), !471)
  ret void, !dbg !486
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step6() local_unnamed_addr #0 !dbg !487 {
  %1 = load i64, ptr @wide, align 8, !dbg !488, !tbaa !141
  %2 = lshr i64 %1, 17, !dbg !489
  %3 = trunc i64 %2 to i32, !dbg !490
  %4 = load i32, ptr @b, align 4, !dbg !491, !tbaa !62
  %5 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %4), !dbg !492
  %6 = add i32 %5, %3, !dbg !493
  %7 = load i32, ptr @a, align 4, !dbg !494, !tbaa !62
  %8 = xor i32 %6, %7, !dbg !495
  %9 = load i32, ptr @s, align 4, !dbg !496, !tbaa !62
  %10 = and i32 %8, 255, !dbg !497
  %11 = icmp slt i32 %9, %10, !dbg !498
  %12 = select i1 %11, i32 %8, i32 16, !dbg !499
  %13 = add i32 %12, %4, !dbg !500
  %14 = ashr i32 %9, 1, !dbg !501
  %15 = and i32 %8, 1023, !dbg !502
  %16 = sub nsw i32 %14, %15, !dbg !503
  store i32 %16, ptr @s, align 4, !dbg !504, !tbaa !62
  %17 = shl i32 %8, 2, !dbg !505
  %18 = add i32 %13, %17, !dbg !506
  %19 = load <4 x i32>, ptr @n, align 16, !dbg !507, !tbaa !94
  %20 = load <4 x i32>, ptr @u, align 16, !dbg !508, !tbaa !94
  %21 = and <4 x i32> %20, splat (i32 255), !dbg !509
  %22 = sub <4 x i32> %19, %21, !dbg !510
  store <4 x i32> %22, ptr @n, align 16, !dbg !511, !tbaa !94
  %23 = extractelement <4 x i32> %20, i64 3, !dbg !512
  %24 = extractelement <4 x i32> %22, i64 2, !dbg !513
  %25 = add i32 %23, %18, !dbg !514
  %26 = add i32 %25, %24, !dbg !515
  store i32 %26, ptr @a, align 4, !dbg !516, !tbaa !62
  %27 = load double, ptr @d, align 8, !dbg !517, !tbaa !73
  %28 = fmul double %27, 8.000000e+00, !dbg !518
  %29 = fptosi double %28 to i32, !dbg !519
  %30 = add i32 %13, %29, !dbg !520
  %31 = lshr i32 %26, 12, !dbg !521
  %32 = xor i32 %30, %31, !dbg !522
  store i32 %32, ptr @b, align 4, !dbg !523, !tbaa !62
  %33 = and i32 %26, 3, !dbg !524
  switch i32 %33, label %39 [
    i32 0, label %34
    i32 1, label %36
  ], !dbg !525

34:                                               ; preds = %0
  %35 = add i32 %32, 1, !dbg !526
  store i32 %35, ptr @b, align 4, !dbg !528, !tbaa !62
  br label %36, !dbg !529

36:                                               ; preds = %0, %34
  %37 = phi i32 [ %32, %0 ], [ %35, %34 ], !dbg !530
  %38 = xor i32 %37, %26, !dbg !531
  store i32 %38, ptr @a, align 4, !dbg !532, !tbaa !62
  br label %41, !dbg !533

39:                                               ; preds = %0
  %40 = sdiv i32 %16, 2, !dbg !534
  store i32 %40, ptr @s, align 4, !dbg !535, !tbaa !62
  br label %41, !dbg !536

41:                                               ; preds = %39, %36
  ret void, !dbg !537
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step7() local_unnamed_addr #0 !dbg !538 {
  %1 = load <4 x i32>, ptr @u, align 16, !dbg !539, !tbaa !94
  %2 = mul <4 x i32> %1, splat (i32 15), !dbg !540
  %3 = load i32, ptr @a, align 4, !dbg !541, !tbaa !62
  %4 = insertelement <4 x i32> poison, i32 %3, i64 0, !dbg !541
  %5 = shufflevector <4 x i32> %4, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !541
  %6 = add <4 x i32> %5, %2, !dbg !542
  %7 = load i32, ptr @b, align 4, !dbg !543, !tbaa !62
  %8 = urem i32 %3, 15, !dbg !544
  %9 = sub i32 %7, %8, !dbg !545
  %10 = load i32, ptr @s, align 4, !dbg !546, !tbaa !62
  %11 = ashr i32 %10, 2, !dbg !547
  %12 = and i32 %3, 1023, !dbg !548
  %13 = sub nsw i32 %11, %12, !dbg !549
  %14 = load <4 x float>, ptr @v, align 16, !dbg !550, !tbaa !94
  %15 = load float, ptr @f, align 4, !dbg !551, !tbaa !179
  %16 = insertelement <4 x float> poison, float %15, i64 0, !dbg !551
  %17 = shufflevector <4 x float> %16, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !551
  %18 = fcmp ogt <4 x float> %14, %17, !dbg !552
  %19 = sext <4 x i1> %18 to <4 x i32>, !dbg !552
  %20 = add <4 x i32> %6, %19, !dbg !553
  store <4 x i32> %20, ptr @u, align 16, !dbg !554, !tbaa !94
  %21 = shl i32 %3, 3, !dbg !555
  %22 = add i32 %9, %21, !dbg !556
  %23 = load double, ptr @d, align 8, !dbg !557, !tbaa !73
  %24 = fmul double %23, 8.000000e+00, !dbg !558
  %25 = fptosi double %24 to i32, !dbg !559
  %26 = add i32 %9, %25, !dbg !560
  %27 = or i32 %22, 1, !dbg !561
  %28 = udiv i32 %26, %27, !dbg !562
  %29 = add i32 %28, %22, !dbg !563
  store i32 %29, ptr @a, align 4, !dbg !564, !tbaa !62
  %30 = shl i32 %26, 24, !dbg !565
  %31 = ashr exact i32 %30, 24, !dbg !565
  %32 = add nsw i32 %31, %13, !dbg !566
  store i32 %32, ptr @s, align 4, !dbg !567, !tbaa !62
  %33 = lshr i32 %29, 18, !dbg !568
  %34 = xor i32 %33, %26, !dbg !569
  store i32 %34, ptr @b, align 4, !dbg !570, !tbaa !62
  %35 = tail call double @llvm.fabs.f64(double %23), !dbg !571
  %36 = sitofp i32 %32 to double, !dbg !572
  %37 = fmul double %36, 0x3F30000000000000, !dbg !573
  %38 = fadd double %35, %37, !dbg !574
    #dbg_value(double %38, !80, !DIExpression(), !575)
  %39 = tail call double @llvm.fabs.f64(double %38), !dbg !577
  %40 = fcmp ogt double %39, 1.000000e+04, !dbg !577
  %41 = select i1 %40, double 1.250000e+00, double %38, !dbg !577
  store double %41, ptr @d, align 8, !dbg !578, !tbaa !73
  ret void, !dbg !579
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step8() local_unnamed_addr #0 !dbg !580 {
  %1 = load i32, ptr @b, align 4, !dbg !581, !tbaa !62
  %2 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !582
  %3 = trunc i32 %1 to i16, !dbg !582
  %4 = add i16 %2, %3, !dbg !582
  %5 = and i16 %4, 2047, !dbg !582
  %6 = and i16 %2, -2048, !dbg !582
  %7 = or disjoint i16 %5, %6, !dbg !583
  store i16 %7, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !584
  %8 = load i32, ptr @a, align 4, !dbg !585, !tbaa !62
  %9 = trunc i32 %8 to i16, !dbg !586
  store i16 %9, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !587, !tbaa !130
  %10 = load double, ptr @d, align 8, !dbg !588, !tbaa !73
  store double %10, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !589, !tbaa !190
  %11 = urem i32 %8, 18, !dbg !590
  %12 = sub i32 %1, %11, !dbg !591
  store i32 %12, ptr @b, align 4, !dbg !592, !tbaa !62
  %13 = fdiv double %10, 1.300000e+01, !dbg !593
  %14 = load float, ptr @f, align 4, !dbg !594, !tbaa !179
  %15 = fpext float %14 to double, !dbg !594
  %16 = fsub double %13, %15, !dbg !595
    #dbg_value(double %16, !80, !DIExpression(), !596)
  %17 = tail call double @llvm.fabs.f64(double %16), !dbg !598
  %18 = fcmp ogt double %17, 1.000000e+04, !dbg !598
  %19 = select i1 %18, double 1.250000e+00, double %16, !dbg !598
  store double %19, ptr @d, align 8, !dbg !599, !tbaa !73
  %20 = load <4 x i32>, ptr @u, align 16, !dbg !600, !tbaa !94
  %21 = extractelement <4 x i32> %20, i64 0, !dbg !600
  %22 = load <4 x i32>, ptr @n, align 16, !dbg !601, !tbaa !94
  %23 = extractelement <4 x i32> %22, i64 0, !dbg !601
  %24 = add i32 %21, %8, !dbg !602
  %25 = add i32 %24, %23, !dbg !603
  %26 = load <4 x float>, ptr @v, align 16, !dbg !604, !tbaa !94
  %27 = insertelement <4 x float> poison, float %14, i64 0, !dbg !605
  %28 = shufflevector <4 x float> %27, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !605
  %29 = fcmp ogt <4 x float> %26, %28, !dbg !606
  %30 = sext <4 x i1> %29 to <4 x i32>, !dbg !606
  %31 = add <4 x i32> %20, %30, !dbg !607
  store <4 x i32> %31, ptr @u, align 16, !dbg !608, !tbaa !94
  tail call void @llvm.memmove.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 8), ptr noundef nonnull align 16 dereferenceable(12) @table, i64 12, i1 false), !dbg !609
  %32 = and i32 %25, 3, !dbg !610
  switch i32 %32, label %39 [
    i32 0, label %33
    i32 1, label %35
  ], !dbg !611

33:                                               ; preds = %0
  %34 = add i32 %12, 1, !dbg !612
  store i32 %34, ptr @b, align 4, !dbg !614, !tbaa !62
  br label %35, !dbg !615

35:                                               ; preds = %0, %33
  %36 = phi i32 [ %12, %0 ], [ %34, %33 ], !dbg !616
  %37 = xor i32 %36, %25, !dbg !617
  %38 = load i32, ptr @s, align 4, !dbg !618, !tbaa !62
  br label %42, !dbg !619

39:                                               ; preds = %0
  %40 = load i32, ptr @s, align 4, !dbg !620, !tbaa !62
  %41 = sdiv i32 %40, 2, !dbg !621
  br label %42, !dbg !622

42:                                               ; preds = %39, %35
  %43 = phi i32 [ %41, %39 ], [ %38, %35 ], !dbg !618
  %44 = phi i32 [ %12, %39 ], [ %36, %35 ], !dbg !623
  %45 = phi i32 [ %25, %39 ], [ %37, %35 ], !dbg !624
  %46 = mul i32 %45, 18, !dbg !625
  %47 = add i32 %46, %44, !dbg !626
  store i32 %47, ptr @a, align 4, !dbg !627, !tbaa !62
  %48 = ashr <4 x i32> %22, splat (i32 2), !dbg !628
  %49 = and <4 x i32> %31, splat (i32 255), !dbg !629
  %50 = sub nsw <4 x i32> %48, %49, !dbg !630
  store <4 x i32> %50, ptr @n, align 16, !dbg !631, !tbaa !94
  %51 = ashr i32 %43, 1, !dbg !632
  %52 = and i32 %47, 1023, !dbg !633
  %53 = sub nsw i32 %51, %52, !dbg !634
  store i32 %53, ptr @s, align 4, !dbg !635, !tbaa !62
  ret void, !dbg !636
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step9() local_unnamed_addr #0 !dbg !637 {
    #dbg_value(i32 0, !639, !DIExpression(), !641)
  %1 = load i32, ptr @a, align 4, !tbaa !62
    #dbg_value(i32 0, !639, !DIExpression(), !641)
    #dbg_value(i64 0, !639, !DIExpression(), !641)
    #dbg_value(i64 1, !639, !DIExpression(), !641)
    #dbg_value(i64 2, !639, !DIExpression(), !641)
    #dbg_value(i64 3, !639, !DIExpression(), !641)
  %2 = load <4 x i32>, ptr @table, align 16, !dbg !642, !tbaa !62
  %3 = mul <4 x i32> %2, splat (i32 3), !dbg !644
  %4 = insertelement <4 x i32> poison, i32 %1, i64 0, !dbg !645
  %5 = shufflevector <4 x i32> %4, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !645
  %6 = xor <4 x i32> %5, <i32 0, i32 1, i32 2, i32 3>, !dbg !645
  %7 = add <4 x i32> %6, %3, !dbg !646
  store <4 x i32> %7, ptr @table, align 16, !dbg !647, !tbaa !62
    #dbg_value(i64 4, !639, !DIExpression(), !641)
    #dbg_value(i64 5, !639, !DIExpression(), !641)
    #dbg_value(i64 6, !639, !DIExpression(), !641)
    #dbg_value(i64 7, !639, !DIExpression(), !641)
  %8 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !642, !tbaa !62
  %9 = mul <4 x i32> %8, splat (i32 3), !dbg !644
  %10 = xor <4 x i32> %5, <i32 4, i32 5, i32 6, i32 7>, !dbg !645
  %11 = add <4 x i32> %10, %9, !dbg !648
  store <4 x i32> %11, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !649, !tbaa !62
    #dbg_value(i64 8, !639, !DIExpression(), !641)
  %12 = load i64, ptr @wide, align 8, !dbg !650, !tbaa !141
  %13 = lshr i64 %12, 17, !dbg !651
  %14 = trunc i64 %13 to i32, !dbg !652
  %15 = load i32, ptr @b, align 4, !dbg !653, !tbaa !62
  %16 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %15), !dbg !654
  %17 = add i32 %16, %14, !dbg !655
  %18 = xor i32 %17, %1, !dbg !656
  %19 = load <4 x i32>, ptr @u, align 16, !dbg !657, !tbaa !94
  %20 = and i32 %15, 7, !dbg !658
  %21 = zext nneg i32 %20 to i64, !dbg !659
  %22 = getelementptr inbounds nuw i32, ptr @table, i64 %21, !dbg !659
  %23 = load i32, ptr %22, align 4, !dbg !659, !tbaa !62
  %24 = xor i32 %23, 13, !dbg !660
  %25 = and i32 %18, 7, !dbg !661
  %26 = zext nneg i32 %25 to i64, !dbg !662
  %27 = getelementptr inbounds nuw i32, ptr @table, i64 %26, !dbg !662
  %28 = load i32, ptr %27, align 4, !dbg !663, !tbaa !62
  %29 = add i32 %28, %24, !dbg !664
  store i32 %29, ptr %27, align 4, !dbg !665, !tbaa !62
  %30 = load double, ptr @d, align 8, !dbg !666, !tbaa !73
  %31 = fmul double %30, 8.000000e+00, !dbg !667
  %32 = fptosi double %31 to i32, !dbg !668
  %33 = add i32 %15, %32, !dbg !669
  %34 = load i32, ptr @s, align 4, !dbg !670, !tbaa !62
  %35 = and i32 %18, 255, !dbg !671
  %36 = icmp slt i32 %34, %35, !dbg !672
  %37 = select i1 %36, i32 %18, i32 17, !dbg !673
  %38 = add i32 %37, %33, !dbg !674
  store i32 %38, ptr @b, align 4, !dbg !675, !tbaa !62
  %39 = tail call double @llvm.fabs.f64(double %30), !dbg !676
  %40 = sitofp i32 %34 to double, !dbg !677
  %41 = fmul double %40, 0x3F30000000000000, !dbg !678
  %42 = fadd double %39, %41, !dbg !679
    #dbg_value(double %42, !80, !DIExpression(), !680)
  %43 = tail call double @llvm.fabs.f64(double %42), !dbg !682
  %44 = fcmp ogt double %43, 1.000000e+04, !dbg !682
  %45 = select i1 %44, double 1.250000e+00, double %42, !dbg !682
  store double %45, ptr @d, align 8, !dbg !683, !tbaa !73
  %46 = and i32 %18, 3, !dbg !684
  switch i32 %46, label %52 [
    i32 0, label %47
    i32 1, label %49
  ], !dbg !685

47:                                               ; preds = %0
  %48 = add i32 %38, 1, !dbg !686
  store i32 %48, ptr @b, align 4, !dbg !688, !tbaa !62
  br label %49, !dbg !689

49:                                               ; preds = %0, %47
  %50 = phi i32 [ %38, %0 ], [ %48, %47 ], !dbg !690
  %51 = xor i32 %50, %18, !dbg !691
  br label %54, !dbg !692

52:                                               ; preds = %0
  %53 = sdiv i32 %34, 2, !dbg !693
  store i32 %53, ptr @s, align 4, !dbg !694, !tbaa !62
  br label %54, !dbg !695

54:                                               ; preds = %52, %49
  %55 = phi i32 [ %18, %52 ], [ %51, %49 ], !dbg !696
  %56 = lshr <4 x i32> %19, splat (i32 19), !dbg !697
  %57 = shufflevector <4 x i32> %56, <4 x i32> poison, <4 x i32> <i32 3, i32 1, i32 0, i32 2>, !dbg !697
  %58 = xor <4 x i32> %57, %19, !dbg !698
  %59 = extractelement <4 x i32> %58, i64 2, !dbg !699
  %60 = load i32, ptr getelementptr inbounds nuw (i8, ptr @n, i64 12), align 4, !dbg !700, !tbaa !94
  %61 = add i32 %60, %59, !dbg !701
  %62 = add i32 %61, %55, !dbg !702
  store i32 %62, ptr @a, align 4, !dbg !703, !tbaa !62
  %63 = mul <4 x i32> %58, splat (i32 19), !dbg !704
  %64 = insertelement <4 x i32> poison, i32 %62, i64 0, !dbg !705
  %65 = shufflevector <4 x i32> %64, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !705
  %66 = add <4 x i32> %65, %63, !dbg !706
  store <4 x i32> %66, ptr @u, align 16, !dbg !707, !tbaa !94
  ret void, !dbg !708
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step10() local_unnamed_addr #0 !dbg !709 {
  %1 = load float, ptr @f, align 4, !dbg !710, !tbaa !179
  %2 = load i32, ptr @a, align 4, !dbg !711, !tbaa !62
  %3 = and i32 %2, 15, !dbg !712
  %4 = uitofp nneg i32 %3 to float, !dbg !713
  %5 = tail call float @llvm.fmuladd.f32(float %1, float 1.250000e+00, float %4), !dbg !714
    #dbg_value(double poison, !80, !DIExpression(), !715)
  %6 = tail call float @llvm.fabs.f32(float %5), !dbg !717
  %7 = fcmp ogt float %6, 1.000000e+04, !dbg !717
  %8 = select i1 %7, float 1.250000e+00, float %5, !dbg !718
  store float %8, ptr @f, align 4, !dbg !719, !tbaa !179
  %9 = shl i32 %2, 4, !dbg !720
  %10 = load i32, ptr @b, align 4, !dbg !721, !tbaa !62
  %11 = add i32 %10, %9, !dbg !722
  %12 = load i32, ptr @s, align 4, !dbg !723, !tbaa !62
  %13 = and i32 %11, 255, !dbg !724
  %14 = icmp slt i32 %12, %13, !dbg !725
  %15 = select i1 %14, i32 %11, i32 19, !dbg !726
  %16 = add i32 %15, %10, !dbg !727
  %17 = load <4 x i32>, ptr @n, align 16, !dbg !728, !tbaa !94
  %18 = ashr <4 x i32> %17, splat (i32 3), !dbg !729
  %19 = load <4 x i32>, ptr @u, align 16, !dbg !730, !tbaa !94
  %20 = and <4 x i32> %19, splat (i32 255), !dbg !731
  %21 = sub nsw <4 x i32> %18, %20, !dbg !732
  store <4 x i32> %21, ptr @n, align 16, !dbg !733, !tbaa !94
  %22 = load double, ptr @d, align 8, !dbg !734, !tbaa !73
  %23 = fmul double %22, 8.000000e+00, !dbg !735
  %24 = fptosi double %23 to i32, !dbg !736
  %25 = add i32 %16, %24, !dbg !737
  store i32 %25, ptr @b, align 4, !dbg !738, !tbaa !62
  %26 = load i64, ptr @wide, align 8, !dbg !739, !tbaa !141
  %27 = tail call i64 @llvm.fshl.i64(i64 %26, i64 %26, i64 3), !dbg !740
  store i64 %27, ptr @wide, align 8, !dbg !741, !tbaa !141
  %28 = sdiv i32 %12, 8, !dbg !742
  %29 = shl i32 %25, 24, !dbg !743
  %30 = ashr exact i32 %29, 24, !dbg !743
  %31 = add nsw i32 %30, %28, !dbg !744
  store i32 %31, ptr @s, align 4, !dbg !745, !tbaa !62
  %32 = tail call double @llvm.fabs.f64(double %22), !dbg !746
  %33 = sitofp i32 %31 to double, !dbg !747
  %34 = fmul double %33, 0x3F30000000000000, !dbg !748
  %35 = fadd double %32, %34, !dbg !749
    #dbg_value(double %35, !80, !DIExpression(), !750)
  %36 = tail call double @llvm.fabs.f64(double %35), !dbg !752
  %37 = fcmp ogt double %36, 1.000000e+04, !dbg !752
  %38 = lshr i64 %27, 17, !dbg !753
  %39 = trunc i64 %38 to i32, !dbg !754
  %40 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %25), !dbg !755
  %41 = add i32 %40, %39, !dbg !756
  %42 = xor i32 %41, %11, !dbg !757
  store i32 %42, ptr @a, align 4, !dbg !758, !tbaa !62
  %43 = fdiv double %35, 1.100000e+01, !dbg !759
  %44 = select i1 %37, double 0x3FBD1745D1745D17, double %43, !dbg !752
  %45 = fpext float %8 to double, !dbg !760
  %46 = fsub double %44, %45, !dbg !761
    #dbg_value(double %46, !80, !DIExpression(), !762)
  %47 = tail call double @llvm.fabs.f64(double %46), !dbg !764
  %48 = fcmp ogt double %47, 1.000000e+04, !dbg !764
  %49 = select i1 %48, double 1.250000e+00, double %46, !dbg !764
  store double %49, ptr @d, align 8, !dbg !765, !tbaa !73
  ret void, !dbg !766
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step11() local_unnamed_addr #0 !dbg !767 {
  %1 = load i32, ptr @b, align 4, !dbg !768, !tbaa !62
  %2 = load i32, ptr @a, align 4, !dbg !769, !tbaa !62
  %3 = or i32 %2, 1, !dbg !770
  %4 = udiv i32 %1, %3, !dbg !771
  %5 = add i32 %4, %2, !dbg !772
  store i32 %5, ptr @a, align 4, !dbg !773, !tbaa !62
  %6 = and i32 %5, 3, !dbg !774
  switch i32 %6, label %14 [
    i32 0, label %7
    i32 1, label %9
  ], !dbg !775

7:                                                ; preds = %0
  %8 = add i32 %1, 1, !dbg !776
  br label %9, !dbg !778

9:                                                ; preds = %0, %7
  %10 = phi i32 [ %1, %0 ], [ %8, %7 ], !dbg !779
  %11 = xor i32 %10, %5, !dbg !780
  store i32 %11, ptr @a, align 4, !dbg !781, !tbaa !62
  %12 = load i32, ptr @s, align 4, !dbg !782, !tbaa !62
  %13 = and i32 %11, 3, !dbg !783
  br label %17, !dbg !784

14:                                               ; preds = %0
  %15 = load i32, ptr @s, align 4, !dbg !785, !tbaa !62
  %16 = sdiv i32 %15, 2, !dbg !786
  store i32 %16, ptr @s, align 4, !dbg !787, !tbaa !62
  br label %17, !dbg !788

17:                                               ; preds = %14, %9
  %18 = phi i32 [ %6, %14 ], [ %13, %9 ], !dbg !783
  %19 = phi i32 [ %16, %14 ], [ %12, %9 ], !dbg !782
  %20 = phi i32 [ %5, %14 ], [ %11, %9 ], !dbg !789
  %21 = phi i32 [ %1, %14 ], [ %10, %9 ], !dbg !790
  %22 = sub i32 %21, %18, !dbg !791
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !792, !tbaa.struct !125
  %23 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !793
  %24 = and i16 %23, 2047, !dbg !793
  %25 = zext nneg i16 %24 to i32, !dbg !793
  %26 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !794, !tbaa !130
  %27 = sext i16 %26 to i32, !dbg !795
  %28 = add i32 %22, %27, !dbg !796
  %29 = add i32 %28, %25, !dbg !797
  %30 = and i32 %20, 255, !dbg !798
  %31 = icmp slt i32 %19, %30, !dbg !799
  %32 = select i1 %31, i32 %20, i32 4, !dbg !800
  %33 = add i32 %32, %29, !dbg !801
  %34 = load float, ptr @f, align 4, !dbg !802, !tbaa !179
  %35 = and i32 %20, 15, !dbg !803
  %36 = uitofp nneg i32 %35 to float, !dbg !804
  %37 = tail call float @llvm.fmuladd.f32(float %34, float 1.250000e+00, float %36), !dbg !805
    #dbg_value(double poison, !80, !DIExpression(), !806)
  %38 = tail call float @llvm.fabs.f32(float %37), !dbg !808
  %39 = fcmp ogt float %38, 1.000000e+04, !dbg !808
  %40 = select i1 %39, float 1.250000e+00, float %37, !dbg !809
  store float %40, ptr @f, align 4, !dbg !810, !tbaa !179
  %41 = lshr i32 %20, 17, !dbg !811
  %42 = xor i32 %33, %41, !dbg !812
  store i32 %42, ptr @b, align 4, !dbg !813, !tbaa !62
  %43 = load double, ptr @d, align 8, !dbg !814, !tbaa !73
  %44 = tail call double @llvm.fabs.f64(double %43), !dbg !815
  %45 = sitofp i32 %19 to double, !dbg !816
  %46 = fmul double %45, 0x3F30000000000000, !dbg !817
  %47 = fadd double %46, %44, !dbg !818
    #dbg_value(double %47, !80, !DIExpression(), !819)
  %48 = tail call double @llvm.fabs.f64(double %47), !dbg !821
  %49 = fcmp ogt double %48, 1.000000e+04, !dbg !821
  %50 = select i1 %49, double 1.250000e+00, double %47, !dbg !821
  store double %50, ptr @d, align 8, !dbg !822, !tbaa !73
  %51 = load <4 x i32>, ptr @u, align 16, !dbg !823, !tbaa !94
  %52 = lshr <4 x i32> %51, <i32 15, i32 poison, i32 15, i32 poison>, !dbg !824
  %53 = shufflevector <4 x i32> %52, <4 x i32> poison, <4 x i32> <i32 2, i32 2, i32 0, i32 2>, !dbg !824
  %54 = xor <4 x i32> %53, %51, !dbg !825
  store <4 x i32> %54, ptr @u, align 16, !dbg !826, !tbaa !94
  ret void, !dbg !827
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step12() local_unnamed_addr #0 !dbg !828 {
  %1 = load i32, ptr @b, align 4, !dbg !829, !tbaa !62
  %2 = load i32, ptr @a, align 4, !dbg !830, !tbaa !62
  %3 = urem i32 %2, 3, !dbg !831
  %4 = sub i32 %1, %3, !dbg !832
  store i32 %4, ptr @b, align 4, !dbg !833, !tbaa !62
  %5 = load double, ptr @d, align 8, !dbg !834, !tbaa !73
  %6 = fdiv double %5, 5.000000e+00, !dbg !835
  %7 = load float, ptr @f, align 4, !dbg !836, !tbaa !179
  %8 = fpext float %7 to double, !dbg !836
  %9 = fsub double %6, %8, !dbg !837
    #dbg_value(double %9, !80, !DIExpression(), !838)
  %10 = tail call double @llvm.fabs.f64(double %9), !dbg !840
  %11 = fcmp ogt double %10, 1.000000e+04, !dbg !840
  %12 = select i1 %11, double 1.250000e+00, double %9, !dbg !840
  %13 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !841
  %14 = trunc i32 %4 to i16, !dbg !841
  %15 = add i16 %13, %14, !dbg !841
  %16 = and i16 %15, 2047, !dbg !841
  %17 = and i16 %13, -2048, !dbg !841
  %18 = or disjoint i16 %16, %17, !dbg !842
  store i16 %18, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !843
  %19 = trunc i32 %2 to i16, !dbg !844
  store i16 %19, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !845, !tbaa !130
  store double %12, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !846, !tbaa !190
  %20 = load <4 x i32>, ptr @u, align 16, !dbg !847, !tbaa !94
  %21 = extractelement <4 x i32> %20, i64 1, !dbg !847
  %22 = load <4 x i32>, ptr @n, align 16, !dbg !848, !tbaa !94
  %23 = extractelement <4 x i32> %22, i64 2, !dbg !848
  %24 = add i32 %21, %2, !dbg !849
  %25 = add i32 %24, %23, !dbg !850
  store i32 %25, ptr @a, align 4, !dbg !851, !tbaa !62
  %26 = load <4 x float>, ptr @v, align 16, !dbg !852, !tbaa !94
  %27 = insertelement <4 x float> poison, float %7, i64 0, !dbg !853
  %28 = shufflevector <4 x float> %27, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !853
  %29 = fcmp ogt <4 x float> %26, %28, !dbg !854
  %30 = sext <4 x i1> %29 to <4 x i32>, !dbg !854
  %31 = add <4 x i32> %20, %30, !dbg !855
  store <4 x i32> %31, ptr @u, align 16, !dbg !856, !tbaa !94
  %32 = and <4 x i32> %22, splat (i32 63), !dbg !857
  %33 = uitofp nneg <4 x i32> %32 to <4 x float>, !dbg !858
  %34 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %26, <4 x float> splat (float 5.000000e-01), <4 x float> %33), !dbg !859
  store <4 x float> %34, ptr @v, align 16, !dbg !860, !tbaa !94
  %35 = and i32 %25, 3, !dbg !861
  switch i32 %35, label %42 [
    i32 0, label %36
    i32 1, label %38
  ], !dbg !862

36:                                               ; preds = %0
  %37 = add i32 %4, 1, !dbg !863
  store i32 %37, ptr @b, align 4, !dbg !865, !tbaa !62
  br label %38, !dbg !866

38:                                               ; preds = %0, %36
  %39 = phi i32 [ %4, %0 ], [ %37, %36 ], !dbg !867
  %40 = xor i32 %39, %25, !dbg !868
  store i32 %40, ptr @a, align 4, !dbg !869, !tbaa !62
  %41 = load i32, ptr @s, align 4, !dbg !870, !tbaa !62
  br label %45, !dbg !871

42:                                               ; preds = %0
  %43 = load i32, ptr @s, align 4, !dbg !872, !tbaa !62
  %44 = sdiv i32 %43, 2, !dbg !873
  store i32 %44, ptr @s, align 4, !dbg !874, !tbaa !62
  br label %45, !dbg !875

45:                                               ; preds = %42, %38
  %46 = phi i32 [ %44, %42 ], [ %41, %38 ], !dbg !870
  %47 = phi i32 [ %25, %42 ], [ %40, %38 ], !dbg !876
  %48 = phi i32 [ %4, %42 ], [ %39, %38 ], !dbg !877
  %49 = ashr <4 x i32> %22, splat (i32 3), !dbg !878
  %50 = and <4 x i32> %31, splat (i32 255), !dbg !879
  %51 = sub nsw <4 x i32> %49, %50, !dbg !880
  store <4 x i32> %51, ptr @n, align 16, !dbg !881, !tbaa !94
  %52 = and i32 %48, 7, !dbg !882
  %53 = zext nneg i32 %52 to i64, !dbg !883
  %54 = getelementptr inbounds nuw i32, ptr @table, i64 %53, !dbg !883
  %55 = load i32, ptr %54, align 4, !dbg !883, !tbaa !62
  %56 = xor i32 %55, 4, !dbg !884
  %57 = and i32 %47, 7, !dbg !885
  %58 = zext nneg i32 %57 to i64, !dbg !886
  %59 = getelementptr inbounds nuw i32, ptr @table, i64 %58, !dbg !886
  %60 = load i32, ptr %59, align 4, !dbg !887, !tbaa !62
  %61 = add i32 %60, %56, !dbg !888
  store i32 %61, ptr %59, align 4, !dbg !889, !tbaa !62
  %62 = tail call double @llvm.fabs.f64(double %12), !dbg !890
  %63 = sitofp i32 %46 to double, !dbg !891
  %64 = fmul double %63, 0x3F30000000000000, !dbg !892
  %65 = fadd double %62, %64, !dbg !893
    #dbg_value(double %65, !80, !DIExpression(), !894)
  %66 = tail call double @llvm.fabs.f64(double %65), !dbg !896
  %67 = fcmp ogt double %66, 1.000000e+04, !dbg !896
  %68 = select i1 %67, double 1.250000e+00, double %65, !dbg !896
  store double %68, ptr @d, align 8, !dbg !897, !tbaa !73
  ret void, !dbg !898
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step13() local_unnamed_addr #0 !dbg !899 {
  %1 = load i32, ptr @a, align 4, !dbg !900, !tbaa !62
  %2 = lshr i32 %1, 18, !dbg !901
  %3 = load i32, ptr @b, align 4, !dbg !902, !tbaa !62
  %4 = xor i32 %3, %2, !dbg !903
  %5 = load <4 x i32>, ptr @n, align 16, !dbg !904, !tbaa !94
  %6 = load <4 x i32>, ptr @u, align 16, !dbg !905, !tbaa !94
  %7 = and <4 x i32> %6, splat (i32 255), !dbg !906
  %8 = sub <4 x i32> %5, %7, !dbg !907
  store <4 x i32> %8, ptr @n, align 16, !dbg !908, !tbaa !94
  %9 = load <4 x float>, ptr @v, align 16, !dbg !909, !tbaa !94
  %10 = and <4 x i32> %8, splat (i32 63), !dbg !910
  %11 = uitofp nneg <4 x i32> %10 to <4 x float>, !dbg !911
  %12 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %9, <4 x float> splat (float 5.000000e-01), <4 x float> %11), !dbg !912
  store <4 x float> %12, ptr @v, align 16, !dbg !913, !tbaa !94
  %13 = load i32, ptr @s, align 4, !dbg !914, !tbaa !62
  %14 = and i32 %1, 255, !dbg !915
  %15 = icmp slt i32 %13, %14, !dbg !916
  %16 = select i1 %15, i32 %1, i32 19, !dbg !917
  %17 = add i32 %16, %4, !dbg !918
  %18 = load i64, ptr @wide, align 8, !dbg !919, !tbaa !141
  %19 = lshr i64 %18, 17, !dbg !920
  %20 = trunc i64 %19 to i32, !dbg !921
  %21 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %17), !dbg !922
  %22 = add i32 %21, %20, !dbg !923
  %23 = xor i32 %22, %1, !dbg !924
  store i32 %23, ptr @a, align 4, !dbg !925, !tbaa !62
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !926, !tbaa.struct !125
  %24 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !927
  %25 = and i16 %24, 2047, !dbg !927
  %26 = zext nneg i16 %25 to i32, !dbg !927
  %27 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !928, !tbaa !130
  %28 = sext i16 %27 to i32, !dbg !929
  %29 = add i32 %17, %28, !dbg !930
  %30 = add i32 %29, %26, !dbg !931
  %31 = load double, ptr @d, align 8, !dbg !932, !tbaa !73
  %32 = tail call double @llvm.fabs.f64(double %31), !dbg !933
  %33 = sitofp i32 %13 to double, !dbg !934
  %34 = fmul double %33, 0x3F30000000000000, !dbg !935
  %35 = fadd double %34, %32, !dbg !936
    #dbg_value(double %35, !80, !DIExpression(), !937)
  %36 = tail call double @llvm.fabs.f64(double %35), !dbg !939
  %37 = fcmp ogt double %36, 1.000000e+04, !dbg !939
  %38 = fdiv double %35, 7.000000e+00, !dbg !940
  %39 = select i1 %37, double 0x3FC6DB6DB6DB6DB7, double %38, !dbg !939
  %40 = load float, ptr @f, align 4, !dbg !941, !tbaa !179
  %41 = fpext float %40 to double, !dbg !941
  %42 = fsub double %39, %41, !dbg !942
    #dbg_value(double %42, !80, !DIExpression(), !943)
  %43 = tail call double @llvm.fabs.f64(double %42), !dbg !945
  %44 = fcmp ogt double %43, 1.000000e+04, !dbg !945
  %45 = select i1 %44, double 1.250000e+00, double %42, !dbg !945
  store double %45, ptr @d, align 8, !dbg !946, !tbaa !73
  %46 = fmul double %45, 8.000000e+00, !dbg !947
  %47 = fptosi double %46 to i32, !dbg !948
  %48 = add i32 %30, %47, !dbg !949
  store i32 %48, ptr @b, align 4, !dbg !950, !tbaa !62
  %49 = lshr <4 x i32> %6, <i32 14, i32 poison, i32 14, i32 14>, !dbg !951
  %50 = shufflevector <4 x i32> %49, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 0, i32 2>, !dbg !951
  %51 = xor <4 x i32> %50, %6, !dbg !952
  store <4 x i32> %51, ptr @u, align 16, !dbg !953, !tbaa !94
  ret void, !dbg !954
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step14() local_unnamed_addr #0 !dbg !955 {
  %1 = load <4 x float>, ptr @v, align 16, !dbg !959, !tbaa !94
  %2 = load float, ptr @f, align 4, !dbg !960, !tbaa !179
  %3 = insertelement <4 x float> poison, float %2, i64 0, !dbg !960
  %4 = shufflevector <4 x float> %3, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !960
  %5 = fcmp ogt <4 x float> %1, %4, !dbg !961
  %6 = sext <4 x i1> %5 to <4 x i32>, !dbg !961
  %7 = load <4 x i32>, ptr @u, align 16, !dbg !962, !tbaa !94
  %8 = add <4 x i32> %7, %6, !dbg !963
  store <4 x i32> %8, ptr @u, align 16, !dbg !964, !tbaa !94
  %9 = extractelement <4 x i32> %8, i64 1, !dbg !965
  %10 = load <4 x i32>, ptr @n, align 16, !dbg !966, !tbaa !94
  %11 = extractelement <4 x i32> %10, i64 3, !dbg !966
  %12 = load i32, ptr @a, align 4, !dbg !967, !tbaa !62
  %13 = add i32 %12, %11, !dbg !968
  %14 = add i32 %13, %9, !dbg !969
  %15 = and i32 %14, 15, !dbg !970
  %16 = uitofp nneg i32 %15 to float, !dbg !971
  %17 = tail call float @llvm.fmuladd.f32(float %2, float 1.250000e+00, float %16), !dbg !972
    #dbg_value(double poison, !80, !DIExpression(), !973)
  %18 = tail call float @llvm.fabs.f32(float %17), !dbg !975
  %19 = fcmp ogt float %18, 1.000000e+04, !dbg !975
  %20 = select i1 %19, float 1.250000e+00, float %17, !dbg !976
  store float %20, ptr @f, align 4, !dbg !977, !tbaa !179
    #dbg_value(i32 0, !957, !DIExpression(), !978)
    #dbg_value(i64 0, !957, !DIExpression(), !978)
  %21 = load i32, ptr @table, align 16, !dbg !979, !tbaa !62
  %22 = mul i32 %21, 3, !dbg !981
  %23 = add i32 %22, %14, !dbg !982
  store i32 %23, ptr @table, align 16, !dbg !983, !tbaa !62
    #dbg_value(i64 1, !957, !DIExpression(), !978)
    #dbg_value(i64 2, !957, !DIExpression(), !978)
    #dbg_value(i64 3, !957, !DIExpression(), !978)
    #dbg_value(i64 4, !957, !DIExpression(), !978)
  %24 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !979, !tbaa !62
  %25 = mul <4 x i32> %24, splat (i32 3), !dbg !981
  %26 = insertelement <4 x i32> poison, i32 %14, i64 0, !dbg !984
  %27 = shufflevector <4 x i32> %26, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !984
  %28 = xor <4 x i32> %27, <i32 1, i32 2, i32 3, i32 4>, !dbg !984
  %29 = add <4 x i32> %25, %28, !dbg !985
  store <4 x i32> %29, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !986, !tbaa !62
    #dbg_value(i64 5, !957, !DIExpression(), !978)
  %30 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !979, !tbaa !62
  %31 = mul i32 %30, 3, !dbg !981
  %32 = xor i32 %14, 5, !dbg !984
  %33 = add i32 %31, %32, !dbg !987
  store i32 %33, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !988, !tbaa !62
    #dbg_value(i64 6, !957, !DIExpression(), !978)
  %34 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !979, !tbaa !62
  %35 = mul i32 %34, 3, !dbg !981
  %36 = xor i32 %14, 6, !dbg !984
  %37 = add i32 %35, %36, !dbg !989
  store i32 %37, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !990, !tbaa !62
    #dbg_value(i64 7, !957, !DIExpression(), !978)
  %38 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !979, !tbaa !62
  %39 = mul i32 %38, 3, !dbg !981
  %40 = xor i32 %14, 7, !dbg !984
  %41 = add i32 %39, %40, !dbg !991
  store i32 %41, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !992, !tbaa !62
    #dbg_value(i64 8, !957, !DIExpression(), !978)
  %42 = ashr <4 x i32> %10, splat (i32 2), !dbg !993
  %43 = and <4 x i32> %8, splat (i32 255), !dbg !994
  %44 = sub nsw <4 x i32> %42, %43, !dbg !995
  store <4 x i32> %44, ptr @n, align 16, !dbg !996, !tbaa !94
  %45 = and <4 x i32> %44, splat (i32 63), !dbg !997
  %46 = uitofp nneg <4 x i32> %45 to <4 x float>, !dbg !998
  %47 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %1, <4 x float> splat (float 5.000000e-01), <4 x float> %46), !dbg !999
  store <4 x float> %47, ptr @v, align 16, !dbg !1000, !tbaa !94
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !1001, !tbaa.struct !125
  %48 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !1002
  %49 = and i16 %48, 2047, !dbg !1002
  %50 = zext nneg i16 %49 to i32, !dbg !1002
  %51 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !1003, !tbaa !130
  %52 = sext i16 %51 to i32, !dbg !1004
  %53 = add nsw i32 %50, %52, !dbg !1005
  %54 = load i32, ptr @b, align 4, !dbg !1006, !tbaa !62
  %55 = add i32 %53, %54, !dbg !1007
  store i32 %55, ptr @b, align 4, !dbg !1008, !tbaa !62
  %56 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !1009
  %57 = trunc i32 %55 to i16, !dbg !1009
  %58 = add i16 %56, %57, !dbg !1009
  %59 = and i16 %58, 2047, !dbg !1009
  %60 = and i16 %56, -2048, !dbg !1009
  %61 = or disjoint i16 %59, %60, !dbg !1010
  store i16 %61, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !1011
  %62 = trunc i32 %14 to i16, !dbg !1012
  store i16 %62, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !1013, !tbaa !130
  %63 = load double, ptr @d, align 8, !dbg !1014, !tbaa !73
  store double %63, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !1015, !tbaa !190
  %64 = mul i32 %14, 18, !dbg !1016
  %65 = add i32 %55, %64, !dbg !1017
  store i32 %65, ptr @a, align 4, !dbg !1018, !tbaa !62
  %66 = load i64, ptr @wide, align 8, !dbg !1019, !tbaa !141
  %67 = tail call i64 @llvm.fshl.i64(i64 %66, i64 %66, i64 11), !dbg !1020
  store i64 %67, ptr @wide, align 8, !dbg !1021, !tbaa !141
  ret void, !dbg !1022
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step15() local_unnamed_addr #0 !dbg !1023 {
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !1024, !tbaa.struct !125
  %1 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !1025
  %2 = and i16 %1, 2047, !dbg !1025
  %3 = zext nneg i16 %2 to i32, !dbg !1025
  %4 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !1026, !tbaa !130
  %5 = sext i16 %4 to i32, !dbg !1027
  %6 = add nsw i32 %3, %5, !dbg !1028
  %7 = load i32, ptr @b, align 4, !dbg !1029, !tbaa !62
  %8 = add i32 %6, %7, !dbg !1030
  %9 = load i32, ptr @a, align 4, !dbg !1031, !tbaa !62
  %10 = and i32 %9, 3, !dbg !1032
  switch i32 %10, label %17 [
    i32 0, label %11
    i32 1, label %13
  ], !dbg !1033

11:                                               ; preds = %0
  %12 = add i32 %8, 1, !dbg !1034
  br label %13, !dbg !1036

13:                                               ; preds = %0, %11
  %14 = phi i32 [ %8, %0 ], [ %12, %11 ], !dbg !1037
  %15 = xor i32 %14, %9, !dbg !1038
  %16 = load i32, ptr @s, align 4, !dbg !1039, !tbaa !62
  br label %20, !dbg !1040

17:                                               ; preds = %0
  %18 = load i32, ptr @s, align 4, !dbg !1041, !tbaa !62
  %19 = sdiv i32 %18, 2, !dbg !1042
  br label %20, !dbg !1043

20:                                               ; preds = %17, %13
  %21 = phi i32 [ %8, %17 ], [ %14, %13 ], !dbg !1044
  %22 = phi i32 [ %9, %17 ], [ %15, %13 ], !dbg !1045
  %23 = phi i32 [ %19, %17 ], [ %16, %13 ], !dbg !1039
  %24 = ashr i32 %23, 3, !dbg !1046
  %25 = and i32 %22, 1023, !dbg !1047
  %26 = sub nsw i32 %24, %25, !dbg !1048
  store i32 %26, ptr @s, align 4, !dbg !1049, !tbaa !62
  %27 = or i32 %22, 1, !dbg !1050
  %28 = udiv i32 %21, %27, !dbg !1051
  %29 = add i32 %28, %22, !dbg !1052
  %30 = and i32 %21, 7, !dbg !1053
  %31 = zext nneg i32 %30 to i64, !dbg !1054
  %32 = getelementptr inbounds nuw i32, ptr @table, i64 %31, !dbg !1054
  %33 = load i32, ptr %32, align 4, !dbg !1054, !tbaa !62
  %34 = xor i32 %33, 16, !dbg !1055
  %35 = and i32 %29, 7, !dbg !1056
  %36 = zext nneg i32 %35 to i64, !dbg !1057
  %37 = getelementptr inbounds nuw i32, ptr @table, i64 %36, !dbg !1057
  %38 = load i32, ptr %37, align 4, !dbg !1058, !tbaa !62
  %39 = add i32 %38, %34, !dbg !1059
  store i32 %39, ptr %37, align 4, !dbg !1060, !tbaa !62
  %40 = lshr i32 %29, 18, !dbg !1061
  %41 = xor i32 %40, %21, !dbg !1062
  store i32 %41, ptr @b, align 4, !dbg !1063, !tbaa !62
  %42 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !1064
  %43 = trunc i32 %41 to i16, !dbg !1064
  %44 = add i16 %42, %43, !dbg !1064
  %45 = and i16 %44, 2047, !dbg !1064
  %46 = and i16 %42, -2048, !dbg !1064
  %47 = or disjoint i16 %45, %46, !dbg !1065
  store i16 %47, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !1066
  %48 = trunc i32 %29 to i16, !dbg !1067
  store i16 %48, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !1068, !tbaa !130
  %49 = load double, ptr @d, align 8, !dbg !1069, !tbaa !73
  store double %49, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !1070, !tbaa !190
  %50 = fdiv double %49, 1.500000e+01, !dbg !1071
  %51 = load float, ptr @f, align 4, !dbg !1072, !tbaa !179
  %52 = fpext float %51 to double, !dbg !1072
  %53 = fsub double %50, %52, !dbg !1073
    #dbg_value(double %53, !80, !DIExpression(), !1074)
  %54 = tail call double @llvm.fabs.f64(double %53), !dbg !1076
  %55 = fcmp ogt double %54, 1.000000e+04, !dbg !1076
  %56 = select i1 %55, double 1.250000e+00, double %53, !dbg !1076
  store double %56, ptr @d, align 8, !dbg !1077, !tbaa !73
  %57 = load i64, ptr @wide, align 8, !dbg !1078, !tbaa !141
  %58 = tail call i64 @llvm.fshl.i64(i64 %57, i64 %57, i64 15), !dbg !1079
  store i64 %58, ptr @wide, align 8, !dbg !1080, !tbaa !141
  %59 = load i32, ptr getelementptr inbounds nuw (i8, ptr @u, i64 8), align 8, !dbg !1081, !tbaa !94
  %60 = load i32, ptr getelementptr inbounds nuw (i8, ptr @n, i64 8), align 8, !dbg !1082, !tbaa !94
  %61 = add i32 %59, %29, !dbg !1083
  %62 = add i32 %61, %60, !dbg !1084
  store i32 %62, ptr @a, align 4, !dbg !1085, !tbaa !62
  ret void, !dbg !1086
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step16() local_unnamed_addr #0 !dbg !1087 {
  %1 = load double, ptr @d, align 8, !dbg !1088, !tbaa !73
  %2 = tail call double @llvm.fabs.f64(double %1), !dbg !1089
  %3 = load i32, ptr @s, align 4, !dbg !1090, !tbaa !62
  %4 = sitofp i32 %3 to double, !dbg !1091
  %5 = fmul double %4, 0x3F30000000000000, !dbg !1092
  %6 = fadd double %2, %5, !dbg !1093
    #dbg_value(double %6, !80, !DIExpression(), !1094)
  %7 = tail call double @llvm.fabs.f64(double %6), !dbg !1096
  %8 = fcmp ogt double %7, 1.000000e+04, !dbg !1096
  %9 = select i1 %8, double 1.250000e+00, double %6, !dbg !1096
  store double %9, ptr @d, align 8, !dbg !1097, !tbaa !73
  %10 = load <4 x i32>, ptr @u, align 16, !dbg !1098, !tbaa !94
  %11 = lshr <4 x i32> %10, <i32 18, i32 18, i32 18, i32 poison>, !dbg !1099
  %12 = shufflevector <4 x i32> %11, <4 x i32> poison, <4 x i32> <i32 1, i32 1, i32 0, i32 2>, !dbg !1099
  %13 = xor <4 x i32> %12, %10, !dbg !1100
  store <4 x i32> %13, ptr @u, align 16, !dbg !1101, !tbaa !94
  %14 = load <4 x float>, ptr @v, align 16, !dbg !1102, !tbaa !94
  %15 = load <4 x i32>, ptr @n, align 16, !dbg !1103, !tbaa !94
  %16 = and <4 x i32> %15, splat (i32 63), !dbg !1104
  %17 = uitofp nneg <4 x i32> %16 to <4 x float>, !dbg !1105
  %18 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %14, <4 x float> splat (float 5.000000e-01), <4 x float> %17), !dbg !1106
  store <4 x float> %18, ptr @v, align 16, !dbg !1107, !tbaa !94
  %19 = load i32, ptr @a, align 4, !dbg !1108, !tbaa !62
  %20 = and i32 %19, 3, !dbg !1109
  switch i32 %20, label %29 [
    i32 0, label %23
    i32 1, label %21
  ], !dbg !1110

21:                                               ; preds = %0
  %22 = load i32, ptr @b, align 4, !dbg !1111, !tbaa !62
  br label %26, !dbg !1110

23:                                               ; preds = %0
  %24 = load i32, ptr @b, align 4, !dbg !1113, !tbaa !62
  %25 = add i32 %24, 1, !dbg !1114
  br label %26, !dbg !1115

26:                                               ; preds = %21, %23
  %27 = phi i32 [ %22, %21 ], [ %25, %23 ], !dbg !1111
  %28 = xor i32 %27, %19, !dbg !1116
  br label %32, !dbg !1117

29:                                               ; preds = %0
  %30 = sdiv i32 %3, 2, !dbg !1118
  store i32 %30, ptr @s, align 4, !dbg !1119, !tbaa !62
  %31 = load i32, ptr @b, align 4, !dbg !1120, !tbaa !62
  br label %32, !dbg !1121

32:                                               ; preds = %29, %26
  %33 = phi i32 [ %30, %29 ], [ %3, %26 ], !dbg !1122
  %34 = phi i32 [ %19, %29 ], [ %28, %26 ], !dbg !1123
  %35 = phi i32 [ %31, %29 ], [ %27, %26 ], !dbg !1120
  %36 = and i32 %35, 7, !dbg !1124
  %37 = zext nneg i32 %36 to i64, !dbg !1125
  %38 = getelementptr inbounds nuw i32, ptr @table, i64 %37, !dbg !1125
  %39 = load i32, ptr %38, align 4, !dbg !1125, !tbaa !62
  %40 = xor i32 %39, 1, !dbg !1126
  %41 = and i32 %34, 7, !dbg !1127
  %42 = zext nneg i32 %41 to i64, !dbg !1128
  %43 = getelementptr inbounds nuw i32, ptr @table, i64 %42, !dbg !1128
  %44 = load i32, ptr %43, align 4, !dbg !1129, !tbaa !62
  %45 = add i32 %44, %40, !dbg !1130
  store i32 %45, ptr %43, align 4, !dbg !1131, !tbaa !62
  %46 = fmul double %9, 8.000000e+00, !dbg !1132
  %47 = fptosi double %46 to i32, !dbg !1133
  %48 = add i32 %35, %47, !dbg !1134
  %49 = load i64, ptr @wide, align 8, !dbg !1135, !tbaa !141
  %50 = lshr i64 %49, 17, !dbg !1136
  %51 = trunc i64 %50 to i32, !dbg !1137
  %52 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %48), !dbg !1138
  %53 = add i32 %52, %51, !dbg !1139
  %54 = xor i32 %53, %34, !dbg !1140
  %55 = mul i32 %54, 13, !dbg !1141
  %56 = add i32 %55, %48, !dbg !1142
  store i32 %56, ptr @a, align 4, !dbg !1143, !tbaa !62
  %57 = tail call i64 @llvm.fshl.i64(i64 %49, i64 %49, i64 14), !dbg !1144
  store i64 %57, ptr @wide, align 8, !dbg !1145, !tbaa !141
  %58 = and i32 %56, 255, !dbg !1146
  %59 = icmp slt i32 %33, %58, !dbg !1147
  %60 = select i1 %59, i32 %56, i32 8, !dbg !1148
  %61 = add i32 %60, %48, !dbg !1149
  store i32 %61, ptr @b, align 4, !dbg !1150, !tbaa !62
  ret void, !dbg !1151
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step17() local_unnamed_addr #0 !dbg !1152 {
  %1 = load double, ptr @d, align 8, !dbg !1153, !tbaa !73
  %2 = fmul double %1, 8.000000e+00, !dbg !1154
  %3 = fptosi double %2 to i32, !dbg !1155
  %4 = load i32, ptr @b, align 4, !dbg !1156, !tbaa !62
  %5 = add i32 %4, %3, !dbg !1157
  %6 = load <4 x i32>, ptr @n, align 16, !dbg !1158, !tbaa !94
  %7 = load <4 x i32>, ptr @u, align 16, !dbg !1159, !tbaa !94
  %8 = and <4 x i32> %7, splat (i32 255), !dbg !1160
  %9 = sub <4 x i32> %6, %8, !dbg !1161
  store <4 x i32> %9, ptr @n, align 16, !dbg !1162, !tbaa !94
  %10 = load i32, ptr @a, align 4, !dbg !1163, !tbaa !62
  %11 = mul i32 %10, 9, !dbg !1164
  %12 = add i32 %11, %5, !dbg !1165
  %13 = load i64, ptr @wide, align 8, !dbg !1166, !tbaa !141
  %14 = lshr i64 %13, 17, !dbg !1167
  %15 = trunc i64 %14 to i32, !dbg !1168
  %16 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %5), !dbg !1169
  %17 = add i32 %16, %15, !dbg !1170
  %18 = xor i32 %17, %12, !dbg !1171
  store i32 %18, ptr @a, align 4, !dbg !1172, !tbaa !62
  %19 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !1173
  %20 = trunc i32 %5 to i16, !dbg !1173
  %21 = add i16 %19, %20, !dbg !1173
  %22 = and i16 %21, 2047, !dbg !1173
  %23 = and i16 %19, -2048, !dbg !1173
  %24 = or disjoint i16 %22, %23, !dbg !1174
  store i16 %24, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !1175
  %25 = trunc i32 %18 to i16, !dbg !1176
  store i16 %25, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !1177, !tbaa !130
  store double %1, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !1178, !tbaa !190
  %26 = urem i32 %18, 12, !dbg !1179
  %27 = sub i32 %5, %26, !dbg !1180
  store i32 %27, ptr @b, align 4, !dbg !1181, !tbaa !62
  %28 = and i32 %18, 3, !dbg !1182
  switch i32 %28, label %35 [
    i32 0, label %29
    i32 1, label %31
  ], !dbg !1183

29:                                               ; preds = %0
  %30 = add i32 %27, 1, !dbg !1184
  store i32 %30, ptr @b, align 4, !dbg !1186, !tbaa !62
  br label %31, !dbg !1187

31:                                               ; preds = %0, %29
  %32 = phi i32 [ %27, %0 ], [ %30, %29 ], !dbg !1188
  %33 = xor i32 %32, %18, !dbg !1189
  store i32 %33, ptr @a, align 4, !dbg !1190, !tbaa !62
  %34 = load i32, ptr @s, align 4, !dbg !1191, !tbaa !62
  br label %38, !dbg !1192

35:                                               ; preds = %0
  %36 = load i32, ptr @s, align 4, !dbg !1193, !tbaa !62
  %37 = sdiv i32 %36, 2, !dbg !1194
  br label %38, !dbg !1195

38:                                               ; preds = %35, %31
  %39 = phi i32 [ %27, %35 ], [ %32, %31 ], !dbg !1196
  %40 = phi i32 [ %37, %35 ], [ %34, %31 ], !dbg !1191
  %41 = tail call i64 @llvm.fshl.i64(i64 %13, i64 %13, i64 1), !dbg !1197
  store i64 %41, ptr @wide, align 8, !dbg !1198, !tbaa !141
  %42 = sdiv i32 %40, 16, !dbg !1199
  %43 = shl i32 %39, 24, !dbg !1200
  %44 = ashr exact i32 %43, 24, !dbg !1200
  %45 = add nsw i32 %44, %42, !dbg !1201
  store i32 %45, ptr @s, align 4, !dbg !1202, !tbaa !62
  ret void, !dbg !1203
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step18() local_unnamed_addr #0 !dbg !1204 {
    #dbg_value(i32 0, !1206, !DIExpression(), !1208)
  %1 = load i32, ptr @a, align 4, !tbaa !62
    #dbg_value(i32 0, !1206, !DIExpression(), !1208)
    #dbg_value(i64 0, !1206, !DIExpression(), !1208)
    #dbg_value(i64 1, !1206, !DIExpression(), !1208)
    #dbg_value(i64 2, !1206, !DIExpression(), !1208)
    #dbg_value(i64 3, !1206, !DIExpression(), !1208)
  %2 = load <4 x i32>, ptr @table, align 16, !dbg !1209, !tbaa !62
  %3 = mul <4 x i32> %2, splat (i32 3), !dbg !1211
  %4 = insertelement <4 x i32> poison, i32 %1, i64 0, !dbg !1212
  %5 = shufflevector <4 x i32> %4, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !1212
  %6 = xor <4 x i32> %5, <i32 0, i32 1, i32 2, i32 3>, !dbg !1212
  %7 = add <4 x i32> %6, %3, !dbg !1213
  store <4 x i32> %7, ptr @table, align 16, !dbg !1214, !tbaa !62
    #dbg_value(i64 4, !1206, !DIExpression(), !1208)
    #dbg_value(i64 5, !1206, !DIExpression(), !1208)
    #dbg_value(i64 6, !1206, !DIExpression(), !1208)
    #dbg_value(i64 7, !1206, !DIExpression(), !1208)
  %8 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !1209, !tbaa !62
  %9 = mul <4 x i32> %8, splat (i32 3), !dbg !1211
  %10 = xor <4 x i32> %5, <i32 4, i32 5, i32 6, i32 7>, !dbg !1212
  %11 = add <4 x i32> %10, %9, !dbg !1215
  store <4 x i32> %11, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !1216, !tbaa !62
    #dbg_value(i64 8, !1206, !DIExpression(), !1208)
  %12 = load <4 x float>, ptr @v, align 16, !dbg !1217, !tbaa !94
  %13 = load <4 x i32>, ptr @n, align 16, !dbg !1218, !tbaa !94
  %14 = and <4 x i32> %13, splat (i32 63), !dbg !1219
  %15 = uitofp nneg <4 x i32> %14 to <4 x float>, !dbg !1220
  %16 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %12, <4 x float> splat (float 5.000000e-01), <4 x float> %15), !dbg !1221
  store <4 x float> %16, ptr @v, align 16, !dbg !1222, !tbaa !94
  %17 = load double, ptr @d, align 8, !dbg !1223, !tbaa !73
  %18 = load float, ptr @f, align 4, !dbg !1224, !tbaa !179
    #dbg_value(double poison, !80, !DIExpression(), !1225)
  %19 = load i64, ptr @wide, align 8, !dbg !1227, !tbaa !141
  %20 = tail call i64 @llvm.fshl.i64(i64 %19, i64 %19, i64 18), !dbg !1228
  store i64 %20, ptr @wide, align 8, !dbg !1229, !tbaa !141
  %21 = ashr <4 x i32> %13, splat (i32 2), !dbg !1230
  %22 = load <4 x i32>, ptr @u, align 16, !dbg !1231, !tbaa !94
  %23 = and <4 x i32> %22, splat (i32 255), !dbg !1232
  %24 = sub nsw <4 x i32> %21, %23, !dbg !1233
  store <4 x i32> %24, ptr @n, align 16, !dbg !1234, !tbaa !94
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !1235, !tbaa.struct !125
  %25 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !1236
  %26 = and i16 %25, 2047, !dbg !1236
  %27 = zext nneg i16 %26 to i32, !dbg !1236
  %28 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !1237, !tbaa !130
  %29 = sext i16 %28 to i32, !dbg !1238
  %30 = add nsw i32 %27, %29, !dbg !1239
  %31 = load i32, ptr @b, align 4, !dbg !1240, !tbaa !62
  %32 = add i32 %30, %31, !dbg !1241
  %33 = and i32 %1, 3, !dbg !1242
  switch i32 %33, label %40 [
    i32 0, label %34
    i32 1, label %36
  ], !dbg !1243

34:                                               ; preds = %0
  %35 = add i32 %32, 1, !dbg !1244
  br label %36, !dbg !1246

36:                                               ; preds = %0, %34
  %37 = phi i32 [ %32, %0 ], [ %35, %34 ], !dbg !1247
  %38 = xor i32 %37, %1, !dbg !1248
  store i32 %38, ptr @a, align 4, !dbg !1249, !tbaa !62
  %39 = load i32, ptr @s, align 4, !dbg !1250, !tbaa !62
  br label %43, !dbg !1251

40:                                               ; preds = %0
  %41 = load i32, ptr @s, align 4, !dbg !1252, !tbaa !62
  %42 = sdiv i32 %41, 2, !dbg !1253
  store i32 %42, ptr @s, align 4, !dbg !1254, !tbaa !62
  br label %43, !dbg !1255

43:                                               ; preds = %40, %36
  %44 = phi i32 [ %32, %40 ], [ %37, %36 ], !dbg !1256
  %45 = phi i32 [ %1, %40 ], [ %38, %36 ], !dbg !1257
  %46 = phi i32 [ %42, %40 ], [ %39, %36 ], !dbg !1250
  %47 = fmul double %17, 2.500000e-01, !dbg !1258
  %48 = fpext float %18 to double, !dbg !1224
  %49 = fsub double %47, %48, !dbg !1259
    #dbg_value(double %49, !80, !DIExpression(), !1225)
  %50 = tail call double @llvm.fabs.f64(double %49), !dbg !1260
  %51 = fcmp ogt double %50, 1.000000e+04, !dbg !1260
  %52 = tail call double @llvm.fabs.f64(double %49), !dbg !1261
  %53 = select i1 %51, double 1.250000e+00, double %52, !dbg !1261
  %54 = sitofp i32 %46 to double, !dbg !1262
  %55 = fmul double %54, 0x3F30000000000000, !dbg !1263
  %56 = fadd double %53, %55, !dbg !1264
    #dbg_value(double %56, !80, !DIExpression(), !1265)
  %57 = tail call double @llvm.fabs.f64(double %56), !dbg !1267
  %58 = fcmp ogt double %57, 1.000000e+04, !dbg !1267
  %59 = select i1 %58, double 1.250000e+00, double %56, !dbg !1267
  store double %59, ptr @d, align 8, !dbg !1268, !tbaa !73
  %60 = lshr i32 %45, 17, !dbg !1269
  %61 = xor i32 %44, %60, !dbg !1270
  %62 = fmul double %59, 8.000000e+00, !dbg !1271
  %63 = fptosi double %62 to i32, !dbg !1272
  %64 = add i32 %61, %63, !dbg !1273
  store i32 %64, ptr @b, align 4, !dbg !1274, !tbaa !62
  ret void, !dbg !1275
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step19() local_unnamed_addr #0 !dbg !1276 {
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !1277, !tbaa.struct !125
  %1 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !1278
  %2 = and i16 %1, 2047, !dbg !1278
  %3 = zext nneg i16 %2 to i32, !dbg !1278
  %4 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !1279, !tbaa !130
  %5 = sext i16 %4 to i32, !dbg !1280
  %6 = add nsw i32 %3, %5, !dbg !1281
  %7 = load i32, ptr @b, align 4, !dbg !1282, !tbaa !62
  %8 = add i32 %6, %7, !dbg !1283
  %9 = load i32, ptr @a, align 4, !dbg !1284, !tbaa !62
  %10 = add i32 %9, %8, !dbg !1285
  %11 = load <4 x i32>, ptr @u, align 16, !dbg !1286, !tbaa !94
  %12 = lshr <4 x i32> %11, <i32 13, i32 poison, i32 13, i32 poison>, !dbg !1287
  %13 = shufflevector <4 x i32> %12, <4 x i32> poison, <4 x i32> <i32 0, i32 2, i32 0, i32 2>, !dbg !1287
  %14 = xor <4 x i32> %13, %11, !dbg !1288
  %15 = or i32 %10, 1, !dbg !1289
  %16 = udiv i32 %8, %15, !dbg !1290
  %17 = add i32 %16, %10, !dbg !1291
  %18 = and i32 %17, 15, !dbg !1292
  %19 = sub i32 %8, %18, !dbg !1293
  %20 = load double, ptr @d, align 8, !dbg !1294, !tbaa !73
  %21 = fmul double %20, 1.250000e-01, !dbg !1295
  %22 = load float, ptr @f, align 4, !dbg !1296, !tbaa !179
  %23 = fpext float %22 to double, !dbg !1296
  %24 = fsub double %21, %23, !dbg !1297
    #dbg_value(double %24, !80, !DIExpression(), !1298)
  %25 = tail call double @llvm.fabs.f64(double %24), !dbg !1300
  %26 = fcmp ogt double %25, 1.000000e+04, !dbg !1300
  %27 = select i1 %26, double 1.250000e+00, double %24, !dbg !1300
  store double %27, ptr @d, align 8, !dbg !1301, !tbaa !73
  %28 = load i64, ptr @wide, align 8, !dbg !1302, !tbaa !141
  %29 = lshr i64 %28, 17, !dbg !1303
  %30 = trunc i64 %29 to i32, !dbg !1304
  %31 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %19), !dbg !1305
  %32 = add i32 %31, %30, !dbg !1306
  %33 = xor i32 %32, %17, !dbg !1307
  store i32 %33, ptr @a, align 4, !dbg !1308, !tbaa !62
  %34 = lshr i32 %33, 8, !dbg !1309
  %35 = xor i32 %34, %19, !dbg !1310
  store i32 %35, ptr @b, align 4, !dbg !1311, !tbaa !62
  %36 = load <4 x float>, ptr @v, align 16, !dbg !1312, !tbaa !94
  %37 = insertelement <4 x float> poison, float %22, i64 0, !dbg !1313
  %38 = shufflevector <4 x float> %37, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !1313
  %39 = fcmp ogt <4 x float> %36, %38, !dbg !1314
  %40 = sext <4 x i1> %39 to <4 x i32>, !dbg !1314
  %41 = add <4 x i32> %14, %40, !dbg !1315
  store <4 x i32> %41, ptr @u, align 16, !dbg !1316, !tbaa !94
  %42 = and i32 %33, 3, !dbg !1317
  switch i32 %42, label %48 [
    i32 0, label %43
    i32 1, label %45
  ], !dbg !1318

43:                                               ; preds = %0
  %44 = add i32 %35, 1, !dbg !1319
  store i32 %44, ptr @b, align 4, !dbg !1321, !tbaa !62
  br label %45, !dbg !1322

45:                                               ; preds = %0, %43
  %46 = phi i32 [ %35, %0 ], [ %44, %43 ], !dbg !1323
  %47 = xor i32 %46, %33, !dbg !1324
  store i32 %47, ptr @a, align 4, !dbg !1325, !tbaa !62
  br label %51, !dbg !1326

48:                                               ; preds = %0
  %49 = load i32, ptr @s, align 4, !dbg !1327, !tbaa !62
  %50 = sdiv i32 %49, 2, !dbg !1328
  store i32 %50, ptr @s, align 4, !dbg !1329, !tbaa !62
  br label %51, !dbg !1330

51:                                               ; preds = %48, %45
  ret void, !dbg !1331
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step20() local_unnamed_addr #0 !dbg !1332 {
  %1 = load i32, ptr @s, align 4, !dbg !1336, !tbaa !62
  %2 = sdiv i32 %1, 3, !dbg !1337
  %3 = load i32, ptr @b, align 4, !dbg !1338, !tbaa !62
  %4 = shl i32 %3, 24, !dbg !1339
  %5 = ashr exact i32 %4, 24, !dbg !1339
  %6 = add nsw i32 %5, %2, !dbg !1340
  store i32 %6, ptr @s, align 4, !dbg !1341, !tbaa !62
  %7 = and i32 %3, 7, !dbg !1342
  %8 = zext nneg i32 %7 to i64, !dbg !1343
  %9 = getelementptr inbounds nuw i32, ptr @table, i64 %8, !dbg !1343
  %10 = load i32, ptr %9, align 4, !dbg !1343, !tbaa !62
  %11 = xor i32 %10, 13, !dbg !1344
  %12 = load i32, ptr @a, align 4, !dbg !1345, !tbaa !62
  %13 = and i32 %12, 7, !dbg !1346
  %14 = zext nneg i32 %13 to i64, !dbg !1347
  %15 = getelementptr inbounds nuw i32, ptr @table, i64 %14, !dbg !1347
  %16 = load i32, ptr %15, align 4, !dbg !1348, !tbaa !62
  %17 = add i32 %16, %11, !dbg !1349
  store i32 %17, ptr %15, align 4, !dbg !1350, !tbaa !62
  %18 = or i32 %12, 1, !dbg !1351
  %19 = udiv i32 %3, %18, !dbg !1352
  %20 = add i32 %19, %12, !dbg !1353
  %21 = lshr i32 %20, 15, !dbg !1354
  %22 = xor i32 %21, %3, !dbg !1355
  %23 = and i32 %20, 15, !dbg !1356
  %24 = sub i32 %22, %23, !dbg !1357
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(12) @table, ptr noundef nonnull align 4 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 12), i64 12, i1 false), !dbg !1358
  %25 = mul i32 %20, 10, !dbg !1359
  %26 = add i32 %24, %25, !dbg !1360
  store i32 %26, ptr @a, align 4, !dbg !1361, !tbaa !62
    #dbg_value(i32 0, !1334, !DIExpression(), !1362)
    #dbg_value(i64 0, !1334, !DIExpression(), !1362)
  %27 = load i32, ptr @table, align 16, !dbg !1363, !tbaa !62
  %28 = mul i32 %27, 3, !dbg !1365
  %29 = add i32 %28, %26, !dbg !1366
  store i32 %29, ptr @table, align 16, !dbg !1367, !tbaa !62
    #dbg_value(i64 1, !1334, !DIExpression(), !1362)
    #dbg_value(i64 2, !1334, !DIExpression(), !1362)
    #dbg_value(i64 3, !1334, !DIExpression(), !1362)
    #dbg_value(i64 4, !1334, !DIExpression(), !1362)
  %30 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !1363, !tbaa !62
  %31 = mul <4 x i32> %30, splat (i32 3), !dbg !1365
  %32 = insertelement <4 x i32> poison, i32 %26, i64 0, !dbg !1368
  %33 = shufflevector <4 x i32> %32, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !1368
  %34 = xor <4 x i32> %33, <i32 1, i32 2, i32 3, i32 4>, !dbg !1368
  %35 = add <4 x i32> %31, %34, !dbg !1369
  store <4 x i32> %35, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !1370, !tbaa !62
    #dbg_value(i64 5, !1334, !DIExpression(), !1362)
  %36 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !1363, !tbaa !62
  %37 = mul i32 %36, 3, !dbg !1365
  %38 = xor i32 %26, 5, !dbg !1368
  %39 = add i32 %37, %38, !dbg !1371
  store i32 %39, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !1372, !tbaa !62
    #dbg_value(i64 6, !1334, !DIExpression(), !1362)
  %40 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !1363, !tbaa !62
  %41 = mul i32 %40, 3, !dbg !1365
  %42 = xor i32 %26, 6, !dbg !1368
  %43 = add i32 %41, %42, !dbg !1373
  store i32 %43, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !1374, !tbaa !62
    #dbg_value(i64 7, !1334, !DIExpression(), !1362)
  %44 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !1363, !tbaa !62
  %45 = mul i32 %44, 3, !dbg !1365
  %46 = xor i32 %26, 7, !dbg !1368
  %47 = add i32 %45, %46, !dbg !1375
  store i32 %47, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !1376, !tbaa !62
    #dbg_value(i64 8, !1334, !DIExpression(), !1362)
  %48 = load i64, ptr @wide, align 8, !dbg !1377, !tbaa !141
  %49 = tail call i64 @llvm.fshl.i64(i64 %48, i64 %48, i64 3), !dbg !1378
  store i64 %49, ptr @wide, align 8, !dbg !1379, !tbaa !141
  %50 = and i32 %26, 255, !dbg !1380
  %51 = icmp slt i32 %6, %50, !dbg !1381
  %52 = select i1 %51, i32 %26, i32 3, !dbg !1382
  %53 = add i32 %52, %24, !dbg !1383
  store i32 %53, ptr @b, align 4, !dbg !1384, !tbaa !62
  ret void, !dbg !1385
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step21() local_unnamed_addr #0 !dbg !1386 {
  %1 = load double, ptr @d, align 8, !dbg !1387, !tbaa !73
  %2 = tail call double @llvm.fabs.f64(double %1), !dbg !1388
  %3 = load i32, ptr @s, align 4, !dbg !1389, !tbaa !62
  %4 = sitofp i32 %3 to double, !dbg !1390
  %5 = fmul double %4, 0x3F30000000000000, !dbg !1391
  %6 = fadd double %2, %5, !dbg !1392
    #dbg_value(double %6, !80, !DIExpression(), !1393)
  %7 = tail call double @llvm.fabs.f64(double %6), !dbg !1395
  %8 = fcmp ogt double %7, 1.000000e+04, !dbg !1395
  %9 = load i32, ptr @a, align 4, !dbg !1396, !tbaa !62
  %10 = lshr i32 %9, 15, !dbg !1397
  %11 = load i32, ptr @b, align 4, !dbg !1398, !tbaa !62
  %12 = xor i32 %11, %10, !dbg !1399
  %13 = fdiv double %6, 7.000000e+00, !dbg !1400
  %14 = select i1 %8, double 0x3FC6DB6DB6DB6DB7, double %13, !dbg !1395
  %15 = load float, ptr @f, align 4, !dbg !1401, !tbaa !179
  %16 = fpext float %15 to double, !dbg !1401
  %17 = fsub double %14, %16, !dbg !1402
    #dbg_value(double %17, !80, !DIExpression(), !1403)
  %18 = tail call double @llvm.fabs.f64(double %17), !dbg !1405
  %19 = fcmp ogt double %18, 1.000000e+04, !dbg !1405
  %20 = select i1 %19, double 1.250000e+00, double %17, !dbg !1405
  store double %20, ptr @d, align 8, !dbg !1406, !tbaa !73
  %21 = load i64, ptr @wide, align 8, !dbg !1407, !tbaa !141
  %22 = lshr i64 %21, 17, !dbg !1408
  %23 = trunc i64 %22 to i32, !dbg !1409
  %24 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %12), !dbg !1410
  %25 = add i32 %24, %23, !dbg !1411
  %26 = xor i32 %25, %9, !dbg !1412
  %27 = load <4 x i32>, ptr @u, align 16, !dbg !1413, !tbaa !94
  %28 = mul <4 x i32> %27, splat (i32 10), !dbg !1414
  %29 = insertelement <4 x i32> poison, i32 %26, i64 0, !dbg !1415
  %30 = shufflevector <4 x i32> %29, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !1415
  %31 = add <4 x i32> %30, %28, !dbg !1416
  %32 = lshr <4 x i32> %31, <i32 4, i32 4, i32 4, i32 poison>, !dbg !1417
  %33 = shufflevector <4 x i32> %32, <4 x i32> poison, <4 x i32> <i32 0, i32 1, i32 0, i32 2>, !dbg !1417
  %34 = xor <4 x i32> %33, %31, !dbg !1418
  store <4 x i32> %34, ptr @u, align 16, !dbg !1419, !tbaa !94
  %35 = or i32 %26, 1, !dbg !1420
  %36 = udiv i32 %12, %35, !dbg !1421
  %37 = add i32 %26, %36, !dbg !1422
  store i32 %37, ptr @a, align 4, !dbg !1423, !tbaa !62
  %38 = and i32 %37, 255, !dbg !1424
  %39 = icmp slt i32 %3, %38, !dbg !1425
  %40 = select i1 %39, i32 %37, i32 2, !dbg !1426
  %41 = add i32 %40, %12, !dbg !1427
  %42 = tail call i64 @llvm.fshl.i64(i64 %21, i64 %21, i64 9), !dbg !1428
  store i64 %42, ptr @wide, align 8, !dbg !1429, !tbaa !141
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !1430, !tbaa.struct !125
  %43 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !1431
  %44 = and i16 %43, 2047, !dbg !1431
  %45 = zext nneg i16 %44 to i32, !dbg !1431
  %46 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !1432, !tbaa !130
  %47 = sext i16 %46 to i32, !dbg !1433
  %48 = add i32 %41, %47, !dbg !1434
  %49 = add i32 %48, %45, !dbg !1435
  store i32 %49, ptr @b, align 4, !dbg !1436, !tbaa !62
  ret void, !dbg !1437
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step22() local_unnamed_addr #0 !dbg !1438 {
  tail call void @llvm.memmove.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 4), ptr noundef nonnull align 4 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 12), i64 12, i1 false), !dbg !1439
  %1 = load i64, ptr @wide, align 8, !dbg !1440, !tbaa !141
  %2 = tail call i64 @llvm.fshl.i64(i64 %1, i64 %1, i64 10), !dbg !1441
  store i64 %2, ptr @wide, align 8, !dbg !1442, !tbaa !141
  %3 = load float, ptr @f, align 4, !dbg !1443, !tbaa !179
  %4 = load i32, ptr @a, align 4, !dbg !1444, !tbaa !62
  %5 = and i32 %4, 15, !dbg !1445
  %6 = uitofp nneg i32 %5 to float, !dbg !1446
  %7 = tail call float @llvm.fmuladd.f32(float %3, float 1.250000e+00, float %6), !dbg !1447
    #dbg_value(double poison, !80, !DIExpression(), !1448)
  %8 = tail call float @llvm.fabs.f32(float %7), !dbg !1450
  %9 = fcmp ogt float %8, 1.000000e+04, !dbg !1450
  %10 = select i1 %9, float 1.250000e+00, float %7, !dbg !1451
  store float %10, ptr @f, align 4, !dbg !1452, !tbaa !179
  %11 = load i32, ptr @s, align 4, !dbg !1453, !tbaa !62
  %12 = ashr i32 %11, 3, !dbg !1454
  %13 = and i32 %4, 1023, !dbg !1455
  %14 = sub nsw i32 %12, %13, !dbg !1456
  store i32 %14, ptr @s, align 4, !dbg !1457, !tbaa !62
  %15 = load i32, ptr @b, align 4, !dbg !1458, !tbaa !62
  %16 = urem i32 %4, 13, !dbg !1459
  %17 = sub i32 %15, %16, !dbg !1460
  %18 = load <4 x i32>, ptr @u, align 16, !dbg !1461, !tbaa !94
  %19 = lshr <4 x i32> %18, <i32 1, i32 poison, i32 1, i32 1>, !dbg !1462
  %20 = shufflevector <4 x i32> %19, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 0, i32 2>, !dbg !1462
  %21 = xor <4 x i32> %20, %18, !dbg !1463
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !1464, !tbaa.struct !125
  %22 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !1465
  %23 = and i16 %22, 2047, !dbg !1465
  %24 = zext nneg i16 %23 to i32, !dbg !1465
  %25 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !1466, !tbaa !130
  %26 = sext i16 %25 to i32, !dbg !1467
  %27 = add i32 %17, %26, !dbg !1468
  %28 = add i32 %27, %24, !dbg !1469
  store i32 %28, ptr @b, align 4, !dbg !1470, !tbaa !62
  %29 = mul <4 x i32> %21, splat (i32 17), !dbg !1471
  %30 = insertelement <4 x i32> poison, i32 %4, i64 0, !dbg !1472
  %31 = shufflevector <4 x i32> %30, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !1472
  %32 = add <4 x i32> %29, %31, !dbg !1473
  store <4 x i32> %32, ptr @u, align 16, !dbg !1474, !tbaa !94
  %33 = and i32 %28, 7, !dbg !1475
  %34 = zext nneg i32 %33 to i64, !dbg !1476
  %35 = getelementptr inbounds nuw i32, ptr @table, i64 %34, !dbg !1476
  %36 = load i32, ptr %35, align 4, !dbg !1476, !tbaa !62
  %37 = xor i32 %36, 5, !dbg !1477
  %38 = and i32 %4, 7, !dbg !1478
  %39 = zext nneg i32 %38 to i64, !dbg !1479
  %40 = getelementptr inbounds nuw i32, ptr @table, i64 %39, !dbg !1479
  %41 = load i32, ptr %40, align 4, !dbg !1480, !tbaa !62
  %42 = add i32 %41, %37, !dbg !1481
  store i32 %42, ptr %40, align 4, !dbg !1482, !tbaa !62
  %43 = or i32 %4, 1, !dbg !1483
  %44 = udiv i32 %28, %43, !dbg !1484
  %45 = add i32 %44, %4, !dbg !1485
  store i32 %45, ptr @a, align 4, !dbg !1486, !tbaa !62
  ret void, !dbg !1487
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step23() local_unnamed_addr #0 !dbg !1488 {
  %1 = load i64, ptr @wide, align 8, !dbg !1489, !tbaa !141
  %2 = tail call i64 @llvm.fshl.i64(i64 %1, i64 %1, i64 9), !dbg !1490
  store i64 %2, ptr @wide, align 8, !dbg !1491, !tbaa !141
  %3 = load <4 x i32>, ptr @u, align 16, !dbg !1492, !tbaa !94
  %4 = lshr <4 x i32> %3, <i32 2, i32 poison, i32 2, i32 2>, !dbg !1493
  %5 = shufflevector <4 x i32> %4, <4 x i32> poison, <4 x i32> <i32 0, i32 3, i32 0, i32 2>, !dbg !1493
  %6 = xor <4 x i32> %5, %3, !dbg !1494
  %7 = load double, ptr @d, align 8, !dbg !1495, !tbaa !73
  %8 = tail call double @llvm.fabs.f64(double %7), !dbg !1496
  %9 = load i32, ptr @s, align 4, !dbg !1497, !tbaa !62
  %10 = sitofp i32 %9 to double, !dbg !1498
  %11 = fmul double %10, 0x3F30000000000000, !dbg !1499
  %12 = fadd double %8, %11, !dbg !1500
    #dbg_value(double %12, !80, !DIExpression(), !1501)
  %13 = tail call double @llvm.fabs.f64(double %12), !dbg !1503
  %14 = fcmp ogt double %13, 1.000000e+04, !dbg !1503
  %15 = select i1 %14, double 1.250000e+00, double %12, !dbg !1503
  store double %15, ptr @d, align 8, !dbg !1504, !tbaa !73
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !1505, !tbaa.struct !125
  %16 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !1506
  %17 = and i16 %16, 2047, !dbg !1506
  %18 = zext nneg i16 %17 to i32, !dbg !1506
  %19 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !1507, !tbaa !130
  %20 = sext i16 %19 to i32, !dbg !1508
  %21 = add nsw i32 %18, %20, !dbg !1509
  %22 = load i32, ptr @b, align 4, !dbg !1510, !tbaa !62
  %23 = add i32 %21, %22, !dbg !1511
  %24 = load <4 x float>, ptr @v, align 16, !dbg !1512, !tbaa !94
  %25 = load float, ptr @f, align 4, !dbg !1513, !tbaa !179
  %26 = insertelement <4 x float> poison, float %25, i64 0, !dbg !1513
  %27 = shufflevector <4 x float> %26, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !1513
  %28 = fcmp ogt <4 x float> %24, %27, !dbg !1514
  %29 = sext <4 x i1> %28 to <4 x i32>, !dbg !1514
  %30 = add <4 x i32> %6, %29, !dbg !1515
  store <4 x i32> %30, ptr @u, align 16, !dbg !1516, !tbaa !94
  %31 = load i32, ptr @a, align 4, !dbg !1517, !tbaa !62
  %32 = lshr i32 %31, 14, !dbg !1518
  %33 = xor i32 %32, %23, !dbg !1519
  store i32 %33, ptr @b, align 4, !dbg !1520, !tbaa !62
  %34 = load <4 x i32>, ptr @n, align 16, !dbg !1521, !tbaa !94
  %35 = ashr <4 x i32> %34, splat (i32 1), !dbg !1522
  %36 = and <4 x i32> %30, splat (i32 255), !dbg !1523
  %37 = sub nsw <4 x i32> %35, %36, !dbg !1524
  store <4 x i32> %37, ptr @n, align 16, !dbg !1525, !tbaa !94
  %38 = sdiv i32 %9, 14, !dbg !1526
  %39 = shl i32 %33, 24, !dbg !1527
  %40 = ashr exact i32 %39, 24, !dbg !1527
  %41 = add nsw i32 %40, %38, !dbg !1528
  store i32 %41, ptr @s, align 4, !dbg !1529, !tbaa !62
  %42 = lshr i64 %2, 17, !dbg !1530
  %43 = trunc i64 %42 to i32, !dbg !1531
  %44 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %33), !dbg !1532
  %45 = add i32 %44, %43, !dbg !1533
  %46 = xor i32 %45, %31, !dbg !1534
  %47 = shl i32 %46, 1, !dbg !1535
  %48 = add i32 %47, %33, !dbg !1536
  store i32 %48, ptr @a, align 4, !dbg !1537, !tbaa !62
  ret void, !dbg !1538
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step24() local_unnamed_addr #0 !dbg !1539 {
    #dbg_value(i32 0, !1541, !DIExpression(), !1543)
  %1 = load i32, ptr @a, align 4, !tbaa !62
    #dbg_value(i32 0, !1541, !DIExpression(), !1543)
    #dbg_value(i64 0, !1541, !DIExpression(), !1543)
    #dbg_value(i64 1, !1541, !DIExpression(), !1543)
    #dbg_value(i64 2, !1541, !DIExpression(), !1543)
    #dbg_value(i64 3, !1541, !DIExpression(), !1543)
  %2 = load <4 x i32>, ptr @table, align 16, !dbg !1544, !tbaa !62
  %3 = mul <4 x i32> %2, splat (i32 3), !dbg !1546
  %4 = insertelement <4 x i32> poison, i32 %1, i64 0, !dbg !1547
  %5 = shufflevector <4 x i32> %4, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !1547
  %6 = xor <4 x i32> %5, <i32 0, i32 1, i32 2, i32 3>, !dbg !1547
  %7 = add <4 x i32> %6, %3, !dbg !1548
  store <4 x i32> %7, ptr @table, align 16, !dbg !1549, !tbaa !62
    #dbg_value(i64 4, !1541, !DIExpression(), !1543)
    #dbg_value(i64 5, !1541, !DIExpression(), !1543)
    #dbg_value(i64 6, !1541, !DIExpression(), !1543)
    #dbg_value(i64 7, !1541, !DIExpression(), !1543)
  %8 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !1544, !tbaa !62
  %9 = mul <4 x i32> %8, splat (i32 3), !dbg !1546
  %10 = xor <4 x i32> %5, <i32 4, i32 5, i32 6, i32 7>, !dbg !1547
  %11 = add <4 x i32> %10, %9, !dbg !1550
  store <4 x i32> %11, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !1551, !tbaa !62
    #dbg_value(i64 8, !1541, !DIExpression(), !1543)
  %12 = lshr i32 %1, 5, !dbg !1552
  %13 = load i32, ptr @b, align 4, !dbg !1553, !tbaa !62
  %14 = xor i32 %13, %12, !dbg !1554
  %15 = load <4 x i32>, ptr @u, align 16, !dbg !1555, !tbaa !94
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !1556, !tbaa.struct !125
  %16 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !1557
  %17 = and i16 %16, 2047, !dbg !1557
  %18 = zext nneg i16 %17 to i32, !dbg !1557
  %19 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !1558, !tbaa !130
  %20 = sext i16 %19 to i32, !dbg !1559
  %21 = add i32 %14, %20, !dbg !1560
  %22 = add i32 %21, %18, !dbg !1561
  store i32 %22, ptr @b, align 4, !dbg !1562, !tbaa !62
  %23 = load <4 x float>, ptr @v, align 16, !dbg !1563, !tbaa !94
  %24 = load <4 x i32>, ptr @n, align 16, !dbg !1564, !tbaa !94
  %25 = and <4 x i32> %24, splat (i32 63), !dbg !1565
  %26 = uitofp nneg <4 x i32> %25 to <4 x float>, !dbg !1566
  %27 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %23, <4 x float> splat (float 5.000000e-01), <4 x float> %26), !dbg !1567
  store <4 x float> %27, ptr @v, align 16, !dbg !1568, !tbaa !94
  %28 = and i32 %22, 7, !dbg !1569
  %29 = zext nneg i32 %28 to i64, !dbg !1570
  %30 = getelementptr inbounds nuw i32, ptr @table, i64 %29, !dbg !1570
  %31 = load i32, ptr %30, align 4, !dbg !1570, !tbaa !62
  %32 = xor i32 %31, 5, !dbg !1571
  %33 = and i32 %1, 7, !dbg !1572
  %34 = zext nneg i32 %33 to i64, !dbg !1573
  %35 = getelementptr inbounds nuw i32, ptr @table, i64 %34, !dbg !1573
  %36 = load i32, ptr %35, align 4, !dbg !1574, !tbaa !62
  %37 = add i32 %36, %32, !dbg !1575
  store i32 %37, ptr %35, align 4, !dbg !1576, !tbaa !62
  %38 = and i32 %1, 3, !dbg !1577
  switch i32 %38, label %45 [
    i32 0, label %39
    i32 1, label %41
  ], !dbg !1578

39:                                               ; preds = %0
  %40 = add i32 %22, 1, !dbg !1579
  store i32 %40, ptr @b, align 4, !dbg !1581, !tbaa !62
  br label %41, !dbg !1582

41:                                               ; preds = %0, %39
  %42 = phi i32 [ %22, %0 ], [ %40, %39 ], !dbg !1583
  %43 = xor i32 %42, %1, !dbg !1584
  store i32 %43, ptr @a, align 4, !dbg !1585, !tbaa !62
  %44 = load i32, ptr @s, align 4, !dbg !1586, !tbaa !62
  br label %48, !dbg !1587

45:                                               ; preds = %0
  %46 = load i32, ptr @s, align 4, !dbg !1588, !tbaa !62
  %47 = sdiv i32 %46, 2, !dbg !1589
  br label %48, !dbg !1590

48:                                               ; preds = %45, %41
  %49 = phi i32 [ %22, %45 ], [ %42, %41 ], !dbg !1591
  %50 = phi i32 [ %47, %45 ], [ %44, %41 ], !dbg !1586
  %51 = phi i32 [ %1, %45 ], [ %43, %41 ], !dbg !1592
  %52 = lshr <4 x i32> %15, <i32 12, i32 poison, i32 12, i32 12>, !dbg !1593
  %53 = shufflevector <4 x i32> %52, <4 x i32> poison, <4 x i32> <i32 3, i32 3, i32 0, i32 2>, !dbg !1593
  %54 = xor <4 x i32> %53, %15, !dbg !1594
  %55 = mul <4 x i32> %54, splat (i32 19), !dbg !1595
  %56 = insertelement <4 x i32> poison, i32 %51, i64 0, !dbg !1592
  %57 = shufflevector <4 x i32> %56, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !1592
  %58 = add <4 x i32> %57, %55, !dbg !1596
  store <4 x i32> %58, ptr @u, align 16, !dbg !1597, !tbaa !94
  %59 = load double, ptr @d, align 8, !dbg !1598, !tbaa !73
  %60 = tail call double @llvm.fabs.f64(double %59), !dbg !1599
  %61 = sitofp i32 %50 to double, !dbg !1600
  %62 = fmul double %61, 0x3F30000000000000, !dbg !1601
  %63 = fadd double %60, %62, !dbg !1602
    #dbg_value(double %63, !80, !DIExpression(), !1603)
  %64 = tail call double @llvm.fabs.f64(double %63), !dbg !1605
  %65 = fcmp ogt double %64, 1.000000e+04, !dbg !1605
  %66 = select i1 %65, double 1.250000e+00, double %63, !dbg !1605
  store double %66, ptr @d, align 8, !dbg !1606, !tbaa !73
  %67 = sdiv i32 %50, 5, !dbg !1607
  %68 = shl i32 %49, 24, !dbg !1608
  %69 = ashr exact i32 %68, 24, !dbg !1608
  %70 = add nsw i32 %69, %67, !dbg !1609
  store i32 %70, ptr @s, align 4, !dbg !1610, !tbaa !62
  ret void, !dbg !1611
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step25() local_unnamed_addr #0 !dbg !1612 {
  %1 = load i32, ptr @b, align 4, !dbg !1613, !tbaa !62
  %2 = load i32, ptr @a, align 4, !dbg !1614, !tbaa !62
  %3 = urem i32 %2, 11, !dbg !1615
  %4 = sub i32 %1, %3, !dbg !1616
  %5 = load <4 x i32>, ptr @u, align 16, !dbg !1617, !tbaa !94
  %6 = mul <4 x i32> %5, splat (i32 13), !dbg !1618
  %7 = insertelement <4 x i32> poison, i32 %2, i64 0, !dbg !1619
  %8 = shufflevector <4 x i32> %7, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !1619
  %9 = add <4 x i32> %6, %8, !dbg !1620
  %10 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !1621
  %11 = trunc i32 %4 to i16, !dbg !1621
  %12 = add i16 %10, %11, !dbg !1621
  %13 = and i16 %12, 2047, !dbg !1621
  %14 = and i16 %10, -2048, !dbg !1621
  %15 = or disjoint i16 %13, %14, !dbg !1622
  store i16 %15, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !1623
  %16 = trunc i32 %2 to i16, !dbg !1624
  store i16 %16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !1625, !tbaa !130
  %17 = load double, ptr @d, align 8, !dbg !1626, !tbaa !73
  store double %17, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !1627, !tbaa !190
  %18 = or i32 %2, 1, !dbg !1628
  %19 = udiv i32 %4, %18, !dbg !1629
  %20 = add i32 %19, %2, !dbg !1630
  store i32 %20, ptr @a, align 4, !dbg !1631, !tbaa !62
  %21 = tail call double @llvm.fabs.f64(double %17), !dbg !1632
  %22 = load i32, ptr @s, align 4, !dbg !1633, !tbaa !62
  %23 = sitofp i32 %22 to double, !dbg !1634
  %24 = fmul double %23, 0x3F30000000000000, !dbg !1635
  %25 = fadd double %21, %24, !dbg !1636
    #dbg_value(double %25, !80, !DIExpression(), !1637)
  %26 = tail call double @llvm.fabs.f64(double %25), !dbg !1639
  %27 = fcmp ogt double %26, 1.000000e+04, !dbg !1639
  %28 = select i1 %27, double 1.250000e+00, double %25, !dbg !1639
  store double %28, ptr @d, align 8, !dbg !1640, !tbaa !73
  %29 = lshr i32 %20, 5, !dbg !1641
  %30 = xor i32 %29, %4, !dbg !1642
  store i32 %30, ptr @b, align 4, !dbg !1643, !tbaa !62
  %31 = load <4 x float>, ptr @v, align 16, !dbg !1644, !tbaa !94
  %32 = load <4 x i32>, ptr @n, align 16, !dbg !1645, !tbaa !94
  %33 = and <4 x i32> %32, splat (i32 63), !dbg !1646
  %34 = uitofp nneg <4 x i32> %33 to <4 x float>, !dbg !1647
  %35 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %31, <4 x float> splat (float 5.000000e-01), <4 x float> %34), !dbg !1648
  store <4 x float> %35, ptr @v, align 16, !dbg !1649, !tbaa !94
  %36 = ashr <4 x i32> %32, splat (i32 1), !dbg !1650
  %37 = and <4 x i32> %9, splat (i32 255), !dbg !1651
  %38 = sub nsw <4 x i32> %36, %37, !dbg !1652
  store <4 x i32> %38, ptr @n, align 16, !dbg !1653, !tbaa !94
  %39 = lshr <4 x i32> %9, <i32 17, i32 poison, i32 17, i32 poison>, !dbg !1654
  %40 = shufflevector <4 x i32> %39, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 2>, !dbg !1654
  %41 = xor <4 x i32> %40, %9, !dbg !1655
  store <4 x i32> %41, ptr @u, align 16, !dbg !1656, !tbaa !94
  %42 = load i64, ptr @wide, align 8, !dbg !1657, !tbaa !141
  %43 = tail call i64 @llvm.fshl.i64(i64 %42, i64 %42, i64 1), !dbg !1658
  store i64 %43, ptr @wide, align 8, !dbg !1659, !tbaa !141
  ret void, !dbg !1660
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step26() local_unnamed_addr #0 !dbg !1661 {
  %1 = load <4 x i32>, ptr @u, align 16, !dbg !1662, !tbaa !94
  %2 = shl <4 x i32> %1, splat (i32 3), !dbg !1663
  %3 = load i32, ptr @a, align 4, !dbg !1664, !tbaa !62
  %4 = insertelement <4 x i32> poison, i32 %3, i64 0, !dbg !1664
  %5 = shufflevector <4 x i32> %4, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !1664
  %6 = add <4 x i32> %5, %2, !dbg !1665
  %7 = load i32, ptr @s, align 4, !dbg !1666, !tbaa !62
  %8 = and i32 %3, 255, !dbg !1667
  %9 = icmp slt i32 %7, %8, !dbg !1668
  %10 = select i1 %9, i32 %3, i32 5, !dbg !1669
  %11 = load i32, ptr @b, align 4, !dbg !1670, !tbaa !62
  %12 = add i32 %10, %11, !dbg !1671
  %13 = load <4 x i32>, ptr @n, align 16, !dbg !1672, !tbaa !94
  %14 = ashr <4 x i32> %13, splat (i32 3), !dbg !1673
  %15 = and <4 x i32> %6, splat (i32 255), !dbg !1674
  %16 = sub nsw <4 x i32> %14, %15, !dbg !1675
  store <4 x i32> %16, ptr @n, align 16, !dbg !1676, !tbaa !94
  %17 = lshr <4 x i32> %6, <i32 5, i32 poison, i32 5, i32 5>, !dbg !1677
  %18 = shufflevector <4 x i32> %17, <4 x i32> poison, <4 x i32> <i32 3, i32 0, i32 0, i32 2>, !dbg !1677
  %19 = xor <4 x i32> %18, %6, !dbg !1678
  tail call void @llvm.memmove.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 4), ptr noundef nonnull align 8 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 8), i64 12, i1 false), !dbg !1679
  %20 = load float, ptr @f, align 4, !dbg !1680, !tbaa !179
  %21 = and i32 %3, 15, !dbg !1681
  %22 = uitofp nneg i32 %21 to float, !dbg !1682
  %23 = tail call float @llvm.fmuladd.f32(float %20, float 1.250000e+00, float %22), !dbg !1683
    #dbg_value(double poison, !80, !DIExpression(), !1684)
  %24 = tail call float @llvm.fabs.f32(float %23), !dbg !1686
  %25 = fcmp ogt float %24, 1.000000e+04, !dbg !1686
  %26 = select i1 %25, float 1.250000e+00, float %23, !dbg !1687
  store float %26, ptr @f, align 4, !dbg !1688, !tbaa !179
  %27 = load <4 x float>, ptr @v, align 16, !dbg !1689, !tbaa !94
  %28 = insertelement <4 x float> poison, float %26, i64 0, !dbg !1690
  %29 = shufflevector <4 x float> %28, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !1690
  %30 = fcmp ogt <4 x float> %27, %29, !dbg !1691
  %31 = sext <4 x i1> %30 to <4 x i32>, !dbg !1691
  %32 = add <4 x i32> %19, %31, !dbg !1692
  store <4 x i32> %32, ptr @u, align 16, !dbg !1693, !tbaa !94
  %33 = extractelement <4 x i32> %32, i64 0, !dbg !1694
  %34 = extractelement <4 x i32> %16, i64 3, !dbg !1695
  %35 = add i32 %34, %3, !dbg !1696
  %36 = add i32 %35, %33, !dbg !1697
  store i32 %36, ptr @a, align 4, !dbg !1698, !tbaa !62
  %37 = lshr i32 %36, 13, !dbg !1699
  %38 = xor i32 %37, %12, !dbg !1700
  store i32 %38, ptr @b, align 4, !dbg !1701, !tbaa !62
  %39 = sdiv i32 %7, 9, !dbg !1702
  %40 = shl i32 %38, 24, !dbg !1703
  %41 = ashr exact i32 %40, 24, !dbg !1703
  %42 = add nsw i32 %41, %39, !dbg !1704
  store i32 %42, ptr @s, align 4, !dbg !1705, !tbaa !62
  ret void, !dbg !1706
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step27() local_unnamed_addr #0 !dbg !1707 {
  %1 = load i32, ptr @b, align 4, !dbg !1708, !tbaa !62
  %2 = load i32, ptr @a, align 4, !dbg !1709, !tbaa !62
  %3 = urem i32 %2, 6, !dbg !1710
  %4 = sub i32 %1, %3, !dbg !1711
  %5 = load i32, ptr @s, align 4, !dbg !1712, !tbaa !62
  %6 = ashr i32 %5, 2, !dbg !1713
  %7 = and i32 %2, 1023, !dbg !1714
  %8 = sub nsw i32 %6, %7, !dbg !1715
  store i32 %8, ptr @s, align 4, !dbg !1716, !tbaa !62
  %9 = load float, ptr @f, align 4, !dbg !1717, !tbaa !179
  %10 = and i32 %2, 15, !dbg !1718
  %11 = uitofp nneg i32 %10 to float, !dbg !1719
  %12 = tail call float @llvm.fmuladd.f32(float %9, float 1.250000e+00, float %11), !dbg !1720
    #dbg_value(double poison, !80, !DIExpression(), !1721)
  %13 = tail call float @llvm.fabs.f32(float %12), !dbg !1723
  %14 = fcmp ogt float %13, 1.000000e+04, !dbg !1723
  %15 = select i1 %14, float 1.250000e+00, float %12, !dbg !1724
  store float %15, ptr @f, align 4, !dbg !1725, !tbaa !179
  tail call void @llvm.memmove.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 8), ptr noundef nonnull align 4 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 12), i64 12, i1 false), !dbg !1726
  %16 = load double, ptr @d, align 8, !dbg !1727, !tbaa !73
  %17 = fmul double %16, 8.000000e+00, !dbg !1728
  %18 = fptosi double %17 to i32, !dbg !1729
  %19 = add i32 %4, %18, !dbg !1730
  store i32 %19, ptr @b, align 4, !dbg !1731, !tbaa !62
  %20 = tail call double @llvm.fabs.f64(double %16), !dbg !1732
  %21 = sitofp i32 %8 to double, !dbg !1733
  %22 = fmul double %21, 0x3F30000000000000, !dbg !1734
  %23 = fadd double %22, %20, !dbg !1735
    #dbg_value(double %23, !80, !DIExpression(), !1736)
  %24 = tail call double @llvm.fabs.f64(double %23), !dbg !1738
  %25 = fcmp ogt double %24, 1.000000e+04, !dbg !1738
  %26 = select i1 %25, double 1.250000e+00, double %23, !dbg !1738
  store double %26, ptr @d, align 8, !dbg !1739, !tbaa !73
  %27 = or i32 %2, 1, !dbg !1740
  %28 = udiv i32 %19, %27, !dbg !1741
  %29 = add i32 %28, %2, !dbg !1742
  %30 = load i64, ptr @wide, align 8, !dbg !1743, !tbaa !141
  %31 = tail call i64 @llvm.fshl.i64(i64 %30, i64 %30, i64 7), !dbg !1744
  store i64 %31, ptr @wide, align 8, !dbg !1745, !tbaa !141
  %32 = mul i32 %29, 10, !dbg !1746
  %33 = add i32 %32, %19, !dbg !1747
  store i32 %33, ptr @a, align 4, !dbg !1748, !tbaa !62
  %34 = and i32 %19, 7, !dbg !1749
  %35 = zext nneg i32 %34 to i64, !dbg !1750
  %36 = getelementptr inbounds nuw i32, ptr @table, i64 %35, !dbg !1750
  %37 = load i32, ptr %36, align 4, !dbg !1750, !tbaa !62
  %38 = xor i32 %37, 9, !dbg !1751
  %39 = and i32 %33, 7, !dbg !1752
  %40 = zext nneg i32 %39 to i64, !dbg !1753
  %41 = getelementptr inbounds nuw i32, ptr @table, i64 %40, !dbg !1753
  %42 = load i32, ptr %41, align 4, !dbg !1754, !tbaa !62
  %43 = add i32 %42, %38, !dbg !1755
  store i32 %43, ptr %41, align 4, !dbg !1756, !tbaa !62
  ret void, !dbg !1757
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step28() local_unnamed_addr #0 !dbg !1758 {
  %1 = load i32, ptr @a, align 4, !dbg !1762, !tbaa !62
  %2 = lshr i32 %1, 13, !dbg !1763
  %3 = load i32, ptr @b, align 4, !dbg !1764, !tbaa !62
  %4 = xor i32 %3, %2, !dbg !1765
  %5 = and i32 %4, 7, !dbg !1766
  %6 = zext nneg i32 %5 to i64, !dbg !1767
  %7 = getelementptr inbounds nuw i32, ptr @table, i64 %6, !dbg !1767
  %8 = load i32, ptr %7, align 4, !dbg !1767, !tbaa !62
  %9 = xor i32 %8, 3, !dbg !1768
  %10 = and i32 %1, 7, !dbg !1769
  %11 = zext nneg i32 %10 to i64, !dbg !1770
  %12 = getelementptr inbounds nuw i32, ptr @table, i64 %11, !dbg !1770
  %13 = load i32, ptr %12, align 4, !dbg !1771, !tbaa !62
  %14 = add i32 %13, %9, !dbg !1772
  store i32 %14, ptr %12, align 4, !dbg !1773, !tbaa !62
  %15 = and i32 %1, 3, !dbg !1774
  switch i32 %15, label %22 [
    i32 0, label %16
    i32 1, label %18
  ], !dbg !1775

16:                                               ; preds = %0
  %17 = add i32 %4, 1, !dbg !1776
  br label %18, !dbg !1778

18:                                               ; preds = %0, %16
  %19 = phi i32 [ %4, %0 ], [ %17, %16 ], !dbg !1779
  %20 = xor i32 %19, %1, !dbg !1780
  %21 = load i32, ptr @s, align 4, !dbg !1781, !tbaa !62
  br label %25, !dbg !1782

22:                                               ; preds = %0
  %23 = load i32, ptr @s, align 4, !dbg !1783, !tbaa !62
  %24 = sdiv i32 %23, 2, !dbg !1784
  br label %25, !dbg !1785

25:                                               ; preds = %22, %18
  %26 = phi i32 [ %4, %22 ], [ %19, %18 ], !dbg !1786
  %27 = phi i32 [ %24, %22 ], [ %21, %18 ], !dbg !1781
  %28 = phi i32 [ %1, %22 ], [ %20, %18 ], !dbg !1787
  %29 = load <4 x i32>, ptr @u, align 16, !dbg !1788, !tbaa !94
  %30 = mul <4 x i32> %29, splat (i32 11), !dbg !1789
  %31 = insertelement <4 x i32> poison, i32 %28, i64 0, !dbg !1787
  %32 = shufflevector <4 x i32> %31, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !1787
  %33 = add <4 x i32> %32, %30, !dbg !1790
  store <4 x i32> %33, ptr @u, align 16, !dbg !1791, !tbaa !94
  %34 = sdiv i32 %27, 11, !dbg !1792
  %35 = shl i32 %26, 24, !dbg !1793
  %36 = ashr exact i32 %35, 24, !dbg !1793
  %37 = add nsw i32 %36, %34, !dbg !1794
  store i32 %37, ptr @s, align 4, !dbg !1795, !tbaa !62
  %38 = urem i32 %28, 10, !dbg !1796
  %39 = sub i32 %26, %38, !dbg !1797
  store i32 %39, ptr @b, align 4, !dbg !1798, !tbaa !62
  %40 = mul i32 %28, 17, !dbg !1799
  %41 = add i32 %39, %40, !dbg !1800
    #dbg_value(i32 0, !1760, !DIExpression(), !1801)
    #dbg_value(i64 0, !1760, !DIExpression(), !1801)
  %42 = load i32, ptr @table, align 16, !dbg !1802, !tbaa !62
  %43 = mul i32 %42, 3, !dbg !1804
  %44 = add i32 %43, %41, !dbg !1805
  store i32 %44, ptr @table, align 16, !dbg !1806, !tbaa !62
    #dbg_value(i64 1, !1760, !DIExpression(), !1801)
    #dbg_value(i64 2, !1760, !DIExpression(), !1801)
    #dbg_value(i64 3, !1760, !DIExpression(), !1801)
    #dbg_value(i64 4, !1760, !DIExpression(), !1801)
  %45 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !1802, !tbaa !62
  %46 = mul <4 x i32> %45, splat (i32 3), !dbg !1804
  %47 = insertelement <4 x i32> poison, i32 %41, i64 0, !dbg !1807
  %48 = shufflevector <4 x i32> %47, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !1807
  %49 = xor <4 x i32> %48, <i32 1, i32 2, i32 3, i32 4>, !dbg !1807
  %50 = add <4 x i32> %46, %49, !dbg !1808
  store <4 x i32> %50, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !1809, !tbaa !62
    #dbg_value(i64 5, !1760, !DIExpression(), !1801)
  %51 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !1802, !tbaa !62
  %52 = mul i32 %51, 3, !dbg !1804
  %53 = xor i32 %41, 5, !dbg !1807
  %54 = add i32 %52, %53, !dbg !1810
  store i32 %54, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !1811, !tbaa !62
    #dbg_value(i64 6, !1760, !DIExpression(), !1801)
  %55 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !1802, !tbaa !62
  %56 = mul i32 %55, 3, !dbg !1804
  %57 = xor i32 %41, 6, !dbg !1807
  %58 = add i32 %56, %57, !dbg !1812
  store i32 %58, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !1813, !tbaa !62
    #dbg_value(i64 7, !1760, !DIExpression(), !1801)
  %59 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !1802, !tbaa !62
  %60 = mul i32 %59, 3, !dbg !1804
  %61 = xor i32 %41, 7, !dbg !1807
  %62 = add i32 %60, %61, !dbg !1814
  store i32 %62, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !1815, !tbaa !62
    #dbg_value(i64 8, !1760, !DIExpression(), !1801)
  %63 = extractelement <4 x i32> %33, i64 3, !dbg !1816
  %64 = load i32, ptr getelementptr inbounds nuw (i8, ptr @n, i64 4), align 4, !dbg !1817, !tbaa !94
  %65 = add i32 %41, %63, !dbg !1818
  %66 = add i32 %65, %64, !dbg !1819
  store i32 %66, ptr @a, align 4, !dbg !1820, !tbaa !62
  ret void, !dbg !1821
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step29() local_unnamed_addr #0 !dbg !1822 {
  %1 = load <4 x i32>, ptr @n, align 16, !dbg !1826, !tbaa !94
  %2 = ashr <4 x i32> %1, splat (i32 3), !dbg !1827
  %3 = load <4 x i32>, ptr @u, align 16, !dbg !1828, !tbaa !94
  %4 = and <4 x i32> %3, splat (i32 255), !dbg !1829
  %5 = sub nsw <4 x i32> %2, %4, !dbg !1830
  store <4 x i32> %5, ptr @n, align 16, !dbg !1831, !tbaa !94
  %6 = load double, ptr @d, align 8, !dbg !1832, !tbaa !73
  %7 = fmul double %6, 5.000000e-01, !dbg !1833
  %8 = load float, ptr @f, align 4, !dbg !1834, !tbaa !179
  %9 = fpext float %8 to double, !dbg !1834
  %10 = fsub double %7, %9, !dbg !1835
    #dbg_value(double %10, !80, !DIExpression(), !1836)
  %11 = tail call double @llvm.fabs.f64(double %10), !dbg !1838
  %12 = fcmp ogt double %11, 1.000000e+04, !dbg !1838
  %13 = select i1 %12, double 1.250000e+00, double %10, !dbg !1838
  store double %13, ptr @d, align 8, !dbg !1839, !tbaa !73
  %14 = load <4 x float>, ptr @v, align 16, !dbg !1840, !tbaa !94
  %15 = insertelement <4 x float> poison, float %8, i64 0, !dbg !1841
  %16 = shufflevector <4 x float> %15, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !1841
  %17 = fcmp ogt <4 x float> %14, %16, !dbg !1842
  %18 = sext <4 x i1> %17 to <4 x i32>, !dbg !1842
  %19 = add <4 x i32> %3, %18, !dbg !1843
  %20 = load i32, ptr @s, align 4, !dbg !1844, !tbaa !62
  %21 = sdiv i32 %20, 12, !dbg !1845
  %22 = load i32, ptr @b, align 4, !dbg !1846, !tbaa !62
  %23 = shl i32 %22, 24, !dbg !1847
  %24 = ashr exact i32 %23, 24, !dbg !1847
  %25 = add nsw i32 %24, %21, !dbg !1848
  store i32 %25, ptr @s, align 4, !dbg !1849, !tbaa !62
  %26 = and i32 %22, 7, !dbg !1850
  %27 = zext nneg i32 %26 to i64, !dbg !1851
  %28 = getelementptr inbounds nuw i32, ptr @table, i64 %27, !dbg !1851
  %29 = load i32, ptr %28, align 4, !dbg !1851, !tbaa !62
  %30 = xor i32 %29, 18, !dbg !1852
  %31 = and <4 x i32> %5, splat (i32 63), !dbg !1853
  %32 = uitofp nneg <4 x i32> %31 to <4 x float>, !dbg !1854
  %33 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %14, <4 x float> splat (float 5.000000e-01), <4 x float> %32), !dbg !1855
  store <4 x float> %33, ptr @v, align 16, !dbg !1856, !tbaa !94
  %34 = load i32, ptr @a, align 4, !dbg !1857, !tbaa !62
  %35 = and i32 %34, 7, !dbg !1858
  %36 = zext nneg i32 %35 to i64, !dbg !1859
  %37 = getelementptr inbounds nuw i32, ptr @table, i64 %36, !dbg !1859
  %38 = load i32, ptr %37, align 4, !dbg !1860, !tbaa !62
  %39 = add i32 %38, %30, !dbg !1861
  store i32 %39, ptr %37, align 4, !dbg !1862, !tbaa !62
    #dbg_value(i32 0, !1824, !DIExpression(), !1863)
    #dbg_value(i64 0, !1824, !DIExpression(), !1863)
    #dbg_value(i64 1, !1824, !DIExpression(), !1863)
    #dbg_value(i64 2, !1824, !DIExpression(), !1863)
    #dbg_value(i64 3, !1824, !DIExpression(), !1863)
  %40 = load <4 x i32>, ptr @table, align 16, !dbg !1864, !tbaa !62
  %41 = mul <4 x i32> %40, splat (i32 3), !dbg !1866
  %42 = insertelement <4 x i32> poison, i32 %34, i64 0, !dbg !1867
  %43 = shufflevector <4 x i32> %42, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !1867
  %44 = xor <4 x i32> %43, <i32 0, i32 1, i32 2, i32 3>, !dbg !1867
  %45 = add <4 x i32> %41, %44, !dbg !1868
  store <4 x i32> %45, ptr @table, align 16, !dbg !1869, !tbaa !62
    #dbg_value(i64 4, !1824, !DIExpression(), !1863)
    #dbg_value(i64 5, !1824, !DIExpression(), !1863)
    #dbg_value(i64 6, !1824, !DIExpression(), !1863)
    #dbg_value(i64 7, !1824, !DIExpression(), !1863)
  %46 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !1864, !tbaa !62
  %47 = mul <4 x i32> %46, splat (i32 3), !dbg !1866
  %48 = xor <4 x i32> %43, <i32 4, i32 5, i32 6, i32 7>, !dbg !1867
  %49 = add <4 x i32> %47, %48, !dbg !1870
  store <4 x i32> %49, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !1871, !tbaa !62
    #dbg_value(i64 8, !1824, !DIExpression(), !1863)
  %50 = lshr <4 x i32> %19, <i32 17, i32 poison, i32 17, i32 17>, !dbg !1872
  %51 = shufflevector <4 x i32> %50, <4 x i32> poison, <4 x i32> <i32 2, i32 3, i32 0, i32 2>, !dbg !1872
  %52 = xor <4 x i32> %51, %19, !dbg !1873
  store <4 x i32> %52, ptr @u, align 16, !dbg !1874, !tbaa !94
  %53 = lshr i32 %34, 15, !dbg !1875
  %54 = xor i32 %53, %22, !dbg !1876
  store i32 %54, ptr @b, align 4, !dbg !1877, !tbaa !62
  %55 = or i32 %34, 1, !dbg !1878
  %56 = udiv i32 %54, %55, !dbg !1879
  %57 = add i32 %56, %34, !dbg !1880
  store i32 %57, ptr @a, align 4, !dbg !1881, !tbaa !62
  ret void, !dbg !1882
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step30() local_unnamed_addr #0 !dbg !1883 {
  %1 = load double, ptr @d, align 8, !dbg !1887, !tbaa !73
  %2 = fdiv double %1, 1.100000e+01, !dbg !1888
  %3 = load float, ptr @f, align 4, !dbg !1889, !tbaa !179
  %4 = fpext float %3 to double, !dbg !1889
  %5 = fsub double %2, %4, !dbg !1890
    #dbg_value(double %5, !80, !DIExpression(), !1891)
  %6 = tail call double @llvm.fabs.f64(double %5), !dbg !1893
  %7 = fcmp ogt double %6, 1.000000e+04, !dbg !1893
  %8 = load i64, ptr @wide, align 8, !dbg !1894, !tbaa !141
  %9 = lshr i64 %8, 17, !dbg !1895
  %10 = trunc i64 %9 to i32, !dbg !1896
  %11 = load i32, ptr @b, align 4, !dbg !1897, !tbaa !62
  %12 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %11), !dbg !1898
  %13 = add i32 %12, %10, !dbg !1899
  %14 = load i32, ptr @a, align 4, !dbg !1900, !tbaa !62
  %15 = xor i32 %13, %14, !dbg !1901
  %16 = mul i32 %15, 18, !dbg !1902
  %17 = add i32 %16, %11, !dbg !1903
  %18 = tail call double @llvm.fabs.f64(double %5), !dbg !1904
  %19 = select i1 %7, double 1.250000e+00, double %18, !dbg !1904
  %20 = load i32, ptr @s, align 4, !dbg !1905, !tbaa !62
  %21 = sitofp i32 %20 to double, !dbg !1906
  %22 = fmul double %21, 0x3F30000000000000, !dbg !1907
  %23 = fadd double %19, %22, !dbg !1908
    #dbg_value(double %23, !80, !DIExpression(), !1909)
  %24 = tail call double @llvm.fabs.f64(double %23), !dbg !1911
  %25 = fcmp ogt double %24, 1.000000e+04, !dbg !1911
  %26 = select i1 %25, double 1.250000e+00, double %23, !dbg !1911
  store double %26, ptr @d, align 8, !dbg !1912, !tbaa !73
  %27 = or i32 %17, 1, !dbg !1913
  %28 = udiv i32 %11, %27, !dbg !1914
  %29 = add i32 %17, %28, !dbg !1915
  store i32 %29, ptr @a, align 4, !dbg !1916, !tbaa !62
  %30 = and i32 %11, 7, !dbg !1917
  %31 = zext nneg i32 %30 to i64, !dbg !1918
  %32 = getelementptr inbounds nuw i32, ptr @table, i64 %31, !dbg !1918
  %33 = load i32, ptr %32, align 4, !dbg !1918, !tbaa !62
  %34 = xor i32 %33, 8, !dbg !1919
  %35 = and i32 %29, 7, !dbg !1920
  %36 = zext nneg i32 %35 to i64, !dbg !1921
  %37 = getelementptr inbounds nuw i32, ptr @table, i64 %36, !dbg !1921
  %38 = load i32, ptr %37, align 4, !dbg !1922, !tbaa !62
  %39 = add i32 %38, %34, !dbg !1923
  store i32 %39, ptr %37, align 4, !dbg !1924, !tbaa !62
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !1925, !tbaa.struct !125
  %40 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !1926
  %41 = and i16 %40, 2047, !dbg !1926
  %42 = zext nneg i16 %41 to i32, !dbg !1926
  %43 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !1927, !tbaa !130
  %44 = sext i16 %43 to i32, !dbg !1928
  %45 = add i32 %11, %44, !dbg !1929
  %46 = add i32 %45, %42, !dbg !1930
  store i32 %46, ptr @b, align 4, !dbg !1931, !tbaa !62
  %47 = ashr i32 %20, 1, !dbg !1932
  %48 = and i32 %29, 1023, !dbg !1933
  %49 = sub nsw i32 %47, %48, !dbg !1934
  store i32 %49, ptr @s, align 4, !dbg !1935, !tbaa !62
    #dbg_value(i32 0, !1885, !DIExpression(), !1936)
    #dbg_value(i64 0, !1885, !DIExpression(), !1936)
  %50 = load i32, ptr @table, align 16, !dbg !1937, !tbaa !62
  %51 = mul i32 %50, 3, !dbg !1939
  %52 = add i32 %51, %29, !dbg !1940
  store i32 %52, ptr @table, align 16, !dbg !1941, !tbaa !62
    #dbg_value(i64 1, !1885, !DIExpression(), !1936)
    #dbg_value(i64 2, !1885, !DIExpression(), !1936)
    #dbg_value(i64 3, !1885, !DIExpression(), !1936)
    #dbg_value(i64 4, !1885, !DIExpression(), !1936)
  %53 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !1937, !tbaa !62
  %54 = mul <4 x i32> %53, splat (i32 3), !dbg !1939
  %55 = insertelement <4 x i32> poison, i32 %29, i64 0, !dbg !1942
  %56 = shufflevector <4 x i32> %55, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !1942
  %57 = xor <4 x i32> %56, <i32 1, i32 2, i32 3, i32 4>, !dbg !1942
  %58 = add <4 x i32> %54, %57, !dbg !1943
  store <4 x i32> %58, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !1944, !tbaa !62
    #dbg_value(i64 5, !1885, !DIExpression(), !1936)
  %59 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !1937, !tbaa !62
  %60 = mul i32 %59, 3, !dbg !1939
  %61 = xor i32 %29, 5, !dbg !1942
  %62 = add i32 %60, %61, !dbg !1945
  store i32 %62, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !1946, !tbaa !62
    #dbg_value(i64 6, !1885, !DIExpression(), !1936)
  %63 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !1937, !tbaa !62
  %64 = mul i32 %63, 3, !dbg !1939
  %65 = xor i32 %29, 6, !dbg !1942
  %66 = add i32 %64, %65, !dbg !1947
  store i32 %66, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !1948, !tbaa !62
    #dbg_value(i64 7, !1885, !DIExpression(), !1936)
  %67 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !1937, !tbaa !62
  %68 = mul i32 %67, 3, !dbg !1939
  %69 = xor i32 %29, 7, !dbg !1942
  %70 = add i32 %68, %69, !dbg !1949
  store i32 %70, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !1950, !tbaa !62
    #dbg_value(i64 8, !1885, !DIExpression(), !1936)
  %71 = tail call i64 @llvm.fshl.i64(i64 %8, i64 %8, i64 13), !dbg !1951
  store i64 %71, ptr @wide, align 8, !dbg !1952, !tbaa !141
  ret void, !dbg !1953
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step31() local_unnamed_addr #0 !dbg !1954 {
  %1 = load i32, ptr @s, align 4, !dbg !1955, !tbaa !62
  %2 = sdiv i32 %1, 10, !dbg !1956
  %3 = load i32, ptr @b, align 4, !dbg !1957, !tbaa !62
  %4 = shl i32 %3, 24, !dbg !1958
  %5 = ashr exact i32 %4, 24, !dbg !1958
  %6 = add nsw i32 %5, %2, !dbg !1959
  %7 = load <4 x i32>, ptr @n, align 16, !dbg !1960, !tbaa !94
  %8 = ashr <4 x i32> %7, splat (i32 3), !dbg !1961
  %9 = load <4 x i32>, ptr @u, align 16, !dbg !1962, !tbaa !94
  %10 = and <4 x i32> %9, splat (i32 255), !dbg !1963
  %11 = sub nsw <4 x i32> %8, %10, !dbg !1964
  store <4 x i32> %11, ptr @n, align 16, !dbg !1965, !tbaa !94
  %12 = load i32, ptr @a, align 4, !dbg !1966, !tbaa !62
  %13 = and i32 %12, 255, !dbg !1967
  %14 = icmp slt i32 %6, %13, !dbg !1968
  %15 = select i1 %14, i32 %12, i32 3, !dbg !1969
  %16 = add i32 %15, %3, !dbg !1970
  %17 = ashr i32 %6, 3, !dbg !1971
  %18 = and i32 %12, 1023, !dbg !1972
  %19 = sub nsw i32 %17, %18, !dbg !1973
  store i32 %19, ptr @s, align 4, !dbg !1974, !tbaa !62
  %20 = load double, ptr @d, align 8, !dbg !1975, !tbaa !73
  %21 = fmul double %20, 8.000000e+00, !dbg !1976
  %22 = fptosi double %21 to i32, !dbg !1977
  %23 = add i32 %16, %22, !dbg !1978
  store i32 %23, ptr @b, align 4, !dbg !1979, !tbaa !62
  %24 = load i64, ptr @wide, align 8, !dbg !1980, !tbaa !141
  %25 = tail call i64 @llvm.fshl.i64(i64 %24, i64 %24, i64 11), !dbg !1981
  store i64 %25, ptr @wide, align 8, !dbg !1982, !tbaa !141
  %26 = load <4 x float>, ptr @v, align 16, !dbg !1983, !tbaa !94
  %27 = and <4 x i32> %11, splat (i32 63), !dbg !1984
  %28 = uitofp nneg <4 x i32> %27 to <4 x float>, !dbg !1985
  %29 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %26, <4 x float> splat (float 5.000000e-01), <4 x float> %28), !dbg !1986
  store <4 x float> %29, ptr @v, align 16, !dbg !1987, !tbaa !94
  %30 = mul <4 x i32> %9, splat (i32 17), !dbg !1988
  %31 = insertelement <4 x i32> poison, i32 %12, i64 0, !dbg !1989
  %32 = shufflevector <4 x i32> %31, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !1989
  %33 = add <4 x i32> %32, %30, !dbg !1990
  %34 = load float, ptr @f, align 4, !dbg !1991, !tbaa !179
  %35 = and i32 %12, 15, !dbg !1992
  %36 = uitofp nneg i32 %35 to float, !dbg !1993
  %37 = tail call float @llvm.fmuladd.f32(float %34, float 1.250000e+00, float %36), !dbg !1994
    #dbg_value(double poison, !80, !DIExpression(), !1995)
  %38 = tail call float @llvm.fabs.f32(float %37), !dbg !1997
  %39 = fcmp ogt float %38, 1.000000e+04, !dbg !1997
  %40 = select i1 %39, float 1.250000e+00, float %37, !dbg !1998
  store float %40, ptr @f, align 4, !dbg !1999, !tbaa !179
  %41 = insertelement <4 x float> poison, float %40, i64 0, !dbg !2000
  %42 = shufflevector <4 x float> %41, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !2000
  %43 = fcmp ogt <4 x float> %29, %42, !dbg !2001
  %44 = sext <4 x i1> %43 to <4 x i32>, !dbg !2001
  %45 = add <4 x i32> %33, %44, !dbg !2002
  store <4 x i32> %45, ptr @u, align 16, !dbg !2003, !tbaa !94
  ret void, !dbg !2004
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step32() local_unnamed_addr #0 !dbg !2005 {
  %1 = load double, ptr @d, align 8, !dbg !2006, !tbaa !73
  %2 = tail call double @llvm.fabs.f64(double %1), !dbg !2007
  %3 = load i32, ptr @s, align 4, !dbg !2008, !tbaa !62
  %4 = sitofp i32 %3 to double, !dbg !2009
  %5 = fmul double %4, 0x3F30000000000000, !dbg !2010
  %6 = fadd double %2, %5, !dbg !2011
    #dbg_value(double %6, !80, !DIExpression(), !2012)
  %7 = tail call double @llvm.fabs.f64(double %6), !dbg !2014
  %8 = fcmp ogt double %7, 1.000000e+04, !dbg !2014
  %9 = select i1 %8, double 1.250000e+00, double %6, !dbg !2014
  %10 = load <4 x i32>, ptr @u, align 16, !dbg !2015, !tbaa !94
  %11 = lshr <4 x i32> %10, splat (i32 11), !dbg !2016
  %12 = shufflevector <4 x i32> %11, <4 x i32> poison, <4 x i32> <i32 1, i32 3, i32 0, i32 2>, !dbg !2016
  %13 = xor <4 x i32> %12, %10, !dbg !2017
  store <4 x i32> %13, ptr @u, align 16, !dbg !2018, !tbaa !94
  %14 = load i32, ptr @b, align 4, !dbg !2019, !tbaa !62
  %15 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2020
  %16 = trunc i32 %14 to i16, !dbg !2020
  %17 = add i16 %15, %16, !dbg !2020
  %18 = and i16 %17, 2047, !dbg !2020
  %19 = and i16 %15, -2048, !dbg !2020
  %20 = or disjoint i16 %18, %19, !dbg !2021
  store i16 %20, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2022
  %21 = load i32, ptr @a, align 4, !dbg !2023, !tbaa !62
  %22 = trunc i32 %21 to i16, !dbg !2024
  store i16 %22, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !2025, !tbaa !130
  store double %9, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !2026, !tbaa !190
  %23 = load <4 x float>, ptr @v, align 16, !dbg !2027, !tbaa !94
  %24 = load <4 x i32>, ptr @n, align 16, !dbg !2028, !tbaa !94
  %25 = and <4 x i32> %24, splat (i32 63), !dbg !2029
  %26 = uitofp nneg <4 x i32> %25 to <4 x float>, !dbg !2030
  %27 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %23, <4 x float> splat (float 5.000000e-01), <4 x float> %26), !dbg !2031
  store <4 x float> %27, ptr @v, align 16, !dbg !2032, !tbaa !94
  %28 = load i64, ptr @wide, align 8, !dbg !2033, !tbaa !141
  %29 = lshr i64 %28, 17, !dbg !2034
  %30 = trunc i64 %29 to i32, !dbg !2035
  %31 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %14), !dbg !2036
  %32 = add i32 %31, %30, !dbg !2037
  %33 = xor i32 %32, %21, !dbg !2038
  %34 = tail call i64 @llvm.fshl.i64(i64 %28, i64 %28, i64 4), !dbg !2039
  store i64 %34, ptr @wide, align 8, !dbg !2040, !tbaa !141
  %35 = shufflevector <4 x i32> %13, <4 x i32> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>, !dbg !2041
  %36 = add <4 x i32> %24, %35, !dbg !2041
  %37 = extractelement <4 x i32> %36, i64 0, !dbg !2041
  %38 = add i32 %37, %33, !dbg !2042
  store i32 %38, ptr @a, align 4, !dbg !2043, !tbaa !62
  %39 = load float, ptr @f, align 4, !dbg !2044, !tbaa !179
  %40 = and i32 %38, 15, !dbg !2045
  %41 = uitofp nneg i32 %40 to float, !dbg !2046
  %42 = tail call float @llvm.fmuladd.f32(float %39, float 1.250000e+00, float %41), !dbg !2047
    #dbg_value(double poison, !80, !DIExpression(), !2048)
  %43 = tail call float @llvm.fabs.f32(float %42), !dbg !2050
  %44 = fcmp ogt float %43, 1.000000e+04, !dbg !2050
  %45 = select i1 %44, float 1.250000e+00, float %42, !dbg !2051
  store float %45, ptr @f, align 4, !dbg !2052, !tbaa !179
  %46 = fdiv double %9, 1.300000e+01, !dbg !2053
  %47 = fpext float %45 to double, !dbg !2054
  %48 = fsub double %46, %47, !dbg !2055
    #dbg_value(double %48, !80, !DIExpression(), !2056)
  %49 = tail call double @llvm.fabs.f64(double %48), !dbg !2058
  %50 = fcmp ogt double %49, 1.000000e+04, !dbg !2058
  %51 = select i1 %50, double 1.250000e+00, double %48, !dbg !2058
  store double %51, ptr @d, align 8, !dbg !2059, !tbaa !73
  %52 = ashr i32 %3, 2, !dbg !2060
  %53 = and i32 %38, 1023, !dbg !2061
  %54 = sub nsw i32 %52, %53, !dbg !2062
  store i32 %54, ptr @s, align 4, !dbg !2063, !tbaa !62
  ret void, !dbg !2064
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step33() local_unnamed_addr #0 !dbg !2065 {
  %1 = load i64, ptr @wide, align 8, !dbg !2066, !tbaa !141
  %2 = lshr i64 %1, 17, !dbg !2067
  %3 = trunc i64 %2 to i32, !dbg !2068
  %4 = load i32, ptr @b, align 4, !dbg !2069, !tbaa !62
  %5 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %4), !dbg !2070
  %6 = add i32 %5, %3, !dbg !2071
  %7 = load i32, ptr @a, align 4, !dbg !2072, !tbaa !62
  %8 = xor i32 %6, %7, !dbg !2073
  store i32 %8, ptr @a, align 4, !dbg !2074, !tbaa !62
  %9 = load i32, ptr @s, align 4, !dbg !2075, !tbaa !62
  %10 = sdiv i32 %9, 6, !dbg !2076
  %11 = shl i32 %4, 24, !dbg !2077
  %12 = ashr exact i32 %11, 24, !dbg !2077
  %13 = add nsw i32 %10, %12, !dbg !2078
  store i32 %13, ptr @s, align 4, !dbg !2079, !tbaa !62
  %14 = load float, ptr @f, align 4, !dbg !2080, !tbaa !179
  %15 = and i32 %8, 15, !dbg !2081
  %16 = uitofp nneg i32 %15 to float, !dbg !2082
  %17 = tail call float @llvm.fmuladd.f32(float %14, float 1.250000e+00, float %16), !dbg !2083
    #dbg_value(double poison, !80, !DIExpression(), !2084)
  %18 = tail call float @llvm.fabs.f32(float %17), !dbg !2086
  %19 = fcmp ogt float %18, 1.000000e+04, !dbg !2086
  %20 = select i1 %19, float 1.250000e+00, float %17, !dbg !2087
  store float %20, ptr @f, align 4, !dbg !2088, !tbaa !179
  %21 = and i32 %8, 255, !dbg !2089
  %22 = icmp slt i32 %13, %21, !dbg !2090
  %23 = select i1 %22, i32 %8, i32 12, !dbg !2091
  %24 = add i32 %23, %4, !dbg !2092
  %25 = load double, ptr @d, align 8, !dbg !2093, !tbaa !73
  %26 = tail call double @llvm.fabs.f64(double %25), !dbg !2094
  %27 = sitofp i32 %13 to double, !dbg !2095
  %28 = fmul double %27, 0x3F30000000000000, !dbg !2096
  %29 = fadd double %28, %26, !dbg !2097
    #dbg_value(double %29, !80, !DIExpression(), !2098)
  %30 = tail call double @llvm.fabs.f64(double %29), !dbg !2100
  %31 = fcmp ogt double %30, 1.000000e+04, !dbg !2100
  %32 = select i1 %31, double 1.250000e+00, double %29, !dbg !2100
  %33 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2101
  %34 = trunc i32 %24 to i16, !dbg !2101
  %35 = add i16 %33, %34, !dbg !2101
  %36 = and i16 %35, 2047, !dbg !2101
  %37 = and i16 %33, -2048, !dbg !2101
  %38 = or disjoint i16 %36, %37, !dbg !2102
  store i16 %38, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2103
  %39 = trunc i32 %8 to i16, !dbg !2104
  store i16 %39, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !2105, !tbaa !130
  store double %32, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !2106, !tbaa !190
  %40 = lshr i32 %8, 12, !dbg !2107
  %41 = xor i32 %24, %40, !dbg !2108
  %42 = fdiv double %32, 1.800000e+01, !dbg !2109
  %43 = fpext float %20 to double, !dbg !2110
  %44 = fsub double %42, %43, !dbg !2111
    #dbg_value(double %44, !80, !DIExpression(), !2112)
  %45 = tail call double @llvm.fabs.f64(double %44), !dbg !2114
  %46 = fcmp ogt double %45, 1.000000e+04, !dbg !2114
  %47 = select i1 %46, double 1.250000e+00, double %44, !dbg !2114
  store double %47, ptr @d, align 8, !dbg !2115, !tbaa !73
  %48 = and i32 %8, 1, !dbg !2116
  %49 = sub i32 %41, %48, !dbg !2117
  store i32 %49, ptr @b, align 4, !dbg !2118, !tbaa !62
  %50 = tail call i64 @llvm.fshl.i64(i64 %1, i64 %1, i64 17), !dbg !2119
  store i64 %50, ptr @wide, align 8, !dbg !2120, !tbaa !141
  ret void, !dbg !2121
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step34() local_unnamed_addr #0 !dbg !2122 {
  %1 = load i64, ptr @wide, align 8, !dbg !2123, !tbaa !141
  %2 = lshr i64 %1, 17, !dbg !2124
  %3 = trunc i64 %2 to i32, !dbg !2125
  %4 = load i32, ptr @b, align 4, !dbg !2126, !tbaa !62
  %5 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %4), !dbg !2127
  %6 = add i32 %5, %3, !dbg !2128
  %7 = load i32, ptr @a, align 4, !dbg !2129, !tbaa !62
  %8 = xor i32 %6, %7, !dbg !2130
  store i32 %8, ptr @a, align 4, !dbg !2131, !tbaa !62
  %9 = load double, ptr @d, align 8, !dbg !2132, !tbaa !73
  %10 = fmul double %9, 8.000000e+00, !dbg !2133
  %11 = fptosi double %10 to i32, !dbg !2134
  %12 = add i32 %4, %11, !dbg !2135
  %13 = load <4 x float>, ptr @v, align 16, !dbg !2136, !tbaa !94
  %14 = load <4 x i32>, ptr @n, align 16, !dbg !2137, !tbaa !94
  %15 = and <4 x i32> %14, splat (i32 63), !dbg !2138
  %16 = uitofp nneg <4 x i32> %15 to <4 x float>, !dbg !2139
  %17 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %13, <4 x float> splat (float 5.000000e-01), <4 x float> %16), !dbg !2140
  store <4 x float> %17, ptr @v, align 16, !dbg !2141, !tbaa !94
  %18 = ashr <4 x i32> %14, splat (i32 2), !dbg !2142
  %19 = load <4 x i32>, ptr @u, align 16, !dbg !2143, !tbaa !94
  %20 = and <4 x i32> %19, splat (i32 255), !dbg !2144
  %21 = sub nsw <4 x i32> %18, %20, !dbg !2145
  store <4 x i32> %21, ptr @n, align 16, !dbg !2146, !tbaa !94
  %22 = tail call double @llvm.fabs.f64(double %9), !dbg !2147
  %23 = load i32, ptr @s, align 4, !dbg !2148, !tbaa !62
  %24 = sitofp i32 %23 to double, !dbg !2149
  %25 = fmul double %24, 0x3F30000000000000, !dbg !2150
  %26 = fadd double %22, %25, !dbg !2151
    #dbg_value(double %26, !80, !DIExpression(), !2152)
  %27 = tail call double @llvm.fabs.f64(double %26), !dbg !2154
  %28 = fcmp ogt double %27, 1.000000e+04, !dbg !2154
  %29 = select i1 %28, double 1.250000e+00, double %26, !dbg !2154
  store double %29, ptr @d, align 8, !dbg !2155, !tbaa !73
  %30 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2156
  %31 = trunc i32 %12 to i16, !dbg !2156
  %32 = add i16 %30, %31, !dbg !2156
  %33 = and i16 %32, 2047, !dbg !2156
  %34 = and i16 %30, -2048, !dbg !2156
  %35 = or disjoint i16 %33, %34, !dbg !2157
  store i16 %35, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2158
  %36 = trunc i32 %8 to i16, !dbg !2159
  store i16 %36, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !2160, !tbaa !130
  store double %29, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !2161, !tbaa !190
  %37 = sdiv i32 %23, 10, !dbg !2162
  %38 = shl i32 %12, 24, !dbg !2163
  %39 = ashr exact i32 %38, 24, !dbg !2163
  %40 = add nsw i32 %37, %39, !dbg !2164
  store i32 %40, ptr @s, align 4, !dbg !2165, !tbaa !62
  %41 = urem i32 %8, 19, !dbg !2166
  %42 = sub i32 %12, %41, !dbg !2167
  store i32 %42, ptr @b, align 4, !dbg !2168, !tbaa !62
  %43 = shl <4 x i32> %19, splat (i32 4), !dbg !2169
  %44 = insertelement <4 x i32> poison, i32 %8, i64 0, !dbg !2170
  %45 = shufflevector <4 x i32> %44, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !2170
  %46 = add <4 x i32> %43, %45, !dbg !2171
  store <4 x i32> %46, ptr @u, align 16, !dbg !2172, !tbaa !94
  ret void, !dbg !2173
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step35() local_unnamed_addr #0 !dbg !2174 {
  %1 = load i64, ptr @wide, align 8, !dbg !2175, !tbaa !141
  %2 = lshr i64 %1, 17, !dbg !2176
  %3 = trunc i64 %2 to i32, !dbg !2177
  %4 = load i32, ptr @b, align 4, !dbg !2178, !tbaa !62
  %5 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %4), !dbg !2179
  %6 = add i32 %5, %3, !dbg !2180
  %7 = load i32, ptr @a, align 4, !dbg !2181, !tbaa !62
  %8 = xor i32 %6, %7, !dbg !2182
  %9 = load float, ptr @f, align 4, !dbg !2183, !tbaa !179
  %10 = and i32 %8, 15, !dbg !2184
  %11 = uitofp nneg i32 %10 to float, !dbg !2185
  %12 = tail call float @llvm.fmuladd.f32(float %9, float 1.250000e+00, float %11), !dbg !2186
    #dbg_value(double poison, !80, !DIExpression(), !2187)
  %13 = tail call float @llvm.fabs.f32(float %12), !dbg !2189
  %14 = fcmp ogt float %13, 1.000000e+04, !dbg !2189
  %15 = select i1 %14, float 1.250000e+00, float %12, !dbg !2190
  store float %15, ptr @f, align 4, !dbg !2191, !tbaa !179
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !2192, !tbaa.struct !125
  %16 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !2193
  %17 = and i16 %16, 2047, !dbg !2193
  %18 = zext nneg i16 %17 to i32, !dbg !2193
  %19 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !2194, !tbaa !130
  %20 = sext i16 %19 to i32, !dbg !2195
  %21 = add i32 %4, %20, !dbg !2196
  %22 = add i32 %21, %18, !dbg !2197
  %23 = tail call i64 @llvm.fshl.i64(i64 %1, i64 %1, i64 2), !dbg !2198
  store i64 %23, ptr @wide, align 8, !dbg !2199, !tbaa !141
  %24 = load <4 x i32>, ptr @u, align 16, !dbg !2200, !tbaa !94
  %25 = extractelement <4 x i32> %24, i64 1, !dbg !2200
  %26 = load i32, ptr @n, align 16, !dbg !2201, !tbaa !94
  %27 = add i32 %25, %8, !dbg !2202
  %28 = add i32 %27, %26, !dbg !2203
  store i32 %28, ptr @a, align 4, !dbg !2204, !tbaa !62
  %29 = load double, ptr @d, align 8, !dbg !2205, !tbaa !73
  %30 = fmul double %29, 8.000000e+00, !dbg !2206
  %31 = fptosi double %30 to i32, !dbg !2207
  %32 = add i32 %22, %31, !dbg !2208
  %33 = urem i32 %28, 19, !dbg !2209
  %34 = sub i32 %32, %33, !dbg !2210
  store i32 %34, ptr @b, align 4, !dbg !2211, !tbaa !62
  %35 = fdiv double %29, 9.000000e+00, !dbg !2212
  %36 = fpext float %15 to double, !dbg !2213
  %37 = fsub double %35, %36, !dbg !2214
    #dbg_value(double %37, !80, !DIExpression(), !2215)
  %38 = tail call double @llvm.fabs.f64(double %37), !dbg !2217
  %39 = fcmp ogt double %38, 1.000000e+04, !dbg !2217
  %40 = select i1 %39, double 1.250000e+00, double %37, !dbg !2217
  store double %40, ptr @d, align 8, !dbg !2218, !tbaa !73
  %41 = load i32, ptr @s, align 4, !dbg !2219, !tbaa !62
  %42 = sdiv i32 %41, 9, !dbg !2220
  %43 = shl i32 %34, 24, !dbg !2221
  %44 = ashr exact i32 %43, 24, !dbg !2221
  %45 = add nsw i32 %44, %42, !dbg !2222
  store i32 %45, ptr @s, align 4, !dbg !2223, !tbaa !62
  %46 = load <4 x float>, ptr @v, align 16, !dbg !2224, !tbaa !94
  %47 = insertelement <4 x float> poison, float %15, i64 0, !dbg !2225
  %48 = shufflevector <4 x float> %47, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !2225
  %49 = fcmp ogt <4 x float> %46, %48, !dbg !2226
  %50 = sext <4 x i1> %49 to <4 x i32>, !dbg !2226
  %51 = add <4 x i32> %24, %50, !dbg !2227
  store <4 x i32> %51, ptr @u, align 16, !dbg !2228, !tbaa !94
  ret void, !dbg !2229
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step36() local_unnamed_addr #0 !dbg !2230 {
  %1 = load i32, ptr @b, align 4, !dbg !2231, !tbaa !62
  %2 = load i32, ptr @a, align 4, !dbg !2232, !tbaa !62
  %3 = urem i32 %2, 9, !dbg !2233
  %4 = sub i32 %1, %3, !dbg !2234
  %5 = load <4 x i32>, ptr @n, align 16, !dbg !2235, !tbaa !94
  %6 = ashr <4 x i32> %5, splat (i32 2), !dbg !2236
  %7 = load <4 x i32>, ptr @u, align 16, !dbg !2237, !tbaa !94
  %8 = and <4 x i32> %7, splat (i32 255), !dbg !2238
  %9 = sub nsw <4 x i32> %6, %8, !dbg !2239
  store <4 x i32> %9, ptr @n, align 16, !dbg !2240, !tbaa !94
  %10 = load double, ptr @d, align 8, !dbg !2241, !tbaa !73
  %11 = tail call double @llvm.fabs.f64(double %10), !dbg !2242
  %12 = load i32, ptr @s, align 4, !dbg !2243, !tbaa !62
  %13 = sitofp i32 %12 to double, !dbg !2244
  %14 = fmul double %13, 0x3F30000000000000, !dbg !2245
  %15 = fadd double %11, %14, !dbg !2246
    #dbg_value(double %15, !80, !DIExpression(), !2247)
  %16 = tail call double @llvm.fabs.f64(double %15), !dbg !2249
  %17 = fcmp ogt double %16, 1.000000e+04, !dbg !2249
  %18 = select i1 %17, double 1.250000e+00, double %15, !dbg !2249
  store double %18, ptr @d, align 8, !dbg !2250, !tbaa !73
  %19 = shl <4 x i32> %7, splat (i32 3), !dbg !2251
  %20 = insertelement <4 x i32> poison, i32 %2, i64 0, !dbg !2252
  %21 = shufflevector <4 x i32> %20, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !2252
  %22 = add <4 x i32> %19, %21, !dbg !2253
  store <4 x i32> %22, ptr @u, align 16, !dbg !2254, !tbaa !94
  %23 = ashr i32 %12, 2, !dbg !2255
  %24 = and i32 %2, 1023, !dbg !2256
  %25 = sub nsw i32 %23, %24, !dbg !2257
  %26 = and i32 %2, 255, !dbg !2258
  %27 = icmp slt i32 %25, %26, !dbg !2259
  %28 = select i1 %27, i32 %2, i32 6, !dbg !2260
  %29 = add i32 %28, %4, !dbg !2261
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !2262, !tbaa.struct !125
  %30 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !2263
  %31 = and i16 %30, 2047, !dbg !2263
  %32 = zext nneg i16 %31 to i32, !dbg !2263
  %33 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !2264, !tbaa !130
  %34 = sext i16 %33 to i32, !dbg !2265
  %35 = add i32 %29, %34, !dbg !2266
  %36 = add i32 %35, %32, !dbg !2267
  store i32 %36, ptr @b, align 4, !dbg !2268, !tbaa !62
  %37 = sdiv i32 %25, 15, !dbg !2269
  %38 = shl i32 %36, 24, !dbg !2270
  %39 = ashr exact i32 %38, 24, !dbg !2270
  %40 = add nsw i32 %39, %37, !dbg !2271
  store i32 %40, ptr @s, align 4, !dbg !2272, !tbaa !62
  %41 = and i32 %36, 7, !dbg !2273
  %42 = zext nneg i32 %41 to i64, !dbg !2274
  %43 = getelementptr inbounds nuw i32, ptr @table, i64 %42, !dbg !2274
  %44 = load i32, ptr %43, align 4, !dbg !2274, !tbaa !62
  %45 = xor i32 %44, 14, !dbg !2275
  %46 = and i32 %2, 7, !dbg !2276
  %47 = zext nneg i32 %46 to i64, !dbg !2277
  %48 = getelementptr inbounds nuw i32, ptr @table, i64 %47, !dbg !2277
  %49 = load i32, ptr %48, align 4, !dbg !2278, !tbaa !62
  %50 = add i32 %49, %45, !dbg !2279
  store i32 %50, ptr %48, align 4, !dbg !2280, !tbaa !62
  %51 = load i64, ptr @wide, align 8, !dbg !2281, !tbaa !141
  %52 = tail call i64 @llvm.fshl.i64(i64 %51, i64 %51, i64 18), !dbg !2282
  store i64 %52, ptr @wide, align 8, !dbg !2283, !tbaa !141
  ret void, !dbg !2284
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step37() local_unnamed_addr #0 !dbg !2285 {
  %1 = load i32, ptr @s, align 4, !dbg !2286, !tbaa !62
  %2 = ashr i32 %1, 2, !dbg !2287
  %3 = load i32, ptr @a, align 4, !dbg !2288, !tbaa !62
  %4 = and i32 %3, 1023, !dbg !2289
  %5 = sub nsw i32 %2, %4, !dbg !2290
  %6 = lshr i32 %3, 18, !dbg !2291
  %7 = load i32, ptr @b, align 4, !dbg !2292, !tbaa !62
  %8 = xor i32 %7, %6, !dbg !2293
  store i32 %8, ptr @b, align 4, !dbg !2294, !tbaa !62
  %9 = sdiv i32 %5, 3, !dbg !2295
  %10 = shl i32 %8, 24, !dbg !2296
  %11 = ashr exact i32 %10, 24, !dbg !2296
  %12 = add nsw i32 %11, %9, !dbg !2297
  store i32 %12, ptr @s, align 4, !dbg !2298, !tbaa !62
  %13 = load <4 x i32>, ptr @u, align 16, !dbg !2299, !tbaa !94
  %14 = mul <4 x i32> %13, splat (i32 10), !dbg !2300
  %15 = insertelement <4 x i32> poison, i32 %3, i64 0, !dbg !2301
  %16 = shufflevector <4 x i32> %15, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !2301
  %17 = add <4 x i32> %14, %16, !dbg !2302
  store <4 x i32> %17, ptr @u, align 16, !dbg !2303, !tbaa !94
  %18 = mul i32 %3, 18, !dbg !2304
  %19 = add i32 %8, %18, !dbg !2305
  %20 = load i64, ptr @wide, align 8, !dbg !2306, !tbaa !141
  %21 = tail call i64 @llvm.fshl.i64(i64 %20, i64 %20, i64 9), !dbg !2307
  store i64 %21, ptr @wide, align 8, !dbg !2308, !tbaa !141
  %22 = and i32 %19, 3, !dbg !2309
  switch i32 %22, label %28 [
    i32 0, label %23
    i32 1, label %25
  ], !dbg !2310

23:                                               ; preds = %0
  %24 = add i32 %8, 1, !dbg !2311
  store i32 %24, ptr @b, align 4, !dbg !2313, !tbaa !62
  br label %25, !dbg !2314

25:                                               ; preds = %0, %23
  %26 = phi i32 [ %8, %0 ], [ %24, %23 ], !dbg !2315
  %27 = xor i32 %26, %19, !dbg !2316
  br label %30, !dbg !2317

28:                                               ; preds = %0
  %29 = sdiv i32 %12, 2, !dbg !2318
  store i32 %29, ptr @s, align 4, !dbg !2319, !tbaa !62
  br label %30, !dbg !2320

30:                                               ; preds = %28, %25
  %31 = phi i32 [ %19, %28 ], [ %27, %25 ], !dbg !2321
  %32 = load <4 x float>, ptr @v, align 16, !dbg !2322, !tbaa !94
  %33 = load <4 x i32>, ptr @n, align 16, !dbg !2323, !tbaa !94
  %34 = and <4 x i32> %33, splat (i32 63), !dbg !2324
  %35 = uitofp nneg <4 x i32> %34 to <4 x float>, !dbg !2325
  %36 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %32, <4 x float> splat (float 5.000000e-01), <4 x float> %35), !dbg !2326
  store <4 x float> %36, ptr @v, align 16, !dbg !2327, !tbaa !94
  %37 = shufflevector <4 x i32> %17, <4 x i32> poison, <4 x i32> <i32 poison, i32 poison, i32 3, i32 poison>, !dbg !2328
  %38 = add <4 x i32> %33, %37, !dbg !2328
  %39 = extractelement <4 x i32> %38, i64 2, !dbg !2328
  %40 = add i32 %39, %31, !dbg !2329
  store i32 %40, ptr @a, align 4, !dbg !2330, !tbaa !62
  ret void, !dbg !2331
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step38() local_unnamed_addr #0 !dbg !2332 {
  %1 = load i32, ptr @s, align 4, !dbg !2333, !tbaa !62
  %2 = sdiv i32 %1, 17, !dbg !2334
  %3 = load i32, ptr @b, align 4, !dbg !2335, !tbaa !62
  %4 = shl i32 %3, 24, !dbg !2336
  %5 = ashr exact i32 %4, 24, !dbg !2336
  %6 = add nsw i32 %5, %2, !dbg !2337
  store i32 %6, ptr @s, align 4, !dbg !2338, !tbaa !62
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !2339, !tbaa.struct !125
  %7 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !2340
  %8 = and i16 %7, 2047, !dbg !2340
  %9 = zext nneg i16 %8 to i32, !dbg !2340
  %10 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !2341, !tbaa !130
  %11 = sext i16 %10 to i32, !dbg !2342
  %12 = add i32 %3, %11, !dbg !2343
  %13 = add i32 %12, %9, !dbg !2344
  %14 = load i32, ptr @a, align 4, !dbg !2345, !tbaa !62
  %15 = mul i32 %14, 13, !dbg !2346
  %16 = add i32 %15, %13, !dbg !2347
  %17 = or i32 %16, 1, !dbg !2348
  %18 = udiv i32 %13, %17, !dbg !2349
  %19 = add i32 %16, %18, !dbg !2350
  store i32 %19, ptr @a, align 4, !dbg !2351, !tbaa !62
  %20 = load float, ptr @f, align 4, !dbg !2352, !tbaa !179
  %21 = and i32 %19, 15, !dbg !2353
  %22 = uitofp nneg i32 %21 to float, !dbg !2354
  %23 = tail call float @llvm.fmuladd.f32(float %20, float 1.250000e+00, float %22), !dbg !2355
    #dbg_value(double poison, !80, !DIExpression(), !2356)
  %24 = tail call float @llvm.fabs.f32(float %23), !dbg !2358
  %25 = fcmp ogt float %24, 1.000000e+04, !dbg !2358
  %26 = select i1 %25, float 1.250000e+00, float %23, !dbg !2359
  store float %26, ptr @f, align 4, !dbg !2360, !tbaa !179
  %27 = load <4 x i32>, ptr @u, align 16, !dbg !2361, !tbaa !94
  %28 = mul <4 x i32> %27, splat (i32 12), !dbg !2362
  %29 = insertelement <4 x i32> poison, i32 %19, i64 0, !dbg !2363
  %30 = shufflevector <4 x i32> %29, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !2363
  %31 = add <4 x i32> %28, %30, !dbg !2364
  store <4 x i32> %31, ptr @u, align 16, !dbg !2365, !tbaa !94
  %32 = and i32 %19, 3, !dbg !2366
  switch i32 %32, label %38 [
    i32 0, label %33
    i32 1, label %35
  ], !dbg !2367

33:                                               ; preds = %0
  %34 = add i32 %13, 1, !dbg !2368
  br label %35, !dbg !2370

35:                                               ; preds = %0, %33
  %36 = phi i32 [ %13, %0 ], [ %34, %33 ], !dbg !2371
  %37 = xor i32 %36, %19, !dbg !2372
  store i32 %37, ptr @a, align 4, !dbg !2373, !tbaa !62
  br label %40, !dbg !2374

38:                                               ; preds = %0
  %39 = sdiv i32 %6, 2, !dbg !2375
  store i32 %39, ptr @s, align 4, !dbg !2376, !tbaa !62
  br label %40, !dbg !2377

40:                                               ; preds = %38, %35
  %41 = phi i32 [ %13, %38 ], [ %36, %35 ], !dbg !2378
  %42 = phi i32 [ %19, %38 ], [ %37, %35 ], !dbg !2379
  tail call void @llvm.memmove.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 12), ptr noundef nonnull align 8 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 8), i64 12, i1 false), !dbg !2380
  %43 = lshr i32 %42, 19, !dbg !2381
  %44 = xor i32 %41, %43, !dbg !2382
  store i32 %44, ptr @b, align 4, !dbg !2383, !tbaa !62
  %45 = load double, ptr @d, align 8, !dbg !2384, !tbaa !73
  %46 = fdiv double %45, 1.000000e+01, !dbg !2385
  %47 = fpext float %26 to double, !dbg !2386
  %48 = fsub double %46, %47, !dbg !2387
    #dbg_value(double %48, !80, !DIExpression(), !2388)
  %49 = tail call double @llvm.fabs.f64(double %48), !dbg !2390
  %50 = fcmp ogt double %49, 1.000000e+04, !dbg !2390
  %51 = select i1 %50, double 1.250000e+00, double %48, !dbg !2390
  store double %51, ptr @d, align 8, !dbg !2391, !tbaa !73
  ret void, !dbg !2392
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step39() local_unnamed_addr #0 !dbg !2393 {
  %1 = load double, ptr @d, align 8, !dbg !2394, !tbaa !73
  %2 = fmul double %1, 8.000000e+00, !dbg !2395
  %3 = fptosi double %2 to i32, !dbg !2396
  %4 = load i32, ptr @b, align 4, !dbg !2397, !tbaa !62
  %5 = add i32 %4, %3, !dbg !2398
  %6 = load i32, ptr @a, align 4, !dbg !2399, !tbaa !62
  %7 = mul i32 %6, 3, !dbg !2400
  %8 = add i32 %7, %5, !dbg !2401
  %9 = load <4 x i32>, ptr @u, align 16, !dbg !2402, !tbaa !94
  %10 = extractelement <4 x i32> %9, i64 0, !dbg !2402
  %11 = load <4 x i32>, ptr @n, align 16, !dbg !2403, !tbaa !94
  %12 = extractelement <4 x i32> %11, i64 2, !dbg !2403
  %13 = add i32 %10, %8, !dbg !2404
  %14 = add i32 %13, %12, !dbg !2405
  %15 = fdiv double %1, 1.900000e+01, !dbg !2406
  %16 = load float, ptr @f, align 4, !dbg !2407, !tbaa !179
  %17 = fpext float %16 to double, !dbg !2407
  %18 = fsub double %15, %17, !dbg !2408
    #dbg_value(double %18, !80, !DIExpression(), !2409)
  %19 = tail call double @llvm.fabs.f64(double %18), !dbg !2411
  %20 = fcmp ogt double %19, 1.000000e+04, !dbg !2411
  %21 = select i1 %20, double 1.250000e+00, double %18, !dbg !2411
  store double %21, ptr @d, align 8, !dbg !2412, !tbaa !73
  %22 = load i64, ptr @wide, align 8, !dbg !2413, !tbaa !141
  %23 = lshr i64 %22, 17, !dbg !2414
  %24 = trunc i64 %23 to i32, !dbg !2415
  %25 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %5), !dbg !2416
  %26 = add i32 %25, %24, !dbg !2417
  %27 = xor i32 %26, %14, !dbg !2418
  store i32 %27, ptr @a, align 4, !dbg !2419, !tbaa !62
  %28 = tail call i64 @llvm.fshl.i64(i64 %22, i64 %22, i64 17), !dbg !2420
  store i64 %28, ptr @wide, align 8, !dbg !2421, !tbaa !141
  %29 = lshr <4 x i32> %9, <i32 12, i32 poison, i32 12, i32 poison>, !dbg !2422
  %30 = shufflevector <4 x i32> %29, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 0, i32 2>, !dbg !2422
  %31 = xor <4 x i32> %30, %9, !dbg !2423
  store <4 x i32> %31, ptr @u, align 16, !dbg !2424, !tbaa !94
  %32 = load <4 x float>, ptr @v, align 16, !dbg !2425, !tbaa !94
  %33 = and <4 x i32> %11, splat (i32 63), !dbg !2426
  %34 = uitofp nneg <4 x i32> %33 to <4 x float>, !dbg !2427
  %35 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %32, <4 x float> splat (float 5.000000e-01), <4 x float> %34), !dbg !2428
  store <4 x float> %35, ptr @v, align 16, !dbg !2429, !tbaa !94
  %36 = load i32, ptr @s, align 4, !dbg !2430, !tbaa !62
  %37 = and i32 %27, 255, !dbg !2431
  %38 = icmp slt i32 %36, %37, !dbg !2432
  %39 = select i1 %38, i32 %27, i32 16, !dbg !2433
  %40 = add i32 %39, %5, !dbg !2434
  store i32 %40, ptr @b, align 4, !dbg !2435, !tbaa !62
  %41 = and i32 %27, 3, !dbg !2436
  switch i32 %41, label %47 [
    i32 0, label %42
    i32 1, label %44
  ], !dbg !2437

42:                                               ; preds = %0
  %43 = add i32 %40, 1, !dbg !2438
  store i32 %43, ptr @b, align 4, !dbg !2440, !tbaa !62
  br label %44, !dbg !2441

44:                                               ; preds = %0, %42
  %45 = phi i32 [ %40, %0 ], [ %43, %42 ], !dbg !2442
  %46 = xor i32 %45, %27, !dbg !2443
  store i32 %46, ptr @a, align 4, !dbg !2444, !tbaa !62
  br label %49, !dbg !2445

47:                                               ; preds = %0
  %48 = sdiv i32 %36, 2, !dbg !2446
  store i32 %48, ptr @s, align 4, !dbg !2447, !tbaa !62
  br label %49, !dbg !2448

49:                                               ; preds = %47, %44
  ret void, !dbg !2449
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step40() local_unnamed_addr #0 !dbg !2450 {
  %1 = load <4 x i32>, ptr @n, align 16, !dbg !2451, !tbaa !94
  %2 = ashr <4 x i32> %1, splat (i32 3), !dbg !2452
  %3 = load <4 x i32>, ptr @u, align 16, !dbg !2453, !tbaa !94
  %4 = and <4 x i32> %3, splat (i32 255), !dbg !2454
  %5 = sub nsw <4 x i32> %2, %4, !dbg !2455
  store <4 x i32> %5, ptr @n, align 16, !dbg !2456, !tbaa !94
  %6 = load i32, ptr @b, align 4, !dbg !2457, !tbaa !62
  %7 = and i32 %6, 7, !dbg !2458
  %8 = zext nneg i32 %7 to i64, !dbg !2459
  %9 = getelementptr inbounds nuw i32, ptr @table, i64 %8, !dbg !2459
  %10 = load i32, ptr %9, align 4, !dbg !2459, !tbaa !62
  %11 = xor i32 %10, 10, !dbg !2460
  %12 = load i32, ptr @a, align 4, !dbg !2461, !tbaa !62
  %13 = and i32 %12, 7, !dbg !2462
  %14 = zext nneg i32 %13 to i64, !dbg !2463
  %15 = getelementptr inbounds nuw i32, ptr @table, i64 %14, !dbg !2463
  %16 = load i32, ptr %15, align 4, !dbg !2464, !tbaa !62
  %17 = add i32 %16, %11, !dbg !2465
  store i32 %17, ptr %15, align 4, !dbg !2466, !tbaa !62
  %18 = mul i32 %12, 10, !dbg !2467
  %19 = add i32 %18, %6, !dbg !2468
  store i32 %19, ptr @a, align 4, !dbg !2469, !tbaa !62
  %20 = lshr i32 %19, 2, !dbg !2470
  %21 = xor i32 %20, %6, !dbg !2471
  %22 = load <4 x float>, ptr @v, align 16, !dbg !2472, !tbaa !94
  %23 = and <4 x i32> %5, splat (i32 63), !dbg !2473
  %24 = uitofp nneg <4 x i32> %23 to <4 x float>, !dbg !2474
  %25 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %22, <4 x float> splat (float 5.000000e-01), <4 x float> %24), !dbg !2475
  store <4 x float> %25, ptr @v, align 16, !dbg !2476, !tbaa !94
  %26 = and i32 %19, 3, !dbg !2477
  switch i32 %26, label %33 [
    i32 0, label %27
    i32 1, label %29
  ], !dbg !2478

27:                                               ; preds = %0
  %28 = add i32 %21, 1, !dbg !2479
  br label %29, !dbg !2481

29:                                               ; preds = %0, %27
  %30 = phi i32 [ %21, %0 ], [ %28, %27 ], !dbg !2482
  %31 = xor i32 %30, %19, !dbg !2483
  store i32 %31, ptr @a, align 4, !dbg !2484, !tbaa !62
  %32 = load i32, ptr @s, align 4, !dbg !2485, !tbaa !62
  br label %36, !dbg !2486

33:                                               ; preds = %0
  %34 = load i32, ptr @s, align 4, !dbg !2487, !tbaa !62
  %35 = sdiv i32 %34, 2, !dbg !2488
  store i32 %35, ptr @s, align 4, !dbg !2489, !tbaa !62
  br label %36, !dbg !2490

36:                                               ; preds = %33, %29
  %37 = phi i32 [ %35, %33 ], [ %32, %29 ], !dbg !2485
  %38 = phi i32 [ %19, %33 ], [ %31, %29 ], !dbg !2491
  %39 = phi i32 [ %21, %33 ], [ %30, %29 ], !dbg !2492
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !2493, !tbaa.struct !125
  %40 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !2494
  %41 = and i16 %40, 2047, !dbg !2494
  %42 = zext nneg i16 %41 to i32, !dbg !2494
  %43 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !2495, !tbaa !130
  %44 = sext i16 %43 to i32, !dbg !2496
  %45 = add nsw i32 %42, %44, !dbg !2497
  %46 = add i32 %45, %39, !dbg !2498
  store i32 %46, ptr @b, align 4, !dbg !2499, !tbaa !62
  %47 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2500
  %48 = trunc i32 %46 to i16, !dbg !2500
  %49 = add i16 %47, %48, !dbg !2500
  %50 = and i16 %49, 2047, !dbg !2500
  %51 = and i16 %47, -2048, !dbg !2500
  %52 = or disjoint i16 %50, %51, !dbg !2501
  store i16 %52, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2502
  %53 = trunc i32 %38 to i16, !dbg !2503
  store i16 %53, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !2504, !tbaa !130
  %54 = load double, ptr @d, align 8, !dbg !2505, !tbaa !73
  store double %54, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !2506, !tbaa !190
  %55 = tail call double @llvm.fabs.f64(double %54), !dbg !2507
  %56 = sitofp i32 %37 to double, !dbg !2508
  %57 = fmul double %56, 0x3F30000000000000, !dbg !2509
  %58 = fadd double %55, %57, !dbg !2510
    #dbg_value(double %58, !80, !DIExpression(), !2511)
  %59 = tail call double @llvm.fabs.f64(double %58), !dbg !2513
  %60 = fcmp ogt double %59, 1.000000e+04, !dbg !2513
  %61 = select i1 %60, double 1.250000e+00, double %58, !dbg !2513
  store double %61, ptr @d, align 8, !dbg !2514, !tbaa !73
  %62 = load float, ptr @f, align 4, !dbg !2515, !tbaa !179
  %63 = and i32 %38, 15, !dbg !2516
  %64 = uitofp nneg i32 %63 to float, !dbg !2517
  %65 = tail call float @llvm.fmuladd.f32(float %62, float 1.250000e+00, float %64), !dbg !2518
    #dbg_value(double poison, !80, !DIExpression(), !2519)
  %66 = tail call float @llvm.fabs.f32(float %65), !dbg !2521
  %67 = fcmp ogt float %66, 1.000000e+04, !dbg !2521
  %68 = select i1 %67, float 1.250000e+00, float %65, !dbg !2522
  store float %68, ptr @f, align 4, !dbg !2523, !tbaa !179
  ret void, !dbg !2524
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step41() local_unnamed_addr #0 !dbg !2525 {
  %1 = load <4 x i32>, ptr @u, align 16, !dbg !2526, !tbaa !94
  %2 = lshr <4 x i32> %1, <i32 7, i32 poison, i32 7, i32 poison>, !dbg !2527
  %3 = shufflevector <4 x i32> %2, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 0, i32 2>, !dbg !2527
  %4 = xor <4 x i32> %3, %1, !dbg !2528
  %5 = load double, ptr @d, align 8, !dbg !2529, !tbaa !73
  %6 = fdiv double %5, 9.000000e+00, !dbg !2530
  %7 = load float, ptr @f, align 4, !dbg !2531, !tbaa !179
  %8 = fpext float %7 to double, !dbg !2531
  %9 = fsub double %6, %8, !dbg !2532
    #dbg_value(double %9, !80, !DIExpression(), !2533)
  %10 = tail call double @llvm.fabs.f64(double %9), !dbg !2535
  %11 = fcmp ogt double %10, 1.000000e+04, !dbg !2535
  %12 = select i1 %11, double 1.250000e+00, double %9, !dbg !2535
  store double %12, ptr @d, align 8, !dbg !2536, !tbaa !73
  %13 = load i32, ptr @b, align 4, !dbg !2537, !tbaa !62
  %14 = and i32 %13, 7, !dbg !2538
  %15 = zext nneg i32 %14 to i64, !dbg !2539
  %16 = getelementptr inbounds nuw i32, ptr @table, i64 %15, !dbg !2539
  %17 = load i32, ptr %16, align 4, !dbg !2539, !tbaa !62
  %18 = xor i32 %17, 16, !dbg !2540
  %19 = load i32, ptr @a, align 4, !dbg !2541, !tbaa !62
  %20 = and i32 %19, 7, !dbg !2542
  %21 = zext nneg i32 %20 to i64, !dbg !2543
  %22 = getelementptr inbounds nuw i32, ptr @table, i64 %21, !dbg !2543
  %23 = load i32, ptr %22, align 4, !dbg !2544, !tbaa !62
  %24 = add i32 %23, %18, !dbg !2545
  store i32 %24, ptr %22, align 4, !dbg !2546, !tbaa !62
  %25 = shl i32 %19, 1, !dbg !2547
  %26 = add i32 %25, %13, !dbg !2548
  tail call void @llvm.memmove.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 4), ptr noundef nonnull align 4 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 12), i64 12, i1 false), !dbg !2549
  %27 = and i32 %26, 15, !dbg !2550
  %28 = uitofp nneg i32 %27 to float, !dbg !2551
  %29 = tail call float @llvm.fmuladd.f32(float %7, float 1.250000e+00, float %28), !dbg !2552
    #dbg_value(double poison, !80, !DIExpression(), !2553)
  %30 = tail call float @llvm.fabs.f32(float %29), !dbg !2555
  %31 = fcmp ogt float %30, 1.000000e+04, !dbg !2555
  %32 = select i1 %31, float 1.250000e+00, float %29, !dbg !2556
  store float %32, ptr @f, align 4, !dbg !2557, !tbaa !179
  %33 = load <4 x i32>, ptr @n, align 16, !dbg !2558, !tbaa !94
  %34 = ashr <4 x i32> %33, splat (i32 3), !dbg !2559
  %35 = and <4 x i32> %4, splat (i32 255), !dbg !2560
  %36 = sub nsw <4 x i32> %34, %35, !dbg !2561
  store <4 x i32> %36, ptr @n, align 16, !dbg !2562, !tbaa !94
  %37 = load i32, ptr @s, align 4, !dbg !2563, !tbaa !62
  %38 = and i32 %26, 255, !dbg !2564
  %39 = icmp slt i32 %37, %38, !dbg !2565
  %40 = select i1 %39, i32 %26, i32 14, !dbg !2566
  %41 = add i32 %40, %13, !dbg !2567
  store i32 %41, ptr @b, align 4, !dbg !2568, !tbaa !62
  %42 = extractelement <4 x i32> %4, i64 3, !dbg !2569
  %43 = extractelement <4 x i32> %36, i64 0, !dbg !2570
  %44 = add i32 %26, %42, !dbg !2571
  %45 = add i32 %44, %43, !dbg !2572
  store i32 %45, ptr @a, align 4, !dbg !2573, !tbaa !62
  %46 = load <4 x float>, ptr @v, align 16, !dbg !2574, !tbaa !94
  %47 = insertelement <4 x float> poison, float %32, i64 0, !dbg !2575
  %48 = shufflevector <4 x float> %47, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !2575
  %49 = fcmp ogt <4 x float> %46, %48, !dbg !2576
  %50 = sext <4 x i1> %49 to <4 x i32>, !dbg !2576
  %51 = add <4 x i32> %4, %50, !dbg !2577
  store <4 x i32> %51, ptr @u, align 16, !dbg !2578, !tbaa !94
  ret void, !dbg !2579
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step42() local_unnamed_addr #0 !dbg !2580 {
  %1 = load double, ptr @d, align 8, !dbg !2584, !tbaa !73
  %2 = fmul double %1, 8.000000e+00, !dbg !2585
  %3 = fptosi double %2 to i32, !dbg !2586
  %4 = load i32, ptr @b, align 4, !dbg !2587, !tbaa !62
  %5 = add i32 %4, %3, !dbg !2588
  %6 = load i32, ptr @s, align 4, !dbg !2589, !tbaa !62
  %7 = load i32, ptr @a, align 4, !dbg !2590, !tbaa !62
  %8 = and i32 %7, 255, !dbg !2591
  %9 = icmp slt i32 %6, %8, !dbg !2592
  %10 = select i1 %9, i32 %7, i32 7, !dbg !2593
  %11 = add i32 %10, %5, !dbg !2594
  store i32 %11, ptr @b, align 4, !dbg !2595, !tbaa !62
  %12 = load <4 x float>, ptr @v, align 16, !dbg !2596, !tbaa !94
  %13 = load <4 x i32>, ptr @n, align 16, !dbg !2597, !tbaa !94
  %14 = and <4 x i32> %13, splat (i32 63), !dbg !2598
  %15 = uitofp nneg <4 x i32> %14 to <4 x float>, !dbg !2599
  %16 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %12, <4 x float> splat (float 5.000000e-01), <4 x float> %15), !dbg !2600
  store <4 x float> %16, ptr @v, align 16, !dbg !2601, !tbaa !94
  %17 = load i64, ptr @wide, align 8, !dbg !2602, !tbaa !141
  %18 = lshr i64 %17, 17, !dbg !2603
  %19 = trunc i64 %18 to i32, !dbg !2604
  %20 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %11), !dbg !2605
  %21 = add i32 %20, %19, !dbg !2606
  %22 = xor i32 %21, %7, !dbg !2607
  %23 = and i32 %22, 1023, !dbg !2608
  %24 = sub nsw i32 %6, %23, !dbg !2609
  store i32 %24, ptr @s, align 4, !dbg !2610, !tbaa !62
    #dbg_value(i32 0, !2582, !DIExpression(), !2611)
    #dbg_value(i64 0, !2582, !DIExpression(), !2611)
  %25 = load i32, ptr @table, align 16, !dbg !2612, !tbaa !62
  %26 = mul i32 %25, 3, !dbg !2614
  %27 = add i32 %26, %22, !dbg !2615
  store i32 %27, ptr @table, align 16, !dbg !2616, !tbaa !62
    #dbg_value(i64 1, !2582, !DIExpression(), !2611)
    #dbg_value(i64 2, !2582, !DIExpression(), !2611)
    #dbg_value(i64 3, !2582, !DIExpression(), !2611)
    #dbg_value(i64 4, !2582, !DIExpression(), !2611)
  %28 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !2612, !tbaa !62
  %29 = mul <4 x i32> %28, splat (i32 3), !dbg !2614
  %30 = insertelement <4 x i32> poison, i32 %22, i64 0, !dbg !2617
  %31 = shufflevector <4 x i32> %30, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !2617
  %32 = xor <4 x i32> %31, <i32 1, i32 2, i32 3, i32 4>, !dbg !2617
  %33 = add <4 x i32> %29, %32, !dbg !2618
  store <4 x i32> %33, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !2619, !tbaa !62
    #dbg_value(i64 5, !2582, !DIExpression(), !2611)
  %34 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !2612, !tbaa !62
  %35 = mul i32 %34, 3, !dbg !2614
  %36 = xor i32 %22, 5, !dbg !2617
  %37 = add i32 %35, %36, !dbg !2620
  store i32 %37, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !2621, !tbaa !62
    #dbg_value(i64 6, !2582, !DIExpression(), !2611)
  %38 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !2612, !tbaa !62
  %39 = mul i32 %38, 3, !dbg !2614
  %40 = xor i32 %22, 6, !dbg !2617
  %41 = add i32 %39, %40, !dbg !2622
  store i32 %41, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !2623, !tbaa !62
    #dbg_value(i64 7, !2582, !DIExpression(), !2611)
  %42 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !2612, !tbaa !62
  %43 = mul i32 %42, 3, !dbg !2614
  %44 = xor i32 %22, 7, !dbg !2617
  %45 = add i32 %43, %44, !dbg !2624
  store i32 %45, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !2625, !tbaa !62
    #dbg_value(i64 8, !2582, !DIExpression(), !2611)
  %46 = tail call i64 @llvm.fshl.i64(i64 %17, i64 %17, i64 18), !dbg !2626
  store i64 %46, ptr @wide, align 8, !dbg !2627, !tbaa !141
  %47 = mul i32 %22, 14, !dbg !2628
  %48 = add i32 %47, %11, !dbg !2629
  store i32 %48, ptr @a, align 4, !dbg !2630, !tbaa !62
  %49 = load <4 x i32>, ptr @u, align 16, !dbg !2631, !tbaa !94
  %50 = mul <4 x i32> %49, splat (i32 7), !dbg !2632
  %51 = insertelement <4 x i32> poison, i32 %48, i64 0, !dbg !2633
  %52 = shufflevector <4 x i32> %51, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !2633
  %53 = add <4 x i32> %50, %52, !dbg !2634
  store <4 x i32> %53, ptr @u, align 16, !dbg !2635, !tbaa !94
  ret void, !dbg !2636
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step43() local_unnamed_addr #0 !dbg !2637 {
  %1 = load double, ptr @d, align 8, !dbg !2641, !tbaa !73
  %2 = fdiv double %1, 1.800000e+01, !dbg !2642
  %3 = load float, ptr @f, align 4, !dbg !2643, !tbaa !179
  %4 = fpext float %3 to double, !dbg !2643
  %5 = fsub double %2, %4, !dbg !2644
    #dbg_value(double %5, !80, !DIExpression(), !2645)
  %6 = tail call double @llvm.fabs.f64(double %5), !dbg !2647
  %7 = fcmp ogt double %6, 1.000000e+04, !dbg !2647
  %8 = select i1 %7, double 1.250000e+00, double %5, !dbg !2647
  store double %8, ptr @d, align 8, !dbg !2648, !tbaa !73
    #dbg_value(i32 0, !2639, !DIExpression(), !2649)
  %9 = load i32, ptr @a, align 4, !tbaa !62
    #dbg_value(i32 0, !2639, !DIExpression(), !2649)
    #dbg_value(i64 0, !2639, !DIExpression(), !2649)
    #dbg_value(i64 1, !2639, !DIExpression(), !2649)
    #dbg_value(i64 2, !2639, !DIExpression(), !2649)
    #dbg_value(i64 3, !2639, !DIExpression(), !2649)
  %10 = load <4 x i32>, ptr @table, align 16, !dbg !2650, !tbaa !62
  %11 = mul <4 x i32> %10, splat (i32 3), !dbg !2652
  %12 = insertelement <4 x i32> poison, i32 %9, i64 0, !dbg !2653
  %13 = shufflevector <4 x i32> %12, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !2653
  %14 = xor <4 x i32> %13, <i32 0, i32 1, i32 2, i32 3>, !dbg !2653
  %15 = add <4 x i32> %14, %11, !dbg !2654
  store <4 x i32> %15, ptr @table, align 16, !dbg !2655, !tbaa !62
    #dbg_value(i64 4, !2639, !DIExpression(), !2649)
    #dbg_value(i64 5, !2639, !DIExpression(), !2649)
  %16 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !2650, !tbaa !62
  %17 = mul i32 %16, 3, !dbg !2652
  %18 = xor i32 %9, 5, !dbg !2653
  %19 = add i32 %18, %17, !dbg !2656
  store i32 %19, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !2657, !tbaa !62
    #dbg_value(i64 6, !2639, !DIExpression(), !2649)
  %20 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !2650, !tbaa !62
  %21 = mul i32 %20, 3, !dbg !2652
  %22 = xor i32 %9, 6, !dbg !2653
  %23 = add i32 %22, %21, !dbg !2658
  store i32 %23, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !2659, !tbaa !62
    #dbg_value(i64 7, !2639, !DIExpression(), !2649)
  %24 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !2650, !tbaa !62
  %25 = mul i32 %24, 3, !dbg !2652
  %26 = xor i32 %9, 7, !dbg !2653
  %27 = add i32 %26, %25, !dbg !2660
  store i32 %27, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !2661, !tbaa !62
    #dbg_value(i64 8, !2639, !DIExpression(), !2649)
  %28 = load <4 x i32>, ptr @u, align 16, !dbg !2662, !tbaa !94
  %29 = lshr <4 x i32> %28, splat (i32 3), !dbg !2663
  %30 = shufflevector <4 x i32> %29, <4 x i32> poison, <4 x i32> <i32 1, i32 3, i32 0, i32 2>, !dbg !2663
  %31 = xor <4 x i32> %30, %28, !dbg !2664
  %32 = load <4 x float>, ptr @v, align 16, !dbg !2665, !tbaa !94
  %33 = load <4 x i32>, ptr @n, align 16, !dbg !2666, !tbaa !94
  %34 = and <4 x i32> %33, splat (i32 63), !dbg !2667
  %35 = uitofp nneg <4 x i32> %34 to <4 x float>, !dbg !2668
  %36 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %32, <4 x float> splat (float 5.000000e-01), <4 x float> %35), !dbg !2669
  store <4 x float> %36, ptr @v, align 16, !dbg !2670, !tbaa !94
  %37 = shl i32 %9, 3, !dbg !2671
  %38 = load i32, ptr @b, align 4, !dbg !2672, !tbaa !62
  %39 = add i32 %37, %38, !dbg !2673
  store i32 %39, ptr @a, align 4, !dbg !2674, !tbaa !62
  %40 = load i32, ptr @s, align 4, !dbg !2675, !tbaa !62
  %41 = and i32 %39, 255, !dbg !2676
  %42 = icmp slt i32 %40, %41, !dbg !2677
  %43 = select i1 %42, i32 %39, i32 18, !dbg !2678
  %44 = add i32 %43, %38, !dbg !2679
  store i32 %44, ptr @b, align 4, !dbg !2680, !tbaa !62
  %45 = insertelement <4 x float> poison, float %3, i64 0, !dbg !2681
  %46 = shufflevector <4 x float> %45, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !2681
  %47 = fcmp ogt <4 x float> %36, %46, !dbg !2682
  %48 = sext <4 x i1> %47 to <4 x i32>, !dbg !2682
  %49 = add <4 x i32> %31, %48, !dbg !2683
  store <4 x i32> %49, ptr @u, align 16, !dbg !2684, !tbaa !94
  tail call void @llvm.memmove.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 8), ptr noundef nonnull align 4 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 4), i64 12, i1 false), !dbg !2685
  %50 = and i32 %38, 3, !dbg !2686
  switch i32 %50, label %56 [
    i32 0, label %51
    i32 1, label %53
  ], !dbg !2687

51:                                               ; preds = %0
  %52 = add i32 %44, 1, !dbg !2688
  store i32 %52, ptr @b, align 4, !dbg !2690, !tbaa !62
  br label %53, !dbg !2691

53:                                               ; preds = %0, %51
  %54 = phi i32 [ %44, %0 ], [ %52, %51 ], !dbg !2692
  %55 = xor i32 %54, %39, !dbg !2693
  store i32 %55, ptr @a, align 4, !dbg !2694, !tbaa !62
  br label %58, !dbg !2695

56:                                               ; preds = %0
  %57 = sdiv i32 %40, 2, !dbg !2696
  store i32 %57, ptr @s, align 4, !dbg !2697, !tbaa !62
  br label %58, !dbg !2698

58:                                               ; preds = %56, %53
  %59 = phi i32 [ %39, %56 ], [ %55, %53 ], !dbg !2699
  %60 = phi i32 [ %44, %56 ], [ %54, %53 ], !dbg !2700
  %61 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2701
  %62 = trunc i32 %60 to i16, !dbg !2701
  %63 = add i16 %61, %62, !dbg !2701
  %64 = and i16 %63, 2047, !dbg !2701
  %65 = and i16 %61, -2048, !dbg !2701
  %66 = or disjoint i16 %64, %65, !dbg !2702
  store i16 %66, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2703
  %67 = trunc i32 %59 to i16, !dbg !2704
  store i16 %67, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !2705, !tbaa !130
  store double %8, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !2706, !tbaa !190
  ret void, !dbg !2707
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step44() local_unnamed_addr #0 !dbg !2708 {
  %1 = load float, ptr @f, align 4, !dbg !2709, !tbaa !179
  %2 = load i32, ptr @a, align 4, !dbg !2710, !tbaa !62
  %3 = and i32 %2, 15, !dbg !2711
  %4 = uitofp nneg i32 %3 to float, !dbg !2712
  %5 = tail call float @llvm.fmuladd.f32(float %1, float 1.250000e+00, float %4), !dbg !2713
    #dbg_value(double poison, !80, !DIExpression(), !2714)
  %6 = tail call float @llvm.fabs.f32(float %5), !dbg !2716
  %7 = fcmp ogt float %6, 1.000000e+04, !dbg !2716
  %8 = select i1 %7, float 1.250000e+00, float %5, !dbg !2717
  store float %8, ptr @f, align 4, !dbg !2718, !tbaa !179
  %9 = load i32, ptr @s, align 4, !dbg !2719, !tbaa !62
  %10 = ashr i32 %9, 2, !dbg !2720
  %11 = and i32 %2, 1023, !dbg !2721
  %12 = sub nsw i32 %10, %11, !dbg !2722
  store i32 %12, ptr @s, align 4, !dbg !2723, !tbaa !62
  %13 = load double, ptr @d, align 8, !dbg !2724, !tbaa !73
  %14 = tail call double @llvm.fabs.f64(double %13), !dbg !2725
  %15 = sitofp i32 %12 to double, !dbg !2726
  %16 = fmul double %15, 0x3F30000000000000, !dbg !2727
  %17 = fadd double %14, %16, !dbg !2728
    #dbg_value(double %17, !80, !DIExpression(), !2729)
  %18 = tail call double @llvm.fabs.f64(double %17), !dbg !2731
  %19 = fcmp ogt double %18, 1.000000e+04, !dbg !2731
  %20 = select i1 %19, double 1.250000e+00, double %17, !dbg !2731
  store double %20, ptr @d, align 8, !dbg !2732, !tbaa !73
  %21 = load i64, ptr @wide, align 8, !dbg !2733, !tbaa !141
  %22 = tail call i64 @llvm.fshl.i64(i64 %21, i64 %21, i64 12), !dbg !2734
  store i64 %22, ptr @wide, align 8, !dbg !2735, !tbaa !141
  %23 = load i32, ptr @b, align 4, !dbg !2736, !tbaa !62
  %24 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2737
  %25 = trunc i32 %23 to i16, !dbg !2737
  %26 = add i16 %24, %25, !dbg !2737
  %27 = and i16 %26, 2047, !dbg !2737
  %28 = and i16 %24, -2048, !dbg !2737
  %29 = or disjoint i16 %27, %28, !dbg !2738
  store i16 %29, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2739
  %30 = trunc i32 %2 to i16, !dbg !2740
  store i16 %30, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !2741, !tbaa !130
  store double %20, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !2742, !tbaa !190
  %31 = load <4 x float>, ptr @v, align 16, !dbg !2743, !tbaa !94
  %32 = insertelement <4 x float> poison, float %8, i64 0, !dbg !2744
  %33 = shufflevector <4 x float> %32, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !2744
  %34 = fcmp ogt <4 x float> %31, %33, !dbg !2745
  %35 = sext <4 x i1> %34 to <4 x i32>, !dbg !2745
  %36 = load <4 x i32>, ptr @u, align 16, !dbg !2746, !tbaa !94
  %37 = add <4 x i32> %36, %35, !dbg !2747
  %38 = urem i32 %2, 5, !dbg !2748
  %39 = sub i32 %23, %38, !dbg !2749
  %40 = lshr <4 x i32> %37, <i32 6, i32 poison, i32 6, i32 poison>, !dbg !2750
  %41 = shufflevector <4 x i32> %40, <4 x i32> poison, <4 x i32> <i32 2, i32 2, i32 0, i32 2>, !dbg !2750
  %42 = xor <4 x i32> %41, %37, !dbg !2751
  %43 = mul <4 x i32> %42, splat (i32 6), !dbg !2752
  %44 = insertelement <4 x i32> poison, i32 %2, i64 0, !dbg !2753
  %45 = shufflevector <4 x i32> %44, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !2753
  %46 = add <4 x i32> %43, %45, !dbg !2754
  store <4 x i32> %46, ptr @u, align 16, !dbg !2755, !tbaa !94
  %47 = and i32 %2, 255, !dbg !2756
  %48 = icmp slt i32 %12, %47, !dbg !2757
  %49 = select i1 %48, i32 %2, i32 2, !dbg !2758
  %50 = add i32 %39, %49, !dbg !2759
  store i32 %50, ptr @b, align 4, !dbg !2760, !tbaa !62
  ret void, !dbg !2761
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step45() local_unnamed_addr #0 !dbg !2762 {
  %1 = load i32, ptr @b, align 4, !dbg !2763, !tbaa !62
  %2 = and i32 %1, 7, !dbg !2764
  %3 = zext nneg i32 %2 to i64, !dbg !2765
  %4 = getelementptr inbounds nuw i32, ptr @table, i64 %3, !dbg !2765
  %5 = load i32, ptr %4, align 4, !dbg !2765, !tbaa !62
  %6 = xor i32 %5, 15, !dbg !2766
  %7 = load i32, ptr @a, align 4, !dbg !2767, !tbaa !62
  %8 = and i32 %7, 7, !dbg !2768
  %9 = zext nneg i32 %8 to i64, !dbg !2769
  %10 = getelementptr inbounds nuw i32, ptr @table, i64 %9, !dbg !2769
  %11 = load i32, ptr %10, align 4, !dbg !2770, !tbaa !62
  %12 = add i32 %11, %6, !dbg !2771
  store i32 %12, ptr %10, align 4, !dbg !2772, !tbaa !62
  %13 = load <4 x float>, ptr @v, align 16, !dbg !2773, !tbaa !94
  %14 = load float, ptr @f, align 4, !dbg !2774, !tbaa !179
  %15 = insertelement <4 x float> poison, float %14, i64 0, !dbg !2774
  %16 = shufflevector <4 x float> %15, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !2774
  %17 = fcmp ogt <4 x float> %13, %16, !dbg !2775
  %18 = sext <4 x i1> %17 to <4 x i32>, !dbg !2775
  %19 = load <4 x i32>, ptr @u, align 16, !dbg !2776, !tbaa !94
  %20 = add <4 x i32> %19, %18, !dbg !2777
  %21 = or i32 %7, 1, !dbg !2778
  %22 = udiv i32 %1, %21, !dbg !2779
  %23 = add i32 %22, %7, !dbg !2780
  %24 = mul <4 x i32> %20, splat (i32 13), !dbg !2781
  %25 = insertelement <4 x i32> poison, i32 %23, i64 0, !dbg !2782
  %26 = shufflevector <4 x i32> %25, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !2782
  %27 = add <4 x i32> %24, %26, !dbg !2783
  %28 = load double, ptr @d, align 8, !dbg !2784, !tbaa !73
  %29 = fdiv double %28, 1.300000e+01, !dbg !2785
  %30 = fpext float %14 to double, !dbg !2786
  %31 = fsub double %29, %30, !dbg !2787
    #dbg_value(double %31, !80, !DIExpression(), !2788)
  %32 = tail call double @llvm.fabs.f64(double %31), !dbg !2790
  %33 = fcmp ogt double %32, 1.000000e+04, !dbg !2790
  %34 = select i1 %33, double 1.250000e+00, double %31, !dbg !2790
  store double %34, ptr @d, align 8, !dbg !2791, !tbaa !73
  tail call void @llvm.memmove.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(12) @table, ptr noundef nonnull align 8 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 8), i64 12, i1 false), !dbg !2792
  %35 = and i32 %23, 15, !dbg !2793
  %36 = uitofp nneg i32 %35 to float, !dbg !2794
  %37 = tail call float @llvm.fmuladd.f32(float %14, float 1.250000e+00, float %36), !dbg !2795
    #dbg_value(double poison, !80, !DIExpression(), !2796)
  %38 = tail call float @llvm.fabs.f32(float %37), !dbg !2798
  %39 = fcmp ogt float %38, 1.000000e+04, !dbg !2798
  %40 = select i1 %39, float 1.250000e+00, float %37, !dbg !2799
  store float %40, ptr @f, align 4, !dbg !2800, !tbaa !179
  %41 = add i32 %23, %1, !dbg !2801
  store i32 %41, ptr @a, align 4, !dbg !2802, !tbaa !62
  %42 = load <4 x i32>, ptr @n, align 16, !dbg !2803, !tbaa !94
  %43 = ashr <4 x i32> %42, splat (i32 1), !dbg !2804
  %44 = and <4 x i32> %27, splat (i32 255), !dbg !2805
  %45 = sub nsw <4 x i32> %43, %44, !dbg !2806
  store <4 x i32> %45, ptr @n, align 16, !dbg !2807, !tbaa !94
  %46 = lshr <4 x i32> %27, <i32 18, i32 18, i32 18, i32 poison>, !dbg !2808
  %47 = shufflevector <4 x i32> %46, <4 x i32> poison, <4 x i32> <i32 0, i32 1, i32 0, i32 2>, !dbg !2808
  %48 = xor <4 x i32> %47, %27, !dbg !2809
  store <4 x i32> %48, ptr @u, align 16, !dbg !2810, !tbaa !94
  ret void, !dbg !2811
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step46() local_unnamed_addr #0 !dbg !2812 {
  %1 = load i32, ptr @s, align 4, !dbg !2813, !tbaa !62
  %2 = load i32, ptr @b, align 4, !dbg !2814, !tbaa !62
  %3 = shl i32 %2, 24, !dbg !2815
  %4 = ashr exact i32 %3, 24, !dbg !2815
  %5 = add nsw i32 %4, %1, !dbg !2816
  store i32 %5, ptr @s, align 4, !dbg !2817, !tbaa !62
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(12) @table, ptr noundef nonnull align 4 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 12), i64 12, i1 false), !dbg !2818
  %6 = load i32, ptr @a, align 4, !dbg !2819, !tbaa !62
  %7 = and i32 %6, 255, !dbg !2820
  %8 = icmp slt i32 %5, %7, !dbg !2821
  %9 = select i1 %8, i32 %6, i32 12, !dbg !2822
  %10 = add i32 %9, %2, !dbg !2823
  store i32 %10, ptr @b, align 4, !dbg !2824, !tbaa !62
  %11 = load double, ptr @d, align 8, !dbg !2825, !tbaa !73
  %12 = fdiv double %11, 1.500000e+01, !dbg !2826
  %13 = load float, ptr @f, align 4, !dbg !2827, !tbaa !179
  %14 = fpext float %13 to double, !dbg !2827
  %15 = fsub double %12, %14, !dbg !2828
    #dbg_value(double %15, !80, !DIExpression(), !2829)
  %16 = tail call double @llvm.fabs.f64(double %15), !dbg !2831
  %17 = fcmp ogt double %16, 1.000000e+04, !dbg !2831
  %18 = or i32 %6, 1, !dbg !2832
  %19 = udiv i32 %10, %18, !dbg !2833
  %20 = add i32 %19, %6, !dbg !2834
  %21 = tail call double @llvm.fabs.f64(double %15), !dbg !2835
  %22 = select i1 %17, double 1.250000e+00, double %21, !dbg !2835
  %23 = sitofp i32 %5 to double, !dbg !2836
  %24 = fmul double %23, 0x3F30000000000000, !dbg !2837
  %25 = fadd double %24, %22, !dbg !2838
    #dbg_value(double %25, !80, !DIExpression(), !2839)
  %26 = tail call double @llvm.fabs.f64(double %25), !dbg !2841
  %27 = fcmp ogt double %26, 1.000000e+04, !dbg !2841
  %28 = select i1 %27, double 1.250000e+00, double %25, !dbg !2841
  store double %28, ptr @d, align 8, !dbg !2842, !tbaa !73
  %29 = load <4 x float>, ptr @v, align 16, !dbg !2843, !tbaa !94
  %30 = insertelement <4 x float> poison, float %13, i64 0, !dbg !2844
  %31 = shufflevector <4 x float> %30, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !2844
  %32 = fcmp ogt <4 x float> %29, %31, !dbg !2845
  %33 = sext <4 x i1> %32 to <4 x i32>, !dbg !2845
  %34 = load <4 x i32>, ptr @u, align 16, !dbg !2846, !tbaa !94
  %35 = add <4 x i32> %34, %33, !dbg !2847
  store <4 x i32> %35, ptr @u, align 16, !dbg !2848, !tbaa !94
  %36 = mul i32 %20, 7, !dbg !2849
  %37 = add i32 %36, %10, !dbg !2850
  %38 = load i64, ptr @wide, align 8, !dbg !2851, !tbaa !141
  %39 = lshr i64 %38, 17, !dbg !2852
  %40 = trunc i64 %39 to i32, !dbg !2853
  %41 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %10), !dbg !2854
  %42 = add i32 %41, %40, !dbg !2855
  %43 = xor i32 %42, %37, !dbg !2856
  store i32 %43, ptr @a, align 4, !dbg !2857, !tbaa !62
  %44 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2858
  %45 = trunc i32 %10 to i16, !dbg !2858
  %46 = add i16 %44, %45, !dbg !2858
  %47 = and i16 %46, 2047, !dbg !2858
  %48 = and i16 %44, -2048, !dbg !2858
  %49 = or disjoint i16 %47, %48, !dbg !2859
  store i16 %49, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2860
  %50 = trunc i32 %43 to i16, !dbg !2861
  store i16 %50, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !2862, !tbaa !130
  store double %28, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !2863, !tbaa !190
  ret void, !dbg !2864
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step47() local_unnamed_addr #0 !dbg !2865 {
  %1 = load i32, ptr @a, align 4, !dbg !2869, !tbaa !62
  %2 = and i32 %1, 3, !dbg !2870
  switch i32 %2, label %12 [
    i32 0, label %5
    i32 1, label %3
  ], !dbg !2871

3:                                                ; preds = %0
  %4 = load i32, ptr @b, align 4, !dbg !2872, !tbaa !62
  br label %8, !dbg !2871

5:                                                ; preds = %0
  %6 = load i32, ptr @b, align 4, !dbg !2874, !tbaa !62
  %7 = add i32 %6, 1, !dbg !2875
  br label %8, !dbg !2876

8:                                                ; preds = %3, %5
  %9 = phi i32 [ %4, %3 ], [ %7, %5 ], !dbg !2872
  %10 = xor i32 %9, %1, !dbg !2877
  %11 = load i32, ptr @s, align 4, !dbg !2878, !tbaa !62
  br label %16, !dbg !2879

12:                                               ; preds = %0
  %13 = load i32, ptr @s, align 4, !dbg !2880, !tbaa !62
  %14 = sdiv i32 %13, 2, !dbg !2881
  %15 = load i32, ptr @b, align 4, !dbg !2882, !tbaa !62
  br label %16, !dbg !2883

16:                                               ; preds = %12, %8
  %17 = phi i32 [ %14, %12 ], [ %11, %8 ], !dbg !2878
  %18 = phi i32 [ %1, %12 ], [ %10, %8 ], !dbg !2884
  %19 = phi i32 [ %15, %12 ], [ %9, %8 ], !dbg !2882
  %20 = load double, ptr @d, align 8, !dbg !2885, !tbaa !73
  %21 = fmul double %20, 6.250000e-02, !dbg !2886
  %22 = load float, ptr @f, align 4, !dbg !2887, !tbaa !179
  %23 = fpext float %22 to double, !dbg !2887
  %24 = fsub double %21, %23, !dbg !2888
    #dbg_value(double %24, !80, !DIExpression(), !2889)
  %25 = tail call double @llvm.fabs.f64(double %24), !dbg !2891
  %26 = fcmp ogt double %25, 1.000000e+04, !dbg !2891
  %27 = select i1 %26, double 1.250000e+00, double %24, !dbg !2891
  store double %27, ptr @d, align 8, !dbg !2892, !tbaa !73
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !2893, !tbaa.struct !125
  %28 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !2894
  %29 = and i16 %28, 2047, !dbg !2894
  %30 = zext nneg i16 %29 to i32, !dbg !2894
  %31 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !2895, !tbaa !130
  %32 = sext i16 %31 to i32, !dbg !2896
  %33 = add nsw i32 %30, %32, !dbg !2897
  %34 = add i32 %33, %19, !dbg !2898
  store i32 %34, ptr @b, align 4, !dbg !2899, !tbaa !62
  %35 = mul i32 %18, 6, !dbg !2900
  %36 = add i32 %35, %34, !dbg !2901
  store i32 %36, ptr @a, align 4, !dbg !2902, !tbaa !62
  %37 = load i64, ptr @wide, align 8, !dbg !2903, !tbaa !141
  %38 = tail call i64 @llvm.fshl.i64(i64 %37, i64 %37, i64 13), !dbg !2904
  store i64 %38, ptr @wide, align 8, !dbg !2905, !tbaa !141
  %39 = load <4 x float>, ptr @v, align 16, !dbg !2906, !tbaa !94
  %40 = insertelement <4 x float> poison, float %22, i64 0, !dbg !2907
  %41 = shufflevector <4 x float> %40, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !2907
  %42 = fcmp ogt <4 x float> %39, %41, !dbg !2908
  %43 = sext <4 x i1> %42 to <4 x i32>, !dbg !2908
  %44 = load <4 x i32>, ptr @u, align 16, !dbg !2909, !tbaa !94
  %45 = add <4 x i32> %44, %43, !dbg !2910
  %46 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2911
  %47 = trunc i32 %34 to i16, !dbg !2911
  %48 = add i16 %46, %47, !dbg !2911
  %49 = and i16 %48, 2047, !dbg !2911
  %50 = and i16 %46, -2048, !dbg !2911
  %51 = or disjoint i16 %49, %50, !dbg !2912
  store i16 %51, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !2913
  %52 = trunc i32 %36 to i16, !dbg !2914
  store i16 %52, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !2915, !tbaa !130
  store double %27, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !2916, !tbaa !190
    #dbg_value(i32 0, !2867, !DIExpression(), !2917)
    #dbg_value(i64 0, !2867, !DIExpression(), !2917)
  %53 = load i32, ptr @table, align 16, !dbg !2918, !tbaa !62
  %54 = mul i32 %53, 3, !dbg !2920
  %55 = add i32 %54, %36, !dbg !2921
  store i32 %55, ptr @table, align 16, !dbg !2922, !tbaa !62
    #dbg_value(i64 1, !2867, !DIExpression(), !2917)
    #dbg_value(i64 2, !2867, !DIExpression(), !2917)
    #dbg_value(i64 3, !2867, !DIExpression(), !2917)
    #dbg_value(i64 4, !2867, !DIExpression(), !2917)
  %56 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !2918, !tbaa !62
  %57 = mul <4 x i32> %56, splat (i32 3), !dbg !2920
  %58 = insertelement <4 x i32> poison, i32 %36, i64 0, !dbg !2923
  %59 = shufflevector <4 x i32> %58, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !2923
  %60 = xor <4 x i32> %59, <i32 1, i32 2, i32 3, i32 4>, !dbg !2923
  %61 = add <4 x i32> %57, %60, !dbg !2924
  store <4 x i32> %61, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), align 4, !dbg !2925, !tbaa !62
    #dbg_value(i64 5, !2867, !DIExpression(), !2917)
  %62 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !2918, !tbaa !62
  %63 = mul i32 %62, 3, !dbg !2920
  %64 = xor i32 %36, 5, !dbg !2923
  %65 = add i32 %63, %64, !dbg !2926
  store i32 %65, ptr getelementptr inbounds nuw (i8, ptr @table, i64 20), align 4, !dbg !2927, !tbaa !62
    #dbg_value(i64 6, !2867, !DIExpression(), !2917)
  %66 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !2918, !tbaa !62
  %67 = mul i32 %66, 3, !dbg !2920
  %68 = xor i32 %36, 6, !dbg !2923
  %69 = add i32 %67, %68, !dbg !2928
  store i32 %69, ptr getelementptr inbounds nuw (i8, ptr @table, i64 24), align 8, !dbg !2929, !tbaa !62
    #dbg_value(i64 7, !2867, !DIExpression(), !2917)
  %70 = load i32, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !2918, !tbaa !62
  %71 = mul i32 %70, 3, !dbg !2920
  %72 = xor i32 %36, 7, !dbg !2923
  %73 = add i32 %71, %72, !dbg !2930
  store i32 %73, ptr getelementptr inbounds nuw (i8, ptr @table, i64 28), align 4, !dbg !2931, !tbaa !62
    #dbg_value(i64 8, !2867, !DIExpression(), !2917)
  %74 = mul <4 x i32> %45, splat (i32 10), !dbg !2932
  %75 = insertelement <4 x i32> poison, i32 %36, i64 0, !dbg !2933
  %76 = shufflevector <4 x i32> %75, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !2933
  %77 = add <4 x i32> %74, %76, !dbg !2934
  store <4 x i32> %77, ptr @u, align 16, !dbg !2935, !tbaa !94
  %78 = ashr i32 %17, 3, !dbg !2936
  %79 = and i32 %36, 1023, !dbg !2937
  %80 = sub nsw i32 %78, %79, !dbg !2938
  store i32 %80, ptr @s, align 4, !dbg !2939, !tbaa !62
  ret void, !dbg !2940
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step48() local_unnamed_addr #0 !dbg !2941 {
  %1 = load i32, ptr @b, align 4, !dbg !2945, !tbaa !62
  %2 = load i32, ptr @a, align 4, !dbg !2946, !tbaa !62
  %3 = urem i32 %2, 17, !dbg !2947
  %4 = sub i32 %1, %3, !dbg !2948
    #dbg_value(i32 0, !2943, !DIExpression(), !2949)
    #dbg_value(i64 0, !2943, !DIExpression(), !2949)
    #dbg_value(i64 1, !2943, !DIExpression(), !2949)
    #dbg_value(i64 2, !2943, !DIExpression(), !2949)
    #dbg_value(i64 3, !2943, !DIExpression(), !2949)
  %5 = load <4 x i32>, ptr @table, align 16, !dbg !2950, !tbaa !62
  %6 = mul <4 x i32> %5, splat (i32 3), !dbg !2952
  %7 = insertelement <4 x i32> poison, i32 %2, i64 0, !dbg !2953
  %8 = shufflevector <4 x i32> %7, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !2953
  %9 = xor <4 x i32> %8, <i32 0, i32 1, i32 2, i32 3>, !dbg !2953
  %10 = add <4 x i32> %6, %9, !dbg !2954
  store <4 x i32> %10, ptr @table, align 16, !dbg !2955, !tbaa !62
    #dbg_value(i64 4, !2943, !DIExpression(), !2949)
    #dbg_value(i64 5, !2943, !DIExpression(), !2949)
    #dbg_value(i64 6, !2943, !DIExpression(), !2949)
    #dbg_value(i64 7, !2943, !DIExpression(), !2949)
  %11 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !2950, !tbaa !62
  %12 = mul <4 x i32> %11, splat (i32 3), !dbg !2952
  %13 = xor <4 x i32> %8, <i32 4, i32 5, i32 6, i32 7>, !dbg !2953
  %14 = add <4 x i32> %12, %13, !dbg !2956
  store <4 x i32> %14, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !2957, !tbaa !62
    #dbg_value(i64 8, !2943, !DIExpression(), !2949)
  %15 = load double, ptr @d, align 8, !dbg !2958, !tbaa !73
  %16 = tail call double @llvm.fabs.f64(double %15), !dbg !2959
  %17 = load i32, ptr @s, align 4, !dbg !2960, !tbaa !62
  %18 = sitofp i32 %17 to double, !dbg !2961
  %19 = fmul double %18, 0x3F30000000000000, !dbg !2962
  %20 = fadd double %16, %19, !dbg !2963
    #dbg_value(double %20, !80, !DIExpression(), !2964)
  %21 = tail call double @llvm.fabs.f64(double %20), !dbg !2966
  %22 = fcmp ogt double %21, 1.000000e+04, !dbg !2966
  %23 = select i1 %22, double 1.250000e+00, double %20, !dbg !2966
  store double %23, ptr @d, align 8, !dbg !2967, !tbaa !73
  %24 = mul i32 %2, 6, !dbg !2968
  %25 = add i32 %4, %24, !dbg !2969
  %26 = and i32 %4, 7, !dbg !2970
  %27 = zext nneg i32 %26 to i64, !dbg !2971
  %28 = getelementptr inbounds nuw i32, ptr @table, i64 %27, !dbg !2971
  %29 = load i32, ptr %28, align 4, !dbg !2971, !tbaa !62
  %30 = xor i32 %29, 5, !dbg !2972
  %31 = and i32 %25, 7, !dbg !2973
  %32 = zext nneg i32 %31 to i64, !dbg !2974
  %33 = getelementptr inbounds nuw i32, ptr @table, i64 %32, !dbg !2974
  %34 = load i32, ptr %33, align 4, !dbg !2975, !tbaa !62
  %35 = add i32 %34, %30, !dbg !2976
  store i32 %35, ptr %33, align 4, !dbg !2977, !tbaa !62
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !2978, !tbaa.struct !125
  %36 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !2979
  %37 = and i16 %36, 2047, !dbg !2979
  %38 = zext nneg i16 %37 to i32, !dbg !2979
  %39 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !2980, !tbaa !130
  %40 = sext i16 %39 to i32, !dbg !2981
  %41 = add i32 %4, %40, !dbg !2982
  %42 = add i32 %41, %38, !dbg !2983
  %43 = load <4 x i32>, ptr @u, align 16, !dbg !2984, !tbaa !94
  %44 = lshr <4 x i32> %43, <i32 15, i32 poison, i32 15, i32 poison>, !dbg !2985
  %45 = shufflevector <4 x i32> %44, <4 x i32> poison, <4 x i32> <i32 0, i32 2, i32 0, i32 2>, !dbg !2985
  %46 = xor <4 x i32> %45, %43, !dbg !2986
  store <4 x i32> %46, ptr @u, align 16, !dbg !2987, !tbaa !94
  %47 = lshr i32 %25, 12, !dbg !2988
  %48 = xor i32 %42, %47, !dbg !2989
  %49 = extractelement <4 x i32> %46, i64 2, !dbg !2990
  %50 = load i32, ptr getelementptr inbounds nuw (i8, ptr @n, i64 12), align 4, !dbg !2991, !tbaa !94
  %51 = add i32 %50, %25, !dbg !2992
  %52 = add i32 %51, %49, !dbg !2993
  store i32 %52, ptr @a, align 4, !dbg !2994, !tbaa !62
  %53 = and i32 %52, 255, !dbg !2995
  %54 = icmp slt i32 %17, %53, !dbg !2996
  %55 = select i1 %54, i32 %52, i32 10, !dbg !2997
  %56 = add i32 %55, %48, !dbg !2998
  store i32 %56, ptr @b, align 4, !dbg !2999, !tbaa !62
  ret void, !dbg !3000
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step49() local_unnamed_addr #0 !dbg !3001 {
    #dbg_value(i32 0, !3003, !DIExpression(), !3005)
  %1 = load i32, ptr @a, align 4, !tbaa !62
    #dbg_value(i32 0, !3003, !DIExpression(), !3005)
    #dbg_value(i64 0, !3003, !DIExpression(), !3005)
    #dbg_value(i64 1, !3003, !DIExpression(), !3005)
    #dbg_value(i64 2, !3003, !DIExpression(), !3005)
    #dbg_value(i64 3, !3003, !DIExpression(), !3005)
  %2 = load <4 x i32>, ptr @table, align 16, !dbg !3006, !tbaa !62
  %3 = mul <4 x i32> %2, splat (i32 3), !dbg !3008
  %4 = insertelement <4 x i32> poison, i32 %1, i64 0, !dbg !3009
  %5 = shufflevector <4 x i32> %4, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !3009
  %6 = xor <4 x i32> %5, <i32 0, i32 1, i32 2, i32 3>, !dbg !3009
  %7 = add <4 x i32> %6, %3, !dbg !3010
  store <4 x i32> %7, ptr @table, align 16, !dbg !3011, !tbaa !62
    #dbg_value(i64 4, !3003, !DIExpression(), !3005)
    #dbg_value(i64 5, !3003, !DIExpression(), !3005)
    #dbg_value(i64 6, !3003, !DIExpression(), !3005)
    #dbg_value(i64 7, !3003, !DIExpression(), !3005)
  %8 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !3006, !tbaa !62
  %9 = mul <4 x i32> %8, splat (i32 3), !dbg !3008
  %10 = xor <4 x i32> %5, <i32 4, i32 5, i32 6, i32 7>, !dbg !3009
  %11 = add <4 x i32> %10, %9, !dbg !3012
  store <4 x i32> %11, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !3013, !tbaa !62
    #dbg_value(i64 8, !3003, !DIExpression(), !3005)
  %12 = load double, ptr @d, align 8, !dbg !3014, !tbaa !73
  %13 = fdiv double %12, 7.000000e+00, !dbg !3015
  %14 = load float, ptr @f, align 4, !dbg !3016, !tbaa !179
  %15 = fpext float %14 to double, !dbg !3016
  %16 = fsub double %13, %15, !dbg !3017
    #dbg_value(double %16, !80, !DIExpression(), !3018)
  %17 = tail call double @llvm.fabs.f64(double %16), !dbg !3020
  %18 = fcmp ogt double %17, 1.000000e+04, !dbg !3020
  %19 = select i1 %18, double 1.250000e+00, double %16, !dbg !3020
  store double %19, ptr @d, align 8, !dbg !3021, !tbaa !73
  %20 = and i32 %1, 15, !dbg !3022
  %21 = uitofp nneg i32 %20 to float, !dbg !3023
  %22 = tail call float @llvm.fmuladd.f32(float %14, float 1.250000e+00, float %21), !dbg !3024
    #dbg_value(double poison, !80, !DIExpression(), !3025)
  %23 = tail call float @llvm.fabs.f32(float %22), !dbg !3027
  %24 = fcmp ogt float %23, 1.000000e+04, !dbg !3027
  %25 = select i1 %24, float 1.250000e+00, float %22, !dbg !3028
  store float %25, ptr @f, align 4, !dbg !3029, !tbaa !179
  %26 = load i32, ptr @s, align 4, !dbg !3030, !tbaa !62
  %27 = load i32, ptr @b, align 4, !dbg !3031, !tbaa !62
  %28 = shl i32 %27, 24, !dbg !3032
  %29 = ashr exact i32 %28, 24, !dbg !3032
  %30 = add nsw i32 %29, %26, !dbg !3033
  store i32 %30, ptr @s, align 4, !dbg !3034, !tbaa !62
  %31 = and i32 %1, 3, !dbg !3035
  switch i32 %31, label %37 [
    i32 0, label %32
    i32 1, label %34
  ], !dbg !3036

32:                                               ; preds = %0
  %33 = add i32 %27, 1, !dbg !3037
  br label %34, !dbg !3039

34:                                               ; preds = %0, %32
  %35 = phi i32 [ %27, %0 ], [ %33, %32 ], !dbg !3040
  %36 = xor i32 %35, %1, !dbg !3041
  br label %39, !dbg !3042

37:                                               ; preds = %0
  %38 = sdiv i32 %30, 2, !dbg !3043
  store i32 %38, ptr @s, align 4, !dbg !3044, !tbaa !62
  br label %39, !dbg !3045

39:                                               ; preds = %37, %34
  %40 = phi i32 [ %27, %37 ], [ %35, %34 ], !dbg !3046
  %41 = phi i32 [ %1, %37 ], [ %36, %34 ], !dbg !3047
  %42 = load <4 x i32>, ptr @u, align 16, !dbg !3048, !tbaa !94
  %43 = lshr <4 x i32> %42, <i32 4, i32 4, i32 4, i32 poison>, !dbg !3049
  %44 = shufflevector <4 x i32> %43, <4 x i32> poison, <4 x i32> <i32 1, i32 2, i32 0, i32 2>, !dbg !3049
  %45 = xor <4 x i32> %44, %42, !dbg !3050
  %46 = extractelement <4 x i32> %45, i64 1, !dbg !3051
  %47 = load <4 x i32>, ptr @n, align 16, !dbg !3052, !tbaa !94
  %48 = extractelement <4 x i32> %47, i64 3, !dbg !3052
  %49 = add i32 %41, %48, !dbg !3053
  %50 = add i32 %49, %46, !dbg !3054
  store i32 %50, ptr @a, align 4, !dbg !3055, !tbaa !62
  %51 = and <4 x i32> %45, splat (i32 255), !dbg !3056
  %52 = sub <4 x i32> %47, %51, !dbg !3057
  store <4 x i32> %52, ptr @n, align 16, !dbg !3058, !tbaa !94
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !3059, !tbaa.struct !125
  %53 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !3060
  %54 = and i16 %53, 2047, !dbg !3060
  %55 = zext nneg i16 %54 to i32, !dbg !3060
  %56 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !3061, !tbaa !130
  %57 = sext i16 %56 to i32, !dbg !3062
  %58 = add nsw i32 %55, %57, !dbg !3063
  %59 = add i32 %58, %40, !dbg !3064
  store i32 %59, ptr @b, align 4, !dbg !3065, !tbaa !62
  %60 = load <4 x float>, ptr @v, align 16, !dbg !3066, !tbaa !94
  %61 = insertelement <4 x float> poison, float %25, i64 0, !dbg !3067
  %62 = shufflevector <4 x float> %61, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !3067
  %63 = fcmp ogt <4 x float> %60, %62, !dbg !3068
  %64 = sext <4 x i1> %63 to <4 x i32>, !dbg !3068
  %65 = add <4 x i32> %45, %64, !dbg !3069
  store <4 x i32> %65, ptr @u, align 16, !dbg !3070, !tbaa !94
  ret void, !dbg !3071
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step50() local_unnamed_addr #0 !dbg !3072 {
  %1 = load double, ptr @d, align 8, !dbg !3073, !tbaa !73
  %2 = tail call double @llvm.fabs.f64(double %1), !dbg !3074
  %3 = load i32, ptr @s, align 4, !dbg !3075, !tbaa !62
  %4 = sitofp i32 %3 to double, !dbg !3076
  %5 = fmul double %4, 0x3F30000000000000, !dbg !3077
  %6 = fadd double %2, %5, !dbg !3078
    #dbg_value(double %6, !80, !DIExpression(), !3079)
  %7 = tail call double @llvm.fabs.f64(double %6), !dbg !3081
  %8 = fcmp ogt double %7, 1.000000e+04, !dbg !3081
  %9 = select i1 %8, double 1.250000e+00, double %6, !dbg !3081
  store double %9, ptr @d, align 8, !dbg !3082, !tbaa !73
  %10 = load i32, ptr @a, align 4, !dbg !3083, !tbaa !62
  %11 = and i32 %10, 3, !dbg !3084
  switch i32 %11, label %20 [
    i32 0, label %14
    i32 1, label %12
  ], !dbg !3085

12:                                               ; preds = %0
  %13 = load i32, ptr @b, align 4, !dbg !3086, !tbaa !62
  br label %17, !dbg !3085

14:                                               ; preds = %0
  %15 = load i32, ptr @b, align 4, !dbg !3088, !tbaa !62
  %16 = add i32 %15, 1, !dbg !3089
  br label %17, !dbg !3090

17:                                               ; preds = %12, %14
  %18 = phi i32 [ %13, %12 ], [ %16, %14 ], !dbg !3086
  %19 = xor i32 %18, %10, !dbg !3091
  br label %23, !dbg !3092

20:                                               ; preds = %0
  %21 = sdiv i32 %3, 2, !dbg !3093
  %22 = load i32, ptr @b, align 4, !dbg !3094, !tbaa !62
  br label %23, !dbg !3095

23:                                               ; preds = %20, %17
  %24 = phi i32 [ %21, %20 ], [ %3, %17 ], !dbg !3096
  %25 = phi i32 [ %22, %20 ], [ %18, %17 ], !dbg !3094
  %26 = phi i32 [ %10, %20 ], [ %19, %17 ], !dbg !3097
  %27 = load <4 x i32>, ptr @u, align 16, !dbg !3098, !tbaa !94
  %28 = extractelement <4 x i32> %27, i64 0, !dbg !3098
  %29 = load i32, ptr @n, align 16, !dbg !3099, !tbaa !94
  %30 = add i32 %29, %28, !dbg !3100
  %31 = add i32 %30, %26, !dbg !3101
  store i32 %31, ptr @a, align 4, !dbg !3102, !tbaa !62
  %32 = fmul double %9, 8.000000e+00, !dbg !3103
  %33 = fptosi double %32 to i32, !dbg !3104
  %34 = add i32 %25, %33, !dbg !3105
  %35 = ashr i32 %24, 3, !dbg !3106
  %36 = and i32 %31, 1023, !dbg !3107
  %37 = sub nsw i32 %35, %36, !dbg !3108
  store i32 %37, ptr @s, align 4, !dbg !3109, !tbaa !62
  %38 = lshr <4 x i32> %27, <i32 8, i32 poison, i32 8, i32 8>, !dbg !3110
  %39 = shufflevector <4 x i32> %38, <4 x i32> poison, <4 x i32> <i32 0, i32 3, i32 0, i32 2>, !dbg !3110
  %40 = xor <4 x i32> %39, %27, !dbg !3111
  %41 = shl <4 x i32> %40, splat (i32 1), !dbg !3112
  %42 = insertelement <4 x i32> poison, i32 %31, i64 0, !dbg !3113
  %43 = shufflevector <4 x i32> %42, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !3113
  %44 = add <4 x i32> %43, %41, !dbg !3114
  store <4 x i32> %44, ptr @u, align 16, !dbg !3115, !tbaa !94
  %45 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !3116
  %46 = trunc i32 %34 to i16, !dbg !3116
  %47 = add i16 %45, %46, !dbg !3116
  %48 = and i16 %47, 2047, !dbg !3116
  %49 = and i16 %45, -2048, !dbg !3116
  %50 = or disjoint i16 %48, %49, !dbg !3117
  store i16 %50, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !3118
  %51 = trunc i32 %31 to i16, !dbg !3119
  store i16 %51, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !3120, !tbaa !130
  store double %9, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !3121, !tbaa !190
  %52 = lshr i32 %31, 14, !dbg !3122
  %53 = xor i32 %34, %52, !dbg !3123
  store i32 %53, ptr @b, align 4, !dbg !3124, !tbaa !62
  %54 = and i32 %53, 7, !dbg !3125
  %55 = zext nneg i32 %54 to i64, !dbg !3126
  %56 = getelementptr inbounds nuw i32, ptr @table, i64 %55, !dbg !3126
  %57 = load i32, ptr %56, align 4, !dbg !3126, !tbaa !62
  %58 = xor i32 %57, 12, !dbg !3127
  %59 = and i32 %31, 7, !dbg !3128
  %60 = zext nneg i32 %59 to i64, !dbg !3129
  %61 = getelementptr inbounds nuw i32, ptr @table, i64 %60, !dbg !3129
  %62 = load i32, ptr %61, align 4, !dbg !3130, !tbaa !62
  %63 = add i32 %62, %58, !dbg !3131
  store i32 %63, ptr %61, align 4, !dbg !3132, !tbaa !62
  ret void, !dbg !3133
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step51() local_unnamed_addr #0 !dbg !3134 {
  %1 = load double, ptr @d, align 8, !dbg !3135, !tbaa !73
  %2 = tail call double @llvm.fabs.f64(double %1), !dbg !3136
  %3 = load i32, ptr @s, align 4, !dbg !3137, !tbaa !62
  %4 = sitofp i32 %3 to double, !dbg !3138
  %5 = fmul double %4, 0x3F30000000000000, !dbg !3139
  %6 = fadd double %2, %5, !dbg !3140
    #dbg_value(double %6, !80, !DIExpression(), !3141)
  %7 = tail call double @llvm.fabs.f64(double %6), !dbg !3143
  %8 = fcmp ogt double %7, 1.000000e+04, !dbg !3143
  %9 = select i1 %8, double 1.250000e+00, double %6, !dbg !3143
  store double %9, ptr @d, align 8, !dbg !3144, !tbaa !73
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !3145, !tbaa.struct !125
  %10 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !3146
  %11 = and i16 %10, 2047, !dbg !3146
  %12 = zext nneg i16 %11 to i32, !dbg !3146
  %13 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !3147, !tbaa !130
  %14 = sext i16 %13 to i32, !dbg !3148
  %15 = add nsw i32 %12, %14, !dbg !3149
  %16 = load i32, ptr @b, align 4, !dbg !3150, !tbaa !62
  %17 = add i32 %15, %16, !dbg !3151
  store i32 %17, ptr @b, align 4, !dbg !3152, !tbaa !62
  %18 = load i32, ptr @a, align 4, !dbg !3153, !tbaa !62
  %19 = and i32 %18, 3, !dbg !3154
  switch i32 %19, label %25 [
    i32 0, label %20
    i32 1, label %22
  ], !dbg !3155

20:                                               ; preds = %0
  %21 = add i32 %17, 1, !dbg !3156
  store i32 %21, ptr @b, align 4, !dbg !3158, !tbaa !62
  br label %22, !dbg !3159

22:                                               ; preds = %0, %20
  %23 = phi i32 [ %17, %0 ], [ %21, %20 ], !dbg !3160
  %24 = xor i32 %23, %18, !dbg !3161
  br label %27, !dbg !3162

25:                                               ; preds = %0
  %26 = sdiv i32 %3, 2, !dbg !3163
  br label %27, !dbg !3164

27:                                               ; preds = %25, %22
  %28 = phi i32 [ %26, %25 ], [ %3, %22 ], !dbg !3165
  %29 = phi i32 [ %17, %25 ], [ %23, %22 ], !dbg !3166
  %30 = phi i32 [ %18, %25 ], [ %24, %22 ], !dbg !3167
  %31 = load float, ptr @f, align 4, !dbg !3168, !tbaa !179
  %32 = and i32 %30, 15, !dbg !3169
  %33 = uitofp nneg i32 %32 to float, !dbg !3170
  %34 = tail call float @llvm.fmuladd.f32(float %31, float 1.250000e+00, float %33), !dbg !3171
    #dbg_value(double poison, !80, !DIExpression(), !3172)
  %35 = tail call float @llvm.fabs.f32(float %34), !dbg !3174
  %36 = fcmp ogt float %35, 1.000000e+04, !dbg !3174
  %37 = select i1 %36, float 1.250000e+00, float %34, !dbg !3175
  store float %37, ptr @f, align 4, !dbg !3176, !tbaa !179
  %38 = and i32 %29, 7, !dbg !3177
  %39 = zext nneg i32 %38 to i64, !dbg !3178
  %40 = getelementptr inbounds nuw i32, ptr @table, i64 %39, !dbg !3178
  %41 = load i32, ptr %40, align 4, !dbg !3178, !tbaa !62
  %42 = xor i32 %41, 19, !dbg !3179
  %43 = and i32 %30, 7, !dbg !3180
  %44 = zext nneg i32 %43 to i64, !dbg !3181
  %45 = getelementptr inbounds nuw i32, ptr @table, i64 %44, !dbg !3181
  %46 = load i32, ptr %45, align 4, !dbg !3182, !tbaa !62
  %47 = add i32 %46, %42, !dbg !3183
  store i32 %47, ptr %45, align 4, !dbg !3184, !tbaa !62
  %48 = sdiv i32 %28, 7, !dbg !3185
  %49 = shl i32 %29, 24, !dbg !3186
  %50 = ashr exact i32 %49, 24, !dbg !3186
  %51 = add nsw i32 %48, %50, !dbg !3187
  store i32 %51, ptr @s, align 4, !dbg !3188, !tbaa !62
  %52 = load i64, ptr @wide, align 8, !dbg !3189, !tbaa !141
  %53 = lshr i64 %52, 17, !dbg !3190
  %54 = trunc i64 %53 to i32, !dbg !3191
  %55 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %29), !dbg !3192
  %56 = add i32 %55, %54, !dbg !3193
  %57 = xor i32 %56, %30, !dbg !3194
  tail call void @llvm.memmove.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 8), ptr noundef nonnull align 4 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 12), i64 12, i1 false), !dbg !3195
  %58 = mul i32 %57, 18, !dbg !3196
  %59 = add i32 %58, %29, !dbg !3197
  %60 = load i32, ptr @u, align 16, !dbg !3198, !tbaa !94
  %61 = load i32, ptr getelementptr inbounds nuw (i8, ptr @n, i64 8), align 8, !dbg !3199, !tbaa !94
  %62 = add i32 %61, %60, !dbg !3200
  %63 = add i32 %62, %59, !dbg !3201
  store i32 %63, ptr @a, align 4, !dbg !3202, !tbaa !62
  ret void, !dbg !3203
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step52() local_unnamed_addr #0 !dbg !3204 {
  %1 = load double, ptr @d, align 8, !dbg !3208, !tbaa !73
  %2 = fdiv double %1, 1.200000e+01, !dbg !3209
  %3 = load float, ptr @f, align 4, !dbg !3210, !tbaa !179
  %4 = fpext float %3 to double, !dbg !3210
  %5 = fsub double %2, %4, !dbg !3211
    #dbg_value(double %5, !80, !DIExpression(), !3212)
  %6 = tail call double @llvm.fabs.f64(double %5), !dbg !3214
  %7 = fcmp ogt double %6, 1.000000e+04, !dbg !3214
  %8 = select i1 %7, double 1.250000e+00, double %5, !dbg !3214
  store double %8, ptr @d, align 8, !dbg !3215, !tbaa !73
  %9 = load i32, ptr @b, align 4, !dbg !3216, !tbaa !62
  %10 = and i32 %9, 7, !dbg !3217
  %11 = zext nneg i32 %10 to i64, !dbg !3218
  %12 = getelementptr inbounds nuw i32, ptr @table, i64 %11, !dbg !3218
  %13 = load i32, ptr %12, align 4, !dbg !3218, !tbaa !62
  %14 = xor i32 %13, 8, !dbg !3219
  %15 = load i32, ptr @s, align 4, !dbg !3220, !tbaa !62
  %16 = load i64, ptr @wide, align 8, !dbg !3221, !tbaa !141
  %17 = tail call i64 @llvm.fshl.i64(i64 %16, i64 %16, i64 2), !dbg !3222
  store i64 %17, ptr @wide, align 8, !dbg !3223, !tbaa !141
  %18 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !3224
  %19 = and i16 %18, -2048, !dbg !3224
  store double %8, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !3225, !tbaa !190
  %20 = fmul double %8, 8.000000e+00, !dbg !3226
  %21 = fptosi double %20 to i32, !dbg !3227
  %22 = load i32, ptr @a, align 4, !dbg !3228, !tbaa !62
  %23 = and i32 %22, 7, !dbg !3229
  %24 = zext nneg i32 %23 to i64, !dbg !3230
  %25 = getelementptr inbounds nuw i32, ptr @table, i64 %24, !dbg !3230
  %26 = load i32, ptr %25, align 4, !dbg !3231, !tbaa !62
  %27 = add i32 %26, %14, !dbg !3232
  store i32 %27, ptr %25, align 4, !dbg !3233, !tbaa !62
  %28 = and i32 %22, 255, !dbg !3234
  %29 = icmp slt i32 %15, %28, !dbg !3235
  %30 = select i1 %29, i32 %22, i32 17, !dbg !3236
  %31 = add i32 %30, %9, !dbg !3237
  %32 = trunc i32 %31 to i16, !dbg !3224
  %33 = add i16 %18, %32, !dbg !3224
  %34 = and i16 %33, 2047, !dbg !3224
  %35 = or disjoint i16 %34, %19, !dbg !3238
  store i16 %35, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !3239
  %36 = trunc i32 %22 to i16, !dbg !3240
  store i16 %36, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !3241, !tbaa !130
  %37 = add i32 %31, %21, !dbg !3242
  store i32 %37, ptr @b, align 4, !dbg !3243, !tbaa !62
    #dbg_value(i32 0, !3206, !DIExpression(), !3244)
    #dbg_value(i64 0, !3206, !DIExpression(), !3244)
    #dbg_value(i64 1, !3206, !DIExpression(), !3244)
    #dbg_value(i64 2, !3206, !DIExpression(), !3244)
    #dbg_value(i64 3, !3206, !DIExpression(), !3244)
  %38 = load <4 x i32>, ptr @table, align 16, !dbg !3245, !tbaa !62
  %39 = mul <4 x i32> %38, splat (i32 3), !dbg !3247
  %40 = insertelement <4 x i32> poison, i32 %22, i64 0, !dbg !3248
  %41 = shufflevector <4 x i32> %40, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !3248
  %42 = xor <4 x i32> %41, <i32 0, i32 1, i32 2, i32 3>, !dbg !3248
  %43 = add <4 x i32> %39, %42, !dbg !3249
  store <4 x i32> %43, ptr @table, align 16, !dbg !3250, !tbaa !62
    #dbg_value(i64 4, !3206, !DIExpression(), !3244)
    #dbg_value(i64 5, !3206, !DIExpression(), !3244)
    #dbg_value(i64 6, !3206, !DIExpression(), !3244)
    #dbg_value(i64 7, !3206, !DIExpression(), !3244)
  %44 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !3245, !tbaa !62
  %45 = mul <4 x i32> %44, splat (i32 3), !dbg !3247
  %46 = xor <4 x i32> %41, <i32 4, i32 5, i32 6, i32 7>, !dbg !3248
  %47 = add <4 x i32> %45, %46, !dbg !3251
  store <4 x i32> %47, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !3252, !tbaa !62
    #dbg_value(i64 8, !3206, !DIExpression(), !3244)
  %48 = load i32, ptr getelementptr inbounds nuw (i8, ptr @u, i64 12), align 4, !dbg !3253, !tbaa !94
  %49 = load <4 x i32>, ptr @n, align 16, !dbg !3254, !tbaa !94
  %50 = extractelement <4 x i32> %49, i64 0, !dbg !3254
  %51 = add i32 %48, %22, !dbg !3255
  %52 = add i32 %51, %50, !dbg !3256
  %53 = load <4 x float>, ptr @v, align 16, !dbg !3257, !tbaa !94
  %54 = and <4 x i32> %49, splat (i32 63), !dbg !3258
  %55 = uitofp nneg <4 x i32> %54 to <4 x float>, !dbg !3259
  %56 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %53, <4 x float> splat (float 5.000000e-01), <4 x float> %55), !dbg !3260
  store <4 x float> %56, ptr @v, align 16, !dbg !3261, !tbaa !94
  %57 = lshr i64 %17, 17, !dbg !3262
  %58 = trunc i64 %57 to i32, !dbg !3263
  %59 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %37), !dbg !3264
  %60 = add i32 %59, %58, !dbg !3265
  %61 = xor i32 %52, %60, !dbg !3266
  store i32 %61, ptr @a, align 4, !dbg !3267, !tbaa !62
  ret void, !dbg !3268
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step53() local_unnamed_addr #0 !dbg !3269 {
  %1 = load <4 x float>, ptr @v, align 16, !dbg !3270, !tbaa !94
  %2 = load float, ptr @f, align 4, !dbg !3271, !tbaa !179
  %3 = insertelement <4 x float> poison, float %2, i64 0, !dbg !3271
  %4 = shufflevector <4 x float> %3, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !3271
  %5 = fcmp ogt <4 x float> %1, %4, !dbg !3272
  %6 = sext <4 x i1> %5 to <4 x i32>, !dbg !3272
  %7 = load <4 x i32>, ptr @u, align 16, !dbg !3273, !tbaa !94
  %8 = add <4 x i32> %7, %6, !dbg !3274
  %9 = mul <4 x i32> %8, splat (i32 15), !dbg !3275
  %10 = load i32, ptr @a, align 4, !dbg !3276, !tbaa !62
  %11 = insertelement <4 x i32> poison, i32 %10, i64 0, !dbg !3276
  %12 = shufflevector <4 x i32> %11, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !3276
  %13 = add <4 x i32> %9, %12, !dbg !3277
  store <4 x i32> %13, ptr @u, align 16, !dbg !3278, !tbaa !94
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 12), ptr noundef nonnull align 16 dereferenceable(12) @table, i64 12, i1 false), !dbg !3279
  %14 = load i32, ptr @b, align 4, !dbg !3280, !tbaa !62
  %15 = urem i32 %10, 10, !dbg !3281
  %16 = sub i32 %14, %15, !dbg !3282
  %17 = and i32 %16, 7, !dbg !3283
  %18 = zext nneg i32 %17 to i64, !dbg !3284
  %19 = getelementptr inbounds nuw i32, ptr @table, i64 %18, !dbg !3284
  %20 = load i32, ptr %19, align 4, !dbg !3284, !tbaa !62
  %21 = xor i32 %20, 19, !dbg !3285
  %22 = and i32 %10, 7, !dbg !3286
  %23 = zext nneg i32 %22 to i64, !dbg !3287
  %24 = getelementptr inbounds nuw i32, ptr @table, i64 %23, !dbg !3287
  %25 = load i32, ptr %24, align 4, !dbg !3288, !tbaa !62
  %26 = add i32 %25, %21, !dbg !3289
  store i32 %26, ptr %24, align 4, !dbg !3290, !tbaa !62
  %27 = load double, ptr @d, align 8, !dbg !3291, !tbaa !73
  %28 = fmul double %27, 8.000000e+00, !dbg !3292
  %29 = fptosi double %28 to i32, !dbg !3293
  %30 = add i32 %16, %29, !dbg !3294
  %31 = fmul double %27, 5.000000e-01, !dbg !3295
  %32 = fpext float %2 to double, !dbg !3296
  %33 = fsub double %31, %32, !dbg !3297
    #dbg_value(double %33, !80, !DIExpression(), !3298)
  %34 = tail call double @llvm.fabs.f64(double %33), !dbg !3300
  %35 = fcmp ogt double %34, 1.000000e+04, !dbg !3300
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !3301, !tbaa.struct !125
  %36 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !3302
  %37 = and i16 %36, 2047, !dbg !3302
  %38 = zext nneg i16 %37 to i32, !dbg !3302
  %39 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !3303, !tbaa !130
  %40 = sext i16 %39 to i32, !dbg !3304
  %41 = add i32 %30, %40, !dbg !3305
  %42 = add i32 %41, %38, !dbg !3306
  store i32 %42, ptr @b, align 4, !dbg !3307, !tbaa !62
  %43 = and i32 %10, 15, !dbg !3308
  %44 = uitofp nneg i32 %43 to float, !dbg !3309
  %45 = tail call float @llvm.fmuladd.f32(float %2, float 1.250000e+00, float %44), !dbg !3310
    #dbg_value(double poison, !80, !DIExpression(), !3311)
  %46 = tail call float @llvm.fabs.f32(float %45), !dbg !3313
  %47 = fcmp ogt float %46, 1.000000e+04, !dbg !3313
  %48 = select i1 %47, float 1.250000e+00, float %45, !dbg !3314
  store float %48, ptr @f, align 4, !dbg !3315, !tbaa !179
  %49 = tail call double @llvm.fabs.f64(double %33), !dbg !3316
  %50 = select i1 %35, double 1.250000e+00, double %49, !dbg !3316
  %51 = load i32, ptr @s, align 4, !dbg !3317, !tbaa !62
  %52 = sitofp i32 %51 to double, !dbg !3318
  %53 = fmul double %52, 0x3F30000000000000, !dbg !3319
  %54 = fadd double %50, %53, !dbg !3320
    #dbg_value(double %54, !80, !DIExpression(), !3321)
  %55 = tail call double @llvm.fabs.f64(double %54), !dbg !3323
  %56 = fcmp ogt double %55, 1.000000e+04, !dbg !3323
  %57 = select i1 %56, double 1.250000e+00, double %54, !dbg !3323
  store double %57, ptr @d, align 8, !dbg !3324, !tbaa !73
  ret void, !dbg !3325
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step54() local_unnamed_addr #0 !dbg !3326 {
  %1 = load double, ptr @d, align 8, !dbg !3327, !tbaa !73
  %2 = fmul double %1, 8.000000e+00, !dbg !3328
  %3 = fptosi double %2 to i32, !dbg !3329
  %4 = load i32, ptr @b, align 4, !dbg !3330, !tbaa !62
  %5 = add i32 %4, %3, !dbg !3331
  %6 = load <4 x float>, ptr @v, align 16, !dbg !3332, !tbaa !94
  %7 = load <4 x i32>, ptr @n, align 16, !dbg !3333, !tbaa !94
  %8 = and <4 x i32> %7, splat (i32 63), !dbg !3334
  %9 = uitofp nneg <4 x i32> %8 to <4 x float>, !dbg !3335
  %10 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %6, <4 x float> splat (float 5.000000e-01), <4 x float> %9), !dbg !3336
  store <4 x float> %10, ptr @v, align 16, !dbg !3337, !tbaa !94
  %11 = load <4 x i32>, ptr @u, align 16, !dbg !3338, !tbaa !94
  %12 = load i32, ptr @a, align 4, !dbg !3339, !tbaa !62
  %13 = mul i32 %12, 3, !dbg !3340
  %14 = add i32 %13, %5, !dbg !3341
  %15 = urem i32 %14, 17, !dbg !3342
  %16 = sub i32 %5, %15, !dbg !3343
  store i32 %16, ptr @b, align 4, !dbg !3344, !tbaa !62
  %17 = fmul double %1, 1.250000e-01, !dbg !3345
  %18 = load float, ptr @f, align 4, !dbg !3346, !tbaa !179
  %19 = fpext float %18 to double, !dbg !3346
  %20 = fsub double %17, %19, !dbg !3347
    #dbg_value(double %20, !80, !DIExpression(), !3348)
  %21 = tail call double @llvm.fabs.f64(double %20), !dbg !3350
  %22 = fcmp ogt double %21, 1.000000e+04, !dbg !3350
  %23 = select i1 %22, double 1.250000e+00, double %20, !dbg !3350
  store double %23, ptr @d, align 8, !dbg !3351, !tbaa !73
  %24 = load i64, ptr @wide, align 8, !dbg !3352, !tbaa !141
  %25 = tail call i64 @llvm.fshl.i64(i64 %24, i64 %24, i64 9), !dbg !3353
  store i64 %25, ptr @wide, align 8, !dbg !3354, !tbaa !141
  %26 = and i32 %14, 3, !dbg !3355
  switch i32 %26, label %32 [
    i32 0, label %27
    i32 1, label %29
  ], !dbg !3356

27:                                               ; preds = %0
  %28 = add i32 %16, 1, !dbg !3357
  store i32 %28, ptr @b, align 4, !dbg !3359, !tbaa !62
  br label %29, !dbg !3360

29:                                               ; preds = %0, %27
  %30 = phi i32 [ %16, %0 ], [ %28, %27 ], !dbg !3361
  %31 = xor i32 %30, %14, !dbg !3362
  br label %35, !dbg !3363

32:                                               ; preds = %0
  %33 = load i32, ptr @s, align 4, !dbg !3364, !tbaa !62
  %34 = sdiv i32 %33, 2, !dbg !3365
  store i32 %34, ptr @s, align 4, !dbg !3366, !tbaa !62
  br label %35, !dbg !3367

35:                                               ; preds = %32, %29
  %36 = phi i32 [ %16, %32 ], [ %30, %29 ], !dbg !3368
  %37 = phi i32 [ %14, %32 ], [ %31, %29 ], !dbg !3369
  %38 = lshr <4 x i32> %11, splat (i32 6), !dbg !3370
  %39 = shufflevector <4 x i32> %38, <4 x i32> poison, <4 x i32> <i32 3, i32 1, i32 0, i32 2>, !dbg !3370
  %40 = xor <4 x i32> %39, %11, !dbg !3371
  %41 = mul <4 x i32> %40, splat (i32 3), !dbg !3372
  %42 = insertelement <4 x i32> poison, i32 %37, i64 0, !dbg !3369
  %43 = shufflevector <4 x i32> %42, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !3369
  %44 = add <4 x i32> %43, %41, !dbg !3373
  store <4 x i32> %44, ptr @u, align 16, !dbg !3374, !tbaa !94
  %45 = lshr i64 %25, 17, !dbg !3375
  %46 = trunc i64 %45 to i32, !dbg !3376
  %47 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %36), !dbg !3377
  %48 = add i32 %47, %46, !dbg !3378
  %49 = xor i32 %48, %37, !dbg !3379
  store i32 %49, ptr @a, align 4, !dbg !3380, !tbaa !62
  ret void, !dbg !3381
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step55() local_unnamed_addr #0 !dbg !3382 {
  %1 = load i32, ptr @a, align 4, !dbg !3383, !tbaa !62
  %2 = and i32 %1, 3, !dbg !3384
  switch i32 %2, label %12 [
    i32 0, label %5
    i32 1, label %3
  ], !dbg !3385

3:                                                ; preds = %0
  %4 = load i32, ptr @b, align 4, !dbg !3386, !tbaa !62
  br label %8, !dbg !3385

5:                                                ; preds = %0
  %6 = load i32, ptr @b, align 4, !dbg !3388, !tbaa !62
  %7 = add i32 %6, 1, !dbg !3389
  br label %8, !dbg !3390

8:                                                ; preds = %3, %5
  %9 = phi i32 [ %4, %3 ], [ %7, %5 ], !dbg !3386
  %10 = xor i32 %9, %1, !dbg !3391
  %11 = load i32, ptr @s, align 4, !dbg !3392, !tbaa !62
  br label %16, !dbg !3393

12:                                               ; preds = %0
  %13 = load i32, ptr @s, align 4, !dbg !3394, !tbaa !62
  %14 = sdiv i32 %13, 2, !dbg !3395
  %15 = load i32, ptr @b, align 4, !dbg !3396, !tbaa !62
  br label %16, !dbg !3397

16:                                               ; preds = %12, %8
  %17 = phi i32 [ %14, %12 ], [ %11, %8 ], !dbg !3392
  %18 = phi i32 [ %1, %12 ], [ %10, %8 ], !dbg !3398
  %19 = phi i32 [ %15, %12 ], [ %9, %8 ], !dbg !3396
  %20 = load i64, ptr @wide, align 8, !dbg !3399, !tbaa !141
  %21 = lshr i64 %20, 17, !dbg !3400
  %22 = trunc i64 %21 to i32, !dbg !3401
  %23 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %19), !dbg !3402
  %24 = add i32 %23, %22, !dbg !3403
  %25 = xor i32 %24, %18, !dbg !3404
  %26 = urem i32 %25, 5, !dbg !3405
  %27 = sub i32 %19, %26, !dbg !3406
  store i32 %27, ptr @b, align 4, !dbg !3407, !tbaa !62
  %28 = sdiv i32 %17, 8, !dbg !3408
  %29 = shl i32 %27, 24, !dbg !3409
  %30 = ashr exact i32 %29, 24, !dbg !3409
  %31 = add nsw i32 %30, %28, !dbg !3410
  %32 = ashr i32 %31, 3, !dbg !3411
  %33 = and i32 %25, 1023, !dbg !3412
  %34 = sub nsw i32 %32, %33, !dbg !3413
  store i32 %34, ptr @s, align 4, !dbg !3414, !tbaa !62
  %35 = load <4 x float>, ptr @v, align 16, !dbg !3415, !tbaa !94
  %36 = load float, ptr @f, align 4, !dbg !3416, !tbaa !179
  %37 = insertelement <4 x float> poison, float %36, i64 0, !dbg !3416
  %38 = shufflevector <4 x float> %37, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !3416
  %39 = fcmp ogt <4 x float> %35, %38, !dbg !3417
  %40 = sext <4 x i1> %39 to <4 x i32>, !dbg !3417
  %41 = load <4 x i32>, ptr @u, align 16, !dbg !3418, !tbaa !94
  %42 = add <4 x i32> %41, %40, !dbg !3419
  %43 = load double, ptr @d, align 8, !dbg !3420, !tbaa !73
  %44 = fmul double %43, 1.250000e-01, !dbg !3421
  %45 = fpext float %36 to double, !dbg !3422
  %46 = fsub double %44, %45, !dbg !3423
    #dbg_value(double %46, !80, !DIExpression(), !3424)
  %47 = tail call double @llvm.fabs.f64(double %46), !dbg !3426
  %48 = fcmp ogt double %47, 1.000000e+04, !dbg !3426
  %49 = select i1 %48, double 1.250000e+00, double %46, !dbg !3426
  store double %49, ptr @d, align 8, !dbg !3427, !tbaa !73
  %50 = tail call i64 @llvm.fshl.i64(i64 %20, i64 %20, i64 3), !dbg !3428
  store i64 %50, ptr @wide, align 8, !dbg !3429, !tbaa !141
  %51 = insertelement <4 x i32> poison, i32 %25, i64 0, !dbg !3430
  %52 = shufflevector <4 x i32> %51, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !3430
  %53 = add <4 x i32> %42, %52, !dbg !3431
  store <4 x i32> %53, ptr @u, align 16, !dbg !3432, !tbaa !94
  %54 = mul i32 %25, 11, !dbg !3433
  %55 = add i32 %27, %54, !dbg !3434
  store i32 %55, ptr @a, align 4, !dbg !3435, !tbaa !62
  ret void, !dbg !3436
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step56() local_unnamed_addr #0 !dbg !3437 {
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !3438, !tbaa.struct !125
  %1 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !3439
  %2 = and i16 %1, 2047, !dbg !3439
  %3 = zext nneg i16 %2 to i32, !dbg !3439
  %4 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !3440, !tbaa !130
  %5 = sext i16 %4 to i32, !dbg !3441
  %6 = add nsw i32 %3, %5, !dbg !3442
  %7 = load i32, ptr @b, align 4, !dbg !3443, !tbaa !62
  %8 = add i32 %6, %7, !dbg !3444
  %9 = load <4 x i32>, ptr @u, align 16, !dbg !3445, !tbaa !94
  %10 = lshr <4 x i32> %9, <i32 6, i32 poison, i32 6, i32 poison>, !dbg !3446
  %11 = shufflevector <4 x i32> %10, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 0, i32 2>, !dbg !3446
  %12 = xor <4 x i32> %11, %9, !dbg !3447
  store <4 x i32> %12, ptr @u, align 16, !dbg !3448, !tbaa !94
  %13 = load float, ptr @f, align 4, !dbg !3449, !tbaa !179
  %14 = load i32, ptr @a, align 4, !dbg !3450, !tbaa !62
  %15 = and i32 %14, 15, !dbg !3451
  %16 = uitofp nneg i32 %15 to float, !dbg !3452
  %17 = tail call float @llvm.fmuladd.f32(float %13, float 1.250000e+00, float %16), !dbg !3453
    #dbg_value(double poison, !80, !DIExpression(), !3454)
  %18 = tail call float @llvm.fabs.f32(float %17), !dbg !3456
  %19 = fcmp ogt float %18, 1.000000e+04, !dbg !3456
  %20 = select i1 %19, float 1.250000e+00, float %17, !dbg !3457
  store float %20, ptr @f, align 4, !dbg !3458, !tbaa !179
  %21 = or i32 %14, 1, !dbg !3459
  %22 = udiv i32 %8, %21, !dbg !3460
  %23 = add i32 %22, %14, !dbg !3461
  %24 = urem i32 %23, 3, !dbg !3462
  %25 = sub i32 %8, %24, !dbg !3463
  %26 = load double, ptr @d, align 8, !dbg !3464, !tbaa !73
  %27 = tail call double @llvm.fabs.f64(double %26), !dbg !3465
  %28 = load i32, ptr @s, align 4, !dbg !3466, !tbaa !62
  %29 = sitofp i32 %28 to double, !dbg !3467
  %30 = fmul double %29, 0x3F30000000000000, !dbg !3468
  %31 = fadd double %27, %30, !dbg !3469
    #dbg_value(double %31, !80, !DIExpression(), !3470)
  %32 = tail call double @llvm.fabs.f64(double %31), !dbg !3472
  %33 = fcmp ogt double %32, 1.000000e+04, !dbg !3472
  %34 = select i1 %33, double 1.250000e+00, double %31, !dbg !3472
  store double %34, ptr @d, align 8, !dbg !3473, !tbaa !73
  %35 = extractelement <4 x i32> %12, i64 2, !dbg !3474
  %36 = load i32, ptr getelementptr inbounds nuw (i8, ptr @n, i64 8), align 8, !dbg !3475, !tbaa !94
  %37 = add i32 %23, %35, !dbg !3476
  %38 = add i32 %37, %36, !dbg !3477
  %39 = lshr i32 %38, 18, !dbg !3478
  %40 = xor i32 %39, %25, !dbg !3479
  store i32 %40, ptr @b, align 4, !dbg !3480, !tbaa !62
  %41 = mul i32 %38, 13, !dbg !3481
  %42 = add i32 %40, %41, !dbg !3482
  store i32 %42, ptr @a, align 4, !dbg !3483, !tbaa !62
  %43 = and i32 %40, 7, !dbg !3484
  %44 = zext nneg i32 %43 to i64, !dbg !3485
  %45 = getelementptr inbounds nuw i32, ptr @table, i64 %44, !dbg !3485
  %46 = load i32, ptr %45, align 4, !dbg !3485, !tbaa !62
  %47 = xor i32 %46, 19, !dbg !3486
  %48 = and i32 %42, 7, !dbg !3487
  %49 = zext nneg i32 %48 to i64, !dbg !3488
  %50 = getelementptr inbounds nuw i32, ptr @table, i64 %49, !dbg !3488
  %51 = load i32, ptr %50, align 4, !dbg !3489, !tbaa !62
  %52 = add i32 %51, %47, !dbg !3490
  store i32 %52, ptr %50, align 4, !dbg !3491, !tbaa !62
  ret void, !dbg !3492
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step57() local_unnamed_addr #0 !dbg !3493 {
  %1 = load i32, ptr @b, align 4, !dbg !3494, !tbaa !62
  %2 = load i16, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !3495
  %3 = trunc i32 %1 to i16, !dbg !3495
  %4 = add i16 %2, %3, !dbg !3495
  %5 = and i16 %4, 2047, !dbg !3495
  %6 = and i16 %2, -2048, !dbg !3495
  %7 = or disjoint i16 %5, %6, !dbg !3496
  store i16 %7, ptr getelementptr inbounds nuw (i8, ptr @first, i64 1), align 1, !dbg !3497
  %8 = load i32, ptr @a, align 4, !dbg !3498, !tbaa !62
  %9 = trunc i32 %8 to i16, !dbg !3499
  store i16 %9, ptr getelementptr inbounds nuw (i8, ptr @first, i64 4), align 4, !dbg !3500, !tbaa !130
  %10 = load double, ptr @d, align 8, !dbg !3501, !tbaa !73
  store double %10, ptr getelementptr inbounds nuw (i8, ptr @first, i64 8), align 8, !dbg !3502, !tbaa !190
  %11 = load <4 x float>, ptr @v, align 16, !dbg !3503, !tbaa !94
  %12 = load <4 x i32>, ptr @n, align 16, !dbg !3504, !tbaa !94
  %13 = and <4 x i32> %12, splat (i32 63), !dbg !3505
  %14 = uitofp nneg <4 x i32> %13 to <4 x float>, !dbg !3506
  %15 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %11, <4 x float> splat (float 5.000000e-01), <4 x float> %14), !dbg !3507
  store <4 x float> %15, ptr @v, align 16, !dbg !3508, !tbaa !94
  %16 = or i32 %8, 1, !dbg !3509
  %17 = udiv i32 %1, %16, !dbg !3510
  %18 = add i32 %17, %8, !dbg !3511
  %19 = fmul double %10, 8.000000e+00, !dbg !3512
  %20 = fptosi double %19 to i32, !dbg !3513
  %21 = add i32 %1, %20, !dbg !3514
  %22 = load float, ptr @f, align 4, !dbg !3515, !tbaa !179
  %23 = and i32 %18, 15, !dbg !3516
  %24 = uitofp nneg i32 %23 to float, !dbg !3517
  %25 = tail call float @llvm.fmuladd.f32(float %22, float 1.250000e+00, float %24), !dbg !3518
    #dbg_value(double poison, !80, !DIExpression(), !3519)
  %26 = tail call float @llvm.fabs.f32(float %25), !dbg !3521
  %27 = fcmp ogt float %26, 1.000000e+04, !dbg !3521
  %28 = select i1 %27, float 1.250000e+00, float %25, !dbg !3522
  store float %28, ptr @f, align 4, !dbg !3523, !tbaa !179
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) @second, ptr noundef nonnull align 8 dereferenceable(16) @first, i64 16, i1 false), !dbg !3524, !tbaa.struct !125
  %29 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 1), align 1, !dbg !3525
  %30 = and i16 %29, 2047, !dbg !3525
  %31 = zext nneg i16 %30 to i32, !dbg !3525
  %32 = load i16, ptr getelementptr inbounds nuw (i8, ptr @second, i64 4), align 4, !dbg !3526, !tbaa !130
  %33 = sext i16 %32 to i32, !dbg !3527
  %34 = add i32 %21, %33, !dbg !3528
  %35 = add i32 %34, %31, !dbg !3529
  store i32 %35, ptr @b, align 4, !dbg !3530, !tbaa !62
  tail call void @llvm.memmove.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 12), ptr noundef nonnull align 8 dereferenceable(12) getelementptr inbounds nuw (i8, ptr @table, i64 8), i64 12, i1 false), !dbg !3531
  %36 = insertelement <4 x float> poison, float %28, i64 0, !dbg !3532
  %37 = shufflevector <4 x float> %36, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !3532
  %38 = fcmp ogt <4 x float> %15, %37, !dbg !3533
  %39 = sext <4 x i1> %38 to <4 x i32>, !dbg !3533
  %40 = load <4 x i32>, ptr @u, align 16, !dbg !3534, !tbaa !94
  %41 = add <4 x i32> %40, %39, !dbg !3535
  store <4 x i32> %41, ptr @u, align 16, !dbg !3536, !tbaa !94
  %42 = fdiv double %10, 3.000000e+00, !dbg !3537
  %43 = fpext float %28 to double, !dbg !3538
  %44 = fsub double %42, %43, !dbg !3539
    #dbg_value(double %44, !80, !DIExpression(), !3540)
  %45 = tail call double @llvm.fabs.f64(double %44), !dbg !3542
  %46 = fcmp ogt double %45, 1.000000e+04, !dbg !3542
  %47 = select i1 %46, double 1.250000e+00, double %44, !dbg !3542
  store double %47, ptr @d, align 8, !dbg !3543, !tbaa !73
  %48 = load i64, ptr @wide, align 8, !dbg !3544, !tbaa !141
  %49 = lshr i64 %48, 17, !dbg !3545
  %50 = trunc i64 %49 to i32, !dbg !3546
  %51 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %35), !dbg !3547
  %52 = add i32 %51, %50, !dbg !3548
  %53 = xor i32 %52, %18, !dbg !3549
  store i32 %53, ptr @a, align 4, !dbg !3550, !tbaa !62
  ret void, !dbg !3551
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step58() local_unnamed_addr #0 !dbg !3552 {
  %1 = load i32, ptr @b, align 4, !dbg !3556, !tbaa !62
  %2 = load i32, ptr @a, align 4, !dbg !3557, !tbaa !62
  %3 = and i32 %2, 7, !dbg !3558
  %4 = sub i32 %1, %3, !dbg !3559
  %5 = load i64, ptr @wide, align 8, !dbg !3560, !tbaa !141
  %6 = lshr i64 %5, 17, !dbg !3561
  %7 = trunc i64 %6 to i32, !dbg !3562
  %8 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %4), !dbg !3563
  %9 = add i32 %8, %7, !dbg !3564
  %10 = xor i32 %9, %2, !dbg !3565
  %11 = load <4 x i32>, ptr @u, align 16, !dbg !3566, !tbaa !94
  %12 = lshr <4 x i32> %11, <i32 3, i32 3, i32 3, i32 poison>, !dbg !3567
  %13 = shufflevector <4 x i32> %12, <4 x i32> poison, <4 x i32> <i32 1, i32 1, i32 0, i32 2>, !dbg !3567
  %14 = xor <4 x i32> %13, %11, !dbg !3568
  store <4 x i32> %14, ptr @u, align 16, !dbg !3569, !tbaa !94
  %15 = extractelement <4 x i32> %14, i64 0, !dbg !3570
  %16 = load <4 x i32>, ptr @n, align 16, !dbg !3571, !tbaa !94
  %17 = extractelement <4 x i32> %16, i64 3, !dbg !3571
  %18 = add i32 %17, %10, !dbg !3572
  %19 = add i32 %18, %15, !dbg !3573
  store i32 %19, ptr @a, align 4, !dbg !3574, !tbaa !62
  %20 = and i32 %4, 7, !dbg !3575
  %21 = zext nneg i32 %20 to i64, !dbg !3576
  %22 = getelementptr inbounds nuw i32, ptr @table, i64 %21, !dbg !3576
  %23 = load i32, ptr %22, align 4, !dbg !3576, !tbaa !62
  %24 = xor i32 %23, 14, !dbg !3577
  %25 = and i32 %19, 7, !dbg !3578
  %26 = zext nneg i32 %25 to i64, !dbg !3579
  %27 = getelementptr inbounds nuw i32, ptr @table, i64 %26, !dbg !3579
  %28 = load i32, ptr %27, align 4, !dbg !3580, !tbaa !62
  %29 = add i32 %28, %24, !dbg !3581
  store i32 %29, ptr %27, align 4, !dbg !3582, !tbaa !62
  %30 = and <4 x i32> %14, splat (i32 255), !dbg !3583
  %31 = sub <4 x i32> %16, %30, !dbg !3584
  store <4 x i32> %31, ptr @n, align 16, !dbg !3585, !tbaa !94
  %32 = load i32, ptr @s, align 4, !dbg !3586, !tbaa !62
  %33 = shl i32 %4, 24, !dbg !3587
  %34 = ashr exact i32 %33, 24, !dbg !3587
  %35 = add nsw i32 %32, %34, !dbg !3588
  store i32 %35, ptr @s, align 4, !dbg !3589, !tbaa !62
  %36 = and i32 %19, 3, !dbg !3590
  switch i32 %36, label %42 [
    i32 0, label %37
    i32 1, label %39
  ], !dbg !3591

37:                                               ; preds = %0
  %38 = add i32 %4, 1, !dbg !3592
  br label %39, !dbg !3594

39:                                               ; preds = %0, %37
  %40 = phi i32 [ %4, %0 ], [ %38, %37 ], !dbg !3595
  %41 = xor i32 %40, %19, !dbg !3596
  store i32 %41, ptr @a, align 4, !dbg !3597, !tbaa !62
  br label %44, !dbg !3598

42:                                               ; preds = %0
  %43 = sdiv i32 %35, 2, !dbg !3599
  store i32 %43, ptr @s, align 4, !dbg !3600, !tbaa !62
  br label %44, !dbg !3601

44:                                               ; preds = %42, %39
  %45 = phi i32 [ %19, %42 ], [ %41, %39 ]
  %46 = phi i32 [ %4, %42 ], [ %40, %39 ], !dbg !3602
  %47 = load double, ptr @d, align 8, !dbg !3603, !tbaa !73
  %48 = fmul double %47, 8.000000e+00, !dbg !3604
  %49 = fptosi double %48 to i32, !dbg !3605
  %50 = add i32 %46, %49, !dbg !3606
  store i32 %50, ptr @b, align 4, !dbg !3607, !tbaa !62
    #dbg_value(i32 0, !3554, !DIExpression(), !3608)
    #dbg_value(i32 0, !3554, !DIExpression(), !3608)
    #dbg_value(i64 0, !3554, !DIExpression(), !3608)
    #dbg_value(i64 1, !3554, !DIExpression(), !3608)
    #dbg_value(i64 2, !3554, !DIExpression(), !3608)
    #dbg_value(i64 3, !3554, !DIExpression(), !3608)
  %51 = load <4 x i32>, ptr @table, align 16, !dbg !3609, !tbaa !62
  %52 = mul <4 x i32> %51, splat (i32 3), !dbg !3611
  %53 = insertelement <4 x i32> poison, i32 %45, i64 0, !dbg !3612
  %54 = shufflevector <4 x i32> %53, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !3612
  %55 = xor <4 x i32> %54, <i32 0, i32 1, i32 2, i32 3>, !dbg !3612
  %56 = add <4 x i32> %55, %52, !dbg !3613
  store <4 x i32> %56, ptr @table, align 16, !dbg !3614, !tbaa !62
    #dbg_value(i64 4, !3554, !DIExpression(), !3608)
  %57 = xor <4 x i32> %54, <i32 4, i32 5, i32 6, i32 7>, !dbg !3612
    #dbg_value(i64 5, !3554, !DIExpression(), !3608)
    #dbg_value(i64 6, !3554, !DIExpression(), !3608)
    #dbg_value(i64 7, !3554, !DIExpression(), !3608)
  %58 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !3609, !tbaa !62
  %59 = mul <4 x i32> %58, splat (i32 3), !dbg !3611
  %60 = add <4 x i32> %57, %59, !dbg !3615
  store <4 x i32> %60, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !3616, !tbaa !62
    #dbg_value(i64 8, !3554, !DIExpression(), !3608)
  ret void, !dbg !3617
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @step59() local_unnamed_addr #0 !dbg !3618 {
    #dbg_value(i32 0, !3620, !DIExpression(), !3622)
  %1 = load i32, ptr @a, align 4, !tbaa !62
    #dbg_value(i32 0, !3620, !DIExpression(), !3622)
    #dbg_value(i64 0, !3620, !DIExpression(), !3622)
    #dbg_value(i64 1, !3620, !DIExpression(), !3622)
    #dbg_value(i64 2, !3620, !DIExpression(), !3622)
    #dbg_value(i64 3, !3620, !DIExpression(), !3622)
  %2 = load <4 x i32>, ptr @table, align 16, !dbg !3623, !tbaa !62
  %3 = mul <4 x i32> %2, splat (i32 3), !dbg !3625
  %4 = insertelement <4 x i32> poison, i32 %1, i64 0, !dbg !3626
  %5 = shufflevector <4 x i32> %4, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !3626
  %6 = xor <4 x i32> %5, <i32 0, i32 1, i32 2, i32 3>, !dbg !3626
  %7 = add <4 x i32> %6, %3, !dbg !3627
  store <4 x i32> %7, ptr @table, align 16, !dbg !3628, !tbaa !62
    #dbg_value(i64 4, !3620, !DIExpression(), !3622)
    #dbg_value(i64 5, !3620, !DIExpression(), !3622)
    #dbg_value(i64 6, !3620, !DIExpression(), !3622)
    #dbg_value(i64 7, !3620, !DIExpression(), !3622)
  %8 = load <4 x i32>, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !3623, !tbaa !62
  %9 = mul <4 x i32> %8, splat (i32 3), !dbg !3625
  %10 = xor <4 x i32> %5, <i32 4, i32 5, i32 6, i32 7>, !dbg !3626
  %11 = add <4 x i32> %10, %9, !dbg !3629
  store <4 x i32> %11, ptr getelementptr inbounds nuw (i8, ptr @table, i64 16), align 16, !dbg !3630, !tbaa !62
    #dbg_value(i64 8, !3620, !DIExpression(), !3622)
  %12 = shl i32 %1, 1, !dbg !3631
  %13 = load i32, ptr @b, align 4, !dbg !3632, !tbaa !62
  %14 = add i32 %12, %13, !dbg !3633
  %15 = load float, ptr @f, align 4, !dbg !3634, !tbaa !179
  %16 = and i32 %14, 15, !dbg !3635
  %17 = uitofp nneg i32 %16 to float, !dbg !3636
  %18 = tail call float @llvm.fmuladd.f32(float %15, float 1.250000e+00, float %17), !dbg !3637
    #dbg_value(double poison, !80, !DIExpression(), !3638)
  %19 = tail call float @llvm.fabs.f32(float %18), !dbg !3640
  %20 = fcmp ogt float %19, 1.000000e+04, !dbg !3640
  %21 = select i1 %20, float 1.250000e+00, float %18, !dbg !3641
  store float %21, ptr @f, align 4, !dbg !3642, !tbaa !179
  %22 = load double, ptr @d, align 8, !dbg !3643, !tbaa !73
  %23 = load i32, ptr @s, align 4, !dbg !3644, !tbaa !62
    #dbg_value(double poison, !80, !DIExpression(), !3645)
  %24 = and i32 %14, 3, !dbg !3647
  switch i32 %24, label %30 [
    i32 0, label %25
    i32 1, label %27
  ], !dbg !3648

25:                                               ; preds = %0
  %26 = add i32 %13, 1, !dbg !3649
  br label %27, !dbg !3651

27:                                               ; preds = %0, %25
  %28 = phi i32 [ %13, %0 ], [ %26, %25 ], !dbg !3652
  %29 = xor i32 %28, %14, !dbg !3653
  br label %32, !dbg !3654

30:                                               ; preds = %0
  %31 = sdiv i32 %23, 2, !dbg !3655
  store i32 %31, ptr @s, align 4, !dbg !3656, !tbaa !62
  br label %32, !dbg !3657

32:                                               ; preds = %30, %27
  %33 = phi i32 [ %31, %30 ], [ %23, %27 ], !dbg !3658
  %34 = phi i32 [ %13, %30 ], [ %28, %27 ], !dbg !3659
  %35 = phi i32 [ %14, %30 ], [ %29, %27 ], !dbg !3660
  %36 = tail call double @llvm.fabs.f64(double %22), !dbg !3661
  %37 = sitofp i32 %23 to double, !dbg !3662
  %38 = fmul double %37, 0x3F30000000000000, !dbg !3663
  %39 = fadd double %36, %38, !dbg !3664
    #dbg_value(double %39, !80, !DIExpression(), !3645)
  %40 = tail call double @llvm.fabs.f64(double %39), !dbg !3665
  %41 = fcmp ogt double %40, 1.000000e+04, !dbg !3665
  %42 = lshr i32 %35, 13, !dbg !3666
  %43 = xor i32 %34, %42, !dbg !3667
  %44 = load <4 x i32>, ptr @u, align 16, !dbg !3668, !tbaa !94
  %45 = extractelement <4 x i32> %44, i64 1, !dbg !3668
  %46 = load <4 x i32>, ptr @n, align 16, !dbg !3669, !tbaa !94
  %47 = extractelement <4 x i32> %46, i64 3, !dbg !3669
  %48 = add i32 %45, %35, !dbg !3670
  %49 = add i32 %48, %47, !dbg !3671
  store i32 %49, ptr @a, align 4, !dbg !3672, !tbaa !62
  %50 = and i32 %49, 255, !dbg !3673
  %51 = icmp slt i32 %33, %50, !dbg !3674
  %52 = select i1 %51, i32 %49, i32 8, !dbg !3675
  %53 = add i32 %52, %43, !dbg !3676
  store i32 %53, ptr @b, align 4, !dbg !3677, !tbaa !62
  %54 = and <4 x i32> %44, splat (i32 255), !dbg !3678
  %55 = sub <4 x i32> %46, %54, !dbg !3679
  store <4 x i32> %55, ptr @n, align 16, !dbg !3680, !tbaa !94
  %56 = fdiv double %39, 3.000000e+00, !dbg !3681
  %57 = select i1 %41, double 0x3FDAAAAAAAAAAAAB, double %56, !dbg !3665
  %58 = fpext float %21 to double, !dbg !3682
  %59 = fsub double %57, %58, !dbg !3683
    #dbg_value(double %59, !80, !DIExpression(), !3684)
  %60 = tail call double @llvm.fabs.f64(double %59), !dbg !3686
  %61 = fcmp ogt double %60, 1.000000e+04, !dbg !3686
  %62 = select i1 %61, double 1.250000e+00, double %59, !dbg !3686
  store double %62, ptr @d, align 8, !dbg !3687, !tbaa !73
  ret void, !dbg !3688
}

; Function Attrs: uwtable
define dso_local void @drain(i32 noundef %0) local_unnamed_addr #4 personality ptr @__gcc_personality_v0 !dbg !3689 {
  %2 = alloca i32, align 4, !DIAssignID !3700
    #dbg_assign(i1 poison, !3694, !DIExpression(), !3700, ptr %2, !DIExpression(), !3701)
  %3 = alloca i32, align 4, !DIAssignID !3702
    #dbg_assign(i1 poison, !3697, !DIExpression(), !3702, ptr %3, !DIExpression(), !3703)
    #dbg_value(i32 %0, !3693, !DIExpression(), !3701)
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #8, !dbg !3704
  %4 = tail call i32 @lock(i32 noundef 0), !dbg !3705
  store i32 %4, ptr %2, align 4, !dbg !3706, !tbaa !62, !DIAssignID !3707
    #dbg_assign(i32 %4, !3694, !DIExpression(), !3707, ptr %2, !DIExpression(), !3701)
    #dbg_value(i32 1, !3695, !DIExpression(), !3708)
  %5 = icmp sgt i32 %0, 1, !dbg !3709
  br i1 %5, label %7, label %6, !dbg !3710

6:                                                ; preds = %14, %1
  call void @unlock(ptr noundef nonnull %2), !dbg !3711
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #8, !dbg !3711
  ret void, !dbg !3712

7:                                                ; preds = %1, %14
  %8 = phi i32 [ %15, %14 ], [ 1, %1 ]
    #dbg_value(i32 %8, !3695, !DIExpression(), !3708)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #8, !dbg !3713
  %9 = invoke i32 @lock(i32 noundef %8)
          to label %10 unwind label %17, !dbg !3714

10:                                               ; preds = %7
  store i32 %9, ptr %3, align 4, !dbg !3715, !tbaa !62, !DIAssignID !3716
    #dbg_assign(i32 %9, !3697, !DIExpression(), !3716, ptr %3, !DIExpression(), !3703)
  %11 = invoke i32 @fetch(i32 noundef %9)
          to label %12 unwind label %19, !dbg !3717

12:                                               ; preds = %10
  invoke void @flush(i32 noundef %11)
          to label %13 unwind label %19, !dbg !3718

13:                                               ; preds = %12
  call void @step0(), !dbg !3719
  invoke void @unlock(ptr noundef nonnull %3)
          to label %14 unwind label %17, !dbg !3720

14:                                               ; preds = %13
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #8, !dbg !3720
  %15 = add nuw nsw i32 %8, 1, !dbg !3721
    #dbg_value(i32 %15, !3695, !DIExpression(), !3708)
  %16 = icmp eq i32 %15, %0, !dbg !3722
  br i1 %16, label %6, label %7, !dbg !3723, !llvm.loop !3724

17:                                               ; preds = %13, %7
  %18 = landingpad { ptr, i32 }
          cleanup, !dbg !3728
  br label %21, !dbg !3728

19:                                               ; preds = %12, %10
  %20 = landingpad { ptr, i32 }
          cleanup, !dbg !3728
  invoke void @unlock(ptr noundef nonnull %3)
          to label %21 unwind label %24, !dbg !3720

21:                                               ; preds = %19, %17
  %22 = phi { ptr, i32 } [ %18, %17 ], [ %20, %19 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #8, !dbg !3720
  invoke void @unlock(ptr noundef nonnull %2)
          to label %23 unwind label %24, !dbg !3711

23:                                               ; preds = %21
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #8, !dbg !3711
  resume { ptr, i32 } %22, !dbg !3711

24:                                               ; preds = %21, %19
  %25 = landingpad { ptr, i32 }
          catch ptr null, !dbg !3720
  call void @abort() #9, !dbg !3720
  unreachable, !dbg !3720
}

declare !dbg !3729 i32 @lock(i32 noundef) local_unnamed_addr #5

declare !dbg !3732 void @unlock(ptr noundef) local_unnamed_addr #5

declare i32 @__gcc_personality_v0(...)

declare !dbg !3736 void @flush(i32 noundef) local_unnamed_addr #5

declare !dbg !3737 i32 @fetch(i32 noundef) local_unnamed_addr #5

; Function Attrs: cold nofree noreturn nounwind
declare void @abort() local_unnamed_addr #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.fshl.i64(i64, i64, i64) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #7

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { cold nofree noreturn nounwind }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }
attributes #9 = { noreturn nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!54, !55, !56, !57, !58, !59, !60}
!llvm.ident = !{!61}
!llvm.errno.tbaa = !{!62}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "a", scope: !2, file: !7, line: 6, type: !12, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !18, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "-", directory: ".", checksumkind: CSK_MD5, checksum: "c14637415697ca19276fb371879dfe21")
!4 = !{!5, !6, !12, !9, !13, !15, !16, !17}
!5 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!6 = !DIDerivedType(tag: DW_TAG_typedef, name: "I4", file: !7, line: 3, baseType: !8)
!7 = !DIFile(filename: "<stdin>", directory: ".", checksumkind: CSK_MD5, checksum: "c14637415697ca19276fb371879dfe21")
!8 = !DICompositeType(tag: DW_TAG_array_type, baseType: !9, size: 128, flags: DIFlagVector, elements: !10)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = !{!11}
!11 = !DISubrange(count: 4)
!12 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!13 = !DIDerivedType(tag: DW_TAG_typedef, name: "U4", file: !7, line: 2, baseType: !14)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 128, flags: DIFlagVector, elements: !10)
!15 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!16 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!17 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!18 = !{!0, !19, !21, !26, !29, !31, !33, !35, !37, !39, !43, !52}
!19 = !DIGlobalVariableExpression(var: !20, expr: !DIExpression())
!20 = distinct !DIGlobalVariable(name: "b", scope: !2, file: !7, line: 6, type: !12, isLocal: false, isDefinition: true)
!21 = !DIGlobalVariableExpression(var: !22, expr: !DIExpression())
!22 = distinct !DIGlobalVariable(name: "table", scope: !2, file: !7, line: 6, type: !23, isLocal: false, isDefinition: true)
!23 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 256, elements: !24)
!24 = !{!25}
!25 = !DISubrange(count: 8)
!26 = !DIGlobalVariableExpression(var: !27, expr: !DIExpression())
!27 = distinct !DIGlobalVariable(name: "wide", scope: !2, file: !7, line: 7, type: !28, isLocal: false, isDefinition: true)
!28 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!29 = !DIGlobalVariableExpression(var: !30, expr: !DIExpression())
!30 = distinct !DIGlobalVariable(name: "s", scope: !2, file: !7, line: 8, type: !9, isLocal: false, isDefinition: true)
!31 = !DIGlobalVariableExpression(var: !32, expr: !DIExpression())
!32 = distinct !DIGlobalVariable(name: "f", scope: !2, file: !7, line: 9, type: !16, isLocal: false, isDefinition: true)
!33 = !DIGlobalVariableExpression(var: !34, expr: !DIExpression())
!34 = distinct !DIGlobalVariable(name: "d", scope: !2, file: !7, line: 10, type: !5, isLocal: false, isDefinition: true)
!35 = !DIGlobalVariableExpression(var: !36, expr: !DIExpression())
!36 = distinct !DIGlobalVariable(name: "u", scope: !2, file: !7, line: 11, type: !13, isLocal: false, isDefinition: true)
!37 = !DIGlobalVariableExpression(var: !38, expr: !DIExpression())
!38 = distinct !DIGlobalVariable(name: "n", scope: !2, file: !7, line: 12, type: !6, isLocal: false, isDefinition: true)
!39 = !DIGlobalVariableExpression(var: !40, expr: !DIExpression())
!40 = distinct !DIGlobalVariable(name: "v", scope: !2, file: !7, line: 13, type: !41, isLocal: false, isDefinition: true)
!41 = !DIDerivedType(tag: DW_TAG_typedef, name: "F4", file: !7, line: 4, baseType: !42)
!42 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, size: 128, flags: DIFlagVector, elements: !10)
!43 = !DIGlobalVariableExpression(var: !44, expr: !DIExpression())
!44 = distinct !DIGlobalVariable(name: "first", scope: !2, file: !7, line: 14, type: !45, isLocal: false, isDefinition: true)
!45 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "record", file: !7, line: 5, size: 128, elements: !46)
!46 = !{!47, !49, !50, !51}
!47 = !DIDerivedType(tag: DW_TAG_member, name: "tag", scope: !45, file: !7, line: 5, baseType: !48, size: 8)
!48 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!49 = !DIDerivedType(tag: DW_TAG_member, name: "count", scope: !45, file: !7, line: 5, baseType: !12, size: 11, offset: 8, flags: DIFlagBitField, extraData: i64 8)
!50 = !DIDerivedType(tag: DW_TAG_member, name: "level", scope: !45, file: !7, line: 5, baseType: !15, size: 16, offset: 32)
!51 = !DIDerivedType(tag: DW_TAG_member, name: "mean", scope: !45, file: !7, line: 5, baseType: !5, size: 64, offset: 64)
!52 = !DIGlobalVariableExpression(var: !53, expr: !DIExpression())
!53 = distinct !DIGlobalVariable(name: "second", scope: !2, file: !7, line: 14, type: !45, isLocal: false, isDefinition: true)
!54 = !{i32 7, !"Dwarf Version", i32 5}
!55 = !{i32 2, !"Debug Info Version", i32 3}
!56 = !{i32 1, !"wchar_size", i32 4}
!57 = !{i32 8, !"PIC Level", i32 2}
!58 = !{i32 7, !"PIE Level", i32 2}
!59 = !{i32 7, !"uwtable", i32 2}
!60 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!61 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!62 = !{!63, !63, i64 0}
!63 = !{!"int", !64, i64 0}
!64 = !{!"omnipotent char", !65, i64 0}
!65 = !{!"Simple C/C++ TBAA"}
!66 = distinct !DISubprogram(name: "step0", scope: !7, file: !7, line: 16, type: !67, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !69, keyInstructions: true)
!67 = !DISubroutineType(types: !68)
!68 = !{null}
!69 = !{!70}
!70 = !DILocalVariable(name: "i", scope: !71, file: !7, line: 20, type: !12)
!71 = distinct !DILexicalBlock(scope: !66, file: !7, line: 20, column: 3)
!72 = !DILocation(line: 17, column: 30, scope: !66)
!73 = !{!74, !74, i64 0}
!74 = !{!"double", !64, i64 0}
!75 = !DILocation(line: 17, column: 15, scope: !66)
!76 = !DILocation(line: 17, column: 43, scope: !66)
!77 = !DILocation(line: 17, column: 35, scope: !66)
!78 = !DILocation(line: 17, column: 45, scope: !66)
!79 = !DILocation(line: 17, column: 33, scope: !66)
!80 = !DILocalVariable(name: "x", arg: 1, scope: !81, file: !7, line: 15, type: !5)
!81 = distinct !DISubprogram(name: "bounded", scope: !7, file: !7, line: 15, type: !82, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !84, keyInstructions: true)
!82 = !DISubroutineType(types: !83)
!83 = !{!5, !5}
!84 = !{!80}
!85 = !DILocation(line: 0, scope: !81, inlinedAt: !86)
!86 = distinct !DILocation(line: 17, column: 7, scope: !66)
!87 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !86, atomGroup: 2, atomRank: 1)
!88 = !DILocation(line: 17, column: 5, scope: !66, atomGroup: 1, atomRank: 1)
!89 = !DILocation(line: 18, column: 25, scope: !66)
!90 = !DILocation(line: 18, column: 27, scope: !66)
!91 = !DILocation(line: 18, column: 19, scope: !66)
!92 = !DILocation(line: 18, column: 32, scope: !66)
!93 = !DILocation(line: 19, column: 8, scope: !66)
!94 = !{!64, !64, i64 0}
!95 = !DILocation(line: 19, column: 10, scope: !66)
!96 = !DILocation(line: 19, column: 23, scope: !66)
!97 = !DILocation(line: 19, column: 25, scope: !66)
!98 = !DILocation(line: 19, column: 16, scope: !66, atomGroup: 3, atomRank: 2)
!99 = !DILocation(line: 19, column: 5, scope: !66, atomGroup: 3, atomRank: 1)
!100 = !DILocation(line: 18, column: 9, scope: !66)
!101 = !DILocation(line: 18, column: 11, scope: !66)
!102 = !DILocation(line: 18, column: 3, scope: !66)
!103 = !DILocation(line: 18, column: 16, scope: !66)
!104 = !DILocation(line: 18, column: 16, scope: !66, atomGroup: 2, atomRank: 2)
!105 = !DILocation(line: 18, column: 16, scope: !66, atomGroup: 2, atomRank: 1)
!106 = !DILocation(line: 0, scope: !71)
!107 = !DILocation(line: 20, column: 47, scope: !108)
!108 = distinct !DILexicalBlock(scope: !71, file: !7, line: 20, column: 3)
!109 = !DILocation(line: 20, column: 56, scope: !108)
!110 = !DILocation(line: 20, column: 65, scope: !108)
!111 = !DILocation(line: 20, column: 60, scope: !108, atomGroup: 7, atomRank: 2)
!112 = !DILocation(line: 20, column: 45, scope: !108, atomGroup: 7, atomRank: 1)
!113 = !DILocation(line: 20, column: 60, scope: !108, atomGroup: 38, atomRank: 2)
!114 = !DILocation(line: 20, column: 45, scope: !108, atomGroup: 38, atomRank: 1)
!115 = !DILocation(line: 21, column: 8, scope: !66)
!116 = !DILocation(line: 21, column: 25, scope: !66)
!117 = !DILocation(line: 21, column: 13, scope: !66)
!118 = !DILocation(line: 21, column: 5, scope: !66, atomGroup: 10, atomRank: 2)
!119 = !DILocation(line: 22, column: 15, scope: !66)
!120 = !DILocation(line: 22, column: 10, scope: !66)
!121 = !DILocation(line: 22, column: 5, scope: !66, atomGroup: 11, atomRank: 2)
!122 = !DILocation(line: 23, column: 9, scope: !66)
!123 = !DILocation(line: 23, column: 15, scope: !66, atomGroup: 12, atomRank: 2)
!124 = !DILocation(line: 24, column: 12, scope: !66, atomGroup: 13, atomRank: 1)
!125 = !{i64 0, i64 1, !94, i64 1, i64 2, !94, i64 4, i64 2, !126, i64 8, i64 8, !73}
!126 = !{!127, !127, i64 0}
!127 = !{!"short", !64, i64 0}
!128 = !DILocation(line: 24, column: 31, scope: !66)
!129 = !DILocation(line: 24, column: 56, scope: !66)
!130 = !{!131, !127, i64 4}
!131 = !{!"record", !64, i64 0, !63, i64 1, !127, i64 4, !74, i64 8}
!132 = !DILocation(line: 24, column: 39, scope: !66)
!133 = !DILocation(line: 25, column: 20, scope: !66)
!134 = !DILocation(line: 25, column: 10, scope: !66, atomGroup: 16, atomRank: 2)
!135 = !DILocation(line: 25, column: 8, scope: !66, atomGroup: 16, atomRank: 1)
!136 = !DILocation(line: 24, column: 37, scope: !66)
!137 = !DILocation(line: 24, column: 21, scope: !66, atomGroup: 14, atomRank: 2)
!138 = !DILocation(line: 25, column: 5, scope: !66, atomGroup: 15, atomRank: 2)
!139 = !DILocation(line: 25, column: 5, scope: !66, atomGroup: 15, atomRank: 1)
!140 = !DILocation(line: 26, column: 19, scope: !66)
!141 = !{!142, !142, i64 0}
!142 = !{!"long long", !64, i64 0}
!143 = !DILocation(line: 26, column: 24, scope: !66)
!144 = !DILocation(line: 26, column: 8, scope: !66)
!145 = !DILocation(line: 26, column: 33, scope: !66)
!146 = !DILocation(line: 26, column: 31, scope: !66)
!147 = !DILocation(line: 26, column: 5, scope: !66, atomGroup: 17, atomRank: 2)
!148 = !DILocation(line: 26, column: 5, scope: !66, atomGroup: 17, atomRank: 1)
!149 = !DILocation(line: 27, column: 1, scope: !66, atomGroup: 18, atomRank: 1)
!150 = distinct !DISubprogram(name: "step1", scope: !7, file: !7, line: 28, type: !67, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!151 = !DILocation(line: 29, column: 7, scope: !150)
!152 = !DILocation(line: 29, column: 15, scope: !150)
!153 = !DILocation(line: 29, column: 13, scope: !150, atomGroup: 1, atomRank: 2)
!154 = !DILocation(line: 30, column: 7, scope: !150)
!155 = !DILocation(line: 30, column: 42, scope: !150)
!156 = !DILocation(line: 30, column: 44, scope: !150)
!157 = !DILocation(line: 30, column: 18, scope: !150)
!158 = !DILocation(line: 30, column: 16, scope: !150, atomGroup: 2, atomRank: 2)
!159 = !DILocation(line: 30, column: 5, scope: !150, atomGroup: 2, atomRank: 1)
!160 = !DILocation(line: 31, column: 24, scope: !150)
!161 = !DILocation(line: 31, column: 26, scope: !150)
!162 = !DILocation(line: 31, column: 18, scope: !150)
!163 = !DILocation(line: 31, column: 5, scope: !150)
!164 = !DILocation(line: 31, column: 5, scope: !150, atomGroup: 3, atomRank: 2)
!165 = !DILocation(line: 31, column: 5, scope: !150, atomGroup: 3, atomRank: 1)
!166 = !DILocation(line: 32, column: 8, scope: !150)
!167 = !DILocation(line: 32, column: 25, scope: !150)
!168 = !DILocation(line: 32, column: 13, scope: !150)
!169 = !DILocation(line: 32, column: 5, scope: !150, atomGroup: 4, atomRank: 2)
!170 = !DILocation(line: 33, column: 15, scope: !150)
!171 = !DILocation(line: 33, column: 43, scope: !150)
!172 = !DILocation(line: 33, column: 35, scope: !150)
!173 = !DILocation(line: 33, column: 45, scope: !150)
!174 = !DILocation(line: 33, column: 33, scope: !150)
!175 = !DILocation(line: 0, scope: !81, inlinedAt: !176)
!176 = distinct !DILocation(line: 33, column: 7, scope: !150)
!177 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !176, atomGroup: 2, atomRank: 1)
!178 = !DILocation(line: 34, column: 17, scope: !150)
!179 = !{!180, !180, i64 0}
!180 = !{!"float", !64, i64 0}
!181 = !DILocation(line: 34, column: 15, scope: !150)
!182 = !DILocation(line: 34, column: 5, scope: !150, atomGroup: 6, atomRank: 2)
!183 = !DILocation(line: 34, column: 5, scope: !150, atomGroup: 6, atomRank: 1)
!184 = !DILocation(line: 35, column: 15, scope: !150)
!185 = !DILocation(line: 35, column: 15, scope: !150, atomGroup: 7, atomRank: 2)
!186 = !DILocation(line: 35, column: 15, scope: !150, atomGroup: 7, atomRank: 1)
!187 = !DILocation(line: 35, column: 35, scope: !150, atomGroup: 8, atomRank: 2)
!188 = !DILocation(line: 35, column: 33, scope: !150, atomGroup: 8, atomRank: 1)
!189 = !DILocation(line: 35, column: 56, scope: !150, atomGroup: 9, atomRank: 1)
!190 = !{!131, !74, i64 8}
!191 = !DILocation(line: 36, column: 13, scope: !150, atomGroup: 10, atomRank: 2)
!192 = !DILocation(line: 36, column: 3, scope: !150, atomGroup: 10, atomRank: 1)
!193 = !DILocation(line: 36, column: 29, scope: !194, atomGroup: 11, atomRank: 2)
!194 = distinct !DILexicalBlock(scope: !150, file: !7, line: 36, column: 18)
!195 = !DILocation(line: 36, column: 29, scope: !194, atomGroup: 11, atomRank: 1)
!196 = !DILocation(line: 36, column: 28, scope: !194)
!197 = !DILocation(line: 36, column: 46, scope: !194)
!198 = !DILocation(line: 36, column: 43, scope: !194, atomGroup: 12, atomRank: 2)
!199 = !DILocation(line: 36, column: 49, scope: !194, atomGroup: 13, atomRank: 1)
!200 = !DILocation(line: 36, column: 71, scope: !194, atomGroup: 14, atomRank: 2)
!201 = !DILocation(line: 36, column: 67, scope: !194, atomGroup: 14, atomRank: 1)
!202 = !DILocation(line: 36, column: 76, scope: !194)
!203 = !DILocation(line: 37, column: 5, scope: !150)
!204 = !DILocation(line: 37, column: 52, scope: !150)
!205 = !DILocation(line: 37, column: 19, scope: !150)
!206 = !DILocation(line: 37, column: 24, scope: !150)
!207 = !DILocation(line: 37, column: 8, scope: !150)
!208 = !DILocation(line: 37, column: 33, scope: !150)
!209 = !DILocation(line: 37, column: 31, scope: !150)
!210 = !DILocation(line: 37, column: 5, scope: !150, atomGroup: 15, atomRank: 2)
!211 = !DILocation(line: 37, column: 5, scope: !150, atomGroup: 15, atomRank: 1)
!212 = !DILocation(line: 38, column: 17, scope: !150)
!213 = !DILocation(line: 38, column: 24, scope: !150)
!214 = !DILocation(line: 38, column: 22, scope: !150)
!215 = !DILocation(line: 0, scope: !81, inlinedAt: !216)
!216 = distinct !DILocation(line: 38, column: 7, scope: !150)
!217 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !216, atomGroup: 2, atomRank: 1)
!218 = !DILocation(line: 38, column: 5, scope: !150, atomGroup: 16, atomRank: 1)
!219 = !DILocation(line: 39, column: 1, scope: !150, atomGroup: 17, atomRank: 1)
!220 = distinct !DISubprogram(name: "step2", scope: !7, file: !7, line: 40, type: !67, scopeLine: 40, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!221 = !DILocation(line: 41, column: 8, scope: !220)
!222 = !DILocation(line: 41, column: 10, scope: !220)
!223 = !DILocation(line: 41, column: 5, scope: !220)
!224 = !DILocation(line: 41, column: 5, scope: !220, atomGroup: 1, atomRank: 2)
!225 = !DILocation(line: 42, column: 22, scope: !220)
!226 = !DILocation(line: 42, column: 37, scope: !220)
!227 = !DILocation(line: 42, column: 34, scope: !220)
!228 = !DILocation(line: 42, column: 32, scope: !220)
!229 = !DILocation(line: 0, scope: !81, inlinedAt: !230)
!230 = distinct !DILocation(line: 42, column: 14, scope: !220)
!231 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !230, atomGroup: 2, atomRank: 1)
!232 = !DILocation(line: 42, column: 7, scope: !220, atomGroup: 2, atomRank: 2)
!233 = !DILocation(line: 42, column: 5, scope: !220, atomGroup: 2, atomRank: 1)
!234 = !DILocation(line: 43, column: 9, scope: !220)
!235 = !DILocation(line: 43, column: 15, scope: !220, atomGroup: 3, atomRank: 2)
!236 = !DILocation(line: 44, column: 15, scope: !220)
!237 = !DILocation(line: 44, column: 10, scope: !220)
!238 = !DILocation(line: 44, column: 5, scope: !220, atomGroup: 4, atomRank: 2)
!239 = !DILocation(line: 44, column: 5, scope: !220, atomGroup: 4, atomRank: 1)
!240 = !DILocation(line: 45, column: 13, scope: !220)
!241 = !DILocation(line: 45, column: 9, scope: !220, atomGroup: 5, atomRank: 2)
!242 = !DILocation(line: 45, column: 5, scope: !220, atomGroup: 5, atomRank: 1)
!243 = !DILocation(line: 46, column: 27, scope: !220)
!244 = !DILocation(line: 46, column: 19, scope: !220)
!245 = !DILocation(line: 46, column: 32, scope: !220)
!246 = !DILocation(line: 46, column: 11, scope: !220)
!247 = !DILocation(line: 46, column: 3, scope: !220)
!248 = !DILocation(line: 46, column: 16, scope: !220)
!249 = !DILocation(line: 46, column: 16, scope: !220, atomGroup: 6, atomRank: 2)
!250 = !DILocation(line: 46, column: 16, scope: !220, atomGroup: 6, atomRank: 1)
!251 = !DILocation(line: 47, column: 13, scope: !220)
!252 = !DILocation(line: 47, column: 5, scope: !220)
!253 = !DILocation(line: 48, column: 13, scope: !220, atomGroup: 8, atomRank: 2)
!254 = !DILocation(line: 48, column: 3, scope: !220, atomGroup: 8, atomRank: 1)
!255 = !DILocation(line: 48, column: 29, scope: !256, atomGroup: 9, atomRank: 2)
!256 = distinct !DILexicalBlock(scope: !220, file: !7, line: 48, column: 18)
!257 = !DILocation(line: 48, column: 29, scope: !256, atomGroup: 9, atomRank: 1)
!258 = !DILocation(line: 48, column: 28, scope: !256)
!259 = !DILocation(line: 48, column: 46, scope: !256)
!260 = !DILocation(line: 48, column: 43, scope: !256, atomGroup: 10, atomRank: 2)
!261 = !DILocation(line: 48, column: 43, scope: !256, atomGroup: 10, atomRank: 1)
!262 = !DILocation(line: 48, column: 49, scope: !256, atomGroup: 11, atomRank: 1)
!263 = !DILocation(line: 48, column: 69, scope: !256)
!264 = !DILocation(line: 48, column: 71, scope: !256, atomGroup: 12, atomRank: 2)
!265 = !DILocation(line: 48, column: 67, scope: !256, atomGroup: 12, atomRank: 1)
!266 = !DILocation(line: 48, column: 76, scope: !256)
!267 = !DILocation(line: 50, column: 16, scope: !220)
!268 = !DILocation(line: 47, column: 17, scope: !220)
!269 = !DILocation(line: 47, column: 15, scope: !220)
!270 = !DILocation(line: 47, column: 5, scope: !220, atomGroup: 7, atomRank: 2)
!271 = !DILocation(line: 49, column: 10, scope: !220)
!272 = !DILocation(line: 49, column: 21, scope: !220, atomGroup: 13, atomRank: 2)
!273 = !DILocation(line: 49, column: 8, scope: !220, atomGroup: 13, atomRank: 1)
!274 = !DILocation(line: 50, column: 9, scope: !220)
!275 = !DILocation(line: 50, column: 14, scope: !220, atomGroup: 14, atomRank: 2)
!276 = !DILocation(line: 50, column: 5, scope: !220, atomGroup: 14, atomRank: 1)
!277 = !DILocation(line: 51, column: 1, scope: !220, atomGroup: 15, atomRank: 1)
!278 = distinct !DISubprogram(name: "step3", scope: !7, file: !7, line: 52, type: !67, scopeLine: 52, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !279, keyInstructions: true)
!279 = !{!280}
!280 = !DILocalVariable(name: "i", scope: !281, file: !7, line: 53, type: !12)
!281 = distinct !DILexicalBlock(scope: !278, file: !7, line: 53, column: 3)
!282 = !DILocation(line: 0, scope: !281)
!283 = !DILocation(line: 53, column: 47, scope: !284)
!284 = distinct !DILexicalBlock(scope: !281, file: !7, line: 53, column: 3)
!285 = !DILocation(line: 53, column: 56, scope: !284)
!286 = !DILocation(line: 53, column: 65, scope: !284)
!287 = !DILocation(line: 53, column: 60, scope: !284, atomGroup: 4, atomRank: 2)
!288 = !DILocation(line: 53, column: 45, scope: !284, atomGroup: 4, atomRank: 1)
!289 = !DILocation(line: 53, column: 60, scope: !284, atomGroup: 68, atomRank: 2)
!290 = !DILocation(line: 53, column: 45, scope: !284, atomGroup: 68, atomRank: 1)
!291 = !DILocation(line: 54, column: 13, scope: !278, atomGroup: 7, atomRank: 2)
!292 = !DILocation(line: 54, column: 3, scope: !278, atomGroup: 7, atomRank: 1)
!293 = !DILocation(line: 54, column: 46, scope: !294)
!294 = distinct !DILexicalBlock(scope: !278, file: !7, line: 54, column: 18)
!295 = !DILocation(line: 54, column: 29, scope: !294)
!296 = !DILocation(line: 54, column: 29, scope: !294, atomGroup: 8, atomRank: 2)
!297 = !DILocation(line: 54, column: 28, scope: !294)
!298 = !DILocation(line: 54, column: 43, scope: !294, atomGroup: 9, atomRank: 2)
!299 = !DILocation(line: 57, column: 43, scope: !278)
!300 = !DILocation(line: 54, column: 49, scope: !294, atomGroup: 10, atomRank: 1)
!301 = !DILocation(line: 54, column: 69, scope: !294)
!302 = !DILocation(line: 54, column: 71, scope: !294, atomGroup: 11, atomRank: 2)
!303 = !DILocation(line: 54, column: 67, scope: !294, atomGroup: 11, atomRank: 1)
!304 = !DILocation(line: 59, column: 5, scope: !278)
!305 = !DILocation(line: 54, column: 76, scope: !294)
!306 = !DILocation(line: 59, column: 18, scope: !278)
!307 = !DILocation(line: 55, column: 15, scope: !278)
!308 = !DILocation(line: 55, column: 17, scope: !278)
!309 = !DILocation(line: 55, column: 23, scope: !278)
!310 = !DILocation(line: 55, column: 21, scope: !278)
!311 = !DILocation(line: 0, scope: !81, inlinedAt: !312)
!312 = distinct !DILocation(line: 55, column: 7, scope: !278)
!313 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !312, atomGroup: 2, atomRank: 1)
!314 = !DILocation(line: 56, column: 32, scope: !278)
!315 = !DILocation(line: 56, column: 50, scope: !278)
!316 = !DILocation(line: 56, column: 5, scope: !278, atomGroup: 13, atomRank: 2)
!317 = !DILocation(line: 56, column: 5, scope: !278, atomGroup: 13, atomRank: 1)
!318 = !DILocation(line: 57, column: 15, scope: !278)
!319 = !DILocation(line: 57, column: 35, scope: !278)
!320 = !DILocation(line: 57, column: 45, scope: !278)
!321 = !DILocation(line: 57, column: 33, scope: !278)
!322 = !DILocation(line: 0, scope: !81, inlinedAt: !323)
!323 = distinct !DILocation(line: 57, column: 7, scope: !278)
!324 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !323, atomGroup: 2, atomRank: 1)
!325 = !DILocation(line: 57, column: 5, scope: !278, atomGroup: 14, atomRank: 1)
!326 = !DILocation(line: 58, column: 3, scope: !278, atomGroup: 15, atomRank: 1)
!327 = !DILocation(line: 59, column: 20, scope: !278)
!328 = !DILocation(line: 59, column: 10, scope: !278, atomGroup: 17, atomRank: 2)
!329 = !DILocation(line: 59, column: 8, scope: !278, atomGroup: 17, atomRank: 1)
!330 = !DILocation(line: 59, column: 5, scope: !278, atomGroup: 16, atomRank: 2)
!331 = !DILocation(line: 60, column: 8, scope: !278)
!332 = !DILocation(line: 60, column: 10, scope: !278)
!333 = !DILocation(line: 60, column: 25, scope: !278)
!334 = !DILocation(line: 60, column: 16, scope: !278, atomGroup: 18, atomRank: 2)
!335 = !DILocation(line: 60, column: 5, scope: !278, atomGroup: 18, atomRank: 1)
!336 = !DILocation(line: 61, column: 9, scope: !278)
!337 = !DILocation(line: 61, column: 15, scope: !278, atomGroup: 19, atomRank: 2)
!338 = !DILocation(line: 61, column: 5, scope: !278, atomGroup: 19, atomRank: 1)
!339 = !DILocation(line: 62, column: 10, scope: !278)
!340 = !DILocation(line: 62, column: 5, scope: !278, atomGroup: 20, atomRank: 2)
!341 = !DILocation(line: 62, column: 5, scope: !278, atomGroup: 20, atomRank: 1)
!342 = !DILocation(line: 63, column: 1, scope: !278, atomGroup: 21, atomRank: 1)
!343 = distinct !DISubprogram(name: "step4", scope: !7, file: !7, line: 64, type: !67, scopeLine: 64, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !344, keyInstructions: true)
!344 = !{!345}
!345 = !DILocalVariable(name: "i", scope: !346, file: !7, line: 69, type: !12)
!346 = distinct !DILexicalBlock(scope: !343, file: !7, line: 69, column: 3)
!347 = !DILocation(line: 65, column: 32, scope: !343)
!348 = !DILocation(line: 65, column: 50, scope: !343)
!349 = !DILocation(line: 65, column: 5, scope: !343, atomGroup: 1, atomRank: 2)
!350 = !DILocation(line: 65, column: 5, scope: !343, atomGroup: 1, atomRank: 1)
!351 = !DILocation(line: 66, column: 7, scope: !343)
!352 = !DILocation(line: 66, column: 9, scope: !343)
!353 = !DILocation(line: 66, column: 29, scope: !343)
!354 = !DILocation(line: 66, column: 16, scope: !343)
!355 = !DILocation(line: 66, column: 14, scope: !343, atomGroup: 2, atomRank: 2)
!356 = !DILocation(line: 66, column: 5, scope: !343, atomGroup: 2, atomRank: 1)
!357 = !DILocation(line: 67, column: 13, scope: !343)
!358 = !DILocation(line: 67, column: 15, scope: !343)
!359 = !DILocation(line: 67, column: 10, scope: !343)
!360 = !DILocation(line: 67, column: 5, scope: !343, atomGroup: 3, atomRank: 2)
!361 = !DILocation(line: 68, column: 15, scope: !343)
!362 = !DILocation(line: 68, column: 17, scope: !343)
!363 = !DILocation(line: 68, column: 24, scope: !343)
!364 = !DILocation(line: 68, column: 22, scope: !343)
!365 = !DILocation(line: 0, scope: !81, inlinedAt: !366)
!366 = distinct !DILocation(line: 68, column: 7, scope: !343)
!367 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !366, atomGroup: 2, atomRank: 1)
!368 = !DILocation(line: 68, column: 5, scope: !343, atomGroup: 4, atomRank: 1)
!369 = !DILocation(line: 0, scope: !346)
!370 = !DILocation(line: 69, column: 47, scope: !371)
!371 = distinct !DILexicalBlock(scope: !346, file: !7, line: 69, column: 3)
!372 = !DILocation(line: 69, column: 56, scope: !371)
!373 = !DILocation(line: 69, column: 60, scope: !371, atomGroup: 8, atomRank: 2)
!374 = !DILocation(line: 69, column: 45, scope: !371, atomGroup: 8, atomRank: 1)
!375 = !DILocation(line: 69, column: 65, scope: !371)
!376 = !DILocation(line: 69, column: 60, scope: !371, atomGroup: 86, atomRank: 2)
!377 = !DILocation(line: 69, column: 45, scope: !371, atomGroup: 86, atomRank: 1)
!378 = !DILocation(line: 69, column: 60, scope: !371, atomGroup: 102, atomRank: 2)
!379 = !DILocation(line: 69, column: 45, scope: !371, atomGroup: 102, atomRank: 1)
!380 = !DILocation(line: 69, column: 60, scope: !371, atomGroup: 106, atomRank: 2)
!381 = !DILocation(line: 69, column: 45, scope: !371, atomGroup: 106, atomRank: 1)
!382 = !DILocation(line: 69, column: 60, scope: !371, atomGroup: 110, atomRank: 2)
!383 = !DILocation(line: 69, column: 45, scope: !371, atomGroup: 110, atomRank: 1)
!384 = !DILocation(line: 70, column: 10, scope: !343)
!385 = !DILocation(line: 70, column: 21, scope: !343, atomGroup: 11, atomRank: 2)
!386 = !DILocation(line: 70, column: 8, scope: !343, atomGroup: 11, atomRank: 1)
!387 = !DILocation(line: 71, column: 8, scope: !343)
!388 = !DILocation(line: 71, column: 25, scope: !343)
!389 = !DILocation(line: 71, column: 13, scope: !343)
!390 = !DILocation(line: 71, column: 5, scope: !343, atomGroup: 12, atomRank: 2)
!391 = !DILocation(line: 72, column: 13, scope: !343, atomGroup: 13, atomRank: 2)
!392 = !DILocation(line: 72, column: 3, scope: !343, atomGroup: 13, atomRank: 1)
!393 = !DILocation(line: 72, column: 29, scope: !394, atomGroup: 14, atomRank: 2)
!394 = distinct !DILexicalBlock(scope: !343, file: !7, line: 72, column: 18)
!395 = !DILocation(line: 72, column: 29, scope: !394, atomGroup: 14, atomRank: 1)
!396 = !DILocation(line: 72, column: 28, scope: !394)
!397 = !DILocation(line: 72, column: 46, scope: !394)
!398 = !DILocation(line: 72, column: 43, scope: !394, atomGroup: 15, atomRank: 2)
!399 = !DILocation(line: 72, column: 49, scope: !394, atomGroup: 16, atomRank: 1)
!400 = !DILocation(line: 72, column: 71, scope: !394, atomGroup: 17, atomRank: 2)
!401 = !DILocation(line: 72, column: 67, scope: !394, atomGroup: 17, atomRank: 1)
!402 = !DILocation(line: 72, column: 76, scope: !394)
!403 = !DILocation(line: 73, column: 5, scope: !343)
!404 = !DILocation(line: 73, column: 18, scope: !343)
!405 = !DILocation(line: 73, column: 8, scope: !343)
!406 = !DILocation(line: 73, column: 20, scope: !343)
!407 = !DILocation(line: 73, column: 10, scope: !343, atomGroup: 19, atomRank: 2)
!408 = !DILocation(line: 73, column: 8, scope: !343, atomGroup: 19, atomRank: 1)
!409 = !DILocation(line: 73, column: 5, scope: !343, atomGroup: 18, atomRank: 2)
!410 = !DILocation(line: 73, column: 5, scope: !343, atomGroup: 18, atomRank: 1)
!411 = !DILocation(line: 74, column: 24, scope: !343)
!412 = !DILocation(line: 74, column: 8, scope: !343)
!413 = !DILocation(line: 74, column: 33, scope: !343)
!414 = !DILocation(line: 74, column: 31, scope: !343)
!415 = !DILocation(line: 74, column: 5, scope: !343, atomGroup: 20, atomRank: 2)
!416 = !DILocation(line: 74, column: 5, scope: !343, atomGroup: 20, atomRank: 1)
!417 = !DILocation(line: 75, column: 1, scope: !343, atomGroup: 21, atomRank: 1)
!418 = distinct !DISubprogram(name: "step5", scope: !7, file: !7, line: 76, type: !67, scopeLine: 76, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !419, keyInstructions: true)
!419 = !{!420}
!420 = !DILocalVariable(name: "i", scope: !421, file: !7, line: 86, type: !12)
!421 = distinct !DILexicalBlock(scope: !418, file: !7, line: 86, column: 3)
!422 = !DILocation(line: 77, column: 3, scope: !418, atomGroup: 1, atomRank: 1)
!423 = !DILocation(line: 78, column: 32, scope: !418)
!424 = !DILocation(line: 78, column: 50, scope: !418)
!425 = !DILocation(line: 78, column: 5, scope: !418, atomGroup: 2, atomRank: 2)
!426 = !DILocation(line: 79, column: 18, scope: !418)
!427 = !DILocation(line: 79, column: 15, scope: !418)
!428 = !DILocation(line: 79, column: 15, scope: !418, atomGroup: 3, atomRank: 2)
!429 = !DILocation(line: 79, column: 15, scope: !418, atomGroup: 3, atomRank: 1)
!430 = !DILocation(line: 79, column: 42, scope: !418, atomGroup: 4, atomRank: 3)
!431 = !DILocation(line: 79, column: 35, scope: !418, atomGroup: 4, atomRank: 2)
!432 = !DILocation(line: 79, column: 33, scope: !418, atomGroup: 4, atomRank: 1)
!433 = !DILocation(line: 79, column: 58, scope: !418, atomGroup: 5, atomRank: 2)
!434 = !DILocation(line: 79, column: 56, scope: !418, atomGroup: 5, atomRank: 1)
!435 = !DILocation(line: 80, column: 7, scope: !418)
!436 = !DILocation(line: 80, column: 42, scope: !418)
!437 = !DILocation(line: 80, column: 44, scope: !418)
!438 = !DILocation(line: 80, column: 18, scope: !418)
!439 = !DILocation(line: 80, column: 16, scope: !418, atomGroup: 6, atomRank: 2)
!440 = !DILocation(line: 80, column: 5, scope: !418, atomGroup: 6, atomRank: 1)
!441 = !DILocation(line: 81, column: 22, scope: !418)
!442 = !DILocation(line: 81, column: 37, scope: !418)
!443 = !DILocation(line: 81, column: 34, scope: !418)
!444 = !DILocation(line: 81, column: 32, scope: !418)
!445 = !DILocation(line: 0, scope: !81, inlinedAt: !446)
!446 = distinct !DILocation(line: 81, column: 14, scope: !418)
!447 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !446, atomGroup: 2, atomRank: 1)
!448 = !DILocation(line: 81, column: 7, scope: !418, atomGroup: 7, atomRank: 2)
!449 = !DILocation(line: 81, column: 5, scope: !418, atomGroup: 7, atomRank: 1)
!450 = !DILocation(line: 82, column: 17, scope: !418)
!451 = !DILocation(line: 82, column: 15, scope: !418)
!452 = !DILocation(line: 82, column: 5, scope: !418, atomGroup: 8, atomRank: 2)
!453 = !DILocation(line: 82, column: 5, scope: !418, atomGroup: 8, atomRank: 1)
!454 = !DILocation(line: 83, column: 17, scope: !418)
!455 = !DILocation(line: 83, column: 23, scope: !418)
!456 = !DILocation(line: 83, column: 21, scope: !418)
!457 = !DILocation(line: 0, scope: !81, inlinedAt: !458)
!458 = distinct !DILocation(line: 83, column: 7, scope: !418)
!459 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !458, atomGroup: 2, atomRank: 1)
!460 = !DILocation(line: 83, column: 5, scope: !418, atomGroup: 9, atomRank: 1)
!461 = !DILocation(line: 84, column: 19, scope: !418)
!462 = !DILocation(line: 84, column: 24, scope: !418)
!463 = !DILocation(line: 84, column: 8, scope: !418)
!464 = !DILocation(line: 84, column: 33, scope: !418)
!465 = !DILocation(line: 84, column: 31, scope: !418)
!466 = !DILocation(line: 84, column: 5, scope: !418, atomGroup: 10, atomRank: 2)
!467 = !DILocation(line: 85, column: 15, scope: !418)
!468 = !DILocation(line: 85, column: 10, scope: !418)
!469 = !DILocation(line: 85, column: 5, scope: !418, atomGroup: 11, atomRank: 2)
!470 = !DILocation(line: 85, column: 5, scope: !418, atomGroup: 11, atomRank: 1)
!471 = !DILocation(line: 0, scope: !421)
!472 = !DILocation(line: 86, column: 47, scope: !473)
!473 = distinct !DILexicalBlock(scope: !421, file: !7, line: 86, column: 3)
!474 = !DILocation(line: 86, column: 56, scope: !473)
!475 = !DILocation(line: 86, column: 60, scope: !473, atomGroup: 15, atomRank: 2)
!476 = !DILocation(line: 86, column: 45, scope: !473, atomGroup: 15, atomRank: 1)
!477 = !DILocation(line: 86, column: 65, scope: !473)
!478 = !DILocation(line: 86, column: 60, scope: !473, atomGroup: 116, atomRank: 2)
!479 = !DILocation(line: 86, column: 45, scope: !473, atomGroup: 116, atomRank: 1)
!480 = !DILocation(line: 86, column: 60, scope: !473, atomGroup: 132, atomRank: 2)
!481 = !DILocation(line: 86, column: 45, scope: !473, atomGroup: 132, atomRank: 1)
!482 = !DILocation(line: 86, column: 60, scope: !473, atomGroup: 136, atomRank: 2)
!483 = !DILocation(line: 86, column: 45, scope: !473, atomGroup: 136, atomRank: 1)
!484 = !DILocation(line: 86, column: 60, scope: !473, atomGroup: 140, atomRank: 2)
!485 = !DILocation(line: 86, column: 45, scope: !473, atomGroup: 140, atomRank: 1)
!486 = !DILocation(line: 87, column: 1, scope: !418, atomGroup: 18, atomRank: 1)
!487 = distinct !DISubprogram(name: "step6", scope: !7, file: !7, line: 88, type: !67, scopeLine: 88, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!488 = !DILocation(line: 89, column: 19, scope: !487)
!489 = !DILocation(line: 89, column: 24, scope: !487)
!490 = !DILocation(line: 89, column: 8, scope: !487)
!491 = !DILocation(line: 89, column: 52, scope: !487)
!492 = !DILocation(line: 89, column: 33, scope: !487)
!493 = !DILocation(line: 89, column: 31, scope: !487)
!494 = !DILocation(line: 89, column: 5, scope: !487)
!495 = !DILocation(line: 89, column: 5, scope: !487, atomGroup: 1, atomRank: 2)
!496 = !DILocation(line: 90, column: 8, scope: !487)
!497 = !DILocation(line: 90, column: 20, scope: !487)
!498 = !DILocation(line: 90, column: 10, scope: !487, atomGroup: 3, atomRank: 2)
!499 = !DILocation(line: 90, column: 8, scope: !487, atomGroup: 3, atomRank: 1)
!500 = !DILocation(line: 90, column: 5, scope: !487, atomGroup: 2, atomRank: 2)
!501 = !DILocation(line: 91, column: 10, scope: !487)
!502 = !DILocation(line: 91, column: 26, scope: !487)
!503 = !DILocation(line: 91, column: 16, scope: !487, atomGroup: 4, atomRank: 2)
!504 = !DILocation(line: 91, column: 5, scope: !487, atomGroup: 4, atomRank: 1)
!505 = !DILocation(line: 92, column: 9, scope: !487)
!506 = !DILocation(line: 92, column: 14, scope: !487, atomGroup: 5, atomRank: 2)
!507 = !DILocation(line: 93, column: 8, scope: !487)
!508 = !DILocation(line: 93, column: 23, scope: !487)
!509 = !DILocation(line: 93, column: 25, scope: !487)
!510 = !DILocation(line: 93, column: 16, scope: !487, atomGroup: 6, atomRank: 2)
!511 = !DILocation(line: 93, column: 5, scope: !487, atomGroup: 6, atomRank: 1)
!512 = !DILocation(line: 94, column: 8, scope: !487)
!513 = !DILocation(line: 94, column: 25, scope: !487)
!514 = !DILocation(line: 94, column: 13, scope: !487)
!515 = !DILocation(line: 94, column: 5, scope: !487, atomGroup: 7, atomRank: 2)
!516 = !DILocation(line: 94, column: 5, scope: !487, atomGroup: 7, atomRank: 1)
!517 = !DILocation(line: 95, column: 24, scope: !487)
!518 = !DILocation(line: 95, column: 26, scope: !487)
!519 = !DILocation(line: 95, column: 18, scope: !487)
!520 = !DILocation(line: 95, column: 5, scope: !487, atomGroup: 8, atomRank: 2)
!521 = !DILocation(line: 96, column: 10, scope: !487)
!522 = !DILocation(line: 96, column: 5, scope: !487, atomGroup: 9, atomRank: 2)
!523 = !DILocation(line: 96, column: 5, scope: !487, atomGroup: 9, atomRank: 1)
!524 = !DILocation(line: 98, column: 13, scope: !487, atomGroup: 11, atomRank: 2)
!525 = !DILocation(line: 98, column: 3, scope: !487, atomGroup: 11, atomRank: 1)
!526 = !DILocation(line: 98, column: 29, scope: !527, atomGroup: 12, atomRank: 2)
!527 = distinct !DILexicalBlock(scope: !487, file: !7, line: 98, column: 18)
!528 = !DILocation(line: 98, column: 29, scope: !527, atomGroup: 12, atomRank: 1)
!529 = !DILocation(line: 98, column: 28, scope: !527)
!530 = !DILocation(line: 98, column: 46, scope: !527)
!531 = !DILocation(line: 98, column: 43, scope: !527, atomGroup: 13, atomRank: 2)
!532 = !DILocation(line: 98, column: 43, scope: !527, atomGroup: 13, atomRank: 1)
!533 = !DILocation(line: 98, column: 49, scope: !527, atomGroup: 14, atomRank: 1)
!534 = !DILocation(line: 98, column: 71, scope: !527, atomGroup: 15, atomRank: 2)
!535 = !DILocation(line: 98, column: 67, scope: !527, atomGroup: 15, atomRank: 1)
!536 = !DILocation(line: 98, column: 76, scope: !527)
!537 = !DILocation(line: 99, column: 1, scope: !487, atomGroup: 16, atomRank: 1)
!538 = distinct !DISubprogram(name: "step7", scope: !7, file: !7, line: 100, type: !67, scopeLine: 100, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!539 = !DILocation(line: 101, column: 7, scope: !538)
!540 = !DILocation(line: 101, column: 9, scope: !538)
!541 = !DILocation(line: 101, column: 16, scope: !538)
!542 = !DILocation(line: 101, column: 14, scope: !538, atomGroup: 1, atomRank: 2)
!543 = !DILocation(line: 102, column: 7, scope: !538)
!544 = !DILocation(line: 102, column: 13, scope: !538)
!545 = !DILocation(line: 102, column: 9, scope: !538, atomGroup: 2, atomRank: 2)
!546 = !DILocation(line: 103, column: 8, scope: !538)
!547 = !DILocation(line: 103, column: 10, scope: !538)
!548 = !DILocation(line: 103, column: 26, scope: !538)
!549 = !DILocation(line: 103, column: 16, scope: !538, atomGroup: 3, atomRank: 2)
!550 = !DILocation(line: 104, column: 13, scope: !538)
!551 = !DILocation(line: 104, column: 17, scope: !538)
!552 = !DILocation(line: 104, column: 15, scope: !538)
!553 = !DILocation(line: 104, column: 5, scope: !538, atomGroup: 4, atomRank: 2)
!554 = !DILocation(line: 104, column: 5, scope: !538, atomGroup: 4, atomRank: 1)
!555 = !DILocation(line: 105, column: 9, scope: !538)
!556 = !DILocation(line: 105, column: 14, scope: !538, atomGroup: 5, atomRank: 2)
!557 = !DILocation(line: 106, column: 24, scope: !538)
!558 = !DILocation(line: 106, column: 26, scope: !538)
!559 = !DILocation(line: 106, column: 18, scope: !538)
!560 = !DILocation(line: 106, column: 5, scope: !538, atomGroup: 6, atomRank: 2)
!561 = !DILocation(line: 107, column: 15, scope: !538)
!562 = !DILocation(line: 107, column: 10, scope: !538)
!563 = !DILocation(line: 107, column: 5, scope: !538, atomGroup: 7, atomRank: 2)
!564 = !DILocation(line: 107, column: 5, scope: !538, atomGroup: 7, atomRank: 1)
!565 = !DILocation(line: 108, column: 15, scope: !538)
!566 = !DILocation(line: 108, column: 13, scope: !538, atomGroup: 8, atomRank: 2)
!567 = !DILocation(line: 108, column: 5, scope: !538, atomGroup: 8, atomRank: 1)
!568 = !DILocation(line: 109, column: 10, scope: !538)
!569 = !DILocation(line: 109, column: 5, scope: !538, atomGroup: 9, atomRank: 2)
!570 = !DILocation(line: 109, column: 5, scope: !538, atomGroup: 9, atomRank: 1)
!571 = !DILocation(line: 110, column: 15, scope: !538)
!572 = !DILocation(line: 110, column: 35, scope: !538)
!573 = !DILocation(line: 110, column: 45, scope: !538)
!574 = !DILocation(line: 110, column: 33, scope: !538)
!575 = !DILocation(line: 0, scope: !81, inlinedAt: !576)
!576 = distinct !DILocation(line: 110, column: 7, scope: !538)
!577 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !576, atomGroup: 2, atomRank: 1)
!578 = !DILocation(line: 110, column: 5, scope: !538, atomGroup: 10, atomRank: 1)
!579 = !DILocation(line: 111, column: 1, scope: !538, atomGroup: 11, atomRank: 1)
!580 = distinct !DISubprogram(name: "step8", scope: !7, file: !7, line: 112, type: !67, scopeLine: 112, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!581 = !DILocation(line: 113, column: 18, scope: !580)
!582 = !DILocation(line: 113, column: 15, scope: !580)
!583 = !DILocation(line: 113, column: 15, scope: !580, atomGroup: 1, atomRank: 2)
!584 = !DILocation(line: 113, column: 15, scope: !580, atomGroup: 1, atomRank: 1)
!585 = !DILocation(line: 113, column: 42, scope: !580, atomGroup: 2, atomRank: 3)
!586 = !DILocation(line: 113, column: 35, scope: !580, atomGroup: 2, atomRank: 2)
!587 = !DILocation(line: 113, column: 33, scope: !580, atomGroup: 2, atomRank: 1)
!588 = !DILocation(line: 113, column: 58, scope: !580, atomGroup: 3, atomRank: 2)
!589 = !DILocation(line: 113, column: 56, scope: !580, atomGroup: 3, atomRank: 1)
!590 = !DILocation(line: 114, column: 13, scope: !580)
!591 = !DILocation(line: 114, column: 9, scope: !580, atomGroup: 4, atomRank: 2)
!592 = !DILocation(line: 114, column: 5, scope: !580, atomGroup: 4, atomRank: 1)
!593 = !DILocation(line: 115, column: 17, scope: !580)
!594 = !DILocation(line: 115, column: 24, scope: !580)
!595 = !DILocation(line: 115, column: 22, scope: !580)
!596 = !DILocation(line: 0, scope: !81, inlinedAt: !597)
!597 = distinct !DILocation(line: 115, column: 7, scope: !580)
!598 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !597, atomGroup: 2, atomRank: 1)
!599 = !DILocation(line: 115, column: 5, scope: !580, atomGroup: 5, atomRank: 1)
!600 = !DILocation(line: 116, column: 8, scope: !580)
!601 = !DILocation(line: 116, column: 25, scope: !580)
!602 = !DILocation(line: 116, column: 13, scope: !580)
!603 = !DILocation(line: 116, column: 5, scope: !580, atomGroup: 6, atomRank: 2)
!604 = !DILocation(line: 117, column: 13, scope: !580)
!605 = !DILocation(line: 117, column: 17, scope: !580)
!606 = !DILocation(line: 117, column: 15, scope: !580)
!607 = !DILocation(line: 117, column: 5, scope: !580, atomGroup: 7, atomRank: 2)
!608 = !DILocation(line: 117, column: 5, scope: !580, atomGroup: 7, atomRank: 1)
!609 = !DILocation(line: 118, column: 3, scope: !580, atomGroup: 8, atomRank: 1)
!610 = !DILocation(line: 119, column: 13, scope: !580, atomGroup: 9, atomRank: 2)
!611 = !DILocation(line: 119, column: 3, scope: !580, atomGroup: 9, atomRank: 1)
!612 = !DILocation(line: 119, column: 29, scope: !613, atomGroup: 10, atomRank: 2)
!613 = distinct !DILexicalBlock(scope: !580, file: !7, line: 119, column: 18)
!614 = !DILocation(line: 119, column: 29, scope: !613, atomGroup: 10, atomRank: 1)
!615 = !DILocation(line: 119, column: 28, scope: !613)
!616 = !DILocation(line: 119, column: 46, scope: !613)
!617 = !DILocation(line: 119, column: 43, scope: !613, atomGroup: 11, atomRank: 2)
!618 = !DILocation(line: 122, column: 8, scope: !580)
!619 = !DILocation(line: 119, column: 49, scope: !613, atomGroup: 12, atomRank: 1)
!620 = !DILocation(line: 119, column: 69, scope: !613)
!621 = !DILocation(line: 119, column: 71, scope: !613, atomGroup: 13, atomRank: 2)
!622 = !DILocation(line: 119, column: 76, scope: !613)
!623 = !DILocation(line: 120, column: 17, scope: !580)
!624 = !DILocation(line: 120, column: 7, scope: !580)
!625 = !DILocation(line: 120, column: 9, scope: !580)
!626 = !DILocation(line: 120, column: 15, scope: !580, atomGroup: 14, atomRank: 2)
!627 = !DILocation(line: 120, column: 5, scope: !580, atomGroup: 14, atomRank: 1)
!628 = !DILocation(line: 121, column: 10, scope: !580)
!629 = !DILocation(line: 121, column: 25, scope: !580)
!630 = !DILocation(line: 121, column: 16, scope: !580, atomGroup: 15, atomRank: 2)
!631 = !DILocation(line: 121, column: 5, scope: !580, atomGroup: 15, atomRank: 1)
!632 = !DILocation(line: 122, column: 10, scope: !580)
!633 = !DILocation(line: 122, column: 26, scope: !580)
!634 = !DILocation(line: 122, column: 16, scope: !580, atomGroup: 16, atomRank: 2)
!635 = !DILocation(line: 122, column: 5, scope: !580, atomGroup: 16, atomRank: 1)
!636 = !DILocation(line: 123, column: 1, scope: !580, atomGroup: 17, atomRank: 1)
!637 = distinct !DISubprogram(name: "step9", scope: !7, file: !7, line: 124, type: !67, scopeLine: 124, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !638, keyInstructions: true)
!638 = !{!639}
!639 = !DILocalVariable(name: "i", scope: !640, file: !7, line: 125, type: !12)
!640 = distinct !DILexicalBlock(scope: !637, file: !7, line: 125, column: 3)
!641 = !DILocation(line: 0, scope: !640)
!642 = !DILocation(line: 125, column: 47, scope: !643)
!643 = distinct !DILexicalBlock(scope: !640, file: !7, line: 125, column: 3)
!644 = !DILocation(line: 125, column: 56, scope: !643)
!645 = !DILocation(line: 125, column: 65, scope: !643)
!646 = !DILocation(line: 125, column: 60, scope: !643, atomGroup: 4, atomRank: 2)
!647 = !DILocation(line: 125, column: 45, scope: !643, atomGroup: 4, atomRank: 1)
!648 = !DILocation(line: 125, column: 60, scope: !643, atomGroup: 158, atomRank: 2)
!649 = !DILocation(line: 125, column: 45, scope: !643, atomGroup: 158, atomRank: 1)
!650 = !DILocation(line: 126, column: 19, scope: !637)
!651 = !DILocation(line: 126, column: 24, scope: !637)
!652 = !DILocation(line: 126, column: 8, scope: !637)
!653 = !DILocation(line: 126, column: 52, scope: !637)
!654 = !DILocation(line: 126, column: 33, scope: !637)
!655 = !DILocation(line: 126, column: 31, scope: !637)
!656 = !DILocation(line: 126, column: 5, scope: !637, atomGroup: 7, atomRank: 2)
!657 = !DILocation(line: 127, column: 32, scope: !637)
!658 = !DILocation(line: 128, column: 27, scope: !637)
!659 = !DILocation(line: 128, column: 19, scope: !637)
!660 = !DILocation(line: 128, column: 32, scope: !637)
!661 = !DILocation(line: 128, column: 11, scope: !637)
!662 = !DILocation(line: 128, column: 3, scope: !637)
!663 = !DILocation(line: 128, column: 16, scope: !637)
!664 = !DILocation(line: 128, column: 16, scope: !637, atomGroup: 9, atomRank: 2)
!665 = !DILocation(line: 128, column: 16, scope: !637, atomGroup: 9, atomRank: 1)
!666 = !DILocation(line: 129, column: 24, scope: !637)
!667 = !DILocation(line: 129, column: 26, scope: !637)
!668 = !DILocation(line: 129, column: 18, scope: !637)
!669 = !DILocation(line: 129, column: 5, scope: !637, atomGroup: 10, atomRank: 2)
!670 = !DILocation(line: 130, column: 8, scope: !637)
!671 = !DILocation(line: 130, column: 20, scope: !637)
!672 = !DILocation(line: 130, column: 10, scope: !637, atomGroup: 12, atomRank: 2)
!673 = !DILocation(line: 130, column: 8, scope: !637, atomGroup: 12, atomRank: 1)
!674 = !DILocation(line: 130, column: 5, scope: !637, atomGroup: 11, atomRank: 2)
!675 = !DILocation(line: 130, column: 5, scope: !637, atomGroup: 11, atomRank: 1)
!676 = !DILocation(line: 131, column: 15, scope: !637)
!677 = !DILocation(line: 131, column: 35, scope: !637)
!678 = !DILocation(line: 131, column: 45, scope: !637)
!679 = !DILocation(line: 131, column: 33, scope: !637)
!680 = !DILocation(line: 0, scope: !81, inlinedAt: !681)
!681 = distinct !DILocation(line: 131, column: 7, scope: !637)
!682 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !681, atomGroup: 2, atomRank: 1)
!683 = !DILocation(line: 131, column: 5, scope: !637, atomGroup: 13, atomRank: 1)
!684 = !DILocation(line: 132, column: 13, scope: !637, atomGroup: 14, atomRank: 2)
!685 = !DILocation(line: 132, column: 3, scope: !637, atomGroup: 14, atomRank: 1)
!686 = !DILocation(line: 132, column: 29, scope: !687, atomGroup: 15, atomRank: 2)
!687 = distinct !DILexicalBlock(scope: !637, file: !7, line: 132, column: 18)
!688 = !DILocation(line: 132, column: 29, scope: !687, atomGroup: 15, atomRank: 1)
!689 = !DILocation(line: 132, column: 28, scope: !687)
!690 = !DILocation(line: 132, column: 46, scope: !687)
!691 = !DILocation(line: 132, column: 43, scope: !687, atomGroup: 16, atomRank: 2)
!692 = !DILocation(line: 132, column: 49, scope: !687, atomGroup: 17, atomRank: 1)
!693 = !DILocation(line: 132, column: 71, scope: !687, atomGroup: 18, atomRank: 2)
!694 = !DILocation(line: 132, column: 67, scope: !687, atomGroup: 18, atomRank: 1)
!695 = !DILocation(line: 132, column: 76, scope: !687)
!696 = !DILocation(line: 133, column: 5, scope: !637)
!697 = !DILocation(line: 127, column: 50, scope: !637)
!698 = !DILocation(line: 127, column: 5, scope: !637, atomGroup: 8, atomRank: 2)
!699 = !DILocation(line: 133, column: 8, scope: !637)
!700 = !DILocation(line: 133, column: 25, scope: !637)
!701 = !DILocation(line: 133, column: 13, scope: !637)
!702 = !DILocation(line: 133, column: 5, scope: !637, atomGroup: 19, atomRank: 2)
!703 = !DILocation(line: 133, column: 5, scope: !637, atomGroup: 19, atomRank: 1)
!704 = !DILocation(line: 134, column: 9, scope: !637)
!705 = !DILocation(line: 134, column: 16, scope: !637)
!706 = !DILocation(line: 134, column: 14, scope: !637, atomGroup: 20, atomRank: 2)
!707 = !DILocation(line: 134, column: 5, scope: !637, atomGroup: 20, atomRank: 1)
!708 = !DILocation(line: 135, column: 1, scope: !637, atomGroup: 21, atomRank: 1)
!709 = distinct !DISubprogram(name: "step10", scope: !7, file: !7, line: 136, type: !67, scopeLine: 136, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!710 = !DILocation(line: 137, column: 22, scope: !709)
!711 = !DILocation(line: 137, column: 35, scope: !709)
!712 = !DILocation(line: 137, column: 37, scope: !709)
!713 = !DILocation(line: 137, column: 34, scope: !709)
!714 = !DILocation(line: 137, column: 32, scope: !709)
!715 = !DILocation(line: 0, scope: !81, inlinedAt: !716)
!716 = distinct !DILocation(line: 137, column: 14, scope: !709)
!717 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !716, atomGroup: 2, atomRank: 1)
!718 = !DILocation(line: 137, column: 7, scope: !709, atomGroup: 1, atomRank: 2)
!719 = !DILocation(line: 137, column: 5, scope: !709, atomGroup: 1, atomRank: 1)
!720 = !DILocation(line: 138, column: 9, scope: !709)
!721 = !DILocation(line: 138, column: 17, scope: !709)
!722 = !DILocation(line: 138, column: 15, scope: !709, atomGroup: 2, atomRank: 2)
!723 = !DILocation(line: 139, column: 8, scope: !709)
!724 = !DILocation(line: 139, column: 20, scope: !709)
!725 = !DILocation(line: 139, column: 10, scope: !709, atomGroup: 4, atomRank: 2)
!726 = !DILocation(line: 139, column: 8, scope: !709, atomGroup: 4, atomRank: 1)
!727 = !DILocation(line: 139, column: 5, scope: !709, atomGroup: 3, atomRank: 2)
!728 = !DILocation(line: 140, column: 8, scope: !709)
!729 = !DILocation(line: 140, column: 10, scope: !709)
!730 = !DILocation(line: 140, column: 23, scope: !709)
!731 = !DILocation(line: 140, column: 25, scope: !709)
!732 = !DILocation(line: 140, column: 16, scope: !709, atomGroup: 5, atomRank: 2)
!733 = !DILocation(line: 140, column: 5, scope: !709, atomGroup: 5, atomRank: 1)
!734 = !DILocation(line: 141, column: 24, scope: !709)
!735 = !DILocation(line: 141, column: 26, scope: !709)
!736 = !DILocation(line: 141, column: 18, scope: !709)
!737 = !DILocation(line: 141, column: 5, scope: !709, atomGroup: 6, atomRank: 2)
!738 = !DILocation(line: 141, column: 5, scope: !709, atomGroup: 6, atomRank: 1)
!739 = !DILocation(line: 142, column: 10, scope: !709)
!740 = !DILocation(line: 142, column: 20, scope: !709, atomGroup: 7, atomRank: 2)
!741 = !DILocation(line: 142, column: 8, scope: !709, atomGroup: 7, atomRank: 1)
!742 = !DILocation(line: 143, column: 9, scope: !709)
!743 = !DILocation(line: 143, column: 15, scope: !709)
!744 = !DILocation(line: 143, column: 13, scope: !709, atomGroup: 8, atomRank: 2)
!745 = !DILocation(line: 143, column: 5, scope: !709, atomGroup: 8, atomRank: 1)
!746 = !DILocation(line: 144, column: 15, scope: !709)
!747 = !DILocation(line: 144, column: 35, scope: !709)
!748 = !DILocation(line: 144, column: 45, scope: !709)
!749 = !DILocation(line: 144, column: 33, scope: !709)
!750 = !DILocation(line: 0, scope: !81, inlinedAt: !751)
!751 = distinct !DILocation(line: 144, column: 7, scope: !709)
!752 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !751, atomGroup: 2, atomRank: 1)
!753 = !DILocation(line: 145, column: 24, scope: !709)
!754 = !DILocation(line: 145, column: 8, scope: !709)
!755 = !DILocation(line: 145, column: 33, scope: !709)
!756 = !DILocation(line: 145, column: 31, scope: !709)
!757 = !DILocation(line: 145, column: 5, scope: !709, atomGroup: 10, atomRank: 2)
!758 = !DILocation(line: 145, column: 5, scope: !709, atomGroup: 10, atomRank: 1)
!759 = !DILocation(line: 146, column: 17, scope: !709)
!760 = !DILocation(line: 146, column: 24, scope: !709)
!761 = !DILocation(line: 146, column: 22, scope: !709)
!762 = !DILocation(line: 0, scope: !81, inlinedAt: !763)
!763 = distinct !DILocation(line: 146, column: 7, scope: !709)
!764 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !763, atomGroup: 2, atomRank: 1)
!765 = !DILocation(line: 146, column: 5, scope: !709, atomGroup: 11, atomRank: 1)
!766 = !DILocation(line: 147, column: 1, scope: !709, atomGroup: 12, atomRank: 1)
!767 = distinct !DISubprogram(name: "step11", scope: !7, file: !7, line: 148, type: !67, scopeLine: 148, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!768 = !DILocation(line: 149, column: 8, scope: !767)
!769 = !DILocation(line: 149, column: 13, scope: !767)
!770 = !DILocation(line: 149, column: 15, scope: !767)
!771 = !DILocation(line: 149, column: 10, scope: !767)
!772 = !DILocation(line: 149, column: 5, scope: !767, atomGroup: 1, atomRank: 2)
!773 = !DILocation(line: 149, column: 5, scope: !767, atomGroup: 1, atomRank: 1)
!774 = !DILocation(line: 151, column: 13, scope: !767, atomGroup: 3, atomRank: 2)
!775 = !DILocation(line: 151, column: 3, scope: !767, atomGroup: 3, atomRank: 1)
!776 = !DILocation(line: 151, column: 29, scope: !777, atomGroup: 4, atomRank: 2)
!777 = distinct !DILexicalBlock(scope: !767, file: !7, line: 151, column: 18)
!778 = !DILocation(line: 151, column: 28, scope: !777)
!779 = !DILocation(line: 151, column: 46, scope: !777)
!780 = !DILocation(line: 151, column: 43, scope: !777, atomGroup: 5, atomRank: 2)
!781 = !DILocation(line: 151, column: 43, scope: !777, atomGroup: 5, atomRank: 1)
!782 = !DILocation(line: 154, column: 8, scope: !767)
!783 = !DILocation(line: 152, column: 13, scope: !767)
!784 = !DILocation(line: 151, column: 49, scope: !777, atomGroup: 6, atomRank: 1)
!785 = !DILocation(line: 151, column: 69, scope: !777)
!786 = !DILocation(line: 151, column: 71, scope: !777, atomGroup: 7, atomRank: 2)
!787 = !DILocation(line: 151, column: 67, scope: !777, atomGroup: 7, atomRank: 1)
!788 = !DILocation(line: 151, column: 76, scope: !777)
!789 = !DILocation(line: 152, column: 11, scope: !767)
!790 = !DILocation(line: 152, column: 7, scope: !767)
!791 = !DILocation(line: 152, column: 9, scope: !767, atomGroup: 8, atomRank: 2)
!792 = !DILocation(line: 153, column: 12, scope: !767, atomGroup: 9, atomRank: 1)
!793 = !DILocation(line: 153, column: 31, scope: !767)
!794 = !DILocation(line: 153, column: 56, scope: !767)
!795 = !DILocation(line: 153, column: 39, scope: !767)
!796 = !DILocation(line: 153, column: 37, scope: !767)
!797 = !DILocation(line: 153, column: 21, scope: !767, atomGroup: 10, atomRank: 2)
!798 = !DILocation(line: 154, column: 20, scope: !767)
!799 = !DILocation(line: 154, column: 10, scope: !767, atomGroup: 12, atomRank: 2)
!800 = !DILocation(line: 154, column: 8, scope: !767, atomGroup: 12, atomRank: 1)
!801 = !DILocation(line: 154, column: 5, scope: !767, atomGroup: 11, atomRank: 2)
!802 = !DILocation(line: 155, column: 22, scope: !767)
!803 = !DILocation(line: 155, column: 37, scope: !767)
!804 = !DILocation(line: 155, column: 34, scope: !767)
!805 = !DILocation(line: 155, column: 32, scope: !767)
!806 = !DILocation(line: 0, scope: !81, inlinedAt: !807)
!807 = distinct !DILocation(line: 155, column: 14, scope: !767)
!808 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !807, atomGroup: 2, atomRank: 1)
!809 = !DILocation(line: 155, column: 7, scope: !767, atomGroup: 13, atomRank: 2)
!810 = !DILocation(line: 155, column: 5, scope: !767, atomGroup: 13, atomRank: 1)
!811 = !DILocation(line: 156, column: 10, scope: !767)
!812 = !DILocation(line: 156, column: 5, scope: !767, atomGroup: 14, atomRank: 2)
!813 = !DILocation(line: 156, column: 5, scope: !767, atomGroup: 14, atomRank: 1)
!814 = !DILocation(line: 157, column: 30, scope: !767)
!815 = !DILocation(line: 157, column: 15, scope: !767)
!816 = !DILocation(line: 157, column: 35, scope: !767)
!817 = !DILocation(line: 157, column: 45, scope: !767)
!818 = !DILocation(line: 157, column: 33, scope: !767)
!819 = !DILocation(line: 0, scope: !81, inlinedAt: !820)
!820 = distinct !DILocation(line: 157, column: 7, scope: !767)
!821 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !820, atomGroup: 2, atomRank: 1)
!822 = !DILocation(line: 157, column: 5, scope: !767, atomGroup: 15, atomRank: 1)
!823 = !DILocation(line: 158, column: 32, scope: !767)
!824 = !DILocation(line: 158, column: 50, scope: !767)
!825 = !DILocation(line: 158, column: 5, scope: !767, atomGroup: 16, atomRank: 2)
!826 = !DILocation(line: 158, column: 5, scope: !767, atomGroup: 16, atomRank: 1)
!827 = !DILocation(line: 159, column: 1, scope: !767, atomGroup: 17, atomRank: 1)
!828 = distinct !DISubprogram(name: "step12", scope: !7, file: !7, line: 160, type: !67, scopeLine: 160, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!829 = !DILocation(line: 161, column: 7, scope: !828)
!830 = !DILocation(line: 161, column: 11, scope: !828)
!831 = !DILocation(line: 161, column: 13, scope: !828)
!832 = !DILocation(line: 161, column: 9, scope: !828, atomGroup: 1, atomRank: 2)
!833 = !DILocation(line: 161, column: 5, scope: !828, atomGroup: 1, atomRank: 1)
!834 = !DILocation(line: 162, column: 15, scope: !828)
!835 = !DILocation(line: 162, column: 17, scope: !828)
!836 = !DILocation(line: 162, column: 23, scope: !828)
!837 = !DILocation(line: 162, column: 21, scope: !828)
!838 = !DILocation(line: 0, scope: !81, inlinedAt: !839)
!839 = distinct !DILocation(line: 162, column: 7, scope: !828)
!840 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !839, atomGroup: 2, atomRank: 1)
!841 = !DILocation(line: 163, column: 15, scope: !828)
!842 = !DILocation(line: 163, column: 15, scope: !828, atomGroup: 3, atomRank: 2)
!843 = !DILocation(line: 163, column: 15, scope: !828, atomGroup: 3, atomRank: 1)
!844 = !DILocation(line: 163, column: 35, scope: !828, atomGroup: 4, atomRank: 2)
!845 = !DILocation(line: 163, column: 33, scope: !828, atomGroup: 4, atomRank: 1)
!846 = !DILocation(line: 163, column: 56, scope: !828, atomGroup: 5, atomRank: 1)
!847 = !DILocation(line: 164, column: 8, scope: !828)
!848 = !DILocation(line: 164, column: 25, scope: !828)
!849 = !DILocation(line: 164, column: 13, scope: !828)
!850 = !DILocation(line: 164, column: 5, scope: !828, atomGroup: 6, atomRank: 2)
!851 = !DILocation(line: 164, column: 5, scope: !828, atomGroup: 6, atomRank: 1)
!852 = !DILocation(line: 165, column: 13, scope: !828)
!853 = !DILocation(line: 165, column: 17, scope: !828)
!854 = !DILocation(line: 165, column: 15, scope: !828)
!855 = !DILocation(line: 165, column: 5, scope: !828, atomGroup: 7, atomRank: 2)
!856 = !DILocation(line: 165, column: 5, scope: !828, atomGroup: 7, atomRank: 1)
!857 = !DILocation(line: 166, column: 44, scope: !828)
!858 = !DILocation(line: 166, column: 18, scope: !828)
!859 = !DILocation(line: 166, column: 16, scope: !828, atomGroup: 8, atomRank: 2)
!860 = !DILocation(line: 166, column: 5, scope: !828, atomGroup: 8, atomRank: 1)
!861 = !DILocation(line: 167, column: 13, scope: !828, atomGroup: 9, atomRank: 2)
!862 = !DILocation(line: 167, column: 3, scope: !828, atomGroup: 9, atomRank: 1)
!863 = !DILocation(line: 167, column: 29, scope: !864, atomGroup: 10, atomRank: 2)
!864 = distinct !DILexicalBlock(scope: !828, file: !7, line: 167, column: 18)
!865 = !DILocation(line: 167, column: 29, scope: !864, atomGroup: 10, atomRank: 1)
!866 = !DILocation(line: 167, column: 28, scope: !864)
!867 = !DILocation(line: 167, column: 46, scope: !864)
!868 = !DILocation(line: 167, column: 43, scope: !864, atomGroup: 11, atomRank: 2)
!869 = !DILocation(line: 167, column: 43, scope: !864, atomGroup: 11, atomRank: 1)
!870 = !DILocation(line: 170, column: 43, scope: !828)
!871 = !DILocation(line: 167, column: 49, scope: !864, atomGroup: 12, atomRank: 1)
!872 = !DILocation(line: 167, column: 69, scope: !864)
!873 = !DILocation(line: 167, column: 71, scope: !864, atomGroup: 13, atomRank: 2)
!874 = !DILocation(line: 167, column: 67, scope: !864, atomGroup: 13, atomRank: 1)
!875 = !DILocation(line: 167, column: 76, scope: !864)
!876 = !DILocation(line: 169, column: 9, scope: !828)
!877 = !DILocation(line: 169, column: 25, scope: !828)
!878 = !DILocation(line: 168, column: 10, scope: !828)
!879 = !DILocation(line: 168, column: 25, scope: !828)
!880 = !DILocation(line: 168, column: 16, scope: !828, atomGroup: 14, atomRank: 2)
!881 = !DILocation(line: 168, column: 5, scope: !828, atomGroup: 14, atomRank: 1)
!882 = !DILocation(line: 169, column: 27, scope: !828)
!883 = !DILocation(line: 169, column: 19, scope: !828)
!884 = !DILocation(line: 169, column: 32, scope: !828)
!885 = !DILocation(line: 169, column: 11, scope: !828)
!886 = !DILocation(line: 169, column: 3, scope: !828)
!887 = !DILocation(line: 169, column: 16, scope: !828)
!888 = !DILocation(line: 169, column: 16, scope: !828, atomGroup: 15, atomRank: 2)
!889 = !DILocation(line: 169, column: 16, scope: !828, atomGroup: 15, atomRank: 1)
!890 = !DILocation(line: 170, column: 15, scope: !828)
!891 = !DILocation(line: 170, column: 35, scope: !828)
!892 = !DILocation(line: 170, column: 45, scope: !828)
!893 = !DILocation(line: 170, column: 33, scope: !828)
!894 = !DILocation(line: 0, scope: !81, inlinedAt: !895)
!895 = distinct !DILocation(line: 170, column: 7, scope: !828)
!896 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !895, atomGroup: 2, atomRank: 1)
!897 = !DILocation(line: 170, column: 5, scope: !828, atomGroup: 16, atomRank: 1)
!898 = !DILocation(line: 171, column: 1, scope: !828, atomGroup: 17, atomRank: 1)
!899 = distinct !DISubprogram(name: "step13", scope: !7, file: !7, line: 172, type: !67, scopeLine: 172, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!900 = !DILocation(line: 173, column: 8, scope: !899)
!901 = !DILocation(line: 173, column: 10, scope: !899)
!902 = !DILocation(line: 173, column: 5, scope: !899)
!903 = !DILocation(line: 173, column: 5, scope: !899, atomGroup: 1, atomRank: 2)
!904 = !DILocation(line: 174, column: 8, scope: !899)
!905 = !DILocation(line: 174, column: 23, scope: !899)
!906 = !DILocation(line: 174, column: 25, scope: !899)
!907 = !DILocation(line: 174, column: 16, scope: !899, atomGroup: 2, atomRank: 2)
!908 = !DILocation(line: 174, column: 5, scope: !899, atomGroup: 2, atomRank: 1)
!909 = !DILocation(line: 175, column: 7, scope: !899)
!910 = !DILocation(line: 175, column: 44, scope: !899)
!911 = !DILocation(line: 175, column: 18, scope: !899)
!912 = !DILocation(line: 175, column: 16, scope: !899, atomGroup: 3, atomRank: 2)
!913 = !DILocation(line: 175, column: 5, scope: !899, atomGroup: 3, atomRank: 1)
!914 = !DILocation(line: 176, column: 8, scope: !899)
!915 = !DILocation(line: 176, column: 20, scope: !899)
!916 = !DILocation(line: 176, column: 10, scope: !899, atomGroup: 5, atomRank: 2)
!917 = !DILocation(line: 176, column: 8, scope: !899, atomGroup: 5, atomRank: 1)
!918 = !DILocation(line: 176, column: 5, scope: !899, atomGroup: 4, atomRank: 2)
!919 = !DILocation(line: 177, column: 19, scope: !899)
!920 = !DILocation(line: 177, column: 24, scope: !899)
!921 = !DILocation(line: 177, column: 8, scope: !899)
!922 = !DILocation(line: 177, column: 33, scope: !899)
!923 = !DILocation(line: 177, column: 31, scope: !899)
!924 = !DILocation(line: 177, column: 5, scope: !899, atomGroup: 6, atomRank: 2)
!925 = !DILocation(line: 177, column: 5, scope: !899, atomGroup: 6, atomRank: 1)
!926 = !DILocation(line: 178, column: 12, scope: !899, atomGroup: 7, atomRank: 1)
!927 = !DILocation(line: 178, column: 31, scope: !899)
!928 = !DILocation(line: 178, column: 56, scope: !899)
!929 = !DILocation(line: 178, column: 39, scope: !899)
!930 = !DILocation(line: 178, column: 37, scope: !899)
!931 = !DILocation(line: 178, column: 21, scope: !899, atomGroup: 8, atomRank: 2)
!932 = !DILocation(line: 179, column: 30, scope: !899)
!933 = !DILocation(line: 179, column: 15, scope: !899)
!934 = !DILocation(line: 179, column: 35, scope: !899)
!935 = !DILocation(line: 179, column: 45, scope: !899)
!936 = !DILocation(line: 179, column: 33, scope: !899)
!937 = !DILocation(line: 0, scope: !81, inlinedAt: !938)
!938 = distinct !DILocation(line: 179, column: 7, scope: !899)
!939 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !938, atomGroup: 2, atomRank: 1)
!940 = !DILocation(line: 180, column: 17, scope: !899)
!941 = !DILocation(line: 180, column: 23, scope: !899)
!942 = !DILocation(line: 180, column: 21, scope: !899)
!943 = !DILocation(line: 0, scope: !81, inlinedAt: !944)
!944 = distinct !DILocation(line: 180, column: 7, scope: !899)
!945 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !944, atomGroup: 2, atomRank: 1)
!946 = !DILocation(line: 180, column: 5, scope: !899, atomGroup: 10, atomRank: 1)
!947 = !DILocation(line: 181, column: 26, scope: !899)
!948 = !DILocation(line: 181, column: 18, scope: !899)
!949 = !DILocation(line: 181, column: 5, scope: !899, atomGroup: 11, atomRank: 2)
!950 = !DILocation(line: 181, column: 5, scope: !899, atomGroup: 11, atomRank: 1)
!951 = !DILocation(line: 182, column: 50, scope: !899)
!952 = !DILocation(line: 182, column: 5, scope: !899, atomGroup: 12, atomRank: 2)
!953 = !DILocation(line: 182, column: 5, scope: !899, atomGroup: 12, atomRank: 1)
!954 = !DILocation(line: 183, column: 1, scope: !899, atomGroup: 13, atomRank: 1)
!955 = distinct !DISubprogram(name: "step14", scope: !7, file: !7, line: 184, type: !67, scopeLine: 184, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !956, keyInstructions: true)
!956 = !{!957}
!957 = !DILocalVariable(name: "i", scope: !958, file: !7, line: 188, type: !12)
!958 = distinct !DILexicalBlock(scope: !955, file: !7, line: 188, column: 3)
!959 = !DILocation(line: 185, column: 13, scope: !955)
!960 = !DILocation(line: 185, column: 17, scope: !955)
!961 = !DILocation(line: 185, column: 15, scope: !955)
!962 = !DILocation(line: 185, column: 5, scope: !955)
!963 = !DILocation(line: 185, column: 5, scope: !955, atomGroup: 1, atomRank: 2)
!964 = !DILocation(line: 185, column: 5, scope: !955, atomGroup: 1, atomRank: 1)
!965 = !DILocation(line: 186, column: 8, scope: !955)
!966 = !DILocation(line: 186, column: 25, scope: !955)
!967 = !DILocation(line: 186, column: 5, scope: !955)
!968 = !DILocation(line: 186, column: 13, scope: !955)
!969 = !DILocation(line: 186, column: 5, scope: !955, atomGroup: 2, atomRank: 2)
!970 = !DILocation(line: 187, column: 37, scope: !955)
!971 = !DILocation(line: 187, column: 34, scope: !955)
!972 = !DILocation(line: 187, column: 32, scope: !955)
!973 = !DILocation(line: 0, scope: !81, inlinedAt: !974)
!974 = distinct !DILocation(line: 187, column: 14, scope: !955)
!975 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !974, atomGroup: 2, atomRank: 1)
!976 = !DILocation(line: 187, column: 7, scope: !955, atomGroup: 3, atomRank: 2)
!977 = !DILocation(line: 187, column: 5, scope: !955, atomGroup: 3, atomRank: 1)
!978 = !DILocation(line: 0, scope: !958)
!979 = !DILocation(line: 188, column: 47, scope: !980)
!980 = distinct !DILexicalBlock(scope: !958, file: !7, line: 188, column: 3)
!981 = !DILocation(line: 188, column: 56, scope: !980)
!982 = !DILocation(line: 188, column: 60, scope: !980, atomGroup: 7, atomRank: 2)
!983 = !DILocation(line: 188, column: 45, scope: !980, atomGroup: 7, atomRank: 1)
!984 = !DILocation(line: 188, column: 65, scope: !980)
!985 = !DILocation(line: 188, column: 60, scope: !980, atomGroup: 176, atomRank: 2)
!986 = !DILocation(line: 188, column: 45, scope: !980, atomGroup: 176, atomRank: 1)
!987 = !DILocation(line: 188, column: 60, scope: !980, atomGroup: 192, atomRank: 2)
!988 = !DILocation(line: 188, column: 45, scope: !980, atomGroup: 192, atomRank: 1)
!989 = !DILocation(line: 188, column: 60, scope: !980, atomGroup: 196, atomRank: 2)
!990 = !DILocation(line: 188, column: 45, scope: !980, atomGroup: 196, atomRank: 1)
!991 = !DILocation(line: 188, column: 60, scope: !980, atomGroup: 200, atomRank: 2)
!992 = !DILocation(line: 188, column: 45, scope: !980, atomGroup: 200, atomRank: 1)
!993 = !DILocation(line: 189, column: 10, scope: !955)
!994 = !DILocation(line: 189, column: 25, scope: !955)
!995 = !DILocation(line: 189, column: 16, scope: !955, atomGroup: 10, atomRank: 2)
!996 = !DILocation(line: 189, column: 5, scope: !955, atomGroup: 10, atomRank: 1)
!997 = !DILocation(line: 190, column: 44, scope: !955)
!998 = !DILocation(line: 190, column: 18, scope: !955)
!999 = !DILocation(line: 190, column: 16, scope: !955, atomGroup: 11, atomRank: 2)
!1000 = !DILocation(line: 190, column: 5, scope: !955, atomGroup: 11, atomRank: 1)
!1001 = !DILocation(line: 191, column: 12, scope: !955, atomGroup: 12, atomRank: 1)
!1002 = !DILocation(line: 191, column: 31, scope: !955)
!1003 = !DILocation(line: 191, column: 56, scope: !955)
!1004 = !DILocation(line: 191, column: 39, scope: !955)
!1005 = !DILocation(line: 191, column: 37, scope: !955)
!1006 = !DILocation(line: 191, column: 21, scope: !955)
!1007 = !DILocation(line: 191, column: 21, scope: !955, atomGroup: 13, atomRank: 2)
!1008 = !DILocation(line: 191, column: 21, scope: !955, atomGroup: 13, atomRank: 1)
!1009 = !DILocation(line: 192, column: 15, scope: !955)
!1010 = !DILocation(line: 192, column: 15, scope: !955, atomGroup: 14, atomRank: 2)
!1011 = !DILocation(line: 192, column: 15, scope: !955, atomGroup: 14, atomRank: 1)
!1012 = !DILocation(line: 192, column: 35, scope: !955, atomGroup: 15, atomRank: 2)
!1013 = !DILocation(line: 192, column: 33, scope: !955, atomGroup: 15, atomRank: 1)
!1014 = !DILocation(line: 192, column: 58, scope: !955, atomGroup: 16, atomRank: 2)
!1015 = !DILocation(line: 192, column: 56, scope: !955, atomGroup: 16, atomRank: 1)
!1016 = !DILocation(line: 193, column: 9, scope: !955)
!1017 = !DILocation(line: 193, column: 15, scope: !955, atomGroup: 17, atomRank: 2)
!1018 = !DILocation(line: 193, column: 5, scope: !955, atomGroup: 17, atomRank: 1)
!1019 = !DILocation(line: 194, column: 10, scope: !955)
!1020 = !DILocation(line: 194, column: 21, scope: !955, atomGroup: 18, atomRank: 2)
!1021 = !DILocation(line: 194, column: 8, scope: !955, atomGroup: 18, atomRank: 1)
!1022 = !DILocation(line: 195, column: 1, scope: !955, atomGroup: 19, atomRank: 1)
!1023 = distinct !DISubprogram(name: "step15", scope: !7, file: !7, line: 196, type: !67, scopeLine: 196, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!1024 = !DILocation(line: 197, column: 12, scope: !1023, atomGroup: 1, atomRank: 1)
!1025 = !DILocation(line: 197, column: 31, scope: !1023)
!1026 = !DILocation(line: 197, column: 56, scope: !1023)
!1027 = !DILocation(line: 197, column: 39, scope: !1023)
!1028 = !DILocation(line: 197, column: 37, scope: !1023)
!1029 = !DILocation(line: 197, column: 21, scope: !1023)
!1030 = !DILocation(line: 197, column: 21, scope: !1023, atomGroup: 2, atomRank: 2)
!1031 = !DILocation(line: 198, column: 11, scope: !1023)
!1032 = !DILocation(line: 198, column: 13, scope: !1023, atomGroup: 3, atomRank: 2)
!1033 = !DILocation(line: 198, column: 3, scope: !1023, atomGroup: 3, atomRank: 1)
!1034 = !DILocation(line: 198, column: 29, scope: !1035, atomGroup: 4, atomRank: 2)
!1035 = distinct !DILexicalBlock(scope: !1023, file: !7, line: 198, column: 18)
!1036 = !DILocation(line: 198, column: 28, scope: !1035)
!1037 = !DILocation(line: 198, column: 46, scope: !1035)
!1038 = !DILocation(line: 198, column: 43, scope: !1035, atomGroup: 5, atomRank: 2)
!1039 = !DILocation(line: 199, column: 8, scope: !1023)
!1040 = !DILocation(line: 198, column: 49, scope: !1035, atomGroup: 6, atomRank: 1)
!1041 = !DILocation(line: 198, column: 69, scope: !1035)
!1042 = !DILocation(line: 198, column: 71, scope: !1035, atomGroup: 7, atomRank: 2)
!1043 = !DILocation(line: 198, column: 76, scope: !1035)
!1044 = !DILocation(line: 200, column: 8, scope: !1023)
!1045 = !DILocation(line: 199, column: 24, scope: !1023)
!1046 = !DILocation(line: 199, column: 10, scope: !1023)
!1047 = !DILocation(line: 199, column: 26, scope: !1023)
!1048 = !DILocation(line: 199, column: 16, scope: !1023, atomGroup: 8, atomRank: 2)
!1049 = !DILocation(line: 199, column: 5, scope: !1023, atomGroup: 8, atomRank: 1)
!1050 = !DILocation(line: 200, column: 15, scope: !1023)
!1051 = !DILocation(line: 200, column: 10, scope: !1023)
!1052 = !DILocation(line: 200, column: 5, scope: !1023, atomGroup: 9, atomRank: 2)
!1053 = !DILocation(line: 201, column: 27, scope: !1023)
!1054 = !DILocation(line: 201, column: 19, scope: !1023)
!1055 = !DILocation(line: 201, column: 32, scope: !1023)
!1056 = !DILocation(line: 201, column: 11, scope: !1023)
!1057 = !DILocation(line: 201, column: 3, scope: !1023)
!1058 = !DILocation(line: 201, column: 16, scope: !1023)
!1059 = !DILocation(line: 201, column: 16, scope: !1023, atomGroup: 10, atomRank: 2)
!1060 = !DILocation(line: 201, column: 16, scope: !1023, atomGroup: 10, atomRank: 1)
!1061 = !DILocation(line: 202, column: 10, scope: !1023)
!1062 = !DILocation(line: 202, column: 5, scope: !1023, atomGroup: 11, atomRank: 2)
!1063 = !DILocation(line: 202, column: 5, scope: !1023, atomGroup: 11, atomRank: 1)
!1064 = !DILocation(line: 203, column: 15, scope: !1023)
!1065 = !DILocation(line: 203, column: 15, scope: !1023, atomGroup: 12, atomRank: 2)
!1066 = !DILocation(line: 203, column: 15, scope: !1023, atomGroup: 12, atomRank: 1)
!1067 = !DILocation(line: 203, column: 35, scope: !1023, atomGroup: 13, atomRank: 2)
!1068 = !DILocation(line: 203, column: 33, scope: !1023, atomGroup: 13, atomRank: 1)
!1069 = !DILocation(line: 203, column: 58, scope: !1023, atomGroup: 14, atomRank: 2)
!1070 = !DILocation(line: 203, column: 56, scope: !1023, atomGroup: 14, atomRank: 1)
!1071 = !DILocation(line: 204, column: 17, scope: !1023)
!1072 = !DILocation(line: 204, column: 24, scope: !1023)
!1073 = !DILocation(line: 204, column: 22, scope: !1023)
!1074 = !DILocation(line: 0, scope: !81, inlinedAt: !1075)
!1075 = distinct !DILocation(line: 204, column: 7, scope: !1023)
!1076 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1075, atomGroup: 2, atomRank: 1)
!1077 = !DILocation(line: 204, column: 5, scope: !1023, atomGroup: 15, atomRank: 1)
!1078 = !DILocation(line: 205, column: 10, scope: !1023)
!1079 = !DILocation(line: 205, column: 21, scope: !1023, atomGroup: 16, atomRank: 2)
!1080 = !DILocation(line: 205, column: 8, scope: !1023, atomGroup: 16, atomRank: 1)
!1081 = !DILocation(line: 206, column: 8, scope: !1023)
!1082 = !DILocation(line: 206, column: 25, scope: !1023)
!1083 = !DILocation(line: 206, column: 13, scope: !1023)
!1084 = !DILocation(line: 206, column: 5, scope: !1023, atomGroup: 17, atomRank: 2)
!1085 = !DILocation(line: 206, column: 5, scope: !1023, atomGroup: 17, atomRank: 1)
!1086 = !DILocation(line: 207, column: 1, scope: !1023, atomGroup: 18, atomRank: 1)
!1087 = distinct !DISubprogram(name: "step16", scope: !7, file: !7, line: 208, type: !67, scopeLine: 208, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!1088 = !DILocation(line: 209, column: 30, scope: !1087)
!1089 = !DILocation(line: 209, column: 15, scope: !1087)
!1090 = !DILocation(line: 209, column: 43, scope: !1087)
!1091 = !DILocation(line: 209, column: 35, scope: !1087)
!1092 = !DILocation(line: 209, column: 45, scope: !1087)
!1093 = !DILocation(line: 209, column: 33, scope: !1087)
!1094 = !DILocation(line: 0, scope: !81, inlinedAt: !1095)
!1095 = distinct !DILocation(line: 209, column: 7, scope: !1087)
!1096 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1095, atomGroup: 2, atomRank: 1)
!1097 = !DILocation(line: 209, column: 5, scope: !1087, atomGroup: 1, atomRank: 1)
!1098 = !DILocation(line: 210, column: 32, scope: !1087)
!1099 = !DILocation(line: 210, column: 50, scope: !1087)
!1100 = !DILocation(line: 210, column: 5, scope: !1087, atomGroup: 2, atomRank: 2)
!1101 = !DILocation(line: 210, column: 5, scope: !1087, atomGroup: 2, atomRank: 1)
!1102 = !DILocation(line: 211, column: 7, scope: !1087)
!1103 = !DILocation(line: 211, column: 42, scope: !1087)
!1104 = !DILocation(line: 211, column: 44, scope: !1087)
!1105 = !DILocation(line: 211, column: 18, scope: !1087)
!1106 = !DILocation(line: 211, column: 16, scope: !1087, atomGroup: 3, atomRank: 2)
!1107 = !DILocation(line: 211, column: 5, scope: !1087, atomGroup: 3, atomRank: 1)
!1108 = !DILocation(line: 212, column: 11, scope: !1087)
!1109 = !DILocation(line: 212, column: 13, scope: !1087, atomGroup: 4, atomRank: 2)
!1110 = !DILocation(line: 212, column: 3, scope: !1087, atomGroup: 4, atomRank: 1)
!1111 = !DILocation(line: 212, column: 46, scope: !1112)
!1112 = distinct !DILexicalBlock(scope: !1087, file: !7, line: 212, column: 18)
!1113 = !DILocation(line: 212, column: 29, scope: !1112)
!1114 = !DILocation(line: 212, column: 29, scope: !1112, atomGroup: 5, atomRank: 2)
!1115 = !DILocation(line: 212, column: 28, scope: !1112)
!1116 = !DILocation(line: 212, column: 43, scope: !1112, atomGroup: 6, atomRank: 2)
!1117 = !DILocation(line: 212, column: 49, scope: !1112, atomGroup: 7, atomRank: 1)
!1118 = !DILocation(line: 212, column: 71, scope: !1112, atomGroup: 8, atomRank: 2)
!1119 = !DILocation(line: 212, column: 67, scope: !1112, atomGroup: 8, atomRank: 1)
!1120 = !DILocation(line: 213, column: 25, scope: !1087)
!1121 = !DILocation(line: 212, column: 76, scope: !1112)
!1122 = !DILocation(line: 218, column: 8, scope: !1087)
!1123 = !DILocation(line: 213, column: 9, scope: !1087)
!1124 = !DILocation(line: 213, column: 27, scope: !1087)
!1125 = !DILocation(line: 213, column: 19, scope: !1087)
!1126 = !DILocation(line: 213, column: 32, scope: !1087)
!1127 = !DILocation(line: 213, column: 11, scope: !1087)
!1128 = !DILocation(line: 213, column: 3, scope: !1087)
!1129 = !DILocation(line: 213, column: 16, scope: !1087)
!1130 = !DILocation(line: 213, column: 16, scope: !1087, atomGroup: 9, atomRank: 2)
!1131 = !DILocation(line: 213, column: 16, scope: !1087, atomGroup: 9, atomRank: 1)
!1132 = !DILocation(line: 214, column: 26, scope: !1087)
!1133 = !DILocation(line: 214, column: 18, scope: !1087)
!1134 = !DILocation(line: 214, column: 5, scope: !1087, atomGroup: 10, atomRank: 2)
!1135 = !DILocation(line: 215, column: 19, scope: !1087)
!1136 = !DILocation(line: 215, column: 24, scope: !1087)
!1137 = !DILocation(line: 215, column: 8, scope: !1087)
!1138 = !DILocation(line: 215, column: 33, scope: !1087)
!1139 = !DILocation(line: 215, column: 31, scope: !1087)
!1140 = !DILocation(line: 215, column: 5, scope: !1087, atomGroup: 11, atomRank: 2)
!1141 = !DILocation(line: 216, column: 9, scope: !1087)
!1142 = !DILocation(line: 216, column: 15, scope: !1087, atomGroup: 12, atomRank: 2)
!1143 = !DILocation(line: 216, column: 5, scope: !1087, atomGroup: 12, atomRank: 1)
!1144 = !DILocation(line: 217, column: 21, scope: !1087, atomGroup: 13, atomRank: 2)
!1145 = !DILocation(line: 217, column: 8, scope: !1087, atomGroup: 13, atomRank: 1)
!1146 = !DILocation(line: 218, column: 20, scope: !1087)
!1147 = !DILocation(line: 218, column: 10, scope: !1087, atomGroup: 15, atomRank: 2)
!1148 = !DILocation(line: 218, column: 8, scope: !1087, atomGroup: 15, atomRank: 1)
!1149 = !DILocation(line: 218, column: 5, scope: !1087, atomGroup: 14, atomRank: 2)
!1150 = !DILocation(line: 218, column: 5, scope: !1087, atomGroup: 14, atomRank: 1)
!1151 = !DILocation(line: 219, column: 1, scope: !1087, atomGroup: 16, atomRank: 1)
!1152 = distinct !DISubprogram(name: "step17", scope: !7, file: !7, line: 220, type: !67, scopeLine: 220, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!1153 = !DILocation(line: 221, column: 24, scope: !1152)
!1154 = !DILocation(line: 221, column: 26, scope: !1152)
!1155 = !DILocation(line: 221, column: 18, scope: !1152)
!1156 = !DILocation(line: 221, column: 5, scope: !1152)
!1157 = !DILocation(line: 221, column: 5, scope: !1152, atomGroup: 1, atomRank: 2)
!1158 = !DILocation(line: 222, column: 8, scope: !1152)
!1159 = !DILocation(line: 222, column: 23, scope: !1152)
!1160 = !DILocation(line: 222, column: 25, scope: !1152)
!1161 = !DILocation(line: 222, column: 16, scope: !1152, atomGroup: 2, atomRank: 2)
!1162 = !DILocation(line: 222, column: 5, scope: !1152, atomGroup: 2, atomRank: 1)
!1163 = !DILocation(line: 223, column: 7, scope: !1152)
!1164 = !DILocation(line: 223, column: 9, scope: !1152)
!1165 = !DILocation(line: 223, column: 14, scope: !1152, atomGroup: 3, atomRank: 2)
!1166 = !DILocation(line: 224, column: 19, scope: !1152)
!1167 = !DILocation(line: 224, column: 24, scope: !1152)
!1168 = !DILocation(line: 224, column: 8, scope: !1152)
!1169 = !DILocation(line: 224, column: 33, scope: !1152)
!1170 = !DILocation(line: 224, column: 31, scope: !1152)
!1171 = !DILocation(line: 224, column: 5, scope: !1152, atomGroup: 4, atomRank: 2)
!1172 = !DILocation(line: 224, column: 5, scope: !1152, atomGroup: 4, atomRank: 1)
!1173 = !DILocation(line: 225, column: 15, scope: !1152)
!1174 = !DILocation(line: 225, column: 15, scope: !1152, atomGroup: 5, atomRank: 2)
!1175 = !DILocation(line: 225, column: 15, scope: !1152, atomGroup: 5, atomRank: 1)
!1176 = !DILocation(line: 225, column: 35, scope: !1152, atomGroup: 6, atomRank: 2)
!1177 = !DILocation(line: 225, column: 33, scope: !1152, atomGroup: 6, atomRank: 1)
!1178 = !DILocation(line: 225, column: 56, scope: !1152, atomGroup: 7, atomRank: 1)
!1179 = !DILocation(line: 226, column: 13, scope: !1152)
!1180 = !DILocation(line: 226, column: 9, scope: !1152, atomGroup: 8, atomRank: 2)
!1181 = !DILocation(line: 226, column: 5, scope: !1152, atomGroup: 8, atomRank: 1)
!1182 = !DILocation(line: 227, column: 13, scope: !1152, atomGroup: 9, atomRank: 2)
!1183 = !DILocation(line: 227, column: 3, scope: !1152, atomGroup: 9, atomRank: 1)
!1184 = !DILocation(line: 227, column: 29, scope: !1185, atomGroup: 10, atomRank: 2)
!1185 = distinct !DILexicalBlock(scope: !1152, file: !7, line: 227, column: 18)
!1186 = !DILocation(line: 227, column: 29, scope: !1185, atomGroup: 10, atomRank: 1)
!1187 = !DILocation(line: 227, column: 28, scope: !1185)
!1188 = !DILocation(line: 227, column: 46, scope: !1185)
!1189 = !DILocation(line: 227, column: 43, scope: !1185, atomGroup: 11, atomRank: 2)
!1190 = !DILocation(line: 227, column: 43, scope: !1185, atomGroup: 11, atomRank: 1)
!1191 = !DILocation(line: 230, column: 7, scope: !1152)
!1192 = !DILocation(line: 227, column: 49, scope: !1185, atomGroup: 12, atomRank: 1)
!1193 = !DILocation(line: 227, column: 69, scope: !1185)
!1194 = !DILocation(line: 227, column: 71, scope: !1185, atomGroup: 13, atomRank: 2)
!1195 = !DILocation(line: 227, column: 76, scope: !1185)
!1196 = !DILocation(line: 230, column: 29, scope: !1152)
!1197 = !DILocation(line: 229, column: 20, scope: !1152, atomGroup: 15, atomRank: 2)
!1198 = !DILocation(line: 229, column: 8, scope: !1152, atomGroup: 15, atomRank: 1)
!1199 = !DILocation(line: 230, column: 9, scope: !1152)
!1200 = !DILocation(line: 230, column: 16, scope: !1152)
!1201 = !DILocation(line: 230, column: 14, scope: !1152, atomGroup: 16, atomRank: 2)
!1202 = !DILocation(line: 230, column: 5, scope: !1152, atomGroup: 16, atomRank: 1)
!1203 = !DILocation(line: 231, column: 1, scope: !1152, atomGroup: 17, atomRank: 1)
!1204 = distinct !DISubprogram(name: "step18", scope: !7, file: !7, line: 232, type: !67, scopeLine: 232, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !1205, keyInstructions: true)
!1205 = !{!1206}
!1206 = !DILocalVariable(name: "i", scope: !1207, file: !7, line: 233, type: !12)
!1207 = distinct !DILexicalBlock(scope: !1204, file: !7, line: 233, column: 3)
!1208 = !DILocation(line: 0, scope: !1207)
!1209 = !DILocation(line: 233, column: 47, scope: !1210)
!1210 = distinct !DILexicalBlock(scope: !1207, file: !7, line: 233, column: 3)
!1211 = !DILocation(line: 233, column: 56, scope: !1210)
!1212 = !DILocation(line: 233, column: 65, scope: !1210)
!1213 = !DILocation(line: 233, column: 60, scope: !1210, atomGroup: 4, atomRank: 2)
!1214 = !DILocation(line: 233, column: 45, scope: !1210, atomGroup: 4, atomRank: 1)
!1215 = !DILocation(line: 233, column: 60, scope: !1210, atomGroup: 218, atomRank: 2)
!1216 = !DILocation(line: 233, column: 45, scope: !1210, atomGroup: 218, atomRank: 1)
!1217 = !DILocation(line: 234, column: 7, scope: !1204)
!1218 = !DILocation(line: 234, column: 42, scope: !1204)
!1219 = !DILocation(line: 234, column: 44, scope: !1204)
!1220 = !DILocation(line: 234, column: 18, scope: !1204)
!1221 = !DILocation(line: 234, column: 16, scope: !1204, atomGroup: 7, atomRank: 2)
!1222 = !DILocation(line: 234, column: 5, scope: !1204, atomGroup: 7, atomRank: 1)
!1223 = !DILocation(line: 235, column: 15, scope: !1204)
!1224 = !DILocation(line: 235, column: 23, scope: !1204)
!1225 = !DILocation(line: 0, scope: !81, inlinedAt: !1226)
!1226 = distinct !DILocation(line: 235, column: 7, scope: !1204)
!1227 = !DILocation(line: 236, column: 10, scope: !1204)
!1228 = !DILocation(line: 236, column: 21, scope: !1204, atomGroup: 9, atomRank: 2)
!1229 = !DILocation(line: 236, column: 8, scope: !1204, atomGroup: 9, atomRank: 1)
!1230 = !DILocation(line: 237, column: 10, scope: !1204)
!1231 = !DILocation(line: 237, column: 23, scope: !1204)
!1232 = !DILocation(line: 237, column: 25, scope: !1204)
!1233 = !DILocation(line: 237, column: 16, scope: !1204, atomGroup: 10, atomRank: 2)
!1234 = !DILocation(line: 237, column: 5, scope: !1204, atomGroup: 10, atomRank: 1)
!1235 = !DILocation(line: 238, column: 12, scope: !1204, atomGroup: 11, atomRank: 1)
!1236 = !DILocation(line: 238, column: 31, scope: !1204)
!1237 = !DILocation(line: 238, column: 56, scope: !1204)
!1238 = !DILocation(line: 238, column: 39, scope: !1204)
!1239 = !DILocation(line: 238, column: 37, scope: !1204)
!1240 = !DILocation(line: 238, column: 21, scope: !1204)
!1241 = !DILocation(line: 238, column: 21, scope: !1204, atomGroup: 12, atomRank: 2)
!1242 = !DILocation(line: 239, column: 13, scope: !1204, atomGroup: 13, atomRank: 2)
!1243 = !DILocation(line: 239, column: 3, scope: !1204, atomGroup: 13, atomRank: 1)
!1244 = !DILocation(line: 239, column: 29, scope: !1245, atomGroup: 14, atomRank: 2)
!1245 = distinct !DILexicalBlock(scope: !1204, file: !7, line: 239, column: 18)
!1246 = !DILocation(line: 239, column: 28, scope: !1245)
!1247 = !DILocation(line: 239, column: 46, scope: !1245)
!1248 = !DILocation(line: 239, column: 43, scope: !1245, atomGroup: 15, atomRank: 2)
!1249 = !DILocation(line: 239, column: 43, scope: !1245, atomGroup: 15, atomRank: 1)
!1250 = !DILocation(line: 240, column: 43, scope: !1204)
!1251 = !DILocation(line: 239, column: 49, scope: !1245, atomGroup: 16, atomRank: 1)
!1252 = !DILocation(line: 239, column: 69, scope: !1245)
!1253 = !DILocation(line: 239, column: 71, scope: !1245, atomGroup: 17, atomRank: 2)
!1254 = !DILocation(line: 239, column: 67, scope: !1245, atomGroup: 17, atomRank: 1)
!1255 = !DILocation(line: 239, column: 76, scope: !1245)
!1256 = !DILocation(line: 241, column: 5, scope: !1204)
!1257 = !DILocation(line: 241, column: 8, scope: !1204)
!1258 = !DILocation(line: 235, column: 17, scope: !1204)
!1259 = !DILocation(line: 235, column: 21, scope: !1204)
!1260 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1226, atomGroup: 2, atomRank: 1)
!1261 = !DILocation(line: 240, column: 15, scope: !1204)
!1262 = !DILocation(line: 240, column: 35, scope: !1204)
!1263 = !DILocation(line: 240, column: 45, scope: !1204)
!1264 = !DILocation(line: 240, column: 33, scope: !1204)
!1265 = !DILocation(line: 0, scope: !81, inlinedAt: !1266)
!1266 = distinct !DILocation(line: 240, column: 7, scope: !1204)
!1267 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1266, atomGroup: 2, atomRank: 1)
!1268 = !DILocation(line: 240, column: 5, scope: !1204, atomGroup: 18, atomRank: 1)
!1269 = !DILocation(line: 241, column: 10, scope: !1204)
!1270 = !DILocation(line: 241, column: 5, scope: !1204, atomGroup: 19, atomRank: 2)
!1271 = !DILocation(line: 242, column: 26, scope: !1204)
!1272 = !DILocation(line: 242, column: 18, scope: !1204)
!1273 = !DILocation(line: 242, column: 5, scope: !1204, atomGroup: 20, atomRank: 2)
!1274 = !DILocation(line: 242, column: 5, scope: !1204, atomGroup: 20, atomRank: 1)
!1275 = !DILocation(line: 243, column: 1, scope: !1204, atomGroup: 21, atomRank: 1)
!1276 = distinct !DISubprogram(name: "step19", scope: !7, file: !7, line: 244, type: !67, scopeLine: 244, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!1277 = !DILocation(line: 245, column: 12, scope: !1276, atomGroup: 1, atomRank: 1)
!1278 = !DILocation(line: 245, column: 31, scope: !1276)
!1279 = !DILocation(line: 245, column: 56, scope: !1276)
!1280 = !DILocation(line: 245, column: 39, scope: !1276)
!1281 = !DILocation(line: 245, column: 37, scope: !1276)
!1282 = !DILocation(line: 245, column: 21, scope: !1276)
!1283 = !DILocation(line: 245, column: 21, scope: !1276, atomGroup: 2, atomRank: 2)
!1284 = !DILocation(line: 246, column: 7, scope: !1276)
!1285 = !DILocation(line: 246, column: 14, scope: !1276, atomGroup: 3, atomRank: 2)
!1286 = !DILocation(line: 247, column: 32, scope: !1276)
!1287 = !DILocation(line: 247, column: 50, scope: !1276)
!1288 = !DILocation(line: 247, column: 5, scope: !1276, atomGroup: 4, atomRank: 2)
!1289 = !DILocation(line: 248, column: 15, scope: !1276)
!1290 = !DILocation(line: 248, column: 10, scope: !1276)
!1291 = !DILocation(line: 248, column: 5, scope: !1276, atomGroup: 5, atomRank: 2)
!1292 = !DILocation(line: 249, column: 13, scope: !1276)
!1293 = !DILocation(line: 249, column: 9, scope: !1276, atomGroup: 6, atomRank: 2)
!1294 = !DILocation(line: 250, column: 15, scope: !1276)
!1295 = !DILocation(line: 250, column: 17, scope: !1276)
!1296 = !DILocation(line: 250, column: 23, scope: !1276)
!1297 = !DILocation(line: 250, column: 21, scope: !1276)
!1298 = !DILocation(line: 0, scope: !81, inlinedAt: !1299)
!1299 = distinct !DILocation(line: 250, column: 7, scope: !1276)
!1300 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1299, atomGroup: 2, atomRank: 1)
!1301 = !DILocation(line: 250, column: 5, scope: !1276, atomGroup: 7, atomRank: 1)
!1302 = !DILocation(line: 251, column: 19, scope: !1276)
!1303 = !DILocation(line: 251, column: 24, scope: !1276)
!1304 = !DILocation(line: 251, column: 8, scope: !1276)
!1305 = !DILocation(line: 251, column: 33, scope: !1276)
!1306 = !DILocation(line: 251, column: 31, scope: !1276)
!1307 = !DILocation(line: 251, column: 5, scope: !1276, atomGroup: 8, atomRank: 2)
!1308 = !DILocation(line: 251, column: 5, scope: !1276, atomGroup: 8, atomRank: 1)
!1309 = !DILocation(line: 252, column: 10, scope: !1276)
!1310 = !DILocation(line: 252, column: 5, scope: !1276, atomGroup: 9, atomRank: 2)
!1311 = !DILocation(line: 252, column: 5, scope: !1276, atomGroup: 9, atomRank: 1)
!1312 = !DILocation(line: 253, column: 13, scope: !1276)
!1313 = !DILocation(line: 253, column: 17, scope: !1276)
!1314 = !DILocation(line: 253, column: 15, scope: !1276)
!1315 = !DILocation(line: 253, column: 5, scope: !1276, atomGroup: 10, atomRank: 2)
!1316 = !DILocation(line: 253, column: 5, scope: !1276, atomGroup: 10, atomRank: 1)
!1317 = !DILocation(line: 254, column: 13, scope: !1276, atomGroup: 11, atomRank: 2)
!1318 = !DILocation(line: 254, column: 3, scope: !1276, atomGroup: 11, atomRank: 1)
!1319 = !DILocation(line: 254, column: 29, scope: !1320, atomGroup: 12, atomRank: 2)
!1320 = distinct !DILexicalBlock(scope: !1276, file: !7, line: 254, column: 18)
!1321 = !DILocation(line: 254, column: 29, scope: !1320, atomGroup: 12, atomRank: 1)
!1322 = !DILocation(line: 254, column: 28, scope: !1320)
!1323 = !DILocation(line: 254, column: 46, scope: !1320)
!1324 = !DILocation(line: 254, column: 43, scope: !1320, atomGroup: 13, atomRank: 2)
!1325 = !DILocation(line: 254, column: 43, scope: !1320, atomGroup: 13, atomRank: 1)
!1326 = !DILocation(line: 254, column: 49, scope: !1320, atomGroup: 14, atomRank: 1)
!1327 = !DILocation(line: 254, column: 69, scope: !1320)
!1328 = !DILocation(line: 254, column: 71, scope: !1320, atomGroup: 15, atomRank: 2)
!1329 = !DILocation(line: 254, column: 67, scope: !1320, atomGroup: 15, atomRank: 1)
!1330 = !DILocation(line: 254, column: 76, scope: !1320)
!1331 = !DILocation(line: 255, column: 1, scope: !1276, atomGroup: 16, atomRank: 1)
!1332 = distinct !DISubprogram(name: "step20", scope: !7, file: !7, line: 256, type: !67, scopeLine: 256, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !1333, keyInstructions: true)
!1333 = !{!1334}
!1334 = !DILocalVariable(name: "i", scope: !1335, file: !7, line: 264, type: !12)
!1335 = distinct !DILexicalBlock(scope: !1332, file: !7, line: 264, column: 3)
!1336 = !DILocation(line: 257, column: 7, scope: !1332)
!1337 = !DILocation(line: 257, column: 9, scope: !1332)
!1338 = !DILocation(line: 257, column: 28, scope: !1332)
!1339 = !DILocation(line: 257, column: 15, scope: !1332)
!1340 = !DILocation(line: 257, column: 13, scope: !1332, atomGroup: 1, atomRank: 2)
!1341 = !DILocation(line: 257, column: 5, scope: !1332, atomGroup: 1, atomRank: 1)
!1342 = !DILocation(line: 258, column: 27, scope: !1332)
!1343 = !DILocation(line: 258, column: 19, scope: !1332)
!1344 = !DILocation(line: 258, column: 32, scope: !1332)
!1345 = !DILocation(line: 258, column: 9, scope: !1332)
!1346 = !DILocation(line: 258, column: 11, scope: !1332)
!1347 = !DILocation(line: 258, column: 3, scope: !1332)
!1348 = !DILocation(line: 258, column: 16, scope: !1332)
!1349 = !DILocation(line: 258, column: 16, scope: !1332, atomGroup: 2, atomRank: 2)
!1350 = !DILocation(line: 258, column: 16, scope: !1332, atomGroup: 2, atomRank: 1)
!1351 = !DILocation(line: 259, column: 15, scope: !1332)
!1352 = !DILocation(line: 259, column: 10, scope: !1332)
!1353 = !DILocation(line: 259, column: 5, scope: !1332, atomGroup: 3, atomRank: 2)
!1354 = !DILocation(line: 260, column: 10, scope: !1332)
!1355 = !DILocation(line: 260, column: 5, scope: !1332, atomGroup: 4, atomRank: 2)
!1356 = !DILocation(line: 261, column: 13, scope: !1332)
!1357 = !DILocation(line: 261, column: 9, scope: !1332, atomGroup: 5, atomRank: 2)
!1358 = !DILocation(line: 262, column: 3, scope: !1332, atomGroup: 6, atomRank: 1)
!1359 = !DILocation(line: 263, column: 9, scope: !1332)
!1360 = !DILocation(line: 263, column: 15, scope: !1332, atomGroup: 7, atomRank: 2)
!1361 = !DILocation(line: 263, column: 5, scope: !1332, atomGroup: 7, atomRank: 1)
!1362 = !DILocation(line: 0, scope: !1335)
!1363 = !DILocation(line: 264, column: 47, scope: !1364)
!1364 = distinct !DILexicalBlock(scope: !1335, file: !7, line: 264, column: 3)
!1365 = !DILocation(line: 264, column: 56, scope: !1364)
!1366 = !DILocation(line: 264, column: 60, scope: !1364, atomGroup: 11, atomRank: 2)
!1367 = !DILocation(line: 264, column: 45, scope: !1364, atomGroup: 11, atomRank: 1)
!1368 = !DILocation(line: 264, column: 65, scope: !1364)
!1369 = !DILocation(line: 264, column: 60, scope: !1364, atomGroup: 236, atomRank: 2)
!1370 = !DILocation(line: 264, column: 45, scope: !1364, atomGroup: 236, atomRank: 1)
!1371 = !DILocation(line: 264, column: 60, scope: !1364, atomGroup: 252, atomRank: 2)
!1372 = !DILocation(line: 264, column: 45, scope: !1364, atomGroup: 252, atomRank: 1)
!1373 = !DILocation(line: 264, column: 60, scope: !1364, atomGroup: 256, atomRank: 2)
!1374 = !DILocation(line: 264, column: 45, scope: !1364, atomGroup: 256, atomRank: 1)
!1375 = !DILocation(line: 264, column: 60, scope: !1364, atomGroup: 260, atomRank: 2)
!1376 = !DILocation(line: 264, column: 45, scope: !1364, atomGroup: 260, atomRank: 1)
!1377 = !DILocation(line: 265, column: 10, scope: !1332)
!1378 = !DILocation(line: 265, column: 20, scope: !1332, atomGroup: 14, atomRank: 2)
!1379 = !DILocation(line: 265, column: 8, scope: !1332, atomGroup: 14, atomRank: 1)
!1380 = !DILocation(line: 266, column: 20, scope: !1332)
!1381 = !DILocation(line: 266, column: 10, scope: !1332, atomGroup: 16, atomRank: 2)
!1382 = !DILocation(line: 266, column: 8, scope: !1332, atomGroup: 16, atomRank: 1)
!1383 = !DILocation(line: 266, column: 5, scope: !1332, atomGroup: 15, atomRank: 2)
!1384 = !DILocation(line: 266, column: 5, scope: !1332, atomGroup: 15, atomRank: 1)
!1385 = !DILocation(line: 267, column: 1, scope: !1332, atomGroup: 17, atomRank: 1)
!1386 = distinct !DISubprogram(name: "step21", scope: !7, file: !7, line: 268, type: !67, scopeLine: 268, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!1387 = !DILocation(line: 269, column: 30, scope: !1386)
!1388 = !DILocation(line: 269, column: 15, scope: !1386)
!1389 = !DILocation(line: 269, column: 43, scope: !1386)
!1390 = !DILocation(line: 269, column: 35, scope: !1386)
!1391 = !DILocation(line: 269, column: 45, scope: !1386)
!1392 = !DILocation(line: 269, column: 33, scope: !1386)
!1393 = !DILocation(line: 0, scope: !81, inlinedAt: !1394)
!1394 = distinct !DILocation(line: 269, column: 7, scope: !1386)
!1395 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1394, atomGroup: 2, atomRank: 1)
!1396 = !DILocation(line: 270, column: 8, scope: !1386)
!1397 = !DILocation(line: 270, column: 10, scope: !1386)
!1398 = !DILocation(line: 270, column: 5, scope: !1386)
!1399 = !DILocation(line: 270, column: 5, scope: !1386, atomGroup: 2, atomRank: 2)
!1400 = !DILocation(line: 271, column: 17, scope: !1386)
!1401 = !DILocation(line: 271, column: 23, scope: !1386)
!1402 = !DILocation(line: 271, column: 21, scope: !1386)
!1403 = !DILocation(line: 0, scope: !81, inlinedAt: !1404)
!1404 = distinct !DILocation(line: 271, column: 7, scope: !1386)
!1405 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1404, atomGroup: 2, atomRank: 1)
!1406 = !DILocation(line: 271, column: 5, scope: !1386, atomGroup: 3, atomRank: 1)
!1407 = !DILocation(line: 272, column: 19, scope: !1386)
!1408 = !DILocation(line: 272, column: 24, scope: !1386)
!1409 = !DILocation(line: 272, column: 8, scope: !1386)
!1410 = !DILocation(line: 272, column: 33, scope: !1386)
!1411 = !DILocation(line: 272, column: 31, scope: !1386)
!1412 = !DILocation(line: 272, column: 5, scope: !1386, atomGroup: 4, atomRank: 2)
!1413 = !DILocation(line: 273, column: 7, scope: !1386)
!1414 = !DILocation(line: 273, column: 9, scope: !1386)
!1415 = !DILocation(line: 273, column: 16, scope: !1386)
!1416 = !DILocation(line: 273, column: 14, scope: !1386, atomGroup: 5, atomRank: 2)
!1417 = !DILocation(line: 274, column: 50, scope: !1386)
!1418 = !DILocation(line: 274, column: 5, scope: !1386, atomGroup: 6, atomRank: 2)
!1419 = !DILocation(line: 274, column: 5, scope: !1386, atomGroup: 6, atomRank: 1)
!1420 = !DILocation(line: 275, column: 15, scope: !1386)
!1421 = !DILocation(line: 275, column: 10, scope: !1386)
!1422 = !DILocation(line: 275, column: 5, scope: !1386, atomGroup: 7, atomRank: 2)
!1423 = !DILocation(line: 275, column: 5, scope: !1386, atomGroup: 7, atomRank: 1)
!1424 = !DILocation(line: 276, column: 20, scope: !1386)
!1425 = !DILocation(line: 276, column: 10, scope: !1386, atomGroup: 9, atomRank: 2)
!1426 = !DILocation(line: 276, column: 8, scope: !1386, atomGroup: 9, atomRank: 1)
!1427 = !DILocation(line: 276, column: 5, scope: !1386, atomGroup: 8, atomRank: 2)
!1428 = !DILocation(line: 277, column: 20, scope: !1386, atomGroup: 10, atomRank: 2)
!1429 = !DILocation(line: 277, column: 8, scope: !1386, atomGroup: 10, atomRank: 1)
!1430 = !DILocation(line: 278, column: 12, scope: !1386, atomGroup: 11, atomRank: 1)
!1431 = !DILocation(line: 278, column: 31, scope: !1386)
!1432 = !DILocation(line: 278, column: 56, scope: !1386)
!1433 = !DILocation(line: 278, column: 39, scope: !1386)
!1434 = !DILocation(line: 278, column: 37, scope: !1386)
!1435 = !DILocation(line: 278, column: 21, scope: !1386, atomGroup: 12, atomRank: 2)
!1436 = !DILocation(line: 278, column: 21, scope: !1386, atomGroup: 12, atomRank: 1)
!1437 = !DILocation(line: 279, column: 1, scope: !1386, atomGroup: 13, atomRank: 1)
!1438 = distinct !DISubprogram(name: "step22", scope: !7, file: !7, line: 280, type: !67, scopeLine: 280, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!1439 = !DILocation(line: 281, column: 3, scope: !1438, atomGroup: 1, atomRank: 1)
!1440 = !DILocation(line: 282, column: 10, scope: !1438)
!1441 = !DILocation(line: 282, column: 21, scope: !1438, atomGroup: 2, atomRank: 2)
!1442 = !DILocation(line: 282, column: 8, scope: !1438, atomGroup: 2, atomRank: 1)
!1443 = !DILocation(line: 283, column: 22, scope: !1438)
!1444 = !DILocation(line: 283, column: 35, scope: !1438)
!1445 = !DILocation(line: 283, column: 37, scope: !1438)
!1446 = !DILocation(line: 283, column: 34, scope: !1438)
!1447 = !DILocation(line: 283, column: 32, scope: !1438)
!1448 = !DILocation(line: 0, scope: !81, inlinedAt: !1449)
!1449 = distinct !DILocation(line: 283, column: 14, scope: !1438)
!1450 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1449, atomGroup: 2, atomRank: 1)
!1451 = !DILocation(line: 283, column: 7, scope: !1438, atomGroup: 3, atomRank: 2)
!1452 = !DILocation(line: 283, column: 5, scope: !1438, atomGroup: 3, atomRank: 1)
!1453 = !DILocation(line: 284, column: 8, scope: !1438)
!1454 = !DILocation(line: 284, column: 10, scope: !1438)
!1455 = !DILocation(line: 284, column: 26, scope: !1438)
!1456 = !DILocation(line: 284, column: 16, scope: !1438, atomGroup: 4, atomRank: 2)
!1457 = !DILocation(line: 284, column: 5, scope: !1438, atomGroup: 4, atomRank: 1)
!1458 = !DILocation(line: 285, column: 7, scope: !1438)
!1459 = !DILocation(line: 285, column: 13, scope: !1438)
!1460 = !DILocation(line: 285, column: 9, scope: !1438, atomGroup: 5, atomRank: 2)
!1461 = !DILocation(line: 286, column: 32, scope: !1438)
!1462 = !DILocation(line: 286, column: 50, scope: !1438)
!1463 = !DILocation(line: 286, column: 5, scope: !1438, atomGroup: 6, atomRank: 2)
!1464 = !DILocation(line: 287, column: 12, scope: !1438, atomGroup: 7, atomRank: 1)
!1465 = !DILocation(line: 287, column: 31, scope: !1438)
!1466 = !DILocation(line: 287, column: 56, scope: !1438)
!1467 = !DILocation(line: 287, column: 39, scope: !1438)
!1468 = !DILocation(line: 287, column: 37, scope: !1438)
!1469 = !DILocation(line: 287, column: 21, scope: !1438, atomGroup: 8, atomRank: 2)
!1470 = !DILocation(line: 287, column: 21, scope: !1438, atomGroup: 8, atomRank: 1)
!1471 = !DILocation(line: 288, column: 9, scope: !1438)
!1472 = !DILocation(line: 288, column: 16, scope: !1438)
!1473 = !DILocation(line: 288, column: 14, scope: !1438, atomGroup: 9, atomRank: 2)
!1474 = !DILocation(line: 288, column: 5, scope: !1438, atomGroup: 9, atomRank: 1)
!1475 = !DILocation(line: 289, column: 27, scope: !1438)
!1476 = !DILocation(line: 289, column: 19, scope: !1438)
!1477 = !DILocation(line: 289, column: 32, scope: !1438)
!1478 = !DILocation(line: 289, column: 11, scope: !1438)
!1479 = !DILocation(line: 289, column: 3, scope: !1438)
!1480 = !DILocation(line: 289, column: 16, scope: !1438)
!1481 = !DILocation(line: 289, column: 16, scope: !1438, atomGroup: 10, atomRank: 2)
!1482 = !DILocation(line: 289, column: 16, scope: !1438, atomGroup: 10, atomRank: 1)
!1483 = !DILocation(line: 290, column: 15, scope: !1438)
!1484 = !DILocation(line: 290, column: 10, scope: !1438)
!1485 = !DILocation(line: 290, column: 5, scope: !1438, atomGroup: 11, atomRank: 2)
!1486 = !DILocation(line: 290, column: 5, scope: !1438, atomGroup: 11, atomRank: 1)
!1487 = !DILocation(line: 291, column: 1, scope: !1438, atomGroup: 12, atomRank: 1)
!1488 = distinct !DISubprogram(name: "step23", scope: !7, file: !7, line: 292, type: !67, scopeLine: 292, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!1489 = !DILocation(line: 293, column: 10, scope: !1488)
!1490 = !DILocation(line: 293, column: 20, scope: !1488, atomGroup: 1, atomRank: 2)
!1491 = !DILocation(line: 293, column: 8, scope: !1488, atomGroup: 1, atomRank: 1)
!1492 = !DILocation(line: 294, column: 32, scope: !1488)
!1493 = !DILocation(line: 294, column: 50, scope: !1488)
!1494 = !DILocation(line: 294, column: 5, scope: !1488, atomGroup: 2, atomRank: 2)
!1495 = !DILocation(line: 295, column: 30, scope: !1488)
!1496 = !DILocation(line: 295, column: 15, scope: !1488)
!1497 = !DILocation(line: 295, column: 43, scope: !1488)
!1498 = !DILocation(line: 295, column: 35, scope: !1488)
!1499 = !DILocation(line: 295, column: 45, scope: !1488)
!1500 = !DILocation(line: 295, column: 33, scope: !1488)
!1501 = !DILocation(line: 0, scope: !81, inlinedAt: !1502)
!1502 = distinct !DILocation(line: 295, column: 7, scope: !1488)
!1503 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1502, atomGroup: 2, atomRank: 1)
!1504 = !DILocation(line: 295, column: 5, scope: !1488, atomGroup: 3, atomRank: 1)
!1505 = !DILocation(line: 296, column: 12, scope: !1488, atomGroup: 4, atomRank: 1)
!1506 = !DILocation(line: 296, column: 31, scope: !1488)
!1507 = !DILocation(line: 296, column: 56, scope: !1488)
!1508 = !DILocation(line: 296, column: 39, scope: !1488)
!1509 = !DILocation(line: 296, column: 37, scope: !1488)
!1510 = !DILocation(line: 296, column: 21, scope: !1488)
!1511 = !DILocation(line: 296, column: 21, scope: !1488, atomGroup: 5, atomRank: 2)
!1512 = !DILocation(line: 297, column: 13, scope: !1488)
!1513 = !DILocation(line: 297, column: 17, scope: !1488)
!1514 = !DILocation(line: 297, column: 15, scope: !1488)
!1515 = !DILocation(line: 297, column: 5, scope: !1488, atomGroup: 6, atomRank: 2)
!1516 = !DILocation(line: 297, column: 5, scope: !1488, atomGroup: 6, atomRank: 1)
!1517 = !DILocation(line: 298, column: 8, scope: !1488)
!1518 = !DILocation(line: 298, column: 10, scope: !1488)
!1519 = !DILocation(line: 298, column: 5, scope: !1488, atomGroup: 7, atomRank: 2)
!1520 = !DILocation(line: 298, column: 5, scope: !1488, atomGroup: 7, atomRank: 1)
!1521 = !DILocation(line: 299, column: 8, scope: !1488)
!1522 = !DILocation(line: 299, column: 10, scope: !1488)
!1523 = !DILocation(line: 299, column: 25, scope: !1488)
!1524 = !DILocation(line: 299, column: 16, scope: !1488, atomGroup: 8, atomRank: 2)
!1525 = !DILocation(line: 299, column: 5, scope: !1488, atomGroup: 8, atomRank: 1)
!1526 = !DILocation(line: 300, column: 9, scope: !1488)
!1527 = !DILocation(line: 300, column: 16, scope: !1488)
!1528 = !DILocation(line: 300, column: 14, scope: !1488, atomGroup: 9, atomRank: 2)
!1529 = !DILocation(line: 300, column: 5, scope: !1488, atomGroup: 9, atomRank: 1)
!1530 = !DILocation(line: 301, column: 24, scope: !1488)
!1531 = !DILocation(line: 301, column: 8, scope: !1488)
!1532 = !DILocation(line: 301, column: 33, scope: !1488)
!1533 = !DILocation(line: 301, column: 31, scope: !1488)
!1534 = !DILocation(line: 301, column: 5, scope: !1488, atomGroup: 10, atomRank: 2)
!1535 = !DILocation(line: 302, column: 9, scope: !1488)
!1536 = !DILocation(line: 302, column: 14, scope: !1488, atomGroup: 11, atomRank: 2)
!1537 = !DILocation(line: 302, column: 5, scope: !1488, atomGroup: 11, atomRank: 1)
!1538 = !DILocation(line: 303, column: 1, scope: !1488, atomGroup: 12, atomRank: 1)
!1539 = distinct !DISubprogram(name: "step24", scope: !7, file: !7, line: 304, type: !67, scopeLine: 304, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !1540, keyInstructions: true)
!1540 = !{!1541}
!1541 = !DILocalVariable(name: "i", scope: !1542, file: !7, line: 305, type: !12)
!1542 = distinct !DILexicalBlock(scope: !1539, file: !7, line: 305, column: 3)
!1543 = !DILocation(line: 0, scope: !1542)
!1544 = !DILocation(line: 305, column: 47, scope: !1545)
!1545 = distinct !DILexicalBlock(scope: !1542, file: !7, line: 305, column: 3)
!1546 = !DILocation(line: 305, column: 56, scope: !1545)
!1547 = !DILocation(line: 305, column: 65, scope: !1545)
!1548 = !DILocation(line: 305, column: 60, scope: !1545, atomGroup: 4, atomRank: 2)
!1549 = !DILocation(line: 305, column: 45, scope: !1545, atomGroup: 4, atomRank: 1)
!1550 = !DILocation(line: 305, column: 60, scope: !1545, atomGroup: 278, atomRank: 2)
!1551 = !DILocation(line: 305, column: 45, scope: !1545, atomGroup: 278, atomRank: 1)
!1552 = !DILocation(line: 306, column: 10, scope: !1539)
!1553 = !DILocation(line: 306, column: 5, scope: !1539)
!1554 = !DILocation(line: 306, column: 5, scope: !1539, atomGroup: 7, atomRank: 2)
!1555 = !DILocation(line: 307, column: 32, scope: !1539)
!1556 = !DILocation(line: 308, column: 12, scope: !1539, atomGroup: 9, atomRank: 1)
!1557 = !DILocation(line: 308, column: 31, scope: !1539)
!1558 = !DILocation(line: 308, column: 56, scope: !1539)
!1559 = !DILocation(line: 308, column: 39, scope: !1539)
!1560 = !DILocation(line: 308, column: 37, scope: !1539)
!1561 = !DILocation(line: 308, column: 21, scope: !1539, atomGroup: 10, atomRank: 2)
!1562 = !DILocation(line: 308, column: 21, scope: !1539, atomGroup: 10, atomRank: 1)
!1563 = !DILocation(line: 309, column: 7, scope: !1539)
!1564 = !DILocation(line: 309, column: 42, scope: !1539)
!1565 = !DILocation(line: 309, column: 44, scope: !1539)
!1566 = !DILocation(line: 309, column: 18, scope: !1539)
!1567 = !DILocation(line: 309, column: 16, scope: !1539, atomGroup: 11, atomRank: 2)
!1568 = !DILocation(line: 309, column: 5, scope: !1539, atomGroup: 11, atomRank: 1)
!1569 = !DILocation(line: 310, column: 27, scope: !1539)
!1570 = !DILocation(line: 310, column: 19, scope: !1539)
!1571 = !DILocation(line: 310, column: 32, scope: !1539)
!1572 = !DILocation(line: 310, column: 11, scope: !1539)
!1573 = !DILocation(line: 310, column: 3, scope: !1539)
!1574 = !DILocation(line: 310, column: 16, scope: !1539)
!1575 = !DILocation(line: 310, column: 16, scope: !1539, atomGroup: 12, atomRank: 2)
!1576 = !DILocation(line: 310, column: 16, scope: !1539, atomGroup: 12, atomRank: 1)
!1577 = !DILocation(line: 311, column: 13, scope: !1539, atomGroup: 13, atomRank: 2)
!1578 = !DILocation(line: 311, column: 3, scope: !1539, atomGroup: 13, atomRank: 1)
!1579 = !DILocation(line: 311, column: 29, scope: !1580, atomGroup: 14, atomRank: 2)
!1580 = distinct !DILexicalBlock(scope: !1539, file: !7, line: 311, column: 18)
!1581 = !DILocation(line: 311, column: 29, scope: !1580, atomGroup: 14, atomRank: 1)
!1582 = !DILocation(line: 311, column: 28, scope: !1580)
!1583 = !DILocation(line: 311, column: 46, scope: !1580)
!1584 = !DILocation(line: 311, column: 43, scope: !1580, atomGroup: 15, atomRank: 2)
!1585 = !DILocation(line: 311, column: 43, scope: !1580, atomGroup: 15, atomRank: 1)
!1586 = !DILocation(line: 313, column: 43, scope: !1539)
!1587 = !DILocation(line: 311, column: 49, scope: !1580, atomGroup: 16, atomRank: 1)
!1588 = !DILocation(line: 311, column: 69, scope: !1580)
!1589 = !DILocation(line: 311, column: 71, scope: !1580, atomGroup: 17, atomRank: 2)
!1590 = !DILocation(line: 311, column: 76, scope: !1580)
!1591 = !DILocation(line: 314, column: 28, scope: !1539)
!1592 = !DILocation(line: 312, column: 16, scope: !1539)
!1593 = !DILocation(line: 307, column: 50, scope: !1539)
!1594 = !DILocation(line: 307, column: 5, scope: !1539, atomGroup: 8, atomRank: 2)
!1595 = !DILocation(line: 312, column: 9, scope: !1539)
!1596 = !DILocation(line: 312, column: 14, scope: !1539, atomGroup: 18, atomRank: 2)
!1597 = !DILocation(line: 312, column: 5, scope: !1539, atomGroup: 18, atomRank: 1)
!1598 = !DILocation(line: 313, column: 30, scope: !1539)
!1599 = !DILocation(line: 313, column: 15, scope: !1539)
!1600 = !DILocation(line: 313, column: 35, scope: !1539)
!1601 = !DILocation(line: 313, column: 45, scope: !1539)
!1602 = !DILocation(line: 313, column: 33, scope: !1539)
!1603 = !DILocation(line: 0, scope: !81, inlinedAt: !1604)
!1604 = distinct !DILocation(line: 313, column: 7, scope: !1539)
!1605 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1604, atomGroup: 2, atomRank: 1)
!1606 = !DILocation(line: 313, column: 5, scope: !1539, atomGroup: 19, atomRank: 1)
!1607 = !DILocation(line: 314, column: 9, scope: !1539)
!1608 = !DILocation(line: 314, column: 15, scope: !1539)
!1609 = !DILocation(line: 314, column: 13, scope: !1539, atomGroup: 20, atomRank: 2)
!1610 = !DILocation(line: 314, column: 5, scope: !1539, atomGroup: 20, atomRank: 1)
!1611 = !DILocation(line: 315, column: 1, scope: !1539, atomGroup: 21, atomRank: 1)
!1612 = distinct !DISubprogram(name: "step25", scope: !7, file: !7, line: 316, type: !67, scopeLine: 316, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!1613 = !DILocation(line: 317, column: 7, scope: !1612)
!1614 = !DILocation(line: 317, column: 11, scope: !1612)
!1615 = !DILocation(line: 317, column: 13, scope: !1612)
!1616 = !DILocation(line: 317, column: 9, scope: !1612, atomGroup: 1, atomRank: 2)
!1617 = !DILocation(line: 318, column: 7, scope: !1612)
!1618 = !DILocation(line: 318, column: 9, scope: !1612)
!1619 = !DILocation(line: 318, column: 16, scope: !1612)
!1620 = !DILocation(line: 318, column: 14, scope: !1612, atomGroup: 2, atomRank: 2)
!1621 = !DILocation(line: 319, column: 15, scope: !1612)
!1622 = !DILocation(line: 319, column: 15, scope: !1612, atomGroup: 3, atomRank: 2)
!1623 = !DILocation(line: 319, column: 15, scope: !1612, atomGroup: 3, atomRank: 1)
!1624 = !DILocation(line: 319, column: 35, scope: !1612, atomGroup: 4, atomRank: 2)
!1625 = !DILocation(line: 319, column: 33, scope: !1612, atomGroup: 4, atomRank: 1)
!1626 = !DILocation(line: 319, column: 58, scope: !1612, atomGroup: 5, atomRank: 2)
!1627 = !DILocation(line: 319, column: 56, scope: !1612, atomGroup: 5, atomRank: 1)
!1628 = !DILocation(line: 320, column: 15, scope: !1612)
!1629 = !DILocation(line: 320, column: 10, scope: !1612)
!1630 = !DILocation(line: 320, column: 5, scope: !1612, atomGroup: 6, atomRank: 2)
!1631 = !DILocation(line: 320, column: 5, scope: !1612, atomGroup: 6, atomRank: 1)
!1632 = !DILocation(line: 321, column: 15, scope: !1612)
!1633 = !DILocation(line: 321, column: 43, scope: !1612)
!1634 = !DILocation(line: 321, column: 35, scope: !1612)
!1635 = !DILocation(line: 321, column: 45, scope: !1612)
!1636 = !DILocation(line: 321, column: 33, scope: !1612)
!1637 = !DILocation(line: 0, scope: !81, inlinedAt: !1638)
!1638 = distinct !DILocation(line: 321, column: 7, scope: !1612)
!1639 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1638, atomGroup: 2, atomRank: 1)
!1640 = !DILocation(line: 321, column: 5, scope: !1612, atomGroup: 7, atomRank: 1)
!1641 = !DILocation(line: 322, column: 10, scope: !1612)
!1642 = !DILocation(line: 322, column: 5, scope: !1612, atomGroup: 8, atomRank: 2)
!1643 = !DILocation(line: 322, column: 5, scope: !1612, atomGroup: 8, atomRank: 1)
!1644 = !DILocation(line: 323, column: 7, scope: !1612)
!1645 = !DILocation(line: 323, column: 42, scope: !1612)
!1646 = !DILocation(line: 323, column: 44, scope: !1612)
!1647 = !DILocation(line: 323, column: 18, scope: !1612)
!1648 = !DILocation(line: 323, column: 16, scope: !1612, atomGroup: 9, atomRank: 2)
!1649 = !DILocation(line: 323, column: 5, scope: !1612, atomGroup: 9, atomRank: 1)
!1650 = !DILocation(line: 324, column: 10, scope: !1612)
!1651 = !DILocation(line: 324, column: 25, scope: !1612)
!1652 = !DILocation(line: 324, column: 16, scope: !1612, atomGroup: 10, atomRank: 2)
!1653 = !DILocation(line: 324, column: 5, scope: !1612, atomGroup: 10, atomRank: 1)
!1654 = !DILocation(line: 325, column: 50, scope: !1612)
!1655 = !DILocation(line: 325, column: 5, scope: !1612, atomGroup: 11, atomRank: 2)
!1656 = !DILocation(line: 325, column: 5, scope: !1612, atomGroup: 11, atomRank: 1)
!1657 = !DILocation(line: 326, column: 10, scope: !1612)
!1658 = !DILocation(line: 326, column: 20, scope: !1612, atomGroup: 12, atomRank: 2)
!1659 = !DILocation(line: 326, column: 8, scope: !1612, atomGroup: 12, atomRank: 1)
!1660 = !DILocation(line: 327, column: 1, scope: !1612, atomGroup: 13, atomRank: 1)
!1661 = distinct !DISubprogram(name: "step26", scope: !7, file: !7, line: 328, type: !67, scopeLine: 328, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!1662 = !DILocation(line: 329, column: 7, scope: !1661)
!1663 = !DILocation(line: 329, column: 9, scope: !1661)
!1664 = !DILocation(line: 329, column: 15, scope: !1661)
!1665 = !DILocation(line: 329, column: 13, scope: !1661, atomGroup: 1, atomRank: 2)
!1666 = !DILocation(line: 330, column: 8, scope: !1661)
!1667 = !DILocation(line: 330, column: 20, scope: !1661)
!1668 = !DILocation(line: 330, column: 10, scope: !1661, atomGroup: 3, atomRank: 2)
!1669 = !DILocation(line: 330, column: 8, scope: !1661, atomGroup: 3, atomRank: 1)
!1670 = !DILocation(line: 330, column: 5, scope: !1661)
!1671 = !DILocation(line: 330, column: 5, scope: !1661, atomGroup: 2, atomRank: 2)
!1672 = !DILocation(line: 331, column: 8, scope: !1661)
!1673 = !DILocation(line: 331, column: 10, scope: !1661)
!1674 = !DILocation(line: 331, column: 25, scope: !1661)
!1675 = !DILocation(line: 331, column: 16, scope: !1661, atomGroup: 4, atomRank: 2)
!1676 = !DILocation(line: 331, column: 5, scope: !1661, atomGroup: 4, atomRank: 1)
!1677 = !DILocation(line: 332, column: 50, scope: !1661)
!1678 = !DILocation(line: 332, column: 5, scope: !1661, atomGroup: 5, atomRank: 2)
!1679 = !DILocation(line: 333, column: 3, scope: !1661, atomGroup: 6, atomRank: 1)
!1680 = !DILocation(line: 334, column: 22, scope: !1661)
!1681 = !DILocation(line: 334, column: 37, scope: !1661)
!1682 = !DILocation(line: 334, column: 34, scope: !1661)
!1683 = !DILocation(line: 334, column: 32, scope: !1661)
!1684 = !DILocation(line: 0, scope: !81, inlinedAt: !1685)
!1685 = distinct !DILocation(line: 334, column: 14, scope: !1661)
!1686 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1685, atomGroup: 2, atomRank: 1)
!1687 = !DILocation(line: 334, column: 7, scope: !1661, atomGroup: 7, atomRank: 2)
!1688 = !DILocation(line: 334, column: 5, scope: !1661, atomGroup: 7, atomRank: 1)
!1689 = !DILocation(line: 335, column: 13, scope: !1661)
!1690 = !DILocation(line: 335, column: 17, scope: !1661)
!1691 = !DILocation(line: 335, column: 15, scope: !1661)
!1692 = !DILocation(line: 335, column: 5, scope: !1661, atomGroup: 8, atomRank: 2)
!1693 = !DILocation(line: 335, column: 5, scope: !1661, atomGroup: 8, atomRank: 1)
!1694 = !DILocation(line: 336, column: 8, scope: !1661)
!1695 = !DILocation(line: 336, column: 25, scope: !1661)
!1696 = !DILocation(line: 336, column: 13, scope: !1661)
!1697 = !DILocation(line: 336, column: 5, scope: !1661, atomGroup: 9, atomRank: 2)
!1698 = !DILocation(line: 336, column: 5, scope: !1661, atomGroup: 9, atomRank: 1)
!1699 = !DILocation(line: 337, column: 10, scope: !1661)
!1700 = !DILocation(line: 337, column: 5, scope: !1661, atomGroup: 10, atomRank: 2)
!1701 = !DILocation(line: 337, column: 5, scope: !1661, atomGroup: 10, atomRank: 1)
!1702 = !DILocation(line: 338, column: 9, scope: !1661)
!1703 = !DILocation(line: 338, column: 15, scope: !1661)
!1704 = !DILocation(line: 338, column: 13, scope: !1661, atomGroup: 11, atomRank: 2)
!1705 = !DILocation(line: 338, column: 5, scope: !1661, atomGroup: 11, atomRank: 1)
!1706 = !DILocation(line: 339, column: 1, scope: !1661, atomGroup: 12, atomRank: 1)
!1707 = distinct !DISubprogram(name: "step27", scope: !7, file: !7, line: 340, type: !67, scopeLine: 340, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!1708 = !DILocation(line: 341, column: 7, scope: !1707)
!1709 = !DILocation(line: 341, column: 11, scope: !1707)
!1710 = !DILocation(line: 341, column: 13, scope: !1707)
!1711 = !DILocation(line: 341, column: 9, scope: !1707, atomGroup: 1, atomRank: 2)
!1712 = !DILocation(line: 342, column: 8, scope: !1707)
!1713 = !DILocation(line: 342, column: 10, scope: !1707)
!1714 = !DILocation(line: 342, column: 26, scope: !1707)
!1715 = !DILocation(line: 342, column: 16, scope: !1707, atomGroup: 2, atomRank: 2)
!1716 = !DILocation(line: 342, column: 5, scope: !1707, atomGroup: 2, atomRank: 1)
!1717 = !DILocation(line: 343, column: 22, scope: !1707)
!1718 = !DILocation(line: 343, column: 37, scope: !1707)
!1719 = !DILocation(line: 343, column: 34, scope: !1707)
!1720 = !DILocation(line: 343, column: 32, scope: !1707)
!1721 = !DILocation(line: 0, scope: !81, inlinedAt: !1722)
!1722 = distinct !DILocation(line: 343, column: 14, scope: !1707)
!1723 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1722, atomGroup: 2, atomRank: 1)
!1724 = !DILocation(line: 343, column: 7, scope: !1707, atomGroup: 3, atomRank: 2)
!1725 = !DILocation(line: 343, column: 5, scope: !1707, atomGroup: 3, atomRank: 1)
!1726 = !DILocation(line: 344, column: 3, scope: !1707, atomGroup: 4, atomRank: 1)
!1727 = !DILocation(line: 345, column: 24, scope: !1707)
!1728 = !DILocation(line: 345, column: 26, scope: !1707)
!1729 = !DILocation(line: 345, column: 18, scope: !1707)
!1730 = !DILocation(line: 345, column: 5, scope: !1707, atomGroup: 5, atomRank: 2)
!1731 = !DILocation(line: 345, column: 5, scope: !1707, atomGroup: 5, atomRank: 1)
!1732 = !DILocation(line: 346, column: 15, scope: !1707)
!1733 = !DILocation(line: 346, column: 35, scope: !1707)
!1734 = !DILocation(line: 346, column: 45, scope: !1707)
!1735 = !DILocation(line: 346, column: 33, scope: !1707)
!1736 = !DILocation(line: 0, scope: !81, inlinedAt: !1737)
!1737 = distinct !DILocation(line: 346, column: 7, scope: !1707)
!1738 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1737, atomGroup: 2, atomRank: 1)
!1739 = !DILocation(line: 346, column: 5, scope: !1707, atomGroup: 6, atomRank: 1)
!1740 = !DILocation(line: 347, column: 15, scope: !1707)
!1741 = !DILocation(line: 347, column: 10, scope: !1707)
!1742 = !DILocation(line: 347, column: 5, scope: !1707, atomGroup: 7, atomRank: 2)
!1743 = !DILocation(line: 348, column: 10, scope: !1707)
!1744 = !DILocation(line: 348, column: 20, scope: !1707, atomGroup: 8, atomRank: 2)
!1745 = !DILocation(line: 348, column: 8, scope: !1707, atomGroup: 8, atomRank: 1)
!1746 = !DILocation(line: 349, column: 9, scope: !1707)
!1747 = !DILocation(line: 349, column: 15, scope: !1707, atomGroup: 9, atomRank: 2)
!1748 = !DILocation(line: 349, column: 5, scope: !1707, atomGroup: 9, atomRank: 1)
!1749 = !DILocation(line: 350, column: 27, scope: !1707)
!1750 = !DILocation(line: 350, column: 19, scope: !1707)
!1751 = !DILocation(line: 350, column: 32, scope: !1707)
!1752 = !DILocation(line: 350, column: 11, scope: !1707)
!1753 = !DILocation(line: 350, column: 3, scope: !1707)
!1754 = !DILocation(line: 350, column: 16, scope: !1707)
!1755 = !DILocation(line: 350, column: 16, scope: !1707, atomGroup: 10, atomRank: 2)
!1756 = !DILocation(line: 350, column: 16, scope: !1707, atomGroup: 10, atomRank: 1)
!1757 = !DILocation(line: 351, column: 1, scope: !1707, atomGroup: 11, atomRank: 1)
!1758 = distinct !DISubprogram(name: "step28", scope: !7, file: !7, line: 352, type: !67, scopeLine: 352, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !1759, keyInstructions: true)
!1759 = !{!1760}
!1760 = !DILocalVariable(name: "i", scope: !1761, file: !7, line: 361, type: !12)
!1761 = distinct !DILexicalBlock(scope: !1758, file: !7, line: 361, column: 3)
!1762 = !DILocation(line: 353, column: 8, scope: !1758)
!1763 = !DILocation(line: 353, column: 10, scope: !1758)
!1764 = !DILocation(line: 353, column: 5, scope: !1758)
!1765 = !DILocation(line: 353, column: 5, scope: !1758, atomGroup: 1, atomRank: 2)
!1766 = !DILocation(line: 354, column: 27, scope: !1758)
!1767 = !DILocation(line: 354, column: 19, scope: !1758)
!1768 = !DILocation(line: 354, column: 32, scope: !1758)
!1769 = !DILocation(line: 354, column: 11, scope: !1758)
!1770 = !DILocation(line: 354, column: 3, scope: !1758)
!1771 = !DILocation(line: 354, column: 16, scope: !1758)
!1772 = !DILocation(line: 354, column: 16, scope: !1758, atomGroup: 2, atomRank: 2)
!1773 = !DILocation(line: 354, column: 16, scope: !1758, atomGroup: 2, atomRank: 1)
!1774 = !DILocation(line: 355, column: 13, scope: !1758, atomGroup: 3, atomRank: 2)
!1775 = !DILocation(line: 355, column: 3, scope: !1758, atomGroup: 3, atomRank: 1)
!1776 = !DILocation(line: 355, column: 29, scope: !1777, atomGroup: 4, atomRank: 2)
!1777 = distinct !DILexicalBlock(scope: !1758, file: !7, line: 355, column: 18)
!1778 = !DILocation(line: 355, column: 28, scope: !1777)
!1779 = !DILocation(line: 355, column: 46, scope: !1777)
!1780 = !DILocation(line: 355, column: 43, scope: !1777, atomGroup: 5, atomRank: 2)
!1781 = !DILocation(line: 358, column: 7, scope: !1758)
!1782 = !DILocation(line: 355, column: 49, scope: !1777, atomGroup: 6, atomRank: 1)
!1783 = !DILocation(line: 355, column: 69, scope: !1777)
!1784 = !DILocation(line: 355, column: 71, scope: !1777, atomGroup: 7, atomRank: 2)
!1785 = !DILocation(line: 355, column: 76, scope: !1777)
!1786 = !DILocation(line: 358, column: 29, scope: !1758)
!1787 = !DILocation(line: 356, column: 16, scope: !1758)
!1788 = !DILocation(line: 356, column: 7, scope: !1758)
!1789 = !DILocation(line: 356, column: 9, scope: !1758)
!1790 = !DILocation(line: 356, column: 14, scope: !1758, atomGroup: 8, atomRank: 2)
!1791 = !DILocation(line: 356, column: 5, scope: !1758, atomGroup: 8, atomRank: 1)
!1792 = !DILocation(line: 358, column: 9, scope: !1758)
!1793 = !DILocation(line: 358, column: 16, scope: !1758)
!1794 = !DILocation(line: 358, column: 14, scope: !1758, atomGroup: 10, atomRank: 2)
!1795 = !DILocation(line: 358, column: 5, scope: !1758, atomGroup: 10, atomRank: 1)
!1796 = !DILocation(line: 359, column: 13, scope: !1758)
!1797 = !DILocation(line: 359, column: 9, scope: !1758, atomGroup: 11, atomRank: 2)
!1798 = !DILocation(line: 359, column: 5, scope: !1758, atomGroup: 11, atomRank: 1)
!1799 = !DILocation(line: 360, column: 9, scope: !1758)
!1800 = !DILocation(line: 360, column: 15, scope: !1758, atomGroup: 12, atomRank: 2)
!1801 = !DILocation(line: 0, scope: !1761)
!1802 = !DILocation(line: 361, column: 47, scope: !1803)
!1803 = distinct !DILexicalBlock(scope: !1761, file: !7, line: 361, column: 3)
!1804 = !DILocation(line: 361, column: 56, scope: !1803)
!1805 = !DILocation(line: 361, column: 60, scope: !1803, atomGroup: 16, atomRank: 2)
!1806 = !DILocation(line: 361, column: 45, scope: !1803, atomGroup: 16, atomRank: 1)
!1807 = !DILocation(line: 361, column: 65, scope: !1803)
!1808 = !DILocation(line: 361, column: 60, scope: !1803, atomGroup: 296, atomRank: 2)
!1809 = !DILocation(line: 361, column: 45, scope: !1803, atomGroup: 296, atomRank: 1)
!1810 = !DILocation(line: 361, column: 60, scope: !1803, atomGroup: 312, atomRank: 2)
!1811 = !DILocation(line: 361, column: 45, scope: !1803, atomGroup: 312, atomRank: 1)
!1812 = !DILocation(line: 361, column: 60, scope: !1803, atomGroup: 316, atomRank: 2)
!1813 = !DILocation(line: 361, column: 45, scope: !1803, atomGroup: 316, atomRank: 1)
!1814 = !DILocation(line: 361, column: 60, scope: !1803, atomGroup: 320, atomRank: 2)
!1815 = !DILocation(line: 361, column: 45, scope: !1803, atomGroup: 320, atomRank: 1)
!1816 = !DILocation(line: 362, column: 8, scope: !1758)
!1817 = !DILocation(line: 362, column: 25, scope: !1758)
!1818 = !DILocation(line: 362, column: 13, scope: !1758)
!1819 = !DILocation(line: 362, column: 5, scope: !1758, atomGroup: 19, atomRank: 2)
!1820 = !DILocation(line: 362, column: 5, scope: !1758, atomGroup: 19, atomRank: 1)
!1821 = !DILocation(line: 363, column: 1, scope: !1758, atomGroup: 20, atomRank: 1)
!1822 = distinct !DISubprogram(name: "step29", scope: !7, file: !7, line: 364, type: !67, scopeLine: 364, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !1823, keyInstructions: true)
!1823 = !{!1824}
!1824 = !DILocalVariable(name: "i", scope: !1825, file: !7, line: 371, type: !12)
!1825 = distinct !DILexicalBlock(scope: !1822, file: !7, line: 371, column: 3)
!1826 = !DILocation(line: 365, column: 8, scope: !1822)
!1827 = !DILocation(line: 365, column: 10, scope: !1822)
!1828 = !DILocation(line: 365, column: 23, scope: !1822)
!1829 = !DILocation(line: 365, column: 25, scope: !1822)
!1830 = !DILocation(line: 365, column: 16, scope: !1822, atomGroup: 1, atomRank: 2)
!1831 = !DILocation(line: 365, column: 5, scope: !1822, atomGroup: 1, atomRank: 1)
!1832 = !DILocation(line: 366, column: 15, scope: !1822)
!1833 = !DILocation(line: 366, column: 17, scope: !1822)
!1834 = !DILocation(line: 366, column: 23, scope: !1822)
!1835 = !DILocation(line: 366, column: 21, scope: !1822)
!1836 = !DILocation(line: 0, scope: !81, inlinedAt: !1837)
!1837 = distinct !DILocation(line: 366, column: 7, scope: !1822)
!1838 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1837, atomGroup: 2, atomRank: 1)
!1839 = !DILocation(line: 366, column: 5, scope: !1822, atomGroup: 2, atomRank: 1)
!1840 = !DILocation(line: 367, column: 13, scope: !1822)
!1841 = !DILocation(line: 367, column: 17, scope: !1822)
!1842 = !DILocation(line: 367, column: 15, scope: !1822)
!1843 = !DILocation(line: 367, column: 5, scope: !1822, atomGroup: 3, atomRank: 2)
!1844 = !DILocation(line: 368, column: 7, scope: !1822)
!1845 = !DILocation(line: 368, column: 9, scope: !1822)
!1846 = !DILocation(line: 368, column: 29, scope: !1822)
!1847 = !DILocation(line: 368, column: 16, scope: !1822)
!1848 = !DILocation(line: 368, column: 14, scope: !1822, atomGroup: 4, atomRank: 2)
!1849 = !DILocation(line: 368, column: 5, scope: !1822, atomGroup: 4, atomRank: 1)
!1850 = !DILocation(line: 369, column: 27, scope: !1822)
!1851 = !DILocation(line: 369, column: 19, scope: !1822)
!1852 = !DILocation(line: 369, column: 32, scope: !1822)
!1853 = !DILocation(line: 370, column: 44, scope: !1822)
!1854 = !DILocation(line: 370, column: 18, scope: !1822)
!1855 = !DILocation(line: 370, column: 16, scope: !1822, atomGroup: 6, atomRank: 2)
!1856 = !DILocation(line: 370, column: 5, scope: !1822, atomGroup: 6, atomRank: 1)
!1857 = !DILocation(line: 369, column: 9, scope: !1822)
!1858 = !DILocation(line: 369, column: 11, scope: !1822)
!1859 = !DILocation(line: 369, column: 3, scope: !1822)
!1860 = !DILocation(line: 369, column: 16, scope: !1822)
!1861 = !DILocation(line: 369, column: 16, scope: !1822, atomGroup: 5, atomRank: 2)
!1862 = !DILocation(line: 369, column: 16, scope: !1822, atomGroup: 5, atomRank: 1)
!1863 = !DILocation(line: 0, scope: !1825)
!1864 = !DILocation(line: 371, column: 47, scope: !1865)
!1865 = distinct !DILexicalBlock(scope: !1825, file: !7, line: 371, column: 3)
!1866 = !DILocation(line: 371, column: 56, scope: !1865)
!1867 = !DILocation(line: 371, column: 65, scope: !1865)
!1868 = !DILocation(line: 371, column: 60, scope: !1865, atomGroup: 10, atomRank: 2)
!1869 = !DILocation(line: 371, column: 45, scope: !1865, atomGroup: 10, atomRank: 1)
!1870 = !DILocation(line: 371, column: 60, scope: !1865, atomGroup: 338, atomRank: 2)
!1871 = !DILocation(line: 371, column: 45, scope: !1865, atomGroup: 338, atomRank: 1)
!1872 = !DILocation(line: 372, column: 50, scope: !1822)
!1873 = !DILocation(line: 372, column: 5, scope: !1822, atomGroup: 13, atomRank: 2)
!1874 = !DILocation(line: 372, column: 5, scope: !1822, atomGroup: 13, atomRank: 1)
!1875 = !DILocation(line: 373, column: 10, scope: !1822)
!1876 = !DILocation(line: 373, column: 5, scope: !1822, atomGroup: 14, atomRank: 2)
!1877 = !DILocation(line: 373, column: 5, scope: !1822, atomGroup: 14, atomRank: 1)
!1878 = !DILocation(line: 374, column: 15, scope: !1822)
!1879 = !DILocation(line: 374, column: 10, scope: !1822)
!1880 = !DILocation(line: 374, column: 5, scope: !1822, atomGroup: 15, atomRank: 2)
!1881 = !DILocation(line: 374, column: 5, scope: !1822, atomGroup: 15, atomRank: 1)
!1882 = !DILocation(line: 375, column: 1, scope: !1822, atomGroup: 16, atomRank: 1)
!1883 = distinct !DISubprogram(name: "step30", scope: !7, file: !7, line: 376, type: !67, scopeLine: 376, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !1884, keyInstructions: true)
!1884 = !{!1885}
!1885 = !DILocalVariable(name: "i", scope: !1886, file: !7, line: 385, type: !12)
!1886 = distinct !DILexicalBlock(scope: !1883, file: !7, line: 385, column: 3)
!1887 = !DILocation(line: 377, column: 15, scope: !1883)
!1888 = !DILocation(line: 377, column: 17, scope: !1883)
!1889 = !DILocation(line: 377, column: 24, scope: !1883)
!1890 = !DILocation(line: 377, column: 22, scope: !1883)
!1891 = !DILocation(line: 0, scope: !81, inlinedAt: !1892)
!1892 = distinct !DILocation(line: 377, column: 7, scope: !1883)
!1893 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1892, atomGroup: 2, atomRank: 1)
!1894 = !DILocation(line: 378, column: 19, scope: !1883)
!1895 = !DILocation(line: 378, column: 24, scope: !1883)
!1896 = !DILocation(line: 378, column: 8, scope: !1883)
!1897 = !DILocation(line: 378, column: 52, scope: !1883)
!1898 = !DILocation(line: 378, column: 33, scope: !1883)
!1899 = !DILocation(line: 378, column: 31, scope: !1883)
!1900 = !DILocation(line: 378, column: 5, scope: !1883)
!1901 = !DILocation(line: 378, column: 5, scope: !1883, atomGroup: 2, atomRank: 2)
!1902 = !DILocation(line: 379, column: 9, scope: !1883)
!1903 = !DILocation(line: 379, column: 15, scope: !1883, atomGroup: 3, atomRank: 2)
!1904 = !DILocation(line: 380, column: 15, scope: !1883)
!1905 = !DILocation(line: 380, column: 43, scope: !1883)
!1906 = !DILocation(line: 380, column: 35, scope: !1883)
!1907 = !DILocation(line: 380, column: 45, scope: !1883)
!1908 = !DILocation(line: 380, column: 33, scope: !1883)
!1909 = !DILocation(line: 0, scope: !81, inlinedAt: !1910)
!1910 = distinct !DILocation(line: 380, column: 7, scope: !1883)
!1911 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1910, atomGroup: 2, atomRank: 1)
!1912 = !DILocation(line: 380, column: 5, scope: !1883, atomGroup: 4, atomRank: 1)
!1913 = !DILocation(line: 381, column: 15, scope: !1883)
!1914 = !DILocation(line: 381, column: 10, scope: !1883)
!1915 = !DILocation(line: 381, column: 5, scope: !1883, atomGroup: 5, atomRank: 2)
!1916 = !DILocation(line: 381, column: 5, scope: !1883, atomGroup: 5, atomRank: 1)
!1917 = !DILocation(line: 382, column: 27, scope: !1883)
!1918 = !DILocation(line: 382, column: 19, scope: !1883)
!1919 = !DILocation(line: 382, column: 32, scope: !1883)
!1920 = !DILocation(line: 382, column: 11, scope: !1883)
!1921 = !DILocation(line: 382, column: 3, scope: !1883)
!1922 = !DILocation(line: 382, column: 16, scope: !1883)
!1923 = !DILocation(line: 382, column: 16, scope: !1883, atomGroup: 6, atomRank: 2)
!1924 = !DILocation(line: 382, column: 16, scope: !1883, atomGroup: 6, atomRank: 1)
!1925 = !DILocation(line: 383, column: 12, scope: !1883, atomGroup: 7, atomRank: 1)
!1926 = !DILocation(line: 383, column: 31, scope: !1883)
!1927 = !DILocation(line: 383, column: 56, scope: !1883)
!1928 = !DILocation(line: 383, column: 39, scope: !1883)
!1929 = !DILocation(line: 383, column: 37, scope: !1883)
!1930 = !DILocation(line: 383, column: 21, scope: !1883, atomGroup: 8, atomRank: 2)
!1931 = !DILocation(line: 383, column: 21, scope: !1883, atomGroup: 8, atomRank: 1)
!1932 = !DILocation(line: 384, column: 10, scope: !1883)
!1933 = !DILocation(line: 384, column: 26, scope: !1883)
!1934 = !DILocation(line: 384, column: 16, scope: !1883, atomGroup: 9, atomRank: 2)
!1935 = !DILocation(line: 384, column: 5, scope: !1883, atomGroup: 9, atomRank: 1)
!1936 = !DILocation(line: 0, scope: !1886)
!1937 = !DILocation(line: 385, column: 47, scope: !1938)
!1938 = distinct !DILexicalBlock(scope: !1886, file: !7, line: 385, column: 3)
!1939 = !DILocation(line: 385, column: 56, scope: !1938)
!1940 = !DILocation(line: 385, column: 60, scope: !1938, atomGroup: 13, atomRank: 2)
!1941 = !DILocation(line: 385, column: 45, scope: !1938, atomGroup: 13, atomRank: 1)
!1942 = !DILocation(line: 385, column: 65, scope: !1938)
!1943 = !DILocation(line: 385, column: 60, scope: !1938, atomGroup: 356, atomRank: 2)
!1944 = !DILocation(line: 385, column: 45, scope: !1938, atomGroup: 356, atomRank: 1)
!1945 = !DILocation(line: 385, column: 60, scope: !1938, atomGroup: 372, atomRank: 2)
!1946 = !DILocation(line: 385, column: 45, scope: !1938, atomGroup: 372, atomRank: 1)
!1947 = !DILocation(line: 385, column: 60, scope: !1938, atomGroup: 376, atomRank: 2)
!1948 = !DILocation(line: 385, column: 45, scope: !1938, atomGroup: 376, atomRank: 1)
!1949 = !DILocation(line: 385, column: 60, scope: !1938, atomGroup: 380, atomRank: 2)
!1950 = !DILocation(line: 385, column: 45, scope: !1938, atomGroup: 380, atomRank: 1)
!1951 = !DILocation(line: 386, column: 21, scope: !1883, atomGroup: 16, atomRank: 2)
!1952 = !DILocation(line: 386, column: 8, scope: !1883, atomGroup: 16, atomRank: 1)
!1953 = !DILocation(line: 387, column: 1, scope: !1883, atomGroup: 17, atomRank: 1)
!1954 = distinct !DISubprogram(name: "step31", scope: !7, file: !7, line: 388, type: !67, scopeLine: 388, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!1955 = !DILocation(line: 389, column: 7, scope: !1954)
!1956 = !DILocation(line: 389, column: 9, scope: !1954)
!1957 = !DILocation(line: 389, column: 29, scope: !1954)
!1958 = !DILocation(line: 389, column: 16, scope: !1954)
!1959 = !DILocation(line: 389, column: 14, scope: !1954, atomGroup: 1, atomRank: 2)
!1960 = !DILocation(line: 390, column: 8, scope: !1954)
!1961 = !DILocation(line: 390, column: 10, scope: !1954)
!1962 = !DILocation(line: 390, column: 23, scope: !1954)
!1963 = !DILocation(line: 390, column: 25, scope: !1954)
!1964 = !DILocation(line: 390, column: 16, scope: !1954, atomGroup: 2, atomRank: 2)
!1965 = !DILocation(line: 390, column: 5, scope: !1954, atomGroup: 2, atomRank: 1)
!1966 = !DILocation(line: 391, column: 18, scope: !1954)
!1967 = !DILocation(line: 391, column: 20, scope: !1954)
!1968 = !DILocation(line: 391, column: 10, scope: !1954, atomGroup: 4, atomRank: 2)
!1969 = !DILocation(line: 391, column: 8, scope: !1954, atomGroup: 4, atomRank: 1)
!1970 = !DILocation(line: 391, column: 5, scope: !1954, atomGroup: 3, atomRank: 2)
!1971 = !DILocation(line: 392, column: 10, scope: !1954)
!1972 = !DILocation(line: 392, column: 26, scope: !1954)
!1973 = !DILocation(line: 392, column: 16, scope: !1954, atomGroup: 5, atomRank: 2)
!1974 = !DILocation(line: 392, column: 5, scope: !1954, atomGroup: 5, atomRank: 1)
!1975 = !DILocation(line: 393, column: 24, scope: !1954)
!1976 = !DILocation(line: 393, column: 26, scope: !1954)
!1977 = !DILocation(line: 393, column: 18, scope: !1954)
!1978 = !DILocation(line: 393, column: 5, scope: !1954, atomGroup: 6, atomRank: 2)
!1979 = !DILocation(line: 393, column: 5, scope: !1954, atomGroup: 6, atomRank: 1)
!1980 = !DILocation(line: 394, column: 10, scope: !1954)
!1981 = !DILocation(line: 394, column: 21, scope: !1954, atomGroup: 7, atomRank: 2)
!1982 = !DILocation(line: 394, column: 8, scope: !1954, atomGroup: 7, atomRank: 1)
!1983 = !DILocation(line: 395, column: 7, scope: !1954)
!1984 = !DILocation(line: 395, column: 44, scope: !1954)
!1985 = !DILocation(line: 395, column: 18, scope: !1954)
!1986 = !DILocation(line: 395, column: 16, scope: !1954, atomGroup: 8, atomRank: 2)
!1987 = !DILocation(line: 395, column: 5, scope: !1954, atomGroup: 8, atomRank: 1)
!1988 = !DILocation(line: 396, column: 9, scope: !1954)
!1989 = !DILocation(line: 396, column: 16, scope: !1954)
!1990 = !DILocation(line: 396, column: 14, scope: !1954, atomGroup: 9, atomRank: 2)
!1991 = !DILocation(line: 397, column: 22, scope: !1954)
!1992 = !DILocation(line: 397, column: 37, scope: !1954)
!1993 = !DILocation(line: 397, column: 34, scope: !1954)
!1994 = !DILocation(line: 397, column: 32, scope: !1954)
!1995 = !DILocation(line: 0, scope: !81, inlinedAt: !1996)
!1996 = distinct !DILocation(line: 397, column: 14, scope: !1954)
!1997 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !1996, atomGroup: 2, atomRank: 1)
!1998 = !DILocation(line: 397, column: 7, scope: !1954, atomGroup: 10, atomRank: 2)
!1999 = !DILocation(line: 397, column: 5, scope: !1954, atomGroup: 10, atomRank: 1)
!2000 = !DILocation(line: 398, column: 17, scope: !1954)
!2001 = !DILocation(line: 398, column: 15, scope: !1954)
!2002 = !DILocation(line: 398, column: 5, scope: !1954, atomGroup: 11, atomRank: 2)
!2003 = !DILocation(line: 398, column: 5, scope: !1954, atomGroup: 11, atomRank: 1)
!2004 = !DILocation(line: 399, column: 1, scope: !1954, atomGroup: 12, atomRank: 1)
!2005 = distinct !DISubprogram(name: "step32", scope: !7, file: !7, line: 400, type: !67, scopeLine: 400, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!2006 = !DILocation(line: 401, column: 30, scope: !2005)
!2007 = !DILocation(line: 401, column: 15, scope: !2005)
!2008 = !DILocation(line: 401, column: 43, scope: !2005)
!2009 = !DILocation(line: 401, column: 35, scope: !2005)
!2010 = !DILocation(line: 401, column: 45, scope: !2005)
!2011 = !DILocation(line: 401, column: 33, scope: !2005)
!2012 = !DILocation(line: 0, scope: !81, inlinedAt: !2013)
!2013 = distinct !DILocation(line: 401, column: 7, scope: !2005)
!2014 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2013, atomGroup: 2, atomRank: 1)
!2015 = !DILocation(line: 402, column: 32, scope: !2005)
!2016 = !DILocation(line: 402, column: 50, scope: !2005)
!2017 = !DILocation(line: 402, column: 5, scope: !2005, atomGroup: 2, atomRank: 2)
!2018 = !DILocation(line: 402, column: 5, scope: !2005, atomGroup: 2, atomRank: 1)
!2019 = !DILocation(line: 403, column: 18, scope: !2005)
!2020 = !DILocation(line: 403, column: 15, scope: !2005)
!2021 = !DILocation(line: 403, column: 15, scope: !2005, atomGroup: 3, atomRank: 2)
!2022 = !DILocation(line: 403, column: 15, scope: !2005, atomGroup: 3, atomRank: 1)
!2023 = !DILocation(line: 403, column: 42, scope: !2005, atomGroup: 4, atomRank: 3)
!2024 = !DILocation(line: 403, column: 35, scope: !2005, atomGroup: 4, atomRank: 2)
!2025 = !DILocation(line: 403, column: 33, scope: !2005, atomGroup: 4, atomRank: 1)
!2026 = !DILocation(line: 403, column: 56, scope: !2005, atomGroup: 5, atomRank: 1)
!2027 = !DILocation(line: 404, column: 7, scope: !2005)
!2028 = !DILocation(line: 404, column: 42, scope: !2005)
!2029 = !DILocation(line: 404, column: 44, scope: !2005)
!2030 = !DILocation(line: 404, column: 18, scope: !2005)
!2031 = !DILocation(line: 404, column: 16, scope: !2005, atomGroup: 6, atomRank: 2)
!2032 = !DILocation(line: 404, column: 5, scope: !2005, atomGroup: 6, atomRank: 1)
!2033 = !DILocation(line: 405, column: 19, scope: !2005)
!2034 = !DILocation(line: 405, column: 24, scope: !2005)
!2035 = !DILocation(line: 405, column: 8, scope: !2005)
!2036 = !DILocation(line: 405, column: 33, scope: !2005)
!2037 = !DILocation(line: 405, column: 31, scope: !2005)
!2038 = !DILocation(line: 405, column: 5, scope: !2005, atomGroup: 7, atomRank: 2)
!2039 = !DILocation(line: 406, column: 20, scope: !2005, atomGroup: 8, atomRank: 2)
!2040 = !DILocation(line: 406, column: 8, scope: !2005, atomGroup: 8, atomRank: 1)
!2041 = !DILocation(line: 407, column: 13, scope: !2005)
!2042 = !DILocation(line: 407, column: 5, scope: !2005, atomGroup: 9, atomRank: 2)
!2043 = !DILocation(line: 407, column: 5, scope: !2005, atomGroup: 9, atomRank: 1)
!2044 = !DILocation(line: 408, column: 22, scope: !2005)
!2045 = !DILocation(line: 408, column: 37, scope: !2005)
!2046 = !DILocation(line: 408, column: 34, scope: !2005)
!2047 = !DILocation(line: 408, column: 32, scope: !2005)
!2048 = !DILocation(line: 0, scope: !81, inlinedAt: !2049)
!2049 = distinct !DILocation(line: 408, column: 14, scope: !2005)
!2050 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2049, atomGroup: 2, atomRank: 1)
!2051 = !DILocation(line: 408, column: 7, scope: !2005, atomGroup: 10, atomRank: 2)
!2052 = !DILocation(line: 408, column: 5, scope: !2005, atomGroup: 10, atomRank: 1)
!2053 = !DILocation(line: 409, column: 17, scope: !2005)
!2054 = !DILocation(line: 409, column: 24, scope: !2005)
!2055 = !DILocation(line: 409, column: 22, scope: !2005)
!2056 = !DILocation(line: 0, scope: !81, inlinedAt: !2057)
!2057 = distinct !DILocation(line: 409, column: 7, scope: !2005)
!2058 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2057, atomGroup: 2, atomRank: 1)
!2059 = !DILocation(line: 409, column: 5, scope: !2005, atomGroup: 11, atomRank: 1)
!2060 = !DILocation(line: 410, column: 10, scope: !2005)
!2061 = !DILocation(line: 410, column: 26, scope: !2005)
!2062 = !DILocation(line: 410, column: 16, scope: !2005, atomGroup: 12, atomRank: 2)
!2063 = !DILocation(line: 410, column: 5, scope: !2005, atomGroup: 12, atomRank: 1)
!2064 = !DILocation(line: 411, column: 1, scope: !2005, atomGroup: 13, atomRank: 1)
!2065 = distinct !DISubprogram(name: "step33", scope: !7, file: !7, line: 412, type: !67, scopeLine: 412, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!2066 = !DILocation(line: 413, column: 19, scope: !2065)
!2067 = !DILocation(line: 413, column: 24, scope: !2065)
!2068 = !DILocation(line: 413, column: 8, scope: !2065)
!2069 = !DILocation(line: 413, column: 52, scope: !2065)
!2070 = !DILocation(line: 413, column: 33, scope: !2065)
!2071 = !DILocation(line: 413, column: 31, scope: !2065)
!2072 = !DILocation(line: 413, column: 5, scope: !2065)
!2073 = !DILocation(line: 413, column: 5, scope: !2065, atomGroup: 1, atomRank: 2)
!2074 = !DILocation(line: 413, column: 5, scope: !2065, atomGroup: 1, atomRank: 1)
!2075 = !DILocation(line: 414, column: 7, scope: !2065)
!2076 = !DILocation(line: 414, column: 9, scope: !2065)
!2077 = !DILocation(line: 414, column: 15, scope: !2065)
!2078 = !DILocation(line: 414, column: 13, scope: !2065, atomGroup: 2, atomRank: 2)
!2079 = !DILocation(line: 414, column: 5, scope: !2065, atomGroup: 2, atomRank: 1)
!2080 = !DILocation(line: 415, column: 22, scope: !2065)
!2081 = !DILocation(line: 415, column: 37, scope: !2065)
!2082 = !DILocation(line: 415, column: 34, scope: !2065)
!2083 = !DILocation(line: 415, column: 32, scope: !2065)
!2084 = !DILocation(line: 0, scope: !81, inlinedAt: !2085)
!2085 = distinct !DILocation(line: 415, column: 14, scope: !2065)
!2086 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2085, atomGroup: 2, atomRank: 1)
!2087 = !DILocation(line: 415, column: 7, scope: !2065, atomGroup: 3, atomRank: 2)
!2088 = !DILocation(line: 415, column: 5, scope: !2065, atomGroup: 3, atomRank: 1)
!2089 = !DILocation(line: 416, column: 20, scope: !2065)
!2090 = !DILocation(line: 416, column: 10, scope: !2065, atomGroup: 5, atomRank: 2)
!2091 = !DILocation(line: 416, column: 8, scope: !2065, atomGroup: 5, atomRank: 1)
!2092 = !DILocation(line: 416, column: 5, scope: !2065, atomGroup: 4, atomRank: 2)
!2093 = !DILocation(line: 417, column: 30, scope: !2065)
!2094 = !DILocation(line: 417, column: 15, scope: !2065)
!2095 = !DILocation(line: 417, column: 35, scope: !2065)
!2096 = !DILocation(line: 417, column: 45, scope: !2065)
!2097 = !DILocation(line: 417, column: 33, scope: !2065)
!2098 = !DILocation(line: 0, scope: !81, inlinedAt: !2099)
!2099 = distinct !DILocation(line: 417, column: 7, scope: !2065)
!2100 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2099, atomGroup: 2, atomRank: 1)
!2101 = !DILocation(line: 418, column: 15, scope: !2065)
!2102 = !DILocation(line: 418, column: 15, scope: !2065, atomGroup: 7, atomRank: 2)
!2103 = !DILocation(line: 418, column: 15, scope: !2065, atomGroup: 7, atomRank: 1)
!2104 = !DILocation(line: 418, column: 35, scope: !2065, atomGroup: 8, atomRank: 2)
!2105 = !DILocation(line: 418, column: 33, scope: !2065, atomGroup: 8, atomRank: 1)
!2106 = !DILocation(line: 418, column: 56, scope: !2065, atomGroup: 9, atomRank: 1)
!2107 = !DILocation(line: 419, column: 10, scope: !2065)
!2108 = !DILocation(line: 419, column: 5, scope: !2065, atomGroup: 10, atomRank: 2)
!2109 = !DILocation(line: 420, column: 17, scope: !2065)
!2110 = !DILocation(line: 420, column: 24, scope: !2065)
!2111 = !DILocation(line: 420, column: 22, scope: !2065)
!2112 = !DILocation(line: 0, scope: !81, inlinedAt: !2113)
!2113 = distinct !DILocation(line: 420, column: 7, scope: !2065)
!2114 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2113, atomGroup: 2, atomRank: 1)
!2115 = !DILocation(line: 420, column: 5, scope: !2065, atomGroup: 11, atomRank: 1)
!2116 = !DILocation(line: 421, column: 13, scope: !2065)
!2117 = !DILocation(line: 421, column: 9, scope: !2065, atomGroup: 12, atomRank: 2)
!2118 = !DILocation(line: 421, column: 5, scope: !2065, atomGroup: 12, atomRank: 1)
!2119 = !DILocation(line: 422, column: 21, scope: !2065, atomGroup: 13, atomRank: 2)
!2120 = !DILocation(line: 422, column: 8, scope: !2065, atomGroup: 13, atomRank: 1)
!2121 = !DILocation(line: 423, column: 1, scope: !2065, atomGroup: 14, atomRank: 1)
!2122 = distinct !DISubprogram(name: "step34", scope: !7, file: !7, line: 424, type: !67, scopeLine: 424, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!2123 = !DILocation(line: 425, column: 19, scope: !2122)
!2124 = !DILocation(line: 425, column: 24, scope: !2122)
!2125 = !DILocation(line: 425, column: 8, scope: !2122)
!2126 = !DILocation(line: 425, column: 52, scope: !2122)
!2127 = !DILocation(line: 425, column: 33, scope: !2122)
!2128 = !DILocation(line: 425, column: 31, scope: !2122)
!2129 = !DILocation(line: 425, column: 5, scope: !2122)
!2130 = !DILocation(line: 425, column: 5, scope: !2122, atomGroup: 1, atomRank: 2)
!2131 = !DILocation(line: 425, column: 5, scope: !2122, atomGroup: 1, atomRank: 1)
!2132 = !DILocation(line: 426, column: 24, scope: !2122)
!2133 = !DILocation(line: 426, column: 26, scope: !2122)
!2134 = !DILocation(line: 426, column: 18, scope: !2122)
!2135 = !DILocation(line: 426, column: 5, scope: !2122, atomGroup: 2, atomRank: 2)
!2136 = !DILocation(line: 427, column: 7, scope: !2122)
!2137 = !DILocation(line: 427, column: 42, scope: !2122)
!2138 = !DILocation(line: 427, column: 44, scope: !2122)
!2139 = !DILocation(line: 427, column: 18, scope: !2122)
!2140 = !DILocation(line: 427, column: 16, scope: !2122, atomGroup: 3, atomRank: 2)
!2141 = !DILocation(line: 427, column: 5, scope: !2122, atomGroup: 3, atomRank: 1)
!2142 = !DILocation(line: 428, column: 10, scope: !2122)
!2143 = !DILocation(line: 428, column: 23, scope: !2122)
!2144 = !DILocation(line: 428, column: 25, scope: !2122)
!2145 = !DILocation(line: 428, column: 16, scope: !2122, atomGroup: 4, atomRank: 2)
!2146 = !DILocation(line: 428, column: 5, scope: !2122, atomGroup: 4, atomRank: 1)
!2147 = !DILocation(line: 429, column: 15, scope: !2122)
!2148 = !DILocation(line: 429, column: 43, scope: !2122)
!2149 = !DILocation(line: 429, column: 35, scope: !2122)
!2150 = !DILocation(line: 429, column: 45, scope: !2122)
!2151 = !DILocation(line: 429, column: 33, scope: !2122)
!2152 = !DILocation(line: 0, scope: !81, inlinedAt: !2153)
!2153 = distinct !DILocation(line: 429, column: 7, scope: !2122)
!2154 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2153, atomGroup: 2, atomRank: 1)
!2155 = !DILocation(line: 429, column: 5, scope: !2122, atomGroup: 5, atomRank: 1)
!2156 = !DILocation(line: 431, column: 15, scope: !2122)
!2157 = !DILocation(line: 431, column: 15, scope: !2122, atomGroup: 7, atomRank: 2)
!2158 = !DILocation(line: 431, column: 15, scope: !2122, atomGroup: 7, atomRank: 1)
!2159 = !DILocation(line: 431, column: 35, scope: !2122, atomGroup: 8, atomRank: 2)
!2160 = !DILocation(line: 431, column: 33, scope: !2122, atomGroup: 8, atomRank: 1)
!2161 = !DILocation(line: 431, column: 56, scope: !2122, atomGroup: 9, atomRank: 1)
!2162 = !DILocation(line: 432, column: 9, scope: !2122)
!2163 = !DILocation(line: 432, column: 16, scope: !2122)
!2164 = !DILocation(line: 432, column: 14, scope: !2122, atomGroup: 10, atomRank: 2)
!2165 = !DILocation(line: 432, column: 5, scope: !2122, atomGroup: 10, atomRank: 1)
!2166 = !DILocation(line: 433, column: 13, scope: !2122)
!2167 = !DILocation(line: 433, column: 9, scope: !2122, atomGroup: 11, atomRank: 2)
!2168 = !DILocation(line: 433, column: 5, scope: !2122, atomGroup: 11, atomRank: 1)
!2169 = !DILocation(line: 434, column: 9, scope: !2122)
!2170 = !DILocation(line: 434, column: 16, scope: !2122)
!2171 = !DILocation(line: 434, column: 14, scope: !2122, atomGroup: 12, atomRank: 2)
!2172 = !DILocation(line: 434, column: 5, scope: !2122, atomGroup: 12, atomRank: 1)
!2173 = !DILocation(line: 435, column: 1, scope: !2122, atomGroup: 13, atomRank: 1)
!2174 = distinct !DISubprogram(name: "step35", scope: !7, file: !7, line: 436, type: !67, scopeLine: 436, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!2175 = !DILocation(line: 437, column: 19, scope: !2174)
!2176 = !DILocation(line: 437, column: 24, scope: !2174)
!2177 = !DILocation(line: 437, column: 8, scope: !2174)
!2178 = !DILocation(line: 437, column: 52, scope: !2174)
!2179 = !DILocation(line: 437, column: 33, scope: !2174)
!2180 = !DILocation(line: 437, column: 31, scope: !2174)
!2181 = !DILocation(line: 437, column: 5, scope: !2174)
!2182 = !DILocation(line: 437, column: 5, scope: !2174, atomGroup: 1, atomRank: 2)
!2183 = !DILocation(line: 438, column: 22, scope: !2174)
!2184 = !DILocation(line: 438, column: 37, scope: !2174)
!2185 = !DILocation(line: 438, column: 34, scope: !2174)
!2186 = !DILocation(line: 438, column: 32, scope: !2174)
!2187 = !DILocation(line: 0, scope: !81, inlinedAt: !2188)
!2188 = distinct !DILocation(line: 438, column: 14, scope: !2174)
!2189 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2188, atomGroup: 2, atomRank: 1)
!2190 = !DILocation(line: 438, column: 7, scope: !2174, atomGroup: 2, atomRank: 2)
!2191 = !DILocation(line: 438, column: 5, scope: !2174, atomGroup: 2, atomRank: 1)
!2192 = !DILocation(line: 439, column: 12, scope: !2174, atomGroup: 3, atomRank: 1)
!2193 = !DILocation(line: 439, column: 31, scope: !2174)
!2194 = !DILocation(line: 439, column: 56, scope: !2174)
!2195 = !DILocation(line: 439, column: 39, scope: !2174)
!2196 = !DILocation(line: 439, column: 37, scope: !2174)
!2197 = !DILocation(line: 439, column: 21, scope: !2174, atomGroup: 4, atomRank: 2)
!2198 = !DILocation(line: 440, column: 20, scope: !2174, atomGroup: 5, atomRank: 2)
!2199 = !DILocation(line: 440, column: 8, scope: !2174, atomGroup: 5, atomRank: 1)
!2200 = !DILocation(line: 441, column: 8, scope: !2174)
!2201 = !DILocation(line: 441, column: 25, scope: !2174)
!2202 = !DILocation(line: 441, column: 13, scope: !2174)
!2203 = !DILocation(line: 441, column: 5, scope: !2174, atomGroup: 6, atomRank: 2)
!2204 = !DILocation(line: 441, column: 5, scope: !2174, atomGroup: 6, atomRank: 1)
!2205 = !DILocation(line: 442, column: 24, scope: !2174)
!2206 = !DILocation(line: 442, column: 26, scope: !2174)
!2207 = !DILocation(line: 442, column: 18, scope: !2174)
!2208 = !DILocation(line: 442, column: 5, scope: !2174, atomGroup: 7, atomRank: 2)
!2209 = !DILocation(line: 443, column: 13, scope: !2174)
!2210 = !DILocation(line: 443, column: 9, scope: !2174, atomGroup: 8, atomRank: 2)
!2211 = !DILocation(line: 443, column: 5, scope: !2174, atomGroup: 8, atomRank: 1)
!2212 = !DILocation(line: 444, column: 17, scope: !2174)
!2213 = !DILocation(line: 444, column: 23, scope: !2174)
!2214 = !DILocation(line: 444, column: 21, scope: !2174)
!2215 = !DILocation(line: 0, scope: !81, inlinedAt: !2216)
!2216 = distinct !DILocation(line: 444, column: 7, scope: !2174)
!2217 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2216, atomGroup: 2, atomRank: 1)
!2218 = !DILocation(line: 444, column: 5, scope: !2174, atomGroup: 9, atomRank: 1)
!2219 = !DILocation(line: 445, column: 7, scope: !2174)
!2220 = !DILocation(line: 445, column: 9, scope: !2174)
!2221 = !DILocation(line: 445, column: 15, scope: !2174)
!2222 = !DILocation(line: 445, column: 13, scope: !2174, atomGroup: 10, atomRank: 2)
!2223 = !DILocation(line: 445, column: 5, scope: !2174, atomGroup: 10, atomRank: 1)
!2224 = !DILocation(line: 446, column: 13, scope: !2174)
!2225 = !DILocation(line: 446, column: 17, scope: !2174)
!2226 = !DILocation(line: 446, column: 15, scope: !2174)
!2227 = !DILocation(line: 446, column: 5, scope: !2174, atomGroup: 11, atomRank: 2)
!2228 = !DILocation(line: 446, column: 5, scope: !2174, atomGroup: 11, atomRank: 1)
!2229 = !DILocation(line: 447, column: 1, scope: !2174, atomGroup: 12, atomRank: 1)
!2230 = distinct !DISubprogram(name: "step36", scope: !7, file: !7, line: 448, type: !67, scopeLine: 448, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!2231 = !DILocation(line: 449, column: 7, scope: !2230)
!2232 = !DILocation(line: 449, column: 11, scope: !2230)
!2233 = !DILocation(line: 449, column: 13, scope: !2230)
!2234 = !DILocation(line: 449, column: 9, scope: !2230, atomGroup: 1, atomRank: 2)
!2235 = !DILocation(line: 450, column: 8, scope: !2230)
!2236 = !DILocation(line: 450, column: 10, scope: !2230)
!2237 = !DILocation(line: 450, column: 23, scope: !2230)
!2238 = !DILocation(line: 450, column: 25, scope: !2230)
!2239 = !DILocation(line: 450, column: 16, scope: !2230, atomGroup: 2, atomRank: 2)
!2240 = !DILocation(line: 450, column: 5, scope: !2230, atomGroup: 2, atomRank: 1)
!2241 = !DILocation(line: 451, column: 30, scope: !2230)
!2242 = !DILocation(line: 451, column: 15, scope: !2230)
!2243 = !DILocation(line: 451, column: 43, scope: !2230)
!2244 = !DILocation(line: 451, column: 35, scope: !2230)
!2245 = !DILocation(line: 451, column: 45, scope: !2230)
!2246 = !DILocation(line: 451, column: 33, scope: !2230)
!2247 = !DILocation(line: 0, scope: !81, inlinedAt: !2248)
!2248 = distinct !DILocation(line: 451, column: 7, scope: !2230)
!2249 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2248, atomGroup: 2, atomRank: 1)
!2250 = !DILocation(line: 451, column: 5, scope: !2230, atomGroup: 3, atomRank: 1)
!2251 = !DILocation(line: 452, column: 9, scope: !2230)
!2252 = !DILocation(line: 452, column: 15, scope: !2230)
!2253 = !DILocation(line: 452, column: 13, scope: !2230, atomGroup: 4, atomRank: 2)
!2254 = !DILocation(line: 452, column: 5, scope: !2230, atomGroup: 4, atomRank: 1)
!2255 = !DILocation(line: 453, column: 10, scope: !2230)
!2256 = !DILocation(line: 453, column: 26, scope: !2230)
!2257 = !DILocation(line: 453, column: 16, scope: !2230, atomGroup: 5, atomRank: 2)
!2258 = !DILocation(line: 454, column: 20, scope: !2230)
!2259 = !DILocation(line: 454, column: 10, scope: !2230, atomGroup: 7, atomRank: 2)
!2260 = !DILocation(line: 454, column: 8, scope: !2230, atomGroup: 7, atomRank: 1)
!2261 = !DILocation(line: 454, column: 5, scope: !2230, atomGroup: 6, atomRank: 2)
!2262 = !DILocation(line: 455, column: 12, scope: !2230, atomGroup: 8, atomRank: 1)
!2263 = !DILocation(line: 455, column: 31, scope: !2230)
!2264 = !DILocation(line: 455, column: 56, scope: !2230)
!2265 = !DILocation(line: 455, column: 39, scope: !2230)
!2266 = !DILocation(line: 455, column: 37, scope: !2230)
!2267 = !DILocation(line: 455, column: 21, scope: !2230, atomGroup: 9, atomRank: 2)
!2268 = !DILocation(line: 455, column: 21, scope: !2230, atomGroup: 9, atomRank: 1)
!2269 = !DILocation(line: 456, column: 9, scope: !2230)
!2270 = !DILocation(line: 456, column: 16, scope: !2230)
!2271 = !DILocation(line: 456, column: 14, scope: !2230, atomGroup: 10, atomRank: 2)
!2272 = !DILocation(line: 456, column: 5, scope: !2230, atomGroup: 10, atomRank: 1)
!2273 = !DILocation(line: 457, column: 27, scope: !2230)
!2274 = !DILocation(line: 457, column: 19, scope: !2230)
!2275 = !DILocation(line: 457, column: 32, scope: !2230)
!2276 = !DILocation(line: 457, column: 11, scope: !2230)
!2277 = !DILocation(line: 457, column: 3, scope: !2230)
!2278 = !DILocation(line: 457, column: 16, scope: !2230)
!2279 = !DILocation(line: 457, column: 16, scope: !2230, atomGroup: 11, atomRank: 2)
!2280 = !DILocation(line: 457, column: 16, scope: !2230, atomGroup: 11, atomRank: 1)
!2281 = !DILocation(line: 458, column: 10, scope: !2230)
!2282 = !DILocation(line: 458, column: 21, scope: !2230, atomGroup: 12, atomRank: 2)
!2283 = !DILocation(line: 458, column: 8, scope: !2230, atomGroup: 12, atomRank: 1)
!2284 = !DILocation(line: 459, column: 1, scope: !2230, atomGroup: 13, atomRank: 1)
!2285 = distinct !DISubprogram(name: "step37", scope: !7, file: !7, line: 460, type: !67, scopeLine: 460, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!2286 = !DILocation(line: 461, column: 8, scope: !2285)
!2287 = !DILocation(line: 461, column: 10, scope: !2285)
!2288 = !DILocation(line: 461, column: 24, scope: !2285)
!2289 = !DILocation(line: 461, column: 26, scope: !2285)
!2290 = !DILocation(line: 461, column: 16, scope: !2285, atomGroup: 1, atomRank: 2)
!2291 = !DILocation(line: 462, column: 10, scope: !2285)
!2292 = !DILocation(line: 462, column: 5, scope: !2285)
!2293 = !DILocation(line: 462, column: 5, scope: !2285, atomGroup: 2, atomRank: 2)
!2294 = !DILocation(line: 462, column: 5, scope: !2285, atomGroup: 2, atomRank: 1)
!2295 = !DILocation(line: 464, column: 9, scope: !2285)
!2296 = !DILocation(line: 464, column: 15, scope: !2285)
!2297 = !DILocation(line: 464, column: 13, scope: !2285, atomGroup: 4, atomRank: 2)
!2298 = !DILocation(line: 464, column: 5, scope: !2285, atomGroup: 4, atomRank: 1)
!2299 = !DILocation(line: 465, column: 7, scope: !2285)
!2300 = !DILocation(line: 465, column: 9, scope: !2285)
!2301 = !DILocation(line: 465, column: 16, scope: !2285)
!2302 = !DILocation(line: 465, column: 14, scope: !2285, atomGroup: 5, atomRank: 2)
!2303 = !DILocation(line: 465, column: 5, scope: !2285, atomGroup: 5, atomRank: 1)
!2304 = !DILocation(line: 466, column: 9, scope: !2285)
!2305 = !DILocation(line: 466, column: 15, scope: !2285, atomGroup: 6, atomRank: 2)
!2306 = !DILocation(line: 467, column: 10, scope: !2285)
!2307 = !DILocation(line: 467, column: 20, scope: !2285, atomGroup: 7, atomRank: 2)
!2308 = !DILocation(line: 467, column: 8, scope: !2285, atomGroup: 7, atomRank: 1)
!2309 = !DILocation(line: 468, column: 13, scope: !2285, atomGroup: 8, atomRank: 2)
!2310 = !DILocation(line: 468, column: 3, scope: !2285, atomGroup: 8, atomRank: 1)
!2311 = !DILocation(line: 468, column: 29, scope: !2312, atomGroup: 9, atomRank: 2)
!2312 = distinct !DILexicalBlock(scope: !2285, file: !7, line: 468, column: 18)
!2313 = !DILocation(line: 468, column: 29, scope: !2312, atomGroup: 9, atomRank: 1)
!2314 = !DILocation(line: 468, column: 28, scope: !2312)
!2315 = !DILocation(line: 468, column: 46, scope: !2312)
!2316 = !DILocation(line: 468, column: 43, scope: !2312, atomGroup: 10, atomRank: 2)
!2317 = !DILocation(line: 468, column: 49, scope: !2312, atomGroup: 11, atomRank: 1)
!2318 = !DILocation(line: 468, column: 71, scope: !2312, atomGroup: 12, atomRank: 2)
!2319 = !DILocation(line: 468, column: 67, scope: !2312, atomGroup: 12, atomRank: 1)
!2320 = !DILocation(line: 468, column: 76, scope: !2312)
!2321 = !DILocation(line: 470, column: 5, scope: !2285)
!2322 = !DILocation(line: 469, column: 7, scope: !2285)
!2323 = !DILocation(line: 469, column: 42, scope: !2285)
!2324 = !DILocation(line: 469, column: 44, scope: !2285)
!2325 = !DILocation(line: 469, column: 18, scope: !2285)
!2326 = !DILocation(line: 469, column: 16, scope: !2285, atomGroup: 13, atomRank: 2)
!2327 = !DILocation(line: 469, column: 5, scope: !2285, atomGroup: 13, atomRank: 1)
!2328 = !DILocation(line: 470, column: 13, scope: !2285)
!2329 = !DILocation(line: 470, column: 5, scope: !2285, atomGroup: 14, atomRank: 2)
!2330 = !DILocation(line: 470, column: 5, scope: !2285, atomGroup: 14, atomRank: 1)
!2331 = !DILocation(line: 471, column: 1, scope: !2285, atomGroup: 15, atomRank: 1)
!2332 = distinct !DISubprogram(name: "step38", scope: !7, file: !7, line: 472, type: !67, scopeLine: 472, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!2333 = !DILocation(line: 473, column: 7, scope: !2332)
!2334 = !DILocation(line: 473, column: 9, scope: !2332)
!2335 = !DILocation(line: 473, column: 29, scope: !2332)
!2336 = !DILocation(line: 473, column: 16, scope: !2332)
!2337 = !DILocation(line: 473, column: 14, scope: !2332, atomGroup: 1, atomRank: 2)
!2338 = !DILocation(line: 473, column: 5, scope: !2332, atomGroup: 1, atomRank: 1)
!2339 = !DILocation(line: 474, column: 12, scope: !2332, atomGroup: 2, atomRank: 1)
!2340 = !DILocation(line: 474, column: 31, scope: !2332)
!2341 = !DILocation(line: 474, column: 56, scope: !2332)
!2342 = !DILocation(line: 474, column: 39, scope: !2332)
!2343 = !DILocation(line: 474, column: 37, scope: !2332)
!2344 = !DILocation(line: 474, column: 21, scope: !2332, atomGroup: 3, atomRank: 2)
!2345 = !DILocation(line: 475, column: 7, scope: !2332)
!2346 = !DILocation(line: 475, column: 9, scope: !2332)
!2347 = !DILocation(line: 475, column: 15, scope: !2332, atomGroup: 4, atomRank: 2)
!2348 = !DILocation(line: 476, column: 15, scope: !2332)
!2349 = !DILocation(line: 476, column: 10, scope: !2332)
!2350 = !DILocation(line: 476, column: 5, scope: !2332, atomGroup: 5, atomRank: 2)
!2351 = !DILocation(line: 476, column: 5, scope: !2332, atomGroup: 5, atomRank: 1)
!2352 = !DILocation(line: 477, column: 22, scope: !2332)
!2353 = !DILocation(line: 477, column: 37, scope: !2332)
!2354 = !DILocation(line: 477, column: 34, scope: !2332)
!2355 = !DILocation(line: 477, column: 32, scope: !2332)
!2356 = !DILocation(line: 0, scope: !81, inlinedAt: !2357)
!2357 = distinct !DILocation(line: 477, column: 14, scope: !2332)
!2358 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2357, atomGroup: 2, atomRank: 1)
!2359 = !DILocation(line: 477, column: 7, scope: !2332, atomGroup: 6, atomRank: 2)
!2360 = !DILocation(line: 477, column: 5, scope: !2332, atomGroup: 6, atomRank: 1)
!2361 = !DILocation(line: 478, column: 7, scope: !2332)
!2362 = !DILocation(line: 478, column: 9, scope: !2332)
!2363 = !DILocation(line: 478, column: 16, scope: !2332)
!2364 = !DILocation(line: 478, column: 14, scope: !2332, atomGroup: 7, atomRank: 2)
!2365 = !DILocation(line: 478, column: 5, scope: !2332, atomGroup: 7, atomRank: 1)
!2366 = !DILocation(line: 479, column: 13, scope: !2332, atomGroup: 8, atomRank: 2)
!2367 = !DILocation(line: 479, column: 3, scope: !2332, atomGroup: 8, atomRank: 1)
!2368 = !DILocation(line: 479, column: 29, scope: !2369, atomGroup: 9, atomRank: 2)
!2369 = distinct !DILexicalBlock(scope: !2332, file: !7, line: 479, column: 18)
!2370 = !DILocation(line: 479, column: 28, scope: !2369)
!2371 = !DILocation(line: 479, column: 46, scope: !2369)
!2372 = !DILocation(line: 479, column: 43, scope: !2369, atomGroup: 10, atomRank: 2)
!2373 = !DILocation(line: 479, column: 43, scope: !2369, atomGroup: 10, atomRank: 1)
!2374 = !DILocation(line: 479, column: 49, scope: !2369, atomGroup: 11, atomRank: 1)
!2375 = !DILocation(line: 479, column: 71, scope: !2369, atomGroup: 12, atomRank: 2)
!2376 = !DILocation(line: 479, column: 67, scope: !2369, atomGroup: 12, atomRank: 1)
!2377 = !DILocation(line: 479, column: 76, scope: !2369)
!2378 = !DILocation(line: 481, column: 5, scope: !2332)
!2379 = !DILocation(line: 481, column: 8, scope: !2332)
!2380 = !DILocation(line: 480, column: 3, scope: !2332, atomGroup: 13, atomRank: 1)
!2381 = !DILocation(line: 481, column: 10, scope: !2332)
!2382 = !DILocation(line: 481, column: 5, scope: !2332, atomGroup: 14, atomRank: 2)
!2383 = !DILocation(line: 481, column: 5, scope: !2332, atomGroup: 14, atomRank: 1)
!2384 = !DILocation(line: 482, column: 15, scope: !2332)
!2385 = !DILocation(line: 482, column: 17, scope: !2332)
!2386 = !DILocation(line: 482, column: 24, scope: !2332)
!2387 = !DILocation(line: 482, column: 22, scope: !2332)
!2388 = !DILocation(line: 0, scope: !81, inlinedAt: !2389)
!2389 = distinct !DILocation(line: 482, column: 7, scope: !2332)
!2390 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2389, atomGroup: 2, atomRank: 1)
!2391 = !DILocation(line: 482, column: 5, scope: !2332, atomGroup: 15, atomRank: 1)
!2392 = !DILocation(line: 483, column: 1, scope: !2332, atomGroup: 16, atomRank: 1)
!2393 = distinct !DISubprogram(name: "step39", scope: !7, file: !7, line: 484, type: !67, scopeLine: 484, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!2394 = !DILocation(line: 485, column: 24, scope: !2393)
!2395 = !DILocation(line: 485, column: 26, scope: !2393)
!2396 = !DILocation(line: 485, column: 18, scope: !2393)
!2397 = !DILocation(line: 485, column: 5, scope: !2393)
!2398 = !DILocation(line: 485, column: 5, scope: !2393, atomGroup: 1, atomRank: 2)
!2399 = !DILocation(line: 486, column: 7, scope: !2393)
!2400 = !DILocation(line: 486, column: 9, scope: !2393)
!2401 = !DILocation(line: 486, column: 14, scope: !2393, atomGroup: 2, atomRank: 2)
!2402 = !DILocation(line: 487, column: 8, scope: !2393)
!2403 = !DILocation(line: 487, column: 25, scope: !2393)
!2404 = !DILocation(line: 487, column: 13, scope: !2393)
!2405 = !DILocation(line: 487, column: 5, scope: !2393, atomGroup: 3, atomRank: 2)
!2406 = !DILocation(line: 488, column: 17, scope: !2393)
!2407 = !DILocation(line: 488, column: 24, scope: !2393)
!2408 = !DILocation(line: 488, column: 22, scope: !2393)
!2409 = !DILocation(line: 0, scope: !81, inlinedAt: !2410)
!2410 = distinct !DILocation(line: 488, column: 7, scope: !2393)
!2411 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2410, atomGroup: 2, atomRank: 1)
!2412 = !DILocation(line: 488, column: 5, scope: !2393, atomGroup: 4, atomRank: 1)
!2413 = !DILocation(line: 489, column: 19, scope: !2393)
!2414 = !DILocation(line: 489, column: 24, scope: !2393)
!2415 = !DILocation(line: 489, column: 8, scope: !2393)
!2416 = !DILocation(line: 489, column: 33, scope: !2393)
!2417 = !DILocation(line: 489, column: 31, scope: !2393)
!2418 = !DILocation(line: 489, column: 5, scope: !2393, atomGroup: 5, atomRank: 2)
!2419 = !DILocation(line: 489, column: 5, scope: !2393, atomGroup: 5, atomRank: 1)
!2420 = !DILocation(line: 490, column: 21, scope: !2393, atomGroup: 6, atomRank: 2)
!2421 = !DILocation(line: 490, column: 8, scope: !2393, atomGroup: 6, atomRank: 1)
!2422 = !DILocation(line: 491, column: 50, scope: !2393)
!2423 = !DILocation(line: 491, column: 5, scope: !2393, atomGroup: 7, atomRank: 2)
!2424 = !DILocation(line: 491, column: 5, scope: !2393, atomGroup: 7, atomRank: 1)
!2425 = !DILocation(line: 492, column: 7, scope: !2393)
!2426 = !DILocation(line: 492, column: 44, scope: !2393)
!2427 = !DILocation(line: 492, column: 18, scope: !2393)
!2428 = !DILocation(line: 492, column: 16, scope: !2393, atomGroup: 8, atomRank: 2)
!2429 = !DILocation(line: 492, column: 5, scope: !2393, atomGroup: 8, atomRank: 1)
!2430 = !DILocation(line: 493, column: 8, scope: !2393)
!2431 = !DILocation(line: 493, column: 20, scope: !2393)
!2432 = !DILocation(line: 493, column: 10, scope: !2393, atomGroup: 10, atomRank: 2)
!2433 = !DILocation(line: 493, column: 8, scope: !2393, atomGroup: 10, atomRank: 1)
!2434 = !DILocation(line: 493, column: 5, scope: !2393, atomGroup: 9, atomRank: 2)
!2435 = !DILocation(line: 493, column: 5, scope: !2393, atomGroup: 9, atomRank: 1)
!2436 = !DILocation(line: 494, column: 13, scope: !2393, atomGroup: 11, atomRank: 2)
!2437 = !DILocation(line: 494, column: 3, scope: !2393, atomGroup: 11, atomRank: 1)
!2438 = !DILocation(line: 494, column: 29, scope: !2439, atomGroup: 12, atomRank: 2)
!2439 = distinct !DILexicalBlock(scope: !2393, file: !7, line: 494, column: 18)
!2440 = !DILocation(line: 494, column: 29, scope: !2439, atomGroup: 12, atomRank: 1)
!2441 = !DILocation(line: 494, column: 28, scope: !2439)
!2442 = !DILocation(line: 494, column: 46, scope: !2439)
!2443 = !DILocation(line: 494, column: 43, scope: !2439, atomGroup: 13, atomRank: 2)
!2444 = !DILocation(line: 494, column: 43, scope: !2439, atomGroup: 13, atomRank: 1)
!2445 = !DILocation(line: 494, column: 49, scope: !2439, atomGroup: 14, atomRank: 1)
!2446 = !DILocation(line: 494, column: 71, scope: !2439, atomGroup: 15, atomRank: 2)
!2447 = !DILocation(line: 494, column: 67, scope: !2439, atomGroup: 15, atomRank: 1)
!2448 = !DILocation(line: 494, column: 76, scope: !2439)
!2449 = !DILocation(line: 495, column: 1, scope: !2393, atomGroup: 16, atomRank: 1)
!2450 = distinct !DISubprogram(name: "step40", scope: !7, file: !7, line: 496, type: !67, scopeLine: 496, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!2451 = !DILocation(line: 497, column: 8, scope: !2450)
!2452 = !DILocation(line: 497, column: 10, scope: !2450)
!2453 = !DILocation(line: 497, column: 23, scope: !2450)
!2454 = !DILocation(line: 497, column: 25, scope: !2450)
!2455 = !DILocation(line: 497, column: 16, scope: !2450, atomGroup: 1, atomRank: 2)
!2456 = !DILocation(line: 497, column: 5, scope: !2450, atomGroup: 1, atomRank: 1)
!2457 = !DILocation(line: 498, column: 25, scope: !2450)
!2458 = !DILocation(line: 498, column: 27, scope: !2450)
!2459 = !DILocation(line: 498, column: 19, scope: !2450)
!2460 = !DILocation(line: 498, column: 32, scope: !2450)
!2461 = !DILocation(line: 498, column: 9, scope: !2450)
!2462 = !DILocation(line: 498, column: 11, scope: !2450)
!2463 = !DILocation(line: 498, column: 3, scope: !2450)
!2464 = !DILocation(line: 498, column: 16, scope: !2450)
!2465 = !DILocation(line: 498, column: 16, scope: !2450, atomGroup: 2, atomRank: 2)
!2466 = !DILocation(line: 498, column: 16, scope: !2450, atomGroup: 2, atomRank: 1)
!2467 = !DILocation(line: 499, column: 9, scope: !2450)
!2468 = !DILocation(line: 499, column: 15, scope: !2450, atomGroup: 3, atomRank: 2)
!2469 = !DILocation(line: 499, column: 5, scope: !2450, atomGroup: 3, atomRank: 1)
!2470 = !DILocation(line: 500, column: 10, scope: !2450)
!2471 = !DILocation(line: 500, column: 5, scope: !2450, atomGroup: 4, atomRank: 2)
!2472 = !DILocation(line: 501, column: 7, scope: !2450)
!2473 = !DILocation(line: 501, column: 44, scope: !2450)
!2474 = !DILocation(line: 501, column: 18, scope: !2450)
!2475 = !DILocation(line: 501, column: 16, scope: !2450, atomGroup: 5, atomRank: 2)
!2476 = !DILocation(line: 501, column: 5, scope: !2450, atomGroup: 5, atomRank: 1)
!2477 = !DILocation(line: 502, column: 13, scope: !2450, atomGroup: 6, atomRank: 2)
!2478 = !DILocation(line: 502, column: 3, scope: !2450, atomGroup: 6, atomRank: 1)
!2479 = !DILocation(line: 502, column: 29, scope: !2480, atomGroup: 7, atomRank: 2)
!2480 = distinct !DILexicalBlock(scope: !2450, file: !7, line: 502, column: 18)
!2481 = !DILocation(line: 502, column: 28, scope: !2480)
!2482 = !DILocation(line: 502, column: 46, scope: !2480)
!2483 = !DILocation(line: 502, column: 43, scope: !2480, atomGroup: 8, atomRank: 2)
!2484 = !DILocation(line: 502, column: 43, scope: !2480, atomGroup: 8, atomRank: 1)
!2485 = !DILocation(line: 505, column: 43, scope: !2450)
!2486 = !DILocation(line: 502, column: 49, scope: !2480, atomGroup: 9, atomRank: 1)
!2487 = !DILocation(line: 502, column: 69, scope: !2480)
!2488 = !DILocation(line: 502, column: 71, scope: !2480, atomGroup: 10, atomRank: 2)
!2489 = !DILocation(line: 502, column: 67, scope: !2480, atomGroup: 10, atomRank: 1)
!2490 = !DILocation(line: 502, column: 76, scope: !2480)
!2491 = !DILocation(line: 504, column: 42, scope: !2450, atomGroup: 14, atomRank: 3)
!2492 = !DILocation(line: 503, column: 21, scope: !2450)
!2493 = !DILocation(line: 503, column: 12, scope: !2450, atomGroup: 11, atomRank: 1)
!2494 = !DILocation(line: 503, column: 31, scope: !2450)
!2495 = !DILocation(line: 503, column: 56, scope: !2450)
!2496 = !DILocation(line: 503, column: 39, scope: !2450)
!2497 = !DILocation(line: 503, column: 37, scope: !2450)
!2498 = !DILocation(line: 503, column: 21, scope: !2450, atomGroup: 12, atomRank: 2)
!2499 = !DILocation(line: 503, column: 21, scope: !2450, atomGroup: 12, atomRank: 1)
!2500 = !DILocation(line: 504, column: 15, scope: !2450)
!2501 = !DILocation(line: 504, column: 15, scope: !2450, atomGroup: 13, atomRank: 2)
!2502 = !DILocation(line: 504, column: 15, scope: !2450, atomGroup: 13, atomRank: 1)
!2503 = !DILocation(line: 504, column: 35, scope: !2450, atomGroup: 14, atomRank: 2)
!2504 = !DILocation(line: 504, column: 33, scope: !2450, atomGroup: 14, atomRank: 1)
!2505 = !DILocation(line: 504, column: 58, scope: !2450, atomGroup: 15, atomRank: 2)
!2506 = !DILocation(line: 504, column: 56, scope: !2450, atomGroup: 15, atomRank: 1)
!2507 = !DILocation(line: 505, column: 15, scope: !2450)
!2508 = !DILocation(line: 505, column: 35, scope: !2450)
!2509 = !DILocation(line: 505, column: 45, scope: !2450)
!2510 = !DILocation(line: 505, column: 33, scope: !2450)
!2511 = !DILocation(line: 0, scope: !81, inlinedAt: !2512)
!2512 = distinct !DILocation(line: 505, column: 7, scope: !2450)
!2513 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2512, atomGroup: 2, atomRank: 1)
!2514 = !DILocation(line: 505, column: 5, scope: !2450, atomGroup: 16, atomRank: 1)
!2515 = !DILocation(line: 506, column: 22, scope: !2450)
!2516 = !DILocation(line: 506, column: 37, scope: !2450)
!2517 = !DILocation(line: 506, column: 34, scope: !2450)
!2518 = !DILocation(line: 506, column: 32, scope: !2450)
!2519 = !DILocation(line: 0, scope: !81, inlinedAt: !2520)
!2520 = distinct !DILocation(line: 506, column: 14, scope: !2450)
!2521 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2520, atomGroup: 2, atomRank: 1)
!2522 = !DILocation(line: 506, column: 7, scope: !2450, atomGroup: 17, atomRank: 2)
!2523 = !DILocation(line: 506, column: 5, scope: !2450, atomGroup: 17, atomRank: 1)
!2524 = !DILocation(line: 507, column: 1, scope: !2450, atomGroup: 18, atomRank: 1)
!2525 = distinct !DISubprogram(name: "step41", scope: !7, file: !7, line: 508, type: !67, scopeLine: 508, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!2526 = !DILocation(line: 509, column: 32, scope: !2525)
!2527 = !DILocation(line: 509, column: 50, scope: !2525)
!2528 = !DILocation(line: 509, column: 5, scope: !2525, atomGroup: 1, atomRank: 2)
!2529 = !DILocation(line: 510, column: 15, scope: !2525)
!2530 = !DILocation(line: 510, column: 17, scope: !2525)
!2531 = !DILocation(line: 510, column: 23, scope: !2525)
!2532 = !DILocation(line: 510, column: 21, scope: !2525)
!2533 = !DILocation(line: 0, scope: !81, inlinedAt: !2534)
!2534 = distinct !DILocation(line: 510, column: 7, scope: !2525)
!2535 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2534, atomGroup: 2, atomRank: 1)
!2536 = !DILocation(line: 510, column: 5, scope: !2525, atomGroup: 2, atomRank: 1)
!2537 = !DILocation(line: 511, column: 25, scope: !2525)
!2538 = !DILocation(line: 511, column: 27, scope: !2525)
!2539 = !DILocation(line: 511, column: 19, scope: !2525)
!2540 = !DILocation(line: 511, column: 32, scope: !2525)
!2541 = !DILocation(line: 511, column: 9, scope: !2525)
!2542 = !DILocation(line: 511, column: 11, scope: !2525)
!2543 = !DILocation(line: 511, column: 3, scope: !2525)
!2544 = !DILocation(line: 511, column: 16, scope: !2525)
!2545 = !DILocation(line: 511, column: 16, scope: !2525, atomGroup: 3, atomRank: 2)
!2546 = !DILocation(line: 511, column: 16, scope: !2525, atomGroup: 3, atomRank: 1)
!2547 = !DILocation(line: 512, column: 9, scope: !2525)
!2548 = !DILocation(line: 512, column: 14, scope: !2525, atomGroup: 4, atomRank: 2)
!2549 = !DILocation(line: 513, column: 3, scope: !2525, atomGroup: 5, atomRank: 1)
!2550 = !DILocation(line: 514, column: 37, scope: !2525)
!2551 = !DILocation(line: 514, column: 34, scope: !2525)
!2552 = !DILocation(line: 514, column: 32, scope: !2525)
!2553 = !DILocation(line: 0, scope: !81, inlinedAt: !2554)
!2554 = distinct !DILocation(line: 514, column: 14, scope: !2525)
!2555 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2554, atomGroup: 2, atomRank: 1)
!2556 = !DILocation(line: 514, column: 7, scope: !2525, atomGroup: 6, atomRank: 2)
!2557 = !DILocation(line: 514, column: 5, scope: !2525, atomGroup: 6, atomRank: 1)
!2558 = !DILocation(line: 515, column: 8, scope: !2525)
!2559 = !DILocation(line: 515, column: 10, scope: !2525)
!2560 = !DILocation(line: 515, column: 25, scope: !2525)
!2561 = !DILocation(line: 515, column: 16, scope: !2525, atomGroup: 7, atomRank: 2)
!2562 = !DILocation(line: 515, column: 5, scope: !2525, atomGroup: 7, atomRank: 1)
!2563 = !DILocation(line: 516, column: 8, scope: !2525)
!2564 = !DILocation(line: 516, column: 20, scope: !2525)
!2565 = !DILocation(line: 516, column: 10, scope: !2525, atomGroup: 9, atomRank: 2)
!2566 = !DILocation(line: 516, column: 8, scope: !2525, atomGroup: 9, atomRank: 1)
!2567 = !DILocation(line: 516, column: 5, scope: !2525, atomGroup: 8, atomRank: 2)
!2568 = !DILocation(line: 516, column: 5, scope: !2525, atomGroup: 8, atomRank: 1)
!2569 = !DILocation(line: 517, column: 8, scope: !2525)
!2570 = !DILocation(line: 517, column: 25, scope: !2525)
!2571 = !DILocation(line: 517, column: 13, scope: !2525)
!2572 = !DILocation(line: 517, column: 5, scope: !2525, atomGroup: 10, atomRank: 2)
!2573 = !DILocation(line: 517, column: 5, scope: !2525, atomGroup: 10, atomRank: 1)
!2574 = !DILocation(line: 518, column: 13, scope: !2525)
!2575 = !DILocation(line: 518, column: 17, scope: !2525)
!2576 = !DILocation(line: 518, column: 15, scope: !2525)
!2577 = !DILocation(line: 518, column: 5, scope: !2525, atomGroup: 11, atomRank: 2)
!2578 = !DILocation(line: 518, column: 5, scope: !2525, atomGroup: 11, atomRank: 1)
!2579 = !DILocation(line: 519, column: 1, scope: !2525, atomGroup: 12, atomRank: 1)
!2580 = distinct !DISubprogram(name: "step42", scope: !7, file: !7, line: 520, type: !67, scopeLine: 520, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !2581, keyInstructions: true)
!2581 = !{!2582}
!2582 = !DILocalVariable(name: "i", scope: !2583, file: !7, line: 527, type: !12)
!2583 = distinct !DILexicalBlock(scope: !2580, file: !7, line: 527, column: 3)
!2584 = !DILocation(line: 522, column: 24, scope: !2580)
!2585 = !DILocation(line: 522, column: 26, scope: !2580)
!2586 = !DILocation(line: 522, column: 18, scope: !2580)
!2587 = !DILocation(line: 522, column: 5, scope: !2580)
!2588 = !DILocation(line: 522, column: 5, scope: !2580, atomGroup: 2, atomRank: 2)
!2589 = !DILocation(line: 523, column: 8, scope: !2580)
!2590 = !DILocation(line: 523, column: 18, scope: !2580)
!2591 = !DILocation(line: 523, column: 20, scope: !2580)
!2592 = !DILocation(line: 523, column: 10, scope: !2580, atomGroup: 4, atomRank: 2)
!2593 = !DILocation(line: 523, column: 8, scope: !2580, atomGroup: 4, atomRank: 1)
!2594 = !DILocation(line: 523, column: 5, scope: !2580, atomGroup: 3, atomRank: 2)
!2595 = !DILocation(line: 523, column: 5, scope: !2580, atomGroup: 3, atomRank: 1)
!2596 = !DILocation(line: 524, column: 7, scope: !2580)
!2597 = !DILocation(line: 524, column: 42, scope: !2580)
!2598 = !DILocation(line: 524, column: 44, scope: !2580)
!2599 = !DILocation(line: 524, column: 18, scope: !2580)
!2600 = !DILocation(line: 524, column: 16, scope: !2580, atomGroup: 5, atomRank: 2)
!2601 = !DILocation(line: 524, column: 5, scope: !2580, atomGroup: 5, atomRank: 1)
!2602 = !DILocation(line: 525, column: 19, scope: !2580)
!2603 = !DILocation(line: 525, column: 24, scope: !2580)
!2604 = !DILocation(line: 525, column: 8, scope: !2580)
!2605 = !DILocation(line: 525, column: 33, scope: !2580)
!2606 = !DILocation(line: 525, column: 31, scope: !2580)
!2607 = !DILocation(line: 525, column: 5, scope: !2580, atomGroup: 6, atomRank: 2)
!2608 = !DILocation(line: 526, column: 26, scope: !2580)
!2609 = !DILocation(line: 526, column: 16, scope: !2580, atomGroup: 7, atomRank: 2)
!2610 = !DILocation(line: 526, column: 5, scope: !2580, atomGroup: 7, atomRank: 1)
!2611 = !DILocation(line: 0, scope: !2583)
!2612 = !DILocation(line: 527, column: 47, scope: !2613)
!2613 = distinct !DILexicalBlock(scope: !2583, file: !7, line: 527, column: 3)
!2614 = !DILocation(line: 527, column: 56, scope: !2613)
!2615 = !DILocation(line: 527, column: 60, scope: !2613, atomGroup: 11, atomRank: 2)
!2616 = !DILocation(line: 527, column: 45, scope: !2613, atomGroup: 11, atomRank: 1)
!2617 = !DILocation(line: 527, column: 65, scope: !2613)
!2618 = !DILocation(line: 527, column: 60, scope: !2613, atomGroup: 386, atomRank: 2)
!2619 = !DILocation(line: 527, column: 45, scope: !2613, atomGroup: 386, atomRank: 1)
!2620 = !DILocation(line: 527, column: 60, scope: !2613, atomGroup: 402, atomRank: 2)
!2621 = !DILocation(line: 527, column: 45, scope: !2613, atomGroup: 402, atomRank: 1)
!2622 = !DILocation(line: 527, column: 60, scope: !2613, atomGroup: 406, atomRank: 2)
!2623 = !DILocation(line: 527, column: 45, scope: !2613, atomGroup: 406, atomRank: 1)
!2624 = !DILocation(line: 527, column: 60, scope: !2613, atomGroup: 410, atomRank: 2)
!2625 = !DILocation(line: 527, column: 45, scope: !2613, atomGroup: 410, atomRank: 1)
!2626 = !DILocation(line: 528, column: 21, scope: !2580, atomGroup: 14, atomRank: 2)
!2627 = !DILocation(line: 528, column: 8, scope: !2580, atomGroup: 14, atomRank: 1)
!2628 = !DILocation(line: 529, column: 9, scope: !2580)
!2629 = !DILocation(line: 529, column: 15, scope: !2580, atomGroup: 15, atomRank: 2)
!2630 = !DILocation(line: 529, column: 5, scope: !2580, atomGroup: 15, atomRank: 1)
!2631 = !DILocation(line: 530, column: 7, scope: !2580)
!2632 = !DILocation(line: 530, column: 9, scope: !2580)
!2633 = !DILocation(line: 530, column: 15, scope: !2580)
!2634 = !DILocation(line: 530, column: 13, scope: !2580, atomGroup: 16, atomRank: 2)
!2635 = !DILocation(line: 530, column: 5, scope: !2580, atomGroup: 16, atomRank: 1)
!2636 = !DILocation(line: 531, column: 1, scope: !2580, atomGroup: 17, atomRank: 1)
!2637 = distinct !DISubprogram(name: "step43", scope: !7, file: !7, line: 532, type: !67, scopeLine: 532, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !2638, keyInstructions: true)
!2638 = !{!2639}
!2639 = !DILocalVariable(name: "i", scope: !2640, file: !7, line: 534, type: !12)
!2640 = distinct !DILexicalBlock(scope: !2637, file: !7, line: 534, column: 3)
!2641 = !DILocation(line: 533, column: 15, scope: !2637)
!2642 = !DILocation(line: 533, column: 17, scope: !2637)
!2643 = !DILocation(line: 533, column: 24, scope: !2637)
!2644 = !DILocation(line: 533, column: 22, scope: !2637)
!2645 = !DILocation(line: 0, scope: !81, inlinedAt: !2646)
!2646 = distinct !DILocation(line: 533, column: 7, scope: !2637)
!2647 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2646, atomGroup: 2, atomRank: 1)
!2648 = !DILocation(line: 533, column: 5, scope: !2637, atomGroup: 1, atomRank: 1)
!2649 = !DILocation(line: 0, scope: !2640)
!2650 = !DILocation(line: 534, column: 47, scope: !2651)
!2651 = distinct !DILexicalBlock(scope: !2640, file: !7, line: 534, column: 3)
!2652 = !DILocation(line: 534, column: 56, scope: !2651)
!2653 = !DILocation(line: 534, column: 65, scope: !2651)
!2654 = !DILocation(line: 534, column: 60, scope: !2651, atomGroup: 5, atomRank: 2)
!2655 = !DILocation(line: 534, column: 45, scope: !2651, atomGroup: 5, atomRank: 1)
!2656 = !DILocation(line: 534, column: 60, scope: !2651, atomGroup: 432, atomRank: 2)
!2657 = !DILocation(line: 534, column: 45, scope: !2651, atomGroup: 432, atomRank: 1)
!2658 = !DILocation(line: 534, column: 60, scope: !2651, atomGroup: 436, atomRank: 2)
!2659 = !DILocation(line: 534, column: 45, scope: !2651, atomGroup: 436, atomRank: 1)
!2660 = !DILocation(line: 534, column: 60, scope: !2651, atomGroup: 440, atomRank: 2)
!2661 = !DILocation(line: 534, column: 45, scope: !2651, atomGroup: 440, atomRank: 1)
!2662 = !DILocation(line: 535, column: 32, scope: !2637)
!2663 = !DILocation(line: 535, column: 50, scope: !2637)
!2664 = !DILocation(line: 535, column: 5, scope: !2637, atomGroup: 8, atomRank: 2)
!2665 = !DILocation(line: 536, column: 7, scope: !2637)
!2666 = !DILocation(line: 536, column: 42, scope: !2637)
!2667 = !DILocation(line: 536, column: 44, scope: !2637)
!2668 = !DILocation(line: 536, column: 18, scope: !2637)
!2669 = !DILocation(line: 536, column: 16, scope: !2637, atomGroup: 9, atomRank: 2)
!2670 = !DILocation(line: 536, column: 5, scope: !2637, atomGroup: 9, atomRank: 1)
!2671 = !DILocation(line: 537, column: 9, scope: !2637)
!2672 = !DILocation(line: 537, column: 16, scope: !2637)
!2673 = !DILocation(line: 537, column: 14, scope: !2637, atomGroup: 10, atomRank: 2)
!2674 = !DILocation(line: 537, column: 5, scope: !2637, atomGroup: 10, atomRank: 1)
!2675 = !DILocation(line: 538, column: 8, scope: !2637)
!2676 = !DILocation(line: 538, column: 20, scope: !2637)
!2677 = !DILocation(line: 538, column: 10, scope: !2637, atomGroup: 12, atomRank: 2)
!2678 = !DILocation(line: 538, column: 8, scope: !2637, atomGroup: 12, atomRank: 1)
!2679 = !DILocation(line: 538, column: 5, scope: !2637, atomGroup: 11, atomRank: 2)
!2680 = !DILocation(line: 538, column: 5, scope: !2637, atomGroup: 11, atomRank: 1)
!2681 = !DILocation(line: 539, column: 17, scope: !2637)
!2682 = !DILocation(line: 539, column: 15, scope: !2637)
!2683 = !DILocation(line: 539, column: 5, scope: !2637, atomGroup: 13, atomRank: 2)
!2684 = !DILocation(line: 539, column: 5, scope: !2637, atomGroup: 13, atomRank: 1)
!2685 = !DILocation(line: 540, column: 3, scope: !2637, atomGroup: 14, atomRank: 1)
!2686 = !DILocation(line: 541, column: 13, scope: !2637, atomGroup: 15, atomRank: 2)
!2687 = !DILocation(line: 541, column: 3, scope: !2637, atomGroup: 15, atomRank: 1)
!2688 = !DILocation(line: 541, column: 29, scope: !2689, atomGroup: 16, atomRank: 2)
!2689 = distinct !DILexicalBlock(scope: !2637, file: !7, line: 541, column: 18)
!2690 = !DILocation(line: 541, column: 29, scope: !2689, atomGroup: 16, atomRank: 1)
!2691 = !DILocation(line: 541, column: 28, scope: !2689)
!2692 = !DILocation(line: 541, column: 46, scope: !2689)
!2693 = !DILocation(line: 541, column: 43, scope: !2689, atomGroup: 17, atomRank: 2)
!2694 = !DILocation(line: 541, column: 43, scope: !2689, atomGroup: 17, atomRank: 1)
!2695 = !DILocation(line: 541, column: 49, scope: !2689, atomGroup: 18, atomRank: 1)
!2696 = !DILocation(line: 541, column: 71, scope: !2689, atomGroup: 19, atomRank: 2)
!2697 = !DILocation(line: 541, column: 67, scope: !2689, atomGroup: 19, atomRank: 1)
!2698 = !DILocation(line: 541, column: 76, scope: !2689)
!2699 = !DILocation(line: 542, column: 42, scope: !2637, atomGroup: 21, atomRank: 3)
!2700 = !DILocation(line: 542, column: 18, scope: !2637)
!2701 = !DILocation(line: 542, column: 15, scope: !2637)
!2702 = !DILocation(line: 542, column: 15, scope: !2637, atomGroup: 20, atomRank: 2)
!2703 = !DILocation(line: 542, column: 15, scope: !2637, atomGroup: 20, atomRank: 1)
!2704 = !DILocation(line: 542, column: 35, scope: !2637, atomGroup: 21, atomRank: 2)
!2705 = !DILocation(line: 542, column: 33, scope: !2637, atomGroup: 21, atomRank: 1)
!2706 = !DILocation(line: 542, column: 56, scope: !2637, atomGroup: 22, atomRank: 1)
!2707 = !DILocation(line: 543, column: 1, scope: !2637, atomGroup: 23, atomRank: 1)
!2708 = distinct !DISubprogram(name: "step44", scope: !7, file: !7, line: 544, type: !67, scopeLine: 544, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!2709 = !DILocation(line: 545, column: 22, scope: !2708)
!2710 = !DILocation(line: 545, column: 35, scope: !2708)
!2711 = !DILocation(line: 545, column: 37, scope: !2708)
!2712 = !DILocation(line: 545, column: 34, scope: !2708)
!2713 = !DILocation(line: 545, column: 32, scope: !2708)
!2714 = !DILocation(line: 0, scope: !81, inlinedAt: !2715)
!2715 = distinct !DILocation(line: 545, column: 14, scope: !2708)
!2716 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2715, atomGroup: 2, atomRank: 1)
!2717 = !DILocation(line: 545, column: 7, scope: !2708, atomGroup: 1, atomRank: 2)
!2718 = !DILocation(line: 545, column: 5, scope: !2708, atomGroup: 1, atomRank: 1)
!2719 = !DILocation(line: 546, column: 8, scope: !2708)
!2720 = !DILocation(line: 546, column: 10, scope: !2708)
!2721 = !DILocation(line: 546, column: 26, scope: !2708)
!2722 = !DILocation(line: 546, column: 16, scope: !2708, atomGroup: 2, atomRank: 2)
!2723 = !DILocation(line: 546, column: 5, scope: !2708, atomGroup: 2, atomRank: 1)
!2724 = !DILocation(line: 547, column: 30, scope: !2708)
!2725 = !DILocation(line: 547, column: 15, scope: !2708)
!2726 = !DILocation(line: 547, column: 35, scope: !2708)
!2727 = !DILocation(line: 547, column: 45, scope: !2708)
!2728 = !DILocation(line: 547, column: 33, scope: !2708)
!2729 = !DILocation(line: 0, scope: !81, inlinedAt: !2730)
!2730 = distinct !DILocation(line: 547, column: 7, scope: !2708)
!2731 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2730, atomGroup: 2, atomRank: 1)
!2732 = !DILocation(line: 547, column: 5, scope: !2708, atomGroup: 3, atomRank: 1)
!2733 = !DILocation(line: 548, column: 10, scope: !2708)
!2734 = !DILocation(line: 548, column: 21, scope: !2708, atomGroup: 4, atomRank: 2)
!2735 = !DILocation(line: 548, column: 8, scope: !2708, atomGroup: 4, atomRank: 1)
!2736 = !DILocation(line: 549, column: 18, scope: !2708)
!2737 = !DILocation(line: 549, column: 15, scope: !2708)
!2738 = !DILocation(line: 549, column: 15, scope: !2708, atomGroup: 5, atomRank: 2)
!2739 = !DILocation(line: 549, column: 15, scope: !2708, atomGroup: 5, atomRank: 1)
!2740 = !DILocation(line: 549, column: 35, scope: !2708, atomGroup: 6, atomRank: 2)
!2741 = !DILocation(line: 549, column: 33, scope: !2708, atomGroup: 6, atomRank: 1)
!2742 = !DILocation(line: 549, column: 56, scope: !2708, atomGroup: 7, atomRank: 1)
!2743 = !DILocation(line: 550, column: 13, scope: !2708)
!2744 = !DILocation(line: 550, column: 17, scope: !2708)
!2745 = !DILocation(line: 550, column: 15, scope: !2708)
!2746 = !DILocation(line: 550, column: 5, scope: !2708)
!2747 = !DILocation(line: 550, column: 5, scope: !2708, atomGroup: 8, atomRank: 2)
!2748 = !DILocation(line: 551, column: 13, scope: !2708)
!2749 = !DILocation(line: 551, column: 9, scope: !2708, atomGroup: 9, atomRank: 2)
!2750 = !DILocation(line: 552, column: 50, scope: !2708)
!2751 = !DILocation(line: 552, column: 5, scope: !2708, atomGroup: 10, atomRank: 2)
!2752 = !DILocation(line: 553, column: 9, scope: !2708)
!2753 = !DILocation(line: 553, column: 15, scope: !2708)
!2754 = !DILocation(line: 553, column: 13, scope: !2708, atomGroup: 11, atomRank: 2)
!2755 = !DILocation(line: 553, column: 5, scope: !2708, atomGroup: 11, atomRank: 1)
!2756 = !DILocation(line: 554, column: 20, scope: !2708)
!2757 = !DILocation(line: 554, column: 10, scope: !2708, atomGroup: 13, atomRank: 2)
!2758 = !DILocation(line: 554, column: 8, scope: !2708, atomGroup: 13, atomRank: 1)
!2759 = !DILocation(line: 554, column: 5, scope: !2708, atomGroup: 12, atomRank: 2)
!2760 = !DILocation(line: 554, column: 5, scope: !2708, atomGroup: 12, atomRank: 1)
!2761 = !DILocation(line: 555, column: 1, scope: !2708, atomGroup: 14, atomRank: 1)
!2762 = distinct !DISubprogram(name: "step45", scope: !7, file: !7, line: 556, type: !67, scopeLine: 556, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!2763 = !DILocation(line: 557, column: 25, scope: !2762)
!2764 = !DILocation(line: 557, column: 27, scope: !2762)
!2765 = !DILocation(line: 557, column: 19, scope: !2762)
!2766 = !DILocation(line: 557, column: 32, scope: !2762)
!2767 = !DILocation(line: 557, column: 9, scope: !2762)
!2768 = !DILocation(line: 557, column: 11, scope: !2762)
!2769 = !DILocation(line: 557, column: 3, scope: !2762)
!2770 = !DILocation(line: 557, column: 16, scope: !2762)
!2771 = !DILocation(line: 557, column: 16, scope: !2762, atomGroup: 1, atomRank: 2)
!2772 = !DILocation(line: 557, column: 16, scope: !2762, atomGroup: 1, atomRank: 1)
!2773 = !DILocation(line: 558, column: 13, scope: !2762)
!2774 = !DILocation(line: 558, column: 17, scope: !2762)
!2775 = !DILocation(line: 558, column: 15, scope: !2762)
!2776 = !DILocation(line: 558, column: 5, scope: !2762)
!2777 = !DILocation(line: 558, column: 5, scope: !2762, atomGroup: 2, atomRank: 2)
!2778 = !DILocation(line: 559, column: 15, scope: !2762)
!2779 = !DILocation(line: 559, column: 10, scope: !2762)
!2780 = !DILocation(line: 559, column: 5, scope: !2762, atomGroup: 3, atomRank: 2)
!2781 = !DILocation(line: 560, column: 9, scope: !2762)
!2782 = !DILocation(line: 560, column: 16, scope: !2762)
!2783 = !DILocation(line: 560, column: 14, scope: !2762, atomGroup: 4, atomRank: 2)
!2784 = !DILocation(line: 561, column: 15, scope: !2762)
!2785 = !DILocation(line: 561, column: 17, scope: !2762)
!2786 = !DILocation(line: 561, column: 24, scope: !2762)
!2787 = !DILocation(line: 561, column: 22, scope: !2762)
!2788 = !DILocation(line: 0, scope: !81, inlinedAt: !2789)
!2789 = distinct !DILocation(line: 561, column: 7, scope: !2762)
!2790 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2789, atomGroup: 2, atomRank: 1)
!2791 = !DILocation(line: 561, column: 5, scope: !2762, atomGroup: 5, atomRank: 1)
!2792 = !DILocation(line: 562, column: 3, scope: !2762, atomGroup: 6, atomRank: 1)
!2793 = !DILocation(line: 563, column: 37, scope: !2762)
!2794 = !DILocation(line: 563, column: 34, scope: !2762)
!2795 = !DILocation(line: 563, column: 32, scope: !2762)
!2796 = !DILocation(line: 0, scope: !81, inlinedAt: !2797)
!2797 = distinct !DILocation(line: 563, column: 14, scope: !2762)
!2798 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2797, atomGroup: 2, atomRank: 1)
!2799 = !DILocation(line: 563, column: 7, scope: !2762, atomGroup: 7, atomRank: 2)
!2800 = !DILocation(line: 563, column: 5, scope: !2762, atomGroup: 7, atomRank: 1)
!2801 = !DILocation(line: 564, column: 14, scope: !2762, atomGroup: 8, atomRank: 2)
!2802 = !DILocation(line: 564, column: 5, scope: !2762, atomGroup: 8, atomRank: 1)
!2803 = !DILocation(line: 565, column: 8, scope: !2762)
!2804 = !DILocation(line: 565, column: 10, scope: !2762)
!2805 = !DILocation(line: 565, column: 25, scope: !2762)
!2806 = !DILocation(line: 565, column: 16, scope: !2762, atomGroup: 9, atomRank: 2)
!2807 = !DILocation(line: 565, column: 5, scope: !2762, atomGroup: 9, atomRank: 1)
!2808 = !DILocation(line: 566, column: 50, scope: !2762)
!2809 = !DILocation(line: 566, column: 5, scope: !2762, atomGroup: 10, atomRank: 2)
!2810 = !DILocation(line: 566, column: 5, scope: !2762, atomGroup: 10, atomRank: 1)
!2811 = !DILocation(line: 567, column: 1, scope: !2762, atomGroup: 11, atomRank: 1)
!2812 = distinct !DISubprogram(name: "step46", scope: !7, file: !7, line: 568, type: !67, scopeLine: 568, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!2813 = !DILocation(line: 569, column: 7, scope: !2812)
!2814 = !DILocation(line: 569, column: 28, scope: !2812)
!2815 = !DILocation(line: 569, column: 15, scope: !2812)
!2816 = !DILocation(line: 569, column: 13, scope: !2812, atomGroup: 1, atomRank: 2)
!2817 = !DILocation(line: 569, column: 5, scope: !2812, atomGroup: 1, atomRank: 1)
!2818 = !DILocation(line: 570, column: 3, scope: !2812, atomGroup: 2, atomRank: 1)
!2819 = !DILocation(line: 571, column: 18, scope: !2812)
!2820 = !DILocation(line: 571, column: 20, scope: !2812)
!2821 = !DILocation(line: 571, column: 10, scope: !2812, atomGroup: 4, atomRank: 2)
!2822 = !DILocation(line: 571, column: 8, scope: !2812, atomGroup: 4, atomRank: 1)
!2823 = !DILocation(line: 571, column: 5, scope: !2812, atomGroup: 3, atomRank: 2)
!2824 = !DILocation(line: 571, column: 5, scope: !2812, atomGroup: 3, atomRank: 1)
!2825 = !DILocation(line: 572, column: 15, scope: !2812)
!2826 = !DILocation(line: 572, column: 17, scope: !2812)
!2827 = !DILocation(line: 572, column: 24, scope: !2812)
!2828 = !DILocation(line: 572, column: 22, scope: !2812)
!2829 = !DILocation(line: 0, scope: !81, inlinedAt: !2830)
!2830 = distinct !DILocation(line: 572, column: 7, scope: !2812)
!2831 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2830, atomGroup: 2, atomRank: 1)
!2832 = !DILocation(line: 573, column: 15, scope: !2812)
!2833 = !DILocation(line: 573, column: 10, scope: !2812)
!2834 = !DILocation(line: 573, column: 5, scope: !2812, atomGroup: 6, atomRank: 2)
!2835 = !DILocation(line: 574, column: 15, scope: !2812)
!2836 = !DILocation(line: 574, column: 35, scope: !2812)
!2837 = !DILocation(line: 574, column: 45, scope: !2812)
!2838 = !DILocation(line: 574, column: 33, scope: !2812)
!2839 = !DILocation(line: 0, scope: !81, inlinedAt: !2840)
!2840 = distinct !DILocation(line: 574, column: 7, scope: !2812)
!2841 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2840, atomGroup: 2, atomRank: 1)
!2842 = !DILocation(line: 574, column: 5, scope: !2812, atomGroup: 7, atomRank: 1)
!2843 = !DILocation(line: 575, column: 13, scope: !2812)
!2844 = !DILocation(line: 575, column: 17, scope: !2812)
!2845 = !DILocation(line: 575, column: 15, scope: !2812)
!2846 = !DILocation(line: 575, column: 5, scope: !2812)
!2847 = !DILocation(line: 575, column: 5, scope: !2812, atomGroup: 8, atomRank: 2)
!2848 = !DILocation(line: 575, column: 5, scope: !2812, atomGroup: 8, atomRank: 1)
!2849 = !DILocation(line: 576, column: 9, scope: !2812)
!2850 = !DILocation(line: 576, column: 14, scope: !2812, atomGroup: 9, atomRank: 2)
!2851 = !DILocation(line: 577, column: 19, scope: !2812)
!2852 = !DILocation(line: 577, column: 24, scope: !2812)
!2853 = !DILocation(line: 577, column: 8, scope: !2812)
!2854 = !DILocation(line: 577, column: 33, scope: !2812)
!2855 = !DILocation(line: 577, column: 31, scope: !2812)
!2856 = !DILocation(line: 577, column: 5, scope: !2812, atomGroup: 10, atomRank: 2)
!2857 = !DILocation(line: 577, column: 5, scope: !2812, atomGroup: 10, atomRank: 1)
!2858 = !DILocation(line: 578, column: 15, scope: !2812)
!2859 = !DILocation(line: 578, column: 15, scope: !2812, atomGroup: 11, atomRank: 2)
!2860 = !DILocation(line: 578, column: 15, scope: !2812, atomGroup: 11, atomRank: 1)
!2861 = !DILocation(line: 578, column: 35, scope: !2812, atomGroup: 12, atomRank: 2)
!2862 = !DILocation(line: 578, column: 33, scope: !2812, atomGroup: 12, atomRank: 1)
!2863 = !DILocation(line: 578, column: 56, scope: !2812, atomGroup: 13, atomRank: 1)
!2864 = !DILocation(line: 579, column: 1, scope: !2812, atomGroup: 14, atomRank: 1)
!2865 = distinct !DISubprogram(name: "step47", scope: !7, file: !7, line: 580, type: !67, scopeLine: 580, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !2866, keyInstructions: true)
!2866 = !{!2867}
!2867 = !DILocalVariable(name: "i", scope: !2868, file: !7, line: 588, type: !12)
!2868 = distinct !DILexicalBlock(scope: !2865, file: !7, line: 588, column: 3)
!2869 = !DILocation(line: 581, column: 11, scope: !2865)
!2870 = !DILocation(line: 581, column: 13, scope: !2865, atomGroup: 1, atomRank: 2)
!2871 = !DILocation(line: 581, column: 3, scope: !2865, atomGroup: 1, atomRank: 1)
!2872 = !DILocation(line: 581, column: 46, scope: !2873)
!2873 = distinct !DILexicalBlock(scope: !2865, file: !7, line: 581, column: 18)
!2874 = !DILocation(line: 581, column: 29, scope: !2873)
!2875 = !DILocation(line: 581, column: 29, scope: !2873, atomGroup: 2, atomRank: 2)
!2876 = !DILocation(line: 581, column: 28, scope: !2873)
!2877 = !DILocation(line: 581, column: 43, scope: !2873, atomGroup: 3, atomRank: 2)
!2878 = !DILocation(line: 590, column: 8, scope: !2865)
!2879 = !DILocation(line: 581, column: 49, scope: !2873, atomGroup: 4, atomRank: 1)
!2880 = !DILocation(line: 581, column: 69, scope: !2873)
!2881 = !DILocation(line: 581, column: 71, scope: !2873, atomGroup: 5, atomRank: 2)
!2882 = !DILocation(line: 583, column: 21, scope: !2865)
!2883 = !DILocation(line: 581, column: 76, scope: !2873)
!2884 = !DILocation(line: 584, column: 7, scope: !2865)
!2885 = !DILocation(line: 582, column: 15, scope: !2865)
!2886 = !DILocation(line: 582, column: 17, scope: !2865)
!2887 = !DILocation(line: 582, column: 24, scope: !2865)
!2888 = !DILocation(line: 582, column: 22, scope: !2865)
!2889 = !DILocation(line: 0, scope: !81, inlinedAt: !2890)
!2890 = distinct !DILocation(line: 582, column: 7, scope: !2865)
!2891 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2890, atomGroup: 2, atomRank: 1)
!2892 = !DILocation(line: 582, column: 5, scope: !2865, atomGroup: 6, atomRank: 1)
!2893 = !DILocation(line: 583, column: 12, scope: !2865, atomGroup: 7, atomRank: 1)
!2894 = !DILocation(line: 583, column: 31, scope: !2865)
!2895 = !DILocation(line: 583, column: 56, scope: !2865)
!2896 = !DILocation(line: 583, column: 39, scope: !2865)
!2897 = !DILocation(line: 583, column: 37, scope: !2865)
!2898 = !DILocation(line: 583, column: 21, scope: !2865, atomGroup: 8, atomRank: 2)
!2899 = !DILocation(line: 583, column: 21, scope: !2865, atomGroup: 8, atomRank: 1)
!2900 = !DILocation(line: 584, column: 9, scope: !2865)
!2901 = !DILocation(line: 584, column: 14, scope: !2865, atomGroup: 9, atomRank: 2)
!2902 = !DILocation(line: 584, column: 5, scope: !2865, atomGroup: 9, atomRank: 1)
!2903 = !DILocation(line: 585, column: 10, scope: !2865)
!2904 = !DILocation(line: 585, column: 21, scope: !2865, atomGroup: 10, atomRank: 2)
!2905 = !DILocation(line: 585, column: 8, scope: !2865, atomGroup: 10, atomRank: 1)
!2906 = !DILocation(line: 586, column: 13, scope: !2865)
!2907 = !DILocation(line: 586, column: 17, scope: !2865)
!2908 = !DILocation(line: 586, column: 15, scope: !2865)
!2909 = !DILocation(line: 586, column: 5, scope: !2865)
!2910 = !DILocation(line: 586, column: 5, scope: !2865, atomGroup: 11, atomRank: 2)
!2911 = !DILocation(line: 587, column: 15, scope: !2865)
!2912 = !DILocation(line: 587, column: 15, scope: !2865, atomGroup: 12, atomRank: 2)
!2913 = !DILocation(line: 587, column: 15, scope: !2865, atomGroup: 12, atomRank: 1)
!2914 = !DILocation(line: 587, column: 35, scope: !2865, atomGroup: 13, atomRank: 2)
!2915 = !DILocation(line: 587, column: 33, scope: !2865, atomGroup: 13, atomRank: 1)
!2916 = !DILocation(line: 587, column: 56, scope: !2865, atomGroup: 14, atomRank: 1)
!2917 = !DILocation(line: 0, scope: !2868)
!2918 = !DILocation(line: 588, column: 47, scope: !2919)
!2919 = distinct !DILexicalBlock(scope: !2868, file: !7, line: 588, column: 3)
!2920 = !DILocation(line: 588, column: 56, scope: !2919)
!2921 = !DILocation(line: 588, column: 60, scope: !2919, atomGroup: 18, atomRank: 2)
!2922 = !DILocation(line: 588, column: 45, scope: !2919, atomGroup: 18, atomRank: 1)
!2923 = !DILocation(line: 588, column: 65, scope: !2919)
!2924 = !DILocation(line: 588, column: 60, scope: !2919, atomGroup: 446, atomRank: 2)
!2925 = !DILocation(line: 588, column: 45, scope: !2919, atomGroup: 446, atomRank: 1)
!2926 = !DILocation(line: 588, column: 60, scope: !2919, atomGroup: 462, atomRank: 2)
!2927 = !DILocation(line: 588, column: 45, scope: !2919, atomGroup: 462, atomRank: 1)
!2928 = !DILocation(line: 588, column: 60, scope: !2919, atomGroup: 466, atomRank: 2)
!2929 = !DILocation(line: 588, column: 45, scope: !2919, atomGroup: 466, atomRank: 1)
!2930 = !DILocation(line: 588, column: 60, scope: !2919, atomGroup: 470, atomRank: 2)
!2931 = !DILocation(line: 588, column: 45, scope: !2919, atomGroup: 470, atomRank: 1)
!2932 = !DILocation(line: 589, column: 9, scope: !2865)
!2933 = !DILocation(line: 589, column: 16, scope: !2865)
!2934 = !DILocation(line: 589, column: 14, scope: !2865, atomGroup: 21, atomRank: 2)
!2935 = !DILocation(line: 589, column: 5, scope: !2865, atomGroup: 21, atomRank: 1)
!2936 = !DILocation(line: 590, column: 10, scope: !2865)
!2937 = !DILocation(line: 590, column: 26, scope: !2865)
!2938 = !DILocation(line: 590, column: 16, scope: !2865, atomGroup: 22, atomRank: 2)
!2939 = !DILocation(line: 590, column: 5, scope: !2865, atomGroup: 22, atomRank: 1)
!2940 = !DILocation(line: 591, column: 1, scope: !2865, atomGroup: 23, atomRank: 1)
!2941 = distinct !DISubprogram(name: "step48", scope: !7, file: !7, line: 592, type: !67, scopeLine: 592, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !2942, keyInstructions: true)
!2942 = !{!2943}
!2943 = !DILocalVariable(name: "i", scope: !2944, file: !7, line: 594, type: !12)
!2944 = distinct !DILexicalBlock(scope: !2941, file: !7, line: 594, column: 3)
!2945 = !DILocation(line: 593, column: 7, scope: !2941)
!2946 = !DILocation(line: 593, column: 11, scope: !2941)
!2947 = !DILocation(line: 593, column: 13, scope: !2941)
!2948 = !DILocation(line: 593, column: 9, scope: !2941, atomGroup: 1, atomRank: 2)
!2949 = !DILocation(line: 0, scope: !2944)
!2950 = !DILocation(line: 594, column: 47, scope: !2951)
!2951 = distinct !DILexicalBlock(scope: !2944, file: !7, line: 594, column: 3)
!2952 = !DILocation(line: 594, column: 56, scope: !2951)
!2953 = !DILocation(line: 594, column: 65, scope: !2951)
!2954 = !DILocation(line: 594, column: 60, scope: !2951, atomGroup: 5, atomRank: 2)
!2955 = !DILocation(line: 594, column: 45, scope: !2951, atomGroup: 5, atomRank: 1)
!2956 = !DILocation(line: 594, column: 60, scope: !2951, atomGroup: 488, atomRank: 2)
!2957 = !DILocation(line: 594, column: 45, scope: !2951, atomGroup: 488, atomRank: 1)
!2958 = !DILocation(line: 595, column: 30, scope: !2941)
!2959 = !DILocation(line: 595, column: 15, scope: !2941)
!2960 = !DILocation(line: 595, column: 43, scope: !2941)
!2961 = !DILocation(line: 595, column: 35, scope: !2941)
!2962 = !DILocation(line: 595, column: 45, scope: !2941)
!2963 = !DILocation(line: 595, column: 33, scope: !2941)
!2964 = !DILocation(line: 0, scope: !81, inlinedAt: !2965)
!2965 = distinct !DILocation(line: 595, column: 7, scope: !2941)
!2966 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !2965, atomGroup: 2, atomRank: 1)
!2967 = !DILocation(line: 595, column: 5, scope: !2941, atomGroup: 8, atomRank: 1)
!2968 = !DILocation(line: 596, column: 9, scope: !2941)
!2969 = !DILocation(line: 596, column: 14, scope: !2941, atomGroup: 9, atomRank: 2)
!2970 = !DILocation(line: 597, column: 27, scope: !2941)
!2971 = !DILocation(line: 597, column: 19, scope: !2941)
!2972 = !DILocation(line: 597, column: 32, scope: !2941)
!2973 = !DILocation(line: 597, column: 11, scope: !2941)
!2974 = !DILocation(line: 597, column: 3, scope: !2941)
!2975 = !DILocation(line: 597, column: 16, scope: !2941)
!2976 = !DILocation(line: 597, column: 16, scope: !2941, atomGroup: 10, atomRank: 2)
!2977 = !DILocation(line: 597, column: 16, scope: !2941, atomGroup: 10, atomRank: 1)
!2978 = !DILocation(line: 598, column: 12, scope: !2941, atomGroup: 11, atomRank: 1)
!2979 = !DILocation(line: 598, column: 31, scope: !2941)
!2980 = !DILocation(line: 598, column: 56, scope: !2941)
!2981 = !DILocation(line: 598, column: 39, scope: !2941)
!2982 = !DILocation(line: 598, column: 37, scope: !2941)
!2983 = !DILocation(line: 598, column: 21, scope: !2941, atomGroup: 12, atomRank: 2)
!2984 = !DILocation(line: 599, column: 32, scope: !2941)
!2985 = !DILocation(line: 599, column: 50, scope: !2941)
!2986 = !DILocation(line: 599, column: 5, scope: !2941, atomGroup: 13, atomRank: 2)
!2987 = !DILocation(line: 599, column: 5, scope: !2941, atomGroup: 13, atomRank: 1)
!2988 = !DILocation(line: 600, column: 10, scope: !2941)
!2989 = !DILocation(line: 600, column: 5, scope: !2941, atomGroup: 14, atomRank: 2)
!2990 = !DILocation(line: 601, column: 8, scope: !2941)
!2991 = !DILocation(line: 601, column: 25, scope: !2941)
!2992 = !DILocation(line: 601, column: 13, scope: !2941)
!2993 = !DILocation(line: 601, column: 5, scope: !2941, atomGroup: 15, atomRank: 2)
!2994 = !DILocation(line: 601, column: 5, scope: !2941, atomGroup: 15, atomRank: 1)
!2995 = !DILocation(line: 602, column: 20, scope: !2941)
!2996 = !DILocation(line: 602, column: 10, scope: !2941, atomGroup: 17, atomRank: 2)
!2997 = !DILocation(line: 602, column: 8, scope: !2941, atomGroup: 17, atomRank: 1)
!2998 = !DILocation(line: 602, column: 5, scope: !2941, atomGroup: 16, atomRank: 2)
!2999 = !DILocation(line: 602, column: 5, scope: !2941, atomGroup: 16, atomRank: 1)
!3000 = !DILocation(line: 603, column: 1, scope: !2941, atomGroup: 18, atomRank: 1)
!3001 = distinct !DISubprogram(name: "step49", scope: !7, file: !7, line: 604, type: !67, scopeLine: 604, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !3002, keyInstructions: true)
!3002 = !{!3003}
!3003 = !DILocalVariable(name: "i", scope: !3004, file: !7, line: 605, type: !12)
!3004 = distinct !DILexicalBlock(scope: !3001, file: !7, line: 605, column: 3)
!3005 = !DILocation(line: 0, scope: !3004)
!3006 = !DILocation(line: 605, column: 47, scope: !3007)
!3007 = distinct !DILexicalBlock(scope: !3004, file: !7, line: 605, column: 3)
!3008 = !DILocation(line: 605, column: 56, scope: !3007)
!3009 = !DILocation(line: 605, column: 65, scope: !3007)
!3010 = !DILocation(line: 605, column: 60, scope: !3007, atomGroup: 4, atomRank: 2)
!3011 = !DILocation(line: 605, column: 45, scope: !3007, atomGroup: 4, atomRank: 1)
!3012 = !DILocation(line: 605, column: 60, scope: !3007, atomGroup: 518, atomRank: 2)
!3013 = !DILocation(line: 605, column: 45, scope: !3007, atomGroup: 518, atomRank: 1)
!3014 = !DILocation(line: 606, column: 15, scope: !3001)
!3015 = !DILocation(line: 606, column: 17, scope: !3001)
!3016 = !DILocation(line: 606, column: 23, scope: !3001)
!3017 = !DILocation(line: 606, column: 21, scope: !3001)
!3018 = !DILocation(line: 0, scope: !81, inlinedAt: !3019)
!3019 = distinct !DILocation(line: 606, column: 7, scope: !3001)
!3020 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3019, atomGroup: 2, atomRank: 1)
!3021 = !DILocation(line: 606, column: 5, scope: !3001, atomGroup: 7, atomRank: 1)
!3022 = !DILocation(line: 607, column: 37, scope: !3001)
!3023 = !DILocation(line: 607, column: 34, scope: !3001)
!3024 = !DILocation(line: 607, column: 32, scope: !3001)
!3025 = !DILocation(line: 0, scope: !81, inlinedAt: !3026)
!3026 = distinct !DILocation(line: 607, column: 14, scope: !3001)
!3027 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3026, atomGroup: 2, atomRank: 1)
!3028 = !DILocation(line: 607, column: 7, scope: !3001, atomGroup: 8, atomRank: 2)
!3029 = !DILocation(line: 607, column: 5, scope: !3001, atomGroup: 8, atomRank: 1)
!3030 = !DILocation(line: 608, column: 7, scope: !3001)
!3031 = !DILocation(line: 608, column: 28, scope: !3001)
!3032 = !DILocation(line: 608, column: 15, scope: !3001)
!3033 = !DILocation(line: 608, column: 13, scope: !3001, atomGroup: 9, atomRank: 2)
!3034 = !DILocation(line: 608, column: 5, scope: !3001, atomGroup: 9, atomRank: 1)
!3035 = !DILocation(line: 609, column: 13, scope: !3001, atomGroup: 10, atomRank: 2)
!3036 = !DILocation(line: 609, column: 3, scope: !3001, atomGroup: 10, atomRank: 1)
!3037 = !DILocation(line: 609, column: 29, scope: !3038, atomGroup: 11, atomRank: 2)
!3038 = distinct !DILexicalBlock(scope: !3001, file: !7, line: 609, column: 18)
!3039 = !DILocation(line: 609, column: 28, scope: !3038)
!3040 = !DILocation(line: 609, column: 46, scope: !3038)
!3041 = !DILocation(line: 609, column: 43, scope: !3038, atomGroup: 12, atomRank: 2)
!3042 = !DILocation(line: 609, column: 49, scope: !3038, atomGroup: 13, atomRank: 1)
!3043 = !DILocation(line: 609, column: 71, scope: !3038, atomGroup: 14, atomRank: 2)
!3044 = !DILocation(line: 609, column: 67, scope: !3038, atomGroup: 14, atomRank: 1)
!3045 = !DILocation(line: 609, column: 76, scope: !3038)
!3046 = !DILocation(line: 613, column: 21, scope: !3001)
!3047 = !DILocation(line: 611, column: 5, scope: !3001)
!3048 = !DILocation(line: 610, column: 32, scope: !3001)
!3049 = !DILocation(line: 610, column: 50, scope: !3001)
!3050 = !DILocation(line: 610, column: 5, scope: !3001, atomGroup: 15, atomRank: 2)
!3051 = !DILocation(line: 611, column: 8, scope: !3001)
!3052 = !DILocation(line: 611, column: 25, scope: !3001)
!3053 = !DILocation(line: 611, column: 13, scope: !3001)
!3054 = !DILocation(line: 611, column: 5, scope: !3001, atomGroup: 16, atomRank: 2)
!3055 = !DILocation(line: 611, column: 5, scope: !3001, atomGroup: 16, atomRank: 1)
!3056 = !DILocation(line: 612, column: 25, scope: !3001)
!3057 = !DILocation(line: 612, column: 16, scope: !3001, atomGroup: 17, atomRank: 2)
!3058 = !DILocation(line: 612, column: 5, scope: !3001, atomGroup: 17, atomRank: 1)
!3059 = !DILocation(line: 613, column: 12, scope: !3001, atomGroup: 18, atomRank: 1)
!3060 = !DILocation(line: 613, column: 31, scope: !3001)
!3061 = !DILocation(line: 613, column: 56, scope: !3001)
!3062 = !DILocation(line: 613, column: 39, scope: !3001)
!3063 = !DILocation(line: 613, column: 37, scope: !3001)
!3064 = !DILocation(line: 613, column: 21, scope: !3001, atomGroup: 19, atomRank: 2)
!3065 = !DILocation(line: 613, column: 21, scope: !3001, atomGroup: 19, atomRank: 1)
!3066 = !DILocation(line: 614, column: 13, scope: !3001)
!3067 = !DILocation(line: 614, column: 17, scope: !3001)
!3068 = !DILocation(line: 614, column: 15, scope: !3001)
!3069 = !DILocation(line: 614, column: 5, scope: !3001, atomGroup: 20, atomRank: 2)
!3070 = !DILocation(line: 614, column: 5, scope: !3001, atomGroup: 20, atomRank: 1)
!3071 = !DILocation(line: 615, column: 1, scope: !3001, atomGroup: 21, atomRank: 1)
!3072 = distinct !DISubprogram(name: "step50", scope: !7, file: !7, line: 616, type: !67, scopeLine: 616, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!3073 = !DILocation(line: 617, column: 30, scope: !3072)
!3074 = !DILocation(line: 617, column: 15, scope: !3072)
!3075 = !DILocation(line: 617, column: 43, scope: !3072)
!3076 = !DILocation(line: 617, column: 35, scope: !3072)
!3077 = !DILocation(line: 617, column: 45, scope: !3072)
!3078 = !DILocation(line: 617, column: 33, scope: !3072)
!3079 = !DILocation(line: 0, scope: !81, inlinedAt: !3080)
!3080 = distinct !DILocation(line: 617, column: 7, scope: !3072)
!3081 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3080, atomGroup: 2, atomRank: 1)
!3082 = !DILocation(line: 617, column: 5, scope: !3072, atomGroup: 1, atomRank: 1)
!3083 = !DILocation(line: 618, column: 11, scope: !3072)
!3084 = !DILocation(line: 618, column: 13, scope: !3072, atomGroup: 2, atomRank: 2)
!3085 = !DILocation(line: 618, column: 3, scope: !3072, atomGroup: 2, atomRank: 1)
!3086 = !DILocation(line: 618, column: 46, scope: !3087)
!3087 = distinct !DILexicalBlock(scope: !3072, file: !7, line: 618, column: 18)
!3088 = !DILocation(line: 618, column: 29, scope: !3087)
!3089 = !DILocation(line: 618, column: 29, scope: !3087, atomGroup: 3, atomRank: 2)
!3090 = !DILocation(line: 618, column: 28, scope: !3087)
!3091 = !DILocation(line: 618, column: 43, scope: !3087, atomGroup: 4, atomRank: 2)
!3092 = !DILocation(line: 618, column: 49, scope: !3087, atomGroup: 5, atomRank: 1)
!3093 = !DILocation(line: 618, column: 71, scope: !3087, atomGroup: 6, atomRank: 2)
!3094 = !DILocation(line: 620, column: 5, scope: !3072)
!3095 = !DILocation(line: 618, column: 76, scope: !3087)
!3096 = !DILocation(line: 621, column: 8, scope: !3072)
!3097 = !DILocation(line: 619, column: 5, scope: !3072)
!3098 = !DILocation(line: 619, column: 8, scope: !3072)
!3099 = !DILocation(line: 619, column: 25, scope: !3072)
!3100 = !DILocation(line: 619, column: 13, scope: !3072)
!3101 = !DILocation(line: 619, column: 5, scope: !3072, atomGroup: 7, atomRank: 2)
!3102 = !DILocation(line: 619, column: 5, scope: !3072, atomGroup: 7, atomRank: 1)
!3103 = !DILocation(line: 620, column: 26, scope: !3072)
!3104 = !DILocation(line: 620, column: 18, scope: !3072)
!3105 = !DILocation(line: 620, column: 5, scope: !3072, atomGroup: 8, atomRank: 2)
!3106 = !DILocation(line: 621, column: 10, scope: !3072)
!3107 = !DILocation(line: 621, column: 26, scope: !3072)
!3108 = !DILocation(line: 621, column: 16, scope: !3072, atomGroup: 9, atomRank: 2)
!3109 = !DILocation(line: 621, column: 5, scope: !3072, atomGroup: 9, atomRank: 1)
!3110 = !DILocation(line: 622, column: 50, scope: !3072)
!3111 = !DILocation(line: 622, column: 5, scope: !3072, atomGroup: 10, atomRank: 2)
!3112 = !DILocation(line: 623, column: 9, scope: !3072)
!3113 = !DILocation(line: 623, column: 15, scope: !3072)
!3114 = !DILocation(line: 623, column: 13, scope: !3072, atomGroup: 11, atomRank: 2)
!3115 = !DILocation(line: 623, column: 5, scope: !3072, atomGroup: 11, atomRank: 1)
!3116 = !DILocation(line: 624, column: 15, scope: !3072)
!3117 = !DILocation(line: 624, column: 15, scope: !3072, atomGroup: 12, atomRank: 2)
!3118 = !DILocation(line: 624, column: 15, scope: !3072, atomGroup: 12, atomRank: 1)
!3119 = !DILocation(line: 624, column: 35, scope: !3072, atomGroup: 13, atomRank: 2)
!3120 = !DILocation(line: 624, column: 33, scope: !3072, atomGroup: 13, atomRank: 1)
!3121 = !DILocation(line: 624, column: 56, scope: !3072, atomGroup: 14, atomRank: 1)
!3122 = !DILocation(line: 625, column: 10, scope: !3072)
!3123 = !DILocation(line: 625, column: 5, scope: !3072, atomGroup: 15, atomRank: 2)
!3124 = !DILocation(line: 625, column: 5, scope: !3072, atomGroup: 15, atomRank: 1)
!3125 = !DILocation(line: 626, column: 27, scope: !3072)
!3126 = !DILocation(line: 626, column: 19, scope: !3072)
!3127 = !DILocation(line: 626, column: 32, scope: !3072)
!3128 = !DILocation(line: 626, column: 11, scope: !3072)
!3129 = !DILocation(line: 626, column: 3, scope: !3072)
!3130 = !DILocation(line: 626, column: 16, scope: !3072)
!3131 = !DILocation(line: 626, column: 16, scope: !3072, atomGroup: 16, atomRank: 2)
!3132 = !DILocation(line: 626, column: 16, scope: !3072, atomGroup: 16, atomRank: 1)
!3133 = !DILocation(line: 627, column: 1, scope: !3072, atomGroup: 17, atomRank: 1)
!3134 = distinct !DISubprogram(name: "step51", scope: !7, file: !7, line: 628, type: !67, scopeLine: 628, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!3135 = !DILocation(line: 629, column: 30, scope: !3134)
!3136 = !DILocation(line: 629, column: 15, scope: !3134)
!3137 = !DILocation(line: 629, column: 43, scope: !3134)
!3138 = !DILocation(line: 629, column: 35, scope: !3134)
!3139 = !DILocation(line: 629, column: 45, scope: !3134)
!3140 = !DILocation(line: 629, column: 33, scope: !3134)
!3141 = !DILocation(line: 0, scope: !81, inlinedAt: !3142)
!3142 = distinct !DILocation(line: 629, column: 7, scope: !3134)
!3143 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3142, atomGroup: 2, atomRank: 1)
!3144 = !DILocation(line: 629, column: 5, scope: !3134, atomGroup: 1, atomRank: 1)
!3145 = !DILocation(line: 630, column: 12, scope: !3134, atomGroup: 2, atomRank: 1)
!3146 = !DILocation(line: 630, column: 31, scope: !3134)
!3147 = !DILocation(line: 630, column: 56, scope: !3134)
!3148 = !DILocation(line: 630, column: 39, scope: !3134)
!3149 = !DILocation(line: 630, column: 37, scope: !3134)
!3150 = !DILocation(line: 630, column: 21, scope: !3134)
!3151 = !DILocation(line: 630, column: 21, scope: !3134, atomGroup: 3, atomRank: 2)
!3152 = !DILocation(line: 630, column: 21, scope: !3134, atomGroup: 3, atomRank: 1)
!3153 = !DILocation(line: 631, column: 11, scope: !3134)
!3154 = !DILocation(line: 631, column: 13, scope: !3134, atomGroup: 4, atomRank: 2)
!3155 = !DILocation(line: 631, column: 3, scope: !3134, atomGroup: 4, atomRank: 1)
!3156 = !DILocation(line: 631, column: 29, scope: !3157, atomGroup: 5, atomRank: 2)
!3157 = distinct !DILexicalBlock(scope: !3134, file: !7, line: 631, column: 18)
!3158 = !DILocation(line: 631, column: 29, scope: !3157, atomGroup: 5, atomRank: 1)
!3159 = !DILocation(line: 631, column: 28, scope: !3157)
!3160 = !DILocation(line: 631, column: 46, scope: !3157)
!3161 = !DILocation(line: 631, column: 43, scope: !3157, atomGroup: 6, atomRank: 2)
!3162 = !DILocation(line: 631, column: 49, scope: !3157, atomGroup: 7, atomRank: 1)
!3163 = !DILocation(line: 631, column: 71, scope: !3157, atomGroup: 8, atomRank: 2)
!3164 = !DILocation(line: 631, column: 76, scope: !3157)
!3165 = !DILocation(line: 634, column: 7, scope: !3134)
!3166 = !DILocation(line: 633, column: 25, scope: !3134)
!3167 = !DILocation(line: 632, column: 35, scope: !3134)
!3168 = !DILocation(line: 632, column: 22, scope: !3134)
!3169 = !DILocation(line: 632, column: 37, scope: !3134)
!3170 = !DILocation(line: 632, column: 34, scope: !3134)
!3171 = !DILocation(line: 632, column: 32, scope: !3134)
!3172 = !DILocation(line: 0, scope: !81, inlinedAt: !3173)
!3173 = distinct !DILocation(line: 632, column: 14, scope: !3134)
!3174 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3173, atomGroup: 2, atomRank: 1)
!3175 = !DILocation(line: 632, column: 7, scope: !3134, atomGroup: 9, atomRank: 2)
!3176 = !DILocation(line: 632, column: 5, scope: !3134, atomGroup: 9, atomRank: 1)
!3177 = !DILocation(line: 633, column: 27, scope: !3134)
!3178 = !DILocation(line: 633, column: 19, scope: !3134)
!3179 = !DILocation(line: 633, column: 32, scope: !3134)
!3180 = !DILocation(line: 633, column: 11, scope: !3134)
!3181 = !DILocation(line: 633, column: 3, scope: !3134)
!3182 = !DILocation(line: 633, column: 16, scope: !3134)
!3183 = !DILocation(line: 633, column: 16, scope: !3134, atomGroup: 10, atomRank: 2)
!3184 = !DILocation(line: 633, column: 16, scope: !3134, atomGroup: 10, atomRank: 1)
!3185 = !DILocation(line: 634, column: 9, scope: !3134)
!3186 = !DILocation(line: 634, column: 15, scope: !3134)
!3187 = !DILocation(line: 634, column: 13, scope: !3134, atomGroup: 11, atomRank: 2)
!3188 = !DILocation(line: 634, column: 5, scope: !3134, atomGroup: 11, atomRank: 1)
!3189 = !DILocation(line: 635, column: 19, scope: !3134)
!3190 = !DILocation(line: 635, column: 24, scope: !3134)
!3191 = !DILocation(line: 635, column: 8, scope: !3134)
!3192 = !DILocation(line: 635, column: 33, scope: !3134)
!3193 = !DILocation(line: 635, column: 31, scope: !3134)
!3194 = !DILocation(line: 635, column: 5, scope: !3134, atomGroup: 12, atomRank: 2)
!3195 = !DILocation(line: 636, column: 3, scope: !3134, atomGroup: 13, atomRank: 1)
!3196 = !DILocation(line: 637, column: 9, scope: !3134)
!3197 = !DILocation(line: 637, column: 15, scope: !3134, atomGroup: 14, atomRank: 2)
!3198 = !DILocation(line: 638, column: 8, scope: !3134)
!3199 = !DILocation(line: 638, column: 25, scope: !3134)
!3200 = !DILocation(line: 638, column: 13, scope: !3134)
!3201 = !DILocation(line: 638, column: 5, scope: !3134, atomGroup: 15, atomRank: 2)
!3202 = !DILocation(line: 638, column: 5, scope: !3134, atomGroup: 15, atomRank: 1)
!3203 = !DILocation(line: 639, column: 1, scope: !3134, atomGroup: 16, atomRank: 1)
!3204 = distinct !DISubprogram(name: "step52", scope: !7, file: !7, line: 640, type: !67, scopeLine: 640, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !3205, keyInstructions: true)
!3205 = !{!3206}
!3206 = !DILocalVariable(name: "i", scope: !3207, file: !7, line: 647, type: !12)
!3207 = distinct !DILexicalBlock(scope: !3204, file: !7, line: 647, column: 3)
!3208 = !DILocation(line: 641, column: 15, scope: !3204)
!3209 = !DILocation(line: 641, column: 17, scope: !3204)
!3210 = !DILocation(line: 641, column: 24, scope: !3204)
!3211 = !DILocation(line: 641, column: 22, scope: !3204)
!3212 = !DILocation(line: 0, scope: !81, inlinedAt: !3213)
!3213 = distinct !DILocation(line: 641, column: 7, scope: !3204)
!3214 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3213, atomGroup: 2, atomRank: 1)
!3215 = !DILocation(line: 641, column: 5, scope: !3204, atomGroup: 1, atomRank: 1)
!3216 = !DILocation(line: 642, column: 25, scope: !3204)
!3217 = !DILocation(line: 642, column: 27, scope: !3204)
!3218 = !DILocation(line: 642, column: 19, scope: !3204)
!3219 = !DILocation(line: 642, column: 32, scope: !3204)
!3220 = !DILocation(line: 643, column: 8, scope: !3204)
!3221 = !DILocation(line: 644, column: 10, scope: !3204)
!3222 = !DILocation(line: 644, column: 20, scope: !3204, atomGroup: 5, atomRank: 2)
!3223 = !DILocation(line: 644, column: 8, scope: !3204, atomGroup: 5, atomRank: 1)
!3224 = !DILocation(line: 645, column: 15, scope: !3204)
!3225 = !DILocation(line: 645, column: 56, scope: !3204, atomGroup: 8, atomRank: 1)
!3226 = !DILocation(line: 646, column: 26, scope: !3204)
!3227 = !DILocation(line: 646, column: 18, scope: !3204)
!3228 = !DILocation(line: 642, column: 9, scope: !3204)
!3229 = !DILocation(line: 642, column: 11, scope: !3204)
!3230 = !DILocation(line: 642, column: 3, scope: !3204)
!3231 = !DILocation(line: 642, column: 16, scope: !3204)
!3232 = !DILocation(line: 642, column: 16, scope: !3204, atomGroup: 2, atomRank: 2)
!3233 = !DILocation(line: 642, column: 16, scope: !3204, atomGroup: 2, atomRank: 1)
!3234 = !DILocation(line: 643, column: 20, scope: !3204)
!3235 = !DILocation(line: 643, column: 10, scope: !3204, atomGroup: 4, atomRank: 2)
!3236 = !DILocation(line: 643, column: 8, scope: !3204, atomGroup: 4, atomRank: 1)
!3237 = !DILocation(line: 643, column: 5, scope: !3204, atomGroup: 3, atomRank: 2)
!3238 = !DILocation(line: 645, column: 15, scope: !3204, atomGroup: 6, atomRank: 2)
!3239 = !DILocation(line: 645, column: 15, scope: !3204, atomGroup: 6, atomRank: 1)
!3240 = !DILocation(line: 645, column: 35, scope: !3204, atomGroup: 7, atomRank: 2)
!3241 = !DILocation(line: 645, column: 33, scope: !3204, atomGroup: 7, atomRank: 1)
!3242 = !DILocation(line: 646, column: 5, scope: !3204, atomGroup: 9, atomRank: 2)
!3243 = !DILocation(line: 646, column: 5, scope: !3204, atomGroup: 9, atomRank: 1)
!3244 = !DILocation(line: 0, scope: !3207)
!3245 = !DILocation(line: 647, column: 47, scope: !3246)
!3246 = distinct !DILexicalBlock(scope: !3207, file: !7, line: 647, column: 3)
!3247 = !DILocation(line: 647, column: 56, scope: !3246)
!3248 = !DILocation(line: 647, column: 65, scope: !3246)
!3249 = !DILocation(line: 647, column: 60, scope: !3246, atomGroup: 13, atomRank: 2)
!3250 = !DILocation(line: 647, column: 45, scope: !3246, atomGroup: 13, atomRank: 1)
!3251 = !DILocation(line: 647, column: 60, scope: !3246, atomGroup: 548, atomRank: 2)
!3252 = !DILocation(line: 647, column: 45, scope: !3246, atomGroup: 548, atomRank: 1)
!3253 = !DILocation(line: 648, column: 8, scope: !3204)
!3254 = !DILocation(line: 648, column: 25, scope: !3204)
!3255 = !DILocation(line: 648, column: 13, scope: !3204)
!3256 = !DILocation(line: 648, column: 5, scope: !3204, atomGroup: 16, atomRank: 2)
!3257 = !DILocation(line: 649, column: 7, scope: !3204)
!3258 = !DILocation(line: 649, column: 44, scope: !3204)
!3259 = !DILocation(line: 649, column: 18, scope: !3204)
!3260 = !DILocation(line: 649, column: 16, scope: !3204, atomGroup: 17, atomRank: 2)
!3261 = !DILocation(line: 649, column: 5, scope: !3204, atomGroup: 17, atomRank: 1)
!3262 = !DILocation(line: 650, column: 24, scope: !3204)
!3263 = !DILocation(line: 650, column: 8, scope: !3204)
!3264 = !DILocation(line: 650, column: 33, scope: !3204)
!3265 = !DILocation(line: 650, column: 31, scope: !3204)
!3266 = !DILocation(line: 650, column: 5, scope: !3204, atomGroup: 18, atomRank: 2)
!3267 = !DILocation(line: 650, column: 5, scope: !3204, atomGroup: 18, atomRank: 1)
!3268 = !DILocation(line: 651, column: 1, scope: !3204, atomGroup: 19, atomRank: 1)
!3269 = distinct !DISubprogram(name: "step53", scope: !7, file: !7, line: 652, type: !67, scopeLine: 652, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!3270 = !DILocation(line: 653, column: 13, scope: !3269)
!3271 = !DILocation(line: 653, column: 17, scope: !3269)
!3272 = !DILocation(line: 653, column: 15, scope: !3269)
!3273 = !DILocation(line: 653, column: 5, scope: !3269)
!3274 = !DILocation(line: 653, column: 5, scope: !3269, atomGroup: 1, atomRank: 2)
!3275 = !DILocation(line: 654, column: 9, scope: !3269)
!3276 = !DILocation(line: 654, column: 16, scope: !3269)
!3277 = !DILocation(line: 654, column: 14, scope: !3269, atomGroup: 2, atomRank: 2)
!3278 = !DILocation(line: 654, column: 5, scope: !3269, atomGroup: 2, atomRank: 1)
!3279 = !DILocation(line: 655, column: 3, scope: !3269, atomGroup: 3, atomRank: 1)
!3280 = !DILocation(line: 656, column: 7, scope: !3269)
!3281 = !DILocation(line: 656, column: 13, scope: !3269)
!3282 = !DILocation(line: 656, column: 9, scope: !3269, atomGroup: 4, atomRank: 2)
!3283 = !DILocation(line: 657, column: 27, scope: !3269)
!3284 = !DILocation(line: 657, column: 19, scope: !3269)
!3285 = !DILocation(line: 657, column: 32, scope: !3269)
!3286 = !DILocation(line: 657, column: 11, scope: !3269)
!3287 = !DILocation(line: 657, column: 3, scope: !3269)
!3288 = !DILocation(line: 657, column: 16, scope: !3269)
!3289 = !DILocation(line: 657, column: 16, scope: !3269, atomGroup: 5, atomRank: 2)
!3290 = !DILocation(line: 657, column: 16, scope: !3269, atomGroup: 5, atomRank: 1)
!3291 = !DILocation(line: 658, column: 24, scope: !3269)
!3292 = !DILocation(line: 658, column: 26, scope: !3269)
!3293 = !DILocation(line: 658, column: 18, scope: !3269)
!3294 = !DILocation(line: 658, column: 5, scope: !3269, atomGroup: 6, atomRank: 2)
!3295 = !DILocation(line: 659, column: 17, scope: !3269)
!3296 = !DILocation(line: 659, column: 23, scope: !3269)
!3297 = !DILocation(line: 659, column: 21, scope: !3269)
!3298 = !DILocation(line: 0, scope: !81, inlinedAt: !3299)
!3299 = distinct !DILocation(line: 659, column: 7, scope: !3269)
!3300 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3299, atomGroup: 2, atomRank: 1)
!3301 = !DILocation(line: 660, column: 12, scope: !3269, atomGroup: 8, atomRank: 1)
!3302 = !DILocation(line: 660, column: 31, scope: !3269)
!3303 = !DILocation(line: 660, column: 56, scope: !3269)
!3304 = !DILocation(line: 660, column: 39, scope: !3269)
!3305 = !DILocation(line: 660, column: 37, scope: !3269)
!3306 = !DILocation(line: 660, column: 21, scope: !3269, atomGroup: 9, atomRank: 2)
!3307 = !DILocation(line: 660, column: 21, scope: !3269, atomGroup: 9, atomRank: 1)
!3308 = !DILocation(line: 661, column: 37, scope: !3269)
!3309 = !DILocation(line: 661, column: 34, scope: !3269)
!3310 = !DILocation(line: 661, column: 32, scope: !3269)
!3311 = !DILocation(line: 0, scope: !81, inlinedAt: !3312)
!3312 = distinct !DILocation(line: 661, column: 14, scope: !3269)
!3313 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3312, atomGroup: 2, atomRank: 1)
!3314 = !DILocation(line: 661, column: 7, scope: !3269, atomGroup: 10, atomRank: 2)
!3315 = !DILocation(line: 661, column: 5, scope: !3269, atomGroup: 10, atomRank: 1)
!3316 = !DILocation(line: 662, column: 15, scope: !3269)
!3317 = !DILocation(line: 662, column: 43, scope: !3269)
!3318 = !DILocation(line: 662, column: 35, scope: !3269)
!3319 = !DILocation(line: 662, column: 45, scope: !3269)
!3320 = !DILocation(line: 662, column: 33, scope: !3269)
!3321 = !DILocation(line: 0, scope: !81, inlinedAt: !3322)
!3322 = distinct !DILocation(line: 662, column: 7, scope: !3269)
!3323 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3322, atomGroup: 2, atomRank: 1)
!3324 = !DILocation(line: 662, column: 5, scope: !3269, atomGroup: 11, atomRank: 1)
!3325 = !DILocation(line: 663, column: 1, scope: !3269, atomGroup: 12, atomRank: 1)
!3326 = distinct !DISubprogram(name: "step54", scope: !7, file: !7, line: 664, type: !67, scopeLine: 664, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!3327 = !DILocation(line: 665, column: 24, scope: !3326)
!3328 = !DILocation(line: 665, column: 26, scope: !3326)
!3329 = !DILocation(line: 665, column: 18, scope: !3326)
!3330 = !DILocation(line: 665, column: 5, scope: !3326)
!3331 = !DILocation(line: 665, column: 5, scope: !3326, atomGroup: 1, atomRank: 2)
!3332 = !DILocation(line: 666, column: 7, scope: !3326)
!3333 = !DILocation(line: 666, column: 42, scope: !3326)
!3334 = !DILocation(line: 666, column: 44, scope: !3326)
!3335 = !DILocation(line: 666, column: 18, scope: !3326)
!3336 = !DILocation(line: 666, column: 16, scope: !3326, atomGroup: 2, atomRank: 2)
!3337 = !DILocation(line: 666, column: 5, scope: !3326, atomGroup: 2, atomRank: 1)
!3338 = !DILocation(line: 667, column: 32, scope: !3326)
!3339 = !DILocation(line: 668, column: 7, scope: !3326)
!3340 = !DILocation(line: 668, column: 9, scope: !3326)
!3341 = !DILocation(line: 668, column: 14, scope: !3326, atomGroup: 4, atomRank: 2)
!3342 = !DILocation(line: 669, column: 13, scope: !3326)
!3343 = !DILocation(line: 669, column: 9, scope: !3326, atomGroup: 5, atomRank: 2)
!3344 = !DILocation(line: 669, column: 5, scope: !3326, atomGroup: 5, atomRank: 1)
!3345 = !DILocation(line: 670, column: 17, scope: !3326)
!3346 = !DILocation(line: 670, column: 23, scope: !3326)
!3347 = !DILocation(line: 670, column: 21, scope: !3326)
!3348 = !DILocation(line: 0, scope: !81, inlinedAt: !3349)
!3349 = distinct !DILocation(line: 670, column: 7, scope: !3326)
!3350 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3349, atomGroup: 2, atomRank: 1)
!3351 = !DILocation(line: 670, column: 5, scope: !3326, atomGroup: 6, atomRank: 1)
!3352 = !DILocation(line: 671, column: 10, scope: !3326)
!3353 = !DILocation(line: 671, column: 20, scope: !3326, atomGroup: 7, atomRank: 2)
!3354 = !DILocation(line: 671, column: 8, scope: !3326, atomGroup: 7, atomRank: 1)
!3355 = !DILocation(line: 672, column: 13, scope: !3326, atomGroup: 8, atomRank: 2)
!3356 = !DILocation(line: 672, column: 3, scope: !3326, atomGroup: 8, atomRank: 1)
!3357 = !DILocation(line: 672, column: 29, scope: !3358, atomGroup: 9, atomRank: 2)
!3358 = distinct !DILexicalBlock(scope: !3326, file: !7, line: 672, column: 18)
!3359 = !DILocation(line: 672, column: 29, scope: !3358, atomGroup: 9, atomRank: 1)
!3360 = !DILocation(line: 672, column: 28, scope: !3358)
!3361 = !DILocation(line: 672, column: 46, scope: !3358)
!3362 = !DILocation(line: 672, column: 43, scope: !3358, atomGroup: 10, atomRank: 2)
!3363 = !DILocation(line: 672, column: 49, scope: !3358, atomGroup: 11, atomRank: 1)
!3364 = !DILocation(line: 672, column: 69, scope: !3358)
!3365 = !DILocation(line: 672, column: 71, scope: !3358, atomGroup: 12, atomRank: 2)
!3366 = !DILocation(line: 672, column: 67, scope: !3358, atomGroup: 12, atomRank: 1)
!3367 = !DILocation(line: 672, column: 76, scope: !3358)
!3368 = !DILocation(line: 674, column: 52, scope: !3326)
!3369 = !DILocation(line: 673, column: 15, scope: !3326)
!3370 = !DILocation(line: 667, column: 50, scope: !3326)
!3371 = !DILocation(line: 667, column: 5, scope: !3326, atomGroup: 3, atomRank: 2)
!3372 = !DILocation(line: 673, column: 9, scope: !3326)
!3373 = !DILocation(line: 673, column: 13, scope: !3326, atomGroup: 13, atomRank: 2)
!3374 = !DILocation(line: 673, column: 5, scope: !3326, atomGroup: 13, atomRank: 1)
!3375 = !DILocation(line: 674, column: 24, scope: !3326)
!3376 = !DILocation(line: 674, column: 8, scope: !3326)
!3377 = !DILocation(line: 674, column: 33, scope: !3326)
!3378 = !DILocation(line: 674, column: 31, scope: !3326)
!3379 = !DILocation(line: 674, column: 5, scope: !3326, atomGroup: 14, atomRank: 2)
!3380 = !DILocation(line: 674, column: 5, scope: !3326, atomGroup: 14, atomRank: 1)
!3381 = !DILocation(line: 675, column: 1, scope: !3326, atomGroup: 15, atomRank: 1)
!3382 = distinct !DISubprogram(name: "step55", scope: !7, file: !7, line: 676, type: !67, scopeLine: 676, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!3383 = !DILocation(line: 677, column: 11, scope: !3382)
!3384 = !DILocation(line: 677, column: 13, scope: !3382, atomGroup: 1, atomRank: 2)
!3385 = !DILocation(line: 677, column: 3, scope: !3382, atomGroup: 1, atomRank: 1)
!3386 = !DILocation(line: 677, column: 46, scope: !3387)
!3387 = distinct !DILexicalBlock(scope: !3382, file: !7, line: 677, column: 18)
!3388 = !DILocation(line: 677, column: 29, scope: !3387)
!3389 = !DILocation(line: 677, column: 29, scope: !3387, atomGroup: 2, atomRank: 2)
!3390 = !DILocation(line: 677, column: 28, scope: !3387)
!3391 = !DILocation(line: 677, column: 43, scope: !3387, atomGroup: 3, atomRank: 2)
!3392 = !DILocation(line: 680, column: 7, scope: !3382)
!3393 = !DILocation(line: 677, column: 49, scope: !3387, atomGroup: 4, atomRank: 1)
!3394 = !DILocation(line: 677, column: 69, scope: !3387)
!3395 = !DILocation(line: 677, column: 71, scope: !3387, atomGroup: 5, atomRank: 2)
!3396 = !DILocation(line: 678, column: 52, scope: !3382)
!3397 = !DILocation(line: 677, column: 76, scope: !3387)
!3398 = !DILocation(line: 678, column: 5, scope: !3382)
!3399 = !DILocation(line: 678, column: 19, scope: !3382)
!3400 = !DILocation(line: 678, column: 24, scope: !3382)
!3401 = !DILocation(line: 678, column: 8, scope: !3382)
!3402 = !DILocation(line: 678, column: 33, scope: !3382)
!3403 = !DILocation(line: 678, column: 31, scope: !3382)
!3404 = !DILocation(line: 678, column: 5, scope: !3382, atomGroup: 6, atomRank: 2)
!3405 = !DILocation(line: 679, column: 13, scope: !3382)
!3406 = !DILocation(line: 679, column: 9, scope: !3382, atomGroup: 7, atomRank: 2)
!3407 = !DILocation(line: 679, column: 5, scope: !3382, atomGroup: 7, atomRank: 1)
!3408 = !DILocation(line: 680, column: 9, scope: !3382)
!3409 = !DILocation(line: 680, column: 15, scope: !3382)
!3410 = !DILocation(line: 680, column: 13, scope: !3382, atomGroup: 8, atomRank: 2)
!3411 = !DILocation(line: 681, column: 10, scope: !3382)
!3412 = !DILocation(line: 681, column: 26, scope: !3382)
!3413 = !DILocation(line: 681, column: 16, scope: !3382, atomGroup: 9, atomRank: 2)
!3414 = !DILocation(line: 681, column: 5, scope: !3382, atomGroup: 9, atomRank: 1)
!3415 = !DILocation(line: 682, column: 13, scope: !3382)
!3416 = !DILocation(line: 682, column: 17, scope: !3382)
!3417 = !DILocation(line: 682, column: 15, scope: !3382)
!3418 = !DILocation(line: 682, column: 5, scope: !3382)
!3419 = !DILocation(line: 682, column: 5, scope: !3382, atomGroup: 10, atomRank: 2)
!3420 = !DILocation(line: 683, column: 15, scope: !3382)
!3421 = !DILocation(line: 683, column: 17, scope: !3382)
!3422 = !DILocation(line: 683, column: 23, scope: !3382)
!3423 = !DILocation(line: 683, column: 21, scope: !3382)
!3424 = !DILocation(line: 0, scope: !81, inlinedAt: !3425)
!3425 = distinct !DILocation(line: 683, column: 7, scope: !3382)
!3426 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3425, atomGroup: 2, atomRank: 1)
!3427 = !DILocation(line: 683, column: 5, scope: !3382, atomGroup: 11, atomRank: 1)
!3428 = !DILocation(line: 684, column: 20, scope: !3382, atomGroup: 12, atomRank: 2)
!3429 = !DILocation(line: 684, column: 8, scope: !3382, atomGroup: 12, atomRank: 1)
!3430 = !DILocation(line: 685, column: 15, scope: !3382)
!3431 = !DILocation(line: 685, column: 13, scope: !3382, atomGroup: 13, atomRank: 2)
!3432 = !DILocation(line: 685, column: 5, scope: !3382, atomGroup: 13, atomRank: 1)
!3433 = !DILocation(line: 686, column: 9, scope: !3382)
!3434 = !DILocation(line: 686, column: 15, scope: !3382, atomGroup: 14, atomRank: 2)
!3435 = !DILocation(line: 686, column: 5, scope: !3382, atomGroup: 14, atomRank: 1)
!3436 = !DILocation(line: 687, column: 1, scope: !3382, atomGroup: 15, atomRank: 1)
!3437 = distinct !DISubprogram(name: "step56", scope: !7, file: !7, line: 688, type: !67, scopeLine: 688, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!3438 = !DILocation(line: 689, column: 12, scope: !3437, atomGroup: 1, atomRank: 1)
!3439 = !DILocation(line: 689, column: 31, scope: !3437)
!3440 = !DILocation(line: 689, column: 56, scope: !3437)
!3441 = !DILocation(line: 689, column: 39, scope: !3437)
!3442 = !DILocation(line: 689, column: 37, scope: !3437)
!3443 = !DILocation(line: 689, column: 21, scope: !3437)
!3444 = !DILocation(line: 689, column: 21, scope: !3437, atomGroup: 2, atomRank: 2)
!3445 = !DILocation(line: 690, column: 32, scope: !3437)
!3446 = !DILocation(line: 690, column: 50, scope: !3437)
!3447 = !DILocation(line: 690, column: 5, scope: !3437, atomGroup: 3, atomRank: 2)
!3448 = !DILocation(line: 690, column: 5, scope: !3437, atomGroup: 3, atomRank: 1)
!3449 = !DILocation(line: 691, column: 22, scope: !3437)
!3450 = !DILocation(line: 691, column: 35, scope: !3437)
!3451 = !DILocation(line: 691, column: 37, scope: !3437)
!3452 = !DILocation(line: 691, column: 34, scope: !3437)
!3453 = !DILocation(line: 691, column: 32, scope: !3437)
!3454 = !DILocation(line: 0, scope: !81, inlinedAt: !3455)
!3455 = distinct !DILocation(line: 691, column: 14, scope: !3437)
!3456 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3455, atomGroup: 2, atomRank: 1)
!3457 = !DILocation(line: 691, column: 7, scope: !3437, atomGroup: 4, atomRank: 2)
!3458 = !DILocation(line: 691, column: 5, scope: !3437, atomGroup: 4, atomRank: 1)
!3459 = !DILocation(line: 692, column: 15, scope: !3437)
!3460 = !DILocation(line: 692, column: 10, scope: !3437)
!3461 = !DILocation(line: 692, column: 5, scope: !3437, atomGroup: 5, atomRank: 2)
!3462 = !DILocation(line: 693, column: 13, scope: !3437)
!3463 = !DILocation(line: 693, column: 9, scope: !3437, atomGroup: 6, atomRank: 2)
!3464 = !DILocation(line: 694, column: 30, scope: !3437)
!3465 = !DILocation(line: 694, column: 15, scope: !3437)
!3466 = !DILocation(line: 694, column: 43, scope: !3437)
!3467 = !DILocation(line: 694, column: 35, scope: !3437)
!3468 = !DILocation(line: 694, column: 45, scope: !3437)
!3469 = !DILocation(line: 694, column: 33, scope: !3437)
!3470 = !DILocation(line: 0, scope: !81, inlinedAt: !3471)
!3471 = distinct !DILocation(line: 694, column: 7, scope: !3437)
!3472 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3471, atomGroup: 2, atomRank: 1)
!3473 = !DILocation(line: 694, column: 5, scope: !3437, atomGroup: 7, atomRank: 1)
!3474 = !DILocation(line: 695, column: 8, scope: !3437)
!3475 = !DILocation(line: 695, column: 25, scope: !3437)
!3476 = !DILocation(line: 695, column: 13, scope: !3437)
!3477 = !DILocation(line: 695, column: 5, scope: !3437, atomGroup: 8, atomRank: 2)
!3478 = !DILocation(line: 696, column: 10, scope: !3437)
!3479 = !DILocation(line: 696, column: 5, scope: !3437, atomGroup: 9, atomRank: 2)
!3480 = !DILocation(line: 696, column: 5, scope: !3437, atomGroup: 9, atomRank: 1)
!3481 = !DILocation(line: 697, column: 9, scope: !3437)
!3482 = !DILocation(line: 697, column: 15, scope: !3437, atomGroup: 10, atomRank: 2)
!3483 = !DILocation(line: 697, column: 5, scope: !3437, atomGroup: 10, atomRank: 1)
!3484 = !DILocation(line: 698, column: 27, scope: !3437)
!3485 = !DILocation(line: 698, column: 19, scope: !3437)
!3486 = !DILocation(line: 698, column: 32, scope: !3437)
!3487 = !DILocation(line: 698, column: 11, scope: !3437)
!3488 = !DILocation(line: 698, column: 3, scope: !3437)
!3489 = !DILocation(line: 698, column: 16, scope: !3437)
!3490 = !DILocation(line: 698, column: 16, scope: !3437, atomGroup: 11, atomRank: 2)
!3491 = !DILocation(line: 698, column: 16, scope: !3437, atomGroup: 11, atomRank: 1)
!3492 = !DILocation(line: 699, column: 1, scope: !3437, atomGroup: 12, atomRank: 1)
!3493 = distinct !DISubprogram(name: "step57", scope: !7, file: !7, line: 700, type: !67, scopeLine: 700, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!3494 = !DILocation(line: 701, column: 18, scope: !3493)
!3495 = !DILocation(line: 701, column: 15, scope: !3493)
!3496 = !DILocation(line: 701, column: 15, scope: !3493, atomGroup: 1, atomRank: 2)
!3497 = !DILocation(line: 701, column: 15, scope: !3493, atomGroup: 1, atomRank: 1)
!3498 = !DILocation(line: 701, column: 42, scope: !3493, atomGroup: 2, atomRank: 3)
!3499 = !DILocation(line: 701, column: 35, scope: !3493, atomGroup: 2, atomRank: 2)
!3500 = !DILocation(line: 701, column: 33, scope: !3493, atomGroup: 2, atomRank: 1)
!3501 = !DILocation(line: 701, column: 58, scope: !3493, atomGroup: 3, atomRank: 2)
!3502 = !DILocation(line: 701, column: 56, scope: !3493, atomGroup: 3, atomRank: 1)
!3503 = !DILocation(line: 702, column: 7, scope: !3493)
!3504 = !DILocation(line: 702, column: 42, scope: !3493)
!3505 = !DILocation(line: 702, column: 44, scope: !3493)
!3506 = !DILocation(line: 702, column: 18, scope: !3493)
!3507 = !DILocation(line: 702, column: 16, scope: !3493, atomGroup: 4, atomRank: 2)
!3508 = !DILocation(line: 702, column: 5, scope: !3493, atomGroup: 4, atomRank: 1)
!3509 = !DILocation(line: 703, column: 15, scope: !3493)
!3510 = !DILocation(line: 703, column: 10, scope: !3493)
!3511 = !DILocation(line: 703, column: 5, scope: !3493, atomGroup: 5, atomRank: 2)
!3512 = !DILocation(line: 704, column: 26, scope: !3493)
!3513 = !DILocation(line: 704, column: 18, scope: !3493)
!3514 = !DILocation(line: 704, column: 5, scope: !3493, atomGroup: 6, atomRank: 2)
!3515 = !DILocation(line: 705, column: 22, scope: !3493)
!3516 = !DILocation(line: 705, column: 37, scope: !3493)
!3517 = !DILocation(line: 705, column: 34, scope: !3493)
!3518 = !DILocation(line: 705, column: 32, scope: !3493)
!3519 = !DILocation(line: 0, scope: !81, inlinedAt: !3520)
!3520 = distinct !DILocation(line: 705, column: 14, scope: !3493)
!3521 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3520, atomGroup: 2, atomRank: 1)
!3522 = !DILocation(line: 705, column: 7, scope: !3493, atomGroup: 7, atomRank: 2)
!3523 = !DILocation(line: 705, column: 5, scope: !3493, atomGroup: 7, atomRank: 1)
!3524 = !DILocation(line: 706, column: 12, scope: !3493, atomGroup: 8, atomRank: 1)
!3525 = !DILocation(line: 706, column: 31, scope: !3493)
!3526 = !DILocation(line: 706, column: 56, scope: !3493)
!3527 = !DILocation(line: 706, column: 39, scope: !3493)
!3528 = !DILocation(line: 706, column: 37, scope: !3493)
!3529 = !DILocation(line: 706, column: 21, scope: !3493, atomGroup: 9, atomRank: 2)
!3530 = !DILocation(line: 706, column: 21, scope: !3493, atomGroup: 9, atomRank: 1)
!3531 = !DILocation(line: 707, column: 3, scope: !3493, atomGroup: 10, atomRank: 1)
!3532 = !DILocation(line: 708, column: 17, scope: !3493)
!3533 = !DILocation(line: 708, column: 15, scope: !3493)
!3534 = !DILocation(line: 708, column: 5, scope: !3493)
!3535 = !DILocation(line: 708, column: 5, scope: !3493, atomGroup: 11, atomRank: 2)
!3536 = !DILocation(line: 708, column: 5, scope: !3493, atomGroup: 11, atomRank: 1)
!3537 = !DILocation(line: 709, column: 17, scope: !3493)
!3538 = !DILocation(line: 709, column: 23, scope: !3493)
!3539 = !DILocation(line: 709, column: 21, scope: !3493)
!3540 = !DILocation(line: 0, scope: !81, inlinedAt: !3541)
!3541 = distinct !DILocation(line: 709, column: 7, scope: !3493)
!3542 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3541, atomGroup: 2, atomRank: 1)
!3543 = !DILocation(line: 709, column: 5, scope: !3493, atomGroup: 12, atomRank: 1)
!3544 = !DILocation(line: 710, column: 19, scope: !3493)
!3545 = !DILocation(line: 710, column: 24, scope: !3493)
!3546 = !DILocation(line: 710, column: 8, scope: !3493)
!3547 = !DILocation(line: 710, column: 33, scope: !3493)
!3548 = !DILocation(line: 710, column: 31, scope: !3493)
!3549 = !DILocation(line: 710, column: 5, scope: !3493, atomGroup: 13, atomRank: 2)
!3550 = !DILocation(line: 710, column: 5, scope: !3493, atomGroup: 13, atomRank: 1)
!3551 = !DILocation(line: 711, column: 1, scope: !3493, atomGroup: 14, atomRank: 1)
!3552 = distinct !DISubprogram(name: "step58", scope: !7, file: !7, line: 712, type: !67, scopeLine: 712, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !3553, keyInstructions: true)
!3553 = !{!3554}
!3554 = !DILocalVariable(name: "i", scope: !3555, file: !7, line: 722, type: !12)
!3555 = distinct !DILexicalBlock(scope: !3552, file: !7, line: 722, column: 3)
!3556 = !DILocation(line: 713, column: 7, scope: !3552)
!3557 = !DILocation(line: 713, column: 11, scope: !3552)
!3558 = !DILocation(line: 713, column: 13, scope: !3552)
!3559 = !DILocation(line: 713, column: 9, scope: !3552, atomGroup: 1, atomRank: 2)
!3560 = !DILocation(line: 714, column: 19, scope: !3552)
!3561 = !DILocation(line: 714, column: 24, scope: !3552)
!3562 = !DILocation(line: 714, column: 8, scope: !3552)
!3563 = !DILocation(line: 714, column: 33, scope: !3552)
!3564 = !DILocation(line: 714, column: 31, scope: !3552)
!3565 = !DILocation(line: 714, column: 5, scope: !3552, atomGroup: 2, atomRank: 2)
!3566 = !DILocation(line: 715, column: 32, scope: !3552)
!3567 = !DILocation(line: 715, column: 50, scope: !3552)
!3568 = !DILocation(line: 715, column: 5, scope: !3552, atomGroup: 3, atomRank: 2)
!3569 = !DILocation(line: 715, column: 5, scope: !3552, atomGroup: 3, atomRank: 1)
!3570 = !DILocation(line: 716, column: 8, scope: !3552)
!3571 = !DILocation(line: 716, column: 25, scope: !3552)
!3572 = !DILocation(line: 716, column: 13, scope: !3552)
!3573 = !DILocation(line: 716, column: 5, scope: !3552, atomGroup: 4, atomRank: 2)
!3574 = !DILocation(line: 716, column: 5, scope: !3552, atomGroup: 4, atomRank: 1)
!3575 = !DILocation(line: 717, column: 27, scope: !3552)
!3576 = !DILocation(line: 717, column: 19, scope: !3552)
!3577 = !DILocation(line: 717, column: 32, scope: !3552)
!3578 = !DILocation(line: 717, column: 11, scope: !3552)
!3579 = !DILocation(line: 717, column: 3, scope: !3552)
!3580 = !DILocation(line: 717, column: 16, scope: !3552)
!3581 = !DILocation(line: 717, column: 16, scope: !3552, atomGroup: 5, atomRank: 2)
!3582 = !DILocation(line: 717, column: 16, scope: !3552, atomGroup: 5, atomRank: 1)
!3583 = !DILocation(line: 718, column: 25, scope: !3552)
!3584 = !DILocation(line: 718, column: 16, scope: !3552, atomGroup: 6, atomRank: 2)
!3585 = !DILocation(line: 718, column: 5, scope: !3552, atomGroup: 6, atomRank: 1)
!3586 = !DILocation(line: 719, column: 7, scope: !3552)
!3587 = !DILocation(line: 719, column: 15, scope: !3552)
!3588 = !DILocation(line: 719, column: 13, scope: !3552, atomGroup: 7, atomRank: 2)
!3589 = !DILocation(line: 719, column: 5, scope: !3552, atomGroup: 7, atomRank: 1)
!3590 = !DILocation(line: 720, column: 13, scope: !3552, atomGroup: 8, atomRank: 2)
!3591 = !DILocation(line: 720, column: 3, scope: !3552, atomGroup: 8, atomRank: 1)
!3592 = !DILocation(line: 720, column: 29, scope: !3593, atomGroup: 9, atomRank: 2)
!3593 = distinct !DILexicalBlock(scope: !3552, file: !7, line: 720, column: 18)
!3594 = !DILocation(line: 720, column: 28, scope: !3593)
!3595 = !DILocation(line: 720, column: 46, scope: !3593)
!3596 = !DILocation(line: 720, column: 43, scope: !3593, atomGroup: 10, atomRank: 2)
!3597 = !DILocation(line: 720, column: 43, scope: !3593, atomGroup: 10, atomRank: 1)
!3598 = !DILocation(line: 720, column: 49, scope: !3593, atomGroup: 11, atomRank: 1)
!3599 = !DILocation(line: 720, column: 71, scope: !3593, atomGroup: 12, atomRank: 2)
!3600 = !DILocation(line: 720, column: 67, scope: !3593, atomGroup: 12, atomRank: 1)
!3601 = !DILocation(line: 720, column: 76, scope: !3593)
!3602 = !DILocation(line: 721, column: 5, scope: !3552)
!3603 = !DILocation(line: 721, column: 24, scope: !3552)
!3604 = !DILocation(line: 721, column: 26, scope: !3552)
!3605 = !DILocation(line: 721, column: 18, scope: !3552)
!3606 = !DILocation(line: 721, column: 5, scope: !3552, atomGroup: 13, atomRank: 2)
!3607 = !DILocation(line: 721, column: 5, scope: !3552, atomGroup: 13, atomRank: 1)
!3608 = !DILocation(line: 0, scope: !3555)
!3609 = !DILocation(line: 722, column: 47, scope: !3610)
!3610 = distinct !DILexicalBlock(scope: !3555, file: !7, line: 722, column: 3)
!3611 = !DILocation(line: 722, column: 56, scope: !3610)
!3612 = !DILocation(line: 722, column: 65, scope: !3610)
!3613 = !DILocation(line: 722, column: 60, scope: !3610, atomGroup: 17, atomRank: 2)
!3614 = !DILocation(line: 722, column: 45, scope: !3610, atomGroup: 17, atomRank: 1)
!3615 = !DILocation(line: 722, column: 60, scope: !3610, atomGroup: 578, atomRank: 2)
!3616 = !DILocation(line: 722, column: 45, scope: !3610, atomGroup: 578, atomRank: 1)
!3617 = !DILocation(line: 723, column: 1, scope: !3552, atomGroup: 20, atomRank: 1)
!3618 = distinct !DISubprogram(name: "step59", scope: !7, file: !7, line: 724, type: !67, scopeLine: 724, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !3619, keyInstructions: true)
!3619 = !{!3620}
!3620 = !DILocalVariable(name: "i", scope: !3621, file: !7, line: 725, type: !12)
!3621 = distinct !DILexicalBlock(scope: !3618, file: !7, line: 725, column: 3)
!3622 = !DILocation(line: 0, scope: !3621)
!3623 = !DILocation(line: 725, column: 47, scope: !3624)
!3624 = distinct !DILexicalBlock(scope: !3621, file: !7, line: 725, column: 3)
!3625 = !DILocation(line: 725, column: 56, scope: !3624)
!3626 = !DILocation(line: 725, column: 65, scope: !3624)
!3627 = !DILocation(line: 725, column: 60, scope: !3624, atomGroup: 4, atomRank: 2)
!3628 = !DILocation(line: 725, column: 45, scope: !3624, atomGroup: 4, atomRank: 1)
!3629 = !DILocation(line: 725, column: 60, scope: !3624, atomGroup: 608, atomRank: 2)
!3630 = !DILocation(line: 725, column: 45, scope: !3624, atomGroup: 608, atomRank: 1)
!3631 = !DILocation(line: 726, column: 9, scope: !3618)
!3632 = !DILocation(line: 726, column: 16, scope: !3618)
!3633 = !DILocation(line: 726, column: 14, scope: !3618, atomGroup: 7, atomRank: 2)
!3634 = !DILocation(line: 727, column: 22, scope: !3618)
!3635 = !DILocation(line: 727, column: 37, scope: !3618)
!3636 = !DILocation(line: 727, column: 34, scope: !3618)
!3637 = !DILocation(line: 727, column: 32, scope: !3618)
!3638 = !DILocation(line: 0, scope: !81, inlinedAt: !3639)
!3639 = distinct !DILocation(line: 727, column: 14, scope: !3618)
!3640 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3639, atomGroup: 2, atomRank: 1)
!3641 = !DILocation(line: 727, column: 7, scope: !3618, atomGroup: 8, atomRank: 2)
!3642 = !DILocation(line: 727, column: 5, scope: !3618, atomGroup: 8, atomRank: 1)
!3643 = !DILocation(line: 728, column: 30, scope: !3618)
!3644 = !DILocation(line: 728, column: 43, scope: !3618)
!3645 = !DILocation(line: 0, scope: !81, inlinedAt: !3646)
!3646 = distinct !DILocation(line: 728, column: 7, scope: !3618)
!3647 = !DILocation(line: 729, column: 13, scope: !3618, atomGroup: 10, atomRank: 2)
!3648 = !DILocation(line: 729, column: 3, scope: !3618, atomGroup: 10, atomRank: 1)
!3649 = !DILocation(line: 729, column: 29, scope: !3650, atomGroup: 11, atomRank: 2)
!3650 = distinct !DILexicalBlock(scope: !3618, file: !7, line: 729, column: 18)
!3651 = !DILocation(line: 729, column: 28, scope: !3650)
!3652 = !DILocation(line: 729, column: 46, scope: !3650)
!3653 = !DILocation(line: 729, column: 43, scope: !3650, atomGroup: 12, atomRank: 2)
!3654 = !DILocation(line: 729, column: 49, scope: !3650, atomGroup: 13, atomRank: 1)
!3655 = !DILocation(line: 729, column: 71, scope: !3650, atomGroup: 14, atomRank: 2)
!3656 = !DILocation(line: 729, column: 67, scope: !3650, atomGroup: 14, atomRank: 1)
!3657 = !DILocation(line: 729, column: 76, scope: !3650)
!3658 = !DILocation(line: 732, column: 8, scope: !3618)
!3659 = !DILocation(line: 730, column: 5, scope: !3618)
!3660 = !DILocation(line: 730, column: 8, scope: !3618)
!3661 = !DILocation(line: 728, column: 15, scope: !3618)
!3662 = !DILocation(line: 728, column: 35, scope: !3618)
!3663 = !DILocation(line: 728, column: 45, scope: !3618)
!3664 = !DILocation(line: 728, column: 33, scope: !3618)
!3665 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3646, atomGroup: 2, atomRank: 1)
!3666 = !DILocation(line: 730, column: 10, scope: !3618)
!3667 = !DILocation(line: 730, column: 5, scope: !3618, atomGroup: 15, atomRank: 2)
!3668 = !DILocation(line: 731, column: 8, scope: !3618)
!3669 = !DILocation(line: 731, column: 25, scope: !3618)
!3670 = !DILocation(line: 731, column: 13, scope: !3618)
!3671 = !DILocation(line: 731, column: 5, scope: !3618, atomGroup: 16, atomRank: 2)
!3672 = !DILocation(line: 731, column: 5, scope: !3618, atomGroup: 16, atomRank: 1)
!3673 = !DILocation(line: 732, column: 20, scope: !3618)
!3674 = !DILocation(line: 732, column: 10, scope: !3618, atomGroup: 18, atomRank: 2)
!3675 = !DILocation(line: 732, column: 8, scope: !3618, atomGroup: 18, atomRank: 1)
!3676 = !DILocation(line: 732, column: 5, scope: !3618, atomGroup: 17, atomRank: 2)
!3677 = !DILocation(line: 732, column: 5, scope: !3618, atomGroup: 17, atomRank: 1)
!3678 = !DILocation(line: 733, column: 25, scope: !3618)
!3679 = !DILocation(line: 733, column: 16, scope: !3618, atomGroup: 19, atomRank: 2)
!3680 = !DILocation(line: 733, column: 5, scope: !3618, atomGroup: 19, atomRank: 1)
!3681 = !DILocation(line: 734, column: 17, scope: !3618)
!3682 = !DILocation(line: 734, column: 23, scope: !3618)
!3683 = !DILocation(line: 734, column: 21, scope: !3618)
!3684 = !DILocation(line: 0, scope: !81, inlinedAt: !3685)
!3685 = distinct !DILocation(line: 734, column: 7, scope: !3618)
!3686 = !DILocation(line: 15, column: 50, scope: !81, inlinedAt: !3685, atomGroup: 2, atomRank: 1)
!3687 = !DILocation(line: 734, column: 5, scope: !3618, atomGroup: 20, atomRank: 1)
!3688 = !DILocation(line: 735, column: 1, scope: !3618, atomGroup: 21, atomRank: 1)
!3689 = distinct !DISubprogram(name: "drain", scope: !7, file: !7, line: 739, type: !3690, scopeLine: 739, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !3692, keyInstructions: true)
!3690 = !DISubroutineType(types: !3691)
!3691 = !{null, !9}
!3692 = !{!3693, !3694, !3695, !3697}
!3693 = !DILocalVariable(name: "queues", arg: 1, scope: !3689, file: !7, line: 739, type: !9)
!3694 = !DILocalVariable(name: "outer", scope: !3689, file: !7, line: 740, type: !9)
!3695 = !DILocalVariable(name: "i", scope: !3696, file: !7, line: 741, type: !9)
!3696 = distinct !DILexicalBlock(scope: !3689, file: !7, line: 741, column: 3)
!3697 = !DILocalVariable(name: "inner", scope: !3698, file: !7, line: 742, type: !9)
!3698 = distinct !DILexicalBlock(scope: !3699, file: !7, line: 741, column: 36)
!3699 = distinct !DILexicalBlock(scope: !3696, file: !7, line: 741, column: 3)
!3700 = distinct !DIAssignID()
!3701 = !DILocation(line: 0, scope: !3689)
!3702 = distinct !DIAssignID()
!3703 = !DILocation(line: 0, scope: !3698)
!3704 = !DILocation(line: 740, column: 3, scope: !3689)
!3705 = !DILocation(line: 740, column: 48, scope: !3689, atomGroup: 1, atomRank: 2)
!3706 = !DILocation(line: 740, column: 7, scope: !3689, atomGroup: 1, atomRank: 1)
!3707 = distinct !DIAssignID()
!3708 = !DILocation(line: 0, scope: !3696)
!3709 = !DILocation(line: 741, column: 21, scope: !3699, atomGroup: 624, atomRank: 1)
!3710 = !DILocation(line: 741, column: 3, scope: !3696, atomGroup: 625, atomRank: 1)
!3711 = !DILocation(line: 746, column: 1, scope: !3689)
!3712 = !DILocation(line: 746, column: 1, scope: !3689, atomGroup: 8, atomRank: 1)
!3713 = !DILocation(line: 742, column: 5, scope: !3698)
!3714 = !DILocation(line: 742, column: 50, scope: !3698, atomGroup: 5, atomRank: 2)
!3715 = !DILocation(line: 742, column: 9, scope: !3698, atomGroup: 5, atomRank: 1)
!3716 = distinct !DIAssignID()
!3717 = !DILocation(line: 743, column: 11, scope: !3698)
!3718 = !DILocation(line: 743, column: 5, scope: !3698)
!3719 = !DILocation(line: 744, column: 5, scope: !3698)
!3720 = !DILocation(line: 745, column: 3, scope: !3699)
!3721 = !DILocation(line: 741, column: 32, scope: !3699, atomGroup: 6, atomRank: 2)
!3722 = !DILocation(line: 741, column: 21, scope: !3699, atomGroup: 3, atomRank: 1)
!3723 = !DILocation(line: 741, column: 3, scope: !3696, atomGroup: 4, atomRank: 1)
!3724 = distinct !{!3724, !3725, !3726, !3727}
!3725 = !DILocation(line: 741, column: 3, scope: !3696)
!3726 = !DILocation(line: 745, column: 3, scope: !3696)
!3727 = !{!"llvm.loop.mustprogress"}
!3728 = !DILocation(line: 746, column: 1, scope: !3698)
!3729 = !DISubprogram(name: "lock", scope: !7, file: !7, line: 737, type: !3730, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!3730 = !DISubroutineType(types: !3731)
!3731 = !{!9, !9}
!3732 = !DISubprogram(name: "unlock", scope: !7, file: !7, line: 738, type: !3733, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!3733 = !DISubroutineType(types: !3734)
!3734 = !{null, !3735}
!3735 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64)
!3736 = !DISubprogram(name: "flush", scope: !7, file: !7, line: 738, type: !3690, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!3737 = !DISubprogram(name: "fetch", scope: !7, file: !7, line: 737, type: !3730, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
