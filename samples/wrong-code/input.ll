target datalayout = "n8:16:32:64"

@samples = global [64 x i32] zeroinitializer
@format = constant [4 x i8] c"%x\0A\00"

declare i32 @printf(ptr, ...)

define i32 @step0(ptr %data, i32 %seed, i32 %limit) {
entry:
  br label %head0
head0:
  %t1 = phi i32 [ 0, %entry ], [ %next0, %body0 ]
  %t2 = icmp ult i32 %t1, %limit
  br i1 %t2, label %body0, label %done0
body0:
  %t3 = mul i32 %t1, 28
  %t4 = add i32 %seed, %t3
  %t5 = mul i32 %seed, %t4
  %t6 = xor i32 %t3, %t5
  %t7 = getelementptr inbounds i32, ptr %data, i32 54
  store i32 %t6, ptr %t7, align 4
  %next0 = add nuw i32 %t1, 1
  br label %head0
done0:
  %t8 = add i32 %t1, 28
  %t9 = add i32 %seed, %t8
  %t10 = getelementptr inbounds i32, ptr %data, i32 37
  store i32 %t9, ptr %t10, align 4
  %t11 = add i32 %t8, %limit
  %t12 = mul i32 %limit, %seed
  %t13 = xor i32 %limit, %t9
  %t14 = and i32 %t1, %t8
  %t15 = sub i32 %t13, %t8
  %t16 = getelementptr inbounds i32, ptr %data, i32 0
  store i32 %t15, ptr %t16, align 4
  %t18 = icmp slt i32 %t11, %limit
  br i1 %t18, label %arm17.0, label %arm17.1
arm17.0:
  %t19 = add i32 %t14, %t11
  %t20 = add i32 %t14, %t15
  %t21 = or i32 %t12, %t15
  %t22 = and i32 %t13, 25
  %t23 = getelementptr inbounds i32, ptr %data, i32 18
  store i32 %t22, ptr %t23, align 4
  br label %merge17
arm17.1:
  %t24 = add i32 %t14, 22
  %t25 = shl i32 %t24, 5
  %t26 = getelementptr inbounds i32, ptr %data, i32 34
  %t27 = load i32, ptr %t26, align 4
  br label %merge17
merge17:
  %t28 = phi i32 [ %t22, %arm17.0 ], [ %t27, %arm17.1 ]
  %t30 = icmp slt i32 %t11, %limit
  br i1 %t30, label %arm29.0, label %arm29.1
arm29.0:
  %t31 = sub i32 %t11, 17
  %t32 = xor i32 %t28, %t31
  %t33 = or i32 %t13, %t32
  %t34 = shl i32 %t14, 12
  %t35 = shl i32 %t33, 29
  %t36 = getelementptr inbounds i32, ptr %data, i32 46
  store i32 %t35, ptr %t36, align 4
  br label %merge29
arm29.1:
  %t37 = sub i32 %t28, %t15
  %t38 = add i32 %t14, %t28
  %t39 = add i32 %t14, %t14
  %t40 = and i32 %t14, 27
  %t41 = mul i32 %t39, %t15
  %t42 = getelementptr inbounds i32, ptr %data, i32 7
  store i32 %t41, ptr %t42, align 4
  br label %merge29
merge29:
  %t43 = phi i32 [ %t35, %arm29.0 ], [ %t41, %arm29.1 ]
  switch i32 %t15, label %arm44.0 [
    i32 1, label %arm44.1
    i32 2, label %arm44.2
  ]
arm44.0:
  %t45 = xor i32 %t43, %t28
  %t46 = add i32 %t13, %t14
  %t47 = shl i32 %t45, 13
  %t48 = mul i32 %t43, %t46
  %t49 = getelementptr inbounds i32, ptr %data, i32 17
  %t50 = load i32, ptr %t49, align 4
  br label %merge44
arm44.1:
  %t51 = xor i32 %t12, %t14
  %t52 = add i32 %t15, %t14
  %t53 = sub i32 %t15, %t51
  %t54 = getelementptr inbounds i32, ptr %data, i32 1
  store i32 %t53, ptr %t54, align 4
  br label %merge44
arm44.2:
  %t55 = sub i32 %t28, %t14
  %t56 = add i32 %t15, %t15
  %t57 = sub i32 %t15, %t28
  %t58 = add i32 %t57, %t43
  %t59 = add i32 %t43, 15
  %t60 = getelementptr inbounds i32, ptr %data, i32 49
  %t61 = load i32, ptr %t60, align 4
  br label %merge44
merge44:
  %t62 = phi i32 [ %t50, %arm44.0 ], [ %t53, %arm44.1 ], [ %t61, %arm44.2 ]
  %t63 = shl i32 %t43, 20
  %t64 = and i32 %t28, %t14
  %t65 = or i32 %t64, 26
  %t66 = shl i32 %t43, 3
  %t67 = getelementptr inbounds i32, ptr %data, i32 28
  %t68 = load i32, ptr %t67, align 4
  %t69 = and i32 %t66, %t66
  %t70 = and i32 %t66, 18
  %t71 = or i32 %t64, %t69
  %t72 = getelementptr inbounds i32, ptr %data, i32 3
  %t73 = load i32, ptr %t72, align 4
  switch i32 %t71, label %arm74.0 [
    i32 1, label %arm74.1
    i32 2, label %arm74.2
  ]
arm74.0:
  %t75 = or i32 %t66, %t73
  %t76 = xor i32 %t68, %t70
  %t77 = xor i32 %t69, 5
  %t78 = add i32 %t70, %t75
  %t79 = getelementptr inbounds i32, ptr %data, i32 62
  %t80 = load i32, ptr %t79, align 4
  br label %merge74
arm74.1:
  %t81 = xor i32 %t68, %t69
  %t82 = and i32 %t81, 27
  %t83 = getelementptr inbounds i32, ptr %data, i32 63
  %t84 = load i32, ptr %t83, align 4
  br label %merge74
arm74.2:
  %t85 = or i32 %t66, %t71
  %t86 = xor i32 %t68, %t73
  %t87 = getelementptr inbounds i32, ptr %data, i32 10
  store i32 %t86, ptr %t87, align 4
  br label %merge74
merge74:
  %t88 = phi i32 [ %t80, %arm74.0 ], [ %t84, %arm74.1 ], [ %t86, %arm74.2 ]
  %t90 = icmp slt i32 %t68, %limit
  br i1 %t90, label %arm89.0, label %arm89.1
arm89.0:
  %t91 = add i32 %t73, %t71
  %t92 = or i32 %t69, %t91
  %t93 = getelementptr inbounds i32, ptr %data, i32 42
  store i32 %t92, ptr %t93, align 4
  br label %merge89
arm89.1:
  %t94 = add i32 %t73, %t71
  %t95 = sub i32 %t70, %t73
  %t96 = add i32 %t71, %t95
  %t97 = and i32 %t73, %t73
  %t98 = getelementptr inbounds i32, ptr %data, i32 13
  store i32 %t97, ptr %t98, align 4
  br label %merge89
merge89:
  %t99 = phi i32 [ %t92, %arm89.0 ], [ %t97, %arm89.1 ]
  %t100 = xor i32 %t69, %t71
  %t101 = xor i32 %t99, 21
  %t102 = getelementptr inbounds i32, ptr %data, i32 25
  store i32 %t101, ptr %t102, align 4
  %t104 = icmp slt i32 %t73, %limit
  br i1 %t104, label %arm103.0, label %arm103.1
arm103.0:
  %t105 = mul i32 %t73, %t101
  %t106 = add i32 %t73, %t101
  %t107 = getelementptr inbounds i32, ptr %data, i32 13
  %t108 = load i32, ptr %t107, align 4
  br label %merge103
arm103.1:
  %t109 = add i32 %t88, %t99
  %t110 = or i32 %t73, %t109
  %t111 = xor i32 %t88, 10
  %t112 = shl i32 %t101, 6
  %t113 = shl i32 %t110, 29
  %t114 = getelementptr inbounds i32, ptr %data, i32 0
  %t115 = load i32, ptr %t114, align 4
  br label %merge103
merge103:
  %t116 = phi i32 [ %t108, %arm103.0 ], [ %t115, %arm103.1 ]
  ret i32 %t116
}

