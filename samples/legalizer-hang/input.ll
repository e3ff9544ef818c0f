target triple = "aarch64-linux-gnu"

define i32 @step0(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t0 = mul i32 %limit, 25
  %t1 = and i32 %seed, %seed
  %t2 = getelementptr inbounds i32, ptr %data, i32 62
  store i32 %t1, ptr %t2, align 4
  br label %head3
head3:
  %t4 = phi i32 [ 0, %entry ], [ %next3, %body3 ]
  %t5 = icmp ult i32 %t4, %limit
  br i1 %t5, label %body3, label %done3
body3:
  %t6 = or i32 %t1, %seed
  %t7 = mul i32 %t4, %limit
  %t8 = add nsw i32 %limit, %limit
  %t9 = add nsw i32 %t6, %t0
  %t10 = xor i32 %t9, 14
  %t11 = getelementptr inbounds i32, ptr %data, i32 3
  %t12 = load i32, ptr %t11, align 4
  %next3 = add nuw i32 %t4, 1
  br label %head3
done3:
  br label %head13
head13:
  %t14 = phi i32 [ 0, %done3 ], [ %next13, %body13 ]
  %t15 = icmp ult i32 %t14, %limit
  br i1 %t15, label %body13, label %done13
body13:
  %t16 = or i32 %t14, 8
  %t17 = sub i32 %limit, %t1
  %t18 = and i32 %t17, %t16
  %t19 = add nsw i32 %t14, 24
  %t20 = add nsw i32 %t19, %t19
  %t21 = getelementptr inbounds i32, ptr %data, i32 54
  %t22 = load i32, ptr %t21, align 4
  %next13 = add nuw i32 %t14, 1
  br label %head13
done13:
  %t24 = icmp slt i32 %t0, %limit
  br i1 %t24, label %arm23.0, label %arm23.1
arm23.0:
  %t25 = or i32 %t4, %t1
  %t26 = and i32 %t4, %limit
  %t27 = sub i32 %t14, %t14
  %t28 = xor i32 %t27, 18
  %t29 = getelementptr inbounds i32, ptr %data, i32 47
  store i32 %t28, ptr %t29, align 4
  br label %merge23
arm23.1:
  %t30 = shl i32 %t4, 6
  %t31 = shl i32 %t1, 13
  %t32 = getelementptr inbounds i32, ptr %data, i32 62
  %t33 = load i32, ptr %t32, align 4
  br label %merge23
merge23:
  %t34 = phi i32 [ %t28, %arm23.0 ], [ %t33, %arm23.1 ]
  br label %head35
head35:
  %t36 = phi i32 [ 0, %merge23 ], [ %next35, %body35 ]
  %t37 = icmp ult i32 %t36, %limit
  br i1 %t37, label %body35, label %done35
body35:
  %t38 = mul i32 %t34, %t34
  %t39 = or i32 %t4, %t4
  %t40 = getelementptr inbounds i32, ptr %data, i32 29
  %t41 = load i32, ptr %t40, align 4
  %next35 = add nuw i32 %t36, 1
  br label %head35
done35:
  %t42 = and i32 %t4, %t34
  %t43 = and i32 %t36, %t42
  %t44 = or i32 %t36, %t4
  %t45 = getelementptr inbounds i32, ptr %data, i32 16
  %t46 = load i32, ptr %t45, align 4
  %t48 = icmp slt i32 %t43, %limit
  br i1 %t48, label %arm47.0, label %arm47.1
arm47.0:
  %t49 = and i32 %t44, %t44
  %t50 = sub i32 %t44, %t44
  %t51 = getelementptr inbounds i32, ptr %data, i32 45
  store i32 %t50, ptr %t51, align 4
  br label %merge47
arm47.1:
  %t52 = or i32 %t42, %t44
  %t53 = and i32 %t52, %t42
  %t54 = getelementptr inbounds i32, ptr %data, i32 22
  %t55 = load i32, ptr %t54, align 4
  br label %merge47
merge47:
  %t56 = phi i32 [ %t50, %arm47.0 ], [ %t55, %arm47.1 ]
  %t57 = shl i32 %t43, 18
  %t58 = add nsw i32 %t42, %t57
  %t59 = getelementptr inbounds i32, ptr %data, i32 10
  %t60 = load i32, ptr %t59, align 4
  br label %head61
head61:
  %t62 = phi i32 [ 0, %merge47 ], [ %next61, %body61 ]
  %t63 = icmp ult i32 %t62, %limit
  br i1 %t63, label %body61, label %done61
body61:
  %t64 = shl i32 %t57, 25
  %t65 = sub i32 %t62, 26
  %t66 = getelementptr inbounds i32, ptr %data, i32 23
  store i32 %t65, ptr %t66, align 4
  %next61 = add nuw i32 %t62, 1
  br label %head61
done61:
  %t67 = sub i32 %t62, 6
  %t68 = mul i32 %t60, %t58
  %t69 = xor i32 %t57, %t62
  %t70 = getelementptr inbounds i32, ptr %data, i32 3
  store i32 %t69, ptr %t70, align 4
  br label %head71
head71:
  %t72 = phi i32 [ 0, %done61 ], [ %next71, %body71 ]
  %t73 = icmp ult i32 %t72, %limit
  br i1 %t73, label %body71, label %done71
body71:
  %t74 = shl i32 %t67, 7
  %t75 = add nsw i32 %t72, 24
  %t76 = sub i32 %t67, %t72
  %t77 = sub i32 %t68, 5
  %t78 = xor i32 %t77, %t75
  %t79 = getelementptr inbounds i32, ptr %data, i32 54
  %t80 = load i32, ptr %t79, align 4
  %next71 = add nuw i32 %t72, 1
  br label %head71
done71:
  %t81 = sub i32 %t68, %t60
  %t82 = xor i32 %t81, %t68
  %t83 = xor i32 %t69, %t82
  %t84 = sub i32 %t72, %t68
  %t85 = add nsw i32 %t81, %t81
  %t86 = getelementptr inbounds i32, ptr %data, i32 20
  store i32 %t85, ptr %t86, align 4
  ret i32 %t85
}

define i32 @step1(ptr %data, i32 %seed, i32 %limit) {
entry:
  br label %head0
head0:
  %t1 = phi i32 [ 0, %entry ], [ %next0, %body0 ]
  %t2 = icmp ult i32 %t1, %limit
  br i1 %t2, label %body0, label %done0
body0:
  %t3 = add nsw i32 %t1, %seed
  %t4 = shl i32 %t3, 7
  %t5 = sub i32 %t4, %t4
  %t6 = getelementptr inbounds i32, ptr %data, i32 4
  store i32 %t5, ptr %t6, align 4
  %next0 = add nuw i32 %t1, 1
  br label %head0
done0:
  br label %head7
head7:
  %t8 = phi i32 [ 0, %done0 ], [ %next7, %body7 ]
  %t9 = icmp ult i32 %t8, %limit
  br i1 %t9, label %body7, label %done7
body7:
  %t10 = sub i32 %limit, %t8
  %t11 = and i32 %t8, 22
  %t12 = getelementptr inbounds i32, ptr %data, i32 37
  %t13 = load i32, ptr %t12, align 4
  %next7 = add nuw i32 %t8, 1
  br label %head7
done7:
  %t14 = or i32 %seed, %t1
  %t15 = sub i32 %t14, 11
  %t16 = shl i32 %t1, 5
  %t17 = and i32 %limit, 22
  %t18 = getelementptr inbounds i32, ptr %data, i32 48
  %t19 = load i32, ptr %t18, align 4
  br label %head20
head20:
  %t21 = phi i32 [ 0, %done7 ], [ %next20, %body20 ]
  %t22 = icmp ult i32 %t21, %limit
  br i1 %t22, label %body20, label %done20
body20:
  %t23 = shl i32 %t15, 18
  %t24 = add nsw i32 %t16, %t15
  %t25 = sub i32 %t17, 18
  %t26 = mul i32 %t24, %t24
  %t27 = shl i32 %t23, 9
  %t28 = getelementptr inbounds i32, ptr %data, i32 43
  store i32 %t27, ptr %t28, align 4
  %next20 = add nuw i32 %t21, 1
  br label %head20
done20:
  %t29 = call i32 @step0(ptr %data, i32 %t15, i32 8)
  switch i32 %t16, label %arm30.0 [
    i32 1, label %arm30.1
    i32 2, label %arm30.2
  ]
arm30.0:
  %t31 = mul i32 %t19, 3
  %t32 = shl i32 %t17, 26
  %t33 = getelementptr inbounds i32, ptr %data, i32 16
  store i32 %t32, ptr %t33, align 4
  br label %merge30
arm30.1:
  %t34 = add nsw i32 %t21, %t16
  %t35 = add nsw i32 %t19, %t19
  %t36 = or i32 %t29, %t17
  %t37 = mul i32 %t29, 2
  %t38 = add nsw i32 %t21, %t21
  %t39 = getelementptr inbounds i32, ptr %data, i32 52
  store i32 %t38, ptr %t39, align 4
  br label %merge30
arm30.2:
  %t40 = sub i32 %t19, 19
  %t41 = sub i32 %t40, 6
  %t42 = getelementptr inbounds i32, ptr %data, i32 30
  store i32 %t41, ptr %t42, align 4
  br label %merge30
merge30:
  %t43 = phi i32 [ %t32, %arm30.0 ], [ %t38, %arm30.1 ], [ %t41, %arm30.2 ]
  %t44 = and i32 %t19, %t29
  %t45 = or i32 %t21, 16
  %t46 = add nsw i32 %t19, 11
  %t47 = add nsw i32 %t43, 30
  %t48 = xor i32 %t45, %t45
  %t49 = getelementptr inbounds i32, ptr %data, i32 40
  store i32 %t48, ptr %t49, align 4
  %t50 = or i32 %t45, %t43
  %t51 = sub i32 %t50, %t48
  %t52 = and i32 %t46, %t47
  %t53 = or i32 %t47, 7
  %t54 = getelementptr inbounds i32, ptr %data, i32 46
  store i32 %t53, ptr %t54, align 4
  br label %head55
head55:
  %t56 = phi i32 [ 0, %merge30 ], [ %next55, %body55 ]
  %t57 = icmp ult i32 %t56, %limit
  br i1 %t57, label %body55, label %done55
body55:
  %t58 = shl i32 %t48, 15
  %t59 = xor i32 %t51, %t52
  %t60 = getelementptr inbounds i32, ptr %data, i32 49
  %t61 = load i32, ptr %t60, align 4
  %next55 = add nuw i32 %t56, 1
  br label %head55
done55:
  %t62 = sub i32 %t51, %t53
  %t63 = sub i32 %t56, %t56
  %t64 = or i32 %t52, %t51
  %t65 = sub i32 %t62, 8
  %t66 = getelementptr inbounds i32, ptr %data, i32 9
  store i32 %t65, ptr %t66, align 4
  %t67 = add nsw i32 %t62, %t62
  %t68 = and i32 %t56, %t62
  %t69 = getelementptr inbounds i32, ptr %data, i32 41
  store i32 %t68, ptr %t69, align 4
  %t71 = icmp slt i32 %t63, %limit
  br i1 %t71, label %arm70.0, label %arm70.1
arm70.0:
  %t72 = sub i32 %t64, %t64
  %t73 = add nsw i32 %t65, %t68
  %t74 = sub i32 %t72, %t65
  %t75 = getelementptr inbounds i32, ptr %data, i32 4
  %t76 = load i32, ptr %t75, align 4
  br label %merge70
arm70.1:
  %t77 = sub i32 %t63, 18
  %t78 = add nsw i32 %t64, %t77
  %t79 = mul i32 %t68, %t78
  %t80 = getelementptr inbounds i32, ptr %data, i32 55
  %t81 = load i32, ptr %t80, align 4
  br label %merge70
merge70:
  %t82 = phi i32 [ %t76, %arm70.0 ], [ %t81, %arm70.1 ]
  switch i32 %t68, label %arm83.0 [
    i32 1, label %arm83.1
    i32 2, label %arm83.2
  ]
arm83.0:
  %t84 = add nsw i32 %t64, %t65
  %t85 = mul i32 %t68, %t84
  %t86 = or i32 %t68, 23
  %t87 = or i32 %t68, 5
  %t88 = mul i32 %t85, %t84
  %t89 = getelementptr inbounds i32, ptr %data, i32 51
  store i32 %t88, ptr %t89, align 4
  br label %merge83
arm83.1:
  %t90 = sub i32 %t68, %t64
  %t91 = mul i32 %t68, %t90
  %t92 = getelementptr inbounds i32, ptr %data, i32 28
  store i32 %t91, ptr %t92, align 4
  br label %merge83
arm83.2:
  %t93 = xor i32 %t82, %t64
  %t94 = and i32 %t93, %t82
  %t95 = xor i32 %t67, 21
  %t96 = add nsw i32 %t95, %t94
  %t97 = mul i32 %t82, 25
  %t98 = getelementptr inbounds i32, ptr %data, i32 39
  store i32 %t97, ptr %t98, align 4
  br label %merge83
merge83:
  %t99 = phi i32 [ %t88, %arm83.0 ], [ %t91, %arm83.1 ], [ %t97, %arm83.2 ]
  ret i32 %t99
}

define i32 @step2(ptr %data, i32 %seed, i32 %limit) {
entry:
  br label %head0
head0:
  %t1 = phi i32 [ 0, %entry ], [ %next0, %body0 ]
  %t2 = icmp ult i32 %t1, %limit
  br i1 %t2, label %body0, label %done0
body0:
  %t3 = sub i32 %limit, %t1
  %t4 = or i32 %t3, 4
  %t5 = sub i32 %limit, 14
  %t6 = or i32 %t3, %seed
  %t7 = getelementptr inbounds i32, ptr %data, i32 50
  %t8 = load i32, ptr %t7, align 4
  %next0 = add nuw i32 %t1, 1
  br label %head0
done0:
  br label %head9
head9:
  %t10 = phi i32 [ 0, %done0 ], [ %next9, %body9 ]
  %t11 = icmp ult i32 %t10, %limit
  br i1 %t11, label %body9, label %done9
body9:
  %t12 = or i32 %seed, %seed
  %t13 = shl i32 %seed, 9
  %t14 = mul i32 %limit, %seed
  %t15 = shl i32 %t14, 20
  %t16 = xor i32 %t10, %t13
  %t17 = getelementptr inbounds i32, ptr %data, i32 48
  %t18 = load i32, ptr %t17, align 4
  %next9 = add nuw i32 %t10, 1
  br label %head9
done9:
  br label %head19
head19:
  %t20 = phi i32 [ 0, %done9 ], [ %next19, %body19 ]
  %t21 = icmp ult i32 %t20, %limit
  br i1 %t21, label %body19, label %done19
body19:
  %t22 = sub i32 %limit, %t10
  %t23 = or i32 %seed, %limit
  %t24 = and i32 %limit, %t20
  %t25 = xor i32 %t22, 8
  %t26 = xor i32 %t24, %t20
  %t27 = getelementptr inbounds i32, ptr %data, i32 56
  %t28 = load i32, ptr %t27, align 4
  %next19 = add nuw i32 %t20, 1
  br label %head19
done19:
  %t29 = shl i32 %limit, 9
  %t30 = sub i32 %limit, 18
  %t31 = mul i32 %t30, %t10
  %t32 = getelementptr inbounds i32, ptr %data, i32 57
  %t33 = load i32, ptr %t32, align 4
  %t34 = call i32 @step0(ptr %data, i32 %t31, i32 8)
  br label %head35
head35:
  %t36 = phi i32 [ 0, %done19 ], [ %next35, %body35 ]
  %t37 = icmp ult i32 %t36, %limit
  br i1 %t37, label %body35, label %done35
body35:
  %t38 = and i32 %t34, %t30
  %t39 = and i32 %t30, 26
  %t40 = shl i32 %t31, 1
  %t41 = or i32 %t36, %t39
  %t42 = xor i32 %t36, %t41
  %t43 = getelementptr inbounds i32, ptr %data, i32 9
  %t44 = load i32, ptr %t43, align 4
  %next35 = add nuw i32 %t36, 1
  br label %head35
done35:
  switch i32 %t33, label %arm45.0 [
    i32 1, label %arm45.1
    i32 2, label %arm45.2
  ]
arm45.0:
  %t46 = shl i32 %t31, 17
  %t47 = add nsw i32 %t34, 23
  %t48 = mul i32 %t34, %t36
  %t49 = shl i32 %t48, 24
  %t50 = getelementptr inbounds i32, ptr %data, i32 63
  store i32 %t49, ptr %t50, align 4
  br label %merge45
arm45.1:
  %t51 = and i32 %t31, 1
  %t52 = xor i32 %t51, %t51
  %t53 = or i32 %t36, 30
  %t54 = or i32 %t53, %t51
  %t55 = xor i32 %t54, %t51
  %t56 = getelementptr inbounds i32, ptr %data, i32 21
  store i32 %t55, ptr %t56, align 4
  br label %merge45
arm45.2:
  %t57 = mul i32 %t33, %t36
  %t58 = or i32 %t33, %t34
  %t59 = shl i32 %t57, 20
  %t60 = getelementptr inbounds i32, ptr %data, i32 8
  store i32 %t59, ptr %t60, align 4
  br label %merge45
merge45:
  %t61 = phi i32 [ %t49, %arm45.0 ], [ %t55, %arm45.1 ], [ %t59, %arm45.2 ]
  %t63 = icmp slt i32 %t61, %limit
  br i1 %t63, label %arm62.0, label %arm62.1
arm62.0:
  %t64 = xor i32 %t61, 24
  %t65 = sub i32 %t34, %t36
  %t66 = shl i32 %t33, 6
  %t67 = shl i32 %t65, 25
  %t68 = getelementptr inbounds i32, ptr %data, i32 1
  store i32 %t67, ptr %t68, align 4
  br label %merge62
arm62.1:
  %t69 = shl i32 %t34, 23
  %t70 = shl i32 %t61, 22
  %t71 = mul i32 %t36, 27
  %t72 = and i32 %t34, 17
  %t73 = getelementptr inbounds i32, ptr %data, i32 34
  %t74 = load i32, ptr %t73, align 4
  br label %merge62
merge62:
  %t75 = phi i32 [ %t67, %arm62.0 ], [ %t74, %arm62.1 ]
  switch i32 %t31, label %arm76.0 [
    i32 1, label %arm76.1
    i32 2, label %arm76.2
  ]
arm76.0:
  %t77 = add nsw i32 %t33, %t31
  %t78 = or i32 %t77, %t34
  %t79 = add nsw i32 %t61, %t78
  %t80 = or i32 %t61, %t78
  %t81 = getelementptr inbounds i32, ptr %data, i32 30
  %t82 = load i32, ptr %t81, align 4
  br label %merge76
arm76.1:
  %t83 = add nsw i32 %t61, 27
  %t84 = xor i32 %t75, %t75
  %t85 = xor i32 %t84, 10
  %t86 = xor i32 %t75, %t84
  %t87 = getelementptr inbounds i32, ptr %data, i32 45
  %t88 = load i32, ptr %t87, align 4
  br label %merge76
arm76.2:
  %t89 = and i32 %t36, %t33
  %t90 = shl i32 %t75, 9
  %t91 = mul i32 %t89, %t61
  %t92 = getelementptr inbounds i32, ptr %data, i32 31
  %t93 = load i32, ptr %t92, align 4
  br label %merge76
merge76:
  %t94 = phi i32 [ %t82, %arm76.0 ], [ %t88, %arm76.1 ], [ %t93, %arm76.2 ]
  %t95 = mul i32 %t36, %t34
  %t96 = sub i32 %t36, 24
  %t97 = shl i32 %t94, 19
  %t98 = or i32 %t75, %t97
  %t99 = or i32 %t97, %t96
  %t100 = getelementptr inbounds i32, ptr %data, i32 20
  store i32 %t99, ptr %t100, align 4
  %t101 = mul i32 %t95, %t97
  %t102 = add nsw i32 %t101, %t101
  %t103 = mul i32 %t99, 8
  %t104 = mul i32 %t98, %t97
  %t105 = add nsw i32 %t98, 20
  %t106 = getelementptr inbounds i32, ptr %data, i32 27
  %t107 = load i32, ptr %t106, align 4
  br label %head108
head108:
  %t109 = phi i32 [ 0, %merge76 ], [ %next108, %body108 ]
  %t110 = icmp ult i32 %t109, %limit
  br i1 %t110, label %body108, label %done108
body108:
  %t111 = mul i32 %t102, %t104
  %t112 = or i32 %t104, %t103
  %t113 = and i32 %t109, 15
  %t114 = shl i32 %t107, 6
  %t115 = sub i32 %t113, %t112
  %t116 = getelementptr inbounds i32, ptr %data, i32 49
  store i32 %t115, ptr %t116, align 4
  %next108 = add nuw i32 %t109, 1
  br label %head108
done108:
  switch i32 %t104, label %arm117.0 [
    i32 1, label %arm117.1
    i32 2, label %arm117.2
  ]
arm117.0:
  %t118 = or i32 %t102, 7
  %t119 = add nsw i32 %t107, 1
  %t120 = mul i32 %t107, %t118
  %t121 = sub i32 %t107, %t120
  %t122 = shl i32 %t107, 30
  %t123 = getelementptr inbounds i32, ptr %data, i32 1
  store i32 %t122, ptr %t123, align 4
  br label %merge117
arm117.1:
  %t124 = or i32 %t102, %t103
  %t125 = and i32 %t103, %t105
  %t126 = getelementptr inbounds i32, ptr %data, i32 4
  %t127 = load i32, ptr %t126, align 4
  br label %merge117
arm117.2:
  %t128 = add nsw i32 %t105, %t102
  %t129 = add nsw i32 %t128, 16
  %t130 = sub i32 %t105, %t129
  %t131 = getelementptr inbounds i32, ptr %data, i32 57
  store i32 %t130, ptr %t131, align 4
  br label %merge117
merge117:
  %t132 = phi i32 [ %t122, %arm117.0 ], [ %t127, %arm117.1 ], [ %t130, %arm117.2 ]
  ret i32 %t132
}

