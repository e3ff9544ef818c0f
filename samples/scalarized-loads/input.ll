target triple = "amdgcn-amd-amdhsa"

define void @repack(ptr addrspace(1) %from, ptr addrspace(1) %to) {
  %source0 = getelementptr i8, ptr addrspace(1) %from, i64 0
  %target0 = getelementptr i8, ptr addrspace(1) %to, i64 0
  %field0 = load <2 x i32>, ptr addrspace(1) %source0, align 8
  store <2 x i32> %field0, ptr addrspace(1) %target0, align 8
  %source1 = getelementptr i8, ptr addrspace(1) %from, i64 128
  %target1 = getelementptr i8, ptr addrspace(1) %to, i64 128
  %field1 = load <2 x i32>, ptr addrspace(1) %source1, align 8
  store <2 x i32> %field1, ptr addrspace(1) %target1, align 8
  %source2 = getelementptr i8, ptr addrspace(1) %from, i64 256
  %target2 = getelementptr i8, ptr addrspace(1) %to, i64 256
  %field2 = load <2 x i32>, ptr addrspace(1) %source2, align 8
  store <2 x i32> %field2, ptr addrspace(1) %target2, align 8
  %source3 = getelementptr i8, ptr addrspace(1) %from, i64 384
  %target3 = getelementptr i8, ptr addrspace(1) %to, i64 384
  %field3 = load <2 x i32>, ptr addrspace(1) %source3, align 8
  store <2 x i32> %field3, ptr addrspace(1) %target3, align 8
  %source4 = getelementptr i8, ptr addrspace(1) %from, i64 512
  %target4 = getelementptr i8, ptr addrspace(1) %to, i64 512
  %field4 = load <2 x i32>, ptr addrspace(1) %source4, align 8
  store <2 x i32> %field4, ptr addrspace(1) %target4, align 8
  %source5 = getelementptr i8, ptr addrspace(1) %from, i64 640
  %target5 = getelementptr i8, ptr addrspace(1) %to, i64 640
  %field5 = load <16 x i64>, ptr addrspace(1) %source5, align 1
  store <16 x i64> %field5, ptr addrspace(1) %target5, align 1
  %source6 = getelementptr i8, ptr addrspace(1) %from, i64 768
  %target6 = getelementptr i8, ptr addrspace(1) %to, i64 768
  %field6 = load <2 x i32>, ptr addrspace(1) %source6, align 8
  store <2 x i32> %field6, ptr addrspace(1) %target6, align 8
  %source7 = getelementptr i8, ptr addrspace(1) %from, i64 896
  %target7 = getelementptr i8, ptr addrspace(1) %to, i64 896
  %field7 = load <2 x i32>, ptr addrspace(1) %source7, align 8
  store <2 x i32> %field7, ptr addrspace(1) %target7, align 8
  %source8 = getelementptr i8, ptr addrspace(1) %from, i64 1024
  %target8 = getelementptr i8, ptr addrspace(1) %to, i64 1024
  %field8 = load <2 x i32>, ptr addrspace(1) %source8, align 8
  store <2 x i32> %field8, ptr addrspace(1) %target8, align 8
  %source9 = getelementptr i8, ptr addrspace(1) %from, i64 1152
  %target9 = getelementptr i8, ptr addrspace(1) %to, i64 1152
  %field9 = load <2 x i32>, ptr addrspace(1) %source9, align 8
  store <2 x i32> %field9, ptr addrspace(1) %target9, align 8
  %source10 = getelementptr i8, ptr addrspace(1) %from, i64 1280
  %target10 = getelementptr i8, ptr addrspace(1) %to, i64 1280
  %field10 = load <2 x i32>, ptr addrspace(1) %source10, align 8
  store <2 x i32> %field10, ptr addrspace(1) %target10, align 8
  %source11 = getelementptr i8, ptr addrspace(1) %from, i64 1408
  %target11 = getelementptr i8, ptr addrspace(1) %to, i64 1408
  %field11 = load <2 x i32>, ptr addrspace(1) %source11, align 8
  store <2 x i32> %field11, ptr addrspace(1) %target11, align 8
  %source12 = getelementptr i8, ptr addrspace(1) %from, i64 1536
  %target12 = getelementptr i8, ptr addrspace(1) %to, i64 1536
  %field12 = load <2 x i32>, ptr addrspace(1) %source12, align 8
  store <2 x i32> %field12, ptr addrspace(1) %target12, align 8
  %source13 = getelementptr i8, ptr addrspace(1) %from, i64 1664
  %target13 = getelementptr i8, ptr addrspace(1) %to, i64 1664
  %field13 = load <16 x i64>, ptr addrspace(1) %source13, align 1
  store <16 x i64> %field13, ptr addrspace(1) %target13, align 1
  %source14 = getelementptr i8, ptr addrspace(1) %from, i64 1792
  %target14 = getelementptr i8, ptr addrspace(1) %to, i64 1792
  %field14 = load <2 x i32>, ptr addrspace(1) %source14, align 8
  store <2 x i32> %field14, ptr addrspace(1) %target14, align 8
  %source15 = getelementptr i8, ptr addrspace(1) %from, i64 1920
  %target15 = getelementptr i8, ptr addrspace(1) %to, i64 1920
  %field15 = load <2 x i32>, ptr addrspace(1) %source15, align 8
  store <2 x i32> %field15, ptr addrspace(1) %target15, align 8
  %source16 = getelementptr i8, ptr addrspace(1) %from, i64 2048
  %target16 = getelementptr i8, ptr addrspace(1) %to, i64 2048
  %field16 = load <2 x i32>, ptr addrspace(1) %source16, align 8
  store <2 x i32> %field16, ptr addrspace(1) %target16, align 8
  %source17 = getelementptr i8, ptr addrspace(1) %from, i64 2176
  %target17 = getelementptr i8, ptr addrspace(1) %to, i64 2176
  %field17 = load <2 x i32>, ptr addrspace(1) %source17, align 8
  store <2 x i32> %field17, ptr addrspace(1) %target17, align 8
  %source18 = getelementptr i8, ptr addrspace(1) %from, i64 2304
  %target18 = getelementptr i8, ptr addrspace(1) %to, i64 2304
  %field18 = load <2 x i32>, ptr addrspace(1) %source18, align 8
  store <2 x i32> %field18, ptr addrspace(1) %target18, align 8
  %source19 = getelementptr i8, ptr addrspace(1) %from, i64 2432
  %target19 = getelementptr i8, ptr addrspace(1) %to, i64 2432
  %field19 = load <2 x i32>, ptr addrspace(1) %source19, align 8
  store <2 x i32> %field19, ptr addrspace(1) %target19, align 8
  %source20 = getelementptr i8, ptr addrspace(1) %from, i64 2560
  %target20 = getelementptr i8, ptr addrspace(1) %to, i64 2560
  %field20 = load <2 x i32>, ptr addrspace(1) %source20, align 8
  store <2 x i32> %field20, ptr addrspace(1) %target20, align 8
  %source21 = getelementptr i8, ptr addrspace(1) %from, i64 2688
  %target21 = getelementptr i8, ptr addrspace(1) %to, i64 2688
  %field21 = load <16 x i64>, ptr addrspace(1) %source21, align 1
  store <16 x i64> %field21, ptr addrspace(1) %target21, align 1
  %source22 = getelementptr i8, ptr addrspace(1) %from, i64 2816
  %target22 = getelementptr i8, ptr addrspace(1) %to, i64 2816
  %field22 = load <2 x i32>, ptr addrspace(1) %source22, align 8
  store <2 x i32> %field22, ptr addrspace(1) %target22, align 8
  %source23 = getelementptr i8, ptr addrspace(1) %from, i64 2944
  %target23 = getelementptr i8, ptr addrspace(1) %to, i64 2944
  %field23 = load <2 x i32>, ptr addrspace(1) %source23, align 8
  store <2 x i32> %field23, ptr addrspace(1) %target23, align 8
  ret void
}