define i32 @step1(ptr %data, i32 %seed, i32 %limit) {
entry:
  br label %head0
head0:
  %t1 = phi i32 [ 0, %entry ], [ %next0, %body0 ]
  %t2 = icmp ult i32 %t1, %limit
  br i1 %t2, label %body0, label %done0
body0:
  %t3 = add i32 %limit, %seed
  %t4 = or i32 %t3, %t1
  %t5 = getelementptr inbounds i32, ptr %data, i32 55
  store i32 %t4, ptr %t5, align 4
  %next0 = add nuw i32 %t1, 1
  br label %head0
done0:
  br label %head6
head6:
  %t7 = phi i32 [ 0, %done0 ], [ %next6, %body6 ]
  %t8 = icmp ult i32 %t7, %limit
  br i1 %t8, label %body6, label %done6
body6:
  %t9 = and i32 %t7, %t7
  %t10 = and i32 %seed, 13
  %t11 = mul i32 %t9, 11
  %t12 = add i32 %t7, 23
  %t13 = getelementptr inbounds i32, ptr %data, i32 17
  %t14 = load i32, ptr %t13, align 4
  %next6 = add nuw i32 %t7, 1
  br label %head6
done6:
  %t15 = and i32 %limit, %t7
  %t16 = xor i32 %seed, %t1
  %t17 = add i32 %t7, %t7
  %t18 = sub i32 %t16, %t7
  %t19 = getelementptr inbounds i32, ptr %data, i32 12
  store i32 %t18, ptr %t19, align 4
  %t20 = or i32 %t1, 8
  %t21 = mul i32 %t16, 5
  %t22 = sub i32 %t18, %t20
  %t23 = xor i32 %t21, %t20
  %t24 = getelementptr inbounds i32, ptr %data, i32 17
  %t25 = load i32, ptr %t24, align 4
  %t26 = call i32 @step0(ptr %data, i32 %t21, i32 8)
  br label %head27
head27:
  %t28 = phi i32 [ 0, %done6 ], [ %next27, %body27 ]
  %t29 = icmp ult i32 %t28, %limit
  br i1 %t29, label %body27, label %done27
body27:
  %t30 = mul i32 %t22, %t26
  %t31 = shl i32 %t23, 20
  %t32 = or i32 %t31, 10
  %t33 = getelementptr inbounds i32, ptr %data, i32 2
  store i32 %t32, ptr %t33, align 4
  %next27 = add nuw i32 %t28, 1
  br label %head27
done27:
  switch i32 %t21, label %arm34.0 [
    i32 1, label %arm34.1
    i32 2, label %arm34.2
  ]
arm34.0:
  %t35 = mul i32 %t25, 15
  %t36 = xor i32 %t25, %t23
  %t37 = sub i32 %t36, %t26
  %t38 = or i32 %t28, 9
  %t39 = getelementptr inbounds i32, ptr %data, i32 3
  %t40 = load i32, ptr %t39, align 4
  br label %merge34
arm34.1:
  %t41 = and i32 %t28, 7
  %t42 = or i32 %t23, 14
  %t43 = getelementptr inbounds i32, ptr %data, i32 25
  %t44 = load i32, ptr %t43, align 4
  br label %merge34
arm34.2:
  %t45 = add i32 %t28, %t21
  %t46 = mul i32 %t25, %t22
  %t47 = shl i32 %t28, 26
  %t48 = and i32 %t26, %t47
  %t49 = or i32 %t47, 6
  %t50 = getelementptr inbounds i32, ptr %data, i32 10
  %t51 = load i32, ptr %t50, align 4
  br label %merge34
merge34:
  %t52 = phi i32 [ %t40, %arm34.0 ], [ %t44, %arm34.1 ], [ %t51, %arm34.2 ]
  br label %head53
head53:
  %t54 = phi i32 [ 0, %merge34 ], [ %next53, %body53 ]
  %t55 = icmp ult i32 %t54, %limit
  br i1 %t55, label %body53, label %done53
body53:
  %t56 = shl i32 %t52, 16
  %t57 = sub i32 %t56, %t25
  %t58 = or i32 %t28, %t28
  %t59 = getelementptr inbounds i32, ptr %data, i32 3
  store i32 %t58, ptr %t59, align 4
  %next53 = add nuw i32 %t54, 1
  br label %head53
done53:
  %t61 = icmp slt i32 %t54, %limit
  br i1 %t61, label %arm60.0, label %arm60.1
arm60.0:
  %t62 = mul i32 %t26, %t26
  %t63 = and i32 %t26, 13
  %t64 = and i32 %t26, %t63
  %t65 = mul i32 %t63, 5
  %t66 = getelementptr inbounds i32, ptr %data, i32 25
  %t67 = load i32, ptr %t66, align 4
  br label %merge60
arm60.1:
  %t68 = shl i32 %t52, 25
  %t69 = sub i32 %t52, %t25
  %t70 = sub i32 %t69, 16
  %t71 = sub i32 %t70, %t70
  %t72 = or i32 %t70, 16
  %t73 = getelementptr inbounds i32, ptr %data, i32 33
  store i32 %t72, ptr %t73, align 4
  br label %merge60
merge60:
  %t74 = phi i32 [ %t67, %arm60.0 ], [ %t72, %arm60.1 ]
  switch i32 %t54, label %arm75.0 [
    i32 1, label %arm75.1
    i32 2, label %arm75.2
  ]
arm75.0:
  %t76 = sub i32 %t54, %t74
  %t77 = and i32 %t28, %t26
  %t78 = getelementptr inbounds i32, ptr %data, i32 1
  store i32 %t77, ptr %t78, align 4
  br label %merge75
arm75.1:
  %t79 = mul i32 %t25, %t26
  %t80 = sub i32 %t52, %t54
  %t81 = getelementptr inbounds i32, ptr %data, i32 47
  %t82 = load i32, ptr %t81, align 4
  br label %merge75
arm75.2:
  %t83 = mul i32 %t54, %t26
  %t84 = xor i32 %t28, 24
  %t85 = add i32 %t54, 1
  %t86 = shl i32 %t85, 29
  %t87 = getelementptr inbounds i32, ptr %data, i32 56
  store i32 %t86, ptr %t87, align 4
  br label %merge75
merge75:
  %t88 = phi i32 [ %t77, %arm75.0 ], [ %t82, %arm75.1 ], [ %t86, %arm75.2 ]
  %t90 = icmp slt i32 %t26, %limit
  br i1 %t90, label %arm89.0, label %arm89.1
arm89.0:
  %t91 = xor i32 %t26, %t28
  %t92 = sub i32 %t88, %t88
  %t93 = shl i32 %t74, 14
  %t94 = xor i32 %t88, %t93
  %t95 = xor i32 %t74, %t92
  %t96 = getelementptr inbounds i32, ptr %data, i32 20
  %t97 = load i32, ptr %t96, align 4
  br label %merge89
arm89.1:
  %t98 = mul i32 %t54, %t52
  %t99 = shl i32 %t74, 18
  %t100 = xor i32 %t74, %t52
  %t101 = shl i32 %t100, 24
  %t102 = getelementptr inbounds i32, ptr %data, i32 28
  store i32 %t101, ptr %t102, align 4
  br label %merge89
merge89:
  %t103 = phi i32 [ %t97, %arm89.0 ], [ %t101, %arm89.1 ]
  br label %head104
head104:
  %t105 = phi i32 [ 0, %merge89 ], [ %next104, %body104 ]
  %t106 = icmp ult i32 %t105, %limit
  br i1 %t106, label %body104, label %done104
body104:
  %t107 = mul i32 %t88, 26
  %t108 = or i32 %t54, %t74
  %t109 = xor i32 %t108, 23
  %t110 = mul i32 %t105, %t88
  %t111 = and i32 %t105, 9
  %t112 = getelementptr inbounds i32, ptr %data, i32 60
  store i32 %t111, ptr %t112, align 4
  %next104 = add nuw i32 %t105, 1
  br label %head104
done104:
  %t113 = mul i32 %t52, %t103
  %t114 = or i32 %t103, %t74
  %t115 = or i32 %t103, 17
  %t116 = getelementptr inbounds i32, ptr %data, i32 23
  %t117 = load i32, ptr %t116, align 4
  ret i32 %t117
}