define i32 @step3(ptr %data, i32 %seed, i32 %limit) {
entry:
  switch i32 %limit, label %arm0.0 [
    i32 1, label %arm0.1
    i32 2, label %arm0.2
  ]
arm0.0:
  %t1 = sub i32 %seed, 30
  %t2 = mul i32 %t1, %t1
  %t3 = xor i32 %t1, %seed
  %t4 = getelementptr inbounds i32, ptr %data, i32 52
  %t5 = load i32, ptr %t4, align 4
  br label %merge0
arm0.1:
  %t6 = xor i32 %seed, 9
  %t7 = mul i32 %seed, 4
  %t8 = add nsw i32 %seed, %t7
  %t9 = add nsw i32 %t7, %t8
  %t10 = or i32 %seed, %t6
  %t11 = getelementptr inbounds i32, ptr %data, i32 16
  %t12 = load i32, ptr %t11, align 4
  br label %merge0
arm0.2:
  %t13 = xor i32 %limit, 13
  %t14 = add nsw i32 %seed, %limit
  %t15 = mul i32 %t13, %seed
  %t16 = add nsw i32 %t13, %seed
  %t17 = mul i32 %t14, %t13
  %t18 = getelementptr inbounds i32, ptr %data, i32 14
  %t19 = load i32, ptr %t18, align 4
  br label %merge0
merge0:
  %t20 = phi i32 [ %t5, %arm0.0 ], [ %t12, %arm0.1 ], [ %t19, %arm0.2 ]
  br label %head21
head21:
  %t22 = phi i32 [ 0, %merge0 ], [ %next21, %body21 ]
  %t23 = icmp ult i32 %t22, %limit
  br i1 %t23, label %body21, label %done21
body21:
  %t24 = and i32 %t20, %limit
  %t25 = mul i32 %t24, %t22
  %t26 = getelementptr inbounds i32, ptr %data, i32 61
  store i32 %t25, ptr %t26, align 4
  %next21 = add nuw i32 %t22, 1
  br label %head21
done21:
  switch i32 %seed, label %arm27.0 [
    i32 1, label %arm27.1
    i32 2, label %arm27.2
  ]
arm27.0:
  %t28 = xor i32 %t22, 12
  %t29 = or i32 %t20, %t22
  %t30 = sub i32 %t20, %seed
  %t31 = shl i32 %t30, 26
  %t32 = getelementptr inbounds i32, ptr %data, i32 40
  store i32 %t31, ptr %t32, align 4
  br label %merge27
arm27.1:
  %t33 = mul i32 %seed, 24
  %t34 = or i32 %t20, 11
  %t35 = shl i32 %t33, 11
  %t36 = add nsw i32 %t33, %t22
  %t37 = getelementptr inbounds i32, ptr %data, i32 58
  %t38 = load i32, ptr %t37, align 4
  br label %merge27
arm27.2:
  %t39 = shl i32 %seed, 29
  %t40 = or i32 %seed, %limit
  %t41 = or i32 %limit, %t20
  %t42 = xor i32 %t22, %t22
  %t43 = shl i32 %t39, 21
  %t44 = getelementptr inbounds i32, ptr %data, i32 51
  store i32 %t43, ptr %t44, align 4
  br label %merge27
merge27:
  %t45 = phi i32 [ %t31, %arm27.0 ], [ %t38, %arm27.1 ], [ %t43, %arm27.2 ]
  switch i32 %t45, label %arm46.0 [
    i32 1, label %arm46.1
    i32 2, label %arm46.2
  ]
arm46.0:
  %t47 = add nsw i32 %limit, 22
  %t48 = or i32 %limit, 4
  %t49 = shl i32 %t48, 14
  %t50 = getelementptr inbounds i32, ptr %data, i32 6
  %t51 = load i32, ptr %t50, align 4
  br label %merge46
arm46.1:
  %t52 = xor i32 %seed, 9
  %t53 = xor i32 %seed, %t52
  %t54 = shl i32 %t20, 3
  %t55 = xor i32 %t52, %t53
  %t56 = getelementptr inbounds i32, ptr %data, i32 2
  %t57 = load i32, ptr %t56, align 4
  br label %merge46
arm46.2:
  %t58 = xor i32 %limit, %limit
  %t59 = or i32 %t22, %limit
  %t60 = and i32 %t20, %t58
  %t61 = shl i32 %t60, 16
  %t62 = add nsw i32 %t59, %t58
  %t63 = getelementptr inbounds i32, ptr %data, i32 25
  store i32 %t62, ptr %t63, align 4
  br label %merge46
merge46:
  %t64 = phi i32 [ %t51, %arm46.0 ], [ %t57, %arm46.1 ], [ %t62, %arm46.2 ]
  %t65 = call i32 @step2(ptr %data, i32 %t22, i32 8)
  switch i32 %limit, label %arm66.0 [
    i32 1, label %arm66.1
    i32 2, label %arm66.2
  ]
arm66.0:
  %t67 = or i32 %t64, %t64
  %t68 = and i32 %t64, 28
  %t69 = add nsw i32 %t68, 10
  %t70 = xor i32 %t45, %t68
  %t71 = shl i32 %t69, 10
  %t72 = getelementptr inbounds i32, ptr %data, i32 40
  %t73 = load i32, ptr %t72, align 4
  br label %merge66
arm66.1:
  %t74 = or i32 %t45, %t64
  %t75 = or i32 %t64, %t45
  %t76 = mul i32 %t74, 15
  %t77 = sub i32 %t65, %t64
  %t78 = getelementptr inbounds i32, ptr %data, i32 1
  %t79 = load i32, ptr %t78, align 4
  br label %merge66
arm66.2:
  %t80 = mul i32 %t65, %t22
  %t81 = shl i32 %t20, 22
  %t82 = getelementptr inbounds i32, ptr %data, i32 11
  %t83 = load i32, ptr %t82, align 4
  br label %merge66
merge66:
  %t84 = phi i32 [ %t73, %arm66.0 ], [ %t79, %arm66.1 ], [ %t83, %arm66.2 ]
  %t85 = mul i32 %t84, %t45
  %t86 = xor i32 %t65, %t64
  %t87 = and i32 %t65, %t84
  %t88 = sub i32 %t65, %t64
  %t89 = shl i32 %t85, 9
  %t90 = getelementptr inbounds i32, ptr %data, i32 16
  %t91 = load i32, ptr %t90, align 4
  br label %head92
head92:
  %t93 = phi i32 [ 0, %merge66 ], [ %next92, %body92 ]
  %t94 = icmp ult i32 %t93, %limit
  br i1 %t94, label %body92, label %done92
body92:
  %t95 = mul i32 %t93, %t88
  %t96 = and i32 %t89, %t91
  %t97 = shl i32 %t93, 30
  %t98 = sub i32 %t95, %t95
  %t99 = xor i32 %t93, %t91
  %t100 = getelementptr inbounds i32, ptr %data, i32 26
  %t101 = load i32, ptr %t100, align 4
  %next92 = add nuw i32 %t93, 1
  br label %head92
done92:
  %t102 = add nsw i32 %t86, 16
  %t103 = and i32 %t87, %t88
  %t104 = getelementptr inbounds i32, ptr %data, i32 11
  store i32 %t103, ptr %t104, align 4
  %t105 = or i32 %t103, %t88
  %t106 = add nsw i32 %t102, %t105
  %t107 = shl i32 %t106, 22
  %t108 = getelementptr inbounds i32, ptr %data, i32 15
  %t109 = load i32, ptr %t108, align 4
  switch i32 %t103, label %arm110.0 [
    i32 1, label %arm110.1
    i32 2, label %arm110.2
  ]
arm110.0:
  %t111 = shl i32 %t109, 26
  %t112 = shl i32 %t105, 2
  %t113 = xor i32 %t105, %t109
  %t114 = xor i32 %t112, %t113
  %t115 = and i32 %t113, %t107
  %t116 = getelementptr inbounds i32, ptr %data, i32 61
  store i32 %t115, ptr %t116, align 4
  br label %merge110
arm110.1:
  %t117 = or i32 %t103, %t103
  %t118 = or i32 %t109, 24
  %t119 = mul i32 %t117, %t118
  %t120 = sub i32 %t109, %t118
  %t121 = shl i32 %t107, 16
  %t122 = getelementptr inbounds i32, ptr %data, i32 1
  %t123 = load i32, ptr %t122, align 4
  br label %merge110
arm110.2:
  %t124 = xor i32 %t109, 18
  %t125 = and i32 %t103, 29
  %t126 = sub i32 %t125, %t107
  %t127 = sub i32 %t109, %t107
  %t128 = getelementptr inbounds i32, ptr %data, i32 24
  store i32 %t127, ptr %t128, align 4
  br label %merge110
merge110:
  %t129 = phi i32 [ %t115, %arm110.0 ], [ %t123, %arm110.1 ], [ %t127, %arm110.2 ]
  %t131 = icmp slt i32 %t109, %limit
  br i1 %t131, label %arm130.0, label %arm130.1
arm130.0:
  %t132 = and i32 %t129, 16
  %t133 = mul i32 %t109, 7
  %t134 = mul i32 %t109, %t107
  %t135 = getelementptr inbounds i32, ptr %data, i32 22
  %t136 = load i32, ptr %t135, align 4
  br label %merge130
arm130.1:
  %t137 = xor i32 %t107, %t129
  %t138 = or i32 %t107, 17
  %t139 = or i32 %t107, %t138
  %t140 = getelementptr inbounds i32, ptr %data, i32 40
  %t141 = load i32, ptr %t140, align 4
  br label %merge130
merge130:
  %t142 = phi i32 [ %t136, %arm130.0 ], [ %t141, %arm130.1 ]
  br label %head143
head143:
  %t144 = phi i32 [ 0, %merge130 ], [ %next143, %body143 ]
  %t145 = icmp ult i32 %t144, %limit
  br i1 %t145, label %body143, label %done143
body143:
  %t146 = add nsw i32 %t144, 5
  %t147 = mul i32 %t144, 21
  %t148 = shl i32 %t109, 23
  %t149 = or i32 %t142, 4
  %t150 = getelementptr inbounds i32, ptr %data, i32 25
  %t151 = load i32, ptr %t150, align 4
  %next143 = add nuw i32 %t144, 1
  br label %head143
done143:
  ret i32 %t144
}

define i32 @step4(ptr %data, i32 %seed, i32 %limit) {
entry:
  switch i32 %limit, label %arm0.0 [
    i32 1, label %arm0.1
    i32 2, label %arm0.2
  ]
arm0.0:
  %t1 = add nsw i32 %seed, %limit
  %t2 = add nsw i32 %t1, %limit
  %t3 = xor i32 %t1, %t1
  %t4 = or i32 %seed, %t2
  %t5 = getelementptr inbounds i32, ptr %data, i32 15
  store i32 %t4, ptr %t5, align 4
  br label %merge0
arm0.1:
  %t6 = add nsw i32 %seed, 25
  %t7 = xor i32 %seed, %limit
  %t8 = add nsw i32 %t6, %seed
  %t9 = getelementptr inbounds i32, ptr %data, i32 40
  store i32 %t8, ptr %t9, align 4
  br label %merge0
arm0.2:
  %t10 = mul i32 %limit, 5
  %t11 = mul i32 %t10, %t10
  %t12 = getelementptr inbounds i32, ptr %data, i32 30
  store i32 %t11, ptr %t12, align 4
  br label %merge0
merge0:
  %t13 = phi i32 [ %t4, %arm0.0 ], [ %t8, %arm0.1 ], [ %t11, %arm0.2 ]
  br label %head14
head14:
  %t15 = phi i32 [ 0, %merge0 ], [ %next14, %body14 ]
  %t16 = icmp ult i32 %t15, %limit
  br i1 %t16, label %body14, label %done14
body14:
  %t17 = add nsw i32 %seed, %t13
  %t18 = mul i32 %t17, %limit
  %t19 = shl i32 %t15, 9
  %t20 = add nsw i32 %t19, %t18
  %t21 = getelementptr inbounds i32, ptr %data, i32 60
  %t22 = load i32, ptr %t21, align 4
  %next14 = add nuw i32 %t15, 1
  br label %head14
done14:
  switch i32 %t13, label %arm23.0 [
    i32 1, label %arm23.1
    i32 2, label %arm23.2
  ]
arm23.0:
  %t24 = xor i32 %seed, %limit
  %t25 = or i32 %limit, %limit
  %t26 = sub i32 %t24, %t13
  %t27 = getelementptr inbounds i32, ptr %data, i32 2
  store i32 %t26, ptr %t27, align 4
  br label %merge23
arm23.1:
  %t28 = or i32 %t15, 5
  %t29 = xor i32 %seed, 12
  %t30 = xor i32 %t28, %t13
  %t31 = or i32 %t29, %t30
  %t32 = getelementptr inbounds i32, ptr %data, i32 3
  %t33 = load i32, ptr %t32, align 4
  br label %merge23
arm23.2:
  %t34 = xor i32 %limit, 3
  %t35 = xor i32 %t15, %limit
  %t36 = shl i32 %t13, 26
  %t37 = mul i32 %t13, %t13
  %t38 = shl i32 %t35, 26
  %t39 = getelementptr inbounds i32, ptr %data, i32 56
  store i32 %t38, ptr %t39, align 4
  br label %merge23
merge23:
  %t40 = phi i32 [ %t26, %arm23.0 ], [ %t33, %arm23.1 ], [ %t38, %arm23.2 ]
  %t42 = icmp slt i32 %t13, %limit
  br i1 %t42, label %arm41.0, label %arm41.1
arm41.0:
  %t43 = xor i32 %seed, %t40
  %t44 = or i32 %limit, %t43
  %t45 = and i32 %t40, %limit
  %t46 = add nsw i32 %t45, %t44
  %t47 = getelementptr inbounds i32, ptr %data, i32 54
  store i32 %t46, ptr %t47, align 4
  br label %merge41
arm41.1:
  %t48 = and i32 %seed, %t15
  %t49 = add nsw i32 %t48, %seed
  %t50 = xor i32 %limit, %limit
  %t51 = or i32 %t40, 17
  %t52 = getelementptr inbounds i32, ptr %data, i32 34
  %t53 = load i32, ptr %t52, align 4
  br label %merge41
merge41:
  %t54 = phi i32 [ %t46, %arm41.0 ], [ %t53, %arm41.1 ]
  %t55 = call i32 @step2(ptr %data, i32 %t15, i32 8)
  %t57 = icmp slt i32 %t54, %limit
  br i1 %t57, label %arm56.0, label %arm56.1
arm56.0:
  %t58 = add nsw i32 %t13, %t15
  %t59 = add nsw i32 %t40, %t58
  %t60 = and i32 %t54, %t54
  %t61 = getelementptr inbounds i32, ptr %data, i32 7
  %t62 = load i32, ptr %t61, align 4
  br label %merge56
arm56.1:
  %t63 = and i32 %t40, %t15
  %t64 = shl i32 %t15, 23
  %t65 = xor i32 %t15, %t40
  %t66 = mul i32 %t54, %t64
  %t67 = or i32 %t63, %t64
  %t68 = getelementptr inbounds i32, ptr %data, i32 15
  %t69 = load i32, ptr %t68, align 4
  br label %merge56
merge56:
  %t70 = phi i32 [ %t62, %arm56.0 ], [ %t69, %arm56.1 ]
  %t71 = sub i32 %t54, %t15
  %t72 = xor i32 %t54, 8
  %t73 = mul i32 %t70, %t72
  %t74 = xor i32 %t73, %t71
  %t75 = shl i32 %t74, 22
  %t76 = getelementptr inbounds i32, ptr %data, i32 24
  store i32 %t75, ptr %t76, align 4
  br label %head77
head77:
  %t78 = phi i32 [ 0, %merge56 ], [ %next77, %body77 ]
  %t79 = icmp ult i32 %t78, %limit
  br i1 %t79, label %body77, label %done77
body77:
  %t80 = or i32 %t72, %t73
  %t81 = sub i32 %t72, 14
  %t82 = getelementptr inbounds i32, ptr %data, i32 3
  %t83 = load i32, ptr %t82, align 4
  %next77 = add nuw i32 %t78, 1
  br label %head77
done77:
  %t84 = shl i32 %t78, 13
  %t85 = or i32 %t73, %t74
  %t86 = sub i32 %t75, %t73
  %t87 = add nsw i32 %t86, %t86
  %t88 = xor i32 %t86, %t78
  %t89 = getelementptr inbounds i32, ptr %data, i32 50
  %t90 = load i32, ptr %t89, align 4
  %t92 = icmp slt i32 %t87, %limit
  br i1 %t92, label %arm91.0, label %arm91.1
arm91.0:
  %t93 = xor i32 %t85, 22
  %t94 = add nsw i32 %t86, %t90
  %t95 = sub i32 %t93, %t86
  %t96 = getelementptr inbounds i32, ptr %data, i32 27
  store i32 %t95, ptr %t96, align 4
  br label %merge91
arm91.1:
  %t97 = or i32 %t88, %t90
  %t98 = xor i32 %t85, %t90
  %t99 = getelementptr inbounds i32, ptr %data, i32 31
  store i32 %t98, ptr %t99, align 4
  br label %merge91
merge91:
  %t100 = phi i32 [ %t95, %arm91.0 ], [ %t98, %arm91.1 ]
  br label %head101
head101:
  %t102 = phi i32 [ 0, %merge91 ], [ %next101, %body101 ]
  %t103 = icmp ult i32 %t102, %limit
  br i1 %t103, label %body101, label %done101
body101:
  %t104 = or i32 %t86, %t90
  %t105 = or i32 %t100, 27
  %t106 = getelementptr inbounds i32, ptr %data, i32 5
  %t107 = load i32, ptr %t106, align 4
  %next101 = add nuw i32 %t102, 1
  br label %head101
done101:
  %t108 = add nsw i32 %t90, %t88
  %t109 = mul i32 %t102, %t88
  %t110 = getelementptr inbounds i32, ptr %data, i32 17
  %t111 = load i32, ptr %t110, align 4
  switch i32 %t109, label %arm112.0 [
    i32 1, label %arm112.1
    i32 2, label %arm112.2
  ]
arm112.0:
  %t113 = or i32 %t100, %t109
  %t114 = xor i32 %t102, %t109
  %t115 = and i32 %t108, %t109
  %t116 = mul i32 %t115, %t109
  %t117 = or i32 %t113, 12
  %t118 = getelementptr inbounds i32, ptr %data, i32 18
  store i32 %t117, ptr %t118, align 4
  br label %merge112
arm112.1:
  %t119 = mul i32 %t108, %t109
  %t120 = add nsw i32 %t108, 5
  %t121 = sub i32 %t119, 26
  %t122 = or i32 %t119, %t120
  %t123 = getelementptr inbounds i32, ptr %data, i32 30
  %t124 = load i32, ptr %t123, align 4
  br label %merge112
arm112.2:
  %t125 = and i32 %t111, %t90
  %t126 = add nsw i32 %t100, 22
  %t127 = add nsw i32 %t111, %t111
  %t128 = xor i32 %t109, 20
  %t129 = xor i32 %t111, %t109
  %t130 = getelementptr inbounds i32, ptr %data, i32 48
  store i32 %t129, ptr %t130, align 4
  br label %merge112
merge112:
  %t131 = phi i32 [ %t117, %arm112.0 ], [ %t124, %arm112.1 ], [ %t129, %arm112.2 ]
  ret i32 %t131
}

