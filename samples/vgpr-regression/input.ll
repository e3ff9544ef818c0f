target triple = "amdgcn-amd-amdhsa"

define i64 @step0(ptr %data, i64 %seed, i64 %limit) {
entry:
  %t0 = mul i64 %seed, %limit
  %t1 = or i64 %limit, 27
  %t2 = mul i64 %t1, %limit
  %t3 = getelementptr inbounds i64, ptr %data, i64 60
  store i64 %t2, ptr %t3, align 4
  %t4 = xor i64 %t2, 30
  %t5 = and i64 %seed, %t4
  %t6 = sub i64 %limit, %t4
  %t7 = getelementptr inbounds i64, ptr %data, i64 38
  %t8 = load i64, ptr %t7, align 4
  br label %head9
head9:
  %t10 = phi i64 [ 0, %entry ], [ %next9, %body9 ]
  %t11 = icmp ult i64 %t10, %limit
  br i1 %t11, label %body9, label %done9
body9:
  %t12 = or i64 %t10, %t6
  %t13 = shl i64 %t8, 30
  %t14 = and i64 %t10, %t12
  %t15 = sub i64 %t6, %t6
  %t16 = sub i64 %t15, %t12
  %t17 = getelementptr inbounds i64, ptr %data, i64 55
  %t18 = load i64, ptr %t17, align 4
  %next9 = add nuw i64 %t10, 1
  br label %head9
done9:
  br label %head19
head19:
  %t20 = phi i64 [ 0, %done9 ], [ %next19, %body19 ]
  %t21 = icmp ult i64 %t20, %limit
  br i1 %t21, label %body19, label %done19
body19:
  %t22 = or i64 %t6, %t10
  %t23 = or i64 %t6, %t20
  %t24 = mul i64 %t10, %t6
  %t25 = or i64 %t24, %t10
  %t26 = shl i64 %t24, 11
  %t27 = getelementptr inbounds i64, ptr %data, i64 13
  %t28 = load i64, ptr %t27, align 4
  %next19 = add nuw i64 %t20, 1
  br label %head19
done19:
  %t29 = mul i64 %t20, 16
  %t30 = and i64 %t5, 26
  %t31 = and i64 %t10, %t6
  %t32 = and i64 %t8, %t8
  %t33 = getelementptr inbounds i64, ptr %data, i64 5
  store i64 %t32, ptr %t33, align 4
  switch i64 %t31, label %arm34.0 [
    i64 1, label %arm34.1
    i64 2, label %arm34.2
  ]
arm34.0:
  %t35 = or i64 %t29, 2
  %t36 = add nsw i64 %t32, 20
  %t37 = add nsw i64 %t31, %t32
  %t38 = or i64 %t30, 23
  %t39 = getelementptr inbounds i64, ptr %data, i64 43
  store i64 %t38, ptr %t39, align 4
  br label %merge34
arm34.1:
  %t40 = shl i64 %t30, 13
  %t41 = and i64 %t40, %t31
  %t42 = shl i64 %t41, 20
  %t43 = getelementptr inbounds i64, ptr %data, i64 13
  %t44 = load i64, ptr %t43, align 4
  br label %merge34
arm34.2:
  %t45 = and i64 %t20, %t32
  %t46 = mul i64 %t32, %t30
  %t47 = mul i64 %t32, %t29
  %t48 = or i64 %t46, %t45
  %t49 = getelementptr inbounds i64, ptr %data, i64 17
  store i64 %t48, ptr %t49, align 4
  br label %merge34
merge34:
  %t50 = phi i64 [ %t38, %arm34.0 ], [ %t44, %arm34.1 ], [ %t48, %arm34.2 ]
  switch i64 %t31, label %arm51.0 [
    i64 1, label %arm51.1
    i64 2, label %arm51.2
  ]
arm51.0:
  %t52 = xor i64 %t50, %t32
  %t53 = mul i64 %t50, %t29
  %t54 = add nsw i64 %t32, %t30
  %t55 = mul i64 %t53, %t50
  %t56 = getelementptr inbounds i64, ptr %data, i64 40
  store i64 %t55, ptr %t56, align 4
  br label %merge51
arm51.1:
  %t57 = mul i64 %t30, %t32
  %t58 = mul i64 %t29, %t29
  %t59 = or i64 %t32, %t31
  %t60 = getelementptr inbounds i64, ptr %data, i64 28
  %t61 = load i64, ptr %t60, align 4
  br label %merge51
arm51.2:
  %t62 = sub i64 %t31, %t50
  %t63 = xor i64 %t50, %t29
  %t64 = mul i64 %t31, %t63
  %t65 = and i64 %t31, %t32
  %t66 = getelementptr inbounds i64, ptr %data, i64 43
  %t67 = load i64, ptr %t66, align 4
  br label %merge51
merge51:
  %t68 = phi i64 [ %t55, %arm51.0 ], [ %t61, %arm51.1 ], [ %t67, %arm51.2 ]
  %t69 = mul i64 %t29, 4
  %t70 = or i64 %t68, %t32
  %t71 = sub i64 %t70, %t50
  %t72 = add nsw i64 %t70, %t68
  %t73 = sub i64 %t69, %t71
  %t74 = getelementptr inbounds i64, ptr %data, i64 59
  store i64 %t73, ptr %t74, align 4
  br label %head75
head75:
  %t76 = phi i64 [ 0, %merge51 ], [ %next75, %body75 ]
  %t77 = icmp ult i64 %t76, %limit
  br i1 %t77, label %body75, label %done75
body75:
  %t78 = and i64 %t72, %t69
  %t79 = sub i64 %t76, 16
  %t80 = or i64 %t72, %t79
  %t81 = add nsw i64 %t80, %t80
  %t82 = getelementptr inbounds i64, ptr %data, i64 36
  %t83 = load i64, ptr %t82, align 4
  %next75 = add nuw i64 %t76, 1
  br label %head75
done75:
  %t84 = shl i64 %t71, 19
  %t85 = add nsw i64 %t70, %t70
  %t86 = getelementptr inbounds i64, ptr %data, i64 25
  %t87 = load i64, ptr %t86, align 4
  br label %head88
head88:
  %t89 = phi i64 [ 0, %done75 ], [ %next88, %body88 ]
  %t90 = icmp ult i64 %t89, %limit
  br i1 %t90, label %body88, label %done88
body88:
  %t91 = add nsw i64 %t76, %t73
  %t92 = or i64 %t76, 22
  %t93 = getelementptr inbounds i64, ptr %data, i64 52
  store i64 %t92, ptr %t93, align 4
  %next88 = add nuw i64 %t89, 1
  br label %head88
done88:
  %t95 = icmp slt i64 %t84, %limit
  br i1 %t95, label %arm94.0, label %arm94.1
arm94.0:
  %t96 = mul i64 %t85, %t87
  %t97 = shl i64 %t76, 26
  %t98 = mul i64 %t96, 4
  %t99 = getelementptr inbounds i64, ptr %data, i64 15
  store i64 %t98, ptr %t99, align 4
  br label %merge94
arm94.1:
  %t100 = shl i64 %t73, 5
  %t101 = and i64 %t76, %t87
  %t102 = shl i64 %t85, 9
  %t103 = mul i64 %t100, %t101
  %t104 = getelementptr inbounds i64, ptr %data, i64 6
  store i64 %t103, ptr %t104, align 4
  br label %merge94
merge94:
  %t105 = phi i64 [ %t98, %arm94.0 ], [ %t103, %arm94.1 ]
  ret i64 %t105
}