define i32 @step2(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t0 = sub i32 %seed, %limit
  %t1 = sub i32 %t0, %limit
  %t2 = xor i32 %t1, %t0
  %t3 = add i32 %seed, %t1
  %t4 = getelementptr inbounds i32, ptr %data, i32 10
  store i32 %t3, ptr %t4, align 4
  switch i32 %seed, label %arm5.0 [
    i32 1, label %arm5.1
    i32 2, label %arm5.2
  ]
arm5.0:
  %t6 = sub i32 %t2, %t2
  %t7 = sub i32 %t6, %t2
  %t8 = and i32 %t6, %t0
  %t9 = or i32 %t6, 10
  %t10 = xor i32 %t9, %t8
  %t11 = getelementptr inbounds i32, ptr %data, i32 33
  %t12 = load i32, ptr %t11, align 4
  br label %merge5
arm5.1:
  %t13 = mul i32 %t0, 28
  %t14 = or i32 %t1, %t3
  %t15 = mul i32 %t14, %t1
  %t16 = getelementptr inbounds i32, ptr %data, i32 40
  %t17 = load i32, ptr %t16, align 4
  br label %merge5
arm5.2:
  %t18 = mul i32 %t3, %t0
  %t19 = mul i32 %t1, %t3
  %t20 = mul i32 %t3, %t18
  %t21 = shl i32 %t1, 16
  %t22 = getelementptr inbounds i32, ptr %data, i32 39
  store i32 %t21, ptr %t22, align 4
  br label %merge5
merge5:
  %t23 = phi i32 [ %t12, %arm5.0 ], [ %t17, %arm5.1 ], [ %t21, %arm5.2 ]
  br label %head24
head24:
  %t25 = phi i32 [ 0, %merge5 ], [ %next24, %body24 ]
  %t26 = icmp ult i32 %t25, %limit
  br i1 %t26, label %body24, label %done24
body24:
  %t27 = shl i32 %t3, 13
  %t28 = or i32 %t2, 7
  %t29 = shl i32 %t2, 22
  %t30 = or i32 %t29, 3
  %t31 = getelementptr inbounds i32, ptr %data, i32 36
  store i32 %t30, ptr %t31, align 4
  %next24 = add nuw i32 %t25, 1
  br label %head24
done24:
  br label %head32
head32:
  %t33 = phi i32 [ 0, %done24 ], [ %next32, %body32 ]
  %t34 = icmp ult i32 %t33, %limit
  br i1 %t34, label %body32, label %done32
body32:
  %t35 = and i32 %t1, %t2
  %t36 = mul i32 %t2, %t2
  %t37 = getelementptr inbounds i32, ptr %data, i32 20
  store i32 %t36, ptr %t37, align 4
  %next32 = add nuw i32 %t33, 1
  br label %head32
done32:
  %t38 = call i32 @step1(ptr %data, i32 %t3, i32 8)
  %t39 = xor i32 %t38, %t38
  %t40 = sub i32 %t23, %t38
  %t41 = and i32 %t33, %t40
  %t42 = getelementptr inbounds i32, ptr %data, i32 59
  store i32 %t41, ptr %t42, align 4
  %t44 = icmp slt i32 %t38, %limit
  br i1 %t44, label %arm43.0, label %arm43.1
arm43.0:
  %t45 = sub i32 %t25, %t33
  %t46 = or i32 %t40, %t38
  %t47 = and i32 %t45, 4
  %t48 = and i32 %t40, %t41
  %t49 = getelementptr inbounds i32, ptr %data, i32 28
  store i32 %t48, ptr %t49, align 4
  br label %merge43
arm43.1:
  %t50 = mul i32 %t25, %t41
  %t51 = add i32 %t41, 12
  %t52 = and i32 %t39, %t51
  %t53 = getelementptr inbounds i32, ptr %data, i32 57
  %t54 = load i32, ptr %t53, align 4
  br label %merge43
merge43:
  %t55 = phi i32 [ %t48, %arm43.0 ], [ %t54, %arm43.1 ]
  %t57 = icmp slt i32 %t55, %limit
  br i1 %t57, label %arm56.0, label %arm56.1
arm56.0:
  %t58 = mul i32 %t38, %t39
  %t59 = mul i32 %t39, 26
  %t60 = mul i32 %t39, %t55
  %t61 = add i32 %t40, 5
  %t62 = xor i32 %t41, %t60
  %t63 = getelementptr inbounds i32, ptr %data, i32 51
  store i32 %t62, ptr %t63, align 4
  br label %merge56
arm56.1:
  %t64 = or i32 %t40, %t33
  %t65 = sub i32 %t55, 21
  %t66 = sub i32 %t41, 17
  %t67 = add i32 %t65, %t40
  %t68 = getelementptr inbounds i32, ptr %data, i32 36
  %t69 = load i32, ptr %t68, align 4
  br label %merge56
merge56:
  %t70 = phi i32 [ %t62, %arm56.0 ], [ %t69, %arm56.1 ]
  %t71 = shl i32 %t55, 16
  %t72 = xor i32 %t41, 22
  %t73 = shl i32 %t41, 9
  %t74 = getelementptr inbounds i32, ptr %data, i32 21
  %t75 = load i32, ptr %t74, align 4
  %t77 = icmp slt i32 %t75, %limit
  br i1 %t77, label %arm76.0, label %arm76.1
arm76.0:
  %t78 = shl i32 %t70, 3
  %t79 = add i32 %t70, %t78
  %t80 = xor i32 %t79, %t79
  %t81 = getelementptr inbounds i32, ptr %data, i32 6
  %t82 = load i32, ptr %t81, align 4
  br label %merge76
arm76.1:
  %t83 = mul i32 %t71, %t75
  %t84 = or i32 %t71, 18
  %t85 = xor i32 %t71, %t72
  %t86 = getelementptr inbounds i32, ptr %data, i32 12
  store i32 %t85, ptr %t86, align 4
  br label %merge76
merge76:
  %t87 = phi i32 [ %t82, %arm76.0 ], [ %t85, %arm76.1 ]
  br label %head88
head88:
  %t89 = phi i32 [ 0, %merge76 ], [ %next88, %body88 ]
  %t90 = icmp ult i32 %t89, %limit
  br i1 %t90, label %body88, label %done88
body88:
  %t91 = and i32 %t89, %t72
  %t92 = or i32 %t75, %t89
  %t93 = getelementptr inbounds i32, ptr %data, i32 12
  %t94 = load i32, ptr %t93, align 4
  %next88 = add nuw i32 %t89, 1
  br label %head88
done88:
  switch i32 %t89, label %arm95.0 [
    i32 1, label %arm95.1
    i32 2, label %arm95.2
  ]
arm95.0:
  %t96 = sub i32 %t89, 12
  %t97 = add i32 %t96, %t75
  %t98 = add i32 %t75, %t96
  %t99 = sub i32 %t96, 2
  %t100 = getelementptr inbounds i32, ptr %data, i32 0
  %t101 = load i32, ptr %t100, align 4
  br label %merge95
arm95.1:
  %t102 = xor i32 %t72, 7
  %t103 = xor i32 %t87, %t102
  %t104 = or i32 %t102, %t103
  %t105 = and i32 %t87, %t87
  %t106 = getelementptr inbounds i32, ptr %data, i32 60
  %t107 = load i32, ptr %t106, align 4
  br label %merge95
arm95.2:
  %t108 = add i32 %t72, %t72
  %t109 = and i32 %t87, 4
  %t110 = mul i32 %t89, %t87
  %t111 = or i32 %t87, 2
  %t112 = add i32 %t108, %t87
  %t113 = getelementptr inbounds i32, ptr %data, i32 33
  store i32 %t112, ptr %t113, align 4
  br label %merge95
merge95:
  %t114 = phi i32 [ %t101, %arm95.0 ], [ %t107, %arm95.1 ], [ %t112, %arm95.2 ]
  br label %head115
head115:
  %t116 = phi i32 [ 0, %merge95 ], [ %next115, %body115 ]
  %t117 = icmp ult i32 %t116, %limit
  br i1 %t117, label %body115, label %done115
body115:
  %t118 = and i32 %t89, 26
  %t119 = sub i32 %t116, 13
  %t120 = mul i32 %t87, %t89
  %t121 = add i32 %t120, %t116
  %t122 = or i32 %t119, %t119
  %t123 = getelementptr inbounds i32, ptr %data, i32 46
  %t124 = load i32, ptr %t123, align 4
  %next115 = add nuw i32 %t116, 1
  br label %head115
done115:
  ret i32 %t116
}