define i32 @step5(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t0 = mul i32 %seed, %seed
  %t1 = mul i32 %limit, %limit
  %t2 = or i32 %t0, 17
  %t3 = sub i32 %t0, %seed
  %t4 = shl i32 %t2, 26
  %t5 = getelementptr inbounds i32, ptr %data, i32 13
  %t6 = load i32, ptr %t5, align 4
  br label %head7
head7:
  %t8 = phi i32 [ 0, %entry ], [ %next7, %body7 ]
  %t9 = icmp ult i32 %t8, %limit
  br i1 %t9, label %body7, label %done7
body7:
  %t10 = or i32 %t3, 27
  %t11 = sub i32 %t2, %t10
  %t12 = add nsw i32 %t10, %t11
  %t13 = sub i32 %t11, %t11
  %t14 = getelementptr inbounds i32, ptr %data, i32 50
  store i32 %t13, ptr %t14, align 4
  %next7 = add nuw i32 %t8, 1
  br label %head7
done7:
  %t16 = icmp slt i32 %t4, %limit
  br i1 %t16, label %arm15.0, label %arm15.1
arm15.0:
  %t17 = shl i32 %t6, 23
  %t18 = mul i32 %t2, %t17
  %t19 = shl i32 %t17, 7
  %t20 = getelementptr inbounds i32, ptr %data, i32 48
  %t21 = load i32, ptr %t20, align 4
  br label %merge15
arm15.1:
  %t22 = mul i32 %t8, 6
  %t23 = xor i32 %t3, %t8
  %t24 = shl i32 %t6, 14
  %t25 = getelementptr inbounds i32, ptr %data, i32 53
  store i32 %t24, ptr %t25, align 4
  br label %merge15
merge15:
  %t26 = phi i32 [ %t21, %arm15.0 ], [ %t24, %arm15.1 ]
  br label %head27
head27:
  %t28 = phi i32 [ 0, %merge15 ], [ %next27, %body27 ]
  %t29 = icmp ult i32 %t28, %limit
  br i1 %t29, label %body27, label %done27
body27:
  %t30 = xor i32 %t4, %t4
  %t31 = or i32 %t4, 25
  %t32 = getelementptr inbounds i32, ptr %data, i32 62
  store i32 %t31, ptr %t32, align 4
  %next27 = add nuw i32 %t28, 1
  br label %head27
done27:
  %t33 = call i32 @step4(ptr %data, i32 %t6, i32 8)
  %t34 = add nsw i32 %t26, %t4
  %t35 = shl i32 %t8, 15
  %t36 = getelementptr inbounds i32, ptr %data, i32 22
  %t37 = load i32, ptr %t36, align 4
  %t38 = or i32 %t33, %t28
  %t39 = xor i32 %t34, %t28
  %t40 = add nsw i32 %t34, %t38
  %t41 = sub i32 %t38, %t37
  %t42 = add nsw i32 %t40, %t35
  %t43 = getelementptr inbounds i32, ptr %data, i32 50
  store i32 %t42, ptr %t43, align 4
  br label %head44
head44:
  %t45 = phi i32 [ 0, %done27 ], [ %next44, %body44 ]
  %t46 = icmp ult i32 %t45, %limit
  br i1 %t46, label %body44, label %done44
body44:
  %t47 = and i32 %t41, 12
  %t48 = add nsw i32 %t39, %t42
  %t49 = and i32 %t42, %t48
  %t50 = shl i32 %t48, 5
  %t51 = getelementptr inbounds i32, ptr %data, i32 35
  store i32 %t50, ptr %t51, align 4
  %next44 = add nuw i32 %t45, 1
  br label %head44
done44:
  switch i32 %t41, label %arm52.0 [
    i32 1, label %arm52.1
    i32 2, label %arm52.2
  ]
arm52.0:
  %t53 = or i32 %t42, %t42
  %t54 = add nsw i32 %t39, 17
  %t55 = add nsw i32 %t42, %t42
  %t56 = shl i32 %t41, 18
  %t57 = xor i32 %t54, %t42
  %t58 = getelementptr inbounds i32, ptr %data, i32 10
  %t59 = load i32, ptr %t58, align 4
  br label %merge52
arm52.1:
  %t60 = mul i32 %t38, %t42
  %t61 = sub i32 %t40, %t41
  %t62 = sub i32 %t60, %t41
  %t63 = add nsw i32 %t60, %t61
  %t64 = shl i32 %t60, 12
  %t65 = getelementptr inbounds i32, ptr %data, i32 33
  %t66 = load i32, ptr %t65, align 4
  br label %merge52
arm52.2:
  %t67 = xor i32 %t39, 21
  %t68 = shl i32 %t41, 26
  %t69 = getelementptr inbounds i32, ptr %data, i32 50
  %t70 = load i32, ptr %t69, align 4
  br label %merge52
merge52:
  %t71 = phi i32 [ %t59, %arm52.0 ], [ %t66, %arm52.1 ], [ %t70, %arm52.2 ]
  %t73 = icmp slt i32 %t39, %limit
  br i1 %t73, label %arm72.0, label %arm72.1
arm72.0:
  %t74 = mul i32 %t41, %t40
  %t75 = or i32 %t41, %t42
  %t76 = sub i32 %t71, 24
  %t77 = getelementptr inbounds i32, ptr %data, i32 6
  %t78 = load i32, ptr %t77, align 4
  br label %merge72
arm72.1:
  %t79 = shl i32 %t40, 28
  %t80 = shl i32 %t40, 18
  %t81 = or i32 %t79, %t45
  %t82 = sub i32 %t71, 27
  %t83 = getelementptr inbounds i32, ptr %data, i32 4
  store i32 %t82, ptr %t83, align 4
  br label %merge72
merge72:
  %t84 = phi i32 [ %t78, %arm72.0 ], [ %t82, %arm72.1 ]
  br label %head85
head85:
  %t86 = phi i32 [ 0, %merge72 ], [ %next85, %body85 ]
  %t87 = icmp ult i32 %t86, %limit
  br i1 %t87, label %body85, label %done85
body85:
  %t88 = xor i32 %t41, 18
  %t89 = xor i32 %t88, %t88
  %t90 = shl i32 %t86, 17
  %t91 = sub i32 %t84, %t84
  %t92 = add nsw i32 %t90, %t90
  %t93 = getelementptr inbounds i32, ptr %data, i32 15
  %t94 = load i32, ptr %t93, align 4
  %next85 = add nuw i32 %t86, 1
  br label %head85
done85:
  br label %head95
head95:
  %t96 = phi i32 [ 0, %done85 ], [ %next95, %body95 ]
  %t97 = icmp ult i32 %t96, %limit
  br i1 %t97, label %body95, label %done95
body95:
  %t98 = shl i32 %t71, 2
  %t99 = and i32 %t98, %t96
  %t100 = mul i32 %t99, 30
  %t101 = getelementptr inbounds i32, ptr %data, i32 1
  store i32 %t100, ptr %t101, align 4
  %next95 = add nuw i32 %t96, 1
  br label %head95
done95:
  br label %head102
head102:
  %t103 = phi i32 [ 0, %done95 ], [ %next102, %body102 ]
  %t104 = icmp ult i32 %t103, %limit
  br i1 %t104, label %body102, label %done102
body102:
  %t105 = sub i32 %t45, 18
  %t106 = add nsw i32 %t71, 29
  %t107 = getelementptr inbounds i32, ptr %data, i32 22
  store i32 %t106, ptr %t107, align 4
  %next102 = add nuw i32 %t103, 1
  br label %head102
done102:
  ret i32 %t103
}

define i32 @step6(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t1 = icmp slt i32 %seed, %limit
  br i1 %t1, label %arm0.0, label %arm0.1
arm0.0:
  %t2 = mul i32 %limit, 17
  %t3 = mul i32 %seed, %t2
  %t4 = sub i32 %t2, %limit
  %t5 = or i32 %t2, %t3
  %t6 = add nsw i32 %t5, %seed
  %t7 = getelementptr inbounds i32, ptr %data, i32 55
  %t8 = load i32, ptr %t7, align 4
  br label %merge0
arm0.1:
  %t9 = mul i32 %seed, 14
  %t10 = xor i32 %t9, %limit
  %t11 = or i32 %t10, %t10
  %t12 = or i32 %t11, %t9
  %t13 = getelementptr inbounds i32, ptr %data, i32 38
  %t14 = load i32, ptr %t13, align 4
  br label %merge0
merge0:
  %t15 = phi i32 [ %t8, %arm0.0 ], [ %t14, %arm0.1 ]
  br label %head16
head16:
  %t17 = phi i32 [ 0, %merge0 ], [ %next16, %body16 ]
  %t18 = icmp ult i32 %t17, %limit
  br i1 %t18, label %body16, label %done16
body16:
  %t19 = mul i32 %t17, %seed
  %t20 = and i32 %t19, %limit
  %t21 = and i32 %t15, 16
  %t22 = xor i32 %t19, %t15
  %t23 = getelementptr inbounds i32, ptr %data, i32 55
  store i32 %t22, ptr %t23, align 4
  %next16 = add nuw i32 %t17, 1
  br label %head16
done16:
  %t24 = shl i32 %seed, 26
  %t25 = mul i32 %t15, %seed
  %t26 = and i32 %t15, 11
  %t27 = or i32 %t15, %limit
  %t28 = getelementptr inbounds i32, ptr %data, i32 10
  store i32 %t27, ptr %t28, align 4
  %t30 = icmp slt i32 %t17, %limit
  br i1 %t30, label %arm29.0, label %arm29.1
arm29.0:
  %t31 = and i32 %t15, %t17
  %t32 = xor i32 %t27, %t24
  %t33 = xor i32 %t26, %t26
  %t34 = mul i32 %t31, %t32
  %t35 = getelementptr inbounds i32, ptr %data, i32 9
  %t36 = load i32, ptr %t35, align 4
  br label %merge29
arm29.1:
  %t37 = sub i32 %t17, %t26
  %t38 = xor i32 %t26, 23
  %t39 = and i32 %t38, 5
  %t40 = mul i32 %t25, %t27
  %t41 = xor i32 %t38, %t37
  %t42 = getelementptr inbounds i32, ptr %data, i32 63
  store i32 %t41, ptr %t42, align 4
  br label %merge29
merge29:
  %t43 = phi i32 [ %t36, %arm29.0 ], [ %t41, %arm29.1 ]
  %t44 = call i32 @step1(ptr %data, i32 %t17, i32 8)
  br label %head45
head45:
  %t46 = phi i32 [ 0, %merge29 ], [ %next45, %body45 ]
  %t47 = icmp ult i32 %t46, %limit
  br i1 %t47, label %body45, label %done45
body45:
  %t48 = or i32 %t43, %t44
  %t49 = mul i32 %t46, %t26
  %t50 = xor i32 %t49, 18
  %t51 = mul i32 %t43, %t46
  %t52 = xor i32 %t46, %t50
  %t53 = getelementptr inbounds i32, ptr %data, i32 33
  store i32 %t52, ptr %t53, align 4
  %next45 = add nuw i32 %t46, 1
  br label %head45
done45:
  %t54 = add nsw i32 %t44, %t44
  %t55 = sub i32 %t26, 30
  %t56 = getelementptr inbounds i32, ptr %data, i32 8
  store i32 %t55, ptr %t56, align 4
  %t58 = icmp slt i32 %t46, %limit
  br i1 %t58, label %arm57.0, label %arm57.1
arm57.0:
  %t59 = add nsw i32 %t54, 2
  %t60 = mul i32 %t55, %t43
  %t61 = getelementptr inbounds i32, ptr %data, i32 1
  %t62 = load i32, ptr %t61, align 4
  br label %merge57
arm57.1:
  %t63 = sub i32 %t54, 19
  %t64 = or i32 %t44, 8
  %t65 = sub i32 %t46, %t44
  %t66 = or i32 %t55, %t46
  %t67 = mul i32 %t65, %t54
  %t68 = getelementptr inbounds i32, ptr %data, i32 23
  %t69 = load i32, ptr %t68, align 4
  br label %merge57
merge57:
  %t70 = phi i32 [ %t62, %arm57.0 ], [ %t69, %arm57.1 ]
  %t71 = sub i32 %t43, 10
  %t72 = add nsw i32 %t46, %t71
  %t73 = add nsw i32 %t54, %t54
  %t74 = getelementptr inbounds i32, ptr %data, i32 5
  %t75 = load i32, ptr %t74, align 4
  br label %head76
head76:
  %t77 = phi i32 [ 0, %merge57 ], [ %next76, %body76 ]
  %t78 = icmp ult i32 %t77, %limit
  br i1 %t78, label %body76, label %done76
body76:
  %t79 = or i32 %t71, 7
  %t80 = xor i32 %t72, 2
  %t81 = getelementptr inbounds i32, ptr %data, i32 6
  %t82 = load i32, ptr %t81, align 4
  %next76 = add nuw i32 %t77, 1
  br label %head76
done76:
  %t83 = shl i32 %t77, 26
  %t84 = sub i32 %t73, %t83
  %t85 = getelementptr inbounds i32, ptr %data, i32 54
  %t86 = load i32, ptr %t85, align 4
  %t88 = icmp slt i32 %t86, %limit
  br i1 %t88, label %arm87.0, label %arm87.1
arm87.0:
  %t89 = shl i32 %t77, 7
  %t90 = mul i32 %t86, %t89
  %t91 = and i32 %t77, %t86
  %t92 = and i32 %t86, %t89
  %t93 = getelementptr inbounds i32, ptr %data, i32 22
  %t94 = load i32, ptr %t93, align 4
  br label %merge87
arm87.1:
  %t95 = sub i32 %t83, 26
  %t96 = mul i32 %t83, %t83
  %t97 = getelementptr inbounds i32, ptr %data, i32 52
  store i32 %t96, ptr %t97, align 4
  br label %merge87
merge87:
  %t98 = phi i32 [ %t94, %arm87.0 ], [ %t96, %arm87.1 ]
  br label %head99
head99:
  %t100 = phi i32 [ 0, %merge87 ], [ %next99, %body99 ]
  %t101 = icmp ult i32 %t100, %limit
  br i1 %t101, label %body99, label %done99
body99:
  %t102 = and i32 %t77, %t98
  %t103 = mul i32 %t86, 6
  %t104 = or i32 %t103, 18
  %t105 = xor i32 %t104, 15
  %t106 = getelementptr inbounds i32, ptr %data, i32 19
  store i32 %t105, ptr %t106, align 4
  %next99 = add nuw i32 %t100, 1
  br label %head99
done99:
  ret i32 %t100
}

