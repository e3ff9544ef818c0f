target datalayout = "n8:16:32:64"

define i32 @step0(ptr %data, i32 %seed, i32 %limit) {
entry:
  br label %head0
head0:
  %t1 = phi i32 [ 0, %entry ], [ %next0, %body0 ]
  %t2 = icmp ult i32 %t1, %limit
  br i1 %t2, label %body0, label %done0
body0:
  %t3 = mul i32 %t1, 28
  %t4 = add nsw i32 %seed, %t3
  %t5 = mul i32 %seed, %t4
  %t6 = xor i32 %t3, %t5
  %t7 = getelementptr inbounds i32, ptr %data, i32 54
  store i32 %t6, ptr %t7, align 4
  %next0 = add nuw i32 %t1, 1
  br label %head0
done0:
  %t8 = add nsw i32 %t1, 28
  %t9 = add nsw i32 %seed, %t8
  %t10 = getelementptr inbounds i32, ptr %data, i32 37
  store i32 %t9, ptr %t10, align 4
  %t11 = add nsw i32 %t8, %limit
  %t12 = mul i32 %limit, %seed
  %t13 = xor i32 %limit, %t9
  %t14 = and i32 %t1, %t8
  %t15 = sub i32 %t13, %t8
  %t16 = getelementptr inbounds i32, ptr %data, i32 0
  store i32 %t15, ptr %t16, align 4
  %t18 = icmp slt i32 %t11, %limit
  br i1 %t18, label %arm17.0, label %arm17.1
arm17.0:
  %t19 = add nsw i32 %t14, %t11
  %t20 = add nsw i32 %t14, %t15
  %t21 = or i32 %t12, %t15
  %t22 = and i32 %t13, 25
  %t23 = getelementptr inbounds i32, ptr %data, i32 18
  store i32 %t22, ptr %t23, align 4
  br label %merge17
arm17.1:
  %t24 = add nsw i32 %t14, 22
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
  %t38 = add nsw i32 %t14, %t28
  %t39 = add nsw i32 %t14, %t14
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
  %t46 = add nsw i32 %t13, %t14
  %t47 = shl i32 %t45, 13
  %t48 = mul i32 %t43, %t46
  %t49 = getelementptr inbounds i32, ptr %data, i32 17
  %t50 = load i32, ptr %t49, align 4
  br label %merge44
arm44.1:
  %t51 = xor i32 %t12, %t14
  %t52 = add nsw i32 %t15, %t14
  %t53 = sub i32 %t15, %t51
  %t54 = getelementptr inbounds i32, ptr %data, i32 1
  store i32 %t53, ptr %t54, align 4
  br label %merge44
arm44.2:
  %t55 = sub i32 %t28, %t14
  %t56 = add nsw i32 %t15, %t15
  %t57 = sub i32 %t15, %t28
  %t58 = add nsw i32 %t57, %t43
  %t59 = add nsw i32 %t43, 15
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
  %t78 = add nsw i32 %t70, %t75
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
  %t91 = add nsw i32 %t73, %t71
  %t92 = or i32 %t69, %t91
  %t93 = getelementptr inbounds i32, ptr %data, i32 42
  store i32 %t92, ptr %t93, align 4
  br label %merge89
arm89.1:
  %t94 = add nsw i32 %t73, %t71
  %t95 = sub i32 %t70, %t73
  %t96 = add nsw i32 %t71, %t95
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
  %t106 = add nsw i32 %t73, %t101
  %t107 = getelementptr inbounds i32, ptr %data, i32 13
  %t108 = load i32, ptr %t107, align 4
  br label %merge103
arm103.1:
  %t109 = add nsw i32 %t88, %t99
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
  %t3 = add nsw i32 %limit, %seed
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
  %t12 = add nsw i32 %t7, 23
  %t13 = getelementptr inbounds i32, ptr %data, i32 17
  %t14 = load i32, ptr %t13, align 4
  %next6 = add nuw i32 %t7, 1
  br label %head6
done6:
  %t15 = and i32 %limit, %t7
  %t16 = xor i32 %seed, %t1
  %t17 = add nsw i32 %t7, %t7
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
  %t45 = add nsw i32 %t28, %t21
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
  %t85 = add nsw i32 %t54, 1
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
  %t3 = add nsw i32 %seed, %t1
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
  %t51 = add nsw i32 %t41, 12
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
  %t61 = add nsw i32 %t40, 5
  %t62 = xor i32 %t41, %t60
  %t63 = getelementptr inbounds i32, ptr %data, i32 51
  store i32 %t62, ptr %t63, align 4
  br label %merge56
arm56.1:
  %t64 = or i32 %t40, %t33
  %t65 = sub i32 %t55, 21
  %t66 = sub i32 %t41, 17
  %t67 = add nsw i32 %t65, %t40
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
  %t79 = add nsw i32 %t70, %t78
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
  %t97 = add nsw i32 %t96, %t75
  %t98 = add nsw i32 %t75, %t96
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
  %t108 = add nsw i32 %t72, %t72
  %t109 = and i32 %t87, 4
  %t110 = mul i32 %t89, %t87
  %t111 = or i32 %t87, 2
  %t112 = add nsw i32 %t108, %t87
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
  %t121 = add nsw i32 %t120, %t116
  %t122 = or i32 %t119, %t119
  %t123 = getelementptr inbounds i32, ptr %data, i32 46
  %t124 = load i32, ptr %t123, align 4
  %next115 = add nuw i32 %t116, 1
  br label %head115
done115:
  ret i32 %t116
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