define i32 @step3(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t1 = icmp slt i32 %limit, %limit
  br i1 %t1, label %arm0.0, label %arm0.1
arm0.0:
  %t2 = shl i32 %limit, 24
  %t3 = mul i32 %limit, 2
  %t4 = and i32 %t3, 9
  %t5 = getelementptr inbounds i32, ptr %data, i32 6
  store i32 %t4, ptr %t5, align 4
  br label %merge0
arm0.1:
  %t6 = mul i32 %seed, 13
  %t7 = and i32 %limit, %t6
  %t8 = getelementptr inbounds i32, ptr %data, i32 44
  store i32 %t7, ptr %t8, align 4
  br label %merge0
merge0:
  %t9 = phi i32 [ %t4, %arm0.0 ], [ %t7, %arm0.1 ]
  switch i32 %seed, label %arm10.0 [
    i32 1, label %arm10.1
    i32 2, label %arm10.2
  ]
arm10.0:
  %t11 = sub i32 %limit, 12
  %t12 = and i32 %t11, %seed
  %t13 = mul i32 %seed, %t11
  %t14 = mul i32 %t11, 4
  %t15 = mul i32 %t14, %t13
  %t16 = getelementptr inbounds i32, ptr %data, i32 8
  store i32 %t15, ptr %t16, align 4
  br label %merge10
arm10.1:
  %t17 = xor i32 %limit, %seed
  %t18 = and i32 %t9, 19
  %t19 = add i32 %t17, %seed
  %t20 = or i32 %t18, %t17
  %t21 = sub i32 %t20, %t19
  %t22 = getelementptr inbounds i32, ptr %data, i32 41
  store i32 %t21, ptr %t22, align 4
  br label %merge10
arm10.2:
  %t23 = or i32 %seed, %seed
  %t24 = shl i32 %t23, 2
  %t25 = mul i32 %t24, %seed
  %t26 = sub i32 %t25, %t9
  %t27 = getelementptr inbounds i32, ptr %data, i32 30
  %t28 = load i32, ptr %t27, align 4
  br label %merge10
merge10:
  %t29 = phi i32 [ %t15, %arm10.0 ], [ %t21, %arm10.1 ], [ %t28, %arm10.2 ]
  switch i32 %seed, label %arm30.0 [
    i32 1, label %arm30.1
    i32 2, label %arm30.2
  ]
arm30.0:
  %t31 = mul i32 %seed, 5
  %t32 = add i32 %t31, %limit
  %t33 = sub i32 %t32, %t32
  %t34 = getelementptr inbounds i32, ptr %data, i32 50
  store i32 %t33, ptr %t34, align 4
  br label %merge30
arm30.1:
  %t35 = mul i32 %seed, %t29
  %t36 = xor i32 %t35, %limit
  %t37 = getelementptr inbounds i32, ptr %data, i32 57
  store i32 %t36, ptr %t37, align 4
  br label %merge30
arm30.2:
  %t38 = mul i32 %seed, 28
  %t39 = add i32 %t38, %seed
  %t40 = add i32 %limit, %seed
  %t41 = mul i32 %t40, 17
  %t42 = getelementptr inbounds i32, ptr %data, i32 3
  %t43 = load i32, ptr %t42, align 4
  br label %merge30
merge30:
  %t44 = phi i32 [ %t33, %arm30.0 ], [ %t36, %arm30.1 ], [ %t43, %arm30.2 ]
  br label %head45
head45:
  %t46 = phi i32 [ 0, %merge30 ], [ %next45, %body45 ]
  %t47 = icmp ult i32 %t46, %limit
  br i1 %t47, label %body45, label %done45
body45:
  %t48 = and i32 %t29, %seed
  %t49 = sub i32 %t46, 27
  %t50 = mul i32 %t9, %t48
  %t51 = xor i32 %t49, %t50
  %t52 = getelementptr inbounds i32, ptr %data, i32 0
  %t53 = load i32, ptr %t52, align 4
  %next45 = add nuw i32 %t46, 1
  br label %head45
done45:
  %t54 = call i32 @step0(ptr %data, i32 %t46, i32 8)
  br label %head55
head55:
  %t56 = phi i32 [ 0, %done45 ], [ %next55, %body55 ]
  %t57 = icmp ult i32 %t56, %limit
  br i1 %t57, label %body55, label %done55
body55:
  %t58 = mul i32 %t56, 2
  %t59 = sub i32 %t29, %t56
  %t60 = getelementptr inbounds i32, ptr %data, i32 50
  %t61 = load i32, ptr %t60, align 4
  %next55 = add nuw i32 %t56, 1
  br label %head55
done55:
  %t62 = xor i32 %t56, %t54
  %t63 = xor i32 %t44, 2
  %t64 = sub i32 %t62, 3
  %t65 = add i32 %t62, %t63
  %t66 = getelementptr inbounds i32, ptr %data, i32 41
  store i32 %t65, ptr %t66, align 4
  %t67 = add i32 %t54, 1
  %t68 = shl i32 %t63, 9
  %t69 = or i32 %t65, %t63
  %t70 = xor i32 %t68, 1
  %t71 = getelementptr inbounds i32, ptr %data, i32 15
  %t72 = load i32, ptr %t71, align 4
  %t73 = add i32 %t67, %t70
  %t74 = add i32 %t68, %t72
  %t75 = getelementptr inbounds i32, ptr %data, i32 6
  %t76 = load i32, ptr %t75, align 4
  %t77 = and i32 %t70, %t69
  %t78 = or i32 %t73, %t73
  %t79 = xor i32 %t74, %t78
  %t80 = getelementptr inbounds i32, ptr %data, i32 11
  store i32 %t79, ptr %t80, align 4
  %t81 = xor i32 %t76, %t74
  %t82 = shl i32 %t79, 22
  %t83 = sub i32 %t79, %t79
  %t84 = or i32 %t78, %t78
  %t85 = getelementptr inbounds i32, ptr %data, i32 9
  store i32 %t84, ptr %t85, align 4
  %t86 = or i32 %t82, 26
  %t87 = shl i32 %t83, 1
  %t88 = add i32 %t82, %t82
  %t89 = getelementptr inbounds i32, ptr %data, i32 13
  %t90 = load i32, ptr %t89, align 4
  %t91 = and i32 %t88, 25
  %t92 = mul i32 %t91, %t91
  %t93 = sub i32 %t86, 23
  %t94 = add i32 %t93, %t93
  %t95 = and i32 %t91, %t93
  %t96 = getelementptr inbounds i32, ptr %data, i32 60
  %t97 = load i32, ptr %t96, align 4
  ret i32 %t97
}