define i32 @step7(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t0 = sub i32 %seed, %limit
  %t1 = mul i32 %seed, %limit
  %t2 = and i32 %t1, 12
  %t3 = add nsw i32 %seed, %t0
  %t4 = getelementptr inbounds i32, ptr %data, i32 23
  store i32 %t3, ptr %t4, align 4
  %t5 = xor i32 %t0, %t3
  %t6 = xor i32 %t1, %t3
  %t7 = getelementptr inbounds i32, ptr %data, i32 47
  store i32 %t6, ptr %t7, align 4
  %t8 = and i32 %t5, 9
  %t9 = xor i32 %t1, %t2
  %t10 = sub i32 %t5, %t5
  %t11 = getelementptr inbounds i32, ptr %data, i32 51
  store i32 %t10, ptr %t11, align 4
  %t12 = mul i32 %t5, %t3
  %t13 = add nsw i32 %t8, %t6
  %t14 = or i32 %t8, %t8
  %t15 = getelementptr inbounds i32, ptr %data, i32 29
  store i32 %t14, ptr %t15, align 4
  %t16 = call i32 @step4(ptr %data, i32 %t13, i32 8)
  switch i32 %t13, label %arm17.0 [
    i32 1, label %arm17.1
    i32 2, label %arm17.2
  ]
arm17.0:
  %t18 = sub i32 %t10, %t12
  %t19 = and i32 %t12, %t13
  %t20 = sub i32 %t13, %t13
  %t21 = add nsw i32 %t14, 12
  %t22 = add nsw i32 %t20, %t14
  %t23 = getelementptr inbounds i32, ptr %data, i32 30
  %t24 = load i32, ptr %t23, align 4
  br label %merge17
arm17.1:
  %t25 = add nsw i32 %t10, %t16
  %t26 = or i32 %t25, %t16
  %t27 = shl i32 %t26, 27
  %t28 = getelementptr inbounds i32, ptr %data, i32 2
  store i32 %t27, ptr %t28, align 4
  br label %merge17
arm17.2:
  %t29 = or i32 %t12, 2
  %t30 = and i32 %t14, %t12
  %t31 = add nsw i32 %t30, %t30
  %t32 = or i32 %t30, %t16
  %t33 = mul i32 %t14, %t31
  %t34 = getelementptr inbounds i32, ptr %data, i32 61
  store i32 %t33, ptr %t34, align 4
  br label %merge17
merge17:
  %t35 = phi i32 [ %t24, %arm17.0 ], [ %t27, %arm17.1 ], [ %t33, %arm17.2 ]
  %t36 = add nsw i32 %t13, %t35
  %t37 = add nsw i32 %t13, %t14
  %t38 = mul i32 %t16, 27
  %t39 = shl i32 %t36, 10
  %t40 = getelementptr inbounds i32, ptr %data, i32 53
  %t41 = load i32, ptr %t40, align 4
  br label %head42
head42:
  %t43 = phi i32 [ 0, %merge17 ], [ %next42, %body42 ]
  %t44 = icmp ult i32 %t43, %limit
  br i1 %t44, label %body42, label %done42
body42:
  %t45 = xor i32 %t39, 4
  %t46 = and i32 %t39, %t38
  %t47 = mul i32 %t45, %t46
  %t48 = getelementptr inbounds i32, ptr %data, i32 63
  %t49 = load i32, ptr %t48, align 4
  %next42 = add nuw i32 %t43, 1
  br label %head42
done42:
  switch i32 %t43, label %arm50.0 [
    i32 1, label %arm50.1
    i32 2, label %arm50.2
  ]
arm50.0:
  %t51 = mul i32 %t39, 4
  %t52 = mul i32 %t51, %t43
  %t53 = shl i32 %t43, 7
  %t54 = getelementptr inbounds i32, ptr %data, i32 57
  store i32 %t53, ptr %t54, align 4
  br label %merge50
arm50.1:
  %t55 = xor i32 %t43, 24
  %t56 = sub i32 %t37, 3
  %t57 = or i32 %t43, %t55
  %t58 = xor i32 %t41, %t56
  %t59 = or i32 %t41, %t56
  %t60 = getelementptr inbounds i32, ptr %data, i32 49
  %t61 = load i32, ptr %t60, align 4
  br label %merge50
arm50.2:
  %t62 = sub i32 %t36, %t38
  %t63 = shl i32 %t39, 24
  %t64 = shl i32 %t43, 12
  %t65 = sub i32 %t63, %t64
  %t66 = mul i32 %t62, %t63
  %t67 = getelementptr inbounds i32, ptr %data, i32 24
  store i32 %t66, ptr %t67, align 4
  br label %merge50
merge50:
  %t68 = phi i32 [ %t53, %arm50.0 ], [ %t61, %arm50.1 ], [ %t66, %arm50.2 ]
  br label %head69
head69:
  %t70 = phi i32 [ 0, %merge50 ], [ %next69, %body69 ]
  %t71 = icmp ult i32 %t70, %limit
  br i1 %t71, label %body69, label %done69
body69:
  %t72 = mul i32 %t68, %t39
  %t73 = and i32 %t41, %t70
  %t74 = getelementptr inbounds i32, ptr %data, i32 7
  store i32 %t73, ptr %t74, align 4
  %next69 = add nuw i32 %t70, 1
  br label %head69
done69:
  %t75 = and i32 %t41, %t38
  %t76 = mul i32 %t43, 6
  %t77 = sub i32 %t76, 30
  %t78 = getelementptr inbounds i32, ptr %data, i32 39
  store i32 %t77, ptr %t78, align 4
  switch i32 %t75, label %arm79.0 [
    i32 1, label %arm79.1
    i32 2, label %arm79.2
  ]
arm79.0:
  %t80 = or i32 %t76, %t68
  %t81 = or i32 %t77, %t75
  %t82 = shl i32 %t75, 26
  %t83 = mul i32 %t75, %t82
  %t84 = shl i32 %t76, 11
  %t85 = getelementptr inbounds i32, ptr %data, i32 54
  store i32 %t84, ptr %t85, align 4
  br label %merge79
arm79.1:
  %t86 = or i32 %t76, %t75
  %t87 = and i32 %t68, %t70
  %t88 = add nsw i32 %t86, %t70
  %t89 = getelementptr inbounds i32, ptr %data, i32 49
  store i32 %t88, ptr %t89, align 4
  br label %merge79
arm79.2:
  %t90 = sub i32 %t76, %t76
  %t91 = add nsw i32 %t76, %t77
  %t92 = and i32 %t75, %t76
  %t93 = shl i32 %t77, 20
  %t94 = sub i32 %t92, %t76
  %t95 = getelementptr inbounds i32, ptr %data, i32 7
  %t96 = load i32, ptr %t95, align 4
  br label %merge79
merge79:
  %t97 = phi i32 [ %t84, %arm79.0 ], [ %t88, %arm79.1 ], [ %t96, %arm79.2 ]
  %t98 = and i32 %t75, %t76
  %t99 = xor i32 %t98, 2
  %t100 = and i32 %t97, 14
  %t101 = getelementptr inbounds i32, ptr %data, i32 42
  %t102 = load i32, ptr %t101, align 4
  ret i32 %t102
}

define i32 @step8(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t0 = or i32 %seed, %limit
  %t1 = mul i32 %t0, 5
  %t2 = sub i32 %limit, 26
  %t3 = and i32 %seed, %limit
  %t4 = xor i32 %t1, 2
  %t5 = getelementptr inbounds i32, ptr %data, i32 19
  %t6 = load i32, ptr %t5, align 4
  switch i32 %t2, label %arm7.0 [
    i32 1, label %arm7.1
    i32 2, label %arm7.2
  ]
arm7.0:
  %t8 = add nsw i32 %t3, %t6
  %t9 = mul i32 %t8, %t3
  %t10 = or i32 %t3, %t4
  %t11 = add nsw i32 %t4, %t8
  %t12 = and i32 %t10, 4
  %t13 = getelementptr inbounds i32, ptr %data, i32 40
  store i32 %t12, ptr %t13, align 4
  br label %merge7
arm7.1:
  %t14 = xor i32 %t2, %t6
  %t15 = xor i32 %t6, %t6
  %t16 = shl i32 %t4, 15
  %t17 = and i32 %t4, %t15
  %t18 = sub i32 %t16, 7
  %t19 = getelementptr inbounds i32, ptr %data, i32 31
  store i32 %t18, ptr %t19, align 4
  br label %merge7
arm7.2:
  %t20 = or i32 %t3, %t2
  %t21 = add nsw i32 %t6, %t3
  %t22 = or i32 %t3, %t6
  %t23 = shl i32 %t6, 29
  %t24 = getelementptr inbounds i32, ptr %data, i32 28
  store i32 %t23, ptr %t24, align 4
  br label %merge7
merge7:
  %t25 = phi i32 [ %t12, %arm7.0 ], [ %t18, %arm7.1 ], [ %t23, %arm7.2 ]
  switch i32 %t25, label %arm26.0 [
    i32 1, label %arm26.1
    i32 2, label %arm26.2
  ]
arm26.0:
  %t27 = add nsw i32 %t6, %t3
  %t28 = shl i32 %t25, 25
  %t29 = shl i32 %t4, 29
  %t30 = getelementptr inbounds i32, ptr %data, i32 29
  store i32 %t29, ptr %t30, align 4
  br label %merge26
arm26.1:
  %t31 = and i32 %t3, 28
  %t32 = add nsw i32 %t2, %t4
  %t33 = shl i32 %t4, 14
  %t34 = add nsw i32 %t6, %t33
  %t35 = getelementptr inbounds i32, ptr %data, i32 43
  store i32 %t34, ptr %t35, align 4
  br label %merge26
arm26.2:
  %t36 = mul i32 %t25, %t25
  %t37 = or i32 %t3, %t3
  %t38 = sub i32 %t4, 18
  %t39 = sub i32 %t37, 19
  %t40 = sub i32 %t38, %t36
  %t41 = getelementptr inbounds i32, ptr %data, i32 40
  %t42 = load i32, ptr %t41, align 4
  br label %merge26
merge26:
  %t43 = phi i32 [ %t29, %arm26.0 ], [ %t34, %arm26.1 ], [ %t42, %arm26.2 ]
  %t44 = shl i32 %t3, 6
  %t45 = sub i32 %t25, %t43
  %t46 = add nsw i32 %t6, %t4
  %t47 = or i32 %t25, %t25
  %t48 = getelementptr inbounds i32, ptr %data, i32 46
  %t49 = load i32, ptr %t48, align 4
  %t50 = call i32 @step4(ptr %data, i32 %t49, i32 8)
  br label %head51
head51:
  %t52 = phi i32 [ 0, %merge26 ], [ %next51, %body51 ]
  %t53 = icmp ult i32 %t52, %limit
  br i1 %t53, label %body51, label %done51
body51:
  %t54 = and i32 %t49, %t50
  %t55 = sub i32 %t54, %t47
  %t56 = getelementptr inbounds i32, ptr %data, i32 0
  %t57 = load i32, ptr %t56, align 4
  %next51 = add nuw i32 %t52, 1
  br label %head51
done51:
  br label %head58
head58:
  %t59 = phi i32 [ 0, %done51 ], [ %next58, %body58 ]
  %t60 = icmp ult i32 %t59, %limit
  br i1 %t60, label %body58, label %done58
body58:
  %t61 = mul i32 %t46, %t47
  %t62 = shl i32 %t47, 4
  %t63 = getelementptr inbounds i32, ptr %data, i32 51
  store i32 %t62, ptr %t63, align 4
  %next58 = add nuw i32 %t59, 1
  br label %head58
done58:
  br label %head64
head64:
  %t65 = phi i32 [ 0, %done58 ], [ %next64, %body64 ]
  %t66 = icmp ult i32 %t65, %limit
  br i1 %t66, label %body64, label %done64
body64:
  %t67 = xor i32 %t50, 14
  %t68 = xor i32 %t59, %t59
  %t69 = and i32 %t52, %t67
  %t70 = sub i32 %t59, 8
  %t71 = add nsw i32 %t68, 13
  %t72 = getelementptr inbounds i32, ptr %data, i32 56
  %t73 = load i32, ptr %t72, align 4
  %next64 = add nuw i32 %t65, 1
  br label %head64
done64:
  %t74 = shl i32 %t59, 27
  %t75 = add nsw i32 %t52, 28
  %t76 = and i32 %t75, 8
  %t77 = getelementptr inbounds i32, ptr %data, i32 47
  %t78 = load i32, ptr %t77, align 4
  br label %head79
head79:
  %t80 = phi i32 [ 0, %done64 ], [ %next79, %body79 ]
  %t81 = icmp ult i32 %t80, %limit
  br i1 %t81, label %body79, label %done79
body79:
  %t82 = or i32 %t78, %t80
  %t83 = mul i32 %t74, %t76
  %t84 = getelementptr inbounds i32, ptr %data, i32 31
  %t85 = load i32, ptr %t84, align 4
  %next79 = add nuw i32 %t80, 1
  br label %head79
done79:
  %t86 = sub i32 %t74, %t75
  %t87 = sub i32 %t86, 16
  %t88 = add nsw i32 %t80, %t86
  %t89 = add nsw i32 %t87, %t87
  %t90 = add nsw i32 %t89, 28
  %t91 = getelementptr inbounds i32, ptr %data, i32 50
  %t92 = load i32, ptr %t91, align 4
  switch i32 %t87, label %arm93.0 [
    i32 1, label %arm93.1
    i32 2, label %arm93.2
  ]
arm93.0:
  %t94 = and i32 %t89, %t88
  %t95 = add nsw i32 %t92, 19
  %t96 = shl i32 %t90, 23
  %t97 = add nsw i32 %t90, 4
  %t98 = add nsw i32 %t90, %t96
  %t99 = getelementptr inbounds i32, ptr %data, i32 0
  %t100 = load i32, ptr %t99, align 4
  br label %merge93
arm93.1:
  %t101 = add nsw i32 %t86, %t90
  %t102 = or i32 %t90, %t89
  %t103 = xor i32 %t88, 20
  %t104 = getelementptr inbounds i32, ptr %data, i32 35
  %t105 = load i32, ptr %t104, align 4
  br label %merge93
arm93.2:
  %t106 = and i32 %t88, 30
  %t107 = shl i32 %t90, 16
  %t108 = or i32 %t89, 17
  %t109 = xor i32 %t92, %t106
  %t110 = or i32 %t108, %t106
  %t111 = getelementptr inbounds i32, ptr %data, i32 50
  %t112 = load i32, ptr %t111, align 4
  br label %merge93
merge93:
  %t113 = phi i32 [ %t100, %arm93.0 ], [ %t105, %arm93.1 ], [ %t112, %arm93.2 ]
  switch i32 %t113, label %arm114.0 [
    i32 1, label %arm114.1
    i32 2, label %arm114.2
  ]
arm114.0:
  %t115 = and i32 %t89, %t88
  %t116 = add nsw i32 %t92, 5
  %t117 = shl i32 %t89, 29
  %t118 = shl i32 %t113, 12
  %t119 = shl i32 %t115, 27
  %t120 = getelementptr inbounds i32, ptr %data, i32 38
  store i32 %t119, ptr %t120, align 4
  br label %merge114
arm114.1:
  %t121 = and i32 %t90, %t90
  %t122 = xor i32 %t113, %t90
  %t123 = mul i32 %t121, 1
  %t124 = getelementptr inbounds i32, ptr %data, i32 25
  %t125 = load i32, ptr %t124, align 4
  br label %merge114
arm114.2:
  %t126 = shl i32 %t89, 15
  %t127 = add nsw i32 %t113, %t126
  %t128 = getelementptr inbounds i32, ptr %data, i32 2
  %t129 = load i32, ptr %t128, align 4
  br label %merge114
merge114:
  %t130 = phi i32 [ %t119, %arm114.0 ], [ %t125, %arm114.1 ], [ %t129, %arm114.2 ]
  ret i32 %t130
}

define i32 @step9(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t0 = xor i32 %seed, %limit
  %t1 = or i32 %t0, %limit
  %t2 = getelementptr inbounds i32, ptr %data, i32 5
  store i32 %t1, ptr %t2, align 4
  %t3 = shl i32 %seed, 2
  %t4 = or i32 %limit, %limit
  %t5 = getelementptr inbounds i32, ptr %data, i32 19
  store i32 %t4, ptr %t5, align 4
  %t6 = or i32 %t3, %t4
  %t7 = and i32 %t1, 5
  %t8 = getelementptr inbounds i32, ptr %data, i32 31
  store i32 %t7, ptr %t8, align 4
  switch i32 %t0, label %arm9.0 [
    i32 1, label %arm9.1
    i32 2, label %arm9.2
  ]
arm9.0:
  %t10 = and i32 %t4, %t3
  %t11 = and i32 %t3, %t1
  %t12 = getelementptr inbounds i32, ptr %data, i32 27
  %t13 = load i32, ptr %t12, align 4
  br label %merge9
arm9.1:
  %t14 = xor i32 %t4, %t4
  %t15 = mul i32 %t3, %t7
  %t16 = getelementptr inbounds i32, ptr %data, i32 22
  %t17 = load i32, ptr %t16, align 4
  br label %merge9
arm9.2:
  %t18 = shl i32 %t3, 2
  %t19 = add nsw i32 %t3, %t4
  %t20 = sub i32 %t19, 23
  %t21 = getelementptr inbounds i32, ptr %data, i32 48
  store i32 %t20, ptr %t21, align 4
  br label %merge9
merge9:
  %t22 = phi i32 [ %t13, %arm9.0 ], [ %t17, %arm9.1 ], [ %t20, %arm9.2 ]
  %t23 = call i32 @step0(ptr %data, i32 %t6, i32 8)
  br label %head24
head24:
  %t25 = phi i32 [ 0, %merge9 ], [ %next24, %body24 ]
  %t26 = icmp ult i32 %t25, %limit
  br i1 %t26, label %body24, label %done24
body24:
  %t27 = shl i32 %t25, 26
  %t28 = mul i32 %t7, %t7
  %t29 = xor i32 %t7, %t28
  %t30 = shl i32 %t27, 25
  %t31 = getelementptr inbounds i32, ptr %data, i32 58
  %t32 = load i32, ptr %t31, align 4
  %next24 = add nuw i32 %t25, 1
  br label %head24
done24:
  %t33 = sub i32 %t4, %t25
  %t34 = mul i32 %t7, %t23
  %t35 = or i32 %t22, %t22
  %t36 = getelementptr inbounds i32, ptr %data, i32 62
  %t37 = load i32, ptr %t36, align 4
  %t38 = mul i32 %t37, %t35
  %t39 = or i32 %t35, %t37
  %t40 = shl i32 %t33, 25
  %t41 = xor i32 %t38, %t35
  %t42 = sub i32 %t40, 13
  %t43 = getelementptr inbounds i32, ptr %data, i32 55
  %t44 = load i32, ptr %t43, align 4
  %t45 = and i32 %t42, %t40
  %t46 = shl i32 %t39, 25
  %t47 = mul i32 %t45, %t41
  %t48 = xor i32 %t47, %t44
  %t49 = getelementptr inbounds i32, ptr %data, i32 3
  %t50 = load i32, ptr %t49, align 4
  %t52 = icmp slt i32 %t46, %limit
  br i1 %t52, label %arm51.0, label %arm51.1
arm51.0:
  %t53 = mul i32 %t45, %t46
  %t54 = shl i32 %t48, 3
  %t55 = xor i32 %t50, %t46
  %t56 = or i32 %t53, %t54
  %t57 = and i32 %t55, %t50
  %t58 = getelementptr inbounds i32, ptr %data, i32 3
  store i32 %t57, ptr %t58, align 4
  br label %merge51
arm51.1:
  %t59 = and i32 %t50, %t45
  %t60 = add nsw i32 %t47, %t45
  %t61 = getelementptr inbounds i32, ptr %data, i32 5
  store i32 %t60, ptr %t61, align 4
  br label %merge51
merge51:
  %t62 = phi i32 [ %t57, %arm51.0 ], [ %t60, %arm51.1 ]
  %t63 = add nsw i32 %t47, %t50
  %t64 = mul i32 %t50, %t62
  %t65 = getelementptr inbounds i32, ptr %data, i32 45
  %t66 = load i32, ptr %t65, align 4
  %t67 = or i32 %t50, 20
  %t68 = sub i32 %t62, %t67
  %t69 = mul i32 %t67, %t64
  %t70 = mul i32 %t63, %t68
  %t71 = getelementptr inbounds i32, ptr %data, i32 61
  store i32 %t70, ptr %t71, align 4
  %t73 = icmp slt i32 %t66, %limit
  br i1 %t73, label %arm72.0, label %arm72.1
arm72.0:
  %t74 = shl i32 %t64, 6
  %t75 = mul i32 %t67, %t67
  %t76 = shl i32 %t74, 18
  %t77 = getelementptr inbounds i32, ptr %data, i32 9
  store i32 %t76, ptr %t77, align 4
  br label %merge72
arm72.1:
  %t78 = sub i32 %t68, 7
  %t79 = shl i32 %t78, 4
  %t80 = mul i32 %t79, %t79
  %t81 = getelementptr inbounds i32, ptr %data, i32 37
  %t82 = load i32, ptr %t81, align 4
  br label %merge72
merge72:
  %t83 = phi i32 [ %t76, %arm72.0 ], [ %t82, %arm72.1 ]
  ret i32 %t83
}

define i32 @step10(ptr %data, i32 %seed, i32 %limit) {
entry:
  switch i32 %limit, label %arm0.0 [
    i32 1, label %arm0.1
    i32 2, label %arm0.2
  ]
arm0.0:
  %t1 = add nsw i32 %seed, 8
  %t2 = or i32 %limit, %t1
  %t3 = getelementptr inbounds i32, ptr %data, i32 1
  %t4 = load i32, ptr %t3, align 4
  br label %merge0
arm0.1:
  %t5 = and i32 %seed, %seed
  %t6 = add nsw i32 %t5, 7
  %t7 = or i32 %t5, 10
  %t8 = getelementptr inbounds i32, ptr %data, i32 44
  store i32 %t7, ptr %t8, align 4
  br label %merge0
arm0.2:
  %t9 = add nsw i32 %seed, %limit
  %t10 = sub i32 %t9, 15
  %t11 = getelementptr inbounds i32, ptr %data, i32 38
  store i32 %t10, ptr %t11, align 4
  br label %merge0
merge0:
  %t12 = phi i32 [ %t4, %arm0.0 ], [ %t7, %arm0.1 ], [ %t10, %arm0.2 ]
  %t14 = icmp slt i32 %seed, %limit
  br i1 %t14, label %arm13.0, label %arm13.1
arm13.0:
  %t15 = sub i32 %t12, %seed
  %t16 = or i32 %t15, %seed
  %t17 = getelementptr inbounds i32, ptr %data, i32 3
  %t18 = load i32, ptr %t17, align 4
  br label %merge13
arm13.1:
  %t19 = sub i32 %seed, %seed
  %t20 = sub i32 %limit, 28
  %t21 = mul i32 %t20, %seed
  %t22 = or i32 %seed, 13
  %t23 = or i32 %t21, 9
  %t24 = getelementptr inbounds i32, ptr %data, i32 49
  %t25 = load i32, ptr %t24, align 4
  br label %merge13
merge13:
  %t26 = phi i32 [ %t18, %arm13.0 ], [ %t25, %arm13.1 ]
  switch i32 %t12, label %arm27.0 [
    i32 1, label %arm27.1
    i32 2, label %arm27.2
  ]
arm27.0:
  %t28 = sub i32 %limit, %t26
  %t29 = or i32 %t28, 1
  %t30 = getelementptr inbounds i32, ptr %data, i32 6
  %t31 = load i32, ptr %t30, align 4
  br label %merge27
arm27.1:
  %t32 = sub i32 %t26, %seed
  %t33 = xor i32 %t32, %t26
  %t34 = shl i32 %t33, 3
  %t35 = getelementptr inbounds i32, ptr %data, i32 4
  store i32 %t34, ptr %t35, align 4
  br label %merge27
arm27.2:
  %t36 = or i32 %seed, %t12
  %t37 = sub i32 %t26, 23
  %t38 = mul i32 %t36, %seed
  %t39 = mul i32 %t38, 17
  %t40 = or i32 %t12, %t26
  %t41 = getelementptr inbounds i32, ptr %data, i32 26
  store i32 %t40, ptr %t41, align 4
  br label %merge27
merge27:
  %t42 = phi i32 [ %t31, %arm27.0 ], [ %t34, %arm27.1 ], [ %t40, %arm27.2 ]
  %t43 = mul i32 %seed, 26
  %t44 = shl i32 %t43, 2
  %t45 = or i32 %t12, %t12
  %t46 = or i32 %t12, %t45
  %t47 = shl i32 %t44, 22
  %t48 = getelementptr inbounds i32, ptr %data, i32 28
  store i32 %t47, ptr %t48, align 4
  %t49 = call i32 @step5(ptr %data, i32 %t46, i32 8)
  br label %head50
head50:
  %t51 = phi i32 [ 0, %merge27 ], [ %next50, %body50 ]
  %t52 = icmp ult i32 %t51, %limit
  br i1 %t52, label %body50, label %done50
body50:
  %t53 = or i32 %t49, %t47
  %t54 = sub i32 %t47, %t49
  %t55 = and i32 %t47, %t53
  %t56 = and i32 %t49, %t47
  %t57 = xor i32 %t53, %t56
  %t58 = getelementptr inbounds i32, ptr %data, i32 9
  store i32 %t57, ptr %t58, align 4
  %next50 = add nuw i32 %t51, 1
  br label %head50
done50:
  switch i32 %t44, label %arm59.0 [
    i32 1, label %arm59.1
    i32 2, label %arm59.2
  ]
arm59.0:
  %t60 = add nsw i32 %t47, %t45
  %t61 = mul i32 %t60, %t47
  %t62 = add nsw i32 %t60, 19
  %t63 = shl i32 %t51, 20
  %t64 = sub i32 %t63, %t61
  %t65 = getelementptr inbounds i32, ptr %data, i32 39
  %t66 = load i32, ptr %t65, align 4
  br label %merge59
arm59.1:
  %t67 = and i32 %t49, %t44
  %t68 = mul i32 %t45, 9
  %t69 = or i32 %t67, 21
  %t70 = getelementptr inbounds i32, ptr %data, i32 23
  store i32 %t69, ptr %t70, align 4
  br label %merge59
arm59.2:
  %t71 = sub i32 %t51, %t47
  %t72 = shl i32 %t49, 25
  %t73 = getelementptr inbounds i32, ptr %data, i32 60
  %t74 = load i32, ptr %t73, align 4
  br label %merge59
merge59:
  %t75 = phi i32 [ %t66, %arm59.0 ], [ %t69, %arm59.1 ], [ %t74, %arm59.2 ]
  %t76 = or i32 %t45, 22
  %t77 = add nsw i32 %t49, 2
  %t78 = mul i32 %t76, 16
  %t79 = xor i32 %t76, %t49
  %t80 = shl i32 %t75, 11
  %t81 = getelementptr inbounds i32, ptr %data, i32 28
  store i32 %t80, ptr %t81, align 4
  %t83 = icmp slt i32 %t75, %limit
  br i1 %t83, label %arm82.0, label %arm82.1
arm82.0:
  %t84 = or i32 %t76, 5
  %t85 = sub i32 %t77, 2
  %t86 = mul i32 %t84, 18
  %t87 = or i32 %t84, 27
  %t88 = sub i32 %t87, %t84
  %t89 = getelementptr inbounds i32, ptr %data, i32 56
  store i32 %t88, ptr %t89, align 4
  br label %merge82
arm82.1:
  %t90 = or i32 %t78, %t78
  %t91 = and i32 %t79, %t78
  %t92 = getelementptr inbounds i32, ptr %data, i32 43
  %t93 = load i32, ptr %t92, align 4
  br label %merge82
merge82:
  %t94 = phi i32 [ %t88, %arm82.0 ], [ %t93, %arm82.1 ]
  %t95 = and i32 %t79, %t94
  %t96 = sub i32 %t94, %t78
  %t97 = getelementptr inbounds i32, ptr %data, i32 22
  store i32 %t96, ptr %t97, align 4
  br label %head98
head98:
  %t99 = phi i32 [ 0, %merge82 ], [ %next98, %body98 ]
  %t100 = icmp ult i32 %t99, %limit
  br i1 %t100, label %body98, label %done98
body98:
  %t101 = mul i32 %t95, %t99
  %t102 = shl i32 %t99, 13
  %t103 = and i32 %t101, 12
  %t104 = or i32 %t103, %t103
  %t105 = or i32 %t104, 1
  %t106 = getelementptr inbounds i32, ptr %data, i32 9
  store i32 %t105, ptr %t106, align 4
  %next98 = add nuw i32 %t99, 1
  br label %head98
done98:
  br label %head107
head107:
  %t108 = phi i32 [ 0, %done98 ], [ %next107, %body107 ]
  %t109 = icmp ult i32 %t108, %limit
  br i1 %t109, label %body107, label %done107
body107:
  %t110 = mul i32 %t95, %t99
  %t111 = and i32 %t99, 27
  %t112 = add nsw i32 %t108, 4
  %t113 = getelementptr inbounds i32, ptr %data, i32 7
  store i32 %t112, ptr %t113, align 4
  %next107 = add nuw i32 %t108, 1
  br label %head107
done107:
  %t114 = or i32 %t80, %t96
  %t115 = add nsw i32 %t99, 17
  %t116 = xor i32 %t114, %t99
  %t117 = and i32 %t108, 29
  %t118 = shl i32 %t117, 13
  %t119 = getelementptr inbounds i32, ptr %data, i32 49
  store i32 %t118, ptr %t119, align 4
  ret i32 %t118
}

define i32 @step11(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t0 = or i32 %limit, %limit
  %t1 = xor i32 %limit, %t0
  %t2 = or i32 %seed, 5
  %t3 = mul i32 %seed, %t1
  %t4 = xor i32 %t2, %t0
  %t5 = getelementptr inbounds i32, ptr %data, i32 22
  store i32 %t4, ptr %t5, align 4
  %t7 = icmp slt i32 %t3, %limit
  br i1 %t7, label %arm6.0, label %arm6.1
arm6.0:
  %t8 = and i32 %t1, %t0
  %t9 = or i32 %t8, %t8
  %t10 = sub i32 %t2, %t3
  %t11 = getelementptr inbounds i32, ptr %data, i32 17
  %t12 = load i32, ptr %t11, align 4
  br label %merge6
arm6.1:
  %t13 = and i32 %t3, %limit
  %t14 = add nsw i32 %t1, 8
  %t15 = sub i32 %t13, %t4
  %t16 = or i32 %t4, 20
  %t17 = and i32 %t15, %t3
  %t18 = getelementptr inbounds i32, ptr %data, i32 7
  %t19 = load i32, ptr %t18, align 4
  br label %merge6
merge6:
  %t20 = phi i32 [ %t12, %arm6.0 ], [ %t19, %arm6.1 ]
  switch i32 %t1, label %arm21.0 [
    i32 1, label %arm21.1
    i32 2, label %arm21.2
  ]
arm21.0:
  %t22 = add nsw i32 %t2, 6
  %t23 = sub i32 %t22, %t4
  %t24 = getelementptr inbounds i32, ptr %data, i32 34
  %t25 = load i32, ptr %t24, align 4
  br label %merge21
arm21.1:
  %t26 = or i32 %t20, %t0
  %t27 = and i32 %t26, %t1
  %t28 = xor i32 %t26, %t27
  %t29 = add nsw i32 %t28, %t26
  %t30 = getelementptr inbounds i32, ptr %data, i32 7
  store i32 %t29, ptr %t30, align 4
  br label %merge21
arm21.2:
  %t31 = xor i32 %t4, %t2
  %t32 = add nsw i32 %t31, %t3
  %t33 = getelementptr inbounds i32, ptr %data, i32 50
  %t34 = load i32, ptr %t33, align 4
  br label %merge21
merge21:
  %t35 = phi i32 [ %t25, %arm21.0 ], [ %t29, %arm21.1 ], [ %t34, %arm21.2 ]
  %t37 = icmp slt i32 %t20, %limit
  br i1 %t37, label %arm36.0, label %arm36.1
arm36.0:
  %t38 = shl i32 %t35, 22
  %t39 = xor i32 %t38, 13
  %t40 = add nsw i32 %t3, %t3
  %t41 = shl i32 %t39, 18
  %t42 = and i32 %t35, %t38
  %t43 = getelementptr inbounds i32, ptr %data, i32 51
  %t44 = load i32, ptr %t43, align 4
  br label %merge36
arm36.1:
  %t45 = shl i32 %t20, 10
  %t46 = xor i32 %t3, %t45
  %t47 = shl i32 %t35, 19
  %t48 = getelementptr inbounds i32, ptr %data, i32 37
  %t49 = load i32, ptr %t48, align 4
  br label %merge36
merge36:
  %t50 = phi i32 [ %t44, %arm36.0 ], [ %t49, %arm36.1 ]
  %t51 = call i32 @step9(ptr %data, i32 %t4, i32 8)
  %t53 = icmp slt i32 %t35, %limit
  br i1 %t53, label %arm52.0, label %arm52.1
arm52.0:
  %t54 = sub i32 %t35, %t35
  %t55 = or i32 %t54, %t51
  %t56 = sub i32 %t20, %t55
  %t57 = or i32 %t54, %t55
  %t58 = mul i32 %t50, %t57
  %t59 = getelementptr inbounds i32, ptr %data, i32 37
  store i32 %t58, ptr %t59, align 4
  br label %merge52
arm52.1:
  %t60 = and i32 %t3, 9
  %t61 = add nsw i32 %t50, %t4
  %t62 = sub i32 %t20, %t35
  %t63 = sub i32 %t35, 27
  %t64 = getelementptr inbounds i32, ptr %data, i32 4
  %t65 = load i32, ptr %t64, align 4
  br label %merge52
merge52:
  %t66 = phi i32 [ %t58, %arm52.0 ], [ %t65, %arm52.1 ]
  %t67 = mul i32 %t4, %t35
  %t68 = add nsw i32 %t66, %t51
  %t69 = getelementptr inbounds i32, ptr %data, i32 28
  store i32 %t68, ptr %t69, align 4
  switch i32 %t50, label %arm70.0 [
    i32 1, label %arm70.1
    i32 2, label %arm70.2
  ]
arm70.0:
  %t71 = shl i32 %t66, 20
  %t72 = shl i32 %t68, 17
  %t73 = xor i32 %t51, 17
  %t74 = xor i32 %t66, %t66
  %t75 = getelementptr inbounds i32, ptr %data, i32 38
  store i32 %t74, ptr %t75, align 4
  br label %merge70
arm70.1:
  %t76 = add nsw i32 %t68, %t35
  %t77 = mul i32 %t68, %t68
  %t78 = getelementptr inbounds i32, ptr %data, i32 32
  store i32 %t77, ptr %t78, align 4
  br label %merge70
arm70.2:
  %t79 = shl i32 %t50, 21
  %t80 = mul i32 %t68, %t51
  %t81 = getelementptr inbounds i32, ptr %data, i32 3
  store i32 %t80, ptr %t81, align 4
  br label %merge70
merge70:
  %t82 = phi i32 [ %t74, %arm70.0 ], [ %t77, %arm70.1 ], [ %t80, %arm70.2 ]
  switch i32 %t50, label %arm83.0 [
    i32 1, label %arm83.1
    i32 2, label %arm83.2
  ]
arm83.0:
  %t84 = shl i32 %t51, 22
  %t85 = mul i32 %t66, 9
  %t86 = mul i32 %t84, %t67
  %t87 = sub i32 %t68, %t67
  %t88 = xor i32 %t87, %t84
  %t89 = getelementptr inbounds i32, ptr %data, i32 16
  store i32 %t88, ptr %t89, align 4
  br label %merge83
arm83.1:
  %t90 = and i32 %t50, %t67
  %t91 = mul i32 %t90, 10
  %t92 = or i32 %t67, %t67
  %t93 = shl i32 %t68, 24
  %t94 = getelementptr inbounds i32, ptr %data, i32 48
  store i32 %t93, ptr %t94, align 4
  br label %merge83
arm83.2:
  %t95 = and i32 %t67, %t51
  %t96 = shl i32 %t51, 16
  %t97 = getelementptr inbounds i32, ptr %data, i32 35
  store i32 %t96, ptr %t97, align 4
  br label %merge83
merge83:
  %t98 = phi i32 [ %t88, %arm83.0 ], [ %t93, %arm83.1 ], [ %t96, %arm83.2 ]
  %t99 = and i32 %t68, 22
  %t100 = shl i32 %t99, 17
  %t101 = shl i32 %t68, 7
  %t102 = sub i32 %t101, 27
  %t103 = mul i32 %t101, %t99
  %t104 = getelementptr inbounds i32, ptr %data, i32 19
  store i32 %t103, ptr %t104, align 4
  br label %head105
head105:
  %t106 = phi i32 [ 0, %merge83 ], [ %next105, %body105 ]
  %t107 = icmp ult i32 %t106, %limit
  br i1 %t107, label %body105, label %done105
body105:
  %t108 = shl i32 %t103, 20
  %t109 = add nsw i32 %t108, %t101
  %t110 = sub i32 %t102, 30
  %t111 = add nsw i32 %t110, %t106
  %t112 = mul i32 %t103, %t106
  %t113 = getelementptr inbounds i32, ptr %data, i32 0
  %t114 = load i32, ptr %t113, align 4
  %next105 = add nuw i32 %t106, 1
  br label %head105
done105:
  br label %head115
head115:
  %t116 = phi i32 [ 0, %done105 ], [ %next115, %body115 ]
  %t117 = icmp ult i32 %t116, %limit
  br i1 %t117, label %body115, label %done115
body115:
  %t118 = xor i32 %t106, %t102
  %t119 = shl i32 %t103, 23
  %t120 = and i32 %t106, %t106
  %t121 = or i32 %t118, 26
  %t122 = getelementptr inbounds i32, ptr %data, i32 28
  %t123 = load i32, ptr %t122, align 4
  %next115 = add nuw i32 %t116, 1
  br label %head115
done115:
  br label %head124
head124:
  %t125 = phi i32 [ 0, %done115 ], [ %next124, %body124 ]
  %t126 = icmp ult i32 %t125, %limit
  br i1 %t126, label %body124, label %done124
body124:
  %t127 = xor i32 %t116, 20
  %t128 = add nsw i32 %t103, 25
  %t129 = shl i32 %t127, 29
  %t130 = and i32 %t127, %t127
  %t131 = getelementptr inbounds i32, ptr %data, i32 0
  store i32 %t130, ptr %t131, align 4
  %next124 = add nuw i32 %t125, 1
  br label %head124
done124:
  ret i32 %t125
}