define i32 @step4(ptr %data, i32 %seed, i32 %limit) {
entry:
  br label %head0
head0:
  %t1 = phi i32 [ 0, %entry ], [ %next0, %body0 ]
  %t2 = icmp ult i32 %t1, %limit
  br i1 %t2, label %body0, label %done0
body0:
  %t3 = shl i32 %t1, 24
  %t4 = xor i32 %t3, %t3
  %t5 = sub i32 %t3, 17
  %t6 = add i32 %t5, 23
  %t7 = getelementptr inbounds i32, ptr %data, i32 20
  %t8 = load i32, ptr %t7, align 4
  %next0 = add nuw i32 %t1, 1
  br label %head0
done0:
  %t9 = xor i32 %seed, %seed
  %t10 = sub i32 %seed, 18
  %t11 = getelementptr inbounds i32, ptr %data, i32 54
  store i32 %t10, ptr %t11, align 4
  %t12 = sub i32 %limit, %t10
  %t13 = or i32 %t10, 23
  %t14 = shl i32 %t13, 26
  %t15 = add i32 %t12, 19
  %t16 = add i32 %t15, 29
  %t17 = getelementptr inbounds i32, ptr %data, i32 31
  %t18 = load i32, ptr %t17, align 4
  %t20 = icmp slt i32 %t14, %limit
  br i1 %t20, label %arm19.0, label %arm19.1
arm19.0:
  %t21 = xor i32 %t12, %t14
  %t22 = xor i32 %t13, 25
  %t23 = getelementptr inbounds i32, ptr %data, i32 48
  store i32 %t22, ptr %t23, align 4
  br label %merge19
arm19.1:
  %t24 = sub i32 %t12, %t18
  %t25 = and i32 %t16, %t15
  %t26 = shl i32 %t24, 11
  %t27 = or i32 %t18, %t25
  %t28 = xor i32 %t27, %t26
  %t29 = getelementptr inbounds i32, ptr %data, i32 28
  %t30 = load i32, ptr %t29, align 4
  br label %merge19
merge19:
  %t31 = phi i32 [ %t22, %arm19.0 ], [ %t30, %arm19.1 ]
  %t32 = call i32 @step2(ptr %data, i32 %t15, i32 8)
  %t33 = shl i32 %t31, 26
  %t34 = xor i32 %t18, %t31
  %t35 = add i32 %t18, 19
  %t36 = or i32 %t18, %t32
  %t37 = mul i32 %t34, %t32
  %t38 = getelementptr inbounds i32, ptr %data, i32 0
  store i32 %t37, ptr %t38, align 4
  %t39 = sub i32 %t35, %t36
  %t40 = and i32 %t39, %t34
  %t41 = sub i32 %t39, %t39
  %t42 = or i32 %t39, %t37
  %t43 = xor i32 %t41, 6
  %t44 = getelementptr inbounds i32, ptr %data, i32 43
  %t45 = load i32, ptr %t44, align 4
  br label %head46
head46:
  %t47 = phi i32 [ 0, %merge19 ], [ %next46, %body46 ]
  %t48 = icmp ult i32 %t47, %limit
  br i1 %t48, label %body46, label %done46
body46:
  %t49 = or i32 %t43, %t45
  %t50 = and i32 %t47, %t49
  %t51 = add i32 %t50, %t45
  %t52 = or i32 %t43, %t43
  %t53 = and i32 %t50, %t47
  %t54 = getelementptr inbounds i32, ptr %data, i32 46
  store i32 %t53, ptr %t54, align 4
  %next46 = add nuw i32 %t47, 1
  br label %head46
done46:
  br label %head55
head55:
  %t56 = phi i32 [ 0, %done46 ], [ %next55, %body55 ]
  %t57 = icmp ult i32 %t56, %limit
  br i1 %t57, label %body55, label %done55
body55:
  %t58 = add i32 %t43, %t42
  %t59 = shl i32 %t42, 20
  %t60 = mul i32 %t45, %t59
  %t61 = getelementptr inbounds i32, ptr %data, i32 13
  store i32 %t60, ptr %t61, align 4
  %next55 = add nuw i32 %t56, 1
  br label %head55
done55:
  switch i32 %t45, label %arm62.0 [
    i32 1, label %arm62.1
    i32 2, label %arm62.2
  ]
arm62.0:
  %t63 = or i32 %t43, %t42
  %t64 = shl i32 %t63, 9
  %t65 = add i32 %t43, %t56
  %t66 = add i32 %t47, 15
  %t67 = mul i32 %t64, 8
  %t68 = getelementptr inbounds i32, ptr %data, i32 13
  %t69 = load i32, ptr %t68, align 4
  br label %merge62
arm62.1:
  %t70 = xor i32 %t56, 14
  %t71 = add i32 %t42, %t56
  %t72 = and i32 %t47, %t47
  %t73 = getelementptr inbounds i32, ptr %data, i32 8
  store i32 %t72, ptr %t73, align 4
  br label %merge62
arm62.2:
  %t74 = shl i32 %t42, 27
  %t75 = add i32 %t56, %t45
  %t76 = or i32 %t47, %t43
  %t77 = xor i32 %t47, %t45
  %t78 = sub i32 %t77, %t77
  %t79 = getelementptr inbounds i32, ptr %data, i32 8
  %t80 = load i32, ptr %t79, align 4
  br label %merge62
merge62:
  %t81 = phi i32 [ %t69, %arm62.0 ], [ %t72, %arm62.1 ], [ %t80, %arm62.2 ]
  switch i32 %t45, label %arm82.0 [
    i32 1, label %arm82.1
    i32 2, label %arm82.2
  ]
arm82.0:
  %t83 = shl i32 %t43, 21
  %t84 = xor i32 %t56, %t83
  %t85 = getelementptr inbounds i32, ptr %data, i32 30
  store i32 %t84, ptr %t85, align 4
  br label %merge82
arm82.1:
  %t86 = and i32 %t81, %t42
  %t87 = add i32 %t56, %t47
  %t88 = or i32 %t45, %t86
  %t89 = sub i32 %t47, %t56
  %t90 = getelementptr inbounds i32, ptr %data, i32 38
  store i32 %t89, ptr %t90, align 4
  br label %merge82
arm82.2:
  %t91 = and i32 %t56, %t42
  %t92 = or i32 %t45, 6
  %t93 = mul i32 %t92, %t91
  %t94 = add i32 %t91, 1
  %t95 = and i32 %t56, 23
  %t96 = getelementptr inbounds i32, ptr %data, i32 6
  %t97 = load i32, ptr %t96, align 4
  br label %merge82
merge82:
  %t98 = phi i32 [ %t84, %arm82.0 ], [ %t89, %arm82.1 ], [ %t97, %arm82.2 ]
  br label %head99
head99:
  %t100 = phi i32 [ 0, %merge82 ], [ %next99, %body99 ]
  %t101 = icmp ult i32 %t100, %limit
  br i1 %t101, label %body99, label %done99
body99:
  %t102 = sub i32 %t47, 19
  %t103 = shl i32 %t102, 18
  %t104 = add i32 %t100, %t56
  %t105 = and i32 %t98, 20
  %t106 = getelementptr inbounds i32, ptr %data, i32 50
  %t107 = load i32, ptr %t106, align 4
  %next99 = add nuw i32 %t100, 1
  br label %head99
done99:
  br label %head108
head108:
  %t109 = phi i32 [ 0, %done99 ], [ %next108, %body108 ]
  %t110 = icmp ult i32 %t109, %limit
  br i1 %t110, label %body108, label %done108
body108:
  %t111 = mul i32 %t109, %t47
  %t112 = shl i32 %t109, 4
  %t113 = getelementptr inbounds i32, ptr %data, i32 19
  %t114 = load i32, ptr %t113, align 4
  %next108 = add nuw i32 %t109, 1
  br label %head108
done108:
  ret i32 %t109
}