define i32 @step12(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t0 = shl i32 %limit, 30
  %t1 = xor i32 %seed, %limit
  %t2 = and i32 %t1, %limit
  %t3 = getelementptr inbounds i32, ptr %data, i32 27
  %t4 = load i32, ptr %t3, align 4
  %t6 = icmp slt i32 %t0, %limit
  br i1 %t6, label %arm5.0, label %arm5.1
arm5.0:
  %t7 = shl i32 %t0, 5
  %t8 = shl i32 %t4, 21
  %t9 = mul i32 %t2, %t4
  %t10 = or i32 %t1, %t4
  %t11 = getelementptr inbounds i32, ptr %data, i32 39
  %t12 = load i32, ptr %t11, align 4
  br label %merge5
arm5.1:
  %t13 = and i32 %t0, 6
  %t14 = mul i32 %t0, %t1
  %t15 = mul i32 %t4, %t14
  %t16 = xor i32 %t15, %t13
  %t17 = getelementptr inbounds i32, ptr %data, i32 21
  %t18 = load i32, ptr %t17, align 4
  br label %merge5
merge5:
  %t19 = phi i32 [ %t12, %arm5.0 ], [ %t18, %arm5.1 ]
  br label %head20
head20:
  %t21 = phi i32 [ 0, %merge5 ], [ %next20, %body20 ]
  %t22 = icmp ult i32 %t21, %limit
  br i1 %t22, label %body20, label %done20
body20:
  %t23 = add nsw i32 %t0, %t2
  %t24 = or i32 %t19, %t1
  %t25 = getelementptr inbounds i32, ptr %data, i32 13
  %t26 = load i32, ptr %t25, align 4
  %next20 = add nuw i32 %t21, 1
  br label %head20
done20:
  switch i32 %t1, label %arm27.0 [
    i32 1, label %arm27.1
    i32 2, label %arm27.2
  ]
arm27.0:
  %t28 = mul i32 %t19, 12
  %t29 = and i32 %t21, %t2
  %t30 = getelementptr inbounds i32, ptr %data, i32 10
  store i32 %t29, ptr %t30, align 4
  br label %merge27
arm27.1:
  %t31 = xor i32 %t21, %t1
  %t32 = mul i32 %t2, %t21
  %t33 = getelementptr inbounds i32, ptr %data, i32 54
  store i32 %t32, ptr %t33, align 4
  br label %merge27
arm27.2:
  %t34 = add nsw i32 %t19, 13
  %t35 = xor i32 %t19, %t1
  %t36 = mul i32 %t4, %t2
  %t37 = getelementptr inbounds i32, ptr %data, i32 42
  store i32 %t36, ptr %t37, align 4
  br label %merge27
merge27:
  %t38 = phi i32 [ %t29, %arm27.0 ], [ %t32, %arm27.1 ], [ %t36, %arm27.2 ]
  %t39 = call i32 @step9(ptr %data, i32 %t19, i32 8)
  %t41 = icmp slt i32 %t38, %limit
  br i1 %t41, label %arm40.0, label %arm40.1
arm40.0:
  %t42 = mul i32 %t39, %t21
  %t43 = sub i32 %t39, %t19
  %t44 = getelementptr inbounds i32, ptr %data, i32 62
  %t45 = load i32, ptr %t44, align 4
  br label %merge40
arm40.1:
  %t46 = xor i32 %t2, %t19
  %t47 = mul i32 %t4, 25
  %t48 = sub i32 %t47, %t39
  %t49 = and i32 %t21, %t39
  %t50 = and i32 %t48, 9
  %t51 = getelementptr inbounds i32, ptr %data, i32 26
  store i32 %t50, ptr %t51, align 4
  br label %merge40
merge40:
  %t52 = phi i32 [ %t45, %arm40.0 ], [ %t50, %arm40.1 ]
  switch i32 %t39, label %arm53.0 [
    i32 1, label %arm53.1
    i32 2, label %arm53.2
  ]
arm53.0:
  %t54 = or i32 %t52, %t4
  %t55 = and i32 %t21, %t38
  %t56 = getelementptr inbounds i32, ptr %data, i32 25
  store i32 %t55, ptr %t56, align 4
  br label %merge53
arm53.1:
  %t57 = or i32 %t19, %t4
  %t58 = and i32 %t19, %t57
  %t59 = or i32 %t38, %t57
  %t60 = add nsw i32 %t59, %t57
  %t61 = and i32 %t39, 8
  %t62 = getelementptr inbounds i32, ptr %data, i32 57
  %t63 = load i32, ptr %t62, align 4
  br label %merge53
arm53.2:
  %t64 = shl i32 %t52, 22
  %t65 = mul i32 %t38, 20
  %t66 = shl i32 %t38, 13
  %t67 = xor i32 %t66, 9
  %t68 = getelementptr inbounds i32, ptr %data, i32 18
  %t69 = load i32, ptr %t68, align 4
  br label %merge53
merge53:
  %t70 = phi i32 [ %t55, %arm53.0 ], [ %t63, %arm53.1 ], [ %t69, %arm53.2 ]
  br label %head71
head71:
  %t72 = phi i32 [ 0, %merge53 ], [ %next71, %body71 ]
  %t73 = icmp ult i32 %t72, %limit
  br i1 %t73, label %body71, label %done71
body71:
  %t74 = or i32 %t72, %t70
  %t75 = sub i32 %t72, %t39
  %t76 = xor i32 %t70, 7
  %t77 = sub i32 %t70, %t70
  %t78 = getelementptr inbounds i32, ptr %data, i32 4
  %t79 = load i32, ptr %t78, align 4
  %next71 = add nuw i32 %t72, 1
  br label %head71
done71:
  br label %head80
head80:
  %t81 = phi i32 [ 0, %done71 ], [ %next80, %body80 ]
  %t82 = icmp ult i32 %t81, %limit
  br i1 %t82, label %body80, label %done80
body80:
  %t83 = mul i32 %t70, 9
  %t84 = add nsw i32 %t83, %t52
  %t85 = and i32 %t72, %t72
  %t86 = and i32 %t84, %t81
  %t87 = getelementptr inbounds i32, ptr %data, i32 25
  store i32 %t86, ptr %t87, align 4
  %next80 = add nuw i32 %t81, 1
  br label %head80
done80:
  br label %head88
head88:
  %t89 = phi i32 [ 0, %done80 ], [ %next88, %body88 ]
  %t90 = icmp ult i32 %t89, %limit
  br i1 %t90, label %body88, label %done88
body88:
  %t91 = and i32 %t70, %t81
  %t92 = sub i32 %t72, %t52
  %t93 = add nsw i32 %t89, %t72
  %t94 = shl i32 %t72, 10
  %t95 = getelementptr inbounds i32, ptr %data, i32 34
  store i32 %t94, ptr %t95, align 4
  %next88 = add nuw i32 %t89, 1
  br label %head88
done88:
  %t96 = shl i32 %t72, 14
  %t97 = and i32 %t96, %t89
  %t98 = and i32 %t89, %t97
  %t99 = shl i32 %t89, 13
  %t100 = add nsw i32 %t89, 24
  %t101 = getelementptr inbounds i32, ptr %data, i32 43
  %t102 = load i32, ptr %t101, align 4
  switch i32 %t102, label %arm103.0 [
    i32 1, label %arm103.1
    i32 2, label %arm103.2
  ]
arm103.0:
  %t104 = add nsw i32 %t96, %t99
  %t105 = and i32 %t98, %t97
  %t106 = shl i32 %t102, 23
  %t107 = and i32 %t100, 5
  %t108 = or i32 %t104, 12
  %t109 = getelementptr inbounds i32, ptr %data, i32 56
  %t110 = load i32, ptr %t109, align 4
  br label %merge103
arm103.1:
  %t111 = and i32 %t100, %t99
  %t112 = sub i32 %t111, 7
  %t113 = sub i32 %t100, %t98
  %t114 = getelementptr inbounds i32, ptr %data, i32 1
  store i32 %t113, ptr %t114, align 4
  br label %merge103
arm103.2:
  %t115 = shl i32 %t97, 27
  %t116 = add nsw i32 %t115, %t115
  %t117 = sub i32 %t99, 23
  %t118 = or i32 %t99, %t100
  %t119 = getelementptr inbounds i32, ptr %data, i32 24
  %t120 = load i32, ptr %t119, align 4
  br label %merge103
merge103:
  %t121 = phi i32 [ %t110, %arm103.0 ], [ %t113, %arm103.1 ], [ %t120, %arm103.2 ]
  %t122 = sub i32 %t100, %t102
  %t123 = sub i32 %t99, %t102
  %t124 = sub i32 %t100, 5
  %t125 = sub i32 %t102, %t124
  %t126 = or i32 %t124, 3
  %t127 = getelementptr inbounds i32, ptr %data, i32 47
  %t128 = load i32, ptr %t127, align 4
  ret i32 %t128
}

define i32 @step13(ptr %data, i32 %seed, i32 %limit) {
entry:
  br label %head0
head0:
  %t1 = phi i32 [ 0, %entry ], [ %next0, %body0 ]
  %t2 = icmp ult i32 %t1, %limit
  br i1 %t2, label %body0, label %done0
body0:
  %t3 = sub i32 %limit, %limit
  %t4 = shl i32 %limit, 18
  %t5 = sub i32 %t3, %seed
  %t6 = xor i32 %t3, %limit
  %t7 = getelementptr inbounds i32, ptr %data, i32 50
  store i32 %t6, ptr %t7, align 4
  %next0 = add nuw i32 %t1, 1
  br label %head0
done0:
  %t9 = icmp slt i32 %seed, %limit
  br i1 %t9, label %arm8.0, label %arm8.1
arm8.0:
  %t10 = mul i32 %seed, %limit
  %t11 = xor i32 %t1, %t1
  %t12 = getelementptr inbounds i32, ptr %data, i32 19
  store i32 %t11, ptr %t12, align 4
  br label %merge8
arm8.1:
  %t13 = or i32 %seed, 7
  %t14 = or i32 %seed, 4
  %t15 = xor i32 %t14, 14
  %t16 = sub i32 %t13, %t1
  %t17 = xor i32 %t16, 7
  %t18 = getelementptr inbounds i32, ptr %data, i32 6
  store i32 %t17, ptr %t18, align 4
  br label %merge8
merge8:
  %t19 = phi i32 [ %t11, %arm8.0 ], [ %t17, %arm8.1 ]
  br label %head20
head20:
  %t21 = phi i32 [ 0, %merge8 ], [ %next20, %body20 ]
  %t22 = icmp ult i32 %t21, %limit
  br i1 %t22, label %body20, label %done20
body20:
  %t23 = and i32 %t19, 25
  %t24 = mul i32 %seed, %t23
  %t25 = sub i32 %t21, %t24
  %t26 = getelementptr inbounds i32, ptr %data, i32 20
  %t27 = load i32, ptr %t26, align 4
  %next20 = add nuw i32 %t21, 1
  br label %head20
done20:
  %t28 = and i32 %seed, %t19
  %t29 = xor i32 %t19, %t19
  %t30 = sub i32 %t28, %limit
  %t31 = xor i32 %t30, 27
  %t32 = sub i32 %t19, %t28
  %t33 = getelementptr inbounds i32, ptr %data, i32 17
  store i32 %t32, ptr %t33, align 4
  %t34 = call i32 @step11(ptr %data, i32 %t28, i32 8)
  br label %head35
head35:
  %t36 = phi i32 [ 0, %done20 ], [ %next35, %body35 ]
  %t37 = icmp ult i32 %t36, %limit
  br i1 %t37, label %body35, label %done35
body35:
  %t38 = sub i32 %t32, 17
  %t39 = xor i32 %t30, 4
  %t40 = xor i32 %t34, %t36
  %t41 = getelementptr inbounds i32, ptr %data, i32 26
  store i32 %t40, ptr %t41, align 4
  %next35 = add nuw i32 %t36, 1
  br label %head35
done35:
  br label %head42
head42:
  %t43 = phi i32 [ 0, %done35 ], [ %next42, %body42 ]
  %t44 = icmp ult i32 %t43, %limit
  br i1 %t44, label %body42, label %done42
body42:
  %t45 = and i32 %t31, %t31
  %t46 = sub i32 %t34, %t45
  %t47 = xor i32 %t45, %t43
  %t48 = getelementptr inbounds i32, ptr %data, i32 30
  %t49 = load i32, ptr %t48, align 4
  %next42 = add nuw i32 %t43, 1
  br label %head42
done42:
  %t50 = add nsw i32 %t30, %t36
  %t51 = shl i32 %t43, 2
  %t52 = mul i32 %t51, 17
  %t53 = sub i32 %t50, %t34
  %t54 = getelementptr inbounds i32, ptr %data, i32 17
  %t55 = load i32, ptr %t54, align 4
  %t56 = mul i32 %t51, %t55
  %t57 = and i32 %t53, %t51
  %t58 = and i32 %t55, %t51
  %t59 = getelementptr inbounds i32, ptr %data, i32 46
  store i32 %t58, ptr %t59, align 4
  %rgb = load <3 x float>, ptr %data, align 16
  %bytes = call <3 x i8> @llvm.fptosi.sat.v3i8.v3f32(<3 x float> %rgb)
  %channel = extractelement <3 x i8> %bytes, i32 %t53
  %out = sext i8 %channel to i32
  store i32 %out, ptr %data, align 4
  switch i32 %t56, label %arm60.0 [
    i32 1, label %arm60.1
    i32 2, label %arm60.2
  ]
arm60.0:
  %t61 = add nsw i32 %t56, %t57
  %t62 = xor i32 %t61, 24
  %t63 = getelementptr inbounds i32, ptr %data, i32 28
  %t64 = load i32, ptr %t63, align 4
  br label %merge60
arm60.1:
  %t65 = sub i32 %t53, %t53
  %t66 = xor i32 %t57, 15
  %t67 = xor i32 %t65, 26
  %t68 = or i32 %t57, %out
  %t69 = getelementptr inbounds i32, ptr %data, i32 31
  %t70 = load i32, ptr %t69, align 4
  br label %merge60
arm60.2:
  %t71 = sub i32 %t56, %t57
  %t72 = mul i32 %t55, %t58
  %t73 = getelementptr inbounds i32, ptr %data, i32 49
  store i32 %t72, ptr %t73, align 4
  br label %merge60
merge60:
  %t74 = phi i32 [ %t64, %arm60.0 ], [ %t70, %arm60.1 ], [ %t72, %arm60.2 ]
  switch i32 %t56, label %arm75.0 [
    i32 1, label %arm75.1
    i32 2, label %arm75.2
  ]
arm75.0:
  %t76 = or i32 %t57, %out
  %t77 = add nsw i32 %out, 5
  %t78 = xor i32 %out, %t58
  %t79 = getelementptr inbounds i32, ptr %data, i32 9
  %t80 = load i32, ptr %t79, align 4
  br label %merge75
arm75.1:
  %t81 = or i32 %t56, %out
  %t82 = sub i32 %t81, %t74
  %t83 = xor i32 %t58, %t58
  %t84 = getelementptr inbounds i32, ptr %data, i32 17
  %t85 = load i32, ptr %t84, align 4
  br label %merge75
arm75.2:
  %t86 = sub i32 %t57, %out
  %t87 = mul i32 %t86, %t57
  %t88 = getelementptr inbounds i32, ptr %data, i32 1
  store i32 %t87, ptr %t88, align 4
  br label %merge75
merge75:
  %t89 = phi i32 [ %t80, %arm75.0 ], [ %t85, %arm75.1 ], [ %t87, %arm75.2 ]
  br label %head90
head90:
  %t91 = phi i32 [ 0, %merge75 ], [ %next90, %body90 ]
  %t92 = icmp ult i32 %t91, %limit
  br i1 %t92, label %body90, label %done90
body90:
  %t93 = xor i32 %t58, %t91
  %t94 = and i32 %t89, %t74
  %t95 = mul i32 %t74, 16
  %t96 = mul i32 %t95, 8
  %t97 = shl i32 %t94, 2
  %t98 = getelementptr inbounds i32, ptr %data, i32 7
  %t99 = load i32, ptr %t98, align 4
  %next90 = add nuw i32 %t91, 1
  br label %head90
done90:
  %t100 = add nsw i32 %t58, %t91
  %t101 = sub i32 %t91, %t100
  %t102 = and i32 %t100, 28
  %t103 = mul i32 %t89, 7
  %t104 = add nsw i32 %t100, %t100
  %t105 = getelementptr inbounds i32, ptr %data, i32 11
  store i32 %t104, ptr %t105, align 4
  ret i32 %t104
}

define i32 @step14(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t1 = icmp slt i32 %seed, %limit
  br i1 %t1, label %arm0.0, label %arm0.1
arm0.0:
  %t2 = shl i32 %limit, 18
  %t3 = shl i32 %t2, 25
  %t4 = add nsw i32 %limit, %t2
  %t5 = sub i32 %limit, %t2
  %t6 = getelementptr inbounds i32, ptr %data, i32 63
  %t7 = load i32, ptr %t6, align 4
  br label %merge0
arm0.1:
  %t8 = and i32 %limit, 3
  %t9 = mul i32 %t8, %limit
  %t10 = mul i32 %limit, %seed
  %t11 = and i32 %t8, %t9
  %t12 = xor i32 %seed, 11
  %t13 = getelementptr inbounds i32, ptr %data, i32 28
  %t14 = load i32, ptr %t13, align 4
  br label %merge0
merge0:
  %t15 = phi i32 [ %t7, %arm0.0 ], [ %t14, %arm0.1 ]
  br label %head16
head16:
  %t17 = phi i32 [ 0, %merge0 ], [ %next16, %body16 ]
  %t18 = icmp ult i32 %t17, %limit
  br i1 %t18, label %body16, label %done16
body16:
  %t19 = sub i32 %seed, 17
  %t20 = sub i32 %seed, %t15
  %t21 = xor i32 %t19, 21
  %t22 = getelementptr inbounds i32, ptr %data, i32 14
  %t23 = load i32, ptr %t22, align 4
  %next16 = add nuw i32 %t17, 1
  br label %head16
done16:
  switch i32 %limit, label %arm24.0 [
    i32 1, label %arm24.1
    i32 2, label %arm24.2
  ]
arm24.0:
  %t25 = and i32 %t15, 16
  %t26 = or i32 %seed, 13
  %t27 = or i32 %t26, %t26
  %t28 = or i32 %limit, 16
  %t29 = or i32 %t27, %t25
  %t30 = getelementptr inbounds i32, ptr %data, i32 23
  store i32 %t29, ptr %t30, align 4
  br label %merge24
arm24.1:
  %t31 = sub i32 %limit, 8
  %t32 = xor i32 %t31, %t17
  %t33 = and i32 %seed, 8
  %t34 = getelementptr inbounds i32, ptr %data, i32 28
  %t35 = load i32, ptr %t34, align 4
  br label %merge24
arm24.2:
  %t36 = xor i32 %seed, 18
  %t37 = shl i32 %limit, 1
  %t38 = getelementptr inbounds i32, ptr %data, i32 34
  store i32 %t37, ptr %t38, align 4
  br label %merge24
merge24:
  %t39 = phi i32 [ %t29, %arm24.0 ], [ %t35, %arm24.1 ], [ %t37, %arm24.2 ]
  br label %head40
head40:
  %t41 = phi i32 [ 0, %merge24 ], [ %next40, %body40 ]
  %t42 = icmp ult i32 %t41, %limit
  br i1 %t42, label %body40, label %done40
body40:
  %t43 = add nsw i32 %t15, 14
  %t44 = or i32 %limit, %t41
  %t45 = shl i32 %t41, 22
  %t46 = getelementptr inbounds i32, ptr %data, i32 4
  %t47 = load i32, ptr %t46, align 4
  %next40 = add nuw i32 %t41, 1
  br label %head40
done40:
  %t48 = call i32 @step5(ptr %data, i32 %t15, i32 8)
  br label %head49
head49:
  %t50 = phi i32 [ 0, %done40 ], [ %next49, %body49 ]
  %t51 = icmp ult i32 %t50, %limit
  br i1 %t51, label %body49, label %done49
body49:
  %t52 = mul i32 %t39, %t41
  %t53 = xor i32 %t52, 22
  %t54 = add nsw i32 %t39, %t50
  %t55 = sub i32 %t48, 1
  %t56 = and i32 %t52, %t50
  %t57 = getelementptr inbounds i32, ptr %data, i32 27
  %t58 = load i32, ptr %t57, align 4
  %next49 = add nuw i32 %t50, 1
  br label %head49
done49:
  br label %head59
head59:
  %t60 = phi i32 [ 0, %done49 ], [ %next59, %body59 ]
  %t61 = icmp ult i32 %t60, %limit
  br i1 %t61, label %body59, label %done59
body59:
  %t62 = and i32 %t60, %t50
  %t63 = or i32 %t50, 15
  %t64 = add nsw i32 %t50, %t41
  %t65 = xor i32 %t50, %t62
  %t66 = xor i32 %t63, 30
  %t67 = getelementptr inbounds i32, ptr %data, i32 23
  %t68 = load i32, ptr %t67, align 4
  %next59 = add nuw i32 %t60, 1
  br label %head59
done59:
  switch i32 %t48, label %arm69.0 [
    i32 1, label %arm69.1
    i32 2, label %arm69.2
  ]
arm69.0:
  %t70 = sub i32 %t17, 16
  %t71 = mul i32 %t48, 16
  %t72 = shl i32 %t70, 4
  %t73 = xor i32 %t50, %t48
  %t74 = xor i32 %t71, %t60
  %t75 = getelementptr inbounds i32, ptr %data, i32 7
  %t76 = load i32, ptr %t75, align 4
  br label %merge69
arm69.1:
  %t77 = shl i32 %t60, 23
  %t78 = and i32 %t41, %t60
  %t79 = shl i32 %t77, 3
  %t80 = getelementptr inbounds i32, ptr %data, i32 20
  store i32 %t79, ptr %t80, align 4
  br label %merge69
arm69.2:
  %t81 = shl i32 %t50, 17
  %t82 = xor i32 %t48, %t48
  %t83 = and i32 %t60, 23
  %t84 = getelementptr inbounds i32, ptr %data, i32 55
  %t85 = load i32, ptr %t84, align 4
  br label %merge69
merge69:
  %t86 = phi i32 [ %t76, %arm69.0 ], [ %t79, %arm69.1 ], [ %t85, %arm69.2 ]
  switch i32 %t50, label %arm87.0 [
    i32 1, label %arm87.1
    i32 2, label %arm87.2
  ]
arm87.0:
  %t88 = shl i32 %t48, 7
  %t89 = sub i32 %t60, %t86
  %t90 = shl i32 %t89, 9
  %t91 = or i32 %t88, %t86
  %t92 = getelementptr inbounds i32, ptr %data, i32 8
  store i32 %t91, ptr %t92, align 4
  br label %merge87
arm87.1:
  %t93 = and i32 %t48, %t86
  %t94 = or i32 %t86, %t48
  %t95 = mul i32 %t60, 6
  %t96 = xor i32 %t93, %t60
  %t97 = getelementptr inbounds i32, ptr %data, i32 3
  %t98 = load i32, ptr %t97, align 4
  br label %merge87
arm87.2:
  %t99 = sub i32 %t41, 3
  %t100 = and i32 %t48, %t60
  %t101 = mul i32 %t48, %t60
  %t102 = mul i32 %t101, %t50
  %t103 = and i32 %t99, 22
  %t104 = getelementptr inbounds i32, ptr %data, i32 53
  %t105 = load i32, ptr %t104, align 4
  br label %merge87
merge87:
  %t106 = phi i32 [ %t91, %arm87.0 ], [ %t98, %arm87.1 ], [ %t105, %arm87.2 ]
  %t108 = icmp slt i32 %t41, %limit
  br i1 %t108, label %arm107.0, label %arm107.1
arm107.0:
  %t109 = or i32 %t41, %t60
  %t110 = add nsw i32 %t60, %t60
  %t111 = add nsw i32 %t106, %t86
  %t112 = getelementptr inbounds i32, ptr %data, i32 4
  store i32 %t111, ptr %t112, align 4
  br label %merge107
arm107.1:
  %t113 = mul i32 %t48, %t50
  %t114 = mul i32 %t106, %t60
  %t115 = shl i32 %t114, 3
  %t116 = getelementptr inbounds i32, ptr %data, i32 4
  store i32 %t115, ptr %t116, align 4
  br label %merge107
merge107:
  %t117 = phi i32 [ %t111, %arm107.0 ], [ %t115, %arm107.1 ]
  %t118 = mul i32 %t50, %t86
  %t119 = mul i32 %t50, 9
  %t120 = or i32 %t60, %t118
  %t121 = and i32 %t86, %t118
  %t122 = shl i32 %t120, 20
  %t123 = getelementptr inbounds i32, ptr %data, i32 49
  store i32 %t122, ptr %t123, align 4
  %t125 = icmp slt i32 %t120, %limit
  br i1 %t125, label %arm124.0, label %arm124.1
arm124.0:
  %t126 = and i32 %t121, %t119
  %t127 = add nsw i32 %t122, %t121
  %t128 = getelementptr inbounds i32, ptr %data, i32 40
  store i32 %t127, ptr %t128, align 4
  br label %merge124
arm124.1:
  %t129 = sub i32 %t120, %t119
  %t130 = xor i32 %t121, %t121
  %t131 = getelementptr inbounds i32, ptr %data, i32 37
  %t132 = load i32, ptr %t131, align 4
  br label %merge124
merge124:
  %t133 = phi i32 [ %t127, %arm124.0 ], [ %t132, %arm124.1 ]
  %t134 = sub i32 %t119, %t120
  %t135 = add nsw i32 %t133, %t119
  %t136 = or i32 %t120, %t135
  %t137 = shl i32 %t135, 7
  %t138 = mul i32 %t134, 6
  %t139 = getelementptr inbounds i32, ptr %data, i32 10
  store i32 %t138, ptr %t139, align 4
  ret i32 %t138
}

define i32 @step15(ptr %data, i32 %seed, i32 %limit) {
entry:
  br label %head0
head0:
  %t1 = phi i32 [ 0, %entry ], [ %next0, %body0 ]
  %t2 = icmp ult i32 %t1, %limit
  br i1 %t2, label %body0, label %done0
body0:
  %t3 = and i32 %limit, %t1
  %t4 = and i32 %limit, %t3
  %t5 = getelementptr inbounds i32, ptr %data, i32 18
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
  %t9 = xor i32 %limit, %limit
  %t10 = xor i32 %limit, 15
  %t11 = add nsw i32 %t9, %t9
  %t12 = getelementptr inbounds i32, ptr %data, i32 49
  store i32 %t11, ptr %t12, align 4
  %next6 = add nuw i32 %t7, 1
  br label %head6
done6:
  switch i32 %t7, label %arm13.0 [
    i32 1, label %arm13.1
    i32 2, label %arm13.2
  ]
arm13.0:
  %t14 = mul i32 %t7, %limit
  %t15 = add nsw i32 %t14, %t1
  %t16 = shl i32 %t7, 5
  %t17 = sub i32 %t14, 13
  %t18 = xor i32 %t14, %t1
  %t19 = getelementptr inbounds i32, ptr %data, i32 28
  %t20 = load i32, ptr %t19, align 4
  br label %merge13
arm13.1:
  %t21 = or i32 %t1, %t7
  %t22 = sub i32 %t21, %seed
  %t23 = and i32 %seed, %seed
  %t24 = add nsw i32 %limit, %t23
  %t25 = getelementptr inbounds i32, ptr %data, i32 11
  %t26 = load i32, ptr %t25, align 4
  br label %merge13
arm13.2:
  %t27 = or i32 %t7, 7
  %t28 = mul i32 %limit, %t1
  %t29 = shl i32 %limit, 22
  %t30 = getelementptr inbounds i32, ptr %data, i32 52
  store i32 %t29, ptr %t30, align 4
  br label %merge13
merge13:
  %t31 = phi i32 [ %t20, %arm13.0 ], [ %t26, %arm13.1 ], [ %t29, %arm13.2 ]
  %t32 = and i32 %seed, %t31
  %t33 = add nsw i32 %limit, %seed
  %t34 = and i32 %t33, %t32
  %t35 = sub i32 %t34, 28
  %t36 = sub i32 %t7, %t34
  %t37 = getelementptr inbounds i32, ptr %data, i32 41
  %t38 = load i32, ptr %t37, align 4
  %t39 = call i32 @step9(ptr %data, i32 %t34, i32 8)
  switch i32 %t34, label %arm40.0 [
    i32 1, label %arm40.1
    i32 2, label %arm40.2
  ]
arm40.0:
  %t41 = add nsw i32 %t33, 6
  %t42 = or i32 %t36, %t35
  %t43 = add nsw i32 %t42, 26
  %t44 = shl i32 %t41, 19
  %t45 = and i32 %t39, 3
  %t46 = getelementptr inbounds i32, ptr %data, i32 36
  %t47 = load i32, ptr %t46, align 4
  br label %merge40
arm40.1:
  %t48 = sub i32 %t34, %t34
  %t49 = or i32 %t34, %t34
  %t50 = shl i32 %t48, 7
  %t51 = getelementptr inbounds i32, ptr %data, i32 46
  %t52 = load i32, ptr %t51, align 4
  br label %merge40
arm40.2:
  %t53 = mul i32 %t35, %t33
  %t54 = sub i32 %t39, %t36
  %t55 = sub i32 %t38, %t36
  %t56 = getelementptr inbounds i32, ptr %data, i32 15
  store i32 %t55, ptr %t56, align 4
  br label %merge40
merge40:
  %t57 = phi i32 [ %t47, %arm40.0 ], [ %t52, %arm40.1 ], [ %t55, %arm40.2 ]
  %t58 = and i32 %t34, %t34
  %t59 = shl i32 %t39, 13
  %t60 = xor i32 %t59, 10
  %t61 = getelementptr inbounds i32, ptr %data, i32 60
  store i32 %t60, ptr %t61, align 4
  %t62 = and i32 %t39, %t59
  %t63 = or i32 %t62, %t60
  %t64 = sub i32 %t63, 23
  %t65 = getelementptr inbounds i32, ptr %data, i32 25
  %t66 = load i32, ptr %t65, align 4
  br label %head67
head67:
  %t68 = phi i32 [ 0, %merge40 ], [ %next67, %body67 ]
  %t69 = icmp ult i32 %t68, %limit
  br i1 %t69, label %body67, label %done67
body67:
  %t70 = add nsw i32 %t63, 4
  %t71 = add nsw i32 %t66, %t63
  %t72 = mul i32 %t68, %t68
  %t73 = getelementptr inbounds i32, ptr %data, i32 58
  %t74 = load i32, ptr %t73, align 4
  %next67 = add nuw i32 %t68, 1
  br label %head67
done67:
  switch i32 %t63, label %arm75.0 [
    i32 1, label %arm75.1
    i32 2, label %arm75.2
  ]
arm75.0:
  %t76 = sub i32 %t63, %t68
  %t77 = sub i32 %t76, %t68
  %t78 = getelementptr inbounds i32, ptr %data, i32 13
  %t79 = load i32, ptr %t78, align 4
  br label %merge75
arm75.1:
  %t80 = shl i32 %t63, 7
  %t81 = add nsw i32 %t80, %t80
  %t82 = sub i32 %t68, 23
  %t83 = sub i32 %t82, %t68
  %t84 = shl i32 %t68, 12
  %t85 = getelementptr inbounds i32, ptr %data, i32 3
  %t86 = load i32, ptr %t85, align 4
  br label %merge75
arm75.2:
  %t87 = or i32 %t68, 6
  %t88 = xor i32 %t64, 1
  %t89 = xor i32 %t87, %t88
  %t90 = getelementptr inbounds i32, ptr %data, i32 49
  %t91 = load i32, ptr %t90, align 4
  br label %merge75
merge75:
  %t92 = phi i32 [ %t79, %arm75.0 ], [ %t86, %arm75.1 ], [ %t91, %arm75.2 ]
  br label %head93
head93:
  %t94 = phi i32 [ 0, %merge75 ], [ %next93, %body93 ]
  %t95 = icmp ult i32 %t94, %limit
  br i1 %t95, label %body93, label %done93
body93:
  %t96 = sub i32 %t63, %t63
  %t97 = sub i32 %t66, 14
  %t98 = getelementptr inbounds i32, ptr %data, i32 48
  store i32 %t97, ptr %t98, align 4
  %next93 = add nuw i32 %t94, 1
  br label %head93
done93:
  br label %head99
head99:
  %t100 = phi i32 [ 0, %done93 ], [ %next99, %body99 ]
  %t101 = icmp ult i32 %t100, %limit
  br i1 %t101, label %body99, label %done99
body99:
  %t102 = add nsw i32 %t92, %t94
  %t103 = shl i32 %t100, 28
  %t104 = getelementptr inbounds i32, ptr %data, i32 45
  store i32 %t103, ptr %t104, align 4
  %next99 = add nuw i32 %t100, 1
  br label %head99
done99:
  br label %head105
head105:
  %t106 = phi i32 [ 0, %done99 ], [ %next105, %body105 ]
  %t107 = icmp ult i32 %t106, %limit
  br i1 %t107, label %body105, label %done105
body105:
  %t108 = mul i32 %t66, %t66
  %t109 = and i32 %t68, %t94
  %t110 = xor i32 %t106, %t108
  %t111 = mul i32 %t110, 11
  %t112 = getelementptr inbounds i32, ptr %data, i32 54
  %t113 = load i32, ptr %t112, align 4
  %next105 = add nuw i32 %t106, 1
  br label %head105
done105:
  ret i32 %t106
}

define i32 @step16(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t1 = icmp slt i32 %seed, %limit
  br i1 %t1, label %arm0.0, label %arm0.1
arm0.0:
  %t2 = and i32 %seed, 11
  %t3 = xor i32 %limit, 6
  %t4 = getelementptr inbounds i32, ptr %data, i32 53
  %t5 = load i32, ptr %t4, align 4
  br label %merge0
arm0.1:
  %t6 = add nsw i32 %limit, 23
  %t7 = or i32 %limit, %limit
  %t8 = add nsw i32 %limit, 17
  %t9 = getelementptr inbounds i32, ptr %data, i32 18
  store i32 %t8, ptr %t9, align 4
  br label %merge0
merge0:
  %t10 = phi i32 [ %t5, %arm0.0 ], [ %t8, %arm0.1 ]
  br label %head11
head11:
  %t12 = phi i32 [ 0, %merge0 ], [ %next11, %body11 ]
  %t13 = icmp ult i32 %t12, %limit
  br i1 %t13, label %body11, label %done11
body11:
  %t14 = shl i32 %seed, 29
  %t15 = and i32 %t10, 26
  %t16 = and i32 %t14, %t15
  %t17 = and i32 %limit, %t14
  %t18 = shl i32 %t16, 9
  %t19 = getelementptr inbounds i32, ptr %data, i32 7
  store i32 %t18, ptr %t19, align 4
  %next11 = add nuw i32 %t12, 1
  br label %head11
done11:
  br label %head20
head20:
  %t21 = phi i32 [ 0, %done11 ], [ %next20, %body20 ]
  %t22 = icmp ult i32 %t21, %limit
  br i1 %t22, label %body20, label %done20
body20:
  %t23 = sub i32 %t10, %limit
  %t24 = xor i32 %t23, 10
  %t25 = getelementptr inbounds i32, ptr %data, i32 52
  %t26 = load i32, ptr %t25, align 4
  %next20 = add nuw i32 %t21, 1
  br label %head20
done20:
  %t27 = or i32 %seed, %t21
  %t28 = and i32 %limit, %t27
  %t29 = getelementptr inbounds i32, ptr %data, i32 58
  store i32 %t28, ptr %t29, align 4
  %t30 = call i32 @step10(ptr %data, i32 %t28, i32 8)
  br label %head31
head31:
  %t32 = phi i32 [ 0, %done20 ], [ %next31, %body31 ]
  %t33 = icmp ult i32 %t32, %limit
  br i1 %t33, label %body31, label %done31
body31:
  %t34 = or i32 %t12, 5
  %t35 = xor i32 %t32, 7
  %t36 = or i32 %t32, %t30
  %t37 = or i32 %t30, 28
  %t38 = xor i32 %t30, 25
  %t39 = getelementptr inbounds i32, ptr %data, i32 9
  store i32 %t38, ptr %t39, align 4
  %next31 = add nuw i32 %t32, 1
  br label %head31
done31:
  switch i32 %t32, label %arm40.0 [
    i32 1, label %arm40.1
    i32 2, label %arm40.2
  ]
arm40.0:
  %t41 = xor i32 %t28, %t27
  %t42 = and i32 %t28, %t28
  %t43 = or i32 %t28, %t28
  %t44 = xor i32 %t43, %t43
  %t45 = getelementptr inbounds i32, ptr %data, i32 32
  store i32 %t44, ptr %t45, align 4
  br label %merge40
arm40.1:
  %t46 = or i32 %t28, 17
  %t47 = mul i32 %t27, %t30
  %t48 = xor i32 %t28, %t28
  %t49 = mul i32 %t47, %t48
  %t50 = or i32 %t32, %t46
  %t51 = getelementptr inbounds i32, ptr %data, i32 53
  %t52 = load i32, ptr %t51, align 4
  br label %merge40
arm40.2:
  %t53 = mul i32 %t32, 1
  %t54 = and i32 %t30, %t28
  %t55 = xor i32 %t32, %t27
  %t56 = mul i32 %t32, %t30
  %t57 = getelementptr inbounds i32, ptr %data, i32 18
  store i32 %t56, ptr %t57, align 4
  br label %merge40
merge40:
  %t58 = phi i32 [ %t44, %arm40.0 ], [ %t52, %arm40.1 ], [ %t56, %arm40.2 ]
  br label %head59
head59:
  %t60 = phi i32 [ 0, %merge40 ], [ %next59, %body59 ]
  %t61 = icmp ult i32 %t60, %limit
  br i1 %t61, label %body59, label %done59
body59:
  %t62 = add nsw i32 %t28, %t30
  %t63 = and i32 %t60, %t58
  %t64 = getelementptr inbounds i32, ptr %data, i32 19
  %t65 = load i32, ptr %t64, align 4
  %next59 = add nuw i32 %t60, 1
  br label %head59
done59:
  %t66 = sub i32 %t60, %t30
  %t67 = xor i32 %t28, 10
  %t68 = getelementptr inbounds i32, ptr %data, i32 55
  store i32 %t67, ptr %t68, align 4
  %t69 = and i32 %t58, %t32
  %t70 = shl i32 %t60, 14
  %t71 = shl i32 %t66, 15
  %t72 = shl i32 %t71, 22
  %t73 = getelementptr inbounds i32, ptr %data, i32 35
  store i32 %t72, ptr %t73, align 4
  br label %head74
head74:
  %t75 = phi i32 [ 0, %done59 ], [ %next74, %body74 ]
  %t76 = icmp ult i32 %t75, %limit
  br i1 %t76, label %body74, label %done74
body74:
  %t77 = shl i32 %t69, 10
  %t78 = xor i32 %t77, %t75
  %t79 = getelementptr inbounds i32, ptr %data, i32 33
  store i32 %t78, ptr %t79, align 4
  %next74 = add nuw i32 %t75, 1
  br label %head74
done74:
  br label %head80
head80:
  %t81 = phi i32 [ 0, %done74 ], [ %next80, %body80 ]
  %t82 = icmp ult i32 %t81, %limit
  br i1 %t82, label %body80, label %done80
body80:
  %t83 = and i32 %t75, %t71
  %t84 = mul i32 %t70, %t75
  %t85 = getelementptr inbounds i32, ptr %data, i32 13
  store i32 %t84, ptr %t85, align 4
  %next80 = add nuw i32 %t81, 1
  br label %head80
done80:
  br label %head86
head86:
  %t87 = phi i32 [ 0, %done80 ], [ %next86, %body86 ]
  %t88 = icmp ult i32 %t87, %limit
  br i1 %t88, label %body86, label %done86
body86:
  %t89 = add nsw i32 %t87, %t75
  %t90 = sub i32 %t72, 5
  %t91 = and i32 %t81, %t81
  %t92 = sub i32 %t91, %t91
  %t93 = getelementptr inbounds i32, ptr %data, i32 26
  %t94 = load i32, ptr %t93, align 4
  %next86 = add nuw i32 %t87, 1
  br label %head86
done86:
  ret i32 %t87
}