define i32 @step5(ptr %data, i32 %seed, i32 %limit) {
entry:
  br label %head0
head0:
  %t1 = phi i32 [ 0, %entry ], [ %next0, %body0 ]
  %t2 = icmp ult i32 %t1, %limit
  br i1 %t2, label %body0, label %done0
body0:
  %t3 = shl i32 %t1, 2
  %t4 = and i32 %limit, 30
  %t5 = xor i32 %t3, 12
  %t6 = getelementptr inbounds i32, ptr %data, i32 63
  %t7 = load i32, ptr %t6, align 4
  %next0 = add nuw i32 %t1, 1
  br label %head0
done0:
  switch i32 %seed, label %arm8.0 [
    i32 1, label %arm8.1
    i32 2, label %arm8.2
  ]
arm8.0:
  %t9 = sub i32 %t1, %limit
  %t10 = shl i32 %limit, 11
  %t11 = getelementptr inbounds i32, ptr %data, i32 11
  %t12 = load i32, ptr %t11, align 4
  br label %merge8
arm8.1:
  %t13 = and i32 %seed, %seed
  %t14 = add i32 %t13, 27
  %t15 = xor i32 %t13, 19
  %t16 = add i32 %t13, 5
  %t17 = getelementptr inbounds i32, ptr %data, i32 7
  %t18 = load i32, ptr %t17, align 4
  br label %merge8
arm8.2:
  %t19 = shl i32 %t1, 26
  %t20 = xor i32 %t19, %t1
  %t21 = or i32 %t19, %limit
  %t22 = sub i32 %limit, 24
  %t23 = getelementptr inbounds i32, ptr %data, i32 31
  %t24 = load i32, ptr %t23, align 4
  br label %merge8
merge8:
  %t25 = phi i32 [ %t12, %arm8.0 ], [ %t18, %arm8.1 ], [ %t24, %arm8.2 ]
  br label %head26
head26:
  %t27 = phi i32 [ 0, %merge8 ], [ %next26, %body26 ]
  %t28 = icmp ult i32 %t27, %limit
  br i1 %t28, label %body26, label %done26
body26:
  %t29 = xor i32 %t1, 4
  %t30 = sub i32 %t27, %t1
  %t31 = and i32 %t29, %t1
  %t32 = sub i32 %t25, %t29
  %t33 = getelementptr inbounds i32, ptr %data, i32 60
  %t34 = load i32, ptr %t33, align 4
  %next26 = add nuw i32 %t27, 1
  br label %head26
done26:
  br label %head35
head35:
  %t36 = phi i32 [ 0, %done26 ], [ %next35, %body35 ]
  %t37 = icmp ult i32 %t36, %limit
  br i1 %t37, label %body35, label %done35
body35:
  %t38 = shl i32 %t25, 16
  %t39 = and i32 %t1, %t25
  %t40 = getelementptr inbounds i32, ptr %data, i32 7
  %t41 = load i32, ptr %t40, align 4
  %next35 = add nuw i32 %t36, 1
  br label %head35
done35:
  %t42 = call i32 @step3(ptr %data, i32 %t25, i32 8)
  switch i32 %t27, label %arm43.0 [
    i32 1, label %arm43.1
    i32 2, label %arm43.2
  ]
arm43.0:
  %t44 = add i32 %t25, %t42
  %t45 = sub i32 %t27, 21
  %t46 = getelementptr inbounds i32, ptr %data, i32 1
  store i32 %t45, ptr %t46, align 4
  br label %merge43
arm43.1:
  %t47 = add i32 %t1, 6
  %t48 = mul i32 %t42, %t25
  %t49 = shl i32 %t25, 19
  %t50 = xor i32 %t47, 29
  %t51 = xor i32 %t47, %t36
  %t52 = getelementptr inbounds i32, ptr %data, i32 20
  %t53 = load i32, ptr %t52, align 4
  br label %merge43
arm43.2:
  %t54 = or i32 %t1, 8
  %t55 = mul i32 %t27, 25
  %t56 = or i32 %t54, 16
  %t57 = getelementptr inbounds i32, ptr %data, i32 37
  %t58 = load i32, ptr %t57, align 4
  br label %merge43
merge43:
  %t59 = phi i32 [ %t45, %arm43.0 ], [ %t53, %arm43.1 ], [ %t58, %arm43.2 ]
  %t61 = icmp slt i32 %t42, %limit
  br i1 %t61, label %arm60.0, label %arm60.1
arm60.0:
  %t62 = xor i32 %t59, %t25
  %t63 = shl i32 %t36, 15
  %t64 = or i32 %t62, %t62
  %t65 = sub i32 %t42, %t42
  %t66 = getelementptr inbounds i32, ptr %data, i32 34
  %t67 = load i32, ptr %t66, align 4
  br label %merge60
arm60.1:
  %t68 = or i32 %t27, %t42
  %t69 = xor i32 %t27, 5
  %t70 = getelementptr inbounds i32, ptr %data, i32 4
  store i32 %t69, ptr %t70, align 4
  br label %merge60
merge60:
  %t71 = phi i32 [ %t67, %arm60.0 ], [ %t69, %arm60.1 ]
  %t72 = add i32 %t59, %t27
  %t73 = add i32 %t59, 8
  %t74 = getelementptr inbounds i32, ptr %data, i32 47
  store i32 %t73, ptr %t74, align 4
  br label %head75
head75:
  %t76 = phi i32 [ 0, %merge60 ], [ %next75, %body75 ]
  %t77 = icmp ult i32 %t76, %limit
  br i1 %t77, label %body75, label %done75
body75:
  %t78 = mul i32 %t42, %t76
  %t79 = add i32 %t72, %t78
  %t80 = getelementptr inbounds i32, ptr %data, i32 44
  %t81 = load i32, ptr %t80, align 4
  %next75 = add nuw i32 %t76, 1
  br label %head75
done75:
  br label %head82
head82:
  %t83 = phi i32 [ 0, %done75 ], [ %next82, %body82 ]
  %t84 = icmp ult i32 %t83, %limit
  br i1 %t84, label %body82, label %done82
body82:
  %t85 = sub i32 %t83, %t83
  %t86 = and i32 %t73, 24
  %t87 = add i32 %t76, %t86
  %t88 = xor i32 %t76, %t73
  %t89 = xor i32 %t85, %t88
  %t90 = getelementptr inbounds i32, ptr %data, i32 55
  %t91 = load i32, ptr %t90, align 4
  %next82 = add nuw i32 %t83, 1
  br label %head82
done82:
  %t92 = mul i32 %t59, 10
  %t93 = shl i32 %t83, 16
  %t94 = mul i32 %t92, %t76
  %t95 = xor i32 %t73, %t83
  %t96 = shl i32 %t95, 13
  %t97 = getelementptr inbounds i32, ptr %data, i32 43
  store i32 %t96, ptr %t97, align 4
  switch i32 %t96, label %arm98.0 [
    i32 1, label %arm98.1
    i32 2, label %arm98.2
  ]
arm98.0:
  %t99 = or i32 %t92, 7
  %t100 = add i32 %t94, %t93
  %t101 = getelementptr inbounds i32, ptr %data, i32 8
  store i32 %t100, ptr %t101, align 4
  br label %merge98
arm98.1:
  %t102 = shl i32 %t95, 26
  %t103 = mul i32 %t93, %t93
  %t104 = and i32 %t103, %t96
  %t105 = and i32 %t103, %t95
  %t106 = getelementptr inbounds i32, ptr %data, i32 30
  store i32 %t105, ptr %t106, align 4
  br label %merge98
arm98.2:
  %t107 = xor i32 %t92, %t92
  %t108 = and i32 %t94, %t95
  %t109 = getelementptr inbounds i32, ptr %data, i32 43
  store i32 %t108, ptr %t109, align 4
  br label %merge98
merge98:
  %t110 = phi i32 [ %t100, %arm98.0 ], [ %t105, %arm98.1 ], [ %t108, %arm98.2 ]
  %t111 = xor i32 %t110, %t92
  %t112 = add i32 %t110, %t95
  %t113 = sub i32 %t112, %t94
  %t114 = add i32 %t111, %t110
  %t115 = getelementptr inbounds i32, ptr %data, i32 33
  store i32 %t114, ptr %t115, align 4
  ret i32 %t114
}

define i32 @step6(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t0 = shl i32 %limit, 15
  %t1 = mul i32 %seed, %t0
  %t2 = xor i32 %t1, %seed
  %t3 = and i32 %limit, %t0
  %t4 = mul i32 %limit, %t0
  %t5 = getelementptr inbounds i32, ptr %data, i32 38
  store i32 %t4, ptr %t5, align 4
  br label %head6
head6:
  %t7 = phi i32 [ 0, %entry ], [ %next6, %body6 ]
  %t8 = icmp ult i32 %t7, %limit
  br i1 %t8, label %body6, label %done6
body6:
  %t9 = sub i32 %t4, %t4
  %t10 = and i32 %t4, %t3
  %t11 = add i32 %t9, %t2
  %t12 = getelementptr inbounds i32, ptr %data, i32 28
  %t13 = load i32, ptr %t12, align 4
  %next6 = add nuw i32 %t7, 1
  br label %head6
done6:
  br label %head14
head14:
  %t15 = phi i32 [ 0, %done6 ], [ %next14, %body14 ]
  %t16 = icmp ult i32 %t15, %limit
  br i1 %t16, label %body14, label %done14
body14:
  %t17 = mul i32 %t4, %t3
  %t18 = or i32 %t7, %t2
  %t19 = getelementptr inbounds i32, ptr %data, i32 7
  store i32 %t18, ptr %t19, align 4
  %next14 = add nuw i32 %t15, 1
  br label %head14
done14:
  switch i32 %t15, label %arm20.0 [
    i32 1, label %arm20.1
    i32 2, label %arm20.2
  ]
arm20.0:
  %t21 = sub i32 %t7, %t15
  %t22 = and i32 %t4, %t4
  %t23 = or i32 %t21, 11
  %t24 = xor i32 %t23, %t7
  %t25 = and i32 %t23, %t22
  %t26 = getelementptr inbounds i32, ptr %data, i32 3
  %t27 = load i32, ptr %t26, align 4
  br label %merge20
arm20.1:
  %t28 = sub i32 %t2, %t3
  %t29 = mul i32 %t7, %t3
  %t30 = getelementptr inbounds i32, ptr %data, i32 53
  store i32 %t29, ptr %t30, align 4
  br label %merge20
arm20.2:
  %t31 = sub i32 %t2, 10
  %t32 = sub i32 %t2, %t2
  %t33 = or i32 %t4, %t31
  %t34 = getelementptr inbounds i32, ptr %data, i32 62
  store i32 %t33, ptr %t34, align 4
  br label %merge20
merge20:
  %t35 = phi i32 [ %t27, %arm20.0 ], [ %t29, %arm20.1 ], [ %t33, %arm20.2 ]
  %t36 = call i32 @step1(ptr %data, i32 %t7, i32 8)
  %t38 = icmp slt i32 %t36, %limit
  br i1 %t38, label %arm37.0, label %arm37.1
arm37.0:
  %t39 = add i32 %t7, %t35
  %t40 = and i32 %t15, 29
  %t41 = and i32 %t35, %t40
  %t42 = xor i32 %t15, %t36
  %t43 = mul i32 %t39, 8
  %t44 = getelementptr inbounds i32, ptr %data, i32 9
  %t45 = load i32, ptr %t44, align 4
  br label %merge37
arm37.1:
  %t46 = shl i32 %t35, 5
  %t47 = or i32 %t15, 2
  %t48 = mul i32 %t35, %t46
  %t49 = add i32 %t46, %t47
  %t50 = and i32 %t46, %t49
  %t51 = getelementptr inbounds i32, ptr %data, i32 59
  %t52 = load i32, ptr %t51, align 4
  br label %merge37
merge37:
  %t53 = phi i32 [ %t45, %arm37.0 ], [ %t52, %arm37.1 ]
  %t55 = icmp slt i32 %t4, %limit
  br i1 %t55, label %arm54.0, label %arm54.1
arm54.0:
  %t56 = sub i32 %t36, %t7
  %t57 = sub i32 %t15, %t36
  %t58 = xor i32 %t36, %t53
  %t59 = and i32 %t53, %t57
  %t60 = getelementptr inbounds i32, ptr %data, i32 23
  %t61 = load i32, ptr %t60, align 4
  br label %merge54
arm54.1:
  %t62 = mul i32 %t4, %t36
  %t63 = xor i32 %t62, 16
  %t64 = xor i32 %t15, %t63
  %t65 = and i32 %t35, %t53
  %t66 = getelementptr inbounds i32, ptr %data, i32 7
  %t67 = load i32, ptr %t66, align 4
  br label %merge54
merge54:
  %t68 = phi i32 [ %t61, %arm54.0 ], [ %t67, %arm54.1 ]
  %t69 = mul i32 %t15, %t7
  %t70 = or i32 %t69, %t69
  %t71 = getelementptr inbounds i32, ptr %data, i32 9
  store i32 %t70, ptr %t71, align 4
  %t73 = icmp slt i32 %t69, %limit
  br i1 %t73, label %arm72.0, label %arm72.1
arm72.0:
  %t74 = shl i32 %t35, 16
  %t75 = shl i32 %t74, 17
  %t76 = or i32 %t68, 17
  %t77 = xor i32 %t76, %t76
  %t78 = mul i32 %t77, %t77
  %t79 = getelementptr inbounds i32, ptr %data, i32 49
  %t80 = load i32, ptr %t79, align 4
  br label %merge72
arm72.1:
  %t81 = or i32 %t68, %t69
  %t82 = and i32 %t36, %t70
  %t83 = sub i32 %t68, %t53
  %t84 = and i32 %t69, %t69
  %t85 = getelementptr inbounds i32, ptr %data, i32 36
  %t86 = load i32, ptr %t85, align 4
  br label %merge72
merge72:
  %t87 = phi i32 [ %t80, %arm72.0 ], [ %t86, %arm72.1 ]
  %t88 = add i32 %t68, %t87
  %t89 = xor i32 %t68, %t70
  %t90 = getelementptr inbounds i32, ptr %data, i32 63
  store i32 %t89, ptr %t90, align 4
  %t91 = or i32 %t69, %t70
  %t92 = sub i32 %t88, %t69
  %t93 = xor i32 %t70, %t70
  %t94 = or i32 %t92, %t87
  %t95 = getelementptr inbounds i32, ptr %data, i32 40
  %t96 = load i32, ptr %t95, align 4
  switch i32 %t93, label %arm97.0 [
    i32 1, label %arm97.1
    i32 2, label %arm97.2
  ]
arm97.0:
  %t98 = mul i32 %t92, 28
  %t99 = or i32 %t93, %t93
  %t100 = getelementptr inbounds i32, ptr %data, i32 52
  %t101 = load i32, ptr %t100, align 4
  br label %merge97
arm97.1:
  %t102 = and i32 %t94, 12
  %t103 = sub i32 %t102, %t91
  %t104 = xor i32 %t93, %t92
  %t105 = or i32 %t93, 18
  %t106 = shl i32 %t96, 30
  %t107 = getelementptr inbounds i32, ptr %data, i32 53
  %t108 = load i32, ptr %t107, align 4
  br label %merge97
arm97.2:
  %t109 = and i32 %t94, %t93
  %t110 = xor i32 %t94, %t93
  %t111 = xor i32 %t96, %t109
  %t112 = and i32 %t110, %t111
  %t113 = getelementptr inbounds i32, ptr %data, i32 56
  store i32 %t112, ptr %t113, align 4
  br label %merge97
merge97:
  %t114 = phi i32 [ %t101, %arm97.0 ], [ %t108, %arm97.1 ], [ %t112, %arm97.2 ]
  %t115 = xor i32 %t91, %t91
  %t116 = shl i32 %t94, 11
  %t117 = mul i32 %t93, %t93
  %t118 = getelementptr inbounds i32, ptr %data, i32 36
  store i32 %t117, ptr %t118, align 4
  ret i32 %t117
}