define i32 @step17(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t0 = shl i32 %limit, 9
  %t1 = and i32 %limit, %limit
  %t2 = add nsw i32 %t0, %limit
  %t3 = add nsw i32 %t2, %t1
  %t4 = xor i32 %limit, %t0
  %t5 = getelementptr inbounds i32, ptr %data, i32 25
  store i32 %t4, ptr %t5, align 4
  br label %head6
head6:
  %t7 = phi i32 [ 0, %entry ], [ %next6, %body6 ]
  %t8 = icmp ult i32 %t7, %limit
  br i1 %t8, label %body6, label %done6
body6:
  %t9 = and i32 %t4, %t3
  %t10 = add nsw i32 %t9, %t3
  %t11 = or i32 %t10, %t2
  %t12 = or i32 %t9, %t4
  %t13 = add nsw i32 %t4, %t10
  %t14 = getelementptr inbounds i32, ptr %data, i32 54
  %t15 = load i32, ptr %t14, align 4
  %next6 = add nuw i32 %t7, 1
  br label %head6
done6:
  %t17 = icmp slt i32 %t1, %limit
  br i1 %t17, label %arm16.0, label %arm16.1
arm16.0:
  %t18 = or i32 %t0, %t0
  %t19 = add nsw i32 %t18, %t1
  %t20 = getelementptr inbounds i32, ptr %data, i32 47
  store i32 %t19, ptr %t20, align 4
  br label %merge16
arm16.1:
  %t21 = add nsw i32 %t3, %t7
  %t22 = mul i32 %t4, %t4
  %t23 = and i32 %t3, %t21
  %t24 = and i32 %t3, %t21
  %t25 = mul i32 %t7, 27
  %t26 = getelementptr inbounds i32, ptr %data, i32 33
  %t27 = load i32, ptr %t26, align 4
  br label %merge16
merge16:
  %t28 = phi i32 [ %t19, %arm16.0 ], [ %t27, %arm16.1 ]
  %t29 = shl i32 %t28, 6
  %t30 = xor i32 %t4, 29
  %t31 = getelementptr inbounds i32, ptr %data, i32 43
  store i32 %t30, ptr %t31, align 4
  %t32 = call i32 @step13(ptr %data, i32 %t28, i32 8)
  %t34 = icmp slt i32 %t29, %limit
  br i1 %t34, label %arm33.0, label %arm33.1
arm33.0:
  %t35 = add nsw i32 %t4, %t29
  %t36 = add nsw i32 %t32, 28
  %t37 = and i32 %t29, %t30
  %t38 = mul i32 %t36, %t36
  %t39 = shl i32 %t37, 5
  %t40 = getelementptr inbounds i32, ptr %data, i32 18
  %t41 = load i32, ptr %t40, align 4
  br label %merge33
arm33.1:
  %t42 = xor i32 %t4, %t7
  %t43 = shl i32 %t30, 7
  %t44 = or i32 %t32, %t30
  %t45 = getelementptr inbounds i32, ptr %data, i32 54
  %t46 = load i32, ptr %t45, align 4
  br label %merge33
merge33:
  %t47 = phi i32 [ %t41, %arm33.0 ], [ %t46, %arm33.1 ]
  br label %head48
head48:
  %t49 = phi i32 [ 0, %merge33 ], [ %next48, %body48 ]
  %t50 = icmp ult i32 %t49, %limit
  br i1 %t50, label %body48, label %done48
body48:
  %t51 = xor i32 %t47, %t30
  %t52 = add nsw i32 %t29, %t32
  %t53 = shl i32 %t32, 17
  %t54 = getelementptr inbounds i32, ptr %data, i32 54
  store i32 %t53, ptr %t54, align 4
  %next48 = add nuw i32 %t49, 1
  br label %head48
done48:
  switch i32 %t47, label %arm55.0 [
    i32 1, label %arm55.1
    i32 2, label %arm55.2
  ]
arm55.0:
  %t56 = mul i32 %t49, %t49
  %t57 = xor i32 %t56, %t29
  %t58 = mul i32 %t49, %t47
  %t59 = xor i32 %t56, %t56
  %t60 = getelementptr inbounds i32, ptr %data, i32 3
  %t61 = load i32, ptr %t60, align 4
  br label %merge55
arm55.1:
  %t62 = shl i32 %t29, 11
  %t63 = add nsw i32 %t62, 3
  %t64 = sub i32 %t32, %t30
  %t65 = sub i32 %t32, %t64
  %t66 = sub i32 %t65, %t63
  %t67 = getelementptr inbounds i32, ptr %data, i32 46
  store i32 %t66, ptr %t67, align 4
  br label %merge55
arm55.2:
  %t68 = mul i32 %t47, %t47
  %t69 = and i32 %t29, %t30
  %t70 = getelementptr inbounds i32, ptr %data, i32 38
  store i32 %t69, ptr %t70, align 4
  br label %merge55
merge55:
  %t71 = phi i32 [ %t61, %arm55.0 ], [ %t66, %arm55.1 ], [ %t69, %arm55.2 ]
  %t72 = sub i32 %t30, %t32
  %t73 = and i32 %t47, %t71
  %t74 = xor i32 %t71, %t71
  %t75 = getelementptr inbounds i32, ptr %data, i32 11
  %t76 = load i32, ptr %t75, align 4
  br label %head77
head77:
  %t78 = phi i32 [ 0, %merge55 ], [ %next77, %body77 ]
  %t79 = icmp ult i32 %t78, %limit
  br i1 %t79, label %body77, label %done77
body77:
  %t80 = sub i32 %t76, 27
  %t81 = or i32 %t78, %t76
  %t82 = sub i32 %t74, %t78
  %t83 = mul i32 %t76, %t74
  %t84 = getelementptr inbounds i32, ptr %data, i32 24
  store i32 %t83, ptr %t84, align 4
  %next77 = add nuw i32 %t78, 1
  br label %head77
done77:
  %t86 = icmp slt i32 %t71, %limit
  br i1 %t86, label %arm85.0, label %arm85.1
arm85.0:
  %t87 = shl i32 %t73, 15
  %t88 = sub i32 %t72, %t87
  %t89 = getelementptr inbounds i32, ptr %data, i32 9
  %t90 = load i32, ptr %t89, align 4
  br label %merge85
arm85.1:
  %t91 = sub i32 %t72, %t74
  %t92 = sub i32 %t72, %t74
  %t93 = and i32 %t92, %t76
  %t94 = getelementptr inbounds i32, ptr %data, i32 36
  %t95 = load i32, ptr %t94, align 4
  br label %merge85
merge85:
  %t96 = phi i32 [ %t90, %arm85.0 ], [ %t95, %arm85.1 ]
  %t98 = icmp slt i32 %t73, %limit
  br i1 %t98, label %arm97.0, label %arm97.1
arm97.0:
  %t99 = and i32 %t78, %t73
  %t100 = mul i32 %t76, %t99
  %t101 = getelementptr inbounds i32, ptr %data, i32 19
  store i32 %t100, ptr %t101, align 4
  br label %merge97
arm97.1:
  %t102 = mul i32 %t74, 1
  %t103 = or i32 %t74, 11
  %t104 = add nsw i32 %t76, 9
  %t105 = add nsw i32 %t104, %t102
  %t106 = xor i32 %t103, %t105
  %t107 = getelementptr inbounds i32, ptr %data, i32 43
  %t108 = load i32, ptr %t107, align 4
  br label %merge97
merge97:
  %t109 = phi i32 [ %t100, %arm97.0 ], [ %t108, %arm97.1 ]
  %t110 = mul i32 %t76, %t73
  %t111 = sub i32 %t96, %t96
  %t112 = and i32 %t76, %t110
  %t113 = getelementptr inbounds i32, ptr %data, i32 31
  store i32 %t112, ptr %t113, align 4
  ret i32 %t112
}

define i32 @step18(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t0 = xor i32 %seed, %limit
  %t1 = add nsw i32 %limit, %t0
  %t2 = getelementptr inbounds i32, ptr %data, i32 31
  %t3 = load i32, ptr %t2, align 4
  switch i32 %seed, label %arm4.0 [
    i32 1, label %arm4.1
    i32 2, label %arm4.2
  ]
arm4.0:
  %t5 = xor i32 %limit, %t1
  %t6 = shl i32 %seed, 7
  %t7 = and i32 %t5, 5
  %t8 = getelementptr inbounds i32, ptr %data, i32 31
  %t9 = load i32, ptr %t8, align 4
  br label %merge4
arm4.1:
  %t10 = or i32 %t1, %t3
  %t11 = shl i32 %seed, 13
  %t12 = add nsw i32 %t3, %t1
  %t13 = and i32 %t1, %t10
  %t14 = getelementptr inbounds i32, ptr %data, i32 42
  %t15 = load i32, ptr %t14, align 4
  br label %merge4
arm4.2:
  %t16 = mul i32 %t3, %limit
  %t17 = add nsw i32 %t0, %t1
  %t18 = mul i32 %t0, %t17
  %t19 = sub i32 %t18, %t16
  %t20 = getelementptr inbounds i32, ptr %data, i32 41
  %t21 = load i32, ptr %t20, align 4
  br label %merge4
merge4:
  %t22 = phi i32 [ %t9, %arm4.0 ], [ %t15, %arm4.1 ], [ %t21, %arm4.2 ]
  %t23 = sub i32 %limit, %t3
  %t24 = shl i32 %t1, 28
  %t25 = mul i32 %t0, %t3
  %t26 = mul i32 %t3, 11
  %t27 = shl i32 %t24, 4
  %t28 = getelementptr inbounds i32, ptr %data, i32 27
  store i32 %t27, ptr %t28, align 4
  %t29 = and i32 %t25, 5
  %t30 = mul i32 %t26, %t27
  %t31 = getelementptr inbounds i32, ptr %data, i32 18
  %t32 = load i32, ptr %t31, align 4
  %t33 = call i32 @step2(ptr %data, i32 %t32, i32 8)
  %t35 = icmp slt i32 %t27, %limit
  br i1 %t35, label %arm34.0, label %arm34.1
arm34.0:
  %t36 = and i32 %t29, %t33
  %t37 = mul i32 %t33, %t27
  %t38 = shl i32 %t37, 17
  %t39 = xor i32 %t30, %t33
  %t40 = and i32 %t33, %t37
  %t41 = getelementptr inbounds i32, ptr %data, i32 21
  %t42 = load i32, ptr %t41, align 4
  br label %merge34
arm34.1:
  %t43 = and i32 %t30, 16
  %t44 = add nsw i32 %t27, %t33
  %t45 = getelementptr inbounds i32, ptr %data, i32 28
  %t46 = load i32, ptr %t45, align 4
  br label %merge34
merge34:
  %t47 = phi i32 [ %t42, %arm34.0 ], [ %t46, %arm34.1 ]
  br label %head48
head48:
  %t49 = phi i32 [ 0, %merge34 ], [ %next48, %body48 ]
  %t50 = icmp ult i32 %t49, %limit
  br i1 %t50, label %body48, label %done48
body48:
  %t51 = shl i32 %t49, 12
  %t52 = xor i32 %t32, %t33
  %t53 = and i32 %t52, 8
  %t54 = and i32 %t33, %t53
  %t55 = getelementptr inbounds i32, ptr %data, i32 31
  store i32 %t54, ptr %t55, align 4
  %next48 = add nuw i32 %t49, 1
  br label %head48
done48:
  %t56 = sub i32 %t33, %t30
  %t57 = add nsw i32 %t49, %t33
  %t58 = shl i32 %t47, 23
  %t59 = mul i32 %t47, %t56
  %t60 = getelementptr inbounds i32, ptr %data, i32 44
  %t61 = load i32, ptr %t60, align 4
  br label %head62
head62:
  %t63 = phi i32 [ 0, %done48 ], [ %next62, %body62 ]
  %t64 = icmp ult i32 %t63, %limit
  br i1 %t64, label %body62, label %done62
body62:
  %t65 = sub i32 %t57, %t59
  %t66 = mul i32 %t57, %t59
  %t67 = getelementptr inbounds i32, ptr %data, i32 59
  %t68 = load i32, ptr %t67, align 4
  %next62 = add nuw i32 %t63, 1
  br label %head62
done62:
  br label %head69
head69:
  %t70 = phi i32 [ 0, %done62 ], [ %next69, %body69 ]
  %t71 = icmp ult i32 %t70, %limit
  br i1 %t71, label %body69, label %done69
body69:
  %t72 = shl i32 %t57, 9
  %t73 = and i32 %t61, %t59
  %t74 = xor i32 %t72, %t59
  %t75 = mul i32 %t70, %t63
  %t76 = xor i32 %t73, %t72
  %t77 = getelementptr inbounds i32, ptr %data, i32 1
  store i32 %t76, ptr %t77, align 4
  %next69 = add nuw i32 %t70, 1
  br label %head69
done69:
  %t79 = icmp slt i32 %t70, %limit
  br i1 %t79, label %arm78.0, label %arm78.1
arm78.0:
  %t80 = sub i32 %t63, 8
  %t81 = sub i32 %t61, %t61
  %t82 = getelementptr inbounds i32, ptr %data, i32 4
  %t83 = load i32, ptr %t82, align 4
  br label %merge78
arm78.1:
  %t84 = and i32 %t70, %t59
  %t85 = shl i32 %t70, 28
  %t86 = or i32 %t63, %t84
  %t87 = getelementptr inbounds i32, ptr %data, i32 58
  store i32 %t86, ptr %t87, align 4
  br label %merge78
merge78:
  %t88 = phi i32 [ %t83, %arm78.0 ], [ %t86, %arm78.1 ]
  %t89 = xor i32 %t63, %t59
  %t90 = or i32 %t61, %t61
  %t91 = mul i32 %t90, 13
  %t92 = or i32 %t90, %t88
  %t93 = getelementptr inbounds i32, ptr %data, i32 62
  %t94 = load i32, ptr %t93, align 4
  %t95 = sub i32 %t88, %t91
  %t96 = or i32 %t94, %t94
  %t97 = add nsw i32 %t91, 11
  %t98 = shl i32 %t91, 15
  %t99 = sub i32 %t94, %t96
  %t100 = getelementptr inbounds i32, ptr %data, i32 10
  %t101 = load i32, ptr %t100, align 4
  ret i32 %t101
}

define i32 @step19(ptr %data, i32 %seed, i32 %limit) {
entry:
  %t0 = sub i32 %limit, %limit
  %t1 = and i32 %limit, 20
  %t2 = getelementptr inbounds i32, ptr %data, i32 15
  %t3 = load i32, ptr %t2, align 4
  %t4 = add nsw i32 %t3, 18
  %t5 = sub i32 %seed, %t1
  %t6 = sub i32 %t4, %t3
  %t7 = shl i32 %t0, 27
  %t8 = getelementptr inbounds i32, ptr %data, i32 57
  store i32 %t7, ptr %t8, align 4
  %t9 = and i32 %t4, 30
  %t10 = shl i32 %t3, 26
  %t11 = xor i32 %t6, %t4
  %t12 = xor i32 %t10, %t10
  %t13 = and i32 %t6, 13
  %t14 = getelementptr inbounds i32, ptr %data, i32 11
  %t15 = load i32, ptr %t14, align 4
  %t16 = shl i32 %t13, 28
  %t17 = and i32 %t15, %t12
  %t18 = shl i32 %t12, 2
  %t19 = and i32 %t13, %t15
  %t20 = or i32 %t18, 9
  %t21 = getelementptr inbounds i32, ptr %data, i32 1
  store i32 %t20, ptr %t21, align 4
  %t22 = call i32 @step18(ptr %data, i32 %t18, i32 8)
  %t23 = mul i32 %t20, %t18
  %t24 = and i32 %t23, %t19
  %t25 = and i32 %t23, %t24
  %t26 = getelementptr inbounds i32, ptr %data, i32 10
  store i32 %t25, ptr %t26, align 4
  %t28 = icmp slt i32 %t20, %limit
  br i1 %t28, label %arm27.0, label %arm27.1
arm27.0:
  %t29 = and i32 %t19, %t19
  %t30 = add nsw i32 %t23, %t29
  %t31 = sub i32 %t29, %t23
  %t32 = sub i32 %t24, %t30
  %t33 = getelementptr inbounds i32, ptr %data, i32 7
  store i32 %t32, ptr %t33, align 4
  br label %merge27
arm27.1:
  %t34 = or i32 %t22, %t25
  %t35 = shl i32 %t23, 29
  %t36 = and i32 %t22, %t23
  %t37 = or i32 %t24, %t24
  %t38 = getelementptr inbounds i32, ptr %data, i32 48
  store i32 %t37, ptr %t38, align 4
  br label %merge27
merge27:
  %t39 = phi i32 [ %t32, %arm27.0 ], [ %t37, %arm27.1 ]
  %t40 = mul i32 %t24, %t22
  %t41 = xor i32 %t25, 8
  %t42 = xor i32 %t40, %t39
  %t43 = and i32 %t24, 19
  %t44 = getelementptr inbounds i32, ptr %data, i32 26
  store i32 %t43, ptr %t44, align 4
  br label %head45
head45:
  %t46 = phi i32 [ 0, %merge27 ], [ %next45, %body45 ]
  %t47 = icmp ult i32 %t46, %limit
  br i1 %t47, label %body45, label %done45
body45:
  %t48 = or i32 %t40, %t41
  %t49 = or i32 %t41, %t41
  %t50 = or i32 %t46, %t42
  %t51 = getelementptr inbounds i32, ptr %data, i32 11
  %t52 = load i32, ptr %t51, align 4
  %next45 = add nuw i32 %t46, 1
  br label %head45
done45:
  %t53 = mul i32 %t43, %t40
  %t54 = xor i32 %t53, 8
  %t55 = sub i32 %t42, %t43
  %t56 = shl i32 %t55, 24
  %t57 = getelementptr inbounds i32, ptr %data, i32 55
  %t58 = load i32, ptr %t57, align 4
  switch i32 %t58, label %arm59.0 [
    i32 1, label %arm59.1
    i32 2, label %arm59.2
  ]
arm59.0:
  %t60 = mul i32 %t55, %t55
  %t61 = shl i32 %t56, 7
  %t62 = or i32 %t54, %t56
  %t63 = getelementptr inbounds i32, ptr %data, i32 29
  store i32 %t62, ptr %t63, align 4
  br label %merge59
arm59.1:
  %t64 = and i32 %t55, 3
  %t65 = and i32 %t56, %t58
  %t66 = add nsw i32 %t58, %t54
  %t67 = getelementptr inbounds i32, ptr %data, i32 26
  %t68 = load i32, ptr %t67, align 4
  br label %merge59
arm59.2:
  %t69 = and i32 %t56, %t58
  %t70 = xor i32 %t58, %t58
  %t71 = and i32 %t54, %t70
  %t72 = getelementptr inbounds i32, ptr %data, i32 48
  %t73 = load i32, ptr %t72, align 4
  br label %merge59
merge59:
  %t74 = phi i32 [ %t62, %arm59.0 ], [ %t68, %arm59.1 ], [ %t73, %arm59.2 ]
  switch i32 %t58, label %arm75.0 [
    i32 1, label %arm75.1
    i32 2, label %arm75.2
  ]
arm75.0:
  %t76 = mul i32 %t74, %t56
  %t77 = shl i32 %t55, 18
  %t78 = sub i32 %t55, 8
  %t79 = mul i32 %t58, %t78
  %t80 = getelementptr inbounds i32, ptr %data, i32 63
  %t81 = load i32, ptr %t80, align 4
  br label %merge75
arm75.1:
  %t82 = and i32 %t56, %t56
  %t83 = sub i32 %t55, 30
  %t84 = getelementptr inbounds i32, ptr %data, i32 19
  store i32 %t83, ptr %t84, align 4
  br label %merge75
arm75.2:
  %t85 = xor i32 %t58, %t74
  %t86 = xor i32 %t58, 19
  %t87 = and i32 %t86, %t58
  %t88 = mul i32 %t85, 15
  %t89 = getelementptr inbounds i32, ptr %data, i32 42
  store i32 %t88, ptr %t89, align 4
  br label %merge75
merge75:
  %t90 = phi i32 [ %t81, %arm75.0 ], [ %t83, %arm75.1 ], [ %t88, %arm75.2 ]
  %t91 = xor i32 %t56, %t55
  %t92 = sub i32 %t74, %t74
  %t93 = getelementptr inbounds i32, ptr %data, i32 32
  %t94 = load i32, ptr %t93, align 4
  ret i32 %t94
}

declare <3 x i8> @llvm.fptosi.sat.v3i8.v3f32(<3 x float>)