define i32 @step7(ptr %data, i32 %seed, i32 %limit) {
entry:
  br label %head0
head0:
  %t1 = phi i32 [ 0, %entry ], [ %next0, %body0 ]
  %t2 = icmp ult i32 %t1, %limit
  br i1 %t2, label %body0, label %done0
body0:
  %t3 = mul i32 %seed, 8
  %t4 = mul i32 %seed, 1
  %t5 = shl i32 %limit, 2
  %t6 = shl i32 %t5, 12
  %t7 = getelementptr inbounds i32, ptr %data, i32 2
  %t8 = load i32, ptr %t7, align 4
  %next0 = add nuw i32 %t1, 1
  br label %head0
done0:
  %t9 = xor i32 %t1, %t1
  %t10 = mul i32 %limit, %t1
  %t11 = xor i32 %t1, %t10
  %t12 = xor i32 %t10, %seed
  %t13 = getelementptr inbounds i32, ptr %data, i32 18
  %t14 = load i32, ptr %t13, align 4
  %t15 = add i32 %t14, %t11
  %t16 = shl i32 %t15, 28
  %t17 = and i32 %t12, %t10
  %t18 = getelementptr inbounds i32, ptr %data, i32 38
  %t19 = load i32, ptr %t18, align 4
  br label %head20
head20:
  %t21 = phi i32 [ 0, %done0 ], [ %next20, %body20 ]
  %t22 = icmp ult i32 %t21, %limit
  br i1 %t22, label %body20, label %done20
body20:
  %t23 = mul i32 %t15, %t21
  %t24 = or i32 %t19, %t19
  %t25 = getelementptr inbounds i32, ptr %data, i32 37
  store i32 %t24, ptr %t25, align 4
  %next20 = add nuw i32 %t21, 1
  br label %head20
done20:
  %t26 = call i32 @step5(ptr %data, i32 %t14, i32 8)
  br label %head27
head27:
  %t28 = phi i32 [ 0, %done20 ], [ %next27, %body27 ]
  %t29 = icmp ult i32 %t28, %limit
  br i1 %t29, label %body27, label %done27
body27:
  %t30 = add i32 %t17, %t26
  %t31 = mul i32 %t19, %t28
  %t32 = getelementptr inbounds i32, ptr %data, i32 34
  store i32 %t31, ptr %t32, align 4
  %next27 = add nuw i32 %t28, 1
  br label %head27
done27:
  %t33 = add i32 %t21, %t26
  %t34 = add i32 %t28, %t28
  %t35 = sub i32 %t34, 22
  %t36 = and i32 %t34, %t26
  %t37 = sub i32 %t28, %t35
  %t38 = getelementptr inbounds i32, ptr %data, i32 12
  %t39 = load i32, ptr %t38, align 4
  br label %head40
head40:
  %t41 = phi i32 [ 0, %done27 ], [ %next40, %body40 ]
  %t42 = icmp ult i32 %t41, %limit
  br i1 %t42, label %body40, label %done40
body40:
  %t43 = shl i32 %t39, 9
  %t44 = xor i32 %t43, %t43
  %t45 = getelementptr inbounds i32, ptr %data, i32 32
  %t46 = load i32, ptr %t45, align 4
  %next40 = add nuw i32 %t41, 1
  br label %head40
done40:
  switch i32 %t39, label %arm47.0 [
    i32 1, label %arm47.1
    i32 2, label %arm47.2
  ]
arm47.0:
  %t48 = shl i32 %t34, 17
  %t49 = xor i32 %t36, %t39
  %t50 = xor i32 %t36, %t36
  %t51 = xor i32 %t49, %t50
  %t52 = getelementptr inbounds i32, ptr %data, i32 57
  %t53 = load i32, ptr %t52, align 4
  br label %merge47
arm47.1:
  %t54 = or i32 %t41, %t39
  %t55 = and i32 %t41, %t54
  %t56 = xor i32 %t54, 25
  %t57 = xor i32 %t55, %t54
  %t58 = and i32 %t54, 13
  %t59 = getelementptr inbounds i32, ptr %data, i32 12
  %t60 = load i32, ptr %t59, align 4
  br label %merge47
arm47.2:
  %t61 = or i32 %t37, %t34
  %t62 = and i32 %t36, %t41
  %t63 = getelementptr inbounds i32, ptr %data, i32 36
  store i32 %t62, ptr %t63, align 4
  br label %merge47
merge47:
  %t64 = phi i32 [ %t53, %arm47.0 ], [ %t60, %arm47.1 ], [ %t62, %arm47.2 ]
  br label %head65
head65:
  %t66 = phi i32 [ 0, %merge47 ], [ %next65, %body65 ]
  %t67 = icmp ult i32 %t66, %limit
  br i1 %t67, label %body65, label %done65
body65:
  %t68 = and i32 %t36, %t37
  %t69 = add i32 %t68, %t68
  %t70 = mul i32 %t39, 1
  %t71 = getelementptr inbounds i32, ptr %data, i32 55
  store i32 %t70, ptr %t71, align 4
  %next65 = add nuw i32 %t66, 1
  br label %head65
done65:
  %t72 = shl i32 %t39, 6
  %t73 = xor i32 %t41, %t37
  %t74 = or i32 %t41, %t41
  %t75 = and i32 %t66, %t66
  %t76 = getelementptr inbounds i32, ptr %data, i32 20
  store i32 %t75, ptr %t76, align 4
  switch i32 %t74, label %arm77.0 [
    i32 1, label %arm77.1
    i32 2, label %arm77.2
  ]
arm77.0:
  %t78 = xor i32 %t73, %t72
  %t79 = add i32 %t66, %t72
  %t80 = mul i32 %t78, %t72
  %t81 = shl i32 %t73, 25
  %t82 = mul i32 %t75, %t80
  %t83 = getelementptr inbounds i32, ptr %data, i32 53
  %t84 = load i32, ptr %t83, align 4
  br label %merge77
arm77.1:
  %t85 = mul i32 %t75, 20
  %t86 = add i32 %t66, %t66
  %t87 = shl i32 %t73, 21
  %t88 = sub i32 %t73, %t73
  %t89 = xor i32 %t86, %t74
  %t90 = getelementptr inbounds i32, ptr %data, i32 48
  %t91 = load i32, ptr %t90, align 4
  br label %merge77
arm77.2:
  %t92 = or i32 %t72, 9
  %t93 = add i32 %t74, 5
  %t94 = mul i32 %t92, %t93
  %t95 = getelementptr inbounds i32, ptr %data, i32 30
  store i32 %t94, ptr %t95, align 4
  br label %merge77
merge77:
  %t96 = phi i32 [ %t84, %arm77.0 ], [ %t91, %arm77.1 ], [ %t94, %arm77.2 ]
  br label %head97
head97:
  %t98 = phi i32 [ 0, %merge77 ], [ %next97, %body97 ]
  %t99 = icmp ult i32 %t98, %limit
  br i1 %t99, label %body97, label %done97
body97:
  %t100 = shl i32 %t75, 9
  %t101 = and i32 %t98, %t98
  %t102 = getelementptr inbounds i32, ptr %data, i32 33
  %t103 = load i32, ptr %t102, align 4
  %next97 = add nuw i32 %t98, 1
  br label %head97
done97:
  ret i32 %t98
}


define i32 @ramp(i32 %base) {
entry:
  br label %step
step:
  %gain = phi i8 [ -7, %entry ], [ %louder, %step ]
  %wide = sext i8 %gain to i16
  %stereo = add i16 %wide, %wide
  %level = zext i16 %stereo to i32
  %louder = add i8 %gain, 1
  br i1 false, label %step, label %done
done:
  %mixed = xor i32 %level, %base
  ret i32 %mixed
}

define i32 @main() {
  %sum0 = add i32 0, 17
  %part0 = call i32 @step0(ptr @samples, i32 %sum0, i32 3)
  %spread0 = mul i32 %sum0, 31
  %sum1 = add i32 %spread0, %part0
  %part1 = call i32 @step1(ptr @samples, i32 %sum1, i32 3)
  %spread1 = mul i32 %sum1, 31
  %sum2 = add i32 %spread1, %part1
  %part2 = call i32 @step2(ptr @samples, i32 %sum2, i32 3)
  %spread2 = mul i32 %sum2, 31
  %sum3 = add i32 %spread2, %part2
  %part3 = call i32 @step3(ptr @samples, i32 %sum3, i32 3)
  %spread3 = mul i32 %sum3, 31
  %sum4 = add i32 %spread3, %part3
  %part4 = call i32 @ramp(i32 %sum4)
  %spread4 = mul i32 %sum4, 31
  %sum5 = add i32 %spread4, %part4
  %part5 = call i32 @step5(ptr @samples, i32 %sum5, i32 3)
  %spread5 = mul i32 %sum5, 31
  %sum6 = add i32 %spread5, %part5
  %part6 = call i32 @step6(ptr @samples, i32 %sum6, i32 3)
  %spread6 = mul i32 %sum6, 31
  %sum7 = add i32 %spread6, %part6
  %part7 = call i32 @step7(ptr @samples, i32 %sum7, i32 3)
  %spread7 = mul i32 %sum7, 31
  %sum8 = add i32 %spread7, %part7
  %printed = call i32 (ptr, ...) @printf(ptr @format, i32 %sum8)
  ret i32 0
}
